import { UserError } from '../model/user-error.ts';

/** tofu gave no usable answer. The message is redacted and ready to show. */
export class TofuError extends UserError {}
