export const id = 756;
export const ids = [756];
export const modules = {

/***/ 7756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PlanQueue: () => (/* binding */ PlanQueue)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/repository/submodules.js
var submodules = __webpack_require__(1977);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/tofu/binary.js
var tofu_binary = __webpack_require__(3555);
// EXTERNAL MODULE: ./lib/tofu/error.js
var tofu_error = __webpack_require__(8026);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./lib/tofu/host.js




/** What the roots of one run share: the binary, a private directory and a provider cache. */
class Host {
    binary;
    /** A provider cache is not safe for two `init`s at once. */
    oneAtATime = (0,p_limit/* default */.A)(1);
    /** A cache makes tofu hash each provider again, which one root alone never earns back. */
    wantsCache;
    /** The providers that `init` has verified so far. */
    verified = [];
    /** The encoded schemas that have been asked for, by a provider's address and version. */
    schemas = new Map();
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

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/model/versions.js
var versions = __webpack_require__(1710);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(5656);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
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
    copiedLinks = new Set();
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
    /** The files that were copied, without the links, by their paths in the copy. */
    get files() {
        return [...this.copiedFiles].map((path) => this.pathOf(path));
    }
    /** Puts the original's paths in the place of the copy's. */
    asInCheckout(text) {
        return text.replaceAll(this.directory, () => this.top);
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
        if (!this.copiedLinks.has(path)) {
            this.copiedLinks.add(path);
            if (inside)
                await scratch_link(target, this.pathOf(target), this.pathOf(path));
            else
                this.outsideLinks.push(path);
        }
        return inside ? target : undefined;
    }
}
/** What is there may be a link, symbolic or hard, to a file outside the copy, so it is not written into. */
async function replaceFile(path, content) {
    await (0,promises_.rm)(path, { force: true });
    await (0,promises_.writeFile)(path, content);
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

;// CONCATENATED MODULE: ./lib/tofu/lock-file.js






const LOCK_FILE = '.terraform.lock.hcl';
/** A lock file that is missing or does not parse locks nothing. `init` says what is wrong with it. */
async function readLockFile(directory) {
    try {
        const { blocks } = (0,parse/* parseBody */.OG)({ path: LOCK_FILE, text: await (0,promises_.readFile)((0,external_node_path_.join)(directory, LOCK_FILE), 'utf8') });
        return blocks.map(({ labels: [address = ''], attributes }) => {
            const hashes = attributes.get('hashes')?.value;
            return {
                address,
                version: (0,constants/* literalString */.dc)(attributes.get('version')?.value) ?? '',
                hashes: hashes ? (0,walk/* childrenOf */.LU)(hashes).flatMap((hash) => (0,constants/* literalString */.dc)(hash) ?? []) : [],
            };
        });
    }
    catch {
        return [];
    }
}
/** Without providers, the file is left as it is. */
async function writeLockFile(directory, providers) {
    const blocks = providers.map(({ address, version, hashes }) => {
        const list = hashes.length > 0 ? `  hashes = ${JSON.stringify(hashes)}\n` : '';
        return `provider ${JSON.stringify(address)} {\n  version = ${JSON.stringify(version)}\n${list}}\n`;
    });
    if (blocks.length > 0)
        await replaceFile((0,external_node_path_.join)(directory, LOCK_FILE), blocks.join('\n'));
}
/**
 * Adds the hashes that an earlier `init` recorded for the same release. A lock file from another platform names this
 * platform's package only by its archive, against which tofu cannot check a cached copy, so it would download it again.
 */
function withVerifiedHashes(locked, verified) {
    return locked.map(({ address, version, hashes }) => {
        const same = verified.filter((one) => one.address === address && one.version === version && one.hashes.some((hash) => hashes.includes(hash)));
        return { address, version, hashes: [...new Set([...hashes, ...same.flatMap((one) => one.hashes)])] };
    });
}
/** With them, every later command would hash each provider again, which takes seconds for a large one. */
function withoutHashes(locked) {
    return locked.map((provider) => ({ ...provider, hashes: [] }));
}

// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/tofu/environment.js




/** These can add `-target`, `-destroy` or `-force-copy` unseen. */
const HIDDEN_FLAGS = /^TF_CLI_ARGS/i;
const WITHHELD = [
    HIDDEN_FLAGS,
    // The action's inputs, and the files and tokens through which a child could steer the job.
    /^(INPUT_|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/i,
    /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
    // git sets these for a hook. With them, cloning a module would rewrite the index of the user's repository.
    /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/i,
    // These would write outside the scratch copy, or create the workspace.
    /^TF_(DATA_DIR|WORKSPACE|LOG.*|TEMP_LOG_PATH|REGISTRY_LOG.*)$/i,
];
const OIDC_REQUEST = /^ACTIONS_ID_TOKEN_REQUEST_/i;
const PATH_VARIABLES = ['TF_CLI_CONFIG_FILE', 'TF_PLUGIN_CACHE_DIR'];
function childEnvironment(env, cwd, modules) {
    // Some providers and backends ask the runner for an OIDC token themselves.
    const withheld = (0,providers/* asksRunnerForToken */.$X)(modules.flatMap(pluginsOf)) ? WITHHELD : [...WITHHELD, OIDC_REQUEST];
    const child = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.some((rule) => rule.test(name))));
    for (const name of PATH_VARIABLES) {
        const path = child[name];
        if (path)
            child[name] = (0,external_node_path_.resolve)(cwd, path);
    }
    return { ...child, TF_IN_AUTOMATION: '1', TF_INPUT: '0', CHECKPOINT_DISABLE: '1', GIT_TERMINAL_PROMPT: '0' };
}
function pluginsOf(module) {
    const used = [...module.providers.keys(), ...[...module.resources.values()].map(({ provider }) => provider)];
    const states = [...module.resources.values()].map(({ block }) => (0,constants/* literalString */.dc)(block.attributes.get('backend')?.value));
    return [
        ...used.map(semantic_module/* withoutAlias */.t2),
        ...module.providerSources.values(),
        ...[(0,semantic_module/* backendTypeOf */.Gf)(module), ...states].filter((type) => type !== undefined),
    ];
}
function hiddenFlagVariables(env) {
    return Object.keys(env).filter((name) => HIDDEN_FLAGS.test(name) && env[name]?.replace('-no-color', '').trim());
}

// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/mentioned-paths.js
var mentioned_paths = __webpack_require__(4418);
;// CONCATENATED MODULE: ./lib/tofu/needed-files.js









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
        for (const mention of (0,mentioned_paths/* mentionedPaths */.yq)(module))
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
        ...(0,mentioned_paths/* pathsIn */.Mr)([...expressions, ...backend], new Map()),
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
function readsAnywhere(module) {
    const isPath = (node) => node.kind === 'name' && node.name === 'path';
    const climbs = (node) => node.kind === 'call' && node.name === 'dirname' && (0,walk/* someNode */.Ng)(node, isPath);
    return ([...module.resources.values()].some(({ type }) => (0,providers/* dataSource */.Ex)(type).runsScript) ||
        (0,declarations/* declarationsIn */.R)(module).some(({ attributes }) => attributes.some(({ value }) => (0,walk/* someNode */.Ng)(value, climbs))));
}
/** Lets a script ask git for the commit or the top directory. The objects are borrowed, and git never writes to those. */
async function copyGitReferences(dotGit, copy) {
    if (!(0,external_node_fs_.existsSync)(dotGit) || (0,external_node_fs_.existsSync)(copy))
        return;
    // In a linked worktree or a submodule, `.git` is a file that names the directory.
    const own = await follow(dotGit, (0,external_node_path_.dirname)(dotGit), dotGit);
    const common = await follow((0,external_node_path_.join)(own, 'commondir'), own, own);
    await (0,promises_.mkdir)((0,external_node_path_.join)(copy, 'objects', 'info'), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(copy, 'objects', 'info', 'alternates'), (0,external_node_path_.join)(common, 'objects'));
    // A submodule's settings name its work tree, which is the original.
    const settings = own === dotGit || own !== common ? ['config'] : [];
    const shared = ['refs', 'packed-refs', 'reftable', 'shallow', ...settings];
    for (const path of [(0,external_node_path_.join)(own, 'HEAD'), (0,external_node_path_.join)(own, 'index'), ...shared.map((name) => (0,external_node_path_.join)(common, name))]) {
        if ((0,external_node_fs_.existsSync)(path))
            await (0,promises_.cp)(path, (0,external_node_path_.join)(copy, (0,external_node_path_.basename)(path)), { recursive: true });
    }
}
async function follow(pointer, base, otherwise) {
    const text = await (0,promises_.readFile)(pointer, 'utf8').catch(() => undefined);
    return text === undefined ? otherwise : (0,external_node_path_.resolve)(base, text.replace(/^gitdir: /, '').trim());
}

;// CONCATENATED MODULE: ./lib/tofu/working-directory.js



/** An ordinary root, which tofu runs in as it stands. */
async function copyOfRoot({ options, scratch }) {
    await copyNeededFiles(scratch, options);
    return {
        path: scratch.pathOf(options.directory),
        env: childEnvironment(options.env, options.cwd, options.modules),
        backendFlags: options.backendFlags,
        variableFlags: options.variableFlags,
        workspace: options.workspace,
        pathOf: (original) => scratch.pathOf(original),
        originalOf: (filename) => (0,external_node_path_.resolve)(options.directory, filename),
    };
}
function dataPath(directory, ...names) {
    return (0,external_node_path_.join)(directory, '.terraform', ...names);
}

;// CONCATENATED MODULE: ./lib/tofu/init.js








const CACHE_TROUBLE = /cache|checksum|text file busy/i;
const STALE_BACKEND = /backend (configuration|initialization) (block has )?(changed|required)/i;
const MISSING_WORKSPACE = /selected workspace .* does not exist|failed to find workspace/;
const WANTS_MIGRATION = /state migration/i;
const LOCAL_STATES = ['terraform.tfstate', 'terraform.tfstate.d'];
/** What `init` remembers of the backend. */
const BACKEND_RECORD = 'terraform.tfstate';
/** host/namespace/type/version/platform */
const PROVIDER_DEPTH = 5;
/** Override files are merged in the order of their names. */
const EMPTY_STATE_FILE = 'zz_tofu_converge_override.tf';
/** Installs modules and providers, which takes no credentials. */
async function initWithoutBackend(setup, directory) {
    // It would read a local state all the same, and fail on one that is encrypted.
    await removeLocalStates(directory.path);
    return runInit(setup, directory, ['-backend=false'], await reuseDownloads(setup, directory));
}
/** Also opens the state, for reading. */
async function initWithBackend(setup, directory) {
    const { path, backendFlags } = directory;
    const { remoteState, cloud } = setup.options;
    const linked = await reuseDownloads(setup, directory);
    const workspace = cloud?.workspace ?? directory.workspace ?? (await selectedWorkspace(checkoutData(setup)));
    const withWorkspace = workspace === 'default' ? directory.env : { ...directory.env, TF_WORKSPACE: workspace };
    // With `TF_WORKSPACE`, a backend creates a missing workspace. A `cloud` block does so without it.
    const env = remoteState && !cloud ? directory.env : withWorkspace;
    await selectWorkspace(dataPath(path), workspace);
    // `init` would want to move a leftover local state into the backend.
    if (remoteState)
        await removeLocalStates(path);
    // It remembers the `-backend-config` of the user's own `init`.
    if (backendFlags.length === 0)
        await copyIfPresent((0,external_node_path_.join)(checkoutData(setup), BACKEND_RECORD), dataPath(path, BACKEND_RECORD));
    const init = () => runInit(setup, { ...directory, env }, backendFlags, linked);
    let output = await init();
    if (!remoteState && output.exitCode !== 0 && WANTS_MIGRATION.test(output.stderr)) {
        // Once `init` has recorded the backend it leaves the states alone, and installs the providers that they need.
        await withoutLocalStates(path, setup.home, init);
        output = await init();
    }
    // Where the backend has only one workspace, `init` silently selects that one.
    const selected = await selectedWorkspace(dataPath(path));
    const isMissing = remoteState && MISSING_WORKSPACE.test(output.stderr);
    if (isMissing && workspace === 'default')
        throw new tofu_error/* CannotPlan */.JO('its backend has several workspaces and no default one: name them in the settings');
    const isNewWorkspace = isMissing || (remoteState && workspace !== 'default' && selected !== workspace);
    if (!isNewWorkspace)
        return { output, workspace: selected, isNewWorkspace, env };
    await replaceFile((0,external_node_path_.join)(path, EMPTY_STATE_FILE), 'terraform {\n  backend "local" {}\n}\n');
    await (0,promises_.rm)(dataPath(path, BACKEND_RECORD), { force: true });
    await selectWorkspace(dataPath(path), workspace);
    const again = await runInit(setup, { ...directory, env: withWorkspace }, [], linked);
    return { output: again, workspace, isNewWorkspace, env: withWorkspace };
}
/** Gives another copy of a root what `initWithBackend` has left in the first. */
async function copyInit(original, copy) {
    for (const name of ['modules', 'environment', BACKEND_RECORD])
        await copyIfPresent(dataPath(original, name), dataPath(copy, name));
    for (const name of [LOCK_FILE, EMPTY_STATE_FILE])
        await copyIfPresent((0,external_node_path_.join)(original, name), (0,external_node_path_.join)(copy, name));
    await linkProviders(dataPath(original, 'providers'), dataPath(copy, 'providers'));
}
/** A lock file in the scratch copy is thrown away, so it does not matter that the cache leaves it incomplete. */
async function withProviderCache(env, host) {
    const cache = env['TF_PLUGIN_CACHE_DIR'] || (await host.providerCache());
    await (0,promises_.mkdir)(cache, { recursive: true });
    return { ...env, TF_PLUGIN_CACHE_DIR: cache, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' };
}
async function removeLocalStates(directory) {
    for (const name of LOCAL_STATES)
        await removeDirectory((0,external_node_path_.join)(directory, name));
}
async function withoutLocalStates(directory, aside, action) {
    const names = LOCAL_STATES.filter((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name)));
    for (const name of names)
        await (0,promises_.rename)((0,external_node_path_.join)(directory, name), (0,external_node_path_.join)(aside, name));
    await action();
    for (const name of names) {
        await removeDirectory((0,external_node_path_.join)(directory, name));
        await (0,promises_.rename)((0,external_node_path_.join)(aside, name), (0,external_node_path_.join)(directory, name));
    }
}
function checkoutData({ options }) {
    return (0,external_node_path_.resolve)(options.directory, options.env['TF_DATA_DIR'] || '.terraform');
}
/** Takes over what an earlier `init` in the checkout downloaded. Returns whether that has providers. */
async function reuseDownloads(setup, { path }) {
    await copyIfPresent((0,external_node_path_.join)(checkoutData(setup), 'modules'), dataPath(path, 'modules'));
    await (0,promises_.mkdir)(dataPath(path, 'modules'), { recursive: true });
    return linkProviders((0,external_node_path_.join)(checkoutData(setup), 'providers'), dataPath(path, 'providers'));
}
/** What is reused only saves time, so `init` is tried again without whatever it objects to. */
function runInit({ host, runner }, { path, env, variableFlags }, flags, hasLinkedProviders) {
    const args = ['init', '-input=false', '-lock=false', '-no-color', ...flags, ...variableFlags];
    const run = (variables) => runner.run(host.binary, args, path, variables);
    // With a cache, tofu replaces a linked provider's link. Without one, it would unpack through the link.
    const isCached = !!env['TF_PLUGIN_CACHE_DIR'] || host.wantsCache || hasLinkedProviders;
    return host.oneAtATime(async () => {
        const cached = isCached ? await withProviderCache(env, host) : env;
        const locked = host.verified.length > 0 ? await readLockFile(path) : [];
        await writeLockFile(path, withVerifiedHashes(locked, host.verified));
        let output = await run(cached);
        if (output.exitCode !== 0 && STALE_BACKEND.test(output.stderr) && (0,external_node_fs_.existsSync)(dataPath(path, BACKEND_RECORD))) {
            await (0,promises_.rm)(dataPath(path, BACKEND_RECORD));
            output = await run(cached);
        }
        if (output.exitCode !== 0 && isCached && CACHE_TROUBLE.test(output.stderr)) {
            await removeDirectory(dataPath(path, 'providers'));
            output = await run({ ...env, TF_PLUGIN_CACHE_DIR: undefined });
        }
        const verified = output.exitCode === 0 ? await readLockFile(path) : [];
        host.verified.push(...verified);
        await writeLockFile(path, withoutHashes(verified));
        return output;
    });
}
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
    await replaceFile((0,external_node_path_.join)(dataDirectory, 'environment'), name);
}

