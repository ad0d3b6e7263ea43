import fc from 'fast-check';
import { expect, test } from 'vitest';
import { functionsWith } from '../../src/eval/functions/index.ts';
import { verdictsOf } from '../support/analyse.ts';
import { call, data, filter, locals, output, resource, variable } from '../support/hcl.ts';

const SOURCE = resource('terraform_data.new');
const user = (...lines) => resource('terraform_data.x', ...lines);
const VPCS = data('aws_vpcs.found', filter('tag:Name', '"main"'));
const vpc = (count) =>
  resource('aws_vpc.main', `count = ${count}`, 'cidr_block = "10.0.0.0/16"', 'tags = { Name = "main" }');

/** A value of some kind, the code that uses it, and the rule that reports it, if one does. */
const SUBJECTS = [
  ['unknown-count', 'string', 'terraform_data.new.id', (it) => SOURCE + user(`count = ${it} == "" ? 0 : 1`)],
  ['unknown-for-each', 'string', 'terraform_data.new.id', (it) => SOURCE + user(`for_each = toset([${it}])`)],
  [undefined, 'map', '{ a = terraform_data.new.id }', (it) => SOURCE + user(`for_each = ${it}`)],
  ['for-each-type', 'list', '["a", "b"]', (it) => user(`for_each = ${it}`)],
  ['for-each-type', 'string', 'sensitive("a")', (it) => user(`for_each = toset([${it}])`)],
  ['for-each-type', 'map', 'sensitive({ a = 1 })', (it) => user(`for_each = ${it}`)],
  [undefined, 'map', '{ a = sensitive("b") }', (it) => user(`for_each = ${it}`)],
  [
    'empty-index',
    'list',
    'terraform_data.none[*].id',
    (it) => resource('terraform_data.none', 'count = 0') + user(`input = (${it})[0]`),
  ],
  [
    'empty-index',
    'bool',
    'var.on',
    (it) =>
      variable('on', 'type = bool', 'default = true') +
      resource('terraform_data.some', `count = ${it} ? 1 : 0`) +
      user('input = terraform_data.some[0].id'),
  ],
  [
    'unknown-count',
    'bool',
    'var.on',
    (it) =>
      SOURCE +
      variable('on', 'type = bool', 'default = false') +
      user(`count = ${it} ? length(terraform_data.new.id) : 0`),
  ],
  ['flip-flop', 'list', 'data.aws_vpcs.found.ids', (it) => VPCS + vpc(`length(${it}) == 0 ? 1 : 0`)],
  ['flip-flop', 'number', 'length(data.aws_vpcs.found.ids)', (it) => VPCS + vpc(`${it} == 0 ? 1 : 0`)],
  [undefined, 'list', 'data.aws_vpcs.found.ids', (it) => VPCS + user(`count = length(${it}) == 0 ? 1 : 0`)],
  [
    'fallible-lookup',
    'string',
    'data.aws_eks_cluster.main.id',
    (it) => data('aws_eks_cluster.main', 'name = "main"') + user(`count = can(${it}) ? 1 : 0`),
  ],
  ['perpetual-diff', 'string', 'timestamp()', (it) => user(`input = "at ${'$'}{${it}}"`)],
];

/** Those that give back a value of this kind as it is: its own conversion, and the ones that join it with nothing. */
function functionsKeeping(kind) {
  const conversions = functionsWith(({ keeps }) => keeps === 'value').filter((name) => name === `to${kind}`);
  const joins = functionsWith(
    ({ keeps, gives, narrows, comparesMembers, keepsLength }) =>
      keeps === 'members' && gives === kind && !narrows && !comparesMembers && !keepsLength,
  );
  return [...conversions, ...joins, ...(kind === 'string' ? functionsWith(({ tidies }) => tidies) : [])];
}

/** Each gives the expression that stands for `value`, and the code that this needs. */
const MOVES = {
  local: (value, name) => [`local.${name}`, locals(`${name} = ${value}`)],
  field: (value, name) => [`local.${name}.it`, locals(`${name} = { it = ${value} }`)],
  module: (value, name) => [`module.${name}.it`, call(name, `it = ${value}`)],
};

function verdictsWith([, , value, use], steps) {
  const files = { 'main.tf': '' };
  const wrapped = steps.reduce((inner, step, at) => {
    const [outer, code = ''] = MOVES[step]?.(inner, `step${at}`) ?? [`${step}(${inner})`];
    files['main.tf'] += code;
    if (step === 'module') files[`step${at}/main.tf`] = variable('it') + output('it', 'var.it');
    return outer;
  }, value);
  return verdictsOf({ ...files, 'main.tf': files['main.tf'] + use(wrapped) });
}

test.each(SUBJECTS.map((subject) => [subject[0] ?? 'silence', subject[2], subject]))(
  '%s on %s stays when the value is wrapped in functions that keep it, or moved',
  (_rule, _value, subject) => {
    const [rule, kind] = subject;
    const expected = verdictsWith(subject, []);
    expect(expected.map((verdict) => verdict.split(' ')[1])).toEqual(rule ? [rule] : []);
    // A test of a module's input is fair whatever one caller passes, so this rule stops at inputs.
    const moves = Object.keys(MOVES).filter((move) => rule !== 'fallible-lookup' || move !== 'module');
    const steps = [...moves, ...functionsKeeping(kind)];
    const property = fc.property(fc.array(fc.constantFrom(...steps), { minLength: 2, maxLength: 4 }), (some) => {
      expect(verdictsWith(subject, some)).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: steps.length + 20, examples: steps.map((step) => [[step]]) });
  },
);
