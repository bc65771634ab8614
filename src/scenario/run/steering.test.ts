import { expect, test } from 'vitest';
import { TraceIndex } from '../../trace/traceIndex';
import { RELEASES } from '../../yarn/releases';
import { preset } from '../testing';
import { pendingIn, reportThreads } from './pending';
import { anchorAt, lastBusyPosition } from './position';
import { Simulation } from './simulation';
import { planHold, planRunNext } from './steering';

const eventsOf = (simulation) => reportThreads(simulation).threads.flatMap(({ events }) => events);
const copiesOf = (scenario) => (position) => new Simulation(scenario).run(position);
const rowsOf = (simulation, end) =>
  [...simulation.trace.rows(0, end)].map(({ timeMs, target, event }) => `${timeMs} ${target.name} ${event}`);

/** Every seventh step of a run, with what waits after it. */
function* moments(scenario) {
  const now = new Simulation(scenario);
  for (let steps = 0; now.step() && steps < 280; steps++) {
    if (steps % 7 === 0) for (const event of eventsOf(now)) yield { now, event, position: now.trace.length };
  }
}

test.each(RELEASES)('a planned hold stops the chosen event and no other, on %s', (hadoop) => {
  const scenario = preset('kill-running', hadoop);
  let tried = 0;
  for (const { now, event, position } of moments(scenario)) {
    if (!event.canHold) continue;
    const inputs = [...(scenario.inputs ?? []), { hold: planHold(now, copiesOf(scenario), 0, event.sequence) }];
    const held = new Simulation({ ...scenario, inputs } as typeof scenario).run(position);
    expect(rowsOf(held, position)).toEqual(rowsOf(now, position));
    const stopped = () => eventsOf(held).flatMap(({ hold, sequence }) => (hold === undefined ? [] : sequence));
    expect(stopped()).toEqual([event.sequence]);
    const task = pendingIn(held).find(({ hold }) => hold !== undefined)?.task;
    held.run(position + 60);
    // The kill ends the AM's process, and a localizer that has not started.
    const stillWaits = task?.mailbox.thread.process.alive && !task.cancelled;
    expect(stopped()).toEqual(stillWaits ? [event.sequence] : []);
    tried++;
  }
  expect(tried).toBeGreaterThan(30);
});

test.each(RELEASES)('a chosen event overtakes the others, which then go on, on %s', (hadoop) => {
  const scenario = preset('success', hadoop);
  let overtakings = 0;
  for (const { now, event, position } of moments(scenario)) {
    const turn = event.canGo && planRunNext(now, copiesOf(scenario), 0, event.sequence);
    if (!turn) continue;
    const others = eventsOf(now).filter(({ canHold, sequence }) => canHold && sequence !== event.sequence);
    const inputs = turn.holds.map((hold) => ({ hold, until: turn.until }));
    const steered = new Simulation({ ...scenario, inputs }).run(position);
    // A hold's release may be a timer that is set earlier, which shifts the sequence numbers.
    const label = ({ event: type, about, leg, atMs }) => `${type} ${about} ${leg} ${atMs}`;
    const copies = () => eventsOf(steered).filter((other) => label(other) === label(event));
    const { sequence: chosen } = copies().find(({ canGo }) => canGo);
    while (eventsOf(steered).some(({ sequence }) => sequence === chosen)) steered.step();
    const brief = ({ event: type, about, leg }) => `${type} ${about} ${leg}`;
    expect(eventsOf(steered).map(brief)).toEqual(expect.arrayContaining(others.map(brief)));
    expect(steered.run().ending).toBe('finished');
    if (inputs.length > 0) overtakings++;
  }
  expect(overtakings).toBeGreaterThan(5);
});

test.each(RELEASES)('after Hold, Go next and Release, the event marked next is handled next, on %s', (hadoop) => {
  const scenario = preset('success', hadoop);
  const start = new Simulation(scenario);
  while (!eventsOf(start).some(({ event }) => event === 'START')) start.step();
  const position = start.trace.length;
  const hold = planHold(start, copiesOf(scenario), 0, eventsOf(start).find(({ event }) => event === 'START').sequence);
  const holding = { ...scenario, inputs: [{ hold }] };
  const held = new Simulation(holding).run(position);
  const reply = eventsOf(held).find(({ leg }) => leg === 'reply');
  const { holds, until } = planRunNext(held, copiesOf(holding), 0, reply.sequence);
  const inputs = [hold, ...holds].map((each) => ({ hold: each, until }));
  const steered = new Simulation({ ...scenario, inputs }).run(position);
  while (eventsOf(steered).some(({ event, leg }) => event === reply.event && leg === 'reply')) steered.step();

  expect(eventsOf(steered).filter((event) => event.hold !== undefined)).toEqual([]);
  const marked = eventsOf(steered).find(({ isNext }) => isNext);
  const from = steered.trace.length;
  const rows = [...steered.run(from + inputs.length + 1).trace.rows(from)];
  expect(rows[0].details).toEqual([{ kind: 'note', text: 'START job1 @ rm.central' }]);
  expect([marked.event, rows[inputs.length].event]).toEqual(['START', 'START']);
});

/** Runs until a hold has caught something, and tells what and when. */
function caughtBy(scenario, input) {
  const simulation = new Simulation({ ...scenario, inputs: [input] });
  const [hold] = simulation.inputs.holds.holds;
  while (!hold.caught && simulation.step());
  const task = hold.caught?.task;
  return task && `${task.event.type} ${task.id} ${task.mailbox.thread.name} ${task.readyAt}`;
}

test('a hold that counts from the last busy step catches what one that counts from the start does', () => {
  const base = preset('success', '3.3.6');
  // Long enough for heartbeats to be skipped and for the client's polls to be suspended.
  const scenario = { ...base, jobs: [{ key: 'job1', tasks: [{ count: 1, runMs: 60_000 }] }] };
  const now = new Simulation(scenario);
  const index = new TraceIndex(now.trace);
  const tried = { busy: 0, idle: 0, afterSkipping: 0 };
  for (let steps = 0; now.step(); steps++) {
    const from = lastBusyPosition(now.trace, now.trace.length);
    const event = eventsOf(now).findLast(({ canHold }) => canHold);
    if (steps % 3 !== 0 || from === 0 || !event) continue;
    index.update();
    const [late, whole] = [from, 0].map((start) => planHold(now, copiesOf(scenario), start, event.sequence));
    const caught = caughtBy(scenario, { hold: late, from: anchorAt(index, from) });
    expect(caught).toBe(caughtBy(scenario, { hold: whole }));
    if (caught && from === now.trace.length) tried.busy++;
    else if (caught) tried[late.nth > 20 ? 'afterSkipping' : 'idle']++;
  }
  expect(Math.min(...Object.values(tried))).toBeGreaterThan(1);
});

test('a hold lets events pass until its start, which may be a time', () => {
  const hold = { point: 'rm.central', event: 'STATUS_UPDATE', name: 'node1' };
  const caughtAtMs = Number(
    caughtBy(preset('success'), { hold, from: { atMs: 3_000 } })
      .split(' ')
      .at(-1),
  );
  expect(caughtAtMs).toBeGreaterThanOrEqual(3_000);
  expect(caughtAtMs).toBeLessThan(4_020);
});
