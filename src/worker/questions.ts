import { reportMap } from '../scenario/run/mapReport';
import { pendingIn, reportThreads } from '../scenario/run/pending';
import type { Simulation } from '../scenario/run/simulation';
import { type CopyAt, planHold, planRunNext } from '../scenario/run/steering';
import { waitsOf } from '../yarn/explain/waiting';

export interface QuestionContext {
  /** At the position that is asked about. A question must leave it as it is. */
  readonly now: Simulation;
  readonly copyAt: CopyAt;
}

/** What the page can ask about the world at a position. Arguments and answers must be plain data. */
export const QUESTIONS = {
  /** Asks nothing, so that the run is already at the position when a real question comes. */
  nothing: (_: QuestionContext) => undefined,
  inspect: ({ now }: QuestionContext, entity: number) => now.inspect(entity),
  waiting: ({ now }: QuestionContext, entities: number[]) => waitsOf(now.world, pendingIn(now), entities),
  threads: ({ now }: QuestionContext, firstHosts?: readonly string[]) => reportThreads(now, firstHosts),
  map: ({ now }: QuestionContext, hosts: readonly string[]) => reportMap(now, hosts),
  planHold: ({ now, copyAt }: QuestionContext, from: number, sequence: number) => planHold(now, copyAt, from, sequence),
  planRunNext: ({ now, copyAt }: QuestionContext, from: number, sequence: number) =>
    planRunNext(now, copyAt, from, sequence),
  cluster: ({ now }: QuestionContext) => now.cluster(),
};

export type Question = keyof typeof QUESTIONS;
export type ArgumentsOf<Q extends Question> =
  Parameters<(typeof QUESTIONS)[Q]> extends [unknown, ...infer Rest] ? Rest : never;
export type AnswerTo<Q extends Question> = ReturnType<(typeof QUESTIONS)[Q]>;
