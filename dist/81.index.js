export const id = 81;
export const ids = [81];
export const modules = {

/***/ 2081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPlanFile: () => (/* binding */ readPlanFile),
  startPlanning: () => (/* binding */ startPlanning)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
;// CONCATENATED MODULE: ./lib/tofu/binary.js


const WINDOWS = process.platform === 'win32';
const EXTENSIONS = WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];
const WRAPPER_HOMES = { tofu: 'TOFU_CLI_PATH', terraform: 'TERRAFORM_CLI_PATH' };
/** `requested` is a name on `PATH` or a file. Without one, tofu is preferred to terraform. */
function findBinary(requested, env, cwd) {
    for (const wanted of requested ? [requested] : ['tofu', 'terraform']) {
        const isPath = (0,external_node_path_.basename)(wanted) !== wanted;
        const candidates = isPath ? [(0,external_node_path_.resolve)(cwd, wanted)] : searchPath(env).map((home) => (0,external_node_path_.resolve)(cwd, home, wanted));
        const found = firstExecutable(candidates);
        if (!found)
            continue;
        const name = /terraform/i.test((0,external_node_path_.basename)(found)) ? 'terraform' : 'tofu';
        // The wrappers of setup-opentofu and setup-terraform copy all output, secrets included, into the step's outputs.
        const homes = (0,external_node_path_.basename)(wanted, '.exe') === name ? [(0,external_node_path_.dirname)(found), isPath ? '' : env[WRAPPER_HOMES[name]]] : [];
        const real = firstExecutable(homes.flatMap((home) => (home ? [(0,external_node_path_.join)(home, `${name}-bin`)] : [])));
        return { path: real ?? found, name };
    }
    return undefined;
}
function searchPath(env) {
    const key = WINDOWS ? Object.keys(env).find((name) => name.toUpperCase() === 'PATH') : undefined;
    return (env[key ?? 'PATH'] ?? '')
        .split(external_node_path_.delimiter)
        .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
        .filter(Boolean);
}
function firstExecutable(paths) {
    return paths.flatMap((path) => EXTENSIONS.map((extension) => path + extension)).find(isExecutable);
}
function isExecutable(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./lib/tofu/environment.js

/** These can add `-target`, `-destroy` or `-force-copy` unseen. */
const HIDDEN_FLAGS = /^TF_CLI_ARGS/i;
const WITHHELD = [
    HIDDEN_FLAGS,
    // The action's inputs, and the files and tokens through which a child could steer the job.
    /^(INPUT_|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/i,
    /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
    // These would write outside the scratch copy, or create the workspace.
    /^TF_(DATA_DIR|WORKSPACE|LOG.*|TEMP_LOG_PATH|REGISTRY_LOG.*)$/i,
];
const OIDC_REQUEST = /^ACTIONS_ID_TOKEN_REQUEST_/i;
const PATH_VARIABLES = ['TF_CLI_CONFIG_FILE', 'TF_PLUGIN_CACHE_DIR'];
/** `needsOidc` is for Azure, whose providers and backend ask the runner for a token themselves. */
function childEnvironment(env, cwd, needsOidc) {
    const withheld = needsOidc ? WITHHELD : [...WITHHELD, OIDC_REQUEST];
    const child = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.some((rule) => rule.test(name))));
    for (const name of PATH_VARIABLES) {
        const path = child[name];
        if (path)
            child[name] = (0,external_node_path_.resolve)(cwd, path);
    }
    return { ...child, TF_IN_AUTOMATION: '1', TF_INPUT: '0', CHECKPOINT_DISABLE: '1', GIT_TERMINAL_PROMPT: '0' };
}
function hiddenFlagVariables(env) {
    return Object.keys(env).filter((name) => HIDDEN_FLAGS.test(name) && env[name]?.replace('-no-color', '').trim());
}

;// CONCATENATED MODULE: ./lib/tofu/error.js

