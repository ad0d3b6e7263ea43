// Two sources: the arguments that the docs name, and the request field in which the provider sends each part of an ID.
import type { BlockSchema } from '../../../src/providers/schema.ts';
import { awsPages, snakeCase, type AwsPage } from './aws-docs.ts';
import { labelsOf } from './aws-labels.ts';
import { ACCOUNT, recordRequests, REGION, type Import, type Request } from './aws-requests.ts';
import { isArgument, resourceSchemas, type Outcome } from './rows.ts';

const KINDS = ['name', 'id', 'arn', 'url'];
const ACCOUNT_ARGUMENTS = ['account_id', 'aws_account_id', 'catalog_id'];
const QUALIFIERS = ['qualifier', 'event_bus_name'];
/** A team may have several of these, and the provider reads whichever comes first. */
const READ_BY_PARENT = ['aws_chatbot_teams_channel_configuration'];
/** How an ID that the cloud assigns looks. */
const ASSIGNED = /^arn:|[\da-f]{8}|\d{5}|^[A-Z\d]{8,}$/;

interface Trial extends Import {
  readonly schema: BlockSchema;
  /** The arguments that the docs name, in no certain order. Empty where they say only "the ID". */
  readonly documented: readonly string[];
  readonly examples: readonly string[];
  readonly separators: readonly string[];
}

function wordsOf(text: string): string[] {
  const words = snakeCase(text).match(/[a-z\d]+/g) ?? [];
  return words.map((word) =>
    word
      .replace(/ies$/, 'y')
      .replace(/(?<=ss|ias|x)es$|(?<!s|ia)s$/, '')
      .replace(/^identifier$/, 'id'),
  );
}

function nounOf(words: readonly string[]): string {
  return words.filter((word) => !KINDS.includes(word)).join('');
}

function kindOf(words: readonly string[]): string | undefined {
  return KINDS.find((kind) => kind === words.at(-1));
}

/** The attributes that a sentence names. A bare "ID" or "ARN" is the object's own. */
function mentionedIn(sentence: string, type: string, schema: BlockSchema): string[] {
  const words = wordsOf(sentence.replace(/\(.*?\)|(\. |For example|,? separated).*/g, ''));
  const phrases = [...schema.attributes.keys()].flatMap((name) => {
    const own = wordsOf(name);
    // "The role name" can mean `role`, but in a policy's own page "the policy name" does not mean `policy`.
    const implied = type.endsWith(name) ? [] : KINDS.map((kind) => [...own, kind]);
    const spellings = kindOf(own) ? [own] : implied;
    const isQuoted = snakeCase(sentence).includes(`\`${name}\``);
    return [...spellings, ...(isQuoted ? [own] : [])].map((spelling) => ({ name, text: spelling.join('') }));
  });
  const mentioned: string[] = [];
  for (let at = 0; at < words.length; at++) {
    for (let end = Math.min(at + 7, words.length); end > at; end--) {
      const phrase = phrases.find(({ text }) => text === words.slice(at, end).join(''));
      if (!phrase) continue;
      mentioned.push(phrase.name);
      at = end - 1;
      break;
    }
  }
  return mentioned;
}

/** Parts and separators in turn. An ARN has separators of its own. */
function splitExample(example: string, count: number): string[] | undefined {
  const splits = [/([,|;])/, /([,|;:/])/, /(:)/, /(\/)/, /(_)/].map((separator) => example.split(separator));
  const aroundArn = /^([^:/]+)([:/])(arn:.*)$/.exec(example)?.slice(1) ?? [];
  if (count === 1)
    return /[,|;]/.test(example) || (/[:/]/.test(example) && !/^(arn:|https:|\/)/.test(example))
      ? undefined
      : [example];
  return [...splits, aroundArn].find((pieces) => pieces.length === count * 2 - 1 && !pieces.includes('arn'));
}

function madeUp(example: string, serial: number): string {
  if (/^\d{12}$/.test(example)) return `77${String(serial).padStart(8, '0')}77`;
  if (/^\d+$/.test(example)) return `7${String(serial).padStart(6, '0')}7`;
  const arn = /^arn:[\w-]+:([\w-]+):([\w-]*):(\w*):(.*)$/.exec(example);
  const prefix = arn ? `arn:aws:${arn[1]}:${arn[2] && REGION}:${arn[3] && ACCOUNT}:${arn[4]}` : '';
  return `${prefix}zq${serial}x`;
}

function trialOf(type: string, schema: BlockSchema, page: AwsPage, serial: number): Trial | undefined {
  const isUsable = (names: readonly string[]): boolean =>
    names.length > 0 &&
    new Set(names).size === names.length &&
    names.every((name) => isArgument(schema, name) && name !== 'region');
  const readings = [
    page.identity,
    mentionedIn(page.sentence, type, schema),
    mentionedIn(page.example, type, schema),
  ].filter(isUsable);
  const isNamed = /example|my|test|name/i.test(page.example + page.sentence) && !ASSIGNED.test(page.example);
  // A form that leaves out an argument, such as an event bus, names another object where that argument is set.
  const longest = Math.max(1, ...readings.map((names) => names.length));
  for (const documented of [...readings, ...(isNamed ? [[]] : [])]) {
    const pieces = splitExample(page.example, documented.length || 1);
    if (!pieces || pieces.length < longest * 2 - 1) continue;
    const sent = pieces.map((piece, at) => (at % 2 === 0 ? madeUp(piece, serial * 20 + at) : piece));
    const [parts, examples] = [sent, pieces].map((list) => list.filter((_, at) => at % 2 === 0));
    const separators = pieces.filter((_, at) => at % 2 === 1);
    return { type, schema, documented, id: sent.join(''), parts: parts ?? [], examples: examples ?? [], separators };
  }
  return undefined;
}

