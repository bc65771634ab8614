import { type Entity, Flag } from '../trace/record';
import type { Thread } from './process';
import type { Message, Reply, Task, TaskKind } from './task';

/** A plain function, never a closure: all state lives in the owner. `id` is what the event is about. */
export type Handler<Owner, Event, Result = void> = (owner: Owner, event: Event, id: string) => Result;

/**
 * - `service`: the step's first row is the service taking the event.
 * - `router`: the handler finds a machine and its rows are the step. With none, the event was dropped.
 * - `relay`: the event moves on to another queue.
 */
export type Role = 'service' | 'router' | 'relay';

/** Where one kind of event goes: a thread, and the handler that it runs. */
export class Mailbox<in Event extends Message> {
  /** The entity that this mailbox's rows name as their target, unless a machine takes the event. */
  readonly serviceIndex: number;

  constructor(
    readonly thread: Thread,
    readonly role: Role,
    service: Entity,
    readonly owner: unknown,
    readonly handler: Handler<never, Event, unknown>,
  ) {
    this.serviceIndex = service.index;
  }

  post(id: string, event: Event, kind: TaskKind = 'work', flags = 0): void {
    this.thread.kernel.send(this as unknown as Mailbox<Message>, id, event, kind, flags);
  }

  /** A timer. Only a pool can have one: nothing may jump a queue. */
  after(delayMs: number, id: string, event: Event, kind: TaskKind = 'work', flags: number = Flag.timer): Task {
    if (this.thread.fifo) throw new Error(`${this.thread.name} is a queue, and cannot hold a timer`);
    return this.thread.kernel.send(this as unknown as Mailbox<Message>, id, event, kind, flags, delayMs);
  }
}

/** One RPC method. Its handler returns the response, or throws a JavaException that goes back to the caller. */
export class Endpoint<Request extends Message, Response> {
  constructor(private readonly mailbox: Mailbox<Request>) {}

  /** If the server is down or dies first, the reply is a ConnectException. */
  call<Sent extends Request>(
    id: string,
    request: Sent,
    replyTo: Mailbox<Reply<NoInfer<Sent>, Response>>,
    kind: TaskKind = 'work',
  ): void {
    const server = this.mailbox as Mailbox<Message>;
    server.thread.kernel.send(server, id, request, kind, Flag.request, undefined, replyTo as Mailbox<Message>);
  }
}
