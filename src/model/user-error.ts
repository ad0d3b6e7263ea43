/** Wrong usage or bad input. Entry points print the message alone and exit with 2. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof UserError ? error.message : `unexpected error: ${String(error)}`;
}
