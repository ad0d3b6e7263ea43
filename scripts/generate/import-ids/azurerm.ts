// Two sources: the docs' example, and the ID that the resource's create function builds with the SDK.
import { basename, dirname, join } from 'node:path';
import type { BlockSchema } from '../../../src/providers/schema.ts';
import { constantOf, formatOf, type IdFormat } from './azure-sdk.ts';
import { filesUnder, goFunctions, importSection, isArgument, read, resourceSchemas, type Outcome } from './rows.ts';

const SUBSCRIPTION = '{$subscription}';

/** A create function, with the file that it stands in. */
interface Creator {
  readonly code: string;
  readonly source: string;
  readonly checkout: string;
}

/** What a Go expression holds, as far as an ID needs it. */
type Term =
  | { readonly kind: 'text'; readonly template: string }
  /** `template` is how the whole ID is written, and `shape` is its format. */
  | { readonly kind: 'id'; readonly template: string; readonly shape: IdFormat; readonly values?: readonly Term[] }
  | { readonly kind: 'field'; readonly of: Term & { kind: 'id' }; readonly field: string };

function splitArguments(list: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of list) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (character === ',' && depth === 0) parts.push('');
    else parts.push(`${parts.pop()}${character}`);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The one value that a variable is given. A variable that is given two different ones is not followed. */
function assignmentTo(name: string, code: string): string | undefined {
  const pattern = new RegExp(`^(\\t+)${name}(?:, \\w+)? (:?)= ((?:.*[(,]\\n)*.*)$`, 'gm');
  const assignments = [...code.matchAll(pattern)];
  const outermost = Math.min(...assignments.map(([, indent = '']) => indent.length));
  // A declaration in an inner block is another variable.
  const own = assignments.filter(([, indent = '', declares]) => !declares || indent.length === outermost);
  const values = new Set(own.map(([, , , value = '']) => value.replace(/\s*\n\s*/g, ' ')));
  return values.size === 1 ? [...values][0] : undefined;
}

/** Replaces the fields that come from a parent's ID by that ID, where they are all of it and in its order. */
function templateOf(shape: IdFormat, values: readonly Term[]): string | undefined {
  let { format } = shape;
  let rest = values;
  let prefix = '';
  const parent = values.findLast((value) => value.kind === 'field')?.of;
  if (parent) {
    const { fields } = parent.shape;
    const isParents = (value: Term | undefined, field: string): boolean =>
      (value?.kind === 'field' && value.of.template === parent.template && value.field === field) ||
      (value?.kind === 'text' && value.template === SUBSCRIPTION && field === 'SubscriptionId');
    if (!`${format}/`.startsWith(`${parent.shape.format}/`)) return undefined;
    if (!fields.every((field, at) => isParents(values[at], field))) return undefined;
    prefix = parent.template;
    format = format.slice(parent.shape.format.length);
    rest = values.slice(fields.length);
  }
  const texts = rest.flatMap((value) => (value.kind === 'field' ? [] : [value.template]));
  if (texts.length !== rest.length || format.split('%s').length !== texts.length + 1) return undefined;
  return prefix + format.replace(/%s/g, () => texts.shift() ?? '');
}

function idTerm(call: string, list: string, creator: Creator, depth: number): Term | undefined {
  const shape = formatOf(call, creator.source, creator.checkout);
  if (!shape) return undefined;
  const given = splitArguments(list).map((argument) => termOf(argument, creator, depth));
  if (!call.includes('.New')) {
    const [parsed] = given;
    return parsed && parsed.kind !== 'field' ? { kind: 'id', template: parsed.template, shape } : undefined;
  }
  const values = shape.fields.flatMap((field) => given[shape.parameters.indexOf(field)] ?? []);
  const template = values.length === shape.fields.length ? templateOf(shape, values) : undefined;
  return template === undefined ? undefined : { kind: 'id', template, shape, values };
}

function fieldTerm(holder: string, field: string, creator: Creator, depth: number): Term | undefined {
  const model = new RegExp(`\\b(?:var ${holder} |${holder} := &?)(\\w+)`).exec(creator.code)?.[1];
  const struct = new RegExp(`^type ${model} struct \\{[^]*?^}`, 'm').exec(creator.source)?.[0] ?? '';
  const argument = new RegExp(`^\\t${field}\\s.*tfschema:"(\\w+)`, 'm').exec(struct)?.[1];
  if (argument) return { kind: 'text', template: `{${argument}}` };
  const id = termOf(holder, creator, depth);
  if (id?.kind !== 'id') return undefined;
  return id.values?.[id.shape.fields.indexOf(field)] ?? { kind: 'field', of: id, field };
}

