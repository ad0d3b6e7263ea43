import { doubtfulDefaults } from '../../engine/severity.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import type { Mapping, Value } from '../../eval/value.ts';
import { outputHolders, outputReadsOf, type OutputRead } from '../../flow/output-reads.ts';
import { instancesOf } from '../../forecast/state.ts';
import { oncePer } from '../../model/cache.ts';
import type { Range } from '../../model/range.ts';
import { graphOf, modulesOf, type ModuleNode } from '../../semantic/graph.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { repeatableBlocks, type Module, type RepeatableBlock } from '../../semantic/module.ts';
import type { DeploymentLoader } from '../deployment-loader.ts';
import { dependenciesIn } from '../deployments/terragrunt/dependencies.ts';
import { stateReadBy, type StateName } from './state-name.ts';

/** One instance of a `terraform_remote_state` or `tfe_outputs`, or a `dependency`. */
export interface StateLink {
  readonly address: string;
  /** Without instance keys. */
  readonly blockAddress: string;
  readonly range: Range;
  readonly reads: readonly OutputRead[];
  /** What a data source names. */
  readonly state?: StateName | undefined;
  /** What a `dependency` names. Absolute. */
  readonly directory?: string | undefined;
  /** Its name rests on defaults that a pipeline may override. */
  readonly isDoubtful?: boolean;
  /** We cannot tell whether it has an instance. */
  readonly mayBeOff?: boolean;
  /** It has `defaults`. */
  readonly hasDefaults?: boolean;
  withMocks?(outputs: Mapping): Value;
}

const lookupsIn = oncePer((module: Module): RepeatableBlock[] =>
  repeatableBlocks(module).filter((block) => outputHolders(block).length > 0),
);

/** It evaluates nothing. */
export function hasLinks({ tree, deployment }: Root, loader: DeploymentLoader): boolean {
  const { layers = [] } = loader.unitAt(deployment.root, deployment)?.config ?? {};
  return (
    layers.some((file) => file.blocks('dependency').length > 0) ||
    modulesOf(tree).some((module) => lookupsIn(module).length > 0)
  );
}

/** `loader` is the one that loaded the root. Local paths are given as if the root lay in `directory`. */
export function linksIn(root: Root, loader: DeploymentLoader, directory: string): StateLink[] {
  const { deployment, tree } = root;
  if (deployment.standing === 'library' || !hasLinks(root, loader)) return [];
  const { config } = loader.unitAt(deployment.root, deployment) ?? {};
  const evaluation = Evaluation.under(root, {});
  const doubtful = doubtfulDefaults(evaluation);
  const scopesAt = ({ caller }: ModuleNode): ModuleScope[] =>
    caller
      ? scopesAt(caller.node).flatMap((scope) => instancesOf(scope, caller.block).flatMap(({ child }) => child ?? []))
      : [evaluation.rootScope];
  const ofBlock = (node: ModuleNode, block: RepeatableBlock): StateLink[] => {
    const reads = outputReadsOf({ node, block });
    const certain = new Set(evaluation.scopesAt(node));
    return scopesAt(node)
      .flatMap((scope) => instancesOf(scope, block))
      .map((lookup) => ({
        address: lookup.address,
        blockAddress: lookup.configAddress,
        range: block.block.header,
        reads,
        state: stateReadBy(lookup, directory),
        isDoubtful: lookup.arguments().some(([, { inputs }]) => (inputs & doubtful) !== 0n),
        mayBeOff: lookup.member.isStandIn === true || !certain.has(lookup.scope),
        hasDefaults: block.arguments.attributes.has('defaults'),
      }));
  };
  return [
    ...graphOf(tree)
      .all()
      .flatMap((node) => lookupsIn(node.module).flatMap((block) => ofBlock(node, block))),
    ...(config ? dependenciesIn(config) : []).map((one) => ({ ...one, blockAddress: one.address })),
  ];
}
