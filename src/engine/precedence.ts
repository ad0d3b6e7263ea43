import type { Finding } from '../model/finding.ts';
import { append } from '../model/group.ts';
import { encloses } from '../model/range.ts';
import type { Rule } from './rule.ts';

function unlessMilder(own: Finding, other: Finding): Finding | undefined {
  return own.severity === 'error' || other.severity === 'warning' ? own : undefined;
}

function withLentFixes(findings: readonly Finding[], rules: readonly Rule[]): Finding[] {
  const borrowers = (own: Finding): readonly string[] => rules.find(({ name }) => name === own.rule)?.lendsFixTo ?? [];
  const lenders = findings.filter((own) => own.fix?.edits.length && borrowers(own).length > 0);
  const replaced = new Set<Finding>();
  const lent = findings.map((other) => {
    const own = lenders.find(
      (one) => borrowers(one).includes(other.rule) && `${other.address}.`.startsWith(`${one.address}.`),
    );
    // An import is for an object that the lent fix does not cover.
    if (!own?.fix || other.fix?.imports?.length) return other;
    if (own.address !== other.address) return { ...other, fix: own.fix, help: own.help };
    replaced.add(own);
    const fix = other.fix?.safety === 'safe' ? { ...other.fix, title: own.fix.title, edits: own.fix.edits } : own.fix;
    return { ...other, fix, help: own.help, destroys: own.destroys };
  });
  return lent.filter((finding) => !replaced.has(finding));
}

/** One finding for each cause, in the given order. */
export function withoutSuperseded(all: readonly Finding[], rules: readonly Rule[]): Finding[] {
  const findings = withLentFixes(all, rules);
  const kept: (Finding | undefined)[] = [...findings];
  const positions = new Map<string, number[]>();
  findings.forEach(({ address }, at) => append(positions, address, at));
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
