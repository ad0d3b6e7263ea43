import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/fixes/edits.ts';
import { analyse, rootAt } from '../support/analyse.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

// One root holds a file for each shape of guard, so that a few runs of tofu judge them all.
const BEFORE = join(import.meta.dirname, 'shapes', 'before');
const AFTER = join(import.meta.dirname, 'shapes', 'after');

const { findings } = analyse(rootAt(BEFORE));
const fixed = Object.fromEntries(applyEdits(findings.flatMap(({ fix }) => fix?.edits ?? [])));

function copyOfRoot(files = {}) {
  const directory = workspace();
  cpSync(BEFORE, directory, { recursive: true });
  writeFiles(directory, files);
  return directory;
}

const kindsOf = ({ actions }) => [...new Set(actions.map((action) => action.split(' ')[0]))];
const addressesOf = ({ actions }) => actions.map((action) => action.split(' ')[1]).sort();
const SETTLED = { actions: [], errors: [] };

describe('the fixed text', () => {
  it('is offered for every finding, and for every shape', () => {
    expect(new Set(findings.map(({ fix }) => fix?.safety))).toEqual(new Set(['unsafe']));
    const shapes = readdirSync(BEFORE).filter((name) => /\.tf(\.json)?$/.test(name) && name !== 'providers.tf');
    expect(Object.keys(fixed)).toEqual(expect.arrayContaining(shapes));
  });

  it.each(Object.keys(fixed))('of %s is as recorded', async (path) => {
    await expect(fixed[path]).toMatchFileSnapshot(join(AFTER, `${path}.txt`));
  });

  it('is laid out as `tofu fmt` would', async () => {
    const { stdout, exitCode } = await realTofu(copyOfRoot(fixed)).run(['fmt', '-check', '-diff', '-recursive']);
    expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
  });

  it('has no findings', () => {
    expect(analyse(rootAt(copyOfRoot(fixed))).findings).toEqual([]);
  });

  it('keeps a BOM and CRLF', () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const paths = Object.keys(fixed).filter((path) => !/json/.test(path));
    const files = Object.fromEntries(paths.map((path) => [path, windows(readFileSync(join(BEFORE, path), 'utf8'))]));
    const texts = applyEdits(analyse(rootAt(copyOfRoot(files))).findings.flatMap(({ fix }) => fix.edits));
    for (const path of paths) expect(texts.get(path)).toBe(windows(fixed[path]));
  });
});

describe.each(['tofu', 'terraform'])('on %s', (binary) => {
  let moto;
  beforeAll(async () => {
    moto = await startMoto();
  });
  afterAll(() => moto?.stop());

  it('it creates what is absent, and adopts the same objects where they are unmanaged', async () => {
    const directory = copyOfRoot(fixed);
    const tofu = realTofu(directory, { env: moto.env, binary });
    await tofu.init();
    const absent = await tofu.apply();
    expect([absent.errors, kindsOf(absent)]).toEqual([[], ['create']]);
    expect(await tofu.plan()).toEqual(SETTLED);

    rmSync(join(directory, 'terraform.tfstate'));
    const unmanaged = await tofu.apply();
    expect(unmanaged.errors).toEqual([]);
    expect(['import', 'update']).toEqual(expect.arrayContaining(kindsOf(unmanaged)));
    expect(addressesOf(unmanaged)).toEqual(addressesOf(absent));
    expect(await tofu.plan()).toEqual(SETTLED);
  });

  it('it leaves alone what the old code has put in state', async () => {
    await moto.reset();
    const directory = copyOfRoot();
    const tofu = realTofu(directory, { env: moto.env, binary });
    await tofu.init();
    expect((await tofu.apply()).errors).toEqual([]);
    writeFiles(directory, fixed);
    expect(await tofu.plan()).toEqual(SETTLED);
  });
});
