#!/usr/bin/env node
/**
 * The `yarnscope` command. Each file in `commands/` defines one subcommand with commander and calls the same core as
 * the page. Output formats are generators of lines, so a long run streams. A mistake by the user is a `UsageError`,
 * printed without a stack trace, and gives exit status 2.
 */
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { printable } from '../trace/printable';
import { UsageError, warn } from './terminal';

/** Loading them all takes longer than a small run, so only the one that was named is loaded. */
const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['serve', async () => (await import('./commands/serve')).serveCommand],
  ['run', async () => (await import('./commands/run')).runCommand],
  ['plan', async () => (await import('./commands/plan')).planCommand],
  ['read', async () => (await import('./commands/read')).readCommand],
  ['races', async () => (await import('./commands/races')).racesCommand],
  ['presets', async () => (await import('./commands/presets')).presetsCommand],
  ['tables', async () => (await import('./commands/tables')).tablesCommand],
]);
const FAILURE = 2;

const EXAMPLES = `
Examples:
  yarnscope --port 8000
  yarnscope run kill-running --hadoop 2.7.3 --format log
  yarnscope run my-scenario.json --conf yarn-site.xml
  yarnscope plan /etc/hadoop/conf --nodes 4x16g --submit "spark-submit --num-executors 10 app.py"
  yarnscope read rm.log nm.log.gz
  yarnscope tables --hadoop 2.7.3`;

const program = new Command('yarnscope')
  .description(description)
  .version(version)
  .addHelpText('after', EXAMPLES)
  .configureOutput({ outputError: (message, write) => write(printable(message.replace(/^error:/, 'yarnscope:'))) })
  .exitOverride();

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The program that reads our output has closed the pipe, as `head` does. That is not an error.
  if (error.code === 'EPIPE') process.exit(0);
  warn(`cannot write the output: ${error.message}`);
  process.exit(FAILURE);
});
process.stderr.on('error', () => undefined);

// `serve` is the default command. Commander's `isDefault` would pass it a mistyped command as an argument, instead of
// suggesting the right spelling.
const words = process.argv.slice(2);
if (words.length === 0 || words[0]?.startsWith('--port')) words.unshift('serve');
const named = COMMANDS.get(words[0]);
for (const load of named ? [named] : COMMANDS.values())
  program.addCommand((await load()).copyInheritedSettings(program));

try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof UsageError) error.messages.forEach(warn);
  else if (!(error instanceof CommanderError)) warn(`internal error, which is a bug in YarnScope: ${error}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : FAILURE;
}
