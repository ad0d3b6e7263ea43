import { join, resolve } from 'node:path';
import type { Root } from '../eval/root.ts';
import { listed } from '../model/listed.ts';
import { localModulesOf } from '../semantic/graph.ts';
import type { Checkout } from './checkout.ts';
import type { DeploymentLoader } from './deployment-loader.ts';
import { localPath } from './modules.ts';
import { entriesOf, isInside } from './paths.ts';

const MOST_NAMED = 3;
const PATH_SETTING = /^\s*path\s*=\s*"?(.*?)"?\s*$/gm;
const CURE =
  'give `actions/checkout` the input `submodules: true` (`recursive` for nested ones), or run `git submodule update --init`';

/** The git submodules on the way to a path, innermost first. All paths are absolute. */
export function submodulesHolding(path: string, checkout: Checkout): string[] {
  return checkout
    .upFrom(path)
    .flatMap((above) =>
      [...(checkout.text(join(above, '.gitmodules')) ?? '').matchAll(PATH_SETTING)]
        .map(([, name = '']) => resolve(above, name))
        .filter((submodule) => isInside(submodule, path)),
    );
}

/** Those that hold its modules, its Terragrunt source, or a file that it is made from. */
export function submodulesUsedBy({ tree, deployment }: Root, loader: DeploymentLoader): string[] {
  const { checkout } = loader;
  if (checkout.text(join(checkout.top, '.gitmodules')) === undefined) return [];
  const { source } = loader.unitAt(deployment.root) ?? {};
  const paths = [
    ...localModulesOf(tree).flatMap(({ directory, calls }) =>
      [...calls.values()].flatMap((call) => localPath(checkout.absolute(directory), call) ?? []),
    ),
    ...(source && 'directory' in source ? [source.directory] : []),
    ...[...deployment.madeFrom, ...deployment.varFiles].map((path) => checkout.absolute(path)),
  ];
  return [...new Set(paths.flatMap((path) => submodulesHolding(path, checkout)))];
}

export function absentSubmodulesOf(root: Root, loader: DeploymentLoader): string[] {
  return submodulesUsedBy(root, loader).filter((submodule) => !entriesOf(submodule)?.length);
}

/** One line for all of them. */
export function submoduleErrors(absent: readonly string[], checkout: Checkout): string[] {
  const names = [...new Set(absent)].map((path) => checkout.relative(path));
  if (names.length === 0) return [];
  const subject = names.length > 1 ? 'submodules' : 'submodule';
  return [`the checkout lacks the git ${subject} ${listed(names, MOST_NAMED)}: ${CURE}`];
}
