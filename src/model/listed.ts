/** Names in backticks, with commas. Those past `most` are only counted. */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).map((name) => `\`${name}\``);
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
