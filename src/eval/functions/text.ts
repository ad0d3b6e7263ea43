import { isUtf8 } from 'node:buffer';
import type { Invocation } from './invocation.ts';

let segmenter: Intl.Segmenter | undefined;

/** What tofu counts as the characters of a string: grapheme clusters. */
export function characters(text: string): string[] {
  if (/^[ -~\n\t]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const texts = new WeakMap<Uint8Array, string | undefined>();

/** Undefined unless the bytes are valid UTF-8. A byte order mark is kept. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  if (!texts.has(bytes)) texts.set(bytes, isUtf8(bytes) ? Buffer.from(bytes).toString() : undefined);
  return texts.get(bytes);
}

const CHARACTERS_PER_STEP = 16;

/** Counts the work of building a string of this length. */
export function spendOnText(invocation: Invocation, length: number): void {
  invocation.context.spend(Math.ceil(length / CHARACTERS_PER_STEP));
}
