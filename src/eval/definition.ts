import type { Expression, ForExpression } from '../hcl/ast.ts';
import { referenceAt, selectedName, type Reference } from '../semantic/references.ts';
import { resolve, type Referent } from '../flow/resolve.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Cell } from './cell.ts';
import type { ModuleScope } from './module-scope.ts';
import { NULL, type Value } from './value.ts';
import { MEMBER, valueAt, type Path } from './variation.ts';

/** An expression in one instance of its module, and the part of its value that matters. */
export interface Term {
  readonly expression: Expression;
  readonly path: Path;
  readonly scope: ModuleScope;
  readonly instance?: BlockInstance;
  /** The `for` expressions around it, innermost first. */
  readonly loops?: readonly ForExpression[];
}

/** What a term's first name stands for. */
export interface Named {
  readonly reference?: Reference;
  readonly referent?: Referent;
  /** The expression that gives it its value, where the configuration has one. */
  readonly definition?: Term;
  /** From the named value to the part that matters. */
  readonly path: Path;
}

export function termOf(expression: Expression, scope: ModuleScope, instance?: BlockInstance): Term {
  return { expression, path: [], scope, instance };
}

/** Another expression in the same place. */
export function beside(term: Term, expression: Expression, path: Path = []): Term {
  return { ...term, expression, path };
}

/** A part of a `for` expression, which sees the names that it binds. */
export function inside(term: Term, loop: ForExpression, expression: Expression, path: Path = []): Term {
  return { ...term, expression, path, loops: [loop, ...(term.loops ?? [])] };
}

/** The whole of a term's value. Names that a `for` binds are opaque. */
export function cellOfTerm({ expression, scope, instance }: Term): Cell {
  return (instance ?? scope).cells.keep(expression, () => scope.evaluate(expression, instance));
}

export function valueOfTerm(term: Term): Value | undefined {
  const { expression, path } = term;
  return valueAt(expression.kind === 'literal' ? (expression.value ?? NULL) : cellOfTerm(term).value, path);
}

/** One step along a name: to a local value, a caller's argument, an output, or the collection that is looped over. */
export function named(term: Term): Named | undefined {
  const { expression, scope, instance, loops = [] } = term;
  const [head, steps] = expression.kind === 'traversal' ? [expression.target, expression.steps] : [expression, []];
  if (head.kind !== 'name') return undefined;
  const pathOf = (rest: Reference['steps']): Path => [
    ...rest.map((step) => selectedName(step) ?? MEMBER),
    ...term.path,
  ];
  const depth = loops.findIndex(({ keyName, valueName }) => head.name === valueName || head.name === keyName);
  const loop = loops[depth];
  if (loop) {
    const path: Path = [MEMBER, ...pathOf(steps)];
    const definition = { ...term, expression: loop.collection, path, loops: loops.slice(depth + 1) };
    return { path, definition: head.name === loop.valueName ? definition : undefined };
  }
  const reference = referenceAt(expression);
  if (!reference) return undefined;
  const forEach = reference.address === 'each.value' ? instance?.block.repetition?.attribute : undefined;
  if (forEach) {
    const path: Path = [MEMBER, ...pathOf(reference.steps)];
    return { reference, path, definition: { expression: forEach.value, path, scope } };
  }
  const referent = resolve({ node: scope.node }, reference);
  const path = pathOf(referent?.steps ?? reference.steps);
  const caller = referent?.kind === 'variable' ? scope.caller : undefined;
  const home = referent?.kind === 'module' ? scope.anyInstance(referent.block).child : (caller?.scope ?? scope);
  const definition = home &&
    referent?.definition && { expression: referent.definition.expression, path, scope: home, instance: caller };
  return { reference, referent, path, definition };
}

/** The item that a term's path picks from a written object or tuple. */
export function pickedItem(term: Term): Term | undefined {
  const { expression } = term;
  const [step, ...rest] = term.path;
  if (step === undefined) return undefined;
  const items = expression.kind === 'object' ? expression.items : [];
  const item = items.find(({ key }) => step === MEMBER || (key.kind === 'literal' && key.value === step))?.value;
  const picked = expression.kind === 'tuple' && step === MEMBER ? expression.items[0] : item;
  return picked && beside(term, picked, rest);
}
