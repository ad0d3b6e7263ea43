import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { cached } from '../../model/cache.ts';
import { titleOf } from '../../model/deployment.ts';
import { listed } from '../../model/listed.ts';
import { absentSubmodulesOf, submoduleErrors } from '../../repository/submodules.ts';
import type { BinaryVersion } from '../../model/planner.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { findBinary } from '../../tofu/binary.ts';
import { CannotPlan, CommandFailure } from '../../tofu/error.ts';
import { Host, removeDirectory } from '../../tofu/host.ts';
import { lacksFile, Session } from '../../tofu/session.ts';
import type { Prepare } from '../../tofu/working-directory.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import { withoutSecrets } from '../secrets/errors.ts';
import type { Redact } from '../secrets/redact.ts';
import type { Foresee, PlanOutcome, OutcomeHandler } from './evidence.ts';
import { explain, otherThanSignIn, planNotes, schemaNotes, signInAdvice } from './notes.ts';
import { EarlyPlan, plannerOf } from './planner.ts';
import { preparationForInit, preparationForPlan, sessionOptions } from './session-options.ts';

type Installed = Required<Pick<PlanOutcome, 'installedModules' | 'invalid' | 'notes'>> & Pick<PlanOutcome, 'binary'>;

interface Workplace {
  readonly home: string;
  readonly early: EarlyPlan;
  readonly foresee: Foresee | undefined;
}

/** Runs tofu for the deployments of one check. */
export class PlanQueue {
  private readonly run: Run;
  private readonly host: Host;
  private readonly limit: LimitFunction;
  /** With few deployments, a core would be idle while each waits for its own plan. */
  private readonly hasRoomForMore: boolean;
  /** The environments of a root share one `init` without a backend, unless their values choose other modules. */
  private readonly inits = new Map<string, Promise<Installed>>();
  private readonly baseModules = new Map<string, Promise<string>>();

  /** Undefined where there is no binary. `inits` is how many deployments may need one. */
  static start(run: Run, inits: number): PlanQueue | undefined {
    const binary = findBinary(run.options.binary, run.options.env, run.options.cwd);
    return binary && new PlanQueue(run, new Host(binary, inits), inits);
  }

  private constructor(run: Run, host: Host, inits: number) {
    this.hasRoomForMore = inits * 2 <= Math.min(run.options.concurrency, availableParallelism());
    this.run = run;
    this.host = host;
    this.limit = pLimit(run.options.concurrency);
  }

  /** What is installed lasts until `close`. */
  async init(loaded: LoadedDeployment, redact: Redact): Promise<PlanOutcome> {
    const installed = cached(this.inits, keyOf(loaded), () => this.limit(() => this.install(loaded, redact)));
    try {
      const { installedModules, invalid, binary, ...head } = await installed;
      const notes = [...head.notes, ...(await this.downloadBase(loaded, redact, binary))];
      const read = this.reload(loaded, installedModules);
      const errors = withoutSecrets(invalid, read.root);
      return { loaded: read, planned: false, installedModules, invalid: errors, binary, notes };
    } catch (error) {
      return { loaded, planned: false, error: this.whyFailed(error, loaded), notes: [] };
    }
  }

  /** The scratch copy lasts as long as `use`. */
  plan<T>(loaded: LoadedDeployment, redact: Redact, use: OutcomeHandler<T>, foresee?: Foresee): Promise<T> {
    return this.limit(async () => {
      this.run.options.signal?.throwIfAborted();
      const home = await this.host.newDirectory();
      const early = new EarlyPlan();
      try {
        return await use(await this.outcomeOfPlan(loaded, redact, { home, early, foresee }));
      } finally {
        await early.close();
        await removeDirectory(home);
      }
    });
  }

  close(): Promise<void> {
    return this.host.close();
  }

  private async install(loaded: LoadedDeployment, redact: Redact): Promise<Installed> {
    const prepare = preparationForInit(loaded.deployment, this.run);
    const session = await this.open(loaded, redact, await this.host.newDirectory(), prepare);
    await session.initWithoutBackend();
    const notes = schemaNotes(await session.saveSchemas());
    const lost = async (error: unknown): Promise<never[]> => {
      notes.push(`it was not validated: ${this.whyFailed(error, loaded)}`);
      return [];
    };
    const invalid = this.run.options.plan === 'init' ? await session.validate().catch(lost) : [];
    const binary = this.run.former && (await session.version());
    return { installedModules: session.installedModules, invalid, binary, notes };
  }

