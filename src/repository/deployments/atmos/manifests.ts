import { dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { isNode, parseDocument, Scalar, visit } from 'yaml';
import { cached } from '../../../model/cache.ts';
import type { FoundValue } from '../../../model/deployment.ts';
import type { Checkout } from '../../checkout.ts';

export type Section = Readonly<Record<string, FoundValue>>;

/** A manifest, merged over all that it imports. */
export interface Manifest {
  readonly content: Section;
  /** The files and imports that could not be read. */
  readonly unread: readonly string[];
}

/** Stands for what a Go template or a YAML function gives. */
const GAP = 'atmos_undecided_value';
const ENDINGS = ['', '.yaml', '.yml', '.yaml.tmpl', '.yml.tmpl'];

/** The manifests in one directory. Paths are relative to that. */
export class Manifests {
  readonly files: readonly string[];
  private readonly checkout: Checkout;
  private readonly directory: string;
  private readonly known = new Map<string, Manifest>();

  constructor(checkout: Checkout, directory: string, files: readonly string[]) {
    this.checkout = checkout;
    this.directory = directory;
    this.files = files.filter((file) => ENDINGS.some((ending) => ending !== '' && file.endsWith(ending)));
  }

  /** `context` is what an import hands to the file's templates. */
  at(file: string, context: Section = {}): Manifest {
    return cached(this.known, JSON.stringify([file, context]), (key) => {
      const unreadable = { content: {}, unread: [file] };
      // A file that imports itself meets this.
      this.known.set(key, unreadable);
      const own = contentOf(this.checkout.text(join(this.directory, file)) ?? '', context);
      if (!own) return unreadable;
      const imports = listIn(own['import']).flatMap((one) => this.imported(one, file, context));
      const layers = [...imports.map(({ content }) => content), own];
      return { content: withOverrides(layers), unread: imports.flatMap(({ unread }) => unread) };
    });
  }

  private imported(entry: FoundValue, from: string, context: Section): Manifest[] {
    const written = typeof entry === 'string' ? entry : sectionAt(entry)['path'];
    const path =
      typeof written !== 'string' ? undefined : written.startsWith('.') ? join(dirname(from), written) : written;
    const matches = picomatch(path ? ENDINGS.map((ending) => path + ending) : []);
    const files = this.files.filter((file) => matches(file));
    if (files.length === 0 && sectionAt(entry)['skip_if_missing'] !== true)
      return [{ content: {}, unread: [path ?? from] }];
    return files.map((file) => this.at(file, merged([context, sectionAt(entry, 'context')])));
  }
}

/** Undefined where it is no YAML, or where a template decides which lines it has. */
function contentOf(text: string, context: Section): Section | undefined {
  if (/^\s*\{\{-?\s*(?:if|range|with)\b/m.test(text)) return undefined;
  const filled = text.replace(/\{\{-?(.*?)-?\}\}/g, (_, action: string) => {
    const value = /^\s*\.\w+\s*$/.test(action) ? context[action.trim().slice(1)] : undefined;
    return value === undefined || typeof value === 'object' ? GAP : String(value);
  });
  const document = parseDocument(filled, { merge: true, logLevel: 'silent' });
  visit(document, (_, node) => (isNode(node) && /^![^!]/.test(node.tag ?? '') ? new Scalar(GAP) : undefined));
  try {
    return document.errors.length > 0
      ? undefined
      : sectionAt(withGapsUndefined(document.toJS({ maxAliasCount: 10_000 }) as FoundValue));
  } catch {
    // An alias leads nowhere, or round in a circle.
    return undefined;
  }
}

function withGapsUndefined(value: FoundValue): FoundValue {
  if (typeof value === 'string') return value.includes(GAP) ? undefined : value;
  if (!isSection(value)) return Array.isArray(value) ? listIn(value).map(withGapsUndefined) : value;
  if (Object.keys(value).some((key) => key.includes(GAP))) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withGapsUndefined(part)]));
}

/** A file's `overrides` go to its own components and to those that it imports. An import's go to those that follow it. */
function withOverrides(layers: readonly Section[]): Section {
  const overridesIn = (layer?: Section): Section =>
    merged([sectionAt(layer, 'overrides'), sectionAt(layer, 'terraform', 'overrides')]);
  const given = layers.map((layer, at) => {
    const overrides = merged([...layers.slice(0, at), layers.at(-1)].map(overridesIn));
    const names = Object.keys(overrides).length > 0 ? Object.keys(sectionAt(layer, 'components', 'terraform')) : [];
    return { components: { terraform: Object.fromEntries(names.map((name) => [name, { overrides }])) } };
  });
  return merged([...layers, ...given]);
}

/** Maps are merged at any depth, and anything else is replaced. */
export function merged(layers: readonly Section[]): Section {
  const entries = new Map<string, FoundValue>();
  for (const [key, above] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = entries.get(key);
    // A map that we do not know may have more entries.
    if (isSection(above) && below === undefined && entries.has(key)) continue;
    entries.set(key, isSection(above) && isSection(below) ? merged([below, above]) : above);
  }
  return Object.fromEntries(entries);
}

/** Empty where there is no map at that path. */
export function sectionAt(value: FoundValue, ...path: string[]): Section {
  return path.reduce((section, key) => sectionAt(section[key]), isSection(value) ? value : {});
}

export function listIn(value: FoundValue): readonly FoundValue[] {
  return Array.isArray(value) ? (value as readonly FoundValue[]) : [];
}

function isSection(value: FoundValue): value is Section {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
