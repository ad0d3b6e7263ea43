// Values to give each argument. Rules often turn on a real choice or a well-formed value, so the provider's own
// complaints about a made-up value pick them.
import type { EncodedType } from '../../../src/providers/schema-format.ts';
import type { Member } from './members.ts';
import type { Refusal } from './plugin.ts';

type Scalars = readonly (string | number)[];

function three(form: (n: number) => string): string[] {
  return [1, 2, 3].map(form);
}

const CHOICES = /(?:one of|valid values are):? \[([^\]]+)\]/i;
export const WORDS = three((n) => `sample${n}`);
const ARNS = three((n) => `arn:aws:iam::123456789012:role/sample${n}`);
export const TIMES = three((n) => `204${n}-01-01T00:00:00Z`);
/** Each kind of text, after the words with which a provider asks for it. */
const FORMS: readonly (readonly [RegExp, Scalars])[] = [
  [/json/i, three((n) => `{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:Get${n}"}]}`)],
  [/\barn\b/i, ARNS],
  [/aws region/i, ['us-east-1', 'us-west-2', 'eu-west-1']],
  [/account id/i, three((n) => `12345678901${n}`)],
  [/cidr/i, three((n) => `10.${n}.0.0/16`)],
  [/\bip(v4)?\b/i, three((n) => `10.0.0.${n}`)],
  [/rfc ?3339/i, TIMES],
  [/iso ?8601/i, three((n) => `PT${n}H`)],
  [/duration/i, three((n) => `${n}h`)],
  [/[ug]uid/i, three((n) => `00000000-0000-0000-0000-00000000000${n}`)],
  [/base64/i, three((n) => btoa(`sample${n}`))],
  [/\bur[li]\b/i, three((n) => `https://sample${n}.invalid`)],
  [/quantit|integer|\bint\b|as a float/i, three(String)],
];

/** No complaint says what these should look like. */
const BY_NAME: readonly (readonly [RegExp, Scalars])[] = [
  [/^(timeouts|create_duration|destroy_duration)$/, three((n) => `${n}h`)],
  [/^container_definitions$/, three((n) => `[{"name":"sample","image":"sample${n}"}]`)],
  [/^container_properties$/, three((n) => `{"image":"sample${n}"}`)],
  [/_pem$/, three((n) => `-----BEGIN SAMPLE-----\n${btoa(`sample${n}`)}\n-----END SAMPLE-----\n`)],
  [/^values$/, three((n) => `{"sample":${n}}`)],
  [/^version$/, three((n) => `${n}.0.0`)],
  [/^(file|directory)_permission$/, ['0640', '0600', '0644']],
];

function scalarsAskedFor(complaint: string): Scalars | undefined {
  const choices = CHOICES.exec(complaint)?.[1];
  if (choices) return choices.match(/"[^"]*"|[^\s,]+/g)?.flatMap((word) => word.replaceAll('"', '') || []);
  const least = /(?:in the range|at least|between) \(?(\d+)/.exec(complaint)?.[1];
  if (least && !/length/.test(complaint)) return [0, 1, 2].map((step) => Math.max(Number(least), 1) + step);
  const azureId = /> (\/subscriptions\/\S+)/.exec(complaint)?.[1];
  return azureId ? three((n) => azureId + n) : FORMS.find(([asked]) => asked.test(complaint))?.[1];
}

/** The first sample is never a zero value, which older providers cannot tell from none. */
function sampleOf(type: EncodedType, scalars: Scalars | undefined, round: number): unknown {
  const scalar = scalars?.[round % scalars.length];
  if (type === 'string') return String(scalar ?? WORDS[round % WORDS.length]);
  if (type === 'number') return Number.isFinite(Number(scalar)) ? Number(scalar) : round + 1;
  if (type === 'bool') return round % 2 === 0;
  if (type === 'dynamic') return [Buffer.from('"string"'), sampleOf('string', scalars, round)];
  if (type[0] === 'object' || type[0] === 'tuple') return null;
  // The third round has the first two together, so that a collection is seen to grow and to shrink.
  const elements = (round === 2 ? [0, 1] : [round]).map((one) => sampleOf(type[1], scalars, one));
  if (type[0] === 'map') return Object.fromEntries(elements.map((element, at) => [`key${at}`, element]));
  return [...new Set(elements)];
}

export class Samples {
  readonly #scalars = new Map<Member, Scalars>();
  readonly #choices = new Set<Member>();

  /** Takes the hints in what the provider said of the first round's values. */
  learn(leaves: readonly Member[], refusals: readonly Refusal[]): void {
    for (const { path, text } of refusals) {
      const below = leaves.filter((leaf) => path.every((name, at) => leaf.path[at] === name));
      const words = new Set(text.split(/\W+/));
      const meant = below.filter((leaf) => leaf.path.length === path.length || words.has(leaf.name));
      const scalars = scalarsAskedFor(text);
      for (const leaf of meant) {
        if (!scalars?.length || this.#scalars.has(leaf)) continue;
        this.#scalars.set(leaf, scalars);
        if (CHOICES.test(text)) this.#choices.add(leaf);
      }
    }
  }

  /** How many rounds it takes to try every choice. */
  get rounds(): number {
    return Math.max(WORDS.length, ...[...this.#scalars.values()].map(({ length }) => length));
  }

  /** Whether later rounds give it values of another kind: further choices, or a longer collection. */
  varies(member: Member): boolean {
    return typeof member.type !== 'string' || this.#choices.has(member);
  }

  of(member: Member, round: number): unknown {
    if (member.nesting) return true;
    const [outermost = ''] = member.path;
    const named = BY_NAME.find(([name]) => name.test(outermost))?.[1];
    return sampleOf(member.type, (this.#choices.has(member) ? undefined : named) ?? this.#scalars.get(member), round);
  }

  /** What the cloud might have answered for a computed attribute. */
  answer(member: Member): unknown {
    const { name, type, nesting } = member;
    if (nesting === 'single' || (!nesting && type === 'dynamic')) return null;
    if (nesting || typeof type !== 'string') return nesting === 'map' || type[0] === 'map' ? {} : [];
    const guess = name.endsWith('arn') ? ARNS : /(_at|_on|time|timestamp|date|rfc3339)$/.test(name) ? TIMES : undefined;
    return sampleOf(type, this.#scalars.get(member) ?? guess, 0);
  }
}
