import type { BinaryOperator, Call, Expression, Literal, Step } from './ast.ts';
import {
  AMPERSAND,
  BANG,
  CLOSE_BRACKET,
  CLOSE_PAREN,
  COLON,
  COMMA,
  DOT,
  EQUALS,
  GREATER,
  isDigit,
  LESS,
  MINUS,
  OPEN_BRACE,
  OPEN_BRACKET,
  OPEN_PAREN,
  PERCENT,
  PIPE,
  PLUS,
  QUESTION,
  QUOTE,
  SLASH,
  STAR,
} from './characters.ts';
import { readObject, readTuple } from './collections.ts';
import { fitted, literal } from './nodes.ts';
import type { Scanner } from './scanner.ts';
import { readHeredoc, readQuoted } from './template.ts';

const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  '||': 1,
  '&&': 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
};

/** As loose as HCL's own token, which takes in `1.2.3` and then rejects it. */
const NUMBER = /\d(?:\.*(?:\d|[eE][+-]?\d))*/y;

export function readExpression(scanner: Scanner): Expression {
  scanner.descend();
  let result = readBinary(scanner, 1);
  if (scanner.take(QUESTION)) {
    const whenTrue = readExpression(scanner);
    scanner.expect(COLON, 'the `:` of the conditional');
    const whenFalse = readExpression(scanner);
    const { source, start } = result;
    result = { kind: 'conditional', source, start, end: whenFalse.end, condition: result, whenTrue, whenFalse };
  }
  scanner.ascend();
  return result;
}

function readBinary(scanner: Scanner, weakest: number): Expression {
  let left = readOperand(scanner);
  for (;;) {
    const operator = peekOperator(scanner);
    if (operator === undefined || PRECEDENCE[operator] < weakest) return left;
    scanner.at += operator.length;
    scanner.descend();
    const right = readBinary(scanner, PRECEDENCE[operator] + 1);
    scanner.ascend();
    left = { kind: 'binary', source: scanner.source, start: left.start, end: right.end, operator, left, right };
  }
}

function peekOperator(scanner: Scanner): BinaryOperator | undefined {
  const code = scanner.peek();
  const next = scanner.codeAt(scanner.at + 1);
  switch (code) {
    case PIPE:
      return next === PIPE ? '||' : undefined;
    case AMPERSAND:
      return next === AMPERSAND ? '&&' : undefined;
    case EQUALS:
      return next === EQUALS ? '==' : undefined;
    case BANG:
      return next === EQUALS ? '!=' : undefined;
    case LESS:
      return next === EQUALS ? '<=' : '<';
    case GREATER:
      return next === EQUALS ? '>=' : '>';
    case PLUS:
      return '+';
    case MINUS:
      return '-';
    case STAR:
      return '*';
    case SLASH:
      return '/';
    case PERCENT:
      return '%';
    default:
      return undefined;
  }
}

function readOperand(scanner: Scanner): Expression {
  const code = scanner.peek();
  if (code !== BANG && code !== MINUS) return readSteps(scanner, readTerm(scanner, code));
  const start = scanner.at++;
  scanner.descend();
  const operand = readOperand(scanner);
  scanner.ascend();
  const operator = code === BANG ? '!' : '-';
  return { kind: 'unary', source: scanner.source, start, end: operand.end, operator, operand };
}

function readTerm(scanner: Scanner, code: number): Expression {
  switch (code) {
    case QUOTE:
      return readQuoted(scanner);
    case OPEN_BRACKET:
      return readTuple(scanner);
    case OPEN_BRACE:
      return readObject(scanner);
    case OPEN_PAREN:
      return readGroup(scanner);
    case LESS:
      return readHeredoc(scanner);
    default:
      return isDigit(code) ? readNumber(scanner) : readNamed(scanner);
  }
}

function readGroup(scanner: Scanner): Expression {
  const start = scanner.at;
  const outer = scanner.open(false);
  const inner = readExpression(scanner);
  scanner.close(CLOSE_PAREN, outer, '`)`');
  return { kind: 'group', source: scanner.source, start, end: scanner.at, inner };
}

