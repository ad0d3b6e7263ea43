import type { Assignment, FileReader, ModuleTree } from '../semantic/module.ts';
import type { Deployment } from '../model/deployment.ts';
import type { Schemas } from '../providers/schema.ts';

/** A root module in one environment: all that evaluation needs from outside. */
export interface Root {
  readonly deployment: Deployment;
  readonly tree: ModuleTree;
  /** In tofu's order: a later one wins. */
  readonly assignments: readonly Assignment[];
  /** Undefined unless the user named one. */
  readonly workspace: string | undefined;
  readonly files: FileReader;
  /** Whether readers of the repository cannot see a file, so that what it gives is secret. */
  readonly isPrivate?: (path: string) => boolean;
  readonly schemas: Schemas;
  /** It has a backend or a state file, and existing objects may hide errors that a new environment would hit. */
  readonly hasState: boolean;
  /** Var files that tofu is not told to load lie beside it, so its variables' defaults may never be used. */
  readonly hasUnusedVarFiles: boolean;
  /** The same module in its other environments. */
  readonly siblings?: () => readonly Root[];
}
