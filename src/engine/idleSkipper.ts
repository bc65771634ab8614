/**
 * Skips the beats of loops (`loop.ts`) that would change nothing, and leaves every other step exactly as it was.
 *
 * A heartbeat passes through shared queues, where it delays other events, so heartbeats are skipped only all together,
 * in a stretch in which nothing else happens. Any timer that is not a steady loop's ends the stretch. The last beats
 * before that timer are simulated again, so that it finds the queues as it would have. A poll touches no queue, so it
 * is parked by itself until the machine that it asks about changes state.
 *
 * In a stretch the clock ticks at round times, and each tick is a row with `Flag.skipped`, at which a view can pause.
 */
import { type Entity, Flag } from '../trace/record';
import type { Kernel } from './kernel';
import { byTimerOrder, LONGEST_CALL_MS, type Loop } from './loop';
import type { Mailbox } from './mailbox';
import type { Message, Task } from './task';

declare module '../trace/record' {
  interface EntityKinds {
    Clock: true;
  }
}

/** A stretch of fewer heartbeat intervals than this is simulated, since skipping it would save little. */
const SHORTEST_STRETCH = 5;
/** How many heartbeat intervals are simulated before the end of a stretch. */
const LEAD_IN = 2;
/** Time for the events of a beat to pass through the queues. */
const DRAIN_MS = 100;

const [SECOND, MINUTE, HOUR] = [1_000, 60_000, 3_600_000];
const DAY = 24 * HOUR;
/** From `fromMs` into a stretch, the clock ticks every `everyMs`, so a week takes only about 120 ticks. */
const TICKS: readonly (readonly [fromMs: number, everyMs: number])[] = [
  [15 * SECOND, 5 * SECOND],
  [45 * SECOND, 15 * SECOND],
  [3 * MINUTE, MINUTE],
  [15 * MINUTE, 5 * MINUTE],
  [45 * MINUTE, 15 * MINUTE],
  [3 * HOUR, HOUR],
  [2 * DAY, 6 * HOUR],
  [7 * DAY, DAY],
];
const LONGEST_STRETCH_MS = 30 * DAY;
const TICK: Message = { type: 'skipIdleTime' };

interface Stretch {
  /** A beat is skipped if it would end from `fromMs` and before `untilMs`. */
  readonly fromMs: number;
  readonly untilMs: number;
  readonly loops: ReadonlySet<Loop>;
  /** The loops whose timer has come due, and has been taken off the timer queue. */
  readonly sleeping: Loop[];
  tick: Task | undefined;
  /** The time of the last tick, until the loops have caught up with it. */
  tickedAtMs: number | undefined;
}

/** What the engine cannot know about a stretch. */
export interface SkipLimits {
  readonly heartbeatMs: number;
  /** When a heartbeat may next have another result because time has passed. */
  readonly deadlineMs: number;
  /** Whether an input waits for an event of this type. */
  isAwaited(event: string): boolean;
}

/** When the first effect of these loops would use up its allowance, if every beat came as early as it can. */
function firstConsequenceAt(loops: Iterable<Loop>, now: number): number {
  const limits = new Map<unknown, { allowance: number; perMs: number; perBeat: number }>();
  for (const { effects, intervalMs } of loops) {
    for (const { effect, target, key, perBeat } of effects) {
      if (!effect.allowance) continue;
      const limit = limits.get(target) ?? { allowance: effect.allowance(target, key), perMs: 0, perBeat: 0 };
      limit.perMs += perBeat / intervalMs;
      limit.perBeat += perBeat;
      limits.set(target, limit);
    }
  }
  let firstMs = Infinity;
  for (const { allowance, perMs, perBeat } of limits.values()) {
    firstMs = Math.min(firstMs, now + Math.floor((allowance - 2 * perBeat) / perMs));
  }
  return firstMs;
}

export class IdleSkipper {
  /** Do not call `trySkip` before this time. */
  nextTryAt = 0;
  hasSkipped = false;
  private stretch: Stretch | undefined;
  /** By the index of the entity that each waits for. */
  private readonly parked = new Map<number, Loop>();
  private readonly clock: Mailbox<Message>;

  constructor(private readonly kernel: Kernel) {
    const process = kernel.startProcess('user');
    this.clock = process.pool('clock').mailbox(process.service('Clock'), this, onTick);
  }

  get isSkipping(): boolean {
    return this.stretch !== undefined;
  }

  /** The timers that are off the timer queue during a stretch. Reading them brings them up to date. */
  get sleeping(): Task[] {
    this.catchUp();
    return this.stretch?.sleeping.map(({ timer }) => timer) ?? [];
  }

  /** Begins a stretch now, if nothing but steady loops will run for long enough. Call it between steps. */
  trySkip(limits: SkipLimits): void {
    const { now } = this.kernel;
    const { heartbeatMs } = limits;
    const { loops, horizonMs } = this.lookAhead(limits);
    const fromMs = now + LONGEST_CALL_MS + 1;
    const untilMs = horizonMs - LEAD_IN * heartbeatMs - DRAIN_MS;
    this.nextTryAt = Math.max(horizonMs, now + heartbeatMs);
    if (loops.size === 0 || untilMs - fromMs < SHORTEST_STRETCH * heartbeatMs) return;
    this.stretch = { fromMs, untilMs, loops, sleeping: [], tick: undefined, tickedAtMs: undefined };
    this.scheduleTick(this.stretch);
  }

