/** Adds up how long each obstacle holds a job back, from samples of what `whyWaiting` says. */
import type { Blocker } from '../../yarn/resourcemanager/scheduler/blocker';
import type { Holdup } from './result';

/** A wait shorter than two heartbeats is how YARN normally works. */
const NOTICEABLE_MS = 2_000;

export interface Sample {
  readonly of: Holdup['of'];
  readonly blocker: Blocker;
  /** The part of the job that waits: 1 for its AM, 0.7 for 7 tasks of 10. */
  readonly share: number;
}

interface Total {
  sample: Sample;
  ms: number;
  longestMs: number;
}

const settingOf = ({ blocker }: Sample): string | undefined => ('setting' in blocker ? blocker.setting : undefined);

function isSameObstacle(a: Sample, b: Sample): boolean {
  return a.of === b.of && a.blocker.kind === b.blocker.kind && settingOf(a) === settingOf(b);
}

export class Holdups {
  lostMs = 0;
  private readonly totals: Total[] = [];
  private current: Sample | undefined;
  private sinceMs = 0;

  /** The previous sample is taken to have held until now. */
  record(nowMs: number, sample: Sample | undefined): void {
    const ms = nowMs - this.sinceMs;
    if (this.current) {
      const total = this.totalOf(this.current);
      total.ms += ms;
      this.lostMs += ms * this.current.share;
      if (ms >= total.longestMs) Object.assign(total, { sample: this.current, longestMs: ms });
    }
    this.current = sample;
    this.sinceMs = nowMs;
  }

  /** The obstacle that is still in the way comes first, and then the others, the longest first. */
  list(): Holdup[] {
    const final = this.current && Object.assign(this.totalOf(this.current), { sample: this.current });
    return this.totals
      .filter((total) => total === final || total.ms >= NOTICEABLE_MS)
      .map((total) => ({ of: total.sample.of, blocker: total.sample.blocker, ms: total.ms, isFinal: total === final }))
      .sort((a, b) => Number(b.isFinal) - Number(a.isFinal) || b.ms - a.ms);
  }

  private totalOf(sample: Sample): Total {
    const known = this.totals.find((total) => isSameObstacle(total.sample, sample));
    const total = known ?? { sample, ms: 0, longestMs: 0 };
    if (!known) this.totals.push(total);
    return total;
  }
}
