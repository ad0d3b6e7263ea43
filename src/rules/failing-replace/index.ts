import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Suspect } from '../../engine/suspect.ts';
import { groupsOf } from '../../model/group.ts';
import { causeNames, insteadOfDataLoss, lossSuspect, namesOf } from '../shared/loss-finding.ts';
import { byBlock, lossesOf, type Losses } from '../shared/losses.ts';
import { obstacleTo } from './obstacles.ts';

function describe(block: Losses, context: DeploymentContext): Suspect[] {
  const blocked = block.flatMap((loss) => {
    const obstacle = obstacleTo(loss, context);
    return obstacle ? { loss, obstacle } : [];
  });
  return [...groupsOf(blocked, ({ obstacle }) => obstacle.kind).values()].map(([{ loss, obstacle }, ...others]) => {
    const losses: Losses = [loss, ...others.map((one) => one.loss)];
    const { kind, reason, evidence, ...details } = obstacle;
    const causes = causeNames(loss);
    const what =
      loss.action === 'delete'
        ? `the change deletes ${namesOf(losses)}`
        : `${causes ? `a change to ${causes}` : 'the plan'} replaces ${namesOf(losses)}`;
    const draft = {
      rule: failingReplace.name,
      cause: kind,
      message: `${what}, and the apply fails: ${reason}`,
      ...details,
    };
    return lossSuspect(losses, context, draft, evidence);
  });
}

export const failingReplace: Rule = {
  name: 'failing-replace',
  summary: 'The plan passes, but a replacement or a deletion in it will fail',
  supersedes: { 'data-loss': insteadOfDataLoss },
  check: (context) => byBlock(lossesOf(context)).flatMap((losses) => describe(losses, context)),
};
