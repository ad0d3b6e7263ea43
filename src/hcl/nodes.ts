import type { SourceFile } from '../model/range.ts';
import type { Literal } from './ast.ts';

/** Every literal is made here, so that all have one shape for the engine. */
export function literal(source: SourceFile, start: number, end: number, value: Literal['value']): Literal {
  return { kind: 'literal', source, start, end, value };
}

/** A list that grew by `push` keeps room for 16 more, and a large repository has a million short lists. */
export function fitted<Item>(list: Item[]): Item[] {
  return list.length === 0 ? list : list.slice();
}
