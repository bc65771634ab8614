import { type Entity, Flag, NONE } from '../../trace/record';
import { countBelow } from '../../trace/rowList';
import type { Trace } from '../../trace/trace';
import type { TraceIndex } from '../../trace/traceIndex';
import { isRMMachine } from '../../yarn/machines/descriptions';
import { LIMITS } from '../../yarn/spec/limits';
import type { Anchor, EntityName, EventAnchor } from '../format/anchor';
import { birthMatches, isCalled } from './matching';
import { withFields } from './withFields';

/** The host is left out for the ResourceManager's entities, since no other host has their kinds. */
export function nameOf({ kind, name, host }: Entity): EntityName {
  return isRMMachine(kind) ? { of: kind, name } : { of: kind, name, host };
}

/**
 * The newest entity with this name that was created by this position. A restart creates a new one with the same name.
 */
export function findEntity(index: TraceIndex, name: EntityName, position: number): Entity | undefined {
  return index.entitiesCalled(name.name).findLast((entity) => entity.bornAt <= position && isCalled(entity, name));
}

/**
 * The rows before `end` at which the anchor occurs. Entering the initial state counts at the row that created the
 * entity.
 */
function occurrences(index: TraceIndex, anchor: EventAnchor, end: number): number[] {
  const { trace } = index;
  const lives = index.entitiesCalled(anchor.name).filter((entity) => isCalled(entity, anchor));
  const rows = lives.filter((life) => life.bornAt <= end && birthMatches(life, anchor)).map(({ bornAt }) => bornAt - 1);
  const { target, event, to, flags } = trace.columns;
  if ('enters' in anchor) {
    const state = trace.indexOfName(anchor.enters);
    for (const life of lives) for (const row of index.movesOf(life, end)) if (to[row] === state) rows.push(row);
  } else {
    const wanted = trace.indexOfName(anchor.handles) ?? NONE;
    const leftOut = anchor.notIdle ? Flag.idle : 0;
    // One pass for all the entities: a file has one for each job, and every seek calls this to update the link.
    const indexes = new Set(lives.map((life) => life.index));
    for (let row = lives[0]?.bornAt ?? end; row < end; row++) {
      if (event[row] === wanted && !((flags[row] ?? 0) & leftOut) && indexes.has(target[row] ?? NONE)) rows.push(row);
    }
  }
  return lives.length > 1 ? rows.sort((a, b) => a - b) : rows;
}

/** The anchor's next occurrence after this position. */
export function nextOccurrence(index: TraceIndex, anchor: EventAnchor, position: number): EventAnchor {
  return counted(anchor, occurrences(index, anchor, position).length + 1);
}

function counted(anchor: EventAnchor, nth: number): EventAnchor {
  return nth === 1 ? anchor : withFields(anchor, { nth });
}

/** An anchor for the step before this position: its state change if it has one, and otherwise its first event. */
export function stepAnchorAt(index: TraceIndex, position: number, notIdle?: { notIdle: true }): Anchor {
  if (position === 0) return { atMs: 0 };
  const { trace } = index;
  const start = trace.stepStart(position - 1);
  const moved = [...trace.rows(start, position)].find(({ outcome }) => outcome === 'moved');
  const { target, to, event = '' } = moved ?? trace.row(start);
  const anchor = withFields(nameOf(target), moved && to ? { enters: to } : { handles: event, ...notIdle });
  return counted(anchor, occurrences(index, anchor, position).length);
}

/** The position just after the last step before this one that was not idle. */
export function lastBusyPosition(trace: Trace, position: number): number {
  let end = position;
  while (trace.has(end - 1, Flag.idle)) end--;
  return end;
}

/**
 * An anchor for this position that means the same whichever idle steps are skipped. After an idle step, it is the last
 * step that was not idle and the time since.
 */
export function anchorAt(index: TraceIndex, position: number): Anchor {
  const { timeMs } = index.trace.columns;
  const busyEnd = lastBusyPosition(index.trace, position);
  const anchor = stepAnchorAt(index, busyEnd, { notIdle: true });
  const delayMs = (timeMs[position - 1] ?? 0) - (timeMs[busyEnd - 1] ?? 0);
  if (busyEnd === position || !(delayMs > 0)) return anchor;
  return 'atMs' in anchor ? { atMs: delayMs } : { ...anchor, delayMs: Math.min(delayMs, LIMITS.durationMs) };
}

function firstStepFrom(trace: Trace, timeMs: number): number | undefined {
  const row = countBelow(trace.columns.timeMs, timeMs, trace.length);
  return row < trace.length ? row : undefined;
}

/** The position at this time. It lies after the idle steps of that millisecond, so that the clock shows that time. */
function positionAfterWait(trace: Trace, timeMs: number): number | undefined {
  let row = firstStepFrom(trace, timeMs);
  while (row !== undefined && row < trace.length && trace.columns.timeMs[row] === timeMs && trace.has(row, Flag.idle))
    row++;
  return row;
}

/** Where the anchor lies, if the trace has got that far. */
export function positionOf(index: TraceIndex, anchor: Anchor): number | undefined {
  const { trace } = index;
  if ('atMs' in anchor) return firstStepFrom(trace, anchor.atMs);
  const row = occurrences(index, anchor, trace.length)[(anchor.nth ?? 1) - 1];
  if (row === undefined) return undefined;
  if (anchor.delayMs) return positionAfterWait(trace, (trace.columns.timeMs[row] ?? 0) + anchor.delayMs);
  return row === NONE ? 0 : trace.stepEnd(row);
}