// EXTERNAL MODULE: ./lib/tofu/plan-document.js
var plan_document = __webpack_require__(8131);
// EXTERNAL MODULE: ./lib/tofu/plan-stream.js
var plan_stream = __webpack_require__(206);
// EXTERNAL MODULE: ./lib/tofu/process.js
var tofu_process = __webpack_require__(1453);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./lib/providers/schema-format.js
var schema_format = __webpack_require__(7007);
// EXTERNAL MODULE: ./lib/repository/schemas.js
var repository_schemas = __webpack_require__(8216);
// EXTERNAL MODULE: ./lib/tofu/json.js
var json = __webpack_require__(2896);
;// CONCATENATED MODULE: ./lib/tofu/provider-schemas.js











/** tofu has checked each block as it came from the provider, and a large provider has a million members. */
const types = schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ block: schemas/* custom */.IeY() })));
const schemaDocument = schemas/* object */.Ikc({
    provider_schemas: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ resource_schemas: types, data_source_schemas: types }))),
});
const WHAT = 'the output of `providers schema -json`';
const FLAGS = ['required', 'optional', 'computed', 'sensitive'];
/** Below this, a few recursive types would outweigh all the others together. */
const DEEPEST_BLOCK = 4;
/** From the output of `providers schema -json` to each provider's lines, in the format of the schemas that we ship. */
function readSchemaDocument(text) {
    const document = (0,json/* validate */.tf)(schemaDocument, (0,json/* parseDocument */.Tp)(text, WHAT), WHAT);
    const lines = (mode, schemas) => sorted(schemas).map(([type, { block }]) => (0,schema_format/* linePrefix */.N)(mode, type) + JSON.stringify(encodeBlock(block)));
    return new Map(sorted(document.provider_schemas).map(([address, provider]) => [
        address,
        [...lines('managed', provider.resource_schemas), ...lines('data', provider.data_source_schemas)],
    ]));
}
function sorted(record = {}) {
    return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
}
function typeOf({ type = 'dynamic', nested_type: nested }) {
    if (!nested)
        return type;
    const members = sorted(nested.attributes).map(([name, attribute]) => [name, typeOf(attribute)]);
    const object = ['object', Object.fromEntries(members)];
    return nested.nesting_mode === 'single' ? object : [nested.nesting_mode, object];
}
function encodeAttribute(attribute) {
    const flags = FLAGS.map((flag) => (attribute[flag] ? flag[0] : '')).join('');
    const type = typeOf(attribute);
    return type === 'string' ? flags : [flags, type];
}
function encodeBlock(block, depth = 0) {
    const members = {};
    for (const [name, attribute] of sorted(block.attributes))
        members[name] = encodeAttribute(attribute);
    for (const [name, nested] of sorted(block.block_types)) {
        members[name] = {
            nesting: nested.nesting_mode === 'group' ? 'single' : nested.nesting_mode,
            body: depth < DEEPEST_BLOCK ? encodeBlock(nested.block, depth + 1) : undefined,
        };
    }
    return members;
}
/** Asks each installed provider whose schema we do not ship for it, once in a run. Gives those that did not answer. */
async function saveSchemas(setup, directory) {
    const { schemas } = setup.host;
    const silent = [];
    for (const provider of (await readLockFile(directory.path)).filter(({ address }) => !(0,repository_schemas/* isBundled */.Nt)(address))) {
        const key = `${provider.address} ${provider.version}`;
        const schema = (0,cache/* cached */.PO)(schemas, key, () => askForSchema(provider, setup, directory).catch(noSchema));
        const path = (0,repository_schemas/* installedSchemaPath */.Vo)(dataPath(directory.path, 'modules'), provider.address);
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, await schema);
        if (!(await schema))
            silent.push(provider.address);
    }
    return silent;
}
/** In the root's own directory tofu would want the backend, and would start every other provider too. */
async function askForSchema(provider, { host, home, runner }, { path, env }) {
    const directory = await (0,promises_.mkdtemp)((0,external_node_path_.join)(home, 'schema-'));
    const configuration = { terraform: { required_providers: { wanted: { source: provider.address } } } };
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'main.tf.json'), JSON.stringify(configuration));
    await writeLockFile(directory, [provider]);
    await scratch_link(dataPath(path, 'providers'), dataPath(path, 'providers'), dataPath(directory, 'providers'));
    const { stdout } = await runner.run(host.binary, ['providers', 'schema', '-json'], directory, env);
    return `\n${readSchemaDocument(stdout).get(provider.address)?.join('\n') ?? ''}\n`;
}
function noSchema(error) {
    if (error instanceof tofu_error/* TofuError */.NG)
        return '';
    throw error;
}

