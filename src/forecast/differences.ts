// What differs between an object's arguments in the state and in the configuration, as its provider would see it.
import type { Cell } from '../eval/cell.ts';
import { SENSITIVE, UNVERIFIED } from '../eval/marks.ts';
import { symbolicText } from '../eval/symbol.ts';
import {
  certainParts,
  entriesIn,
  firstUnknown,
  hasMark,
  hasOpaque,
  isMapping,
  isNull,
  isOpaque,
  isSequence,
  marksIn,
  NULL,
  object,
  type Value,
} from '../eval/value.ts';
import { not, type Truth } from '../model/truth.ts';
import { sameType } from '../model/type.ts';
import { attributeFacts } from '../providers/facts.ts';
import { argumentDefault, forcesReplacement, providerOf } from '../providers/index.ts';
import { usesOlderSdk } from '../providers/plan-time.ts';
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from '../providers/schema.ts';
import { isUnchanged, withoutCopies } from './compare-values.ts';

export interface Difference {
  /** The argument, and the nested blocks that it lies in. It has no indexes or keys. */
  readonly path: readonly string[];
  /** Otherwise the values may be equal. */
  readonly isCertain: boolean;
  /** Whether it replaces the object. Undefined where we have no fact. */
  readonly forces: Truth;
  /** That fact was run against the provider, or two sources agree on it. */
  readonly isProven?: boolean;
  /** Only its sensitivity differs. tofu plans an update for that, of which the provider sees nothing. */
  readonly isOnlyMark?: boolean;
}

/** Compares the arguments of one resource type. */
export class ArgumentComparison {
  private readonly type: string;
  private readonly schema: BlockSchema | undefined;
  /** The utility providers store what they are given. Others respell it, and fill in what is left out. */
  private readonly isLiteral: boolean;

  constructor(type: string, schema: BlockSchema | undefined) {
    this.type = type;
    this.schema = schema;
    this.isLiteral = providerOf(type)?.isLocal === true;
  }

  differences(name: string, before: Value, after: Value): Difference[] {
    // Providers ignore a change of only these, or take it as an update.
    if (name === 'timeouts')
      return isUnchanged(before, after, undefined) ? [] : [{ path: [name], isCertain: false, forces: false }];
    return this.inMember(this.schema, [name], before, after);
  }

  /** For an argument whose value is the same. */
  markDifferences(name: string, before: Cell | undefined, after: Cell | undefined): Difference[] {
    if (!before || !after || this.schema?.attributes.get(name)?.sensitive) return [];
    const [was, is] = [sensitiveParts(before.marked), sensitiveParts(after.marked)];
    // A cloud's provider may mark parts of its own.
    if (was === is || (was && is && !this.isLiteral)) return [];
    const { marks } = was ? after : before;
    const isCertain = was && is ? !hasOpaque(after.value) : (marks & (SENSITIVE | UNVERIFIED)) === 0;
    return [{ path: [name], isCertain, forces: false, isOnlyMark: true }];
  }

  private inMember(
    parent: BlockSchema | undefined,
    path: readonly string[],
    before: Value,
    after: Value,
  ): Difference[] {
    const name = path.at(-1) ?? '';
    const nested = parent?.blocks.get(name);
    if (nested) return this.inBlocks(nested, path, before, after);
    // A write-only argument is never stored.
    return name.endsWith('_wo') ? [] : this.inAttribute(parent?.attributes.get(name), path, before, after);
  }

  private inAttribute(
    schema: AttributeSchema | undefined,
    path: readonly string[],
    was: Value,
    is: Value,
  ): Difference[] {
    // An argument that takes any type keeps even that of a null.
    if (isNull(was) && isNull(is))
      return schema?.type.kind === 'dynamic' && this.isLiteral && !sameType(was.type, is.type)
        ? [{ path, isCertain: true, forces: false }]
        : [];
    if (this.isLiteral && schema?.type.kind === 'map' && haveOtherKeys(was, is))
      return [this.ofKeys(schema, path, was, is)];
    const fallback = isNull(was) || isNull(is) ? argumentDefault(this.type, path) : undefined;
    const [before, after] = [isNull(was) ? (fallback ?? was) : was, isNull(is) ? (fallback ?? is) : is];
    const same = isUnchanged(before, after, schema?.type);
    if (same) return [];
    if (firstUnknown(after)) return [this.at(path, true)];
    if (!isNull(before) && !isNull(after))
      return [this.at(path, same === false && (this.isLiteral || !areRespelt(before, after)))];

    const isOlderSdk = this.schema !== undefined && usesOlderSdk(this.schema);
    // The provider keeps the value that it has, and may have chosen the very one that is now written.
    if (schema?.computed) return isNull(after) && isOlderSdk ? [] : [this.at(path, false)];
    if (this.isLiteral) return [this.at(path, same === false)];
    const written = isNull(before) ? after : before;
    if (isEmpty(written)) return isOlderSdk && typeof written === 'object' ? [] : [this.at(path, false)];
    // Unless the provider was asked, it may be a default that we do not know. That would make an update idle, but a replacement untrue.
    const difference = this.at(path, same === false);
    const mayBeDefault = typeof written !== 'object' && difference.forces !== false && !difference.isProven;
    return [mayBeDefault ? { ...difference, isCertain: false } : difference];
  }

