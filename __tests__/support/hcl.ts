/** A block, with one argument or nested block a line. */
export function block(header, ...lines) {
  return `${header} {\n${lines.map((line) => `  ${line.trimEnd().replaceAll('\n', '\n  ')}\n`).join('')}}\n`;
}

const quoted = (address) =>
  address
    .split('.')
    .map((name) => `"${name}"`)
    .join(' ');

/** `resource('aws_vpc.main', 'count = 1')` */
export const resource = (address, ...lines) => block(`resource ${quoted(address)}`, ...lines);
export const data = (address, ...lines) => block(`data ${quoted(address)}`, ...lines);
export const variable = (name, ...lines) => block(`variable "${name}"`, ...lines);
export const output = (name, value) => block(`output "${name}"`, `value = ${value}`);
export const locals = (...lines) => block('locals', ...lines);
export const call = (name, ...lines) => block(`module "${name}"`, `source = "./${name}"`, ...lines);
export const filter = (name, ...values) => block('filter', `name = "${name}"`, `values = [${values.join(', ')}]`);

/** What a plan would have told us. */
export function planWith(facts) {
  return { failed: facts.errors !== undefined, errors: [], changes: [], emptyState: true, ...facts };
}

/** A diagnostic that points at the first `text` in main.tf, whose content is `source`. */
export function diagnosticAt(source, text, summary, detail) {
  const before = source.slice(0, source.indexOf(text)).split('\n');
  const [line, column] = [before.length, before.at(-1).length + 1];
  return { summary, detail, place: { file: 'main.tf', line, column, endLine: line, endColumn: column + text.length } };
}
