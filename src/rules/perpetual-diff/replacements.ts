// Objects that every apply replaces, although nothing that they are built from is new.
import type { DeploymentContext } from '../../engine/context.ts';
import { addressOf, suspectAt, suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { decidedInstances } from '../../eval/instance-at.ts';
import { ancestorsOf } from '../../flow/dependencies.ts';
import { follower, type Followed } from '../../flow/follow.ts';
import type { Use } from '../../flow/uses.ts';
import { waitsOf } from '../../flow/waits.ts';
import { applied, plan } from '../../forecast/index.ts';
import type { Attribute, Body } from '../../hcl/ast.ts';
import { writtenAlong } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { attributeFacts, attributesWith, type OtherForms } from '../../providers/index.ts';
import { literalString } from '../../semantic/constants.ts';
import { modulesOf } from '../../semantic/graph.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import type { Module } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';
import { deferredReadBehind, trailOf } from '../shared/trail.ts';

const APPLIES = ['+ create', '-/+ REPLACE', '-/+ REPLACE'];

/** Only a step that certainly runs keeps a lookup waiting for certain, and looking for one takes a whole forecast. */
function mayKeepLookupWaiting(changing: readonly Use[], evaluation: Evaluation): boolean {
  const blocks = changing.flatMap(({ node, declaration: { repeatable } }) => (repeatable ? node.at(repeatable) : []));
  const steps = new Set(blocks.filter((at) => decidedInstances(evaluation, at).length > 0));
  const lookups = (steps.size > 0 ? evaluation.scopes() : []).flatMap((scope) =>
    scope.node.blocks().filter(({ block }) => block.mode === 'data' && scope.instances(block)?.length !== 0),
  );
  const awaited = [...new Set(lookups.flatMap(waitsOf))].flatMap((wait) => wait.blocks);
  return ancestorsOf(awaited).some((at) => steps.has(at));
}

/** A step that runs every time puts off the lookups that wait for it, in the plan of a configuration against itself. */
export function afterAlwaysRunSteps({ root, evaluation }: DeploymentContext, changing: readonly Use[]): Suspect[] {
  if (!mayKeepLookupWaiting(changing, evaluation)) return [];
  const { changes, unnamedChanges } = plan(root, applied(root), { hasSameFiles: () => true });
  return [...changes, ...unnamedChanges].flatMap(({ action, after, causes }) => {
    const forcing = action === 'replace' ? causes.map(({ path: [name = ''] }) => after?.argument(name)) : [];
    const read = deferredReadBehind(forcing);
    if (!read || !after) return [];
    const { argument, origin, wait } = read;
    return suspectAt(argument, {
      rule: 'perpetual-diff',
      severity: 'warning',
      message: `\`${addressOf(argument)}\` is replaced at every apply, because \`${origin.address ?? origin.name}\` is never read during the plan`,
      at: {
        range: writtenAlong(after.block.arguments, causes[0]?.path ?? []) ?? argument.range,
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

/** The written arguments that the cloud may hand back in another form. */
const argumentsWithForms = oncePer(({ resources }: Module) =>
  [...resources.values()].flatMap((block) =>
    (block.mode === 'managed' ? attributesWith(block.type, 'neverComesBackAs') : []).flatMap((path) => {
      const [steps, forms] = [path.split('.'), attributeFacts(block.type, path).neverComesBackAs];
      const written = attributesAt(block.arguments, steps);
      return forms && written.length > 0 && !isIgnored(block, steps.slice(0, 1)) ? { block, path, forms, written } : [];
    }),
  ),
);

/** An argument that forces a replacement is given a value which the cloud hands back in another form. */
export function inOtherForms(context: DeploymentContext): Suspect[] {
  if (!modulesOf(context.root.tree).some((module) => argumentsWithForms(module).length > 0)) return [];
  return context.modules.flatMap((scope) =>
    argumentsWithForms(scope.module).flatMap(({ block, path, forms, written }) => {
      const range = written.find(({ value }) =>
        followMembers({ node: scope.node, expression: value }).some((end) => isOtherForm(end, forms)),
      );
      if (!range || scope.instances(block)?.length === 0) return [];
      return suspectIn(scope, block.address, {
        rule: 'perpetual-diff',
        severity: 'warning',
        message: `\`${inModule(scope.configAddress, block.address)}\` is replaced at every apply, because \`${path}\` comes back as ${forms.returns}`,
        at: { range, text: 'the cloud reports another value than this, and a change to it forces a replacement' },
        applies: APPLIES,
        cause: path,
        help: forms.cure,
      });
    }),
  );
}
