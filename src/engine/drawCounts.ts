import type { Name } from './names';

/** How many purposes the table has room for. The counts of any others are in `large`. */
const COLUMNS = 128;
/** A cell with this value stands for a count that is in `large`. */
const FULL = 255;

/** Each purpose's column, by its serial number. A purpose takes the next free one when it first draws, in any run. */
const columns: number[] = [];
let columnsTaken = 0;

/**
 * How many random numbers each subject has drawn for each purpose. Nearly every step draws one, and nearly every count
 * is small, so the counts are bytes in one table with a row for each subject. That leaves the garbage collector nothing.
 */
export class DrawCounts {
  private table = new Uint8Array(16 * COLUMNS);
  /** By column, and then by row. */
  private readonly large: (Map<number, number> | undefined)[] = [];

  /** Counts more draws, and returns how many came before them. */
  add(row: number, { serial }: Name, draws: number): number {
    columns[serial] ??= columnsTaken++;
    const column = columns[serial];
    if (column >= COLUMNS) return this.addLarge(row, column, draws, 0);
    const cell = row * COLUMNS + column;
    if (cell >= this.table.length) this.grow(cell);
    const before = this.table[cell] as number;
    this.table[cell] = Math.min(before + draws, FULL);
    return before + draws < FULL ? before : this.addLarge(row, column, draws, before);
  }

  private addLarge(row: number, column: number, draws: number, inTable: number): number {
    this.large[column] ??= new Map();
    const before = this.large[column].get(row) ?? inTable;
    this.large[column].set(row, before + draws);
    return before;
  }

  private grow(cell: number): void {
    const larger = new Uint8Array(2 * cell);
    larger.set(this.table);
    this.table = larger;
  }
}
