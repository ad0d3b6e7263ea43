import { outputHolders } from '../flow/output-reads.ts';
import type { Resource } from '../semantic/module.ts';
import { DYNAMIC, type Type } from '../model/type.ts';
import { dataSource, derivedAttribute, isUnknownOnCreate } from '../providers/index.ts';
import { nullableLookup, pluralLookup, singularLookup } from '../providers/index.ts';
import type { BlockSchema } from '../providers/schema.ts';
import type { BlockInstance } from './block-instance.ts';
import { WORLD } from './cell.ts';
import { convert } from './convert.ts';
import { attempt, Failure } from './failure.ts';
import { deferralOf, isCreated } from './pending.ts';
import { plannedAttribute } from './planned-values.ts';
import { predictedAttribute } from './predictions.ts';
import { providerConfigOf, providerSetting } from './provider-config.ts';
import { memberType, objectTypeOf, schemaOf } from './schema-of.ts';
import { named, opaque, symbolicText, unknown } from './symbol.ts';
import { firstUnknown, isMapping, isNull, isOpaque, isSequence, list, NULL, typeOf } from './value.ts';
import type { Origin, Value } from './value.ts';

/** What is written for an argument, as a read of the cell being computed. Null where it is not written. */
export function configured(instance: BlockInstance, name: string): Value {
  const cell = instance.argument(name);
  return cell ? instance.scope.evaluation.recorder.read(cell, cell.range) : NULL;
}

/** An attribute of a resource or data source instance, as the rest of the configuration sees it. */
export function attributeValue(instance: BlockInstance, name: string): Value {
  const { world } = instance.scope.evaluation.conditions;
  return world ? world.attribute(instance, name, () => asConfigured(instance, name)) : asConfigured(instance, name);
}

function asConfigured(instance: BlockInstance, name: string): Value {
  const { block, scope } = instance;
  if (block.mode === 'module') return opaque();
  const { world } = scope.evaluation.conditions;
  const schema = schemaOf(scope, block);
  const type = schema ? memberType(schema, name) : DYNAMIC;
  const symbol = (): string => symbolOf(instance, block, name);
  const given = configured(instance, name);
  // Once the object exists, an argument's last value is in state. That keeps a perpetual diff from spreading.
  const stored = world && !world.pending && block.mode === 'managed' && firstUnknown(given);
  if (!isNull(given) && !stored) return echoed(instance, schema, name, given) ?? opaque(type, symbol);

  if (isLookup(block)) scope.evaluation.recorder.dependOn(WORLD);
  const holdsOutputs = outputHolders(block).includes(name);
  const computed = holdsOutputs || schema?.attributes.get(name)?.computed === true;
  const origin = computed && !stored ? pendingOrigin(instance, block, name) : undefined;
  if (holdsOutputs && origin) return unknown(type, origin, symbol);
  if (schema && origin) {
    const predicted = predictedAttribute(instance, name, type, origin);
    if (predicted !== undefined) return predicted;
    const isSet = (argument: string): boolean => !isNull(configured(instance, argument));
    if (block.mode === 'data' || isUnknownOnCreate(block.type, schema, name, isSet))
      return unknown(type, origin, symbol);
  }
  const answer = block.mode === 'data' ? world?.read(instance, name) : undefined;
  const { renders, opener } = block.mode === 'data' ? dataSource(block.type) : {};
  const refinements = renders?.includes(name) ? { notNull: true, prefix: opener } : undefined;
  return answer ?? plannedAttribute(instance, name, type) ?? opaque(type, symbol, refinements);
}

/** The account, region or project that an instance is in: its own argument, its provider's, or else a symbol. */
export function settingText(instance: BlockInstance, name: string): string {
  return symbolicText(instance.argument(name)?.value) ?? providerSetting(providerConfigOf(instance), name);
}

function argumentText(instance: BlockInstance, name: string): string | undefined {
  return name.startsWith('$') ? settingText(instance, name.slice(1)) : symbolicText(instance.argument(name)?.value);
}

