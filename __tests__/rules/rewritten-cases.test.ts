import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseFile } from '../../src/semantic/parse-file.ts';
import { allAttributes } from '../../src/hcl/walk.ts';
import { textOf } from '../../src/model/range.ts';
import { analyse, rootAt } from '../support/analyse.ts';
import { recordedCases } from '../support/recorded-case.ts';
import { CASES, caseWorkspace } from '../support/workspace.ts';

const COMMENT = '/* see timestamp(), uuid(), fileexists("x") and data.aws_vpcs.all.ids[0] */ ';

function replaced(text, edits) {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, put }) => result.slice(0, start) + put + result.slice(end), text);
}

function withComments(text, blocks) {
  const starts = blocks.flatMap((block) => [block.start, ...allAttributes(block).map(({ value }) => value.start)]);
  return `# see timestamp()\n${replaced(
    text,
    starts.map((start) => ({ start, end: start, put: COMMENT })),
  )}`;
}

// A data source is left as it is, because tofu puts off its read only for a direct reference.
function withGuardsInLocals(text, blocks) {
  const guards = blocks
    .filter(({ type }) => type === 'resource' || type === 'module')
    .flatMap(({ attributes, blocks: nested, labels }) => {
      const enabled = nested.find(({ type }) => type === 'lifecycle')?.attributes.get('enabled');
      const guard = attributes.get('count') ?? attributes.get('for_each') ?? enabled;
      return guard ? [{ value: guard.value, name: `guard_${labels.join('_')}` }] : [];
    });
  const edits = guards.map(({ value: { start, end }, name }) => ({ start, end, put: `local.${name}` }));
  return (
    replaced(text, edits) + guards.map(({ value, name }) => `\nlocals {\n  ${name} = ${textOf(value)}\n}\n`).join('')
  );
}

function findingsAfter(name, rewrite) {
  const directory = caseWorkspace(name);
  for (const path of readdirSync(directory, { recursive: true }).filter((one) => one.endsWith('.tf'))) {
    const text = readFileSync(join(directory, path), 'utf8');
    writeFileSync(join(directory, path), rewrite(text, parseFile({ path, text }).blocks));
  }
  return analyse(rootAt(directory)).findings;
}

test.each(recordedCases(CASES))('$name keeps its verdict with comments, and with its guards in locals', ({ name }) => {
  const before = findingsAfter(name, (text) => text);
  const exactly = (findings) =>
    findings.map(({ severity, rule, address, fix }) => [severity, rule, address, fix?.safety]);
  expect(exactly(findingsAfter(name, withComments))).toEqual(exactly(before));
  // A fault inside a guard moves to the local value, and so has another address.
  const verdicts = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`).sort();
  expect(verdicts(findingsAfter(name, withGuardsInLocals))).toEqual(verdicts(before));
});
