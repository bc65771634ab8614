import type { Scenario } from '../src/scenario/format/schema';
import { decodeLink, encodeLink } from '../src/scenario/link';
import { expect, test } from './playground';

/** About 90,000 rows, so it has a checkpoint. */
const CROWD: Scenario = {
  version: 1,
  hadoop: '3.3.6',
  seed: 1,
  nodes: [{ name: 'node', copies: 20 }],
  jobs: [{ key: 'job', copies: 120, everyMs: 500, tasks: [{ count: 10 }] }],
};
const submitted = (job) => ({ of: 'RMApp', name: job, enters: 'SUBMITTED' });

test('a hold late in a long run stops its event, in the link too, and its release lets the run end', async ({
  yarn,
  page,
}) => {
  await yarn.open(`#${encodeLink(CROWD, { at: submitted('job-110') })}`);
  await yarn.button('Hold APP_ADDED').click();
  await expect(yarn.message).toContainText('APP_ADDED is held');
  await expect.poll(() => decodeLink(page.url()).scenario?.inputs).toMatchObject([{ from: submitted('job-110') }]);
  await page.reload();
  await yarn.ready();
  await yarn.button('Release APP_ADDED').waitFor();
  await page.keyboard.press('End');
  await yarn.button('Release APP_ADDED').click();
  await expect(yarn.narration).toContainText('is let go');
  await yarn.button('Play').click();
  await yarn.finish();
  await expect(yarn.narration).toContainText('Submit another job');
});

test('removing a hold at its release keeps the time', async ({ yarn, page }) => {
  const inputs = [{ hold: { point: 'rm.central', event: 'APP_ADDED' }, until: { atMs: 4_000 } }];
  await yarn.open(`#${encodeLink({ ...CROWD, inputs }, { at: { of: 'User', name: 'user', handles: 'release' } })}`);
  await yarn.openPart('Dispatcher');
  await page.getByRole('button', { name: /^Remove the hold/ }).click();
  await expect(yarn.button('Undo')).toBeEnabled();
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /^[34]\.\d+ s/);
});

test('a hold that is released before its event comes due leaves nothing behind', async ({ yarn, page }) => {
  await yarn.open(`#${encodeLink(CROWD, { at: submitted('job-2') })}`);
  const inputs = () => decodeLink(page.url()).scenario?.inputs ?? [];
  await yarn.button('Hold APP_ADDED').click();
  await expect.poll(inputs).toHaveLength(1);
  await yarn.button('Release APP_ADDED').click();
  await expect.poll(inputs).toEqual([]);
});

test('Undo and Redo return to where they were pressed, however far on and however quickly', async ({ yarn, page }) => {
  const position = page.getByRole('slider', { name: 'Position' });
  await yarn.open(`#${encodeLink(CROWD, { at: submitted('job-10') })}`);
  const start = await position.inputValue();
  await yarn.button('Add node').click();
  await expect(yarn.message).toContainText('Added node');
  await yarn.button('Submit job').click();
  await expect(yarn.panel('RMApp')).toHaveAccessibleName('RMApp job2');
  await yarn.finish();
  const end = await position.inputValue();

  for (const _ of [1, 2]) await page.keyboard.press('Control+z');
  await expect(yarn.button('Undo')).toBeDisabled();
  await expect(position).toHaveValue(start);
  for (const _ of [1, 2]) await page.keyboard.press('Control+y');
  await expect(yarn.button('Redo')).toBeDisabled();
  await expect(position).toHaveValue(end);
});
