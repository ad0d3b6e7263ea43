import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { directoryDeployment } from '../../src/model/deployment.ts';
import { MAX_MODULE_DEPTH } from '../../src/repository/module-tree.ts';
import { Repository } from '../../src/repository/repository.ts';
import { MAX_FILE_BYTES } from '../../src/hcl/limits.ts';
import { UserError } from '../../src/model/user-error.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';
import { call, checkout, repositoryOf, RESOURCE } from './support.ts';

const chain = (length, calls) =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [`m${at}/main.tf`, at + 1 < length ? calls(`../m${at + 1}`) : RESOURCE]),
  );
const heightOf = (tree) => (tree.children.size === 0 ? 0 : 1 + heightOf([...tree.children.values()][0]));

describe('variables', () => {
  test('come in the order in which tofu applies them', async () => {
    // Source number n sets the variables from n on, so each variable shows that one source beats those before it.
    const names = [...'abcdefg'];
    const values = (from) => Object.fromEntries(names.slice(from).map((name) => [name, `source ${from}`]));
    const native = (from) =>
      Object.entries(values(from))
        .map(([name, value]) => `${name} = "${value}"\n`)
        .join('');
    const top = checkout({
      'main.tf': names.map((name) => `variable "${name}" {}\n`).join(''),
      'terraform.tfvars': native(1),
      'terraform.tfvars.json': JSON.stringify(values(2)),
      'a.auto.tfvars.json': JSON.stringify(values(3)),
      'b.auto.tfvars': native(4),
      'vars/dev.tfvars': native(5),
    });
    const env = Object.fromEntries(Object.entries(values(0)).map(([name, value]) => [`TF_VAR_${name}`, value]));
    const { root } = new Repository(top).load(directoryDeployment('.', { varFiles: ['vars/dev.tfvars'] }), {
      env,
      vars: ['g=x=y'],
    });
    const ours = Object.fromEntries(root.assignments.map(({ name, value }) => [name, value.value ?? value]));

    const input = `jsonencode({ ${names.map((name) => `${name} = var.${name}`).join(', ')} })`;
    const { stdout } = await realTofu(top, { env: toolEnv(env) }).run(
      ['console', '-var-file=vars/dev.tfvars', '-var=g=x=y'],
      { input },
    );
    expect(ours).toEqual(JSON.parse(JSON.parse(stdout)));
  });

  test('wrong ones are named, but their values are not', () => {
    const repository = repositoryOf({ 'main.tf': '', '../secret.tfvars': '\npassword = hunter2 !' });
    const load = (options) => () => repository.load(directoryDeployment('.', options), options);
    expect(load({ varFiles: ['gone.tfvars'] })).toThrow(new UserError('the var file `gone.tfvars` does not exist'));
    expect(load({ varFiles: ['../secret.tfvars'] })).toThrow(
      new UserError('the var file `../secret.tfvars` has a syntax error on line 2'),
    );
    expect(load({ vars: ['hunter2'] })).toThrow(new UserError('a variable must be given as NAME=VALUE'));
  });

  test.each([
    [{ 'terraform.tfvars': '', 'examples/a/main.tf': '', 'examples/a/a.tfvars': '' }, false],
    [{ 'prod.tfvars': '' }, true],
    [{ 'env/prod/terraform.tfvars': '' }, true],
  ])('beside %j, defaults may go unused: %s', (files, expected) => {
    expect(repositoryOf({ 'main.tf': '', ...files }).load(directoryDeployment('.')).root.hasUnusedVarFiles).toBe(
      expected,
    );
  });
});

test('a backend or a state file means state', () => {
  const repository = repositoryOf({
    'a/main.tf': '',
    'b/main.tf': 'terraform {\n cloud {}\n}',
    'c/main.tf': '',
    'c/terraform.tfstate': '',
  });
  expect(['a', 'b', 'c'].map((directory) => repository.load(directoryDeployment(directory)).root.hasState)).toEqual([
    false,
    true,
    true,
  ]);
});

