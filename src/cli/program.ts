import { Command, CommanderError, Option } from 'commander';
import { FAIL_ON_LEVELS, PLAN_MODES } from '../check/options.ts';
import { DEFAULTS } from '../check/parse-options.ts';
import { VERSION } from '../model/version.ts';
import {
  checkCommand,
  fixCommand,
  type Flags,
  forecastCommand,
  FORMATS,
  preCommitCommand,
  rootsCommand,
} from './commands.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { printMessage } from './output.ts';

const PATHS = ['[PATH...]', 'where to look for root modules (default: .)'] as const;

function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeatable`).argParser<string[]>((value, all = []) => [...all, value]);
}

function choice(flags: string, description: string, choices: readonly string[], fallback: string): Option {
  return new Option(flags, description).choices(choices).default(fallback);
}

/** What says how a root is read and planned. */
function withRootOptions(command: Command, plan: string, formats: readonly string[]): Command {
  return command
    .argument(...PATHS)
    .addOption(choice('--plan <MODE>', 'which roots to plan', PLAN_MODES, plan))
    .addOption(choice('--format <FORMAT>', 'what to print', formats, 'text'))
    .addOption(repeatable('--var <K=V>', 'a value for a root variable'))
    .addOption(repeatable('--var-file <FILE>', 'a file of values for root variables'))
    .addOption(repeatable('--backend-config <K=V|FILE>', 'a backend setting, or a file of them'))
    .option('--workspace <NAME>', 'the workspace to plan in')
    .option('--binary <tofu|terraform|PATH>', 'the program to plan with (default: tofu, else terraform)')
    .option('--timeout <DURATION>', "how long each root's commands may take in all", DEFAULTS.timeout)
    .option('--concurrency <N>', 'how many roots to plan at once', DEFAULTS.concurrency);
}

function withCheckOptions(command: Command): Command {
  return withRootOptions(command, DEFAULTS.plan, FORMATS)
    .addOption(choice('--fail-on <LEVEL>', 'the least severity that fails', FAIL_ON_LEVELS, DEFAULTS.failOn))
    .option('--base <REF>', 'check only roots changed since this git ref, and fail only on new findings')
    .option('--plan-json <FILE>', 'the output of `show -json PLANFILE`, used in place of a plan')
    .option('--suggest-imports', 'with --plan-json, write unconfirmed import blocks for what the plan creates')
    .option('--no-probe', 'run no extra plans to find objects that exist already');
}

/** Returns the exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  const run =
    (command: (paths: string[], flags: Flags) => Promise<number>) => async (paths: string[], flags: Flags) => {
      exitCode = await command(paths, flags);
    };

  const program = new Command('tofu-converge')
    .description(
      'Finds OpenTofu and Terraform code that never settles, or fails on a value that is unknown until apply.',
    )
    .version(VERSION)
    .showHelpAfterError('Run with --help for usage.')
    .addHelpText('after', '\nExit codes: 0 passed, 1 findings, 2 wrong usage or a root could not be checked.')
    .exitOverride();
  withCheckOptions(program.command('check').description('report findings')).action(run(checkCommand));
  withRootOptions(program.command('forecast'), 'off', ['text', 'json', 'markdown'])
    .description('say what a change does in each deployment, with no credentials')
    .option('--base <REF>', 'the git ref that is applied today, such as origin/main (required)')
    .action(run(forecastCommand));
  withCheckOptions(program.command('fix').description("apply the findings' safe fixes"))
    .option('--unsafe', 'also apply the fixes that a person must decide on, such as imports')
    .option('--dry-run', 'print a diff, and change nothing')
    .action(run(fixCommand));
  program
    .command('roots')
    .description('list the roots, as JSON for a job matrix')
    .argument(...PATHS)
    .option('--base <REF>', 'list only roots changed since this git ref')
    .action(run(rootsCommand));
  program
    .command('init')
    .description('write the settings for the environments that are found, and a workflow')
    .option('--dry-run', 'print the files, and write nothing')
    .action(async (flags: Flags) => (await import('./init.ts')).initCommand(flags));
  program
    .command('pre-commit')
    .description('check from source, as a pre-commit hook')
    .argument('[FILE...]', 'the files that pre-commit passes')
    .action(run(preCommitCommand));
  program
    .command('explain')
    .description('describe rules or resource types')
    .argument('<NAME...>', 'a rule such as flip-flop, or the type of a resource block')
    .addOption(choice('--format <FORMAT>', 'what to print of resource types', ['text', 'json'], 'text'))
    .action(async (names: string[], flags: { format: 'text' | 'json' }) =>
      (await import('./explain.ts')).explainCommand(names, flags),
    );

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    printMessage(error instanceof UserError ? `error: ${error.message}` : messageOf(error));
    return 2;
  }
  return exitCode;
}
