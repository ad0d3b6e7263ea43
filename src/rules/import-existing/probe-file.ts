import { argumentNames } from '../../eval/arguments.ts';
import { argumentsFor } from '../../fixes/imports/place.ts';
import type { ImportWriter } from '../../fixes/imports/writer.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { Body } from '../../hcl/ast.ts';
import type { DraftBlock, DraftBody } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { ANY_KEY, parseAddress, printAddress, withLastKey } from '../../model/address.ts';
import { append } from '../../model/group.ts';
import { hasUnknownAt, isSensitiveAt, valueAt } from '../../model/plan-values.ts';
import { BUILT_IN_RESOURCE } from '../../providers/index.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import type { PlannedCreate } from './creates.ts';
import { liveObjectOf, type Probe } from './probes.ts';

// A failed import hides all that depends on its resource. So each object is imported into a stand-in: a resource of the
// same type in the root, which depends only on the objects that its ID is made from. One plan then answers for all.

/** A value of no type that is unknown in every plan, and so passes for any argument. */
const UNKNOWN = 'jsondecode(timestamp())';
const NOT_ARGUMENTS = ['//', 'timeouts'];

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
export function withoutLastKey(instance: string): string {
  return printAddress(withLastKey(parseAddress(instance), ANY_KEY));
}

/** The instance that a probe imports into. */
export function targetOf({ create, label, place }: Probe): string {
  return place ? `${create.row.type}.${label}` : create.instance;
}

/** The instance that the plan creates where the probe finds more than one object. */
export function severalMarkerOf({ label }: Probe): string {
  return `${BUILT_IN_RESOURCE}.${label}_several[0]`;
}

function namesIn(body: Body): string[] {
  return argumentNames(body).filter((name) => !NOT_ARGUMENTS.includes(name));
}

/**
 * The arguments that the stand-in has as the resource does, so that the plan compares them with the live object. That
 * tells a namesake from the object itself, and a setting that would change from one that would not.
 */
function comparedArguments({ create: { block, row }, planned, mayRepeat }: Probe): string[] {
  const isUsable = (name: string): boolean =>
    block.arguments.attributes.has(name) &&
    !hasUnknownAt(planned, [name]) &&
    !isSensitiveAt(planned, [name]) &&
    !isIgnored(block, [name]);
  return mayRepeat || row.isSetting ? namesIn(block.arguments).filter(isUsable) : [];
}

/** Whether a plan that leaves the stand-in unchanged shows that the resource would change nothing either. */
export function comparesAll(probe: Probe): boolean {
  const isSameAsLive = (name: string): boolean => name === probe.by[0] || comparedArguments(probe).includes(name);
  return !probe.place || namesIn(probe.create.block.arguments).every(isSameAsLive);
}

function withUnknownValues({ attributes, blocks }: Body): Required<DraftBody> {
  const isKept = (name: string): boolean => !NOT_ARGUMENTS.includes(name);
  return {
    attributes: Object.fromEntries([...attributes.keys()].filter(isKept).map((name) => [name, UNKNOWN])),
    blocks: blocks
      .filter(({ type }) => isKept(type))
      .map((block) => {
        const body = withUnknownValues(block);
        const attributes = block.type === 'dynamic' ? { for_each: UNKNOWN } : body.attributes;
        return { type: block.type, labels: block.labels, attributes, blocks: body.blocks };
      }),
  };
}

function standIn(probe: Probe, place: NonNullable<Probe['place']>): DraftBlock {
  const { create, label, planned, found } = probe;
  const { type, arguments: body } = create.block;
  const compared = comparedArguments(probe);
  const values = compared.map((name) => {
    const json = JSON.stringify(valueAt(planned.after, [name]) ?? null);
    return [name, `jsondecode(${quoted(json)})`] as const;
  });
  const others = namesIn(body).filter((name) => !compared.includes(name));
  const lifecycle = {
    type: 'lifecycle',
    attributes: { ignore_changes: compared.length > 0 ? `[${others.join(', ')}]` : 'all' },
    blocks: found ? [{ type: 'precondition', attributes: { condition: found, error_message: '"Not found."' } }] : [],
  };
  const { attributes, blocks } = withUnknownValues(body);
  return {
    type: 'resource',
    labels: [type, label],
    attributes: { ...attributes, ...Object.fromEntries(values), ...argumentsFor(type, place) },
    blocks: [...blocks, lifecycle],
  };
}

function blocksOf(probe: Probe): DraftBlock[] {
  const { label, place, id, found, several } = probe;
  const condition: DraftBody['attributes'] = found ? { for_each: `toset(${found} ? ["found"] : [])` } : {};
  const marker = {
    type: 'resource',
    labels: [BUILT_IN_RESOURCE, `${label}_several`],
    attributes: { count: `${several} ? 1 : 0` },
  };
  return [
    ...(place ? [standIn(probe, place)] : []),
    { type: 'import', attributes: { ...condition, to: targetOf(probe), id } },
    ...(several ? [marker] : []),
  ];
}

/** The text that asks some probes in one plan. */
export class ProbeFile {
  readonly text: string;
  readonly targets: readonly string[];
  /** The probe whose object the other probes read as each create's. */
  readonly live = new Map<PlannedCreate, Probe>();
  readonly #spans: { readonly lastLine: number; readonly probes: readonly Probe[] }[] = [];

  /** `probes` holds those of every create that any of them needs. */
  constructor(probes: readonly Probe[], writer: ImportWriter) {
    const askers = new Map<DraftBlock, Probe[]>();
    for (const probe of probes) {
      if (!this.live.has(probe.create)) this.live.set(probe.create, probe);
      for (const block of writer.withDeclarations(blocksOf(probe))) append(askers, block, probe);
    }
    const needed = new Set(probes.flatMap(({ needs }) => needs));
    const locals = [...this.live].flatMap(([create, probe]) =>
      needed.has(create) ? [[liveObjectOf(create), targetOf(probe)] as const] : [],
    );
    if (locals.length > 0) askers.set({ type: 'locals', attributes: Object.fromEntries(locals) }, []);
    const texts = [...askers].map(([block, own]) => {
      const text = `${writeBlocks([block])}\n`;
      this.#spans.push({ lastLine: (this.#spans.at(-1)?.lastLine ?? 0) + text.split('\n').length - 1, probes: own });
      return text;
    });
    this.text = texts.join('');
    const instances = probes.flatMap((probe) => [targetOf(probe), ...(probe.several ? [severalMarkerOf(probe)] : [])]);
    this.targets = instances.map(withoutLastKey);
  }

  /** The probes that the block on a line belongs to. */
  probesAt(line: number): readonly Probe[] {
    return this.#spans.find(({ lastLine }) => line <= lastLine)?.probes ?? [];
  }
}
