import { expect, test } from 'vitest';
import { actionsOf, forecastOf } from './support.ts';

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

test.each([
  ['a file that it reads', { 'teams/a.yaml': 'size: 2' }, ['update module.m.terraform_data.team["a.yaml"]']],
  ['a file that it lists', { 'teams/b.yaml': 'size: 1' }, ['create module.m.terraform_data.team["b.yaml"]']],
  ['a file that a template reads', { 'motd.txt': 'bye' }, ['update terraform_data.motd']],
  ['a file that a nested block reads', { 'port.txt': '81' }, ['update aws_security_group.web']],
  ['any other file', { 'tests/a.yaml': 'size: 2' }, []],
])('the readers of files are reached only where one of their answers changes: %s', (_, head, expected) => {
  const base = {
    'main.tf': `
      module "m" {
        source = "./m"
        folder = "teams"
      }
      resource "terraform_data" "motd" { input = templatefile("motd.tftpl", {}) }
      resource "aws_security_group" "web" {
        dynamic "ingress" {
          for_each = ["port.txt"]
          content { to_port = file(ingress.value) }
        }
      }`,
    'm/main.tf': `
      variable "folder" {}
      locals { teams = { for name in fileset(var.folder, "*") : name => file("\${var.folder}/\${name}") } }
      resource "terraform_data" "team" {
        for_each = local.teams
        input    = each.value
      }`,
    'teams/a.yaml': 'size: 1',
    'tests/a.yaml': 'size: 1',
    'motd.tftpl': '${file("motd.txt")}',
    'motd.txt': 'hello',
    'port.txt': '80',
  };
  const forecast = forecastOf(base, head);
  const { reach, evaluation } = forecast.planning;
  expect(actionsOf(forecast)).toEqual(expected);
  expect(reach.has(evaluation.rootScope.node.child('m'), 'local.teams')).toBe(expected.length > 0);
});
