// Which deployment writes the state that another one reads.
import { posix } from 'node:path';
import type { Root } from '../../eval/root.ts';
import { SYMBOL_OPEN } from '../../eval/symbol.ts';
import { cached } from '../../model/cache.ts';
import { ANY_TEXT, DEFAULT_WORKSPACE, titleOf, type Deployment } from '../../model/deployment.ts';
import { groupsOf } from '../../model/group.ts';
import { wordsOf } from '../../model/stages.ts';
import type { Truth } from '../../model/truth.ts';
import { COMPARISONS, isEqual, isPlain, outlineOf } from '../../objects/text-match.ts';
import type { DeploymentLoader, LoadOptions } from '../deployment-loader.ts';
import type { FoundRoot } from '../deployments/index.ts';
import { UNIT_FILES, unitFileIn } from '../deployments/terragrunt/reading.ts';
import { statOf } from '../paths.ts';
import type { Settings } from '../settings.ts';
import { hasLinks, linksIn, type StateLink } from './links.ts';
import { backendIn, type Backend, type StateName } from './state-name.ts';

export interface Tie {
  readonly link: StateLink;
  readonly producer: Deployment;
  /** `state`: this very deployment. `root`: some environment of its root, so only the names of the outputs hold. */
  readonly certainty: 'state' | 'root' | 'guess';
}

interface RootGroup {
  readonly roots: readonly FoundRoot[];
  readonly values: LoadOptions;
}

/** Words of a state's path that say nothing of whose it is. */
const COMMON_WORDS = new Set(['terraform', 'tofu', 'tfstate', 'state', 'env', 'default']);
/** Without a likeness of names, fewer outputs than this could match by chance. */
const FEWEST_TELLING = 3;

/** Two deployments may give one symbol two values, so each stands for any text. */
function mayBeEqual(a: string, b: string): Truth {
  if (isPlain(a) && isPlain(b)) return a === b;
  const [plain, open] = isPlain(a) ? [a, b] : [b, a];
  // Their ends tell most apart, and cost less than a pattern.
  if (isEqual(plain.replaceAll(SYMBOL_OPEN, `${SYMBOL_OPEN}other `), open) === false) return false;
  const pattern = outlineOf(open).text.replaceAll(SYMBOL_OPEN, ANY_TEXT);
  return isPlain(plain) && COMPARISONS.wildcard(plain, pattern) === false ? false : undefined;
}

function tellingWords(text: string): string[] {
  return wordsOf(text.toLowerCase()).filter((word) => !COMMON_WORDS.has(word));
}

/** The deployments of a repository, and the links between them. Nothing is loaded until a link asks for it. */
export class StateGraph {
  readonly loader: DeploymentLoader;
  private readonly roots: ReadonlyMap<string, FoundRoot>;
  private readonly settings: Settings;
  private readonly own: ReadonlySet<string>;
  private readonly values: { readonly own: LoadOptions; readonly others: LoadOptions };
  private readonly loaded = new Map<Deployment, Root | undefined>();
  private readonly backends = new Map<Deployment, Backend | undefined>();
  private readonly links = new Map<string, readonly StateLink[]>();
  private readonly lostUnits: ReadonlySet<string>;
  private readonly comparisons = new Map<string, Map<string, Truth>>();
  private withLinks: FoundRoot[] | undefined;

  /** `own` are the roots under the run's paths. */
  constructor(
    loader: DeploymentLoader,
    settings: Settings,
    own: RootGroup,
    others: RootGroup,
    changedFiles: readonly string[] = [],
  ) {
    const units = changedFiles.filter((path) => UNIT_FILES.test(posix.basename(path)));
    const directories = units.map((path) => loader.checkout.absolute(posix.dirname(path)));
    this.lostUnits = new Set(directories.filter((directory) => !statOf(unitFileIn(directory))));
    this.loader = loader;
    this.roots = new Map([...own.roots, ...others.roots].map((one) => [one.root.directory, one]));
    this.settings = settings;
    this.own = new Set(own.roots.map(({ root }) => root.directory));
    this.values = { own: own.values, others: others.values };
  }

