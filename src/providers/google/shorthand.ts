import { conflict, listedIn, onePerParent } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { Forms } from '../resource-type.ts';

/** An ID without the project means the provider's. */
export function inProject(id: string): Forms {
  return [`{project}/${id}`, id];
}

/** Likewise for the region, which must be spelt out once the project is. */
export function inRegion(id: string): Forms {
  return [`{project}/{region:last|$region}/${id}`, `{region:last}/${id}`, id];
}

export function inZone(id: string): Forms {
  return [`{project}/{zone:last|$zone}/${id}`, `{zone:last}/${id}`, id];
}

export function projectPath(path: string): string {
  return `projects/{$project}/${path}`;
}

/** The three types that manage the IAM policy of a `google_NOUN`, which `key` names and `scopedBy` places. */
export function iamOf(noun: string, key: string, ...scopedBy: string[]): Records {
  const type = `google_${noun}_iam`;
  const policy = `the IAM policy of one \`google_${noun}\``;
  const role = `the members of one role on one \`google_${noun}\``;
  const help = `use \`${type}_member\` for every grant: it leaves the others alone`;
  // A role has one binding for each condition.
  const byRole = { scopedBy: [...scopedBy, 'condition'], help };
  return {
    [`${type}_policy`]: {
      owns: [
        onePerParent(key, 'policy_data', policy, { scopedBy, help }),
        conflict(key, `${type}_binding ${key}`, policy, { scopedBy, help }),
        conflict(key, `${type}_member ${key}`, policy, { scopedBy, help }),
      ],
    },
    [`${type}_binding`]: {
      owns: [
        onePerParent(`${key} role`, 'members', role, byRole),
        conflict(`${key} role`, `${type}_member ${key} role`, role, { ...byRole, ...listedIn('members', 'member') }),
      ],
    },
  };
}

/** The same types where their import IDs start with `key`, and are not generated. */
export function iamWithIds(noun: string, key: string): Records {
  const [type, records] = [`google_${noun}_iam`, iamOf(noun, key)];
  const setting = (kind: string, id: string): Records => ({
    [`${type}_${kind}`]: { ...records[`${type}_${kind}`], id, create: 'sets', alwaysImports: kind === 'policy' },
  });
  return {
    ...setting('policy', `{${key}}`),
    ...setting('binding', `{${key}} {role} {condition.title|=}`),
    ...setting('member', `{${key}} {role} {member} {condition.title|=}`),
  };
}
