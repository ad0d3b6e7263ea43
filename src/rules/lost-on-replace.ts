import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import type { Suspect } from '../engine/suspect.ts';
import { instanceAt } from '../eval/instance-at.ts';
import { addToLifecycle } from '../fixes/lifecycle.ts';
import { inventoryOf } from '../forecast/simulation/inventory.ts';
import { ungroup, writtenAlong } from '../hcl/walk.ts';
import { parseAddress, withoutKeys } from '../model/address.ts';
import type { Fix } from '../model/finding.ts';
import { groupBy } from '../model/group.ts';
import { listed } from '../model/listed.ts';
import { textOf } from '../model/range.ts';
import { lifecycleOf, secondCreateOf } from '../providers/index.ts';
import { addressOf, blocksAlong, type BlockAt } from '../semantic/graph.ts';
import { referenceAt } from '../semantic/references.ts';
import { createsFirst, lossSuspect, namesOf, replacedAt } from './shared/loss-finding.ts';
import { byBlock, lossesOf, type Loss, type Losses } from './shared/losses.ts';
import { usersOf } from './shared/users.ts';

/** The create only overwrites the old object, so the destroy that follows removes the one object that there is. */
function destroyedAfterCreate(block: Losses, context: DeploymentContext): Suspect[] {
  const fact = secondCreateOf(block[0].type);
  const order = fact?.outcome === 'overwrites' ? createsFirst(block[0].after) : undefined;
  const [first, ...others] = order ? block.filter((loss) => loss.keepsName()) : [];
  if (!order || !first) return [];
  const losses: Losses = [first, ...others];
  const draft = {
    rule: lostOnReplace.name,
    message: `replacing ${namesOf(losses)} leaves no object: the new one overwrites the old, and is then destroyed in its place`,
    notes: [order.note, 'the apply passes, and only the next plan shows that the object is gone'],
    related: [order.label],
    help: 'give the new object another name, or remove `create_before_destroy` so that the old one goes first',
  };
  return [lossSuspect(losses, context, draft, fact?.evidence)];
}

/** The cloud deletes a setting with its parent, and the plan leaves it alone because the parent's name stays. */
function goneWithParent(parents: readonly Loss[], context: DeploymentContext): Suspect[] {
  const orphans = [...inventoryOf(context.root.tree).managedTypes].flatMap((type) =>
    (lifecycleOf(type).goesWith ?? []).flatMap((fact) =>
      parents
        .filter((parent) => parent.type === fact.parent && parent.keepsName())
        .flatMap((parent) => usersOf(parent, type, fact.argument, context).map((child) => ({ parent, child, fact }))),
    ),
  );
  const leftAlone = orphans.filter(({ child }) => child.action === 'no-op');
  return groupBy(leftAlone, ({ child }) => withoutKeys(child.address)).flatMap((group) => {
    const [{ parent, child, fact }] = group;
    const parsedAddress = parseAddress(child.address);
    const { scope, block } = instanceAt(context.evaluation, parsedAddress) ?? {};
    if (!scope || !block) return [];
    const addresses = group.map((one) => one.child.address);
    const forcing = replacedAt(parent, blocksAlong(scope.node.root, parent.parsedAddress), context);
    const draft = {
      rule: lostOnReplace.name,
      cause: 'parent',
      message: `${listed(addresses)} goes with \`${parent.address}\`, which is replaced, and the plan does not create it again`,
      at: {
        range: writtenAlong(block.arguments, fact.argument.split('.')) ?? block.block.header,
        text: 'this stays the same, so tofu sees no change',
      },
      related: [forcing],
      destroys: addresses,
      notes: ['the apply passes, and the object is missing until a second one'],
      help: 'name the parent in `replace_triggered_by`, so that both are replaced together',
      fix: triggerFix({ node: scope.node, block }, fact.argument, parent),
    };
    return lossSuspect([{ ...parent, parsedAddress }], context, draft, fact.evidence);
  });
}

/** `replace_triggered_by` takes only a resource of the same module, under a key that is written out or is the block's own. */
function triggerFix(child: BlockAt, argument: string, { after: parent }: Loss): Fix | undefined {
  const written = child.block.arguments.attributes.get(argument)?.value;
  const reference = written && referenceAt(ungroup(written));
  if (!reference || parent?.scope.node !== child.node || reference.address !== parent.block.address) return undefined;
  const [index] = reference.steps.flatMap((step) => (step.kind === 'index' ? ungroup(step.key) : []));
  if (index && index.kind !== 'literal' && !['count.index', 'each.key'].includes(referenceAt(index)?.address ?? ''))
    return undefined;
  // The ID is unknown only in a replacement, so an update of the parent sets nothing off.
  const entry = `${reference.address}${index ? `[${textOf(index)}]` : ''}.id`;
  const edit = child.block.mode === 'managed' && addToLifecycle(child.block, 'replace_triggered_by', entry);
  if (!edit) return undefined;
  const title = `add \`${entry}\` to \`replace_triggered_by\``;
  const intends = [{ address: addressOf(child), actions: ['replace' as const] }];
  return { safety: 'unsafe', title, edits: [edit], notes: [], needsBase: true, intends };
}

export const lostOnReplace: Rule = {
  name: 'lost-on-replace',
  summary: 'The apply of a replacement passes, and an object is gone',
  check(context) {
    const replaced = lossesOf(context).filter(({ action }) => action === 'replace');
    if (replaced.length === 0) return [];
    return [
      ...byBlock(replaced).flatMap((block) => destroyedAfterCreate(block, context)),
      ...goneWithParent(replaced, context),
    ];
  },
};
