import type { PlanDiagnostic } from '../model/plan.ts';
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
