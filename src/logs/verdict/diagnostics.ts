import type { CauseKind } from '../read/causes';
import { isContainerId } from '../read/ids';
import { amExited } from './attempts';
import { memoryFinding } from './containers';
import { between, type Finding, finding, type Severity } from './finding';
import type { History } from './history';
import { megabytesOf } from './waitReasons';
import type { FindingKind } from './wording';
import { ROLES } from './wording/containers';
import { EXIT_CODES } from './wording/exitCodes';

/** A stop request this far from a task's timeout is not that task's. */
const UNRELATED_MS = 60_000;

/** Lines that need no others to be understood. */
const PLAIN: readonly [CauseKind, FindingKind, Severity][] = [
  ['partialInvalid', 'partialInvalid', 'warning'],
  ['lifetimeOver', 'lifetimeOver', 'fault'],
  ['hookError', 'hookError', 'fault'],
  ['taskTimedOut', 'taskTimedOut', 'fault'],
];

/** Lines that name no container, and so count only if no container has told the same. */
const UNTOLD: readonly [CauseKind, FindingKind, Severity, toldBy: readonly FindingKind[]][] = [
  ['downloadFailed', 'downloadFailed', 'fault', ['downloadFailed']],
  ['preempted', 'preempted', 'warning', ['preempted']],
  ['lostWithNode', 'lostWithNode', 'fault', ['lostWithNode']],
  ['killedByAm', 'killedByAm', 'note', ['stoppedOnRequest', 'amStopped', 'taskTimedOut']],
];

function timeoutFindings(history: History): Finding[] {
  const timeout = history.last('taskTimedOut');
  const stops = history.all('stopRequest');
  const stop = stops.at(-1);
  const distance = ({ timeMs }: { timeMs: number }): number => Math.abs(timeMs - (timeout?.timeMs ?? Number.NaN));
  if (!stop || !stops.every((each) => distance(each) > UNRELATED_MS)) return [];
  return [
    finding('anotherContainer', 'note', stop.id, [timeout, stop], {
      apart: between(stop, timeout)?.ms ? between(stop, timeout) : between(timeout, stop),
    }),
  ];
}

/** Hadoop 3 also says this of a container that has exited by itself, whose pid file is simply gone. */
function pidFindings(history: History): Finding[] {
  const hasExited = (id: string | undefined): boolean =>
    history.lifecycles.some(
      (life) => life.id === id && life.changes.some(({ message }) => message.to.startsWith('EXITED_WITH')),
    );
  const entry = history.all('noPid').findLast(({ id }) => !hasExited(id));
  return entry ? [finding('noPid', 'warning', entry.id, [entry], entry.message.values)] : [];
}

function requestFindings(history: History): Finding[] {
  const [ask, size] = [history.last('invalidAsk'), history.last('askTooLarge')];
  if (!ask && !size) return [];
  const { asked, overhead, max, configured, kind } = size?.message.values ?? {};
  const isMegabytes = kind !== 'Cores' && !asked?.startsWith('<');
  const unit = isMegabytes ? ' MB' : kind === 'Cores' ? ' vcores' : '';
  const parts = [...(asked?.split('+') ?? []), ...(overhead ? [overhead] : [])];
  const askedMb =
    kind === 'Cores' || !asked ? undefined : parts.reduce((sum, part) => sum + (megabytesOf(part) ?? 0), 0);
  const maxAllocationMb = kind === 'Cores' ? undefined : megabytesOf(max);
  const isMemory = askedMb !== undefined && askedMb > (maxAllocationMb ?? Infinity);
  const values = {
    asked: asked && `${parts.join('+')}${unit}`,
    max: max && `${max}${unit}`,
    askedMb: isMemory ? askedMb : undefined,
    maxAllocationMb,
    isCores: asked && !isMemory ? '' : undefined,
    isUnsized: asked ? undefined : '',
    // The scheduler lowers its maximum to the largest node that has registered.
    configured: configured !== max ? configured : undefined,
  };
  return [finding('invalidAsk', 'fault', ask?.id ?? history.id, [ask, size], values)];
}

