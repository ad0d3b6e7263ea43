import { attributesWith } from './facts.ts';
import type { AttributePath } from './lookup.ts';
import type { BlockSchema } from './schema.ts';

/** Arguments that name the object itself, whatever its type. */
const NAMES = ['name', 'identifier', 'display_name'];

/** `aws_lambda_function` gives `lambda_function`, `function`: the words that its naming argument may start with. */
function endingsOf(type: string): string[] {
  const words = type.replace(/_v\d+$/, '').split('_');
  return words.slice(1).map((_, at) => words.slice(at + 1).join('_'));
}

/** The arguments that name an object of this type. Without a schema, those that usually do. */
export function identityArguments(type: string, schema: BlockSchema | undefined): readonly AttributePath[] {
  const byConvention = endingsOf(type).flatMap((noun) => [noun, `${noun}_name`, `${noun}_id`, `${noun}_identifier`]);
  const isArgument = (name: string): boolean => {
    // A `policy` is a document, even on a type that is called one.
    if (name === 'policy') return false;
    const attribute = schema?.attributes.get(name);
    return !schema || (attribute?.type.kind === 'string' && (attribute.required || attribute.optional));
  };
  return [
    ...attributesWith(type, 'isName'),
    ...[...NAMES, ...byConvention].filter(isArgument),
    ...(!schema || schema.attributes.has('tags') ? ['tags.Name'] : []),
    ...(!schema || schema.blocks.has('metadata') ? ['metadata.name'] : []),
  ];
}
