import { join, resolve } from 'node:path';
import { childEnvironment } from './environment.ts';
import type { Host } from './host.ts';
import { copyNeededFiles, type RootLocation } from './needed-files.ts';
import type { ProcessRunner } from './process.ts';
import type { Scratch } from './scratch.ts';
import type { ErrorReader } from './text.ts';

export interface SessionOptions extends RootLocation {
  /** `-var` and `-var-file` flags. */
  readonly variableFlags: readonly string[];
  /** `-backend-config` flags. */
  readonly backendFlags: readonly string[];
  /** The state is not in a local file. */
  readonly remoteState: boolean;
  readonly workspace: string | undefined;
  /** For a root with a `cloud` block: the one workspace that it may name. */
  readonly cloud: { readonly workspace: string | undefined } | undefined;
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
  readonly redact: ErrorReader['redact'];
}

/** What a session has before its working directory is ready. */
export interface SessionSetup {
  readonly host: Host;
  readonly options: SessionOptions;
  /** A private directory, which holds the scratch copy. */
  readonly home: string;
  readonly scratch: Scratch;
  readonly runner: ProcessRunner;
}

/** Where in the scratch copy tofu runs, and with what. */
export interface WorkingDirectory {
  readonly path: string;
  readonly env: NodeJS.ProcessEnv;
  readonly backendFlags: readonly string[];
  readonly variableFlags: readonly string[];
  /** Undefined for the one that is selected in the checkout. */
  readonly workspace: string | undefined;
  /** From a file in the checkout to the one that tofu reads. Both are absolute. Undefined for a generated file. */
  pathOf(original: string): string | undefined;
  /** From a file name in one of tofu's errors to the absolute path of that file in the checkout. */
  originalOf(filename: string): string;
}

export type Prepare = (setup: SessionSetup) => Promise<WorkingDirectory>;

/** An ordinary root, which tofu runs in as it stands. */
export async function copyOfRoot({ options, scratch }: SessionSetup): Promise<WorkingDirectory> {
  await copyNeededFiles(scratch, options);
  return {
    path: scratch.pathOf(options.directory),
    env: childEnvironment(options.env, options.cwd, options.modules),
    backendFlags: options.backendFlags,
    variableFlags: options.variableFlags,
    workspace: options.workspace,
    pathOf: (original) => scratch.pathOf(original),
    originalOf: (filename) => resolve(options.directory, filename),
  };
}

export function dataPath(directory: string, ...names: string[]): string {
  return join(directory, '.terraform', ...names);
}
