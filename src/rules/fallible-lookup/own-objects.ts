// A lookup of an object that its own root creates works only where that object exists already.
import type { DeploymentContext } from '../../engine/context.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { decidedInstances } from '../../eval/instance-at.ts';
import { deferralOf, isPutOff, mayBeImported } from '../../eval/pending.ts';
import { lookupOf } from '../../forecast/simulation/lookups.ts';
import { finds, queryOf } from '../../forecast/simulation/match.ts';
import { ObjectIndex } from '../../forecast/simulation/object-index.ts';
import { groupsOf } from '../../model/group.ts';
import { encloses } from '../../model/range.ts';
import { lifecycleOf, singularLookup } from '../../providers/index.ts';
import { graphOf, type BlockAt } from '../../semantic/graph.ts';
import { optionalTestsOf, usesNeeding } from './optional-tests.ts';

export function lookupsOfOwnObjects({ root, evaluation }: DeploymentContext): Suspect[] {
  const blocks = graphOf(root.tree).allBlocks();
  const managed = groupsOf(blocks, ({ block }) => (block.mode === 'managed' ? block.type : ''));
  const instancesOf = (at: BlockAt): BlockInstance[] => decidedInstances(evaluation, at);

  return blocks.flatMap((at) => {
    const { node, block } = at;
    const kind = block.mode === 'data' && singularLookup(block.type) ? lookupOf(block.type, new Set()) : undefined;
    // What is never deleted is only adopted, and so exists before the first apply.
    const types = kind?.whenAbsent === 'fails' ? kind.finds.filter((type) => !lifecycleOf(type).neverDeleted) : [];
    const makers = types.flatMap((type) => managed.get(type) ?? []);
    if (!kind || makers.length === 0 || block.arguments.attributes.has('most_recent')) return [];
    // In a `check` block it only warns.
    if (node.module.checks.some((check) => encloses(check, block.block))) return [];
    const isTested = (): boolean =>
      optionalTestsOf(root.tree).some((test) => test.lookup.block === block && usesNeeding(test).length > 0);

    const objects = new ObjectIndex(makers.flatMap(instancesOf).filter((one) => !mayBeImported(one)));
    const { sample } = objects;
    for (const reader of instancesOf(at)) {
      if (!sample || isPutOff(reader) !== false || deferralOf(reader)) continue;
      const candidates = objects.candidates(queryOf(reader, kind, sample).requirements);
      const object = candidates.find((one) => finds(reader, kind, one) === true);
      // One that is tested has a finding of its own.
      if (!object || isTested()) continue;
      return suspectIn(reader.scope, block.address, {
        rule: 'fallible-lookup',
        severity: 'warning',
        message: `\`${reader.configAddress}\` looks up what \`${object.configAddress}\` creates, so the plan fails wherever that does not exist yet`,
        at: { range: block.block.header, text: 'this is read before anything is created' },
        related: [{ range: object.block.block.header, text: 'this creates it' }],
        help: `refer to \`${object.configAddress}\` itself, and remove the lookup`,
        witness: 'a new environment',
        cause: 'own object',
      });
    }
    return [];
  });
}