describe('module calls', () => {
  test('that cannot be followed each get a note', () => {
    const sources = {
      remote: 'a/b/aws',
      gone: './gone',
      empty: './docs',
      out: '../elsewhere',
      linked: './link',
      self: './',
      odd: '${var.s}',
    };
    const text = Object.entries(sources)
      .map(([name, source]) => call(source, name))
      .join('');
    const files = { 'main.tf': text, 'docs/a.md': '', '../elsewhere/main.tf': RESOURCE };
    const { root, notes } = repositoryOf(files, { link: '../elsewhere' }).load(directoryDeployment('.'));
    expect(root.tree.children.size).toBe(0);
    expect(notes).toEqual([
      '`module.remote` was not checked: it is remote, and is not installed',
      '`module.gone` was not checked: its directory does not exist',
      '`module.empty` was not checked: its directory holds no configuration',
      '`module.out` was not checked: its directory is outside the repository',
      '`module.linked` was not checked: its directory is outside the repository',
      '`module.self` was not checked: it calls itself',
      '`module.odd` was not checked: its `source` depends on a value that is not in the repository',
    ]);
  });

  test('says once that many modules are remote', () => {
    const text = ['a', 'b', 'c', 'd', 'e'].map((name) => call('acme/network/aws', name)).join('');
    expect(repositoryOf({ 'main.tf': text }).load(directoryDeployment('.')).notes).toEqual([
      '`module.a`, `module.b`, `module.c` and 2 more were not checked: they are remote, and are not installed',
    ]);
  });

  test('share their trees, so 2^40 paths cost 40 modules', () => {
    const tree = repositoryOf(chain(41, (source) => call(source, 'a') + call(source, 'b'))).tree('m0');
    expect(heightOf(tree)).toBe(40);
    expect(tree.children.get('a') === tree.children.get('b')).toBe(true);
  });

  test('stop at the depth limit', () => {
    const { root, notes } = repositoryOf(chain(MAX_MODULE_DEPTH + 10, call)).load(directoryDeployment('m0'));
    expect(heightOf(root.tree)).toBe(MAX_MODULE_DEPTH);
    expect(notes).toEqual([expect.stringContaining(`nested more than ${MAX_MODULE_DEPTH} deep`)]);
  });

  test('reach what `init` has downloaded, in a scratch copy or in the checkout', async () => {
    const remote = workspace({ 'net/main.tf': call('../shared'), 'net/motd.txt': 'hello', 'shared/main.tf': RESOURCE });
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'net']])
      await execa('git', args, { cwd: remote });
    const source = `git::file://${remote}//net`;
    const top = checkout({ 'env/main.tf': call('../wrapper', 'w'), 'wrapper/main.tf': call(source, 'net') });
    const scratch = workspace();
    cpSync(top, scratch, { recursive: true });
    await realTofu(join(scratch, 'env')).init();

    const installedModules = join(scratch, 'env', '.terraform', 'modules');
    const { root, notes } = new Repository(top).load(directoryDeployment('env'), { installedModules });
    const net = root.tree.children.get('w').children.get('net');
    expect([notes, net.installed, net.module.directory]).toEqual([[], true, 'env/.terraform/modules/w.net/net']);
    expect(net.children.get('m')).toMatchObject({
      installed: true,
      module: { directory: 'env/.terraform/modules/w.net/shared' },
    });
    expect(String(root.files.read('.terraform/modules/w.net/net/motd.txt'))).toBe('hello');

    cpSync(installedModules, join(top, 'env', '.terraform', 'modules'), { recursive: true });
    rmSync(installedModules, { recursive: true });
    expect(new Repository(top).load(directoryDeployment('env')).notes).toEqual([]);
    writeFiles(top, { 'wrapper/main.tf': call(`${source}?ref=v2`, 'net') });
    expect(new Repository(top).load(directoryDeployment('env')).notes).toEqual([
      '`module.w.module.net` was not checked: the installed copy is out of date',
    ]);
  });

  test.each([
    ['5.1.2', true],
    ['~> 5.0', true],
    ['~> 5.1.0', true],
    ['>= 4, < 6, != 5.0.0', true],
    ['5.2.0', false],
    ['~> 5.0.0', false],
    ['~> 4.0', false],
    ['> 5.1.2', false],
  ])('an installed 5.1.2 serves for %s: %s', (version, expected) => {
    const record = { Key: 'm', Source: 'registry.opentofu.org/a/b/aws', Version: '5.1.2', Dir: '.terraform/modules/m' };
    const repository = repositoryOf({
      'main.tf': `module "m" {\n source = "a/b/aws"\n version = "${version}"\n}`,
      '.terraform/modules/modules.json': JSON.stringify({ Modules: [record] }),
      '.terraform/modules/m/main.tf': RESOURCE,
    });
    expect(repository.tree('.').children.has('m')).toBe(expected);
  });

  test.each(['{"Modules": [', 'null', '{"Modules": [null, {"Key": 1}]}'])(
    'a damaged manifest %s installs nothing',
    (manifest) => {
      const { notes } = repositoryOf({
        'main.tf': call('a/b/aws'),
        '.terraform/modules/modules.json': manifest,
      }).load(directoryDeployment('.'));
      expect(notes).toEqual([expect.stringContaining('not installed')]);
    },
  );
});

