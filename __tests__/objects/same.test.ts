import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Evaluation } from '../../src/eval/evaluation.ts';
import { named } from '../../src/eval/symbol.ts';
import { identify } from '../../src/objects/identity.ts';
import { keysOf, same, seemsSame } from '../../src/objects/same.ts';
import { identityInPlan, identityOfInstance } from '../../src/objects/sources.ts';
import { managedInstances } from '../../src/forecast/simulation/inventory.ts';
import { rootAt } from '../support/analyse.ts';
import { block, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

function identitiesIn(text, deployment) {
  const evaluation = Evaluation.of(rootAt(workspace({ 'main.tf': variable('v') + text })));
  const identities = [...managedInstances(evaluation).values()].flat().map(identityOfInstance);
  return identities.map((one) => ({ ...one, place: { ...one.place, deployment } }));
}

const aws = (...lines) => block('provider "aws"', ...lines);
const account = (digit) => aws(`allowed_account_ids = ["${digit.repeat(12)}"]`, 'region = "eu-west-1"');
const ALIAS = aws('alias = "b"', 'profile = "b"');
const [GROUP, TOPIC, SECRET] = ['aws_cloudwatch_log_group', 'google_pubsub_topic', 'aws_secretsmanager_secret'];
const two = (type, first, second) => resource(`${type}.a`, ...first) + resource(`${type}.b`, ...second);
const NAME = 'name = "a"';

test.each([
  ['one import ID', true, two(GROUP, [NAME], ['name = lower("A")'])],
  ['one name that is not known', true, two(GROUP, ['name = "${var.v}-a"'], ['name = "${var.v}-a"'])],
  ['one name that the cloud makes an ID from', true, two(SECRET, [NAME], [NAME])],
  [
    'a global name in two accounts',
    true,
    ALIAS + two('aws_s3_bucket', ['bucket = "a"'], ['bucket = "a"', 'provider = aws.b']),
  ],
  [
    'a project that one leaves to the provider',
    true,
    block('provider "google"', 'project = "p"') + two(TOPIC, [NAME], [NAME, 'project = "p"']),
  ],
  ['two names', false, two(GROUP, [NAME], ['name = "b"'])],
  ['two endings', false, two(GROUP, ['name = "${var.v}-a"'], ['name = "${var.v}-b"'])],
  ['two regions', false, two(GROUP, [NAME, 'region = "eu-west-1"'], [NAME, 'region = "eu-west-2"'])],
  ['a name and a variable', undefined, two(GROUP, [NAME], ['name = var.v'])],
  ['a region that the environment gives', undefined, two(GROUP, [NAME], [NAME, 'region = "eu-west-2"'])],
  ['two profiles', undefined, ALIAS + two(GROUP, [NAME], [NAME, 'provider = aws.b'])],
  ['objects without a name', undefined, two('aws_vpc', [], [])],
])('in one deployment, %s gives %s', (_, expected, text) => {
  const [a, b] = identitiesIn(text, 'app');
  expect(same(a, b)).toBe(expected);
});

const group = (name = '"a"') => resource(`${GROUP}.a`, `name = ${name}`);
test.each([
  ['one name', undefined, group(), group()],
  ['one name in one account', true, account('1') + group(), account('1') + group()],
  ['one name in two accounts', false, account('1') + group(), account('2') + group()],
  ['one variable in one account', undefined, account('1') + group('var.v'), account('1') + group('var.v')],
])('between deployments, %s gives %s', (_, expected, here, there) => {
  expect(same(identitiesIn(here, 'a')[0], identitiesIn(there, 'b')[0])).toBe(expected);
});

test('a plan tells a name and a region, and the IDs of a state tell the account', () => {
  const stored = (digit) => {
    const arn = `arn:aws:secretsmanager:eu-west-1:${digit.repeat(12)}:secret:a-x1Y2z3`;
    return identityInPlan(SECRET, { id: arn, arn, name: 'a', region: 'eu-west-1' });
  };
  const planned = (region) => identityInPlan(SECRET, { name: 'a', region });
  expect([same(stored('1'), stored('1')), same(stored('1'), stored('2'))]).toEqual([true, false]);
  expect([same(stored('1'), planned('eu-west-1')), same(stored('1'), planned('eu-west-2'))]).toEqual([
    undefined,
    false,
  ]);
  expect(seemsSame(stored('1'), planned('eu-west-1'))).toBe(true);
  expect(seemsSame(stored('1'), identitiesIn(resource(`${SECRET}.a`, NAME), 'app')[0])).toBe(true);
});

test('a yes or a no holds whatever the symbols and the credentials turn out to be', () => {
  const symbol = named('var.v')();
  const text = fc
    .array(fc.constantFrom('a', 'b', symbol), { minLength: 1, maxLength: 2 })
    .map((parts) => parts.join(''));
  const deployment = fc.constantFrom('x', 'y');
  const object = fc.record({ deployment, name: text, region: text, id: fc.constantFrom('1', '2', undefined) });
  const facts = fc.record({ value: fc.constantFrom('a', 'b', 'ab'), id: fc.constantFrom('1', '2') });
  const property = fc.property(
    fc.boolean(),
    object,
    object,
    fc.record({ x: facts, y: facts }),
    (isGlobal, one, other, world) => {
      const [a, b] = [one, other].map(({ deployment, name, region, id }) => {
        const account = { id, cloud: '', settings: {}, key: String(id) };
        const place = { deployment, account, region: isGlobal ? {} : { region } };
        return identify(isGlobal ? 'aws_s3_bucket' : GROUP, place, (path) =>
          ['name', 'bucket'].includes(path) ? name : undefined,
        );
      });
      const [real, otherReal] = [one, other].map(({ deployment, name, region, id = world[deployment].id }) =>
        (isGlobal ? [name] : [name, region, id]).join().replaceAll(symbol, world[deployment].value),
      );
      expect([real === otherReal, undefined]).toContain(same(a, b));
      expect(same(b, a)).toBe(same(a, b));
      expect(keysOf(a).some((key) => keysOf(b).includes(key))).toBe(same(a, b) === true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
