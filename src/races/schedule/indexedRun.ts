import type { Task } from '../../engine/task';
import type { Anchor } from '../../scenario/format/anchor';
import type { Input, Scenario } from '../../scenario/format/schema';
import { pointOf } from '../../scenario/run/holds';
import { nameOf, nextOccurrence, positionOf, stepAnchorAt } from '../../scenario/run/position';
import type { Simulation } from '../../scenario/run/simulation';
import { withFields } from '../../scenario/run/withFields';
import { type Entity, Flag, NONE, Outcome } from '../../trace/record';
import type { Trace } from '../../trace/trace';
import { TraceIndex } from '../../trace/traceIndex';
import type { HoldPoint } from '../../yarn/spec/points';
import { anchorOf, delayed } from './edits';
import { prepare } from './runSchedule';

/** A time within this distance of a transition is written as that transition, which is easier to read. */
const LEEWAY_MS = 50;

export type HoldInput = Extract<Input, { hold: unknown }>;

/** A step that a hold could have stopped. */
export interface HoldableStep {
  readonly hold: HoldInput['hold'];
  /** The position at which it came due. */
  readonly position: number;
  readonly timeMs: number;
}

/** A finished run, with indexes of its transitions and of every step that a hold could have delayed. */
export class IndexedRun {
  readonly simulation: Simulation;
  readonly trace: Trace;
  /** In the order in which they came due. */
  readonly holdable: HoldableStep[] = [];
  /** The holdable steps that are not idle heartbeats. */
  readonly busyHoldable: HoldableStep[];
  /** The rows in which a machine changed state. */
  readonly moves: number[] = [];
  /** The rows in which a machine handled an event, with or without a change of state. Idle heartbeats are left out. */
  readonly deliveries: number[] = [];
  private readonly index: TraceIndex;
  private readonly holdableByPosition = new Map<number, HoldableStep>();
  private readonly anchors = new Map<number, Anchor>();
  private readonly counts = new Map<string, number>();

  constructor(
    readonly scenario: Scenario,
    stepLimit: number,
  ) {
    this.simulation = prepare(scenario, stepLimit);
    this.trace = this.simulation.trace;
    const { kernel } = this.simulation.world;
    const holds = kernel.intercept;
    kernel.intercept = (task) => {
      const stop = this.note(task, kernel.now);
      const isHeld = holds?.(task) ?? false;
      if (stop && !isHeld) {
        this.holdable.push(stop);
        this.holdableByPosition.set(stop.position, stop);
      }
      return isHeld;
    };
    this.simulation.run();
    this.index = new TraceIndex(this.trace);
    this.index.update();
    const { outcome, from } = this.trace.columns;
    for (let row = 0; row < this.trace.length; row++) {
      if (outcome[row] === Outcome.moved) this.moves.push(row);
      if (from[row] !== NONE && !this.isIdle(row)) this.deliveries.push(row);
    }
    this.busyHoldable = this.holdable.filter(({ position }) => !this.isIdle(position));
  }

  timeOf(row: number): number {
    return this.trace.columns.timeMs[row] ?? 0;
  }

  isIdle(row: number): boolean {
    return this.trace.has(row, Flag.idle);
  }

  targetOf(row: number): Entity {
    return this.trace.entity(this.trace.columns.target[row] ?? NONE);
  }

  /** The rows of one entity, leaving out its idle ones. */
  rowsOf(entity: Entity): number[] {
    const targets = this.trace.columns.target.subarray(0, this.trace.length);
    const rows: number[] = [];
    for (let row = targets.indexOf(entity.index); row >= 0; row = targets.indexOf(entity.index, row + 1)) {
      if (!this.isIdle(row)) rows.push(row);
    }
    return rows;
  }

  /** Just after the row's step. */
  after(row: number): Anchor {
    const anchor = this.anchors.get(row) ?? stepAnchorAt(this.index, this.trace.stepEnd(row));
    this.anchors.set(row, anchor);
    return anchor;
  }

  /** The last change of state or birth before the position, and the time that has passed since. */
  justBefore(position: number): Anchor {
    const move = this.moves.findLast((row) => row < position) ?? NONE;
    const born = this.trace.entities.findLast(({ bornAt, initial }) => initial !== undefined && bornAt <= position);
    const since = (row: number): number => Math.max(0, this.timeOf(position) - this.timeOf(row) - LEEWAY_MS);
    if (born && born.bornAt > move + 1) return delayed(this.birthOf(born), since(born.bornAt - 1));
    return move === NONE ? { atMs: this.timeOf(position) } : delayed(this.after(move), since(move));
  }

  /** When the row's target handles that event, in whichever state. */
  handling(row: number): Anchor {
    const handles = this.trace.names[this.trace.columns.event[row] ?? NONE] ?? '';
    return nextOccurrence(this.index, withFields(nameOf(this.targetOf(row)), { handles }), row);
  }

  /** The changes of state before an action, or while a hold held. */
  movesUpTo(inputIndex: number): number[] {
    const input = this.scenario.inputs?.[inputIndex];
    const report = this.simulation.reports()[inputIndex];
    const moment = input && anchorOf(input);
    if (!moment || report?.status !== 'applied') return [];
    const isHold = 'hold' in input;
    const [start, end] = isHold ? [report.position, positionOf(this.index, moment) ?? 0] : [0, report.position];
    return this.moves.filter((row) => row >= start && row < end);
  }

  birthOf(entity: Entity): Anchor {
    return nextOccurrence(this.index, withFields(nameOf(entity), { enters: entity.initial ?? '' }), entity.bornAt - 1);
  }

  /** Holds the step for a time, counted from the last change of state before it. */
  holdFor({ hold, position, timeMs }: HoldableStep, durationMs: number): HoldInput {
    const move = this.moves.findLast((row) => row < position);
    if (move === undefined) return { hold, until: { atMs: timeMs + durationMs } };
    return { hold, until: delayed(this.after(move), timeMs - this.timeOf(move) + durationMs) };
  }

  /** The row and what led to it, nearest first. */
  causeChain(row: number): number[] {
    const { cause } = this.trace.columns;
    const rows: number[] = [];
    for (let at = row; at !== NONE; at = cause[at] ?? NONE) rows.push(at);
    return rows;
  }

  /** As `causeChain`, but through second causes too: the request behind an allocation, for one. */
  allCauses(row: number): number[] {
    const rows = new Set([row]);
    for (const at of rows) {
      const { cause, details } = this.trace.row(at);
      if (cause !== NONE) rows.add(cause);
      for (const detail of details) if (detail.kind === 'secondCause') rows.add(detail.row);
    }
    return [...rows].sort((a, b) => b - a);
  }

  /** Those of the rows' steps that a hold could stop. */
  holdableAmong(rows: readonly number[]): HoldableStep[] {
    return [...new Set(rows.flatMap((row) => this.holdableByPosition.get(this.trace.stepStart(row)) ?? []))];
  }

  private note(task: Task, timeMs: number): HoldableStep | undefined {
    const point = pointOf(task) as HoldPoint | undefined;
    const name = task.subject.entity?.name;
    if (!point || name === undefined) return undefined;
    const event = task.event.type;
    const host = point.startsWith('nm.') ? task.mailbox.thread.process.host : undefined;
    const key = `${point} ${event} ${name} ${host}`;
    const nth = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, nth);
    const hold: HoldableStep['hold'] = { point, event, name };
    if (host) hold.host = host;
    if (nth > 1) hold.nth = nth;
    return { hold, position: this.trace.length, timeMs };
  }
}
