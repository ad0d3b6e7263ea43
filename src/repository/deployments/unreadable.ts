import { fileNamesIn } from '../paths.ts';
import type { Finder } from './finder.ts';

const LAYOUTS = [
  {
    files: /\.tm(?:\.hcl)?$/,
    note: "Terramate's globals were not read: only the code that it has generated in the checkout was checked",
  },
  {
    files: /\.tfdeploy\.hcl$/,
    note: 'the deployments of Terraform Stacks were not read, so their inputs were not used',
  },
];

/** Layouts that we know and cannot read. Their roots are left to the other finders, with a note. */
export const unreadable: Finder = {
  environments(search) {
    const names = search.loader.checkout.searchedUpFrom(search.real).flatMap(fileNamesIn);
    for (const { files, note } of LAYOUTS) if (names.some((name) => files.test(name))) search.note(note);
    return undefined;
  },
};
