import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterMove, ANY_KEY, contains, mayContain, parseAddress, printAddress } from '../../src/model/address.ts';
import { printBlockAddress, withKey, withoutKeys } from '../../src/model/address.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';

/** `["*"]` is "any key". */
const address = (text) => parseAddress(text).map((step) => (step.key === '*' ? { ...step, key: ANY_KEY } : step));

const name = fc.constantFrom('a', 'b-2', 'data', 'module', 'é');
const key = fc.oneof(
  fc.constant(undefined),
  fc.nat(),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'$%{}"\\.[]un0') }),
);
const addresses = fc
  .tuple(
    fc.array(fc.record({ mode: fc.constant('module'), name, key }), { maxLength: 3 }),
    fc.record({ mode: fc.constantFrom('managed', 'data', 'ephemeral'), type: fc.constant('t_t'), name, key }),
  )
  .map(([calls, resource]) => [...calls, resource]);

test('an address is read as it was printed', () => {
  fc.assert(
    fc.property(addresses, (steps) => {
      expect(parseAddress(printAddress(steps))).toEqual(steps);
      expect(withoutKeys(printAddress(steps))).toBe(printBlockAddress(steps));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('keys are printed as tofu prints them', async () => {
  const keys = ['a.b["c"]', '${x}', '$${x}', '%{y}', '$', 'a\tb\n', '\\n', '\b', 'é😀', '\u00a0', '\u{e0001}'];
  const tofu = realTofu(
    workspace({
      'keys.json': JSON.stringify(keys),
      'main.tf': 'resource "terraform_data" "a" {\n  for_each = toset(jsondecode(file("keys.json")))\n}\n',
    }),
  );
  await tofu.init();
  const { actions } = await tofu.plan();
  expect(actions.toSorted()).toEqual(keys.map((one) => `create ${withKey('terraform_data.a', one)}`).sort());
});

test.each([
  ['module.a', 'module.a.t.n', true, true],
  ['module.a', 'module.a[0].t.n', false, false],
  ['module.a', 'module.ab.t.n', false, false],
  ['module.a["*"]', 'module.a[0].t.n', true, true],
  ['t.n["x"]', 't.n["*"]', false, true],
  ['t.n[0]', 't.n["0"]', false, false],
  ['t.n', 'data.t.n', false, false],
  ['module.a.t.n', 'module.a', false, false],
])('%s contains %s: %s, or may: %s', (outer, inner, does, may) => {
  expect([contains, mayContain].map((holds) => holds(address(outer), address(inner)))).toEqual([does, may]);
});

test.each([
  ['t.a["x"]', 't.a', 't.b', 0, 't.b["x"]'],
  ['t.a["*"]', 't.a', 't.b', 0, 't.b["*"]'],
  ['t.a', 't.a', 't.a["x"]', 0, 't.a["x"]'],
  ['t.a[1]', 't.a', 't.a["x"]', 0, undefined],
  ['t.a["*"]', 't.a["x"]', 't.b', 0, undefined],
  ['module.a[1].t.n[2]', 'module.a', 'module.b.module.c', 0, 'module.b.module.c[1].t.n[2]'],
  ['module.a[1].t.n', 'module.a.t.n', 't.n', 0, undefined],
  ['module.a[1].t.n[2]', 't.n', 't.m', 1, 'module.a[1].t.m[2]'],
])('%s, moved from %s to %s at depth %i, is %s', (object, from, to, depth, expected) => {
  const move = { from: address(from), to: address(to) };
  expect(afterMove(address(object), move, depth)).toEqual(expected && address(expected));
});
