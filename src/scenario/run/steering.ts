/** Turns a click on a waiting event (hold it, or run it next) into holds, so that the scenario and its link keep it. */
import type { IdleEffect } from '../../engine/loop';
import type { Task } from '../../engine/task';
import { Flag } from '../../trace/record';
import { TraceIndex } from '../../trace/traceIndex';
import type { HoldPoint } from '../../yarn/spec/points';
import type { Anchor } from '../format/anchor';
import type { BaseSimulation } from './baseSimulation';
import { type HoldSpec, matches, pointOf } from './holds';
import { pendingIn } from './pending';
import { anchorAt } from './position';

/** An event that needs more than this many others stopped is too far off to go next. */
const MOST_OVERTAKEN = 24;

const keyOf = ({ point, event, host, name = '' }: HoldSpec): string => `${point} ${event} ${host} ${name}`;

const COUNT_UP: IdleEffect<Map<string, number>, string> = {
  repeat: (counts, times, _atMs, key) => counts.set(key, (counts.get(key) ?? 0) + times),
};

/** Makes a copy of the run at a position. The caller may change the copy and run it on. */
export type CopyAt = (position: number) => BaseSimulation;

/** The hold that would stop this task if it were the first of its kind. */
function firstHoldOf(task: Task): HoldSpec | undefined {
  const point = pointOf(task) as HoldPoint | undefined;
  if (!point) return undefined;
  const name = task.subject.entity?.name;
  const host = task.mailbox.thread.process.host;
  return { point, event: task.event.type, ...(name !== undefined && { name }), host, nth: 1 };
}

/** Runs on to the position and counts events as holds do, because a hold names the nth of its kind since it started. */
class CountingReplay {
  /** Once set, it sees each task that no hold has stopped, and may stop it. */
  stop: ((task: Task, spec: HoldSpec) => boolean) | undefined;
  private readonly counts = new Map<string, number>();

  constructor(
    readonly simulation: BaseSimulation,
    position: number,
  ) {
    const { kernel } = simulation.world;
    const holds = kernel.intercept;
    const isFromStart = simulation.trace.length === 0;
    kernel.intercept = (task) => {
      const spec = this.next(task);
      // Counting that starts in mid-run must add no effect to a poll's loop: that would delay its parking, and so change
      // the rows. A parked poll has no waiting event, so its count is never needed.
      const isRepeated = isFromStart || !kernel.loop?.rules.pollsFor;
      for (const key of new Set(spec && [keyOf(spec), keyOf({ ...spec, name: undefined })])) {
        COUNT_UP.repeat(this.counts, 1, kernel.now, key);
        if (isRepeated) kernel.repeatable(COUNT_UP, this.counts, key);
      }
      return Boolean(holds?.(task) || (spec && this.stop?.(task, spec)));
    };
    simulation.run(position);
  }

  /** The hold that would stop this task if it came due now. */
  next(task: Task): HoldSpec | undefined {
    const spec = firstHoldOf(task);
    return spec && { ...spec, nth: (this.counts.get(keyOf(spec)) ?? 0) + 1 };
  }
}

/** The hold that stops one waiting event, if it starts at `from`: 0, or the end of the last step that was not idle. */
export function planHold(now: BaseSimulation, copyAt: CopyAt, from: number, sequence: number): HoldSpec | undefined {
  const replay = from < now.trace.length ? new CountingReplay(copyAt(from), now.trace.length) : undefined;
  const tasks = pendingIn(replay?.simulation ?? now).flatMap(({ task }) => (task.admitted ? [] : task));
  const place = tasks.findIndex((task) => task.sequence === sequence);
  const chosen = tasks[place];
  const spec = chosen && (replay ? replay.next(chosen) : firstHoldOf(chosen));
  return spec && { ...spec, nth: spec.nth + tasks.slice(0, place).filter((task) => matches(task, spec)).length };
}

export interface RunNextPlan {
  /** What would have come first. */
  readonly holds: HoldSpec[];
  /** The chosen event's step. */
  readonly until: Anchor;
}

/** The holds that let one waiting event go next. Timers still fire meanwhile: no hold can stop one. */
export function planRunNext(
  now: BaseSimulation,
  copyAt: CopyAt,
  from: number,
  sequence: number,
): RunNextPlan | undefined {
  const replay = new CountingReplay(copyAt(from), now.trace.length);
  const { simulation } = replay;
  const chosen = pendingIn(simulation).find(({ task }) => task.sequence === sequence)?.task;
  if (!chosen) return undefined;
  const holds: HoldSpec[] = [];
  replay.stop = (task, spec) => task !== chosen && holds.push(spec) > 0;
  const isWaiting = (): boolean => simulation.world.kernel.scheduled.includes(chosen);
  while (isWaiting()) if (holds.length > MOST_OVERTAKEN || !simulation.step()) return undefined;
  if (!chosen.mailbox.thread.process.alive) return undefined;
  const index = new TraceIndex(simulation.trace);
  index.update();
  const { trace } = simulation;
  const until = anchorAt(index, trace.length);
  // An idle step's anchor is only its millisecond, so the holds last to the end of that.
  const isIdle = trace.has(trace.length - 1, Flag.idle) && !('atMs' in until);
  return { holds, until: isIdle ? { ...until, delayMs: (until.delayMs ?? 0) + 1 } : until };
}
