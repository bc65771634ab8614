import { describe, expect, test } from 'vitest';
import { findPreset } from '../../scenario/presets';
import { LogReader } from '../read/reader';
import { LogAnalysis } from '../report/analysis';
import { APP, attempt, container, findingsOf, nm, read, rm, stamped, verdictOf } from '../testing';
import { CASES } from './cases';
import { CLOSER_PRESETS, PRESET_OF_KIND } from './presets';
import { messageOf, WORDINGS } from './wording';
import type { Phrase } from './wording/phrase';

const kindsOf = (analysis: LogAnalysis) => findingsOf(analysis).map(({ kind }) => kind);

test.each(CASES)('%s says %s', (kind, says, ...messages) => {
  const found = findingsOf(read(stamped(...messages))).find((each) => each.kind === kind);
  expect(found && messageOf(found, 'en')).toContain(says);
  expect(messageOf(found!, 'zh')).toMatch(/\p{Script=Han}/u);
  if (kind !== 'path') expect(found!.evidence.length).toBeGreaterThan(0);
});

test('both languages have the same parts and use the same values', () => {
  const names = (phrase: object) =>
    [...new Set(JSON.stringify(phrase).match(/\{\w+\}/g))].filter((name) => name !== '{nameless}').sort();
  for (const [kind, { en, zh }] of Object.entries(WORDINGS)) {
    expect([Object.keys(zh), names(zh)], kind).toEqual([Object.keys(en), names(en)]);
  }
});

test('what a log cannot tell follows its label without a second colon', () => {
  const unknowns = Object.values(WORDINGS).flatMap(({ en, zh }) =>
    [en, zh].flatMap((each: Phrase) => each.unknown ?? []),
  );
  expect(unknowns.filter((text) => /: |：/.test(text))).toEqual([]);
  expect(verdictOf(read(stamped(rm(APP, 'RUNNING FINAL_SAVING FAILED'))))).toContain(
    'It cannot tell: Why it failed. These lines have no diagnostics.',
  );
});

test('every preset that a finding points to exists', () => {
  const names = [...Object.values(PRESET_OF_KIND), ...CLOSER_PRESETS.map((closer) => closer[3])];
  expect(names.filter((name) => !findPreset(name))).toEqual([]);
});

test('a routine 143, -1000 and unused container are no trouble', () => {
  const log = stamped(
    `Stopping container with container Id: ${container(2)}`,
    nm(container(2), 'RUNNING KILLING'),
    `Exit code from container ${container(2)} is : 143`,
    'Container exited with a non-zero exit code 143',
    `Updating application attempt ${attempt()} with final state: FINISHING, and exit status: -1000`,
    rm(container(3), 'ACQUIRED KILLED'),
    rm(APP, 'FINISHING FINISHED'),
  );
  expect(new Set(findingsOf(read(log)).map(({ severity }) => severity))).toEqual(new Set(['fine', 'note']));
});

test('in a crowd, a line without an id does not condemn the application before it', () => {
  const log = stamped(
    rm('application_1700000000000_0008', 'NEW NEW_SAVING'),
    rm(APP, 'SUBMITTED ACCEPTED RUNNING'),
    'User dave cannot submit applications to queue root.etl',
    'Container exited with a non-zero exit code 1',
    'java.lang.OutOfMemoryError: Java heap space',
    'requestedMemory=9000, maxMemory=8192',
  );
  const analysis = read(log);
  expect(analysis.verdict(analysis.history(APP)).findings[0]?.kind).toBe('running');
});

test('an end that the ResourceManager never hears of', () => {
  const logs = {
    'rm.log': stamped(rm(container(2), 'ACQUIRED RUNNING'), Array(60).fill('chatter')),
    'nm.log': stamped(nm(container(2), 'RUNNING EXITED_WITH_SUCCESS DONE')),
  };
  expect(kindsOf(read(logs))).toContain('endUnreported');
});

