import type { Root } from '../../eval/root.ts';
import { applyIgnores } from '../../engine/ignores.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlanFacts } from '../../model/plan.ts';
import type { RootReport } from '../../model/report.ts';
import { UserError } from '../../model/user-error.ts';
import { analyse, type Analysis } from '../../engine/analyse.ts';
import { confirmFixes } from '../confirm/confirm.ts';
import { identitiesOf } from '../report/fingerprint.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import { findOld } from './old-findings.ts';
import type { Planner } from '../../model/planner.ts';

/** What tofu has to offer. Nothing, in a check from source; no planner, with a ready-made plan. */
export interface Evidence {
  readonly plan?: PlanFacts;
  readonly planner?: Planner;
  readonly installedModules?: string;
}

export interface Examination {
  readonly findings: readonly { readonly finding: Finding; readonly identity: string; readonly old: boolean }[];
  /** Whether there was an error, before any was ignored. */
  readonly foundErrors: boolean;
  readonly notes: readonly string[];
  readonly repetitions: RootReport['repetitions'];
}

/** From a loaded root to its findings: the rules, the probes, the user's settings, the base, and the fixes' plans. */
export async function examine(loaded: LoadedDeployment, run: Run, evidence: Evidence): Promise<Examination> {
  const { root } = loaded;
  const { plan, planner } = evidence;
  const { options, settings } = run;
  const notes = [...loaded.notes];
  /** A step that only adds to what is known must not lose it. */
  async function attempt<Result>(lost: string, step: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await step();
    } catch (error) {
      options.signal?.throwIfAborted();
      notes.push(`${lost}: ${error instanceof UserError ? error.message : String(error)}`);
      return undefined;
    }
  }

  let analysis: Analysis = analyse(root, plan);
  if (analysis.wantsPlanValues && plan && planner) {
    const values = await attempt("the plan's values were not used", () => planner.values());
    if (values) analysis = analyse(root, { ...plan, values });
  }
  notes.push(...analysis.notes);
  const all = [...loaded.problems, ...analysis.findings];

  if (plan?.changes.some(({ action }) => action === 'create') && settings.severities['import-existing'] !== 'off') {
    const lost = 'what the plan creates was not checked for existing already';
    if (planner && options.probe) {
      const probed = await attempt(lost, () => probe(root, planner, plan, analysis.findings));
      all.push(...(probed?.findings ?? []));
      notes.push(...(probed?.notes ?? []));
    } else notes.push(`${lost}: ${planner ? 'probing is off' : 'a ready-made plan cannot be asked'}`);
  }

  const ignores = applyIgnores(all, root.tree);
  notes.push(...ignores.notes);
  const kept = ignores.findings.filter(
    ({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path),
  );
  const old = await attempt('every finding counts as new', () => findOld(kept, loaded, run, evidence));
  const fresh = kept.filter((finding) => !old?.has(finding));
  const confirmed =
    (await attempt('no plan has confirmed the fixes', () => confirmFixes(fresh, { plan, planner }))) ??
    (await confirmFixes(fresh, {}));
  const unconfirmed = await confirmFixes([...(old ?? [])], {});

  const identities = identitiesOf(kept);
  const findings = kept.map((original, at) => {
    const isOld = old?.has(original) ?? false;
    const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
    const configured = settings.severities[finding.rule];
    const severity = configured && configured !== 'off' ? configured : finding.severity;
    return { finding: { ...finding, severity }, identity: identities[at] ?? '', old: isOld };
  });
  const foundErrors = all.some(({ severity }) => severity === 'error');
  return { findings, foundErrors, notes, repetitions: analysis.repetitions };
}

async function probe(
  root: Root,
  planner: Planner,
  plan: PlanFacts,
  findings: readonly Finding[],
): Promise<{ findings: Finding[]; notes: string[] }> {
  const { probeExisting } = await import('../../engine/probes/rounds.ts');
  return probeExisting({ root, planner, plan, findings });
}
