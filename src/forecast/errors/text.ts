// What `validate` refuses: faults of the text, whatever the values and the state.
import { posix } from 'node:path';
import { argumentNames, argumentSource, evaluateArgument } from '../../eval/arguments.ts';
import type { Context } from '../../eval/context.ts';
import { fail } from '../../eval/failure.ts';
import { isFunction } from '../../eval/functions/index.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { isProviderUsed } from '../../eval/provider-config.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { named, opaque, unknown } from '../../eval/symbol.ts';
import { constraintOf } from '../../eval/variables.ts';
import type { Body } from '../../hcl/ast.ts';
import { generatedType } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { distinctBy } from '../../model/group.ts';
import { DYNAMIC } from '../../model/type.ts';
import { providerOf } from '../../providers/registry.ts';
import type { BlockSchema } from '../../providers/schema.ts';
import { declarationsIn, type Declaration } from '../../semantic/declarations.ts';
import { declaredName } from '../../semantic/decode.ts';
import { isJsonFile } from '../../semantic/file-names.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { ignoredPaths } from '../../semantic/ignored-changes.ts';
import type { Module, RepeatableBlock } from '../../semantic/module.ts';
import { addressAt } from '../../semantic/references.ts';
import { hasSameFiles } from '../edits.ts';
import { isMissing } from '../files.ts';
import type { Planning } from '../planning.ts';
import { cycleErrors } from './cycles.ts';
import { diagnosticAt, failuresOf, type ForecastError } from './diagnostic.ts';
import { grammarErrors, invalidMoves } from './grammar.ts';
import { referenceErrors, type SchemaOf } from './references.ts';

/** Only in the modules that differ from those under `before`, and their callers. Each is looked at once. */
export function textErrors(
  { evaluation, reach, options }: Pick<Planning, 'evaluation' | 'reach'> & Partial<Planning>,
  before: ModuleNode | undefined,
): ForecastError[] {
  const { rootScope } = evaluation;
  const nodes = rewritten(rootScope.node, before).filter(({ module }) => !module.incomplete);
  // A cycle through a module's input need not change anything that the caller reads.
  const withCalled = new Set(
    nodes.flatMap((node) => [node, ...[...node.module.calls.keys()].flatMap((name) => node.child(name) ?? [])]),
  );
  const starts = [...withCalled].flatMap((node) =>
    declarationsIn(node.module).flatMap(({ address }) => (reach.has(node, address) ? { node, address } : [])),
  );
  const inModules = distinctBy(nodes.toReversed(), (node) => node.module).flatMap((node) => {
    const { module, caller } = node;
    const settled: SchemaOf = (block) => settledSchemaOf({ evaluation, module }, block);
    const inDeclarations = declarationsIn(module).flatMap((declaration) => {
      const { kind, block, repeatable, address } = declaration;
      if (kind === 'provider' && block && !isProviderUsed(node, declaredName(block))) return [];
      const errors = [
        ...grammarErrors(declaration, module),
        ...referenceErrors(module, declaration, settled),
        ...(repeatable ? argumentErrors(repeatable, node, settled(repeatable)) : []),
        ...(reach.has(node, address) ? expressionErrors(declaration, module, rootScope) : []),
      ];
      return errors.map((error) => ({ ...error, address: inModule(node.address, address) }));
    });
    return [
      ...module.refused.map(({ range, summary, reason }) =>
        diagnosticAt(range, summary, `It ${reason}.`, node.address),
      ),
      // Terraform passes over these.
      ...(caller && options?.product === 'tofu' ? module.imports : []).map(({ header }) =>
        diagnosticAt(header, 'Invalid import configuration', 'Only a root may have `import` blocks.', node.address),
      ),
      ...invalidMoves(module),
      ...module.checks
        .flatMap(({ blocks }) => blocks.filter(({ type }) => type === 'assert'))
        .flatMap((block) => referenceErrors(module, { address: '', block, attributes: [] }, settled)),
      ...inDeclarations,
    ];
  });
  return [...inModules, ...cycleErrors(starts)].map((error) => ({ ...error, isInText: true }));
}

function rewritten(root: ModuleNode, before: ModuleNode | undefined): ModuleNode[] {
  const former = new Map(before?.all().map(({ address, module }) => [address, module]));
  const differing = root.all().filter(({ address, module }) => {
    const old = former.get(address);
    return !old || !hasSameFiles(old, module);
  });
  return [...new Set(differing.flatMap((node) => (node.caller ? [node.caller.node, node] : node)))];
}

