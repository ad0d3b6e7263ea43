export const id = 814;
export const ids = [814];
export const modules = {

/***/ 6814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  projectAt: () => (/* binding */ projectAt)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(4398);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/repository/file-reader.js
var file_reader = __webpack_require__(8178);
// EXTERNAL MODULE: ./lib/repository/deployments/names.js
var names = __webpack_require__(3747);
;// CONCATENATED MODULE: ./lib/repository/deployments/atmos/manifests.js




/** Stands for what a Go template or a YAML function gives. */
const GAP = 'atmos_undecided_value';
const ENDINGS = ['', '.yaml', '.yml', '.yaml.tmpl', '.yml.tmpl'];
/** The manifests in one directory. Paths are relative to that. */
class Manifests {
    files;
    checkout;
    directory;
    known = new Map();
    constructor(checkout, directory, files) {
        this.checkout = checkout;
        this.directory = directory;
        this.files = files.filter((file) => ENDINGS.some((ending) => ending !== '' && file.endsWith(ending)));
    }
    /** `context` is what an import hands to the file's templates. */
    at(file, context = {}) {
        return (0,cache/* cached */.PO)(this.known, JSON.stringify([file, context]), (key) => {
            const unreadable = { content: {}, unread: [file] };
            // A file that imports itself meets this.
            this.known.set(key, unreadable);
            const own = contentOf(this.checkout.text((0,external_node_path_.join)(this.directory, file)) ?? '', context);
            if (!own)
                return unreadable;
            const imports = listIn(own['import']).flatMap((one) => this.imported(one, file, context));
            const layers = [...imports.map(({ content }) => content), own];
            return { content: withOverrides(layers), unread: imports.flatMap(({ unread }) => unread) };
        });
    }
    imported(entry, from, context) {
        const written = typeof entry === 'string' ? entry : sectionAt(entry)['path'];
        const path = typeof written !== 'string' ? undefined : written.startsWith('.') ? (0,external_node_path_.join)((0,external_node_path_.dirname)(from), written) : written;
        const matches = picomatch(path ? ENDINGS.map((ending) => path + ending) : []);
        const files = this.files.filter((file) => matches(file));
        if (files.length === 0 && sectionAt(entry)['skip_if_missing'] !== true)
            return [{ content: {}, unread: [path ?? from] }];
        return files.map((file) => this.at(file, merged([context, sectionAt(entry, 'context')])));
    }
}
/** Undefined where it is no YAML, or where a template decides which lines it has. */
function contentOf(text, context) {
    if (/^\s*\{\{-?\s*(?:if|range|with)\b/m.test(text))
        return undefined;
    const filled = text.replace(/\{\{-?(.*?)-?\}\}/g, (_, action) => {
        const value = /^\s*\.\w+\s*$/.test(action) ? context[action.trim().slice(1)] : undefined;
        return value === undefined || typeof value === 'object' ? GAP : String(value);
    });
    const document = (0,dist.parseDocument)(filled, { merge: true, logLevel: 'silent' });
    (0,dist.visit)(document, (_, node) => ((0,dist.isNode)(node) && /^![^!]/.test(node.tag ?? '') ? new dist.Scalar(GAP) : undefined));
    try {
        return document.errors.length > 0
            ? undefined
            : sectionAt(withGapsUndefined(document.toJS({ maxAliasCount: 10_000 })));
    }
    catch {
        // An alias leads nowhere, or round in a circle.
        return undefined;
    }
}
function withGapsUndefined(value) {
    if (typeof value === 'string')
        return value.includes(GAP) ? undefined : value;
    if (!isSection(value))
        return Array.isArray(value) ? listIn(value).map(withGapsUndefined) : value;
    if (Object.keys(value).some((key) => key.includes(GAP)))
        return undefined;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withGapsUndefined(part)]));
}
/** A file's `overrides` go to its own components and to those that it imports. An import's go to those that follow it. */
function withOverrides(layers) {
    const overridesIn = (layer) => merged([sectionAt(layer, 'overrides'), sectionAt(layer, 'terraform', 'overrides')]);
    const given = layers.map((layer, at) => {
        const overrides = merged([...layers.slice(0, at), layers.at(-1)].map(overridesIn));
        const names = Object.keys(overrides).length > 0 ? Object.keys(sectionAt(layer, 'components', 'terraform')) : [];
        return { components: { terraform: Object.fromEntries(names.map((name) => [name, { overrides }])) } };
    });
    return merged([...layers, ...given]);
}
/** Maps are merged at any depth, and anything else is replaced. */
function merged(layers) {
    const entries = new Map();
    for (const [key, above] of layers.flatMap((layer) => Object.entries(layer))) {
        const below = entries.get(key);
        // A map that we do not know may have more entries.
        if (isSection(above) && below === undefined && entries.has(key))
            continue;
        entries.set(key, isSection(above) && isSection(below) ? merged([below, above]) : above);
    }
    return Object.fromEntries(entries);
}
/** Empty where there is no map at that path. */
function sectionAt(value, ...path) {
    return path.reduce((section, key) => sectionAt(section[key]), isSection(value) ? value : {});
}
function listIn(value) {
    return Array.isArray(value) ? value : [];
}
function isSection(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}

