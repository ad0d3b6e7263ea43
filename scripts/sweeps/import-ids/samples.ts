// A resource of any AWS type: its written sample, and whatever else its schema requires.
import { createHash } from 'node:crypto';
import { schemaOf } from '../../../__tests__/providers/support/schemas.ts';
import { importIdOf, resourceType } from '../../../src/providers/index.ts';
import type { AttributeSchema, BlockSchema } from '../../../src/providers/schema.ts';
import { DATA } from './data.ts';
import { NETWORK } from './network.ts';
import { PLATFORM } from './platform.ts';
import { SERVICES } from './services.ts';
import { bucket, name, open, role_arn, subnet_id, type Samples } from './shared.ts';

export type Body = Samples[string];

const WRITTEN: Samples = { ...DATA, ...NETWORK, ...PLATFORM, ...SERVICES };

const USUAL: readonly (readonly [argument: RegExp, value: unknown])[] = [
  [/role_arn$/, role_arn],
  [/^(resource_)?policy$/, open('*')],
  [/^subnet_ids$/, [subnet_id]],
  [/^bucket$/, bucket],
  [/account_id$/, '123456789012'],
];

function attributesOf(type: string): BlockSchema['attributes'] {
  return (schemaOf('managed', type) as BlockSchema | undefined)?.attributes ?? new Map();
}

/** `user_pool_id` of an `aws_cognito_user_group` refers to the `aws_cognito_user_pool`. */
function parentOf(type: string, argument: string): string | undefined {
  const [, noun = argument, ending = 'name'] = /^(.+)_(name|id|arn|identifier)$/.exec(argument) ?? [];
  const words = type.split('_');
  const candidates = words.map((_, at) => [...words.slice(0, words.length - at), noun].join('_'));
  const parent = candidates.find((candidate) => candidate === type || importIdOf(candidate));
  if (!parent || parent === type) return undefined;
  const attribute = [argument, ending, 'id'].find((one) => attributesOf(parent).has(one));
  return attribute && `\${${parent}.x.${attribute}}`;
}

function madeUp(type: string, argument: string, { type: { kind } }: AttributeSchema): unknown {
  const usual = USUAL.find(([pattern]) => pattern.test(argument));
  if (usual) return usual[1];
  if (kind === 'string') return parentOf(type, argument) ?? name;
  return kind === 'number' ? 1 : kind === 'bool' ? true : [];
}

export function sampleOf(type: string, attempt = 0): Body {
  const required = [...attributesOf(type)].filter(([, attribute]) => attribute.required);
  const body = {
    ...Object.fromEntries(required.map(([argument, attribute]) => [argument, madeUp(type, argument, attribute)])),
    ...WRITTEN[type],
  };
  const unique = (argument: string): string =>
    name + createHash('sha256').update(`${type}.${argument}.${attempt}`).digest('hex').slice(0, 8);
  // Some objects are found only by their tags.
  const { find, findOne } = resourceType(type);
  const tags = (find ?? findOne) && attributesOf(type).has('tags') ? { tags: { Name: unique('tags') } } : {};
  return Object.fromEntries(
    Object.entries({ ...tags, ...body }).map(([key, value]) => [key, value === name ? unique(key) : value]),
  );
}

export function dependenciesOf(body: Body): string[] {
  return [...JSON.stringify(body).matchAll(/\$\{(aws_\w+)\.x\./g)].map(([, type = '']) => type);
}

/** The samples of these types, and of all that they refer to. */
export function samplesFor(types: readonly string[]): Map<string, Body> {
  const samples = new Map<string, Body>();
  const add = (type: string): void => {
    if (samples.has(type)) return;
    const body = sampleOf(type);
    samples.set(type, body);
    dependenciesOf(body).forEach(add);
  };
  types.forEach(add);
  return samples;
}