/** The AM's end as a client or the AM itself tells it. Where the log has the attempt's own lines, attempts.ts does. */
function amExitFindings(history: History): Finding[] {
  const exit = history.last('amExit');
  if (!exit || history.lifecycle('RMAppAttempt', exit.id) || history.about(exit.id, 'attemptEnd')) return [];
  const waiting = history.last('amWaitsToRegister');
  const neverRan = waiting && !history.all('clientState').some(({ message }) => message.values.state === 'RUNNING');
  return [amExited(exit.id, exit.message.values.code ?? '', [waiting, exit], neverRan)];
}

/** YARN's own exit statuses each name a cause, also where the text that should follow them is cut off. */
const CAUSE_OF_STATUS: Readonly<Record<string, FindingKind>> = {
  '-102': 'preempted',
  '-103': 'virtualMemory',
  '-104': 'physicalMemory',
  '-109': 'logLimit',
};

function codedFindings(history: History, told: readonly Finding[]): Finding[] {
  const exit = history.last('amExit') ?? history.last('attemptEnd') ?? history.last('exitCode');
  const kind = CAUSE_OF_STATUS[exit?.message.values.code ?? ''];
  if (!exit || !kind || told.some((each) => each.kind === kind)) return [];
  const isAm = exit.message.kind !== 'exitCode';
  return [finding(kind, 'fault', isAm ? undefined : exit.id, [exit], { role: isAm ? ROLES.am : undefined })];
}

/** What diagnostics and client logs tell. `told` is what the containers' and attempts' own lines have. */
export function diagnosticFindings(history: History, told: readonly Finding[], isCrowded: boolean): Finding[] {
  // In a crowd, a line without an id may explain a failure that other lines show, and does not make one.
  const isTrusted = !isCrowded || history.lifecycles.length === 0 || told.some(({ severity }) => severity === 'fault');
  const findings = isTrusted || history.last('invalidAsk') ? requestFindings(history) : [];
  const isTold = (...kinds: FindingKind[]): boolean => [...told, ...findings].some(({ kind }) => kinds.includes(kind));
  const memory = history.about(undefined, 'memoryLimit');
  if (memory && isTrusted && !isTold('physicalMemory', 'virtualMemory')) {
    const isAm = ['-103', '-104'].includes(history.last('amExit')?.message.values.code ?? '');
    findings.push(memoryFinding(memory, isAm ? ROLES.am : undefined));
  }
  for (const [cause, kind, severity] of PLAIN) {
    const entry = history.last(cause);
    if (entry && (entry.id || isTrusted))
      findings.push(finding(kind, severity, entry.id ?? history.id, [entry], entry.message.values));
  }
  for (const [cause, kind, severity, toldBy] of UNTOLD) {
    const entry = history.all(cause).findLast(({ id }) => !id || !isContainerId(id));
    if (entry && isTrusted && !isTold(...toldBy))
      findings.push(finding(kind, severity, undefined, [entry], entry.message.values));
  }
  findings.push(...codedFindings(history, [...told, ...findings]));
  const starved = history.last('noTaskResources');
  if (starved && starved.index > (history.last('tasksRun')?.index ?? -1))
    findings.push(finding('noTaskResources', 'warning', history.id, [starved]));
  findings.push(...amExitFindings(history), ...timeoutFindings(history), ...pidFindings(history));
  const exit = history.last('bareExitCode');
  const { code = '' } = exit?.message.values ?? {};
  const isExplained = (each: Finding): boolean => each.values.code === code || (code === '143' && each.kind !== 'gap');
  const isOfAContainer = history.all('exitCode').some(({ message }) => message.values.code === code);
  const signal = history.last('externalSignal');
  if (signal && isTrusted && history.lifecycles.length === 0 && !isTold('killedFromOutside')) {
    const values = { code: code || undefined, meaning: EXIT_CODES[code] };
    findings.push(finding('killedFromOutside', 'fault', undefined, [exit, signal], values));
  }
  if (exit && isTrusted && !isOfAContainer && ![...told, ...findings].some(isExplained)) {
    findings.push(
      finding('exitCode', code === '143' ? 'note' : 'fault', undefined, [exit], { code, meaning: EXIT_CODES[code] }),
    );
  }
  return findings;
}
