/**
 * A small ApplicationMaster. It registers, asks for its containers, collects them on later calls, starts them itself,
 * and unregisters when they have ended. Its `behaviour` makes it go wrong in one way.
 */
import type { JavaException } from '../../engine/javaException';
import { Loop } from '../../engine/loop';
import type { Mailbox } from '../../engine/mailbox';
import type { Process } from '../../engine/process';
import type { Reply } from '../../engine/task';
import { isYarnException } from '../api/exceptions';
import { attemptIdentity } from '../api/ids';
import type { ContainerManagement } from '../api/protocols';
import type { AttemptRef, Container } from '../api/records';
import type { World } from '../cluster/world';
import { type AmBehaviour, behaviourOf, type Job, keepsTasks } from '../spec/job';
import { createDuration, type Duration, updateDuration } from './duration';
import type { AllocateResponse, AnyReply, MasterMethods, Registration } from './protocols';
import { type Resend, RMProxy } from './rmProxy';
import { allAssigned, assign, complete, createTasks, release, rerun, type Tasks, takeAsk } from './tasks';

const UNREGISTER_RETRY_MS = 100;
const SHUTDOWN_MS = 30;
/** From starting its last task to the crash or hang: long enough for a heartbeat to report them all. */
const MISHAP_AFTER_MS = 2_000;

type NodeManagerReply = Reply<{ readonly type: keyof ContainerManagement; readonly container: Container }, void>;
type Wakeup = { readonly type: 'main' | 'heartbeat' | 'mishap' | 'durationOver' | 'exit' };
type MasterEvent = AnyReply<MasterMethods> | Resend<MasterMethods> | NodeManagerReply | Wakeup;

export interface ApplicationMaster {
  readonly world: World;
  readonly job: Job;
  readonly attempt: AttemptRef;
  readonly behaviour: AmBehaviour;
  readonly process: Process;
  readonly inbox: Mailbox<MasterEvent>;
  readonly heartbeats: Loop<MasterEvent>;
  readonly rm: RMProxy<MasterMethods>;
  readonly tasks: Tasks;
  readonly address: string;
  /** The node that is told when its process exits, and its container's id. An unmanaged AM has none. */
  readonly parent: { readonly onExit: Mailbox<{ type: 'EXITED'; exitCode: number }>; readonly id: string } | undefined;
  /** It unregisters at its next heartbeat. */
  finishing: boolean;
  readonly duration: Duration | undefined;
}

export function exit({ process, parent, world }: ApplicationMaster, exitCode: number): void {
  world.kernel.note(`The ApplicationMaster exits with ${exitCode}`);
  world.kernel.markWork();
  parent?.onExit.post(parent.id, { type: 'EXITED', exitCode });
  process.kill();
}

export function nodeManagerOf({ world }: ApplicationMaster, { nodeId }: Container): ContainerManagement | undefined {
  return world.nodes.get(nodeId)?.nm.containerManagement;
}

function register({ rm, attempt, address }: ApplicationMaster): void {
  rm.call(attempt.attemptId, { type: 'registerApplicationMaster', attempt, address });
}

function unregister({ rm, attempt, tasks, behaviour }: ApplicationMaster): void {
  const failed = tasks.failed > 0 || behaviour === 'unregisterAsFailed';
  const diagnostics = tasks.failed > 0 ? `Failed tasks: ${tasks.failed}` : '';
  const finalStatus = failed ? 'FAILED' : 'SUCCEEDED';
  rm.call(attempt.attemptId, { type: 'finishApplicationMaster', attempt, finalStatus, diagnostics });
}

function heartbeat(am: ApplicationMaster): void {
  const { rm, attempt, tasks } = am;
  if (am.finishing) {
    unregister(am);
    return;
  }
  const ask = takeAsk(tasks);
  const release = tasks.toRelease.splice(0);
  rm.call(
    attempt.attemptId,
    { type: 'allocate', attempt, ask, release },
    ask.length + release.length > 0 ? 'work' : 'routine',
  );
}

/** The timer does nothing itself. It keeps the run from settling, or skipping ahead, past the job's end. */
function awaitDuration({ duration, job, tasks, world, inbox, attempt }: ApplicationMaster): void {
  const delayMs = duration && updateDuration(duration, job, tasks, world.kernel.now);
  if (delayMs !== undefined) inbox.after(delayMs, attempt.attemptId, { type: 'durationOver' });
}

/** A job that keeps its tasks ends when its duration is over, or when it has no task left and one has failed. */
function isWorkOver({ job, tasks, duration, world }: ApplicationMaster): boolean {
  const isOver = duration !== undefined && world.kernel.now >= duration.endsAt;
  const hasNoTaskLeft = allAssigned(tasks) && tasks.held.size + tasks.toRelease.length === 0;
  return keepsTasks(job) ? isOver || (hasNoTaskLeft && tasks.failed > 0) : hasNoTaskLeft;
}

function onRegistered(am: ApplicationMaster, { previousContainers, maximumAllocation }: Registration): void {
  const { tasks, attempt } = am;
  for (const container of previousContainers) if (!tasks.held.has(container.id)) assign(tasks, container);
  // A restarted RM has forgotten every request.
  for (const group of tasks.groups) group.changed = group.needed > 0;
  if (am.behaviour !== 'askTooMuch') {
    heartbeat(am);
    return;
  }
  const resource = { memoryMb: maximumAllocation.memoryMb * 2, vcores: 1 };
  const ask = [{ priority: 1, resource, count: 1, opportunistic: false }];
  am.rm.call(attempt.attemptId, { type: 'allocate', attempt, ask, release: [] });
}

