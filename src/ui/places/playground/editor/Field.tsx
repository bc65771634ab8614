import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { Path } from '../../../../scenario/files/problem';
import { branchesOf, branchFor, isRecord, type SchemaNode } from '../../../../scenario/files/schemaNode';
import { useText } from '../../../base/i18n/text';
import { Button, IconButton } from '../../../base/kit/Button';
import { Control, type ControlProps } from './Control';
import { choiceLabel } from './choiceText';
import { setValue, useDraft, useValue, valueAt, writeDefault } from './draft';
import { Fold } from './Fold';
import { blankHint, fieldLabel } from './fieldText';
import { suggestionsFor } from './suggestions';
import { text } from './text';

/* The form is drawn from the scenario's schema, so a new field or action appears in it with no work here. */

interface FieldProps {
  readonly schema: SchemaNode;
  readonly path: Path;
  readonly label: string;
  /** The schema's default, shown while the draft has no value here. */
  readonly fallback?: unknown;
  readonly required?: boolean;
}

/** Rarely used fields, which are hidden until "More" is opened. */
const SELDOM = new Set([
  'host',
  'port',
  'maxAttempts',
  'failuresValidityMs',
  'keepContainers',
  'credentials',
  'contextBytes',
  'files',
  'startupMs',
  'heartbeatMs',
  'unmanaged',
  'usesMemoryMb',
  'retries',
  'opportunistic',
  'everyMs',
  'submitUsers',
  'maximumApplications',
  'userLimitFactor',
  'minimumUserLimitPercent',
  'minSharePreemptionTimeoutMs',
  'fairSharePreemptionTimeoutMs',
  'fairSharePreemptionThreshold',
]);
/** For each kind of anchor: the key that identifies it, and its initial value. */
const NEW_ANCHORS: Readonly<Record<string, object>> = {
  atMs: { atMs: 1_000 },
  enters: { of: 'RMApp', enters: 'RUNNING' },
  handles: { of: 'RMApp', handles: 'START' },
};

/** Whether it is drawn as several controls under a heading. */
function isGroup({ type, entries, item }: SchemaNode): boolean {
  return (
    type === 'union' || type === 'variant' || entries !== undefined || (item !== undefined && item.type !== 'string')
  );
}

interface FieldsProps extends Pick<FieldProps, 'schema' | 'path' | 'fallback'> {
  readonly without?: readonly string[];
}

/** The fields of an object. */
export function Fields({ schema, path, fallback, without = [] }: FieldsProps): ReactNode {
  const t = useText(text);
  const entries = Object.entries(schema.entries ?? {}).filter(([name]) => !without.includes(name));
  const later = entries.filter(([name]) => SELDOM.has(name) && entries.length > 4);
  const draw = ([name, field]: [string, SchemaNode]): ReactNode => (
    <Field
      key={name}
      schema={field}
      path={[...path, name]}
      label={fieldLabel(name)}
      fallback={valueAt(fallback, [name])}
    />
  );
  const now = entries.filter((entry) => !later.includes(entry));
  const isBlock = ([, field]: [string, SchemaNode]): boolean => isGroup(field.wrapped ?? field);
  return (
    <>
      {now.filter((entry) => !isBlock(entry)).map(draw)}
      {later.length > 0 && (
        <Fold summary={t('more')} paths={later.map(([name]) => [...path, name])}>
          {later.map(draw)}
        </Fold>
      )}
      {now.filter(isBlock).map(draw)}
    </>
  );
}

function Group({ label, onEdit, children }: { label: string; onEdit?: () => void; children: ReactNode }): ReactNode {
  return (
    <fieldset className="editor-group" onFocus={onEdit}>
      <legend>{label}</legend>
      <div className="editor-fields">{children}</div>
    </fieldset>
  );
}

