// What refers to an object tells which it is, where its own arguments do not.
import type { Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { inModule, printAddress } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import type { Changes } from './changes.ts';
import { blocksReadBy, declaredObjects, isLookup, type Tracked } from './objects.ts';
import type { Pair } from './pairing.ts';

/** An argument of an object, or an output of the root. */
export interface User {
  readonly address: string;
  /** Undefined for an output. */
  readonly argument?: string;
}

/** By a block's address in its module instance. */
const usersIn = oncePer((evaluation: Evaluation): Map<string, User[]> => {
  const { rootScope } = evaluation;
  const users = new Map<string, User[]>();
  const note = (user: User, cell: Cell | undefined): void => {
    for (const { scope, address } of cell ? blocksReadBy([cell]) : [])
      append(users, inModule(scope.address, address), user);
  };
  for (const { address, instance } of declaredObjects(evaluation).filter((one) => !isLookup(one))) {
    for (const [argument, cell] of instance.arguments()) note({ address, argument }, cell);
  }
  for (const name of rootScope.module.outputs.keys()) note({ address: `output.${name}` }, rootScope.output(name));
  return users;
});

export function usersOf({ instance }: Tracked): readonly User[] {
  if (!instance) return [];
  const { evaluation, address } = instance.scope;
  return usersIn(evaluation).get(inModule(address, instance.block.address)) ?? [];
}

/** Gives what used the old object and now uses the new one in the same place. `pairs` have moved too. */
export function keptUsersIn({ continued }: Changes, pairs: readonly Pair[]): (pair: Pair) => User[] {
  const successors = new Map([
    ...continued.map(([from, to]) => [from.address, to.address] as const),
    ...pairs.map(({ from, to }) => [printAddress(from.formerSteps), to.address] as const),
  ]);
  return ({ from, to }) => {
    const current = new Set(usersOf(to).map(({ address, argument }) => `${address} ${argument}`));
    return usersOf(from).filter(({ address, argument }) =>
      current.has(`${successors.get(address) ?? address} ${argument}`),
    );
  };
}
