import { traitsOf } from '../../eval/functions/index.ts';
import { follower } from '../../flow/follow.ts';
import { identityOfValue } from '../../flow/identity.ts';
import { isVisit, referentOf, repetitionOf, type Referent, type Term } from '../../flow/resolve.ts';
import type { Expression, Step } from '../../hcl/ast.ts';
import { ungroup } from '../../hcl/walk.ts';
import { encloses } from '../../model/range.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import type { WrittenTest } from './shapes.ts';
import { switchOf } from './statements.ts';

/** The part of a data source that a test asks about. */
export interface Operand {
  readonly lookup: BlockAt<Resource>;
  /** Into one instance. */
  readonly steps: readonly Step[];
  /** What must hold for that instance to exist. Elsewhere the test may fairly ask whether it does. */
  readonly needs: readonly string[];
}

/**
 * The one part of an expression that a test of it is really about. Whatever cannot fail on that part is there whenever
 * the part is. Only a conversion of it is empty, or equal to something, for the same reason as the part.
 */
function subjectOf(whole: Expression, { absent }: WrittenTest): readonly Expression[] {
  if (whole.kind === 'traversal') return [whole.target];
  const parts = whole.kind === 'tuple' ? whole.items : whole.kind === 'template' ? whole.parts : [];
  const only = (all: readonly Expression[]): readonly Expression[] => {
    const subjects = absent === 'error' || absent === 'null' ? all.filter(({ kind }) => kind !== 'literal') : all;
    return subjects.length === 1 ? subjects : [];
  };
  if (whole.kind !== 'call') return only(parts);
  const { name, args } = whole;
  if (name === 'join' || name === 'split') return args.slice(1);
  const { keeps, measures, encodes, mayMiss } = traitsOf(name);
  const mayFail = mayMiss ?? (name === 'tonumber' || name === 'tobool');
  return !mayFail && (keeps ?? measures ?? encodes ?? name === 'one') ? only(args) : [];
}

function isRepeatedOver({ node, block }: BlockAt<Resource>, collection: Term | undefined): boolean {
  const own = repetitionOf(node, block);
  return !!own && !!collection && identityOfValue(collection) === identityOfValue(own);
}

/** Undefined unless the test is of a data source, or of a part of one. */
export function operandOf(node: ModuleNode, test: WrittenTest): Operand | undefined {
  const { operand, key, members, absent, loops, caughtBy, declaration } = test;
  const at = (expression: Expression): Term => ({ node, block: declaration.repeatable, loops, expression });
  // An index that a definition writes fails there, outside any `try()`.
  const isCaught = (step: Step): boolean => (!!caughtBy || absent === 'error') && encloses(test.expression, step);
  const definitionOf = (referent: Referent): Term | undefined => {
    // A module cannot know that its optional input will be given a lookup.
    if (referent.kind !== 'module') return referent.kind === 'variable' ? undefined : referent.definition;
    const { block, instance, definition } = referent;
    return !block.repetition || (instance?.kind === 'index' && !isCaught(instance)) ? definition : undefined;
  };
  const picked: Step[] = key
    ? [{ source: key.source, start: key.start, end: key.end, kind: 'index', key, legacy: false }]
    : [];
  const [end] = follower({ partsOf: (whole) => subjectOf(whole, test), definitionOf })(at(operand), picked);
  if (end?.referent?.kind !== 'resource' || end.referent.block.mode !== 'data') return undefined;

  const { block, instance } = end.referent;
  const lookup = { node: end.node, block };
  const [first, ...rest] = end.reference?.steps ?? [];
  const isOwnKey = (written: Expression): boolean => {
    const referent = referentOf(at(ungroup(written)));
    return !!referent && 'collection' in referent && isRepeatedOver(lookup, referent.collection);
  };
  const isThere = first
    ? isVisit(first) || (instance?.kind === 'index' && (!isCaught(instance) || isOwnKey(instance.key)))
    : isRepeatedOver(lookup, members && at(members));
  const picks = !first || first.kind === 'splat' || instance?.kind === 'index';
  const needs = isThere ? [] : switchOf(lookup.node, block);
  return needs && { lookup, steps: (picks ? rest : [first, ...rest]).filter((step) => !isVisit(step)), needs };
}
