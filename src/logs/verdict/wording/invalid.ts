import type { RaceEffect } from '../../../yarn/reference/knownRaces';
import type { Words } from '../../catalogue/knownCause';
import type { Wordings } from './phrase';

export const RACE_EFFECTS: Record<RaceEffect, Words> = {
  noise: { en: 'It is harmless: only noise in the log.', zh: '无害，只是日志噪音。' },
  eventLost: {
    en: 'It matters: what the event should have done never happens.',
    zh: '有影响：该事件本应完成的事不会发生。',
  },
  requestLost: { en: 'It matters: a request for a container is lost.', zh: '有影响：一个容器请求会丢失。' },
  processLeaked: {
    en: 'It matters: the process runs on, and nothing stops it.',
    zh: '有影响：进程会继续运行，没有人去停止它。',
  },
  extraContainer: {
    en: 'The attempt carries on, with a container too many.',
    zh: 'attempt 会继续进行，只是多出一个容器。',
  },
  unknown: { en: 'Whether it does harm is not established.', zh: '是否有害尚无定论。' },
};

/** Invalid events. */
export const INVALID = {
  knownRace: {
    en: {
      title: 'Invalid event {event} at {state} on {machine}, reported as {jira}',
      shows: 'The machine dropped the event and kept its state.[ It happened {times} times.][ The id is {id}.]',
      inferred: '{effect} {cause}[ The line has no id; it is probably {suspect}.]',
      unknown: '[Which machine it was. The text names none, and it could also be {otherMachines}.]',
      next: '[Fixed in {fixedIn}.][For {machine} it is fixed in {fixedHere}, but real Hadoop {elsewhereOn} still logs the same text for {otherMachines}.][An upgrade may not help: real Hadoop {stillOn} has the patch of {jira}, and still logs this after another order of events.][It was once fixed in {onceFixedIn}, and is open again.][ Before {earlierFix} the same text was {earlier}, which did harm.]',
    },
    zh: {
      title: '{machine} 在 {state} 收到无效事件 {event}，对应 {jira}',
      shows: '状态机丢弃了该事件，状态不变。[共发生 {times} 次。][ID 为 {id}。]',
      inferred: '{effect}{cause}[该行没有 ID，很可能是 {suspect}。]',
      unknown: '[是哪个状态机。文本没有指明，也可能是 {otherMachines}。]',
      next: '[已在 {fixedIn} 中修复。][{machine} 的这个问题已在 {fixedHere} 中修复，但真实的 Hadoop {elsewhereOn} 仍会为 {otherMachines} 记录同样的文字。][升级未必有用：真实的 Hadoop {stillOn} 已包含 {jira} 的补丁，但在另一种事件顺序下仍会记录这条错误。][曾在 {onceFixedIn} 中修复，现在又重新出现。][在 {earlierFix} 之前，同样的文字对应有实际影响的 {earlier}。]',
    },
  },
  invalidEvent: {
    en: {
      title: 'Invalid event {event} at {state} on {machine}',
      shows:
        'The machine has no arc for it there, so it dropped the event and kept its state.[ It happened {times} times.][ The id is {id}.]',
      inferred:
        'That alone stops neither the application nor the daemon: the harm is whatever the event should have done.[ The line has no id; it is probably {suspect}.]',
      unknown:
        'Whether it matters. The pair is not among the known reports.[ The text names no machine. It could also be {otherMachines}.]',
      next: 'See whether it moves on afterwards.[ Real Hadoop {confirmedOn} has logged the same in a race that YarnScope can show.][ {fixedIn} has no such hole.]',
    },
    zh: {
      title: '{machine} 在 {state} 收到无效事件 {event}',
      shows: '状态机在该状态没有对应的转换，于是丢弃了事件，状态不变。[共发生 {times} 次。][ID 为 {id}。]',
      inferred:
        '这本身不会终止应用或守护进程，影响只在于该事件本应完成的事没有发生。[该行没有 ID，很可能是 {suspect}。]',
      unknown: '是否有影响。已知的报告中没有这一组合。[文本没有指明状态机，也可能是 {otherMachines}。]',
      next: '观察它之后是否继续推进。[真实的 Hadoop {confirmedOn} 在一个竞态中记录过同样的错误，YarnScope 可以演示它。][{fixedIn} 中没有这个缺口。]',
    },
  },
  partialInvalid: {
    en: {
      title: 'An invalid event[ {event}][ at {state}][ on {machine}][ {id}], of which a line is missing',
      unknown: 'Which state and event it was. The line that names both has no id, so a search by id leaves it out.',
      next: 'Search again with its neighbours: grep -B1 -A3 "Invalid event:"',
    },
    zh: {
      title: '[{machine} ][{id} ][在 {state} ]收到无效事件[ {event}]，但缺少一行日志',
      unknown: '具体是哪个状态和事件。同时写明两者的那一行没有 ID，按 ID 搜索时会被漏掉。',
      next: '连同前后几行重新搜索：grep -B1 -A3 "Invalid event:"',
    },
  },
  foreignInvalid: {
    en: {
      title: '"Invalid event: {event} at {state}" is not from YARN\'s daemons',
      inferred: "MapReduce, Tez, Ambari and others word their own machines' errors the same way.",
      next: 'The class in the line above it, or in the stack trace, names the system.',
    },
    zh: {
      title: '"Invalid event: {event} at {state}" 不是 YARN 守护进程产生的',
      inferred: 'MapReduce、Tez、Ambari 等系统的状态机也使用同样的报错文字。',
      next: '上一行或堆栈中的类名能说明是哪个系统。',
    },
  },
} satisfies Record<string, Wordings>;
