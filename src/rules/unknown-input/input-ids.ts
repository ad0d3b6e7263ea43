import { traitsOf } from '../../eval/functions/index.ts';
import { MEMBER, type VariablePath } from '../../eval/variation.ts';
import { follower } from '../../flow/follow.ts';
import { allAttributes } from '../../hcl/walk.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';

// Which of a module's inputs hold the ID of another object. Only names tell: the input's own, or that of an argument
// that it is passed to.

const ID_NAME = /(?:^|_)(?:id|arn|self_link)s?$/;
/** Callers know these beforehand: they name the account, or are chosen by whoever makes the object. */
const KNOWN_BEFOREHAND =
  /(?:^|_)(?:account|billing|bucket|customer|database|dataset|org|organization|project|region|secret|subscription|table|tenant)_ids?$/;
/** Arguments that take an ID under another name. */
const ID_ARGUMENT = /^(?:ami|(?:source_)?instance_template|kms_key|(?:vpc_)?security_groups|subnets)$/;

export function isIdName(name: string): boolean {
  return (ID_NAME.test(name) && !KNOWN_BEFOREHAND.test(name)) || ID_ARGUMENT.test(name);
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

/** The inputs of a module that are passed to an argument which takes an ID, as `keyOfInput` names them. */
export function inputsUsedAsIds(node: ModuleNode): Set<string> {
  const ends = node.blocks().flatMap(({ block }) =>
    allAttributes(block.arguments)
      .filter(({ name }) => isIdName(name) && !isOwnName(block, name))
      .flatMap(({ value }) => followUnchanged({ node, block, expression: value })),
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
