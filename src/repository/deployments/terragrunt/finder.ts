import { basename, dirname } from 'node:path';
import { endingOf, isInert } from '../../affected/mentions.ts';
import { isInside } from '../../paths.ts';
import { onlyDeclares } from '../../survey.ts';
import type { Finder } from '../finder.ts';
import { UNIT_FILES } from './reading.ts';

const FILES = /^[^.].*\.hcl(?:\.json)?$/;
/** Only a function such as `file` or `templatefile` reads data, whose path need not show in the text. */
const READS_DATA = /file\w*\s*\(/;

export const terragrunt: Finder = {
  files: FILES,
  markers: UNIT_FILES,
  roots(files, { units, modules }) {
    const all = [...new Set(files.filter(isUnitFile).map(dirname))].flatMap((real) => units.at(real) ?? []);
    // A `terragrunt.hcl` that others include is their shared part, and no unit.
    const included = new Set(all.flatMap((unit) => unit.included));
    return {
      roots: all.filter(({ file }) => !included.has(file)),
      parts: [...included]
        .filter(isUnitFile)
        .map(dirname)
        .filter((real) => onlyDeclares(modules.load(real).module)),
    };
  },
  describe(directory, loader) {
    const unit = loader.unitAt(directory);
    if (!unit) return undefined;
    const origin = {
      kind: 'terragrunt',
      file: loader.checkout.relative(unit.file),
      guessed: unit.guess !== undefined,
    };
    return { standing: 'declared', origin, madeFrom: unit.madeFrom };
  },
  mayRead(changed, files, { checkout }) {
    if (FILES.test(basename(changed))) return true;
    const [units, isData] = [files.filter(isUnitFile), !isInert(changed)];
    if (isData && units.some((unit) => isInside(dirname(unit), changed))) return true;
    const leadsThere = (text = ''): boolean =>
      text.includes(`${endingOf(changed)}"`) || (isData && READS_DATA.test(text));
    return units.length > 0 && files.some((file) => leadsThere(checkout.text(file)));
  },
};

function isUnitFile(path: string): boolean {
  return UNIT_FILES.test(basename(path));
}
