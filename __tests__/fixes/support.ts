import { Evaluation } from '../../src/eval/evaluation.ts';
import { adoptionFix } from '../../src/fixes/adopt.ts';
import { applyEdits } from '../../src/fixes/edits.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

/**
 * The fix for the block named `x`, taking the data sources named `own` to see it. `files` is the text of main.tf, or an
 * object from paths to texts.
 */
export function fixOf(files) {
  const written = typeof files === 'string' ? { 'main.tf': files } : files;
  const scopes = Evaluation.of(rootAt(workspace(written))).scopes();
  const blocks = scopes.flatMap((scope) =>
    [...scope.module.resources.values(), ...scope.module.calls.values()].map((block) => ({ scope, block })),
  );
  const { scope, block } = blocks.find((one) => one.block.name === 'x' && one.block.mode !== 'data');
  const lookups = blocks.map((one) => one.block).filter(({ name }) => name === 'own');
  const fix = adoptionFix({ scope, block, lookups });
  const after = { ...written, ...Object.fromEntries(applyEdits(fix.edits)) };
  return { fix, after, text: after['main.tf'], notes: fix.notes.join('\n') };
}

export const ROLES = 'data "aws_iam_roles" "own" { name_regex = "app" }\n\n';
export const NONE = 'length(data.aws_iam_roles.own.names) == 0';

/** A role named `app`, with these lines in it. */
export function role(lines, name = '"app"') {
  return `resource "aws_iam_role" "x" {\n  ${lines}\n\n  name = ${name}\n}\n`;
}

/** Replaces the first `old` in a source. */
export function editOf(source, old, text) {
  const start = source.text.indexOf(old);
  return { range: { source, start, end: start + old.length }, text };
}

/** A finding on `address`, at the first of the edits that fix it. */
export function findingWith(edits, { address = 'a.x', ...fix } = {}) {
  return {
    rule: 'flip-flop',
    severity: 'error',
    address,
    at: { range: edits[0].range, text: '' },
    message: '',
    related: [],
    notes: [],
    evidence: 'source',
    fix: { safety: 'unsafe', title: 'fix it', notes: [], edits, ...fix },
  };
}
