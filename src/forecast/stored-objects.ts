import type { BlockInstance } from '../eval/block-instance.ts';
import { ANY_KEY, mayContain, printAddress, printBlockAddress, stepOf, type Address } from '../model/address.ts';
import { groupsOf } from '../model/group.ts';
import type { StoredObject } from './moves.ts';
import { isDecided } from './state.ts';

function keyOf(address: Address): string {
  return isDecided(address) ? printAddress(address) : JSON.stringify(address);
}

/** With "any key" for each key that is opaque. */
function widened(address: Address): Address {
  return address.map((step) => (isDecided([step]) ? step : stepOf(step, ANY_KEY)));
}

/** The objects of a state after the moves, by address. */
export class StoredObjects {
  readonly all: readonly StoredObject[];
  private readonly byAddress: ReadonlyMap<string, readonly StoredObject[]>;
  private readonly byBlock: ReadonlyMap<string, readonly StoredObject[]>;
  /** Those that may stand for other addresses than their own. */
  private readonly vagueByBlock: ReadonlyMap<string, readonly StoredObject[]>;

  constructor(all: readonly StoredObject[]) {
    const blockOf = ({ address }: StoredObject): string => printBlockAddress(address);
    const isVague = ({ address, isDoubtful, instance }: StoredObject): boolean =>
      !!isDoubtful || !isDecided(address) || instance.block.mode === 'module';
    this.all = all;
    this.byAddress = groupsOf(all, ({ address }) => keyOf(address));
    this.byBlock = groupsOf(all, blockOf);
    this.vagueByBlock = groupsOf(all.filter(isVague), blockOf);
  }

  /** The one object that is certainly at an instance's address. */
  at({ parsedAddress }: BlockInstance): StoredObject | undefined {
    const [only, second] = this.byAddress.get(keyOf(parsedAddress)) ?? [];
    return second || only?.isDoubtful ? undefined : only;
  }

  /** Whether some object may be at it, or in it if it is a module's. */
  mayBeAt({ parsedAddress, block }: BlockInstance): boolean {
    const own = widened(parsedAddress);
    if (block.mode === 'module') return this.all.some(({ address }) => mayContain(own, widened(address)));
    const candidates = isDecided(own) ? this.vagueByBlock : this.byBlock;
    const mayHold = ({ address }: StoredObject): boolean => mayContain(widened(address), own);
    return (
      this.byAddress.has(keyOf(parsedAddress)) ||
      own.some((_, at) => candidates.get(printBlockAddress(own.slice(0, at + 1)))?.some(mayHold))
    );
  }

  ofBlock(configAddress: string): readonly StoredObject[] {
    return this.byBlock.get(configAddress) ?? [];
  }
}
