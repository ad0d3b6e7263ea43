import { describe, expect, test } from 'vitest';
import { analysisOf, findingsOf, lineOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, diagnosticAt, locals, output, planWith, resource, variable } from '../support/hcl.ts';

const PET = resource('random_pet.p');
const counted = (count) => resource('terraform_data.x', `count = ${count}`);
const FAULTY = PET + counted('random_pet.p.id != "" ? 1 : 0');
const BACKEND = block('terraform', block('backend "s3"'));
const UNDETERMINED = ['Invalid count argument', 'It cannot be determined until apply.'];

test('shows the trail back to the attribute, across locals and modules', () => {
  const [finding] = findingsOf({
    'main.tf': call('a') + locals('id = module.a.id') + call('b', 'id = local.id'),
    'a/main.tf': PET + output('id', 'random_pet.p.id'),
    'b/main.tf': variable('id') + counted('var.id != null ? 1 : 0'),
  });
  expect(finding.message).toContain('`module.a.random_pet.p.id`');
  expect(finding.related.map((label) => `${label.range.source.path}:${lineOf(label)}`)).toEqual([
    'main.tf:9',
    'main.tf:5',
    'a/main.tf:4',
    'a/main.tf:1',
  ]);
  expect(finding.help).toContain('boolean input');
  expect(finding.notes.join()).toContain('-target=module.a.random_pet.p');
});

test.each([
  ['enabled', PET + resource('terraform_data.x', block('lifecycle', 'enabled = random_pet.p.id != ""'))],
  ['timestamp()', counted('timestamp() != "" ? 1 : 0')],
  [
    'a nested computed attribute',
    resource('aws_eks_cluster.c', block('vpc_config')) +
      counted('aws_eks_cluster.c.vpc_config[0].vpc_id != "" ? 1 : 0'),
  ],
  [
    'a Google attribute',
    resource('google_compute_network.n') + counted('google_compute_network.n.self_link != null ? 1 : 0'),
  ],
  ['an Azure attribute', resource('azurerm_subnet.n') + counted('azurerm_subnet.n.id != null ? 1 : 0')],
])('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['error unknown-count terraform_data.x']));

test("finds a read that a module's depends_on puts off", () => {
  const inner = data('aws_availability_zones.z') + counted('length(data.aws_availability_zones.z.names)');
  expect(verdictsOf({ 'main.tf': PET + call('m'), 'm/main.tf': inner })).toEqual([]);
  expect(verdictsOf({ 'main.tf': PET + call('m', 'depends_on = [random_pet.p]'), 'm/main.tf': inner })).toEqual([
    'error unknown-count module.m.terraform_data.x',
  ]);
});

test.each(
  Object.entries({
    'an unset variable': variable('n') + counted('var.n'),
    'an unset prefix': variable('p') + PET + counted('"${var.p}${random_pet.p.id}" != "" ? 1 : 0'),
    'a provider that we have no facts on': resource('acme_thing.t') + counted('acme_thing.t.id != "" ? 1 : 0'),
    'a fork of a provider':
      block('terraform', block('required_providers', 'random = { source = "acme/random" }')) + FAULTY,
    'a function that we do not have': PET + counted('provider::acme::size(random_pet.p.id)'),
    'a module that is not installed': block('module "m"', 'source = "acme/net/aws"') + counted('length(module.m.ids)'),
    'an object that is imported': FAULTY + block('import', 'to = random_pet.p', 'id = "a"'),
    'a value that the provider fills in': resource('aws_sns_topic.t') + counted('aws_sns_topic.t.region != "" ? 1 : 0'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

describe('severity', () => {
  const latent = [{ severity: 'warning', witness: 'a new environment' }];

  test('is a warning where state may hide the error', () => {
    expect(findingsOf(BACKEND + FAULTY)).toMatchObject(latent);
  });

  test('is a warning where it takes a switch that has no value here', () => {
    const text = variable('on') + PET + counted('var.on && random_pet.p.id != "" ? 1 : 0');
    expect(findingsOf(text)).toMatchObject([{ severity: 'warning', witness: 'on = true' }]);
  });

  test('is a warning where state does hide it', () => {
    expect(findingsOf(FAULTY, { plan: planWith({ emptyState: false }) })).toMatchObject(latent);
  });

  test('is an error, once, where the plan fails on it', () => {
    const text = BACKEND + FAULTY;
    const error = diagnosticAt(text, 'random_pet.p.id', ...UNDETERMINED);
    expect(findingsOf(text, { plan: planWith({ errors: [error, error], emptyState: false }) })).toMatchObject([
      { rule: 'unknown-count', severity: 'error', evidence: 'plan', witness: undefined },
    ]);
  });

  test('is nothing where a plan from an empty state passes', () => {
    expect(findingsOf(FAULTY, { plan: planWith({}) })).toEqual([]);
  });
});

test('says which blocks the source does not decide', () => {
  const { notes, repetitions, undecided } = analysisOf(
    variable('n') + counted('var.n') + resource('terraform_data.y', 'count = 1'),
  );
  expect(repetitions).toEqual({ decided: 1, opaque: 1 });
  expect(undecided).toEqual({ variables: ['n'], workspace: false, lookups: 0, unreadModules: 0 });
  expect(notes).toEqual([expect.stringContaining('`terraform_data.x`')]);
});

test('is anchored at the call of an installed module', () => {
  const modules = [
    { Key: 'm', Source: 'registry.opentofu.org/acme/net/aws', Version: '1.0.0', Dir: '.terraform/modules/m' },
  ];
  const [finding] = findingsOf({
    'main.tf': PET + block('module "m"', 'source = "acme/net/aws"', 'id = random_pet.p.id'),
    '.terraform/modules/modules.json': JSON.stringify({ Modules: modules }),
    '.terraform/modules/m/main.tf': variable('id') + counted('var.id != null ? 1 : 0'),
  });
  expect([finding.address, finding.at.range.source.path, lineOf(finding.at)]).toEqual([
    'module.m.terraform_data.x',
    'main.tf',
    3,
  ]);
});
