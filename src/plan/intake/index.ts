/**
 * Turns what an operator has at hand into a scenario. Each source is recognised by its content and split into parts:
 * Hadoop's settings go to the configuration reader, Spark's, Flink's and MapReduce's become defaults for the jobs,
 * lists of nodes become nodes, and commands become jobs. A source or line that cannot be read is reported as a
 * problem, and the rest is still read.
 */
import { applySources, type Source as ConfigurationSource } from '../../scenario/configuration';
import type { Scenario } from '../../scenario/format/schema';
import type { Translated } from '../../scenario/presets/preset';
import { DEFAULT_RELEASE } from '../../yarn/releases';
import { chooseNodes, NODE_DOUBTS } from './cluster';
import { changeLine, type JobCommand, jobDefaultsIn, lineOf, parseJobLine, readJob } from './jobs';
import { orRefusal, Refusal, refusalOf } from './refusal';
import { isStray, recognise } from './sources';
import { baseName, isConfigurationFile } from './sources/fileNames';
import type { Part } from './sources/part';
import { summaryOf } from './sources/summary';
import type { Intake, IntakeProblem, JobChange, JobLine, PlanInput, Source, SourceReading } from './types';

export { arithmeticOf, estimatesOf, roleName } from './jobs/wording';
export { isConfigurationFile } from './sources/fileNames';
export type * from './types';

/** Each fix runs all jobs again, so many more would not be answered in reasonable time. */
const MOST_JOBS = 200;
const FRAMEWORK_SETTING = /^(spark|jobmanager|taskmanager|parallelism|execution)\./;
const SKIPPED: Translated = { en: 'Not a file that decides scheduling.', zh: '与调度无关的文件。' };
const STRAY: Translated = { en: 'left out: no configuration in it', zh: '已忽略：其中没有配置' };

type NamedPart = Part & { readonly name: string };

function problemOf({ text, problem }: Refusal, where: string | undefined): IntakeProblem {
  const told = where ? { en: `${where}: ${text.en}`, zh: `${where}：${text.zh}` } : text;
  return { text: told, ...(problem && { cause: problem }) };
}

/** Hadoop loads core-site.xml and then yarn-site.xml, whatever order a folder lists them in. */
function inLoadingOrder(sources: readonly Source[]): Source[] {
  const rank = ({ name, inFolder }: Source): number =>
    inFolder ? ['yarn-site.xml', 'core-site.xml'].indexOf(baseName(name)) : -1;
  return sources.toSorted((a, b) => (a.inFolder && b.inFolder ? rank(b) - rank(a) : 0));
}

function readSources(
  sources: readonly Source[],
  problems: IntakeProblem[],
): { parts: NamedPart[]; readings: SourceReading[] } {
  const readings = new Map<Source, SourceReading>();
  const parts = inLoadingOrder(sources).flatMap((source) => {
    const { name, inFolder, content } = source;
    const isSkipped = inFolder && (!isConfigurationFile(name) || content.length === 0);
    const found = isSkipped ? [] : orRefusal(() => recognise(source));
    if (found instanceof Refusal && isStray(source, found)) {
      readings.set(source, { name, status: 'stray', summary: STRAY });
      return [];
    }
    // A folder's spark-defaults.conf or workers file often holds nothing but comments.
    const isRefused = found instanceof Refusal && !(inFolder && !found.problem);
    if (isRefused) problems.push(problemOf(found, name));
    const read = found instanceof Refusal ? [] : found.filter(({ jobs }) => !(jobs && source.withoutJobs));
    if (isRefused) readings.set(source, { name, status: 'refused', summary: found.text });
    else
      readings.set(
        source,
        read.length > 0
          ? {
              name,
              status: 'read',
              summary: summaryOf(read),
              hasNodes: read.some((part) => part.nodes && !part.isHostList),
            }
          : { name, status: 'skipped', summary: SKIPPED },
      );
    return read.map((part) => ({ ...part, name }));
  });
  return { parts, readings: sources.flatMap((source) => readings.get(source) ?? []) };
}

function configurationIn(parts: readonly NamedPart[]): ConfigurationSource[] {
  return parts.flatMap(({ name, xml, properties = [] }): ConfigurationSource[] => {
    if (xml !== undefined) return [{ name, xml }];
    const forJobs = jobDefaultsIn(properties);
    const forHadoop = properties.filter(([key]) => !FRAMEWORK_SETTING.test(key) && !Object.hasOwn(forJobs, key));
    return forHadoop.length > 0 ? [{ name, properties: Object.fromEntries(forHadoop) }] : [];
  });
}

/** Every job with its parsed command. A line that holds several commands gives a job for each. */
function jobLinesOf(
  parts: readonly Part[],
  typed: readonly JobLine[],
): { given: JobLine; command: JobCommand | Refusal }[] {
  const pasted = parts.flatMap(({ jobs = [] }) => jobs.map((command) => ({ given: { line: '' }, command })));
  const parsed = typed.flatMap((given) =>
    [orRefusal(() => parseJobLine(given.line))].flat().map((command) => ({ given, command })),
  );
  return [...pasted, ...parsed];
}

