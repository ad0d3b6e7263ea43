// ESLint rules about src/ as a whole. They read its files once, with the compiler's scanner and no type information.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const EXPORTED_TYPE = /^export (?:abstract )?(?:class|enum|interface|type) (\w+)/gm;

const projects = new Map();

/** For each source file, the files that it imports (for types too, and on demand) and the types that it exports. */
function sourcesIn(project) {
  if (!projects.has(project)) {
    const names = readdirSync(join(project, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
    const sources = names.map((name) => {
      const file = join(project, 'src', name);
      const text = readFileSync(file, 'utf8');
      const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => resolve(dirname(file), fileName));
      return [file, { imports, types: [...text.matchAll(EXPORTED_TYPE)].map(([, type]) => type) }];
    });
    projects.set(project, new Map(sources));
  }
  return projects.get(project);
}

/** The shortest chain of imports from one file to another, with both. Undefined where there is none. */
function chainOfImports(sources, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of sources.get(file)?.imports ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** Its option lists the files that are recursive by nature. The files in a cycle with one of them are let be. */
const noImportCycles = {
  meta: { schema: [{ type: 'array', items: { type: 'string' } }] },
  create({ cwd, filename, options: [recursive = []], report }) {
    const sources = sourcesIn(cwd);
    const isInCycleWith = (file) => chainOfImports(sources, file, filename) && chainOfImports(sources, filename, file);
    if (recursive.some((file) => isInCycleWith(join(cwd, file)))) return {};
    return {
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/^\\./]'(
        node,
      ) {
        const chain = chainOfImports(sources, resolve(dirname(filename), node.source.value), filename);
        const names = chain?.map((file) => relative(dirname(filename), file));
        if (names)
          report({ node, message: `Import cycle: ${names.join(' > ')}. Move what they share to a file below.` });
      },
    };
  },
};

const uniqueTypeNames = {
  meta: { schema: [] },
  create({ cwd, filename, report }) {
    return {
      'ExportNamedDeclaration > :matches(ClassDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration)'({ id }) {
        const [other] =
          [...sourcesIn(cwd)].find(([file, { types }]) => file !== filename && types.includes(id.name)) ?? [];
        if (other) report({ node: id, message: `\`${id.name}\` has another meaning in ${relative(cwd, other)}.` });
      },
    };
  },
};

export default { rules: { 'no-import-cycles': noImportCycles, 'unique-type-names': uniqueTypeNames } };
