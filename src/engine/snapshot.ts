/**
 * A deep copy in two halves: `SnapshotWriter` flattens everything that can be reached from a root into one array of
 * integers, and `restore` builds a new object graph from that, as often as wanted. Only the first half has to look
 * objects up, so the second is several times faster, and the garbage collector need not read the integers.
 *
 * It handles plain objects, class instances, arrays, byte arrays, Maps and Sets. Functions are shared, so a closure must
 * not capture state.
 */
import { type Shape, shapeOf } from './shape';

/** A number is an array of that length. A byte array stands for a copy of itself. `external` is given to `restore`. */
type Kind = Shape | number | Uint8Array | 'map' | 'set' | 'external';

export interface Snapshot {
  /** The kind of each object. The first object is the external one, and the second is the root. */
  readonly kinds: readonly Kind[];
  /** Each object's contents in turn. Those of a Map or a Set begin with their count. */
  readonly codes: Int32Array;
  /** Strings, functions and whatever else the copies share. */
  readonly shared: readonly unknown[];
}

/** A code's two low bits say what the rest is: a whole number, or an index into the objects or into `shared`. */
const [WHOLE_NUMBER, OBJECT, SHARED] = [0, 1, 2];
const codeOf = (tag: number, rest: number): number => (rest << 2) | tag;

/** These are so common that they begin `shared`, and are not added to it again. */
const COMMON = [undefined, false, true];
/** Cutting a short array from this one gives it no spare room, which pushing would. */
const SHORT_ARRAY = Array.from({ length: 16 });

/** Writes a snapshot a slice at a time. Nothing that the root leads to may change until it is done. */
export class SnapshotWriter {
  private readonly codesByObject = new Map<object, number>();
  private readonly objects: object[] = [];
  private readonly kinds: Kind[] = ['external'];
  private readonly shared: unknown[] = [...COMMON];
  private codes = new Int32Array(1_024);
  private length = 0;

  /** `external` is left out, for the caller of `restore` to replace. What `isImmutable` accepts is shared. */
  constructor(
    root: object,
    external: object,
    private readonly isImmutable: (object: object) => boolean,
  ) {
    this.encode(external);
    this.encode(root);
  }

  /** Writes up to this many more objects. Returns the snapshot once it is whole. */
  write(count: number): Snapshot | undefined {
    const { objects, kinds } = this;
    for (let left = count; left > 0 && kinds.length < objects.length; left--) {
      kinds.push(this.writeObject(objects[kinds.length] as object));
    }
    if (kinds.length < objects.length) return undefined;
    // A slice has no spare capacity.
    return { kinds: kinds.slice(), codes: this.codes.slice(0, this.length), shared: this.shared.slice() };
  }

  private writeObject(object: object): Kind {
    if (Array.isArray(object)) {
      for (let at = 0; at < object.length; at++) this.writeValue(object[at]);
      return object.length;
    }
    if (object instanceof Map || object instanceof Set) {
      const isMap = object instanceof Map;
      this.writeValue(object.size);
      if (object.size > 0) {
        object.forEach((value, key) => {
          if (isMap) this.writeValue(key);
          this.writeValue(value);
        });
      }
      return isMap ? 'map' : 'set';
    }
    if (object instanceof Uint8Array) return object.slice();
    const shape = shapeOf(object);
    for (const value of Object.values(object)) this.writeValue(value);
    return shape;
  }

  private writeValue(value: unknown): void {
    if (this.length === this.codes.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.codes);
      this.codes = larger;
    }
    this.codes[this.length++] = this.encode(value);
  }

  private encode(value: unknown): number {
    if (value === undefined) return codeOf(SHARED, 0);
    if (typeof value === 'number' && Object.is((value << 2) >> 2, value)) return codeOf(WHOLE_NUMBER, value);
    if (typeof value === 'boolean') return codeOf(SHARED, value ? 2 : 1);
    if (typeof value !== 'object' || value === null) return this.share(value);
    let code = this.codesByObject.get(value);
    if (code === undefined) {
      if (this.isImmutable(value)) return this.share(value);
      code = codeOf(OBJECT, this.objects.push(value) - 1);
      this.codesByObject.set(value, code);
    }
    return code;
  }

  private share(value: unknown): number {
    return codeOf(SHARED, this.shared.push(value) - 1);
  }
}

function emptyObjectOf(kind: Kind, external: object): object {
  if (typeof kind === 'number') return SHORT_ARRAY.slice(0, kind);
  if (typeof kind === 'object') return kind instanceof Uint8Array ? kind.slice() : new kind.Blank();
  if (kind === 'external') return external;
  return kind === 'map' ? new Map() : new Set();
}

/** A new copy of the root. */
export function restore({ kinds, codes, shared }: Snapshot, external: object): unknown {
  const objects = kinds.map((kind) => emptyObjectOf(kind, external));
  let at = 0;
  const next = (): unknown => {
    const code = codes[at++] as number;
    const tag = code & 3;
    if (tag === WHOLE_NUMBER) return code >> 2;
    return tag === OBJECT ? objects[code >> 2] : shared[code >> 2];
  };
  kinds.forEach((kind, index) => {
    const object = objects[index];
    if (typeof kind === 'number') {
      for (let place = 0; place < kind; place++) (object as unknown[])[place] = next();
    } else if (kind === 'set') {
      for (let left = next() as number; left > 0; left--) (object as Set<unknown>).add(next());
    } else if (kind === 'map') {
      for (let left = next() as number; left > 0; left--) (object as Map<unknown, unknown>).set(next(), next());
    } else if (kind !== 'external' && !(kind instanceof Uint8Array)) {
      for (const key of kind.keys) (object as Record<string, unknown>)[key] = next();
    }
  });
  return objects[1];
}

/** About how much memory it takes, at most. */
export function bytesOf({ kinds, codes, shared }: Snapshot): number {
  const copied = kinds.reduce<number>((sum, kind) => sum + (kind instanceof Uint8Array ? kind.length : 0), 0);
  return copied + codes.byteLength + 8 * (kinds.length + shared.length);
}
