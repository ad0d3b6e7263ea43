/** Undefined for a block without `count` or `for_each`. */
export type InstanceKey = string | number | undefined;

const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a.aws_vpc.b`. */
export function withoutKeys(address: string): string {
  return address.replace(INSTANCE_KEY, '');
}

export function withKey(address: string, key: InstanceKey): string {
  return key === undefined ? address : `${address}[${JSON.stringify(key)}]`;
}

/** The root module's address is the empty string. */
export function inModule(moduleAddress: string, name: string): string {
  return moduleAddress ? `${moduleAddress}.${name}` : name;
}

/** Whether an address is `outer`, or lies in that module. */
export function isWithin(address: string, outer: string): boolean {
  return address === outer || address.startsWith(`${outer}.`);
}
