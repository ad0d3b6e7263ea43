// Which declarations differ between two revisions of a module, by their text.
import { type Attribute, type Body } from '../hcl/ast.ts';
import { allAttributes, generatedType } from '../hcl/walk.ts';
import { cached, oncePer } from '../model/cache.ts';
import { groupsOf } from '../model/group.ts';
import { textOf } from '../model/range.ts';
import { declarationsIn, type Declaration } from '../semantic/declarations.ts';
import type { Module } from '../semantic/module.ts';

/** A declaration that one revision lacks, or writes otherwise. */
export interface EditedDeclaration {
  readonly before: Declaration | undefined;
  readonly after: Declaration | undefined;
}

/** The same for two bodies that differ only in what lies between their arguments, such as comments. */
export function outlineOf({ attributes, blocks }: Body): string {
  const own = [...attributes.values()].map((attribute) => textOf(attribute)).sort();
  return JSON.stringify([own, blocks.map((block) => [block.type, block.labels, outlineOf(block)])]);
}

function textsOf(declarations: readonly Declaration[]): string {
  return declarations.map(({ block, attributes }) => (block ? outlineOf(block) : attributes.map(textOf))).join();
}

export function hasSameFiles(before: Module, after: Module): boolean {
  return (
    before.files.length === after.files.length && before.files.every(({ text }, at) => text === after.files[at]?.text)
  );
}

const comparedWith = oncePer<Module, WeakMap<Module, readonly EditedDeclaration[]>>(() => new WeakMap());

/** Many deployments share a module, so each pair is compared once. */
export function editsBetween(before: Module, after: Module): readonly EditedDeclaration[] {
  return cached(comparedWith(after), before, () => {
    if (hasSameFiles(before, after)) return [];
    // Providers share an address with their aliases, and imports with their target.
    const keyOf = ({ kind, address }: Declaration): string => `${kind} ${address}`;
    const [old, now] = [groupsOf(declarationsIn(before), keyOf), groupsOf(declarationsIn(after), keyOf)];
    return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
      const [was = [], is = []] = [old.get(key), now.get(key)];
      if (textsOf(was) === textsOf(is)) return [];
      return (is.length > 0 ? is : [undefined]).map((one) => ({ before: was[0], after: one }));
    });
  });
}

/** The argument that an attribute is, or lies in. */
export function argumentOf({ repeatable }: Declaration, attribute: Attribute): string[] | 'all' {
  if (!repeatable || attribute === repeatable.repetition?.attribute) return 'all';
  const nested = repeatable.arguments.blocks.find((block) => allAttributes(block).includes(attribute));
  return [nested ? generatedType(nested) : attribute.name];
}
