/** A finding in a few sentences. */
import type { Anchor } from '../../scenario/format/anchor';
import type { Input, Scenario } from '../../scenario/format/schema';
import { type KnownRace, knownRacesOf } from '../../yarn/reference/knownRaces';
import type { Cause, ExcerptRow, Loss, RaceFinding, ReleaseResult, Swap } from '../schedule/finding';
import { type Rated, worstHarm } from '../schedule/harm';
import { keyOf, type Symptom } from '../schedule/symptom';
import type { ArcTrial } from './tryArcs';
import { ACTION_WORDS, AM_WORDS, fill, type Language, POINT_WORDS, WORDS } from './words';

export interface Explanation {
  /** The harm, in one sentence. */
  readonly headline: string;
  /** The jobs' own faults, the actions and holds, then the order that they bring about, then the symptom. */
  readonly sentences: string[];
  /** What was lost, or that nothing was. */
  readonly losses: string[];
}

function duration(ms: number, language: Language): string {
  return ms < 1_000
    ? fill(WORDS.milliseconds, language, { ms })
    : fill(WORDS.seconds, language, { seconds: ms / 1_000 });
}

function momentWords(anchor: Anchor, language: Language): string {
  if ('atMs' in anchor) return fill(WORDS.intoTheRun, language, { delay: duration(anchor.atMs, language) });
  const { nth = 1, delayMs = 0 } = anchor;
  const once =
    'enters' in anchor
      ? fill(WORDS.enters, language, { ...anchor, state: anchor.enters })
      : fill(WORDS.handles, language, { ...anchor, event: anchor.handles });
  const moment = nth > 1 ? fill(WORDS.again, language, { moment: once, nth, ordinal: ordinalOf(nth) }) : once;
  return delayMs > 0 ? fill(WORDS.after, language, { moment, delay: duration(delayMs, language) }) : moment;
}

/** In English: 2nd, 11th, 23rd. */
function ordinalOf(count: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${count}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th'}`;
}

function about(event: string, name: string | undefined, language: Language): string {
  return name === undefined ? event : fill(WORDS.about, language, { event, name });
}

function jobSentences({ key, am, tasks = [] }: Scenario['jobs'][number], language: Language): string[] {
  const behaviours = am?.behaviour ?? [];
  // The last behaviour is that of every further attempt too, so a single one is the job's.
  const whose = (at: number): string => (behaviours.length > 1 ? `${key}/${at + 1}` : key);
  const files = [am, ...tasks].flatMap((part) => part?.files ?? []).filter(({ missing }) => missing);
  return [
    ...(am?.unmanaged ? [fill(AM_WORDS.unmanaged, language, { x: key })] : []),
    ...behaviours.flatMap((does, at) => (does === 'normal' ? [] : fill(AM_WORDS[does], language, { x: whose(at) }))),
    ...files.map(({ name }) => fill(WORDS.missingFile, language, { x: key, file: name })),
  ];
}

function actionWords(input: Exclude<Input, { hold: unknown }>, language: Language): string {
  if ('inject' in input) return fill(WORDS.injection, language, input.inject);
  const parts: Partial<
    Record<'do' | 'job' | 'node' | 'container' | 'queue', string | { key?: string; name?: string }>
  > = input.action;
  const subject = parts.job ?? parts.node ?? parts.container ?? parts.queue;
  const x = typeof subject === 'object' ? (subject.key ?? subject.name) : subject;
  return fill(ACTION_WORDS[input.action.do], language, { x });
}

function inputSentence(input: Input, language: Language): string {
  if ('hold' in input) {
    const { point, event, name, nth = 1 } = input.hold;
    const held = about(nth > 1 ? fill(WORDS.nth, language, { event, nth }) : event, name, language);
    const hold = fill(POINT_WORDS[point], language, { event: held });
    const moment = input.until && momentWords(input.until, language);
    const sentence = fill(moment ? WORDS.hold : WORDS.holdForEver, language, { hold, moment });
    if (!input.from) return sentence;
    return fill(WORDS.holdFrom, language, { sentence, moment: momentWords(input.from, language) });
  }
  const { when } = input;
  const phrase = 'atMs' in when || when.delayMs ? WORDS.actionAt : WORDS.actionWhen;
  return fill(phrase, language, { moment: momentWords(when, language), action: actionWords(input, language) });
}

function targetOf({ kind, name, from }: ExcerptRow): string {
  return from === undefined ? kind : `${kind} ${name}`;
}

function symptomSentence(symptom: Symptom, language: Language, target = ''): string {
  return fill(WORDS[symptom.kind === 'leak' ? symptom.of : symptom.kind], language, { ...symptom, target });
}

function lossSentence(loss: Loss, language: Language): string {
  return loss.kind === 'symptom' ? symptomSentence(loss.symptom, language) : fill(WORDS[loss.kind], language, loss);
}

export function titleOf(cause: Cause, language: Language): string {
  return fill(WORDS[`${cause.kind === 'leak' ? cause.of : cause.kind}Title`], language, cause);
}

