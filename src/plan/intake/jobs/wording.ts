/** A job's arithmetic and estimates in words, for the page and the command alike. */
import type { Translated } from '../../../scenario/presets/preset';
import type { ContainerSize, JobReading } from '../types';

const ROLES: Record<ContainerSize['role'], Translated> = {
  am: { en: 'AM', zh: 'AM' },
  executor: { en: 'Executors', zh: 'Executor 容器' },
  taskManager: { en: 'TaskManagers', zh: 'TaskManager' },
  map: { en: 'Maps', zh: 'Map 任务' },
  reduce: { en: 'Reducers', zh: 'Reduce 任务' },
};
const TERMS: Record<ContainerSize['terms'][number]['kind'], Translated> = {
  memory: { en: '', zh: '' },
  overhead: { en: ' overhead', zh: ' 额外开销' },
  offHeap: { en: ' off-heap', zh: ' 堆外' },
  python: { en: ' Python', zh: ' Python 内存' },
  metaspace: { en: ' metaspace', zh: ' 元空间' },
};

export const roleName = (role: ContainerSize['role']): Translated => ROLES[role];

/** "4096 + 409 overhead → 5120 MB × 10". `roundedMb` is the size after the scheduler's rounding. */
export function arithmeticOf({ role, terms, memoryMb, count }: ContainerSize, roundedMb = memoryMb): Translated {
  const result = `${roundedMb} MB${role === 'am' ? '' : ` × ${count}`}`;
  const sum = (language: keyof Translated): string =>
    terms.map(({ kind, mb }) => `${mb}${TERMS[kind][language]}`).join(' + ');
  const isPlain = terms.length === 1 && roundedMb === memoryMb;
  return isPlain ? { en: result, zh: result } : { en: `${sum('en')} → ${result}`, zh: `${sum('zh')} → ${result}` };
}

function durationOf(ms: number): Translated {
  const [size, en, zh] =
    ms % 60_000 !== 0 || ms === 0
      ? [1_000, 's', '秒']
      : ms % 3_600_000 !== 0
        ? [60_000, 'min', '分钟']
        : [3_600_000, 'h', '小时'];
  return { en: `${ms / size} ${en}`, zh: `${ms / size} ${zh}` };
}

/** What a job's line does not say: the figures that the person gave, and the figures and the user that are assumed. */
export function estimatesOf({ estimates, assumed, containers, user, isUserAssumed }: JobReading): Translated {
  const plural = estimates.tasks === 1 ? '' : 's';
  const [start, run] = [durationOf(estimates.startMs ?? 0), durationOf(estimates.runMs ?? 0)];
  const isMapReduce = containers[1]?.role === 'map';
  const phrases: Record<keyof typeof estimates, Translated> = {
    startMs: { en: `submitted at ${start.en}`, zh: `第 ${start.zh}提交` },
    runMs: isMapReduce
      ? { en: `each task takes ${run.en}`, zh: `每个任务运行 ${run.zh}` }
      : { en: `takes ${run.en} with all its containers`, zh: `拿到全部容器时运行 ${run.zh}` },
    untilKilled: { en: 'runs until it is killed', zh: '一直运行到被杀死' },
    tasks: isMapReduce
      ? { en: `its input makes ${estimates.tasks} map${plural}`, zh: `输入分为 ${estimates.tasks} 个 map` }
      : { en: `has work for ${estimates.tasks} container${plural}`, zh: `工作量需要 ${estimates.tasks} 个容器` },
  };
  const names = Object.keys(estimates) as (keyof typeof estimates)[];
  const asUser = isUserAssumed ? [{ en: `runs as the user ${user}`, zh: `以用户 ${user} 的身份运行` }] : [];
  const list = (isAssumed: boolean, language: keyof Translated): string =>
    [
      ...(isAssumed ? asUser : []),
      ...names.filter((name) => assumed.includes(name) === isAssumed).map((name) => phrases[name]),
    ]
      .map((phrase) => phrase[language])
      .join(language === 'en' ? ', ' : '，');
  const sentence = (start: string, items: string, end: string): string => items && start + items + end;
  return {
    en: (sentence('Your estimates: ', list(false, 'en'), '. ') + sentence('Assumed: ', list(true, 'en'), '.')).trim(),
    zh: sentence('你的估计：', list(false, 'zh'), '。') + sentence('假定：', list(true, 'zh'), '。'),
  };
}
