/**
 * The record of a run or of a real log, which is all that the graphs and lists read. A row is one event at one entity,
 * and a step is the rows of one event's handling, direct calls included. Runs have millions of rows, so they are kept
 * in typed-array columns. A position is a number of rows played, and the playhead rests only between steps.
 */
import { type Columns, copyRows, createColumns } from './columns';
import {
  type Detail,
  type Entity,
  Flag,
  NONE,
  Outcome,
  type OutcomeName,
  type Row,
  type ThreadInfo,
  type TraceSize,
} from './record';

const OUTCOME_NAMES = Object.keys(Outcome) as OutcomeName[];
/** Up to here the columns grow in larger steps, to copy less. Room that is never written takes no memory. */
const MANY_ROWS = 2 ** 20;
const NO_DETAILS: readonly Detail[] = [];

/** Rows are only appended, so a reader may keep indexes into it. `rewind` is the one exception. */
export class Trace {
  length = 0;
  readonly names: string[] = [];
  readonly threads: ThreadInfo[] = [];
  readonly entities: Entity[] = [];
  /** Entities in the order in which they went. */
  readonly gone: Entity[] = [];
  /** Every detail in the order of writing, and the row of each. */
  readonly details: Detail[] = [];
  readonly detailRows: number[] = [];
  private readonly detailsByRow = new Map<number, Detail[]>();
  private detailsIndexed = 0;
  private readonly nameIndexes = new Map<string, number>();

  /** It may be given the columns of a trace that is no longer needed. */
  constructor(public columns: Columns = createColumns(256)) {}

  intern(name: string): number {
    return this.indexOfName(name) ?? this.names.push(name) - 1;
  }

  /** The index of a state's or event's name. Undefined if no row has used the name. */
  indexOfName(name: string): number | undefined {
    const { names, nameIndexes } = this;
    for (let index = nameIndexes.size; index < names.length; index++) nameIndexes.set(names[index] as string, index);
    return nameIndexes.get(name);
  }

  /** Makes room for more rows and returns the index of the first. The caller fills every column. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.columns.flags.length) this.takeNewColumns(start);
    return start;
  }

  /** Copies the rows that are written into larger columns, which no other trace shares. */
  takeNewColumns(written = this.length): void {
    const larger = createColumns(Math.max(this.length, written * (written < MANY_ROWS ? 4 : 2)));
    copyRows(this.columns, 0, written, larger, 0);
    this.columns = larger;
  }

  addDetail(row: number, detail: Detail): void {
    this.details.push(detail);
    this.detailRows.push(row);
  }

  /** Details are sorted into rows only once someone asks, which the simulator never does. */
  detailsOf(wanted: number): readonly Detail[] {
    for (; this.detailsIndexed < this.details.length; this.detailsIndexed++) {
      const row = this.detailRows[this.detailsIndexed] as number;
      const detail = this.details[this.detailsIndexed] as Detail;
      const details = this.detailsByRow.get(row);
      if (details) details.push(detail);
      else this.detailsByRow.set(row, [detail]);
    }
    return this.detailsByRow.get(wanted) ?? NO_DETAILS;
  }

  retire(entity: Entity, position = this.length): void {
    if (entity.goneAt !== undefined) return;
    entity.goneAt = position;
    this.gone.push(entity);
  }

  entity(index: number): Entity {
    const entity = this.entities[index];
    if (!entity) throw new RangeError(`The trace has no entity ${index}`);
    return entity;
  }

  has(row: number, flag: number): boolean {
    return ((this.columns.flags[row] ?? 0) & flag) !== 0;
  }

  /** A caller that reads every row and needs no details can pass none, which spares indexing them all. */
  row(index: number, details = this.detailsOf(index)): Row {
    if (index < 0 || index >= this.length) throw new RangeError(`The trace has no row ${index}`);
    const { columns } = this;
    return {
      index,
      timeMs: columns.timeMs[index] ?? NONE,
      thread: this.threads[columns.thread[index] ?? NONE],
      target: this.entity(columns.target[index] ?? NONE),
      subject: this.entities[columns.subject[index] ?? NONE],
      event: this.names[columns.event[index] ?? NONE],
      from: this.names[columns.from[index] ?? NONE],
      to: this.names[columns.to[index] ?? NONE],
      outcome: OUTCOME_NAMES[columns.outcome[index] ?? NONE] ?? 'handled',
      flags: columns.flags[index] ?? NONE,
      cause: columns.cause[index] ?? NONE,
      details,
    };
  }

  *rows(start = 0, end = this.length): Generator<Row> {
    for (let index = start; index < end; index++) yield this.row(index);
  }

  /** The position just before the step that holds this row. */
  stepStart(row: number): number {
    let start = row;
    while (start > 0 && !this.has(start, Flag.stepStart)) start--;
    return start;
  }

  /** The position just after the step that holds this row. */
  stepEnd(row: number): number {
    let end = row + 1;
    while (end < this.length && !this.has(end, Flag.stepStart)) end++;
    return end;
  }

  /** This trace as it was at an earlier size, on the same columns. The caller adds its entities. */
  prefix(size: TraceSize): Trace {
    return Object.assign(new Trace(this.columns), {
      length: size.rows,
      names: this.names.slice(0, size.names),
      threads: this.threads.slice(0, size.threads),
      details: this.details.slice(0, size.details),
      detailRows: this.detailRows.slice(0, size.details),
    });
  }

  /** Goes back to a size that it had between two steps. Whoever keeps indexes into it must go back too. */
  rewind(size: TraceSize): void {
    this.length = size.rows;
    this.threads.length = size.threads;
    this.entities.length = size.entities;
    for (const name of this.names.splice(size.names)) this.nameIndexes.delete(name);
    for (const entity of this.gone.splice(size.gone)) entity.goneAt = undefined;
    this.details.length = size.details;
    for (const row of this.detailRows.splice(size.details)) this.detailsByRow.delete(row);
    this.detailsIndexed = Math.min(this.detailsIndexed, size.details);
  }
}
