import type { Values } from '../catalogue/knownCause';
import type { Entry } from '../read/entryTable';
import type { FindingKind } from './wording';

/** Worst first. */
export const SEVERITIES = ['fault', 'warning', 'note', 'fine'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** One statement about a log, as data. `wording/` puts it into either language. */
export interface Finding {
  readonly kind: FindingKind;
  readonly severity: Severity;
  /** What it is about, where the log tells. */
  readonly id: string | undefined;
  readonly values: Values;
  /** The lines that show it. */
  readonly evidence: readonly Entry[];
  /** How many more ids the same holds for. */
  others?: number;
  /** What followed from it, each step leading to the next. They are told in a sentence each, without their advice. */
  readonly consequences?: readonly Finding[];
}

const MAX_EVIDENCE = 8;

export function finding(
  kind: FindingKind,
  severity: Severity,
  id: string | undefined,
  evidence: readonly (Entry | undefined)[],
  values: Finding['values'] = {},
): Finding {
  const entries: Entry[] = [];
  for (const entry of evidence)
    if (entry && entries.length < MAX_EVIDENCE && !entries.includes(entry)) entries.push(entry);
  return { kind, severity, id, values, evidence: entries.sort((a, b) => a.index - b.index) };
}

/** The finding also cites the first line of each consequence. */
export function withConsequences(cause: Finding, consequences: readonly Finding[]): Finding {
  if (consequences.length === 0) return cause;
  const lines = [...cause.evidence, ...consequences.map(({ evidence }) => evidence[0])];
  return { ...cause, evidence: finding(cause.kind, cause.severity, cause.id, lines).evidence, consequences };
}

/** Each finding, followed by its consequences. */
export const flattened = (findings: readonly Finding[]): Finding[] =>
  findings.flatMap((each) => [each, ...(each.consequences ?? [])]);

/** Runs the rules of one verdict. A rule that throws costs only its own findings, and the verdict says so. */
export class Rules {
  readonly failures: Finding[] = [];

  constructor(private readonly id: string | undefined) {}

  run<Inputs extends unknown[], Result>(rule: (...inputs: Inputs) => Result[], ...inputs: Inputs): Result[] {
    try {
      return rule(...inputs);
    } catch (error) {
      this.failures.push(finding('ruleFailed', 'warning', this.id, [], { reason: String(error) }));
      return [];
    }
  }
}

export const isTrouble = ({ severity }: { severity: Severity }): boolean =>
  severity === 'fault' || severity === 'warning';

export const rankOf = ({ severity }: { severity: Severity }): number => SEVERITIES.indexOf(severity);

export function troubleFirst<Item extends { severity: Severity }>(items: Item[]): Item[] {
  return items.sort((a, b) => rankOf(a) - rankOf(b));
}

/** The time between two lines, if both have one. */
export function between(start: Entry | undefined, end: { timeMs: number } | undefined): { ms: number } | undefined {
  const ms = (end?.timeMs ?? Number.NaN) - (start?.timeMs ?? Number.NaN);
  return Number.isFinite(ms) ? { ms: Math.max(0, ms) } : undefined;
}

/** Keeps the first of the findings that say the same of different ids, and counts the rest. */
export function folded(findings: readonly Finding[], keyOf: (finding: Finding) => string): Finding[] {
  const firsts = new Map<string, Finding>();
  for (const each of findings) {
    const key = `${each.kind} ${each.severity} ${keyOf(each)}`;
    const first = firsts.get(key);
    if (first) first.others = (first.others ?? 0) + 1;
    else firsts.set(key, each);
  }
  return [...firsts.values()];
}