/** An action or an anchor: first which kind it is, then that kind's fields. */
function Kinds({ schema, path, label, fallback, required }: FieldProps): ReactNode {
  const t = useText(text);
  const optional = !required && fallback === undefined;
  const value = useValue(path) ?? fallback;
  const tag = typeof schema.key === 'string' ? schema.key : undefined;
  const kindOf = (branch: SchemaNode | undefined): string =>
    String(
      (tag ? branch?.entries?.[tag]?.literal : Object.keys(NEW_ANCHORS).find((name) => branch?.entries?.[name])) ?? '',
    );
  const branch = branchFor(schema, value);
  const choose = (kind: string): void => {
    const { entries = {} } = branchesOf(schema).find((each) => kindOf(each) === kind) ?? {};
    const kept = Object.entries(isRecord(value) ? value : {}).filter(
      ([name, old]) => entries[name] && v.is(entries[name], old),
    );
    const fresh = tag ? { [tag]: kind } : { ...NEW_ANCHORS[kind] };
    setValue(path, kind === '' ? undefined : { ...fresh, ...Object.fromEntries(kept) });
  };
  const options = branchesOf(schema).map((each) => ({ value: kindOf(each), label: choiceLabel(kindOf(each)) }));
  const leftOut = path.at(-1) === 'from' ? 'theStart' : 'never';
  if (optional || !branch) options.unshift({ value: '', label: optional ? t(leftOut) : '' });
  return (
    <Group label={label}>
      <Control
        label={t('kind')}
        path={[...path, tag ?? 'kind']}
        kind="choice"
        options={options}
        chosen={kindOf(branch)}
        onChoose={choose}
      />
      {branch && <Fields schema={branch} path={path} fallback={fallback} without={tag ? [tag] : []} />}
    </Group>
  );
}

/** A short list inside a job: its task groups, its files, its attempts' behaviours. */
function Rows({ schema, path, label, fallback }: FieldProps): ReactNode {
  const t = useText(text);
  const rows = (useValue(path) ?? fallback ?? []) as unknown[];
  const fresh = schema.entries ? {} : schema.options?.[0];
  // A list that is still the default is copied into the draft when a row gets the focus, so that editing one row keeps
  // the others.
  const writeOut = (): void => {
    if (valueAt(useDraft.getState().document, path) === undefined) writeDefault(path, rows);
  };
  return (
    <Group label={label} onEdit={writeOut}>
      {rows.map((row, index) => {
        const name = `${fieldLabel(`${path.at(-1)}.entry`)} ${index + 1}`;
        const props = { schema, path: [...path, index], fallback: schema.entries ? row : undefined };
        return (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset inside the list's own would be drawn as a second box
          <div key={name} className="editor-row" data-single={!schema.entries} role="group" aria-label={name}>
            <div className="editor-fields">
              {schema.entries ? <Fields {...props} /> : <Field {...props} label={name} fallback={row} />}
            </div>
            <IconButton
              label={t('remove', { name })}
              icon={Trash2}
              onClick={() => setValue(path, rows.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        variant="quiet"
        icon={Plus}
        aria-label={t('addNamed', { name: fieldLabel(`${path.at(-1)}.entry`) })}
        onClick={() => setValue(path, [...rows, fresh])}
      >
        {t('add')}
      </Button>
    </Group>
  );
}

function Scalar({ schema, path, label, fallback, required }: FieldProps): ReactNode {
  const t = useText(text);
  const optional = !required && fallback === undefined;
  const machine = useDraft(({ document }) => valueAt(document, [...path.slice(0, -1), 'of']));
  const common = { label, path, required, fallback: fallback as ControlProps['fallback'] };
  if (schema.type === 'boolean') return <Control {...common} kind="flag" />;
  if (schema.options) {
    const options = schema.options.map((option) => ({ value: String(option), label: choiceLabel(String(option)) }));
    if (optional) options.unshift({ value: '', label: t('hadoopDefault') });
    return <Control {...common} kind="choice" options={options} />;
  }
  const suggestions = suggestionsFor(path, machine).map((value) => ({ value, label: value }));
  const kind = schema.item ? 'list' : schema.type === 'number' ? 'number' : 'text';
  const hint = common.fallback ?? (optional ? blankHint(path) : undefined);
  return <Control {...common} kind={kind} fallback={hint} options={suggestions.length > 0 ? suggestions : undefined} />;
}

export function Field({ schema: given, fallback: inherited, ...rest }: FieldProps): ReactNode {
  const schema = given.wrapped ?? given;
  const fallback = inherited ?? v.getDefault(given);
  const props = { ...rest, schema, fallback, required: !given.wrapped };
  if (schema.entries) {
    return (
      <Group label={rest.label}>
        <Fields {...props} />
      </Group>
    );
  }
  if (!isGroup(schema)) return <Scalar {...props} />;
  return schema.item ? <Rows {...props} schema={schema.item} /> : <Kinds {...props} />;
}
