import type { Anchor } from '../../scenario/format/anchor';
import type { Scenario } from '../../scenario/format/schema';
import { positionOf } from '../../scenario/run/position';
import { appendBatch } from '../../trace/batch';
import { EFFECT_WINDOW } from '../../trace/effects';
import type { TraceSize } from '../../trace/record';
import type { Progress as Delivery } from '../../worker/simulator';
import { answered } from './answers';
import { bulkJobsOf } from './bulkJobs';
import { type PageState, usePage } from './page';
import { Recording } from './recording';
import { callWorker, reportCrash } from './worker';

/** How far the worker runs ahead of the playhead. Most runs end within it, so their scrubber is whole at once. */
const ROWS_AHEAD = 1_000_000;
/** Nothing moves during a replay, so its batches may be larger than fit between two frames. */
const REPLAY_BATCH_ROWS = 12_000;

type Progress = Pick<PageState, 'end' | 'ending' | 'reports'>;

let newestRun = 0;
let pullingFor = 0;

/** Stops whatever is playing or being replayed. */
export function abandonRun(): void {
  newestRun++;
  usePage.setState({ playing: false, replaying: false });
}

function takeIn(recording: Recording, { batch, ending, reports }: Delivery): Progress {
  appendBatch(recording.trace, batch);
  recording.update();
  // A run ends with the idle heartbeats that showed it had settled. Nobody wants to play those.
  return { ending, reports, end: ending ? recording.index.busyEnd : recording.trace.length };
}

/** Adds one batch to the recording. Undefined if the run has been replaced meanwhile. */
async function pull(run: number, recording: Recording, rows?: number): Promise<Progress | undefined> {
  const delivery = await callWorker((simulator) => simulator.advance(run, rows));
  return delivery?.run === newestRun ? takeIn(recording, delivery) : undefined;
}

async function keepAhead(): Promise<void> {
  const { run, recording, position, end, ending, crash, playing, replaying } = usePage.getState();
  if (run !== newestRun || pullingFor === run || replaying || ending || crash || end > position + ROWS_AHEAD) return;
  pullingFor = run;
  // While the run is paused, someone waits for the answers, and nobody for more rows.
  if (!playing) await answered();
  const progress = await pull(run, recording);
  if (!progress) return;
  pullingFor = 0;
  usePage.setState(progress);
}

usePage.subscribe(() => void keepAhead().catch(reportCrash));

/** Where the anchor lies. If its event occurs but its delay outlasts the run, that is the run's end. */
function positionIn({ index }: Recording, { ending, end }: Progress, at: Anchor): number | undefined {
  const position = positionOf(index, at);
  if (position !== undefined || !ending || 'atMs' in at) return position;
  return positionOf(index, { ...at, delayMs: 0 }) === undefined ? undefined : end;
}

/** Pulls until the anchor and what directly follows it are in, or the run has ended without it. */
async function replayTo(run: number, recording: Recording, at: Anchor): Promise<Reached | undefined> {
  const next = () => pull(run, recording, REPLAY_BATCH_ROWS);
  let position: number | undefined;
  for (let progress = await next(); progress; progress = await next()) {
    position ??= positionIn(recording, progress, at);
    if (progress.ending || (position !== undefined && progress.end > position + EFFECT_WINDOW)) {
      return { recording, progress, position };
    }
  }
  return undefined;
}

export type Arrival = 'arrived' | 'anchorMissed' | 'abandoned';

interface Reached {
  readonly recording: Recording;
  readonly progress: Progress;
  /** Undefined if the run ended without the anchor. */
  readonly position: number | undefined;
}

/** Runs a scenario from its start. Undefined if another run has come between. */
async function replay(run: number, scenario: Scenario, at: Anchor): Promise<Reached | undefined> {
  const recording = new Recording(bulkJobsOf(scenario));
  await callWorker((simulator) => simulator.start(run, scenario));
  const countsIdleRows = 'handles' in at && !at.notIdle;
  const anchor = countsIdleRows ? await callWorker<Anchor>((simulator) => simulator.upgrade(at)) : at;
  return replayTo(run, recording, anchor);
}

function differsOnlyInInputs(one: Scenario, other: Scenario): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof Scenario)[];
  return keys.every((key) => (one[key] === other[key]) !== (key === 'inputs'));
}

/** How much of the run on screen the worker may be able to keep for this scenario: at most up to the anchor. */
function branchingPosition(scenario: Scenario, at: Anchor): number | undefined {
  const { run, crash, log, recording, scenario: shown } = usePage.getState();
  const isInWorker = run === newestRun && !crash && !log;
  if (!isInWorker || ('handles' in at && !at.notIdle) || !differsOnlyInInputs(shown, scenario)) return undefined;
  return positionOf(recording.index, at) ?? recording.trace.length;
}

/**
 * Runs a scenario up to an anchor, and shows it there, together with `changes`. After a click, Undo or Redo, the run is
 * the same up to the input, so the worker goes on from there and the page keeps its earlier rows.
 */
export async function showRun(scenario: Scenario, at: Anchor, changes: Partial<PageState>): Promise<Arrival> {
  const { run: from, recording: trunk } = usePage.getState();
  const fork = branchingPosition(scenario, at);
  const run = ++newestRun;
  const show = ({ recording, progress, position }: Reached, replaying: boolean): void => {
    const playhead = { position: Math.min(position ?? 0, progress.end), stepped: false };
    const cleared = { replaying, crash: undefined, log: undefined };
    usePage.setState({ scenario, run, recording, ...progress, ...playhead, ...cleared, ...changes });
  };
  usePage.setState({ replaying: true });
  try {
    const delivery = fork ? await callWorker((simulator) => simulator.branch(from, fork, run, scenario)) : undefined;
    if (run !== newestRun) return 'abandoned';
    let reached: Reached | undefined;
    if (delivery) {
      reached = takeInBranch(trunk, delivery, at);
      if (reached.position === undefined && !delivery.ending) {
        // The branch has overwritten the recording on screen, so it must be shown while it runs on to the anchor.
        show({ ...reached, position: reached.progress.end }, true);
        reached = await replayTo(run, reached.recording, at);
      }
    } else reached = await replay(run, scenario, at);
    if (!reached) return 'abandoned';
    show(reached, false);
    return reached.position === undefined && !('atMs' in at) ? 'anchorMissed' : 'arrived';
  } catch (error) {
    if (run === newestRun) reportCrash(error);
    return 'abandoned';
  }
}

function takeInBranch(trunk: Recording, delivery: Delivery & { kept: TraceSize }, at: Anchor): Reached {
  const recording = trunk.branch(delivery.kept);
  const progress = takeIn(recording, delivery);
  return { recording, progress, position: positionIn(recording, progress, at) };
}
