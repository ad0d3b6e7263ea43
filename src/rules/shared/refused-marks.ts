import type { Cell } from '../../eval/cell.ts';
import { lengthOf } from '../../eval/collections.ts';
import { beside, cellOfTerm, inside, named, termOf, valueOfTerm, type Term } from '../../eval/definition.ts';
import { declaredMarks, EPHEMERAL, isMarked, SENSITIVE, type Marks } from '../../eval/marks.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { isMapping, isOpaque, isSequence, type Value } from '../../eval/value.ts';
import { constraintOf } from '../../eval/variables.ts';
import { MEMBER, typeAt, type Path } from '../../eval/variation.ts';
import type { Block, Call, Expression, ForExpression, Name, Traversal } from '../../hcl/ast.ts';
import { childrenOf } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import type { Range } from '../../model/range.ts';
import { literalString } from '../../semantic/constants.ts';
import type { Resource } from '../../semantic/module.ts';
import { referenceAt, selectedName, type Reference } from '../../semantic/references.ts';

// tofu refuses a `for_each` that is sensitive as a whole, and accepts a map with sensitive values. A cell's marks do not
// tell the two apart, so the expression is followed to see whether a mark certainly ends up on the outside.

/** Where a mark comes from. */
export interface MarkSource {
  readonly kind: 'sensitive' | 'ephemeral';
  /** `var.token`, `random_password.admin.result` or `sensitive()`. */
  readonly name: string;
  readonly range: Range;
}

type Found = MarkSource | undefined;

/** The marks of any part of any argument end up on their result. */
const SPREADING = new Set([
  ...['alltrue', 'anytrue', 'base64decode', 'coalesce', 'compact', 'contains', 'csvdecode', 'distinct', 'endswith'],
  ...['format', 'formatlist', 'join', 'jsondecode', 'jsonencode', 'lower', 'md5', 'regexall', 'replace', 'setsubtract'],
  ...['setunion', 'sha1', 'sha256', 'sort', 'split', 'startswith', 'toset', 'trimspace', 'upper', 'yamldecode'],
]);
/** Their result has the parts of their arguments, each with its own marks. */
const KEEPING = new Set(['concat', 'flatten', 'merge', 'tobool', 'tolist', 'tomap', 'tostring', 'values']);
const MOST_STEPS = 2000;

/** The mark that tofu certainly finds on the value of a `count`, `for_each` or `enabled`. */
export function markOn(cell: Cell): Found {
  const { attribute, scope, failures } = cell;
  if (!attribute || !isMarked(cell) || failures.length > 0) return undefined;
  return new MarkSearch().find(termOf(attribute.value, scope), false);
}

