import { expect, test } from 'vitest';
import { checkIn, repository } from '../support/check.ts';

test.each([
  ['data.aws_iam_policy_document.own.json == ""', { decided: 1, opaque: 0 }],
  ['data.aws_iam_policy_document.own.json == null', { decided: 1, opaque: 0 }],
  ['data.aws_iam_policy_document.own.json == "{}"', { decided: 0, opaque: 1 }],
  ['data.aws_iam_policy.other.policy == ""', { decided: 0, opaque: 1 }],
])('a rendered document is neither null nor empty: %s', async (condition, repetitions) => {
  const main = `data "aws_iam_policy_document" "own" {}
data "aws_iam_policy" "other" {
  name = "other"
}
resource "terraform_data" "a" {
  count = ${condition} ? 0 : 1
}
`;
  expect((await checkIn(repository({ 'main.tf': main }), { plan: 'off' })).roots).toMatchObject([{ repetitions }]);
});