// EXTERNAL MODULE: ./lib/tofu/text.js
var tofu_text = __webpack_require__(6921);
;// CONCATENATED MODULE: ./lib/tofu/session.js
















const MISSING_FILE = /no file exists|no such file|cannot find the (file|path)|could not archive missing|path .* not found/i;
/** From these on, `show` and `get` need the variables where module sources or encryption use them. Earlier ones refuse the flags. */
const TAKES_VARIABLES = { tofu: '>= 1.8.0-alpha', terraform: '>= 1.15.0-alpha' };
function lacksFile({ errors }) {
    return errors.some((error) => MISSING_FILE.test((0,plan/* fullTextOf */.G)(error)));
}
/** One root in one environment, in a scratch copy. It never applies, and never locks or writes state. */
class Session {
    setup;
    directory;
    reader;
    env;
    plans = 0;
    /** `home` is an empty directory, which the caller removes. */
    static async open(host, home, options, prepare) {
        // The same name, as configurations use `basename(path.cwd)`.
        const scratch = new Scratch(options.top, (0,external_node_path_.join)(home, 'copy', (0,external_node_path_.basename)(options.top)), options.signal);
        const setup = { host, home, options, scratch, runner: new tofu_process.ProcessRunner(options.timeoutMs, options.signal) };
        return new Session(setup, await prepare(setup));
    }
    constructor(setup, directory) {
        const { scratch, options } = setup;
        this.setup = setup;
        this.directory = directory;
        this.env = directory.env;
        this.reader = {
            redact: (text) => options.redact(scratch.asInCheckout(text)),
            // A name such as `<value for var.x>` stands for text from the command line.
            locate: (name) => name.startsWith('<') ? name : (0,paths/* relativePath */.iZ)(options.cwd, directory.originalOf(scratch.asInCheckout(name))),
        };
    }
    get installedModules() {
        return dataPath(this.directory.path, 'modules');
    }
    get outsideLinks() {
        return this.setup.scratch.outsideLinks.map((path) => (0,paths/* relativePath */.iZ)(this.setup.options.cwd, path));
    }
    async init() {
        const initialised = await initWithBackend(this.setup, this.directory);
        this.requireSuccess('init', initialised.output);
        this.env = initialised.env;
        return initialised;
    }
    /** A second copy of an ordinary root, which takes over this one's `init`. It lies in this one's `home`. */
    async twin(stop) {
        const { host, home, options } = this.setup;
        const signal = AbortSignal.any(options.signal ? [stop, options.signal] : [stop]);
        const twin = await Session.open(host, (0,external_node_path_.join)(home, 'twin'), { ...options, signal }, copyOfRoot);
        await copyInit(this.directory.path, twin.directory.path);
        twin.env = this.env;
        return twin;
    }
    /** No plan can follow. */
    async initWithoutBackend() {
        this.requireSuccess('init', await initWithoutBackend(this.setup, this.directory));
    }
    /** Without what it says of missing files, which an earlier step of the pipeline may supply. */
    async validate() {
        const errors = (0,plan_stream/* readValidation */.Qo)(await this.run(['validate', '-json']), this.reader);
        return errors.filter((error) => !MISSING_FILE.test((0,plan/* fullTextOf */.G)(error)));
    }
    /** Downloads modules, and no provider. Nothing else can follow. */
    async getModules(binary) {
        await (0,promises_.mkdir)(this.installedModules, { recursive: true });
        this.requireSuccess('get', await this.run(['get', '-no-color', ...(binary ? this.variablesFor(binary) : [])]));
    }
    /** A version manager may pick another for each root. Undefined where the program does not say. */
    async version() {
        const [, name, version] = /^(OpenTofu|Terraform) v(\S+)/m.exec((await this.run(['version'])).stdout) ?? [];
        return version === undefined ? undefined : { product: name === 'Terraform' ? 'terraform' : 'tofu', version };
    }
    /** Puts the schemas that the product does not ship beside the installed modules. Gives the providers that gave none. */
    saveSchemas() {
        return saveSchemas(this.setup, this.directory);
    }
    async firstPlan() {
        const plan = await this.plan([]);
        if (!lacksFile(plan.facts))
            return plan;
        // The file may be in the checkout, under a path that only evaluation reveals.
        await copyAll(this.setup.scratch, this.setup.options);
        return this.plan([]);
    }
    /** Plans with some files replaced or added, then puts the copy back. */
    async planWith(files, flags) {
        const { cwd, top } = this.setup.options;
        const originals = new Map();
        try {
            for (const [file, text] of files) {
                const original = (0,external_node_path_.resolve)(cwd, file);
                const named = this.directory.pathOf(original);
                if (named === undefined)
                    continue;
                const path = (0,paths/* realPath */.Ye)(named) ?? named;
                if (!(0,paths/* isInside */.FK)(top, original) || !(0,paths/* isInside */.FK)(this.setup.scratch.pathOf(top), path))
                    throw new tofu_error/* TofuError */.NG(`\`${file}\` is outside the repository`);
                if (!originals.has(path))
                    originals.set(path, (0,external_node_fs_.existsSync)(path) ? await (0,promises_.readFile)(path) : undefined);
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
                await replaceFile(path, text);
            }
            return await this.plan(flags, [...files.keys()]);
        }
        finally {
            for (const [path, content] of [...originals].reverse()) {
                await (content ? replaceFile(path, content) : (0,promises_.rm)(path, { force: true }));
            }
        }
    }
    async plan(flags, written = []) {
        const { home, options } = this.setup;
        const file = (0,external_node_path_.join)(home, `${++this.plans}.tfplan`);
        const args = ['plan', '-json', '-input=false', '-lock=false', `-out=${file}`, ...this.directory.variableFlags];
        // Under Terragrunt, two directories of the checkout become one. A file keeps the name that it was written under.
        const locate = (name) => written.find((one) => this.directory.pathOf((0,external_node_path_.resolve)(options.cwd, one)) === (0,external_node_path_.resolve)(this.directory.path, name)) ??
            this.reader.locate(name);
        const stream = (0,plan_stream/* readPlanStream */.Oj)(await this.run([...args, ...flags]), { ...this.reader, locate });
        let values;
        return { ...stream, values: () => (values ??= this.show(file, stream)) };
    }
    async show(file, { facts, ...binary }) {
        if (!(0,external_node_fs_.existsSync)(file))
            return undefined;
        const output = await this.run(['show', '-json', ...this.variablesFor(binary), file]);
        if (output.exitCode !== 0 && facts.failed)
            return undefined;
        this.requireSuccess('show', output);
        return (0,plan_document/* readPlanDocument */.r)(output.stdout, 'the output of `show -json`').values;
    }
    variablesFor({ product, version }) {
        return (0,versions/* admits */.t)(TAKES_VARIABLES[product], version) ? this.directory.variableFlags : [];
    }
    run(args) {
        return this.setup.runner.run(this.setup.host.binary, args, this.directory.path, this.env);
    }
    requireSuccess(command, output) {
        if (output.exitCode !== 0)
            throw new tofu_error/* CommandFailure */.qi(`${this.setup.host.binary.name} ${command}`, (0,tofu_text/* errorsIn */.R)(output, this.reader));
    }
}

// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/check/secrets/dependence.js
var dependence = __webpack_require__(6365);
// EXTERNAL MODULE: ./lib/check/secrets/inputs.js
var inputs = __webpack_require__(6761);
// EXTERNAL MODULE: ./lib/check/secrets/places.js
var places = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/check/secrets/redact.js
var redact = __webpack_require__(3073);
;// CONCATENATED MODULE: ./lib/check/secrets/errors.js







/** tofu's own errors whose wording is fixed. A value stands in them only in quotes. */
const FIXED_WORDING = /^(Invalid (count|enabled|for_each( set)?|import id) argument|Invalid (index|operand)|Unsupported (attribute|argument)|Missing (required argument|resource instance key)|Incorrect attribute value type|Inconsistent conditional result types|No value for required variable|Cannot import non-existent remote object)$/;
/** Parts of other errors that hold no value, and that say what is wrong. */
const FIXED_PHRASES = /Call to function "[\w:]+" failed|Invalid value for "\w+" parameter|cannot read elements from set|cannot use element function with an empty list|must be a list, set, or tuple value with either zero or one elements|Received unknown value|exit status \d+|^Path: [\w.[\]]+$/gm;
/** A word of a heading, or the name of a service. */
const PLAIN_WORD = /^([A-Z]?[a-z_-]+|[A-Z]{2,4}|[A-Z]{1,3}\d)$/;
/** What tells a refusal from an absence in a provider's error. */
const ERROR_CODE = /StatusCode: \d{3}\b|\b(?:[A-Z][a-z]+)+(?:Exception|Denied|NotFound)\b/g;
const NOTHING_TO_IMPORT = 'Cannot import non-existent remote object';
/**
 * Leaves out of tofu's errors whatever may quote a secret. tofu and providers print parts and transforms of values, which
 * no search finds, so this goes by what the failing code depends on. The lines of `rewritten` files are not as we read them.
 */
