/**
 * Runs a scenario and tells what became of each job. It watches the simulation from outside and changes nothing in it.
 * Containers, refusals and endings are read exactly, from each step's rows. What holds a job back is sampled: shortly
 * after anything has changed, the scheduler is asked why each waiting job waits.
 */
import { submissionsOf } from '../../scenario/format/copies';
import { type Scenario, withDefaults } from '../../scenario/format/schema';
import { Simulation } from '../../scenario/run/simulation';
import { type Entity, Outcome } from '../../trace/record';
import { AM_PRIORITY } from '../../yarn/api/records';
import type { World } from '../../yarn/cluster/world';
import { hasEnded, type RMApp } from '../../yarn/resourcemanager/rmapp/rmApp';
import type { RMContainer } from '../../yarn/resourcemanager/rmcontainer/rmContainer';
import type { Blocker } from '../../yarn/resourcemanager/scheduler/blocker';
import { schedulerAttemptOf, whyWaiting } from '../../yarn/resourcemanager/scheduler/whyWaiting';
import { parentPath } from '../../yarn/spec/queue';
import type { Sample } from './holdups';
import { JobRecord } from './jobRecord';
import { readAboveMaximum } from './refusals';
import type { RunResult } from './result';

const SAMPLE_INTERVAL_MS = 500;
/** With thousands of jobs waiting, samples are this much further apart for each, which bounds their cost. */
const INTERVAL_PER_JOB_MS = 25;
/** A change takes a moment to reach the scheduler, for example through Fair's update thread. */
const SAMPLES_AFTER_CHANGE = 3;
const HOLDING = ['ALLOCATED', 'ACQUIRED', 'RUNNING'];

export class JobWatcher {
  private readonly world: World;
  private readonly records = new Map<string, JobRecord>();
  /** Those with an application that has not ended. */
  private readonly live = new Set<JobRecord>();
  private readonly seen = { rows: 0, entities: 0, gone: 0, busySteps: 0 };
  private steps = 0;
  private samplesLeft = 0;
  private nextSampleAtMs = 0;

  constructor(
    readonly simulation: Simulation,
    scenario: Scenario,
  ) {
    this.world = simulation.world;
    for (const { job } of submissionsOf(withDefaults(scenario)))
      this.records.set(job.key, new JobRecord(this.world, job));
  }

  /** Runs at most this many steps. Returns false once the run has ended. */
  run(steps = Number.POSITIVE_INFINITY): boolean {
    for (let left = steps; left > 0; left--) {
      if (!this.simulation.step()) return false;
      this.steps++;
      this.readStep();
      if (this.isSampleDue()) this.sample();
    }
    return true;
  }

  result(): RunResult {
    this.sample();
    const { rm, config, kernel } = this.world;
    const { ending = 'stepLimit' } = this.simulation;
    const { queues, nodes } = rm.scheduler.report();
    const isCapacity = config['yarn.resourcemanager.scheduler.class'] === 'CapacityScheduler';
    const maximums = new Map(queues.map(({ path, maximumMb }) => [path, maximumMb]));
    const maximumOf = (path: string): number =>
      path ? Math.min(maximums.get(path) ?? Infinity, maximumOf(parentPath(path))) : Infinity;
    return {
      ending,
      endedAtMs: kernel.now,
      steps: this.steps,
      isRMUp: rm.process.alive,
      clusterMb: nodes.reduce((sum, { total }) => sum + total.memoryMb, 0),
      queues: queues
        .filter(({ leaf }) => leaf)
        .map(({ path, shareMb }) => ({
          path,
          guaranteeMb: isCapacity ? shareMb : undefined,
          maximumMb: maximumOf(path),
        })),
      jobs: [...this.records.values()].map((record) => record.result(ending)),
    };
  }

  private readStep(): void {
    const { trace } = this.simulation;
    const { seen } = this;
    while (seen.entities < trace.entities.length) this.onBirth(trace.entity(seen.entities++));
    for (const { outcome, target } = trace.columns; seen.rows < trace.length; seen.rows++) {
      if (outcome[seen.rows] === Outcome.moved) this.onMove(trace.entity(target[seen.rows] ?? 0), seen.rows);
      else if (outcome[seen.rows] === Outcome.failed) this.onFailedCall(seen.rows);
    }
    // The containers of a ResourceManager that dies go with no transition.
    for (; seen.gone < trace.gone.length; seen.gone++) {
      const entity = trace.gone[seen.gone];
      if (entity?.kind === 'RMContainer') this.onContainer(entity, false);
    }
  }