test.each([
  ['yarn.Client: Uploading resource', "Spark client's"],
  ['mapreduce.JobSubmitter: number of splits:1', "MapReduce client's"],
  ['job_1700000000000_0007Job Transitioned from NEW to INITED', "MapReduce ApplicationMaster's"],
  ['org.apache.tez.client.TezClient: Submitting dag', 'Tez'],
])('%s is named for what it is, with the log to fetch', (message, name) => {
  expect(verdictOf(read(stamped(message)))).toMatch(new RegExp(`is a ${name}.*resourcemanager`));
});

describe('files in any order', () => {
  const lines = stamped(rm(APP, 'NEW NEW_SAVING SUBMITTED ACCEPTED RUNNING FINAL_SAVING FINISHING FINISHED')).split(
    /(?<=\n)/,
  );
  const whole = verdictOf(read(lines.join('')));

  test.each([
    ['rotated, newest first', { 'rm.log': lines.slice(4).join(''), 'rm.log.1': lines.slice(0, 4).join('') }],
    ['overlapping', { a: lines.slice(0, 5).join(''), b: lines.slice(2).join('') }],
    ['from a viewer that lists the newest line first', { a: lines.toReversed().join('') }],
  ])('%s', (_, logs) => expect(verdictOf(read(logs))).toBe(whole));

  test('each node has its own NMApplication', () => {
    const log = stamped(nm(APP, 'NEW INITING RUNNING'));
    const analysis = read({ 'nm1.log': log, 'nm2.log': log });
    expect(analysis.history(APP).lifecycles.map(({ host, number }) => [host, number])).toEqual([
      ['nm1.log', 1],
      ['nm2.log', 1],
    ]);
    expect(kindsOf(analysis)).not.toContain('gap');
  });
});

describe('the release', () => {
  test.each([
    [rm(APP, 'RUNNING REMOVING'), '2.2.0', 'likely'],
    [rm(APP, 'RUNNING FINAL_SAVING'), '2.7.3', 'likely'],
    [[`${rm(APP, 'NEW NEW_SAVING')} on event=START`], '2.7.3', 'between'],
    [[`${rm(APP, 'NEW NEW_SAVING')} on event = START`], '3.3.6', 'open'],
    [rm('n1:8041', 'NEW LOST'), '3.5.0', 'likely'],
    [['STARTUP_MSG:   version = 3.1.1.3.1.4.0-315'], '2.10.2', 'stated'],
  ])('%s is %s, %s', (lines, release, sureness) =>
    expect(read(stamped(lines)).guess).toMatchObject({ release, sureness }),
  );

  test('a chosen one narrows the inferred events', () => {
    const reader = new LogReader().add('rm.log', stamped(rm(APP, 'NEW_SAVING SUBMITTED')));
    const { message } = [...reader.table.entriesOf('change')][0]!;
    expect(new LogAnalysis(reader).eventsBehind(message)).toEqual(['APP_NEW_SAVED', 'APP_SAVED']);
    expect(new LogAnalysis(reader, '2.2.0').eventsBehind(message)).toEqual(['APP_SAVED']);
  });
});

test('a missing pid is no trouble once the container has exited by itself', () => {
  const noPid = `Could not get pid for ${container(2)}. Waited for 5000 ms.`;
  expect(kindsOf(read(stamped(nm(container(2), 'RUNNING EXITED_WITH_SUCCESS DONE'), noPid)))).not.toContain('noPid');
  expect(kindsOf(read(stamped(nm(container(2), 'RUNNING KILLING'), noPid)))).toContain('noPid');
});

test('a reason in the summary of an application ends with its diagnostics', () => {
  const summary = `diagnostics=Application ${APP} submitted by user carol to unknown queue: etl,totalAllocatedContainers=0`;
  const [rejected] = findingsOf(read(stamped(summary)));
  expect(rejected.values.queue).toBe('etl');
});
