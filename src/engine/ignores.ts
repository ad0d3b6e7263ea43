import type { Finding } from '../model/finding.ts';
import type { Range, SourceFile } from '../model/range.ts';
import type { RuleName } from '../model/rule.ts';
import { type Directive, directivesIn } from './directives.ts';
import { localModulesOf } from '../semantic/graph.ts';
import type { ModuleTree } from '../semantic/module.ts';

const directivesByFile = new WeakMap<SourceFile, Directive[]>();

/** Drops the findings that an ignore comment covers. The notes tell of comments that name no rule. */
export function applyIgnores(
  findings: readonly Finding[],
  tree: ModuleTree,
  known: readonly RuleName[],
): { findings: Finding[]; notes: string[] } {
  const isIgnored = ({ rule, at, address }: Finding): boolean =>
    [at.range, ...blocksOnTheWay(tree, address)].some(({ source, start }) =>
      directivesOf(source, known).some(({ rules, covers }) => rules.includes(rule) && covers(start)),
    );
  const ownFiles = localModulesOf(tree).flatMap(({ files }) => files);
  return {
    findings: findings.filter((finding) => !isIgnored(finding)),
    notes: ownFiles.flatMap((file) => notesOn(file, known)),
  };
}

function directivesOf(source: SourceFile, known: readonly RuleName[]): Directive[] {
  let directives = directivesByFile.get(source);
  if (!directives) directivesByFile.set(source, (directives = directivesIn(source, known)));
  return directives;
}

/** The module calls in an address, and the resource at its end. A comment on any of them covers the finding. */
function blocksOnTheWay(tree: ModuleTree | undefined, address: string): Range[] {
  const [, name, rest = ''] = /^module\.([^.]+)\.?(.*)/.exec(address) ?? [];
  const block = (name === undefined ? tree?.module.resources.get(address) : tree?.module.calls.get(name))?.block;
  if (!block) return [];
  return name === undefined ? [block] : [block, ...blocksOnTheWay(tree?.children.get(name), rest)];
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
