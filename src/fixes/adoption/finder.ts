import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Body, Expression } from '../../hcl/ast.ts';
import type { Resource } from '../../semantic/module.ts';
import { IDENTITIES } from '../../providers/identities/index.ts';
import type { DraftBlock, DraftBody, Search, Subject } from '../../providers/identities/search.ts';
import { quoted } from '../../providers/identities/text.ts';
import { lookupBlock, readMatch, writeBlocks } from '../../providers/identities/write.ts';
import { refuse, Refusal, unlessRefused } from '../advice.ts';
import { isLiteral, name } from '../syntax/nodes.ts';
import { print, printOperand } from '../syntax/print.ts';
import type { Absence } from './absence.ts';
import {
  conjunction,
  filledIn,
  instancesOf,
  repeatedOver,
  varies,
  type Instances,
  type Repeated,
} from './instances.ts';
import { Names } from './names.ts';
import { RootTerms, type Declarations, type ParentInstance } from './root-terms.ts';
import { addressOf, providerInRoot, type Placed, type Site } from './site.ts';
import { identifyingTags, tagsAskedBy } from './tags.ts';

/** One resource's instances and arguments, in the root's terms. */
export interface Described {
  readonly placed: Placed<Resource>;
  readonly instances: Instances;
  readonly repeated: Repeated | undefined;
  readonly subject: Required<Pick<Subject, 'declare'>> & Subject;
  /** `provider` and `region`, where a lookup needs them to look in the right place. */
  readonly settings: Readonly<Record<string, string>>;
  /** Why an argument that the resource sets could not be used. */
  readonly obstacles: string[];
}

/** A search, and the address of its lookup, with an instance key where it takes one. */
export interface Found {
  readonly described: Described;
  readonly search: Search;
  lookupAt(key: string): string;
}

/** Writes lookups into the root that find the objects of resources anywhere below it. */
export class Finder implements Declarations {
  readonly terms: RootTerms;
  readonly names: Names;
  /** By address. Not all of them end up being used. */
  readonly declared = new Map<string, DraftBlock>();
  /** Resources that are not adopted, but whose lookups the others' go through. By the address of that lookup. */
  readonly parents = new Map<string, Found>();
  private readonly root: Site;
  private readonly scope: ModuleScope;
  readonly oldLookups: readonly Placed<Resource>[];
  private readonly searches = new Map<string, Found | undefined>();

  constructor(adopted: readonly Placed[], root: Site, absence: Absence, scope: ModuleScope) {
    this.root = root;
    this.scope = scope.evaluation.rootScope;
    this.terms = new RootTerms(root, absence, scope, this);
    this.names = new Names(root, adopted);
    this.oldLookups = absence.lookupsIn(root);
  }

  describe(placed: Placed<Resource>, condition?: Expression): Described {
    const { block } = placed;
    const instances = instancesOf(placed, this.terms, condition);
    const obstacles: string[] = [];
    const argument = (path: string): string | null | undefined => {
      const written = argumentAt(block.arguments, path.split('.'));
      const value = written && unlessRefused(() => this.terms.rewrite(written, instances.frame));
      if (value instanceof Refusal) obstacles.push(value.message);
      return value instanceof Refusal ? null : value && !isLiteral(value, null) ? printOperand(value) : undefined;
    };
    const key = block.providerKey && `[${print(this.terms.rewrite(block.providerKey, instances.frame))}]`;
    const region = block.type.startsWith('aws_') ? argument('region') : undefined;
    if (region === null) refuse(obstacles[0] ?? '');
    const provider = providerSetting(block.type, providerInRoot(placed) + (key ?? ''));
    const asked = this.oldLookups.flatMap((lookup) => tagsAskedBy(this.scope, lookup));
    const found = unlessRefused(() => identifyingTags(placed, instances.frame, asked, this.terms, this.scope));
    if (found instanceof Refusal) obstacles.push(found.message);
    const tags = found instanceof Refusal ? new Map<string, string>() : found;
    const settings = { ...provider, ...(region ? { region } : {}) };
    const declare = (type: string, name: string, body: DraftBody): string => {
      const isRegional = !['aws_caller_identity', 'aws_partition'].includes(type);
      return this.helper(type, name, {
        ...body,
        attributes: { ...(isRegional ? settings : provider), ...body.attributes },
      });
    };
    const hold = (text: string): string => {
      const known = [...this.declared].find(
        ([, other]) => other.type === 'locals' && Object.values(other.attributes)[0] === text,
      );
      if (known) return known[0];
      const local = this.names.ofInstances(placed);
      this.declared.set(`local.${local}`, { type: 'locals', attributes: { [local]: text } });
      return `local.${local}`;
    };
    const sharesTags =
      !block.arguments.attributes.has('tags') ||
      instances.loops.some((_, loop) => !varies([...tags.values()].join(), loop));
    return {
      placed,
      instances,
      repeated: repeatedOver(instances.loops, hold),
      subject: { argument, tags, sharesTags, declare },
      settings,
      obstacles,
    };
  }

  /** Undefined where the type has no lookup, or the resource sets too little. */
  find(described: Described): Found | undefined {
    const address = addressOf(described.placed);
    if (!this.searches.has(address)) {
      this.searches.set(address, undefined);
      const search = IDENTITIES.get(described.placed.block.type)?.(described.subject);
      const searched = search && this.whereSafe(search, described);
      if (searched)
        this.searches.set(address, { described: searched, search, lookupAt: this.addLookup(search, searched) });
    }
    return this.searches.get(address);
  }

