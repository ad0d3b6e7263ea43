// Checking only what a change affects must find all that is new when everything is checked.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkIn, git } from '../../support/check.ts';
import type { Change } from '../change.ts';
import { optionsFor } from '../checkout.ts';
import { nameOf } from '../snapshot.ts';
import type { Miss } from './forecast.ts';

/** Each finding once for each deployment. */
const spread = ({ findings }) =>
  findings.flatMap((finding) =>
    (finding.environments ?? [undefined]).map((environment) => ({
      ...finding,
      deployment: nameOf({ path: finding.root, environment }),
    })),
  );

export async function judgeAffected(cwd: string, change: Change): Promise<Miss[]> {
  const { base, ...everything } = optionsFor(change);
  const affected = await checkIn(cwd, { base, ...everything });
  const atHead = spread(await checkIn(cwd, everything));
  git(cwd, 'add', '--all');
  git(cwd, 'switch', '--discard-changes', base);
  const former = await checkIn(cwd, everything);
  // A module that loses its last caller becomes a root, with the faults that it had before.
  const orphans = [...new Set(atHead.map(({ root }) => root))].filter(
    (root) => existsSync(join(cwd, root)) && !former.roots.some(({ path }) => path === root),
  );
  const ofOrphans = orphans.length > 0 ? spread(await checkIn(cwd, { ...everything, paths: orphans })) : [];
  const atBase = [...spread(former), ...ofOrphans];

  const isNew = (one) =>
    !atBase.some((old) => old.fingerprint === one.fingerprint && old.deployment === one.deployment);
  // With a base, another rule may explain the same fault, and a failure may hide what comes after it.
  const isFound = (one) =>
    spread(affected).some(
      ({ deployment, file, line, severity }) =>
        deployment === one.deployment && (severity === 'error' || (file === one.file && line === one.line)),
    );
  return atHead
    .filter((one) => isNew(one) && !isFound(one))
    .map(({ deployment, rule, file, line }) => ({
      kind: 'unchecked',
      detail: `${deployment} ${rule} at ${file}:${line}`,
    }));
}
