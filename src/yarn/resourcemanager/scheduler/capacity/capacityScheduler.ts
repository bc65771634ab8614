/**
 * The Capacity Scheduler. Each queue is guaranteed a part of the cluster, and may borrow idle room up to its maximum.
 * `admission.ts` accepts and activates applications, `assignment.ts` picks the request for a node, and
 * `containerAllocator.ts` allocates or reserves it. `limits.ts` has the arithmetic that they share.
 */
import { dereference } from '../../../../engine/javaException';
import { yarnException } from '../../../api/exceptions';
import type { AttemptRef, Resource } from '../../../api/records';
import type { Refusal } from '../../../spec/actions';
import type { Job } from '../../../spec/job';
import type { ResourceManager } from '../../context';
import type { RMApp } from '../../rmapp/rmApp';
import type { RMContainer } from '../../rmcontainer/rmContainer';
import { AbstractScheduler } from '../abstractScheduler';
import { abortContainer } from '../containers';
import type { PreemptionEventType } from '../events';
import { mutableCopy } from '../resources';
import { SchedulerAttempt } from '../schedulerAttempt';
import type { CapacityConfig } from '../schedulerConfig';
import type { SchedulerNode } from '../schedulerNode';
import { activateApplications, finishAttempt, refusalOf, submitAttempt } from './admission';
import { assignToNode } from './assignment';
import { AsyncScheduleThread } from './asyncScheduleThread';
import { buildQueues, type CapacityAttempt, type CapacityQueue } from './capacityQueue';
import { limitOfChild } from './limits';
import { PreemptionPolicy } from './preemptionPolicy';

/** Serves the queue that uses least of its guarantee, and within a queue the oldest application. */
export class CapacityScheduler extends AbstractScheduler<CapacityQueue> {
  readonly ownClass = 'capacity.CapacityScheduler';
  readonly attemptClass = 'common.fica.FiCaSchedulerApp';
  declare readonly config: CapacityConfig;
  readonly root: CapacityQueue;
  /** Parents first. */
  queues: readonly CapacityQueue[];
  readonly looksPastReservations: boolean;
  readonly asyncThread: AsyncScheduleThread | undefined;
  private readonly preemption: PreemptionPolicy | undefined;
  /** What the queues held when they were last sorted, if a move has changed that since. */
  sortedBy: ReadonlyMap<CapacityQueue, Resource> | undefined;

  constructor(rm: ResourceManager, config: CapacityConfig) {
    super(rm, config, rm.config['yarn.scheduler.capacity.resource-calculator'] === 'DominantResourceCalculator');
    this.looksPastReservations = rm.config['yarn.scheduler.capacity.reservations-continue-look-all-nodes'];
    this.root = buildQueues(this, config.root);
    this.queues = this.root.subtree();
    for (const queue of this.queues) queue.resize();
    if (rm.config['yarn.scheduler.capacity.schedule-asynchronously.enable'])
      this.asyncThread = new AsyncScheduleThread(this);
    if (rm.config['yarn.resourcemanager.scheduler.monitor.enable']) this.preemption = new PreemptionPolicy(this);
  }

  admit(app: RMApp, recovering: boolean): CapacityQueue | string {
    const queue = this.queueFor(app, recovering);
    if (typeof queue === 'string') return queue;
    const { appId, namedQueue: name, spec } = app;
    if (recovering) {
      const what = queue ? 'is no longer a leaf queue' : 'no longer exists';
      const killed = `Application killed on recovery as it was submitted to queue ${name} which ${what} after restart.`;
      return queue?.isLeaf ? queue : killed;
    }
    const { limitsSystemApplications, knowsQueuePaths } = this.behaviours;
    const inSystem = this.rm.config['yarn.scheduler.capacity.maximum-applications'];
    if (limitsSystemApplications && this.applications.size >= inSystem) {
      return `Maximum system application limit reached,cannot accept submission of application: ${appId}`;
    }
    const submitted = `Application ${appId} submitted by user`;
    if (!queue) return this.whyNotFound(app);
    if (queue.isLeaf) return refusalOf(queue, app) ?? queue;
    return knowsQueuePaths
      ? `${submitted} : ${spec.user} to non-leaf queue : ${name}`
      : `${submitted} ${spec.user} to non-leaf queue: ${name}`;
  }

  override reportedName(name: string): string {
    return this.behaviours.reportsQueuePath ? (this.find(name)?.path ?? name) : name;
  }

  override checkQueueAtStart(app: RMApp): void {
    const { appId, namedQueue: name, spec } = app;
    if (!this.behaviours.rejectsUnknownQueueAtStart || this.find(name)) return;
    // For an unknown queue, Hadoop's message has its first words twice.
    const again = this.called(name).length > 1 ? '' : `Application ${appId} submitted by user ${spec.user}`;
    this.rm.to.app.post(appId, { type: 'APP_REJECTED', diagnostics: again + this.whyNotFound(app) });
  }

  newAttempt(ref: AttemptRef, app: RMApp, queue: CapacityQueue): CapacityAttempt {
    return new SchedulerAttempt(ref, app, queue);
  }

