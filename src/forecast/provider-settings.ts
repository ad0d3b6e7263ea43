import { argumentNames } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { firstUnknown, isMapping, isNull, isSequence, NULL, object, type Value } from '../eval/value.ts';
import { mapOf, STRING } from '../model/type.ts';
import { providerOf } from '../providers/index.ts';
import { isUnchanged } from './compare-values.ts';
import type { Difference } from './differences.ts';

/** The settings of an instance's provider, by name. A token that is new at every plan opens the same account. */
export function providerSettingsOf(instance: BlockInstance): Map<string, Value> {
  const config = providerConfigOf(instance);
  const { block, scope } = instance;
  const names = config.block ? argumentNames(config.block).filter((name) => name !== 'alias') : [];
  const settings = new Map(names.map((name) => [name, providerArgument(config, name)?.value ?? NULL]));
  if (block.mode !== 'module' && block.providerKey)
    settings.set('key', scope.evaluate(block.providerKey, instance).value);
  // An alias that is not configured here is the caller's to point anywhere.
  if (!config.block && config.name.includes('.')) settings.set('alias', config.name);
  return new Map([...settings].filter(([, value]) => firstUnknown(value)?.origin.kind !== 'volatile'));
}

/** Whether a provider's setting may point it at another account, region or project. */
export function decidesPlace(type: string, setting: string): boolean {
  const { regionalSettings = [], globalSettings = [], sameAccount } = providerOf(type) ?? {};
  return [...regionalSettings, ...globalSettings].includes(setting) || !sameAccount?.test(setting);
}

/** What a change of the provider's settings does to one of its objects. */
export function providerDifferences(type: string, before: BlockInstance, after: BlockInstance): Difference[] {
  const provider = providerOf(type);
  if (provider?.isLocal) return [];
  const [old, now] = [providerSettingsOf(before), providerSettingsOf(after)];
  const { defaults = {}, ignoredTags } = provider ?? {};
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((name): Difference[] => {
    if (isUnchanged(old.get(name) ?? NULL, now.get(name) ?? NULL, undefined)) return [];
    const path = ['provider', name];
    const [argument, inherited] = Object.entries(defaults).find(([, [setting]]) => setting === name) ?? [];
    if (argument !== undefined && inherited) {
      const schema = schemaOf(after.scope, after.block);
      if (schema && !schema.attributes.has(argument)) return [];
      const merged = (settings: typeof old, one: BlockInstance): Value =>
        withDefaults(object(settings), inherited, one.argument(argument)?.value);
      const same = isUnchanged(merged(old, before), merged(now, after), mapOf(STRING));
      const isMirrored = provider?.mirrors?.some((mirror) => schema?.attributes.has(mirror)) === true;
      return same ? [] : [{ path, isCertain: same === false && isMirrored, forces: false }];
    }
    if (name === ignoredTags?.argument) return [{ path, isCertain: false, forces: false }];
    return decidesPlace(type, name) ? [{ path, isCertain: false, forces: undefined }] : [];
  });
}

/** The entries that a provider adds to an argument, under the argument's own. */
function withDefaults(settings: Value, path: readonly string[], own: Value = NULL): Value {
  const inherited = path.reduce<Value>((outer, name) => {
    const block = isSequence(outer) ? (outer.items[0] ?? NULL) : outer;
    return isMapping(block) ? (block.entries.get(name) ?? NULL) : block;
  }, settings);
  if (!isMapping(inherited) && !isNull(inherited)) return inherited;
  return object(new Map([inherited, own].flatMap((one) => (isMapping(one) ? [...one.entries] : []))));
}
