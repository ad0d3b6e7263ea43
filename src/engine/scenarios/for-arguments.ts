import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { beside, termOf, type Named, type Term } from '../../eval/definition.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { declaredMarks } from '../../eval/marks.ts';
import type { Attribute, Block, Expression } from '../../hcl/ast.ts';
import { encloses } from '../../model/range.ts';
import { graphOf, pathTo, type ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { selects, checkedArgumentsIn, type CheckedArgument } from '../checked-arguments.ts';
import { CERTAINLY_OFF, ON } from './goal.ts';
import { Reach, type Sought } from './reach.ts';
import { assumedOnTheWay, Scenario } from './scenario.ts';
import type { Solver } from './solver.ts';
import { allOf, AS_IT_IS, both, everyWay, identityOf, NO_WAY, type Way, type Ways } from './ways.ts';

interface SiteAt {
  readonly node: ModuleNode;
  readonly site: CheckedArgument;
}

/**
 * The scenarios in which a site could fail, each with the sites that it was derived from. Only those are evaluated in
 * it, so the cost follows the number of sites and not their square.
 */
export function* argumentScenarios(solver: Solver): Generator<{ scenario: Scenario; cells: Cell[] }> {
  const { base } = solver;
  const reaches = {
    repetition: new Reach(solver, unplannable(solver)),
    selection: new Reach(solver, selections(solver)),
  };
  const groups = new Map<string, { way: Way; sites: SiteAt[] }>();
  for (const node of graphOf(base.root.tree).all()) {
    const scope = base.anyScopeAt(node);
    const called = base.budget.exhausted ? NO_WAY : solver.forModule(scope).slice(0, 1);
    for (const site of called.length > 0 ? checkedArgumentsIn(node.module) : []) {
      for (const way of both(called, () => waysToFail(site, scope, solver, reaches[site.kind]))) {
        if (way.length === 0 && assumedOnTheWay(scope, site.within).length === 0) continue;
        const group = groups.get(identityOf(way)) ?? { way, sites: [] };
        group.sites.push({ node, site });
        groups.set(identityOf(way), group);
      }
    }
  }
  for (const { way, sites } of [...groups.values()].sort((a, b) => a.way.length - b.way.length)) {
    if (base.budget.exhausted) return;
    const scenario = new Scenario(base, way, sites.flatMap(blocksAround));
    const cellsOf = ({ node, site }: SiteAt): (Cell | undefined)[] =>
      scenario.evaluation.scopesAt(node).flatMap((scope) => site.cellsIn(scope));
    yield { scenario, cells: sites.flatMap(cellsOf).filter((cell) => !!cell) };
  }
}

function blocksAround({ node, site }: SiteAt): RepeatableBlock[] {
  const calls = node.caller ? pathTo(node.caller).map(({ block }) => block) : [];
  return site.within ? [...calls, site.within] : calls;
}

function waysToFail(
  { within, attributes, nested = [] }: CheckedArgument,
  scope: ModuleScope,
  solver: Solver,
  reach: Reach,
): Ways {
  const present = within ? solver.forBlock(scope, within).slice(0, 2) : AS_IT_IS;
  return both(present, () => {
    const instance = within && scope.anyInstance(within);
    const waysInto = (attribute: Attribute): Ways =>
      both(reach.waysInto(termOf(attribute.value, scope, instance)), () =>
        allOf(generatorsAround(nested, attribute), ({ value }) =>
          solver.solve(termOf(value, scope, instance), ON).slice(0, 1),
        ),
      );
    return everyWay(...attributes.map(waysInto));
  });
}

/** The `for_each` of each `dynamic` block that an argument stands in. */
function generatorsAround(blocks: readonly Block[], attribute: Attribute): Attribute[] {
  const block = blocks.find((one) => encloses(one, attribute));
  const forEach = block?.type === 'dynamic' ? block.attributes.get('for_each') : undefined;
  if (!block || forEach === attribute) return [];
  return [...(forEach ? [forEach] : []), ...generatorsAround(block.blocks, attribute)];
}

const VOLATILE = new Set(['timestamp', 'uuid', 'bcrypt', 'sensitive']);

/** What can make a `count` or `for_each` unusable: a value from an apply, a secret, a null, or a failing selection. */
function unplannable(solver: Solver): Sought {
  const selected = selections(solver);
  return {
    followsNames: true,
    waysAt(term: Term, name: Named | undefined): Ways | undefined {
      const { expression, scope } = term;
      const { referent } = name ?? {};
      if (referent?.kind === 'resource')
        return everyWay(
          AS_IT_IS,
          solver.forBlock(scope, referent.block).slice(0, 1),
          selected.waysAt(term, name) ?? NO_WAY,
        );
      if (referent?.kind === 'variable') return declaredMarks(referent.declaration) === 0 ? undefined : AS_IT_IS;
      if (expression.kind === 'call' && VOLATILE.has(expression.name)) return AS_IT_IS;
      if (expression.kind !== 'conditional')
        return referent?.kind === 'module' ? selected.waysAt(term, name) : undefined;
      const isUnusable = (branch: Expression): boolean => branch.kind === 'literal' && branch.value === null;
      const { condition, whenTrue, whenFalse } = expression;
      const goal = isUnusable(whenTrue) ? ON : isUnusable(whenFalse) ? CERTAINLY_OFF : undefined;
      return goal && term.path.length === 0 ? solver.solve(beside(term, condition), goal) : undefined;
    },
  };
}

/** Selections from the instances of a block, as those are and with none. */
function selections(solver: Solver): Sought {
  return {
    followsNames: false,
    waysAt(term: Term): Ways | undefined {
      const { expression, scope, instance } = term;
      if (!selects(expression, scope.module)) return undefined;
      const [subject = expression] = expression.kind === 'call' ? expression.args : [];
      // An index can give no instances only where nothing but a name leads from the block to it.
      const mayCross = ({ kind, block }: Cell): boolean =>
        kind !== 'repetition' && (kind !== 'argument' || block?.mode === 'module');
      const blocks = reachableFrom(scope.evaluate(subject, instance), mayCross).filter(
        ({ kind }) => kind === 'attribute',
      );
      const emptied = blocks.map(({ scope: home, block }) =>
        block?.repetition ? solver.forBlock(home, block, CERTAINLY_OFF) : NO_WAY,
      );
      return blocks.length > 0 ? everyWay(AS_IT_IS, ...emptied) : undefined;
    },
  };
}
