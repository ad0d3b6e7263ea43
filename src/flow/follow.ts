import type { Expression, Step } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { Module } from '../semantic/module.ts';
import { referenceAt, selectedName, type Reference } from '../semantic/references.ts';
import { beside, isVisit, referentOf, type Referent, type Term } from './resolve.ts';
import { ReferenceWalk } from './walk.ts';

/** Where the value of an expression is first written. */
export interface Followed extends Term {
  /** Set where it ends at a reference, as to a resource or a root variable. These have the steps of the whole chain. */
  readonly reference?: Reference;
  readonly referent?: Referent;
  /** Where it ends at anything else, the steps that the chain takes into that value. */
  readonly steps: readonly Step[];
}

/** What a caller counts as the same value. */
interface Passage {
  /** The parts of an expression that hand their value on to it. With none, the value starts there. */
  partsOf(expression: Expression): readonly Expression[];
  /** What a name hands on the value of. Mostly that is its definition. */
  definitionOf(referent: Referent): Term | undefined;
}

/** Follows a value back through names, written objects, and whatever else the caller lets it pass. */
export function follower(passage: Passage): (term: Term, steps?: readonly Step[]) => readonly Followed[] {
  function answer(written: Term, steps: readonly Step[]): readonly Followed[] {
    const expression = ungroup(written.expression);
    const term = beside(written, expression);
    const key = expression.kind === 'object' && !isVisit(steps[0]) ? selectedName(steps[0]) : undefined;
    const item =
      expression.kind === 'object' &&
      expression.items.find((one) => one.key.kind === 'literal' && one.key.value === key);
    if (item) return answer(beside(term, item.value), steps.slice(1));
    const referent = referentOf(term, steps);
    const definition = referent && passage.definitionOf(referent);
    if (definition) return walk.ask(definition, referent.steps);
    if (referent) return [{ ...term, reference: referent.reference, referent, steps: [] }];
    const own = referenceAt(expression);
    if (own) return [{ ...term, reference: { ...own, steps: [...own.steps, ...steps] }, steps: [] }];
    const parts = passage.partsOf(expression);
    const inner = expression.kind === 'traversal' ? [...expression.steps, ...steps] : steps;
    if (parts.length === 0) return [{ ...term, steps }];
    return [...new Set(parts.flatMap((part) => answer(beside(term, part), inner)))];
  }
  const keyOf = (steps: readonly Step[]): string => steps.map(({ source, start }) => source.path + start).join();
  const walk = new ReferenceWalk<readonly Followed[], readonly Step[]>({ answer, cutOff: [], keyOf });
  return (term, steps = []) => answer(term, steps);
}

const followNames = follower({
  partsOf: () => [],
  definitionOf: ({ kind, definition }) => (kind === 'member' ? undefined : definition),
});

/** Follows an expression that only names something else, through locals, inputs, outputs and written objects. */
export function follow(node: ModuleNode, expression: Expression): Followed {
  return followNames({ node, expression })[0] ?? { node, expression, steps: [] };
}

/** The definition of a local value, and any other expression itself. It stays within the module. */
export function throughLocals(module: Module, written: Expression): Expression {
  let expression = ungroup(written);
  // A chain with more links than there are local values is a circle.
  for (let left = module.locals.size; left > 0; left--) {
    const reference = referenceAt(expression);
    const local = reference?.scope === 'local' && reference.steps.length === 0 && module.locals.get(reference.name);
    if (!local) break;
    expression = ungroup(local.value);
  }
  return expression;
}
