import { cached } from '../model/cache.ts';
import type { PlanValues } from '../model/plan.ts';
import type { Range } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { WORLD, type Cell, type Inputs } from './cell.ts';
import { checkoutFiles, mayWriteFiles } from './checkout-files.ts';
import type { Files } from './context.ts';
import { LIMITS } from './limits.ts';
import { ModuleScope } from './module-scope.ts';
import { Budget, Recorder } from './recorder.ts';
import type { Root } from './root.ts';
import { symbolicText, WORKING_DIRECTORY } from './symbol.ts';
import type { Value } from './value.ts';
import { WORKSPACE, type Variation } from './variation.ts';
import type { World } from './world.ts';

export interface Conditions {
  readonly variation?: Variation;
  readonly world?: World;
  /** Stands for the checkout, where there is no world. */
  readonly files?: Files;
  /** Fills in what the source leaves opaque. */
  readonly planValues?: PlanValues;
  readonly budget?: Budget;
}

/** What the file functions have been asked about so far. */
interface FileQuestions {
  readonly paths: Set<string>;
  readonly directories: Set<string>;
}

/** The head, its base and an edited copy. More would keep whole evaluations alive while other deployments are checked. */
const MOST_SHARED = 3;
/** The evaluations that were last asked for, latest first. */
let shared: readonly Evaluation[] = [];

/** A root module evaluated under one set of conditions. Nothing is computed until it is asked for. */
export class Evaluation {
  readonly root: Root;
  readonly conditions: Conditions;
  readonly budget: Budget;
  readonly recorder: Recorder;
  readonly files: Files;
  readonly fileQuestions: FileQuestions;
  /** The inputs that differ from the base evaluation's. */
  readonly changed: Inputs;
  /** It has a world, and its base has none. */
  private readonly entersWorld: boolean;
  readonly rootScope: ModuleScope;
  private allScopes: ModuleScope[] | undefined;
  private readonly scopesByNode = new Map<ModuleNode, readonly ModuleScope[]>();
  private readonly variableBits: ReadonlyMap<string, Inputs>;

  /** The evaluation of a deployment at one revision, which all who work on that deployment share. */
  static of(root: Root): Evaluation {
    const evaluation = shared.find((one) => one.root === root) ?? new Evaluation(root);
    shared = [evaluation, ...shared.filter((one) => one !== evaluation)].slice(0, MOST_SHARED);
    return evaluation;
  }

  /** One of the caller's own, with its own budget. `varying` and `inWorld` are cheaper where they will do. */
  static under(root: Root, conditions: Conditions): Evaluation {
    return new Evaluation(root, conditions);
  }

  private constructor(root: Root, conditions: Conditions = {}, base?: { evaluation: Evaluation; changed: Inputs }) {
    this.root = root;
    this.conditions = conditions;
    this.budget = conditions.budget ?? new Budget();
    this.recorder = new Recorder(this.budget, root.secrets);
    this.changed = base?.changed ?? 0n;
    this.entersWorld = !!conditions.world && !base?.evaluation.conditions.world;
    this.variableBits =
      base?.evaluation.variableBits ??
      new Map([WORKSPACE, ...root.tree.module.variables.keys()].map((name, at) => [name, WORLD << BigInt(at + 1)]));
    this.fileQuestions = base?.evaluation.fileQuestions ?? { paths: new Set(), directories: new Set() };
    this.files = recording(conditions.world?.files ?? conditions.files ?? checkoutFiles(root.files), this);
    this.rootScope = new ModuleScope(this, root.tree, undefined, base?.evaluation.rootScope);
  }

  bitOf(variable: string): Inputs {
    return this.variableBits.get(variable) ?? 0n;
  }

  /** Whether a cell of the base evaluation holds in this one too. */
  mayInherit({ inputs, readsObjects }: Cell): boolean {
    return (inputs & this.changed) === 0n && !(this.entersWorld && readsObjects);
  }

  varying(variation: Variation): Evaluation {
    const conditions = { ...this.conditions, budget: this.budget, variation };
    const names = [...variation.changes.keys(), ...(this.conditions.variation?.changes.keys() ?? [])];
    const changed = names.reduce((bits, name) => bits | this.bitOf(name), 0n);
    return new Evaluation(this.root, conditions, { evaluation: this, changed });
  }

  inWorld(world: World, planValues = this.conditions.planValues): Evaluation {
    const conditions = { ...this.conditions, budget: this.budget, world, planValues };
    const comparable = planValues === this.conditions.planValues;
    return new Evaluation(this.root, conditions, comparable ? { evaluation: this, changed: WORLD } : undefined);
  }

  /** The instances of one module. */
  scopesAt(node: ModuleNode): readonly ModuleScope[] {
    return cached(this.scopesByNode, node, ({ caller }) => {
      if (!caller) return [this.rootScope];
      const calls = this.scopesAt(caller.node).flatMap((scope) => scope.instances(caller.block) ?? []);
      return calls.slice(0, LIMITS.moduleInstances).flatMap(({ child }) => child ?? []);
    });
  }

  /** One instance of a module that was read, or a stand-in where it has none. */
  anyScopeAt({ caller }: ModuleNode): ModuleScope {
    return (caller && this.anyScopeAt(caller.node).anyInstance(caller.block).child) ?? this.rootScope;
  }

  /** The module instances that certainly exist, callers first. */
  scopes(): readonly ModuleScope[] {
    return (this.allScopes ??= this.findScopes());
  }

  private findScopes(): ModuleScope[] {
    const scopes = [this.rootScope];
    for (const scope of scopes) {
      for (const call of scope.module.calls.values()) {
        for (const instance of scope.instances(call) ?? []) {
          if (scopes.length >= LIMITS.moduleInstances) {
            this.budget.refuse(instance.configAddress, call.block, 'the root has more than 20,000 module instances');
            return scopes;
          }
          if (instance.child) scopes.push(instance.child);
        }
      }
    }
    return scopes;
  }
}

/** A file is part of the world where an apply may write one, and where only a simulation would say that it is missing. */
function recording(files: Files, { root, recorder, fileQuestions: { paths, directories } }: Evaluation): Files {
  const note = (questions: Set<string>, path: Value, at: Range, isSettled: boolean): void => {
    recorder.noteFileRead(at);
    if (!isSettled || mayWriteFiles(root.tree)) recorder.dependOn(WORLD);
    questions.add(symbolicText(path) ?? '');
  };
  return {
    exists(path, at) {
      const answer = files.exists(path, at);
      note(paths, path, at, answer === true);
      return answer;
    },
    read(path, at) {
      note(paths, path, at, true);
      if (root.files.isPrivate(symbolicText(path)?.replace(WORKING_DIRECTORY(), '.') ?? '.')) recorder.markSecret();
      return files.read(path, at);
    },
    list(directory, at) {
      const names = files.list(directory, at);
      note(directories, directory, at, names !== undefined);
      return names;
    },
  };
}
