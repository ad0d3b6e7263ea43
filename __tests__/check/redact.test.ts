import { expect, test } from 'vitest';
import { redactor } from '../../src/check/secrets/redact.ts';

const hide = (secret, text) => redactor({ secret: [secret], plain: [] })(text);

test.each([
  ['a value', 'hunter2!x', 'got "xhunter2!xx"', 'got "x***x"'],
  ['a short value that stands alone', 'pass', 'pass, db-pass, passed', '***, db-***, passed'],
  ['a quoted value', 'say "open" now', 'got "say \\"open\\" now"', 'got "***"'],
  ['a wrapped value', 'correct horse battery', 'correct\n  horse battery', '***'],
  ['one line of a key', 'BEGIN\nMIIEvQIBADANBg\nEND', 'near MIIEvQIBADANBg', 'near ***'],
  ['one element of a map', '{ "name": "s3cr3t-one" }', 'name is s3cr3t-one', 'name is ***'],
  ['a value in a URL', 'p@ss/word', 'GET /x?p=p%40ss%2Fword', 'GET /x?p=***'],
  ['base64', 'hunter2!x', 'Basic aHVudGVyMiF4', 'Basic ***'],
  ["any URL's password", '', 'cannot clone https://bot:abc@example.com/x', 'cannot clone https://***@example.com/x'],
])('hides %s', (_, secret, text, expected) => {
  expect(hide(secret, text)).toBe(expected);
});

test.each(['1', 'true', 'null', 'dev', ' ', '[]'])('%j does not mangle text', (value) => {
  const text = 'line 1: true is not null in dev, and [] is empty';
  expect(hide(value, text)).toBe(text);
});

test('a word that the source shows anyway is kept, unless it is a secret', () => {
  const redact = redactor({
    secret: ['admin'],
    plain: ['main', 'blue', 'long-value'],
    isPublic: (word) => word !== 'blue',
  });
  expect(redact('aws_vpc.main blue admin long-value')).toBe('aws_vpc.main *** *** long-value');
});

test('a very long value is hidden', () => {
  const secret = Array.from({ length: 30_000 }, (_, at) => at).join('');
  expect(hide(secret, `got ${secret}`)).toMatch(/^got \*+$/);
});
