import type { BlockInstance } from '../../eval/block-instance.ts';
import { cached } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import type { FieldFilter, Field, Requirement } from './criteria.ts';
import { factOf, textsOf } from '../../objects/attributes.ts';
import { guardsAbove } from './inventory.ts';
import { outlineOf } from '../../objects/text-match.ts';

/** Below this many objects or queries, comparing each costs less than indexing them. */
const FEWEST = { objects: 16, queries: 4 };
/** Texts are indexed between these marks, so that their ends can be asked for. */
const [START, END] = ['\x02\x02', '\x03'];

/** Objects whose texts hold the same symbols, and so differ only in what we can read. */
interface Group {
  readonly objects: BlockInstance[];
  readonly byTrigram: Map<string, BlockInstance[]>;
}

function trigramsOf(text: string): string[] {
  const trigrams = Array.from({ length: Math.max(0, text.length - 2) }, (_, at) => text.slice(at, at + 3));
  // A whole text counts as one more, because numbered names share all their trigrams with many others.
  return text.startsWith(START) && text.endsWith(END) ? [...trigrams, text] : trigrams;
}

/** Pieces that any text must hold to compare with this one. */
function requiredPieces(comparison: FieldFilter['comparison'], text: string): string[] {
  if (comparison === 'contains') return [text];
  if (comparison === 'prefix') return [START + text];
  if (comparison !== 'regex') return (START + text + END).split(comparison === 'equals' ? /$/ : /[*?]/);
  const pieces = text
    .replace(/^\^/, START)
    .replace(/\$$/, END)
    .split(/\.[*+]?/);
  return pieces.some((piece) => /[|()[\]{}?*+\\^$]/.test(piece)) ? [] : pieces;
}

function shortest<Item>(lists: readonly (readonly Item[])[]): readonly Item[] | undefined {
  return lists.toSorted((a, b) => a.length - b.length)[0];
}

/** Finds the few objects that a lookup might match, so that a lookup for each of many keys does not compare them all. */
export class ObjectIndex {
  /** One that shows how they are written: a guarded one where there is any. */
  readonly sample: BlockInstance | undefined;
  private readonly objects: readonly BlockInstance[];
  private readonly fields = new Map<string, Map<string | undefined, Group>>();
  private queries = 0;

  constructor(objects: readonly BlockInstance[]) {
    this.objects = objects;
    this.sample = objects.find((object) => guardsAbove(object).length > 0) ?? objects[0];
  }

  candidates(requirements: readonly Requirement[]): readonly BlockInstance[] {
    if (this.objects.length < FEWEST.objects || ++this.queries < FEWEST.queries) return this.objects;
    const demands = requirements.flatMap(({ demand }) => demand ?? []);
    const choices = demands.map((demand) => demand.wanted.flatMap((text) => this.listsFor(demand, text)));
    const size = (lists: readonly (readonly BlockInstance[])[]): number =>
      lists.reduce((sum, { length }) => sum + length, 0);
    const [best] = choices.sort((a, b) => size(a) - size(b));
    return best ? [...new Set(best.flat())] : this.objects;
  }

  private listsFor(demand: FieldFilter, wanted: string): (readonly BlockInstance[])[] {
    const { symbols, text } = outlineOf(wanted);
    const trigrams = requiredPieces(demand.comparison, text).flatMap(trigramsOf);
    const groups = cached(this.fields, `${demand.path} ${demand.key}`, () => this.groupsOf(demand));
    return [...groups].map(
      ([held, { objects, byTrigram }]) =>
        (held === symbols ? shortest(trigrams.map((trigram) => byTrigram.get(trigram) ?? [])) : undefined) ?? objects,
    );
  }

  private groupsOf({ path, key }: Field): Map<string | undefined, Group> {
    const groups = new Map<string | undefined, Group>();
    for (const object of this.objects) {
      const outlines = textsOf(factOf(object, path, key).value)?.map(outlineOf) ?? [{ symbols: undefined, text: '' }];
      for (const { symbols, text } of outlines) {
        const group = cached(groups, symbols, () => ({ objects: [], byTrigram: new Map() }));
        group.objects.push(object);
        for (const trigram of new Set(trigramsOf(START + text + END))) append(group.byTrigram, trigram, object);
      }
    }
    return groups;
  }
}
