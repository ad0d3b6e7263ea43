import { expect, test } from 'vitest';
import { directoryDeployment } from '../../src/model/deployment.ts';
import { checkSyntax, reviewSyntax } from '../../src/repository/hcl2json.ts';
import { ReferenceParser } from '../../src/repository/reference-parser.ts';
import { syntaxFinding } from '../../src/model/syntax.ts';
import { positionAt, textOf } from '../../src/model/range.ts';
import { repositoryOf } from './support.ts';

const heredoc = (lines) => `a = <<E\n${'a line of text\n'.repeat(lines)}E\n`;
const sources = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));
const summary = ({ at: { range }, message }) =>
  `${range.source.path}:${positionAt(range.source, range.start).line} ${message} at ${textOf(range)}`;

test('words the first error of each file as tofu does, at its exact place', async () => {
  const { findings } = await checkSyntax(
    sources({
      'good.tf': 'a = !1\nb "x" {}\nb {}\n',
      'good.tf.json': '{}',
      'emoji.tf': '\uFEFFa = 1\r\nb = "👩‍👩‍👧 é" oops\r\nc = [\r\n',
      'twice.tfvars': 'a = 1\na = 2\n',
      'bad.tf.json': '{ "a": }',
    }),
  );
  expect(findings.map(summary)).toEqual([
    'emoji.tf:2 missing newline after argument at oops',
    'twice.tfvars:2 attribute redefined at a',
    'bad.tf.json:1 expected a JSON value, but found `}` at }',
  ]);
  expect(findings[1].notes).toEqual([
    'The argument "a" was already set at line 1. Each argument may be set only once.',
  ]);
});

test('files too large or deep for it are not sent, and keep our verdict', async () => {
  const large = heredoc(70_000);
  const { findings } = await checkSyntax(
    sources({ 'large.tf': large, 'broken.tf': `${large}b = ;`, 'deep.tf': `a = ${'['.repeat(50_000)}` }),
  );
  expect(findings.map(summary)).toEqual(['broken.tf:70003 expected an expression, but found `;` at ;']);
});

test('a time-out costs only that file', async () => {
  const parser = new ReferenceParser(1500);
  // The time that it takes grows with the square of a heredoc's lines: this one needs minutes.
  const slow = `a = <<E\n${'x\n'.repeat(200_000)}E\n`;
  const verdicts = await Promise.all([slow, 'a = 1', 'a ='].map((text) => parser.judge(text)));
  expect(verdicts).toMatchObject(['no answer', 'valid', { summary: 'Missing expression' }]);
});

test('reviews what loading a root rejected, once for each file', async () => {
  const { problems } = repositoryOf({
    'a.tf': 'locals {\n',
    'b.tf': Buffer.from([0, 1]),
    'c.tf': 'locals {}',
  }).load(directoryDeployment('.'));
  const { findings, notes } = await reviewSyntax(problems);
  expect(findings.map(({ message }) => message)).toEqual([
    'unclosed configuration block',
    '`b.tf` is a binary file, not text',
  ]);
  expect(notes).toEqual([]);
});

test('a file that only we reject is a note', async () => {
  const problem = syntaxFinding({ source: { path: 'new.tf', text: 'a = 1\n' }, start: 0, end: 1 }, 'a mistake of ours');
  expect(await reviewSyntax([problem])).toEqual({
    findings: [],
    notes: ['`new.tf` was not checked: it is valid, but tofu-converge cannot parse it'],
  });
});
