import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { traitsOf } from '../../eval/functions/index.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { isNull, isOpaque, type Value } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import type { Range } from '../../model/range.ts';
import { all, type Truth } from '../../model/truth.ts';
import { configurationOf, placeOf } from '../../objects/place.ts';
import { samePlace } from '../../objects/same.ts';
import { placeSettings, providerOf } from '../../providers/index.ts';
import { identityOfValue } from '../../flow/identity.ts';
import { follow } from '../../flow/follow.ts';
import { guessedRequirements, namesOf } from './conventions.ts';
import { requirementsOf, UNDECIDED, type FieldFilter, type Fulfilment, type Requirement } from './criteria.ts';
import { derivedText } from '../../eval/attributes.ts';
import { entryIn, factOf, textsOf } from '../../objects/attributes.ts';
import type { Lookup } from './lookups.ts';

/** What one instance of a data source asks for. */
export interface Query {
  readonly reader: BlockInstance;
  readonly lookup: Lookup;
  readonly requirements: readonly Requirement[];
  /** The settings, such as the region, in which it must agree with an object. */
  readonly settings: readonly string[];
  /** The arguments that narrow it. */
  readonly asks: readonly Range[];
}

export interface LookupMatch {
  readonly answer: Truth;
  /** It is behind another provider configuration, which is not known to lead to the same place. */
  readonly isElsewhere?: boolean;
  /** The object's arguments that the lookup matched. */
  readonly matched: readonly Range[];
  /** The answer takes it that the cloud names the object as the lookup expects. */
  readonly assumesName: boolean;
}

/** The lines that say what is wanted, and not just the one that opens the map or the filter. */
function linesOf({ block }: BlockInstance, name: string, cell: Cell): Range[] {
  const filters = block.arguments.blocks.filter(({ type }) => type === name);
  if (filters.length === 0) return [entryIn(cell) ?? cell.range];
  return filters.map(({ attributes, header }) => attributes.get('values') ?? header);
}

/** An argument in a nested block, which has the same default as on the resource: a namespace, say. */
function nestedValue(reader: BlockInstance, path: string, sample: BlockInstance): Value {
  const { value } = factOf(reader, path);
  return isNull(value) ? (derivedText(sample, path) ?? value) : value;
}

/** Without facts on the lookup, its arguments are read in the light of those of `sample`, one of the objects. */
export function queryOf(reader: BlockInstance, lookup: Lookup, sample: BlockInstance): Query {
  const { type, row } = lookup;
  const { lookupsInherit = [], placeArguments = [] } = providerOf(type) ?? {};
  const settings = new Set(placeSettings(type, 'data'));
  const schema = schemaOf(reader.scope, reader.block);
  for (const name of row?.global ? [] : lookupsInherit)
    if (schema?.attributes.get(name)?.optional && !reader.argument(name)) settings.add(name);
  const requirements: Requirement[] = [];
  const asks: Range[] = [];
  for (const [name, cell] of reader.arguments()) {
    if (isNull(cell.value) || name === 'timeouts') continue;
    const criterion = row && Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
    const nested = Object.entries(row?.criteria ?? {}).filter(([path]) => path.startsWith(`${name}.`));
    if (nested.length > 0) {
      requirements.push(
        ...nested.flatMap(([path, one]) => requirementsOf(one, nestedValue(reader, path, sample), reader)),
      );
      asks.push(...linesOf(reader, name, cell));
    } else if (!criterion && placeArguments.includes(name)) settings.add(name);
    else if (!criterion && !lookup.assumption) requirements.push(UNDECIDED);
    else {
      const own = criterion
        ? requirementsOf(criterion, cell.value, reader)
        : guessedRequirements(name, cell.value, sample);
      requirements.push(...own);
      if (own.length > 0) asks.push(...linesOf(reader, name, cell));
    }
  }
  return { reader, lookup, requirements, settings: [...settings], asks };
}

/** The cloud names some objects after an argument, in a way of its own. A lookup that spells that argument's first word means one. */
function seemsNamedAfter({ requirements }: Query, object: BlockInstance): boolean {
  const name = schemaOf(object.scope, object.block)?.attributes.get('name');
  if (!name?.computed || name.optional || !isOpaque(factOf(object, 'name').value)) return false;
  const wanted = requirements
    .flatMap(({ demand }) => demand?.wanted ?? [])
    .join()
    .toLowerCase();
  const words = object.arguments().flatMap(([, { value }]) => textsOf(value) ?? []);
  return words.some((word) => /^[\w-]{3,}\./.test(word) && wanted.includes(word.slice(0, word.indexOf('.'))));
}

