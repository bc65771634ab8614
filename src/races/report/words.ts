/** The sentences that explain a finding. They are here, and not with the page's, because the command prints them too. */
import type { ActionName } from '../../yarn/spec/actions';
import type { AmBehaviour } from '../../yarn/spec/job';
import type { HoldPoint } from '../../yarn/spec/points';

export type Language = 'en' | 'zh';
type Phrase = readonly [en: string, zh: string];

export const ACTION_WORDS: Readonly<Record<ActionName, Phrase>> = {
  submit: ['{x} is submitted', '提交 {x}'],
  kill: ['the user kills {x}', '用户终止 {x}'],
  move: ['{x} is moved to another queue', '{x} 被移到另一个队列'],
  failAttempt: ['the user fails the attempt of {x}', '用户让 {x} 的 attempt 失败'],
  crashAM: ['the AM of {x} crashes', '{x} 的 AM 崩溃'],
  hangAM: ['the AM of {x} hangs', '{x} 的 AM 卡住'],
  finishAM: ['the AM of {x} decides to finish', '{x} 的 AM 决定结束'],
  releaseContainer: ['the AM gives {x} back', 'AM 归还 {x}'],
  stopContainer: ['the AM stops {x}', 'AM 停止 {x}'],
  reinitializeContainer: ['the AM upgrades {x}', 'AM 升级 {x}'],
  rollbackContainer: ['the AM rolls {x} back', 'AM 回滚 {x}'],
  excludeNode: ['{x} is decommissioned', '{x} 被下线'],
  includeNode: ['{x} is let back in', '{x} 被重新允许加入'],
  stopQueue: ['the queue {x} is stopped', '队列 {x} 被停止'],
  startQueue: ['the queue {x} is started', '队列 {x} 被启动'],
  restartRM: ['the ResourceManager restarts', 'ResourceManager 重启'],
  slowStore: ['the state store slows down', '状态存储变慢'],
  failStore: ['the state store’s next write is set to fail', '状态存储的下一次写入将会失败'],
  addNode: ['{x} joins', '{x} 加入集群'],
  freezeNode: ['the NodeManager on {x} freezes', '{x} 上的 NodeManager 停顿'],
  thawNode: ['the NodeManager on {x} wakes', '{x} 上的 NodeManager 恢复运行'],
  crashNode: ['{x} loses power', '{x} 断电'],
  stopNode: ['the NodeManager on {x} is stopped', '{x} 上的 NodeManager 被停止'],
  restartNode: ['the NodeManager on {x} restarts', '{x} 上的 NodeManager 重启'],
  failHealthScript: ['the health script of {x} fails', '{x} 的健康检查脚本失败'],
  fillDisks: ['the disks of {x} fill up', '{x} 的磁盘被写满'],
  healNode: ['{x} is repaired', '{x} 被修复'],
  staleHeartbeat: ['{x} falls out of step with the ResourceManager', '{x} 的心跳序号与 ResourceManager 失去同步'],
  failLogAggregation: ['log aggregation breaks on {x}', '{x} 上的日志聚合出现故障'],
  exitContainer: ['the process of {x} exits', '{x} 的进程退出'],
  exceedMemory: ['{x} outgrows its memory', '{x} 超出内存限制'],
};

export const AM_WORDS: Readonly<Record<Exclude<AmBehaviour, 'normal'> | 'unmanaged', Phrase>> = {
  unmanaged: ['The AM of {x} is unmanaged: it runs outside the cluster.', '{x} 的 AM 是非托管的，运行在集群之外。'],
  failToLaunch: ['The NodeManager refuses to start the AM of {x}.', 'NodeManager 拒绝启动 {x} 的 AM。'],
  exitBeforeRegistering: ['The AM of {x} exits before it registers.', '{x} 的 AM 在注册之前退出。'],
  hangBeforeRegistering: ['The AM of {x} hangs before it registers.', '{x} 的 AM 在注册之前卡住。'],
  crash: ['The AM of {x} crashes while its tasks run.', '{x} 的 AM 在任务运行期间崩溃。'],
  hang: ['The AM of {x} hangs while its tasks run.', '{x} 的 AM 在任务运行期间卡住。'],
  exitWithoutUnregistering: ['The AM of {x} exits without unregistering.', '{x} 的 AM 未注销就退出。'],
  unregisterAsFailed: ['The AM of {x} unregisters as FAILED.', '{x} 的 AM 以 FAILED 注销。'],
  linger: ['The AM of {x} unregisters, but its process stays.', '{x} 的 AM 注销后进程仍不退出。'],
  neverLaunch: ['The AM of {x} collects its containers and starts none.', '{x} 的 AM 领取了容器却不启动。'],
  releaseContainers: ['The AM of {x} gives each container back at once.', '{x} 的 AM 一领取容器就归还。'],
  askTooMuch: ['The AM of {x} asks for more than the maximum.', '{x} 的 AM 申请的资源超过上限。'],
  lowerRequest: ['The AM of {x} lowers its request as containers come.', '{x} 的 AM 每得到一个容器就调低请求。'],
};

