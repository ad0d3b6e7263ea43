import type { Binary, Call, Conditional, Expression, ObjectExpression, Traversal } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';
import { textOf } from '../model/range.ts';
import { BOOL, DYNAMIC, mapOf, STRING } from '../model/type.ts';
import { eitherBranch, logical, takenBranch, type Truth } from './branches.ts';
import { lengthOf } from './collections.ts';
import type { Scope } from './context.ts';
import { convert, parseNumber } from './convert.ts';
import { attempt, fail, Failure } from './failure.ts';
import { callFunction } from './functions/index.ts';
import { evaluateFor } from './loops.ts';
import { SENSITIVE } from './marks.ts';
import { applyOperator, asBool, not } from './operators.ts';
import { concatenate } from './strings.ts';
import { opaque, unique, unknown } from './symbol.ts';
import { applySteps, type Walk } from './traversal.ts';
import { firstUnknown, hasOpaque, isNull, isOpaque, isSequence, isSymbolic, isUnknown } from './value.ts';
import { NULL, object, tuple } from './value.ts';
import type { Unknown, Value } from './value.ts';

/** Throws a Failure where tofu certainly reports an error. */
export function evaluate(expression: Expression, scope: Scope): Value {
  scope.context.spend(1);
  const value = compute(expression, scope);
  if (scope.doubt && (isOpaque(value) || (isUnknown(value) && value.vague))) scope.doubt.raised = true;
  return value;
}

function compute(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal': {
      const { value } = expression;
      const mayLoseDigits =
        typeof value === 'number' && !(Number.isSafeInteger(value) && expression.end - expression.start < 16);
      return mayLoseDigits ? parseNumber(textOf(expression)) : (value ?? NULL);
    }
    case 'group':
      return evaluate(expression.inner, scope);
    case 'template':
      return concatenate(expression.parts.map((part) => evaluate(part, scope)));
    case 'template-for': {
      const parts = evaluate(expression.loop, scope);
      if (isSequence(parts)) return concatenate(parts.items);
      return isUnknown(parts) ? unknown(STRING, parts.origin, unique()) : opaque(STRING);
    }
    case 'name':
      return boundValue(expression.name, scope) ?? scope.context.resolve(expression.name, [], expression, scope).value;
    case 'traversal':
      return evaluateTraversal(expression, scope);
    case 'call':
      return evaluateCall(expression, scope);
    case 'unary': {
      const operand = evaluate(expression.operand, scope);
      return expression.operator === '!' ? not(operand) : applyOperator('*', -1, operand);
    }
    case 'binary':
      return evaluateBinary(expression, scope);
    case 'conditional':
      return evaluateConditional(expression, scope);
    case 'tuple':
    case 'object':
      return evaluateCollection(expression, scope);
    case 'for':
      return evaluateFor(expression, scope, evaluate);
  }
}

/** The values of collections that are written out in full, which every environment shares. Null for the others. */
const constants = new WeakMap<Expression, Value | null>();

function evaluateCollection(expression: Extract<Expression, { kind: 'tuple' | 'object' }>, scope: Scope): Value {
  const known = constants.get(expression);
  if (known) return known;
  const value =
    expression.kind === 'tuple'
      ? tuple(expression.items.map((item) => evaluate(item, scope)))
      : evaluateObject(expression, scope);
  if (known === undefined) {
    const isConstant = childrenOf(expression).every((part) => part.kind === 'literal' || constants.get(part));
    constants.set(expression, isConstant && !hasOpaque(value) ? value : null);
  }
  return value;
}

function boundValue(name: string, scope: Scope): Value | undefined {
  let binding = scope.bindings;
  while (binding && binding.name !== name) binding = binding.outer;
  return binding?.value;
}

function speculate(scope: Scope): Scope {
  return scope.speculative ? scope : { ...scope, speculative: true };
}

function evaluateTraversal(traversal: Traversal, scope: Scope): Value {
  const { target, steps } = traversal;
  const { value, used } =
    target.kind === 'name' && boundValue(target.name, scope) === undefined
      ? scope.context.resolve(target.name, steps, traversal, scope)
      : { value: evaluate(target, scope), used: 0 };
  if (used === steps.length) return value;
  const walk: Walk = { traversal, scope, keyOf: (step) => evaluate(step.key, scope) };
  return applySteps(walk, value, used, steps.length);
}

function evaluateBinary({ operator, left, right }: Binary, scope: Scope): Value {
  if (operator !== '&&' && operator !== '||') {
    return applyOperator(operator, evaluate(left, scope), evaluate(right, scope));
  }
  const decisive = operator === '||';
  const first = attempt(() => asTruth(evaluate(left, scope)));
  if (first === decisive) return decisive;
  const second = attempt(() => asTruth(evaluate(right, typeof first === 'boolean' ? scope : speculate(scope))));
  return logical(decisive, first, second);
}

function asTruth(value: Value): Truth {
  return isNull(value) ? value : asBool(value);
}

