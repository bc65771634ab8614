import { encodeLink } from '../../../scenario/link';
import { positionOf } from '../../../scenario/run/position';
import { type OpenLesson, type PageState, usePage } from '../page';
import { setRunHash, usePlace } from '../place';
import { viewOf } from './viewState';

/** Safari throws if the address is replaced more than 100 times in 30 seconds. These two stay within that. */
const WRITE_EVERY_MS = 500;
const PROMPT_WRITES = { count: 30, withinMs: 30_000 };
/** Beyond this position, finding the link's anchor may take a frame or more, and so waits until the playhead rests. */
const SLOW_ANCHOR_ROWS = 100_000;
const REST_MS = 100;
const LINKED: readonly (keyof PageState)[] = [
  'run',
  'playing',
  'position',
  'panels',
  'selection',
  'filter',
  'breakpoints',
  'view',
  'explain',
  'fullDetail',
  'lesson',
];

export function stepHash({ name, step }: OpenLesson): string {
  return `#lesson=${name}&step=${step}`;
}

/** The fragment of the link to the playground's run, with its `#`. A lesson's step has a short one until it moves on. */
export function currentHash(): string {
  const state = usePage.getState();
  const { scenario, lesson, recording, position } = state;
  const isAtStep =
    lesson?.start.scenario === scenario && !lesson.isDone && position === positionOf(recording.index, lesson.start.at);
  return isAtStep ? stepHash(lesson) : `#${encodeLink(scenario, viewOf(state))}`;
}

/** The link to what is on screen. */
export function currentLink(): string {
  return usePlace.getState().place === 'playground' ? new URL(currentHash(), location.href).href : location.href;
}

/** Keeps the address equal to the current link, until the returned function is called. */
export function keepAddress(): () => void {
  let timer: number | undefined;
  let isStale = false;
  let promptWrites: number[] = [];
  const write = (): void => {
    const { run, replaying, badLink, crash, log } = usePage.getState();
    if (run > 0 && !log && !replaying && !badLink && !crash) setRunHash(currentHash());
    isStale = false;
    writeIn(WRITE_EVERY_MS);
  };
  const writeIn = (delayMs: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = undefined;
      if (isStale) write();
    }, delayMs);
  };
  write();
  const unsubscribe = usePage.subscribe((state, before) => {
    if (LINKED.every((key) => state[key] === before[key])) return;
    isStale = true;
    // A reload may follow a person's change, so that is written promptly. Playback can wait its turn.
    promptWrites = promptWrites.filter((time) => time > performance.now() - PROMPT_WRITES.withinMs);
    const isPrompt = (!state.playing || state.run !== before.run) && promptWrites.length < PROMPT_WRITES.count;
    if (isPrompt) promptWrites.push(performance.now());
    const isFarSeek = !state.playing && state.position > SLOW_ANCHOR_ROWS && state.position !== before.position;
    if (isFarSeek) writeIn(isPrompt ? REST_MS : WRITE_EVERY_MS);
    else if (isPrompt || timer === undefined) write();
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
