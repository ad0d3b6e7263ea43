import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { isInert } from '../affected/mentions.ts';
import type { DeploymentLoader } from '../deployment-loader.ts';
import { isInside } from '../paths.ts';
import type { Finder } from './finder.ts';

const PROJECT_FILE = 'cdktf.json';
const STACK_FILES = ['cdk.tf.json', 'cdk.tf'];

/** A stack that a CDKTF program has synthesised is made from all of that program. */
export const cdktf: Finder = {
  files: /^cdktf\.json$/,
  describe(directory, loader) {
    const stack = loader.checkout.absolute(directory);
    const file = STACK_FILES.some((name) => existsSync(join(stack, name))) ? programOf(stack, loader) : undefined;
    return file === undefined
      ? undefined
      : { generatedBy: file, origin: { kind: 'cdktf', file }, madeFrom: [posix.dirname(file)] };
  },
  programOf: (path, loader) => (isInert(path) ? undefined : programOf(path, loader)),
  mayRead: (changed, projects) =>
    basename(changed) === PROJECT_FILE ||
    (!isInert(changed) && projects.some((project) => isInside(dirname(project), changed))),
};

function programOf(path: string, { checkout }: DeploymentLoader): string | undefined {
  const file = checkout
    .upFrom(path)
    .map((above) => join(above, PROJECT_FILE))
    .find((one) => existsSync(one));
  return file && checkout.relative(file);
}
