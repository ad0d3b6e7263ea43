import { quoted } from '../hcl/text.ts';
import { append } from '../model/group.ts';
import { isSecret } from './marks.ts';
import { certainParts, hasMark, isMapping, marksIn, type Value } from './value.ts';

/** Hiding `1` or `eu` would mangle a text, and keep nothing from anybody. */
export const SHORTEST_SECRET = 4;

/** The strings, numbers and keys in a value. A resource's attribute names are not its own. */
export function textsIn(value: Value): string[] {
  if (typeof value !== 'object') return typeof value === 'boolean' ? [] : [String(value)];
  if (hasMark(value)) return textsIn(value.value);
  return [...(isMapping(value) && !value.open ? value.entries.keys() : []), ...certainParts(value).flatMap(textsIn)];
}

/**
 * Every text that a run has computed from a secret. Code outside the evaluator gets its values from cells, and each cell
 * is noted here, so a part or a transform is recognised whoever has put it into a message, an address or an edit.
 */
export class SecretTexts {
  private readonly all = new Set<string>();
  /** A large secret passes through many cells. */
  private readonly noted = new WeakSet<object>();
  /** By their first characters, so that a search takes one pass however many there are. */
  private readonly byStart = new Map<string, (readonly [spelling: string, text: string])[]>();

  note(value: Value): void {
    if (!isSecret({ marks: marksIn(value) })) return;
    if (hasMark(value) && isSecret(value)) this.noteWhole(value.value);
    else (hasMark(value) ? [value.value] : certainParts(value)).forEach((part) => this.note(part));
  }

  has(text: string): boolean {
    return this.all.has(text);
  }

  /** Those that stand in a text, bare or escaped. */
  within(text: string): string[] {
    const found = new Set<string>();
    for (let at = 0; this.all.size > 0 && at < text.length; at++) {
      for (const [spelling, secret] of this.byStart.get(text.slice(at, at + SHORTEST_SECRET)) ?? [])
        if (text.startsWith(spelling, at)) found.add(secret);
    }
    return [...found];
  }

  private noteWhole(value: Value): void {
    if (typeof value === 'object' && this.noted.has(value)) return;
    if (typeof value === 'object') this.noted.add(value);
    for (const text of textsIn(value)) this.add(text);
  }

  private add(text: string): void {
    if (this.all.has(text)) return;
    this.all.add(text);
    for (const spelling of new Set([text.trim(), quoted(text).slice(1, -1)]))
      append(this.byStart, spelling.slice(0, SHORTEST_SECRET), [spelling, text]);
  }
}
