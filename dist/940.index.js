export const id = 940;
export const ids = [940,289];
export const modules = {

/***/ 82059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Former)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(29795);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(66998);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(85696);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(87933);
// EXTERNAL MODULE: ./lib/repository/survey.js
var survey = __webpack_require__(60160);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(45656);
// EXTERNAL MODULE: ./lib/repository/schemas.js
var repository_schemas = __webpack_require__(68216);
// EXTERNAL MODULE: ./lib/repository/affected/root-files.js
var root_files = __webpack_require__(23295);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(44176);
// EXTERNAL MODULE: ./lib/semantic/mentioned-paths.js
var mentioned_paths = __webpack_require__(64418);
// EXTERNAL MODULE: ./lib/check/select/deployments.js + 13 modules
var deployments = __webpack_require__(37822);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(35578);
// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 1 modules
var repository_deployments = __webpack_require__(96533);
// EXTERNAL MODULE: ./lib/repository/deployments/workspaces/index.js + 4 modules
var workspaces = __webpack_require__(46673);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(94513);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(36571);
;// CONCATENATED MODULE: ./lib/check/examine/former-environments.js
// The environments that a root had at the base, which need not be those that the head shows.







/** By root. A root that is checked as it stands, with no note on what was left out, had no others. */
async function formerEnvironments(run, base) {
    const { deployments, roots, settings, options } = run;
    const wanted = new Set(deployments.flatMap((one) => ((one.environment ?? one.notes?.[0]) ? one.root : [])));
    const found = new Map();
    for (const now of roots.filter(({ root }) => wanted.has(root.directory))) {
        // A root that the base lacks, or cannot show, had none.
        const then = settings && (await (0,repository_deployments/* findDeployments */.S)(base, now.root, settings, options).catch(() => undefined));
        const had = then?.deployments().filter(({ environment }) => environment !== undefined) ?? [];
        const names = new Set(now.deployments().map(({ environment }) => environment));
        found.set(now.root.directory, { had, gone: had.filter(({ environment }) => !names.has(environment)) });
    }
    return found;
}
function refusesWorkspace(root) {
    const workspace = root?.workspace;
    return !!root && workspace !== undefined && (0,workspaces/* workspacesOf */.c)(root)?.accepts(workspace) === false;
}
function hasKey({ tree }, name) {
    return (0,declarations/* declarationsIn */.R)(tree.module)
        .flatMap(({ attributes }) => attributes)
        .some(({ value }) => (0,walk/* someNode */.Ng)(value, (node) => node.kind === 'object' && node.items.some(({ key }) => (0,constants/* literalString */.dc)(key) === name)));
}
/**
 * The finders leave out a workspace that the configuration refuses, and a var file that sets none of its variables, so
 * an environment that the change breaks is taken from the base. Where the change takes a workspace's name out of all the
 * root's maps, it may be retired, and is only a guess.
 */
function brokenEnvironments({ had, gone }, run, base) {
    const { repository, options, deployments, roots } = run;
    return had.flatMap((one) => {
        const { root, workspace, varFiles, origin } = one;
        if (!(0,model_deployment/* isFound */.ZN)(one) || !varFiles.every((path) => (0,external_node_fs_.existsSync)(repository.checkout.absolute(path))))
            return [];
        if (workspace === undefined) {
            const [file] = gone.includes(one) ? varFiles.slice(-1) : [];
            const now = roots.find((other) => other.root.directory === root);
            const isDropped = file && now?.deployments().every((other) => (0,model_deployment/* isFound */.ZN)(other) && !other.varFiles.includes(file));
            return isDropped ? { ...one, notes: [] } : [];
        }
        if (deployments.some((other) => other.root === root && other.workspace === workspace))
            return [];
        const [then, now] = [base, repository].map((revision) => revision.tryLoad(one, options));
        if (!then || !now || !refusesWorkspace(now))
            return [];
        const isRetired = varFiles.length === 0 && hasKey(then, workspace) && !hasKey(now, workspace);
        return { ...one, notes: [], origin: isRetired ? { ...origin, guessed: true } : origin };
    });
}

;// CONCATENATED MODULE: ./lib/check/examine/former.js















const opened = new WeakMap();
const repositories = new WeakMap();
/** The deployments as they are at the base. */
class Former {
    run;
    cwd;
    repository;
    formerPlaces;
    environments = new Map();
    ownDownloads = new WeakMap();
    added = new WeakMap();
    constructor(run, repository, formerPlaces) {
        this.run = run;
        this.cwd = repository.checkout.cwd;
        this.repository = repository;
        this.formerPlaces = formerPlaces;
    }
    /** Exports the base, once. Undefined in a run without one. */
    static async of(run) {
        return run.base && (0,cache/* cached */.PO)(opened, run.base, (base) => Former.open(run, base));
    }
    /** For a caller that does not yet know all the deployments of the run. */
    static async open(run, base) {
        // A stack that git ignores was synthesised from the head's program, so the base must not get a copy of it.
        const producers = run.states?.graph.readers().length ? run.states.edited : [];
        const written = [...run.deployments, ...producers].filter(({ generatedBy }) => generatedBy === undefined);
        const roots = [...new Set(written.map(({ root }) => root))];
        const modules = roots.flatMap((root) => (0,graph/* localModulesOf */.Wo)(run.repository.tree(root)));
        const directories = new Set([...roots, ...modules.map(({ directory }) => directory)]);
        const mentioned = [...new Set(roots.flatMap((root) => placesAround(root, run.repository)))];
        const [cwd, formerPlaces] = await Promise.all([base.export([...directories], mentioned), base.formerPlaces()]);
        if (!cwd)
            throw new user_error/* UserError */.y('git could not export the base');
        const repository = (0,cache/* cached */.PO)(repositories, base, () => (0,deployments/* repositoryAt */.uw)(cwd, run.options, run.repository));
        const former = new Former(run, repository, formerPlaces);
        former.environments = await formerEnvironments(run, former.repository);
        return former;
    }
    /** The run's deployments, with those of the base that the change keeps the finders from finding. */
    deployments() {
        const { run, repository } = this;
        const broken = [...this.environments.values()].flatMap((one) => brokenEnvironments(one, run, repository));
        const titles = new Set(broken.map(model_deployment/* titleOf */.Gg));
        return [...run.deployments.filter((one) => !titles.has((0,model_deployment/* titleOf */.Gg)(one))), ...broken];
    }
    /** A var file that was only found may be a template, but not one that parsed at the base. */
    brokenVarFiles(deployment) {
        const fileIn = ({ varFiles, checkout }, path) => varFiles.at(checkout.absolute(path));
        return ((0,model_deployment/* isFound */.ZN)(deployment) ? deployment.varFiles : []).flatMap((path) => {
            const { problem } = fileIn(this.run.repository, path);
            return problem && fileIn(this.repository, path).body ? problem : [];
        });
    }
    /** Undefined for a root that is new. `downloads` is where `init` has just put the head's modules. */
    load(deployment, downloads) {
        const { options, repository, changedFiles } = this.run;
        const root = this.placeOf(deployment);
        if (root === undefined)
            return undefined;
        const { environment, workspace } = deployment;
        const own = this.twinOf(deployment) ?? deployment;
        const varFiles = own.varFiles.flatMap((file) => {
            const absolute = (0,external_node_path_.resolve)(options.cwd, file);
            const path = (0,paths/* relativePath */.iZ)(options.cwd, absolute);
            if (this.has(path))
                return [path];
            return changedFiles?.includes(path) ? [] : [absolute];
        });
        // The downloads at hand stand for the base's only if it asks for the same ones.
        const atHand = downloads ?? (0,external_node_path_.resolve)(options.cwd, deployment.root, '.terraform', 'modules');
        const installedModules = (downloads && this.ownDownloads.get(deployment)) ??
            ((0,external_node_fs_.existsSync)(atHand) && this.hasSameCalls(root, deployment) ? atHand : undefined);
        const schemas = (0,repository_schemas/* availableSchemas */.Qz)(downloads ?? installedModules);
        const loaded = this.repository.load({ ...own, root, environment, workspace, varFiles }, { ...options, installedModules, schemas });
        return { ...loaded, root: { ...loaded.root, siblings: () => repository.siblings.of(deployment) } };
    }
    /** Has `download` fetch the base's remote modules, unless the head's can stand for them. It returns their directory. */
    async downloadModules(deployment, download) {
        const root = this.isNew(deployment) ? undefined : this.placeOf(deployment);
        const calls = root === undefined ? [] : remoteCallsOf(this.repository, root);
        // The text does not show what a computed source comes to.
        const isComputed = calls.some(({ source }) => source === undefined);
        if (root === undefined || calls.length === 0 || (!isComputed && this.hasSameCalls(root, deployment)))
            return;
        const loaded = this.load(deployment);
        const at = { repository: this.repository, options: { ...this.run.options, cwd: this.cwd } };
        if (loaded)
            this.ownDownloads.set(deployment, await download(loaded, at));
    }
    /** The change adds this root or environment. Files that move to it from a root that stays do not bring that one's state along. */
    isNew(deployment) {
        const place = this.placeOf(deployment);
        if (place === deployment.root)
            return (0,cache/* cached */.PO)(this.added, deployment, () => this.isNewEnvironment(deployment));
        return place === undefined || isRootAt(this.run.options.cwd, place);
    }
    /** The configuration that its state was applied with. Undefined for a new root or environment, and for an example. */
    applied(deployment, downloads) {
        const root = this.isNew(deployment) ? undefined : this.load(deployment, downloads)?.root;
        if (root?.deployment.varFiles.length !== (this.twinOf(deployment) ?? deployment).varFiles.length)
            return undefined;
        // A unit whose module was not read would seem to have nothing in its state.
        if (root.tree.module.files.length === 0)
            return undefined;
        const { repository } = this.run;
        const { real } = repository.rootModule(deployment.root).loaded;
        return root.hasState || !(0,survey/* isExample */.tG)(repository.checkout, real) ? root : undefined;
    }
    /** The environment of the same name at the base. A var file that is in no commit leaves the base's finders blind. */
    twinOf({ root, environment, varFiles }) {
        const isTracked = (path) => this.has(path) || this.run.changedFiles?.includes(path) === true;
        const had = varFiles.every(isTracked) ? this.environments.get(root)?.had : undefined;
        return had?.find((one) => one.environment === environment);
    }
    /** It stands beside all that the base had, and the base could not have planned it. Any other may be an old one renamed. */
    isNewEnvironment(deployment) {
        const { root, environment, workspace, varFiles, stack } = deployment;
        const { had = [], gone = [] } = this.environments.get(root) ?? {};
        const isBeside = had.length > 0 && gone.length === 0 && !had.some((one) => one.environment === environment);
        const isAdded = (path) => !this.has(path) && this.run.changedFiles?.includes(path) === true;
        // A workspace's values may be in a file that the root reads by its name.
        const named = this.run.changedFiles?.filter((path) => path.split(/[/.]/).some((part) => part === workspace)) ?? [];
        const files = [...varFiles, ...named];
        return isBeside && (!!stack || files.some(isAdded) || refusesWorkspace(this.load(deployment)?.root));
    }
    hasSameCalls(place, { root }) {
        return (0,external_node_util_.isDeepStrictEqual)(new Set(remoteCallsOf(this.repository, place)), new Set(remoteCallsOf(this.run.repository, root)));
    }
    has(path) {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(this.cwd, path));
    }
    placeOf({ root }) {
        return [root, this.formerPlaces.get(root)].find((path) => path !== undefined && isRootAt(this.cwd, path));
    }
}
function isRootAt(cwd, directory) {
    return (0,paths/* fileNamesIn */.Cx)((0,external_node_path_.resolve)(cwd, directory)).some(root_files/* isRootFile */.F);
}
/** A Terragrunt unit's own source counts as one. */
function remoteCallsOf(repository, root) {
    const own = repository.unitAt(root)?.source;
    const calls = (0,graph/* localModulesOf */.Wo)(repository.tree(root))
        .flatMap((module) => [...module.calls.values()])
        .filter(({ source }) => !source?.startsWith('.'))
        .map(({ name, source, block }) => {
        const version = block.attributes.get('version');
        return { name, source, version: version && (0,range/* textOf */.b6)(version.value) };
    });
    return own?.kind === 'remote' ? [{ name: own.folder, source: own.address }, ...calls] : calls;
}
/** The files and directories outside a root's modules that their paths lead to. */
function placesAround(root, repository) {
    return (0,graph/* localModulesOf */.Wo)(repository.tree(root)).flatMap((module) => (0,mentioned_paths/* mentionedPaths */.yq)(module).flatMap(({ base, prefix, suffix }) => {
        if (!prefix.includes('../'))
            return [];
        const path = suffix === undefined ? prefix : prefix.slice(0, prefix.lastIndexOf('/'));
        return (0,external_node_path_.join)(base === 'root' ? root : module.directory, path);
    }));
}


