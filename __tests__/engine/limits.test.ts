import { expect, test } from 'vitest';
import { analysisOf } from '../support/analyse.ts';
import { call, locals, output, resource } from '../support/hcl.ts';

const FAULT = resource('random_pet.z', 'count = 0') + output('o', 'random_pet.z[0].id');
const user = (value) => resource('terraform_data.x', `count = length(${value})`);
const chain = (length, first, next) =>
  locals(`l0 = ${first}`, ...Array.from({ length }, (_, at) => `l${at + 1} = ${next(`local.l${at}`)}`));

test.each([
  ['count = 1e9', resource('terraform_data.x', 'count = 1e9'), /`terraform_data.x` \(main.tf:2\).*10,000 instances/],
  ['doubling lists', chain(80, '["a"]', (l) => `concat(${l}, ${l})`) + user('local.l80'), /`local.l\d+` \(main.tf/],
  ['doubling trees', chain(80, '["a"]', (l) => `[${l}, ${l}]`) + user('flatten(local.l80)'), /`local.l\d+`.*too large/],
  ['doubling strings', chain(80, '"ab"', (l) => `"\${${l}}\${${l}}"`) + user('local.l80'), /`local.l\d+` \(main.tf/],
  ['a chain of 5,000 locals', chain(5000, '["a"]', (l) => l) + user('local.l5000'), /nest too deeply/],
  ['nested loops', user('[for a in range(999) : [for b in range(999) : [for c in range(999) : c]]]'), /too many steps/],
])('refuses %s by name, and goes on', (_, text, note) => {
  const { findings, notes } = analysisOf(text + FAULT);
  expect(notes.join('\n')).toMatch(note);
  expect(findings.map(({ rule }) => rule)).toEqual(['empty-index']);
});

test('locals that refer to themselves are opaque', () => {
  const { findings } = analysisOf(
    locals('a = local.b', 'b = local.a', 'c = [local.c]') + user('[local.a, local.c][0]') + FAULT,
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['empty-index']);
});

test('stops at modules that multiply, and says so', () => {
  const files = {
    'main.tf': FAULT + call('m', 'count = 9000'),
    'm/main.tf': call('m', 'count = 9000'),
    'm/m/main.tf': user('[1]'),
  };
  const { findings, notes } = analysisOf(files);
  expect(notes.join('\n')).toMatch(/`module.m.module.m`.*more than 20,000 module instances/);
  expect(findings.map(({ rule }) => rule)).toEqual(['empty-index']);
});
