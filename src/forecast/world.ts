// What references yield while a plan is made, and once it has been applied.
import { attributeValue } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Files } from '../eval/context.ts';
import { isPutOff } from '../eval/pending.ts';
import { predictedAttribute, settledAttribute } from '../eval/predictions.ts';
import type { Root } from '../eval/root.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { named, opaque, symbolicText, unknown } from '../eval/symbol.ts';
import { isNull, isOpaque, isUnknown, nullOf, typeOf, type Value } from '../eval/value.ts';
import type { PendingChanges, World } from '../eval/world.ts';
import { isPrimitive, STRING } from '../model/type.ts';
import { isPlain } from '../objects/text-match.ts';
import { argumentDefault } from '../providers/changes.ts';
import { attributeFacts, isRecomputed, providerOf } from '../providers/index.ts';
import { ignoredPaths } from '../semantic/ignored-changes.ts';
import type { Resource } from '../semantic/module.ts';
import { answerOf, nameOfLookup } from './answers.ts';
import { causesOf, keepsObject, type Decision } from './decision.ts';
import type { Difference } from './differences.ts';
import { tagFor } from './draws.ts';
import { filesOf } from './files.ts';
import type { State } from './state.ts';

export class ForecastWorld implements World {
  readonly files: Files;
  readonly time: Value;
  readonly pending: PendingChanges | undefined;
  private readonly serial: number;
  private readonly decisionOf: (instance: BlockInstance) => Decision;

  /** The state is the one that is planned against. Without `pending`, the plan has been applied. */
  constructor(
    root: Root,
    { serial, evaluation }: State,
    decisionOf: (instance: BlockInstance) => Decision,
    pending?: PendingChanges,
  ) {
    this.files = filesOf(root, evaluation?.root);
    this.time = opaque(STRING, named(`plantimestamp() ${serial}`), { notNull: true });
    this.serial = serial;
    this.decisionOf = decisionOf;
    this.pending = pending;
  }

  read(lookup: BlockInstance, attribute: string): Value | undefined {
    return answerOf(lookup, attribute);
  }

  nameOf(instance: BlockInstance): string {
    if (instance.block.mode === 'data' || instance.block.mode === 'ephemeral')
      return nameOfLookup(instance, instance.block);
    const { action, prior } = this.decisionOf(instance);
    return action === 'no-op' && prior ? prior.instance.symbolName : this.newName(instance);
  }

  attribute(instance: BlockInstance, name: string, asConfigured: () => Value): Value {
    const { block } = instance;
    const value = block.mode === 'managed' ? this.ofObject(instance, block, name, asConfigured) : asConfigured();
    const symbol = named(`${this.newName(instance)}.${name} at apply`);
    // What is made from an unknown must not look like what was made from the value in the state.
    if (isUnknown(value)) return { ...value, symbol };
    const isAnswer = this.pending && block.mode === 'data' && !instance.argument(name);
    const waits = isAnswer ? isPutOff(instance) : false;
    // Without a schema, we cannot tell which attributes of a lookup that waits are unknown.
    const mayWait = waits === undefined || (waits && !schemaOf(instance.scope, block));
    return mayWait ? opaque(typeOf(value), symbol) : value;
  }

  private newName({ address }: BlockInstance): string {
    return this.serial === 0 ? address : `${address} ${this.serial}`;
  }