function use(am: ApplicationMaster, container: Container): void {
  const { tasks, behaviour } = am;
  const group = assign(tasks, container);
  if (!group || behaviour === 'neverLaunch') return;
  if (behaviour === 'releaseContainers') {
    release(tasks, container);
    return;
  }
  group.changed ||= behaviour === 'lowerRequest';
  nodeManagerOf(am, container)?.startContainers.call(
    container.id,
    { type: 'startContainers', container, context: group.context },
    am.inbox,
  );
  if ((behaviour === 'crash' || behaviour === 'hang') && allAssigned(tasks)) {
    am.inbox.after(MISHAP_AFTER_MS, am.attempt.attemptId, { type: 'mishap' });
  }
}

function conclude(am: ApplicationMaster): void {
  if (am.behaviour === 'crash') exit(am, 1);
  else if (am.behaviour === 'exitWithoutUnregistering') exit(am, 0);
  else if (am.behaviour === 'hang') am.process.freeze();
  else {
    am.finishing = true;
    unregister(am);
  }
}

function onAllocated(am: ApplicationMaster, { allocated, completed }: AllocateResponse): void {
  const { tasks } = am;
  for (const status of completed) complete(tasks, status, am.behaviour !== 'neverLaunch');
  for (const container of allocated) use(am, container);
  awaitDuration(am);
  if (isWorkOver(am)) conclude(am);
  else am.heartbeats.sleep(am.job.am.heartbeatMs, am.attempt.attemptId, { type: 'heartbeat' });
}

function onFailedCall(am: ApplicationMaster, reply: AnyReply<MasterMethods>, error: JavaException): void {
  am.world.kernel.note(error.toString());
  if (!isYarnException(error, 'ApplicationMasterNotRegisteredException')) {
    exit(am, 1);
    return;
  }
  if (reply.type === 'allocate') am.tasks.toRelease.push(...reply.request.release);
  register(am);
}

function onRMReply(am: ApplicationMaster, reply: AnyReply<MasterMethods>, id: string): void {
  if (am.rm.retries(id, reply)) return;
  if (reply.error) onFailedCall(am, reply, reply.error);
  else if (reply.type === 'registerApplicationMaster') onRegistered(am, reply.response);
  else if (reply.type === 'allocate') onAllocated(am, reply.response);
  else if (!reply.response) am.rm.callLater(UNREGISTER_RETRY_MS, id, reply.request);
  else if (am.behaviour !== 'linger') am.inbox.after(SHUTDOWN_MS, id, { type: 'exit' });
}

function onNodeManagerReply({ tasks, world }: ApplicationMaster, { type, error, request }: NodeManagerReply): void {
  if (!error) return;
  world.kernel.note(error.toString());
  if (type !== 'startContainers') return;
  tasks.toRelease.push(request.container.id);
  rerun(tasks, request.container);
}

function handle(am: ApplicationMaster, event: MasterEvent, id: string): void {
  switch (event.type) {
    case 'main':
      if (am.behaviour === 'exitBeforeRegistering') exit(am, 1);
      else if (am.behaviour !== 'hangBeforeRegistering') register(am);
      break;
    case 'heartbeat':
      heartbeat(am);
      break;
    case 'mishap':
      conclude(am);
      break;
    case 'durationOver':
      break;
    case 'exit':
      exit(am, 0);
      break;
    case 'resend':
      am.rm.call(id, event.request, 'routine');
      break;
    case 'registerApplicationMaster':
    case 'allocate':
    case 'finishApplicationMaster':
      onRMReply(am, event, id);
      break;
    default:
      onNodeManagerReply(am, event);
  }
}

function start(
  world: World,
  attempt: AttemptRef,
  job: Job,
  host: string,
  parent: ApplicationMaster['parent'],
): Process {
  const { kernel, clients } = world;
  const process = kernel.startProcess(host);
  const am = {
    world,
    job,
    attempt,
    behaviour: behaviourOf(job, attempt.attemptNumber),
    process,
    tasks: createTasks(job),
    address: `${host}:${kernel.draw('AM port', attempt.attemptId, [32_768, 60_999])}`,
    parent,
    finishing: false,
    duration: createDuration(job),
  } as { -readonly [Part in keyof ApplicationMaster]: ApplicationMaster[Part] };
  am.inbox = process.pool('main').mailbox(process.service('ApplicationMaster', attemptIdentity(attempt)), am, handle);
  am.heartbeats = new Loop(am.inbox);
  am.rm = new RMProxy<MasterMethods>(world, 'masterService', am.inbox);
  am.inbox.after(job.am.startupMs, attempt.attemptId, { type: 'main' });
  const client = clients.get(job.key);
  if (client) client.am = am;
  world.masters.add(am);
  return process;
}

/** The process of an AM container. If it exits by itself, `onExit` hears under the container's id. */
export function startApplicationMaster(
  world: World,
  container: Container,
  job: Job,
  onExit: Mailbox<{ type: 'EXITED'; exitCode: number }>,
): Process {
  const host = world.nodes.get(container.nodeId)?.spec.name ?? container.nodeId;
  return start(world, container.attempt, job, host, { onExit, id: container.id });
}

export function startUnmanagedMaster(world: World, attempt: AttemptRef, job: Job): void {
  start(world, attempt, job, world.gateway.host, undefined);
}
