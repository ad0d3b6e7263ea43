// Writes one type's facts as briefly as the table allows.
import { NO_FACT, OTHERS, type ChangeCode, type ChangeRow } from '../../../src/providers/change-table.ts';
import type { Observations } from './probe.ts';
import type { Verdict } from './verdicts.ts';

/** A default that comes from our made-up settings or arguments, or that a template literal cannot hold. */
const NOT_A_DEFAULT =
  /^$|sample|^(example|some-project)$|^\d\.0\.0$|^us-(east-1|central1)|^0{8}-|123456789012|[`\\"$\n]/;

function grouped<Key>(entries: readonly (readonly [string, Key])[]): [Key, string][] {
  const groups = new Map<Key, string[]>();
  for (const [word, key] of entries) groups.set(key, [...(groups.get(key) ?? []), word]);
  return [...groups].map(([key, words]) => [key, words.join(' ')]);
}

/** Lists those that differ from what they would inherit, after giving the commonest code to all others. */
function exceptions(verdicts: readonly Verdict[], prefix: string, inherited: ChangeCode): [string, ChangeCode][] {
  const count = (code: ChangeCode): number => verdicts.filter((verdict) => verdict.code === code).length;
  const commonest = verdicts.reduce((best, { code }) => (count(code) > count(best) ? code : best), inherited);
  const others: [string, ChangeCode][] = commonest === inherited ? [] : [[prefix + OTHERS, commonest]];
  return others.concat(
    ...verdicts.map(({ name, code, parts = [] }): [string, ChangeCode][] => {
      const inner = exceptions(parts, `${prefix}${name}.`, code);
      return code === commonest ? inner : [[prefix + name, code], ...inner];
    }),
  );
}

function recomputedOf({ recomputed }: Observations, verdicts: readonly Verdict[]): [string, string, string][] {
  const updatable = verdicts
    .filter(({ name, code }) => !code.startsWith('R') && name !== 'tags_all')
    .map(({ name }) => name);
  const causesOf = (attribute: string): string => {
    const outcomes = (name: string): boolean[] => recomputed[name]?.map((unknown) => unknown.includes(attribute)) ?? [];
    // One plan cannot show that the other arguments' values play no part.
    const always = updatable.filter((name) => outcomes(name).length > 1 && !outcomes(name).includes(false));
    const never = updatable.filter((name) => outcomes(name).length > 0 && !outcomes(name).includes(true));
    const isEverKept = updatable.some((name) => outcomes(name).includes(false));
    if (!isEverKept && always.length > 0) return `${OTHERS}|`;
    const sometimes = updatable.filter((name) => !always.includes(name) && !never.includes(name));
    return `${always.join(' ')}|${always.length + never.length === 0 ? OTHERS : sometimes.join(' ')}`;
  };
  const attributes = [...new Set(Object.values(recomputed).flat(2))].sort();
  return grouped(attributes.map((attribute) => [attribute, causesOf(attribute)])).map(([causes, names]) => {
    const [always = '', sometimes = ''] = causes.split('|');
    return [names, always, sometimes];
  });
}

export function rowOf(seen: Observations, verdicts: readonly Verdict[]): ChangeRow {
  const defaults = grouped(Object.entries(seen.defaults).filter(([, value]) => !NOT_A_DEFAULT.test(String(value))));
  const recomputed = recomputedOf(seen, verdicts);
  return {
    ...Object.fromEntries(grouped(exceptions(verdicts, '', NO_FACT))),
    ...(defaults.length > 0 && { defaults }),
    ...(recomputed.length > 0 && { recomputed }),
  };
}
