// Builds dist/. With --check, it only fails if the committed dist/ differs from a fresh build.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, relative } from 'node:path';
import ncc from '@vercel/ncc';

const PROJECT = join(import.meta.dirname, '..', '..');
const LIB = join(PROJECT, 'lib');
const DIST = join(PROJECT, 'dist');
const STAGE = join(PROJECT, '.dist-next');
const { resolve } = createRequire(import.meta.url);

const BUNDLES = { 'action/main.js': '.', 'cli/main.js': 'cli', 'repository/hcl2json-worker.js': 'hcl2json' };
const ASSETS = {
  // hcl2json looks for it in the directory above its own.
  'main.wasm.gz': resolve('@cdktf/hcl2json/main.wasm.gz'),
  schemas: join(PROJECT, 'src', 'providers', 'schemas'),
  rules: join(PROJECT, 'docs', 'rules'),
  'workflows/pull-request.yml': join(PROJECT, 'examples', 'workflows', 'pull-request.yml'),
};

function compile() {
  rmSync(LIB, { recursive: true, force: true });
  // `npm run typecheck` checks the types.
  execFileSync(process.execPath, [resolve('typescript/bin/tsc'), '--noCheck'], { cwd: PROJECT, stdio: 'inherit' });
  cpSync(join(PROJECT, 'src'), LIB, { recursive: true, filter: (path) => ['', '.cjs'].includes(extname(path)) });
}

async function bundle(entry, directory) {
  const options = { cache: false, quiet: true, esm: true, assetBuilds: false, license: 'licenses.txt' };
  // Without a base that holds nothing, ncc copies every file whose path it can guess.
  const { code, assets } = await ncc(join(LIB, entry), { ...options, filterAssetBase: join(LIB, 'none') });
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    // This is what ncc silently makes of an import of a file that is not there.
    const missing = /eval\("require"\)\(("\..*?")\)/.exec(source);
    if (missing) throw new Error(`${entry} imports ${missing[1]}, which was not found`);
    const path = join(STAGE, directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
}

function filesIn(directory) {
  const entries = existsSync(directory) ? readdirSync(directory, { recursive: true, withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
  return new Map(paths.map((path) => [relative(directory, path), readFileSync(path)]));
}

function staleFiles() {
  const [fresh, committed] = [filesIn(STAGE), filesIn(DIST)];
  const names = new Set([...fresh.keys(), ...committed.keys()]);
  return [...names].filter((name) => !fresh.has(name) || !committed.get(name)?.equals(fresh.get(name)));
}

process.chdir(PROJECT);
try {
  rmSync(STAGE, { recursive: true, force: true });
  compile();
  for (const [entry, directory] of Object.entries(BUNDLES)) await bundle(entry, directory);
  for (const [name, source] of Object.entries(ASSETS)) cpSync(source, join(STAGE, name), { recursive: true });
  chmodSync(join(STAGE, 'cli', 'index.js'), 0o755);

  if (process.argv.includes('--check')) {
    const stale = staleFiles();
    if (stale.length > 0) {
      console.error(`dist/ is stale. Run \`npm run bundle\` and commit it. These differ: ${stale.join(', ')}`);
      process.exitCode = 1;
    }
  } else {
    rmSync(DIST, { recursive: true, force: true });
    renameSync(STAGE, DIST);
  }
} finally {
  rmSync(STAGE, { recursive: true, force: true });
}
