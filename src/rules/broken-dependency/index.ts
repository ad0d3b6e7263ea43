import type { DeploymentContext } from '../../engine/context.ts';
import type { CircleStep } from '../../engine/links.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import { titleOf } from '../../model/deployment.ts';
import { listed } from '../../model/listed.ts';
import { lostLookups } from './lookups.ts';
import { brokenOutputs, RULE } from './outputs.ts';

const MOST_NAMED = 5;

function circle([first, ...rest]: readonly CircleStep[], { evaluation }: DeploymentContext): Suspect | [] {
  if (!first) return [];
  const steps = [first, ...rest];
  const roots = [...new Set(steps.map(({ reader }) => reader.root))];
  return suspectIn(evaluation.rootScope, first.address, {
    rule: RULE,
    severity: 'warning',
    message: `${listed(roots, MOST_NAMED)} read each other's states in a circle, so none can be applied first in a new environment`,
    at: { range: first.range, text: `this reads \`${first.producer.root}\`` },
    related: rest
      .slice(0, MOST_NAMED)
      .map(({ range, producer }) => ({ range, text: `this reads \`${producer.root}\`` })),
    cycle: steps.map(({ reader, producer }) => ({ from: titleOf(reader), to: titleOf(producer), label: 'reads' })),
    help: 'move what needs both into the root that is applied last, or into a root of its own',
    witness: 'a new environment',
    cause: 'circle',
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
