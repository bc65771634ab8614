/** A run's whole state between two steps, from which any number of copies can go on. It holds none of the rows. */
import { Name } from '../../engine/names';
import { bytesOf, restore, type Snapshot, SnapshotWriter } from '../../engine/snapshot';
import { sizeOf } from '../../trace/batch';
import type { Entity, TraceSize } from '../../trace/record';
import type { Trace } from '../../trace/trace';
import type { BaseSimulation } from './baseSimulation';

export interface Checkpoint {
  readonly size: TraceSize;
  readonly bytes: number;
  readonly snapshot: Snapshot;
}

/** Entities are part of the state, because a living one learns when it goes. */
type Root = [simulation: BaseSimulation, entities: Entity[], gone: Entity[]];

function isImmutable(object: object): boolean {
  return (object as Partial<Entity>).goneAt !== undefined || object instanceof Name || object instanceof RegExp;
}

/** Takes a checkpoint a slice at a time. The simulation must not run meanwhile. */
export class CheckpointWriter {
  private readonly writer: SnapshotWriter;
  private readonly size: TraceSize;

  constructor(simulation: BaseSimulation) {
    const { trace } = simulation;
    this.size = sizeOf(trace);
    this.writer = new SnapshotWriter([simulation, trace.entities, trace.gone] satisfies Root, trace, isImmutable);
  }

  /** Returns the checkpoint once it is whole. */
  write(objects = Number.POSITIVE_INFINITY): Checkpoint | undefined {
    const snapshot = this.writer.write(objects);
    return snapshot && { size: this.size, bytes: bytesOf(snapshot), snapshot };
  }
}

/**
 * A run that goes on from the checkpoint. `recorded` is the trace of a run that has passed it, whose columns the copy
 * shares: it writes the same rows into them again. So once the copy gets another input, `recorded` is no longer valid.
 */
export function resumeFrom({ size, snapshot }: Checkpoint, recorded: Trace): BaseSimulation {
  const trace = recorded.prefix(size);
  const [simulation, entities, gone] = restore(snapshot, trace) as Root;
  for (const entity of entities) trace.entities.push(entity);
  for (const entity of gone) trace.gone.push(entity);
  simulation.inputs.holds.attach();
  return simulation;
}
