import { NUMBER, listOf } from '../../model/type.ts';
import { convert } from '../convert.ts';
import { fail } from '../failure.ts';
import { isFarFromWhole } from '../operators.ts';
import { isNull, isSequence, list } from '../value.ts';
import { DECIMAL, INTEGER, PRESENT, define, orOpaque, type Definition, type Definitions } from './definition.ts';

const LONGEST_RANGE = 1024;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function unary(compute: (value: number) => number, parameter = DECIMAL): Definition {
  // Adding zero turns -0 into 0.
  return define({ parameters: [parameter], returns: NUMBER }, ([value]) => compute(value) + 0);
}

/** The result of a division is known only within bounds, which is usually enough to round it. */
function rounding(round: (value: number) => number): Definition {
  return define({ parameters: [orOpaque(DECIMAL)], returns: NUMBER, onWith: 'first' }, ([value], invocation) => {
    if (typeof value === 'number') return round(value) + 0;
    const [low, high] = [round(value.min ?? -Infinity), round(value.max ?? Infinity)];
    return low === high ? low + 0 : invocation.opaque();
  });
}

function extreme(pick: (a: number, b: number) => number): Definition {
  return define({ parameters: [], rest: DECIMAL, returns: NUMBER }, (values) =>
    values.length > 0 ? values.reduce((a, b) => pick(a, b)) : fail('must pass at least one number'),
  );
}

export const NUMBERS: Definitions = {
  abs: unary(Math.abs),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  signum: { ...unary(Math.sign, INTEGER), onWith: 'first' },
  max: { ...extreme(Math.max), onWith: 'any' },
  min: { ...extreme(Math.min), onWith: 'every' },

  // tofu computes these two in doubles as well, but the last digit may differ.
  pow: define({ parameters: [DECIMAL, DECIMAL], returns: NUMBER }, ([base, power], invocation) =>
    invocation.number(base ** power),
  ),
  log: define({ parameters: [DECIMAL, DECIMAL], returns: NUMBER }, ([value, base], invocation) => {
    const result = Math.log(value) / Math.log(base);
    return isFarFromWhole(result) || (base === 2 && Number.isInteger(result)) ? result : invocation.opaque();
  }),

  parseint: define({ parameters: [PRESENT, INTEGER], returns: NUMBER }, ([text, base], invocation) => {
    if (typeof text !== 'string') return fail('first argument must be a string');
    if (base < 2 || base > DIGITS.length) fail('base must be a whole number between 2 and 62 inclusive');
    const digits = Array.from((base <= 36 ? text.toLowerCase() : text).replace(/^[+-]/, ''), (c) => DIGITS.indexOf(c));
    if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) fail('cannot parse the integer');
    return invocation.number(digits.reduce((total, digit) => total * base + digit) * (text.startsWith('-') ? -1 : 1));
  }),

  sum: define({ parameters: [PRESENT], returns: NUMBER, onWith: 'any' }, ([values], invocation) => {
    if (!isSequence(values) || values.items.length === 0) return fail('argument must be a list that is not empty');
    const pending = invocation.unlessWhollyKnown(values);
    if (pending) return pending;
    const terms = values.items.map((item) => (isNull(item) ? fail('cannot sum null') : Number(convert(item, NUMBER))));
    const isExact = terms.every((term) => invocation.number(term) === term);
    return isExact ? invocation.number(terms.reduce((a, b) => a + b)) : invocation.opaque();
  }),

  range: define(
    { parameters: [DECIMAL], rest: DECIMAL, returns: listOf(NUMBER), gives: 'list', onWith: 'first' },
    (args, invocation) => {
      if (args.length > 3) fail('must have one, two, or three arguments');
      const [start, end = 0, step = end < start ? -1 : 1] = args.length === 1 ? [0, args[0]] : args;
      if (args.some((value) => invocation.number(value) !== value) || (step === 0 && start === end))
        return invocation.opaque();
      const length = Math.ceil((end - start) / step);
      if ((end - start) / step < 0) fail('the step leads away from the end');
      if (length > LONGEST_RANGE) fail(`more than ${LONGEST_RANGE} values were generated`);
      invocation.context.spend(length);
      return list(
        Array.from({ length }, (_, at) => start + at * step),
        NUMBER,
      );
    },
  ),
};
