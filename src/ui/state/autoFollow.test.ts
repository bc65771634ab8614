import { expect, test } from 'vitest';
import { findPreset, scenarioOf } from '../../scenario/presets';
import { Simulation } from '../../scenario/run/simulation';
import { act, play, preset } from '../../scenario/testing';
import { appendBatch, TraceBatcher } from '../../trace/batch';
import { TraceIndex } from '../../trace/traceIndex';
import { isAmContainer } from './amContainer';
import { Recording } from './recording';

/** The entities that a panel shows in turn, when the trace arrives in small batches. */
function shownInTurn(scenario, machine, crowds = []) {
  const simulation = new Simulation(scenario);
  const cutter = new TraceBatcher(simulation.trace);
  const recording = new Recording(crowds);
  while (!simulation.ending) {
    simulation.run(simulation.trace.length + 50);
    appendBatch(recording.trace, cutter.next());
    recording.update();
  }
  const names = [...recording.trace.rows()].flatMap(
    ({ index }) => recording.autoFollow.follow(machine, index + 1)?.name ?? [],
  );
  return names.filter((name, i) => name !== names[i - 1]);
}

const success = scenarioOf(findPreset('success'));

test('a container panel shows the AM, then a task, then the AM as it ends', () => {
  const scenario = { ...success, jobs: [{ key: 'job1', tasks: [{ count: 1 }] }] };
  expect(shownInTurn(scenario, 'RMContainer')).toEqual(['job1/1/1', 'job1/1/2', 'job1/1/1']);
});

test('an attempt panel moves on to the newest attempt', () => {
  expect(shownInTurn(scenarioOf(findPreset('am-fails-twice')), 'RMAppAttempt')).toEqual(['job1/1', 'job1/2']);
});

test('panels follow a new job, and go back to one that outlives it', () => {
  const jobs = [
    { key: 'long', tasks: [{ runMs: 60_000 }] },
    { key: 'short', when: { atMs: 9_000 } },
  ];
  const scenario = { ...success, nodes: [{ name: 'node', copies: 4 }], jobs };
  expect(shownInTurn(scenario, 'RMApp')).toEqual(['long', 'short', 'long']);
});

test('in a crowd a job is followed to its end, and one that is no copy takes over at once', () => {
  const crowd = { key: 'job', copies: 12, everyMs: 1_000 };
  const scenario = { ...success, nodes: [{ name: 'node', copies: 10 }], jobs: [crowd] };
  const shown = shownInTurn(scenario, 'RMApp', ['job']);
  expect(shown[0]).toBe('job-1');
  expect(Number(shown[1].slice('job-'.length))).toBeGreaterThan(5);

  for (const key of ['mine', 'job1', 'job-late']) {
    const jobs = [crowd, { key, when: { atMs: 2_000 } }];
    expect(shownInTurn({ ...scenario, jobs }, 'RMApp', ['job']).slice(0, 2)).toEqual(['job-1', key]);
  }
});

test('the AM’s container is known and followed after a restart of the ResourceManager, whatever its number', () => {
  const scenario = {
    ...preset('rm-restart', '3.3.6'),
    jobs: [{ key: 'job1', tasks: [{ runMs: 60_000 }] }],
    inputs: [act({ atMs: 10_000 }, { do: 'restartRM' }), act({ atMs: 40_000 }, { do: 'crashAM', job: 'job1' })],
  };
  const { simulation } = play(scenario);
  const index = new TraceIndex(simulation.trace);
  index.update();
  const ams = [...simulation.world.rm.attempts.values()].map(({ masterContainer }) => masterContainer.name);
  const containers = new Set(index.entitiesOf('RMContainer', Infinity).map(({ name }) => name));
  expect(ams).toEqual(['job1/1/1', 'job1/2/e1-1']);
  expect([...containers].filter((name) => isAmContainer(index, name))).toEqual(ams);
  expect(shownInTurn(scenario, 'RMContainer').at(-1)).toBe(ams[1]);
});

test('an unmanaged AM’s first container is a task', () => {
  const index = new TraceIndex(play(preset('unmanaged-am', '3.3.6')).simulation.trace);
  index.update();
  expect(index.entitiesOf('RMContainer', Infinity).map(({ name }) => isAmContainer(index, name))).not.toContain(true);
});
