import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { VIEWABLE_RELEASES } from '../yarn/releases';

// The command is built outside the checkout, where it can find no package to lean on.
const folder = mkdtempSync(join(tmpdir(), 'yarnscope-cli-'));
const command = join(folder, 'cli/yarnscope.js');
const FILE = 'fixtures/scenarios/v1/two-queues.json';

beforeAll(async () => {
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir: join(folder, 'cli') } });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page/index.html'), 'the page');
  writeFileSync(join(folder, 'page/404.html'), 'no such page');
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

const yarnscope = (words, input) => spawnSync(process.execPath, [command, ...words], { encoding: 'utf8', input });
const scenario = (fields) =>
  JSON.stringify({ version: 1, hadoop: '3.3.6', seed: 1, nodes: [{ name: 'n' }], jobs: [{ key: 'j' }], ...fields });

function start(...words) {
  const child = spawn(process.execPath, [command, ...words]);
  onTestFinished(() => void child.kill());
  return child;
}

test.each(VIEWABLE_RELEASES)('tables prints the tables of %s', (release) => {
  const tables = JSON.parse(yarnscope(['tables', '--hadoop', release]).stdout);
  expect(tables).toHaveLength(readdirSync(`fixtures/tables/${release}`).length);
  for (const table of tables) {
    expect(table).toEqual(JSON.parse(readFileSync(`fixtures/tables/${release}/${table.machine}.json`, 'utf8')));
  }
});

test('plan gives each job’s result, fixes that --set reproduces, and a link that plan and run open', () => {
  const root = 'yarn.scheduler.capacity.root';
  const files = `${root}.queues=etl,rest\n${root}.etl.capacity=25\n${root}.rest.capacity=75\nyarn.node-labels.enabled=true`;
  const line =
    'spark-submit --master yarn --deploy-mode cluster --queue etl --num-executors 10 --executor-memory 4g a.py';
  const words = ['plan', '-', '--nodes', '4x16g', '--submit', line, '--minutes', '1'];
  const json = (all) => JSON.parse(yarnscope([...all, '--format', 'json'], files).stdout);
  const { jobs, fixes, doubts, link } = json(words);
  expect(jobs).toMatchObject([{ queue: 'root.etl', tasksPeak: 3, settings: [`${root}.etl.user-limit-factor`] }]);
  expect(doubts).toEqual(['yarn.node-labels.enabled']);
  const set = Object.entries(fixes[0].set).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  expect(fixes[0].jobs[0].tasksPeak).toBe(10);
  expect(json(['plan', link, ...set]).jobs).toEqual(fixes[0].jobs);
  expect(json(['run', link, '--skip-idle']).jobs).toEqual(jobs);

  const refused = yarnscope([...words, '--set', `${root}.etl.capacity=30`], files);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('would not start')]);
});

test('run prints transitions and self-loops as JSON, the same for a file and its link', () => {
  const { stdout, stderr, status } = yarnscope(['run', FILE, '--format', 'json']);
  expect([status, stderr]).toEqual([0, '']);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ ending: 'finished', injected: 1, invalid: [] });
  const first = { id: 'application_1700000000000_0001', from: 'NEW', to: 'NEW_SAVING', event: 'START' };
  expect(result.transitions.find(({ machine }) => machine === 'RMApp')).toMatchObject(first);
  expect(result.transitions.some(({ from, to }) => from === to)).toBe(true);
  const link = readFileSync(FILE.replace('.json', '.link'), 'utf8');
  expect(yarnscope(['run', link, '--format', 'json']).stdout).toBe(stdout);
});

test('run leaves idle heartbeats out of its JSON only when asked, and keeps every change of state', () => {
  const long = scenario({ jobs: [{ key: 'j', tasks: [{ count: 1, runMs: 120_000 }] }] });
  const json = (...flags) => JSON.parse(yarnscope(['run', '-', '--format', 'json', ...flags], long).stdout);
  const [whole, skipped] = [json(), json('--skip-idle')];
  const changesOf = ({ transitions }) => transitions.filter(({ from, to }) => from !== to);
  const heartbeatsOf = ({ transitions }) =>
    transitions.filter(({ machine, event }) => machine === 'RMNode' && event === 'STATUS_UPDATE').length;
  expect([whole.idleSkipped, skipped.idleSkipped]).toEqual([false, true]);
  expect(heartbeatsOf(whole)).toBeGreaterThan(120);
  expect(heartbeatsOf(skipped)).toBeLessThan(40);
  expect(changesOf(skipped)).toEqual(changesOf(whole));
});

