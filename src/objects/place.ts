import { argumentNames } from '../eval/arguments.ts';
import { settingText } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { isSensitive } from '../eval/marks.ts';
import { providerArgument, providerConfigOf, providerSetting, type ProviderConfig } from '../eval/provider-config.ts';
import { cached, oncePer } from '../model/cache.ts';
import { titleOf } from '../model/deployment.ts';
import { placeSettings, type Provider, type Uniqueness } from '../providers/index.ts';
import { descend, providerFactsOf } from './attributes.ts';
import { canonical } from './canonical.ts';

export type Texts = Readonly<Record<string, string>>;

/** Where an object is. Its texts may hold symbols. */
export interface Place {
  /** A symbol, and the credentials that a pipeline supplies, stand for one thing only within one deployment. */
  readonly deployment: string;
  /** Undefined where the provider's configuration is not at hand, as in a plan. */
  readonly account?: Account;
  /** By name, the settings that tell objects apart within an account: `region`, `project`. */
  readonly region: Texts;
  /** By name, the settings that an import ID may take from the provider. */
  readonly defaults?: Texts;
}

/** What a provider's configuration says of its account. Other settings need not mean another account. */
export interface Account {
  /** Set where the configuration names the account, or where the provider has none apart from its `region`. */
  readonly id: string | undefined;
  /** Empty, unless it is a cloud with names of its own, such as a sovereign one or an emulator. */
  readonly cloud: string;
  /** The settings that may point it at another account, without credentials. */
  readonly settings: Texts;
  /** Equal for two configurations of one deployment that certainly reach one account. It may hold secrets. */
  readonly key: string;
}

const CREDENTIAL = /key|token|secret|password|credential/;

function matchesIn(config: ProviderConfig, patterns: Uniqueness['account'] = []): string[] {
  return patterns.flatMap(([path, pattern]) => {
    const [name = '', ...rest] = path.split('.');
    const cell = providerArgument(config, name);
    return (cell && pattern.exec(canonical(descend(cell.value, rest)))?.[0]) ?? [];
  });
}

function accountOf(config: ProviderConfig, provider: Provider | undefined): Account {
  const { sameAccount = /^(alias|version)$/, uniqueness } = provider ?? {};
  const names = config.block ? argumentNames(config.block).filter((name) => !sameAccount.test(name)) : [];
  const cells = names.sort().flatMap((name): [string, Cell][] => {
    const cell = providerArgument(config, name);
    return cell ? [[name, cell]] : [];
  });
  const texts = (some: typeof cells): Texts =>
    Object.fromEntries(some.map(([name, { value }]) => [name, canonical(value)]));
  // An alias that is not configured here is the caller's to point anywhere.
  const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
  return {
    id: uniqueness?.account.length === 0 ? '' : matchesIn(config, uniqueness?.account)[0],
    cloud: matchesIn(config, uniqueness?.cloud).join(),
    settings: texts(cells.filter(([name, cell]) => !CREDENTIAL.test(name) && !isSensitive(cell))),
    key: JSON.stringify([config.key(), unconfigured, texts(cells)]),
  };
}

/** Equal for the instances that use one provider configuration, in every evaluation of a root. */
export function configurationOf(instance: BlockInstance): string {
  const { scope, name, key } = providerConfigOf(instance);
  return `${scope.address} ${name} ${key()}`;
}

/** By configuration, all of a place that a block cannot change. */
const configuredIn = oncePer<Evaluation, Map<string, Omit<Place, 'region'>>>(() => new Map());

function textsOf(names: readonly string[], textOf: (name: string) => string): Texts {
  return Object.fromEntries(names.map((name) => [name, textOf(name)]));
}

/** `settings` are those that make up its `region`. A lookup may have others than the objects that it finds. */
export function placeOf(instance: BlockInstance, settings?: readonly string[]): Place {
  const { block, scope } = instance;
  const configured = cached(configuredIn(scope.evaluation), configurationOf(instance), () => {
    const [config, provider] = [providerConfigOf(instance), providerFactsOf(instance)];
    return {
      deployment: titleOf(scope.evaluation.root.deployment),
      account: accountOf(config, provider),
      defaults: textsOf(Object.keys(provider?.settings ?? {}), (name) => providerSetting(config, name)),
    };
  });
  const names = settings ?? (block.mode === 'module' ? [] : placeSettings(block.type));
  return { ...configured, region: textsOf(names, (name) => settingText(instance, name)) };
}

/** Equal for the places of one deployment that nothing tells apart. */
export function placeKeyOf({ account, region }: Place): string {
  return JSON.stringify([account?.key, region]);
}
