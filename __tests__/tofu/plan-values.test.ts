import { expect, test } from 'vitest';
import type { ChangeValues } from '../../src/model/plan.ts';
import { hasUnknownAt, isSensitiveAt, isUnknownAt, keysAt, textAt, valueAt } from '../../src/model/plan-values.ts';

const change: ChangeValues = {
  before: null,
  after: { name: '', metadata: [{ name: 'web', labels: { team: 'a' } }], ports: [80, null] },
  afterUnknown: { ports: [false, true], spec: [true], id: true },
  beforeSensitive: { password: true },
  afterSensitive: { metadata: [{ labels: { team: true } }] },
  replacePaths: [],
};

test('a name steps through a nested block, and an index through a list', () => {
  expect(textAt(change.after, ['metadata', 'name'])).toBe('web');
  expect(keysAt(change.after, ['metadata', 0, 'labels'])).toEqual(['team']);
  expect(valueAt(change.after, ['ports', 0])).toBe(80);
  expect(textAt(change.after, ['name'])).toBeUndefined();
  expect(valueAt(change.after, ['constructor'])).toBeUndefined();
});

test('a mark covers what is below it, and only a part of what is above it', () => {
  expect(isUnknownAt(change, ['spec', 'replicas'])).toBe(true);
  expect([isUnknownAt(change, ['ports']), hasUnknownAt(change, ['ports'])]).toEqual([false, true]);
  expect(hasUnknownAt(change, ['ports', 0])).toBe(false);
  expect([['password'], ['metadata'], ['metadata', 'name']].map((path) => isSensitiveAt(change, path))).toEqual([
    true,
    true,
    false,
  ]);
});
