import type { Cell } from '../../eval/cell.ts';
import { expand } from '../../eval/expansion.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { named, unknown } from '../../eval/symbol.ts';
import { firstUnknown, NULL, tuple, type Origin, type Value } from '../../eval/value.ts';
import { constraintOf } from '../../eval/variables.ts';
import { MEMBER, typeAt, type VariablePath } from '../../eval/variation.ts';
import { throughLocals } from '../../flow/follow.ts';
import { logicOf } from '../../flow/parts.ts';
import type { Expression } from '../../hcl/ast.ts';
import { cached } from '../../model/cache.ts';
import { STRING, type Type } from '../../model/type.ts';
import { graphOf, type BlockAt } from '../../semantic/graph.ts';
import type { Repetition } from '../../semantic/module.ts';
import { inputsUsedAsIds, isIdName, isTagsName, keyOfInput } from './input-ids.ts';
import { traceRepetition } from '../../scenarios/for-repetitions.ts';
import { Scenario, type Focus } from '../../scenarios/scenario.ts';
import type { Solver } from '../../scenarios/solver.ts';
import { tracer, type Trace } from '../../scenarios/routes.ts';
import { both, identityOf, merged, type Setting, type Solution } from '../../scenarios/solutions.ts';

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
  /** Those in which it holds new IDs. Many blocks ask for the same ones. */
  readonly scenarios: Map<string, Scenario>;
}

const INPUTS = tracer(({ reference }, { caller }) => reference?.scope === 'var' && !caller);

export function unknownInputs(solver: Solver, focus: Focus): UnknownInput[] {
  const { base } = solver;
  let used: ReadonlySet<string> | undefined;
  const isUsedAsId = (key: string): boolean => (used ??= inputsUsedAsIds(base.rootScope.node)).has(key);
  const isInFocus = ({ node, block: { address, repetition } }: BlockAt): boolean =>
    !!repetition && focus(node, address, repetition.kind);
  const blocks = graphOf(base.root.tree)
    .all()
    .flatMap((node) => (node.installedBy ? [] : node.blocks().filter(isInFocus)));
  const byInput = new Map<string, IdInput>();
  return blocks.flatMap((at) => {
    for (const trace of traceRepetition(INPUTS, at)) {
      const input = idInputOf(trace, base.rootScope, isUsedAsId);
      const shared = input && cached(byInput, input.origin.name, () => input);
      const found = shared && !base.budget.exhausted && tryOut(shared, at, trace, solver);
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
    return {
      variable,
      path,
      shape,
      origin: { kind: 'computed', name, range: declaration.header },
      scenarios: new Map(),
    };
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

function settingsFor({ variable, path, origin, shape }: IdInput, ids: readonly Value[], solution: Solution): Solution {
  const isOther = (one: Setting): boolean =>
    one.variable !== variable || path.some((step, at) => one.path[at] !== step);
  const value = shape === 'list' ? tuple(ids) : (ids[0] ?? NULL);
  const place: VariablePath = shape === 'map' ? [...path, MEMBER] : path;
  return [...solution.filter(isOther), { variable, path: place, value, text: origin.name, isMadeUp: true }];
}

function tryOut(input: IdInput, { node, block }: BlockAt, trace: Trace, solver: Solver): UnknownInput | undefined {
  const { origin, variable, shape, scenarios } = input;
  const withIds = (ids: readonly Value[], solution: Solution): Scenario =>
    new Scenario(solver.base, settingsFor(input, ids, solution));
  const pending = (name: string): Value => unknown(STRING, origin, named(`${origin.name} ${name}`));
  const withNewIds = (names: readonly string[], solution: Solution): Scenario =>
    cached(scenarios, `${names.length} ${identityOf(solution)}`, () => withIds(names.map(pending), solution));
  const { repetition } = block;
  const scopeIn = ({ evaluation }: Scenario): ModuleScope | undefined => evaluation.scopesAt(node)[0];
  // Only two IDs leave a set's length open, but a list may stand for one optional ID.
  const choices = shape === 'list' ? [['first', 'second'], ['first']] : [['first']];

  for (const solution of both(solver.forSite({ node }), () => solver.forConditions(trace.conditions)).slice(0, 2)) {
    const failsWith = (names: readonly string[]): boolean => {
      const scope = scopeIn(withNewIds(names, solution));
      return !!scope && !!repetition && causeIn(scope, repetition.kind, repetition.attribute.value) === origin;
    };
    // To be allowed, a scenario must pass the assertions of every module, so that is asked last.
    const names = choices.some(failsWith) && choices.find((some) => withNewIds(some, solution).isAllowed);
    const cell = names && failsWith(names) && scopeIn(withNewIds(names, solution))?.repetition(block);
    if (!cell) continue;
    // The module may have a switch already by which a caller gets the same result without the test.
    const switches = trace.conditions.flatMap((condition) => solver.against(condition)).filter((one) => one.length > 0);
    const wanted = switches.length > 0 ? scopeIn(withIds(names, solution))?.instances(block)?.length : undefined;
    const givesTheSame = (other: Solution): boolean => {
      const own = solution.filter((one) => merged([one], other));
      const switched = scopeIn(withNewIds(names, [...own, ...other]));
      return (
        wanted !== undefined &&
        switched?.instances(block)?.length === wanted &&
        (wanted > 0 || usesInput(switched, variable))
      );
    };
    return switches.some(givesTheSame) ? undefined : { cell, origin, isCollection: shape !== 'one' };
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
