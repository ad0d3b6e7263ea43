import type { Evaluation } from '../../eval/evaluation.ts';
import { named, unknown } from '../../eval/symbol.ts';
import { NULL, tuple, type Origin, type Value } from '../../eval/value.ts';
import { MEMBER, type VariablePath } from '../../eval/variation.ts';
import { cached } from '../../model/cache.ts';
import { STRING } from '../../model/type.ts';
import { Scenario } from '../../scenarios/scenario.ts';
import { identityOf, type Solution } from '../../scenarios/solutions.ts';

/** The place in a root variable that holds an ID, or several. */
export interface IdInput {
  readonly variable: string;
  readonly path: VariablePath;
  readonly origin: Origin;
  readonly shape: 'one' | 'list' | 'map';
}

/** The scenarios in which a caller passes IDs for one input. Many blocks ask for the same ones. */
export class Passing {
  readonly input: IdInput;
  private readonly base: Evaluation;
  private readonly known = new Map<string, Scenario>();

  constructor(input: IdInput, base: Evaluation) {
    this.input = input;
    this.base = base;
  }

  /** Of objects that the same apply creates. */
  newIds(names: readonly string[], solution: Solution): Scenario {
    const { origin } = this.input;
    const pending = (name: string): Value => unknown(STRING, origin, named(`${origin.name} ${name}`));
    return cached(this.known, `${names.length} ${identityOf(solution)}`, () => this.ids(names.map(pending), solution));
  }

  ids(ids: readonly Value[], solution: Solution): Scenario {
    const { variable, path, origin, shape } = this.input;
    const others = solution.filter(
      (one) => one.variable !== variable || path.some((step, at) => one.path[at] !== step),
    );
    const value = shape === 'list' ? tuple(ids) : (ids[0] ?? NULL);
    const place: VariablePath = shape === 'map' ? [...path, MEMBER] : path;
    return new Scenario(this.base, [...others, { variable, path: place, value, text: origin.name, isMadeUp: true }]);
  }
}
