import { lengthOf } from '../eval/collections.ts';
import {
  beside,
  cellOfTerm,
  inside,
  named,
  pickedItem,
  termOf,
  valueOfTerm,
  type Named,
  type Term,
} from '../eval/definition.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { isMapping, isSequence } from '../eval/value.ts';
import { MEMBER, valueAt, WORKSPACE, type Path } from '../eval/variation.ts';
import type { Binary, Expression, ForExpression, Traversal } from '../hcl/ast.ts';
import { BOOL } from '../model/type.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { selectedName } from '../semantic/references.ts';
import { solveCall } from './calls.ts';
import { equalTo, isConstant, keyOf, meets, ON, switched, wantsOn, type Goal } from './goal.ts';
import { Settings } from './settings.ts';
import { TermMemo } from './term-memo.ts';
import type { ConditionAt, Position } from './tracer.ts';
import { allOf, AS_IT_IS, both, either, NO_WAY, type Ways } from './ways.ts';

/**
 * Works out which root variables would give an expression a wanted value. It only proposes: each proposal is then
 * evaluated, so a wrong one costs time and never a false finding.
 */
export class Solver {
  readonly base: Evaluation;
  readonly settings: Settings;
  private readonly memo = new TermMemo();
  private readonly calls = new Map<ModuleNode, Ways>();

  constructor(base: Evaluation) {
    this.base = base;
    this.settings = new Settings(base);
  }

  /** The ways to give a block instances, or with another goal to take them away. */
  forBlock(scope: ModuleScope, block: RepeatableBlock, goal: Goal = ON): Ways {
    const cell = scope.repetition(block);
    if (!cell?.attribute) return wantsOn(goal) ? AS_IT_IS : NO_WAY;
    if (meets(cell.value, goal)) return AS_IT_IS;
    return this.remembered(termOf(cell.attribute.value, scope), goal);
  }

  /** The ways to give an instance to a module, to those that call it, and to the block if there is one. */
  forPosition({ node, block }: Position): Ways {
    let called = this.calls.get(node);
    if (!called) this.calls.set(node, (called = node.caller ? this.forPosition(node.caller).slice(0, 1) : AS_IT_IS));
    return block ? both(called, () => this.forBlock(this.base.anyScopeAt(node), block).slice(0, 2)) : called;
  }

  forConditions(conditions: readonly ConditionAt[]): Ways {
    const goalOf = ({ isOn, isAmount }: ConditionAt): Goal => switched(isOn, ON, isAmount ? undefined : BOOL);
    return allOf(conditions, (one) => this.remembered(this.termFor(one), goalOf(one)).slice(0, 2));
  }

  /** The ways in which a condition certainly does not hold. */
  against(condition: ConditionAt): Ways {
    return this.remembered(this.termFor(condition), { kind: condition.isOn ? 'off' : 'on', hopeful: false });
  }

  private termFor({ expression, loops, node, block }: ConditionAt): Term {
    const scope = this.base.anyScopeAt(node);
    return { ...termOf(expression, scope, block && scope.anyInstance(block)), loops };
  }

