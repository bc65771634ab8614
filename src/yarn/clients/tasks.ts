/** An ApplicationMaster's record of its tasks: what it still needs, what runs, and how the rest ended. */
import type { LaunchContext } from '../api/protocols';
import { type Container, type ContainerStatus, ExitStatus, type ResourceRequest } from '../api/records';
import { type Job, keepsTasks, type TaskGroup } from '../spec/job';

/** The cluster took the container away, so the task is run again. */
const LOST_EXITS: readonly number[] = [
  ExitStatus.ABORTED,
  ExitStatus.PREEMPTED,
  ExitStatus.DISKS_FAILED,
  ExitStatus.KILLED_BY_RESOURCEMANAGER,
];

/** As in MapReduce. It keeps a job from asking for ever where every container is lost. */
const MAX_RERUNS_PER_TASK = 4;

interface GroupProgress {
  readonly spec: TaskGroup;
  /** What each of its containers is started with. */
  readonly context: LaunchContext;
  readonly priority: number;
  needed: number;
  rerunsLeft: number;
  /** The RM must be told of `needed`. It counts down by itself as it allocates. */
  changed: boolean;
}

export interface Tasks {
  readonly groups: readonly GroupProgress[];
  /** By id: containers that it has and that have not ended. */
  readonly held: Map<string, Container>;
  toRelease: string[];
  failed: number;
}

function launchContextOf(job: Job, group: TaskGroup): LaunchContext {
  const { files, exitCode, usesMemoryMb, retries } = group;
  const runMs = keepsTasks(job) ? undefined : group.runMs;
  return { user: job.user, files, program: { kind: 'task', runMs, exitCode, usesMemoryMb }, retries };
}

export function createTasks(job: Job): Tasks {
  const groups = job.tasks.map((spec, index) => {
    const { count } = spec;
    const context = launchContextOf(job, spec);
    return {
      spec,
      context,
      priority: index + 1,
      needed: count,
      rerunsLeft: count * MAX_RERUNS_PER_TASK,
      changed: count > 0,
    };
  });
  return { groups, held: new Map(), toRelease: [], failed: 0 };
}

export function groupOf({ groups }: Tasks, container: Container): GroupProgress | undefined {
  return groups[container.priority - 1];
}

export function takeAsk({ groups }: Tasks): ResourceRequest[] {
  const ask: ResourceRequest[] = [];
  for (const group of groups) {
    if (!group.changed) continue;
    group.changed = false;
    const { memoryMb, vcores, opportunistic } = group.spec;
    ask.push({ priority: group.priority, resource: { memoryMb, vcores }, count: group.needed, opportunistic });
  }
  return ask;
}

/** Returns the group that will use the container. One that nothing needs is given back. */
export function assign(tasks: Tasks, container: Container): GroupProgress | undefined {
  const group = groupOf(tasks, container);
  if (!group || group.needed === 0) {
    tasks.toRelease.push(container.id);
    return undefined;
  }
  group.needed--;
  tasks.held.set(container.id, container);
  return group;
}

/** Gives a task up, so that it counts as neither failed nor lost. */
export function release(tasks: Tasks, container: Container): void {
  tasks.held.delete(container.id);
  tasks.toRelease.push(container.id);
}

export function rerun(tasks: Tasks, container: Container): void {
  const group = groupOf(tasks, container);
  if (!tasks.held.delete(container.id) || !group) return;
  if (group.rerunsLeft-- > 0) {
    group.needed++;
    group.changed = true;
  } else tasks.failed++;
}

export function complete(tasks: Tasks, { container, exitStatus }: ContainerStatus, rerunsLost: boolean): void {
  if (rerunsLost && LOST_EXITS.includes(exitStatus)) rerun(tasks, container);
  else if (tasks.held.delete(container.id) && exitStatus !== ExitStatus.SUCCESS) tasks.failed++;
}

export function allAssigned({ groups }: Tasks): boolean {
  return groups.every(({ needed }) => needed === 0);
}
