import { posix } from 'node:path';
import { plainString } from '../../hcl/text.ts';
import { cached } from '../../model/cache.ts';
import { fullTextOf, type Plan, type PlanDiagnostic, type PlannedChange } from '../../model/plan.ts';
import { severalMarkerOf, targetOf, type ProbeFile } from './probe-file.ts';
import type { Probe } from './probes.ts';

export const PROBE_FILE = 'tofu-converge-probe.tf';

export type ProbeResult =
  | { readonly kind: 'found'; readonly change: PlannedChange; readonly isOneOfSeveral: boolean }
  | { readonly kind: 'absent' }
  | { readonly kind: 'failed'; readonly error: string };

const NO_SUCH_OBJECT = 'Cannot import non-existent remote object';
const NOT_FOUND = 'Resource precondition failed';
const REDACTED = '***';
const LONGEST_ERROR = 300;

/** That error has no address of its own, only one in its text, where the value of a variable may be masked. */
function isAbout({ detail }: PlanDiagnostic, instance: string): boolean {
  const named = /"(?:[^"\\]|\\.)*"/.exec(detail)?.[0] ?? '';
  if (!named.includes(REDACTED)) return named === JSON.stringify(instance);
  const pieces = named.split(REDACTED).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.+')}$`).test(JSON.stringify(instance));
}

function textOf({ summary, detail }: PlanDiagnostic): string {
  const text = [summary, detail].filter(Boolean).join(': ').replace(/\s+/g, ' ').replaceAll('`', "'");
  return text.length > LONGEST_ERROR ? `${text.slice(0, LONGEST_ERROR)}...` : text;
}

/** What one plan says of its probes. It says nothing of those that need a failed one. */
export interface Answers {
  readonly results: ReadonlyMap<Probe, ProbeResult>;
  readonly crashed: boolean;
  /** False where the plan stopped before it asked the provider anything, as it does for one invalid block. */
  readonly reachedProvider: boolean;
  /** An error that names no probe. */
  readonly otherError: string | undefined;
}

export function answersIn({ changes, errors }: Plan, probes: readonly Probe[], file: ProbeFile): Answers {
  const planned = new Map(changes.map((change) => [change.address, change]));
  const results = new Map<Probe, ProbeResult>();
  for (const probe of probes) {
    const [change, isOneOfSeveral] = [planned.get(targetOf(probe)), planned.has(severalMarkerOf(probe))];
    if (change?.importId) results.set(probe, { kind: 'found', change, isOneOfSeveral });
  }
  let otherError: string | undefined;
  for (const error of errors.filter(({ providerCrashed }) => !providerCrashed)) {
    const blamed = blamedFor(error, probes, file);
    for (const probe of blamed) cached(results, probe, () => meaningOf(error, probe));
    if (blamed.length === 0) otherError ??= textOf(error);
  }
  const reachedProvider = [...results.values()].some(({ kind }) => kind !== 'failed');
  return { results, crashed: errors.some(({ providerCrashed }) => providerCrashed), reachedProvider, otherError };
}

function blamedFor(error: PlanDiagnostic, probes: readonly Probe[], file: ProbeFile): readonly Probe[] {
  const { summary, address, place } = error;
  if (summary === NO_SUCH_OBJECT) return probes.filter((probe) => isAbout(error, targetOf(probe)));
  if (place && posix.basename(place.file) === PROBE_FILE) return file.probesAt(place.line);
  if (address !== undefined) return probes.filter((probe) => targetOf(probe) === address);
  // A provider's error seldom has an address, but often quotes the ID.
  const words = new Set(fullTextOf(error).split(/[\s"'(),]+/));
  return probes.filter(({ id }) => words.has(plainString(id) ?? ' '));
}

function meaningOf(error: PlanDiagnostic, { absent, place }: Probe): ProbeResult {
  const { summary } = error;
  const isAbsent =
    summary === NO_SUCH_OBJECT || (place && fullTextOf(error).startsWith(NOT_FOUND)) || absent?.test(fullTextOf(error));
  return isAbsent ? { kind: 'absent' } : { kind: 'failed', error: textOf(error) };
}
