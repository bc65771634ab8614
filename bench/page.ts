/** The speed of the built page in Chromium. Arguments: `[open] [VIEW...] [seek] [click]`; `play` is every view. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, provideBrowser } from '../scripts/browser';
import { BUILT_PAGE, openSite, staticHost } from '../scripts/site';
import type { Scenario } from '../src/scenario/format/schema';
import { encodeLink } from '../src/scenario/link';
import { scenarioOf } from '../src/scenario/presets';
import { BUSY_CLUSTER } from '../src/scenario/presets/scale';
import { median, report, whole } from './report';

const VIEWS = ['stage', 'waiting', 'why', 'events', 'log', 'sequence', 'timeline'];
const OPENINGS = 5;
const LONGEST_PLAY_MS = 10_000;
const SEEKS = 30;
const BUSY = scenarioOf(BUSY_CLUSTER);
/** Over five million rows, and the time by which it has them. */
const HUGE = { ...BUSY, jobs: BUSY.jobs.map((job) => ({ ...job, copies: 6_600 })) };
const HUGE_END_MS = 660_000;
const END_MS = 100_000;
/** Shares of the run at which it is sought and clicked. */
const PLACES = [0.89, 0.76, 0.6, 0.37, 0.12];

const asked = process.argv.slice(2);
const wanted = asked.length > 0 ? asked : ['open', 'stage', 'click', 'seek'];
const isWanted = (...names: string[]): boolean => names.some((name) => wanted.includes(name));

const scripts: { path: string; at: number }[] = [];
const files = staticHost(BUILT_PAGE);
const site = await openSite((request, response) => {
  if (request.url?.endsWith('.js')) scripts.push({ path: request.url, at: Date.now() });
  files(request, response);
});
const browser = await chromium.launch({ executablePath: provideBrowser(), args: BROWSER_FLAGS });

/** A first visit: nothing is cached. */
async function visit<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(600_000);
  await page.addInitScript({ path: join(import.meta.dirname, 'pageProbe.js') });
  return use(page).finally(() => page.close());
}

async function openPaused(page: Page, scenario: Scenario, atMs: number, tab: string): Promise<void> {
  await page.goto(`${site.url}#${encodeLink(scenario, { at: { atMs }, tab })}`);
  await page.locator('.map-queue').first().waitFor();
}

async function opening(): Promise<void> {
  const times: number[] = [];
  let bytes = 0;
  while (times.length < OPENINGS) {
    scripts.length = 0;
    const { ms, begunAt } = await visit(async (page) => {
      await page.addInitScript('globalThis.opening = Promise.resolve().then(() => probe.firstTransition())');
      await page.goto(site.url, { waitUntil: 'commit' });
      return page.evaluate<{ ms: number; begunAt: number }>('opening');
    });
    times.push(ms);
    const needed = scripts.filter(({ at }) => at < begunAt - 1);
    bytes = needed.reduce((sum, { path }) => sum + gzipSync(readFileSync(join(BUILT_PAGE, path))).length, 0);
  }
  const figure = `${whole(median(times))} ms, median of ${OPENINGS}`;
  report('First transition', figure, 'under 1,000 ms', median(times) < 1_000);
  report('Gzipped script before it', `${(bytes / 1000).toFixed(1)} kB`, 'at most 250 kB', bytes <= 250_000);
}

async function playing(page: Page, view: string): Promise<void> {
  await openPaused(page, BUSY, 0, view);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Max');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const { frames, ms, longestTaskMs, rows } = await page.evaluate<
    Record<'frames' | 'ms' | 'longestTaskMs' | 'rows', number>
  >(`probe.play(${LONGEST_PLAY_MS})`);
  const { metrics } = await devTools.send('Performance.getMetrics');
  const cpuMs = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  const rate = (1000 * frames) / ms;
  const figures = [
    `${rate.toFixed(1)} frames/s`,
    // Chromium reports only tasks of over 50 ms.
    longestTaskMs > 0 ? `longest task ${whole(longestTaskMs)} ms` : 'no task over 50 ms',
    `${(cpuMs / frames).toFixed(1)} ms of main thread a frame`,
    `${whole(rows)} rows in ${(ms / 1000).toFixed(1)} s`,
  ];
  report(`Full speed: ${view}`, figures.join(', '), '50 frames/s, 100 ms', rate >= 50 && longestTaskMs <= 100);
}

