import { isMarked } from '../../eval/marks.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Body, Expression } from '../../hcl/ast.ts';
import type { DraftBlock, DraftBody } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { argumentAt, generatedType } from '../../hcl/walk.ts';
import { distinct } from '../../model/group.ts';
import { identityOf, importIdOf, providerOf, type Search, type Subject } from '../../providers/index.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { Absence } from '../adoption/absence.ts';
import { lookupsGuarding } from '../adoption/hazards.ts';
import { frameAt } from '../adoption/translate.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { writeBlocks } from '../syntax/blocks.ts';
import { isLiteral, name } from '../syntax/nodes.ts';
import { print, printOperand } from '../syntax/print.ts';
import { filledIn, instancesOf, repeatedOver, varies, type Instances } from './instances.ts';
import { Names } from './names.ts';
import { constraintsOf, narrowed } from './narrowing.ts';
import { argumentsFor, providerInRoot } from './place.ts';
import { RootTerms, type Declarations, type ParentInstance } from './root-terms.ts';
import { identifyingTags, tagsAskedBy } from './tags.ts';
import { ImportWriter, lookupBlock, readMatch, type ImportTarget, type LookupAt } from './writer.ts';

/** One resource's instances and arguments, in the root's terms. */
export interface ResourceInRoot extends ImportTarget {
  readonly resource: BlockAt<Resource>;
  readonly instances: Instances;
  readonly subject: Subject;
  /** Why an argument that the resource sets could not be used. */
  readonly obstacles: string[];
}

export interface FoundLookup {
  readonly described: ResourceInRoot;
  readonly search: Search;
  readonly lookupAt: LookupAt;
}

/** Works out from the source which lookups in the root find the objects of resources anywhere below it. */
export class LookupFinder implements Declarations {
  readonly writer = new ImportWriter();
  readonly names: Names;
  /** The texts that hold a sensitive value. */
  readonly secrets = new Set<string>();
  /** Resources that are not adopted, but whose lookups the others' go through. By the address of that lookup. */
  readonly parents = new Map<string, FoundLookup>();
  readonly oldLookups: readonly BlockAt<Resource>[];
  private readonly terms: RootTerms;
  private readonly absence: Absence;
  private readonly scope: ModuleScope;
  private readonly askedTags: readonly string[];
  private readonly searches = new Map<string, FoundLookup | undefined>();

  constructor(adopted: readonly BlockAt[], scope: ModuleScope, absence = new Absence([])) {
    this.scope = scope.evaluation.rootScope;
    this.absence = absence;
    this.terms = new RootTerms(this.scope.node, absence, this);
    this.names = new Names(this.scope.node, adopted);
    this.oldLookups = absence.lookupsIn(this.scope.node);
    this.askedTags = distinct(this.oldLookups.flatMap((lookup) => tagsAskedBy(this.scope, lookup)));
  }

  describe(resource: BlockAt<Resource>, condition?: Expression): ResourceInRoot {
    const { node, block } = resource;
    const instances = instancesOf(resource, this.terms, condition);
    const obstacles: string[] = [];
    const inRoot = (written: Expression | undefined, frame = instances.frame): string | null | undefined => {
      const value = written && unlessRefused(() => this.terms.rewrite(written, frame));
      if (value instanceof Refusal) obstacles.push(value.message);
      return value instanceof Refusal ? null : value && !isLiteral(value, null) ? printOperand(value) : undefined;
    };
    const argument = (path: string): string | null | undefined => {
      const steps = path.split('.');
      const [outermost = ''] = steps;
      const attribute = argumentAt(block.arguments, steps);
      // It may be set all the same: inside an object, as JSON writes a nested block, or by a `dynamic` block.
      const isDynamic = block.arguments.blocks.some(
        (one) => one.type === 'dynamic' && generatedType(one) === outermost,
      );
      if (isDynamic || (attribute && attribute.name !== steps.at(-1))) return null;
      const text = inRoot(attribute?.value);
      const cell = this.scope.evaluation.anyScopeAt(node).standIn(block).argument(outermost);
      if (text && cell && isMarked(cell)) this.secrets.add(text);
      return text;
    };
    const key = block.providerKey && `[${print(this.terms.rewrite(block.providerKey, instances.frame))}]`;
    const regionArgument = providerOf(block.type)?.regionArgument;
    const region = regionArgument && argument(regionArgument);
    if (region === null) refuse(obstacles[0] ?? '');
    const provider = providerInRoot(resource);
    const place = { provider: provider + (key ?? ''), region };
    const found = unlessRefused(() =>
      identifyingTags(resource, instances.frame, this.askedTags, this.terms, this.scope),
    );
    if (found instanceof Refusal) obstacles.push(found.message);
    const tags = found instanceof Refusal ? new Map<string, string>() : found;
    const settings = key ? undefined : this.scope.node.module.providers.get(provider)?.attributes;
    const subject: Subject = {
      argument,
      tags,
      sharesTags:
        !block.arguments.attributes.has(providerOf(block.type)?.tags?.argument ?? '') ||
        instances.loops.some((_, loop) => !varies([...tags.values()].join(), loop)),
      setting: (name) => inRoot(settings?.get(name)?.value, { node: this.scope.node }) ?? undefined,
      declare: (type, name, body) => this.writer.helper(type, body, place, () => this.names.ofHelper(type, name)),
    };
    const repeated = repeatedOver(instances.loops, (text) => this.hold(resource, text));
    return { resource, type: block.type, address: addressOf(resource), instances, repeated, subject, place, obstacles };
  }

