import type { Block, Expression } from '../hcl/ast.ts';
import { parseExpression } from '../hcl/parse.ts';
import { inModule } from '../model/address.ts';
import { oncePer } from '../model/cache.ts';
import { isPrimitive } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import { convert } from './convert.ts';
import { attempt, Failure } from './failure.ts';
import { declaredMarks } from './marks.ts';
import type { ModuleScope } from './module-scope.ts';
import { fromPlan } from './planned-values.ts';
import { SHORTEST_SECRET, textsIn } from './secret-texts.ts';
import { named, opaque } from './symbol.ts';
import { parseConstraint, withDefaults, type TypeConstraint } from './type-constraint.ts';
import { isNull, isWhollyKnown, type Value } from './value.ts';
import { withPart } from './variation.ts';

export const constraintOf = oncePer((variable: Block): TypeConstraint =>
  parseConstraint(variable.attributes.get('type')?.value),
);

/** A variable that has no value, or one that tofu would refuse, is opaque. */
export function variableValue(scope: ModuleScope, name: string, variable: Block): Value {
  return asDeclared(suppliedValue(scope, name, variable), variable, scope, `var.${name}`);
}

/** What a variable is given, or else its default. */
export function suppliedValue(scope: ModuleScope, name: string, variable: Block): Value | undefined {
  const constraint = constraintOf(variable);
  const marks = declaredMarks(variable);
  if (marks) scope.evaluation.recorder.markValue(marks, inModule(scope.configAddress, `var.${name}`), variable.header);
  const setting = (argument: string): Value | undefined => {
    const attribute = variable.attributes.get(argument);
    return attribute && scope.evaluate(attribute.value).value;
  };
  const given = scope.caller ? passedValue(scope.caller, name) : rootValue(scope, name, variable);
  let value = given === undefined || (isNull(given) && setting('nullable') === false) ? setting('default') : given;
  const changes = scope.caller ? undefined : scope.evaluation.conditions.variation?.changes.get(name);
  for (const change of changes ?? [])
    value = withPart(value, constraint.type, change.path, change.value, `var.${name}`);
  return value;
}

/** Converts to the `type` of a variable or an output. */
export function asDeclared(value: Value | undefined, declaration: Block, scope: ModuleScope, address: string): Value {
  const converted = value === undefined ? undefined : conversionOf(value, declaration, scope);
  const isMissing = converted === undefined || converted instanceof Failure;
  return isMissing ? opaque(constraintOf(declaration).type, named(inModule(scope.address, address))) : converted;
}

export function conversionOf(value: Value, declaration: Block, scope: ModuleScope): Value | Failure {
  const constraint = constraintOf(declaration);
  const filled = withDefaults(value, constraint, (fallback) => scope.evaluate(fallback).value);
  return attempt(() => convert(filled, constraint.type));
}

function passedValue(call: BlockInstance, name: string): Value | undefined {
  const argument = call.argument(name);
  return argument && call.scope.evaluation.recorder.pass(argument, argument.range);
}

function rootValue(scope: ModuleScope, name: string, variable: Block): Value | undefined {
  const { evaluation } = scope;
  const { planValues } = evaluation.conditions;
  const { type } = constraintOf(variable);
  evaluation.recorder.dependOn(evaluation.bitOf(name));
  const assignment = evaluation.root.assignments.findLast((one) => one.name === name);
  if (!assignment) return fromPlan(planValues?.variables.get(name), type);
  const value = assignedValue(scope, assignment.value, name, variable);
  const isHarmless = (text: string): boolean => text.length < SHORTEST_SECRET || evaluation.root.isShown(text);
  if (assignment.isOutside && !(isWhollyKnown(value) && textsIn(value).every(isHarmless)))
    evaluation.recorder.markSecret();
  return value;
}

function assignedValue(scope: ModuleScope, assigned: Expression | string, name: string, variable: Block): Value {
  const { type } = constraintOf(variable);
  if (typeof assigned !== 'string') return scope.evaluation.recorder.take(scope.evaluate(assigned));
  if (isPrimitive(type) || !variable.attributes.has('type')) return assigned;
  try {
    return scope.evaluate(parseExpression({ path: `<value for var.${name}>`, text: assigned })).value;
  } catch {
    return opaque(type, named(`var.${name}`));
  }
}