;// CONCATENATED MODULE: ./lib/repository/deployments/atmos/project.js









const SETTINGS = schemas/* object */.Ikc({
    base_path: schemas/* string */.YjP().nullish(),
    components: schemas/* object */.Ikc({ terraform: schemas/* object */.Ikc({ base_path: schemas/* string */.YjP().nullish() }).nullish() }).nullish(),
    stacks: schemas/* object */.Ikc({
        base_path: schemas/* string */.YjP().nullish(),
        included_paths: schemas/* array */.YOg(schemas/* string */.YjP()),
        excluded_paths: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
        name_pattern: schemas/* string */.YjP().nullish(),
        name_template: schemas/* string */.YjP().nullish(),
    }),
});
const projects = new WeakMap();
/** The project whose settings are at `path`, or a note on why it cannot be read. */
function projectAt(path, home, checkout) {
    const known = (0,cache/* cached */.PO)(projects, checkout, () => new Map());
    return (0,cache/* cached */.PO)(known, path, () => {
        const document = (0,dist.parseDocument)(checkout.text(path) ?? '', { logLevel: 'silent' });
        const { data, error } = SETTINGS.safeParse(document.errors.length > 0 ? undefined : document.toJSON());
        if (data)
            return projectOf(data, (0,external_node_path_.resolve)(home, data.base_path ?? ''), checkout);
        const key = error.issues[0]?.path.join('.');
        const cause = key ? `\`${key}\` is missing, or not as Atmos defines it` : 'it is no valid YAML map';
        return `the stacks of \`${checkout.relative(path)}\` were not used: ${cause}`;
    });
}
function projectOf(settings, base, checkout) {
    const components = (0,external_node_path_.resolve)(base, settings.components?.terraform?.base_path ?? 'components/terraform');
    const stacks = (0,external_node_path_.resolve)(base, settings.stacks.base_path ?? 'stacks');
    const manifests = new Manifests(checkout, stacks, new file_reader/* CheckoutReader */.e(checkout, stacks, undefined).list('.') ?? []);
    const { included_paths: included, excluded_paths: excluded, name_template: template, name_pattern: pattern, } = settings.stacks;
    const isStack = picomatch(included.filter(Boolean).flatMap((glob) => [glob, `${glob}.{yaml,yml}`]), { ignore: excluded?.filter(Boolean) ?? [] });
    const environments = new Map();
    const allUnread = new Set();
    for (const path of manifests.files.filter((one) => isStack(one))) {
        const { content, unread } = manifests.at(path);
        for (const one of unread)
            allUnread.add(one);
        const all = sectionAt(content, 'components', 'terraform');
        for (const name of Object.keys(all)) {
            const { type, enabled } = sectionAt(all, name, 'metadata');
            if (type === 'abstract' || enabled === false)
                continue;
            const lineage = lineageOf(name, all).map((one) => sectionAt(all, one));
            const named = lineage.map((one) => sectionAt(one, 'metadata')['component'] ?? one['component']);
            const folders = [named.at(-1), name, ...named.toReversed()].filter((one) => typeof one === 'string');
            const folder = folders.find((one) => checkout.inside((0,external_node_path_.join)(components, one)));
            const real = folder && checkout.inside((0,external_node_path_.join)(components, folder));
            if (!real)
                continue;
            const layers = [content, sectionAt(content, 'terraform'), ...lineage, sectionAt(all, name, 'overrides')];
            const { vars, env } = merged(layers.map((layer) => ({ vars: sectionAt(layer, 'vars'), env: sectionAt(layer, 'env') })));
            const exported = Object.keys(sectionAt(env)).flatMap((key) => /^TF_VAR_(.+)/.exec(key)?.[1] ?? []);
            const values = { ...Object.fromEntries(exported.map((key) => [key, undefined])), ...sectionAt(vars) };
            const stack = filled(template ?? pattern, values) ?? path.replace(/\..*/, '').replaceAll('/', names/* NAME_BREAK */.qp);
            (0,group/* append */.BC)(environments, real, {
                environment: name === folder ? stack : `${stack}-${name.replaceAll('/', '-')}`,
                values,
                origin: { kind: 'atmos', file: checkout.relative((0,external_node_path_.join)(stacks, path)), guessed: unread.length > 0 },
            });
        }
    }
    return { components, stacks, environments, unread: allUnread };
}
/** A component after all that it inherits from, in the order in which they are merged. */
function lineageOf(name, all, heirs = []) {
    if (heirs.includes(name))
        return [];
    const bases = [sectionAt(all, name)['component'], ...listIn(sectionAt(all, name, 'metadata')['inherits'])];
    return [...bases.flatMap((base) => (typeof base === 'string' ? lineageOf(base, all, [...heirs, name]) : [])), name];
}
/** A stack's name, from `{stage}` or `{{ .vars.stage }}`. Undefined where it takes more than that. */
function filled(pattern, values) {
    const name = pattern?.replace(/\{\{\s*\.vars\.(\w+)\s*\}\}|\{(\w+)\}/g, (whole, one, other) => {
        const value = values[one ?? other ?? ''];
        return typeof value === 'string' ? value : whole;
    });
    return name && !name.includes('{') ? name : undefined;
}


/***/ })

};
