import { useEffect, useState } from 'react';
import type { AnswerTo, ArgumentsOf, Question } from '../../worker/questions';
import { usePage } from './page';
import { useThrottledPage } from './throttled';
import { callWorker, reportCrash } from './worker';

let queue: Promise<unknown> = Promise.resolve();

/** Asks the worker about the simulated cluster at the playhead. Questions are queued, since they share one replay in the worker. */
export function ask<Q extends Question>(question: Q, ...args: ArgumentsOf<Q>): Promise<AnswerTo<Q> | undefined> {
  const answer = async (): Promise<AnswerTo<Q> | undefined> => {
    const { run, log } = usePage.getState();
    if (log) return undefined;
    let { position } = usePage.getState();
    for (;;) {
      const reply = await callWorker((simulator) => simulator.ask(run, position, question, args));
      if (reply) return reply.answer as AnswerTo<Q> | undefined;
      // A long replay stops short if the playhead has gone back meanwhile.
      position = Math.min(position, usePage.getState().position);
    }
  };
  const turn = queue.then(answer).catch((error) => void reportCrash(error));
  queue = turn;
  return turn;
}

/** When the questions asked so far have been answered. */
export function answered(): Promise<unknown> {
  return queue;
}

/** Calls `look` now and whenever the playhead has moved, one call at a time, until the returned function is called. */
export function watchPlayhead(look: () => Promise<unknown>): () => void {
  let seen = '';
  let status: 'idle' | 'looking' | 'over' = 'idle';
  const refresh = async (): Promise<void> => {
    const { replaying, crash } = usePage.getState();
    const { run, position } = useThrottledPage.getState();
    if (status !== 'idle' || replaying || crash || seen === `${run} ${position}`) return;
    [seen, status] = [`${run} ${position}`, 'looking'];
    await look();
    if (status !== 'looking') return;
    status = 'idle';
    void refresh();
  };
  void refresh();
  const unsubscribe = useThrottledPage.subscribe(refresh);
  return () => {
    status = 'over';
    unsubscribe();
  };
}

/** The latest answer. While the playhead moves it is asked again. */
export function useAnswer<Q extends Question>(question: Q, ...args: ArgumentsOf<Q>): AnswerTo<Q> | undefined {
  const key = JSON.stringify(args);
  const [latest, setLatest] = useState<{ key: string; answer: AnswerTo<Q> | undefined }>();
  useEffect(() => {
    let isWanted = true;
    const stop = watchPlayhead(async () => {
      const answer = await ask(question, ...(JSON.parse(key) as ArgumentsOf<Q>));
      if (isWanted && !usePage.getState().replaying) setLatest({ key, answer });
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [question, key]);
  return latest?.key === key ? latest.answer : undefined;
}
