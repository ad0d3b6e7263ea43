import { expect, test } from 'vitest';
import { verdictsOf } from '../support/analyse.ts';
import { block, data, diagnosticAt, filter, locals, output, planWith, resource, variable } from '../support/hcl.ts';

const file = (name, ...lines) => resource(`local_file.${name}`, ...lines);
const guardedFile = (count, path) => file('x', `count = ${count}`, `filename = ${path}`, 'content = "x"');
const script = (...lines) => data('external.d', 'program = ["sh", "check.sh"]', ...lines);
const ignoring = (key) => block('provider "aws"', block('ignore_tags', `keys = ["${key}"]`));
const pinned = (version) => block('terraform', block('required_providers', `aws = { version = "${version}" }`));

const GROUPS = data('aws_cloudwatch_log_groups.d', 'log_group_name_prefix = "/a"');
const NO_GROUP = 'length(data.aws_cloudwatch_log_groups.d.arns) == 0';
const ZONES = 'length(data.aws_availability_zones.z.names)';
const subnets = (limit) =>
  data('aws_availability_zones.z') +
  data('aws_subnets.d') +
  resource('aws_subnet.x', `count = length(data.aws_subnets.d.ids) > ${limit} ? 0 : ${ZONES}`);
const ROLE = data('aws_iam_role.d', 'name = "a"');
const consumer = (value) => resource('terraform_data.o', `input = ${value}`);
const NAMES = locals('names = toset(["a"])');
const REPOSITORIES = NAMES + data('aws_ecr_repository.d', 'for_each = local.names', 'name = each.key');
const vpcAndTag = (...lines) =>
  resource('aws_vpc.v', ...lines) + resource('aws_ec2_tag.x', 'resource_id = aws_vpc.v.id', 'key = "A"', 'value = "b"');
const twice = (type, common, [first, second]) =>
  resource(`${type}.a`, ...common, first) + resource(`${type}.x`, ...common, second);
const STAMPED = resource('aws_sqs_queue.x', 'tags = { At = timestamp() }');
const CERTIFICATE =
  resource('aws_acm_certificate.c', 'domain_name = "a.test"', 'validation_method = "DNS"') +
  output('o', 'aws_acm_certificate.c.domain_validation_options[0]');
const OPTIONAL = variable('on', 'default = true') + resource('random_pet.p', 'count = var.on ? 1 : 0');
const reader = (...lines) => resource('terraform_data.x', 'input = random_pet.p[0].id', ...lines);
const switched = (name) =>
  variable(name, 'default = true') + file(name, `count = var.${name} ? 1 : 0`, 'filename = "f"', `content = "${name}"`);
const KEYED = resource('random_pet.p', 'for_each = toset(["a"])');

