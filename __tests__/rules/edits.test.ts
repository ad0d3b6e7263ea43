import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/fixes/edits.ts';
import { analyse, findingsOf, fixedFiles, rootAt } from '../support/analyse.ts';
import { block, data, locals, output, resource, variable } from '../support/hcl.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { CASES, workspace, writeFiles } from '../support/workspace.ts';

const GIVEN =
  resource('random_pet.two', 'count = 2') +
  resource('random_pet.none', 'count = false ? 1 : 0') +
  resource('random_pet.keyed', 'for_each = toset(["a"])') +
  resource('random_shuffle.lists', 'count = 2', 'input = ["a"]') +
  data('external.slot', 'count = 2', 'program = ["echo", "{\\"ref\\": \\"a\\"}"]') +
  variable('names', 'type = list(string)', 'default = ["a", "b"]') +
  variable('boxes', 'default = [{ size = 1, owner = "a" }, { size = 1, owner = "b" }]') +
  locals('nested = [{ a = [{ b = 1 }] }]', 'single = toset([{ a = 1 }])');

const each =
  (expression, input = 'each.value') =>
  (name) =>
    resource(`terraform_data.${name}`, `for_each = ${expression}`, `input    = ${input}`);
const value = (expression) => (name) => output(name, expression);
const counted = (expression) => (name) => resource(`terraform_data.${name}`, 'count = 2', `input = ${expression}`);

const EDITS = [
  [value('random_pet.keyed[*].id'), 'values(random_pet.keyed)[*].id'],
  [value('try(random_pet.keyed.*.id, [])'), 'try(values(random_pet.keyed).*.id, [])'],
  [value('random_shuffle.lists.*.result[0]'), 'random_shuffle.lists[*].result[0]'],
  [value('local.nested.*.a[0].b'), 'local.nested[*].a[0].b'],
  [value('random_pet.two.*.id.0'), 'random_pet.two[0].id'],
  [counted('data.external.slot[*].result.ref[count.index]'), 'data.external.slot[count.index].result.ref'],
  [value('local.single[0].a'), 'one(local.single).a'],
  [value('random_pet.none[0].id'), 'one(random_pet.none[*].id)'],
  [value('element(random_pet.none.*.id, 0)'), 'one(random_pet.none.*.id)'],
  [each('var.names'), 'toset(var.names)'],
  [each('var.boxes'), '{ for item in var.boxes : item.owner => item }'],
  [each('random_pet.two[*].id'), '{ for index, item in random_pet.two[*].id : index => item }'],
  [each('toset(random_pet.two[*].id)', 'each.key'), 'index => item }\n  input    = each.value'],
];

test.each(EDITS.map(([write, fixed]) => [fixed, write]))('writes %s', (fixed, write) => {
  expect(fixedFiles(GIVEN + write('x'))['main.tf']).toContain(fixed);
});

test.each(['tofu', 'terraform'])('every edit plans on real %s, and leaves no finding', async (binary) => {
  const json = { resource: { terraform_data: { json: { for_each: '${var.names}', input: '${each.value}' } } } };
  const fixed = fixedFiles({
    'main.tf': GIVEN + EDITS.map(([write], at) => write(`x${at}`)).join(''),
    'more.tf.json': JSON.stringify(json, null, 2),
  });
  const real = realTofu(workspace(fixed), { binary });
  await real.init();
  expect((await real.plan()).errors).toEqual([]);
  expect(findingsOf(fixed)).toEqual([]);
});

test('the edits of the AWS cases plan on real tofu', async () => {
  const names = [
    ...[
      'for-each-type/acm-set-of-objects',
      'unknown-for-each/acm-keyed-by-record-name',
      'unknown-for-each/acm-tolist-two-names',
    ],
    ...['splat-misuse/set-index-acm', 'splat-misuse/legacy-index-nested-list', 'empty-index/latent-eks-authority'],
  ];
  const calls = names.map((name, at) =>
    block(`module "m${at}"`, `source = "./${name}"`, name.includes('eks') ? 'create = false' : ''),
  );
  const directory = workspace({ 'main.tf': calls.join('') });
  for (const name of names) cpSync(join(CASES, name), join(directory, name), { recursive: true });
  const fixes = analyse(rootAt(directory)).findings.map(({ fix }) => fix);
  expect(fixes.map((fix) => fix?.safety)).toEqual(names.map(() => 'safe'));
  writeFiles(directory, Object.fromEntries(applyEdits(fixes.flatMap(({ edits }) => edits))));
  const moto = await startMoto();
  try {
    const real = realTofu(directory, { env: moto.env });
    await real.init();
    expect((await real.plan()).errors).toEqual([]);
  } finally {
    moto.stop();
  }
});

test.each([
  ['a template', output('o', '"a-${random_pet.none[0].id}"')],
  ['a required argument', resource('local_file.f', 'filename = random_pet.none[0].id')],
  [
    'one of several instances',
    resource('random_pet.many', 'count = false ? 3 : 0') + output('o', 'random_pet.many[0].id'),
  ],
])('does not put a null into %s', (_, text) => {
  expect(findingsOf(GIVEN + text)).toMatchObject([{ rule: 'empty-index', fix: undefined }]);
});