function withoutSecrets(errors, root, rewritten = []) {
    return errors.map((error) => {
        const { place, summary } = error;
        // This is a probe's answer. It names an address and no value, and is read but not shown.
        if (rewritten.length > 0 && summary === NOTHING_TO_IMPORT)
            return error;
        const isRewritten = place ? rewritten.includes(place.file) : rewritten.length > 0;
        const starts = isRewritten ? undefined : (0,places/* argumentsBehind */.l)(root, error);
        const secret = (starts ? (0,dependence/* secretBehind */.R)(root, starts, { marked: true }) : anySecret(root)) ?? failedScript(error);
        const shown = place?.file.startsWith('<') ? { ...error, place: undefined } : error;
        return secret ? { ...shown, ...harmlessParts(error, secret, root), verbatim: (0,plan/* fullTextOf */.G)(error) } : shown;
    });
}
/** What it prints may be anything that it has fetched. */
function failedScript({ address = '' }) {
    return (0,providers/* dataSource */.Ex)((0,model_address/* resourceTypeOf */.kb)((0,model_address/* parseAddress */.or)(address)) ?? '').runsScript && 'a script';
}
function anySecret(root) {
    const [variable] = (0,inputs/* secretVariables */.c8)(root);
    if (variable !== undefined)
        return `\`var.${variable}\``;
    return root.tree.module.incomplete ? 'a file that could not be read' : undefined;
}
function harmlessParts(error, secret, root) {
    const { summary, detail, address } = error;
    if (FIXED_WORDING.test(summary))
        return { summary, detail: (0,redact/* withoutQuoted */.Rf)(detail, root.isShown) };
    const heading = headingOf(summary, root);
    const codes = address === undefined ? [] : [...new Set((0,plan/* fullTextOf */.G)(error).match(ERROR_CODE))];
    // Such as the `error_message` of a validation, where it is a constant.
    const fromSource = detail.split(/\n\s*\n/).filter((paragraph) => paragraph && root.isShown(paragraph.trim()));
    const reason = `The rest of this error is not shown, because it may quote a secret: the failing code depends on ${secret}. Run the plan yourself to read it.`;
    return {
        summary: heading + (codes.length > 0 ? ` (${codes.join(', ')})` : ''),
        detail: [...fromSource, ...(detail.match(FIXED_PHRASES) ?? []), reason].join('\n\n'),
    };
}
/** Some providers put their whole message in the summary. Its leading words say what was being done. */
function headingOf(summary, root) {
    const secrets = [...(0,inputs/* sensitiveValues */.DJ)(root), ...(0,inputs/* outsideValues */.C7)(root), ...root.secrets.within(summary)].filter((value) => !root.isShown(value));
    const inSecrets = new Set(secrets.flatMap((value) => value.toLowerCase().split(/[^a-z\d]+/)));
    const words = (summary.split(/[:,(]/)[0] ?? '').trim().split(/\s+/);
    const end = words.findIndex((word) => !PLAIN_WORD.test(word) || inSecrets.has(word.toLowerCase()));
    return words.slice(0, end < 0 ? undefined : end).join(' ') || 'an error whose text is not shown';
}

// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
;// CONCATENATED MODULE: ./lib/check/plan/notes.js







/** How our plan differs from the one that the user would get. */
function planNotes({ session, modules, product, hooks, newWorkspace }, env) {
    const paths = product === 'terraform' ? modules.flatMap(({ files }) => files.map(({ path }) => path)) : [];
    return [
        ...(newWorkspace
            ? [`the backend has no workspace \`${newWorkspace}\` yet, so it was planned from an empty state`]
            : []),
        ...hiddenFlagVariables(env).map((name) => `\`${name}\` was not passed to ${product}, as it could change what is planned: give variables and backend settings to tofu-converge itself`),
        ...paths
            .filter((path) => /\.tofu(\.json)?$/.test(path))
            .map((path) => `the plan ran without \`${path}\`, which only OpenTofu reads`),
        ...session.outsideLinks.map((path) => `the plan ran without \`${path}\`, a link out of the repository`),
        ...(hooks.length > 0 ? [`the plan ran without Terragrunt's hooks (${(0,listed/* listed */.K)(hooks)})`] : []),
    ];
}
function schemaNotes(silentProviders) {
    return silentProviders.map((name) => `\`${name}\` did not give its schema, so less is known of its resources`);
}
/** One sentence, if any of these errors says that nobody has signed in. */
function signInAdvice(errors) {
    const words = errors.map(tofu_error/* lackOfCredentials */.pE).find(Boolean);
    return (words &&
        `the plan has no valid credentials ("${words}"): sign in before this step, or set \`plan: init\` (\`--plan init\`) to check the code without them`);
}
/** Where a provider has no block of its own and cannot sign in, tofu also blames the missing block. */
function otherThanSignIn(errors) {
    if (!errors.some(tofu_error/* lackOfCredentials */.pE))
        return errors;
    return errors.filter((error) => !(0,tofu_error/* lackOfCredentials */.pE)(error) && error.summary !== 'Invalid provider configuration');
}
/** Why tofu gave no answer, fit to be shown. `screen` takes the secrets out of its errors. */
function explain(error, screen) {
    if (!(error instanceof tofu_error/* CommandFailure */.qi))
        return (0,user_error/* messageOf */.b)(error);
    const causes = screen(error.errors).map(({ summary, detail, place }) => (0,tofu_text/* oneLine */.T)(`${summary}${place ? `, at \`${place.file}:${place.line}\`` : ''}: ${detail}`));
    return `${error.message}: ${(0,group/* distinct */.dM)(causes).join('; ')}`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./lib/check/plan/planner.js





const MOST_EXTRA_PLANS = 12;
function plannerOf(session, first, { environment, early, progress, screen }) {
    const inTurn = (0,p_limit/* default */.A)(1);
    let plans = 0;
    return {
        environment,
        product: first.product,
        version: first.version,
        values: () => inTurn(first.values),
        async replan(request) {
            const { files, targets = [], refresh = true } = request;
            const ready = await early.answerTo(request);
            if (ready)
                return { facts: ready.facts, values: ready.values };
            if (plans === MOST_EXTRA_PLANS)
                throw new tofu_error/* TofuError */.NG(`the limit of ${MOST_EXTRA_PLANS} extra plans was reached`);
            progress(`plan (extra ${++plans})`);
            const flags = [...targets.map((address) => `-target=${address}`), ...(refresh ? [] : ['-refresh=false'])];
            const screened = (found) => screen(found, [...files.keys()]);
            const plan = await inTurn(() => session.planWith(files, flags)).catch((error) => {
                throw error instanceof tofu_error/* CommandFailure */.qi ? new tofu_error/* TofuError */.NG(explain(error, screened)) : error;
            });
            const errors = screened(plan.facts.errors);
            // A targeted or unrefreshed plan does not see the whole state.
            const facts = { ...plan.facts, errors, emptyState: first.facts.emptyState };
            return { facts, values: () => inTurn(plan.values) };
        },
    };
}
/** The plan that the source alone says will be asked for. It runs in a second copy, beside the root's own plan. */
class EarlyPlan {
    #stop = new AbortController();
    #request = Promise.resolve(undefined);
    #plan = Promise.resolve(undefined);
    /** Whatever goes wrong here is met again, and reported, when the plan is made in its turn. */
    start(session, foresee, onPlan) {
        this.#request = foresee().catch(() => undefined);
        this.#plan = this.#request
            .then(async (request) => {
            if (!request)
                return undefined;
            const twin = await session.twin(this.#stop.signal);
            onPlan();
            return twin.planWith(request.files, []);
        })
            .catch(() => undefined);
    }
    /** Undefined where another plan was foreseen, or where it failed: the second copy may lack a file that the first got. */
    async answerTo(request) {
        const plan = (0,external_node_util_.isDeepStrictEqual)(request, await this.#request) ? await this.#plan : undefined;
        return plan?.facts.failed ? undefined : plan;
    }
    async close() {
        this.#stop.abort();
        await this.#plan;
    }
}

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 4 modules
var evaluation = __webpack_require__(620);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/inputs.js
var terragrunt_inputs = __webpack_require__(939);
// EXTERNAL MODULE: ./lib/repository/checkout.js
var checkout = __webpack_require__(8254);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/config-file.js + 1 modules
var config_file = __webpack_require__(5968);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/generated.js
var generated = __webpack_require__(1945);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/hooks.js
var hooks = __webpack_require__(9508);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/json.js
var terragrunt_json = __webpack_require__(6252);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/reading.js
var reading = __webpack_require__(2740);
// EXTERNAL MODULE: ./lib/repository/source-files.js
var source_files = __webpack_require__(5693);
;// CONCATENATED MODULE: ./lib/tofu/terragrunt/disarm.js












/** These would put the working directory outside the scratch copy, or run tofu unwatched. */
const OVERRIDES = new Set(['download_dir', 'terraform_binary']);
/**
 * Blanks out parts of the copies of Terragrunt's files. A hook may do anything, such as write state or post a message.
 * With `mock_outputs`, a plan would be of values that are never applied. Every line keeps its number.
 */
async function disarm(copies, unit, top, env) {
    const named = copies.filter((one) => /\.hcl(\.json)?$/.test(one) && !(0,external_node_path_.basename)(one).startsWith('.terraform'));
    // An included file may have any name.
    for (const path of new Set([...named, ...includesInCopy(unit, top, env)])) {
        const text = await (0,promises_.readFile)(path, 'utf8').catch(() => '');
        const disarmed = path.endsWith('.json') ? withoutUnwantedKeys(text) : withoutUnwantedParts(path, text);
        if (disarmed !== text)
            await (0,promises_.writeFile)(path, disarmed);
    }
}
function withoutUnwantedParts(path, text) {
    const body = bodyOf(path, text);
    const overrides = [...(body?.attributes.values() ?? [])].filter(({ name }) => OVERRIDES.has(name));
    return [...overrides, ...(body?.blocks.flatMap(unwantedIn) ?? [])].reduce(blank, text);
}
/** Terragrunt cannot read such a file either. */
function bodyOf(path, text) {
    try {
        return (0,parse/* parseBody */.OG)({ path, text });
    }
    catch {
        return undefined;
    }
}
function unwantedIn({ type, blocks, attributes }) {
    if (type === 'terraform')
        return blocks.filter(hooks/* isHook */.I);
    const enabled = attributes.get('enabled')?.value;
    // A dependency that is disabled has no other outputs than its mocks.
    if (enabled?.kind === 'literal' && enabled.value === false)
        return [];
    return type === 'dependency' ? [...attributes.values()].filter(({ name }) => name === 'mock_outputs') : [];
}
function blank(text, { start, end }) {
    return text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]/g, ' ') + text.slice(end);
}
function withoutUnwantedKeys(text) {
    const isUnwanted = (key) => (0,hooks/* isHook */.I)({ type: key }) || OVERRIDES.has(key) || key === 'mock_outputs';
    try {
        return JSON.stringify(JSON.parse(text, (key, value) => (isUnwanted(key) ? undefined : value)));
    }
    catch {
        return '';
    }
}
/**
 * Reads the copy of a unit and of its dependencies as Terragrunt is about to, and gives the files that they include.
 * Refuses a unit that would take Terragrunt out of the copy, whose top is `top`.
 */
function includesInCopy(unit, top, env) {
    const shared = {
        checkout: new checkout/* Checkout */.R(top, top),
        isUnreported: true,
        parse: (path) => (0,source_files/* loadFile */.Z)(path, path, terragrunt_json/* parseUnitFile */.M),
    };
    const included = [];
    const units = new Set([unit]);
    for (const directory of units) {
        const config = config_file/* ConfigFile */.PZ.open((0,reading/* unitFileIn */.Me)(directory), new reading/* UnitReading */.Dp(directory, { env }, shared));
        if (!config)
            continue;
        const inCopy = (path, what) => {
            const absolute = typeof path === 'string' ? (0,external_node_path_.resolve)(directory, path) : undefined;
            if (absolute !== undefined && (0,paths/* isInside */.FK)(top, absolute))
                return absolute;
            throw new tofu_error/* CannotPlan */.JO(`${what} of \`${(0,paths/* relativePath */.iZ)(top, directory)}\` may lead Terragrunt out of the scratch copy`);
        };
        for (const settings of (0,generated/* generateSettings */.tl)(config))
            inCopy(settings.get('path'), 'a `generate` path');
        for (const { path } of config.includes)
            if (path !== undefined)
                included.push(inCopy(path, 'an `include`'));
        for (const { file, block } of (0,config_file/* blocksIn */.AP)(config, 'dependency')) {
            const path = file.setting(block, 'config_path');
            if (typeof path === 'string')
                units.add(inCopy(path, 'a `dependency`'));
        }
    }
    return included;
}

// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/source.js
var terragrunt_source = __webpack_require__(2555);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
;// CONCATENATED MODULE: ./lib/tofu/terragrunt/layout.js






/** A unit's working directory mixes its module's files, its own and generated ones. This tells them apart again. */
function layoutOf(unit, path) {
    const { real, source, sourceDirectory, generated } = unit;
    const home = sourceDirectory ?? real;
    const module = source?.kind === 'remote' ? dataPath(real, 'modules', (0,terragrunt_source/* downloadName */.kQ)(source.address), source.folder) : home;
    const isGenerated = (name) => generated.some((file) => file.name === name && file.overwrites);
    const own = ownNames(unit);
    return {
        path,
        pathOf(original) {
            if ((0,external_node_path_.dirname)(original) !== real)
                return (0,external_node_path_.resolve)(path, (0,external_node_path_.relative)(module, original));
            // Ours is only an estimate of what Terragrunt generated.
            return isGenerated((0,external_node_path_.basename)(original)) ? undefined : (0,external_node_path_.join)(path, (0,external_node_path_.basename)(original));
        },
        originalOf: (name) => (0,external_node_path_.resolve)(own.has(name) ? real : /^\.terraform[\\/]/.test(name) ? home : module, name),
    };
}
/** Puts a copy of a remote source among the installed modules, where the analysis looks for it. */
async function keepDownload({ home }, unit, path) {
    if (unit.source?.kind !== 'remote')
        return;
    const { address, folder } = unit.source;
    const own = ownNames(unit);
    const isWanted = (name) => name !== '.git' && !((0,file_names/* isVarFile */.EV)(name) && own.has(name));
    // The working directory lies within the download, so the copy is made beside it.
    const copy = (0,external_node_path_.join)(home, 'download');
    const download = (0,external_node_path_.resolve)(path, (0,external_node_path_.relative)((0,external_node_path_.join)(path, folder), path));
    await (0,promises_.cp)(download, copy, { recursive: true, verbatimSymlinks: true, filter: (file) => isWanted((0,external_node_path_.basename)(file)) });
    await (0,promises_.mkdir)(dataPath(path, 'modules'), { recursive: true });
    await (0,promises_.rename)(copy, dataPath(path, 'modules', (0,terragrunt_source/* downloadName */.kQ)(address)));
}
function ownNames({ real, generated }) {
    return new Set([...(0,paths/* fileNamesIn */.Cx)(real), ...generated.map(({ name }) => name)]);
}

// EXTERNAL MODULE: ./lib/model/shell.js
var shell = __webpack_require__(4591);
;// CONCATENATED MODULE: ./lib/tofu/terragrunt/stand-in.js





const invocation = schemas/* object */.Ikc({ cwd: schemas/* string */.YjP(), args: schemas/* array */.YOg(schemas/* string */.YjP()), env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
/**
 * What Terragrunt runs in place of tofu. The unit's own `init` and `plan` are only written down. For a dependency it
 * lets through what reading outputs takes, without a lock, a migration or a new workspace. Anything else is refused.
 */
const SCRIPT = String.raw `
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { join, sep } = require('node:path');
const { binary, unit } = require('./settings.json');

const cwd = process.cwd();
const [command, ...rest] = process.argv.slice(2);
const { TF_WORKSPACE: workspace, ...variables } = process.env;
const env = Object.fromEntries(Object.entries(variables).filter(([name]) => !/^TF_CLI_ARGS/i.test(name)));
const run = (...args) => spawnSync(binary, args, { env, stdio: 'inherit' }).status ?? 1;

function initDependency() {
  const selection = join(env.TF_DATA_DIR || '.terraform', 'environment');
  if (workspace) {
    fs.mkdirSync(join(selection, '..'), { recursive: true });
    fs.writeFileSync(selection, workspace);
  }
  const flags = rest.filter((flag) => !/^--?(migrate-state|force-copy|lock\b)/.test(flag));
  const status = run('init', '-input=false', '-lock=false', ...flags);
  return status || Number(!!workspace && fs.readFileSync(selection, 'utf8').trim() !== workspace);
}

if (/^-*version$/.test(command)) process.exit(run(command, ...rest));
if (cwd === unit || cwd.startsWith(join(unit, '.terragrunt-cache') + sep)) {
  if (command !== 'init' && command !== 'plan') process.exit(1);
  fs.writeFileSync(join(__dirname, command + '.json'), JSON.stringify({ cwd, args: rest, env: process.env }));
} else process.exit(command === 'init' ? initDependency() : command === 'output' ? run(command, ...rest) : 1);
`;
/** Writes the stand-in to a new directory, and gives its path. `unit` is the unit's directory in the scratch copy. */
async function writeStandIn(directory, settings) {
    const script = (0,external_node_path_.join)(directory, 'stand-in.cjs');
    const [name, launcher] = process.platform === 'win32'
        ? ['tofu.cmd', `@"${process.execPath}" "${script}" %*\r\n`]
        : ['tofu', `#!/bin/sh\nexec ${(0,shell/* shellWord */.r)(process.execPath)} ${(0,shell/* shellWord */.r)(script)} "$@"\n`];
    await (0,promises_.mkdir)(directory);
    await (0,promises_.writeFile)(script, SCRIPT);
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'settings.json'), JSON.stringify(settings));
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, name), launcher, { mode: 0o700 });
    return (0,external_node_path_.join)(directory, name);
}
/** Undefined where Terragrunt did not ask for this command. */
async function recorded(directory, command) {
    const what = `the \`${command}\` that Terragrunt asked for`;
    const text = await (0,promises_.readFile)((0,external_node_path_.join)(directory, `${command}.json`), 'utf8').catch(() => undefined);
    return text === undefined ? undefined : (0,json/* validate */.tf)(invocation, (0,json/* parseJson */.qF)(text, what), what);
}

;// CONCATENATED MODULE: ./lib/tofu/terragrunt/through-terragrunt.js











