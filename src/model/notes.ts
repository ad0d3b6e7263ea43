// Notes that outputs have to recognise, in stored reports too.

/** Why nothing is planned, in the modes that ask for just that. Whoever chose one needs no reminder. */
export const UNPLANNED_BY_CHOICE = {
  off: 'planning is off',
  init: '`plan: init` only downloads modules and providers',
} as const;

export function unplannedNote(reason: string): string {
  return `not planned: ${reason}`;
}

/** How every note begins that says so. Outputs must not set one beside a confirmation. */
export const NO_CONFIRMATION = 'no plan has confirmed this fix: ';
