import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restore, SnapshotWriter } from '../../engine/snapshot';
import { Trace } from '../../trace/trace';
import { RELEASES } from '../../yarn/releases';
import { PRESETS, scenarioOf } from '../presets';
import { preset } from '../testing';
import { slowScenarios } from '../testing/longRuns';
import { CheckpointWriter, resumeFrom } from './checkpoint';
import { CheckpointStore } from './checkpointStore';
import { Simulation } from './simulation';

const SEED = Number(process.env.SEED ?? 13);
const SCALE = Number(process.env.SCALE ?? 1);
const MOST_ROWS = 6_000;

function outcomeOf(simulation, from: number): string {
  const { trace, ending } = simulation;
  const columns = Object.values<Int32Array>(trace.columns).map((column) => column.subarray(from, trace.length).join());
  const facts = trace.entities.map(({ index }) => simulation.inspect(index));
  const rest = [
    ending,
    trace.entities,
    trace.threads,
    trace.details,
    trace.detailRows,
    simulation.reports(),
    simulation.cluster(),
  ];
  return JSON.stringify([columns, facts, rest]);
}

/**
 * The original runs on first, so a copy that shared any state with it would start from the wrong one. This is what holds
 * the model to plain data: a closure over a run's state, or state in a module's variable, fails here.
 */
function expectCopyRunsOn(scenario, share: number): void {
  const position = Math.floor(share * new Simulation(scenario).run(MOST_ROWS).trace.length);
  const original = new Simulation(scenario).run(position);
  const checkpoint = new CheckpointWriter(original).write();
  const { rows } = checkpoint.size;
  const wanted = outcomeOf(original.run(MOST_ROWS), rows);
  for (const column of Object.values(original.trace.columns)) column.fill(0, rows);
  expect(outcomeOf(resumeFrom(checkpoint, original.trace).run(MOST_ROWS), rows)).toBe(wanted);
}

test('a copy of a random run goes on exactly as its original', () => {
  const shares = fc.noBias(fc.nat(99).map((percent) => percent / 100));
  fc.assert(fc.property(fc.noBias(slowScenarios), shares, expectCopyRunsOn), {
    seed: SEED,
    numRuns: 30 * SCALE,
    endOnFailure: true,
  });
});

test('a copy of each preset goes on exactly as its original', () => {
  PRESETS.filter(({ name }) => name !== 'busy-cluster').forEach((each, index) => {
    const releases = each.releases ?? RELEASES;
    expectCopyRunsOn(scenarioOf(each, releases[index % releases.length]), ((index % 4) + 1) / 8);
  });
});

test('state that is not plain data is refused', () => {
  const copy = (value) => restore(new SnapshotWriter({ value }, {}, () => false).write(10), {});
  expect(copy(new Map([[-1, new Set([-0.5, null])]]))).toEqual({ value: new Map([[-1, new Set([-0.5, null])]]) });
  const values = [
    0,
    -0,
    2 ** 29 - 1,
    2 ** 29,
    -(2 ** 29) - 1,
    2 ** 53,
    NaN,
    true,
    false,
    undefined,
    '',
    Uint8Array.of(7),
  ];
  expect(copy([values, ...values, ...values]).value).toEqual([values, ...values, ...values]);
  expect(() => copy(new WeakSet())).toThrow('plain data');
  expect(() => copy(new Trace().columns.timeMs)).toThrow('plain data');
});

test('checkpoints stay within their budget, and still cover the run', () => {
  const simulation = new Simulation(preset('success', '3.3.6'));
  const budget = 4 * new CheckpointWriter(simulation).write().bytes;
  const store = new CheckpointStore(10, budget);
  while (store.writeSlice(simulation) || simulation.step()) expect(store.bytes).toBeLessThanOrEqual(budget);
  const { length } = simulation.trace;
  expect(store.resume(length, simulation.trace, 0).trace.length).toBeGreaterThan(length / 4);
});