/***/ }),

/***/ 20289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   effectOf: () => (/* binding */ effectOf),
/* harmony export */   effectOnRoots: () => (/* binding */ effectOnRoots),
/* harmony export */   foundAnew: () => (/* binding */ foundAnew)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(52586);
/* harmony import */ var _model_listed_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(20720);
/* harmony import */ var _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34813);
/* harmony import */ var _repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23295);
/* harmony import */ var _repository_deployments_finders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25167);
/* harmony import */ var _repository_deployments_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96533);
/* harmony import */ var _repository_modules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20841);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45656);
/* harmony import */ var _repository_submodules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61977);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44176);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37822);















const MOST_NAMED = 3;
/** Only the roots that the change comes near are searched to the end. */
function effectOnRoots(changed, roots, repository, options) {
    const change = new _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_3__/* .ChangedFiles */ .K(options.cwd, changed);
    const mayBeAffected = (draft) => {
        const root = repository.tryLoad(draft, options);
        return !root || change.bearsOn(root);
    };
    const deployments = roots.filter(({ drafts }) => drafts.some(mayBeAffected)).flatMap((one) => one.deployments());
    const effect = effectOf(changed, deployments, repository, options, change);
    // A program that has made no root is read by none.
    const made = new Set(roots.flatMap(({ drafts }) => drafts.map(({ generatedBy }) => generatedBy)));
    const isUnmade = (path) => _repository_deployments_finders_js__WEBPACK_IMPORTED_MODULE_5__/* .FINDERS */ .A.flatMap((finder) => finder.programOf?.((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.cwd, path), repository) ?? []).some((one) => !made.has(one));
    return { ...effect, unread: effect.others.filter((path) => effect.unread.includes(path) || isUnmade(path)) };
}
function effectOf(changed, deployments, repository, options, change = new _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_3__/* .ChangedFiles */ .K(options.cwd, changed)) {
    const { cwd } = options;
    const affected = new Set();
    const read = new Set();
    const lostModules = new Map();
    const absentSubmodules = new Map();
    for (const environments of (0,_model_group_js__WEBPACK_IMPORTED_MODULE_12__/* .groupsOf */ .c1)(deployments, ({ root }) => root).values()) {
        const loaded = environments.map((deployment) => {
            const root = repository.tryLoad(deployment, options);
            return { deployment, root, bearing: root && change.bearingOn(root) };
        });
        const claimed = new Set(loaded.flatMap(({ bearing }) => [...(bearing?.reads ?? [])]));
        for (const file of claimed)
            read.add(file);
        for (const { deployment, root, bearing } of loaded) {
            const files = bearing ? [...bearing.reads, ...[...bearing.near].filter((file) => !claimed.has(file))] : [];
            // The check of one that cannot be loaded will say what is wrong with it.
            if (!root || files.length > 0)
                affected.add(deployment);
            if (!root || files.length === 0)
                continue;
            const absent = (0,_repository_submodules_js__WEBPACK_IMPORTED_MODULE_9__/* .absentSubmodulesOf */ .c_)(root, repository).filter((path) => files.includes(path));
            if (absent.length > 0)
                absentSubmodules.set(deployment.root, absent);
            const present = files.filter((file) => !absent.includes(file));
            const lost = lostModulesOf(root, present, repository);
            if (lost.length > 0)
                lostModules.set(deployment.root, (0,_model_listed_js__WEBPACK_IMPORTED_MODULE_13__/* .listed */ .K)(lost, MOST_NAMED));
        }
    }
    const isThere = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
    const others = changed.filter((path) => !read.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)) || !isThere(path)).sort();
    const unread = others.filter((path) => (0,_repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isConfigurationOrValues */ .M)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) && isThere(path));
    return { affected, others, unread, lostModules, absentSubmodules };
}
/**
 * A file that no deployment reads, such as a var file that is gone, may still have decided what the deployments are.
 * Where a finder looked at one, this gives those that the base does not have just so.
 */
async function foundAnew(others, roots, { base, settings, options }) {
    const doubtful = roots.filter((one) => others.some((path) => one.dependsOn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.cwd, path))));
    if (doubtful.length === 0)
        return [];
    const cwd = await base?.export([]).catch(() => undefined);
    const former = cwd === undefined ? undefined : (0,_deployments_js__WEBPACK_IMPORTED_MODULE_11__/* .repositoryAt */ .uw)(cwd, options);
    const changed = doubtful.map(async (now) => {
        // A root that the base cannot show counts as changed.
        const then = former && (await (0,_repository_deployments_index_js__WEBPACK_IMPORTED_MODULE_6__/* .findDeployments */ .S)(former, now.root, settings, options).catch(() => undefined));
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(now.drafts, then?.drafts))
            return [];
        return now.deployments().filter((one) => !then?.deployments().some((old) => (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(one, old)));
    });
    return (await Promise.all(changed)).flat();
}
/** A directory that was missing before the change too may be one that the team downloads, so it gets only a note. */
function lostModulesOf({ tree, deployment }, changed, repository) {
    const { checkout } = repository;
    const { source } = repository.unitAt(deployment.root) ?? {};
    const called = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .localModulesOf */ .Wo)(tree).flatMap(({ directory, calls }) => [...calls.values()].flatMap((call) => (0,_repository_modules_js__WEBPACK_IMPORTED_MODULE_7__/* .localPath */ .$S)(checkout.absolute(directory), call) ?? []));
    const isTouched = (directory) => changed.some((file) => (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(directory, file) || (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(file, directory));
    const isEmpty = (directory) => !(0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .fileNamesIn */ .Cx)(directory).some(_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_14__/* .isConfigurationFile */ .lJ);
    // A unit may bring all the configuration itself.
    const ofUnit = source && 'directory' in source && (source.kind === 'missing' || isEmpty(checkout.absolute(deployment.root)))
        ? [source.directory]
        : [];
    return [...new Set([...called, ...ofUnit])]
        .filter((directory) => isTouched(directory) && isEmpty(directory))
        .map((directory) => checkout.relative(directory));
}


/***/ }),

/***/ 23940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NO_VALUES: () => (/* binding */ NO_VALUES),
  planOptionsOf: () => (/* binding */ planOptionsOf),
  rootsElsewhere: () => (/* binding */ rootsElsewhere),
  withReaders: () => (/* binding */ withReaders)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(29795);
// EXTERNAL MODULE: ./lib/model/deployment.js
var deployment = __webpack_require__(66998);
// EXTERNAL MODULE: ./lib/repository/affected/change.js
var affected_change = __webpack_require__(34813);
// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 1 modules
var deployments = __webpack_require__(96533);
// EXTERNAL MODULE: ./lib/repository/deployments/finders.js + 11 modules
var finders = __webpack_require__(25167);
// EXTERNAL MODULE: ./lib/repository/paths.js
var repository_paths = __webpack_require__(45656);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(88776);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(52586);
// EXTERNAL MODULE: ./lib/model/stages.js
var stages = __webpack_require__(19810);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(51497);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/reading.js
var reading = __webpack_require__(22740);
// EXTERNAL MODULE: ./lib/repository/states/links.js
var links = __webpack_require__(87070);
// EXTERNAL MODULE: ./lib/repository/states/state-name.js
var state_name = __webpack_require__(55532);
;// CONCATENATED MODULE: ./lib/repository/states/graph.js
// Which deployment writes the state that another one reads.











