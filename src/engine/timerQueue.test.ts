import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TimerQueue } from './timerQueue';

// Overdue, now, on the wheel, at its rim, distant, and past 32 bits.
const delays = fc.oneof(
  fc.integer({ min: -1, max: 20 }),
  fc.integer({ min: 4_090, max: 4_100 }),
  fc.integer({ min: 0, max: 10_000 }),
  fc.constant(2 ** 32),
);
// Pushes outweigh pops, so that there are enough tasks for the wheel.
const push = fc.tuple(delays, fc.nat(50));
const moves = fc.array(fc.oneof(fc.constant('pop'), fc.constant('peek'), push, push), {
  size: 'large',
});

test('a crowd of tasks that are due at once comes out in order of arrival, in whatever order it was pushed', () => {
  const sequences = Array.from({ length: 200 }, (_, sequence) => sequence);
  const orders = fc.shuffledSubarray(sequences, { minLength: sequences.length });
  const property = fc.property(orders, fc.constantFrom(0, 5), (order, readyAt) => {
    const timers = new TimerQueue();
    for (const sequence of order) timers.push({ readyAt, sequence }, 0);
    expect(timers.all()).toHaveLength(order.length);
    expect(order.map(() => timers.pop().sequence)).toEqual(sequences);
    expect(timers.pop()).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('tasks come out by due time, then by order of arrival, however pushes, peeks and pops are mixed', () => {
  const property = fc.property(moves, (script) => {
    const timers = new TimerQueue();
    const sorted = [];
    let now = 0;
    script.forEach((move, count) => {
      if (move === 'peek') expect(timers.peek()).toBe(sorted[0]);
      else if (move === 'pop') {
        const task = sorted.shift();
        expect(timers.pop()).toBe(task);
        now = Math.max(now, task?.readyAt ?? 0);
      } else {
        // A queue's next task joins the timer queue long after it arrived, so arrival is not the order of pushing.
        const task = { readyAt: now + move[0], sequence: move[1] * 1_000 + count };
        timers.push(task, now);
        sorted.push(task);
        sorted.sort((a, b) => a.readyAt - b.readyAt || a.sequence - b.sequence);
      }
    });
    expect(timers.all().sort((a, b) => a.readyAt - b.readyAt || a.sequence - b.sequence)).toEqual(sorted);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
