import { beside, named, termOf, type Term } from '../../eval/definition.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { MEMBER, type Path } from '../../eval/variation.ts';
import { allAttributes, ungroup } from '../../hcl/walk.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';

// Which of a module's inputs hold the ID of another object. Only names tell: the input's own, or that of an argument
// that it is passed to.

const ID_NAME = /(?:^|_)(?:id|arn|self_link)s?$/;
/** Callers know these beforehand: they name the account, or are chosen by whoever makes the object. */
const KNOWN_BEFOREHAND =
  /(?:^|_)(?:account|billing|bucket|customer|database|dataset|org|organization|project|region|secret|subscription|table|tenant)_ids?$/;
/** Arguments that take an ID under another name. */
const ID_ARGUMENT = /^(?:ami|(?:source_)?instance_template|kms_key|(?:vpc_)?security_groups|subnets)$/;
const CONVERSIONS = new Set(['coalesce', 'compact', 'concat', 'distinct', 'tolist', 'toset', 'try']);
const LONGEST_CHAIN = 12;

export function isIdName(name: string): boolean {
  return (ID_NAME.test(name) && !KNOWN_BEFOREHAND.test(name)) || ID_ARGUMENT.test(name);
}

/** The same for a collection and for its members. */
export function keyOfInput(variable: string, path: Path): string {
  return [variable, ...path.filter((step) => step !== MEMBER)].join('.');
}

/** The inputs whose value, unchanged, a term may have. */
function inputsBehind(term: Term, depth = 0): string[] {
  const expression = ungroup(term.expression);
  const follow = (next: Term): string[] => (depth < LONGEST_CHAIN ? inputsBehind(next, depth + 1) : []);
  if (expression.kind === 'conditional' || (expression.kind === 'call' && CONVERSIONS.has(expression.name))) {
    const parts = expression.kind === 'call' ? expression.args : [expression.whenTrue, expression.whenFalse];
    return parts.flatMap((part) => follow(beside(term, part, term.path)));
  }
  const { reference, definition, path = [] } = named({ ...term, expression }) ?? {};
  if (reference?.scope === 'var') return [keyOfInput(reference.name, path)];
  // In a set, the key is the member.
  const forEach = reference?.address === 'each.key' && term.instance?.block.repetition?.attribute.value;
  if (forEach) return follow(termOf(forEach, term.scope));
  return definition?.scope === term.scope ? follow(definition) : [];
}

/** As the `cluster_id` of a cluster is, which its maker chooses. */
function isOwnName(block: RepeatableBlock, argument: string): boolean {
  return block.mode === 'managed' && `${block.type}_id`.endsWith(`_${argument}`);
}

/** The inputs of a module that are passed to an argument which takes an ID, as `keyOfInput` names them. */
export function inputsUsedAsIds(scope: ModuleScope): Set<string> {
  const blocks = [...scope.module.resources.values(), ...scope.module.calls.values()];
  return new Set(
    blocks.flatMap((block) =>
      allAttributes(block.arguments)
        .filter(({ name }) => isIdName(name) && !isOwnName(block, name))
        .flatMap(({ value }) => inputsBehind(termOf(value, scope, scope.standIn(block)))),
    ),
  );
}
