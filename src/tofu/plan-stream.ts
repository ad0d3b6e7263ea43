import * as z from 'zod/mini';
import type { PlanAction, PlanDiagnostic, Plan, PlannedChange } from '../model/plan.ts';
import type { BinaryVersion } from '../model/planner.ts';
import { CommandFailure, TofuError } from './error.ts';
import { parseJson, requireMajorVersion, validate } from './json.ts';
import type { Output } from './process.ts';
import { type ErrorReader, errorsIn } from './text.ts';

const position = z.object({ line: z.number(), column: z.number() });
const resource = z.object({ addr: z.string(), resource_type: z.string() });

const envelope = z.object({ type: z.string() });
const versionMessage = z.object({ ui: z.string(), tofu: z.optional(z.string()), terraform: z.optional(z.string()) });
const refreshMessage = z.object({ hook: z.object({ resource }) });
// `snippet` is left out on purpose: it holds the values of the expression.
const diagnosticMessage = z.object({
  diagnostic: z.object({
    severity: z.string(),
    summary: z.string(),
    detail: z.optional(z.string()),
    address: z.optional(z.string()),
    range: z.nullish(z.object({ filename: z.string(), start: position, end: position })),
  }),
});
const validation = z.object({ diagnostics: z.optional(z.array(z.unknown())) });
const changeMessage = z.object({
  change: z.object({
    resource,
    previous_resource: z.optional(resource),
    action: z.string(),
    importing: z.optional(z.object({ id: z.optional(z.string()) })),
  }),
});

const ACTIONS: Readonly<Record<string, PlanAction>> = {
  create: 'create',
  update: 'update',
  replace: 'replace',
  delete: 'delete',
  remove: 'forget',
  read: 'read',
};

/** How tofu words the end of its connection to a provider. */
const CRASH_SUMMARIES = new Set(['Plugin did not respond', 'Request cancelled']);

const WHAT = 'the output of `plan -json`';

export interface PlanStream extends BinaryVersion {
  readonly facts: Plan;
}

export function readPlanStream(output: Output, reader: ErrorReader): PlanStream {
  const errors = new Map<string, PlanDiagnostic>();
  const changes: PlannedChange[] = [];
  const refreshed = new Set<string>();
  let binary: BinaryVersion = { product: 'tofu', version: '0.0.0' };
  let finished = false;

  // Other lines are a wrapper's or a version manager's.
  for (const line of output.stdout.split('\n').filter((text) => text.startsWith('{'))) {
    const message = parseJson(line, WHAT);
    const { type } = validate(envelope, message, WHAT);
    if (type === 'version') {
      const { ui, tofu, terraform } = validate(versionMessage, message, WHAT);
      requireMajorVersion(ui, WHAT);
      binary = { product: terraform ? 'terraform' : 'tofu', version: terraform ?? tofu ?? binary.version };
    } else if (type === 'diagnostic') {
      const error = readError(message, reader);
      if (error) errors.set(JSON.stringify(error), error);
    } else if (type === 'planned_change') {
      const planned = validate(changeMessage, message, WHAT);
      // An ephemeral resource is opened by every plan, and is never in state.
      if (planned.change.action !== 'open') changes.push(toChange(planned));
    } else if (type === 'refresh_start') refreshed.add(validate(refreshMessage, message, WHAT).hook.resource.addr);
    else if (type === 'change_summary') finished = true;
  }

  if (errors.size === 0 && output.exitCode !== 0)
    throw new CommandFailure(`${binary.product} plan`, errorsIn(output, reader));
  if (errors.size === 0 && !finished) throw new TofuError(`${WHAT} is cut short or is not JSON`);

  for (const change of changes) if (change.importId !== undefined) refreshed.delete(change.address);
  const emptyState = refreshed.size === 0 && !changes.some(wasInState);
  return { facts: { failed: errors.size > 0, errors: [...errors.values()], changes, emptyState }, ...binary };
}

export function wasInState({ action, importId }: PlannedChange): boolean {
  return action !== 'create' && action !== 'read' && importId === undefined;
}

/** The errors of `validate -json`. */
export function readValidation(output: Output, reader: ErrorReader): PlanDiagnostic[] {
  // Other lines are a wrapper's or a version manager's.
  const [text] = /^\{$.*^\}/ms.exec(output.stdout) ?? [];
  if (text === undefined) throw new CommandFailure('validate', errorsIn(output, reader));
  const what = 'the output of `validate -json`';
  const { diagnostics = [] } = validate(validation, parseJson(text, what), what);
  return diagnostics.flatMap((diagnostic) => readError({ diagnostic }, reader) ?? []);
}

function readError(message: unknown, { redact, locate }: ErrorReader): PlanDiagnostic | undefined {
  const { severity, summary, detail, address, range } = validate(diagnosticMessage, message, WHAT).diagnostic;
  if (severity !== 'error') return undefined;
  return {
    summary: redact(summary),
    detail: redact(detail ?? ''),
    address: address || undefined,
    place: range
      ? { file: locate(range.filename), ...range.start, endLine: range.end.line, endColumn: range.end.column }
      : undefined,
    providerCrashed: CRASH_SUMMARIES.has(summary) || undefined,
  };
}

function toChange({ change }: z.infer<typeof changeMessage>): PlannedChange {
  return {
    address: change.resource.addr,
    type: change.resource.resource_type,
    action: ACTIONS[change.action] ?? 'no-op',
    importId: change.importing && (change.importing.id ?? ''),
    previousAddress: change.previous_resource?.addr,
  };
}
