/**
 * Which of the ResourceManager's threads handles which events. The threads run independently, which is what causes
 * races.
 */
import type { Entity } from '../../trace/record';
import type { ResourceManager } from './context';
import { LivelinessMonitor } from './livelinessMonitor';
import { routeToApp, routeToAttempt, routeToNode, routeToScheduler, routeToStore } from './routers';
import { handleLauncherEvent, handleLauncherProgress } from './services/amLauncher';
import { handleAppCompleted } from './services/appManager';
import * as clientService from './services/clientService';
import * as masterService from './services/masterService';
import { checkDecommissionTimeout, handleNodesListEvent } from './services/nodesList';
import * as resourceTracker from './services/resourceTracker';
import { handleRenewerEvent } from './services/tokenRenewer';
import { handleFatalEvent } from './store/failure';

type Mailboxes = ResourceManager['to'];

export function createMailboxes(rm: ResourceManager, self: Entity, lifecycle: Mailboxes['lifecycle']): Mailboxes {
  const { process } = rm;
  const { central, scheduler, store } = rm.threads;
  const dispatcher = process.service('AsyncDispatcher');
  const launcher = process.service('AMLauncher');
  const nodesList = process.service('NodesListManager');
  const launcherFeeder = process.queue('ApplicationMaster Launcher');
  const launcherPool = process.pool('ApplicationMasterLauncher', { point: 'rm.launcher', latencyMs: [1, 5] });
  const renewerPool = process.pool('DelegationTokenRenewer', { point: 'rm.renewer', latencyMs: [5, 40] });
  const timers = process.pool('Timer');
  const attempt = central.router(dispatcher, rm, routeToAttempt);
  const launch = launcherPool.mailbox(launcher, rm, handleLauncherEvent);
  return {
    lifecycle,
    app: central.router(dispatcher, rm, routeToApp),
    attempt,
    node: central.router(dispatcher, rm, routeToNode),
    scheduler: central.relay(dispatcher, scheduler.mailbox(process.service('Scheduler'), rm, routeToScheduler)),
    launcher: central.relay(dispatcher, launcherFeeder.relay(launcher, launch)),
    appManager: central.mailbox(process.service('RMAppManager'), rm, handleAppCompleted),
    nodesList: central.mailbox(nodesList, rm, handleNodesListEvent),
    fatal: central.mailbox(self, rm, handleFatalEvent),
    store: store.router(dispatcher, rm, routeToStore),
    launcherPool: launcherPool.mailbox(launcher, rm, handleLauncherProgress),
    renewer: renewerPool.mailbox(process.service('DelegationTokenRenewer'), rm, handleRenewerEvent),
    decommissionWatcher: timers.mailbox(nodesList, rm, checkDecommissionTimeout),
    attemptLater: timers.relay(dispatcher, attempt),
  };
}

type Monitors = Pick<
  ResourceManager,
  'amLivelinessMonitor' | 'amFinishingMonitor' | 'nmLivelinessMonitor' | 'containerAllocationExpirer'
>;

export function createMonitors({ process, config, to, behaviours }: ResourceManager): Monitors {
  const amMs = config['yarn.am.liveness-monitor.expiry-interval-ms'];
  const nmMs = config['yarn.nm.liveness-monitor.expiry-interval-ms'];
  const unusedMs = config['yarn.resourcemanager.rm.container-allocation.expiry-interval-ms'];
  const expire = { type: 'EXPIRE' } as const;
  return {
    amLivelinessMonitor: new LivelinessMonitor(process, 'AMLivelinessMonitor', amMs, to.attempt, expire),
    amFinishingMonitor: new LivelinessMonitor(process, 'AMFinishingMonitor', amMs, to.attempt, expire),
    nmLivelinessMonitor: new LivelinessMonitor(process, 'NMLivelinessMonitor', nmMs, to.node, expire),
    containerAllocationExpirer: new LivelinessMonitor(
      process,
      'ContainerAllocationExpirer',
      unusedMs,
      to.scheduler,
      { type: 'CONTAINER_EXPIRED' },
      behaviours.wording === 'hadoop3',
    ),
  };
}

export function createServers(
  rm: ResourceManager,
): Pick<ResourceManager, 'clientService' | 'masterService' | 'resourceTracker'> {
  const { process } = rm;
  const clients = process.pool('IPC Server handler on 8032');
  const masters = process.pool('IPC Server handler on 8030');
  const nodes = process.pool('IPC Server handler on 8031');
  const client = process.service('ClientRMService');
  const master = process.service('ApplicationMasterService');
  const tracker = process.service('ResourceTrackerService');
  return {
    clientService: {
      getDelegationToken: clients.endpoint(client, rm, clientService.getDelegationToken),
      getNewApplication: clients.endpoint(client, rm, clientService.getNewApplication),
      submitApplication: clients.endpoint(client, rm, clientService.submitApplication),
      getApplicationReport: clients.endpoint(client, rm, clientService.getApplicationReport),
      forceKillApplication: clients.endpoint(client, rm, clientService.forceKillApplication),
      moveApplicationAcrossQueues: clients.endpoint(client, rm, clientService.moveApplicationAcrossQueues),
      failApplicationAttempt: clients.endpoint(client, rm, clientService.failApplicationAttempt),
    },
    masterService: {
      registerApplicationMaster: masters.endpoint(master, rm, masterService.registerApplicationMaster),
      allocate: masters.endpoint(master, rm, masterService.allocate),
      finishApplicationMaster: masters.endpoint(master, rm, masterService.finishApplicationMaster),
    },
    resourceTracker: {
      registerNodeManager: nodes.endpoint(tracker, rm, resourceTracker.registerNodeManager),
      nodeHeartbeat: nodes.endpoint(tracker, rm, resourceTracker.nodeHeartbeat),
      unRegisterNodeManager: nodes.endpoint(tracker, rm, resourceTracker.unRegisterNodeManager),
    },
  };
}
