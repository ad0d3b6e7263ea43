import { distinctBy } from '../model/group.ts';
import { DYNAMIC, hasDynamic, STRING, type Type } from '../model/type.ts';
import { attributeFacts, type PlannedElements } from '../providers/index.ts';
import { configured } from './attributes.ts';
import type { BlockInstance } from './block-instance.ts';
import { fingerprint, named, opaque, unknown } from './symbol.ts';
import {
  firstUnknown,
  hasOpaque,
  isNull,
  isOpaque,
  isSequence,
  isUnknown,
  NULL,
  object,
  typeOf,
  type Origin,
  type Value,
} from './value.ts';

/** The computed attributes of which a plan knows a part. Undefined for any other. */
export function predictedAttribute(
  instance: BlockInstance,
  name: string,
  type: Type,
  origin: Origin,
): Value | undefined {
  const { block } = instance;
  const attribute = block.mode === 'managed' ? `${block.type}.${name}` : undefined;
  if (attribute === 'terraform_data.id')
    return unknown(type, origin, named(`${instance.symbolName}.id`), { notNull: true });
  if (attribute === 'terraform_data.output') return dataOutput(instance, origin);
  const elements = block.mode === 'managed' ? attributeFacts(block.type, name).plannedElements : undefined;
  return elements && plannedSet(instance, name, elements, type, origin);
}

/** A computed attribute that the arguments give once the object has been applied. */
export function settledAttribute(instance: BlockInstance, name: string): Value | undefined {
  const { block } = instance;
  const isOutput = block.mode === 'managed' && `${block.type}.${name}` === 'terraform_data.output';
  const input = isOutput ? configured(instance, 'input') : undefined;
  return input !== undefined && firstUnknown(input) ? undefined : input;
}

/** It is unknown, but has the type of `input`, and so a tuple's length. */
function dataOutput(instance: BlockInstance, origin: Origin): Value {
  const input = configured(instance, 'input');
  if (isNull(input)) return input;
  if (isOpaque(input) && !input.notNull) return opaque(DYNAMIC, named(`${instance.symbolName}.output`));
  const type = typeOf(input);
  return {
    ...unknown(type, origin, named(`${instance.symbolName}.output`)),
    vague: hasOpaque(input) && hasDynamic(type),
  };
}

/** The provider plans one object for each known name, with only its key filled in. */
function plannedSet(
  instance: BlockInstance,
  attribute: string,
  facts: PlannedElements,
  type: Type,
  origin: Origin,
): Value | undefined {
  const [domain = NULL, alternatives = NULL] = facts.from.map((name) => configured(instance, name));
  const symbol = named(`${instance.symbolName}.${attribute}`);
  const applies = Object.entries(facts.when).every(([name, value]) => configured(instance, name) === value);
  if (!applies || type.kind !== 'set') return opaque(type, symbol);
  if (isUnknown(domain)) return undefined;
  if (!isNull(alternatives) && !isSequence(alternatives)) return opaque(type, symbol, { notNull: true });
  const names = [domain, ...(isSequence(alternatives) ? alternatives.items : [])].filter((name) => !isUnknown(name));
  const items = distinctBy(names, fingerprint).map((name, at) => {
    const entries = new Map([[facts.key, name]]);
    for (const field of facts.unknown) {
      const part = { ...origin, name: `${origin.name}[*].${field}` };
      entries.set(field, unknown(STRING, part, named(`${instance.symbolName}.${field}[${at}]`)));
    }
    return object(entries);
  });
  return { kind: 'set', element: type.element, items };
}
