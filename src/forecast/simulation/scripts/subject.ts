import { posix } from 'node:path';
import { derivedText } from '../../../eval/attributes.ts';
import type { BlockInstance } from '../../../eval/block-instance.ts';
import type { Cell } from '../../../eval/cell.ts';
import { certainParts, type Value } from '../../../eval/value.ts';
import type { InstanceKey } from '../../../model/address.ts';
import { oncePer } from '../../../model/cache.ts';
import type { Range } from '../../../model/range.ts';
import { dataSource, fileArgumentOf, providerOf } from '../../../providers/index.ts';
import { namesOf } from '../conventions.ts';
import { factOf, filePath, textsOf } from '../../../objects/attributes.ts';
import { cellsBehind, guardsAbove } from '../inventory.ts';
import { localCommandsOf } from '../model-disk.ts';
import { isPlain, mentions } from '../../../objects/text-match.ts';
import { programOf, type ScriptCall } from './program.ts';

/** The script's arguments and the object's that show the one to be about the other. */
export interface Mention {
  readonly asks: readonly Range[];
  readonly matched: readonly Range[];
}

/** A folder by its name, and not by a shell variable. */
const ENDS_IN_FOLDER = /(^|[\s"'=/])[\w-]+\/$/;
const SHORTEST_NAME = 3;
/** An operand or the value of `--name`, if it has a dash, a dot or a slash. The value of another option may be a region. */
const NAME_IN_COMMAND = /(?<=\s)(?<!\s--(?![\w-]*name\s)[\w-]+\s)\w[\w./]*[-./][\w./-]+/g;
/** The name of an object of which there is usually no other, so that a script need not give it. */
const ONLY_ONE: readonly Value[] = ['default', '(default)'];

/** Whether the script may put the name together, from words that it is given and text of its own. */
function composes({ code }: ScriptCall, words: readonly string[], name: string): boolean {
  const parts = words.filter((word) => word.length > 1 && name.includes(word)).sort((a, b) => b.length - a.length);
  const rest = parts.reduce((pieces, part) => pieces.flatMap((piece) => piece.split(part)), [name]);
  return rest.length > 1 && rest.every((piece) => code.includes(piece) || /^\W?$/.test(piece));
}

/** The argument that gives the script this name, or that names the file of code which holds it. */
function whereGiven(program: ScriptCall, name: string, isFile = false): Range | undefined {
  const { given, code } = program;
  const isHere = (before: string): boolean => !isFile || !ENDS_IN_FOLDER.test(before);
  const isName = (word: string): boolean => mentions(word, name, isHere) || (isFile && word === posix.basename(name));
  // A short plain word is too likely to stand in a script by chance, unless in quotes or as the value of an option.
  const isDistinctive = isPlain(name) && (name.length >= 12 || /[^a-z]/i.test(name));
  const inCode = isDistinctive
    ? mentions(code, name, isHere)
    : [`"${name}"`, `'${name}'`, `name ${name} `].some((one) => code.includes(one));
  const allWords = given.flatMap(({ words }) => words);
  return (
    given.find(({ words }) => words.some(isName)) ??
    (inCode || composes(program, allWords, name) ? given[0] : undefined)
  )?.range;
}

function byName(
  program: ScriptCall,
  object: BlockInstance,
  paths: readonly string[],
  file?: string,
): Mention | undefined {
  for (const path of paths) {
    const { value, from } = factOf(object, path);
    const names =
      path === file ? [filePath(value) ?? ''] : (textsOf(value) ?? []).map((text) => text.replace(/^https:\/\//, ''));
    for (const name of names.filter(({ length }) => length >= SHORTEST_NAME)) {
      const ask = whereGiven(program, name, path === file);
      if (ask) return { asks: [ask], matched: from ? [from] : [] };
    }
  }
  return undefined;
}

/** A link between objects has no name, but is known by its ends. Something of which there is only one is known by its kind. */
function byDescription(program: ScriptCall, object: BlockInstance, type: string): Mention | undefined {
  const places = providerOf(type)?.placeArguments ?? [];
  const ends = object
    .arguments()
    .flatMap(([name]) => (places.includes(name) ? [] : (byName(program, object, [name]) ?? [])));
  const code = program.code.toLowerCase();
  const namesKind = type.split('_').every((word, at) => at === 0 || code.includes(word.replace(/y$/, '')));
  if (ends.length < 2 && !namesKind) return undefined;
  return { asks: [...new Set(ends.flatMap(({ asks }) => asks))], matched: ends.flatMap(({ matched }) => matched) };
}

/** A block that only runs commands stands for what they make. Only a script that we can read shows that it asks about that. */
function byCommands(program: ScriptCall, object: BlockInstance): Mention | undefined {
  const triggers = object
    .arguments()
    .flatMap(([, { value }]) => certainParts(value).flatMap((part) => textsOf(part) ?? []));
  for (const { text, range } of program.language ? localCommandsOf(object, 'create') : []) {
    const names = [...triggers.filter((name) => mentions(text, name)), ...(text.match(NAME_IN_COMMAND) ?? [])];
    const [ask] = names.flatMap((name) => (name.length >= SHORTEST_NAME && whereGiven(program, name)) || []);
    if (ask) return { asks: [ask], matched: [range] };
  }
  return undefined;
}

/** We cannot run a script. If it can look where one of our objects is, and is told which, we take it to say whether that exists. */
function mentionOf(program: ScriptCall, object: BlockInstance): Mention | undefined {
  const { block } = object;
  const { access } = program;
  if (access === 'input') return undefined;
  if (block.mode === 'module') return access === 'disk' ? undefined : byName(program, object, namingInputsOf(object));
  const writesFile = fileArgumentOf(block.type);
  if (!writesFile && providerOf(block.type)?.isLocal) return byCommands(program, object);
  if (!writesFile && access === 'disk') return undefined;
  const written = namesOf(object);
  const derived = derivedText(object, 'name') === undefined ? [] : ['name'];
  const named = byName(program, object, [...written, ...derived], writesFile);
  const isOnlyOne = written.every((path) => ONLY_ONE.includes(factOf(object, path).value));
  return named ?? (isOnlyOne ? byDescription(program, object, block.type) : undefined);
}

/** Of a module that we cannot read. */
function namingInputsOf({ block }: BlockInstance): string[] {
  return [...block.arguments.attributes.keys()].filter((name) => /^(\w+_)?name$|^(bucket|identifier)$/.test(name));
}

/** The scripts that decide whether an object exists, and that are asked about it. */
export function scriptsAbout(object: BlockInstance): (Mention & { readonly script: BlockInstance })[] {
  return guardsAbove(object).flatMap((guard) =>
    scriptsBehind(guard).flatMap((byKey) => {
      // A script that runs for each key is about the object with that key.
      const own = byKey.get(object.key);
      return (own ? [own] : [...byKey.values()]).flatMap((script) => {
        const mention = mentionOf(programOf(script), object);
        return mention ? [{ ...mention, script }] : [];
      });
    }),
  );
}

type ByKey = ReadonlyMap<InstanceKey, BlockInstance>;

/** The instances of each script that a guard reads. */
const scriptsBehind = oncePer((guard: Cell): readonly ByKey[] =>
  cellsBehind(guard).flatMap(({ kind, scope, block }) =>
    kind === 'attribute' && block?.mode === 'data' && dataSource(block.type).runsScript
      ? [new Map(scope.instances(block)?.map((script) => [script.key, script]))]
      : [],
  ),
);
