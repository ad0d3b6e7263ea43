export const PLAN_MODES = ['auto', 'required', 'init', 'off'] as const;
export const FAIL_ON_LEVELS = ['error', 'warning', 'never'] as const;

/** What the CLI's flags and the action's inputs both come down to. */
export interface CheckOptions {
  /** Absolute. Every path in the options and in the report is relative to it. */
  readonly cwd: string;
  readonly paths: readonly string[];
  /** Of the roots under `paths`, check only this one, as it would be checked among them. */
  readonly onlyRoot?: string;
  readonly plan: (typeof PLAN_MODES)[number];
  readonly failOn: (typeof FAIL_ON_LEVELS)[number];
  /** `K=V` */
  readonly vars: readonly string[];
  readonly varFiles: readonly string[];
  /** `K=V` or a file. */
  readonly backendConfig: readonly string[];
  readonly workspace?: string;
  /** A git ref. Only affected roots are checked, and findings that it has too are old. */
  readonly base?: string;
  /** Files known to differ from the base, deleted and renamed ones too. Without it, git is asked if there is a base. */
  readonly changedFiles?: readonly string[];
  /** No rule runs, and the base must be readable. */
  readonly onlyForecast?: boolean;
  readonly binary?: string;
  /** For each root. */
  readonly timeoutMs: number;
  /** How many roots are planned at once. */
  readonly concurrency: number;
  readonly planJson?: string;
  /** Whether extra plans look for objects that exist already. */
  readonly probe: boolean;
  /** Whether `planJson` gives import blocks, although nothing can then confirm that the objects exist. */
  readonly suggestImports: boolean;
  /** Set where tofu must not run, with the reason. With `--plan required` that makes the check incomplete. */
  readonly cannotPlan?: string;
  /** The environment of child processes, and the source of `TF_VAR_*`. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** More values to keep out of every output, such as the token. */
  readonly secrets: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (message: string) => void;
}
