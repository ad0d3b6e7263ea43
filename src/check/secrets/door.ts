// All that a check prints, posts or writes passes here. A text is searched for secrets unless its field is listed below.
import { withdrawn } from '../../fixes/advice.ts';
import type { Edit, Finding } from '../../model/finding.ts';
import { isSyntaxError } from '../../model/syntax.ts';
import { isVarFile } from '../../semantic/file-names.ts';
import { type Redact, withoutQuoted } from './redact.ts';

declare const hasPassed: unique symbol;

/** Only this file makes one, and a check returns nothing else. */
export type Public<Data> = Data & { readonly [hasPassed]: true };

/** Places in the repository and words of our own, which programs read. A secret may be spelt like one by chance. */
const NO_VALUES = new Set([
  ...['path', 'file', 'environment', 'origin', 'range', 'focus', 'destroyedBy', 'confirmedIn', 'command'],
  ...['rule', 'severity', 'evidence', 'safety', 'action', 'status', 'kind', 'type'],
]);
/** Where an edit can hold a value: in a string, which may be an instance's key, in a number or in a comment. */
const WRITTEN_VALUE = /(?:[\w.-]+\[)?"(?:[^"\\\n]|\\.)*"\]?|\d+|#.*/g;

export function published<Data>(data: Data, redact: Redact): Public<Data> {
  const copy = (part: unknown): unknown => {
    if (typeof part === 'string') return redact(part);
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(copy);
    return Object.fromEntries(Object.entries(part).map(([name, one]) => [name, NO_VALUES.has(name) ? one : copy(one)]));
  };
  return copy(data) as Public<Data>;
}

/** Masking inside an edit would corrupt it, so a fix that would write a secret becomes advice. */
export function publishedFinding({ fix: proposed, ...finding }: Finding, redact: Redact): Public<Finding> {
  const { address, at, related, message, notes, applies } = finding;
  const fix = proposed?.edits.some((edit) => writesSecret(edit, redact))
    ? withdrawn(proposed, 'it would write a value that is made from a secret into the code')
    : proposed;
  // What a var file that does not parse holds is not known, and the parser quotes from it.
  const aboutPlace: Redact = (text) =>
    isBrokenVarFile(finding) ? withoutQuoted(text, (quoted) => !/\w/.test(quoted)) : redact(text, at.range);
  return {
    ...published(finding, redact),
    ...published({ at, related, message, notes, applies }, aboutPlace),
    address,
    fix: fix && {
      ...published({ ...fix, edits: [] }, redact),
      ...published({ title: fix.title, notes: fix.notes, caveats: fix.caveats, refusal: fix.refusal }, aboutPlace),
      edits: fix.edits,
    },
  };
}

export function isBrokenVarFile(finding: Finding): boolean {
  return isSyntaxError(finding) && isVarFile(finding.at.range.source.path);
}

function writesSecret({ text, range }: Edit, redact: Redact): boolean {
  // The name before a key stays out of it, as a short secret such as `admin` may also be the name of a block.
  const valueIn = (written: string): string => (written.endsWith(']') ? written.slice(written.indexOf('[')) : written);
  return (text.match(WRITTEN_VALUE) ?? []).some(
    (written) => !redact(written).endsWith(valueIn(written)) && !range.source.text.includes(valueIn(written)),
  );
}