  private onBirth({ kind, job: key = '', index }: Entity): void {
    const { clients, kernel } = this.world;
    const job = kind === 'Client' ? clients.get(key)?.job : undefined;
    if (job && this.records.get(key)?.job !== job) this.records.set(key, new JobRecord(this.world, job));
    const record = this.records.get(key);
    if (!record) return;
    if (job) record.submittedAtMs = kernel.now;
    if (kind !== 'RMApp') return;
    record.app = kernel.instances[index] as RMApp;
    this.live.add(record);
  }

  private onMove(entity: Entity, row: number): void {
    if (entity.kind === 'RMContainer') this.onContainer(entity, true);
    const record =
      entity.kind === 'RMApp' || entity.kind === 'RMAppAttempt' ? this.records.get(entity.job ?? '') : undefined;
    if (!record?.app) return;
    const { app } = record;
    const { names, columns } = this.simulation.trace;
    record.queue = schedulerAttemptOf(this.world.rm, app.appId)?.queue.path ?? record.queue;
    const cause = app.saving?.cause;
    if (names[columns.event[row] ?? 0] === 'APP_REJECTED' && cause?.type === 'APP_REJECTED')
      record.reject(cause.diagnostics);
    if (!hasEnded(app.state) || !this.live.delete(record)) return;
    record.endedAtMs ??= this.world.kernel.now;
    record.holdups.record(this.world.kernel.now, undefined);
  }

  private onContainer({ index, job = '' }: Entity, exists: boolean): void {
    const rmContainer = this.world.kernel.instances[index] as RMContainer | undefined;
    const record = this.records.get(job);
    if (!rmContainer || !record) return;
    if (exists && HOLDING.includes(rmContainer.state)) record.addContainer(rmContainer.container);
    // A reservation's RMContainer shares its Container with the one that is later allocated for it.
    else if (rmContainer.state !== 'RESERVED')
      record.removeContainer(rmContainer.container, rmContainer.finishedStatus);
  }

  private onFailedCall(row: number): void {
    const { event, subject, details } = this.simulation.trace.row(row);
    const record = this.records.get(subject?.job ?? '');
    const thrown = details.find((detail) => detail.kind === 'exception');
    if (!record || !thrown) return;
    if (event === 'submitApplication') record.reject(thrown.message);
    if (event !== 'allocate') return;
    record.refusal =
      readAboveMaximum(this.world, record.queue ?? record.job.queue, 'task', thrown.message) ?? record.refusal;
  }

  private isSampleDue(): boolean {
    const { now, busySteps } = this.world.kernel;
    if (busySteps !== this.seen.busySteps) this.samplesLeft = SAMPLES_AFTER_CHANGE;
    this.seen.busySteps = busySteps;
    return this.samplesLeft > 0 && now >= this.nextSampleAtMs;
  }

  private sample(): void {
    const { now, skipper } = this.world.kernel;
    skipper?.catchUp();
    const shared = new Map<string, Blocker>();
    for (const record of this.live) record.holdups.record(now, this.sampleOf(record, shared));
    this.samplesLeft--;
    this.nextSampleAtMs = now + Math.max(SAMPLE_INTERVAL_MS, INTERVAL_PER_JOB_MS * this.live.size);
  }

  /** `shared` holds the limits found in this sample, which are the same for every like request in a queue. */
  private sampleOf(record: JobRecord, shared: Map<string, Blocker>): Sample | undefined {
    const { rm } = this.world;
    const { app, tasksAsked } = record;
    const attempt = app && rm.process.alive && rm.apps.get(app.appId) === app && schedulerAttemptOf(rm, app.appId);
    if (!attempt) return undefined;
    record.queue = attempt.queue.path;
    const [ask] = attempt.asks;
    const isAM = ask?.priority === AM_PRIORITY;
    const key =
      isAM &&
      attempt.reservations.size === 0 &&
      `${record.queue} ${attempt.user} ${attempt.active} ${ask.resource.memoryMb} ${ask.resource.vcores}`;
    const blocker = (key ? shared.get(key) : undefined) ?? whyWaiting(rm, app.appId);
    if (!blocker || blocker.kind === 'nextHeartbeat') return undefined;
    if (key && ('limit' in blocker || blocker.kind === 'noRoom')) shared.set(key, blocker);
    if (isAM) return { of: 'am', blocker, share: 1 };
    const waiting = attempt.asks.reduce((sum, { count }) => sum + count, 0);
    return { of: 'task', blocker, share: Math.min(1, Math.max(waiting, 1) / Math.max(tasksAsked, 1)) };
  }
}

export function runJobs(scenario: Scenario, simulation = new Simulation(scenario)): RunResult {
  const watcher = new JobWatcher(simulation, scenario);
  watcher.run();
  return watcher.result();
}
