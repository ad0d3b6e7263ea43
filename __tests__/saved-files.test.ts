import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyEdits } from '../src/fixes/edits.ts';
import { analyse, lineOf, rootAt, verdictsOf } from './support/analyse.ts';
import { contentsOf } from './support/check.ts';
import { recordedCases } from './support/recorded-case.ts';
import { CASES, caseWorkspace, workspace, writeFiles } from './support/workspace.ts';

const isConfiguration = (path) => /\.(tf|tofu)(\.json)?$/.test(path);
const mapValues = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));

/** A BOM, CRLF, tabs, and other scripts in a comment, with no line moved. */
function asSaved(text, path) {
  if (!isConfiguration(path)) return text;
  const commented = path.endsWith('.json') ? text : text.replace(/\{$/m, '{ # 網絡 شبكة 🌐');
  return `\uFEFF${commented.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)).replaceAll('\n', '\r\n')}`;
}

function outcomeIn(directory, files) {
  writeFiles(directory, files);
  const { findings } = analyse(rootAt(directory));
  const fixed = Object.fromEntries(applyEdits(findings.flatMap(({ fix }) => fix?.edits ?? [])));
  return { findings: findings.map(({ rule, severity, address, at }) => [rule, severity, address, lineOf(at)]), fixed };
}

const withoutLayout = (text) => text.replace(/# 網絡.*|\s/g, '');

test.each(recordedCases(CASES))('$name gives the same findings and edits as people save it', ({ name }) => {
  const original = caseWorkspace(name);
  const encoded = Object.entries(contentsOf(original)).filter(([, content]) => content !== '');
  const files = mapValues(Object.fromEntries(encoded), (content) => Buffer.from(content, 'base64').toString());
  const clean = outcomeIn(original, files);
  const saved = outcomeIn(join(workspace(), 'my réseau'), mapValues(files, asSaved));
  expect(saved.findings).toEqual(clean.findings);
  expect(mapValues(saved.fixed, withoutLayout)).toEqual(mapValues(clean.fixed, withoutLayout));
  for (const text of Object.values(saved.fixed)) expect(text).toMatch(/^\uFEFF([^\n]*\r\n)*$/);
});

test('quoting in the style of 0.11 hides nothing', () => {
  const text = `
variable "name" {
  type    = "string"
  default = "main"
}
data "aws_vpcs" "found" {
  tags = { "Name" = "\${var.name}" }
}
resource "aws_vpc" "main" {
  count = "\${length(data.aws_vpcs.found.ids) == 0 ? 1 : 0}"
  tags  = { "Name" = "\${var.name}" }
}
data "external" "late" {
  depends_on = ["random_pet.p"]
}
resource "random_pet" "p" {}
resource "terraform_data" "x" {
  count = "\${length(data.external.late.result)}"
}
`;
  expect(verdictsOf(text)).toEqual(['error flip-flop aws_vpc.main', 'error unknown-count terraform_data.x']);
});
