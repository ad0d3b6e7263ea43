import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import type { Suspect } from '../engine/suspect.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { exactInstanceAt } from '../eval/instance-at.ts';
import { NULL } from '../eval/value.ts';
import { waitsOf } from '../flow/waits.ts';
import { isUnchanged } from '../forecast/compare-values.ts';
import { apply } from '../forecast/index.ts';
import { parseAddress, withoutKeys } from '../model/address.ts';
import { oncePer } from '../model/cache.ts';
import type { Label } from '../model/finding.ts';
import { groupBy } from '../model/group.ts';
import { textOf } from '../model/range.ts';
import { lifecycleOf } from '../providers/index.ts';
import { addressOf, blocksAlong } from '../semantic/graph.ts';
import { insteadOfDataLoss, lossSuspect, namesOf } from './shared/loss-finding.ts';
import { lossesOf, type Loss } from './shared/losses.ts';
import { adviceForOrigin, deferredReadBehind, trailOf, type DeferredRead } from './shared/trail.ts';

const afterApply = oncePer(
  ({ forecast }: DeploymentContext): Evaluation | undefined => forecast && apply(forecast).evaluation,
);

/** The read that alone replaces an object: once it has been made, the forcing arguments are what they were. */
function needlessRead(
  { before, after, causes, parsedAddress }: Loss,
  context: DeploymentContext,
): DeferredRead | undefined {
  const names = causes.map(([name = '']) => name);
  const read = deferredReadBehind(names.map((name) => after?.argument(name)));
  if (!read) return undefined;
  const settled = afterApply(context);
  // With no base to compare with, only a `depends_on` certainly leaves the question as it was.
  if (!settled || !before) {
    const isPutOff = context.tellingPlan?.changes.some(
      ({ action, address }) => action === 'read' && withoutKeys(address) === read.origin.address,
    );
    return isPutOff && read.wait.kind === 'depends_on' ? read : undefined;
  }
  const now = exactInstanceAt(settled, parsedAddress);
  const isSame = (name: string): boolean | undefined =>
    isUnchanged(before.argument(name)?.value ?? NULL, now?.argument(name)?.value ?? NULL, undefined);
  return names.every(isSame) ? read : undefined;
}

/** The block whose change the lookup waits for. */
function innocentEdit(
  { origin, wait }: DeferredRead,
  { evaluation, tellingPlan, forecast }: DeploymentContext,
): Label[] {
  const lookup = blocksAlong(evaluation.rootScope.node, parseAddress(origin.address ?? '')).at(-1);
  const changed = new Set(
    (tellingPlan ?? forecast)?.changes.flatMap(({ action, address }) =>
      action === 'no-op' ? [] : withoutKeys(address),
    ),
  );
  const { blocks = [] } = (lookup && waitsOf(lookup).find(({ range }) => range.start === wait.range.start)) ?? {};
  const found = blocks.find((at) => changed.has(addressOf(at)));
  return found ? [{ range: found.block.block.header, text: 'this has a change to apply' }] : [];
}

function check(context: DeploymentContext): Suspect[] {
  const found = lossesOf(context).flatMap((loss) => {
    const read = loss.action === 'replace' ? needlessRead(loss, context) : undefined;
    return read ? { ...loss, read } : [];
  });
  return groupBy(found, ({ read: { wait } }) => `${wait.range.source.path} ${wait.range.start}`).map((losses) => {
    const { read } = losses[0];
    const { argument, origin, wait } = read;
    const held = losses.map(({ type }) => lifecycleOf(type).holds).find(Boolean);
    const how = wait.kind === 'depends_on' ? '`depends_on`' : `the reference \`${textOf(wait.range)}\``;
    return lossSuspect(losses, context, {
      rule: needlessReplace.name,
      severity: held ? 'error' : 'warning',
      message: `${namesOf(losses)} ${losses.length > 1 ? 'are' : 'is'} replaced only because ${how} puts off reading \`${origin.address ?? origin.name}\``,
      at: { range: wait.range, text: 'the lookup waits for this, so its answer is unknown during the plan' },
      related: [
        ...innocentEdit(read, context),
        ...trailOf(argument, { ...origin, cause: undefined }).toReversed(),
        { range: argument.range, text: 'an unknown value here forces a replacement' },
      ],
      notes: held ? [`the ${held} is destroyed, and made again with the same settings`] : [],
      help: adviceForOrigin({ ...origin, cause: wait }),
    });
  });
}

export const needlessReplace: Rule = {
  name: 'needless-replace',
  summary: 'An object is replaced only because a lookup was put off until apply',
  supersedes: { 'data-loss': insteadOfDataLoss },
  check,
};
