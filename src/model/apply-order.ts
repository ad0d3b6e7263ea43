import { parseAddress, resourceTypeOf } from './address.ts';
import { titleOf } from './deployment.ts';
import type { Report, RootReport } from './report.ts';

type Named = Pick<RootReport, 'path' | 'environment'>;

const keyOf = ({ path, environment }: Named): string => titleOf({ root: path, environment });

function typesOf({ plan, forecast }: RootReport, action: 'import' | 'forget'): (string | undefined)[] {
  const foreseen = forecast?.changes.filter((one) => (action === 'import' ? one.imported : one.action === action));
  const addresses = [...(plan?.[action] ?? []), ...(foreseen ?? []).map(({ address }) => address)];
  return addresses.map((address) => resourceTypeOf(parseAddress(address)));
}

/**
 * Each deployment comes after those whose changed outputs it reads. One that forgets objects comes after one that
 * imports objects of that type, so that none is ever in no state. Undefined where any order will do.
 */
export function applyOrderOf(roots: readonly RootReport[]): Report['applyOrder'] {
  const applied = roots.filter(({ origin }) => origin?.kind !== 'library');
  const importers = applied.filter((root) => typesOf(root, 'import').length > 0);
  const waits = new Map<string, { own: Named; after: readonly Named[] }>();
  for (const root of applied) {
    const { path, environment, after = [] } = root;
    const forgotten = typesOf(root, 'forget');
    const takesOver = (other: RootReport): boolean =>
      other.path !== path &&
      (other.environment ?? environment) === (environment ?? other.environment) &&
      !other.after?.some((one) => keyOf(one) === keyOf(root)) &&
      typesOf(other, 'import').some((type) => forgotten.includes(type));
    waits.set(keyOf(root), { own: { path, environment }, after: [...after, ...importers.filter(takesOver)] });
    for (const own of after) if (!waits.has(keyOf(own))) waits.set(keyOf(own), { own, after: [] });
  }
  const order: Named[][] = [];
  while (waits.size > 0) {
    const ready = [...waits.values()].filter(({ after }) => !after.some((one) => waits.has(keyOf(one))));
    // No order suits a circle, which is a finding of its own.
    const wave = (ready.length > 0 ? ready : [...waits.values()].slice(0, 1)).map(({ own }) => own);
    for (const one of wave) waits.delete(keyOf(one));
    order.push(wave);
  }
  return order.length > 1 ? order : undefined;
}
