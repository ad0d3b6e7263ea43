// What `validate` refuses: faults of the text, whatever the values and the state.
import { argumentNames, argumentSource, evaluateArgument } from '../../eval/arguments.ts';
import type { Context } from '../../eval/context.ts';
import { fail } from '../../eval/failure.ts';
import { isFunction } from '../../eval/functions/index.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { named, opaque, unknown } from '../../eval/symbol.ts';
import { constraintOf } from '../../eval/variables.ts';
import type { Body } from '../../hcl/ast.ts';
import { inModule } from '../../model/address.ts';
import { distinctBy } from '../../model/group.ts';
import { DYNAMIC } from '../../model/type.ts';
import { BUILT_IN_RESOURCE, impliedSource } from '../../providers/index.ts';
import type { BlockSchema } from '../../providers/schema.ts';
import { declarationsIn, type Declaration } from '../../semantic/declarations.ts';
import { isJsonFile } from '../../semantic/file-names.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { Module, RepeatableBlock } from '../../semantic/module.ts';
import { addressAt } from '../../semantic/references.ts';
import { hasSameFiles } from '../edits.ts';
import type { Planning } from '../planning.ts';
import { cycleErrors } from './cycles.ts';
import { diagnosticAt, failuresOf, type ForecastError } from './diagnostic.ts';
import { referenceErrors } from './references.ts';

/** Only in the modules that differ from those under `before`, and their callers. Each is looked at once. */
export function textErrors(
  { evaluation, reach, options }: Pick<Planning, 'evaluation' | 'reach'> & Partial<Planning>,
  before: ModuleNode | undefined,
): ForecastError[] {
  const { rootScope, root } = evaluation;
  const builtIn = root.schemas.find(impliedSource('terraform'), 'managed', BUILT_IN_RESOURCE);
  const nodes = rewritten(rootScope.node, before).filter(({ module }) => !module.incomplete);
  const starts = nodes.flatMap((node) =>
    declarationsIn(node.module).flatMap(({ address }) => (reach.has(node, address) ? { node, address } : [])),
  );
  const inModules = distinctBy(nodes.toReversed(), (node) => node.module).flatMap((node) => [
    ...node.module.repeats.map((range) =>
      diagnosticAt(range, 'Duplicate declaration', 'This module declares the same name twice.', node.address),
    ),
    // Terraform passes over these.
    ...(node.caller && options?.product === 'tofu' ? node.module.imports : []).map(({ header }) =>
      diagnosticAt(header, 'Invalid import configuration', 'Only a root may have `import` blocks.', node.address),
    ),
    ...declarationsIn(node.module).flatMap((declaration) => {
      const { repeatable, address } = declaration;
      const errors = [
        ...referenceErrors(node.module, declaration, builtIn),
        ...(repeatable ? argumentErrors(repeatable, node, builtIn) : []),
        ...(reach.has(node, address) ? expressionErrors(declaration, node.module, rootScope) : []),
      ];
      return errors.map((error) => ({ ...error, address: inModule(node.address, address) }));
    }),
  ]);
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

/** The schemas that ship with the product may be of another version than the user's, so only tofu's own counts. */
function argumentErrors(block: RepeatableBlock, node: ModuleNode, builtIn: BlockSchema | undefined): ForecastError[] {
  const unsupported = (accepts: (name: string) => boolean | undefined): ForecastError[] =>
    argumentNames(block.arguments).flatMap((name) => {
      const range = accepts(name) ? undefined : argumentSource(block.arguments, name);
      return range ? diagnosticAt(range, 'Unsupported argument', `\`${block.address}\` takes no \`${name}\`.`) : [];
    });
  if (block.mode === 'managed' && block.type === BUILT_IN_RESOURCE && builtIn)
    return unsupported((name) => builtIn.attributes.get(name)?.optional);
  const child = block.mode === 'module' ? node.child(block.name)?.module : undefined;
  if (!child || child.incomplete) return [];
  const missing = [...child.variables].flatMap(([name, { attributes }]) =>
    attributes.has('default') || block.arguments.attributes.has(name)
      ? []
      : diagnosticAt(block.block.header, 'Missing required argument', `\`${block.address}\` needs \`${name}\`.`),
  );
  return [...unsupported((name) => child.variables.has(name)), ...missing];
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