  /** For the kernel, when a loop's timer comes due. Returns true if the beat is skipped. */
  takes(loop: Loop): boolean {
    if (this.parks(loop)) return true;
    const { stretch } = this;
    if (!stretch?.loops.has(loop)) return false;
    const endsAt = loop.nextBeatEndsAt;
    if (endsAt < stretch.fromMs || endsAt >= stretch.untilMs) return false;
    stretch.sleeping.push(loop);
    this.hasSkipped = true;
    return true;
  }

  /** Wakes the polls that wait for these machines, which have changed state or died, or else all polls. */
  wakePolls(entities?: readonly Entity[]): void {
    const indexes = entities?.map(({ index }) => index) ?? [...this.parked.keys()];
    const loops = indexes.flatMap((index) => this.parked.get(index) ?? []);
    for (const index of indexes) this.parked.delete(index);
    const { now } = this.kernel;
    for (const loop of loops) {
      loop.skipUntil(now);
      // A request that has arrived already got the old answer.
      if (loop.timer.readyAt + loop.legMs(0) <= now) loop.skipUntil(loop.nextBeatEndsAt + 1);
    }
    // Polls are parked at different times, so with fixed latencies only their first timers tell their order.
    this.resume(loops.sort((a, b) => (a.hasFixedLatency ? a.firstSequence - b.firstSequence : byTimerOrder(a, b))));
  }

  hasPollFor(entity: Entity): boolean {
    return this.parked.size > 0 && this.parked.has(entity.index);
  }

  tick(): void {
    const stretch = this.stretch as Stretch;
    const { now } = this.kernel;
    if (now === lastTickOf(stretch)) this.endStretch(stretch.untilMs);
    else {
      stretch.tickedAtMs = now;
      this.scheduleTick(stretch);
    }
  }

  /**
   * Applies the effects of the beats that were skipped up to the last tick. Call it before reading the world. Ticks
   * leave this undone, because with thousands of nodes it would take a fifth of the run.
   */
  catchUp(): void {
    const { stretch } = this;
    if (stretch?.tickedAtMs === undefined) return;
    for (const loop of stretch.sleeping) loop.skipUntil(stretch.tickedAtMs);
    stretch.tickedAtMs = undefined;
  }

  /** The kernel also calls this if a step turns out not to be idle, so that a mistake costs at most one beat. */
  endStretch(untilMs: number): void {
    const { sleeping, tick } = this.stretch as Stretch;
    if (tick) tick.cancelled = true;
    this.stretch = undefined;
    if (untilMs <= this.kernel.now) this.nextTryAt = 0;
    for (const loop of sleeping) loop.skipUntil(untilMs);
    this.resume(sleeping.sort(byTimerOrder));
  }

  /** The steady loops, and the first time at which anything else may happen. */
  private lookAhead({ deadlineMs, isAwaited }: SkipLimits): { loops: Set<Loop>; horizonMs: number } {
    const { now, lastBusyAt, scheduled } = this.kernel;
    const loops = new Set<Loop>();
    let horizonMs = Math.min(deadlineMs, now + LONGEST_STRETCH_MS);
    for (const head of scheduled) {
      for (let task: Task | undefined = head; task; task = task.next) {
        const { loop, cancelled, replyTo, mailbox, event } = task;
        const { alive, frozen } = mailbox.thread.process;
        if (cancelled || (!alive && !replyTo)) continue;
        const isKnown = loop?.isSteadySince(lastBusyAt) || (loop?.rules.hasNoEffects && !isAwaited(event.type));
        if (loop && isKnown && !frozen) loops.add(loop);
        else horizonMs = Math.min(horizonMs, head.readyAt);
      }
    }
    if (horizonMs <= now + DRAIN_MS) return { loops, horizonMs };
    const beating = new Map([...loops].map(({ timer, intervalMs }) => [timer.id, intervalMs]));
    for (const { rules, mailbox } of loops) {
      horizonMs = Math.min(horizonMs, rules.skipLimit?.(mailbox.owner as never, beating) ?? Infinity);
    }
    return { loops, horizonMs: Math.min(horizonMs, firstConsequenceAt(loops, now)) };
  }

  private parks(loop: Loop): boolean {
    const machine = loop.rules.pollsFor?.(loop.mailbox.owner as never);
    if (!machine || !loop.isSteadySince(-1) || firstConsequenceAt([loop], 0) < Infinity) return false;
    this.parked.set(machine.entity.index, loop);
    this.hasSkipped = true;
    return true;
  }

  private resume(loops: readonly Loop[]): void {
    const { kernel } = this;
    for (const loop of loops) {
      loop.skipped = 0;
      loop.lateMs = Math.max(0, kernel.now - loop.timer.readyAt);
      kernel.requeue(loop.timer);
    }
  }

  private scheduleTick(stretch: Stretch): void {
    const { now } = this.kernel;
    const everyMs = TICKS.findLast(([fromMs]) => fromMs <= now - stretch.fromMs)?.[1] ?? SECOND;
    const atMs = Math.min(Math.ceil((now + DRAIN_MS) / everyMs) * everyMs, lastTickOf(stretch));
    stretch.tick = this.clock.after(atMs - now, 'user', TICK, 'routine', Flag.timer | Flag.skipped);
  }
}

/** A beat that ends just after the stretch begins within it, so the loops must be back by then. */
function lastTickOf({ untilMs }: Stretch): number {
  return untilMs - LONGEST_CALL_MS - 1;
}

function onTick(skipper: IdleSkipper): void {
  skipper.tick();
}
