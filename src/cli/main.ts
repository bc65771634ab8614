#!/usr/bin/env node
/**
 * The `yarnscope` command. Each file in `commands/` defines one subcommand with commander and calls the same core as
 * the page. Output formats are generators of lines, so a long run streams. A mistake by the user is a `UsageError`,
 * printed without a stack trace, and gives exit status 2.
 */
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { printable } from '../trace/printable';
import { planCommand } from './commands/plan';
import { presetsCommand } from './commands/presets';
import { racesCommand } from './commands/races';
import { readCommand } from './commands/read';
import { runCommand } from './commands/run';
import { serveCommand } from './commands/serve';
import { tablesCommand } from './commands/tables';
import { UsageError, warn } from './terminal';

const COMMANDS = [serveCommand, runCommand, planCommand, readCommand, racesCommand, presetsCommand, tablesCommand];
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
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

// When some objects from a line of code live long, V8 puts all later ones among the old objects. Most of a run's or a
// log's objects die young, and collecting them there takes more time and memory.
setFlagsFromString('--no-allocation-site-pretenuring');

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
if (words.length === 0 || words[0]?.startsWith('--port')) words.unshift(serveCommand.name());

try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (error instanceof UsageError) error.messages.forEach(warn);
  else if (!(error instanceof CommanderError)) warn(`internal error, which is a bug in YarnScope: ${error}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : FAILURE;
}
