import type { Anchor } from '../../scenario/format/anchor';
import type { Scenario } from '../../scenario/format/schema';
import { anchorAt } from '../../scenario/run/position';
import { toast } from '../base/kit/toast';
import { bulkJobsOf } from './bulkJobs';
import { DEFAULT_PANELS, type Moment, type PageState, REAL_TIME, usePage } from './page';
import { pushPlace } from './place';
import { showRun } from './run';
import { text } from './text';

export const START: Anchor = { atMs: 0 };
const UNDO_DEPTH = 100;

export function currentMoment(): Moment {
  const { scenario, recording, position, log } = usePage.getState();
  return { scenario, at: log ? START : anchorAt(recording.index, position) };
}

/** Says so if the run never gets to the anchor. False if it was not shown at all. */
async function goTo({ scenario, at }: Moment, changes: Partial<PageState>): Promise<boolean> {
  const arrival = await showRun(scenario, at, changes);
  if (arrival === 'anchorMissed')
    toast({ title: text('positionLost'), detail: text('positionLostDetail'), tone: 'warn' });
  return arrival !== 'abandoned';
}

/** Shows another scenario, with nothing left of the last one. */
export function openScenario(moment: Moment, view: Partial<PageState>): Promise<boolean> {
  const { speed } = usePage.getState();
  const usualSpeed = speed === REAL_TIME ? 1 : speed;
  return goTo(moment, {
    // Played one change at a time, hundreds of jobs would seem to stand still.
    speed: bulkJobsOf(moment.scenario).length > 0 ? REAL_TIME : usualSpeed,
    undo: [],
    redo: [],
    panels: DEFAULT_PANELS,
    focusSlot: undefined,
    view: 'stage',
    explain: undefined,
    selection: undefined,
    filter: {},
    breakpoints: [],
    lesson: undefined,
    isRace: undefined,
    badLink: undefined,
    ...view,
  });
}

/** Plays another scenario from its start on the playground, under a new entry of the browser's history. */
export function loadScenario(scenario: Scenario, panels = DEFAULT_PANELS): Promise<boolean> {
  pushPlace('playground');
  return openScenario({ scenario, at: START }, { panels, playing: true });
}

/** The undo and redo stacks after a change that was made at this moment. */
export function historyAfter(moment: Moment): Pick<PageState, 'undo' | 'redo'> {
  return { undo: [...usePage.getState().undo, moment].slice(-UNDO_DEPTH), redo: [] };
}

/** Changes the scenario and keeps the position in its run, unless given another. Undo takes it back. */
export function editScenario(scenario: Scenario, changes: Partial<PageState> = {}, at?: Anchor): Promise<boolean> {
  const before = currentMoment();
  return goTo({ scenario, at: at ?? before.at }, { ...historyAfter(before), ...changes });
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Each click, Undo and Redo builds on the run that the one before it made, however fast they come. */
export function enqueueChange(change: () => Promise<void> | void): void {
  lastChange = lastChange.then(change).catch(reportError);
}

export function undoOrRedo(direction: 'undo' | 'redo'): void {
  enqueueChange(() => moveInHistory(direction));
}

/** Moves the newest moment of one stack to the screen, and what was there to the other stack. */
async function moveInHistory(direction: 'undo' | 'redo'): Promise<void> {
  const state = usePage.getState();
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const moment = state[direction].at(-1);
  if (!moment) return;
  const stacks = { [direction]: state[direction].slice(0, -1), [opposite]: [...state[opposite], currentMoment()] };
  if (await goTo(moment, { ...stacks, playing: false })) toast({ title: text(direction) });
}