describe('a bad file does not hide the others', () => {
  function load(content, links) {
    const files = { 'main.tf': RESOURCE, '../secret.tf': 'a b c', ...(content !== undefined && { 'bad.tf': content }) };
    const { root, problems, notes } = repositoryOf(files, links).load(directoryDeployment('.'));
    expect([root.tree.module.incomplete, root.tree.module.resources.size]).toEqual([true, 1]);
    return { problems: problems.map(({ message }) => message), notes };
  }
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const UTF16 = '`bad.tf` is UTF-16, and tofu reads only UTF-8';

  test.each([
    ['a syntax error', 'locals {', 'expected an argument or `}`, but the file ends'],
    ['UTF-16', utf16(`\uFEFF${RESOURCE}`), UTF16],
    ['big-endian UTF-16', utf16(`\uFEFF${RESOURCE}`).swap16(), UTF16],
    ['UTF-16 without a mark', utf16(RESOURCE), UTF16],
    ['UTF-16 that starts with a comment', utf16(`# a\n${RESOURCE}`), UTF16],
    ['binary', Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 0, 0, 0xff]), '`bad.tf` is a binary file, not text'],
    [
      'Latin-1 in a string',
      Buffer.from('locals { a = "café" }', 'latin1'),
      '`bad.tf` is not UTF-8 on line 1, and tofu reads only UTF-8',
    ],
  ])('%s is a finding', (_, content, message) => {
    expect(load(content)).toEqual({ problems: [message], notes: [] });
  });

  test.each([
    ['too large', ' '.repeat(MAX_FILE_BYTES + 1), undefined, 'it is larger than 16 MiB'],
    [
      'too deep',
      `locals {\n a = 1${' + 1'.repeat(50_000)}\n}`,
      undefined,
      'it nests blocks, brackets or operators more than 400 deep, on line 2',
    ],
    ['a link loop', undefined, { 'bad.tf': 'bad.tf' }, 'it is a link that is broken or leaves the repository'],
    [
      'a link to outside',
      undefined,
      { 'bad.tf': '../secret.tf' },
      'it is a link that is broken or leaves the repository',
    ],
  ])('%s is a note', (_, content, links, reason) => {
    expect(load(content, links)).toEqual({ problems: [], notes: [`\`bad.tf\` was not checked: ${reason}`] });
  });
});

test('Latin-1 in a comment is read, as tofu reads it', () => {
  const { root, problems } = repositoryOf({ 'main.tf': Buffer.from(`# café\n${RESOURCE}`, 'latin1') }).load(
    directoryDeployment('.'),
  );
  expect([problems, root.tree.module.resources.size]).toEqual([[], 1]);
});

test('`file()` sees the repository and nothing else', () => {
  const files = { 'env/main.tf': '', 'data/a.txt': 'a', 'data/sub/b.txt': 'b', 'loop/c.txt': '', '../secret.txt': 's' };
  const links = { 'env/leak': '../../secret.txt', 'env/out': '../..', 'data/c.txt': 'a.txt', 'loop/up': '..' };
  const reader = repositoryOf(files, links).load(directoryDeployment('env')).root.files;
  const outside = [
    '../../secret.txt',
    '../../gone.txt',
    'leak',
    'out/secret.txt',
    'out/gone.txt',
    '~/a',
    '../.git/config',
  ];
  expect(outside.map((path) => [reader.kind(path), reader.read(path)])).toEqual(
    outside.map(() => ['outside', undefined]),
  );
  expect(['../data/c.txt', '../data', 'gone/x'].map((path) => reader.kind(path))).toEqual([
    'file',
    'directory',
    'missing',
  ]);
  expect(String(reader.read('../data/c.txt'))).toBe('a');
  expect(['../data', 'gone', 'out', '../loop'].map((path) => reader.list(path))).toEqual([
    ['a.txt', 'c.txt', 'sub/b.txt'],
    [],
    undefined,
    undefined,
  ]);
});
