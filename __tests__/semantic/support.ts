import { decodeModule } from '../../src/semantic/decode.ts';
import { parseFile } from '../../src/semantic/parse-file.ts';

/** The module that these files make, with the notes on it. */
export function decode(files) {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  const { module, notes } = decodeModule(
    '.',
    sources.map((source) => ({ source, body: parseFile(source) })),
  );
  return { ...module, notes };
}
