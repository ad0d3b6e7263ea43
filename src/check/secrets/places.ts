import type { Root } from '../../eval/root.ts';
import { NOWHERE, referenceTo } from '../../fixes/syntax/nodes.ts';
import type { Attribute } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { parseAddress } from '../../model/address.ts';
import { type DiagnosticPlace, type PlanDiagnostic } from '../../model/plan.ts';
import { positionAt, type Range } from '../../model/range.ts';
import { type Declaration, declarationsIn } from '../../semantic/declarations.ts';
import { blocksAlong, graphOf, type ModuleNode } from '../../semantic/graph.ts';
import { parseFile } from '../../semantic/parse-file.ts';
import { type AttributeAt, attributesAt } from './dependence.ts';

/** An error without a place comes from an import, or from the block that it names. */
export function argumentsBehind(root: Root, { place, address }: PlanDiagnostic): AttributeAt[] | undefined {
  if (place) return argumentsOn(root, place, address !== undefined);
  const top = graphOf(root.tree);
  const imports = top.module.imports.map((block) => ({ node: top, block }));
  const named = blocksAlong(top, parseAddress(address ?? '')).map(({ node, block }) => ({ node, block: block.block }));
  return [...imports, ...named].flatMap(({ node, block }) => attributesAt(node, allAttributes(block)));
}

/**
 * The arguments whose values an error on this line may quote, in every call of its module. A provider's error may quote
 * the `wholeBlock`. Undefined where the line is not in the configuration as we read it.
 */
export function argumentsOn(
  root: Root,
  at: Pick<DiagnosticPlace, 'file' | 'line'>,
  wholeBlock: boolean,
): AttributeAt[] | undefined {
  const covers = (range: Range | undefined): boolean =>
    range?.source.path === at.file &&
    positionAt(range.source, range.start).line <= at.line &&
    at.line <= positionAt(range.source, range.end).line;

  const inNode = (node: ModuleNode): AttributeAt[][] => {
    const source = node.module.files.find(({ path, text }) => path === at.file && text !== '');
    if (!source) return [];
    const declarations = declarationsIn(node.module).filter((one) => covers(one.block) || one.attributes.some(covers));
    if (declarations.length > 0) return declarations.map((one) => quotedBy(node, one, covers, wholeBlock));
    // Such as a `backend` or a `check`.
    const blocks = node.module.incomplete ? [] : parseFile(source).blocks.filter(covers);
    return blocks.map((block) => attributesAt(node, allAttributes(block)));
  };
  const found = graphOf(root.tree).all().flatMap(inNode);
  return found.length > 0 ? found.flat() : undefined;
}

function quotedBy(
  node: ModuleNode,
  { kind, block, repeatable, attributes }: Declaration,
  covers: (range: Range) => boolean,
  wholeBlock: boolean,
): AttributeAt[] {
  const onLine = attributes.filter(covers);
  // An error in a `variable` block is about that variable's value.
  if (kind === 'variable' && block)
    return attributesAt(node, [
      ...attributes,
      { ...NOWHERE, name: 'value', value: referenceTo('var', ...block.labels) },
    ]);
  if (repeatable?.mode === 'module') {
    // A failed validation is reported at the caller's argument, with a message that the called module writes.
    const child = node.child(repeatable.name);
    const variables = onLine.flatMap(({ name }) => child?.module.variables.get(name) ?? []);
    return [...attributesAt(node, onLine), ...(child ? attributesAt(child, variables.flatMap(allAttributes)) : [])];
  }
  const isMessage = ({ name }: Attribute): boolean => name === 'error_message';
  const messages = onLine.some(({ name }) => name === 'condition') ? attributes.filter(isMessage) : [];
  return attributesAt(node, wholeBlock || onLine.length === 0 ? attributes : [...onLine, ...messages]);
}
