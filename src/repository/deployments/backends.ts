import { Evaluation } from '../../eval/evaluation.ts';
import { variationOf } from '../../eval/variation.ts';
import { groupsOf } from '../../model/group.ts';
import { isMissing, refusalOf, UNRELATED } from './acceptance.ts';
import type { Finder, FoundEnvironment, RootSearch } from './finder.ts';
import { NAME_BREAK } from './names.ts';
import { levelsOf } from './var-files/index.ts';
import { workspaceEnvironments } from './workspaces/finder.ts';

const FOR_STAGE = /^(?:env|environment|stage)(?:_name)?$/;

/** Environments that nothing but their backend files name. The finder of var files lists those, and heeds a change. */
export const backendFiles: Finder = {
  environments(search) {
    if (!search.plain.root.tree.module.backend) return undefined;
    const { checkout } = search.loader;
    for (const { backends } of levelsOf(search)) {
      const isCommon = (label: string): boolean => backends.every(({ labels }) => labels.includes(label));
      const byName = groupsOf(backends, ({ labels }) => labels.filter((label) => !isCommon(label)).join(NAME_BREAK));
      const shared = byName.get('') ?? [];
      byName.delete('');
      if (byName.size < 2) continue;
      const environments = [...byName].map(([environment, own]) => ({
        environment,
        backendConfig: [...shared, ...own].map(({ absolute }) => checkout.relative(absolute)),
        origin: { kind: 'backend-files', file: checkout.relative(own[0].absolute) },
      }));
      const refine = (): FoundEnvironment[] => {
        const named = withNamesAsValues(environments, search);
        // Where the names give no values, workspaces say more about the root.
        const workspaces = named[0]?.values ? [] : workspaceEnvironments(search);
        return workspaces.length > 0 ? workspaces : named;
      };
      return { environments, refine };
    }
    return undefined;
  },
};

/** A pipeline passes the name as the variable that picks its entry in a map, or that is called after a stage. */
function withNamesAsValues(environments: readonly FoundEnvironment[], { plain }: RootSearch): FoundEnvironment[] {
  const base = Evaluation.under(plain.root, {});
  const accepts = (variable: string, name: string): boolean => {
    const evaluation = base.varying(variationOf([{ variable, path: [], value: name }]));
    const { rootScope } = evaluation;
    const refusal = refusalOf(evaluation, {
      cells: () => [...rootScope.module.resources.values()].map((block) => rootScope.repetition(block)),
      counts: (fault, { inputs }) => (inputs & evaluation.bitOf(variable)) !== 0n && isMissing(fault, name),
    });
    return refusal === undefined;
  };
  // What does not depend on a variable is computed here, once for all the trials.
  refusalOf(base, { cells: () => [], counts: () => false });
  const names = environments.map(({ environment }) => environment.split(NAME_BREAK)[0] ?? '');
  const pairings = plain.unsetVariables.flatMap((variable) => {
    const isPicking = !accepts(variable, UNRELATED);
    if (!isPicking && !FOR_STAGE.test(variable)) return [];
    const accepted = names.filter((name) => accepts(variable, name));
    return 2 * accepted.length > names.length ? { variable, proven: isPicking ? accepted : [] } : [];
  });
  return environments.map((one, at) => {
    const name = names[at] ?? '';
    if (pairings.length === 0) return one;
    const values = Object.fromEntries(pairings.map(({ variable }) => [variable, name]));
    const guessed = pairings.some(({ proven }) => !proven.includes(name));
    return { ...one, values, origin: { ...one.origin, guessed } };
  });
}
