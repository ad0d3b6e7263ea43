const MOST_CHARACTERS = 32_000_000;

/** Remembers results by their text, which each variation and simulated apply asks about again. */
export function memoised<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, { result: T }>();
  let characters = 0;
  return (text) => {
    let entry = results.get(text);
    if (!entry) {
      entry = { result: compute(text) };
      characters += text.length;
      if (characters > MOST_CHARACTERS) {
        results.clear();
        characters = text.length;
      }
      results.set(text, entry);
    }
    return entry.result;
  };
}
