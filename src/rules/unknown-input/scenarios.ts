import type { Cell } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { named, unknown } from '../../eval/symbol.ts';
import { firstUnknown, tuple, type Origin, type Value } from '../../eval/value.ts';
import { constraintOf } from '../../eval/variables.ts';
import { MEMBER, typeAt, type VariablePath } from '../../eval/variation.ts';
import type { Block } from '../../hcl/ast.ts';
import { STRING } from '../../model/type.ts';
import { graphOf, type BlockAt } from '../../semantic/graph.ts';
import { inputsUsedAsIds, isIdName, keyOfInput } from './input-ids.ts';
import { traceRepetition } from '../../scenarios/for-repetitions.ts';
import { Scenario, type Focus } from '../../scenarios/scenario.ts';
import type { Solver } from '../../scenarios/solver.ts';
import { tracer, type Trace } from '../../scenarios/routes.ts';
import { both, merged, type Setting, type Solution } from '../../scenarios/solutions.ts';

/** A `count`, `for_each` or `enabled` that cannot be planned once a caller passes an ID that is not known yet. */
export interface UnknownInput {
  readonly cell: Cell;
  /** Its name is the input, as in `var.rules[*].group_id`. */
  readonly origin: Origin;
  /** The input is a list or a set of IDs. */
  readonly isCollection: boolean;
}

/** The place in a root variable that holds an ID, or several. */
interface IdInput {
  readonly variable: string;
  readonly path: VariablePath;
  readonly origin: Origin;
  readonly shape: 'one' | 'list' | 'map';
}

const INPUTS = tracer(({ reference }, { caller }) => reference?.scope === 'var' && !caller);

export function unknownInputs(solver: Solver, focus: Focus): UnknownInput[] {
  const { base } = solver;
  let used: ReadonlySet<string> | undefined;
  const isUsedAsId = (key: string): boolean => (used ??= inputsUsedAsIds(base.rootScope.node)).has(key);
  const blocks = graphOf(base.root.tree)
    .all()
    .flatMap((node) => (node.installedBy ? [] : node.blocks().filter(({ block }) => focus(node, block.address))));
  return blocks.flatMap((at) => {
    for (const trace of traceRepetition(INPUTS, at)) {
      const input = idInputOf(trace, base.rootScope, isUsedAsId);
      const found = input && !base.budget.exhausted && tryOut(input, at, trace, solver);
      if (found) return [found];
    }
    return [];
  });
}

function idInputOf(
  { reference, projection }: Trace,
  scope: ModuleScope,
  isUsedAsId: (key: string) => boolean,
): IdInput | undefined {
  const declaration = reference && scope.module.variables.get(reference.name);
  if (!declaration) return undefined;
  const variable = reference.name;
  const path = projection.path.slice(0, projection.path.findLastIndex((step) => step !== MEMBER) + 1);
  const last = String(path.at(-1) ?? variable);
  const shape = shapeOf(declaration, path, last);
  if (!shape || !(isIdName(last) || isUsedAsId(keyOfInput(variable, path)))) return undefined;
  const name = `var.${variable}${path.map((step) => (step === MEMBER ? '[*]' : `.${step}`)).join('')}`;
  return { variable, path, shape, origin: { kind: 'computed', name, range: declaration.header } };
}

function shapeOf(declaration: Block, path: VariablePath, name: string): IdInput['shape'] | undefined {
  const type = typeAt(constraintOf(declaration).type, path);
  if (type.kind === 'dynamic') return name.endsWith('s') ? 'list' : 'one';
  if (!('element' in type)) return type.kind === 'string' ? 'one' : undefined;
  if (type.element.kind !== 'string' && type.element.kind !== 'dynamic') return undefined;
  return type.kind === 'map' ? 'map' : 'list';
}

function settingOf(
  { variable, path, origin, shape }: IdInput,
  id: (name: string) => Value,
  names: readonly string[],
): Setting {
  const value = shape === 'list' ? tuple(names.map(id)) : id('first');
  const place: VariablePath = shape === 'map' ? [...path, MEMBER] : path;
  return { variable, path: place, value, text: origin.name, isMadeUp: true };
}

function tryOut(input: IdInput, { node, block }: BlockAt, trace: Trace, solver: Solver): UnknownInput | undefined {
  const { origin, variable, path } = input;
  const isOfInput = (one: Setting): boolean =>
    one.variable === variable && path.every((step, at) => one.path[at] === step);
  const run = (
    solution: Solution,
    id: (name: string) => Value,
  ): { scenario: Scenario; scope: ModuleScope | undefined } => {
    const others = solution.filter((one) => !isOfInput(one));
    const giving = (...names: string[]): Scenario =>
      new Scenario(solver.base, [...others, settingOf(input, id, names)]);
    // Only two IDs leave a set's length open, but a list may stand for one optional ID.
    const two = giving('first', 'second');
    const scenario = input.shape === 'list' && !two.isAllowed ? giving('first') : two;
    return { scenario, scope: scenario.evaluation.scopesAt(node)[0] };
  };
  const pending = (name: string): Value => unknown(STRING, origin, named(`${origin.name} ${name}`));

  for (const solution of both(solver.forSite({ node }), () => solver.forConditions(trace.conditions)).slice(0, 2)) {
    const { scenario, scope } = run(solution, pending);
    const [expansion, cell] = [scope?.expansion(block), scope?.repetition(block)];
    if (!cell || expansion?.kind !== 'unknown' || expansion.cause.origin !== origin || !scenario.isAllowed) continue;
    // The module may have a switch already by which a caller gets the same result without the test.
    const wanted = run(solution, (name) => name).scope?.instances(block)?.length;
    const givesTheSame = (other: Solution): boolean => {
      const own = solution.filter((one) => merged([one], other));
      const switched = run([...own, ...other], pending).scope;
      return (
        wanted !== undefined &&
        switched?.instances(block)?.length === wanted &&
        (wanted > 0 || usesInput(switched, variable))
      );
    };
    const switches = trace.conditions.flatMap((condition) => solver.against(condition)).filter((one) => one.length > 0);
    return switches.some(givesTheSame) ? undefined : { cell, origin, isCollection: input.shape !== 'one' };
  }
  return undefined;
}

/** A switch that turns off all that would use the ID is no way to pass one. */
function usesInput({ evaluation }: ModuleScope, variable: string): boolean {
  const isOfInput = ({ inputs, value }: Cell): boolean =>
    (inputs & evaluation.bitOf(variable)) !== 0n && !!firstUnknown(value);
  return evaluation.scopes().some((scope) =>
    [...scope.module.resources.values()].some((block) =>
      scope
        .instances(block)?.[0]
        ?.arguments()
        .some(([, cell]) => isOfInput(cell)),
    ),
  );
}
