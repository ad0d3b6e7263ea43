import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { variationOf } from '../eval/variation.ts';
import { inModule } from '../model/address.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { passesAssertions, passesOwnValidation } from './validation.ts';
import type { Solution } from './solutions.ts';
import type { ModuleNode } from '../semantic/graph.ts';

/** Whether scenarios are derived for the declaration at this address in a module, or for one of its arguments. */
export type Focus = (node: ModuleNode, address: string, argument?: string) => boolean;

/** A deployment with some values changed. */
export class Scenario {
  /** The deployment as it is. */
  readonly base: Evaluation;
  readonly evaluation: Evaluation;
  readonly settings: Solution;
  private allowed: boolean | undefined;

  /** `assumed` blocks get one instance where their instances are not decided. */
  constructor(base: Evaluation, settings: Solution, assumed: readonly RepeatableBlock[] = []) {
    this.base = base;
    this.settings = settings;
    this.evaluation = base.varying(variationOf(settings, assumed));
  }

  /** Whether the configuration accepts its values. */
  get isAllowed(): boolean {
    return (this.allowed ??= passesOwnValidation(this.evaluation, this.settings) && passesAssertions(this.evaluation));
  }
}

/** The addresses of the blocks, from the root's call down to `block`, whose instances are only assumed. */
export function assumedOnTheWay(scope: ModuleScope, block?: RepeatableBlock): string[] {
  const outer = scope.caller ? assumedOnTheWay(scope.caller.scope, scope.caller.block) : [];
  const isAssumed = block && scope.expansion(block).kind === 'opaque';
  return isAssumed ? [...outer, inModule(scope.configAddress, block.address)] : outer;
}

/** What a finding needs, to follow "with". */
export function witnessOf(settings: Solution, assumed: readonly string[]): string {
  return [...settings.map(({ text }) => text), ...assumed.slice(-1).map((address) => `an instance of ${address}`)].join(
    ' and ',
  );
}
