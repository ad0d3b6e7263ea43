import type { Expression } from '../hcl/ast.ts';
import { cached, oncePer } from '../model/cache.ts';
import type { Range } from '../model/range.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { blockAt, instanceAttributes, type RepeatableBlock } from '../semantic/module.ts';
import { referencesIn } from '../semantic/references.ts';
import { ancestorsOf, awaitedThrough, dependenciesOf } from './dependencies.ts';

/** One reason for which tofu puts off reading a data source: some of these blocks have changes to apply. */
export interface Wait {
  readonly kind: 'depends_on' | 'reference';
  readonly range: Range;
  readonly blocks: readonly BlockAt[];
  /** Otherwise OpenTofu and Terraform differ on it. */
  readonly isCertain: boolean;
}

const CONDITIONS = ['precondition', 'postcondition'];

/** The answer is the same for every instance, scenario and environment, and may take a walk over the whole root. */
const knownIn = oncePer<ModuleNode, Map<RepeatableBlock, Wait[]>>(() => new Map());

/** A call's `depends_on` holds for every data source below it. */
const writtenIn = oncePer<ModuleNode, Map<Expression, Wait[]>>(() => new Map());

/** For a data source, or for those that a module which was not read may have. */
export function waitsOf(at: BlockAt): readonly Wait[] {
  return cached(knownIn(at.node), at.block, () => findWaits(at));
}

function findWaits(at: BlockAt): Wait[] {
  const { node, block } = at;
  const written = pathTo(at)
    .toReversed()
    .flatMap((one) =>
      one.block.dependsOn.flatMap((entry) =>
        cached(writtenIn(one.node), entry, () => waitOn(one.node, entry, one.block.mode === 'module')),
      ),
    );
  if (block.mode === 'module') return written;
  const direct = instanceAttributes(block)
    .flatMap(({ value }) => referencesIn(value))
    .flatMap(({ address, range }): Wait[] => {
      const target = blockAt(node.module, address);
      return target?.mode === 'managed'
        ? [{ kind: 'reference', range, blocks: [{ node, block: target }], isCertain: true }]
        : [];
    });
  // With a condition, it waits for all that it depends on in any way.
  const condition = block.lifecycle?.blocks.find(({ type }) => CONDITIONS.includes(type));
  const all: Wait[] = condition
    ? [{ kind: 'reference', range: condition.header, blocks: ancestorsOf(dependenciesOf(at)), isCertain: true }]
    : [];
  return [...written, ...direct, ...all];
}

function waitOn(node: ModuleNode, entry: Expression, isOnCall: boolean): Wait[] {
  const [reference] = referencesIn(entry);
  if (!reference) return [];
  const target = blockAt(node.module, reference.address);
  const hasIndex = reference.steps.some(({ kind }) => kind === 'index');
  // A data source's own entry for a resource stands for that alone. Any other also stands for all that lies behind it.
  const isDirect = !isOnCall && target !== undefined && target.mode !== 'module';
  if (isDirect && target.mode !== 'managed') return [];
  const blocks = isDirect ? [{ node, block: target }] : ancestorsOf(awaitedThrough(node, entry));
  return [{ kind: 'depends_on', range: entry, blocks, isCertain: isDirect || !hasIndex }];
}
