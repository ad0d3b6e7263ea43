import type { Attribute, Block, Expression, Step } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import type { ModuleNode } from './graph.ts';
import { blockAt, type Module, type ModuleCall, type Resource } from './module.ts';
import { referenceAt, selectedName, type Reference } from './references.ts';

/** Locals may refer to each other in a circle. */
const LONGEST_CHAIN = 50;

/** An expression and the module that it stands in. */
export interface ExpressionAt {
  readonly node: ModuleNode;
  readonly expression: Expression;
}

/** What a reference names. */
export type Referent = (
  | { readonly kind: 'local'; readonly attribute: Attribute }
  /** `argument` is the caller's, if it gives one. */
  | { readonly kind: 'variable'; readonly declaration: Block | undefined; readonly argument: Attribute | undefined }
  /** `instance` is the index or splat after a block with `count` or `for_each`. */
  | { readonly kind: 'resource'; readonly block: Resource; readonly instance: Step | undefined }
  | {
      readonly kind: 'module';
      readonly block: ModuleCall;
      readonly instance: Step | undefined;
      /** Undefined where it could not be read. */
      readonly child: ModuleNode | undefined;
      /** The name of the output, where the reference picks one. */
      readonly output: string | undefined;
    }
) & {
  /** The expression that gives it its value: a local's, the caller's argument, or the output's. */
  readonly definition: ExpressionAt | undefined;
  /** The steps that go on into that value, or into the resource's instance. */
  readonly steps: readonly Step[];
};

/** One step. Undefined for `each`, `count`, `path` and the like, and for what is not declared. */
export function resolve(node: ModuleNode, { address, scope, name, steps }: Reference): Referent | undefined {
  const { module, caller } = node;
  if (scope === 'local') {
    const attribute = module.locals.get(name);
    return attribute && { kind: 'local', attribute, definition: { node, expression: attribute.value }, steps };
  }
  if (scope === 'var') {
    const argument = caller?.block.arguments.attributes.get(name);
    const definition = caller && argument && { node: caller.node, expression: argument.value };
    return { kind: 'variable', declaration: module.variables.get(name), argument, definition, steps };
  }
  const block = blockAt(module, address);
  if (!block) return undefined;
  const instance = block.repetition && block.repetition.kind !== 'enabled' ? steps[0] : undefined;
  const inside = instance ? steps.slice(1) : steps;
  if (block.mode !== 'module') return { kind: 'resource', block, instance, definition: undefined, steps: inside };
  const [child, output] = [node.child(name), selectedName(inside[0])];
  const expression = child?.module.outputs.get(output ?? '')?.attributes.get('value')?.value;
  const definition = child && expression && { node: child, expression };
  return { kind: 'module', block, instance, child, output, definition, steps: inside.slice(1) };
}

/** Where a chain of plain references ends. */
export interface Followed extends ExpressionAt {
  /** Set where it ends at a reference, as to a resource or a root variable. These have the steps of the whole chain. */
  readonly reference?: Reference;
  readonly referent?: Referent;
  /** Where it ends at anything else, the steps that the chain takes into that value. */
  readonly steps: readonly Step[];
}

/** Follows an expression that only names something else, through locals, inputs, outputs and written objects. */
export function follow(node: ModuleNode, written: Expression, steps: readonly Step[] = [], depth = 0): Followed {
  const expression = ungroup(written);
  const key = expression.kind === 'object' ? selectedName(steps[0]) : undefined;
  const item =
    expression.kind === 'object' && expression.items.find((one) => one.key.kind === 'literal' && one.key.value === key);
  if (item) return follow(node, item.value, steps.slice(1), depth);
  const own = referenceAt(expression);
  if (!own) return { node, expression, steps };
  const reference = { ...own, steps: [...own.steps, ...steps] };
  const referent = resolve(node, reference);
  return referent?.definition && depth < LONGEST_CHAIN
    ? follow(referent.definition.node, referent.definition.expression, referent.steps, depth + 1)
    : { node, expression, reference, referent, steps: [] };
}

/** The definition of a local value, and any other expression itself. It stays within the module. */
export function throughLocals(module: Module, written: Expression, depth = 0): Expression {
  const expression = ungroup(written);
  const reference = referenceAt(expression);
  const local = reference?.scope === 'local' && reference.steps.length === 0 && module.locals.get(reference.name);
  return local && depth < LONGEST_CHAIN ? throughLocals(module, local.value, depth + 1) : expression;
}
