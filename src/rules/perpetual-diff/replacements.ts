// Objects that every apply replaces, although nothing that they are built from is new.
import type { DeploymentContext } from '../../engine/context.ts';
import { suspectAt, addressOf as addressOfCell, type Suspect } from '../../engine/suspect.ts';
import { follower, type Followed } from '../../flow/follow.ts';
import { applied, plan } from '../../forecast/index.ts';
import type { Attribute, Body } from '../../hcl/ast.ts';

import { oncePer } from '../../model/cache.ts';
import type { RuleName } from '../../model/rule.ts';
import { attributeFacts, attributesWith, type OtherForms } from '../../providers/index.ts';
import { literalString } from '../../semantic/constants.ts';
import { addressOf } from '../../semantic/graph.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import type { Module } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';
import { deferredReadBehind } from '../shared/deferred-reads.ts';
import { argumentAt } from '../shared/loss-finding.ts';
import { trailOf } from '../shared/trail.ts';

const APPLIES = ['+ create', '-/+ REPLACE', '-/+ REPLACE'];

/** A step that runs every time puts off the lookups that wait for it, in the plan of a configuration against itself. */
export function afterAlwaysRunSteps({ root }: DeploymentContext, rule: RuleName): Suspect[] {
  const { changes, unnamedChanges } = plan(root, applied(root), { hasSameFiles: true });
  return [...changes, ...unnamedChanges].flatMap(({ action, after, causes }) => {
    const read =
      action === 'replace'
        ? deferredReadBehind(causes.map(({ path: [name = ''] }) => after?.argument(name)))
        : undefined;
    if (!read || !after) return [];
    const { argument, origin, wait } = read;
    return suspectAt(argument, {
      rule,
      severity: 'warning',
      message: `\`${addressOfCell(argument)}\` is replaced at every apply, because \`${origin.address ?? origin.name}\` is never read during the plan`,
      at: {
        range: argumentAt(after.block.arguments, causes[0]?.path ?? []) ?? argument.range,
        text: 'this is unknown in every plan, which forces a replacement',
      },
      related: [
        ...trailOf(argument, { ...origin, cause: undefined }),
        { range: wait.range, text: 'this changes at every apply, so the read always waits' },
      ],
      applies: APPLIES,
      cause: origin.name,
      help: 'run that step only when its inputs change, such as by a hash of its sources, or do not let the lookup wait for it',
    });
  });
}

const followMembers = follower({
  partsOf: (expression) => (expression.kind === 'tuple' ? expression.items : []),
  definitionOf: ({ kind, definition }) => (kind === 'member' ? undefined : definition),
});

function attributesAt({ attributes, blocks }: Body, [name = '', ...rest]: readonly string[]): Attribute[] {
  if (rest.length === 0) return [attributes.get(name) ?? []].flat();
  const nested = blocks.filter((block) => block.type === name);
  return nested.flatMap((block) => attributesAt(block, rest));
}

function isOtherForm({ expression, referent }: Followed, { attributes, pattern }: OtherForms): boolean {
  if (referent?.kind !== 'resource') return pattern.test(literalString(expression) ?? '');
  return attributes.includes(`${referent.block.type}.${selectedName(referent.steps.at(-1)) ?? ''}`);
}

/** An argument that forces a replacement is given a value which the cloud hands back in another form. */
export function inOtherForms({ evaluation, modules }: DeploymentContext, rule: RuleName): Suspect[] {
  if (!evaluation.rootScope.node.all().some(({ module }) => hasSuchArguments(module))) return [];
  return modules.flatMap((scope) =>
    [...scope.module.resources.values()].flatMap((block) =>
      (block.mode === 'managed' ? attributesWith(block.type, 'neverComesBackAs') : []).flatMap((path) => {
        const forms = attributeFacts(block.type, path).neverComesBackAs;
        if (!forms || isIgnored(block, path.split('.').slice(0, 1))) return [];
        const { node } = scope;
        const isWrong = ({ value }: Attribute): boolean =>
          followMembers({ node, expression: value }).some((end) => isOtherForm(end, forms));
        const range = attributesAt(block.arguments, path.split('.')).find(isWrong);
        if (!range || scope.instances(block)?.length === 0) return [];
        return suspectAt(
          { scope, address: block.address },
          {
            rule,
            severity: 'warning',
            message: `\`${addressOf({ node, block })}\` is replaced at every apply, because \`${path}\` comes back as ${forms.returns}`,
            at: { range, text: 'the cloud reports another value than this, and a change to it forces a replacement' },
            applies: APPLIES,
            cause: path,
            help: forms.cure,
          },
        );
      }),
    ),
  );
}

const hasSuchArguments = oncePer(({ resources }: Module): boolean =>
  [...resources.values()].some(
    ({ mode, type, arguments: body }) =>
      mode === 'managed' &&
      attributesWith(type, 'neverComesBackAs').some((path) => attributesAt(body, path.split('.')).length > 0),
  ),
);