/** Words of a state's path that say nothing of whose it is. */
const COMMON_WORDS = new Set(['terraform', 'tofu', 'tfstate', 'state', 'env', 'default']);
/** Without a likeness of names, fewer outputs than this could match by chance. */
const FEWEST_TELLING = 3;
/** Two deployments may give one symbol two values, so each stands for any text. */
function mayBeEqual(a, b) {
    if ((0,text_match/* isPlain */.$i)(a) && (0,text_match/* isPlain */.$i)(b))
        return a === b;
    const [plain, open] = (0,text_match/* isPlain */.$i)(a) ? [a, b] : [b, a];
    // Their ends tell most apart, and cost less than a pattern.
    if ((0,text_match/* isEqual */.n4)(plain.replaceAll(symbol/* SYMBOL_OPEN */.ES, `${symbol/* SYMBOL_OPEN */.ES}other `), open) === false)
        return false;
    const pattern = (0,text_match/* outlineOf */.W4)(open).text.replaceAll(symbol/* SYMBOL_OPEN */.ES, deployment/* ANY_TEXT */.hm);
    return (0,text_match/* isPlain */.$i)(plain) && text_match/* COMPARISONS */.F.wildcard(plain, pattern) === false ? false : undefined;
}
function tellingWords(text) {
    return (0,stages/* wordsOf */.Z)(text.toLowerCase()).filter((word) => !COMMON_WORDS.has(word));
}
/** The deployments of a repository, and the links between them. Nothing is loaded until a link asks for it. */
class StateGraph {
    loader;
    roots;
    settings;
    own;
    values;
    loaded = new Map();
    backends = new Map();
    links = new Map();
    lostUnits;
    comparisons = new Map();
    withLinks;
    /** `own` are the roots under the run's paths. */
    constructor(loader, settings, own, others, changedFiles = []) {
        const units = changedFiles.filter((path) => reading/* UNIT_FILES */.Vr.test(external_node_path_.posix.basename(path)));
        const directories = units.map((path) => loader.checkout.absolute(external_node_path_.posix.dirname(path)));
        this.lostUnits = new Set(directories.filter((directory) => !(0,repository_paths/* statOf */._N)((0,reading/* unitFileIn */.Me)(directory))));
        this.loader = loader;
        this.roots = new Map([...own.roots, ...others.roots].map((one) => [one.root.directory, one]));
        this.settings = settings;
        this.own = new Set(own.roots.map(({ root }) => root.directory));
        this.values = { own: own.values, others: others.values };
    }
    isUnderPaths({ root }) {
        return this.own.has(root);
    }
    rootOf(deployment) {
        const values = this.isUnderPaths(deployment) ? this.values.own : this.values.others;
        return (0,cache/* cached */.PO)(this.loaded, deployment, () => this.loader.tryLoad(deployment, values));
    }
    deployments() {
        return [...this.roots.keys()].flatMap((root) => this.deploymentsAt(root));
    }
    /** The roots that have a link. */
    readers() {
        const isReader = (draft) => {
            const root = this.rootOf(draft);
            return root !== undefined && (0,links/* hasLinks */.e)(root, this.loader);
        };
        return (this.withLinks ??= [...this.roots.values()].filter(({ drafts }) => drafts.some(isReader)));
    }
    linksOf(reader) {
        return (0,cache/* cached */.PO)(this.links, (0,deployment/* titleOf */.Gg)(reader), () => {
            const root = this.rootOf(reader);
            return root ? (0,links/* linksIn */.L)(root, this.loader, this.loader.checkout.absolute(reader.root)) : [];
        });
    }
    /** Terragrunt fails on a `dependency` whose unit is gone. */
    danglingIn(reader) {
        const links = this.lostUnits.size > 0 ? this.linksOf(reader) : [];
        return links.filter(({ directory = '', mayBeOff }) => !mayBeOff && this.lostUnits.has(directory));
    }
    withLostUnits() {
        const readers = this.lostUnits.size > 0 ? this.readers() : [];
        return readers.flatMap((root) => root.deployments()).filter((one) => this.danglingIn(one).length > 0);
    }
    backendOf(deployment) {
        return (0,cache/* cached */.PO)(this.backends, deployment, () => {
            const { loader } = this;
            const root = deployment.standing === 'library' ? undefined : this.rootOf(deployment);
            return root && (0,state_name/* backendIn */.Yh)(root, loader, loader.checkout.absolute(deployment.root), loader.top);
        });
    }
    /** `declares` tells whether a deployment has an output, before or after the change. */
    tie(link, reader, declares) {
        const tie = this.tieByPlace(link, reader) ?? (link.state && this.tieByState(link, link.state, reader, declares));
        return tie && (0,deployment/* titleOf */.Gg)(tie.producer) !== (0,deployment/* titleOf */.Gg)(reader) ? tie : undefined;
    }
    deploymentsAt(root) {
        const all = this.roots.get(root)?.deployments() ?? [];
        return all.filter(({ onlyIfPlanned, standing }) => !onlyIfPlanned && standing !== 'library');
    }
    /** Many readers name one state, and each is held against every deployment. */
    compare(own, wanted) {
        const known = (0,cache/* cached */.PO)(this.comparisons, wanted, () => new Map());
        return (0,cache/* cached */.PO)(known, own, () => mayBeEqual(own, wanted));
    }
    tieByPlace(link, reader) {
        const { checkout } = this.loader;
        const place = link.directory
            ? checkout.relative(link.directory)
            : this.settings.producerOf(reader.root, link.blockAddress);
        if (place === undefined)
            return undefined;
        // A stack's units lie where it generates them, and not in their roots.
        const inStacks = reader.stack ? [...this.roots.values()].flatMap(({ drafts }) => drafts) : [];
        const generated = inStacks.filter(({ stack }) => stack?.place === place);
        const all = this.deploymentsAt(generated[0]?.root ?? place).filter(({ stack }) => !stack || stack.place === place);
        const own = all.length === 1 ? all[0] : all.find(({ environment }) => environment === reader.environment);
        const producer = own ?? all[0];
        return producer && { link, producer, certainty: own ? 'state' : 'root' };
    }
    tieByState(link, wanted, reader, declares) {
        const said = tellingWords(`${wanted.path} ${link.blockAddress.split('.').at(-1)}`);
        const isNamed = (one) => tellingWords(external_node_path_.posix.basename(one.root)).every((w) => said.includes(w));
        const writes = (one, workspace) => {
            const own = this.backendOf(one)?.(workspace);
            if (own?.backend !== wanted.backend) {
                // A tool may write the whole block for a root that has environments.
                const mayBeGiven = one.standing === 'found' && this.rootOf(one)?.tree.module.backend === undefined;
                return mayBeGiven && own?.backend === 'local' && isNamed(one)
                    ? { store: undefined, path: undefined }
                    : undefined;
            }
            const path = this.compare(own.path, wanted.path);
            const store = path === false ? false : this.compare(own.store, wanted.store);
            return store === false ? undefined : { store, path };
        };
        const mayWrite = (one) => !!(writes(one, deployment/* DEFAULT_WORKSPACE */.eo) ?? writes(one, deployment/* ANY_TEXT */.hm));
        const candidates = [...this.roots.values()]
            .filter(({ drafts }) => drafts.some(mayWrite))
            .flatMap(({ root }) => this.deploymentsAt(root.directory).filter(mayWrite));
        const names = [...new Set(link.reads.flatMap(({ name }) => name ?? []))];
        const declared = (one) => names.filter((name) => declares(one, name)).length;
        const inItsWorkspace = (one) => writes(one, one.workspace ?? deployment/* DEFAULT_WORKSPACE */.eo);
        const literal = (text) => tellingWords((0,text_match/* outlineOf */.W4)(text).text);
        /** Its own settings spell the state's path, but for the workspace. */
        const spellsIt = (one) => {
            if (this.backendOf(one)?.(deployment/* DEFAULT_WORKSPACE */.eo).backend !== wanted.backend)
                return false;
            const inAny = writes(one, deployment/* ANY_TEXT */.hm) && this.backendOf(one)?.(deployment/* ANY_TEXT */.hm).path;
            const path = inAny || this.backendOf(one)?.(deployment/* DEFAULT_WORKSPACE */.eo).path;
            return literal(path ?? '').some((word) => literal(wanted.path).includes(word));
        };
        const hasMost = (one) => 2 * declared(one) > names.length;
        const hasPlainPath = (one) => (0,text_match/* isPlain */.$i)(this.backendOf(one)?.('any').path ?? '');
        // The first test that some deployment passes decides, and only if all that do are of one root.
        const tests = [
            ['state', (one) => inItsWorkspace(one)?.path && inItsWorkspace(one)?.store],
            ['state', (one) => inItsWorkspace(one)?.path && hasMost(one)],
            ['root', (one) => (0,text_match/* isPlain */.$i)(wanted.path) && hasPlainPath(one) && spellsIt(one) && hasMost(one)],
            ['guess', (one) => hasMost(one) && spellsIt(one) && isNamed(one)],
            ['guess', (one) => hasMost(one) && (spellsIt(one) || isNamed(one))],
            ['guess', (one) => names.length >= FEWEST_TELLING && declared(one) === names.length],
        ];
        for (const [certainty, passes] of tests) {
            const [[root, found] = [], ...others] = (0,group/* groupsOf */.c1)(candidates.filter(passes), (one) => one.root);
            if (root === undefined || !found)
                continue;
            if (others.length > 0)
                return undefined;
            const inPath = found.find(({ environment }) => environment && said.includes(environment.toLowerCase()));
            const producer = inPath ?? found.find(({ environment }) => environment === reader.environment) ?? found[0];
            const isDoubtful = link.isDoubtful === true && certainty === 'state';
            return {
                link,
                producer,
                certainty: certainty !== 'guess' && (found.length > 1 || isDoubtful) ? 'root' : certainty,
            };
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./lib/repository/states/link-faults.js + 1 modules
var link_faults = __webpack_require__(24906);
// EXTERNAL MODULE: ./lib/repository/survey.js
var survey = __webpack_require__(60160);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(51581);
// EXTERNAL MODULE: ./lib/tofu/binary.js
var binary = __webpack_require__(23555);
// EXTERNAL MODULE: ./lib/check/examine/former.js + 1 modules
var examine_former = __webpack_require__(82059);
// EXTERNAL MODULE: ./lib/check/select/affected.js
var select_affected = __webpack_require__(20289);
;// CONCATENATED MODULE: ./lib/check/select/links.js
// A change also affects the readers of the outputs that it alters.














/** The values of a run are for its own roots, so the others are taken as the repository has them. */
const NO_VALUES = { vars: [], varFiles: [], backendConfig: [], env: {}, plan: 'off' };
const LINK_WORDS = ['terraform_remote_state', 'tfe_outputs', 'config_path'];
/** `affected` are the deployments under the paths whose files the change touches. `own` are the roots that this run answers for. */
async function withReaders(selection, affected, own) {
    const { repository, settings, options, roots, base, changedFiles, deployments } = selection;
    const graphOf = (others) => new StateGraph(repository, settings, { roots, values: options }, { roots: others, values: NO_VALUES }, changedFiles);
    const inPaths = graphOf([]);
    const looksFurther = !coversRepository(selection) &&
        (deployments.some((one) => inPaths.linksOf(one).length > 0) ||
            (changedFiles !== undefined &&
                (inPaths.readers().length > 0 || (affected.length > 0 && mayHaveLinks(selection)))));
    const others = looksFurther ? await rootsElsewhere(selection) : [];
    const graph = others.length > 0 ? graphOf(others) : inPaths;
    const effect = changedFiles && (0,select_affected.effectOnRoots)(changedFiles, others, repository, { ...options, ...NO_VALUES });
    // A ready-made plan is checked whatever has changed.
    const edited = [...(options.planJson ? deployments : affected), ...(effect?.affected ?? [])];
    const linked = { ...selection, states: { graph, edited } };
    if (!changedFiles || options.planJson)
        return linked;
    if (!graph.readers().some(({ root }) => own.has(root.directory)))
        return linked;
    const checked = new Set(deployments.map(deployment/* titleOf */.Gg));
    // A base that cannot be read is reported by the check.
    const former = base && edited.length > 0
        ? await examine_former/* Former */.A.open({ ...linked, deployments: edited }, base).catch(() => undefined)
        : undefined;
    const links = new link_faults/* LinkFaults */.M(graph, former, edited, planOptionsOf(selection));
    const reached = new Map(edited.map((one) => [(0,deployment/* titleOf */.Gg)(one), one]));
    for (const producer of reached.values())
        for (const one of links.readersOf(producer))
            reached.set((0,deployment/* titleOf */.Gg)(one), one);
    for (const one of graph.withLostUnits())
        reached.set((0,deployment/* titleOf */.Gg)(one), one);
    const added = [...reached.values()].filter((one) => own.has(one.root) && !checked.has((0,deployment/* titleOf */.Gg)(one)));
    const place = new Map(roots.map(({ root }, at) => [root.directory, at]));
    const all = [...deployments, ...added].sort((a, b) => (place.get(a.root) ?? 0) - (place.get(b.root) ?? 0));
    return { ...linked, deployments: all, links: former && links };
}
const planOptions = new WeakMap();
function planOptionsOf(run) {
    return (0,cache/* cached */.PO)(planOptions, run.options, () => findPlanOptions(run));
}
function findPlanOptions({ options, changedFiles }) {
    const data = changedFiles?.filter((path) => !(0,file_names/* isConfigurationFile */.lJ)(external_node_path_.posix.basename(path)));
    const change = data && new affected_change/* ChangedFiles */.K(options.cwd, data);
    return {
        product: (0,binary/* findBinary */.j)(options.binary, options.env, options.cwd)?.name,
        hasSameFiles: (root) => change?.bearsOn(root) === false,
    };
}
function coversRepository({ repository, options: { cwd, paths, planJson } }) {
    return !planJson && paths.some((path) => (0,repository_paths/* isInside */.FK)((0,external_node_path_.resolve)(cwd, path), repository.checkout.searchTopOf(cwd)));
}
/** The roots that lie outside the paths that the run was given. */
async function rootsElsewhere(selection) {
    const { repository, settings, options, roots: inPaths } = selection;
    if (coversRepository(selection))
        return [];
    const own = new Set(inPaths.map(({ root }) => root.directory));
    const roots = repository
        .findRoots([repository.checkout.searchTopOf(options.cwd)], { exclude: (path) => settings.isExcluded(path) })
        .filter(({ directory }) => !own.has(directory));
    return Promise.all(roots.map((root) => (0,deployments/* findDeployments */.S)(repository, { ...root, named: false }, settings, NO_VALUES)));
}
/** It searches the text, which spares a repository without links the parsing of all its other roots. */
function mayHaveLinks(selection) {
    const { checkout } = selection.repository;
    const { modules, layoutFiles } = (0,survey/* survey */.Fr)(checkout, [checkout.searchTopOf(checkout.cwd)], 'tofu', finders/* isLayoutFile */.V);
    const files = [...modules].flatMap(([directory, names]) => names.map((name) => (0,external_node_path_.join)(directory, name)));
    return [...layoutFiles, ...files].some((path) => {
        const text = checkout.bytes(path);
        return LINK_WORDS.some((word) => text?.includes(word));
    });
}


/***/ }),

/***/ 95531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ exported),
/* harmony export */   T: () => (/* binding */ concealed)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52820);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82351);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29795);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25721);
/* harmony import */ var _draws_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99994);
// What other roots read of a state.







