import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { decodeLink } from '../src/scenario/link';
import { test as base, expect } from './playground';

const test = base.extend({
  editor: async ({ yarn, page }, use) => {
    const dialog = page.getByRole('dialog', { name: 'Edit the scenario' });
    const editor = {
      dialog,
      open: async () => {
        await page.getByRole('button', { name: /^Scenario:/ }).click();
        await yarn.button('Edit the scenario').click();
      },
      tab: (name) => dialog.getByRole('tab', { name }).click(),
      field: (name) => dialog.getByLabel(name, { exact: true }),
      button: (name) => dialog.getByRole('button', { name, exact: true }),
      openFile: async (file) => {
        const chooser = page.waitForEvent('filechooser');
        await editor.button('Open…').click();
        await (await chooser).setFiles(file);
      },
      expectInAddress: (part) => expect.poll(() => decodeLink(page.url()).scenario).toMatchObject(part),
    };
    await yarn.open('#preset=kill-running');
    await editor.open();
    await use(editor);
  },
});

const FILE = 'fixtures/scenarios/v1/two-queues.json';

test('the form changes the run', async ({ editor, yarn }) => {
  await editor.field('Hadoop release').selectOption('2.7.3');
  await editor.field('Scheduler').selectOption('FairScheduler');
  await editor.field('Copies').fill('2');
  await editor.tab('Jobs');
  await editor.dialog.getByRole('combobox', { name: 'Attempt 1' }).selectOption('Fails to launch');
  await editor.tab('Settings');
  await editor.field('yarn.resourcemanager.am.max-attempts').fill('1');
  await editor.button('Run from the start').click();
  await editor.expectInAddress({
    hadoop: '2.7.3',
    nodes: [{ copies: 2 }],
    settings: { 'yarn.resourcemanager.scheduler.class': 'FairScheduler', 'yarn.resourcemanager.am.max-attempts': 1 },
  });
  await yarn.finish();
  await yarn.expectState('RMApp', 'FAILED');
});

test('an input reads as words, and can be edited and removed', async ({ editor, yarn }) => {
  await editor.tab('Inputs');
  await editor.button('Kill a job: job1, 1.5 s after RMContainer job1/1/3 enters RUNNING').click();
  await editor.field('Then wait (ms)').fill('250');
  await editor.button('Remove Kill a job: job1, 0.25 s after RMContainer job1/1/3 enters RUNNING').click();
  await editor.button('Run from the start').click();
  await editor.expectInAddress({ inputs: [] });
  await yarn.finish();
  await yarn.expectState('RMApp', 'FINISHED');
});

test('whatever the buttons add is a valid scenario', async ({ editor }) => {
  const additions = {
    Cluster: ['Add a node'],
    Queues: ['Add a queue', 'Add a queue'],
    Jobs: ['Add: Task group', 'Add: Attempt', 'Add a job'],
    Inputs: ['Add an action', 'Add a raw event', 'Add a hold'],
  };
  for (const [tab, buttons] of Object.entries(additions)) {
    await editor.tab(tab);
    for (const name of buttons) await editor.button(name).click();
  }
  await editor.button('Apply').click();
  await editor.expectInAddress({
    nodes: [{}, { name: 'node2' }],
    queues: [{ path: 'root.default' }, { path: 'root.queue2' }],
    jobs: [{ tasks: [{}, {}], am: { behaviour: ['normal', 'normal'] } }, { key: 'job2' }],
    inputs: [{}, { action: {} }, { inject: {} }, { hold: {} }],
  });
});

test('editing one field of a default file keeps its name', async ({ editor }) => {
  await editor.tab('Jobs');
  const tasks = editor.dialog.getByRole('group', { name: 'Task group 1' });
  await tasks.getByRole('button', { name: 'More' }).click();
  await tasks.getByLabel('Its download fails').check();
  await editor.button('Apply').click();
  await editor.expectInAddress({ jobs: [{ tasks: [{ files: [{ name: 'input.txt', missing: true }] }] }] });
});

test('a mistake names its field, and what was typed outlives the dialog', async ({ editor, page }) => {
  await editor.field('Memory (MB)').fill('8 GB');
  await expect(editor.button('Run from the start')).toBeDisabled();
  await editor.tab('Settings');
  await page.keyboard.press('Escape');
  await editor.open();
  await editor.button('nodes[0].memoryMb expected a plain number, but found "8 GB"').click();
  await expect(editor.field('Memory (MB)')).toBeFocused();
  await expect(editor.field('Memory (MB)')).toHaveValue('8 GB');
  await editor.button('Discard changes').click();
  await expect(editor.field('Memory (MB)')).toHaveValue('');
  await expect(editor.dialog.getByRole('alert')).toHaveCount(0);
});

