// All that other layers may know of providers. Each function takes a type's name, and loads only its provider's facts.
export type { AttributeFacts, OtherForms, PlannedElements } from './attribute.ts';
export * from './changes.ts';
export type { DeletionEvidence, DeletionFacts, Protection } from './deletion.ts';
export * from './facts.ts';
export { argumentsIn, needsLookup, parseTemplate, plainTemplate, type ImportId } from './id-template.ts';
export { importIdText } from './id-text.ts';
export type * from './lookup.ts';
export { identityArguments } from './names.ts';
export type { Conflict, ConflictSide } from './ownership.ts';
export { isUnknownOnCreate } from './plan-time.ts';
export type { Provider, Uniqueness } from './provider.ts';
export * from './registry.ts';
export type { DataSource, ResourceType } from './resource-type.ts';
export type { ObjectSearch, SearchMatch, ResultExpression, Search, SingleSearch, Subject } from './search.ts';
export { BUILT_IN_RESOURCE, KEEPERS } from './utility/index.ts';
