import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../scenario/link';
import { act, enters, play, preset, scenario } from '../../scenario/testing';
import { diagnose } from '../schedule/diagnose';
import { groupByCause } from '../schedule/harm';
import { keyOf } from '../schedule/symptom';
import { analyse, analyseAll, shrinkAndAnalyse } from './analyse';
import { explanationOf, knownRacesFor, setupOf } from './explanation';
import { GALLERY } from './gallery';
import { linkOn, linkTo } from './link';

const FEATURED = { kind: 'invalid', machine: 'RMAppAttempt', state: 'ALLOCATED_SAVING', event: 'CONTAINER_ALLOCATED' };
const SHOWN = 'RMAppAttempt job1/2: CONTAINER_ALLOCATED at ALLOCATED_SAVING';
const RECOVERY = { 'yarn.resourcemanager.recovery.enabled': true };

const symptomsOf = (played) => diagnose(play(played).simulation).map(({ symptom }) => symptom);
const opened = (link) => decodeLink(link).scenario;

/** Analysed afresh, without the harmless order that the gallery keeps. */
const fromGallery = (hadoop, key) =>
  analyse(GALLERY.find((entry) => entry.scenario.hadoop === hadoop && keyOf(entry.symptom) === key));

describe('the stale request on 2.7.3', { timeout: 120_000 }, () => {
  const race = preset('stale-request-race', '2.7.3');
  const [finding] = analyseAll(race);

  test('is told from its real cause, with what was lost and its JIRA', () => {
    const { sentences, losses } = explanationOf(finding, 'en');
    expect(sentences[0]).toBe('As RMContainer job1/1/2 enters ALLOCATED, the AM of job1 crashes.');
    expect(sentences.slice(-3)).toEqual([
      'Scheduler handles APP_ATTEMPT_ADDED (job1/2) before CONTAINER_RESCHEDULED (job1/1/2).',
      'RMAppAttempt job1/2 handles CONTAINER_ALLOCATED before ATTEMPT_NEW_SAVED.',
      'CONTAINER_ALLOCATED finds RMAppAttempt job1/2 in ALLOCATED_SAVING, which has no arc for it, and is dropped.',
    ]);
    expect(losses).toEqual(['More containers are allocated than in the harmless order (+1).']);
    expect(knownRacesFor(finding.symptom)[0].jira).toBe('YARN-4502');
    expect(explanationOf(finding, 'zh').sentences[0]).toBe(
      '当 RMContainer job1/1/2 进入 ALLOCATED 时，job1 的 AM 崩溃。',
    );
  });

  test('stands beside a harmless order with the same action, and the marked events the other way round', () => {
    const marks = ({ steps }) => steps.flatMap(({ mark }) => mark ?? []).join('');
    expect([marks(finding), marks(finding.harmless)]).toEqual(['CDAB', 'DCBA']);
    expect(finding.harmless.scenario.inputs).toContainEqual(race.inputs[0]);
    expect(play(opened(linkTo(finding, finding.harmless))).invalid).toEqual([]);
  });

  test('has a link that shows it, and is clean on later releases although they have no such arc', () => {
    expect(play(opened(linkTo(finding))).invalid).toEqual([SHOWN]);
    expect(play(opened(linkOn('3.3.6', finding))).invalid).toEqual([]);
    expect(finding.releases).toEqual({ '2.7.3': 'shows', '3.3.6': 'absent', '3.5.0': 'absent' });
  });

  test('is shrunk out of a cluttered scenario, until no input can go', () => {
    const cluttered = {
      ...race,
      settings: { 'yarn.log-aggregation-enable': true },
      jobs: [...race.jobs, { key: 'later', when: enters('RMApp', 'job1', 'FINISHED') }],
      inputs: [...race.inputs, act(enters('RMApp', 'later', 'RUNNING'), { do: 'kill', job: 'later' })],
    };
    const small = shrinkAndAnalyse({ scenario: cluttered, symptom: FEATURED }).scenario;
    expect(play(small).invalid).toContain(SHOWN);
    expect([small.settings, small.jobs.length]).toEqual([undefined, 1]);
    expect(small.inputs.length).toBeLessThanOrEqual(race.inputs.length);
    for (const at of small.inputs.keys()) {
      expect(play({ ...small, inputs: small.inputs.toSpliced(at, 1) }).invalid).not.toContain(SHOWN);
    }
  });
});