  addToQueue(attempt: CapacityAttempt): void {
    submitAttempt(attempt.queue, attempt);
  }

  override describeOwner(attempt: CapacityAttempt): string {
    return `${super.describeOwner(attempt)} in queue ${attempt.queue.label}`;
  }

  removeFromQueue(attempt: CapacityAttempt): void {
    finishAttempt(attempt.queue, attempt);
  }

  heartbeat(node: SchedulerNode, containersEnded: boolean): void {
    // No request names a node or a rack, so every assignment is off-switch.
    const atMost = this.rm.config['yarn.scheduler.capacity.per-node-heartbeat.maximum-offswitch-assignments'];
    if (this.asyncThread) this.asyncThread.noteHeard(node, containersEnded);
    else if (this.isReady) assignToNode(this, node, atMost);
  }

  maySubmit(job: Job, queue: string): boolean {
    return this.find(queue)?.admits(job, this) ?? true;
  }

  moveApplication(app: RMApp, name: string): string {
    const application = this.applications.get(app.appId);
    if (!this.behaviours.movesWithoutAttempt) dereference(application?.attempt, 'The current attempt');
    if (!application) throw yarnException('YarnException', `App to be moved ${app.appId} not found.`);
    const target = this.find(name);
    if (!target) throw yarnException('YarnException', `The specified Queue: ${name} doesn't exist`);
    if (!target.isLeaf) {
      throw yarnException(
        'YarnException',
        `The specified Queue: ${name} is not a Leaf Queue. Move is supported only for Leaf Queues.`,
      );
    }
    const refusal = refusalOf(target, app);
    if (refusal) throw yarnException('YarnException', refusal);
    const { attempt, queue: source } = application;
    application.queue = target;
    app.queuePath = target.path;
    if (attempt) {
      finishAttempt(source, attempt);
      const sortedBy = new Map(this.queues.map((queue) => [queue, this.sortedBy?.get(queue) ?? queue.consumed]));
      attempt.moveUsageTo(target);
      if (!this.behaviours.sortsQueuesAtOffer) this.sortedBy = sortedBy;
      // It starts again among the waiting, so the new queue's AM limit can stall an application that runs.
      if (!attempt.stopped) submitAttempt(target, attempt);
    }
    this.log('INFO', `App: ${app.appId} successfully moved from ${source.label} to: ${name}`);
    return this.reportedName(name);
  }

  override setQueueStopped(name: string, stopped: boolean): Refusal | undefined {
    const queue = this.queues.find(({ path }) => path === name) ?? this.find(name);
    if (!queue) return 'noSuchQueue';
    if (queue.stopped === stopped) return 'alreadySo';
    queue.stopped = stopped;
    this.rm.world.durable.stoppedQueues.set(queue.path, stopped);
    this.clusterChanged();
    return undefined;
  }

  override clusterChanged(): void {
    super.clusterChanged();
    this.asyncThread?.noteNodes();
    this.queuesChanged();
  }

  /** Works out every queue's resources again, after the cluster has changed or a queue has been added. */
  queuesChanged(): void {
    this.queues = this.root.subtree();
    for (const queue of this.queues) {
      const { parent } = queue;
      queue.resize();
      queue.currentLimit = parent ? limitOfChild(parent, parent.currentLimit, queue) : mutableCopy(this.cluster);
      activateApplications(queue);
    }
  }

  override onUnknownApplication(appId: string): void {
    this.log('WARN', `Application ${appId} cannot be found in scheduler.`);
  }

  protected override longestMonitorDelayMs(): number {
    return this.preemption?.longestMonitorDelayMs ?? 0;
  }

  /** A warning only reaches the AM, which does nothing about it. */
  protected override handlePreemption(type: PreemptionEventType, rmContainer: RMContainer): void {
    const { dropReservation, kill } = this.behaviours.preemptionEvents;
    if (type === dropReservation) abortContainer(this, rmContainer, 'unreserved');
    if (type === kill) abortContainer(this, rmContainer, 'preempted');
  }

  /** The queue that the application names, undefined if there is none, or why it may not have it. */
  protected queueFor({ namedQueue }: RMApp, _recovering: boolean): CapacityQueue | string | undefined {
    return this.find(namedQueue);
  }

  protected override queueMaximumAllocation(name: string): Resource | undefined {
    const queue = this.find(name);
    return queue?.isLeaf ? queue.config.maximumAllocation : undefined;
  }

  private whyNotFound({ appId, namedQueue: name, spec }: RMApp): string {
    const submitted = `Application ${appId} submitted by user ${spec.user}`;
    return this.called(name).length > 1
      ? `${submitted} to ambiguous queue: ${name} please use full queue path instead.`
      : `${submitted} to unknown queue: ${name}`;
  }

  called(name: string): CapacityQueue[] {
    return this.queues.filter((queue) => queue.name === name || queue.label === name);
  }

  find(name: string): CapacityQueue | undefined {
    const matches = this.called(name);
    return matches.length > 1 && this.behaviours.knowsQueuePaths ? undefined : matches.at(-1);
  }
}
