import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside, relativePath } from '../repository/paths.ts';
import type { PlanValues } from '../model/plan.ts';
import { copyIfPresent, linkProviders, selectedWorkspace, selectWorkspace } from './data-directory.ts';
import { childEnvironment, type Environment } from './environment.ts';
import { TofuError } from './error.ts';
import { type Host, removeDirectory } from './host.ts';
import { copyAll, copyNeededFiles, type RootLocation } from './needed-files.ts';
import { readPlanDocument } from './plan-document.ts';
import { type PlanStream, readPlanStream } from './plan-stream.ts';
import { type Output, Runner } from './process.ts';
import { Scratch } from './scratch.ts';
import { errorText } from './text.ts';

export interface SessionOptions extends RootLocation {
  /** `-var` and `-var-file` flags. */
  readonly variableFlags: readonly string[];
  /** `K=V` or an absolute path. */
  readonly backendConfig: readonly string[];
  /** The state is not in a local file. */
  readonly remoteState: boolean;
  readonly workspace: string | undefined;
  readonly env: Environment;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
  readonly redact: (text: string) => string;
}

export interface Plan extends PlanStream {
  /** Runs `show -json`, once. Undefined where the plan wrote no file. */
  values(): Promise<PlanValues | undefined>;
}

const CACHE_TROUBLE = /cache|checksum|text file busy/i;
const STALE_BACKEND = /backend (configuration|initialization) (block has )?(changed|required)/i;
const MISSING_FILE =
  /no file exists|no such file|cannot find the (file|path)|could not archive missing|path .* not found/i;

/** One root in one environment, in a scratch copy. It never applies, and never locks or writes state. */
export class Session {
  /** Set by `init`. */
  workspace = 'default';
  private readonly host: Host;
  private readonly options: SessionOptions;
  private readonly home: string;
  private readonly scratch: Scratch;
  private readonly runner: Runner;
  private readonly directory: string;
  private readonly dataDirectory: string;
  private env: Environment;
  private plans = 0;

  /** `home` is an empty directory, which `close` removes. */
  constructor(host: Host, home: string, options: SessionOptions) {
    this.host = host;
    this.home = home;
    this.options = options;
    // The same name, as configurations use `basename(path.cwd)`.
    this.scratch = new Scratch(options.top, join(home, 'copy', basename(options.top)), options.signal);
    this.runner = new Runner(options.timeoutMs, options.signal);
    this.directory = this.scratch.pathOf(options.directory);
    this.dataDirectory = join(this.directory, '.terraform');
    this.env = childEnvironment(options.env, options.cwd, options.modules);
  }

  get installedModules(): string {
    return join(this.dataDirectory, 'modules');
  }

  get outsideLinks(): string[] {
    return this.scratch.outsideLinks.map((path) => this.reportedPath(path));
  }

  async init(): Promise<void> {
    const { directory, env, workspace, remoteState, backendConfig } = this.options;
    await copyNeededFiles(this.scratch, this.options);
    const original = resolve(directory, env['TF_DATA_DIR'] || '.terraform');
    await copyIfPresent(join(original, 'modules'), this.installedModules);
    const linked = await linkProviders(join(original, 'providers'), join(this.dataDirectory, 'providers'));

    this.workspace = workspace ?? (await selectedWorkspace(original));
    await selectWorkspace(this.dataDirectory, this.workspace);
    if (remoteState) {
      // `init` would want to move a leftover local state into the backend.
      for (const name of ['terraform.tfstate', 'terraform.tfstate.d'])
        await removeDirectory(join(this.directory, name));
    } else if (this.workspace !== 'default') this.env = { ...this.env, TF_WORKSPACE: this.workspace };
    // It remembers the `-backend-config` of the user's own `init`.
    if (backendConfig.length === 0) await copyIfPresent(join(original, 'terraform.tfstate'), this.backendRecord);

    const output = await this.host.oneAtATime(() => this.runInit(linked));
    const missing = /selected workspace .* does not exist/.test(output.stderr);
    // Where the backend has only one workspace, `init` silently selects that one.
    if (missing || (remoteState && (await selectedWorkspace(this.dataDirectory)) !== this.workspace)) {
      throw new TofuError(`workspace \`${this.workspace}\` does not exist in the backend`);
    }
    if (output.exitCode !== 0) throw this.failure('init', output);
  }

