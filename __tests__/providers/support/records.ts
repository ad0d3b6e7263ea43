import { catalogFor, conflictsOwnedBy, PROVIDERS } from '../../../src/providers/index.ts';

/** The providers whose facts can be held against a schema that we ship. */
const catalogs = PROVIDERS.filter(({ neverRun }) => !neverRun).map(catalogFor);

export const RECORDS = catalogs.flatMap(({ records }) => [...records]);
export const DATA_SOURCES = catalogs.flatMap(({ dataSources }) => [...dataSources]);
export const PLURAL = catalogs.flatMap(({ lookups }) => lookups.plural.values());
export const SINGULAR = catalogs.flatMap(({ lookups }) => lookups.singular.values());
export const CONFLICTS = RECORDS.flatMap(([type]) => conflictsOwnedBy(type));

/** Tells the conflicts apart: `aws_route_table.route aws_route`. */
export function pairName({ owner, rival, unlessIgnored }) {
  const part = owner.through ?? unlessIgnored;
  return `${owner.type}${part ? `.${part}` : ''} ${rival.type}`;
}
