import { traitsOf } from '../eval/functions/index.ts';
import { symbolicText } from '../eval/symbol.ts';
import { isMapping, isSequence, type Value } from '../eval/value.ts';
import { MEMBER, valueAt } from '../eval/variation.ts';
import { operandsOf } from '../flow/parts.ts';
import { beside, type Term } from '../flow/resolve.ts';
import type { Call, Expression } from '../hcl/ast.ts';
import { listOf, STRING } from '../model/type.ts';
import { equalTo, isConstant, meets, switched, wantsOn, within, type Goal } from './goal.ts';
import { allOf, either, UNSOLVABLE, type Solutions } from './solutions.ts';

/** What working a function backwards needs for its arguments. */
interface ArgumentSolver {
  solve(term: Term, goal: Goal): Solutions;
  valueOf(term: Term): Value;
}

/** Undefined for a function that we cannot work backwards. */
export function solveCall(solver: ArgumentSolver, term: Term, call: Call, goal: Goal): Solutions | undefined {
  const { name, args } = call;
  const [first, second] = args;
  const { keeps, keepsLength, picks, measures, tidies, catchesErrors, onWith, testsText } = traitsOf(name);
  const solve = (part: Expression, wanted: Goal): Solutions => solver.solve(beside(term, part), wanted);
  const isOn = wantsOn(goal);
  if (!first) return undefined;
  if (name === 'toset' && goal.path.length === 0 && goal.kind === 'on')
    return solve(first, switched(true, goal, listOf(STRING)));
  if (measures ?? onWith === 'first') return solve(first, switched(isOn, goal));
  if (keeps === 'value' || keepsLength || tidies || name === 'one' || (picks && catchesErrors))
    return solve(first, goal);
  if (onWith || keeps === 'members' || picks === 'argument') {
    const isPicked = goal.path.length > 0 || name === 'coalesce';
    const solveOperand = (operand: Expression): Solutions => solve(operand, isPicked ? goal : switched(isOn, goal));
    const needsAll = !isPicked && isOn === (onWith === 'every');
    return needsAll ? allOf(operandsOf(call), solveOperand) : either(...operandsOf(call).map(solveOperand));
  }
  const word = second && solver.valueOf(beside(term, second));
  if (name === 'lookup' && second) {
    const byKey = solveKey(solver, beside(term, first), second, goal);
    return either(byKey, typeof word === 'string' ? solve(first, within([word], goal)) : UNSOLVABLE);
  }
  if (name === 'contains' && second) return solveContains(solver, beside(term, first), beside(term, second), goal);
  if (testsText && typeof word === 'string') return solve(first, equalTo(word, goal, isOn));
  const pattern = name === 'regex' || name === 'regexall' ? solver.valueOf(beside(term, first)) : undefined;
  const [, matched] = (typeof pattern === 'string' && /^[\^(.*]*([\w-]+)/.exec(pattern)) || [];
  if (matched !== undefined && second) return solve(second, equalTo(matched, goal, isOn));
  const pieces = args.flatMap((part) => (part.kind === 'tuple' ? part.items : [part]));
  if (keeps === 'text') return solveText(solver, term, pieces, goal);
  return name === 'can' && first.kind === 'call' ? solveCall(solver, term, first, goal) : undefined;
}

/** A string that is made from pieces is a word where one piece is that word, less what the others put around it. */
export function solveText(
  solver: ArgumentSolver,
  term: Term,
  pieces: readonly Expression[],
  goal: Goal,
): Solutions | undefined {
  const word = 'value' in goal ? goal.value : undefined;
  if (typeof word !== 'string') return undefined;
  const whole = symbolicText(solver.valueOf(term)) ?? '';
  const solvePiece = (piece: Term): Solutions => {
    const text = symbolicText(solver.valueOf(piece)) ?? whole;
    const ends = Array.from({ length: whole.length + 1 }, (_, at) => at)
      .filter((at) => whole.startsWith(text, at))
      .map((at) => [whole.slice(0, at), whole.slice(at + text.length)] as const);
    // A piece that was cut or respelt is not found in the whole, and may well be the word itself.
    const [start, end] =
      ends.length === 0 ? ['', ''] : (ends.find(([a, b]) => word.startsWith(a) && word.endsWith(b)) ?? []);
    if (start === undefined || end === undefined) return UNSOLVABLE;
    const rest = word.slice(start.length, word.length - end.length);
    const solutions = solver.solve(piece, equalTo(rest, { ...goal, hopeful: false }, goal.kind === 'is'));
    return solutions.filter((settings) => settings.length > 0);
  };
  const solutions = either(
    ...pieces.filter(({ kind }) => kind !== 'literal').map((one) => solvePiece(beside(term, one))),
  );
  return solutions.length > 0 ? solutions : undefined;
}

/** Picks an entry of `table` that meets the goal. */
export function solveKey(solver: ArgumentSolver, table: Term, key: Expression, goal: Goal): Solutions {
  const value = solver.valueOf(table);
  const entries = isMapping(value) ? [...value.entries] : [];
  const names = entries.filter(([, entry]) => meets(valueAt(entry, goal.path), goal)).slice(0, 2);
  return either(...names.map(([name]) => solver.solve(beside(table, key), equalTo(name, { ...goal, hopeful: false }))));
}

function solveContains(solver: ArgumentSolver, collection: Term, member: Term, goal: Goal): Solutions | undefined {
  const [list, sought, isOn] = [solver.valueOf(collection), solver.valueOf(member), wantsOn(goal)];
  const certain = { ...goal, hopeful: false };
  const words = isSequence(list) ? list.items.filter(isConstant) : [];
  const byMember = isOn
    ? words.slice(0, 2).map((word) => solver.solve(member, equalTo(word, certain)))
    : [words.length > 0 ? allOf(words, (word) => solver.solve(member, equalTo(word, certain, false))) : UNSOLVABLE];
  const byCollection = !isOn
    ? solver.solve(collection, switched(false, certain))
    : isConstant(sought)
      ? solver.solve(collection, within([MEMBER], equalTo(sought, certain)))
      : UNSOLVABLE;
  const solutions = either(...byMember, byCollection);
  return solutions.length > 0 ? solutions : undefined;
}
