import { applied, plan } from '../../src/forecast/index.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

export const asFiles = (files) => (typeof files === 'string' ? { 'main.tf': files } : files);

/** `head` holds only the files that change. */
export function forecastOf(base, head, options = { product: 'tofu' }) {
  const [before, after] = [asFiles(base), { ...asFiles(base), ...asFiles(head) }].map((files) =>
    rootAt(workspace(files)),
  );
  return plan(after, applied(before), options);
}

/** As `realTofu` lists actions, with `? ADDRESS` for what is undecided. */
export function actionsOf({ changes, undecided }) {
  const nameOf = ({ action, importId }) =>
    action === 'no-op' ? (importId === undefined ? 'move' : 'import') : action === 'forget' ? 'remove' : action;
  return [
    ...changes.map((one) => `${nameOf(one)} ${one.address}`),
    ...undecided.map((address) => `? ${address}`),
  ].sort();
}