/** These would create the backend, write outside the scratch copy, or run something other than this unit. */
const through_terragrunt_WITHHELD = /^(TG|TERRAGRUNT)_(BACKEND_BOOTSTRAP|DOWNLOAD(_DIR)?|WORKING_DIR|CONFIG|ALL|GRAPH|FILTER.*|SOURCE(_MAP)?|TF_?PATH|(JSON_)?OUT_DIR|REPORT_.*|PROVIDER_CACHE.*|EXPERIMENT.*|NO_AUTO_INIT|AUTO_INIT|LOG_.*)$/i;
/** Terragrunt would hard-link a remote source to a store that the user's own runs share. */
const NO_SHARED_STORES = { TG_NO_CAS: 'true', TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true' };
const QUIET = ['--non-interactive', '--no-color', '--log-level=error', '--log-format=bare'];
/** A version that lacks these flags would create the state's bucket unasked, and now refuses to run. */
const READ_ONLY = ['--backend-require-bootstrap', '--disable-bucket-update'];
const UNAPPLIED_DEPENDENCY = /detected no outputs|selected workspace .* does not exist|Unsupported attribute\n.*\n.*\bdependency\./;
const CONFIGURATION_ERROR = /^\* (.+?):(\d+),[\d,-]+: ([^;\n]+);/m;
/**
 * Lets Terragrunt prepare a unit as it would for a plan: it downloads the source, generates files, reads its dependencies'
 * outputs and assumes its role. What it would then have run is taken down, so that the session runs tofu as for any root.
 */
async function throughTerragrunt(setup, unit, terragrunt) {
    const { host, home, options, scratch, runner } = setup;
    // Its files may read any other, and so may those of its dependencies.
    await copyAll(scratch, options);
    await copyNeededFiles(scratch, options);
    const directory = scratch.pathOf(unit.real);
    const env = await terragruntEnvironment(setup);
    await disarm(scratch.files, directory, scratch.pathOf(options.top), env);
    const records = (0,external_node_path_.join)(home, 'terragrunt');
    const standIn = await writeStandIn(records, { binary: host.binary.path, unit: directory });
    const args = ['run', ...QUIET, ...READ_ONLY, `--tf-path=${standIn}`, '--', 'plan'];
    const output = await host.oneAtATime(() => runner.run(terragrunt, args, directory, env));
    if (output.exitCode !== 0)
        throw failureOf(output, setup);
    const [init, plan] = await Promise.all([recorded(records, 'init'), recorded(records, 'plan')]);
    if (!plan)
        throw new tofu_error/* CannotPlan */.JO('Terragrunt leaves this unit out of a plan');
    await keepDownload(setup, unit, plan.cwd);
    const asFlags = (given, names) => (0,terragrunt_inputs/* flagsIn */.Dc)(given, names).map(([flag, setting]) => `-${flag}=${setting}`);
    return {
        ...layoutOf(unit, plan.cwd),
        env: childEnvironment({ ...init?.env, ...plan.env }, plan.cwd, options.modules),
        backendFlags: [...asFlags(init?.args ?? [], ['backend-config']), ...options.backendFlags],
        variableFlags: [...asFlags(plan.args, ['var', 'var-file']), ...options.variableFlags],
        workspace: plan.env['TF_WORKSPACE'] || 'default',
    };
}
function terragruntEnvironment({ host, options }) {
    const inherited = Object.entries(childEnvironment(options.env, options.cwd, options.modules));
    const env = Object.fromEntries(inherited.filter(([name]) => !through_terragrunt_WITHHELD.test(name)));
    return withProviderCache({ ...env, TF_WORKSPACE: options.workspace, ...NO_SHARED_STORES }, host);
}
/** Terragrunt prints the values of what fails, decrypted ones too, so only the heading and the place are shown. */
function failureOf({ stderr, exitCode }, { scratch, options }) {
    const verbatim = scratch.asInCheckout(stderr);
    const [, file, line, heading] = CONFIGURATION_ERROR.exec(verbatim) ?? [];
    const first = /^\* (.*)/m.exec(verbatim)?.[1] ?? /^ERRO\S* (.*)/m.exec(verbatim)?.[1] ?? '';
    const cause = file === undefined
        ? (0,tofu_text/* oneLine */.T)(first.split(/: |"/)[0] ?? '')
        : `${heading}, at \`${(0,paths/* relativePath */.iZ)(options.cwd, file)}:${line}\``;
    const error = {
        summary: options.redact(cause) || `exit code ${exitCode}`,
        detail: "run `terragrunt plan` in the unit's directory to read the whole error",
        verbatim,
    };
    return UNAPPLIED_DEPENDENCY.test(verbatim) && !(0,tofu_error/* lackOfCredentials */.pE)(error)
        ? new tofu_error/* CannotPlan */.JO('it needs an output that a dependency does not have yet, and a mock is not the real value')
        : new tofu_error/* CommandFailure */.qi('terragrunt', [error]);
}

;// CONCATENATED MODULE: ./lib/tofu/terragrunt/without-terragrunt.js











const REGISTRY_SOURCE = /^tfr:\/\/\/?([^?]*)(?:\?(.*))?$/;
/**
 * Puts a unit's working directory together from what we have read of it. That is enough for an `init` without a backend,
 * whereas Terragrunt itself would want credentials, to read the outputs of the unit's dependencies.
 */
async function withoutTerragrunt(setup, unit) {
    const { scratch } = setup;
    const { source, sourceDirectory, real } = unit;
    const plain = await copyOfRoot(setup);
    await scratch.add(real);
    const path = source?.kind === 'remote' ? await download(setup, source, plain.env) : scratch.pathOf(sourceDirectory ?? real);
    // What is there may be a link, which must not be written through.
    for (const name of path === plain.path ? [] : (0,paths/* fileNamesIn */.Cx)(plain.path)) {
        await (0,promises_.rm)((0,external_node_path_.join)(path, name), { force: true });
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(plain.path, name)))
            await (0,promises_.copyFile)((0,external_node_path_.join)(plain.path, name), (0,external_node_path_.join)(path, name));
    }
    for (const { name, text, overwrites } of unit.generated) {
        const isUsable = text !== undefined && !/[\\/]/.test(name) && (0,generated/* parseGenerated */.LJ)({ path: name, text });
        if (!isUsable || (!overwrites && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name))))
            continue;
        await replaceFile((0,external_node_path_.join)(path, name), text);
    }
    await keepDownload(setup, unit, path);
    return { ...plain, ...layoutOf(unit, path) };
}
/** tofu fetches a module's source with the library that Terragrunt uses. Gives the module's directory. */
async function download({ host, home, options, runner }, { address, folder }, env) {
    const [, inRegistry, query] = REGISTRY_SOURCE.exec(address) ?? [];
    const call = { source: inRegistry ?? address, version: new URLSearchParams(query).get('version') ?? undefined };
    const directory = (0,external_node_path_.join)(home, 'get');
    await (0,promises_.mkdir)(directory);
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'main.tf.json'), JSON.stringify({ module: { [(0,terragrunt_source/* downloadName */.kQ)(address)]: call } }));
    const output = await runner.run(host.binary, ['get', '-no-color'], directory, env);
    const top = dataPath(directory, 'modules', (0,terragrunt_source/* downloadName */.kQ)(address));
    // tofu may object to the module as a child, as to its `import` blocks, once it has downloaded it.
    if ((0,paths/* fileNamesIn */.Cx)((0,external_node_path_.join)(top, folder)).length > 0)
        return (0,external_node_path_.join)(top, folder);
    const errors = (0,tofu_text/* errorsIn */.R)(output, { redact: options.redact, locate: (name) => name });
    throw new tofu_error/* CommandFailure */.qi(`${host.binary.name} get`, errors.map((error) => ({ ...error, place: undefined })));
}

;// CONCATENATED MODULE: ./lib/check/plan/session-options.js








function sessionOptions(loaded, { options, repository }, redact) {
    const { deployment, root, modules, lockedFiles } = loaded;
    const { cwd, env, timeoutMs, signal } = options;
    // One `--var` serves many roots, and tofu fails on one that a root does not declare.
    const vars = options.vars.filter((setting) => root.tree.module.variables.has(setting.slice(0, setting.indexOf('='))));
    const asPath = (setting) => setting.includes('=') && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, setting)) ? setting : (0,external_node_path_.resolve)(cwd, setting);
    const unit = repository.unitAt(deployment.root);
    // A module that has yet to be downloaded may have any backend.
    const backend = unit?.backendType ?? (0,semantic_module/* backendTypeOf */.Gf)(root.tree.module) ?? (unit?.source?.kind === 'remote' ? '' : 'local');
    return {
        top: repository.topOf(deployment.root),
        cwd,
        env,
        timeoutMs,
        signal,
        redact,
        modules,
        directory: (0,external_node_path_.resolve)(cwd, deployment.root),
        workspace: deployment.workspace,
        cloud: backend === 'cloud' ? { workspace: cloudWorkspaceOf(root) } : undefined,
        remoteState: backend !== 'local',
        backendFlags: deployment.backendConfig.map((setting) => `-backend-config=${asPath(setting)}`),
        variableFlags: [
            ...deployment.varFiles
                .filter((file) => !lockedFiles.includes(file))
                .map((file) => `-var-file=${(0,external_node_path_.resolve)(cwd, file)}`),
            ...vars.map((setting) => `-var=${setting}`),
        ],
        inputs: [
            ...root.assignments.map(({ value }) => value),
            ...deployment.backendConfig.map((setting) => setting.slice(setting.indexOf('=') + 1)),
        ],
    };
}
function cloudWorkspaceOf(root) {
    const name = root.tree.module.backend?.blocks.find(({ type }) => type === 'workspaces')?.attributes.get('name');
    const value = name && evaluation/* Evaluation */.J.of(root).rootScope.evaluate(name.value).value;
    return typeof value === 'string' ? value : undefined;
}
function preparationForInit(deployment, { repository }) {
    const unit = repository.unitAt(deployment.root, deployment);
    return unit ? (setup) => withoutTerragrunt(setup, unit) : copyOfRoot;
}
/** Without Terragrunt, only a unit to which it adds nothing is planned. */
function preparationForPlan({ root }, { repository, options }) {
    const unit = repository.unitAt(root);
    if (!unit)
        return copyOfRoot;
    const path = (0,tofu_binary.findOnPath)('terragrunt', options.env, options.cwd);
    return path === undefined ? copyOfRoot : (setup) => throughTerragrunt(setup, unit, { path, name: 'terragrunt' });
}

;// CONCATENATED MODULE: ./lib/check/plan/planning.js















