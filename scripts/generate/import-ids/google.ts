// Two sources: the forms that the docs list, and the patterns that the importer matches.
import { basename, join } from 'node:path';
import type { BlockSchema } from '../../../src/providers/schema.ts';
import { filesUnder, goFunctions, importSection, isArgument, read, resourceSchemas, type Outcome } from './rows.ts';

const PLACES = ['project', 'region', 'zone'];
const PLACEHOLDER = /\{\{%?(\w+)\}\}/g;
const IAM_SUFFIXES: Readonly<Record<string, string>> = {
  policy: '',
  binding: ' {role} {condition.title|=}',
  member: ' {role} {member} {condition.title|=}',
};

/** The importer's patterns, longest first, written as the docs write them. */
function importerForms(code: string, call: string): string[] {
  const list = new RegExp(`${call}\\(\\s*\\[\\]string\\{([^]*?)\\},\\s*d, config`).exec(code)?.[1] ?? '';
  return [...list.matchAll(/"([^"]+)"/g)]
    .map(([, pattern = '']) => pattern.replace(/^\^|\$$/g, '').replace(/\(\?P<(\w+)>(\[\^\/\]|\.)[+*]\)/g, '{{$1}}'))
    .filter((form) => !/[()[\]\\?*]/.test(form));
}

function shapeOf(form: string): string {
  return form.replace(PLACEHOLDER, '{}');
}

function namesIn(form: string): string[] {
  return [...form.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

function isDocumented(form: string, docs: string): boolean {
  const shape = shapeOf(form);
  // The docs may spell out the path of a parent that the importer takes whole.
  const afterParent = /^\{\}(\/\w+\/\{\})$/.exec(shape)?.[1];
  const listed = docs.split(/[\s`"]+/).map(shapeOf);
  return listed.some((word) => word === shape || (afterParent !== undefined && word.endsWith(afterParent)));
}

function declarationOf(name: string, source: string): string {
  return new RegExp(`^\\t{1,3}"${name}": \\{\\n[^]*?^\\t{1,3}\\},`, 'm').exec(source)?.[0] ?? '';
}

/** An argument with what stands in for it where it is unset. */
function placeholder(name: string, filter: string, schema: BlockSchema, source: string): string {
  if (schema.attributes.get(name)?.required) return `{${name}${filter}}`;
  const constant = /Default:\s+"([\w-]+)"/.exec(declarationOf(name, source))?.[1];
  if (constant) return `{${name}${filter}|=${constant}}`;
  return PLACES.includes(name) ? `{${name}${filter}|$${name}}` : `{${name}${filter}}`;
}

function resourceRow(schema: BlockSchema, source: string, docs: string): Outcome {
  const functions = [...goFunctions(source)];
  const codeOf = (name: RegExp): string => functions.find(([found]) => name.test(found))?.[1] ?? '';
  const importer = codeOf(/^resource\w*(Import|Importer|ImportState)$/);
  const create = codeOf(/^resource\w*Create$/);
  const [, shortens, created] =
    /\bid, err :?= tpgresource\.ReplaceVars(ForId)?\(d, config, "([^"]+)"\)/.exec(create) ?? [];
  const [matched] = importerForms(importer, 'ParseImportId');
  if (!matched) return { leftOut: 'the importer has no pattern' };
  // A pattern that takes any text says nothing of its parts. The ID that the provider gives a new object does.
  const form = matched === '{{name}}' && created ? created : matched;
  if (!isDocumented(form, docs) || form.startsWith('/')) return { leftOut: 'the docs do not list the form' };
  const names = namesIn(form);
  if (!names.every((name) => isArgument(schema, name))) return { leftOut: 'not built from arguments' };
  if (!namesIn(created ?? form).every((name) => names.includes(name)))
    return { leftOut: 'creating it gives another ID' };

  const id = form.replace(PLACEHOLDER, (_, name: string) => {
    const isOneSegment = importer.includes(`(?P<${name}>[^/]+)`);
    const takesPath = /Compare(SelfLinkOrResourceName|ResourceNames)|folderPrefixSuppress/.test(
      declarationOf(name, source),
    );
    const isParent = Boolean(shortens) && ![...PLACES, 'location', names.at(-1)].includes(name);
    return placeholder(name, isOneSegment && (takesPath || isParent) ? ':last' : '', schema, source);
  });
  const updatesToCreate = /Method:\s+"(PATCH|PUT)"/.test(create) && !/Method:\s+"POST"/.test(create);
  const hasOwnName = /(^\{\{name|\/\{\{\w+)\}\}$/.test(form) && ![...PLACES, 'location'].includes(names.at(-1) ?? '');
  return { id, isSetting: !hasOwnName || (updatesToCreate && !/Method:\s+"DELETE"/.test(source)) };
}

function iamRow(schema: BlockSchema, source: string, docs: string, suffix: string): Outcome {
  const [form] = importerForms(source, 'GetImportIdQualifiers');
  if (!form) return { leftOut: 'the importer has no pattern' };
  if (!isDocumented(form, docs)) return { leftOut: 'the docs do not list the form' };
  const names = namesIn(form);
  if (!names.every((name) => isArgument(schema, name))) return { leftOut: 'not built from arguments' };
  const parent = /GetImportIdQualifiers\(.*d\.Get\("(\w+)"\)/.exec(source)?.[1];
  if (parent !== names.at(-1) || !form.endsWith('}}')) return { leftOut: 'the parent is not the last segment' };
  // The provider reads the parent's argument with the importer's patterns, so a full path there wins.
  const id = form.replace(PLACEHOLDER, (whole, name: string) =>
    placeholder(name, name === parent && whole !== form ? ':path' : '', schema, source),
  );
  return { id: id + suffix, isSetting: true };
}

export function googleRows(checkout: string): Map<string, Outcome> {
  const docs = new Map<string, string>();
  for (const path of filesUnder(join(checkout, 'website', 'docs', 'r'), /\.markdown$/)) {
    const section = importSection(read(path));
    docs.set(`google_${basename(path).replace(/^google_|\..*/g, '')}`, section);
    for (const [, type = ''] of section.matchAll(/terraform import (google_\w+)/g)) {
      if (!docs.has(type)) docs.set(type, section);
    }
  }
  const sources = new Map<string, string>();
  for (const path of filesUnder(join(checkout, 'google', 'services'), /\/(resource|iam)_\w+(?<!_test)\.go$/)) {
    const source = read(path);
    for (const [, type = ''] of source.matchAll(/Name:\s+"(google_\w+)",\s+ProductName/g)) sources.set(type, source);
  }
  const rowOf = (type: string, schema: BlockSchema): Outcome => {
    const source = sources.get(type) ?? '';
    const [, parent, kind = ''] = /^(.*_iam)_(policy|binding|member)$/.exec(type) ?? [];
    if (parent && source.includes('IamUpdater')) {
      return iamRow(schema, source, docs.get(parent) ?? docs.get(type) ?? '', IAM_SUFFIXES[kind] ?? '');
    }
    return resourceRow(schema, source, docs.get(type) ?? '');
  };
  return new Map([...resourceSchemas('google')].map(([type, schema]) => [type, rowOf(type, schema)]));
}
