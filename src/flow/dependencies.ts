import type { Block, Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { cached } from '../model/cache.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { referencesIn } from '../semantic/references.ts';
import { resolve, type Referent } from './resolve.ts';
import { ReferenceWalk } from './walk.ts';

/** The managed blocks that tofu applies before another block. A module that was not read is listed as its call. */
export type Dependencies = readonly BlockAt[];

function union(all: readonly Dependencies[]): Dependencies {
  const found = new Set<BlockAt>();
  for (const some of all) for (const at of some) found.add(at);
  return [...found];
}

/** It is asked whether the expression stands in a `depends_on`, where a module's name means all that is in it. */
const DEPENDENCIES = new ReferenceWalk<Dependencies, boolean>({
  cutOff: [],
  keyOf: String,
  answer: ({ node, expression }, isAwaited) =>
    union(referencesIn(expression).flatMap((one) => behind(node, resolve({ node }, one), isAwaited))),
});

function behind(node: ModuleNode, referent: Referent | undefined, isAwaited: boolean): Dependencies[] {
  if (!referent || !('block' in referent))
    return referent?.definition ? [DEPENDENCIES.ask(referent.definition, false)] : [];
  const at = { node, block: referent.block };
  if (referent.kind === 'resource' || (isAwaited && referent.output === undefined)) return [through(at)];
  const { child, output } = referent;
  if (!child) return [through(at)];
  const outputs = [...child.module.outputs].filter(([name]) => name === (output ?? name));
  return [ofCalls(at), ...outputs.map(([, block]) => ofBody(child, block))];
}

/** A managed block itself, and what any other block holds or depends on. */
function through({ node, block }: BlockAt): Dependencies {
  if (block.mode === 'managed') return [node.at(block)];
  const own = dependenciesOf({ node, block });
  if (block.mode !== 'module') return own;
  const child = node.child(block.name);
  return union([own, ...(child?.blocks().map(through) ?? [[node.at(block)]])]);
}

function ofBody(node: ModuleNode, block: Block): Dependencies {
  // These name attributes and providers, which only look like references.
  const values = allAttributes(block).filter(({ name }) => name !== 'ignore_changes' && name !== 'providers');
  const awaited = block.attributes.get('depends_on');
  return union(values.map((one) => DEPENDENCIES.ask({ node, expression: one.value }, one === awaited)));
}

function ofAll(path: readonly BlockAt[], valuesOf: (at: BlockAt) => readonly Expression[], isAwaited: boolean) {
  return union(
    path.flatMap((at) => valuesOf(at).map((expression) => DEPENDENCIES.ask({ node: at.node, expression }, isAwaited))),
  );
}

/** What decides whether a block has instances, and when, in itself and in the calls above it. */
function ofCalls(at: BlockAt): Dependencies {
  const repeated = ofAll(
    pathTo(at),
    ({ block }) => (block.repetition ? [block.repetition.attribute.value] : []),
    false,
  );
  return union([repeated, ofAll(pathTo(at), ({ block }) => block.dependsOn, true)]);
}

/** Those that one entry of a `depends_on` names. */
export function awaitedThrough(node: ModuleNode, entry: Expression): Dependencies {
  return DEPENDENCIES.ask({ node, expression: entry }, true);
}

const known = new WeakMap<BlockAt, Dependencies>();

/** Through local values, inputs, outputs, data sources and `depends_on`, and the calls above it. */
export function dependenciesOf(at: BlockAt): Dependencies {
  return cached(known, at.node.at(at.block), () => union([ofBody(at.node, at.block.block), ofCalls(at)]));
}

/** These blocks, and all that they depend on in turn. */
export function ancestorsOf(blocks: Dependencies): Dependencies {
  const found = new Set(blocks.map(({ node, block }) => node.at(block)));
  for (const at of found) for (const next of dependenciesOf(at)) found.add(next);
  return [...found];
}
