import type { Root } from '../../eval/root.ts';
import { type Attribute, type Expression } from '../../hcl/ast.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { allAttributes, walk } from '../../hcl/walk.ts';
import {
  cannotBeImported,
  identityOf,
  importIdOf,
  importIdText,
  pluralLookup,
  singularLookup,
} from '../../providers/index.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import { blockAt, type Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import type { ResourceInRoot, LookupFinder } from '../imports/finder.ts';
import { importByOldLookup, searchedImport, testedImport } from '../imports/import-blocks.ts';
import { writeBlocks } from '../syntax/blocks.ts';
import { isLiteral, name } from '../syntax/nodes.ts';
import { printOperand } from '../syntax/print.ts';
import { isSeenBy, referredToBy, type Unguarding } from './group.ts';
import { isImportedEverywhere, refuseUnimported } from './hazards.ts';

/** What becomes of one resource's existing objects. */
export interface Adoption {
  readonly address: string;
  readonly block?: DraftBlock;
  readonly note?: string;
}

/** The references and strings in some arguments. */
function wordsOf(attributes: readonly Attribute[]): string[] {
  return attributes.flatMap(({ value }) => {
    const words = referencesIn(value).map(({ address }) => address);
    walk(value, (term) => term.kind === 'literal' && typeof term.value === 'string' && words.push(term.value));
    return words;
  });
}

/** Every resource behind the guard is imported where it exists, unless creating it there does no harm. */
export function adoptionOf(
  resource: BlockAt<Resource>,
  finder: LookupFinder,
  unguarding: Unguarding,
  root: Root,
): Adoption {
  const { node, block } = resource;
  const address = addressOf(resource);
  if (importsTo(node.root.module, address).length > 0) {
    if (!isImportedEverywhere(address, root))
      refuse(
        `the \`import\` block of \`${address}\` covers only some environments, and others may have the object too`,
      );
    return { address, note: `\`${address}\` has an \`import\` block already` };
  }
  const isOwn = isSeenBy(unguarding.absence.lookups, block.type);
  const instead = cannotBeImported(block.type);
  const adoption = instead ? undefined : unlessRefused(() => importOf(resource, isOwn, finder, unguarding));
  if (adoption && !(adoption instanceof Refusal)) return adoption;
  if (adoption && isOwn) throw adoption;
  refuseUnimported(resource, adoption?.message);
  return { address, note: `\`${address}\` is not imported: each environment creates it once, which does no harm` };
}

function importOf(resource: BlockAt<Resource>, isOwn: boolean, finder: LookupFinder, unguarding: Unguarding): Adoption {
  const described = finder.describe(resource);
  const { address, type, obstacles } = described;
  const found = finder.find(described);
  const scripted = (!found || found.search.caveat) && byScript(described, finder, unguarding);
  if (scripted) return scripted;
  // Without a name, the object is adopted only if nothing else that sets it apart had to be left out.
  if (found && (!found.search.weak || (isOwn && obstacles.length === 0)))
    return { address, block: searchedImport(finder, found), note: found.search.caveat };
  if (obstacles[0]) refuse(`no lookup can find \`${address}\`, as ${obstacles[0]}`);
  const listed = isOwn ? importByOldLookup(finder, described) : undefined;
  if (listed) return { address, block: listed };
  return refuse(
    identityOf(type)
      ? `\`${address}\` has no name or tags that tell its object from others`
      : `no data source can look for a \`${type}\` without failing where there is none`,
  );
}

/**
 * An adopted object would be replaced if its parent, such as its VPC, were created afresh. So the parent is imported
 * wherever the child is found, unless another fix would do the same.
 */
export function parentAdoptions(
  children: readonly Adoption[],
  finder: LookupFinder,
  others: readonly BlockAt[],
): Adoption[] {
  return [...finder.parents].flatMap(([lookup, found]) => {
    const { described } = found;
    const { resource, instances } = described;
    const address = addressOf(resource);
    const inside = children.flatMap(({ block }) =>
      block && writeBlocks(finder.writer.withDeclarations([block])).includes(`${lookup}.`) ? block : [],
    );
    const isContested = others.some((other) => addressOf(other) === address || referredToBy(other).has(address));
    if (inside.length === 0 || isContested || importsTo(resource.node.root.module, address).length > 0) return [];
    const isFound = inside
      .map(({ attributes }) => `length(${attributes.for_each?.replace(/\n */g, ' ')}) > 0`)
      .join(' || ');
    const flags = [
      ...instances.flags,
      name(instances.flags.length > 0 && inside.length > 1 ? `(${isFound})` : isFound),
    ];
    const block = searchedImport(finder, { ...found, described: { ...described, instances: { ...instances, flags } } });
    const note = `where the object exists, \`${address}\` around it is imported too, unless it is in state`;
    return { address, block, note };
  });
}

/** A script that is given the object's name says whether it exists, where no lookup can. */
function byScript(
  described: ResourceInRoot,
  finder: LookupFinder,
  { absence, changes }: Unguarding,
): Adoption | undefined {
  const { node, block } = described.resource;
  const isScript = ({ type }: Resource): boolean => !pluralLookup(type) && !singularLookup(type);
  const script = [...absence.lookups].find((one) => isScript(one) && blockAt(node.module, one.address) === one);
  const { repetition } = block;
  const guard = repetition && changes.get(repetition.attribute)?.value;
  const row = importIdOf(block.type);
  if (!script || !guard || !row || row.isSetting || node.caller || described.repeated) return undefined;
  const known = importIdText(row, described.subject);
  const named = known?.arguments.flatMap((name) => block.arguments.attributes.get(name) ?? []) ?? [];
  const given = wordsOf(allAttributes(script.arguments));
  if (!known || !wordsOf(named).some((word) => word.length > 2 && given.some((one) => one.includes(word))))
    return undefined;
  const found = saysItExists(repetition.attribute.value, repetition.kind === 'enabled');
  return { address: addressOf(described.resource), block: testedImport(finder, described, known.id, found) };
}

function saysItExists(guard: Expression, isEnabled: boolean): string {
  if (guard.kind === 'conditional' && isLiteral(guard.whenTrue, 0)) return printOperand(guard.condition);
  if (guard.kind === 'conditional' && isLiteral(guard.whenFalse, 0)) return `!${printOperand(guard.condition)}`;
  return isEnabled ? `!${printOperand(guard)}` : `${printOperand(guard)} == 0`;
}
