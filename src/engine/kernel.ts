/**
 * A discrete-event simulator of processes, threads and RPC, which knows nothing of YARN. Sending an event makes a task
 * that is due after a latency. A step takes the task that is due first and runs its handler, with all the direct calls
 * that the handler makes, and the recorder writes those into the trace.
 *
 * A latency is a hash of the seed, the event's type, the name of what the event is about, and how often that pair has
 * occurred. There is no shared random generator, so adding one input to a scenario changes no unrelated latency.
 */
import { type Entity, type EntityKind, Flag, type LogLevel, NONE, Outcome } from '../trace/record';
import { Trace } from '../trace/trace';
import { DrawCounts } from './drawCounts';
import type { IdleSkipper } from './idleSkipper';
import { asJavaException, JavaException } from './javaException';
import { type AnyIdleEffect, type IdleEffect, type Loop, NETWORK_LATENCY_MS } from './loop';
import type { Instance } from './machine/runner';
import type { Mailbox } from './mailbox';
import { type Name, nameOf } from './names';
import { Process } from './process';
import { mix, pick, type Range, STEADY_SEED } from './random';
import { type Identity, Recorder } from './recorder';
import { Subject } from './subject';
import type { Message, Task, TaskKind } from './task';
import { TimerQueue } from './timerQueue';

/**
 * A beat is one round of a loop (`loop.ts`). A timer that it sets further ahead than this counts as a separate task.
 */
const WITHIN_BEAT_MS = 20;

const DRAW: IdleEffect<Subject, Name> = {
  repeat: (subject, times, _atMs, purpose) => subject.countDraws(purpose, times),
};

const FROM_OUTSIDE = Flag.timer | Flag.action | Flag.injected;

/** As a delay: the very next step, before anything that is already due. */
export const NEXT = -1;

/** Keeps virtual time, and chooses which thread runs next. */
export class Kernel {
  now = 0;
  readonly recorder: Recorder;
  /** State machine instances by entity index, the dead included. */
  readonly instances: (Instance | undefined)[] = [];
  /** The steps in which an uncaught exception ended a process. */
  readonly fatalities: { readonly row: number; readonly error: JavaException }[] = [];
  /** Steps that were not idle. */
  busySteps = 0;
  /** Idle steps that were not run. */
  skippedSteps = 0;
  /** The time of the last step that was not idle. */
  lastBusyAt = 0;
  /** When a step last did work, which is anything more than noting that a heartbeat came. */
  lastWorkAt = 0;
  /** When a machine last changed state, or a timer or an input brought work. Other work can repeat for ever. */
  lastProgressAt = 0;
  /** The kind of the step under way. */
  taskKind: TaskKind = 'work';
  /** Called with each task as it comes due. Returning true holds the task back, until `resume` is called with it. */
  intercept: ((task: Task) => boolean) | undefined;
  /** Without one, every idle step is run. */
  skipper: IdleSkipper | undefined;
  /** The loop whose beat the latest task is part of. A beat that does work is not observed any further. */
  loop: Loop | undefined;

  private readonly timers = new TimerQueue();
  private readonly drawCounts = new DrawCounts();
  private readonly subjects = new Map<string, Subject>();
  /** The task of this step. Most events that it sends are about the same subject, which saves a look-up. */
  private running: Task | undefined;
  private sequence = 0;
  private worked = false;
  private notIdle = false;

  constructor(
    readonly seed: number,
    readonly trace = new Trace(),
  ) {
    this.recorder = new Recorder(trace);
  }

  startProcess(host: string): Process {
    return new Process(this, host);
  }

  /** Says that this routine step did real work. */
  markWork(): void {
    this.worked = true;
    this.loop = undefined;
  }

  /**
   * Makes views show this routine step, yet lets the run settle. For what may recur for ever, like an invalid event.
   */
  markNotIdle(): void {
    this.notIdle = true;
  }

  /**
   * Declares a lasting change that this step has just made, and that it may also make when it is idle: a counter's
   * increment, or the time of the last heartbeat. When beats are skipped, the effect is repeated in their place.
   */
  repeatable<Target>(effect: IdleEffect<Target>, target: Target): void;
  repeatable<Target, Key>(effect: IdleEffect<Target, Key>, target: Target, key: Key): void;
  repeatable(effect: AnyIdleEffect, target: unknown, key?: unknown): void {
    this.loop?.record(effect, target, key);
  }

  /** Adds a fact to the current row, in the real system's words: an exit status, diagnostics. */
  note(text: string): void {
    this.recorder.addDetail({ kind: 'note', text });
  }

