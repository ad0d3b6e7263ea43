import type { Site } from './site.ts';

let segmenter: Intl.Segmenter | undefined;

/** What tofu counts as the characters of a string: grapheme clusters. */
export function characters(text: string): string[] {
  if (/^[ -~\n\t]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Undefined unless the bytes are valid UTF-8. A byte order mark is kept. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  const text = Buffer.from(bytes).toString();
  return Buffer.from(text).equals(bytes) ? text : undefined;
}

const CHARACTERS_PER_STEP = 16;

/** Counts the work of building a string of this length. */
export function spendOnText(site: Site, length: number): void {
  site.context.spend(Math.ceil(length / CHARACTERS_PER_STEP));
}
