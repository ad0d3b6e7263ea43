import { Document, Scalar, visit } from 'yaml';
import { ANY_TEXT, type Deployment, fitsSettings, isFound } from '../../model/deployment.ts';
import { distinct } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { relativePath } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import { environmentsToName, sharesState } from './environments.ts';

/** What the settings say of one root whose environments were found. */
export interface Entry {
  readonly root: string;
  /** As the settings spell them. */
  readonly environments: readonly object[];
  /** What a person has to look at. */
  readonly doubts: readonly string[];
  /** False where the entry would break the check or plan against a guessed state, so that it is written as a comment. */
  readonly isComplete: boolean;
}

const MOST_NAMED = 5;

const HEADER = `# Settings for tofu-converge. Each environment named here is planned, with its own values and its own state.
# Paths under a root are relative to that root, and a later var file wins.
`;

/** Undefined for a root that has no environments to name. */
export function entryOf(
  root: string,
  deployments: readonly Deployment[],
  ignoredFiles: readonly string[],
  repository: Repository,
): Entry | undefined {
  const environments = environmentsToName(deployments, ignoredFiles, repository);
  if (environments.length === 0 || !environments.every(fitsSettings)) return undefined;
  const loaded = environments.map((one) => repository.load(one));
  const where = (applies: (one: Deployment) => boolean, doubt: (names: string) => string): string[] => {
    const names = environments.filter(applies).map(({ environment = '' }) => environment);
    return names.length > 0 ? [doubt(listed(names, MOST_NAMED))] : [];
  };
  const leftOut = ({ environment, backendConfig }: Deployment): string[] =>
    deployments
      .find((one) => one.environment === environment)
      ?.backendConfig.filter((setting) => !backendConfig.includes(setting)) ?? [];
  const obstacles = [
    ...where(
      (one) => sharesState(one, environments),
      (names) => `Nothing tells the states of ${names} apart. Give each its \`workspace\` or \`backend-config\`.`,
    ),
    ...where(
      (one) => leftOut(one).some((setting) => ignoredFiles.includes(setting)),
      (names) => `Git ignores the backend file of ${names}. Give its settings as \`backend-config\`.`,
    ),
    ...where(
      ({ workspace }) => workspace?.includes(ANY_TEXT) === true,
      (names) => `The source does not give the whole name of ${names}. Replace each \`${ANY_TEXT}\`.`,
    ),
    ...where(
      ({ varFiles }) => varFiles.some((path) => repository.varFiles.at(repository.checkout.absolute(path)).problem),
      (names) => `A var file of ${names} has a syntax error. Repair it, or remove the environment.`,
    ),
  ];
  const unset = distinct(loaded.flatMap(({ unsetVariables }) => unsetVariables));
  const doubts = [
    ...obstacles,
    ...where(
      ({ origin }) => origin.guessed === true,
      (names) => `Remove what you do not deploy: the repository does not prove ${names}.`,
    ),
    ...where(
      (one) => !isFound(one),
      (names) => `${names} is the root as it stands, with no var file. Remove it if nobody applies that.`,
    ),
    ...where(
      (one) => leftOut(one).some((setting) => setting.includes('=')),
      (names) => `Backend settings of ${names} that may be secret were left out. Pass them in the job.`,
    ),
    ...(ignoredFiles.length > 0
      ? [`Git ignores ${listed(ignoredFiles, MOST_NAMED)}, so a job needs those values in another way.`]
      : []),
    ...(unset.length > 0
      ? [`A plan also needs ${listed(unset, MOST_NAMED)}, for example as \`TF_VAR_${unset[0]}\`.`]
      : []),
  ];
  const settings = environments.map((one) => settingOf(one, repository));
  return { root, environments: settings, doubts, isComplete: obstacles.length === 0 };
}

/** `others` are the roots that have no entry. */
export function settingsText(entries: readonly Entry[], others: readonly string[]): string {
  const rest = ['Each of these roots is checked as it stands:', ...others.map((root) => `  ${root}`)];
  return [HEADER, rootsText(entries), ...(others.length > 0 ? [commented(rest.join('\n'))] : [])].join('\n');
}

export function rootsText(entries: readonly Entry[]): string {
  const texts = entries.map(({ root, environments, doubts, isComplete }) => {
    const yaml = yamlOf({ [root]: { environments } });
    const comments = isComplete
      ? doubts
      : [...doubts, 'Then uncomment this entry. Until then they are checked from source.'];
    return [...comments.map(commented), isComplete ? yaml : commented(yaml)].join('').replace(/^(?=.)/gm, '  ');
  });
  return `roots:\n${texts.join('\n')}`;
}

function settingOf(deployment: Deployment, { checkout }: Repository): object {
  const { root, environment, workspace, varFiles, backendConfig } = deployment;
  const fromRoot = (path: string): string => relativePath(checkout.absolute(root), checkout.absolute(path));
  const backend = backendConfig.map((setting) => (setting.includes('=') ? setting : fromRoot(setting)));
  return {
    name: environment,
    workspace,
    'var-files': varFiles.length > 0 ? varFiles.map(fromRoot) : undefined,
    'backend-config': backend.length > 0 ? backend : undefined,
  };
}

function yamlOf(value: object): string {
  const document = new Document(value);
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every((item) => item instanceof Scalar)) });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}

function commented(text: string): string {
  return `${text.trimEnd().replace(/^/gm, '# ')}\n`;
}
