import { combineImports } from '../../src/check/confirm/combine-imports.ts';
import { DeploymentContext } from '../../src/engine/context.ts';
import { applyEdits } from '../../src/fixes/edits.ts';
import { importExisting } from '../../src/rules/import-existing/index.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

const IMPORT = /^import \{\n(?: +for_each.*\n)? +to += (.*)\n +id += (.*)$/gm;

const typeOf = (address) => /(\w+)\.\w+(\[[^\]]*\])?$/.exec(address)[1];

export function absent(address) {
  const detail = `While attempting to import an existing object to ${JSON.stringify(address)}, the provider detected`;
  return { summary: 'Cannot import non-existent remote object', detail };
}

/** Answers a probe file as a cloud would that holds the objects with these IDs. */
export function cloudWith(...ids) {
  return (imports) => ({
    changes: imports.flatMap(({ to, id }) =>
      ids.includes(id) ? { address: to, type: typeOf(to), action: 'update', importId: id } : [],
    ),
    errors: imports.flatMap(({ to, id }) => (ids.includes(id) ? [] : absent(to))),
  });
}

function valuesOf(after) {
  const afterUnknown = Object.fromEntries(Object.entries(after).map(([name, value]) => [name, value === null]));
  return { before: null, after, afterUnknown, afterSensitive: false };
}

/**
 * Runs the rule on a root whose plan creates these instances, each with its planned values, where `null` stands for an
 * unknown one. `cloud` answers the imports of each further plan. Without a `cloud`, the plan was given as a file.
 */
export async function probed(files, creates, options = {}) {
  const { cloud, findings: explained = [], action = 'create', emptyState = false, deployment, ...rest } = options;
  const loaded = rootAt(workspace(typeof files === 'string' ? { 'main.tf': files } : files), rest);
  const root = { ...loaded, deployment: { ...loaded.deployment, ...deployment } };
  const changes = Object.keys(creates).map((address) => ({ address, action, type: typeOf(address) }));
  const entries = Object.entries(creates).map(([address, after]) => [address, valuesOf(after)]);
  const values = { variables: new Map(), changes: new Map(entries), data: new Map() };
  const plan = { failed: false, errors: [], changes, emptyState, values: cloud ? undefined : values };
  const [texts, shows] = [[], []];
  const planner = cloud && {
    environment: 'workspace dev',
    values: async () => shows.push(1) && values,
    async replan({ files: added }) {
      const [text] = added.values();
      texts.push(text);
      const imports = [...text.matchAll(IMPORT)].map(([, to, id]) => ({ to, id: id.replace(/^"(.*)"$/, '$1') }));
      return { facts: { changes: [], errors: [], ...cloud(imports, text) }, values: async () => undefined };
    },
  };
  const context = DeploymentContext.of(root, { plan });
  const findings = await importExisting.probe(context, { planner, mayReplan: true, suggestImports: true }, explained);
  const { objects, notes } = context;
  const statuses = Object.fromEntries(objects.map(({ address, status, reason }) => [address, reason ?? status]));
  const result = {
    deployment: root.deployment,
    root,
    report: { planned: true, plan: { failed: false, add: Object.keys(creates) }, objects },
    findings: findings.map((finding) => ({ finding, old: false })),
    redact: (text) => text,
  };
  return { findings, statuses, notes, texts, text: texts.join(''), shows: shows.length, result };
}

/** The fixes of these environments of one root, once they are joined, and the files that they change. */
export function combined(...environments) {
  const results = combineImports(
    environments.map(({ result }) => result),
    { roots: [] },
  );
  const fixes = results.flatMap(({ findings }) => findings.map(({ finding }) => finding.fix));
  return { fixes, files: Object.fromEntries(applyEdits(fixes.flatMap(({ edits }) => edits))) };
}