async function seeking(page: Page): Promise<void> {
  await openPaused(page, HUGE, HUGE_END_MS, 'stage');
  const rows = Number(await page.getByRole('slider', { name: 'Position' }).getAttribute('max'));
  const times: number[] = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    await page.waitForTimeout(150);
    // Multiples of the golden ratio jump far, both ways, and cover the run evenly.
    times.push(await page.evaluate<number>(`probe.seek(${(seek * 0.618_034) % 1})`));
  }
  const figure = `median ${whole(median(times))} ms, worst of ${SEEKS} ${whole(Math.max(...times))} ms`;
  report(`Seek in ${whole(rows)} listed rows`, figure, 'median 50 ms', median(times) <= 50);
}

async function stepToWaitingEvent(page: Page): Promise<void> {
  do {
    await page.getByRole('button', { name: 'Step', exact: true }).click();
    await page.waitForTimeout(1_000);
  } while ((await page.getByRole('button', { name: /^Hold / }).count()) === 0);
}

async function clicking(page: Page): Promise<void> {
  const click = (...words: string[]) => page.evaluate<number[]>(`probe.click(...${JSON.stringify(words)})`);
  const seekAndAsk = (share: number) => page.evaluate<[number, number]>(`probe.seekAndAsk(${share})`);
  const pause = () => page.getByRole('button', { name: 'Pause', exact: true }).click();
  const times: Record<string, number[][]> = {
    'Explain after a seek': [],
    'An action': [],
    'A second action at once': [],
    Undo: [],
    Redo: [],
    'A hold': [],
    'Its release': [],
  };
  await openPaused(page, BUSY, END_MS, 'waiting');
  // Each place is earlier than the one before, which is the slow direction, and sets the later clicks aside.
  for (const share of PLACES) {
    times['Explain after a seek']?.push(await seekAndAsk(share));
    times['An action']?.push(await click('Submit job', '.narration', '.toaster'));
    await pause();
    times['A second action at once']?.push(await click('Add node', '.narration', '.toaster'));
    await pause();
    for (const name of ['Undo', 'Redo']) times[name]?.push(await click(name, '.narration', '.toaster'));
    await stepToWaitingEvent(page);
    times['A hold']?.push(await click('Hold ', '.narration', '.toaster'));
    await page.getByRole('button', { name: /^Release / }).waitFor();
    times['Its release']?.push(await click('Release ', '.narration', '.toaster'));
  }
  for (const [what, pairs] of Object.entries(times)) {
    const [acknowledged, done] = [pairs.map((pair) => Math.min(...pair)), pairs.map((pair) => Math.max(...pair))];
    const spread = (all: number[]): string => `${whole(median(all))} ms, worst ${whole(Math.max(...all))}`;
    const isMet = Math.max(...acknowledged) <= 100 && Math.max(...done) <= 700;
    report(
      `${what}, at ${PLACES.length} places`,
      `acknowledged in ${spread(acknowledged)}; done in ${spread(done)}`,
      '100 ms, 700 ms',
      isMet,
    );
  }
}

try {
  console.log(`Chromium ${browser.version()}, 1440×900, on the preset ${BUSY_CLUSTER.name}`);
  if (isWanted('open')) await opening();
  for (const view of VIEWS) if (isWanted('play', view)) await visit((page) => playing(page, view));
  if (isWanted('click')) await visit(clicking);
  if (isWanted('seek')) await visit(seeking);
} finally {
  await browser.close();
  await site.close();
}