  private ofObject(instance: BlockInstance, block: Resource, name: string, asConfigured: () => Value): Value {
    const given = instance.argument(name)?.value;
    const isGiven = given !== undefined && !isNull(given);
    const mayBeIgnored = ignoredPaths(block).some(({ path: [first = name] }) => first === name);
    // Most references are to an argument, and those need no decision.
    if (isGiven && !mayBeIgnored && typeof given !== 'object') return asConfigured();

    const fallback = isGiven || mayBeIgnored ? undefined : valueIfLeftOut(instance, block, name);
    if (fallback !== undefined) return fallback;

    const decision = this.decisionOf(instance);
    const { action, prior, differences } = decision;
    const asNew = (): Value => (this.pending ? asConfigured() : this.settled(instance, block, name, asConfigured()));
    if (action === 'create' || action === 'replace') return asNew();
    const undecided = (): Value => opaque(typeOf(asConfigured()), named(`${this.newName(instance)}.${name}`));
    const stored = (): Value => (prior ? storedValue(instance, prior.instance, name) : undecided());
    if (action === 'no-op') return stored();
    const isChanged = differences.some(({ path }) => path[0] === name);
    if (isGiven && !mayBeIgnored) return isChanged || !keepsObject(decision) ? asConfigured() : stored();
    if (!keepsObject(decision) || isChanged) return undecided();
    if (isGiven) return stored();

    const isRecomputedBy = (some: typeof differences): boolean | undefined =>
      isRecomputed(
        block.type,
        name,
        some.flatMap(({ path, isOnlyMark }) => (isOnlyMark ? [] : path.slice(0, 1))),
      );
    // The provider makes these from other arguments, and from its own settings.
    const { follows } = attributeFacts(block.type, name);
    const isFollowed = ({ path: [argument = ''] }: Difference): boolean => follows?.includes(argument) ?? true;
    if (providerOf(block.type)?.mirrors?.includes(name) && differences.some(isFollowed)) return undecided();
    if (isRecomputedBy(differences) === false) return stored();
    if (!this.pending) return asNew();
    return isRecomputedBy(causesOf(decision)) ? recomputed(instance, name, asConfigured()) : undecided();
  }

  /** An attribute of an object that has just been made or changed. */
  private settled(instance: BlockInstance, { type }: Resource, name: string, value: Value): Value {
    const known = settledAttribute(instance, name);
    if (known !== undefined || !isOpaque(value)) return known ?? value;
    const { isRandom, sameAs } = attributeFacts(type, name);
    if (sameAs) return attributeValue(instance, sameAs);
    const own = `${instance.symbolName}.${name}`;
    // A symbol that is derived from the arguments says more than that it is this object's.
    const isAssigned = value.symbol() === named(own)();
    if (!providerOf(type)?.isLocal) {
      const identifies = isAssigned ? `${type}.${name}` : undefined;
      return identifiesObject(type, name) ? { ...value, notNull: true, identifies } : value;
    }
    const form = isAssigned ? formOf(instance, type, name) : undefined;
    if (form === undefined) return value;
    const symbol = named(tagFor(form, isRandom) + own);
    return { ...value, notNull: true, symbol, identifies: isRandom && 'random values' };
  }
}

/** For a string or a number that a utility provider always computes. */
function formOf(instance: BlockInstance, type: string, name: string): string | undefined {
  const { form } = attributeFacts(type, name);
  const schema = schemaOf(instance.scope, instance.block)?.attributes.get(name);
  if (!form) return schema?.computed && !schema.optional && isPrimitive(schema.type) ? '.*' : undefined;
  const text = form((argument) => symbolicText(attributeValue(instance, argument)) ?? '');
  return isPlain(text) ? text : '.+';
}

/** A provider that talks to no cloud holds an argument's default, or else null. */
function valueIfLeftOut({ scope }: BlockInstance, block: Resource, name: string): Value | undefined {
  const schema = providerOf(block.type)?.isLocal ? schemaOf(scope, block)?.attributes.get(name) : undefined;
  if (!schema?.optional || schema.type.kind === 'dynamic') return undefined;
  return schema.computed ? argumentDefault(block.type, [name]) : nullOf(schema.type);
}

/** What the state holds may be made from a secret, which must show on all that the plan makes from it. */
function storedValue(reader: BlockInstance, prior: BlockInstance, name: string): Value {
  const { scope, block } = prior;
  const origin = { kind: 'expression', scope, address: block.address, range: block.block.header } as const;
  const { value, marks } = scope.evaluation.recorder.compute(origin, () => attributeValue(prior, name));
  reader.scope.evaluation.recorder.marker.trace(marks);
  return value;
}

function identifiesObject(type: string, attribute: string): boolean {
  return attribute === 'id' || (attribute !== 'region' && providerOf(type)?.identifying?.includes(attribute) === true);
}

function recomputed(instance: BlockInstance, name: string, present: Value): Value {
  const { configAddress: address, block } = instance;
  const origin = { kind: 'computed', name: `${address}.${name}`, address, range: block.block.header } as const;
  return (
    predictedAttribute(instance, name, typeOf(present), origin) ?? unknown(typeOf(present), origin, named(address))
  );
}
