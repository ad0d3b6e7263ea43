// Edits that change addresses, with `moved` blocks that are right, wrong or missing.
import { freshName, newOutput } from '../blocks.ts';
import { KEYS } from '../expressions.ts';
import { literal, moved } from '../hcl.ts';
import { INPUTS } from '../inputs.ts';
import { addressOf, append, blocksOf, moduleAt, newBlock, REMOTE, rewrite, SINGLE } from '../model.ts';
import type { Block, Module, Repetition } from '../model.ts';
import { forceReplacement } from './blocks.ts';
import { freezeReferences, isCall, isManaged, isResource, onBlock, takeOut } from './edit.ts';
import type { Edits, Made, Place } from './edit.ts';

type Move = [from: string, to: string];

/** Writes the moves or leaves them out, as authors do. */
function recorded({ random, module }: Place, moves: Move[], what: string, isPure = true): Made {
  if (random.chance(0.5)) return { what: `${what}, without moved`, isPure };
  module.statements.push(...moves.map(([from, to]) => moved(from, to)));
  return { what: `${what}, with moved` };
}

/** The items of a list in one environment. Other environments and callers may have others. */
function itemsOf({ module, stack }: Place, { over }: Repetition): string[] {
  if (over.startsWith('["')) return JSON.parse(over);
  const names = stack?.environments.prod.names ?? module.variables.names?.default;
  return Array.isArray(names) ? names : ['api'];
}

function keyOf({ kind, key }: Repetition, item: string, index: number): string {
  if (kind === 'indexed') return `[${index}]`;
  const keys = [item, `svc-${item}`, `${item}`.toUpperCase(), `small.${item}`];
  return `["${kind === 'set' ? item : keys[KEYS.indexOf(key)]}"]`;
}

function rename({ repository, random }: Place, block: Block): Move {
  const from = addressOf(block);
  block.name = freshName(repository, random);
  return [from, addressOf(block)];
}

function intoModule(place: Place, block: Block): Made | undefined {
  const { repository, random, module } = place;
  if (module.directory === REMOTE || JSON.stringify(block).includes('var.')) return undefined;
  const name = freshName(repository, random);
  const child: Module = {
    directory: `${module.directory}/parts/${name}`,
    variables: {},
    blocks: [block],
    statements: [],
  };
  const call = newBlock(repository, { kind: 'module', name, target: child.directory });
  delete block.args.depends_on;
  delete block.lifecycle.replace_triggered_by;
  rewrite(block, (expression) =>
    expression.replace(/@(?:in|one|all)\(([\w,]+)\)/g, (mark, inner) => {
      const variable = inner in INPUTS ? inner : mark.replace(/\W+/g, '_').slice(1, -1);
      child.variables[variable] = { type: 'any' };
      call.args[variable] = mark;
      return `@in(${variable})`;
    }),
  );
  module.blocks.splice(module.blocks.indexOf(block), 0, call);
  takeOut(module, block, (form, role) => {
    const output = `${form}_${role}`;
    const isThere = child.blocks.some((other) => other.name === output);
    if (!isThere) append(child, newOutput(repository, output, `@${form}(${block.id},${role})`));
    return `module.${name}.${output}`;
  });
  repository.modules.splice(repository.modules.indexOf(module), 0, child);
  const from = addressOf(block);
  block.name = random.pick([block.name, 'this']);
  return recorded(place, [[from, `module.${name}.${addressOf(block)}`]], from);
}

