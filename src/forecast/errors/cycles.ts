// Values that depend on themselves, also through the inputs and outputs of modules.
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import type { Range } from '../../model/range.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type RepeatableBlock } from '../../semantic/module.ts';
import { referencesIn, selectedName, type Reference } from '../../semantic/references.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

const MOST_NAMED = 6;

/** A declaration, by its address in its module. That of a call stands for what decides its instances. */
export interface Vertex {
  readonly node: ModuleNode;
  readonly address: string;
}

type Edge = Vertex & { readonly at: Range };

const nameOf = ({ node, address }: Vertex): string => inModule(node.address, address);

/** One cycle among those that these lead to. */
export function cycleErrors(starts: readonly Vertex[]): ForecastError[] {
  const edges = new Map<string, readonly Edge[]>();
  const readers = new Map<string, string[]>();
  const vertices = [...starts];
  for (const vertex of vertices) {
    cached(edges, nameOf(vertex), () => {
      const own = edgesOf(vertex);
      for (const edge of own) append(readers, nameOf(edge), nameOf(vertex));
      vertices.push(...own);
      return own;
    });
  }
  // What can be put in order is taken away. All that stays leads to a cycle.
  const waits = new Map([...edges].map(([name, own]) => [name, own.length]));
  const ordered = [...waits.keys()].filter((name) => waits.get(name) === 0);
  for (const name of ordered) {
    waits.delete(name);
    for (const reader of readers.get(name) ?? []) {
      waits.set(reader, (waits.get(reader) ?? 0) - 1);
      if (waits.get(reader) === 0) ordered.push(reader);
    }
  }
  const path = new Map<string, Edge>();
  for (let [name] = waits.keys(); name !== undefined;) {
    const edge = edges.get(name)?.find((one) => waits.has(nameOf(one)));
    if (!edge) break;
    if (path.has(name)) {
      const names = [...path.keys()].slice([...path.keys()].indexOf(name));
      return names.length === 1
        ? [diagnosticAt(edge.at, 'Self-referential block', `\`${name}\` refers to itself.`, name)]
        : [diagnosticAt(edge.at, 'Cycle', `${listed(names, MOST_NAMED)} depend on each other.`, name)];
    }
    path.set(name, edge);
    name = nameOf(edge);
  }
  return [];
}

function edgesOf({ node, address }: Vertex): Edge[] {
  const { module, caller } = node;
  const block = blockAt(module, address);
  const [kind, name = ''] = address.split('.');
  const from = (owner: ModuleNode, expressions: readonly (Expression | undefined)[]): Edge[] =>
    expressions.flatMap((one) => (one ? referencesIn(one) : [])).flatMap((reference) => targetsOf(owner, reference));
  const ofCall = caller ? [{ node: caller.node, address: caller.block.address, at: caller.block.block.header }] : [];
  if (block) return [...from(node, expressionsOf(block, node)), ...ofCall];
  if (kind === 'local') return from(node, [module.locals.get(name)?.value]);
  if (kind === 'output') return [...from(node, [module.outputs.get(name)?.attributes.get('value')?.value]), ...ofCall];
  return kind === 'var' && caller ? from(caller.node, [caller.block.arguments.attributes.get(name)?.value]) : [];
}

function expressionsOf(block: RepeatableBlock, node: ModuleNode): (Expression | undefined)[] {
  const given = block.mode === 'module' ? [] : allAttributes(block.arguments).map(({ value }) => value);
  return node.module.incomplete ? [] : [...given, ...block.dependsOn, block.repetition?.attribute.value];
}

function targetsOf(node: ModuleNode, { scope, name, address, steps, range: at }: Reference): Edge[] {
  const child = scope === 'module' ? node.child(name) : undefined;
  if (!child) return [{ node, address, at }];
  // Which outputs tofu waits for is certain only where the reference names one.
  const isRepeated = child.caller?.block.repetition !== undefined;
  const output = isRepeated ? undefined : selectedName(steps[0]);
  return [output === undefined ? { node, address, at } : { node: child, address: `output.${output}`, at }];
}
