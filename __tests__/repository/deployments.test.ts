import { describe, expect, test } from 'vitest';
import { deploymentsOf } from '../../src/repository/deployments/index.ts';
import { parseSettings } from '../../src/repository/settings.ts';
import { repositoryOf, RESOURCE } from './support.ts';

const GIVEN = { vars: [], varFiles: [], backendConfig: [], env: {} };

const root = (...variables) =>
  `terraform {\n  backend "s3" {}\n}\n${variables.map((name) => `variable "${name}" {}\n`).join('')}${RESOURCE}`;
const sets = (...names) => names.map((name) => `${name} = "x"\n`).join('');
const locals = (...lines) => `locals {\n${lines.join('\n')}\n}\n${RESOURCE}`;

async function deploymentsIn(files, { given = {}, settings, links } = {}) {
  const repository = repositoryOf(files, links);
  const parsed = await parseSettings(settings, { cwd: repository.top, directory: repository.top });
  const all = repository.findRoots(['.']).map((one) => deploymentsOf(repository, one, parsed, { ...GIVEN, ...given }));
  return (await Promise.all(all)).flat();
}

/** Each as `ROOT ENVIRONMENT @WORKSPACE VAR-FILES | BACKEND`, with `?` after an environment that is a guess. */
async function found(files, options) {
  return (await deploymentsIn(files, options)).map(
    ({ root, environment, workspace, varFiles, backendConfig, origin }) => {
      const backend = backendConfig.length > 0 ? ['|', ...backendConfig] : [];
      const name = environment && environment + (origin.guessed ? '?' : '');
      return [root, name, workspace && `@${workspace}`, ...varFiles, ...backend].filter(Boolean).join(' ');
    },
  );
}

const workspacesIn = async (source, files = {}) =>
  (await found({ 'main.tf': source, ...files })).map((line) => line.split(' ')[1]).filter(Boolean);

