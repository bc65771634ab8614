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

const names = new Map<string, Name>();

export function nameOf(text: string): Name {
  let name = names.get(text);
  if (!name) {
    name = new Name(text, names.size);
    names.set(text, name);
  }
  return name;
}

/** Maps a name to its index in one trace's `names`, by an array look-up instead of a string's. */
export class NameIndexes {
  private readonly bySerial: number[] = new Array(names.size).fill(-1);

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
