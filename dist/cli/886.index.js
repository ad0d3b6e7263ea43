export const id = 886;
export const ids = [886];
export const modules = {

/***/ 5917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ siblingsOf),
/* harmony export */   RM: () => (/* reexport safe */ _select_links_js__WEBPACK_IMPORTED_MODULE_4__.NO_VALUES),
/* harmony export */   VS: () => (/* binding */ deploymentsElsewhere),
/* harmony export */   kD: () => (/* binding */ uncheckedIn),
/* harmony export */   qe: () => (/* binding */ fromSource)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _engine_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1917);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9795);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6998);
/* harmony import */ var _repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3295);
/* harmony import */ var _select_affected_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(289);
/* harmony import */ var _select_links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3940);








/** The deployments that a run does not check, from source. One that cannot be loaded says so in its own check. */
async function uncheckedIn(scope, run) {
    const { deployments, options } = run;
    const checked = new Set(deployments);
    const checkedRoots = new Set(deployments.map(({ root }) => root));
    // Reading the whole repository takes time.
    const looksFurther = scope === 'repository' || (scope === 'affected' && changesMore(run));
    const sourcesOf = (others, values, mayBeAffected) => {
        const { repository, changedFiles = [], former } = run;
        let affected;
        const isAffected = (one) => mayBeAffected &&
            !!former &&
            (affected ??= (0,_select_affected_js__WEBPACK_IMPORTED_MODULE_3__.effectOf)(changedFiles, others, repository, { ...options, ...values }).affected).has(one);
        return (scope === 'affected' ? others.filter(isAffected) : others).flatMap((deployment) => {
            const root = repository.tryLoad(deployment, values);
            if (!root)
                return [];
            return {
                deployment,
                isChecked: false,
                load: () => root,
                loadFormer: () => (isAffected(deployment) ? former?.applied(deployment) : undefined),
                isNew: () => isAffected(deployment) && former?.isNew(deployment) === true,
            };
        });
    };
    // Under its paths, a run checks all that is affected, unless it is told to leave some to other jobs.
    const leavesSome = options.onlyRoot !== undefined;
    const roots = scope === 'affected' && !leavesSome ? [] : run.roots;
    const elsewhere = sourcesOf(looksFurther ? await deploymentsElsewhere(run) : [], _select_links_js__WEBPACK_IMPORTED_MODULE_4__.NO_VALUES, true);
    const withThose = (inPaths) => [
        ...sourcesOf(inPaths.filter((one) => !checked.has(one)), options, leavesSome),
        ...elsewhere,
    ];
    return {
        drafts: withThose(roots.flatMap((one) => (checkedRoots.has(one.root.directory) ? one.deployments() : one.drafts))),
        ofRoots: (needed) => withThose(roots.flatMap((one) => (needed.has(one.root.directory) ? one.deployments() : []))),
    };
}
/** The deployments that lie outside the paths that the run was given. */
async function deploymentsElsewhere(run) {
    return (await (0,_select_links_js__WEBPACK_IMPORTED_MODULE_4__.rootsElsewhere)(run)).flatMap((root) => root.deployments());
}
/** Whether configuration or values have changed outside the directories of the checked roots. */
function changesMore({ changedFiles = [], deployments }) {
    const own = new Set(deployments.map(({ root }) => root));
    return changedFiles.some((path) => (0,_repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isConfigurationOrValues */ .M)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && !own.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
}
/** One of the run's deployments as the repository has it, with no plan and no downloads. */
function fromSource(deployment, run) {
    const { repository, options, former } = run;
    return {
        links: run.links,
        planOptions: (0,_select_links_js__WEBPACK_IMPORTED_MODULE_4__.planOptionsOf)(run),
        deployment,
        load: () => repository.load(deployment, options).root,
        loadFormer: () => former?.applied(deployment),
        isNew: () => former?.isNew(deployment) === true,
    };
}
const contexts = new WeakMap();
/** The other deployments of the same module. They are shared, so that each is evaluated once. */
function siblingsOf(own, run) {
    const moduleOf = (root) => run.repository.rootModule(root).loaded.real;
    return run.roots
        .filter(({ root }) => moduleOf(root.directory) === moduleOf(own.root))
        .flatMap((root) => root.deployments().filter((one) => (0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_5__/* .titleOf */ .Gg)(one) !== (0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_5__/* .titleOf */ .Gg)(own)))
        .map((one) => (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .PO)(contexts, one, () => new _engine_context_js__WEBPACK_IMPORTED_MODULE_1__/* .DeploymentContext */ .r(fromSource(one, run))));
}


/***/ }),

/***/ 6617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hc: () => (/* binding */ EditedText),
/* harmony export */   h7: () => (/* binding */ throughLinks),
/* harmony export */   t7: () => (/* binding */ realPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9146);
/* harmony import */ var _hcl_syntax_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(675);
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9795);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5656);
/* harmony import */ var _semantic_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6314);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4176);
/* harmony import */ var _semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8821);









const bodyOf = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .oncePer */ .Pu)(_semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_7__/* .parseFile */ .C);
/** The configuration as some edits would leave it. Nothing is written. */
class EditedText {
    edits;
    realPathOf;
    modules = new Map();
    texts;
    constructor(edits, realPathOf) {
        this.realPathOf = realPathOf;
        this.edits = throughLinks(edits, realPathOf);
    }
    with(edits) {
        return new EditedText(edits, this.realPathOf);
    }
    conflictsWith(other) {
        return this.edits.some((one) => other.edits.some((another) => (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .conflict */ .hj)(one, another)));
    }
    /** Whether an edit lies in this range of the text as it is now. An insertion at its edge may extend it. */
    touches({ source, start, end }) {
        const path = this.realPathOf(source.path);
        return this.edits.some(({ range }) => range.source.path === path && range.start <= end && start <= range.end);
    }
    changes(module) {
        const paths = new Set(module.files.map(({ path }) => this.realPathOf(path)));
        return this.edits.some(({ range }) => paths.has(range.source.path)) || this.filesAddedTo(module).length > 0;
    }
    reaches(tree) {
        return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .localModulesOf */ .Wo)(tree).some((module) => this.changes(module));
    }
    /** Throws a `Refusal` where the result cannot be read. */
    moduleAfter(module) {
        return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.modules, module, () => (this.changes(module) ? this.decode(module) : module));
    }
    rootAfter(root) {
        const trees = new Map();
        const treeAfter = (tree) => {
            if (tree.installed)
                return tree;
            return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(trees, tree, () => ({
                ...tree,
                module: this.moduleAfter(tree.module),
                children: new Map([...tree.children].map(([name, child]) => [name, treeAfter(child)])),
            }));
        };
        return { ...root, tree: treeAfter(root.tree) };
    }
    filesAddedTo({ directory }) {
        const real = this.realPathOf(directory);
        const added = this.edits
            .map(({ range }) => range.source)
            .filter(({ path, text }) => !text && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) === real);
        return added.map(({ path }) => ({ path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)), text: '' }));
    }
    decode(module) {
        if (module.incomplete)
            (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`a file in \`${module.directory}\` could not be read`);
        const texts = (this.texts ??= (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdits */ .ct)(this.edits));
        const sources = new Map([...this.filesAddedTo(module), ...module.files].map((source) => [source.path, source]));
        const files = [...sources.values()]
            .sort((a, b) => (a.path < b.path ? -1 : 1))
            .map((source) => {
            const text = texts.get(this.realPathOf(source.path));
            return parsed(text === undefined ? source : { path: source.path, text });
        });
        const { module: edited, notes } = (0,_semantic_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeModule */ .N)(module.directory, files);
        if (notes.length > 0 && notes.length > (0,_semantic_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeModule */ .N)(module.directory, module.files.map(parsed)).notes.length) {
            (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`\`${module.directory}\` would declare one name twice`);
        }
        return edited;
    }
}
function parsed(source) {
    try {
        return { source, body: bodyOf(source) };
    }
    catch (error) {
        if (error instanceof _hcl_syntax_error_js__WEBPACK_IMPORTED_MODULE_2__/* .HclSyntaxError */ .j)
            (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`\`${source.path}\` would no longer parse`);
        throw error;
    }
}
/** Follows links, also for a file that an edit would make. */
function realPaths(cwd) {
    const known = new Map();
    return function realPathOf(path) {
        return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(known, path, () => {
            const real = (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
            const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
            const made = () => (parent === path ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(realPathOf(parent), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
            return real === undefined ? made() : (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(cwd, real);
        });
    };
}
/** Several roots may link to one file. Their edits must meet in it, and the links must stay links. */
function throughLinks(edits, realPathOf) {
    return edits.map(({ range: { source, start, end }, text }) => ({
        range: { source: { path: realPathOf(source.path), text: source.text }, start, end },
        text,
    }));
}


/***/ }),

/***/ 4446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ batchesOf),
/* harmony export */   p: () => (/* binding */ sift)
/* harmony export */ });
/**
 * Finds the items that cannot be kept, with the reasons. The rest were tried all together, except that items which
 * `clash` are never applied together. One trial usually clears them all.
 */
async function sift(items, clash, trial) {
    const refusals = new Map();
    /** Returns `kept` with those of `batch` that can join it. */
    async function admit(kept, batch) {
        const objections = batch.length > 0 ? await trial([...kept, ...batch]) : [];
        if (objections.length === 0)
            return [...kept, ...batch];
        for (const item of batch) {
            const objection = objections.find(({ against }) => against?.includes(item) ?? batch.length === 1);
            if (objection)
                refusals.set(item, objection.reason);
        }
        const rest = batch.filter((item) => !refusals.has(item));
        if (rest.length < batch.length)
            return admit(kept, rest);
        const half = batch.length >> 1;
        return admit(await admit(kept, batch.slice(0, half)), batch.slice(half));
    }
    for (const batch of batchesOf(items, clash))
        await admit([], batch);
    return refusals;
}
function batchesOf(items, clash) {
    const batches = [];
    for (const item of items) {
        const batch = batches.find((one) => !one.some((other) => clash(item, other)));
        if (batch)
            batch.push(item);
        else
            batches.push([item]);
    }
    return batches;
}


/***/ }),

/***/ 5442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ loadDeployment)
/* harmony export */ });
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4176);

function loadDeployment(deployment, { repository, options, former }) {
    try {
        const loaded = repository.load(deployment, options);
        const problems = [...loaded.problems, ...(former?.brokenVarFiles(deployment) ?? [])];
        return { ...loaded, problems, deployment, modules: (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .localModulesOf */ .Wo)(loaded.root.tree) };
    }
    catch (error) {
        return { deployment, error };
    }
}


/***/ }),

/***/ 7886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runChecks: () => (/* binding */ runChecks)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/repository/states/link-faults.js + 1 modules
var link_faults = __webpack_require__(4906);
// EXTERNAL MODULE: ./lib/repository/hcl2json.js + 1 modules
var hcl2json = __webpack_require__(7363);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/edits.js
var fixes_edits = __webpack_require__(9146);
// EXTERNAL MODULE: ./lib/flow/dependencies.js
var dependencies = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/fixes/import-harms.js
var import_harms = __webpack_require__(9996);
;// CONCATENATED MODULE: ./lib/fixes/harms.js








/** The gravest come first. */
function harmsOf(pair) {
    // A real plan stops at an error, so it may have hidden what appears now.
    const isPartial = pair.before.failed && !pair.before.undecided;
    const checks = [imports, errors, missedImports, ...(isPartial ? [] : [changes, pairings, creates, undecided])];
    return checks.flatMap((check) => check(pair));
}
/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
function concerns({ address, fix }, instance) {
    return [address, ...(fix.imports ?? [])].some((own) => (0,model_address/* isWithin */.UO)((0,model_address/* withoutKeys */.Pe)(instance), own));
}
function isCausedBy({ address, error }, one, edits) {
    if (!error)
        return address !== undefined && concerns(one, address);
    const { place } = error;
    const isInEdit = one.fix.edits.some((edit) => {
        if (edit.range.source.path !== place?.file)
            return false;
        const { first, last } = (0,fixes_edits/* linesAfter */.EU)(edit, edits);
        return place.line <= last && first <= place.endLine;
    });
    // A failed import has no place. Its address is only in the text.
    const named = (0,model_address/* withoutKeys */.Pe)(`${error.address ?? ''} ${(0,plan/* fullTextOf */.G)(error)}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
    return isInEdit || named.some((word) => one.fix.imports?.includes(word));
}
function imports({ before, after, root }) {
    const old = new Set(before.changes.flatMap(({ address, importId }) => (importId === undefined ? [] : address)));
    return after.changes.flatMap((change) => {
        const { address, importId } = change;
        const reason = importId !== undefined && !old.has(address) && (0,import_harms/* harmOfImport */.X2)(change, after, root);
        return reason ? { reason, address } : [];
    });
}
function errors({ before, after, fixes, edits }) {
    const keyOf = ({ summary, detail, address, place }) => JSON.stringify([summary, detail, address, place?.file]);
    const old = new Set(before.errors.map(keyOf));
    const adopts = fixes.some(({ fix }) => fix.imports?.length);
    const harms = after.errors.flatMap((error) => old.has(keyOf(error)) ? [] : { reason: explain(error, adopts), error });
    // Curing an error shows what lies behind it, which is not the fix's doing.
    const revealsMore = before.failed && fixes.length > 0;
    return revealsMore ? harms.filter((harm) => fixes.some((one) => isCausedBy(harm, one, edits))) : harms;
}
function explain(error, adopts) {
    const [{ summary, address }, text] = [error, (0,plan/* fullTextOf */.G)(error)];
    if (adopts && /zero or one element/.test(text))
        return 'more than one object matches the lookup, so it is not clear which to import';
    if (adopts && /sensitive/i.test(text) && /import|for_each/.test(summary))
        return 'the import ID would be a sensitive value';
    return `${address ? `\`${(0,model_address/* withoutKeys */.Pe)(address)}\` would no longer plan` : 'the fixed code fails to plan'} (${summary})`;
}
function missedImports({ after, fixes }) {
    const found = new Set(fixes.flatMap(({ fix }) => fix.existing ?? []).map(({ instance }) => instance));
    return after.changes
        .filter(({ address, action }) => action === 'create' && found.has(address))
        .map(({ address }) => ({
        address,
        reason: `the lookup misses the object of \`${address}\`, which would still be created`,
    }));
}
function objectOf({ address, previousAddress }) {
    return previousAddress ?? address;
}
/** An object is destroyed, let go or overwritten. */
function changes(pair) {
    const { before, after } = pair;
    const planned = new Map(before.changes.map((change) => [objectOf(change), change]));
    return after.changes.flatMap((change) => {
        const { address, action, because = [] } = change;
        const old = planned.get(objectOf(change));
        if (['create', 'read', 'no-op'].includes(action) || (old && (0,import_harms/* destroys */.o8)(old)))
            return [];
        const isUpdate = action === 'update' || action === 'change';
        const more = because.filter((name) => !old?.because?.includes(name));
        const wasPlanned = isUpdate
            ? before.undecided?.includes((0,model_address/* withoutKeys */.Pe)(address)) || (old && old.action !== 'no-op' && more.length === 0)
            : old?.action === action;
        if (wasPlanned || isMeant(address, action, pair))
            return [];
        if (!isUpdate)
            return { address, reason: `\`${address}\` would be ${(0,import_harms/* destroys */.o8)(change) ? 'destroyed' : 'forgotten'}` };
        return { address, reason: `${more[0] ? `the \`${more[0]}\` of ` : ''}\`${address}\` would change` };
    });
}
/** A move that is right for the deployment that it was written for may turn one object into another elsewhere. */
function pairings({ before, after, isOwnMove }) {
    const old = new Set(before.changes.map((change) => `${objectOf(change)} ${change.address}`));
    return after.changes.flatMap((change) => {
        const { address, previousAddress, type, action, because = [] } = change;
        if (!isOwnMove || !previousAddress || old.has(`${previousAddress} ${address}`))
            return [];
        const [from, to] = [(0,model_address/* parseAddress */.or)(previousAddress), (0,model_address/* parseAddress */.or)(address)];
        const keysOf = (steps) => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
        const isRekeyed = keysOf(from) !== keysOf(to) && because.length > 0;
        // What only goes along with its module is paired by its own name in the code.
        const isPicked = from.slice(-1).some((step) => !(0,model_address/* isSameBlock */.Ih)(step, to.at(-1)));
        const isRenamed = action !== 'replace' && (0,providers/* identityArguments */.LL)(type, undefined).some((one) => because.includes(one));
        const reason = `\`${previousAddress}\` and \`${address}\` differ in \`${because.join('`, `')}\`, so the move may pair two objects`;
        return (isRekeyed || (isPicked && isRenamed)) && !isOwnMove(change) ? { address, reason } : [];
    });
}
function creates(pair) {
    const createsIn = ({ changes: all }) => (0,group/* groupsOf */.c1)(all.filter(({ action }) => action === 'create'), ({ address, isStandIn }) => `${(0,model_address/* withoutKeys */.Pe)(address)} ${!isStandIn}`);
    const old = createsIn(pair.before);
    // What no state holds yet may get any key.
    return [...createsIn(pair.after)].flatMap(([block, now]) => {
        const was = old.get(block) ?? [];
        const added = now.length > was.length ? now.find((one) => !was.some((other) => other.address === one.address)) : undefined;
        const address = added?.address;
        if (!address || isMeant(address, 'create', pair))
            return [];
        const adopter = pair.fixes.find((one) => one.fix.imports?.length && concerns(one, address));
        if (!adopter)
            return { address, reason: `\`${address}\` would be created` };
        // Where the old guard found something that the new lookup does not, the fix would make a second object.
        const isFound = pair.after.changes.some((one) => one.importId !== undefined && concerns(adopter, one.address));
        const reason = `the guard finds an object that differs from \`${address}\`, which would be created beside it`;
        return isFound ? [] : { address, reason };
    });
}
/** What the source does not tell has not been shown to be harmless. */
function undecided(pair) {
    const { before, after } = pair;
    const old = new Set([...(before.undecided ?? []), ...before.changes.map(({ address }) => (0,model_address/* withoutKeys */.Pe)(address))]);
    return (after.undecided ?? [])
        .filter((address) => !old.has(address) && !isMeant(address, undefined, pair))
        .map((address) => ({
        address,
        reason: `\`${address}\` could get ${outputAt(address, pair.root) ? 'another value' : 'other keys or values, and be replaced'}`,
    }));
}
function outputAt(address, root) {
    return [...(root?.tree.module.outputs ?? [])].find(([name]) => address === `output.${name}`)?.[1];
}
/** Without an action, whether it may be undecided. What depends on a block that is meant to change may follow it. */
function isMeant(address, action, { fixes, root }) {
    const intents = fixes.flatMap(({ fix: { intends = [], imports: blocks = [] } }) => [
        ...intends,
        ...blocks.map((block) => ({ address: block, actions: ['update', 'change'] })),
    ]);
    const intentsOn = (block) => intents.filter((one) => (0,model_address/* isWithin */.UO)(block, one.address));
    const own = intentsOn((0,model_address/* withoutKeys */.Pe)(address));
    if (own.length > 0)
        return !action || own.some(({ actions }) => actions.includes(action));
    if (!root || intents.length === 0 || (action && !['create', 'update', 'change'].includes(action)))
        return false;
    const [block, output] = [(0,import_harms/* resourceAt */.eE)(address, root), outputAt(address, root)?.attributes.get('value')];
    const parents = output ? (0,dependencies/* awaitedThrough */.jX)((0,graph/* graphOf */.cQ)(root.tree), output.value) : block ? (0,dependencies/* dependenciesOf */.hk)(block) : [];
    return (0,dependencies/* ancestorsOf */.Gw)(parents).some((one) => intentsOn((0,graph/* addressOf */.ci)(one)).length > 0);
}

// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
// EXTERNAL MODULE: ./lib/eval/evaluation.js + 4 modules
var eval_evaluation = __webpack_require__(620);
// EXTERNAL MODULE: ./lib/eval/instance-at.js
var instance_at = __webpack_require__(3413);
// EXTERNAL MODULE: ./lib/eval/planned-values.js
var planned_values = __webpack_require__(2899);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
// EXTERNAL MODULE: ./lib/model/type.js
var type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/fixes/syntax/constant.js
var constant = __webpack_require__(7979);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/imports/environments.js
var environments = __webpack_require__(2494);
// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
;// CONCATENATED MODULE: ./lib/fixes/imports/live-values.js



















/** A longer one is a document or a script, which may hold a secret that no schema marks. */
const LONGEST_VALUE = 200;
/**
 * Adds to the edits of some imports, so that the objects keep the settings that the code does not ask to change. A value
 * is written for the environments that have it. Where that cannot be done, changes to the argument are ignored.
 */
function keepLiveSettings(imports, settings, roots) {
    const outcomes = new Map();
    let edits = imports;
    const unasked = settings.filter(({ isUnasked }) => isUnasked);
    for (const [address, own] of (0,group/* groupsOf */.c1)(unasked, ({ instance }) => (0,model_address/* withoutKeys */.Pe)(instance))) {
        const { scope, block } = (0,instance_at/* instanceAt */.Vz)(eval_evaluation/* Evaluation */.J.of(own[0].root), (0,model_address/* parseAddress */.or)(own[0].instance)) ?? {};
        const schema = scope && block && (0,schema_of/* schemaOf */.pP)(scope, block);
        if (!scope || block?.mode !== 'managed' || !schema)
            continue;
        const resource = { node: scope.node, block };
        const [values, ignored] = [new Map(), []];
        for (const [name, some] of (0,group/* groupsOf */.c1)(own, ({ argument }) => argument)) {
            const value = schema.attributes.get(name)?.optional
                ? (0,advice/* unlessRefused */.J0)(() => valueFor(resource, some, roots))
                : undefined;
            if (typeof value === 'string')
                values.set(name, value);
            else if (value ?? schema.blocks.has(name))
                ignored.push(name);
        }
        const kept = (0,advice/* unlessRefused */.J0)(() => [(0,kept_arguments/* keptArguments */.d)(resource, imports), (0,kept_arguments/* keptArguments */.d)(resource, imports, ignored)]);
        const [old, now] = kept instanceof advice/* Refusal */.P_ ? [] : kept;
        const others = edits.filter((one) => !old?.edits.some((other) => (0,fixes_edits/* sameEdit */.Du)(one, other)));
        edits = [...others, ...writing(block, values), ...(now?.edits ?? [])];
        for (const name of values.keys())
            outcomes.set(`${address} ${name}`, 'written');
        for (const name of now ? ignored : [])
            outcomes.set(`${address} ${name}`, 'ignored');
    }
    return {
        edits,
        outcomeOf: ({ instance, argument }) => outcomes.get(`${(0,model_address/* withoutKeys */.Pe)(instance)} ${argument}`) ?? 'overwritten',
    };
}
function valueFor(resource, settings, roots) {
    const { node, block } = resource;
    const { source } = block.block;
    if (node.caller || (0,fixes_edits/* isJson */.Fh)(source) || (0,fixes_edits/* isGenerated */.UK)(source) || endOfArguments(block) === undefined)
        (0,advice/* refuse */.TR)('the block cannot take a value that is for one environment');
    const branches = settings.map(({ root, instance, value: json }) => {
        const value = (0,planned_values/* fromPlan */.C)(json, type/* DYNAMIC */.u5);
        const text = value === undefined ? '' : (0,print/* print */.yy)((0,constant/* toExpression */.M)(value));
        const alike = settings.filter((one) => one.instance === instance && JSON.stringify(one.value) === JSON.stringify(json));
        const others = roots.filter((other) => !alike.some((one) => one.root === other));
        const { condition, alsoHoldsIn } = (0,environments/* environmentTest */.q)(root, [resource], others);
        if (!text || text.length > LONGEST_VALUE || alsoHoldsIn.length > 0)
            (0,advice/* refuse */.TR)('it cannot be written out');
        const key = (0,model_address/* parseAddress */.or)(instance).at(-1)?.key;
        const isOneOfSeveral = key !== undefined && eval_evaluation/* Evaluation */.J.of(root).rootScope.instances(block)?.length !== 1;
        const picks = isOneOfSeveral && `${typeof key === 'number' ? 'count.index' : 'each.key'} == ${(0,print/* print */.yy)((0,constant/* toExpression */.M)(key))}`;
        return { test: [condition, picks].filter(Boolean).join(' && '), text };
    });
    const written = block.arguments.attributes.get(settings[0]?.argument ?? '')?.value;
    const choices = new Set(branches.map(({ test, text }) => `${test} ? ${text} : `));
    return branches.find(({ test }) => !test)?.text ?? `${[...choices].join('')}${written ? (0,model_range/* textOf */.b6)(written) : 'null'}`;
}
/** The start of the line below them. Undefined in a block on one line. */
function endOfArguments({ block }) {
    const last = Math.max(block.header.end, ...[...block.attributes.values()].map(({ end }) => end));
    const next = block.source.text.indexOf('\n', last) + 1;
    return next > 0 && next < block.end ? next : undefined;
}
function writing(block, values) {
    const { attributes } = block.arguments;
    const added = [...values].filter(([name]) => !attributes.has(name));
    const width = Math.max(...added.map(([name]) => name.length));
    const lines = added.map(([name, value]) => `  ${name.padEnd(width)} = ${value}\n`).join('');
    const at = endOfArguments(block) ?? 0;
    return [
        ...[...attributes].flatMap(([name, { value }]) => (values.has(name) ? (0,fixes_edits/* edit */.hc)(value, values.get(name) ?? '') : [])),
        ...(lines ? [(0,fixes_edits/* edit */.hc)((0,fixes_edits/* pointAt */.sd)(block.block.source, at), `\n${lines}`)] : []),
    ];
}
function isEmpty(value = null) {
    return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}
/** The live settings that the first apply after an import would change. */
function resetBy({ address, type }, plan, root) {
    const values = plan?.changes.get(address);
    if (!values)
        return [];
    const body = (0,import_harms/* resourceAt */.eE)(address, root)?.block.arguments;
    const written = new Set(body && (0,eval_arguments/* argumentNames */.aj)(body));
    const differs = (path) => {
        const live = (0,plan_values/* valueAt */.fK)(values.before, path);
        // What the provider computes anew, such as a version number, is no setting.
        const isDecided = !(0,plan_values/* isUnknownAt */.ET)(values, path) || written.has(String(path[0]));
        return isDecided && !isEmpty(live) && JSON.stringify(live) !== JSON.stringify((0,plan_values/* valueAt */.fK)(values.after, path));
    };
    const paths = Object.entries((0,plan_values/* isJsonObject */.OW)(values.before) ? values.before : {})
        .filter(([name]) => !(0,providers/* providerOf */.lc)(type)?.mirrors?.includes(name) && differs([name]))
        .flatMap(([name, live]) => (0,plan_values/* isJsonObject */.OW)(live) && !(0,plan_values/* isSensitiveAt */.Sd)(values, [name]) ? Object.keys(live).map((key) => [name, key]) : [[name]])
        .filter(differs);
    return paths.map((path) => {
        const argument = String(path[0]);
        const [live, planned] = [(0,plan_values/* valueAt */.fK)(values.before, [argument]), (0,plan_values/* valueAt */.fK)(values.after, [argument])];
        const isProtection = (0,providers/* protectionsOf */._X)(type).some((one) => one.argument === argument && one.value === live);
        // To a provider, a false or a zero is as good as nothing.
        const isUnasked = isProtection || (!written.has(argument) && !!(live || planned));
        const value = (0,plan_values/* isSensitiveAt */.Sd)(values, [argument]) ? undefined : live;
        return { instance: address, argument, description: (0,import_harms/* describeLive */.IY)(values, path), isUnasked, value };
    });
}

// EXTERNAL MODULE: ./lib/model/notes.js
var model_notes = __webpack_require__(3912);
// EXTERNAL MODULE: ./lib/check/gate/sift.js
var sift = __webpack_require__(4446);
;// CONCATENATED MODULE: ./lib/check/confirm/confirm.js








