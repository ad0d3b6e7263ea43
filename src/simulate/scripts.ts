import { posix } from 'node:path';
import type { BlockInstance } from '../eval/block-instance.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { symbolicText } from '../eval/symbol.ts';
import { certainParts, type Value } from '../eval/value.ts';
import { allAttributes, ungroup, walk } from '../hcl/walk.ts';
import { repeatableBlocks, type Module } from '../semantic/module.ts';
import { textOf, type Range } from '../model/range.ts';
import { STRING } from '../model/type.ts';
import { identityArguments } from '../providers/names.ts';
import { factOf, filePath } from './facts.ts';
import { isPlain } from './text-match.ts';

// We cannot run a script. If it is given the name of one of our objects, we take it to say whether that exists.

const YES = /^(true|yes|y|1|exists?|found|present|skip|keep|reuse)$/i;
const NO = /^(false|no|n|0|null|none|missing|absent|create|not[ _-]?(found|exists?)|)$/i;
const ASKS_FOR_ABSENCE = /missing|absent|create|need|(^|_)not?(_|$)/i;
const HOLDS_A_NAME = /(^|_)(id|arn|name|url|path)$/i;
const ENVIRONMENT = /^(test|stag|prod|devel|default)/i;
/** A folder by its name, and not by a shell variable. */
const ENDS_IN_FOLDER = /(^|[\s"'=/])[\w-]+\/$/;
const WORD_CHARACTER = /[\w.-]/;

function stringsIn(value: Value): string[] {
  return [symbolicText(value) ?? '', ...certainParts(value).flatMap(stringsIn)];
}

function mentions(text: string, name: string, isFile: boolean): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const isElsewhere = isFile && ENDS_IN_FOLDER.test(text.slice(Math.max(0, at - 100), at));
    if (!isElsewhere && !WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + name.length))) return true;
  }
  return false;
}

/** A script may put the folder and the extension on a file's name by itself. */
function shortNamesOf(path: string): string[] {
  const { base, name } = posix.parse(path);
  return [base, name].filter((short) => short.length >= 4 && !ENVIRONMENT.test(short));
}

/** The script's argument and the object's that share a value, if there are such. */
export function sharedName(
  script: BlockInstance,
  object: BlockInstance,
): { asks: Range[]; matched: Range[] } | undefined {
  const { block, scope } = object;
  if (block.mode !== 'managed') return undefined;
  const { files } = script.scope.evaluation.root;
  for (const path of identityArguments(block.type, schemaOf(scope, block))) {
    const { value, from } = factOf(object, path);
    const isFile = path === 'filename';
    const name = isFile ? filePath(value) : symbolicText(value);
    if (!from || !name || name.length < 3) continue;
    // A short plain word is too likely to stand in a script by chance.
    const distinctive = isPlain(name) && (name.length >= 12 || /[^a-z]/i.test(name));
    const inFile = (word: string): boolean =>
      distinctive && mentions(new TextDecoder().decode(files.read(word)), name, isFile);
    const shortNames = isFile ? shortNamesOf(name) : [];
    const found = script
      .arguments()
      .find(([, cell]) =>
        stringsIn(cell.value).some((word) => mentions(word, name, isFile) || shortNames.includes(word) || inFile(word)),
      );
    if (found) return { asks: [found[1].range], matched: [from] };
  }
  return undefined;
}

/** Each key that the configuration reads from some `result`, with the strings that it compares that key with. */
function vocabulary(modules: readonly Module[]): Map<string, string[]> {
  const comparisons: { subject: string; literal: string }[] = [];
  const keys = new Set(['exists']);
  const bodies = modules.flatMap((module) => [
    { attributes: module.locals, blocks: [...module.outputs.values()] },
    ...repeatableBlocks(module).map(({ block }) => block),
  ]);
  const aliases = modules.flatMap(({ locals }) =>
    [...locals].filter(([, { value }]) => textOf(value).endsWith('.result')),
  );
  const results = ['\\.result', ...aliases.map(([name]) => `local\\.${name}`)].join('|');
  const keyPattern = new RegExp(`(?:${results})(?:\\.|\\[\\\\?"|,\\s*\\\\?")([\\w-]+)`, 'g');
  for (const { value } of bodies.flatMap(allAttributes)) {
    for (const [, key = ''] of textOf(value).matchAll(keyPattern)) keys.add(key);
    walk(value, (node) => {
      if (node.kind === 'call' && node.name === 'jsondecode')
        comparisons.push(...['true', 'false'].map((literal) => ({ subject: textOf(node), literal })));
      if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!=')) return;
      const [literal, subject] =
        ungroup(node.left).kind === 'literal' ? [node.left, node.right] : [node.right, node.left];
      const constant = ungroup(literal);
      if (constant.kind === 'literal' && typeof constant.value === 'string') {
        comparisons.push({ subject: textOf(subject), literal: constant.value });
      }
    });
  }
  const literalsFor = (key: string): string[] => {
    const direct = comparisons.filter(({ subject }) => subject.includes('.result') && subject.includes(key));
    const indirect = comparisons.filter(({ subject, literal }) => /^(local|module)\./.test(subject) && literal !== '');
    return (direct.length > 0 ? direct : indirect).map(({ literal }) => literal);
  };
  return new Map([...keys].map((key) => [key, literalsFor(key)]));
}

/** The script's `result`, in the words that the configuration expects of it. */
export function scriptResult(modules: readonly Module[], exists: boolean): Value {
  const entries = new Map<string, Value>();
  for (const [key, literals] of vocabulary(modules)) {
    const [yes, no] = [YES, NO].map((words) => literals.find((literal) => words.test(literal)));
    if (literals.length > 0 && yes === undefined && no === undefined) continue;
    // "1" and "0" also convert to a bool and to a number.
    const answer = exists === ASKS_FOR_ABSENCE.test(key) ? (no ?? (HOLDS_A_NAME.test(key) ? '' : '0')) : (yes ?? '1');
    entries.set(key, answer);
  }
  return { kind: 'map', element: STRING, entries, open: true };
}
