import { NONE } from '../../trace/record';
import type { ViewableRelease } from '../../yarn/releases';
import type { Change, Entry, EntryTable } from '../read/entryTable';
import { CLUSTER } from '../read/matchRecorder';
import type { LogReader } from '../read/reader';
import type { Source } from '../read/source';
import { judge, type Verdict } from '../verdict/application';
import { clusterFindings } from '../verdict/cluster';
import type { LogContext } from '../verdict/context';
import { daemonFindings } from '../verdict/daemons';
import { type Finding, finding, flattened, folded, isTrouble, Rules, troubleFirst } from '../verdict/finding';
import { gapFindings } from '../verdict/gaps';
import { History } from '../verdict/history';
import { invalidFindings } from '../verdict/invalid';
import { edgesBehind, guessRelease, type ReleaseGuess } from '../verdict/release';
import { sourceFindings } from '../verdict/sources';
import { causeKeyOf } from '../verdict/wording';
import { Owners } from './owners';

/** In a log with more applications than this, each gets only its answer. */
export const FEW_APPLICATIONS = 20;

/**
 * Groups the lines that a LogReader recognised by application, and gives each application's verdict. The page and the
 * command both start here. A log may hold a hundred thousand applications, so the groups are linked lists of entry
 * numbers, and an application's History is built only when it is asked for.
 */
export class LogAnalysis implements LogContext {
  readonly table: EntryTable;
  readonly sources: readonly Source[];
  readonly guess: ReleaseGuess;
  readonly cluster: History;
  readonly isCrowded: boolean;
  /** Each owner's entries are a chain through `next`. */
  private readonly firsts = new Map<number, number>();
  private readonly owners: Owners;
  private readonly next: Int32Array;
  private readonly inferred = new Map<Change, readonly string[]>();

  constructor(
    private readonly reader: LogReader,
    release?: ViewableRelease,
  ) {
    const { table, sources } = reader;
    reader.alignClocks();
    [this.table, this.sources] = [table, sources];
    this.guess = guessRelease(table, release);
    this.owners = new Owners(table, sources);
    this.next = new Int32Array(table.length);
    for (let index = table.length - 1; index >= 0; index--) {
      const owner = this.owners.of(index);
      this.next[index] = this.firsts.get(owner) ?? NONE;
      this.firsts.set(owner, index);
    }
    this.isCrowded =
      [...this.firsts.keys()].filter((owner) => owner >= 0).length > 1 ||
      sources.some((source) => source.hadOtherApplications);
    this.cluster = this.historyOf(CLUSTER);
  }

  /** In the order of the input. Undefined stands for the lines about an application that they do not name. */
  applications(): (string | undefined)[] {
    const owners = [...this.firsts].filter(([owner]) => owner !== CLUSTER).sort(([, a], [, b]) => a - b);
    return owners.map(([owner]) => this.table.ids[owner]);
  }

  history(id: string | undefined): History {
    return this.historyOf(id === undefined ? NONE : (this.table.findId(id) ?? Number.NaN));
  }

  verdict(history: History, isBrief = false): Verdict {
    return judge(history, this, this.guess, isBrief);
  }

  /** What concerns no one application: nodes, daemons, the store and the files themselves. */
  generalFindings(): Finding[] {
    const { cluster, table, guess } = this;
    const rules = new Rules(undefined);
    const findings = troubleFirst([
      ...rules.run(invalidFindings, cluster.invalid, table, guess.release),
      ...rules.run(sourceFindings, this.reader),
      ...folded(rules.run(daemonFindings, cluster, this.sources), causeKeyOf),
      ...rules.run(clusterFindings, cluster, this.firsts.size > 1),
      ...rules.run(gapFindings, cluster.lifecycles, guess.release),
      ...rules.failures,
    ]);
    const isAllThereIs = findings.length === 0 && [...this.firsts.keys()].every((owner) => owner < 0);
    if (!isAllThereIs || this.verdict(this.history(undefined)).findings.length > 0) return findings;
    return [finding('tooLittle', 'note', undefined, cluster.entries)];
  }

  /**
   * The general findings that add something to the applications' answers. An answer may already cite the same lines,
   * and it has a next step of its own in place of the advice to fetch another log.
   */
  findingsBesideAnswers(): Finding[] {
    const ids = this.applications();
    const verdicts = ids.length > FEW_APPLICATIONS ? [] : ids.map((id) => this.verdict(this.history(id), true));
    const answers = verdicts.flatMap(({ findings }) => findings.slice(0, 1));
    const told = new Set(flattened(answers).map(({ kind }) => kind));
    const general = this.generalFindings();
    const hasAnswer = [...answers, ...general].some(
      (each) => isTrouble(each) || (each.severity === 'fine' && each.id?.startsWith('app')),
    );
    return general.filter(
      ({ kind }) => !told.has(kind) && !(hasAnswer && (kind === 'clientLog' || kind === 'frameworkLog')),
    );
  }

  /** The events that could have made a state change. */
  eventsBehind(change: Change): readonly string[] {
    const known = this.inferred.get(change);
    if (known) return known;
    const events = change.event
      ? [change.event]
      : [...new Set(edgesBehind(change, this.guess).map(({ event }) => event))];
    this.inferred.set(change, events);
    return events;
  }

  endOf({ source }: Entry): { timeMs: number } {
    return { timeMs: this.sources[source]?.lastTimeMs ?? Number.NaN };
  }

  isInDaemonLog({ source }: Entry): boolean {
    return this.owners.isDaemonLog(source);
  }

  private historyOf(owner: number): History {
    return new History(this.table.ids[owner], this.entriesOf(owner), this.sources);
  }

  /** A method of its own: V8 compiles this loop while it first runs, and would bail out of any code after it each time. */
  private entriesOf(owner: number): Entry[] {
    const entries: Entry[] = [];
    for (let at = this.firsts.get(owner) ?? NONE; at !== NONE; at = this.next[at] ?? NONE)
      entries.push(this.table.entry(at));
    return entries;
  }
}
