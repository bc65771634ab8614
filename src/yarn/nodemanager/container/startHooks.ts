import { Logger } from '../loggers';
import type { NodeManager } from '../nodeManager';
import { sendFinishedEvents } from './endHooks';
import {
  addDiagnostics,
  type ContainerHooks,
  cleanUpProcess,
  type NMContainer,
  releaseFiles,
  requestFiles,
  sendSchedule,
} from './nmContainer';
import { parseFailure, removePending, resourceSetOf } from './resourceSet';

function markLocalized({ resources }: NMContainer, { file }: { file: string }): void {
  removePending(resources, file);
}

function startMonitoring({ id }: NMContainer, _event: unknown, nm: NodeManager): void {
  nm.monitor.events.post(id, { type: 'START_MONITORING_CONTAINER' });
}

/** The hooks from NEW to RUNNING, and those for diagnostics and token updates, which can arrive in any state. */
export const startHooks = {
  RequestResourcesTransition(container, _event, nm) {
    const { id, recoveredStatus, recoveredAsKilled, context } = container;
    const endsIfKilled =
      recoveredStatus === 'REQUESTED' || (recoveredStatus === 'QUEUED' && nm.behaviours.endsQueuedIfRecoveredAsKilled);
    if (recoveredStatus === 'COMPLETED' || (endsIfKilled && recoveredAsKilled)) {
      sendFinishedEvents(nm, container);
      return 'DONE';
    }
    if (recoveredStatus === 'QUEUED') return 'SCHEDULED';
    nm.auxServices.post(id, { type: 'CONTAINER_INIT' });
    if (context.files.length === 0) return sendSchedule(nm, container);
    const failure = parseFailure(context.files);
    if (failure) {
      nm.kernel.log('WARN', Logger.container, `Failed to parse resource-request\n${failure}`);
      releaseFiles(nm, container);
      return 'LOCALIZATION_FAILED';
    }
    container.resources = resourceSetOf(context.files);
    requestFiles(nm, container, container.resources);
    return 'LOCALIZING';
  },

  LocalizedTransition(container, { file }, nm) {
    const { resources } = container;
    if (!removePending(resources, file) || resources.pending.length > 0) return 'LOCALIZING';
    nm.localization.events.post(container.id, { type: 'CONTAINER_RESOURCES_LOCALIZED' });
    return sendSchedule(nm, container);
  },

  ResourceFailedTransition(container, { diagnostic }, nm) {
    addDiagnostics(nm, container, `${diagnostic}\n`);
    releaseFiles(nm, container);
  },

  LocalizedResourceDuringKillTransition: markLocalized,
  ResourceLocalizedWhileRunningTransition: markLocalized,

  ResourceLocalizationFailedWhileRunningTransition(container, { file, diagnostic }, nm) {
    removePending(container.resources, file);
    addDiagnostics(nm, container, diagnostic);
  },

  LaunchTransition(container, event, nm) {
    startMonitoring(container, event, nm);
    container.isReInitializing = false;
    if (!container.reInit?.previous) container.reInit = undefined;
    if (!container.recoveredAsKilled) return;
    nm.kernel.log('INFO', Logger.container, `Killing ${container.id} due to recovered as killed`);
    addDiagnostics(nm, container, 'Container recovered as killed.\n');
    cleanUpProcess(nm, container);
  },

  RecoveredContainerTransition: startMonitoring,

  ContainerDiagnosticsUpdateTransition(container, { diagnostic }, nm) {
    addDiagnostics(nm, container, `${diagnostic}\n`);
  },

  // Resizing and promotion are not simulated, so a new token changes nothing.
  UpdateTransition() {},

  NotifyContainerSchedulerOfUpdateTransition({ id }, _event, nm) {
    nm.scheduler?.events.post(id, { type: 'UPDATE_CONTAINER' });
  },
} satisfies Partial<ContainerHooks>;
