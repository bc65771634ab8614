import type { JavaException } from './javaException';
import type { Loop } from './loop';
import type { Mailbox } from './mailbox';
import type { Name } from './names';
import type { Subject } from './subject';

export interface Message {
  readonly type: string;
}

/**
 * `work` keeps a run from settling. `routine` is for heartbeats and housekeeping: it does not, and its step is idle
 * unless it moves a machine, sends work or calls `kernel.markWork()`.
 */
export type TaskKind = 'work' | 'routine';

/** What a caller gets back from an RPC. It has the request's `type`, so replies can share a mailbox. */
export type Reply<Request extends Message, Response> = { readonly type: Request['type']; readonly request: Request } & (
  | { readonly error: undefined; readonly response: Response }
  | { readonly error: JavaException; readonly response: undefined }
);

/** An event on its way to a mailbox. */
export interface Task {
  readonly mailbox: Mailbox<Message>;
  readonly id: string;
  readonly event: Message;
  readonly eventName: Name;
  readonly subject: Subject;
  readonly kind: TaskKind;
  readonly cause: number;
  /** For its first row. */
  readonly flags: number;
  readonly replyTo: Mailbox<Message> | undefined;
  /** Breaks ties by order of arrival. */
  sequence: number;
  readyAt: number;
  cancelled: boolean;
  /** A hold has stopped it once, so no hold stops it again. */
  admitted: boolean;
  /** The loop whose beat it begins, or is part of. */
  loop: Loop | undefined;
  /** The task behind it, on a first-in first-out queue. */
  next: Task | undefined;
  /** The next task in its list of the timer queue. */
  later: Task | undefined;
}

export function cancel(timer: Task | undefined): void {
  if (timer) timer.cancelled = true;
}