function evaluateConditional({ condition, whenTrue, whenFalse }: Conditional, scope: Scope): Value {
  const choice = asBool(evaluate(condition, scope));
  const maybe = (branch: Expression): Value | Failure => attempt(() => evaluate(branch, speculate(scope)));
  if (typeof choice !== 'boolean') return eitherBranch(choice, maybe(whenTrue), maybe(whenFalse));
  const taken = evaluate(choice ? whenTrue : whenFalse, scope);
  // No other branch can change the type of a string, which saves evaluating it.
  const isString = typeof taken === 'string' || (isSymbolic(taken) && taken.type.kind === 'string');
  return isString ? taken : takenBranch(taken, maybe(choice ? whenFalse : whenTrue));
}

function evaluateObject({ items }: ObjectExpression, scope: Scope): Value {
  const entries = new Map<string, Value>();
  let pending: Unknown | undefined;
  let complete = true;
  for (const item of items) {
    const written = item.key.kind === 'literal' ? item.key.value : undefined;
    const key = typeof written === 'string' ? written : convert(evaluate(item.key, scope), STRING);
    const value = evaluate(item.value, scope);
    if (typeof key === 'string') entries.set(key, value);
    else if (isUnknown(key)) pending ??= key;
    else if (isOpaque(key)) complete = false;
    else fail('a key cannot be null');
  }
  if (pending) return unknown(DYNAMIC, pending.origin, unique());
  return complete ? object(entries) : { ...opaque(mapOf(DYNAMIC), unique(), { notNull: true }), entries };
}

function evaluateCall(call: Call, scope: Scope): Value {
  if (call.name === 'try') return evaluateTry(call, scope);
  if (call.name === 'can') return evaluateCan(call, scope);
  const args = call.args.map((argument) => evaluateCallArgument(call, argument, scope));
  const expanded = call.expandsLast ? args.pop() : undefined;
  const caller = { call, context: scope.context, evaluate };
  if (expanded === undefined) return callFunction(caller, args);
  // The number and order of the arguments are not ours to know.
  if (isSequence(expanded) && isOpaque(lengthOf(expanded))) return opaque();
  if (isSequence(expanded)) return callFunction(caller, args.concat(expanded.items));
  if (isUnknown(expanded)) return unknown(DYNAMIC, expanded.origin, unique());
  return isOpaque(expanded) ? opaque() : fail('only a list, set or tuple can be expanded');
}

function evaluateCallArgument({ name }: Call, argument: Expression, scope: Scope): Value {
  const { recorder } = scope.context;
  if (name === 'sensitive') recorder?.mark(SENSITIVE);
  return name === 'nonsensitive' && recorder
    ? recorder.reveal(() => evaluate(argument, scope))
    : evaluate(argument, scope);
}

/** `mayFail` says that something opaque was used on the way, and tofu may fail on what that really is. */
function tryOut(expression: Expression, scope: Scope): { value: Value; mayFail: boolean } | Failure {
  const doubt = { raised: false };
  const value = attempt(() => evaluate(expression, { ...scope, doubt }));
  return value instanceof Failure ? value : { value, mayFail: doubt.raised };
}

function evaluateTry(call: Call, scope: Scope): Value {
  if (call.expandsLast) return opaque();
  let failure: Failure | undefined;
  for (const argument of call.args) {
    const outcome = tryOut(argument, scope);
    if (outcome instanceof Failure) {
      failure ??= outcome;
      continue;
    }
    const { value, mayFail } = outcome;
    if (isOpaque(value)) {
      // If it fails after all, its unknown entries are gone with it.
      const entries = value.entries && new Map([...value.entries].filter(([, part]) => !firstUnknown(part)));
      return { ...opaque(DYNAMIC, value.symbol), entries };
    }
    if (mayFail) return opaque();
    // The unknown part might still fail at apply, so tofu gives up on the whole value.
    const pending = firstUnknown(value);
    return pending ? unknown(DYNAMIC, pending.origin, isUnknown(value) ? value.symbol : unique()) : value;
  }
  throw failure ?? new Failure('try needs an argument');
}

/** Whether it takes an element, by a literal index, of a list whose length is known. What that holds cannot fail it. */
function picksElement(expression: Expression, scope: Scope): boolean {
  const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
  if (expression.kind !== 'traversal' || last?.kind !== 'index' || last.key.kind !== 'literal') return false;
  const steps = expression.steps.slice(0, -1);
  const list = tryOut(steps.length > 0 ? { ...expression, steps } : expression.target, speculate(scope));
  return !(list instanceof Failure) && !list.mayFail && isSequence(list.value) && !isOpaque(lengthOf(list.value));
}

function evaluateCan(call: Call, scope: Scope): Value {
  const [argument] = call.args;
  if (!argument) return fail('can needs an argument');
  const outcome = tryOut(argument, speculate(scope));
  if (outcome instanceof Failure) return false;
  if (outcome.mayFail && !(isOpaque(outcome.value) && picksElement(argument, scope)))
    return opaque(BOOL, unique(), { notNull: true });
  const pending = firstUnknown(outcome.value);
  return pending ? unknown(BOOL, pending.origin, unique()) : true;
}
