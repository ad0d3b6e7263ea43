import { hasDynamic, STRING, type Type } from '../model/type.ts';
import { configured } from './attributes.ts';
import type { BlockInstance } from './block-instance.ts';
import { fingerprint, named, opaque, unknown } from './symbol.ts';
import {
  hasOpaque,
  isNull,
  isOpaque,
  isSequence,
  isUnknown,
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
    return unknown(type, origin, named(`${instance.address}.id`), { notNull: true });
  if (attribute === 'terraform_data.output') return dataOutput(instance, origin);
  return attribute === 'aws_acm_certificate.domain_validation_options'
    ? validationOptions(instance, type, origin)
    : undefined;
}

/** It is unknown, but has the type of `input`, and so a tuple's length. */
function dataOutput(instance: BlockInstance, origin: Origin): Value {
  const input = configured(instance, 'input');
  if (isNull(input)) return input;
  if (isOpaque(input) && !input.notNull) return opaque();
  const type = typeOf(input);
  return { ...unknown(type, origin, named(`${instance.address}.output`)), vague: hasOpaque(input) && hasDynamic(type) };
}

/** The provider plans one option for each known name, with only `domain_name` filled in. */
function validationOptions(instance: BlockInstance, type: Type, origin: Origin): Value | undefined {
  const domain = configured(instance, 'domain_name');
  const alternatives = configured(instance, 'subject_alternative_names');
  const symbol = named(`${instance.address}.domain_validation_options`);
  if (configured(instance, 'validation_method') !== 'DNS' || type.kind !== 'set') return opaque(type, symbol);
  if (isUnknown(domain)) return undefined;
  if (!isNull(alternatives) && !isSequence(alternatives)) return opaque(type, symbol, { notNull: true });
  const names = [domain, ...(isSequence(alternatives) ? alternatives.items : [])].filter((name) => !isUnknown(name));
  const items = [...new Map(names.map((name) => [fingerprint(name), name])).values()].map((name, at) => {
    const entries = new Map([['domain_name', name]]);
    for (const field of ['resource_record_name', 'resource_record_type', 'resource_record_value']) {
      const part = { ...origin, name: `${origin.name}[*].${field}` };
      entries.set(field, unknown(STRING, part, named(`${instance.address}.${field}[${at}]`)));
    }
    return object(entries);
  });
  return { kind: 'set', element: type.element, items };
}
