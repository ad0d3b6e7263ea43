import { UserError } from '../model/user-error.ts';
import { type CheckOptions, FAIL_ON_LEVELS, PLAN_MODES } from './options.ts';

export const DEFAULTS = { plan: 'auto', failOn: 'error', timeout: '20m', concurrency: '4' } as const;

/** Flags or inputs as the user wrote them. An empty string counts as not given. */
export type RawOptions = Pick<CheckOptions, 'cwd' | 'env'> &
  Partial<Omit<CheckOptions, keyof typeof DEFAULTS | 'timeoutMs'>> &
  Partial<Record<keyof typeof DEFAULTS, string>>;

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** A longer timer would overflow, and fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export function parseOptions({ timeout, ...raw }: RawOptions): CheckOptions {
  const options: CheckOptions = {
    ...raw,
    paths: raw.paths?.length ? raw.paths : ['.'],
    plan: oneOf('plan', raw.plan || DEFAULTS.plan, PLAN_MODES),
    failOn: oneOf('fail-on', raw.failOn || DEFAULTS.failOn, FAIL_ON_LEVELS),
    vars: raw.vars ?? [],
    varFiles: raw.varFiles ?? [],
    backendConfig: raw.backendConfig ?? [],
    workspace: raw.workspace || undefined,
    base: raw.base || undefined,
    binary: raw.binary || undefined,
    planJson: raw.planJson || undefined,
    timeoutMs: parseDuration(timeout || DEFAULTS.timeout),
    concurrency: parseConcurrency(raw.concurrency || DEFAULTS.concurrency),
    probe: raw.probe ?? true,
    suggestImports: raw.suggestImports ?? false,
    secrets: raw.secrets ?? [],
  };
  // The text is not quoted, as it may be the secret itself.
  const malformed = options.vars.findIndex((assignment) => !/^[^=\s]+=/.test(assignment));
  if (malformed >= 0) throw new UserError(`\`var\` number ${malformed + 1} is not of the form NAME=VALUE`);
  if (options.base?.startsWith('-')) throw new UserError(`\`base\` must be a git ref, not \`${options.base}\``);
  if (options.workspace && /[\s/\\]|^\.+$/.test(options.workspace)) {
    throw new UserError(`\`workspace\` must be a workspace's name, not \`${options.workspace}\``);
  }
  if (options.planJson && options.plan === 'off') throw new UserError('`plan-json` cannot be used with `plan` off');
  return options;
}

function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice) return choice;
  throw new UserError(`\`${name}\` must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, not \`${value}\``);
}

/** `90s`, `20m`, `1h30m`, or a bare number of seconds. */
function parseDuration(text: string): number {
  const parts = /^[\d.]+$/.test(text) ? `${text}s` : text;
  let total = 0;
  const rest = parts.replace(/(\d+(?:\.\d+)?)(ms|s|m|h)/g, (_, amount: string, unit: string) => {
    total += Number(amount) * (UNIT_MS[unit] ?? 0);
    return '';
  });
  if (rest || total < 1) throw new UserError(`\`timeout\` must be a duration such as 90s or 20m, not \`${text}\``);
  return Math.min(Math.round(total), MAX_TIMER_MS);
}

function parseConcurrency(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new UserError(`\`concurrency\` must be a whole number above 0, not \`${text}\``);
}
