import { argumentNames } from '../eval/arguments.ts';
import { settingText } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { providerArgument, providerConfigOf, type ProviderConfig } from '../eval/provider-config.ts';
import { fingerprint, symbolicText } from '../eval/symbol.ts';
import { providerFactsOf } from './facts.ts';
import { all, isEqual, type Answer } from './text-match.ts';

interface Place {
  readonly instance: BlockInstance;
  readonly config: ProviderConfig;
  /** Which instance of a provider with `for_each`. */
  readonly key: string;
}

function placeOf(instance: BlockInstance): Place {
  const { block, scope } = instance;
  const key = block.mode !== 'module' && block.providerKey ? scope.evaluate(block.providerKey, instance).value : '';
  return { instance, config: providerConfigOf(instance), key: fingerprint(key) };
}

function accountOf({ instance, config, key }: Place): string {
  const sameAccount = providerFactsOf(instance)?.sameAccount;
  const names = config.block
    ? argumentNames(config.block).filter((name) => name !== 'alias' && !sameAccount?.test(name))
    : [];
  const settings = names.sort().map((name) => `${name}=${fingerprint(providerArgument(config, name)?.value ?? '')}`);
  // An alias that is not configured here is the caller's to point anywhere.
  const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
  return [key, unconfigured, ...settings].join();
}

/** Whether two blocks work in one account, and agree on each of `settings`: `region`, `project`. */
export function inSamePlace(first: BlockInstance, second: BlockInstance, settings: readonly string[]): Answer {
  const [a, b] = [placeOf(first), placeOf(second)];
  // One configuration agrees with itself, however little of it we can evaluate.
  const shared =
    a.config.name === b.config.name && a.config.scope.address === b.config.scope.address && a.key === b.key;
  const agreeOn = (name: string): Answer => {
    const [left, right] = [a, b].map(({ instance }) => symbolicText(instance.argument(name)?.value));
    return (shared && left === right) || isEqual(settingText(first, name), settingText(second, name));
  };
  return all([shared || accountOf(a) === accountOf(b) || undefined, ...settings.map(agreeOn)]);
}
