/** One resource's arguments in JSON syntax, by type. Each resource is called `x`. */
export type Samples = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** As a whole argument, it is replaced by a name that nothing else has, so that an ID with swapped parts fails. */
export const name = 'swept';

export function ref(type: string, attribute: string): string {
  return `\${aws_${type}.x.${attribute}}`;
}

export function policy(statement: object): string {
  return JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] });
}

export const reads = policy({ Action: 's3:GetObject', Resource: '*' });
export const open = (Action: string, Resource = '*'): string => policy({ Principal: '*', Action, Resource });

export const bucket = ref('s3_bucket', 'bucket');
export const role_arn = ref('iam_role', 'arn');
export const topic = ref('sns_topic', 'arn');
export const vpc_id = ref('vpc', 'id');
export const subnet_id = ref('subnet', 'id');
export const subnet_ids = [subnet_id, ref('default_subnet', 'id')];
export const security_group_ids = [ref('security_group', 'id')];
/** One of the images that moto comes with. */
export const image = 'ami-12c6146b';
