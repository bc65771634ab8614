/**
 * A periodic activity, such as a node's heartbeat: a timer fires, perhaps one RPC follows, and the timer is set again.
 * One turn of that is a beat. A loop observes its own beats, so that once two in a row have had the same effects, any
 * number of further beats can be skipped by multiplying those effects. `idleSkipper.ts` decides when.
 */
import type { Instance } from './machine/runner';
import type { Mailbox } from './mailbox';
import type { Name } from './names';
import { mix, STEADY_SEED } from './random';
import type { Message, Task } from './task';

/** The time that an RPC's request, or its reply, takes. */
export const NETWORK_LATENCY_MS = [1, 3] as const;
const [FASTEST_LEG_MS, SLOWEST_LEG_MS] = NETWORK_LATENCY_MS;
const LEG_CHOICES = SLOWEST_LEG_MS - FASTEST_LEG_MS + 1;
export const LONGEST_CALL_MS = 2 * SLOWEST_LEG_MS;

/** A change that an idle step makes, such as adding one to a counter. See `Kernel.repeatable`. */
export interface IdleEffect<Target, Key = undefined> {
  /** Makes the change as if it had been made this many times, the last of them at about `atMs`. */
  repeat(target: Target, times: number, atMs: number, key: Key): void;
  /**
   * How many more times it can happen to this target before it has a consequence. Without this, any number of times.
   */
  allowance?(target: Target, key: Key): number;
}
export type AnyIdleEffect = IdleEffect<unknown, unknown>;

interface ObservedEffect {
  readonly effect: AnyIdleEffect;
  readonly target: unknown;
  readonly key: unknown;
  /** How often it happened in the last whole beat, and in the one under way. */
  perBeat: number;
  soFar: number;
}

export interface LoopRules<Owner> {
  /** Its beats have no `IdleEffect` and send nothing until `skipLimit`, so they need not be observed first. */
  readonly hasNoEffects?: true;
  /** When a beat may next differ because time has passed. `beating` has the intervals of the skipped loops, by id. */
  skipLimit?(owner: Owner, beating: ReadonlyMap<string, number>): number;
  /** For a poll that touches no queue: the machine that must change state before its answer can matter. */
  pollsFor?(owner: Owner): Instance | undefined;
}

export class Loop<Event extends Message = Message> {
  /** The latest timer. */
  timer!: Task;
  intervalMs = 0;
  /** Its RPC method, if it has one. */
  call: Name | undefined;
  /** Tasks of this beat that have not run yet. A beat that leaves any behind is stuck in some queue. */
  openTasks = 0;
  /** How long ago the beat should have begun, when a parked poll is woken in the middle of one. */
  lateMs = 0;
  /** Beats skipped since the timer was last on the timer queue. */
  skipped = 0;
  stepsPerBeat = 0;
  steps = 0;
  /** The sequence number of its first timer. */
  firstSequence = -1;
  effects: ObservedEffect[] = [];
  /** Where the last effect was found. The next one is usually just after it. */
  private cursor = 0;
  private hasChanged = true;
  /** When the two last complete beats began if they were alike, and otherwise -1. */
  private steadySince = -1;
  private previousBeatAt = -1;
  private beatAt = -1;

  constructor(
    readonly mailbox: Mailbox<Event>,
    readonly rules: LoopRules<never> = {},
  ) {}

  /** Sets the timer for the next beat. It is a routine task. */
  sleep(delayMs: number, id: string, event: Event): Task {
    const { kernel } = this.mailbox.thread;
    const self = this as unknown as Loop;
    this.hasChanged ||= delayMs !== this.intervalMs || kernel.loop !== self;
    this.intervalMs = delayMs;
    const outer = kernel.loop;
    // The timer begins the next beat, and is no task of this one.
    kernel.loop = undefined;
    this.timer = this.mailbox.after(delayMs, id, event, 'routine');
    kernel.loop = outer;
    this.timer.loop = self;
    if (this.firstSequence < 0) this.firstSequence = this.timer.sequence;
    return this.timer;
  }

  beginBeat(now: number): void {
    let isAlike = !this.hasChanged && this.openTasks === 0;
    for (const observed of this.effects) {
      isAlike &&= observed.soFar === observed.perBeat;
      observed.perBeat = observed.soFar;
      observed.soFar = 0;
    }
    if (!isAlike) this.effects = this.effects.filter(({ perBeat }) => perBeat > 0);
    this.steadySince = isAlike ? this.previousBeatAt : -1;
    this.previousBeatAt = this.beatAt;
    this.beatAt = now;
    this.stepsPerBeat = this.steps;
    this.steps = 0;
    this.openTasks = 1;
    this.hasChanged = false;
  }

