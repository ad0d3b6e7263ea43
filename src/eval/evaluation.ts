import type { PlanValues } from '../model/plan.ts';
import type { Range } from '../model/range.ts';
import { WORLD, type Inputs } from './cell.ts';
import { checkoutFiles } from './checkout-files.ts';
import type { Files } from './context.ts';
import { ModuleScope } from './module-scope.ts';
import { Budget, Recorder } from './recorder.ts';
import type { Root } from './root.ts';
import type { Value } from './value.ts';
import type { World } from './world.ts';

/** One root variable, given another value. */
export interface Variation {
  readonly name: string;
  readonly value: Value;
}

export interface Conditions {
  readonly variation?: Variation;
  readonly world?: World;
  /** Fills in what the source leaves opaque. */
  readonly planValues?: PlanValues;
  readonly budget?: Budget;
}

const SCOPE_COST = 100;

/** A root module evaluated under one set of conditions. Nothing is computed until it is asked for. */
export class Evaluation {
  readonly root: Root;
  readonly conditions: Conditions;
  readonly budget: Budget;
  readonly recorder: Recorder;
  readonly files: Files;
  /** The inputs that differ from the base evaluation's. */
  readonly changed: Inputs;
  readonly rootScope: ModuleScope;
  private readonly variableBits: ReadonlyMap<string, Inputs>;

  constructor(root: Root, conditions: Conditions = {}, base?: { evaluation: Evaluation; changed: Inputs }) {
    this.root = root;
    this.conditions = conditions;
    this.budget = conditions.budget ?? new Budget();
    this.recorder = new Recorder(this.budget);
    this.changed = base?.changed ?? 0n;
    this.variableBits =
      base?.evaluation.variableBits ??
      new Map([...root.tree.module.variables.keys()].map((name, at) => [name, WORLD << BigInt(at + 1)]));
    this.files = recording(conditions.world?.files ?? checkoutFiles(root.files), this.recorder);
    this.rootScope = new ModuleScope(this, root.tree, undefined, base?.evaluation.rootScope);
  }

  bitOf(variable: string): Inputs {
    return this.variableBits.get(variable) ?? 0n;
  }

  varying(variation: Variation): Evaluation {
    const conditions = { ...this.conditions, budget: this.budget, variation };
    return new Evaluation(this.root, conditions, { evaluation: this, changed: this.bitOf(variation.name) });
  }

  inWorld(world: World, planValues = this.conditions.planValues): Evaluation {
    const conditions = { ...this.conditions, budget: this.budget, world, planValues };
    const comparable = this.conditions.world && planValues === this.conditions.planValues;
    return new Evaluation(this.root, conditions, comparable ? { evaluation: this, changed: WORLD } : undefined);
  }

  /** The module instances that certainly exist, callers first. */
  scopes(): ModuleScope[] {
    const scopes = [this.rootScope];
    for (const scope of scopes) {
      for (const call of scope.module.calls.values()) {
        for (const instance of scope.instances(call) ?? []) {
          this.recorder.spend(SCOPE_COST);
          if (this.budget.exhausted) return scopes;
          if (instance.child) scopes.push(instance.child);
        }
      }
    }
    return scopes;
  }
}

function recording(files: Files, recorder: Recorder): Files {
  const noted = <Path, Result>(ask: (path: Path, at: Range) => Result) => {
    return (path: Path, at: Range): Result => {
      recorder.noteFileRead(at);
      return ask(path, at);
    };
  };
  return {
    exists: noted((path, at) => files.exists(path, at)),
    read: noted((path, at) => files.read(path, at)),
    list: noted((directory, at) => files.list(directory, at)),
  };
}
