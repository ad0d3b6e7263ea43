import { parseAddress } from '../model/address.ts';
import { cached } from '../model/cache.ts';
import type { Finding } from '../model/finding.ts';
import type { Range, SourceFile } from '../model/range.ts';
import type { RuleName } from '../model/rule.ts';
import { type Directive, directivesIn } from './directives.ts';
import type { Rule } from './rule.ts';
import { blocksAlong, graphOf, localModulesOf } from '../semantic/graph.ts';
import type { ModuleTree } from '../semantic/module.ts';

const directivesByFile = new WeakMap<SourceFile, Directive[]>();

/** Drops the findings that an ignore comment covers. The notes tell of comments that name no rule. */
export function applyIgnores(
  findings: readonly Finding[],
  tree: ModuleTree,
  all: readonly Rule[],
  former?: () => ModuleTree | undefined,
): { findings: Finding[]; notes: string[] } {
  const known = all.map(({ name }) => name);
  const isStale = (rule: RuleName, { text }: Directive): boolean => {
    const base = all.some(({ name, needsFreshIgnore }) => name === rule && needsFreshIgnore) ? former?.() : undefined;
    const files = base ? localModulesOf(base).flatMap((module) => module.files) : [];
    return files.some((file) => directivesOf(file, known).some((old) => old.text === text));
  };
  // A comment on any module call in the address covers the finding too.
  const blocksOnTheWay = (address: string): Range[] =>
    blocksAlong(graphOf(tree), parseAddress(address)).map(({ block }) => block.block);
  const isIgnored = ({ rule, at, address }: Finding): boolean =>
    [at.range, ...blocksOnTheWay(address)].some(({ source, start }) =>
      directivesOf(source, known).some((one) => one.rules.includes(rule) && one.covers(start) && !isStale(rule, one)),
    );
  const ownFiles = localModulesOf(tree).flatMap(({ files }) => files);
  return {
    findings: findings.filter((finding) => !isIgnored(finding)),
    notes: ownFiles.flatMap((file) => notesOn(file, known)),
  };
}

function directivesOf(source: SourceFile, known: readonly RuleName[]): Directive[] {
  return cached(directivesByFile, source, () => directivesIn(source, known));
}

function notesOn(source: SourceFile, known: readonly RuleName[]): string[] {
  return directivesOf(source, known).flatMap(({ line, rules }) => {
    const comment = `the ignore comment at \`${source.path}:${line}\``;
    if (rules.length === 0) return [`${comment} names no rule, so it has no effect`];
    return rules
      .filter((name) => !known.includes(name))
      .map((name) => `${comment} names \`${name}\`, which is not a rule`);
  });
}
