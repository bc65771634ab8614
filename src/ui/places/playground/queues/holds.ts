/** Each of these changes the scenario's holds, so it is in the link and Undo takes it back. */

import type { Input, Scenario } from '../../../../scenario/format/schema';
import { withoutInput } from '../../../../scenario/run/acting';
import type { WaitingEvent } from '../../../../scenario/run/pending';
import { anchorAt, lastBusyPosition, positionOf } from '../../../../scenario/run/position';
import { toast } from '../../../base/kit/toast';
import { ask } from '../../../state/answers';
import { type PageState, usePage } from '../../../state/page';
import { pause, seek } from '../../../state/playback';
import { editScenario } from '../../../state/scenario';
import { enqueueClick } from '../actions/act';
import { text } from './text';

/** A hold that counts from the start runs the scenario twice. Up to this position, that is quick enough for a click. */
const QUICK_REPLAY_ROWS = 20_000;

/** How many kinds of overtaken event a message names. */
const MOST_NAMED = 3;

export type HoldInput = Extract<Input, { hold: unknown }>;

export function holdsOf({ inputs = [] }: Scenario): HoldInput[] {
  return inputs.filter((input) => 'hold' in input);
}

function withInputs(scenario: Scenario, added: Input[]): Scenario {
  return { ...scenario, inputs: [...(scenario.inputs ?? []), ...added] };
}

/**
 * Where a new hold starts to count events. One that counts from the start catches the same event on another seed or
 * release, but needs the whole run again. So late in a long run it counts from the last step that was not idle.
 */
function startOfHolds({ recording, position }: PageState): { position: number; fields: Pick<HoldInput, 'from'> } {
  const busyEnd = lastBusyPosition(recording.trace, position);
  if (busyEnd < QUICK_REPLAY_ROWS) return { position: 0, fields: {} };
  return { position: busyEnd, fields: { from: anchorAt(recording.index, busyEnd) } };
}

/** Events are numbered anew in each run, so a click is dropped if an earlier click has replaced the run meanwhile. */
function changeHolds(change: (state: PageState) => Promise<void>): void {
  const { run } = usePage.getState();
  pause();
  enqueueClick((state) => (state.run === run ? change(state) : undefined));
}

/** A plan is of no use if the playhead has moved while it was made. */
async function unlessMoved<Plan>({ position }: PageState, asked: Promise<Plan>): Promise<Plan | undefined> {
  const plan = await asked;
  return usePage.getState().position === position ? plan : undefined;
}

export function hold({ sequence, event }: WaitingEvent): void {
  changeHolds(async (state) => {
    const start = startOfHolds(state);
    const spec = await unlessMoved(state, ask('planHold', start.position, sequence));
    if (!spec) toast({ title: text('tooLate', { event }), tone: 'warn' });
    else if (await editScenario(withInputs(state.scenario, [{ hold: spec, ...start.fields }]))) {
      toast({ title: text('nowHeld', { event }), detail: text('nowHeldDetail'), tone: 'good' });
    }
  });
}

export function release({ hold: holdIndex = -1, event }: WaitingEvent): void {
  changeHolds(async ({ scenario, recording, position, reports }) => {
    const held = holdsOf(scenario)[holdIndex];
    const until = anchorAt(recording.index, position);
    const inputs = scenario.inputs?.flatMap((input, index) => {
      if (input !== held) return input;
      // A hold whose event has not come due yet has delayed nothing, so it goes.
      const report = reports[index];
      return report && report.status !== 'waiting' && report.position < position ? { ...input, until } : [];
    });
    if (!(await editScenario({ ...scenario, inputs }))) return;
    // After an idle step, the same moment may be another position in the new run.
    let after = usePage.getState().position;
    const { trace } = usePage.getState().recording;
    // The releases of what Go next has held back may be due at this position too.
    while (after < trace.length && trace.row(after).event === 'release') after++;
    seek(after, true);
    toast({ title: text('nowReleased', { event }), tone: 'good' });
  });
}

export function goNext({ sequence, event, about }: WaitingEvent): void {
  changeHolds(async (state) => {
    const start = startOfHolds(state);
    const turn = await unlessMoved(state, ask('planRunNext', start.position, sequence));
    if (!turn) return toast({ title: text('tooFar', { event }), detail: text('tooFarDetail'), tone: 'warn' });
    const { holds, until } = turn;
    const added = holds.map((spec) => ({ hold: spec, ...start.fields, until }));
    if (added.length > 0 && !(await editScenario(withInputs(state.scenario, added)))) return;
    const { recording, position } = usePage.getState();
    const end = positionOf(recording.index, until) ?? position;
    // If the chosen step is idle, the holds last to the end of its millisecond, which may have more steps.
    const chosen = [...recording.trace.rows(position, end)].findLast(
      (row) => row.event === event && (row.subject ?? row.target).name === about,
    );
    seek(chosen ? chosen.index + 1 : end, true);
    const names = [...new Set(holds.map((spec) => spec.event))];
    const events = names.slice(0, MOST_NAMED).join(', ');
    const detail = text(names.length > MOST_NAMED ? 'overtookMore' : 'overtook', { events, total: holds.length });
    if (added.length > 0) toast({ title: text('wentFirst', { event }), detail, tone: 'good' });
  });
}

export function removeHold(input: HoldInput): void {
  changeHolds(async ({ scenario, recording: { trace }, position }) => {
    const last = lastBusyPosition(trace, position) - 1;
    // The step on screen may be the hold's own, which goes with it. Then only the time can be kept.
    const isOwnStep = last >= 0 && ['hold', 'release'].includes(trace.row(last).event ?? '');
    const at = isOwnStep ? { atMs: trace.row(position - 1).timeMs } : undefined;
    await editScenario(withoutInput(scenario, input), {}, at);
  });
}