  /** A line that the real daemon logs. State changes and invalid events need none: theirs follow from the rows. */
  log(level: LogLevel, logger: string, text: string): void {
    this.recorder.addDetail({ kind: 'log', level, logger, text, position: this.trace.length });
  }

  /** The row whose handler is running. Keep it with a request, to name it later with `alsoCausedBy`. */
  get row(): number {
    return this.recorder.current;
  }

  alsoCausedBy(row: number): void {
    if (row !== NONE) this.recorder.addDetail({ kind: 'secondCause', row });
  }

  /** A seeded random number in the range, such as how long a launch takes. */
  draw(purpose: string, id: string, range: Range): number {
    return this.drawFor(nameOf(purpose), this.subjectOf(id), range);
  }

  /** The number that `draw` will give next, without using it up. */
  peek(purpose: string, id: string, range: Range): number {
    return this.drawFor(nameOf(purpose), this.subjectOf(id), range, 0);
  }

  /**
   * The key of the random numbers for this purpose and subject. Mixed with the count of draws, it gives a draw's hash.
   */
  streamOf(purpose: Name, subject: Subject): number {
    return mix(mix(this.seed, purpose.hash), subject.nameHash);
  }

  /** A step mostly handles or passes on its own event, which saves a look-up. */
  nameOfEvent(event: Message): Name {
    const own = this.running?.eventName;
    return own?.text === event.type ? own : nameOf(event.type);
  }

  /** For `Process`. */
  addEntity(kind: EntityKind, host: string, identity: Identity, initial: string | undefined): Entity {
    const subject = this.subjectOf(identity.id);
    const entity = this.recorder.addEntity(kind, host, identity, initial, subject.livesIn(identity.job));
    subject.nameAfter(entity);
    this.instances.push(undefined);
    return entity;
  }

  /** For `Mailbox` and `Endpoint`. */
  send(
    mailbox: Mailbox<Message>,
    id: string,
    event: Message,
    kind: TaskKind,
    flags: number,
    delayMs?: number,
    replyTo?: Mailbox<Message>,
  ): Task {
    const { thread } = mailbox;
    const subject = id === this.running?.id ? this.running.subject : this.subjectOf(id);
    const eventName = this.nameOfEvent(event);
    const latency = flags & (Flag.request | Flag.reply) ? NETWORK_LATENCY_MS : thread.latencyMs;
    const loop = kind === 'routine' && (delayMs ?? 0) <= WITHIN_BEAT_MS ? this.loop : undefined;
    const task: Task = {
      mailbox,
      id,
      event,
      eventName,
      subject,
      kind,
      // A periodic timer has no cause. Otherwise a heartbeat's causes would include every heartbeat before it.
      cause: kind === 'routine' && delayMs !== undefined ? NONE : this.recorder.current,
      flags,
      replyTo,
      sequence: this.sequence++,
      readyAt: delayMs === NEXT ? NEXT : this.now + (delayMs ?? this.drawFor(eventName, subject, latency)),
      cancelled: false,
      admitted: false,
      loop,
      next: undefined,
      later: undefined,
    };
    if (kind === 'work') this.markWork();
    if (loop) {
      loop.openTasks++;
      if (flags & Flag.request) {
        loop.call = eventName;
        task.readyAt -= loop.lateMs;
        loop.lateMs = 0;
      }
    }
    if (thread.tail) thread.tail.next = task;
    else this.timers.push(task, this.now);
    if (thread.fifo) {
      thread.head ??= task;
      thread.tail = task;
    }
    return task;
  }

  /** Puts a task back that a hold or a frozen process had kept. */
  resume(task: Task, delayMs = 0): void {
    task.readyAt = this.now + delayMs;
    this.timers.push(task, this.now);
  }

  /** Puts back a timer that was skipped, behind the tasks that are due at the same time. */
  requeue(timer: Task): void {
    timer.sequence = this.sequence++;
    this.resume(timer, Math.max(0, timer.readyAt - this.now));
  }

  /** When the next task comes due. Nothing happens until then. */
  get nextDueAt(): number {
    return Math.max(this.now, this.timers.peek()?.readyAt ?? this.now);
  }

  /** The tasks that will come due by themselves, in no order. Of a queue, only its head. */
  get scheduled(): readonly Task[] {
    return this.timers.all().concat(this.skipper?.sleeping ?? []);
  }

  /** Whether anything other than routine will still run of its own accord. */
  hasWork(): boolean {
    return this.timers.all().some((head) => {
      const { process } = head.mailbox.thread;
      if (!process.alive || process.frozen) return false;
      for (let task: Task | undefined = head; task; task = task.next) {
        if (task.kind === 'work' && !task.cancelled) return true;
      }
      return false;
    });
  }