export const POINT_WORDS: Readonly<Record<HoldPoint, Phrase>> = {
  'rm.central': ['The RM’s central dispatcher stalls before {event}', 'RM 的中央调度线程在处理 {event} 之前停顿'],
  'rm.scheduler': ['The scheduler’s thread stalls before {event}', '调度器线程在处理 {event} 之前停顿'],
  'rm.store': ['The state store is slow with {event}', '状态存储迟迟未完成 {event}'],
  'rm.launcher': ['The AM launcher is slow with {event}', 'AM 启动器迟迟未执行 {event}'],
  'rm.renewer': ['The token renewer is slow with {event}', '令牌续期线程迟迟未执行 {event}'],
  'nm.dispatcher': ['The NM’s dispatcher stalls before {event}', 'NM 的事件分发线程在处理 {event} 之前停顿'],
  'nm.containerManager': [
    'The NM’s container manager stalls before {event}',
    'NM 的容器管理线程在处理 {event} 之前停顿',
  ],
  'nm.launcher': ['The NM’s launcher is slow with {event}', 'NM 的启动线程迟迟未执行 {event}'],
  'nm.localizer': ['The NM’s localizer is slow with {event}', 'NM 的本地化线程迟迟未执行 {event}'],
  'rpc.request': ['The call {event} is slow to arrive', '调用 {event} 迟迟未到达'],
  'rpc.reply': ['The reply to {event} is slow to arrive', '{event} 的响应迟迟未到达'],
};

