import type { Block, Body } from '../hcl/ast.ts';
import { JSON_COMMENT } from '../hcl/embedded.ts';
import { HclLimitError } from '../hcl/limits.ts';
import { parseWithComments } from '../hcl/parse.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { walk } from '../hcl/walk.ts';
import { positionAt, type Range, type SourceFile, textOf } from '../model/range.ts';
import type { RuleName } from '../model/rule.ts';
import { literalString } from '../semantic/constants.ts';
import { isJsonFile } from '../semantic/file-names.ts';
import { parseFile } from '../semantic/parse-file.ts';

/** One ignore comment. */
export interface Directive {
  /** Where the comment is. */
  readonly line: number;
  /** The comment and the start of what it covers. It is the same in another revision that has the same comment. */
  readonly text: string;
  /** As written, so some may be no rule's. */
  readonly rules: readonly string[];
  readonly covers: (offset: number) => boolean;
}

const LONGEST_HEADER = 300;
const MARKER = 'tofu-converge:ignore';
const DIRECTIVE = new RegExp(`^[#/*\\s]*${MARKER}(?![\\w-])(.*)`);

export function directivesIn(source: SourceFile, known: readonly RuleName[]): Directive[] {
  if (!source.text.includes(MARKER)) return [];
  try {
    return isJsonFile(source.path)
      ? parseFile(source).blocks.flatMap((one) => inJsonBlock(one, known))
      : inNativeFile(source, known);
  } catch (error) {
    // In a broken file, a comment cannot be told from a string.
    if (error instanceof HclSyntaxError || error instanceof HclLimitError) return [];
    throw error;
  }
}

/** The words before the reason: the first, then any that name a rule, or follow a comma and look like one. */
function rulesIn(comment: string, known: readonly RuleName[]): string[] | undefined {
  const rest = DIRECTIVE.exec(comment)?.[1];
  if (rest === undefined) return undefined;
  const rules: string[] = [];
  for (const [, separator = '', word = ''] of rest.matchAll(/([\s,:=]*)(\w[\w-]*)/gy)) {
    const looksLikeRule = known.includes(word)
      ? !separator.includes(':')
      : separator.includes(',') && word.includes('-');
    if (rules.length > 0 && !looksLikeRule) break;
    rules.push(word);
  }
  return rules;
}

function inJsonBlock(block: Block, known: readonly RuleName[]): Directive[] {
  const comment = block.attributes.get(JSON_COMMENT);
  const rules = rulesIn(literalString(comment?.value) ?? '', known);
  const nested = block.blocks.flatMap((one) => inJsonBlock(one, known));
  if (!comment || !rules) return nested;
  const text = block.labels.join() + textOf(comment);
  return [
    { line: lineOf(comment), text, rules, covers: (offset) => offset >= block.start && offset < block.end },
    ...nested,
  ];
}

function inNativeFile(source: SourceFile, known: readonly RuleName[]): Directive[] {
  const { body, comments } = parseWithComments(source);
  const lastLines = new Map<number, number>();
  for (const { start, end } of constructsIn(body)) {
    const { line } = positionAt(source, start);
    lastLines.set(line, Math.max(lastLines.get(line) ?? line, positionAt(source, end).line));
  }
  const commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
  return comments.flatMap((comment) => {
    const rules = rulesIn(textOf(comment), known);
    if (!rules) return [];
    const start = followsCode(comment)
      ? source.text.lastIndexOf('\n', comment.start) + 1
      : nextCode(comment, commentEnds);
    const first = positionAt(source, start).line;
    const last = lastLines.get(first) ?? first;
    const covers = (offset: number): boolean => {
      const { line } = positionAt(source, offset);
      return line >= first && line <= last;
    };
    const [covered = ''] = source.text.slice(start, start + LONGEST_HEADER).split(/[={\n]/);
    return [{ line: lineOf(comment), text: textOf(comment).trim() + covered.trim(), rules, covers }];
  });
}

/** Everything that a comment may stand above: blocks, arguments, and the items of objects and tuples. */
function constructsIn(body: Body, found: Range[] = []): Range[] {
  for (const attribute of body.attributes.values()) {
    found.push(attribute);
    walk(attribute.value, (node) => {
      if (node.kind === 'tuple') for (const item of node.items) found.push(item);
      if (node.kind === 'object') for (const { key, value } of node.items) found.push({ ...value, start: key.start });
    });
  }
  for (const block of body.blocks) {
    found.push(block);
    constructsIn(block, found);
  }
  return found;
}

function followsCode({ source, start }: Range): boolean {
  return source.text.slice(source.text.lastIndexOf('\n', start) + 1, start).trim() !== '';
}

function nextCode({ source, start }: Range, commentEnds: ReadonlyMap<number, number>): number {
  let at = start;
  while (commentEnds.has(at) || /\s/.test(source.text.charAt(at))) at = commentEnds.get(at) ?? at + 1;
  return at;
}

function lineOf({ source, start }: Range): number {
  return positionAt(source, start).line;
}
