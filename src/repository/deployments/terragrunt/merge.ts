import { opaque } from '../../../eval/symbol.ts';
import { entriesIn, isMapping, isNull, isOpaque, isSequence, object, tuple, type Value } from '../../../eval/value.ts';

/** Whether an object may have more entries than those. */
export function isOpen(value: Value): boolean {
  return isOpaque(value) || (isMapping(value) && value.open === true);
}

export function mergeObjects(below: Value, above: Value, isDeep: boolean): Value {
  // An entry that we do not know of may replace any below it.
  const entries = new Map(isOpen(above) ? [] : entriesIn(below));
  for (const [name, value] of entriesIn(above)) {
    const other = entriesIn(below).get(name) ?? (isOpen(below) ? opaque() : undefined);
    entries.set(name, isDeep && other !== undefined ? mergeDeeply(other, value) : value);
  }
  return { ...object(entries), open: isOpen(below) || isOpen(above) };
}

function mergeDeeply(below: Value, above: Value): Value {
  if (isNull(above)) return opaque();
  if (isMapping(above)) return isMapping(below) || isOpaque(below) ? mergeObjects(below, above, true) : above;
  if (!isSequence(above)) return above;
  if (isOpaque(below)) return opaque();
  return isSequence(below) ? tuple([...below.items, ...above.items]) : above;
}
