import { digestOf } from '../model/digest.ts';

/** The number is the format's version. Only the very start of a body counts, where no quoted text can be. */
const MARKER = /^<!-- tofu-converge:v1 (summary|finding|fixed|ignored|review) (\S*) -->/;

export type MarkerKind = 'summary' | 'finding' | 'fixed' | 'ignored' | 'review';

/** The hidden first line by which a later run knows a comment. */
export interface CommentMarker {
  readonly kind: MarkerKind;
  readonly fields: URLSearchParams;
}

export function writeMarker({ kind, fields }: CommentMarker): string {
  return `<!-- tofu-converge:v1 ${kind} ${fields.toString()} -->`;
}

export function readMarker(body: string): CommentMarker | undefined {
  const [, kind, fields] = MARKER.exec(body) ?? [];
  return kind === undefined ? undefined : { kind: kind as MarkerKind, fields: new URLSearchParams(fields) };
}

export function withoutMarker(body: string): string {
  return body.replace(MARKER, '').trimStart();
}

export function digest(value: unknown): string {
  return digestOf(JSON.stringify(value), 12);
}
