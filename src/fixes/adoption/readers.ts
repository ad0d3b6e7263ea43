import type { ModuleScope } from '../../eval/module-scope.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes, ungroup } from '../../hcl/walk.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referenceAt, selectedName } from '../../semantic/references.ts';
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
  refersTo,
  withSteps,
} from '../syntax/nodes.ts';
import type { Unguarding } from './group.ts';
import { possibleAnswers, valueOf } from './guards.ts';
import { Translator } from './translate.ts';
import { pinnedIn, unusedAfter } from './unused.ts';

// What becomes of the other code that reads a guard's lookup.

const PICKS_NAMES = ['contains', 'index', 'setintersection', 'setsubtract'];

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
  if (pinnedIn(node).has(block.address))
    refuse(`a \`check\` block, a validation, a \`depends_on\` or an override may refer to \`${block.address}\``);

  // Where an expression falls back on the resource, the fallback is all that is left of it.
  for (const attribute of attributesIn(node)) {
    if (changes.has(attribute) || !refersTo(attribute.value, block.address)) continue;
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
    if (!dead.includes(attribute) && refersTo(value, block.address))
      changes.set(attribute, { node, value: rewrite(value) });
  }

  // The resource is not known before it is made, so nothing that it or a `count` needs may now come from it.
  const isResult = (source: BlockSource): boolean =>
    source.block === block && !block.arguments.attributes.has(source.attribute ?? '');
  for (const { node: at, block: other } of node.root.allBlocks()) {
    const own = other === owner.block ? allAttributes(other.arguments) : [];
    const isPinned = unguarding.members.some((member) => member.block === other);
    const early = [...own, ...(other.repetition && !isPinned ? [other.repetition.attribute] : [])];
    if (early.some(({ value }) => blocksBehind(at, value).some(isResult)))
      refuse(`\`${other.address}\` needs the lookup before the object exists`);
  }
}
