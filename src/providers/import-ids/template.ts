import type { IdPart, ImportId, ProviderSetting } from '../import-id.ts';

/** The data source that tells each setting. It takes no arguments, and must use the resource's provider. */
export const SETTING_SOURCES: Readonly<Record<ProviderSetting, { readonly type: string; readonly attribute: string }>> =
  {
    account: { type: 'aws_caller_identity', attribute: 'account_id' },
    partition: { type: 'aws_partition', attribute: 'partition' },
    // `name` is deprecated in version 6 of the provider, and `region` is missing from version 5.
    region: { type: 'aws_region', attribute: 'id' },
    subscription: { type: 'azurerm_client_config', attribute: 'subscription_id' },
  };

function isSetting(name: string): name is ProviderSetting {
  return name in SETTING_SOURCES;
}

export function parseId(template: string): IdPart[] {
  return template.split(/\{([^}]+)\}/).flatMap((piece, at): IdPart[] => {
    if (at % 2 === 0) return piece ? [{ kind: 'text', text: piece }] : [];
    const setting = piece.slice(1);
    if (piece.startsWith('$') && isSetting(setting))
      return [{ kind: 'setting', setting, source: SETTING_SOURCES[setting] }];
    return [{ kind: 'attribute', path: piece.split('.') }];
  });
}

function attributesIn(parts: readonly IdPart[]): string[] {
  return parts.flatMap((part) => (part.kind === 'attribute' ? [part.path.join('.')] : []));
}

/**
 * The form of the ID that names just the attributes that the resource sets: a shorter one that dropped, say, its
 * project would name another object. Undefined where only a lookup can tell.
 */
export function idPartsFor(row: ImportId, isSet: (path: readonly string[]) => boolean): IdPart[] | undefined {
  const forms = [row.id, ...(row.fallbacks ?? [])].map(parseId);
  const set = new Set(forms.flatMap(attributesIn).filter((name) => isSet(name.split('.'))));
  return forms.find((parts) => {
    const names = attributesIn(parts);
    return names.length === set.size && names.every((name) => set.has(name));
  });
}
