/** The reason in a job's result: why it ended badly, or else what held it back longest. */
import type { AboveMaximum, Failure, Holdup, JobResult, Rejection } from '../results/result';
import { amount, blockerWords } from './blockerWords';
import { duration, listed, say, sentences, setting, type Words } from './phrase';

const WORDS = {
  amTooLarge: {
    en: 'Its AM asks for {{asked}}, but a container may have at most {{maximum}} ({{source}}).',
    zh: '它的 AM 请求 {{asked}}，但单个容器最多只能有 {{maximum}}（{{source}}）。',
  },
  taskTooLarge: {
    en: 'It asks for containers of {{asked}}, but a container may have at most {{maximum}} ({{source}}).',
    zh: '它请求 {{asked}} 的容器，但单个容器最多只能有 {{maximum}}（{{source}}）。',
  },
  largestNode: { en: 'the size of the largest node, {{name}}', zh: '即最大节点的大小，{{name}}' },
  nodesTooSmall: { en: 'The largest node has only {{size}}.', zh: '最大的节点也只有 {{size}}。' },
  unknownQueue: {
    en: 'There is no queue called {{queue}}. Jobs can go to {{leaves}}.',
    zh: '没有名为 {{queue}} 的队列。可以提交到 {{leaves}}。',
  },
  ambiguousQueue: {
    en: 'Several queues are called {{queue}}: {{leaves}}. Give the full path.',
    zh: '有多个队列都叫 {{queue}}：{{leaves}}。请写出完整路径。',
  },
  notLeaf: {
    en: 'Queue {{queue}} has queues under it, and only a leaf queue takes jobs: {{leaves}}.',
    zh: '队列 {{queue}} 下面还有子队列，而只有叶子队列才能接收作业：{{leaves}}。',
  },
  stopped: { en: 'Queue {{queue}} is stopped ({{source}}).', zh: '队列 {{queue}} 已停止（{{source}}）。' },
  acl: {
    en: '{{user}} may not submit to queue {{queue}} ({{source}}).',
    zh: '{{user}} 无权向队列 {{queue}} 提交作业（{{source}}）。',
  },
  tooManyApps: {
    en: 'Queue {{queue}} takes no more applications ({{source}}).',
    zh: '队列 {{queue}} 不能再接收更多应用（{{source}}）。',
  },
  placement: {
    en: 'The placement rules give it no queue ({{source}}).',
    zh: '放置规则没有给它分配队列（{{source}}）。',
  },
  other: { en: 'The ResourceManager rejected it.', zh: 'ResourceManager 拒绝了它。' },
  hadoopSays: { en: 'Hadoop says: “{{diagnostics}}”', zh: 'Hadoop 的诊断信息：“{{diagnostics}}”' },
  anchorNotReached: {
    en: 'The run never reached the moment at which it was to be submitted.',
    zh: '运行始终没有到达它应被提交的时刻。',
  },
  killed: { en: 'It was killed.', zh: '它被终止了。' },
  held: { en: 'A hold was never released, so it went no further.', zh: '有一处扣留始终没有解除，所以它没能继续。' },
  stepLimit: { en: 'The run was stopped before the job had ended.', zh: '作业还没结束，运行就被停止了。' },
  stalled: { en: 'It has not ended, and nothing more will happen to it.', zh: '它尚未结束，而且不会再有任何进展。' },
  writeLost: {
    en: 'It waits for a write to the state store that will never be answered. The ResourceManager carries on after such a failure ({{source}}).',
    zh: '它在等一次状态存储的写入，但永远不会有回应。写入失败后 ResourceManager 会继续运行（{{source}}）。',
  },
  rmDown: {
    en: 'The ResourceManager is down, and nobody starts it.',
    zh: 'ResourceManager 已停止，也没有人再启动它。',
  },
  rmDied: { en: 'The ResourceManager died of {{error}}', zh: 'ResourceManager 因异常退出：{{error}}' },
  forgotten: {
    en: 'The ResourceManager restarted, and had not stored the job ({{source}}).',
    zh: 'ResourceManager 重启了，而它没有保存这个作业（{{source}}）。',
  },
  taskFailed: { en: 'A task failed with exit status {{exitStatus}}.', zh: '有任务失败，退出状态为 {{exitStatus}}。' },
  failed: { en: 'It failed.', zh: '它失败了。' },
  reportedFailure: { en: 'Its AM reported that it had failed.', zh: '它的 AM 报告作业失败。' },
  neverStarts: { en: 'Its AM never gets a container.', zh: '它的 AM 始终得不到容器。' },
  waitedForAM: { en: 'Its AM was held back for {{time}}.', zh: '它的 AM 被挡了 {{time}}。' },
  noTasks: { en: 'It gets no task container.', zh: '它一个任务容器也得不到。' },
  starved: { en: 'Its remaining tasks never get a container.', zh: '它剩下的任务始终得不到容器。' },
  holdsSome: {
    en: 'It holds {{held}} of {{asked}} task container(s), and waits for more.',
    zh: '它持有 {{asked}} 个任务容器中的 {{held}} 个，还在等待其余的。',
  },
  heldSome: {
    en: 'It held at most {{peak}} of {{asked}} task containers at once.',
    zh: '它最多同时持有 {{asked}} 个任务容器中的 {{peak}} 个。',
  },
  waitedForTasks: { en: 'Some of its tasks were held back for {{time}}.', zh: '它的部分任务被挡了 {{time}}。' },
  inQueue: { en: 'Queue {{queue}}.', zh: '队列 {{queue}}。' },
  amAfter: { en: 'AM of {{mb}} MB after {{time}}.', zh: '{{time}}后得到 {{mb}} MB 的 AM。' },
  tasksGot: {
    en: 'Task containers: {{peak}} of {{asked}} at once, of {{mb}} MB.',
    zh: '任务容器：请求 {{asked}} 个，同时得到 {{peak}} 个，每个 {{mb}} MB。',
  },
  clientRefused: { en: 'Its client does not submit it.', zh: '它的客户端不会提交它。' },
  preempted: { en: 'Containers that it lost to preemption: {{count}}.', zh: '它有 {{count}} 个容器被抢占。' },
};

