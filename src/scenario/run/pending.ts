/** The events that have been sent and not yet handled. */
import { NEXT } from '../../engine/kernel';
import type { Thread } from '../../engine/process';
import type { Task } from '../../engine/task';
import { Flag } from '../../trace/record';
import type { Pending } from '../../yarn/explain/reason';
import { matches, pointOf } from './holds';
import type { Simulation } from './simulation';

const MOST_LISTED = 50;
const MOST_THREADS = 40;

/** An event that has been held comes due when it is released, which is no earlier than now. */
const dueAt = ({ admitted, readyAt, mailbox }: Task): number =>
  admitted ? Math.max(readyAt, mailbox.thread.kernel.now) : readyAt;
const byTurn = (a: Task, b: Task): number => dueAt(a) - dueAt(b) || a.sequence - b.sequence;

/** The holds whose release is the very next thing to happen, and which therefore stop nothing any more. */
function endingHolds(heads: readonly Task[]): Set<unknown> {
  return new Set(
    heads.flatMap(({ event, readyAt }) =>
      readyAt === NEXT && event.type === 'release' && 'hold' in event ? [event.hold] : [],
    ),
  );
}

/** Queues' heads and pools' tasks: on the timer queue, stopped by a hold, or parked in a frozen process. */
function headsOf({ world, inputs }: Simulation): Task[] {
  const held = inputs.holds.holds.flatMap(({ caught, released }) => (caught && !released ? caught.task : []));
  const parked = [
    ...[...world.nodes.values()].flatMap(({ nm }) => nm.process.parked),
    ...[...world.clients.values()].flatMap(({ am }) => am?.process.parked ?? []),
  ];
  const heads = new Set([...world.kernel.scheduled, ...held, ...parked]);
  return [...heads].filter(({ cancelled, mailbox }) => !cancelled && mailbox.thread.process.alive).sort(byTurn);
}

/** In the order in which they come due, with each queue kept together. */
export function pendingIn(simulation: Simulation): Pending[] {
  const heads = headsOf(simulation);
  const ending = endingHolds(heads);
  const queues = heads.map((head) => {
    const tasks = [];
    for (let task: Task | undefined = head; task; task = task.next) tasks.push(task);
    return tasks;
  });
  const fresh = queues.flat().filter(({ admitted }) => !admitted);
  const holdOf = new Map<Task | undefined, number>();
  simulation.inputs.holds.holds.forEach((each, hold) => {
    const { spec, started, caught, released, remaining } = each;
    if (started && !released && !ending.has(each))
      holdOf.set(caught?.task ?? fresh.filter((task) => matches(task, spec))[remaining - 1], hold);
  });
  return queues.flatMap((tasks) => {
    const stop = tasks.findIndex((task) => holdOf.has(task));
    return tasks.map((task, ahead) => {
      const blocker = stop >= 0 && stop < ahead ? tasks[stop] : undefined;
      return { task, ahead, hold: holdOf.get(task), blocker };
    });
  });
}

export interface WaitingEvent {
  /** Names it in `planHold` and `planRunNext`. */
  readonly sequence: number;
  readonly event: string;
  readonly about: string;
  readonly leg: 'request' | 'reply' | undefined;
  readonly atMs: number;
  readonly hold: number | undefined;
  readonly canHold: boolean;
  /** Nothing is in front of it, and its thread runs. */
  readonly canGo: boolean;
  /** Unless someone intervenes, it is the first of the listed events to be handled. */
  readonly isNext: boolean;
}

export interface ThreadReport {
  readonly index: number;
  readonly name: string;
  readonly host: string;
  readonly point: string | undefined;
  readonly isQueue: boolean;
  readonly isFrozen: boolean;
  readonly count: number;
  readonly events: WaitingEvent[];
}

function describe({ task, ahead, hold }: Pending, next: Task | undefined): WaitingEvent {
  const { sequence, event, subject, id, flags, readyAt, admitted, mailbox } = task;
  const leg = (['request', 'reply'] as const).find((flag) => flags & Flag[flag]);
  return {
    sequence,
    event: event.type,
    about: subject.entity?.name ?? id,
    leg,
    atMs: readyAt,
    hold,
    canHold: hold === undefined && !admitted && pointOf(task) !== undefined,
    canGo: hold === undefined && ahead === 0 && !mailbox.thread.process.frozen,
    isNext: task === next,
  };
}

/** The ResourceManager's three dispatchers, and every other thread that has an event waiting. Timers are left out. */
export function reportThreads(
  simulation: Simulation,
  firstHosts: readonly string[] = [],
): { threads: ThreadReport[]; unlisted: number } {
  const { rm } = simulation.world;
  const events = pendingIn(simulation).filter(({ task }) => !(task.flags & Flag.timer) || pointOf(task));
  const listed = events.filter(({ task }) => !(task.flags & (Flag.action | Flag.injected)));
  const next = listed.find((each) => describe(each, undefined).canGo)?.task;
  const byThread = new Map<Thread, Pending[]>(Object.values(rm.process.alive ? rm.threads : {}).map((t) => [t, []]));
  for (const each of listed) {
    const { thread } = each.task.mailbox;
    if (!byThread.get(thread)?.push(each)) byThread.set(thread, [each]);
  }
  const isHeld = (waiting: Pending[]): number => Number(waiting.some(({ hold }) => hold !== undefined));
  const rankOf = ([{ process }, waiting]: [Thread, Pending[]]): number =>
    4 * Number(process === rm.process) + 2 * Number(firstHosts.includes(process.host)) + isHeld(waiting);
  const threads = [...byThread]
    .sort((a, b) => rankOf(b) - rankOf(a))
    .slice(0, MOST_THREADS)
    .sort(([a], [b]) => Number(b.process === rm.process) - Number(a.process === rm.process) || a.index - b.index)
    .map(([{ index, name, process, point, fifo }, waiting]) => ({
      index,
      name,
      host: process.host,
      point,
      isQueue: fifo,
      isFrozen: process.frozen,
      count: waiting.length,
      events: waiting.slice(0, MOST_LISTED).map((each) => describe(each, next)),
    }));
  return { threads, unlisted: byThread.size - threads.length };
}
