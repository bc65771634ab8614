import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { APP, attempt, changesOf, container, findingsOf, invalidOf, read, rm, stamped, verdictOf } from '../testing';

const URL = 'hdfs://ns1/user/bob/lib/a_b.jar';
const MESSAGES = [
  `${APP} State change from NEW to NEW_SAVING on event = START`,
  `${attempt()} State change from SCHEDULED to ALLOCATED_SAVING`,
  `${container(1)} Container Transitioned from ALLOCATED to ACQUIRED`,
  'worker-1.example.org:8041 Node Transitioned from RUNNING to UNHEALTHY',
  'RMStateStore state change from ACTIVE to FENCED',
  `Application ${APP} transitioned from RUNNING to FINISHING_CONTAINERS_WAIT`,
  `Container ${container(2)} transitioned from KILLING to CONTAINER_CLEANEDUP_AFTER_KILL`,
  `Resource ${URL}(->/data/filecache/10/a_b.jar) size : 12 transitioned from DOWNLOADING to LOCALIZED`,
];
const EXPECTED = [
  ['RMApp', APP, 'NEW', 'NEW_SAVING', 'START'],
  ['RMAppAttempt', attempt(), 'SCHEDULED', 'ALLOCATED_SAVING', null],
  ['RMContainer', container(1), 'ALLOCATED', 'ACQUIRED', null],
  ['RMNode', 'worker-1.example.org:8041', 'RUNNING', 'UNHEALTHY', null],
  ['RMStateStore', null, 'ACTIVE', 'FENCED', null],
  ['NMApplication', APP, 'RUNNING', 'FINISHING_CONTAINERS_WAIT', null],
  ['NMContainer', container(2), 'KILLING', 'CONTAINER_CLEANEDUP_AFTER_KILL', null],
  ['LocalizedResource', URL, 'DOWNLOADING', 'LOCALIZED', null],
];
const STOCK = stamped(MESSAGES);
const LINES = STOCK.trimEnd().split('\n');
const each = (change: (line: string, at: number) => string, lines = LINES) => lines.map(change).join('\n');
const changes = (log: string | Uint8Array) => changesOf(read(log)).map(Object.values);
const wordWrapped = (line: string, width: number) => line.match(new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'g'))!;
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const LAYOUTS: Record<string, string | Uint8Array> = {
  stock: STOCK,
  'no layout': MESSAGES.join('\n'),
  'a logger with no space after it': each((message) => `a.RMNodeImpl:${message}`, MESSAGES),
  grep: each((line, at) => `logs/rm.log.1:${at}:${line}`),
  journald: each((line) => `Nov 14 22:13:20 rm1 yarn[812]: ${line}`),
  compose: each((line) => `resourcemanager_1  | ${line}`),
  'quoted and commented': each((line) => `> // ${line}`),
  'JSON from Docker': each((line) => JSON.stringify({ log: `${line}\n`, stream: 'stderr' })),
  'JSON from Go and Gson': each(
    (message) =>
      JSON.stringify({ message })
        .replace(/[=>]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`)
        .replaceAll('/', '\\/'),
    MESSAGES,
  ),
  'one JSON string': JSON.stringify({ body: STOCK }),
  CSV: each((message) => `"Nov 14, 2023 @ 22:13:20.000",INFO,"${message}"`, MESSAGES),
  'Markdown escapes': STOCK.replace(/[_()>]/g, '\\$&'),
  'bold and code': STOCK.replace(/from (\w+) to (\w+)/g, 'from **$1** to `$2`'),
  HTML: `<pre>${STOCK.replaceAll('>', '&gt;').replaceAll(' to ', '&nbsp;<span class="k">to</span> ').replaceAll('\n', '<br>')}</pre>`,
  "Jira's markup": STOCK.replace(/from (\w+) to (\w+)/g, 'from *$1* to {color:red}{{$2}}{color}'),
  'Markdown links': STOCK.replaceAll(APP, `[${APP}](http://rm:8088/cluster/app/${APP})`),
  "Python's bytes": `b'${STOCK.replaceAll('\n', '\\n')}'`,
  'JSON that has each message twice': each((line, at) =>
    JSON.stringify({ message: MESSAGES[at], event: { original: line } }),
  ),
  'wrapped by Emacs': each((line) => line.replace(/.{60}(?=.)/g, '$&\\\n')),
  'colour codes': STOCK.replace(/from|17000+/g, '\x1b[01;31m\x1b[K$&\x1b[m\x1b[K'),
  'no-break spaces': STOCK.replaceAll(' ', '\u00a0'),
  'joined with spaces': LINES.join(' '),
  'joined with nothing': LINES.join(''),
  'joined, with no times': each((message) => `INFO x: ${message}`, MESSAGES).replaceAll('\n', ''),
  'CRLF and a BOM': `\ufeff${STOCK.replaceAll('\n', '\r\n')}`,
  'CR alone': STOCK.replaceAll('\n', '\r'),
  'UTF-16LE': utf16(`\ufeff${STOCK}`),
  'UTF-16BE with no BOM': utf16(STOCK).swap16(),
  'gzip in two members': Buffer.concat([
    gzipSync(Buffer.from(STOCK.slice(0, 99))),
    gzipSync(Buffer.from(STOCK.slice(99))),
  ]),
  'zeros from truncating in place': `${'\0'.repeat(4_000)}${STOCK}`,
  'prose around it': `Hi all, 你好，my job hangs:\n\`\`\`\n${STOCK}\`\`\`\nThe State change from before was fine.`,
};

describe('the message is recognised, not the layout', () => {
  test.each(Object.entries(LAYOUTS))('%s', (_, log) => expect(changes(log)).toEqual(EXPECTED));

  test('wrapped between words or at a column, at any width', () => {
    for (let width = 40; width <= 132; width++) {
      const quoted = LINES.flatMap((line) => wordWrapped(line, width)).map((line) => `> ${line}`);
      expect(changes(quoted.join('\n')), `words at ${width}`).toEqual(EXPECTED);
      const folded = LINES.flatMap((line) => line.match(new RegExp(`.{1,${width}}`, 'g'))!);
      expect(changes(folded.join('\n')), `column ${width}`).toEqual(EXPECTED);
    }
  });

  test.each<[string, (line: string, at: number) => string]>([
    ['line numbers', (line, at) => `${`${at + 1}`.padStart(6)}\t${line}`],
    ['journald', (line) => `Nov 14 22:13:20 rm1 yarn[812]: ${line}`],
    ['SQL comments', (line) => `-- ${line}`],
    ['JSON', (line) => JSON.stringify({ log: `${line}\n`, stream: 'stderr' })],
  ])('wrapped, and then given %s', (_, carry) => {
    expect(
      changes(
        each(
          carry,
          LINES.flatMap((line) => wordWrapped(line, 60)),
        ),
      ),
    ).toEqual(EXPECTED);
  });

  test('a large file in which grep has coloured the verb', () => {
    const log = stamped(Array(200).fill(MESSAGES[6])).replaceAll('transitioned', '\x1b[01;31m$&\x1b[m');
    expect(changesOf(read(log, { lineBytes: 4_096 }))).toHaveLength(200);
  });

  test('an invalid event in a JSON record counts once, whatever the order of its fields', () => {
    const message = `App: ${APP} can't handle this event at current state`;
    const text = 'Invalid event: START at RUNNING';
    const thrown = {
      message: text,
      trace: `InvalidStateTransitionException: ${text}\n\tat a.RMAppImpl.handle(A.java)`,
    };
    const log = [
      { message, thrown },
      { thrown, message },
    ]
      .map((record) => JSON.stringify(record))
      .join('\n');
    expect(invalidOf(read(log))).toEqual(
      Array(2).fill({ machine: 'RMApp', id: APP, state: 'RUNNING', event: 'START' }),
    );
  });

  test.each(['stock', 'grep', 'JSON from Docker', 'JSON from Go and Gson', 'Markdown escapes', 'CRLF and a BOM'])(
    '%s, deep in a large file',
    (name) => {
      const log = `${stamped('nothing to see').repeat(100)}${LAYOUTS[name]}`;
      const analysis = read(log, { lineBytes: 4_096 });
      expect(changesOf(analysis).map(Object.values)).toEqual(EXPECTED);
      expect([...analysis.table.entriesOf('change')].map(({ line }) => line)).toEqual(
        EXPECTED.map((_, at) => 101 + at),
      );
    },
  );
});

test.each([
  ['2023-11-14 22:13:20,123 INFO a:', '2023-11-14T22:13:20.123Z'],
  ['23/11/14 22:13:20 INFO a:', '2023-11-14T22:13:20.000Z'],
  ['[INFO ] 2023-11-14T22:13:20.123+0800 [main]', '2023-11-14T22:13:20.123Z'],
  ['2023-11-14T14:13:21.999999Z 2023-11-14 22:13:20,123 INFO', '2023-11-14T22:13:20.123Z'],
  ['14 Nov 2023 22:13:20,123', '2023-11-14T22:13:20.123Z'],
  ['Nov 14, 2023 10:13:20 PM', '2023-11-14T22:13:20.000Z'],
  ['{"timeMillis":1700000000123,"message":"', '2023-11-14T22:13:20.123Z'],
])('the time of %s', (prefix, time) => {
  expect(read(`${prefix} ${MESSAGES[0]}`).table.entry(0).timeMs).toBe(Date.parse(time));
});

describe('what cannot be read is named, and the rest is kept', () => {
  const many = stamped(
    Array.from({ length: 3_000 }, (_, n) => rm(`application_1700000000000_${1000 + n}`, 'NEW NEW_SAVING')).flat(),
  );
  const zipped = gzipSync(Buffer.from(many));

  test.each([
    ['', 'test.log is empty'],
    [' \r\n\n', 'test.log is empty'],
    ['hello\nworld', 'has no YARN state changes'],
    [Uint8Array.from({ length: 999 }, (_, at) => (at * 37) % 256), 'is binary'],
    ['PK\x03\x04\x14\0\0\0', 'damaged zip archive'],
    ['Rar!\x1a', 'is a rar archive'],
    ['Added node n1:8041 clusterResource: <memory:8192, vCores:8>', 'no state change and no trouble'],
  ])('%#', (log, message) => expect(verdictOf(read(log))).toContain(message));

  test.each(['ALLOC', 'ALLOCATED', 'ALLOCATED_SAV'])('a line cut at %s is no state change', (stub) => {
    const analysis = read(`${MESSAGES[0]}\n${attempt()} State change from SCHEDULED to ${stub}`);
    expect(changesOf(analysis)).toHaveLength(1);
    expect(verdictOf(analysis)).toContain('Line 2 of test.log is truncated');
  });

  test.each([
    [zipped.subarray(0, zipped.length >> 1), {}, 'truncated or damaged gzip'],
    [zipped, { inflatedBytes: 100_000 }, 'inflates to more than the limit'],
    [many, { entries: 1_000 }, 'limit of 1,000 state changes and causes was met in test.log, after line 1,000'],
    [many, { ids: 1_000 }, 'limit of 1,000 ids'],
  ])('%#: part of a file', (log, limits, message) => {
    const analysis = read(log, limits);
    expect(verdictOf(analysis)).toContain(message);
    expect(changesOf(analysis).length).toBeGreaterThan(500);
    expect(changesOf(analysis).length).toBeLessThan(3_000);
  });

  test('a line over the limit is read in pieces', () => {
    const analysis = read(`${'x '.repeat(9_000)}${MESSAGES[0]}\n${MESSAGES[1]}\n`, { lineBytes: 4_096 });
    expect([...analysis.table.entriesOf('change')].map(({ line }) => line)).toEqual([1, 2]);
    expect(findingsOf(analysis).map(({ kind }) => kind)).toContain('longLine');
  });
});

test('deep in a large file, lines that look alike keep their own ids, states and times', () => {
  const alike = (n: number) => [
    ...rm(container(n), n % 2 ? 'NEW ALLOCATED' : 'RUNNING COMPLETED'),
    ...rm(container(n), n % 3 ? 'ACQUIRED RUNNING' : 'ACQUIRED EXPIRED'),
    `节点 ${rm(attempt(n), 'NEW SUBMITTED')}`,
    // In ASCII, a colon comes right after the digits. With it in the place of one, the line has no id.
    ...rm(`application_1700000000000_000${n < 9 ? n : ':'}`, 'NEW NEW_SAVING'),
  ];
  const log = stamped(Array(100).fill('nothing to see'), [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(alike));
  const entriesOf = ({ table }: ReturnType<typeof read>) => [...table.entriesOf('change')];
  const searchedWhole = entriesOf(read(log));
  expect(searchedWhole).toHaveLength(35);
  expect(entriesOf(read(log, { lineBytes: 4_096 }))).toEqual(searchedWhole);
});

test('messages of different kinds stay apart where only their ids differ', () => {
  const { table } = read(
    stamped(['n1:8041', attempt(), container(2)].map((id) => `Expired:${id} Timed out after 600 secs`)),
  );
  expect(new Set([0, 1, 2].map((index) => table.messageAt(index).kind)).size).toBe(3);
});
