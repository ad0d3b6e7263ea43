import type { ModuleScope } from '../../eval/module-scope.ts';
import { isMapping, isNull, isSequence } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import type { DraftBody } from '../../hcl/draft.ts';
import { objectKey, quoted } from '../../hcl/text.ts';
import {
  pluralLookup,
  providerOf,
  singularLookup,
  type Criterion,
  type Search,
  type Subject,
} from '../../providers/index.ts';
import { literalString } from '../../semantic/constants.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { refuse } from '../advice.ts';

/** One thing that a lookup asks of an object. */
export interface LookupConstraint {
  /** The lookup's argument, and the filter's name where that is a list of filters. */
  readonly argument: string;
  readonly filter?: string;
  /** The object's attribute that it compares. Undefined where we do not know. */
  readonly attribute: string | undefined;
  /** Undefined for a filter that a `dynamic` block makes. */
  readonly value: Expression | undefined;
}

function criteriaOf(type: string): Readonly<Record<string, Criterion>> {
  return (pluralLookup(type) ?? singularLookup(type))?.criteria ?? {};
}

/** All that narrows a lookup, apart from where it looks. */
export function constraintsOf({ node, block }: BlockAt<Resource>, root: ModuleScope): LookupConstraint[] {
  const provider = providerOf(block.type);
  const instance = root.evaluation.anyScopeAt(node).anyInstance(block);
  return instance.arguments().flatMap(([argument, cell]): LookupConstraint[] => {
    const criterion = criteriaOf(block.type)[argument];
    const isPlace = !criterion && provider?.placeArguments.includes(argument);
    if (isPlace || argument === 'timeouts' || criterion?.kind === 'ignored' || isNull(cell.value)) return [];
    if (criterion?.kind !== 'filters') {
      const tags = criterion?.kind === 'tag-filters' ? provider?.tags?.argument : undefined;
      const attribute = criterion && 'attribute' in criterion ? criterion.attribute : tags;
      return [{ argument, attribute, value: cell.attribute?.value }];
    }
    return (isSequence(cell.value) ? cell.value.items : [cell.value]).map((one) => {
      const name = isMapping(one) ? one.entries.get('name') : undefined;
      const filter = typeof name === 'string' ? name : undefined;
      const written = block.arguments.blocks.find(
        ({ attributes }) => filter && literalString(attributes.get('name')?.value) === filter,
      );
      const attribute = filter?.startsWith('tag:') ? provider?.tags?.argument : criterion.names[filter ?? ''];
      return { argument, filter, attribute, value: written?.attributes.get('values')?.value };
    });
  });
}

export interface Narrowing {
  readonly subject: Subject;
  /** The arguments that the search compares already. */
  readonly compared: ReadonlySet<string>;
  /** The cloud allows only one such object, so a lookup cannot find a wrong one. */
  readonly isUnique: boolean;
  /** An expression of the old lookup, in the root's terms. */
  inRoot(value: Expression): string | undefined;
}

/** Adds what the user's own lookup asked for. Without that, the new one might find someone else's object. */
export function narrowed(
  search: Search,
  old: Resource,
  constraints: readonly LookupConstraint[],
  how: Narrowing,
): Search {
  return constraints.reduce((current, constraint) => {
    if (isCovered(current, constraint, how)) return current;
    const more = sameConstraint(current, old, constraint, how);
    if (!more && how.isUnique) return current;
    const asked = `\`${constraint.filter ?? constraint.argument}\``;
    if (!more)
      refuse(`\`${old.address}\` also asks for ${asked}, and a lookup without that may find someone else's object`);
    const { attributes, blocks = [] } = current.body;
    const body = { attributes: { ...attributes, ...more.attributes }, blocks: [...blocks, ...(more.blocks ?? [])] };
    return { ...current, body };
  }, search);
}

function isCovered({ lookup, body, by }: Search, constraint: LookupConstraint, { compared }: Narrowing): boolean {
  const { argument, filter, attribute = '' } = constraint;
  if (attribute === by || compared.has(attribute)) return true;
  // The same question may be asked under another name, as a list of states or as a filter on the state.
  const isAsked = (name: string): boolean => {
    const criterion = criteriaOf(lookup)[name];
    return !!criterion && 'attribute' in criterion && criterion.attribute === attribute;
  };
  if (Object.keys(body.attributes).some(isAsked)) return true;
  if (filter === undefined) return argument in body.attributes;
  return !!body.blocks?.some(({ attributes }) => attributes.name === quoted(filter));
}

/** It prefers the resource's own value, which is right for each of its instances. */
function sameConstraint(
  { lookup }: Search,
  old: Resource,
  constraint: LookupConstraint,
  how: Narrowing,
): DraftBody | undefined {
  const { argument, filter, attribute, value } = constraint;
  const criteria = Object.entries(criteriaOf(lookup));
  const { subject } = how;
  if (attribute && attribute === providerOf(lookup)?.tags?.argument) {
    const [name] = criteria.find(([, { kind }]) => kind === 'tags') ?? [];
    const entries = [...subject.tags].map(([key, text]) => `${objectKey(key)} = ${text}`);
    return name && entries.length > 0 ? { attributes: { [name]: `{ ${entries.join(', ')} }` } } : undefined;
  }
  const own = attribute && subject.argument(attribute);
  const given = own ? undefined : value && how.inRoot(value);
  const [type, filters] = criteria.find(([, { kind }]) => kind === 'filters') ?? [];
  const names = filters?.kind === 'filters' ? filters.names : {};
  const name = filter ?? Object.keys(names).find((one) => names[one] === attribute);
  const values = own ? `[${own}]` : given && (filter ? given : `flatten([${given}])`);
  if (filter === undefined && old.type === lookup && value) {
    const text = how.inRoot(value);
    if (text) return { attributes: { [argument]: text } };
  }
  return type && name && values
    ? { attributes: {}, blocks: [{ type, attributes: { name: quoted(name), values } }] }
    : undefined;
}
