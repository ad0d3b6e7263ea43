// Where only the cloud knows a value, a guard that writes it out is taken at its word.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld, type Cell } from '../../eval/cell.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN } from '../../eval/symbol.ts';
import type { Value } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { ungroup, walk } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { textsOf } from '../../objects/attributes.ts';
import { declarationsIn } from '../../semantic/declarations.ts';
import type { Module } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';
import { cellsBehind, guardsAbove } from './inventory.ts';

/** The account, region or project where the provider block does not give it. */
const AMBIENT = new RegExp(`${SYMBOL_OPEN}ambient \\w+${SYMBOL_CLOSE}`);

/** The strings that a guard writes, or reads from variables and local values. */
const textsBehind = oncePer((guard: Cell): readonly string[] => {
  const values: Value[] = [];
  for (const { attribute, scope, instance, reads } of cellsBehind(guard)) {
    for (const { cell } of reads) if (!dependsOnWorld(cell)) values.push(cell.value);
    if (!attribute) continue;
    walk(attribute.value, (node) => {
      if (node.kind === 'literal' || node.kind === 'template') values.push(scope.evaluate(node, instance).value);
    });
  }
  // Only a text with several parts can hold a setting as one of them.
  return values.flatMap((value) => textsOf(value) ?? []).filter((text) => /[:/]/.test(text));
});

/** A guard that writes out an account, as in an ARN, is applied in that account. The text takes the guard's word for it. */
export function withExpectedSettings(object: BlockInstance, text: string): string {
  const pieces = text.split(AMBIENT);
  const rest = pieces.pop() ?? '';
  if (!pieces[0] || !rest) return text;
  const escaped = [...pieces, rest.charAt(0)].map((piece) => piece.replace(/[^\w\s]/g, '\\$&'));
  const start = new RegExp(`^${escaped.join('[^:/]+')}`);
  for (const guard of guardsAbove(object)) {
    const expected = textsBehind(guard).find((one) => start.test(one));
    if (expected) return start.exec(expected)?.[0] + rest.slice(1);
  }
  return text;
}

/** The fields of a list's element that one `for` expression compares, each with the constant that it must equal, if any. */
type Filter = ReadonlyMap<string, Value | undefined>;

function comparisonsIn(written: Expression, element: string): [string, Value | undefined][] {
  const node = ungroup(written);
  if (node.kind !== 'binary') return [];
  const { operator, left, right } = node;
  if (operator === '&&') return [left, right].flatMap((side) => comparisonsIn(side, element));
  const isField = left.kind === 'traversal' && left.target.kind === 'name' && left.target.name === element;
  const field = operator === '==' && isField && selectedName(left.steps[0]);
  return field ? [[field, right.kind === 'literal' && typeof right.value === 'string' ? right.value : undefined]] : [];
}

const filtersIn = oncePer((module: Module): readonly Filter[] => {
  const filters: Filter[] = [];
  for (const { value } of declarationsIn(module).flatMap(({ attributes }) => attributes))
    walk(value, (node) => {
      if (node.kind === 'for' && node.condition) filters.push(new Map(comparisonsIn(node.condition, node.valueName)));
    });
  return filters;
});

/**
 * A loop that picks an object by name often asks for more, as in `x.name == var.name && x.state == "ACTIVE"`. Its
 * author expects the object to be like that, so this is what the cloud is taken to say.
 */
export function expectedFields(module: Module, names: readonly string[]): [string, Value][] {
  return filtersIn(module)
    .filter((filter) => names.some((name) => filter.has(name)))
    .flatMap((filter) => [...filter])
    .flatMap(([field, value]): [string, Value][] => (value === undefined ? [] : [[field, value]]));
}
