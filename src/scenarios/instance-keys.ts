import { allParts } from '../flow/parts.ts';
import type { Attribute, Expression, Step, Traversal } from '../hcl/ast.ts';
import { blockAt, type Module, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt, selectedName } from '../semantic/references.ts';
import { throughLocals } from '../flow/follow.ts';

/** A reference whose first step does not suit the block, whatever instances the block has. */
export interface KeyMismatch {
  readonly traversal: Traversal;
  readonly block: RepeatableBlock;
  /** An attribute where the key should be, an index on a single block, or a position on one with `for_each`. */
  readonly step: Step;
  /** The `try` or `can` that hides the error. */
  readonly caughtBy?: Expression;
}

/** Its keys are names, as in `{ for one in list : one.name => one }`, and so are no numbers. */
function isKeyedByName(forEach: Expression, module: Module): boolean {
  const node = throughLocals(module, forEach);
  const loops =
    node.kind === 'conditional' ? [node.whenTrue, node.whenFalse].map((one) => throughLocals(module, one)) : [node];
  const isName = (key: Expression | undefined): boolean =>
    key?.kind === 'template'
      ? key.parts.some((part) => part.kind === 'literal' && Number.isNaN(Number(part.value)))
      : key?.kind === 'traversal' && selectedName(key.steps.at(-1)) === 'name';
  const filled = loops.filter((one) => one.kind !== 'object' || one.items.length > 0);
  return filled.length > 0 && filled.every((one) => one.kind === 'for' && isName(one.key));
}

function isMismatch({ mode, repetition }: RepeatableBlock, step: Step, module: Module): boolean {
  const isRepeated = !!repetition && repetition.kind !== 'enabled';
  if (step.kind !== 'index') return isRepeated && step.kind === 'attribute';
  const { key } = step;
  const isPosition =
    key.kind === 'literal' ? typeof key.value === 'number' : referenceAt(key)?.address === 'count.index';
  if (isRepeated)
    return isPosition && repetition.kind === 'for_each' && isKeyedByName(repetition.attribute.value, module);
  // A module's output can be picked by its name in brackets.
  return isPosition || (key.kind === 'literal' && mode !== 'module');
}

/** On a module with `for_each`, the attribute may yet be a key. */
export function keyMismatchAt(traversal: Traversal, module: Module): KeyMismatch | undefined {
  const { target, steps } = traversal;
  if (steps.length < 2 || target.kind !== 'name' || ['var', 'local', 'each'].includes(target.name)) return undefined;
  const reference = referenceAt(traversal);
  const [block, step] = [reference && blockAt(module, reference.address), reference?.steps[0]];
  return block && step && isMismatch(block, step, module) ? { traversal, block, step } : undefined;
}

export function keyMismatchesIn({ value }: Attribute, module: Module): KeyMismatch[] {
  return allParts(value).flatMap(({ expression, loops, caughtBy }) => {
    const head = expression.kind === 'traversal' && expression.target.kind === 'name' && expression.target.name;
    const isFree = head && !loops.some(({ keyName, valueName }) => head === keyName || head === valueName);
    const mismatch = isFree && keyMismatchAt(expression, module);
    return mismatch ? { ...mismatch, caughtBy } : [];
  });
}

/** tofu checks these before it evaluates anything, so no condition and no `try` protects them. */
export function failsValidation({ block, step }: KeyMismatch): boolean {
  if (block.mode === 'module') return false;
  return step.kind === 'index' ? step.key.kind === 'literal' && block.repetition?.kind !== 'for_each' : true;
}
