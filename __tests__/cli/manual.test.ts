import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { reportSchema } from '../../src/model/report.ts';
import { parseSettings } from '../../src/repository/settings.ts';
import { cli, commit, git } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { PROJECT } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const read = (page) => readFileSync(join(PROJECT, page), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const tokensOf = (page) => new MarkdownIt().parse(read(page), {});
const blocksIn = (language) =>
  PAGES.flatMap((page) => tokensOf(page).filter(({ info }) => info === language)).map(({ content }) => content);

const PROGRAM = /^(?:tofu-converge|node dist\/cli\/index\.js) /;
const COMMANDS = new Set(
  blocksIn('sh')
    .flatMap((text) => text.split('\n'))
    .filter((line) => PROGRAM.test(line))
    .map((line) => line.replace(PROGRAM, '').replace(/\s+#.*/, '')),
);

/** A clone with one root, a change since `origin/main`, and that change's plan. */
async function clone(command) {
  const cwd = workspace({ 'main.tf': 'resource "terraform_data" "old" {}\n' });
  if (command.includes('examples/')) cpSync(join(PROJECT, 'examples'), join(cwd, 'examples'), { recursive: true });
  git(cwd, 'init');
  commit(cwd);
  git(cwd, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
  writeFiles(cwd, { 'new.tf': 'resource "terraform_data" "new" {}\n' });
  if (command.includes('plan.json')) {
    await realTofu(cwd).run(['plan', '-out=plan']);
    writeFiles(cwd, { 'plan.json': (await realTofu(cwd).run(['show', '-json', 'plan'])).stdout });
  }
  return cwd;
}

test.each([...COMMANDS])('`tofu-converge %s` works as the manual gives it', async (command) => {
  const { exitCode, stdout, stderr } = await cli(await clone(command), command.split(/\s+/));
  expect(exitCode, stdout + stderr).toBe(command.includes('examples/flip-flop') ? 1 : 0);
});

test('every example of the settings is valid', async () => {
  const examples = blocksIn('yaml').filter((text) => ['rules', 'exclude', 'roots'].some((key) => parse(text)[key]));
  expect(examples).not.toEqual([]);
  for (const text of examples)
    await expect(parseSettings(text, { cwd: PROJECT, directory: PROJECT })).resolves.toBeDefined();
});

test('docs/report.md names every field of the report, its roots, findings and fixes', () => {
  const report = reportSchema.unwrap().shape;
  const [root, finding] = [report.roots, report.findings].map((list) => list.unwrap().element.unwrap().shape);
  const fields = [report, root, finding, finding.fix.unwrap().unwrap().shape].flatMap(Object.keys);
  expect(fields.filter((name) => !read('docs/report.md').includes(`\`${name}\``))).toEqual([]);
});

function anchorsIn(page) {
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const targets = tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((target) => !target.includes('://'));
  const isBroken = (target) => {
    const [path, anchor] = target.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(PROJECT, file)) || (anchor && !anchorsIn(file).includes(anchor));
  };
  expect(targets.filter(isBroken)).toEqual([]);
});
