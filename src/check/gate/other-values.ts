// A default, or a variable from a pipeline, may have another value elsewhere.
import { Evaluation } from '../../eval/evaluation.ts';
import { importsIn, type ImportInstance } from '../../eval/imports.ts';
import { chainOf, instanceAt } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import { isWhollyKnown, NULL } from '../../eval/value.ts';
import { isUnchanged } from '../../forecast/compare-values.ts';
import { outlineOf } from '../../forecast/edits.ts';
import type { Forecast } from '../../forecast/index.ts';
import { statementsIn, type MoveStatement } from '../../forecast/moves.ts';
import { isDeclared } from '../../forecast/state.ts';
import { mayContain, printAddress } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { cellsAt, identityOfInstance } from '../../objects/sources.ts';
import { forcesReplacement, identityArguments } from '../../providers/index.ts';
import { graphOf } from '../../semantic/graph.ts';
import { forecastsOf } from './forecasts.ts';
import { type Revisions, type TrialSubject } from './subject.ts';
import { type Trial } from './trial.ts';

export const ELSEWHERE = 'a pipeline may give the variables other values, and then';

/** With `value` for these variables. Without one, they are opaque. */
function varied({ head, base }: Revisions, names: readonly string[], value?: string): Revisions {
  const vary = (root: Root): Root => {
    const { module } = root.tree;
    const variables = new Map(
      [...module.variables].map(([name, block]) => {
        const attributes = [...block.attributes].filter(([own]) => own !== 'default' || !names.includes(name));
        return [name, { ...block, attributes: new Map(attributes) }];
      }),
    );
    const assignments = root.assignments.filter(({ name }) => !names.includes(name));
    const given = value === undefined ? [] : names.map((name) => ({ name, value }));
    const tree = { ...root.tree, module: { ...module, variables } };
    return { ...root, tree, assignments: [...assignments, ...given] };
  };
  const other = vary(head);
  return { head: other, base: base === head ? other : base && vary(base) };
}

/** Those that no file of the repository sets. */
function openVariables({ tree, assignments }: Root): string[] {
  const isInFile = (name: string): boolean =>
    typeof assignments.findLast((one) => one.name === name)?.value === 'object';
  return [...tree.module.variables.keys()].filter((name) => !isInFile(name));
}

function switchOf(root: Root, name: string): boolean | undefined {
  const value = Evaluation.of(root).rootScope.variable(name)?.value;
  return typeof value === 'boolean' ? value : undefined;
}

/** A switch stays as it is, since opaque it would hide all that it guards. A library's callers may set anything. */
export const withOpaqueValues = oncePer(({ root, revisions, isLibrary }: TrialSubject): Revisions => {
  const open = openVariables(root).filter((name) => switchOf(root, name) === undefined);
  const names = isLibrary ? [...root.tree.module.variables.keys()] : open;
  return names.length > 0 ? varied(revisions, names) : revisions;
});

/** One for each switch that decides whether the source of a new `moved` block is declared, turned the other way. */
export function withOtherSwitches(trial: Trial): Revisions[] {
  const { root, revisions } = trial.subject;
  const evaluation = Evaluation.of(root);
  const sources = keyedMoves(trial).flatMap(({ from }) => instanceAt(evaluation, from) ?? []);
  const cells = sources.flatMap(chainOf).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
  return openVariables(root).flatMap((name) => {
    const value = cells.some(({ inputs }) => inputs & evaluation.bitOf(name)) ? switchOf(root, name) : undefined;
    return value === undefined ? [] : varied(revisions, [name], String(!value));
  });
}

/** A key or an ID that is written out was learnt with one set of values. */
export function harmOfLiterals(trial: Trial): string | undefined {
  const moves = keyedMoves(trial);
  const { subject, fixed } = trial;
  if (moves.length === 0 && literalImports(subject.root, fixed).length === 0) return undefined;
  const revisions = withOpaqueValues(subject);
  const { forecast, root = fixed } = forecastsOf(trial, revisions);
  const harms = [
    ...moves.map((move) => harmOfKeys(move, forecast)),
    ...literalImports(revisions.head, root).map((one) => harmOfId(one, root)),
  ];
  const harm = harms.find(Boolean);
  return harm && `${ELSEWHERE} ${harm}`;
}

function keyedMoves({ subject, fixed }: Trial): MoveStatement[] {
  const keyOf = ({ node, block }: MoveStatement): string => `${node.address} ${outlineOf(block)}`;
  const old = new Set(statementsIn(graphOf(subject.root.tree)).map(keyOf));
  return statementsIn(graphOf(fixed.tree)).filter(
    (move) => !old.has(keyOf(move)) && move.written.from.some(({ key }) => key !== undefined),
  );
}

/** Without the move the object is destroyed, so a wrong pairing does harm only where it is not replaced. */
function harmOfKeys({ from, to, written }: MoveStatement, { planning }: Forecast): string | undefined {
  const source = printAddress(written.from);
  if (isDeclared(planning.evaluation.rootScope, from) !== false)
    return `\`${source}\` may still be declared, which would stop the plan`;
  const mayBeRenamed = planning.stored.all.some(({ address, instance }) => {
    const { block } = instance;
    const heir = mayContain(to, address) && instanceAt(planning.evaluation, address);
    if (!heir || block.mode !== 'managed') return false;
    const open = identityArguments(block.type, undefined).filter(
      (name) =>
        isUnchanged(instance.argument(name)?.value ?? NULL, heir.argument(name)?.value ?? NULL, undefined) ===
        undefined,
    );
    return open.length > 0 && !open.some((name) => forcesReplacement(block.type, [name])?.forces);
  });
  return mayBeRenamed ? `\`${source}\` may be another object, which the move would rename` : undefined;
}

function literalImports(head: Root, fixed: Root): ImportInstance[] {
  const old = new Set(head.tree.module.imports.map(outlineOf));
  if (fixed.tree.module.imports.every((block) => old.has(outlineOf(block)))) return [];
  const all = importsIn(Evaluation.of(fixed).rootScope);
  return all.filter(({ block, id }) => typeof id === 'string' && !old.has(outlineOf(block)));
}

function harmOfId({ to, address }: ImportInstance, root: Root): string | undefined {
  const evaluation = Evaluation.of(root);
  const target = instanceAt(evaluation, to);
  if (target?.block.mode !== 'managed') return undefined;
  const paths = [
    ...identityArguments(target.block.type, undefined),
    ...(identityOfInstance(target).importId?.from ?? []),
  ];
  const topLevel = paths.filter((path) => !path.includes('.'));
  const cells = cellsAt(target, topLevel).filter(({ value }) => !isWhollyKnown(value));
  const name = openVariables(root).find(
    (one) =>
      !isWhollyKnown(evaluation.rootScope.variable(one)?.value ?? NULL) &&
      cells.some(({ inputs }) => inputs & evaluation.bitOf(one)),
  );
  return name && `\`${address}\` would import one object whatever \`var.${name}\` makes its name`;
}