/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;
/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
async function confirmFixes(findings, { planner, plan, root }) {
    const verdicts = new Map();
    let plans = 0;
    const refusals = await (0,sift/* sift */.p)(worthPlanning(findings, plan?.failed), clashes, async (batch) => {
        if (!planner || !plan || ++plans > MOST_PLANS)
            return [];
        const { facts, values } = await planner.replan(trialOf(batch));
        const after = needsValues(facts.changes) ? { ...facts, values: await values() } : facts;
        const trial = { batch, after, root, environment: planner.environment };
        const objections = objectionsTo(trial, plan);
        if (objections.length === 0)
            for (const finding of batch)
                verdicts.set(finding, confirmed(finding, trial));
        return objections;
    });
    for (const [finding, reason] of refusals)
        verdicts.set(finding, (0,advice/* harmful */._$)(finding.fix, reason));
    return findings.map((finding) => {
        const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? unconfirmed(finding.fix) : undefined);
        return fix ? { ...finding, fix } : finding;
    });
}
/** The first plan that `confirmFixes` would ask for, so that it can run beside the root's own. */
function expectedTrial(findings) {
    const [batch] = (0,sift/* batchesOf */.c)(worthPlanning(findings), clashes);
    return batch && trialOf(batch);
}
function worthPlanning(findings, planFailed = false) {
    return findings.filter((finding) => !!finding.fix?.edits.length && (finding.fix.safety === 'unsafe' || (planFailed && finding.severity === 'error')));
}
function clashes(a, b) {
    return (0,fixes_edits/* clash */.Gn)(a.fix, b.fix);
}
function trialOf(batch) {
    return { files: (0,fixes_edits/* applyEdits */.ct)(batch.flatMap(({ fix }) => fix.edits)) };
}
/** Whether judging these imports takes `show -json`, which costs as much as the plan. */
function needsValues(changes) {
    const imports = changes.filter(({ importId }) => importId !== undefined);
    const mayCollide = (one, other) => other !== one && other.type === one.type && ((0,import_harms/* destroys */.o8)(other) || other.importId === one.importId);
    return imports.some((one) => one.action !== 'no-op' || changes.some((other) => mayCollide(one, other)));
}
/** Plans are too dear to search by halves, so a harm that is nobody's in particular is everybody's. */
function objectionsTo({ batch, after, root, environment }, before) {
    const edits = batch.flatMap(({ fix }) => fix.edits);
    const corrects = batch.some(({ fix }) => fix.correctsValue);
    const changes = after.changes.filter(({ action, importId }) => !corrects || action !== 'update' || importId);
    const objections = harmsOf({ before, after: { ...after, changes }, root, edits, fixes: batch }).map((harm) => ({
        reason: `in ${environment}, ${harm.reason}`,
        against: batch.filter((finding) => isCausedBy(harm, finding, edits)),
    }));
    const placed = objections.filter(({ against }) => against.length > 0);
    return placed.length > 0 ? placed : objections.map(({ reason }) => ({ reason, against: batch }));
}
function unconfirmed(fix) {
    return (0,advice/* withCaveats */.iZ)({ ...fix, notes: [advice/* UNCONFIRMED */.PG, ...fix.notes] }, advice/* UNCONFIRMED */.PG);
}
function confirmed(finding, { batch, after, root, environment }) {
    const { fix } = finding;
    if (after.failed) {
        const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
        const note = `${model_notes/* NO_CONFIRMATION */.GP}with it, the plan in ${environment} still fails${cause}`;
        return { ...fix, notes: [note, ...fix.notes] };
    }
    const importsOf = (some) => after.changes.filter(({ address, importId }) => importId !== undefined && some.some((one) => concerns(one, address)));
    // The imports of existing objects are joined into one fix later.
    const joined = fix.existing ? batch.filter((one) => one.fix.existing) : [finding];
    const others = new Set(batch.map((one) => !!one.fix.existing || one.fix.edits)).size - 1;
    const together = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
    const outcome = fix.imports?.length ? `${importsOf(joined).length} to import` : 'no errors';
    const counts = `${outcome}, ${after.changes.filter(import_harms/* destroys */.o8).length} to destroy`;
    // A block that has a finding of its own speaks for itself.
    const reported = new Set(batch.map(({ address }) => address));
    const own = importsOf([finding]).filter(({ address }) => (0,model_address/* withoutKeys */.Pe)(address) === finding.address || !reported.has((0,model_address/* withoutKeys */.Pe)(address)));
    const resets = own.flatMap((change) => resetBy(change, after.values, root));
    const notes = [`confirmed by a plan in ${environment}${together}: ${counts}`, ...fix.notes];
    return { ...fix, notes, resets, confirmedIn: [environment] };
}

// EXTERNAL MODULE: ./lib/engine/context.js + 4 modules
var engine_context = __webpack_require__(1917);
// EXTERNAL MODULE: ./lib/check/examine/others.js
var others = __webpack_require__(5917);
;// CONCATENATED MODULE: ./lib/check/examine/context.js


