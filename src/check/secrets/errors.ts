import type { Root } from '../../eval/root.ts';
import { parseAddress, resourceTypeOf } from '../../model/address.ts';
import { fullTextOf, type PlanDiagnostic } from '../../model/plan.ts';
import { dataSource } from '../../providers/index.ts';
import { secretBehind } from './dependence.ts';
import { outsideValues, secretVariables, sensitiveValues } from './inputs.ts';
import { argumentsBehind } from './places.ts';
import { withoutQuoted } from './redact.ts';

/** tofu's own errors whose wording is fixed. A value stands in them only in quotes. */
const FIXED_WORDING =
  /^(Invalid (count|enabled|for_each( set)?|import id) argument|Invalid (index|operand)|Unsupported (attribute|argument)|Missing (required argument|resource instance key)|Incorrect attribute value type|Inconsistent conditional result types|No value for required variable|Cannot import non-existent remote object)$/;
/** Parts of other errors that hold no value, and that say what is wrong. */
const FIXED_PHRASES =
  /Call to function "[\w:]+" failed|Invalid value for "\w+" parameter|cannot read elements from set|cannot use element function with an empty list|must be a list, set, or tuple value with either zero or one elements|Received unknown value|exit status \d+|^Path: [\w.[\]]+$/gm;
/** A word of a heading, or the name of a service. */
const PLAIN_WORD = /^([A-Z]?[a-z_-]+|[A-Z]{2,4}|[A-Z]{1,3}\d)$/;
/** What tells a refusal from an absence in a provider's error. */
const ERROR_CODE = /StatusCode: \d{3}\b|\b(?:[A-Z][a-z]+)+(?:Exception|Denied|NotFound)\b/g;
const NOTHING_TO_IMPORT = 'Cannot import non-existent remote object';

/**
 * Leaves out of tofu's errors whatever may quote a secret. tofu and providers print parts and transforms of values, which
 * no search finds, so this goes by what the failing code depends on. The lines of `rewritten` files are not as we read them.
 */
export function withoutSecrets(
  errors: readonly PlanDiagnostic[],
  root: Root,
  rewritten: readonly string[] = [],
): PlanDiagnostic[] {
  return errors.map((error) => {
    const { place, summary } = error;
    // This is a probe's answer. It names an address and no value, and is read but not shown.
    if (rewritten.length > 0 && summary === NOTHING_TO_IMPORT) return error;
    const isRewritten = place ? rewritten.includes(place.file) : rewritten.length > 0;
    const starts = isRewritten ? undefined : argumentsBehind(root, error);
    const secret = (starts ? secretBehind(root, starts, { marked: true }) : anySecret(root)) ?? failedScript(error);
    const shown = place?.file.startsWith('<') ? { ...error, place: undefined } : error;
    return secret ? { ...shown, ...harmlessParts(error, secret, root), verbatim: fullTextOf(error) } : shown;
  });
}

/** What it prints may be anything that it has fetched. */
function failedScript({ address = '' }: PlanDiagnostic): string | undefined {
  return dataSource(resourceTypeOf(parseAddress(address)) ?? '').runsScript && 'a script';
}

function anySecret(root: Root): string | undefined {
  const [variable] = secretVariables(root);
  if (variable !== undefined) return `\`var.${variable}\``;
  return root.tree.module.incomplete ? 'a file that could not be read' : undefined;
}

function harmlessParts(error: PlanDiagnostic, secret: string, root: Root): { summary: string; detail: string } {
  const { summary, detail, address } = error;
  if (FIXED_WORDING.test(summary)) return { summary, detail: withoutQuoted(detail, root.isShown) };
  const heading = headingOf(summary, root);
  const codes = address === undefined ? [] : [...new Set(fullTextOf(error).match(ERROR_CODE))];
  // Such as the `error_message` of a validation, where it is a constant.
  const fromSource = detail.split(/\n\s*\n/).filter((paragraph) => paragraph && root.isShown(paragraph.trim()));
  const reason = `The rest of this error is not shown, because it may quote a secret: the failing code depends on ${secret}. Run the plan yourself to read it.`;
  return {
    summary: heading + (codes.length > 0 ? ` (${codes.join(', ')})` : ''),
    detail: [...fromSource, ...(detail.match(FIXED_PHRASES) ?? []), reason].join('\n\n'),
  };
}

/** Some providers put their whole message in the summary. Its leading words say what was being done. */
function headingOf(summary: string, root: Root): string {
  const secrets = [...sensitiveValues(root), ...outsideValues(root), ...root.secrets.within(summary)].filter(
    (value) => !root.isShown(value),
  );
  const inSecrets = new Set(secrets.flatMap((value) => value.toLowerCase().split(/[^a-z\d]+/)));
  const words = (summary.split(/[:,(]/)[0] ?? '').trim().split(/\s+/);
  const end = words.findIndex((word) => !PLAIN_WORD.test(word) || inSecrets.has(word.toLowerCase()));
  return words.slice(0, end < 0 ? undefined : end).join(' ') || 'an error whose text is not shown';
}
