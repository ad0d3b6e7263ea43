export const id = 289;
export const ids = [289];
export const modules = {

/***/ 289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   effectOf: () => (/* binding */ effectOf),
/* harmony export */   effectOnRoots: () => (/* binding */ effectOnRoots),
/* harmony export */   foundAnew: () => (/* binding */ foundAnew)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2586);
/* harmony import */ var _model_listed_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(720);
/* harmony import */ var _repository_affected_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4813);
/* harmony import */ var _repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3295);
/* harmony import */ var _repository_deployments_finders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5167);
/* harmony import */ var _repository_deployments_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6533);
/* harmony import */ var _repository_modules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(841);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5656);
/* harmony import */ var _repository_submodules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1977);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4176);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3778);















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

/***/ 4813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ChangedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(620);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9795);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_mentioned_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4418);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(841);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5656);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2698);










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


/***/ })

};
