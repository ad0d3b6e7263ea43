import type { BlockInstance } from '../eval/block-instance.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import { descend, textsOf } from './facts.ts';
import { hasPrefix, isEqual } from './text-match.ts';

/** Whether the `ignore_tags` of the object's provider may cover this key. Without a key, whether there is one. */
export function mayIgnoreTag(instance: BlockInstance, key: string | undefined): boolean {
  const setting = providerArgument(providerConfigOf(instance), 'ignore_tags');
  if (!setting || key === undefined) return setting !== undefined;
  const covers = (list: string, compare: typeof isEqual): boolean =>
    textsOf(descend(setting.value, [list]))?.some((entry) => compare(key, entry) !== false) ?? true;
  return covers('keys', isEqual) || covers('key_prefixes', hasPrefix);
}
