export const id = 289;
export const ids = [289];
export const modules = {

/***/ 289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   effectOf: () => (/* binding */ effectOf),
/* harmony export */   loadQuietly: () => (/* binding */ loadQuietly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _model_listed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(720);
/* harmony import */ var _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4813);
/* harmony import */ var _repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3295);
/* harmony import */ var _repository_modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(841);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5656);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4176);









function effectOf(changed, deployments, repository, options) {
    const { cwd } = options;
    const change = new _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_2__/* .Change */ .l(cwd, changed);
    const affected = new Set();
    const read = new Set();
    const lostModules = new Map();
    const bearings = new Map();
    for (const deployment of deployments) {
        const root = loadQuietly(deployment, repository, options);
        // Its check will say what is wrong with it.
        if (!root) {
            affected.add(deployment);
            continue;
        }
        const bearing = change.bearingOn(root);
        bearings.set(deployment.root, [...(bearings.get(deployment.root) ?? []), [deployment, bearing]]);
        if (bearing.reads.size === 0)
            continue;
        affected.add(deployment);
        const parsed = new Set((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .localModulesOf */ .Wo)(root.tree).flatMap(({ files }) => files.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))));
        for (const file of bearing.reads) {
            // Terraform leaves out `.tofu` files, and tofu the `.tf` files that those replace.
            const isLeftOut = (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)) && ![...parsed].some((path) => path === file || (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(path) === file);
            if (!isLeftOut)
                read.add(file);
        }
        const lost = lostModulesOf(root, bearing, cwd);
        if (lost.length > 0)
            lostModules.set(deployment.root, (0,_model_listed_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .K)(lost, MOST_NAMED));
    }
    for (const environments of bearings.values()) {
        const claimed = new Set(environments.flatMap(([, { reads }]) => [...reads]));
        for (const [deployment, { near }] of environments) {
            if ([...near].some((file) => !claimed.has(file)))
                affected.add(deployment);
        }
    }
    const isUnread = (path) => (0,_repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isConfigurationOrValues */ .M)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) && !read.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
    return { affected, unread: changed.filter(isUnread).sort(), lostModules };
}
const MOST_NAMED = 3;
function loadQuietly(deployment, repository, options) {
    try {
        return repository.load(deployment, options).root;
    }
    catch {
        return undefined;
    }
}
/** A directory that was missing before the change too may be one that the team downloads, so it gets only a note. */
function lostModulesOf({ tree }, { reads }, cwd) {
    const called = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .localModulesOf */ .Wo)(tree).flatMap(({ directory, calls }) => [...calls.values()].flatMap((call) => (0,_repository_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .localPath */ .$)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, directory), call) ?? []));
    const isTouched = (directory) => [...reads].some((file) => (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(directory, file) || (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(file, directory));
    return [...new Set(called)]
        .filter((directory) => isTouched(directory) && !(0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .fileNamesIn */ .Cx)(directory).some(_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isConfigurationFile */ .lJ))
        .map((directory) => (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(cwd, directory));
}


/***/ }),

/***/ 4813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Change)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8162);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4418);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(841);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5656);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2698);









