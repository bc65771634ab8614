import { fieldName, type Problem } from './problem';

/** The English for each problem. The page adds its Chinese under the same keys. */
export const PROBLEM_WORDS = {
  empty: 'there is nothing in it',
  encoding: 'this is not UTF-8 or UTF-16 text; if it is text, save it as UTF-8',
  'badJson.value': 'expected a value, with text in straight double quotes, but found {{found}}',
  'badJson.name': 'expected a field name in straight double quotes, but found {{found}}',
  'badJson.colon': 'expected a colon before {{found}}',
  'badJson.comma': 'expected a comma before {{found}}',
  'badJson.quote': 'the quotes of {{found}} are never closed',
  'badJson.bracket': 'expected a closing bracket before {{found}}',
  'badJson.commentEnd': 'a comment is never closed',
  'badJson.escape': '{{found}} holds a backslash or control character that JSON does not allow',
  'badJson.end': 'the scenario has ended, but {{found}} follows it',
  cutShort: 'the text ends before every bracket is closed',
  badXml: 'this is not well-formed XML: {{detail}}',
  notAScenario: 'this is not a scenario, which is a JSON object with version, hadoop, seed, nodes and jobs',
  notSettings: 'expected <configuration>, <property> or <allocations>, but found {{found}}',
  newerVersion: 'format {{version}} was made by a newer YarnScope',
  'tooMany.bytes': 'larger than the limit of {{limit}} bytes',
  'tooMany.depth': 'nested deeper than the limit of {{limit}} levels',
  'tooMany.characters': 'longer than the limit of {{limit}} characters',
  'tooMany.entries': 'more than the limit of {{limit}} entries',
  'tooMany.nodes': 'more than the limit of {{limit}} nodes, counting copies',
  'tooMany.jobs': 'more than the limit of {{limit}} jobs, counting copies',
  'tooMany.containers': 'more than the limit of {{limit}} containers, counting copies',
  missing: 'this is required',
  noEntries: 'needs at least one entry',
  unknownField: 'there is no such field; the fields here are {{choices}}',
  'wrongType.object': 'expected an object in { }, but found {{found}}',
  'wrongType.array': 'expected a list in [ ], but found {{found}}',
  'wrongType.string': 'expected text, but found {{found}}',
  'wrongType.number': 'expected a plain number, but found {{found}}',
  'wrongType.wholeNumber': 'expected a whole number, but found {{found}}',
  'wrongType.boolean': 'expected true or false, but found {{found}}',
  tooSmall: 'must be at least {{min}}, but is {{found}}',
  tooBig: 'must be at most {{max}}, but is {{found}}',
  notOneOf: '{{found}} is not one of {{choices}}',
  badKey: '{{found}} must be 1 to 64 letters, digits, dots, - or _',
  badQueuePath: '{{found}} must be a path from the root, such as root.etl',
  badAnchor: 'a moment needs atMs, enters or handles',
  duplicate: '{{found}} is used twice',
  'badSetting.whole': 'expected a whole number, {{min}} or more, but found {{found}}',
  'badSetting.fraction': 'expected a number from 0 to {{max}}, but found {{found}}',
  'badQueues.duplicate': '{{queue}} is listed twice',
  'badQueues.rootCapacity': 'the capacity of root must be 100, or the ResourceManager would not start',
  'badQueues.capacitySum':
    'the capacities under {{queue}} add up to {{value}}, not 100, so the ResourceManager would not start',
  'badQueues.aboveMaximum': 'the maximum capacity of {{queue}} is below its capacity, {{value}}',
  'badQueues.fifoParent': '{{queue}} has children, and only a leaf queue can be fifo',
  wouldNotStart: '{{en}}',
  refused: '{{detail}}',
} as const;

export type ProblemWord = keyof typeof PROBLEM_WORDS;

function keyOf(problem: Problem): ProblemWord {
  switch (problem.kind) {
    case 'badJson':
      return problem.found ? `badJson.${problem.expected}` : 'cutShort';
    case 'tooMany':
      return `tooMany.${problem.of}`;
    case 'badQueues':
      return `badQueues.${problem.rule}`;
    case 'badSetting':
      return 'min' in problem ? 'badSetting.whole' : 'badSetting.fraction';
    case 'wrongType':
      return `wrongType.${problem.expected}`;
    default:
      return problem.kind;
  }
}

/** The key of a problem's message, and the values for its placeholders. */
export function wordsFor(problem: Problem): [key: ProblemWord, values: Record<string, string>] {
  if (problem.kind === 'wouldNotStart') return [problem.kind, { ...problem.words }];
  const values = Object.entries(problem).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join(', ') : (value?.toLocaleString('en') ?? ''),
  ]);
  return [keyOf(problem), Object.fromEntries(values)];
}

/** As in `line 7: jobs[0].am.memoryMb: must be at least 1, but is 0`. */
export function describeProblem(problem: Problem): string {
  const [key, values] = wordsFor(problem);
  const cause = PROBLEM_WORDS[key].replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
  const field = problem.kind === 'wouldNotStart' ? '' : fieldName(problem.path);
  return [problem.line && `line ${problem.line}`, field, cause].filter(Boolean).join(': ');
}
