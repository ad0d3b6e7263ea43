import { type Attribute, type Block, type Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf } from '../../hcl/walk.ts';
import type { Edit } from '../../model/finding.ts';
import { textOf, type Range, type SourceFile } from '../../model/range.ts';
import { edit, isJson, pointAt, replaceExpression } from '../edits.ts';

/** A new value for an attribute, or undefined to remove it. */
type Rewrites = ReadonlyMap<Attribute, string | undefined>;

const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\//g;
/** The lines of comments with which a text ends. */
const INTRODUCTION = /(?<=^\uFEFF?|\n)(?:[ \t]*(?:(?:#|\/\/).*|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*)\r?\n)+$/;

function span(source: SourceFile, start: number, end: number): Range {
  return { source, start, end };
}

export function lineStart({ source, start }: Range): number {
  return Math.max(
    start === 0 ? 0 : source.text.lastIndexOf('\n', start - 1) + 1,
    source.text.startsWith('\uFEFF') ? 1 : 0,
  );
}

/** The start of the line after the range. */
function nextLine({ source, end }: Range): number {
  return source.text.indexOf('\n', end - 1) + 1 || source.text.length;
}

export function indentOf(range: Range): string {
  return /^[ \t]*/.exec(range.source.text.slice(lineStart(range), range.start))?.[0] ?? '';
}

export function startsLine(range: Range): boolean {
  return lineStart(range) + indentOf(range).length === range.start;
}

/** The comments in a range that holds `attributes`, whose strings may look like comments. */
function commentsIn(range: Range, attributes: readonly Attribute[]): string[] {
  let text = textOf(range);
  const blank = (node: Expression): void => {
    const isString = /^(?:"|<<)/.test(textOf(node)) && !['binary', 'conditional', 'traversal'].includes(node.kind);
    if (!isString) return childrenOf(node).forEach(blank);
    text =
      text.slice(0, node.start - range.start) + ' '.repeat(node.end - node.start) + text.slice(node.end - range.start);
  };
  for (const { value } of attributes) blank(value);
  return text.match(COMMENT) ?? [];
}

export function removeBlock(block: Block): Edit {
  return isJson(block.source) ? removeJsonMember(block) : removeLines(block, allAttributes(block));
}

/** Removes whole lines, and one of the blank lines around them. Comments stay. */
function removeLines(range: Range, attributes: readonly Attribute[]): Edit {
  const { source } = range;
  const [start, end] = [lineStart(range), nextLine(range)];
  const comments = commentsIn(span(source, start, end), attributes);
  if (comments.length > 0)
    return edit(span(source, start, end), comments.map((text) => `${indentOf(range)}${text}\n`).join(''));
  const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
  const blankBefore = /\n([ \t]*\r?\n)$/.exec(before)?.[1] ?? '';
  const blankAfter = /^[ \t]*\r?\n/.exec(after)?.[0] ?? '';
  if (blankAfter && (blankBefore || /(^\uFEFF?|\{\r?\n)$/.test(before)))
    return edit(span(source, start, end + blankAfter.length), '');
  return edit(span(source, /^\s*(\}|$)/.test(after) ? start - blankBefore.length : start, end), '');
}

/** Removes a member of a JSON object with its comma, and every object that this leaves empty. */
function removeJsonMember({ source, start, end }: Range): Edit {
  const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
  const opening = /"[^"]*"\s*:\s*\{\s*$/.exec(before);
  const closing = /^\s*\}/.exec(after);
  if (opening && closing) return removeJsonMember(span(source, opening.index, end + closing[0].length));
  const comma = /^\s*,\s*/.exec(after)?.[0];
  return edit(
    comma ? span(source, start, end + comma.length) : span(source, /,\s*$/.exec(before)?.index ?? start, end),
    '',
  );
}

interface Line {
  readonly attribute: Attribute;
  readonly value: string;
  /** Comments from inside the old value, which go above it. */
  readonly hoisted: readonly string[];
  /** It directly follows the attribute before it. */
  readonly follows: boolean;
}

function runs<T>(items: readonly T[], continues: (item: T, previous: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && continues(item, group.at(-1) as T)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Rewrites some of `siblings`, and aligns their neighbours' `=` and comments as `tofu fmt` would. */
export function rewriteAttributes(siblings: readonly Attribute[], rewrites: Rewrites): Edit[] {
  const files = new Set([...rewrites.keys()].filter((one) => siblings.includes(one)).map(({ source }) => source));
  return [...files].flatMap((source) => {
    const own = siblings.filter((one) => one.source === source).sort((a, b) => a.start - b.start);
    if (isJson(source)) {
      return own.flatMap((one) => {
        const text = rewrites.get(one);
        if (text !== undefined) return replaceExpression(one.value, text);
        return rewrites.has(one) ? removeJsonMember(one) : [];
      });
    }
    const paragraphs = runs(
      own,
      (next, previous) => nextLine(previous) === lineStart(next) && startsLine(next) && startsLine(previous),
    );
    return paragraphs
      .filter((run) => run.some((one) => rewrites.has(one)))
      .flatMap((run) => rewriteParagraph(run, rewrites));
  });
}

function rewriteParagraph(attributes: readonly Attribute[], rewrites: Rewrites): Edit[] {
  const isRemoved = (one: Attribute): boolean => rewrites.has(one) && rewrites.get(one) === undefined;
  const edits: Edit[] = [];
  const lines: Line[] = [];
  let follows = true;
  for (const run of runs(attributes, (next, previous) => isRemoved(next) && isRemoved(previous))) {
    const [attribute] = run as [Attribute];
    if (isRemoved(attribute)) {
      const removal = removeAttributes(run);
      edits.push(removal);
      follows = removal.text === '';
      continue;
    }
    const value = rewrites.get(attribute) ?? textOf(attribute.value);
    const hoisted = rewrites.has(attribute)
      ? commentsIn(attribute, [attribute]).filter((text) => !value.includes(text))
      : [];
    lines.push({ attribute, value, hoisted, follows: follows && hoisted.length === 0 });
    follows = true;
  }
  const isAligned = ({ value }: Line): boolean => !value.includes('\n') || value.startsWith('<<');
  const chains = runs(lines, (next, previous) => next.follows && isAligned(next) && isAligned(previous));
  return [...edits, ...chains.flatMap(alignChain)].filter(({ range, text }) => textOf(range) !== text);
}

/** A `locals` or `lifecycle` block goes with its last attribute. */
function removeAttributes(run: readonly Attribute[]): Edit {
  const { source, start } = run[0] as Attribute;
  const end = run.at(-1)?.end ?? start;
  const opening = /(?<=^|\s)(?:locals|lifecycle)\s*\{\s*$/.exec(source.text.slice(0, start));
  const closing = /^\s*\}/.exec(source.text.slice(end));
  const range = opening && closing ? span(source, opening.index, end + closing[0].length) : span(source, start, end);
  return removeLines(range, run);
}

function alignChain(chain: readonly Line[]): Edit[] {
  const width = Math.max(...chain.map(({ attribute }) => attribute.name.length));
  const laidOut = chain.map(({ attribute, value, hoisted }) => {
    const { source, end } = attribute;
    const gap = value.includes('\n')
      ? undefined
      : /^[ \t]*(?=#|\/\/)/.exec(source.text.slice(end, nextLine(attribute)))?.[0];
    const above = hoisted.map((comment) => `${comment}\n${indentOf(attribute)}`).join('');
    return { attribute, above, gap, text: `${attribute.name.padEnd(width)} = ${value}` };
  });
  return runs(laidOut, (next, previous) => next.gap !== undefined && previous.gap !== undefined).flatMap((run) => {
    const column = Math.max(...run.map(({ text }) => [...text].length)) + 1;
    return run.map(({ attribute: { source, start, end }, above, gap, text }) => {
      const padding = gap === undefined ? '' : ' '.repeat(column - [...text].length);
      return edit(span(source, start, end + (gap?.length ?? 0)), above + text + padding);
    });
  });
}

/** Puts top-level blocks above `block` and the comments that introduce it. */
export function insertBefore(block: Range, text: string): Edit {
  const { source } = block;
  const start = lineStart(block);
  return edit(
    pointAt(source, start - (INTRODUCTION.exec(source.text.slice(0, start))?.[0].length ?? 0)),
    `${text}\n\n`,
  );
}

export function insertAfter(block: Range, text: string): Edit {
  const { source } = block;
  const at = nextLine(block);
  return edit(pointAt(source, at), `${source.text[at - 1] === '\n' ? '' : '\n'}\n${text}\n`);
}
