// Compares our parser with HashiCorp's. Both trees are reduced to the same outline of nested arrays.
import { isDeepStrictEqual } from 'node:util';
import { getExpressionAst, parse } from '@cdktf/hcl2json';
import { parseBody } from '../../src/hcl/parse.ts';
import { HclSyntaxError } from '../../src/hcl/syntax-error.ts';
import { allAttributes, someNode } from '../../src/hcl/walk.ts';
import { textOf } from '../../src/model/range.ts';

const OPERATORS = {
  logicalOr: '||',
  logicalAnd: '&&',
  equal: '==',
  notEqual: '!=',
  lessThan: '<',
  lessThanOrEqual: '<=',
  greaterThan: '>',
  greaterThanOrEqual: '>=',
  add: '+',
  subtract: '-',
  multiply: '*',
  divide: '/',
  modulo: '%',
  negate: '-',
  logicalNot: '!',
};

/** hcl2json's trees hold the source of a string's text and not its value, so values are compared apart. */
const TEXT = 'text';

function template(parts) {
  const sequences = parts.filter((part) => part !== TEXT);
  return sequences.length === 0 ? TEXT : ['template', ...sequences];
}

const withSteps = (target, steps) => (target?.[0] === 'steps' ? [...target, ...steps] : ['steps', target, ...steps]);
const number = (value) => ['number', Number.isSafeInteger(value) && value < 1e9 ? value : 'inexact'];

/** hcl2json shows neither the names of bare keys nor all constant indexes, so the outline leaves them out. */
export function outline(node) {
  switch (node.kind) {
    case 'literal':
      if (typeof node.value === 'number') return number(node.value);
      return typeof node.value === 'string' ? TEXT : [String(node.value)];
    case 'name':
      return ['steps', ['name', node.name]];
    case 'template':
      return template(node.parts.map(outline));
    case 'template-for':
      return ['join', outline(node.loop)];
    case 'group':
      return ['group', outline(node.inner)];
    case 'traversal':
      return withSteps(outline(node.target), node.steps.map(stepOutline));
    case 'call':
      return ['call', node.name, node.expandsLast, ...node.args.map(outline)];
    case 'unary':
      return [node.operator, outline(node.operand)];
    case 'binary':
      return [node.operator, outline(node.left), outline(node.right)];
    case 'conditional':
      return ['if', ...[node.condition, node.whenTrue, node.whenFalse].map(outline)];
    case 'tuple':
      return ['tuple', ...node.items.map(outline)];
    case 'object':
      return [
        'object',
        ...node.items.flatMap(({ key, value }) => [isBare(key) ? ['key'] : outline(key), outline(value)]),
      ];
    default: {
      const parts = [node.collection, node.key, node.value, node.condition].filter(Boolean);
      return ['for', node.keyName ?? '', node.valueName, node.groups, ...parts.map(outline)];
    }
  }
}

const isBare = (key) => key.kind === 'literal' && textOf(key) === key.value;
const index = (key) => (key === TEXT || /^(number|true|false|null)$/.test(key[0]) ? '[]' : ['index', key]);

function stepOutline(step) {
  if (step.kind === 'index') return index(outline(step.key));
  return step.kind === 'splat' ? '*' : `.${step.name}`;
}

function theirOutline({ type, meta, children }) {
  const parts = type === 'object' ? [] : children.map(theirOutline);
  const steps = meta?.traversal?.map((step) => (step.type === 'nameTraversal' ? `.${step.segment}` : '[]'));
  switch (type) {
    case 'literalValue':
      if (meta.type === 'number') return number(Number(meta.value));
      return meta.type === 'string' ? TEXT : [meta.value];
    case 'scopeTraversal':
      return ['steps', ['name', steps[0].slice(1)], ...steps.slice(1)];
    case 'relativeTraversal':
      return withSteps(parts[0], steps);
    case 'index':
      return withSteps(parts[0], [index(parts[1])]);
    case 'splat':
      return withSteps(parts[0], ['*', ...parts[1].slice(2)]);
    case 'template':
      return template(parts);
    case 'templateJoin':
      return ['join', ...parts];
    case 'function':
      return ['call', meta.name, meta.expandedFinalArgument, ...parts];
    case 'unaryOp':
    case 'binaryOp':
      return [OPERATORS[meta.operator], ...parts];
    case 'conditional':
      return ['if', ...parts];
    case 'tuple':
      return ['tuple', ...parts];
    case 'object':
      return ['object', ...children.map((child, at) => (at % 2 ? theirOutline(child) : theirKey(child)))];
    case 'for':
      return ['for', meta.keyVar, meta.valVar, meta.groupedValue, ...parts];
    default:
      // Without a child, this is the element that a splat's steps apply to.
      return parts.length > 0 ? ['group', ...parts] : ['steps', undefined];
  }
}

const theirKey = ({ children: [key] }) => (key ? theirOutline(key) : ['key']);

export function ourBody(text) {
  try {
    return parseBody({ path: 'main.tf', text });
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}

/** Undefined for a syntax error, and empty for valid code that has no JSON form. */
export function theirJson(text) {
  return parse('main.tf', text).catch((error) => (error.message.startsWith('parse config:') ? undefined : {}));
}

/** A string's value as hcl2json writes it, with the sequences left in. */
function written(node) {
  if (node.kind === 'literal' && typeof node.value === 'string') return node.value;
  if (node.kind === 'template') return node.parts.map(written).join('');
  if (node.kind === 'template-for') return `%{}${written(node.loop.value)}%{}`;
  if (node.kind !== 'conditional' || !textOf(node).startsWith('%{')) return `\${${textOf(node)}}`;
  return `%{}${[written(node.whenTrue), written(node.whenFalse)].join('%{}')}%{}`;
}

/** hcl2json rewrites directives, escapes the `${` of text, and prints a constant in place of its sequence. */
const comparable = (string) => string.replace(/([$%])+\{/g, '$1{').replace(/(%\{[^}]*\})+/g, '%{}');
const hasOnlyNames = (node) =>
  !someNode(node, (part) => !/^(name|template.*|for|conditional)$/.test(part.kind) && !isText(part));
const isText = (part) => typeof part.value === 'string' && !/^("|<<)/.test(textOf(part));
const isPlainString = (node) => (node.kind === 'template' ? hasOnlyNames(node) : typeof node.value === 'string');

/** How the two parsers differ on a file, if they do. `seen` spares the expressions that were compared before. */
export async function disagreement(text, seen = new Set()) {
  const [body, json] = [ourBody(text), await theirJson(text)];
  if (!body || !json) return body ? 'only we accept it' : json && 'only we reject it';
  const pairs = [];
  for (const { value } of allAttributes(body)) {
    const code = textOf(value);
    if (seen.has(code)) continue;
    seen.add(code);
    pairs.push([outline(value), theirOutline(await getExpressionAst('main.tf', `${code}\n`))]);
    const { a: string } = isPlainString(value) ? await theirJson(`a = ${code}\n`) : {};
    if (string !== undefined) pairs.push([written(value), string].map(comparable));
  }
  const pair = pairs.find(([ours, theirs]) => !isDeepStrictEqual(ours, theirs));
  return pair && `we read ${JSON.stringify(pair[0])}, not ${JSON.stringify(pair[1])}`;
}
