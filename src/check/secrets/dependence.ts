import { Evaluation } from '../../eval/evaluation.ts';
import { traitsOf } from '../../eval/functions/index.ts';
import { declaredMarks, GAP, isSecret, schemaMarks, SECRET } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, someNode } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { declarationsIn } from '../../semantic/declarations.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { type Reference, referencesIn, selectedName } from '../../semantic/references.ts';
import { resolve } from '../../flow/resolve.ts';
import { secretVariables } from './inputs.ts';

/** An argument, and the module that it stands in. */
export interface AttributeAt {
  readonly node: ModuleNode;
  readonly attribute: Attribute;
}

/** What counts as a secret, besides the values that the repository does not show. */
interface Suspicion {
  /** Whatever the configuration or a provider marks as sensitive or ephemeral counts too. */
  readonly marked: boolean;
}

/**
 * Names a secret that any of these arguments may be computed from. Unlike tofu's marks, this also follows a value
 * through `nonsensitive()`, and through a block to what a provider or a script makes of its arguments.
 */
export function secretBehind(root: Root, starts: readonly AttributeAt[], suspicion: Suspicion): string | undefined {
  const pending = [...starts];
  const seen = new Map<ModuleNode, Set<Attribute>>();
  for (const { node, attribute } of pending) {
    const known = seen.get(node) ?? new Set();
    if (known.has(attribute)) continue;
    seen.set(node, known.add(attribute));
    const has = (test: (part: Expression) => boolean): boolean => someNode(attribute.value, test);
    if (suspicion.marked && has((part) => part.kind === 'call' && part.name === 'sensitive')) return '`sensitive()`';
    if (has((part) => part.kind === 'name' && part.name === GAP)) return 'a value that Terragrunt fills in';
    const readsFile = has((part) => part.kind === 'call' && traitsOf(part.name).readsFiles === 'content');
    if (readsFile && isFromOutside(root, { node, attribute })) return 'a file or a value from outside the repository';
    for (const reference of referencesIn(attribute.value)) {
      const { isSecret, next } = behind(root, { node, attribute }, reference, suspicion);
      if (isSecret) return `\`${inModule(node.address, reference.address)}\``;
      pending.push(...next);
    }
  }
  return undefined;
}

export function attributesAt(node: ModuleNode, attributes: readonly (Attribute | undefined)[]): AttributeAt[] {
  return attributes.flatMap((attribute) => (attribute ? [{ node, attribute }] : []));
}

/** Only evaluation tells which file an argument reads. */
function isFromOutside(root: Root, { node, attribute }: AttributeAt): boolean {
  const block = declarationsIn(node.module).find(({ attributes }) => attributes.includes(attribute))?.repeatable;
  return Evaluation.of(root)
    .scopesAt(node)
    .some((scope) => {
      const instances = (block && scope.instances(block)) ?? [];
      return [undefined, ...instances].some((one) => scope.evaluate(attribute.value, one).marks & SECRET);
    });
}

interface Step {
  readonly isSecret?: boolean;
  readonly next: readonly AttributeAt[];
}

function behind(root: Root, { node, attribute }: AttributeAt, reference: Reference, suspicion: Suspicion): Step {
  const referent = resolve({ node }, reference);
  // A file that we could not read, such as one that Terragrunt generates from secrets, may declare it.
  if (!referent && reference.scope === 'local' && node.module.incomplete) return { isSecret: true, next: [] };
  if (!referent || 'collection' in referent) return { next: attributesAt(node, boundBy(node, attribute, reference)) };
  if (referent.kind === 'local') return { next: attributesAt(node, [referent.attribute]) };
  if (referent.kind === 'variable') {
    const { caller } = node;
    const isMarked = suspicion.marked && isSecret({ marks: declaredMarks(referent.declaration) });
    return {
      isSecret: isMarked || (!caller && secretVariables(root).has(reference.name)),
      next: caller ? attributesAt(caller.node, [referent.argument]) : [],
    };
  }
  const keys = attributesAt(node, [referent.block.repetition?.attribute]);
  if (referent.kind === 'resource') {
    const { isSecret, next } = inResource(root, node, referent.block, selectedName(referent.steps[0]));
    return { isSecret: isSecret && suspicion.marked, next: [...keys, ...next] };
  }
  const { child, output, block } = referent;
  if (!child) return { next: attributesAt(node, allAttributes(block.block)) };
  const outputs = [...child.module.outputs].flatMap(([name, one]) => ((output ?? name) === name ? [one] : []));
  const values = outputs.map(({ attributes }) => attributes.get('value'));
  return {
    isSecret: suspicion.marked && outputs.some((one) => isSecret({ marks: declaredMarks(one) })),
    next: [...keys, ...attributesAt(child, values)],
  };
}

/** `each` and the iterator of a `dynamic` block come from a `for_each` around them, and `self` from the whole block. */
function boundBy({ module }: ModuleNode, attribute: Attribute, { scope }: Reference): readonly Attribute[] {
  if (['path', 'terraform', 'tofu', 'count'].includes(scope)) return [];
  const siblings = declarationsIn(module).find(({ attributes }) => attributes.includes(attribute))?.attributes ?? [];
  return scope === 'self' ? siblings : siblings.filter(({ name }) => name === 'for_each');
}

/** A provider marks what it computes from an argument that it marks, so those arguments are not followed. */
function inResource(root: Root, node: ModuleNode, block: Resource, name: string | undefined): Step {
  if (block.mode === 'ephemeral') return { isSecret: true, next: [] };
  const schema = schemaOf({ evaluation: Evaluation.of(root), module: node.module }, block);
  const isMarked = (member: string | undefined): boolean => isSecret({ marks: schemaMarks(schema, member) });
  const given = name === undefined ? undefined : block.arguments.attributes.get(name);
  const inputs = given ? [given] : allAttributes(block.arguments).filter((one) => !name || !isMarked(one.name));
  return { isSecret: isMarked(name), next: attributesAt(node, inputs) };
}
