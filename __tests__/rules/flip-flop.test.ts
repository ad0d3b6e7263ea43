import { describe, expect, test } from 'vitest';
import { analysisOf, findingsOf, lineOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, filter, locals, output, planWith, resource, variable } from '../support/hcl.ts';

const UNLESS_FOUND = 'count = length(data.aws_vpcs.d.ids) == 0 ? 1 : 0';
const TAGGED = 'tags = { Name = "main" }';
const vpcs = (...lines) => data('aws_vpcs.d', ...lines);
const vpc = (...lines) => resource('aws_vpc.x', 'cidr_block = "10.0.0.0/16"', ...lines);
const file = (guard, path = '"${path.module}/out/a.txt"') =>
  resource('local_file.x', guard, `filename = ${path}`, 'content = "a"');
const script = (...words) => data('external.d', `program = ["sh", ${words.join(', ')}]`);
const bucket = (guard) => resource('aws_s3_bucket.x', guard, 'bucket = "acme-logs"');
const provider = (...lines) => block('provider "aws"', ...lines);
const defaultTags = (tags) => block('default_tags', `tags = ${tags}`);

describe('finds', () => {
  test.each(
    Object.entries({
      'a wildcard filter': vpcs(filter('tag:Name', '"ma*"')) + vpc(UNLESS_FOUND, TAGGED),
      'a filter on the range': vpcs(filter('cidr-block', '"10.0.0.0/16"')) + vpc(UNLESS_FOUND),
      'a filter on state too': vpcs(TAGGED, filter('state', '"available"')) + vpc(UNLESS_FOUND, TAGGED),
      'a lookup of everything': vpcs() + vpc(UNLESS_FOUND),
      'a guard by try': vpcs(TAGGED) + vpc('count = try(data.aws_vpcs.d.ids[0], null) == null ? 1 : 0', TAGGED),
      'a guard by can': vpcs(TAGGED) + vpc('count = can(data.aws_vpcs.d.ids[0]) ? 0 : 1', TAGGED),
      'a guard by one': vpcs(TAGGED) + vpc('count = one(data.aws_vpcs.d.ids) == null ? 1 : 0', TAGGED),
      'a guard by join': vpcs(TAGGED) + vpc('count = join("", data.aws_vpcs.d.ids) == "" ? 1 : 0', TAGGED),
      'a guard by compact': vpcs(TAGGED) + vpc('count = length(compact(data.aws_vpcs.d.ids)) > 0 ? 0 : 1', TAGGED),
      'a top-up to three': vpcs(TAGGED) + vpc('count = max(0, 3 - length(data.aws_vpcs.d.ids))', TAGGED),
      'a top-up through a set': vpcs(TAGGED) + vpc('count = 2 - length(toset(data.aws_vpcs.d.ids))', TAGGED),
      'a conditional for_each':
        vpcs(TAGGED) + vpc('for_each = length(data.aws_vpcs.d.ids) > 0 ? {} : { a = 1 }', TAGGED),
      'ignore_changes = all': vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED, block('lifecycle', 'ignore_changes = all')),
      'an unset name on both sides':
        variable('n') +
        vpcs('tags = { Name = "${var.n}-vpc" }') +
        vpc(UNLESS_FOUND, 'tags = { Name = format("%s-vpc", var.n) }'),
      'unset tags merged in first':
        variable('t', 'type = map(string)') +
        vpcs(TAGGED) +
        vpc(UNLESS_FOUND, 'tags = merge(var.t, { Name = "main" })'),
      'the workspace on both sides':
        vpcs('tags = { E = terraform.workspace }') + vpc(UNLESS_FOUND, 'tags = { E = terraform.workspace }'),
      'an alias for the same region':
        provider('region = "eu-west-1"') +
        provider('alias = "b"', 'region = "eu-west-1"') +
        vpcs('provider = aws.b', TAGGED) +
        vpc(UNLESS_FOUND, TAGGED),
      'a provider that we cannot evaluate':
        data('aws_iam_role.r') +
        provider(
          'region = try(data.aws_iam_role.r.tags[data.aws_iam_role.r.id], [for k in data.aws_iam_role.r.tags : k][0])',
          block('dynamic "assume_role"', 'for_each = data.aws_iam_role.r.tags', block('content')),
        ) +
        vpcs(TAGGED) +
        vpc(UNLESS_FOUND, TAGGED),
      'a lookup for each key':
        locals('names = toset(["a", "b"])') +
        vpcs('for_each = local.names', 'tags = { Name = each.key }') +
        vpc('for_each = { for k, d in data.aws_vpcs.d : k => k if length(d.ids) == 0 }', 'tags = { Name = each.key }'),
      'a guard that also needs a dependency':
        data('aws_eks_clusters.all') +
        vpcs(TAGGED) +
        vpc('count = length(data.aws_eks_clusters.all.names) > 0 && length(data.aws_vpcs.d.ids) == 0 ? 1 : 0', TAGGED),
      'an unrelated object with an unset name beside it':
        variable('n') + resource('aws_vpc.other', 'tags = { Name = var.n }') + vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED),
    }),
  )('%s', (_, text) => expect(verdictsOf(text)).toEqual(['error flip-flop aws_vpc.x']));

  test.each([
    ['aws_security_group', 'aws_security_groups', filter('group-name', '"web"'), 'ids', 'name = "web"'],
    ['aws_security_group', 'aws_security_groups', filter('group-name', '"web-*"'), 'ids', 'name_prefix = "web-"'],
    [
      'aws_instance',
      'aws_instances',
      'instance_tags = { Name = "main" }\ninstance_state_names = ["running"]',
      'ids',
      TAGGED,
    ],
    [
      'aws_instance',
      'aws_instances',
      filter('tag:Name', '"main"') + filter('instance-state-name', '"running"'),
      'ids',
      TAGGED,
    ],
    ['aws_subnet', 'aws_subnets', filter('vpc-id', '"vpc-1"'), 'ids', 'vpc_id = "vpc-1"'],
    ['aws_sqs_queue', 'aws_sqs_queues', 'queue_name_prefix = "jobs"', 'queue_urls', 'name = "jobs"'],
    ['aws_secretsmanager_secret', 'aws_secretsmanager_secrets', filter('name', '"db"'), 'arns', 'name = "db/password"'],
    ['aws_iam_user', 'aws_iam_users', 'path_prefix = "/ci/"', 'names', 'name = "a"\npath = "/ci/"'],
    ['aws_eip', 'aws_eips', TAGGED, 'allocation_ids', TAGGED],
    ['aws_lb', 'aws_lbs', TAGGED, 'arns', TAGGED],
    ['aws_ebs_volume', 'aws_ebs_volumes', TAGGED, 'ids', TAGGED],
    [
      'aws_db_instance',
      'aws_db_instances',
      filter('db-instance-id', '"db"'),
      'instance_identifiers',
      'identifier = "db"',
    ],
    ['google_compute_network', 'google_compute_networks', '', 'networks', 'name = "a"'],
    ['kubernetes_namespace_v1', 'kubernetes_all_namespaces', '', 'namespaces', block('metadata', 'name = "a"')],
    [
      'azurerm_public_ip',
      'azurerm_public_ips',
      'resource_group_name = "g"\nname_prefix = "a"',
      'public_ips',
      'resource_group_name = "g"\nname = "a1"',
    ],
  ])('%s behind %s', (type, lookup, criteria, result, identity) => {
    const text =
      data(`${lookup}.d`, criteria) +
      resource(`${type}.x`, `count = length(data.${lookup}.d.${result}) > 0 ? 0 : 1`, identity);
    expect(verdictsOf(text)).toEqual([`error flip-flop ${type}.x`]);
  });

  test.each([
    'contains(data.aws_ecr_repositories.d.names, "app")',
    'try(contains(data.aws_ecr_repositories.d.names, "app"), false)',
    'contains(coalesce(data.aws_ecr_repositories.d.names, []), "app")',
    'data.aws_ecr_repositories.d.names != null',
  ])('a lookup that gives null, tested by %s', (exists) => {
    const text =
      data('aws_ecr_repositories.d') + resource('aws_ecr_repository.x', `count = ${exists} ? 0 : 1`, 'name = "app"');
    expect(verdictsOf(text)).toEqual(['error flip-flop aws_ecr_repository.x']);
  });

  test.each([
    'can(file("./out/a.txt"))',
    'try(file("out/a.txt"), "") != ""',
    'length(fileset(path.module, "out/*.txt")) > 0',
    'contains(fileset("${path.module}/out", "*"), "a.txt")',
  ])('a file behind %s', (exists) => {
    expect(verdictsOf(file(`count = ${exists} ? 0 : 1`))).toEqual(['error flip-flop local_file.x']);
  });

  test.each([
    'data.external.d.result.exists == "true" ? 0 : 1',
    'data.external.d.result["exists"] == "false" ? 1 : 0',
    'tobool(data.external.d.result.found) ? 0 : 1',
    'data.external.d.result.missing == "yes" ? 1 : 0',
    'data.external.d.result.arn == "" ? 1 : 0',
    'lookup(data.external.d.result, "status", "") != "present" ? 1 : 0',
  ])('a script behind %s, as a warning', (count) => {
    const text = script('"-c"', '"./exists.sh --bucket acme-logs"') + bucket(`count = ${count}`);
    expect(verdictsOf(text)).toEqual(['warning flip-flop aws_s3_bucket.x']);
  });

  test('a counted module, once, at its call', () => {
    const findings = findingsOf({
      'main.tf': vpcs(TAGGED) + call('net', UNLESS_FOUND),
      'net/main.tf': vpc('count = 1', TAGGED),
    });
    expect(findings.map(({ address, at }) => [address, at.range.source.path, lineOf(at)])).toEqual([
      ['module.net', 'main.tf', 6],
    ]);
  });

  test('a prefix with a symbol in it, beside an object that differs after the symbol', () => {
    const guard = 'count = length(data.aws_cloudwatch_log_groups.d.arns) == 0 ? 1 : 0';
    const text =
      variable('a') +
      data('aws_cloudwatch_log_groups.d', 'log_group_name_prefix = "/${var.a}/x"') +
      resource('aws_cloudwatch_log_group.x', guard, 'name = "/${var.a}/x/1"') +
      resource('aws_cloudwatch_log_group.y', guard, 'name = "/${var.a}/y/1"');
    expect(verdictsOf(text)).toHaveLength(2);
  });

  test('a name from tfvars', () => {
    const main = variable('n', 'default = "other"') + vpcs(TAGGED) + vpc(UNLESS_FOUND, 'tags = { Name = var.n }');
    expect(verdictsOf(main)).toEqual([]);
    expect(verdictsOf({ 'main.tf': main, 'a.auto.tfvars': 'n = "main"\n' })).toEqual(['error flip-flop aws_vpc.x']);
  });

  test('a block that follows the guarded one, but not a data source that does', () => {
    const followers =
      resource('aws_subnet.y', 'count = length(aws_vpc.x)') + data('aws_vpc.z', 'count = length(data.aws_vpcs.d.ids)');
    expect(verdictsOf(vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED) + followers)).toEqual([
      'error flip-flop aws_subnet.y',
      'error flip-flop aws_vpc.x',
    ]);
  });

  test.each([['default = false'], ['type = bool']])('one behind a flag with %s, as latent', (declaration) => {
    const guard = 'count = var.on && length(data.aws_vpcs.d.ids) == 0 ? 1 : 0';
    expect(findingsOf(variable('on', declaration) + vpcs(TAGGED) + vpc(guard, TAGGED))).toMatchObject([
      { rule: 'flip-flop', severity: 'warning', witness: 'on = true' },
    ]);
  });

  test('one over an unset set of names, as latent', () => {
    const users = resource(
      'aws_iam_user.x',
      'for_each = setsubtract(var.names, data.aws_iam_users.d.names)',
      'name = each.key',
    );
    expect(findingsOf(variable('names', 'type = set(string)') + data('aws_iam_users.d') + users)).toMatchObject([
      { rule: 'flip-flop', severity: 'warning', witness: 'names = ["example"]' },
    ]);
  });

  test('a guard that a new environment cannot plan, as one finding', () => {
    const text =
      resource('aws_vpc.v') +
      data('aws_subnets.d', filter('vpc-id', 'aws_vpc.v.id')) +
      resource('aws_subnet.x', 'count = length(data.aws_subnets.d.ids) == 0 ? 1 : 0', 'vpc_id = aws_vpc.v.id');
    expect(verdictsOf(text)).toEqual(['error unknown-count aws_subnet.x']);
    expect(verdictsOf(text, { plan: planWith({ emptyState: false }) })).toEqual(['error flip-flop aws_subnet.x']);
  });
});

