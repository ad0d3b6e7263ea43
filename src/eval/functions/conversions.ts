import { BOOL, DYNAMIC, NUMBER, STRING, listOf, mapOf, setOf, type Type } from '../../model/type.ts';
import { convert } from '../convert.ts';
import { isUnknown, typeOf } from '../value.ts';
import { ANYTHING, byPart, define, type Definition, type Definitions } from './definition.ts';
import type { Traits } from './traits.ts';

function to(type: Type, traits?: Traits): Definition {
  const signature = {
    parameters: [byPart(ANYTHING)],
    returns: type,
    nullable: true,
    keepsInstances: type.kind === 'list',
    keeps: 'value',
    ...traits,
  } as const;
  return define(signature, ([value], invocation) => {
    const converted = convert(value, type);
    if (!isUnknown(value)) return converted;
    // tofu forgets an unknown's refinements and its element type here.
    const result = invocation.unknown(value);
    return typeOf(value).kind === type.kind ? { ...result, symbol: value.symbol } : result;
  });
}

const KEEPS_SHAPE = { keepsLength: true, keepsKeys: true } as const;

/** `evaluate` sees to the mark. */
function marking(marks: Traits['marks']): Definition {
  return define(
    { parameters: [byPart(ANYTHING)], returns: DYNAMIC, keeps: 'value', ...KEEPS_SHAPE, marks },
    ([value]) => value,
  );
}

export const CONVERSIONS: Definitions = {
  tostring: to(STRING),
  tonumber: to(NUMBER),
  tobool: to(BOOL),
  tolist: to(listOf(DYNAMIC), { gives: 'list', ...KEEPS_SHAPE }),
  toset: to(setOf(DYNAMIC), { gives: 'set', comparesMembers: true }),
  tomap: to(mapOf(DYNAMIC), { gives: 'map', ...KEEPS_SHAPE }),
  sensitive: marking('adds'),
  nonsensitive: marking('removes'),
};
