import type { ModuleScope } from '../../eval/module-scope.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, ungroup } from '../../hcl/walk.ts';
import { encloses } from '../../model/range.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type Resource } from '../../semantic/module.ts';
import { referenceAt, referencesIn, selectedName } from '../../semantic/references.ts';
import { blocksBehind, sourcesOf, type BlockSource } from '../../flow/sources.ts';
import { refuse } from '../advice.ts';
import { attributesIn } from '../modules.ts';
import {
  call,
  EMPTY,
  index,
  isCall,
  isLiteral,
  literal,
  mapChildren,
  mayFail,
  referenceTo,
  withSteps,
} from '../syntax/nodes.ts';
import type { Unguarding } from './group.ts';
import { possibleAnswers, type AttributeRewrites } from './guards.ts';
import { mentionsIn } from './mentions.ts';
import { Translator } from './translate.ts';

const PICKS_NAMES = ['contains', 'index', 'setintersection', 'setsubtract'];

/** Declarations that nothing refers to once the changes are made. */
export interface Unused {
  readonly locals: readonly { readonly node: ModuleNode; readonly attribute: Attribute }[];
  readonly lookups: readonly BlockAt<Resource>[];
}

function valueOf(attribute: Attribute, changes: AttributeRewrites): Expression {
  return changes.get(attribute)?.value ?? attribute.value;
}

function reads(node: ModuleNode, expression: Expression, { block }: BlockAt): boolean {
  return blocksBehind(node, expression).some((source) => source.block === block);
}

/** `concat(found, created)` had one side empty. From now on it would list the object twice. */
export function dropDuplicates({ absence, members, changes }: Unguarding): void {
  // A guard that picks names out of a list leaves room for others' objects in it, which must stay.
  const mayListOthers = members.some(({ node, block }) =>
    sourcesOf(node, block.repetition?.attribute.value ?? EMPTY).some(
      (source) => source.kind === 'call' && PICKS_NAMES.includes(source.call.name),
    ),
  );
  for (const node of members[0]?.node.root.all() ?? []) {
    const isOurs = (part: Expression): boolean => members.some((member) => reads(node, part, member));
    const rewrite = (term: Expression): Expression => {
      if (isCall(term, 'distinct', 'toset')) return term;
      const next = mapChildren(term, rewrite);
      const list =
        isCall(next, 'flatten') && next.args[0]?.kind === 'tuple'
          ? next.args[0].items
          : isCall(next, 'concat')
            ? next.args
            : [];
      const isMixed = list.some(isOurs) && list.some((part) => !isOurs(part) && absence.affects(node, part));
      if (!isMixed) return next;
      if (mayListOthers) return call('distinct', next);
      const pinned = new Translator(node, absence).translate(next, { node });
      return mayFail(pinned) ? refuse('an expression joins what the lookup finds to what is created') : pinned;
    };
    for (const attribute of attributesIn(node)) {
      if (!absence.affects(node, attribute.value)) continue;
      const before = valueOf(attribute, changes);
      // Taking the first element is as right as it was.
      const term = ungroup(before);
      const takesFirst =
        (isCall(term, 'element') && isLiteral(term.args[1] ?? term, 0)) ||
        (term.kind === 'traversal' && isCall(term.target, 'concat'));
      const value = takesFirst ? before : rewrite(before);
      if (value !== before) changes.set(attribute, { node, value });
    }
  }
}

