/** A module with the values, workspace and state that it is applied with. Paths are relative to the working directory. */
export interface Deployment {
  /** Where it is applied from: the module's directory, or a Terragrunt unit's. Reports and fingerprints use it. */
  readonly root: string;
  /** Undefined for a root that has only one. */
  readonly environment: string | undefined;
  readonly workspace: string | undefined;
  /** Besides those that tofu loads by itself. A later one wins. */
  readonly varFiles: readonly string[];
  /** Values that are in no var file, and win over those. They were learnt from `origin.file`. */
  readonly values?: Readonly<Record<string, FoundValue>>;
  /** The environment variables that its pipeline sets. The repository shows their values. */
  readonly env?: Readonly<Record<string, string>>;
  /** The Terragrunt stack file that generates it from its root, and the directory in which that puts it. */
  readonly stack?: { readonly file: string; readonly place: string };
  /** `K=V` or a file. */
  readonly backendConfig: readonly string[];
  /** Other files and directories that were read or looked for, such as Terragrunt's or a CDKTF program. */
  readonly madeFrom: readonly string[];
  readonly standing: Standing;
  /** The project file of the program that writes its configuration, which is then in no commit. */
  readonly generatedBy?: string;
  readonly origin: DeploymentOrigin;
  /** The user gave this very root as a path. */
  readonly named: boolean;
  /** The root as it stands, beside the environments that were found for it. Without a plan it is not checked. */
  readonly onlyIfPlanned?: boolean;
  /** What could not be read while it was looked for. */
  readonly notes?: readonly string[];
}

/** Undefined for a value, or a part of one, that only the layout's own tool could work out. */
export type FoundValue =
  undefined | null | boolean | number | string | readonly FoundValue[] | { readonly [key: string]: FoundValue };

/** How much the repository says about its being applied. */
export type Standing =
  /** A file names it with all its values, as the settings or a Terragrunt unit do. A missing value is a fault. */
  | 'declared'
  /** A root as it stands, with any values from the inputs. */
  | 'plain'
  /** An environment that we worked out. It is never planned, as its state would be a guess. */
  | 'found'
  /** A module for callers elsewhere, with its own defaults. */
  | 'library';

/** Where a deployment was learnt, as the report gives it. */
export interface DeploymentOrigin {
  /** The layout's name, `settings`, `library`, or `directory` for a root as it stands. Nothing is decided by it. */
  readonly kind: string;
  /** For a library, an example that calls it. Without one, nothing more is known than that it is not applied here. */
  readonly file?: string;
  /** That these values go with this root is a guess, so its findings are warnings. */
  readonly guessed?: boolean;
}

export const DEFAULT_WORKSPACE = 'default';

/** In a workspace that was found, stands for the part of its name that the source does not tell. */
export const ANY_TEXT = '*';

export function isFound({ standing }: Deployment): boolean {
  return standing === 'found';
}

/** The settings hold only a workspace, var files and a backend's settings. */
export function fitsSettings({ values, env, stack }: Deployment): boolean {
  return !values && !env && !stack;
}

/** Whether a loaded deployment is certainly applied somewhere. */
export function isApplied({ deployment, hasState }: { deployment: Deployment; hasState: boolean }): boolean {
  return hasState && deployment.standing !== 'library' && !deployment.onlyIfPlanned;
}

/** What tells one deployment from the others, in a run and in a report. */
export type DeploymentName = Pick<Deployment, 'root' | 'environment'>;

export function titleOf({ root, environment }: DeploymentName): string {
  return environment === undefined ? root : `${root} (${environment})`;
}

/** A root as it stands. */
export function directoryDeployment(root: string, values: Partial<Deployment> = {}): Deployment {
  const { environment, workspace, varFiles = [], backendConfig = [], madeFrom = [], named = false } = values;
  const origin = { kind: 'directory' };
  return { root, environment, workspace, varFiles, backendConfig, madeFrom, named, standing: 'plain', origin };
}
