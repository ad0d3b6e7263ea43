import type { Attribute, Block, Body, Expression } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import type { Range, SourceFile } from '../model/range.ts';
import type { ImportBlock, MovedBlock, RemovedBlock } from './addresses.ts';

/** One directory's declarations, with override files merged in. Shared by every call of the module. */
export interface Module {
  /** Relative to the working directory, with `/`; `.` for the working directory itself. */
  readonly directory: string;
  readonly files: readonly SourceFile[];
  /** Some file was refused or did not parse, so declarations may be missing. */
  readonly incomplete: boolean;
  readonly variables: ReadonlyMap<string, Block>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Block>;
  /** By `Resource.address`. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** By name. */
  readonly calls: ReadonlyMap<string, ModuleCall>;
  /** The resources and the calls, by address. */
  readonly blocks: ReadonlyMap<string, RepeatableBlock>;
  /** By `aws` or `aws.europe`. */
  readonly providers: ReadonlyMap<string, Block>;
  /** From local name to lower-case `namespace/type`, for those in `required_providers`. */
  readonly providerSources: ReadonlyMap<string, string>;
  /** From local name to the version constraint in `required_providers`. */
  readonly providerVersions: ReadonlyMap<string, string>;
  /** Each `required_version`. All of them must hold. */
  readonly requiredVersions: readonly string[];
  readonly imports: readonly ImportBlock[];
  readonly moves: readonly MovedBlock[];
  readonly removals: readonly RemovedBlock[];
  readonly checks: readonly Block[];
  readonly refused: readonly RefusedDeclaration[];
  /** A `backend` or `cloud` block. */
  readonly backend: Block | undefined;
}

/** It was left out of its module. `summary` is tofu's word for the fault, and `reason` follows "it". */
export interface RefusedDeclaration {
  readonly range: Range;
  readonly summary: string;
  readonly reason: string;
}

/** The argument that decides which instances a block has. */
export interface Repetition {
  readonly kind: 'count' | 'for_each' | 'enabled';
  readonly attribute: Attribute;
}

/** What resources, data sources and module calls have in common. */
interface Repeatable {
  /** Within its module: `aws_vpc.main`, `data.aws_vpcs.found`, `module.net`. */
  readonly address: string;
  readonly name: string;
  /** As written, meta-arguments included. */
  readonly block: Block;
  /** Without meta-arguments and meta-blocks, and with the content of `_` blocks. */
  readonly arguments: Body;
  readonly repetition: Repetition | undefined;
  readonly dependsOn: readonly Expression[];
}

export interface Resource extends Repeatable {
  readonly mode: 'managed' | 'data' | 'ephemeral';
  readonly type: string;
  /** `aws` or `aws.europe`: from `provider`, else implied by the type. */
  readonly provider: string;
  /** The `k` of `provider = aws.by_region[k]`. */
  readonly providerKey: Expression | undefined;
  readonly lifecycle: Block | undefined;
  /** `lifecycle.destroy`. Where it is false, an object that would be destroyed is only taken out of the state. */
  readonly destroy: Expression | undefined;
}

export interface ModuleCall extends Repeatable {
  readonly mode: 'module';
  /** Undefined where it is not a constant. */
  readonly source: string | undefined;
  /** From the child's name for a provider to the caller's. Undefined without a `providers` argument. */
  readonly providers: ReadonlyMap<string, string> | undefined;
  /** By the child's name: the `k` of `aws = aws.by_region[k]`. */
  readonly providerKeys: ReadonlyMap<string, Expression | undefined>;
}

export type RepeatableBlock = Resource | ModuleCall;

/** The resource, data source or module call with this address in the module. */
export function blockAt({ blocks }: Module, address: string): RepeatableBlock | undefined {
  return blocks.get(address);
}

export function repeatableBlocks({ blocks }: Module): RepeatableBlock[] {
  return [...blocks.values()];
}

/** Whether a reference to one of its instances needs a key. */
export function takesKey({ repetition }: RepeatableBlock): boolean {
  return repetition !== undefined && repetition.kind !== 'enabled';
}

/** What decides its instances, and their arguments at any depth. */
export function instanceAttributes({ arguments: given, repetition }: RepeatableBlock): Attribute[] {
  return [...allAttributes(given), ...(repetition ? [repetition.attribute] : [])];
}

export function hasProvisioner({ block }: RepeatableBlock): boolean {
  return block.blocks.some(({ type }) => type === 'provisioner');
}

/** An argument of a resource's `lifecycle` block. */
export function lifecycleArgument(block: RepeatableBlock | undefined, name: string): Attribute | undefined {
  return block?.mode === 'managed' ? block.lifecycle?.attributes.get(name) : undefined;
}

/** The place of a finding that no line is at fault for. */
export function startOf({ files, directory }: Pick<Module, 'files' | 'directory'>): Range {
  return { source: files[0] ?? { path: directory, text: '' }, start: 0, end: 0 };
}

/** `aws.europe` gives `aws`. */
export function withoutAlias(provider: string): string {
  const dot = provider.indexOf('.');
  return dot < 0 ? provider : provider.slice(0, dot);
}

/** A module with the modules that it calls. A call that is missing from `children` could not be read. */
export interface ModuleTree {
  readonly module: Module;
  /** It was downloaded, so its files are not the user's to edit. */
  readonly installed: boolean;
  /** Set on a root that was itself downloaded: the `source` of its Terragrunt unit. */
  readonly downloadedAt?: Range;
  /** By call name. */
  readonly children: ReadonlyMap<string, ModuleTree>;
}

/** A value for a root variable: an expression from a tfvars file, or the text of `--var` or `TF_VAR_`. */
export interface Assignment {
  readonly name: string;
  readonly value: Expression | string;
  /** Readers of the repository cannot see where it is set. */
  readonly isOutside?: boolean;
}

/** The checkout as `file()` sees it. Paths are relative to the root module's directory. */
export interface FileReader {
  /** `outside` for a path that leaves the repository, and for anything else that may not be read. */
  kind(path: string): 'file' | 'directory' | 'missing' | 'outside';
  /** Undefined unless it is a readable file of a reasonable size. */
  read(path: string): Uint8Array | undefined;
  /** The files below a directory, relative to it, with `/`. Undefined where they may not be listed. */
  list(directory: string): readonly string[] | undefined;
  /** Whether readers of the repository cannot see it. */
  isPrivate(path: string): boolean;
  /** Whether a step before the plan may write what is missing: git ignores it, or a script or a pipeline names it. */
  mayBeSupplied(path: string): boolean;
}

export function backendTypeOf({ backend }: Module): string | undefined {
  return backend && (backend.labels[0] ?? backend.type);
}
