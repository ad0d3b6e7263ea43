import { traitsOf } from '../../../eval/functions/index.ts';
import { ReferenceWalk } from '../../../flow/walk.ts';
import type { Attribute, Expression } from '../../../hcl/ast.ts';
import { allAttributes, walk } from '../../../hcl/walk.ts';
import { distinctBy } from '../../../model/group.ts';
import type { ModuleNode } from '../../../semantic/graph.ts';
import { repeatableBlocks, type RepeatableBlock } from '../../../semantic/module.ts';
import { referenceAt } from '../../../semantic/references.ts';
import { follow } from '../../../flow/follow.ts';
import type { Term } from '../../../flow/resolve.ts';

/** Something else that goes into the string, such as the prefix that is trimmed from it. */
interface Ingredient extends Term {
  readonly isSeparator: boolean;
}

/** A place where the workspace's name, or a string that is made from it, is tested or picks something. */
export interface WorkspaceUse {
  readonly node: ModuleNode;
  /** `key` and `file` pick one of several things, and `equals` and `member` compare. The rest are functions. */
  readonly kind: 'key' | 'file' | 'equals' | 'member' | 'startswith' | 'endswith' | 'strcontains';
  /** The string. */
  readonly subject: Expression;
  /** The map, word or list that it is held against. */
  readonly other: Expression | undefined;
  readonly ingredients: readonly Ingredient[];
  readonly attribute: Attribute;
  /** The block among whose arguments it stands. */
  readonly block: RepeatableBlock | undefined;
}

export function picks({ kind }: WorkspaceUse): boolean {
  return kind === 'key' || kind === 'file';
}

type Pair = Pick<WorkspaceUse, 'kind' | 'subject' | 'other'>;

/** The uses of the workspace in one module. Undefined where it does not even read it. */
export function workspaceUsesIn(node: ModuleNode): WorkspaceUse[] | undefined {
  const { module } = node;
  let uses: WorkspaceUse[] | undefined;
  const search = (attribute: Attribute, block?: RepeatableBlock): void =>
    walk(attribute.value, (expression) => {
      if (isWorkspace(expression)) uses ??= [];
      for (const pair of pairsAt(expression)) {
        const ingredients = ingredientsOf(node, pair.subject);
        if (ingredients) (uses ??= []).push({ ...pair, node, ingredients, attribute, block });
      }
    });
  const others = [...module.providers.values(), ...module.outputs.values(), ...module.variables.values()];
  for (const attribute of [...module.locals.values(), ...others.flatMap(allAttributes)]) search(attribute);
  for (const block of repeatableBlocks(module))
    for (const attribute of allAttributes(block.block)) search(attribute, block);
  return uses;
}

/** Undefined unless the expression is made from the workspace's name. */
function ingredientsOf(from: ModuleNode, written: Expression): Ingredient[] | undefined {
  if (written.kind === 'literal' || written.kind === 'name') return undefined;
  const { node, expression, reference } = follow(from, written);
  if (reference) return isWorkspace(expression) ? [] : undefined;
  return INGREDIENTS.ask({ node, expression });
}

const INGREDIENTS = new ReferenceWalk<Ingredient[] | undefined>({
  cutOff: undefined,
  answer({ node, expression }) {
    const parts = partsOf(expression).map((part) => ({ part, inner: ingredientsOf(node, part) }));
    if (!parts.some(({ inner }) => inner)) return undefined;
    const isSeparator = expression.kind === 'call' && expression.name === 'split';
    const all = parts.flatMap(({ part, inner }) => inner ?? [{ node, expression: withoutLength(part), isSeparator }]);
    return distinctBy(all, (one) => one.expression);
  },
});

function isWorkspace(expression: Expression): boolean {
  if (expression.kind !== 'traversal' || expression.target.kind !== 'name') return false;
  const { name } = expression.target;
  return (name === 'terraform' || name === 'tofu') && referenceAt(expression)?.name === 'workspace';
}

/** The expressions whose text may end up in this one's. */
function partsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === 'template') return expression.parts;
  if (expression.kind === 'conditional') return [expression.whenTrue, expression.whenFalse];
  if (expression.kind !== 'call') return expression.kind === 'traversal' ? [expression.target] : [];
  if (expression.name === 'lookup') return expression.args.slice(2);
  const { keeps, picks } = traitsOf(expression.name);
  return (keeps ?? picks) ? expression.args : [];
}

/** `substr(name, length(prefix), -1)` trims that prefix. */
function withoutLength(expression: Expression): Expression {
  if (expression.kind === 'binary') return withoutLength(expression.left);
  return (expression.kind === 'call' && expression.name === 'length' && expression.args[0]) || expression;
}

function pairsAt(expression: Expression): Pair[] {
  if (expression.kind === 'binary' && (expression.operator === '==' || expression.operator === '!=')) {
    const { left, right } = expression;
    return [
      { kind: 'equals', subject: left, other: right },
      { kind: 'equals', subject: right, other: left },
    ];
  }
  if (expression.kind === 'traversal') {
    const { target, steps } = expression;
    return steps.flatMap((step, at) => {
      if (step.kind !== 'index') return [];
      return { kind: 'key', subject: step.key, other: at > 0 ? { ...expression, steps: steps.slice(0, at) } : target };
    });
  }
  const [first, second] = expression.kind === 'call' ? expression.args : [];
  if (expression.kind !== 'call' || !first) return [];
  const { name } = expression;
  if (['content', 'existence'].includes(traitsOf(name).readsFiles ?? ''))
    return [{ kind: 'file', subject: first, other: undefined }];
  if (!second) return [];
  if (name === 'lookup') return [{ kind: 'key', subject: second, other: first }];
  if (name === 'contains' || name === 'index') return [{ kind: 'member', subject: second, other: first }];
  const isPartial = name === 'startswith' || name === 'endswith' || name === 'strcontains';
  return isPartial ? [{ kind: name, subject: first, other: second }] : [];
}
