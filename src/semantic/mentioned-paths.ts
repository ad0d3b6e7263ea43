import type { Body, Expression } from '../hcl/ast.ts';
import { allAttributes, childrenOf } from '../hcl/walk.ts';
import { leadingNames, stringParts } from './constants.ts';
import type { Module } from './module.ts';

/** A path in the source, which a function, a provider or a script may read. */
export interface MentionedPath {
  /** What it is relative to. */
  readonly base: 'root' | 'module';
  /** All of it, or the text before the first part that is not constant. */
  readonly prefix: string;
  /** The text after the last part that is not constant. Undefined where all is constant. */
  readonly suffix: string | undefined;
}

/** Marks in a string's text, from the private use area so that no path holds them. */
const MODULE = '\uE000';
const ROOT = '\uE001';
const ANYTHING = '\uE002';
const BASES: Readonly<Record<string, string>> = { 'path.module': MODULE, 'path.root': ROOT, 'path.cwd': ROOT };

const READS_A_FILE = /^(?:core::)?(?:templatefile|file\w*)$/;
/** A lone dot is nearly always a separator. */
const LOOKS_RELATIVE = /^(?!\.$)[^/\uE002]*[./]/;

/** Errs towards too many: a needless check costs time, but a missed one hides a finding. */
export function mentionedPaths(module: Module): MentionedPath[] {
  const bodies: Body[] = [
    { attributes: module.locals, blocks: module.imports },
    ...[module.variables, module.outputs, module.providers].flatMap((blocks) => [...blocks.values()]),
    ...[...module.resources.values()].map(({ block }) => block),
    ...[...module.calls.values()].flatMap((call) => [call.arguments, ...repetitionBody(call.block)]),
  ];
  const values = bodies.flatMap(allAttributes).flatMap(({ name, value }) => (name === 'description' ? [] : [value]));
  return pathsIn(values, module.locals);
}

function repetitionBody({ attributes, blocks }: Body): Body[] {
  return [{ attributes: new Map([...attributes].filter(([name]) => name === 'count' || name === 'for_each')), blocks }];
}

export function pathsIn(expressions: readonly Expression[], locals: Module['locals']): MentionedPath[] {
  const texts = new Set<string>();
  const textOf = (expression: Expression): string =>
    stringParts(expression, locals)
      .map((part) => (typeof part === 'string' ? part : (BASES[leadingNames(part).join('.')] ?? ANYTHING)))
      .join('');

  function visit(node: Expression): void {
    if (node.kind === 'call' && READS_A_FILE.test(node.name)) {
      const pathArguments = node.args.slice(0, node.name.endsWith('fileset') ? 2 : 1);
      texts.add(
        pathArguments
          .map(textOf)
          .join('/')
          .replace(/[*?[{].*[*?\]}]|[*?]/, ANYTHING),
      );
      for (const argument of node.args) (pathArguments.includes(argument) ? visitParts : visit)(argument);
    } else if (node.kind === 'template' || node.kind === 'literal' || leadingNames(node)[0] === 'path') {
      for (const candidate of candidatesIn(textOf(node))) texts.add(candidate);
      visitParts(node);
    } else childrenOf(node).forEach(visit);
  }

  /** A `path.module` that is part of a longer path does not stand for the whole directory. */
  function visitParts(node: Expression): void {
    for (const part of node.kind === 'template' ? node.parts : [node]) {
      if (part.kind !== 'literal' && leadingNames(part)[0] !== 'path') visit(part);
    }
  }

  expressions.forEach(visit);
  return [...texts].map(toPath);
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