function outOfModule(place: Place, call: Block): Made | undefined {
  const { repository, module } = place;
  if (call.repeat.kind !== 'single' || !call.exports) return undefined;
  const child = moduleAt(repository, call.target);
  const copies = structuredClone(child.blocks);
  const ids = new Map(copies.map(({ id }) => [id, ++repository.lastId]));
  const given = (name: string) =>
    call.args[name]?.replaceAll('@item', '"main"') ?? literal(child.variables[name]?.default ?? null);
  const moves: Move[] = [];
  for (const copy of copies) {
    copy.id = ids.get(copy.id);
    rewrite(copy, (expression) =>
      expression
        .replace(/(@(?:one|all|at)\()(\d+)/g, (_, mark, id) => mark + ids.get(Number(id)))
        .replace(/@in\((\w+)\)/g, (_, name) => `(${given(name)})`),
    );
    if (copy.kind === 'output') continue;
    const [from, to] = rename(place, copy);
    if (isManaged(copy)) moves.push([`${addressOf(call)}.${from}`, to]);
  }
  module.blocks.splice(module.blocks.indexOf(call), 0, ...copies.filter(({ kind }) => kind !== 'output'));
  takeOut(module, call, (form, role) => {
    const output = copies.find(({ kind, name }) => kind === 'output' && name === call.exports[role]);
    const value = output?.args.value.replaceAll('@item', '"main"') ?? '"none"';
    return form === 'one' ? value : `[${value}]`;
  });
  // Values are no longer converted to the types of the module's variables, so some may change.
  return recorded(place, moves, addressOf(call), false);
}

export const REFACTORS: Edits = {
  rename: [
    14,
    onBlock(isManaged, (place, block) => {
      const move = rename(place, block);
      const isChanged = isResource(block) && place.random.chance(0.15);
      if (isChanged) forceReplacement(place, block);
      return recorded(place, [move], move.join(' to '), !isChanged);
    }),
  ],
  'rename in two steps': [
    2,
    onBlock(isManaged, (place, block) => {
      const moves = [rename(place, block), rename(place, block)];
      place.module.statements.push(...place.random.shuffled(moves).map(([from, to]) => moved(from, to)));
      return { what: addressOf(block) };
    }),
  ],
  'rename with a mistake': [
    4,
    onBlock(isManaged, (place, block) => {
      const { random, module } = place;
      const other = random.pick(blocksOf(module, block.kind).filter((one) => one !== block)) ?? block;
      const forgetsReferences = random.chance(0.2);
      if (forgetsReferences) freezeReferences(module, block);
      const [from, to] = rename(place, block);
      const mistakes: Record<string, Move[]> = {
        backwards: [[to, from]],
        'from a typo': [[`${from}x`, to]],
        'to a typo': [[from, `${to}x`]],
        'to a block that is in use': [[from, addressOf(other)]],
        'from a block that is still there': [[addressOf(other), to]],
        'to two places': [
          [from, to],
          [from, `${to}x`],
        ],
        'from two places': [
          [from, to],
          [`${from}x`, to],
        ],
        'of one instance': [[`${from}[0]`, `${to}[0]`]],
      };
      const [mistake, moves] = random.pick(Object.entries(mistakes));
      module.statements.push(...(forgetsReferences ? [[from, to]] : moves).map(([a, b]) => moved(a, b)));
      return { what: `${from}, ${forgetsReferences ? 'with old references' : `moved ${mistake}`}` };
    }),
  ],
  'change the keys': [
    8,
    onBlock(
      ({ repeat }) => ['indexed', 'set', 'keyed'].includes(repeat.kind),
      (place, block) => {
        const { random, module } = place;
        const [old, address] = [block.repeat, addressOf(block)];
        const isSloppy = random.chance(0.1);
        if (isSloppy) freezeReferences(module, block);
        const forms = [
          { kind: 'indexed' },
          { kind: 'set' },
          { kind: 'set' },
          { kind: 'keyed', key: random.pick(KEYS) },
        ];
        block.repeat = {
          ...old,
          ...random.pick(forms.filter(({ kind }) => kind !== old.kind || kind === 'keyed')),
        } as Repetition;
        const moves = itemsOf(place, old)
          .map((item, at): Move => [address + keyOf(old, item, at), address + keyOf(block.repeat, item, at)])
          .filter(([from, to]) => from !== to);
        // One set of moves serves every deployment only where all have the same list.
        const isServed = old.over.startsWith('["') && ![old.key, block.repeat.key].includes(KEYS[3]);
        const isRead = JSON.stringify(module.blocks).includes(`(${block.id},`);
        return recorded(
          place,
          moves,
          `${address} from ${old.kind} to ${block.repeat.kind}`,
          isServed && !isRead && !isSloppy,
        );
      },
    ),
  ],
  'add or drop a switch': [
    5,
    onBlock(
      (block) => isManaged(block) && ['single', 'toggle', 'enabled'].includes(block.repeat.kind),
      (place, block) => {
        const { random, module } = place;
        const [old, address] = [block.repeat, addressOf(block)];
        if (random.chance(0.1)) freezeReferences(module, block);
        const over = old.over ?? random.pick(['true', '@in(monitored)', '@in(name) != ""']);
        const forms: Repetition[] = [
          SINGLE,
          { kind: 'toggle', over },
          { kind: 'enabled', over },
          { kind: 'set', over: '["main"]' },
        ];
        block.repeat = random.pick(forms.filter(({ kind }) => kind !== old.kind));
        const [from, to] = [old, block.repeat].map(
          ({ kind }) => address + ({ toggle: '[0]', set: '["main"]' }[kind] ?? ''),
        );
        if (block.repeat.kind === 'set') block.style = 1;
        return recorded(
          place,
          from === to ? [] : [[from, to]],
          `${address} from ${old.kind} to ${block.repeat.kind}`,
          false,
        );
      },
    ),
  ],
  'shift the indexes': [
    2,
    onBlock(
      ({ repeat }) => repeat.kind === 'indexed',
      ({ random }, block) => {
        const { over } = block.repeat;
        const lists = [
          `concat(["first"], ${over})`,
          `slice(${over}, 1, length(${over}))`,
          `reverse(${over})`,
          `sort(${over})`,
        ];
        block.repeat = { kind: 'indexed', over: random.pick(lists) };
        return { what: addressOf(block) };
      },
    ),
  ],
  'move into a module': [4, onBlock(isResource, intoModule)],
  'move out of a module': [3, onBlock(isCall, outOfModule)],
};
