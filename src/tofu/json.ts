import * as z from 'zod/mini';
import { TofuError } from './error.ts';

/** Errors never quote the input, which may hold secrets. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new TofuError(`${what} is cut short or is not JSON`);
  }
}

/** A whole document. A wrapper or a version manager may print lines of its own first. */
export function parseDocument(text: string, what: string): unknown {
  const input = parseJson(text.slice(Math.max(text.search(/^\uFEFF?\{/m), 0)).trim(), what);
  requireMajorVersion(validate(z.object({ format_version: z.string() }), input, what).format_version, what);
  return input;
}

export function validate<T>(schema: z.ZodMiniType<T>, input: unknown, what: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const place = result.error.issues[0]?.path.join('.');
  throw new TofuError(`${what} is not in the expected format${place ? `, at \`${place}\`` : ''}`);
}

/** A new minor version only adds fields. */
export function requireMajorVersion(version: string, what: string): void {
  if (!/^[01]\./.test(version)) throw new TofuError(`${what} has format version ${version}, and only 1.x can be read`);
}