describe('var files', () => {
  test.each([
    [
      'beside the root, over a common file',
      { 'a/common.tfvars': sets('m'), 'a/dev.tfvars': sets('n'), 'a/prod.tfvars': sets('n') },
      ['a dev a/common.tfvars a/dev.tfvars', 'a prod a/common.tfvars a/prod.tfvars'],
    ],
    [
      'with names that are no stages',
      { 'a/projects/leap.tfvars': sets('m', 'n'), 'a/projects/pangeo.tfvars.json': '{"m": 1, "n": 2}' },
      ['a leap a/projects/leap.tfvars', 'a pangeo a/projects/pangeo.tfvars.json'],
    ],
    [
      'below the root, beside backend files',
      {
        'a/env/dev/terraform.tfvars': sets('m', 'n'),
        'a/env/dev/backend.tfvars': sets('bucket', 'key'),
        'a/env/uat/terraform.tfvars': sets('m', 'n'),
        'a/env/uat/backend.tfvars': sets('bucket', 'key'),
      },
      [
        'a dev a/env/dev/terraform.tfvars | a/env/dev/backend.tfvars',
        'a uat a/env/uat/terraform.tfvars | a/env/uat/backend.tfvars',
      ],
    ],
    [
      'with backend files in a directory of their own',
      {
        'a/vars/dev.tfvars': sets('m', 'n'),
        'a/vars/prod.tfvars': sets('m', 'n'),
        'a/state/dev.hcl': sets('key'),
        'a/state/prod.hcl': sets('key'),
      },
      ['a dev a/vars/dev.tfvars | a/state/dev.hcl', 'a prod a/vars/prod.tfvars | a/state/prod.hcl'],
    ],
    [
      'beside the root, with a second one a level up',
      { 'dev.tfvars': sets('m'), 'prod.tfvars': sets('m'), 'a/dev.tfvars': sets('n'), 'a/prod.tfvars': sets('n') },
      ['a dev dev.tfvars a/dev.tfvars', 'a prod prod.tfvars a/prod.tfvars'],
    ],
    [
      'above the root, in a directory for each environment',
      { 'environments/dev/dev.tfvars': sets('m', 'n', 'o'), 'environments/prod/prod.tfvars': sets('m', 'n', 'o') },
      ['a dev environments/dev/dev.tfvars', 'a prod environments/prod/prod.tfvars'],
    ],
    [
      'above the root, among those of a root that is elsewhere',
      {
        'environments/a/dev.tfvars': sets('m', 'n'),
        'environments/a/prod.tfvars': sets('m', 'n'),
        'environments/monitoring/dev.tfvars': sets('m', 'n'),
        'environments/monitoring/prod.tfvars': sets('m', 'n'),
      },
      ['a dev environments/a/dev.tfvars', 'a prod environments/a/prod.tfvars'],
    ],
    [
      'for a stage and for a region, whose pairs are a guess',
      { 'a/prod.tfvars': sets('m'), 'a/eu.tfvars': sets('n'), 'a/us.tfvars': sets('n') },
      ['a prod-eu? a/eu.tfvars a/prod.tfvars', 'a prod-us? a/prod.tfvars a/us.tfvars'],
    ],
    ['that set other variables are left alone', { 'envs/prod.tfvars': sets('x', 'y') }, ['a']],
    [
      'of examples and tests are left alone',
      { 'a/example.tfvars': sets('m', 'n'), 'a/tests/prod.tfvars': sets('m', 'n') },
      ['a'],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await found({ 'a/main.tf': root('m', 'n'), ...files })).toEqual(expected);
  });

  test('a directory of shared declarations does not own the var files below it', async () => {
    const files = {
      'stacks/dns/main.tf': root('zone'),
      'stacks/vpc/main.tf': root('cidr'),
      'stacks/load-test/main.tf': RESOURCE,
      'variables/prod/load-test.tfvars': '',
      'variables/common.tf': 'variable "stage" {}\n',
      'variables/prod/common.tfvars': sets('stage'),
      'variables/prod/dns.tfvars': sets('zone'),
      'variables/prod/vpc.tfvars': sets('cidr'),
    };
    const links = { 'stacks/dns/common.tf': '../../variables/common.tf' };
    expect((await found(files, { links })).filter((line) => line.startsWith('stacks'))).toEqual([
      'stacks/dns prod variables/prod/common.tfvars variables/prod/dns.tfvars',
      'stacks/load-test',
      'stacks/vpc prod variables/prod/vpc.tfvars',
    ]);
  });

  test("a root for one stage does not get another's values", async () => {
    const files = {
      'live/dev/main.tf': root('m'),
      'live/prod/main.tf': root('m'),
      'vars/dev.tfvars': sets('m'),
      'vars/prod.tfvars': sets('m'),
    };
    expect(await found(files)).toEqual(['live/dev dev vars/dev.tfvars', 'live/prod prod vars/prod.tfvars']);
  });

  test('go with the workspaces of the same names', async () => {
    const files = {
      'main.tf': `variable "m" {}\n${locals('n = { app-dev = 1, app-prod = 2 }[terraform.workspace]')}`,
      'dev.tfvars': sets('m'),
      'prod.tfvars': sets('m'),
    };
    expect(await found(files)).toEqual(['. app-dev @app-dev dev.tfvars', '. app-prod @app-prod prod.tfvars']);
  });

  test('`pre-prod` goes with `preprod`, and never with `prod`', async () => {
    const main = `variable "m" {}\n${locals('n = { pre-prod = 1, prod = 2 }[terraform.workspace]')}`;
    const files = { 'main.tf': main, 'dev.tfvars': sets('m'), 'prod.tfvars': sets('m') };
    expect(await found({ ...files, 'preprod.tfvars': sets('m') })).toContain('. pre-prod @pre-prod preprod.tfvars');
    expect(await found(files)).toEqual(['. dev dev.tfvars', '. prod @prod prod.tfvars']);
  });

  test.each([
    ['only together', 'var.m == "" ? 0 : { x = 1 }[var.n]', ['. big s/big/one.tfvars s/big/two.tfvars']],
    ['only apart', 'var.m == "" ? 0 : { "" = 1 }[var.n]', ['. big-one s/big/one.tfvars', '. big-two s/big/two.tfvars']],
    ['both ways', '0', ['. big? s/big/one.tfvars s/big/two.tfvars']],
    ['neither way', '{}[var.m]', ['. big? s/big/one.tfvars s/big/two.tfvars']],
  ])('of one folder, where they plan %s', async (_, value, expected) => {
    const files = {
      'main.tf':
        ['m', 'n'].map((name) => `variable "${name}" {\n  default = ""\n}\n`).join('') + locals(`a = ${value}`),
      's/big/one.tfvars': sets('m'),
      's/big/two.tfvars': sets('n'),
      's/whole/both.tfvars': sets('m', 'n'),
    };
    expect((await found(files)).filter((line) => line.includes('big'))).toEqual(expected);
  });

  test('in a folder that is called after the root leave those beside it to other roots', async () => {
    const files = {
      'run/sap_library/main.tf': root('m'),
      'values/LIBRARY/blue/blue.tfvars': sets('m'),
      'values/LIBRARY/green/green.tfvars': sets('m'),
      'values/SYSTEM/red/red.tfvars': sets('m'),
    };
    expect((await deploymentsIn(files)).map(({ environment }) => environment)).toEqual(['blue', 'green']);
  });

  test('give short names, which say more than the name of a lone file', async () => {
    const names = async (files) => (await deploymentsIn(files)).map(({ environment }) => environment);
    const deep = (name) => ({ [`s/${name}-networking-scenarios/${name}-with-two-regions/main.tfvars`]: sets('m') });
    expect(await names({ 'main.tf': root('m'), ...deep('hub'), ...deep('spoke') })).toEqual([
      'hub-with-two-regions',
      'spoke-with-two-regions',
    ]);
    expect(await names({ 'billing/account.tfvars': sets('m'), 'billing/vpc/main.tf': root('m') })).toEqual(['billing']);
  });

  test('the settings and the inputs win', async () => {
    const files = { 'a/main.tf': root('m'), 'a/dev.tfvars': sets('m'), 'a/prod.tfvars': sets('m') };
    const settings = 'roots: { a: { environments: [{ name: live, var-files: [prod.tfvars] }] } }';
    expect(await found(files, { settings })).toEqual(['a live a/prod.tfvars']);
    expect(await found(files, { given: { varFiles: ['a/dev.tfvars'] } })).toEqual(['a a/dev.tfvars']);
    expect(await found(files, { given: { vars: ['m=1'] } })).toEqual(['a']);
  });
});

