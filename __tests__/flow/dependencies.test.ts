import { expect, test } from 'vitest';
import { dependenciesOf } from '../../src/flow/dependencies.ts';
import { addressOf, graphOf } from '../../src/semantic/graph.ts';
import { rootAt } from '../support/analyse.ts';
import { block, call, data, locals, output, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

const plain = (name, ...lines) => resource(`terraform_data.${name}`, ...lines);
const CHILD =
  variable('in', 'default = ""') +
  plain('inner', 'input = var.in') +
  plain('other') +
  output('id', 'terraform_data.inner.id') +
  output('echo', 'var.in') +
  block('output "late"', 'value = 1', 'depends_on = [terraform_data.other]');

function ask(text, address = 'terraform_data.x') {
  const { tree } = rootAt(workspace({ 'main.tf': plain('a') + plain('b') + text, 'm/main.tf': CHILD }));
  const blocks = graphOf(tree)
    .all()
    .flatMap((node) => node.blocks());
  const found = dependenciesOf(blocks.find((at) => addressOf(at) === address));
  return found
    .map((at) => addressOf(at).replace('terraform_data.', ''))
    .sort()
    .join(' ');
}

const FED = call('m', 'in = terraform_data.a.id');

test.each([
  ['a local', locals('l = terraform_data.a.id') + plain('x', 'input = local.l'), 'a'],
  ['count and depends_on', plain('x', 'count = terraform_data.a.input', 'depends_on = [terraform_data.b]'), 'a b'],
  ['a data source', data('http.d', 'url = terraform_data.a.id') + plain('x', 'input = data.http.d.id'), 'a'],
  ['no managed block', plain('c', 'input = terraform_data.a.id') + plain('x', 'input = terraform_data.c.id'), 'c'],
  ['one output', FED + plain('x', 'input = module.m.id'), 'module.m.inner'],
  ['an output and an input', FED + plain('x', 'input = module.m.echo'), 'a'],
  ['an output that waits', FED + plain('x', 'input = module.m.late'), 'module.m.other'],
  ['a module in depends_on', FED + plain('x', 'depends_on = [module.m]'), 'a module.m.inner module.m.other'],
  [
    'a module that was not read',
    block('module "far"', 'source = "a/b/c"') + plain('x', 'input = module.far.id'),
    'module.far',
  ],
  ['a circle', locals('p = local.q', 'q = [local.p, terraform_data.a.id]') + plain('x', 'input = local.p'), 'a'],
])('finds dependencies through %s', (_, text, expected) => {
  expect(ask(text)).toBe(expected);
});

test('a block depends on the inputs that it reads, and on what its call waits for', () => {
  const text = call('m', 'in = terraform_data.a.id', 'depends_on = [terraform_data.b]');
  expect(ask(text, 'module.m.terraform_data.inner')).toBe('a b');
  expect(ask(text, 'module.m.terraform_data.other')).toBe('b');
});
