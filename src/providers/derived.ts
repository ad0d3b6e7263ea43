export function derivedAttribute(
  type: string,
  attribute: string,
  argument: (name: string) => string | undefined,
): string | undefined {
  if (type === 'aws_iam_role' && attribute === 'id') return argument('name');
  return type.startsWith('aws_iam_') && attribute === 'path' ? '/' : undefined;
}