function termOf(written: string, creator: Creator, outerDepth = 0): Term | undefined {
  const depth = outerDepth + 1;
  if (depth > 12) return undefined;
  const expression = written.replace(/^[&*]|\.ID\(\)$/g, '');
  if (/(\.Account\.SubscriptionId|Client\.SubscriptionID)$/.test(expression))
    return { kind: 'text', template: SUBSCRIPTION };
  const [, argument] = /^(?:d|metadata\.ResourceData)\.Get\("(\w+)"\)\.\(string\)$/.exec(expression) ?? [];
  if (argument) return { kind: 'text', template: `{${argument}}` };
  const [, constant] = /^"([\w.-]+)"$/.exec(expression) ?? [];
  if (constant) return { kind: 'text', template: constant };
  const named = constantOf(expression.replace(/^string\((.*)\)$/, '$1'), creator.source, creator.checkout);
  if (named) return { kind: 'text', template: named };
  const [, call, list = ''] = /^(\w+\.\w+ID(?:Insensitively)?)\((.*)\)$/.exec(expression) ?? [];
  if (call?.endsWith('.NewCompositeResourceID')) {
    const [first, second] = splitArguments(list).map((half) => termOf(half, creator, depth));
    if (first?.kind !== 'id' || second?.kind !== 'id') return undefined;
    const shape = { format: `${first.shape.format}|${second.shape.format}`, fields: [], parameters: [] };
    return { kind: 'id', template: `${first.template}|${second.template}`, shape };
  }
  if (call) return idTerm(call, list, creator, depth);
  const [, holder, field = ''] = /^(\w+)\.(\w+)$/.exec(expression) ?? [];
  if (holder) return fieldTerm(holder, field, creator, depth);
  const value = /^\w+$/.test(expression) ? assignmentTo(expression, creator.code) : undefined;
  return value === undefined ? undefined : termOf(value, creator, depth);
}

function matchesExample(format: string, example: string): boolean {
  const pattern = RegExp.escape(format)
    .replace(/^\\x25s|^%s/, '.+')
    .replace(/\\x25s|%s/g, '[^/]+');
  return new RegExp(`^${pattern}$`, 'i').test(example);
}

function rowOf(schema: BlockSchema, creator: Creator | undefined, docs: string): Outcome {
  const example = /terraform import \S+ ["']?([^"'\n]+)/.exec(docs)?.[1]?.trim();
  if (!example) return { leftOut: 'the docs give no example' };
  if (!creator) return { leftOut: 'no create function was found' };
  const stored = new Set(
    [...creator.code.matchAll(/\.SetI[dD]\((.*)\)$/gm)].map(([, id = '']) => id).filter((id) => id !== '""'),
  );
  const term = stored.size === 1 ? termOf([...stored].join(), creator) : undefined;
  if (term?.kind !== 'id') return { leftOut: 'the create function could not be followed' };
  if (!matchesExample(term.shape.format, example)) return { leftOut: 'the docs and the SDK disagree' };
  const names = [...term.template.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
  if (!names.every((name) => isArgument(schema, name))) return { leftOut: 'not built from arguments' };
  const hasOwnName = /\/\{\w+\}$/.test(term.template) && !term.template.endsWith('{resource_group_name}');
  return { id: term.template, isSetting: !hasOwnName && !term.template.includes('{name}') };
}

/** The create function of each type: a method in typed resources, and named by the registration in the others. */
function creators(checkout: string): Map<string, Creator> {
  const found = new Map<string, Creator>();
  const byConstructor = new Map<string, Creator>();
  const registered: [type: string, constructor: string][] = [];
  for (const path of filesUnder(join(checkout, 'internal', 'services'), /^\w+\/\w+(?<!_test)\.go$/)) {
    const source = read(path);
    const functions = goFunctions(source);
    for (const [name, text] of functions) {
      const type = name.endsWith('.ResourceType') ? /"(azurerm_\w+)"/.exec(text)?.[1] : undefined;
      const method = type && functions.get(name.replace(/\w+$/, 'Create'));
      if (type && method) found.set(type, { code: method, source, checkout });
      const code = functions.get(/\bCreate(?:Context)?:\s+(\w+)/.exec(text)?.[1] ?? '');
      if (code) byConstructor.set(`${dirname(path)} ${name}`, { code, source, checkout });
    }
    if (basename(path) !== 'registration.go') continue;
    for (const [, type = '', name] of source.matchAll(/"(azurerm_\w+)"(?::|\] =)\s+(\w+)\(\)/g)) {
      registered.push([type, `${dirname(path)} ${name}`]);
    }
  }
  for (const [type, constructor] of registered) {
    const creator = byConstructor.get(constructor);
    if (creator) found.set(type, creator);
  }
  return found;
}

export function azurermRows(checkout: string): Map<string, Outcome> {
  const pages = filesUnder(join(checkout, 'website', 'docs', 'r'), /\.markdown$/);
  const docs = new Map(
    pages.map((path) => [`azurerm_${basename(path).replace(/\..*/, '')}`, importSection(read(path))]),
  );
  const creatorOf = creators(checkout);
  const schemas = [...resourceSchemas('azurerm')];
  return new Map(schemas.map(([type, schema]) => [type, rowOf(schema, creatorOf.get(type), docs.get(type) ?? '')]));
}
