import type { MachineModel } from '../../../engine/machine/runner';
import { ExitStatus, formatResource } from '../../api/records';
import type { YarnFacts } from '../../common/facts';
import { ExitCode } from '../launcher/exitCode';
import type { NodeManager } from '../nodeManager';
import { endHooks } from './endHooks';
import { type ContainerHooks, type NMContainer, type NMContainerEvent, statusOfContainer } from './nmContainer';
import { resourceSetOf } from './resourceSet';
import { restartHooks } from './restartHooks';
import { startHooks } from './startHooks';

const hooks: ContainerHooks = { ...startHooks, ...endHooks, ...restartHooks };

function pendingFiles({ state, reInit, resources }: NMContainer): readonly string[] {
  return (state === 'REINITIALIZING' && reInit ? reInit.next.resources : resources).pending;
}

function rawEvent(container: NMContainer, type: NMContainerEvent['type']): NMContainerEvent {
  const diagnostic = `${type} was injected`;
  const [file] = pendingFiles(container);
  switch (type) {
    case 'KILL_CONTAINER':
      return { type, exitStatus: ExitStatus.KILLED_BY_RESOURCEMANAGER, diagnostic };
    case 'CONTAINER_EXITED_WITH_FAILURE':
      return { type, exitStatus: 1, diagnostic };
    case 'CONTAINER_KILLED_ON_REQUEST':
      return { type, exitStatus: ExitCode.TERMINATED, diagnostic };
    case 'UPDATE_DIAGNOSTICS_MSG':
    case 'PAUSE_CONTAINER':
    case 'RESUME_CONTAINER':
      return { type, diagnostic };
    case 'RESOURCE_LOCALIZED':
      return { type, file: file ?? '' };
    case 'RESOURCE_FAILED':
      return { type, file, diagnostic };
    case 'REINITIALIZE_CONTAINER':
      return { type, version: { context: container.context, resources: resourceSetOf([]) } };
    default:
      return { type };
  }
}

function inspect(container: NMContainer, nm: NodeManager): YarnFacts {
  const { record, context, exitStatus, diagnostics, retriesLeft, state } = container;
  const pending = pendingFiles(container);
  return {
    user: context.user,
    node: record.nodeId,
    resource: formatResource(record.resource),
    executionType: nm.scheduler && (record.opportunistic ? 'OPPORTUNISTIC' : 'GUARANTEED'),
    reportedState: statusOfContainer(container).state,
    files: context.files.map(({ name }) => name),
    pendingFiles: pending.length > 0 ? pending : undefined,
    retriesLeft: nm.behaviours.restartsContainers && context.retries > 0 ? retriesLeft : undefined,
    exitStatus: exitStatus === ExitStatus.INVALID && state !== 'DONE' ? undefined : exitStatus,
    diagnostics: diagnostics || undefined,
  };
}

export const containerModel: MachineModel<NMContainer, NMContainerEvent, NodeManager> = { hooks, rawEvent, inspect };
