import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/hcl/json.ts';
import { HclLimitError } from '../../src/hcl/limits.ts';
import { HclSyntaxError } from '../../src/hcl/syntax-error.ts';
import { assignmentsIn, parseFile } from '../../src/semantic/parse-file.ts';
import { referencesIn } from '../../src/semantic/references.ts';
import { positionAt, textOf } from '../../src/model/range.ts';
import { mutants } from '../hcl/mutants.ts';
import { decode } from './support.ts';

const json = (value) => JSON.stringify(value, null, 2);

/** A tree without its places, and without the groups that JSON needs to hold an expression. */
function shape(node) {
  if (node instanceof Map) return Object.fromEntries([...node].map(([key, value]) => [key, shape(value)]));
  if (Array.isArray(node)) return node.map(shape);
  if (typeof node !== 'object' || node === null) return node;
  if (node.kind === 'group') return shape(node.inner);
  const entries = Object.entries(node).filter(([key]) => !['source', 'start', 'end'].includes(key));
  return shape(new Map(entries));
}

const NATIVE = `
variable "v" {
  type    = map(object({ a = optional(string) }))
  default = { k = "$\${plain}" }
  validation { condition = length(var.v) > 0 }
}
locals { l = { (var.k) = "a\${var.b}", n = [1, true, null] } }
resource "aws_vpc" "a" {
  count      = var.on ? 1 : 0
  provider   = aws.europe
  depends_on = [aws_eip.b["x"]]
  lifecycle {
    ignore_changes = [tags["Name"]]
    precondition { condition = var.ok }
  }
  dynamic "rule" {
    iterator = it
    content {
      dynamic "inner" { for_each = it.value }
    }
  }
  provisioner "local-exec" { when = destroy }
  _ { count = 1 }
}
import { to = aws_vpc.a[0] }
import { to = aws_vpc.a[1] }
`;

const SAME_IN_JSON = json({
  variable: {
    v: {
      type: 'map(object({ a = optional(string) }))',
      default: { k: '${plain}' },
      validation: [{ condition: '${length(var.v) > 0}' }],
    },
  },
  locals: { l: { '${var.k}': 'a${var.b}', n: [1, true, null] } },
  resource: [
    {
      aws_vpc: {
        a: {
          count: '${var.on ? 1 : 0}',
          provider: 'aws.europe',
          depends_on: ['aws_eip.b["x"]'],
          lifecycle: { ignore_changes: ['tags["Name"]'], precondition: { condition: '${var.ok}' } },
          dynamic: { rule: { iterator: 'it', content: { dynamic: { inner: { for_each: '${it.value}' } } } } },
          provisioner: [{ 'local-exec': { when: 'destroy' } }],
          _: { count: 1 },
        },
      },
    },
  ],
  import: [{ to: 'aws_vpc.a[0]' }, { to: 'aws_vpc.a[1]' }],
  output: null,
});

test('JSON gives the tree that the native syntax gives', () => {
  const tree = (path, text) => shape(parseFile({ path, text }));
  expect(tree('main.tf.json', SAME_IN_JSON)).toEqual(tree('main.tf', NATIVE));
});

test('ranges are exact through escapes', () => {
  const text = String.raw`{ "resource": { "t": {
    "n": {
      "tags": "\u00e9\n\"\ud83d\ude00\" @{m.a[\"k\"].b} \/ @{var.z}"
    } } } }`.replaceAll('@', '$');
  const { block } = decode({ 'main.tf.json': text }).resources.get('t.n');
  const attribute = block.attributes.get('tags');
  const references = referencesIn(attribute.value);
  expect([textOf(block.header), positionAt(block.source, attribute.start)]).toEqual(['"n": {', { line: 3, column: 7 }]);
  expect(references.map(({ range }) => textOf(range))).toEqual([String.raw`m.a[\"k\"].b`, 'var.z']);
  expect(references[0].steps.map(textOf)).toEqual([String.raw`[\"k\"]`, '.b']);
  expect(attribute.value.parts[0].value).toBe('é\n"😀" ');
});

