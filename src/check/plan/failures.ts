import type { PlanDiagnostic } from '../../model/plan.ts';
import { messageOf } from '../../model/user-error.ts';
import { lackOfCredentials } from '../../tofu/credentials.ts';
import { CommandFailure } from '../../tofu/error.ts';
import { oneLine } from '../../tofu/text.ts';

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
  return `${error.message}: ${[...new Set(causes)].join('; ')}`;
}
