import { distinct } from '../../model/group.ts';
import { shellWord } from '../../model/shell.ts';
import { DEFAULTS } from '../parse-options.ts';
import type { CheckOptions } from '../options.ts';
import type { Proposal } from './proposals.ts';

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
