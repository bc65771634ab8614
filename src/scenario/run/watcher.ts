import type { Kernel } from '../../engine/kernel';
import { type Entity, NONE } from '../../trace/record';
import type { EventAnchor } from '../format/anchor';
import { birthMatches, COUNT_DOWN, rowMatches } from './matching';

interface Watch<Payload> {
  readonly anchor: EventAnchor;
  readonly payload: Payload;
  readonly order: number;
  /** Occurrences still to come. */
  remaining: number;
}

/** Follows a growing trace, and tells which anchors each step has met. */
export class AnchorWatcher<Payload> {
  private readonly byName = new Map<string, Set<Watch<Payload>>>();
  /** For each entity seen so far, the watches of its name if there are any. This spares each row a look-up. */
  private readonly byEntity: (Set<Watch<Payload>> | undefined)[] = [];
  private readonly met: Watch<Payload>[] = [];
  private count = 0;
  private rowsSeen = 0;

  constructor(private readonly kernel: Kernel) {}

  /** Call it before the first step. */
  watch(anchor: EventAnchor, payload: Payload): void {
    const watches = this.byName.get(anchor.name) ?? new Set();
    this.byName.set(anchor.name, watches);
    watches.add({ anchor, payload, order: this.count++, remaining: anchor.nth ?? 1 });
  }

  /** Counts the anchor's occurrences only from now on. */
  watchFromNow(anchor: EventAnchor, payload: Payload): void {
    const { length, entities } = this.kernel.trace;
    this.watch(anchor, payload);
    this.rowsSeen = length;
    for (const { index, name } of entities) this.byEntity[index] = this.byName.get(name);
  }

  forget(isUnwanted: (payload: Payload) => boolean): void {
    for (const watches of this.byName.values()) {
      for (const watch of watches) if (isUnwanted(watch.payload)) watches.delete(watch);
    }
  }

  /** Whether an anchor counts this type of event, idle ones included. */
  awaits(event: string): boolean {
    const watches = [...this.byName.values()].flatMap((named) => [...named]);
    return watches.some(({ anchor }) => 'handles' in anchor && anchor.handles === event && !anchor.notIdle);
  }

  /** Reads what the trace has gained. Returns whether that has met any anchor. */
  advance(): boolean {
    const { byName, byEntity } = this;
    if (byName.size === 0) return false;
    const { trace } = this.kernel;
    while (byEntity.length < trace.entities.length) this.seeBirth(trace.entity(byEntity.length));
    for (; this.rowsSeen < trace.length; this.rowsSeen++) {
      const watches = byEntity[trace.columns.target[this.rowsSeen] ?? NONE];
      if (watches?.size) this.seeRow(this.rowsSeen, watches);
    }
    return this.met.length > 0;
  }

  /** The payloads of the anchors met since the last call, in the order in which they were given. */
  takeMet(): Payload[] {
    return this.met
      .splice(0)
      .sort((a, b) => a.order - b.order)
      .map(({ payload }) => payload);
  }

  private seeBirth(entity: Entity): void {
    const watches = this.byName.get(entity.name);
    this.byEntity.push(watches);
    if (!watches) return;
    for (const watch of watches) if (birthMatches(entity, watch.anchor)) this.tally(watch, watches);
  }

  private seeRow(row: number, watches: Set<Watch<Payload>>): void {
    const { trace } = this.kernel;
    for (const watch of watches) if (rowMatches(trace, row, watch.anchor)) this.tally(watch, watches);
  }

  private tally(watch: Watch<Payload>, watches: Set<Watch<Payload>>): void {
    this.kernel.repeatable(COUNT_DOWN, watch);
    if (--watch.remaining > 0) return;
    watches.delete(watch);
    this.met.push(watch);
    if (watches.size === 0) this.byName.delete(watch.anchor.name);
  }
}
