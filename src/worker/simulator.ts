/**
 * The simulator as the page sees it. One copy of the run, `runAhead`, stays ahead of the playhead and supplies the
 * trace in batches. Questions about the world at the playhead go to a second copy, `runAtPlayhead`. A run cannot go
 * backwards, so for an earlier position that copy starts again from the nearest checkpoint.
 */
import { transfer } from 'comlink';
import type { Anchor } from '../scenario/format/anchor';
import type { Scenario } from '../scenario/format/schema';
import { BaseSimulation } from '../scenario/run/baseSimulation';
import type { Ending, InputReport } from '../scenario/run/report';
import { type TraceBatch, TraceBatcher, transferablesOf } from '../trace/batch';
import type { TraceSize } from '../trace/record';
import type { Question } from './questions';
import { type Run, SLICE_ROWS } from './run';
import { schedulerFor } from './schedulers';

/** From one checkpoint to the next. Replaying this many rows takes about a sixth of a second. */
const CHECKPOINT_ROWS = 60_000;

const loadAtPlayhead = () => import('./atPlayhead');

export interface Progress {
  readonly run: number;
  readonly batch: TraceBatch;
  readonly reports: InputReport[];
  readonly ending: Ending | undefined;
}

function progressOf({ number, runAhead, batcher }: Run): Progress {
  return { run: number, batch: batcher.next(), reports: runAhead.reports(), ending: runAhead.ending };
}

/** Holds the newest run. The page pulls its trace a batch at a time, so it never gets further ahead than asked. */
export class Simulator {
  private current: Run | undefined;

  constructor(private readonly checkpointRows = CHECKPOINT_ROWS) {}

  async start(number: number, scenario: Scenario): Promise<void> {
    const createScheduler = await schedulerFor(scenario);
    if (number < (this.current?.number ?? 0)) return;
    const begin: Run['begin'] = (wanted) => new BaseSimulation(createScheduler, wanted);
    const runAhead = begin(scenario);
    this.current = { number, begin, scenario, runAhead, batcher: new TraceBatcher(runAhead.trace) };
  }

  /** The same moment of the newest run, as an anchor that the page can look up in its trace. */
  async upgrade(anchor: Anchor): Promise<Anchor> {
    const { upgradeAnchor } = await loadAtPlayhead();
    return this.current ? upgradeAnchor(this.current.begin(this.current.scenario), anchor) : anchor;
  }

  /**
   * Starts a run whose scenario is that of the run `from` with other inputs. `runAtPlayhead` becomes its `runAhead`,
   * and the page keeps its trace up to `kept`. Undefined if the two share nothing, or `from` is not the newest.
   */
  async branch(
    from: number,
    position: number,
    number: number,
    scenario: Scenario,
  ): Promise<(Progress & { kept: TraceSize }) | undefined> {
    const { branch } = await loadAtPlayhead();
    const branched = this.current?.number === from ? branch(this.current, position, number, scenario) : undefined;
    if (!branched) return undefined;
    this.current = branched.run;
    const progress = { ...progressOf(branched.run), kept: branched.kept };
    return transfer(progress, transferablesOf(progress.batch));
  }

  /** The next rows, of which there are none while a checkpoint is written. Undefined once a newer run has started. */
  async advance(run: number, rows = SLICE_ROWS): Promise<Progress | undefined> {
    const { current } = this;
    if (current && !current.checkpoints && current.runAhead.trace.length >= this.checkpointRows) {
      const { CheckpointStore } = await loadAtPlayhead();
      current.checkpoints ??= new CheckpointStore(this.checkpointRows);
    }
    if (current !== this.current || current?.number !== run) return undefined;
    const { runAhead, checkpoints } = current;
    if (!checkpoints?.writeSlice(runAhead)) runAhead.run(runAhead.trace.length + rows);
    const progress = progressOf(current);
    return transfer(progress, transferablesOf(progress.batch));
  }

  /** Replays a slice towards the position. Undefined until it is there, so ask again. */
  async ask(
    run: number,
    position: number,
    question: Question,
    args: unknown[],
  ): Promise<{ answer: unknown } | undefined> {
    const { ask } = await loadAtPlayhead();
    return this.current?.number === run ? ask(this.current, position, question, args) : { answer: undefined };
  }
}
