import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Repository } from '../../src/repository/repository.ts';
import { UserError } from '../../src/model/user-error.ts';
import { workspace } from '../support/workspace.ts';
import { call, checkout, repositoryOf, RESOURCE } from './support.ts';

const roots = (repository, paths = ['.'], options) =>
  repository.findRoots(paths, options).map(({ directory, named }) => (named ? `${directory} (named)` : directory));

const MONOREPO = {
  'envs/dev one/main.tf': call('../../modules/net'),
  'envs/prod/main.tofu.json': '{"module": {"m": {"source": "../../modules/net"}}}',
  'modules/net/main.tf': call('./inner'),
  'modules/net/inner/main.tf': RESOURCE,
  'modules/unused/main.tf': RESOURCE,
};

describe('roots', () => {
  test('are the directories that no other calls, outside hidden and vendored ones', () => {
    const skipped = ['.terraform/modules/x', 'a/.terragrunt-cache/x', 'node_modules/x', '.hidden'];
    const files = { ...MONOREPO, ...Object.fromEntries(skipped.map((path) => [`${path}/main.tf`, RESOURCE])) };
    const repository = repositoryOf({ ...files, 'vars/dev.tfvars': '', 'odd/dir.tf/note': '' });
    expect(roots(repository)).toEqual(['envs/dev one', 'envs/prod', 'modules/unused']);
    expect(roots(repository, ['.hidden'])).toEqual(['.hidden (named)']);
  });

  test('a named directory is one even if its examples call it, and a file stands for its directory', () => {
    const repository = repositoryOf({ 'main.tf': RESOURCE, 'examples/a/main.tf': call('../..') });
    expect(roots(repository)).toEqual(['. (named)', 'examples/a']);
    expect(roots(repository, ['examples/a/main.tf', 'examples/', './examples'])).toEqual(['examples/a (named)']);
  });

  test('excluded directories are left out', () => {
    expect(roots(repositoryOf(MONOREPO), ['.'], { exclude: (path) => /^(envs\/prod|modules)$/.test(path) })).toEqual([
      'envs/dev one',
    ]);
  });

  test('modules that call only themselves or each other are still checked', () => {
    const files = {
      'a/main.tf': RESOURCE,
      'b/main.tf': call('../c'),
      'c/main.tf': call('../b') + call('../a', 'n'),
      'd/main.tf': call('./'),
    };
    expect(roots(repositoryOf(files))).toEqual(['b', 'd']);
  });

  test('links neither loop, repeat a root nor leave the repository', () => {
    const links = { 'a/up': '..', 'a/self': 'self', again: 'a', out: '../elsewhere', ping: 'pong', pong: 'ping' };
    const repository = repositoryOf({ 'a/main.tf': RESOURCE, '../elsewhere/main.tf': RESOURCE }, links);
    expect(roots(repository)).toEqual(['a']);
    expect(() => repository.findRoots(['out'])).toThrow(new UserError('`out` is a link that leaves the repository'));
    expect(() => repository.findRoots(['gone'])).toThrow(new UserError('`gone` does not exist'));
  });

  test('a path in another repository may be named', () => {
    const other = checkout(MONOREPO);
    const repository = repositoryOf({});
    const [{ directory }] = repository.findRoots([join(other, 'envs', 'prod')]);
    expect([repository.tree(directory).children.size, repository.topOf(directory)]).toEqual([1, other]);
  });

  test('Terraform does not see `.tofu` files', () => {
    expect(roots(new Repository(checkout(MONOREPO), { product: 'terraform' }), ['envs'])).toEqual(['envs/dev one']);
  });

  test('without git, modules above the working directory are read', () => {
    const directory = workspace(MONOREPO);
    const repository = new Repository(join(directory, 'envs', 'prod'));
    expect(repository.top).toBe(directory);
    expect(repository.tree('.').children.get('m').module.files[0].path).toBe('../../modules/net/main.tf');
  });
});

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
  };
  const verdicts = (path) => {
    const repository = repositoryOf(files, { 'env/providers.tf': '../common/providers.tf' });
    const varFiles = ['vars/dev.values'];
    return [repository.isAffected('env', [path], varFiles), repository.mayAffectRoots([path], varFiles)];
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
    const repository = repositoryOf({ 'env/main.tf': 'locals { a = file(var.path) }' });
    const changes = ['env/any/thing.json', 'env/any/README.md', 'app/thing.json'];
    expect(changes.map((path) => repository.isAffected('env', [path]))).toEqual([true, false, false]);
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
    expect(repositoryOf(MONOREPO).mayAffectRoots(changes)).toBe(false);
  });

  test('a module that reads documents is affected only by those that it can reach', () => {
    const repository = repositoryOf({ 'site/main.tf': 'locals { pages = fileset(path.module, "pages/*.md") }' });
    expect(['README.md', 'site/pages/a.md'].map((path) => repository.mayAffectRoots([path]))).toEqual([false, true]);
  });
});
