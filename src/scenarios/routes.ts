import { traitsOf } from '../eval/functions/index.ts';
import { constraintOf } from '../eval/variables.ts';
import { MEMBER, typeAt } from '../eval/variation.ts';
import { guardedParts, type Condition } from '../flow/parts.ts';
import { beside, outputsOf, referentOf, resolve, type Referent, type Site, type Term } from '../flow/resolve.ts';
import { ReferenceWalk } from '../flow/walk.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { Reference } from '../semantic/references.ts';
import {
  beforeSteps,
  isSamePart,
  keyOfProjection,
  KEYS,
  memberOf,
  ofMembers,
  ofPart,
  WHOLE,
  type Projection,
} from './projection.ts';

/** How a value from outside a module's expressions comes to matter to one of them. */
interface Route {
  /** A variable or a block. The projection is of all of it, so it includes the reference's own steps. */
  readonly reference?: Reference;
  /** Or else the name of a function that brings in a value. */
  readonly call?: string;
  readonly projection: Projection;
  readonly conditions: readonly Condition[];
}

export type ConditionAt = Condition & Site;

/** A route that may cross modules. It ends in `node`. */
export interface Trace extends Route {
  readonly node: ModuleNode;
  readonly conditions: readonly ConditionAt[];
}

export type Tracer = ReferenceWalk<readonly Trace[], Projection>;

const MOST_ROUTES = 64;
const MOST_TO_ONE_SOURCE = 2;
const MOST_TRACES = 16;

const ROUTES = new ReferenceWalk<readonly Route[], Projection>({
  isPerModule: true,
  cutOff: [],
  keyOf: keyOfProjection,
  answer: (term, projection) => fewOf(routesIn(term, projection)),
});

function fewOf(routes: readonly Route[]): readonly Route[] {
  if (routes.length <= MOST_TO_ONE_SOURCE) return routes;
  const kept: Route[] = [];
  for (const route of routes) {
    const alike = kept.filter((other) => haveOneSource(route, other));
    if (alike.length < MOST_TO_ONE_SOURCE && kept.push(route) === MOST_ROUTES) break;
  }
  return kept;
}

function haveOneSource(a: Route, b: Route): boolean {
  return a.reference?.address === b.reference?.address && a.call === b.call && isSamePart(a.projection, b.projection);
}

function routesIn(term: Term, projection: Projection): readonly Route[] {
  const { expression, node, block } = term;
  if (expression.kind === 'literal') return [];
  const referent = referentOf(term);
  const own = referent ? behind(referent, projection) : [];
  // Most expressions are references without a key of their own.
  if (referent && !(expression.kind === 'traversal' && expression.steps.some(({ kind }) => kind === 'index')))
    return own;
  const routes = [...own];
  if (expression.kind === 'call') {
    const { impure, readsFiles, marks } = traitsOf(expression.name);
    if (impure ?? readsFiles ?? marks === 'adds') routes.push({ call: expression.name, projection, conditions: [] });
  }
  if (expression.kind === 'object') {
    const [[name = MEMBER], wanted] = [projection.path, ofMembers(projection, true)];
    return expression.items.flatMap(({ key, value }) => {
      const isPicked = wanted && (name === MEMBER || key.kind !== 'literal' || key.value === name);
      return [...routesIn(beside(term, key), WHOLE), ...(isPicked ? routesIn(beside(term, value), wanted) : [])];
    });
  }
  for (const { expression: part, loops, conditions } of guardedParts(expression, term.loops)) {
    const isHead = expression.kind === 'traversal' && part === expression.target && part.kind === 'name';
    const wanted = isHead ? undefined : ofPart(expression, part, projection);
    for (const route of wanted ? routesIn({ node, block, loops, expression: part }, wanted) : [])
      routes.push(conditions.length > 0 ? { ...route, conditions: [...conditions, ...route.conditions] } : route);
  }
  return routes;
}

function behind(referent: Referent, projection: Projection): readonly Route[] {
  const { kind, reference, definition, steps } = referent;
  if (kind === 'key') return reference?.scope === 'count' ? [] : ROUTES.ask(referent.collection, KEYS);
  if (definition && (kind === 'local' || kind === 'member'))
    return ROUTES.ask(definition, beforeSteps(steps, projection));
  return [{ reference, projection: beforeSteps(reference?.steps ?? [], projection), conditions: [] }];
}

/**
 * Finds the sources of one kind that a value may come from. It evaluates nothing, so environments share its work. Any
 * other route goes on into the caller's argument, the module's output, or the resource's argument.
 */
export function tracer(isSource: (route: Route, node: ModuleNode) => boolean): Tracer {
  function answer(term: Term, projection: Projection, walk: Tracer): readonly Trace[] {
    const { node } = term;
    const traces: Trace[] = [];
    for (const route of ROUTES.ask(term, projection)) {
      const found = isSource(route, node) ? [{ ...route, node, conditions: [] }] : beyond(route, node, walk);
      const own = found.length > 0 ? route.conditions.map((condition) => placed(condition, term)) : [];
      for (const trace of found)
        traces.push(own.length > 0 ? { ...trace, conditions: [...own, ...trace.conditions] } : trace);
      if (traces.length >= MOST_TRACES) break;
    }
    return traces;
  }
  return new ReferenceWalk({ answer, cutOff: [], keyOf: keyOfProjection });
}

export function placed({ expression, isOn, loops, isAmount }: Condition, { node, block }: Site): ConditionAt {
  return { expression, isOn, loops, isAmount, node, block };
}

function beyond({ reference, projection }: Route, node: ModuleNode, walk: Tracer): readonly Trace[] {
  // Most routes end at a root's variable.
  if (!reference || (reference.scope === 'var' && !node.caller)) return [];
  const referent = resolve({ node }, reference);
  if (referent?.kind === 'variable') {
    const { declaration, definition } = referent;
    if (!definition || definition.expression.kind === 'literal') return [];
    // The keys of a set are its members.
    const isSet =
      !projection.isWhole && declaration && typeAt(constraintOf(declaration).type, projection.path).kind === 'set';
    return walk.ask(definition, isSet ? { ...projection, isWhole: true } : projection);
  }
  const member = referent && 'block' in referent && memberOf(referent.block, projection);
  if (!member) return [];
  if (referent.kind === 'module')
    return referent.child
      ? outputsOf(referent.child, member.name).flatMap((one) => walk.ask(one, member.projection))
      : [];
  const expression = referent.block.arguments.attributes.get(member.name ?? '')?.value;
  return expression ? walk.ask({ node, block: referent.block, expression }, member.projection) : [];
}
