import type { BlockInstance } from '../../eval/block-instance.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import { descend, providerFactsOf, textsOf } from '../../objects/attributes.ts';
import { hasPrefix, isEqual } from '../../objects/text-match.ts';

/** Whether the object's provider may be told to leave this tag alone. Without a key, any tag. */
export function mayIgnoreTag(instance: BlockInstance, key: string | undefined): boolean {
  const names = providerFactsOf(instance)?.ignoredTags;
  const setting = names && providerArgument(providerConfigOf(instance), names.argument);
  if (!setting || key === undefined) return setting !== undefined;
  const covers = (list: string, compare: typeof isEqual): boolean =>
    textsOf(descend(setting.value, [list]))?.some((entry) => compare(key, entry) !== false) ?? true;
  return covers(names.keys, isEqual) || covers(names.prefixes, hasPrefix);
}
