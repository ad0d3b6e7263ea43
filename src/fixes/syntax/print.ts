import type { BinaryOperator, Expression, ForExpression, Literal, Step } from '../../hcl/ast.ts';
import { escaped, objectKey, quoted } from '../../hcl/text.ts';
import { ungroup } from '../../hcl/walk.ts';
import { textOf } from '../../model/range.ts';

const CONDITIONAL = 0;
const UNARY = 7;
const TERM = 8;
// prettier-ignore
const BINARY: Readonly<Record<BinaryOperator, number>> = {
  '||': 1, '&&': 2, '==': 3, '!=': 3, '<': 4, '<=': 4, '>': 4, '>=': 4, '+': 5, '-': 5, '*': 6, '/': 6, '%': 6,
};

function precedence(expression: Expression): number {
  const node = ungroup(expression);
  if (node.kind === 'binary') return BINARY[node.operator];
  return node.kind === 'conditional' ? CONDITIONAL : node.kind === 'unary' ? UNARY : TERM;
}

function atLeast(level: number, node: Expression): string {
  return precedence(node) < level ? `(${print(node)})` : print(node);
}

/** A text that can stand on either side of any operator. */
export function printOperand(node: Expression): string {
  return atLeast(UNARY, node);
}

/** A text that can stand before the `?` of a conditional. */
export function printCondition(node: Expression): string {
  return atLeast(CONDITIONAL + 1, node);
}

/** `tofu fmt` takes a keyword before a bracket for a call or an index, except in `in [`. */
export function afterKeyword(keyword: 'in' | 'if', text: string): string {
  return text.startsWith('(') || (keyword === 'if' && text.startsWith('[')) ? keyword + text : `${keyword} ${text}`;
}

/** One line of native syntax, spaced as `tofu fmt` would. */
export function print(node: Expression): string {
  switch (node.kind) {
    case 'literal':
      return printLiteral(node);
    case 'name':
      return node.name;
    case 'group':
      return print(node.inner);
    case 'template':
      return printTemplate(node.parts);
    case 'template-for':
      return `join("", ${print(node.loop)})`;
    case 'traversal':
      return printTarget(node.target) + node.steps.map(printStep).join('');
    case 'call':
      return `${node.name}(${node.args.map(print).join(', ')}${node.expandsLast ? '...' : ''})`;
    case 'unary':
      return node.operator + atLeast(TERM, node.operand);
    case 'binary':
      return `${atLeast(BINARY[node.operator], node.left)} ${node.operator} ${atLeast(BINARY[node.operator] + 1, node.right)}`;
    case 'conditional':
      return `${printCondition(node.condition)} ? ${printCondition(node.whenTrue)} : ${printCondition(node.whenFalse)}`;
    case 'tuple':
      return `[${node.items.map(print).join(', ')}]`;
    case 'object':
      return node.items.length === 0
        ? '{}'
        : `{ ${node.items.map(({ key, value }) => `${printKey(key)} = ${print(value)}`).join(', ')} }`;
    case 'for':
      return printFor(node);
  }
}

function printLiteral(node: Literal): string {
  const { value } = node;
  if (typeof value === 'string') return quoted(value);
  // A long number has more digits than JavaScript kept.
  return typeof value === 'number' && /^\d+$/.test(textOf(node)) && Number(textOf(node)) === value
    ? textOf(node)
    : String(value);
}

function printTemplate(parts: readonly Expression[]): string {
  const [only, second] = parts;
  if (only && !second) return only.kind === 'literal' ? quoted(String(only.value)) : `tostring(${print(only)})`;
  const texts = parts.map((part) => {
    // A `$` at the end would escape the interpolation after it.
    const isText =
      part.kind === 'literal' && typeof part.value === 'string' && (part === parts.at(-1) || !/[$%]$/.test(part.value));
    return isText ? escaped(String(part.value)) : `\${${print(part)}}`;
  });
  return `"${texts.join('')}"`;
}

function printTarget(target: Expression): string {
  const node = ungroup(target);
  const hasSplat = node.kind === 'traversal' && node.steps.some((step) => step.kind === 'splat');
  return hasSplat ? `(${print(node)})` : atLeast(TERM, node);
}

function printStep(step: Step): string {
  if (step.kind === 'attribute') return `.${step.name}`;
  if (step.kind === 'splat') return step.legacy ? '.*' : '[*]';
  return step.legacy ? `.${print(step.key)}` : `[${print(step.key)}]`;
}

function printKey(key: Expression): string {
  if (key.kind === 'literal') return objectKey(String(key.value));
  return key.kind === 'template' && key.parts.length > 1 ? print(key) : `(${print(key)})`;
}

function printFor({ keyName, valueName, collection, key, value, groups, condition }: ForExpression): string {
  const head = `for ${keyName ? `${keyName}, ` : ''}${valueName} ${afterKeyword('in', print(collection))} :`;
  const tail = `${print(value)}${groups ? '...' : ''}${condition ? ` ${afterKeyword('if', print(condition))}` : ''}`;
  return key ? `{ ${head} ${print(key)} => ${tail} }` : `[${head} ${tail}]`;
}
