import { argumentNames } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { providerArgument, providerConfigOf, type ProviderConfig } from '../eval/provider-config.ts';
import { fingerprint, named, symbolicText } from '../eval/symbol.ts';
import { all, isEqual, type Answer } from './text-match.ts';

/** Provider arguments that cannot point a provider at another account. */
const SAME_ACCOUNT = /^(alias|version|region|zone|project|features|default_\w+|ignore_tags|max_retries|skip_\w+)$/;

function accountOf(config: ProviderConfig, instance: BlockInstance): string {
  const { block, scope } = instance;
  const key = block.mode !== 'module' && block.providerKey ? scope.evaluate(block.providerKey, instance).value : '';
  const names = config.block ? argumentNames(config.block).filter((name) => !SAME_ACCOUNT.test(name)) : [];
  const settings = names.sort().map((name) => `${name}=${fingerprint(providerArgument(config, name)?.value ?? '')}`);
  return [fingerprint(key), ...settings].join();
}

/** The block's own argument, else its provider's, else whatever the environment gives. */
function settingOf(instance: BlockInstance, name: string): string {
  const own = symbolicText(instance.argument(name)?.value);
  return own ?? symbolicText(providerArgument(providerConfigOf(instance), name)?.value) ?? named(`ambient ${name}`)();
}

/** Whether two blocks work in one account, and agree on each of `settings`: `region`, `project`. */
export function inSamePlace(a: BlockInstance, b: BlockInstance, settings: readonly string[]): Answer {
  const sameAccount = accountOf(providerConfigOf(a), a) === accountOf(providerConfigOf(b), b) || undefined;
  return all([sameAccount, ...settings.map((name) => isEqual(settingOf(a, name), settingOf(b, name)))]);
}

/** What, besides the account, sets apart the objects of this type. */
export function placeSettings(type: string, global: boolean): string[] {
  if (type.startsWith('google_')) return ['project'];
  return type.startsWith('aws_') && !global ? ['region'] : [];
}
