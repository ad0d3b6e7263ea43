import { stripVTControlCharacters } from 'node:util';

/** The lines under `on main.tf line 3:` that quote the code, and then the values in it. */
const SNIPPET_LINE = /^\s+(\d+:|[├│])/;

/** tofu's errors for people, as one line without snippets. */
export function errorText(stderr: string): string {
  const lines = stripVTControlCharacters(stderr)
    .split(/\r?\n/)
    .map((line) => line.replace(/^[╷│╵] ?/, ''));
  const firstError = lines.findIndex((line) => line.startsWith('Error: '));
  return lines
    .slice(Math.max(firstError, 0))
    .filter((line) => !SNIPPET_LINE.test(line))
    .map((line) => line.replace(/^Error: (.*?)\.?$/, '$1:'))
    .join(' ')
    .replace(/\s+/g, ' ')
    .replace(/[\s:.]+$/, '')
    .trim();
}