function firstOf<Item>(items: readonly Item[], find: (item: Item) => Found): Found {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

function sourceOf(marks: Marks, name: string, range: Range): Found {
  return marks & (SENSITIVE | EPHEMERAL)
    ? { kind: marks & SENSITIVE ? 'sensitive' : 'ephemeral', name, range }
    : undefined;
}

function declared({ scope }: Term, name: string, block: Block | undefined): Found {
  return block && sourceOf(declaredMarks(block), inModule(scope.configAddress, name), block.header);
}

function hasMembers(value: Value | undefined): boolean {
  return value !== undefined && (isSequence(value) || isMapping(value)) && lengthOf(value) !== 0;
}

/** What fails has no mark, and here looks like any other opaque value. */
function succeeds(term: Term): boolean {
  const reference = referenceAt(term.expression);
  return (reference?.scope === 'var' && reference.steps.length === 0) || !isOpaque(cellOfTerm(term).value);
}

/** No part of the local value or variable has a mark, which ends the search there. */
function isUnmarked({ scope }: Term, { scope: kind, name }: Reference): boolean {
  const cell = kind === 'local' ? scope.local(name) : kind === 'var' ? scope.variable(name) : undefined;
  return cell !== undefined && !isMarked(cell);
}

class MarkSearch {
  private steps = 0;

  /** A mark on the term's value or on what it was picked from. With `isDeep`, one on a part of it will do. */
  find(term: Term, isDeep: boolean): Found {
    const { expression, path } = term;
    const part = (inner: Expression, rest: Path = [], deep = false): Found =>
      this.find(beside(term, inner, rest), deep);
    if (this.steps++ > MOST_STEPS) return undefined;
    switch (expression.kind) {
      case 'name':
      case 'traversal':
        return this.inReference(term, expression, isDeep);
      case 'call':
        return this.inCall(term, expression, isDeep);
      case 'for':
        return this.inLoop(term, expression, isDeep);
      case 'group':
        return part(expression.inner, path, isDeep);
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        const choice = valueOfTerm(beside(term, condition));
        // The branch that is not taken passes on only the marks on its outside.
        const inBranch = (branch: Expression): Found =>
          choice === (branch === whenTrue)
            ? part(branch, path, isDeep)
            : succeeds(beside(term, branch))
              ? part(branch)
              : undefined;
        return part(condition) ?? firstOf([whenTrue, whenFalse], inBranch);
      }
      case 'tuple':
        return this.inMembers(term, expression.items, isDeep);
      case 'object': {
        const [name = MEMBER] = path;
        const picked = expression.items.filter(({ key }) => name === MEMBER || literalString(key) === name);
        const values = picked.map(({ value }) => value);
        return firstOf(expression.items, ({ key }) => part(key)) ?? this.inMembers(term, values, isDeep);
      }
      default:
        return firstOf(childrenOf(expression), (operand) => part(operand, [], true));
    }
  }

  /** Where the path may pick any of them, all must be marked. */
  private inMembers(term: Term, members: readonly Expression[], isDeep: boolean): Found {
    const inMember = (member: Expression): Found => this.find(beside(term, member, term.path.slice(1)), isDeep);
    if (term.path.length === 0) return isDeep ? firstOf(members, inMember) : undefined;
    const found = members.map(inMember);
    return found.includes(undefined) ? undefined : found[0];
  }

  private inLoop(term: Term, loop: ForExpression, isDeep: boolean): Found {
    const collection = beside(term, loop.collection);
    const onCollection = this.find(collection, false);
    if (onCollection || !hasMembers(valueOfTerm(collection))) return onCollection;
    const inPart = (part: Expression | undefined): Found => part && this.find(inside(term, loop, part), false);
    const onCondition = inPart(loop.condition);
    if (onCondition || (loop.condition && !hasMembers(cellOfTerm(term).value))) return onCondition;
    const reachesValues = !loop.groups && (isDeep || term.path.length > 0);
    return (
      inPart(loop.key) ??
      (reachesValues ? this.find(inside(term, loop, loop.value, term.path.slice(1)), isDeep) : undefined)
    );
  }

  private inCall(term: Term, call: Call, isDeep: boolean): Found {
    const { name, args } = call;
    const [first, second] = args;
    const inArguments = (some: readonly Expression[], path: Path, deep: boolean): Found =>
      firstOf(some, (argument) => this.find(beside(term, argument, path), deep));
    if (!first) return undefined;
    if (name === 'sensitive') return sourceOf(SENSITIVE, 'sensitive()', call);
    if (SPREADING.has(name)) return inArguments(args, [], true);
    // A list that is opened up passes its marks to the whole.
    const isList = (item: Expression): boolean => isSequence(cellOfTerm(beside(term, item)).value);
    const opened =
      name === 'flatten' && first.kind === 'tuple' ? inArguments(first.items.filter(isList), [], false) : undefined;
    if (KEEPING.has(name)) return opened ?? inArguments(args, [], isDeep && term.path.length === 0 && name !== 'merge');
    if (name === 'try') return succeeds(beside(term, first)) ? inArguments([first], term.path, isDeep) : undefined;
    if (name === 'lookup' && second) {
      const key = literalString(second);
      return key === undefined ? inArguments([first], [], false) : inArguments([first], [key, ...term.path], isDeep);
    }
    if (name === 'zipmap') return inArguments([first], [], true);
    return ['element', 'keys', 'length'].includes(name) ? inArguments([first], [], false) : undefined;
  }

  private inReference(term: Term, expression: Name | Traversal, isDeep: boolean): Found {
    if (expression.kind === 'traversal') {
      const { target, steps } = expression;
      const at = steps.findIndex(({ kind }) => kind === 'splat');
      // The marks of the elements stay inside the list that a splat gives.
      if (at >= 0 && (!isDeep || term.path.length > 0 || !hasMembers(cellOfTerm(term).value)))
        return this.find(beside(term, at === 0 ? target : { ...expression, steps: steps.slice(0, at) }), false);
      if (target.kind !== 'name')
        return this.find(
          beside(term, target, [...steps.map((step) => selectedName(step) ?? MEMBER), ...term.path]),
          isDeep,
        );
    }
    const { reference, referent, definition, path = [] } = named(term) ?? {};
    if (reference && isUnmarked(term, reference)) return undefined;
    if (referent?.kind === 'resource') return this.inResource(term, referent.block, path, isDeep, !!referent.instance);
    if (referent?.kind === 'module') {
      const output = referent.child?.module.outputs.get(referent.output ?? '');
      return definition && (declared(definition, `output.${referent.output}`, output) ?? this.find(definition, isDeep));
    }
    if (referent?.kind !== 'variable' || !reference || !referent.declaration)
      return definition && this.find(definition, isDeep);
    // A set takes on the marks of its members, and an object type drops the attributes that it does not list.
    const type = typeAt(constraintOf(referent.declaration).type, path);
    const isFlat = 'element' in type ? type.element.kind !== 'object' : type.kind !== 'object';
    const passed = (): Found => definition && this.find(definition, isFlat && (isDeep || type.kind === 'set'));
    return declared(term, reference.address, referent.declaration) ?? passed();
  }

  private inResource(
    { scope }: Term,
    block: Resource,
    [name, ...rest]: Path,
    isDeep: boolean,
    isPicked: boolean,
  ): Found {
    if (typeof name !== 'string' || scope.instances(block)?.length === 0) return undefined;
    const isSensitive = schemaOf(scope, block)?.attributes.get(name)?.sensitive;
    const marks = block.mode === 'ephemeral' ? EPHEMERAL : isSensitive ? SENSITIVE : 0;
    const own = sourceOf(marks, inModule(scope.configAddress, `${block.address}.${name}`), block.block.header);
    const argument = block.mode === 'managed' && !isPicked ? block.arguments.attributes.get(name) : undefined;
    const given = argument && { ...termOf(argument.value, scope, scope.anyInstance(block)), path: rest };
    return own ?? (given && this.find(given, isDeep));
  }
}
