import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { encodeLink } from '../src/scenario/link';
import { expect, test } from './playground';

const site = (values: Record<string, string | number>): string =>
  `<configuration>${Object.entries(values)
    .map(([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`)
    .join('')}</configuration>`;

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const headline = (page: Page) => region(page, 'The answer').getByRole('heading', { level: 3 });

async function paste(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: /^Paste or drop/ }).evaluate((box, content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', content);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test('it opens on an example with a proved fix, which can be copied, watched and kept', async ({
  yarn,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await yarn.open('#cluster');
  await expect(headline(page)).toHaveText('Both jobs run, but slowly. One setting fixes that.');
  await expect(region(page, 'Jobs')).toContainText('4096 + 409 overhead → 5120 MB × 10');
  await expect(region(page, 'As you have it')).toContainText('spark1 gets 3 of 10 executors');
  await expect(region(page, 'As you have it').getByRole('img')).toHaveAccessibleName(
    /peaks at 17 GB.*alice’s limit 16 GB/,
  );
  await expect(region(page, 'With the change')).toContainText('spark1 gets 10 of 10 executors');
  expect((await new AxeBuilder({ page }).include('main').setLegacyMode().analyze()).violations).toEqual([]);

  await yarn.button('Copy XML').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /etl.user-limit-factor<\/name>\s+<value>4</,
  );
  await yarn.button('Watch it').click();
  await expect(yarn.map).toContainText('node4');
  await page.goBack();
  await yarn.button('Keep it').click();
  await expect(headline(page)).toHaveText('Both jobs run, and get all that they ask for.');
  await yarn.button('Undo').click();
  await expect(headline(page)).toContainText('but slowly');
});

test('one’s own files replace the example, and the link keeps the answer and its doubts', async ({ yarn, page }) => {
  await yarn.open('#cluster');
  const own = { 'yarn.node-labels.enabled': 'true', 'yarn.resourcemanager.hostname': 'rm.private' };
  const file = { name: 'yarn-site.xml', mimeType: 'text/xml', buffer: Buffer.from(site(own)) };
  const choosing = page.waitForEvent('filechooser');
  await yarn.button('Choose files').click();
  await (await choosing).setFiles(file);
  await expect(headline(page)).toHaveText('Which job do you want to run?');
  await paste(page, '3 × 32 GB');
  await paste(page, 'spark-submit --master yarn --executor-memory 12g --conf spark.ssl.keyPassword=hunter2 x.py');
  await expect(region(page, 'As you have it')).toContainText('13516 MB, but a container may have at most 8192 MB');

  await page.getByRole('button', { name: 'spark1 with containers of 8192 MB' }).click();
  await page.reload();
  await expect(region(page, 'With the change')).toContainText('--executor-memory 7424m');
  await expect(region(page, 'The answer')).toContainText('Node labels are not simulated');
  await expect(page.getByRole('main')).not.toContainText(/hunter2|private/);

  await yarn.button('Watch this run').click();
  await yarn.button('Timeline').click();
  await yarn.button('1 doubt').click();
  await expect(page.getByRole('dialog')).toContainText('yarn.node-labels.enabled');
});

test('a stray file is left out, and the assumed release and user are named', async ({ yarn, page }) => {
  await yarn.open('#cluster');
  const picture = { name: 'picture.png', mimeType: 'image/png', buffer: Buffer.from('89504e470d0a1a0a0000', 'hex') };
  const own = {
    name: 'yarn-site.xml',
    mimeType: 'text/xml',
    buffer: Buffer.from(site({ 'yarn.acl.enable': 'false' })),
  };
  const files = page.locator('.mine-box input[multiple]');
  await files.setInputFiles(picture);
  await expect(page.getByRole('main')).toContainText('picture.png left out');
  await expect(headline(page)).toContainText('Both jobs run');
  await expect(region(page, 'Nodes and release')).not.toContainText('Assumed');

  await files.setInputFiles([picture, own]);
  await expect(region(page, 'Nodes and release')).toContainText('Assumed: Hadoop 3.5.0');
  await paste(page, 'spark-submit --master yarn a.py');
  await expect(headline(page)).toContainText('spark1 runs');
  await expect(page.getByRole('main')).toContainText('picture.png left out');
  await expect(region(page, 'Jobs')).toContainText('Assumed: runs as the user alice');
  await page.getByRole('combobox', { name: 'Hadoop release' }).selectOption('3.3.6');
  await expect(region(page, 'Nodes and release')).not.toContainText('Assumed');
});

test('a release and nodes that were set over the example outlive it', async ({ yarn, page }) => {
  await yarn.open('#cluster');
  const release = page.getByRole('combobox', { name: 'Hadoop release' });
  const nodes = page.getByRole('textbox', { name: /^Nodes/ });
  await release.selectOption('2.7.3');
  await nodes.fill('7 × 32 GB');
  await nodes.press('Enter');
  await paste(page, site({ 'yarn.scheduler.minimum-allocation-mb': 512 }));
  await expect(headline(page)).toHaveText('Which job do you want to run?');
  await expect(release).toHaveValue('2.7.3');
  await expect(nodes).toHaveValue('7 × 32 GB');
});

test('what cannot be used is named, and costs nothing else', async ({ yarn, page }) => {
  await yarn.open('#cluster?link=v1.cut');
  await expect(headline(page)).toHaveText('This link cannot be opened.');
  await paste(page, 'spark-submit --master yarn a.py');
  await paste(page, site({ 'yarn.scheduler.minimum-allocation-mb': 9999 }));
  await expect(headline(page)).toHaveText('This ResourceManager would not start.');
  await yarn.button('Remove Paste 2').click();
  await expect(headline(page)).toContainText('spark1 runs');
  await yarn.button('Edit spark1').click();
  await page.getByRole('textbox', { name: 'The job’s command line' }).fill('spark-submit --queue nowhere a.py');
  await yarn.button('Apply').click();
  await expect(region(page, 'As you have it')).toContainText('There is no queue called nowhere');
});

test('a run in the playground ends with each job’s result, and Explain offers a fix for a waiting job', async ({
  yarn,
  page,
}) => {
  await yarn.open('#preset=am-too-large');
  await page.keyboard.press('End');
  await yarn.button('1 job did not run').click();
  await expect(page.getByRole('dialog')).toContainText(/huge is refused.*16384 MB/);

  const jobs = [
    { key: 'stream', untilKilled: true },
    { key: 'late', when: { atMs: 5_000 } },
  ];
  await yarn.open(`#${encodeLink({ version: 1, hadoop: '3.3.6', seed: 1, nodes: [{ name: 'node1' }], jobs })}`);
  await expect(yarn.map).toContainText('node1');
  await yarn.finish();
  await page.getByRole('button', { name: /^Explain/ }).click();
  const explain = region(page, 'Explanation');
  await explain.getByRole('button', { name: 'RMApp', exact: true }).click();
  await expect(explain).toContainText('taken by stream');
  await explain.getByRole('button', { name: 'Find a change that helps' }).click();
  await expect(explain).toContainText('late runs, with all that it asks for');
  await explain.getByRole('button', { name: 'Run with it' }).first().click();
  await expect(explain).not.toContainText('taken by stream');
});
