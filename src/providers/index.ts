// All that other layers may know of providers. Each function takes a type's name, and loads only its provider's facts.
export { conflictsOwnedBy, dataSource, identityOf, nullableLookup, placeSettings, resourceType } from './catalog.ts';
export { derivedAttribute } from './derived.ts';
export type { Identity, Match, Reading, Search, Subject } from './identities/search.ts';
export type { IdPart, ImportId } from './import-id.ts';
export { cannotBeImported, importIdOf } from './import-ids/index.ts';
export { importIdText, needsLookup } from './id-template.ts';
export { idPartsFor, parseId } from './import-ids/template.ts';
export type { AttributePath, Criterion, PluralLookup, ResultElement, SingularLookup } from './lookup.ts';
export { pluralLookup, singularLookup } from './lookups/index.ts';
export { identityArguments } from './names.ts';
export type { Claim, Conflict } from './ownership.ts';
export { isUnknownOnCreate } from './plan-time.ts';
export type { Provider } from './provider.ts';
export {
  asksRunnerForToken,
  hasFactsFor,
  impliedSource,
  isCredentialVariable,
  providerAt,
  providerOf,
} from './registry.ts';
export type { DataSource, PlannedDomains, ResourceType, SingleSearch } from './resource-type.ts';
export { KEEPERS } from './utility/index.ts';