describe('workspaces', () => {
  const SIZES = 'sizes = { dev = 1, prod = 2 }';

  test.each([
    ['the keys of a map', [SIZES, 'n = local.sizes[terraform.workspace]'], ['dev', 'prod']],
    [
      'through a local and `lookup`',
      [SIZES, 'w = terraform.workspace', 'n = lookup(local.sizes, local.w)'],
      ['dev', 'prod'],
    ],
    ['after a prefix', [SIZES, 'n = local.sizes[trimprefix(terraform.workspace, "app-")]'], ['app-dev', 'app-prod']],
    ['before a suffix', [SIZES, 'n = local.sizes[replace(terraform.workspace, "-eu", "")]'], ['dev-eu', 'prod-eu']],
    ['as a part of the name', [SIZES, 'n = local.sizes[split("-", terraform.workspace)[1]]'], ['*-dev?', '*-prod?']],
    [
      'an entry that is a stub',
      ['n = { dev = { a = 1, b = 1, c = 1, d = 1, e = 1 }, test = {} }[terraform.workspace]'],
      ['dev', 'test?'],
    ],
    [
      'but not a stub that the source cannot work with',
      [
        'own = { dev = { a = [1], b = 1, c = 1, d = 1, e = 1 }, test = {} }[terraform.workspace]',
        'n = try(local.own.a, [])[0]',
      ],
      ['dev'],
    ],
    ['a word that it is compared with', ['n = terraform.workspace == "prod"'], ['prod?', 'default?']],
    ['a list', ['n = contains(["a", "b", "c"], terraform.workspace)'], ['a?', 'b?', 'c?']],
    [
      'but no word that a map lacks',
      [SIZES, 'n = local.sizes[terraform.workspace]', 'm = terraform.workspace == "qa"'],
      ['dev', 'prod'],
    ],
    ['and none where it is only put in a name', ['n = "app-${terraform.workspace}"'], []],
  ])('%s', async (_, lines, expected) => {
    expect(await workspacesIn(locals(...lines))).toEqual(expected);
  });

  test.each([
    ['yamldecode(file("all.yaml")).stages[terraform.workspace]', { 'all.yaml': 'stages: { dev: 1, prod: 2 }' }],
    ['jsondecode(file("all.json"))[terraform.workspace]', { 'all.json': '{"dev": 1, "prod": 2}' }],
    [
      'yamldecode(file("${path.module}/env/${terraform.workspace}.yml"))',
      { 'env/dev.yml': 'a: 1', 'env/prod.yml': 'a: 2' },
    ],
    ['var.accounts[terraform.workspace]', { 'terraform.tfvars.json': '{"accounts": {"dev": 1, "prod": 2}}' }],
  ])('in %s', async (expression, files) => {
    const source = `variable "accounts" {\n  default = {}\n}\n${locals(`n = ${expression}`)}`;
    expect(await workspacesIn(source, files)).toEqual(['dev', 'prod']);
  });

  test('an entry that lacks what the source reads from it is no workspace', async () => {
    const lines = [
      'all = { dev = { n = 1 }, test = { stub = 1 } }',
      'own = local.all[terraform.workspace]',
      'n = local.own.n',
    ];
    expect(await workspacesIn(locals(...lines))).toEqual(['dev']);
  });
});

