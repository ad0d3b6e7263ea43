import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Suspect } from '../../engine/suspect.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { isTrue } from '../../semantic/constants.ts';
import { blocksAlong } from '../../semantic/graph.ts';
import { causeNames, lossSuspect, namesOf } from '../shared/loss-finding.ts';
import { byBlock, lossesOf, type Loss, type Losses } from '../shared/losses.ts';
import { droppedMoves, followsDefault } from './library.ts';

const NAME = 'data-loss';
const ACKNOWLEDGE = `if it is meant, add \`# tofu-converge:ignore ${NAME} <reason>\` above the block in this pull request`;

function hadPreventDestroy({ before }: Loss): boolean {
  return before?.block.mode === 'managed' && isTrue(before.block.lifecycle?.attributes.get('prevent_destroy'));
}

/** What is lost with it. Undefined for an object that a new one can stand for. */
function whatIsLost(loss: Loss, context: DeploymentContext): string | undefined {
  const { holds } = lifecycleOf(loss.type);
  if (hadPreventDestroy(loss)) return `which \`prevent_destroy\` guarded until this change`;
  if (holds)
    return holds === 'secret' || holds === 'key' ? `and the ${holds} is lost` : `and what the ${holds} holds is lost`;
  return followsDefault(loss, context) ? 'for every caller that keeps the default' : undefined;
}

function describe(losses: Losses, context: DeploymentContext): Suspect[] {
  const [loss] = losses;
  const [names, causes] = [namesOf(losses), causeNames(loss)];
  if (loss.isImported) {
    const message = `the plan imports ${names} and then destroys it${causes && `, because ${causes} differs`}`;
    const help =
      'import it only in the environment that it belongs to, or give the block the values of the live object';
    return [lossSuspect(losses, context, { rule: NAME, message, help, cause: 'import' })];
  }
  const lost = whatIsLost(loss, context);
  if (lost === undefined || loss.isRequested) return [];
  if (loss.action === 'replace') {
    const keep = causes
      ? `undo the change to ${causes}, or name it in \`ignore_changes\``
      : 'undo the change that forces this';
    const message = `${causes ? `a change to ${causes}` : 'the plan'} replaces ${names}, ${lost}`;
    return [lossSuspect(losses, context, { rule: NAME, message, help: `to keep the object, ${keep}; ${ACKNOWLEDGE}` })];
  }
  const isDeclared =
    blocksAlong(context.evaluation.rootScope.node, loss.parsedAddress).length === loss.parsedAddress.length;
  const help = isDeclared
    ? `to keep the object, add a \`moved\` block to its new address, or run \`tofu state rm\`; ${ACKNOWLEDGE}`
    : 'to keep the object, add a `removed` block with `lifecycle { destroy = false }`; if it is meant, add one with `destroy = true`';
  return [
    lossSuspect(losses, context, {
      rule: NAME,
      severity: 'warning',
      message: `the change deletes ${names}, ${lost}`,
      help,
    }),
  ];
}

export const dataLoss: Rule = {
  name: NAME,
  summary: 'A change replaces or deletes an object that holds data or a secret',
  needsFreshIgnore: true,
  check: (context) => [
    ...byBlock(lossesOf(context)).flatMap((losses) => describe(losses, context)),
    ...droppedMoves(context, NAME),
  ],
};
