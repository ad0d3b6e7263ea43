import type { Cell } from '../eval/cell.ts';
import { graphOf, pathTo, type ModuleNode } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { checkedArgumentsIn, type CheckedArgument } from './checked-arguments.ts';
import { toBeRefused } from './for-repetitions.ts';
import { toMisselect } from './for-selections.ts';
import { assumedOnTheWay, Scenario, type Focus } from './scenario.ts';
import type { Solver } from './solver.ts';
import { both, anyOf, identityOf, UNSOLVABLE, type Solution, type Solutions } from './solutions.ts';

interface ArgumentAt {
  readonly node: ModuleNode;
  readonly argument: CheckedArgument;
}

/**
 * The scenarios in which an argument could fail, each with the arguments that it was derived from. Only those are
 * evaluated in it, so the cost follows the number of arguments and not their square.
 */
export function* argumentScenarios(solver: Solver, focus: Focus): Generator<{ scenario: Scenario; cells: Cell[] }> {
  const { base } = solver;
  const groups = new Map<string, { solution: Solution; members: ArgumentAt[] }>();
  for (const node of graphOf(base.root.tree).all()) {
    const wanted = checkedArgumentsIn(node.module).filter(({ address, name }) => focus(node, address, name));
    if (wanted.length === 0 || base.budget.exhausted || solver.forSite({ node }).length === 0) continue;
    for (const argument of wanted) {
      const isAssumed = (): boolean => assumedOnTheWay(base.anyScopeAt(node), argument.within).length > 0;
      if (!mayChange({ node, argument }, solver) && !isAssumed()) continue;
      for (const solution of toFail({ node, argument }, solver)) {
        if (solution.length === 0 ? !isAssumed() : solution.some(({ isFarFetched }) => isFarFetched)) continue;
        const group = groups.get(identityOf(solution)) ?? { solution, members: [] };
        group.members.push({ node, argument });
        groups.set(identityOf(solution), group);
      }
    }
  }
  for (const { solution, members } of [...groups.values()].sort((a, b) => a.solution.length - b.solution.length)) {
    if (base.budget.exhausted) return;
    const scenario = new Scenario(base, solution, members.flatMap(blocksAround));
    const cellsOf = ({ node, argument }: ArgumentAt): (Cell | undefined)[] =>
      scenario.evaluation.scopesAt(node).flatMap((scope) => argument.cellsIn(scope));
    yield { scenario, cells: members.flatMap(cellsOf).filter((cell) => !!cell) };
  }
}

/** Whether other values could change it, or give it other instances. Working them out costs far more. */
function mayChange({ node, argument }: ArgumentAt, { base, variables }: Solver): boolean {
  if (!variables.mayChangeAny) return false;
  const bears = (cell: Cell | undefined): boolean => !!cell && variables.bearOn(cell);
  const sites = argument.within ? pathTo({ node, block: argument.within }) : node.caller ? pathTo(node.caller) : [];
  return (
    sites.some((at) => base.scopesAt(at.node).some((scope) => bears(scope.repetition(at.block)))) ||
    base.scopesAt(node).some((scope) => argument.cellsIn(scope).some(bears))
  );
}

function blocksAround({ node, argument }: ArgumentAt): RepeatableBlock[] {
  const calls = node.caller ? pathTo(node.caller).map(({ block }) => block) : [];
  return argument.within ? [...calls, argument.within] : calls;
}

function toFail({ node, argument }: ArgumentAt, solver: Solver): Solutions {
  const refused = argument.repeats ? toBeRefused({ node, block: argument.repeats }, solver) : UNSOLVABLE;
  return anyOf(
    both(refused, () => solver.forSite({ node })),
    toMisselect(argument, node, solver),
  );
}
