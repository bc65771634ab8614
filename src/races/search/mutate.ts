/** Mutates a schedule by adding or moving a delay or a fault. Each change could also happen in a real cluster. */
import type { Anchor } from '../../scenario/format/anchor';
import type { Input, Scenario } from '../../scenario/format/schema';
import { nameOf } from '../../scenario/run/position';
import { withFields } from '../../scenario/run/withFields';
import { isMachineName } from '../../yarn/machines';
import { delayed, withInputs } from '../schedule/edits';
import type { HoldInput, IndexedRun } from '../schedule/indexedRun';
import type { Pair } from '../schedule/symptom';
import { partialMatchesOf, statesAhead } from './aim';
import { isCovered } from './coverage';
import { faultNear } from './faults';
import { varyCluster } from './generate';
import type { Random } from './random';

/** From a lost turn on the processor to a long pause for garbage collection. */
const PAUSES_MS = [3, 10, 50, 200, 500, 1_200, 1_200, 2_500, 2_500, 5_000, 9_000] as const;
const ACTION_DELAYS_MS = [0, 0, 0, 0, 0, 5, 100, 500, 1_000] as const;
/** How many rows before or after the focus a mutation may choose from. */
const RADII = [2, 5, 12, 30] as const;
/** An ancestor further back than this has little to do with when an event arrives. */
const ANCESTORS = 14;
const NEAREST_HOLDABLE = 4;

export interface Parent {
  readonly run: IndexedRun;
  readonly aim: Pair | undefined;
  /** The features covered so far. */
  readonly seen: Uint8Array;
  /** The rows that made this schedule interesting. */
  readonly focus: readonly number[];
  /** The person's own scenario keeps its cluster, settings and jobs. */
  readonly keepsCluster: boolean;
}

class Mutator {
  private readonly run: IndexedRun;
  private readonly inputs: readonly Input[];
  private readonly focus: number | undefined;

  constructor(
    private readonly parent: Parent,
    private readonly random: Random,
  ) {
    this.run = parent.run;
    this.inputs = parent.run.scenario.inputs ?? [];
    this.focus = random.chance(65) ? random.oneOf(parent.focus) : undefined;
  }

  /** One thread, or one message, is late. */
  delay(): Input[] | undefined {
    const { run, random } = this;
    const stop = this.near(random.chance(85) ? run.busyHoldable : run.holdable, ({ position }) => position);
    return stop && [...this.inputs, run.holdFor(stop, random.oneOf(PAUSES_MS))];
  }

  /** Of two events for one machine, the earlier is held back until the later has come. */
  swap(): Input[] | undefined {
    const { run, random } = this;
    const row = this.focus ?? random.oneOf(run.moves);
    const other = row === undefined ? undefined : this.near(run.rowsOf(run.targetOf(row)), (at) => at, row);
    if (row === undefined || other === undefined || other === row) return this.delay();
    const [first, second] = row < other ? [row, other] : [other, row];
    const shared = new Set(run.causeChain(second));
    const ownCauses = run.causeChain(first).filter((at, depth) => depth < ANCESTORS && !shared.has(at));
    const stop = random.oneOf(run.holdableAmong(ownCauses));
    if (!stop) return this.delay();
    const timed = run.holdFor(stop, run.timeOf(second) - stop.timeMs + random.oneOf(PAUSES_MS));
    return [...this.inputs, random.chance(50) ? timed : { hold: stop.hold, until: run.handling(second) }];
  }

  /** Releases an existing hold earlier or later. */
  retime(): Input[] | undefined {
    const { run, random } = this;
    const index = random.oneOf(this.inputs.flatMap((input, at) => ('hold' in input ? at : [])));
    const report = index === undefined ? undefined : run.simulation.reports()[index];
    if (index === undefined || report?.status !== 'applied') return this.swap();
    const later = run.moves.filter((row) => row >= report.position);
    // The focus is often the delayed event. Releasing it at a transition of its target delivers it in another state.
    const target = this.focus !== undefined && random.chance(60) ? run.targetOf(this.focus) : undefined;
    const own = later.filter((row) => run.targetOf(row) === target);
    const row = this.near(own.length > 0 ? own : later, (at) => at, this.focus ?? report.position);
    if (row === undefined) return undefined;
    const until = delayed(run.after(row), random.chance(70) ? 0 : random.oneOf(PAUSES_MS));
    return this.inputs.with(index, { ...(this.inputs[index] as HoldInput), until });
  }

