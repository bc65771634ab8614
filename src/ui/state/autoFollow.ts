import { type Entity, Flag, NONE, Outcome } from '../../trace/record';
import { countBelow } from '../../trace/rowList';
import type { TraceIndex } from '../../trace/traceIndex';
import { isFinal } from '../../yarn/api/finalStates';
import { isAmContainer, isContainer } from './amContainer';

/** Which entity a panel shows at each position, stored as the positions at which that changes. */
class FollowHistory<Subject> {
  private readonly positions: number[] = [];
  private readonly subjects: Subject[] = [];

  get last(): Subject | undefined {
    return this.subjects.at(-1);
  }

  add(position: number, subject: Subject): void {
    if (subject === this.last) return;
    this.positions.push(position);
    this.subjects.push(subject);
  }

  rewind(position: number): void {
    this.positions.length = this.subjects.length = countBelow(this.positions, position);
  }

  at(position: number): Subject | undefined {
    return this.subjects[countBelow(this.positions, position + 1) - 1];
  }
}

const NO_JOB = '';
/** How long an ended job stays on screen before a bulk copy replaces it: a newly submitted copy, or any that moves. */
const LINGER_MS = { born: 500, moved: 2_000 };

/**
 * Decides what a panel that is not pinned shows. It follows the newest job, and within it these entities:
 * the newest attempt; the AM's container, then one task, and another task only if it enters a state that the first has not.
 * A copy of a bulk job waits until the job on screen has ended, so that one job can be watched from start to end.
 * The answer depends on the position alone, so a link and a step back show the same.
 */
export class AutoFollow {
  private readonly apps = new FollowHistory<Entity>();
  /** By machine, then by job. */
  private readonly histories = new Map<string, Map<string, FollowHistory<Entity>>>();
  /** A log may have no RMApp to say which job to follow. */
  private firstJob: string | undefined;
  private notableSeen = 0;
  private entitiesSeen = 0;

  constructor(
    private readonly index: TraceIndex,
    private readonly bulkJobs: readonly string[],
  ) {}

  /** Whether the job is one of the many copies of a bulk job. */
  isBulkCopy(job = NO_JOB): boolean {
    return this.bulkJobs.some((key) => job.startsWith(`${key}-`) && /^\d+$/.test(job.slice(key.length + 1)));
  }

  follow(machine: string, position: number, job = this.apps.at(position)?.job ?? this.firstJob): Entity | undefined {
    const byJob = this.histories.get(machine);
    return (byJob?.get(job ?? NO_JOB) ?? byJob?.get(NO_JOB))?.at(position);
  }

  update(): void {
    const { notable, trace } = this.index;
    for (; this.notableSeen < notable.length; this.notableSeen++) {
      const row = notable.at(this.notableSeen) ?? NONE;
      this.addNewEntities(row);
      this.addRow(row);
    }
    this.addNewEntities(trace.length);
  }

  /** Forgets everything from this position on. The next `update` reads the trace again from there. */
  rewind(position: number): void {
    const { notable, trace } = this.index;
    this.apps.rewind(position);
    for (const byJob of this.histories.values()) for (const history of byJob.values()) history.rewind(position);
    this.firstJob = trace.entities.find(({ initial, job }) => initial !== undefined && job !== undefined)?.job;
    this.entitiesSeen = trace.entities.findLastIndex(({ bornAt }) => bornAt < position) + 1;
    this.notableSeen = notable.countBefore(position - 1);
  }

  /** Whether the application on screen had ended at least this long before the row. */
  private hasShownAppEnded(row: number, sinceMs: number): boolean {
    const { index } = this;
    const shown = this.apps.last;
    if (!shown || !isFinal(index.stateOf(shown, row))) return !shown;
    const { timeMs } = index.trace.columns;
    return sinceMs === 0 || (timeMs[row] ?? 0) - (timeMs[index.movesOf(shown, row).at(-1) ?? NONE] ?? 0) >= sinceMs;
  }

  private isAm(entity: Entity): boolean {
    return isContainer(entity) && isAmContainer(this.index, entity.name);
  }

  private historyOf({ kind, job = NO_JOB }: Entity): FollowHistory<Entity> {
    const known = this.histories.get(kind)?.get(job);
    if (known) return known;
    const byJob = this.histories.get(kind) ?? new Map<string, FollowHistory<Entity>>();
    const history = new FollowHistory<Entity>();
    this.histories.set(kind, byJob.set(job, history));
    return history;
  }

  private addNewEntities(position: number): void {
    const { entities } = this.index.trace;
    for (
      let next = entities[this.entitiesSeen];
      next && next.bornAt <= position;
      next = entities[++this.entitiesSeen]
    ) {
      if (next.initial === undefined) continue;
      this.firstJob ??= next.job;
      const history = this.historyOf(next);
      const shown = history.last;
      const isRebirth = shown?.name === next.name;
      if (!shown || !isContainer(next) || this.isAm(next) || this.isAm(shown) || isRebirth) {
        history.add(next.bornAt, next);
      }
      if (next.kind !== 'RMApp') continue;
      const isNew =
        next.life === 1 && (!this.isBulkCopy(next.job) || this.hasShownAppEnded(next.bornAt - 1, LINGER_MS.born));
      if (isNew || next.job === this.apps.last?.job) this.apps.add(next.bornAt, next);
    }
  }

  private addRow(row: number): void {
    const { index } = this;
    const { entities, columns } = index.trace;
    const isAction = index.trace.has(row, Flag.action);
    const entity = entities[(isAction ? columns.subject[row] : columns.target[row]) ?? NONE];
    if (entity?.initial === undefined) return;
    const history = this.historyOf(entity);
    const remarkable = index.isRemarkable(row);
    if (remarkable || this.shouldReplace(entity, history.last, row)) history.add(row + 1, entity);

    const shownApp = this.apps.last;
    if (entity.job === undefined || entity.job === shownApp?.job) return;
    const isFree =
      entity.kind === 'RMApp' &&
      shownApp &&
      this.hasShownAppEnded(row, this.isBulkCopy(entity.job) ? LINGER_MS.moved : 0);
    const app = (remarkable || isFree) && this.histories.get('RMApp')?.get(entity.job)?.last;
    if (app) this.apps.add(row + 1, app);
  }

  private shouldReplace(entity: Entity, shown: Entity | undefined, row: number): boolean {
    const { to, outcome } = this.index.trace.columns;
    if (!shown || shown === entity || outcome[row] !== Outcome.moved || entity.kind === 'RMAppAttempt') return false;
    return this.isAm(entity) || !this.index.movesOf(shown, row).some((move) => to[move] === to[row]);
  }
}
