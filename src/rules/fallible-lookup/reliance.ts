import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import { encloses } from '../../model/range.ts';
import { statementsIf, switchOf } from '../../flow/identity.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { referenceAt } from '../../semantic/references.ts';
import { follow } from '../../flow/follow.ts';
import { blocksBehind } from '../../flow/sources.ts';
import { downstreamOf, type Use } from '../../flow/uses.ts';
import type { Operand } from './operands.ts';
import { isBlank, shapesOfCall, type WrittenTest } from './shapes.ts';

// Many a `try()` is written from habit, and nobody misses its other branch. That branch matters where it decides that
// something is created, or gives a resource a real value.

export type LookupTest = WrittenTest & Operand & { readonly node: ModuleNode };

/**
 * What an expression is for: it `decides` something that matters, gives the `keys` of a `for_each`, is a resource's
 * `value`, is a root's `output`, or only chooses between a value and nothing.
 */
type Role = 'decides' | 'keys' | 'value' | 'output' | 'idle';

export function isGuard({ declaration, attribute }: Use): boolean {
  return attribute === declaration.repeatable?.repetition?.attribute;
}

function roleOf(use: Use): Role | undefined {
  const { node, declaration, attribute } = use;
  const { kind, repeatable } = declaration;
  if (isGuard(use)) return repeatable?.repetition?.kind === 'for_each' ? 'keys' : 'decides';
  if (kind === 'output') return !node.caller && attribute.name === 'value' ? 'output' : undefined;
  // What a module that was read does with an input is a use of its own.
  if (!repeatable || (repeatable.mode === 'module' && node.child(repeatable.name))) return undefined;
  if (!allAttributes(repeatable.arguments).includes(attribute)) return undefined;
  return attribute.name === 'for_each' ? 'keys' : 'value';
}

class Search {
  private readonly test: LookupTest;
  /** The uses of a test share most of their way to it. */
  private readonly results = new Map<Expression, Map<string, boolean>>();
  private readonly downstream = new Map<ModuleNode, Attribute[]>();

  constructor(test: LookupTest) {
    this.test = test;
    for (const { node, attribute } of downstreamOf([test])) append(this.downstream, node, attribute);
  }

  /** `needs` is what the conditions on the way have not yet shown, of what the lookup needs to have an instance. */
  finds(node: ModuleNode, expression: Expression, role: Role, needs: readonly string[]): boolean {
    const { test } = this;
    const into = (part: Expression | undefined, inner = role, holds: readonly string[] = []): boolean =>
      !!part &&
      this.finds(
        node,
        part,
        inner,
        needs.filter((one) => !holds.includes(one)),
      );
    const where = (condition: Expression, outcome: boolean): string[] =>
      needs.length > 0 ? statementsIf({ node, expression: condition }, outcome) : [];
    if (expression === test.expression && node === test.node)
      return (
        needs.length === 0 &&
        (test.fallbacks
          ? this.choosing(node, role, test.fallbacks) === 'decides'
          : role !== 'idle' && role !== 'output')
      );
    switch (expression.kind) {
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        const isBetweenValues = ![whenTrue, whenFalse].some((part) => isBlank(follow(node, part).expression));
        return (
          into(condition, this.choosing(node, role, isBetweenValues ? [whenTrue, whenFalse] : [])) ||
          into(whenTrue, role, where(condition, true)) ||
          into(whenFalse, role, where(condition, false))
        );
      }
      case 'binary': {
        const { operator, left, right } = expression;
        const beside = (other: Expression): string[] =>
          operator === '&&' || operator === '||' ? where(other, operator === '&&') : [];
        const inner = role === 'value' && !'+-*/%'.includes(operator) ? 'decides' : role;
        return into(left, inner, beside(right)) || into(right, inner, beside(left));
      }
      case 'call':
        return expression.args.some((part) => {
          const fallbacks = shapesOfCall(expression).find(({ operand }) => operand === part)?.fallbacks;
          return into(part, fallbacks && this.choosing(node, role, fallbacks) === 'decides' ? 'decides' : role);
        });
      case 'object':
        return expression.items.some(({ key, value }) => into(key) || into(value, role === 'keys' ? 'value' : role));
      case 'for': {
        const { collection, key, value, condition } = expression;
        const filtering = this.choosing(node, role, []);
        const ofCollection = role === 'keys' && condition ? 'decides' : role;
        return (
          into(condition, filtering) ||
          into(key) ||
          into(value, key && role === 'keys' ? 'value' : role) ||
          into(collection, ofCollection)
        );
      }
    }
    return childrenOf(expression).some((part) => into(part)) || this.findsBehind(node, expression, role, needs);
  }

  private findsBehind(node: ModuleNode, expression: Expression, role: Role, needs: readonly string[]): boolean {
    const end = referenceAt(expression) && follow(node, expression);
    if (!end || end.reference) return false;
    const results = this.results.get(end.expression) ?? new Map<string, boolean>();
    const inner = role === 'keys' && end.steps.length > 0 ? 'decides' : role;
    const state = [end.node.address, inner, ...needs].join();
    if (!results.has(state)) {
      // This also ends a cycle of references.
      this.results.set(end.expression, results.set(state, false));
      const mayLeadToTest = this.downstream.get(end.node)?.some((attribute) => encloses(attribute, end.expression));
      if (mayLeadToTest) results.set(state, this.finds(end.node, end.expression, inner, needs));
    }
    return results.get(state) === true;
  }

  /** The role of a choice that has these values to offer. In an output, only another block counts as one. */
  private choosing(node: ModuleNode, role: Role, values: readonly Expression[]): Role {
    const isReal = (value: Expression): boolean =>
      role === 'value'
        ? !isBlank(follow(node, value).expression)
        : blocksBehind(node, value).some((source) => source.block !== this.test.lookup.block);
    return role === 'decides' || role === 'keys' || (role !== 'idle' && values.some(isReal)) ? 'decides' : 'idle';
  }
}

const searchFor = oncePer((test: LookupTest): Search => new Search(test));

/** Whether this use needs the branch for "not found". */
export function reliesOn(use: Use, test: LookupTest): boolean {
  const { node, declaration, attribute } = use;
  const role = roleOf(use);
  const holds = declaration.repeatable && !isGuard(use) ? switchOf(node, declaration.repeatable) : [];
  return (
    !!role &&
    searchFor(test).finds(
      node,
      attribute.value,
      role,
      test.needs.filter((one) => !holds?.includes(one)),
    )
  );
}
