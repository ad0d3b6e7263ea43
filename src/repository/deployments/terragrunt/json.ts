import type { Body } from '../../../hcl/ast.ts';
import { parseJson } from '../../../hcl/json.ts';
import type { SourceFile } from '../../../model/range.ts';
import { jsonBody } from '../../../semantic/json-body.ts';
import { parseFile } from '../../../semantic/parse-file.ts';

const NAMED = { labels: 1 };
const BLOCKS = {
  terraform: { blocks: { extra_arguments: NAMED, before_hook: NAMED, after_hook: NAMED } },
  locals: {},
  feature: NAMED,
  dependency: NAMED,
};

/** Any file that a unit reads. In JSON, `generate` and `remote_state` are read as the attributes that they may be. */
export function parseUnitFile(source: SourceFile): Body {
  if (!source.path.endsWith('.hcl.json')) return parseFile(source);
  const json = parseJson(source);
  const body = jsonBody(json, { blocks: { ...BLOCKS, include: {} } });
  const isBare = body.blocks.some(({ type, attributes }) => type === 'include' && attributes.has('path'));
  return isBare ? body : jsonBody(json, { blocks: { ...BLOCKS, include: NAMED } });
}
