import type { Kernel } from '../../engine/kernel';
import type { Task } from '../../engine/task';
import { Flag } from '../../trace/record';
import type { FullInput } from '../format/schema';
import { COUNT_DOWN } from './matching';

export type HoldSpec = Extract<FullInput, { hold: unknown }>['hold'];

export interface Hold {
  readonly spec: HoldSpec;
  started: boolean;
  remaining: number;
  /** What it stopped, and the position at which it did. */
  caught: { task: Task; position: number } | undefined;
  released: boolean;
}

export function pointOf(task: Task): string | undefined {
  if (task.flags & Flag.request) return 'rpc.request';
  return task.flags & Flag.reply ? 'rpc.reply' : task.mailbox.thread.point;
}

export function matches(task: Task, { point, event, name, host }: HoldSpec): boolean {
  return (
    task.event.type === event &&
    pointOf(task) === point &&
    (name === undefined || task.subject.entity?.name === name) &&
    (host === undefined || task.mailbox.thread.process.host === host)
  );
}

/** Stops chosen events as they come due. One at the head of a queue blocks all that is behind it. */
export class Holds {
  /** In the order of the scenario's hold inputs. */
  readonly holds: Hold[] = [];

  constructor(private readonly kernel: Kernel) {}

  add({ point, event, name, host, nth }: HoldSpec, started: boolean): Hold {
    // Every step reads it, which is much faster if all have the same fields.
    const spec = { point, event, name, host, nth };
    const hold: Hold = { spec, started, remaining: nth, caught: undefined, released: false };
    this.holds.push(hold);
    this.attach();
    return hold;
  }

  /** Only for one that has not started. */
  remove(hold: Hold): void {
    this.holds.splice(this.holds.indexOf(hold), 1);
  }

  /** Makes the kernel ask these holds. That takes a closure, so a copy of a run must do it again. */
  attach(): void {
    if (this.holds.length > 0) this.kernel.intercept = (task) => this.stop(task);
  }

  /** A hold that is released before it has caught anything never does. */
  release(hold: Hold): void {
    hold.released = true;
    const task = hold.caught?.task;
    if (task && !this.holds.some((other) => other.caught?.task === task && !other.released)) this.kernel.resume(task);
  }

  get holding(): boolean {
    return this.holds.some(({ caught, released }) => caught && !released && caught.task.mailbox.thread.process.alive);
  }

  private stop(task: Task): boolean {
    for (const hold of this.holds) {
      if (!hold.started || hold.released || hold.caught || !matches(task, hold.spec)) continue;
      this.kernel.repeatable(COUNT_DOWN, hold);
      if (--hold.remaining > 0) continue;
      hold.caught = { task, position: this.kernel.trace.length };
      task.admitted = true;
    }
    return task.admitted;
  }
}