/** The system's own limit is about the same. */
const MOST_LINKS = 40;
/** Added, changed and deleted files. A changed link or submodule has the path of the directory that it stands for. */
class Change {
    cwd;
    files;
    /** Another module's configuration is not data, even if it lies in a directory that this one reads. */
    data;
    ownByModule = new Map();
    matchesByRoot = new Map();
    trails = new Map();
    /** `files` are relative to `cwd`. */
    constructor(cwd, files) {
        this.cwd = cwd;
        this.files = files.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
        this.data = this.files.filter((path) => !(0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)));
    }
    bearingOn(root) {
        const { deployment, tree, assignments } = root;
        const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, tree.module.directory);
        const absolute = (paths) => paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, path));
        const [reads, near] = [new Set(), new Set()];
        const add = (to, files) => [...files].forEach((file) => to.add(file));
        for (const path of absolute([deployment.root, ...deployment.varFiles, ...deployment.backendConfig])) {
            add(reads, this.onTheWayTo(path));
        }
        for (const path of absolute(deployment.madeFrom)) {
            add(reads, [...this.onTheWayTo(path), ...this.data.filter((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(path, file) && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(file))]);
        }
        add(reads, this.files.filter((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === home && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .automaticVarFiles */ .uI)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)]).length > 0));
        // A var file that is gone may have been a layer of an environment that was found by its files.
        const valueFolders = deployment.origin.kind === 'var-files' ? [home, ...absolute(deployment.varFiles).map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)] : [];
        add(near, this.files.filter((file) => (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isVarFile */ .EV)(file) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file) && valueFolders.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))));
        for (const module of (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .localModulesOf */ .Wo)(tree)) {
            const own = this.ownFilesOf(module);
            add(reads, own.reads);
            add(near, own.near);
            for (const match of this.matchesIn(module, home)) {
                const narrowed = module === tree.module ? this.narrowed(match, root, home) : match.files;
                add(reads, narrowed);
                add(near, match.files);
            }
        }
        const values = this.data.length > 0 ? assignments.flatMap(({ value }) => (typeof value === 'string' ? [] : [value])) : [];
        for (const mention of (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(values, new Map()))
            add(reads, (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(mention, home, this.data));
        return { reads, near };
    }
    ownFilesOf(module) {
        const known = this.ownByModule.get(module);
        if (known)
            return known;
        const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, module.directory);
        const beside = this.files.filter((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) === directory && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(file));
        const links = ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesOf */ .Mc)(directory) ?? []).filter((entry) => entry.isSymbolicLink() && !(0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .isInert */ .ND)(entry.name));
        // As they are written, since they may have been deleted.
        const called = [...module.calls.values()].flatMap((call) => (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .localPath */ .$)(directory, call) ?? []);
        const reads = [
            ...beside.filter((file) => (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))),
            ...[directory, ...called].flatMap((path) => this.onTheWayTo(path)),
            ...links.flatMap(({ name }) => this.onTheWayTo((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name))),
            ...this.files.filter((file) => called.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isConfigurationFile */ .lJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))),
        ];
        const bearing = { reads: new Set(reads), near: new Set(beside) };
        this.ownByModule.set(module, bearing);
        return bearing;
    }
    matchesIn(module, home) {
        if (this.data.length === 0)
            return [];
        const byModule = this.matchesByRoot.get(home) ?? new Map();
        this.matchesByRoot.set(home, byModule);
        const matchOf = (mention) => {
            const base = mention.base === 'root' ? home : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, module.directory);
            return { mention, files: (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(mention, base, this.data) };
        };
        const matches = byModule.get(module) ??
            (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .mentionedPaths */ .yq)(module)
                .map(matchOf)
                .filter(({ files }) => files.length > 0);
        byModule.set(module, matches);
        return matches;
    }
    /** With this environment's values, `config/${terraform.workspace}.json` is one file. */
    narrowed({ mention, files }, root, home) {
        const { expression, suffix } = mention;
        if (!expression || suffix === undefined || root.deployment.environment === undefined)
            return files;
        const { value } = new _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .Evaluation */ .J(root).rootScope.evaluate(expression);
        return typeof value === 'string' ? (0,_semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsInText */ .Lo)(value).flatMap((path) => (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .filesMatching */ .NP)(path, home, files)) : files;
    }
    /** The changed files that decide where a path leads: itself, what stands above it, and every link that it follows. */
    onTheWayTo(path) {
        const trail = this.trails.get(path) ?? [...stopsOn(path, MOST_LINKS)];
        this.trails.set(path, trail);
        return this.files.filter((file) => trail.includes(file));
    }
}
function* stopsOn(path, linksLeft) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return;
    yield* stopsOn(parent, linksLeft);
    const stop = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(parent) ?? parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    yield stop;
    const target = linksLeft > 0 && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(stop) !== stop ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(stop)) : undefined;
    if (target !== undefined && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(stop) !== undefined)
        yield* stopsOn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(stop), target), linksLeft - 1);
}


/***/ })

};
