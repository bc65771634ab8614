/**
 * One run of a scenario: a kernel, the cluster on it, and the scenario's inputs, each sent when its anchor occurs.
 * Nothing else affects a run, so the same scenario always gives the same trace. Heartbeats never stop, so a run ends
 * when it has settled: several rounds of heartbeats have changed nothing, and no timer or deadline is left.
 */
import { IdleSkipper } from '../../engine/idleSkipper';
import { Kernel } from '../../engine/kernel';
import { Flag } from '../../trace/record';
import type { Trace } from '../../trace/trace';
import {
  awaitsDeadline,
  hasEndlessJob,
  hasLiveApplications,
  heartbeatMsOf,
  nextHeartbeatDeadline,
  quietPeriodMs,
  startWorld,
} from '../../yarn/cluster';
import { type ClusterReport, reportCluster } from '../../yarn/cluster/clusterReport';
import type { World } from '../../yarn/cluster/world';
import type { YarnFacts } from '../../yarn/common/facts';
import { LIMITS } from '../../yarn/spec/fields';
import { nodesOf } from '../format/copies';
import { type FullScenario, type Scenario, withDefaults } from '../format/schema';
import { Inputs } from './inputs';
import type { Ending, InputReport } from './report';
import { isAttemptPastLimit } from './unsettled';

/**
 * If heartbeats do work for this many quiet periods and no machine changes state, the work is a loop that never ends.
 */
const FRUITLESS_PERIODS = 20;
/** A loop is steady after two whole beats, which end up to three intervals and their latencies after the last work. */
const BEATS_BEFORE_SKIPPING = 3.1;

export interface RunOptions {
  /** False runs every idle heartbeat. The other rows are the same either way. */
  readonly skipIdle?: boolean;
  /** The scenario, already checked and with its defaults, for a caller that makes thousands of short runs. */
  readonly full?: FullScenario;
  /** An empty trace to write into. */
  readonly trace?: Trace;
}

/** The caller brings the scheduler's code, so that the page need not load all three. Others use `Simulation`. */
export class BaseSimulation {
  readonly world: World;
  readonly trace: Trace;
  /** Undefined until the run has settled. */
  ending: Ending | undefined;
  private readonly kernel: Kernel;
  readonly inputs: Inputs;
  private stepsRun = 0;
  private nextSettleCheckAt = 0;
  private nextSkipTryAt = 0;
  private entitiesChecked = 0;

  constructor(
    createScheduler: World['createScheduler'],
    scenario: Scenario,
    private readonly stepLimit: number = LIMITS.steps,
    options?: RunOptions,
  ) {
    const full = options?.full ?? withDefaults(scenario);
    this.kernel = new Kernel(full.seed, options?.trace);
    this.trace = this.kernel.trace;
    const { hadoop: release, settings, queues, arcs } = full;
    this.world = startWorld(this.kernel, { release, settings, queues, arcs, nodes: nodesOf(full), createScheduler });
    this.inputs = new Inputs(this.world, full);
    if (options?.skipIdle !== false) this.kernel.skipper = new IdleSkipper(this.kernel);
  }

  /** Steps that were not idle. */
  get steps(): number {
    return this.kernel.busySteps;
  }

  /** About how many steps it would have run so far with `skipIdle: false`. */
  get stepsWithIdle(): number {
    return this.stepsRun + this.kernel.skippedSteps;
  }

  /** Whether the trace lacks any idle steps. */
  get hasSkipped(): boolean {
    return this.kernel.skipper?.hasSkipped ?? false;
  }

  /** Runs one step. Returns false once the run has ended. Unlike `run`, it does not call `IdleSkipper.catchUp`. */
  step(): boolean {
    if (this.ending) return false;
    if (this.stepsRun++ === this.stepLimit || this.retriesForEver()) this.ending = 'stepLimit';
    else if (this.hasSettled() || !this.kernel.step()) this.ending = this.settledAs();
    else {
      this.inputs.afterStep();
      this.kernel.loop = undefined;
      if (this.kernel.now >= this.nextSkipTryAt) this.trySkip();
    }
    return !this.ending;
  }

  /** Runs until the trace has this many rows, or to the end. */
  run(position = Number.POSITIVE_INFINITY): this {
    while (this.trace.length < position && this.step());
    this.kernel.skipper?.catchUp();
    return this;
  }

  reports(): InputReport[] {
    return this.inputs.reports();
  }

  /** A state machine entity's data, as it is now. */
  inspect(entityIndex: number): YarnFacts | undefined {
    this.kernel.skipper?.catchUp();
    const instance = this.kernel.instances[entityIndex];
    return instance?.runner.inspect(instance);
  }

  cluster(): ClusterReport {
    this.kernel.skipper?.catchUp();
    return reportCluster(this.world);
  }

  private retriesForEver(): boolean {
    const { entities } = this.trace;
    while (this.entitiesChecked < entities.length) {
      if (isAttemptPastLimit(this.trace.entity(this.entitiesChecked++))) return true;
    }
    return false;
  }

  private trySkip(): void {
    const { kernel, world, inputs } = this;
    const { skipper, now } = kernel;
    const heartbeatMs = heartbeatMsOf(world);
    this.nextSkipTryAt = skipper ? kernel.lastBusyAt + BEATS_BEFORE_SKIPPING * heartbeatMs : Infinity;
    if (!skipper || now < this.nextSkipTryAt || now < skipper.nextTryAt) return;
    const deadlineMs = nextHeartbeatDeadline(world);
    skipper.trySkip({ heartbeatMs, deadlineMs, isAwaited: (event) => inputs.awaits(event) });
  }

  /** Heartbeats never stop, so a run has settled once several rounds of them have changed nothing. */
  private hasSettled(): boolean {
    const { kernel, world } = this;
    // In a skipped stretch, the times of the last heartbeats can be brought up to date only as far as a tick.
    const isAfterTick = this.trace.has(this.trace.length - 1, Flag.skipped);
    if (kernel.skipper?.isSkipping && !isAfterTick) return false;
    const dueAt = isAfterTick ? kernel.now : kernel.nextDueAt;
    if (dueAt < this.nextSettleCheckAt && !isAfterTick) return false;
    const quietMs = quietPeriodMs(world);
    const quietAt = Math.min(kernel.lastWorkAt + quietMs, kernel.lastProgressAt + FRUITLESS_PERIODS * quietMs);
    const isQuiet = dueAt >= quietAt;
    this.nextSettleCheckAt = isQuiet ? dueAt + quietMs : quietAt;
    if (!isQuiet || kernel.hasWork()) return false;
    kernel.skipper?.catchUp();
    return !awaitsDeadline(world, dueAt, quietMs);
  }

  private settledAs(): Ending {
    if (this.inputs.holds.holding) return 'held';
    if (hasEndlessJob(this.world)) return 'running';
    return hasLiveApplications(this.world) ? 'stuck' : 'finished';
  }
}
