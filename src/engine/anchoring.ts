import { isGenerated } from '../fixes/edits.ts';
import type { Expression } from '../hcl/ast.ts';
import { repeatableBlocks, type Module } from '../semantic/module.ts';
import type { Finding, Fix } from '../model/finding.ts';
import { encloses, positionAt } from '../model/range.ts';
import type { Reached } from './placement.ts';

// A finding in code that is not the user's to edit is moved to, or worded for, the code that is.

const ITERATOR_ADVICE =
  'iterate with `TerraformIterator.fromComplexList(list, "domain_name")`, naming an attribute that is known during the plan';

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
  const iterates = finding.rule === 'for-each-type' || finding.rule === 'unknown-for-each';
  return iterates ? { ...finding, notes, help: ITERATOR_ADVICE, fix: undefined } : { ...finding, notes, fix };
}

/** `modules` are all those of the root, and `moduleAddress` names the one that the finding is in. */
export function anchored(finding: Finding, moduleAddress: string, modules: readonly Reached[]): Finding {
  const installed = new Set(modules.flatMap(({ installedBy, tree }) => (installedBy ? tree.module.files : [])));
  const own = { ...finding, related: finding.related.filter(({ range }) => !installed.has(range.source)) };
  const reached = modules.find(({ address }) => address === moduleAddress);
  const { source, start } = finding.at.range;
  if (!reached?.installedBy) return reached && isGenerated(source) ? forGeneratedFile(own, reached.tree.module) : own;
  const place = `${source.path.split('/').at(-1) ?? ''}:${positionAt(source, start).line}`;
  const editsInstalled = finding.fix?.edits.some(({ range }) => installed.has(range.source));
  return {
    ...own,
    at: { range: reached.installedBy.block.header, text: `in this module, at ${place}` },
    fix: editsInstalled
      ? asAdvice(finding.fix, "the edit is in a downloaded module, so it is for that module's author")
      : finding.fix,
  };
}