  /** To a utility provider, an entry that is null differs from none, and an empty map from no map. */
  private ofKeys({ type }: AttributeSchema, path: readonly string[], before: Value, after: Value): Difference {
    const [own, old, now] = [this.at(path, true), entriesIn(before), entriesIn(after)];
    const mayStay =
      attributeFacts(this.type, path.join('.')).passesOverNulls && [...old.keys()].every((key) => now.has(key));
    return mayStay ? { ...own, forces: not(isUnchanged(object(old), object(now), type)) } : own;
  }

  private inBlocks(nested: NestedBlockSchema, path: readonly string[], before: Value, after: Value): Difference[] {
    const [old, now] = [blocksIn(before), blocksIn(after)];
    if (!old || !now) {
      const same = isUnchanged(before, after, undefined);
      return same ? [] : [this.at(path, same === false && firstUnknown(after) !== undefined)];
    }
    const inPair = (a: Value, b: Value): Difference[] => this.inBody(nested.schema, path, a, b);
    if (nested.nesting !== 'set') {
      const shared = old.slice(0, now.length).flatMap((block, at) => inPair(block, now[at] ?? NULL));
      const extra = [...old.slice(now.length), ...now.slice(old.length)];
      // The provider may compute a block that is left out, which no schema shows.
      const mayBeComputed = (old.length === 0 || now.length === 0) && !this.isLiteral;
      return [...shared, ...extra.flatMap((block) => this.ofWhole(nested, path, block, !mayBeComputed))];
    }
    const [gone, added] = [
      withoutCopies(old, now),
      now.filter((one) => firstUnknown(one) ?? withoutCopies([one], old)[0]),
    ];
    const isNew = (block: Value, others: readonly Value[]): boolean =>
      others.every((other) => inPair(other, block).some(({ isCertain }) => isCertain));
    const [[onlyGone], [onlyAdded]] = [gone, added];
    if (gone.length === 1 && added.length === 1 && onlyGone !== undefined && onlyAdded !== undefined) {
      const inside = inPair(onlyGone, onlyAdded);
      const differs = inside.some(({ isCertain }) => isCertain);
      // To a provider, a member of a set that changes is one that goes and another that comes.
      return inside.length === 0 ? [] : [...inside, this.at(path, differs)];
    }
    const isCertain = old.length !== now.length || added.some((block) => isNew(block, gone));
    return [...gone, ...added].flatMap((block) => this.ofWhole(nested, path, block, isCertain));
  }

  /** A block that comes or goes. */
  private ofWhole(nested: NestedBlockSchema, path: readonly string[], block: Value, isSure: boolean): Difference[] {
    const own = this.at(path, true);
    const inside = own.forces !== false ? this.inBody(nested.schema, path, object(new Map()), block) : [];
    return [own, ...inside.filter(({ forces }) => forces)].map((one) => ({
      ...one,
      isCertain:
        one.isCertain && (isSure || one.forces === false || argumentDefault(this.type, one.path) !== undefined),
    }));
  }

  private inBody(schema: BlockSchema, path: readonly string[], before: Value, after: Value): Difference[] {
    if (!isMapping(before) || !isMapping(after))
      return isUnchanged(before, after, undefined) ? [] : [this.at(path, firstUnknown(after) !== undefined)];
    return [...new Set([...before.entries.keys(), ...after.entries.keys()])].flatMap((name) =>
      this.inMember(schema, [...path, name], before.entries.get(name) ?? NULL, after.entries.get(name) ?? NULL),
    );
  }

  private at(path: readonly string[], isCertain: boolean): Difference {
    const fact = forcesReplacement(this.type, path, this.schema);
    return { path, isCertain, forces: fact?.forces, isProven: fact?.certain };
  }
}

/** Undefined where we cannot count them. */
function blocksIn(value: Value): readonly Value[] | undefined {
  if (isNull(value)) return [];
  return isSequence(value) ? value.items : isMapping(value) ? [value] : undefined;
}

function haveOtherKeys(before: Value, after: Value): boolean {
  const [old, now] = [before, after].map((value) =>
    isMapping(value) && !value.open ? JSON.stringify([...value.entries.keys()].sort()) : isNull(value) ? '' : undefined,
  );
  return old !== undefined && now !== undefined && old !== now;
}

/** Equal for two values of one content that are sensitive in the same places. Empty where there are none. */
function sensitiveParts(value: Value): string {
  if (!(marksIn(value) & SENSITIVE)) return '';
  if (hasMark(value)) return (value.marks & SENSITIVE ? '!' : '') + sensitiveParts(value.value);
  const parts = isMapping(value) ? [...value.entries] : [...certainParts(value).entries()];
  return `(${parts
    .map(([key, part]) => `${key}${sensitiveParts(part)}`)
    .sort()
    .join()})`;
}

function isEmpty(value: Value): boolean {
  if (typeof value !== 'object') return !value;
  return isSequence(value) ? value.items.length === 0 : isMapping(value) && value.entries.size === 0;
}

/** Clouds take names in any case, a domain with or without its last dot, and documents in any layout. */
function areRespelt(before: Value, after: Value): boolean {
  const [a, b] = [before, after].map((value) =>
    isOpaque(value) || typeof value === 'string' ? symbolicText(value) : undefined,
  );
  const plain = (text: string): string => {
    const compact = text.toLowerCase().replace(/\s|\.$/g, '');
    // A document's keys may come in any order, and it need not parse while it holds symbols.
    return /^[[{]/.test(compact) ? [...compact].sort().join('') : compact;
  };
  return a !== undefined && b !== undefined && plain(a) === plain(b);
}
