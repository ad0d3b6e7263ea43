// What tells one object from another: its name, and the account and region that it is in.
import { argumentNames } from '../../eval/arguments.ts';
import { settingText } from '../../eval/attributes.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { SYMBOL_OPEN, symbolicText } from '../../eval/symbol.ts';
import { isMapping, isNull, isOpaque, isSequence, isSymbolic, type Value } from '../../eval/value.ts';
import { plainString, quoted } from '../../hcl/text.ts';
import { identityArguments, importIdOf, importIdText, needsLookup } from '../../providers/index.ts';
import { placeSettings, providerOf } from '../../providers/index.ts';

const canonicalTexts = new WeakMap<object, string>();

/** Equal for values that a provider takes alike: whatever their order and type, and empty where they say nothing. */
export function canonical(value: Value): string {
  if (typeof value !== 'object') return value === '' ? '' : JSON.stringify(String(value));
  if (isNull(value)) return '';
  if (isSymbolic(value)) return JSON.stringify(value.symbol());
  let text = canonicalTexts.get(value);
  if (text === undefined) {
    const parts = isSequence(value)
      ? value.items.map((item) => canonical(item) || '()')
      : [...value.entries].flatMap(([key, part]) =>
          canonical(part) ? [`${JSON.stringify(key)}=${canonical(part)}`] : [],
        );
    text = parts.length === 0 ? '' : `(${parts.sort().join()})`;
    canonicalTexts.set(value, text);
  }
  return text;
}

/** A name steps through a nested block, which is a list of one. */
function partAt(value: Value | undefined, [name, ...rest]: readonly string[]): Value | undefined {
  if (value === undefined || name === undefined) return value;
  if (isSequence(value)) return partAt(value.items[0], [name, ...rest]);
  return isMapping(value) || isOpaque(value) ? partAt(value.entries?.get(name), rest) : undefined;
}

function argumentAt(instance: BlockInstance, path: string): Value | undefined {
  const [name = '', ...rest] = path.split('.');
  const value = partAt(instance.argument(name)?.value, rest);
  return value === undefined || isNull(value) ? undefined : value;
}

/** The import ID that an object's arguments give. */
export interface OwnId {
  /** With symbols for the parts that are not known. Equal texts are equal IDs. */
  readonly text: string;
  /** Undefined unless every part is known. */
  readonly known: string | undefined;
  readonly madeFrom: readonly Cell[];
}

export function ownIdOf(instance: BlockInstance): OwnId | undefined {
  const { block } = instance;
  const row = block.mode === 'managed' ? importIdOf(block.type) : undefined;
  if (!row || needsLookup(row)) return undefined;
  const built = importIdText(row, {
    tags: new Map(),
    setting: (name) => quoted(settingText(instance, name)),
    argument(path) {
      const value = argumentAt(instance, path);
      if (value === undefined) return undefined;
      const texts = (isSequence(value) ? value.items : [value]).map(symbolicText);
      const written = texts.flatMap((text) => (text === undefined ? [] : quoted(text)));
      if (written.length < texts.length) return null;
      return isSequence(value) ? `[${written.join(', ')}]` : written.join();
    },
  });
  if (!built) return undefined;
  const plain = plainString(built.id);
  return {
    text: plain ?? built.id,
    known: plain?.includes(SYMBOL_OPEN) ? undefined : plain,
    madeFrom: built.arguments.flatMap((path) => instance.argument(path.replace(/\..*/, '')) ?? []),
  };
}

/** By path, the arguments that name the object. A password or a key has none. */
export function namesOf(instance: BlockInstance): Map<string, string> {
  const { block, scope } = instance;
  const paths = block.mode === 'module' ? ['name'] : identityArguments(block.type, schemaOf(scope, block));
  return new Map(
    paths.flatMap((path): [string, string][] => {
      const text = canonical(argumentAt(instance, path) ?? '');
      return text ? [[path, text]] : [];
    }),
  );
}

/** Its import ID or its names, as one text. */
export function nameOf(instance: BlockInstance): string | undefined {
  return ownIdOf(instance)?.text ?? ([...namesOf(instance)].join() || undefined);
}

/** The provider's settings that may point it at another account. */
export function accountSettingsOf(instance: BlockInstance): [name: string, cell: Cell][] {
  const { block } = instance;
  if (block.mode === 'module') return [];
  const config = providerConfigOf(instance);
  const sameAccount = providerOf(block.type)?.sameAccount ?? /^(alias|version)$/;
  const names = config.block ? argumentNames(config.block).filter((name) => !sameAccount.test(name)) : [];
  return names.sort().flatMap((name): [string, Cell][] => {
    const cell = providerArgument(config, name);
    return cell ? [[name, cell]] : [];
  });
}

/** The region or project, where the type has one. */
export function regionOf(instance: BlockInstance): [name: string, text: string][] {
  const { block } = instance;
  const settings = block.mode === 'module' ? [] : placeSettings(block.type);
  return settings.map((name) => [name, settingText(instance, name)]);
}

/** Equal for two objects of one root that are in the same account and region. */
export function placeOf(instance: BlockInstance): string {
  const { block, scope } = instance;
  if (block.mode === 'module') return '';
  const config = providerConfigOf(instance);
  const key = block.providerKey ? canonical(scope.evaluate(block.providerKey, instance).value) : '';
  // An alias that is not configured here is the caller's to point anywhere.
  const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
  const account = accountSettingsOf(instance).map(([name, { value }]) => [name, canonical(value)]);
  return JSON.stringify([key, unconfigured, account, regionOf(instance)]);
}
