import type { Attribute, Block, Expression, ForExpression, Step } from '../hcl/ast.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { blockAt, takesKey, type ModuleCall, type RepeatableBlock, type Resource } from '../semantic/module.ts';
import { referenceAt, selectedName, type Reference } from '../semantic/references.ts';

/** Where in a root's modules an expression stands, which gives its names their meaning. */
export interface Site {
  readonly node: ModuleNode;
  /** Set where it is evaluated for each instance of this block. */
  readonly block?: RepeatableBlock;
  /** The `for` expressions around it, innermost first. */
  readonly loops?: readonly ForExpression[];
}

export interface Term extends Site {
  readonly expression: Expression;
}

/** What a name stands for. */
export type Referent = (
  | { readonly kind: 'local'; readonly attribute: Attribute }
  /** `argument` is the caller's, if it gives one. */
  | {
      readonly kind: 'variable';
      readonly name: string;
      readonly declaration: Block | undefined;
      readonly argument: Attribute | undefined;
    }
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
  /** `each.value`, or a loop's value. */
  | { readonly kind: 'member'; readonly collection: Term }
  /** `each.key`, `count.index`, or a loop's key. */
  | { readonly kind: 'key'; readonly collection: Term }
) & {
  /** Undefined for a name that a `for` binds. */
  readonly reference: Reference | undefined;
  /** What gives it its value: a local's expression, the caller's argument, the output's, or a member's collection. */
  readonly definition: Term | undefined;
  /** The steps that go on into that value, or into the resource's instance. */
  readonly steps: readonly Step[];
};

/** Whether it is the step from a collection to the member that a loop or a block's instance is at. Nobody writes it. */
export function isVisit(step: Step | undefined): boolean {
  return !!step && 'visits' in step;
}

function repeatedOver(collection: Term, isKey: boolean, steps: readonly Step[], reference?: Reference): Referent {
  if (isKey) return { kind: 'key', collection, reference, definition: undefined, steps };
  const { expression: key } = collection;
  const { source, start, end } = key;
  const visit = { source, start, end, kind: 'index', key, legacy: false, visits: true } as const;
  return { kind: 'member', collection, reference, definition: collection, steps: [visit, ...steps] };
}

/** One step along a reference. Undefined for `path`, `terraform` and the like, and for what is not declared. */
export function resolve({ node, block: within }: Site, reference: Reference): Referent | undefined {
  const { address, scope, name, steps } = reference;
  const { module, caller } = node;
  if (scope === 'local') {
    const attribute = module.locals.get(name);
    const definition = attribute && { node, expression: attribute.value };
    return attribute && { kind: 'local', attribute, reference, definition, steps };
  }
  if (scope === 'var') {
    const [declaration, argument] = [module.variables.get(name), caller?.block.arguments.attributes.get(name)];
    const definition = caller && argument && { node: caller.node, block: caller.block, expression: argument.value };
    return { kind: 'variable', name, declaration, argument, reference, definition, steps };
  }
  if (scope === 'each' || scope === 'count') {
    const collection = within && repetitionOf(node, within);
    return collection && repeatedOver(collection, name !== 'value', steps, reference);
  }
  const block = blockAt(module, address);
  if (!block) return undefined;
  const instance = takesKey(block) ? steps[0] : undefined;
  const inside = instance ? steps.slice(1) : steps;
  if (block.mode !== 'module')
    return { kind: 'resource', block, instance, reference, definition: undefined, steps: inside };
  const [child, output] = [node.child(name), selectedName(inside[0])];
  const [definition] = child && output !== undefined ? outputsOf(child, output) : [];
  return { kind: 'module', block, instance, child, output, reference, definition, steps: inside.slice(1) };
}

/** What a term that starts with a name stands for, with `more` steps after its own. */
export function referentOf(term: Term, more: readonly Step[] = []): Referent | undefined {
  const { expression, loops = [] } = term;
  const head = expression.kind === 'traversal' ? expression.target : expression;
  if (head.kind !== 'name') return undefined;
  const at = loops.findIndex(({ keyName, valueName }) => head.name === valueName || head.name === keyName);
  const loop = loops[at];
  if (loop) {
    const collection = { node: term.node, block: term.block, loops: loops.slice(at + 1), expression: loop.collection };
    const steps = expression.kind === 'traversal' ? [...expression.steps, ...more] : more;
    return repeatedOver(collection, head.name !== loop.valueName, steps);
  }
  const own = referenceAt(expression);
  return own && resolve(term, more.length > 0 ? { ...own, steps: [...own.steps, ...more] } : own);
}

/** The value of a block's `count`, `for_each` or `enabled`. */
export function repetitionOf(node: ModuleNode, { repetition }: RepeatableBlock): Term | undefined {
  return repetition && { node, expression: repetition.attribute.value };
}

/** The value of one output, or without a name of all. */
export function outputsOf(node: ModuleNode, name: string | undefined): Term[] {
  const { outputs } = node.module;
  return (name === undefined ? [...outputs.values()] : [outputs.get(name)]).flatMap((output) => {
    const expression = output?.attributes.get('value')?.value;
    return expression ? { node, expression } : [];
  });
}

/** Another expression in the same place. */
export function beside({ node, block, loops }: Site, expression: Expression): Term {
  return { node, block, loops, expression };
}
