import { type Attribute, type Body } from '../hcl/ast.ts';
import { JSON_COMMENT } from '../hcl/embedded.ts';
import { parseJson } from '../hcl/json.ts';
import { parseBody } from '../hcl/parse.ts';
import type { SourceFile } from '../model/range.ts';
import { isConfigurationFile, isJsonFile } from './file-names.ts';
import { jsonBody } from './json-body.ts';
import { CONFIGURATION_FILE, VAR_FILE } from './json-shapes.ts';

/** A configuration or var file in either syntax, as its name says. Throws `HclSyntaxError` or `HclLimitError`. */
export function parseFile(source: SourceFile): Body {
  if (!isJsonFile(source.path)) return parseBody(source);
  const name = source.path.slice(source.path.lastIndexOf('/') + 1);
  return jsonBody(parseJson(source), isConfigurationFile(name) ? CONFIGURATION_FILE : VAR_FILE);
}

/** Without the comments of JSON. */
export function assignmentsIn({ attributes }: Body): Attribute[] {
  return [...attributes.values()].filter(({ name }) => name !== JSON_COMMENT);
}
