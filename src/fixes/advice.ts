import type { DraftBlock } from '../hcl/draft.ts';
import type { Fix } from '../model/finding.ts';
import { distinct } from '../model/group.ts';
import { NO_CONFIRMATION } from '../model/notes.ts';
import type { Module } from '../semantic/module.ts';
import { writeBlocks } from './syntax/blocks.ts';

export const UNCONFIRMED = `${NO_CONFIRMATION}check that the next one destroys nothing`;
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
  const notes = distinct([...fix.notes, ...caveats]);
  return { ...fix, notes, caveats: distinct([...(fix.caveats ?? []), ...caveats]) };
}

/** The fix as advice. Its notes on the edits go. */
export function withdrawn(fix: Pick<Fix, 'title'> & Partial<Fix>, reason: string): Fix {
  const { title, snippet, pasted, notes = [], otherwise = [], caveats, existing } = fix;
  const lasting = fix.imports?.length ? [] : notes.filter((one) => !caveats?.includes(one));
  return {
    safety: 'advice',
    title,
    edits: [],
    snippet,
    pasted,
    notes: [`no edit is offered: ${reason}`, ...otherwise, ...lasting],
    refusal: reason,
    existing,
  };
}

/** Code that may do harm is not shown either, since people paste it. */
export function harmful(fix: Fix, reason: string): Fix {
  return withdrawn({ ...fix, snippet: fix.byHand, pasted: undefined }, reason);
}

/** Advice whose whole snippet is for one module. */
export function snippetIn({ directory }: Module, blocks: readonly DraftBlock[]): Pick<Fix, 'snippet' | 'pasted'> {
  const snippet = writeBlocks(blocks);
  return { snippet, pasted: { [directory]: snippet } };
}
