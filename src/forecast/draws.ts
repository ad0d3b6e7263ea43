// What the utility providers draw or compute when they apply. We never have such a value, but we know its form. That
// stands in its symbol, since templates, conversions, `try` and other roots all pass symbols on.
import { traitsOf } from '../eval/functions/index.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN } from '../eval/symbol.ts';
import { certainParts, isOpaque, type Opaque, type Value } from '../eval/value.ts';
import { COMPARISONS, isPlain } from '../objects/text-match.ts';
import type { AttributeFacts } from '../providers/index.ts';

const [FORM, RANDOM] = ['\uE003', '\uE004'];
const ATOM = new RegExp(`(${SYMBOL_OPEN}[^${SYMBOL_CLOSE}]*${SYMBOL_CLOSE})`);
const NOTHING = '[^\\s\\S]';

/** Starts the name of a symbol. `form` is a regular expression for the texts that somebody may have copied from it. */
export function tagFor(form: string, isRandom: AttributeFacts['isRandom']): string {
  return FORM + (isRandom === 'hidden' ? NOTHING : form) + FORM + (isRandom ? RANDOM : '');
}

export function tagOf(symbol: string): string {
  return new RegExp(`${FORM}.*${FORM}${RANDOM}?`, 's').exec(symbol)?.[0] ?? '';
}

function atomsOf(value: Opaque): string[] {
  return value
    .symbol()
    .split(ATOM)
    .filter((part) => !isPlain(part));
}

/** Whether another draw of a value that nobody writes into code would make it another value. */
function holdsHiddenDraw(value: Value): boolean {
  if (!isOpaque(value)) return certainParts(value).some(holdsHiddenDraw);
  const { operation = '', operands = [] } = value.madeBy ?? {};
  const losesNothing = operation === 'template' || traitsOf(operation).isOneToOne === true;
  return value.symbol().includes(FORM + NOTHING) || (losesNothing && operands.some(holdsHiddenDraw));
}

function mayBeWrittenAs(value: Opaque, text: string): boolean {
  const forms = value
    .symbol()
    .split(ATOM)
    .map((part) => (isPlain(part) ? part.replace(/[!-/:-@[-^`{-~]/g, '\\$&') : `(?:${part.split(FORM)[1] ?? '.*'})`));
  return COMPARISONS.regex(text, `(?s)^${forms.join('')}$`) !== false;
}

/** For two values with different symbols. */
export function differsByDraw(value: Opaque, other: Value): boolean {
  const hasForm = value.symbol().includes(FORM);
  if (typeof other !== 'object') return holdsHiddenDraw(value) || (hasForm && !mayBeWrittenAs(value, String(other)));
  if (!isOpaque(other)) return hasForm;
  const areRandom = [value, other].flatMap(atomsOf).every((atom) => atom.includes(RANDOM));
  return areRandom || (other.identifies !== undefined && holdsHiddenDraw(value));
}
