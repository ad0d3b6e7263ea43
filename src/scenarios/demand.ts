import { splatEnd } from '../eval/traversal.ts';
import { MEMBER, type Path } from '../eval/variation.ts';
import type { Call, Expression, Step } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { literalString } from '../semantic/constants.ts';
import { selectedName } from '../semantic/references.ts';

/** The part of a value that matters. A `for_each` needs the keys of a map, for example, and none of its values. */
export interface Demand {
  readonly path: Path;
  /** All that is at the path. Otherwise only its keys, its length, or whether it is null. */
  readonly isWhole: boolean;
}

export const KEYS: Demand = { path: [], isWhole: false };
export const WHOLE: Demand = { path: [], isWhole: true };

/** Their result has the parts of their arguments. */
const CONTAINERS = new Set([
  ...['coalesce', 'coalescelist', 'concat', 'merge', 'nonsensitive', 'reverse'],
  ...['slice', 'tolist', 'tomap', 'values'],
]);

export function keyOfDemand({ path, isWhole }: Demand): string {
  return `${isWhole} ${path.join()}`;
}

export function under(steps: Path, { path, isWhole }: Demand): Demand {
  return { path: [...steps, ...path], isWhole };
}

/** What a demand on a collection asks of each member. Undefined for nothing. */
export function ofMembers(demand: Demand, hasNames: boolean): Demand | undefined {
  const [step, ...path] = demand.path;
  if (step === undefined) return demand.isWhole ? demand : undefined;
  return step === MEMBER || hasNames ? { path, isWhole: demand.isWhole } : demand;
}

/** What a demand on the result of some steps asks of the value that they start from. */
export function beforeSteps(steps: readonly Step[], demand: Demand): Demand {
  const at = steps.findIndex(({ kind }) => kind === 'splat');
  const names = (at < 0 ? steps : steps.slice(0, at)).map((step) => selectedName(step) ?? MEMBER);
  if (at < 0) return names.length > 0 ? under(names, demand) : demand;
  const end = splatEnd(steps, at);
  const ofEach = ofMembers(beforeSteps(steps.slice(end), demand), false);
  return ofEach ? under([...names, MEMBER], beforeSteps(steps.slice(at + 1, end), ofEach)) : under(names, KEYS);
}

/** What a demand on the result of a call asks of one of its arguments. */
export function ofArgument({ name, args, expandsLast }: Call, argument: Expression, demand: Demand): Demand {
  const isFirst = argument === args[0];
  if (CONTAINERS.has(name)) return expandsLast && argument === args.at(-1) ? under([MEMBER], demand) : demand;
  if (name === 'keys' || name === 'length') return KEYS;
  if (name === 'zipmap') return isFirst ? WHOLE : demand;
  if (name === 'flatten') return under(nestingOf(argument), ofMembers(demand, false) ?? KEYS);
  if (name === 'element' || name === 'one') return isFirst ? under([MEMBER], demand) : WHOLE;
  if (name !== 'lookup' || argument === args[1]) return WHOLE;
  return isFirst ? under([literalString(args[1]) ?? MEMBER], demand) : demand;
}

/** From a written list of lists to its innermost members. */
function nestingOf(written: Expression): Path {
  const list = ungroup(written);
  if (list.kind === 'conditional') return nestingOf(list.whenTrue);
  const member = list.kind === 'for' ? list.value : list.kind === 'tuple' ? list.items[0] : undefined;
  const inner = member && ungroup(member);
  const isList =
    inner && (inner.kind === 'tuple' || inner.kind === 'conditional' || (inner.kind === 'for' && !inner.key));
  return isList ? [MEMBER, ...nestingOf(inner)] : [MEMBER];
}
