/**
 * A deep copy in two halves: `SnapshotWriter` flattens everything that can be reached from a root into one array, and
 * `restore` builds a new object graph from that, as often as wanted. Only the first half has to look objects up, so the
 * second is several times faster, and a snapshot takes a fraction of the graph's memory.
 *
 * It handles plain objects, class instances, arrays, byte arrays, Maps and Sets. Functions are shared, so a closure must not capture
 * state. In `values`, a negative number `~i` refers to object `i`.
 */

/** A class and its fields, in their order. */
interface Shape {
  readonly prototype: object | null;
  readonly keys: readonly string[];
  readonly Blank: new () => Record<string, unknown>;
  /** While one instance lives, V8 keeps the layout, and later instances get it too instead of becoming hash tables. */
  readonly sample: object;
}

/** `constant` is a negative number or a byte array, which `values` cannot hold. `external` is given to `restore`. */
type Kind = Shape | 'array' | 'map' | 'set' | 'constant' | 'external';

export interface Snapshot {
  /** The kind of each object. The first object is the external one, and the second is the root. */
  readonly kinds: readonly Kind[];
  /** Each object's contents in turn. A collection's begin with their count. */
  readonly values: readonly unknown[];
  readonly constants: readonly (number | Uint8Array)[];
}

const shapesByFirstKey = new Map<string | undefined, Shape[]>();

function shapeOf(object: object): Shape {
  const keys = Object.keys(object);
  const prototype = Object.getPrototypeOf(object);
  const shapes = shapesByFirstKey.get(keys[0]) ?? [];
  for (const shape of shapes) {
    if (shape.prototype !== prototype || shape.keys.length !== keys.length) continue;
    let same = 1;
    while (same < keys.length && keys[same] === shape.keys[same]) same++;
    if (same >= keys.length) return shape;
  }
  const type = Object.prototype.toString.call(object);
  if (type !== '[object Object]') throw new Error(`A run's state must be plain data, and cannot hold an ${type}`);
  function blank(): void {}
  blank.prototype = prototype;
  const Blank = blank as unknown as Shape['Blank'];
  const sample = Object.assign(new Blank(), Object.fromEntries(keys.map((key) => [key, undefined])));
  const shape = { prototype, keys, Blank, sample };
  shapesByFirstKey.set(keys[0], [...shapes, shape]);
  return shape;
}

const copyOf = (constant: number | Uint8Array): number | Uint8Array =>
  typeof constant === 'number' ? constant : constant.slice();

/** Writes a snapshot a slice at a time. Nothing that the root leads to may change until it is done. */
export class SnapshotWriter {
  private readonly indexes = new Map<unknown, number>();
  private readonly objects: unknown[] = [];
  private readonly kinds: Kind[] = ['external'];
  private readonly values: unknown[] = [];
  private readonly constants: (number | Uint8Array)[] = [];

  /** `external` is left out, for the caller of `restore` to replace. What `isImmutable` accepts is shared. */
  constructor(
    root: object,
    external: object,
    private readonly isImmutable: (object: object) => boolean,
  ) {
    this.referenceTo(external);
    this.referenceTo(root);
  }

  /** Writes up to this many more objects. Returns the snapshot once it is whole. */
  write(count: number): Snapshot | undefined {
    const { objects, kinds, values, constants } = this;
    for (let left = count; left > 0 && kinds.length < objects.length; left--) {
      kinds.push(this.writeObject(objects[kinds.length]));
    }
    // A slice has no spare capacity.
    return kinds.length < objects.length ? undefined : { kinds: kinds.slice(), values: values.slice(), constants };
  }

  private writeObject(object: unknown): Kind {
    if (Array.isArray(object)) {
      this.values.push(object.length);
      for (let at = 0; at < object.length; at++) this.writeValue(object[at]);
      return 'array';
    }
    if (object instanceof Map || object instanceof Set) {
      const isMap = object instanceof Map;
      this.values.push(object.size);
      if (object.size > 0) {
        object.forEach((value, key) => {
          if (isMap) this.writeValue(key);
          this.writeValue(value);
        });
      }
      return isMap ? 'map' : 'set';
    }
    if (typeof object === 'number' || object instanceof Uint8Array) {
      this.constants.push(copyOf(object));
      return 'constant';
    }
    const shape = shapeOf(object as object);
    for (const value of Object.values(object as object)) this.writeValue(value);
    return shape;
  }

  private writeValue(value: unknown): void {
    const isReference = typeof value === 'object' ? value !== null : typeof value === 'number' && value < 0;
    this.values.push(isReference ? this.referenceTo(value) : value);
  }

  private referenceTo(object: unknown): unknown {
    let index = this.indexes.get(object);
    if (index === undefined) {
      if (this.isImmutable(object as object)) return object;
      index = this.objects.push(object) - 1;
      this.indexes.set(object, index);
    }
    return ~index;
  }
}

/** A new copy of the root. */
export function restore({ kinds, values, constants }: Snapshot, external: object): unknown {
  let constant = 0;
  const objects = kinds.map((kind) => {
    if (typeof kind !== 'string') return new kind.Blank();
    if (kind === 'array') return [];
    if (kind === 'map') return new Map();
    if (kind === 'set') return new Set();
    return kind === 'external' ? external : copyOf(constants[constant++] ?? 0);
  });
  let at = 0;
  const next = (): unknown => {
    const value = values[at++];
    return typeof value === 'number' && value < 0 ? objects[~value] : value;
  };
  kinds.forEach((kind, index) => {
    const object = objects[index];
    if (typeof kind !== 'string') for (const key of kind.keys) (object as Record<string, unknown>)[key] = next();
    else if (kind === 'array') for (let left = next() as number; left > 0; left--) (object as unknown[]).push(next());
    else if (kind === 'set') for (let left = next() as number; left > 0; left--) (object as Set<unknown>).add(next());
    else if (kind === 'map') {
      for (let left = next() as number; left > 0; left--) (object as Map<unknown, unknown>).set(next(), next());
    }
  });
  return objects[1];
}
