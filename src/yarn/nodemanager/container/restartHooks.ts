import { dereference } from '../../../engine/javaException';
import { Logger } from '../loggers';
import type { NodeManager } from '../nodeManager';
import { exitedWithFailure, recordExit } from './endHooks';
import {
  addDiagnostics,
  type ContainerHooks,
  cleanUpProcess,
  type LaunchVersion,
  type NMContainer,
  type NMContainerState,
  requestFiles,
  sendSchedule,
  shouldRetry,
} from './nmContainer';
import { removePending } from './resourceSet';

function killForReInit(nm: NodeManager, container: NMContainer): NMContainerState {
  nm.launcher.events.post(container.id, { type: 'CLEANUP_CONTAINER_FOR_REINIT', container });
  return 'REINITIALIZING_AWAITING_KILL';
}

/** Starts a reinitialization. The old process keeps running until the new version's files are localized. */
function beginReInit(
  nm: NodeManager,
  container: NMContainer,
  next: LaunchVersion,
  previous?: LaunchVersion,
): NMContainerState {
  container.reInit = { next, previous };
  if (next.resources.pending.length === 0) return killForReInit(nm, container);
  requestFiles(nm, container, next.resources);
  return 'REINITIALIZING';
}

/** KilledForReInitializationTransition. */
function startNextVersion(container: NMContainer, _event: unknown, nm: NodeManager): void {
  const { id } = container;
  nm.kernel.log('INFO', Logger.container, `Relaunching Container [${id}] for re-initialization !!`);
  nm.monitor.events.post(id, { type: 'STOP_MONITORING_CONTAINER' });
  const { next, previous } = dereference(container.reInit, 'reInitContext');
  container.context = next.context;
  container.retriesLeft = next.context.retries;
  container.resources = previous
    ? { files: [...container.resources.files, ...next.resources.files], pending: [] }
    : next.resources;
  container.isMarkedForKilling = false;
  nm.scheduler?.events.post(id, { type: 'CONTAINER_COMPLETED', container });
  sendSchedule(nm, container);
}

function relaunch(nm: NodeManager, container: NMContainer): void {
  const intervalMs = nm.config['yarn.nodemanager.container-retry-minimum-interval-ms'];
  container.stored.retriesLeft = --container.retriesLeft;
  const text =
    `Relaunching Container ${container.id}. ` +
    `remaining retry attempts(after relaunch) ${container.retriesLeft}, retry interval ${intervalMs} ms`;
  nm.kernel.log('INFO', Logger.container, text);
  nm.launcher.relaunchAfter(intervalMs, container);
}

/** Relaunch, reinitialize, roll back, pause and resume: the ways in which one container runs more than once. */
export const restartHooks = {
  RetryFailureTransition(container, exit, nm) {
    if (container.context.retries > 0) addDiagnostics(nm, container, 'Diagnostic message from attempt : \n');
    recordExit(nm, container, exit);
    if (shouldRetry(container, exit.exitStatus)) {
      relaunch(nm, container);
      return 'RELAUNCHING';
    }
    const previous = container.reInit?.previous;
    if (!previous) {
      // This adds the same diagnostics a second time, as Hadoop does.
      exitedWithFailure(container, exit, nm);
      return 'EXITED_WITH_FAILURE';
    }
    addDiagnostics(nm, container, 'Container Re-init Auto Rolled-Back.');
    nm.kernel.log('INFO', Logger.container, `Rolling back Container reInitialization for [${container.id}] !!`);
    container.reInit = { next: previous, previous: undefined };
    startNextVersion(container, exit, nm);
    return 'SCHEDULED';
  },

  ReInitializeContainerTransition(container, { version }, nm) {
    addDiagnostics(nm, container, 'Container will be Re-initialized.\n');
    return beginReInit(nm, container, version, { context: container.context, resources: container.resources });
  },

  RollbackContainerTransition(container, _event, nm) {
    addDiagnostics(nm, container, 'Container upgrade will be Rolled-back.\n');
    nm.kernel.log('WARN', Logger.container, `Container [${container.id}] about to be explicitly Rolledback !!`);
    const { previous } = dereference(container.reInit, 'reInitContext');
    if (previous) return beginReInit(nm, container, previous);
    addDiagnostics(nm, container, 'Error re-initializing due to[null]');
    return 'RUNNING';
  },

  ResourceLocalizedWhileReInitTransition(container, { file }, nm) {
    const { resources } = dereference(container.reInit, 'reInitContext').next;
    removePending(resources, file);
    return resources.pending.length === 0 ? killForReInit(nm, container) : 'REINITIALIZING';
  },

  // Hadoop leaves `isReInitializing` set here, so this container can never be reinitialized again.
  ResourceLocalizationFailedWhileReInitTransition(container, { diagnostic }, nm) {
    addDiagnostics(nm, container, `Container aborting re-initialization.. ${diagnostic}`);
    container.reInit = undefined;
  },

  KilledForReInitializationTransition: startNextVersion,

  PauseContainerTransition(container, { diagnostic }, nm) {
    nm.launcher.events.post(container.id, { type: 'PAUSE_CONTAINER', container });
    addDiagnostics(nm, container, `${diagnostic}\n`);
  },

  PausedContainerTransition(container, _event, nm) {
    nm.scheduler?.events.post(container.id, { type: 'CONTAINER_PAUSED', container });
  },

  ResumeContainerTransition(container, { diagnostic }, nm) {
    nm.launcher.events.post(container.id, { type: 'RESUME_CONTAINER', container });
    addDiagnostics(nm, container, `${diagnostic}\n`);
  },

  KillOnPauseTransition(container, _event, nm) {
    container.isReInitializing = false;
    cleanUpProcess(nm, container);
  },
} satisfies Partial<ContainerHooks>;
