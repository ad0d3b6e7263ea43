import { posix } from 'node:path';
import { isGenerated } from '../fixes/edits.ts';
import type { Expression } from '../hcl/ast.ts';
import { localModulesOf, modulesOf, type ModuleNode } from '../semantic/graph.ts';
import { repeatableBlocks, type Module, type ModuleTree } from '../semantic/module.ts';
import type { Finding, Fix } from '../model/finding.ts';
import { encloses, positionAt, type SourceFile } from '../model/range.ts';

// A finding in code that is not the user's to edit is moved to, or worded for, the code that is.

function asAdvice(fix: Fix | undefined, reason: string): Fix | undefined {
  return fix && fix.edits.length > 0 ? { ...fix, safety: 'advice', edits: [], notes: [reason] } : fix;
}

function member(expression: Expression | undefined, name: string): Expression | undefined {
  const items = expression?.kind === 'object' ? expression.items : [];
  return items.find(({ key }) => key.kind === 'literal' && key.value === name)?.value;
}

/** The CDKTF construct that a block was synthesized from. */
function constructOf(module: Module, { at }: Finding): string | undefined {
  const blocks = repeatableBlocks(module).map(({ block }) => block);
  const comment = blocks.find((block) => encloses(block, at.range))?.attributes.get('//');
  const path = member(member(comment?.value, 'metadata'), 'path');
  return path?.kind === 'literal' ? String(path.value) : undefined;
}

function forGeneratedFile(finding: Finding, module: Module): Finding {
  const construct = constructOf(module, finding);
  const fix = asAdvice(finding.fix, 'this file is generated, so change what generates it');
  if (construct === undefined) return { ...finding, fix };
  const notes = [`this is synthesized from the construct \`${construct}\``, ...finding.notes];
  const help = finding.cdktfHelp;
  return help ? { ...finding, notes, help, fix: undefined } : { ...finding, notes, fix };
}

/** A root that was downloaded also holds the files that lie in its Terragrunt unit's directory. */
function installedFiles(tree: ModuleTree): Set<SourceFile> {
  const local = new Set(tree.installed ? [] : localModulesOf(tree));
  const isUnits = ({ path }: SourceFile): boolean => posix.dirname(path) === tree.module.directory;
  return new Set(
    modulesOf(tree).flatMap((module) => (local.has(module) ? [] : module.files.filter((file) => !isUnits(file)))),
  );
}

/** `node` is the module that the finding is in. */
export function anchored(finding: Finding, node: ModuleNode): Finding {
  const installed = installedFiles(node.root.tree);
  const own = { ...finding, related: finding.related.filter(({ range }) => !installed.has(range.source)) };
  const { source, start } = finding.at.range;
  const { downloadedAt } = node.root.tree;
  const broughtInAt = downloadedAt && installed.has(source) ? downloadedAt : node.installedBy?.block.header;
  if (!broughtInAt) return isGenerated(source) ? forGeneratedFile(own, node.module) : own;
  const place = `${source.path.split('/').at(-1) ?? ''}:${positionAt(source, start).line}`;
  const editsInstalled = finding.fix?.edits.some(({ range }) => installed.has(range.source));
  return {
    ...own,
    at: { range: broughtInAt, text: `in this module, at ${place}` },
    focus: undefined,
    fix: editsInstalled
      ? asAdvice(finding.fix, "the edit is in a downloaded module, so it is for that module's author")
      : finding.fix,
  };
}
