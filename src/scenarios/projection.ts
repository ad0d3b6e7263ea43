import { traitsOf } from '../eval/functions/index.ts';
import { splatEnd } from '../eval/traversal.ts';
import { MEMBER, type VariablePath } from '../eval/variation.ts';
import type { Call, Expression, Step } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { literalString } from '../semantic/constants.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { selectedName } from '../semantic/references.ts';

/** The part of a value that matters. A `for_each` needs the keys of a map, for example, and none of its values. */
export interface Projection {
  readonly path: VariablePath;
  /** All that is at the path. Otherwise only its keys, its length, or whether it is null. */
  readonly isWhole: boolean;
}

export const KEYS: Projection = { path: [], isWhole: false };
export const WHOLE: Projection = { path: [], isWhole: true };

export function keyOfProjection({ path, isWhole }: Projection): string {
  const extent = isWhole ? 'whole' : 'keys';
  return path.length === 0 ? extent : `${extent} ${path.join()}`;
}

export function isSamePart(a: Projection, b: Projection): boolean {
  return a.isWhole === b.isWhole && a.path.length === b.path.length && a.path.every((step, at) => step === b.path[at]);
}

function under(steps: VariablePath, { path, isWhole }: Projection): Projection {
  return { path: [...steps, ...path], isWhole };
}

/** What a projection of a collection asks of each member. Undefined for nothing. */
export function ofMembers(projection: Projection, hasNames: boolean): Projection | undefined {
  const [step, ...path] = projection.path;
  if (step === undefined) return projection.isWhole ? projection : undefined;
  return step === MEMBER || hasNames ? { path, isWhole: projection.isWhole } : projection;
}

/** What a projection of the result of some steps asks of the value that they start from. */
export function beforeSteps(steps: readonly Step[], projection: Projection): Projection {
  const at = steps.findIndex(({ kind }) => kind === 'splat');
  const names = (at < 0 ? steps : steps.slice(0, at)).map((step) => selectedName(step) ?? MEMBER);
  if (at < 0) return names.length > 0 ? under(names, projection) : projection;
  const end = splatEnd(steps, at);
  const ofEach = ofMembers(beforeSteps(steps.slice(end), projection), false);
  return ofEach ? under([...names, MEMBER], beforeSteps(steps.slice(at + 1, end), ofEach)) : under(names, KEYS);
}

/** What a projection of an expression asks of one of its parts. Undefined for nothing. */
export function ofPart(whole: Expression, part: Expression, projection: Projection): Projection | undefined {
  switch (whole.kind) {
    case 'group':
      return projection;
    case 'traversal':
      return part === whole.target ? beforeSteps(whole.steps, projection) : WHOLE;
    case 'conditional':
      return part === whole.condition ? WHOLE : projection;
    case 'tuple':
      return ofMembers(projection, false);
    case 'for':
      return part === whole.value ? ofMembers(projection, !!whole.key) : part === whole.collection ? KEYS : WHOLE;
    case 'call':
      return ofArgument(whole, part, projection);
    case 'binary':
      return [whole.left, whole.right].some((side) => side.kind === 'literal' && side.value === null) ? KEYS : WHOLE;
    default:
      return WHOLE;
  }
}

function ofArgument({ name, args, expandsLast }: Call, argument: Expression, projection: Projection): Projection {
  const { keeps, picks, measures, comparesMembers, catchesErrors } = traitsOf(name);
  const isFirst = argument === args[0];
  if (measures) return KEYS;
  if (name === 'zipmap') return isFirst ? WHOLE : projection;
  if (name === 'flatten') return under(nestingOf(argument), ofMembers(projection, false) ?? KEYS);
  // These see all of a value: `try` is unknown if any part of it is.
  if (comparesMembers ?? catchesErrors) return WHOLE;
  if (keeps === 'value' || keeps === 'members' || picks === 'argument')
    return expandsLast && argument === args.at(-1) ? under([MEMBER], projection) : projection;
  if (picks !== 'member' || argument === args[1]) return WHOLE;
  return isFirst ? under([(name === 'lookup' && literalString(args[1])) || MEMBER], projection) : projection;
}

/** From a written list of lists to its innermost members. */
function nestingOf(written: Expression): VariablePath {
  const list = ungroup(written);
  if (list.kind === 'conditional') return nestingOf(list.whenTrue);
  const member = list.kind === 'for' ? list.value : list.kind === 'tuple' ? list.items[0] : undefined;
  const inner = member && ungroup(member);
  const isList =
    inner && (inner.kind === 'tuple' || inner.kind === 'conditional' || (inner.kind === 'for' && !inner.key));
  return isList ? [MEMBER, ...nestingOf(inner)] : [MEMBER];
}

/** The attribute or output that a projection of a block asks for, or without a name all of them. Undefined for none. */
export function memberOf(
  { repetition }: RepeatableBlock,
  { path, isWhole }: Projection,
): { name?: string; projection: Projection } | undefined {
  const isRepeated = repetition && repetition.kind !== 'enabled';
  const [name, ...rest] = isRepeated || path[0] === MEMBER ? path.slice(1) : path;
  if (name === undefined && !isWhole) return undefined;
  return { name: name === MEMBER ? undefined : name, projection: { path: rest, isWhole } };
}
