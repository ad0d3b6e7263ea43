import type { Finding } from '../../model/finding.ts';

/** A guard that cannot be planned, and whose lookup would go wrong once it can, has one cause: the lookup. */
export function asUnknownGuard(own: Finding, other: Finding): Finding | undefined {
  if (own.severity !== 'error') return undefined;
  // tofu stops at the unknown guard, before a lookup can fail.
  if (!other.applies) return other.severity === 'warning' ? own : undefined;
  const note = 'once it can be planned, it will be created and destroyed on alternate applies: its lookup finds it';
  return { ...own, notes: [note], help: other.help, fix: other.fix };
}
