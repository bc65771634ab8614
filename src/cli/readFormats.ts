import { knownCauseOf } from '../logs/catalogue';
import { type Change, copyOf, type Entry, textOf } from '../logs/read/entryTable';
import { FEW_APPLICATIONS, type LogAnalysis } from '../logs/report/analysis';
import { type Finding, isTrouble, SEVERITIES, type Severity } from '../logs/verdict/finding';
import { presetFor } from '../logs/verdict/presets';
import { causeKeyOf, type Language, labelledParts, messageOf, say, titleOf } from '../logs/verdict/wording';
import { sayRelease } from '../logs/verdict/wording/release';
import { printable } from '../trace/printable';
import { jsonList } from './terminal';

const BATCH_LENGTH = 65_536;
/** Of the applications that share a cause, the text names this many. */
const NAMED_APPLICATIONS = 12;
const QUOTED_LENGTH = 300;
const MARKS: Record<Language, Record<Severity, string>> = {
  en: { fault: 'FAULT', warning: 'CHECK', note: 'note ', fine: 'ok   ' },
  zh: { fault: '故障 ', warning: '注意 ', note: '说明 ', fine: '正常 ' },
};

/** One application's findings, or one general finding. */
interface Section {
  readonly id: string | undefined;
  readonly severity: Severity;
  readonly findings: readonly Finding[];
}

const sectionOf = (general: Finding): Section => ({ id: undefined, severity: general.severity, findings: [general] });

/** Each application's verdict and each general finding, trouble first. Only what `render` makes is held in memory. */
function inOrder<Result>(
  analysis: LogAnalysis,
  general: readonly Finding[],
  render: (section: Section) => Result | undefined,
): Result[] {
  const bySeverity = SEVERITIES.map((): Result[] => []);
  const add = (section: Section): void => {
    const result = render(section);
    if (result) bySeverity[SEVERITIES.indexOf(section.severity)]?.push(result);
  };
  const applications = analysis.applications();
  general.filter(isTrouble).map(sectionOf).forEach(add);
  for (const id of applications) {
    const verdict = analysis.verdict(analysis.history(id), applications.length > FEW_APPLICATIONS);
    if (verdict.findings.length > 0) add(verdict);
  }
  const calm = general.filter((each) => !isTrouble(each));
  return [...bySeverity.flat(), ...calm.flatMap((each) => render(sectionOf(each)) ?? [])];
}

/** Off the JavaScript heap, whose collector would let a hundred thousand verdicts cost several times their size. */
const offHeap = (text: string): Buffer => Buffer.from(text);

function findingLines(analysis: LogAnalysis, finding: Finding, language: Language): string[] {
  const said = say(finding, language);
  const quote = (entry: Entry): string =>
    `> ${analysis.sources[entry.source]?.name}:${entry.line}: ${textOf(entry).replaceAll('\n', ' ').slice(0, QUOTED_LENGTH)}`;
  const preset = presetFor(finding);
  const details = [
    ...labelledParts(said, language),
    ...finding.evidence.map(quote),
    ...(preset ? [`$ yarnscope run ${preset}`] : []),
  ];
  return [`${MARKS[language][finding.severity]} ${said.title}`, ...details.map((line) => `      ${line}`)];
}

/** Under an answer that is trouble, any other finding gets one line. Invalid events are what their readers came for. */
function sectionLines(analysis: LogAnalysis, section: Section, language: Language): string[] {
  const told = section.findings.filter(({ severity }) => severity !== 'fine' || !isTrouble(section));
  return told.flatMap((finding, at) =>
    at > 0 && isTrouble(section) && finding.values.event === undefined
      ? `${MARKS[language][finding.severity]} ${titleOf(finding, language)}`
      : findingLines(analysis, finding, language),
  );
}

function heading(ids: readonly string[], count: number, language: Language): string {
  if (count === 1) return ids[0] ?? '';
  const more = count - ids.length;
  return language === 'zh'
    ? `${count} 个应用的原因相同，以下是第一个：${ids.join('、')}${more > 0 ? ` 等（--format json 列出全部）` : ''}`
    : `${count} applications with the same cause, told for the first: ${ids.join(', ')}${more > 0 ? ` and ${more} more (--format json lists all)` : ''}`;
}