/** Starts a symbol that has left its deployment. It stays as it is on its further way. */
const EXPORTED = '@';
const OWN_SYMBOL = new RegExp(`${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}(?!${EXPORTED})[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}`, 'g');
function exportedSymbol(text, tag = '') {
    return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(EXPORTED + tag + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex'));
}
function constant(text) {
    return () => text;
}
/** It tells only whether two values are the same. */
function concealed(value) {
    return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_3__/* .DYNAMIC */ .u5, exportedSymbol((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(value)));
}
/**
 * An output's value, for the readers of `owner`. Symbols are named by addresses, which every root has, so each gets the
 * owner's name. The result does not keep the evaluation alive, and shows no secret.
 */
function exported({ value, marks }, owner) {
    const copies = new Map();
    const copy = (part) => (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(copies, part, copyOf);
    const copyEntries = (entries) => new Map([...entries].map(([key, part]) => [key, copy(part)]));
    function copyOf(part) {
        if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(part))
            return { ...part, items: part.items.map(copy), instancesOf: undefined };
        if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(part))
            return { ...part, entries: copyEntries(part.entries), instancesOf: undefined };
        if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSymbolic */ .pE)(part))
            return part;
        const { type, notNull, prefix, min, max } = part;
        const symbol = constant(part.symbol().replace(OWN_SYMBOL, (own) => exportedSymbol(owner + own, (0,_draws_js__WEBPACK_IMPORTED_MODULE_4__/* .tagOf */ .cO)(own))()));
        const { entries, madeBy, identifies } = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(part) ? part : (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)();
        return {
            ...(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(type, symbol, { notNull, prefix, min, max }),
            entries: entries && copyEntries(entries),
            madeBy: madeBy && { ...madeBy, operands: madeBy.operands.map(copy) },
            identifies,
        };
    }
    const result = copy(value);
    if ((0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .traceOf */ .fC)(marks) === 0)
        return result;
    // Two secrets that we know can still be told apart.
    const known = typeof result === 'string' && result !== '' ? 'known secrets' : undefined;
    const identifies = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(result) ? result.identifies : known;
    const symbol = exportedSymbol((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(result));
    return identifies ? { ...(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_3__/* .STRING */ .An, symbol, { notNull: true }), identifies } : concealed(result);
}


/***/ }),

/***/ 34813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ChangedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40620);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29795);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44176);
/* harmony import */ var _semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64418);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20841);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45656);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82698);










