import { z } from 'zod';
import type { Report } from '../model/report.ts';
import { RULE_NAMES } from '../model/rule.ts';

const texts = z.array(z.string());
const position = z.number().int().nonnegative();
const location = { file: z.string(), line: position, column: position, endLine: position, endColumn: position };

const root = z.looseObject({
  path: z.string(),
  environment: z.string().optional(),
  planned: z.boolean(),
  error: z.string().optional(),
  notes: texts,
  plan: z.object({ failed: z.boolean(), add: texts, change: texts, destroy: texts, import: texts }).optional(),
  repetitions: z.object({ decided: z.number(), opaque: z.number() }).optional(),
});

const fix = z.looseObject({
  safety: z.enum(['safe', 'unsafe', 'advice']),
  title: z.string(),
  notes: texts,
  snippet: z.string().optional(),
  diff: z.string().optional(),
  suggestion: z.object({ file: z.string(), line: position, endLine: position, lines: texts }).optional(),
});

const finding = z.looseObject({
  ...location,
  rule: z.enum(RULE_NAMES),
  severity: z.enum(['error', 'warning']),
  root: z.string(),
  environments: texts.optional(),
  address: z.string(),
  message: z.string(),
  evidence: z.enum(['source', 'plan']),
  old: z.boolean(),
  fingerprint: z.string().regex(/^[\da-f]{1,128}$/),
  labels: z.array(z.object({ ...location, text: z.string(), source: z.string() })),
  applies: texts.optional(),
  notes: texts,
  help: z.string().optional(),
  witness: z.string().optional(),
  fix: fix.optional(),
});

/** Fields that a later version adds are passed through. */
export const reportSchema: z.ZodType<Report> = z.object({
  formatVersion: z.literal(1),
  verdict: z.enum(['pass', 'fail', 'incomplete']),
  roots: z.array(root),
  findings: z.array(finding),
  notes: texts,
});
