import type { Rule } from '../engine/rule.ts';
import { addressOf, predicted, suspectIn, type Suspect } from '../engine/suspect.ts';
import { argumentNames } from '../eval/arguments.ts';
import type { ModuleScope } from '../eval/module-scope.ts';

/** The names that `_` exists to escape. */
const RESERVED = new Set([
  ...['count', 'for_each', 'provider', 'depends_on'],
  ...['lifecycle', 'connection', 'provisioner', 'locals', '_'],
]);

function checkModule(scope: ModuleScope): Suspect[] {
  return [...scope.module.resources.values()].flatMap(({ block, mode, address }) => {
    const escape = block.blocks.find(({ type }) => type === '_');
    if (!escape) return [];
    const outside = argumentNames(block).filter((name) => !RESERVED.has(name) && name !== '//');
    const inside = argumentNames(escape).filter((name) => !RESERVED.has(name));
    const isFallback =
      mode === 'data' ? inside.length > 0 && outside.length > 0 : inside.some((name) => outside.includes(name));
    if (!isFallback) return [];
    const repeated = [...escape.attributes].filter(([name]) => inside.includes(name) && block.attributes.has(name));
    const suspect = suspectIn(scope, address, {
      rule: escapeBlock.name,
      severity: repeated.length > 0 ? 'error' : 'warning',
      notes: repeated.map(([name]) => `tofu refuses \`${name}\` as a duplicate argument`),
      message: `the \`_\` block of \`${addressOf({ scope, address })}\` is not a fallback: its content is added to the block around it`,
      at: { range: escape.header, text: 'applies together with what is outside it' },
      help:
        mode === 'data'
          ? 'use two plural lookups, and choose between their results with `coalescelist()`'
          : 'choose between the two with a conditional or a `dynamic` block',
    });
    return repeated.length > 0 ? { ...suspect, failure: predicted([block], ['Duplicate argument']) } : suspect;
  });
}

export const escapeBlock: Rule = {
  name: 'escape-block',
  summary: 'An escape block does not do what it appears to',
  check: ({ modules }) => modules.flatMap(checkModule),
};
