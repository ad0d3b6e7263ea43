// What fails with this deployment's values, in the instances that certainly exist.
import { argumentNames } from '../../eval/arguments.ts';
import { instanceValue } from '../../eval/block-value.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { markOn, type Cell, type Inputs } from '../../eval/cell.ts';
import { bind } from '../../eval/context.ts';
import { evaluate } from '../../eval/expression.ts';
import { SENSITIVE } from '../../eval/marks.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { isProviderUsed, providerArgument } from '../../eval/provider-config.ts';
import { Resolver } from '../../eval/resolver.ts';
import { isNull, isSequence, marksIn } from '../../eval/value.ts';
import type { Block } from '../../hcl/ast.ts';
import { generatedType } from '../../hcl/walk.ts';
import { inModule, withoutKeys } from '../../model/address.ts';
import { encloses } from '../../model/range.ts';
import { literalString } from '../../semantic/constants.ts';
import { declarationsIn, type Declaration } from '../../semantic/declarations.ts';
import { declaredName } from '../../semantic/top-level.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import type { ForecastChange } from '../changes.ts';
import type { Planning } from '../planning.ts';
import type { Reach } from '../reach.ts';
import { diagnosticAt, failuresOf, type ForecastError } from './diagnostic.ts';
import { referenceErrors } from './references.ts';
import { defaultErrors, misfitErrors } from './variables.ts';

const REFUSALS = new Map([
  ['validation', 'Invalid value for variable'],
  ['precondition', 'Precondition failed'],
  ['postcondition', 'Postcondition failed'],
]);

export function valueErrors(
  { evaluation, reach }: Pick<Planning, 'evaluation' | 'reach'>,
  changes: readonly ForecastChange[],
): ForecastError[] {
  return evaluation.rootScope.node.all().flatMap((node) => {
    const { checks } = node.module;
    // What fails in a `check` block only warns.
    const reached = declarationsIn(node.module).filter(
      ({ address, block }) => reach.has(node, address) && !checks.some((check) => block && encloses(check, block)),
    );
    return (reached.length > 0 ? evaluation.scopesAt(node) : []).flatMap((scope) =>
      reached.flatMap((declaration) =>
        errorsIn(declaration, scope, reach, changes).map((error) => ({
          ...error,
          address: inModule(node.address, declaration.address),
          inputs: (error.inputs ?? error.cell?.inputs ?? 0n) | switchesOf(scope, declaration.repeatable),
        })),
      ),
    );
  });
}

/** What decides whether a block has instances. */
function switchesOf(scope: ModuleScope, block: RepeatableBlock | undefined): Inputs {
  const { caller } = scope;
  return ((block && scope.repetition(block)?.inputs) ?? 0n) | (caller ? switchesOf(caller.scope, caller.block) : 0n);
}

function failuresIn(cell: Cell | undefined): ForecastError[] {
  return cell ? failuresOf(cell).map((error) => ({ ...error, cell })) : [];
}

function errorsIn(
  declaration: Declaration,
  scope: ModuleScope,
  reach: Reach,
  changes: readonly ForecastChange[],
): ForecastError[] {
  const { kind, block, repeatable, attributes } = declaration;
  if (repeatable) {
    const names = argumentNames(repeatable.arguments).filter((one) => reach.hasArgument(scope.node, repeatable, one));
    const inInstances = (scope.instances(repeatable) ?? []).flatMap((instance) => [
      ...names.flatMap((name) => failuresIn(instance.argument(name))),
      ...conditionErrors(repeatable.mode === 'module' ? undefined : repeatable.lifecycle, scope, instance),
    ]);
    const expanded = scope.module.incomplete ? [] : expandedBlocks(repeatable, scope, names);
    const inContent = expanded.length > 0 ? referenceErrors(scope.module, declaration, undefined, expanded) : [];
    return [...repetitionErrors(repeatable, scope, changes), ...inInstances, ...inContent];
  }
  if (!block) return attributes.flatMap(({ name }) => failuresIn(scope.local(name)));
  if (kind === 'import') return importIdErrors(block, scope);
  const name = declaredName(block);
  if (kind === 'variable') {
    const ofDefault = defaultErrors(scope, name, block);
    return ofDefault.length > 0 ? ofDefault : [...misfitErrors(scope, name, block), ...conditionErrors(block, scope)];
  }
  if (kind === 'output') return [...outputErrors(scope, name, block), ...conditionErrors(block, scope)];
  const names = kind === 'provider' && isProviderUsed(scope, name) ? argumentNames(block) : [];
  return names.flatMap((argument) => failuresIn(providerArgument({ scope, name, block }, argument)));
}

