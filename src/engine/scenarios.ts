import type { BlockInstance } from '../eval/block-instance.ts';
import type { Inputs } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { certainParts, isOpaque, isSequence, object, tuple, type Value } from '../eval/value.ts';
import { constraintOf } from '../eval/variables.ts';
import type { Block } from '../hcl/ast.ts';
import type { Type } from '../model/type.ts';

/** An evaluation with one root variable changed, and that change as a user would write it. */
export interface Scenario {
  readonly evaluation: Evaluation;
  readonly text: string;
  /** The variable has no default, so there was no value to change. */
  readonly wasUnset: boolean;
}

/** For a variable without a value. */
function sampleValues(type: Type): [Value, string][] {
  if (type.kind === 'bool') return [true, false].map((one) => [one, String(one)]);
  if (!('element' in type) || type.element.kind !== 'string') return [];
  return type.kind === 'map' ? [[object(new Map()), '{}']] : [[tuple(['example']), '["example"]']];
}

function otherValues(value: Value, declared: Type): [Value, string][] {
  if (typeof value === 'boolean') return [[!value, String(!value)]];
  if (typeof value === 'number') return value === 0 ? [] : [[0, '0']];
  if (value === 'true' || value === 'false') return [[String(value !== 'true'), `"${value !== 'true'}"`]];
  if (isOpaque(value)) return sampleValues(declared);
  // These have a fixed shape, so tofu would refuse an empty one.
  if (declared.kind === 'object' || declared.kind === 'tuple' || certainParts(value).length === 0) return [];
  return isSequence(value) ? [[tuple([]), '[]']] : [[object(new Map()), '{}']];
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

function failsPrecondition(scope: ModuleScope): boolean {
  const fails = (holder: Block | undefined, instance?: BlockInstance): boolean =>
    (holder?.blocks ?? []).some(({ type, attributes }) => {
      const condition = type === 'precondition' ? attributes.get('condition') : undefined;
      return !!condition && scope.evaluate(condition.value, instance).value === false;
    });
  const { outputs, resources } = scope.module;
  return (
    [...outputs.values()].some((output) => fails(output)) ||
    [...resources.values()].some((block) => scope.instances(block)?.some((one) => fails(block.lifecycle, one)))
  );
}

/** Whether no `validation` or `precondition` block of any module refuses the change. */
export function isAllowed({ evaluation }: Scenario): boolean {
  const accepts = (scope: ModuleScope): boolean =>
    [...scope.module.variables.values()].every((variable) => !conditionsOf(scope, variable).includes(false)) &&
    !failsPrecondition(scope);
  return evaluation.scopes().every(accepts);
}

/** Flips a bool, empties a collection or zeroes a number: one at a time, among `inputs`, and never one that is set. */
export function* scenariosOf(base: Evaluation, inputs: Inputs): Generator<Scenario> {
  const assigned = new Set(base.root.assignments.map(({ name }) => name));
  for (const [name, variable] of base.rootScope.module.variables) {
    const current =
      (base.bitOf(name) & inputs) === 0n || assigned.has(name) ? undefined : base.rootScope.variable(name);
    if (!current || base.budget.exhausted) continue;
    for (const [value, text] of otherValues(current.value, constraintOf(variable).type)) {
      const evaluation = base.varying({ name, value });
      if (passesOwnValidation(evaluation, variable))
        yield { evaluation, text: `${name} = ${text}`, wasUnset: isOpaque(current.value) };
    }
  }
}