/** Points every reference to a failing lookup at the resource instead, so that the lookup can go. */
export function redirect(
  lookup: BlockAt<Resource>,
  owner: BlockAt<Resource>,
  unguarding: Unguarding,
  scope: ModuleScope,
): void {
  const { absence, changes } = unguarding;
  const { node, block } = lookup;
  if (mentionsIn(node).pinned.has(block.address))
    refuse(`a \`check\` block, a validation or an override may refer to \`${block.address}\``);
  const refersToLookup = (value: Expression): boolean =>
    referencesIn(value).some(({ address }) => address === block.address);

  // Where an expression falls back on the resource, the fallback is all that is left of it.
  for (const attribute of attributesIn(node)) {
    if (changes.has(attribute) || !refersToLookup(attribute.value)) continue;
    const value = possibleAnswers(absence.lookups)
      .map((answer) => new Translator(node, absence.answering(answer)).translate(attribute.value, { node }))
      .find((next) => !mayFail(next) && reads(node, next, owner));
    if (value && value !== attribute.value) changes.set(attribute, { node, value });
  }

  const { repetition } = owner.block;
  const guard = repetition && valueOf(repetition.attribute, changes);
  const isAlwaysThere = !guard || isLiteral(guard, 1) || isLiteral(guard, true);
  const first = repetition?.kind === 'count' ? [index(literal(0))] : [];
  const schema = schemaOf(scope, owner.block);
  const rewrite = (term: Expression): Expression => {
    const reference = referenceAt(term);
    if (reference?.address !== block.address) return mapChildren(term, rewrite);
    const member = selectedName(reference.steps[0]) ?? '';
    const argument = block.repetition ? undefined : block.arguments.attributes.get(member);
    if (argument) return withSteps(argument.value, reference.steps.slice(1));
    const isOnResource = schema?.attributes.has(member) ?? ['id', 'arn', 'name'].includes(member);
    if (!isOnResource || !isAlwaysThere || block.repetition || node !== owner.node) {
      refuse(`a reference to \`${block.address}\` cannot be turned into one to \`${owner.block.address}\``);
    }
    return withSteps(referenceTo(owner.block.type, owner.block.name), [...first, ...reference.steps]);
  };
  const dead = unusedAfter(unguarding).locals.map(({ attribute }) => attribute);
  for (const attribute of attributesIn(node)) {
    const value = valueOf(attribute, changes);
    if (!dead.includes(attribute) && refersToLookup(value)) changes.set(attribute, { node, value: rewrite(value) });
  }

  // The resource is not known before it is made, so nothing that it or a `count` needs may now come from it.
  const isResult = (source: BlockSource): boolean =>
    source.block === block && !block.arguments.attributes.has(source.attribute ?? '');
  for (const at of node.root.all()) {
    for (const { block: other } of at.blocks()) {
      const own = other === owner.block ? allAttributes(other.arguments) : [];
      const isPinned = unguarding.members.some((member) => member.block === other);
      const early = [...own, ...(other.repetition && !isPinned ? [other.repetition.attribute] : [])];
      if (early.some(({ value }) => blocksBehind(at, value).some(isResult)))
        refuse(`\`${other.address}\` needs the lookup before the object exists`);
    }
  }
}

/** The lookups, and the local values on the way from them, that the changes and the `added` code leave without a use. */
export function unusedAfter({ absence, members, changes }: Unguarding, added = ''): Unused {
  const locals: Unused['locals'][number][] = [];
  const lookups: BlockAt<Resource>[] = [];
  const nodes = new Map(members[0]?.node.root.all().map((node) => [node.module, node]));
  for (const node of nodes.values()) {
    const own = [...absence.lookups].filter((block) => blockAt(node.module, block.address) === block);
    if (
      node.tree.installed ||
      (own.length === 0 && ![...changes.values()].some((change) => change.node.module === node.module))
    )
      continue;
    const isGone = (attribute: Attribute): boolean =>
      locals.some((local) => local.attribute === attribute) ||
      lookups.some(({ block }) => encloses(block.block, attribute));
    const changed = [...changes].flatMap(([attribute, change]) =>
      change.node.module === node.module ? attribute : [],
    );
    const isUsed = (address: string): boolean =>
      (mentionsIn(node).readers.get(address) ?? [])
        .concat(changed)
        .some(
          (one) =>
            !isGone(one) && referencesIn(valueOf(one, changes)).some((reference) => reference.address === address),
        ) ||
      (!node.caller && added.match(/[\p{L}\p{N}_.-]+/gu)?.some((word) => `${word}.`.startsWith(`${address}.`))) ||
      mentionsIn(node).pinned.has(address);
    const candidates = [...node.module.locals.values()].filter(({ value }) => absence.affects(node, value));
    for (let size = -1; size !== locals.length;) {
      size = locals.length;
      for (const attribute of candidates)
        if (!isGone(attribute) && !isUsed(`local.${attribute.name}`)) locals.push({ node, attribute });
    }
    for (const block of own) if (!isUsed(block.address)) lookups.push({ node, block });
  }
  return { locals, lookups };
}
