/** The cluster's side of the input: what was recognised, and the nodes. */
import { CircleAlert, CircleCheck, CircleMinus, Info, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Answer } from '../../../plan';
import type { SourceReading } from '../../../plan/intake';
import { baseName } from '../../../plan/intake/sources/fileNames';
import { memory } from '../../../plan/words/phrase';
import { RELEASES } from '../../../yarn/releases';
import { useLanguage, useText } from '../../base/i18n/text';
import { IconButton } from '../../base/kit/Button';
import { Select } from '../../base/kit/Select';
import { Said } from '../../widgets/plan/Said';
import { editCluster, useMyCluster } from './store';
import { text } from './text';

const MOST_NODE_CHIPS = 8;

interface RowProps {
  readonly name: string;
  readonly summary: string;
  readonly status?: SourceReading['status'];
  readonly onRemove: () => void;
}

function Row({ name, summary, status, onRemove }: RowProps): ReactNode {
  const t = useText(text);
  const [Icon, tone] =
    status === 'refused' ? [CircleAlert, 'bad'] : status === 'stray' ? [CircleMinus, 'warn'] : [CircleCheck, 'good'];
  return (
    <li data-tone={tone}>
      <Icon size={15} aria-hidden />
      <p>
        <strong>{name}</strong> <span>{summary}</span>
      </p>
      <IconButton label={t('remove', { name })} icon={X} onClick={onRemove} />
    </li>
  );
}

/** An XML file's name says what it is, so its summary needs only the count. */
const briefly = (name: string, summary: string): string =>
  name.endsWith('.xml') ? summary.replace(/^[^:：;；]*[:：] ?/, '') : summary;

function Fold({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details className="mine-fold">
      <summary>
        <Info size={15} aria-hidden /> {summary}
      </summary>
      {children}
    </details>
  );
}

export function Recognised({ answer: { intake, summary: understood } }: { answer: Answer }): ReactNode {
  const t = useText(text);
  const language = useLanguage();
  const { sources = [], set = {}, cluster } = useMyCluster((state) => state.input);
  const isStale = useMyCluster((state) => state.isStale);
  const linked = Object.entries(cluster?.settings ?? {});
  const shown = intake.sources.filter(({ status }) => status !== 'skipped');
  const without = (name: string): Record<string, string> =>
    Object.fromEntries(Object.entries(set).filter(([key]) => key !== name));
  if (!cluster && shown.length + Object.keys(set).length === 0) return <p className="mine-takes">{t('takes')}</p>;
  return (
    <section className="mine-recognised" aria-label={t('recognised')} aria-busy={isStale}>
      <h4>{t('recognised')}</h4>
      <ul className="mine-sources">
        {cluster && (
          <Row
            name={t('fromLink')}
            summary={t('settings', { count: linked.length + (cluster.queues?.length ?? 0) })}
            onRemove={() => editCluster({ cluster: undefined, doubts: undefined })}
          />
        )}
        {shown.map(({ name, status, summary }) => (
          <Row
            key={name}
            name={shown.filter((other) => baseName(other.name) === baseName(name)).length > 1 ? name : baseName(name)}
            summary={status === 'refused' ? t('notRead') : briefly(name, summary[language])}
            status={status}
            onRemove={() => editCluster({ sources: sources.filter((source) => source.name !== name) })}
          />
        ))}
        {Object.entries(set).map(([name, value]) => (
          <Row
            key={name}
            name={`${name.replace('yarn.scheduler.capacity.', '')} = ${value}`}
            summary={t('kept')}
            onRemove={() => editCluster({ set: without(name) })}
          />
        ))}
      </ul>
      {understood && (
        <p className="mine-small">
          <Said words={understood} />
        </p>
      )}
      {!!cluster?.inputs?.length && <p className="mine-small">{t('inputs', { count: cluster.inputs.length })}</p>}
      {!!cluster?.arcs?.length && <p className="mine-small">{t('ownArcs')}</p>}
      {linked.length > 0 && (
        <Fold summary={t('linkedSettings')}>
          <code>{linked.map(([name, value]) => `${name} = ${value}`).join('\n')}</code>
        </Fold>
      )}
      {intake.notes.length > 0 && (
        <Fold summary={t('notes', { count: intake.notes.length })}>
          {[...new Set(intake.notes.map((note) => note[language]))].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Fold>
      )}
      {intake.harmless.length > 0 && (
        <Fold summary={t('harmless', { count: intake.harmless.length })}>
          <code>{intake.harmless.join('\n')}</code>
        </Fold>
      )}
    </section>
  );
}

/** As a person would type them: "4 × 16 GB + 2 × 64 GB". */
function typedForm(nodes: Answer['nodes'], withCores: boolean): string {
  const counts = new Map<string, number>();
  for (const { memoryMb, vcores } of nodes) {
    const size = `${memoryMb % 1_024 === 0 ? `${memoryMb / 1_024} GB` : memory(memoryMb)}${withCores ? `, ${vcores} cores` : ''}`;
    counts.set(size, (counts.get(size) ?? 0) + 1);
  }
  return [...counts].map(([size, count]) => `${count} × ${size}`).join(' + ');
}

function NodesField({ value }: { value: string }): ReactNode {
  const t = useText(text);
  const [typed, setTyped] = useState(value);
  const commit = (): void => {
    if (typed !== value) editCluster({ nodes: typed });
  };
  return (
    <input
      className="input"
      aria-label={t('nodes')}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

export function Nodes({ answer: { nodes, scenario, intake } }: { answer: Answer }): ReactNode {
  const t = useText(text);
  const typed = useMyCluster((state) => state.input.nodes);
  const value = typed?.trim()
    ? typed
    : typedForm(
        nodes,
        scenario.nodes.some(({ vcores }) => vcores !== undefined),
      );
  const total = memory(nodes.reduce((sum, { memoryMb }) => sum + memoryMb, 0));
  const hasHosts = Object.keys(intake.hosts).length > 0;
  return (
    <section aria-label={t('cluster')}>
      <header>
        <h4>{t('nodeTotal', { count: nodes.length, total })}</h4>
        <Select
          quiet
          aria-label={t('release')}
          value={scenario.hadoop}
          options={RELEASES.map((release) => ({ value: release, label: t('hadoop', { release }) }))}
          onChange={(hadoop) => editCluster({ hadoop })}
        />
      </header>
      <NodesField key={value} value={value} />
      {intake.isReleaseAssumed && <p className="mine-small">{t('releaseAssumed', { release: scenario.hadoop })}</p>}
      {hasHosts && (
        <ul className="mine-hosts">
          {nodes.slice(0, MOST_NODE_CHIPS).map(({ name, memoryMb }) => (
            <li key={name} data-tip={`${name} = ${intake.hosts[name] ?? name}`}>
              <strong>{(intake.hosts[name] ?? name).replace(/(?<=[a-z].*?)\..*/i, '')}</strong> {memory(memoryMb)}
            </li>
          ))}
          {nodes.length > MOST_NODE_CHIPS && <li>+{nodes.length - MOST_NODE_CHIPS}</li>}
        </ul>
      )}
    </section>
  );
}