test('run lists an invalid event, which is no transition', () => {
  const inputs = [
    { when: { of: 'RMApp', name: 'j', enters: 'RUNNING' }, inject: { of: 'RMApp', name: 'j', event: 'START' } },
  ];
  const { invalid, transitions } = JSON.parse(yarnscope(['run', '-', '--format', 'json'], scenario({ inputs })).stdout);
  expect(invalid).toMatchObject([
    { machine: 'RMApp', id: 'application_1700000000000_0001', state: 'RUNNING', event: 'START' },
  ]);
  expect(transitions.filter(({ injected }) => injected)).toEqual([]);
});

test('run takes another release, seed and configuration', () => {
  const words = ['run', 'success', '--hadoop', '2.7.3', '--format', 'log'];
  expect(yarnscope(words).stdout).toMatch(
    /^2023-11-14 22:13:2\S+ INFO \S+RMAppImpl: \S+ State change from FINISHING to FINISHED$/m,
  );
  expect(yarnscope([...words, '--seed', '2']).stdout).not.toBe(yarnscope(words).stdout);
  const { stdout, stderr } = yarnscope([...words, '--conf', 'fixtures/scenarios/conf/yarn-site.xml']);
  expect(stdout).toContain('<memory:4096, vCores:8>');
  expect(stderr).toContain('left out 2 settings that cannot change the answer');
});

test('what had no effect is reported, and so is a stuck run', () => {
  const running = { of: 'RMApp', name: 'j', enters: 'RUNNING' };
  const inputs = [
    { when: { atMs: 0 }, action: { do: 'kill', job: 'nobody' } },
    { when: running, action: { do: 'kill', job: 'j' } },
  ];
  const jobs = [{ key: 'j' }, { key: 'k', when: running }];
  const { stdout, stderr, status } = yarnscope(['run', '-'], scenario({ nodes: [], jobs, inputs }));
  expect(status).toBe(0);
  expect(stdout).toContain('stuck: an application has not ended');
  expect(stderr.trim().split('\n')).toEqual([
    'yarnscope: jobs[1] (k) was never submitted: the run did not reach "RMApp j enters RUNNING"',
    'yarnscope: inputs[0] (kill) was refused. There is no such job.',
    'yarnscope: inputs[1] (kill) never happened: the run did not reach "RMApp j enters RUNNING"',
  ]);
});

test.each(['text', 'log'])('people’s text cannot steer the terminal in %s', (format) => {
  const input = scenario({ jobs: [{ key: 'j', queue: '\x1b[2Jx' }], settings: { '\x1b[2J\x9b': 1 } });
  const { stdout, stderr } = yarnscope(['run', '-', '--format', format], input);
  // A log line escapes a name as a URL does, so that the name can be read back.
  expect(stdout).toContain(format === 'log' ? '%1B[2Jx' : '\\u001b[2Jx');
  expect(stderr).toContain('\\u001b[2J\\u009b');
  expect(stdout + stderr).not.toContain('\x1b');
});

