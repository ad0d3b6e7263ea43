import { describe, expect, it } from 'vitest';
import { Evaluation } from '../../src/eval/evaluation.ts';
import { fingerprint, isNameless } from '../../src/eval/symbol.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

const DECLARATIONS = `
variable "list" {}
variable "other" {}
resource "terraform_data" "new" {}
`;

function nameOf(body: string, before = '') {
  const root = rootAt(workspace({ 'main.tf': `${before}${DECLARATIONS}resource "terraform_data" "x" {\n${body}\n}` }));
  const { rootScope } = Evaluation.of(root);
  const instance = rootScope.anyInstance(rootScope.module.resources.get('terraform_data.x'));
  return fingerprint(instance.argument('input').value);
}

/** In each, `@` is what the value is made from. */
const MADE_FROM = [
  'input = [for x in var.list : "${x}-@"]',
  'input = { for x in var.list : x => 1 if x != "@" }',
  'input = [for x in ["a", "b"] : "@" if x == var.other]',
  'input = [for x in terraform_data.new.id : "@"]',
  'input = "%{for x in var.list}@%{endfor}"',
  'input = var.list[*].@',
  'input = try(var.list.name, "@")',
  'input = try([var.list.name], ["@"])',
  'input = can(length([var.list.@]))',
  'input = { (var.other) = "@" }',
  'input = format("@", var.list...)',
  'input = var.other ? "@" : [][0]',
  'dynamic "input" {\nfor_each = var.list\ncontent { name = "${input.value}@" }\n}',
];

describe('a symbol', () => {
  it.each(MADE_FROM)('follows what a value is made from, and not its place: %s', (template) => {
    const name = nameOf(template.replace('@', 'one'));
    expect(isNameless(name)).toBe(false);
    expect(nameOf(template.replace('@', 'one'), '# Shifted.\n\n')).toBe(name);
    expect(nameOf(template.replace('@', 'two'))).not.toBe(name);
  });

  it('is the same where a name is changed or a part moves to a local value', () => {
    expect(nameOf('input = [for y in var.list : "${y}${local.end}"]', 'locals { end = "-a" }')).toBe(
      nameOf('input = [for x in var.list : "${x}-a"]'),
    );
  });

  it('tells apart the elements of nested loops', () => {
    const nested = (name) => nameOf(`input = [for a in var.list : [for b in var.list : ${name}]]`);
    expect(nested('a')).not.toBe(nested('b'));
  });

  it('is kept by a try that cannot fail', () => {
    expect(nameOf('input = try(var.other, "a")')).toBe(nameOf('input = var.other'));
  });

  it.each(['uuid()', 'md5(lower("a-${timestamp()}"))', '[for x in var.list : uuid()]', '[][0]'])(
    'is nameless for %s',
    (expression) => {
      const name = nameOf(`input = ${expression}`);
      expect(isNameless(name)).toBe(true);
      expect(nameOf(`input = ${expression}`)).not.toBe(name);
    },
  );
});