/** A checked deployment, with all that tofu has added to its source. */
function contextOf(outcome, run) {
    const { loaded, plan, planner, installedModules, binary = planner } = outcome;
    const { deployment } = loaded;
    const source = (0,others/* fromSource */.qe)(deployment, run);
    return new engine_context/* DeploymentContext */.r({
        ...source,
        planOptions: { ...source.planOptions, ...(binary && { product: binary.product, version: binary.version }) },
        load: () => loaded.root,
        plan,
        loadFormer: () => run.former?.applied(deployment, installedModules),
        loadSiblings: () => (0,others/* siblingsOf */.DG)(deployment, run),
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/engine/anchoring.js





// A finding in code that is not the user's to edit is moved to, or worded for, the code that is.
function asAdvice(fix, reason) {
    return fix && fix.edits.length > 0 ? { ...fix, safety: 'advice', edits: [], notes: [reason] } : fix;
}
function member(expression, name) {
    const items = expression?.kind === 'object' ? expression.items : [];
    return items.find(({ key }) => key.kind === 'literal' && key.value === name)?.value;
}
/** The CDKTF construct that a block was synthesized from. */
function constructOf(module, { at }) {
    const blocks = (0,semantic_module/* repeatableBlocks */.W0)(module).map(({ block }) => block);
    const comment = blocks.find((block) => (0,model_range/* encloses */.t$)(block, at.range))?.attributes.get('//');
    const path = member(member(comment?.value, 'metadata'), 'path');
    return path?.kind === 'literal' ? String(path.value) : undefined;
}
function forGeneratedFile(finding, module) {
    const construct = constructOf(module, finding);
    const fix = asAdvice(finding.fix, 'this file is generated, so change what generates it');
    if (construct === undefined)
        return { ...finding, fix };
    const notes = [`this is synthesized from the construct \`${construct}\``, ...finding.notes];
    const help = finding.cdktfHelp;
    return help ? { ...finding, notes, help, fix: undefined } : { ...finding, notes, fix };
}
/** A root that was downloaded also holds the files that lie in its Terragrunt unit's directory. */
function installedFiles(tree) {
    const local = new Set(tree.installed ? [] : (0,graph/* localModulesOf */.Wo)(tree));
    const isUnits = ({ path }) => external_node_path_.posix.dirname(path) === tree.module.directory;
    return new Set((0,graph/* modulesOf */.XG)(tree).flatMap((module) => (local.has(module) ? [] : module.files.filter((file) => !isUnits(file)))));
}
/** `node` is the module that the finding is in. */
function anchored(finding, node) {
    const installed = installedFiles(node.root.tree);
    const own = { ...finding, related: finding.related.filter(({ range }) => !installed.has(range.source)) };
    const { source, start } = finding.at.range;
    const { downloadedAt } = node.root.tree;
    const broughtInAt = downloadedAt && installed.has(source) ? downloadedAt : node.installedBy?.block.header;
    if (!broughtInAt)
        return (0,fixes_edits/* isGenerated */.UK)(source) ? forGeneratedFile(own, node.module) : own;
    const place = `${source.path.split('/').at(-1) ?? ''}:${(0,model_range/* positionAt */.Mw)(source, start).line}`;
    const editsInstalled = finding.fix?.edits.some(({ range }) => installed.has(range.source));
    return {
        ...own,
        at: { range: broughtInAt, text: `in this module, at ${place}` },
        focus: undefined,
        fix: editsInstalled
            ? asAdvice(finding.fix, "the edit is in a downloaded module, so it is for that module's author")
            : finding.fix,
    };
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/eval/variation.js
var variation = __webpack_require__(1255);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/engine/suspect.js
var engine_suspect = __webpack_require__(8615);
;// CONCATENATED MODULE: ./lib/engine/coverage.js







const MOST_NAMED = 3;
const MOST_REFUSALS = 10;
function coverageOf(evaluation, cells, isChecked) {
    const repetitions = cells.filter(({ kind }) => kind === 'repetition');
    const openCells = repetitions.filter(({ scope, block }) => !!block && ['opaque', 'too-many'].includes(scope.expansion(block).kind));
    const open = [...new Set(openCells.map(engine_suspect/* addressOf */.ci))];
    const unchecked = open.filter((address) => !isChecked(address));
    const causes = causesOf(evaluation, openCells);
    const unreadModules = (0,graph/* graphOf */.cQ)(evaluation.root.tree)
        .all()
        .reduce((sum, { module, tree }) => sum + module.calls.size - tree.children.size, 0);
    const openBlocks = unchecked.length > 0 ? { note: undecidedNote(unchecked, causes), addresses: unchecked } : undefined;
    return {
        notes: [...limitNotes(evaluation), ...(openBlocks ? [openBlocks.note] : [])],
        openBlocks,
        repetitions: { decided: new Set(repetitions.map(engine_suspect/* addressOf */.ci)).size - open.length, opaque: open.length },
        undecided: open.length + unreadModules > 0 ? { ...causes, lookups: causes.lookups.length, unreadModules } : undefined,
    };
}
function limitNotes({ budget: { refusals, exhausted } }) {
    const more = refusals.size - MOST_REFUSALS;
    return [
        ...[...refusals].slice(0, MOST_REFUSALS),
        ...(more > 0 ? [`${more} more values passed a limit and were not checked`] : []),
        ...(exhausted ? ['part of this root was not checked: it takes too many steps to evaluate'] : []),
    ];
}
function causesOf(evaluation, open) {
    const cells = (0,eval_cell/* reachableFrom */.im)(open, ({ value }) => (0,eval_value/* hasOpaque */.m_)(value));
    const isUnset = ({ kind, scope, value }) => kind === 'variable' && !scope.caller && (0,eval_value/* isOpaque */.qp)(value);
    const isLookup = ({ kind, block }) => kind === 'attribute' && block?.mode === 'data';
    const readsWorkspace = ({ inputs }) => (inputs & evaluation.bitOf(variation/* WORKSPACE */.un)) !== 0n;
    return {
        variables: cells.filter(isUnset).flatMap(({ address }) => (0,model_address/* parseAddress */.or)(address)[0]?.name ?? []),
        workspace: evaluation.root.workspace === undefined && open.some(readsWorkspace),
        lookups: [...new Set(cells.filter(isLookup).map(engine_suspect/* addressOf */.ci))],
    };
}
function undecidedNote(addresses, { variables, workspace, lookups }) {
    const names = [...(workspace ? [variation/* WORKSPACE */.un] : []), ...variables.map((name) => `var.${name}`), ...lookups];
    const cause = names.length > 0 ? (0,listed/* listed */.K)(names, MOST_NAMED) : 'values that only a plan has';
    return `${(0,listed/* listed */.K)(addresses, MOST_NAMED)} could not be fully checked: the number of instances depends on ${cause}`;
}

// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/parse-file.js + 1 modules
var parse_file = __webpack_require__(8821);
;// CONCATENATED MODULE: ./lib/engine/error-location.js






/** Undefined where the error names neither a place nor a block that we have read. */
function locate(evaluation, { place, address }) {
    const [root, named] = [(0,graph/* graphOf */.cQ)(evaluation.root.tree), (0,model_address/* withoutKeys */.Pe)(address ?? '')];
    if (!place) {
        const last = (0,graph/* blocksAlong */.w$)(root, (0,model_address/* parseAddress */.or)(named)).at(-1);
        return last && last.block.mode !== 'module'
            ? locationOf(evaluation, last.node, last.block.block.header)
            : undefined;
    }
    const locations = root.all().flatMap((node) => {
        const source = node.module.files.find(({ path }) => path === place.file);
        return source ? [locationOf(evaluation, node, rangeOf(place, source))] : [];
    });
    // tofu does not say which call of a module failed. One whose instances the source decided is the least likely.
    const isUndecided = ({ scope, repeatable }) => !!scope && !!repeatable && !scope.instances(repeatable);
    return (locations.find((location) => location.address === named) ??
        locations.find(isUndecided) ??
        locations.find(({ scope }) => scope) ??
        locations[0]);
}
function offsetOf(source, line, column) {
    const start = (0,model_range/* lineStarts */._$)(source)[line - 1] ?? source.text.length;
    return start + [...source.text.slice(start, start + 2 * column)].slice(0, column - 1).join('').length;
}
function rangeOf(place, source) {
    const start = offsetOf(source, place.line, place.column);
    return { source, start, end: Math.max(start, offsetOf(source, place.endLine, place.endColumn)) };
}
function locationOf(evaluation, node, range) {
    const point = { ...range, end: range.start };
    const holds = (outer) => !!outer && (0,model_range/* encloses */.t$)(outer, point);
    const found = (0,declarations/* declarationsIn */.R)(node.module).find(({ block, attributes }) => attributes.some(holds) || holds(block)) ??
        otherBlocksIn(node, range.source).find(({ block }) => holds(block));
    return {
        range,
        address: found ? (0,model_address/* inModule */.ge)(node.address, found.address) : node.address,
        node,
        block: found?.block,
        repeatable: found?.repeatable,
        attribute: found?.attributes.find(holds),
        scope: evaluation.scopesAt(node)[0],
    };
}
/** The named blocks that no rule evaluates, such as `action` and `check`. A module does not keep them. */
function otherBlocksIn({ module }, source) {
    const blocks = module.incomplete ? [] : (0,parse_file/* parseFile */.C)(source).blocks.filter(({ labels }) => labels.length > 0);
    return blocks.map((block) => ({
        address: [block.type, ...block.labels].join('.'),
        block,
        attributes: (0,walk/* allAttributes */.dQ)(block),
    }));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/flow/sources.js
var sources = __webpack_require__(4322);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
;// CONCATENATED MODULE: ./lib/engine/invalid.js
// Which of the errors of `validate` a change answers for.








function providersOf({ tree, files }) {
    return [
        files.read(file_names/* LOCK_FILE */.FI),
        new Set((0,graph/* modulesOf */.XG)(tree).flatMap(({ providerVersions }) => [...providerVersions].map(String))),
    ];
}
const workspaceReads = (0,sources/* sourceFinder */.gN)((source) => source.kind === 'expression' &&
    (0,references/* referencesIn */.ii)(source.expression).some(({ address }) => variation/* WORKSPACE_NAMES */.jd.includes(address)));
/** `validate` runs once for all workspaces, so what fails with the name of one says nothing. The forecast has each one's. */
function restsOnWorkspace({ node, attribute, range }) {
    return !!attribute && (0,model_range/* encloses */.t$)(attribute.value, range) && workspaceReads(node, attribute.value).length > 0;
}
/**
 * The base works, so what `validate` refuses in code that the change does not reach lacks something that the pipeline
 * supplies, unless the providers are others. Without a base, it counts in a root that has state.
 */
function answersFor({ node, address }, { root, former, forecast }) {
    if (!former || !forecast)
        return root.hasState || root.deployment.named;
    if (forecast.oldErrors.some(({ isInText }) => isInText))
        return false;
    const isReached = forecast.planning.reach.has(node, (0,model_address/* splitAtModule */.eR)(address).local);
    return isReached || !(0,external_node_util_.isDeepStrictEqual)(providersOf(former), providersOf(root));
}

// EXTERNAL MODULE: ./lib/engine/severity.js
var severity = __webpack_require__(71);
;// CONCATENATED MODULE: ./lib/engine/plan-errors.js





/**
 * The findings for the errors of the plan, or of the forecast where no plan ran, by their identity. Each error goes to
 * the suspect that predicted it, or else to the first rule that explains it.
 */
function explainPlanErrors(context, suspects, rules, invalid) {
    const { evaluation, plan } = context;
    const explained = (located, predicted) => {
        // Several calls of a module share its lines: one that fails as things are goes before one that only could.
        const current = predicted.filter(({ finding }) => finding.witness === undefined);
        if (predicted.length > 0)
            return (current.length > 0 ? current : predicted).map(({ finding, scope }) => ({ finding, node: scope.node }));
        const description = describe(located, context, rules);
        const { address = '', node = evaluation.rootScope.node } = located.location ?? {};
        return description ? [{ finding: (0,engine_suspect/* findingOf */.hD)(address, description), node }] : [];
    };
    const ofPlan = (located, evidence) => explained(located, suspects.filter((suspect) => predicts(suspect, located))).map(({ finding, node }) => ({ finding: (0,severity/* confirmed */.qF)(finding, evidence), node }));
    const ofForecast = (located, forecast) => {
        const { error, location } = located;
        const isPredicted = (suspect) => predicts(suspect, located) && (error.isInText ?? suspect.scope.node === location?.node);
        // What the rules make of the value as this plan sees it has the trail to the object that the change touches.
        const own = rules.flatMap((rule) => (error.cell && rule.checkArgument?.(error.cell, context)) ?? []);
        const [fresh, known] = [own.filter(isPredicted), suspects.filter(isPredicted)];
        const doubt = (0,severity/* doubtAbout */.ce)(error, forecast);
        if (known.some(({ failure }) => doubt ?? failure?.needsNewerProvider))
            return [];
        // A library's defaults are not meant to be used all together.
        if (doubt && context.deployment.standing === 'library' && !error.isInText)
            return [];
        // It may lie in a file that is no module's, such as Terragrunt's.
        const place = !location && { at: { range: error.range, text: '' } };
        return explained(located, fresh.length > 0 ? fresh : known).map(({ finding, node }) => ({
            finding: { ...(doubt ? (0,severity/* doubted */.Q3)(finding, doubt) : (0,severity/* confirmed */.qF)(finding, 'source')), ...place },
            node,
        }));
    };
    const ofValidation = (located) => {
        const { error, location } = located;
        // One with no place is about the providers that a module's callers would give it.
        if (!location || context.forecast?.errors.some(({ address }) => address === location.address))
            return [];
        if (restsOnWorkspace(location))
            return [];
        if (answersFor(location, context))
            return ofPlan(located, 'source');
        context.note(`\`validate\` refuses \`${location.address}\`, which is not held against this change: ${error.summary}`);
        return [];
    };
    const forecast = plan ? undefined : context.forecast;
    const found = forecast
        ? firstCauses(evaluation, forecast.errors.filter((error) => !isOfBrokenLink(error, context))).flatMap((one) => ofForecast(one, forecast))
        : firstCauses(evaluation, plan?.errors ?? []).flatMap((one) => ofPlan(one, 'plan'));
    found.push(...firstCauses(evaluation, invalid).flatMap(ofValidation));
    const findings = new Map();
    for (const one of found) {
        const identity = (0,engine_suspect/* identityOf */.cu)(one.finding);
        if (findings.get(identity)?.finding.severity !== 'error')
            findings.set(identity, one);
    }
    return findings;
}
/** Those are reported with the output that causes them. */
function isOfBrokenLink({ range }, { links, deployment }) {
    const isSame = ({ source, start }) => source.path === range.source.path && start === range.start;
    return links?.brokenIn(deployment).some(({ places }) => places.some(isSame)) === true;
}
function predicts({ failure }, { error, location }) {
    const point = location && { ...location.range, end: location.range.start };
    return !!point && !!failure?.isReportedAs(error) && failure.places.some((place) => (0,model_range/* encloses */.t$)(place, point));
}
function describe({ error, location }, context, rules) {
    for (const rule of rules) {
        const description = rule.explainPlanError?.(error, location, context);
        if (description)
            return description;
    }
    return undefined;
}
/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses(evaluation, errors) {
    const all = errors.map((error) => ({ error, location: locate(evaluation, error) }));
    const isOfValue = ({ summary }) => /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
    const failed = new Set(all.flatMap(({ error, location }) => (!isOfValue(error) && location?.attribute) || []));
    return all.filter(({ error, location }) => !(isOfValue(error) && location?.attribute && failed.has(location.attribute)));
}

// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/eval/functions/index.js + 16 modules
var functions = __webpack_require__(9110);
// EXTERNAL MODULE: ./lib/scenarios/for-repetitions.js
var for_repetitions = __webpack_require__(2921);
// EXTERNAL MODULE: ./lib/scenarios/goal.js
var goal = __webpack_require__(5348);
// EXTERNAL MODULE: ./lib/scenarios/scenario.js
var scenarios_scenario = __webpack_require__(1433);
// EXTERNAL MODULE: ./lib/scenarios/routes.js
var routes = __webpack_require__(1225);
// EXTERNAL MODULE: ./lib/scenarios/solutions.js
var solutions = __webpack_require__(1799);
;// CONCATENATED MODULE: ./lib/scenarios/for-blocks.js








// A rule that looks at the whole deployment costs as much for one changed block as for all. So the blocks that are off
// are switched on together, in a few batches, and only a finding is traced back to the settings that it needs.
const MOST_BATCHES = 4;
class Batch {
    switches = [];
    byVariable = new Map();
    byAddress = new Map();
    /** False where it contradicts one that is in the batch. */
    add(one) {
        const joined = one.solution.map((setting) => (0,solutions/* merged */.Zu)(this.byVariable.get(setting.variable) ?? [], [setting]));
        if (joined.includes(undefined))
            return false;
        for (const setting of one.solution) {
            this.byVariable.set(setting.variable, (0,solutions/* merged */.Zu)(this.byVariable.get(setting.variable) ?? [], [setting]) ?? []);
        }
        this.switches.push(one);
        this.byAddress.set((0,graph/* addressOf */.ci)(one), [...this.own((0,graph/* addressOf */.ci)(one)), one]);
        return true;
    }
    scenario(base) {
        const settings = [...this.byVariable.values()].flat();
        return new scenarios_scenario/* Scenario */.Nz(base, settings, this.switches.flatMap(({ assumed }) => assumed));
    }
    own(address) {
        return this.byAddress.get(address) ?? [];
    }
    /** Those of the blocks that a finding points at, with its own module's first. */
    involvedIn({ at, related }, scope) {
        const all = this.switches.filter(({ block }) => [at, ...related].some(({ range }) => (0,model_range/* encloses */.t$)(block.block, range)));
        return all.filter(({ node }) => node === scope.node || node.module !== scope.module);
    }
}
function* blockScenarios(solver, topicsOf, focus) {
    const { base } = solver;
    // Of a call only the guard counts, as its inputs and outputs reach blocks of their own.
    const isInFocus = ({ node, block }) => focus(node, block.address, block.mode === 'module' ? block.repetition?.kind : undefined);
    const blocks = base.rootScope.node.all().flatMap((node) => node.blocks());
    // A finding may lie between two blocks, so one in focus brings in the others of its topics.
    const topics = new Set(blocks.filter(isInFocus).flatMap(topicsOf));
    if (topics.size === 0)
        return;
    let waiting = switchesOf(solver, (at) => topicsOf(at).some((topic) => topics.has(topic)));
    for (let round = 0; round < MOST_BATCHES && waiting.length > 0 && !base.budget.exhausted; round++) {
        const batch = new Batch();
        const left = waiting.filter((one) => !batch.add(one));
        const scenario = batch.scenario(base);
        yield { scenario, batch };
        // One block's switch may have turned another off.
        const isOff = ({ node, block }) => scenario.evaluation.scopesAt(node).every((scope) => scope.instances(block)?.length === 0);
        const hidden = batch.switches.filter(isOff);
        waiting = hidden.length < batch.switches.length ? [...left, ...hidden] : left;
    }
}
const LOOKUPS = (0,routes/* tracer */.k)(({ reference, call }) => (call ? !!(0,functions/* traitsOf */.JC)(call).readsFiles : reference?.scope === 'data'));
function switchesOf(solver, isWatched) {
    const { base } = solver;
    return (0,graph/* graphOf */.cQ)(base.root.tree)
        .all()
        .flatMap((node) => {
        if (node.caller && solver.forSite({ node: node.caller.node }).length === 0)
            return [];
        const blocks = node.blocks().filter(isWatched);
        if (blocks.length === 0 || solver.forSite({ node }).length === 0)
            return [];
        const assumed = undecidedCalls(base.anyScopeAt(node));
        if (assumed.length === 0 && !solver.variables.mayChangeAny)
            return [];
        const called = solver.forSite({ node });
        return blocks.flatMap(({ block }) => (0,solutions/* both */.WP)(called, () => toTakeEffect({ node, block }, solver))
            .filter((solution) => solution.length > 0 || assumed.length > 0)
            .map((solution) => ({ node, block, solution, assumed })));
    });
}
/** The block is on; a lookup has a say in whether it is; each of its `dynamic` blocks is on. */
function toTakeEffect(at, solver) {
    const present = solver.forBlock(at).slice(0, 1);
    const decidedByLookup = (0,for_repetitions/* traceRepetition */.R)(LOOKUPS, at).map(({ conditions }) => solver.forConditions(conditions));
    const generated = at.block.arguments.blocks.map(({ type, attributes }) => {
        const expression = type === 'dynamic' ? attributes.get('for_each')?.value : undefined;
        return expression ? (0,solutions/* both */.WP)(present, () => solver.solve({ ...at, expression }, goal.ON).slice(0, 1)) : [];
    });
    return (0,solutions/* anyOf */.EB)(present, ...decidedByLookup, ...generated);
}
function undecidedCalls({ caller }) {
    if (!caller)
        return [];
    const { scope, block } = caller;
    const isUndecided = scope.expansion(block).kind === 'opaque';
    return [...undecidedCalls(scope), ...(isUndecided ? [block] : [])];
}

// EXTERNAL MODULE: ./lib/scenarios/checked-arguments.js
var checked_arguments = __webpack_require__(7539);
// EXTERNAL MODULE: ./lib/flow/follow.js
var follow = __webpack_require__(4535);
// EXTERNAL MODULE: ./lib/flow/parts.js
var parts = __webpack_require__(3214);
// EXTERNAL MODULE: ./lib/flow/resolve.js
var resolve = __webpack_require__(6048);
// EXTERNAL MODULE: ./lib/flow/walk.js
var flow_walk = __webpack_require__(2535);
;// CONCATENATED MODULE: ./lib/scenarios/conditions.js







/** Two conditions of one module with the same key hold together. */
function keyOfCondition({ expression, isOn }) {
    return `${isOn} ${(0,model_range/* textOf */.b6)(expression)}`;
}
const CONJUNCTS = new flow_walk/* ReferenceWalk */.v({
    isPerModule: true,
    cutOff: [],
    keyOf: ({ isOn, isAmount }) => `${isOn} ${isAmount}`,
    answer: (term, outcome) => [...new Set(conjunctsIn(term, outcome))],
});
/** The simplest conditions that a condition implies, through local values and the counts of other blocks. */
function conjunctsOf(node, { expression, loops, ...outcome }) {
    return CONJUNCTS.ask({ node, expression: (0,follow/* throughLocals */.Yi)(node.module, expression), loops }, outcome);
}
function conjunctsIn({ node, expression, loops = [] }, { isOn, isAmount }) {
    const of = (part, changes = {}) => conjunctsOf(node, { expression: part, isOn, loops, ...changes });
    const itself = [{ expression, loops, isOn, isAmount }];
    const logic = (0,parts/* logicOf */.qk)(expression);
    if (logic)
        return logic.isAll === isOn ? logic.operands.flatMap((operand) => of(operand)) : itself;
    switch (expression.kind) {
        case 'literal':
        case 'tuple':
        case 'object':
            return isNothing(expression) === isOn ? itself : [];
        case 'unary':
            return expression.operator === '!' ? of(expression.operand, { isOn: !isOn }) : itself;
        case 'conditional': {
            const { whenTrue, whenFalse } = expression;
            if (!isOn || !(isNothing(whenTrue) || isNothing(whenFalse)))
                return itself;
            const isTaken = isNothing(whenFalse);
            return [...of(expression.condition, { isOn: isTaken }), ...of(isTaken ? whenTrue : whenFalse, { isAmount })];
        }
        case 'binary': {
            const { operator, left, right } = expression;
            const isZeroTest = right.kind === 'literal' && right.value === 0 && ['>', '!=', '=='].includes(operator);
            return isZeroTest ? of(left, { isOn: isOn === (operator !== '=='), isAmount: true }) : itself;
        }
        case 'call': {
            const [argument] = expression.args;
            return argument && isOnWithArgument(expression) ? of(argument, { isAmount: true }) : itself;
        }
        case 'for': {
            const filter = expression.condition ? of(expression.condition, { loops: [expression, ...loops] }) : [];
            return isOn ? [...of(expression.collection, { isAmount: true }), ...filter] : itself;
        }
        default: {
            const referent = (0,resolve/* referentOf */.F7)({ node, expression, loops });
            const isWholeBlock = referent && 'block' in referent && referent.reference?.steps.length === 0;
            const repetition = isWholeBlock ? (0,resolve/* repetitionOf */.ht)(node, referent.block) : undefined;
            return repetition ? of(repetition.expression, { isAmount: true, loops: [] }) : itself;
        }
    }
}
function isOnWithArgument({ name }) {
    const { measures, keepsLength, keeps, gives } = (0,functions/* traitsOf */.JC)(name);
    return !!(measures ?? keepsLength ?? (keeps === 'value' && gives));
}
/** Zero, false, or an empty collection, as written. */
function isNothing(written) {
    const node = (0,walk/* ungroup */.bz)(written);
    if (node.kind === 'call')
        return isOnWithArgument(node) && node.args.every(isNothing);
    if (node.kind === 'tuple' || node.kind === 'object')
        return node.items.length === 0;
    return node.kind === 'literal' && (!node.value || node.value === '0');
}

// EXTERNAL MODULE: ./lib/scenarios/projection.js
var projection = __webpack_require__(3274);
;// CONCATENATED MODULE: ./lib/scenarios/selections.js







const known = new WeakMap();
function selectionsIn(argument, module) {
    return (0,cache/* cached */.PO)(known, argument, () => argument.attributes
        .flatMap((attribute) => (0,parts/* allParts */.CH)(attribute.value, generatorsAround(argument.nested ?? [], attribute)))
        .flatMap(({ expression, loops, conditions, caughtBy }) => picksOf(expression, module).flatMap((pick) => (caughtBy && pick.subject ? [] : { ...pick, loops, conditions }))));
}
/** The `for_each` of each `dynamic` block that an argument stands in. */
function generatorsAround(blocks, attribute) {
    const block = blocks.find((one) => (0,model_range/* encloses */.t$)(one, attribute));
    const forEach = block?.type === 'dynamic' ? block.attributes.get('for_each') : undefined;
    if (!block || forEach === attribute)
        return [];
    const own = forEach ? [{ expression: forEach.value, isOn: true, loops: [], isAmount: true }] : [];
    return [...own, ...generatorsAround(block.blocks, attribute)];
}
function picksOf(node, module) {
    if (node.kind === 'call') {
        const isSplat = (part) => part.kind === 'traversal' && part.steps.some(({ kind }) => kind === 'splat');
        const isOfSplats = node.name === 'coalesce' && node.args.every((argument) => (0,walk/* someNode */.Ng)(argument, isSplat));
        return checked_arguments/* SELECTORS */.ZM.has(node.name) || isOfSplats ? [{ subject: node.args[0] }] : [];
    }
    if (node.kind !== 'traversal')
        return [];
    const { target, steps } = node;
    if (target.kind === 'call' && target.name === 'one')
        return [{ subject: target.args[0] }];
    const reference = (0,references/* referenceAt */.DO)(node);
    const block = reference && (0,semantic_module/* blockAt */.Vb)(module, reference.address);
    const [first, ...inside] = reference?.steps ?? [];
    const isIndex = ({ kind }) => kind === 'index';
    if (block?.repetition?.kind === 'enabled' && first)
        return [{ subject: upTo(node, steps.indexOf(first)) }];
    const at = steps.findIndex(isIndex);
    const index = steps[at];
    const isOverMap = first?.kind === 'splat' && block?.repetition?.kind === 'for_each';
    return [
        ...(index?.kind === 'index' ? [{ subject: upTo(node, at), key: index.key }] : []),
        ...(block && (isOverMap || inside.some(isIndex)) ? [{}] : []),
    ];
}
function upTo(traversal, step) {
    return step === 0 ? traversal.target : { ...traversal, steps: traversal.steps.slice(0, step) };
}

;// CONCATENATED MODULE: ./lib/scenarios/for-selections.js








/** Blocks with instances, taken as a whole. */
const INSTANCES = (0,routes/* tracer */.k)(({ reference }, { module }) => !!reference && !!(0,semantic_module/* blockAt */.Vb)(module, reference.address)?.repetition && reference.steps[0]?.kind !== 'index');
/** The values with which an index or a splat of an argument could go wrong. */
function toMisselect(argument, node, solver) {
    const block = argument.within;
    const solve = (selection) => {
        const { subject, loops } = selection;
        const reached = (more) => (0,solutions/* both */.WP)(solver.forSite({ node, block }), () => solver.forConditions([...selection.conditions.map((one) => (0,routes/* placed */.G)(one, { node, block })), ...more]));
        if (!subject)
            return [reached([])];
        return INSTANCES.ask({ node, block, loops, expression: subject }, projection/* KEYS */.Rk).map((trace) => {
            const unmet = unmetConditions(selection, trace, trace.node === node ? argument : undefined);
            if (!unmet)
                return solutions/* UNSOLVABLE */.Yq;
            const emptied = unmet.map((condition) => solver.against((0,routes/* placed */.G)(condition, trace)));
            const absent = unmet.length > 0 ? (0,solutions/* anyOf */.EB)(...emptied) : solutions/* SATISFIED */.L6;
            // Reaching the argument costs far more to solve, so that comes last.
            return absent.length > 0 ? (0,solutions/* both */.WP)(reached(trace.conditions), () => absent) : solutions/* UNSOLVABLE */.Yq;
        });
    };
    return (0,solutions/* anyOf */.EB)(...selectionsIn(argument, node.module).flatMap(solve));
}
/**
 * What the block that is read needs for its instances, and the reader does not ask for. It is undefined where no
 * scenario would show a fault. `reader` is given where both are in one module.
 */
function unmetConditions({ key, conditions }, trace, reader) {
    const { node } = trace;
    const read = (0,semantic_module/* blockAt */.Vb)(node.module, trace.reference?.address ?? '');
    const asked = reader ? [...conditions, ...trace.conditions].flatMap((one) => conjunctsOf(node, one)) : [];
    const met = new Set([...asked, ...needsOf(node, reader?.within)].map(keyOfCondition));
    const unmet = needsOf(node, read).filter((condition) => !met.has(keyOfCondition(condition)));
    const isFirst = !key || (key.kind === 'literal' && key.value === 0 && read?.repetition?.kind === 'count');
    if (unmet.length === 0)
        return isFirst || isInStep(key, read, reader?.within) ? undefined : [];
    // Whoever names a key or a position also gives the collection that has it.
    const isNumber = key?.kind === 'literal' && typeof key.value === 'number';
    return isFirst || isNumber || !unmet.some(({ isAmount }) => isAmount) ? unmet : undefined;
}
/** The key is the reader's own, and both blocks have the same ones. */
function isInStep(key, read, reader) {
    const own = (0,references/* referenceAt */.DO)(key)?.address;
    const [ours, theirs] = [reader, read].map((block) => block?.repetition && (0,model_range/* textOf */.b6)(block.repetition.attribute.value));
    return own === 'count.index' || (own === 'each.key' && (ours === theirs || ours === read?.address));
}
function needsOf(node, block) {
    if (!block?.repetition)
        return [];
    const { kind, attribute } = block.repetition;
    return conjunctsOf(node, { expression: attribute.value, isOn: true, loops: [], isAmount: kind !== 'enabled' });
}

;// CONCATENATED MODULE: ./lib/scenarios/for-arguments.js






/**
 * The scenarios in which an argument could fail, each with the arguments that it was derived from. Only those are
 * evaluated in it, so the cost follows the number of arguments and not their square.
 */
function* argumentScenarios(solver, focus) {
    const { base } = solver;
    const groups = new Map();
    for (const node of (0,graph/* graphOf */.cQ)(base.root.tree).all()) {
        const wanted = (0,checked_arguments/* checkedArgumentsIn */.vX)(node.module).filter(({ address, name }) => focus(node, address, name));
        if (wanted.length === 0 || base.budget.exhausted || solver.forSite({ node }).length === 0)
            continue;
        for (const argument of wanted) {
            const isAssumed = () => (0,scenarios_scenario/* assumedOnTheWay */.s)(base.anyScopeAt(node), argument.within).length > 0;
            if (!mayChange({ node, argument }, solver) && !isAssumed())
                continue;
            for (const solution of toFail({ node, argument }, solver)) {
                if (solution.length === 0 ? !isAssumed() : solution.some(({ isFarFetched }) => isFarFetched))
                    continue;
                const group = groups.get((0,solutions/* identityOf */.cu)(solution)) ?? { solution, members: [] };
                group.members.push({ node, argument });
                groups.set((0,solutions/* identityOf */.cu)(solution), group);
            }
        }
    }
    for (const { solution, members } of [...groups.values()].sort((a, b) => a.solution.length - b.solution.length)) {
        if (base.budget.exhausted)
            return;
        const scenario = new scenarios_scenario/* Scenario */.Nz(base, solution, members.flatMap(blocksAround));
        const cellsOf = ({ node, argument }) => scenario.evaluation.scopesAt(node).flatMap((scope) => argument.cellsIn(scope));
        yield { scenario, cells: members.flatMap(cellsOf).filter((cell) => !!cell) };
    }
}
/** Whether other values could change it, or give it other instances. Working them out costs far more. */
function mayChange({ node, argument }, { base, variables }) {
    if (!variables.mayChangeAny)
        return false;
    const bears = (cell) => !!cell && variables.bearOn(cell);
    const sites = argument.within ? (0,graph/* pathTo */.vs)({ node, block: argument.within }) : node.caller ? (0,graph/* pathTo */.vs)(node.caller) : [];
    return (sites.some((at) => base.scopesAt(at.node).some((scope) => bears(scope.repetition(at.block)))) ||
        base.scopesAt(node).some((scope) => argument.cellsIn(scope).some(bears)));
}
function blocksAround({ node, argument }) {
    const calls = node.caller ? (0,graph/* pathTo */.vs)(node.caller).map(({ block }) => block) : [];
    return argument.within ? [...calls, argument.within] : calls;
}
function toFail({ node, argument }, solver) {
    const refused = argument.repeats ? (0,for_repetitions/* toBeRefused */.j)({ node, block: argument.repeats }, solver) : solutions/* UNSOLVABLE */.Yq;
    return (0,solutions/* anyOf */.EB)((0,solutions/* both */.WP)(refused, () => solver.forSite({ node })), toMisselect(argument, node, solver));
}

;// CONCATENATED MODULE: ./lib/engine/source.js









/** Each costs a run over the whole deployment. */
const MOST_RETRIALS = 24;
/** Everything that the source alone suggests: as the deployment is, and then in each scenario. */
function examineSource(context, rules) {
    // Rules that simulate take over what has been evaluated, so these come first.
    const inArguments = context.checkedCells.flatMap((cell) => inArgument(cell, context, rules));
    const current = [...inWhole(context, rules), ...inArguments];
    const found = new Map((0,engine_suspect/* mergeSuspects */.fv)(current).map((suspect) => [(0,engine_suspect/* identityOf */.cu)(suspect.finding), suspect]));
    const isNew = ({ finding }) => !found.has((0,engine_suspect/* identityOf */.cu)(finding));
    const keep = (suspect, values) => {
        const witness = needsEmptyState(suspect, context) ? `${values} and a new environment` : values;
        const finding = { ...suspect.finding, severity: 'warning', witness };
        if (isNew(suspect))
            found.set((0,engine_suspect/* identityOf */.cu)(finding), { ...suspect, finding });
    };
    // Nobody gets as far as combining a switch with others while turning it off stops the plan by itself.
    const stopping = new Set();
    for (const { scenario, cells } of argumentScenarios(context.solver, context.focus)) {
        const [first, second] = scenario.settings;
        if (second && scenario.settings.some(({ text }) => stopping.has(text)))
            continue;
        const varied = context.inScenario(scenario);
        for (const cell of cells.filter((one) => varied.isChanged(one))) {
            const fresh = inArgument(cell, varied, rules).filter(isNew);
            if (fresh.length === 0 || !scenario.isAllowed)
                continue;
            const assumed = (0,scenarios_scenario/* assumedOnTheWay */.s)(cell.scope, cell.instance?.block);
            // A lookup may well find nothing in the very environment whose values make the fault.
            if (assumed.length > 0 && context.deployment.environment !== undefined && (cell.inputs & ~eval_cell/* WORLD */.Py) !== 0n)
                continue;
            const witness = (0,scenarios_scenario/* witnessOf */.XH)(scenario.settings, assumed);
            for (const suspect of fresh)
                if (witness)
                    keep(suspect, witness);
            const stops = assumed.length === 0 && fresh.some(({ failure }) => failure && !failure.hiddenByState);
            if (stops && first && !second && first.value === false)
                stopping.add(first.text);
        }
    }
    const watching = rules.filter(({ watches }) => watches);
    const topicsOf = (at) => watching.flatMap((rule) => rule.watches?.(at) ?? []);
    const retrials = new Retrials(context, watching);
    for (const { scenario, batch } of blockScenarios(context.solver, topicsOf, context.focus)) {
        for (const suspect of inWhole(context.inScenario(scenario), watching).filter(isNew)) {
            const traced = retrials.trace(suspect, batch, scenario);
            if (traced)
                keep(traced.suspect, (0,scenarios_scenario/* witnessOf */.XH)(traced.settings, (0,scenarios_scenario/* assumedOnTheWay */.s)(traced.suspect.scope)));
        }
    }
    return [...found.values()];
}
/** The object whose value is unknown exists today, so the other values alone would not make the plan fail. */
function needsEmptyState({ failure }, { root, evaluation }) {
    const address = failure?.hiddenByState?.address;
    const at = address === undefined ? undefined : (0,graph/* blocksAlong */.w$)((0,graph/* graphOf */.cQ)(root.tree), (0,model_address/* parseAddress */.or)(address)).at(-1);
    return root.hasState && !!at && evaluation.scopesAt(at.node).some((scope) => scope.instances(at.block)?.length);
}
function inArgument(cell, context, rules) {
    if (cell.kind !== 'repetition' && cell.failures.length === 0 && cell.splats.length === 0)
        return [];
    return rules.flatMap((rule) => rule.checkArgument?.(cell, context) ?? []);
}
function inWhole(context, rules) {
    return (0,engine_suspect/* mergeSuspects */.fv)(rules.flatMap((rule) => rule.check?.(context) ?? []));
}
/** Finds which of a batch's settings a finding needs, by running the rules again with only those. */
class Retrials {
    context;
    rules;
    results = new Map();
    constructor(context, rules) {
        this.context = context;
        this.rules = rules;
    }
    trace(suspect, batch, whole) {
        const { finding, scope } = suspect;
        const own = batch.own(finding.address);
        if (this.results.size >= MOST_RETRIALS)
            return own[0] && whole.isAllowed ? { suspect, settings: own[0].solution } : undefined;
        const involved = batch.involvedIn(finding, scope);
        const others = involved.filter((one) => !own.includes(one));
        const pairs = own.flatMap((one) => others.map((other) => [one, other]));
        for (const switches of [...[...own, ...others].map((one) => [one]), ...pairs, [...own, ...others]]) {
            const { scenario, suspects } = this.run(switches);
            const again = suspects.get((0,engine_suspect/* identityOf */.cu)(finding));
            if (again && scenario.isAllowed)
                return { suspect: again, settings: scenario.settings };
        }
        return undefined;
    }
    run(switches) {
        const batch = new Batch();
        for (const one of switches)
            batch.add(one);
        const scenario = batch.scenario(this.context.evaluation);
        const key = [
            (0,solutions/* identityOf */.cu)(scenario.settings),
            ...switches.flatMap(({ assumed }) => assumed.map(({ address }) => address)),
        ].join();
        return (0,cache/* cached */.PO)(this.results, key, () => ({
            scenario,
            suspects: new Map(inWhole(this.context.inScenario(scenario), this.rules).map((one) => [(0,engine_suspect/* identityOf */.cu)(one.finding), one])),
        }));
    }
}

;// CONCATENATED MODULE: ./lib/engine/analyse.js






/** Runs the rules on one deployment, and weighs what they suspect against its plan, or against what `validate` found `invalid`. */
function analyse(context, rules, invalid = []) {
    const { evaluation, plan } = context;
    const suspects = examineSource(context, rules);
    const failures = explainPlanErrors(context, suspects, rules, invalid);
    const judged = new Map(suspects.flatMap((suspect) => {
        const finding = (0,severity/* unconfirmed */.B1)(suspect, plan);
        return finding ? [[(0,engine_suspect/* identityOf */.cu)(finding), { finding, node: suspect.scope.node }]] : [];
    }));
    const findings = [...new Map([...judged, ...failures]).values()].map(({ finding, node }) => anchored(finding, node));
    const reported = new Set(findings.map(({ address }) => address));
    const isChecked = (address) => plan?.failed === false || reported.has(address);
    const broughtIn = new Set(plan ? [] : failures.keys());
    return { findings, broughtIn, ...coverageOf(evaluation, context.checkedCells, isChecked) };
}

// EXTERNAL MODULE: ./lib/engine/precedence.js
var precedence = __webpack_require__(9196);
// EXTERNAL MODULE: ./lib/rules/index.js + 69 modules
var rules = __webpack_require__(7686);
// EXTERNAL MODULE: ./lib/model/digest.js
var digest = __webpack_require__(4505);
;// CONCATENATED MODULE: ./lib/check/report/fingerprint.js


/** As `identityOf`, with a number added where two findings would share one. */
function identitiesOf(findings) {
    const seen = new Map();
    return findings.map(engine_suspect/* identityOf */.cu).map((identity) => {
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        return identity + earlier;
    });
}
function fingerprintOf(root, identity) {
    return (0,digest/* digestOf */.o)(`${root}\0${identity}`, 32);
}

// EXTERNAL MODULE: ./lib/repository/affected/change.js
var change = __webpack_require__(4813);
// EXTERNAL MODULE: ./lib/hcl/embedded.js
var embedded = __webpack_require__(2053);
// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
;// CONCATENATED MODULE: ./lib/engine/directives.js









const LONGEST_HEADER = 300;
const MARKER = 'tofu-converge:ignore';
const DIRECTIVE = new RegExp(`^[#/*\\s]*${MARKER}(?![\\w-])(.*)`);
function directivesIn(source, known) {
    if (!source.text.includes(MARKER))
        return [];
    try {
        return (0,file_names/* isJsonFile */.Hz)(source.path)
            ? (0,parse_file/* parseFile */.C)(source).blocks.flatMap((one) => inJsonBlock(one, known))
            : inNativeFile(source, known);
    }
    catch (error) {
        // In a broken file, a comment cannot be told from a string.
        if (error instanceof syntax_error/* HclSyntaxError */.j || error instanceof limits/* HclLimitError */.NF)
            return [];
        throw error;
    }
}
/** The words before the reason: the first, then any that name a rule, or follow a comma and look like one. */
function rulesIn(comment, known) {
    const rest = DIRECTIVE.exec(comment)?.[1];
    if (rest === undefined)
        return undefined;
    const rules = [];
    for (const [, separator = '', word = ''] of rest.matchAll(/([\s,:=]*)(\w[\w-]*)/gy)) {
        const looksLikeRule = known.includes(word)
            ? !separator.includes(':')
            : separator.includes(',') && word.includes('-');
        if (rules.length > 0 && !looksLikeRule)
            break;
        rules.push(word);
    }
    return rules;
}
function inJsonBlock(block, known) {
    const comment = block.attributes.get(embedded/* JSON_COMMENT */.vf);
    const rules = rulesIn((0,constants/* literalString */.dc)(comment?.value) ?? '', known);
    const nested = block.blocks.flatMap((one) => inJsonBlock(one, known));
    if (!comment || !rules)
        return nested;
    const text = block.labels.join() + (0,model_range/* textOf */.b6)(comment);
    return [
        { line: lineOf(comment), text, rules, covers: (offset) => offset >= block.start && offset < block.end },
        ...nested,
    ];
}
function inNativeFile(source, known) {
    const { body, comments } = (0,parse/* parseWithComments */.eD)(source);
    const lastLines = new Map();
    for (const { start, end } of constructsIn(body)) {
        const { line } = (0,model_range/* positionAt */.Mw)(source, start);
        lastLines.set(line, Math.max(lastLines.get(line) ?? line, (0,model_range/* positionAt */.Mw)(source, end).line));
    }
    const commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
    return comments.flatMap((comment) => {
        const rules = rulesIn((0,model_range/* textOf */.b6)(comment), known);
        if (!rules)
            return [];
        const start = followsCode(comment)
            ? source.text.lastIndexOf('\n', comment.start) + 1
            : nextCode(comment, commentEnds);
        const first = (0,model_range/* positionAt */.Mw)(source, start).line;
        const last = lastLines.get(first) ?? first;
        const covers = (offset) => {
            const { line } = (0,model_range/* positionAt */.Mw)(source, offset);
            return line >= first && line <= last;
        };
        const [covered = ''] = source.text.slice(start, start + LONGEST_HEADER).split(/[={\n]/);
        return [{ line: lineOf(comment), text: (0,model_range/* textOf */.b6)(comment).trim() + covered.trim(), rules, covers }];
    });
}
/** Everything that a comment may stand above: blocks, arguments, and the items of objects and tuples. */
function constructsIn(body, found = []) {
    for (const attribute of body.attributes.values()) {
        found.push(attribute);
        (0,walk/* walk */.GG)(attribute.value, (node) => {
            if (node.kind === 'tuple')
                for (const item of node.items)
                    found.push(item);
            if (node.kind === 'object')
                for (const { key, value } of node.items)
                    found.push({ ...value, start: key.start });
        });
    }
    for (const block of body.blocks) {
        found.push(block);
        constructsIn(block, found);
    }
    return found;
}
function followsCode({ source, start }) {
    return source.text.slice(source.text.lastIndexOf('\n', start) + 1, start).trim() !== '';
}
function nextCode({ source, start }, commentEnds) {
    let at = start;
    while (commentEnds.has(at) || /\s/.test(source.text.charAt(at)))
        at = commentEnds.get(at) ?? at + 1;
    return at;
}
function lineOf({ source, start }) {
    return (0,model_range/* positionAt */.Mw)(source, start).line;
}

;// CONCATENATED MODULE: ./lib/engine/ignores.js




const directivesByFile = new WeakMap();
/** Drops the findings that an ignore comment covers. The notes tell of comments that name no rule. */
function applyIgnores(findings, tree, all, former) {
    const known = all.map(({ name }) => name);
    const isStale = (rule, { text }) => {
        const base = all.some(({ name, needsFreshIgnore }) => name === rule && needsFreshIgnore) ? former?.() : undefined;
        const files = base ? (0,graph/* localModulesOf */.Wo)(base).flatMap((module) => module.files) : [];
        return files.some((file) => directivesOf(file, known).some((old) => old.text === text));
    };
    // A comment on any module call in the address covers the finding too.
    const blocksOnTheWay = (address) => (0,graph/* blocksAlong */.w$)((0,graph/* graphOf */.cQ)(tree), (0,model_address/* parseAddress */.or)(address)).map(({ block }) => block.block);
    const isIgnored = ({ rule, at, address }) => [at.range, ...blocksOnTheWay(address)].some(({ source, start }) => directivesOf(source, known).some((one) => one.rules.includes(rule) && one.covers(start) && !isStale(rule, one)));
    const ownFiles = (0,graph/* localModulesOf */.Wo)(tree).flatMap(({ files }) => files);
    return {
        findings: findings.filter((finding) => !isIgnored(finding)),
        notes: ownFiles.flatMap((file) => notesOn(file, known)),
    };
}
function directivesOf(source, known) {
    return (0,cache/* cached */.PO)(directivesByFile, source, () => directivesIn(source, known));
}
function notesOn(source, known) {
    return directivesOf(source, known).flatMap(({ line, rules }) => {
        const comment = `the ignore comment at \`${source.path}:${line}\``;
        if (rules.length === 0)
            return [`${comment} names no rule, so it has no effect`];
        return rules
            .filter((name) => !known.includes(name))
            .map((name) => `${comment} names \`${name}\`, which is not a rule`);
    });
}

// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
;// CONCATENATED MODULE: ./lib/check/examine/user-settings.js



/** One that is off checks nothing. It still names the plan's errors that are its own, so that no other rule reports them. */
function rulesOf({ settings: { severities }, base }, only) {
    return rules.RULES.map((rule) => {
        const { name, summary, whenOld, explainPlanError } = rule;
        const isOff = severities[name] === 'off' || (whenOld === 'hidden' && !base && !severities[name]);
        return isOff || only?.has(name) === false ? { name, summary, explainPlanError } : rule;
    });
}
function ruleOf({ rule }) {
    return rules.RULES.find(({ name }) => name === rule);
}
/** Undefined where the settings leave it to the rule. */
function severityOf(rule, { settings }) {
    const configured = settings.severities[rule];
    return configured === 'off' ? undefined : configured;
}
/** Drops the findings that an ignore comment or the settings hide. */
function shownOf(findings, tree, run) {
    const { settings } = run;
    const wanted = findings.filter(({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path));
    const former = () => run.former?.load((0,model_deployment/* directoryDeployment */.ni)(tree.module.directory))?.root.tree;
    return applyIgnores(wanted, tree, rules.RULES, former);
}

;// CONCATENATED MODULE: ./lib/check/examine/old-findings.js













/** The base is searched only for what could excuse these findings. */
function twinsOf(findings, { root }, run, plan) {
    const addresses = new Set(findings.map(({ address }) => address));
    const focus = (node, address) => addresses.has((0,model_address/* inModule */.ge)(node.address, address));
    return analyse(engine_context/* DeploymentContext */.r.of(root, { plan, focus }), rulesOf(run, new Set(findings.map(({ rule }) => rule))))
        .findings;
}
/** Those of the findings that the base can be shown to have too, in their order. */
async function findOld(findings, head, run) {
    const { deployment } = head.loaded;
    const mayBeOld = findings.filter((finding) => ruleOf(finding)?.whenOld !== 'new');
    const former = mayBeOld.length > 0 ? run.former?.load(deployment, head.installedModules) : undefined;
    if (!former)
        return new Set();
    const old = matched(mayBeOld, [...former.problems, ...twinsOf(mayBeOld, former, run)]);
    const open = mayBeOld.filter((one) => !old.has(one) && one.evidence === 'plan');
    const shown = await shownByPlan(open, head, former, run).catch((error) => {
        // A plan that gives no answer shows nothing, and these stay new.
        if (error instanceof user_error/* UserError */.y && !run.options.signal?.aborted)
            return new Set();
        throw error;
    });
    return new Set(findings.filter((finding) => old.has(finding) || shown.has(finding)));
}
/** Each former finding excuses one finding, and a warning does not excuse an error. */
function matched(findings, former) {
    const unused = new Map();
    for (const finding of former)
        (0,group/* append */.BC)(unused, (0,engine_suspect/* identityOf */.cu)(finding), finding);
    const old = new Set();
    for (const needsSameText of [true, false]) {
        for (const finding of findings.filter((one) => !old.has(one))) {
            const twins = unused.get((0,engine_suspect/* identityOf */.cu)(finding)) ?? [];
            const at = twins.findIndex((twin) => (twin.severity === 'error' || finding.severity === 'warning') &&
                (!needsSameText || (0,model_range/* textOf */.b6)(twin.at.range) === (0,model_range/* textOf */.b6)(finding.at.range)));
            if (at < 0)
                continue;
            twins.splice(at, 1);
            old.add(finding);
        }
    }
    return old;
}
/** Plans the base's text against the same state. That can stand for the base only where nothing else differs. */
async function shownByPlan(findings, { loaded: head, plan, planner }, former, run) {
    const { base, options } = run;
    if (findings.length === 0 || !plan || !planner)
        return new Set();
    const others = base?.changedFiles.filter((path) => !(0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path))) ?? [];
    const isComparable = former.root.tree.module.directory === head.root.tree.module.directory &&
        !new change/* ChangedFiles */.K(options.cwd, others).bearsOn(head.root);
    if (!isComparable)
        return new Set();
    const filesOf = (modules) => modules.flatMap(({ files }) => files.map(({ path, text }) => [path, text]));
    const emptied = filesOf(head.modules).map(([path]) => [path, (0,file_names/* isJsonFile */.Hz)(path) ? '{}' : '']);
    const replan = await planner.replan({ files: new Map([...emptied, ...filesOf((0,graph/* localModulesOf */.Wo)(former.root.tree))]) });
    const old = matched(findings, twinsOf(findings, former, run, replan.facts));
    // An object that exists for this plan also exists for one that creates just the same.
    for (const finding of findings.filter((one) => ruleOf(one)?.probe)) {
        const now = creations(finding.address, plan, await planner.values());
        const then = creations(finding.address, replan.facts, await replan.values());
        if (now.size > 0 && (0,external_node_util_.isDeepStrictEqual)(now, then))
            old.add(finding);
    }
    return old;
}
function creations(block, { changes }, values) {
    const created = changes.filter(({ action, address }) => action === 'create' && (0,model_address/* withoutKeys */.Pe)(address) === block);
    return new Map(values && created.map(({ address }) => [address, values.changes.get(address)?.after]));
}

;// CONCATENATED MODULE: ./lib/check/examine/examine.js










/** From a loaded deployment to its findings: the rules, the user's settings, the base, and the fixes' plans. */
async function examine(outcome, run) {
    const { loaded, plan, planner } = outcome;
    const { options } = run;
    const notes = [...loaded.notes];
    // A step that only adds to what is known must not lose it.
    const attempt = async (lost, step) => {
        try {
            return await step();
        }
        catch (error) {
            options.signal?.throwIfAborted();
            notes.push(`${lost}: ${(0,user_error/* messageOf */.b)(error)}`);
            return undefined;
        }
    };
    const wanted = (findings) => {
        const shown = shownOf(findings, loaded.root.tree, run);
        notes.push(...shown.notes);
        return shown.findings;
    };
    const { context, analysis } = await analysed(outcome, run, attempt);
    const all = [...loaded.problems, ...analysis.findings];
    for (const rule of plan ? rulesOf(run).filter(({ probe }) => probe) : []) {
        const above = rules.RULES.filter(({ supersedes }) => supersedes?.[rule.name]).map(({ name }) => name);
        const explained = wanted(all).filter((finding) => above.includes(finding.rule));
        const probe = async () => rule.probe?.(context, { planner, mayReplan: options.probe, suggestImports: options.suggestImports }, explained);
        all.push(...((await attempt(`\`${rule.name}\` was not checked`, probe)) ?? []));
    }
    notes.push(...analysis.notes, ...context.notes);
    const shown = new Set(wanted(all));
    const kept = (0,precedence/* withoutSuperseded */.PY)([...shown], rules.RULES);
    const mayBeOld = kept.filter((one) => one.severity === 'warning' || !analysis.broughtIn.has((0,engine_suspect/* identityOf */.cu)(one)));
    const old = (await attempt('every finding counts as new', () => findOld(mayBeOld, outcome, run))) ?? new Set();
    const fresh = kept.filter((finding) => !old.has(finding));
    const confirmed = (await attempt('no plan has confirmed the fixes', () => confirmFixes(fresh, { plan, planner, root: loaded.root }))) ?? (await confirmFixes(fresh, {}));
    const unconfirmed = await confirmFixes([...old], {});
    const identities = identitiesOf(kept);
    const findings = kept.flatMap((original, at) => {
        const isOld = old.has(original);
        const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
        const configured = severityOf(finding.rule, run);
        if (isOld && !configured && ruleOf(finding)?.whenOld === 'hidden')
            return [];
        return [
            { finding: { ...finding, severity: configured ?? finding.severity }, identity: identities[at] ?? '', old: isOld },
        ];
    });
    const ignored = all.filter((finding) => !shown.has(finding));
    return { ...analysis, findings, ignored, notes, context };
}
/** The plan's values cost as much as the plan, so they are fetched only where a rule asks for them. */
async function analysed(outcome, run, attempt) {
    const { plan, planner, invalid } = outcome;
    const withPlan = (facts) => {
        const context = contextOf({ ...outcome, plan: facts }, run);
        return { context, analysis: analyse(context, rulesOf(run), invalid) };
    };
    const first = withPlan(plan);
    if (!first.context.wantsPlanValues || !plan || plan.values || !planner)
        return first;
    const values = await attempt("the plan's values were not used", () => planner.values());
    return values ? withPlan({ ...plan, values }) : first;
}

;// CONCATENATED MODULE: ./lib/engine/join.js
// How a rule sees more than one deployment: each gives facts by itself, and the rule joins them.


/** For any root, the topics that other roots have. */
function topicsOutside(members) {
    const held = members.flatMap(({ deployment: { root }, topics }) => topics.map((topic) => ({ topic, root })));
    const holders = [...(0,group/* groupsOf */.c1)(held, ({ topic }) => topic)];
    const known = new Map();
    const outside = (root) => new Set(holders.flatMap(([topic, all]) => (all.some((one) => one.root !== root) ? topic : [])));
    return (root) => (0,cache/* cached */.PO)(known, root, outside);
}
/**
 * The checked deployments are asked first. The others are asked only about what is new, until nothing more is.
 * Until then their `drafts` do, as finding every environment of every root is slow.
 */
function collectFacts(join, checked, drafts, membersOf = () => drafts) {
    const ask = (member, topics, collect = join.collect) => {
        const { root, environment } = member.deployment;
        const facts = member.topics.length > 0 && topics.size > 0 ? collect(member.open(), topics) : [];
        return facts.map((fact) => ({ ...fact, root, environment }));
    };
    const outside = topicsOutside([...checked, ...drafts]);
    const askFirst = (member) => {
        const [topics, { collected }] = [outside(member.deployment.root), member];
        const isAtHand = collected && [...topics].every((topic) => collected.topics.has(topic));
        return ask(member, topics, isAtHand ? () => collected.facts : undefined);
    };
    const rounds = [checked.flatMap(askFirst)];
    const asked = new Set();
    for (const facts of rounds) {
        const raised = new Set(facts.flatMap(({ topic, isOld }) => (isOld || asked.has(topic) ? [] : topic)));
        for (const topic of raised)
            asked.add(topic);
        if (raised.size === 0)
            continue;
        const needed = drafts.filter((one) => one.topics.length > 0 && (join.mayCollect?.(one.open(), raised) ?? true));
        const roots = new Set(needed.map(({ deployment }) => deployment.root));
        if (join.collectOld)
            rounds.push(checked.flatMap((member) => ask(member, raised, join.collectOld)));
        rounds.push(membersOf(roots).flatMap((member) => ask(member, raised)));
    }
    return rounds.flat();
}

;// CONCATENATED MODULE: ./lib/check/examine/contribution.js






function failureNote(rule, error) {
    return `\`${rule}\` did not compare the roots with each other: ${(0,user_error/* messageOf */.b)(error)}`;
}
function memberOf(join, source, context = new engine_context/* DeploymentContext */.r(source)) {
    return { deployment: source.deployment, topics: join.topics(context), open: () => new engine_context/* DeploymentContext */.r(source) };
}
const outsideIn = (0,cache/* oncePer */.Pu)(() => new Map());
/** Where the roots to compare with are known beforehand, that spares evaluating each deployment a second time. */
function withFacts(join, member, context, run) {
    if (run.roots.length < 2 || join.scope(member.topics) !== 'paths')
        return member;
    const asMember = (draft) => {
        const root = run.repository.tryLoad(draft, run.options);
        return root ? [memberOf(join, { deployment: draft, load: () => root })] : [];
    };
    const outside = (0,cache/* cached */.PO)(outsideIn(run), join, () => topicsOutside(run.roots.flatMap(({ drafts }) => drafts).flatMap(asMember)));
    const topics = outside(member.deployment.root);
    return { ...member, collected: { topics, facts: topics.size > 0 ? join.collect(context, topics) : [] } };
}
function contributionOf(context, written, run, redact) {
    const members = new Map();
    const report = {};
    const notes = [];
    for (const { name: rule, join } of rulesOf(run)) {
        if (!join)
            continue;
        const isShown = (address, range) => shownOf([(0,engine_suspect/* findingOf */.hD)(address, { rule, message: '', at: { range, text: '' } })], context.root.tree, run).findings
            .length > 0;
        try {
            const member = join.planned ? memberOf(join, context.source, context) : memberOf(join, written);
            members.set(join, join.planned || context.root !== written.load() ? member : withFacts(join, member, context, run));
            Object.assign(report, join.planned?.toReport(context, { redact, isShown, severity: severityOf(rule, run) }));
        }
        catch (error) {
            notes.push(failureNote(rule, error));
        }
    }
    return { members, report, notes };
}

// EXTERNAL MODULE: ./lib/repository/module-tree.js + 1 modules
var module_tree = __webpack_require__(3807);
// EXTERNAL MODULE: ./lib/check/verdict.js
var verdict = __webpack_require__(5105);
;// CONCATENATED MODULE: ./lib/check/report/changes.js







function changesOf(outcome, context, run, redact) {
    const { plan } = outcome;
    const noForecast = run.base && whyNoForecast(outcome, context, run);
    const forecast = noForecast ? undefined : context.forecast;
    return {
        plan: plan && summaryOf(plan),
        forecast: forecast && forecastOf(forecast, redact),
        noForecast,
        destroyed: (0,group/* unlessEmpty */.A5)(destroyedBy(plan ?? forecast, forecast)),
    };
}
function whyNoForecast({ loaded: { problems, root }, invalid = [] }, context, run) {
    const [problem] = problems;
    // What is left of such a file would read as the deletion of the rest.
    if (problem)
        return { kind: 'unreadable', reason: `\`${problem.at.range.source.path}\` does not parse` };
    if (!run.former)
        return { kind: 'unreadable', reason: 'the base could not be read' };
    if (root.tree.module.files.length === 0)
        return { kind: 'unknown', reason: 'its module was not read' };
    const { forecast } = context;
    if (!forecast)
        return { kind: 'unknown', reason: 'the base does not show what its state holds' };
    const stopsPlan = (refused) => {
        const location = locate(context.evaluation, refused);
        // One with no place is about the providers that a module's callers would give it.
        return !!location && !restsOnWorkspace(location) && answersFor(location, context);
    };
    const error = forecast.errors[0] ?? invalid.find(stopsPlan);
    return error && { kind: 'fails', reason: described(error) };
}
function described({ summary, detail, place }) {
    return `${summary}${place ? ` at \`${place.file}:${place.line}\`` : ''}${detail && `: ${detail}`}`;
}
/** A real plan does not always say why. The forecast does, where it expects the same. */
function destroyedBy(facts, forecast) {
    const expected = new Map(forecast?.changes.map((change) => [change.address, change]));
    return (facts?.changes ?? []).flatMap(({ address, type, action }) => {
        if (action !== 'delete' && action !== 'replace')
            return [];
        const same = expected.get(address);
        const paths = facts?.values?.changes.get(address)?.replacePaths ?? [];
        const forcing = [...new Set(paths.map(([name]) => String(name)))];
        const cause = becauseOf(forcing) ??
            (forecast && same?.action === action ? causeOf(same, forecast.planning.evaluation.root) : undefined);
        const { holds } = (0,providers/* lifecycleOf */.o0)(type);
        return (holds ?? cause) === undefined ? [] : { address, holds, cause };
    });
}
function becauseOf(names = []) {
    return names.length > 0 ? `because of ${(0,listed/* listed */.K)(names)}` : undefined;
}
function causeOf({ action, because, removal, parsedAddress }, root) {
    if (action === 'replace')
        return becauseOf(because);
    if (removal)
        return 'as a `removed` block asks';
    return (0,graph/* hasBlock */.OA)(root, parsedAddress) ? 'as this instance is no longer declared' : 'as its block is gone';
}
/** A masked key names no instance, so a block that has one is undecided. */
function forecastOf({ changes, undecided }, redact) {
    const keysOf = (address) => JSON.stringify((0,model_address/* parseAddress */.or)(address).map(({ key }) => key));
    const isMasked = (address = '') => keysOf(redact(address)) !== keysOf(address);
    const masked = changes.filter(({ address, previousAddress }) => isMasked(address) || isMasked(previousAddress));
    const blocks = new Set(masked.flatMap(({ address, previousAddress }) => [address, previousAddress ?? address].map(model_address/* withoutKeys */.Pe)));
    return {
        changes: changes.flatMap(({ address, action, previousAddress, importId, because }) => action === 'read' || blocks.has((0,model_address/* withoutKeys */.Pe)(address))
            ? []
            : {
                address,
                action: action === 'no-op' ? 'none' : action,
                movedFrom: previousAddress,
                imported: importId === undefined ? undefined : true,
                because,
            }),
        undecided: [...new Set([...undecided, ...blocks])].sort(),
    };
}
function summaryOf({ failed, changes }) {
    const addresses = (selected) => selected.map(({ address }) => address).sort();
    const doing = (...actions) => addresses(changes.filter(({ action }) => actions.includes(action)));
    const move = changes.flatMap(({ address, previousAddress }) => previousAddress ? { from: previousAddress, to: address } : []);
    return {
        failed,
        add: doing('create', 'replace'),
        change: doing('update'),
        destroy: doing('delete', 'replace'),
        import: addresses(changes.filter(({ importId }) => importId !== undefined)),
        forget: (0,group/* unlessEmpty */.A5)(doing('forget')),
        move: (0,group/* unlessEmpty */.A5)(move),
    };
}

;// CONCATENATED MODULE: ./lib/check/report/root-report.js






function rootReportOf(outcome, examination, run, redact) {
    const { loaded, planned, plan, skipped } = outcome;
    const { root: path, environment, origin } = loaded.deployment;
    const { repetitions, undecided } = examination;
    const error = (0,verdict/* whyIncomplete */.Be)(outcome, examination.findings, run.options);
    const awaited = run.links?.awaitedBy(loaded.deployment) ?? [];
    const notes = [
        ...(skipped && !error ? [(0,model_notes/* unplannedNote */.aq)(skipped)] : []),
        ...(plan?.failed && !error ? ['the plan failed, so it did not reach all of the configuration'] : []),
        ...outcome.notes,
        ...examination.notes,
    ];
    const changes = changesOf(outcome, examination.context, run, redact);
    const unrelated = changes.forecast ? notesApartFrom(changes.forecast.undecided, loaded, examination) : [];
    return {
        path,
        environment,
        origin,
        planned,
        error,
        notes: [...new Set(notes)],
        unrelatedNotes: (0,group/* unlessEmpty */.A5)(notes.filter((note) => unrelated.includes(note))),
        ...changes,
        after: (0,group/* unlessEmpty */.A5)(awaited.map((one) => ({ path: one.root, environment: one.environment }))),
        repetitions,
        undecided,
        objects: (0,group/* unlessEmpty */.A5)(examination.context.objects),
    };
}
/** A change that reaches an unread module or an open block leaves it undecided, so the others do not concern it. */
function notesApartFrom(undecided, { unreadModules }, { openBlocks }) {
    const isApart = (address) => !undecided.some((one) => (0,model_address/* isWithin */.UO)(one, address) || (0,model_address/* isWithin */.UO)(address, one));
    const modules = unreadModules.filter(({ address }) => isApart(address));
    return [
        ...[modules, ...modules.map((one) => [one])].flatMap(module_tree/* notesOnUnread */.Qv),
        ...(openBlocks?.addresses.every(isApart) ? [openBlocks.note] : []),
    ];
}

// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
;// CONCATENATED MODULE: ./lib/check/secrets/planned.js
// A real plan has values that we could not compute, such as a secret joined to what a lookup returns.










/** Notes as secret what any plan of this deployment has, before or after, where an argument is made from a secret. */
function notingSecrets(outcome) {
    const { loaded, plan, planner } = outcome;
    const note = (0,cache/* oncePer */.Pu)((values) => noteValues(loaded.root, values));
    const noting = (source) => ({
        ...source,
        async values() {
            const values = await source.values();
            if (values)
                note(values);
            return values;
        },
    });
    if (plan?.values)
        note(plan.values);
    if (!planner)
        return outcome;
    return { ...outcome, planner: { ...noting(planner), replan: (request) => planner.replan(request).then(noting) } };
}
function noteValues(root, { changes }) {
    const note = (written, planned) => {
        if ((0,eval_value/* hasMark */.mP)(written) && (0,marks/* isSecret */.$f)(written))
            root.secrets.note((0,eval_value/* withMark */.kN)((0,planned_values/* fromPlan */.C)(planned, type/* DYNAMIC */.u5) ?? eval_value/* NULL */.Cq, written));
        else if ((0,eval_value/* isMapping */.pi)(written) || (0,eval_value/* isSequence */.wZ)(written)) {
            const parts = (0,eval_value/* isMapping */.pi)(written) ? written.entries : written.items.entries();
            for (const [step, part] of parts)
                note(part, (0,plan_values/* valueAt */.fK)(planned, [step]));
        }
    };
    for (const [address, { before, after }] of changes) {
        if ((0,external_node_util_.isDeepStrictEqual)(before, after))
            continue;
        for (const [name, cell] of (0,instance_at/* instanceAt */.Vz)(eval_evaluation/* Evaluation */.J.of(root), (0,model_address/* parseAddress */.or)(address))?.arguments() ?? []) {
            if ((0,marks/* isSecret */.$f)(cell))
                for (const planned of [before, after])
                    note(cell.marked, (0,plan_values/* valueAt */.fK)(planned, [name]));
        }
    }
}

// EXTERNAL MODULE: ./lib/check/secrets/dependence.js
var dependence = __webpack_require__(6365);
// EXTERNAL MODULE: ./lib/check/secrets/inputs.js
var inputs = __webpack_require__(6761);
// EXTERNAL MODULE: ./lib/check/secrets/places.js
var places = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/check/secrets/redact.js
var secrets_redact = __webpack_require__(3073);
;// CONCATENATED MODULE: ./lib/check/secrets/secrets.js










const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;
/** A block's address within its module, with an instance's key. */
const KEYED_ADDRESS = /(?<![\w-])((?:data\.)?[\w-]+\.[\w-]+)\["(?:[^"\\\n]|\\.)*"\]/g;
/** For text that concerns no single root. */
function runRedactor(options) {
    return (0,secrets_redact/* redactor */.$p)({ secret: credentialsOf(options), plain: [] });
}
/** Hides what reaches a root from outside its source, its sensitive values, and what is computed from either. */
function rootRedactor(run, { deployment, root }) {
    const { secrets } = root;
    let revisions;
    const withFormer = () => (revisions ??= [root, run.former?.load(deployment)?.root ?? []].flat());
    const isPublic = (text) => root.isShown(text) || withFormer().some((one) => one.isShown(text));
    const backend = deployment.backendConfig.flatMap((setting) => /=([^]*)/.exec(setting)?.slice(1) ?? []);
    const withoutValues = (0,secrets_redact/* redactor */.$p)({
        secret: [...credentialsOf(run.options), ...(0,inputs/* sensitiveValues */.DJ)(root)],
        plain: [...(0,inputs/* outsideValues */.C7)(root), ...backend],
        isPublic: root.isShown,
    });
    const withoutComputed = (text) => (0,secrets_redact/* redactor */.$p)({ secret: secrets.within(text).filter((one) => !isPublic(one)), plain: [] })(text);
    const linked = (one) => run.links?.linked(deployment, one, one === root ? 'head' : 'base') ?? one;
    const keyTests = new Map();
    const withoutKey = (address, block) => {
        const key = String((0,model_address/* parseAddress */.or)(address)[0]?.key);
        if (isPublic(key))
            return address;
        const mayBeSecret = (0,cache/* cached */.PO)(keyTests, block, () => keyTest(withFormer(), block, linked));
        return mayBeSecret(key) || secrets.has(key) ? `${block}["${secrets_redact/* MASK */.v5}"]` : address;
    };
    return (text, about) => {
        const masked = withoutValues(withoutComputed(text.replace(KEYED_ADDRESS, withoutKey)));
        // A failure quotes its operands, which no cell holds.
        const unquoted = about ? (0,secrets_redact/* withoutQuoted */.Rf)(masked, (one) => one === secrets_redact/* MASK */.v5 || isPublic(one)) : masked;
        return about && unquoted !== masked && dependsOnSecret(root, about) ? unquoted : masked;
    };
}
/** A real plan also has keys that we could not compute. Those count as secret if the block's `for_each` can read one. */
function keyTest(revisions, address, linked) {
    const places = revisions.flatMap((root) => (0,graph/* graphOf */.cQ)(root.tree)
        .all()
        .flatMap((node) => [(0,semantic_module/* blockAt */.Vb)(node.module, address) ?? []].flat().map((block) => ({ root, node, block }))));
    if (places.length === 0)
        return () => revisions.some((root) => (0,inputs/* secretVariables */.c8)(root).size > 0);
    const suspects = places.filter(({ root, node, block }) => (0,dependence/* secretBehind */.R)(root, (0,dependence/* attributesAt */.D)(node, [block.repetition?.attribute]), { marked: false }));
    const computed = new Set((suspects.length > 0 ? places : []).flatMap(({ root, node, block }) => eval_evaluation/* Evaluation */.J.of(linked(root))
        .scopesAt(node)
        .flatMap((scope) => scope.instances(block)?.map(({ key }) => key) ?? [])));
    return (key) => suspects.length > 0 && !computed.has(key);
}
function dependsOnSecret(root, { source, start }) {
    const starts = (0,places/* argumentsOn */.O)(root, { file: source.path, ...(0,model_range/* positionAt */.Mw)(source, start) }, true);
    return starts ? (0,dependence/* secretBehind */.R)(root, starts, { marked: false }) !== undefined : (0,inputs/* secretVariables */.c8)(root).size > 0;
}
function credentialsOf({ secrets, env }) {
    const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) => CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : []);
    return [...secrets, ...fromEnvironment];
}

;// CONCATENATED MODULE: ./lib/check/check-deployment.js











/** Never throws: whatever goes wrong in one deployment is that deployment's result. */
async function checkDeployment(loaded, run, plans) {
    const { deployment } = loaded;
    const redact = 'root' in loaded ? rootRedactor(run, loaded) : runRedactor(run.options);
    try {
        if ('error' in loaded)
            throw loaded.error;
        const syntax = await (0,hcl2json/* reviewSyntax */.w)(loaded.problems);
        const reviewed = { ...loaded, problems: syntax.findings, notes: [...loaded.notes, ...syntax.notes] };
        const conclude = async (outcome) => {
            // Downloaded modules may declare more secrets, and show which keys come from one.
            const hide = outcome.loaded.root === loaded.root ? redact : rootRedactor(run, outcome.loaded);
            if (run.options.onlyForecast) {
                const unexamined = { findings: [], ignored: [], notes: outcome.loaded.notes, context: contextOf(outcome, run) };
                return {
                    deployment,
                    report: rootReportOf(outcome, unexamined, run, hide),
                    findings: [],
                    ignored: [],
                    redact: hide,
                };
            }
            const examination = await examine(outcome, run);
            const { findings, ignored, context } = examination;
            const written = { ...(0,others/* fromSource */.qe)(deployment, run), load: () => loaded.root };
            const { members, report, notes } = contributionOf(context, written, run, hide);
            const noted = { ...examination, notes: [...examination.notes, ...notes] };
            const binary = outcome.planner && { product: outcome.planner.product, version: outcome.planner.version };
            return {
                deployment,
                report: { ...rootReportOf(outcome, noted, run, hide), ...report },
                findings,
                ignored,
                redact: hide,
                root: outcome.loaded.root,
                former: context.former,
                binary,
                members,
            };
        };
        const foresee = async () => {
            if (run.options.onlyForecast)
                return undefined;
            const { findings } = await examine({ loaded: reviewed, planned: false, notes: [] }, run);
            return expectedTrial(findings.flatMap(({ finding, old }) => (old ? [] : finding)));
        };
        if (!run.replaced.includes(deployment))
            return await plans.withPlan(reviewed, redact, (outcome) => conclude(notingSecrets(outcome)), foresee);
        return await conclude({ loaded: reviewed, planned: false, notes: ['not planned: the new settings replace it'] });
    }
    catch (error) {
        const { root: path, environment, origin } = deployment;
        const report = { path, environment, origin, planned: false, error: (0,user_error/* messageOf */.b)(error), notes: [] };
        return { deployment, report, findings: [], ignored: [], redact };
    }
}
/** The results with each fix replaced by what `change` makes of it. */
function withFixes(results, change) {
    return results.map((result) => ({
        ...result,
        findings: result.findings.map((one) => {
            const fix = one.finding.fix && change(one.finding.fix, one, result);
            return fix === one.finding.fix ? one : { ...one, finding: { ...one.finding, fix } };
        }),
    }));
}

// EXTERNAL MODULE: ./lib/fixes/imports/existing.js + 1 modules
var existing = __webpack_require__(4772);
// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var imports_finder = __webpack_require__(1606);
// EXTERNAL MODULE: ./lib/fixes/imports/placement.js
var placement = __webpack_require__(4749);
// EXTERNAL MODULE: ./lib/fixes/imports/related.js
var related = __webpack_require__(7441);
// EXTERNAL MODULE: ./lib/check/load.js
var load = __webpack_require__(5442);
;// CONCATENATED MODULE: ./lib/check/confirm/live-settings.js





const MOST_SETTINGS = 12;
const NOTES = {
    written: (object, settings) => `${object} keeps its live ${settings}, which the fix writes into the code`,
    ignored: (object, settings) => `${object} keeps its live ${settings}, as the fix ignores changes there`,
    overwritten: (object, settings) => `adopting ${object} overwrites its live ${settings}`,
};
/** Adds edits to each import that keep what the code did not ask to change, and notes on the rest. */
function withLiveSettings(results, environmentsOf) {
    const found = results.flatMap(({ root, findings }) => findings.flatMap(({ finding: { fix } }) => (root && fix?.resets?.map((one) => ({ ...one, root }))) ?? []));
    const byModule = (0,group/* groupsOf */.c1)(found, ({ root }) => root.tree.module.directory);
    const amended = new Map();
    return withFixes(results, (fix, _, { root }) => {
        if (!root)
            return fix;
        const own = byModule
            .get(root.tree.module.directory)
            ?.filter(({ instance }) => fix.imports?.includes((0,model_address/* withoutKeys */.Pe)(instance)));
        if (!own?.length)
            return fix;
        const roots = () => environmentsOf(root).map((one) => one.root);
        const { edits, outcomeOf } = (0,cache/* cached */.PO)(amended, fix.edits, () => keepLiveSettings(fix.edits, own, roots()));
        const alike = (0,group/* groupsOf */.c1)(fix.resets ?? [], (one) => `${one.instance} ${outcomeOf(one)}`).values();
        const notes = [...alike].map((some) => {
            const more = some.length > MOST_SETTINGS ? [`${some.length - MOST_SETTINGS} more`] : [];
            const settings = [...some.slice(0, MOST_SETTINGS).map(({ description }) => description), ...more].join(', ');
            return `in ${fix.confirmedIn?.[0]}, ${NOTES[outcomeOf(some[0])](`\`${some[0].instance}\``, settings)}`;
        });
        return { ...fix, edits, notes: fix.notes.toSpliced(1, 0, ...notes) };
    });
}

;// CONCATENATED MODULE: ./lib/check/confirm/combine-imports.js












function importFixesOf({ findings }) {
    return findings.flatMap(({ finding: { fix }, old }) => (fix?.existing && !old ? fix : []));
}
/**
 * Each environment has found and confirmed its own imports. This makes them one fix for the code that the environments
 * share: beside the resource if there is only one, and otherwise in a file of its own.
 */
function combineImports(results, run) {
    const directoryOf = (root) => root.tree.module.directory;
    const importing = results.flatMap((result) => importFixesOf(result).flatMap((fix) => (result.root ? { root: result.root, fix } : [])));
    const combined = new Map((0,group/* groupBy */.$z)(importing, ({ root }) => directoryOf(root)).map((sharing) => {
        const [[{ root }], fixes] = [sharing, sharing.map(({ fix }) => fix)];
        return [directoryOf(root), combine(root, fixes, environmentsOf(root, results, run))];
    }));
    const joined = withFixes(results, (fix, { finding, old }, { root }) => {
        const isJoined = root && fix.existing && !old && fix.safety !== 'advice';
        const outcome = isJoined && combined.get(directoryOf(root))?.get(finding.address);
        if (!outcome)
            return fix;
        if (typeof outcome === 'string')
            return (0,advice/* withdrawn */.VJ)(fix, outcome);
        return (0,advice/* withCaveats */.iZ)({ ...fix, edits: outcome.edits, imports: outcome.imports }, ...outcome.caveats, advice/* REMOVAL */.lF);
    });
    return withLiveSettings(joined, (root) => environmentsOf(root, results, run));
}
/** Every deployment that would run an `import` block in the root's module, checked or not. */
function environmentsOf({ deployment, tree }, results, run) {
    // Terragrunt units have paths of their own, and may still share one module.
    const isUnit = deployment.root !== tree.module.directory;
    const roots = run.roots.filter(({ root }) => isUnit || root.directory === deployment.root);
    const all = new Set([...results.map((one) => one.deployment), ...roots.flatMap((one) => one.deployments())]);
    return [...all].flatMap((other) => {
        if (!isUnit && other.root !== deployment.root)
            return [];
        const result = results.find((one) => one.deployment === other);
        if (other.onlyIfPlanned && !result?.report.planned)
            return [];
        const loaded = result?.root ? result : (0,load/* loadDeployment */.G)(other, run);
        const root = 'root' in loaded ? loaded.root : undefined;
        if (root?.tree.module.directory !== tree.module.directory)
            return [];
        return [result ? environmentOf(result, root) : { root, objects: [], isUnchecked: true }];
    });
}
function environmentOf(result, root) {
    const { report } = result;
    const found = importFixesOf(result).flatMap(({ existing = [] }) => existing);
    const objects = new Map(found.map((object) => [object.instance, object]));
    const doubtful = report.objects?.flatMap(({ address, status }) => status === 'absent' || objects.has(address) ? [] : address);
    const created = report.plan?.failed === false ? report.plan.add : undefined;
    return {
        root,
        objects: [...objects.values()],
        creates: created && ((one) => created.includes(one)),
        isUnchecked: !created,
        doubtful,
    };
}
function combine(root, fixes, environments) {
    // One text serves every environment, so a refusal in one holds for all.
    const refusals = fixes.flatMap(({ refusal, existing = [] }) => refusal ? existing.map(({ instance }) => [(0,model_address/* withoutKeys */.Pe)(instance), refusal]) : []);
    const { groups, held } = (0,related/* importable */.c)(root, environments, new Map(refusals));
    const finder = new imports_finder/* LookupFinder */.v(groups.flat(), eval_evaluation/* Evaluation */.J.of(root).rootScope);
    const combined = new Map(held);
    const written = groups.flatMap((group) => {
        const imports = (0,advice/* unlessRefused */.J0)(() => (0,existing/* importsOfGroup */.p)(group, root, finder, environments));
        if (!(imports instanceof advice/* Refusal */.P_))
            return { group, ...imports };
        for (const resource of group)
            combined.set((0,graph/* addressOf */.ci)(resource), imports.message);
        return [];
    });
    const resources = written.flatMap(({ group }) => group);
    const blocks = finder.writer.withDeclarations(written.flatMap((one) => one.blocks));
    const [first, second] = resources;
    const edits = (0,advice/* unlessRefused */.J0)(() => [
        ...written.flatMap((one) => one.edits),
        ...(first && blocks.length > 0 ? [second ? (0,placement/* addToImportsFile */.x)(first, blocks) : (0,placement/* addToRoot */.j)(first, blocks)] : []),
    ]);
    const imports = resources.map(graph/* addressOf */.ci);
    for (const { group, caveats } of written)
        for (const resource of group)
            combined.set((0,graph/* addressOf */.ci)(resource), edits instanceof advice/* Refusal */.P_ ? edits.message : { edits, imports, caveats });
    return combined;
}

// EXTERNAL MODULE: ./lib/check/examine/former.js + 1 modules
var examine_former = __webpack_require__(2059);
;// CONCATENATED MODULE: ./lib/check/examine/joined.js
// What lies between deployments is known only once each has been examined, with its plan.











/** Each deployment is opened once. */
function joined_opener(members) {
    const byTitle = (0,group/* groupsOf */.c1)(members, ({ deployment }) => (0,model_deployment/* titleOf */.Gg)(deployment));
    const opened = new Map();
    return (deployment) => {
        const title = (0,model_deployment/* titleOf */.Gg)(deployment);
        const context = opened.get(title) ?? byTitle.get(title)?.[0].open();
        if (!context)
            throw new Error(`\`${title}\` gave no facts`);
        opened.set(title, context);
        return context;
    };
}
/** What the same join finds at the base. */
function atBase(join, { roots, former }) {
    const members = roots
        .flatMap((one) => one.deployments())
        .flatMap((deployment) => {
        const root = former?.load(deployment)?.root;
        return root ? memberOf(join, { deployment: root.deployment, load: () => root }) : [];
    });
    return join.findings(collectFacts(join, members, []), { open: joined_opener(members), findingsIn: () => [] });
}
async function findingsOf({ join, whenOld }, results, run) {
    const checked = results.flatMap(({ members }) => (join && members?.get(join)) ?? []);
    const scope = join?.scope(checked.flatMap(({ topics }) => topics));
    if (!join || !scope || (scope === 'paths' && run.roots.length < 2))
        return [];
    const { drafts, ofRoots } = await (0,others/* uncheckedIn */.kD)(scope, run);
    const membersOf = (sources) => sources.map((one) => memberOf(join, one));
    const asked = [...checked];
    const facts = collectFacts(join, checked, membersOf(drafts), (roots) => {
        const members = membersOf(ofRoots(roots));
        asked.push(...members);
        return members;
    });
    const open = joined_opener(asked);
    const byTitle = (0,group/* groupsOf */.c1)(results, ({ deployment }) => (0,model_deployment/* titleOf */.Gg)(deployment));
    const findingsIn = (deployment) => byTitle.get((0,model_deployment/* titleOf */.Gg)(deployment))?.[0].findings.map(({ finding }) => finding) ?? [];
    const found = join.findings(facts, { open, findingsIn });
    const before = byDeployment(found.length > 0 && whenOld !== 'new' ? atBase(join, run) : []);
    const plain = (joined = []) => joined.map(({ finding }) => finding);
    return [...byDeployment(found)].flatMap(([title, own]) => {
        const old = matched(plain(own), plain(before.get(title)));
        return own.map((one) => {
            const { finding, deployment, pointsAt } = one;
            const { tree } = open(pointsAt ?? deployment).root;
            const { findings } = shownOf([{ ...finding, address: pointsAt?.address ?? finding.address }], tree, run);
            return { ...one, isShown: findings.length > 0, old: old.has(finding) };
        });
    });
}
function byDeployment(found) {
    return (0,group/* groupsOf */.c1)(found, ({ deployment }) => (0,model_deployment/* titleOf */.Gg)(deployment));
}
/** An import that is one part of a fix for several roots is not offered without the rest. */
function completed(finding, fixes) {
    const { fix } = finding;
    if (!fix?.imports?.length || fix.edits.length === 0)
        return finding;
    const whole = fixes.find(({ edits }) => fix.edits.every((one) => edits.some((other) => (0,fixes_edits/* sameEdit */.Du)(one, other))));
    if (!whole)
        return finding;
    const notes = [...new Set([...whole.notes.slice(0, 1), ...fix.notes])];
    return { ...finding, help: whole.title, fix: { ...fix, title: whole.title, edits: whole.edits, notes } };
}
/** A finding between deployments may say more of an object than one within its own does. */
function withoutThoseSuperseded(all, rules) {
    const kept = (0,precedence/* superseding */.ML)(all.map(({ finding }) => finding), rules);
    return all.flatMap((one, at) => (kept[at] ? { ...one, finding: kept[at] } : []));
}
/** Adds what the rules find between deployments. A join that fails loses only its own findings, and says so in `notes`. */
async function withJoined(results, run, notes) {
    const found = [];
    for (const rule of rulesOf(run)) {
        try {
            found.push(...(await findingsOf(rule, results, run)));
        }
        catch (error) {
            notes.push(failureNote(rule.name, error));
        }
    }
    const fixes = found.flatMap(({ finding }) => finding.fix ?? []);
    const byTitle = byDeployment(found);
    return results.map((result) => {
        const own = byTitle.get((0,model_deployment/* titleOf */.Gg)(result.deployment)) ?? [];
        const shown = own.filter(({ isShown }) => isShown);
        const identities = identitiesOf(shown.map(({ finding }) => finding));
        const added = shown.map(({ finding, old }, at) => ({
            finding: { ...finding, severity: severityOf(finding.rule, run) ?? finding.severity },
            identity: identities[at] ?? '',
            old,
        }));
        const all = [...result.findings.map((one) => ({ ...one, finding: completed(one.finding, fixes) })), ...added];
        return {
            ...result,
            findings: added.length > 0 ? withoutThoseSuperseded(all, rulesOf(run)) : all,
            ignored: [...result.ignored, ...own.flatMap(({ finding, isShown }) => (isShown ? [] : finding))],
        };
    });
}

// EXTERNAL MODULE: ./lib/check/select/sparse.js
var sparse = __webpack_require__(4277);
// EXTERNAL MODULE: ./lib/check/gate/edited-text.js
var edited_text = __webpack_require__(6617);
// EXTERNAL MODULE: ./lib/forecast/compare-values.js
var compare_values = __webpack_require__(6657);
// EXTERNAL MODULE: ./lib/forecast/index.js + 19 modules
var lib_forecast = __webpack_require__(987);
// EXTERNAL MODULE: ./lib/forecast/state.js
var forecast_state = __webpack_require__(3712);
;// CONCATENATED MODULE: ./lib/check/gate/forecasts.js









const stateOf = (0,cache/* oncePer */.Pu)(lib_forecast/* applied */.Ic);
const unfixed = new WeakMap();
function forecastsOf(trial, revisions) {
    const { head, base } = revisions;
    const { planOptions } = trial.subject.context.source;
    const options = base === head ? { ...planOptions, hasSameFiles: () => true } : planOptions;
    const state = base ? stateOf(base) : forecast_state/* EMPTY_STATE */.Wk;
    const before = (0,cache/* cached */.PO)(unfixed, revisions, () => asCompared((0,lib_forecast/* plan */.et)(head, state, options)));
    const root = trial.text.rootAfter(head);
    const [forecast, bearings] = [(0,lib_forecast/* plan */.et)(root, state, options), new Bearings(head, trial.text)];
    const after = withoutCures(forecast, bearings, trial);
    return { before, after, root, edits: trial.proposal.edits, revisions, forecast, bearings };
}
function asCompared(forecast, changes = [...forecast.changes, ...forecast.unnamedChanges]) {
    const { failed, errors, emptyState } = forecast;
    const listed = changes.map(({ parsedAddress, address, type, action, previousAddress, because, before }) => ({
        type,
        action,
        because,
        isStandIn: !(0,model_address/* isExact */.u0)(parsedAddress),
        // A key that is opaque cannot be printed.
        address: (0,forecast_state/* isDecided */.d$)(parsedAddress) ? address : (0,model_address/* printBlockAddress */.b_)(parsedAddress),
        previousAddress: before && !(0,forecast_state/* isDecided */.d$)(before.parsedAddress) ? before.configAddress : previousAddress,
    }));
    const undecided = [...forecast.undecided, ...changedOutputs(forecast).map((name) => `output.${name}`)];
    return { failed, errors, emptyState, changes: [...importsOf(forecast), ...listed], undecided };
}
/** Those that it may make, too: where a lookup decides, the forecast lists none. */
function importsOf({ planning }) {
    if (planning.evaluation.rootScope.module.imports.length === 0)
        return [];
    return (0,forecast_state/* instancesIn */._A)(planning.evaluation, planning.reach).flatMap((instance) => {
        const { block, parsedAddress, address, configAddress } = instance;
        if (block.mode !== 'managed' || !planning.importsOf(instance)?.length || planning.stored.mayBeAt(instance))
            return [];
        const unknownArguments = instance.arguments().flatMap(([name, { value }]) => ((0,eval_value/* firstUnknown */.Ny)(value) ? name : []));
        const printed = (0,forecast_state/* isDecided */.d$)(parsedAddress) ? address : configAddress;
        return { address: printed, type: block.type, action: 'no-op', importId: '', unknownArguments };
    });
}
/** Other roots, and the callers of a library, read them. */
function changedOutputs({ planning: { evaluation, state, reach } }) {
    const { rootScope } = evaluation;
    return [...(state.evaluation?.rootScope.module.outputs.keys() ?? [])].filter((name) => {
        if (!reach.has(rootScope.node, `output.${name}`))
            return false;
        const [was, is] = [state.evaluation?.rootScope.output(name), rootScope.output(name)];
        return !was || !is || !(0,compare_values/* isUnchanged */._5)(was.value, is.value, undefined);
    });
}
/** Leaves out what the edits are there to change: what fails today, and a value that a fix corrects. */
function withoutCures(forecast, bearings, { members, subject }) {
    const { planning } = forecast;
    const { root, isLibrary } = subject;
    const correcting = members.filter(({ fix }) => fix.correctsValue && !isLibrary);
    // It may where nothing is deployed yet, or a plan has shown no harm.
    const isCorrected = (block) => correcting.some(({ finding, fix }) => {
        const { module } = (0,model_address/* splitAtModule */.eR)(block);
        return (module === '' || (0,model_address/* isWithin */.UO)(finding.address, module)) && (!root.hasState || !!fix.confirmedIn?.length);
    });
    const changes = [...forecast.changes, ...forecast.unnamedChanges].filter(({ parsedAddress, address, action }) => {
        if (action === 'delete' || action === 'forget' || action === 'no-op')
            return true;
        if (action === 'create')
            return !bearings.failsAt(parsedAddress, 'new');
        return !isCorrected((0,model_address/* withoutKeys */.Pe)(address)) && (action === 'replace' || !bearings.failsAt(parsedAddress));
    });
    const open = [
        ...(0,forecast_state/* instancesIn */._A)(planning.evaluation, planning.reach)
            .filter((one) => !(0,forecast_state/* isDecided */.d$)(one.parsedAddress) || !planning.decisionOf(one).action)
            .map(({ parsedAddress }) => parsedAddress),
        ...planning.stored.all.flatMap(({ address }) => ((0,forecast_state/* isDecided */.d$)(address) ? [] : [address])),
    ];
    const byBlock = (0,group/* groupsOf */.c1)(open, model_address/* printBlockAddress */.b_);
    const blocks = forecast.undecided.filter((block) => !isCorrected(block) && !byBlock.get(block)?.every((address) => bearings.failsAt(address)));
    const outputs = changedOutputs(forecast).filter((name) => correcting.length === 0 && !bearings.failsAtOutput(name));
    return { ...asCompared(forecast, changes), undecided: [...blocks, ...outputs.map((name) => `output.${name}`)] };
}
/** How a value follows from edited text, weakest first. Keys that are `unknown` fail only the plan of a new environment. */
const BEARINGS = ['none', 'edited', 'unknown', 'broken'];
/** What the edits bear on in the unfixed text. No state holds a value that follows from text which fails. */
class Bearings {
    #root;
    #text;
    #known = new Map();
    constructor(root, text) {
        this.#root = root;
        this.#text = text;
    }
    failsAt(address, environment) {
        const instance = (0,instance_at/* instanceAt */.Vz)(eval_evaluation/* Evaluation */.J.of(this.#root), address);
        const own = instance?.arguments().map(([, cell]) => cell) ?? [];
        return [...this.#repetitionsAt(address), ...own].some((cell) => this.#fails(cell, environment));
    }
    failsAtOutput(name) {
        const cell = eval_evaluation/* Evaluation */.J.of(this.#root).rootScope.output(name);
        return !!cell && this.#fails(cell);
    }
    decidesInstancesAt(address) {
        return this.#repetitionsAt(address).some((cell) => this.#on(cell) === 'edited');
    }
    #repetitionsAt(address) {
        const instance = (0,instance_at/* instanceAt */.Vz)(eval_evaluation/* Evaluation */.J.of(this.#root), address);
        return instance ? (0,instance_at/* chainOf */.dR)(instance).flatMap(({ scope, block }) => scope.repetition(block) ?? []) : [];
    }
    #fails(cell, environment) {
        const bearing = this.#on(cell);
        return bearing === 'broken' || (bearing === 'unknown' && (environment === 'new' || !this.#root.hasState));
    }
    #on(cell) {
        const known = this.#known.get(cell);
        if (known)
            return known;
        this.#known.set(cell, 'none');
        const { kind, block, scope, failures } = cell;
        const found = new Set(cell.reads.map((one) => this.#on(one.cell)));
        if (kind !== 'attribute' && this.#text.touches(cell.attribute ?? block?.block ?? cell.range))
            found.add('edited');
        const outcome = kind === 'repetition' && block ? scope.expansion(block).kind : undefined;
        if (found.has('edited') && outcome === 'unknown')
            found.add('unknown');
        if (found.has('edited') && (failures.length > 0 || outcome === 'unsuitable'))
            found.add('broken');
        const bearing = BEARINGS.findLast((one) => found.has(one)) ?? 'none';
        this.#known.set(cell, bearing);
        return bearing;
    }
}

// EXTERNAL MODULE: ./lib/objects/sources.js
var objects_sources = __webpack_require__(830);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
// EXTERNAL MODULE: ./lib/forecast/simulation/convergence.js + 1 modules
var convergence = __webpack_require__(5681);
;// CONCATENATED MODULE: ./lib/check/gate/guards.js









/** A forecast does not know what a guard has found, so it cannot tell which of these blocks an import makes right. */
function harmOfUnguarding(trial, forecasts) {
    const { after, bearings } = forecasts;
    const created = harmsOf({ ...forecasts, fixes: [] }).flatMap(({ address }) => address ?? []);
    const unguarded = (0,group/* distinct */.dM)([...(after.undecided ?? []), ...created].map(model_address/* withoutKeys */.Pe)).filter((block) => bearings.decidesInstancesAt((0,model_address/* parseAddress */.or)(block)));
    return unguarded.map((block) => whyNotImported(block, trial)).find(Boolean) ?? lostObject(trial);
}
function whyNotImported(block, { proposal, subject, members, membersOfRoot }) {
    const { module } = (0,model_address/* splitAtModule */.eR)(block);
    const rules = new Set(proposal.members.map(({ finding }) => finding.rule));
    const isOnIt = ({ rule, address }) => rules.has(rule) && ((0,model_address/* isWithin */.UO)(block, address) || (0,model_address/* isWithin */.UO)(address, block));
    const isAbout = (one) => isOnIt(one) || (rules.has(one.rule) && (!module || (0,model_address/* isWithin */.UO)(one.address, module)));
    if (subject.result?.ignored.some(isOnIt))
        return `the finding on \`${block}\` is ignored, so its guard has to stay`;
    if (membersOfRoot.length === 0)
        return `\`${block}\` would lose its guard and get no \`import\` block, so it could be created a second time`;
    // Where the rule finds nothing, the guard may look for another object than the import does.
    return members.some(({ finding }) => isAbout(finding)) || subject.findings.some(isAbout)
        ? undefined
        : `the guard of \`${block}\` may be looking for someone else's object, and without it a second one would be created`;
}
/** The state may be that of any round of the simulation. */
function lostObject({ subject, fixed }) {
    const edited = eval_evaluation/* Evaluation */.J.of(fixed);
    const { rounds } = (0,convergence/* convergenceOf */.b)(eval_evaluation/* Evaluation */.J.of(subject.root), undefined).inEmptyCloud();
    for (const { evaluation } of rounds) {
        const instances = evaluation
            .scopes()
            .flatMap((scope) => [...scope.module.resources.values()].flatMap((block) => (block.mode === 'managed' && block.repetition && scope.instances(block)) || []));
        for (const instance of instances) {
            const { address, parsedAddress } = instance;
            if ((0,forecast_state/* isDeclared */.vo)(edited.rootScope, parsedAddress) === false)
                return `\`${address}\` would be destroyed`;
            const heir = (0,instance_at/* exactInstanceAt */.KV)(edited, parsedAddress);
            const [was, is] = [(0,objects_sources/* namesOfInstance */.FS)(instance), heir && (0,objects_sources/* namesOfInstance */.FS)(heir)];
            const name = Object.entries(was).find(([path, text]) => (0,text_match/* isEqual */.n4)(text, is?.[path] ?? text) === false)?.[0];
            if (name)
                return `the \`${name}\` of \`${address}\` would change`;
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./lib/eval/imports.js
var eval_imports = __webpack_require__(6395);
// EXTERNAL MODULE: ./lib/forecast/edits.js
var edits = __webpack_require__(4704);
// EXTERNAL MODULE: ./lib/forecast/moves.js
var moves = __webpack_require__(2391);
// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 1 modules
var deployments = __webpack_require__(6533);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(5656);
// EXTERNAL MODULE: ./lib/repository/variables.js
var variables = __webpack_require__(8673);
;// CONCATENATED MODULE: ./lib/check/gate/subject.js










/** A deployment that fixes are tried on. */
class TrialSubject {
    root;
    /** Undefined for one that this run did not check. */
    result;
    context;
    revisions;
    #findings;
    constructor(root, source, result) {
        this.root = root;
        this.result = result;
        this.context = new engine_context/* DeploymentContext */.r({ ...source, load: () => root });
        const { former, isNew } = this.context;
        this.revisions = { head: root, base: former ?? (isNew ? undefined : root) };
    }
    /** What the rules find in the source as it is. */
    get findings() {
        return (this.#findings ??= analyse(this.context, rules.RULES).findings);
    }
    /**
     * It is a module with its own defaults, which stands for the callers outside the repository. A folder that the user
     * names, and that needs no input, may be deployed as it is unless an example calls it.
     */
    get isLibrary() {
        const { deployment, tree, assignments } = this.root;
        if (deployment.standing !== 'library')
            return false;
        return !!deployment.origin.file || !deployment.named || (0,variables/* unsetVariables */.f)(tree.module, assignments).length > 0;
    }
}
/** Every deployment of the repository that may reach one of the texts: checked or not, and excluded or not. */
async function deploymentsReaching(texts, results, run) {
    const { repository, settings, options, former } = run;
    const isReached = ({ tree }) => texts.some((text) => text.reaches(tree));
    const subjects = results.flatMap((result) => {
        const source = { ...(0,others/* fromSource */.qe)(result.deployment, run), loadFormer: () => result.former };
        return result.root && isReached(result.root) ? new TrialSubject(result.root, source, result) : [];
    });
    const checked = results.flatMap(({ root, deployment }) => (root ? deployment : []));
    const tops = new Set(results.flatMap(({ root }) => (root ? searchTopFor(root, texts, run) : [])));
    const candidates = repository.findRoots([...tops]).filter(({ directory }) => {
        const { root, unreadModules } = repository.load((0,model_deployment/* directoryDeployment */.ni)(directory));
        return isReached(root) || unreadModules.some(({ cause }) => cause === 'computed');
    });
    // With the run's own values, a deployment is not the one that the repository describes.
    const hasValues = options.vars.length + options.varFiles.length > 0;
    const isChecked = ({ root, environment, standing }) => checked.some((one) => one.root === root &&
        (environment === undefined
            ? standing !== 'library' || one.standing === 'library'
            : one.environment === environment && !hasValues));
    const found = await Promise.all(candidates.map((root) => (0,deployments/* deploymentsOf */.o)(repository, root, settings, others/* NO_VALUES */.RM)));
    const untried = [];
    for (const deployment of found.flat().filter((one) => !isChecked(one))) {
        try {
            const { root, unreadModules } = repository.load(deployment);
            const loadFormer = () => withoutRunValues(former?.applied(deployment), root);
            subjects.push(new TrialSubject(root, { ...(0,others/* fromSource */.qe)(deployment, run), loadFormer }));
            const unread = unreadModules.find(({ cause }) => cause === 'computed');
            if (unread)
                untried.push({ deployment, error: `the \`source\` of \`${unread.address}\` is not in the repository` });
        }
        catch (error) {
            untried.push({ deployment, tree: repository.tree(deployment.root), error: (0,user_error/* messageOf */.b)(error) });
        }
    }
    return { subjects, untried };
}
/** The base is loaded with the run's `--var` and `TF_VAR_*`, which are for the run's own deployments. */
function withoutRunValues(base, head) {
    const isOwn = ({ name, value }) => typeof value !== 'string' || head.assignments.some((one) => one.name === name && typeof one.value === 'string');
    return base && { ...base, assignments: base.assignments.filter(isOwn) };
}
/** Without git, a module above the working directory may have other callers beside it. */
function searchTopFor({ tree, deployment }, texts, { repository }) {
    const { checkout } = repository;
    const edited = (0,graph/* localModulesOf */.Wo)(tree).filter((module) => texts.some((text) => text.changes(module)));
    const holdsEdits = (top) => edited.every(({ directory }) => (0,paths/* isInside */.FK)(top, checkout.absolute(directory)));
    const nearest = checkout.searchTopOf(checkout.absolute(deployment.root));
    return checkout.upFrom(nearest).find(holdsEdits) ?? repository.topOf(deployment.root);
}

;// CONCATENATED MODULE: ./lib/check/gate/other-values.js
// A default, or a variable from a pipeline, may have another value elsewhere.
















const ELSEWHERE = 'a pipeline may give the variables other values, and then';
/** With `value` for these variables. Without one, they are opaque. */
function varied({ head, base }, names, value) {
    const vary = (root) => {
        const { module } = root.tree;
        const variables = new Map([...module.variables].map(([name, block]) => {
            const attributes = [...block.attributes].filter(([own]) => own !== 'default' || !names.includes(name));
            return [name, { ...block, attributes: new Map(attributes) }];
        }));
        const assignments = root.assignments.filter(({ name }) => !names.includes(name));
        const given = value === undefined ? [] : names.map((name) => ({ name, value }));
        const tree = { ...root.tree, module: { ...module, variables } };
        return { ...root, tree, assignments: [...assignments, ...given] };
    };
    const other = vary(head);
    return { head: other, base: base === head ? other : base && vary(base) };
}
/** Those that no file of the repository sets. */
function openVariables({ tree, assignments }) {
    const isInFile = (name) => typeof assignments.findLast((one) => one.name === name)?.value === 'object';
    return [...tree.module.variables.keys()].filter((name) => !isInFile(name));
}
function switchOf(root, name) {
    const value = eval_evaluation/* Evaluation */.J.of(root).rootScope.variable(name)?.value;
    return typeof value === 'boolean' ? value : undefined;
}
/** A switch stays as it is, since opaque it would hide all that it guards. A library's callers may set anything. */
const withOpaqueValues = (0,cache/* oncePer */.Pu)(({ root, revisions, isLibrary }) => {
    const open = openVariables(root).filter((name) => switchOf(root, name) === undefined);
    const names = isLibrary ? [...root.tree.module.variables.keys()] : open;
    return names.length > 0 ? varied(revisions, names) : revisions;
});
/** One for each switch that decides whether the source of a new `moved` block is declared, turned the other way. */
function withOtherSwitches(trial) {
    const { root, revisions } = trial.subject;
    const evaluation = eval_evaluation/* Evaluation */.J.of(root);
    const sources = keyedMoves(trial).flatMap(({ from }) => (0,instance_at/* instanceAt */.Vz)(evaluation, from) ?? []);
    const cells = sources.flatMap(instance_at/* chainOf */.dR).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
    return openVariables(root).flatMap((name) => {
        const value = cells.some(({ inputs }) => inputs & evaluation.bitOf(name)) ? switchOf(root, name) : undefined;
        return value === undefined ? [] : varied(revisions, [name], String(!value));
    });
}
/** A key or an ID that is written out was learnt with one set of values. */
function harmOfLiterals(trial) {
    const moves = keyedMoves(trial);
    const { subject, fixed } = trial;
    if (moves.length === 0 && literalImports(subject.root, fixed).length === 0)
        return undefined;
    const revisions = withOpaqueValues(subject);
    const { forecast, root = fixed } = forecastsOf(trial, revisions);
    const harms = [
        ...moves.map((move) => harmOfKeys(move, forecast)),
        ...literalImports(revisions.head, root).map((one) => harmOfId(one, root)),
    ];
    const harm = harms.find(Boolean);
    return harm && `${ELSEWHERE} ${harm}`;
}
function keyedMoves({ subject, fixed }) {
    const keyOf = ({ node, block }) => `${node.address} ${(0,edits/* outlineOf */.W4)(block)}`;
    const old = new Set((0,moves/* statementsIn */.W)((0,graph/* graphOf */.cQ)(subject.root.tree)).map(keyOf));
    return (0,moves/* statementsIn */.W)((0,graph/* graphOf */.cQ)(fixed.tree)).filter((move) => !old.has(keyOf(move)) && move.written.from.some(({ key }) => key !== undefined));
}
/** Without the move the object is destroyed, so a wrong pairing does harm only where it is not replaced. */
function harmOfKeys({ from, to, written }, { planning }) {
    const source = (0,model_address/* printAddress */.SY)(written.from);
    if ((0,forecast_state/* isDeclared */.vo)(planning.evaluation.rootScope, from) !== false)
        return `\`${source}\` may still be declared, which would stop the plan`;
    const mayBeRenamed = planning.stored.all.some(({ address, instance }) => {
        const { block } = instance;
        const heir = (0,model_address/* mayContain */.ES)(to, address) && (0,instance_at/* instanceAt */.Vz)(planning.evaluation, address);
        if (!heir || block.mode !== 'managed')
            return false;
        const open = (0,providers/* identityArguments */.LL)(block.type, undefined).filter((name) => (0,compare_values/* isUnchanged */._5)(instance.argument(name)?.value ?? eval_value/* NULL */.Cq, heir.argument(name)?.value ?? eval_value/* NULL */.Cq, undefined) ===
            undefined);
        return open.length > 0 && !open.some((name) => (0,providers/* forcesReplacement */.BV)(block.type, [name])?.forces);
    });
    return mayBeRenamed ? `\`${source}\` may be another object, which the move would rename` : undefined;
}
function literalImports(head, fixed) {
    const old = new Set(head.tree.module.imports.map(edits/* outlineOf */.W4));
    if (fixed.tree.module.imports.every((block) => old.has((0,edits/* outlineOf */.W4)(block))))
        return [];
    const all = (0,eval_imports/* importsIn */.K)(eval_evaluation/* Evaluation */.J.of(fixed).rootScope);
    return all.filter(({ block, id }) => typeof id === 'string' && !old.has((0,edits/* outlineOf */.W4)(block)));
}
function harmOfId({ to, address }, root) {
    const evaluation = eval_evaluation/* Evaluation */.J.of(root);
    const target = (0,instance_at/* instanceAt */.Vz)(evaluation, to);
    if (target?.block.mode !== 'managed')
        return undefined;
    const paths = [
        ...(0,providers/* identityArguments */.LL)(target.block.type, undefined),
        ...((0,objects_sources/* identityOfInstance */.nT)(target).importId?.from ?? []),
    ];
    const topLevel = paths.filter((path) => !path.includes('.'));
    const cells = (0,objects_sources/* cellsAt */.Zd)(target, topLevel).filter(({ value }) => !(0,eval_value/* isWhollyKnown */.nH)(value));
    const name = openVariables(root).find((one) => !(0,eval_value/* isWhollyKnown */.nH)(evaluation.rootScope.variable(one)?.value ?? eval_value/* NULL */.Cq) &&
        cells.some(({ inputs }) => inputs & evaluation.bitOf(one)));
    return name && `\`${address}\` would import one object whatever \`var.${name}\` makes its name`;
}

// EXTERNAL MODULE: ./lib/model/shell.js
var shell = __webpack_require__(4591);
// EXTERNAL MODULE: ./lib/check/parse-options.js
var parse_options = __webpack_require__(1140);
;// CONCATENATED MODULE: ./lib/check/gate/proposals.js





/** `realPathOf` makes the edits of a file that several roots link to meet. */
function proposalsIn(results, counts, realPathOf) {
    // Hundreds of findings may share one list of hundreds of edits, which is then read once.
    const seen = new Set();
    const keyOf = ({ range, text }) => JSON.stringify([realPathOf(range.source.path), range.start, range.end, text]);
    const keysOf = (edits) => {
        if (seen.has(edits))
            return [edits];
        seen.add(edits);
        return [edits, edits.map(keyOf).join(), ...edits.filter(replaces).map(keyOf)];
    };
    const members = results.flatMap((result) => result.findings
        .filter(counts)
        .flatMap(({ finding, identity }) => (finding.fix ? { result, finding, fix: finding.fix, identity } : [])));
    return (0,group/* linkedGroups */.m_)(members, ({ result, fix, identity }) => [
        `${result.deployment.root}\0${identity}`,
        ...(fix.edits.length > 0 ? keysOf(fix.edits) : []),
    ]).flatMap((group) => (group.some(({ fix }) => fix.edits.length > 0) ? proposalOf(group) : []));
}
/** What pasting the snippet of some advice does. */
function pastedIn(results) {
    return results.flatMap((result) => result.findings.flatMap(({ finding }) => {
        const { fix } = finding;
        if (!fix?.snippet || !fix.pasted || fix.edits.length > 0)
            return [];
        const edits = Object.entries(fix.pasted).map(([directory, code]) => {
            const source = { path: external_node_path_.posix.join(directory, 'pasted-from-advice.tf'), text: '' };
            return { range: { source, start: 0, end: 0 }, text: `${code}\n` };
        });
        return proposalOf([{ result, finding, fix: { ...fix, edits } }]);
    }));
}
/** What applying them all does. */
function asOne(proposals) {
    const [first, ...rest] = proposals;
    if (first && rest.length === 0)
        return first;
    return {
        members: proposals.flatMap(({ members }) => members),
        edits: proposals.flatMap(({ edits }) => edits),
        isSafe: proposals.every(({ isSafe }) => isSafe),
        removesGuard: proposals.some(({ removesGuard }) => removesGuard),
        refusal: undefined,
    };
}
function replaces({ range }) {
    return range.end > range.start;
}
function proposalOf(members) {
    const [first = [], ...others] = new Set(members.map(({ fix }) => fix.edits));
    const edits = others.reduce((all, more) => more.every((one) => isAmong(one, all)) ? all : [...all, ...more.filter((one) => !isAmong(one, all))], first);
    const advice = members.find(({ fix }) => fix.edits.length === 0)?.fix;
    return {
        members,
        edits,
        isSafe: members.every(({ fix }) => fix.safety === 'safe'),
        removesGuard: edits.some(replaces) && members.some(({ fix }) => fix.imports !== undefined),
        refusal: advice && (advice.refusal ?? 'another environment of this root needs it to be made by hand'),
    };
}
function isAmong(edit, edits) {
    return edits.some((other) => (0,fixes_edits/* sameEdit */.Du)(edit, other));
}
/** The command that comes to this same fix: all its roots, with the values and the kind of plan that led to it. */
function commandFor({ members: all, edits, isSafe }, options) {
    // Every caller of a module comes to the same `moved` blocks in it.
    const whole = all.find(({ fix }) => fix.needsBase && !fix.imports && fix.edits.length === edits.length);
    const members = whole ? [whole] : all;
    // A ready-made plan belongs to one root.
    const others = options.planJson ? [] : members.flatMap(({ fix }) => fix.otherRoots ?? []);
    const roots = (0,group/* distinct */.dM)([...members.map(({ result }) => result.deployment.root), ...others]);
    const reports = members.map(({ result }) => result.report);
    // A root that is named is planned, and `fix` takes no unsafe fix from a check that is incomplete.
    const wasPlanned = reports.some(({ planned }) => planned) && reports.every(({ error }) => error === undefined);
    const plan = wasPlanned || options.plan === 'init' ? options.plan : 'off';
    const each = (flag, values) => values.flatMap((value) => (value === undefined ? [] : [flag, value]));
    // A value may be a secret.
    const blanked = (settings) => settings.map((one) => one.replace(/=.*/s, '=VALUE'));
    return [
        ...['tofu-converge', 'fix', ...roots.map((root) => (root.startsWith('-') ? `./${root}` : root))],
        ...(isSafe ? [] : ['--unsafe']),
        ...each('--base', [members.some(({ fix }) => fix.needsBase) ? options.base : undefined]),
        ...each('--plan', [plan === parse_options/* DEFAULTS */.z.plan ? undefined : plan]),
        ...each('--workspace', [options.workspace]),
        ...each('--var-file', options.varFiles),
        ...each('--var', blanked(options.vars)),
        ...each('--backend-config', plan === 'off' ? [] : blanked(options.backendConfig)),
        ...each('--plan-json', [options.planJson]),
        ...(options.suggestImports ? ['--suggest-imports'] : []),
    ]
        .map(shell/* shellWord */.r)
        .join(' ');
}

;// CONCATENATED MODULE: ./lib/check/gate/trial.js
/** Throws a `Refusal` where the edited text cannot be read. */
function trial_trialOf(proposal, text, subject) {
    const { root, result } = subject;
    const { directory } = root.tree.module;
    return {
        proposal,
        text,
        subject,
        fixed: text.rootAfter(root),
        members: proposal.members.filter((member) => member.result === result),
        membersOfRoot: proposal.members.filter((member) => member.result.root?.tree.module.directory === directory),
    };
}
function isSameFinding(a, b) {
    return a.rule === b.rule && a.address === b.address;
}

;// CONCATENATED MODULE: ./lib/check/gate/judge.js








/** Asks the one question of a deployment: with its own values, and with those that it may be given elsewhere. */
function harmIn(trial) {
    const { subject, members, proposal } = trial;
    const ask = (revisions, where) => {
        const harm = firstHarm(trial, forecastsOf(trial, revisions));
        return harm && `${where} ${harm.reason}`;
    };
    if (subject.isLibrary) {
        if (proposal.removesGuard)
            return 'this module may have callers outside the repository, and each would need an `import` block';
        const where = 'this module may have callers outside the repository, and for some of them';
        return ask(withOpaqueValues(subject), where) ?? harmOfLiterals(trial);
    }
    const own = forecastsOf(trial, subject.revisions);
    const harm = (proposal.removesGuard ? harmOfUnguarding(trial, own) : undefined) ?? firstHarm(trial, own)?.reason;
    if (harm)
        return harm;
    // Where nothing is wrong, the values that we have may be all that makes an edit idle.
    const isBystander = members.length === 0 && subject.root.hasState && proposal.edits.some(replaces);
    const others = [...(isBystander ? [withOpaqueValues(subject)] : []), ...withOtherSwitches(trial)];
    return others.map((one) => ask(one, ELSEWHERE)).find(Boolean) ?? harmOfLiterals(trial);
}
function firstHarm(trial, forecasts) {
    const { head, base } = forecasts.revisions;
    const [harm] = harmsIn(trial, forecasts);
    if (harm || !base || base === head || !trial.proposal.edits.some(replaces))
        return harm;
    // Where the change itself leaves a block open, what the edits add to that shows once the change is applied.
    const { before, after } = forecasts;
    const updated = after.changes.flatMap(({ address, action }) => (action === 'create' ? [] : (0,model_address/* withoutKeys */.Pe)(address)));
    const open = new Set([...(after.undecided ?? []), ...updated.filter((one) => before.undecided?.includes(one))]);
    if (open.size === 0)
        return undefined;
    const merged = forecastsOf(trial, { head, base: head });
    return harmsIn(trial, merged).find(({ address }) => address !== undefined && open.has((0,model_address/* withoutKeys */.Pe)(address)));
}
function harmsIn(trial, forecasts) {
    const { proposal, subject, members, membersOfRoot } = trial;
    const under = (some) => {
        let alone;
        const isOwnMove = ({ address, previousAddress }) => {
            const edits = some.flatMap(({ fix }) => fix.edits);
            alone ??= forecastsOf({ ...trial, text: trial.text.with(edits) }, forecasts.revisions);
            return alone.after.changes.some((one) => one.address === address && one.previousAddress === previousAddress);
        };
        const fixes = some.map(({ finding, fix }) => ({ address: finding.address, fix }));
        return harmsOf({ ...forecasts, isOwnMove, fixes });
    };
    // A guard's fix has been shown to suit every environment of its root.
    const own = membersOfRoot.filter((one) => members.includes(one) || (proposal.removesGuard && one.fix.imports));
    const harms = under(own);
    if (harms.length === 0 || subject.result)
        return harms;
    // A deployment that was not checked may ask for the very same edits.
    const isAskedFor = ({ finding, fix }) => subject.findings.some((one) => isSameFinding(one, finding) && fix.edits.every((edit) => one.fix?.edits.some((other) => (0,fixes_edits/* sameEdit */.Du)(edit, other))));
    return under([...own, ...proposal.members.filter(isAskedFor)]);
}

// EXTERNAL MODULE: ./lib/model/versions.js
var versions = __webpack_require__(1710);
;// CONCATENATED MODULE: ./lib/check/gate/language.js





/** What fixes write that an old release refuses, newest first. */
const FEATURES = [
    {
        name: 'a `removed` block with `destroy = false`',
        since: '1.7',
        inTofuSince: '1.10',
        countIn: ({ removals }) => removals.filter(({ destroy }) => destroy !== undefined).length,
    },
    { name: 'a `removed` block', since: '1.7', countIn: ({ removals }) => removals.length },
    {
        name: '`for_each` in an `import` block',
        since: '1.7',
        countIn: ({ imports }) => imports.filter(({ attributes }) => attributes.has('for_each')).length,
    },
    {
        name: 'an expression as an import ID',
        since: '1.6',
        countIn: ({ imports }) => imports.filter((one) => (0,constants/* literalString */.dc)(one.attributes.get('id')?.value) === undefined).length,
    },
    { name: 'an `import` block', since: '1.5', countIn: ({ imports }) => imports.length },
    { name: 'a `moved` block', since: '1.1', countIn: ({ moves }) => moves.length },
    { name: '`one()`', since: '0.15', countIn: (module) => Number((0,declarations/* callsIn */.T)(module).has('one')) },
];
/** Why tofu would refuse the edited text before it evaluates anything. */
function harmOfNewBlocks(trial, binary) {
    const { text, subject } = trial;
    const [{ tree }, ignored] = [subject.root, subject.result?.ignored ?? []];
    const called = [...tree.children.values()].filter(({ installed }) => !installed).flatMap(graph/* localModulesOf */.Wo);
    const gains = (module, countIn) => text.changes(module) && countIn(text.moduleAfter(module)) > countIn(module);
    const reused = [...(subject.isLibrary ? [tree.module] : []), ...called].find((one) => gains(one, ({ imports }) => imports.length));
    if (reused)
        return `\`${reused.directory}\` is a module for others to call, and only a root may have an \`import\` block`;
    const unwanted = ignored.find(({ rule, address }) => trial.membersOfRoot.some(({ finding, fix }) => finding.rule === rule && fix.imports?.includes((0,model_address/* withoutKeys */.Pe)(address))));
    if (unwanted)
        return `it would import \`${unwanted.address}\`, whose finding is ignored`;
    const constraints = (0,graph/* modulesOf */.XG)(tree).flatMap(({ requiredVersions }) => requiredVersions);
    for (const feature of FEATURES.filter(({ countIn }) => (0,graph/* localModulesOf */.Wo)(tree).some((one) => gains(one, countIn)))) {
        const since = (binary?.product === 'tofu' && feature.inTofuSince) || feature.since;
        const need = `${feature.name} needs version ${since} or later`;
        const pin = constraints.find((constraint) => (0,versions/* admitsOnlyBefore */.E)(constraint, `${since}.0`));
        if (pin !== undefined)
            return `${need}, and \`required_version\` is \`${pin}\``;
        if (binary && !(0,versions/* admits */.t)(`>= ${since}.0-0`, binary.version))
            return `${need}, and \`${binary.product}\` is ${binary.version}`;
    }
    return undefined;
}

// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
;// CONCATENATED MODULE: ./lib/check/gate/rerun.js












/** One plan does not show whether the fixed code settles, or can build a new environment. The rules do. */
function harmOnRerun({ proposal, members, subject, fixed }) {
    if (fixed.tree.module.imports.length > subject.root.tree.module.imports.length) {
        const fault = faultyImport(eval_evaluation/* Evaluation */.J.of(fixed));
        if (fault !== undefined && fault !== faultyImport(eval_evaluation/* Evaluation */.J.of(subject.root)))
            return fault;
    }
    // Curing an error shows what lies behind it, which is not the fix's doing.
    const revealsMore = proposal.isSafe && members.length > 0;
    const onlyMoves = !proposal.edits.some(replaces) && proposal.members.every(({ fix }) => fix.needsBase);
    if (revealsMore || onlyMoves)
        return undefined;
    const witnesses = new Set([undefined, ...members.map(({ finding }) => finding.witness)]);
    const left = analyse(engine_context/* DeploymentContext */.r.of(fixed), rules.RULES).findings.filter(({ witness }) => witnesses.has(witness));
    const unguarded = members.filter(({ fix }) => proposal.removesGuard && fix.imports !== undefined);
    const uncured = left.find((one) => unguarded.some(({ finding }) => isSameFinding(one, finding)));
    if (uncured)
        return `it would not end the fault: ${uncured.message}`;
    const fresh = left.find((one) => !subject.findings.some((old) => isSameFinding(one, old)));
    return fresh && `the fixed code would have a fault of its own: ${fresh.message}`;
}
/** Looks at the imports on a first plan, and again once all the deployment's objects exist. */
function faultyImport(evaluation) {
    const unplannable = (0,eval_imports/* importsIn */.K)(evaluation.rootScope).find(({ isUnknown }) => isUnknown);
    if (unplannable && !evaluation.root.hasState)
        return `the import of \`${unplannable.address}\` would not be known until apply`;
    const settled = (0,convergence/* convergenceOf */.b)(evaluation, undefined).inEmptyCloud().rounds.at(-1)?.evaluation ?? evaluation;
    const [objects, targets] = [new Map(), new Set()];
    for (const { address, instance, id } of (0,eval_imports/* importsIn */.K)(settled.rootScope)) {
        const at = (0,graph/* blocksAlong */.w$)(settled.rootScope.node, (0,model_address/* parseAddress */.or)(address)).at(-1);
        if (instance === undefined || at?.block.mode !== 'managed')
            continue;
        if (targets.has(instance))
            return `\`${instance}\` would be imported twice, as more than one object matches it`;
        targets.add(instance);
        const text = (0,symbol/* symbolicText */.SF)(id);
        if (text === undefined)
            continue;
        const provider = (0,provider_config/* providerConfigOf */.Tg)(settled.anyScopeAt(at.node).anyInstance(at.block)).name;
        const object = JSON.stringify([at.block.type, provider, text]);
        const other = objects.get(object);
        if (other !== undefined)
            return `\`${other}\` and \`${instance}\` would import the same object`;
        objects.set(object, instance);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/check/gate/gate.js















/** A review offers each fix by itself. Past this many in one deployment, they are tried only together, and left to `fix`. */
const MOST_TRIED_ALONE = 20;
/** Every edit and snippet passes here before it is offered. One that may harm any deployment is taken away. */
async function throughGate(results, run) {
    const realPathOf = (0,edited_text/* realPaths */.t7)(run.options.cwd);
    const outcomeOf = (proposals, areApart = false) => tryAll(proposals, areApart, { results, run, realPathOf }).catch((error) => ({
        refusals: new Map(proposals.map((one) => [one, `it could not be tried: ${(0,user_error/* messageOf */.b)(error)}`])),
    }));
    const fresh = proposalsIn(results, ({ old }) => !old, realPathOf);
    // The fix of a new finding must be harmless without those of old ones, which nobody is asked to apply.
    const withOld = proposalsIn(results, () => true, realPathOf).filter(({ members }) => members.some(({ result, finding }) => result.findings.some((one) => one.old && one.finding === finding)));
    const fixes = new Map();
    for (const proposals of [withOld, fresh]) {
        const { refusals, onlyTogether } = await outcomeOf(proposals);
        for (const proposal of proposals) {
            const refusal = refusals.get(proposal);
            const command = commandFor(proposal, run.options);
            for (const { finding, fix } of proposal.members.filter(({ fix }) => fix.edits.length > 0)) {
                const safety = proposal.isSafe ? 'safe' : 'unsafe';
                const withholdOneClick = fix.withholdOneClick || onlyTogether?.includes(proposal);
                const passed = { ...fix, safety, edits: proposal.edits, command, withholdOneClick };
                fixes.set(finding, refusal ? (0,advice/* harmful */._$)(fix, refusal) : passed);
            }
        }
    }
    for (const { members } of (await outcomeOf(pastedIn(results), true)).refusals.keys())
        for (const { finding, fix } of members)
            fixes.set(finding, { ...fix, edits: [], snippet: undefined });
    return withFixes(results, (fix, { finding }) => fixes.get(finding) ?? fix);
}
async function tryAll(proposals, areApart, { results, run, realPathOf }) {
    const refusals = new Map();
    if (proposals.length === 0)
        return { refusals };
    const texts = new Map();
    const textOf = (one) => (0,cache/* cached */.PO)(texts, one, () => new edited_text/* EditedText */.Hc(one.edits, realPathOf));
    const clash = (a, b) => textOf(a).conflictsWith(textOf(b));
    const placed = (reason, deployment, { members }) => members.every(({ result }) => result.deployment === deployment)
        ? reason
        : `in \`${(0,model_deployment/* titleOf */.Gg)(deployment)}\`, ${reason}`;
    const { subjects, untried } = await deploymentsReaching(proposals.map(textOf), results, run);
    const called = results.flatMap(({ root }) => [...(root?.tree.children.values() ?? [])]);
    const shared = proposals.filter((one) => called.some((child) => textOf(one).reaches(child)));
    const [absent] = shared.length > 0 ? await (0,sparse/* sparseFiles */.M)(run.repository.top, run.options) : [];
    for (const one of proposals) {
        const unread = untried.find(({ tree }) => (tree ? textOf(one).reaches(tree) : shared.includes(one)));
        const reason = [
            one.refusal,
            clash(one, one) && 'it would need different edits of one text',
            absent && shared.includes(one) && `the sparse checkout lacks \`${absent}\`, which may call this module too`,
            unread && placed(`it could not be tried: ${unread.error}`, unread.deployment, one),
        ].find(Boolean);
        if (reason)
            refusals.set(one, reason);
    }
    async function tryOn(some, judge, isAlone = areApart) {
        const left = some.filter((one) => !refusals.has(one));
        const refused = await (0,sift/* sift */.p)(left, isAlone ? () => true : clash, (batch) => {
            const proposal = asOne(batch);
            const text = textOf(proposal);
            for (const subject of subjects.filter(({ root }) => text.reaches(root.tree))) {
                const outcome = (0,advice/* unlessRefused */.J0)(() => judge(trial_trialOf(proposal, text, subject)));
                const harm = outcome instanceof advice/* Refusal */.P_ ? outcome.message : outcome;
                if (harm)
                    return [{ reason: placed(harm, subject.context.deployment, proposal) }];
            }
            return [];
        });
        for (const [one, reason] of refused)
            refusals.set(one, reason);
    }
    const binary = results.find((result) => result.binary)?.binary;
    const changing = proposals.filter(({ members }) => members.some(({ fix }) => !fix.keepsValues));
    await tryOn(proposals, (trial) => harmOfNewBlocks(trial, binary));
    // Only fixes that meet in a deployment can need each other.
    const meetings = (areApart ? [] : subjects)
        .map(({ root }) => changing.filter((one) => textOf(one).reaches(root.tree)))
        .filter((some) => some.length > 1);
    const [meeting, alone] = [
        (0,group/* distinct */.dM)(meetings.flat()),
        (0,group/* distinct */.dM)(meetings.flatMap((some) => some.slice(0, MOST_TRIED_ALONE))),
    ];
    await tryOn(alone, harmIn, true);
    // Without `--unsafe`, `fix` applies only these.
    const safe = meeting.filter(({ isSafe }) => isSafe);
    if (safe.length > 1 && safe.length < meeting.length)
        await tryOn(safe, harmIn);
    await tryOn(changing, harmIn);
    // Safe ones go apart, as they may bring older faults to light.
    for (const alike of (0,group/* groupBy */.$z)(changing, ({ isSafe }) => isSafe))
        await tryOn(alike, harmOnRerun);
    return { refusals, onlyTogether: meeting.filter((one) => !alone.includes(one)) };
}

;// CONCATENATED MODULE: ./lib/check/plan/awaited.js




function isAt({ place }, { source, start, end }) {
    const [from, to] = [(0,model_range/* positionAt */.Mw)(source, start), (0,model_range/* positionAt */.Mw)(source, end)];
    const isAfterStart = !!place && (place.endLine - from.line || place.endColumn - from.column) > 0;
    return isAfterStart && place.file === source.path && (place.line - to.line || place.column - to.column) < 0;
}
/** Without the errors that applying the producers cures. Where those are all, the forecast takes the plan's place. */
function withoutAwaited(outcome, links) {
    const { plan, loaded, installedModules, error, notes, skipped } = outcome;
    const isStopped = error === undefined && (plan?.failed === true || skipped !== undefined);
    const awaited = isStopped ? links?.awaitedBy(loaded.deployment) : undefined;
    if (!links || !awaited?.length)
        return outcome;
    const cured = links.curedIn(loaded.deployment);
    const errors = plan?.errors.filter((one) => !cured.some((range) => isAt(one, range))) ?? [];
    // Terragrunt stops before the plan.
    if (plan ? errors.length === plan.errors.length : cured.length === 0)
        return outcome;
    const reason = `it needs outputs that this change brings: apply ${(0,listed/* listed */.K)(awaited.map(model_deployment/* titleOf */.Gg))} first`;
    return plan && errors.length > 0
        ? { ...outcome, plan: { ...plan, errors }, notes: [...notes, reason] }
        : { loaded, planned: false, installedModules, notes: [(0,model_notes/* unplannedNote */.aq)(reason)] };
}

;// CONCATENATED MODULE: ./lib/check/plan/decide.js





const decide_MOST_NAMED = 5;
async function stepFor(loaded, run) {
    const { options, roots } = run;
    const { deployment } = loaded;
    if (options.plan === 'off')
        return { kind: 'source', reason: model_notes/* UNPLANNED_BY_CHOICE */.Qi.off };
    if (options.cannotPlan)
        return { kind: 'source', reason: options.cannotPlan };
    if (options.plan === 'init')
        return { kind: 'init', reason: model_notes/* UNPLANNED_BY_CHOICE */.Qi.init };
    // What cannot be planned must not be read less well than with `plan: init`.
    const kind = isLive(loaded) && !deployment.onlyIfPlanned && lacksDownloads(loaded, run) ? 'init' : 'source';
    if ((0,model_deployment/* isFound */.ZN)(deployment)) {
        const ofRoot = roots.find(({ root }) => root.directory === deployment.root)?.deployments() ?? [];
        const names = (0,listed/* listed */.K)(ofRoot.filter(model_deployment/* isFound */.ZN).flatMap(({ environment }) => environment ?? []), decide_MOST_NAMED);
        const until = ofRoot.every(model_deployment/* fitsSettings */.ek)
            ? ' until the settings name their values and their state: `tofu-converge init` writes those settings'
            : ', as another tool or a pipeline gives them their values';
        const reason = `the environments that were found (${names}) are checked from source${until}`;
        return { kind, reason, isOptional: !ofRoot.every(model_deployment/* isFound */.ZN) };
    }
    const reason = (await whyUnplannable(loaded, run)) ??
        (options.plan === 'required' ? undefined : await whyNotWorthPlanning(loaded, run));
    return reason === undefined ? { kind: 'plan' } : { kind, reason };
}
function isLive({ root, deployment }) {
    return root.hasState || deployment.named;
}
function lacksDownloads({ deployment, unreadModules }, { repository }) {
    const isRemote = ({ cause }) => ['remote', 'outdated', 'not-installed'].includes(cause);
    return unreadModules.some(isRemote) || repository.unitAt(deployment.root, deployment)?.source?.kind === 'remote';
}
async function whyUnplannable({ deployment, root, lockedFiles }, run) {
    const unit = run.repository.unitAt(deployment.root);
    // Such a plan would upload the code and queue a run, and it gives no JSON.
    const backend = unit?.backendType ?? (0,semantic_module/* backendTypeOf */.Gf)(root.tree.module);
    if ((backend === 'cloud' || backend === 'remote') && !run.options.env['TF_FORCE_LOCAL_BACKEND']) {
        return 'its plans may run remotely (set `TF_FORCE_LOCAL_BACKEND=1` to plan it here)';
    }
    if (lockedFiles.length > 0)
        return `tofu cannot read ${(0,listed/* listed */.K)(lockedFiles, decide_MOST_NAMED)} until it is decrypted`;
    return unit && whyUnitIsUnplannable(unit, run.options);
}
async function whyUnitIsUnplannable(unit, { env, cwd }) {
    const { unsetEnvironment, guess, source, hooks } = unit;
    if (unit.isTemplate)
        return 'it reads `values`, which only a stack gives it';
    if (unsetEnvironment.length > 0)
        return `Terragrunt needs ${(0,listed/* listed */.K)(unsetEnvironment, decide_MOST_NAMED)} in the environment`;
    if (source?.kind === 'undecided')
        return 'the repository does not show which module the unit deploys';
    const hook = hooks.find(({ choosesWorkspace }) => choosesWorkspace);
    if (hook)
        return `its hook \`${hook.name}\` chooses the workspace, and hooks are not run`;
    const { findOnPath } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3555));
    const canRun = isPlainRoot(unit) || findOnPath('terragrunt', env, cwd) !== undefined;
    return guess ?? (canRun ? undefined : 'it is a Terragrunt unit, and `terragrunt` is not on `PATH`');
}
/** Terragrunt adds nothing to what its directory holds. */
function isPlainRoot({ source, included, generated, inputs, hasExtraArguments, loaded, hasState }) {
    const hasOwnBackend = !hasState || (loaded.module.backend?.attributes.size ?? 0) > 0;
    return !source && !hasExtraArguments && hasOwnBackend && included.length + generated.length + inputs.length === 0;
}
async function whyNotWorthPlanning(loaded, run) {
    const { deployment, root, unsetVariables } = loaded;
    if (!isLive(loaded))
        return 'it has no backend or state, like an example or a module: name its path to have it planned';
    // Where somebody has listed its values, one that is missing is a fault.
    const hasListedValues = deployment.varFiles.length > 0 || deployment.standing === 'declared';
    if (unsetVariables.length === 0 || hasListedValues)
        return undefined;
    const lack = `no value for ${(0,listed/* listed */.K)(unsetVariables, decide_MOST_NAMED)}`;
    if (!root.hasState)
        return `it has no backend or state and ${lack}, like a module`;
    if (await hadAllValues(loaded, run))
        return undefined;
    return `a plan would fail, as it has ${lack}. Pass the values with \`var\`, or name its var files in the settings, which \`tofu-converge init\` writes`;
}
/** A change that adds a required variable must not get out of the plan that the base had. */
async function hadAllValues({ deployment }, run) {
    try {
        return (await examine_former/* Former */.A.of(run))?.load(deployment)?.unsetVariables.length === 0;
    }
    catch {
        // Looking for old findings reports a base that cannot be read.
        return false;
    }
}

;// CONCATENATED MODULE: ./lib/check/plan/stage.js



const WITHOUT_DOWNLOADS = 'If this job has no access to a private module or provider, give it access or set `plan: off`';
/** Decides which deployments are planned, and plans them. tofu/ is loaded on demand, so that a check from source starts fast. */
async function openPlanStage(all, run) {
    const { options } = run;
    if (options.planJson)
        return (await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(343), __webpack_require__.e(695)]).then(__webpack_require__.bind(__webpack_require__, 4695))).givenPlan(run, options.planJson);
    const steps = new Map(await Promise.all(all.map(async (one) => [one.deployment, await stepFor(one, run)])));
    const inits = [...steps.values()].filter(({ kind }) => kind !== 'source').length;
    const planning = inits > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(343), __webpack_require__.e(963), __webpack_require__.e(756)]).then(__webpack_require__.bind(__webpack_require__, 7756))).PlanQueue.start(run, inits) : undefined;
    const missing = options.binary
        ? `\`${options.binary}\` was not found: install it before this step, or correct \`binary\``
        : 'neither `tofu` nor `terraform` is on `PATH`: install one before this step';
    return {
        close: async () => planning?.close(),
        async withPlan(loaded, redact, use, foresee) {
            const step = steps.get(loaded.deployment);
            const fromSource = { loaded, planned: false, notes: [] };
            if (loaded.problems.length > 0)
                return use({ ...fromSource, skipped: 'a file does not parse' });
            if (!step || step.kind === 'source')
                return use(unplanned(fromSource, step));
            const isAskedFor = step.kind === 'plan' || options.plan === 'init';
            if (!planning)
                return use(isAskedFor ? { ...fromSource, skipped: missing } : unplanned(fromSource, step));
            if (step.kind === 'plan')
                return planning.plan(loaded, redact, (outcome) => use(withoutAwaited(outcome, run.links)), foresee);
            const { error, ...read } = await planning.init(loaded, redact);
            if (error === undefined)
                return use(unplanned(read, step));
            // An example or a module may need what only its callers have.
            if (isAskedFor && isLive(loaded))
                return use({ ...read, error: `${error}. ${WITHOUT_DOWNLOADS}` });
            return use(unplanned({ ...read, notes: [`nothing was downloaded: ${error}`] }, step));
        },
    };
}
function unplanned(outcome, { reason, isOptional } = {}) {
    return isOptional && reason
        ? { ...outcome, notes: [(0,model_notes/* unplannedNote */.aq)(reason), ...outcome.notes] }
        : { ...outcome, skipped: reason };
}

// EXTERNAL MODULE: ./lib/model/syntax.js
var syntax = __webpack_require__(8050);
;// CONCATENATED MODULE: ./lib/check/secrets/door.js
// All that a check prints, posts or writes passes here. A text is searched for secrets unless its field is listed below.




/** Places in the repository and words of our own, which programs read. A secret may be spelt like one by chance. */
const NO_VALUES = new Set([
    ...['path', 'file', 'environment', 'origin', 'range', 'focus', 'destroyedBy', 'confirmedIn', 'command'],
    ...['rule', 'severity', 'evidence', 'safety', 'action', 'status', 'kind', 'type'],
]);
/** Where an edit can hold a value: in a string, which may be an instance's key, in a number or in a comment. */
const WRITTEN_VALUE = /(?:[\w.-]+\[)?"(?:[^"\\\n]|\\.)*"\]?|\d+|#.*/g;
function published(data, redact) {
    const copy = (part) => {
        if (typeof part === 'string')
            return redact(part);
        if (typeof part !== 'object' || part === null)
            return part;
        if (Array.isArray(part))
            return part.map(copy);
        return Object.fromEntries(Object.entries(part).map(([name, one]) => [name, NO_VALUES.has(name) ? one : copy(one)]));
    };
    return copy(data);
}
/** Masking inside an edit would corrupt it, so a fix that would write a secret becomes advice. */
function publishedFinding({ fix: proposed, ...finding }, redact) {
    const { address, at, related, message, notes, applies } = finding;
    const fix = proposed?.edits.some((edit) => writesSecret(edit, redact))
        ? (0,advice/* withdrawn */.VJ)(proposed, 'it would write a value that is made from a secret into the code')
        : proposed;
    // What a var file that does not parse holds is not known, and the parser quotes from it.
    const aboutPlace = (text) => isBrokenVarFile(finding) ? (0,secrets_redact/* withoutQuoted */.Rf)(text, (quoted) => !/\w/.test(quoted)) : redact(text, at.range);
    return {
        ...published(finding, redact),
        ...published({ at, related, message, notes, applies }, aboutPlace),
        address,
        fix: fix && {
            ...published({ ...fix, edits: [] }, redact),
            ...published({ title: fix.title, notes: fix.notes, caveats: fix.caveats, refusal: fix.refusal }, aboutPlace),
            edits: fix.edits,
        },
    };
}
function isBrokenVarFile(finding) {
    return (0,syntax/* isSyntaxError */.eu)(finding) && (0,file_names/* isVarFile */.EV)(finding.at.range.source.path);
}
function writesSecret({ text, range }, redact) {
    // The name before a key stays out of it, as a short secret such as `admin` may also be the name of a block.
    const valueIn = (written) => (written.endsWith(']') ? written.slice(written.indexOf('[')) : written);
    return (text.match(WRITTEN_VALUE) ?? []).some((written) => !redact(written).endsWith(valueIn(written)) && !range.source.text.includes(valueIn(written)));
}

// EXTERNAL MODULE: ./lib/model/label.js
var model_label = __webpack_require__(5691);
;// CONCATENATED MODULE: ./lib/check/report/reported.js








const NOT_PLANNED_ELSEWHERE = 'the other environments were not planned: check that the next plan there destroys nothing';
function toReported(finding, { root, environment }, { old, identity }, redact) {
    const { rule, severity, address, message, evidence, at, related, applies, notes, help, witness, fix } = finding;
    const { focus, cycle, caller, destroys, destroyedBy } = finding;
    const hide = isBrokenVarFile(finding) ? secrets_redact/* withoutValue */.CU : redact;
    return {
        rule,
        severity,
        address,
        ...(0,model_label/* locationOf */.hD)(at.range),
        message,
        evidence,
        root,
        environments: environment === undefined ? undefined : [environment],
        old,
        fingerprint: fingerprintOf(root, identity),
        labels: at.range.source.text
            ? [{ ...at, range: focus ?? at.range }, ...related].map((label) => (0,model_label/* reportedLabel */.cT)(label, hide))
            : [],
        applies,
        destroys,
        destroyedBy,
        cycle,
        caller,
        notes,
        help,
        witness,
        fix: fix && toFix(fix),
    };
}
function toFix(fix) {
    const { safety, title, notes, caveats, confirmedIn, command, snippet, edits } = fix;
    const advice = { safety, title, notes, caveats, snippet };
    if (edits.length === 0)
        return advice;
    return { ...advice, confirmedIn, command, diff: (0,fixes_edits/* unifiedDiff */.WH)(edits), suggestion: (0,fixes_edits/* asLineChange */.lj)(fix) };
}
/** One finding for all the environments that have it, in a stable order. */
function mergeEnvironments(findings) {
    const weight = ({ old, severity, evidence }) => (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
    const merged = (0,group/* groupBy */.$z)(findings, ({ fingerprint }) => fingerprint).map((same) => ({
        // A fix covers all environments, so the words of the one that loses most agree with it best.
        ...same
            .toSorted((a, b) => weight(b) - weight(a) || (b.destroys?.length ?? 0) - (a.destroys?.length ?? 0))
            .reduce(mergePair),
        environments: same.length > 1 ? same.flatMap(({ environments = [] }) => environments) : same[0].environments,
    }));
    return merged.sort((a, b) => (0,group/* compareTexts */.qy)(a.root, b.root) ||
        (0,group/* compareTexts */.qy)(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        (0,group/* compareTexts */.qy)(a.rule, b.rule) ||
        (0,group/* compareTexts */.qy)(a.address, b.address));
}
function mergePair(main, other) {
    return {
        ...main,
        environments: [...(main.environments ?? []), ...(other.environments ?? [])],
        destroys: main.destroys && [...new Set([...main.destroys, ...(other.destroys ?? [])])],
        fix: mergeFixes(main, other),
    };
}
function mergeFixes(main, other) {
    // One text serves every environment, so a refusal in one holds for all.
    const [kept, dropped] = main.fix && main.fix.safety !== 'advice' && other.fix?.safety === 'advice' ? [other, main] : [main, other];
    const [fix, rest] = [kept.fix, dropped.fix];
    if (!fix || !rest)
        return fix;
    const own = fix.writtenFor ?? kept.environments;
    const code = fix.diff ?? fix.snippet;
    if (code !== (rest.diff ?? rest.snippet))
        return { ...fix, suggestion: undefined, writtenFor: code ? own : undefined };
    const writtenFor = (fix.writtenFor ?? rest.writtenFor) && [
        ...(own ?? []),
        ...(rest.writtenFor ?? dropped.environments ?? []),
    ];
    if (fix.safety === 'advice')
        return { ...fix, writtenFor };
    const confirmedIn = [...(fix.confirmedIn ?? []), ...(rest.confirmedIn ?? [])];
    const isConfirmed = confirmedIn.length > 0;
    const reworded = (note) => note === advice/* UNCONFIRMED */.PG ? NOT_PLANNED_ELSEWHERE : note.replace(model_notes/* NO_CONFIRMATION */.GP, '');
    const joined = (...notes) => [...new Set(isConfirmed ? notes.map(reworded) : notes)];
    return {
        ...fix,
        notes: joined(...fix.notes, ...rest.notes),
        caveats: (fix.caveats ?? rest.caveats) && joined(...(fix.caveats ?? []), ...(rest.caveats ?? [])),
        confirmedIn: isConfirmed ? confirmedIn : undefined,
        suggestion: rest.suggestion && fix.suggestion,
        writtenFor,
    };
}

;// CONCATENATED MODULE: ./lib/check/report/assemble.js




/** How many characters of one diff a report repeats in all. */
const MOST_REPEATED = 20_000;
function assemble(results, notes) {
    const all = results.flatMap(({ deployment, findings, redact }) => findings.map((one) => {
        const finding = publishedFinding(one.finding, redact);
        return { finding, old: one.old, reported: toReported(finding, deployment, one, redact) };
    }));
    const ignored = results.flatMap(({ deployment, ignored }) => identitiesOf(ignored).map((one) => fingerprintOf(deployment.root, one)));
    return {
        roots: results.map(({ report, redact }) => published(report, redact)),
        reported: sharingFixes(mergeEnvironments(all.map(({ reported }) => reported))),
        findings: all.filter(({ old }) => !old).map(({ finding }) => finding),
        ignored: [...new Set(ignored)],
        notes: published(notes, (note) => results.reduce((text, { redact }) => redact(text), note)),
    };
}
/**
 * Points the findings that share a fix at the first of them. The fix for a module with 200 callers has 200 imports, so
 * repeating it for each caller would make the report grow with their square.
 */
function sharingFixes(findings) {
    const byDiff = (0,group/* groupsOf */.c1)(findings, ({ fix }) => fix?.diff);
    return findings.map((finding) => {
        const { fix } = finding;
        if (!fix?.diff)
            return finding;
        const sharing = byDiff.get(fix.diff) ?? [];
        const first = sharing.find((other) => !other.fix?.suggestion === !fix.suggestion);
        if (!first || first === finding)
            return finding;
        const sameAs = first.fingerprint;
        if (fix.diff.length * (sharing.length - 1) <= MOST_REPEATED)
            return { ...finding, fix: { ...fix, sameAs } };
        // A reader that does not know `sameAs` still gets a diff, and one that changes nothing if it is applied.
        const diff = `# The same diff as for ${first.address} (${first.file}:${first.line}).\n`;
        return { ...finding, fix: { ...fix, sameAs, diff, suggestion: undefined } };
    });
}

// EXTERNAL MODULE: ./lib/check/select/links.js + 1 modules
var select_links = __webpack_require__(3940);
;// CONCATENATED MODULE: ./lib/check/run.js












/** The stages after selection: load, plan, examine, join, gate, report. */
async function runChecks(selected) {
    const { options } = selected;
    let plans;
    const pending = [];
    try {
        const notes = [];
        let { lostBase } = selected;
        const lost = (error) => {
            options.signal?.throwIfAborted();
            lostBase = `the base \`${options.base}\` could not be read (${(0,user_error/* messageOf */.b)(error)})`;
        };
        const former = await examine_former/* Former */.A.of(selected).catch(lost);
        const { graph, edited = [] } = selected.states ?? {};
        const links = selected.links ?? (graph && new link_faults/* LinkFaults */.M(graph, former, edited, (0,select_links.planOptionsOf)(selected)));
        const run = { ...selected, former, links, deployments: former?.deployments() ?? selected.deployments };
        const loaded = run.deployments.map((deployment) => (0,load/* loadDeployment */.G)(deployment, run));
        plans = await openPlanStage(loaded.filter((one) => 'root' in one), run);
        for (const one of loaded) {
            if (options.signal?.aborted)
                break;
            pending.push(checkDeployment(one, run, plans));
            // Analysis is synchronous. This lets signals and tofu's output in between deployments.
            await (0,promises_.setImmediate)();
        }
        const results = (await Promise.all(pending)).filter(({ deployment, report }) => !deployment.onlyIfPlanned || report.planned || report.error !== undefined);
        options.signal?.throwIfAborted();
        const proposed = await withJoined(combineImports(results, run), run, notes);
        return { ...assemble(await throughGate(proposed, run), notes), lostBase };
    }
    finally {
        await Promise.allSettled(pending);
        await plans?.close();
    }
}


/***/ }),

/***/ 6365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ attributesAt),
/* harmony export */   R: () => (/* binding */ secretBehind)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(620);
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9110);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2820);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9969);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3313);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6571);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7068);
/* harmony import */ var _flow_resolve_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6048);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6761);










