import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { isMapping, isSequence, type Value } from '../../eval/value.ts';
import type { Body, Expression } from '../../hcl/ast.ts';
import { inModule, parseAddress, withoutKeys } from '../../model/address.ts';
import { type Json, type PlanValues } from '../../model/plan.ts';
import { valueAt } from '../../model/plan-values.ts';
import { UserError } from '../../model/user-error.ts';
import { blocksAlong, graphOf, type ModuleNode } from '../../semantic/graph.ts';
import { repeatableBlocks } from '../../semantic/module.ts';
import { TofuError } from '../../tofu/error.ts';
import { type ConfiguredModule, type PlanDocument, readPlanDocument } from '../../tofu/plan-document.ts';
import { deploymentsElsewhere } from '../examine/others.ts';
import { loadDeployment, type Run } from '../load.ts';
import type { PlanStage } from './evidence.ts';

/** Stands in for planning, where the user has a plan's JSON. It counts only for the code that it was made from. */
export function givenPlan(run: Run, file: string): PlanStage {
  const plan = readPlanFile(run.options.cwd, file);
  return {
    close: async () => undefined,
    async withPlan(loaded, _redact, use) {
      const difference = firstDifference(loaded.root, plan) ?? (await betterFit(loaded.root, plan, run));
      if (difference === undefined) return use({ loaded, planned: true, plan, notes: [] });
      const error = `\`${file}\` is a plan of another root or another commit (${difference}): pass a plan of this root as it is now`;
      return use({ loaded, planned: false, error, notes: [] });
    },
  };
}

function firstDifference({ tree }: Root, plan: PlanDocument): string | undefined {
  const configuration = plan.configuration();
  return (configuration ? differences(graphOf(tree), configuration) : undeclared(graphOf(tree), plan))[0];
}

/**
 * Roots that differ only in their locals or var files have the same `configuration`. A value that is not this root's
 * proves nothing, as a pipeline may pass its own and a provider may normalise it, unless it is another root's.
 */
async function betterFit(root: Root, plan: PlanDocument, run: Run): Promise<string | undefined> {
  const own = fitOf(root, plan.values);
  if (plan.failed || ![...own.values()].includes(false)) return undefined;
  for (const deployment of await deploymentsElsewhere(run)) {
    const other = loadDeployment(deployment, { ...run, options: { ...run.options, vars: [], env: {} } });
    if (!('root' in other) || !isComparable(graphOf(other.root.tree)) || firstDifference(other.root, plan)) continue;
    if (isBetterFit(fitOf(other.root, plan.values), own)) return `its values are those of \`${deployment.root}\``;
  }
  return undefined;
}

