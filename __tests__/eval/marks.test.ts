import { expect, test } from 'vitest';
import { markOn } from '../../src/eval/cell.ts';
import { Evaluation } from '../../src/eval/evaluation.ts';
import { functionsWith } from '../../src/eval/functions/index.ts';
import { EPHEMERAL, REVEALED, SECRET, SENSITIVE, UNVERIFIED } from '../../src/eval/marks.ts';
import { isWhollyKnown, marksIn } from '../../src/eval/value.ts';
import { parseExpression } from '../../src/hcl/parse.ts';
import { rootAt } from '../support/analyse.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';
import { rows } from './support/grammar.ts';

const FILES = {
  'main.tf': `
variable "secret" {
  default   = "hunter22"
  sensitive = true
}
variable "token" { ephemeral = true }
variable "names" { type = set(string) }
locals { part = substr(var.secret, 0, 3) }
resource "random_password" "db" { length = 8 }
resource "terraform_data" "each" {
  for_each = var.names
  input    = local.part
}
ephemeral "random_password" "db" { length = 8 }
module "child" {
  source = "./child"
  given  = var.secret
}
module "remote" { source = "example/unread/aws" }
`,
  'child/main.tf': `
variable "given" {}
output "passed" { value = var.given }
output "plain" { value = "a" }
output "declared" {
  value     = "a"
  sensitive = true
}
`,
};

test.each([
  ['var.names', 0],
  ['upper(local.part)', SENSITIVE],
  ['var.token', EPHEMERAL],
  ['sensitive("a")', SENSITIVE],
  ['nonsensitive(local.part)', REVEALED],
  ['[var.secret, nonsensitive(var.secret)]', SENSITIVE | REVEALED],
  ['tonumber(var.secret)', SENSITIVE],
  ['random_password.db.result', SENSITIVE],
  ['random_password.db.length', 0],
  ['terraform_data.each["a"].input', SENSITIVE],
  ['ephemeral.random_password.db.result', EPHEMERAL],
  ['module.child.passed', SENSITIVE],
  ['module.child.declared', SENSITIVE],
  ['module.child.plain', 0],
  ['module.remote.anything', UNVERIFIED],
])('%s carries its marks', (text, marks) => {
  const { rootScope } = Evaluation.of(rootAt(workspace(FILES)));
  expect(rootScope.evaluate(parseExpression({ path: 'test.tf', text })).marks).toBe(marks);
});

const INPUTS = `
variable "text" {
  default   = "YWJj"
  sensitive = true
}
variable "map" {
  default   = { a = "x" }
  sensitive = true
}
variable "list" {
  default   = ["x"]
  sensitive = true
}
locals {
  object = { a = var.text, b = "plain" }
  tuple  = [var.text, "plain"]
}
`;
const cellOf = (root, text) => Evaluation.of(root).rootScope.evaluate(parseExpression({ path: 'test.tf', text }));

const OPERATIONS = rows(`
  var.text ; var.map.a ; var.list[*] ; local.object ; local.object.a ; local.object.b ; local.tuple[*] ; (local.tuple[*])[0]
  "a\${var.text}" ; "%{for x in local.tuple}\${x}%{endfor}" ; local.tuple == [] ; true ? local.object : {} ; true ? {} : var.map
  [for x in local.tuple : x] ; [for x in local.tuple : x][1] ; [for x in local.tuple : 1 if x != ""] ; [for x in [] : x if var.text != ""]
  { for x in local.tuple : x => 1 } ; [for k, v in local.object : k][0] ; { (var.text) = 1 } ; try(var.map.z, 1) ; try(local.object, 1)
  can(var.map.a) ; nonsensitive(var.map) ; nonsensitive(sensitive(local.object)).a ; sensitive(1) ; max(length(var.list), 1)
  lookup(local.object, "a") ; lookup(local.object, "b", var.text) ; lookup(local.object, "z", var.text) ; lookup({ YWJj = 1 }, var.text)
  element(local.tuple, 0) ; element(local.tuple, 1) ; slice(local.tuple, 1, 2) ; slice(local.tuple, 0, 1)[0] ; chunklist(local.tuple, 1)
  chunklist(local.tuple, 1)[0][0] ; concat(local.tuple, ["b"])[0] ; concat(local.tuple, ["b"])[1] ; concat(var.list, ["b"])[1]
  flatten([var.list]) ; flatten([local.tuple])[0] ; flatten([local.tuple])[1] ; merge(local.object, {}).a ; merge(local.object, {}).b
  merge([local.object]...).b ; zipmap(local.tuple, [1, 2]) ; zipmap(["a", "b"], local.tuple) ; zipmap(["a", "b"], local.tuple).a
  setproduct(local.tuple, ["b"]) ; setproduct(local.tuple, toset(["b"])) ; one([var.text]) ; one([local.object]) ; tolist(local.tuple)[1]
  format("%s", var.text) ; join("", local.tuple) ; contains(local.tuple, "") ; coalesce("a", var.text) ; index(local.tuple, "plain")
`);

/** Each function, on each kind of argument that it takes alone. */
function callsOn(root, args) {
  const calls = functionsWith(({ impure, readsFiles }) => !impure && !readsFiles).flatMap((name) =>
    args.map((argument) => `${name}(${argument})`),
  );
  return calls.filter((text) => isWhollyKnown(cellOf(root, text).value));
}

test('a value is sensitive exactly where tofu says so', async () => {
  const directory = workspace({ 'main.tf': INPUTS });
  const root = rootAt(directory);
  const texts = [...OPERATIONS, ...callsOn(root, ['var.text', 'var.map', 'var.list', 'local.object', 'local.tuple'])];
  writeFiles(directory, { 'all.tf': `locals {\nall = [${texts.map((text) => `issensitive(${text})`).join()}]\n}\n` });
  const { stdout, stderr } = await realTofu(directory).run(['console', '-no-color'], { input: 'local.all' });
  expect(stderr).toBe('');
  const answers = stdout.match(/true|false/g);
  expect(answers).toHaveLength(texts.length);
  expect(texts.filter((text, at) => String(!!markOn(cellOf(root, text))) !== answers[at])).toEqual([]);
});

test('a value from outside stays secret through every operation, and the parts beside it do not become so', () => {
  const files = { 'main.tf': `${INPUTS.replaceAll('sensitive = true', '')}variable "unset" {}` };
  const root = {
    ...rootAt(workspace(files)),
    assignments: [{ name: 'text', value: 'YWJj', isOutside: true }],
    isShown: () => false,
  };
  const isSecret = (text) => (marksIn(cellOf(root, text).marked) & SECRET) !== 0;
  const ofParts = callsOn(root, ['local.object', 'local.tuple']).filter((text) => !/^(keys|length|can)\(/.test(text));
  const roundabout = rows(`
    { YWJj = 1 }[var.text] ; local.object[var.unset] ; var.unset ? local.tuple : [] ; [for x in var.unset : local.object]
    try(tonumber(var.text), 0) ; try(var.unset.a, local.object) ; provider::a::b(local.tuple) ; can(regex("^Y", var.text))
    [for x in [local.object] : x[var.unset]] ; concat(var.unset, local.tuple) ; nonsensitive(var.text) ; { (var.unset) = var.text }
  `);
  expect([...callsOn(root, ['var.text']), ...ofParts, ...roundabout].filter((text) => !isSecret(text))).toEqual([]);
  expect(['local.object.b', 'keys(local.object)', 'upper(reverse(local.tuple)[0])'].filter(isSecret)).toEqual([]);
});
