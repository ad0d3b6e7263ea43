import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Attribute, Block } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { inModule, parseAddress, withoutKeys } from '../model/address.ts';
import type { DiagnosticPlace, PlanDiagnostic } from '../model/plan.ts';
import { encloses, lineStarts, type Range, type SourceFile } from '../model/range.ts';
import { declarationsIn, type Declaration } from '../semantic/declarations.ts';
import { blocksAlong, graphOf, type ModuleNode } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { parseFile } from '../semantic/parse-file.ts';

/** Where in the configuration an error of the plan points. */
export interface ErrorLocation {
  readonly range: Range;
  /** Of the block, or empty. */
  readonly address: string;
  readonly node: ModuleNode;
  readonly block: Block | undefined;
  readonly repeatable: RepeatableBlock | undefined;
  readonly attribute: Attribute | undefined;
  /** An instance of the module, if the source shows one. */
  readonly scope: ModuleScope | undefined;
}

/** Undefined where the error names neither a place nor a block that we have read. */
export function locate(evaluation: Evaluation, { place, address }: PlanDiagnostic): ErrorLocation | undefined {
  const [root, named] = [graphOf(evaluation.root.tree), withoutKeys(address ?? '')];
  if (!place) {
    const last = blocksAlong(root, parseAddress(named)).at(-1);
    return last && last.block.mode !== 'module'
      ? locationOf(evaluation, last.node, last.block.block.header)
      : undefined;
  }
  const locations = root.all().flatMap((node) => {
    const source = node.module.files.find(({ path }) => path === place.file);
    return source ? [locationOf(evaluation, node, rangeOf(place, source))] : [];
  });
  // tofu does not say which call of a module failed. One whose instances the source decided is the least likely.
  const isUndecided = ({ scope, repeatable }: ErrorLocation): boolean =>
    !!scope && !!repeatable && !scope.instances(repeatable);
  return (
    locations.find((location) => location.address === named) ??
    locations.find(isUndecided) ??
    locations.find(({ scope }) => scope) ??
    locations[0]
  );
}

function offsetOf(source: SourceFile, line: number, column: number): number {
  const start = lineStarts(source)[line - 1] ?? source.text.length;
  return start + [...source.text.slice(start, start + 2 * column)].slice(0, column - 1).join('').length;
}

function rangeOf(place: DiagnosticPlace, source: SourceFile): Range {
  const start = offsetOf(source, place.line, place.column);
  return { source, start, end: Math.max(start, offsetOf(source, place.endLine, place.endColumn)) };
}

function locationOf(evaluation: Evaluation, node: ModuleNode, range: Range): ErrorLocation {
  const point = { ...range, end: range.start };
  const holds = (outer: Range | undefined): boolean => !!outer && encloses(outer, point);
  const found =
    declarationsIn(node.module).find(({ block, attributes }) => attributes.some(holds) || holds(block)) ??
    otherBlocksIn(node, range.source).find(({ block }) => holds(block));
  return {
    range,
    address: found ? inModule(node.address, found.address) : node.address,
    node,
    block: found?.block,
    repeatable: found?.repeatable,
    attribute: found?.attributes.find(holds),
    scope: evaluation.scopesAt(node)[0],
  };
}

/** The named blocks that no rule evaluates, such as `action` and `check`. A module does not keep them. */
function otherBlocksIn({ module }: ModuleNode, source: SourceFile): Omit<Declaration, 'kind'>[] {
  const blocks = module.incomplete ? [] : parseFile(source).blocks.filter(({ labels }) => labels.length > 0);
  return blocks.map((block) => ({
    address: [block.type, ...block.labels].join('.'),
    block,
    attributes: allAttributes(block),
  }));
}
