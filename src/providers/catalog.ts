import { CONFLICTS } from './conflicts/index.ts';
import { IDENTITIES } from './identities/index.ts';
import type { Identity } from './identities/search.ts';
import type { SingularLookup } from './lookup.ts';
import { pluralLookup, singularLookup } from './lookups/index.ts';
import type { Conflict } from './ownership.ts';
import { providerOf } from './registry.ts';
import type { DataSource, ResourceType } from './resource-type.ts';

export function resourceType(type: string): ResourceType {
  return providerOf(type)?.resourceTypes[0]?.()[type] ?? {};
}

export function dataSource(type: string): DataSource {
  return providerOf(type)?.dataSources?.()[type] ?? {};
}

export function nullableLookup(_type: string): SingularLookup | undefined {
  return undefined;
}

export function identityOf(type: string): Identity | undefined {
  return IDENTITIES.get(type);
}

export function conflictsOwnedBy(type: string): readonly Conflict[] {
  return CONFLICTS.filter(({ owner }) => owner.type === type);
}

/** What, besides the account, sets apart the objects that a resource type makes or a data source finds. */
export function placeSettings(type: string, mode: 'managed' | 'data' = 'managed'): string[] {
  const isGlobal = mode === 'data' ? (pluralLookup(type) ?? singularLookup(type))?.global : type.startsWith('aws_iam_');
  const { globalSettings = [], regionalSettings = [] } = providerOf(type) ?? {};
  return [...globalSettings, ...(isGlobal ? [] : regionalSettings)];
}
