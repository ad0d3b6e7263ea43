import type { Severity } from '../model/finding.ts';
import type { RootReport, Verdict } from '../model/report.ts';
import type { CheckOptions } from './options.ts';

const EXIT_CODES: Readonly<Record<Verdict, number>> = { pass: 0, fail: 1, incomplete: 2 };

export function verdictOf(
  roots: readonly RootReport[],
  findings: readonly { readonly severity: Severity; readonly old?: boolean }[],
  failOn: CheckOptions['failOn'],
): Verdict {
  if (roots.some((root) => root.error !== undefined)) return 'incomplete';
  if (failOn === 'never') return 'pass';
  return findings.some(({ old, severity }) => !old && (severity === 'error' || failOn === 'warning')) ? 'fail' : 'pass';
}

export function exitCodeOf(verdict: Verdict): number {
  return EXIT_CODES[verdict];
}
