import { isUtf8 } from 'node:buffer';
import { oncePer } from '../../model/cache.ts';
import type { Invocation } from './invocation.ts';

let segmenter: Intl.Segmenter | undefined;

/** What tofu counts as the characters of a string: grapheme clusters. */
export function characters(text: string): string[] {
  if (/^[ -~\n\t]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Undefined unless the bytes are valid UTF-8. A byte order mark is kept. */
export const decodeUtf8 = oncePer((bytes: Uint8Array): string | undefined =>
  isUtf8(bytes) ? Buffer.from(bytes).toString() : undefined,
);

const CHARACTERS_PER_STEP = 16;

/** Counts the work of building a string of this length. */
export function spendOnText(invocation: Invocation, length: number): void {
  invocation.context.spend(Math.ceil(length / CHARACTERS_PER_STEP));
}
