import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPreset, scenarioOf } from '../../scenario/presets';
import { actNow, arm } from '../../scenario/run/acting';
import { anchorAt, lastBusyPosition, nameOf, positionOf } from '../../scenario/run/position';
import { appendBatch } from '../../trace/batch';
import { Simulator } from '../../worker/simulator';
import { MACHINE_NAMES, tableOf } from '../../yarn/machines';
import { Recording } from './recording';

const ROWS = 3_000;
const CHECKPOINT_ROWS = 150;

function takeIn(recording, { batch, reports }) {
  appendBatch(recording.trace, batch);
  recording.update();
  return reports;
}

/** In small batches, so that checkpoints are taken on the way. */
async function pull(simulator, run, recording, rows) {
  for (;;) {
    const progress = await simulator.advance(run, Math.min(CHECKPOINT_ROWS, rows - recording.trace.length));
    const reports = takeIn(recording, progress);
    if (progress.ending || recording.trace.length >= rows) return reports;
  }
}

async function answerTo(simulator, run, position, question, ...args) {
  for (;;) {
    const reply = await simulator.ask(run, position, question, args);
    if (reply) return reply.answer;
  }
}

async function clusterAt(simulator, run, position) {
  const cluster = await answerTo(simulator, run, position, 'cluster');
  return JSON.stringify([cluster, await answerTo(simulator, run, position, 'threads')]);
}

/** What the views can learn from a recording's first rows. */
function readingOf({ trace, index, census, autoFollow }, end) {
  const indexes = Array.from({ length: Math.ceil(end / 7) }, (_, i) => i * 7);
  return JSON.stringify({
    rows: [...trace.rows(0, end)].map((row) => ({ ...row, target: row.target.index, subject: row.subject?.index })),
    entities: trace.entities.map((entity) => [
      entity,
      index.movesOf(entity, end),
      index.entitiesCalled(entity.name).length,
    ]),
    lists: [index.notable, index.listed].map((list) => indexes.map((i) => list.countBefore(i))),
    jobs: [...index.machinesByJob].map(([job, machines]) => [job, machines.length]),
    busyEnd: index.busyEnd,
    machines: MACHINE_NAMES.map((machine) =>
      indexes.map((i) => [
        Object.entries(census.populations(machine, i)).sort(),
        autoFollow.follow(machine, i)?.index,
        index.countBorn(machine, i),
      ]),
    ),
  });
}

function withClick(playhead, pick) {
  const { index, position, scenario } = playhead;
  const machines = index.trace.entities.filter(({ initial, bornAt }) => initial && bornAt <= position);
  const entity = machines[pick % machines.length];
  const actions = [
    { do: 'kill', job: scenario.jobs[0].key },
    { do: 'submit', job: { key: `extra${pick}` } },
    { do: 'restartRM' },
    { do: 'addNode', node: { name: `extra${pick}` } },
    { do: 'crashNode', node: 'node1' },
  ];
  const action = actions[pick % actions.length];
  if (!entity || pick % 3 === 0) return actNow(playhead, { action });
  const { events, states } = tableOf(entity.kind, scenario.hadoop);
  if (pick % 3 === 1) return actNow(playhead, { inject: { ...nameOf(entity), event: events[pick % events.length] } });
  const next = index.movesOf(entity, index.trace.length).find((row) => row >= position);
  return arm(playhead, nameOf(entity), next === undefined ? states[0] : index.trace.row(next).to, { action });
}

/** The scenario after Hold or Go next on a waiting event, if there is one. */
async function withHold(ask, { scenario, index, position }, pick) {
  const start = lastBusyPosition(index.trace, position);
  const events = (await ask('threads')).threads.flatMap((thread) => thread.events.filter(({ canHold }) => canHold));
  const { sequence } = events[pick % events.length] ?? {};
  const plan =
    pick % 2 ? await ask('planRunNext', start, sequence) : { holds: [await ask('planHold', start, sequence)] };
  if (!plan?.holds[0]) return undefined;
  const added = plan.holds.map((hold) => ({ hold, from: anchorAt(index, start), until: plan.until }));
  return { ...scenario, inputs: [...(scenario.inputs ?? []), ...added] };
}

function withReleases({ scenario, index, position }) {
  const release = (input) => (input.from && !input.until ? { ...input, until: anchorAt(index, position) } : input);
  return { ...scenario, inputs: scenario.inputs.map(release) };
}

test('a branch at the playhead is the run that its scenario gives from the start, whatever was done before', async () => {
  const names = fc.constantFrom('success', 'kill-running', 'am-retry-succeeds', 'fair-preemption', 'reservation');
  const clicks = fc.array(fc.tuple(fc.noBias(fc.nat(1e6)), fc.noBias(fc.nat(1e6))), { minLength: 2, maxLength: 3 });
  const branched = { click: 0, hold: 0, release: 0, undo: 0, redo: 0 };
  const property = fc.asyncProperty(names, clicks, async (name, moves) => {
    const simulator = new Simulator(CHECKPOINT_ROWS);
    let run = 1;
    let scenario = scenarioOf(findPreset(name));
    let recording = new Recording();
    await simulator.start(run, scenario);
    let reports = await pull(simulator, run, recording, ROWS);

    const change = async (kind, wanted, position) => {
      const branch = await simulator.branch(run, position, run + 1, wanted);
      if (!branch) return false;
      branched[kind]++;
      [run, scenario, recording] = [run + 1, wanted, recording.branch(branch.kept)];
      reports = takeIn(recording, branch);
      const { length } = recording.trace;
      const [other, fresh] = [new Simulator(), new Recording()];
      await other.start(1, scenario);
      expect(reports).toEqual(takeIn(fresh, await other.advance(1, length)));
      expect(readingOf(recording, length) === readingOf(fresh, length)).toBe(true);
      for (const asked of [length, recording.trace.stepStart(length >> 1), branch.kept.rows]) {
        expect(await clusterAt(simulator, run, asked)).toBe(await clusterAt(other, 1, asked));
      }
      return true;
    };

    for (const [where, pick] of moves) {
      const { trace, index } = recording;
      const position = trace.stepEnd(where % Math.min(index.busyEnd, ROWS));
      const machines = trace.entities.filter(({ initial, bornAt }) => initial && bornAt < position);
      await clusterAt(simulator, run, position);
      await simulator.ask(run, position, 'waiting', [machines.map((entity) => entity.index)]);
      const [before, at] = [scenario, anchorAt(index, position)];
      const playhead = { scenario, reports, index, position };
      const ask = (...question) => answerTo(simulator, run, position, ...question);
      const held = where % 2 === 0 ? await withHold(ask, playhead, pick) : undefined;
      const wanted = held ?? withClick(playhead, pick);
      if (!(await change(held ? 'hold' : 'click', wanted, position))) continue;
      const later = recording.trace.stepEnd(Math.min(position + (pick % 200), recording.trace.length - 1));
      if (where % 3 === 0) {
        await change('undo', before, positionOf(recording.index, at));
        await change('redo', wanted, recording.trace.length);
      } else if (held)
        await change('release', withReleases({ scenario, index: recording.index, position: later }), later);
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 5),
    numRuns: 10 * Number(process.env.SCALE ?? 1),
    endOnFailure: true,
  });
  expect(Math.min(branched.click, branched.undo)).toBeGreaterThan(4);
  expect(Math.min(...Object.values(branched))).toBeGreaterThan(1);
});