export const WORDS = {
  about: ['{event} ({name})', '{event}（{name}）'],
  seconds: ['{seconds} s', '{seconds} 秒'],
  milliseconds: ['{ms} ms', '{ms} 毫秒'],
  enters: ['{of} {name} enters {state}', '{of} {name} 进入 {state}'],
  handles: ['{of} {name} gets {event}', '{of} {name} 收到 {event}'],
  nth: ['{event} no. {nth}', '第 {nth} 个 {event}'],
  again: ['{moment} for the {ordinal} time', '{moment}（第 {nth} 次）'],
  after: ['{delay} after {moment}', '{moment} 之后 {delay}'],
  intoTheRun: ['{delay} into the run', '运行开始后 {delay}'],
  actionWhen: ['As {moment}, {action}.', '当 {moment} 时，{action}。'],
  actionAt: ['{moment}, {action}.', '{moment}，{action}。'],
  hold: ['{hold}, until {moment}.', '{hold}，直到 {moment}。'],
  holdForEver: ['{hold}, for ever.', '{hold}，且永不恢复。'],
  holdFrom: ['{sentence} Events are counted from this moment: {moment}.', '{sentence}事件从这一刻起计数：{moment}。'],
  injection: ['{event} is injected into {of} {name}', '向 {of} {name} 注入 {event}'],
  missingFile: ['The file {file} of {x} cannot be downloaded.', '{x} 的文件 {file} 无法下载。'],
  noInputs: ['No thread stalls, and nobody steps in.', '没有线程停顿，也没有人为干预。'],
  swap: ['{target} handles {ahead} before {behind}.', '{target} 先处理 {ahead}，后处理 {behind}。'],
  twice: ['{target} gets {ahead} twice.', '{target} 收到了两次 {ahead}。'],
  storeFailure: [
    'The ResourceManager only logs the failed write, since fail-fast and HA are off. Nothing retries it.',
    '由于没有开启 fail-fast 和 HA，ResourceManager 只把写入失败记入日志，不会重试。',
  ],
  storeFailureTitle: ['A failed write to the state store is never retried', '状态存储写入失败后不再重试'],
  follows: ['{machine} has already dropped {event} at {state}.', '此前 {machine} 已在 {state} 状态丢弃了 {event}。'],
  invalid: [
    '{event} finds {target} in {state}, which has no arc for it, and is dropped.',
    '{event} 到达时 {target} 处于 {state}，该状态没有对应的转换，事件被丢弃。',
  ],
  crash: [
    'The {daemon} exits, because {service} throws {exception} on {event}.',
    '{service} 处理 {event} 时抛出 {exception}，{daemon} 随之退出。',
  ],
  stuck: [
    'The application never ends: its {machine} stays in {state}.',
    '应用永远不会结束：它的 {machine} 一直停在 {state}。',
  ],
  leftOver: [
    'The application is over, but its {machine} stays in {state}.',
    '应用已经结束，但它的 {machine} 一直停在 {state}。',
  ],
  memory: [
    'Every application is over, but the scheduler still counts memory as used.',
    '所有应用都已结束，但调度器仍认为有内存被占用。',
  ],
  process: [
    'Every application is over, but a container’s process runs on.',
    '所有应用都已结束，但仍有容器进程在运行。',
  ],
  namedProcess: [
    'Every application is over, but the process of container {name} still runs on {host}.',
    '所有应用都已结束，但容器 {name} 的进程仍在 {host} 上运行。',
  ],
  isLate: ['{event} is late', '{event} 迟到'],
  crashCause: ['The {daemon} exits on {event}', '{daemon} 处理 {event} 时退出'],
  stuckCause: ['A job hangs after {trigger}', '{trigger}后作业卡住'],
  leftOverCause: ['A node never cleans up after {trigger}', '{trigger}后节点不再清理'],
  memoryCause: ['Memory is never given back after {trigger}', '{trigger}后内存不再归还'],
  processCause: ['A process runs on after {trigger}', '{trigger}后进程残留'],
  crashTitle: ['{exception} in {service} on {event}', '{service} 处理 {event} 时抛出 {exception}'],
  invalidTitle: ['{event} at {state}', '{event} at {state}'],
  stuckTitle: ['Stuck in {state}', '卡在 {state}'],
  leftOverTitle: ['Left behind in {state}', '遗留在 {state}'],
  memoryTitle: ['Memory that is never given back', '永不归还的内存'],
  processTitle: ['A process that runs on', '残留的进程'],
  noise: [
    'Here it is only noise: no job ends differently, and nothing is stuck or left behind.',
    '在这次运行中它只是日志噪音：作业的结局不变，也没有卡住或遗留任何东西。',
  ],
  moreInvalid: ['Other invalid events that follow: {count}.', '随后还会出现 {count} 种无效事件。'],
  otherEnd: ['{of} {name} ends up in {state}, not {instead}.', '{of} {name} 最终处于 {state}，而不是 {instead}。'],
  extraAttempts: [
    'The job takes more attempts than in the harmless order (+{count}).',
    '作业比无害顺序多用了 {count} 个 attempt。',
  ],
  extraContainers: [
    'More containers are allocated than in the harmless order (+{count}).',
    '比无害顺序多分配了 {count} 个容器。',
  ],
  gone: ['The symptom is gone: {title} does not occur.', '症状消失了：不再出现 {title}。'],
  remains: ['The symptom remains: {title} still occurs.', '症状依旧：仍然出现 {title}。'],
  unfinished: [
    'This scenario cannot tell: it holds an event until a moment that the changed run never reaches.',
    '这个场景无法给出结论：它要把某个事件扣留到某一时刻，而修改后的运行永远到不了那一刻。',
  ],
  harmGone: [
    'The harm is gone: the run ends no worse than the harmless order.',
    '危害消失了：运行的结局不比无害顺序差。',
  ],
  noHarm: [
    'There was no harm to remove, and the change adds none here.',
    '原本就没有危害，这次修改在这里也没有带来危害。',
  ],
  harmRemains: ['The harm remains.', '危害依旧。'],
  harmChanged: ['The change does a different harm.', '这次修改带来了另一种危害。'],
  unsettled: ['The run goes on too long to tell what is lost.', '运行时间过长，无法判断损失了什么。'],
} as const satisfies Record<string, Phrase>;

export function fill(phrase: Phrase, language: Language, values: object = {}): string {
  const known: Partial<Record<string, unknown>> = values;
  return phrase[language === 'en' ? 0 : 1].replace(/\{(\w+)\}/g, (_, name: string) => `${known[name] ?? ''}`);
}