/** Runs tofu for the deployments of one check. */
class PlanQueue {
    run;
    host;
    limit;
    /** With few deployments, a core would be idle while each waits for its own plan. */
    hasRoomForMore;
    /** The environments of a root share one `init` without a backend, unless their values choose other modules. */
    inits = new Map();
    baseModules = new Map();
    /** Undefined where there is no binary. `inits` is how many deployments may need one. */
    static start(run, inits) {
        const binary = (0,tofu_binary/* findBinary */.j)(run.options.binary, run.options.env, run.options.cwd);
        return binary && new PlanQueue(run, new Host(binary, inits), inits);
    }
    constructor(run, host, inits) {
        this.hasRoomForMore = inits * 2 <= Math.min(run.options.concurrency, (0,external_node_os_.availableParallelism)());
        this.run = run;
        this.host = host;
        this.limit = (0,p_limit/* default */.A)(run.options.concurrency);
    }
    /** What is installed lasts until `close`. */
    async init(loaded, redact) {
        const installed = (0,cache/* cached */.PO)(this.inits, keyOf(loaded), () => this.limit(() => this.install(loaded, redact)));
        try {
            const { installedModules, invalid, binary, ...head } = await installed;
            const notes = [...head.notes, ...(await this.downloadBase(loaded, redact, binary))];
            const read = this.reload(loaded, installedModules);
            const errors = withoutSecrets(invalid, read.root);
            return { loaded: read, planned: false, installedModules, invalid: errors, binary, notes };
        }
        catch (error) {
            return { loaded, planned: false, error: this.whyFailed(error, loaded), notes: [] };
        }
    }
    /** The scratch copy lasts as long as `use`. */
    plan(loaded, redact, use, foresee) {
        return this.limit(async () => {
            this.run.options.signal?.throwIfAborted();
            const home = await this.host.newDirectory();
            const early = new EarlyPlan();
            try {
                return await use(await this.outcomeOfPlan(loaded, redact, { home, early, foresee }));
            }
            finally {
                await early.close();
                await removeDirectory(home);
            }
        });
    }
    close() {
        return this.host.close();
    }
    async install(loaded, redact) {
        const prepare = preparationForInit(loaded.deployment, this.run);
        const session = await this.open(loaded, redact, await this.host.newDirectory(), prepare);
        await session.initWithoutBackend();
        const notes = schemaNotes(await session.saveSchemas());
        const lost = async (error) => {
            notes.push(`it was not validated: ${this.whyFailed(error, loaded)}`);
            return [];
        };
        const invalid = this.run.options.plan === 'init' ? await session.validate().catch(lost) : [];
        const binary = this.run.former && (await session.version());
        return { installedModules: session.installedModules, invalid, binary, notes };
    }
    /** Gives a note where the base's modules cannot be had. What they hold is then undecided. */
    async downloadBase(head, redact, binary) {
        const get = async (loaded, atBase) => {
            this.progress(head, "get (the base's modules)");
            const [home, prepare] = [await this.host.newDirectory(), preparationForInit(loaded.deployment, atBase)];
            const session = await Session.open(this.host, home, sessionOptions(loaded, atBase, redact), prepare);
            await session.getModules(binary);
            return session.installedModules;
        };
        try {
            await this.run.former?.downloadModules(head.deployment, (former, at) => {
                const loaded = { ...former, deployment: former.root.deployment, modules: (0,graph/* localModulesOf */.Wo)(former.root.tree) };
                return (0,cache/* cached */.PO)(this.baseModules, keyOf(loaded), () => this.limit(get, loaded, { ...this.run, ...at }));
            });
            return [];
        }
        catch (error) {
            return [`the base's remote modules were not read: ${this.whyFailed(error, head)}`];
        }
    }
    async outcomeOfPlan(given, redact, { home, early, foresee }) {
        const { environment, root } = given.deployment;
        const hooks = this.run.repository.unitAt(root)?.hooks.map(({ name }) => name) ?? [];
        let [loaded, planned] = [given, false];
        try {
            const session = await this.open(given, redact, home, preparationForPlan(given.deployment, this.run));
            const { workspace, isNewWorkspace } = await session.init();
            const { installedModules } = session;
            this.progress(given, 'plan');
            planned = true;
            const running = Promise.allSettled([session.firstPlan(), session.saveSchemas()]);
            if (foresee && this.hasRoomForMore && !this.run.repository.unitAt(root))
                early.start(session, foresee, () => this.progress(given, 'plan (with the fixes)'));
            const [first, schemas] = await running;
            loaded = this.reload(given, installedModules, workspace);
            if (first.status === 'rejected')
                throw first.reason;
            if (schemas.status === 'rejected')
                throw schemas.reason;
            const { facts, product } = first.value;
            if (hooks.length > 0 && lacksFile(facts))
                throw new tofu_error/* CannotPlan */.JO(`it lacks a file that a hook may make, and hooks are not run (${(0,listed/* listed */.K)(hooks)})`);
            const error = signInAdvice(facts.errors);
            const errors = withoutSecrets(otherThanSignIn(facts.errors), loaded.root);
            const inWorkspace = workspace === 'default' ? 'the default workspace' : `workspace ${workspace}`;
            const planner = plannerOf(session, first.value, {
                environment: environment === undefined ? inWorkspace : `environment ${environment}`,
                early,
                progress: (step) => this.progress(given, step),
                screen: (found, rewritten) => withoutSecrets(found, loaded.root, rewritten),
            });
            const circumstances = { ...loaded, session, product, hooks, newWorkspace: isNewWorkspace && workspace };
            const notes = [...planNotes(circumstances, this.run.options.env), ...schemaNotes(schemas.value)];
            const plan = { ...facts, errors };
            return { loaded, planned, plan, planner: error ? undefined : planner, installedModules, error, notes };
        }
        catch (error) {
            if (error instanceof tofu_error/* CannotPlan */.JO)
                return { loaded, planned: false, skipped: error.message, notes: [] };
            const advice = error instanceof tofu_error/* CommandFailure */.qi ? signInAdvice(error.errors) : undefined;
            return { loaded, planned, error: advice ?? this.whyFailed(error, loaded), notes: [] };
        }
    }
    open(loaded, redact, home, prepare) {
        this.progress(loaded, 'init');
        return Session.open(this.host, home, sessionOptions(loaded, this.run, redact), prepare);
    }
    /** A plan in the default workspace does not show that there is no other. */
    reload(loaded, installedModules, workspace = 'default') {
        const { deployment } = loaded;
        const asPlanned = workspace === 'default' ? deployment : { ...deployment, workspace };
        const { repository, options } = this.run;
        const { root, notes, unreadModules } = repository.load(asPlanned, { ...options, installedModules });
        return { ...loaded, root, notes, unreadModules };
    }
    whyFailed(error, loaded) {
        const { options, repository } = this.run;
        options.signal?.throwIfAborted();
        const [absent] = (0,submodules/* submoduleErrors */.aF)((0,submodules/* absentSubmodulesOf */.c_)(loaded.root, repository), repository.checkout);
        return absent ?? explain(error, (errors) => withoutSecrets(errors, loaded.root));
    }
    progress({ deployment }, step) {
        this.run.options.onProgress?.(`${(0,model_deployment/* titleOf */.Gg)(deployment)}: ${this.host.binary.name} ${step}`);
    }
}
function keyOf(loaded) {
    return JSON.stringify([loaded.deployment.root, ...loaded.unreadModules.map(({ call }) => call.source)]);
}


/***/ }),

/***/ 8026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ CannotPlan),
/* harmony export */   NG: () => (/* binding */ TofuError),
/* harmony export */   pE: () => (/* binding */ lackOfCredentials),
/* harmony export */   qi: () => (/* binding */ CommandFailure)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2774);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7933);


/** tofu gave no usable answer. The message is redacted and ready to show. */
class TofuError extends _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y {
}
/** A command ended with errors of its own. They may quote secrets, so the message leaves them out. */
class CommandFailure extends TofuError {
    errors;
    constructor(command, errors) {
        super(`\`${command}\` failed`);
        this.errors = errors;
    }
}
/** Nothing is wrong with the deployment, but no plan of it could be trusted. The message says why. */
class CannotPlan extends TofuError {
}
/** How backends and providers say that nobody has signed in, or that the sign-in has expired. */
const NOT_SIGNED_IN = new RegExp([
    'no valid credential sources( found)?',
    'NoCredentialProviders',
    'failed to refresh cached (credentials|SSO token)',
    'failed to get shared config profile',
    'ExpiredToken|InvalidClientTokenId|InvalidAccessKeyId',
    'could not find default credentials',
    'no credentials loaded',
    'invalid_grant',
    'run .az login.',
    'unable to build authorizer',
    'could not configure AzureCli Authorizer',
    'required token could not be found',
    'remote state endpoint (requires|invalid) auth',
].join('|'), 'i');
/** The words in which an error says that there are no valid credentials, if it does. */
function lackOfCredentials(error) {
    return NOT_SIGNED_IN.exec((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .fullTextOf */ .G)(error).replace(/\s+/g, ' '))?.[0];
}


/***/ }),

/***/ 2896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ requireMajorVersion),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8026);


/** Errors never quote the input, which may hold secrets. */
function parseJson(text, what) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} is cut short or is not JSON`);
    }
}
/** A whole document. A wrapper or a version manager may print lines of its own first. */
function parseDocument(text, what) {
    const input = parseJson(text.slice(Math.max(text.search(/^\uFEFF?\{/m), 0)).trim(), what);
    requireMajorVersion(validate(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ format_version: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }), input, what).format_version, what);
    return input;
}
function validate(schema, input, what) {
    const result = schema.safeParse(input);
    if (result.success)
        return result.data;
    const place = result.error.issues[0]?.path.join('.');
    throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} is not in the expected format${place ? `, at \`${place}\`` : ''}`);
}
/** A new minor version only adds fields. */
function requireMajorVersion(version, what) {
    if (!/^[01]\./.test(version))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} has format version ${version}, and only 1.x can be read`);
}


/***/ }),

/***/ 8131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readPlanDocument)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2896);
/* harmony import */ var _plan_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(206);



