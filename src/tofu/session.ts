import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fullTextOf, type PlanDiagnostic, type Plan, type PlanValues } from '../model/plan.ts';
import type { BinaryVersion } from '../model/planner.ts';
import { admits } from '../model/versions.ts';
import { isInside, realPath, relativePath } from '../repository/paths.ts';
import { CommandFailure, TofuError } from './error.ts';
import type { Host } from './host.ts';
import { copyInit, type Initialised, initWithBackend, initWithoutBackend } from './init.ts';
import { copyAll } from './needed-files.ts';
import { readPlanDocument } from './plan-document.ts';
import { type PlanStream, readPlanStream, readValidation } from './plan-stream.ts';
import { type Output, ProcessRunner } from './process.ts';
import { saveSchemas } from './provider-schemas.ts';
import { replaceFile, Scratch } from './scratch.ts';
import { type ErrorReader, errorsIn } from './text.ts';
import {
  copyOfRoot,
  dataPath,
  type Prepare,
  type SessionOptions,
  type SessionSetup,
  type WorkingDirectory,
} from './working-directory.ts';

export interface PlanRun extends PlanStream {
  /** Runs `show -json`, once. Undefined where the plan wrote no file. */
  values(): Promise<PlanValues | undefined>;
}

const MISSING_FILE =
  /no file exists|no such file|cannot find the (file|path)|could not archive missing|path .* not found/i;
/** From these on, `show` and `get` need the variables where module sources or encryption use them. Earlier ones refuse the flags. */
const TAKES_VARIABLES = { tofu: '>= 1.8.0-alpha', terraform: '>= 1.15.0-alpha' };

export function lacksFile({ errors }: Plan): boolean {
  return errors.some((error) => MISSING_FILE.test(fullTextOf(error)));
}

/** One root in one environment, in a scratch copy. It never applies, and never locks or writes state. */
export class Session {
  private readonly setup: SessionSetup;
  private readonly directory: WorkingDirectory;
  private readonly reader: ErrorReader;
  private env: NodeJS.ProcessEnv;
  private plans = 0;

  /** `home` is an empty directory, which the caller removes. */
  static async open(host: Host, home: string, options: SessionOptions, prepare: Prepare): Promise<Session> {
    // The same name, as configurations use `basename(path.cwd)`.
    const scratch = new Scratch(options.top, join(home, 'copy', basename(options.top)), options.signal);
    const setup = { host, home, options, scratch, runner: new ProcessRunner(options.timeoutMs, options.signal) };
    return new Session(setup, await prepare(setup));
  }

  private constructor(setup: SessionSetup, directory: WorkingDirectory) {
    const { scratch, options } = setup;
    this.setup = setup;
    this.directory = directory;
    this.env = directory.env;
    this.reader = {
      redact: (text) => options.redact(scratch.asInCheckout(text)),
      // A name such as `<value for var.x>` stands for text from the command line.
      locate: (name) =>
        name.startsWith('<') ? name : relativePath(options.cwd, directory.originalOf(scratch.asInCheckout(name))),
    };
  }

  get installedModules(): string {
    return dataPath(this.directory.path, 'modules');
  }

  get outsideLinks(): string[] {
    return this.setup.scratch.outsideLinks.map((path) => relativePath(this.setup.options.cwd, path));
  }

  async init(): Promise<Pick<Initialised, 'workspace' | 'isNewWorkspace'>> {
    const initialised = await initWithBackend(this.setup, this.directory);
    this.requireSuccess('init', initialised.output);
    this.env = initialised.env;
    return initialised;
  }

  /** A second copy of an ordinary root, which takes over this one's `init`. It lies in this one's `home`. */
  async twin(stop: AbortSignal): Promise<Session> {
    const { host, home, options } = this.setup;
    const signal = AbortSignal.any(options.signal ? [stop, options.signal] : [stop]);
    const twin = await Session.open(host, join(home, 'twin'), { ...options, signal }, copyOfRoot);
    await copyInit(this.directory.path, twin.directory.path);
    twin.env = this.env;
    return twin;
  }

  /** No plan can follow. */
  async initWithoutBackend(): Promise<void> {
    this.requireSuccess('init', await initWithoutBackend(this.setup, this.directory));
  }

