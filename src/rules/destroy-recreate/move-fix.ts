import type { DeploymentContext } from '../../engine/context.ts';
import { Refusal, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import { addMoved, movedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import { isDecided } from '../../forecast/state.ts';
import { isWithin, printAddress, printBlockAddress, type Move } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { shellWord } from '../../model/shell.ts';
import { describe } from './description.ts';
import { comparisonOf } from './pairing.ts';
import type { Statement } from './statements.ts';
import type { Pair } from './turnover.ts';

const MATCHED =
  'the old and the new address were matched by their arguments: check that they are meant to be one object';

const blockFor = ({ from, to }: Move) => movedBlock(printAddress(from), printAddress(to));

/**
 * The commands for where no `moved` block can serve, in each environment of the root that has such objects.
 * `pairsIn` finds them. An object at an address that another needs steps aside first.
 */
export function stateMoves(
  context: DeploymentContext,
  pairsIn: (context: DeploymentContext) => readonly Pair[],
): string | undefined {
  const { root, environment } = context.deployment;
  const others = environment === undefined ? [] : context.siblings.filter(({ deployment }) => deployment.root === root);
  const environments = [context, ...others].flatMap((one) => {
    const pairs = pairsIn(one).filter(({ from, to }) => isDecided([...from.steps, ...to.steps]));
    const held = new Set(comparisonOf(one).changed.map(({ to }) => to.address));
    const inTheWay = pairs.map(({ to }) => to).filter(({ address }) => held.has(address));
    const aside = new Map(
      inTheWay.map(({ address, steps }, at) => [address, `${printBlockAddress(steps.slice(-1))}_aside_${at}`]),
    );
    const moves = [...aside, ...pairs.map(({ from, to }) => [aside.get(from.address) ?? from.address, to.address])];
    const commands = moves.map(
      (ends) => `${one.forecast?.planning.options.product ?? 'tofu'} state mv ${ends.map(shellWord).join(' ')}`,
    );
    return commands.length > 0
      ? [`# In ${titleOf(one.deployment)}, just before its apply`, ...commands].join('\n')
      : [];
  });
  return environments.sort().join('\n\n') || undefined;
}

/** For statements that stand beside one block. Environments may need different ones, so the title counts none. */
export function moveFix(statements: readonly [Statement, ...Statement[]], context: DeploymentContext): Fix {
  const all = [...statements, ...new Set(statements.flatMap(({ inner }) => [...inner]))];
  const pairs = statements.flatMap((one) => one.pairs);
  const hasKeys = statements.some(({ from, to }) => [...from, ...to].some(({ key }) => key !== undefined));
  const [{ to, beside }] = statements;
  const title =
    all.length === 1 && to.length === 1 && !hasKeys
      ? `add a \`moved\` block, so that the ${pairs.length === 1 ? 'object is' : 'objects are'} kept`
      : 'add a `moved` block for each new address, so that the objects are kept';
  const edits = unlessRefused(() =>
    all.flatMap((one) => addMoved({ node: one.beside.scope.node, block: one.beside.block }, [blockFor(one)])),
  );
  if (edits instanceof Refusal) {
    const byModule = [...groupsOf(all, (one) => one.beside.scope.module.directory)];
    const pasted = Object.fromEntries(byModule.map(([directory, own]) => [directory, writeBlocks(own.map(blockFor))]));
    return withdrawn({ title, snippet: writeBlocks(all.map(blockFor)), pasted }, edits.message);
  }
  // An object with the ID of one in the state can only be that one.
  const isCertain =
    comparisonOf(context).evidence === 'plan' &&
    pairs.every((one) => describe(one.to.instance).identity.ids.length > 0);
  const isOwn = (pair: Pair): boolean => isWithin(pair.to.instance.configAddress, beside.configAddress);
  const fix: Fix = {
    safety: isCertain ? 'safe' : 'unsafe',
    title,
    edits,
    // A key may stand for other objects in another environment, and a block holds for all.
    byHand: hasKeys ? stateMoves(context, (one) => comparisonOf(one).pairs.filter(isOwn)) : undefined,
    notes: [],
    needsBase: true,
    alsoCures: 'import-existing',
  };
  return isCertain ? fix : withCaveats(fix, MATCHED);
}
