import type { Fix } from '../model/finding.ts';
import { addsImport } from './edits.ts';

/** On every import fix until a plan has something better to say. */
export const UNCONFIRMED = 'no plan has confirmed this fix: check that the next one destroys nothing';

/** Starts the note that says why a fix is only advice. */
export const NO_EDIT = 'no edit is offered: ';

/** Why an edit cannot be written with certainty. Thrown while a fix is built, and shown with the advice. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** The result of `build`, or the refusal that it threw. */
export function unlessRefused<T>(build: () => T): T | Refusal {
  try {
    return build();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The fix as advice. The blocks that it would have added stay as a snippet. */
export function withdrawn(fix: Fix, reason: string): Fix {
  const added = fix.edits.filter(addsImport).map(({ text }) => text.replaceAll('\r\n', '\n').trim());
  return {
    safety: 'advice',
    title: fix.title,
    edits: [],
    snippet: fix.snippet ?? (added.join('\n\n') || undefined),
    notes: [NO_EDIT + reason, ...fix.notes.filter((note) => note !== UNCONFIRMED)],
  };
}
