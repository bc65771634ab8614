import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingValue } from '../../scenario/configuration';
import { FILE_LIMITS } from '../../scenario/files/limits';
import { RELEASES } from '../../yarn/releases';
import { readPlanInput } from '.';

const MINIMUM = 'yarn.scheduler.minimum-allocation-mb';
const site = (name, value) =>
  `<configuration>\n<property><name>${name}</name><value>${value}</value></property>\n</configuration>`;
const paste = (content, more = {}) => readPlanInput({ sources: [{ name: 'paste', content }], ...more });
const sizesOf = ({ scenario }) =>
  scenario.nodes.map(({ memoryMb, vcores }) => `${memoryMb ?? ''}/${vcores ?? ''}`).join(' ');
const said = (list) => list.map((each) => (each.text ?? each).en).join(' ');

test.each([
  ['Hadoop configuration', `<?xml version="1.0"?>\n<!-- </configuration> -->\n${site(MINIMUM, 512)}`],
  ['Hadoop configuration', `[root@rm conf]# cat yarn-site.xml\n${site(MINIMUM, 512)}\n[root@rm conf]#`],
  ['Hadoop configuration', `<property>\n  <name>${MINIMUM}</name>\n  <value>512</value>\n</property>`],
  ['key=value lines', `# sizes\r\n${MINIMUM} = 512\r\n`],
  ['key=value lines', `${MINIMUM}: "512"`],
  ['Docker environment', 'YARN_CONF_DIR=/etc\nYARN_CONF_yarn_scheduler_minimum___allocation___mb=512'],
  [
    'Docker environment',
    'services:\n  rm:\n    environment:\n      - "YARN_CONF_yarn_scheduler_minimum___allocation___mb=512"',
  ],
  ['Docker environment', `YARN-SITE.XML_${MINIMUM}=512`],
  ['EMR configuration', JSON.stringify([{ Classification: 'yarn-site', Properties: { [MINIMUM]: '512' } }], null, 2)],
  [
    'EMR configuration',
    JSON.stringify({ Cluster: { Configurations: [{ classification: 'yarn-site', properties: { [MINIMUM]: 512 } }] } }),
  ],
  ['/conf', `$ curl rm:8088/conf\n${JSON.stringify({ properties: [{ key: MINIMUM, value: '512', isFinal: false }] })}`],
  ['/ws/v1/cluster/scheduler-conf', JSON.stringify({ property: [{ name: MINIMUM, value: '512' }] })],
])('%s is recognised in paste %#', (format, content) => {
  const { scenario, sources, problems } = paste(content);
  expect([problems, sources[0].summary.en, settingValue(scenario, MINIMUM)]).toEqual([
    [],
    `${format}: 1 setting`,
    '512',
  ]);
});

test('a file reads the same in UTF-16, and with a comment in GBK', () => {
  const xml = site(MINIMUM, 512);
  const gbk = Buffer.concat([Buffer.from('<!-- '), Buffer.from([0xc4, 0xda, 0xb4, 0xe6]), Buffer.from(` -->\n${xml}`)]);
  for (const bytes of [Buffer.from(`\ufeff${xml}`, 'utf16le'), gbk])
    expect(settingValue(paste(bytes).scenario, MINIMUM)).toBe('512');
});

test('one paste can hold two files and a job', () => {
  const fair = site(
    'yarn.resourcemanager.scheduler.class',
    'org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler',
  );
  const { sources, jobs, problems } = paste(
    `${fair}\n<allocations><queue name="etl"/></allocations>\nspark-submit \\\n --conf spark.executor.memory=2g a.jar`,
  );
  expect([problems, jobs.length]).toEqual([[], 1]);
  expect(sources[0].summary.en).toBe(
    'Hadoop configuration: 1 setting; Fair Scheduler allocations; Command line: 1 job',
  );
});

test('of a folder, only what Hadoop would load is read', () => {
  const files = {
    'yarn-site.xml': site(MINIMUM, 512),
    'yarn-site.xml.bak': site(MINIMUM, 64),
    'core-site.xml': site(MINIMUM, 128),
    'log4j.properties': 'hadoop.root.logger=INFO',
    'spark-defaults.conf': '# nothing yet',
    workers: 'w1\nw2\n# w3\n',
  };
  const intake = readPlanInput({
    sources: Object.entries(files).map(([name, content]) => ({ name: `conf/${name}`, content, inFolder: true })),
  });
  expect(intake.sources.map(({ status }) => status).join()).toBe('read,skipped,read,skipped,skipped,read');
  expect([intake.problems, settingValue(intake.scenario, MINIMUM), intake.hosts]).toEqual([
    [],
    '512',
    { node1: 'w1', node2: 'w2' },
  ]);
});

test.each([
  ['2x16g', '16384/ 16384/'],
  ['2 × 16 GB, 4 cores', '16384/4 16384/4'],
  ['1x1.5GiB:12', '1536/12'],
  ['1x16gx4', '16384/4'],
  ['1x16g8c + 1*512m', '16384/8 512/'],
  ['1x16g, 1x32g', '16384/ 32768/'],
  ['2台 8核16G', '16384/8 16384/8'],
  ['2 nodes', '/ /'],
])('the nodes %s', (nodes, sizes) => {
  expect(sizesOf(readPlanInput({ nodes }))).toBe(sizes);
});

