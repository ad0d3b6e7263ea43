import { listed } from '../../model/listed.ts';
import type { Planner } from '../../model/planner.ts';
import type { Module } from '../../semantic/module.ts';
import { hiddenFlagVariables } from '../../tofu/environment.ts';
import type { Session } from '../../tofu/session.ts';
import type { CheckOptions } from '../options.ts';

const MOST_NAMED = 3;

interface Circumstances {
  readonly session: Session;
  readonly modules: readonly Module[];
  readonly product: Planner['product'];
  /** The names of the Terragrunt hooks that would have run before the plan. */
  readonly hooks: readonly string[];
  /** Its name, if the backend does not have it. */
  readonly newWorkspace: string | false;
}

/** How our plan differs from the one that the user would get. */
export function planNotes(
  { session, modules, product, hooks, newWorkspace }: Circumstances,
  { env }: CheckOptions,
): string[] {
  const paths = product === 'terraform' ? modules.flatMap(({ files }) => files.map(({ path }) => path)) : [];
  return [
    ...(newWorkspace
      ? [`the backend has no workspace \`${newWorkspace}\` yet, so it was planned from an empty state`]
      : []),
    ...hiddenFlagVariables(env).map(
      (name) =>
        `\`${name}\` was not passed to ${product}, as it could change what is planned: give variables and backend settings to tofu-converge itself`,
    ),
    ...paths
      .filter((path) => /\.tofu(\.json)?$/.test(path))
      .map((path) => `the plan ran without \`${path}\`, which only OpenTofu reads`),
    ...session.outsideLinks.map((path) => `the plan ran without \`${path}\`, a link out of the repository`),
    ...(hooks.length > 0 ? [`the plan ran without Terragrunt's hooks (${listed(hooks, MOST_NAMED)})`] : []),
  ];
}

export function schemaNotes(silentProviders: readonly string[]): string[] {
  return silentProviders.map((name) => `\`${name}\` did not give its schema, so less is known of its resources`);
}
