import type { Cell } from '../../eval/cell.ts';
import { expand } from '../../eval/expansion.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { named, unknown } from '../../eval/symbol.ts';
import { firstUnknown, tuple, type Origin, type Value } from '../../eval/value.ts';
import { constraintOf } from '../../eval/variables.ts';
import { MEMBER, typeAt, type VariablePath } from '../../eval/variation.ts';
import { throughLocals } from '../../flow/follow.ts';
import { logicOf } from '../../flow/parts.ts';
import type { Expression } from '../../hcl/ast.ts';
import { STRING, type Type } from '../../model/type.ts';
import { graphOf, type BlockAt } from '../../semantic/graph.ts';
import type { Repetition } from '../../semantic/module.ts';
import { inputsUsedAsIds, isIdName, isTagsName, keyOfInput } from './input-ids.ts';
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
  const whole = constraintOf(declaration).type;
  const read = projection.path.slice(0, projection.path.findLastIndex((step) => step !== MEMBER) + 1);
  for (const path of [read, ...(projection.isWhole ? pathsWithin(typeAt(whole, read), read) : [])]) {
    const last = String(path.at(-1) ?? variable);
    const [type, isTags] = [typeAt(whole, path), isTagsName(last)];
    const shape = isTags && type.kind === 'dynamic' ? 'map' : shapeOf(type, last);
    const holdsId = isTags ? shape === 'map' : isIdName(last) || isUsedAsId(keyOfInput(variable, path));
    // A number is an ID only by its own name.
    if (!shape || !holdsId || (type.kind === 'number' && !isIdName(last))) continue;
    const name = `var.${variable}${path.map((step) => (step === MEMBER ? '[*]' : `.${step}`)).join('')}`;
    return { variable, path, shape, origin: { kind: 'computed', name, range: declaration.header } };
  }
  return undefined;
}

/** To the attributes of the objects in a value, at any depth. */
function pathsWithin(type: Type, path: VariablePath): VariablePath[] {
  if ('element' in type) return pathsWithin(type.element, [...path, MEMBER]);
  const attributes = type.kind === 'object' ? [...type.attributes] : [];
  return attributes.flatMap(([name, part]) => [[...path, name], ...pathsWithin(part, [...path, name])]);
}

function shapeOf(type: Type, name: string): IdInput['shape'] | undefined {
  const isScalar = ({ kind }: Type): boolean => ['string', 'number', 'dynamic'].includes(kind);
  if (type.kind === 'dynamic') return name.endsWith('s') ? 'list' : 'one';
  if (!('element' in type)) return isScalar(type) ? 'one' : undefined;
  if (!isScalar(type.element)) return undefined;
  return type.kind === 'map' ? 'map' : 'list';
}

/** The unknown value that stops the plan, also behind a switch that we cannot see, such as an unread module's output. */
function causeIn(scope: ModuleScope, kind: Repetition['kind'], written: Expression): Origin | undefined {
  const expression = throughLocals(scope.module, written);
  const expansion = expand(kind, scope.evaluate(expression, undefined).value);
  if (expansion.kind !== 'opaque') return expansion.kind === 'unknown' ? expansion.cause.origin : undefined;
  const first = (parts: readonly Expression[], as = kind): Origin | undefined =>
    parts.map((part) => causeIn(scope, as, part)).find((origin) => origin);
  const logic = logicOf(expression);
  if (expression.kind !== 'conditional') return logic?.isAll ? first(logic.operands) : undefined;
  const { condition, whenTrue, whenFalse } = expression;
  const taken = scope.evaluate(condition, undefined).value;
  return typeof taken === 'boolean'
    ? first([taken ? whenTrue : whenFalse])
    : (first([condition], 'enabled') ?? first([whenTrue, whenFalse]));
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
    const [cell, { repetition }] = [scope?.repetition(block), block];
    if (!scope || !cell || !repetition) continue;
    if (causeIn(scope, repetition.kind, repetition.attribute.value) !== origin || !scenario.isAllowed) continue;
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
