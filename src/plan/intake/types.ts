import type { Problem } from '../../scenario/files/problem';
import type { Scenario } from '../../scenario/format/schema';
import type { Translated } from '../../scenario/presets/preset';
import type { Release } from '../../yarn/releases';

/** A file, or one paste. */
export interface Source {
  readonly name: string;
  readonly content: string | Uint8Array;
  /** It came with a whole folder, of which only the files that Hadoop, Spark or Flink would load are read. */
  readonly inFolder?: boolean;
  /** It was dropped or chosen on the page, where a file that is no configuration is left out instead of refused. */
  readonly mayBeStray?: boolean;
  /** Its job lines have been moved to `PlanInput.jobs`, and are not read again. */
  readonly withoutJobs?: boolean;
}

/** What no command line says about a job. The person estimates it, or a default is assumed and named. */
export interface Estimates {
  /** When it is submitted, counted from the first job. */
  readonly startMs?: number;
  /** How long it runs with all its executors. For MapReduce, how long one task runs. */
  readonly runMs?: number;
  /** It runs until it is killed, as a streaming job or an open shell does. */
  readonly untilKilled?: boolean;
  /** The executors that dynamic allocation will want, or the number of map tasks. */
  readonly tasks?: number;
}

export interface JobLine extends Estimates {
  /** A command such as `spark-submit …`. It is only parsed, never run. */
  readonly line: string;
  readonly user?: string;
}

/** Everything that a person brings to My cluster. Later parts win over earlier ones, in the order of these fields. */
export interface PlanInput {
  /** A scenario to start from: the cluster that a link holds. */
  readonly cluster?: Scenario;
  /** Spark's, Flink's and MapReduce's settings for every job, as from `spark-defaults.conf`. */
  readonly jobDefaults?: Readonly<Record<string, string>>;
  /** Doubts that came with `cluster`, from the sources that it was made of. */
  readonly doubts?: readonly JobDoubt[];
  readonly sources?: readonly Source[];
  /** Typed nodes: `4x16g`, `4 × 16 GB, 8 cores`, `2x64g + 8x16g`. */
  readonly nodes?: string;
  /** Hadoop's settings, over all sources. */
  readonly set?: Readonly<Record<string, string>>;
  readonly hadoop?: Release;
  readonly jobs?: readonly JobLine[];
}

/** What one source turned out to hold. */
export interface SourceReading {
  readonly name: string;
  readonly status: 'read' | 'skipped' | 'stray' | 'refused';
  /** What was recognised ("EMR configuration: 12 settings"), or why nothing was. */
  readonly summary: Translated;
  /** It lists nodes with their sizes. */
  readonly hasNodes?: boolean;
}

/** One kind of container that a job asks for, with the arithmetic behind its size. */
export interface ContainerSize {
  readonly role: 'am' | 'executor' | 'taskManager' | 'map' | 'reduce';
  /** They add up to `memoryMb`. The first is the size that the person set. */
  readonly terms: readonly {
    readonly kind: 'memory' | 'overhead' | 'offHeap' | 'python' | 'metaspace';
    readonly mb: number;
  }[];
  /** As asked for, before the scheduler rounds it up. */
  readonly memoryMb: number;
  readonly vcores: number;
  readonly count: number;
}

export interface JobReading {
  /** Its key in the scenario: `spark1`, `flink2`. */
  readonly key: string;
  /** The line with only the options that were read, so with no path, argument or secret. */
  readonly line: string;
  /** Whose source the rules are taken from: `Spark 3.5.1`. */
  readonly rules: string;
  readonly user: string;
  /** Neither the line nor the person names the user. */
  readonly isUserAssumed: boolean;
  readonly queue: string;
  /** The AM first. */
  readonly containers: readonly ContainerSize[];
  /** The estimates in force. `tasks` is there only if the line does not decide it. */
  readonly estimates: Estimates;
  /** The estimates that the person did not give. */
  readonly assumed: readonly (keyof Estimates)[];
  readonly notes: readonly Translated[];
  /** What the line asks for that is not simulated, and could change the answer. */
  readonly doubts: readonly JobDoubt[];
}

export interface JobDoubt {
  /** A setting's name, or the option that was missing. */
  readonly name: string;
  readonly text: Translated;
}

/** What a fix may change about a job. A size is the most that the container may ask for, overhead included. */
export interface JobChange {
  readonly amMb?: number;
  readonly taskMb?: number;
  readonly taskVcores?: number;
  readonly tasks?: number;
  readonly queue?: string;
}

/** Input that could not be used. */
export interface IntakeProblem {
  readonly text: Translated;
  /** An index into `shareable.jobs`. */
  readonly job?: number;
  /** From a file reader. `text` then has its cause in English only, and the page words it from this. */
  readonly cause?: Problem;
}

export interface Intake {
  /** The cluster with the jobs. Run it only if there is no problem. */
  readonly scenario: Scenario;
  /** Neither the person nor a scenario names the release, so it is the default. */
  readonly isReleaseAssumed: boolean;
  readonly sources: readonly SourceReading[];
  /** One for each job line that could be read: first those found in sources, then `PlanInput.jobs`. */
  readonly jobs: readonly JobReading[];
  /** The real host of each node. The scenario calls them node1, node2…, to keep hosts out of links. */
  readonly hosts: Readonly<Record<string, string>>;
  readonly problems: readonly IntakeProblem[];
  /** What replaced what, and what Hadoop would ignore. */
  readonly notes: readonly Translated[];
  /** The names of the settings that cannot change the answer, and were dropped. */
  readonly harmless: readonly string[];
  /** Doubts about the nodes and sources. Those about Hadoop's settings are the scenario's own. */
  readonly doubts: readonly JobDoubt[];
  /** The same input as plain JSON with no host, path or secret. Reading it gives the same scenario. */
  readonly shareable: PlanInput;
}