  /** Gives a note where the base's modules cannot be had. What they hold is then undecided. */
  private async downloadBase(
    head: LoadedDeployment,
    redact: Redact,
    binary: BinaryVersion | undefined,
  ): Promise<string[]> {
    const get = async (loaded: LoadedDeployment, atBase: Run): Promise<string> => {
      this.progress(head, "get (the base's modules)");
      const [home, prepare] = [await this.host.newDirectory(), preparationForInit(loaded.deployment, atBase)];
      const session = await Session.open(this.host, home, sessionOptions(loaded, atBase, redact), prepare);
      await session.getModules(binary);
      return session.installedModules;
    };
    try {
      await this.run.former?.downloadModules(head.deployment, (former, at) => {
        const loaded = { ...former, deployment: former.root.deployment, modules: localModulesOf(former.root.tree) };
        return cached(this.baseModules, keyOf(loaded), () => this.limit(get, loaded, { ...this.run, ...at }));
      });
      return [];
    } catch (error) {
      return [`the base's remote modules were not read: ${this.whyFailed(error, head)}`];
    }
  }

  private async outcomeOfPlan(
    given: LoadedDeployment,
    redact: Redact,
    { home, early, foresee }: Workplace,
  ): Promise<PlanOutcome> {
    const { environment, root } = given.deployment;
    const hooks = this.run.repository.unitAt(root)?.hooks.map(({ name }) => name) ?? [];
    let [loaded, planned] = [given, false];
    try {
      const session = await this.open(given, redact, home, preparationForPlan(given.deployment, this.run));
      const { workspace, isNewWorkspace } = await session.init();
      const { installedModules } = session;
      this.progress(given, 'plan');
      planned = true;
      const running = Promise.allSettled([session.firstPlan(), session.saveSchemas()]);
      if (foresee && this.hasRoomForMore && !this.run.repository.unitAt(root))
        early.start(session, foresee, () => this.progress(given, 'plan (with the fixes)'));
      const [first, schemas] = await running;
      loaded = this.reload(given, installedModules, workspace);
      if (first.status === 'rejected') throw first.reason;
      if (schemas.status === 'rejected') throw schemas.reason;

      const { facts, product } = first.value;
      if (hooks.length > 0 && lacksFile(facts))
        throw new CannotPlan(`it lacks a file that a hook may make, and hooks are not run (${listed(hooks)})`);
      const error = signInAdvice(facts.errors);
      const errors = withoutSecrets(otherThanSignIn(facts.errors), loaded.root);
      const inWorkspace = workspace === 'default' ? 'the default workspace' : `workspace ${workspace}`;
      const planner = plannerOf(session, first.value, {
        environment: environment === undefined ? inWorkspace : `environment ${environment}`,
        early,
        progress: (step) => this.progress(given, step),
        screen: (found, rewritten) => withoutSecrets(found, loaded.root, rewritten),
      });
      const circumstances = { ...loaded, session, product, hooks, newWorkspace: isNewWorkspace && workspace };
      const notes = [...planNotes(circumstances, this.run.options.env), ...schemaNotes(schemas.value)];
      const plan = { ...facts, errors };
      return { loaded, planned, plan, planner: error ? undefined : planner, installedModules, error, notes };
    } catch (error) {
      if (error instanceof CannotPlan) return { loaded, planned: false, skipped: error.message, notes: [] };
      const advice = error instanceof CommandFailure ? signInAdvice(error.errors) : undefined;
      return { loaded, planned, error: advice ?? this.whyFailed(error, loaded), notes: [] };
    }
  }

  private open(loaded: LoadedDeployment, redact: Redact, home: string, prepare: Prepare): Promise<Session> {
    this.progress(loaded, 'init');
    return Session.open(this.host, home, sessionOptions(loaded, this.run, redact), prepare);
  }

  /** A plan in the default workspace does not show that there is no other. */
  private reload(loaded: LoadedDeployment, installedModules: string, workspace = 'default'): LoadedDeployment {
    const { deployment } = loaded;
    const asPlanned = workspace === 'default' ? deployment : { ...deployment, workspace };
    const { repository, options } = this.run;
    const { root, notes, unreadModules } = repository.load(asPlanned, { ...options, installedModules });
    return { ...loaded, root, notes, unreadModules };
  }

  private whyFailed(error: unknown, loaded: LoadedDeployment): string {
    const { options, repository } = this.run;
    options.signal?.throwIfAborted();
    const [absent] = submoduleErrors(absentSubmodulesOf(loaded.root, repository), repository.checkout);
    return absent ?? explain(error, (errors) => withoutSecrets(errors, loaded.root));
  }

  private progress({ deployment }: LoadedDeployment, step: string): void {
    this.run.options.onProgress?.(`${titleOf(deployment)}: ${this.host.binary.name} ${step}`);
  }
}

function keyOf(loaded: LoadedDeployment): string {
  return JSON.stringify([loaded.deployment.root, ...loaded.unreadModules.map(({ call }) => call.source)]);
}