describe('stays silent on', () => {
  test.each(
    Object.entries({
      'another tag': vpcs(TAGGED) + vpc(UNLESS_FOUND, 'tags = { Name = "other" }'),
      'a second criterion that fails': vpcs(TAGGED, filter('cidr-block', '"10.9.0.0/16"')) + vpc(UNLESS_FOUND, TAGGED),
      'the default VPC': vpcs(filter('is-default', '"true"')) + vpc(UNLESS_FOUND),
      'a filter that we have no facts on': vpcs(TAGGED, filter('made-up', '"x"')) + vpc(UNLESS_FOUND, TAGGED),
      'a default tag that the resource overrides':
        provider(defaultTags('{ Name = "main" }')) + vpcs(TAGGED) + vpc(UNLESS_FOUND, 'tags = { Name = "own" }'),
      'two unset names':
        variable('a') + variable('b') + vpcs('tags = { Name = var.a }') + vpc(UNLESS_FOUND, 'tags = { Name = var.b }'),
      'unset tags merged in last':
        variable('t') + vpcs(TAGGED) + vpc(UNLESS_FOUND, 'tags = merge({ Name = "main" }, var.t)'),
      'another account':
        provider('alias = "b"', block('assume_role', 'role_arn = "arn:aws:iam::1:role/r"')) +
        vpcs('provider = aws.b', TAGGED) +
        vpc(UNLESS_FOUND, TAGGED),
      'a positive guard': vpcs(TAGGED) + vpc('count = length(data.aws_vpcs.d.ids) > 0 ? 1 : 0', TAGGED),
      'a guard that tolerates one': vpcs(TAGGED) + vpc('count = length(data.aws_vpcs.d.ids) <= 1 ? 1 : 0', TAGGED),
      'instances for each of our own objects':
        vpcs(TAGGED) +
        vpc(TAGGED) +
        resource('aws_flow_log.y', 'for_each = toset(data.aws_vpcs.d.ids)', 'vpc_id = each.key'),
      'a parameter below the listed path':
        data('aws_ssm_parameters_by_path.d', 'path = "/a"') +
        resource(
          'aws_ssm_parameter.x',
          'count = length(data.aws_ssm_parameters_by_path.d.names) == 0 ? 1 : 0',
          'name = "/a/b/c"',
        ),
      'an anchored expression that misses':
        data('aws_iam_roles.d', 'name_regex = "^app$"') +
        resource('aws_iam_role.x', 'count = length(data.aws_iam_roles.d.names) == 0 ? 1 : 0', 'name = "my-app"'),
      'another file': file('count = fileexists("out/b.txt") ? 0 : 1'),
      'a script about a longer name':
        script('"acme-logs-old"') + bucket('count = data.external.d.result.exists == "true" ? 0 : 1'),
    }),
  )('%s', (_, text) => expect(verdictsOf(text)).toEqual([]));

  test('a counted module that only reads', () => {
    const files = {
      'main.tf': vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED) + call('m', UNLESS_FOUND),
      'm/main.tf': output('a', '1'),
    };
    expect(verdictsOf(files)).toEqual(['error flip-flop aws_vpc.x']);
  });
});

