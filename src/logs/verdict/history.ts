import type { MachineName } from '../../yarn/machines';
import { knownCauseOf } from '../catalogue';
import { type CauseKind, ERROR_LINES } from '../read/causes';
import type { Cause, Change, Entry, Invalid } from '../read/entryTable';
import { inOrderOfTime } from '../read/order';
import type { Source } from '../read/source';
import { vocabularyOf } from '../read/vocabulary';

export type ChangeEntry = Entry<Change>;
export type CauseEntry = Entry<Cause>;

/** One state machine instance's changes. An id that starts again from the initial state, as after a restart, has another. */
export interface Lifecycle {
  readonly machine: MachineName;
  readonly id: string | undefined;
  /** The daemon that logged it, for NMApplication and LocalizedResource: every node has its own under the same id. */
  readonly host: string;
  readonly number: number;
  readonly changes: ChangeEntry[];
  readonly previous: Lifecycle | undefined;
}

export const stateOf = (life: Lifecycle | undefined): string | undefined => life?.changes.at(-1)?.message.to;
export const entering = (life: Lifecycle | undefined, state: string): ChangeEntry | undefined =>
  life?.changes.find(({ message }) => message.to === state);
export const leaving = (life: Lifecycle | undefined, state: string): ChangeEntry | undefined =>
  life?.changes.find(({ message }) => message.from === state);

const NOTHING: readonly never[] = [];

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function isRepeat({ message, timeMs }: ChangeEntry, { changes }: Lifecycle): boolean {
  for (let at = changes.length - 1; at >= 0 && changes[at]?.timeMs === timeMs; at--) {
    if (changes[at]?.message === message) return true;
  }
  return false;
}

/** What the lines say about one id. */
interface IdHistory {
  readonly causes: CauseEntry[];
  /** Its newest lifecycle in each machine, but for those that every node has. */
  readonly lives: Lifecycle[];
  /** Its newest NMApplication or LocalizedResource on each host. */
  byHost: Map<string, Lifecycle> | undefined;
}

/** The recognised lines of one application, or of the cluster, indexed by machine, id and kind. */
export class History {
  /** In order of time, without the state changes that overlapping files repeat. */
  readonly entries: Entry[] = [];
  /** Every id that a line is about. */
  readonly ids: string[] = [];
  /** Whether it has a message of the catalogue or an unknown error. */
  hasErrors = false;
  readonly lifecycles: Lifecycle[] = [];
  readonly invalid: Entry<Invalid>[] = [];
  private readonly byMachine = new Map<MachineName, Lifecycle[]>();
  private readonly byKind = new Map<string, CauseEntry[]>();
  private readonly byId = new Map<string | undefined, IdHistory>();

  constructor(
    readonly id: string | undefined,
    entries: readonly Entry[],
    private readonly sources: readonly Source[],
  ) {
    for (const entry of inOrderOfTime(entries, sources)) {
      const { kind } = entry.message;
      const idHistory = this.idHistoryOf(entry.id);
      if (kind === 'change' && !this.addChange(entry as ChangeEntry, idHistory)) continue;
      this.entries.push(entry);
      if (kind === 'invalid') this.invalid.push(entry as Entry<Invalid>);
      else if (kind !== 'change') {
        this.hasErrors ||= kind in ERROR_LINES || knownCauseOf(kind) !== undefined;
        addTo(this.byKind, kind, entry as CauseEntry);
        idHistory.causes.push(entry as CauseEntry);
      }
    }
  }

  /** The latest time in the file that has its last line. */
  get endMs(): number {
    return this.sources[this.entries.at(-1)?.source ?? -1]?.lastTimeMs ?? Number.NaN;
  }

  lifecyclesOf(machine: MachineName): readonly Lifecycle[] {
    return this.byMachine.get(machine) ?? NOTHING;
  }

  /** The newest lifecycle of an id. Not for NMApplication and LocalizedResource, whose ids repeat on every node. */
  lifecycle(machine: MachineName, id: string | undefined): Lifecycle | undefined {
    return this.byId.get(id)?.lives.find((life) => life.machine === machine);
  }

  all(kind: CauseKind): readonly CauseEntry[] {
    return this.byKind.get(kind) ?? NOTHING;
  }

  last(kind: CauseKind): CauseEntry | undefined {
    return this.byKind.get(kind)?.at(-1);
  }

  about(id: string | undefined, kind: CauseKind): CauseEntry | undefined {
    const causes = this.byId.get(id)?.causes ?? NOTHING;
    // The rules ask this a dozen times for each container, and V8 does not optimise `findLast`.
    for (let at = causes.length - 1; at >= 0; at--) if (causes[at]?.message.kind === kind) return causes[at];
    return undefined;
  }

  private idHistoryOf(id: string | undefined): IdHistory {
    const known = this.byId.get(id);
    if (known) return known;
    const idHistory: IdHistory = { causes: [], lives: [], byHost: undefined };
    this.byId.set(id, idHistory);
    if (id !== undefined) this.ids.push(id);
    return idHistory;
  }

  private addChange(entry: ChangeEntry, idHistory: IdHistory): boolean {
    const { id, message, source } = entry;
    const { machine } = message;
    const { lives } = idHistory;
    const isPerNode = machine === 'NMApplication' || machine === 'LocalizedResource';
    const host = isPerNode ? (this.sources[source]?.daemon ?? '') : '';
    const life = isPerNode ? idHistory.byHost?.get(host) : lives.find((each) => each.machine === machine);
    if (life && isRepeat(entry, life)) return false;
    if (life && message.from !== vocabularyOf(machine).initial) {
      life.changes.push(entry);
      return true;
    }
    const born = { machine, id, host, number: (life?.number ?? 0) + 1, changes: [entry], previous: life };
    if (isPerNode) idHistory.byHost = (idHistory.byHost ?? new Map()).set(host, born);
    else lives[life ? lives.indexOf(life) : lives.length] = born;
    addTo(this.byMachine, machine, born);
    this.lifecycles.push(born);
    return true;
  }
}
