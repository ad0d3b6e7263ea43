import { withoutCommands } from './printable.ts';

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
  const { kept, rest } = fitting(
    entries.map((entry) => `- ${entry}`),
    space,
  );
  return [...kept, ...(rest ? [`- ${rest}`] : [])].join('\n');
}

/** A list may follow its title with no blank line. */
export function titledList(title: string, entries: readonly string[], space: Space): string {
  return entries.length > 0 ? `**${title}**\n${bulletList(entries, space)}` : '';
}
