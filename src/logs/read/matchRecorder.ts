import { NONE } from '../../trace/record';
import { knownCauseOf } from '../catalogue';
import { type CauseKind, DAEMON_LINES, ERROR_LINES } from './causes';
import { type Change, copyOf, type EntryTable, ID_MARK, type LinePosition } from './entryTable';
import { applicationIn } from './ids';
import { agree, factsOf, type InvalidEventFacts, invalidMessageOf } from './invalidEvents';
import type { InvalidPart, Pattern } from './patterns';
import { type ParsedChange, parseChange } from './stateChanges';

/** The owner of an entry about a node, a daemon or the store. An entry about an unnamed application has NONE. */
export const CLUSTER = -2;
/** How far apart the lines of one invalid event may be: a stack trace, and what other threads wrote meanwhile. */
const INVALID_SPAN_LINES = 120;
const STATE_LOOK_BACK = 200;
/** Unknown errors can all differ. Beyond this many, new ones are passed over, so that they do not fill the table. */
const MAX_UNKNOWN_ERRORS = 50_000;
/** How many lines may lie between the reason for a rejection and the state change of the rejected application. */
const REJECTION_SPAN_LINES = 120;
const BEFORE_DIAGNOSTICS: ReadonlySet<string> = new Set<CauseKind>([
  'summary',
  'failureAudit',
  'submissionFailed',
  'rejected',
]);
const ID = /^(?:application|appattempt|container|job|attempt|task)_[\w*]+_[\dxX*]+$/;
const NODE_ID = /^\S+:-?[\dxX*]{1,5}$/;
const LOGGER_LOOK_BACK = 250;
/** In Hadoop 3's summary of an application, and in JSON, another field follows the diagnostics with no space. */
const AFTER_DIAGNOSTICS = /,totalAllocatedContainers=.*|(?<!\{.*)"\s?,\s?"\w+"\s?:.*/s;

type PatternFor<Role> = Extract<Pattern, { role: Role }>;
type OpenInvalid = { facts: InvalidEventFacts; parts: InvalidPart[]; position: LinePosition; entry: number };

function lastGroup(match: RegExpExecArray, test: RegExp): number {
  let group = match.length - 1;
  while (group > 0 && !test.test(match[group] ?? '')) group--;
  return group;
}

const isRejection = ({ machine, from, to }: Change): boolean =>
  machine === 'RMApp' && (from === 'NEW' || from === 'SUBMITTED') && (to === 'FINAL_SAVING' || to === 'FAILED');

/** Writes matches into the table, and works out which application each is about. */
export class MatchRecorder {
  /** Called for a line that is cut off in the middle of a state change. */
  onCut: (position: LinePosition) => void = () => undefined;
  private readonly changes = new Map<Pattern, Map<string, { parsed: ParsedChange; messageIndex: number }>>();
  private readonly messages = new Map<string, number>();
  /** The application that each id belongs to. Both are indexes into `table.ids`. */
  private readonly owners: number[] = [];
  private lastOwner = NONE;
  /** Whether the last line about an application was one that its diagnostics follow, such as its summary. */
  private isInDiagnostics = false;
  private lastChange: Change | undefined;
  /** Whether an error without an id is the daemon's own and not the last named application's. */
  private isDaemonContext = false;
  /** The reason for a rejection, and its errors, where the log has not yet named the application. */
  private unclaimed: { readonly entries: number[]; line: number } | undefined;
  private unknownErrors = 0;
  private open: OpenInvalid | undefined;

  constructor(private readonly table: EntryTable) {}

  beginSource(): void {
    this.lastOwner = NONE;
    this.isDaemonContext = false;
    this.open = this.lastChange = this.unclaimed = undefined;
  }

  write(pattern: Pattern, match: RegExpExecArray, position: LinePosition): void {
    if (pattern.role === 'change') this.writeChange(pattern, match[1] ?? '', match[2] ?? '', position);
    else if (pattern.role === 'cause') this.writeCause(pattern, match, position);
    else {
      // A wrapped header has its logger on the line before.
      const lineStart = match.input.lastIndexOf('\n', match.index - (pattern.part === 'header' ? 2 : 1)) + 1;
      const before = match.input.slice(Math.max(lineStart, match.index - LOGGER_LOOK_BACK), match.index);
      const isField = before.includes('":');
      this.writeInvalid(pattern.part, factsOf(pattern.part, match.groups ?? {}, before), position, isField);
    }
  }

  private intern(id: string | undefined): number {
    return id ? this.table.internId(id) : NONE;
  }

  private ownerOf(id: number): number {
    if (id === NONE) return this.lastOwner;
    while (this.owners.length <= id) this.owners.push(NONE);
    if (this.owners[id] === NONE) this.owners[id] = this.intern(applicationIn(this.table.ids[id] ?? ''));
    this.lastOwner = this.owners[id] ?? NONE;
    this.isDaemonContext = false;
    return this.lastOwner;
  }

  /** A file belongs to the application in its path, or else to the one that was last named when it was asked for. */
  private ownerOfFile(id: number, paths: string, isNew: boolean): number {
    while (this.owners.length <= id) this.owners.push(NONE);
    const named = this.intern(applicationIn(paths.slice(Math.max(0, paths.indexOf('(->')))) ?? applicationIn(paths));
    if (named !== NONE) this.owners[id] = named;
    else if (isNew || this.owners[id] === NONE) this.owners[id] = this.lastOwner;
    return this.owners[id] ?? NONE;
  }

  private parsedChange(pattern: PatternFor<'change'>, tail: string): { parsed: ParsedChange; messageIndex: number } {
    const known = this.changes.get(pattern)?.get(tail);
    if (known) return known;
    const copy = copyOf(tail);
    const parsed = parseChange(pattern.machine, pattern.lead, copy);
    const fresh = { parsed, messageIndex: parsed.kind === 'change' ? this.table.addMessage(parsed) : NONE };
    this.changes.set(pattern, (this.changes.get(pattern) ?? new Map()).set(copy, fresh));
    return fresh;
  }

  /** `subject` and `tail` are the pattern's two groups: the id or a file's paths, and the words after it. */
  writeChange(pattern: PatternFor<'change'>, subject: string, tail: string, position: LinePosition): void {
    const { machine } = pattern;
    const { parsed, messageIndex } = this.parsedChange(pattern, tail);
    const isFile = machine === 'LocalizedResource';
    const named = isFile ? subject.replaceAll('\n', '') : subject;
    const name = isFile ? named.replace(/\s?\(\s?-?\s?>.*/, '') : named;
    if (parsed.kind === 'cut') this.onCut(position);
    if (parsed.kind === 'toNull') this.writeInvalid('target', { machine, id: name, state: parsed.state }, position);
    if (parsed.kind !== 'change') return;
    const id = this.intern(name);
    let owner = CLUSTER;
    if (isFile) owner = this.ownerOfFile(id, named, parsed.from === 'INIT');
    else if (machine !== 'RMNode' && machine !== 'RMStateStore') owner = this.ownerOf(id);
    this.table.add(messageIndex, id, owner, position);
    this.lastChange = parsed;
    this.isInDiagnostics = false;
    if (this.unclaimed && isRejection(parsed)) {
      if (position.line - this.unclaimed.line <= REJECTION_SPAN_LINES)
        for (const entry of this.unclaimed.entries) this.table.setOwner(entry, owner);
      this.unclaimed = undefined;
    }
  }

  private writeCause(pattern: PatternFor<'cause'>, match: RegExpExecArray, position: LinePosition): void {
    const { kind, scope } = pattern;
    if (kind === 'mention' && (this.lastOwner !== NONE || this.lastChange || this.isDaemonContext)) return;
    let text = match[0];
    let id = NONE;
    // Of two ids in a line, such as an attempt's and its container's, the line is about the last.
    const idGroup = scope === 'cluster' ? NONE : lastGroup(match, ID);
    for (let group = 1; group < match.length; group++) {
      const captured = match[group];
      if (!captured) continue;
      const isId = scope === 'cluster' ? id === NONE && NODE_ID.test(captured) : group === idGroup;
      if (isId) id = this.intern(captured);
      text = text.replace(captured, isId ? ID_MARK : '…');
    }
    const messageIndex = this.messageOf(pattern, match, text);
    if (messageIndex === undefined) return;
    if (scope === 'cluster') {
      this.isDaemonContext ||= DAEMON_LINES.has(kind);
      this.table.add(messageIndex, id, CLUSTER, position);
      return;
    }
    if (id !== NONE || kind === 'failureAudit') this.isInDiagnostics = BEFORE_DIAGNOSTICS.has(kind);
    if (id === NONE) this.writeUnnamed(pattern, messageIndex, position);
    else this.table.add(messageIndex, id, this.ownerOf(id), position);
  }

  private messageOf({ kind, named }: PatternFor<'cause'>, match: RegExpExecArray, text: string): number | undefined {
    // Two kinds can have the same text once the id is cut out: a node's `Expired:` line and an attempt's.
    const key = `${kind} ${text}`;
    const known = this.messages.get(key);
    if (known !== undefined) return known;
    if (kind in ERROR_LINES && ++this.unknownErrors > MAX_UNKNOWN_ERRORS) return undefined;
    named.lastIndex = match.index;
    const groups = Object.entries(named.exec(match.input)?.groups ?? {}).filter(([name]) => name !== 'omit');
    const tidy = (value: string): string => copyOf(value.replace(AFTER_DIAGNOSTICS, '').replace(/\s+/g, ' ').trim());
    const values = Object.fromEntries(groups.map(([name, value]) => [name, (value && tidy(value)) || undefined]));
    const messageIndex = this.table.addMessage({ kind, text: tidy(text), values });
    this.messages.set(copyOf(key), messageIndex);
    return messageIndex;
  }

  /**
   * The ResourceManager logs some reasons for a rejection before it names the application. They are given to the next
   * application that is rejected, and never to the one before unless that has just been rejected itself.
   */
  private writeUnnamed({ kind, scope }: PatternFor<'cause'>, messageIndex: number, position: LinePosition): void {
    const { line } = position;
    const isReason = knownCauseOf(kind)?.stage === 'rejected' && this.lastChange && !this.isInDiagnostics;
    const last = this.unclaimed?.entries.at(-1);
    const isItsError = scope === 'context' && last === this.table.length - 1;
    if (scope === 'application') this.isDaemonContext = false;
    let owner = this.isDaemonContext ? CLUSTER : this.lastOwner;
    if ((isReason || isItsError) && this.lastChange && !isRejection(this.lastChange)) owner = NONE;
    const entry = this.table.add(messageIndex, NONE, owner, position);
    if (entry === NONE || !(isReason || isItsError)) return;
    if (!this.unclaimed || line - this.unclaimed.line > REJECTION_SPAN_LINES) this.unclaimed = { entries: [], line };
    this.unclaimed.entries.push(entry);
  }

  /**
   * The invalid event that earlier lines began, if this line continues it. The header comes first, except in a JSON
   * record, whose fields have any order.
   */
  private continued(
    part: InvalidPart,
    facts: InvalidEventFacts,
    { line }: LinePosition,
    isField: boolean,
  ): OpenInvalid | undefined {
    const { open } = this;
    if (!open || open.parts.includes(part)) return undefined;
    if (part === 'header' && !(isField && line === open.position.line)) return undefined;
    if (line - open.position.line > INVALID_SPAN_LINES) return undefined;
    if (part === 'exception' && open.parts.includes('target')) return undefined;
    return agree(open.facts, facts) ? open : undefined;
  }

  /**
   * A grep for an id keeps `Invalid event E on container ID` but drops the line with the state, so the last known state
   * is used.
   */
  private lastStateOf({ machine, id }: InvalidEventFacts): string | undefined {
    const { table } = this;
    for (let at = table.length - 1; at >= Math.max(0, table.length - STATE_LOOK_BACK); at--) {
      const message = table.messageAt(at);
      if (message.kind === 'change' && message.machine === machine && table.entry(at).id === id) return message.to;
    }
    return undefined;
  }

  private writeInvalid(part: InvalidPart, facts: InvalidEventFacts, position: LinePosition, isField = false): void {
    const continued = this.continued(part, facts, position, isField);
    if (part === 'frame' && (!continued || facts.machine === undefined)) return;
    const open = continued ?? { facts: {}, parts: [], position, entry: NONE };
    this.open = open;
    open.parts.push(part);
    const known = Object.entries(facts).filter(([, value]) => value !== undefined);
    open.facts = { ...open.facts, ...Object.fromEntries(known) };
    if (part === 'target') open.facts.state ??= this.lastStateOf(open.facts);
    const message = invalidMessageOf(open.facts);
    if (!message) return;
    const key = JSON.stringify(message);
    const messageIndex = this.messages.get(key) ?? this.table.addMessage(JSON.parse(key));
    this.messages.set(key, messageIndex);
    const id = this.intern(open.facts.id);
    const isOwned = id !== NONE && !['RMNode', 'LocalizedResource'].includes(open.facts.machine ?? '');
    const owner = isOwned ? this.ownerOf(id) : CLUSTER;
    if (open.entry === NONE) open.entry = this.table.add(messageIndex, id, owner, open.position);
    else this.table.update(open.entry, messageIndex, id, owner);
  }
}