function readPlanFile(cwd: string, file: string): PlanDocument {
  try {
    const bytes = readFileSync(resolve(cwd, file));
    // PowerShell's `>` writes UTF-16.
    return readPlanDocument(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'), `\`${file}\``);
  } catch (error) {
    if (error instanceof TofuError) throw new UserError(`${error.message}: pass the output of \`show -json PLANFILE\``);
    throw new UserError(`cannot read \`${file}\` (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** A download may have moved on since the plan, and only OpenTofu reads `.tofu` files. */
function isComparable({ module, tree }: ModuleNode): boolean {
  const { files, incomplete } = module;
  return !tree.installed && !incomplete && files.length > 0 && !files.some(({ path }) => /\.tofu(\.json)?$/.test(path));
}

/** Data sources and variables may be in files that a pipeline generates, so only resources and module calls must agree. */
function differences(node: ModuleNode, planned: ConfiguredModule): string[] {
  if (!isComparable(node)) return [];
  const calls = Object.entries(planned.module_calls ?? {});
  const inPlan = new Map([
    ...(planned.resources ?? []).flatMap((one) =>
      one.mode === 'managed' ? [[one.address, one.expressions] as const] : [],
    ),
    ...calls.map(([name, call]) => [`module.${name}`, call.expressions] as const),
  ]);
  const blocks = repeatableBlocks(node.module).filter(({ mode }) => mode === 'managed' || mode === 'module');
  const declared = new Set(blocks.map(({ address }) => address));
  const named = (address: string): string => `\`${inModule(node.address, address)}\``;
  const otherArguments = ({ attributes }: Body, expressions: Json | undefined): string[] =>
    [...attributes.keys()].filter((name) =>
      differs(attributes.get(name)?.value, valueAt(expressions, [name, 'constant_value'])),
    );

  return [
    ...[...declared].filter((address) => !inPlan.has(address)).map((address) => `it lacks ${named(address)}`),
    ...[...inPlan.keys()]
      .filter((address) => !declared.has(address))
      .map((address) => `the code has no ${named(address)}`),
    ...blocks.flatMap((block) =>
      otherArguments(block.arguments, inPlan.get(block.address) as Json | undefined).map(
        (name) => `${named(block.address)} has another \`${name}\``,
      ),
    ),
    ...[...node.module.variables]
      .filter(([name, { attributes }]) => differs(attributes.get('default')?.value, planned.variables?.[name]?.default))
      .map(([name]) => `${named(`var.${name}`)} has another default`),
    ...calls.flatMap(([name, { module }]) => {
      const child = node.child(name);
      return child && module ? differences(child, module) : [];
    }),
  ];
}

/** Only constants that no conversion or normalisation can have changed are compared. */
function differs(written: Expression | undefined, planned: Json | undefined): boolean {
  if (written?.kind !== 'literal' || written.value === null || typeof written.value !== typeof planned) return false;
  return written.value !== planned && /^[ -~]*$/.test(String(written.value));
}

/** For a plan whose `configuration` was taken out. */
function undeclared(node: ModuleNode, { changes }: PlanDocument): string[] {
  if (!isComparable(node)) return [];
  return changes
    .filter(({ action }) => action === 'create' || action === 'update' || action === 'replace')
    .map(({ address }) => withoutKeys(address))
    .filter((address) => blocksAlong(node, parseAddress(address)).length === 0)
    .map((address) => `the code has no \`${address}\``);
}

/** For each variable, instance and argument that the source decides, whether a plan has it so. */
type Fit = ReadonlyMap<string, boolean>;

function fitOf(root: Root, { variables, changes }: PlanValues): Fit {
  const fit = new Map<string, boolean>();
  const compare = (name: string, value: Value | undefined, planned: Json | undefined): void => {
    if (value === undefined || planned === undefined || planned === null) return;
    if (typeof value !== 'object') fit.set(name, typeof planned !== 'object' && String(value) === String(planned));
    else if (isMapping(value))
      for (const [key, part] of value.entries) compare(`${name}.${key}`, part, valueAt(planned, [key]));
    else if (isSequence(value))
      value.items.forEach((part, at) => compare(`${name}.${at}`, part, valueAt(planned, [at])));
  };

  const evaluation = Evaluation.of(root);
  for (const [name, planned] of variables) compare(`var.${name}`, evaluation.rootScope.variable(name)?.value, planned);
  for (const scope of evaluation.scopes()) {
    const managed = [...scope.module.resources.values()].filter(({ mode }) => mode === 'managed');
    for (const instance of managed.flatMap((block) => scope.instances(block) ?? [])) {
      const after = changes.get(instance.address)?.after ?? undefined;
      fit.set(instance.address, after !== undefined);
      for (const name of instance.block.arguments.attributes.keys())
        compare(`${instance.address}.${name}`, instance.argument(name)?.value, valueAt(after, [name]));
    }
  }
  return fit;
}

/** It agrees with the plan somewhere that `own` does not, and disagrees nowhere but where `own` does too. */
function isBetterFit(other: Fit, own: Fit): boolean {
  const entries = [...other];
  return (
    entries.some(([name, agrees]) => agrees && own.get(name) !== true) &&
    entries.every(([name, agrees]) => agrees || own.get(name) === false)
  );
}
