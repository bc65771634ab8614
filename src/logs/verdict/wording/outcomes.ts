import type { Wordings } from './phrase';

/** How an application ended, or how far the log follows it. */
export const OUTCOMES = {
  succeeded: {
    en: { title: 'Succeeded[ in {took}]', shows: 'Its final status is SUCCEEDED.' },
    zh: { title: '运行成功[，用时 {took}]', shows: '最终状态为 SUCCEEDED。' },
  },
  finished: {
    en: {
      title: 'FINISHED[ in {took}], with no final status in these lines',
      shows: 'The AM unregistered, and the application reached FINISHED.',
      unknown: "Whether the job's own work succeeded. An AM also unregisters after a failed job.",
      next: "The final status is in the ResourceManager's ApplicationSummary line, and in: yarn application -status {app}",
    },
    zh: {
      title: '已结束（FINISHED）[，用时 {took}]，但这些行里没有最终状态',
      shows: 'AM 已注销，应用到达 FINISHED。',
      unknown: '作业本身是否成功。作业失败时 AM 同样会注销。',
      next: '最终状态见 ResourceManager 日志中的 ApplicationSummary 行，或运行：yarn application -status {app}',
    },
  },
  finishing: {
    en: {
      title: 'FINISHING: the AM has unregistered',
      inferred:
        "It waits in FINISHING for ATTEMPT_FINISHED, which comes when the NodeManager reports that the AM's container has exited.",
      next: "If it stays there, check that the AM's process has exited and that its node still sends heartbeats.",
    },
    zh: {
      title: '正在结束（FINISHING）：AM 已注销',
      inferred: '应用在 FINISHING 等待 ATTEMPT_FINISHED；NodeManager 报告 AM 容器退出后才会发出该事件。',
      next: '如果一直停在这里，请确认 AM 进程已退出，且所在节点仍在发送心跳。',
    },
  },
  finishedButFailed: {
    en: {
      title: 'The application is {state}, but its final status is {status}',
      inferred:
        'FINISHED only means that the AM unregistered in good order. The AM itself reported {status}, so YARN does not try again.',
      unknown: 'Why the AM reported {status}. Only the AM knows.',
      next: '[{output}]',
    },
    zh: {
      title: '应用的状态是 {state}，但最终状态是 {status}',
      inferred: 'FINISHED 只表示 AM 正常注销了。{status} 是 AM 自己上报的，因此 YARN 不会重试。',
      unknown: 'AM 为什么上报 {status}。这只有 AM 自己知道。',
      next: '[{output}]',
    },
  },
  failed: {
    en: {
      title: 'The application FAILED[ after {took}][ (failed attempts: {attempts})]',
      unknown: 'Why it failed. These lines have no diagnostics.',
      next: 'Read them with yarn application -status {app}.[ {output}]',
    },
    zh: {
      title: '应用失败（FAILED）[，历时 {took}][，失败的 attempt 有 {attempts} 个]',
      unknown: '它为什么失败。这些行里没有诊断信息。',
      next: '用 yarn application -status {app} 查看诊断信息。[{output}]',
    },
  },
  rejected: {
    en: {
      title: 'The application was rejected at submission[: {reason}]',
      shows: 'No attempt was started.[ It asked for the queue {queue}.]',
      next: 'The diagnostics have the reason: yarn application -status {app}',
    },
    zh: {
      title: '应用在提交时被拒绝[：{reason}]',
      shows: '没有启动任何 attempt。[它申请的队列是 {queue}。]',
      next: '原因见诊断信息：yarn application -status {app}',
    },
  },
  killed: {
    en: {
      title: 'The application was KILLED[{isRequested} on request][ by {user}][ from {ip}]',
      shows: '[It was {from} when the kill came.]',
      inferred:
        '[{isRequested}A person or a program asked for it, as yarn application -kill does, or a client that gives up.]',
      unknown: '[{unnamed}Who asked for it.]',
      next: '[{unnamed}Search the ResourceManager\'s log or audit log for "Kill Application Request".]',
    },
    zh: {
      title: '应用被[{isRequested}主动]终止（KILLED）[，操作者 {user}][，来自 {ip}]',
      shows: '[终止请求到达时，应用处于 {from}。]',
      inferred: '[{isRequested}是有人或某个程序发起的，例如 yarn application -kill，或放弃等待的客户端。]',
      unknown: '[{unnamed}是谁发起的。]',
      next: '[{unnamed}在 ResourceManager 日志或审计日志中搜索 "Kill Application Request"。]',
    },
  },
  lifetimeOver: {
    en: {
      title: 'Killed for outliving its lifetime',
      next: "Check the application's timeout and the queue's maximum-application-lifetime.",
    },
    zh: { title: '因超过生命期而被终止', next: '检查应用的超时设置和队列的 maximum-application-lifetime。' },
  },
  running: {
    en: { title: '{state} where the log ends', unknown: 'How it ended.' },
    zh: { title: '日志结束时处于 {state}', unknown: '应用的结局。' },
  },
  recovered: {
    en: {
      title: 'Recovered into {state} after the ResourceManager restarted',
      inferred: 'The id starts again from NEW: a new life of the same application.',
    },
    zh: { title: 'ResourceManager 重启后恢复到 {state}', inferred: '该 ID 又从 NEW 开始，是同一应用的新一段生命。' },
  },
  tooLittle: {
    en: {
      title: 'These lines show no state change and no trouble',
      next: 'Add more of the log: lines with "State change from" or "transitioned from", and those around them.',
    },
    zh: {
      title: '这些行里没有状态转换，也看不出问题',
      next: '请补充更多日志：含 "State change from" 或 "transitioned from" 的行及其前后内容。',
    },
  },
  partOnly: {
    en: {
      title: '{machine}[ {id}] was last seen in {state}',
      unknown: "The application's own state. There is no RMApp line.",
      next: "Search the ResourceManager's log for the digits of the id.",
    },
    zh: {
      title: '{machine}[ {id}] 最后出现时处于 {state}',
      unknown: '应用自身的状态。没有 RMApp 的日志行。',
      next: '用 ID 中的数字部分搜索 ResourceManager 日志。',
    },
  },
  quietOnNode: {
    en: {
      title: 'These lines show no fault on the node',
      shows: 'Containers: {count}[, of which {clean} exited cleanly].[ {open} is in {state} where the log ends.]',
      unknown: "The application's outcome, which is in the ResourceManager's log.",
    },
    zh: {
      title: '这些行里看不出节点有故障',
      shows: '共 {count} 个容器[，其中 {clean} 个正常退出]。[日志结束时 {open} 处于 {state}。]',
      unknown: '应用的结局，这在 ResourceManager 日志里。',
    },
  },
  downloadsFine: {
    en: {
      title: 'No download failed, so the cause of any failure is not in these lines',
      shows: 'Files localized: {count}.[ Still downloading: {pending}.]',
      next: "Add the NodeManager's later lines, from the container's launch on.",
    },
    zh: {
      title: '没有下载失败，故障原因不在这些行里',
      shows: '已本地化 {count} 个文件。[还有 {pending} 个正在下载。]',
      next: '补充 NodeManager 之后的日志，从容器启动开始。',
    },
  },
  queryAnswered: {
    en: { title: 'The query ran on YARN and finished', shows: 'The client printed how long it took, and no error.' },
    zh: { title: '查询已在 YARN 上运行完毕', shows: '客户端打印了用时，没有报错。' },
  },
  onlySubmitted: {
    en: {
      title: 'Submitted, and then nothing more is shown',
      unknown:
        'Whether it started. If the client really hangs here, the job most often waits in ACCEPTED for its AM container.',
      next: "Check for active nodes (yarn node -list -all; a full disk makes a node UNHEALTHY), and add the ResourceManager's lines for {app}.",
    },
    zh: {
      title: '已提交，之后没有更多信息',
      unknown: '它是否已经开始。如果客户端确实卡在这里，最常见的是作业停在 ACCEPTED 等待 AM 容器。',
      next: '确认有可用节点（yarn node -list -all；磁盘写满会使节点变为 UNHEALTHY），并补充 ResourceManager 中关于 {app} 的日志。',
    },
  },
  timeSpent: {
    en: { title: 'Where the time went[: {stays}]', shows: '[The longest waits: {waits}.]' },
    zh: { title: '时间花在哪里[：{stays}]', shows: '[最长的等待：{waits}。]' },
  },
  path: {
    en: {
      title: 'The events and transition classes behind its lines',
      inferred: '{steps}. Each class runs before its State change line is logged.',
    },
    zh: { title: '各行背后的事件和转换类', inferred: '{steps}。每个类都先执行，之后才写出 State change 这一行。' },
  },
  gap: {
    en: {
      title: "A gap: lines are missing between {machine}'s {from} and {to}",
      inferred: 'They were left out; this is no illegal transition.[ The likeliest way is {way}.]',
    },
    zh: {
      title: '有缺口：{machine} 的 {from} 与 {to} 之间缺少日志行',
      inferred: '这只是日志被省略了，并非非法转换。[最可能的路径是 {way}。]',
    },
  },
  unknownArc: {
    en: {
      title: 'No known release takes {machine} from {from} to {to}',
      inferred: "It is a release between the known ones or a vendor's build, or the line was edited.",
    },
    zh: {
      title: '已知版本中 {machine} 都不会从 {from} 转换到 {to}',
      inferred: '这是已知版本之间的版本或厂商版本，或者该行被编辑过。',
    },
  },
  reportedFailed: {
    en: {
      title: 'The final status is {status}',
      unknown: 'Why the job did not succeed. These lines have no diagnostics.',
      next: 'Read them with yarn application -status {app}.[ {output}]',
    },
    zh: {
      title: '最终状态是 {status}',
      unknown: '作业为什么没有成功。这些行里没有诊断信息。',
      next: '用 yarn application -status {app} 查看诊断信息。[{output}]',
    },
  },
  jobFailed: {
    en: {
      title: 'The MapReduce job ended as {state}',
      unknown: 'Why it ended that way. These lines have no diagnostics.',
      next: 'Read them with yarn application -status {app}.[ {output}]',
    },
    zh: {
      title: 'MapReduce 作业以 {state} 结束',
      unknown: '它为什么这样结束。这些行里没有诊断信息。',
      next: '用 yarn application -status {app} 查看诊断信息。[{output}]',
    },
  },
  ruleFailed: {
    en: {
      title: 'One of the checks could not be made, so this verdict may lack a finding',
      shows: 'YarnScope met an error of its own: {reason}',
    },
    zh: { title: '有一项检查未能完成，因此结论可能有遗漏', shows: 'YarnScope 自身出错：{reason}' },
  },
} satisfies Record<string, Wordings>;