  copy(original: Placed<Resource>, body: DraftBody): string {
    const { type, name } = original.block;
    return this.helper(type, name, {
      ...body,
      attributes: { ...providerSetting(type, providerInRoot(original)), ...body.attributes },
    });
  }

  existingId(instance: ParentInstance): string {
    const { found, text } = this.read(instance, 'id');
    if (!this.names.isAdopted(instance.parent) && !found.described.repeated)
      this.parents.set(found.lookupAt(''), found);
    // `coalesce` fails on null, and an empty filter would match everything.
    return found.search.match.kind === 'name' ? text : `try(coalesce(${text}), ${quoted('none')})`;
  }

  private read({ parent, keys }: ParentInstance, part: 'id' | 'found'): { found: Found; text: string } {
    const unfindable = (): never => refuse(`it depends on \`${addressOf(parent)}\`, which no lookup can find`);
    const found = this.find(this.describe(parent));
    if (!found || (found.search.weak && !this.names.isAdopted(parent))) return unfindable();
    const { instances, repeated } = found.described;
    const own = instances.loops.map(({ block }) => print(keys.get(block) ?? unfindable()));
    const text = readMatch(found.search.match, found.lookupAt(repeated?.keyFor(own) ?? ''))[part];
    return { found, text: filledIn(text, (mark, loop) => (mark === 'key' ? own[loop] : undefined) ?? unfindable()) };
  }

  /** A lookup that fails without the parent runs where the guard ran it before, or else where the parent is found. */
  private whereSafe({ needsParent, lookup }: Search, described: Described): Described | undefined {
    if (!needsParent || this.oldLookups.some(({ block }) => block.type === lookup)) return described;
    const before = this.terms.followed.length;
    described.subject.argument(needsParent);
    const instance = this.terms.followed[before];
    if (!instance || !this.names.isAdopted(instance.parent)) return undefined;
    return this.describe(described.placed, name(`try(${this.read(instance, 'found').text}, false)`));
  }

  private helper(type: string, wanted: string, body: DraftBody): string {
    const draft = (name: string): DraftBlock => ({ type: 'data', labels: [type, name], ...body });
    if (varies(writeBlocks([draft('')]))) refuse(`it needs a \`${type}\` for each of its instances`);
    const twin = [...this.declared].find(
      ([, other]) => writeBlocks([draft(other.labels?.[1] ?? '')]) === writeBlocks([other]),
    );
    if (twin) return twin[0];
    const name = this.names.ofHelper(type, wanted);
    this.declared.set(`data.${type}.${name}`, draft(name));
    return `data.${type}.${name}`;
  }

  private addLookup(search: Search, { placed, instances, repeated, settings }: Described): Found['lookupAt'] {
    const plain = lookupBlock(search, '', settings);
    const isShared = !varies(writeBlocks([plain]));
    const old = isShared ? this.oldLookups.find((lookup) => this.isSame(lookup, plain)) : undefined;
    if (old) return () => old.block.address;
    const name = this.names.ofLookup(search.lookup, placed);
    const address = `data.${search.lookup}.${name}`;
    // With its feature off, a resource's arguments may be null, and its provider may have no rights.
    const flag = instances.flags.length > 0 ? { count: `${conjunction(instances.flags)} ? 1 : 0` } : undefined;
    const isRepeated = repeated && (!isShared || search.needsParent);
    const block = lookupBlock(search, name, {
      ...(isRepeated ? { [repeated.kind]: repeated.collection } : flag),
      ...settings,
    });
    const names = repeated?.names(repeated.kind === 'count' ? 'count.index' : 'each.key', 'each.value');
    this.declared.set(address, names ? filledInBlock(block, (text) => filledIn(text, names)) : block);
    return (key) => (isRepeated ? `${address}[${key}]` : flag ? `${address}[0]` : address);
  }

  private isSame({ site, block }: Placed<Resource>, wanted: DraftBlock): boolean {
    if (
      site !== this.root ||
      block.repetition ||
      block.dependsOn.length > 0 ||
      block.providerKey ||
      block.type !== wanted.labels?.[0]
    )
      return false;
    const draft = ({ attributes, blocks }: Body): DraftBody => ({
      attributes: Object.fromEntries([...attributes].map(([key, { value }]) => [key, printOperand(value)])),
      blocks: blocks.map((inner) => ({ type: inner.type, ...draft(inner) })),
    });
    const own = draft(block.arguments);
    const written = {
      ...wanted,
      ...own,
      attributes: { ...providerSetting(block.type, block.provider), ...own.attributes },
    };
    return writeBlocks([written]) === writeBlocks([wanted]);
  }
}

function providerSetting(type: string, provider: string): Record<string, string> {
  return provider === type.split('_')[0] ? {} : { provider };
}

/** Dots go through nested blocks. */
function argumentAt(body: Body, [first = '', ...rest]: readonly string[]): Expression | undefined {
  if (rest.length === 0) return body.attributes.get(first)?.value;
  const nested = body.blocks.find(({ type }) => type === first);
  return nested && argumentAt(nested, rest);
}

function filledInBlock(block: DraftBlock, fill: (text: string) => string): DraftBlock {
  return {
    ...block,
    attributes: Object.fromEntries(Object.entries(block.attributes).map(([key, text]) => [key, fill(text)])),
    blocks: block.blocks?.map((inner) => filledInBlock(inner, fill)),
  };
}
