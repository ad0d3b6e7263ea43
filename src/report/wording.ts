import { titleOf } from '../model/deployment.ts';
import { distinct, groupsOf } from '../model/group.ts';
import { listed } from '../model/listed.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';

const NAMES_SHOWN = 3;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b, c and 197 more` */
export function someOf(names: readonly string[], most = NAMES_SHOWN): string {
  if (names.length <= most + 1) return names.join(', ');
  return `${names.slice(0, most).join(', ')} and ${names.length - most} more`;
}

type Named = Pick<RootReport, 'path' | 'environment'>;

export function rootName({ path, environment }: Named): string {
  return titleOf({ root: path, environment });
}

/** The deployments that have a finding. */
export function deploymentsOf({ root: path, environments = [] }: ReportedFinding): Named[] {
  return environments.length > 0 ? environments.map((environment) => ({ path, environment })) : [{ path }];
}

/** Each root once, with those of its environments that are among `roots`. */
export function rootNames(roots: readonly Named[], most = NAMES_SHOWN): string[] {
  return [...groupsOf(roots, ({ path }) => path)].map(([path, same]) => {
    const environments = distinct(same.flatMap(({ environment }) => environment ?? []));
    return environments.length === 0 ? path : `${path} (${someOf(environments, most)})`;
  });
}

export function fixCommand({ fix }: ReportedFinding): string {
  return fix?.command ?? 'tofu-converge fix';
}

/** The help, and the fix's title, unless either would only repeat the other. */
export function remedyOf({ help, fix }: ReportedFinding): { help?: string; fix?: string } {
  const only = fix?.writtenFor ? `. This is for ${listed(fix.writtenFor, NAMES_SHOWN)} only` : '';
  if (fix && (fix.diff || fix.snippet)) return { help: help === fix.title ? undefined : help, fix: fix.title + only };
  return { help: help ?? fix?.title };
}

/** Where a finding needs other values than today's, its notes also say which. */
export function notesOf({ notes, witness, message }: ReportedFinding): readonly string[] {
  const isSaid = witness === undefined || [message, ...notes].some((text) => text.includes(witness));
  return isSaid ? notes : [...notes, `this would happen with ${witness}`];
}

/** What follows the message where there is only plain text. */
export function remarksOn(finding: ReportedFinding): string[] {
  return [...notesOf(finding).map((note) => `note: ${note}`), ...(finding.help ? [`help: ${finding.help}`] : [])];
}
