import { joinedText, plainString, quoted } from '../hcl/text.ts';
import { argumentsIn, parseTemplate, type IdPiece, type ImportId, type Placeholder } from './id-template.ts';
import { providerOf } from './registry.ts';
import type { Subject } from './search.ts';

const NOTHING = ['false', '"false"', '[]', '""'];

/** The first form that has a place for each argument that is set: one that dropped any would name another object. */
function formFor(row: ImportId, isSet: (argument: string) => boolean): readonly IdPiece[] | undefined {
  const forms = [row.id, ...(row.fallbacks ?? [])];
  const given = [...forms.flatMap(argumentsIn), ...(providerOf(row.type)?.pickingArguments ?? [])].filter(isSet);
  const isFilled = (piece: IdPiece): boolean =>
    typeof piece === 'string' ||
    (piece.setting ?? piece.constant) !== undefined ||
    given.includes(piece.argument ?? '');
  return forms
    .filter((form) => given.every((name) => argumentsIn(form).includes(name)))
    .map(parseTemplate)
    .find((pieces) => pieces.every(isFilled));
}

function settingText(type: string, setting: string, subject: Subject): string | undefined {
  const provider = providerOf(type);
  const own = setting === provider?.regionArgument ? subject.argument(setting) : undefined;
  if (own !== undefined) return own ?? undefined;
  const written = subject.setting?.(setting);
  const source = provider?.settings?.[setting];
  if (written !== undefined || !source) return written;
  const lookup = subject.declare?.(source.type, setting, { attributes: {} });
  return lookup && `${lookup}.${source.attribute}`;
}

function shaped({ argument = '', shape }: Placeholder, text: string): string | undefined {
  const value = plainString(text);
  if (shape === 'last') return value === undefined ? `regex("[^/]*$", ${text})` : quoted(value.replace(/.*\//, ''));
  if (shape === 'colons')
    return value === undefined ? `replace(${text}, ":", "??")` : quoted(value.replaceAll(':', '??'));
  if (shape === 'flag') return (value ?? text) === 'true' ? quoted(argument) : undefined;
  if (shape !== 'join') return text;
  const items = /^\[(.*)\]$/.exec(text)?.[1]?.split(', ').map(plainString);
  return items && !items.includes(undefined) ? quoted(items.join('_')) : `join("_", ${text})`;
}

function joined(parts: readonly (() => string | undefined)[]): string | undefined {
  const texts = parts.flatMap((part) => part() ?? []);
  return texts.length === parts.length ? joinedText(...texts) : undefined;
}

/** For an argument that takes a name or a full path. A path stands for all that comes before it too. */
function pathText(before: readonly (() => string | undefined)[], given: string): string | undefined {
  const value = plainString(given);
  if (value?.includes('/')) return given;
  const whole = joined([...before, () => given]);
  return value === undefined ? whole && `(can(regex("/", ${given})) ? ${given} : ${whole})` : whole;
}

/** The HCL text of some pieces. Undefined where a setting cannot be read. */
function textOf(pieces: readonly IdPiece[], type: string, subject: Subject): string | undefined {
  // Settings are read last, as a full path makes those before it unnecessary.
  let parts: (() => string | undefined)[] = [];
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      parts.push(() => quoted(piece));
      continue;
    }
    const { argument, shape, setting, constant } = piece;
    const given = argument === undefined ? undefined : subject.argument(argument);
    if (given && !NOTHING.includes(given)) {
      const before = parts;
      parts = shape === 'path' ? [() => pathText(before, given)] : [...before, () => shaped(piece, given)];
    } else if (setting) parts.push(() => settingText(type, setting, subject));
    else if (constant) parts.push(() => quoted(constant));
    // An optional part takes its separator with it.
    else parts.pop();
  }
  return joined(parts);
}

/** An object's import ID as HCL text, without any suffix for its region. Undefined unless its arguments give it. */
export function importIdText(row: ImportId, subject: Subject): { id: string; arguments: string[] } | undefined {
  const isSet = (name: string): boolean => {
    const text = subject.argument(name);
    return text === null || (text !== undefined && !NOTHING.includes(text));
  };
  const pieces = formFor(row, isSet);
  if (!pieces) return undefined;
  const used = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : (piece.argument ?? []))).filter(isSet);
  const id = used.some((name) => subject.argument(name) === null) ? undefined : textOf(pieces, row.type, subject);
  return id === undefined ? undefined : { id, arguments: [...new Set(used)] };
}