/**
 * Names a secret that any of these arguments may be computed from. Unlike tofu's marks, this also follows a value
 * through `nonsensitive()`, and through a block to what a provider or a script makes of its arguments.
 */
function secretBehind(root, starts, suspicion) {
    const pending = [...starts];
    const seen = new Map();
    for (const { node, attribute } of pending) {
        const known = seen.get(node) ?? new Set();
        if (known.has(attribute))
            continue;
        seen.set(node, known.add(attribute));
        const has = (test) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .someNode */ .Ng)(attribute.value, test);
        if (suspicion.marked && has((part) => part.kind === 'call' && part.name === 'sensitive'))
            return '`sensitive()`';
        if (has((part) => part.kind === 'name' && part.name === _eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .GAP */ .Rd))
            return 'a value that Terragrunt fills in';
        const readsFile = has((part) => part.kind === 'call' && (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__/* .traitsOf */ .JC)(part.name).readsFiles === 'content');
        if (readsFile && isFromOutside(root, { node, attribute }))
            return 'a file or a value from outside the repository';
        for (const reference of (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_5__/* .referencesIn */ .ii)(attribute.value)) {
            const { isSecret, next } = behind(root, { node, attribute }, reference, suspicion);
            if (isSecret)
                return `\`${(0,_model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .inModule */ .ge)(node.address, reference.address)}\``;
            pending.push(...next);
        }
    }
    return undefined;
}
function attributesAt(node, attributes) {
    return attributes.flatMap((attribute) => (attribute ? [{ node, attribute }] : []));
}
/** Only evaluation tells which file an argument reads. */
function isFromOutside(root, { node, attribute }) {
    const block = (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_4__/* .declarationsIn */ .R)(node.module).find(({ attributes }) => attributes.includes(attribute))?.repeatable;
    return _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root)
        .scopesAt(node)
        .some((scope) => {
        const instances = (block && scope.instances(block)) ?? [];
        return [undefined, ...instances].some((one) => scope.evaluate(attribute.value, one).marks & _eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .SECRET */ .bB);
    });
}
function behind(root, { node, attribute }, reference, suspicion) {
    const referent = (0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_6__/* .resolve */ .hd)({ node }, reference);
    // A file that we could not read, such as one that Terragrunt generates from secrets, may declare it.
    if (!referent && reference.scope === 'local' && node.module.incomplete)
        return { isSecret: true, next: [] };
    if (!referent || 'collection' in referent)
        return { next: attributesAt(node, boundBy(node, attribute, reference)) };
    if (referent.kind === 'local')
        return { next: attributesAt(node, [referent.attribute]) };
    if (referent.kind === 'variable') {
        const { caller } = node;
        const isMarked = suspicion.marked && (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .declaredMarks */ .FL)(referent.declaration) });
        return {
            isSecret: isMarked || (!caller && (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .secretVariables */ .c8)(root).has(reference.name)),
            next: caller ? attributesAt(caller.node, [referent.argument]) : [],
        };
    }
    const keys = attributesAt(node, [referent.block.repetition?.attribute]);
    if (referent.kind === 'resource') {
        const { isSecret, next } = inResource(root, node, referent.block, (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_5__/* .selectedName */ .FL)(referent.steps[0]));
        return { isSecret: isSecret && suspicion.marked, next: [...keys, ...next] };
    }
    const { child, output, block } = referent;
    if (!child)
        return { next: attributesAt(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .allAttributes */ .dQ)(block.block)) };
    const outputs = [...child.module.outputs].flatMap(([name, one]) => ((output ?? name) === name ? [one] : []));
    const values = outputs.map(({ attributes }) => attributes.get('value'));
    return {
        isSecret: suspicion.marked && outputs.some((one) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .declaredMarks */ .FL)(one) })),
        next: [...keys, ...attributesAt(child, values)],
    };
}
/** `each` and the iterator of a `dynamic` block come from a `for_each` around them, and `self` from the whole block. */
function boundBy({ module }, attribute, { scope }) {
    if (['path', 'terraform', 'tofu', 'count'].includes(scope))
        return [];
    const siblings = (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_4__/* .declarationsIn */ .R)(module).find(({ attributes }) => attributes.includes(attribute))?.attributes ?? [];
    return scope === 'self' ? siblings : siblings.filter(({ name }) => name === 'for_each');
}
/** A provider marks what it computes from an argument that it marks, so those arguments are not followed. */
function inResource(root, node, block, name) {
    if (block.mode === 'ephemeral')
        return { isSecret: true, next: [] };
    const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)({ evaluation: _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root), module: node.module }, block);
    const isMarked = (member) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .schemaMarks */ .k3)(schema, member) });
    const given = name === undefined ? undefined : block.arguments.attributes.get(name);
    const inputs = given ? [given] : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .allAttributes */ .dQ)(block.arguments).filter((one) => !name || !isMarked(one.name));
    return { isSecret: isMarked(name), next: attributesAt(node, inputs) };
}


