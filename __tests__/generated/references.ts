// Spells out the marks that `model.ts` lists.
import { addressOf, type Block, type Module, type Repetition } from './model.ts';

export function repetitionArgument({ kind, over, key }: Repetition): string | undefined {
  return {
    toggle: `count = ${over} ? 1 : 0`,
    number: `count = ${over}`,
    indexed: `count = length(${over})`,
    set: `for_each = toset(${over})`,
    keyed: `for_each = { for n in ${over} : ${key} => n }`,
    map: `for_each = ${over}`,
  }[kind];
}

function item({ kind, over }: Repetition): string {
  const items = { number: 'count.index', indexed: `${over}[count.index]`, set: 'each.key', keyed: 'each.value' };
  return { ...items, map: '"${each.key}-${each.value}"' }[kind] ?? '"main"';
}

function ways(block: Block, attribute: string): { one: string[]; all: string[] } {
  const at = addressOf(block);
  if (block.kind === 'local') return { one: [at], all: [`[${at}]`] };
  const [own, first, splat] = [`${at}.${attribute}`, `${at}[0].${attribute}`, `${at}[*].${attribute}`];
  const byKey = [`[for one in ${at} : one.${attribute}]`, `values(${at})[*].${attribute}`];
  const firstByKey = `values(${at})[0].${attribute}`;
  switch (block.repeat.kind) {
    case 'single':
      return { one: [own], all: [`[${own}]`] };
    case 'enabled':
      return { one: [`try(${own}, "none")`, `(${at} != null ? ${own} : "none")`], all: [`[try(${own}, "none")]`] };
    case 'toggle':
      return {
        one: [`try(${first}, "none")`, `join("", ${splat})`, `(length(${at}) > 0 ? ${first} : "none")`],
        all: [splat],
      };
    case 'number':
    case 'indexed':
      return { one: [first, `element(${splat}, 1)`, `try(${first}, "none")`], all: [splat] };
    case 'set':
      return { one: [`${at}["api"].${attribute}`, firstByKey], all: byKey };
    case 'map':
      return { one: [`${at}["team"].${attribute}`, firstByKey], all: byKey };
    case 'keyed':
      return { one: [firstByKey], all: byKey };
  }
}

/** Spells out the references to blocks, or only those to one block, which then no longer follow its edits. */
export function withReferences(module: Module, expression: string, only?: Block): string {
  return expression.replace(/@(one|all|at)\((\d+)(?:,(\w+))?\)/g, (mark, form, id, role) => {
    const target = module.blocks.find((block) => block.id === Number(id));
    if (only && target !== only) return mark;
    if (form === 'at') return addressOf(target);
    const choices = ways(target, target.exports[role])[form];
    return choices[target.style % choices.length];
  });
}

export function spelledOut(module: Module, text: string, repeat: Repetition): string {
  const input = (_, name) => (module.byWorkspace && !module.variables[name] ? `local.config.${name}` : `var.${name}`);
  const withItems = text.replaceAll('@item', () => item(repeat));
  return withReferences(module, withItems).replace(/@in\((\w+)\)/g, input);
}
