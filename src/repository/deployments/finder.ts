import type { Deployment, DeploymentOrigin } from '../../model/deployment.ts';
import type { DeploymentLoader, LoadedRoot } from '../deployment-loader.ts';
import type { Survey } from '../survey.ts';

/** One way of keeping deployments in a repository. Paths are absolute, except in a deployment. */
export interface Finder {
  /** The names of its files. A survey lists no others, and a change to one is looked into. */
  readonly files?: RegExp;
  /** The names of those that make their directory a root, even without configuration. */
  readonly markers?: RegExp;
  /** The roots that its files declare. `parts` are directories that only serve those, and are no roots. */
  roots?(files: readonly string[], loader: DeploymentLoader): DeclaredRoots;
  /** What holds for every deployment of a root that its tool makes. No other finder is then asked for environments. */
  describe?(directory: string, loader: DeploymentLoader): Partial<Deployment> | undefined;
  /** The project file of the program that a file is part of, as `generatedBy` names it. Relative, like that. */
  programOf?(path: string, loader: DeploymentLoader): string | undefined;
  /** Undefined leaves the root to the next finder. */
  environments?(search: RootSearch): Found | undefined | Promise<Found | undefined>;
  /**
   * Only saves time: false where a changed file cannot matter to it, given its files in the repository. Without
   * this, any file may matter once it has one.
   */
  mayRead?(changed: string, files: readonly string[], loader: DeploymentLoader): boolean;
}

export interface DeclaredRoots {
  /** Each with the directory of its module, where that is another. */
  readonly roots: readonly { readonly real: string; readonly sourceDirectory: string | undefined }[];
  readonly parts: readonly string[];
}

/** A finder's view of one root. It comes by files only through here, so what a change affects is known. */
export interface RootSearch {
  readonly loader: DeploymentLoader;
  /** The root's directory, without links. */
  readonly real: string;
  /** The root as it stands. */
  readonly plain: LoadedRoot;
  load(values: FoundEnvironment): LoadedRoot;
  /** Undefined where the file is missing. It counts as read either way. */
  read(path: string): string | undefined;
  /** The files of the repository. `matters` tells those whose coming or going could change the answer. */
  survey(matters: (path: string) => boolean): Survey;
  note(text: string): void;
}

export interface Found {
  readonly environments: readonly FoundEnvironment[];
  /** Gives the final ones, by evaluating the root. That is slow, so it runs only for a root that is needed. */
  readonly refine?: () => readonly FoundEnvironment[];
  /** The root is applied only in these, and never as it stands. */
  readonly isTemplate?: boolean;
}

/** What a finder adds to a root to make a deployment of it. */
export interface FoundEnvironment extends Partial<
  Pick<Deployment, 'workspace' | 'varFiles' | 'backendConfig' | 'values' | 'env' | 'stack' | 'madeFrom' | 'notes'>
> {
  readonly environment: string;
  readonly origin: DeploymentOrigin;
}