// Each row is a verdict, a configuration that earns it, and one much like it that earns none.
test.each([
  [
    'error flip-flop local_file.x',
    guardedFile('fileexists("${path.cwd}/key") ? 0 : 1', 'abspath("key")'),
    guardedFile('fileexists("${path.cwd}/key") ? 0 : 1', 'abspath("out/key")'),
  ],
  [
    'error flip-flop aws_security_group.x',
    ...['default = true', 'tags = { Name = "main" }'].map(
      (criterion) =>
        data('aws_vpc.v', criterion) +
        data('aws_security_groups.d', filter('vpc-id', 'data.aws_vpc.v.id')) +
        resource('aws_security_group.x', 'count = length(data.aws_security_groups.d.ids) == 0 ? 1 : 0'),
    ),
  ],
  ['error flip-flop aws_subnet.x', subnets(0), subnets(ZONES)],
  [
    'warning flip-flop local_file.x',
    script('query = { name = "seed.txt" }') +
      locals('r = data.external.d.result') +
      guardedFile('local.r.action == "create" ? 1 : 0', '"out/seed.txt"'),
    script('query = { env = "prod" }') +
      guardedFile('data.external.d.result.exists == "true" ? 0 : 1', '"out/prod.txt"'),
  ],
  [
    'warning fallible-lookup terraform_data.o',
    ROLE + consumer('try(trimspace(data.aws_iam_role.d.description), "a")'),
    ROLE + consumer('try(jsondecode(data.aws_iam_role.d.description), "a")'),
  ],
  [
    'warning fallible-lookup terraform_data.o',
    ROLE + locals('r = data.aws_iam_role.d') + consumer('local.r.arn == null'),
    ROLE + locals('r = data.aws_iam_role.d') + consumer('lookup(local.r.tags, "id", "a")'),
  ],
  [
    'warning fallible-lookup terraform_data.o',
    REPOSITORIES + consumer('[for name in local.names : can(data.aws_ecr_repository.d[name].arn)]'),
    REPOSITORIES + consumer('[for name in ["a", "b"] : try(data.aws_ecr_repository.d[name].arn != null, false)]'),
  ],
  [
    'warning fallible-lookup terraform_data.o',
    data('local_file.d', 'filename = "f"') + consumer('can(data.local_file.d.id)'),
    file('f', 'filename = "f"') +
      data('local_file.d', 'filename = "f"', 'depends_on = [local_file.f]') +
      consumer('can(data.local_file.d.id)'),
  ],
  [
    'warning fallible-lookup terraform_data.o',
    ...['repository_url', 'tags'].map(
      (name) => REPOSITORIES + consumer(`[for one in data.aws_ecr_repository.d : one.${name} != null]`),
    ),
  ],
  [
    'warning flip-flop local_file.x',
    ...['./seed.txt', 'vendor/seed.txt'].map(
      (path) =>
        script(`query = { path = "${path}" }`) +
        guardedFile('jsondecode(data.external.d.result.exists) ? 0 : 1', 'abspath("seed.txt")'),
    ),
  ],
  ['warning perpetual-diff aws_sqs_queue.x', ignoring('Other') + STAMPED, ignoring('At') + STAMPED],
  [
    'warning perpetual-diff aws_cloudwatch_log_group.x',
    GROUPS + resource('aws_cloudwatch_log_group.x', `name = ${NO_GROUP} ? "/a" : "/b"`),
    GROUPS + resource('aws_cloudwatch_log_group.x', `name = ${NO_GROUP} ? "/a" : "/a/b"`),
  ],
  [
    'warning perpetual-diff local_file.x',
    ...['${timestamp()}', 'timestamp()'].map((template) => ({
      'main.tf': file('x', 'content = templatefile("${path.module}/t.tpl", {})'),
      't.tpl': `at ${template}`,
    })),
  ],
  ['error ownership-conflict aws_ec2_tag.x', vpcAndTag('tags = { B = "c" }'), ignoring('A') + vpcAndTag()],
  [
    'error ownership-conflict aws_ec2_tag.x',
    vpcAndTag(),
    vpcAndTag(block('lifecycle', 'ignore_changes = [tags["A"]]')),
  ],
  [
    'error ownership-conflict aws_ssm_parameter.x',
    twice('aws_ssm_parameter', ['name = "/a"', 'overwrite = true'], ['value = "a"', 'value = "b"']),
    twice('aws_ssm_parameter', ['name = ""', 'overwrite = true'], ['value = "a"', 'value = "b"']),
  ],
  [
    'error ownership-conflict aws_route53_record.x',
    ...[
      ['records = ["a"]', 'records = ["b"]'],
      ['set_identifier = "a"', 'set_identifier = "b"'],
    ].map((settings) =>
      twice('aws_route53_record', ['zone_id = "z"', 'name = "a"', 'type = "A"', 'allow_overwrite = true'], settings),
    ),
  ],
  [
    'error ownership-conflict aws_ecr_repository_policy.x',
    ...['aws.a', 'aws.b'].map((provider) =>
      twice(
        'aws_ecr_repository_policy',
        ['repository = "r"'],
        ['policy = "a"\nprovider = aws.a', `policy = "b"\nprovider = ${provider}`],
      ),
    ),
  ],
  [
    'warning empty-index terraform_data.x',
    OPTIONAL + reader(),
    OPTIONAL + reader(block('lifecycle', block('precondition', 'condition = var.on', 'error_message = "off"'))),
  ],
  ['error splat-misuse output.o', output('o', 'element(toset(["a"]), 0)'), output('o', 'element(["a"], 0)')],
  ['error splat-misuse output.o', output('o', '{ a = { id = 1 } }[*].id'), output('o', '{ id = 1 }[*].id')],
  [
    'error splat-misuse output.o',
    output('o', '[{ a = [{ id = 1 }] }][*].a.id'),
    output('o', '[{ a = [{ id = 1 }] }][*].a[0].id'),
  ],
  [
    'error splat-misuse output.o',
    ...['random_pet.p', 'values(random_pet.p)'].map(
      (source) => variable('v') + resource('random_pet.p', 'for_each = var.v') + output('o', `${source}[*].id`),
    ),
  ],
])('%s, and not for its look-alike (%#)', (verdict, faulty, sound) => {
  expect(verdictsOf(faulty)).toEqual([verdict]);
  expect(verdictsOf(sound)).toEqual([]);
});

test.each([
  ['~> 2.70', 'warning'],
  ['>= 2.0, < 4.0', 'warning'],
  ['>= 2.0', 'error'],
  ['~> 5.0', 'error'],
])('an index into a set under aws %s has severity %s', (version, severity) => {
  expect(verdictsOf(pinned(version) + CERTIFICATE)).toEqual([`${severity} splat-misuse output.o`]);
});

test('a conflict between optional resources is a warning where var files may switch one off', () => {
  const text = switched('a') + switched('b');
  expect(verdictsOf(text)).toEqual(['error ownership-conflict local_file.b']);
  expect(verdictsOf({ 'main.tf': text, 'prod.tfvars': 'a = false' })).toEqual([
    'warning ownership-conflict local_file.b',
  ]);
});

test('a guard on a read that is put off has one finding', () => {
  const text =
    resource('terraform_data.wait') +
    data('aws_iam_role.d', 'name = "a"', 'depends_on = [terraform_data.wait]') +
    resource('terraform_data.x', 'count = can(data.aws_iam_role.d.arn) ? 0 : 1');
  expect(verdictsOf(text)).toEqual(['error unknown-count terraform_data.x']);
});

test.each([
  [
    'error splat-misuse terraform_data.x',
    KEYED + resource('terraform_data.x', 'for_each = toset(random_pet.p[*].id)'),
    [
      ['.id', 'Unsupported attribute', 'This object does not have an attribute named "id".'],
      [
        'toset(random',
        'Invalid for_each argument',
        'The "for_each" value includes keys or set values that cannot be determined until apply',
      ],
    ],
  ],
  [
    'error escape-block data.local_file.d',
    data('local_file.d', 'filename = "a"', block('_', 'filename = "b"')),
    [['filename = "b"', 'Duplicate argument', '']],
  ],
  [
    'error plan-error data.aws_ecr_repository.d',
    REPOSITORIES,
    ['a', 'b'].map((name) => ['data "aws', `reading ECR Repository (${name}): couldn't find resource`, '']),
  ],
])('the errors of a plan merge into %s', (verdict, text, errors) => {
  const plan = planWith({ errors: errors.map((error) => diagnosticAt(text, ...error)) });
  expect(verdictsOf(text, { plan })).toEqual([verdict]);
});
