import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import type { FindingDraft, Suspect } from '../engine/suspect.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { isOpaque } from '../eval/value.ts';
import { groupBy } from '../model/group.ts';
import { argumentsOf } from '../objects/sources.ts';
import { lifecycleOf, protectionsOf, secondCreateOf, type DeletionEvidence } from '../providers/index.ts';
import { createsFirst, insteadOfDataLoss, lossSuspect, whatHappensTo } from './shared/loss-finding.ts';
import { byBlock, lossesOf, type Loss, type Losses } from './shared/losses.ts';
import { usersOf } from './shared/users.ts';

/** Why an apply cannot do what its plan says. */
interface Obstacle extends Pick<FindingDraft, 'help' | 'notes' | 'related'> {
  readonly cause: 'protected' | 'name taken' | 'name held' | 'in use';
  readonly reason: string;
  readonly evidence: DeletionEvidence;
}

/** The argument that lets the cloud choose the end of the name, so that two objects can exist at once. */
function anotherName({ after }: Loss): string {
  const names = [...((after && schemaOf(after.scope, after.block))?.attributes.keys() ?? [])];
  const prefix = names.find((name) => name.endsWith('_prefix') && names.includes(name.slice(0, -'_prefix'.length)));
  return prefix ? `use \`${prefix}\` in place of a fixed name` : 'give the new object another name';
}

function takenName(loss: Loss): Obstacle | undefined {
  const fact = secondCreateOf(loss.type);
  const order = fact?.outcome === 'fails' ? createsFirst(loss.after) : undefined;
  if (!fact || !order || !loss.keepsName()) return undefined;
  return {
    cause: 'name taken',
    reason: 'the new object is created while the old one has its name',
    evidence: fact.evidence,
    notes: [order.note],
    related: [order.label],
    help: `${anotherName(loss)}, or remove \`create_before_destroy\` so that the old one goes first`,
  };
}

function protection({ type, stored, after }: Loss): Obstacle | undefined {
  const found = protectionsOf(type).find(({ argument, value, isDefault, unlessSet }) => {
    const own = stored?.(argument);
    const isOn = own === undefined ? !!stored && isDefault : !isOpaque(own) && String(own) === String(value);
    return isOn && (unlessSet === undefined || [undefined, false, ''].some((unset) => stored?.(unlessSet) === unset));
  });
  if (!found) return undefined;
  const { argument, value, unlessSet, evidence } = found;
  const now = after && argumentsOf(after)(argument);
  const isLifted = now !== undefined && typeof now !== 'object' && String(now) !== String(value);
  const setting = `\`${argument} = ${JSON.stringify(value)}\`${stored?.(argument) === undefined ? ', the default' : ''}`;
  return {
    cause: 'protected',
    reason: `the existing object has ${setting}${unlessSet ? `, and no \`${unlessSet}\`` : ''}`,
    evidence,
    notes: isLifted
      ? [`this change edits \`${argument}\` too, but a replacement does not update the old object first`]
      : [],
    help: `use two pull requests: first change only \`${argument}\`${unlessSet ? ` or \`${unlessSet}\`` : ''} and apply that, then make this change`,
  };
}

/** tofu destroys an object before it updates those that use it, unless it creates first. */
function userInTheWay(loss: Loss, context: DeploymentContext): Obstacle | undefined {
  const { heldBy = [] } = lifecycleOf(loss.type);
  if (heldBy.length === 0 || createsFirst(loss.after ?? loss.before)) return undefined;
  for (const { user: type, argument, evidence } of heldBy) {
    const user = usersOf(loss, type, argument, context).find(({ action }) => action === 'update' || action === 'no-op');
    if (!user) continue;
    const twoSteps = `use two pull requests: first take it out of \`${user.address}\` and apply that, then make this change`;
    const rename =
      secondCreateOf(loss.type)?.outcome === 'fails' && loss.keepsName() ? `, and ${anotherName(loss)}` : '';
    return {
      cause: 'in use',
      reason: `\`${user.address}\` still has it in \`${argument}\` when it is destroyed`,
      evidence,
      help: loss.action === 'delete' ? twoSteps : `set \`create_before_destroy = true\`${rename}`,
    };
  }
  return undefined;
}

function heldName(loss: Loss): Obstacle | undefined {
  const { nameHeld } = lifecycleOf(loss.type);
  if (!nameHeld || !loss.stored || !loss.keepsName()) return undefined;
  const { unless, evidence } = nameHeld;
  const own = unless && loss.stored(unless.argument);
  if (own !== undefined && (isOpaque(own) || String(own) === String(unless?.value))) return undefined;
  const release = unless
    ? `, or first apply \`${unless.argument} = ${JSON.stringify(unless.value)}\` in a pull request of its own`
    : '';
  return {
    cause: 'name held',
    reason: 'the old object is deleted, and its name stays taken',
    evidence,
    help: anotherName(loss) + release,
  };
}

function describe(block: Losses, context: DeploymentContext): Suspect[] {
  const blocked = block.flatMap((loss) => {
    // In the order in which the apply meets them.
    const obstacle = takenName(loss) ?? protection(loss) ?? userInTheWay(loss, context) ?? heldName(loss);
    return obstacle ? { ...loss, obstacle } : [];
  });
  return groupBy(blocked, ({ obstacle }) => obstacle.cause).map((losses) => {
    const { reason, evidence, ...details } = losses[0].obstacle;
    const message = `${whatHappensTo(losses)}, and the apply fails: ${reason}`;
    return lossSuspect(losses, context, { rule: failingReplace.name, message, ...details }, evidence);
  });
}

export const failingReplace: Rule = {
  name: 'failing-replace',
  summary: 'The plan passes, but a replacement or a deletion in it will fail',
  supersedes: { 'data-loss': insteadOfDataLoss },
  check: (context) => byBlock(lossesOf(context)).flatMap((losses) => describe(losses, context)),
};
