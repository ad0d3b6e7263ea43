// What one root destroys and another adds is known only once both have been examined, with their plans.
import { applyIgnores } from '../../engine/ignores.ts';
import { migrationsAmong, type Migration } from '../../rules/destroy-recreate/across-roots.ts';
import { leftoversOf, type Leftovers } from '../../rules/destroy-recreate/leftovers.ts';
import { compare } from '../../rules/destroy-recreate/within-root.ts';
import { sameEdit } from '../../fixes/edits.ts';
import type { Deployment } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { messageOf } from '../../model/user-error.ts';
import type { LoadOptions } from '../../repository/repository.ts';
import { destroyRecreate, migrationFinding } from '../../rules/destroy-recreate/index.ts';
import { RULE_NAMES } from '../../rules/index.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import type { Run } from '../load.ts';
import { identitiesOf } from '../report/fingerprint.ts';
import { reportedHandovers } from '../report/handovers.ts';
import { effectOf } from '../select/affected.ts';
import type { AcrossDeployments } from './across-deployments.ts';
import { changesMore, deploymentsElsewhere, neighboursIn, NO_VALUES } from './elsewhere.ts';
import type { Former } from './former.ts';

function fromSource(deployment: Deployment, values: LoadOptions, { repository }: Run, base: Former): Leftovers {
  const { root } = repository.load(deployment, values);
  const revision = { root, former: base.applied(deployment), plan: undefined, isNew: base.isNew(deployment) };
  return leftoversOf(revision, compare(revision));
}

/** The deployments that the change affects and that this run leaves to other jobs. */
function unchecked(run: Run, base: Former, elsewhere: readonly Deployment[]): Leftovers[] {
  const { deployments, allDeployments, changedFiles = [], repository, options } = run;
  const checked = new Set(deployments.map(({ root }) => root));
  const inPaths = options.onlyRoot ? allDeployments.filter(({ root }) => !checked.has(root)) : [];
  const affectedAmong = (others: readonly Deployment[], values: LoadOptions): Leftovers[] =>
    others.length === 0
      ? []
      : [...effectOf(changedFiles, others, repository, { ...options, ...values }).affected].map((one) =>
          fromSource(one, values, run, base),
        );
  return [...affectedAmong(inPaths, options), ...affectedAmong(elsewhere, NO_VALUES)];
}

/** A fix that imports a moved object is not offered without the edit by which the other root gives it up. */
function completed(fix: Fix | undefined, migrations: readonly Migration[]): Fix | undefined {
  const isPartOf = ({ edits }: Fix): boolean =>
    fix?.edits.every((one) => edits.some((other) => sameEdit(one, other))) === true;
  const whole =
    fix?.imports?.length && fix.edits.length > 0 ? migrations.find((one) => isPartOf(one.fix))?.fix : undefined;
  return fix && whole
    ? {
        ...fix,
        title: whole.title,
        edits: whole.edits,
        notes: [...new Set([...whole.notes.slice(0, 1), ...fix.notes])],
      }
    : fix;
}

function withMigrations(
  result: DeploymentResult,
  found: readonly [Finding, Migration][],
  migrations: readonly Migration[],
  { settings }: Run,
): DeploymentResult {
  const isWanted = ([finding, { transfers }]: [Finding, Migration]): boolean =>
    !settings.isExcluded(finding.at.range.source.path) &&
    applyIgnores(
      [{ ...finding, address: transfers[0].to.address }],
      transfers[0].to.side.revision.root.tree,
      RULE_NAMES,
    ).findings.length > 0;
  const [shown = [], hidden = []] = [true, false].map((wanted) =>
    found.filter((one) => isWanted(one) === wanted).map(([finding]) => finding),
  );
  const configured = settings.severities[destroyRecreate.name];
  const identities = identitiesOf(shown);
  return {
    ...result,
    findings: [
      ...result.findings.map((one) => {
        const fix = completed(one.finding.fix, migrations);
        return fix === one.finding.fix ? one : { ...one, finding: { ...one.finding, fix, help: fix?.title } };
      }),
      ...shown.map((finding, at) => ({
        finding: { ...finding, severity: configured && configured !== 'off' ? configured : finding.severity },
        identity: identities[at] ?? '',
        old: false,
      })),
    ],
    ignored: [...result.ignored, ...hidden],
  };
}

async function compared(
  results: readonly DeploymentResult[],
  run: Run,
  base: Former | undefined,
): Promise<DeploymentResult[]> {
  const own = new Map<Leftovers, DeploymentResult>();
  for (const result of results) {
    const { leftovers, deployment, report } = result;
    const isNew = leftovers?.evidence !== 'plan' && report.error === undefined && base?.isNew(deployment);
    const side = base && isNew ? fromSource(deployment, run.options, run, base) : leftovers;
    if (side && side.objects.length > 0) own.set(side, result);
  }
  if (own.size === 0) return [...results];
  // An object can only come from a root that the change affects, and reading the whole repository takes time.
  const destroys = [...own.keys()].some(({ objects }) => objects.some(({ formerSteps }) => formerSteps));
  const elsewhere = destroys || (base && changesMore(run)) ? await deploymentsElsewhere(run) : [];
  const migrations = migrationsAmong(
    [...own.keys(), ...(base ? unchecked(run, base, elsewhere) : [])],
    (side) => own.get(side)?.findings.map(({ finding }) => finding) ?? [],
    destroys ? neighboursIn(run, elsewhere) : undefined,
  );

  return results.map((result) => {
    const found = migrations.flatMap((migration): [Finding, Migration][] => {
      const [{ from, to }] = migration.transfers;
      const giver = own.get(from.side);
      return (giver ?? own.get(to.side)) === result
        ? [[migrationFinding(migration, giver !== undefined), migration]]
        : [];
    });
    const { leftovers, report, redact } = result;
    const handovers = leftovers?.evidence === 'plan' ? reportedHandovers(leftovers, run.settings, redact) : [];
    const more = migrations.length > 0 ? withMigrations(result, found, migrations, run) : result;
    return handovers.length > 0 ? { ...more, report: { ...report, handovers } } : more;
  });
}

/** Adds the findings on objects that move between roots, and what `merge` needs to find those of other jobs. */
export async function withHandovers(
  results: DeploymentResult[],
  run: Run,
  across: AcrossDeployments,
): Promise<DeploymentResult[]> {
  if (run.settings.severities[destroyRecreate.name] === 'off') return results;
  try {
    return await compared(results, run, across.former);
  } catch (error) {
    across.notes.push(`objects that move between roots were not looked for: ${messageOf(error)}`);
    return results;
  }
}
