import type { Expression } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';
import { oncePer } from '../model/cache.ts';
import { leadingNames, stringParts } from './constants.ts';
import { declarationsIn } from './declarations.ts';
import { instanceAttributes, type Module } from './module.ts';

/** A path in the source, which a function, a provider or a script may read. */
export interface MentionedPath {
  /** What it is relative to. */
  readonly base: 'root' | 'module';
  /** All of it, or the text before the first part that is not constant. */
  readonly prefix: string;
  /** The text after the last part that is not constant. Undefined where all is constant. */
  readonly suffix: string | undefined;
  /** The string that it stands in. */
  readonly expression?: Expression;
}

/** Marks in a string's text, from the private use area so that no path holds them. */
const MODULE = '\uE000';
const ROOT = '\uE001';
const ANYTHING = '\uE002';
const BASES: Readonly<Record<string, string>> = { 'path.module': MODULE, 'path.root': ROOT, 'path.cwd': ROOT };

const READS_A_FILE = /^(?:core::)?(?:templatefile|file\w*)$/;
/** A lone dot is nearly always a separator. */
const LOOKS_RELATIVE = /^(?!\.$)[^/\uE002]*[./]/;

const PATH_BUILDERS = ['abspath', 'dirname', 'format', 'join'];
/** Locals may refer to themselves. */
const DEEPEST_CALL = 6;

/** Errs towards too many: a needless check costs time, but a missed one hides a finding. */
export const mentionedPaths = oncePer((module: Module): MentionedPath[] => {
  // A call's `source` is a path too, which the module tree follows.
  const attributes = declarationsIn(module).flatMap(({ repeatable, attributes: own }) =>
    repeatable?.mode === 'module' ? instanceAttributes(repeatable) : own,
  );
  const values = attributes.flatMap(({ name, value }) => (name === 'description' ? [] : [value]));
  return pathsIn(values, module.locals);
});

/** A string's text, with a mark for each part that is not constant. */
function patternOf(expression: Expression, locals: Module['locals'], depth = 0): string {
  const textOf = (part: string | Expression): string => {
    if (typeof part === 'string') return part;
    const base = BASES[leadingNames(part).join('.')];
    if (base || part.kind !== 'call' || !PATH_BUILDERS.includes(part.name) || depth > DEEPEST_CALL)
      return base ?? ANYTHING;
    const [, list] = part.args;
    const args = part.name === 'join' && list?.kind === 'tuple' ? [...part.args.slice(0, 1), ...list.items] : part.args;
    const [first = '', ...rest] = args.map((argument) => patternOf(argument, locals, depth + 1));
    if (part.name === 'join') return rest.join(first);
    if (part.name === 'format')
      return first.replace(/%[^a-z%]*[a-z]/g, (verb) => (verb.includes('[') ? undefined : rest.shift()) ?? ANYTHING);
    return part.name === 'dirname' ? `${first}/..` : first;
  };
  return stringParts(expression, locals).map(textOf).join('');
}

export function pathsIn(expressions: readonly Expression[], locals: Module['locals']): MentionedPath[] {
  const paths = new Map<string, MentionedPath>();
  const add = (text: string, expression: Expression | undefined): void => {
    // Two strings with one pattern may still have different values.
    const isShared = paths.has(text) && paths.get(text)?.expression !== expression;
    paths.set(text, { ...toPath(text), expression: isShared ? undefined : expression });
  };

  function visit(node: Expression): void {
    if (node.kind === 'call' && READS_A_FILE.test(node.name)) {
      const pathArguments = node.args.slice(0, node.name.endsWith('fileset') ? 2 : 1);
      const pattern = pathArguments.map((argument) => patternOf(argument, locals)).join('/');
      add(pattern.replace(/[*?[{].*[*?\]}]|[*?]/, ANYTHING), pathArguments.length === 1 ? pathArguments[0] : undefined);
      for (const argument of node.args) (pathArguments.includes(argument) ? visitParts : visit)(argument);
    } else if (
      node.kind === 'template' ||
      node.kind === 'literal' ||
      isBuilt(node) ||
      leadingNames(node)[0] === 'path'
    ) {
      for (const candidate of candidatesIn(patternOf(node, locals))) add(candidate, node);
      visitParts(node);
    } else childrenOf(node).forEach(visit);
  }

  /** A `path.module` that is part of a longer path does not stand for the whole directory. */
  function visitParts(node: Expression): void {
    if (node.kind === 'template' || node.kind === 'tuple' || isBuilt(node)) childrenOf(node).forEach(visitParts);
    else if (node.kind !== 'literal' && leadingNames(node)[0] !== 'path') visit(node);
  }

  expressions.forEach(visit);
  return [...paths.values()];
}

export function pathsInText(text: string): MentionedPath[] {
  return candidatesIn(text).map(toPath);
}

function isBuilt(node: Expression): boolean {
  return node.kind === 'call' && PATH_BUILDERS.includes(node.name);
}

/** The whole text, for a path with spaces, and each word, for a command line. */
function candidatesIn(text: string): string[] {
  const words = text.split(/[\s"'=;]+|(?=[\uE000\uE001])/);
  const candidates = words.length > 1 && !text.includes('\n') ? [text, ...words] : words;
  return candidates.filter((word) => word.startsWith(MODULE) || word.startsWith(ROOT) || LOOKS_RELATIVE.test(word));
}

function toPath(text: string): MentionedPath {
  const [prefix = '', ...rest] = text.replace(/^[\uE000\uE001]/, './').split(/[\uE000-\uE002]/);
  return { base: text.startsWith(MODULE) ? 'module' : 'root', prefix, suffix: rest.at(-1) };
}
