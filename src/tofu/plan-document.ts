import * as z from 'zod/mini';
import type { ChangeValues, Json, PlanAction, Plan, PlannedChange, PlanValues } from '../model/plan.ts';
import { parseDocument, validate } from './json.ts';
import { wasInState } from './plan-stream.ts';

/** It came from `JSON.parse`, so there is nothing to walk. */
const json = z.optional(z.custom<Json>());

const stateModule = z.object({
  resources: z.optional(z.array(z.object({ address: z.string(), mode: z.string(), values: json }))),
  get child_modules() {
    return z.optional(z.array(stateModule));
  },
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: z.optional(z.string()),
  type: z.string(),
  deposed: z.optional(z.string()),
  change: z.object({
    actions: z.array(z.string()),
    before: json,
    after: json,
    after_unknown: json,
    before_sensitive: json,
    after_sensitive: json,
    replace_paths: z.optional(z.array(z.array(z.union([z.string(), z.number()])))),
    importing: z.optional(z.object({ id: z.optional(z.string()) })),
  }),
});

const expressions = z.optional(z.record(z.string(), json));

const configuredModule = z.object({
  resources: z.optional(z.array(z.object({ address: z.string(), mode: z.string(), expressions }))),
  variables: z.optional(z.record(z.string(), z.object({ default: json }))),
  get module_calls() {
    return z.optional(z.record(z.string(), z.object({ expressions, module: z.optional(configuredModule) })));
  },
});

/** A module as the plan was made from it. */
export type ConfiguredModule = z.infer<typeof configuredModule>;

export interface PlanDocument extends Plan {
  readonly values: PlanValues;
  /** Undefined where it was taken out. */
  configuration(): ConfiguredModule | undefined;
}

const withConfiguration = z.object({
  configuration: z.optional(z.object({ root_module: z.optional(configuredModule) })),
});

const planDocument = z.object({
  // Tells a plan from the output of `show -json` without a plan file, which is a state.
  planned_values: z.object({}),
  errored: z.optional(z.boolean()),
  variables: z.optional(z.record(z.string(), z.object({ value: json }))),
  resource_changes: z.optional(z.array(resourceChange)),
  prior_state: z.optional(z.object({ values: z.optional(z.object({ root_module: stateModule })) })),
});

type StateModule = z.infer<typeof stateModule>;
type ResourceChange = z.infer<typeof resourceChange>;

const SINGLE_ACTIONS: readonly PlanAction[] = ['create', 'update', 'delete', 'forget', 'read'];

/** Reads the output of `show -json PLANFILE`. It says whether the plan failed, but not why. */
export function readPlanDocument(text: string, what: string): PlanDocument {
  const input = parseDocument(text, what);
  const plan = validate(planDocument, input, what);

  // An ephemeral resource is opened by every plan, and is never in state.
  const all = (plan.resource_changes ?? []).filter(({ change }) => !change.actions.includes('open'));
  const changes = all.map(toChange);
  const state = plan.prior_state?.values ? resourcesOf(plan.prior_state.values.root_module) : [];
  return {
    failed: plan.errored ?? false,
    errors: [],
    configuration: () => validate(withConfiguration, input, what).configuration?.root_module,
    changes: changes.filter(
      (change) => change.action !== 'no-op' || change.importId !== undefined || change.previousAddress,
    ),
    emptyState: !changes.some(wasInState),
    values: {
      variables: new Map(Object.entries(plan.variables ?? {}).map(([name, { value }]) => [name, value ?? null])),
      changes: new Map(all.filter(({ deposed }) => !deposed).map((change) => [change.address, toValues(change)])),
      data: new Map(
        state.filter(({ mode }) => mode === 'data').map(({ address, values }) => [address, values ?? null]),
      ),
    },
  };
}

function resourcesOf(module: StateModule): NonNullable<StateModule['resources']> {
  return [...(module.resources ?? []), ...(module.child_modules ?? []).flatMap(resourcesOf)];
}

function toChange({ address, type, previous_address, change: { actions, importing } }: ResourceChange): PlannedChange {
  return {
    address,
    type,
    action: actions.length > 1 ? 'replace' : (SINGLE_ACTIONS.find((action) => action === actions[0]) ?? 'no-op'),
    importId: importing && (importing.id ?? ''),
    previousAddress: previous_address,
  };
}

function toValues({ change }: ResourceChange): ChangeValues {
  return {
    before: change.before ?? null,
    after: change.after ?? null,
    afterUnknown: change.after_unknown ?? false,
    beforeSensitive: change.before_sensitive ?? false,
    afterSensitive: change.after_sensitive ?? false,
    replacePaths: change.replace_paths ?? [],
  };
}