/** tofu gave no usable answer. The message is redacted and ready to show. */
class TofuError extends user_error/* UserError */.y {
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./lib/tofu/host.js




/** What the roots of one run share: the binary, a private directory and a provider cache. */
class Host {
    binary;
    /** A provider cache is not safe for two `init`s at once. */
    oneAtATime = (0,p_limit/* default */.A)(1);
    /** A cache makes tofu hash each provider again, which one root alone never earns back. */
    wantsCache;
    home;
    constructor(binary, plans) {
        this.binary = binary;
        this.wantsCache = plans > 1;
    }
    async newDirectory() {
        return (0,promises_.mkdtemp)((0,external_node_path_.join)(await this.openHome(), 'root-'));
    }
    async providerCache() {
        const cache = (0,external_node_path_.join)(await this.openHome(), 'providers');
        await (0,promises_.mkdir)(cache, { recursive: true });
        return cache;
    }
    async close() {
        const home = await this.home?.catch(() => undefined);
        if (home)
            await removeDirectory(home);
    }
    /** `mkdtemp` gives mode 0700, which matters as plans and copies of state hold secrets. */
    openHome() {
        return (this.home ??= (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'tofu-converge-')).then((path) => (0,promises_.realpath)(path)));
    }
}
/** Retries, as Windows keeps a provider's file locked for a moment after it has ended. */
function removeDirectory(path) {
    return (0,promises_.rm)(path, { recursive: true, force: true, maxRetries: 5 });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
;// CONCATENATED MODULE: ./lib/tofu/json.js

/** Errors never quote the input, which may hold secrets. */
function parseJson(text, what) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new TofuError(`${what} is cut short or is not JSON`);
    }
}
function validate(schema, input, what) {
    const result = schema.safeParse(input);
    if (result.success)
        return result.data;
    const place = result.error.issues[0]?.path.join('.');
    throw new TofuError(`${what} is not in the expected format${place ? `, at \`${place}\`` : ''}`);
}
/** A new minor version only adds fields. */
function requireMajorVersion(version, what) {
    if (!/^[01]\./.test(version))
        throw new TofuError(`${what} has format version ${version}, and only 1.x can be read`);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./lib/tofu/text.js

/** The lines under `on main.tf line 3:` that quote the code, and then the values in it. */
const SNIPPET_LINE = /^\s+(\d+:|[├│])/;
/** tofu's errors for people, as one line without snippets. */
function errorText(stderr) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(stderr)
        .split(/\r?\n/)
        .map((line) => line.replace(/^[╷│╵] ?/, ''));
    const firstError = lines.findIndex((line) => line.startsWith('Error: '));
    return lines
        .slice(Math.max(firstError, 0))
        .filter((line) => !SNIPPET_LINE.test(line))
        .map((line) => line.replace(/^Error: (.*?)\.?$/, '$1:'))
        .join(' ')
        .replace(/\s+/g, ' ')
        .replace(/[\s:.]+$/, '')
        .trim();
}

;// CONCATENATED MODULE: ./lib/tofu/plan-stream.js




const position = schemas/* object */.Ikc({ line: schemas/* number */.aig(), column: schemas/* number */.aig() });
const resource = schemas/* object */.Ikc({ addr: schemas/* string */.YjP(), resource_type: schemas/* string */.YjP() });
const envelope = schemas/* object */.Ikc({ type: schemas/* string */.YjP(), terraform: schemas/* optional */.lqM(schemas/* string */.YjP()) });
const versionMessage = schemas/* object */.Ikc({ ui: schemas/* string */.YjP() });
const refreshMessage = schemas/* object */.Ikc({ hook: schemas/* object */.Ikc({ resource }) });
// `snippet` is left out on purpose: it holds the values of the expression.
const diagnosticMessage = schemas/* object */.Ikc({
    diagnostic: schemas/* object */.Ikc({
        severity: schemas/* string */.YjP(),
        summary: schemas/* string */.YjP(),
        detail: schemas/* optional */.lqM(schemas/* string */.YjP()),
        address: schemas/* optional */.lqM(schemas/* string */.YjP()),
        range: schemas/* nullish */.cl6(schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), start: position, end: position })),
    }),
});
const changeMessage = schemas/* object */.Ikc({
    change: schemas/* object */.Ikc({
        resource,
        previous_resource: schemas/* optional */.lqM(resource),
        action: schemas/* string */.YjP(),
        importing: schemas/* optional */.lqM(schemas/* object */.Ikc({ id: schemas/* optional */.lqM(schemas/* string */.YjP()) })),
    }),
});
const ACTIONS = {
    create: 'create',
    update: 'update',
    replace: 'replace',
    delete: 'delete',
    remove: 'forget',
    read: 'read',
};
const WHAT = 'the output of `plan -json`';
function readPlanStream(output, reader) {
    const errors = new Map();
    const changes = [];
    const refreshed = new Set();
    let product;
    let finished = false;
    // Other lines are a wrapper's or a version manager's.
    for (const line of output.stdout.split('\n').filter((text) => text.startsWith('{'))) {
        const message = parseJson(line, WHAT);
        const { type, terraform } = validate(envelope, message, WHAT);
        if (type === 'version') {
            requireMajorVersion(validate(versionMessage, message, WHAT).ui, WHAT);
            product = terraform ? 'terraform' : 'tofu';
        }
        else if (type === 'diagnostic') {
            const error = readError(message, reader);
            if (error)
                errors.set(JSON.stringify(error), error);
        }
        else if (type === 'planned_change')
            changes.push(readChange(message));
        else if (type === 'refresh_start')
            refreshed.add(validate(refreshMessage, message, WHAT).hook.resource.addr);
        else if (type === 'change_summary')
            finished = true;
    }
    if (errors.size === 0 && output.exitCode !== 0) {
        const cause = reader.redact(errorText(output.stderr));
        throw new TofuError(`the plan failed with exit code ${output.exitCode}${cause ? `: ${cause}` : ''}`);
    }
    if (errors.size === 0 && !finished)
        throw new TofuError(`${WHAT} is cut short or is not JSON`);
    for (const change of changes)
        if (change.importId !== undefined)
            refreshed.delete(change.address);
    const emptyState = refreshed.size === 0 && !changes.some(wasInState);
    return {
        facts: { failed: errors.size > 0, errors: [...errors.values()], changes, emptyState },
        product: product ?? 'tofu',
    };
}
function wasInState({ action, importId }) {
    return action !== 'create' && action !== 'read' && importId === undefined;
}
function readError(message, { redact, locate }) {
    const { severity, summary, detail, address, range } = validate(diagnosticMessage, message, WHAT).diagnostic;
    if (severity !== 'error')
        return undefined;
    // A name such as `<value for var.x>` stands for text from the command line.
    const inFile = range && !range.filename.startsWith('<');
    return {
        summary: redact(summary),
        detail: redact(detail ?? ''),
        address: address || undefined,
        place: inFile
            ? { file: locate(range.filename), ...range.start, endLine: range.end.line, endColumn: range.end.column }
            : undefined,
    };
}
function readChange(message) {
    const { change } = validate(changeMessage, message, WHAT);
    return {
        address: change.resource.addr,
        type: change.resource.resource_type,
        action: ACTIONS[change.action] ?? 'no-op',
        importId: change.importing && (change.importing.id ?? ''),
        previousAddress: change.previous_resource?.addr,
    };
}

;// CONCATENATED MODULE: ./lib/tofu/plan-document.js



/** It came from `JSON.parse`, so there is nothing to walk. */
const json = schemas/* optional */.lqM(schemas/* custom */.IeY());
const stateModule = schemas/* object */.Ikc({
    resources: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ address: schemas/* string */.YjP(), mode: schemas/* string */.YjP(), values: json }))),
    get child_modules() {
        return schemas/* optional */.lqM(schemas/* array */.YOg(stateModule));
    },
});
const resourceChange = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    previous_address: schemas/* optional */.lqM(schemas/* string */.YjP()),
    type: schemas/* string */.YjP(),
    deposed: schemas/* optional */.lqM(schemas/* string */.YjP()),
    change: schemas/* object */.Ikc({
        actions: schemas/* array */.YOg(schemas/* string */.YjP()),
        before: json,
        after: json,
        after_unknown: json,
        before_sensitive: json,
        after_sensitive: json,
        replace_paths: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])))),
        importing: schemas/* optional */.lqM(schemas/* object */.Ikc({ id: schemas/* optional */.lqM(schemas/* string */.YjP()) })),
    }),
});
const header = schemas/* object */.Ikc({ format_version: schemas/* string */.YjP() });
const planDocument = schemas/* object */.Ikc({
    // Tells a plan from the output of `show -json` without a plan file, which is a state.
    planned_values: schemas/* object */.Ikc({}),
    errored: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    variables: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: json }))),
    resource_changes: schemas/* optional */.lqM(schemas/* array */.YOg(resourceChange)),
    prior_state: schemas/* optional */.lqM(schemas/* object */.Ikc({ values: schemas/* optional */.lqM(schemas/* object */.Ikc({ root_module: stateModule })) })),
});
const SINGLE_ACTIONS = ['create', 'update', 'delete', 'forget', 'read'];
/** Reads the output of `show -json PLANFILE`. It says whether the plan failed, but not why. */
function readPlanDocument(text, what) {
    // A wrapper or a version manager may print lines of its own first.
    const input = parseJson(text.slice(Math.max(text.search(/^\uFEFF?\{/m), 0)).trim(), what);
    requireMajorVersion(validate(header, input, what).format_version, what);
    const plan = validate(planDocument, input, what);
    const all = plan.resource_changes ?? [];
    const changes = all.map(toChange);
    const state = plan.prior_state?.values ? resourcesOf(plan.prior_state.values.root_module) : [];
    return {
        failed: plan.errored ?? false,
        errors: [],
        changes: changes.filter((change) => change.action !== 'no-op' || change.importId !== undefined || change.previousAddress),
        emptyState: !changes.some(wasInState),
        values: {
            variables: new Map(Object.entries(plan.variables ?? {}).map(([name, { value }]) => [name, value ?? null])),
            changes: new Map(all.filter(({ deposed }) => !deposed).map((change) => [change.address, toValues(change)])),
            data: new Map(state.filter(({ mode }) => mode === 'data').map(({ address, values }) => [address, values ?? null])),
        },
    };
}
function resourcesOf(module) {
    return [...(module.resources ?? []), ...(module.child_modules ?? []).flatMap(resourcesOf)];
}
function toChange({ address, type, previous_address, change: { actions, importing } }) {
    return {
        address,
        type,
        action: actions.length > 1 ? 'replace' : (SINGLE_ACTIONS.find((action) => action === actions[0]) ?? 'no-op'),
        importId: importing && (importing.id ?? ''),
        previousAddress: previous_address,
    };
}
function toValues({ change }) {
    return {
        before: change.before ?? null,
        after: change.after ?? null,
        afterUnknown: change.after_unknown ?? false,
        beforeSensitive: change.before_sensitive ?? false,
        afterSensitive: change.after_sensitive ?? false,
        replacePaths: change.replace_paths ?? [],
    };
}

// EXTERNAL MODULE: ./lib/config/paths.js
var paths = __webpack_require__(6446);
;// CONCATENATED MODULE: ./lib/tofu/scratch.js




/** tofu's own working files are handled apart, and a copy of git's would be huge. */
const NEVER_COPIED = new Set(['.git', '.terraform', '.terragrunt-cache']);
/** Large, and of no use to a plan unless the configuration names a directory that holds them. */
const DEPENDENCY_DIRECTORIES = new Set(['node_modules', '.venv']);
/** A partial copy of a directory tree, with the same layout. Nothing in it leads back to the original. */
class Scratch {
    /** Links that were left out because they lead out of the original. */
    outsideLinks = [];
    top;
    directory;
    signal;
    copiedFiles = new Set();
    /** By directory, whether it was copied with nothing left out. */
    copiedTrees = new Map();
    /** `top` is a real path: no part of it is a link. */
    constructor(top, directory, signal) {
        this.signal = signal;
        this.top = top;
        this.directory = directory;
    }
    pathOf(original) {
        return (0,external_node_path_.join)(this.directory, (0,external_node_path_.relative)(this.top, original));
    }
    /** Copies a file or a directory, but for entries named in `skip`. A path that is missing or outside is passed over. */
    async add(path, skip) {
        if (!(0,paths/* isInside */.FK)(this.top, path) || !(0,external_node_fs_.existsSync)(path))
            return;
        const parent = await this.addParents(path);
        if (parent)
            await this.copy((0,external_node_path_.join)(parent, (0,external_node_path_.basename)(path)), skip);
    }
    /** Recreates the links on the way to `path`, and returns the real directory that holds it. */
    async addParents(path) {
        if ((0,external_node_path_.relative)(this.top, path) === '')
            return (0,external_node_path_.dirname)(path);
        const above = await this.addParents((0,external_node_path_.dirname)(path));
        if (!above)
            return undefined;
        const parent = (0,external_node_path_.join)(above, (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)));
        const entry = await (0,promises_.lstat)(parent).catch(() => undefined);
        if (entry?.isSymbolicLink())
            return this.copyLink(parent);
        if (!entry?.isDirectory())
            return undefined;
        await (0,promises_.mkdir)(this.pathOf(parent), { recursive: true });
        return parent;
    }
    async copy(path, skip) {
        this.signal?.throwIfAborted();
        const entry = await (0,promises_.lstat)(path).catch(() => undefined);
        if (entry?.isSymbolicLink()) {
            const target = await this.copyLink(path);
            if (target)
                await this.add(target, skip);
        }
        else if (entry?.isDirectory())
            await this.copyDirectory(path, skip);
        else if (entry?.isFile() && !this.copiedFiles.has(path)) {
            this.copiedFiles.add(path);
            await (0,promises_.copyFile)(path, this.pathOf(path), external_node_fs_.constants.COPYFILE_FICLONE).catch(skipUnreadable);
            // A checkout may be read-only, but `init` rewrites the lock file and a fix is tried on the copy.
            if (!(entry.mode & 0o200))
                await (0,promises_.chmod)(this.pathOf(path), entry.mode | 0o200).catch(skipUnreadable);
        }
    }
    async copyDirectory(path, skip) {
        const wasWhole = this.copiedTrees.get(path);
        if (wasWhole || (wasWhole === false && skip))
            return;
        this.copiedTrees.set(path, !skip);
        await (0,promises_.mkdir)(this.pathOf(path), { recursive: true });
        for (const name of (await (0,promises_.readdir)(path).catch(skipUnreadable)) ?? []) {
            const child = (0,external_node_path_.join)(path, name);
            // The temporary directory may itself lie in the checkout.
            if (!NEVER_COPIED.has(name) && !skip?.has(name) && !(0,paths/* isInside */.FK)(child, this.directory))
                await this.copy(child, skip);
        }
    }
    /** Returns what the link leads to, unless it is broken or leads outside. */
    async copyLink(path) {
        const target = await (0,promises_.realpath)(path).catch(() => undefined);
        if (!target)
            return undefined;
        const inside = (0,paths/* isInside */.FK)(this.top, target);
        if (!this.copiedFiles.has(path)) {
            this.copiedFiles.add(path);
            if (inside)
                await scratch_link(target, this.pathOf(target), this.pathOf(path));
            else
                this.outsideLinks.push(path);
        }
        return inside ? target : undefined;
    }
}
/** On Windows only junctions need no privilege, so a link to a file becomes a copy. */
async function scratch_link(original, target, path) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    if (process.platform === 'win32' && (await (0,promises_.stat)(original)).isFile())
        await (0,promises_.copyFile)(original, path);
    else
        await (0,promises_.symlink)(target, path, 'junction');
}
/** tofu could not read it either, and says so if it needs to. */
function skipUnreadable(error) {
    if (!['EACCES', 'EPERM', 'ENOENT'].includes(error.code ?? ''))
        throw error;
    return undefined;
}

;// CONCATENATED MODULE: ./lib/tofu/data-directory.js




/** host/namespace/type/version/platform */
const PROVIDER_DEPTH = 5;
/** Links the providers that an earlier `init` in the checkout installed. Returns whether there were any. */
async function linkProviders(original, copy, depth = PROVIDER_DEPTH) {
    const names = await (0,promises_.readdir)(original).catch(() => []);
    if (names.length === 0)
        return false;
    if (depth === 0) {
        const target = await (0,promises_.realpath)(original);
        await scratch_link(target, target, copy);
        return true;
    }
    const linked = await Promise.all(names.map((name) => linkProviders((0,external_node_path_.join)(original, name), (0,external_node_path_.join)(copy, name), depth - 1)));
    return linked.includes(true);
}
async function copyIfPresent(original, copy) {
    if (!(0,external_node_fs_.existsSync)(original))
        return;
    await (0,promises_.cp)(original, copy, { recursive: true, verbatimSymlinks: true, filter: (path) => (0,external_node_path_.basename)(path) !== '.git' });
}
async function selectedWorkspace(dataDirectory) {
    return (await (0,promises_.readFile)((0,external_node_path_.join)(dataDirectory, 'environment'), 'utf8').catch(() => '')).trim() || 'default';
}
/** Unlike `TF_WORKSPACE`, this does not make `init` create a missing workspace, by locking and writing its state. */
async function selectWorkspace(dataDirectory, name) {
    await (0,promises_.mkdir)(dataDirectory, { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(dataDirectory, 'environment'), name);
}

// EXTERNAL MODULE: ./lib/language/mentioned-paths.js
var mentioned_paths = __webpack_require__(960);
;// CONCATENATED MODULE: ./lib/tofu/needed-files.js






const SCRIPT_TYPES = ['external', 'shell_script'];
const CLIMBS = /dirname\(\s*(abspath\(\s*)?path\./;
/** Version managers look for these in every parent directory. */
const VERSION_FILES = ['.opentofu-version', '.terraform-version', '.tool-versions', 'mise.toml', '.mise.toml'];
/** Copies the modules' directories and whatever their strings name, which spares the rest of a monorepo. */
async function copyNeededFiles(scratch, location) {
    const { top, cwd, directory, modules } = location;
    const named = new Set(inputPaths(location).map((mention) => placeOf(mention, directory)));
    for (const module of modules) {
        const home = (0,external_node_path_.resolve)(cwd, module.directory);
        await scratch.add(home, DEPENDENCY_DIRECTORIES);
        // A path may be joined to `path.module` further on, so both bases are tried.
        for (const mention of (0,mentioned_paths/* mentionedPaths */.y)(module))
            named.add(placeOf(mention, home)).add(placeOf(mention, directory));
    }
    for (const path of named)
        await scratch.add(path, (0,paths/* isInside */.FK)(path, directory) ? DEPENDENCY_DIRECTORIES : undefined);
    for (let parent = directory;; parent = (0,external_node_path_.dirname)(parent)) {
        for (const name of VERSION_FILES)
            await scratch.add((0,external_node_path_.join)(parent, name));
        if (parent === top || parent === (0,external_node_path_.dirname)(parent))
            break;
    }
    if (modules.some(readsAnywhere))
        await copyAll(scratch, location);
}
/** Without git, the top is a guess that may hold unrelated things, so only the working directory is copied. */
async function copyAll(scratch, { top, cwd }) {
    const git = (0,external_node_path_.join)(top, '.git');
    await scratch.add((0,external_node_fs_.existsSync)(git) ? top : cwd, DEPENDENCY_DIRECTORIES);
    await copyGitReferences(git, scratch.pathOf(git));
}
function inputPaths({ inputs, modules }) {
    const backend = [...(modules[0]?.backend?.attributes.values() ?? [])].map(({ value }) => value);
    const expressions = inputs.filter((input) => typeof input !== 'string');
    const texts = inputs.filter((input) => typeof input === 'string').flatMap((text) => text.split('"'));
    return [
        ...(0,mentioned_paths/* pathsIn */.M)([...expressions, ...backend], new Map()),
        ...texts.map((prefix) => ({ base: 'root', prefix, suffix: undefined })),
    ];
}
/** `../shared/${var.env}.json` needs the whole directory. An absolute path is read where it is. */
function placeOf({ prefix, suffix }, base) {
    if ((0,external_node_path_.isAbsolute)(prefix))
        return base;
    return suffix === undefined ? (0,external_node_path_.resolve)(base, prefix) : (0,external_node_path_.dirname)((0,external_node_path_.resolve)(base, `${prefix}x`));
}
/** A script may read any file, and so may code that climbs out of its own directory. */
function readsAnywhere({ resources, files }) {
    return ([...resources.values()].some(({ mode, type }) => mode === 'data' && SCRIPT_TYPES.includes(type)) ||
        files.some(({ text }) => CLIMBS.test(text)));
}
/** Lets a script ask git for the commit or the top directory. The objects are borrowed, and git never writes to those. */
async function copyGitReferences(original, copy) {
    const names = await (0,promises_.readdir)(original).catch(() => []);
    if (names.length === 0 || (0,external_node_fs_.existsSync)(copy))
        return;
    await (0,promises_.mkdir)((0,external_node_path_.join)(copy, 'objects', 'info'), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(copy, 'objects', 'info', 'alternates'), (0,external_node_path_.join)(original, 'objects'));
    for (const name of names.filter((entry) => /^(HEAD|config|index|(packed-)?refs|reftable|shallow)$/.test(entry))) {
        await (0,promises_.cp)((0,external_node_path_.join)(original, name), (0,external_node_path_.join)(copy, name), { recursive: true });
    }
}

// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(6993);
;// CONCATENATED MODULE: ./lib/tofu/process.js


/** A runner kills a cancelled job after ten seconds, and the scratch copies must be gone by then. */
const GRACE_MS = 4000;
/** Just under the longest string that Node can hold. */
const MAX_OUTPUT = 500_000_000;
const process_WINDOWS = process.platform === 'win32';
/** Runs one root's commands. They share one time limit, which does not run between them. */
class Runner {
    binary;
    timeoutMs;
    signal;
    spentMs = 0;
    constructor(binary, timeoutMs, signal) {
        this.binary = binary;
        this.timeoutMs = timeoutMs;
        this.signal = signal;
    }
    async run(args, cwd, env) {
        const command = `\`${this.binary.name} ${args[0]}\``;
        const timedOut = new TofuError(`${command} did not finish within the time limit of ${this.timeoutMs / 1000} s`);
        this.signal?.throwIfAborted();
        if (this.spentMs >= this.timeoutMs)
            throw timedOut;
        const started = performance.now();
        const child = (0,execa/* execa */.Ho)(this.binary.path, args, {
            cwd,
            env: { ...env, PWD: cwd },
            extendEnv: false,
            stdin: 'ignore',
            reject: false,
            maxBuffer: MAX_OUTPUT,
            // In a process group of its own, providers and scripts can be stopped with it.
            detached: !process_WINDOWS,
        });
        let killTimer;
        const stop = () => {
            signalTree(child.pid, 'SIGINT');
            killTimer ??= setTimeout(() => {
                signalTree(child.pid, 'SIGKILL');
                // A daemon that left the group may still hold the pipes.
                child.stdout.destroy();
                child.stderr.destroy();
            }, GRACE_MS);
        };
        const limitTimer = setTimeout(stop, this.timeoutMs - this.spentMs);
        this.signal?.addEventListener('abort', stop);
        const result = await child;
        clearTimeout(limitTimer);
        clearTimeout(killTimer);
        this.signal?.removeEventListener('abort', stop);
        this.spentMs += performance.now() - started;
        if (killTimer) {
            if (!process_WINDOWS)
                signalTree(child.pid, 'SIGKILL');
            this.signal?.throwIfAborted();
            throw timedOut;
        }
        if (result.isMaxBuffer)
            throw new TofuError(`${command} printed more than ${MAX_OUTPUT / 1e6} MB`);
        if (result.signal)
            throw new TofuError(`${command} was ended by ${result.signal}`);
        if (result.exitCode === undefined)
            throw new TofuError(`${command} could not be started (${result.code})`);
        return { exitCode: result.exitCode, stdout: result.stdout, stderr: result.stderr };
    }
}
function signalTree(pid, signal) {
    if (pid === undefined)
        return;
    if (process_WINDOWS)
        return void (0,execa/* execa */.Ho)('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
    try {
        process.kill(-pid, signal);
    }
    catch {
        // The group has ended already.
    }
}

;// CONCATENATED MODULE: ./lib/tofu/session.js














const CACHE_TROUBLE = /cache|checksum|text file busy/i;
const STALE_BACKEND = /backend (configuration|initialization) (block has )?(changed|required)/i;
const MISSING_FILE = /no file exists|no such file|cannot find the (file|path)|could not archive missing|path .* not found/i;
const AZURE = /\baz(ure(rm|ad|devops)|api)/;
/** One root in one environment, in a scratch copy. It never applies, and never locks or writes state. */
class Session {
    /** Set by `init`. */
    workspace = 'default';
    host;
    options;
    home;
    scratch;
    runner;
    directory;
    dataDirectory;
    env;
    plans = 0;
    /** `home` is an empty directory, which `close` removes. */
    constructor(host, home, options) {
        this.host = host;
        this.home = home;
        this.options = options;
        // The same name, as configurations use `basename(path.cwd)`.
        this.scratch = new Scratch(options.top, (0,external_node_path_.join)(home, 'copy', (0,external_node_path_.basename)(options.top)), options.signal);
        this.runner = new Runner(host.binary, options.timeoutMs, options.signal);
        this.directory = this.scratch.pathOf(options.directory);
        this.dataDirectory = (0,external_node_path_.join)(this.directory, '.terraform');
        const usesAzure = options.modules.some(({ files }) => files.some(({ text }) => AZURE.test(text)));
        this.env = childEnvironment(options.env, options.cwd, usesAzure);
    }
    get installedModules() {
        return (0,external_node_path_.join)(this.dataDirectory, 'modules');
    }
    get outsideLinks() {
        return this.scratch.outsideLinks.map((path) => this.reportedPath(path));
    }
    async init() {
        const { directory, env, workspace, remoteState, backendConfig } = this.options;
        await copyNeededFiles(this.scratch, this.options);
        const original = (0,external_node_path_.resolve)(directory, env['TF_DATA_DIR'] || '.terraform');
        await copyIfPresent((0,external_node_path_.join)(original, 'modules'), this.installedModules);
        const linked = await linkProviders((0,external_node_path_.join)(original, 'providers'), (0,external_node_path_.join)(this.dataDirectory, 'providers'));
        this.workspace = workspace ?? (await selectedWorkspace(original));
        await selectWorkspace(this.dataDirectory, this.workspace);
        if (remoteState) {
            // `init` would want to move a leftover local state into the backend.
            for (const name of ['terraform.tfstate', 'terraform.tfstate.d'])
                await removeDirectory((0,external_node_path_.join)(this.directory, name));
        }
        else if (this.workspace !== 'default')
            this.env = { ...this.env, TF_WORKSPACE: this.workspace };
        // It remembers the `-backend-config` of the user's own `init`.
        if (backendConfig.length === 0)
            await copyIfPresent((0,external_node_path_.join)(original, 'terraform.tfstate'), this.backendRecord);
        const output = await this.host.oneAtATime(() => this.runInit(linked));
        const missing = /selected workspace .* does not exist/.test(output.stderr);
        // Where the backend has only one workspace, `init` silently selects that one.
        if (missing || (remoteState && (await selectedWorkspace(this.dataDirectory)) !== this.workspace)) {
            throw new TofuError(`workspace \`${this.workspace}\` does not exist in the backend`);
        }
        if (output.exitCode !== 0)
            throw this.failure('init', output);
    }
    async firstPlan() {
        const plan = await this.plan([]);
        if (!plan.facts.errors.some(({ summary, detail }) => MISSING_FILE.test(`${summary} ${detail}`)))
            return plan;
        // The file may be in the checkout, under a path that only evaluation reveals.
        await copyAll(this.scratch, this.options);
        return this.plan([]);
    }
    /** Plans with some files replaced or added, then puts the copy back. */
    async planWith(files, flags) {
        const originals = new Map();
        try {
            for (const [file, text] of files) {
                const original = (0,external_node_path_.resolve)(this.options.cwd, file);
                if (!(0,paths/* isInside */.FK)(this.options.top, original))
                    throw new TofuError(`\`${file}\` is outside the repository`);
                const path = this.scratch.pathOf(original);
                originals.set(path, (0,external_node_fs_.existsSync)(path) ? await (0,promises_.readFile)(path) : undefined);
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
                await (0,promises_.writeFile)(path, text);
            }
            return await this.plan(flags);
        }
        finally {
            for (const [path, content] of [...originals].reverse()) {
                await (content ? (0,promises_.writeFile)(path, content) : (0,promises_.rm)(path, { force: true }));
            }
        }
    }
    close() {
        return removeDirectory(this.home);
    }
    get backendRecord() {
        return (0,external_node_path_.join)(this.dataDirectory, 'terraform.tfstate');
    }
    /** What is reused only saves time, so `init` is tried again without whatever it objects to. */
    async runInit(hasLinkedProviders) {
        const { backendConfig, variableFlags } = this.options;
        const backendFlags = backendConfig.map((setting) => `-backend-config=${setting}`);
        const args = ['init', '-input=false', '-lock=false', '-no-color', ...backendFlags, ...variableFlags];
        // With a cache, tofu replaces a linked provider's link. Without one, it would unpack through the link.
        const cached = !this.env['TF_PLUGIN_CACHE_DIR'] && (this.host.wantsCache || hasLinkedProviders);
        const cache = cached && {
            TF_PLUGIN_CACHE_DIR: await this.host.providerCache(),
            TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true',
        };
        let output = await this.run(args, { ...this.env, ...cache });
        if (output.exitCode !== 0 && STALE_BACKEND.test(output.stderr) && (0,external_node_fs_.existsSync)(this.backendRecord)) {
            await (0,promises_.rm)(this.backendRecord);
            output = await this.run(args, { ...this.env, ...cache });
        }
        if (output.exitCode !== 0 && cached && CACHE_TROUBLE.test(output.stderr)) {
            await removeDirectory((0,external_node_path_.join)(this.dataDirectory, 'providers'));
            output = await this.run(args);
        }
        return output;
    }
    async plan(flags) {
        const file = (0,external_node_path_.join)(this.home, `${++this.plans}.tfplan`);
        const args = ['plan', '-json', '-input=false', '-lock=false', `-out=${file}`, ...this.options.variableFlags];
        const stream = readPlanStream(await this.run([...args, ...flags]), {
            redact: (text) => this.clean(text),
            locate: (filename) => this.reportedPath((0,external_node_path_.resolve)(this.options.directory, this.inCheckout(filename))),
        });
        let values;
        return { ...stream, values: () => (values ??= this.show(file, stream)) };
    }
    async show(file, { product, facts }) {
        if (!(0,external_node_fs_.existsSync)(file))
            return undefined;
        // OpenTofu needs the variables again where module sources or encryption use them. Terraform refuses them.
        const output = await this.run(['show', '-json', ...(product === 'tofu' ? this.options.variableFlags : []), file]);
        if (output.exitCode === 0)
            return readPlanDocument(output.stdout, 'the output of `show -json`').values;
        if (facts.failed)
            return undefined;
        throw this.failure('show', output);
    }
    run(args, env = this.env) {
        return this.runner.run(args, this.directory, env);
    }
    failure(command, { stderr, exitCode }) {
        const cause = this.clean(errorText(stderr)) || `exit code ${exitCode}`;
        return new TofuError(`\`${this.host.binary.name} ${command}\` failed: ${cause}`);
    }
    clean(text) {
        return this.options.redact(this.inCheckout(text));
    }
    inCheckout(text) {
        return text.replaceAll(this.scratch.pathOf(this.options.top), () => this.options.top);
    }
    reportedPath(absolute) {
        return (0,paths/* relativePath */.iZ)(this.options.cwd, absolute);
    }
}

// EXTERNAL MODULE: ./lib/check/jobs.js
var jobs = __webpack_require__(6478);
;// CONCATENATED MODULE: ./lib/check/plan-root.js











// The pipeline's only way into tofu/. It is loaded on demand, so that a check from source starts fast.
const MOST_EXTRA_PLANS = 8;
/** Undefined where there is no binary. `plans` is how many roots may be planned. */
function startPlanning(options, plans) {
    const binary = findBinary(options.binary, options.env, options.cwd);
    if (!binary)
        return undefined;
    const host = new Host(binary, plans);
    const limit = (0,p_limit/* default */.A)(options.concurrency);
    return {
        close: () => host.close(),
        withPlan: (request, onPlan, use) => limit(async () => {
            options.signal?.throwIfAborted();
            const progress = (step) => options.onProgress?.(`${(0,jobs/* titleOf */.Gg)(request.job)}: ${binary.name} ${step}`);
            const session = new Session(host, await host.newDirectory(), sessionOptions(request, options));
            try {
                progress('init');
                await session.init();
                progress('plan');
                onPlan();
                const plan = await session.firstPlan();
                return await use({
                    facts: plan.facts,
                    planner: plannerOf(session, plan, request.job, progress),
                    workspace: session.workspace,
                    installedModules: session.installedModules,
                    notes: [
                        ...hiddenFlagVariables(options.env).map((name) => `\`${name}\` was not passed to ${binary.name}`),
                        ...(plan.product === 'terraform' ? tofuFilesOf(request) : []).map((path) => `terraform did not read \`${path}\``),
                        ...session.outsideLinks.map((path) => `the plan ran without \`${path}\`, a link out of the repository`),
                    ],
                });
            }
            finally {
                await session.close();
            }
        }),
    };
}
function readPlanFile(cwd, file) {
    try {
        const bytes = (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(cwd, file));
        // PowerShell's `>` writes UTF-16.
        return readPlanDocument(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'), `\`${file}\``);
    }
    catch (error) {
        if (error instanceof TofuError)
            throw new user_error/* UserError */.y(`${error.message}: pass the output of \`show -json PLANFILE\``);
        throw new user_error/* UserError */.y(`cannot read \`${file}\` (${error.code})`);
    }
}
function tofuFilesOf({ modules }) {
    return modules.flatMap(({ files }) => files.map(({ path }) => path)).filter((path) => /\.tofu(\.json)?$/.test(path));
}
function sessionOptions({ job, root, modules, top, redact }, options) {
    const { cwd, env, timeoutMs, signal } = options;
    // One `--var` serves many roots, and tofu fails on one that a root does not declare.
    const vars = options.vars.filter((setting) => root.tree.module.variables.has(setting.slice(0, setting.indexOf('='))));
    const asPath = (setting) => setting.includes('=') && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, setting)) ? setting : (0,external_node_path_.resolve)(cwd, setting);
    return {
        top,
        cwd,
        env,
        timeoutMs,
        signal,
        redact,
        modules,
        directory: (0,external_node_path_.resolve)(cwd, job.directory),
        workspace: job.workspace,
        remoteState: ((0,jobs/* backendTypeOf */.Gf)(root.tree.module) ?? 'local') !== 'local',
        backendConfig: job.backendConfig.map(asPath),
        variableFlags: [
            ...job.varFiles.map((file) => `-var-file=${(0,external_node_path_.resolve)(cwd, file)}`),
            ...vars.map((setting) => `-var=${setting}`),
        ],
        inputs: [
            ...root.assignments.map(({ value }) => value),
            ...job.backendConfig.map((setting) => setting.slice(setting.indexOf('=') + 1)),
        ],
    };
}
function plannerOf(session, first, job, progress) {
    const inTurn = (0,p_limit/* default */.A)(1);
    const workspace = session.workspace === 'default' ? 'the default workspace' : `workspace ${session.workspace}`;
    let plans = 0;
    return {
        environment: job.environment === undefined ? workspace : `environment ${job.environment}`,
        product: first.product,
        values: () => inTurn(first.values),
        async replan({ files, targets = [], refresh = true }) {
            if (plans === MOST_EXTRA_PLANS)
                throw new TofuError(`the limit of ${MOST_EXTRA_PLANS} extra plans was reached`);
            progress(`plan (extra ${++plans})`);
            const flags = [...targets.map((address) => `-target=${address}`), ...(refresh ? [] : ['-refresh=false'])];
            const { facts, values } = await inTurn(() => session.planWith(files, flags));
            // A targeted or unrefreshed plan does not see the whole state.
            return { facts: { ...facts, emptyState: first.facts.emptyState }, values: () => inTurn(values) };
        },
    };
}


/***/ })

};
