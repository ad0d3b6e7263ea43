import { fullTextOf, type PlanDiagnostic } from '../model/plan.ts';
import { UserError } from '../model/user-error.ts';

/** tofu gave no usable answer. The message is redacted and ready to show. */
export class TofuError extends UserError {}

/** A command ended with errors of its own. They may quote secrets, so the message leaves them out. */
export class CommandFailure extends TofuError {
  readonly errors: readonly PlanDiagnostic[];

  constructor(command: string, errors: readonly PlanDiagnostic[]) {
    super(`\`${command}\` failed`);
    this.errors = errors;
  }
}

/** Nothing is wrong with the deployment, but no plan of it could be trusted. The message says why. */
export class CannotPlan extends TofuError {}

/** How backends and providers say that nobody has signed in, or that the sign-in has expired. */
const NOT_SIGNED_IN = new RegExp(
  [
    'no valid credential sources( found)?',
    'NoCredentialProviders',
    'failed to refresh cached (credentials|SSO token)',
    'failed to get shared config profile',
    'ExpiredToken|InvalidClientTokenId|InvalidAccessKeyId',
    'could not find default credentials',
    'no credentials loaded',
    'invalid_grant',
    'run .az login.',
    'unable to build authorizer',
    'could not configure AzureCli Authorizer',
    'required token could not be found',
    'remote state endpoint (requires|invalid) auth',
  ].join('|'),
  'i',
);

/** The words in which an error says that there are no valid credentials, if it does. */
export function lackOfCredentials(error: PlanDiagnostic): string | undefined {
  return NOT_SIGNED_IN.exec(fullTextOf(error).replace(/\s+/g, ' '))?.[0];
}
