// Import only types from here unless you parse a report: zod is too heavy for the CLI's start-up.
import { z } from 'zod';

/** Fields that a later version adds pass through parsing, but stay out of the type. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodReadonly<z.ZodObject<Shape>> {
  return (z.looseObject(shape) as z.ZodObject<Shape>).readonly();
}

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();
const text = z.string();
const texts = list(text);
const count = z.number().int().nonnegative();
const fingerprint = text.regex(/^[\da-f]{1,128}$/);

/** Lines and columns count from 1; `endColumn` is exclusive. */
const location = record({ file: text, line: count, column: count, endLine: count, endColumn: count });

/** `source` is the whole of `line`, without its line ending. */
const label = record({ ...location.unwrap().shape, text, source: text });

/** Instance addresses. A replacement is under both `add` and `destroy`, as in tofu's own counts. */
const plan = record({
  failed: z.boolean(),
  add: texts,
  change: texts,
  destroy: texts,
  import: texts,
  forget: texts.optional(),
  move: list(record({ from: text, to: text })).optional(),
});

/** What a pull request does to one instance. `none` is for one that is only moved or imported. It holds no values. */
const change = record({
  address: text,
  action: z.enum(['create', 'update', 'replace', 'change', 'delete', 'forget', 'none']),
  movedFrom: text.optional(),
  imported: z.boolean().optional(),
  because: texts.optional(),
});

/** `undecided` has the blocks and modules whose outcome the source does not give. */
const forecast = record({ changes: list(change), undecided: texts });

/** An object that a plan destroys or adds. `ids`, `names` and `place` hold digests, which only `merge` compares. */
const handover = record({
  action: z.enum(['destroy', 'create', 'import']),
  type: text,
  address: text,
  ids: texts,
  names: z.record(text, text).readonly(),
  place: z.record(text, text).readonly(),
  isGlobal: z.boolean().optional(),
  isSwitched: z.boolean().optional(),
  /** For one that is destroyed: its import ID, and whether the root still declares its block. */
  importId: text.optional(),
  isDeclared: z.boolean().optional(),
  /** For one that is added: its block. */
  at: label.optional(),
  /** What the settings make of a finding on it. */
  severity: z.enum(['error', 'warning']).optional(),
});

const deployment = record({ path: text, environment: text.optional() });

/** One root in one environment. */
const root = record({
  path: text,
  environment: text.optional(),
  /** A plan ran, even if it failed. */
  planned: z.boolean(),
  /** Why the root could not be checked. */
  error: text.optional(),
  /** What was not checked, and why. */
  notes: texts,
  /** Those of `notes` on blocks and modules that the change does not reach. */
  unrelatedNotes: texts.optional(),
  plan: plan.optional(),
  forecast: forecast.optional(),
  /** Why a report with a base has none: the plan would fail, the code cannot be read, or too little is known. */
  noForecast: record({ kind: z.enum(['fails', 'unreadable', 'unknown']), reason: text }).optional(),
  /** What more is known of the objects that the plan, or else the forecast, destroys: the data they hold, and why they go. */
  destroyed: list(record({ address: text, holds: text.optional(), cause: text.optional() })).optional(),
  /** How many `count`, `for_each` and `enabled` arguments the source decided, and how many it did not. */
  repetitions: record({ decided: count, opaque: count }).optional(),
  /** Where the deployment was learnt. */
  origin: record({ kind: text, file: text.optional(), guessed: z.boolean().optional() }).optional(),
  /** What left arguments undecided. */
  undecided: record({ variables: texts, workspace: z.boolean(), lookups: count, unreadModules: count }).optional(),
  /** The deployments to apply before it, as it reads outputs that the change alters. */
  after: list(deployment).optional(),
  /** What may be moving to or from a root that another job checks. */
  handovers: list(handover).optional(),
  /** Whether each object that the plan would create is there already. */
  objects: list(
    record({ address: text, status: z.enum(['exists', 'absent', 'unknown']), reason: text.optional() }),
  ).optional(),
});

