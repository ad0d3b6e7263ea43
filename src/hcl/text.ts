const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** A string as it is written between HCL's quotes. */
export function escaped(value: string): string {
  return value
    .replace(/["\\\p{Cc}]/gu, (found) => ESCAPES[found] ?? `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/([$%])\{/g, '$1$1{');
}

export function quoted(value: string): string {
  return `"${escaped(value)}"`;
}

/** The value of a text that is one quoted string with no escape or interpolation. */
export function plainString(text: string): string | undefined {
  return /[$%]\{/.test(text) ? undefined : /^"([^"\\]*)"$/.exec(text)?.[1];
}

/** One template that joins the values of several expressions. */
export function joinedText(...texts: readonly string[]): string {
  const [only, second] = texts;
  if (only !== undefined && second === undefined) return only;
  // A `$` or `%` at the end of one part could run into a brace at the start of the next.
  const parts = texts.map((text) => /^"([^"]*[^"$%])"$/.exec(text)?.[1] ?? `\${${text}}`);
  return `"${parts.join('')}"`;
}

export function objectKey(key: string): string {
  return /^[A-Za-z_][\w-]*$/.test(key) && !['for', 'null', 'true', 'false'].includes(key) ? key : quoted(key);
}

/** A `for` variable that hides no name in `texts`. */
export function freeName(wanted: string, ...texts: readonly string[]): string {
  const used = texts.some((text) => new RegExp(`(?<![\\w."-])${wanted}(?![\\w"-])`).test(text));
  return used ? freeName(`${wanted}_`, ...texts) : wanted;
}
