import { AnchorScanner, isDigit, NEWLINE, type Passage } from './anchorScanner';
import { OTHER_LOGS, type OtherLog, PASTED } from './causes';
import { type CleanText, clean, NEEDS_CLEANING } from './clean';
import { withoutCommonAffixes } from './commonAffixes';
import { decodeText } from './decodeText';
import { JsonDuplicates } from './jsonDuplicates';
import { LineShapes } from './lineShapes';
import type { MatchRecorder } from './matchRecorder';
import { PATTERNS, type Pattern } from './patterns';
import type { Source } from './source';
import { lastTimeIn, stockTimeAt } from './timestamps';

const ANCHORS = [...new Set(PATTERNS.map(({ anchor }) => anchor))].filter((anchor) => anchor !== PASTED);
const BY_ANCHOR = ANCHORS.map((anchor) => PATTERNS.filter((pattern) => pattern.anchor === anchor));
/** Whether the message goes on in the next lines even where each of them has a prefix. */
const IS_MULTILINE = BY_ANCHOR.map((patterns) => patterns.some(({ role }) => role === 'invalid'));
const IS_CHANGE = BY_ANCHOR.map((patterns) => patterns.every(({ role }) => role === 'change'));
/** How far before a message its time may stand. */
const TIME_LOOK_BACK = 600;
const RECORD_LINES = 200;
const TIME_LENGTH = 30;

/** Text up to this length is searched twice, with and without its common prefix. Only pastes need that. */
const PASTE_LENGTH = 1 << 17;
const WHOLE_VERB = /State change from|ner Transitioned|de Transitioned|ore state change| transitioned/g;

const ONE_LINE = [0];
const hasMarkupSign = (text: string): boolean =>
  text.includes('\n') || text.includes('\\') || text.includes('\x1b') || text.includes('&');

const hasOnlyChange = ({ anchors }: Passage): boolean => anchors.length === 1 && IS_CHANGE[anchors[0] ?? 0] === true;

function patternsOf(anchors: readonly number[]): readonly Pattern[] {
  if (anchors.length === 1) return BY_ANCHOR[anchors[0] ?? 0] ?? [];
  // `flatMap` takes several times as long.
  return ([] as Pattern[]).concat(...anchors.toSorted((a, b) => a - b).map((anchor) => BY_ANCHOR[anchor] ?? []));
}

type Found = { readonly pattern: Pattern; readonly match: RegExpExecArray };

function findAll(text: string, patterns: readonly Pattern[]): Found[] {
  const found: Found[] = [];
  for (const pattern of patterns) {
    const { regex } = pattern;
    regex.lastIndex = 0;
    for (let match = regex.exec(text); match; match = regex.exec(text)) {
      found.push({ pattern, match });
      if (regex.lastIndex === text.length) break;
    }
  }
  return found.length > 1 ? found.sort((a, b) => a.match.index - b.match.index) : found;
}

let wholeTextScanner: AnchorScanner | undefined;

/** Of the hundreds of causes, only those whose anchor is in the text are searched for. */
function search(raw: string): { cleaned: CleanText; found: Found[] } {
  const cleaned = clean(raw);
  wholeTextScanner ??= new AnchorScanner(ANCHORS, IS_MULTILINE, new Uint8Array());
  const unwrapped = new TextEncoder().encode(cleaned.text.replace(/\s{2,}|[^\S ]/g, ' '));
  const present = new Set([PASTED, ...wholeTextScanner.anchorsIn(unwrapped).map((anchor) => ANCHORS[anchor])]);
  const patterns = PATTERNS.filter(({ role, anchor }) => role !== 'cause' || present.has(anchor));
  return { cleaned, found: findAll(cleaned.text, patterns) };
}

/** Removing the common prefix may also remove the times, so that result is used only if it matches more text. */
function searchWhole(raw: string): { cleaned: CleanText; found: Found[] } {
  const original = search(raw);
  const bare = raw.length < PASTE_LENGTH ? withoutCommonAffixes(raw) : undefined;
  const stripped = bare === undefined ? original : search(bare);
  const matchedLength = ({ found }: typeof original): number =>
    found.reduce((sum, { match }) => sum + match[0].replace(/\s/g, '').length, 0);
  const changes = ({ found }: typeof original): number =>
    found.filter(({ pattern }) => pattern.role !== 'cause').length;
  if (stripped === original || changes(stripped) < changes(original)) return original;
  // The times of state changes are worth more than a longer quote of an error.
  const hasTimes = ({ cleaned }: typeof original): boolean => !Number.isNaN(lastTimeIn(cleaned.text));
  if (changes(original) > 0 && changes(stripped) === changes(original) && hasTimes(original) && !hasTimes(stripped))
    return original;
  return matchedLength(stripped) > matchedLength(original) ? stripped : original;
}

/**
 * Searches one file's text, a block at a time. The first block is cleaned and searched whole, which finds wrapped
 * messages too. In later blocks only lines with an anchor are searched, which is much faster, unless the first block
 * had state changes that were wrapped or broken up by colours or markup.
 */
export class BlockReader {
  private searchesEveryLine = true;
  private isWrapped = false;
  private scanner: AnchorScanner | undefined;
  private readonly shapes = new LineShapes();

  constructor(
    private readonly source: Source,
    private readonly recorder: MatchRecorder,
  ) {}

