import { joinedText } from '../../hcl/text.ts';
import { from } from '../finders.ts';
import { elements, listed, selected } from '../listing.ts';
import type { SearchBuilder } from '../search.ts';

interface Selection {
  /** The resource's argument that holds the name. */
  readonly argument?: string;
  /** An argument that the lookup shares with the resource, besides `project`. */
  readonly shared?: string;
  /** Without `shared` the lookup would search every region, so the resource must set it. */
  readonly required?: boolean;
  /** The lookup fails while the object that `shared` names does not exist. */
  readonly isParent?: boolean;
  /** The listed name is a path that ends in the resource's, so the ID is compared. */
  readonly path?: boolean;
}

/** The lookup lists objects, whose attribute `id` is the import ID. */
export function picking(
  id: string,
  { argument = 'name', shared, required, isParent, path }: Selection = {},
): SearchBuilder {
  return from([argument], ({ subject, listing }, name) => {
    const attributes: Record<string, string> = {};
    for (const setting of shared ? ['project', shared] : ['project']) {
      const value = subject.argument(setting);
      if (value === null || (value === undefined && required && setting === shared)) return undefined;
      if (value !== undefined) attributes[setting] = value;
    }
    const test = (item: string): string =>
      path ? `endswith(${item}.${id}, ${joinedText('"/"', name)})` : `${item}.${argument} == ${name}`;
    const ids = selected(elements(listing), [name], test, (item) => `${item}.${id}`);
    return { attributes, match: { kind: 'ids', ids }, needsParent: isParent ? shared : undefined };
  });
}

/** The lookup lists bare names, and the import ID is `PROJECT/NAME`, or the name in the provider's project. */
export function inProjectByName(argument = 'name'): SearchBuilder {
  return from([argument], ({ subject, listing }, name) => {
    const project = subject.argument('project');
    if (project === null) return undefined;
    const id = project ? joinedText(project, '"/"', name) : name;
    return {
      attributes: project ? { project } : undefined,
      match: { kind: 'name', listed: listed(listing, argument), name, id },
    };
  });
}

export const activeProject = from(['project_id'], ({ listing }, name) => ({
  attributes: { filter: joinedText('"lifecycleState:ACTIVE id:"', name) },
  match: { kind: 'name', listed: listed(listing, 'project_id'), name, id: name },
}));
