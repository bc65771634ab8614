import type { Entry } from '../read/entryTable';
import { attemptNumberOf, isAttemptId } from '../read/ids';
import { between, type Finding, finding, folded } from './finding';
import { entering, type History, type Lifecycle, leaving, stateOf } from './history';
import { EXIT_CODES, EXIT_HINTS } from './wording/exitCodes';

/** A dispatcher that takes this long over an event that needs no work is behind. */
const LAG_MS = 3_000;

/** The codes with which Spark's AM ends mean nothing to the shell or the JVM, so the sentence on the exit explains them. */
const SPARK_CODE = /^1[0-7]$/;

export function amExited(
  id: string | undefined,
  code: string,
  evidence: readonly (Entry | undefined)[],
  isUnregistered: unknown,
): Finding {
  const isUnstarted = code === '-1000';
  return finding('amExited', 'fault', id, evidence, {
    code,
    attempt: id && attemptNumberOf(id),
    [SPARK_CODE.test(code) ? 'sparkMeaning' : 'meaning']: EXIT_CODES[code],
    hint: EXIT_HINTS[code],
    [isUnstarted ? 'isUnstarted' : 'hasRun']: '',
    unregistered: isUnregistered && !isUnstarted ? '' : undefined,
  });
}

function failure(history: History, id: string, life: Lifecycle | undefined): Finding | undefined {
  const attempt = attemptNumberOf(id);
  const failed = entering(life, 'FAILED');
  const launch = history.about(id, 'launchError');
  const reason = launch?.message.values.reason;
  if (launch) return finding('launchFailed', 'fault', id, [launch, failed], { attempt, reason });
  const expired = history.about(id, 'amExpired');
  const saving = entering(life, 'FINAL_SAVING');
  if (saving?.message.event === 'FAIL')
    return finding('attemptFailedOnRequest', 'warning', id, [saving, failed], { attempt });
  // The monitor may also expire an attempt that has long since ended for another reason.
  if (expired && stateOf(life) !== 'FINISHED' && !(saving && saving.timeMs < expired.timeMs))
    return finding('amExpired', 'fault', id, [expired, failed], { ...expired.message.values, attempt });
  const end = history.about(id, 'attemptEnd');
  if (!failed && end?.message.values.state !== 'FAILED') return undefined;
  const from = (saving ?? failed)?.message.from;
  const exit = history.about(id, 'amExit') ?? end;
  const code = exit?.message.values.code;
  if (code && (code !== '-1000' || exit?.message.kind === 'amExit' || saving?.message.event === 'CONTAINER_FINISHED'))
    return amExited(id, code, [exit, saving, failed], from === 'LAUNCHED');
  const values = { attempt, from: from === 'FINAL_SAVING' ? undefined : from, event: saving?.message.event };
  return finding('attemptFailed', 'fault', id, [end, saving, failed], values);
}

/** The launcher logs that it is done and posts LAUNCHED at once, so the time between the two is the queue's. */
function lag(history: History, id: string, life: Lifecycle | undefined): Finding | undefined {
  const [done, handled] = [history.about(id, 'launchDone'), leaving(life, 'ALLOCATED')];
  const behind = between(done, handled);
  if (!behind || behind.ms < LAG_MS || handled?.message.to !== 'LAUNCHED') return undefined;
  const registration = history.about(id, 'amRegistration');
  const isEarly = registration !== undefined && registration.timeMs < handled.timeMs;
  return finding(isEarly ? 'registeredEarly' : 'dispatcherBehind', 'warning', id, [done, registration, handled], {
    behind,
  });
}

/** Why each attempt failed, and whether another followed. */
export function attemptFindings(history: History): Finding[] {
  const all: Finding[] = [];
  for (const id of history.ids) {
    if (!isAttemptId(id)) continue;
    const life = history.lifecycle('RMAppAttempt', id);
    for (const each of [failure(history, id, life), lag(history, id, life)]) if (each) all.push(each);
  }
  const findings = folded(all, ({ kind, id, values }) =>
    kind === 'amExited'
      ? `${values.code} ${values.unregistered}`
      : kind.endsWith('Failed') || kind === 'amExpired'
        ? ''
        : `${id}`,
  );
  const retry = history
    .all('attemptsFailed')
    .findLast(({ message: { values } }) => Number(values.failed) < Number(values.max));
  if (retry) findings.push(finding('retried', 'note', history.id, [retry], retry.message.values));
  const end = history.last('attemptEnd');
  if (end?.message.values.code === '-1000' && end.message.values.state === 'FINISHING') {
    findings.push(finding('noExitStatusYet', 'fine', end.id, [end]));
  }
  return findings;
}