/***/ }),

/***/ 6761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ outsideValues),
/* harmony export */   DJ: () => (/* binding */ sensitiveValues),
/* harmony export */   c8: () => (/* binding */ secretVariables)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(620);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2820);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9795);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);





/** The values of the variables that are marked as sensitive or ephemeral, from any source. */
function sensitiveValues({ tree, assignments }) {
    const defaults = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .localModulesOf */ .Wo)(tree).flatMap(({ variables }) => [...variables.values()].flatMap((one) => ((0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredMarks */ .FL)(one) && one.attributes.get('default')) || []));
    const marked = assignments.filter(({ name }) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredMarks */ .FL)(tree.module.variables.get(name)));
    return [...marked, ...defaults].flatMap(valuesOf);
}
/** Those that the repository does not hold, also for variables that are not declared. */
function outsideValues({ assignments }) {
    return assignments.filter(({ isOutside }) => isOutside).flatMap(valuesOf);
}
/** The variables of the root that are given a value with a secret in it. */
const secretVariables = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePer */ .Pu)((root) => {
    const { rootScope } = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root);
    const names = root.assignments.map(({ name }) => name);
    return new Set(names.filter((name) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(rootScope.variable(name) ?? { marks: 0 })));
});
function valuesOf({ value }) {
    return typeof value === 'string' ? [value] : literalsIn(value);
}
/** Without keys, and without the names that stand for what Terragrunt would get from outside. */
function literalsIn(expression) {
    if (expression.kind === 'literal')
        return [String(expression.value)];
    if (expression.kind === 'call' && expression.name === _eval_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .UNDECIDED */ .Cz)
        return [];
    const parts = expression.kind === 'object' ? expression.items.map(({ value }) => value) : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)(expression);
    return parts.flatMap(literalsIn);
}


