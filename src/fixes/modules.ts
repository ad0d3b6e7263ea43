import { traitsOf } from '../eval/functions/index.ts';
import type { Attribute, Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { declarationsIn } from '../semantic/declarations.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import type { Module, Resource } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import { throughLocals } from '../flow/follow.ts';
import { refuse } from './advice.ts';
import { isCall, isLiteral } from './syntax/nodes.ts';
import type { KindOf } from './syntax/simplify.ts';

const MOST_MODULES = 2000;

/** The blocks of a module, and those of every module below it. */
export function everyBlock(node: ModuleNode): BlockAt[] {
  return node.all().length > MOST_MODULES ? refuse('the root calls too many modules to follow') : node.allBlocks();
}

/** The managed resources that a block is, or that it holds at any depth. */
export function resourcesOf({ node, block }: BlockAt): BlockAt<Resource>[] {
  if (block.mode !== 'module') return block.mode === 'managed' ? [{ node, block }] : [];
  const child = node.child(block.name) ?? refuse(`the source of \`${addressOf({ node, block })}\` could not be read`);
  return child.blocks().flatMap(resourcesOf);
}

/** Every attribute of the module that a fix may rewrite. */
export function attributesIn({ module }: ModuleNode): Attribute[] {
  return declarationsIn(module).flatMap(({ kind, attributes }) => (kind === 'variable' ? [] : attributes));
}

export function kindOf(module: Module, expression: Expression): ReturnType<KindOf> {
  const term = throughLocals(module, expression);
  if (term.kind === 'call') return traitsOf(term.name).gives;
  if (term.kind === 'tuple' || (term.kind === 'for' && !term.key)) return 'list';
  if (term.kind === 'object' || term.kind === 'for') return 'map';
  const reference = referenceAt(term);
  return reference?.scope === 'var' && reference.steps.length === 0 ? declaredKind(module, reference.name) : undefined;
}

export function declaredKind(module: Module, variable: string): ReturnType<KindOf> {
  const type = module.variables.get(variable)?.attributes.get('type')?.value;
  const name = type?.kind === 'call' ? type.name : undefined;
  return name === 'set' || name === 'list' || name === 'map' ? name : undefined;
}

/** Whether a `count` is only a switch. With its module, this also looks into local values. */
export function isAtMostOne(count: Expression, module?: Module): boolean {
  const term = module ? throughLocals(module, count) : ungroup(count);
  if (term.kind === 'conditional') return isAtMostOne(term.whenTrue, module) && isAtMostOne(term.whenFalse, module);
  if (term.kind === 'binary' && term.operator === '*')
    return isAtMostOne(term.left, module) && isAtMostOne(term.right, module);
  return isLiteral(term, 0, 1) || (isCall(term, 'min') && term.args.some((part) => isLiteral(part, 1)));
}
