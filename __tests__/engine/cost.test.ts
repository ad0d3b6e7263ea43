import { expect, test } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import { DeploymentContext } from '../../src/engine/context.ts';
import { RULES } from '../../src/rules/index.ts';
import { rootAt } from '../support/analyse.ts';
import { data, locals, output, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const guardOverKeys = (size) =>
  locals(`names = ${JSON.stringify(times(size, (at) => `role-${1e4 + at}`))}`) +
  data('aws_iam_roles.found', 'for_each = toset(local.names)', 'name_regex = "^${each.key}$"') +
  resource(
    'aws_iam_role.made',
    'for_each = toset([for name in local.names : name if length(data.aws_iam_roles.found[name].names) == 0])',
    'name = each.key',
  );

/** Only the last switch has a reader without a guard. */
const switches = (size) =>
  times(
    size,
    (at) =>
      variable(`on_${at}`, 'default = true') +
      resource(`terraform_data.part_${at}`, `count = var.on_${at} ? 1 : 0`) +
      output(`id_${at}`, `${at === size - 1 ? 'true' : `var.on_${at}`} ? terraform_data.part_${at}[0].id : null`),
  ).join('');

const unguardedSwitches = (size) => switches(size).replaceAll(/value = var\.on_\d+/g, 'value = true');

function run(text) {
  const context = DeploymentContext.of(rootAt(workspace({ 'main.tf': text })));
  return { ...analyse(context, RULES), steps: context.evaluation.budget.steps };
}

test.each([
  ['a guard over 5,000 keys', guardOverKeys, 5000, 1],
  ['10,000 switches', switches, 10_000, 1],
  ['2,000 switches that each break a reader', unguardedSwitches, 2000, 2000],
])('the work on %s is in line with the input', (_, make, size, faults) => {
  const [small, large] = [run(make(size / 10)), run(make(size))];
  expect(large.findings).toHaveLength(faults);
  expect(large.notes.join()).not.toContain('too many steps');
  expect(large.steps).toBeLessThan(11 * small.steps);
});
