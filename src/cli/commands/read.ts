import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { Command, Option } from 'commander';
import { globSync } from 'tinyglobby';
import { LogReader } from '../../logs/read/reader';
import type { Sink } from '../../logs/read/sink';
import { isSystemFile } from '../../logs/read/source';
import { LogAnalysis } from '../../logs/report/analysis';
import type { Language } from '../../logs/verdict/wording';
import { VIEWABLE_RELEASES, type ViewableRelease } from '../../yarn/releases';
import { formatOption } from '../options';
import { READ_FORMATS } from '../readFormats';
import { print, UsageError } from '../terminal';

interface ReadOptions {
  readonly format: keyof typeof READ_FORMATS;
  readonly hadoop?: ViewableRelease;
  readonly lang: Language;
}

const PIECE_BYTES = 1 << 18;
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'the folder has no files that can be read',
  EACCES: 'permission is denied',
};

async function readInto(path: string, sink: Sink): Promise<void> {
  if (path === '-') {
    for await (const piece of process.stdin) sink.push(piece);
    return;
  }
  const file = openSync(path, 'r');
  const buffer = new Uint8Array(PIECE_BYTES);
  try {
    for (let count = readSync(file, buffer); count > 0; count = readSync(file, buffer))
      sink.push(buffer.subarray(0, count));
  } finally {
    closeSync(file);
  }
}

const byNumberedName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The files that an argument names: itself, all in a folder, or those that match a pattern, which Windows shells leave as it is. */
function filesOf(argument: string): string[] {
  if (argument === '-') return [argument];
  const isPattern = !existsSync(argument);
  const pattern = process.platform === 'win32' ? argument.replaceAll('\\', '/') : argument;
  const matches = isPattern
    ? globSync(pattern, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(argument) })
    : [argument];
  const files = matches.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    return globSync('**', { cwd: path })
      .filter((file) => !isSystemFile(file))
      .map((file) => join(path, file));
  });
  // With nothing to read, opening the argument itself gives the message.
  return files.length > 0 ? files.sort(byNumberedName) : [argument];
}

async function read(given: string[], { format, hadoop, lang }: ReadOptions): Promise<void> {
  const paths = [...new Set(given.flatMap(filesOf))];
  const reader = new LogReader();
  const failures: string[] = [];
  for (const path of paths) {
    const sink = reader.open(path === '-' ? 'stdin' : path);
    await readInto(path, sink).catch((error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error;
      const reason = REASONS[error.code ?? ''] ?? error.message;
      sink.source.problems.push({ kind: 'unreadable', reason });
      failures.push(`cannot read ${path}: ${reason}`);
    });
    sink.end();
  }
  if (failures.length < paths.length) await print(READ_FORMATS[format](new LogAnalysis(reader, hadoop), lang));
  if (failures.length > 0) throw new UsageError(...failures);
}

export const readCommand = new Command('read')
  .description("read a real cluster's logs and give the verdict")
  .argument('<log...>', 'logs as files, folders or patterns: plain, gzip, zip or tar (- is standard input)')
  .addOption(
    new Option('--hadoop <release>', 'the Hadoop release, in place of the inferred one').choices(VIEWABLE_RELEASES),
  )
  .addOption(new Option('--lang <language>', "the verdict's language").choices(['en', 'zh']).default('en'))
  .addOption(formatOption(Object.keys(READ_FORMATS)))
  .action(read);
