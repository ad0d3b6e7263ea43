import { printable, printableLines, shortened, withoutCommands } from './printable.ts';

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

/** What one section of a page may take up. */
export interface Space {
  /** UTF-8 bytes, which are never fewer than characters. */
  readonly bytes: number;
  /** Entries of a list, or rows of a table. */
  readonly rows: number;
  /** Where the reader finds what is left out. */
  readonly elsewhere: string;
}

export function measure(text: string): number {
  return Buffer.byteLength(withoutCommands(text));
}

/** The leading entries that fit, then a count of the rest. */
export function fitting(entries: readonly string[], space: Space): { kept: string[]; rest: string } {
  let used = 0;
  const kept = entries.slice(0, space.rows).filter((entry) => (used += measure(entry) + 2) <= space.bytes);
  const left = entries.length - kept.length;
  return { kept, rest: left > 0 ? `… and ${left} more, in ${space.elsewhere}` : '' };
}

export function bulletList(entries: readonly string[], space: Space): string {
  const bullets = entries.map((entry) => `- ${entry}`);
  const { kept, rest } = fitting(bullets, space);
  return [...kept, ...(rest ? [`- ${rest}`] : [])].join('\n');
}

/** A list may follow its title with no blank line. */
export function titledList(title: string, entries: readonly string[], space: Space): string {
  return entries.length > 0 ? `**${title}**\n${bulletList(entries, space)}` : '';
}

/** Parts of one line. */
export function dotted(parts: readonly (string | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
