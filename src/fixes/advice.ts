import type { Fix } from '../model/finding.ts';
import { addsImport } from './edits.ts';

export const UNCONFIRMED = 'no plan has confirmed this fix: check that the next one destroys nothing';
export const OWNERSHIP =
  'this state will own what it imports, and can destroy it: do not apply this if another state manages the object';
export const REMOVAL = 'an `import` block and its lookup can be deleted once every environment has applied them';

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

export function withCaveats(fix: Fix, ...caveats: readonly string[]): Fix {
  return {
    ...fix,
    notes: [...new Set([...fix.notes, ...caveats])],
    caveats: [...new Set([...(fix.caveats ?? []), ...caveats])],
  };
}

/** The fix as advice. The blocks that it would have added stay as a snippet, and its notes on those edits go. */
export function withdrawn(fix: Pick<Fix, 'title'> & Partial<Fix>, reason: string): Fix {
  const { title, edits = [], notes = [], caveats, existing } = fix;
  const added = edits.filter(addsImport).map(({ text }) => text.replaceAll('\r\n', '\n').trim());
  return {
    safety: 'advice',
    title,
    edits: [],
    snippet: fix.snippet ?? (added.join('\n\n') || undefined),
    notes: [
      `no edit is offered: ${reason}`,
      ...(fix.imports?.length ? [] : notes.filter((one) => !caveats?.includes(one))),
    ],
    refusal: reason,
    existing,
  };
}
