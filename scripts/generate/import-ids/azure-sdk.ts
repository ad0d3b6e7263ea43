import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, goFunctions, read } from './rows.ts';

/** One of the SDK's ID types. */
export interface IdFormat {
  /** With `%s` for each field. */
  readonly format: string;
  /** In the order of the format. */
  readonly fields: readonly string[];
  /** The field that each parameter of `New…ID` fills. */
  readonly parameters: readonly string[];
}

const OWN_MODULE = 'github.com/hashicorp/terraform-provider-azurerm/';
const packages = new Map<string, GoPackage>();

interface GoPackage {
  readonly functions: ReadonlyMap<string, string>;
  readonly constants: ReadonlyMap<string, string>;
}

function readPackage(directory: string): GoPackage {
  const files = existsSync(directory) ? filesUnder(directory, /^(?!model_|method_)\w+(?<!_test)\.go$/) : [];
  const text = files.map((path) => read(path)).join('\n');
  const constants = [...text.matchAll(/^\t(\w+) +\w+ = "([\w.-]+)"$/gm)];
  return {
    functions: goFunctions(text),
    constants: new Map(constants.map(([, name = '', value = '']) => [name, value])),
  };
}

function importedAs(alias: string, source: string, checkout: string): GoPackage | undefined {
  const imported = new RegExp(`^\\t(?:${alias} "(\\S+)"|"(\\S+/${alias})")`, 'm').exec(source);
  const path = imported?.[1] ?? imported?.[2];
  if (!path) return undefined;
  const directory = path.startsWith(OWN_MODULE) ? path.slice(OWN_MODULE.length) : join('vendor', path);
  if (!packages.has(directory)) packages.set(directory, readPackage(join(checkout, directory)));
  return packages.get(directory);
}

/** The text of a constant such as `recordsets.RecordTypeA` in `source`. */
export function constantOf(expression: string, source: string, checkout: string): string | undefined {
  const [, alias, name = ''] = /^(\w+)\.(\w+)$/.exec(expression) ?? [];
  return alias && importedAs(alias, source, checkout)?.constants.get(name);
}

/** The ID type that a call such as `commonids.NewSubnetID` or `parse.SubnetID` in `source` returns. */
export function formatOf(call: string, source: string, checkout: string): IdFormat | undefined {
  const [alias = '', name = ''] = call.split('.');
  const functions = importedAs(alias, source, checkout)?.functions;
  if (!functions) return undefined;
  const [, signature = '', struct] = /^func \w+\(([^)]*)\) \(?\*?(\w+)/.exec(functions.get(name) ?? '') ?? [];
  const printer = /fmtString := "(.*)"\s+return fmt\.Sprintf\(fmtString, (.*)\)/.exec(
    functions.get(`${struct}.ID`) ?? '',
  );
  if (!printer?.[1] || !printer[2]) return undefined;
  const fields = [...printer[2].matchAll(/\bid\.(\w+)/g)].map(([, field = '']) => field);
  const parameters = signature.split(',').map((parameter) => {
    const [parameterName] = parameter.trim().split(' ');
    return new RegExp(`(\\w+):\\s+${parameterName},`).exec(functions.get(name) ?? '')?.[1] ?? '';
  });
  // A scope is an ID itself, and brings its own leading slash.
  return { format: printer[1].replace(/^\/%s/, '%s'), fields, parameters };
}
