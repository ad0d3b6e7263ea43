import { hasNoMembers, lengthOf } from '../eval/collections.ts';
import { isMapping, isNull, isSequence, isSymbolic, type Null, type Value } from '../eval/value.ts';
import type { VariablePath } from '../eval/variation.ts';
import type { BinaryOperator } from '../hcl/ast.ts';
import type { Type } from '../model/type.ts';

export type Constant = string | number | boolean | Null;

/** What a value should be. */
export type Goal =
  /** On is true, above zero or not empty. */
  ({ readonly kind: 'on' | 'off' } | { readonly kind: 'is' | 'is-not'; readonly value: Constant }) & {
    /** To the part of the value that it is about. */
    readonly path: VariablePath;
    /** What only a lookup or an apply decides is taken to meet it. */
    readonly hopeful: boolean;
    /** What its use shows it to be, for a variable that has no type. */
    readonly type?: Type;
  };

export const ON: Goal = { kind: 'on', path: [], hopeful: true };

export function switched(isOn: boolean, { hopeful }: Goal, type?: Type): Goal {
  return { kind: isOn ? 'on' : 'off', path: [], hopeful, type };
}

export function equalTo(value: Constant, { hopeful }: Goal, isEqual = true): Goal {
  return { kind: isEqual ? 'is' : 'is-not', value, path: [], hopeful };
}

/** The same goal, for a value that holds this one after some steps. */
export function within(steps: VariablePath, goal: Goal): Goal {
  return steps.length > 0 ? { ...goal, path: [...steps, ...goal.path] } : goal;
}

/** What one side of a comparison must be, where the other is a constant. */
export function comparedWith(operator: BinaryOperator, value: Value, isRight: boolean, goal: Goal): Goal | undefined {
  const isOn = wantsOn(goal);
  if (operator === '==' || operator === '!=') {
    const isEqual = isOn === (operator === '==');
    if (isConstant(value)) return equalTo(value, goal, isEqual);
    return hasNoMembers(value) ? switched(!isEqual, goal) : undefined;
  }
  if (typeof value !== 'number') return undefined;
  const isAbove = (operator.startsWith('>') !== isRight) === isOn;
  const isStrict = operator.endsWith('=') !== isOn;
  return equalTo(value + (isStrict ? (isAbove ? 1 : -1) : 0), goal);
}

export function isConstant(value: Value | undefined): value is Constant {
  return value !== undefined && (typeof value !== 'object' || isNull(value));
}

function isOn(value: Value): boolean | undefined {
  if (isSymbolic(value)) return value.min !== undefined && value.min > 0 ? true : undefined;
  if (isSequence(value) || isMapping(value)) return lengthOf(value) !== 0;
  return typeof value === 'object' ? !isNull(value) : ![false, 0, '', 'false', '0'].includes(value);
}

/** Whether a goal asks for something or for nothing, as it would of a condition or a length. */
export function wantsOn(goal: Goal): boolean {
  if (!('value' in goal)) return goal.kind === 'on';
  return isOn(goal.value) === (goal.kind === 'is');
}

/** Undefined where we cannot tell. */
export function meets(value: Value | undefined, goal: Goal): boolean | undefined {
  if (value === undefined) return undefined;
  if (!('value' in goal)) {
    const state = isOn(value);
    return state === undefined ? undefined : state === wantsOn(goal);
  }
  if (isSymbolic(value) && !(value.notNull && isNull(goal.value))) return undefined;
  const isEqual = isNull(goal.value) ? isNull(value) : value === goal.value;
  return isEqual === (goal.kind === 'is');
}

export function keyOf(goal: Goal): string {
  const detail = 'value' in goal ? JSON.stringify(isNull(goal.value) ? null : goal.value) : goal.type?.kind;
  return `${goal.kind} ${goal.hopeful} ${detail} ${goal.path.join()}`;
}
