import type { Words } from '../../catalogue/knownCause';
import type { Wordings } from './phrase';

export const ROLES = { am: { en: "the AM's", zh: 'AM ' } } satisfies Record<string, Words>;

/** Who ended a container. */
export const CONTAINERS = {
  physicalMemory: {
    en: {
      title:
        'The NodeManager killed[ {role} container][ {id}][{nameless} a container] for passing its physical memory limit',
      shows: '[Physical memory: {physical}.]',
      inferred:
        'This is exit status -104, and any 143 is only its signal.[ Without {role} container the attempt fails, and its other containers are killed as a consequence.]',
      next: '[{room} ]The container must hold the heap and all that the process uses beside it, so a smaller heap helps too.',
    },
    zh: {
      title: '[{role}]容器[ {id} ]超过物理内存上限，被 NodeManager 终止',
      shows: '[物理内存：{physical}。]',
      inferred:
        '对应退出状态 -104，随后的 143 只是终止信号。[{role}容器没了，attempt 随之失败，其他容器也因此被终止。]',
      next: '[{room}]容器必须同时容纳堆和进程在堆外使用的内存，因此减小堆也有帮助。',
    },
  },
  virtualMemory: {
    en: {
      title:
        'The NodeManager killed[ {role} container][ {id}][{nameless} a container] for passing its virtual memory limit',
      shows: '[Virtual memory: {virtual}. Physical memory: {physical}.]',
      inferred:
        'This is exit status -103, and any 143 is only its signal.[ Without {role} container the attempt fails, and its other containers are killed as a consequence.]',
      next: 'Set yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio[ to at least {ratio}], and restart the NodeManagers.',
    },
    zh: {
      title: '[{role}]容器[ {id} ]超过虚拟内存上限，被 NodeManager 终止',
      shows: '[虚拟内存：{virtual}。物理内存：{physical}。]',
      inferred:
        '对应退出状态 -103，随后的 143 只是终止信号。[{role}容器没了，attempt 随之失败，其他容器也因此被终止。]',
      next: '把 yarn.nodemanager.vmem-check-enabled 设为 false，或把 yarn.nodemanager.vmem-pmem-ratio 调高[到至少 {ratio}]，然后重启 NodeManager。',
    },
  },
  nodeOutOfMemory: {
    en: {
      title: 'The NodeManager killed {id} because the node ran out of memory',
      inferred:
        'Under elastic memory control it picks opportunistic containers first, and then those over their limit.',
      next: 'Ask for a container as large as the process really is.',
    },
    zh: {
      title: '节点内存耗尽，NodeManager 终止了 {id}',
      inferred: '在弹性内存控制下，它先选择机会型容器，再选择超过上限的容器。',
      next: '按进程的实际用量申请容器。',
    },
  },
  logLimit: {
    en: {
      title: 'The NodeManager killed[ {role} container][ {id}][{nameless} a container] for writing too much log',
      inferred: 'This is exit status -109, and any 143 is only its signal.',
      next: 'Log less, or raise the limits under yarn.nodemanager.container-log-monitor.',
    },
    zh: {
      title: '[{role}]容器[ {id} ]写的日志过多，被 NodeManager 终止',
      inferred: '对应退出状态 -109，随后的 143 只是终止信号。',
      next: '减少日志量，或调高 yarn.nodemanager.container-log-monitor 下的上限。',
    },
  },
  madeRoom: {
    en: {
      title: 'The NodeManager killed the opportunistic container {id} to make room',
      inferred: 'This is exit status -108, which such a container must expect.',
    },
    zh: {
      title: 'NodeManager 为腾出资源终止了机会型容器 {id}',
      inferred: '对应退出状态 -108，这对机会型容器是正常的。',
    },
  },
  noPid: {
    en: {
      title: 'The NodeManager found no process id for {id}',
      inferred: 'It sent no signal. If the process was only slow to start, it runs on and nothing stops it.',
      next: 'Look on that node for a process with this id in its command line.',
    },
    zh: {
      title: 'NodeManager 没有找到 {id} 的进程号',
      inferred: '因此没有发出信号。如果进程只是启动得慢，它会一直运行下去，无人终止。',
      next: '在该节点上查找命令行中含有此 ID 的进程。',
    },
  },
  downloadFailed: {
    en: {
      title: 'A download failed[ ({url})], so[ {role} container][ {id}][{nameless} a container] never started',
      shows: '[{reason}]',
      inferred: 'With no process there is no exit code, which YARN writes as -1000.',
      next: 'Check that the file exists, is unchanged since submission and can be read by the user.',
    },
    zh: {
      title: '下载失败[（{url}）]，[{role}]容器[ {id} ]未能启动',
      shows: '[{reason}]',
      inferred: '没有进程就没有退出码，YARN 把它记为 -1000。',
      next: '确认文件存在、提交后没有改动，且该用户有权读取。',
    },
  },
  stoppedOnRequest: {
    en: {
      title: '{id} was stopped on request[, hence exit code {code}]',
      shows:
        'A stop request came[ for user {user}][ from {ip}][ after it had run for {ran}], and there is no memory-limit message.[{exited} The process exited by itself just after the request, which is legal.]',
      inferred:
        'The AM asked for it, as it does with a task that is done, timed out or preempted. 143 only means SIGTERM and is no failure by itself.',
      unknown: "The AM's reason, which is in its own log.",
    },
    zh: {
      title: '{id} 是应请求停止的[，所以退出码为 {code}]',
      shows:
        '收到了停止请求[，用户 {user}][，来自 {ip}][，此时已运行 {ran}]，且没有内存超限的消息。[{exited}进程恰在请求之后自行退出，这是合法的。]',
      inferred: '这是 AM 发起的；任务完成、超时或被抢占时它都会这样做。143 只表示 SIGTERM，本身不是故障。',
      unknown: 'AM 这样做的原因，这在它自己的日志里。',
    },
  },
  amStopped: {
    en: {
      title: "The AM's container {id} was stopped on request[, hence exit code {code}]",
      shows:
        'A Stop Container Request came over RPC[ for user {user}][ from {ip}], so this was not a memory-limit kill.',
      inferred: 'The ResourceManager sends that when an attempt ends or its application is killed.',
      next: 'If nobody meant to end it, search the ResourceManager\'s log for "Kill Application Request".',
    },
    zh: {
      title: 'AM 容器 {id} 是应请求停止的[，所以退出码为 {code}]',
      shows: '通过 RPC 收到了 Stop Container Request[，用户 {user}][，来自 {ip}]，因此不是内存超限导致的。',
      inferred: 'attempt 结束或应用被终止时，ResourceManager 会发出这个请求。',
      next: '如果并非有意结束，请在 ResourceManager 日志中搜索 "Kill Application Request"。',
    },
  },
  killedByAm: {
    en: {
      title: 'The AM itself stopped a container',
      inferred: 'Exit code 143 only means SIGTERM and is no failure by itself.',
      unknown: "The AM's reason, which is in its own log.",
    },
    zh: {
      title: '容器是 AM 自己停止的',
      inferred: '退出码 143 只表示 SIGTERM，本身不是故障。',
      unknown: 'AM 这样做的原因，这在它自己的日志里。',
    },
  },
  killedOnNode: {
    en: {
      title: 'The NodeManager killed {id}[, hence exit code {code}]',
      unknown:
        'Who asked. These lines have no stop request and no memory limit. Usually the ResourceManager did, because the attempt ended or the container was released or preempted.',
      next: "Search the ResourceManager's log for this id.",
    },
    zh: {
      title: 'NodeManager 终止了 {id}[，所以退出码为 {code}]',
      unknown:
        '是谁要求的。这些行里既没有停止请求也没有内存超限。通常是 ResourceManager，因为 attempt 已结束，或容器被释放、抢占。',
      next: '在 ResourceManager 日志中搜索该 ID。',
    },
  },
  killedWithApplication: {
    en: {
      title: '{id} was killed because its application had ended[, hence exit code {code}]',
      shows: 'The application went to FINISHING_CONTAINERS_WAIT on this node at that moment.',
      inferred: 'This is a consequence and no cause.',
      unknown: "How the application ended, which is in the ResourceManager's log.",
    },
    zh: {
      title: '应用已结束，{id} 随之被终止[，所以退出码为 {code}]',
      shows: '同一时刻，应用在该节点上进入了 FINISHING_CONTAINERS_WAIT。',
      inferred: '这是结果而不是原因。',
      unknown: '应用是怎样结束的，这在 ResourceManager 日志里。',
    },
  },
  killedFromOutside: {
    en: {
      title: 'Something outside YARN killed [{id}][{nameless}a container][: exit code {code}]',
      shows: 'Its process died of a signal that the NodeManager had not sent.',
      inferred: '[{meaning}]',
      next: "Look for the kernel's OOM killer (dmesg), and for a JVM that kills itself on OutOfMemoryError.",
    },
    zh: {
      title: '容器[ {id} ]被 YARN 之外的因素终止[：退出码 {code}]',
      shows: '进程死于一个并非 NodeManager 发出的信号。',
      inferred: '[{meaning}]',
      next: '查看是否触发了内核的 OOM killer（dmesg），或 JVM 是否在 OutOfMemoryError 时终止了自己。',
    },
  },
  exitedByItself: {
    en: {
      title: 'The process in[ {role} container] {id} exited by itself[ with code {code}][ after {ran}]',
      shows: 'It belongs to attempt {attempt}, and YARN did not kill it.',
      inferred: '[{meaning}]',
      unknown: "The reason. It is in the process's own output. A stack trace of YARN's only shows where it waited.",
      next: '[{output}]',
    },
    zh: {
      title: '[{role}]容器 {id} 中的进程自行退出[，退出码 {code}][，运行了 {ran}]',
      shows: '它属于第 {attempt} 个 attempt，YARN 并没有终止它。',
      inferred: '[{meaning}]',
      unknown: '退出原因。它在进程自己的输出里，YARN 的堆栈只显示在哪里等待该进程。',
      next: '[{output}]',
    },
  },
  neverStarted: {
    en: {
      title: 'The NodeManager could not launch[ {role} container] {id}',
      next: "Read the exception above that line. Bad local directories and the container executor's permissions are common causes.",
    },
    zh: {
      title: 'NodeManager 未能启动[ {role}]容器 {id}',
      next: '查看该行上方的异常。常见原因是本地目录损坏或容器执行器的权限不对。',
    },
  },
  exitCode: {
    en: {
      title: 'A container ended with exit code {code}[: {id}]',
      inferred: '[{meaning}]',
      next: "The lines about this container in its NodeManager's log tell who ended it.[ {output}]",
    },
    zh: {
      title: '有容器以退出码 {code} 结束[：{id}]',
      inferred: '[{meaning}]',
      next: '所在 NodeManager 日志中关于该容器的行能说明是谁结束了它。[{output}]',
    },
  },
  preempted: {
    en: {
      title: '[{role} container ][{id} ][{nameless}A container ]was preempted by the scheduler',
      inferred:
        'Its queue was over its share while another queue waited. This is exit status -102, and YARN does not count it as a failure.',
      next: 'If it happens too often, give the queue a larger guaranteed share, or turn preemption off for it (disable_preemption; Fair: allowPreemptionFrom).',
    },
    zh: {
      title: '[{role}]容器[ {id} ]被调度器抢占',
      inferred: '它的队列超出了份额，而另一个队列在等待。对应退出状态 -102，YARN 不把它计为失败。',
      next: '如果发生得太频繁，请提高该队列的保证份额，或对它关闭抢占（disable_preemption；Fair 为 allowPreemptionFrom）。',
    },
  },
  containerExpired: {
    en: {
      title: '{id} expired unused[ after {seconds} s]',
      inferred: 'The AM collected it, and no node reported its start in time.',
      next: "The AM's log should say why it did not start the container.",
    },
    zh: {
      title: '{id} 未被使用而过期[（{seconds} 秒）]',
      inferred: 'AM 领取了它，但没有节点及时报告它已启动。',
      next: 'AM 日志应能说明它为什么没有启动该容器。',
    },
  },
  unusedKilled: {
    en: {
      title: '{id} was KILLED before it ever ran',
      inferred:
        'It was still {state}. The scheduler takes back unused containers when their attempt ends, so this is normally a consequence and no cause.',
    },
    zh: {
      title: '{id} 还没运行就被终止（KILLED）',
      inferred: '当时它还处于 {state}。attempt 结束时调度器会收回未使用的容器，所以这通常是结果而不是原因。',
    },
  },
  killedWithAttempt: {
    en: {
      title: '{id} was killed because its attempt was {state}',
      inferred: 'This is a consequence and no cause. On the node it shows as exit code 143.',
    },
    zh: {
      title: '所属 attempt 已是 {state}，{id} 随之被终止',
      inferred: '这是结果而不是原因。在节点上表现为退出码 143。',
    },
  },
  lostWithNode: {
    en: {
      title: '[{id}][{nameless}A container] was lost with its node[ {node}]',
      shows: '[The node went {state} at that moment.]',
      inferred: 'The scheduler kills every container of a node that leaves, with exit status -100.',
      next: "Read that NodeManager's log at this time.",
    },
    zh: {
      title: '容器[ {id} ]随所在节点[ {node} ]一起丢失',
      shows: '[节点在同一时刻变为 {state}。]',
      inferred: '节点离开时，调度器会终止其上所有容器，退出状态为 -100。',
      next: '查看该 NodeManager 在这个时间的日志。',
    },
  },
  endUnreported: {
    en: {
      title: '{id} ended on its node, and the ResourceManager never heard of it',
      shows: 'It is DONE on the NodeManager, and still RUNNING on the ResourceManager {waited} later.',
      inferred: "The node's heartbeats have stopped, or lines are missing.",
      next: "Check that NodeManager's status updater, and its way to the ResourceManager.",
    },
    zh: {
      title: '{id} 已在节点上结束，ResourceManager 却一直不知道',
      shows: '它在 NodeManager 上已是 DONE，而 {waited}后在 ResourceManager 上仍是 RUNNING。',
      inferred: '节点的心跳停止了，或者日志有缺失。',
      next: '检查该 NodeManager 的状态上报线程，以及它到 ResourceManager 的连接。',
    },
  },
  killedByScheduler: {
    en: {
      title: 'The scheduler killed the running container {id}',
      unknown: 'Whether it was preempted, its node left, or its attempt ended.',
      next: "Read the ResourceManager's lines just before it.",
    },
    zh: {
      title: '调度器终止了运行中的容器 {id}',
      unknown: '是被抢占、节点离开，还是 attempt 结束了。',
      next: '查看 ResourceManager 在此之前的几行日志。',
    },
  },
} satisfies Record<string, Wordings>;
