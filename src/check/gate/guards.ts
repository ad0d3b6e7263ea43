import { Evaluation } from '../../eval/evaluation.ts';
import { exactInstanceAt } from '../../eval/instance-at.ts';
import { harmsOf } from '../../fixes/harms.ts';
import { isDeclared } from '../../forecast/state.ts';
import { isWithin, parseAddress, splitAtModule, withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import { distinct } from '../../model/group.ts';
import { namesOfInstance } from '../../objects/sources.ts';
import { isEqual } from '../../objects/text-match.ts';
import { convergenceOf } from '../../forecast/simulation/convergence.ts';
import type { Forecasts } from './forecasts.ts';
import type { Trial } from './trial.ts';

/** A forecast does not know what a guard has found, so it cannot tell which of these blocks an import makes right. */
export function harmOfUnguarding(trial: Trial, forecasts: Forecasts): string | undefined {
  const { after, bearings } = forecasts;
  const created = harmsOf({ ...forecasts, fixes: [] }).flatMap(({ address }) => address ?? []);
  const unguarded = distinct([...(after.undecided ?? []), ...created].map(withoutKeys)).filter((block) =>
    bearings.decidesInstancesAt(parseAddress(block)),
  );
  return unguarded.map((block) => whyNotImported(block, trial)).find(Boolean) ?? lostObject(trial);
}

function whyNotImported(block: string, { proposal, subject, members, membersOfRoot }: Trial): string | undefined {
  const { module } = splitAtModule(block);
  const rules = new Set(proposal.members.map(({ finding }) => finding.rule));
  const isOnIt = ({ rule, address }: Finding): boolean =>
    rules.has(rule) && (isWithin(block, address) || isWithin(address, block));
  const isAbout = (one: Finding): boolean =>
    isOnIt(one) || (rules.has(one.rule) && (!module || isWithin(one.address, module)));
  if (subject.result?.ignored.some(isOnIt)) return `the finding on \`${block}\` is ignored, so its guard has to stay`;
  if (membersOfRoot.length === 0)
    return `\`${block}\` would lose its guard and get no \`import\` block, so it could be created a second time`;
  // Where the rule finds nothing, the guard may look for another object than the import does.
  return members.some(({ finding }) => isAbout(finding)) || subject.findings.some(isAbout)
    ? undefined
    : `the guard of \`${block}\` may be looking for someone else's object, and without it a second one would be created`;
}

/** The state may be that of any round of the simulation. */
function lostObject({ subject, fixed }: Trial): string | undefined {
  const edited = Evaluation.of(fixed);
  const { rounds } = convergenceOf(Evaluation.of(subject.root), undefined).inEmptyCloud();
  for (const { evaluation } of rounds) {
    const instances = evaluation
      .scopes()
      .flatMap((scope) =>
        [...scope.module.resources.values()].flatMap(
          (block) => (block.mode === 'managed' && block.repetition && scope.instances(block)) || [],
        ),
      );
    for (const instance of instances) {
      const { address, parsedAddress } = instance;
      if (isDeclared(edited.rootScope, parsedAddress) === false) return `\`${address}\` would be destroyed`;
      const heir = exactInstanceAt(edited, parsedAddress);
      const [was, is] = [namesOfInstance(instance), heir && namesOfInstance(heir)];
      const name = Object.entries(was).find(([path, text]) => isEqual(text, is?.[path] ?? text) === false)?.[0];
      if (name) return `the \`${name}\` of \`${address}\` would change`;
    }
  }
  return undefined;
}
