import { describe, expect, test } from 'vitest';
import { findingsOf, lineOf } from '../support/analyse.ts';
import { checkIn } from '../support/check.ts';
import { block, call, data, diagnosticAt, locals, output, planWith, resource, variable } from '../support/hcl.ts';
import { caseWorkspace, workspace } from '../support/workspace.ts';

// A script's answer is opaque, so only the plan can show what lies behind it.
const HIDDEN =
  data('external.e', 'program = ["echo", "{\\"on\\": \\"true\\"}"]') +
  locals('on = tobool(data.external.e.result.on)') +
  resource('random_pet.p') +
  resource('random_pet.z', 'count = local.on ? 0 : 1') +
  resource('random_pet.c', 'count = local.on ? 1 : 0') +
  resource('random_pet.m', 'for_each = { a = 1 }') +
  resource('random_shuffle.s', 'count = 1', 'input = ["a"]');
const onlyIfOn = (name, expression) => output(name, `local.on ? ${expression} : null`);

describe.each(['tofu', 'terraform'])('on real %s', (binary) => {
  test('errors that the source cannot see get their rule and address', async () => {
    const text = [
      HIDDEN,
      resource('terraform_data.a', 'count = local.on && random_pet.p.id != "" ? 1 : 0'),
      resource('terraform_data.b', 'for_each = local.on ? toset([random_pet.p.id]) : toset([])'),
      resource('terraform_data.c', 'for_each = jsondecode(local.on ? "[1]" : "{}")'),
      output('d', 'random_pet.z[0].id'),
      output('e', 'element(random_pet.z[*].id, 0)'),
      output('f', 'random_pet.c[*].id[0]'),
      onlyIfOn('g', 'random_pet.m[*].id'),
      output('h', 'random_pet.c[local.on ? 3 : 0].id'),
      output('i', 'keys(data.external.e.result)[5]'),
      output('j', 'random_pet.z.*.id[0]'),
    ].join('');
    expect(findingsOf(text)).toEqual([]);
    const report = await checkIn(workspace({ 'main.tf': text }), { plan: 'required', binary });
    expect(report.findings.map(({ rule, address, evidence }) => `${rule} ${address} ${evidence}`)).toEqual([
      'unknown-count terraform_data.a plan',
      'unknown-for-each terraform_data.b plan',
      'for-each-type terraform_data.c plan',
      'empty-index output.d plan',
      'empty-index output.e plan',
      'splat-misuse output.f plan',
      'splat-misuse output.g plan',
      'plan-error output.h plan',
      'plan-error output.i plan',
      'empty-index output.j plan',
    ]);
  });

  test('a Value Conversion Error names the argument, the cause, a way round and the cure', async () => {
    const report = await checkIn(caseWorkspace('provider-unknown-value/unknown-nested-object'), {
      plan: 'required',
      binary,
    });
    expect(report.findings).toMatchObject([{ rule: 'provider-unknown-value', address: 'provider.helm', line: 7 }]);
    const [{ message, labels, notes, help }] = report.findings;
    expect(message).toContain('`kubernetes.exec`');
    expect(labels[0].text).toContain('`random_pet.cluster.id`');
    expect(notes.join()).toMatch(/bug in the provider.*`types.Object`/);
    expect(help).toContain('write the object or list out');
  });
});

test('the source and real tofu agree on which reads are put off', async () => {
  const read = (name, ...lines) =>
    data(`external.${name}`, 'program = ["echo", "{}"]', ...lines) +
    resource(`terraform_data.${name}`, `for_each = data.external.${name}.result`);
  const files = {
    'm/main.tf': resource('random_pet.p', 'prefix = "a"') + output('prefix', 'random_pet.p.prefix'),
    'main.tf': [
      call('m', 'count = 1'),
      block('module "single"', 'source = "./m"'),
      read('output', 'depends_on = [module.single.prefix]'),
      resource('random_pet.p'),
      read('whole_module', 'depends_on = [module.m]'),
      read('module_instance', 'depends_on = [module.m[0]]'),
      read('known_output', 'query = { a = module.m[0].prefix }'),
      read('counted_reference', 'query = { a = length([random_pet.p]) }'),
      read('plain'),
    ].join(''),
  };
  const report = await checkIn(workspace(files), { plan: 'required' });
  const addresses = (findings) => findings.map(({ address }) => address).sort();
  expect(addresses(findingsOf(files))).toEqual(addresses(report.findings));
  expect(report.findings.map(({ evidence }) => evidence)).toEqual(['plan', 'plan', 'plan']);
});

test('an error in a module that is called twice goes to the call that the source leaves open', () => {
  const inner = variable('n') + resource('terraform_data.x', 'count = var.n');
  const main =
    resource('acme_thing.t') + call('m', 'n = 1') + block('module "other"', 'source = "./m"', 'n = acme_thing.t.size');
  const error = diagnosticAt(inner, 'var.n', 'Invalid count argument', 'cannot be determined until apply');
  const plan = planWith({ errors: [{ ...error, place: { ...error.place, file: 'm/main.tf' } }] });
  expect(findingsOf({ 'main.tf': main, 'm/main.tf': inner }, { plan })).toMatchObject([
    { address: 'module.other.terraform_data.x' },
  ]);
});

test('an error with no place is kept, once', () => {
  const error = { summary: 'No valid credential sources found', detail: 'See the\nmanual.' };
  const findings = findingsOf(resource('aws_vpc.x'), { plan: planWith({ errors: [error, error] }) });
  expect(findings).toMatchObject([{ rule: 'plan-error', address: '', notes: ['See the manual.'] }]);
  expect(lineOf(findings[0].at)).toBe(1);
});

test('names the action block that an error is in', () => {
  const text = block('action "aws_lambda_invoke" "warm"', block('config', 'payload = toset(["a"])[0]'));
  const error = diagnosticAt(text, '[0]', 'Invalid index', 'Elements of a set are identified only by their value.');
  expect(findingsOf(text, { plan: planWith({ errors: [error] }) })).toMatchObject([
    { rule: 'splat-misuse', address: 'action.aws_lambda_invoke.warm' },
  ]);
});
