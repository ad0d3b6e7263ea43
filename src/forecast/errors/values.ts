// What fails with this deployment's values, in the instances that certainly exist.
import { alternativesOf } from '../../eval/alternatives.ts';
import { argumentNames } from '../../eval/arguments.ts';
import { instanceValue } from '../../eval/block-value.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { markOn, type Cell, type Inputs } from '../../eval/cell.ts';
import { bind } from '../../eval/context.ts';
import { convert } from '../../eval/convert.ts';
import { evaluate } from '../../eval/expression.ts';
import { attempt, Failure } from '../../eval/failure.ts';
import { declaredMarks, EPHEMERAL, SENSITIVE } from '../../eval/marks.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { isPutOff } from '../../eval/pending.ts';
import { isProviderUsed, providerArgument } from '../../eval/provider-config.ts';
import { Resolver } from '../../eval/resolver.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { isNull, isSequence, marksIn } from '../../eval/value.ts';
import { type Attribute, type Block } from '../../hcl/ast.ts';
import { generatedType } from '../../hcl/walk.ts';
import { inModule, withoutKeys } from '../../model/address.ts';
import { encloses } from '../../model/range.ts';
import { BOOL, DYNAMIC, type Type } from '../../model/type.ts';
import { attributeFacts, fileArgumentOf } from '../../providers/facts.ts';
import { providerOf } from '../../providers/registry.ts';
import { literalString } from '../../semantic/constants.ts';
import { declarationsIn, type Declaration } from '../../semantic/declarations.ts';
import { declaredName } from '../../semantic/decode.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import type { ForecastChange } from '../changes.ts';
import { fileOf } from '../files.ts';
import type { Planning } from '../planning.ts';
import type { Reach } from '../reach.ts';
import { diagnosticAt, failuresIn, failuresOf, type ForecastError } from './diagnostic.ts';
import { referenceErrors } from './references.ts';
import { defaultErrors, misfitErrors } from './variables.ts';

const REFUSALS = new Map([
  ['validation', 'Invalid value for variable'],
  ['precondition', 'Precondition failed'],
  ['postcondition', 'Postcondition failed'],
  // It only warns where it does not hold, but stops the plan where it cannot be evaluated.
  ['assert', undefined],
]);

export function valueErrors(
  { evaluation, reach }: Pick<Planning, 'evaluation' | 'reach'>,
  changes: readonly ForecastChange[],
): ForecastError[] {
  return evaluation.rootScope.node.all().flatMap((node) => {
    const { checks } = node.module;
    // A data source that fails in a `check` block only warns.
    const reached = declarationsIn(node.module).filter(
      ({ address, block }) => reach.has(node, address) && !checks.some((check) => block && encloses(check, block)),
    );
    return (reached.length + checks.length > 0 ? evaluation.scopesAt(node) : []).flatMap((scope) => {
      const placed = (errors: ForecastError[], address: string, block?: RepeatableBlock): ForecastError[] =>
        errors.map((error) => ({
          ...error,
          address: inModule(node.address, address),
          inputs: (error.inputs ?? error.cell?.inputs ?? 0n) | switchesOf(scope, block),
        }));
      return [
        ...reached.flatMap((one) => placed(errorsIn(one, scope, reach, changes), one.address, one.repeatable)),
        ...checks.flatMap((check) => placed(conditionErrors(check, scope), `check.${declaredName(check)}`)),
      ];
    });
  });
}

/** What decides whether a block has instances. */
function switchesOf(scope: ModuleScope, block: RepeatableBlock | undefined): Inputs {
  const { caller } = scope;
  return ((block && scope.repetition(block)?.inputs) ?? 0n) | (caller ? switchesOf(caller.scope, caller.block) : 0n);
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
      ...names.flatMap((name) => argumentErrors(instance, name)),
      ...readErrors(instance),
      ...conditionErrors(repeatable.mode === 'module' ? undefined : repeatable.lifecycle, scope, instance),
    ]);
    const expanded = scope.module.incomplete ? [] : expandedBlocks(repeatable, scope, names);
    const inContent = expanded.length > 0 ? referenceErrors(scope.module, declaration, undefined, expanded) : [];
    return [...repetitionErrors(repeatable, scope, changes), ...inInstances, ...inContent];
  }
  if (!block) return attributes.flatMap(({ name }) => failuresIn(scope.local(name)));
  const name = declaredName(block);
  if (kind === 'variable') {
    const ofDefault = defaultErrors(scope, name, block);
    return ofDefault.length > 0 ? ofDefault : [...misfitErrors(scope, name, block), ...conditionErrors(block, scope)];
  }
  if (kind === 'output') return [...outputErrors(scope, name, block), ...conditionErrors(block, scope)];
  const names = kind === 'provider' && isProviderUsed(scope, name) ? argumentNames(block) : [];
  return names.flatMap((argument) => failuresIn(providerArgument({ scope, name, block }, argument)));
}

