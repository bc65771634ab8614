/**
 * `npm run bench [PART[:ARGUMENT,...]...]`: the figures of docs/performance.md, each beside its target. Each part has a
 * process of its own.
 */
import { spawnSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { build } from 'vite';

const USUAL_PARTS = ['long', 'simulator', 'page', 'plan', 'races', 'logs'];
const PARTS = [...USUAL_PARTS, 'finding', 'memory'];
/** These time the sources in their own process, so they are bundled as the product is. Under tsx they are slower. */
const BUNDLED = ['simulator', 'plan', 'finding'];
const BUNDLES = 'node_modules/.cache/bench';

async function commandOf(part: string): Promise<string[]> {
  if (!BUNDLED.includes(part)) return ['--import', 'tsx', `bench/${part}.ts`];
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: `bench/${part}.ts`,
      outDir: BUNDLES,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'part.mjs', topLevelVar: false } },
    },
  });
  return [`${BUNDLES}/part.mjs`];
}

const chosen = (process.argv.length > 2 ? process.argv.slice(2) : USUAL_PARTS).map((word) => word.split(/[:,]/));
const unknown = chosen.find(([part = '']) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no benchmark called ${unknown[0]}. There are: ${PARTS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [part = '', ...args] of chosen) {
  console.log(`\n== ${part}`);
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [...(await commandOf(part)), ...args], { stdio: 'inherit' });
  console.log(`(${Math.round((performance.now() - start) / 1_000)} s)`);
  if (status !== 0) process.exitCode = 1;
}
