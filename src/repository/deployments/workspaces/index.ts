import type { Root } from '../../../eval/root.ts';
import { ANY_TEXT, DEFAULT_WORKSPACE } from '../../../model/deployment.ts';
import { graphOf, localModulesOf } from '../../../semantic/graph.ts';
import { refusalOfWorkspace } from './acceptance.ts';
import { type Clue, cluesOf } from './candidates.ts';
import { Trials } from './trials.ts';
import { picks, workspaceUsesIn } from './uses.ts';

export interface Workspace {
  readonly name: string;
  /** Where the source names it. */
  readonly file: string;
  /** Nothing but a comparison, or an entry that is a stub, says that it exists. */
  readonly guessed: boolean;
}

export interface Workspaces {
  readonly accepted: readonly Workspace[];
  /** On those that have values of their own, and are refused all the same. */
  readonly notes: readonly string[];
  /** It tells `default` from the rest, so `default` may be where every real environment is. */
  readonly singlesOutDefault: boolean;
  accepts(name: string): boolean;
}

const MENTION = /(?:terraform|tofu)\W+workspace\b/;
const MOST_WORKSPACES = 100;
const MOST_NOTES = 5;
/** A longer list is more likely to be all that there are. */
const MOST_SINGLED_OUT = 2;

/** The workspaces that a root's source provides for. Undefined where it does not read the workspace. */
export function workspacesOf(root: Root): Workspaces | undefined {
  // This only saves the search.
  if (!localModulesOf(root.tree).some(({ files }) => files.some(({ text }) => MENTION.test(text)))) return undefined;
  const [trials, top] = [new Trials(root), graphOf(root.tree)];
  const own = workspaceUsesIn(top);
  let uses = own ?? [];
  let clues = cluesOf(uses, trials);
  // A module that is shared also provides for the workspaces of its other callers, so the root's own word counts first.
  if (clues.every(({ workspaces }) => workspaces.length === 0)) {
    const below = top.all().flatMap((node) => (node === top || node.tree.installed ? [] : [workspaceUsesIn(node)]));
    if (!own && !below.some(Boolean)) return undefined;
    uses = [...uses, ...below.flatMap((found) => found ?? [])];
    clues = cluesOf(uses, trials);
  }

  const notes: string[] = [];
  const stubs = new Set(clues.flatMap((clue) => clue.stubs));
  const accepts = (name: string): boolean => refusalOfWorkspace(name, uses, trials) === undefined;
  const candidates = candidatesIn(clues);
  const accepted = candidates
    .slice(0, MOST_WORKSPACES)
    .sort(byName)
    .filter(({ name, guessed }) => {
      const isStub = guessed && stubs.has(name);
      const refusal = refusalOfWorkspace(name, uses, trials, isStub);
      if (refusal && (!guessed || (isStub && accepts(name))))
        notes.push(`the workspace \`${name}\` was not checked: ${refusal}`);
      return !refusal;
    });
  notes.splice(MOST_NOTES, Infinity, ...more(notes.length - MOST_NOTES, 'the configuration refuses them'));
  notes.push(
    ...more(candidates.length - MOST_WORKSPACES, `the limit is ${MOST_WORKSPACES}, unless the settings name them`),
  );
  const named = accepted.filter(({ name }) => name !== DEFAULT_WORKSPACE);
  const open = clues.find((clue) => providesForOthers(clue, named));
  const other =
    open && accepts(DEFAULT_WORKSPACE) ? [{ ...workspaceFrom(DEFAULT_WORKSPACE, open), guessed: true }] : [];
  const singlesOutDefault =
    accepted.length > named.length &&
    clues.some(({ use, workspaces }) => !picks(use) && workspaces.join() === DEFAULT_WORKSPACE);
  return { accepted: named.length > 0 ? [...named, ...other] : [], notes, singlesOutDefault, accepts };
}

/** A map has an entry for the rest, or a test singles out the few that are named. The default stands for the others. */
function providesForOthers({ use, workspaces }: Clue, named: readonly Workspace[]): boolean {
  if (picks(use)) return workspaces.includes(DEFAULT_WORKSPACE);
  const singlesOutAll = named.length <= MOST_SINGLED_OUT && named.every(({ name }) => workspaces.includes(name));
  return singlesOutAll && !workspaces.includes(DEFAULT_WORKSPACE);
}

function workspaceFrom(name: string, { use, stubs }: Clue): Workspace {
  const hasOwnValues = picks(use) && !use.node.caller && !stubs.includes(name);
  const guessed = !hasOwnValues || name.includes(ANY_TEXT) || name === DEFAULT_WORKSPACE;
  return { name, file: use.attribute.source.path, guessed };
}

function candidatesIn(clues: readonly Clue[]): Workspace[] {
  const candidates = new Map<string, Workspace>();
  for (const clue of clues) {
    for (const name of clue.workspaces) {
      const [known, candidate] = [candidates.get(name), workspaceFrom(name, clue)];
      if (!known || (known.guessed && !candidate.guessed)) candidates.set(name, candidate);
    }
  }
  return withPartsJoined([...candidates.values()]);
}

function byName(a: Workspace, b: Workspace): number {
  return a.name < b.name ? -1 : 1;
}

function more(count: number, reason: string): string[] {
  return count > 0 ? [`${count} more of the workspaces that the source names went unchecked: ${reason}`] : [];
}

/** `dev-*` and `*-eu` give `dev-eu`. */
function withPartsJoined(candidates: readonly Workspace[]): Workspace[] {
  const starts = candidates.filter(({ name }) => name.indexOf(ANY_TEXT) === name.length - 1);
  const ends = candidates.filter(({ name }) => name.lastIndexOf(ANY_TEXT) === 0);
  if (starts.length === 0 || ends.length === 0) return [...candidates];
  return [
    ...candidates.filter((one) => !starts.includes(one) && !ends.includes(one)),
    ...starts.flatMap((start) => ends.map(({ name }) => ({ ...start, name: start.name.slice(0, -1) + name.slice(2) }))),
  ];
}
