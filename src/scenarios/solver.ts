import type { CellCache } from '../eval/cell-cache.ts';
import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { NULL, type Value } from '../eval/value.ts';
import { MEMBER, valueAt, WORKSPACE, WORKSPACE_NAMES, type VariablePath } from '../eval/variation.ts';
import { beside, referentOf, type Referent, type Site, type Term } from '../flow/resolve.ts';
import { ReferenceWalk } from '../flow/walk.ts';
import type { BinaryOperation, Expression, ForExpression, Step, Traversal } from '../hcl/ast.ts';
import { cached } from '../model/cache.ts';
import { BOOL } from '../model/type.ts';
import type { BlockAt, ModuleNode } from '../semantic/graph.ts';
import { referenceAt, selectedName } from '../semantic/references.ts';
import { solveCall, solveKey, solveText } from './calls.ts';
import { FreeVariables } from './free-variables.ts';
import { comparedWith, keyOf, meets, ON, switched, wantsOn, within, type Goal } from './goal.ts';
import type { ConditionAt } from './routes.ts';
import { allOf, anyOf, both, either, SATISFIED, UNSOLVABLE, type Solutions } from './solutions.ts';

/**
 * Works out which root variables would give an expression a wanted value. It only proposes: each proposal is then
 * evaluated, so a wrong one costs time and never a false finding.
 */
export class Solver {
  readonly base: Evaluation;
  readonly variables: FreeVariables;
  private readonly calls = new Map<ModuleNode, Solutions>();
  /** The parts of arguments, which have no cell in the evaluation. */
  private readonly parts = new Map<CellCache, Map<Expression, Cell>>();
  private readonly walk = new ReferenceWalk<Solutions, Goal>({
    answer: (term, goal) => this.solve(term, goal),
    cutOff: UNSOLVABLE,
    keyOf,
  });

  constructor(base: Evaluation) {
    this.base = base;
    this.variables = new FreeVariables(base);
  }

  /** Gives a block instances, or with another goal takes them away. */
  forBlock({ node, block }: BlockAt, goal: Goal = ON): Solutions {
    const cell = this.base.anyScopeAt(node).repetition(block);
    if (!cell?.attribute) return wantsOn(goal) ? SATISFIED : UNSOLVABLE;
    const state = meets(cell.value, goal);
    if (state === false && !this.variables.bearOn(cell)) return UNSOLVABLE;
    return state ? SATISFIED : this.walk.ask({ node, expression: cell.attribute.value }, goal);
  }

  /** Gives an instance to a module, to those that call it, and to the block if there is one. */
  forSite({ node, block }: Site): Solutions {
    const called = cached(this.calls, node, () => (node.caller ? this.forSite(node.caller).slice(0, 1) : SATISFIED));
    return block ? both(called, () => this.forBlock({ node, block }).slice(0, 2)) : called;
  }

  forConditions(conditions: readonly ConditionAt[]): Solutions {
    const goalOf = ({ isOn, isAmount }: ConditionAt): Goal => switched(isOn, ON, isAmount ? undefined : BOOL);
    return allOf(conditions, (one) => this.walk.ask(one, goalOf(one)).slice(0, 2));
  }

  /** Makes certain that a condition does not hold. */
  against(condition: ConditionAt): Solutions {
    return this.walk.ask(condition, switched(!condition.isOn, { ...ON, hopeful: false }));
  }

  /** In some instance of its module and block. Names that a `for` binds are opaque. */
  valueOf(term: Term): Value {
    return term.expression.kind === 'literal' ? (term.expression.value ?? NULL) : this.cellOf(term).value;
  }

  private cellOf({ node, block, expression }: Term): Cell {
    const scope = this.base.anyScopeAt(node);
    const instance = block && scope.anyInstance(block);
    const { cells } = instance ?? scope;
    const parts = cached(this.parts, cells, () => new Map<Expression, Cell>());
    return cells.known(expression) ?? cached(parts, expression, () => scope.evaluate(expression, instance));
  }

