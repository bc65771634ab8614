import type { Words } from '../catalogue/knownCause';
import { attemptNumberOf, isContainerId, isFirstContainer } from '../read/ids';
import type { LogContext } from './context';
import { between, type Finding, finding, folded } from './finding';
import { type CauseEntry, type ChangeEntry, entering, type History, type Lifecycle, leaving, stateOf } from './history';
import { ROLES } from './wording/containers';
import { EXIT_CODES } from './wording/exitCodes';
import { NODE_WAITS } from './wording/waits';

const SILENCE_MS = 30_000;
const STUCK_MS = 120_000;
/** The NodeManager's own reasons to kill, each of which one line tells. */
const NODE_KILLS = [
  ['nodeOutOfMemory', 'fault'],
  ['logLimit', 'fault'],
  ['madeRoom', 'warning'],
] as const;
const SIGNALS = ['137', '143'];
/** The ResourceManager logs the removal of a node and the end of its containers within this time of each other. */
const SAME_MOMENT_MS = 5_000;

/** One container, as the ResourceManager and its NodeManager each saw it. */
interface Container {
  readonly id: string;
  readonly history: History;
  readonly rm: Lifecycle | undefined;
  readonly nm: Lifecycle | undefined;
  readonly role: Words | undefined;
}

const BYTE_UNITS = 'BKMGT';

/** The two sizes of `2.2 GB of 2.1 GB`, in bytes. */
const sizesIn = (usage = ''): number[] =>
  [...usage.matchAll(/([\d.]+) ?([BKMGT])/g)].map(
    ([, amount, unit = '']) => Number(amount) * 1024 ** BYTE_UNITS.indexOf(unit),
  );

/** The smallest whole vmem-pmem-ratio under which the container's virtual memory would have been allowed. */
function neededRatio(physical: string | undefined, virtual: string | undefined): number | undefined {
  const [[, size], [used]] = [sizesIn(physical), sizesIn(virtual)];
  return size && used ? Math.floor(used / size) + 1 : undefined;
}

export function memoryFinding(entry: CauseEntry, role?: Words, kill?: Lifecycle): Finding {
  const { memory, physical, virtual } = entry.message.values;
  const isVirtual = memory?.toLowerCase() === 'virtual';
  const evidence = [entry, entering(kill, 'KILLING')];
  return finding(isVirtual ? 'virtualMemory' : 'physicalMemory', 'fault', entry.id, evidence, {
    role,
    physical,
    virtual,
    ratio: isVirtual ? neededRatio(physical, virtual) : undefined,
  });
}

function failedDownload({ id, history, nm, role }: Container): Finding | undefined {
  const failed = entering(nm, 'LOCALIZATION_FAILED') ?? history.about(id, 'downloadFailed');
  if (!failed) return undefined;
  const isNear = ({ index }: { index: number }): boolean => Math.abs(index - failed.index) < 50;
  const why = history.all('downloadFailed').findLast((entry) => entry.message.values.url && (entry.id ?? id) === id);
  const file = history
    .lifecyclesOf('LocalizedResource')
    .findLast((life) => stateOf(life) === 'FAILED')
    ?.changes.at(-1);
  const values = why && isNear(why) ? why.message.values : { url: file && isNear(file) ? file.id : undefined };
  return finding('downloadFailed', 'fault', id, [why, file, failed], { ...values, role });
}

/** The line with which the same node began to end the application, if that was at this moment. */
function applicationEnd(history: History, { source, timeMs }: ChangeEntry): ChangeEntry | undefined {
  return history
    .lifecyclesOf('NMApplication')
    .map((life) => entering(life, 'FINISHING_CONTAINERS_WAIT'))
    .find((end) => end?.source === source && Math.abs(end.timeMs - timeMs) < SAME_MOMENT_MS);
}

/** The NodeManager's own kill, which a stop request or the ResourceManager's heartbeat reply set off. */
function orderedStop({ id, history, nm, rm, role }: Container): Finding | undefined {
  const killing = entering(nm, 'KILLING') ?? leaving(nm, 'KILLING');
  const exit = history.about(id, 'exitCode');
  const request = history.about(id, 'stopRequest') ?? history.about(id, 'stopAudit');
  const code = exit?.message.values.code;
  const isTooLate = request && !killing && (nm || (exit && exit.timeMs < request.timeMs));
  if (isTooLate || (!killing && code && !SIGNALS.includes(code))) return undefined;
  if (!request) {
    if (!killing || rm) return undefined;
    const over = applicationEnd(history, killing);
    return finding(over ? 'killedWithApplication' : 'killedOnNode', 'note', id, [over, killing, exit], { role, code });
  }
  const bareAudit = history.about(undefined, 'stopAudit');
  const audit = history.about(id, 'stopAudit') ?? (bareAudit?.index === request.index + 1 ? bareAudit : undefined);
  const exited = entering(nm, 'EXITED_WITH_SUCCESS');
  const values = {
    ...audit?.message.values,
    role,
    code,
    ran: between(entering(nm, 'RUNNING'), request),
    exited: exited && '',
  };
  return finding(
    role === ROLES.am ? 'amStopped' : 'stoppedOnRequest',
    'note',
    id,
    [request, audit, killing, exit, exited],
    values,
  );
}

