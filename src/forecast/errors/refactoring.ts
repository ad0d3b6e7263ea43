// The `moved`, `removed` and `import` blocks that tofu refuses.
import type { Inputs } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { importsIn } from '../../eval/imports.ts';
import { endsOf, isExact, parseAddress, printAddress, printBlockAddress, type Address } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import { blocksAlong, type ModuleNode } from '../../semantic/graph.ts';
import type { MoveStatement } from '../moves.ts';
import type { Planning } from '../planning.ts';
import { isDecided, isDeclared } from '../state.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

type Configured = Pick<Planning, 'evaluation' | 'statements' | 'reach'>;

const quoted = (address: Address): string => `\`${printAddress(address)}\``;

export function moveErrors(configured: Configured): ForecastError[] {
  const errors = errorsOfEachMove(configured);
  return errors.length > 0 ? errors : rivalsAcrossModules(configured);
}

/** A module's move stands for one in each of its instances, where a caller's move may take or fill the same address. */
function rivalsAcrossModules({ statements, evaluation }: Configured): ForecastError[] {
  return (['from', 'to'] as const).flatMap((end) => {
    const byBlock = [...groupsOf(statements, (one) => printBlockAddress(one[end])).values()];
    const shared = byBlock.filter((group) => group.some(({ node }) => node !== group[0].node)).flat();
    const moves = shared.flatMap(({ node, block, written }) =>
      evaluation.scopesAt(node).flatMap(({ address }) => {
        const [outer, ends] = [address ? parseAddress(address) : [], endsOf(written)];
        const [from, to] = [printAddress([...outer, ...ends.from]), printAddress([...outer, ...ends.to])];
        return isDecided(outer) ? { block, written, from, to } : [];
      }),
    );
    return [...groupsOf(moves, (move) => move[end]).values()].flatMap(([first, ...others]) => {
      const rival = others.find(({ from, to }) => from !== first.from || to !== first.to);
      if (!rival) return [];
      const detail = `A block in another module moves ${quoted(rival.written.from)} to ${quoted(rival.written.to)}.`;
      return diagnosticAt(first.block.header, 'Ambiguous move statements', detail);
    });
  });
}

function errorsOfEachMove({ statements, evaluation, reach }: Configured): ForecastError[] {
  const keyOf = (address: Address): string => JSON.stringify(address);
  const bySource = groupsOf(statements, ({ from }) => keyOf(from));
  const byDestination = groupsOf(statements, ({ to }) => keyOf(to));
  const isCircular = (start: MoveStatement): boolean => {
    const seen = new Set<MoveStatement>();
    let next = bySource.get(keyOf(start.to))?.[0];
    for (; next && next !== start && !seen.has(next); next = bySource.get(keyOf(next.to))?.[0]) seen.add(next);
    return next === start;
  };
  return statements.flatMap((statement) => {
    const { node, block, written, from, to } = statement;
    const [source] = blocksAlong(node, written.from).slice(written.from.length - 1);
    const hasRival = (rivals: readonly MoveStatement[] = []): boolean => rivals.length > 1;
    const isSuspect =
      (source && reach.lists(source.node, source.block)) ||
      hasRival(bySource.get(keyOf(from))) ||
      hasRival(byDestination.get(keyOf(to))) ||
      bySource.has(keyOf(to));
    const scopes = isSuspect ? evaluation.scopesAt(node) : [];
    const refused = (summary: string, detail: string): ForecastError[] => [
      { ...diagnosticAt(block.header, summary, detail), inputs: switchesAlong(evaluation, node, written.from) },
    ];
    if (scopes.length === 0) return [];
    if (keyOf(from) === keyOf(to))
      return refused('Redundant move statement', `It moves ${quoted(written.from)} to the same address.`);
    if (scopes.some((scope) => isDeclared(scope, endsOf(written).from) === true))
      return refused(
        'Moved object still exists',
        `It moves ${quoted(written.from)}, which the configuration still declares.`,
      );
    const [[first = statement] = [], [firstThere = statement] = []] = [
      bySource.get(keyOf(from)),
      byDestination.get(keyOf(to)),
    ];
    if (keyOf(first.to) !== keyOf(to))
      return refused(
        'Ambiguous move statements',
        `Another block moves ${quoted(written.from)} to ${quoted(first.written.to)}.`,
      );
    if (keyOf(firstThere.from) !== keyOf(from))
      return refused(
        'Ambiguous move statements',
        `Another block moves ${quoted(firstThere.written.from)} to ${quoted(written.to)}.`,
      );
    return isCircular(statement)
      ? refused('Cyclic dependency in move statements', `The moves lead from ${quoted(written.from)} back to it.`)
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
  return importsIn(rootScope).flatMap(({ block, to, isUnknown, id }) => {
    const refused = (summary: string, detail: string): ForecastError => ({
      ...diagnosticAt(block.header, summary, detail),
      inputs: switchesAlong(evaluation, rootScope.node, to),
    });
    if (isUnknown) {
      const name = id === undefined ? 'for_each' : 'id';
      return refused(
        `Invalid ${name === 'id' ? 'import id' : name} argument`,
        `Its \`${name}\` is not known until apply.`,
      );
    }
    if (!isExact(to) || (block.attributes.has('for_each') && id === undefined)) return [];
    if (isDeclared(rootScope, to) === false)
      return refused(
        'Configuration for import target does not exist',
        `The configuration has no \`${printBlockAddress(to)}\` with the keys that it names.`,
      );
    const isSecond = targets.has(printAddress(to));
    targets.add(printAddress(to));
    return isSecond
      ? refused(
          'Duplicate import configuration',
          `Another import names the same instance of \`${printBlockAddress(to)}\`.`,
        )
      : [];
  });
}
