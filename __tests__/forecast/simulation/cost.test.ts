import { expect, test } from 'vitest';
import { oscillationsOf } from '../../../src/forecast/simulation/oscillation.ts';
import { data, locals, resource } from '../../support/hcl.ts';
import { convergenceIn } from './support.ts';

const role = (keys) => resource('aws_iam_role.x', `for_each = ${keys}`, 'name = each.key');
const ALL = data('aws_iam_roles.d');

function stepsFor(size, text) {
  const names = locals(
    `names = toset(flatten([for a in range(10) : [for b in range(${size / 10}) : "app-\${a}-\${b}"]]))`,
  );
  const simulation = convergenceIn(names + text).inEmptyCloud();
  expect([...oscillationsOf(simulation).keys()]).toEqual(['aws_iam_role.x']);
  return simulation.rounds[0].evaluation.budget.steps;
}

test.each([
  ['a difference of sets', ALL + role('setsubtract(local.names, data.aws_iam_roles.d.names)')],
  ['a search of one list', ALL + role('{ for n in local.names : n => n if !contains(data.aws_iam_roles.d.names, n) }')],
  [
    'a lookup for each key',
    data('aws_iam_roles.d', 'for_each = local.names', 'name_regex = "^${each.key}$"') +
      role('{ for n, d in data.aws_iam_roles.d : n => n if length(d.names) == 0 }'),
  ],
])('%s over 5,000 keys takes about ten times the steps of one over 500', (_, text) => {
  expect(stepsFor(5000, text) / stepsFor(500, text)).toBeLessThan(15);
});
