import { providerInRoot, siteOf } from '../../fixes/adoption/site.ts';
import { Refusal, unlessRefused } from '../../fixes/advice.ts';
import type { DraftBlock } from '../../providers/identities/search.ts';
import { joinedText, quoted } from '../../providers/identities/text.ts';
import { inRegion } from '../../providers/identities/write.ts';
import type { IdPart } from '../../providers/import-id.ts';
import { SETTING_SOURCES } from '../../providers/import-ids/index.ts';
import type { Declaration } from './addresses.ts';
import type { PlannedArguments } from './values.ts';

/** The arguments that make a data source in the root use the resource's provider. Undefined where none can. */
export function providerArguments({ scope, block }: Declaration): Record<string, string> | undefined {
  const name = unlessRefused(() => providerInRoot({ site: siteOf(scope), block }));
  if (name instanceof Refusal || block.providerKey) return undefined;
  return block.type.split('_')[0] === name ? {} : { provider: name };
}

/** The text of the resource's own `region` argument. Only AWS takes it as a suffix of the ID. */
export function ownRegion({ block }: Declaration, planned: PlannedArguments): string | undefined {
  const isWritten = block.type.startsWith('aws_') && block.arguments.attributes.has('region');
  const region = isWritten ? planned.read(['region']) : undefined;
  return region ? quoted(region) : undefined;
}

/** An ID as an expression, with the data sources that it reads. Undefined where the root cannot declare them. */
export function idText(
  parts: readonly IdPart[],
  resource: Declaration,
  planned: PlannedArguments,
): { id: string; blocks: DraftBlock[] } | undefined {
  const region = ownRegion(resource, planned);
  const attributes = providerArguments(resource);
  const name = `tofu_converge_${attributes?.provider?.replace('.', '__') ?? 'default'}`;
  const blocks: DraftBlock[] = [];
  const texts = parts.map((part) => {
    if (part.kind === 'text') return quoted(part.text);
    if (part.kind === 'attribute') return quoted(planned.read(part.path) ?? '');
    if (part.setting === 'region' && region) return region;
    const { type, attribute } = SETTING_SOURCES[part.setting];
    blocks.push({ type: 'data', labels: [type, name], attributes: attributes ?? {} });
    return `data.${type}.${name}.${attribute}`;
  });
  return attributes || blocks.length === 0 ? { id: inRegion(joinedText(...texts), region), blocks } : undefined;
}
