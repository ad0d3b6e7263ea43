import type { Claim, Conflict } from '../ownership.ts';

/** `key` is a list of words, and `a|b` gives alternatives. */
export function claim(type: string, key: string, more: Partial<Claim> = {}): Claim {
  return { type, key: key.split(' ').map((part) => (part.includes('|') ? part.split('|') : part)), ...more };
}

export function conflict(
  owner: Claim,
  rival: Claim,
  subject: string,
  help: string,
  more: Partial<Conflict> = {},
): Conflict {
  return { owner, rival, subject, help, evidence: 'documentation', ...more };
}

/** The owner's argument `through` is a complete list or setting, and the rival is a resource for one part of it. */
export function inline(
  owner: Claim,
  through: string,
  rival: Claim,
  subject: string,
  more: Partial<Conflict> = {},
): Conflict {
  const help = `remove \`${through}\` from the \`${owner.type}\`, and declare all of it with \`${rival.type}\``;
  return conflict({ ...owner, through }, rival, subject, help, more);
}

/** The same, where leaving `argument` out means "none", so that the owner undoes the rival even then. */
export function resets(owner: Claim, argument: string, rival: Claim, subject: string): Conflict {
  const help = `add \`${argument}\` to \`ignore_changes\` of the \`${owner.type}\``;
  return { ...conflict(owner, rival, subject, help), unlessIgnored: argument };
}

/** The owner removes whatever its list `list` lacks, and the rival adds its `item`. */
export function exclusive(owner: Claim, list: string, rival: Claim, item: string, subject: string): Conflict {
  const help = `add this \`${item}\` to \`${list}\` of the \`${owner.type}\``;
  return conflict(owner, rival, subject, help, { listedIn: { owner: list, rival: item } });
}

/** A parent has one such setting, so a second resource overwrites the first. `settings` is a list of words. */
export function onePerParent(
  type: string,
  key: string,
  settings: string,
  subject: string,
  more: Partial<Conflict> = {},
): Conflict {
  const side = claim(type, key);
  return conflict(side, side, subject, `merge them into one \`${type}\``, { agreeOn: settings.split(' '), ...more });
}

/** The same, for a type that fails on an object that exists, unless its argument `flag` is true. */
export function overwrites(
  type: string,
  key: string,
  flag: string,
  settings: string,
  subject: string,
  more: Partial<Conflict> = {},
): Conflict {
  return { ...onePerParent(type, key, settings, subject, more), rival: claim(type, key, { when: { [flag]: true } }) };
}

export function listedIn(owner: string, rival: string): Partial<Conflict> {
  return { listedIn: { owner, rival } };
}