test('comments stay in the block, and are neither arguments nor templates', () => {
  const comment = { metadata: { path: 'stack/${' } };
  const module = decode({
    'cdk.tf.json': json({ '//': comment, locals: { '//': 'x' }, resource: { t: { n: { '//': comment, a: 1 } } } }),
  });
  const resource = module.resources.get('t.n');
  expect([[...resource.block.attributes.keys()], [...resource.arguments.attributes.keys()]]).toEqual([
    ['//', 'a'],
    ['a'],
  ]);
  expect(module.locals.size).toBe(0);
});

test('a nested block may repeat its key, and an argument may have any name', () => {
  const text =
    '{"resource": {"t": {"n": {"rule": {"a": 1}, "rule": [{"a": 2}, {"a": 3}], "constructor": 1, "dynamic": true}}}}';
  const { attributes } = decode({ 'main.tf.json': text }).resources.get('t.n').arguments;
  expect(attributes.get('rule').value.items.map(textOf)).toEqual(['{"a": 1}', '{"a": 2}', '{"a": 3}']);
  expect([...attributes.keys()]).toEqual(['rule', 'constructor', 'dynamic']);
});

test('the strings of a var file are not templates', () => {
  const body = parseFile({ path: 'a/dev.tfvars.json', text: '\uFEFF{ "//": 1, "locals": "${x}" }\r\n' });
  expect(assignmentsIn(body)).toMatchObject([{ name: 'locals', value: { kind: 'literal', value: '${x}' } }]);
});

test.each([
  ['{ "locals": { "a": 1, } }', 'expected a key in double quotes, but found `}`', '}'],
  ['{ "locals": { "a": 1, "a": 2 } }', '`a` is set twice', '"a"'],
  ['{ "resource": { "t": 5 } }', 'expected a JSON object', '5'],
  ['{ "locals": { "a": "\\n${1 ; 2}" } }', 'expected `}`, but found `;`', ';'],
  ['{ "locals": { "a": "${x" } }', 'expected `}`, but the string ends', ''],
  ['// comment\n{}', 'expected a JSON value, but found `/`', '/'],
  ['', 'expected a JSON value, but the file ends', ''],
])('rejects %j', (text, message, culprit) => {
  expect.assertions(1);
  try {
    parseFile({ path: 'main.tf.json', text });
  } catch (error) {
    expect([error.message, textOf(error.range)]).toEqual([message, culprit]);
  }
});

test.each([
  `${'['.repeat(50_000)}${']'.repeat(50_000)}`,
  `"\${1${'+1'.repeat(50_000)}}"`,
  `${'['.repeat(300)}"\${1${'+1'.repeat(300)}}"${']'.repeat(300)}`,
])('refuses a tree that is too deep (%#)', (value) => {
  expect(() => parseFile({ path: 'main.tf.json', text: `{"locals":{"a":${value}}}` })).toThrow(HclLimitError);
});

test('agrees with JSON.parse on generated documents and their mutants', () => {
  const plain = (node) =>
    node.kind === 'object'
      ? Object.fromEntries(node.items.map(({ key, value }) => [key.value, plain(value)]))
      : (node.items?.map(plain) ?? node.value);
  const outcome = (parse, failure) => {
    try {
      return JSON.stringify(parse());
    } catch (error) {
      return error instanceof failure ? 'rejected' : error;
    }
  };
  const documents = fc.sample(fc.json({ stringUnit: 'binary' }), { seed: 1, numRuns: 300 });
  for (const text of [...documents, ...mutants([...documents, SAME_IN_JSON], { seed: 1, count: 3000 })]) {
    const ours = outcome(() => plain(parseJson({ path: 'a.json', text })), HclSyntaxError);
    expect(ours, text).toBe(outcome(() => JSON.parse(text), SyntaxError));
  }
});
