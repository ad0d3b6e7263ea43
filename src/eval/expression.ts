import type { BinaryOperation, Call, Conditional, Expression, ObjectExpression, Traversal } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';
import { textOf } from '../model/range.ts';
import { BOOL, DYNAMIC, mapOf, STRING } from '../model/type.ts';
import { eitherBranch, logical, takenBranch, type BoolValue } from './branches.ts';
import { lengthOf } from './collections.ts';
import { markerOf, type Scope } from './context.ts';
import { convert, parseNumber } from './convert.ts';
import { attempt, fail, Failure } from './failure.ts';
import { callFunction, traitsOf } from './functions/index.ts';
import { evaluateFor } from './loops.ts';
import { SENSITIVE, type Mark } from './marks.ts';
import { aside } from './naming.ts';
import { applyOperator, asBool, not } from './operators.ts';
import { concatenate } from './strings.ts';
import { derived, opaque, unknown } from './symbol.ts';
import { applySteps, type Walk } from './traversal.ts';
import { firstUnknown, hasOpaque, isNull, isOpaque, isSequence, isSymbolic, isUnknown } from './value.ts';
import { hasMark, NULL, object, tuple } from './value.ts';
import type { Unknown, Value } from './value.ts';

/** Throws a Failure where tofu certainly reports an error. */
export function evaluate(expression: Expression, scope: Scope): Value {
  scope.context.spend(1);
  const result = compute(expression, scope);
  const value = hasMark(result) ? markerOf(scope).open(result) : result;
  if (scope.doubts && (isOpaque(value) || (isUnknown(value) && value.vague))) scope.doubts.push(value);
  return value;
}

/** An element, which keeps its marks to itself. */
function evaluatePart(expression: Expression, scope: Scope): Value {
  if (expression.kind === 'literal') return evaluate(expression, scope);
  return markerOf(scope).part(() => evaluate(expression, scope));
}

/** An operand whose failure may not count. Then neither do its marks. */
function attemptOperand(expression: Expression, scope: Scope): Value | Failure {
  return attempt(() => markerOf(scope).open(evaluatePart(expression, scope)));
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
      if (isSequence(parts)) return concatenate(parts.items.map((part) => markerOf(scope).open(part)));
      const symbol = derived('join', ['', parts]);
      return isUnknown(parts) ? unknown(STRING, parts.origin, symbol) : opaque(STRING, symbol);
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
      ? tuple(expression.items.map((item) => evaluatePart(item, scope)))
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
  return binding && markerOf(scope).reopen(binding.value);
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
  // tofu drops the marks of a key into an object.
  const walk: Walk = { traversal, scope, keyOf: (step) => markerOf(scope).unsure(() => evaluate(step.key, scope)) };
  return applySteps(walk, value, used, steps.length);
}

function evaluateBinary({ operator, left, right }: BinaryOperation, scope: Scope): Value {
  if (operator !== '&&' && operator !== '||') {
    const marker = markerOf(scope);
    return applyOperator(operator, marker.openAll(evaluate(left, scope)), marker.openAll(evaluate(right, scope)));
  }
  const decisive = operator === '||';
  const first = attempt(() => asTruth(evaluate(left, scope)));
  if (first === decisive) return decisive;
  const second = attempt(() => asTruth(evaluate(right, typeof first === 'boolean' ? scope : speculate(scope))));
  return logical(decisive, first, second);
}

function asTruth(value: Value): BoolValue {
  return isNull(value) ? value : asBool(value);
}

function evaluateConditional({ condition, whenTrue, whenFalse }: Conditional, scope: Scope): Value {
  const choice = asBool(evaluate(condition, scope));
  const maybe = (branch: Expression): Value | Failure => attemptOperand(branch, speculate(scope));
  if (typeof choice !== 'boolean') return eitherBranch(choice, maybe(whenTrue), maybe(whenFalse));
  const taken = evaluate(choice ? whenTrue : whenFalse, scope);
  // No other branch can change the type of a string, which saves evaluating it.
  const isString = typeof taken === 'string' || (isSymbolic(taken) && taken.type.kind === 'string');
  return isString ? taken : takenBranch(taken, maybe(choice ? whenFalse : whenTrue));
}

function evaluateObject({ items }: ObjectExpression, scope: Scope): Value {
  const entries = new Map<string, Value>();
  let pending: Unknown | undefined;
  const undecided: Value[] = [];
  for (const item of items) {
    const written = item.key.kind === 'literal' ? item.key.value : undefined;
    const key = typeof written === 'string' ? written : convert(evaluate(item.key, scope), STRING);
    const value = evaluatePart(item.value, scope);
    if (typeof key === 'string') entries.set(key, value);
    else if (isSymbolic(key)) undecided.push(key, value);
    else fail('a key cannot be null');
    if (isUnknown(key)) pending ??= key;
  }
  if (undecided.length === 0) return object(entries);
  const symbol = derived('object', [object(entries), ...undecided]);
  if (pending) return unknown(DYNAMIC, pending.origin, symbol);
  return { ...opaque(mapOf(DYNAMIC), symbol, { notNull: true }), entries };
}

