// Roots are also joined by names: one looks up an object that another one makes.
import type { DeploymentContext } from '../../engine/context.ts';
import type { StateLinks } from '../../engine/links.ts';
import { findingOf, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { listed } from '../../model/listed.ts';
import { printBlockAddress } from '../../model/address.ts';
import { identify, type Identity } from '../../objects/identity.ts';
import { placeOf } from '../../objects/place.ts';
import { keysOf, same } from '../../objects/same.ts';
import { argumentsOf, identityOfInstance } from '../../objects/sources.ts';
import { placeSettings, singularLookup } from '../../providers/index.ts';
import { graphOf } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { byBlock, lossesOf } from '../shared/losses.ts';
import { placeOfRemoved, RULE } from './outputs.ts';

const MOST_NAMED = 3;

function instancesIn(root: Root, isWanted: (block: Resource) => boolean): BlockInstance[] {
  const evaluation = Evaluation.under(root, {});
  return graphOf(root.tree)
    .all()
    .flatMap((node) =>
      [...node.module.resources.values()]
        .filter(isWanted)
        .flatMap((block) => evaluation.scopesAt(node).flatMap((scope) => scope.instances(block) ?? [])),
    );
}

/** Only a name that is global, or in an account that the configuration names, means the same in another root. */
function holdsElsewhere(object: Identity): boolean {
  const elsewhere = keysOf({ ...object, place: { ...object.place, deployment: '' } });
  return keysOf(object).some((key) => elsewhere.includes(key));
}

export function lostLookups(context: DeploymentContext, links: StateLinks): Suspect[] {
  return byBlock(lossesOf(context)).flatMap((losses): Suspect[] => {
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
    const blocks = new Map(broken.map(({ lookup: { block } }) => [block, block.block.header]));
    const { module } = context.root.tree;
    const finding = findingOf(address, {
      rule: RULE,
      severity: losses.some(({ isCertain }) => isCertain) ? 'error' : 'warning',
      message: `\`${address}\` is ${after ? 'renamed' : 'deleted'}, so ${listed(readers, MOST_NAMED)} will not find it and cannot plan`,
      at: {
        range: after?.block.block.header ?? placeOfRemoved(module, before.block.block),
        text: '',
      },
      related: [...blocks.values()]
        .slice(0, MOST_NAMED)
        .map((range) => ({ range, text: 'this looks it up by its old name' })),
      help: 'change the lookup in the same pull request, and apply this root first',
      cause: 'lookup',
    });
    return [{ finding, scope: context.evaluation.rootScope }];
  });
}