/** It came from `JSON.parse`, so there is nothing to walk. */
const json = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY());
const stateModule = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), values: json }))),
    get child_modules() {
        return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(stateModule));
    },
});
const resourceChange = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    previous_address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    type: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    deposed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    change: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        actions: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        before: json,
        after: json,
        after_unknown: json,
        before_sensitive: json,
        after_sensitive: json,
        replace_paths: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()])))),
        importing: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
    }),
});
const expressions = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), json));
const configuredModule = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), expressions }))),
    variables: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default: json }))),
    get module_calls() {
        return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ expressions, module: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(configuredModule) })));
    },
});
const withConfiguration = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    configuration: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ root_module: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(configuredModule) })),
});
const planDocument = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    // Tells a plan from the output of `show -json` without a plan file, which is a state.
    planned_values: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}),
    errored: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    variables: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: json }))),
    resource_changes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceChange)),
    prior_state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ values: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ root_module: stateModule })) })),
});
const SINGLE_ACTIONS = ['create', 'update', 'delete', 'forget', 'read'];
/** Reads the output of `show -json PLANFILE`. It says whether the plan failed, but not why. */
function readPlanDocument(text, what) {
    const input = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, what);
    const plan = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(planDocument, input, what);
    // An ephemeral resource is opened by every plan, and is never in state.
    const all = (plan.resource_changes ?? []).filter(({ change }) => !change.actions.includes('open'));
    const changes = all.map(toChange);
    const state = plan.prior_state?.values ? resourcesOf(plan.prior_state.values.root_module) : [];
    return {
        failed: plan.errored ?? false,
        errors: [],
        configuration: () => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(withConfiguration, input, what).configuration?.root_module,
        changes: changes.filter((change) => change.action !== 'no-op' || change.importId !== undefined || change.previousAddress),
        emptyState: !changes.some(_plan_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .wasInState */ .WN),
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


/***/ }),

/***/ 206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ readPlanStream),
/* harmony export */   Qo: () => (/* binding */ readValidation),
/* harmony export */   WN: () => (/* binding */ wasInState)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4343);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8026);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2896);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6921);




const position = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ line: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), column: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
const resource = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ addr: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resource_type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const envelope = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const versionMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ui: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), tofu: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), terraform: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) });
const refreshMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ hook: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ resource }) });
// `snippet` is left out on purpose: it holds the values of the expression.
const diagnosticMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    diagnostic: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        severity: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        summary: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        detail: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        address: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        range: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ filename: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), start: position, end: position })),
    }),
});
const validation = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ diagnostics: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J())) });
const changeMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    change: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource,
        previous_resource: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(resource),
        action: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        importing: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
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
/** How tofu words the end of its connection to a provider. */
const CRASH_SUMMARIES = new Set(['Plugin did not respond', 'Request cancelled']);
const WHAT = 'the output of `plan -json`';
function readPlanStream(output, reader) {
    const errors = new Map();
    const changes = [];
    const refreshed = new Set();
    let binary = { product: 'tofu', version: '0.0.0' };
    let finished = false;
    // Other lines are a wrapper's or a version manager's.
    for (const line of output.stdout.split('\n').filter((text) => text.startsWith('{'))) {
        const message = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(line, WHAT);
        const { type } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(envelope, message, WHAT);
        if (type === 'version') {
            const { ui, tofu, terraform } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(versionMessage, message, WHAT);
            (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .requireMajorVersion */ .Nh)(ui, WHAT);
            binary = { product: terraform ? 'terraform' : 'tofu', version: terraform ?? tofu ?? binary.version };
        }
        else if (type === 'diagnostic') {
            const error = readError(message, reader);
            if (error)
                errors.set(JSON.stringify(error), error);
        }
        else if (type === 'planned_change') {
            const planned = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(changeMessage, message, WHAT);
            // An ephemeral resource is opened by every plan, and is never in state.
            if (planned.change.action !== 'open')
                changes.push(toChange(planned));
        }
        else if (type === 'refresh_start')
            refreshed.add((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(refreshMessage, message, WHAT).hook.resource.addr);
        else if (type === 'change_summary')
            finished = true;
    }
    if (errors.size === 0 && output.exitCode !== 0)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .CommandFailure */ .qi(`${binary.product} plan`, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .errorsIn */ .R)(output, reader));
    if (errors.size === 0 && !finished)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${WHAT} is cut short or is not JSON`);
    for (const change of changes)
        if (change.importId !== undefined)
            refreshed.delete(change.address);
    const emptyState = refreshed.size === 0 && !changes.some(wasInState);
    return { facts: { failed: errors.size > 0, errors: [...errors.values()], changes, emptyState }, ...binary };
}
function wasInState({ action, importId }) {
    return action !== 'create' && action !== 'read' && importId === undefined;
}
/** The errors of `validate -json`. */
function readValidation(output, reader) {
    // Other lines are a wrapper's or a version manager's.
    const [text] = /^\{$.*^\}/ms.exec(output.stdout) ?? [];
    if (text === undefined)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .CommandFailure */ .qi('validate', (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .errorsIn */ .R)(output, reader));
    const what = 'the output of `validate -json`';
    const { diagnostics = [] } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(validation, (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text, what), what);
    return diagnostics.flatMap((diagnostic) => readError({ diagnostic }, reader) ?? []);
}
function readError(message, { redact, locate }) {
    const { severity, summary, detail, address, range } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(diagnosticMessage, message, WHAT).diagnostic;
    if (severity !== 'error')
        return undefined;
    return {
        summary: redact(summary),
        detail: redact(detail ?? ''),
        address: address || undefined,
        place: range
            ? { file: locate(range.filename), ...range.start, endLine: range.end.line, endColumn: range.end.column }
            : undefined,
        providerCrashed: CRASH_SUMMARIES.has(summary) || undefined,
    };
}
function toChange({ change }) {
    return {
        address: change.resource.addr,
        type: change.resource.resource_type,
        action: ACTIONS[change.action] ?? 'no-op',
        importId: change.importing && (change.importing.id ?? ''),
        previousAddress: change.previous_resource?.addr,
    };
}


/***/ }),

/***/ 1453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProcessRunner: () => (/* binding */ ProcessRunner)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8321);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(546);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8026);




/** A runner kills a cancelled job after ten seconds, and the scratch copies must be gone by then. */
const GRACE_MS = 4000;
const WINDOWS = process.platform === 'win32';
/** Runs every child process. Its commands share one time limit, which does not run between them. */
class ProcessRunner {
    timeoutMs;
    signal;
    spentMs = 0;
    constructor(timeoutMs, signal) {
        this.timeoutMs = timeoutMs;
        this.signal = signal;
    }
    async run(program, args, cwd, env, input = '') {
        const command = `\`${program.name} ${args[0]}\``;
        const timedOut = new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .TofuError */ .NG(`${command} did not finish within the time limit of ${this.timeoutMs / 1000} s, which \`timeout\` sets`);
        this.signal?.throwIfAborted();
        if (this.spentMs >= this.timeoutMs)
            throw timedOut;
        const started = performance.now();
        // In a process group of its own, providers and scripts can be stopped with it.
        const child = (0,cross_spawn__WEBPACK_IMPORTED_MODULE_2__.spawn)(program.path, args, { cwd, env: { ...env, PWD: cwd }, detached: !WINDOWS, windowsHide: true });
        child.stdin.on('error', () => undefined).end(input);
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
        const [stdout, stderr, end] = await Promise.allSettled([
            textOf(child.stdout),
            textOf(child.stderr),
            (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'close'),
        ]);
        clearTimeout(limitTimer);
        clearTimeout(killTimer);
        this.signal?.removeEventListener('abort', stop);
        this.spentMs += performance.now() - started;
        if (killTimer) {
            if (!WINDOWS)
                signalTree(child.pid, 'SIGKILL');
            this.signal?.throwIfAborted();
            throw timedOut;
        }
        if (end.status === 'rejected')
            throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .TofuError */ .NG(`${command} could not be started (${end.reason.code})`);
        if (stdout.status === 'rejected' || stderr.status === 'rejected')
            throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .TofuError */ .NG(`${command} printed more than can be held in memory`);
        if (child.exitCode === null)
            throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .TofuError */ .NG(`${command} was ended by ${child.signalCode}`);
        return { exitCode: child.exitCode, stdout: stdout.value, stderr: stderr.value };
    }
}
/** Keeps a byte order mark, which a file that git prints may have. */
async function textOf(stream) {
    return (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(stream)).toString();
}
function signalTree(pid, signal) {
    if (pid === undefined)
        return;
    if (WINDOWS)
        return void (0,cross_spawn__WEBPACK_IMPORTED_MODULE_2__.spawn)('taskkill', ['/pid', String(pid), '/t', '/f']).on('error', () => undefined);
    try {
        process.kill(-pid, signal);
    }
    catch {
        // The group has ended already.
    }
}


/***/ }),

/***/ 6921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ errorsIn),
/* harmony export */   T: () => (/* binding */ oneLine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

/** The lines under `on main.tf line 3:` that quote the code, and then the values in it. */
const SNIPPET_LINE = /^\s+(\d+:|[├│])/;
const PLACE_LINE = /^\s+on (.+?) line (\d+)(?:, in .*)?:$/;
function oneLine(text) {
    return text
        .replace(/\s+/g, ' ')
        .replace(/[\s:.]+$/, '')
        .trim();
}
/** The errors that a command printed for people, without their snippets. Any other text counts as one error. */
function errorsIn({ stderr, exitCode }, { redact, locate }) {
    const text = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(stderr).replace(/\r(?=\n)|^[╷│╵] ?/gm, '');
    const [preamble = '', ...errors] = text.split(/^Error: /m);
    if (errors.length === 0)
        return [{ summary: redact(oneLine(preamble)) || `exit code ${exitCode}`, detail: '' }];
    return errors.map((error) => {
        const [summary = '', ...lines] = error.split('\n');
        const [, file, number] = lines.map((line) => PLACE_LINE.exec(line)).find(Boolean) ?? [];
        const detail = lines.filter((line) => !SNIPPET_LINE.test(line) && !PLACE_LINE.test(line)).join('\n');
        const line = Number(number);
        return {
            summary: redact(oneLine(summary)),
            detail: redact(detail.trim()),
            place: file ? { file: locate(file), line, column: 1, endLine: line, endColumn: 1 } : undefined,
        };
    });
}


/***/ })

};
