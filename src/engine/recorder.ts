import { type Detail, type Entity, type EntityKind, Flag, NONE, Outcome } from '../trace/record';
import type { Trace } from '../trace/trace';
import type { JavaException } from './javaException';
import { type Name, NameIndexes } from './names';
import type { Task } from './task';

/** A shorter run's texts are too few for `flatten` to pay. */
const LONG_RUN_ROWS = 10_000;
const ANY_CHARACTER = /./;

/** V8 keeps a joined string as a tree of its parts, which the garbage collector must walk. A search makes it one piece. */
function flatten(text: string): void {
  ANY_CHARACTER.test(text);
}

export interface Identity {
  readonly id: string;
  readonly name: string;
  readonly job?: string;
}

/** Writes the step under way into the trace. A row begins before its handler runs, so causes precede effects. */
export class Recorder {
  /** The innermost row whose handler is running, or else the cause of the step. What is sent now comes from it. */
  current = NONE;
  stepStart = 0;
  private timeMs = 0;
  private thread = NONE;
  private firstFlags = 0;
  private lastException: JavaException | undefined;
  private readonly names: NameIndexes;

  constructor(readonly trace: Trace) {
    this.names = new NameIndexes(trace);
  }

  /** `lives` has the job's entities with this id, and gains the new one. */
  addEntity(kind: EntityKind, host: string, identity: Identity, initial: string | undefined, lives: Entity[]): Entity {
    const { trace } = this;
    const { id, name, job } = identity;
    const previous = lives.findLast((other) => other.kind === kind && other.host === host);
    if (previous) trace.retire(previous);
    const life = (previous?.life ?? 0) + 1;
    const index = trace.entities.length;
    const entity: Entity = { index, kind, initial, id, name, host, job, life, bornAt: trace.length, goneAt: undefined };
    trace.entities.push(entity);
    lives.push(entity);
    return entity;
  }

  beginStep(task: Task, timeMs: number): void {
    this.stepStart = this.trace.length;
    this.current = task.cause;
    this.timeMs = timeMs;
    this.thread = task.mailbox.thread.index;
    this.firstFlags = task.flags | Flag.stepStart;
  }

  /** `target` and `subject` are indexes of entities. */
  beginRow(target: number, subject: number, event: Name, state: Name | undefined, outcome: Outcome): number {
    const from = state ? this.names.of(state) : NONE;
    const row = this.trace.extend(1);
    const { columns } = this.trace;
    columns.timeMs[row] = this.timeMs;
    columns.thread[row] = this.thread;
    columns.target[row] = target;
    columns.subject[row] = subject;
    columns.cause[row] = this.current;
    columns.event[row] = this.names.of(event);
    columns.from[row] = from;
    columns.to[row] = from;
    columns.outcome[row] = outcome;
    columns.flags[row] = row === this.stepStart ? this.firstFlags : 0;
    this.current = row;
    return row;
  }

  move(row: number, to: Name): void {
    const { columns } = this.trace;
    columns.to[row] = this.names.of(to);
    columns.outcome[row] = Outcome.moved;
  }

  endRow(row: number): void {
    this.current = this.trace.columns.cause[row] ?? NONE;
  }

  /** Marks each row that an exception passes through as failed. Only the row that threw it gets its details. */
  fail(row: number, exception: JavaException): void {
    this.trace.columns.outcome[row] = Outcome.failed;
    if (exception === this.lastException) return;
    this.lastException = exception;
    this.trace.addDetail(row, { kind: 'exception', className: exception.className, message: exception.message });
  }

  addDetail(detail: Detail): void {
    if (this.stepStart > LONG_RUN_ROWS && 'text' in detail) flatten(detail.text);
    this.trace.addDetail(Math.max(this.current, this.stepStart), detail);
  }

  markStepIdle(): void {
    const { flags } = this.trace.columns;
    for (let row = this.stepStart; row < this.trace.length; row++) flags[row] = (flags[row] ?? 0) | Flag.idle;
  }
}