/** The system's own limit is about the same. */
const MOST_LINKS = 40;
/** Many deployments share a var file. */
const pathsInValue = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .oncePer */ .Pu)((value) => (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)([value], new Map()));
/** Added, changed and deleted files. A changed link or submodule has the path of the directory that it stands for. */
class ChangedFiles {
    cwd;
    files;
    /** Another module's configuration is not data, even if it lies in a directory that this one reads. */
    data;
    byDirectory = new Map();
    ownByModule = new Map();
    matchesByRoot = new Map();
    stops = new Map();
    /** `files` are relative to `cwd`. */
    constructor(cwd, files) {
        this.cwd = cwd;
        this.files = files.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
        this.data = this.files.filter((path) => !(0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_9__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)));
    }
    bearsOn(root) {
        if (this.files.length === 0)
            return false;
        const { reads, near } = this.bearingOn(root);
        return reads.size + near.size > 0;
    }
    bearingOn(root) {
        const { deployment, tree, assignments } = root;
        const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, tree.module.directory);
        const absolute = (paths) => paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, path));
        // Terragrunt lays a unit's files over those of its module.
        const homes = [...new Set(absolute([home, deployment.root]))];
        const [reads, near] = [new Set(), new Set()];
        const add = (to, files) => [...files].forEach((file) => to.add(file));
        for (const path of absolute([...deployment.varFiles, ...deployment.backendConfig, ...deployment.madeFrom])) {
            // A directory stands for the data below it, and for its own configuration.
            const below = this.data.filter((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(path, file) && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(file));
            add(reads, [...this.onTheWayTo(path), ...below]);
            add(near, this.configurationIn(path));
        }
        for (const directory of homes) {
            const listed = this.listingOf(directory);
            add(reads, [...listed.reads, ...[...listed.near].filter((file) => (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_9__/* .automaticVarFiles */ .uI)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)])[0])]);
            add(near, listed.near);
        }
        for (const module of (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .localModulesOf */ .Wo)(tree)) {
            const own = this.ownFilesOf(module);
            add(reads, own.reads);
            add(near, own.near);
            for (const from of homes) {
                for (const match of this.matchesIn(module, from)) {
                    add(reads, module === tree.module ? this.narrowed(match, root, from) : match.files);
                    add(near, match.files);
                }
            }
        }
        const values = this.data.length > 0 ? assignments.flatMap(({ value }) => (typeof value === 'string' ? [] : [value])) : [];
        for (const mention of values.flatMap(pathsInValue)) {
            for (const from of homes)
                add(reads, (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(mention, from, this.data));
        }
        return { reads, near };
    }
    ownFilesOf(module) {
        const known = this.ownByModule.get(module);
        if (known)
            return known;
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, module.directory);
        const { reads, near } = this.listingOf(directory);
        // Terraform leaves out `.tofu` files, and tofu the `.tf` files that those replace.
        const parsed = new Set(module.files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, path)));
        // As they are written, since they may have been deleted.
        const called = [...module.calls.values()].flatMap((call) => (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .localPath */ .$S)(directory, call) ?? []);
        const bearing = {
            reads: new Set([
                ...reads,
                ...this.files.filter((file) => parsed.has(file)),
                ...called.flatMap((path) => this.onTheWayTo(path)),
            ]),
            near: new Set([...near, ...called.flatMap((path) => this.configurationIn(path))]),
        };
        this.ownByModule.set(module, bearing);
        return bearing;
    }
    /** What bears on a directory that is listed: the way to it, its links, and whatever lies in it. */
    listingOf(directory) {
        const known = this.byDirectory.get(directory);
        if (known)
            return known;
        const links = ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(directory) ?? []).filter((entry) => entry.isSymbolicLink() && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(entry.name));
        const paths = [directory, ...links.map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name))];
        const bearing = {
            reads: new Set(paths.flatMap((path) => this.onTheWayTo(path))),
            near: new Set(this.files.filter((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === directory && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(file))),
        };
        this.byDirectory.set(directory, bearing);
        return bearing;
    }
    configurationIn(directory) {
        return this.files.filter((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === directory && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_9__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
    }
    matchesIn(module, home) {
        if (this.data.length === 0)
            return [];
        const byModule = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.matchesByRoot, home, () => new Map());
        const matchOf = (mention) => {
            const base = mention.base === 'root' ? home : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, module.directory);
            return { mention, files: (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(mention, base, this.data) };
        };
        return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(byModule, module, () => (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionedPaths */ .yq)(module)
            .map(matchOf)
            .filter(({ files }) => files.length > 0));
    }
    /** With this environment's values, `config/${terraform.workspace}.json` is one file. */
    narrowed({ mention, files }, root, home) {
        const { expression, suffix } = mention;
        if (!expression || suffix === undefined || root.deployment.environment === undefined)
            return files;
        const { value } = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .Evaluation */ .J.of(root).rootScope.evaluate(expression);
        return typeof value === 'string' ? (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsInText */ .Lo)(value).flatMap((path) => (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(path, home, files)) : files;
    }
    /** The changed files that decide where a path leads: itself, what stands above it, and every link that it follows. */
    onTheWayTo(path) {
        const stops = this.stopsOn(path, MOST_LINKS);
        return this.files.filter((file) => stops.includes(file));
    }
    stopsOn(path, linksLeft) {
        const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        if (parent === path)
            return [];
        return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.stops, path, () => {
            const stop = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(parent) ?? parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
            const isLink = linksLeft > 0 && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(stop) ?? stop) !== stop;
            const target = isLink ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(stop)) : undefined;
            const beyond = target === undefined ? [] : this.stopsOn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(stop), target), linksLeft - 1);
            return [...this.stopsOn(parent, linksLeft), stop, ...beyond];
        });
    }
}


/***/ }),

/***/ 85683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withDependencies),
/* harmony export */   T: () => (/* binding */ dependenciesIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _eval_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75710);
/* harmony import */ var _eval_failure_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(87784);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(52820);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82351);
/* harmony import */ var _eval_variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48182);
/* harmony import */ var _flow_output_reads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45059);
/* harmony import */ var _forecast_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95531);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(35578);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(52586);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25721);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77068);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75968);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30939);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(64504);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(22740);
// What a unit takes from the outputs of others.

















/** Without those whose outputs Terragrunt does not read. */
function dependenciesIn(config) {
    const groups = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_13__/* .groupsOf */ .c1)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .blocksIn */ .AP)(config, 'dependency'), ({ block }) => `dependency.${block.labels[0]}`);
    const references = (groups.size > 0 ? config.layers : [])
        .flatMap(({ body }) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__/* .allAttributes */ .dQ)(body))
        .flatMap((attribute) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_8__/* .referencesIn */ .ii)(attribute.value).map((reference) => ({ reference, attribute })));
    return [...groups].flatMap(([address, blocks]) => {
        const setting = (name) => (0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .settingOf */ .y7)(blocks, name);
        const isOn = setting('enabled') ?? true;
        // What a default of `get_env` switches off, a pipeline may switch on.
        const mayBeOff = isOn !== true && (isOn !== false || config.reading.defaults.size > 0);
        if ((isOn !== true && !mayBeOff) || (setting('skip_outputs') ?? false) !== false)
            return [];
        const path = setting('config_path');
        const target = typeof path === 'string' ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(config.directory, path) : undefined;
        const withMocks = (outputs) => {
            const [mocks, commands = ''] = [setting('mock_outputs'), setting('mock_outputs_allowed_terraform_commands')];
            const fallback = setting('mock_outputs_merge_with_state') === true ? 'shallow' : 'no_merge';
            const strategy = setting('mock_outputs_merge_strategy_with_state') ?? fallback;
            const isAllowed = !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(commands) || commands.items.length === 0 || commands.items.includes('apply');
            const isMerged = isAllowed && (strategy !== 'no_merge' || outputs.entries.size === 0);
            if (mayBeOff)
                return (0,_forecast_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .concealed */ .T)(outputs);
            if (mocks === undefined || !isMerged)
                return outputs;
            return (0,_merge_js__WEBPACK_IMPORTED_MODULE_11__/* .mergeObjects */ .r)(mocks, outputs, strategy === 'deep_map_only');
        };
        return {
            address,
            range: (blocks.at(-1) ?? blocks[0]).block.header,
            directory: target && (_reading_js__WEBPACK_IMPORTED_MODULE_12__/* .UNIT_FILES */ .Vr.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(target)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(target, '..') : target),
            reads: references.flatMap(({ reference, attribute }) => reference.address === address ? (0,_flow_output_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .outputReadAt */ .Zg)(reference, 1, attribute) : []),
            mayBeOff,
            withMocks,
        };
    });
}
/** A root's values, with its unit read again where the outputs of its dependencies are known. */
function withDependencies(plain, module, assignments, outputs) {
    const { unit, circumstances, surroundings } = plain.reading;
    const config = _config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .ConfigFile */ .PZ.open(plain.path, new _reading_js__WEBPACK_IMPORTED_MODULE_12__/* .UnitReading */ .Dp(unit, { ...circumstances, outputs }, surroundings)) ?? plain;
    const failures = config.layers.flatMap((file) => {
        const attribute = file.body.attributes.get('inputs');
        const failure = attribute && (0,_eval_failure_js__WEBPACK_IMPORTED_MODULE_15__/* .attempt */ .CD)(() => (0,_eval_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(attribute.value, { context: file }));
        return attribute && failure instanceof _eval_failure_js__WEBPACK_IMPORTED_MODULE_15__/* .Failure */ .HR ? { attribute, failure } : [];
    });
    // An expression keeps only the symbol of an opaque value. A string is the same after its way through `TF_VAR_*`.
    const parts = [(0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .mergedInputs */ .sF)(config)];
    for (const part of parts)
        parts.push(...(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .certainParts */ .rF)(part));
    const strings = parts.filter((part) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpaque */ .qp)(part) && part.type.kind === 'string');
    const bySymbol = new Map(strings.map((part) => [(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(part), part]));
    // tofu parses a string that it is given for a collection.
    for (const [name, variable] of module.variables) {
        const given = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesIn */ .s9)(parts[0]).get(name);
        if (given !== undefined && variable.attributes.has('type') && !(0,_model_type_js__WEBPACK_IMPORTED_MODULE_7__/* .isPrimitive */ .sO)((0,_eval_variables_js__WEBPACK_IMPORTED_MODULE_4__/* .constraintOf */ .vY)(variable).type))
            bySymbol.delete((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(given));
    }
    const at = { source: { path: surroundings.checkout.relative(plain.path), text: '' }, start: 0, end: 0 };
    return {
        failures,
        call: (name, [symbol]) => (name === _eval_marks_js__WEBPACK_IMPORTED_MODULE_16__/* .UNDECIDED */ .Cz ? bySymbol.get(symbol) : undefined),
        // The inputs come first.
        assignments: failures.length > 0
            ? assignments
            : [...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .inputsOf */ .Vc)(config, module, at), ...assignments.slice((0,_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .inputsOf */ .Vc)(plain, module, at).length)],
    };
}


/***/ }),

/***/ 24906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ LinkFaults)
});

