import type { Evaluation } from '../eval/evaluation.ts';
import { traitsOf } from '../eval/functions/index.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Finding } from '../model/finding.ts';
import { encloses } from '../model/range.ts';
import { addressOf, graphOf, type BlockAt } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { traceRepetition } from './for-repetitions.ts';
import { ON } from './goal.ts';
import { Scenario, type Focus } from './scenario.ts';
import type { Solver } from './solver.ts';
import { tracer } from './routes.ts';
import { both, anyOf, merged, type Setting, type Solution, type Solutions } from './solutions.ts';

// A rule that looks at the whole deployment costs as much for one changed block as for all. So the blocks that are off
// are switched on together, in a few batches, and only a finding is traced back to the settings that it needs.

const MOST_BATCHES = 4;

/** What it takes for a block, or a part of it that is off, to take effect. */
export interface Switch extends BlockAt {
  readonly solution: Solution;
  /** The calls above it whose instances are not decided. */
  readonly assumed: readonly RepeatableBlock[];
}

export class Batch {
  readonly switches: Switch[] = [];
  private readonly byVariable = new Map<string, Solution>();
  private readonly byAddress = new Map<string, Switch[]>();

  /** False where it contradicts one that is in the batch. */
  add(one: Switch): boolean {
    const joined = one.solution.map((setting) => merged(this.byVariable.get(setting.variable) ?? [], [setting]));
    if (joined.includes(undefined)) return false;
    for (const setting of one.solution) {
      this.byVariable.set(setting.variable, merged(this.byVariable.get(setting.variable) ?? [], [setting]) ?? []);
    }
    this.switches.push(one);
    this.byAddress.set(addressOf(one), [...this.own(addressOf(one)), one]);
    return true;
  }

  scenario(base: Evaluation): Scenario {
    const settings: Setting[] = [...this.byVariable.values()].flat();
    return new Scenario(
      base,
      settings,
      this.switches.flatMap(({ assumed }) => assumed),
    );
  }

  own(address: string): readonly Switch[] {
    return this.byAddress.get(address) ?? [];
  }

  /** Those of the blocks that a finding points at, with its own module's first. */
  involvedIn({ at, related }: Finding, scope: ModuleScope): Switch[] {
    const all = this.switches.filter(({ block }) => [at, ...related].some(({ range }) => encloses(block.block, range)));
    return all.filter(({ node }) => node === scope.node || node.module !== scope.module);
  }
}

export function* blockScenarios(
  solver: Solver,
  topicsOf: (at: BlockAt) => readonly string[],
  focus: Focus,
): Generator<{ scenario: Scenario; batch: Batch }> {
  const { base } = solver;
  // Of a call only the guard counts, as its inputs and outputs reach blocks of their own.
  const isInFocus = ({ node, block }: BlockAt): boolean =>
    focus(node, block.address, block.mode === 'module' ? block.repetition?.kind : undefined);
  const blocks = base.rootScope.node.all().flatMap((node) => node.blocks());
  // A finding may lie between two blocks, so one in focus brings in the others of its topics.
  const topics = new Set(blocks.filter(isInFocus).flatMap(topicsOf));
  if (topics.size === 0) return;
  let waiting = switchesOf(solver, (at) => topicsOf(at).some((topic) => topics.has(topic)));
  for (let round = 0; round < MOST_BATCHES && waiting.length > 0 && !base.budget.exhausted; round++) {
    const batch = new Batch();
    const left = waiting.filter((one) => !batch.add(one));
    const scenario = batch.scenario(base);
    yield { scenario, batch };
    // One block's switch may have turned another off.
    const isOff = ({ node, block }: Switch): boolean =>
      scenario.evaluation.scopesAt(node).every((scope) => scope.instances(block)?.length === 0);
    const hidden = batch.switches.filter(isOff);
    waiting = hidden.length < batch.switches.length ? [...left, ...hidden] : left;
  }
}

const LOOKUPS = tracer(({ reference, call }) => (call ? !!traitsOf(call).readsFiles : reference?.scope === 'data'));

function switchesOf(solver: Solver, isWatched: (at: BlockAt) => boolean): Switch[] {
  const { base } = solver;
  return graphOf(base.root.tree)
    .all()
    .flatMap((node) => {
      if (node.caller && solver.forSite({ node: node.caller.node }).length === 0) return [];
      const blocks = node.blocks().filter(isWatched);
      if (blocks.length === 0 || solver.forSite({ node }).length === 0) return [];
      const assumed = undecidedCalls(base.anyScopeAt(node));
      if (assumed.length === 0 && !solver.variables.mayChangeAny) return [];
      const called = solver.forSite({ node });
      return blocks.flatMap(({ block }) =>
        both(called, () => toTakeEffect({ node, block }, solver))
          .filter((solution) => solution.length > 0 || assumed.length > 0)
          .map((solution) => ({ node, block, solution, assumed })),
      );
    });
}

/** The block is on; a lookup has a say in whether it is; each of its `dynamic` blocks is on. */
function toTakeEffect(at: BlockAt, solver: Solver): Solutions {
  const present = solver.forBlock(at).slice(0, 1);
  const decidedByLookup = traceRepetition(LOOKUPS, at).map(({ conditions }) => solver.forConditions(conditions));
  const generated = at.block.arguments.blocks.map(({ type, attributes }) => {
    const expression = type === 'dynamic' ? attributes.get('for_each')?.value : undefined;
    return expression ? both(present, () => solver.solve({ ...at, expression }, ON).slice(0, 1)) : [];
  });
  return anyOf(present, ...decidedByLookup, ...generated);
}

function undecidedCalls({ caller }: ModuleScope): RepeatableBlock[] {
  if (!caller) return [];
  const { scope, block } = caller;
  const isUndecided = scope.expansion(block).kind === 'opaque';
  return [...undecidedCalls(scope), ...(isUndecided ? [block] : [])];
}