function* text(analysis: LogAnalysis, language: Language): Generator<string> {
  const isMany = analysis.applications().length > FEW_APPLICATIONS;
  const groups = new Map<string, { ids: string[]; count: number; body: string }>();
  const sections = inOrder(analysis, analysis.findingsBesideAnswers(), (section) => {
    const {
      id,
      severity,
      findings: [answer],
    } = section;
    if (!answer) return undefined;
    if (id === undefined) return offHeap(`${sectionLines(analysis, section, language).join('\n')}\n`);
    if (isMany && !isTrouble(section))
      return offHeap(`${MARKS[language][severity]} ${id} ${titleOf(answer, language)}`);
    const key = isTrouble(section) ? `${severity} ${causeKeyOf(answer)}` : id;
    const known = groups.get(key);
    if (known && known.count++ < NAMED_APPLICATIONS) known.ids.push(id);
    if (known) return undefined;
    const body = sectionLines(analysis, section, language).map((line) => `  ${line}\n`);
    const group = { ids: [id], count: 1, body: body.join('') };
    groups.set(key, group);
    return group;
  });
  for (const each of sections)
    yield 'ids' in each ? `${heading(each.ids, each.count, language)}\n${each.body}` : each.toString();
  if (analysis.table.messages.some(({ kind }) => kind === 'change')) yield sayRelease(analysis.guess, language);
}

/**
 * A log has few kinds of state change and millions of lines. So the text that they share is written and made printable
 * once, and the lines leave as bytes, which `print` does not search again.
 */
function* transitionLines(analysis: LogAnalysis): Generator<Uint8Array> {
  const { table } = analysis;
  let batch = '';
  for (const { name, firstEntry, entries } of analysis.sources) {
    const shared = new Map<Change, { beforeId: string; afterId: string }>();
    for (let index = firstEntry; index < firstEntry + entries; index++) {
      const message = table.messageAt(index);
      if (message.kind !== 'change') continue;
      const { machine, from, to, event = null } = message;
      let parts = shared.get(message);
      if (!parts) {
        const fields = JSON.stringify({ from, to, event, inferred: analysis.eventsBehind(message), file: name });
        const afterId = copyOf(printable(`,${fields.slice(1, -1)},"line":`));
        parts = { beforeId: copyOf(`    {"machine":"${machine}","id":`), afterId };
        shared.set(message, parts);
      }
      if (batch.length > BATCH_LENGTH) {
        yield Buffer.from(`${batch},`);
        batch = '';
      }
      const { id, line } = table.entry(index);
      // Only a file's URL can hold what JSON or a terminal needs escaped.
      const quoted = id && machine !== 'LocalizedResource' ? `"${id}"` : printable(JSON.stringify(id ?? null));
      batch += `${batch && ',\n'}${parts.beforeId}${quoted}${parts.afterId}${line}}`;
    }
  }
  if (batch) yield Buffer.from(batch);
}

function* json(analysis: LogAnalysis, language: Language): Generator<string | Uint8Array> {
  const placeOf = ({ source, line }: Entry) => ({ file: analysis.sources[source]?.name, line });
  function* invalid() {
    for (const entry of analysis.table.entriesOf('invalid')) {
      const { machine, state, event } = entry.message;
      yield { machine, id: entry.id ?? null, state, event, ...placeOf(entry) };
    }
  }
  const groups = inOrder(analysis, analysis.generalFindings(), ({ id: application, findings }) => {
    const recordOf = (finding: Finding, role: string): string => {
      const isConsequence = role === 'consequence';
      return `    ${JSON.stringify({
        id: application ?? finding.id ?? null,
        message: isConsequence ? titleOf(finding, language) : messageOf(finding, language),
        severity: isConsequence ? 'note' : finding.severity,
        kind: finding.kind,
        role,
        about: finding.id ?? null,
        lines: finding.evidence.map(placeOf),
        preset: presetFor(finding),
        writer: knownCauseOf(finding.kind)?.writer,
      })}`;
    };
    const records = findings.flatMap((finding, at) => [
      recordOf(finding, at === 0 ? 'answer' : 'aside'),
      ...(finding.consequences ?? []).map((each) => recordOf(each, 'consequence')),
    ]);
    return offHeap(records.join(',\n'));
  });
  const { release, sureness, fitting, version = null } = analysis.guess;
  yield `{\n  "hadoop": ${JSON.stringify({ release, sureness, fitting, version })},\n  "findings": [`;
  for (const [at, group] of groups.entries()) yield `${group}${at < groups.length - 1 ? ',' : ''}`;
  yield '  ],';
  yield* jsonList(invalid(), '  "invalid": ', ',');
  yield '  "transitions": [';
  yield* transitionLines(analysis);
  yield '  ]\n}';
}

export const READ_FORMATS = { text, json };
