import type { Attribute, Block, Call, Expression } from '../hcl/ast.ts';
import { walk } from '../hcl/walk.ts';
import type { BlockAt, ModuleNode } from './graph.ts';
import type { Resource } from './module.ts';
import { referencesIn, selectedName, type Reference } from './references.ts';
import { resolve, type ExpressionAt } from './resolve.ts';

/** Something that a value may come from, through any local values, module inputs and outputs. */
export type Source =
  | (BlockAt<Resource> & { readonly kind: 'block'; readonly attribute: string | undefined })
  | { readonly kind: 'call'; readonly node: ModuleNode; readonly call: Call }
  /** An argument of a module call in `node`, which the value came in through. */
  | { readonly kind: 'input'; readonly node: ModuleNode; readonly attribute: Attribute }
  /** Each expression on the way, the first one included. */
  | (ExpressionAt & { readonly kind: 'expression' })
  /** A variable of the root, or one that its caller leaves at the default. */
  | { readonly kind: 'variable'; readonly node: ModuleNode; readonly name: string }
  | { readonly kind: 'secret' }
  /** A module that could not be read. */
  | { readonly kind: 'unreadable' };

type SourceFinder<Found = Source> = (node: ModuleNode, expression: Expression) => readonly Found[];

const SECRET: Source = { kind: 'secret' };
const UNREADABLE: Source = { kind: 'unreadable' };

/**
 * Finds the sources of an expression that pass `isWanted`. Each expression's are remembered, so a narrow test saves much
 * copying. A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments.
 */
export function sourceFinder(isWanted: (source: Source) => boolean): SourceFinder {
  const known = new WeakMap<ModuleNode, Map<Expression, readonly Source[]>>();
  return function find(node, expression) {
    const cache = known.get(node) ?? new Map<Expression, readonly Source[]>();
    known.set(node, cache);
    let sources = cache.get(expression);
    if (!sources) {
      // Ends a cycle of references.
      cache.set(expression, []);
      const found = new Set(referencesIn(expression).flatMap((reference) => behind(node, reference, find)));
      walk(expression, (call) => {
        if (call.kind === 'call') found.add(call.name === 'sensitive' ? SECRET : { kind: 'call', node, call });
      });
      if (expression.kind === 'call' && expression.name === 'nonsensitive') found.delete(SECRET);
      const all: Source[] = [{ kind: 'expression', node, expression }, ...found];
      cache.set(expression, (sources = all.filter(isWanted)));
    }
    return sources;
  };
}

export const sourcesOf = sourceFinder(() => true);

export type BlockSource = Extract<Source, { kind: 'block' }>;

export const blocksBehind = sourceFinder(({ kind }) => kind === 'block') as SourceFinder<BlockSource>;

function secrecyOf(declaration: Block | undefined): Source[] {
  const sensitive = declaration?.attributes.get('sensitive')?.value;
  return sensitive && !(sensitive.kind === 'literal' && sensitive.value === false) ? [SECRET] : [];
}

function behind(node: ModuleNode, reference: Reference, find: SourceFinder): readonly Source[] {
  const within = (at: ModuleNode, attribute: Attribute | undefined): readonly Source[] =>
    attribute ? find(at, attribute.value) : [];
  const referent = resolve(node, reference);
  if (!referent) return [];
  if (referent.kind === 'local') return within(node, referent.attribute);
  if (referent.kind === 'variable') {
    const { declaration, argument } = referent;
    const { caller } = node;
    if (!caller || !argument) return [...secrecyOf(declaration), { kind: 'variable', node, name: reference.name }];
    const usesElement = referencesIn(argument.value).some(({ address }) => address === 'each.value');
    const inputs = usesElement && caller.block.repetition ? [argument, caller.block.repetition.attribute] : [argument];
    const through = (attribute: Attribute): Source[] => [
      { kind: 'input', node: caller.node, attribute },
      ...within(caller.node, attribute),
    ];
    return [...secrecyOf(declaration), ...inputs.flatMap(through)];
  }
  const repetition = within(node, referent.block.repetition?.attribute);
  if (referent.kind === 'resource')
    return [{ kind: 'block', node, block: referent.block, attribute: selectedName(referent.steps[0]) }, ...repetition];
  const { child, output: wanted } = referent;
  if (!child) return [UNREADABLE, ...repetition];
  const outputs = [...child.module.outputs].filter(([name]) => wanted === undefined || name === wanted);
  return [
    ...repetition,
    ...outputs.flatMap(([, output]) => [...secrecyOf(output), ...within(child, output.attributes.get('value'))]),
  ];
}