/** Where we only guess what a lookup's arguments mean, a shared name outweighs those that the resource does not have. */
function sharesName(outcomes: readonly Fulfilment[], object: BlockInstance): boolean {
  const names = namesOf(object).map((path) => factOf(object, path).from?.start);
  return outcomes.some(({ answer, fact }) => answer && fact?.from && names.includes(fact.from.start));
}

/** Tidying leaves a text as it is, for all that a lookup cares. */
function untrimmed(expression: Expression): Expression {
  const inner = expression.kind === 'call' && traitsOf(expression.name).tidies && expression.args[0];
  return inner ? untrimmed(inner) : expression;
}

/** Whether the lookup is written with the very expression that the object has there, whatever its value is. */
function repeatsArgument({ scope, block }: BlockInstance, object: BlockInstance, path: string): boolean {
  const identityIn = ({ node }: ModuleScope, written: Expression): string => {
    const end = follow(node, written);
    const inner = untrimmed(end.expression);
    return identityOfValue(
      inner === end.expression ? { node, expression: written } : { node: end.node, expression: inner },
    );
  };
  const own = object.block.arguments.attributes.get(path)?.value;
  if (!own || block.repetition?.kind === 'for_each') return false;
  const wanted = identityIn(object.scope, own);
  return allAttributes(block.arguments).some(({ value }) =>
    (value.kind === 'tuple' ? value.items : [value]).some((part) => identityIn(scope, part) === wanted),
  );
}

/** A lookup that we have no tested facts on is taken at its word where it names the object in some other spelling. */
function seemsMeant({ reader }: Query, object: BlockInstance, { path, wanted }: FieldFilter): boolean {
  const names = factOf(object, path).from
    ? []
    : namesOf(object).flatMap((name) => textsOf(factOf(object, name).value) ?? []);
  return (
    names.some((name) => wanted.some((text) => text.endsWith(`/${name}`))) || repeatsArgument(reader, object, path)
  );
}

/** Whether a lookup looks where an object is. The two may be of different rounds. */
function looksWhere({ reader, settings }: Query, object: BlockInstance): Pick<LookupMatch, 'answer' | 'isElsewhere'> {
  const isShared = configurationOf(reader) === configurationOf(object);
  const own = (one: BlockInstance): string =>
    JSON.stringify(settings.map((name) => symbolicText(one.argument(name)?.value)));
  // One configuration agrees with itself, however little of it we can evaluate.
  if (isShared && own(reader) === own(object)) return { answer: true };
  const answer = samePlace(placeOf(reader, settings), placeOf(object, settings));
  return { answer, isElsewhere: !isShared && !answer };
}

export function matchOf(query: Query, object: BlockInstance): LookupMatch {
  const { lookup, requirements } = query;
  const outcomes = requirements.map((requirement) => {
    const [outcome, { demand }] = [requirement.test(object), requirement];
    const isMeant = outcome.answer === undefined && lookup.assumption && demand && seemsMeant(query, object, demand);
    return { ...outcome, ...(isMeant && { answer: true }), path: demand?.path };
  });
  const open = outcomes.filter(({ answer }) => answer === undefined);
  const assumesName = open.length > 0 && open.every(({ path }) => path === 'name') && seemsNamedAfter(query, object);
  const isExcused =
    assumesName || (!!lookup.assumption && open.every(({ fact }) => !fact) && sharesName(outcomes, object));
  const answer = all(outcomes.map((outcome) => outcome.answer ?? (isExcused || undefined)));
  const place = answer === false ? { answer } : looksWhere(query, object);
  return {
    ...place,
    answer: all([answer, place.answer]),
    matched: [...new Set(outcomes.flatMap(({ answer, fact }) => (answer && fact?.from) || []))],
    assumesName,
  };
}

/** Whether a data source would return this one object. */
export function finds(reader: BlockInstance, lookup: Lookup, object: BlockInstance): Truth {
  return matchOf(queryOf(reader, lookup, object), object).answer;
}