const hadoopSays = (diagnostics: string): Words | false => diagnostics !== '' && say(WORDS.hadoopSays, { diagnostics });

function tooLargeWords({ of, unit, asked, maximum, setting: name, largestNode }: AboveMaximum): Words {
  const ofNode = setting(`yarn.nodemanager.resource.${unit === 'MB' ? 'memory-mb' : 'cpu-vcores'}`);
  const exact = (count: number): Words | string => (unit === 'MB' ? `${count} MB` : amount(count, unit));
  const source = name ? setting(name) : say(WORDS.largestNode, { name: ofNode });
  return sentences(
    say(WORDS[`${of}TooLarge`], { asked: exact(asked), maximum: exact(maximum), source }),
    name !== undefined && asked > largestNode && say(WORDS.nodesTooSmall, { size: exact(largestNode) }),
  );
}

function rejectionWords({ cause, queue, candidates, settings, diagnostics }: Rejection, user: string): Words {
  const isPlain = cause !== 'tooManyApps' && cause !== 'placement' && cause !== 'other';
  const source = listed(settings.map(setting));
  return sentences(
    say(WORDS[cause], { queue, user, source, leaves: listed(candidates) }),
    !isPlain && hadoopSays(diagnostics),
  );
}

function failureWords(failure: Failure, { user, state }: JobResult): Words {
  switch (failure.kind) {
    case 'aboveMaximum':
      return sentences(tooLargeWords(failure), state === 'NOT_SUBMITTED' && say(WORDS.clientRefused));
    case 'rejected':
      return rejectionWords(failure, user);
    case 'rmDown':
      return failure.error ? say(WORDS.rmDied, { error: failure.error }) : say(WORDS.rmDown);
    case 'forgotten':
      return say(WORDS.forgotten, { source: setting(failure.setting) });
    case 'writeLost':
      return say(WORDS.writeLost, { source: setting('yarn.resourcemanager.fail-fast') });
    case 'taskFailed':
      return sentences(say(WORDS.taskFailed, { exitStatus: failure.exitStatus }), hadoopSays(failure.diagnostics));
    case 'failed':
      return sentences(say(state === 'FAILED' ? WORDS.failed : WORDS.reportedFailure), hadoopSays(failure.diagnostics));
    default:
      return say(WORDS[failure.kind]);
  }
}

function effectWords({ of, ms, isFinal }: Holdup, { tasksAsked: asked, tasksPeak: peak, tasksHeld }: JobResult): Words {
  const time = duration(ms);
  if (of === 'am') return isFinal ? say(WORDS.neverStarts) : say(WORDS.waitedForAM, { time });
  if (peak === 0) return say(WORDS.noTasks);
  if (isFinal && tasksHeld === 0) return say(WORDS.starved);
  if (isFinal) return say(WORDS.holdsSome, { held: tasksHeld, asked });
  return peak < asked ? say(WORDS.heldSome, { peak, asked }) : say(WORDS.waitedForTasks, { time });
}

/** Its queue, its wait and its containers. Undefined for a job that reached no queue. */
export function factWords(job: JobResult): Words | undefined {
  const { queue, waitedMs, amMb, taskMb, tasksPeak: peak, tasksAsked: asked } = job;
  if (queue === null) return undefined;
  return sentences(
    say(WORDS.inQueue, { queue }),
    waitedMs !== null && say(WORDS.amAfter, { mb: amMb ?? 0, time: duration(waitedMs) }),
    asked > 0 && say(WORDS.tasksGot, { peak, asked, mb: taskMb ?? 0 }),
  );
}

/** The cause alone, for a view that shows the wait and the containers itself. */
export function causeWords(job: JobResult): Words | undefined {
  const { failure, holdups, preempted } = job;
  if (failure) return failureWords(failure, job);
  if (holdups[0]) return blockerWords(holdups[0].blocker);
  return preempted > 0 ? say(WORDS.preempted, { count: preempted }) : undefined;
}

export function reasonWords(job: JobResult): Words | undefined {
  const { failure, holdups, preempted } = job;
  const [holdup] = holdups;
  // A job that was killed or cut short may have been waiting, which is worth knowing too.
  const isInterrupted = failure?.kind === 'killed' || failure?.kind === 'stepLimit';
  if (!holdup || (failure && !isInterrupted)) return causeWords(job);
  return sentences(
    failure && failureWords(failure, job),
    effectWords({ ...holdup, isFinal: holdup.isFinal && !failure }, job),
    blockerWords(holdup.blocker),
    preempted > 0 && say(WORDS.preempted, { count: preempted }),
  );
}
