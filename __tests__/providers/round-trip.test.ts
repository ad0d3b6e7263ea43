import { expect, test } from 'vitest';
import { roundTrip } from '../../scripts/sweeps/import-ids/round-trip.ts';
import { onMoto } from '../../scripts/sweeps/on-moto.ts';
import { importIdOf } from '../../src/providers/index.ts';

/** One of each shape of ID. `node scripts/sweeps/import-ids.ts` tries them all. */
const SAMPLE = [
  'aws_iam_role',
  'aws_iam_policy',
  'aws_iam_role_policy_attachment',
  'aws_iam_role_policies_exclusive',
  'aws_glue_catalog_table',
  'aws_security_group_rule',
  'aws_vpc',
];

test('an object that was created on the emulator is imported by its ID, and nothing is once it is gone', async () => {
  await onMoto('import-ids/surroundings', async (setting) => {
    const outcomes = [...(await roundTrip(setting, SAMPLE))];
    expect(outcomes.map(([type]) => type)).toEqual(SAMPLE);
    expect(outcomes.filter(([, { result }]) => result !== 'passed')).toEqual([]);
  });
  expect(SAMPLE.filter((type) => importIdOf(type).evidence !== 'emulator')).toEqual([]);
});
