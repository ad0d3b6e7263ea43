import { Evaluation } from '../../eval/evaluation.ts';
import { traitsAt } from '../../eval/functions/index.ts';
import { importsIn } from '../../eval/imports.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Root } from '../../eval/root.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, someNode } from '../../hcl/walk.ts';
import {
  attributesWith,
  fileArgumentOf,
  importIdOf,
  overwritesOf,
  pluralLookup,
  providerOf,
} from '../../providers/index.ts';
import { literalString } from '../../semantic/constants.ts';
import { addressOf, conditionsOf, graphOf, type ModuleNode, type BlockAt } from '../../semantic/graph.ts';
import { hasProvisioner, type Resource } from '../../semantic/module.ts';
import { referenceAt } from '../../semantic/references.ts';
import { blocksBehind, sourcesOf } from '../../flow/sources.ts';
import { refuse } from '../advice.ts';
import { constraintsOf, type LookupConstraint } from '../imports/narrowing.ts';
import { attributesIn, kindOf } from '../modules.ts';
import { refersTo, usesName } from '../syntax/nodes.ts';
import { Absence } from './absence.ts';
import { isSeenBy } from './group.ts';
import { readsManaged } from './guards.ts';
import { importsTo } from '../../semantic/addresses.ts';

/** The lookups that the conditions of a resource read, and that list objects of its type. */
export function lookupsGuarding(resource: BlockAt<Resource>, absence: Absence): BlockAt<Resource>[] {
  return conditionsOf(resource)
    .flatMap(({ node, attribute }) => blocksBehind(node, attribute.value))
    .filter(({ block }) => absence.lookups.has(block) && isSeenBy([block], resource.block.type));
}

function someTermOfGuard(at: BlockAt, test: (term: Expression, node: ModuleNode) => boolean): boolean {
  return conditionsOf(at)
    .flatMap(({ node, attribute }) => sourcesOf(node, attribute.value))
    .some((source) => source.kind === 'expression' && someNode(source.expression, (term) => test(term, source.node)));
}

/** A guard that counts all objects of a type stands down for anybody's, and no import can say that. */
export function refuseNoneAtAll(resource: BlockAt<Resource>, absence: Absence, scope: ModuleScope): void {
  const lookups = lookupsGuarding(resource, absence);
  const namesOne = ({ attribute }: LookupConstraint): boolean =>
    attribute === undefined || !(attribute.endsWith('_id') || attribute.endsWith('state'));
  const isWide = (lookup: BlockAt<Resource>): boolean =>
    !!pluralLookup(lookup.block.type) && !constraintsOf(lookup, scope).some(namesOne);
  if (lookups.length === 0 || !lookups.every(isWide)) return;
  const picks = someTermOfGuard(resource, (term, node) => {
    if (term.kind === 'for') return absence.affects(node, term.collection);
    const compared = term.kind === 'binary' && [term.left, term.right].some((side) => literalString(side));
    return (compared || !!traitsAt(term).searches) && absence.affects(node, term);
  });
  if (!picks) {
    refuse(
      `the guard skips \`${addressOf(resource)}\` when any \`${resource.block.type}\` is found, whoever made it, so without the guard it would be created beside that one`,
    );
  }
}

/** Instances that were numbered among the missing ones would each become another object. */
export function refuseShiftingKeys(member: BlockAt, absence: Absence): void {
  const { node, block } = member;
  const { repetition } = block;
  if (!repetition) return;
  const readsLookup = (term: Expression): boolean =>
    !!referenceAt(term) && absence.affects(node, term) && !readsManaged(node, term);
  const usesIndex = ({ value }: Attribute): boolean => refersTo(value, 'count.index') && someNode(value, readsLookup);
  const isKeyedByPosition = (term: Expression, at: ModuleNode): boolean =>
    term.kind === 'for' &&
    absence.affects(at, term.collection) &&
    kindOf(at.module, term.collection) === 'list' &&
    usesName(term.key, term.keyName);
  const shifts =
    repetition.kind === 'count'
      ? allAttributes(block.arguments).some(usesIndex)
      : someTermOfGuard(member, isKeyedByPosition);
  if (shifts) {
    refuse(
      `the instances of \`${addressOf(member)}\` are numbered among the missing objects only, so each number would come to mean another object: key them by name with \`for_each\`, and add \`moved\` blocks for those in state`,
    );
  }
}

/** Whether the root's own `import` blocks serve: each has no condition or follows a lookup, and here one is not switched off. */
export function isImportedEverywhere(address: string, root: Root): boolean {
  const blocks = importsTo(root.tree.module, address);
  const isGeneral = blocks.every(({ attributes }) => {
    const forEach = attributes.get('for_each')?.value;
    return !forEach || blocksBehind(graphOf(root.tree), forEach).length > 0;
  });
  return (
    blocks.length > 0 && isGeneral && importsIn(Evaluation.of(root).rootScope).some((one) => one.address === address)
  );
}

/** An alias that is imported without its key is pointed at a new, empty one. */
export function refuseRepointing(resource: BlockAt<Resource>, imported: readonly string[], root: Root): void {
  const { node, block } = resource;
  for (const name of attributesWith(block.type, 'holdsIdOf')) {
    const value = block.arguments.attributes.get(name)?.value;
    const targets = (value ? blocksBehind(node, value) : []).flatMap((source) =>
      source.block.mode === 'managed' ? addressOf(source) : [],
    );
    const left = targets.find((one) => !imported.includes(one) && !isImportedEverywhere(one, root));
    if (left)
      refuse(`\`${addressOf(resource)}\` would be imported without \`${left}\`, and pointed away from its live object`);
  }
}

/** Without its guard, a resource that gets no import is created even where the guard used to skip it. */
export function refuseUnimported(resource: BlockAt<Resource>, why?: string): void {
  const harm = harmOfCreating(resource);
  if (harm) {
    const because = why ? `, as ${why}` : '';
    refuse(
      `\`${addressOf(resource)}\` cannot be imported where it exists${because}, and creating it there would ${harm}`,
    );
  }
}

function harmOfCreating({ node, block }: BlockAt<Resource>): string | undefined {
  const [overwrites, row] = [overwritesOf(block.type), importIdOf(block.type)];
  if (fileArgumentOf(block.type)) return 'overwrite the file';
  if (overwrites) return `overwrite ${overwrites}`;
  if (hasProvisioner(block)) return 'run its provisioner again';
  if (providerOf(block.type)?.isLocal) {
    const isRead = attributesIn(node).some(({ value }) => refersTo(value, block.address));
    return isRead ? 'give a new value to all that reads it' : undefined;
  }
  if (row?.isSetting) return undefined;
  return row?.onDuplicate === 'fails' ? 'fail' : 'make a second one or overwrite the first';
}
