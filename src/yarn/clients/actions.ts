/** What a person has a job's client or its ApplicationMaster do. */

import type { LaunchContext } from '../api/protocols';
import type { Container } from '../api/records';
import type { World } from '../cluster/world';
import { tableOf } from '../machines';
import { currentAttempt } from '../resourcemanager/rmapp/rmApp';
import type { ActionCalled, Refusal } from '../spec/actions';
import type { FileSpec } from '../spec/job';
import { type ApplicationMaster, exit, nodeManagerOf } from './applicationMaster';
import { groupOf, release } from './tasks';

export function commandClient(
  world: World,
  action: ActionCalled<'kill' | 'move' | 'failAttempt'>,
): Refusal | undefined {
  const client = world.clients.get(action.job);
  if (!client) return 'noSuchJob';
  const { appId, rm } = client;
  if (!appId) return 'notSubmittedYet';
  if (action.do === 'kill') rm.call(appId, { type: 'forceKillApplication', appId });
  else if (action.do === 'move') rm.call(appId, { type: 'moveApplicationAcrossQueues', appId, queue: action.queue });
  else {
    if (!world.rm.behaviours.canFailAttempt) return 'notInThisRelease';
    const app = world.rm.apps.get(appId);
    const attempt = app && currentAttempt(app);
    if (!attempt) return 'noSuchEntity';
    rm.call(appId, { type: 'failApplicationAttempt', appId, attemptId: attempt.ref.attemptId });
  }
  return undefined;
}

export function commandMaster(
  world: World,
  action: ActionCalled<'crashAM' | 'hangAM' | 'finishAM'>,
): Refusal | undefined {
  const client = world.clients.get(action.job);
  if (!client) return 'noSuchJob';
  const { am } = client;
  if (!am?.process.alive) return 'noRunningAM';
  if (action.do === 'crashAM') exit(am, 1);
  else if (am.process.frozen) return action.do === 'hangAM' ? 'alreadySo' : 'noRunningAM';
  else if (action.do === 'hangAM') am.process.freeze();
  else if (am.finishing) return 'alreadySo';
  else am.finishing = true;
  return undefined;
}

type ContainerAction = ActionCalled<
  'releaseContainer' | 'stopContainer' | 'reinitializeContainer' | 'rollbackContainer'
>;

function upgraded(context: LaunchContext, upgrade: ActionCalled<'reinitializeContainer'>['upgrade']): LaunchContext {
  const missing = upgrade === 'missingFile';
  const file: FileSpec = {
    name: missing ? 'missing.jar' : 'upgrade.jar',
    visibility: 'APPLICATION',
    downloadMs: 400,
    missing,
    malformed: false,
  };
  const program = upgrade === 'crashes' ? ({ kind: 'task', runMs: 500, exitCode: 1 } as const) : context.program;
  return { ...context, files: upgrade === 'noNewFile' ? [] : [file], program };
}

function askNodeManager(am: ApplicationMaster, container: Container, action: ContainerAction): Refusal | undefined {
  const nm = nodeManagerOf(am, container);
  const group = groupOf(am.tasks, container);
  if (!nm || !group) return 'noSuchContainer';
  if (action.do === 'stopContainer')
    nm.stopContainers.call(container.id, { type: 'stopContainers', container }, am.inbox);
  else if (!tableOf('NMContainer', am.world.release).events.includes('REINITIALIZE_CONTAINER'))
    return 'notInThisRelease';
  else if (action.do === 'reinitializeContainer') {
    const context = upgraded(group.context, action.upgrade);
    nm.reInitializeContainer.call(container.id, { type: 'reInitializeContainer', container, context }, am.inbox);
  } else
    nm.rollbackLastReInitialization.call(container.id, { type: 'rollbackLastReInitialization', container }, am.inbox);
  return undefined;
}

/** An AM can act only on the task containers that it has collected. */
export function commandContainer(world: World, action: ContainerAction): Refusal | undefined {
  const am = world.clients.get(action.container.split('/')[0] ?? '')?.am;
  if (!am?.process.alive || am.process.frozen) return 'noRunningAM';
  const container = [...am.tasks.held.values()].find(({ name }) => name === action.container);
  if (!container) return 'notHeldByAM';
  if (action.do !== 'releaseContainer') return askNodeManager(am, container, action);
  release(am.tasks, container);
  return undefined;
}
