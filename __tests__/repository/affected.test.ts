import { describe, expect, test } from 'vitest';
import { directoryDeployment } from '../../src/model/deployment.ts';
import { ChangedFiles } from '../../src/repository/affected/change.ts';
import { mayAffectDeployments as quickTest } from '../../src/repository/affected/quick-test.ts';
import { Repository } from '../../src/repository/repository.ts';
import { call, checkout, RESOURCE } from './support.ts';

const mayAffectDeployments = (top, ...rest) => quickTest(new Repository(top), ...rest);

function isAffected(top, path, values) {
  const { root } = new Repository(top).load(directoryDeployment('env', values));
  const { reads, near } = new ChangedFiles(top, [path]).bearingOn(root);
  return reads.size + near.size > 0;
}

describe('a root is affected', () => {
  const files = {
    'env/main.tf': `${call('../modules/net')}${call('../modules/deleted', 'gone')}
      locals {
        shared = "\${path.module}/../shared"
        a = file("\${local.shared}/policy.json")
        b = templatefile("texts/motd.md", {})
        c = fileset(path.module, "teams/**/*.yaml")
        d = file("../data/\${terraform.workspace}.csv")
      }
      data "external" "e" { program = ["bash", "scripts/probe.sh"] }
      resource "helm_release" "h" { chart = "\${path.root}/../charts/app" }`,
    'env/terraform.tfvars': 'seed = "../seeds/a.sql"',
    'env/nested/main.tf': RESOURCE,
    'modules/net/main.tf': 'locals { a = templatefile("${path.module}/templates/init.tpl", {}) }',
    'modules/other/main.tf': RESOURCE,
    'common/providers.tf': '',
    'vars/dev.values': '',
  };
  const verdicts = (path) => {
    const top = checkout(files, { 'env/providers.tf': '../common/providers.tf' });
    const varFiles = ['vars/dev.values'];
    return [isAffected(top, path, { varFiles }), mayAffectDeployments(top, [path], varFiles)];
  };

  test.each([
    'env/main.tf',
    'env/deleted.tf',
    'env/.terraform.lock.hcl',
    'env/terraform.tfvars',
    'env/run.sh',
    'vars/dev.values',
    'common/providers.tf',
    'modules/net/new.tofu',
    'modules/net',
    'modules/deleted/main.tf',
    'modules/net/templates/init.tpl',
    'shared/policy.json',
    'env/texts/motd.md',
    'env/teams/a/b.yaml',
    'data/prod.csv',
    'env/scripts/probe.sh',
    'charts/app/templates/pod.yaml',
    'seeds/a.sql',
  ])('by %s', (path) => {
    expect(verdicts(path)).toEqual([true, true]);
  });

  test.each([
    'env/README.md',
    'env/.tflint.hcl',
    'env/nested/main.tf',
    'env/teams/a/b.txt',
    'modules/other/main.tf',
    'modules/net/templates/unused.tpl',
    'policy.json',
    'charts/app/README.md',
    'charts/application/Chart.yaml',
    'envy/main.tf',
    'vars/prod.tfvars',
  ])('not by %s', (path) => {
    expect(verdicts(path)[0]).toBe(false);
  });

  test('by a file below it when it reads a path that is not constant', () => {
    const top = checkout({ 'env/main.tf': 'locals { a = file(var.path) }' });
    const changes = ['env/any/thing.json', 'env/any/README.md', 'app/thing.json'];
    expect(changes.map((path) => isAffected(top, path))).toEqual([true, false, false]);
  });

  test('never by documents or application code, which is known without parsing', () => {
    const changes = [
      'README.md',
      'envs/prod/README.md',
      'docs/a.png',
      '.gitignore',
      '.github/workflows/ci.yml',
      'app/src/index.js',
    ];
    expect(
      mayAffectDeployments(checkout({ 'envs/prod/main.tf': call('../../net'), 'net/main.tf': RESOURCE }), changes, []),
    ).toBe(false);
  });

  test('a module that reads documents is affected only by those that it can reach', () => {
    const top = checkout({ 'site/main.tf': 'locals { pages = fileset(path.module, "pages/*.md") }' });
    expect(['README.md', 'site/pages/a.md'].map((path) => mayAffectDeployments(top, [path], []))).toEqual([
      false,
      true,
    ]);
  });
});

test.each([
  'file(format("%s/../shared/%s.json", path.module, var.name))',
  'file("${dirname(path.module)}/shared/a.json")',
  'file("${dirname(abspath(path.root))}/shared/${var.name}.json")',
  'file(join("/", [path.module, "..", "shared", "a.json"]))',
  'file("${var.folder}/a.json")',
])('a root that reads %s is affected by that file alone', (expression) => {
  const top = checkout({ 'env/main.tf': `locals { a = ${expression} }` });
  expect([isAffected(top, 'shared/a.json'), mayAffectDeployments(top, ['shared/a.json'], [])]).toEqual([true, true]);
  expect(isAffected(top, 'other/b.json')).toBe(false);
});

test.each(['current', 'stable', 'vendor'])('a root is affected by `%s` on the way to its module', (path) => {
  const files = { 'env/main.tf': call('../current/net'), 'vendor/v2/net/main.tf': RESOURCE };
  const top = checkout(files, { current: 'stable', stable: 'vendor/v2' });
  expect([isAffected(top, path), mayAffectDeployments(top, [path], [])]).toEqual([true, true]);
});
