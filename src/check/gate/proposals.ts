import { posix } from 'node:path';
import { sameEdit } from '../../fixes/edits.ts';
import type { Edit, Finding, Fix } from '../../model/finding.ts';
import { distinct, linkedGroups } from '../../model/group.ts';
import { shellWord } from '../../model/shell.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import type { ExaminedFinding } from '../examine/examine.ts';
import type { CheckOptions } from '../options.ts';
import { DEFAULTS } from '../parse-options.ts';

/** A finding with a fix, in one deployment. */
export interface ProposedFix {
  readonly result: DeploymentResult;
  readonly finding: Finding;
  readonly fix: Fix;
}

/** Fixes that stand or fall together, as they rewrite the same text or are one finding's in several environments. */
export interface Proposal {
  readonly members: readonly ProposedFix[];
  readonly edits: readonly Edit[];
  readonly isSafe: boolean;
  /** It takes away a guard, so that blocks exist where they did not. */
  readonly removesGuard: boolean;
  /** Why one of the environments cannot take it. */
  readonly refusal: string | undefined;
}

/** `realPathOf` makes the edits of a file that several roots link to meet. */
export function proposalsIn(
  results: readonly DeploymentResult[],
  counts: (one: ExaminedFinding) => boolean,
  realPathOf: (path: string) => string,
): Proposal[] {
  // Hundreds of findings may share one list of hundreds of edits, which is then read once.
  const seen = new Set<readonly Edit[]>();
  const keyOf = ({ range, text }: Edit): string =>
    JSON.stringify([realPathOf(range.source.path), range.start, range.end, text]);
  const keysOf = (edits: readonly Edit[]): unknown[] => {
    if (seen.has(edits)) return [edits];
    seen.add(edits);
    return [edits, edits.map(keyOf).join(), ...edits.filter(replaces).map(keyOf)];
  };
  const members = results.flatMap((result) =>
    result.findings
      .filter(counts)
      .flatMap(({ finding, identity }) => (finding.fix ? { result, finding, fix: finding.fix, identity } : [])),
  );
  return linkedGroups(members, ({ result, fix, identity }) => [
    `${result.deployment.root}\0${identity}`,
    ...(fix.edits.length > 0 ? keysOf(fix.edits) : []),
  ]).flatMap((group) => (group.some(({ fix }) => fix.edits.length > 0) ? proposalOf(group) : []));
}

/** What pasting the snippet of some advice does. */
export function pastedIn(results: readonly DeploymentResult[]): Proposal[] {
  return results.flatMap((result) =>
    result.findings.flatMap(({ finding }) => {
      const { fix } = finding;
      if (!fix?.snippet || !fix.pasted || fix.edits.length > 0) return [];
      const edits = Object.entries(fix.pasted).map(([directory, code]) => {
        const source = { path: posix.join(directory, 'pasted-from-advice.tf'), text: '' };
        return { range: { source, start: 0, end: 0 }, text: `${code}\n` };
      });
      return proposalOf([{ result, finding, fix: { ...fix, edits } }]);
    }),
  );
}

/** What applying them all does. */
export function asOne(proposals: readonly Proposal[]): Proposal {
  const [first, ...rest] = proposals;
  if (first && rest.length === 0) return first;
  return {
    members: proposals.flatMap(({ members }) => members),
    edits: proposals.flatMap(({ edits }) => edits),
    isSafe: proposals.every(({ isSafe }) => isSafe),
    removesGuard: proposals.some(({ removesGuard }) => removesGuard),
    refusal: undefined,
  };
}

export function replaces({ range }: Edit): boolean {
  return range.end > range.start;
}

function proposalOf(members: readonly ProposedFix[]): Proposal {
  const [first = [], ...others] = new Set(members.map(({ fix }) => fix.edits));
  const edits = others.reduce(
    (all, more) =>
      more.every((one) => isAmong(one, all)) ? all : [...all, ...more.filter((one) => !isAmong(one, all))],
    first,
  );
  const advice = members.find(({ fix }) => fix.edits.length === 0)?.fix;
  return {
    members,
    edits,
    isSafe: members.every(({ fix }) => fix.safety === 'safe'),
    removesGuard: edits.some(replaces) && members.some(({ fix }) => fix.imports !== undefined),
    refusal: advice && (advice.refusal ?? 'another environment of this root needs it to be made by hand'),
  };
}

function isAmong(edit: Edit, edits: readonly Edit[]): boolean {
  return edits.some((other) => sameEdit(edit, other));
}

/** The command that comes to this same fix: all its roots, with the values and the kind of plan that led to it. */
export function commandFor({ members: all, edits, isSafe }: Proposal, options: CheckOptions): string {
  // Every caller of a module comes to the same `moved` blocks in it.
  const whole = all.find(({ fix }) => fix.needsBase && !fix.imports && fix.edits.length === edits.length);
  const members = whole ? [whole] : all;
  // A ready-made plan belongs to one root.
  const others = options.planJson ? [] : members.flatMap(({ fix }) => fix.otherRoots ?? []);
  const roots = distinct([...members.map(({ result }) => result.deployment.root), ...others]);
  const reports = members.map(({ result }) => result.report);
  // A root that is named is planned, and `fix` takes no unsafe fix from a check that is incomplete.
  const wasPlanned = reports.some(({ planned }) => planned) && reports.every(({ error }) => error === undefined);
  const plan = wasPlanned || options.plan === 'init' ? options.plan : 'off';
  const each = (flag: string, values: readonly (string | undefined)[]): string[] =>
    values.flatMap((value) => (value === undefined ? [] : [flag, value]));
  // A value may be a secret.
  const blanked = (settings: readonly string[]): string[] => settings.map((one) => one.replace(/=.*/s, '=VALUE'));
  return [
    ...['tofu-converge', 'fix', ...roots.map((root) => (root.startsWith('-') ? `./${root}` : root))],
    ...(isSafe ? [] : ['--unsafe']),
    ...each('--base', [members.some(({ fix }) => fix.needsBase) ? options.base : undefined]),
    ...each('--plan', [plan === DEFAULTS.plan ? undefined : plan]),
    ...each('--workspace', [options.workspace]),
    ...each('--var-file', options.varFiles),
    ...each('--var', blanked(options.vars)),
    ...each('--backend-config', plan === 'off' ? [] : blanked(options.backendConfig)),
    ...each('--plan-json', [options.planJson]),
    ...(options.suggestImports ? ['--suggest-imports'] : []),
  ]
    .map(shellWord)
    .join(' ');
}
