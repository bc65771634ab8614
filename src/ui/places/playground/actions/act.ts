import type { Input } from '../../../../scenario/format/schema';
import { actNow, arm, type UserInput, userInputName, withoutInput } from '../../../../scenario/run/acting';
import { firstEffectOf } from '../../../../trace/effects';
import { isFinal } from '../../../../yarn/api/finalStates';
import { LIMITS } from '../../../../yarn/spec/fields';
import { currentLanguage } from '../../../base/i18n/text';
import { type Toast, toast } from '../../../base/kit/toast';
import { type PageState, playheadOf, usePage } from '../../../state/page';
import { editScenario, enqueueChange } from '../../../state/scenario';
import { sentenceOfRow } from '../../../widgets/narration';
import { describeRow, toneOf } from '../../../widgets/words/describe';
import { refusalText } from '../../../widgets/words/refusalText';
import { type ClickOutcome, type ExpectedEvent, outcomeOfClick } from './outcome';
import { text } from './text';

/** Does the click in its turn, if the scenario can take another input. */
export function enqueueClick(click: (state: PageState) => Promise<void> | void): void {
  enqueueChange(() => {
    const state = usePage.getState();
    if (state.badLink || state.run === 0) return;
    if ((state.scenario.inputs?.length ?? 0) < LIMITS.inputs) return click(state);
    toast({ title: text('refused'), detail: text('tooManyInputs', { limit: LIMITS.inputs }), tone: 'warn' });
  });
}

function setAsideNote(before: PageState, after: PageState): string {
  const count = (before.scenario.inputs?.length ?? 0) + 1 - (after.scenario.inputs?.length ?? 0);
  return count > 0 ? ` ${text('setAside', { count })}` : '';
}

/** For a message: the event that a click was to bring about, and the state at which it was asked for. */
interface ClickIntent extends ExpectedEvent {
  readonly state: string;
}

const outcomeIn = ({ recording, reports, ending }: PageState, expected?: ExpectedEvent): ClickOutcome =>
  outcomeOfClick(recording.trace, reports.at(-1), ending, expected);

/** Undefined while the click may still do what it was meant to. */
function whyNoEffect(outcome: ClickOutcome, { entity: { name }, event, state }: ClickIntent): string | undefined {
  if (outcome.kind === 'neverDone') return text('armedInVain', { name, state });
  if (outcome.kind === 'neverArrives') return text('neverArrives', { name, event });
  return outcome.kind === 'refused'
    ? text('refusedThere', { name, state, reason: refusalText(outcome.reason) })
    : undefined;
}

/** A long run is still being simulated when the first message is shown. If the click comes to nothing, a second says so. */
function followUp(intent: ClickIntent, expected: ExpectedEvent | undefined, title: string): void {
  const { run } = usePage.getState();
  const stop = usePage.subscribe((state, before) => {
    if (state.run !== run) return stop();
    if (state.ending === before.ending && state.reports.at(-1)?.status === before.reports.at(-1)?.status) return;
    const outcome = outcomeIn(state, expected);
    if (outcome.kind === 'unknown') return;
    stop();
    const detail = whyNoEffect(outcome, intent);
    if (detail) toast({ title, detail, tone: 'warn' });
  });
}

function effectOf(
  userInput: UserInput,
  { recording: { trace, index } }: PageState,
  position: number,
): Omit<Toast, 'title'> {
  const start = trace.stepStart(position - 1);
  const effect = firstEffectOf(trace, start);
  // A restart's first effects are the new daemon's housekeeping, which is not what the person did.
  const isRestart = /^restart/.test(userInputName(userInput));
  if (effect && !isRestart)
    return { detail: describeRow(effect), tone: toneOf(effect) === 'invalid' ? 'invalid' : 'good' };
  const { subject } = trace.row(start);
  const app = subject && index.entitiesCalled(subject.name).findLast(({ kind }) => kind === 'RMApp');
  const wasOver = userInputName(userInput) === 'kill' && app && isFinal(index.stateOf(app, position));
  if (wasOver) return { detail: text('hasEnded', { name: app.name }), tone: 'warn' };
  return { detail: isRestart ? sentenceOfRow(index, start, currentLanguage()) : text('noEffect') };
}

async function undoRefused({ scenario, undo, redo }: PageState, detail: string | undefined): Promise<void> {
  await editScenario(scenario, { undo, redo });
  toast({ title: text('refused'), detail, tone: 'warn' });
}

/** Does the user input at the playhead, says what came of it, and plays on. A refused one leaves the run as it was. */
export async function perform(
  before: PageState,
  userInput: UserInput,
  title: string,
  intent?: ClickIntent,
): Promise<void> {
  if (!(await editScenario(actNow(playheadOf(before), userInput), { playing: false }))) return;
  const after = usePage.getState();
  const done = outcomeIn(after);
  if (done.kind !== 'done') return undoRefused(before, done.kind === 'refused' ? refusalText(done.reason) : undefined);
  const outcome = outcomeIn(after, intent);
  const warning = intent && whyNoEffect(outcome, intent);
  const { detail, tone } = warning
    ? { detail: warning, tone: 'warn' as const }
    : effectOf(userInput, after, done.position);
  toast({ title, detail: `${detail}${setAsideNote(before, after)}`, tone });
  if (intent && outcome.kind === 'unknown') followUp(intent, intent, title);
  usePage.setState({ position: done.position, stepped: true, playing: true });
}

export function doNow(userInput: UserInput, title: string, intent?: ClickIntent): void {
  enqueueClick((state) => perform(state, userInput, title, intent));
}

/** Arms the user input for when the entity next enters the state. One that would be refused there is not armed. */
export async function performOnArrival(before: PageState, userInput: UserInput, intent: ClickIntent): Promise<void> {
  const { entity, state, event } = intent;
  if (!(await editScenario(arm(playheadOf(before), entity, state, userInput), { playing: true }))) return;
  const after = usePage.getState();
  const expected = 'action' in userInput ? intent : undefined;
  const outcome = outcomeIn(after, expected);
  const warning = whyNoEffect(outcome, intent);
  if (outcome.kind === 'refused') return undoRefused(before, warning);
  const title = text('armed', { event });
  const arrivesAt = (outcome.kind === 'done' && outcome.arrival?.from) || state;
  const values = { name: entity.name, state, event, arrivesAt };
  const detail = warning ?? text(arrivesAt === state ? 'armedDetail' : 'armedLater', values);
  toast({ title, detail: `${detail}${setAsideNote(before, after)}`, tone: warning ? 'warn' : 'good' });
  if (outcome.kind === 'unknown') followUp(intent, expected, title);
}

export function doOnArrival(userInput: UserInput, intent: ClickIntent): void {
  enqueueClick((state) => performOnArrival(state, userInput, intent));
}

export async function disarm(input: Input & UserInput): Promise<void> {
  const scenario = withoutInput(usePage.getState().scenario, input);
  if (await editScenario(scenario)) toast({ title: text('disarmed', { event: userInputName(input) }) });
}