/***/ }),

/***/ 1536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ argumentsOn),
/* harmony export */   l: () => (/* binding */ argumentsBehind)
/* harmony export */ });
/* harmony import */ var _fixes_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5678);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5696);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6571);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4176);
/* harmony import */ var _semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8821);
/* harmony import */ var _dependence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6365);









/** An error without a place comes from an import, or from the block that it names. */
function argumentsBehind(root, { place, address }) {
    if (place)
        return argumentsOn(root, place, address !== undefined);
    const top = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .graphOf */ .cQ)(root.tree);
    const imports = top.module.imports.map((block) => ({ node: top, block }));
    const named = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksAlong */ .w$)(top, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address ?? '')).map(({ node, block }) => ({ node, block: block.block }));
    return [...imports, ...named].flatMap(({ node, block }) => (0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .allAttributes */ .dQ)(block)));
}
/**
 * The arguments whose values an error on this line may quote, in every call of its module. A provider's error may quote
 * the `wholeBlock`. Undefined where the line is not in the configuration as we read it.
 */
function argumentsOn(root, at, wholeBlock) {
    const covers = (range) => range?.source.path === at.file &&
        (0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .positionAt */ .Mw)(range.source, range.start).line <= at.line &&
        at.line <= (0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .positionAt */ .Mw)(range.source, range.end).line;
    const inNode = (node) => {
        const source = node.module.files.find(({ path, text }) => path === at.file && text !== '');
        if (!source)
            return [];
        const declarations = (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_3__/* .declarationsIn */ .R)(node.module).filter((one) => covers(one.block) || one.attributes.some(covers));
        if (declarations.length > 0)
            return declarations.map((one) => quotedBy(node, one, covers, wholeBlock));
        // Such as a `backend` or a `check`.
        const blocks = node.module.incomplete ? [] : (0,_semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFile */ .C)(source).blocks.filter(covers);
        return blocks.map((block) => (0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .allAttributes */ .dQ)(block)));
    };
    const found = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .graphOf */ .cQ)(root.tree).all().flatMap(inNode);
    return found.length > 0 ? found.flat() : undefined;
}
function quotedBy(node, { kind, block, repeatable, attributes }, covers, wholeBlock) {
    const onLine = attributes.filter(covers);
    // An error in a `variable` block is about that variable's value.
    if (kind === 'variable' && block)
        return (0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(node, [
            ...attributes,
            { ..._fixes_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .NOWHERE */ .JW, name: 'value', value: (0,_fixes_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .referenceTo */ .Po)('var', ...block.labels) },
        ]);
    if (repeatable?.mode === 'module') {
        // A failed validation is reported at the caller's argument, with a message that the called module writes.
        const child = node.child(repeatable.name);
        const variables = onLine.flatMap(({ name }) => child?.module.variables.get(name) ?? []);
        return [...(0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(node, onLine), ...(child ? (0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(child, variables.flatMap(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .allAttributes */ .dQ)) : [])];
    }
    const isMessage = ({ name }) => name === 'error_message';
    const messages = onLine.some(({ name }) => name === 'condition') ? attributes.filter(isMessage) : [];
    return (0,_dependence_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesAt */ .D)(node, wholeBlock || onLine.length === 0 ? attributes : [...onLine, ...messages]);
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ redactor),
/* harmony export */   CU: () => (/* binding */ withoutValue),
/* harmony export */   Rf: () => (/* binding */ withoutQuoted),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _eval_secret_texts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(305);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);


const MASK = '***';
const KEYWORDS = /^(true|false|null)$/;
/** A shorter value may be part of an ordinary word by chance, so it counts only where it stands alone. */
const DISTINCTIVE = 8;
/** The pieces of a longer value are looked for, but not the whole: a regular expression has a size limit. */
const LONGEST = 2000;
const COLLECTION = /^\s*[[{][^]*[\]}]\s*$/;
const URL_PASSWORD = /(\b[a-z][a-z0-9+]{1,15}:\/\/)[^\s/@]{1,500}@/gi;
const BESIDE = `[^\\s"\`${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}]`;
/** A symbol means nothing to a reader, and holds its known operands as text, in it and beside it. */
const SYMBOLIC = new RegExp(`(?<!${BESIDE})${BESIDE}*(?:${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}${BESIDE}*)+`, 'g');
function redactor({ secret, plain, isPublic }) {
    const hidden = [...secret.flatMap(partsOf), ...plain.flatMap(partsOf).filter((value) => !isPublic?.(value))];
    const spellings = [...new Set(hidden.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
    const patterns = [SYMBOLIC, ...spellings.map(patternOf)];
    return (text) => patterns.reduce((result, pattern) => result.replace(pattern, MASK), text).replace(URL_PASSWORD, `$1${MASK}@`);
}
/** Masks each string in double quotes that is not on show anyway. */
function withoutQuoted(text, isPublic) {
    return text.replace(/"((?:[^"\\\n]|\\.)*)"/g, (quoted, inner) => (isPublic(inner) ? quoted : `"${MASK}"`));
}
/** Leaves of a var file's line only the name that it sets and its shape, so that a marker under it still fits. */
function withoutValue(line) {
    const name = /^\s*([a-z_][\w-]*\s+=|"[a-z_][\w-]*"\s*:)\s/i.exec(line)?.[0] ?? '';
    return name + line.slice(name.length).replace(/[^\s"]/g, '*');
}
/** tofu may print one line of a key, or one element of a list or map. */
function partsOf(value) {
    const strings = COLLECTION.test(value) ? [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)] : [];
    const elements = strings.flatMap(([, text = '', afterKey]) => (afterKey && text.length < DISTINCTIVE ? [] : [text]));
    const lines = value.split('\n').filter((line) => line.trim().length >= DISTINCTIVE);
    return [value, ...elements, ...lines]
        .flatMap((part) => part.trim().match(new RegExp(`[^]{1,${LONGEST}}`, 'g')) ?? [])
        .filter((part) => part.length >= _eval_secret_texts_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_SECRET */ .c3 && !KEYWORDS.test(part));
}
function spellingsOf(value) {
    const quoted = JSON.stringify(value).slice(1, -1);
    if (value.length < DISTINCTIVE)
        return [value, quoted];
    const bytes = Buffer.from(value);
    return [value, quoted, encodeURIComponent(bytes.toString()), bytes.toString('base64').replace(/=+$/, '')];
}
/** tofu wraps long lines, so any white space matches any other. */
function patternOf(value) {
    const body = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
    return new RegExp(value.length < DISTINCTIVE ? `(?<![A-Za-z0-9])${body}(?![A-Za-z0-9])` : body, 'g');
}


/***/ }),

/***/ 1917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ DeploymentContext)
});

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 4 modules
var evaluation = __webpack_require__(620);
// EXTERNAL MODULE: ./lib/forecast/index.js + 19 modules
var forecast = __webpack_require__(987);
// EXTERNAL MODULE: ./lib/forecast/state.js
var forecast_state = __webpack_require__(3712);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/scenarios/checked-arguments.js
var checked_arguments = __webpack_require__(7539);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/eval/variation.js
var variation = __webpack_require__(1255);
// EXTERNAL MODULE: ./lib/flow/resolve.js
var resolve = __webpack_require__(6048);
// EXTERNAL MODULE: ./lib/flow/walk.js
var walk = __webpack_require__(2535);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/eval/functions/index.js + 16 modules
var functions = __webpack_require__(9110);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/flow/parts.js
var parts = __webpack_require__(3214);
// EXTERNAL MODULE: ./lib/scenarios/goal.js
var scenarios_goal = __webpack_require__(5348);
// EXTERNAL MODULE: ./lib/scenarios/solutions.js
var scenarios_solutions = __webpack_require__(1799);
;// CONCATENATED MODULE: ./lib/scenarios/calls.js









