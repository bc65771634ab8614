/** Sentences for the page and the command line. Names of settings stay apart, so that each can show them its own way. */
import type { Translated } from '../../scenario/presets/preset';

export type Language = keyof Translated;
type Piece = string | { readonly setting: string };
export type Phrase = readonly Piece[];
/** A phrase in both languages. It is plain data, so a worker can send it. */
export type Words = Readonly<Record<Language, Phrase>>;
type Value = string | number | Words;

const MOST_NAMED = 3;
const MB_PER_GB = 1_024;

function inBoth(make: (language: Language) => Phrase): Words {
  return { en: make('en'), zh: make('zh') };
}

const phraseOf = (value: Value, language: Language): Phrase =>
  typeof value === 'object' ? value[language] : [`${value}`];

/** A `{{name}}` and the text up to the next. A template's first has no name. */
interface Slot {
  readonly name: string;
  readonly after: string;
  /** The same in the singular. */
  readonly afterOne: string;
}

/** A cache: a run of thousands of jobs fills the same templates for each. */
const slotsByTemplate = new Map<string, Slot[]>();

function slotsOf(template: string): Slot[] {
  const known = slotsByTemplate.get(template);
  if (known) return known;
  const pieces = ['', ...template.split(/\{\{(\w+)\}\}/)];
  const slots = pieces.flatMap((name, at) => {
    const text = pieces[at + 1] ?? '';
    const ending = (letter: string): string => (name ? text.replace(/^([^{(]*)\(s\)/, `$1${letter}`) : text);
    return at % 2 === 0 ? { name, after: ending('s'), afterOne: ending('') } : [];
  });
  slotsByTemplate.set(template, slots);
  return slots;
}

/**
 * Fills each `{{name}}` of a template. A value is never read as a template, so a user's text stays text.
 * `(s)` ends an English noun in the plural, unless the value before it is 1.
 */
export function say(template: Translated, values: Readonly<Record<string, Value>> = {}): Words {
  return inBoth((language) => {
    const phrase: Piece[] = [];
    for (const { name, after, afterOne } of slotsOf(template[language])) {
      const value = values[name] ?? '';
      for (const piece of phraseOf(value, language)) if (piece !== '') phrase.push(piece);
      const text = value === 1 ? afterOne : after;
      if (text !== '') phrase.push(text);
    }
    return phrase;
  });
}

export function setting(name: string): Words {
  return inBoth(() => [{ setting: name }]);
}

export function joined(parts: readonly (Value | undefined | false)[], separator: Translated): Words {
  const given = parts.filter((part) => part !== undefined && part !== false);
  return inBoth((language) => {
    const phrase: Piece[] = [];
    given.forEach((part, at) => {
      if (at > 0) phrase.push(separator[language]);
      for (const piece of phraseOf(part, language)) phrase.push(piece);
    });
    return phrase;
  });
}

export function sentences(...parts: (Words | undefined | false)[]): Words {
  return joined(parts, { en: ' ', zh: '' });
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listed(names: readonly Value[]): Words {
  const comma = { en: ', ', zh: '、' };
  const count = names.length - MOST_NAMED;
  const first = joined(names.slice(0, Math.min(MOST_NAMED, Math.max(names.length - 1, 1))), comma);
  if (count > 0)
    return say({ en: '{{first}} and {{count}} more', zh: '{{first}} 及另外 {{count}} 个' }, { first, count });
  const last = names.length > 1 ? names.at(-1) : undefined;
  return last === undefined
    ? first
    : say({ en: '{{first}} and {{last}}', zh: '{{first}} 和 {{last}}' }, { first, last });
}

export function plainText(words: Words, language: Language = 'en'): string {
  return words[language].map((piece) => (typeof piece === 'string' ? piece : piece.setting)).join('');
}

export function settingsIn({ en }: Words): string[] {
  return [...new Set(en.flatMap((piece) => (typeof piece === 'string' ? [] : piece.setting)))];
}

/** In GB where that is exact and shorter, and in MB otherwise: "16 GB", "2048 MB", "20000 MB". */
export function memory(mb: number): string {
  return mb >= 10 * MB_PER_GB && mb % (MB_PER_GB / 4) === 0 ? `${mb / MB_PER_GB} GB` : `${mb} MB`;
}

/** Rounded as people say it: "2 s", "4 min", "3 h 20 min". */
export function duration(ms: number): Words {
  const seconds = ms < 950 ? Math.ceil(ms / 100) / 10 : Math.round(ms / 1_000);
  const minutes = Math.round(seconds / 60);
  if (seconds < 100) return say({ en: '{{seconds}} s', zh: '{{seconds}} 秒' }, { seconds });
  if (minutes < 100) return say({ en: '{{minutes}} min', zh: '{{minutes}} 分钟' }, { minutes });
  const values = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  if (values.minutes === 0) return say({ en: '{{hours}} h', zh: '{{hours}} 小时' }, values);
  return say({ en: '{{hours}} h {{minutes}} min', zh: '{{hours}} 小时 {{minutes}} 分钟' }, values);
}
