import type { Cell } from '../eval/cell.ts';
import { graphOf, pathTo, type ModuleNode } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { checkedArgumentsIn, type CheckedArgument } from './checked-arguments.ts';
import { waysToBeRefused } from './for-repetitions.ts';
import { waysToMisselect } from './for-selections.ts';
import { assumedOnTheWay, Scenario } from './scenario.ts';
import type { Solver } from './solver.ts';
import { both, everyWay, identityOf, NO_WAY, type Way, type Ways } from './ways.ts';

interface ArgumentAt {
  readonly node: ModuleNode;
  readonly argument: CheckedArgument;
}

/**
 * The scenarios in which an argument could fail, each with the arguments that it was derived from. Only those are
 * evaluated in it, so the cost follows the number of arguments and not their square.
 */
export function* argumentScenarios(solver: Solver): Generator<{ scenario: Scenario; cells: Cell[] }> {
  const { base } = solver;
  const groups = new Map<string, { way: Way; members: ArgumentAt[] }>();
  for (const node of graphOf(base.root.tree).all()) {
    if (base.budget.exhausted || solver.forPosition({ node }).length === 0) continue;
    for (const argument of checkedArgumentsIn(node.module)) {
      const isAssumed = (): boolean => assumedOnTheWay(base.anyScopeAt(node), argument.within).length > 0;
      if (!solver.settings.mayChangeAny && !isAssumed()) continue;
      for (const way of waysToFail({ node, argument }, solver)) {
        if (way.length === 0 && !isAssumed()) continue;
        const group = groups.get(identityOf(way)) ?? { way, members: [] };
        group.members.push({ node, argument });
        groups.set(identityOf(way), group);
      }
    }
  }
  for (const { way, members } of [...groups.values()].sort((a, b) => a.way.length - b.way.length)) {
    if (base.budget.exhausted) return;
    const scenario = new Scenario(base, way, members.flatMap(blocksAround));
    const cellsOf = ({ node, argument }: ArgumentAt): (Cell | undefined)[] =>
      scenario.evaluation.scopesAt(node).flatMap((scope) => argument.cellsIn(scope));
    yield { scenario, cells: members.flatMap(cellsOf).filter((cell) => !!cell) };
  }
}

function blocksAround({ node, argument }: ArgumentAt): RepeatableBlock[] {
  const calls = node.caller ? pathTo(node.caller).map(({ block }) => block) : [];
  return argument.within ? [...calls, argument.within] : calls;
}

function waysToFail({ node, argument }: ArgumentAt, solver: Solver): Ways {
  const refused = argument.repeats ? waysToBeRefused({ node, block: argument.repeats }, solver) : NO_WAY;
  return everyWay(
    both(refused, () => solver.forPosition({ node })),
    waysToMisselect(argument, node, solver),
  );
}
