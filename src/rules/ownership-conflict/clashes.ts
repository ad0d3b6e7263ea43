import type { Root } from '../../eval/root.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { undoEachOther } from '../../simulate/claims.ts';
import { suspectAt, type Suspect } from '../../engine/suspect.ts';
import { inputsOf, type Hold } from './holds.ts';

const rootOf = ({ instance }: Hold): Root => instance.scope.evaluation.root;

/** A root that another one calls, or that a Terragrunt unit applies, may never be applied by itself. */
function areApart(a: Root, b: Root): boolean {
  const isUsedBy = (used: Root, user: Root): boolean =>
    used.deployment.standing !== 'declared' &&
    localModulesOf(user.tree).some(({ directory }) => directory === used.tree.module.directory);
  return a.deployment.root !== b.deployment.root && !isUsedBy(a, b) && !isUsedBy(b, a);
}

/** `undone`: each apply undoes the other's. `shared`: they agree today, and each can destroy what the other needs. */
export function clashOf(own: Hold, other: Hold): 'undone' | 'shared' | undefined {
  if (!areApart(rootOf(own), rootOf(other))) return undefined;
  if (!own.side) return 'shared';
  const { conflict, role } = own.side;
  if (role === other.side?.role) return undefined;
  const [owner, rival] = role === 'owner' ? [own, other] : [other, own];
  if (undoEachOther(conflict, owner.instance, rival.instance)) return 'undone';
  return conflict.owner.type === conflict.rival.type && conflict.agreeOn && !conflict.agreeOnAny ? 'shared' : undefined;
}

/** CI may give a variable another value than its default, and the pairing of values with a root may be a guess. */
function restsOnGuess(hold: Hold): boolean {
  const { evaluation } = hold.instance.scope;
  const { deployment, tree, assignments } = evaluation.root;
  const isDefaulted = (name: string): boolean => !assignments.some((one) => one.name === name);
  const inputs = inputsOf(hold);
  const defaulted = [...tree.module.variables.keys()].filter(isDefaulted);
  return deployment.origin.guessed === true || defaulted.some((name) => (inputs & evaluation.bitOf(name)) !== 0n);
}

export function describeClash(own: Hold, other: Hold, clash: 'undone' | 'shared'): Suspect {
  const { scope, block, configAddress } = own.instance;
  const there = titleOf(rootOf(other).deployment);
  const subject = own.side?.conflict.subject ?? 'the same object';
  const isImported = (hold: Hold): boolean =>
    importsTo(rootOf(hold).tree.module, hold.instance.configAddress).length > 0;
  const failsToCreate = !own.side && !isImported(own) && !isImported(other);
  const harm =
    clash === 'undone'
      ? 'so each apply undoes the other'
      : failsToCreate
        ? 'so the second apply fails or takes it over'
        : 'so either can change or destroy it behind the back of the other';
  const isCertain = (clash === 'undone' || failsToCreate) && !restsOnGuess(own) && !restsOnGuess(other);
  const label = ({ naming, instance }: Hold, text: string): Finding['at'] => ({
    range: naming[0]?.attribute ?? naming[0]?.range ?? instance.block.block.header,
    text,
  });
  return suspectAt(
    { scope, address: block.address },
    {
      rule: 'ownership-conflict',
      severity: isCertain ? 'error' : 'warning',
      message: `\`${configAddress}\` here and \`${other.instance.configAddress}\` in \`${there}\` both manage ${subject}, ${harm}`,
      at: label(own, 'this names the object that they share'),
      related: [label(other, `\`${there}\` names it too`)],
      help: 'manage it in one root only, and have the other let go of it with a `removed` block that does not destroy',
      cause: `${subject} in another root`,
    },
  );
}
