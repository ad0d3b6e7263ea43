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