test.each([
  [['rn'], 'Did you mean run?'],
  [['run'], 'missing required argument'],
  [['run', 'sucess'], '"sucess" is not a preset, a file or a link'],
  [['run', 'fixtures'], 'this is a folder'],
  [['run', 'package.json'], 'package.json: line 2: name: there is no such field'],
  [['run', 'https://example.org/#v1.abc'], 'the link is cut short or mistyped'],
  [['run', 'https://example.org/#lesson=kill'], 'opens a lesson'],
  [['run', 'https://example.org/#log1.abc'], 'opens a log'],
  [['run', 'success', '--seed', '1.5'], 'Expected a whole number'],
  [['run', 'success', '--set', 'yarn.scheduler.minimum-allocation-mb=9000'], 'would not start'],
  [['run', 'success', '--conf', 'nothing.xml'], 'nothing.xml: there is no such file'],
  [['tables', '--hadoop', '1.0'], 'Allowed choices are'],
  [['run', 'success', '--hadoop', '2.10.2'], 'Hadoop 2.10.2 is not simulated'],
  [['--port', '70000'], 'from 0 to 65535'],
])('%j fails with a message and status 2', (words, message) => {
  const { stdout, stderr, status } = yarnscope(words);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('every command has help', () => {
  expect(yarnscope(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
  expect(yarnscope(['run', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--format') });
});

test('a reader that stops early is no error', async () => {
  const child = start('run', '-', '--format', 'json');
  child.stdin.end(scenario({ jobs: [{ key: 'j', copies: 50 }] }));
  const errors = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await once(child, 'exit'), await errors]).toEqual([[0, null], []]);
});

test('the licences of the bundled packages lie beside the command', () => {
  const notices = readFileSync(join(folder, 'cli/third-party-notices.txt'), 'utf8');
  expect(notices).toMatch(/^commander [\d.]+ \(MIT\)\n\n.*\n\nCopyright/m);
});

test('it serves the page and nothing beside it, and says when its port is taken', async () => {
  const [printed] = await once(start('--port', '0').stdout, 'data');
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(printed));
  expect(await (await fetch(address)).text()).toBe('the page');
  expect((await fetch(`${address}..%2fpackage.json`)).status).toBe(404);
  expect(yarnscope(['--port', port])).toMatchObject({ status: 2, stderr: expect.stringContaining('it is in use') });
});

test('races finds the same with one worker and with two, and run plays its links', { timeout: 240_000 }, () => {
  const words = ['races', '--hadoop', '2.7.3', '--schedules', '200', '--format', 'json', '--workers'];
  const { stdout, stderr, status } = yarnscope([...words, '1']);
  expect([status, stderr]).toEqual([0, '']);
  expect(yarnscope([...words, '2']).stdout).toBe(stdout);
  const { schedules, races } = JSON.parse(stdout);
  expect(schedules).toBe(200);
  const ranks = races.map(({ harm }) => ['crash', 'stuck', 'lost', 'leak', 'noise'].indexOf(harm));
  expect([ranks.includes(-1), ranks]).toEqual([false, ranks.toSorted()]);
  const [{ machine, state, event, link }] = races;
  const played = JSON.parse(yarnscope(['run', link, '--format', 'json']).stdout);
  expect(played.injected).toBe(0);
  expect(played.invalid).toContainEqual(expect.objectContaining({ machine, state, event }));
});

test('--arc changes the table for run and races, and both say that it is not Hadoop', { timeout: 120_000 }, () => {
  const arc = ['--hadoop', '2.7.3', '--arc', 'RMAppAttempt CONTAINER_ALLOCATED at ALLOCATED_SAVING: ignore'];
  const json = (...words) => JSON.parse(yarnscope([...words, 'stale-request-race', ...arc, '--format', 'json']).stdout);
  expect(json('run')).toMatchObject({ invalid: [], notHadoop: expect.stringContaining('Not Hadoop') });
  expect(json('races', '--schedules', '1', '--workers', '1').tried).toMatchObject([
    { result: 'gone', harmBefore: 'leak', harmAfter: 'leak' },
  ]);
  const { stderr, status } = yarnscope(['run', 'success', '--arc', 'RMContainer EXPIRE at RUNNING: as NEW']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('it handles EXPIRE at ACQUIRED, ALLOCATED')]);
});

test('races says how much it tried when it finds nothing, and refuses to aim at a valid event', () => {
  expect(yarnscope(['races', 'success', '--schedules', '1', '--workers', '1']).stdout).toMatch(
    /^Found nothing in 1 schedules? on Hadoop 3\.5\.0.*no proof/,
  );
  const { stderr, status } = yarnscope(['races', '--aim', 'RMApp START at KILLED']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('START at KILLED is valid on 3.5.0')]);
}, 60_000);

test('read takes folders, and expands a pattern that the shell left as it is', () => {
  const logs = join(folder, 'logs');
  mkdirSync(join(logs, 'node [2]'), { recursive: true });
  const names = ['nm-1.log', 'nm-10.log', join('node [2]', 'nm.log')];
  for (const name of [...names, '.DS_Store'])
    writeFileSync(join(logs, name), 'n:1 Node Transitioned from NEW to RUNNING');
  const filesOf = (...paths) =>
    JSON.parse(yarnscope(['read', ...paths, '--format', 'json']).stdout).transitions.map(({ file }) => join(file));
  const paths = names.map((name) => join(logs, name));
  expect(filesOf(logs)).toEqual(paths);
  expect(filesOf(join(logs, 'nm-*.log'))).toEqual(paths.slice(0, 2));
  expect(filesOf(join(logs, 'node [2]'))).toEqual(paths.slice(2));
  expect(yarnscope(['read', join(logs, 'rm-*.log')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test('the transitions that read lists as JSON are printable', () => {
  const [path, id] = [join(folder, 'a\u202eb.log'), 'hdfs://ns/\u202e.jar'];
  writeFileSync(path, `Resource ${id} transitioned from INIT to DOWNLOADING`);
  const { stdout } = yarnscope(['read', path, '--format', 'json']);
  expect(JSON.parse(stdout).transitions).toMatchObject([{ id, file: path }]);
  expect(stdout).not.toContain('\u202e');
});

test('a line break in a name forges no line of the log', () => {
  const queue = 'x\n2023-11-14 22:13:21,000 INFO a: application_1700000000000_0099 State change from RUNNING to KILLED';
  const { stdout } = yarnscope(['run', '-', '--format', 'log'], scenario({ jobs: [{ key: 'j', queue }] }));
  expect(stdout).toContain('unknown queue: x%0A2023');
  expect(stdout).not.toContain('from RUNNING to KILLED');
});
