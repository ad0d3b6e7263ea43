import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { cached } from '../../../model/cache.ts';
import { append } from '../../../model/group.ts';
import type { Checkout } from '../../checkout.ts';
import { CheckoutReader } from '../../file-reader.ts';
import type { FoundEnvironment } from '../finder.ts';
import { NAME_BREAK } from '../names.ts';
import { listIn, Manifests, merged, type Section, sectionAt } from './manifests.ts';

/** Paths are absolute. */
interface Project {
  readonly components: string;
  readonly stacks: string;
  /** By the component's directory. */
  readonly environments: ReadonlyMap<string, readonly FoundEnvironment[]>;
  /** The files and imports that could not be read. A stack that needs one is a guess. */
  readonly unread: ReadonlySet<string>;
}

const SETTINGS = z.object({
  base_path: z.string().nullish(),
  components: z.object({ terraform: z.object({ base_path: z.string().nullish() }).nullish() }).nullish(),
  stacks: z.object({
    base_path: z.string().nullish(),
    included_paths: z.array(z.string()),
    excluded_paths: z.array(z.string()).nullish(),
    name_pattern: z.string().nullish(),
    name_template: z.string().nullish(),
  }),
});

const projects = new WeakMap<Checkout, Map<string, Project | string>>();

/** The project whose settings are at `path`, or a note on why it cannot be read. */
export function projectAt(path: string, home: string, checkout: Checkout): Project | string {
  const known = cached(projects, checkout, () => new Map<string, Project | string>());
  return cached(known, path, () => {
    const document = parseDocument(checkout.text(path) ?? '', { logLevel: 'silent' });
    const { data, error } = SETTINGS.safeParse(document.errors.length > 0 ? undefined : document.toJSON());
    if (data) return projectOf(data, resolve(home, data.base_path ?? ''), checkout);
    const key = error.issues[0]?.path.join('.');
    const cause = key ? `\`${key}\` is missing, or not as Atmos defines it` : 'it is no valid YAML map';
    return `the stacks of \`${checkout.relative(path)}\` were not used: ${cause}`;
  });
}

function projectOf(settings: z.infer<typeof SETTINGS>, base: string, checkout: Checkout): Project {
  const components = resolve(base, settings.components?.terraform?.base_path ?? 'components/terraform');
  const stacks = resolve(base, settings.stacks.base_path ?? 'stacks');
  const manifests = new Manifests(checkout, stacks, new CheckoutReader(checkout, stacks, undefined).list('.') ?? []);
  const {
    included_paths: included,
    excluded_paths: excluded,
    name_template: template,
    name_pattern: pattern,
  } = settings.stacks;
  const isStack = picomatch(
    included.filter(Boolean).flatMap((glob) => [glob, `${glob}.{yaml,yml}`]),
    { ignore: excluded?.filter(Boolean) ?? [] },
  );

  const environments = new Map<string, FoundEnvironment[]>();
  const allUnread = new Set<string>();
  for (const path of manifests.files.filter((one) => isStack(one))) {
    const { content, unread } = manifests.at(path);
    for (const one of unread) allUnread.add(one);
    const all = sectionAt(content, 'components', 'terraform');
    for (const name of Object.keys(all)) {
      const { type, enabled } = sectionAt(all, name, 'metadata');
      if (type === 'abstract' || enabled === false) continue;
      const lineage = lineageOf(name, all).map((one) => sectionAt(all, one));
      const named = lineage.map((one) => sectionAt(one, 'metadata')['component'] ?? one['component']);
      const folders = [named.at(-1), name, ...named.toReversed()].filter((one) => typeof one === 'string');
      const folder = folders.find((one) => checkout.inside(join(components, one)));
      const real = folder && checkout.inside(join(components, folder));
      if (!real) continue;
      const layers = [content, sectionAt(content, 'terraform'), ...lineage, sectionAt(all, name, 'overrides')];
      const { vars, env } = merged(
        layers.map((layer) => ({ vars: sectionAt(layer, 'vars'), env: sectionAt(layer, 'env') })),
      );
      const exported = Object.keys(sectionAt(env)).flatMap((key) => /^TF_VAR_(.+)/.exec(key)?.[1] ?? []);
      const values = { ...Object.fromEntries(exported.map((key) => [key, undefined])), ...sectionAt(vars) };
      const stack = filled(template ?? pattern, values) ?? path.replace(/\..*/, '').replaceAll('/', NAME_BREAK);
      append(environments, real, {
        environment: name === folder ? stack : `${stack}-${name.replaceAll('/', '-')}`,
        values,
        origin: { kind: 'atmos', file: checkout.relative(join(stacks, path)), guessed: unread.length > 0 },
      });
    }
  }
  return { components, stacks, environments, unread: allUnread };
}

/** A component after all that it inherits from, in the order in which they are merged. */
function lineageOf(name: string, all: Section, heirs: readonly string[] = []): string[] {
  if (heirs.includes(name)) return [];
  const bases = [sectionAt(all, name)['component'], ...listIn(sectionAt(all, name, 'metadata')['inherits'])];
  return [...bases.flatMap((base) => (typeof base === 'string' ? lineageOf(base, all, [...heirs, name]) : [])), name];
}

/** A stack's name, from `{stage}` or `{{ .vars.stage }}`. Undefined where it takes more than that. */
function filled(pattern: string | null | undefined, values: Section): string | undefined {
  const name = pattern?.replace(/\{\{\s*\.vars\.(\w+)\s*\}\}|\{(\w+)\}/g, (whole, one?: string, other?: string) => {
    const value = values[one ?? other ?? ''];
    return typeof value === 'string' ? value : whole;
  });
  return name && !name.includes('{') ? name : undefined;
}
