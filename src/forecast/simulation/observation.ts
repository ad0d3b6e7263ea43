import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { cached } from '../../model/cache.ts';
import type { Range } from '../../model/range.ts';
import type { Resource } from '../../semantic/module.ts';
import { blockAddress } from './inventory.ts';

/** What we take on trust where we say that an object is seen. An `unread-script` does not show what its answers mean. */
export type Assumption = 'documentation' | 'convention' | 'assigned-name' | 'script' | 'unread-script' | 'provisioner';

/** A data source, or a call of a file function, that saw one of our objects. */
export interface Observation {
  /** The same for all instances of one reader and one resource, in every round. */
  readonly id: string;
  readonly reader: BlockInstance | Range;
  /** The reader's arguments that describe the object, and the object's that they matched. */
  readonly asks: readonly Range[];
  readonly matched: readonly Range[];
  readonly object: BlockInstance;
  readonly assumption?: Assumption;
}

export function lookupIn({ reader }: Observation): Resource | undefined {
  return 'block' in reader && reader.block.mode === 'data' ? reader.block : undefined;
}

/** What one plan saw, by the block or the call that saw it. One instance of each resource stands for the rest. */
export class Observations {
  private readonly byReader = new Map<string | Range, Map<string, Observation>>();

  add(observation: Omit<Observation, 'id'>): void {
    const { reader, object } = observation;
    const key = 'block' in reader ? blockAddress(reader) : reader;
    const id = `${'block' in reader ? reader.configAddress : reader.source.path + reader.start} ${object.configAddress}`;
    const made = cached(this.byReader, key, () => new Map<string, Observation>());
    if (!made.has(id)) made.set(id, { ...observation, id });
  }

  /** Those that these cells made. */
  madeBy(cells: readonly Cell[]): Observation[] {
    const readers = new Set(cells.flatMap((cell) => [...(cell.block ? [blockAddress(cell)] : []), ...cell.fileReads]));
    return [...readers].flatMap((reader) => [...(this.byReader.get(reader)?.values() ?? [])]);
  }
}