function ownExit({ id, history, nm, role }: Container): Finding | undefined {
  const exit = history.about(id, 'exitCode');
  const failed = entering(nm, 'EXITED_WITH_FAILURE');
  const code = exit?.message.values.code;
  if (code === '0' || (!exit && !failed) || entering(nm, 'KILLING')) return undefined;
  const values = {
    role,
    code,
    meaning: EXIT_CODES[code ?? ''],
    attempt: attemptNumberOf(id),
    ran: between(entering(nm, 'RUNNING'), exit ?? failed),
  };
  if (code && SIGNALS.includes(code)) {
    const signal =
      exit && history.all('externalSignal').find(({ index }) => index > exit.index && index <= exit.index + 4);
    if (failed || signal) return finding('killedFromOutside', 'fault', id, [exit, failed, signal], values);
    return finding('exitCode', code === '143' ? 'note' : 'warning', id, [exit], values);
  }
  if (code === '-102') return finding('preempted', 'warning', id, [exit], { role });
  if (code?.startsWith('-')) return finding('exitCode', code === '-1000' ? 'note' : 'warning', id, [exit], values);
  const isLaunchFailure = failed !== undefined && failed.message.from !== 'RUNNING';
  return finding(isLaunchFailure ? 'neverStarted' : 'exitedByItself', 'fault', id, [exit, failed], values);
}

/** The line with which a node, in this life or an earlier one, left the scheduler at about this time. */
function departureOf(latest: Lifecycle | undefined, timeMs: number): ChangeEntry | undefined {
  const isThen = (change: ChangeEntry): boolean =>
    Math.abs(change.timeMs - timeMs) < SAME_MOMENT_MS && !['RUNNING', 'DECOMMISSIONING'].includes(change.message.to);
  for (let life = latest; life; life = life.previous) {
    const departure = life.changes.find(isThen);
    if (departure || (life.changes[0]?.timeMs ?? 0) < timeMs) return departure;
  }
  return undefined;
}

function schedulerEnd({ id, history, rm, role }: Container, cluster: History): Finding | undefined {
  const last = rm?.changes.at(-1);
  const preempted = history.about(id, 'preempted');
  if (preempted) return finding('preempted', 'warning', id, [preempted, last], { role });
  const expired = history.about(id, 'containerExpired');
  if (last?.message.to === 'EXPIRED' || (expired && !last))
    return finding('containerExpired', 'warning', id, [expired, last], expired?.message.values);
  if (last?.message.to !== 'KILLED') return undefined;
  if (last.message.from !== 'RUNNING') return finding('unusedKilled', 'note', id, [last], { state: last.message.from });
  const node = history.about(id, 'placed')?.message.values.node;
  const departure = departureOf(cluster.lifecycle('RMNode', node), last.timeMs);
  if (departure) return finding('lostWithNode', 'fault', id, [departure, last], { node, state: departure.message.to });
  const attemptEnd = history
    .lifecyclesOf('RMAppAttempt')
    .find((life) => attemptNumberOf(life.id ?? '') === attemptNumberOf(id))
    ?.changes.findLast(
      (change) => ['FAILED', 'KILLED', 'FINISHED'].includes(change.message.to) && !(change.timeMs > last.timeMs + 50),
    );
  if (attemptEnd) return finding('killedWithAttempt', 'note', id, [attemptEnd, last], { state: attemptEnd.message.to });
  return finding('killedByScheduler', 'warning', id, [last], { role });
}

/** A heartbeat reports a container's end within a second or so. */
function unreported({ id, rm, nm }: Container, context: LogContext): Finding | undefined {
  const [running, done] = [rm?.changes.at(-1), entering(nm, 'DONE')];
  const waited =
    running?.message.to === 'RUNNING' && running.source !== done?.source
      ? between(done, context.endOf(running))
      : undefined;
  return waited && waited.ms > SILENCE_MS
    ? finding('endUnreported', 'warning', id, [running, done], { waited })
    : undefined;
}

function stuckOnNode({ id, nm }: Container, context: LogContext): Finding | undefined {
  const last = nm?.changes.at(-1);
  const awaited = NODE_WAITS[last?.message.to ?? ''];
  const waited = last && awaited && between(last, context.endOf(last));
  return waited && waited.ms > STUCK_MS
    ? finding('stuckOnNode', 'warning', id, [last], { state: last.message.to, awaited, waited })
    : undefined;
}

function containerFinding(container: Container, context: LogContext): Finding | undefined {
  const { id, history, nm, role } = container;
  const memory = history.about(id, 'memoryLimit');
  if (memory) return memoryFinding(memory, role, nm);
  for (const [kind, severity] of NODE_KILLS) {
    const told = history.about(id, kind);
    if (told) return finding(kind, severity, id, [told, entering(nm, 'KILLING')]);
  }
  const byScheduler = schedulerEnd(container, context.cluster);
  if (byScheduler && byScheduler.kind !== 'unusedKilled') return byScheduler;
  return (
    failedDownload(container) ??
    orderedStop(container) ??
    ownExit(container) ??
    byScheduler ??
    stuckOnNode(container, context) ??
    unreported(container, context)
  );
}

/** Who ended each container, unless it simply finished. */
export function containerFindings(history: History, context: LogContext): Finding[] {
  const isUnmanaged = history.lifecyclesOf('RMAppAttempt').some((life) => entering(life, 'LAUNCHED_UNMANAGED_SAVING'));
  const findings: Finding[] = [];
  for (const id of history.ids) {
    if (!isContainerId(id)) continue;
    const role = isFirstContainer(id) && !isUnmanaged ? ROLES.am : undefined;
    const found = containerFinding(
      { id, history, role, rm: history.lifecycle('RMContainer', id), nm: history.lifecycle('NMContainer', id) },
      context,
    );
    if (found) findings.push(found);
  }
  return folded(findings, ({ values }) => `${values.code} ${values.role === undefined}`);
}
