import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf, someNode, walk } from '../../hcl/walk.ts';
import type { Resource } from '../../language/module.ts';
import { referencesIn } from '../../language/references.ts';
import { pluralLookup, singularLookup } from '../../providers/lookups/index.ts';
import { refuse } from '../advice.ts';
import { EMPTY, FAILED, givesNoInstances, literal, mayFail } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';
import { Absence, fileAskedBy } from './absence.ts';
import { addressOf, referenceAt, type Placed, type Site } from './site.ts';
import { sourcesOf, type Source } from './sources.ts';
import { Translator, type Frame } from './translate.ts';

/** New values of attributes, by the module that they are in. Undefined removes one. */
export type Changes = Map<Attribute, { readonly site: Site; readonly value: Expression | undefined }>;

/** The blocks that one guard switches, and the changes that make them unconditional. */
export interface Unguarding {
  readonly absence: Absence;
  readonly members: readonly Placed[];
  readonly changes: Changes;
}

/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends Translator {
  protected override resource(): undefined {
    return undefined;
  }
}

function frameOf(site: Site): Frame {
  return { site, caller: site.caller && frameOf(site.caller.site) };
}

function inspect(site: Site, expression: Expression, absence: Absence): Expression {
  return new Inspector(site.root, absence).translate(expression, frameOf(site));
}

/** What a script or a failing lookup might be expected to say. The guard shows which its author meant. */
export function possibleAnswers(lookups: Iterable<Resource>, mentioned: readonly Expression[] = []): Expression[] {
  const types = [...lookups].map(({ type }) => type);
  if (types.every((type) => pluralLookup(type))) return [EMPTY, literal(null)];
  if (types.every((type) => singularLookup(type))) return [FAILED, literal(null), literal('')];
  return [...['', 'false', '0', '[]', '{}'].map(literal), ...mentioned, literal('true')];
}

function findAbsence({ site, block }: Placed, lookups: readonly Resource[]): Absence {
  const guard = block.repetition?.attribute.value;
  const sources = guard ? sourcesOf(site, guard) : [];
  const read = lookups.filter((lookup) => sources.some((source) => source.kind === 'block' && source.block === lookup));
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

/** Whether one block's arguments lead to another block. */
export function refersTo(from: Placed, to: Placed): boolean {
  const isTarget = (source: Source): boolean =>
    source.kind === 'block' && source.site === to.site && source.block === to.block;
  return allAttributes(from.block.block).some(
    ({ value }) =>
      sourcesOf(from.site, value).some(isTarget) ||
      (from.site === to.site && referencesIn(value).some(({ address }) => address === to.block.address)),
  );
}

/** The operands of a guard's operators that read a lookup, such as `local.exists` and `length(data.t.n.ids)`. */
function testsIn(site: Site, node: Expression, absence: Absence): string[] {
  if (!absence.affects(site, node)) return [];
  const isOperator = ['group', 'unary', 'binary', 'conditional'].includes(node.kind);
  return isOperator ? childrenOf(node).flatMap((child) => testsIn(site, child, absence)) : [print(node)];
}

export function isSeenBy(lookups: Iterable<Resource>, type: string): boolean {
  return [...lookups].some((lookup) =>
    (pluralLookup(lookup.type)?.lists ?? singularLookup(lookup.type)?.reads)?.includes(type),
  );
}

/**
 * Takes the lookups out of the guard of `first`, and out of those that cannot be left behind: blocks that come and
 * go with it, and blocks whose guard is the very text that changes.
 */
export function unguard(first: Placed, lookups: readonly Resource[], unstable: readonly string[]): Unguarding {
  const absence = findAbsence(first, lookups);
  const isFallible = [...absence.lookups].some(({ type }) => singularLookup(type));
  const members = [first];
  const changes: Changes = new Map();

  const guardOf = ({ block }: Placed): Expression => block.repetition?.attribute.value ?? EMPTY;
  const isSwitchedByChange = (other: Placed): boolean =>
    (other.block.repetition && changes.has(other.block.repetition.attribute)) ||
    sourcesOf(other.site, guardOf(other)).some((source) =>
      source.kind === 'input'
        ? changes.has(source.attribute)
        : source.kind === 'block' && members.some(({ block }) => block === source.block),
    );
  const goesWithIt = (other: Placed): boolean => {
    const hasOwnFix = other.block.mode !== 'module' && isSeenBy(absence.lookups, other.block.type);
    const isTied = members.some(
      (one) => print(guardOf(one)) === print(guardOf(other)) || refersTo(one, other) || refersTo(other, one),
    );
    if (unstable.includes(addressOf(other)) && (isTied || !hasOwnFix)) return true;
    // One whose feature is off in this environment was not seen to come and go, but it makes the same test.
    const tests = members.flatMap((one) => (one.site === other.site ? testsIn(one.site, guardOf(one), absence) : []));
    const sharesTest = testsIn(other.site, guardOf(other), absence).some((test) => tests.includes(test));
    return sharesTest && !givesNoInstances(inspect(other.site, guardOf(other), absence));
  };
  const guarded = first.site.root
    .all()
    .flatMap((site) => site.blocks().map((block) => ({ site, block })))
    .filter((other) => other.block.mode !== 'data' && absence.affects(other.site, guardOf(other)));

  for (const member of members) {
    pinBlock(member, absence, changes, isFallible);
    for (const other of guarded) {
      const isMember = members.some(({ site, block }) => site === other.site && block === other.block);
      if (!isMember && (isFallible || isSwitchedByChange(other) || goesWithIt(other))) members.push(other);
    }
  }
  if (changes.size === 0 && !isFallible) refuse('its instances follow those of another block: fix that one');
  return { absence, members, changes };
}

function pinBlock(member: Placed, absence: Absence, changes: Changes, isFallible: boolean): void {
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