export function readPlanInput(input: PlanInput): Intake {
  const problems: IntakeProblem[] = [];
  const { parts, readings } = readSources(input.sources ?? [], problems);
  const empty: Scenario = { version: 1, hadoop: DEFAULT_RELEASE, seed: 1, nodes: [], jobs: [] };
  const start = parts.findLast(({ scenario }) => scenario)?.scenario ?? input.cluster ?? empty;
  const base = { ...start, hadoop: input.hadoop ?? start.hadoop };

  const set = Object.entries(input.set ?? {});
  const sources = configurationIn([...parts, { name: '--set', format: SKIPPED, properties: set }]);
  const applied = applySources(base, sources);
  if (!applied.ok)
    problems.push(
      ...applied.problems.map((each) =>
        problemOf(refusalOf([each]), each.kind === 'wouldNotStart' ? undefined : each.source),
      ),
    );
  const configured = applied.ok ? applied.value.scenario : base;

  const chosen = orRefusal(() => chooseNodes(input.nodes, parts, configured));
  if (chosen instanceof Refusal) problems.push(problemOf(chosen, undefined));
  const { nodes, hosts, notes, doubts } =
    chosen instanceof Refusal ? { nodes: [], hosts: {}, notes: [], doubts: [] } : chosen;
  const cluster = { ...configured, nodes };

  const fromFiles = [...parts.map(({ properties = [] }) => properties), set].map(jobDefaultsIn);
  const context = { defaults: Object.assign({}, input.jobDefaults, ...fromFiles), hadoop: base.hadoop };
  const lines = jobLinesOf(parts, input.jobs ?? []);
  if (lines.length > MOST_JOBS) {
    const text = {
      en: `There are ${lines.length} jobs, and at most ${MOST_JOBS} can be planned.`,
      zh: `共有 ${lines.length} 个作业，最多只能计算 ${MOST_JOBS} 个。`,
    };
    problems.push({ text });
  }
  const jobs = lines.slice(0, MOST_JOBS).map(({ given, command }, index) => {
    const read = command instanceof Refusal ? command : orRefusal(() => readJob(command, given, index, context));
    if (!(read instanceof Refusal))
      return {
        ...read,
        shared: { ...given, line: read.reading.line, ...(!read.reading.isUserAssumed && { user: read.reading.user }) },
      };
    problems.push({
      text: { en: `Job ${index + 1}: ${read.text.en}`, zh: `作业 ${index + 1}：${read.text.zh}` },
      job: index,
    });
    return { shared: { ...given, line: command instanceof Refusal ? '' : lineOf(command) } };
  });
  const good = jobs.filter((each) => 'job' in each);

  const hasNewNodes = !!input.nodes?.trim() || parts.some((part) => part.nodes);
  const carried = (input.doubts ?? []).filter(({ name }) => !(hasNewNodes && NODE_DOUBTS.includes(name)));
  const allDoubts = [...carried, ...doubts, ...parts.flatMap((part) => part.doubts ?? [])];
  const distinctDoubts = [...new Map(allDoubts.map((doubt) => [doubt.text.en, doubt])).values()];
  return {
    scenario: { ...cluster, jobs: [...cluster.jobs, ...good.map(({ job }) => job)] },
    isReleaseAssumed: start === empty && !input.hadoop,
    sources: readings,
    jobs: good.map(({ reading }) => reading),
    hosts,
    problems,
    notes: [
      ...(applied.ok ? [...applied.value.replaced, ...applied.value.notes].map(({ words }) => words) : []),
      ...notes,
    ],
    harmless: applied.ok ? applied.value.harmless : [],
    doubts: distinctDoubts,
    shareable: {
      cluster,
      jobDefaults: context.defaults,
      doubts: distinctDoubts,
      jobs: jobs.map(({ shared }) => shared),
    },
  };
}

/** `input` is an intake's `shareable`. Undefined if no option of the job's framework makes the change. */
export function changeJob(
  input: PlanInput,
  key: string,
  change: JobChange,
): { input: PlanInput; flags: string } | undefined {
  const index = Number(/\d+$/.exec(key)?.[0]) - 1;
  const job = input.jobs?.[index];
  if (!job || input.cluster?.jobs.some((own) => own.key === key)) return undefined;
  const context = {
    defaults: input.jobDefaults ?? {},
    hadoop: input.hadoop ?? input.cluster?.hadoop ?? DEFAULT_RELEASE,
  };
  const changed = orRefusal(() => changeLine(job, change, context));
  if (!changed || changed instanceof Refusal) return undefined;
  return { input: { ...input, jobs: input.jobs?.with(index, { ...job, line: changed.line }) }, flags: changed.flags };
}