test.each([
  ['4x16', /cannot be read/],
  ['0x16g', /cannot be read/],
  ['many', /cannot be read/],
  ['999999999x1g', /at most 5000/],
])('the nodes %s are refused', (nodes, message) => {
  expect(said(readPlanInput({ nodes }).problems)).toMatch(message);
});

const node = (host, state) => ({
  id: `${host}:8041`,
  nodeHostName: host,
  state,
  usedMemoryMB: 2048,
  availMemoryMB: 14336,
  usedVirtualCores: 1,
  availableVirtualCores: 3,
});
const asXml = (fields) =>
  `<node>${Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('')}</node>`;
const asListed = ({ id, state }) =>
  `  ${id}\t  ${state}\t${id}\t 1\nDetailed Node Information :\n\tConfigured Resources : <memory:16384, vCores:4>\n\tAllocated Resources : <memory:2048, vCores:1>\n\tNode-Labels : \n`;
const NODES = [node('private-1', 'RUNNING'), node('private-2', 'UNHEALTHY')];

test.each([
  JSON.stringify({ nodes: { node: NODES } }),
  `<nodes>${NODES.map(asXml).join('')}</nodes>`,
  `Total Nodes:2\n  Node-Id\t Node-State\n${NODES.map(asListed).join('')}`,
])('reported nodes %# keep their sizes, and their hosts stay out of the link', (content) => {
  const intake = paste(content);
  expect([sizesOf(intake), intake.hosts]).toEqual(['16384/4', { node1: 'private-1' }]);
  expect(said(intake.notes)).toContain('private-2 (UNHEALTHY)');
  expect(JSON.stringify(intake.shareable)).not.toContain('private');
  expect(said(readPlanInput(intake.shareable).doubts)).toContain('Other jobs held 2048 MB');
});

test('assumed nodes, and typed ones that differ from the setting, are doubts', () => {
  expect(said(readPlanInput({}).doubts)).toContain('No nodes were given');
  expect(said(paste('yarn.nodemanager.resource.memory-mb=4096', { nodes: '2x16g' }).doubts)).toContain('is 4096');
});

test('a later source wins, and --set wins over all', () => {
  const sources = [512, 256].map((mb) => ({ name: `${mb}.xml`, content: site(MINIMUM, mb) }));
  expect(settingValue(readPlanInput({ sources }).scenario, MINIMUM)).toBe('256');
  expect(settingValue(readPlanInput({ sources, set: { [MINIMUM]: '128' } }).scenario, MINIMUM)).toBe('128');
});

test.each([
  ['hello', /^paste: No setting, node or job/],
  ['{"nodes": {"node": [\n{"id": ', /cut short at line 2/],
  ['{"scheduler": {}}', /none of those that are read/],
  ['\n\n<configuration>\n<property></configuration>', /line 4/],
])('%j is refused with its cause', (content, message) => {
  expect(said(paste(content).problems)).toMatch(message);
});

const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13);
const beside = (name, content, mayBeStray = true) =>
  readPlanInput({
    sources: [
      { name, content, mayBeStray },
      { name: 'yarn-site.xml', content: site(MINIMUM, 512) },
    ],
  });

test.each([
  ['picture.png', PNG],
  ['photo.jpg', new Uint8Array(FILE_LIMITS.bytes + 1)],
  ['logo.svg', '<?xml version="1.0"?>\n<!-- A logo -->\n<svg width="1"><g/></svg>'],
  ['README', 'Ask the platform team.'],
])('the stray file %s is left out, and the rest is read', (name, content) => {
  const { sources, problems, scenario } = beside(name, content);
  expect([sources[0].status, problems, settingValue(scenario, MINIMUM)]).toEqual(['stray', [], '512']);
});

test.each([
  ['capacity-scheduler.xml', PNG, true],
  ['nodes.txt', '{"nodes": {"node": [', true],
  ['yarn-site.xml.txt', new TextEncoder().encode(`${site(MINIMUM, 256)}\0`), true],
  ['conf-dump.txt', new TextEncoder().encode(`${MINIMUM}=256\n`.repeat(FILE_LIMITS.bytes / 32)), true],
  ['named-on-the-command-line.png', PNG, false],
])('%s is refused, not left out', (name, content, mayBeStray) => {
  expect(said(beside(name, content, mayBeStray).problems)).toContain(name);
});

test('the release is assumed unless the person or a scenario names it', () => {
  const { isReleaseAssumed, scenario } = paste(site(MINIMUM, 512));
  expect([isReleaseAssumed, scenario.hadoop]).toEqual([true, RELEASES.at(-1)]);
  expect(paste(site(MINIMUM, 512), { hadoop: '3.5.0' }).isReleaseAssumed).toBe(false);
  expect(paste(JSON.stringify(scenario))).toMatchObject({ isReleaseAssumed: false, problems: [] });
});

test('no text makes it throw', () => {
  const pieces = [
    'spark-submit ',
    'flink run ',
    'hadoop jar ',
    '--conf ',
    '-D',
    '=',
    '"',
    "'",
    '${',
    '$(',
    '\\',
    '\n',
    ' ',
    '{',
    '[',
    '<',
    '<configuration>',
    '</configuration>',
    '<!--',
    '4x',
    'yarn.a',
    '__proto__',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));
  const reads = (each) => paste(each, { jobs: [{ line: each }], nodes: each }).sources.length === 1;
  fc.assert(fc.property(text, reads), { seed: 1, numRuns: 1_500 });
});