// EXTERNAL MODULE: ./lib/engine/severity.js
var severity = __webpack_require__(30071);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(88776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(82351);
// EXTERNAL MODULE: ./lib/flow/output-reads.js
var output_reads = __webpack_require__(45059);
// EXTERNAL MODULE: ./lib/flow/parts.js
var parts = __webpack_require__(73214);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(29795);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(66998);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(52586);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(85696);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(51497);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(44176);
// EXTERNAL MODULE: ./lib/forecast/compare-values.js
var compare_values = __webpack_require__(86657);
// EXTERNAL MODULE: ./lib/forecast/index.js + 19 modules
var lib_forecast = __webpack_require__(50987);
// EXTERNAL MODULE: ./lib/forecast/outputs.js
var forecast_outputs = __webpack_require__(95531);
// EXTERNAL MODULE: ./lib/forecast/state.js
var forecast_state = __webpack_require__(33712);
// EXTERNAL MODULE: ./lib/model/type.js
var type = __webpack_require__(25721);
// EXTERNAL MODULE: ./lib/repository/deployments/terragrunt/dependencies.js
var dependencies = __webpack_require__(85683);
// EXTERNAL MODULE: ./lib/repository/states/links.js
var states_links = __webpack_require__(87070);
;// CONCATENATED MODULE: ./lib/repository/states/linked-states.js
// What a change does to each state's outputs, and through them to the deployments that read those.













const NONE = new Map();
/** Only outputs are kept from one deployment to the next, and each is worked out once. */
class LinkedStates {
    graph;
    base;
    edited;
    options;
    formerRoots = new Map();
    ties = { base: new Map(), head: new Map() };
    stored = new Map();
    changes = new Map();
    readers;
    /** `edited` are the deployments whose own files the change touches. */
    constructor(graph, base, edited, options) {
        this.graph = graph;
        this.base = base;
        this.edited = new Set(base && edited.map(model_deployment/* titleOf */.Gg));
        this.options = options;
    }
    isEdited(deployment) {
        return this.edited.has((0,model_deployment/* titleOf */.Gg)(deployment));
    }
    rootOf(deployment) {
        return this.graph.rootOf(deployment);
    }
    /** Undefined for one that is new. */
    formerOf(deployment) {
        if (!this.isEdited(deployment))
            return this.rootOf(deployment);
        return (0,cache/* cached */.PO)(this.formerRoots, (0,model_deployment/* titleOf */.Gg)(deployment), () => this.base?.applied(deployment));
    }
    tiesOf(reader, revision = 'head') {
        const { graph, base } = this;
        const isOwn = base && revision === 'base' && this.isEdited(reader);
        return (0,cache/* cached */.PO)(this.ties[isOwn ? 'base' : 'head'], (0,model_deployment/* titleOf */.Gg)(reader), () => {
            const former = isOwn && this.formerOf(reader);
            const directory = graph.loader.checkout.absolute(reader.root);
            const links = !isOwn ? graph.linksOf(reader) : former ? (0,states_links/* linksIn */.L)(former, base.repository, directory) : [];
            const declares = (one, output) => [this.rootOf(one), this.formerOf(one)].some((root) => root?.tree.module.outputs.has(output));
            return links.flatMap((link) => {
                const inCopy = isOwn && link.directory && base.repository.checkout.relative(link.directory);
                const own = inCopy ? { ...link, directory: graph.loader.checkout.absolute(inCopy) } : link;
                return graph.tie(own, reader, declares) ?? [];
            });
        });
    }
    /** The outputs that the change may alter, with the values that they get. */
    changesOf(deployment) {
        const title = (0,model_deployment/* titleOf */.Gg)(deployment);
        const known = this.edited.size === 0 ? NONE : this.changes.get(title);
        if (known)
            return known;
        // A circle meets this.
        this.changes.set(title, NONE);
        const isReached = this.awaitedBy(deployment).length > 0 || this.isEdited(deployment);
        const changes = isReached ? this.compared(deployment) : NONE;
        this.changes.set(title, changes);
        return changes;
    }
    awaitedBy(reader) {
        const awaited = new Set();
        for (const { link, producer } of this.edited.size > 0 ? this.tiesOf(reader) : []) {
            const changes = link.reads.length > 0 ? this.changesOf(producer) : NONE;
            if (link.reads.some((read) => (0,output_reads/* readsAnyOf */.jX)(changes, read)))
                awaited.add(producer);
        }
        return [...awaited];
    }
    /** Those that read an output which the change alters. */
    readersOf(producer) {
        if (this.edited.size === 0 || this.graph.readers().length === 0 || this.changesOf(producer).size === 0)
            return [];
        if (!this.readers) {
            this.readers = new Map();
            for (const reader of this.graph.readers().flatMap((root) => root.deployments())) {
                for (const title of new Set(this.tiesOf(reader).map((tie) => (0,model_deployment/* titleOf */.Gg)(tie.producer))))
                    (0,group/* append */.BC)(this.readers, title, reader);
            }
        }
        const readers = this.readers.get((0,model_deployment/* titleOf */.Gg)(producer)) ?? [];
        return readers.filter((reader) => this.awaitedBy(reader).some((one) => (0,model_deployment/* titleOf */.Gg)(one) === (0,model_deployment/* titleOf */.Gg)(producer)));
    }
    /** What its state holds before the change. Undefined where it has none, or its module could not be read. */
    storedIn(deployment) {
        const title = (0,model_deployment/* titleOf */.Gg)(deployment);
        if (this.stored.has(title))
            return this.stored.get(title);
        this.stored.set(title, undefined);
        // From inside an evaluation, a long chain would exhaust the stack.
        for (const { producer } of this.tiesOf(deployment, 'base'))
            this.storedIn(producer);
        const root = this.formerOf(deployment);
        const { evaluation } = root && isRead(root) ? (0,lib_forecast/* applied */.Ic)(this.linked(deployment, root, 'base')) : forecast_state/* EMPTY_STATE */.Wk;
        const outputs = evaluation && outputsOf(evaluation, deployment, [...evaluation.rootScope.module.outputs.keys()]);
        this.stored.set(title, outputs);
        return outputs;
    }
    outputsAt(revision, producer) {
        const [stored, changes] = [this.storedIn(producer), revision === 'head' ? this.changesOf(producer) : NONE];
        const isWhole = stored !== undefined || !this.formerOf(producer);
        return changes.size > 0 && isWhole ? new Map([...(stored ?? []), ...changes]) : stored;
    }
    linked(reader, root, revision, premise = {}) {
        const { override, outputsOf: side = revision } = premise;
        const ties = this.tiesOf(reader, revision).filter(({ link }) => link.reads.length > 0);
        if (ties.length === 0)
            return root;
        const outputs = new Map();
        const changed = new Map();
        for (const { link, producer, certainty } of ties) {
            const all = this.outputsAt(side, producer);
            if (!all)
                continue;
            const given = new Map(override?.producer === producer ? [...all, [override.name, override.value]] : all);
            const isSure = certainty === 'state' && !producer.origin.guessed;
            // In another environment, an output that is null here may have a value.
            const declared = (side === 'head' ? this.rootOf(producer) : this.formerOf(producer))?.tree.module.outputs;
            const present = [...given].filter(([name, value]) => !(0,eval_value/* isNull */.kZ)(value) || (!isSure && declared?.has(name)));
            const seen = (0,eval_value/* object */.Ik)(new Map(present.map(([name, value]) => [name, isSure ? value : (0,forecast_outputs/* concealed */.T)(value)])));
            outputs.set(link.address, link.withMocks?.(seen) ?? seen);
            for (const name of revision === 'head' ? this.changesOf(producer).keys() : [])
                (0,cache/* cached */.PO)(changed, link.blockAddress, () => new Set()).add(name);
        }
        const loader = revision === 'base' && this.base && this.isEdited(reader) ? this.base.repository : this.graph.loader;
        const { config } = loader.unitAt(root.deployment.root, root.deployment) ?? {};
        const { assignments, ...ofUnit } = config && ties.some(({ link }) => link.withMocks)
            ? (0,dependencies/* withDependencies */.O)(config, root.tree.module, root.assignments, outputs)
            : { assignments: root.assignments, failures: [] };
        return { ...root, assignments, links: { outputs, changed, ...ofUnit } };
    }
    /** From source. One that is new is planned against an empty state. */
    forecastOf(deployment, root, premise) {
        const former = this.base && this.formerOf(deployment);
        const state = former ? (0,lib_forecast/* applied */.Ic)(this.linked(deployment, former, 'base')) : forecast_state/* EMPTY_STATE */.Wk;
        return (0,lib_forecast/* plan */.et)(this.linked(deployment, root, 'head', premise), state, this.options);
    }
    compared(deployment) {
        const [root, former] = [this.rootOf(deployment), this.formerOf(deployment)];
        const all = new Set([root, former].flatMap((one) => [...(one?.tree.module.outputs.keys() ?? [])]));
        if (!root || !isRead(root) || (former && !isRead(former)) || all.size === 0)
            return NONE;
        const forecast = this.forecastOf(deployment, root);
        const { reach, state, evaluation } = forecast.planning;
        const names = [...all].filter((name) => reach.has(evaluation.rootScope.node, `output.${name}`));
        const [before, after] = [state, (0,lib_forecast/* apply */.Bb)(forecast)].map((one) => outputsOf(one.evaluation, deployment, names));
        const isSame = (name, value) => (0,compare_values/* isUnchanged */._5)(before?.get(name) ?? eval_value/* NULL */.Cq, value, type/* DYNAMIC */.u5) === true &&
            root.tree.module.outputs.has(name) === former?.tree.module.outputs.has(name);
        return new Map([...(after ?? [])].filter(([name, value]) => !isSame(name, value)));
    }
}
/** A unit with a remote source has no files, and so shows no outputs. */
function isRead({ tree: { module } }) {
    return module.files.length > 0 && !module.incomplete;
}
/** What rests on defaults that a pipeline may override is not passed on as known. */
function outputsOf(evaluation, owner, names) {
    const doubtful = evaluation ? (0,severity/* doubtfulDefaults */.m$)(evaluation) : 0n;
    return new Map(names.map((name) => {
        const cell = evaluation?.rootScope.output(name);
        const value = cell ? (0,forecast_outputs/* exported */.E)(cell, (0,model_deployment/* titleOf */.Gg)(owner)) : eval_value/* NULL */.Cq;
        return [name, cell && (cell.inputs & doubtful) !== 0n ? (0,forecast_outputs/* concealed */.T)(value) : value];
    }));
}

// EXTERNAL MODULE: ./lib/repository/states/state-name.js
var state_name = __webpack_require__(55532);
;// CONCATENATED MODULE: ./lib/repository/states/link-faults.js













class LinkFaults extends LinkedStates {
    broken = new Map();
    isUnderPaths(deployment) {
        return this.graph.isUnderPaths(deployment);
    }
    allRoots() {
        return this.graph
            .deployments()
            .flatMap((one) => this.rootOf(one) ?? [])
            .filter(model_deployment/* isApplied */.KN);
    }
    /** An output is at fault for the errors that go away when it alone is put back, or made up where there never was one. */
    brokenIn(reader) {
        return (0,cache/* cached */.PO)(this.broken, (0,model_deployment/* titleOf */.Gg)(reader), () => {
            const root = this.rootOf(reader);
            const suspects = this.tiesOf(reader).flatMap((tie) => this.suspectsOf(tie).map((output) => ({ tie, output })));
            if (!root || suspects.length === 0)
                return [];
            const forecast = this.forecastOf(reader, root);
            return suspects.flatMap(({ tie: { link, producer, certainty }, output }) => {
                const before = this.storedIn(producer)?.get(output) ?? eval_value/* NULL */.Cq;
                const isThere = !(0,eval_value/* isNull */.kZ)(this.outputsAt('head', producer)?.get(output) ?? eval_value/* NULL */.Cq);
                const override = { producer, name: output, value: (0,eval_value/* isNull */.kZ)(before) ? (0,symbol/* opaque */.OZ)() : before };
                const left = new Set(forecast.failed ? this.forecastOf(reader, root, { override }).errors.map(placeOf) : []);
                const reads = link.reads.filter(({ name }) => name === output);
                const isDeclared = this.rootOf(producer)?.tree.module.outputs.has(output);
                // Whether an output is null depends on values, which only a base bears out.
                if (isDeclared && (0,eval_value/* isNull */.kZ)(before) && !this.base)
                    return [];
                const errors = forecast.errors.filter((error) => !left.has(placeOf(error)));
                // An argument fails only once, however many of its reads are broken.
                const isBesideError = (read) => isUnguarded(read) && forecast.errors.some(({ range }) => (0,model_range/* encloses */.t$)(read.attribute, range));
                const failing = !isDeclared && !(0,eval_value/* isNull */.kZ)(before) && !link.hasDefaults ? reads.filter(isBesideError) : [];
                const isNews = !(0,eval_value/* isNull */.kZ)(before) || !this.base;
                const mayFail = (read) => isUnguarded(read) && (link.mayBeOff === true || mayBeOff(read, forecast.planning.evaluation));
                const unsure = isNews && !isDeclared && !link.hasDefaults ? reads.filter(mayFail) : [];
                const [first] = errors;
                const sure = [...errors, ...failing];
                if (sure.length + unsure.length === 0)
                    return [];
                const isGuess = certainty === 'guess' || (first && (0,severity/* doubtAbout */.ce)(first, forecast) && (isDeclared || !reads.some(isUnguarded)));
                const doubt = sure.length === 0
                    ? 'the source does not show whether this part of the reader is switched on'
                    : isGuess || reader.origin.guessed
                        ? 'the repository does not show all that decides this, so it rests on a guess'
                        : undefined;
                const kind = (0,eval_value/* isNull */.kZ)(before) ? 'never there' : isThere ? 'changed' : 'gone';
                const renamedTo = kind === 'gone' ? this.newNameOf(producer, output) : undefined;
                const places = (sure.length > 0 ? sure : unsure).map(({ range }) => range);
                return [
                    { reader, producer, address: link.blockAddress, output, kind, renamedTo, errors, places, reads, doubt },
                ];
            });
        });
    }
    danglingIn(reader) {
        return this.graph.danglingIn(reader);
    }
    curedIn(reader) {
        const root = this.rootOf(reader);
        const added = this.tiesOf(reader).flatMap(({ link, producer }) => {
            const [stored, changes] = [this.storedIn(producer), this.changesOf(producer)];
            const isAdded = (name = '') => (0,eval_value/* isNull */.kZ)(stored?.get(name) ?? eval_value/* NULL */.Cq) && !(0,eval_value/* isNull */.kZ)(changes.get(name) ?? eval_value/* NULL */.Cq);
            const reads = link.reads.flatMap(({ name, step }) => (step && isAdded(name) ? step : []));
            return this.formerOf(producer) ? reads : [link.range, ...reads];
        });
        // The same plan, against the outputs as they are, shows what fails on their present shapes.
        const today = root && this.forecastOf(reader, root, { outputsOf: 'base' });
        return [...added, ...(today?.errors.map(({ range }) => range) ?? [])];
    }
    circlesFrom(reader) {
        const stepsOf = (one, revision = 'head') => this.tiesOf(one, revision)
            .filter(({ link, certainty }) => certainty === 'state' && !link.mayBeOff)
            .map(({ link, producer }) => ({ reader: one, producer, address: link.blockAddress, range: link.range }));
        // By deployment, the step that first leads to it.
        const reachedBy = (firsts) => {
            const reached = new Map(firsts.map((step) => [(0,model_deployment/* titleOf */.Gg)(step.producer), step]));
            for (const { producer } of reached.values()) {
                for (const step of stepsOf(producer))
                    (0,cache/* cached */.PO)(reached, (0,model_deployment/* titleOf */.Gg)(step.producer), () => step);
            }
            return reached;
        };
        const title = (0,model_deployment/* titleOf */.Gg)(reader);
        const old = new Set(this.base ? stepsOf(reader, 'base').map(({ producer }) => (0,model_deployment/* titleOf */.Gg)(producer)) : []);
        const added = stepsOf(reader).filter(({ producer }) => !old.has((0,model_deployment/* titleOf */.Gg)(producer)));
        const circles = [...(0,group/* groupsOf */.c1)(added, ({ producer }) => (0,model_deployment/* titleOf */.Gg)(producer)).values()].flatMap(([first]) => {
            const reached = reachedBy([first]);
            const circle = [];
            for (let step = reached.get(title); step; step = step === first ? undefined : reached.get((0,model_deployment/* titleOf */.Gg)(step.reader)))
                circle.unshift(step);
            return circle.length > 0 ? [circle] : [];
        });
        if (this.base || circles.length === 0)
            return circles;
        // Without a base every link is new, so the first of the deployments that all read each other speaks for them, once.
        const speaksFirst = ([other, { producer }]) => other < title && reachedBy(stepsOf(producer)).has(title);
        return [...reachedBy(added)].some(speaksFirst) ? [] : circles.slice(0, 1);
    }
    moveOf(deployment) {
        const { base, graph } = this;
        const former = this.isEdited(deployment) ? this.formerOf(deployment) : undefined;
        if (!base || !former?.hasState || former.tree.module.incomplete)
            return undefined;
        if (this.rootOf(deployment)?.tree.module.incomplete !== false)
            return undefined;
        const workspace = deployment.workspace ?? model_deployment/* DEFAULT_WORKSPACE */.eo;
        const directory = graph.loader.checkout.absolute(deployment.root);
        const from = (0,state_name/* backendIn */.Yh)(former, base.repository, directory, graph.loader.top)?.(workspace);
        const to = graph.backendOf(deployment)?.(workspace);
        if (!from || !to)
            return undefined;
        // What moves from the block to the pipeline may well keep its value.
        const differs = (a, b) => a.includes(state_name/* SUPPLIED */.Bt) === b.includes(state_name/* SUPPLIED */.Bt) && (0,text_match/* isEqual */.n4)(a, b) === false;
        const isOther = from.backend !== to.backend;
        if (!isOther && !differs(from.store, to.store) && !differs(from.path, to.path))
            return undefined;
        const { config } = graph.loader.unitAt(deployment.root, deployment) ?? {};
        const { backend, files: [source] = [] } = this.rootOf(deployment)?.tree.module ?? {};
        const ofUnit = config?.blocks('remote_state')[0] ?? config?.body.blocks[0];
        return {
            what: isOther
                ? `moves from the \`${from.backend}\` backend to \`${to.backend}\``
                : 'keeps its state in another place',
            range: (ofUnit ?? backend)?.header ?? (source && { source, start: 0, end: 0 }),
        };
    }
    /** The outputs that it reads and that the change alters or takes away, or that the producer never had. */
    suspectsOf({ link, producer }) {
        const after = link.reads.length > 0 ? this.outputsAt('head', producer) : undefined;
        if (!after)
            return [];
        const altered = [...this.changesOf(producer).keys()].filter((name) => !(0,eval_value/* isNull */.kZ)(this.storedIn(producer)?.get(name) ?? eval_value/* NULL */.Cq) &&
            link.reads.some((read) => (0,output_reads/* readsAnyOf */.jX)(new Set([name]), read)));
        const absent = link.reads.flatMap(({ name }) => name !== undefined && (0,eval_value/* isNull */.kZ)(after.get(name) ?? eval_value/* NULL */.Cq) ? name : []);
        return [...new Set([...altered, ...absent])];
    }
    newNameOf(producer, output) {
        const stored = this.storedIn(producer);
        const value = (0,symbol/* fingerprint */.Rj)(stored?.get(output) ?? eval_value/* NULL */.Cq);
        const [only, ...others] = [...this.changesOf(producer)].filter(([name, now]) => !stored?.has(name) && (0,symbol/* fingerprint */.Rj)(now) === value);
        return others.length === 0 ? only?.[0] : undefined;
    }
}
function placeOf({ range, address, detail }) {
    return JSON.stringify([range.source.path, range.start, address, detail]);
}
/** No `try()` and no condition stands around it in its argument. */
function isUnguarded({ attribute, range }) {
    const own = (0,parts/* allParts */.CH)(attribute.value).findLast(({ expression }) => (0,model_range/* encloses */.t$)(expression, range));
    return own !== undefined && !own.caughtBy && own.conditions.length === 0;
}
/** Whether the source leaves open that its block has instances. */
function mayBeOff({ use }, evaluation) {
    const at = use?.declaration.repeatable ? { node: use.node, block: use.declaration.repeatable } : use?.node.caller;
    return (at ? (0,graph/* pathTo */.vs)(at) : []).some(({ node, block }) => evaluation.scopesAt(node).some((scope) => !scope.instances(block)));
}


/***/ }),