/** Lines `line` to `endLine` become `lines`. An insertion repeats a neighbouring line. No line endings. */
const lineChange = record({ file: text, line: count, endLine: count, lines: texts });

const fix = record({
  safety: z.enum(['safe', 'unsafe', 'advice']),
  title: text,
  notes: texts,
  /** Those of `notes` that are general, and are said once for the whole report. */
  caveats: texts.optional(),
  /** The environments in which a plan confirmed it. */
  confirmedIn: texts.optional(),
  /** The environments that its diff or snippet is for, where the finding's others need another. */
  writtenFor: texts.optional(),
  /** The command that applies it. */
  command: text.optional(),
  snippet: text.optional(),
  /** A unified diff of the whole fix. Absent for advice. */
  diff: text.optional(),
  /** The finding whose `diff` and `suggestion` this fix shares. */
  sameAs: fingerprint.optional(),
  /** The whole fix as one range of lines, where it may be offered as one click. */
  suggestion: lineChange.optional(),
});

const finding = record({
  ...location.unwrap().shape,
  rule: text.regex(/^[a-z\d]+(-[a-z\d]+)*$/),
  severity: z.enum(['error', 'warning']),
  root: text,
  /** The root's environments that have it, where it has named ones. */
  environments: texts.optional(),
  address: text,
  /** The module call whose value causes it. Findings that share one are shown as one. */
  caller: text.optional(),
  message: text,
  evidence: z.enum(['source', 'plan']),
  /** The base has it too, so it does not fail the check. */
  old: z.boolean(),
  /** The same for the same finding after lines move. */
  fingerprint,
  /** The first is the finding's own place. Empty where the file has no text to show. */
  labels: list(label),
  applies: texts.optional(),
  /** The addresses that the next apply destroys because of it. */
  destroys: texts.optional(),
  /** The root that destroys them, where another job checks that one. Its report then has the last word. */
  destroyedBy: text.optional(),
  cycle: list(record({ from: text, to: text, label: text })).optional(),
  notes: texts,
  help: text.optional(),
  witness: text.optional(),
  fix: fix.optional(),
});

/** The JSON report. Every output is rendered from it alone, so reports from several jobs can be merged. */
export const reportSchema = record({
  formatVersion: z.literal(1),
  /** Exit codes 0, 1 and 2. */
  verdict: z.enum(['pass', 'fail', 'incomplete']),
  roots: list(root),
  findings: list(finding),
  /** Where the change needs an order. The deployments of one list can be applied together. */
  applyOrder: list(list(deployment)).optional(),
  /** What was not checked, where that concerns no single root. */
  notes: texts,
  /** Only the roots that a change affects were checked, so it says nothing of the others. */
  affectedOnly: z.boolean().optional(),
  /** Why the run as a whole is incomplete. */
  errors: texts.optional(),
  /** Changed files of configuration or values that no deployment read. */
  unread: texts.optional(),
  /** Findings that an ignore comment or the settings hid, so that none is taken for fixed. */
  ignored: list(fingerprint).optional(),
  /** Rules that the settings switch off. They did not run, so none of their findings is taken for fixed. */
  rulesOff: texts.optional(),
});

export type Report = z.infer<typeof reportSchema>;
export type Verdict = Report['verdict'];
export type RootReport = z.infer<typeof root>;
export type ReportedHandover = z.infer<typeof handover>;
export type ReportedForecast = z.infer<typeof forecast>;
export type ReportedChange = z.infer<typeof change>;
export type PlanSummary = z.infer<typeof plan>;
export type Location = z.infer<typeof location>;
export type ReportedLabel = z.infer<typeof label>;
export type LineChange = z.infer<typeof lineChange>;
export type ReportedFix = z.infer<typeof fix>;
export type ReportedFinding = z.infer<typeof finding>;
