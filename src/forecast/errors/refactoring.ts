// The `moved`, `removed` and `import` blocks that tofu refuses.
import { isDeepStrictEqual } from 'node:util';
import { markOn, type Inputs } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { importsIn } from '../../eval/imports.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { isNull } from '../../eval/value.ts';
import { endsOf, isExact, printAddress, printBlockAddress, type Address } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import { blocksAlong, type ModuleNode } from '../../semantic/graph.ts';
import type { MoveStatement } from '../moves.ts';
import type { Planning } from '../planning.ts';
import { isDeclared } from '../state.ts';
import { diagnosticAt, failuresIn, type ForecastError } from './diagnostic.ts';

export type Configured = Pick<Planning, 'evaluation' | 'statements' | 'reach'>;

const quoted = (address: Address): string => `\`${printAddress(address)}\``;

/** A statement in one instance of its module, where a caller's move may take or fill the same address. */
interface MoveInstance {
  readonly statement: MoveStatement;
  readonly scope: ModuleScope;
  readonly from: string;
  readonly to: string;
}

export function moveErrors({ statements, evaluation, reach }: Configured): ForecastError[] {
  const leavesReached = ({ node, written: { from } }: MoveStatement): boolean => {
    const source = blocksAlong(node, from)[from.length - 1];
    return !!source && reach.lists(source.node, source.block);
  };
  const byBlock = groupsOf(
    statements.flatMap((one) => [...new Set([one.from, one.to].map(printBlockAddress))]),
    String,
  );
  const meetsAnother = ({ from, to }: MoveStatement): boolean =>
    [from, to].some((end) => byBlock.get(printBlockAddress(end))?.[1]);
  // The others cannot be at fault, and their modules need not be expanded.
  const suspects = statements.filter(
    (one) => meetsAnother(one) || leavesReached(one) || isDeepStrictEqual(one.from, one.to),
  );
  const moves = suspects.flatMap((statement) =>
    evaluation.scopesAt(statement.node).map((scope): MoveInstance => {
      const { from, to } = endsOf(statement.written);
      const keyOf = (end: Address): string => JSON.stringify([...scope.parsedAddress, ...end]);
      return { statement, scope, from: keyOf(from), to: keyOf(to) };
    }),
  );
  const [bySource, byDestination] = [groupsOf(moves, ({ from }) => from), groupsOf(moves, ({ to }) => to)];
  const isCircular = (start: MoveInstance): boolean => {
    const chain = new Set([start]);
    for (const { to } of chain) {
      const [next] = bySource.get(to) ?? [];
      if (next === start) return true;
      if (next) chain.add(next);
    }
    return false;
  };

  return moves.flatMap((move) => {
    const { statement, scope, from, to } = move;
    const { node, block, written } = statement;
    const refused = (summary: string, detail: string): ForecastError => ({
      ...diagnosticAt(block.header, summary, detail),
      inputs: switchesAlong(evaluation, node, written.from),
    });
    const source = quoted(written.from);
    if (from === to) return refused('Redundant move statement', `It moves ${source} to the same address.`);
    if (isDeclared(scope, endsOf(written).from) === true)
      return refused('Moved object still exists', `It moves ${source}, which the configuration still declares.`);
    const firsts = [bySource.get(from)?.[0], byDestination.get(to)?.[0]];
    const rival = firsts.find((one) => one && (one.from !== from || one.to !== to))?.statement.written;
    if (rival)
      return refused('Ambiguous move statements', `Another block moves ${quoted(rival.from)} to ${quoted(rival.to)}.`);
    return isCircular(move)
      ? refused('Cyclic dependency in move statements', `The moves lead from ${source} back to it.`)
      : [];
  });
}

export function removalErrors({ evaluation }: Configured): ForecastError[] {
  return evaluation.rootScope.node.all().flatMap((node) =>
    node.module.removals.flatMap(({ from, header }) => {
      const block = from && blocksAlong(node, from)[from.length - 1]?.block;
      if (!from || !block) return [];
      const summary = `Removed ${block.mode === 'module' ? 'module' : 'resource'} block still exists`;
      return diagnosticAt(header, summary, `The configuration still declares ${quoted(from)}.`);
    }),
  );
}

/** What decides which instances there are along an address. */
function switchesAlong(evaluation: Evaluation, start: ModuleNode, address: Address): Inputs {
  const cells = blocksAlong(start, address).map(({ node, block }) => evaluation.anyScopeAt(node).repetition(block));
  return cells.reduce((inputs, cell) => inputs | (cell?.inputs ?? 0n), 0n);
}

export function importErrors({ evaluation }: Configured): ForecastError[] {
  const { rootScope } = evaluation;
  const targets = new Set<string>();
  return importsIn(rootScope).flatMap(({ block, to, isUnknown, cell, address }) => {
    const refused = (summary: string, detail: string): ForecastError => ({
      ...diagnosticAt(block.header, summary, detail),
      inputs: switchesAlong(evaluation, rootScope.node, to),
    });
    if (isUnknown && !cell) return refused('Invalid for_each argument', 'Its `for_each` is not known until apply.');
    if (isUnknown) return refused('Invalid import id argument', 'Its `id` is not known until apply.');
    if (cell?.failures[0]) return failuresIn(cell, address);
    if (cell && (cell.value === '' || isNull(cell.value) || markOn(cell)?.kind === 'sensitive')) {
      const detail = 'It is null, empty or sensitive.';
      return { ...diagnosticAt(cell.range, 'Invalid import id argument', detail, address), inputs: cell.inputs };
    }
    if (!isExact(to) || (block.attributes.has('for_each') && !cell)) return [];
    const name = `\`${address}\``;
    if (isDeclared(rootScope, to) === false)
      return refused(
        'Configuration for import target does not exist',
        `The configuration has no ${name} with the keys that it names.`,
      );
    const isSecond = targets.has(printAddress(to));
    targets.add(printAddress(to));
    const detail = `Another import names the same instance of ${name}.`;
    return isSecond ? refused('Duplicate import configuration', detail) : [];
  });
}