/** The dynamic blocks among these arguments that certainly give blocks. */
function expandedBlocks(block: RepeatableBlock, scope: ModuleScope, names: readonly string[]): Block[] {
  return names.flatMap((name) => {
    const [first, ...others] = block.arguments.blocks.filter((nested) => generatedType(nested) === name);
    const givesBlocks = (instance: BlockInstance): boolean => {
      const value = instance.argument(name)?.value;
      return value !== undefined && isSequence(value) && value.items.length > 0;
    };
    return first?.type === 'dynamic' && others.length === 0 && scope.instances(block)?.some(givesBlocks) ? first : [];
  });
}

function repetitionErrors(
  block: RepeatableBlock,
  scope: ModuleScope,
  changes: readonly ForecastChange[],
): ForecastError[] {
  const cell = scope.repetition(block);
  if (!cell || !block.repetition || cell.failures.length > 0) return failuresIn(cell);
  const { kind, attribute } = block.repetition;
  const refused = (detail: string, isUnproven?: boolean): ForecastError[] => [
    { ...diagnosticAt(attribute.value, `Invalid ${kind} argument`, detail), cell, isUnproven },
  ];
  const [expansion, mark] = [scope.expansion(block), markOn(cell)];
  if (expansion.kind === 'unsuitable') return refused(`Its value is unsuitable: ${expansion.given}.`);
  if (mark && kind !== 'count') return refused(`It is made from a ${mark.kind} value.`);
  if (expansion.kind !== 'unknown') return [];
  const { name, address } = expansion.cause.origin;
  const own = changes.filter((change) => withoutKeys(change.address) === address);
  const isUnproven = ({ action, causes }: ForecastChange): boolean =>
    action === 'replace' && !causes.some(({ isProven }) => isProven);
  return refused(`It depends on \`${name}\`, which is not known until apply.`, own.length > 0 && own.every(isUnproven));
}

/** That of an import with `for_each` is left to the plan. */
function importIdErrors({ attributes }: Block, scope: ModuleScope): ForecastError[] {
  const id = attributes.has('for_each') ? undefined : attributes.get('id');
  const cell = id && scope.cellOf('expression', 'import', id);
  if (!cell || (cell.value !== '' && !isNull(cell.value))) return failuresIn(cell);
  return [{ ...diagnosticAt(id.value, 'Invalid import id argument', 'It is null or empty.'), inputs: cell.inputs }];
}

function outputErrors(scope: ModuleScope, name: string, output: Block): ForecastError[] {
  const cell = scope.output(name);
  // A library is never the root, and only the root's outputs are shown.
  const isShown = !scope.caller && scope.evaluation.root.deployment.standing !== 'library';
  if (!cell || cell.failures.length > 0 || !isShown || output.attributes.has('sensitive')) return failuresIn(cell);
  const detail = 'Its value is made from a sensitive one, so it needs `sensitive = true`.';
  const error = diagnosticAt(output.header, 'Output refers to sensitive values', detail);
  return marksIn(cell.marked) & SENSITIVE ? [{ ...error, inputs: cell.inputs }] : [];
}

function conditionErrors(holder: Block | undefined, scope: ModuleScope, instance?: BlockInstance): ForecastError[] {
  return (holder?.blocks ?? []).flatMap(({ type, attributes }) => {
    const [summary, attribute] = [REFUSALS.get(type), attributes.get('condition')];
    if (!summary || !attribute) return [];
    const { recorder } = scope.evaluation;
    const cell = recorder.compute({ kind: 'expression', scope, address: '', range: attribute }, () => {
      const outer = { context: new Resolver(scope, instance) };
      const self = instance && type === 'postcondition' ? instanceValue(instance, undefined) : undefined;
      return recorder.guard(attribute, () => evaluate(attribute.value, self ? bind(outer, 'self', self) : outer));
    });
    // A message that is computed may quote a secret.
    const detail = literalString(attributes.get('error_message')?.value) ?? `Its \`${type}\` does not hold.`;
    const isRefused = cell.value === false || isNull(cell.value);
    const errors = isRefused ? [diagnosticAt(attribute.value, summary, detail)] : failuresOf(cell);
    return errors.map((error) => ({ ...error, inputs: cell.inputs }));
  });
}
