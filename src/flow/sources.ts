import type { Attribute, Call, Expression } from '../hcl/ast.ts';
import { walk } from '../hcl/walk.ts';
import type { BlockAt, ModuleNode } from '../semantic/graph.ts';
import type { Resource } from '../semantic/module.ts';
import { referencesIn, selectedName } from '../semantic/references.ts';
import { outputsOf, repetitionOf, resolve, type Referent, type Term } from './resolve.ts';
import { ReferenceWalk } from './walk.ts';

/** Something that a value may come from, through any local values, module inputs and outputs. */
export type Source =
  | (BlockAt<Resource> & { readonly kind: 'block'; readonly attribute: string | undefined })
  | { readonly kind: 'call'; readonly node: ModuleNode; readonly call: Call }
  /** An argument of a module call in `node`, which the value came in through. */
  | { readonly kind: 'input'; readonly node: ModuleNode; readonly attribute: Attribute }
  /** Each expression on the way, the first one included. */
  | (Term & { readonly kind: 'expression' })
  /** A variable of the root, or one that its caller leaves at the default. */
  | { readonly kind: 'variable'; readonly node: ModuleNode; readonly name: string }
  /** A module that could not be read, or references that could not be followed to their end. */
  | { readonly kind: 'unreadable' };

export type BlockSource = Extract<Source, { kind: 'block' }>;

type SourceFinder<Found = Source> = (node: ModuleNode, expression: Expression) => readonly Found[];

const UNREADABLE: Source = { kind: 'unreadable' };

/**
 * Finds the sources of an expression that pass `isWanted`. Each expression's are remembered, so a narrow test saves much
 * copying. A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments.
 */
export function sourceFinder(isWanted: (source: Source) => boolean): SourceFinder {
  const sources = new ReferenceWalk<readonly Source[]>({
    cutOff: [UNREADABLE].filter(isWanted),
    answer(term) {
      const { node, expression } = term;
      const found = new Set<Source>([{ kind: 'expression', node, expression }]);
      for (const reference of referencesIn(expression)) {
        const referent = resolve(term, reference);
        for (const next of referent ? behind(term, referent) : []) {
          if ('kind' in next) found.add(next);
          else for (const source of sources.ask(next)) found.add(source);
        }
      }
      walk(expression, (call) => call.kind === 'call' && found.add({ kind: 'call', node, call }));
      return [...found].filter(isWanted);
    },
  });
  return (node, expression) => sources.ask({ node, expression });
}

export const sourcesOf = sourceFinder(() => true);

export const blocksBehind = sourceFinder(({ kind }) => kind === 'block') as SourceFinder<BlockSource>;

/** The sources that a name is, and the terms that have the rest. */
function behind({ node, block }: Term, referent: Referent): (Source | Term)[] {
  const input = ({ node, ...definition }: Term, attribute: Attribute | undefined): (Source | Term)[] =>
    attribute
      ? [
          { kind: 'input', node, attribute },
          { node, ...definition },
        ]
      : [];
  const { definition } = referent;
  if (referent.kind === 'variable')
    return definition ? input(definition, referent.argument) : [{ kind: 'variable', node, name: referent.name }];
  if (referent.kind === 'member') return input(referent.collection, block?.repetition?.attribute);
  if (!('block' in referent)) return definition ? [definition] : [];
  const repetition = [repetitionOf(node, referent.block) ?? []].flat();
  if (referent.kind === 'resource')
    return [{ kind: 'block', node, block: referent.block, attribute: selectedName(referent.steps[0]) }, ...repetition];
  return referent.child ? [...repetition, ...outputsOf(referent.child, referent.output)] : [UNREADABLE, ...repetition];
}
