import { CATALOGUE, type KnownKind, knownCauseOf } from '../../catalogue';
import type { Explanation, Value } from '../../catalogue/knownCause';
import { applicationIn } from '../../read/ids';
import type { Finding } from '../finding';
import { ATTEMPTS } from './attempts';
import { CLUSTER } from './cluster';
import { CONTAINERS } from './containers';
import { DAEMONS } from './daemons';
import { INVALID } from './invalid';
import { OUTCOMES } from './outcomes';
import type { Phrase, Wordings } from './phrase';
import { SOURCES } from './sources';
import { WAITS } from './waits';

const DEEPEST = { en: '[ The error is {deepest}.]', zh: '[错误是 {deepest}。]' };

function phraseOf({ title, shows = '', meaning = '', remedy = '' }: Explanation, language: Language): Phrase {
  return { title, shows: shows + DEEPEST[language], inferred: meaning, next: remedy };
}

const KNOWN_CAUSES = Object.fromEntries(
  Object.entries(CATALOGUE).map(([kind, { en, zh }]) => [kind, { en: phraseOf(en, 'en'), zh: phraseOf(zh, 'zh') }]),
) as Record<KnownKind, Wordings>;

export const WORDINGS = {
  ...OUTCOMES,
  ...WAITS,
  ...ATTEMPTS,
  ...CONTAINERS,
  ...CLUSTER,
  ...DAEMONS,
  ...INVALID,
  ...SOURCES,
  ...KNOWN_CAUSES,
};
export type FindingKind = keyof typeof WORDINGS;
export type Language = keyof Wordings;

/** The parts of a finding after its title, in the order of telling. */
export const PARTS = ['happened', 'shows', 'inferred', 'unknown', 'next'] as const;

export const PART_LABELS: Record<Language, Record<(typeof PARTS)[number], string>> = {
  en: {
    happened: 'What happened',
    shows: 'The log shows',
    inferred: 'Inferred',
    unknown: 'It cannot tell',
    next: 'Next',
  },
  zh: { happened: '经过', shows: '日志显示', inferred: '推断', unknown: '无法确定', next: '下一步' },
};

const UNITS = { en: ['ms', 's', 'min', 'h'], zh: ['毫秒', '秒', '分', '小时'] };
/** Around any title: that the trouble is over, and how many more ids it holds for. */
const FRAMES = {
  en: [
    '[{hasSucceeded}Succeeded in the end, after this: ][{laterWorked}In an earlier run (a later start worked): ][{isActiveAgain}Since mended (it became active again): ]',
    '[ (and {others} more)]',
  ],
  zh: [
    '[{hasSucceeded}最终成功，但中途出现过：][{laterWorked}较早的一次运行（之后已成功启动）：][{isActiveAgain}已恢复（之后又转为活动）：]',
    '[（另有 {others} 个）]',
  ],
};
const STOPS = { en: '. ', zh: '。' };
/** With more consequences than this, those that only repeat that the job failed are left to the JSON. */
const FEW_CONSEQUENCES = 3;

export function formatSpan(ms: number, language: Language): string {
  const [milli, second, minute, hour] = UNITS[language];
  if (ms < 1_000) return `${ms} ${milli}`;
  if (ms < 59_950) return `${Math.round(ms / 100) / 10} ${second}`;
  const seconds = Math.round(ms / 1_000);
  if (seconds < 3_600) return `${Math.floor(seconds / 60)} ${minute} ${seconds % 60} ${second}`;
  return `${Math.floor(seconds / 3_600)} ${hour} ${Math.floor((seconds % 3_600) / 60)} ${minute}`;
}

function formatValue(value: Value, language: Language): string {
  if (typeof value === 'number') return value < 1_000 ? `${value}` : value.toLocaleString('en');
  if (typeof value !== 'object') return value ?? '';
  if ('ms' in value) return `${value.label ? `${value.label} ` : ''}${formatSpan(value.ms, language)}`;
  if ('en' in value) return value[language];
  return value.map((each) => formatValue(each, language)).join(language === 'zh' ? '、' : ', ');
}

