import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import project from './scripts/project/lint-rules.js';

/** From the top down: a layer imports only those after it. */
const OUTER_LAYERS = ['action', 'cli', 'github', 'report', 'check', 'tofu', 'repository'];
const PURE_LAYERS = [
  'rules',
  'engine',
  'fixes',
  'scenarios',
  'forecast',
  'objects',
  'eval',
  'providers',
  'flow',
  'semantic',
  'hcl',
  'model',
];
const LAYERS = [...OUTER_LAYERS, ...PURE_LAYERS];
/** How many folders below its layer a source file may lie. */
const DEPTHS = [
  ...new Set(
    readdirSync(join(import.meta.dirname, 'src'), { recursive: true }).map((path) => path.split(sep).length - 1),
  ),
];

/** The only import cycles are the parser's and the evaluator's own recursion: expressions and values hold others. */
const RECURSIVE = ['src/hcl/expression.ts', 'src/eval/expression.ts', 'src/eval/value.ts'];

const PURE_BUILTINS = ['buffer', 'crypto', 'path', 'url', 'util', 'zlib'];
const impureBuiltins = builtinModules.filter((name) => !PURE_BUILTINS.includes(name.split('/')[0]));
const IMPURE_IMPORT = `^((node:)?(${impureBuiltins.join('|')})$|execa$|@actions/|@octokit/|@cdktf/)`;
const PURITY = 'This layer touches no process, network or disk.';

/** Covers `import()` too, which `no-restricted-imports` does not. */
function forbidImports(pattern, message) {
  const nodes = ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)';
  return { selector: `${nodes}[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`, message };
}

/** A folder inside a layer may share a name with another layer, so an import must climb exactly to `src/` to count. */
function layerConfig(layer, position, depth) {
  const above = position === 0 ? ['cli'] : LAYERS.slice(0, position);
  const pattern = `^(\\.\\./){${depth + 1}}(${above.join('|')})/`;
  const upward = forbidImports(pattern, `Imports point down: ${LAYERS.join(' > ')}.`);
  const rules = PURE_LAYERS.includes(layer)
    ? {
        'no-restricted-syntax': ['error', upward, forbidImports(IMPURE_IMPORT, PURITY)],
        'no-restricted-globals': [
          'error',
          ...['process', 'fetch', 'console'].map((name) => ({ name, message: PURITY })),
        ],
      }
    : { 'no-restricted-syntax': ['error', upward] };
  return { files: [`src/${layer}/${'*/'.repeat(depth)}*.ts`], rules };
}

export default defineConfig(
  globalIgnores(['dist/', 'lib/', '.dist-next/', '.tools/', 'coverage/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { project },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      'project/no-import-cycles': ['error', RECURSIVE],
      'project/unique-type-names': 'error',
    },
  },
  DEPTHS.flatMap((depth) => LAYERS.map((layer, position) => layerConfig(layer, position, depth))),
);
