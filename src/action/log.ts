import { printableLines, withoutCommands } from '../report/printable.ts';
import type { Runner } from './runner.ts';

export function log({ toolkit }: Runner, text: string): void {
  toolkit.info(withoutCommands(printableLines(text).join('\n')));
}