  read(block: Uint8Array): void {
    const { source } = this;
    if (this.searchesEveryLine) {
      const raw = decodeText(block);
      const { cleaned, found } = searchWhole(raw);
      source.writer ??= (Object.keys(OTHER_LOGS) as OtherLog[]).find((kind) => OTHER_LOGS[kind].test(cleaned.text));
      source.hasText ||= cleaned.text !== '';
      this.write(cleaned, source.lines + 1, found, Number.NaN);
      source.lines += cleaned.lineStarts.length - 1;
      const changes = found.filter(({ pattern }) => pattern.role === 'change').length;
      this.searchesEveryLine = this.isWrapped || changes > (raw.match(WHOLE_VERB)?.length ?? 0);
    } else {
      this.scanner ??= new AnchorScanner(ANCHORS, IS_MULTILINE, block);
      const { passages, lines } = this.scanner.findPassages(block);
      const view = new DataView(block.buffer, block.byteOffset, block.length);
      for (const passage of passages)
        if (!this.readByShape(block, view, passage)) this.readPassage(block, view, passage);
      source.lines += lines;
    }
    this.seeTime(lastTimeIn(decodeText(block.subarray(-TIME_LOOK_BACK))));
  }

  /** Records a state change without a search, if an earlier line had the same shape. */
  private readByShape(block: Uint8Array, view: DataView, passage: Passage): boolean {
    const { source } = this;
    const { start, end } = passage;
    const shape = hasOnlyChange(passage) ? this.shapes.find(view, passage) : undefined;
    if (!shape) return false;
    const timeMs = stockTimeAt(block, start, end);
    const id = decodeText(block.subarray(start + shape.idStart, start + shape.idEnd));
    this.seeTime(timeMs);
    this.recorder.writeChange(shape.pattern, id, shape.tail, {
      source: source.index,
      line: source.lines + 1 + passage.line,
      timeMs,
    });
    return true;
  }

  /** Nearly every such line is plain, so it is cleaned only if it has escapes or colours, or does not match as it is. */
  private readPassage(block: Uint8Array, view: DataView, passage: Passage): void {
    const { start, end, anchors } = passage;
    const text = decodeText(block.subarray(start, end));
    const line = this.source.lines + 1 + passage.line;
    const recordTime = (): number => recordTimeAt(block, start);
    const patterns = patternsOf(anchors);
    const isPlain = text.length < 2 * TIME_LOOK_BACK && !hasMarkupSign(text);
    const found = isPlain ? findAll(text, patterns) : [];
    if (found[0]) {
      const { pattern, match } = found[0];
      const timeMs = stockTimeAt(block, start, end);
      if (pattern.role === 'change' && found.length === 1 && hasOnlyChange(passage) && !Number.isNaN(timeMs))
        this.shapes.add(view, passage, pattern, match);
      this.write({ text, lineStarts: ONE_LINE }, line, found, timeMs, recordTime);
    } else if (!isPlain || NEEDS_CLEANING.test(text)) {
      const cleaned = clean(text);
      this.write(cleaned, line, findAll(cleaned.text, patterns), Number.NaN, recordTime);
    }
  }

  private seeTime(timeMs: number): void {
    const { written } = this.source;
    if (timeMs > written.latestMs) written.latestMs = timeMs;
    if (!Number.isNaN(timeMs)) written.finalMs = timeMs;
  }

  private write(
    { text, lineStarts }: CleanText,
    firstLine: number,
    found: readonly Found[],
    known: number,
    recordTime?: () => number,
  ): void {
    let line = 0;
    let searched = 0;
    let timeMs = known;
    const duplicates = found.length > 1 ? new JsonDuplicates(text) : undefined;
    for (const { pattern, match } of found) {
      const { index } = match;
      while ((lineStarts[line + 1] ?? Infinity) <= index) line++;
      if (duplicates?.has(match, lineStarts[line] ?? 0)) continue;
      const end = index + match[0].length;
      if (pattern.role === 'change' && (lineStarts[line + 1] ?? Infinity) < end) this.isWrapped = true;
      if (Number.isNaN(known))
        timeMs = timeOfMessage(text, searched, index, pattern.role === 'change' ? Number.NaN : timeMs);
      if (Number.isNaN(timeMs) && pattern.role === 'cause' && recordTime) timeMs = recordTime();
      searched = index;
      this.seeTime(timeMs);
      this.recorder.write(pattern, match, { source: this.source.index, line: firstLine + line, timeMs });
    }
  }
}

/** The time of the record that a line without a time belongs to, such as a line of a stack trace. */
function recordTimeAt(block: Uint8Array, lineStart: number): number {
  let start = lineStart;
  for (let left = RECORD_LINES; start > 1 && left > 0 && !isDigit(block[start]); left--)
    start = block.lastIndexOf(NEWLINE, start - 2) + 1;
  return isDigit(block[start]) ? lastTimeIn(decodeText(block.subarray(start, start + TIME_LENGTH))) : Number.NaN;
}

/** The last time since the previous message. A JSON record may have it after its message instead. */
function timeOfMessage(text: string, searched: number, index: number, inherited: number): number {
  const before = text.slice(Math.max(searched, index - TIME_LOOK_BACK), index);
  const lead = before.slice(before.lastIndexOf('\n') + 1);
  const own = lastTimeIn(lead);
  if (!Number.isNaN(own)) return own;
  const later = lead.includes('":')
    ? lastTimeIn(text.slice(index, index + TIME_LOOK_BACK).split('}', 1)[0] ?? '')
    : Number.NaN;
  const found = Number.isNaN(later) ? lastTimeIn(before) : later;
  return Number.isNaN(found) ? inherited : found;
}
