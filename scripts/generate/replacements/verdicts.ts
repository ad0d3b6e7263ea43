// Weighs what the provider answered against the second source, for each argument and block of one type.
import { NO_FACT, OTHERS, type ChangeCode } from '../../../src/providers/change-table.ts';
import type { Member } from './members.ts';
import type { Observations } from './probe.ts';
import type { Declared } from './second-sources.ts';
import { argumentsOf } from './subject.ts';

export interface Verdict {
  readonly name: string;
  readonly code: ChangeCode;
  /** Undefined for an argument that has no parts. */
  readonly parts?: readonly Verdict[];
}

export interface Testimony {
  readonly seen: Observations;
  readonly declared: Declared | undefined;
  /** Paths. One that ends in `OTHERS` covers a block and all in it. */
  readonly conditional: readonly string[];
  /** The same for those that update, where the provider gave no answer. */
  readonly updatable: readonly string[];
}

/** A write-only one is neither settable nor computed. Older providers list `id` as an argument. */
function isArgument({ path, settable, computed }: Member): boolean {
  return !computed || (settable && path.join('.') !== 'id');
}

/** An unknown value can only cast doubt: providers overlook some unknown sets, and assume the worst of others. */
export function answeredEffect(seen: Observations, path: string): 'R' | 'U' | 'C' | undefined {
  const { replaced = [], updated = [] } = seen.edits[path] ?? {};
  const isReplaced = replaced.some((edit) => edit !== 'unknown');
  if (!updated.some((edit) => edit !== 'unknown')) return isReplaced ? 'R' : undefined;
  return replaced.length > 0 ? 'C' : 'U';
}

function isAmong(path: string, paths: readonly string[]): boolean {
  return paths.some((one) => one === path || (one.endsWith(OTHERS) && `${path}.`.startsWith(one.slice(0, -1))));
}

function argumentCode(path: string, testimony: Testimony): ChangeCode {
  const { seen, declared } = testimony;
  const answer = answeredEffect(seen, path);
  const mark = declared?.marks.get(path);
  if (answer === 'C' || (answer === 'U' && mark)) return 'Cp';
  if (answer && mark) return 'Rb';
  // Code cannot make a marked argument update, so a rule of its own changes nothing.
  if (!mark && isAmong(path, testimony.conditional)) return 'Cs';
  if (answer === 'U' && mark === false) return 'Ub';
  if (answer) return `${answer}${seen.hasEveryEdit ? 'p' : 'i'}`;
  if (isAmong(path, testimony.updatable)) return 'Us';
  if (!declared || mark === undefined) return NO_FACT;
  // In a set, an argument with no mark is replaced along with a marked one beside it.
  return mark ? `R${declared.evidence}` : path.includes('.') ? NO_FACT : `U${declared.evidence}`;
}

/** What adding or removing the block does. */
function blockCode(path: string, parts: readonly Verdict[], testimony: Testimony): ChangeCode {
  const { replaced = [], updated = [] } = testimony.seen.edits[path] ?? {};
  const mark = testimony.declared?.marks.get(path);
  if (!mark && isAmong(path, testimony.conditional)) return 'Cs';
  // The cloud may fill in a block that is left out, and then only its removal shows that it matters.
  if (replaced.includes('added') && replaced.includes('removed') && updated.length === 0) return mark ? 'Rb' : 'Rp';
  const codes = parts.map(({ code }) => code);
  if (replaced.length > 0 || mark || codes.some((code) => /^[RC]/.test(code))) return 'Cp';
  const weakest = ([NO_FACT, 'Us', 'Uf', 'Ui', 'Up'] as const).find((code) => codes.includes(code));
  return weakest ?? codes[0] ?? argumentCode(path, testimony);
}

export function verdictsOf(members: readonly Member[], testimony: Testimony): Verdict[] {
  const deepest = Math.max(1, ...argumentsOf(members).map(({ path }) => path.length));
  const judge = ({ name, path, nesting, members: parts }: Member): Verdict => {
    // The provider's default tags reach an object through `tags_all`.
    const key = [...path.slice(0, -1), name === 'tags_all' ? 'tags' : name].join('.');
    if (!nesting) return { name, code: argumentCode(key, testimony) };
    const isCutOff = path.length === deepest && parts.length > 0;
    const inner = isCutOff ? [{ name: OTHERS, code: NO_FACT } as const] : parts.filter(isArgument).map(judge);
    return { name, code: blockCode(key, inner, testimony), parts: inner };
  };
  return members.filter(isArgument).map(judge);
}
