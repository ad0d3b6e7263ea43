import { expect, test } from 'vitest';
import { block, data, resource, variable } from '../../support/hcl.ts';
import { historyOf } from './support.ts';

// `acme` is a provider of which nothing is known.

const VARIABLES = variable('name') + variable('key');
const pair = (key, value, ...lines) => block('filter', `key = "${key}"`, `values = [${value}]`, ...lines);

function history(type, asks, lines, found = `data.${type}.d.networks`) {
  const guarded = resource('acme_network.a', `count = length(${found}) == 0 ? 1 : 0`, ...lines);
  return historyOf(VARIABLES + data(`${type}.d`, ...asks) + guarded, 'acme_network.a');
}

test.each([
  'acme_networks',
  'acme_all_networks',
  'acme_network_list',
  'acme_network_summaries',
  'acme_networks_list_v2',
])('%s lists acme_network', (type) => expect(history(type, [], ['name = "a"'])).toBe('1 0 1'));

test.each([
  ['the same argument', ['name = var.name', 'sort_by = "age"'], ['name = var.name']],
  ['a pattern', ['name_regex = "^app"'], ['network_name = "app-1"']],
  ['a filter', [pair('name', '"a"')], ['name = "a"']],
  ['a filter by substring', [pair('name', '"pp"', 'match_by = "substring"')], ['name = "app"']],
  ['an operator', ['name = { exact = "a" }'], ['name = "a"']],
  ['a selector', ['with_selector = "role=web"'], ['name = "a"', 'labels = { role = "web" }']],
  ['a search for its name', ['query = "app in:name"'], ['name = "app"']],
  ['a search for an owner', ['query = "org:${var.name}"'], ['name = "app"']],
  ['a file that both read', [pair('key', 'trimspace(file(var.key))')], ['name = "a"', 'key = file(var.key)']],
  ['its name, beside an argument that it lacks', ['name = "a"', 'zone = "z"'], ['name = "a"']],
])('a list finds an object by %s', (_, asks, lines) => expect(history('acme_networks', asks, lines)).toBe('1 0 1'));

test.each([
  ['another name', ['name = "b"'], '1 1'],
  ['another label', ['with_selector = "role=db"'], '1 1'],
  ['an argument that the object lacks', ['is_default = true'], '1 ? 1'],
  ['a name that we cannot see', ['name = var.name'], '1 ? 1'],
])('a list does not find it by %s', (_, asks, expected) =>
  expect(history('acme_networks', asks, ['name = "a"', 'labels = { role = "web" }'])).toBe(expected),
);

test.each([
  ['n.name == var.name', '1 0 1'],
  ['n.name == var.name && n.state == "READY"', '1 0 1'],
  ['n.name != var.name', '1 1'],
  ['n.kind == "default"', '1 ? 1'],
])('a loop picks it by %s', (condition, expected) => {
  const found = `[for n in data.acme_networks.d.networks : n if ${condition}]`;
  expect(history('acme_networks', [], ['name = var.name'], found)).toBe(expected);
});
