import { follow } from '../../flow/follow.ts';
import { guardedParts, type Condition } from '../../flow/parts.ts';
import type { Term } from '../../flow/resolve.ts';
import { blocksBehind } from '../../flow/sources.ts';
import type { Use } from '../../flow/uses.ts';
import { ReferenceWalk } from '../../flow/walk.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { groupsOf } from '../../model/group.ts';
import { encloses } from '../../model/range.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { referenceAt } from '../../semantic/references.ts';
import type { Operand } from './operands.ts';
import { isBlank, shapesOfCall, type WrittenTest } from './shapes.ts';
import { statementsIf, switchOf } from './statements.ts';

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

/** The role of a choice that has these values to offer. In an output, only another block counts as one. */
function roleOfChoice(node: ModuleNode, role: Role, values: readonly Expression[], test: LookupTest): Role {
  const isReal = (value: Expression): boolean =>
    role === 'value'
      ? !isBlank(follow(node, value).expression)
      : blocksBehind(node, value).some((source) => source.block !== test.lookup.block);
  return role === 'decides' || role === 'keys' || (role !== 'idle' && values.some(isReal)) ? 'decides' : 'idle';
}

function roleOfPart({ node, expression: whole }: Term, part: Expression, role: Role, test: LookupTest): Role {
  switch (whole.kind) {
    case 'conditional': {
      if (part !== whole.condition) return role;
      const values = [whole.whenTrue, whole.whenFalse];
      return roleOfChoice(node, role, values.some((one) => isBlank(follow(node, one).expression)) ? [] : values, test);
    }
    case 'binary':
      return role === 'value' && !'+-*/%'.includes(whole.operator) ? 'decides' : role;
    case 'call': {
      const fallbacks = shapesOfCall(whole).find(({ operand }) => operand === part)?.fallbacks;
      return fallbacks && roleOfChoice(node, role, fallbacks, test) === 'decides' ? 'decides' : role;
    }
    case 'object':
      return role === 'keys' && whole.items.some(({ value }) => value === part) ? 'value' : role;
    case 'for':
      if (part === whole.condition) return roleOfChoice(node, role, [], test);
      if (role === 'keys' && part === whole.value && whole.key) return 'value';
      return role === 'keys' && part === whole.collection && whole.condition ? 'decides' : role;
    default:
      return role;
  }
}

/** An expression's role, and what the conditions on the way to it have not shown of what the lookup needs. */
interface Approach {
  readonly role: Role;
  readonly needs: readonly string[];
}

/** Tells whether a use needs the test's branch for "not found". `downstream` is all that the test flows into. */
export function relianceOn(test: LookupTest, downstream: readonly Use[]): (use: Use) => boolean {
  const usesByNode = groupsOf(downstream, ({ node }) => node);
  function reaches(term: Term, { role, needs }: Approach, around: readonly Condition[] = []): boolean {
    const { node, expression } = term;
    const unshown = (): readonly string[] =>
      needs.filter((need) => !around.some((one) => statementsIf({ ...one, node }, one.isOn).includes(need)));
    if (expression === test.expression && node === test.node) {
      const own = test.fallbacks ? roleOfChoice(node, role, test.fallbacks, test) : role;
      return own !== 'idle' && own !== 'output' && unshown().length === 0;
    }
    const isInPart = guardedParts(expression).some(({ expression: part, conditions }) => {
      if (part.kind === 'literal' || part.kind === 'name') return false;
      const approach = { role: roleOfPart(term, part, role, test), needs };
      return reaches({ node, expression: part }, approach, [...around, ...conditions]);
    });
    const end = !isInPart && referenceAt(expression) && follow(node, expression);
    if (!end || end.reference) return isInPart;
    if (!usesByNode.get(end.node)?.some(({ attribute }) => encloses(attribute, end.expression))) return false;
    return walk.ask(end, { role: role === 'keys' && end.steps.length > 0 ? 'decides' : role, needs: unshown() });
  }
  const walk = new ReferenceWalk<boolean, Approach>({
    answer: (term, approach) => reaches(term, approach),
    cutOff: false,
    keyOf: ({ role, needs }) => [role, ...needs].join(),
  });
  return (use) => {
    const { node, declaration, attribute } = use;
    const role = roleOf(use);
    const holds = declaration.repeatable && !isGuard(use) ? switchOf(node, declaration.repeatable) : [];
    const needs = test.needs.filter((one) => !holds?.includes(one));
    return !!role && reaches({ node, expression: attribute.value }, { role, needs });
  };
}
