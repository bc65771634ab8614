import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { analyse, analyseAll } from '../../races/report/analyse';
import { GALLERY, type GalleryEntry, harmlessOf } from '../../races/report/gallery';
import { tryArcs } from '../../races/report/tryArcs';
import { groupByCause } from '../../races/schedule/harm';
import type { Pair } from '../../races/schedule/symptom';
import { cellOf } from '../../races/search/aim';
import { isRealistic, type Progress, type SearchOptions, search } from '../../races/search/search';
import { isSameCell, type OwnArc } from '../../yarn/machines/ownArcs';
import { DEFAULT_RELEASE, type Release } from '../../yarn/releases';
import { addArcs, arcOption, readCell } from '../arcOption';
import { openScenario } from '../openScenario';
import { formatOption, hadoopOption, wholeNumberUpTo } from '../options';
import { RACE_FORMATS, type Tried } from '../raceFormats';
import { serveJobs, WORKER_OPTION, withWorkers } from '../raceWorkers';
import { print, UsageError, warn } from '../terminal';
import { USUAL_ADDRESS } from './serve';

const DEFAULT_SECONDS = 20;
const MAX_WORKERS = 40;

interface RacesOptions {
  readonly hadoop?: Release;
  readonly seconds?: number;
  readonly schedules?: number;
  readonly seed: number;
  readonly aim?: string;
  readonly arc?: readonly string[];
  readonly workers?: number;
  readonly page: string;
  readonly noise?: boolean;
  readonly format: keyof typeof RACE_FORMATS;
  readonly asWorker?: boolean;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Expected a number above 0.');
}

function readAim(text: string, hadoop: Release, arcs: readonly OwnArc[]): Pair {
  const [pair, rest] = readCell(text, '--aim') ?? [];
  if (!pair || rest) throw new UsageError('--aim takes "MACHINE EVENT at STATE", as in "RMApp START at KILLED"');
  const { machine, state, event } = pair;
  const cell = cellOf(pair, hadoop, arcs);
  if (cell === 'noState') throw new UsageError(`--aim: ${machine} has no state ${state} on ${hadoop}`);
  if (cell === 'noEvent') throw new UsageError(`--aim: ${machine} has no event ${event} on ${hadoop}`);
  if (cell === 'valid')
    throw new UsageError(
      `--aim: ${event} at ${state} is valid on ${hadoop}${arcs.length > 0 ? ' with these arcs' : ''}`,
    );
  return { machine, state, event };
}

async function searchOptionsOf(source: string | undefined, options: RacesOptions): Promise<SearchOptions> {
  const scenario =
    source === undefined ? undefined : await openScenario(source, { hadoop: options.hadoop, arc: options.arc });
  const hadoop = scenario?.hadoop ?? options.hadoop ?? DEFAULT_RELEASE;
  if (scenario?.inputs?.every(isRealistic) === false) {
    warn("the search leaves out the scenario's raw events, and its holds that never let go");
  }
  const arcs = scenario ? (scenario.arcs ?? []) : addArcs([], options.arc, hadoop);
  const aim = options.aim === undefined ? undefined : readAim(options.aim, hadoop, arcs);
  return { hadoop, scenario, arcs, aim, seed: options.seed, schedules: options.schedules };
}

/** What the arcs do to the scenario's own findings, or without a scenario to the gallery's findings for their cells. */
function trialsOf({ hadoop, scenario, arcs = [] }: SearchOptions): Tried[] {
  if (arcs.length === 0) return [];
  const isChanged = ({ symptom, scenario: { hadoop: release } }: GalleryEntry): boolean =>
    release === hadoop && symptom.kind === 'invalid' && arcs.some((arc) => isSameCell(arc, symptom));
  const findings = scenario
    ? groupByCause(analyseAll({ ...scenario, arcs: undefined })).map((group) => group.findings[0])
    : GALLERY.filter(isChanged).flatMap((entry) => analyse(entry, harmlessOf(entry)) ?? []);
  return findings.map((finding) => ({ finding, trial: tryArcs(finding, arcs) }));
}

function showProgress({ schedules, findings }: Progress): void {
  process.stderr.write(
    `\r${schedules.toLocaleString('en')} schedules, ${findings.length} findings. Ctrl-C stops.\x1b[K`,
  );
}

async function races(source: string | undefined, options: RacesOptions): Promise<void> {
  if (options.asWorker) return serveJobs();
  const searchOptions = await searchOptionsOf(source, options);
  const limit = options.seconds ?? (options.schedules === undefined ? DEFAULT_SECONDS : Number.POSITIVE_INFINITY);
  let deadline = performance.now() + limit * 1_000;
  process.once('SIGINT', () => {
    deadline = 0;
  });
  const { isTTY } = process.stderr;
  const observer = { onProgress: isTTY ? showProgress : undefined, shouldStop: () => performance.now() >= deadline };
  const workers = options.workers || Math.min(availableParallelism(), MAX_WORKERS);
  const progress = await withWorkers(workers, (pool) => search(searchOptions, pool, observer));
  if (isTTY) process.stderr.write('\r\x1b[K');
  const trials = trialsOf(searchOptions);
  await print(
    await RACE_FORMATS[options.format]({
      ...progress,
      searchOptions,
      trials,
      page: options.page,
      showsNoise: options.noise,
    }),
  );
}

export const racesCommand = new Command('races')
  .description('search for orders of events that end in an invalid event, a stuck application or a leak')
  .argument('[scenario]', "a preset's name, a JSON file or a link to stay near; by default, scenarios are made up")
  .addOption(hadoopOption("the Hadoop release, in place of the scenario's"))
  .option(
    '--seconds <number>',
    `stop after this long (default: ${DEFAULT_SECONDS}, unless --schedules is given)`,
    seconds,
  )
  .option('--schedules <number>', 'stop after this many schedules', wholeNumberUpTo(2 ** 31 - 1))
  .option('--seed <number>', "the seed of the search's choices", wholeNumberUpTo(2 ** 31 - 1), 1)
  .option('--aim <pair>', 'look only for one invalid event, as in "RMApp START at KILLED"')
  .addOption(arcOption())
  .option('--workers <number>', 'how many processes search (default: one for each core)', wholeNumberUpTo(MAX_WORKERS))
  .option('--page <url>', 'the address that links begin with', USUAL_ADDRESS)
  .option('--noise', 'in text and markdown, explain the findings that are only noise too')
  .addOption(formatOption(Object.keys(RACE_FORMATS)))
  .addOption(new Option(WORKER_OPTION).hideHelp())
  .action(races);
