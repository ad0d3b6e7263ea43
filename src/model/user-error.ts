/** Wrong usage or bad input. Entry points print the message alone and exit with 2. */
export class UserError extends Error {}