describe('atlantis.yaml', () => {
  const FILES = { 'a/main.tf': root('m'), 'values/one.tfvars': sets('m'), 'a/one.hcl': sets('key') };

  test("gives each project its workspace, and its workflow's files", async () => {
    const atlantis = `
projects:
  - { name: first, dir: a, workflow: one }
  - { dir: ./a/, workspace: second }
workflows:
  one:
    plan:
      steps:
        - init: { extra_args: [-backend-config=one.hcl] }
        - run: terraform plan -var-file ../values/one.tfvars
`;
    expect(await found({ ...FILES, 'atlantis.yaml': atlantis })).toEqual([
      'a first values/one.tfvars | a/one.hcl',
      'a second @second',
    ]);
  });

  test('leaves the other finders at work when it cannot be read', async () => {
    expect(await found({ ...FILES, 'atlantis.yaml': 'projects: 3' })).toEqual([expect.stringContaining('one.tfvars')]);
  });
});

test('declarations beside the file that Terragrunt units include are no root', async () => {
  const files = {
    'env/terragrunt.hcl': 'inputs = {}\n',
    'env/variables.tf': 'variable "m" {}\n',
    'env/dev/terragrunt.hcl':
      'include {\n  path = find_in_parent_folders()\n}\nterraform {\n  source = "../../app"\n}\n',
    'app/main.tf': RESOURCE,
  };
  expect(await found(files)).toEqual(['env/dev']);
});

describe('backend files', () => {
  const FILES = { 'north.s3.tfbackend': sets('key'), 'south.s3.tfbackend': sets('key') };
  const valuesFor = async (main) =>
    (await deploymentsIn({ 'main.tf': main, ...FILES })).map(({ values, origin }) => [values, !!origin.guessed]);

  test('name environments', async () => {
    expect(await found({ 'main.tf': root(), ...FILES })).toEqual([
      '. north | north.s3.tfbackend',
      '. south | south.s3.tfbackend',
    ]);
  });

  test('give way to the `backend-config` input', async () => {
    const given = { backendConfig: ['north.s3.tfbackend'] };
    expect(await found({ 'main.tf': root(), ...FILES }, { given })).toEqual(['. | north.s3.tfbackend']);
  });

  test('give their names to the variable that picks an entry, and to no other', async () => {
    const picks = 'locals {\n  a = { north = 1, south = 2 }[var.site]\n  b = { small = 1 }[var.size]\n}\n';
    expect(await valuesFor(root('site', 'size', 'image') + picks)).toEqual([
      [{ site: 'north' }, false],
      [{ site: 'south' }, false],
    ]);
  });

  test('give them as a guess to a variable that is only called after a stage', async () => {
    expect((await valuesFor(root('environment')))[0]).toEqual([{ environment: 'north' }, true]);
  });
});

