import type { Trace } from '../trace/trace';
import { hashText } from './random';

/** The name of an event, a state or a purpose. The model has a few hundred, and every run shares them. */
export class Name {
  readonly hash: number;

  constructor(
    readonly text: string,
    readonly serial: number,
  ) {
    this.hash = hashText(text);
  }
}

/** An object, because it finds a literal string faster than a Map does. */
const names: Record<string, Name | undefined> = Object.create(null);
let count = 0;

export function nameOf(text: string): Name {
  return names[text] ?? addName(text);
}

function addName(text: string): Name {
  const name = new Name(text, count++);
  names[text] = name;
  return name;
}

/** Maps a name to its index in one trace's `names`, by an array look-up instead of a string's. */
export class NameIndexes {
  private readonly bySerial: number[] = new Array(count).fill(-1);

  constructor(private readonly trace: Trace) {}

  of(name: Name): number {
    const index = this.bySerial[name.serial] ?? -1;
    return index >= 0 ? index : this.add(name);
  }

  private add({ serial, text }: Name): number {
    while (this.bySerial.length <= serial) this.bySerial.push(-1);
    const index = this.trace.names.push(text) - 1;
    this.bySerial[serial] = index;
    return index;
  }
}
