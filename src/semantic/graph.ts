import { inModule, printBlockName, type Address } from '../model/address.ts';
import { cached, oncePer } from '../model/cache.ts';
import {
  blockAt,
  repeatableBlocks,
  type Module,
  type ModuleCall,
  type ModuleTree,
  type RepeatableBlock,
  type Repetition,
} from './module.ts';

/** Calls multiply: ten modules that each call the next twice have a thousand paths. */
const MOST_NODES = 20_000;

/** A block in a module that one chain of calls reaches. */
export interface BlockAt<Kind extends RepeatableBlock = RepeatableBlock> {
  readonly node: ModuleNode;
  readonly block: Kind;
}

/** A module as one chain of calls reaches it, for all instances of those calls and all values. */
export class ModuleNode {
  readonly tree: ModuleTree;
  readonly module: Module;
  readonly caller: BlockAt<ModuleCall> | undefined;
  /** Without instance keys. The root's is empty. */
  readonly address: string;
  private readonly children = new Map<string, ModuleNode>();
  private readonly places = new Map<RepeatableBlock, BlockAt>();

  constructor(tree: ModuleTree, caller?: BlockAt<ModuleCall>) {
    this.tree = tree;
    this.module = tree.module;
    this.caller = caller;
    this.address = caller ? addressOf(caller) : '';
  }

  get root(): ModuleNode {
    return this.caller?.node.root ?? this;
  }

  /** The call in the user's own code that brings in this module, if it was downloaded. */
  get installedBy(): ModuleCall | undefined {
    return this.caller?.node.installedBy ?? (this.tree.installed ? this.caller?.block : undefined);
  }

  /** Undefined for a module that could not be read. */
  child(name: string): ModuleNode | undefined {
    const [tree, block] = [this.tree.children.get(name), this.module.calls.get(name)];
    if (tree && block && !this.children.has(name)) this.children.set(name, new ModuleNode(tree, { node: this, block }));
    return this.children.get(name);
  }

  /** Itself and the modules below it, nearest first. It stops soon after `MOST_NODES`. */
  all(): ModuleNode[] {
    const nodes: ModuleNode[] = [this];
    for (const node of nodes) {
      if (nodes.length >= MOST_NODES) break;
      for (const name of node.tree.children.keys()) {
        const child = node.child(name);
        if (child) nodes.push(child);
      }
    }
    return nodes;
  }

  /** Its own resources, data sources and module calls. */
  blocks(): BlockAt[] {
    return repeatableBlocks(this.module).map((block) => this.at(block));
  }

  /** Always the same object, so it can be a member of a set. */
  at(block: RepeatableBlock): BlockAt {
    return cached(this.places, block, () => ({ node: this, block }));
  }

  /** Those, and the blocks of the modules below it. */
  allBlocks(): BlockAt[] {
    return this.all().flatMap((node) => node.blocks());
  }
}

/** The root of a tree's graph. Each module path has one node, so nodes can be compared and used as keys. */
export const graphOf = oncePer((tree: ModuleTree): ModuleNode => new ModuleNode(tree));

function modulesAlong(tree: ModuleTree, follows: (child: ModuleTree) => boolean): readonly Module[] {
  const trees = new Set([tree]);
  for (const { children } of trees) for (const child of children.values()) if (follows(child)) trees.add(child);
  return [...new Set([...trees].map(({ module }) => module))];
}

/** The root and every module that it reaches, each once however often it is called. */
export const modulesOf = oncePer((tree: ModuleTree) => modulesAlong(tree, () => true));

/** Without the downloaded ones. */
export const localModulesOf = oncePer((tree: ModuleTree) => modulesAlong(tree, ({ installed }) => !installed));

export function addressOf({ node, block }: BlockAt): string {
  return inModule(node.address, block.address);
}

/** The module calls that lead to a block, from the root's down, and then the block. */
export function pathTo(at: BlockAt): BlockAt[] {
  return [...(at.node.caller ? pathTo(at.node.caller) : []), at];
}

/** The calls in an address, and the block at its end, as far as they were read. */
export function blocksAlong(root: ModuleNode, address: Address): BlockAt[] {
  const blocks: BlockAt[] = [];
  let node: ModuleNode | undefined = root;
  for (const step of address) {
    const block = node && blockAt(node.module, printBlockName(step));
    if (!node || !block) break;
    blocks.push({ node, block });
    node = step.mode === 'module' ? node.child(step.name) : undefined;
  }
  return blocks;
}

/** Whether a root has the block at an address, whatever instances it gives it. */
export function hasBlock({ tree }: { readonly tree: ModuleTree }, address: Address): boolean {
  return blocksAlong(graphOf(tree), address).length === address.length;
}

/** Every `count`, `for_each` and `enabled` that decides whether a block exists, from the root's down to its own. */
export function conditionsOf(at: BlockAt): (BlockAt & Repetition)[] {
  return pathTo(at).flatMap(({ node, block }) => (block.repetition ? [{ node, block, ...block.repetition }] : []));
}
