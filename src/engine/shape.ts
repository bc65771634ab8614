/** A class and its fields, in their order. */
export interface Shape {
  readonly prototype: object | null;
  readonly keys: readonly string[];
  readonly Blank: new () => Record<string, unknown>;
  /** While one instance lives, V8 keeps the layout, and later instances get it too instead of becoming hash tables. */
  readonly sample: object;
}

const shapesByFirstKey = new Map<string | undefined, Shape[]>();

/** The same for all objects of one class that have the same fields. */
export function shapeOf(object: object): Shape {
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
