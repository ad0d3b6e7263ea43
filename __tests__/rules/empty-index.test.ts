import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { checkIn } from '../support/check.ts';
import { block, call, data, output, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

const NONE = resource('random_pet.z', 'count = 0');
const FIRST = output('o', 'random_pet.z[0].id');
const pets = (count) => resource('random_pet.z', `count = ${count}`);
const validation = (condition) => block('validation', `condition = ${condition}`, 'error_message = "No."');

test('gives one finding for two arguments that read one block', () => {
  const reader = resource('terraform_data.x', 'input = random_pet.z[0].id', 'triggers_replace = random_pet.z[0].id');
  expect(verdictsOf(NONE + reader)).toEqual(['error empty-index terraform_data.x']);
});

test.each([
  ['another input', 'var.key != null', ['on = false']],
  ['that switch', 'var.key != null || var.on', []],
])("tries a library's switch by whether its validation is about %s", async (_, condition, witnesses) => {
  const inputs = variable('on', 'default = true') + variable('key', 'default = null', validation(condition));
  const cwd = workspace({ 'main.tf': inputs + pets('var.on ? 1 : 0') + FIRST });
  const { findings } = await checkIn(cwd, { plan: 'off' });
  expect(findings.map(({ witness }) => witness)).toEqual(witnesses);
});

test('follows a splat out of a module', () => {
  const files = {
    'main.tf': call('m') + output('o', 'module.m.ids[0]'),
    'm/main.tf': NONE + output('ids', 'random_pet.z[*].id'),
  };
  expect(verdictsOf(files)).toEqual(['error empty-index output.o']);
});

test.each([
  ['on = "false"', variable('on', 'default = "true"') + pets('var.on ? 1 : 0')],
  ['n = 0', variable('n', 'default = 2') + pets('var.n')],
  ['on = false', variable('on', 'type = bool') + pets('var.on ? 1 : 0')],
  ['l = []', variable('l', 'type = list(string)', 'default = ["a"]') + pets('length(var.l)')],
  ['m = {}', variable('m', 'type = map(string)', 'default = { a = "b" }') + pets('length(var.m)')],
  ['m = {}', variable('m', 'default = { a = "b" }') + pets('length(var.m)')],
])('is latent, with the witness %s', (witness, text) => {
  expect(findingsOf(text + FIRST)).toMatchObject([{ rule: 'empty-index', severity: 'warning', witness }]);
});

test('is a warning where the defaults fail but real values evidently come from elsewhere', () => {
  expect(verdictsOf(variable('required') + variable('n', 'default = 0') + pets('var.n') + FIRST)).toEqual([
    'warning empty-index output.o',
  ]);
});

test.each(
  Object.entries({
    'a value that validation refuses': variable('n', 'default = 2', validation('var.n > 0')) + pets('var.n') + FIRST,
    "a value that a module's validation refuses": {
      'main.tf': variable('n', 'default = 2') + call('m', 'n = var.n'),
      'm/main.tf': variable('n', validation('var.n > 0')) + pets('var.n') + FIRST,
    },
    'a value that tfvars sets': {
      'main.tf': variable('n', 'default = 2') + pets('var.n') + FIRST,
      'terraform.tfvars': 'n = 2\n',
    },
    'a reader that filters a lookup by the same list':
      variable('names', 'default = []') +
      data('aws_vpcs.d') +
      pets('length(var.names) > 0 ? 1 : 0') +
      resource(
        'terraform_data.x',
        'for_each = { for id in data.aws_vpcs.d.ids : id => id if contains(var.names, id) }',
        'input = random_pet.z[0].id',
      ),
    'an unset count': variable('n', 'type = number') + pets('var.n') + FIRST,
    depends_on: NONE + resource('terraform_data.x', 'depends_on = [random_pet.z[0]]'),
    'a moved block': NONE + block('moved', 'from = random_pet.old', 'to = random_pet.z[0]'),
    "a lookup's result": data('aws_vpcs.d') + output('o', 'data.aws_vpcs.d.ids[0]'),
    'a nested block': resource('aws_eks_cluster.c') + output('o', 'aws_eks_cluster.c.vpc_config[0].vpc_id'),
    'a padded list': NONE + output('o', 'element(concat(random_pet.z[*].id, [""]), 0)'),
    'a dynamic block with no content':
      NONE +
      resource(
        'aws_route_table.t',
        block('dynamic "route"', 'for_each = []', block('content', 'gateway_id = random_pet.z[0].id')),
      ),
  }),
)('stays silent on %s', (_, files) => expect(verdictsOf(files)).toEqual([]));

test.each([
  ['coalescelist(var.names, [for n in range(var.n) : n])', true],
  ['element([for name in var.names : upper(name)], 0)', true],
  ['slice([for n in range(var.n) : n], 0, 1)', true],
  ['slice(random_pet.z[*].id, 0, 1)', true],
  ['element(var.names, 0)', false],
  ['coalescelist(var.names, [for n in range(1) : n])', false],
  ['slice(random_pet.z[*].id, 0, 0)', false],
  ['try(slice(random_pet.z[*].id, 0, 1), [])', false],
])("tells whether %s fails on more than a library's placeholder", async (value, isFound) => {
  const text = variable('names', 'default = []') + variable('n', 'default = 0') + NONE + output('o', value);
  const { findings } = await checkIn(workspace({ 'main.tf': text }), { plan: 'off' });
  expect(findings.map(({ rule }) => rule)).toEqual(isFound ? ['empty-index'] : []);
});
