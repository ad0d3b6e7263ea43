import { printable, printableLines, shortened } from './printable.ts';

const PROSE_LIMIT = 1500;

/** Words that GitHub acts on whatever is escaped in them: mentions, links, references, emoji and maths. */
const ACTIVE_WORD = /[@$]|:\/\/|www\.|#\d|\bgh-\d|:[\w+-]+:/i;

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function code(text: string): string {
  const ticks = '`'.repeat(longestBacktickRun(text) + 1);
  const padding = ticks.length > 1 || text === '' ? ' ' : '';
  return ticks + padding + printable(text) + padding + ticks;
}

/** The lines are kept exactly, as a suggestion needs. */
export function fenced(lines: readonly string[], language: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(lines.join('\n')) + 1));
  return [fence + language, ...lines, fence].join('\n');
}

function escaped(word: string): string {
  return word
    .replace(/[\\`*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/[&<>|]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Plain text with code in backticks, as one line of Markdown in which nothing else has any effect. */
export function prose(text: string): string {
  const line = printableLines(shortened(text, PROSE_LIMIT)).join(' ').trim();
  const markdown = line
    .split(/`([^`]+)`/)
    .map((part, at) =>
      at % 2 === 1 ? code(part) : part.replace(/\S+/g, (word) => (ACTIVE_WORD.test(word) ? code(word) : escaped(word))),
    )
    // Backticks that touch would be read as one delimiter.
    .reduce((joined, part) => (joined.endsWith('`') && part.startsWith('`') ? `${joined} ${part}` : joined + part), '');
  return markdown.replace(/^(\d*)([-+=]|[.)](?= ))/, (start, digits: string, mark: string) =>
    digits !== '' && !'.)'.includes(mark) ? start : `${digits}\\${mark}`,
  );
}

/** Cells are Markdown. A table splits on `|` even inside code, and parsers disagree about a backslash before it. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
}

/** `title` is HTML, so it must be our own words. */
export function folded(title: string, markdown: string): string {
  return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}

export function paragraphs(parts: readonly (string | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