describe('a dropped event', { timeout: 120_000 }, () => {
  test('that leaves the application stuck is a loss', () => {
    const hold = { point: 'rpc.reply', event: 'startContainers', name: 'job1/1/1' };
    const until = { of: 'RMAppAttempt', name: 'job1/1', handles: 'REGISTERED' };
    const [finding] = analyseAll(scenario('2.7.3', { inputs: [{ hold, until }] }));
    expect(finding.symptom).toMatchObject({ state: 'ALLOCATED', event: 'REGISTERED' });
    expect(finding.harm).toBe('stuck');
    expect(explanationOf(finding, 'en').losses).toContain('RMApp job1 ends up in ACCEPTED, not FINISHED.');
  });

  test('of an application that is killed anyway is noise', () => {
    const inputs = [
      {
        hold: { point: 'rm.renewer', event: 'VERIFY_AND_START_APPLICATION' },
        until: enters('RMApp', 'job1', 'KILLED'),
      },
      act(enters('RMApp', 'job1', 'NEW'), { do: 'kill', job: 'job1' }),
    ];
    const settings = { 'hadoop.security.authentication': 'kerberos' };
    const [finding] = analyseAll(scenario('2.7.3', { inputs, settings }));
    expect(finding.symptom).toMatchObject({ state: 'KILLED', event: 'START' });
    expect(finding.harm).toBe('noise');
  });

  test('loses nothing if the job finishes where the harmless order fails', () => {
    const finding = fromGallery('3.5.0', 'RMApp-APP_RUNNING_ON_NODE-at-SUBMITTED');
    const ends = [finding, finding.harmless].map((order) => play(order.scenario).state('RMApp', 'job1'));
    expect([ends, finding.harm]).toEqual([['FINISHED', 'FAILED'], 'noise']);
  });

  test.each([
    ['REGISTERED-at-FINAL_SAVING', 'EXPIRE', 'REGISTERED'],
    ['LAUNCH_FAILED-at-FAILED', 'ATTEMPT_UPDATE_SAVED', 'LAUNCH_FAILED'],
  ])('%s is marked with the event that overtook it', (pair, ahead, behind) => {
    const { swaps } = fromGallery('2.7.3', `RMAppAttempt-${pair}`);
    expect(swaps).toMatchObject([{ ahead: { kind: 'RMAppAttempt', event: ahead }, behind: { event: behind } }]);
  });
});

describe('a run that has settled', () => {
  test('has no symptom if its job just ends, well or badly', () => {
    expect(symptomsOf(scenario('3.5.0'))).toEqual([]);
    expect(symptomsOf(scenario('3.5.0', { jobs: [{ key: 'job1', am: { behaviour: ['crash'] } }] }))).toEqual([]);
  });

  test('is stuck if a write fails and nobody hears of it', () => {
    const inputs = [act({ atMs: 100 }, { do: 'failStore' })];
    expect(symptomsOf(scenario('2.7.3', { settings: RECOVERY, inputs }))).toEqual([
      { kind: 'stuck', machine: 'RMApp', state: 'NEW_SAVING' },
    ]);
  });

  test('is not stuck if its job only waits for room', () => {
    const waiting = scenario('2.7.3', { nodes: [] });
    expect([play(waiting).ending, symptomsOf(waiting)]).toEqual(['stuck', []]);
  });

  test('leaks if a NodeManager has forgotten a process that runs on', () => {
    const jobs = [{ key: 'job1', am: { behaviour: ['hang', 'normal'] }, tasks: [{ count: 1 }] }];
    const inputs = [act(enters('RMContainer', 'job1/1/2', 'COMPLETED'), { do: 'restartNode', node: 'node1' })];
    expect(symptomsOf(scenario('2.7.3', { jobs, inputs }))).toEqual([{ kind: 'leak', of: 'process' }]);
  });
});

test('a story names the faults that are written into the job, and the rest of the setup', () => {
  const jobs = [{ key: 'job1', maxAttempts: 3, am: { behaviour: ['crash', 'normal'] } }];
  const inputs = [act(enters('RMAppAttempt', 'job1/2', 'ALLOCATED'), { do: 'failStore' })];
  const [finding] = analyseAll(scenario('2.7.3', { settings: RECOVERY, jobs, inputs }));
  expect(explanationOf(finding, 'en').sentences[0]).toBe('The AM of job1/1 crashes while its tasks run.');
  expect(setupOf(finding.scenario)).toEqual(
    expect.arrayContaining(['yarn.resourcemanager.recovery.enabled = true', 'job1.maxAttempts = 3']),
  );
}, 120_000);

test.each([
  [2, '2nd'],
  [11, '11th'],
  [23, '23rd'],
])('a story counts occurrence %i of a moment in words', (nth, ordinal) => {
  const inputs = [act({ ...enters('RMNode', 'node1', 'RUNNING'), nth }, { do: 'restartRM' })];
  const finding = { scenario: scenario('3.3.6', { inputs }), swaps: [], losses: [], harm: 'leak' };
  const symptom = { kind: 'leak', of: 'memory' };
  const { sentences } = explanationOf({ ...finding, symptom, cause: symptom }, 'en');
  expect(sentences[0]).toContain(`enters RUNNING for the ${ordinal} time`);
});

test('what follows from one dropped event is one cause, led by that event', () => {
  const hold = { point: 'rpc.reply', event: 'startContainers', name: 'job1/1/1' };
  const until = { of: 'RMAppAttempt', name: 'job1/1', handles: 'REGISTERED' };
  const groups = groupByCause(analyseAll(scenario('2.7.3', { inputs: [{ hold, until }] })));
  expect(groups).toMatchObject([{ key: 'RMAppAttempt-REGISTERED-at-ALLOCATED', harm: 'stuck' }]);
  expect(groups[0].findings.map(({ symptom }) => keyOf(symptom))).toEqual(
    expect.arrayContaining(['RMAppAttempt-UNREGISTERED-at-LAUNCHED', 'stuck-RMAppAttempt-LAUNCHED']),
  );
  expect(groups[0].findings[0].symptom.event).toBe('REGISTERED');
}, 120_000);