  /** Without what it says of missing files, which an earlier step of the pipeline may supply. */
  async validate(): Promise<PlanDiagnostic[]> {
    const errors = readValidation(await this.run(['validate', '-json']), this.reader);
    return errors.filter((error) => !MISSING_FILE.test(fullTextOf(error)));
  }

  /** Downloads modules, and no provider. Nothing else can follow. */
  async getModules(binary: BinaryVersion | undefined): Promise<void> {
    await mkdir(this.installedModules, { recursive: true });
    this.requireSuccess('get', await this.run(['get', '-no-color', ...(binary ? this.variablesFor(binary) : [])]));
  }

  /** A version manager may pick another for each root. Undefined where the program does not say. */
  async version(): Promise<BinaryVersion | undefined> {
    const [, name, version] = /^(OpenTofu|Terraform) v(\S+)/m.exec((await this.run(['version'])).stdout) ?? [];
    return version === undefined ? undefined : { product: name === 'Terraform' ? 'terraform' : 'tofu', version };
  }

  /** Puts the schemas that the product does not ship beside the installed modules. Gives the providers that gave none. */
  saveSchemas(): Promise<string[]> {
    return saveSchemas(this.setup, this.directory);
  }

  async firstPlan(): Promise<PlanRun> {
    const plan = await this.plan([]);
    if (!lacksFile(plan.facts)) return plan;
    // The file may be in the checkout, under a path that only evaluation reveals.
    await copyAll(this.setup.scratch, this.setup.options);
    return this.plan([]);
  }

  /** Plans with some files replaced or added, then puts the copy back. */
  async planWith(files: ReadonlyMap<string, string>, flags: readonly string[]): Promise<PlanRun> {
    const { cwd, top } = this.setup.options;
    const originals = new Map<string, Buffer | undefined>();
    try {
      for (const [file, text] of files) {
        const original = resolve(cwd, file);
        const named = this.directory.pathOf(original);
        if (named === undefined) continue;
        const path = realPath(named) ?? named;
        if (!isInside(top, original) || !isInside(this.setup.scratch.pathOf(top), path))
          throw new TofuError(`\`${file}\` is outside the repository`);
        if (!originals.has(path)) originals.set(path, existsSync(path) ? await readFile(path) : undefined);
        await mkdir(dirname(path), { recursive: true });
        await replaceFile(path, text);
      }
      return await this.plan(flags, [...files.keys()]);
    } finally {
      for (const [path, content] of [...originals].reverse()) {
        await (content ? replaceFile(path, content) : rm(path, { force: true }));
      }
    }
  }

  private async plan(flags: readonly string[], written: readonly string[] = []): Promise<PlanRun> {
    const { home, options } = this.setup;
    const file = join(home, `${++this.plans}.tfplan`);
    const args = ['plan', '-json', '-input=false', '-lock=false', `-out=${file}`, ...this.directory.variableFlags];
    // Under Terragrunt, two directories of the checkout become one. A file keeps the name that it was written under.
    const locate = (name: string): string =>
      written.find((one) => this.directory.pathOf(resolve(options.cwd, one)) === resolve(this.directory.path, name)) ??
      this.reader.locate(name);
    const stream = readPlanStream(await this.run([...args, ...flags]), { ...this.reader, locate });
    let values: Promise<PlanValues | undefined> | undefined;
    return { ...stream, values: () => (values ??= this.show(file, stream)) };
  }

  private async show(file: string, { facts, ...binary }: PlanStream): Promise<PlanValues | undefined> {
    if (!existsSync(file)) return undefined;
    const output = await this.run(['show', '-json', ...this.variablesFor(binary), file]);
    if (output.exitCode !== 0 && facts.failed) return undefined;
    this.requireSuccess('show', output);
    return readPlanDocument(output.stdout, 'the output of `show -json`').values;
  }

  private variablesFor({ product, version }: BinaryVersion): readonly string[] {
    return admits(TAKES_VARIABLES[product], version) ? this.directory.variableFlags : [];
  }

  private run(args: readonly string[]): Promise<Output> {
    return this.setup.runner.run(this.setup.host.binary, args, this.directory.path, this.env);
  }

  private requireSuccess(command: string, output: Output): void {
    if (output.exitCode !== 0)
      throw new CommandFailure(`${this.setup.host.binary.name} ${command}`, errorsIn(output, this.reader));
  }
}