test('broken JSON is kept, and the form waits for it', async ({ editor }) => {
  await editor.tab('JSON');
  const json = editor.field('The scenario as JSON');
  const broken = (await json.inputValue()).replace('"seed": 1,', '"seed": 5 // mine');
  await json.fill(broken);
  await expect(editor.dialog.getByRole('alert')).toContainText(/line \d+ expected a comma/);
  await editor.tab('Cluster');
  await expect(editor.field('Seed')).toBeDisabled();
  await editor.dialog.getByRole('alert').getByRole('button').click();
  await expect(json).toHaveValue(broken);
  await json.fill(broken.replace(' // mine', ', // mine'));
  await editor.tab('Cluster');
  await expect(editor.field('Seed')).toHaveValue('5');
});

test('a UTF-16 file opens, and is saved as the same scenario', async ({ editor, page }) => {
  const text = readFileSync(FILE, 'utf8');
  await editor.openFile({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(`\ufeff${text}`, 'utf16le'),
  });
  await expect(editor.field('The scenario as JSON')).toHaveValue(text);
  const download = page.waitForEvent('download');
  await editor.button('Save').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(JSON.parse(text));
  await editor.openFile({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from([0x7b, 0xe9, 0x7d]) });
  await expect(editor.dialog.getByRole('alert')).toContainText('b.json: line 1: this is not UTF-8');
});

test('XML becomes settings that can be edited, and says what it replaced', async ({ editor }) => {
  await editor.tab('Paste XML');
  await editor.field('Hadoop configuration as XML').fill(readFileSync('fixtures/scenarios/conf/yarn-site.xml', 'utf8'));
  await expect(editor.button('Run from the start')).toBeDisabled();
  await editor.button('Import').click();
  await expect(editor.dialog.getByRole('status')).toContainText('(hosts, paths, secrets): 2');
  await editor.openFile('fixtures/scenarios/conf/fair-scheduler.xml');
  await expect(editor.dialog.getByRole('status')).toContainText('is now FairScheduler, in place of FifoScheduler');
  await editor.tab('Queues');
  const etl = editor.dialog.getByRole('group', { name: 'root.etl', exact: true });
  await etl.getByLabel('weight').fill('heavy');
  await expect(etl).toContainText('would not start: fair.root.etl.weight is "heavy", which is not a number');
  await etl.getByLabel('weight').fill('3');
  await editor.button('Apply').click();
  await editor.expectInAddress({
    settings: { 'yarn.nodemanager.resource.memory-mb': 4096, 'fair.root.etl.weight': '3' },
  });
});

test('edits outlive a bad file, a reload and a submitted job, and make the scenario one’s own', async ({
  editor,
  yarn,
  page,
}) => {
  await editor.field('Copies').fill('3');
  await editor.openFile({ name: 'package.json', mimeType: 'application/json', buffer: Buffer.from('{"name": 1}') });
  await expect(editor.dialog.getByRole('alert')).toContainText('package.json');
  await page.reload();
  await yarn.ready();
  await yarn.button('Submit job').click();
  await editor.expectInAddress({ inputs: [{}, { action: { job: { key: 'job2' } } }] });
  await yarn.state('RMApp', 'FINISHED').click();
  await yarn.item('Set a breakpoint on this state').click();
  await editor.open();
  await expect(editor.field('Copies')).toHaveValue('3');

  await editor.tab('Paste XML');
  await editor.field('Hadoop configuration as XML').fill(readFileSync('fixtures/scenarios/conf/yarn-site.xml', 'utf8'));
  await editor.tab('Jobs');
  await editor.button('Add a job').click();
  await expect(editor.button('Save')).toBeDisabled();
  await editor.dialog.getByRole('button', { name: /^The pasted XML is not part/ }).click();
  const download = page.waitForEvent('download');
  await editor.button('Save').click();
  expect((await download).suggestedFilename()).toBe('scenario.json');
  await editor.button('Run from the start').click();
  await expect(yarn.button('Scenario: Your scenario')).toBeVisible();
  await editor.expectInAddress({
    nodes: [{ copies: 3 }],
    settings: { 'yarn.nodemanager.resource.memory-mb': 4096 },
    jobs: [{ key: 'job1' }, { key: 'job3' }],
    inputs: [{}, { action: { job: { key: 'job2' } } }],
  });
  expect(decodeLink(page.url()).view.breakpoints).toEqual([{ on: 'state', of: 'RMApp', name: 'FINISHED' }]);
});

test('no tab has an accessibility fault', async ({ editor, page }) => {
  await editor.field('Seed').fill('x');
  for (const tab of await editor.dialog.getByRole('tab').all()) {
    await tab.click();
    const { violations } = await new AxeBuilder({ page }).include('[role=dialog]').analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

base('the parsers load only with the editor', async ({ yarn, page }) => {
  // The listener only takes note: a script may still arrive when the test has ended, and can then no longer be read.
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const parsers = async () => {
    const loaded = (await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()))).join();
    return ['UnexpectedEndOfComment', 'Missing end tag'].filter((mark) => loaded.includes(mark));
  };
  await yarn.open(`#${readFileSync(FILE.replace('.json', '.link'), 'utf8').split('#')[1]}`);
  expect(await parsers()).toEqual([]);
  await page.getByRole('button', { name: /^Scenario:/ }).click();
  await yarn.button('Edit the scenario').click();
  await expect.poll(parsers).toHaveLength(2);
});
