import { type Entity, type EntityKind, NONE, Outcome } from '../../trace/record';
import { asJavaException } from '../javaException';
import type { Name } from '../names';
import type { Process } from '../process';
import type { Identity } from '../recorder';
import type { Message } from '../task';
import { type BoundArc, type BoundState, type BoundTable, boundTableOf } from './boundTable';
import type { Table } from './table';
import type { EventTypeOf, EventTypeOfHook, HookNameOf, StateOf, Topology } from './topology';

/** An entity's data as an inspector shows it. What is undefined is left out. */
export type Facts<Key extends string = string> = Partial<Record<Key, string | number | boolean | readonly string[]>>;

/** What every state machine instance has beside its own data. */
export interface Instance<State extends string = string> {
  state: State;
  readonly entity: Entity;
  readonly runner: { inject(instance: Instance, type: string): void; inspect(instance: Instance): Facts };
}

/** A topology's events: `Payloads` gives the fields of those that have any. */
export type EventOf<T extends Topology, Payloads> = {
  [Type in EventTypeOf<T>]: { readonly type: Type } & (Type extends keyof Payloads ? Payloads[Type] : unknown);
}[EventTypeOf<T>];

/**
 * Every hook of a topology under its Java name, each taking just the events whose arcs name it. It runs before
 * the state changes. On an arc with several targets it returns the target; on others its result is ignored.
 */
export type Hooks<T extends Topology, I, Event extends Message, Context> = {
  readonly [Name in HookNameOf<T>]: (
    instance: I,
    event: Extract<Event, { type: EventTypeOfHook<T, Name> }>,
    context: Context,
    // biome-ignore lint/suspicious/noConfusingVoidType: most hooks return nothing
  ) => StateOf<T> | void;
};

type AnyHook<I, Event, Context> = (instance: I, event: Event, context: Context) => unknown;

/** All that the engine needs to run one kind of machine. */
export interface MachineModel<I, Event extends Message, Context> {
  readonly hooks: Readonly<Record<string, AnyHook<I, never, Context>>>;
  /** The event with its default payload, for when a person injects it. */
  rawEvent(instance: I, type: Event['type'], context: Context): Event;
  inspect(instance: I, context: Context): Facts;
}

function targetCalled(targets: readonly Name[], text: unknown): Name | undefined {
  for (const target of targets) if (target.text === text) return target;
  return undefined;
}

/** Runs the instances of one machine in one process, on its compiled table. */
export class MachineRunner<I extends Instance, Event extends Message, Context> {
  private readonly bound: BoundTable;

  constructor(
    private readonly process: Process,
    readonly table: Table,
    private readonly model: MachineModel<I, Event, Context>,
    private readonly context: Context,
  ) {
    this.bound = boundTableOf(table, model.hooks);
  }

  /** Turns `data` into an instance in the initial state. An earlier life of the same id is gone from now on. */
  spawn(identity: Identity, data: Omit<I, keyof Instance>): I {
    const { machine, initial } = this.table;
    const entity = this.process.addEntity(machine as EntityKind, identity, initial);
    const instance = data as unknown as { -readonly [Part in keyof Instance]: Instance[Part] };
    instance.state = initial;
    instance.entity = entity;
    instance.runner = this;
    this.process.kernel.instances[entity.index] = instance;
    return instance as I;
  }

  /** Handles the event here and now, on the caller's thread. */
  handle(instance: I, event: Event): void {
    const { kernel } = this.process;
    const { recorder, trace } = kernel;
    const from = this.bound.get(instance.state) as BoundState;
    const eventName = kernel.nameOfEvent(event);
    const row = recorder.beginRow(instance.entity.index, NONE, eventName, from.name, Outcome.stayed);
    try {
      const arc = from.arcs[eventName.serial];
      const to = arc && this.runArc(arc, instance, event);
      if (to === undefined) {
        trace.columns.outcome[row] = Outcome.invalid;
        kernel.markNotIdle();
      } else if (to !== from.name) {
        instance.state = to.text;
        recorder.move(row, to);
        kernel.markWork();
        kernel.lastProgressAt = kernel.now;
        if (kernel.skipper?.hasPollFor(instance.entity)) kernel.skipper.wakePolls([instance.entity]);
      }
    } catch (thrown) {
      recorder.fail(row, asJavaException(thrown));
      kernel.markNotIdle();
      throw thrown;
    } finally {
      recorder.endRow(row);
    }
  }

  inject(instance: I, type: string): void {
    this.handle(instance, this.model.rawEvent(instance, type, this.context));
  }

  inspect(instance: I): Facts {
    return this.model.inspect(instance, this.context);
  }

  /** The target. An undeclared one makes the event invalid, but only after the hook has run. */
  private runArc({ hook, to }: BoundArc, instance: I, event: Event): Name | undefined {
    const chosen = hook?.(instance as never, event as never, this.context as never);
    return to.length === 1 ? to[0] : targetCalled(to, chosen);
  }
}
