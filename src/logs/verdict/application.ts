/**
 * Gives one application's verdict. Rules look at its containers, attempts, tasks, errors and outcome, and each returns
 * findings: data that wording/ puts into words. answer.ts then chooses the deepest cause among them, so that a failure
 * is told once, with what followed from it beneath.
 */
import { isFinal } from '../../yarn/api/finalStates';
import { knownCauseOf } from '../catalogue';
import { attemptNumberOf, isAttemptId, isContainerId } from '../read/ids';
import { adviceFor } from './advice';
import { answerOf, type Candidate, candidateOf, OUTCOME_WEIGHT } from './answer';
import { attemptFindings } from './attempts';
import { containerFindings } from './containers';
import type { LogContext } from './context';
import { diagnosticFindings } from './diagnostics';
import { errorCandidates } from './errors';
import { type Finding, finding, isTrouble, Rules, type Severity } from './finding';
import { gapFindings } from './gaps';
import type { History } from './history';
import { invalidFindings } from './invalid';
import { type AppStatus, outcomeFindings, statusOf } from './outcome';
import { pathFindings, timeFindings } from './phases';
import type { ReleaseGuess } from './release';
import { areTasksFatal, taskFindings } from './tasks';
import { type Trace, type Traces, tracesOf } from './traces';
import { pastWaitFindings } from './waiting';

export interface Verdict extends AppStatus {
  /** Undefined for the lines that name no application. */
  readonly id: string | undefined;
  readonly severity: Severity;
  /** The answer comes first. */
  readonly findings: readonly Finding[];
}

const NO_TRACES: Traces = { traces: [], reports: new Map() };

/** The index of the last line that shows the client getting on. An error before it did not stop the job. */
function progressOf(history: History): number {
  const running = history
    .all('clientState')
    .find(({ message: { values } }) => values.state === 'RUNNING' || values.deployed);
  return Math.max(
    ...[history.last('submitted'), running, history.last('jobSucceeded')].map((entry) => entry?.index ?? -1),
  );
}

/** The traces that may bear on this application. `hasFailed` says whether other lines show that something did. */
function relevantTraces(
  history: History,
  { traces }: Traces,
  status: AppStatus,
  hasFailed: boolean,
  context: LogContext,
): Trace[] {
  const progress = progressOf(history);
  return traces.filter(({ entries: [first], entries, report }) => {
    if (!first) return false;
    const known = entries.flatMap(({ message }) => knownCauseOf(message.kind) ?? []);
    if (known.some(({ stage }) => stage === 'rejected')) return true;
    // That the ResourceManager no longer knows an attempt explains something only where the log lacks the attempt's end.
    const disowned = entries.find(({ message }) => message.kind === 'attemptDisowned');
    if (disowned)
      return !history.last('attemptEnd') && !history.last('amExit') && (hasFailed || !context.isInDaemonLog(first));
    const isDiagnostics = entries.every(({ message }) => message.kind === 'errorText');
    if (isDiagnostics && status.finalStatus === 'SUCCEEDED') return false;
    if (report && (hasFailed || !context.isInDaemonLog(first))) return true;
    if (context.isInDaemonLog(first))
      return hasFailed && !context.isCrowded && known.some(({ depth }) => depth === 'cause');
    const last = entries.at(-1) ?? first;
    return last.index > progress && status.finalStatus !== 'SUCCEEDED' && (hasFailed || !isDiagnostics);
  });
}

/** Findings that are true, and are told among the steps, but must not be the answer. */
function isBesideThePoint({ kind, id = '' }: Finding, history: History, { state, finalStatus }: AppStatus): boolean {
  // Its only advice is to read the diagnostics, and those are in the text.
  if (knownCauseOf(kind)?.needsDiagnostics) return history.last('amExit') !== undefined;
  // An application that its AM reported as failed did not fail of what befell an earlier attempt.
  if (state !== 'FINISHED' || finalStatus === 'SUCCEEDED' || !(isAttemptId(id) || isContainerId(id))) return false;
  return attemptNumberOf(id) < attemptNumberOf(history.lifecyclesOf('RMAppAttempt').at(-1)?.id ?? '');
}