/** In English, with the machine: `RMContainer: Invalid event: EXPIRE at RUNNING`. */
export function fullTitleOf(cause: Cause): string {
  const title = `${cause.kind === 'invalid' ? 'Invalid event: ' : ''}${titleOf(cause, 'en')}`;
  return 'machine' in cause ? `${cause.machine}: ${title}` : title;
}

/**
 * A row's title. Where no dropped event explains why something never ends, the state says little, so the title names
 * the last fault or delay that the run needs.
 */
export function causeTitleOf({ cause, scenario: { inputs = [] } }: Rated, language: Language): string {
  if (cause.kind === 'crash') return fill(WORDS.crashCause, language, cause);
  const last = inputs.findLast((input) => !('hold' in input)) ?? inputs.at(-1);
  if (!last || cause.kind === 'invalid' || cause.kind === 'storeFailure') return titleOf(cause, language);
  const trigger = 'hold' in last ? fill(WORDS.isLate, language, last.hold) : actionWords(last, language);
  return fill(WORDS[`${cause.kind === 'leak' ? cause.of : cause.kind}Cause`], language, { trigger });
}

const RELEASE_RESULTS: Readonly<Record<ReleaseResult, string>> = {
  shows: 'happens',
  hasArc: 'has an arc for it',
  absent: 'does not happen',
  diverges: 'plays differently',
};

export function releaseResultsOf({ releases }: RaceFinding): string {
  return Object.entries(releases)
    .map(([release, result]) => `${release} ${RELEASE_RESULTS[result]}`)
    .join('; ');
}

function swapSentence({ ahead, behind }: Swap, language: Language): string {
  const [first, second] = [ahead, behind].map(({ event, subject }) => about(event, subject, language));
  const values = { target: targetOf(ahead), ahead: first, behind: second };
  return fill(first === second ? WORDS.twice : WORDS.swap, language, values);
}

function ownSentence({ symptom, entity }: RaceFinding, language: Language): string {
  if (symptom.kind === 'leak' && symptom.of === 'process' && entity) return fill(WORDS.namedProcess, language, entity);
  return symptomSentence(symptom, language, entity && `${entity.of} ${entity.name}`);
}

export function explanationOf(finding: RaceFinding, language: Language): Explanation {
  const { scenario, swaps, cause, symptom, harm } = finding;
  const inputs = (scenario.inputs ?? []).map((input) => inputSentence(input, language));
  const isEffect = cause.kind === 'invalid' && keyOf(cause) !== keyOf(symptom);
  const own = ownSentence(finding, language);
  const sentences = [
    ...scenario.jobs.flatMap((job) => jobSentences(job, language)),
    ...(inputs.length > 0 ? inputs : [fill(WORDS.noInputs, language)]),
    ...swaps.map((swap) => swapSentence(swap, language)),
    ...(isEffect ? [fill(WORDS.follows, language, cause)] : []),
    ...(cause.kind === 'storeFailure' ? [fill(WORDS.storeFailure, language)] : []),
    own,
  ];
  const lost = finding.losses.map((loss) => lossSentence(loss, language));
  const losses = harm === 'noise' ? [fill(WORDS.noise, language), ...lost] : lost;
  const worst = harm === 'noise' ? 0 : finding.losses.findIndex((loss) => worstHarm([loss]) === harm);
  return { headline: symptom.kind === 'invalid' ? (losses[worst] ?? own) : own, sentences, losses };
}

/** What trying a fix has shown: a sentence on the symptom, one on the harm, and what is still lost. */
export function trialSentences(
  { symptom, result, harmBefore, harmAfter, losses }: ArcTrial,
  language: Language,
): string[] {
  const first = fill(WORDS[result], language, { title: titleOf(symptom, language) });
  if (result === 'unfinished') return [first];
  const harmless = harmBefore === 'noise' ? WORDS.noHarm : WORDS.harmGone;
  const harmful = harmAfter === harmBefore ? WORDS.harmRemains : WORDS.harmChanged;
  const left = losses.map((loss) => lossSentence(loss, language));
  return [first, fill(harmAfter === 'noise' ? harmless : harmful, language), ...left];
}

function* leaves(path: string, value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) yield `${path} = ${value}`;
  else for (const [part, inner] of Object.entries(value)) yield* leaves(`${path}.${part}`, inner);
}

/** What a finding's cluster and jobs have that the defaults do not, as `name = value`. */
export function setupOf({ settings = {}, jobs, nodes }: Scenario): string[] {
  return [
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
    ...(nodes.length > 1 ? [`nodes = ${nodes.map(({ name }) => name).join(', ')}`] : []),
    ...nodes.flatMap(({ name, ...node }) => [...leaves(name, node)]),
    ...jobs.flatMap(({ key, ...job }) => [...leaves(key, job)]),
  ];
}

/** Looked up only once the search is over, and by the pair alone: the cause may be another. */
export function knownRacesFor(symptom: Symptom): KnownRace[] {
  return symptom.kind === 'invalid' ? knownRacesOf(symptom.machine, symptom.state, symptom.event) : [];
}
