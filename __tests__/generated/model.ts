// A repository as the generator holds it. Expressions are HCL with these marks, which `references.ts` spells out, so
// that an edit to one block leaves the others sound:
//   @in(size)    an input of the module           @item        what tells this instance from the block's others
//   @one(7,id)   a string that block 7 exports    @all(7,id)   the list of those of all its instances
//   @at(7)       block 7's address

export interface Repetition {
  kind: 'single' | 'toggle' | 'enabled' | 'number' | 'indexed' | 'set' | 'keyed' | 'map';
  /** A bool, a number, a list or a map, as the kind needs. */
  over?: string;
  /** For `keyed`: the key of the item `n`. */
  key?: string;
}

export interface Block {
  id: number;
  kind: 'resource' | 'data' | 'module' | 'local' | 'output';
  name: string;
  type?: string;
  /** For a resource, its entry in `RESOURCES`. */
  recipe?: string;
  /** The directory of the module that it calls, or of the root whose state it reads. */
  target?: string;
  repeat: Repetition;
  args: Record<string, string>;
  lifecycle: Record<string, string>;
  /** `precondition` and `postcondition` blocks. */
  conditions: string[];
  /** The attributes that other blocks may read: one that is new for each object, and one that follows the arguments. */
  exports?: { id: string; value: string };
  /** Picks among the ways to refer to it. */
  style: number;
  file?: string;
}

export interface Variable {
  type: string;
  default?: unknown;
  sensitive?: boolean;
  nullable?: boolean;
  validation?: string;
}

export interface Module {
  directory: string;
  variables: Record<string, Variable>;
  /** A block refers only to those before it. */
  blocks: Block[];
  /** `moved`, `removed` and `import` blocks, and comments. */
  statements: string[];
  /** The inputs that are not variables come from `local.config`. */
  byWorkspace?: boolean;
}

export interface Stack {
  name: string;
  directory: string;
  layout: 'plain' | 'var-files' | 'settings' | 'workspaces' | 'terragrunt';
  /** Picks among the layout's forms. */
  style: number;
  /** The values of each environment. A plain root has one. */
  environments: Record<string, Record<string, unknown>>;
  /** The name of the stack whose outputs it reads. */
  producer?: string;
  /** For a unit: the producer's output that each of these inputs is. */
  dependencyInputs?: Record<string, string>;
}

export interface Repository {
  /** Each module comes after those that it calls, and each stack after its producer. */
  modules: Module[];
  stacks: Stack[];
  providers: string[];
  /** The tag at which the remote module is called. */
  release: string;
  /** Files that are written as they are, and text that is added to the end of others. */
  texts: Record<string, string>;
  /** The `TF_VAR_*` of the pipeline. */
  env: Record<string, string>;
  secrets: string[];
  lastId: number;
}

/** The directory of the module that has a git repository of its own, and what stands for that repository's path. */
export const REMOTE = '../remote';
export const REMOTE_PATH = '{remote}';

export const SINGLE: Repetition = { kind: 'single' };

export function newBlock(repository: Repository, fields: Pick<Block, 'kind' | 'name'> & Partial<Block>): Block {
  const id = ++repository.lastId;
  return { id, repeat: SINGLE, args: {}, lifecycle: {}, conditions: [], style: id, ...fields };
}

export const moduleAt = ({ modules }: Repository, directory?: string) =>
  modules.find((module) => module.directory === directory);

export const stackOf = ({ stacks }: Repository, module: Module) =>
  stacks.find(({ directory }) => directory === module.directory);

export const blocksOf = (module: Module, ...kinds: Block['kind'][]) =>
  module.blocks.filter(({ kind }) => kinds.includes(kind));

export const callsOf = ({ modules }: Repository, callee: Module) =>
  modules.flatMap(({ blocks }) => blocks.filter(({ target }) => target === callee.directory));

export function addressOf({ kind, type, name }: Block): string {
  return { resource: [type, name], data: [kind, type, name] }[kind]?.join('.') ?? `${kind}.${name}`;
}

/** Passes every expression of a block through `change`. */
export function rewrite(block: Block, change: (expression: string) => string): void {
  for (const body of [block.args, block.lifecycle]) for (const name in body) body[name] = change(body[name]);
  block.conditions = block.conditions.map(change);
  if (block.repeat.over) block.repeat = { ...block.repeat, over: change(block.repeat.over) };
}

/** Adds a block after all that it could refer to. */
export function append(module: Module, block: Block): Block {
  const firstOutput = module.blocks.findIndex(({ kind }) => kind === 'output');
  module.blocks.splice(firstOutput < 0 || block.kind === 'output' ? module.blocks.length : firstOutput, 0, block);
  return block;
}