  solve(term: Term, goal: Goal): Solutions {
    const { expression } = term;
    const part = (inner: Expression, wanted: Goal): Solutions => this.solve(beside(term, inner), wanted);
    switch (expression.kind) {
      case 'literal':
        return (meets(valueAt(this.valueOf(term), goal.path), goal) ?? goal.hopeful) ? SATISFIED : UNSOLVABLE;
      case 'group':
        return part(expression.inner, goal);
      case 'unary':
        return expression.operator === '!'
          ? part(expression.operand, switched(!wantsOn(goal), goal, BOOL))
          : UNSOLVABLE;
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        const branch = (value: Expression, isTaken: boolean): Solutions =>
          both(part(value, goal), () => part(condition, switched(isTaken, goal, BOOL)));
        return either(branch(whenTrue, true), branch(whenFalse, false));
      }
      case 'binary':
        if (['&&', '||'].includes(expression.operator)) return this.solveOperator(term, expression, goal);
    }
    const cell = this.cellOf(term);
    const state = meets(valueAt(cell.value, goal.path), goal);
    if (state) return SATISFIED;
    // A name that a loop binds hides the variables that its collection comes from.
    const solutions = term.loops?.length || this.variables.bearOn(cell) ? this.steer(term, goal) : undefined;
    return solutions ?? (state === undefined && goal.hopeful ? SATISFIED : UNSOLVABLE);
  }

  /** Undefined where no variable has a say that we can follow. */
  private steer(term: Term, goal: Goal): Solutions | undefined {
    const { expression } = term;
    if (expression.kind === 'binary') return this.solveOperator(term, expression, goal);
    if (expression.kind === 'call') return solveCall(this, term, expression, goal);
    if (expression.kind === 'template') return solveText(this, term, expression.parts, goal);
    if (expression.kind === 'for') return this.solveLoop(term, expression, goal);
    const [step, ...path] = goal.path;
    const item = step === undefined ? undefined : itemOf(expression, step);
    if (item) return this.solve(beside(term, item), { ...goal, path });
    const byKey = expression.kind === 'traversal' ? this.solveSteps(term, expression, goal) : undefined;
    if (byKey) return byKey;
    const referent = referentOf(term);
    if (referent) return this.solveName(term.node, referent, within(pathOf(referent.steps), goal));
    const isWorkspace = WORKSPACE_NAMES.includes(referenceAt(expression)?.address ?? '');
    return isWorkspace ? this.variables.solve(WORKSPACE, goal) : undefined;
  }

  private solveName(node: ModuleNode, referent: Referent, goal: Goal): Solutions | undefined {
    const { definition } = referent;
    if (!('block' in referent)) {
      if (definition) return this.walk.ask(definition, goal);
      return referent.kind === 'variable' && !node.caller ? this.variables.solve(referent.name, goal) : undefined;
    }
    const { block, instance } = referent;
    const present = (): Solutions => this.forBlock({ node, block });
    const isCounted = block.repetition && (!instance || instance.kind === 'splat');
    if (!isCounted || (wantsOn(goal) && definition))
      return definition && both(this.walk.ask(definition, goal), present);
    const byCount = this.forBlock({ node, block }, switched(wantsOn(goal), goal));
    // What lies inside a lookup's result is also missing where the lookup runs, and finds nothing.
    const mayFindNothing = block.mode === 'data' && goal.hopeful && goal.path.length > 1 && !wantsOn(goal);
    return mayFindNothing ? anyOf(byCount, present()) : byCount;
  }

  /** Steps after something that is no name, and a key that a variable picks. */
  private solveSteps(term: Term, traversal: Traversal, goal: Goal): Solutions | undefined {
    const { target, steps } = traversal;
    const at = steps.findIndex((step) => step.kind === 'index' && step.key.kind !== 'literal');
    const step = steps[at];
    if (step?.kind === 'index') {
      const table = beside(term, at === 0 ? target : { ...traversal, steps: steps.slice(0, at) });
      const solutions = solveKey(this, table, step.key, within(pathOf(steps.slice(at + 1)), goal));
      if (solutions.length > 0) return solutions;
    }
    return target.kind === 'name' ? undefined : this.solve(beside(term, target), within(pathOf(steps), goal));
  }

  private solveLoop(term: Term, loop: ForExpression, goal: Goal): Solutions {
    const [step, ...path] = goal.path;
    const inside = (expression: Expression): Term => ({ ...term, expression, loops: [loop, ...(term.loops ?? [])] });
    const wanted = switched(step !== undefined || wantsOn(goal), goal);
    const members = this.solve(beside(term, loop.collection), wanted);
    const { condition } = loop;
    const passes = (): Solutions => (condition ? this.solve(inside(condition), wanted) : SATISFIED);
    if (!wantsOn(wanted)) return either(members, condition ? passes() : UNSOLVABLE);
    const kept = both(members, passes);
    return step === undefined ? kept : both(kept, () => this.solve(inside(loop.value), { ...goal, path }));
  }

  private solveOperator(term: Term, { operator, left, right }: BinaryOperation, goal: Goal): Solutions {
    const isOn = wantsOn(goal);
    if (['&&', '*', '||', '+'].includes(operator)) {
      const needsBoth = isOn === (operator === '&&' || operator === '*');
      const solveSide = (side: Expression): Solutions =>
        this.solve(beside(term, side), switched(isOn, goal, operator === '&&' || operator === '||' ? BOOL : undefined));
      return needsBoth ? allOf([left, right], solveSide) : either(solveSide(left), solveSide(right));
    }
    if (['-', '/', '%'].includes(operator)) return this.solve(beside(term, left), goal);
    const compare = (subject: Expression, other: Expression): Solutions | undefined => {
      if (subject.kind === 'literal') return undefined;
      const wanted = comparedWith(operator, this.valueOf(beside(term, other)), subject === right, goal);
      return wanted && this.solve(beside(term, subject), wanted);
    };
    return compare(left, right) ?? compare(right, left) ?? (goal.hopeful ? SATISFIED : UNSOLVABLE);
  }
}

function pathOf(steps: readonly Step[]): VariablePath {
  return steps.map((step) => selectedName(step) ?? MEMBER);
}

/** What a step picks from a written object or tuple. */
function itemOf(expression: Expression, step: VariablePath[number]): Expression | undefined {
  if (expression.kind === 'tuple') return step === MEMBER ? expression.items[0] : undefined;
  const items = expression.kind === 'object' ? expression.items : [];
  return items.find(({ key }) => step === MEMBER || (key.kind === 'literal' && key.value === step))?.value;
}
