import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Flag, type Row } from '../../../../trace/record';
import { skippedStretchAt } from '../../../../trace/skippedStretch';
import type { Trace } from '../../../../trace/trace';
import { useLanguage, useText } from '../../../base/i18n/text';
import { setMessageSlot } from '../../../base/kit/toast';
import { isAtEnd, usePage } from '../../../state/page';
import { useNarratedPage } from '../../../state/throttled';
import { sentenceOfRow } from '../../../widgets/narration';
import { formatDuration, labelOf, outcomeOf, toneOf } from '../../../widgets/words/describe';
import { refusalText } from '../../../widgets/words/refusalText';
import { leadOf } from '../route/currentStep';
import { hopTo } from '../route/stepRoute';
import { RunEnding } from './RunEnding';
import { SkippedTime } from './SkippedTime';
import './sentence.css';
import { text } from './text';

/** A replay of fewer rows than this ends before a progress message could be read, so it gets none. */
const LONG_REPLAY_ROWS = 5_000;

/** Who sent the row's event, and by which way. For a real log it is the file and line, and for a hold what it holds. */
function originOf(trace: Trace, row: Row): string {
  if (!row.thread || row.event === 'hold' || row.event === 'release')
    return row.details.find((detail) => detail.kind === 'note')?.text ?? '';
  if (row.flags & (Flag.action | Flag.injected)) return text('yours');
  const hop = hopTo(trace, row);
  if (!hop || hop.by === 'action') return row.flags & Flag.timer ? text('timer') : '';
  const way = text(`by_${hop.by}`);
  return text('from', { sender: labelOf(hop.from.entity), way });
}

function Identifiers({ trace, row }: { trace: Trace; row: Row }): ReactNode {
  const isAction = (row.flags & Flag.action) !== 0;
  return (
    <p className="narration-detail">
      {!isAction && (
        <>
          {labelOf(row.target)}{' '}
          <span className="narration-outcome" data-tone={toneOf(row)}>
            {outcomeOf(row)}
          </span>{' '}
        </>
      )}
      {row.event && <span className="narration-event">{row.event}</span>}{' '}
      <span className={row.thread && 'narration-origin'}>{originOf(trace, row)}</span>
    </p>
  );
}

/** Shrinks, and then wraps, when it does not fit on one line. */
function Headline({ words }: { words: string }): ReactNode {
  const line = useRef<HTMLParagraphElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other words have another width
  useLayoutEffect(() => {
    const element = line.current;
    element?.removeAttribute('data-long');
    // Measuring lays the page out. By the microtask the graphs have changed too, so that happens once and not twice.
    queueMicrotask(() => {
      if (element && element.scrollWidth > element.clientWidth) element.dataset.long = 'true';
    });
  }, [words]);
  return (
    <p ref={line} className="narration-sentence">
      {words}
    </p>
  );
}

function LastStep(): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const state = useNarratedPage();
  const stretch = skippedStretchAt(state.recording.index, state.position - 1);
  if (stretch) {
    return (
      <>
        <Headline words={t('skipped', { duration: formatDuration(stretch.durationMs) })} />{' '}
        <SkippedTime trace={state.recording.trace} stretch={stretch} position={state.position} />
      </>
    );
  }
  const row = leadOf(state);
  if (!row) {
    return (
      <>
        <Headline words={t(state.log ? 'beforeLog' : 'ready')} />
        {!state.log && <p className="narration-detail">{t('readyDetail')}</p>}
      </>
    );
  }
  const refused = state.reports.find((report) => report.status === 'refused' && report.position === state.position);
  const words =
    refused?.status === 'refused'
      ? t('refused', { reason: refusalText(refused.reason) })
      : sentenceOfRow(state.recording.index, row.index, language);
  return (
    <>
      <Headline words={words} /> <Identifiers trace={state.recording.trace} row={row} />
    </>
  );
}

/**
 * The step just played in a plain sentence, with its identifiers below. It is also what a screen reader hears, at
 * speeds that can be listened to.
 */
export function Sentence({ hasFooter }: { hasFooter: boolean }): ReactNode {
  const t = useText(text);
  const ending = usePage((state) => (isAtEnd(state) && !state.playing && !state.log ? state.ending : undefined));
  const isHurried = usePage(({ playing, speed }) => playing && speed > 2);
  const isWaiting = usePage(({ replaying, position }) => replaying && position > LONG_REPLAY_ROWS);
  const told = ending ? <RunEnding ending={ending} /> : <LastStep />;
  return (
    <>
      <div className="narration" role="status" aria-label={t('narration')} aria-live={isHurried ? 'off' : 'polite'}>
        {isWaiting ? <Headline words={t('replaying')} /> : told}
      </div>
      {!hasFooter && <div className="message-slot" ref={setMessageSlot} />}
    </>
  );
}
