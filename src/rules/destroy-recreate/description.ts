import type { BlockInstance } from '../../eval/block-instance.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { isNameless } from '../../eval/symbol.ts';
import { isMapping } from '../../eval/value.ts';
import { oncePer } from '../../model/cache.ts';
import { textOf } from '../../model/range.ts';
import { canonical } from '../../objects/canonical.ts';
import type { Identity } from '../../objects/identity.ts';
import { placeKeyOf, type Texts } from '../../objects/place.ts';
import { identityOfInstance, namesOfInstance } from '../../objects/sources.ts';
import { providerOf } from '../../providers/index.ts';

/** An object's arguments, as texts that can be compared. */
export interface Description {
  /** Its account and region, and what decides instances that are undecided. */
  readonly context: string;
  readonly identity: Identity;
  readonly names: Texts;
  /** Its arguments, without tags and description. */
  readonly values: ReadonlyMap<string, string>;
  /** Those and its provisioners as one text, which is empty where it has none. */
  readonly body: string;
  readonly description: string | undefined;
  readonly tags: readonly string[];
}

export const describe = oncePer((instance: BlockInstance): Description => {
  const { block } = instance;
  const values = new Map<string, string>();
  for (const [name, { value, range }] of instance.arguments()) {
    const text = canonical(value);
    // What is written stands in for a value that has no name.
    if (text) values.set(name, isNameless(text) ? textOf(range).replace(/\s+/g, '') : text);
  }
  const tagsArgument = (block.mode !== 'module' && providerOf(block.type)?.tags?.argument) || 'tags';
  const tagsValue = instance.argument(tagsArgument)?.value;
  const tags =
    tagsValue !== undefined && isMapping(tagsValue)
      ? [...tagsValue.entries].map(([key, value]) => `${key}=${canonical(value)}`).sort()
      : [values.get(tagsArgument) ?? []].flat();
  const description = values.get('description');
  values.delete(tagsArgument);
  values.delete('description');
  const provisioners = block.block.blocks.filter(({ type }) => type === 'provisioner').map(textOf);
  const undecided = chainOf(instance).filter(({ member }) => member.isStandIn);
  const repetitions = undecided.map(({ scope, block: repeated }) => canonical(scope.repetition(repeated)?.value ?? ''));
  const identity = identityOfInstance(instance);
  const context = JSON.stringify([placeKeyOf(identity.place), repetitions]);
  const body = [...[...values].sort(), ...provisioners.map((text) => text.replace(/\s+/g, ''))].join('\n');
  return { context, identity, names: namesOfInstance(instance), values, body, description, tags };
});

/** A number or a switch tunes an object, while a text may name the object's parent or its place. */
export function isSetting(text: string): boolean {
  return /^"(true|false|-?[\d.]{1,6})"$/.test(text);
}