  /** Runs the next step. Returns false if nothing can run. */
  step(): boolean {
    for (let task = this.timers.pop(); task; task = this.timers.pop()) {
      if (task.cancelled) continue;
      const { process, blocked } = task.mailbox.thread;
      if (!process.alive && !task.replyTo) continue;
      this.now = Math.max(this.now, task.readyAt);
      // Beats are observed only so that they can be skipped.
      this.loop = this.skipper ? task.loop : undefined;
      if (!process.alive) this.refuseCall(task);
      else if (process.frozen) process.parked.push(task);
      else if (blocked) blocked.push(task);
      else if (this.skipsBeat(task)) continue;
      else if (task.admitted || !this.intercept?.(task)) {
        this.run(task);
        return true;
      }
    }
    return false;
  }

  /** Begins a beat if the task is a loop's timer, unless the beat is skipped. */
  private skipsBeat(task: Task): boolean {
    const { loop } = this;
    if (loop?.timer !== task) return false;
    if (this.skipper?.takes(loop)) return true;
    loop.beginBeat(this.now);
    return false;
  }

  private run(task: Task): void {
    const { mailbox, loop } = task;
    const { thread, role } = mailbox;
    const { recorder } = this;
    if (thread.fifo) {
      thread.head = task.next;
      if (task.next) {
        task.next.readyAt = Math.max(task.next.readyAt, this.now + thread.spacingMs);
        this.timers.push(task.next, this.now);
      } else thread.tail = undefined;
      task.next = undefined;
    }
    if (loop) {
      loop.openTasks--;
      loop.steps++;
    }
    this.running = task;
    this.taskKind = task.kind;
    this.worked = task.kind === 'work';
    this.notIdle = false;
    if (this.worked && task.flags & FROM_OUTSIDE) this.lastProgressAt = this.now;
    recorder.beginStep(task, this.now);
    if (role !== 'router') this.beginServiceRow(task, role === 'relay' ? Outcome.forwarded : Outcome.handled);

    let response: unknown;
    let error: JavaException | undefined;
    try {
      response = mailbox.handler(mailbox.owner as never, task.event, task.id);
    } catch (thrown) {
      error = asJavaException(thrown);
    }
    if (this.trace.length === recorder.stepStart) this.beginServiceRow(task, Outcome.dropped);
    if (error) this.failStep(task, error);
    this.reply(task, response, error);

    if (this.worked) this.lastWorkAt = this.now;
    if (this.worked || this.notIdle) {
      this.busySteps++;
      this.lastBusyAt = this.now;
      if (this.skipper?.isSkipping) this.skipper.endStretch(this.now);
    } else recorder.markStepIdle();
    recorder.current = NONE;
  }

  private beginServiceRow(task: Task, outcome: Outcome): void {
    this.recorder.beginRow(task.mailbox.serviceIndex, task.subject.entityIndex, task.eventName, undefined, outcome);
  }

  private failStep({ mailbox: { thread } }: Task, error: JavaException): void {
    this.recorder.fail(this.recorder.stepStart, error);
    this.markNotIdle();
    if (!thread.exitsOnError) return;
    this.note(`Uncaught on ${thread.name}: ${thread.process.host} exits`);
    this.markWork();
    this.fatalities.push({ row: this.recorder.stepStart, error });
    thread.process.kill();
  }

  private refuseCall(task: Task): void {
    const { host } = task.mailbox.thread.process;
    this.recorder.current = task.cause;
    this.worked = false;
    this.reply(task, undefined, new JavaException('java.net.ConnectException', `Connection refused by ${host}`));
  }

  private reply({ replyTo, id, event, kind }: Task, response: unknown, error: JavaException | undefined): void {
    if (!replyTo) return;
    const reply = { type: event.type, request: event, response, error };
    this.send(replyTo, id, reply, this.worked ? 'work' : kind, Flag.reply);
  }

  private subjectOf(id: string): Subject {
    let subject = this.subjects.get(id);
    if (!subject) {
      subject = new Subject(id, this.subjects.size, this.drawCounts);
      this.subjects.set(id, subject);
    }
    return subject;
  }

  private drawFor(purpose: Name, subject: Subject, range: Range, draws = 1): number {
    if (this.seed === STEADY_SEED) return (range[0] + range[1]) >> 1;
    if (range[0] === range[1]) return range[0];
    if (draws > 0) this.repeatable(DRAW, subject, purpose);
    return pick(mix(this.streamOf(purpose, subject), subject.countDraws(purpose, draws)), range);
  }
}
