import { expect, test } from 'vitest';
import { admits, admitsOnlyBefore } from '../../src/model/versions.ts';

test.each([
  ['', '1.0.0', true],
  ['1.2', '1.2.0', true],
  ['= 1.2', '1.2.1', false],
  ['> 1.2', '1.2.1', true],
  ['<= 1.2', '1.2.1', false],
  ['~> 0.12', '0.15.0', true],
  ['~> 1.2', '2.0.0', false],
  ['~> 1.2.3', '1.3.0', false],
  ['>= 1.0, != 1.4.0', '1.4.0', false],
  ['>= v1.0, != 1.4.0', '1.4.1', true],
  ['>= 1.6', '1.12.0-beta1', true],
  ['latest', '1.0.0', false],
])('`%s` admits %s: %s', (constraint, version, expected) => {
  expect(admits(constraint, version)).toBe(expected);
});

test.each([
  ['~> 1.4.0', true],
  ['>= 1.0, < 1.5', true],
  ['1.4.7', true],
  ['~> 1.4', false],
  ['<= 1.5', false],
  ['!= 1.5.0', false],
  ['', false],
  ['latest', false],
])('`%s` admits only versions before 1.5.0: %s', (constraint, expected) => {
  expect(admitsOnlyBefore(constraint, '1.5.0')).toBe(expected);
});
