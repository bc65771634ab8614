/**
 * The ResourceManager (RM): creating it, starting it with or without recovery, failing over and restarting.
 *
 * Each start makes a new `ResourceManager` object (context.ts), which holds all the daemon's state, as Hadoop's
 * RMContext does. Only `Durable` state survives a restart. Each state machine has a folder (rmapp, attempt,
 * rmcontainer, rmnode, store) with its table in machine.ts and its hooks as plain functions. services/ has the parts
 * without a state machine, and wiring.ts says which thread handles which events.
 */

import { JavaException } from '../../engine/javaException';
import { NEXT } from '../../engine/kernel';
import { MachineRunner } from '../../engine/machine/runner';
import { CAVEAT_LOGGER } from '../../trace/caveat';
import { START_OF_TIME_MS } from '../api/ids';
import type { World } from '../cluster/world';
import { runningTableOf } from '../machines';
import { notHadoopNotice } from '../machines/ownArcs';
import { rmAppAttemptModel } from './attempt/model';
import { RM_BEHAVIOURS } from './behaviours';
import type { ResourceManager } from './context';
import { LOGGERS } from './loggers';
import { rmAppModel } from './rmapp/model';
import { rmNodeModel } from './rmnode/model';
import { recoverApplication } from './services/appManager';
import type { LifecycleEvent } from './services/events';
import { decommissionExcludedHosts, markUnregisteredNodesAsLost } from './services/nodesList';
import { STEP_DOWN_MS, storeOperationFailed } from './store/failure';
import { rmStateStoreModel } from './store/model';
import { type RMStateStoreEvent, storeClassOf } from './store/rmStateStore';
import { applyStoreSpeed } from './store/speed';
import { createMailboxes, createMonitors, createServers } from './wiring';

/** From the active RM stepping down until the standby has won the election. */
const FAILOVER_MS = 1_000;

function scheduleKeyRoll(rm: ResourceManager): void {
  const intervalMs = rm.config['yarn.resourcemanager.am-rm-tokens.master-key-rolling-interval-secs'] * 1000;
  rm.to.lifecycle.after(intervalMs, 'rm', { type: 'rollMasterKey' }, 'routine');
}

function serviceStart(rm: ResourceManager): void {
  const { storage } = rm.world.durable;
  if (rm.world.arcs.length > 0) rm.kernel.log('WARN', CAVEAT_LOGGER, notHadoopNotice(rm.world.arcs));
  const { startFailure } = rm.scheduler;
  if (startFailure)
    throw new JavaException(
      'org.apache.hadoop.yarn.exceptions.YarnRuntimeException',
      `The ResourceManager would not start: ${startFailure}`,
    );
  decommissionExcludedHosts(rm);
  markUnregisteredNodesAsLost(rm);
  const stored = [...storage.applications.values()].sort((a, b) => (a.appId < b.appId ? -1 : 1));
  for (const application of stored) recoverApplication(rm, application);
  if (stored.length > 0 && rm.workPreserving) {
    rm.schedulerReadyAt = rm.kernel.now + rm.config['yarn.resourcemanager.work-preserving-recovery.scheduling-wait-ms'];
  }
  if (!storage.hasAMRMKey) rm.machines.store.handle(rm.store, { type: 'UPDATE_AMRM_TOKEN' });
  // Hadoop stores one master key when the secret manager starts, and another when its thread first rolls the key.
  rm.machines.store.handle(rm.store, { type: 'STORE_MASTERKEY' });
  rm.to.lifecycle.after(0, 'rm', { type: 'updateCurrentKey' });
  if (rm.behaviours.storesProxyCertificate) rm.machines.store.handle(rm.store, { type: 'STORE_PROXY_CA_CERT' });
  scheduleKeyRoll(rm);
}

/** ZKRMStateStore periodically checks that its RM is still the active one, so it can be fenced without any write. */
function verifyActiveStatus(rm: ResourceManager): void {
  const { storage } = rm.world.durable;
  if (!storage.failsNextWrite || rm.store.state === 'FENCED') return;
  storage.failsNextWrite = false;
  if (storeOperationFailed(rm)) rm.machines.store.handle(rm.store, { type: 'FENCED' });
}

function transitionToStandby(rm: ResourceManager): void {
  rm.kernel.log('INFO', LOGGERS.resourceManager, 'Transitioning to standby state');
  // The store's dispatcher drains its queue until the standby takes over. The fenced store ignores those events.
  const { head, spacingMs } = rm.threads.store;
  for (let task = head, takenMs = spacingMs; task && takenMs <= FAILOVER_MS; task = task.next, takenMs += spacingMs) {
    rm.machines.store.handle(rm.store, task.event as RMStateStoreEvent);
  }
  // The RM builds its services afresh for its next turn as the active one, and so reads the exclude list.
  decommissionExcludedHosts(rm);
  restartResourceManager(rm.world, FAILOVER_MS - STEP_DOWN_MS, 'StandbyResourceManager');
}

