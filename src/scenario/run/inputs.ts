import { NEXT } from '../../engine/kernel';
import type { Mailbox } from '../../engine/mailbox';
import { Flag } from '../../trace/record';
import { performAction } from '../../yarn/cluster/actions';
import type { World } from '../../yarn/cluster/world';
import { tableOf } from '../../yarn/machines';
import type { Action, Refusal } from '../../yarn/spec/actions';
import type { Anchor, EventAnchor } from '../format/anchor';
import { submissionsOf } from '../format/copies';
import type { FullInput, FullScenario } from '../format/schema';
import { type Hold, Holds } from './holds';
import { isCalled } from './matching';
import type { InputReport } from './report';
import { AnchorWatcher } from './watcher';

type RawEvent = Extract<FullInput, { inject: unknown }>['inject'];

/** Something that a person does. `type` is what its row calls it. */
type InputEvent = { readonly type: string; done?: { row: number; refusal: Refusal | undefined } } & (
  | { readonly action: Action }
  | { readonly inject: RawEvent }
  | { readonly type: 'hold' | 'release'; readonly hold: Hold }
);

function eventOf(input: Exclude<FullInput, { hold: unknown }>): InputEvent {
  return 'action' in input
    ? { type: input.action.do, action: input.action }
    : { type: input.inject.event, inject: input.inject };
}

function inject(world: World, raw: RawEvent): Refusal | undefined {
  if (!tableOf(raw.of, world.release).events.includes(raw.event)) return 'notInThisRelease';
  const { trace, instances } = world.kernel;
  const entity = trace.entities.findLast((candidate) => candidate.goneAt === undefined && isCalled(candidate, raw));
  const instance = entity && instances[entity.index];
  if (!instance) return 'noSuchEntity';
  instance.runner.inject(instance, raw.event);
  return undefined;
}

function perform({ world, holds }: Inputs, event: InputEvent): void {
  // Set first, because a hook may throw.
  event.done = { row: world.kernel.recorder.stepStart, refusal: undefined };
  if ('action' in event) event.done.refusal = performAction(world, event.action);
  else if ('inject' in event) event.done.refusal = inject(world, event.inject);
  else {
    const { type, hold } = event;
    const { event: held, name, point } = hold.spec;
    world.kernel.note([held, name, '@', point].filter(Boolean).join(' '));
    if (type === 'hold') hold.started = true;
    else holds.release(hold);
  }
}

/** The job or node that an action is about, so that its row can name it. */
function subjectOf(event: InputEvent): string {
  if (!('action' in event)) return 'user';
  const { action } = event;
  if ('job' in action) return typeof action.job === 'string' ? action.job : action.job.key;
  return 'node' in action && typeof action.node === 'string' ? action.node : 'user';
}

interface Bookmark {
  /** Just after the anchor's step, once that has been run. */
  position: number | undefined;
}

/** Plays a scenario's jobs, actions, raw events and holds into a world, each at its anchor. */
export class Inputs {
  readonly holds: Holds;
  /** The scenario's inputs. */
  readonly specs: FullInput[];
  private readonly watcher: AnchorWatcher<{ event: InputEvent; delayMs: number } | Bookmark>;
  private readonly actions: Mailbox<InputEvent>;
  private readonly rawEvents: Mailbox<InputEvent>;
  private readonly tracked: (InputEvent | Hold)[];

  constructor(
    readonly world: World,
    scenario: FullScenario,
  ) {
    const user = world.kernel.startProcess('user');
    const thread = user.pool('input');
    const service = user.service('User');
    this.actions = thread.mailbox(service, this, perform);
    this.rawEvents = thread.router(service, this, perform);
    this.holds = new Holds(world.kernel);
    this.watcher = new AnchorWatcher(world.kernel);
    for (const { job, when } of submissionsOf(scenario)) {
      this.schedule({ type: 'submit', action: { do: 'submit', job } }, when);
    }
    this.specs = [...scenario.inputs];
    this.tracked = scenario.inputs.map((input) => this.add(input, (event, when) => this.schedule(event, when)));
  }

  afterStep(): void {
    if (!this.watcher.advance()) return;
    for (const met of this.watcher.takeMet()) {
      if ('event' in met) this.send(met.event, met.delayMs);
      else met.position = this.world.kernel.trace.length;
    }
  }

  /** Makes the run simulate the step at which the anchor occurs, even if it is idle. Call it before the first step. */
  bookmark(anchor: EventAnchor): Bookmark {
    const bookmark = { position: undefined };
    this.watcher.watch(anchor, bookmark);
    return bookmark;
  }

  /**
   * For `editInputs`, which has made sure that the input's moments are events. `seen` tells how often one has occurred.
   * If that is enough, it was in the last step.
   */
  append(input: FullInput, seen: (anchor: EventAnchor) => number): void {
    const item = this.add(input, (event, when) => {
      const anchor = when as EventAnchor;
      const [nth, delayMs] = [(anchor.nth ?? 1) - seen(anchor), anchor.delayMs ?? 0];
      if (nth > 0) this.watcher.watchFromNow({ ...anchor, nth }, { event, delayMs });
      else this.send(event, delayMs);
    });
    this.specs.push(input);
    this.tracked.push(item);
  }

  /** For `editInputs`. None of its moments may have come. */
  drop(index: number): void {
    this.specs.splice(index, 1);
    const [dropped] = this.tracked.splice(index, 1);
    if (dropped && 'spec' in dropped) this.holds.remove(dropped);
    const isDropped = (event: InputEvent): boolean => ('hold' in event ? event.hold : event) === dropped;
    this.watcher.forget((payload) => 'event' in payload && isDropped(payload.event));
  }

  awaits(event: string): boolean {
    return this.watcher.awaits(event);
  }

  /** One for each of the scenario's inputs. */
  reports(): InputReport[] {
    return this.tracked.map((item): InputReport => {
      if ('spec' in item) {
        if (!item.caught) return { status: 'waiting' };
        return { status: item.released ? 'applied' : 'holding', position: item.caught.position };
      }
      if (!item.done) return { status: 'waiting' };
      const position = this.world.kernel.trace.stepEnd(item.done.row);
      return item.done.refusal
        ? { status: 'refused', position, reason: item.done.refusal }
        : { status: 'applied', position };
    });
  }

  private add(input: FullInput, schedule: (event: InputEvent, when: Anchor) => void): InputEvent | Hold {
    if ('hold' in input) {
      const hold = this.holds.add(input.hold, !input.from);
      if (input.from) schedule({ type: 'hold', hold }, input.from);
      if (input.until) schedule({ type: 'release', hold }, input.until);
      return hold;
    }
    const event = eventOf(input);
    schedule(event, input.when);
    return event;
  }

  private schedule(event: InputEvent, when: Anchor): void {
    if ('atMs' in when) this.send(event, when.atMs);
    else this.watcher.watch(when, { event, delayMs: when.delayMs ?? 0 });
  }

  private send(event: InputEvent, delayMs: number): void {
    // A hold with no delay starts without a step, so that one made at the playhead shows there at once.
    if ('hold' in event && event.type === 'hold' && delayMs === 0) {
      event.hold.started = true;
      return;
    }
    const [mailbox, flag] = 'inject' in event ? [this.rawEvents, Flag.injected] : [this.actions, Flag.action];
    mailbox.after(delayMs === 0 ? NEXT : delayMs, subjectOf(event), event, 'work', flag);
  }
}
