import { expect, test } from 'vitest';
import { RULES } from '../../src/rules/index.ts';
import { applyIgnores } from '../../src/engine/ignores.ts';
import { decode } from '../semantic/support.ts';

const treeOf = (files, children = {}) => ({
  module: decode(files),
  installed: false,
  children: new Map(Object.entries(children)),
});

/** A finding at each `HIT` of the text. */
function findingsIn(source, rule = 'flip-flop', address = '') {
  return [...source.text.matchAll(/HIT\w*/g)].map(({ 0: message, index: start }) => ({
    rule,
    address,
    message,
    at: { range: { source, start, end: start + 3 }, text: '' },
  }));
}

function remaining(text, { rule, path = 'main.tf' } = {}) {
  const tree = treeOf({ [path]: text });
  const { findings, notes } = applyIgnores(findingsIn(tree.module.files[0], rule), tree, RULES);
  return [...findings.map(({ message }) => message), ...notes];
}

test.each([
  ['a block', '# tofu-converge:ignore flip-flop on purpose\nb {\n c {\n  a = HIT\n }\n}\nb { a = HIT_LEFT }\n'],
  ['an argument', 'b {\n // tofu-converge:ignore flip-flop\n a = [\n  HIT\n ]\n c = HIT_LEFT\n}\n'],
  ['an item', 'a = {\n # tofu-converge:ignore flip-flop\n k = f(\n HIT)\n l = HIT_LEFT\n}\n'],
  ['the line that it ends', 'a = HIT # tofu-converge:ignore flip-flop\nb = HIT_LEFT\n'],
  [
    'the code after more comments',
    '#tofu-converge:ignore flip-flop: why\n# more\n\n/* and\nmore */\na = HIT\nb = HIT_LEFT',
  ],
  ['a line, from a block comment', '/* tofu-converge:ignore flip-flop */\na = HIT\nb = HIT_LEFT'],
  ['a line, with a BOM and CRLF', '\uFEFF# tofu-converge:ignore flip-flop\r\na = HIT\r\nb = HIT_LEFT\r\n'],
])('a comment covers %s', (_, text) => {
  expect(remaining(text)).toEqual(['HIT_LEFT']);
});

test.each([
  'a = <<E\n# tofu-converge:ignore flip-flop\n${HIT}\nE\n',
  'a = "# tofu-converge:ignore flip-flop ${HIT}"\n',
  '# see tofu-converge:ignore flip-flop\na = HIT\n',
  '# tofu-converge:ignore empty-index this is no flip-flop\na = HIT\n',
])('nothing is ignored in %j', (text) => {
  expect(remaining(text)).toEqual(['HIT']);
});

test.each(['empty-index,flip-flop', 'empty-index, flip-flop, as agreed', 'empty-index flip-flop well-known reason'])(
  '%j names two rules',
  (rules) => {
    const text = `# tofu-converge:ignore ${rules}\na = HIT\n`;
    expect(['empty-index', 'flip-flop', 'splat-misuse'].map((rule) => remaining(text, { rule }))).toEqual([
      [],
      [],
      ['HIT'],
    ]);
  },
);

test('a comment that names no rule ignores nothing, and gets a note', () => {
  expect(remaining('# tofu-converge:ignore flipflop why\na = HIT1\n# tofu-converge:ignore\nb = HIT2\n')).toEqual([
    'HIT1',
    'HIT2',
    'the ignore comment at `main.tf:1` names `flipflop`, which is not a rule',
    'the ignore comment at `main.tf:3` names no rule, so it has no effect',
  ]);
});

test('in JSON, a `//` key covers its block', () => {
  const resources = { a: { '//': 'tofu-converge:ignore flip-flop why', x: 'HIT' }, b: { x: 'HIT_LEFT' } };
  expect(remaining(JSON.stringify({ resource: { t: resources } }), { path: 'main.tf.json' })).toEqual(['HIT_LEFT']);
});

test('a comment on a module call covers that call alone', () => {
  const child = treeOf({ 'm/main.tf': 'resource "t" "n" { count = HIT }' });
  const tree = treeOf(
    { 'main.tf': '# tofu-converge:ignore flip-flop\nmodule "a" {}\nmodule "b" {}\n' },
    { a: child, b: child },
  );
  const findings = ['module.a.t.n', 'module.b.t.n'].flatMap((address) =>
    findingsIn(child.module.files[0], 'flip-flop', address),
  );
  expect(applyIgnores(findings, tree, RULES).findings.map(({ address }) => address)).toEqual(['module.b.t.n']);
});
