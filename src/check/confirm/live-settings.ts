import type { Root } from '../../eval/root.ts';
import type { ProbedEnvironment } from '../../fixes/imports/by-id.ts';
import { keepLiveSettings } from '../../fixes/imports/live-values.ts';
import { withoutKeys } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import type { Edit } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { withFixes, type DeploymentResult } from '../check-deployment.ts';

const MOST_SETTINGS = 12;

const NOTES = {
  written: (object: string, settings: string) =>
    `${object} keeps its live ${settings}, which the fix writes into the code`,
  ignored: (object: string, settings: string) =>
    `${object} keeps its live ${settings}, as the fix ignores changes there`,
  overwritten: (object: string, settings: string) => `adopting ${object} overwrites its live ${settings}`,
};

/** Adds edits to each import that keep what the code did not ask to change, and notes on the rest. */
export function withLiveSettings(
  results: readonly DeploymentResult[],
  environmentsOf: (root: Root) => readonly ProbedEnvironment[],
): DeploymentResult[] {
  const found = results.flatMap(({ root, findings }) =>
    findings.flatMap(({ finding: { fix } }) => (root && fix?.resets?.map((one) => ({ ...one, root }))) ?? []),
  );
  const byModule = groupsOf(found, ({ root }) => root.tree.module.directory);
  const amended = new Map<readonly Edit[], ReturnType<typeof keepLiveSettings>>();
  return withFixes(results, (fix, _, { root }) => {
    if (!root) return fix;
    const own = byModule
      .get(root.tree.module.directory)
      ?.filter(({ instance }) => fix.imports?.includes(withoutKeys(instance)));
    if (!own?.length) return fix;
    const roots = (): Root[] => environmentsOf(root).map((one) => one.root);
    const { edits, outcomeOf } = cached(amended, fix.edits, () => keepLiveSettings(fix.edits, own, roots()));
    const alike = groupsOf(fix.resets ?? [], (one) => `${one.instance} ${outcomeOf(one)}`).values();
    const notes = [...alike].map((some) => {
      const more = some.length > MOST_SETTINGS ? [`${some.length - MOST_SETTINGS} more`] : [];
      const settings = [...some.slice(0, MOST_SETTINGS).map(({ description }) => description), ...more].join(', ');
      return `in ${fix.confirmedIn?.[0]}, ${NOTES[outcomeOf(some[0])](`\`${some[0].instance}\``, settings)}`;
    });
    return { ...fix, edits, notes: fix.notes.toSpliced(1, 0, ...notes) };
  });
}