describe('warns of', () => {
  const NOTHING = 'length(data.aws_vpcs.d.ids) == 0';
  const guarded = (count) => vpcs(TAGGED) + vpc(`count = ${count}`, TAGGED);
  const off = (name) => variable(name, 'default = false');

  test.each([
    ['env = "prod"', variable('env', 'default = "dev"') + guarded(`var.env == "prod" && ${NOTHING} ? 1 : 0`)],
    ['the workspace "prod"', guarded(`terraform.workspace == "prod" && ${NOTHING} ? 1 : 0`)],
    ['a = true and b = true', off('a') + off('b') + guarded(`var.a && var.b && ${NOTHING} ? 1 : 0`)],
    ['n = 1', variable('n', 'default = 0') + guarded(`${NOTHING} ? var.n : 0`)],
    ['o.on = true', variable('o', 'default = { on = false }') + guarded(`var.o.on && ${NOTHING} ? 1 : 0`)],
    [
      'an instance of module.m',
      { 'main.tf': variable('n') + call('m', 'count = var.n'), 'm/main.tf': guarded(`${NOTHING} ? 1 : 0`) },
    ],
  ])('a flip-flop that needs %s', (witness, files) =>
    expect(findingsOf(files)).toMatchObject([{ rule: 'flip-flop', severity: 'warning', witness }]),
  );

  test.each(
    Object.entries({
      'an object that is always there': vpcs(TAGGED) + vpc(TAGGED) + resource('aws_subnet.y', UNLESS_FOUND),
      'an object that cannot be deleted':
        data('google_kms_key_rings.d', 'location = "eu"') +
        resource(
          'google_kms_key_ring.x',
          'count = length(data.google_kms_key_rings.d.key_rings) == 0 ? 1 : 0',
          'name = "a"',
          'location = "eu"',
        ),
      'an object that is only forgotten':
        vpcs(TAGGED) + resource('aws_vpc.x', UNLESS_FOUND, TAGGED, block('lifecycle', 'destroy = false')),
    }),
  )('a block that %s destroys once', (_, text) =>
    expect(findingsOf(text)).toMatchObject([{ severity: 'warning', applies: ['+ create', '- DESTROY', 'no change'] }]),
  );

  test('a test of a field that is empty until the object exists', () => {
    const metadata = block('metadata', 'name = "a"');
    const guard = 'count = data.kubernetes_namespace.d.metadata[0].uid == "" ? 1 : 0';
    const text = data('kubernetes_namespace.d', metadata) + resource('kubernetes_namespace.x', guard, metadata);
    expect(verdictsOf(text)).toEqual(['warning flip-flop kubernetes_namespace.x']);
  });
});