function handleLifecycleEvent(rm: ResourceManager, { type }: LifecycleEvent): void {
  if (type === 'serviceStart') serviceStart(rm);
  else if (type === 'updateCurrentKey') rm.machines.store.handle(rm.store, { type: 'STORE_MASTERKEY' });
  else if (type === 'verifyActiveStatus') verifyActiveStatus(rm);
  else if (type === 'transitionToStandby') transitionToStandby(rm);
  else {
    rm.machines.store.handle(rm.store, { type: 'UPDATE_AMRM_TOKEN' });
    scheduleKeyRoll(rm);
  }
}

function createContext(world: World): Partial<ResourceManager> {
  const { kernel, config, release, durable } = world;
  const process = kernel.startProcess('rm');
  const behaviours = RM_BEHAVIOURS[release];
  const names = behaviours.threadNames;
  const workPreserving =
    config['yarn.resourcemanager.recovery.enabled'] && config['yarn.resourcemanager.work-preserving-recovery.enabled'];
  const countsEpochs = workPreserving && storeClassOf(config) !== 'NullRMStateStore';
  return {
    world,
    kernel,
    config,
    behaviours,
    process,
    threads: {
      central: process.queue(names.central, { point: 'rm.central', exitsOnError: true }),
      scheduler: process.queue(names.scheduler, { point: 'rm.scheduler', exitsOnError: true }),
      store: process.queue(names.store, { point: 'rm.store', exitsOnError: true }),
    },
    // Two RMs that start within a millisecond would hand out the same ids.
    clusterTimestamp: Math.max(START_OF_TIME_MS + kernel.now, (world.rm?.clusterTimestamp ?? 0) + 1),
    epoch: countsEpochs ? durable.storage.epoch++ : 0,
    workPreserving,
    schedulerReadyAt: 0,
    applicationCounter: 0,
    apps: new Map(),
    attempts: new Map(),
    completedApps: [],
    amSessions: new Map(),
    nodes: new Map(),
    inactiveNodes: new Map(),
    leavingGracefully: new Set(),
    tokens: { known: new Set(durable.storage.tokens), renewed: new Set() },
  };
}

/** Creates an RM and schedules its start as the next step. Its parts refer back to it, so it is filled in gradually. */
export function startResourceManager(world: World): void {
  const rm = createContext(world) as { -readonly [Part in keyof ResourceManager]: ResourceManager[Part] };
  const { process, epoch } = rm;
  const { release, arcs, config } = world;
  const self = process.service('ResourceManager');
  rm.machines = {
    app: new MachineRunner(process, runningTableOf('RMApp', release, arcs), rmAppModel, rm),
    attempt: new MachineRunner(process, runningTableOf('RMAppAttempt', release, arcs), rmAppAttemptModel, rm),
    node: new MachineRunner(process, runningTableOf('RMNode', release, arcs), rmNodeModel, rm),
    store: new MachineRunner(process, runningTableOf('RMStateStore', release, arcs), rmStateStoreModel, rm),
  };
  rm.store = rm.machines.store.spawn({ id: 'RMStateStore', name: 'rm' }, { storeClass: storeClassOf(config), epoch });
  const main = process.pool('main', { exitsOnError: true, latencyMs: [5, 20] });
  rm.to = createMailboxes(rm, self, main.mailbox(self, rm, handleLifecycleEvent));
  Object.assign(rm, createMonitors(rm), createServers(rm));
  rm.scheduler = rm.world.createScheduler(rm);
  applyStoreSpeed(rm);
  world.rm = rm;
  rm.to.lifecycle.after(NEXT, 'rm', { type: 'serviceStart' }, 'work', 0);
}

function startIfDown(world: World): void {
  if (!world.rm.process.alive) startResourceManager(world);
}

/** Kills the running RM, which loses its queued events. The trace shows `starter` as the one who starts the next RM. */
export function restartResourceManager(
  world: World,
  downMs: number,
  starter: 'Operator' | 'StandbyResourceManager',
): void {
  const { gateway } = world;
  world.rm.process.kill();
  const type = starter === 'Operator' ? 'startResourceManager' : 'transitionToActive';
  gateway.pool(starter).mailbox(gateway.service(starter), world, startIfDown).after(downMs, 'rm', { type });
}