/** The providers that talk to no cloud have kept the types of their arguments through all versions. */
function argumentErrors(instance: BlockInstance, name: string): ForecastError[] {
  const { block, scope } = instance;
  const cell = instance.argument(name);
  if (block.mode === 'module' || !providerOf(block.type)?.isLocal) return failuresIn(cell);
  const schema = schemaOf(scope, block)?.attributes.get(name);
  if (!cell || !schema || cell.failures.length > 0) return failuresIn(cell);
  const refused = (summary: string, problem: string): ForecastError[] => [
    {
      ...diagnosticAt(cell.range, summary, `The value for \`${name}\` does not suit it: ${problem}.`),
      inputs: cell.inputs,
    },
  ];
  const converted = attempt(() => convert(cell.value, schema.type));
  if (converted instanceof Failure) return refused('Incorrect attribute value type', converted.message);
  if (schema.required && isNull(converted)) return refused('Missing required argument', 'it cannot be null');
  const { least = -Infinity } = attributeFacts(block.type, name);
  if (typeof converted === 'number' && converted < least)
    return refused('Invalid Attribute Value', `it must be at least ${least}`);
  const isStored = block.mode === 'managed' && !name.endsWith('_wo');
  return isStored && marksIn(cell.marked) & EPHEMERAL ? refused('Invalid use of ephemeral value', 'it is stored') : [];
}

function readErrors(lookup: BlockInstance): ForecastError[] {
  const { block, scope } = lookup;
  if (block.mode !== 'data' || !fileArgumentOf(block.type)) return [];
  const range = block.block.header;
  const { value, inputs } = scope.evaluation.recorder.compute(
    { kind: 'expression', scope, address: block.address, range },
    () => fileOf(lookup) === 'missing' && isPutOff(lookup) === false,
  );
  return value === true
    ? [{ ...diagnosticAt(range, 'Read local file data source error', 'No file exists at its path.'), inputs }]
    : [];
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

function outputErrors(scope: ModuleScope, name: string, output: Block): ForecastError[] {
  const cell = scope.output(name);
  // A library is never the root, and only the root's outputs are shown.
  const isShown = !scope.caller && scope.evaluation.root.deployment.standing !== 'library';
  if (!cell || cell.failures.length > 0 || !isShown) return failuresIn(cell);
  const undeclared = marksIn(cell.marked) & ~declaredMarks(output);
  const refused = (summary: string, detail: string): ForecastError[] => [
    { ...diagnosticAt(output.header, summary, detail), inputs: cell.inputs },
  ];
  if (undeclared & EPHEMERAL)
    return refused('Output does not allow ephemeral value', 'Its value is made from an ephemeral one.');
  const detail = 'Its value is made from a sensitive one, so it needs `sensitive = true`.';
  return undeclared & SENSITIVE ? refused('Output refers to sensitive values', detail) : [];
}

function conditionErrors(holder: Block | undefined, scope: ModuleScope, instance?: BlockInstance): ForecastError[] {
  const { recorder } = scope.evaluation;
  return (holder?.blocks ?? []).flatMap(({ type, attributes }) => {
    const [condition, message] = [attributes.get('condition'), attributes.get('error_message')];
    if (!REFUSALS.has(type) || !condition || !message) return [];
    const cellOf = (attribute: Attribute, wanted: Type): Cell =>
      recorder.compute({ kind: 'expression', scope, address: '', range: attribute }, () => {
        const outer = { context: new Resolver(scope, instance) };
        const self = instance && type === 'postcondition' ? instanceValue(instance, undefined) : undefined;
        const inner = self ? bind(outer, 'self', self) : outer;
        return recorder.guard(attribute, () => convert(evaluate(attribute.value, inner), wanted));
      });
    const [summary, written, cell] = [REFUSALS.get(type), literalString(message.value), cellOf(condition, BOOL)];
    // A message that is computed may quote a secret.
    const detail = written ?? `Its \`${type}\` does not hold.`;
    if (summary && (alternativesOf(cell.value) ?? [cell.value]).every((one) => one === false || isNull(one)))
      return { ...diagnosticAt(condition.value, summary, detail), inputs: cell.inputs };
    // tofu evaluates the message even where the condition holds.
    const last = cell.value === true && written === undefined ? cellOf(message, DYNAMIC) : cell;
    return failuresOf(last).map((error) => ({ ...error, inputs: last.inputs }));
  });
}
