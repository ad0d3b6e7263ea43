import type { Scope } from '../expressions.ts';
import { rewrite, type Block, type Module, type Repository, type Stack } from '../model.ts';
import type { Random } from '../random.ts';
import { withReferences } from '../references.ts';

/** Where an edit is made. `stack` is set where the module is a root. */
export interface Place {
  random: Random;
  repository: Repository;
  module: Module;
  stack?: Stack;
}

/** It gives nothing, and has changed nothing, where it does not fit the place. */
export type Edit = (place: Place) => Made | undefined;

export interface Made {
  what: string;
  /** Only addresses change, no `moved` block says so, and one could. */
  isPure?: boolean;
  /** It never settles, so `perpetual-diff` is right. */
  isPerpetual?: boolean;
}

/** Edits by name, each with how often it is drawn. */
export type Edits = Record<string, readonly [weight: number, edit: Edit]>;

/** What an expression in this block, or in a new one, may refer to. */
export function scopeOf({ random, module }: Place, block?: Block): Scope {
  return { random, earlier: module.blocks.slice(0, block && module.blocks.indexOf(block)) };
}

/** An edit to one block of those that `fits` accepts. */
export function onBlock(fits: (block: Block) => unknown, edit: (place: Place, block: Block) => Made | undefined): Edit {
  return (place) => {
    const block = place.random.pick(place.module.blocks.filter(fits));
    return block && edit(place, block);
  };
}

export const isResource = ({ kind }: Block) => kind === 'resource';
export const isCall = ({ kind }: Block) => kind === 'module';
export const isManaged = (block: Block) => isResource(block) || isCall(block);
export const takesAnyInput = ({ recipe }: Block) => recipe === 'text';

/** Leaves the references to a block as they read now, as an author does who forgets them. */
export function freezeReferences(module: Module, target: Block): void {
  for (const block of module.blocks) rewrite(block, (expression) => withReferences(module, expression, target));
}

/** Takes out `depends_on` and `replace_triggered_by` where they name a block. */
export function dropOrdering(module: Module, { id }: Block): void {
  for (const body of module.blocks.flatMap(({ args, lifecycle }) => [args, lifecycle])) {
    for (const name in body) if (body[name].includes(`@at(${id})`)) delete body[name];
  }
}

/** Takes a block out, and puts `instead` of each `@one` and `@all` of it. */
export function takeOut(module: Module, target: Block, instead: (form: string, role: string) => string): void {
  dropOrdering(module, target);
  module.blocks.splice(module.blocks.indexOf(target), 1);
  const marks = new RegExp(`@(one|all)\\(${target.id},(\\w+)\\)`, 'g');
  for (const block of module.blocks)
    rewrite(block, (text) => text.replace(marks, (_, form, role) => instead(form, role)));
}
