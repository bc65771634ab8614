import type { Scenario } from '../src/scenario/format/schema';
import { encodeLink } from '../src/scenario/link';
import { expect, test } from './playground';

const DAY: Scenario = {
  version: 1,
  hadoop: '3.3.6',
  seed: 1,
  nodes: [{ name: 'node', copies: 3 }],
  jobs: [{ key: 'job1', durationMs: 86_400_000 }],
};

test('a skipped day is shown as such, and one can pause and act inside it', async ({ yarn, page }) => {
  await yarn.open(`#${encodeLink(DAY, { at: { atMs: 0 } })}`);
  // The scrubber's marks are for the pointer only, so they have a tooltip and no role.
  const mark = page.locator('[data-tip*="of idle heartbeats, skipped"]');
  await expect(mark).toHaveAttribute('data-tip', /^23 h 59 min \d+ s of idle heartbeats, skipped/);
  await mark.click();
  await expect(yarn.narration).toContainText('only heartbeats that change nothing');
  const time = page.getByRole('combobox', { name: 'Time within the skipped stretch' });
  await expect(time.getByRole('option', { name: '23:00:00' })).toBeAttached();
  await time.selectOption({ label: '5:00:00' });
  await yarn.expectState('RMApp', 'RUNNING');
  await yarn.button('Explain').click();
  await yarn.button('This step').click();
  await expect(page.getByText('there is no step to explain')).toBeVisible();

  await page.waitForURL(/#v1\./);
  await yarn.button('Kill job').click();
  await yarn.finish();
  await yarn.expectState('RMApp', 'KILLED');
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /^5:00:0\d/);
});

test('a link that counts idle heartbeats opens at its time', async ({ yarn, page }) => {
  const at = { of: 'RMNode', name: 'node-2', handles: 'STATUS_UPDATE', nth: 3_588 };
  await yarn.open(`#${encodeLink(DAY, { at })}`);
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /^1:00:0/);
});
