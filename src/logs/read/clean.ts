import { isStateOrEvent } from './vocabulary';

/** Text without colours, markup or prefixes, and the offset in it at which each original line starts. */
export interface CleanText {
  readonly text: string;
  readonly lineStarts: readonly number[];
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const JSON_ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '', t: ' ' };

/** A line with none of these needs no cleaning to be matched. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
export const NEEDS_CLEANING = /[\\&*`\0-\x08\n\x1b\x7f-\uffff]|#0|<\/|\[[\d;]+m|\{\{|\{color|__|\]\(|\^[IM]/;

const COLOUR =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with ESC
  /(?:\x1b|\^\[|\\{1,4}(?:033|e|x1[bB]|u001[bB])|#033|\u241b|\ufffd)\[[\d;]{0,20}[A-Za-z]|\[\d[\d;]{0,10}m(?:\[K)?/g;
const TAG = /<\/?(?:span|b|i|em|strong|code|pre|font|a|mark|wbr|u)(?:\s[^<>]{0,300})?\/?>/gi;
const BREAK_TAG = /<\/?(?:br|p|div|li|td|tr)(?:\s[^<>]{0,300})?\/?>/gi;
/** Markdown's links and emphasis, and Jira's, around one word. */
const MARKED_WORD =
  /\[(\w{1,80})\]\([^\s()]{1,500}\)|\{\{(\w{1,80})\}\}|(?<!\S)(?:\*(\w{1,80})\*|_{1,2}([A-Za-z]\w{0,80}?)_{1,2})(?!\S)/g;
