import type { Finding } from '../model/finding.ts';
import { encloses } from '../model/range.ts';
import type { Rule } from './rule.ts';

function unlessMilder(own: Finding, other: Finding): Finding | undefined {
  return own.severity === 'error' || other.severity === 'warning' ? own : undefined;
}

/** One finding for each cause, in the given order. */
export function withoutSuperseded(findings: readonly Finding[], rules: readonly Rule[]): Finding[] {
  const kept: (Finding | undefined)[] = [...findings];
  const positions = new Map<string, number[]>();
  findings.forEach(({ address }, at) => positions.set(address, [...(positions.get(address) ?? []), at]));
  findings.forEach(({ rule: name, address }, at) => {
    const { supersedes = [], absorb = unlessMilder } = rules.find((rule) => rule.name === name) ?? {};
    for (const otherAt of positions.get(address) ?? []) {
      const [own, other] = [kept[at], kept[otherAt]];
      if (!own || !other || !supersedes.includes(other.rule) || !encloses(own.at.range, other.at.range)) continue;
      const merged = absorb(own, other);
      if (merged) [kept[at], kept[otherAt]] = [merged, undefined];
    }
  });
  return kept.filter((finding) => !!finding);
}
