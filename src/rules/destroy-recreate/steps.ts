import { withKey, type InstanceKey } from '../../model/address.ts';

/** The key of a block whose instances the source does not decide. It stands for all of them. */
export const UNDECIDED = '\0';

/** One module call in an address, or the resource at its end. */
export interface Step {
  /** `module.net` or `aws_vpc.main`. */
  readonly name: string;
  readonly key: InstanceKey;
}

export type Steps = readonly Step[];

const STEP = /((?:data\.)?[^.[]+\.[^.[]+)(?:\[(\d+|"(?:[^"\\]|\\.)*")\])?\.?/gy;

export function parseSteps(address: string): Step[] {
  return [...address.matchAll(STEP)].map(([, name = '', key]) => ({ name, key: key && parseKey(key) }));
}

function parseKey(written: string): InstanceKey {
  if (!written.startsWith('"')) return Number(written);
  try {
    return (JSON.parse(written) as string).replace(/([$%])\1\{/g, '$1{');
  } catch {
    // tofu has an escape for the highest code points that JSON lacks.
    return written.slice(1, -1);
  }
}

/** An undecided key is left out. */
export function addressOfSteps(steps: Steps): string {
  return steps.map(({ name, key }) => withKey(name, key === UNDECIDED ? undefined : key)).join('.');
}

/** Without instance keys. */
export function blockAddress(steps: Steps): string {
  return steps.map(({ name }) => name).join('.');
}

export function isSameStep(a: Step | undefined, b: Step | undefined): boolean {
  return a !== undefined && a.name === b?.name && a.key === b.key;
}

export function isDecided(steps: Steps): boolean {
  return steps.every(({ key }) => key !== UNDECIDED);
}

export function withLastKey(steps: Steps, key: InstanceKey): Step[] {
  return steps.map((step, at) => (at === steps.length - 1 ? { ...step, key } : step));
}

/** What a `moved` block says. Where neither end has a key, it takes every instance along, each with its own. */
export interface Move {
  readonly from: Steps;
  readonly to: Steps;
}

export function movesAllInstances({ from, to }: Move): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
}

/** Where a move puts an object. Undefined for one that it does not concern. */
export function afterMove(steps: Steps, move: Move): Step[] | undefined {
  const { from, to } = move;
  const own = steps.slice(0, from.length);
  const isWhole = movesAllInstances(move);
  const compared = isWhole ? withLastKey(own, undefined) : own;
  if (own.length < from.length || !from.every((step, at) => isSameStep(step, compared[at]))) return undefined;
  return [...(isWhole ? withLastKey(to, own.at(-1)?.key) : to), ...steps.slice(from.length)];
}

/** Whether an object is `outer`, or lies in it. With `anyKey`, in any instance of its last block. */
export function isUnder(steps: Steps, outer: Steps, anyKey: boolean): boolean {
  return outer.every((step, at) =>
    anyKey && at === outer.length - 1 ? step.name === steps[at]?.name : isSameStep(step, steps[at]),
  );
}
