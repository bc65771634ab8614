import { isDigit } from './anchorScanner';

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const MONTH = 'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec';
/** For layouts that leave the year or the date out. */
const SOME_YEAR = 2000;

export const DAY_MS = 86_400_000;
/** Threads write their lines slightly out of order, by up to about this much. */
export const JITTER_MS = 1_000;
const [YEAR_START_MS, YEAR_MS] = [Date.UTC(SOME_YEAR, 0), 366 * DAY_MS];

export const hasNoYear = (timeMs: number): boolean => timeMs < YEAR_START_MS + 2 * YEAR_MS;
export const hasNoDate = (timeMs: number): boolean => timeMs < YEAR_START_MS + DAY_MS;

/**
 * What to add to a time whose layout has no date, or no year, given the time before it: a day after `23:59`, `00:01`,
 * and a year after `Dec 31`, `Jan 1`. It is negative for the way back, where a second log starts before midnight again.
 */
export function wrapAround(previousMs: number, timeMs: number): number {
  if (!hasNoYear(previousMs) || !hasNoYear(timeMs)) return 0;
  const period = hasNoDate(previousMs) && hasNoDate(timeMs) ? DAY_MS : YEAR_MS;
  if (previousMs - timeMs > period / 2) return period;
  return timeMs - previousMs > period * 0.9 ? -period : 0;
}

const STAMP = new RegExp(
  '(?:(?<!\\d)(?<year>\\d{4}|\\d\\d)[-/.](?<month>\\d\\d)[-/.](?<day>\\d\\d)[\\sT_]{1,2}' +
    `|(?<!\\d)(?<dayFirst>\\d\\d?)[ /-](?<nameSecond>${MONTH})[ /-](?<yearLast>\\d{4})[ :]` +
    `|(?<nameFirst>${MONTH}) {1,2}(?<daySecond>\\d\\d?),? (?:(?<yearThird>\\d{4}) (?:@ )?)?)?` +
    '(?<!\\d)(?<hour>[0-2]?\\d):(?<minute>[0-5]\\d):(?<second>[0-5]\\d)(?:[,.](?<fraction>\\d{1,9}))?(?: (?<half>[AP]M)\\b)?' +
    '|"(?:timeMillis|timestamp|time|ts)" ?: ?(?<epoch>\\d{13})',
  'g',
);

function timeOf(parts: Record<string, string | undefined>): number {
  if (parts.epoch) return Number(parts.epoch);
  const year = Number(parts.year ?? parts.yearLast ?? parts.yearThird ?? SOME_YEAR);
  const name = parts.nameFirst ?? parts.nameSecond;
  const month = name ? MONTHS.indexOf(name) / 3 : Number(parts.month ?? 1) - 1;
  const day = Number(parts.day ?? parts.dayFirst ?? parts.daySecond ?? 1);
  const hour = parts.half ? (Number(parts.hour) % 12) + (parts.half === 'PM' ? 12 : 0) : Number(parts.hour);
  const ms = Number((parts.fraction ?? '').padEnd(3, '0').slice(0, 3));
  return Date.UTC(
    year < 100 ? SOME_YEAR + year : year,
    month,
    day,
    hour,
    Number(parts.minute),
    Number(parts.second),
    ms,
  );
}

/** The last time in the text, which is log4j's own if a collector has put another before it. NaN if there is none. */
export function lastTimeIn(text: string): number {
  let last: RegExpExecArray | undefined;
  STAMP.lastIndex = 0;
  for (let match = STAMP.exec(text); match; match = STAMP.exec(text)) last = match;
  return last?.groups ? timeOf(last.groups) : Number.NaN;
}

const STOCK_LENGTH = 24;
const [HYPHEN, COLON, COMMA, SPACE, ZERO] = [45, 58, 44, 32, 48];

const digitAt = (bytes: Uint8Array, at: number): number => (bytes[at] as number) - ZERO;
const twoDigits = (bytes: Uint8Array, at: number): number => digitAt(bytes, at) * 10 + digitAt(bytes, at + 1);

let knownDate = 0;
let knownMidnight = 0;

/** The time of a line in Hadoop's stock layout, `2023-11-15 10:00:01,000 `, without a regular expression. */
export function stockTimeAt(bytes: Uint8Array, at: number, end: number): number {
  if (end - at < STOCK_LENGTH || !isDigit(bytes[at])) return Number.NaN;
  if (bytes[at + 4] !== HYPHEN || bytes[at + 13] !== COLON || bytes[at + 19] !== COMMA || bytes[at + 23] !== SPACE)
    return Number.NaN;

  const year = twoDigits(bytes, at) * 100 + twoDigits(bytes, at + 2);
  const month = twoDigits(bytes, at + 5);
  const day = twoDigits(bytes, at + 8);
  const date = (year * 100 + month) * 100 + day;
  if (date !== knownDate) [knownDate, knownMidnight] = [date, Date.UTC(year, month - 1, day)];
  const seconds = (twoDigits(bytes, at + 11) * 60 + twoDigits(bytes, at + 14)) * 60 + twoDigits(bytes, at + 17);
  return knownMidnight + seconds * 1000 + twoDigits(bytes, at + 20) * 10 + digitAt(bytes, at + 22);
}

export function stockTimeOf(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return stockTimeAt(bytes, 0, bytes.length);
}

/** As Hadoop's stock layout writes it. */
export function formatTime(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, -1).replace('T', ' ').replace('.', ',');
}