  isUnderPaths({ root }: Deployment): boolean {
    return this.own.has(root);
  }

  rootOf(deployment: Deployment): Root | undefined {
    const values = this.isUnderPaths(deployment) ? this.values.own : this.values.others;
    return cached(this.loaded, deployment, () => this.loader.tryLoad(deployment, values));
  }

  deployments(): Deployment[] {
    return [...this.roots.keys()].flatMap((root) => this.deploymentsAt(root));
  }

  /** The roots that have a link. */
  readers(): FoundRoot[] {
    const isReader = (draft: Deployment): boolean => {
      const root = this.rootOf(draft);
      return root !== undefined && hasLinks(root, this.loader);
    };
    return (this.withLinks ??= [...this.roots.values()].filter(({ drafts }) => drafts.some(isReader)));
  }

  linksOf(reader: Deployment): readonly StateLink[] {
    return cached(this.links, titleOf(reader), () => {
      const root = this.rootOf(reader);
      return root ? linksIn(root, this.loader, this.loader.checkout.absolute(reader.root)) : [];
    });
  }

  /** Terragrunt fails on a `dependency` whose unit is gone. */
  danglingIn(reader: Deployment): StateLink[] {
    const links = this.lostUnits.size > 0 ? this.linksOf(reader) : [];
    return links.filter(({ directory = '', mayBeOff }) => !mayBeOff && this.lostUnits.has(directory));
  }

  withLostUnits(): Deployment[] {
    const readers = this.lostUnits.size > 0 ? this.readers() : [];
    return readers.flatMap((root) => root.deployments()).filter((one) => this.danglingIn(one).length > 0);
  }

  backendOf(deployment: Deployment): Backend | undefined {
    return cached(this.backends, deployment, () => {
      const { loader } = this;
      const root = deployment.standing === 'library' ? undefined : this.rootOf(deployment);
      return root && backendIn(root, loader, loader.checkout.absolute(deployment.root), loader.top);
    });
  }

  /** `declares` tells whether a deployment has an output, before or after the change. */
  tie(link: StateLink, reader: Deployment, declares: (one: Deployment, output: string) => boolean): Tie | undefined {
    const tie = this.tieByPlace(link, reader) ?? (link.state && this.tieByState(link, link.state, reader, declares));
    return tie && titleOf(tie.producer) !== titleOf(reader) ? tie : undefined;
  }

  private deploymentsAt(root: string): Deployment[] {
    const all = this.roots.get(root)?.deployments() ?? [];
    return all.filter(({ onlyIfPlanned, standing }) => !onlyIfPlanned && standing !== 'library');
  }

  /** Many readers name one state, and each is held against every deployment. */
  private compare(own: string, wanted: string): Truth {
    const known = cached(this.comparisons, wanted, () => new Map<string, Truth>());
    return cached(known, own, () => mayBeEqual(own, wanted));
  }

  private tieByPlace(link: StateLink, reader: Deployment): Tie | undefined {
    const { checkout } = this.loader;
    const place = link.directory
      ? checkout.relative(link.directory)
      : this.settings.producerOf(reader.root, link.blockAddress);
    if (place === undefined) return undefined;
    // A stack's units lie where it generates them, and not in their roots.
    const inStacks = reader.stack ? [...this.roots.values()].flatMap(({ drafts }) => drafts) : [];
    const generated = inStacks.filter(({ stack }) => stack?.place === place);
    const all = this.deploymentsAt(generated[0]?.root ?? place).filter(({ stack }) => !stack || stack.place === place);
    const own = all.length === 1 ? all[0] : all.find(({ environment }) => environment === reader.environment);
    const producer = own ?? all[0];
    return producer && { link, producer, certainty: own ? 'state' : 'root' };
  }

