/**
 * Writes the log that Hadoop's daemons would write for a simulated run. Lines have three sources. Machines log their
 * state changes (machineLines.ts), and some handlers always log the same line (hookLines.ts): both are derived from a
 * trace row when asked for. Any other line is recorded by the model with `kernel.log`. The writer puts them in the
 * order in which Hadoop would log them.
 */
import type { Row } from '../../trace/record';
import type { Trace } from '../../trace/trace';
import { isMachineName, tableOf } from '../../yarn/machines';
import type { Release } from '../../yarn/releases';
import { LOG_BEHAVIOURS, type LogBehaviours } from './behaviours';
import { hookLine } from './hookLines';
import type { LogLine } from './line';
import { MACHINE_LINES } from './machineLines';
import { userTextEscaper } from './userText';

const RESOURCE_MANAGER = 'org.apache.hadoop.yarn.server.resourcemanager.ResourceManager';
const DISPATCHER = 'org.apache.hadoop.yarn.event.AsyncDispatcher';
const SCHEDULER_THREAD = /Event Processor$/;
const LOCAL_PATH = 'Local path: ';

type Entry = Pick<LogLine, 'level' | 'logger' | 'text' | 'exception'>;

const lineOf = (row: Row, entry: Entry): LogLine => ({
  row: row.index,
  timeMs: row.timeMs,
  host: row.target.host,
  ...entry,
});

/** How the ResourceManager's error line names the target of a hook that threw. Only three machines get such a line. */
function routedAs({ target: { kind, id } }: Row, release: LogBehaviours): string | undefined {
  if (kind === 'RMApp') return `application ${id}`;
  if (kind === 'RMNode') return `node ${id}`;
  if (kind !== 'RMAppAttempt') return undefined;
  return `applicationAttempt ${release.routerNamesAttempt ? id : id.replace(/^appattempt(.*)_\d+$/, 'application$1')}`;
}

/** Turns a simulated trace into the lines that Hadoop's daemons would log. The trace may go on growing. */
export class LogWriter {
  private readonly behaviours: LogBehaviours;
  private readonly localPaths = new Map<number, { path: string; row: number }>();
  private readonly escape: (message: string) => string;
  private detailsSeen = 0;

  constructor(
    private readonly trace: Trace,
    private readonly release: Release,
    scenario: object = {},
  ) {
    this.escape = userTextEscaper(scenario);
    this.behaviours = LOG_BEHAVIOURS[release];
  }

  /** The lines of every step that has a row from `start` up to, and without, `end`. */
  *lines(start = 0, end = this.trace.length): Generator<LogLine> {
    const { trace } = this;
    this.collectLocalPaths();
    for (let first = trace.stepStart(start); first < Math.min(end, trace.length); first = trace.stepEnd(first)) {
      const step = [...trace.rows(first, trace.stepEnd(first))];
      const callees = new Map<number, Row[]>(step.map(({ index }) => [index, []]));
      const outermost: Row[] = [];
      for (const row of step) (callees.get(row.cause) ?? outermost).push(row);
      for (const row of outermost) {
        const failure = row.outcome === 'failed' ? this.failureLines(row, step) : [];
        for (const line of [...this.callLines(row, callees), ...failure]) {
          yield { ...line, text: this.escape(line.text), exception: line.exception && this.escape(line.exception) };
        }
      }
    }
  }

  /**
   * The lines of a row's hook and of its direct calls, in the order in which they were logged, then its state change.
   */
  private *callLines(row: Row, callees: ReadonlyMap<number, readonly Row[]>): Generator<LogLine> {
    const own = row.details.filter((detail) => detail.kind === 'log');
    const upTo = (position: number): LogLine[] => {
      const due = own.splice(0, own.findLastIndex((detail) => detail.position <= position) + 1);
      return due.map(({ level, logger, text }) => lineOf(row, { level, logger, text }));
    };
    const opening = hookLine(this.trace, row, this.behaviours);
    if (opening) yield lineOf(row, { level: 'INFO', logger: opening[0], text: opening[1] });
    for (const callee of callees.get(row.index) ?? []) {
      yield* upTo(callee.index);
      yield* this.callLines(callee, callees);
    }
    yield* upTo(Number.POSITIVE_INFINITY);
    yield* this.machineLines(row);
  }

  private machineLines(row: Row): LogLine[] {
    const { target, outcome, event = '', from = '', to = '' } = row;
    if ((outcome !== 'moved' && outcome !== 'invalid') || !isMachineName(target.kind)) return [];
    const logger = tableOf(target.kind, this.release).javaClass;
    const assigned = this.localPaths.get(target.index);
    const localPath = assigned && assigned.row <= row.index ? assigned.path : undefined;
    const transition = { id: target.id, event, from, to, localPath };
    const { moved, invalid } = MACHINE_LINES[target.kind];
    const messages = outcome === 'moved' ? [moved(transition, this.behaviours)] : invalid(transition, this.behaviours);
    const exception = `${this.behaviours.invalidTransitionClass}: Invalid event: ${event} at ${from}`;
    return messages.map(([level, text], index) =>
      lineOf(row, { level, logger, text, exception: outcome === 'invalid' && index === 0 ? exception : undefined }),
    );
  }

  private failureLines(row: Row, step: readonly Row[]): LogLine[] {
    const details = step.flatMap((each) => each.details);
    const thrown = details.findLast((detail) => detail.kind === 'exception');
    const exception = thrown && [thrown.className, thrown.message].filter(Boolean).join(': ');
    const handling = `Error in handling event type ${row.event}`;
    if (details.some((detail) => detail.kind === 'note' && detail.text.startsWith('Uncaught on '))) {
      const { exitLevel: level, schedulerLoop } = this.behaviours;
      if (row.thread?.name === 'main') {
        return [lineOf(row, { level, exception, logger: RESOURCE_MANAGER, text: 'Error starting ResourceManager' })];
      }
      const entry = SCHEDULER_THREAD.test(row.thread?.name ?? '')
        ? { logger: schedulerLoop.logger, text: `${handling} to the ${schedulerLoop.name}` }
        : { logger: DISPATCHER, text: 'Error in dispatcher thread' };
      return [lineOf(row, { level, exception, ...entry })];
    }
    const target = routedAs(row, this.behaviours);
    if (!target) return [];
    return [lineOf(row, { level: 'ERROR', logger: RESOURCE_MANAGER, text: `${handling} for ${target}`, exception })];
  }

  private collectLocalPaths(): void {
    const { details, detailRows } = this.trace;
    for (; this.detailsSeen < details.length; this.detailsSeen++) {
      const detail = details[this.detailsSeen];
      if (detail?.kind !== 'note' || !detail.text.startsWith(LOCAL_PATH)) continue;
      const row = detailRows[this.detailsSeen] as number;
      const { target, subject } = this.trace.row(row);
      const resource = target.kind === 'LocalizedResource' ? target : subject;
      if (resource) this.localPaths.set(resource.index, { path: detail.text.slice(LOCAL_PATH.length), row });
    }
  }
}
