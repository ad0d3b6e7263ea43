import { traitsOf } from '../../eval/functions/index.ts';
import { MEMBER, type VariablePath } from '../../eval/variation.ts';
import { follower, type Followed } from '../../flow/follow.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { providerOf } from '../../providers/index.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';

// Which of a module's inputs hold the ID of another object. Its name tells, or that of an argument that it is passed
// to, or that it takes the place of an object of the module's own.

const ID_NAME = /(?:^|_)(?:id|arn|self_link)s?$/;
/** Callers know these beforehand: they name the account, or are chosen by whoever makes the object. */
const KNOWN_BEFOREHAND =
  /(?:^|_)(?:account|billing|bucket|customer|database|dataset|org|organization|project|region|secret|subscription|table|tenant)_ids?$/;
/** Arguments that take an ID under another name, or a document that is full of IDs. */
const ID_ARGUMENT =
  /^(?:ami|(?:source_)?instance_template|kms_key|(?:vpc_)?security_groups|subnets|policy_(?:documents?|json)|(?:source|override)_policy_documents)$/;
/** The same, where an input of that name could be anything. */
const DOCUMENT_ARGUMENTS = ['policy', 'assume_role_policy'];

export function isIdName(name: string): boolean {
  return (ID_NAME.test(name) && !KNOWN_BEFOREHAND.test(name)) || ID_ARGUMENT.test(name);
}

/** A tag may hold anything, the ID of a new object included. */
export function isTagsName(name: string): boolean {
  return /(?:^|_)tags$/.test(name);
}

/** The same for a collection and for its members. */
export function keyOfInput(variable: string, path: VariablePath): string {
  return [variable, ...path.filter((step) => step !== MEMBER)].join('.');
}

/** To what an expression may be, unchanged, within its module. */
const followUnchanged = follower({
  partsOf(expression) {
    if (expression.kind === 'conditional') return [expression.whenTrue, expression.whenFalse];
    if (expression.kind !== 'call') return [];
    const { keeps, picks } = traitsOf(expression.name);
    if (picks === 'member') return expression.name === 'lookup' ? [] : expression.args.slice(0, 1);
    return keeps === 'value' || keeps === 'members' || picks === 'argument' ? expression.args : [];
  },
  definitionOf(referent) {
    // In a set, the key is the member.
    if (referent.kind === 'key') return referent.reference?.scope === 'each' ? referent.collection : undefined;
    return referent.kind === 'local' || referent.kind === 'member' ? referent.definition : undefined;
  },
});

/** As the `cluster_id` of a cluster is, which its maker chooses. */
function isOwnName(block: RepeatableBlock, argument: string): boolean {
  return block.mode === 'managed' && `${block.type}_id`.endsWith(`_${argument}`);
}

/** What names an object that the module makes itself, unless the caller brings one. */
function namesOptionalObject({ referent, reference }: Followed): boolean {
  if (referent?.kind !== 'resource' || referent.block.mode !== 'managed') return false;
  const { type, repetition } = referent.block;
  const attribute = selectedName(reference?.steps.at(-1)) ?? '';
  return !!repetition && !providerOf(type)?.isLocal && (isIdName(attribute) || ['name', 'email'].includes(attribute));
}

/** The inputs of a module that are passed on as an ID is, as `keyOfInput` names them. */
export function inputsUsedAsIds(node: ModuleNode): Set<string> {
  const ends = node.blocks().flatMap(({ block }) =>
    allAttributes(block.arguments).flatMap(({ name, value }) => {
      const choices = followUnchanged({ node, block, expression: value });
      const takesId = (isIdName(name) && !isOwnName(block, name)) || DOCUMENT_ARGUMENTS.includes(name);
      return takesId || choices.some(namesOptionalObject) ? choices : [];
    }),
  );
  return new Set(
    ends.flatMap(({ referent }) =>
      referent?.kind === 'variable'
        ? keyOfInput(
            referent.name,
            referent.steps.flatMap((step) => selectedName(step) ?? []),
          )
        : [],
    ),
  );
}