  private tieByState(
    link: StateLink,
    wanted: StateName,
    reader: Deployment,
    declares: (one: Deployment, output: string) => boolean,
  ): Tie | undefined {
    const said = tellingWords(`${wanted.path} ${link.blockAddress.split('.').at(-1)}`);
    const isNamed = (one: Deployment): boolean => tellingWords(posix.basename(one.root)).every((w) => said.includes(w));
    const writes = (one: Deployment, workspace: string): { store: Truth; path: Truth } | undefined => {
      const own = this.backendOf(one)?.(workspace);
      if (own?.backend !== wanted.backend) {
        // A tool may write the whole block for a root that has environments.
        const mayBeGiven = one.standing === 'found' && this.rootOf(one)?.tree.module.backend === undefined;
        return mayBeGiven && own?.backend === 'local' && isNamed(one)
          ? { store: undefined, path: undefined }
          : undefined;
      }
      const path = this.compare(own.path, wanted.path);
      const store = path === false ? false : this.compare(own.store, wanted.store);
      return store === false ? undefined : { store, path };
    };
    const mayWrite = (one: Deployment): boolean => !!(writes(one, DEFAULT_WORKSPACE) ?? writes(one, ANY_TEXT));
    const candidates = [...this.roots.values()]
      .filter(({ drafts }) => drafts.some(mayWrite))
      .flatMap(({ root }) => this.deploymentsAt(root.directory).filter(mayWrite));
    const names = [...new Set(link.reads.flatMap(({ name }) => name ?? []))];
    const declared = (one: Deployment): number => names.filter((name) => declares(one, name)).length;
    const inItsWorkspace = (one: Deployment): ReturnType<typeof writes> =>
      writes(one, one.workspace ?? DEFAULT_WORKSPACE);
    const literal = (text: string): string[] => tellingWords(outlineOf(text).text);
    /** Its own settings spell the state's path, but for the workspace. */
    const spellsIt = (one: Deployment): boolean => {
      if (this.backendOf(one)?.(DEFAULT_WORKSPACE).backend !== wanted.backend) return false;
      const inAny = writes(one, ANY_TEXT) && this.backendOf(one)?.(ANY_TEXT).path;
      const path = inAny || this.backendOf(one)?.(DEFAULT_WORKSPACE).path;
      return literal(path ?? '').some((word) => literal(wanted.path).includes(word));
    };
    const hasMost = (one: Deployment): boolean => 2 * declared(one) > names.length;
    const hasPlainPath = (one: Deployment): boolean => isPlain(this.backendOf(one)?.('any').path ?? '');

    // The first test that some deployment passes decides, and only if all that do are of one root.
    const tests: [Tie['certainty'], (one: Deployment) => boolean | undefined][] = [
      ['state', (one) => inItsWorkspace(one)?.path && inItsWorkspace(one)?.store],
      ['state', (one) => inItsWorkspace(one)?.path && hasMost(one)],
      ['root', (one) => isPlain(wanted.path) && hasPlainPath(one) && spellsIt(one) && hasMost(one)],
      ['guess', (one) => hasMost(one) && spellsIt(one) && isNamed(one)],
      ['guess', (one) => hasMost(one) && (spellsIt(one) || isNamed(one))],
      ['guess', (one) => names.length >= FEWEST_TELLING && declared(one) === names.length],
    ];
    for (const [certainty, passes] of tests) {
      const [[root, found] = [], ...others] = groupsOf(candidates.filter(passes), (one) => one.root);
      if (root === undefined || !found) continue;
      if (others.length > 0) return undefined;
      const inPath = found.find(({ environment }) => environment && said.includes(environment.toLowerCase()));
      const producer = inPath ?? found.find(({ environment }) => environment === reader.environment) ?? found[0];
      const isDoubtful = link.isDoubtful === true && certainty === 'state';
      return {
        link,
        producer,
        certainty: certainty !== 'guess' && (found.length > 1 || isDoubtful) ? 'root' : certainty,
      };
    }
    return undefined;
  }
}
