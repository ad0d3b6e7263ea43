/** The template of an ARN in the provider's account and region. */
export function arn(service: string, resource: string): string {
  return `arn:{$partition}:${service}:{$region}:{$account}:${resource}`;
}
