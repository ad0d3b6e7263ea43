import { reachableFrom, type Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { hasOpaque, isOpaque } from '../eval/value.ts';
import { WORKSPACE } from '../eval/variation.ts';
import { listed } from '../model/listed.ts';
import { addressOf as addressOfBlock, graphOf } from '../semantic/graph.ts';
import { addressOf } from './suspect.ts';

/** How many `count`, `for_each` and `enabled` arguments the source decides. Those in unread modules are in neither. */
export interface Repetitions {
  readonly decided: number;
  readonly opaque: number;
  readonly needs: Needs;
}

/** What would decide the rest. */
export interface Needs {
  /** Root variables that have no value. */
  readonly variables: readonly string[];
  readonly workspace: boolean;
  /** The addresses of data sources. */
  readonly lookups: readonly string[];
  /** The addresses of the calls whose source was not read. */
  readonly unreadModules: readonly string[];
}

const MOST_NAMED = 3;
const MOST_REFUSALS = 10;

/** What the source could not decide, and what passed a limit. */
export function coverageOf(
  evaluation: Evaluation,
  sites: readonly Cell[],
  isChecked: (address: string) => boolean,
): { notes: string[]; repetitions: Repetitions } {
  const repetitions = sites.filter(({ kind }) => kind === 'repetition');
  const openCells = repetitions.filter(
    ({ scope, block }) => !!block && ['opaque', 'too-many'].includes(scope.expansion(block).kind),
  );
  const open = [...new Set(openCells.map(addressOf))];
  const total = new Set(repetitions.map(addressOf)).size;
  const needs = needsOf(evaluation, openCells);
  const { refusals, exhausted } = evaluation.budget;
  const notes = [...refusals].slice(0, MOST_REFUSALS);
  if (refusals.size > MOST_REFUSALS)
    notes.push(`${refusals.size - MOST_REFUSALS} more values passed a limit and were not checked`);
  if (exhausted) notes.push('part of this root was not checked: it takes too many steps to evaluate');
  const unchecked = open.filter((address) => !isChecked(address));
  if (unchecked.length > 0) notes.push(undecidedNote(unchecked, needs));
  return { notes, repetitions: { decided: total - open.length, opaque: open.length, needs } };
}

function needsOf(evaluation: Evaluation, open: readonly Cell[]): Needs {
  const causes = reachableFrom(open, ({ value }) => hasOpaque(value));
  const isUnset = ({ kind, scope, value }: Cell): boolean => kind === 'variable' && !scope.caller && isOpaque(value);
  const unread = graphOf(evaluation.root.tree)
    .all()
    .flatMap((node) =>
      [...node.module.calls.values()].flatMap((block) => (node.child(block.name) ? [] : [{ node, block }])),
    );
  return {
    variables: causes.filter(isUnset).map(({ address }) => address.slice('var.'.length)),
    workspace:
      evaluation.root.workspace === undefined && open.some(({ inputs }) => inputs & evaluation.bitOf(WORKSPACE)),
    lookups: [
      ...new Set(causes.filter((cell) => cell.kind === 'attribute' && cell.block?.mode === 'data').map(addressOf)),
    ],
    unreadModules: unread.map(addressOfBlock),
  };
}

function undecidedNote(addresses: readonly string[], { variables, workspace, lookups }: Needs): string {
  const causes = [
    ...(workspace ? ['the workspace'] : []),
    ...(variables.length > 0
      ? [
          listed(
            variables.map((name) => `var.${name}`),
            MOST_NAMED,
          ),
        ]
      : []),
    ...(lookups.length > 0 ? [listed(lookups, MOST_NAMED)] : []),
  ];
  const cause = causes.length > 0 ? causes.join(', ') : 'values that only a plan has';
  return `${listed(addresses, MOST_NAMED)} could not be fully checked: the number of instances depends on ${cause}`;
}
