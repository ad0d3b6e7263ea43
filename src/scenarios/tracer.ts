import { constraintOf } from '../eval/variables.ts';
import { MEMBER, typeAt } from '../eval/variation.ts';
import type { Expression, ForExpression } from '../hcl/ast.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { blockAt, type RepeatableBlock } from '../semantic/module.ts';
import type { Condition } from './conditions.ts';
import { keyOfDemand, type Demand } from './demand.ts';
import { routesOf, type Route } from './routes.ts';

/** Where in a root's modules an expression stands. */
export interface Position {
  readonly node: ModuleNode;
  /** Set where it is evaluated for each instance of this block. */
  readonly block?: RepeatableBlock;
  readonly loops?: readonly ForExpression[];
}

export type ConditionAt = Condition & Pick<Position, 'node' | 'block'>;

/** A route that may cross modules. It ends in `node`. */
export interface Trace extends Route {
  readonly node: ModuleNode;
  readonly conditions: readonly ConditionAt[];
}

const MOST_TRACES = 16;
const LONGEST_CHAIN = 40;
const NONE: readonly Trace[] = [];

/** Finds the sources of one kind that a value may come from. It evaluates nothing, so environments share its work. */
export class Tracer {
  private readonly isSource: (route: Route, node: ModuleNode) => boolean;
  private readonly known = new WeakMap<ModuleNode, Map<Expression, Map<string, readonly Trace[]>>>();
  private depth = 0;

  /** Any other route goes on into the caller's argument, the module's output, or the resource's argument. */
  constructor(isSource: (route: Route, node: ModuleNode) => boolean) {
    this.isSource = isSource;
  }

  trace(expression: Expression, demand: Demand, { node, block, loops = [] }: Position): readonly Trace[] {
    const traces: Trace[] = [];
    for (const route of routesOf(expression, demand, { module: node.module, block, loops })) {
      const found = this.isSource(route, node) ? [{ ...route, node, conditions: [] }] : this.beyond(route, node);
      const own = found.length > 0 ? route.conditions.map((condition) => ({ ...condition, node, block })) : [];
      for (const trace of found) traces.push({ ...trace, conditions: [...own, ...trace.conditions] });
      if (traces.length >= MOST_TRACES) break;
    }
    return traces;
  }

  private beyond({ reference, demand }: Route, node: ModuleNode): readonly Trace[] {
    if (!reference) return NONE;
    const { module, caller } = node;
    if (reference.scope === 'var') {
      const argument = caller?.block.arguments.attributes.get(reference.name)?.value;
      return caller && argument ? this.traceOnce(argument, ofInput(node, reference.name, demand), caller) : NONE;
    }
    const block = blockAt(module, reference.address);
    const member = block && memberOf(block, demand);
    if (!block || !member) return NONE;
    const child = block.mode === 'module' ? node.child(block.name) : undefined;
    if (!child) {
      const argument = block.mode !== 'module' && block.arguments.attributes.get(member.name ?? '')?.value;
      return argument ? this.traceOnce(argument, member.demand, { node, block }) : NONE;
    }
    const { outputs } = child.module;
    return (member.name === undefined ? [...outputs.keys()] : [member.name]).flatMap((name) => {
      const value = outputs.get(name)?.attributes.get('value')?.value;
      return value ? this.traceOnce(value, member.demand, { node: child }) : NONE;
    });
  }

  /** As `trace`, and remembered. */
  traceOnce(expression: Expression, demand: Demand, position: Position): readonly Trace[] {
    if (expression.kind === 'literal') return NONE;
    const byExpression = this.known.get(position.node) ?? new Map<Expression, Map<string, readonly Trace[]>>();
    const byDemand = byExpression.get(expression) ?? new Map<string, readonly Trace[]>();
    const key = keyOfDemand(demand);
    let traces = byDemand.get(key);
    if (traces || this.depth >= LONGEST_CHAIN) return traces ?? NONE;
    this.known.set(position.node, byExpression.set(expression, byDemand.set(key, NONE)));
    this.depth++;
    byDemand.set(key, (traces = this.trace(expression, demand, position)));
    this.depth--;
    return traces;
  }
}

/** The keys of a set are its members. */
export function ofInput({ module }: ModuleNode, name: string, demand: Demand): Demand {
  const variable = module.variables.get(name);
  const isSet = !demand.isWhole && variable && typeAt(constraintOf(variable).type, demand.path).kind === 'set';
  return isSet ? { ...demand, isWhole: true } : demand;
}

/** The attribute or output that a demand on a block asks for, or without a name all of them. Undefined for none. */
export function memberOf(
  block: RepeatableBlock,
  { path, isWhole }: Demand,
): { name?: string; demand: Demand } | undefined {
  const isRepeated = block.repetition && block.repetition.kind !== 'enabled';
  const [name, ...rest] = isRepeated || path[0] === MEMBER ? path.slice(1) : path;
  if (name === undefined && !isWhole) return undefined;
  return { name: name === MEMBER ? undefined : name, demand: { path: rest, isWhole } };
}
