import type { DeploymentContext } from '../../engine/context.ts';
import type { CircleStep, StateLinks } from '../../engine/links.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { decidedInstances } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import { printBlockAddress } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import { distinct } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { identify, type Identity } from '../../objects/identity.ts';
import { placeOf } from '../../objects/place.ts';
import { keysOf, same } from '../../objects/same.ts';
import { argumentsOf, identityOfInstance } from '../../objects/sources.ts';
import { placeSettings, singularLookup } from '../../providers/index.ts';
import { startOf, type RepeatableBlock } from '../../semantic/module.ts';
import { formerPlace } from '../shared/loss-finding.ts';
import { byBlock, lossesOf } from '../shared/losses.ts';
import { brokenOutputs, RULE } from './outputs.ts';

const MOST_IN_A_CIRCLE = 5;
const MOST_LABELS = 3;

function circle([first, ...rest]: readonly CircleStep[], { evaluation }: DeploymentContext): Suspect | [] {
  if (!first) return [];
  const steps = [first, ...rest];
  const roots = [...new Set(steps.map(({ reader }) => reader.root))];
  return suspectIn(evaluation.rootScope, first.address, {
    rule: RULE,
    severity: 'warning',
    message: `${listed(roots, MOST_IN_A_CIRCLE)} read each other's states in a circle, so none can be applied first in a new environment`,
    at: { range: first.range, text: `this reads \`${first.producer.root}\`` },
    related: rest
      .slice(0, MOST_IN_A_CIRCLE)
      .map(({ range, producer }) => ({ range, text: `this reads \`${producer.root}\`` })),
    cycle: steps.map(({ reader, producer }) => ({ from: titleOf(reader), to: titleOf(producer), label: 'reads' })),
    help: 'move what needs both into the root that is applied last, or into a root of its own',
    witness: 'a new environment',
    cause: 'circle',
  });
}

function instancesIn(root: Root, isWanted: (block: RepeatableBlock) => boolean): BlockInstance[] {
  const evaluation = Evaluation.under(root, {});
  return evaluation.rootScope.node
    .allBlocks()
    .flatMap((at) => (isWanted(at.block) ? decidedInstances(evaluation, at) : []));
}

/** Only a name that is global, or in an account that the configuration names, means the same in another root. */
function holdsElsewhere(object: Identity): boolean {
  const elsewhere = keysOf({ ...object, place: { ...object.place, deployment: '' } });
  return keysOf(object).some((key) => elsewhere.includes(key));
}

/** Roots are also joined by names: one looks up an object that another one makes. */
function lostLookups(context: DeploymentContext, links: StateLinks): Suspect[] {
  return byBlock(lossesOf(context)).flatMap((losses) => {
    const [{ type, parsedAddress, action, before, after }] = losses;
    const lost = losses.flatMap((one) => (one.before ? identityOfInstance(one.before) : [])).filter(holdsElsewhere);
    const roots = lost.length > 0 ? links.allRoots() : [];
    const lookups = roots
      .filter(({ deployment }) => deployment.root !== context.deployment.root)
      .flatMap((root) =>
        instancesIn(root, (one) => one.mode === 'data' && !!singularLookup(one.type)?.reads.includes(type)),
      )
      .map((lookup) => ({ lookup, sought: identify(type, placeOf(lookup, placeSettings(type)), argumentsOf(lookup)) }))
      .filter(({ sought }) => lost.some((object) => same(object, sought) === true));
    // It may keep its name, or go to another block or root.
    const kept = (lookups.length > 0 ? roots : [])
      .flatMap((root) => instancesIn(root, (one) => one.mode === 'managed' && one.type === type))
      .map(identityOfInstance);
    const own = after && action === 'replace' ? [identityOfInstance(after)] : [];
    const broken = lookups.filter(
      ({ sought }) => !kept.some((one) => same(one, sought)) && own.every((one) => same(one, sought) === false),
    );
    if (!before || broken.length === 0) return [];
    const address = printBlockAddress(parsedAddress);
    const readers = [...new Set(broken.map(({ lookup }) => lookup.scope.evaluation.root.deployment.root))];
    const headers = distinct(broken.map(({ lookup }) => lookup.block.block.header));
    const { module } = context.root.tree;
    return suspectIn(context.evaluation.rootScope, address, {
      rule: RULE,
      severity: losses.some(({ isCertain }) => isCertain) ? 'error' : 'warning',
      message: `\`${address}\` is ${after ? 'renamed' : 'deleted'}, so ${listed(readers)} will not find it and cannot plan`,
      at: { range: after?.block.block.header ?? formerPlace(module, before.block.block) ?? startOf(module), text: '' },
      related: headers.slice(0, MOST_LABELS).map((range) => ({ range, text: 'this looks it up by its old name' })),
      help: 'change the lookup in the same pull request, and apply this root first',
      cause: 'lookup',
    });
  });
}

function check(context: DeploymentContext): Suspect[] {
  const { links, deployment } = context;
  if (!links) return [];
  const dangling = links.danglingIn(deployment).map(({ address, range }) =>
    suspectIn(context.evaluation.rootScope, address, {
      rule: RULE,
      message: `the unit that \`${address}\` names is gone, so Terragrunt cannot run \`${deployment.root}\``,
      at: { range, text: 'this change removes or renames that unit' },
      help: 'correct its `config_path`, or remove the block',
    }),
  );
  return [
    ...dangling,
    ...brokenOutputs(context, links),
    ...lostLookups(context, links),
    ...links.circlesFrom(deployment).flatMap((one) => circle(one, context)),
  ];
}

export const brokenDependency: Rule = {
  name: RULE,
  summary: 'A root reads what another root does not have, or roots read each other in a circle',
  check,
};
