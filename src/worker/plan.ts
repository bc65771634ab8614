/** The worker behind My cluster, and behind the playground's results and fixes. Every call runs whole simulations. */
import { expose } from 'comlink';
import { type Answer, answer, subjectOf } from '../plan';
import { type Fixes, type FixProgress, findFixes } from '../plan/fixes';
import { type JobLine, readPlanInput, type Source } from '../plan/intake';
import { runJobs } from '../plan/results/runJobs';
import type { Scenario } from '../scenario/format/schema';

type OnProgress = (progress: FixProgress) => void;

const worker = {
  answer,
  runJobs: (scenario: Scenario) => runJobs(scenario),

  fixes(answered: Answer, onProgress: OnProgress): Fixes | undefined {
    return answered.result && findFixes(subjectOf(answered), answered.result, { onProgress });
  },

  fixesForJob(scenario: Scenario, forJob: string, onProgress: OnProgress) {
    const before = runJobs(scenario);
    return { before, ...findFixes({ scenario }, before, { forJob, onProgress }) };
  },

  /** Takes the job lines out of new sources, so that each job can be edited by itself. */
  splitJobs(given: readonly Source[]): { sources: Source[]; jobs: JobLine[]; hasNodes: boolean; hasCluster: boolean } {
    const split = given.map((whole) => {
      const { jobs = [] } = readPlanInput({ sources: [whole] }).shareable;
      const source = { ...whole, withoutJobs: true };
      const [reading] = readPlanInput({ sources: [source] }).sources;
      return { jobs, reading, source, hasOnlyJobs: jobs.length > 0 && reading?.status === 'skipped' };
    });
    const kept = split.filter(({ hasOnlyJobs }) => !hasOnlyJobs);
    return {
      sources: kept.map(({ source }) => source),
      jobs: split.flatMap(({ jobs }) => jobs),
      hasNodes: split.some(({ reading }) => reading?.hasNodes),
      // A stray file alone does not replace the example.
      hasCluster: kept.some(({ reading }) => reading?.status !== 'stray'),
    };
  },
};
export type PlanWorker = typeof worker;

expose(worker);
