/** A message says what happened, a click acts on what was meant, and no work is lost. */
import { encodeLink } from '../src/scenario/link';
import { expect, test } from './playground';

const linkTo = (fields, view) =>
  `#${encodeLink({ version: 1, hadoop: '3.3.6', seed: 1, nodes: [{ name: 'node1' }], jobs: [{ key: 'job1' }], ...fields }, view)}`;
const when = (of, name, enters) => ({ at: { of, name, enters } });

test('a real action that cannot be done at its state says why, and is not armed', async ({ yarn }) => {
  await yarn.open(linkTo({}, when('RMApp', 'job1', 'SUBMITTED')));
  await yarn.state('RMApp', 'ACCEPTED').click();
  await yarn.item(/^ATTEMPT_FAILED/, 'As in a real cluster').click();
  await expect(yarn.message).toContainText(/cannot be done when job1 gets to ACCEPTED.*no running ApplicationMaster/);
  await expect(yarn.button('Undo')).toHaveCount(0);
});

test('after a restart with no recovery, the RM no longer knows the application', async ({ yarn, page }) => {
  await yarn.open(linkTo({}, when('RMContainer', 'job1/1/2', 'RUNNING')));
  await yarn.button('Faults').click();
  await yarn.item(/^Restart/, 'ResourceManager').click();
  await expect(yarn.message).toContainText('The ResourceManager goes down');
  await yarn.finish();
  await yarn.button('Explain').click();
  const explanation = page.getByRole('region', { name: 'Explanation' });
  await explanation.getByRole('button', { name: 'RMApp', exact: true }).click();
  await expect(explanation).toContainText('The ResourceManager no longer knows job1');
  await expect(explanation).not.toContainText('Clients see');
});

test('Kill straight after Submit kills the new job', async ({ yarn, page }) => {
  await yarn.open(linkTo({}, when('RMApp', 'job1', 'RUNNING')));
  await page.keyboard.press('s');
  await page.keyboard.press('k');
  await expect(yarn.message).toContainText(/KILL.*job2/);
  await yarn.finish();
  await expect(yarn.state('RMApp', 'KILLED')).toHaveAccessibleName(/1 in this state/);
  await expect(yarn.state('RMApp', 'FINISHED')).toHaveAccessibleName(/1 in this state/);
});

test('the picker takes a whole name first, and a pinned job is killed only once', async ({ yarn, page }) => {
  const jobs = [{ key: 'job', copies: 110, everyMs: 1, tasks: [] }];
  await yarn.open(linkTo({ jobs }, when('RMApp', 'job-110', 'ACCEPTED')));
  await yarn.openEntityMenu('RMApp');
  await page.getByRole('searchbox').fill('job-10');
  await page.keyboard.press('Enter');
  await yarn.button('Kill job').click();
  await expect(yarn.message).toContainText('job-10: Kill');
  await yarn.expectState('RMApp', 'KILLED');
  await yarn.button('Kill job').click();
  await expect(yarn.message).toContainText(/It has ended already.*job-10 /);
});

test('a log that is saved during a search says that it is filtered', async ({ yarn }) => {
  await yarn.open(linkTo({}, { ...when('RMApp', 'job1', 'FINISHED'), tab: 'log', lens: { search: 'FINAL_SAVING' } }));
  await yarn.button('Save').click();
  await expect(yarn.message).toContainText(/Saved.*It is filtered/);
});

test('clicks that were set aside outlive a reload', async ({ yarn, page }) => {
  await yarn.open(linkTo({}, when('RMApp', 'job1', 'RUNNING')));
  await yarn.button('Kill job').click();
  await yarn.finish();
  await page.keyboard.press('Home');
  await yarn.button('Add node').click();
  await expect(yarn.message).toContainText('One later click was set aside');
  await page.reload();
  await yarn.button('Undo').click();
  await expect(yarn.message).toContainText('Undone');
  await page.keyboard.press('End');
  await yarn.expectState('RMApp', 'KILLED');
});

test('removing the action that led to the moment on screen goes back to the start', async ({ yarn }) => {
  const inputs = [{ when: when('RMApp', 'job1', 'RUNNING').at, action: { do: 'kill', job: 'job1' } }];
  await yarn.open(linkTo({ inputs }, when('RMApp', 'job1', 'KILLED')));
  await yarn.state('RMApp', 'RUNNING').click();
  await yarn.item(/^Remove kill/).click();
  await expect(yarn.page.getByRole('slider', { name: 'Position' })).toHaveValue('0');
});
