// Runs `fix --unsafe`, and holds real plans of the fixed text against those of the change.
import { fixIn } from '../../support/change.ts';
import { changedPaths, type Change } from '../change.ts';
import { filesIn, optionsFor } from '../checkout.ts';
import type { RealChange, RealPlan } from '../oracle/events.ts';
import { realPlans, type RealPlans } from '../oracle/oracle.ts';
import { described, destroys, type Miss } from './forecast.ts';

const objectOf = ({ address, movedFrom }: RealChange) => movedFrom ?? address;
const creates = ({ action }: RealChange) => action === 'create' || action === 'replace';

/** A right move may change which instance goes, as when indexes shift, so those that were touched are only counted. */
function harmsOf(before: RealPlan, after: RealPlan): string[] {
  if (before.errors.length > 0 || before.isBlocked || after.isBlocked) return [];
  if (after.errors.length > 0) return [`stops planning: ${after.errors[0]}`];
  const touched = new Set(before.changes.filter(({ action }) => action !== 'none').map(objectOf));
  const disturbed = after.changes.filter(
    (one) => !['none', 'create'].includes(one.action) && !touched.has(objectOf(one)),
  );
  const grown = Object.entries({ destroys, creates }).flatMap(([verb, test]) => {
    const [was, is] = [before, after].map(({ changes }) => changes.filter(test).length);
    return is > was ? [`${verb} ${is} objects, and ${was} before`] : [];
  });
  return [...disturbed.map((one) => `now plans ${described(one)}`), ...grown];
}

const firstDestroy = (plans: RealPlans) =>
  Object.values(plans)
    .flatMap(({ changes }) => changes)
    .find(destroys);

/** `isPure` says that the change only renames or re-keys, and destroys for want of a `moved` block. */
export async function judgeFixes(
  cwd: string,
  change: Change,
): Promise<{ misses: Miss[]; isFixed: boolean; isPure: boolean }> {
  const before = await realPlans(change);
  await fixIn(cwd, optionsFor(change));
  const head = { ...change.head, files: filesIn(cwd, change) };
  const isFixed = changedPaths(change.head, head).length > 0;
  const after = isFixed ? await realPlans({ ...change, head }) : before;

  const misses = Object.keys(before).flatMap((name) =>
    harmsOf(before[name], after[name]).map((harm) => ({ kind: 'harm', detail: `${name} ${harm}` })),
  );
  const [edit, ...others] = change.edits;
  const isPure = Boolean(edit.isPure && others.length === 0 && firstDestroy(before));
  const left = isPure && firstDestroy(after);
  if (left) misses.push({ kind: 'destroy left', detail: described(left) });
  return { misses, isFixed, isPure };
}
