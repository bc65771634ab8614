import type { MachineName } from '../../yarn/machines';
import { CATALOGUE } from '../catalogue';
import type { LinePattern } from '../catalogue/knownCause';
import { anchorOf } from './anchors';
import { APPLICATION_CAUSES, type CauseKind, CLUSTER_CAUSES, ERROR_LINES } from './causes';
import { ID_PATTERNS } from './ids';

/**
 * Whom a line without an id is about: the application that was last named, the cluster, or, for an error, whichever of
 * the two the lines before it were about.
 */
export type Scope = 'application' | 'cluster' | 'context';

export type InvalidPart = 'header' | 'exception' | 'frame' | 'target';

/** A message that the reader knows. */
export type Pattern = { readonly anchor: string; readonly regex: RegExp } & (
  | { readonly role: 'change'; readonly machine: MachineName; readonly lead: string }
  | { readonly role: 'invalid'; readonly part: InvalidPart }
  /** `regex` captures only the id and what is omitted, since named groups are slow. `named` has them all. */
  | { readonly role: 'cause'; readonly kind: CauseKind; readonly named: RegExp; readonly scope: Scope }
);

const ID_WORD = /\b(?:APP|ATTEMPT|CONTAINER|JOB|NODE)\b/g;

/** Wrapping turns a space into a line break, and padding into several. */
function spaced(source: string): string {
  return source.replaceAll(' ?', '\\s{0,3}').replaceAll(' ', '\\s{1,99}');
}

function withIds(source: string, open: string): string {
  return spaced(source).replace(ID_WORD, (word) => `${open}${ID_PATTERNS[word]})`);
}

function change(machine: MachineName, anchor: string, lead: string, id: string, verb: string): Pattern {
  const event = verb.startsWith('State') ? '(?: on event ?= ?[A-Z_]{1,60})?' : '';
  const source = `${id} ?(${verb} from [A-Z_]{1,60} to (?:[A-Z_]{1,60}|null)${event})`;
  return { role: 'change', machine, anchor, lead, regex: new RegExp(withIds(source, '('), 'g') };
}

/** A URL may hold spaces, and a book wraps it anywhere. Its local path is part of the group, to name the application. */
const RESOURCE =
  'Resource ((?:[a-zA-Z][\\w+.-]{0,30}:)?/(?:(?!Resource\\s|ransitioned)[^]){1,2000}?)(?: size : -?\\d{1,19})?';

/** None of these may tell one digit from another: lineShapes.ts relies on that. */
const CHANGES = [
  change('RMApp', 'change from ', '', 'APP', 'State change'),
  change('RMAppAttempt', 'change from ', '', 'ATTEMPT', 'State change'),
  change('RMContainer', 'r Transitioned', '', 'CONTAINER', 'Container Transitioned'),
  change('RMNode', 'de Transitioned', '', 'NODE', 'Node Transitioned'),
  change('RMStateStore', 'ore state change', 'RMStateStore', 'RMStateStore()', 'state change'),
  // Tez logs `AMContainer ID transitioned from`.
  change('NMContainer', ' transitioned', 'Container ', '(?<!AM)Container CONTAINER', 'transitioned'),
  change('NMApplication', ' transitioned', 'Application ', 'Application APP', 'transitioned'),
  change('LocalizedResource', ' transitioned', 'Resource ', RESOURCE, 'transitioned'),
];

function invalid(part: InvalidPart, anchor: string, { source }: RegExp): Pattern {
  return { role: 'invalid', part, anchor, regex: new RegExp(withIds(source, '(?:'), 'g') };
}

const INVALID_PARTS = [
  invalid(
    'header',
    'dle this event',
    /(?:App(?: attempt)?: (?<id>APP|ATTEMPT) )?[Cc]an'?t handle this event at current state(?:: Current: \[(?<state>[A-Z_]{1,60})\], eventType: \[(?<event>[A-Z_]{1,60})\](?:, container: \[(?<container>CONTAINER)\])?)?/,
  ),
  invalid('exception', 'Invalid event', /Invalid event ?: ?(?<event>[A-Z_]{1,60}) at (?<state>[A-Z_]{1,60})/),
  invalid('frame', 'Invalid event', /\bat (?<javaClass>[\w.$]{1,200})\.(?:handle|handleStoreEvent|handleEvent)\(/),
  invalid(
    'target',
    'Invalid event',
    /Invalid event (?<event>[A-Z_]{1,60}) on (?:container (?<container>CONTAINER)|Node (?<node>NODE)(?: oldState (?<state>[A-Z_]{1,60}))?)/,
  ),
];

/** In a cause's pattern, an empty group with one of these names, such as `(?<user>)`, stands for this. */
const FIELD_PATTERNS: Readonly<Record<string, string>> = {
  address: String.raw`(?:[\w.-]{1,255}|\[[\da-fA-F:]{2,45}\]):\d{1,5}`,
  code: String.raw`-?\d{1,10}`,
  count: String.raw`\d{1,9}`,
  host: String.raw`[\w.-]{0,254}\w`,
  javaClass: String.raw`[\w/.$]{0,200}[\w$]`,
  kind: String.raw`[\w-]{1,60}`,
  label: String.raw`[\w-]{1,99}`,
  owner: String.raw`[\w$-]{1,99}(?:[./@][\w-]{1,99}){0,9}`,
  path: String.raw`[^\s,;"'()]{0,500}[^\s,;"'().:]`,
  queue: String.raw`[\w.$@-]{0,200}\w`,
  reason: '.{1,300}',
  service: String.raw`[\w.-]{0,99}\w`,
  setting: String.raw`[\w./-]{0,200}\w`,
  size: '<[^>]{1,200}>',
  user: String.raw`[\w$-]{1,99}(?:[./@][\w-]{1,99}){0,9}`,
};

function cause(kind: string, line: LinePattern, scope: Scope): Pattern {
  const [given, { source: short }] = line instanceof RegExp ? [undefined, line] : line;
  const source = short.replace(/\(\?<(\w+)>\)/g, (_, name: string) => `(?<${name}>${FIELD_PATTERNS[name]})`);
  const anchor = given ?? anchorOf(source.replace(ID_WORD, '.'));
  const unnamed = source.replace(/\(\?<omit>/g, '(').replace(/\(\?<\w+>/g, '(?:');
  const regex = new RegExp(withIds(unnamed, '('), 'g');
  const named = new RegExp(withIds(source, '(?:'), 'y');
  return { role: 'cause', kind: kind as CauseKind, anchor, regex, named, scope };
}

function causes(table: Readonly<Record<string, readonly LinePattern[]>>, scope: Scope): Pattern[] {
  return Object.entries(table).flatMap(([kind, lines]) => lines.map((line) => cause(kind, line, scope)));
}

/** Of two matches that begin at the same place, the one whose pattern is listed first is recorded first. */
export const PATTERNS: readonly Pattern[] = [
  ...CHANGES,
  ...INVALID_PARTS,
  ...causes(ERROR_LINES, 'context'),
  ...causes(APPLICATION_CAUSES, 'application'),
  ...causes(CLUSTER_CAUSES, 'cluster'),
  ...Object.entries(CATALOGUE).flatMap(([kind, { lines, isOfDaemon, depth, stage }]) => {
    const isOfJob = stage === 'rejected' || depth === 'ending';
    return lines.map((line) => cause(kind, line, isOfDaemon ? 'cluster' : isOfJob ? 'application' : 'context'));
  }),
];
