import { beside, valueOfTerm, type Term } from '../eval/definition.ts';
import { isSequence } from '../eval/value.ts';
import { MEMBER, type Path } from '../eval/variation.ts';
import type { Call, Expression } from '../hcl/ast.ts';
import { listOf, STRING } from '../model/type.ts';
import { operandsOf } from './conditions.ts';
import { equalTo, isConstant, switched, wantsOn, type Goal } from './goal.ts';
import type { Solver } from './solver.ts';
import { allOf, either, NO_WAY, type Ways } from './ways.ts';

/** On where any argument is. */
const UNIONS = new Set([
  'anytrue',
  'coalesce',
  'coalescelist',
  'compact',
  'concat',
  'flatten',
  'max',
  'merge',
  'setunion',
  'sum',
]);
/** On where every argument is. */
const INTERSECTIONS = new Set(['alltrue', 'min', 'setintersection', 'setproduct']);
/** The result is what the first argument is, as far as a goal can tell. */
const CONVERSIONS = new Set([
  ...['distinct', 'lower', 'nonsensitive', 'one', 'reverse', 'sensitive', 'sort', 'tobool', 'tolist', 'tomap'],
  ...['tonumber', 'toset', 'tostring', 'trimprefix', 'trimspace', 'trimsuffix', 'try', 'upper', 'values'],
]);
/** On where the first argument is. */
const MEASURES = new Set(['ceil', 'floor', 'keys', 'length', 'range', 'setsubtract', 'signum', 'slice', 'zipmap']);
const WORD_TESTS = new Set(['startswith', 'endswith', 'strcontains']);

/** Undefined for a function that we cannot work backwards. */
export function solveCall(solver: Solver, term: Term, call: Call, goal: Goal): Ways | undefined {
  const { name, args } = call;
  const [first, second] = args;
  const solve = (part: Expression, wanted: Goal, path: Path = []): Ways =>
    solver.solve(beside(term, part, path), wanted);
  const constantOf = (part: Expression | undefined): unknown => part && valueOfTerm(beside(term, part));
  const isOn = wantsOn(goal);
  if (!first) return undefined;
  if (name === 'toset' && term.path.length === 0 && goal.kind === 'on')
    return solve(first, switched(true, goal, listOf(STRING)));
  if (CONVERSIONS.has(name)) return solve(first, goal, term.path);
  if (MEASURES.has(name)) return solve(first, switched(isOn, goal));
  if (UNIONS.has(name) || INTERSECTIONS.has(name)) {
    const operands = operandsOf(call);
    if (term.path.length > 0) return either(...operands.map((operand) => solve(operand, goal, term.path)));
    const solveOperand = (operand: Expression): Ways =>
      solve(operand, name === 'coalesce' ? goal : switched(isOn, goal));
    const needsAll = name !== 'coalesce' && isOn === INTERSECTIONS.has(name);
    return needsAll ? allOf(operands, solveOperand) : either(...operands.map(solveOperand));
  }
  const word = constantOf(second);
  if (name === 'lookup' && second) {
    const byKey = solver.solveKey(beside(term, first), second, term.path, goal);
    return either(byKey, typeof word === 'string' ? solve(first, goal, [word, ...term.path]) : NO_WAY);
  }
  if (name === 'contains' && second) return solveContains(solver, beside(term, first), beside(term, second), goal);
  if (WORD_TESTS.has(name) && typeof word === 'string') return solve(first, equalTo(word, goal, isOn));
  const pattern = name === 'regex' || name === 'regexall' ? constantOf(first) : undefined;
  const [, matched] = (typeof pattern === 'string' && /^[\^(.*]*([\w-]+)/.exec(pattern)) || [];
  if (matched !== undefined && second) return solve(second, equalTo(matched, goal, isOn));
  return name === 'can' && first.kind === 'call' ? solveCall(solver, term, first, goal) : undefined;
}

function solveContains(solver: Solver, collection: Term, member: Term, goal: Goal): Ways | undefined {
  const [list, sought, isOn] = [valueOfTerm(collection), valueOfTerm(member), wantsOn(goal)];
  const certain = { ...goal, hopeful: false };
  const words = list !== undefined && isSequence(list) ? list.items.filter(isConstant) : [];
  const byMember = isOn
    ? words.slice(0, 2).map((word) => solver.solve(member, equalTo(word, certain)))
    : [words.length > 0 ? allOf(words, (word) => solver.solve(member, equalTo(word, certain, false))) : NO_WAY];
  const byCollection = !isOn
    ? solver.solve(collection, switched(false, certain))
    : isConstant(sought)
      ? solver.solve({ ...collection, path: [MEMBER] }, equalTo(sought, certain))
      : NO_WAY;
  const ways = either(...byMember, byCollection);
  return ways.length > 0 ? ways : undefined;
}