/** Text and the names of values alternate in `pieces`. */
type Clause = { readonly isOptional: boolean; readonly pieces: readonly string[] };
const compiled = new Map<string, readonly Clause[]>();

function clausesOf(template: string): readonly Clause[] {
  const known = compiled.get(template);
  if (known) return known;
  const clauses = template.split(/[[\]]/).map((text, at) => ({ isOptional: at % 2 === 1, pieces: text.split(/[{}]/) }));
  compiled.set(template, clauses);
  return clauses;
}

function fill(template: string, values: Finding['values'], language: Language): string {
  let text = '';
  for (const { isOptional, pieces } of clausesOf(template)) {
    if (isOptional && pieces.some((piece, at) => at % 2 === 1 && values[piece] === undefined)) continue;
    pieces.forEach((piece, at) => {
      text += at % 2 === 1 ? formatValue(values[piece], language) : piece;
    });
  }
  return text;
}

/** A finding without its lines, as the page gets it. */
export interface Sayable extends Pick<Finding, 'kind' | 'id' | 'values' | 'others'> {
  readonly consequences?: readonly Sayable[];
}
export type Said = Record<'title' | (typeof PARTS)[number], string>;

/** The switches that any template may use. */
function valuesOf({ id, values, others }: Sayable): Finding['values'] {
  const nameless = id || values.role ? undefined : '';
  return {
    app: applicationIn(id ?? '') ?? 'APPLICATION_ID',
    ...values,
    id,
    others,
    nameless,
  };
}

export function titleOf(finding: Sayable, language: Language, values = valuesOf(finding)): string {
  const title = fill(WORDINGS[finding.kind][language].title, values, language).trim();
  // "the AM's container container_1" would stutter.
  const tidy = title.replace('container container_', 'container_').replace(/^the /, 'The ');
  const [before = '', after = ''] = FRAMES[language];
  return fill(before, values, language) + tidy + fill(after, values, language);
}

/** Two findings with the same key have the same cause: their titles differ at most in ids and figures. */
export function causeKeyOf(finding: Sayable): string {
  return titleOf({ ...finding, others: 0 }, 'en')
    .replace(/ \(and \d+ more\)|[a-z]+_\w*\d\w*|\b[\d.,]+ (?:m?s|min|h|[KMG]B)\b|attempt \d+/g, '')
    .replace(/ +/g, ' ');
}

/** What followed from a finding, a sentence or two for each step. */
export function stepsOf({ consequences = [] }: Sayable, language: Language): string[] {
  const isRepeat = ({ kind }: Sayable): boolean => knownCauseOf(kind) !== undefined;
  const told = [...consequences];
  for (
    let at = told.findLastIndex(isRepeat);
    told.length > FEW_CONSEQUENCES && at >= 0;
    at = told.findLastIndex(isRepeat)
  )
    told.splice(at, 1);
  return told.map((each) =>
    (titleOf(each, language) + STOPS[language] + formatValue(each.values.sparkMeaning, language)).trim(),
  );
}

/** A part that has nothing to say is an empty string. */
export function say(finding: Sayable, language: Language): Said {
  const { shows, inferred, unknown, next }: Phrase = WORDINGS[finding.kind][language];
  const values = valuesOf(finding);
  const part = (template: string | undefined): string => (template ? fill(template, values, language).trim() : '');
  return {
    title: titleOf(finding, language, values),
    happened: stepsOf(finding, language).join(language === 'en' ? ' ' : ''),
    shows: part(shows),
    inferred: part(inferred),
    unknown: part(unknown),
    next: part(next),
  };
}

/** Each part under its label. */
export function labelledParts(said: Said, language: Language): string[] {
  const colon = language === 'zh' ? '：' : ': ';
  return PARTS.filter((part) => said[part]).map((part) => `${PART_LABELS[language][part]}${colon}${said[part]}`);
}

/** The whole finding as one paragraph. */
export function messageOf(finding: Sayable, language: Language): string {
  const said = say(finding, language);
  return (said.title + STOPS[language] + labelledParts(said, language).join(language === 'zh' ? '' : ' ')).trim();
}
