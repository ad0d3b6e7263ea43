import type { Value } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { ungroup, walk } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { declarationsIn } from '../../semantic/declarations.ts';
import type { Module } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';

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
