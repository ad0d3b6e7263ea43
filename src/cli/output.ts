import { printableLines, withoutCommands } from '../report/printable.ts';

// A reader such as `head` may leave early. The run still ends in order, with its own exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  printMessage(`error: could not write the output (${error.code})`);
  process.once('exit', () => (process.exitCode = 2));
});
process.stderr.on('error', () => undefined);

export function printResult(text: string): void {
  if (text) process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** For progress and errors, which may quote someone else's file names. */
export function printMessage(text: string): void {
  process.stderr.write(`${withoutCommands(printableLines(text).join('\n'))}\n`);
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}