/** Quoting, comments, diffs, Compose's `name |`, kubectl's `[pod/...]`, and grep's `file:12:` or `file-12-`. */
const PREFIX =
  /^(?:\s{0,99}(?:[>|#+!]|\/\/|[*-](?=\s)|[\w.-]{1,80}\s{1,40}\||\[pod\/[^\]]{1,200}\]|[\w./-]{1,200}\.(?:log|out)[\w.]{0,20}[:-](?:\d{1,12}[:-])?)){1,8}/;
const JOINED_RECORD =
  /(?<=[^\n[])(?=(?:\d{4}-\d\d-\d\d|\d\d\/\d\d\/\d\d) \d\d:\d\d:\d\d(?:[,.]\d{3})? \[?(?:INFO|WARN|ERROR|DEBUG|FATAL))/g;
const SPLIT_ID = /\b((?:application|appattempt|container(?:_e\d+)?)_\d{1,12}) (?=\d{1,12}_\d)/g;

function unescaped(line: string): string {
  if (!line.includes('\\')) return line;
  const isJson = /"\s?:|^\s*(?:"|b?')|\\n(?:\\tat |\d\d|Caused by|Failing |Container )|,diagnostics=/.test(line);
  const plain = isJson
    ? line.replace(/\\{1,8}(?:u([\da-fA-F]{4})|([nrt"/]))/g, (_, hex: string | undefined, letter: string) =>
        hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (JSON_ESCAPES[letter] ?? letter),
      )
    : line;
  return plain.replace(/\\{1,8}([_*[\]()<>#.,!{}|~`'=:+&-])/g, '$1');
}

function character(entity: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return ENTITIES[name] ?? entity;
  return String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex ?? '', 16));
}

function withoutMarkup(line: string): string {
  if (!NEEDS_CLEANING.test(line) && !/<(?!memory:)/.test(line)) return line;
  return unescaped(line.replace(COLOUR, ''))
    .replace(BREAK_TAG, '\n')
    .replace(TAG, '')
    .replace(/\{color(?::#?\w{1,20})?\}|\^M\$?$/g, '')
    .replaceAll('^I', ' ')
    .replace(MARKED_WORD, '$1$2$3$4')
    .replace(/&(?:amp;){0,3}(?:([a-z]{2,4})|#(\d{1,5})|#x([\da-f]{1,4}));/gi, character)
    .replace(/#01([12])/g, (_, digit: string) => (digit === '2' ? '\n' : ' '))
    .replace(/(?<!\*)\*\*(?!\*)|`|[\u00ad\u200b-\u200f\u2060\ufeff]|(?![\t\n])\p{Cc}/gu, '')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** The width at which a terminal broke these lines, if it did: that of the longest, when several have it. */
function wrapWidthOf(lines: readonly string[]): number {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const continued = lines.filter((line, at) => line.length > width - 12 && !beginsAlike(line, lines[at + 1] ?? line));
  const full = continued.filter(({ length }) => length === width).length;
  // Wrapping between words leaves a ragged edge, which reaches the full width only by chance.
  return width >= 40 && full >= 2 && full > continued.length * 0.6 ? width : -1;
}

/** Emacs ends each line that it wraps with a backslash. */
function isWrapMarked(lines: readonly string[], width: number): boolean {
  return width > 0 && lines.every((line) => line.length !== width || line.endsWith('\\'));
}

function beginsAlike(line: string, next: string): boolean {
  return line.slice(0, 4) === next.slice(0, 4) || /^\d\d(?:\d\d)?[-/]\d\d[-/]\d\d[ T]\d\d:/.test(next);
}

const KEYWORDS = new Set(
  'State change from to on event Container Transitioned transitioned Node Application Resource Invalid'.split(' '),
);
const WHOLE_ID =
  /^(?:application_\d{13}_\d{4,9}|appattempt_\d{13}_\d{4,9}_\d{6}|container_(?:e\d+_)?\d{13}_\d{4,9}_\d\d_\d{6})$/;
/** A lookbehind reads backwards from `lastIndex`, where `\w*$` would try every start. */
const WORD_BEFORE = /(?<=(\w{0,70}))/y;

/** Whether a line break fell inside a word: the two halves together make a state, an event, a keyword or an id. */
function splitsWord(line: string, next: string, isFull: boolean): boolean {
  WORD_BEFORE.lastIndex = line.length;
  const head = WORD_BEFORE.exec(line)?.[1] ?? '';
  const tail = /^\w{0,70}/.exec(next)?.[0] ?? '';
  const word = head + tail;
  if (head && tail && (isStateOrEvent(word) || KEYWORDS.has(word))) return true;
  if (head && tail && WHOLE_ID.test(word) && !WHOLE_ID.test(head)) return true;
  const isWhole = (part: string): boolean => isStateOrEvent(part) || KEYWORDS.has(part) || WHOLE_ID.test(part);
  return isFull && !(isWhole(head) && (isWhole(tail) || isStateOrEvent(head)));
}

/** Removes colours, escapes, markup and prefixes, splits records that were joined, and rejoins wrapped words. */
export function clean(raw: string): CleanText {
  const lines = raw.split(/\r{0,2}\n|\r/);
  const width = wrapWidthOf(lines);
  const isMarked = isWrapMarked(lines, width);
  const pieces: string[] = [];
  const lineStarts: number[] = [];
  let [length, previous, wasFull] = [0, '', false];
  lines.forEach((original, at) => {
    const bare = withoutMarkup(isMarked && original.length === width ? original.slice(0, -1) : original);
    const line = (wasFull ? bare.replace(/^(?:> )+/, '') : bare.replace(PREFIX, ''))
      .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
      .replace(SPLIT_ID, '$1')
      .trim();
    const isTight = wasFull && !/^\s/.test(bare) && !lines[at - 1]?.endsWith(isMarked ? ' \\' : ' ');
    const isGlued = line === '' || previous === '' || splitsWord(previous, line, isTight);
    const joint = isGlued ? '' : wasFull ? ' ' : '\n';
    const parted = /:\d\d:/.test(line.slice(24)) ? line.replace(JOINED_RECORD, '\n') : line;
    lineStarts.push(length + joint.length);
    pieces.push(joint, parted);
    length += joint.length + parted.length;
    if (line !== '') previous = line;
    wasFull = original.length === width && !beginsAlike(original, lines[at + 1] ?? original);
  });
  return { text: pieces.join(''), lineStarts };
}
