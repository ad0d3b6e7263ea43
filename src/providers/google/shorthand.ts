import { conflict, listedIn, onePerParent } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { Forms } from '../resource-type.ts';

/** An ID without the project means the provider's. */
export function inProject(id: string): Forms {
  return [`{project}/${id}`, id];
}

/** Likewise, one without a region or zone means the provider's. */
export function inRegion(id: string): Forms {
  return [`{project}/{region}/${id}`, `{region}/${id}`, id];
}

export function inZone(id: string): Forms {
  return [`{project}/{zone}/${id}`, `{zone}/${id}`, id];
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
