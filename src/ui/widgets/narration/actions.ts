import type { Translated } from '../../../scenario/presets/preset';
import type { ActionName } from '../../../yarn/spec/actions';

/** What a person did. `hold` starts a hold, and `release` lets its event go. */
export const ACTIONS: Record<ActionName | 'hold' | 'release', Translated> = {
  submit: {
    en: 'A client sets out to submit {{subject}} to the ResourceManager.',
    zh: '客户端开始向 ResourceManager 提交 {{subject}}。',
  },
  kill: {
    en: 'The client asks the ResourceManager to kill {{subject}}.',
    zh: '客户端请求 ResourceManager 杀死 {{subject}}。',
  },
  move: {
    en: 'The client asks to move {{subject}} to another queue.',
    zh: '客户端请求把 {{subject}} 移到另一个队列。',
  },
  failAttempt: {
    en: 'The client asks to fail the current attempt at {{subject}}.',
    zh: '客户端请求让 {{subject}} 当前的 attempt 失败。',
  },
  crashAM: {
    en: 'The AM of {{subject}} crashes. The RM does not know yet.',
    zh: '{{subject}} 的 AM 崩溃了，RM 还不知道。',
  },
  hangAM: {
    en: 'The AM of {{subject}} hangs, and stops calling the RM.',
    zh: '{{subject}} 的 AM 卡住了，不再联系 RM。',
  },
  finishAM: { en: 'The AM of {{subject}} is told to finish now.', zh: '{{subject}} 的 AM 被要求立即结束。' },
  releaseContainer: { en: 'An AM decides to give a container back.', zh: 'AM 决定归还一个容器。' },
  stopContainer: { en: 'An AM asks a node to stop a container.', zh: 'AM 请节点停止一个容器。' },
  reinitializeContainer: {
    en: 'An AM asks a node to upgrade a container in place.',
    zh: 'AM 请节点原地升级一个容器。',
  },
  rollbackContainer: { en: 'An AM asks a node to undo a container’s upgrade.', zh: 'AM 请节点回滚一个容器的升级。' },
  excludeNode: { en: 'An operator puts {{subject}} on the exclude list.', zh: '运维人员把 {{subject}} 加入排除列表。' },
  includeNode: {
    en: 'An operator takes {{subject}} off the exclude list.',
    zh: '运维人员把 {{subject}} 移出排除列表。',
  },
  stopQueue: {
    en: 'An operator stops a queue, which then rejects new jobs.',
    zh: '运维人员停止了一个队列，它将拒绝新作业。',
  },
  startQueue: {
    en: 'An operator starts a queue, which then takes jobs again.',
    zh: '运维人员启动了一个队列，它又可以接受作业了。',
  },
  restartRM: {
    en: 'The ResourceManager goes down, and all that it held in memory is lost. It will start again.',
    zh: 'ResourceManager 停止了，内存里的一切随之丢失，稍后会重新启动。',
  },
  slowStore: {
    en: 'The state store becomes slow, so everything that must be saved waits.',
    zh: '状态存储变慢了，所有需要保存的操作都得等待。',
  },
  failStore: { en: 'The state store breaks: its next write will fail.', zh: '状态存储出了故障，下一次写入会失败。' },
  addNode: { en: 'A new node, {{subject}}, starts its NodeManager.', zh: '新节点 {{subject}} 启动了 NodeManager。' },
  freezeNode: {
    en: 'The NodeManager of {{subject}} freezes. Its containers run on, but its heartbeats stop.',
    zh: '{{subject}} 的 NodeManager 被冻结。容器继续运行，但心跳停了。',
  },
  thawNode: { en: 'The NodeManager of {{subject}} wakes up again.', zh: '{{subject}} 的 NodeManager 恢复了运行。' },
  crashNode: { en: '{{subject}} loses power. The RM does not know yet.', zh: '{{subject}} 断电了，RM 还不知道。' },
  stopNode: {
    en: 'An operator shuts down the NodeManager of {{subject}}.',
    zh: '运维人员关闭了 {{subject}} 的 NodeManager。',
  },
  restartNode: {
    en: 'The NodeManager of {{subject}} goes down, and will start again.',
    zh: '{{subject}} 的 NodeManager 停止了，稍后会重新启动。',
  },
  failHealthScript: {
    en: 'The health script of {{subject}} starts to report an error.',
    zh: '{{subject}} 的健康检查脚本开始报错。',
  },
  fillDisks: { en: 'The disks of {{subject}} fill up.', zh: '{{subject}} 的磁盘满了。' },
  healNode: {
    en: '{{subject}} is repaired. Its next health check will pass.',
    zh: '{{subject}} 修好了，下一次健康检查会通过。',
  },
  staleHeartbeat: {
    en: 'The next heartbeat of {{subject}} will carry an old sequence number.',
    zh: '{{subject}} 的下一次心跳会带着过时的序号。',
  },
  failLogAggregation: { en: '{{subject}} can no longer upload logs.', zh: '{{subject}} 无法再上传日志。' },
  exitContainer: { en: 'A container’s process is made to exit.', zh: '一个容器的进程被迫退出。' },
  exceedMemory: {
    en: 'A container starts to use more memory than it was given.',
    zh: '一个容器使用的内存开始超出分配给它的量。',
  },
  hold: { en: 'A hold starts to wait for its event.', zh: '开始等待要扣住的事件。' },
  release: { en: 'An event that was held back is let go.', zh: '一个被扣住的事件被放行了。' },
};