  /** A fault or a person's action, half the time while something that was under way is late. */
  act(): Input[] | undefined {
    const { run, random } = this;
    const row = this.near(run.moves, (at) => at);
    if (row === undefined) return undefined;
    const inputs = [...this.inputs, { when: this.anchorOf(row), action: faultNear(run, row, random) }];
    const underWay = run.busyHoldable.filter(({ position }) => position > row);
    const stop = random.chance(50) ? random.oneOf(underWay.slice(0, random.oneOf(RADII))) : undefined;
    return stop ? [...inputs, run.holdFor(stop, random.oneOf(PAUSES_MS))] : inputs;
  }

  /** Delays an event, and makes a fault hit the event's target just as the event is sent. */
  overtake(): Input[] | undefined {
    const { run, random } = this;
    const { aim } = this.parent;
    const aimed = aim && random.chance(75) ? random.oneOf(partialMatchesOf(run.trace, aim).withEvent) : undefined;
    const row = aimed ?? (random.chance(50) ? this.focus : undefined) ?? random.oneOf(run.deliveries);
    if (row === undefined) return undefined;
    const stop = random.oneOf(run.holdableAmong(run.causeChain(row).slice(0, ANCESTORS)).slice(0, NEAREST_HOLDABLE));
    if (!stop) return this.act();
    const enters = random.chance(55) && (aimed === undefined ? this.untriedState(row) : aim?.state);
    const late = enters
      ? { hold: stop.hold, until: withFields(nameOf(run.targetOf(row)), { enters }) }
      : run.holdFor(stop, random.oneOf(PAUSES_MS));
    const fault = { when: run.justBefore(stop.position), action: faultNear(run, row, random) };
    return random.chance(85) ? [...this.inputs, fault, late] : [...this.inputs, late];
  }

  /** An action comes at another moment. */
  shift(): Input[] | undefined {
    const index = this.random.oneOf(this.inputs.flatMap((input, at) => ('action' in input ? at : [])));
    const input = this.inputs[index ?? -1];
    const report = this.run.simulation.reports()[index ?? -1];
    if (index === undefined || !input || !('action' in input) || report?.status !== 'applied') return this.act();
    const row = this.near(this.run.moves, (at) => at, report.position);
    return row === undefined ? undefined : this.inputs.with(index, { ...input, when: this.anchorOf(row) });
  }

  /** A state that the row's target may yet enter, and in which no run has given it that event. */
  private untriedState(row: number): string | undefined {
    const { target, from, event } = this.run.trace.row(row);
    const machine = target.kind;
    if (!isMachineName(machine) || !from || !event) return undefined;
    const ahead = statesAhead(machine, this.run.scenario.hadoop, from);
    return this.random.oneOf(ahead.filter((state) => !isCovered({ machine, state, event }, this.parent.seen)));
  }

  private anchorOf(row: number): Anchor {
    const { run, random } = this;
    const entity = run.targetOf(row);
    const isFirst = run.rowsOf(entity)[0] === row && entity.bornAt > 0;
    return isFirst && random.chance(50) ? run.birthOf(entity) : delayed(run.after(row), random.oneOf(ACTION_DELAYS_MS));
  }

  /** One of the items, which are in the order of their rows: near the centre if there is one, and otherwise any. */
  private near<Item>(items: readonly Item[], rowOf: (item: Item) => number, centre = this.focus): Item | undefined {
    if (centre === undefined) return this.random.oneOf(items);
    const at = items.findLastIndex((item) => rowOf(item) <= centre) + 1;
    const radius = this.random.oneOf(RADII);
    return this.random.oneOf(items.slice(Math.max(0, at - radius), at + radius));
  }
}

const WEIGHTS = { delay: 2, swap: 3, retime: 2, act: 2, overtake: 5, shift: 1 } as const;
const CHANGES = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

export function mutate(parent: Parent, random: Random, maxInputs: number): Scenario {
  const { scenario } = parent.run;
  if (!parent.keepsCluster && random.chance(8)) return varyCluster(scenario, random);
  const change = random.weighted(CHANGES, (name) => WEIGHTS[name]) ?? 'delay';
  const inputs = random.chance(5) ? undefined : new Mutator(parent, random)[change]();
  if (!inputs) return { ...scenario, seed: 1 + random.below(9_999) };
  while (inputs.length > maxInputs) inputs.splice(random.below(inputs.length - 1), 1);
  return withInputs(scenario, inputs);
}