/** Undefined for a function that we cannot work backwards. */
function solveCall(solver, term, call, goal) {
    const { name, args } = call;
    const [first, second] = args;
    const { keeps, keepsLength, picks, measures, tidies, catchesErrors, onWith, testsText } = (0,functions/* traitsOf */.JC)(name);
    const solve = (part, wanted) => solver.solve((0,resolve/* beside */.vY)(term, part), wanted);
    const isOn = (0,scenarios_goal/* wantsOn */.Rs)(goal);
    if (!first)
        return undefined;
    if (name === 'toset' && goal.path.length === 0 && goal.kind === 'on')
        return solve(first, (0,scenarios_goal/* switched */.uE)(true, goal, (0,model_type/* listOf */.c3)(model_type/* STRING */.An)));
    if (measures ?? onWith === 'first')
        return solve(first, (0,scenarios_goal/* switched */.uE)(isOn, goal));
    if (keeps === 'value' || keepsLength || tidies || name === 'one' || (picks && catchesErrors))
        return solve(first, goal);
    if (onWith || keeps === 'members' || picks === 'argument') {
        const isPicked = goal.path.length > 0 || name === 'coalesce';
        const solveOperand = (operand) => solve(operand, isPicked ? goal : (0,scenarios_goal/* switched */.uE)(isOn, goal));
        const needsAll = !isPicked && isOn === (onWith === 'every');
        return needsAll ? (0,scenarios_solutions/* allOf */.bn)((0,parts/* operandsOf */.ep)(call), solveOperand) : (0,scenarios_solutions/* either */.gP)(...(0,parts/* operandsOf */.ep)(call).map(solveOperand));
    }
    const word = second && solver.valueOf((0,resolve/* beside */.vY)(term, second));
    if (name === 'lookup' && second) {
        const byKey = solveKey(solver, (0,resolve/* beside */.vY)(term, first), second, goal);
        return (0,scenarios_solutions/* either */.gP)(byKey, typeof word === 'string' ? solve(first, (0,scenarios_goal/* within */.ux)([word], goal)) : scenarios_solutions/* UNSOLVABLE */.Yq);
    }
    if (name === 'contains' && second)
        return solveContains(solver, (0,resolve/* beside */.vY)(term, first), (0,resolve/* beside */.vY)(term, second), goal);
    if (testsText && typeof word === 'string')
        return solve(first, (0,scenarios_goal/* equalTo */.iz)(word, goal, isOn));
    const pattern = name === 'regex' || name === 'regexall' ? solver.valueOf((0,resolve/* beside */.vY)(term, first)) : undefined;
    const [, matched] = (typeof pattern === 'string' && /^[\^(.*]*([\w-]+)/.exec(pattern)) || [];
    if (matched !== undefined && second)
        return solve(second, (0,scenarios_goal/* equalTo */.iz)(matched, goal, isOn));
    const pieces = args.flatMap((part) => (part.kind === 'tuple' ? part.items : [part]));
    if (keeps === 'text')
        return solveText(solver, term, pieces, goal);
    return name === 'can' && first.kind === 'call' ? solveCall(solver, term, first, goal) : undefined;
}
/** A string that is made from pieces is a word where one piece is that word, less what the others put around it. */
function solveText(solver, term, pieces, goal) {
    const word = 'value' in goal ? goal.value : undefined;
    if (typeof word !== 'string')
        return undefined;
    const whole = (0,symbol/* symbolicText */.SF)(solver.valueOf(term)) ?? '';
    const solvePiece = (piece) => {
        const text = (0,symbol/* symbolicText */.SF)(solver.valueOf(piece)) ?? whole;
        const ends = Array.from({ length: whole.length + 1 }, (_, at) => at)
            .filter((at) => whole.startsWith(text, at))
            .map((at) => [whole.slice(0, at), whole.slice(at + text.length)]);
        // A piece that was cut or respelt is not found in the whole, and may well be the word itself.
        const [start, end] = ends.length === 0 ? ['', ''] : (ends.find(([a, b]) => word.startsWith(a) && word.endsWith(b)) ?? []);
        if (start === undefined || end === undefined)
            return scenarios_solutions/* UNSOLVABLE */.Yq;
        const rest = word.slice(start.length, word.length - end.length);
        const solutions = solver.solve(piece, (0,scenarios_goal/* equalTo */.iz)(rest, { ...goal, hopeful: false }, goal.kind === 'is'));
        return solutions.filter((settings) => settings.length > 0);
    };
    const solutions = (0,scenarios_solutions/* either */.gP)(...pieces.filter(({ kind }) => kind !== 'literal').map((one) => solvePiece((0,resolve/* beside */.vY)(term, one))));
    return solutions.length > 0 ? solutions : undefined;
}
/** Picks an entry of `table` that meets the goal. */
function solveKey(solver, table, key, goal) {
    const value = solver.valueOf(table);
    const entries = (0,eval_value/* isMapping */.pi)(value) ? [...value.entries] : [];
    const names = entries.filter(([, entry]) => (0,scenarios_goal/* meets */.D)((0,variation/* valueAt */.fK)(entry, goal.path), goal)).slice(0, 2);
    return (0,scenarios_solutions/* either */.gP)(...names.map(([name]) => solver.solve((0,resolve/* beside */.vY)(table, key), (0,scenarios_goal/* equalTo */.iz)(name, { ...goal, hopeful: false }))));
}
function solveContains(solver, collection, member, goal) {
    const [list, sought, isOn] = [solver.valueOf(collection), solver.valueOf(member), (0,scenarios_goal/* wantsOn */.Rs)(goal)];
    const certain = { ...goal, hopeful: false };
    const words = (0,eval_value/* isSequence */.wZ)(list) ? list.items.filter(scenarios_goal/* isConstant */.VO) : [];
    const byMember = isOn
        ? words.slice(0, 2).map((word) => solver.solve(member, (0,scenarios_goal/* equalTo */.iz)(word, certain)))
        : [words.length > 0 ? (0,scenarios_solutions/* allOf */.bn)(words, (word) => solver.solve(member, (0,scenarios_goal/* equalTo */.iz)(word, certain, false))) : scenarios_solutions/* UNSOLVABLE */.Yq];
    const byCollection = !isOn
        ? solver.solve(collection, (0,scenarios_goal/* switched */.uE)(false, certain))
        : (0,scenarios_goal/* isConstant */.VO)(sought)
            ? solver.solve(collection, (0,scenarios_goal/* within */.ux)([variation/* MEMBER */.ZX], (0,scenarios_goal/* equalTo */.iz)(sought, certain)))
            : scenarios_solutions/* UNSOLVABLE */.Yq;
    const solutions = (0,scenarios_solutions/* either */.gP)(...byMember, byCollection);
    return solutions.length > 0 ? solutions : undefined;
}

// EXTERNAL MODULE: ./lib/eval/collections.js
var collections = __webpack_require__(9983);
// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
// EXTERNAL MODULE: ./lib/flow/follow.js
var follow = __webpack_require__(4535);
// EXTERNAL MODULE: ./lib/flow/uses.js
var uses = __webpack_require__(878);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var hcl_walk = __webpack_require__(5578);
;// CONCATENATED MODULE: ./lib/scenarios/words.js
// The words that a configuration itself offers for a variable.




function wordsAmong(options) {
    return options.flatMap((one) => (one.kind === 'literal' && typeof one.value === 'string' ? one.value : []));
}
/** Those that its `validation` lists. */
function wordsAllowedBy(variable) {
    const words = [];
    for (const { attributes } of variable.blocks) {
        const condition = attributes.get('condition')?.value;
        if (!condition)
            continue;
        (0,hcl_walk/* walk */.GG)(condition, (node) => {
            words.push(...wordsAmong(node.kind === 'tuple' ? node.items : node.kind === 'binary' ? [node.left, node.right] : []));
        });
    }
    return words;
}
const comparedIn = (0,cache/* oncePer */.Pu)(() => new Map());
/** Those that a root's variable is compared with or sought among, in any module that it is passed to. */
function wordsComparedWith(root, variable) {
    return (0,cache/* cached */.PO)(comparedIn(root), variable, () => {
        const words = [];
        for (const { node, attribute } of (0,uses/* downstreamOf */.k)((0,uses/* usesOf */.M)(root, `var.${variable}`))) {
            (0,hcl_walk/* walk */.GG)(attribute.value, (part) => {
                const sides = part.kind === 'binary'
                    ? [part.left, part.right]
                    : part.kind === 'call' && part.name === 'contains'
                        ? part.args
                        : [];
                const ends = sides.map((side) => (0,follow/* follow */.e6)(node, side));
                if (!ends.some((end) => end.node === root && end.reference?.address === `var.${variable}`))
                    return;
                words.push(...wordsAmong(ends.flatMap(({ expression }) => (expression.kind === 'tuple' ? expression.items : expression))));
            });
        }
        return [...new Set(words)];
    });
}

;// CONCATENATED MODULE: ./lib/scenarios/free-variables.js








const MOST_WORDS = 4;
/** Chooses values for the variables of one deployment that none of its root's environments sets. */
class FreeVariables {
    base;
    /** Where an environment sets a variable, the values that the team uses are checked as they are. */
    changeable;
    constructor(base) {
        const { root } = base;
        const environments = [root, ...(root.siblings?.() ?? [])];
        const fixed = new Set(environments.flatMap(({ assignments }) => assignments.map(({ name }) => name)));
        if (environments.some(({ workspace }) => workspace !== undefined))
            fixed.add(variation/* WORKSPACE */.un);
        const names = [variation/* WORKSPACE */.un, ...root.tree.module.variables.keys()].filter((name) => !fixed.has(name));
        this.base = base;
        this.changeable = names.reduce((bits, name) => bits | base.bitOf(name), 0n);
    }
    get mayChangeAny() {
        return this.changeable !== 0n;
    }
    /** Whether any change could give the cell another value. */
    bearOn({ inputs }) {
        return (inputs & this.changeable) !== 0n;
    }
    /** Values for a part of a variable that meet the goal, if it may change and any come to mind. */
    solve(variable, goal) {
        const settings = this.bearOn({ inputs: this.base.bitOf(variable) }) ? this.settingsFor(variable, goal) : [];
        return settings.length > 0 ? settings.map((setting) => [setting]) : undefined;
    }
    settingsFor(variable, goal) {
        const { path } = goal;
        if (variable === variation/* WORKSPACE */.un)
            return workspaceFor(goal, this.isDeployed);
        const { rootScope } = this.base;
        const [declaration, whole] = [rootScope.module.variables.get(variable), rootScope.variable(variable)?.value];
        if (!declaration || whole === undefined)
            return [];
        const current = (0,variation/* valueAt */.fK)(whole, path);
        const declared = (0,variation/* typeAt */.SE)((0,variables/* constraintOf */.vY)(declaration).type, path);
        const shown = declared.kind === 'dynamic' && current !== undefined ? shapeOf(current) : declared;
        const type = shown.kind === 'dynamic' ? (goal.type ?? shown) : shown;
        const place = [variable, ...path.map((step) => (step === variation/* MEMBER */.ZX ? '[*]' : `.${step}`))].join('');
        // A collection or a number that must be given is not meant to be empty.
        if ((0,eval_value/* isOpaque */.qp)(whole) && !(0,scenarios_goal/* wantsOn */.Rs)(goal) && ('element' in type || type.kind === 'number'))
            return [];
        const choice = choose(goal, type, current, place, declaration);
        if (!choice)
            return [];
        const words = choice.isInvented && path.length === 0 ? wordsComparedWith(rootScope.node, variable) : [];
        const others = words.filter((word) => word !== '' && (0,scenarios_goal/* meets */.D)(word, goal)).slice(0, MOST_WORDS);
        return [choice, ...others.map(literal)].map(({ value, text, isMadeUp = false, isMember, isInvented }) => ({
            variable,
            path: isMember ? [...path, variation/* MEMBER */.ZX] : path,
            value,
            text: isMadeUp ? text : `${place} = ${text}`,
            isMadeUp,
            // Where the code names several words, it has named those that it expects.
            isFarFetched: isInvented ? this.isDeployed || others.length > 0 : this.isDeployed && isNoSize(value),
        }));
    }
    /** A team chooses among the values that its code offers. A module for others must expect any. */
    get isDeployed() {
        const { deployment, hasState } = this.base.root;
        return deployment.standing === 'plain' ? hasState : deployment.standing !== 'library';
    }
}
function isNoSize(value) {
    return value === 0 || (0,collections/* hasNoMembers */.Bj)(value);
}
function workspaceFor(goal, isDeployed) {
    if (!('value' in goal) || typeof goal.value !== 'string')
        return [];
    const value = goal.kind === 'is' ? goal.value : goal.value === 'default' ? variation/* EXAMPLE */.xY : 'default';
    const text = `the workspace ${JSON.stringify(value)}`;
    return [
        { variable: variation/* WORKSPACE */.un, path: [], value, text, isMadeUp: false, isFarFetched: isDeployed && value === variation/* EXAMPLE */.xY },
    ];
}
/** What the default of an untyped variable suggests. */
function shapeOf(value) {
    if ((0,eval_value/* isSequence */.wZ)(value))
        return { kind: 'list', element: model_type/* DYNAMIC */.u5 };
    return (0,eval_value/* isMapping */.pi)(value) ? { kind: 'map', element: model_type/* DYNAMIC */.u5 } : (0,eval_value/* typeOf */.QP)(value);
}
function literal(value) {
    return { value, text: (0,eval_value/* isNull */.kZ)(value) ? 'null' : JSON.stringify(value) };
}
function choose(goal, type, current, place, variable) {
    if (goal.kind === 'is')
        return literal(goal.value);
    const isOn = (0,scenarios_goal/* wantsOn */.Rs)(goal);
    const avoided = 'value' in goal ? goal.value : current;
    if (avoided === 'true' || avoided === 'false')
        return literal(String(isOn));
    if (type.kind === 'bool' || typeof avoided === 'boolean')
        return literal(isOn);
    if (type.kind === 'number' || typeof avoided === 'number')
        return literal(isOn ? 1 : 0);
    if ('element' in type) {
        if (!isOn)
            return type.kind === 'map' ? { value: (0,eval_value/* object */.Ik)(new Map()), text: '{}' } : { value: (0,eval_value/* tuple */.PV)([]), text: '[]' };
        const value = type.element.kind === 'string' ? variation/* EXAMPLE */.xY : exampleOf(type.element, place);
        const shown = value === variation/* EXAMPLE */.xY ? `"${variation/* EXAMPLE */.xY}"` : '...';
        const text = `${place} = ${type.kind === 'map' ? `{ ${variation/* EXAMPLE */.xY} = ${shown} }` : `[${shown}]`}`;
        return { value, text, isMadeUp: true, isMember: true };
    }
    if (goal.kind === 'off')
        return type.kind === 'dynamic' ? literal(false) : undefined;
    if (goal.kind === 'on' && type.kind === 'dynamic')
        return undefined;
    const word = wordsAllowedBy(variable).find((one) => one !== '' && (0,scenarios_goal/* meets */.D)(one, goal));
    if (word !== undefined && type.kind === 'string')
        return literal(word);
    const isWord = typeof avoided === 'string' && avoided !== '';
    const text = isWord ? `${place} other than ${JSON.stringify(avoided)}` : `a value for ${place}`;
    return {
        value: exampleOf(typeof avoided === 'string' ? model_type/* STRING */.An : type, place),
        text,
        isMadeUp: true,
        isInvented: isWord,
    };
}
/** A string that equals no word of the configuration's, and that no `validation` can be sure to refuse. */
function exampleOf(type, place) {
    if (type.kind === 'object')
        return (0,variation/* bareObject */.A6)(type, place);
    return (0,symbol/* opaque */.OZ)(type, (0,symbol/* named */.KT)(`var.${place}`), { notNull: true, prefix: type.kind === 'string' ? variation/* EXAMPLE */.xY : undefined });
}

;// CONCATENATED MODULE: ./lib/scenarios/solver.js











/**
 * Works out which root variables would give an expression a wanted value. It only proposes: each proposal is then
 * evaluated, so a wrong one costs time and never a false finding.
 */
class Solver {
    base;
    variables;
    calls = new Map();
    /** The parts of arguments, which have no cell in the evaluation. */
    parts = new Map();
    walk = new walk/* ReferenceWalk */.v({
        answer: (term, goal) => this.solve(term, goal),
        cutOff: scenarios_solutions/* UNSOLVABLE */.Yq,
        keyOf: scenarios_goal/* keyOf */.TN,
    });
    constructor(base) {
        this.base = base;
        this.variables = new FreeVariables(base);
    }
    /** Gives a block instances, or with another goal takes them away. */
    forBlock({ node, block }, goal = scenarios_goal.ON) {
        const cell = this.base.anyScopeAt(node).repetition(block);
        if (!cell?.attribute)
            return (0,scenarios_goal/* wantsOn */.Rs)(goal) ? scenarios_solutions/* SATISFIED */.L6 : scenarios_solutions/* UNSOLVABLE */.Yq;
        const state = (0,scenarios_goal/* meets */.D)(cell.value, goal);
        if (state === false && !this.variables.bearOn(cell))
            return scenarios_solutions/* UNSOLVABLE */.Yq;
        return state ? scenarios_solutions/* SATISFIED */.L6 : this.walk.ask({ node, expression: cell.attribute.value }, goal);
    }
    /** Gives an instance to a module, to those that call it, and to the block if there is one. */
    forSite({ node, block }) {
        const called = (0,cache/* cached */.PO)(this.calls, node, () => (node.caller ? this.forSite(node.caller).slice(0, 1) : scenarios_solutions/* SATISFIED */.L6));
        return block ? (0,scenarios_solutions/* both */.WP)(called, () => this.forBlock({ node, block }).slice(0, 2)) : called;
    }
    forConditions(conditions) {
        const goalOf = ({ isOn, isAmount }) => (0,scenarios_goal/* switched */.uE)(isOn, scenarios_goal.ON, isAmount ? undefined : model_type/* BOOL */.HX);
        return (0,scenarios_solutions/* allOf */.bn)(conditions, (one) => this.walk.ask(one, goalOf(one)).slice(0, 2));
    }
    /** Makes certain that a condition does not hold. */
    against(condition) {
        return this.walk.ask(condition, (0,scenarios_goal/* switched */.uE)(!condition.isOn, { ...scenarios_goal.ON, hopeful: false }));
    }
    /** In some instance of its module and block. Names that a `for` binds are opaque. */
    valueOf(term) {
        return term.expression.kind === 'literal' ? (term.expression.value ?? eval_value/* NULL */.Cq) : this.cellOf(term).value;
    }
    cellOf({ node, block, expression }) {
        const scope = this.base.anyScopeAt(node);
        const instance = block && scope.anyInstance(block);
        const { cells } = instance ?? scope;
        const parts = (0,cache/* cached */.PO)(this.parts, cells, () => new Map());
        return cells.known(expression) ?? (0,cache/* cached */.PO)(parts, expression, () => scope.evaluate(expression, instance));
    }
    solve(term, goal) {
        const { expression } = term;
        const part = (inner, wanted) => this.solve((0,resolve/* beside */.vY)(term, inner), wanted);
        switch (expression.kind) {
            case 'literal':
                return ((0,scenarios_goal/* meets */.D)((0,variation/* valueAt */.fK)(this.valueOf(term), goal.path), goal) ?? goal.hopeful) ? scenarios_solutions/* SATISFIED */.L6 : scenarios_solutions/* UNSOLVABLE */.Yq;
            case 'group':
                return part(expression.inner, goal);
            case 'unary':
                return expression.operator === '!'
                    ? part(expression.operand, (0,scenarios_goal/* switched */.uE)(!(0,scenarios_goal/* wantsOn */.Rs)(goal), goal, model_type/* BOOL */.HX))
                    : scenarios_solutions/* UNSOLVABLE */.Yq;
            case 'conditional': {
                const { condition, whenTrue, whenFalse } = expression;
                const branch = (value, isTaken) => (0,scenarios_solutions/* both */.WP)(part(value, goal), () => part(condition, (0,scenarios_goal/* switched */.uE)(isTaken, goal, model_type/* BOOL */.HX)));
                return (0,scenarios_solutions/* either */.gP)(branch(whenTrue, true), branch(whenFalse, false));
            }
            case 'binary':
                if (['&&', '||'].includes(expression.operator))
                    return this.solveOperator(term, expression, goal);
        }
        const cell = this.cellOf(term);
        const state = (0,scenarios_goal/* meets */.D)((0,variation/* valueAt */.fK)(cell.value, goal.path), goal);
        if (state)
            return scenarios_solutions/* SATISFIED */.L6;
        // A name that a loop binds hides the variables that its collection comes from.
        const solutions = term.loops?.length || this.variables.bearOn(cell) ? this.steer(term, goal) : undefined;
        return solutions ?? (state === undefined && goal.hopeful ? scenarios_solutions/* SATISFIED */.L6 : scenarios_solutions/* UNSOLVABLE */.Yq);
    }
    /** Undefined where no variable has a say that we can follow. */
    steer(term, goal) {
        const { expression } = term;
        if (expression.kind === 'binary')
            return this.solveOperator(term, expression, goal);
        if (expression.kind === 'call')
            return solveCall(this, term, expression, goal);
        if (expression.kind === 'template')
            return solveText(this, term, expression.parts, goal);
        if (expression.kind === 'for')
            return this.solveLoop(term, expression, goal);
        const [step, ...path] = goal.path;
        const item = step === undefined ? undefined : itemOf(expression, step);
        if (item)
            return this.solve((0,resolve/* beside */.vY)(term, item), { ...goal, path });
        const byKey = expression.kind === 'traversal' ? this.solveSteps(term, expression, goal) : undefined;
        if (byKey)
            return byKey;
        const referent = (0,resolve/* referentOf */.F7)(term);
        if (referent)
            return this.solveName(term.node, referent, (0,scenarios_goal/* within */.ux)(pathOf(referent.steps), goal));
        const isWorkspace = variation/* WORKSPACE_NAMES */.jd.includes((0,references/* referenceAt */.DO)(expression)?.address ?? '');
        return isWorkspace ? this.variables.solve(variation/* WORKSPACE */.un, goal) : undefined;
    }
    solveName(node, referent, goal) {
        const { definition } = referent;
        if (!('block' in referent)) {
            if (definition)
                return this.walk.ask(definition, goal);
            return referent.kind === 'variable' && !node.caller ? this.variables.solve(referent.name, goal) : undefined;
        }
        const { block, instance } = referent;
        const present = () => this.forBlock({ node, block });
        const isCounted = block.repetition && (!instance || instance.kind === 'splat');
        if (!isCounted || ((0,scenarios_goal/* wantsOn */.Rs)(goal) && definition))
            return definition && (0,scenarios_solutions/* both */.WP)(this.walk.ask(definition, goal), present);
        const byCount = this.forBlock({ node, block }, (0,scenarios_goal/* switched */.uE)((0,scenarios_goal/* wantsOn */.Rs)(goal), goal));
        // What lies inside a lookup's result is also missing where the lookup runs, and finds nothing.
        const mayFindNothing = block.mode === 'data' && goal.hopeful && goal.path.length > 1 && !(0,scenarios_goal/* wantsOn */.Rs)(goal);
        return mayFindNothing ? (0,scenarios_solutions/* anyOf */.EB)(byCount, present()) : byCount;
    }
    /** Steps after something that is no name, and a key that a variable picks. */
    solveSteps(term, traversal, goal) {
        const { target, steps } = traversal;
        const at = steps.findIndex((step) => step.kind === 'index' && step.key.kind !== 'literal');
        const step = steps[at];
        if (step?.kind === 'index') {
            const table = (0,resolve/* beside */.vY)(term, at === 0 ? target : { ...traversal, steps: steps.slice(0, at) });
            const solutions = solveKey(this, table, step.key, (0,scenarios_goal/* within */.ux)(pathOf(steps.slice(at + 1)), goal));
            if (solutions.length > 0)
                return solutions;
        }
        return target.kind === 'name' ? undefined : this.solve((0,resolve/* beside */.vY)(term, target), (0,scenarios_goal/* within */.ux)(pathOf(steps), goal));
    }
    solveLoop(term, loop, goal) {
        const [step, ...path] = goal.path;
        const inside = (expression) => ({ ...term, expression, loops: [loop, ...(term.loops ?? [])] });
        const wanted = (0,scenarios_goal/* switched */.uE)(step !== undefined || (0,scenarios_goal/* wantsOn */.Rs)(goal), goal);
        const members = this.solve((0,resolve/* beside */.vY)(term, loop.collection), wanted);
        const { condition } = loop;
        const passes = () => (condition ? this.solve(inside(condition), wanted) : scenarios_solutions/* SATISFIED */.L6);
        if (!(0,scenarios_goal/* wantsOn */.Rs)(wanted))
            return (0,scenarios_solutions/* either */.gP)(members, condition ? passes() : scenarios_solutions/* UNSOLVABLE */.Yq);
        const kept = (0,scenarios_solutions/* both */.WP)(members, passes);
        return step === undefined ? kept : (0,scenarios_solutions/* both */.WP)(kept, () => this.solve(inside(loop.value), { ...goal, path }));
    }
    solveOperator(term, { operator, left, right }, goal) {
        const isOn = (0,scenarios_goal/* wantsOn */.Rs)(goal);
        if (['&&', '*', '||', '+'].includes(operator)) {
            const needsBoth = isOn === (operator === '&&' || operator === '*');
            const solveSide = (side) => this.solve((0,resolve/* beside */.vY)(term, side), (0,scenarios_goal/* switched */.uE)(isOn, goal, operator === '&&' || operator === '||' ? model_type/* BOOL */.HX : undefined));
            return needsBoth ? (0,scenarios_solutions/* allOf */.bn)([left, right], solveSide) : (0,scenarios_solutions/* either */.gP)(solveSide(left), solveSide(right));
        }
        if (['-', '/', '%'].includes(operator))
            return this.solve((0,resolve/* beside */.vY)(term, left), goal);
        const compare = (subject, other) => {
            if (subject.kind === 'literal')
                return undefined;
            const wanted = (0,scenarios_goal/* comparedWith */.o3)(operator, this.valueOf((0,resolve/* beside */.vY)(term, other)), subject === right, goal);
            return wanted && this.solve((0,resolve/* beside */.vY)(term, subject), wanted);
        };
        return compare(left, right) ?? compare(right, left) ?? (goal.hopeful ? scenarios_solutions/* SATISFIED */.L6 : scenarios_solutions/* UNSOLVABLE */.Yq);
    }
}
function pathOf(steps) {
    return steps.map((step) => (0,references/* selectedName */.FL)(step) ?? variation/* MEMBER */.ZX);
}
/** What a step picks from a written object or tuple. */
function itemOf(expression, step) {
    if (expression.kind === 'tuple')
        return step === variation/* MEMBER */.ZX ? expression.items[0] : undefined;
    const items = expression.kind === 'object' ? expression.items : [];
    return items.find(({ key }) => step === variation/* MEMBER */.ZX || (key.kind === 'literal' && key.value === step))?.value;
}

;// CONCATENATED MODULE: ./lib/engine/context.js






/** What a rule sees of one deployment. Nothing is read or evaluated until it is asked for. */
class DeploymentContext {
    deployment;
    plan;
    isChecked;
    /** Set where some of the deployment's values were changed. */
    scenario;
    /** What was not checked, and why. */
    notes = [];
    objects = [];
    /** A rule sets this where a second run, with the plan's values, might decide more. */
    wantsPlanValues = false;
    source;
    cache = {};
    constructor(source, scenario) {
        this.source = source;
        this.deployment = source.deployment;
        this.isChecked = source.isChecked ?? true;
        this.scenario = scenario;
        this.plan = scenario ? undefined : source.plan;
    }
    static of(root, more = {}) {
        return new DeploymentContext({ deployment: root.deployment, load: () => root, ...more });
    }
    inScenario(scenario) {
        return new DeploymentContext(this.source, scenario);
    }
    get root() {
        return this.scenario?.evaluation.root ?? (this.cache.root ??= this.source.load());
    }
    /** The same deployment at the base. Undefined without a base, and for one that is new. */
    get former() {
        return (this.cache.former ??= this.source.loadFormer?.());
    }
    /** The change adds this root, so its state is empty. */
    get isNew() {
        return this.source.isNew?.() ?? false;
    }
    /** What the change does to it. Undefined where we cannot tell what its state holds. */
    get forecast() {
        if (this.cache.forecast || this.scenario)
            return this.cache.forecast;
        const { links, deployment, former } = this;
        const linked = (root, revision) => links?.linked(deployment, root, revision) ?? root;
        const isEmpty = former ? links?.moveOf(deployment) !== undefined : this.isNew;
        const state = isEmpty ? forecast_state/* EMPTY_STATE */.Wk : former && (0,forecast/* applied */.Ic)(linked(former, 'base'));
        return (this.cache.forecast = state && (0,forecast/* plan */.et)(linked(this.root, 'head'), state, this.source.planOptions));
    }
    /** The real plan, where it shows what the change does. A failed one is partial, and an empty state is not where the base runs. */
    get tellingPlan() {
        const { plan, deployment } = this;
        if (!plan || plan.failed)
            return undefined;
        const forecast = plan.emptyState && this.former ? this.forecast : undefined;
        const touchesObjects = forecast && [...forecast.changes, ...forecast.unnamedChanges].some(({ before }) => before);
        return touchesObjects || (forecast && deployment.standing === 'library') ? undefined : plan;
    }
    /** Where other values are tried. What a change does not reach has no new finding under any values. */
    get focus() {
        const reach = this.source.focus ? undefined : this.forecast?.planning.reach;
        return this.source.focus ?? ((...place) => reach?.has(...place) ?? true);
    }
    /** Undefined where a root is looked at alone, as at the base. */
    get links() {
        return this.source.links;
    }
    get siblings() {
        return this.source.loadSiblings?.() ?? [];
    }
    get evaluation() {
        return this.scenario?.evaluation ?? (this.cache.evaluation ??= evaluation/* Evaluation */.J.of(this.root));
    }
    /** The repetitions, and the values with an index or a splat. */
    get checkedCells() {
        return (this.cache.cells ??= (0,checked_arguments/* checkedCells */.T0)(this.evaluation));
    }
    get solver() {
        return (this.cache.solver ??= new Solver(this.evaluation));
    }
    /** One instance of each module. */
    get modules() {
        const scopes = this.evaluation.scopes().toReversed();
        return (0,group/* distinctBy */.ey)(scopes, (scope) => scope.configAddress);
    }
    /** Whether the scenario has computed a cell anew. Always true outside one. */
    isChanged(cell) {
        return !this.scenario || cell.scope.evaluation === this.evaluation;
    }
    note(...notes) {
        this.notes.push(...notes);
    }
    noteObject(object) {
        this.objects.push(object);
    }
}


/***/ }),

