import { directoryDeployment } from '../../src/model/deployment.ts';
import { Repository } from '../../src/repository/repository.ts';
import { applyEdits } from '../../src/fixes/edits.ts';
import { positionAt } from '../../src/model/range.ts';
import { analyse as runRules } from '../../src/engine/analyse.ts';
import { DeploymentContext } from '../../src/engine/context.ts';
import { withoutSuperseded } from '../../src/engine/precedence.ts';
import { RULES } from '../../src/rules/index.ts';
import { workspace } from './workspace.ts';

const asFiles = (files) => (typeof files === 'string' ? { 'main.tf': files } : files);

export function rootAt(directory, options = {}) {
  const { root, problems } = new Repository(directory).load(directoryDeployment('.', options), options);
  if (problems.length > 0) throw new Error(problems[0].message);
  return root;
}

/** Runs every rule on a loaded root. */
export function analyse(root, plan) {
  const context = DeploymentContext.of(root, { plan });
  const analysis = runRules(context, RULES);
  return {
    ...analysis,
    findings: withoutSuperseded(analysis.findings, RULES),
    wantsPlanValues: context.wantsPlanValues,
  };
}

/** Analyses a root from source. `files` is the text of main.tf, or an object from paths to texts. */
export function analysisOf(files, { plan, ...options } = {}) {
  return analyse(rootAt(workspace(asFiles(files)), options), plan);
}

export function findingsOf(files, options) {
  return analysisOf(files, options).findings;
}

export function lineOf(label) {
  return positionAt(label.range.source, label.range.start).line;
}

/** Each finding as `error flip-flop aws_vpc.main`, sorted. */
export function verdictsOf(files, options) {
  return findingsOf(files, options)
    .map(({ severity, rule, address }) => `${severity} ${rule} ${address}`)
    .sort();
}

/** The files after all the offered edits. */
export function fixedFiles(files) {
  const edits = findingsOf(files).flatMap(({ fix }) => fix?.edits ?? []);
  return { ...asFiles(files), ...Object.fromEntries(applyEdits(edits)) };
}
