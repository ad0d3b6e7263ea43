import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf, walk } from '../../hcl/walk.ts';
import { distinct } from '../../model/group.ts';
import { pluralLookup, singularLookup } from '../../providers/index.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type Resource } from '../../semantic/module.ts';
import { referenceAt } from '../../semantic/references.ts';
import { blocksBehind, sourcesOf } from '../../flow/sources.ts';
import { refuse } from '../advice.ts';
import { EMPTY, FAILED, givesNoInstances, literal, mayFail, usesName } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';
import { Absence, fileAskedBy } from './absence.ts';
import { frameAt, Translator } from './translate.ts';

/** New values of attributes, by the module that they are in. Undefined removes one. */
export type AttributeRewrites = Map<Attribute, { readonly node: ModuleNode; readonly value: Expression | undefined }>;

export function valueOf(attribute: Attribute, changes: AttributeRewrites): Expression {
  return changes.get(attribute)?.value ?? attribute.value;
}

/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends Translator {
  protected override resource(): undefined {
    return undefined;
  }
}

export function inspect(node: ModuleNode, expression: Expression, absence: Absence): Expression {
  return new Inspector(node.root, absence).translate(expression, frameAt(node));
}

/** What a script or a failing lookup might be expected to say. The guard shows which its author meant. */
export function possibleAnswers(lookups: Iterable<Resource>, mentioned: readonly Expression[] = []): Expression[] {
  const types = [...lookups].map(({ type }) => type);
  if (types.every((type) => pluralLookup(type))) return [EMPTY, literal(null)];
  if (types.every((type) => singularLookup(type))) return [FAILED, literal(null), literal('')];
  return [...['', 'false', '0', '[]', '{}'].map(literal), ...mentioned, literal('true')];
}

/** Works out what the lookups in a block's guard must say for the block to exist. */
export function findAbsence({ node, block }: BlockAt, lookups: readonly Resource[]): Absence {
  const guard = block.repetition?.attribute.value;
  const sources = guard ? sourcesOf(node, guard) : [];
  const seen = sources.flatMap((source) => (source.kind === 'block' && lookups.includes(source.block) ? source : []));
  // A lookup that runs only once another has found something has no instances when that one finds nothing.
  const isSecond = (one: BlockAt<Resource>): boolean =>
    !!one.block.repetition && new Absence(lookups).affects(one.node, one.block.repetition.attribute.value);
  const read = distinct(seen.filter((one) => !isSecond(one)).map((one) => one.block));
  const isFallible = lookups.length > 0 && lookups.every(({ type }) => singularLookup(type));
  if (!guard || (isFallible && read.length === 0))
    return isFallible
      ? new Absence(lookups, [], FAILED)
      : refuse('what switches it is not its own `count` or `for_each`');
  const files = new Set(
    read.length > 0
      ? []
      : sources.flatMap((source) => (source.kind === 'call' && fileAskedBy(source.node, source.call)) || []),
  );
  if (read.length === 0 && files.size !== 1) refuse('it is not clear which test in the guard looks for the object');

  const mentioned: Expression[] = [];
  const unanswered = new Absence(read, files, { ...guard, kind: 'name', name: '<answer>' });
  walk(inspect(node, guard, unanswered), (term) => term.kind === 'literal' && mentioned.push(term));
  const absence = possibleAnswers(read, mentioned)
    .map((answer) => unanswered.answering(answer))
    .find((candidate) => {
      const result = inspect(node, guard, candidate);
      return !mayFail(result) && !givesNoInstances(result);
    });
  if (!absence) refuse('the guard does not make it when nothing is found');
  const [usual, unread] = [inspect(node, guard, absence), inspect(node, guard, absence.withoutInstances())];
  if (!mayFail(unread) && print(unread) !== print(usual))
    refuse('the guard also depends on whether the lookup runs at all');
  return absence;
}

/** Records what a block's guard and arguments are when nothing is found. */
export function pinBlock(member: BlockAt, absence: Absence, changes: AttributeRewrites, isFallible: boolean): void {
  const { node, block } = member;
  if (block.repetition) {
    const { attribute } = block.repetition;
    const result = inspect(node, attribute.value, absence);
    if (givesNoInstances(result)) refuse(`\`${addressOf(member)}\` exists only while the lookup finds something`);
    pin(node, attribute, absence, changes);
  }
  // Arguments may read the lookup too, as in `name = local.missing[count.index]`. Those that only choose between a
  // found object and a managed one stay right as they are.
  for (const attribute of isFallible ? [] : allAttributes(block.arguments)) {
    if (absence.affects(node, attribute.value) && !readsManaged(node, attribute.value))
      pin(node, attribute, absence, changes);
  }
}

export function readsManaged(node: ModuleNode, expression: Expression): boolean {
  return blocksBehind(node, expression).some(({ block }) => block.mode === 'managed');
}

/** What the attribute is when nothing is found. Where that comes in through an input, the caller's argument changes. */
function pin(node: ModuleNode, attribute: Attribute, absence: Absence, changes: AttributeRewrites): void {
  const value = new Translator(node, absence).translate(attribute.value, { node });
  if (mayFail(value)) refuse(`\`${attribute.name}\` has no value when nothing is found`);
  if (value !== attribute.value) changes.set(attribute, { node, value });
  const inputs = sourcesOf(node, value).flatMap((source) =>
    source.kind === 'input' && source.node === node.caller?.node && absence.affects(source.node, source.attribute.value)
      ? [source]
      : [],
  );
  for (const input of inputs) if (!changes.has(input.attribute)) pin(input.node, input.attribute, absence, changes);
  if (looksInto(node, value, absence)) refuse('the guard uses the lookup in a way that cannot be followed');
}

/** A repeated lookup may stay as the collection of a loop that uses only its keys, and in no other way. */
function looksInto(node: ModuleNode, term: Expression, absence: Absence): boolean {
  const isLookup = (part: Expression): boolean =>
    [...absence.lookups].some((lookup) => blockAt(node.module, referenceAt(part)?.address ?? '') === lookup);
  if (term.kind !== 'for' || !isLookup(term.collection))
    return isLookup(term) || childrenOf(term).some((child) => looksInto(node, child, absence));
  return [term.key, term.condition, term.key ? undefined : term.value].some(
    (part) => part && (usesName(part, term.valueName) || looksInto(node, part, absence)),
  );
}
