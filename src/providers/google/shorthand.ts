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

/** The same types where their import IDs start with `parent`, and are not generated. */
export function iamWithIds(noun: string, key: string, parent = `{${key}}`): Records {
  const ids = { policy: parent, binding: `${parent} {role}`, member: `${parent} {role} {member}` };
  const records = iamOf(noun, key);
  return Object.fromEntries(
    Object.entries(ids).map(([kind, id]) => {
      const type = `google_${noun}_iam_${kind}`;
      const ofPolicy = kind === 'policy';
      return [
        type,
        { ...records[type], id: ofPolicy ? id : `${id} {condition.title|=}`, create: 'sets', alwaysImports: ofPolicy },
      ];
    }),
  );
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
