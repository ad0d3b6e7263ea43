import { groupBy } from '../model/group.ts';
import { UNPLANNED_BY_CHOICE, unplannedNote } from '../model/notes.ts';
import type { Report, RootReport } from '../model/report.ts';
import { rootNames, someOf } from './wording.ts';

export const UNREAD_TITLE = 'changed files that no checked root reads';

const NO_NEWS = Object.values(UNPLANNED_BY_CHOICE).map(unplannedNote);

/** Something that was not checked, said once for all the roots that share it. */
export interface Gap {
  readonly text: string;
  /** Empty where it concerns the whole run, or the only root. */
  readonly roots: readonly string[];
}

function ofRoots(roots: readonly RootReport[], textsOf: (root: RootReport) => readonly string[]): Gap[] {
  const all = roots.flatMap((root) => textsOf(root).map((text) => ({ ...root, text })));
  return groupBy(all, ({ text }) => text)
    .sort((a, b) => b.length - a.length)
    .map((same) => {
      const names = rootNames(same);
      return { text: same[0].text, roots: roots.length === 1 && names[0] === '.' ? [] : names };
    });
}

function ofRun(texts: readonly string[]): Gap[] {
  return texts.map((text) => ({ text, roots: [] }));
}

/** What makes the check incomplete. */
export function failures({ roots, errors = [] }: Report): Gap[] {
  return [...ofRun(errors), ...ofRoots(roots, ({ error }) => (error === undefined ? [] : [error]))];
}

/** What was left out without making the check incomplete. Those that concern the most roots come first. */
export function omissions({ roots, notes, errors = [] }: Report): Gap[] {
  const newsOf = (root: RootReport): string[] =>
    root.notes.filter((note) => !NO_NEWS.includes(note) && !root.unrelatedNotes?.includes(note));
  return [...ofRun(notes.filter((note) => !errors.includes(note))), ...ofRoots(roots, newsOf)];
}

export function gapText({ text, roots }: Gap, most?: number): string {
  return roots.length === 0 ? text : `${someOf(roots, most)}: ${text}`;
}