/** 3 where the label is the argument's name, 2 where it is a longer or shorter form, 1 where it is generic. */
function resemblance(label: readonly string[], name: string, type: string): number {
  const argument = wordsOf(name);
  const [labelKind, argumentKind] = [kindOf(label), kindOf(argument)];
  if (labelKind && argumentKind && labelKind !== argumentKind) return 0;
  const labelled = nounOf(label);
  const named = nounOf(argument);
  const own = wordsOf(type).join('');
  if (named === '') return labelled === '' || own.endsWith(labelled) || own.endsWith(nounOf(label.slice(-2))) ? 2 : 0;
  if (labelled === named) return 3;
  if (labelled !== '' && (labelled.endsWith(named) || named.endsWith(labelled))) return 2;
  return ['', 'resource'].includes(labelled) && label.length > 0 ? 1 : 0;
}

function argumentFor(trial: Trial, part: string, requests: readonly Request[]): string | undefined {
  const labels = requests
    .flatMap((request) => (request.text.includes(part) ? labelsOf(part, request) : []))
    .map((label) => wordsOf(label.replace(/(?<=Name)Prefix$/, '')));
  if (labels.length === 0) return undefined;
  const isOpen = trial.documented.length === 0;
  const scored = (isOpen ? [...trial.schema.attributes.keys()] : trial.documented)
    .map((name) => ({ name, score: Math.max(...labels.map((label) => resemblance(label, name, trial.type))) }))
    .sort((a, b) => b.score - a.score);
  const [best, second] = scored;
  // Where the docs name no argument, the request has to say that it carries a name.
  const isCertain = !isOpen || (labels.some((label) => kindOf(label) === 'name') && (best?.score ?? 0) >= 2);
  return best && best.score > (second?.score ?? 0) && isCertain ? best.name : '';
}

function fitsExample(name: string, example: string, schema: BlockSchema): boolean {
  const kind = kindOf(wordsOf(name));
  // An ID that the provider may fill in is rarely the object's own.
  if (name.endsWith('_id') && schema.attributes.get(name)?.computed) return ACCOUNT_ARGUMENTS.includes(name);
  if (kind === 'name') return !/^arn:|^[\da-f]{8}-|^[a-z]+-[\da-f]{8,}$/.test(example);
  return kind === 'id' ? name.endsWith('identifier') || !example.startsWith('arn:') : true;
}

function rowOf(trial: Trial, requests: readonly Request[]): Outcome {
  const { type, schema, documented } = trial;
  const seen = trial.parts.map((part) => argumentFor(trial, part, requests));
  if (seen.every((name) => name === undefined)) return { leftOut: 'the provider sent no request' };
  // One part may be missing from the request, as where the provider lists a parent's children and picks one.
  const remaining = documented.filter((name) => !seen.includes(name));
  const names = seen.map((name) => name ?? (remaining.length === 1 ? remaining.join() : ''));
  const agree = names.every(
    (name, at) => isArgument(schema, name) && fitsExample(name, trial.examples[at] ?? '', schema),
  );
  if (!agree || new Set(names).size !== names.length) return { leftOut: 'the docs and the request disagree' };
  if (READ_BY_PARENT.includes(type) || QUALIFIERS.some((name) => isArgument(schema, name) && !names.includes(name))) {
    return { leftOut: 'an argument that the ID leaves out can choose another object' };
  }
  const placeholders = names.map((name) =>
    ACCOUNT_ARGUMENTS.includes(name) && !schema.attributes.get(name)?.required ? `{${name}|$account}` : `{${name}}`,
  );
  const isOwn = (noun: string): boolean =>
    wordsOf(type).join('').endsWith(noun) || noun.endsWith(wordsOf(type).slice(-1).join());
  return {
    id: placeholders.map((placeholder, at) => placeholder + (trial.separators[at] ?? '')).join(''),
    isSetting: !names.some((name) => type.endsWith(name) || (!name.endsWith('arn') && isOwn(nounOf(wordsOf(name))))),
  };
}

export async function awsRows(pulumiPackage: string): Promise<Map<string, Outcome>> {
  const schemas = resourceSchemas('aws');
  const pages = awsPages(pulumiPackage, schemas);
  const outcomes = new Map<string, Outcome>();
  const trials: Trial[] = [];
  for (const [type, schema] of schemas) {
    const page = pages.get(type);
    const trial = page && trialOf(type, schema, page, outcomes.size);
    outcomes.set(type, { leftOut: page ? 'not built from arguments' : 'the docs give no example' });
    if (trial) trials.push(trial);
  }
  const requests = await recordRequests(trials);
  for (const trial of trials) outcomes.set(trial.type, rowOf(trial, requests));
  return outcomes;
}
