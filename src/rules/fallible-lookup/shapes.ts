import { isLiteral } from '../../fixes/syntax/nodes.ts';
import { allParts, type GuardedPart } from '../../flow/parts.ts';
import type { Attribute, Call, Expression } from '../../hcl/ast.ts';
import { ungroup } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { declarationsIn, type Declaration } from '../../semantic/declarations.ts';
import type { Module } from '../../semantic/module.ts';
import { throughLocals } from '../../flow/follow.ts';

/** One way of asking whether a value is there. */
export interface PresenceTest {
  readonly operand: Expression;
  /** Set where it asks for this key of the operand. */
  readonly key?: Expression;
  /** Set where it asks which members of this collection the operand has. */
  readonly members?: Expression;
  /** What counts as absent: only an error, null, an empty value too, or any but the expected one. */
  readonly absent: 'error' | 'null' | 'empty' | 'other';
  /** What it gives in the operand's place. Undefined where it gives true or false. */
  readonly fallbacks?: readonly Expression[];
}

/** A shape, and where it is written. */
export interface WrittenTest extends PresenceTest, GuardedPart {
  readonly declaration: Declaration;
  readonly attribute: Attribute;
}

/** `1 - length(x)` is a test too. */
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', '-'];

/** Null, or an empty string or collection. */
export function isBlank(expression: Expression): boolean {
  const node = ungroup(expression);
  return node.kind === 'tuple' || node.kind === 'object' ? node.items.length === 0 : isLiteral(node, null, '');
}

function argumentOf(name: string, expression: Expression | undefined): Expression | undefined {
  const node = expression && ungroup(expression);
  return node?.kind === 'call' && node.name === name ? node.args[0] : undefined;
}

export function shapesOfCall({ name, args }: Call): PresenceTest[] {
  const [first, second] = args;
  const withFallbacks = (absent: PresenceTest['absent']): PresenceTest[] =>
    args.slice(0, -1).map((operand, at) => ({ operand, absent, fallbacks: args.slice(at + 1) }));
  if (name === 'try') return withFallbacks('error');
  if (name === 'coalesce' || name === 'coalescelist') return withFallbacks('empty');
  if (name === 'can' && first) return [{ operand: first, absent: 'error' }];
  if (name === 'lookup' && first && args.length === 3)
    return [{ operand: first, key: second, absent: 'error', fallbacks: args.slice(2) }];
  if (name === 'setsubtract' && second) {
    const found =
      argumentOf('keys', second) ?? (second.kind === 'for' && !second.condition ? second.collection : undefined);
    return found ? [{ operand: found, members: first, absent: 'error' }] : [];
  }
  const keyed = name === 'contains' && argumentOf('keys', first);
  return keyed ? [{ operand: keyed, key: second, absent: 'error' }] : [];
}

function shapesOf(node: Expression, module: Module): PresenceTest[] {
  if (node.kind === 'call') return shapesOfCall(node);
  if (node.kind !== 'binary' || !COMPARISONS.includes(node.operator)) return [];
  const against = (operand: Expression, other: Expression): PresenceTest[] => {
    if (isBlank(other)) return [{ operand, absent: isLiteral(other, null) ? 'null' : 'empty' }];
    if (isLiteral(other, 0, 1))
      return argumentOf('length', throughLocals(module, operand)) ? [{ operand, absent: 'empty' }] : [];
    return ['==', '!='].includes(node.operator) ? [{ operand, absent: 'other' }] : [];
  };
  return [...against(node.left, node.right), ...against(node.right, node.left)];
}

/** Outer ones first. */
export const writtenTestsIn = oncePer((module: Module): readonly WrittenTest[] =>
  declarationsIn(module).flatMap((declaration) =>
    (declaration.kind === 'variable' ? [] : declaration.attributes).flatMap((attribute) =>
      allParts(attribute.value).flatMap((part) =>
        shapesOf(part.expression, module).map((shape) => ({ ...shape, ...part, declaration, attribute })),
      ),
    ),
  ),
);
