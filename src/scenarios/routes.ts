import { MEMBER } from '../eval/variation.ts';
import type { Expression, ForExpression, Name, ObjectExpression, Traversal } from '../hcl/ast.ts';
import { blockAt, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt, type Reference } from '../semantic/references.ts';
import { guardedParts, type Condition } from './conditions.ts';
import { beforeSteps, KEYS, keyOfDemand, ofArgument, ofMembers, under, WHOLE, type Demand } from './demand.ts';

/** How a value from outside a module's expressions comes to matter to one of them. */
export interface Route {
  /** A variable or a block. The demand is on all of it, so it includes the reference's own steps. */
  readonly reference?: Reference;
  /** Or else the name of a function that brings in a value. */
  readonly call?: string;
  readonly demand: Demand;
  readonly conditions: readonly Condition[];
}

/** Where an expression stands. */
export interface Surroundings {
  readonly module: Module;
  readonly block?: RepeatableBlock;
  readonly loops: readonly ForExpression[];
}

const SOURCE_FUNCTIONS = new Set(['bcrypt', 'file', 'fileexists', 'fileset', 'sensitive', 'timestamp', 'uuid']);
const MOST_ROUTES = 64;
const MOST_TO_ONE_SOURCE = 2;
const LONGEST_CHAIN = 40;
const NONE: readonly Route[] = [];

// They depend on nothing but the module's text, so all its calls in all roots share them.
const known = new WeakMap<Expression, Map<string, readonly Route[]>>();
let depth = 0;

/** The sources of the demanded part of a value, through local values and loops. */
export function routesOf(expression: Expression, demand: Demand, where: Surroundings): readonly Route[] {
  if (expression.kind === 'literal') return NONE;
  let byDemand = known.get(expression);
  if (!byDemand) known.set(expression, (byDemand = new Map<string, readonly Route[]>()));
  const key = keyOfDemand(demand);
  let routes = byDemand.get(key);
  if (routes || depth >= LONGEST_CHAIN) return routes ?? NONE;
  // This ends a cycle of local values.
  byDemand.set(key, NONE);
  depth++;
  try {
    byDemand.set(key, (routes = fewOf(routesIn(expression, demand, where))));
  } finally {
    depth--;
  }
  return routes;
}

function fewOf(routes: readonly Route[]): readonly Route[] {
  if (routes.length <= MOST_TO_ONE_SOURCE) return routes;
  const counts = new Map<string, number>();
  const isAmongFirst = ({ reference, call, demand }: Route): boolean => {
    const key = `${reference?.address ?? call} ${keyOfDemand(demand)}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= MOST_TO_ONE_SOURCE;
  };
  return routes.filter(isAmongFirst).slice(0, MOST_ROUTES);
}

function routesIn(expression: Expression, demand: Demand, where: Surroundings): readonly Route[] {
  if (expression.kind === 'literal') return NONE;
  if (expression.kind === 'name' || expression.kind === 'traversal') return throughName(expression, demand, where);
  if (expression.kind === 'object') return throughObject(expression, demand, where);
  const routes: Route[] = [];
  if (expression.kind === 'call' && SOURCE_FUNCTIONS.has(expression.name))
    routes.push({ call: expression.name, demand, conditions: [] });
  for (const { expression: part, loops, conditions } of guardedParts(expression, where.loops)) {
    const wanted = ofPart(expression, part, demand);
    for (const route of wanted ? routesIn(part, wanted, { ...where, loops }) : NONE)
      routes.push(conditions.length > 0 ? { ...route, conditions: [...conditions, ...route.conditions] } : route);
  }
  return routes;
}

function ofPart(whole: Expression, part: Expression, demand: Demand): Demand | undefined {
  switch (whole.kind) {
    case 'group':
      return demand;
    case 'conditional':
      return part === whole.condition ? WHOLE : demand;
    case 'tuple':
      return ofMembers(demand, false);
    case 'for':
      return part === whole.value ? ofMembers(demand, !!whole.key) : part === whole.collection ? KEYS : WHOLE;
    case 'call':
      return ofArgument(whole, part, demand);
    case 'binary':
      return [whole.left, whole.right].some((side) => side.kind === 'literal' && side.value === null) ? KEYS : WHOLE;
    default:
      return WHOLE;
  }
}

function throughObject({ items }: ObjectExpression, demand: Demand, where: Surroundings): Route[] {
  const [[name = MEMBER], wanted] = [demand.path, ofMembers(demand, true)];
  return items.flatMap(({ key, value }) => {
    const isPicked = wanted && (name === MEMBER || key.kind !== 'literal' || key.value === name);
    return [...routesIn(key, WHOLE, where), ...(isPicked ? routesIn(value, wanted, where) : NONE)];
  });
}

function throughName(expression: Name | Traversal, demand: Demand, where: Surroundings): readonly Route[] {
  if (expression.kind === 'name') return throughLoop(expression, demand, where) ?? NONE;
  const { target, steps } = expression;
  const reference = referenceAt(expression);
  const routes =
    target.kind !== 'name'
      ? routesIn(target, beforeSteps(steps, demand), where)
      : (throughLoop(target, beforeSteps(steps, demand), where) ??
        (reference ? throughReference(reference, beforeSteps(reference.steps, demand), where) : NONE));
  const ofKeys = steps.flatMap((step) => (step.kind === 'index' ? routesIn(step.key, WHOLE, where) : NONE));
  return ofKeys.length > 0 ? [...routes, ...ofKeys] : routes;
}

/** Undefined for a name that no `for` binds. */
function throughLoop({ name }: Name, demand: Demand, where: Surroundings): readonly Route[] | undefined {
  const at = where.loops.findIndex(({ keyName, valueName }) => name === valueName || name === keyName);
  const loop = where.loops[at];
  const wanted = name === loop?.valueName ? under([MEMBER], demand) : KEYS;
  return loop && routesOf(loop.collection, wanted, { ...where, loops: where.loops.slice(at + 1) });
}

function throughReference(reference: Reference, demand: Demand, { module, block }: Surroundings): readonly Route[] {
  const { scope, name, address } = reference;
  if (scope === 'local' || scope === 'each') {
    const definition = scope === 'local' ? module.locals.get(name) : block?.repetition?.attribute;
    const wanted = scope === 'local' ? demand : name === 'value' ? under([MEMBER], demand) : KEYS;
    return definition ? routesOf(definition.value, wanted, { module, loops: [] }) : NONE;
  }
  return scope === 'var' || blockAt(module, address) ? [{ reference, demand, conditions: [] }] : NONE;
}
