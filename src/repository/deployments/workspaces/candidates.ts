import { posix } from 'node:path';
import { SYMBOL_CLOSE, SYMBOL_OPEN, symbolicText } from '../../../eval/symbol.ts';
import { isMapping, isSequence } from '../../../eval/value.ts';
import { cached } from '../../../model/cache.ts';
import { ANY_TEXT, DEFAULT_WORKSPACE } from '../../../model/deployment.ts';
import { follow } from '../../../flow/follow.ts';
import { UNRELATED } from '../acceptance.ts';
import { namesShared } from '../names.ts';
import type { Trials } from './trials.ts';
import type { WorkspaceUse } from './uses.ts';

/** A use, with the workspaces that its words stand for. */
export interface Clue {
  readonly use: WorkspaceUse;
  readonly workspaces: readonly string[];
  /** Those of them whose entry is only a stub. */
  readonly stubs: readonly string[];
}

/** A map with more entries than this is a table of something else. */
const MOST_WORDS = 200;
const LEAST_FULL_ENTRY = 5;
const SEPARATORS = ['-', '_', '.'];
const VALID_NAME = /^[\w.*~-]+$/;

/** Works back from each word to a workspace, by trying names until the use's string comes out as that word. */
export function cluesOf(uses: readonly WorkspaceUse[], trials: Trials): Clue[] {
  const named = new Set<string>();
  const solved = new Map<object, Map<string, string | undefined>>();
  // Whole names come first, so that a part of a name finds the workspace that it belongs to.
  const rank = ({ kind, ingredients }: WorkspaceUse): number => (isPartial(kind) ? 2 : Math.min(ingredients.length, 1));
  return uses
    .toSorted((a, b) => rank(a) - rank(b))
    .map((use) => {
      const { expression, steps } = follow(use.node, use.subject);
      const key = steps.length === 0 && !isPartial(use.kind) ? expression : use;
      const answers = cached(solved, key, () => new Map<string, string | undefined>());
      const workspaces = wordsOf(use, trials).flatMap(
        (word) => cached(answers, word, () => workspaceFor(word, use, named, trials)) ?? [],
      );
      for (const workspace of workspaces) named.add(workspace);
      return { use, workspaces, stubs: stubsOf(use, trials).flatMap((word) => answers.get(word) ?? []) };
    });
}

function isPartial(kind: WorkspaceUse['kind']): boolean {
  return kind === 'startswith' || kind === 'endswith' || kind === 'strcontains';
}

/** The values of the use's string that the source provides for. */
function wordsOf(use: WorkspaceUse, trials: Trials): string[] {
  const { kind, node, other } = use;
  if (!other) return pathsOf(use, trials);
  const value = trials.valueOf({ node, expression: other });
  const isKeys = kind === 'key' && isMapping(value) && !value.open;
  const words = isKeys ? [...value.entries.keys()] : kind === 'member' && isSequence(value) ? value.items : [value];
  return words.length > MOST_WORDS ? [] : words.filter((word) => typeof word === 'string').filter(Boolean);
}

/** The keys whose entries are next to empty beside a full one, as a template leaves them for a stage that is not in use. */
function stubsOf({ kind, node, other }: WorkspaceUse, trials: Trials): string[] {
  const table = kind === 'key' && other ? trials.valueOf({ node, expression: other }) : undefined;
  const entries = table !== undefined && isMapping(table) ? [...table.entries] : [];
  const sizes = entries.flatMap(([key, entry]) => (isMapping(entry) ? { key, size: entry.entries.size } : []));
  const isFilled = sizes.some(({ size }) => size >= LEAST_FULL_ENTRY);
  return isFilled ? sizes.filter(({ size }) => size <= 1).map(({ key }) => key) : [];
}

/** The text that is known before and after the workspace's part of the string. */
function endsOf({ node, subject }: WorkspaceUse, trials: Trials): [start: string, end: string] {
  const text = symbolicText(trials.valueOf({ node, expression: subject })) ?? '';
  if (!text.includes(SYMBOL_OPEN)) return ['', ''];
  return [text.slice(0, text.indexOf(SYMBOL_OPEN)), text.slice(text.lastIndexOf(SYMBOL_CLOSE) + 1)];
}

/** The files that `config/${terraform.workspace}.yaml` could be. */
function pathsOf(use: WorkspaceUse, trials: Trials): string[] {
  const [start, end] = endsOf(use, trials);
  if (start === '' && end === '') return [];
  const directory = start.slice(0, start.lastIndexOf('/') + 1);
  const paths = (trials.root.files.list(posix.normalize(directory)) ?? []).map((file) => directory + file);
  return paths.filter((path) => path.startsWith(start) && path.endsWith(end)).slice(0, MOST_WORDS);
}

function workspaceFor(word: string, use: WorkspaceUse, named: ReadonlySet<string>, trials: Trials): string | undefined {
  const gives = (workspace: string): boolean => {
    const text = trials.valueOf({ node: use.node, expression: use.subject }, workspace);
    if (typeof text !== 'string') return false;
    if (use.kind === 'startswith') return text.startsWith(word);
    if (use.kind === 'endswith') return text.endsWith(word);
    return use.kind === 'strcontains' ? text.includes(word) : text === word;
  };
  const [start, end] = isPartial(use.kind) ? ['', ''] : endsOf(use, trials);
  const core = word.slice(start.length, word.length - end.length);
  if (core === '' || namesShared(core)) return core === DEFAULT_WORKSPACE && gives(core) ? core : undefined;
  // A fallback, such as the second branch of a conditional, is what any name gives.
  if (gives(UNRELATED)) return undefined;
  const texts = use.ingredients.map((one) => trials.valueOf(one)).filter((value) => typeof value === 'string');
  const isSplit = use.ingredients.some(({ isSeparator }) => isSeparator);
  const known = [...named].filter((name) => name.toLowerCase().includes(core.toLowerCase()));
  return [...known, ...namesWith(core, texts, isSplit)].find((name) => isName(name) && gives(name));
}

function isName(name: string): boolean {
  return VALID_NAME.test(name) && !/^[-_.]|[-_.]$|[-_.]{2}/.test(name);
}

/** In order of likelihood. A prefix that is trimmed is there to be trimmed. */
function namesWith(core: string, texts: readonly string[], isSplit: boolean): string[] {
  const affixes = texts.filter((text) => /\w/.test(text));
  const [prefixes, suffixes] = [affixes.filter((text) => /^\w/.test(text)), affixes.filter((text) => /\w$/.test(text))];
  const cores = [...new Set([core.toLowerCase(), core])];
  const whole = cores.flatMap((one) => [
    ...prefixes.flatMap((prefix) => suffixes.filter((suffix) => suffix !== prefix).map((end) => prefix + one + end)),
    ...prefixes.map((prefix) => prefix + one),
    ...suffixes.map((suffix) => one + suffix),
    ...prefixes.flatMap((prefix) => SEPARATORS.map((mark) => prefix + mark + one)),
  ]);
  const patterns = [...SEPARATORS, ''].flatMap((mark) => {
    const [before, after] = [ANY_TEXT + mark, mark + ANY_TEXT];
    return [before + core, core + after, before + core + after, before + before + core];
  });
  // `split("-", name)[0]` is also the whole of a name without a dash, but nobody splits such names.
  return isSplit ? [...whole, ...patterns] : [...whole, ...cores, ...patterns];
}