  record(effect: AnyIdleEffect, target: unknown, key: unknown): void {
    const { effects } = this;
    for (let left = effects.length, at = this.cursor; left > 0; left--, at++) {
      if (at >= effects.length) at = 0;
      const known = effects[at] as ObservedEffect;
      // A checkpoint copies the effect, but not its function.
      if (known.target !== target || known.key !== key || known.effect.repeat !== effect.repeat) continue;
      known.soFar++;
      this.cursor = at;
      return;
    }
    effects.push({ effect, target, key, perBeat: 0, soFar: 1 });
  }

  /** Whether it has run two whole beats since this time, and they were alike. */
  isSteadySince(timeMs: number): boolean {
    return this.steadySince > timeMs && !this.hasChanged;
  }

  /** The latency of a leg of its RPC: 0 is the next beat's request, 1 its reply, and -1 the last beat's reply. */
  legMs(leg: number): number {
    const { call, timer } = this;
    if (!call) return 0;
    const { kernel } = this.mailbox.thread;
    if (kernel.seed === STEADY_SEED) return (FASTEST_LEG_MS + SLOWEST_LEG_MS) >> 1;
    return legOf(kernel.streamOf(call, timer.subject), timer.subject.occurrences(call) + leg);
  }

  /** When the next beat will set the timer again. */
  get nextBeatEndsAt(): number {
    return this.timer.readyAt + this.legMs(0) + this.legMs(1);
  }

  get hasFixedLatency(): boolean {
    return !this.call || this.mailbox.thread.kernel.seed === STEADY_SEED;
  }

  /** Skips every beat that would end before this time. The timer must be off the timer queue. */
  skipUntil(untilMs: number): void {
    const { timer, intervalMs, call } = this;
    const { kernel } = this.mailbox.thread;
    let beats = 0;
    let readyAt = timer.readyAt;
    if (this.hasFixedLatency) {
      const periodMs = intervalMs + 2 * this.legMs(0);
      beats = Math.max(0, Math.ceil((untilMs - this.nextBeatEndsAt) / periodMs));
      readyAt += beats * periodMs;
    } else if (call) {
      const stream = kernel.streamOf(call, timer.subject);
      for (let leg = timer.subject.occurrences(call); ; leg += 2, beats++) {
        const endsAt = readyAt + legOf(stream, leg) + legOf(stream, leg + 1);
        if (endsAt >= untilMs) break;
        readyAt = endsAt + intervalMs;
      }
    }
    if (beats === 0) return;
    timer.readyAt = readyAt;
    this.skipped += beats;
    kernel.skippedSteps += beats * this.stepsPerBeat;
    for (const { effect, target, key, perBeat } of this.effects) {
      effect.repeat(target, beats * perBeat, readyAt - intervalMs, key);
    }
  }
}

/** What `pick` gives for NETWORK_LATENCY_MS. With a constant range it is several times faster. */
function legOf(stream: number, occurrence: number): number {
  return FASTEST_LEG_MS + ((mix(stream, occurrence) >>> 1) % LEG_CHOICES);
}

/**
 * The delays that led to a loop's timer, latest first: the sleep, the reply, the request, the sleep before, and so on.
 */
function delayBefore(loop: Loop, back: number): number {
  if (!loop.call || back % 3 === 0) return loop.intervalMs;
  return loop.legMs(Math.floor(back / 3) - back);
}

/**
 * The order in which the timers of loops that have skipped beats would have run. Of two tasks that are due at once, the
 * one that was sent earlier runs first, so this walks back through the skipped delays until they differ.
 */
export function byTimerOrder(a: Loop, b: Loop): number {
  if (a.timer.readyAt !== b.timer.readyAt) return a.timer.readyAt - b.timer.readyAt;
  const [depthA, depthB] = [a.skipped * (a.call ? 3 : 1), b.skipped * (b.call ? 3 : 1)];
  const depth = Math.min(depthA, depthB, a.hasFixedLatency && b.hasFixedLatency ? 3 : Infinity);
  for (let back = 0; back < depth; back++) {
    const difference = delayBefore(b, back) - delayBefore(a, back);
    if (difference !== 0) return difference;
  }
  return depthA - depthB || a.timer.sequence - b.timer.sequence;
}