function readNumber(scanner: Scanner): Literal {
  const start = scanner.at;
  NUMBER.lastIndex = start;
  NUMBER.test(scanner.text);
  scanner.at = NUMBER.lastIndex;
  const value = Number(scanner.text.slice(start, scanner.at));
  if (Number.isNaN(value)) scanner.fail('this is not a valid number', start, scanner.at);
  return literal(scanner.source, start, scanner.at, value);
}

function readNamed(scanner: Scanner): Expression {
  const { source, at: start } = scanner;
  const name = scanner.identifier('an expression');
  const end = scanner.at;
  const next = scanner.peek();
  if (next === OPEN_PAREN || (next === COLON && scanner.codeAt(scanner.at + 1) === COLON)) {
    return readCall(scanner, name, start);
  }
  if (name === 'true' || name === 'false') return literal(source, start, end, name === 'true');
  return name === 'null' ? literal(source, start, end, null) : { kind: 'name', source, start, end, name };
}

function readCall(scanner: Scanner, firstName: string, start: number): Call {
  let name = firstName;
  while (scanner.takeText('::')) name += `::${scanner.identifier('the name of a function')}`;
  if (scanner.peek() !== OPEN_PAREN) scanner.unexpected('`(`');
  const outer = scanner.open(false);
  const args: Expression[] = [];
  let expandsLast = false;
  while (scanner.peek() !== CLOSE_PAREN) {
    args.push(readExpression(scanner));
    expandsLast = scanner.takeText('...');
    if (expandsLast || !scanner.take(COMMA)) break;
  }
  scanner.close(CLOSE_PAREN, outer, expandsLast ? '`)`' : '`,` or `)`');
  return { kind: 'call', source: scanner.source, start, end: scanner.at, name, args: fitted(args), expandsLast };
}

function readSteps(scanner: Scanner, target: Expression): Expression {
  let steps: Step[] | undefined;
  let { end } = target;
  let inLegacySplat = false;
  for (;;) {
    const code = scanner.peek();
    let step: Step;
    if (code === OPEN_BRACKET) {
      step = readBracketStep(scanner);
      inLegacySplat = false;
    } else if (code === DOT && scanner.codeAt(scanner.at + 1) !== DOT) {
      step = readDotStep(scanner);
      if (step.kind === 'splat') {
        if (inLegacySplat) scanner.fail('`.*` cannot be used inside another `.*`', step.start, step.end);
        inLegacySplat = true;
      }
    } else break;
    if (steps) steps.push(step);
    else steps = [step];
    end = step.end;
  }
  if (!steps) return target;
  return { kind: 'traversal', source: scanner.source, start: target.start, end, target, steps: fitted(steps) };
}

function readDotStep(scanner: Scanner): Step {
  const { source } = scanner;
  const start = scanner.at++;
  if (scanner.take(STAR)) return { kind: 'splat', source, start, end: scanner.at, legacy: true };
  if (!isDigit(scanner.peek())) {
    const name = scanner.identifier('the name of an attribute');
    return { kind: 'attribute', source, start, end: scanner.at, name };
  }
  const key = readNumber(scanner);
  if (scanner.text.slice(key.start, key.end).includes('.')) {
    scanner.fail('two dotted indexes in a row read as one fraction', key.start, key.end);
  }
  return { kind: 'index', source, start, end: key.end, key, legacy: true };
}

function readBracketStep(scanner: Scanner): Step {
  const { source, at: start } = scanner;
  const outer = scanner.open(scanner.seesNewlines);
  if (scanner.take(STAR)) {
    scanner.close(CLOSE_BRACKET, outer, 'the `]` of `[*]`');
    return { kind: 'splat', source, start, end: scanner.at, legacy: false };
  }
  scanner.seesNewlines = false;
  const key = readExpression(scanner);
  scanner.close(CLOSE_BRACKET, outer, '`]`');
  return { kind: 'index', source, start, end: scanner.at, key, legacy: false };
}
