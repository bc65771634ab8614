import { Flag, NONE } from '../../../../trace/record';
import { longStretches } from '../../../../trace/skippedStretch';
import type { TraceIndex } from '../../../../trace/traceIndex';

/** Least important first. */
const MARK_KINDS = ['skipped', 'action', 'fault', 'error'] as const;
const ORDINARY_ACTIONS = ['submit', 'kill', 'addNode', 'move', 'hold', 'release'];
/** More marks than this would run into each other. */
const MOST_MARKS = 80;

export interface Mark {
  readonly row: number;
  readonly kind: (typeof MARK_KINDS)[number];
}

/** Collects the rows that the scrubber marks, as the trace grows: long skipped stretches, actions, faults and errors. */
export class Marks {
  private readonly all: Mark[] = [];
  private seen = 0;

  constructor(private readonly index: TraceIndex) {}

  /** Where marks are too close to tell apart, the first of the most important kind stands for them. */
  upTo(end: number): (Mark & { share: number })[] {
    const { index } = this;
    for (; this.seen < index.notable.length; this.seen++) {
      const row = index.notable.at(this.seen) ?? NONE;
      if (index.isRemarkable(row)) this.all.push({ row, kind: this.kindOf(row) });
    }
    const total = index.listed.countBefore(end);
    const cells = new Map<number, Mark & { share: number }>();
    const isCrowded = this.all.length > MOST_MARKS;
    const skipped = longStretches(index, 0, end).map(({ middle }): Mark => ({ row: middle, kind: 'skipped' }));
    for (const mark of [...skipped, ...this.all]) {
      if (mark.row >= end) break;
      // A steady stream of submissions would hide the faults among them.
      if (isCrowded && index.trace.names[index.trace.columns.event[mark.row] ?? NONE] === 'submit') continue;
      const share = index.listed.countBefore(mark.row + 1) / total;
      const cell = Math.floor(share * MOST_MARKS);
      const kept = cells.get(cell);
      if (!kept || MARK_KINDS.indexOf(mark.kind) > MARK_KINDS.indexOf(kept.kind)) cells.set(cell, { ...mark, share });
    }
    return [...cells.values()];
  }

  private kindOf(row: number): Mark['kind'] {
    const { flags, event = '', outcome } = this.index.trace.row(row);
    if (outcome === 'invalid' || outcome === 'failed') return 'error';
    return flags & Flag.action && ORDINARY_ACTIONS.includes(event) ? 'action' : 'fault';
  }
}