describe('Terragrunt', () => {
  const staged = (call) => ({
    'stages/dev.hcl': '',
    'stages/live.hcl': '',
    'stages/org.hcl': '',
    'root.hcl': `inputs = merge([for name in ["org", ${call}] : read_terragrunt_config("\${get_repo_root()}/stages/\${name}.hcl").inputs]...)\n`,
  });
  const unit = (directory) => ({
    [`${directory}/terragrunt.hcl`]: 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n',
    [`${directory}/main.tf`]: RESOURCE,
  });

  test.each(['get_env("STAGE", "dev")', 'get_env("STAGE")'])(
    'has a stage for each file that %s picks',
    async (call) => {
      expect(await found({ ...staged(call), ...unit('app') })).toEqual(['app dev', 'app live']);
    },
  );

  test("gives a unit in a stage's folder no other stage", async () => {
    const files = { ...staged('get_env("STAGE", "dev")'), ...unit('dev/app'), ...unit('live/app') };
    expect(await found(files)).toEqual(['dev/app', 'live/app live']);
  });

  test('checks a template once for each unit that a stack makes of it, and names what it cannot read', async () => {
    const member = (name, source) => `unit "${name}" {\n  source = "${source}"\n  path = "${name}"\n}\n`;
    const files = {
      'modules/app/main.tf': RESOURCE,
      'units/app/terragrunt.hcl': 'terraform {\n  source = "../../../../modules//app"\n}\n',
      'live/dev/terragrunt.stack.hcl':
        member('app', '../../units/app') + member('db', 'git::https://example.com/c//db'),
      'live/prod/terragrunt.stack.hcl': member('app', '../../units/app') + member('spare', '../../units/app'),
    };
    expect(await found(files)).toEqual([
      'live/dev',
      'units/app live-dev',
      'units/app live-prod',
      'units/app live-prod-spare',
    ]);
    expect(repositoryOf(files).unitAt('live/dev').notes).toEqual([expect.stringContaining('`db` went unchecked')]);
  });

  test('says so where a stack holds itself', async () => {
    const stack = 'stack "a" {\n  source = "${get_repo_root()}/live"\n  path = "a"\n}\n';
    const files = { 'live/terragrunt.stack.hcl': stack };
    expect(await found(files)).toEqual(['live']);
    expect(repositoryOf(files).unitAt('live').notes).toEqual([expect.stringContaining('nest too deeply')]);
  });
});

describe('Atmos', () => {
  const stacks = (files) =>
    deploymentsIn({
      'atmos.yaml':
        'stacks: { included_paths: ["live/**/*"], excluded_paths: ["**/_*.yaml"], name_pattern: "{stage}" }',
      'components/terraform/vpc/main.tf': root('stage'),
      'old/prod.tfvars': sets('stage'),
      ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`stacks/${path}`, text])),
    });

  test('merges imports, inherited components and overrides, and leaves out abstract and disabled ones', async () => {
    const all = await stacks({
      'live/_defaults.yaml': 'vars: { tags: { a: 1 }, size: 1 }\nterraform: { vars: { size: 2, zones: [a] } }',
      'catalog/vpc.yaml': `components:
  terraform:
    base: { metadata: { type: abstract, component: vpc }, vars: { size: 3, zones: [b], flavour: "{{ .flavour }}" } }
    vpc: { metadata: { inherits: [base] }, vars: { tags: { b: 2 } } }
overrides: { vars: { owner: network } }`,
      'live/dev.yaml': `import: [./_defaults, { path: catalog/*, context: { flavour: mild } }]
vars: { stage: dev }
components:
  terraform:
    vpc: { vars: { owner: nobody } }
    edge: { metadata: { component: vpc, inherits: [base] }, vars: { size: 4 } }
    off: { metadata: { component: vpc, enabled: false } }`,
    });
    const shared = { stage: 'dev', zones: ['b'], flavour: 'mild', owner: 'network' };
    expect(all.map(({ environment, values, origin }) => [environment, values, origin.guessed])).toEqual([
      ['dev', { ...shared, size: 3, tags: { a: 1, b: 2 } }, false],
      ['dev-edge', { ...shared, size: 4, tags: { a: 1 } }, false],
    ]);
  });

  test('leaves templates and functions undecided, and a stack with an import that is missing a guess', async () => {
    const [only] = await stacks({
      'live/dev.yaml': `import: [nowhere]
components:
  terraform:
    vpc:
      vars:
        id: !terraform.output net id
        names: [a, "{{ .settings.name }}"]`,
    });
    expect(only).toMatchObject({ origin: { guessed: true }, notes: [expect.stringContaining('`nowhere`')] });
    expect(only.values).toStrictEqual({ id: undefined, names: ['a', undefined] });
  });

  test('says why settings or a stack cannot be read', async () => {
    const files = { 'atmos.yaml': 'stacks: 3', 'components/terraform/vpc/main.tf': RESOURCE };
    expect((await deploymentsIn(files))[0].notes).toEqual([expect.stringContaining('`stacks` is missing')]);
    expect((await stacks({ 'live/dev.yaml': 'a: [' }))[0].notes).toEqual([expect.stringContaining('live/dev.yaml')]);
  });
});

test('Terramate gets one note', async () => {
  const files = { 'terramate.tm.hcl': '', 'app/stack.tm.hcl': '', 'app/main.tf': RESOURCE };
  expect((await deploymentsIn(files))[0].notes).toEqual([expect.stringContaining('Terramate')]);
});
