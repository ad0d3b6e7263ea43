import { isWithin } from '../model/address.ts';
import type { Finding } from '../model/finding.ts';
import { append } from '../model/group.ts';
import { encloses } from '../model/range.ts';
import type { Rule } from './rule.ts';

/** The usual way to supersede. */
export function unlessMilder(own: Finding, other: Finding): Finding | undefined {
  return own.severity === 'error' || other.severity === 'warning' ? own : undefined;
}

function withLentFixes(findings: readonly Finding[]): Finding[] {
  const lenders = findings.filter(({ fix }) => fix?.alsoCures && fix.edits.length > 0);
  const replaced = new Set<Finding>();
  const lent = findings.map((other) => {
    const own = lenders.find(({ fix, address }) => fix?.alsoCures === other.rule && isWithin(other.address, address));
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
  return superseding(withLentFixes(all), rules).filter((finding) => !!finding);
}

/** What becomes of each finding. Undefined for one that another stands for. */
export function superseding(findings: readonly Finding[], rules: readonly Rule[]): (Finding | undefined)[] {
  const kept: (Finding | undefined)[] = [...findings];
  const positions = new Map<string, number[]>();
  findings.forEach(({ address }, at) => append(positions, address, at));
  findings.forEach(({ destroys: [first] = [] }, at) => first !== undefined && append(positions, first, at));
  findings.forEach(({ rule: name, address, destroys = [] }, at) => {
    const supersedes = rules.find((rule) => rule.name === name)?.supersedes;
    const destroyed = new Set(supersedes ? destroys : []);
    for (const otherAt of new Set([address, ...destroyed].flatMap((key) => positions.get(key) ?? []))) {
      const [own, other] = [kept[at], kept[otherAt]];
      if (!own || !other) continue;
      const isOnSameObjects = own.destroys && other.destroys?.every((one) => destroyed.has(one));
      if (!(isOnSameObjects ?? (own.address === other.address && encloses(own.at.range, other.at.range)))) continue;
      const merged = supersedes?.[other.rule]?.(own, other);
      if (merged) [kept[at], kept[otherAt]] = [merged, undefined];
    }
  });
  return kept;
}