describe('the finding', () => {
  const text = vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED);

  test('shows the lookup, the guard, the matching argument and three applies', () => {
    const [finding] = findingsOf(text);
    expect([finding.at, ...finding.related].map(lineOf)).toEqual([6, 2, 7]);
    expect(finding.applies).toEqual(['+ create', '- DESTROY', '+ create']);
  });

  test('has a cycle to draw only where it runs through several blocks', () => {
    const subnet = resource('aws_subnet.y', 'count = length(data.aws_vpcs.d.ids)');
    const both =
      vpcs(TAGGED) + data('aws_subnets.d') + vpc('count = 1 - length(data.aws_subnets.d.ids)', TAGGED) + subnet;
    expect(findingsOf(text)[0].cycle).toBeUndefined();
    expect(findingsOf(both)[0].cycle.map(({ from, label, to }) => `${from} ${label} ${to}`)).toEqual([
      'aws_vpc.x is found by data.aws_vpcs.d',
      'data.aws_vpcs.d switches on aws_subnet.y',
      'aws_subnet.y is found by data.aws_subnets.d',
      'data.aws_subnets.d switches off aws_vpc.x',
    ]);
  });

  test('has its fix although the lookup also sees an object that is always there', () => {
    const guarded = resource(
      'aws_iam_user.x',
      'count = contains(data.aws_iam_users.d.names, "x") ? 0 : 1',
      'name = "x"',
    );
    const [{ fix }] = findingsOf(data('aws_iam_users.d') + resource('aws_iam_user.y', 'name = "y"') + guarded);
    expect(fix.imports).toEqual(['aws_iam_user.x']);
  });

  test('has no edit where the object would be replaced, as the VPC around it cannot be adopted', () => {
    const guard = 'count = length(data.aws_subnets.d.ids) == 0 ? 1 : 0';
    const subnet = resource('aws_subnet.x', guard, 'vpc_id = aws_vpc.x.id', 'cidr_block = "10.0.0.0/24"', TAGGED);
    const [{ fix }] = findingsOf(vpc() + data('aws_subnets.d', TAGGED) + subnet);
    expect(fix).toMatchObject({ safety: 'advice', notes: [expect.stringContaining('`aws_vpc.x`')] });
  });

  test('says first that this plan destroys the object', () => {
    const plan = planWith({
      emptyState: false,
      changes: [{ address: 'aws_vpc.x[0]', type: 'aws_vpc', action: 'delete' }],
    });
    const [finding] = findingsOf(text, { plan });
    expect(finding.message).toMatch(/^THIS PLAN DESTROYS `aws_vpc.x`/);
    expect(finding.applies).toEqual(['- DESTROY', '+ create', '- DESTROY']);
  });

  test("uses the plan's values where the source is opaque", () => {
    const opaque =
      data('aws_region.r') +
      vpcs('tags = { R = "eu-west-1" }') +
      vpc(UNLESS_FOUND, 'tags = { R = data.aws_region.r.region }');
    expect(analysisOf(opaque, { plan: planWith({}) })).toMatchObject({ findings: [], wantsPlanValues: true });
    const values = {
      variables: new Map(),
      changes: new Map(),
      data: new Map([['data.aws_region.r', { region: 'eu-west-1' }]]),
    };
    expect(verdictsOf(opaque, { plan: planWith({ values }) })).toEqual(['error flip-flop aws_vpc.x']);
  });

  test('is made for a file that an earlier apply left in the checkout, once the plan deletes it', () => {
    const files = { 'main.tf': file('count = fileexists("out/a.txt") ? 0 : 1'), 'out/a.txt': 'a' };
    const plan = planWith({
      emptyState: false,
      changes: [{ address: 'local_file.x[0]', type: 'local_file', action: 'delete' }],
    });
    expect(verdictsOf(files)).toEqual([]);
    expect(verdictsOf(files, { plan })).toEqual(['error flip-flop local_file.x']);
  });
});

test.each([
  ['two regions that variables give', ['region = var.a'], ['region = var.b']],
  ['two accounts', ['profile = "a"'], ['profile = "b"']],
])('finds a flip-flop in a module that is called in %s', (_, first, second) => {
  const providers = variable('a') + variable('b') + provider(...first) + provider('alias = "b"', ...second);
  const calls = call('m') + block('module "n"', 'source = "./m"', 'providers = { aws = aws.b }');
  expect(verdictsOf({ 'main.tf': providers + calls, 'm/main.tf': vpcs(TAGGED) + vpc(UNLESS_FOUND, TAGGED) })).toEqual([
    'error flip-flop module.m.aws_vpc.x',
    'error flip-flop module.n.aws_vpc.x',
  ]);
});