  /** Undefined where the type has no lookup, or the resource sets too little. */
  find(described: ResourceInRoot): FoundLookup | undefined {
    const { address } = described;
    if (!this.searches.has(address)) {
      this.searches.set(address, undefined);
      const search = this.searchFor(described);
      const searched = search && this.whereSafe(search, described);
      if (searched)
        this.searches.set(address, { described: searched, search, lookupAt: this.addLookup(search, searched) });
    }
    return this.searches.get(address);
  }

  copy(original: BlockAt<Resource>, body: DraftBody): string {
    const { type, name } = original.block;
    const place = { provider: providerInRoot(original), region: undefined };
    return this.writer.helper(type, body, place, () => this.names.ofHelper(type, name));
  }

  existingId(instance: ParentInstance): string {
    const { found, text } = this.read(instance, 'id');
    if (!this.names.isAdopted(instance.parent) && !found.described.repeated)
      this.parents.set(found.lookupAt(''), found);
    // `coalesce` fails on null, and an empty filter would match everything.
    return found.search.match.kind === 'name' ? text : `try(coalesce(${text}), ${quoted('none')})`;
  }

  /** No wider than the lookups of the resource's old guard. */
  private searchFor({ resource, type, subject, instances }: ResourceInRoot): Search | undefined {
    const compared = new Set<string>();
    const argument: Subject['argument'] = (name) => {
      const text = subject.argument(name);
      if (text) compared.add(name);
      return text;
    };
    const search = identityOf(type)?.({ ...subject, argument });
    if (!search) return undefined;
    const isUnique = importIdOf(type)?.onDuplicate === 'fails';
    return lookupsGuarding(resource, this.absence).reduce((current, old) => {
      const inRoot = (value: Expression): string | undefined => {
        const isOfInstance = referencesIn(value).some(({ scope }) => scope === 'each' || scope === 'count');
        const frame = frameAt(old.node, instances.frame);
        const text = isOfInstance ? undefined : unlessRefused(() => print(this.terms.rewrite(value, frame)));
        return text instanceof Refusal ? undefined : text;
      };
      return narrowed(current, old.block, constraintsOf(old, this.scope), { subject, compared, isUnique, inRoot });
    }, search);
  }

  /** Puts a long collection in a local value. */
  private hold(resource: BlockAt, text: string): string {
    const { declared } = this.writer;
    const known = [...declared].find(([, one]) => one.type === 'locals' && Object.values(one.attributes)[0] === text);
    if (known) return known[0];
    const local = this.names.ofInstances(resource);
    declared.set(`local.${local}`, { type: 'locals', attributes: { [local]: text } });
    return `local.${local}`;
  }

  private read({ parent, keys }: ParentInstance, part: 'id' | 'found'): { found: FoundLookup; text: string } {
    const unfindable = (): never => refuse(`it depends on \`${addressOf(parent)}\`, which no lookup can find`);
    const found = this.find(this.describe(parent));
    if (!found || (found.search.weak && !this.names.isAdopted(parent))) return unfindable();
    const { instances, repeated } = found.described;
    const own = instances.loops.map(({ block }) => print(keys.get(block) ?? unfindable()));
    const text = readMatch(found.search.match, found.lookupAt(repeated?.keyFor(own) ?? ''))[part];
    return { found, text: filledIn(text, (mark, loop) => (mark === 'key' ? own[loop] : undefined) ?? unfindable()) };
  }

  /** A lookup that fails without the parent runs where the guard ran it before, or else where the parent is found. */
  private whereSafe({ needsParent, lookup }: Search, described: ResourceInRoot): ResourceInRoot | undefined {
    if (!needsParent || this.oldLookups.some(({ block }) => block.type === lookup)) return described;
    const before = this.terms.followed.length;
    described.subject.argument(needsParent);
    const instance = this.terms.followed[before];
    if (!instance || !this.names.isAdopted(instance.parent)) return undefined;
    return this.describe(described.resource, name(`try(${this.read(instance, 'found').text}, false)`));
  }

  private addLookup(search: Search, described: ResourceInRoot): LookupAt {
    const wanted = lookupBlock(search, '', described.place);
    const old = this.oldLookups.find(({ node, block }) => node === this.scope.node && isSameLookup(block, wanted));
    if (old) return () => old.block.address;
    return this.writer.lookup(search, described, this.names.ofLookup(search.lookup, described.resource));
  }
}

function isSameLookup(block: Resource, wanted: DraftBlock): boolean {
  const isPlain = !block.repetition && block.dependsOn.length === 0 && !block.providerKey;
  if (!isPlain || block.type !== wanted.labels?.[0]) return false;
  const draft = ({ attributes, blocks }: Body): DraftBody => ({
    attributes: Object.fromEntries([...attributes].map(([key, { value }]) => [key, printOperand(value)])),
    blocks: blocks.map((inner) => ({ type: inner.type, ...draft(inner) })),
  });
  const own = draft(block.arguments);
  const provider = argumentsFor(block.type, { provider: block.provider, region: undefined });
  return writeBlocks([{ ...wanted, ...own, attributes: { ...provider, ...own.attributes } }]) === writeBlocks([wanted]);
}
