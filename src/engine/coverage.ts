import { reachableFrom, type Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { hasOpaque, isOpaque } from '../eval/value.ts';
import { WORKSPACE } from '../eval/variation.ts';
import { parseAddress } from '../model/address.ts';
import { listed } from '../model/listed.ts';
import type { RootReport } from '../model/report.ts';
import { graphOf } from '../semantic/graph.ts';
import { addressOf } from './suspect.ts';

/** How much of a deployment the source decides. The blocks of unread modules are counted neither way. */
export interface Coverage extends Pick<RootReport, 'repetitions' | 'undecided'> {
  /** What was not checked, and why. */
  readonly notes: readonly string[];
  /** The one of `notes` that tells of blocks whose instances are undecided. */
  readonly openBlocks?: { readonly note: string; readonly addresses: readonly string[] } | undefined;
}

/** What would decide the rest. */
interface Causes {
  /** Root variables that have no value. */
  readonly variables: readonly string[];
  readonly workspace: boolean;
  /** The addresses of data sources. */
  readonly lookups: readonly string[];
}

const MOST_NAMED = 3;
const MOST_REFUSALS = 10;

export function coverageOf(
  evaluation: Evaluation,
  cells: readonly Cell[],
  isChecked: (address: string) => boolean,
): Coverage {
  const repetitions = cells.filter(({ kind }) => kind === 'repetition');
  const openCells = repetitions.filter(
    ({ scope, block }) => !!block && ['opaque', 'too-many'].includes(scope.expansion(block).kind),
  );
  const open = [...new Set(openCells.map(addressOf))];
  const unchecked = open.filter((address) => !isChecked(address));
  const causes = causesOf(evaluation, openCells);
  const unreadModules = graphOf(evaluation.root.tree)
    .all()
    .reduce((sum, { module, tree }) => sum + module.calls.size - tree.children.size, 0);
  const openBlocks =
    unchecked.length > 0 ? { note: undecidedNote(unchecked, causes), addresses: unchecked } : undefined;
  return {
    notes: [...limitNotes(evaluation), ...(openBlocks ? [openBlocks.note] : [])],
    openBlocks,
    repetitions: { decided: new Set(repetitions.map(addressOf)).size - open.length, opaque: open.length },
    undecided:
      open.length + unreadModules > 0 ? { ...causes, lookups: causes.lookups.length, unreadModules } : undefined,
  };
}

function limitNotes({ budget: { refusals, exhausted } }: Evaluation): string[] {
  const more = refusals.size - MOST_REFUSALS;
  return [
    ...[...refusals].slice(0, MOST_REFUSALS),
    ...(more > 0 ? [`${more} more values passed a limit and were not checked`] : []),
    ...(exhausted ? ['part of this root was not checked: it takes too many steps to evaluate'] : []),
  ];
}

function causesOf(evaluation: Evaluation, open: readonly Cell[]): Causes {
  const cells = reachableFrom(open, ({ value }) => hasOpaque(value));
  const isUnset = ({ kind, scope, value }: Cell): boolean => kind === 'variable' && !scope.caller && isOpaque(value);
  const isLookup = ({ kind, block }: Cell): boolean => kind === 'attribute' && block?.mode === 'data';
  const readsWorkspace = ({ inputs }: Cell): boolean => (inputs & evaluation.bitOf(WORKSPACE)) !== 0n;
  return {
    variables: cells.filter(isUnset).flatMap(({ address }) => parseAddress(address)[0]?.name ?? []),
    workspace: evaluation.root.workspace === undefined && open.some(readsWorkspace),
    lookups: [...new Set(cells.filter(isLookup).map(addressOf))],
  };
}

function undecidedNote(addresses: readonly string[], { variables, workspace, lookups }: Causes): string {
  const names = [...(workspace ? [WORKSPACE] : []), ...variables.map((name) => `var.${name}`), ...lookups];
  const cause = names.length > 0 ? listed(names, MOST_NAMED) : 'values that only a plan has';
  return `${listed(addresses, MOST_NAMED)} could not be fully checked: the number of instances depends on ${cause}`;
}
