import { NONE } from '../../trace/record';
import type { MachineName } from '../../yarn/machines';
import type { CauseKind } from './causes';
import type { LogLimits } from './limits';

/** Marks where the id goes in a message's text. */
export const ID_MARK = '\0';

export interface Change {
  readonly kind: 'change';
  readonly text: string;
  readonly machine: MachineName;
  readonly from: string;
  readonly to: string;
  readonly event: string | undefined;
}

export interface Invalid {
  readonly kind: 'invalid';
  readonly text: string;
  readonly machine: MachineName;
  readonly state: string;
  readonly event: string;
  /** Where the lines name no machine: the other machines that could also have refused this event in this state. */
  readonly otherMachines: readonly MachineName[];
}

export interface Cause {
  readonly kind: CauseKind;
  readonly text: string;
  readonly values: Readonly<Record<string, string | undefined>>;
}

/**
 * A recognised message without its id, such as `… State change from NEW to NEW_SAVING`. A million lines have only a few
 * hundred distinct messages, so each is parsed and stored once.
 */
export type Message = Change | Invalid | Cause;

export interface LinePosition {
  readonly source: number;
  readonly line: number;
  /** The log's own clock, read as UTC, and in an Entry corrected by clocks.ts. NaN if the line has none. */
  readonly timeMs: number;
}

export interface Entry<M extends Message = Message> extends LinePosition {
  readonly index: number;
  readonly message: M;
  readonly id: string | undefined;
}

export function textOf({ message, id = '' }: Entry): string {
  return message.text.replace(ID_MARK, () => id);
}

/**
 * Copies a substring. In V8 a substring keeps the whole megabyte that it was cut from in memory, and is slow to compare.
 * `join` writes a new string, where `+` would only point to its parts.
 */
export function copyOf(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}

const [MESSAGE, ID, OWNER, SOURCE, LINE, FIELDS] = [0, 1, 2, 3, 4, 5];
const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/**
 * One entry for every recognised line, in input order. An entry takes 28 bytes in typed arrays: its message, id,
 * application, file, line and time.
 */
export class EntryTable {
  length = 0;
  readonly messages: Message[] = [];
  readonly ids: string[] = [];
  /** The limit that was reached, after which no more entries are added. */
  full: 'entries' | 'ids' | 'messages' | undefined;
  private lastId = 0;
  private readonly idIndexes = new Map<string, number>();
  private readonly cells: Int32Array[] = [];
  private readonly times: Float64Array[] = [];
  /** What clocks.ts adds to each entry's time. Most logs need none. */
  private shifts: Float64Array | undefined;

  constructor(private readonly limits: LogLimits) {}

  addMessage(messageIndex: Message): number {
    if (this.messages.length >= this.limits.messages) this.full ??= 'messages';
    return this.messages.push(messageIndex) - 1;
  }

  findId(id: string): number | undefined {
    return this.idIndexes.get(id);
  }

  internId(id: string): number {
    // Lines about one id come in runs, and comparing is cheaper than hashing.
    if (id === this.ids[this.lastId]) return this.lastId;
    this.lastId = this.idIndexes.get(id) ?? this.ids.length;
    if (this.lastId < this.ids.length) return this.lastId;
    if (this.ids.length >= this.limits.ids) this.full ??= 'ids';
    const copy = copyOf(id);
    this.idIndexes.set(copy, this.ids.length);
    return this.ids.push(copy) - 1;
  }

  /** `owner` is the id of the application that it concerns. Gives the entry's index, or NONE if there is no room. */
  add(messageIndex: number, id: number, owner: number, { source, line, timeMs }: LinePosition): number {
    if (this.length >= this.limits.entries) this.full ??= 'entries';
    if (this.full) return NONE;
    const index = this.length++;
    if ((index & PAGE_MASK) === 0) {
      this.cells.push(new Int32Array(FIELDS << PAGE_BITS));
      this.times.push(new Float64Array(1 << PAGE_BITS));
    }
    this.update(index, messageIndex, id, owner);
    this.set(index, SOURCE, source);
    this.set(index, LINE, line);
    (this.times[index >> PAGE_BITS] as Float64Array)[index & PAGE_MASK] = timeMs;
    return index;
  }

  update(index: number, messageIndex: number, id: number, owner: number): void {
    this.set(index, MESSAGE, messageIndex);
    this.set(index, ID, id);
    this.set(index, OWNER, owner);
  }

  setOwner(index: number, owner: number): void {
    this.set(index, OWNER, owner);
  }

  ownerOf(index: number): number {
    return this.get(index, OWNER);
  }

  messageAt(index: number): Message {
    return this.messages[this.get(index, MESSAGE)] as Message;
  }

  idAt(index: number): number {
    return this.get(index, ID);
  }

  timeAt(index: number): number {
    return (this.times[index >> PAGE_BITS]?.[index & PAGE_MASK] ?? Number.NaN) + this.shiftAt(index);
  }

  shiftAt(index: number): number {
    return this.shifts?.[index] ?? 0;
  }

  shift(index: number, ms: number): void {
    if (ms === 0) return;
    this.shifts ??= new Float64Array(this.length);
    this.shifts[index] = this.shiftAt(index) + ms;
  }

  clearShifts(): void {
    this.shifts = undefined;
  }

  entry(index: number): Entry {
    const id = this.get(index, ID);
    return {
      index,
      message: this.messageAt(index),
      id: id === NONE ? undefined : this.ids[id],
      source: this.get(index, SOURCE),
      line: this.get(index, LINE),
      timeMs: this.timeAt(index),
    };
  }

  *entriesOf<Kind extends 'change' | 'invalid'>(kind: Kind): Generator<Entry<Extract<Message, { kind: Kind }>>> {
    for (let index = 0; index < this.length; index++) {
      if (this.messageAt(index).kind === kind) yield this.entry(index) as Entry<Extract<Message, { kind: Kind }>>;
    }
  }

  private get(index: number, field: number): number {
    return this.cells[index >> PAGE_BITS]?.[(index & PAGE_MASK) * FIELDS + field] ?? NONE;
  }

  private set(index: number, field: number, value: number): void {
    (this.cells[index >> PAGE_BITS] as Int32Array)[(index & PAGE_MASK) * FIELDS + field] = value;
  }
}
