// Edits that add or remove blocks, or change their lifecycle.
import { dependsOn, freshName, ignoredChanges, newCall, newLookup, newResource, replaceTrigger } from '../blocks.ts';
import { block as blockText, literal } from '../hcl.ts';
import { WORDS } from '../inputs.ts';
import { addressOf, append, blocksOf, newBlock, REMOTE, stackOf, type Block } from '../model.ts';
import { freezeReferences, isManaged, isResource, onBlock, scopeOf, takeOut, type Edits, type Place } from './edit.ts';

export function addData(place: Place, fields: Partial<Block>): Block {
  const { repository, random, module } = place;
  const usual = { type: 'terraform_data', recipe: 'text', exports: { id: 'id', value: 'output' } };
  return append(
    module,
    newBlock(repository, { kind: 'resource', name: freshName(repository, random), ...usual, ...fields }),
  );
}

/** Makes tofu replace a resource, where it is `terraform_data` and nothing ignores the change. */
export function forceReplacement({ random }: Place, block: Block): void {
  if (block.type === 'terraform_data') block.args.triggers_replace = `"${random.pick(WORDS)}-2"`;
}

const remove = ({ module }: Place, block: Block) =>
  takeOut(module, block, (form) => (form === 'one' ? '"none"' : '["none"]'));

function importBlock({ random }: Place, block: Block): string {
  const [to, id] = [addressOf(block), `"${random.pick(WORDS)}-id"`];
  if (block.repeat.kind === 'set' && random.chance(0.6)) {
    return blockText(
      'import',
      `for_each = toset(${block.repeat.over})`,
      `to = ${to}[each.key]`,
      'id = "id-${each.key}"',
    );
  }
  const key = { single: '', set: '["api"]' }[block.repeat.kind] ?? '[0]';
  const wrong = [`${to}["absent"]`, `${to}_typo`, `${to}[7]`];
  return blockText('import', `to = ${random.chance(0.2) ? random.pick(wrong) : to + key}`, `id = ${id}`);
}

export const BLOCK_EDITS: Edits = {
  'add a resource': [
    6,
    (place) => ({ what: addressOf(append(place.module, newResource(place.repository, scopeOf(place)))) }),
  ],
  'add a module call': [
    2,
    (place) => {
      const { repository, random, module } = place;
      const below = repository.modules.slice(0, repository.modules.indexOf(module));
      const callee = random.pick(
        below.filter((one) => !stackOf(repository, one) && !one.directory.includes('/parts/')),
      );
      if (!callee || module.directory === REMOTE) return undefined;
      return { what: addressOf(append(module, newCall(repository, scopeOf(place), callee))) };
    },
  ],
  'add a lookup and its user': [
    1,
    (place) => {
      const lookup = append(place.module, newLookup(place.repository, scopeOf(place)));
      return { what: addressOf(addData(place, { args: { input: `@one(${lookup.id},value)` } })) };
    },
  ],
  'remove a block': [
    6,
    onBlock(isManaged, (place, block) => {
      if (place.random.chance(0.15)) freezeReferences(place.module, block);
      remove(place, block);
      return { what: addressOf(block) };
    }),
  ],
  'forget a block': [
    3,
    onBlock(isManaged, (place, block) => {
      const { random, module } = place;
      if (random.chance(0.9)) remove(place, block);
      const destroy = random.pick([undefined, false, false, true]);
      const lifecycle = destroy !== undefined && blockText('lifecycle', `destroy = ${destroy}`);
      module.statements.push(blockText('removed', `from = ${addressOf(block)}`, lifecycle));
      return { what: `${addressOf(block)}, with destroy = ${destroy}` };
    }),
  ],
  import: [
    4,
    (place) => {
      const { random, module, stack } = place;
      if (!stack && random.chance(0.95)) return undefined;
      const managed = blocksOf(module, 'resource').filter(({ type }) => type === 'terraform_data');
      const added = () =>
        addData(place, {
          repeat: random.pick([{ kind: 'single' }, { kind: 'set', over: '@in(names)' }, { kind: 'number', over: '2' }]),
          args: random.pick([{}, {}, { input: '@in(name)' }, { triggers_replace: '@in(size)' }]),
          exports: { id: 'id', value: 'id' },
        });
      const block = (random.chance(0.2) && random.pick(managed)) || added();
      module.statements.push(importBlock(place, block));
      return { what: addressOf(block) };
    },
  ],
  'change a lifecycle': [
    6,
    onBlock(isResource, (place, block) => {
      const { random } = place;
      const settings = {
        ignore_changes: Object.keys(block.args).length > 0 ? ignoredChanges(random, block) : 'all',
        create_before_destroy: 'true',
        prevent_destroy: 'true',
        ...replaceTrigger(scopeOf(place, block)),
      };
      const name = random.pick([...Object.keys(settings), ...Object.keys(block.lifecycle)]);
      if (block.lifecycle[name]) delete block.lifecycle[name];
      else block.lifecycle[name] = settings[name];
      const trigger = place.module.blocks.find(({ id }) => settings[name]?.includes(`@at(${id})`));
      const changed = trigger ?? block;
      if (random.chance(0.4)) forceReplacement(place, changed);
      else if (changed.recipe === 'text' && random.chance(0.7)) changed.args.input = literal(random.pick(WORDS));
      return { what: `${name} of ${addressOf(block)}` };
    }),
  ],
  'replace a resource': [
    4,
    onBlock(
      ({ type }) => type === 'terraform_data',
      (place, block) => {
        forceReplacement(place, block);
        return { what: addressOf(block) };
      },
    ),
  ],
  'wait for a block that changes': [
    3,
    onBlock(
      ({ kind }) => kind === 'data' || kind === 'module',
      (place, block) => {
        const scope = scopeOf(place, block);
        const waits = dependsOn(scope);
        const target = scope.earlier.find(({ id }) => waits.depends_on?.includes(`@at(${id})`));
        if (!target) return undefined;
        Object.assign(block.args, waits);
        if (place.random.chance(0.7)) forceReplacement(place, target);
        return { what: `${addressOf(block)} for ${addressOf(target)}` };
      },
    ),
  ],
};