function evaluateCall(call: Call, scope: Scope): Value {
  if (call.name === 'try') return evaluateTry(call, scope);
  if (call.name === 'can') return evaluateCan(call, scope);
  const args = call.args.map((argument, at) => evaluateCallArgument(call, argument, at, scope));
  const expanded = call.expandsLast ? args.pop() : undefined;
  const caller = { call, context: scope.context, evaluate };
  if (expanded === undefined) return callFunction(caller, args);
  if (isSequence(expanded) && !isOpaque(lengthOf(expanded))) return callFunction(caller, args.concat(expanded.items));
  if (!isSequence(expanded) && !isSymbolic(expanded)) fail('only a list, set or tuple can be expanded');
  // The number and order of the arguments are not ours to know.
  const symbol = derived(`${call.name}...`, [...args, expanded]);
  return isUnknown(expanded) ? unknown(DYNAMIC, expanded.origin, symbol) : opaque(DYNAMIC, symbol);
}

function evaluateCallArgument(call: Call, argument: Expression, at: number, scope: Scope): Value {
  const { recorder } = scope.context;
  const { marks } = traitsOf(call.name);
  if (marks === 'adds') recorder?.markValue(SENSITIVE, `${call.name}()`, call);
  if (marks === 'removes' && recorder) return recorder.reveal(() => evaluate(argument, scope));
  // `callFunction` takes the marks off as the function does.
  return call.expandsLast && at === call.args.length - 1 ? evaluate(argument, scope) : evaluatePart(argument, scope);
}

interface Tried {
  readonly value: Value;
  /** What was opaque on the way. tofu may fail on what that really is. */
  readonly doubts: readonly Value[];
  /** Only its trace has been passed on. */
  readonly mark?: Mark;
}

function tryOut(expression: Expression, scope: Scope): Tried | Failure {
  const doubts: Value[] = [];
  const whole = attempt(() => evaluatePart(expression, { ...scope, doubts }));
  if (whole instanceof Failure) return whole;
  if (!hasMark(whole)) return { value: whole, doubts };
  markerOf(scope).trace(whole.marks);
  return { value: whole.value, doubts, mark: whole };
}

/** An opaque value's symbol already holds what it was made from. */
function operandsOf({ value, doubts }: Tried): Value[] {
  return isOpaque(value) ? [value] : [value, ...doubts];
}

function evaluateTry(call: Call, scope: Scope): Value {
  if (call.expandsLast) return opaque();
  let failure: Failure | undefined;
  for (const [at, argument] of call.args.entries()) {
    const outcome = tryOut(argument, scope);
    if (outcome instanceof Failure) {
      failure ??= outcome;
      continue;
    }
    const { value, doubts, mark } = outcome;
    // A reference that is opaque only at its end cannot fail, so the fallbacks play no part.
    const cannotFail = isOpaque(value) && doubts.length === 1 && ['name', 'traversal'].includes(argument.kind);
    if (mark && (cannotFail || doubts.length === 0)) markerOf(scope).add(mark);
    if (doubts.length === 0) {
      // The unknown part might still fail at apply, so tofu gives up on the whole value.
      const pending = firstUnknown(value);
      return pending
        ? unknown(DYNAMIC, pending.origin, isUnknown(value) ? value.symbol : derived('try', [value]))
        : value;
    }
    const fallbacks = (): Value[] => call.args.slice(at + 1).map((next) => aside(scope, (one) => evaluate(next, one)));
    const result = opaque(
      DYNAMIC,
      cannotFail ? value.symbol : derived('try', [...operandsOf(outcome), ...fallbacks()]),
    );
    if (!isOpaque(value) || !value.entries) return result;
    // If it fails after all, its unknown entries are gone with it.
    return { ...result, entries: new Map([...value.entries].filter(([, part]) => !firstUnknown(part))) };
  }
  throw failure ?? new Failure('try needs an argument');
}

/** Whether it takes an element, by a literal index, of a list whose length is known. What that holds cannot fail it. */
function picksElement(expression: Expression, scope: Scope): boolean {
  const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
  if (expression.kind !== 'traversal' || last?.kind !== 'index' || last.key.kind !== 'literal') return false;
  const steps = expression.steps.slice(0, -1);
  const list = tryOut(steps.length > 0 ? { ...expression, steps } : expression.target, speculate(scope));
  return (
    !(list instanceof Failure) && list.doubts.length === 0 && isSequence(list.value) && !isOpaque(lengthOf(list.value))
  );
}

function evaluateCan(call: Call, scope: Scope): Value {
  const [argument] = call.args;
  if (!argument) return fail('can needs an argument');
  const outcome = tryOut(argument, speculate(scope));
  if (outcome instanceof Failure) return false;
  const symbol = derived('can', operandsOf(outcome));
  if (outcome.doubts.length > 0 && !(isOpaque(outcome.value) && picksElement(argument, scope)))
    return opaque(BOOL, symbol, { notNull: true });
  const pending = firstUnknown(outcome.value);
  return pending ? unknown(BOOL, pending.origin, symbol) : true;
}
