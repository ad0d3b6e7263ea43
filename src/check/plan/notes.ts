import { distinct } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import type { PlanDiagnostic } from '../../model/plan.ts';
import type { Planner } from '../../model/planner.ts';
import { messageOf } from '../../model/user-error.ts';
import type { Module } from '../../semantic/module.ts';
import { hiddenFlagVariables } from '../../tofu/environment.ts';
import { CommandFailure, lackOfCredentials } from '../../tofu/error.ts';
import { Session } from '../../tofu/session.ts';
import { oneLine } from '../../tofu/text.ts';

// What the report says of a run of tofu, apart from its findings.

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
  env: NodeJS.ProcessEnv,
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
    ...(hooks.length > 0 ? [`the plan ran without Terragrunt's hooks (${listed(hooks)})`] : []),
  ];
}

export function schemaNotes(silentProviders: readonly string[]): string[] {
  return silentProviders.map((name) => `\`${name}\` did not give its schema, so less is known of its resources`);
}

/** One sentence, if any of these errors says that nobody has signed in. */
export function signInAdvice(errors: readonly PlanDiagnostic[]): string | undefined {
  const words = errors.map(lackOfCredentials).find(Boolean);
  return (
    words &&
    `the plan has no valid credentials ("${words}"): sign in before this step, or set \`plan: init\` (\`--plan init\`) to check the code without them`
  );
}

/** Where a provider has no block of its own and cannot sign in, tofu also blames the missing block. */
export function otherThanSignIn(errors: readonly PlanDiagnostic[]): readonly PlanDiagnostic[] {
  if (!errors.some(lackOfCredentials)) return errors;
  return errors.filter((error) => !lackOfCredentials(error) && error.summary !== 'Invalid provider configuration');
}

/** Why tofu gave no answer, fit to be shown. `screen` takes the secrets out of its errors. */
export function explain(error: unknown, screen: (errors: readonly PlanDiagnostic[]) => PlanDiagnostic[]): string {
  if (!(error instanceof CommandFailure)) return messageOf(error);
  const causes = screen(error.errors).map(({ summary, detail, place }) =>
    oneLine(`${summary}${place ? `, at \`${place.file}:${place.line}\`` : ''}: ${detail}`),
  );
  return `${error.message}: ${distinct(causes).join('; ')}`;
}
