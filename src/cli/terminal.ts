import { once } from 'node:events';
import { printable } from '../trace/printable';

/** A mistake in the user's input. It is printed with no stack trace, one message a line. */
export class UsageError extends Error {
  readonly messages: readonly string[];

  constructor(...messages: string[]) {
    super(messages.join('\n'));
    this.messages = messages;
  }
}

export function warn(message: string): void {
  process.stderr.write(`yarnscope: ${printable(message).replaceAll('\n', '\\n')}\n`);
}

const CHUNK_LENGTH = 65_536;

/**
 * Writes lines to standard output no faster than its reader takes them, so that a long run needs little memory. A line
 * that is given as bytes must be `printable` already.
 */
export async function print(lines: Iterable<string | Uint8Array>): Promise<void> {
  let chunk = '';
  const write = async (output: string | Uint8Array): Promise<void> => {
    if (!process.stdout.write(output)) await once(process.stdout, 'drain');
  };
  const flush = async (): Promise<void> => {
    await write(printable(chunk));
    chunk = '';
  };
  for (const line of lines) {
    if (typeof line === 'string') chunk += `${line}\n`;
    else {
      await flush();
      await write(line);
      chunk = '\n';
    }
    if (chunk.length >= CHUNK_LENGTH) await flush();
  }
  await flush();
}

/** A JSON array with one entry a line. `lead` is printed before its `[`, and `tail` after its `]`. */
export function* jsonList(entries: Iterable<unknown>, lead = '', tail = ''): Generator<string> {
  const indent = /^ */.exec(lead)?.[0];
  let previous: string | undefined;
  for (const entry of entries) {
    yield previous === undefined ? `${lead}[` : `${previous},`;
    previous = `${indent}  ${JSON.stringify(entry)}`;
  }
  yield previous === undefined ? `${lead}[]${tail}` : `${previous}\n${indent}]${tail}`;
}
