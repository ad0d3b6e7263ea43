import type { Cell, Inputs } from '../eval/cell.ts';
import { hasNoMembers } from '../eval/collections.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { named, opaque } from '../eval/symbol.ts';
import { isMapping, isNull, isOpaque, isSequence, object, tuple, typeOf, type Value } from '../eval/value.ts';
import { constraintOf } from '../eval/variables.ts';
import { bareObject, EXAMPLE, MEMBER, typeAt, valueAt, WORKSPACE } from '../eval/variation.ts';
import type { Block } from '../hcl/ast.ts';
import { DYNAMIC, STRING, type Type } from '../model/type.ts';
import { meets, wantsOn, type Goal } from './goal.ts';
import type { Setting, Solutions } from './solutions.ts';
import { wordsAllowedBy, wordsComparedWith } from './words.ts';

const MOST_WORDS = 4;

interface Choice {
  readonly value: Value;
  readonly text: string;
  readonly isMadeUp?: boolean;
  readonly isMember?: boolean;
  /** A word in place of the one that the code names. */
  readonly isInvented?: boolean;
}

/** Chooses values for the variables of one deployment that none of its root's environments sets. */
export class FreeVariables {
  private readonly base: Evaluation;
  /** Where an environment sets a variable, the values that the team uses are checked as they are. */
  private readonly changeable: Inputs;

  constructor(base: Evaluation) {
    const { root } = base;
    const environments = [root, ...(root.siblings?.() ?? [])];
    const fixed = new Set(environments.flatMap(({ assignments }) => assignments.map(({ name }) => name)));
    if (environments.some(({ workspace }) => workspace !== undefined)) fixed.add(WORKSPACE);
    const names = [WORKSPACE, ...root.tree.module.variables.keys()].filter((name) => !fixed.has(name));
    this.base = base;
    this.changeable = names.reduce((bits, name) => bits | base.bitOf(name), 0n);
  }

  get mayChangeAny(): boolean {
    return this.changeable !== 0n;
  }

  /** Whether any change could give the cell another value. */
  bearOn({ inputs }: Pick<Cell, 'inputs'>): boolean {
    return (inputs & this.changeable) !== 0n;
  }

  /** Values for a part of a variable that meet the goal, if it may change and any come to mind. */
  solve(variable: string, goal: Goal): Solutions | undefined {
    const settings = this.bearOn({ inputs: this.base.bitOf(variable) }) ? this.settingsFor(variable, goal) : [];
    return settings.length > 0 ? settings.map((setting) => [setting]) : undefined;
  }

  private settingsFor(variable: string, goal: Goal): Setting[] {
    const { path } = goal;
    if (variable === WORKSPACE) return workspaceFor(goal, this.isDeployed);
    const { rootScope } = this.base;
    const [declaration, whole] = [rootScope.module.variables.get(variable), rootScope.variable(variable)?.value];
    if (!declaration || whole === undefined) return [];
    const current = valueAt(whole, path);
    const declared = typeAt(constraintOf(declaration).type, path);
    const shown = declared.kind === 'dynamic' && current !== undefined ? shapeOf(current) : declared;
    const type = shown.kind === 'dynamic' ? (goal.type ?? shown) : shown;
    const place = [variable, ...path.map((step) => (step === MEMBER ? '[*]' : `.${step}`))].join('');
    // A collection or a number that must be given is not meant to be empty.
    if (isOpaque(whole) && !wantsOn(goal) && ('element' in type || type.kind === 'number')) return [];
    const choice = choose(goal, type, current, place, declaration);
    if (!choice) return [];
    const words = choice.isInvented && path.length === 0 ? wordsComparedWith(rootScope.node, variable) : [];
    const others = words.filter((word) => word !== '' && meets(word, goal)).slice(0, MOST_WORDS);
    return [choice, ...others.map(literal)].map(({ value, text, isMadeUp = false, isMember, isInvented }) => ({
      variable,
      path: isMember ? [...path, MEMBER] : path,
      value,
      text: isMadeUp ? text : `${place} = ${text}`,
      isMadeUp,
      // Where the code names several words, it has named those that it expects.
      isFarFetched: isInvented ? this.isDeployed || others.length > 0 : this.isDeployed && isNoSize(value),
    }));
  }

  /** A team chooses among the values that its code offers. A module for others must expect any. */
  private get isDeployed(): boolean {
    const { deployment, hasState } = this.base.root;
    return deployment.standing === 'plain' ? hasState : deployment.standing !== 'library';
  }
}

function isNoSize(value: Value): boolean {
  return value === 0 || hasNoMembers(value);
}

function workspaceFor(goal: Goal, isDeployed: boolean): Setting[] {
  if (!('value' in goal) || typeof goal.value !== 'string') return [];
  const value = goal.kind === 'is' ? goal.value : goal.value === 'default' ? EXAMPLE : 'default';
  const text = `the workspace ${JSON.stringify(value)}`;
  return [
    { variable: WORKSPACE, path: [], value, text, isMadeUp: false, isFarFetched: isDeployed && value === EXAMPLE },
  ];
}

/** What the default of an untyped variable suggests. */
function shapeOf(value: Value): Type {
  if (isSequence(value)) return { kind: 'list', element: DYNAMIC };
  return isMapping(value) ? { kind: 'map', element: DYNAMIC } : typeOf(value);
}

function literal(value: Value): Choice {
  return { value, text: isNull(value) ? 'null' : JSON.stringify(value) };
}

function choose(
  goal: Goal,
  type: Type,
  current: Value | undefined,
  place: string,
  variable: Block,
): Choice | undefined {
  if (goal.kind === 'is') return literal(goal.value);
  const isOn = wantsOn(goal);
  const avoided = 'value' in goal ? goal.value : current;
  if (avoided === 'true' || avoided === 'false') return literal(String(isOn));
  if (type.kind === 'bool' || typeof avoided === 'boolean') return literal(isOn);
  if (type.kind === 'number' || typeof avoided === 'number') return literal(isOn ? 1 : 0);
  if ('element' in type) {
    if (!isOn) return type.kind === 'map' ? { value: object(new Map()), text: '{}' } : { value: tuple([]), text: '[]' };
    const value = type.element.kind === 'string' ? EXAMPLE : exampleOf(type.element, place);
    const shown = value === EXAMPLE ? `"${EXAMPLE}"` : '...';
    const text = `${place} = ${type.kind === 'map' ? `{ ${EXAMPLE} = ${shown} }` : `[${shown}]`}`;
    return { value, text, isMadeUp: true, isMember: true };
  }
  if (goal.kind === 'off') return type.kind === 'dynamic' ? literal(false) : undefined;
  if (goal.kind === 'on' && type.kind === 'dynamic') return undefined;
  const word = wordsAllowedBy(variable).find((one) => one !== '' && meets(one, goal));
  if (word !== undefined && type.kind === 'string') return literal(word);
  const isWord = typeof avoided === 'string' && avoided !== '';
  const text = isWord ? `${place} other than ${JSON.stringify(avoided)}` : `a value for ${place}`;
  return {
    value: exampleOf(typeof avoided === 'string' ? STRING : type, place),
    text,
    isMadeUp: true,
    isInvented: isWord,
  };
}

/** A string that equals no word of the configuration's, and that no `validation` can be sure to refuse. */
function exampleOf(type: Type, place: string): Value {
  if (type.kind === 'object') return bareObject(type, place);
  return opaque(type, named(`var.${place}`), { notNull: true, prefix: type.kind === 'string' ? EXAMPLE : undefined });
}
