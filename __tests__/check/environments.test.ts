import { expect, test } from 'vitest';
import { checkIn, CLEAN, commit, repository } from '../support/check.ts';

/** Fails where `size` is 0, which is its default. */
const APP = `variable "size" {
  default = 0
}
resource "terraform_data" "node" {
  count = var.size
}
output "first" {
  value = terraform_data.node[0].id
}
`;
const FILES = { 'app/main.tf': APP, 'app/envs/dev.tfvars': 'size = 1\n', 'app/envs/prod.tfvars': 'size = 3\n' };

const fromSource = (cwd, options) => checkIn(cwd, { plan: 'off', ...options });
const notesOf = ({ roots }) => roots.flatMap(({ notes }) => notes).join('\n');

test('a default that every environment replaces causes no finding', async () => {
  const { roots, findings } = await fromSource(repository(FILES));
  expect([roots.map(({ environment }) => environment), findings]).toEqual([['dev', 'prod'], []]);
});

test("a change to one environment's values affects that environment only", async () => {
  const cwd = repository(FILES);
  commit(cwd, { 'app/envs/prod.tfvars': 'size = 0\n' });
  const { roots, findings } = await fromSource(cwd, { base: 'main' });
  expect(roots.map(({ environment }) => environment)).toEqual(['prod']);
  expect(findings).toMatchObject([{ rule: 'empty-index', severity: 'error', environments: ['prod'] }]);
});

test.each([
  ['git-crypt', 'app/envs/qa.tfvars', Buffer.from('\0GITCRYPT\0\xff\xfe', 'latin1'), 'git-crypt'],
  ['SOPS', 'app/envs/qa.tfvars.json', '{"size": "ENC[AES256_GCM,data:x]", "sops": {"mac": "x"}}', 'SOPS'],
  ['a template', 'app/envs/qa.tfvars', 'size = {{ size }}\n', 'syntax error on line 1'],
  ['atlantis.yaml', 'atlantis.yaml', 'projects: [{ name: a }]\n', '`projects.0.dir`'],
])(
  'what cannot be read (%s) gets a note with the file and the cause, and the rest is checked',
  async (_, path, text, cause) => {
    const report = await fromSource(repository({ ...FILES, 'app/envs/prod.tfvars': 'size = 0\n', [path]: text }));
    expect(
      notesOf(report)
        .split('\n')
        .filter((note) => note.includes(path) && note.includes(cause)),
    ).toHaveLength(1);
    expect(report.findings).toMatchObject([{ rule: 'empty-index', environments: ['prod'] }]);
  },
);

test('a number among the inputs of a Terragrunt unit decides a count', async () => {
  const { findings } = await fromSource(
    repository({
      'app/main.tf': APP.replace('default = 0', 'type = number'),
      'live/terragrunt.hcl': 'terraform {\n  source = "../app"\n}\ninputs = merge({ size = 0 }, { other = 1 })\n',
      'other/terragrunt.hcl':
        'terraform {\n  source = "../app"\n}\nlocals {\n  all = { size = 0 }\n}\ninputs = merge(local.all)\n',
      'plain/main.tf': CLEAN,
    }),
  );
  expect(findings.map(({ root, severity }) => [root, severity])).toEqual([
    ['live', 'error'],
    ['other', 'error'],
  ]);
});

test('an environment with nothing to filter does not fail on what the filter would read', async () => {
  const source = `variable "streams" {
  type = map(object({ endpoint = string }))
}
resource "terraform_data" "endpoint" {
  for_each = {}
}
locals {
  ready = { for name, one in var.streams : name => one if terraform_data.endpoint[one.endpoint].input != "" }
}
`;
  const cwd = repository({
    'main.tf': source,
    'dev.tfvars': 'streams = {}\n',
    'prod.tfvars': 'streams = { logs = { endpoint = "a" } }\n',
  });
  expect((await fromSource(cwd)).findings).toMatchObject([{ rule: 'empty-index', environments: ['prod'] }]);
  expect(await checkIn(cwd, { plan: 'required', varFiles: ['dev.tfvars'] })).toMatchObject({ verdict: 'pass' });
});
