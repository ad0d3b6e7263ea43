import { isConfigurationFile, isVarFile } from '../../semantic/file-names.ts';
import { FINDERS } from '../deployments/finders.ts';

/** Whether a file of this name makes its directory a root or a module. */
export function isRootFile(name: string): boolean {
  return isConfigurationFile(name) || FINDERS.some(({ markers }) => markers?.test(name));
}

/** Whether a change to a file of this name has to be read, or else named as unread. */
export function isConfigurationOrValues(name: string): boolean {
  return isRootFile(name) || isVarFile(name) || /\.tfbackend$|^(?:root|terragrunt\.\w+)\.hcl$/.test(name);
}