/***/ 87070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ linksIn),
/* harmony export */   e: () => (/* binding */ hasLinks)
/* harmony export */ });
/* harmony import */ var _engine_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30071);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40620);
/* harmony import */ var _flow_output_reads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45059);
/* harmony import */ var _forecast_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33712);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29795);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71850);
/* harmony import */ var _deployments_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85683);
/* harmony import */ var _state_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55532);









const lookupsIn = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)((module) => (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_7__/* .repeatableBlocks */ .W0)(module).filter((block) => (0,_flow_output_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .outputHolders */ .$w)(block).length > 0));
/** It evaluates nothing. */
function hasLinks({ tree, deployment }, loader) {
    const { layers = [] } = loader.unitAt(deployment.root, deployment)?.config ?? {};
    return (layers.some((file) => file.blocks('dependency').length > 0) ||
        (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .modulesOf */ .XG)(tree).some((module) => lookupsIn(module).length > 0));
}
/** `loader` is the one that loaded the root. Local paths are given as if the root lay in `directory`. */
function linksIn(root, loader, directory) {
    const { deployment, tree } = root;
    if (deployment.standing === 'library' || !hasLinks(root, loader))
        return [];
    const { config } = loader.unitAt(deployment.root, deployment) ?? {};
    const evaluation = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.under(root, {});
    const doubtful = (0,_engine_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .doubtfulDefaults */ .m$)(evaluation);
    const scopesAt = ({ caller }) => caller
        ? scopesAt(caller.node).flatMap((scope) => (0,_forecast_state_js__WEBPACK_IMPORTED_MODULE_2__/* .instancesOf */ .sG)(scope, caller.block).flatMap(({ child }) => child ?? []))
        : [evaluation.rootScope];
    const ofBlock = (node, block) => {
        const reads = (0,_flow_output_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .outputReadsOf */ .MP)({ node, block });
        const certain = new Set(evaluation.scopesAt(node));
        return scopesAt(node)
            .flatMap((scope) => (0,_forecast_state_js__WEBPACK_IMPORTED_MODULE_2__/* .instancesOf */ .sG)(scope, block))
            .map((lookup) => ({
            address: lookup.address,
            blockAddress: lookup.configAddress,
            range: block.block.header,
            reads,
            state: (0,_state_name_js__WEBPACK_IMPORTED_MODULE_5__/* .stateReadBy */ .Li)(lookup, directory),
            isDoubtful: lookup.arguments().some(([, { inputs }]) => (inputs & doubtful) !== 0n),
            mayBeOff: lookup.member.isStandIn === true || !certain.has(lookup.scope),
            hasDefaults: block.arguments.attributes.has('defaults'),
        }));
    };
    return [
        ...(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .cQ)(tree)
            .all()
            .flatMap((node) => lookupsIn(node.module).flatMap((block) => ofBlock(node, block))),
        ...(config ? (0,_deployments_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesIn */ .T)(config) : []).map((one) => ({ ...one, blockAddress: one.address })),
    ];
}


