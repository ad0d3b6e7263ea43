import type { Cell } from '../eval/cell.ts';
import { expand } from '../eval/expansion.ts';
import { firstUnknown, isMapping, isSequence, typeOf, type Value } from '../eval/value.ts';
import type { Expression } from '../hcl/ast.ts';
import { parseExpression } from '../hcl/parse.ts';
import { allAttributes, ungroup } from '../hcl/walk.ts';
import { referencesIn } from '../semantic/references.ts';
import type { Edit, Fix } from '../model/finding.ts';
import { textOf, type Range } from '../model/range.ts';
import { edit, isJson } from './edits.ts';
import { unconverted } from './syntax/nodes.ts';

// Each takes the cell of a `for_each` that tofu refuses, and gives a fix only where the new text evaluates to instances.

const KEY_ATTRIBUTES = ['name', 'key', 'id'];

function usesOfEachKey({ block }: Cell): Range[] {
  const references = block ? allAttributes(block.block).flatMap(({ value }) => referencesIn(value)) : [];
  return references
    .filter(({ address }) => address === 'each.key')
    .map(({ range }) => ({ ...range, end: range.start + 8 }));
}

function replaceWith(cell: Cell, title: string, text: string, more: readonly Edit[] = []): Fix | undefined {
  const written = cell.attribute?.value;
  // In JSON the text would hold escapes, and an array or object is not an expression at all.
  if (!written || (isJson(written.source) && (written.kind !== 'group' || text.includes('\\')))) return undefined;
  const value = cell.scope.evaluate(parseExpression({ path: written.source.path, text: `(${text})` })).value;
  const works =
    expand('for_each', value).kind === 'decided' ||
    (cell.value !== value && typeOf(value).kind === 'set' && !firstUnknown(value));
  if (!works) return undefined;
  const range = isJson(written.source) ? ungroup(written) : written;
  return { safety: 'safe', title, edits: [edit(range, text), ...more], snippet: `for_each = ${text}`, notes: [] };
}

function sourceOf(cell: Cell): { expression: Expression; value: Value } | undefined {
  const expression = cell.attribute && unconverted(cell.attribute.value);
  return expression && { expression, value: cell.scope.evaluate(expression).value };
}

/** Another caller of a module may pass a map, unless the type says otherwise. */
function isAlwaysSequence(cell: Cell, value: Value): boolean {
  return (
    typeOf(value).kind !== 'tuple' || !cell.scope.caller || cell.reads.every((read) => read.cell.kind !== 'variable')
  );
}

export function wrapInToset(cell: Cell): Fix | undefined {
  const source = sourceOf(cell);
  const type = source && typeOf(source.value);
  const members = type?.kind === 'tuple' ? type.elements : type?.kind === 'list' ? [type.element] : undefined;
  if (!source || !members?.every(({ kind }) => kind === 'string') || !isAlwaysSequence(cell, source.value)) return;
  return replaceWith(cell, 'make it a set with `toset()`', `toset(${textOf(source.expression)})`);
}

export function keyByAttribute(cell: Cell): Fix | undefined {
  const source = sourceOf(cell);
  const items = source && isSequence(source.value) ? source.value.items : [];
  const [first] = items;
  if (!source || first === undefined || !isMapping(first) || usesOfEachKey(cell).length > 0) return undefined;
  const isKey = (name: string): boolean => {
    const keys = items.map((item) => (isMapping(item) ? item.entries.get(name) : undefined));
    return (
      /^[a-z_]\w*$/i.test(name) && keys.every((key) => typeof key === 'string') && new Set(keys).size === keys.length
    );
  };
  const name = [...KEY_ATTRIBUTES, ...first.entries.keys()].find(isKey);
  if (!name || !isAlwaysSequence(cell, source.value)) return undefined;
  return replaceWith(
    cell,
    `key each object by \`${name}\``,
    `{ for item in ${textOf(source.expression)} : item.${name} => item }`,
  );
}

export function keyByPosition(cell: Cell): Fix | undefined {
  const source = sourceOf(cell);
  if (!source || !isSequence(source.value) || source.value.kind === 'set') return undefined;
  // In a set, `each.key` is the member itself.
  const written = cell.attribute && ungroup(cell.attribute.value);
  const wasSet = typeOf(cell.value).kind === 'set' || (written?.kind === 'call' && written.name === 'toset');
  const renames = wasSet ? usesOfEachKey(cell).map((range) => edit(range, 'each.value')) : [];
  const text = `{ for index, item in ${textOf(source.expression)} : index => item }`;
  const fix = replaceWith(cell, 'key the instances by position', text, renames);
  const notes = [
    ...(renames.length > 0 ? ['`each.key` becomes the position, so each use of it must become `each.value`'] : []),
    'removing an element from the middle of the list will replace the ones after it',
  ];
  return fix && { ...fix, notes };
}

function isValidationOptions(expression: Expression): boolean {
  const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
  return last?.kind === 'attribute' && last.name === 'domain_validation_options';
}

/** Of an ACM certificate's validation options, a plan knows only `domain_name`. */
export function keyByDomainName(cell: Cell): Fix | undefined {
  const written = cell.attribute && unconverted(cell.attribute.value);
  const title = 'key the validation records by `domain_name`';
  if (written?.kind !== 'for') {
    if (!written || !isValidationOptions(written) || usesOfEachKey(cell).length > 0) return undefined;
    return replaceWith(cell, title, `{ for option in ${textOf(written)} : option.domain_name => option }`);
  }
  const { key, collection, valueName } = written;
  const options = unconverted(collection);
  const newKey = `${valueName}.domain_name`;
  if (!key || written.keyName || !isValidationOptions(options)) return undefined;
  if (textOf(key) !== newKey && usesOfEachKey(cell).length > 0) return undefined;
  const { text } = written.source;
  const [head, middle] = [text.slice(written.start, collection.start), text.slice(collection.end, key.start)];
  return replaceWith(cell, title, head + textOf(options) + middle + newKey + text.slice(key.end, written.end));
}
