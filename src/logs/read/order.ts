import type { Entry } from './entryTable';
import type { Source } from './source';
import { JITTER_MS } from './timestamps';

/** For each entry, the time of the next state change of its file among these. Infinity if there is none. */
function nextChangeTimes(entries: readonly Entry[]): number[] {
  const times = new Array<number>(entries.length);
  let next = Infinity;
  for (let at = entries.length - 1; at >= 0; at--) {
    const { source, timeMs, message } = entries[at] as Entry;
    if (entries[at + 1]?.source !== source) next = Infinity;
    if (message.kind === 'change' && !Number.isNaN(timeMs)) next = timeMs;
    times[at] = next;
  }
  return times;
}

/**
 * Sorts entries, given in the table's order, by their corrected time. A file's own order holds for a line without a
 * time, and for a cause with an earlier time between later ones, as in diagnostics that quote an older line.
 */
export function inOrderOfTime(entries: readonly Entry[], sources: readonly Source[]): readonly Entry[] {
  const rankOf = ({ source }: Entry): number => sources[source]?.rank ?? 0;
  let [rises, drops, isRanked] = [0, 0, true];
  let lastMs = -Infinity;
  let lastRank = -Infinity;
  for (const entry of entries) {
    const { timeMs } = entry;
    if (timeMs < lastMs) drops++;
    else if (timeMs > lastMs && lastMs > -Infinity) rises++;
    if (!Number.isNaN(timeMs)) lastMs = timeMs;
    isRanked &&= rankOf(entry) >= lastRank;
    lastRank = rankOf(entry);
  }
  if (drops === 0 && isRanked) return entries;

  // A log viewer lists the newest first, and so reverses the lines of one millisecond too.
  const isNewestFirst = drops > 2 * rises + 1;
  const nextChanges = nextChangeTimes(entries);
  let [timeMs, partStartMs] = [-Infinity, -Infinity];
  const keys = entries.map((entry, at) => {
    const isSameFile = entries[at - 1]?.source === entry.source;
    const isQuoted = isSameFile && !isNewestFirst && entry.timeMs < timeMs && (nextChanges[at] ?? 0) >= timeMs;
    if (!Number.isNaN(entry.timeMs) && !isQuoted) {
      // `cat rm.log rm.log.1` joins two parts in one file, and a millisecond may span them.
      if (!isSameFile || entry.timeMs < timeMs - JITTER_MS) partStartMs = entry.timeMs;
      timeMs = entry.timeMs;
    }
    return { entry, timeMs, rank: rankOf(entry), partStartMs, at: isNewestFirst ? -at : at };
  });
  keys.sort((a, b) => a.timeMs - b.timeMs || a.rank - b.rank || a.partStartMs - b.partStartMs || a.at - b.at);
  return keys.map(({ entry }) => entry);
}
