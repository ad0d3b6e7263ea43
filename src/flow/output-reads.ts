// Where a root reads the outputs of another one's state.
import type { Attribute, Step } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { textOf, type Range } from '../model/range.ts';
import type { BlockAt, ModuleNode } from '../semantic/graph.ts';
import { takesKey, type RepeatableBlock } from '../semantic/module.ts';
import { referenceAt, selectedName, type Reference } from '../semantic/references.ts';
import { usesOf, type Use } from './uses.ts';

export interface OutputRead {
  /** Undefined where the outputs are used as a whole, or the name is computed. */
  readonly name: string | undefined;
  readonly range: Range;
  /** The step that names the output. */
  readonly step: Step | undefined;
  readonly attribute: Attribute;
  /** Undefined in a Terragrunt file. */
  readonly use?: Use;
}

/** By the type of a data source, the attributes that hold outputs. */
const HOLDERS = new Map([
  ['terraform_remote_state', ['outputs']],
  ['tfe_outputs', ['values', 'nonsensitive_values']],
]);

/** Empty for a block that reads no state. */
export function outputHolders(block: RepeatableBlock): readonly string[] {
  return (block.mode === 'data' && HOLDERS.get(block.type)) || [];
}

/** `depth` steps lead from the reference's address to the outputs. */
export function outputReadAt({ range, steps }: Reference, depth: number, attribute: Attribute): OutputRead {
  return { name: selectedName(steps[depth]), range, step: steps[depth], attribute };
}

/** It follows the local values and the inputs that only pass the outputs on. */
export function outputReadsOf({ node, block }: BlockAt): OutputRead[] {
  const readsOf = (where: ModuleNode, address: string, depth: number): OutputRead[] =>
    usesOf(where, address).flatMap((use) => {
      const { reference, attribute } = use;
      const holder = selectedName(reference.steps[depth - 1]);
      if (holder !== undefined && !outputHolders(block).includes(holder)) return [];
      const isWhole = referenceAt(ungroup(attribute.value))?.range.start === reference.range.start;
      const alias = isWhole && reference.steps.length <= depth ? aliasOf(use) : undefined;
      if (alias) return readsOf(...alias, depth - reference.steps.length);
      return { ...outputReadAt(reference, depth, attribute), use };
    });
  return readsOf(node, block.address, takesKey(block) ? 2 : 1);
}

/** A variable with a type is no mere name: its conversion reads the outputs. */
function aliasOf({ node, declaration, attribute }: Use): [ModuleNode, string] | undefined {
  if (declaration.kind === 'local') return [node, declaration.address];
  const child = declaration.repeatable?.mode === 'module' ? node.child(declaration.repeatable.name) : undefined;
  const variable = child?.module.variables.get(attribute.name);
  const type = variable?.attributes.get('type');
  return child && variable && (!type || textOf(type.value) === 'any') ? [child, `var.${attribute.name}`] : undefined;
}

export function readsAnyOf(names: Pick<ReadonlySet<string>, 'has' | 'size'>, { name }: OutputRead): boolean {
  return name === undefined ? names.size > 0 : names.has(name);
}
