import * as v from 'valibot';
import {
  type FullInput,
  type FullScenario,
  type Input,
  type Scenario,
  withDefaults,
} from '../../scenario/format/schema';
import { Simulation } from '../../scenario/run/simulation';
import { withFields } from '../../scenario/run/withFields';
import { createColumns } from '../../trace/columns';
import { Trace } from '../../trace/trace';
import { ACTIONS } from '../../yarn/spec/actions';
import { withInputs } from './edits';

/** A schedule is cut off after this many steps at most, so only the start of a large scenario is searched. */
export const MAX_STEPS = 30_000;

/** A step limit with room for variants of this run. */
export function stepLimitFor({ length }: Trace): number {
  return Math.min(MAX_STEPS, 2 * length + 500);
}

const CLUSTER_PARTS = ['hadoop', 'nodes', 'settings', 'queues', 'jobs', 'arcs'] as const;

let columns = createColumns(4_096);
let lastFilled: { scenario: Scenario; full: FullScenario } | undefined;
const actionSchemas = new Map(ACTIONS.map((schema) => [schema.entries.do.literal, schema]));
const fullInputs = new WeakMap<Input, FullInput>();

/** Anchors need no defaults to be played, and checking them would take a twentieth of the search's time. */
function fillInput(input: Input): FullInput {
  if ('hold' in input)
    return withFields(input, { hold: withFields(input.hold, { nth: input.hold.nth ?? 1 }) }) as FullInput;
  const schema = 'action' in input && actionSchemas.get(input.action.do);
  return (schema ? withFields(input, { action: v.parse(schema, input.action) }) : input) as FullInput;
}

/** One schedule differs from the last in an input or two, and only those are filled in again. */
function fill(scenario: Scenario): FullScenario {
  const last = lastFilled?.scenario;
  if (!lastFilled || CLUSTER_PARTS.some((part) => last?.[part] !== scenario[part])) {
    lastFilled = { scenario, full: withDefaults({ ...scenario, inputs: [] }) };
  }
  const inputs = (scenario.inputs ?? []).map((input) => {
    const full = fullInputs.get(input) ?? fillInput(input);
    fullInputs.set(input, full);
    return full;
  });
  return { ...lastFilled.full, seed: scenario.seed, inputs };
}

/** A run that has not begun. Unlike `runSchedule`, it has a trace of its own, which stays valid. */
export function prepare(scenario: Scenario, stepLimit: number): Simulation {
  return new Simulation(scenario, stepLimit, { full: fill(scenario), skipIdle: false, trace: new Trace() });
}

/**
 * Runs a scenario to its end, or until only heartbeats have happened for `maxIdleMs`. To save allocation, the next call
 * overwrites this run's trace.
 */
export function runSchedule(scenario: Scenario, stepLimit: number, maxIdleMs = Number.POSITIVE_INFINITY): Simulation {
  const simulation = new Simulation(scenario, stepLimit, {
    full: fill(scenario),
    skipIdle: false,
    trace: new Trace(columns),
  });
  const { kernel } = simulation.world;
  while (kernel.now - kernel.lastBusyAt <= maxIdleMs && simulation.step());
  columns = simulation.trace.columns;
  return simulation;
}

/** No real thread waits for ever, so a run counts only if every hold was released. */
export function allHoldsReleased(simulation: Simulation): boolean {
  return simulation.reports().every(({ status }) => status !== 'holding');
}

/** Whether every action took effect. */
export function allActionsApplied({ inputs = [] }: Scenario, simulation: Simulation): boolean {
  const reports = simulation.reports();
  return inputs.every((input, at) => 'hold' in input || reports[at]?.status === 'applied');
}

/** Without the inputs that did nothing in this run. */
export function withoutUnusedInputs(scenario: Scenario, simulation: Simulation): Scenario {
  const reports = simulation.reports();
  const inputs = (scenario.inputs ?? []).filter((_, index) => reports[index]?.status === 'applied');
  return withInputs(scenario, inputs);
}
