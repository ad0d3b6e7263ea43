// Roots are also joined by names: one looks up an object that another one makes.
import type { DeploymentContext } from '../../engine/context.ts';
import type { StateLinks } from '../../engine/links.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { decidedInstances } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import { printBlockAddress } from '../../model/address.ts';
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
import { RULE } from './outputs.ts';

const MOST_LABELS = 3;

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

export function lostLookups(context: DeploymentContext, links: StateLinks): Suspect[] {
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
