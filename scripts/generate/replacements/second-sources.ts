// What a provider's repository says. Made-up values miss a rule that turns on one real value, and some types plan no
// object at all, so this has a veto and fills gaps. The files are only read.
import { join } from 'node:path';
import { filesUnder, read } from '../import-ids/rows.ts';

/** Paths are joined with dots. */
export interface Declared {
  readonly evidence: 'f' | 's';
  /** By path: whether it is marked `ForceNew`. */
  readonly marks: ReadonlyMap<string, boolean>;
  /** The paths for which code decides while it plans. */
  readonly conditional: readonly string[];
}

interface AzureMember {
  readonly forceNew?: boolean;
  readonly elem?: { readonly schema?: AzureSchema };
}
type AzureSchema = Readonly<Record<string, AzureMember>>;

function conditionalIn(source: string): string[] {
  const calls = source.matchAll(/\bForceNew(?:If|IfChange)?\((?:fmt\.Sprintf\()?"([^"]+)"/g);
  return [...calls].map(([, key = '']) => key.replace(/\.(\d+|%d|#)?(?=\.|$)/g, ''));
}

function azureMarks(schema: AzureSchema, prefix = ''): [string, boolean][] {
  return Object.entries(schema).flatMap(([name, { forceNew = false, elem }]) => [
    [prefix + name, forceNew] as [string, boolean],
    ...azureMarks(elem?.schema ?? {}, `${prefix}${name}.`),
  ]);
}

/** The types that a Go file implements. Typed ones name themselves, and others are named where they are registered. */
function azureTypesIn(source: string, registered: ReadonlyMap<string, string>): string[] {
  const typed = [...source.matchAll(/ResourceType\(\) string \{\s*return "(\w+)"/g)].map(([, type = '']) => type);
  return [
    ...typed,
    ...[...source.matchAll(/^func (\w+)\(\)/gm)].flatMap(([, name = '']) => registered.get(name) ?? []),
  ];
}

export function azurermDeclared(checkout: string): Map<string, Declared> {
  const services = join(checkout, 'internal', 'services');
  const registrations = filesUnder(services, /registration\.go$/).map((path) => read(path));
  const entries = [...registrations.join('').matchAll(/"(azurerm_\w+)"(?::|\] =)\s+(\w+)\(\)/g)];
  const registered = new Map(entries.map(([, type = '', name = '']) => [name, type]));
  const conditional = new Map<string, string[]>();
  for (const source of filesUnder(services, /_resource\.go$/).map((path) => read(path))) {
    for (const type of azureTypesIn(source, registered)) conditional.set(type, conditionalIn(source));
  }
  const file = JSON.parse(read(checkout, '.release', 'provider-schema.json'));
  const resources = Object.entries<{ schema: AzureSchema }>(file.providerSchema.resources);
  return new Map(
    resources.map(([type, { schema }]) => [
      type,
      { evidence: 'f', marks: new Map(azureMarks(schema)), conditional: conditional.get(type) ?? [] },
    ]),
  );
}

/** Formatted Go shows nesting by its tabs. A part that is declared elsewhere gets no mark. */
function googleMarks(source: string): Map<string, boolean> {
  const code = source.replace(/`[^`]*`/g, '``');
  const schema = /^func [rR]esource\w+\(\) \*schema\.Resource \{$[^]*?^\t\tSchema: map.*\{$([^]*?)^\t\t\}/m.exec(code);
  const marks = new Map<string, boolean>();
  let open: { name: string; indent: number }[] = [];
  for (const [, tabs = '', name, isMarked] of (schema?.[1] ?? '').matchAll(
    /^(\t+)(?:"(\w+)": +\{$|(ForceNew: +true))/gm,
  )) {
    open = open.filter(({ indent }) => indent < tabs.length);
    if (name) open.push({ name, indent: tabs.length });
    marks.set(open.map((one) => one.name).join('.'), Boolean(isMarked));
  }
  return marks;
}

export function googleDeclared(checkout: string): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  for (const path of filesUnder(join(checkout, 'google', 'services'), /\/resource_\w+(?<!_test)\.go$/)) {
    const source = read(path);
    const [, type] = /Name:\s+"(google_\w+)",\s+ProductName/.exec(source) ?? [];
    if (type) declared.set(type, { evidence: 's', marks: googleMarks(source), conditional: conditionalIn(source) });
  }
  return declared;
}
