import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findingsOf } from '../support/analyse.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

// Each row is the one argument of a resource, under the result of planning it from an empty state: it `plans`, it fails
// as a rule says, it fails with an `other-error` that no rule is for, or it fails and is `missed` from source.

const read = (name) => readFileSync(join(import.meta.dirname, 'plans', `${name}.txt`), 'utf8');

function table(name) {
  let result;
  return read(name)
    .split(/\r?\n/)
    .flatMap((line) => {
      if (line.startsWith('[')) result = line.slice(1, -1);
      return /^\w/.test(line) ? [{ argument: line, result }] : [];
    });
}

/** Only tofu is given these values. */
const OPAQUE_VARIABLES = [
  ['name', 'string', 'n'],
  ['names', 'list(string)', '["n"]'],
  ['tags', 'map(string)', '{ id = "t" }'],
  ['flag', 'bool', 'true'],
  ['size', 'number', '1'],
  ['untyped', 'any', '"u"'],
];

function configuration(rows, variables = []) {
  return {
    'main.tf': read('root'),
    'child/main.tf': read('child'),
    'names.tpl': '%{ for name in names }${name}: 1\n%{ endfor }',
    'variables.tf': variables.map(([name, type]) => `variable "${name}" { type = ${type} }\n`).join(''),
    'rows.tf': rows.map(({ argument }, at) => `resource "terraform_data" "row_${at}" { ${argument} }\n`).join(''),
  };
}

const SILENT = ['plans', 'other-error', 'missed'];

function wrongRows(rows, findings, counts) {
  return rows.flatMap(({ argument, result }, at) => {
    const own = findings.filter((finding) => finding.address === `terraform_data.row_${at}` && counts(finding, result));
    const rules = own.map(({ rule }) => rule).join();
    return rules === (SILENT.includes(result) ? '' : result) ? [] : [`${argument}: ${result}, but we say [${rules}]`];
  });
}

it('predicts the plan of each row from source', () => {
  const rows = table('known');
  expect(wrongRows(rows, findingsOf(configuration(rows)), ({ severity }) => severity === 'error')).toEqual([]);
});

it('predicts what does not depend on unset variables, and raises no false alarm', () => {
  const rows = table('opaque');
  // Beside unset variables, an error that rests on another variable's default is only a warning.
  const counts = ({ severity, rule }, result) => severity === 'error' || rule === result;
  expect(wrongRows(rows, findingsOf(configuration(rows, OPAQUE_VARIABLES)), counts)).toEqual([]);
});

const ERRORS = {
  'unknown-count': /^Invalid count argument.*until apply/,
  'unknown-for-each': /^Invalid for_each argument.*until apply/,
  'for-each-type': /^Invalid for_each argument.*(is unsuitable|Sensitive values)/,
  'splat-misuse':
    /cannot read elements from set|^(Invalid index|Unsupported attribute|(Missing|Unexpected) resource instance key)/,
  'empty-index': /does not identify an element|with an empty list|no non-null arguments|attribute from null value/,
};

/** The errors of each row. Some errors stop a plan before it meets others, so it is run again without their rows. */
async function planErrors(directory, rows) {
  writeFiles(directory, configuration(rows, OPAQUE_VARIABLES));
  const values = OPAQUE_VARIABLES.map(([name, , value]) => `-var=${name}=${value}`);
  const { stdout } = await realTofu(directory).run(['plan', '-json', ...values]);
  const errors = new Map();
  for (const { diagnostic } of stdout.split('\n').map((line) => JSON.parse(line))) {
    if (diagnostic?.severity !== 'error') continue;
    expect(diagnostic).toMatchObject({ range: { filename: 'rows.tf' } });
    const row = rows[diagnostic.range.start.line - 1];
    errors.set(row, [...(errors.get(row) ?? []), `${diagnostic.summary}: ${diagnostic.detail.replaceAll('\n', ' ')}`]);
  }
  const rest = rows.filter((row) => !errors.has(row));
  return errors.size === 0 ? errors : new Map([...errors, ...(await planErrors(directory, rest))]);
}

it('lists each row under what real tofu does with it', async () => {
  const rows = [...table('known'), ...table('opaque')];
  const directory = workspace(configuration([]));
  await realTofu(directory).init();
  const errors = await planErrors(directory, rows);
  const isRight = (row) =>
    row.result === 'plans' ? !errors.has(row) : errors.get(row)?.some((text) => (ERRORS[row.result] ?? /./).test(text));
  expect(rows.filter((row) => !isRight(row)).map((row) => ({ ...row, errors: errors.get(row) }))).toEqual([]);
});
