import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf, someNode, walk } from '../../hcl/walk.ts';
import type { Resource } from '../../semantic/module.ts';

import { pluralLookup, singularLookup } from '../../providers/lookups/index.ts';
import { refuse } from '../advice.ts';
import { EMPTY, FAILED, givesNoInstances, literal, mayFail } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';
import { Absence, fileAskedBy } from './absence.ts';
import { addressOf, referenceAt, type Placed, type Site } from './site.ts';
import { sourcesOf } from './sources.ts';
import { Translator, type Frame } from './translate.ts';

/** New values of attributes, by the module that they are in. Undefined removes one. */
export type Changes = Map<Attribute, { readonly site: Site; readonly value: Expression | undefined }>;

/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends Translator {
  protected override resource(): undefined {
    return undefined;
  }
}

function frameOf(site: Site): Frame {
  return { site, caller: site.caller && frameOf(site.caller.site) };
}

export function inspect(site: Site, expression: Expression, absence: Absence): Expression {
  return new Inspector(site.root, absence).translate(expression, frameOf(site));
}

/** What a script or a failing lookup might be expected to say. The guard shows which its author meant. */
export function possibleAnswers(lookups: Iterable<Resource>, mentioned: readonly Expression[] = []): Expression[] {
  const types = [...lookups].map(({ type }) => type);
  if (types.every((type) => pluralLookup(type))) return [EMPTY, literal(null)];
  if (types.every((type) => singularLookup(type))) return [FAILED, literal(null), literal('')];
  return [...['', 'false', '0', '[]', '{}'].map(literal), ...mentioned, literal('true')];
}

/** Works out what the lookups in a block's guard must say for the block to exist. */
export function findAbsence({ site, block }: Placed, lookups: readonly Resource[]): Absence {
  const guard = block.repetition?.attribute.value;
  const sources = guard ? sourcesOf(site, guard) : [];
  const seen = sources.flatMap((source) => (source.kind === 'block' && lookups.includes(source.block) ? source : []));
  // A lookup that runs only once another has found something has no instances when that one finds nothing.
  const isSecond = (one: Placed<Resource>): boolean =>
    !!one.block.repetition && new Absence(lookups).affects(one.site, one.block.repetition.attribute.value);
  const read = [...new Set(seen.filter((one) => !isSecond(one)).map((one) => one.block))];
  const isFallible = lookups.length > 0 && lookups.every(({ type }) => singularLookup(type));
  if (!guard || (isFallible && read.length === 0))
    return isFallible
      ? new Absence(lookups, [], FAILED)
      : refuse('what switches it is not its own `count` or `for_each`');
  const files = new Set(
    read.length > 0
      ? []
      : sources.flatMap((source) => (source.kind === 'call' && fileAskedBy(source.site, source.call)) || []),
  );
  if (read.length === 0 && files.size !== 1) refuse('it is not clear which test in the guard looks for the object');

  const mentioned: Expression[] = [];
  const unanswered = new Absence(read, files, { ...guard, kind: 'name', name: '<answer>' });
  walk(inspect(site, guard, unanswered), (node) => node.kind === 'literal' && mentioned.push(node));
  const absence = possibleAnswers(read, mentioned)
    .map((answer) => unanswered.answering(answer))
    .find((candidate) => {
      const result = inspect(site, guard, candidate);
      return !mayFail(result) && !givesNoInstances(result);
    });
  if (!absence) refuse('the guard does not make it when nothing is found');
  const [usual, unread] = [inspect(site, guard, absence), inspect(site, guard, absence.withoutInstances())];
  if (!mayFail(unread) && print(unread) !== print(usual))
    refuse('the guard also depends on whether the lookup runs at all');
  return absence;
}

/** Records what a block's guard and arguments are when nothing is found. */
export function pinBlock(member: Placed, absence: Absence, changes: Changes, isFallible: boolean): void {
  const { site, block } = member;
  if (block.repetition) {
    const { attribute } = block.repetition;
    const result = inspect(site, attribute.value, absence);
    if (givesNoInstances(result)) refuse(`\`${addressOf(member)}\` exists only while the lookup finds something`);
    pin(site, attribute, absence, changes);
  }
  // Arguments may read the lookup too, as in `name = local.missing[count.index]`. Those that only choose between a
  // found object and a managed one stay right as they are.
  for (const attribute of isFallible ? [] : allAttributes(block.arguments)) {
    if (!absence.affects(site, attribute.value)) continue;
    const readsManaged = sourcesOf(site, attribute.value).some(
      (source) => source.kind === 'block' && source.block.mode === 'managed',
    );
    if (!readsManaged) pin(site, attribute, absence, changes);
  }
}

/** What the attribute is when nothing is found. Where that comes in through an input, the caller's argument changes. */
function pin(site: Site, attribute: Attribute, absence: Absence, changes: Changes): void {
  const value = new Translator(site, absence).translate(attribute.value, { site });
  if (mayFail(value)) refuse(`\`${attribute.name}\` has no value when nothing is found`);
  if (value !== attribute.value) changes.set(attribute, { site, value });
  const inputs = sourcesOf(site, value).flatMap((source) =>
    source.kind === 'input' && source.site === site.caller?.site && absence.affects(source.site, source.attribute.value)
      ? [source]
      : [],
  );
  for (const input of inputs) if (!changes.has(input.attribute)) pin(input.site, input.attribute, absence, changes);
  if (looksInto(site, value, absence)) refuse('the guard uses the lookup in a way that cannot be followed');
}

/** A repeated lookup may stay as the collection of a loop that uses only its keys, and in no other way. */
function looksInto(site: Site, node: Expression, absence: Absence): boolean {
  const isLookup = (part: Expression): boolean =>
    [...absence.lookups].some((lookup) => site.block(referenceAt(part)?.address ?? '') === lookup);
  if (node.kind !== 'for' || !isLookup(node.collection))
    return isLookup(node) || childrenOf(node).some((child) => looksInto(site, child, absence));
  const usesValue = (part: Expression): boolean =>
    someNode(part, (inner) => inner.kind === 'name' && inner.name === node.valueName);
  return [node.key, node.condition, node.key ? undefined : node.value].some(
    (part) => part && (usesValue(part) || looksInto(site, part, absence)),
  );
}
