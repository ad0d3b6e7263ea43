// Which other values are worth a finding.
import { expect, test } from 'vitest';
import { analyse, rootAt } from '../support/analyse.ts';
import { checkIn } from '../support/check.ts';
import { block, call, output, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

const BACKEND = block('terraform', block('backend "s3"'));
const given = (name, value) => variable(name, `default = ${value}`);
const pets = (condition) => resource('random_pet.z', `count = ${condition} ? 1 : 0`);
const reader = (repetition = 'count = 1') => resource('terraform_data.x', repetition, 'input = random_pet.z[0].id');

function witnesses(text, standing) {
  const root = rootAt(workspace({ 'main.tf': text }));
  return analyse({ ...root, deployment: { ...root.deployment, standing } }).findings.map(({ witness }) => witness);
}

const ON = given('on', 'true');
const EXTRA = given('extra', 'false');
const APPS = given('apps', '{}');
const FOR_EXTRA = reader('count = var.extra ? 1 : 0');
const FOR_APPS = reader('for_each = var.apps');

test.each([
  ['a switch', ON + pets('var.on') + reader(), 'on = false', 'on = false'],
  ['a size', given('n', '3') + pets('var.n > 0') + reader(), undefined, 'n = 0'],
  ['a list', given('l', '["a"]') + pets('length(var.l) > 0') + reader(), undefined, 'l = []'],
  ['one word', given('tier', '"a"') + pets('var.tier == "a"') + reader(), undefined, 'tier other than "a"'],
  [
    'words that all work',
    given('tier', '"a"') + pets('contains(["a", "b"], var.tier)') + reader(),
    undefined,
    undefined,
  ],
  [
    'a word that the code names elsewhere',
    given('tier', '"a"') + pets('var.tier == "a"') + reader() + output('o', 'var.tier == "b"'),
    'tier = "b"',
    'tier = "b"',
  ],
  ['a switch on a placeholder', EXTRA + given('l', '[]') + pets('length(var.l) > 0') + FOR_EXTRA, undefined, undefined],
  [
    'a switch that needs another',
    EXTRA + given('on', 'false') + pets('var.on') + FOR_EXTRA,
    'extra = true',
    'extra = true',
  ],
  ['a member for a feature that is off', APPS + EXTRA + pets('var.extra') + FOR_APPS, undefined, undefined],
  ['a member that nothing can serve', APPS + pets('false') + FOR_APPS, ...Array(2).fill('apps = { example = ... }')],
  [
    'a member and a switch that is on',
    APPS + ON + pets('var.on') + FOR_APPS,
    ...Array(2).fill('apps = { example = ... } and on = false'),
  ],
  [
    'two inputs at cross purposes',
    EXTRA + variable('on', 'type = bool') + pets('var.on') + FOR_EXTRA,
    undefined,
    undefined,
  ],
  [
    'a switch that fails alone',
    ON + EXTRA + pets('var.on') + FOR_EXTRA + output('o', 'random_pet.z[0].id'),
    'on = false',
    'on = false',
  ],
])('tries %s where somebody would', (_, text, deployed, library) => {
  expect(witnesses(BACKEND + text, 'plain')).toEqual(deployed ? [deployed] : []);
  expect(witnesses(text, 'library')).toEqual(library ? [library] : []);
});

test.each([
  ['exists today', 'true', 'extra = true and a new environment'],
  ['comes with the switch', 'var.extra', 'extra = true'],
])('names all that it takes where the unknown object %s', (_, condition, witness) => {
  const counted = resource('terraform_data.x', 'count = var.extra ? length(random_pet.z[0].id) : 0');
  expect(witnesses(BACKEND + EXTRA + pets(condition) + counted, 'plain')).toEqual([witness]);
});

test.each([
  ['is applied', BACKEND, ['empty-index']],
  ['is only validated', '', []],
])('tells what a missing key means in a module whose caller %s', async (_, backend, rules) => {
  const cwd = workspace({
    'harness/main.tf': backend + call('m', 'groups = { dummy = 1 }'),
    'harness/m/main.tf': variable('groups') + output('o', 'var.groups["core"]'),
  });
  const { findings } = await checkIn(cwd, { plan: 'off' });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test('does not take var files for workspaces where the source singles out the default one', async () => {
  const cwd = workspace({
    'main.tf':
      BACKEND +
      variable('stage') +
      output('o', '(terraform.workspace == "default" ? var.stage : terraform.workspace) == "staging"') +
      pets('terraform.workspace == "default"') +
      reader('count = var.stage == "prod" ? 1 : 0'),
    'prod.tfvars': 'stage = "prod"\n',
    'staging.tfvars': 'stage = "staging"\n',
  });
  const { findings, roots } = await checkIn(cwd, { plan: 'off' });
  expect(roots.map(({ environment }) => environment)).toEqual(['prod', 'staging']);
  expect(findings).toEqual([]);
});
