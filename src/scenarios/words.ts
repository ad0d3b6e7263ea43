// The words that a configuration itself offers for a variable.
import { follow } from '../flow/follow.ts';
import { downstreamOf, usesOf } from '../flow/uses.ts';
import type { Block, Expression } from '../hcl/ast.ts';
import { walk } from '../hcl/walk.ts';
import { cached, oncePer } from '../model/cache.ts';
import type { ModuleNode } from '../semantic/graph.ts';

function wordsAmong(options: readonly Expression[]): string[] {
  return options.flatMap((one) => (one.kind === 'literal' && typeof one.value === 'string' ? one.value : []));
}

/** Those that its `validation` lists. */
export function wordsAllowedBy(variable: Block): string[] {
  const words: string[] = [];
  for (const { attributes } of variable.blocks) {
    const condition = attributes.get('condition')?.value;
    if (!condition) continue;
    walk(condition, (node) => {
      words.push(
        ...wordsAmong(node.kind === 'tuple' ? node.items : node.kind === 'binary' ? [node.left, node.right] : []),
      );
    });
  }
  return words;
}

const comparedIn = oncePer<ModuleNode, Map<string, readonly string[]>>(() => new Map());

/** Those that a root's variable is compared with or sought among, in any module that it is passed to. */
export function wordsComparedWith(root: ModuleNode, variable: string): readonly string[] {
  return cached(comparedIn(root), variable, () => {
    const words: string[] = [];
    for (const { node, attribute } of downstreamOf(usesOf(root, `var.${variable}`))) {
      walk(attribute.value, (part) => {
        const sides =
          part.kind === 'binary'
            ? [part.left, part.right]
            : part.kind === 'call' && part.name === 'contains'
              ? part.args
              : [];
        const ends = sides.map((side) => follow(node, side));
        if (!ends.some((end) => end.node === root && end.reference?.address === `var.${variable}`)) return;
        words.push(
          ...wordsAmong(
            ends.flatMap(({ expression }) => (expression.kind === 'tuple' ? expression.items : expression)),
          ),
        );
      });
    }
    return [...new Set(words)];
  });
}