/** What an application got over is worth knowing, and is no fault. */
function afterSuccess(answer: Finding, history: History): Finding {
  const success = history.last('jobSucceeded') ?? history.last('finalStatus');
  const isLater = success && (answer.evidence[0]?.index ?? 0) > success.index && history.lifecycles.length === 0;
  return isLater ? answer : { ...answer, severity: 'warning', values: { ...answer.values, hasSucceeded: '' } };
}

/** A brief verdict has only the answer. */
export function judge(history: History, context: LogContext, guess: ReleaseGuess, isBrief: boolean): Verdict {
  const rules = new Rules(history.id);
  const status = statusOf(history);
  const own = [...rules.run(containerFindings, history, context), ...rules.run(attemptFindings, history)];
  const causes = [
    ...rules.run(invalidFindings, history.invalid, context.table, guess.release),
    ...own,
    ...rules.run(taskFindings, history),
    ...rules.run(diagnosticFindings, history, own, context.isCrowded),
  ];
  const outcome = rules.run(outcomeFindings, history, status, context, causes.some(isTrouble));
  const troubles = [...causes, ...outcome].filter(isTrouble);
  const hasSucceeded = status.finalStatus === 'SUCCEEDED';

  const isWorthTracing = history.hasErrors || (troubles.length > 1 && history.lifecycles.length === 0);
  const [traces = NO_TRACES] = isWorthTracing
    ? rules.run(() => [
        tracesOf(
          history.entries.toSorted((a, b) => a.index - b.index),
          areTasksFatal(history),
        ),
      ])
    : [];
  const candidates: Candidate[] = [
    ...troubles.map((each) => candidateOf(each, traces.reports)),
    ...(history.hasErrors
      ? rules.run(errorCandidates, relevantTraces(history, traces, status, troubles.length > 0, context))
      : []),
  ];
  const [first, ...asides] = answerOf(
    candidates.map((each) =>
      isBesideThePoint(each.finding, history, status) ? { ...each, weight: OUTCOME_WEIGHT - 1 } : each,
    ),
  );
  const hasEnded = isFinal(status.state) || status.finalStatus !== undefined || history.last('jobFailed') !== undefined;
  const advised = first && {
    ...first,
    values: Object.assign(adviceFor(first, history, hasEnded, context), first.values),
  };
  const lead = advised ? [hasSucceeded ? afterSuccess(advised, history) : advised, ...asides] : [];

  // Someone who brings a harmless error, or a node's log, asks about that before the outcome.
  const isOutcomeFirst = history.invalid.length === 0 && outcome[0]?.kind !== 'quietOnNode';
  const calm = (isOutcomeFirst ? [...outcome, ...causes] : [...causes, ...outcome]).filter(
    (each) =>
      !isTrouble(each) &&
      !(first && ['onlySubmitted', 'noTaskProgress', 'partOnly', 'quietOnNode'].includes(each.kind)),
  );
  const findings = [...lead, ...calm];
  if (isBrief && findings.length > 0) findings.length = Math.max(1, lead.length);
  else {
    const recovered = history.lifecyclesOf('RMApp')[1]?.changes[0];
    findings.push(
      ...rules.run(pastWaitFindings, history, context),
      ...rules.run(gapFindings, history.lifecycles, guess.release),
      ...(recovered ? [finding('recovered', 'note', history.id, [recovered], { state: recovered.message.to })] : []),
      ...rules.run(timeFindings, history),
      ...rules.run(pathFindings, history, guess),
    );
  }
  findings.push(...rules.failures);
  const [entry] = history.entries;
  if (
    findings.length === 0 &&
    history.id &&
    entry &&
    !(context.isCrowded && history.hasErrors && context.isInDaemonLog(entry))
  )
    findings.push(finding('tooLittle', 'note', history.id, history.entries));
  const { state, finalStatus } = status;
  return { state, finalStatus, id: history.id, severity: findings[0]?.severity ?? 'note', findings };
}
