import { formatLine } from '../logs/write/line';
import { LogWriter } from '../logs/write/logWriter';
import type { RunResult } from '../plan/results/result';
import { unsimulatedSettings } from '../scenario/configuration';
import type { Scenario } from '../scenario/format/schema';
import type { Simulation } from '../scenario/run/simulation';
import { Flag, Outcome, type OutcomeName, type Row } from '../trace/record';
import type { Trace } from '../trace/trace';
import { notHadoopNotice } from '../yarn/machines/ownArcs';
import { jobDetails, jobJson } from './jobFormats';
import { describeEnding } from './runReport';
import { jsonList } from './terminal';

type Format = (simulation: Simulation, scenario: Scenario, result: RunResult) => Iterable<string>;

/** The rows of state machines that have one of these outcomes or flags. */
function* machineRows(trace: Trace, outcomes: readonly OutcomeName[], flags = 0): Generator<Row> {
  const wanted = new Set<number | undefined>(outcomes.map((name) => Outcome[name]));
  for (let index = 0; index < trace.length; index++) {
    if (!wanted.has(trace.columns.outcome[index]) && !trace.has(index, flags)) continue;
    const row = trace.row(index, trace.columns.outcome[index] === Outcome.failed ? undefined : []);
    if (row.target.initial !== undefined) yield row;
  }
}

const seconds = (timeMs: number): string => `${(timeMs / 1000).toFixed(3)} s`;

function effect({ outcome, event, from, to, details }: Row): string {
  if (outcome === 'invalid') return `Invalid event: ${event} at ${from}`;
  if (outcome !== 'failed') return `${from} -> ${to} on ${event}`;
  const thrown = details.find((detail) => detail.kind === 'exception');
  return `${event} at ${from} threw${thrown ? ` ${thrown.className}: ${thrown.message}` : ''}`;
}

function* text(simulation: Simulation, { hadoop, seed, arcs = [] }: Scenario, result: RunResult): Generator<string> {
  const { trace, steps } = simulation;
  const apps = new Map<string, Row>();
  const labels = new Array<string | undefined>(trace.entities.length);
  let invalid = 0;
  let lastMs = 0;
  for (const row of machineRows(trace, ['moved', 'invalid', 'failed'], Flag.injected)) {
    const { kind, name, host, index } = row.target;
    labels[index] ??= [host.padEnd(6), kind.padEnd(17), name.padEnd(14)].join(' ');
    yield `${seconds(row.timeMs).padStart(11)}  ${labels[index]} ${effect(row)}${row.flags & Flag.injected ? ' (injected)' : ''}`;
    if (kind === 'RMApp') apps.set(name, row);
    if (row.outcome === 'invalid') invalid++;
    lastMs = row.timeMs;
  }
  yield '';
  for (const job of result.jobs) {
    const app = apps.get(job.key);
    const diagnostics = String((app && simulation.inspect(app.target.index)?.diagnostics) ?? '')
      .trim()
      .split('\n')[0];
    yield `${job.key}${job.id ? ` (${job.id})` : ''}: ${job.state}${diagnostics ? `: ${diagnostics}` : ''}`;
    yield* jobDetails(job);
  }
  if (arcs.length > 0) yield notHadoopNotice(arcs);
  yield `Hadoop ${hadoop}, seed ${seed}: ${describeEnding(simulation, result)}.`;
  yield `Steps: ${steps}. Invalid events: ${invalid}. Last change: ${seconds(lastMs)}.`;
}

function* log({ trace }: Simulation, scenario: Scenario): Generator<string> {
  for (const line of new LogWriter(trace, scenario.hadoop, scenario).lines()) yield formatLine(line);
}

function* json(simulation: Simulation, scenario: Scenario, { jobs }: RunResult): Generator<string> {
  const { trace, steps, ending, hasSkipped: idleSkipped } = simulation;
  const { hadoop, seed, inputs = [] } = scenario;
  function* entries(outcomes: OutcomeName[], states: (row: Row) => object): Generator<object> {
    for (const row of machineRows(trace, outcomes)) {
      const { kind: machine, id, name, host } = row.target;
      const injected = row.flags & Flag.injected ? true : undefined;
      yield { machine, id, ...states(row), event: row.event, name, host, timeMs: row.timeMs, injected };
    }
  }
  const injected = inputs.filter((input) => 'inject' in input).length;
  const summary = { hadoop, seed, ending, steps, idleSkipped, injected, unsimulated: unsimulatedSettings(scenario) };
  const arc = ({ from, to }: Row): object => ({ from, to });
  const state = ({ from }: Row): object => ({ state: from });
  yield '{';
  for (const [name, value] of Object.entries(summary)) yield `  "${name}": ${JSON.stringify(value)},`;
  if (scenario.arcs?.length) {
    yield `  "notHadoop": ${JSON.stringify(notHadoopNotice(scenario.arcs))},`;
    yield* jsonList(scenario.arcs, '  "arcs": ', ',');
  }
  yield* jsonList(jobs.map(jobJson), '  "jobs": ', ',');
  yield* jsonList(simulation.reports(), '  "inputs": ', ',');
  yield* jsonList(entries(['moved', 'stayed'], arc), '  "transitions": ', ',');
  yield* jsonList(entries(['invalid'], state), '  "invalid": ', ',');
  yield* jsonList(entries(['failed'], state), '  "failed": ');
  yield '}';
}

export const RUN_FORMATS = { text, log, json } satisfies Record<string, Format>;
