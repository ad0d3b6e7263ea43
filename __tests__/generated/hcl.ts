/** A value as an HCL expression on one line. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return `{ ${assignments(value).join(', ')} }`;
}

export function assignments(values: object): string[] {
  return Object.entries(values).map(([name, value]) => `${name} = ${literal(value)}`);
}

/** `body` holds arguments and nested blocks. Those that are `undefined` or `false` are left out. */
export function block(header: string, ...body: (string | false | undefined)[]): string {
  const lines = body.flatMap((part) => (part ? part.split('\n') : []));
  return `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

export const moved = (from: string, to: string) => block('moved', `from = ${from}`, `to   = ${to}`);

export const condition = (kind: string, test: string) =>
  block(kind, `condition     = ${test}`, 'error_message = "This value is not allowed."');
