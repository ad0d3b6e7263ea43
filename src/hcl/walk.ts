import type { Range } from '../model/range.ts';
import type { Attribute, Block, Body, Expression } from './ast.ts';

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'name':
      return [];
    case 'template':
      return expression.parts;
    case 'template-for':
      return [expression.loop];
    case 'group':
      return [expression.inner];
    case 'traversal': {
      const children = [expression.target];
      for (const step of expression.steps) if (step.kind === 'index') children.push(step.key);
      return children;
    }
    case 'call':
      return expression.args;
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.items.flatMap(({ key, value }) => [key, value]);
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part);
  }
}

/** Visits parents first. The parser's depth limit keeps the recursion safe. */
export function walk(expression: Expression, visit: (node: Expression) => void): void {
  visit(expression);
  for (const child of childrenOf(expression)) walk(child, visit);
}

export function someNode(expression: Expression, test: (node: Expression) => boolean): boolean {
  return test(expression) || childrenOf(expression).some((child) => someNode(child, test));
}

/** The attributes of a body and of all the blocks nested in it. */
export function allAttributes(body: Body): Attribute[] {
  return [...body.attributes.values(), ...body.blocks.flatMap(allAttributes)];
}

export function ungroup(expression: Expression): Expression {
  return expression.kind === 'group' ? ungroup(expression.inner) : expression;
}

/** The type of the blocks that a nested block, static or dynamic, stands for. */
export function generatedType(block: Block): string {
  return block.type === 'dynamic' ? (block.labels[0] ?? block.type) : block.type;
}

/** The argument that sets a path, or the outermost one that holds it. */
export function argumentAt(body: Body, [name, ...rest]: readonly (string | number)[]): Attribute | undefined {
  const block = body.blocks.find(({ type }) => type === name);
  return block ? argumentAt(block, rest) : body.attributes.get(String(name));
}

/**
 * What is written for a path, as far down as nested blocks go, dynamic ones too. A number picks one of those.
 * `inside` may go on into the argument's value.
 */
export function writtenAlong(
  body: Body,
  [name, ...path]: readonly string[],
  inside?: (value: Expression, rest: readonly string[]) => Range | undefined,
): Range | undefined {
  const attribute = body.attributes.get(name ?? '');
  if (attribute) return inside?.(attribute.value, path) ?? attribute;
  const blocks = body.blocks.filter((block) => generatedType(block) === name);
  const [position, rest] = /^\d+$/.test(path[0] ?? '') ? [Number(path[0]), path.slice(1)] : [0, path];
  const block = blocks[Math.min(position, blocks.length - 1)];
  const content = block?.type === 'dynamic' ? block.blocks[0] : block;
  return (content && writtenAlong(content, rest, inside)) ?? block?.header;
}
