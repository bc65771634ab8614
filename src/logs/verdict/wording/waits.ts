import type { Words } from '../../catalogue/knownCause';
import type { Wordings } from './phrase';

/** What a container on a NodeManager awaits in each state that should pass, and from whom. */
export const NODE_WAITS: Readonly<Record<string, Words>> = {
  LOCALIZING: {
    en: 'RESOURCE_LOCALIZED for each file, which comes when a localizer has downloaded it',
    zh: 'RESOURCE_LOCALIZED；本地化器每下载完一个文件才会发出一次',
  },
  LOCALIZED: { en: 'CONTAINER_LAUNCHED from the launcher', zh: 'CONTAINER_LAUNCHED，由启动器发出' },
  SCHEDULED: {
    en: "CONTAINER_LAUNCHED from the launcher, once the node's own scheduler has room for it",
    zh: 'CONTAINER_LAUNCHED；节点自己的调度器有空闲资源后，启动器才会发出',
  },
  KILLING: {
    en: 'CONTAINER_KILLED_ON_REQUEST, which the launcher sends when the process has exited',
    zh: 'CONTAINER_KILLED_ON_REQUEST；进程退出后启动器才会发出',
  },
};

/** Where an application is stuck, what it awaits and who should send it. */
export const WAITS = {
  awaitsContainer: {
    en: {
      title: 'Waiting in ACCEPTED for its AM container',
      shows: 'The attempt is in SCHEDULED where the log ends[, {waited} later].',
      inferred: 'It awaits CONTAINER_ALLOCATED, which the scheduler sends when it finds a node with room.',
      next: "Check for usable nodes (yarn node -list -all), free capacity in the queue, and the queue's AM limit (maximum-am-resource-percent, or Fair's maxAMShare and maxRunningApps).",
    },
    zh: {
      title: '停在 ACCEPTED，等待 AM 容器',
      shows: '日志结束时 attempt 仍处于 SCHEDULED[，已过去 {waited}]。',
      inferred: '它在等待 CONTAINER_ALLOCATED；调度器找到有空闲资源的节点后才会发出该事件。',
      next: '检查是否有可用节点（yarn node -list -all）、队列是否有空闲容量，以及队列的 AM 上限（maximum-am-resource-percent，Fair 则是 maxAMShare 和 maxRunningApps）。',
    },
  },
  awaitsAm: {
    en: {
      title: 'In ACCEPTED where the log ends[, {waited} later]',
      inferred:
        'It awaits ATTEMPT_REGISTERED, which its attempt sends once the AM has a container, has started and has registered.',
      unknown: 'Which of those steps is missing.',
      next: "Add the ResourceManager's appattempt_ lines. If the attempt is in SCHEDULED, check nodes, free capacity and the queue's AM limit.",
    },
    zh: {
      title: '日志结束时处于 ACCEPTED[，已过去 {waited}]',
      inferred: '它在等待 ATTEMPT_REGISTERED；AM 获得容器、启动并注册之后，attempt 才会发出该事件。',
      unknown: '卡在其中哪一步。',
      next: '补充 ResourceManager 中 appattempt_ 的日志行。如果 attempt 处于 SCHEDULED，请检查节点、空闲容量和队列的 AM 上限。',
    },
  },
  awaitsAdmission: {
    en: {
      title: '{machine} is in SUBMITTED where the log ends[, {waited} later]',
      inferred: 'It awaits {awaited} from the scheduler, which normally takes milliseconds.',
      next: 'If the log really stops here, look for a long scheduler event queue or a blocked scheduler thread.',
    },
    zh: {
      title: '日志结束时 {machine} 处于 SUBMITTED[，已过去 {waited}]',
      inferred: '它在等待调度器发来 {awaited}，通常只需几毫秒。',
      next: '如果日志确实到此为止，请查看调度器事件队列是否积压、调度线程是否阻塞。',
    },
  },
  awaitsStore: {
    en: {
      title: '{machine} is in {state} where the log ends[, {waited} later]',
      inferred: 'It awaits {awaited} from the state store, which normally takes milliseconds.',
      next: 'If the log really stops here, check the store (ZooKeeper or the file system).',
    },
    zh: {
      title: '日志结束时 {machine} 处于 {state}[，已过去 {waited}]',
      inferred: '它在等待状态存储发来 {awaited}，通常只需几毫秒。',
      next: '如果日志确实到此为止，请检查存储（ZooKeeper 或文件系统）。',
    },
  },
  storeNeverAnswers: {
    en: {
      title: "Stuck in {state}: the state store's write failed",
      inferred: '{machine} awaits {awaited} from the store, and after a failed write that never comes.',
      next: "Read the exception under the store's error, mend the store, and restart or fail over the ResourceManager.",
    },
    zh: {
      title: '卡在 {state}：状态存储写入失败',
      inferred: '{machine} 在等待存储发来 {awaited}，而写入失败后该事件永远不会到来。',
      next: '查看存储报错下面的异常，修复存储后重启或切换 ResourceManager。',
    },
  },
  awaitsLaunch: {
    en: {
      title: "The AM's container is allocated and not yet launched[ after {waited}]",
      inferred: 'The attempt awaits LAUNCHED, which the AM launcher sends when the NodeManager has answered its call.',
      next: 'Check that the ResourceManager can reach the node by its host name and port.',
    },
    zh: {
      title: 'AM 容器已分配，尚未启动[，已过去 {waited}]',
      inferred: 'attempt 在等待 LAUNCHED；NodeManager 应答之后，AM 启动器才会发出该事件。',
      next: '确认 ResourceManager 能通过主机名和端口访问该节点。',
    },
  },
  awaitsRegistration: {
    en: {
      title: 'Waiting in ACCEPTED for the AM to register',
      shows: 'The attempt is in LAUNCHED where the log ends[, {waited} later].',
      inferred:
        "It awaits REGISTERED from the AM's process, which may be downloading files, starting, or unable to reach the ResourceManager.",
      next: "Read the AM container's log, and check yarn.resourcemanager.scheduler.address on its node.",
    },
    zh: {
      title: '停在 ACCEPTED，等待 AM 注册',
      shows: '日志结束时 attempt 仍处于 LAUNCHED[，已过去 {waited}]。',
      inferred: '它在等待 AM 进程发来 REGISTERED；AM 可能正在下载文件、正在启动，或连不上 ResourceManager。',
      next: '查看 AM 容器的日志，并检查所在节点的 yarn.resourcemanager.scheduler.address。',
    },
  },
  awaitsKill: {
    en: {
      title: 'Being killed where the log ends[, {waited} later]',
      inferred: "It awaits ATTEMPT_KILLED, which its attempt sends once the store has saved the attempt's end.",
    },
    zh: {
      title: '日志结束时正在被终止[，已过去 {waited}]',
      inferred: '它在等待 ATTEMPT_KILLED；存储保存了 attempt 的结局之后，attempt 才会发出该事件。',
    },
  },
  amLimit: {
    en: {
      title: "Held in ACCEPTED by the [{isUsers}user's share of the ]queue's AM limit",
      shows:
        '[The limit is {amLimitMb} MB.][ AMs already use {amUsedMb} MB.][ This one asks for {amMb} MB.][ It was added as pending and never activated; the queue has {active} active and {pending} pending.]',
      inferred:
        'The AMs that already run use the share of the queue that AMs may have. It starts when one of them ends.',
      next: "[{isCapacity}Raise yarn.scheduler.capacity.maximum-am-resource-percent][{isFair}Raise the queue's maxAMShare in fair-scheduler.xml][{isUsers} or the queue's user-limit-factor], or ask for a smaller AM.[ The limit must reach {neededMb} MB, at least {factor} times what it is][ ({percent} if it has the default of 0.1)][{hasFactor}.]",
    },
    zh: {
      title: '因[{isUsers}该用户在]队列的 AM 上限而停在 ACCEPTED',
      shows:
        '[上限为 {amLimitMb} MB。][各 AM 已使用 {amUsedMb} MB。][这个 AM 申请 {amMb} MB。][它被加入等待（pending）后一直没有激活；队列中有 {active} 个已激活，{pending} 个在等待。]',
      inferred: '已在运行的 AM 用完了队列中 AM 可用的份额，要等其中一个结束才能启动。',
      next: '[{isCapacity}调高 yarn.scheduler.capacity.maximum-am-resource-percent][{isFair}调高 fair-scheduler.xml 中该队列的 maxAMShare][{isUsers} 或队列的 user-limit-factor]，或申请更小的 AM。[上限需要达到 {neededMb} MB，至少是现在的 {factor} 倍][（若现在是默认的 0.1，则为 {percent}）][{hasFactor}。]',
    },
  },
  runningLimit: {
    en: {
      title: 'Held in ACCEPTED by the limit on running applications[ of the queue {queue}][ of the user {user}]',
      inferred: 'As many run as may. It starts when one of them ends.',
      next: "Raise Fair's maxRunningApps, or Capacity's max-parallel-apps.",
    },
    zh: {
      title: '因[队列 {queue} ][用户 {user} ]同时运行的应用数达到上限而停在 ACCEPTED',
      inferred: '运行中的应用已达到允许的数量，要等其中一个结束才能启动。',
      next: '调高 Fair 的 maxRunningApps，或 Capacity 的 max-parallel-apps。',
    },
  },
  queueFull: {
    en: {
      title: 'Held in ACCEPTED: the queue has no room for the AM under its maximum',
      shows:
        '[The queue uses {usedMb} MB.][ Its maximum is {queueMaxMb} MB.][ It has {usedPercent}% of the cluster, and its maximum is {maxCapacityPercent}%.][ That leaves {freeMb} MB.][ The AM asks for {amMb} MB.]',
      next: "Wait for the queue's other applications or end one, use another queue, or raise the maximum of the queue and its parents (Fair: maxResources; Capacity: maximum-capacity).",
    },
    zh: {
      title: '停在 ACCEPTED：队列的资源上限内已容不下它的 AM',
      shows:
        '[队列已使用 {usedMb} MB。][上限为 {queueMaxMb} MB。][它占集群的 {usedPercent}%，上限为 {maxCapacityPercent}%。][还剩 {freeMb} MB。][AM 申请 {amMb} MB。]',
      next: '等待或结束队列中的其他应用、改用其他队列，或调高该队列及其父队列的上限（Fair 为 maxResources；Capacity 为 maximum-capacity）。',
    },
  },
  noTaskResources: {
    en: {
      title: 'Spark has no executor to run its tasks on',
      inferred: 'On YARN, its AM runs, and its requests for containers are not met or its executors die as they start.',
      next: "Compare an executor's memory and cores with what the queue has free, and read the AM's log.",
    },
    zh: {
      title: 'Spark 没有可运行任务的 executor',
      inferred: '在 YARN 上，这表示 AM 已在运行，但申请的容器得不到满足，或 executor 一启动就退出了。',
      next: '对比 executor 的内存、核数与队列的空闲资源，并查看 AM 的日志。',
    },
  },
  noTaskProgress: {
    en: {
      title: 'The job is running, and is at map 0% where the log ends',
      inferred: 'Its AM runs. If it stays there, the tasks get no containers: the AM may have taken the only room.',
      next: "Compare mapreduce.map.memory.mb with what the nodes and the queue have free on the ResourceManager's page.",
    },
    zh: {
      title: '作业正在运行，日志结束时仍是 map 0%',
      inferred: '它的 AM 已在运行。如果一直停在这里，说明任务得不到容器：仅有的资源可能被 AM 占用了。',
      next: '在 ResourceManager 页面上，对比 mapreduce.map.memory.mb 与各节点和队列的空闲资源。',
    },
  },
  stuckOnNode: {
    en: {
      title: '{id} has been {state} on its node for {waited}',
      inferred: 'Unless later lines were left out, it awaits {awaited}.',
      next: "Read the NodeManager's lines about it, and take a thread dump of the NodeManager.",
    },
    zh: {
      title: '{id} 在节点上停在 {state} 已有 {waited}',
      inferred: '如果后面的行没有被省略，它就是在等待 {awaited}。',
      next: '查看 NodeManager 中关于它的日志行，并抓取 NodeManager 的线程转储。',
    },
  },
  heldByAmLimit: {
    en: {
      title: "The queue's AM limit held it in ACCEPTED[ for {waited}]",
      next: 'If that is too long, raise yarn.scheduler.capacity.maximum-am-resource-percent.',
    },
    zh: {
      title: '队列的 AM 上限曾让它停在 ACCEPTED[ {waited}]',
      next: '如果等待太久，可调高 yarn.scheduler.capacity.maximum-am-resource-percent。',
    },
  },
  activated: {
    en: {
      title: 'Waiting in ACCEPTED for room, and the AM limit is not the reason',
      shows:
        'The application was activated[ in the queue {queue}].[ Of {clusterMb} MB, the queue uses {usedPercent}%, is guaranteed {capacityPercent}% and may grow to {maxCapacityPercent}%.]',
      inferred:
        '[{isOverShare}The queue has used its guaranteed share. Other queues hold the rest, or the user may take no more than that share.][{isUnderShare}The queue is under its share, so other queues hold the nodes, or no node is as large as the AM.][{isIdle}The queue is empty, and every application shows this for its first second or two. If it stays, no node is as large as the AM, or other queues hold them all.][{noFigures}No node has room for the AM, or the queue or user is at its limit.]',
      next: "Compare the AM's size with what each node has free (yarn node -list -showDetails, or the Nodes page).[{isOverShare} If there is room, raise the queue's user-limit-factor.]",
    },
    zh: {
      title: '停在 ACCEPTED 等待资源，原因不是 AM 上限',
      shows:
        '应用已[在队列 {queue} 中]激活。[在 {clusterMb} MB 中，队列已使用 {usedPercent}%，保证份额为 {capacityPercent}%，最多可用到 {maxCapacityPercent}%。]',
      inferred:
        '[{isOverShare}队列已用完保证份额。其余资源被其他队列占用，或该用户最多只能使用这个份额。][{isUnderShare}队列还没用满份额，所以是其他队列占用了节点，或没有节点容得下 AM。][{isIdle}队列是空的，每个应用在最初一两秒都会显示这条信息。如果一直如此，则是没有节点容得下 AM，或节点都被其他队列占用。][{noFigures}没有节点容得下 AM，或者队列、用户已达到上限。]',
      next: '对比 AM 的大小与各节点的空闲资源（yarn node -list -showDetails，或 Nodes 页面）。[{isOverShare}如果还有空闲，请调高队列的 user-limit-factor。]',
    },
  },
  clientSeesAccepted: {
    en: {
      title: 'The client still sees ACCEPTED[ after {waited}]',
      inferred: 'The AM has not registered. Most often it has no container yet.',
      unknown: "Why it waits. These are states that the client polled, not RMApp's transitions.",
      next: "Check for usable nodes (yarn node -list -all), free capacity and the queue's AM limit (maximum-am-resource-percent), or read the reason in the diagnostics: yarn application -status {app}",
    },
    zh: {
      title: '客户端看到的状态仍是 ACCEPTED[，已过去 {waited}]',
      inferred: 'AM 还没有注册，最常见的原因是还没分到容器。',
      unknown: '它为什么在等待。这些只是客户端轮询到的状态，不是 RMApp 的状态转换。',
      next: '检查可用节点（yarn node -list -all）、空闲容量和队列的 AM 上限（maximum-am-resource-percent），或在诊断信息中查看原因：yarn application -status {app}',
    },
  },
  clientSeesActivated: {
    en: {
      title: 'Waiting in ACCEPTED for a node with room for its AM',
      shows: 'The application is activated, so the AM limit is not the reason.',
      inferred: 'No node in its partition has room, or the queue or user is at its limit.',
      next: "Compare the AM's size with what the nodes (yarn node -list -all) and the queue have free.",
    },
    zh: {
      title: '停在 ACCEPTED，等待容得下 AM 的节点',
      shows: '应用已激活，所以原因不是 AM 上限。',
      inferred: '它所在分区的节点都没有空闲资源，或者队列、用户已达到上限。',
      next: '对比 AM 的大小与各节点（yarn node -list -all）和队列的空闲资源。',
    },
  },
  clientSeesLaunched: {
    en: {
      title: 'Waiting in ACCEPTED for the AM to register',
      inferred:
        'The AM has a container, so capacity is not the reason. Its process is starting or cannot reach the ResourceManager.',
      next: "Read the AM container's log, and check yarn.resourcemanager.scheduler.address on its node.",
    },
    zh: {
      title: '停在 ACCEPTED，等待 AM 注册',
      inferred: 'AM 已有容器，所以不是容量问题。它的进程还在启动，或连不上 ResourceManager。',
      next: '查看 AM 容器的日志，并检查所在节点的 yarn.resourcemanager.scheduler.address。',
    },
  },
  invalidAsk: {
    en: {
      title: 'The request is larger than the largest container allowed[: {asked} asked, with a maximum of {max}]',
      shows: '[The configured maximum is {configured}; the scheduler lowers it to the largest node.]',
      inferred: 'No container comes for it. This is an invalid resource request, not an invalid event.',
      next: "Ask for less[, or raise yarn.scheduler.maximum-allocation-mb and yarn.nodemanager.resource.memory-mb to at least {askedMb}][{isCores}, or raise yarn.scheduler.maximum-allocation-vcores and yarn.nodemanager.resource.cpu-vcores][{isUnsized}, or raise yarn.scheduler.maximum-allocation-mb (or -vcores) and the nodes' own resources].",
    },
    zh: {
      title: '申请的资源超过了允许的最大容器[：申请 {asked}，上限为 {max}]',
      shows: '[配置的上限是 {configured}，调度器会把它降到最大节点的大小。]',
      inferred: '该请求不会得到容器。这是无效的资源请求，不是无效事件。',
      next: '减少申请量[，或把 yarn.scheduler.maximum-allocation-mb 和 yarn.nodemanager.resource.memory-mb 调到至少 {askedMb}][{isCores}，或调高 yarn.scheduler.maximum-allocation-vcores 和 yarn.nodemanager.resource.cpu-vcores][{isUnsized}，或调高 yarn.scheduler.maximum-allocation-mb（或 -vcores）以及节点自身的资源]。',
    },
  },
  clusterFull: {
    en: {
      title: 'Held in ACCEPTED: the cluster[ partition {label}] is full',
      shows:
        '[The queue already uses {usedPercent}% of it.][ It has {clusterMb} MB, of which at most {freeMb} MB are free.]',
      inferred: 'The AM gets a container when other applications give some back.',
      next: 'See who holds them (yarn application -list), and end idle sessions or make them smaller. Otherwise add nodes.',
    },
    zh: {
      title: '停在 ACCEPTED：集群[分区 {label} ]已满',
      shows: '[该队列已使用其中的 {usedPercent}%。][共有 {clusterMb} MB，最多还剩 {freeMb} MB。]',
      inferred: '要等其他应用归还资源，AM 才能得到容器。',
      next: '查看是谁占用了资源（yarn application -list），结束闲置的会话或减小它们的规模。否则需要增加节点。',
    },
  },
  partitionEmpty: {
    en: {
      title:
        'Held in ACCEPTED: [{hasNoNodes}no running node is in its partition][{isClosed}its queue may use nothing of its partition][, {label}]',
      next: '[{hasNoNodes}Run yarn node -list -all. Start or mend the NodeManagers; if all nodes have labels, submit with one.][{isClosed}Give the queue a capacity and a maximum-capacity there, or use another queue.]',
    },
    zh: {
      title:
        '停在 ACCEPTED：[{hasNoNodes}它的分区里没有运行中的节点][{isClosed}它的队列不能使用该分区的任何资源][（{label}）]',
      next: '[{hasNoNodes}运行 yarn node -list -all。启动或修复 NodeManager；如果所有节点都有标签，提交时请指定标签。][{isClosed}为该队列配置此分区的 capacity 和 maximum-capacity，或改用其他队列。]',
    },
  },
  noNodeFits: {
    en: {
      title: 'Held in ACCEPTED: no node has {amMb} MB free for its AM',
      next: 'Wait for other applications, or ask for a smaller AM. If no node is that large, raise yarn.nodemanager.resource.memory-mb.',
    },
    zh: {
      title: '停在 ACCEPTED：没有哪个节点有 {amMb} MB 空闲内存留给它的 AM',
      next: '等待其他应用，或申请更小的 AM。如果没有那么大的节点，请调高 yarn.nodemanager.resource.memory-mb。',
    },
  },
  nodesUnusable: {
    en: {
      title: 'No node can take a container, so applications stay in ACCEPTED',
      shows: '[UNHEALTHY nodes: {unhealthy}.][ LOST nodes: {lost}.]',
      inferred:
        'A node is most often UNHEALTHY because its disk is over 90% full, and LOST because its NodeManager has stopped.',
      next: "Read each node's health report (yarn node -status NODE), and free the disk or start the NodeManager.",
    },
    zh: {
      title: '没有节点可以接收容器，应用会一直停在 ACCEPTED',
      shows: '[UNHEALTHY 节点：{unhealthy} 个。][LOST 节点：{lost} 个。]',
      inferred: '节点 UNHEALTHY 多半是因为磁盘使用率超过 90%，LOST 多半是因为 NodeManager 已停止。',
      next: '查看各节点的健康报告（yarn node -status 节点），然后清理磁盘或启动 NodeManager。',
    },
  },
  slowDeployment: {
    en: {
      title: "Flink's application is still in ACCEPTED after {waited}",
      inferred:
        "Its AM, the JobManager, has no container or has not registered. Most often the queue's AM limit is reached, or no node has room.",
      unknown: "Which of these holds it back. Flink's client does not print the diagnostics.",
      next: 'Read them with yarn application -status {app}. For the AM limit, raise yarn.scheduler.capacity.maximum-am-resource-percent; for nodes, see yarn node -list -all.',
    },
    zh: {
      title: '{waited}之后，Flink 应用仍处于 ACCEPTED',
      inferred: '它的 AM（JobManager）还没有容器，或还没有注册。最常见的是队列的 AM 上限已满，或没有节点有空闲资源。',
      unknown: '是哪一种情况。Flink 客户端不打印诊断信息。',
      next: '用 yarn application -status {app} 查看。若是 AM 上限，请调高 yarn.scheduler.capacity.maximum-am-resource-percent；节点情况见 yarn node -list -all。',
    },
  },
} satisfies Record<string, Wordings>;
