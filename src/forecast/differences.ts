// What differs between an object's arguments in the state and in the configuration, as its provider would see it.
import type { Cell } from '../eval/cell.ts';
import { SENSITIVE, UNVERIFIED } from '../eval/marks.ts';
import { symbolicText } from '../eval/symbol.ts';
import {
  firstUnknown,
  isMapping,
  isNull,
  isOpaque,
  isSequence,
  marksIn,
  NULL,
  object,
  type Value,
} from '../eval/value.ts';
import type { Truth } from '../model/truth.ts';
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
    const [marked, second] = [before, after].filter((cell) => cell && marksIn(cell.marked) & SENSITIVE);
    if (!before || !after || !marked || second || this.schema?.attributes.get(name)?.sensitive) return [];
    const { marks } = marked === before ? after : before;
    return [{ path: [name], isCertain: (marks & (SENSITIVE | UNVERIFIED)) === 0, forces: false, isOnlyMark: true }];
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
    if (isNull(was) && isNull(is)) return [];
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
    const written = isNull(before) ? after : before;
    if (this.isLiteral) {
      const isEmptyMap = schema?.type.kind === 'map' && isEmpty(written);
      return [isEmptyMap ? { path, isCertain: true, forces: false } : this.at(path, same === false)];
    }
    if (isEmpty(written)) return isOlderSdk && typeof written === 'object' ? [] : [this.at(path, false)];
    // Unless the provider was asked, it may be a default that we do not know. That would make an update idle, but a replacement untrue.
    const difference = this.at(path, same === false);
    const mayBeDefault = typeof written !== 'object' && difference.forces !== false && !difference.isProven;
    return [mayBeDefault ? { ...difference, isCertain: false } : difference];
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
      // To a provider, a member of a set that changes is one that goes and another that comes.
      return inside.length === 0
        ? []
        : [
            ...inside,
            this.at(
              path,
              inside.some(({ isCertain }) => isCertain),
            ),
          ];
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
