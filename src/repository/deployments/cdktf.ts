import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isInert } from '../affected/mentions.ts';
import { isInside } from '../paths.ts';
import type { Finder } from './finder.ts';

const PROJECT_FILE = 'cdktf.json';
const STACK_FILES = ['cdk.tf.json', 'cdk.tf'];

/** A stack that a CDKTF program has synthesised is made from all of that program. */
export const cdktf: Finder = {
  files: /^cdktf\.json$/,
  describe(directory, { checkout }) {
    const stack = checkout.absolute(directory);
    if (!STACK_FILES.some((name) => existsSync(join(stack, name)))) return undefined;
    const program = checkout.upFrom(stack).find((above) => existsSync(join(above, PROJECT_FILE)));
    if (program === undefined) return undefined;
    const file = checkout.relative(join(program, PROJECT_FILE));
    return { generatedBy: file, origin: { kind: 'cdktf', file }, madeFrom: [checkout.relative(program)] };
  },
  mayRead: (changed, projects) =>
    basename(changed) === PROJECT_FILE ||
    (!isInert(changed) && projects.some((project) => isInside(dirname(project), changed))),
};
