import type { Cell } from '../eval/cell.ts';
import type { Fault } from '../eval/failure.ts';
import { memberType, schemaOf } from '../eval/schema-of.ts';
import { isSequence, typeOf, type Value } from '../eval/value.ts';
import type { Expression, Step, Traversal } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import type { Fix } from '../model/finding.ts';
import { textOf, type Range } from '../model/range.ts';
import { isPrimitive } from '../model/type.ts';
import { edit } from './edits.ts';
import { isAtMostOne } from './modules.ts';
import { isLiteral } from './syntax/nodes.ts';

// These rearrange the user's own text, so they need no escaping, even in JSON.

function slice(range: Range, start: number, end: number = range.end): string {
  return range.source.text.slice(start, end);
}

/** Code that fails today has no infrastructure to change; code that plans gets another value. */
function rewrite(title: string, range: Range, text: string, fails: boolean): Fix {
  const notes = fails ? [] : ['this changes the value, so check the plan'];
  return { safety: fails ? 'safe' : 'unsafe', title, edits: [edit(range, text)], notes, correctsValue: !fails };
}

export function splatValues(traversal: Traversal, splat: Step, fails: boolean): Fix {
  const text = `values(${slice(traversal, traversal.start, splat.start)})${slice(traversal, splat.start)}`;
  return rewrite('splat the values of the map', traversal, text, fails);
}

/** Undefined where the argument takes a single value, as the result is a list. */
export function useFullSplat(cell: Cell, traversal: Traversal, splat: Step, fails: boolean): Fix | undefined {
  const { attribute, block, scope, kind } = cell;
  const schema = block && schemaOf(scope, block);
  const takesOne = schema && attribute && isPrimitive(memberType(schema, attribute.name));
  const isResult = attribute && yields(attribute.value, traversal);
  if (isResult ? takesOne : kind !== 'local' && kind !== 'output') return undefined;
  return rewrite('use the full splat', splat, '[*]', fails);
}

export function indexFirst(traversal: Traversal, splat: Step, index: Step, splatted: Value): Fix | undefined {
  const { kind } = typeOf(splatted);
  if (index.kind !== 'index' || (kind !== 'tuple' && kind !== 'list')) return undefined;
  const before = slice(traversal, traversal.start, splat.start);
  const text = `${before}[${textOf(index.key)}]${slice(traversal, splat.end, index.start)}${slice(traversal, index.end)}`;
  return rewrite('pick the instance first', traversal, text, true);
}

export function useOnlyMember(traversal: Traversal, index: Step, set: Value): Fix | undefined {
  const isFirst = index.kind === 'index' && isLiteral(index.key, 0);
  const inSplat = traversal.steps.some(({ kind }) => kind === 'splat');
  if (!isFirst || inSplat || !isSequence(set) || set.items.length !== 1) return undefined;
  const text = `one(${slice(traversal, traversal.start, index.start)})${slice(traversal, index.end)}`;
  return rewrite('take the only member with `one()`', traversal, text, true);
}

/** Whether `part` becomes the expression's value, or a member of it, with nothing done to it that null would break. */
function yields(expression: Expression, part: Range): boolean {
  const node = ungroup(expression);
  if (node === part) return true;
  if (node.kind === 'conditional') return yields(node.whenTrue, part) || yields(node.whenFalse, part);
  return node.kind === 'object' && node.items.some(({ value }) => yields(value, part));
}

function isSplat(list: Expression): boolean {
  return referenceAt(ungroup(list))?.steps[0]?.kind === 'splat';
}

/** `x[0].a` and `element(x[*].a, 0)` become `one(x[*].a)`, in an output or a local value. */
export function useOne(cell: Cell, fault: Exclude<Fault, { kind: 'other' }>, block: RepeatableBlock): Fix | undefined {
  const read = fault.kind === 'step' ? fault.traversal : fault.call;
  const count = block.repetition?.attribute.value;
  const mayBeNull =
    (cell.kind === 'output' || cell.kind === 'local') && cell.attribute && yields(cell.attribute.value, read);
  if (!mayBeNull || !count || !isAtMostOne(count)) return undefined;
  const title = 'read it with `one()`, which gives null when there is no instance';
  const readWith = (text: string): Fix => ({ ...rewrite(title, read, text, true), keepsValues: true });
  if (fault.kind === 'call') {
    const [list, position] = fault.call.args;
    return fault.call.name === 'element' && list && position && isLiteral(position, 0) && isSplat(list)
      ? readWith(`one(${textOf(list)})`)
      : undefined;
  }
  const { step } = fault;
  if (step.kind !== 'index' || !isLiteral(step.key, 0) || slice(read, read.start, step.start) !== block.address)
    return undefined;
  return readWith(`one(${block.address}[*]${slice(read, step.end)})`);
}