/** What the cloud derives for an attribute of a managed object from its arguments. */
export function derivedText(instance: BlockInstance, path: string): string | undefined {
  const { block } = instance;
  return block.mode === 'managed'
    ? derivedAttribute(block.type, path, (name) => argumentText(instance, name))
    : undefined;
}

/** Where the cloud derives an attribute from arguments, so does its symbol: a role's `id` is its `name`. */
function symbolOf(instance: BlockInstance, block: Resource, name: string): string {
  const own = named(`${instance.symbolName}.${name}`)();
  const setting = block.mode === 'data' ? dataSource(block.type).settings?.[name] : undefined;
  if (setting !== undefined && instance.arguments().length === 0) return settingText(instance, setting);
  if (block.mode !== 'managed') return own;
  const prefix = instance.argument(name) ? undefined : argumentText(instance, `${name}_prefix`);
  return prefix === undefined ? (derivedText(instance, name) ?? own) : prefix + own;
}

function pendingOrigin(instance: BlockInstance, block: Resource, attribute: string): Origin | undefined {
  const address = instance.configAddress;
  const source = { name: `${address}.${attribute}`, address, range: block.block.header };
  if (block.mode === 'managed') return isCreated(instance) ? { kind: 'computed', ...source } : undefined;
  const cause = deferralOf(instance);
  return cause && { kind: 'deferred', ...source, cause };
}

function isLookup({ mode, type }: Resource): boolean {
  return (
    mode === 'data' &&
    !!(dataSource(type).runsScript ?? pluralLookup(type) ?? singularLookup(type) ?? nullableLookup(type))
  );
}

/** A provider plans an argument as it is written, converted to its type. */
function echoed(
  instance: BlockInstance,
  schema: BlockSchema | undefined,
  name: string,
  given: Value,
): Value | undefined {
  const nested = schema?.blocks.get(name);
  if (nested) {
    const blocks = isMapping(given) ? [given] : isSequence(given) ? given.items : [];
    if (blocks.length === 0 || (nested.nesting !== 'list' && nested.nesting !== 'single')) return undefined;
    const values = blocks.map((written, at) => nestedValue(instance, nested.schema, `${name}[${at}]`, written));
    return nested.nesting === 'single' ? values[0] : list(values, objectTypeOf(nested.schema));
  }
  const attribute = schema?.attributes.get(name);
  if (!attribute) return typeOf(given).kind === 'string' ? given : undefined;
  // The provider may add to a collection that it also computes, as ACM does to a certificate's names.
  if (attribute.computed && (isSequence(given) || isMapping(given))) return undefined;
  return convertedOrUndefined(given, attribute.type);
}

function convertedOrUndefined(value: Value, type: Type): Value | undefined {
  const converted = attempt(() => convert(value, type));
  return converted instanceof Failure ? undefined : converted;
}

function nestedValue(instance: BlockInstance, schema: BlockSchema, path: string, written: Value): Value {
  if (!isMapping(written)) return isOpaque(written) ? opaque(objectTypeOf(schema), written.symbol) : written;
  const entries = new Map<string, Value>();
  for (const name of [...schema.attributes.keys(), ...schema.blocks.keys()]) {
    const given = written.entries.get(name) ?? NULL;
    const attribute = schema.attributes.get(name);
    const symbol = (): string => named(`${instance.symbolName}.${path}.${name}`)();
    const type = memberType(schema, name);
    let value = attribute && !isNull(given) ? convertedOrUndefined(given, type) : undefined;
    if (attribute?.computed && !attribute.optional && instance.block.mode === 'managed' && isCreated(instance)) {
      const [address, range] = [instance.configAddress, instance.block.block.header];
      value = unknown(type, { kind: 'computed', name: `${address}.${path}.${name}`, address, range }, symbol);
    }
    const { world } = instance.scope.evaluation.conditions;
    if (attribute?.computed) value ??= world?.read(instance, `${path.replace(/\[\d+\]/g, '')}.${name}`);
    entries.set(name, value ?? opaque(type, symbol));
  }
  return { kind: 'object', entries, open: true };
}
