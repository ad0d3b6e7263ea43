import { proposeSetup, type SetupFiles, writeSetupFile } from '../check/init/init.ts';
import { parseOptions } from '../check/parse-options.ts';
import { printableLines } from '../report/printable.ts';
import { counted } from '../report/wording.ts';
import { printMessage, printResult } from './output.ts';

export async function initCommand({ dryRun = false }: { dryRun?: boolean }): Promise<void> {
  const cwd = process.cwd();
  const setup = await proposeSetup(parseOptions({ cwd, env: process.env, plan: 'off' }));
  for (const file of [setup.settings, setup.workflow]) {
    const { path, text } = file;
    if (!dryRun) writeSetupFile(file, cwd);
    printMessage(
      text === undefined ? `kept ${path}, which exists already` : `${dryRun ? 'would write' : 'wrote'} ${path}`,
    );
    if (dryRun && text !== undefined) printYaml(`--- # ${path}\n${text}`);
  }
  if (setup.additions !== undefined) {
    printMessage(`${setup.settings.path} does not name these environments. Add them to have them planned:`);
    printYaml(setup.additions);
  }
  for (const step of nextSteps(setup)) printMessage(step);
}

function printYaml(text: string): void {
  printResult(printableLines(text).join('\n'));
}

function nextSteps({ settings, workflow, entries, programs }: SetupFiles): string[] {
  const environments = entries.reduce((sum, entry) => sum + entry.environments.length, 0);
  const doubtful = entries.filter(({ doubts }) => doubts.length > 0).length;
  const ofSettings = [
    environments > 0
      ? `Found ${counted(environments, 'environment')} in ${counted(entries.length, 'root')}.`
      : 'Found no environments, so each root is checked as it stands.',
    ...(doubtful > 0
      ? [`Before you commit, read the comments on ${counted(doubtful, 'root')} in ${settings.path}.`]
      : []),
  ];
  const ofWorkflow = [
    `In ${workflow.path}, replace OWNER with the account that hosts the action. The workflow needs no credentials.`,
    ...programs.map((file) => `Add a step before the check that runs \`cdktf synth\` beside ${file}.`),
  ];
  return [...(settings.text === undefined ? [] : ofSettings), ...(workflow.text === undefined ? [] : ofWorkflow)];
}
