import fc from 'fast-check';

const NODES = 'resource "terraform_data" "node" {\n  count = 2\n}\n';
const KEYED_NODES = 'resource "terraform_data" "node" {\n  for_each = toset(["x", "y"])\n}\n';

/** Modules that are faulty for some callers, each with the ways in which a root may call it. */
const MODULES = {
  'keyed-by-value': {
    text: 'resource "terraform_data" "item" {\n  for_each = toset(var.given)\n  triggers_replace = each.key\n}\n',
    callers: [
      { given: '["a", "b"]' },
      { given: '[]' },
      { given: 'terraform_data.node[*].id', beside: NODES },
      { given: 'terraform_data.node[*].id', beside: NODES, target: 'terraform_data.node' },
    ],
  },
  'keyed-as-given': {
    text: 'resource "terraform_data" "item" {\n  for_each = var.given\n  triggers_replace = each.value\n}\n',
    callers: [
      { given: '["a", "b"]' },
      { given: 'tolist(["a", "b"])' },
      { given: 'toset(["a", "b"])' },
      { given: '{ first = "a", second = "b" }' },
      { given: 'tolist([{ name = "a" }, { name = "b" }])' },
      { given: '{ first = { name = "a" } }' },
    ],
  },
  splat: {
    text: 'resource "terraform_data" "item" {\n  triggers_replace = var.given[*].id\n}\n',
    callers: [
      { given: 'terraform_data.node', beside: KEYED_NODES },
      { given: 'terraform_data.node', beside: NODES },
      { given: '{ id = "one" }' },
      { given: '[]' },
    ],
  },
  'first-instance': {
    text: 'resource "terraform_data" "item" {\n  count = var.given ? 1 : 0\n}\noutput "id" {\n  value = terraform_data.item[0].id\n}\n',
    callers: [{ given: 'true' }, { given: 'false' }],
  },
  'file-unless-there': {
    text: 'resource "local_file" "key" {\n  count = fileexists(var.given) ? 0 : 1\n  filename = var.given\n  content = "placeholder"\n}\n',
    callers: [
      { given: '"${path.root}/NAME.txt"', isNew: true },
      { given: '"${path.root}/NAME.txt"' },
      {
        given: '"${path.root}/NAME.txt"',
        above: '# tofu-converge:ignore flip-flop kept by hand\n',
        file: 'the real one',
      },
    ],
  },
};

/** A module and the roots that call it, once or twice each. */
export const sharedModules = fc.constantFrom(...Object.keys(MODULES)).chain((kind) => {
  const root = fc.record({
    calls: fc.array(fc.constantFrom(...MODULES[kind].callers), { minLength: 1, maxLength: 2 }),
    hasBackend: fc.boolean(),
    isWrapped: fc.boolean(),
  });
  return fc.record({
    kind: fc.constant(kind),
    roots: fc.array(root, { minLength: 2, maxLength: 3 }),
    fixesOnlyFirst: fc.boolean(),
  });
});

export function filesOf({ kind, roots }) {
  const files = {
    'shared/main.tf': `variable "given" {}\n${MODULES[kind].text}`,
    ...(roots.some(({ isWrapped }) => isWrapped) && {
      'wrapper/main.tf': 'variable "given" {}\nmodule "inner" {\n  source = "../shared"\n  given = var.given\n}\n',
    }),
  };
  roots.forEach(({ calls, hasBackend, isWrapped }, at) => {
    const blocks = calls.map(({ given, above = '', beside = '', file }, index) => {
      const name = `call${index}`;
      if (file) files[`root${at}/${name}.txt`] = file;
      const text = `${beside}${above}module "${name}" {\n  source = "../${isWrapped ? 'wrapper' : 'shared'}"\n  given = ${given}\n}\n`;
      return text.replaceAll('NAME', name).replace(/\bnode\b/g, `node${index}`);
    });
    files[`root${at}/main.tf`] = (hasBackend ? 'terraform {\n  backend "local" {}\n}\n' : '') + blocks.join('');
  });
  return files;
}
