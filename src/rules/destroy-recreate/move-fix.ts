import { Refusal, refuse, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import { addMoved, movedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { printAddress, type Move } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Fix } from '../../model/finding.ts';
import type { DeploymentContext } from '../../engine/context.ts';
import { identityOfInstance } from '../../objects/sources.ts';
import { contradict, fits, statementsFor, type Statement } from './statements.ts';
import { comparisonOf } from './unpaired.ts';
import type { Comparison } from './within-root.ts';

const MATCHED =
  'the old and the new address were matched by their arguments: check that they are meant to be one object';

export function blocksFor(moves: readonly Move[]): DraftBlock[] {
  return moves.map(({ from, to }) => movedBlock(printAddress(from), printAddress(to)));
}

const statementsBySibling = new WeakMap<DeploymentContext, readonly Statement[]>();

/** A `moved` block has no condition, so an instance that it names must go the same way in every environment. */
function refuseWhereOthersDiffer(statements: readonly Statement[], { siblings }: DeploymentContext): void {
  const keyed = statements.filter(
    ({ from, to, beside }) => !beside.scope.caller && [...from, ...to].some(({ key }) => key !== undefined),
  );
  for (const sibling of keyed.length > 0 ? siblings : []) {
    const { root, deployment } = sibling;
    const comparison = comparisonOf(sibling);
    const theirs = cached(statementsBySibling, sibling, () => statementsFor(comparison, root.tree).statements);
    const wrong = keyed.find(
      (move) => !fits(move, comparison, root.tree) || theirs.some((one) => contradict(one, move)),
    );
    if (wrong) {
      refuse(
        `\`${printAddress(wrong.from)}\` does not become \`${printAddress(wrong.to)}\` in \`${titleOf(deployment)}\`, and a \`moved\` block holds for every environment: run \`tofu state mv\` in each`,
      );
    }
  }
}

/** For statements that stand beside one block. */
export function moveFix(
  statements: readonly [Statement, ...Statement[]],
  { evidence }: Comparison,
  context: DeploymentContext,
): Fix {
  const { scope, block } = statements[0].beside;
  const blocks = blocksFor(statements);
  const pairs = statements.flatMap((one) => one.pairs);
  const title = `add ${blocks.length === 1 ? 'a `moved` block' : `${blocks.length} \`moved\` blocks`}, so that the ${pairs.length === 1 ? 'object is' : 'objects are'} kept`;
  const edits = unlessRefused(() => {
    refuseWhereOthersDiffer(statements, context);
    return addMoved({ node: scope.node, block }, blocks);
  });
  if (edits instanceof Refusal) return withdrawn({ title, snippet: writeBlocks(blocks) }, edits.message);
  // An object with the ID of one in the state can only be that one.
  const isCertain = evidence === 'plan' && pairs.every(({ to }) => identityOfInstance(to.instance).ids.length > 0);
  const fix: Fix = {
    safety: isCertain ? 'safe' : 'unsafe',
    title,
    edits,
    notes: [],
    needsBase: true,
    alsoCures: 'import-existing',
  };
  return isCertain ? fix : withCaveats(fix, MATCHED);
}
