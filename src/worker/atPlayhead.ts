/**
 * What the page does at the playhead: it asks a question, or changes the inputs. None of it is needed for the first
 * screen.
 */
import { type FullInput, type Scenario, withDefaults } from '../scenario/format/schema';
import type { BaseSimulation } from '../scenario/run/baseSimulation';
import { editInputs, forkPosition } from '../scenario/run/editInputs';
import { sizeOf, TraceBatcher } from '../trace/batch';
import { EFFECT_WINDOW, firstEffectOf } from '../trace/effects';
import type { TraceSize } from '../trace/record';
import { QUESTIONS, type Question, type QuestionContext } from './questions';
import { type Run, SLICE_ROWS } from './run';

export { CheckpointStore } from '../scenario/run/checkpointStore';
export { upgradeAnchor } from '../scenario/run/upgradeAnchor';

/**
 * How far a branch runs on towards the playhead before the page gets it. The page pulls the rest, and checkpoints are
 * then taken on the way.
 */
const BRANCH_ROWS = 20_000;

/** A run from the last checkpoint up to the position, unless going on from `otherwiseFrom` is about as quick. */
function resume({ runAhead, checkpoints }: Run, position: number, otherwiseFrom: number): BaseSimulation | undefined {
  const resumed = checkpoints?.resume(position, runAhead.trace, otherwiseFrom);
  // The checkpoint may be from before the latest clicks.
  if (resumed) editInputs(resumed, runAhead.inputs.specs);
  return resumed;
}

/** Brings `runAtPlayhead` at most this many rows nearer to the position, starting from wherever is nearest. */
function approach(run: Run, position: number, rows = Number.POSITIVE_INFINITY): BaseSimulation {
  if ((run.runAtPlayhead?.trace.length ?? 0) > position) run.runAtPlayhead = undefined;
  const resumed = resume(run, position, run.runAtPlayhead?.trace.length ?? 0);
  run.runAtPlayhead = resumed ?? run.runAtPlayhead ?? run.begin(run.scenario);
  return run.runAtPlayhead.run(Math.min(position, run.runAtPlayhead.trace.length + rows));
}

/** A copy of the run at the position. It gets its own columns, because it may go on to write other rows. */
function copyAt(run: Run, position: number): BaseSimulation {
  const resumed = resume(run, position, 0);
  resumed?.trace.takeNewColumns();
  return (resumed ?? run.begin(run.scenario)).run(position);
}

/** Undefined until `runAtPlayhead` has got to the position. */
export function ask(run: Run, position: number, question: Question, args: unknown[]): { answer: unknown } | undefined {
  const now = approach(run, position, 5 * SLICE_ROWS);
  if (now.trace.length < position && !now.ending) return undefined;
  const context: QuestionContext = { now, copyAt: (earlier) => copyAt(run, earlier) };
  return { answer: (QUESTIONS[question] as (...all: unknown[]) => unknown)(context, ...args) };
}

/** Whether the page can show the playhead, and say what came of the click that was made there. */
function isFarEnough(simulation: BaseSimulation, playhead: number, added: FullInput | undefined): boolean {
  const { trace } = simulation;
  const report = simulation.reports().at(-1);
  if (!added?.clicked || !report) return trace.length > playhead + EFFECT_WINDOW;
  if (report.status !== 'applied') return report.status === 'refused';
  if (trace.length > report.position + EFFECT_WINDOW) return true;
  return (firstEffectOf(trace, trace.stepStart(report.position - 1))?.outcome ?? 'stayed') !== 'stayed';
}

/**
 * The run of a scenario that differs only in its inputs, made from this run at the position, or earlier if they part
 * before it. `kept` is what they share. Undefined if they share nothing.
 */
export function branch(
  trunk: Run,
  position: number,
  number: number,
  scenario: Scenario,
): { run: Run; kept: TraceSize } | undefined {
  const { inputs } = withDefaults(scenario);
  const fork = forkPosition(trunk.runAhead, inputs, position);
  if (fork === 0) return undefined;
  const runAhead = approach(trunk, fork);
  const kept = sizeOf(runAhead.trace);
  const added = editInputs(runAhead, inputs) ? inputs.at(-1) : undefined;
  trunk.checkpoints?.cutAfter(fork);
  const batcher = new TraceBatcher(runAhead.trace, kept);
  do runAhead.run(runAhead.trace.length + SLICE_ROWS);
  while (!runAhead.ending && !isFarEnough(runAhead, Math.min(position, fork + BRANCH_ROWS), added));
  return { run: { ...trunk, number, scenario, runAhead, batcher, runAtPlayhead: undefined }, kept };
}
