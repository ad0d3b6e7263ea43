// Values that depend on themselves, also through the inputs and outputs of modules.
import { resolve } from '../../flow/resolve.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { listed } from '../../model/listed.ts';
import type { Range } from '../../model/range.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type RepeatableBlock } from '../../semantic/module.ts';
import { referenceAt, referencesIn, type Reference } from '../../semantic/references.ts';
import { triggerEntriesOf } from '../triggers.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

const MOST_NAMED = 6;
/** The address of all that is in a module, so that its many readers share those edges. */
const CONTENT = '*';

/** A declaration, by its address in its module. That of a call stands for what decides its instances. */
export interface Vertex {
  readonly node: ModuleNode;
  readonly address: string;
}

type Edge = Vertex & { readonly at: Range };

const nameOf = ({ node, address }: Vertex): string => inModule(node.address, address);

/** One cycle among those that these lead to. */
export function cycleErrors(starts: readonly Vertex[]): ForecastError[] {
  const done = new Set<string>();
  // Depth first, without recursion, as a chain of local values may be very long.
  const path: { name: string; edges: Edge[] }[] = [];
  const depths = new Map<string, number>();
  const enter = (vertex: Vertex): void => {
    depths.set(nameOf(vertex), path.length);
    path.push({ name: nameOf(vertex), edges: edgesOf(vertex).reverse() });
  };
  for (const start of starts) {
    if (!done.has(nameOf(start))) enter(start);
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const edge = last.edges.at(-1);
      if (!edge) done.add(path.pop()?.name ?? '');
      else if (done.has(nameOf(edge))) last.edges.pop();
      else if (!depths.has(nameOf(edge))) enter(edge);
      else {
        const cycle = path.slice(depths.get(nameOf(edge))).filter(({ name }) => !name.endsWith(CONTENT));
        const [names, at] = [cycle.map(({ name }) => name), (cycle[0]?.edges.at(-1) ?? edge).at];
        return names.length === 1
          ? [diagnosticAt(at, 'Self-referential block', `\`${last.name}\` refers to itself.`, last.name)]
          : [diagnosticAt(at, 'Cycle', `${listed(names, MOST_NAMED)} depend on each other.`, names[0])];
      }
    }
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
  if (address === CONTENT && caller) {
    const outputs = [...module.outputs.keys()].map((one) => ({ node, address: `output.${one}` }));
    const blocks = node.allBlocks().map((inner) => ({ node: inner.node, address: inner.block.address }));
    return [...outputs, ...blocks].map((vertex) => ({ ...vertex, at: caller.block.block.header }));
  }
  if (block) return [...from(node, expressionsOf(block, node)), ...ofCall];
  if (kind === 'local') return from(node, [module.locals.get(name)?.value]);
  if (kind === 'output')
    return [
      ...from(
        node,
        ['value', 'depends_on'].map((one) => module.outputs.get(name)?.attributes.get(one)?.value),
      ),
      ...ofCall,
    ];
  return kind === 'var' && caller ? from(caller.node, [caller.block.arguments.attributes.get(name)?.value]) : [];
}

function expressionsOf(block: RepeatableBlock, node: ModuleNode): (Expression | undefined)[] {
  const bodies = block.mode === 'module' ? [] : [block.arguments, ...(block.lifecycle?.blocks ?? [])];
  const given = bodies.flatMap(allAttributes).map(({ value }) => value);
  // tofu passes over a resource that waits for itself.
  const awaited = block.dependsOn.filter(
    (one) => block.mode === 'module' || referenceAt(one)?.address !== block.address,
  );
  const own = [...given, ...awaited, ...triggerEntriesOf(block), block.repetition?.attribute.value];
  return node.module.incomplete ? [] : own;
}

/** A reference that does not spell out one output of one instance waits for all that is in the module. */
function targetsOf(node: ModuleNode, reference: Reference): Edge[] {
  const { address, range: at } = reference;
  const referent = resolve({ node }, reference);
  const { child, output, instance } = referent?.kind === 'module' ? referent : {};
  if (!child) return [{ node, address, at }];
  const isSpeltOut =
    output !== undefined &&
    (!instance || instance.kind === 'attribute' || (instance.kind === 'index' && instance.key.kind === 'literal'));
  return [
    { node, address, at },
    { node: child, address: isSpeltOut ? `output.${output}` : CONTENT, at },
  ];
}
