/**
 * Why a row happened: what its handler did, and the chains of causes that led to it (`trace/causes.ts`). A real log
 * records no causes, so it gets the neighbouring changes instead.
 */
import { type ReactNode, useMemo } from 'react';
import { type Chain, chainsOf, effectsOf } from '../../../../../trace/causes';
import { Flag, type Row } from '../../../../../trace/record';
import type { TraceIndex } from '../../../../../trace/traceIndex';
import { ALLOCATING_THREADS } from '../../../../../yarn/explain/schedulerThreads';
import { type CauseRole, secondCauseOf } from '../../../../../yarn/explain/secondCauses';
import type { MachineName } from '../../../../../yarn/machines/descriptions';
import { GLOSSARY } from '../../../../../yarn/reference/glossary';
import { useLanguage, useText } from '../../../../base/i18n/text';
import { Sentence } from '../../../../widgets/glossary/Meaning';
import { sentenceOfRow } from '../../../../widgets/narration';
import { useThrottledPage } from '../../../../widgets/rows/selection';
import { labelOf } from '../../../../widgets/words/describe';
import { focusOf, neighboursOf } from './focus';
import { Links, Summary } from './Links';
import { text } from './text';
import './why.css';

/** A submission comes before its job exists, so the row after it tells which that is. */
function originOf({ target, subject, event = '', flags }: Row, next: Row): string {
  const values = { event, name: subject?.name ?? next.target.job ?? '', host: target.host, entity: labelOf(target) };
  if (flags & Flag.injected) return text('fromInjection', values);
  if (flags & Flag.action) return text('fromAction', values).trim();
  if (event === 'serviceStart') return text('fromStart', values);
  if (ALLOCATING_THREADS[target.kind]) return text('fromRound');
  if (event !== 'heartbeat') return text('fromTimer', values);
  return text(target.kind === 'ApplicationMaster' ? 'fromAM' : 'fromNode', { ...values, name: target.name });
}

function Column({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <section className="why-column" aria-label={title}>
      <header>
        <strong className="why-title">{title}</strong> {note && <span>{note}</span>}
      </header>
      {children}
    </section>
  );
}

function Step({ index, row }: { index: TraceIndex; row: Row }): ReactNode {
  const t = useText(text);
  const { trace } = index;
  const language = useLanguage();
  const end = useThrottledPage((state) => state.end);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the trace grows in place
  const later = useMemo(
    () => (row.thread ? effectsOf(trace, row.index) : neighboursOf(index, row.index, 1)),
    [index, row.index, end],
  );
  const notes = row.details.flatMap((detail) => (detail.kind === 'note' ? detail.text : []));
  return (
    <Column title={t('happened')}>
      <div className="why-step">
        <p>{sentenceOfRow(index, row.index, language)}</p>
        <p>
          <Summary row={row} />
        </p>
        <p className="muted">
          <Sentence words={GLOSSARY[row.target.kind as MachineName]?.events[row.event ?? '']} />
        </p>
        {notes.length > 0 && <code>{notes.join('\n')}</code>}
        <strong className="why-title">{t(row.thread ? 'sent' : 'after')}</strong>
        {later.length === 0 && <p className="muted">{t(row.thread ? 'sentNothing' : 'nothingNear')}</p>}
      </div>
      <Links trace={trace} rows={later} />
    </Column>
  );
}

function Causes({ index, chain, forks }: { index: TraceIndex; chain: Chain<CauseRole>; forks: number[] }): ReactNode {
  const t = useText(text);
  const { trace } = index;
  const { joins, rows } = chain;
  const first = trace.row(chain.origin);
  if (!first.thread && !joins) {
    return (
      <Column title={t('before')} note={t('logHasNoCauses')}>
        <Links trace={trace} rows={neighboursOf(index, chain.origin, -1)} />
      </Column>
    );
  }
  const origin = first.thread && originOf(first, trace.row(rows.at(-2) ?? chain.origin));
  const entity = labelOf(trace.row(rows[0] ?? chain.origin).target);
  const title = joins ? t(joins.role, { entity }) : t('setOffBy', { origin: origin ?? '' });
  const setting = ALLOCATING_THREADS[first.target.kind];
  return (
    <Column title={title} note={joins ? origin && t('goesBackTo', { origin }) : t('readDown')}>
      <Links trace={trace} rows={rows} forks={forks} isChain />
      {setting && (
        <p className="why-note muted">
          {t('noHeartbeat')} <code>{setting}</code>
        </p>
      )}
      {rows.at(-1) !== chain.origin && (
        <>
          <p className="empty">{t('longChain')}</p>
          <Links trace={trace} rows={[chain.origin]} isChain />
        </>
      )}
    </Column>
  );
}

export default function WhyView(): ReactNode {
  const t = useText(text);
  const { index, trace } = useThrottledPage((state) => state.recording);
  const focus = useThrottledPage(focusOf);
  const chains = useMemo(
    () => (focus === undefined ? [] : chainsOf(trace, focus, (row) => secondCauseOf(index, row))),
    [index, trace, focus],
  );
  const forks = chains.flatMap(({ joins }) => joins?.row ?? []);
  if (focus === undefined) return <p className="why-note muted">{t('nothingYet')}</p>;
  if (trace.has(focus, Flag.skipped)) return <p className="why-note muted">{t('skipped')}</p>;
  return (
    <div className="why" key={focus}>
      <Step index={index} row={trace.row(focus)} />
      {chains.map((chain) => (
        <Causes key={chain.rows[0]} index={index} chain={chain} forks={forks} />
      ))}
    </div>
  );
}