/***/ }),

/***/ 55532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ SUPPLIED),
/* harmony export */   Li: () => (/* binding */ stateReadBy),
/* harmony export */   Yh: () => (/* binding */ backendIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40620);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82351);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29795);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66998);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71850);
/* harmony import */ var _deployments_terragrunt_generated_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61945);
/* harmony import */ var _deployments_terragrunt_merge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64504);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45656);
// Where a state is kept, as its writer's backend and as its readers say it.










/** Stands for a setting that a pipeline supplies. */
const SUPPLIED = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)('supplied')();
const inFolders = (setting, workspace, isDefault) => [
    setting('bucket'),
    node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(setting('prefix', 'env:'), isDefault ? '' : workspace, setting('key', 'terraform.tfstate')),
];
const hosted = (setting, workspace) => [
    setting('organization'),
    setting('workspaces.name', setting('workspaces.prefix', '') + workspace),
];
const LAYOUTS = {
    local: (setting, workspace, isDefault) => [
        '',
        isDefault
            ? setting('path', 'terraform.tfstate')
            : `${setting('workspace_dir', 'terraform.tfstate.d')}/${workspace}/terraform.tfstate`,
    ],
    s3: (setting, workspace, isDefault) => [
        setting('bucket'),
        isDefault ? setting('key') : `${setting('workspace_key_prefix', 'env:')}/${workspace}/${setting('key')}`,
    ],
    // Few roots leave the prefix empty, and many leave it to the pipeline.
    gcs: (setting, workspace) => [setting('bucket'), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(setting('prefix'), `${workspace}.tfstate`)],
    azurerm: (setting, workspace, isDefault) => [
        `${setting('storage_account_name')}/${setting('container_name')}`,
        setting('key') + (isDefault ? '' : `env:${workspace}`),
    ],
    consul: (setting, workspace, isDefault) => ['', setting('path') + (isDefault ? '' : `-env:${workspace}`)],
    http: (setting) => ['', setting('address')],
    kubernetes: (setting, workspace) => [setting('namespace', 'default'), `${workspace}-${setting('secret_suffix')}`],
    pg: (setting, workspace) => [SUPPLIED, `${setting('schema_name', 'terraform_remote_state')}/${workspace}`],
    oss: inFolders,
    cos: inFolders,
    remote: hosted,
};
/** `directory` is absolute. A local path starts there. */
function backendOf(type, settings, directory) {
    const backend = type === 'cloud' ? 'remote' : type;
    const layout = Object.hasOwn(LAYOUTS, backend) ? LAYOUTS[backend] : undefined;
    const setting = (name, fallback = SUPPLIED) => {
        let value = settings;
        for (const step of name.split('.')) {
            const holder = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value) ? (value.items[0] ?? value) : value;
            const part = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesIn */ .s9)(holder).get(step);
            if (part === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(part))
                return (0,_deployments_terragrunt_merge_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpen */ .n)(holder) ? SUPPLIED : fallback;
            value = part;
        }
        return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolicText */ .SF)(value) ?? SUPPLIED;
    };
    const names = new Map();
    return (layout &&
        ((given) => (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(names, given, (workspace) => {
            const [store, path] = layout(setting, workspace.replaceAll(_model_deployment_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY_TEXT */ .hm, SUPPLIED), workspace === _model_deployment_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_WORKSPACE */ .eo);
            const local = () => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(directory, path.replace((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKING_DIRECTORY */ .kL)(), directory));
            return { backend, store, path: backend === 'local' ? local() : path };
        })));
}
/** The state that a `terraform_remote_state` or `tfe_outputs` reads. */
function stateReadBy(lookup, directory) {
    const { block } = lookup;
    const valueOf = (name) => lookup.argument(name)?.value;
    const textOf = (name, fallback) => {
        const value = valueOf(name);
        return value === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) ? fallback : ((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolicText */ .SF)(value) ?? SUPPLIED);
    };
    if (block.mode === 'data' && block.type === 'tfe_outputs')
        return { backend: 'remote', store: textOf('organization', SUPPLIED), path: textOf('workspace', SUPPLIED) };
    const backend = backendOf(textOf('backend', ''), valueOf('config') ?? (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(new Map()), directory);
    return backend?.(textOf('workspace', _model_deployment_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_WORKSPACE */ .eo));
}
/**
 * From the block, Terragrunt and `-backend-config`, in that order. `loader` is the one that loaded the root. Local
 * paths are given as if the root lay in `directory`, and its repository at `top`.
 */
function backendIn(root, loader, directory, top) {
    const { deployment, tree } = root;
    const { checkout, varFiles } = loader;
    const { rootScope } = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .Evaluation */ .J.under(root, {});
    const settingsIn = (body) => [
        ...[...(body?.attributes ?? [])].map(([name, one]) => [name, rootScope.evaluate(one.value).value]),
        ...(body?.blocks ?? []).map((block) => [block.type, (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(new Map(settingsIn(block)))]),
    ];
    const { config } = loader.unitAt(deployment.root, deployment) ?? {};
    const ofUnit = config && (0,_deployments_terragrunt_generated_js__WEBPACK_IMPORTED_MODULE_4__/* .remoteStateOf */ .bn)(config);
    const given = deployment.backendConfig.flatMap((setting) => {
        const [name = '', ...value] = setting.split('=');
        return value.length > 0 ? [[name, value.join('=')]] : settingsIn(varFiles.at(checkout.absolute(setting)).body);
    });
    const settings = new Map([...settingsIn(tree.module.backend), ...(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesIn */ .s9)(ofUnit?.get('config')), ...given]);
    const path = settings.get('path');
    if (typeof path === 'string' && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path)) {
        const own = checkout.absolute(deployment.root);
        const [from, to] = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(own, path) ? [own, directory] : [loader.top, top];
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(from, path))
            settings.set('path', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(to, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(from, path)));
    }
    const type = ofUnit?.get('backend') ?? (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_9__/* .backendTypeOf */ .Gf)(tree.module) ?? 'local';
    return typeof type === 'string' ? backendOf(type, (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(settings), directory) : undefined;
}


/***/ }),

/***/ 23555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOnPath: () => (/* binding */ findOnPath),
/* harmony export */   j: () => (/* binding */ findBinary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const WINDOWS = process.platform === 'win32';
const EXTENSIONS = WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];
const WRAPPER_HOMES = { tofu: 'TOFU_CLI_PATH', terraform: 'TERRAFORM_CLI_PATH' };
/** `requested` is a name on `PATH` or a file. Without one, tofu is preferred to terraform. */
function findBinary(requested, env, cwd) {
    for (const wanted of requested ? [requested] : ['tofu', 'terraform']) {
        const isPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(wanted) !== wanted;
        const found = isPath ? firstExecutable([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, wanted)]) : findOnPath(wanted, env, cwd);
        if (!found)
            continue;
        const name = /terraform/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(found)) ? 'terraform' : 'tofu';
        // The wrappers of setup-opentofu and setup-terraform copy all output, secrets included, into the step's outputs.
        const homes = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(wanted, '.exe') === name ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(found), isPath ? '' : env[WRAPPER_HOMES[name]]] : [];
        const real = firstExecutable(homes.flatMap((home) => (home ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, `${name}-bin`)] : [])));
        return { path: real ?? found, name };
    }
    return undefined;
}
function findOnPath(name, env, cwd) {
    return firstExecutable(searchPath(env).map((home) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, home, name)));
}
function searchPath(env) {
    const key = WINDOWS ? Object.keys(env).find((name) => name.toUpperCase() === 'PATH') : undefined;
    return (env[key ?? 'PATH'] ?? '')
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
        .filter(Boolean);
}
function firstExecutable(paths) {
    return paths.flatMap((path) => EXTENSIONS.map((extension) => path + extension)).find(isExecutable);
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ })

};
