// Whether anybody would use the values with which a read fails.
import type { DeploymentContext } from '../../engine/context.ts';
import { doubtfulDefaults } from '../../engine/severity.ts';
import { WORLD, type Cell } from '../../eval/cell.ts';
import type { Fault } from '../../eval/failure.ts';
import type { InstancesOf } from '../../eval/value.ts';
import { WORKSPACE } from '../../eval/variation.ts';
import { follow } from '../../flow/follow.ts';
import { inModule } from '../../model/address.ts';
import { isFound } from '../../model/deployment.ts';
import { referenceAt } from '../../semantic/references.ts';
import type { MissingElement } from './missing-elements.ts';

/** A scenario makes up a member for one collection, and not the entry elsewhere that the member would name. */
export function followsFromExample(
  { isList, key, isEmpty, of }: MissingElement,
  { scenario }: DeploymentContext,
): boolean {
  if (!scenario?.settings.some(({ isMadeUp }) => isMadeUp)) return false;
  if (!isEmpty)
    return !isList || key?.kind !== 'literal' || of?.block.repetition?.attribute.value.kind !== 'conditional';
  return !isList && !!key && key.kind !== 'literal' && referenceAt(key)?.address !== 'each.key';
}

/** A library's defaults are not meant to be used all together, and a workspace that was found may be a guess. */
export function restsOnRealValues({ inputs }: Cell, { evaluation, deployment, scenario }: DeploymentContext): boolean {
  const guessed = doubtfulDefaults(evaluation) | (isFound(deployment) ? evaluation.bitOf(WORKSPACE) : 0n);
  return !scenario && (deployment.standing === 'library' ? inputs : inputs & guessed) === 0n;
}

/** An empty default that is read as it is stands for a value to be given. A list that the code builds does not. */
export function failsOnBuiltList({ scope }: Cell, fault: Fault): boolean {
  if (fault.kind !== 'call') return false;
  const lists = fault.call.name === 'coalescelist' ? fault.call.args : fault.call.args.slice(0, 1);
  return lists.some((list) => follow(scope.node, list).expression.kind === 'for');
}

/** Nothing shows that anybody applies it, so what it passes to a module may be there only to get past `validate`. */
export function mayPassDummies({ scope }: Cell, { root, deployment }: DeploymentContext): boolean {
  return !!scope.caller && deployment.standing === 'plain' && !root.hasState && !deployment.named;
}

/** The scenario asks for a feature without what that builds on, which whoever wants the feature would give too. */
export function lacksPrerequisite({ block, address }: InstancesOf, context: DeploymentContext): boolean {
  const { scenario, evaluation } = context;
  const home = scenario && evaluation.scopes().find((one) => inModule(one.configAddress, block.address) === address);
  if (!home) return false;
  const inputs = home.repetition(block)?.inputs ?? 0n;
  if ((inputs & ~WORLD) === 0n) return false;
  const { settings, base } = scenario;
  const forReader = settings.filter(({ variable }) => (inputs & evaluation.bitOf(variable)) === 0n);
  // Two changes at cross purposes are likely only where one turns off what is on today.
  if (forReader.length < settings.length)
    return forReader.length > 0 && !base.anyScopeAt(home.node).instances(block)?.length;
  if (forReader.some(({ isMadeUp }) => isMadeUp)) return true;
  // Only a value of our own making would fill it, so an empty default holds the place of a real one.
  const fillings = context.solver.forBlock({ node: home.node, block });
  return fillings.length > 0 && fillings.every((filling) => filling.some(({ isMadeUp }) => isMadeUp));
}
