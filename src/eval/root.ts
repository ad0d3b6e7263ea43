import type { Assignment, FileReader, ModuleTree } from '../semantic/module.ts';
import type { Deployment } from '../model/deployment.ts';
import type { Schemas } from '../providers/schema.ts';
import type { Cell } from './cell.ts';
import type { Context } from './context.ts';
import type { Value } from './value.ts';
import type { SecretTexts } from './secret-texts.ts';

/** What a root gets from the outputs of others. */
export interface LinkedValues {
  /** By the address of the instance that reads them. */
  readonly outputs: ReadonlyMap<string, Value>;
  /** By the address of the block that reads them, the outputs that the change alters. */
  readonly changed: ReadonlyMap<string, ReadonlySet<string>>;
  /** Where its Terragrunt files fail on them. */
  readonly failures: Cell['failures'];
  /** Answers the calls that stand for opaque outputs in its assignments. */
  readonly call?: Context['call'];
}

/** A root module in one environment: all that evaluation needs from outside. */
export interface Root {
  readonly deployment: Deployment;
  readonly tree: ModuleTree;
  /** In tofu's order: a later one wins. */
  readonly assignments: readonly Assignment[];
  /** Undefined unless the user named one. */
  readonly workspace: string | undefined;
  readonly files: FileReader;
  /** Whether readers of the repository can see a text anyway, so that it is no secret wherever it comes from. */
  readonly isShown: (text: string) => boolean;
  /** Shared by all the roots of a run, at both revisions. */
  readonly secrets: SecretTexts;
  readonly schemas: Schemas;
  /** It has a backend or a state file, and existing objects may hide errors that a new environment would hit. */
  readonly hasState: boolean;
  /** Var files that tofu is not told to load lie beside it, so its variables' defaults may never be used. */
  readonly hasUnusedVarFiles: boolean;
  /** Set for a forecast, where it reads the states of other deployments of the repository. */
  readonly links?: LinkedValues;
  /** The same module in its other environments. */
  readonly siblings?: () => readonly Root[];
}
