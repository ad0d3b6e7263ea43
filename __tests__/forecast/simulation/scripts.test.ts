import { expect, test } from 'vitest';
import { accessOf } from '../../../src/forecast/simulation/scripts/effects.ts';
import { meansFound } from '../../../src/forecast/simulation/scripts/sense.ts';
import { findingsOf, verdictsOf } from '../../support/analyse.ts';
import { block, data, resource } from '../../support/hcl.ts';

const ANSWER = 'data.external.d.result.r';
const SCRIPT = data('external.d', 'program = ["sh", "check.sh", "app-logs"]');
const LOOKS = `if aws s3api head-bucket --bucket "$1"; then echo '{"r":"ja"}'; else echo '{"r":"nein"}'; fi`;
const bucket = (guard) => resource('aws_s3_bucket.x', guard, 'bucket = "app-logs"');
const WARNING = ['warning flip-flop aws_s3_bucket.x'];

test.each([
  ['case "$1" in app-*) echo ok ;; esac', 'shell', 'input'],
  ['jq -r .name | grep -q "^app"', 'shell', 'input'],
  ['[ -f "$1" ] && echo yes', 'shell', 'disk'],
  ['git diff --quiet -- "$1"', 'shell', 'disk'],
  ['echo "$(kubectl get ns "$1")"', 'shell', 'anything'],
  ['import json, re', 'python', 'input'],
  ['from pathlib import Path', 'python', 'disk'],
  ['import boto3', 'python', 'anything'],
  ['console.log(1)', undefined, 'anything'],
])('%s in %s reaches %s', (code, language, reach) => expect(accessOf(code, language)).toBe(reach));

test.each([
  [LOOKS, 'shell', 'ja', true],
  [LOOKS, 'shell', 'nein', false],
  ['if ! cloud get "$1"; then echo a; else echo b; fi', 'shell', 'a', false],
  ['cloud get "$1" && echo a || echo b', 'shell', 'a', true],
  ['cloud get "$1" 2>&1 | grep -q NotFound && echo a || echo b', 'shell', 'a', undefined],
  ['print("a" if name not in names else "b")', 'python', 'a', false],
])('in %s (%s), %s means found: %s', (code, language, answer, expected) =>
  expect(meansFound({ code, language }, answer)).toBe(expected),
);

test.each([
  `count = ${ANSWER} == "vorhanden" ? 0 : 1`,
  `count = ${ANSWER} == "absent" ? 1 : 0`,
  `count = tobool(${ANSWER}) ? 0 : 1`,
  `count = tonumber(${ANSWER})`,
  `count = can(${ANSWER}) ? 0 : 1`,
  `count = strcontains(${ANSWER}, "404") ? 1 : 0`,
  `count = contains(split(",", ${ANSWER}), "app-logs") ? 0 : 1`,
  `for_each = setsubtract(["app-logs"], jsondecode(${ANSWER}))`,
])('a script that we cannot read is a fault in %s, and gets no edit', (guard) => {
  expect(findingsOf(SCRIPT + bucket(guard))).toMatchObject([{ rule: 'flip-flop', severity: 'warning' }]);
  expect(findingsOf(SCRIPT + bucket(guard))[0].fix).toBeUndefined();
});

test("goes by the script's own test where it can read one", () => {
  const files = (guard) => ({ 'main.tf': SCRIPT + bucket(guard), 'check.sh': LOOKS });
  expect(verdictsOf(files(`count = ${ANSWER} == "ja" ? 0 : 1`))).toEqual(WARNING);
  expect(findingsOf(files(`count = ${ANSWER} == "ja" ? 0 : 1`))[0].fix).toBeDefined();
  expect(verdictsOf(files(`count = ${ANSWER} == "ja" ? 1 : 0`))).toEqual([]);
});

test.each([`jsondecode(${ANSWER})`, `compact(split(",", ${ANSWER}))`])(
  'a script that lists keys through %s is no fault',
  (keys) => expect(verdictsOf(SCRIPT + bucket(`for_each = toset(${keys})`))).toEqual([]),
);

test('a module that was not read stands for the object that it is given the name of', () => {
  const call = (name) =>
    block('module "m"', 'source = "acme/bucket/aws"', `count = ${ANSWER} == "ja" ? 0 : 1`, `name = "${name}"`);
  expect(verdictsOf(SCRIPT + call('app-logs'))).toEqual(['warning flip-flop module.m']);
  expect(verdictsOf(SCRIPT + call('other'))).toEqual([]);
});

test('a block that only runs commands stands for what they make', () => {
  const command = (text, ...lines) => block('provisioner "local-exec"', `command = "${text}"`, ...lines);
  const messages = (...commands) => {
    const text = SCRIPT + resource('terraform_data.x', `count = ${ANSWER} == "ja" ? 0 : 1`, ...commands);
    return findingsOf({ 'main.tf': text, 'check.sh': LOOKS }).map(({ message }) => message);
  };
  const create = command('cloud create app-logs');
  expect(messages(create)).toEqual([expect.stringContaining('does not come back')]);
  expect(messages(create, command('cloud delete app-logs', 'when = destroy'))).toEqual([
    expect.stringContaining('alternate'),
  ]);
  expect(messages(command('cloud create other-logs'))).toEqual([]);
});
