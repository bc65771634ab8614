import { type Entity, NONE } from '../trace/record';
import type { DrawCounts } from './drawCounts';
import type { Name } from './names';
import { hashText } from './random';

/** What messages are about: one id, such as a container's. It outlives the entities that carry the id. */
export class Subject {
  entity: Entity | undefined;
  /** A copy of `entity.index`, which spares most steps a visit to the entity. */
  entityIndex = NONE;
  private hash: number | undefined;
  private firstLives: Entity[] | undefined;
  private otherLives: Map<string | undefined, Entity[]> | undefined;

  constructor(
    private readonly id: string,
    /** Its row in `drawCounts`. */
    private readonly index: number,
    private readonly drawCounts: DrawCounts,
  ) {}

  /** The hash of its stable name, such as `job1/1/2`. Hadoop's id would depend on what else ran. */
  get nameHash(): number {
    this.hash ??= hashText(this.entity?.name ?? this.id);
    return this.hash;
  }

  /** One job's entities with this id. Only a file's id is shared between jobs, each of which has its own copy. */
  livesIn(job: string | undefined): Entity[] {
    this.firstLives ??= [];
    if (this.firstLives.length === 0 || this.firstLives[0]?.job === job) return this.firstLives;
    this.otherLives ??= new Map();
    const lives = this.otherLives.get(job) ?? [];
    if (lives.length === 0) this.otherLives.set(job, lives);
    return lives;
  }

  nameAfter(entity: Entity): void {
    // A service that borrows a machine's id, such as an attempt's AM, must not stand in for it.
    if (entity.initial === undefined && this.entity) return;
    if (entity.name !== this.entity?.name) this.hash = undefined;
    this.entity = entity;
    this.entityIndex = entity.index;
  }

  /** How often this purpose has drawn a number for it before. */
  occurrences(purpose: Name): number {
    return this.countDraws(purpose, 0);
  }

  /** Counts more draws, and returns how many came before them. */
  countDraws(purpose: Name, draws: number): number {
    return this.drawCounts.add(this.index, purpose, draws);
  }
}
