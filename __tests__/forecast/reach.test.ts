import { expect, test } from 'vitest';
import { forecastOf } from './support.ts';

const READERS = `
locals {
  arn       = aws_sqs_queue.q[0].arn
  arns      = aws_sqs_queue.q[*].arn
  delay     = aws_sqs_queue.q[0].delay_seconds
  tags      = aws_sqs_queue.q[0].tags_all
  whole     = aws_sqs_queue.q[0]
}
data "aws_sqs_queue" "named" { name = aws_sqs_queue.q[0].name }
resource "terraform_data" "triggered" {
  lifecycle { replace_triggered_by = [aws_sqs_queue.q[0].arn] }
}
`;
const ON_ANY_CHANGE = ['local.tags', 'local.whole', 'data.aws_sqs_queue.named', 'terraform_data.triggered'];
const ALL = ['local.arn', 'local.arns', 'local.delay', ...ON_ANY_CHANGE];

function reachedBy(argument) {
  const queue = (value) => `resource "aws_sqs_queue" "q" {\n  count = 1\n  ${argument} = ${value}\n}\n${READERS}`;
  const { reach, evaluation } = forecastOf(queue(1), queue(2)).planning;
  return ALL.filter((address) => reach.has(evaluation.rootScope.node, address));
}

test('an update reaches the readers of its argument, and those that see any change', () => {
  expect(reachedBy('delay_seconds')).toEqual(['local.delay', ...ON_ANY_CHANGE]);
});

test.each(['name', 'an_argument_that_we_do_not_know'])('a change to %s reaches every reader', (argument) => {
  expect(reachedBy(argument)).toEqual(ALL);
});

test('an output or an input of a call does not reach its guard, or its other inputs', () => {
  const call = (a) => `module "m" {\n  source = "./m"\n  count = 1\n  a = ${a}\n  b = 1\n}\n`;
  const child = (value) => `variable "a" {}\nvariable "b" {}\noutput "o" { value = ${value} }\n`;
  const argumentsReachedBy = (head) => {
    const { reach, evaluation } = forecastOf({ 'main.tf': call(1), 'm/main.tf': child(1) }, head).planning;
    return ['count', 'a', 'b'].filter((name) => reach.has(evaluation.rootScope.node, 'module.m', name));
  };
  expect(argumentsReachedBy({ 'm/main.tf': child(2) })).toEqual([]);
  expect(argumentsReachedBy({ 'main.tf': call(2) })).toEqual(['a']);
});
