import { argumentNames } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { providerArgument, providerConfigOf, type ProviderConfig } from '../eval/provider-config.ts';
import { fingerprint, named, symbolicText } from '../eval/symbol.ts';
import { all, isEqual, type Answer } from './text-match.ts';

/** Provider arguments that cannot point a provider at another account. */
const SAME_ACCOUNT = /^(alias|version|region|zone|project|features|default_\w+|ignore_tags|max_retries|skip_\w+)$/;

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

function accountOf({ config, key }: Place): string {
  const names = config.block ? argumentNames(config.block).filter((name) => !SAME_ACCOUNT.test(name)) : [];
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
    const inherited = ({ config }: Place): string =>
      symbolicText(providerArgument(config, name)?.value) ?? named(`ambient ${name}`)();
    return (shared && left === right) || isEqual(left ?? inherited(a), right ?? inherited(b));
  };
  return all([shared || accountOf(a) === accountOf(b) || undefined, ...settings.map(agreeOn)]);
}

/** What, besides the account, sets apart the objects of this type. */
export function placeSettings(type: string, global: boolean): string[] {
  if (type.startsWith('google_')) return ['project'];
  return type.startsWith('aws_') && !global ? ['region'] : [];
}