  solve(term: Term, goal: Goal): Ways {
    const { expression, path } = term;
    const part = (inner: Expression, wanted: Goal = goal, rest: Path = []): Ways =>
      this.solve(beside(term, inner, rest), wanted);
    switch (expression.kind) {
      case 'literal':
        return (meets(valueOfTerm(term), goal) ?? goal.hopeful) ? AS_IT_IS : NO_WAY;
      case 'group':
        return part(expression.inner, goal, path);
      case 'unary':
        return expression.operator === '!' ? part(expression.operand, switched(!wantsOn(goal), goal, BOOL)) : NO_WAY;
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        const branch = (value: Expression, isTaken: boolean): Ways =>
          both(part(value, goal, path), () => part(condition, switched(isTaken, goal, BOOL)));
        return either(branch(whenTrue, true), branch(whenFalse, false));
      }
      case 'binary':
        if (['&&', '||'].includes(expression.operator)) return this.solveOperator(term, expression, goal);
    }
    const cell = cellOfTerm(term);
    const state = meets(valueAt(cell.value, path), goal);
    if (state) return AS_IT_IS;
    // A name that a loop binds hides the variables that its collection comes from.
    const ways = term.loops?.length || this.settings.bearOn(cell) ? this.steer(term, goal) : undefined;
    return ways ?? (state === undefined && goal.hopeful ? AS_IT_IS : NO_WAY);
  }

  private remembered(term: Term, goal: Goal): Ways {
    return this.memo.get(term, keyOf(goal), () => this.solve(term, goal));
  }

  /** Undefined where no variable has a say that we can follow. */
  private steer(term: Term, goal: Goal): Ways | undefined {
    const { expression } = term;
    if (expression.kind === 'binary') return this.solveOperator(term, expression, goal);
    if (expression.kind === 'call') return solveCall(this, term, expression, goal);
    if (expression.kind === 'for') return this.solveLoop(term, expression, goal);
    const item = pickedItem(term);
    if (item) return this.solve(item, goal);
    const byKey = expression.kind === 'traversal' ? this.solveSteps(term, expression, goal) : undefined;
    const name = byKey ? undefined : named(term);
    return name ? this.solveName(term, name, goal) : byKey;
  }

  private solveName({ scope }: Term, { reference, referent, definition, path }: Named, goal: Goal): Ways | undefined {
    if (referent?.kind === 'resource' || referent?.kind === 'module') {
      const { block, instance } = referent;
      const isCounted = block.repetition && (!instance || instance.kind === 'splat');
      if (isCounted && !(wantsOn(goal) && definition))
        return this.forBlock(scope, block, switched(wantsOn(goal), goal));
      if (definition) return both(this.remembered(definition, goal), () => this.forBlock(scope, block));
      return undefined;
    }
    if (definition) return this.remembered(definition, goal);
    const isWorkspace = reference?.name === 'workspace' && ['terraform', 'tofu'].includes(reference.scope);
    const variable = isWorkspace ? WORKSPACE : referent?.kind === 'variable' && !scope.caller && reference?.name;
    if (!variable || !this.settings.mayChange(variable)) return undefined;
    const setting = this.settings.settingFor(variable, path, goal);
    return setting && [[setting]];
  }

  /** Steps after something that is no name, and a key that a variable picks. */
  private solveSteps(term: Term, traversal: Traversal, goal: Goal): Ways | undefined {
    const { target, steps } = traversal;
    const pathFrom = (at: number): Path => [
      ...steps.slice(at).map((step) => selectedName(step) ?? MEMBER),
      ...term.path,
    ];
    const at = steps.findIndex((step) => step.kind === 'index' && step.key.kind !== 'literal');
    const step = steps[at];
    if (step?.kind === 'index') {
      const table = beside(term, at === 0 ? target : { ...traversal, steps: steps.slice(0, at) });
      const ways = this.solveKey(table, step.key, pathFrom(at + 1), goal);
      if (ways.length > 0) return ways;
    }
    return target.kind === 'name' ? undefined : this.solve(beside(term, target, pathFrom(0)), goal);
  }

  /** The ways to pick an entry of `table` that meets the goal. */
  solveKey(table: Term, key: Expression, path: Path, goal: Goal): Ways {
    const value = valueOfTerm(table);
    const entries = value !== undefined && isMapping(value) ? [...value.entries] : [];
    const names = entries.filter(([, entry]) => meets(valueAt(entry, path), goal)).slice(0, 2);
    return either(...names.map(([name]) => this.solve(beside(table, key), equalTo(name, { ...goal, hopeful: false }))));
  }

  private solveLoop(term: Term, loop: ForExpression, goal: Goal): Ways {
    const [step, ...rest] = term.path;
    const wanted = switched(step !== undefined || wantsOn(goal), goal);
    const members = this.solve(beside(term, loop.collection), wanted);
    const { condition } = loop;
    const passes = (): Ways => (condition ? this.solve(inside(term, loop, condition), wanted) : AS_IT_IS);
    if (!wantsOn(wanted)) return either(members, condition ? passes() : NO_WAY);
    const kept = both(members, passes);
    return step === undefined ? kept : both(kept, () => this.solve(inside(term, loop, loop.value, rest), goal));
  }

  private solveOperator(term: Term, { operator, left, right }: Binary, goal: Goal): Ways {
    const isOn = wantsOn(goal);
    if (['&&', '*', '||', '+'].includes(operator)) {
      const needsBoth = isOn === (operator === '&&' || operator === '*');
      const solveSide = (side: Expression): Ways =>
        this.solve(beside(term, side), switched(isOn, goal, operator === '&&' || operator === '||' ? BOOL : undefined));
      return needsBoth ? allOf([left, right], solveSide) : either(solveSide(left), solveSide(right));
    }
    if (['-', '/', '%'].includes(operator)) return this.solve(beside(term, left), goal);
    const compare = (subject: Expression, other: Expression, isSwapped: boolean): Ways | undefined => {
      const wanted =
        subject.kind === 'literal' ? undefined : comparedGoal(operator, beside(term, other), isSwapped, goal);
      return wanted && this.solve(beside(term, subject), wanted);
    };
    return compare(left, right, false) ?? compare(right, left, true) ?? (goal.hopeful ? AS_IT_IS : NO_WAY);
  }
}

/** What one side of a comparison must be, where the other is a constant. */
function comparedGoal(operator: Binary['operator'], other: Term, isSwapped: boolean, goal: Goal): Goal | undefined {
  const [value, isOn] = [valueOfTerm(other), wantsOn(goal)];
  if (value === undefined) return undefined;
  if (operator === '==' || operator === '!=') {
    const isEqual = isOn === (operator === '==');
    if (isConstant(value)) return equalTo(value, goal, isEqual);
    return (isSequence(value) || isMapping(value)) && lengthOf(value) === 0 ? switched(!isEqual, goal) : undefined;
  }
  if (typeof value !== 'number') return undefined;
  const isAbove = (operator.startsWith('>') !== isSwapped) === isOn;
  const isStrict = operator.endsWith('=') !== isOn;
  return equalTo(value + (isStrict ? (isAbove ? 1 : -1) : 0), goal);
}