/** The calls of a directory that is not there. */
export function missingModules({ evaluation, state, reach }: Planning): ForecastError[] {
  const { root, rootScope } = evaluation;
  const own = root.tree.downloadedAt ? [] : rootScope.node.all().filter((node) => !node.installedBy);
  return own.flatMap((node) =>
    [...node.module.calls.values()].flatMap((call) => {
      const { source = '', name, block, address } = call;
      if (!/^\.\.?\//.test(source) || node.child(name) || !reach.lists(node, call)) return [];
      if (!isMissing(posix.join(evaluation.anyScopeAt(node).path, source), root, state.evaluation?.root)) return [];
      const detail = 'Its `source` names a directory that does not exist.';
      return diagnosticAt(block.header, 'Unreadable module directory', detail, inModule(node.address, address));
    }),
  );
}

/** The schemas that ship with the product may be of another version than the user's, so only those count that no longer change. */
function settledSchemaOf(
  scope: Pick<ModuleScope, 'evaluation' | 'module'>,
  block: RepeatableBlock,
): BlockSchema | undefined {
  return block.mode !== 'module' && providerOf(block.type)?.hasSettledSchema ? schemaOf(scope, block) : undefined;
}

function argumentErrors(block: RepeatableBlock, node: ModuleNode, schema: BlockSchema | undefined): ForecastError[] {
  const child = block.mode === 'module' ? node.child(block.name)?.module : undefined;
  const variables = child?.incomplete === false ? [...child.variables] : undefined;
  const attributes = schema && [...schema.attributes].filter(([, { required, optional }]) => required || optional);
  // By name, whether it must be given.
  const taken =
    variables?.map(([name, variable]) => [name, !variable.attributes.has('default')] as const) ??
    attributes?.map(([name, { required }]) => [name, required] as const);
  if (!taken) return [];
  const [names, given] = [new Map(taken), block.arguments];
  const unsupported = [
    ...[...given.attributes.values()].filter(({ name }) => !names.has(name)),
    ...given.blocks.map((nested) => ({ ...nested, name: generatedType(nested) })),
  ].map((one) => diagnosticAt(one, 'Unsupported argument', `\`${block.address}\` takes no \`${one.name}\`.`));
  const missing = taken
    .filter(([name, isRequired]) => isRequired && !given.attributes.has(name))
    .map(([name]) =>
      diagnosticAt(block.block.header, 'Missing required argument', `\`${block.address}\` needs \`${name}\`.`),
    );
  const ignored = ignoredPaths(block).flatMap(({ path: [name] }) =>
    name && name !== '*' && schema?.attributes.has(name) === false
      ? diagnosticAt(block.block.header, 'Unsupported attribute', `\`${block.address}\` has no \`${name}\` to ignore.`)
      : [],
  );
  return [...unsupported, ...missing, ...ignored];
}

/** As in `validate`, each value is evaluated once with all else unknown, even in a block that has no instances. */
function expressionErrors(declaration: Declaration, module: Module, scope: ModuleScope): ForecastError[] {
  const { kind, address, repeatable, attributes } = declaration;
  const own = kind === 'local' ? attributes : attributes.filter(({ name }) => kind === 'output' && name === 'value');
  const body: Body = repeatable?.arguments ?? { attributes: new Map(own.map((one) => [one.name, one])), blocks: [] };
  const { recorder } = scope.evaluation;
  const context: Context = {
    resolve(head, steps, range) {
      const reference = addressAt(head, steps);
      if (!reference && steps.length === 0 && !isJsonFile(range.source.path)) fail(`\`${head}\` refers to nothing`);
      const variable = reference?.scope === 'var' ? module.variables.get(reference.name) : undefined;
      const type = variable ? constraintOf(variable).type : DYNAMIC;
      const value = unknown(type, { kind: 'computed', name: head, range }, named(reference?.address ?? head));
      return { value, used: reference?.used ?? 0 };
    },
    call: (name) => (isFunction(name) ? undefined : fail(`there is no function \`${name}\``)),
    files: { exists: () => undefined, read: () => undefined, list: () => undefined },
    recorder,
    planTimestamp: () => opaque(),
    spend: (steps) => recorder.spend(steps),
  };
  return argumentNames(body).flatMap((name) => {
    const range = argumentSource(body, name);
    const evaluate = () => evaluateArgument(body, name, { context }, recorder);
    return range ? failuresOf(recorder.compute({ kind: 'expression', scope, address, range }, evaluate)) : [];
  });
}
