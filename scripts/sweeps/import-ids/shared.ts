/** One resource's arguments in JSON syntax, by type. Each resource is called `x`. */
export type Samples = Readonly<Record<string, object>>;

export const name = 'swept';

export function ref(type: string, attribute: string): string {
  return `\${aws_${type}.x.${attribute}}`;
}

export function policy(statement: object): string {
  return JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] });
}