  async firstPlan(): Promise<Plan> {
    const plan = await this.plan([]);
    if (!plan.facts.errors.some(({ summary, detail }) => MISSING_FILE.test(`${summary} ${detail}`))) return plan;
    // The file may be in the checkout, under a path that only evaluation reveals.
    await copyAll(this.scratch, this.options);
    return this.plan([]);
  }

  /** Plans with some files replaced or added, then puts the copy back. */
  async planWith(files: ReadonlyMap<string, string>, flags: readonly string[]): Promise<Plan> {
    const originals = new Map<string, Buffer | undefined>();
    try {
      for (const [file, text] of files) {
        const original = resolve(this.options.cwd, file);
        if (!isInside(this.options.top, original)) throw new TofuError(`\`${file}\` is outside the repository`);
        const path = this.scratch.pathOf(original);
        originals.set(path, existsSync(path) ? await readFile(path) : undefined);
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, text);
      }
      return await this.plan(flags);
    } finally {
      for (const [path, content] of [...originals].reverse()) {
        await (content ? writeFile(path, content) : rm(path, { force: true }));
      }
    }
  }

  close(): Promise<void> {
    return removeDirectory(this.home);
  }

  private get backendRecord(): string {
    return join(this.dataDirectory, 'terraform.tfstate');
  }

  /** What is reused only saves time, so `init` is tried again without whatever it objects to. */
  private async runInit(hasLinkedProviders: boolean): Promise<Output> {
    const { backendConfig, variableFlags } = this.options;
    const backendFlags = backendConfig.map((setting) => `-backend-config=${setting}`);
    const args = ['init', '-input=false', '-lock=false', '-no-color', ...backendFlags, ...variableFlags];
    // With a cache, tofu replaces a linked provider's link. Without one, it would unpack through the link.
    const cached = !this.env['TF_PLUGIN_CACHE_DIR'] && (this.host.wantsCache || hasLinkedProviders);
    const cache = cached && {
      TF_PLUGIN_CACHE_DIR: await this.host.providerCache(),
      TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true',
    };

    let output = await this.run(args, { ...this.env, ...cache });
    if (output.exitCode !== 0 && STALE_BACKEND.test(output.stderr) && existsSync(this.backendRecord)) {
      await rm(this.backendRecord);
      output = await this.run(args, { ...this.env, ...cache });
    }
    if (output.exitCode !== 0 && cached && CACHE_TROUBLE.test(output.stderr)) {
      await removeDirectory(join(this.dataDirectory, 'providers'));
      output = await this.run(args);
    }
    return output;
  }

  private async plan(flags: readonly string[]): Promise<Plan> {
    const file = join(this.home, `${++this.plans}.tfplan`);
    const args = ['plan', '-json', '-input=false', '-lock=false', `-out=${file}`, ...this.options.variableFlags];
    const stream = readPlanStream(await this.run([...args, ...flags]), {
      redact: (text) => this.clean(text),
      locate: (filename) => this.reportedPath(resolve(this.options.directory, this.inCheckout(filename))),
    });
    let values: Promise<PlanValues | undefined> | undefined;
    return { ...stream, values: () => (values ??= this.show(file, stream)) };
  }

  private async show(file: string, { product, facts }: PlanStream): Promise<PlanValues | undefined> {
    if (!existsSync(file)) return undefined;
    // OpenTofu needs the variables again where module sources or encryption use them. Terraform refuses them.
    const output = await this.run(['show', '-json', ...(product === 'tofu' ? this.options.variableFlags : []), file]);
    if (output.exitCode === 0) return readPlanDocument(output.stdout, 'the output of `show -json`').values;
    if (facts.failed) return undefined;
    throw this.failure('show', output);
  }

  private run(args: readonly string[], env = this.env): Promise<Output> {
    return this.runner.run(this.host.binary, args, this.directory, env);
  }

  private failure(command: string, { stderr, exitCode }: Output): TofuError {
    const cause = this.clean(errorText(stderr)) || `exit code ${exitCode}`;
    return new TofuError(`\`${this.host.binary.name} ${command}\` failed: ${cause}`);
  }

  private clean(text: string): string {
    return this.options.redact(this.inCheckout(text));
  }

  private inCheckout(text: string): string {
    return text.replaceAll(this.scratch.pathOf(this.options.top), () => this.options.top);
  }

  private reportedPath(absolute: string): string {
    return relativePath(this.options.cwd, absolute);
  }
}
