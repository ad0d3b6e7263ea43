import type { Inputs } from '../eval/cell.ts';
import { convert } from '../eval/convert.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { isMapping, isOpaque, isSequence, object, tuple, typeOf, type Value } from '../eval/value.ts';
import type { Block } from '../hcl/ast.ts';

/** An evaluation with one root variable changed, and that change as a user would write it. */
export interface Witness {
  readonly evaluation: Evaluation;
  readonly text: string;
  /** The variable has no default, so there was no value to change. */
  readonly wasUnset: boolean;
}

function otherValues(value: Value): [Value, string][] {
  if (typeof value === 'boolean') return [[!value, String(!value)]];
  if (typeof value === 'number') return value === 0 ? [] : [[0, '0']];
  if (isOpaque(value)) return value.type.kind === 'bool' ? [true, false].map((one) => [one, String(one)]) : [];
  const isCollection = ['list', 'set', 'map'].includes(typeOf(value).kind);
  if (isSequence(value) && value.items.length > 0)
    return [[isCollection ? convert(tuple([]), typeOf(value)) : tuple([]), '[]']];
  // An object has a fixed shape, so emptying it is not a value that a caller would pass.
  return isMapping(value) && value.entries.size > 0 && isCollection
    ? [[convert(object(new Map()), typeOf(value)), '{}']]
    : [];
}

function conditionsOf(scope: ModuleScope, variable: Block): Value[] {
  const conditions = variable.blocks.flatMap(
    ({ type, attributes }) => (type === 'validation' && attributes.get('condition')) || [],
  );
  return conditions.map((condition) => scope.cellOf('expression', 'validation', condition).value);
}

/** A rule that we cannot evaluate might refuse it. */
function passesOwnValidation({ rootScope }: Evaluation, variable: Block): boolean {
  return conditionsOf(rootScope, variable).every((result) => result === true);
}

/** Whether no `validation` block of any module refuses the change. */
export function isAllowed({ evaluation }: Witness): boolean {
  const accepts = (scope: ModuleScope): boolean =>
    [...scope.module.variables.values()].every((variable) => !conditionsOf(scope, variable).includes(false));
  return evaluation.scopes().every(accepts);
}

/** Flips a bool, empties a collection or zeroes a number: one at a time, among `inputs`, and never one that is set. */
export function* witnessesOf(base: Evaluation, inputs: Inputs): Generator<Witness> {
  const assigned = new Set(base.root.assignments.map(({ name }) => name));
  for (const [name, variable] of base.rootScope.module.variables) {
    const current =
      (base.bitOf(name) & inputs) === 0n || assigned.has(name) ? undefined : base.rootScope.variable(name);
    if (!current || base.budget.exhausted) continue;
    for (const [value, text] of otherValues(current.value)) {
      const evaluation = base.varying({ name, value });
      if (passesOwnValidation(evaluation, variable))
        yield { evaluation, text: `${name} = ${text}`, wasUnset: isOpaque(current.value) };
    }
  }
}
