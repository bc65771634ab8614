/** My cluster's state. Every change of the input is answered by a new run in the worker, and then fixes are sought. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Answer } from '../../../plan';
import type { Fix, Fixes, FixProgress } from '../../../plan/fixes';
import type { JobLine, PlanInput, Source } from '../../../plan/intake';
import { decodePlan } from '../../../plan/link';
import type { LinkProblem } from '../../../scenario/link';
import { setPlaceParams } from '../../state/place';
import { PlanConnection } from '../../state/planWorker';
import { EXAMPLE } from './example';

interface MyClusterState {
  readonly input: PlanInput;
  /** Which parts of the input are still the example's. A person's own replace them. */
  readonly example: { readonly cluster: boolean; readonly jobs: boolean };
  /** The link that the input was read from or written to. Undefined before the first visit. */
  readonly link: string | undefined;
  readonly badLink: LinkProblem | undefined;
  /** Until a newer one comes, the last answer stays on screen, marked as stale. */
  readonly answer: Answer | undefined;
  readonly isStale: boolean;
  readonly progress: FixProgress | undefined;
  readonly found: Fixes | undefined;
  /** The index of the fix on screen. */
  readonly shownFix: number;
  readonly error: string | undefined;
  readonly undo: readonly Pick<MyClusterState, 'input' | 'example'>[];
}

const OWN = { cluster: false, jobs: false };
const UNDO_DEPTH = 50;

export const useMyCluster = create<MyClusterState>(() => ({
  input: {},
  example: OWN,
  link: undefined,
  badLink: undefined,
  answer: undefined,
  isStale: true,
  progress: undefined,
  found: undefined,
  shownFix: 0,
  error: undefined,
  undo: [],
}));

const { getState, setState } = useMyCluster;
const connection = new PlanConnection();
/** Pastes are read one after the other, by a worker of their own, so that none is lost to a newer call. */
const reader = { connection: new PlanConnection(), done: Promise.resolve() };

function fail(error: unknown): void {
  setState({ error: error instanceof Error ? error.message : String(error), isStale: false, answer: undefined });
}

async function ask(input: PlanInput, writesLink: boolean): Promise<void> {
  const answer = await connection.call((worker) => worker.answer(input));
  // A line that holds several commands is a job for each.
  const { jobs } = answer.intake.shareable;
  if (jobs?.length !== (input.jobs?.length ?? 0)) setState({ input: { ...input, jobs } });
  setState({ answer, isStale: false, found: undefined, progress: undefined });
  if (writesLink) {
    setState({ link: answer.link, shownFix: 0 });
    setPlaceParams('cluster', { link: answer.link });
  }
  const onProgress = proxy((progress: FixProgress) => setState({ progress }));
  setState({ found: await connection.call((worker) => worker.fixes(answer, onProgress)) });
}

function show(next: Pick<MyClusterState, 'input' | 'example'>, writesLink = true): void {
  setState({ ...next, isStale: true, error: undefined, badLink: undefined });
  ask(next.input, writesLink).catch(fail);
}

function keepForUndo(): void {
  setState(({ undo: stack, input, example }) => ({ undo: [...stack, { input, example }].slice(-UNDO_DEPTH) }));
}

function change(input: PlanInput, example: Partial<MyClusterState['example']>): void {
  keepForUndo();
  show({ input, example: { ...getState().example, ...example } });
}

/** Opens what the address holds: the example if it holds nothing. `fix` counts from 1. */
export function openLink(link: string, fix: string | undefined): void {
  if (link === getState().link) return;
  if (getState().link !== undefined) keepForUndo();
  setState({ link, shownFix: Math.max(0, Math.trunc(Number(fix) || 1) - 1) });
  const decoded = link ? decodePlan(link) : undefined;
  if (!decoded) show({ input: EXAMPLE, example: { cluster: true, jobs: true } }, false);
  else if (decoded.ok) show({ input: decoded.input, example: OWN }, false);
  else {
    connection.cancel();
    setState({ input: {}, example: OWN, answer: undefined, isStale: false, badLink: decoded.problem });
  }
}

export function showFix(shownFix: number): void {
  setState({ shownFix });
  setPlaceParams('cluster', { link: getState().link, fix: shownFix > 0 ? `${shownFix + 1}` : undefined });
}

export function editCluster(changes: Omit<PlanInput, 'jobs'>): void {
  change({ ...getState().input, ...changes }, {});
}

export function editJobs(jobs: readonly JobLine[]): void {
  change({ ...getState().input, jobs }, { jobs: false });
}

export function startOver(withExample: boolean): void {
  change(withExample ? EXAMPLE : {}, { cluster: withExample, jobs: withExample });
}

export function undo(): void {
  const { undo: stack } = getState();
  const last = stack.at(-1);
  setState({ undo: stack.slice(0, -1) });
  if (last) show(last);
}

/** Makes a fix part of the input, so that the next one can build on it. */
export function keepFix({ changes, lines, scenario }: Fix): void {
  const { input, answer } = getState();
  const set = changes.flatMap((each) => (each.kind === 'setting' ? [[each.name, each.to]] : []));
  if (set.length === changes.length) change({ ...input, set: { ...input.set, ...Object.fromEntries(set) } }, {});
  else {
    const ownJobs = scenario.jobs.slice(0, scenario.jobs.length - (answer?.intake.jobs.length ?? 0));
    const { doubts: _, ...cluster } = { ...scenario, jobs: ownJobs };
    change({ ...answer?.intake.shareable, cluster, jobs: lines }, OWN);
  }
}

/** What a person has chosen or typed over the example's cluster outlives it. */
function withoutExample({ jobs, hadoop, nodes }: PlanInput): PlanInput {
  return { jobs, ...(hadoop !== EXAMPLE.hadoop && { hadoop }), ...(nodes !== EXAMPLE.nodes && { nodes }) };
}

async function take(given: readonly Source[]): Promise<void> {
  const added = await reader.connection.call((worker) => worker.splitJobs(given));
  const { hasCluster } = added;
  const { input, example } = getState();
  const kept = hasCluster && example.cluster ? withoutExample(input) : input;
  const dropsJobs = example.jobs && (added.jobs.length > 0 || kept !== input);
  // A file that is given again replaces its earlier version.
  const sources = (kept.sources ?? []).filter(({ name }) => added.sources.every((source) => source.name !== name));
  change(
    {
      ...kept,
      // Typed nodes win over any list of them, so they give way to one that comes later.
      nodes: added.hasNodes ? undefined : kept.nodes,
      sources: [...sources, ...added.sources],
      jobs: [...(dropsJobs ? [] : (kept.jobs ?? [])), ...added.jobs],
    },
    { cluster: example.cluster && !hasCluster, jobs: example.jobs && !dropsJobs },
  );
}

export function addSources(given: readonly Source[]): void {
  reader.done = reader.done.then(() => take(given)).catch(fail);
}
