import { BOOL, DYNAMIC, NUMBER, STRING, listOf, mapOf, setOf, type Type } from '../../model/type.ts';
import { convert } from '../convert.ts';
import { isUnknown, typeOf } from '../value.ts';
import { ANYTHING, define, type Definition, type Definitions } from './definition.ts';

function to(type: Type): Definition {
  const signature = {
    parameters: [ANYTHING],
    returns: type,
    nullable: true,
    keepsInstances: type.kind === 'list',
  } as const;
  return define(signature, ([value], invocation) => {
    const converted = convert(value, type);
    if (!isUnknown(value)) return converted;
    // tofu forgets an unknown's refinements and its element type here.
    const result = invocation.unknown(value);
    return typeOf(value).kind === type.kind ? { ...result, symbol: value.symbol } : result;
  });
}

// Marks are on the cell that holds a value.
const identity = define({ parameters: [ANYTHING], returns: DYNAMIC }, ([value]) => value);

export const CONVERSIONS: Definitions = {
  tostring: to(STRING),
  tonumber: to(NUMBER),
  tobool: to(BOOL),
  tolist: to(listOf(DYNAMIC)),
  toset: to(setOf(DYNAMIC)),
  tomap: to(mapOf(DYNAMIC)),
  sensitive: identity,
  nonsensitive: identity,
};
