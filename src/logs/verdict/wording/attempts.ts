import type { Wordings } from './phrase';

/** What befell an attempt or its ApplicationMaster. */
export const ATTEMPTS = {
  amExited: {
    en: {
      title:
        "The AM's container [{hasRun}ended with exit code {code}][{isUnstarted}never started (exit code -1000)][ in attempt {attempt}][ before the AM registered{unregistered}]",
      inferred: '[{meaning}][{sparkMeaning}][ {hint}]',
      unknown: '[{hasRun}What went wrong inside it. These lines have no error of its own.]',
      next: "[{output}][{isUnstarted}Read the text after Diagnostics in yarn application -status {app}, or its NodeManager's log.]",
    },
    zh: {
      title:
        '[第 {attempt} 个 attempt 的 ]AM 容器[在 AM 注册之前{unregistered}][{hasRun}结束，退出码 {code}][{isUnstarted}未能启动（退出码 -1000）]',
      inferred: '[{meaning}][{sparkMeaning}][{hint}]',
      unknown: '[{hasRun}容器内部出了什么问题。这些行里没有它自己的报错。]',
      next: '[{output}][{isUnstarted}查看 yarn application -status {app} 中 Diagnostics 之后的文字，或所在 NodeManager 的日志。]',
    },
  },
  attemptFailed: {
    en: {
      title: 'Attempt {attempt} FAILED[ in {from}][ on {event}]',
      inferred:
        'Most often its AM container ended without the AM unregistering. A container\'s "event: FINISHED" or COMPLETED does not mean success.',
      unknown: 'Why the AM ended.',
      next: 'The diagnostics say how it ended: yarn application -status {app}.[ {output}]',
    },
    zh: {
      title: '第 {attempt} 个 attempt 失败[，当时处于 {from}][，事件为 {event}]',
      inferred: '最常见的原因是 AM 未注销，其容器就结束了。容器的 "event: FINISHED" 或 COMPLETED 并不表示成功。',
      unknown: 'AM 为什么结束。',
      next: '诊断信息会说明它是怎样结束的：yarn application -status {app}。[{output}]',
    },
  },
  launchFailed: {
    en: {
      title: "The ResourceManager could not launch attempt {attempt}'s AM",
      shows: '{reason}',
      next: "Check that the ResourceManager can reach that NodeManager by its host name and port, and read the NodeManager's log at this time.",
    },
    zh: {
      title: 'ResourceManager 未能启动第 {attempt} 个 attempt 的 AM',
      shows: '{reason}',
      next: '确认 ResourceManager 能通过主机名和端口访问该 NodeManager，并查看 NodeManager 在这个时间的日志。',
    },
  },
  amExpired: {
    en: {
      title: "Attempt {attempt}'s AM went silent and expired[ after {seconds} s]",
      unknown: 'Whether it hung, paused for garbage collection or could not reach the ResourceManager.',
      next: "Look at the end of the AM's log.[ {output}]",
    },
    zh: {
      title: '第 {attempt} 个 attempt 的 AM 失去心跳而过期[（{seconds} 秒）]',
      unknown: '它是挂起了、在做垃圾回收，还是连不上 ResourceManager。',
      next: '查看 AM 日志的末尾。[{output}]',
    },
  },
  attemptFailedOnRequest: {
    en: { title: 'Attempt {attempt} was failed on request', inferred: 'Someone ran yarn applicationattempt -fail.' },
    zh: { title: '第 {attempt} 个 attempt 被主动置为失败', inferred: '有人运行了 yarn applicationattempt -fail。' },
  },
  retried: {
    en: {
      title: 'The ResourceManager started a new attempt',
      shows: 'Failed attempts that count: {failed} of {max} allowed.',
      inferred: 'A new attempt has a new AM, so the job starts again.',
    },
    zh: {
      title: 'ResourceManager 启动了新的 attempt',
      shows: '计入的失败 attempt 为 {failed} 次，最多允许 {max} 次。',
      inferred: '新的 attempt 使用新的 AM，因此作业会重新开始。',
    },
  },
  noExitStatusYet: {
    en: {
      title: '"exit status: -1000" is routine here',
      inferred: 'It means no status yet: the AM unregistered while its container still ran.',
    },
    zh: {
      title: '这里的 "exit status: -1000" 是正常现象',
      inferred: '它表示还没有退出状态：AM 注销时其容器仍在运行。',
    },
  },
  dispatcherBehind: {
    en: {
      title: "The ResourceManager's dispatcher is about {behind} behind",
      shows: 'That long passed between the end of the launch and the handling of LAUNCHED.',
      next: 'Look for "Size of event-queue" lines and for garbage collection pauses.',
    },
    zh: {
      title: 'ResourceManager 的分发器滞后约 {behind}',
      shows: '从启动完成到处理 LAUNCHED 之间隔了这么久。',
      next: '查找 "Size of event-queue" 日志行和垃圾回收停顿。',
    },
  },
  registeredEarly: {
    en: {
      title: 'The AM registered while its attempt was still ALLOCATED: the dispatcher is about {behind} behind',
      shows: 'The launch was done, the AM registered, and only then was LAUNCHED handled.',
      inferred: 'This is YARN-3260: the registration can fail and the AM die, and no Invalid event is logged.',
      next: 'Look for "Size of event-queue" lines and for garbage collection pauses, or upgrade.',
    },
    zh: {
      title: 'attempt 还在 ALLOCATED 时 AM 就注册了：分发器滞后约 {behind}',
      shows: '启动完成，AM 注册，之后 LAUNCHED 才被处理。',
      inferred: '这就是 YARN-3260：注册可能失败并导致 AM 退出，而且不会记录 Invalid event。',
      next: '查找 "Size of event-queue" 日志行和垃圾回收停顿，或升级版本。',
    },
  },
  hookError: {
    en: {
      title: 'The ResourceManager threw an exception while handling {event}',
      inferred: 'It carried on, and the transition was left half done.',
      next: 'Read the stack trace under that line.',
    },
    zh: {
      title: 'ResourceManager 处理 {event} 时抛出异常',
      inferred: '它继续运行，但这次转换只完成了一半。',
      next: '查看该行下面的堆栈。',
    },
  },
  processError: {
    en: {
      title: 'The deepest error is {reason}',
      shows: '[It was thrown at {frame}.][ It is the cause of {outer}.]',
      unknown:
        'What to do about it. The error is not among the known causes.[{isLoose} Nor do the lines show that it is what ended the job.]',
      next: "[{isJob}Follow its stack trace to the first frame in the job's own code, and search for the message.]",
    },
    zh: {
      title: '最深层的错误是 {reason}',
      shows: '[抛出位置：{frame}。][它导致了 {outer}。]',
      unknown: '该如何处理。这个错误不在已知原因之列。[{isLoose}这些行也不能证明作业是因它而结束的。]',
      next: '[{isJob}沿堆栈找到作业自己代码中的第一帧，并搜索这条消息。]',
    },
  },
  taskTimedOut: {
    en: {
      title: 'The AM stopped a task that had been silent for {seconds} s',
      inferred: 'The exit code 143 is only the SIGTERM of that stop.',
      next: 'Find out why the task reports no progress, or raise mapreduce.task.timeout.',
    },
    zh: {
      title: 'AM 终止了一个 {seconds} 秒没有动静的任务',
      inferred: '退出码 143 只是这次终止发出的 SIGTERM。',
      next: '查明任务为什么不报告进度，或调高 mapreduce.task.timeout。',
    },
  },
  anotherContainer: {
    en: {
      title: "{id} is probably not that task's container",
      shows: 'Its stop request and the timeout are {apart} apart.',
      next: "The AM's log says which container each task was assigned to.",
    },
    zh: {
      title: '{id} 很可能不是该任务的容器',
      shows: '它的停止请求与任务超时相隔 {apart}。',
      next: 'AM 日志里记录了每个任务分配到哪个容器。',
    },
  },
  taskFailed: {
    en: {
      title: 'A[ {phase}] task[, {task},] failed[ {tries} times][{isFatal}, which ended the job]',
      shows: '[Other tasks with failed attempts: {otherTasks}.]',
      inferred: 'The AM itself did not fail. It tries a task 4 times by default, and then fails the job.',
      unknown: 'Why the task failed. These lines lack its own error.',
      next: '[{output}]',
    },
    zh: {
      title: '[{phase} ]任务[ {task} ]失败[了 {tries} 次][{isFatal}，作业因此结束]',
      shows: '[另有 {otherTasks} 个任务的 attempt 失败。]',
      inferred: 'AM 本身没有失败。它默认把一个任务最多运行 4 次，之后让作业失败。',
      unknown: '任务为什么失败。这些行里没有它自己的报错。',
      next: '[{output}]',
    },
  },
} satisfies Record<string, Wordings>;
