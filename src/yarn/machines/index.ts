/**
 * The eight machines, by name and release. `descriptions.ts` says what each one is. Its arcs are written once, as a
 * topology, from which this file makes an XState machine for running by hand, and a compiled table for all else.
 */
import type { AnyStateMachine } from 'xstate';
import { createFlatMachine, flatConfigOf } from '../../engine/machine/flatMachine';
import { compileTable, type Table, withArcs } from '../../engine/machine/table';
import type { ViewableRelease } from '../releases';
import type { MachineName } from './descriptions';
import { changedArcs, type OwnArc, ownArcText } from './ownArcs';
import { topologyOf } from './topologies';

export { isMachineName, isRMMachine, MACHINE_NAMES, MACHINES, type MachineName, simpleClassOf } from './descriptions';
export { machinesOf } from './topologies';

export function machineOf(name: MachineName, release: ViewableRelease): AnyStateMachine {
  return createFlatMachine(flatConfigOf(topologyOf(name, release), release));
}

const hadoopsTables: { [Release in ViewableRelease]?: { [Name in MachineName]?: Table } } = {};
const changedTables = new Map<string, Table>();

export function tableOf(name: MachineName, release: ViewableRelease): Table {
  hadoopsTables[release] ??= {};
  hadoopsTables[release][name] ??= compileTable(flatConfigOf(topologyOf(name, release), release));
  return hadoopsTables[release][name];
}

/** The table that a scenario runs on: its release's, with the scenario's own arcs applied. */
export function runningTableOf(name: MachineName, release: ViewableRelease, ownArcs: readonly OwnArc[] = []): Table {
  const own = ownArcs.filter(({ machine }) => machine === name);
  const hadoops = tableOf(name, release);
  if (own.length === 0) return hadoops;
  const key = `${release} ${own.map(ownArcText)}`;
  const table = changedTables.get(key) ?? withArcs(hadoops, changedArcs(hadoops, own));
  changedTables.set(key, table);
  return table;
}

/** A table as `yarnscope tables` prints it. */
export function tableDocument(name: MachineName, release: ViewableRelease): object {
  const { machine, javaClass, initial, states, events, arcs } = tableOf(name, release);
  return { machine, class: javaClass, hadoop: release, initial, states, events, arcs };
}