/***/ 7363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ checkSyntax),
  w: () => (/* binding */ reviewSyntax)
});

// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/parse-file.js + 1 modules
var parse_file = __webpack_require__(8821);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(5919);
// EXTERNAL MODULE: ./lib/repository/assets.js
var assets = __webpack_require__(4403);
;// CONCATENATED MODULE: ./lib/repository/reference-parser.js



/** It takes seconds and a gigabyte on a file ten times this size. */
const MAX_LENGTH = 512 * 1024;
const START_TIMEOUT_MS = 30_000;
const FILE_TIMEOUT_MS = 5_000;
/** After this many crashes or time-outs, no more files are tried. */
const MAX_FAILURES = 3;
/** Each diagnostic starts with the file's name, so this one marks where the second begins. */
const NAME = '\u0001';
const FIRST_DIAGNOSTIC = /^parse config: \[.:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^;]*); (.*)/s;
/** hcl2json in a worker thread, which starts on first use and never keeps the process alive. */
class ReferenceParser {
    timeoutMs;
    worker;
    queue = Promise.resolve();
    failures = 0;
    constructor(timeoutMs = FILE_TIMEOUT_MS) {
        this.timeoutMs = timeoutMs;
    }
    /** Never rejects. */
    judge(text) {
        const verdict = this.queue.then(() => this.ask(text));
        this.queue = verdict;
        return verdict;
    }
    async ask(text) {
        if (text.length > MAX_LENGTH || this.failures >= MAX_FAILURES)
            return 'no answer';
        try {
            if (!this.worker)
                await nextReply((this.worker = startWorker()), START_TIMEOUT_MS);
            this.worker.postMessage({ name: NAME, text });
            return toVerdict(await nextReply(this.worker, this.timeoutMs));
        }
        catch {
            this.failures++;
            void this.worker?.terminate();
            this.worker = undefined;
            return 'no answer';
        }
    }
}
function startWorker() {
    const here = (0,external_node_url_.fileURLToPath)(import.meta.url);
    const runsSource = here.endsWith('.ts') && Boolean(process.features.typescript);
    const script = runsSource ? here.replace(/[\w-]+\.ts$/, 'hcl2json-worker.ts') : (0,assets/* assetPath */.Q)('hcl2json', 'index.js');
    // Its output is captured and never read, as ours may be JSON.
    const worker = new external_node_worker_threads_.Worker(script, { stdout: true, stderr: true, execArgv: [], env: {} });
    // An error between two requests would otherwise end the process.
    worker.on('error', () => undefined).unref();
    return worker;
}
function nextReply(worker, timeoutMs) {
    let timer;
    return new Promise((resolve, reject) => {
        // If our own thread was busy meanwhile, the reply is waiting: let it in first.
        timer = setTimeout(() => setImmediate(reject, new Error('hcl2json timed out')), timeoutMs);
        worker.once('message', resolve).once('exit', reject);
    }).finally(() => {
        clearTimeout(timer);
        worker.removeAllListeners('message').removeAllListeners('exit').unref();
    });
}
function toVerdict(reply) {
    // These come after parsing, from valid code that has no JSON form.
    if (reply === null || reply.startsWith('convert to HCL:'))
        return 'valid';
    const match = FIRST_DIAGNOSTIC.exec(reply);
    if (!match)
        throw new Error(reply);
    const [, line, column, endLine = line, endColumn, summary = '', rest = ''] = match;
    const [detail = ''] = rest.slice(0, -1).split(new RegExp(` ${NAME}:\\d+,\\d+-[\\d,]+: `));
    return {
        line: Number(line),
        column: Number(column),
        endLine: Number(endLine),
        endColumn: Number(endColumn),
        summary,
        detail: detail.replace(new RegExp(`${NAME}:(\\d+)[\\d,-]*\\d`, 'g'), 'line $1'),
    };
}

// EXTERNAL MODULE: ./lib/model/syntax.js
var syntax = __webpack_require__(8050);
// EXTERNAL MODULE: ./lib/repository/source-files.js
var source_files = __webpack_require__(5693);
;// CONCATENATED MODULE: ./lib/repository/hcl2json.js









const parser = new ReferenceParser();
const verdicts = new WeakMap();
/**
 * One finding for each edited file that does not parse. HashiCorp's parser decides and words it; ours stands in for
 * JSON, and where that one gives no answer.
 */
async function checkSyntax(files) {
    const findings = [];
    for (const source of files) {
        const ours = ownVerdict(source);
        const verdict = ours === 'too deep' ? 'no answer' : await verdictOn(source);
        if (typeof verdict === 'object')
            findings.push(toFinding(source, verdict));
        else if (verdict === 'no answer' && typeof ours === 'object')
            findings.push(ours);
    }
    return { findings };
}
/** Gives HashiCorp's parser the last word on the files that ours rejected. Where there are none, it is not started. */
async function reviewSyntax(problems) {
    const findings = [];
    const notes = [];
    for (const problem of problems) {
        const { source } = problem.at.range;
        // A binary file has no text, and its finding names the cause already.
        const verdict = source.text === '' ? 'no answer' : await verdictOn(source);
        if (verdict === 'valid')
            notes.push((0,source_files/* notCheckedNote */.P)(source.path, 'it is valid, but tofu-converge cannot parse it'));
        else
            findings.push(verdict === 'no answer' ? problem : toFinding(source, verdict));
    }
    return { findings, notes };
}
function ownVerdict(source) {
    try {
        (0,parse_file/* parseFile */.C)(source);
        return 'valid';
    }
    catch (error) {
        if (error instanceof limits/* HclLimitError */.NF)
            return 'too deep';
        if (error instanceof syntax_error/* HclSyntaxError */.j)
            return (0,syntax/* syntaxFinding */.pR)(error.range, error.message);
        throw error;
    }
}
function verdictOn(source) {
    if ((0,file_names/* isJsonFile */.Hz)(source.path))
        return Promise.resolve('no answer');
    return (0,cache/* cached */.PO)(verdicts, source, () => parser.judge(source.text));
}
function toFinding(source, { line, column, endLine, endColumn, summary, detail }) {
    const start = offsetAt(source, line, column);
    const range = { source, start, end: Math.max(start, offsetAt(source, endLine, endColumn)) };
    const finding = (0,syntax/* syntaxFinding */.pR)(range, summary.charAt(0).toLowerCase() + summary.slice(1));
    return { ...finding, notes: [detail.replace(/\s+/g, ' ')] };
}
function offsetAt(source, line, column) {
    const starts = (0,range/* lineStarts */._$)(source);
    const start = starts[line - 1] ?? source.text.length;
    const text = source.text.slice(start, starts[line]).replace(/\r?\n$/, '');
    // Splitting into characters is slow on a long line, and most lines are ASCII.
    if (!/[^\t -~]/.test(text))
        return start + Math.min(column - 1, text.length);
    let passed = 0;
    for (const { index } of new Intl.Segmenter().segment(text))
        if (++passed === column)
            return start + index;
    return start + text.length;
}


/***/ }),

/***/ 5348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   ON: () => (/* binding */ ON),
/* harmony export */   Rs: () => (/* binding */ wantsOn),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   iz: () => (/* binding */ equalTo),
/* harmony export */   o3: () => (/* binding */ comparedWith),
/* harmony export */   uE: () => (/* binding */ switched),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _eval_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9983);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);


const ON = { kind: 'on', path: [], hopeful: true };
function switched(isOn, { hopeful }, type) {
    return { kind: isOn ? 'on' : 'off', path: [], hopeful, type };
}
function equalTo(value, { hopeful }, isEqual = true) {
    return { kind: isEqual ? 'is' : 'is-not', value, path: [], hopeful };
}
/** The same goal, for a value that holds this one after some steps. */
function within(steps, goal) {
    return steps.length > 0 ? { ...goal, path: [...steps, ...goal.path] } : goal;
}
/** What one side of a comparison must be, where the other is a constant. */
function comparedWith(operator, value, isRight, goal) {
    const isOn = wantsOn(goal);
    if (operator === '==' || operator === '!=') {
        const isEqual = isOn === (operator === '==');
        if (isConstant(value))
            return equalTo(value, goal, isEqual);
        return (0,_eval_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .hasNoMembers */ .Bj)(value) ? switched(!isEqual, goal) : undefined;
    }
    if (typeof value !== 'number')
        return undefined;
    const isAbove = (operator.startsWith('>') !== isRight) === isOn;
    const isStrict = operator.endsWith('=') !== isOn;
    return equalTo(value + (isStrict ? (isAbove ? 1 : -1) : 0), goal);
}
function isConstant(value) {
    return value !== undefined && (typeof value !== 'object' || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(value));
}
function isOn(value) {
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbolic */ .pE)(value))
        return value.min !== undefined && value.min > 0 ? true : undefined;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return (0,_eval_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(value) !== 0;
    return typeof value === 'object' ? !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(value) : ![false, 0, '', 'false', '0'].includes(value);
}
/** Whether a goal asks for something or for nothing, as it would of a condition or a length. */
function wantsOn(goal) {
    if (!('value' in goal))
        return goal.kind === 'on';
    return isOn(goal.value) === (goal.kind === 'is');
}
/** Undefined where we cannot tell. */
function meets(value, goal) {
    if (value === undefined)
        return undefined;
    if (!('value' in goal)) {
        const state = isOn(value);
        return state === undefined ? undefined : state === wantsOn(goal);
    }
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbolic */ .pE)(value) && !(value.notNull && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(goal.value)))
        return undefined;
    const isEqual = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(goal.value) ? (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(value) : value === goal.value;
    return isEqual === (goal.kind === 'is');
}
function keyOf(goal) {
    const detail = 'value' in goal ? JSON.stringify((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(goal.value) ? null : goal.value) : goal.type?.kind;
    return `${goal.kind} ${goal.hopeful} ${detail} ${goal.path.join()}`;
}


/***/ })

};
