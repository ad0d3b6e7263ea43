export const id = 620;
export const ids = [620,289];
export const modules = {

/***/ 152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I_: () => (/* binding */ neighboursIn),
/* harmony export */   LE: () => (/* binding */ changesMore),
/* harmony export */   RM: () => (/* binding */ NO_VALUES),
/* harmony export */   VS: () => (/* binding */ deploymentsElsewhere)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6998);
/* harmony import */ var _repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3295);
/* harmony import */ var _repository_deployments_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9601);
/* harmony import */ var _repository_deployments_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3747);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5656);
/* harmony import */ var _select_affected_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(289);







/** The values of a run are for its own roots, so the others are taken as the repository has them. */
const NO_VALUES = { vars: [], varFiles: [], backendConfig: [], env: {}, plan: 'off' };
/** The repository's deployments that lie outside the paths that the run was given. */
async function deploymentsElsewhere({ repository, settings, options, allDeployments, }) {
    const { cwd, paths, planJson } = options;
    if (!planJson && paths.some((path) => (0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path), repository.top)))
        return [];
    const own = new Set(allDeployments.map(({ root }) => root));
    const roots = repository
        .findRoots([repository.top], { exclude: (path) => settings.isExcluded(path) })
        .filter(({ directory }) => !own.has(directory));
    const found = roots.map((root) => (0,_repository_deployments_index_js__WEBPACK_IMPORTED_MODULE_1__/* .deploymentsOf */ .o)(repository, { ...root, named: false }, settings, NO_VALUES));
    return (await Promise.all(found)).flat();
}
/** Whether configuration or values have changed outside the directories of the checked roots. */
function changesMore({ changedFiles = [], deployments }) {
    const own = new Set(deployments.map(({ root }) => root));
    return changedFiles.some((path) => (0,_repository_affected_root_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isConfigurationOrValues */ .M)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && !own.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
}
/** Every deployment that has a state, whether the change affects it or not. */
function neighboursIn({ repository, options, allDeployments }, elsewhere) {
    const load = (deployment, values) => {
        const isApplied = deployment.origin.kind !== 'library' && !deployment.onlyIfPlanned;
        const root = isApplied ? (0,_select_affected_js__WEBPACK_IMPORTED_MODULE_3__.loadQuietly)(deployment, repository, values) : undefined;
        return root?.hasState ? [root] : [];
    };
    return {
        roots: [
            ...allDeployments.flatMap((one) => load(one, options)),
            ...elsewhere.flatMap((one) => load(one, NO_VALUES)),
        ],
        mayShareAccount(...pair) {
            const [a = [], b = []] = pair.map(({ deployment }) => (0,_repository_deployments_names_js__WEBPACK_IMPORTED_MODULE_5__/* .stagesIn */ .Fi)((0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_6__/* .titleOf */ .Gg)(deployment)));
            return a.length === 0 || b.length === 0 || a.some((stage) => b.includes(stage));
        },
    };
}


/***/ }),

/***/ 5442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ loadDeployment)
/* harmony export */ });
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4176);

function loadDeployment(deployment, { repository, options }) {
    try {
        const loaded = repository.load(deployment, options);
        return { ...loaded, deployment, modules: (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .localModulesOf */ .Wo)(loaded.root.tree) };
    }
    catch (error) {
        return { deployment, error };
    }
}


/***/ }),

/***/ 3620:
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
// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/parse-file.js + 3 modules
var parse_file = __webpack_require__(7720);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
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

// EXTERNAL MODULE: ./lib/rules/syntax.js
var syntax = __webpack_require__(4160);
// EXTERNAL MODULE: ./lib/repository/source-files.js
var source_files = __webpack_require__(5693);
;// CONCATENATED MODULE: ./lib/repository/hcl2json.js








const parser = new ReferenceParser();
const verdicts = new WeakMap();
/**
 * One finding for each file that does not parse. HashiCorp's parser decides and words it; ours stands in for JSON,
 * and where that one gives no answer. `unchecked` has the paths of the files that pass without its word.
 */
async function checkSyntax(files) {
    const findings = [];
    const unchecked = [];
    for (const source of files) {
        const ours = ownVerdict(source);
        const verdict = ours === 'too deep' ? 'no answer' : await verdictOn(source);
        if (typeof verdict === 'object')
            findings.push(toFinding(source, verdict));
        else if (verdict === 'valid')
            continue;
        else if (typeof ours === 'object')
            findings.push(ours);
        else if (ours === 'too deep' || !(0,file_names/* isJsonFile */.Hz)(source.path))
            unchecked.push(source.path);
    }
    return { findings, unchecked };
}
/** Gives HashiCorp's parser the last word on the files that ours rejected, and has it check the changed ones too. */
async function reviewSyntax(problems, changed) {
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
    const rejected = new Set(problems.map(({ at }) => at.range.source.path));
    const others = await checkSyntax(changed.filter(({ path, text }) => text !== '' && !rejected.has(path)));
    const secondOpinion = (path) => `hcl2json gave no second opinion on the syntax of \`${path}\``;
    return { findings: [...findings, ...others.findings], notes: [...notes, ...others.unchecked.map(secondOpinion)] };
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
    let verdict = verdicts.get(source);
    if (!verdict)
        verdicts.set(source, (verdict = parser.judge(source.text)));
    return verdict;
}
function toFinding(source, { line, column, endLine, endColumn, summary, detail }) {
    const start = offsetAt(source, line, column);
    const range = { source, start, end: Math.max(start, offsetAt(source, endLine, endColumn)) };
    const finding = (0,syntax/* syntaxFinding */.pR)(range, summary.charAt(0).toLowerCase() + summary.slice(1));
    return { ...finding, notes: [detail.replace(/\s+/g, ' ')] };
}
function offsetAt(source, line, column) {
    const starts = (0,model_range/* lineStarts */._$)(source);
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

// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/edits.js + 2 modules
var fixes_edits = __webpack_require__(7230);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/resolve.js
var resolve = __webpack_require__(308);
// EXTERNAL MODULE: ./lib/semantic/sources.js
var sources = __webpack_require__(3030);
;// CONCATENATED MODULE: ./lib/check/confirm/adoption-hazards.js







const LONGEST_VALUE = 60;
const MOST_SETTINGS = 12;
function destroys({ action }) {
    return action === 'delete' || action === 'replace';
}
/** Whether judging these imports takes `show -json`, which costs as much as the plan. */
function needsValues(changes) {
    const imports = changes.filter(({ importId }) => importId !== undefined);
    const mayCollide = (one, other) => other !== one && other.type === one.type && (destroys(other) || other.importId === one.importId);
    return imports.some((one) => one.action !== 'no-op' || changes.some((other) => mayCollide(one, other)));
}
/** An argument's name, with its live value where that is short and not sensitive. */
function describe(values, path) {
    const live = (0,plan_values/* valueAt */.fK)(values.before, path);
    const text = live === undefined || typeof live === 'object' ? '' : JSON.stringify(live);
    const isShown = text !== '' && text.length <= LONGEST_VALUE && !text.includes('`') && !(0,plan_values/* isSensitiveAt */.Sd)(values, path);
    return `\`${path.join('.').replaceAll('`', "'")}\`${isShown ? ` (now \`${text}\`)` : ''}`;
}
/** Why one import must not be offered. */
function hazardOf(imported, adopting) {
    const { changes, values: plan } = adopting;
    const { address, type, importId = '' } = imported;
    const values = plan?.changes.get(address);
    if (destroys(imported)) {
        const causes = values?.replacePaths.map((path) => describe(values, path)) ?? [];
        const cause = causes.length > 0
            ? `, as the code differs from it in ${causes.join(', ')}: put the live value in the code first`
            : '';
        return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
    }
    const repointed = repointedBy(imported, adopting);
    if (repointed)
        return repointed;
    const idAt = (at) => (0,plan_values/* valueAt */.fK)(plan?.changes.get(at)?.before, ['id']);
    const isSameObject = (at) => idAt(at) !== undefined && [importId, idAt(address)].includes(idAt(at));
    const others = changes.filter((other) => other !== imported && other.type === type);
    const deleted = others.find((other) => destroys(other) && (!plan || isSameObject(other.address)));
    if (deleted) {
        return `the object that \`${address}\` imports ${plan ? 'would' : 'may'} be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
    }
    // In another region, the same name is another object.
    const placeAt = (at) => JSON.stringify((0,providers/* providerOf */.lc)(type)?.identifying?.map((path) => (0,plan_values/* valueAt */.fK)(plan?.changes.get(at)?.before, path.split('.'))));
    const twin = others.find((other) => other.importId === importId && plan && placeAt(other.address) === placeAt(address));
    if (twin)
        return `\`${address}\` and \`${twin.address}\` would import the same object`;
    // Terraform accepts a sensitive ID, and prints it.
    const isInId = ([name, value]) => typeof value === 'string' &&
        value.length > 3 &&
        importId.includes(value) &&
        !!values &&
        (0,plan_values/* isSensitiveAt */.Sd)(values, [name]);
    const secret = (0,plan_values/* isJsonObject */.OW)(values?.after) ? Object.entries(values.after).find(isInId) : undefined;
    return secret && `the import ID of \`${address}\` would show its sensitive \`${secret[0]}\``;
}
function resourceAt(address, root) {
    return root && (0,graph/* blocksAlong */.w$)((0,graph/* graphOf */.cQ)(root.tree), (0,model_address/* withoutKeys */.Pe)(address)).at(-1);
}
/** An alias that is imported without its key would be pointed at a new, empty one. */
function repointedBy({ address }, { changes, values, root }) {
    const [resource, change] = [resourceAt(address, root), values?.changes.get(address)];
    if (!resource || !change)
        return undefined;
    const created = new Set(changes.flatMap((one) => (one.action === 'create' ? (0,model_address/* withoutKeys */.Pe)(one.address) : [])));
    for (const [name, { value }] of resource.block.arguments.attributes) {
        if (!(0,plan_values/* isUnknownAt */.ET)(change, [name]) || (0,plan_values/* textAt */.$6)(change.before, [name]) === undefined)
            continue;
        const parent = (0,sources/* blocksBehind */.rI)(resource.node, value).find((source) => created.has((0,graph/* addressOf */.ci)(source)) && !(0,providers/* providerOf */.lc)(source.block.type)?.isLocal);
        if (parent && !isBuiltText((0,resolve/* follow */.e6)(resource.node, value).expression))
            return `the \`${name}\` of \`${address}\` would be pointed away from its live object, at a new \`${(0,graph/* addressOf */.ci)(parent)}\`: import that one too`;
    }
    return undefined;
}
/** A document, such as a policy, only mentions other objects. */
function isBuiltText(expression) {
    return expression.kind === 'template' || (0,nodes/* isCall */.nT)(expression, 'jsonencode', 'yamlencode', 'templatefile');
}
function isEmpty(value) {
    return (value === undefined ||
        value === null ||
        value === '' ||
        (typeof value === 'object' && Object.keys(value).length === 0));
}
/** The live settings that the first apply after an import resets. */
function overwritten({ address, type }, { values: plan, root }) {
    const values = plan?.changes.get(address);
    if (!values)
        return [];
    const written = resourceAt(address, root)?.block.arguments.attributes;
    const differs = (path) => {
        const live = (0,plan_values/* valueAt */.fK)(values.before, path);
        // What the provider computes anew, such as a version number, is no setting.
        const isDecided = !(0,plan_values/* isUnknownAt */.ET)(values, path) || !!written?.has(String(path[0]));
        return isDecided && !isEmpty(live) && JSON.stringify(live) !== JSON.stringify((0,plan_values/* valueAt */.fK)(values.after, path));
    };
    const paths = Object.entries((0,plan_values/* isJsonObject */.OW)(values.before) ? values.before : {})
        .filter(([name]) => !(0,providers/* providerOf */.lc)(type)?.mirrors?.includes(name) && differs([name]))
        .flatMap(([name, live]) => (0,plan_values/* isJsonObject */.OW)(live) && !(0,plan_values/* isSensitiveAt */.Sd)(values, [name]) ? Object.keys(live).map((key) => [name, key]) : [[name]])
        .filter(differs);
    const more = paths.length > MOST_SETTINGS ? [`${paths.length - MOST_SETTINGS} more`] : [];
    return [...paths.slice(0, MOST_SETTINGS).map((path) => describe(values, path)), ...more];
}

;// CONCATENATED MODULE: ./lib/check/confirm/confirm.js





/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;
/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
async function confirmFixes(findings, { planner, plan, root }) {
    const verdicts = new Map();
    let waiting = worthPlanning(findings, plan?.failed);
    for (let plans = 0; planner && plan && waiting.length > 0 && plans < MOST_PLANS; plans++) {
        const batch = compatible(waiting);
        const { facts: after, values: show } = await planner.replan(trialOf(batch));
        const values = needsValues(after.changes) ? await show() : undefined;
        const { environment } = planner;
        const trial = { batch, before: plan, after, changes: after.changes, values, root, environment };
        const refusals = refusalsIn(trial);
        for (const [finding, reason] of refusals)
            verdicts.set(finding, (0,advice/* withdrawn */.VJ)(finding.fix, reason));
        if (refusals.size === 0)
            for (const finding of batch)
                verdicts.set(finding, confirmed(finding, trial));
        waiting = waiting.filter((finding) => !verdicts.has(finding));
    }
    return findings.map((finding) => {
        const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? unconfirmed(finding.fix) : undefined);
        return fix ? { ...finding, fix } : finding;
    });
}
/** The first plan that `confirmFixes` would ask for, so that it can run beside the root's own. */
function expectedTrial(findings) {
    const batch = compatible(worthPlanning(findings));
    return batch.length > 0 ? trialOf(batch) : undefined;
}
function worthPlanning(findings, planFailed = false) {
    return findings.filter((finding) => !!finding.fix?.edits.length && (finding.fix.safety === 'unsafe' || (planFailed && finding.severity === 'error')));
}
function trialOf(batch) {
    return { files: (0,fixes_edits/* applyEdits */.ct)(batch.flatMap(({ fix }) => fix.edits)) };
}
function compatible(findings) {
    const batch = [];
    for (const next of findings) {
        if (!batch.some(({ fix }) => (0,fixes_edits/* clash */.Gn)(fix, next.fix)))
            batch.push(next);
    }
    return batch;
}
/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
function concerns({ address, fix }, instance) {
    const block = (0,model_address/* withoutKeys */.Pe)(instance);
    return [address, ...(fix.imports ?? [])].some((own) => block === own || block.startsWith(`${own}.`));
}
function importsOf(finding, { after }) {
    return after.changes.filter(({ address, importId }) => importId !== undefined && concerns(finding, address));
}
function isCausedBy(error, finding, { batch }) {
    const { place } = error;
    const all = batch.flatMap(({ fix }) => fix.edits);
    const isInEdit = finding.fix.edits.some((edit) => {
        if (edit.range.source.path !== place?.file)
            return false;
        const { first, last } = (0,fixes_edits/* linesAfter */.EU)(edit, all);
        return place.line <= last && first <= place.endLine;
    });
    // A failed import has no place. Its address is only in the text.
    const named = (0,model_address/* withoutKeys */.Pe)(`${error.address ?? ''} ${(0,plan/* fullTextOf */.G)(error)}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
    return isInEdit || named.some((word) => finding.fix.imports?.includes(word));
}
function explain(error, { fix }) {
    const [{ summary }, text] = [error, (0,plan/* fullTextOf */.G)(error)];
    if (fix.imports?.length && /zero or one element/.test(text)) {
        return 'more than one object matches the lookup, so it is not clear which to import';
    }
    if (fix.imports?.length && /sensitive/i.test(text) && /import|for_each/.test(summary)) {
        return 'the import ID would be a sensitive value';
    }
    return `the fixed code fails to plan (${summary})`;
}
function refusalsIn(trial) {
    const { batch, before, after, environment } = trial;
    const isOld = (error) => before.errors.some((old) => old.summary === error.summary && old.detail === error.detail && old.place?.file === error.place?.file);
    const newErrors = after.errors.filter((error) => !isOld(error));
    const refusals = new Map();
    const refuse = (finding, reason) => {
        if (reason)
            refusals.set(finding, `in ${environment}, ${reason}`);
    };
    for (const finding of batch) {
        const error = newErrors.find((one) => isCausedBy(one, finding, trial));
        const hazard = importsOf(finding, trial)
            .map((one) => hazardOf(one, trial))
            .find(Boolean);
        refuse(finding, hazard ?? (error ? explain(error, finding) : (missedBy(finding, trial) ?? duplicateOf(finding, trial))));
    }
    // A plan that failed before may have hidden what appears now.
    if (refusals.size > 0 || before.failed)
        return refusals;
    const [error] = newErrors;
    const wasDestroyed = new Set(before.changes.filter(destroys).map(({ address }) => address));
    const lost = after.changes.find((change) => destroys(change) && !wasDestroyed.has(change.address));
    const suspect = error ? error.address : lost?.address;
    const suspects = batch.filter((finding) => suspect !== undefined && concerns(finding, suspect));
    for (const finding of suspects.length > 0 ? suspects : batch) {
        refuse(finding, error ? explain(error, finding) : lost && `the fixed code would destroy \`${lost.address}\``);
    }
    return refusals;
}
function missedBy({ fix }, { after }) {
    const isCreated = (instance) => after.changes.some(({ address, action }) => address === instance && action === 'create');
    const missed = fix.existing?.find(({ instance }) => isCreated(instance));
    return missed && `the lookup misses the object of \`${missed.instance}\`, which would still be created`;
}
/** Where the old guard found something that the new lookup does not, the fix would make a second object. */
function duplicateOf(finding, { before, after }) {
    const isGuarded = (change) => concerns(finding, change.address);
    const wasSkipped = !before.failed && !before.changes.some(isGuarded) && !finding.fix.existing;
    const created = after.changes.find((change) => change.action === 'create' && isGuarded(change));
    const isSecond = created && wasSkipped && finding.fix.imports?.length && importsOf(finding, { after }).length === 0;
    return isSecond
        ? `the guard finds an object that differs from \`${created.address}\`, which would be created beside it`
        : undefined;
}
function unconfirmed(fix) {
    return (0,advice/* withCaveats */.iZ)({ ...fix, notes: [advice/* UNCONFIRMED */.PG, ...fix.notes] }, advice/* UNCONFIRMED */.PG);
}
function confirmed(finding, trial) {
    const { fix } = finding;
    const { batch, after, environment } = trial;
    if (after.failed) {
        const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
        const note = `no plan has confirmed this fix: with it, the plan in ${environment} still fails${cause}`;
        return { ...fix, notes: [note, ...fix.notes] };
    }
    // The imports of existing objects are joined into one fix later.
    const joined = fix.existing ? batch.filter((one) => one.fix.existing) : [finding];
    const others = new Set(batch.map((one) => !!one.fix.existing || one.fix.edits)).size - 1;
    const together = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
    const imports = importsOf(finding, trial);
    const destroyed = `${after.changes.filter(destroys).length} to destroy`;
    const all = after.changes.filter(({ address, importId }) => importId !== undefined && joined.some((one) => concerns(one, address)));
    const counts = fix.imports?.length ? `${all.length} to import, ${destroyed}` : `no errors, ${destroyed}`;
    // A block that has a finding of its own speaks for itself.
    const reported = new Set(batch.map(({ address }) => address));
    const own = imports.filter(({ address }) => (0,model_address/* withoutKeys */.Pe)(address) === finding.address || !reported.has((0,model_address/* withoutKeys */.Pe)(address)));
    const overwrites = own.flatMap((change) => {
        const settings = overwritten(change, trial).join(', ');
        return settings ? [`in ${environment}, adopting \`${change.address}\` overwrites its live ${settings}`] : [];
    });
    const notes = [`confirmed by a plan in ${environment}${together}: ${counts}`, ...overwrites, ...fix.notes];
    return { ...fix, notes, confirmedIn: [environment] };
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
function forGeneratedFile(finding, module, rules) {
    const construct = constructOf(module, finding);
    const fix = asAdvice(finding.fix, 'this file is generated, so change what generates it');
    if (construct === undefined)
        return { ...finding, fix };
    const notes = [`this is synthesized from the construct \`${construct}\``, ...finding.notes];
    const help = rules.find(({ name }) => name === finding.rule)?.cdktfHelp;
    return help ? { ...finding, notes, help, fix: undefined } : { ...finding, notes, fix };
}
/** A root that was downloaded also holds the files that lie in its Terragrunt unit's directory. */
function installedFiles(tree) {
    const local = new Set(tree.installed ? [] : (0,graph/* localModulesOf */.Wo)(tree));
    const isUnits = ({ path }) => external_node_path_.posix.dirname(path) === tree.module.directory;
    return new Set((0,graph/* modulesOf */.XG)(tree).flatMap((module) => (local.has(module) ? [] : module.files.filter((file) => !isUnits(file)))));
}
/** `node` is the module that the finding is in. */
function anchored(finding, node, rules) {
    const installed = installedFiles(node.root.tree);
    const own = { ...finding, related: finding.related.filter(({ range }) => !installed.has(range.source)) };
    const { source, start } = finding.at.range;
    const { downloadedAt } = node.root.tree;
    const broughtInAt = downloadedAt && installed.has(source) ? downloadedAt : node.installedBy?.block.header;
    if (!broughtInAt)
        return (0,fixes_edits/* isGenerated */.UK)(source) ? forGeneratedFile(own, node.module, rules) : own;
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
    return {
        notes: [...limitNotes(evaluation), ...(unchecked.length > 0 ? [undecidedNote(unchecked, causes)] : [])],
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
        variables: cells.filter(isUnset).map(({ address }) => address.slice('var.'.length)),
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
;// CONCATENATED MODULE: ./lib/engine/error-location.js






/** Undefined where the error names neither a place nor a block that we have read. */
function locate(evaluation, { place, address }) {
    const [root, named] = [(0,graph/* graphOf */.cQ)(evaluation.root.tree), (0,model_address/* withoutKeys */.Pe)(address ?? '')];
    if (!place) {
        const last = (0,graph/* blocksAlong */.w$)(root, named).at(-1);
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

;// CONCATENATED MODULE: ./lib/engine/plan-errors.js



/** Gives each of the plan's errors to the suspect that predicted it, or else makes a finding of it. */
function explainPlanErrors(context, suspects, rules) {
    const confirmed = new Set();
    const others = new Map();
    for (const located of firstCauses(context.evaluation, context.plan?.errors ?? [])) {
        const predicted = suspects.filter((suspect) => predicts(suspect, located));
        // Several calls of a module share its lines: one that fails as things are goes before one that only could.
        const current = predicted.filter(({ finding }) => finding.witness === undefined);
        for (const suspect of current.length > 0 ? current : predicted)
            confirmed.add(suspect);
        const description = predicted.length === 0 && plan_errors_describe(located, context, rules);
        if (!description)
            continue;
        const { address = '', node = context.evaluation.rootScope.node } = located.location ?? {};
        const finding = (0,engine_suspect/* findingOf */.hD)(address, { ...description, evidence: 'plan' });
        if (!others.has((0,engine_suspect/* identityOf */.cu)(finding)))
            others.set((0,engine_suspect/* identityOf */.cu)(finding), { finding, node });
    }
    return { confirmed, others: [...others.values()] };
}
function predicts({ failure }, { error, location }) {
    const point = location && { ...location.range, end: location.range.start };
    return !!point && !!failure?.isReportedAs(error) && failure.places.some((place) => (0,model_range/* encloses */.t$)(place, point));
}
function plan_errors_describe({ error, location }, context, rules) {
    for (const rule of rules) {
        const description = location && rule.explainPlanError?.(error, location);
        if (description)
            return description;
    }
    return rules.find((rule) => rule.explainOtherPlanError)?.explainOtherPlanError?.(error, location, context);
}
/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses(evaluation, errors) {
    const all = errors.map((error) => ({ error, location: locate(evaluation, error) }));
    const isOfValue = ({ summary }) => /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
    const failed = new Set(all.flatMap(({ error, location }) => (!isOfValue(error) && location?.attribute) || []));
    return all.filter(({ error, location }) => !(isOfValue(error) && location?.attribute && failed.has(location.attribute)));
}

// EXTERNAL MODULE: ./lib/engine/severity.js
var severity = __webpack_require__(71);
// EXTERNAL MODULE: ./lib/eval/definition.js
var definition = __webpack_require__(7481);
// EXTERNAL MODULE: ./lib/engine/scenarios/for-repetitions.js
var for_repetitions = __webpack_require__(3984);
// EXTERNAL MODULE: ./lib/eval/collections.js
var collections = __webpack_require__(9983);
;// CONCATENATED MODULE: ./lib/engine/scenarios/goal.js


const ON = { kind: 'on', hopeful: true };
function switched(isOn, { hopeful }, type) {
    return { kind: isOn ? 'on' : 'off', hopeful, type };
}
function equalTo(value, { hopeful }, isEqual = true) {
    return { kind: isEqual ? 'is' : 'is-not', value, hopeful };
}
function isConstant(value) {
    return value !== undefined && (typeof value !== 'object' || (0,eval_value/* isNull */.kZ)(value));
}
function isOn(value) {
    if ((0,eval_value/* isSymbolic */.pE)(value))
        return value.min !== undefined && value.min > 0 ? true : undefined;
    if ((0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value))
        return (0,collections/* lengthOf */.Y5)(value) !== 0;
    return !(0,eval_value/* isNull */.kZ)(value) && ![false, 0, '', 'false', '0'].includes(value);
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
    if ((0,eval_value/* isSymbolic */.pE)(value) && !(value.notNull && (0,eval_value/* isNull */.kZ)(goal.value)))
        return undefined;
    const isEqual = (0,eval_value/* isNull */.kZ)(goal.value) ? (0,eval_value/* isNull */.kZ)(value) : value === goal.value;
    return isEqual === (goal.kind === 'is');
}
function keyOf(goal) {
    const detail = 'value' in goal ? JSON.stringify((0,eval_value/* isNull */.kZ)(goal.value) ? null : goal.value) : goal.type?.kind;
    return `${goal.kind} ${goal.hopeful} ${detail}`;
}

// EXTERNAL MODULE: ./lib/engine/scenarios/scenario.js
var scenarios_scenario = __webpack_require__(9774);
// EXTERNAL MODULE: ./lib/engine/scenarios/tracer.js + 1 modules
var tracer = __webpack_require__(3887);
// EXTERNAL MODULE: ./lib/engine/scenarios/ways.js
var scenarios_ways = __webpack_require__(1228);
;// CONCATENATED MODULE: ./lib/engine/scenarios/for-blocks.js








// A rule that looks at the whole deployment costs as much for one changed block as for all. So the blocks that are off
// are switched on together, in a few batches, and only a finding is traced back to the settings that it needs.
const MOST_BATCHES = 4;
const FILE_TESTS = new Set(['file', 'fileexists', 'fileset']);
class Batch {
    switches = [];
    byVariable = new Map();
    byAddress = new Map();
    /** False where it contradicts one that is in the batch. */
    add(one) {
        const joined = one.way.map((setting) => (0,scenarios_ways/* merged */.Zu)(this.byVariable.get(setting.variable) ?? [], [setting]));
        if (joined.includes(undefined))
            return false;
        for (const setting of one.way) {
            this.byVariable.set(setting.variable, (0,scenarios_ways/* merged */.Zu)(this.byVariable.get(setting.variable) ?? [], [setting]) ?? []);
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
function* blockScenarios(solver, isWatched) {
    const { base } = solver;
    let waiting = switchesOf(solver, isWatched);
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
const LOOKUPS = new tracer/* Tracer */.sh(({ reference, call }) => reference?.scope === 'data' || FILE_TESTS.has(call ?? ''));
function switchesOf(solver, isWatched) {
    const { base } = solver;
    return (0,graph/* graphOf */.cQ)(base.root.tree)
        .all()
        .flatMap((node) => {
        const blocks = node.blocks().filter(isWatched);
        if (blocks.length === 0)
            return [];
        const scope = base.anyScopeAt(node);
        const [called, assumed] = [solver.forPosition({ node }), undecidedCalls(scope)];
        return blocks.flatMap(({ block }) => (0,scenarios_ways/* both */.WP)(called, () => waysToTakeEffect(scope, block, solver))
            .filter((way) => way.length > 0 || assumed.length > 0)
            .map((way) => ({ node, block, way, assumed })));
    });
}
/** The block is on; a lookup has a say in whether it is; each of its `dynamic` blocks is on. */
function waysToTakeEffect(scope, block, solver) {
    const present = solver.forBlock(scope, block).slice(0, 1);
    const decidedByLookup = (0,for_repetitions/* traceRepetition */.R)(LOOKUPS, { node: scope.node, block }).map(({ conditions }) => solver.forConditions(conditions));
    const generated = block.arguments.blocks.map(({ type, attributes }) => {
        const forEach = type === 'dynamic' ? attributes.get('for_each')?.value : undefined;
        return forEach
            ? (0,scenarios_ways/* both */.WP)(present, () => solver.solve((0,definition/* termOf */.iP)(forEach, scope, scope.anyInstance(block)), ON).slice(0, 1))
            : [];
    });
    return (0,scenarios_ways/* everyWay */.fo)(present, ...decidedByLookup, ...generated);
}
function undecidedCalls({ caller }) {
    if (!caller)
        return [];
    const { scope, block } = caller;
    const isUndecided = scope.expansion(block).kind === 'opaque';
    return [...undecidedCalls(scope), ...(isUndecided ? [block] : [])];
}

// EXTERNAL MODULE: ./lib/engine/checked-arguments.js
var checked_arguments = __webpack_require__(9022);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/engine/scenarios/conditions.js
var scenarios_conditions = __webpack_require__(2402);
// EXTERNAL MODULE: ./lib/engine/scenarios/demand.js
var demand = __webpack_require__(7211);
// EXTERNAL MODULE: ./lib/engine/instance-keys.js
var instance_keys = __webpack_require__(7376);
;// CONCATENATED MODULE: ./lib/engine/scenarios/selections.js







const known = new WeakMap();
function selectionsIn(argument, module) {
    const earlier = known.get(argument);
    if (earlier)
        return earlier;
    const found = [];
    const visit = (node, where, caught) => {
        if (node.kind === 'literal' || node.kind === 'name')
            return;
        for (const pick of picksOf(node, module))
            if (!caught || !pick.subject)
                found.push({ ...pick, ...where });
        for (const { expression, loops, conditions: own } of (0,scenarios_conditions/* guardedParts */.V3)(node, where.loops)) {
            const conditions = own.length > 0 ? [...where.conditions, ...own] : where.conditions;
            visit(expression, { loops, conditions }, caught || (0,instance_keys/* isCaught */.tI)(node, expression));
        }
    };
    for (const attribute of argument.attributes)
        visit(attribute.value, { loops: [], conditions: generatorsAround(argument.nested ?? [], attribute) }, false);
    known.set(argument, found);
    return found;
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

;// CONCATENATED MODULE: ./lib/engine/scenarios/for-selections.js








/** Blocks with instances, taken as a whole. */
const INSTANCES = new tracer/* Tracer */.sh(({ reference }, { module }) => !!reference && !!(0,semantic_module/* blockAt */.Vb)(module, reference.address)?.repetition && reference.steps[0]?.kind !== 'index');
/** The ways in which an index or a splat of an argument could go wrong. */
function waysToMisselect(argument, node, solver) {
    const block = argument.within;
    const waysOf = (selection) => {
        const { subject, loops } = selection;
        const reached = (more) => (0,scenarios_ways/* both */.WP)(solver.forPosition({ node, block }), () => solver.forConditions([...selection.conditions.map((one) => ({ ...one, node, block })), ...more]));
        if (!subject)
            return [reached([])];
        return INSTANCES.trace(subject, demand/* KEYS */.Rk, { node, block, loops }).map((trace) => {
            const unmet = unmetConditions(selection, trace, trace.node === node ? argument : undefined);
            if (!unmet)
                return scenarios_ways/* NO_WAY */.wI;
            const emptied = () => unmet.map((condition) => solver.against({ ...condition, node: trace.node }));
            return (0,scenarios_ways/* both */.WP)(reached(trace.conditions), () => (unmet.length > 0 ? (0,scenarios_ways/* everyWay */.fo)(...emptied()) : scenarios_ways/* AS_IT_IS */.a6));
        });
    };
    return (0,scenarios_ways/* everyWay */.fo)(...selectionsIn(argument, node.module).flatMap(waysOf));
}
/**
 * What the block that is read needs for its instances, and the reader does not ask for. It is undefined where no
 * scenario would show a fault. `reader` is given where both are in one module.
 */
function unmetConditions({ key, conditions }, trace, reader) {
    const { module } = trace.node;
    const read = (0,semantic_module/* blockAt */.Vb)(module, trace.reference?.address ?? '');
    const asked = reader ? [...conditions, ...trace.conditions].flatMap((one) => (0,scenarios_conditions/* conjunctsOf */.Re)(module, one)) : [];
    const met = new Set([...asked, ...needsOf(module, reader?.within)].map(scenarios_conditions/* keyOfCondition */.qt));
    const unmet = needsOf(module, read).filter((condition) => !met.has((0,scenarios_conditions/* keyOfCondition */.qt)(condition)));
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
const needsByBlock = new WeakMap();
function needsOf(module, block) {
    if (!block?.repetition)
        return [];
    const { kind, attribute } = block.repetition;
    const needs = needsByBlock.get(block) ??
        (0,scenarios_conditions/* conjunctsOf */.Re)(module, { expression: attribute.value, isOn: true, loops: [], isAmount: kind !== 'enabled' });
    needsByBlock.set(block, needs);
    return needs;
}

;// CONCATENATED MODULE: ./lib/engine/scenarios/for-arguments.js






/**
 * The scenarios in which an argument could fail, each with the arguments that it was derived from. Only those are
 * evaluated in it, so the cost follows the number of arguments and not their square.
 */
function* argumentScenarios(solver) {
    const { base } = solver;
    const groups = new Map();
    for (const node of (0,graph/* graphOf */.cQ)(base.root.tree).all()) {
        if (base.budget.exhausted || solver.forPosition({ node }).length === 0)
            continue;
        for (const argument of (0,checked_arguments/* checkedArgumentsIn */.vX)(node.module)) {
            const isAssumed = () => (0,scenarios_scenario/* assumedOnTheWay */.s)(base.anyScopeAt(node), argument.within).length > 0;
            if (!solver.settings.mayChangeAny && !isAssumed())
                continue;
            for (const way of waysToFail({ node, argument }, solver)) {
                if (way.length === 0 && !isAssumed())
                    continue;
                const group = groups.get((0,scenarios_ways/* identityOf */.cu)(way)) ?? { way, members: [] };
                group.members.push({ node, argument });
                groups.set((0,scenarios_ways/* identityOf */.cu)(way), group);
            }
        }
    }
    for (const { way, members } of [...groups.values()].sort((a, b) => a.way.length - b.way.length)) {
        if (base.budget.exhausted)
            return;
        const scenario = new scenarios_scenario/* Scenario */.Nz(base, way, members.flatMap(blocksAround));
        const cellsOf = ({ node, argument }) => scenario.evaluation.scopesAt(node).flatMap((scope) => argument.cellsIn(scope));
        yield { scenario, cells: members.flatMap(cellsOf).filter((cell) => !!cell) };
    }
}
function blocksAround({ node, argument }) {
    const calls = node.caller ? (0,graph/* pathTo */.vs)(node.caller).map(({ block }) => block) : [];
    return argument.within ? [...calls, argument.within] : calls;
}
function waysToFail({ node, argument }, solver) {
    const refused = argument.repeats ? (0,for_repetitions/* waysToBeRefused */.B)({ node, block: argument.repeats }, solver) : scenarios_ways/* NO_WAY */.wI;
    return (0,scenarios_ways/* everyWay */.fo)((0,scenarios_ways/* both */.WP)(refused, () => solver.forPosition({ node })), waysToMisselect(argument, node, solver));
}

;// CONCATENATED MODULE: ./lib/engine/source.js






/** Each costs a run over the whole deployment. */
const MOST_RETRIALS = 24;
/** Everything that the source alone suggests: as the deployment is, and then in each scenario. */
function examineSource(context, rules) {
    const current = [
        ...inWhole(context, rules),
        ...context.checkedCells.flatMap((cell) => inArgument(cell, context, rules)),
    ];
    const found = new Map((0,engine_suspect/* mergeSuspects */.fv)(current).map((suspect) => [(0,engine_suspect/* identityOf */.cu)(suspect.finding), suspect]));
    const isNew = ({ finding }) => !found.has((0,engine_suspect/* identityOf */.cu)(finding));
    const keep = (suspect, witness) => {
        const finding = { ...suspect.finding, severity: 'warning', witness };
        if (isNew(suspect))
            found.set((0,engine_suspect/* identityOf */.cu)(finding), { ...suspect, finding });
    };
    for (const { scenario, cells } of argumentScenarios(context.solver)) {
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
        }
    }
    const watching = rules.filter(({ watches }) => watches);
    const retrials = new Retrials(context, watching);
    for (const { scenario, batch } of blockScenarios(context.solver, (at) => watching.some((rule) => rule.watches?.(at)))) {
        for (const suspect of inWhole(context.inScenario(scenario), watching).filter(isNew)) {
            const traced = retrials.trace(suspect, batch, scenario);
            if (traced)
                keep(traced.suspect, (0,scenarios_scenario/* witnessOf */.XH)(traced.settings, (0,scenarios_scenario/* assumedOnTheWay */.s)(traced.suspect.scope)));
        }
    }
    return [...found.values()];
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
            return own[0] && whole.isAllowed ? { suspect, settings: own[0].way } : undefined;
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
            (0,scenarios_ways/* identityOf */.cu)(scenario.settings),
            ...switches.flatMap(({ assumed }) => assumed.map(({ address }) => address)),
        ].join();
        const result = this.results.get(key) ?? {
            scenario,
            suspects: new Map(inWhole(this.context.inScenario(scenario), this.rules).map((one) => [(0,engine_suspect/* identityOf */.cu)(one.finding), one])),
        };
        this.results.set(key, result);
        return result;
    }
}

;// CONCATENATED MODULE: ./lib/engine/analyse.js





/** Runs the rules on one deployment, and weighs what they suspect against its plan. */
function analyse(context, rules) {
    const { evaluation, plan } = context;
    const suspects = examineSource(context, rules);
    const errors = explainPlanErrors(context, suspects, rules);
    const judged = suspects.flatMap((suspect) => {
        const finding = errors.confirmed.has(suspect) ? (0,severity/* confirmed */.qF)(suspect) : (0,severity/* unconfirmed */.B1)(suspect, plan);
        return finding ? [{ finding, node: suspect.scope.node }] : [];
    });
    const findings = [...judged, ...errors.others].map(({ finding, node }) => anchored(finding, node, rules));
    const reported = new Set(findings.map(({ address }) => address));
    const isChecked = (address) => plan?.failed === false || reported.has(address);
    return { findings, ...coverageOf(evaluation, context.checkedCells, isChecked) };
}

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
;// CONCATENATED MODULE: ./lib/engine/scenarios/calls.js







/** On where any argument is. */
const UNIONS = new Set([
    'anytrue',
    'coalesce',
    'coalescelist',
    'compact',
    'concat',
    'flatten',
    'max',
    'merge',
    'setunion',
    'sum',
]);
/** On where every argument is. */
const INTERSECTIONS = new Set(['alltrue', 'min', 'setintersection', 'setproduct']);
/** The result is what the first argument is, as far as a goal can tell. */
const CONVERSIONS = new Set([
    ...['distinct', 'lower', 'nonsensitive', 'one', 'reverse', 'sensitive', 'sort', 'tobool', 'tolist', 'tomap'],
    ...['tonumber', 'toset', 'tostring', 'trimprefix', 'trimspace', 'trimsuffix', 'try', 'upper', 'values'],
]);
/** On where the first argument is. */
const MEASURES = new Set(['ceil', 'floor', 'keys', 'length', 'range', 'setsubtract', 'signum', 'slice', 'zipmap']);
const WORD_TESTS = new Set(['startswith', 'endswith', 'strcontains']);
/** Undefined for a function that we cannot work backwards. */
function solveCall(solver, term, call, goal) {
    const { name, args } = call;
    const [first, second] = args;
    const solve = (part, wanted, path = []) => solver.solve((0,definition/* beside */.vY)(term, part, path), wanted);
    const constantOf = (part) => part && (0,definition/* valueOfTerm */.ZK)((0,definition/* beside */.vY)(term, part));
    const isOn = wantsOn(goal);
    if (!first)
        return undefined;
    if (name === 'toset' && term.path.length === 0 && goal.kind === 'on')
        return solve(first, switched(true, goal, (0,model_type/* listOf */.c3)(model_type/* STRING */.An)));
    if (CONVERSIONS.has(name))
        return solve(first, goal, term.path);
    if (MEASURES.has(name))
        return solve(first, switched(isOn, goal));
    if (UNIONS.has(name) || INTERSECTIONS.has(name)) {
        const operands = (0,scenarios_conditions/* operandsOf */.ep)(call);
        if (term.path.length > 0)
            return (0,scenarios_ways/* either */.gP)(...operands.map((operand) => solve(operand, goal, term.path)));
        const solveOperand = (operand) => solve(operand, name === 'coalesce' ? goal : switched(isOn, goal));
        const needsAll = name !== 'coalesce' && isOn === INTERSECTIONS.has(name);
        return needsAll ? (0,scenarios_ways/* allOf */.bn)(operands, solveOperand) : (0,scenarios_ways/* either */.gP)(...operands.map(solveOperand));
    }
    const word = constantOf(second);
    if (name === 'lookup' && second) {
        const byKey = solver.solveKey((0,definition/* beside */.vY)(term, first), second, term.path, goal);
        return (0,scenarios_ways/* either */.gP)(byKey, typeof word === 'string' ? solve(first, goal, [word, ...term.path]) : scenarios_ways/* NO_WAY */.wI);
    }
    if (name === 'contains' && second)
        return solveContains(solver, (0,definition/* beside */.vY)(term, first), (0,definition/* beside */.vY)(term, second), goal);
    if (WORD_TESTS.has(name) && typeof word === 'string')
        return solve(first, equalTo(word, goal, isOn));
    const pattern = name === 'regex' || name === 'regexall' ? constantOf(first) : undefined;
    const [, matched] = (typeof pattern === 'string' && /^[\^(.*]*([\w-]+)/.exec(pattern)) || [];
    if (matched !== undefined && second)
        return solve(second, equalTo(matched, goal, isOn));
    return name === 'can' && first.kind === 'call' ? solveCall(solver, term, first, goal) : undefined;
}
function solveContains(solver, collection, member, goal) {
    const [list, sought, isOn] = [(0,definition/* valueOfTerm */.ZK)(collection), (0,definition/* valueOfTerm */.ZK)(member), wantsOn(goal)];
    const certain = { ...goal, hopeful: false };
    const words = list !== undefined && (0,eval_value/* isSequence */.wZ)(list) ? list.items.filter(isConstant) : [];
    const byMember = isOn
        ? words.slice(0, 2).map((word) => solver.solve(member, equalTo(word, certain)))
        : [words.length > 0 ? (0,scenarios_ways/* allOf */.bn)(words, (word) => solver.solve(member, equalTo(word, certain, false))) : scenarios_ways/* NO_WAY */.wI];
    const byCollection = !isOn
        ? solver.solve(collection, switched(false, certain))
        : isConstant(sought)
            ? solver.solve({ ...collection, path: [variation/* MEMBER */.ZX] }, equalTo(sought, certain))
            : scenarios_ways/* NO_WAY */.wI;
    const ways = (0,scenarios_ways/* either */.gP)(...byMember, byCollection);
    return ways.length > 0 ? ways : undefined;
}

// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
;// CONCATENATED MODULE: ./lib/engine/scenarios/settings.js







/** Chooses values for the variables of one deployment that none of its root's environments sets. */
class Settings {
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
    mayChange(variable) {
        return this.bearOn({ inputs: this.base.bitOf(variable) });
    }
    /** Whether any change could give the cell another value. */
    bearOn({ inputs }) {
        return (inputs & this.changeable) !== 0n;
    }
    /** A value for a part of a variable that meets the goal, if one comes to mind. */
    settingFor(variable, path, goal) {
        if (variable === variation/* WORKSPACE */.un)
            return workspaceFor(goal);
        const { rootScope } = this.base;
        const [declaration, whole] = [rootScope.module.variables.get(variable), rootScope.variable(variable)?.value];
        if (!declaration || whole === undefined)
            return undefined;
        const current = (0,variation/* valueAt */.fK)(whole, path);
        const declared = (0,variation/* typeAt */.SE)((0,variables/* constraintOf */.v)(declaration).type, path);
        const shown = declared.kind === 'dynamic' && current !== undefined ? shapeOf(current) : declared;
        const type = shown.kind === 'dynamic' ? (goal.type ?? shown) : shown;
        const place = [variable, ...path.map((step) => (step === variation/* MEMBER */.ZX ? '[*]' : `.${step}`))].join('');
        // A collection or a number that must be given is not meant to be empty.
        if ((0,eval_value/* isOpaque */.qp)(whole) && !wantsOn(goal) && ('element' in type || type.kind === 'number'))
            return undefined;
        const choice = choose(goal, type, current, place, declaration);
        if (!choice)
            return undefined;
        const { value, text, isMadeUp = false, isMember } = choice;
        const [fullPath, wasUnset] = [isMember ? [...path, variation/* MEMBER */.ZX] : path, (0,eval_value/* isOpaque */.qp)(whole)];
        return { variable, path: fullPath, value, text: isMadeUp ? text : `${place} = ${text}`, isMadeUp, wasUnset };
    }
}
function workspaceFor(goal) {
    if (!('value' in goal) || typeof goal.value !== 'string')
        return undefined;
    const value = goal.kind === 'is' ? goal.value : goal.value === 'default' ? variation/* EXAMPLE */.xY : 'default';
    const text = `the workspace ${JSON.stringify(value)}`;
    return { variable: variation/* WORKSPACE */.un, path: [], value, text, isMadeUp: false, wasUnset: true };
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
    const isOn = wantsOn(goal);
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
    const word = wordsIn(variable).find((one) => one !== '' && meets(one, goal));
    if (word !== undefined && type.kind === 'string')
        return literal(word);
    const isWord = typeof avoided === 'string' && avoided !== '';
    const text = isWord ? `${place} other than ${JSON.stringify(avoided)}` : `a value for ${place}`;
    return { value: exampleOf(typeof avoided === 'string' ? model_type/* STRING */.An : type, place), text, isMadeUp: true };
}
/** A string that equals no word of the configuration's, and that no `validation` can be sure to refuse. */
function exampleOf(type, place) {
    if (type.kind === 'object')
        return (0,variation/* bareObject */.A6)(type, place);
    return (0,symbol/* opaque */.OZ)(type, (0,symbol/* named */.KT)(`var.${place}`), { notNull: true, prefix: type.kind === 'string' ? variation/* EXAMPLE */.xY : undefined });
}
/** The words that a variable's `validation` lists. */
function wordsIn(variable) {
    const words = [];
    for (const { attributes } of variable.blocks) {
        const condition = attributes.get('condition')?.value;
        if (!condition)
            continue;
        (0,walk/* walk */.GG)(condition, (node) => {
            const options = node.kind === 'tuple' ? node.items : node.kind === 'binary' ? [node.left, node.right] : [];
            for (const one of options)
                if (one.kind === 'literal' && typeof one.value === 'string')
                    words.push(one.value);
        });
    }
    return words;
}

;// CONCATENATED MODULE: ./lib/engine/scenarios/term-memo.js

const LONGEST_CHAIN = 40;
/** Remembers the ways found for local values and inputs, which many blocks share. It also ends cycles among them. */
class TermMemo {
    known = new Map();
    depth = 0;
    get({ scope, expression, path }, question, compute) {
        const byExpression = this.known.get(scope) ?? new Map();
        const answers = byExpression.get(expression) ?? new Map();
        this.known.set(scope, byExpression.set(expression, answers));
        const key = `${question} ${path.join()}`;
        let ways = answers.get(key);
        if (ways || this.depth >= LONGEST_CHAIN)
            return ways ?? scenarios_ways/* NO_WAY */.wI;
        answers.set(key, scenarios_ways/* NO_WAY */.wI);
        this.depth++;
        answers.set(key, (ways = compute()));
        this.depth--;
        return ways;
    }
}

;// CONCATENATED MODULE: ./lib/engine/scenarios/solver.js











/**
 * Works out which root variables would give an expression a wanted value. It only proposes: each proposal is then
 * evaluated, so a wrong one costs time and never a false finding.
 */
class Solver {
    base;
    settings;
    memo = new TermMemo();
    calls = new Map();
    constructor(base) {
        this.base = base;
        this.settings = new Settings(base);
    }
    /** The ways to give a block instances, or with another goal to take them away. */
    forBlock(scope, block, goal = ON) {
        const cell = scope.repetition(block);
        if (!cell?.attribute)
            return wantsOn(goal) ? scenarios_ways/* AS_IT_IS */.a6 : scenarios_ways/* NO_WAY */.wI;
        if (meets(cell.value, goal))
            return scenarios_ways/* AS_IT_IS */.a6;
        return this.remembered((0,definition/* termOf */.iP)(cell.attribute.value, scope), goal);
    }
    /** The ways to give an instance to a module, to those that call it, and to the block if there is one. */
    forPosition({ node, block }) {
        let called = this.calls.get(node);
        if (!called)
            this.calls.set(node, (called = node.caller ? this.forPosition(node.caller).slice(0, 1) : scenarios_ways/* AS_IT_IS */.a6));
        return block ? (0,scenarios_ways/* both */.WP)(called, () => this.forBlock(this.base.anyScopeAt(node), block).slice(0, 2)) : called;
    }
    forConditions(conditions) {
        const goalOf = ({ isOn, isAmount }) => switched(isOn, ON, isAmount ? undefined : model_type/* BOOL */.HX);
        return (0,scenarios_ways/* allOf */.bn)(conditions, (one) => this.remembered(this.termFor(one), goalOf(one)).slice(0, 2));
    }
    /** The ways in which a condition certainly does not hold. */
    against(condition) {
        return this.remembered(this.termFor(condition), { kind: condition.isOn ? 'off' : 'on', hopeful: false });
    }
    termFor({ expression, loops, node, block }) {
        const scope = this.base.anyScopeAt(node);
        return { ...(0,definition/* termOf */.iP)(expression, scope, block && scope.anyInstance(block)), loops };
    }
    solve(term, goal) {
        const { expression, path } = term;
        const part = (inner, wanted = goal, rest = []) => this.solve((0,definition/* beside */.vY)(term, inner, rest), wanted);
        switch (expression.kind) {
            case 'literal':
                return (meets((0,definition/* valueOfTerm */.ZK)(term), goal) ?? goal.hopeful) ? scenarios_ways/* AS_IT_IS */.a6 : scenarios_ways/* NO_WAY */.wI;
            case 'group':
                return part(expression.inner, goal, path);
            case 'unary':
                return expression.operator === '!' ? part(expression.operand, switched(!wantsOn(goal), goal, model_type/* BOOL */.HX)) : scenarios_ways/* NO_WAY */.wI;
            case 'conditional': {
                const { condition, whenTrue, whenFalse } = expression;
                const branch = (value, isTaken) => (0,scenarios_ways/* both */.WP)(part(value, goal, path), () => part(condition, switched(isTaken, goal, model_type/* BOOL */.HX)));
                return (0,scenarios_ways/* either */.gP)(branch(whenTrue, true), branch(whenFalse, false));
            }
            case 'binary':
                if (['&&', '||'].includes(expression.operator))
                    return this.solveOperator(term, expression, goal);
        }
        const cell = (0,definition/* cellOfTerm */._V)(term);
        const state = meets((0,variation/* valueAt */.fK)(cell.value, path), goal);
        if (state)
            return scenarios_ways/* AS_IT_IS */.a6;
        // A name that a loop binds hides the variables that its collection comes from.
        const ways = term.loops?.length || this.settings.bearOn(cell) ? this.steer(term, goal) : undefined;
        return ways ?? (state === undefined && goal.hopeful ? scenarios_ways/* AS_IT_IS */.a6 : scenarios_ways/* NO_WAY */.wI);
    }
    remembered(term, goal) {
        return this.memo.get(term, keyOf(goal), () => this.solve(term, goal));
    }
    /** Undefined where no variable has a say that we can follow. */
    steer(term, goal) {
        const { expression } = term;
        if (expression.kind === 'binary')
            return this.solveOperator(term, expression, goal);
        if (expression.kind === 'call')
            return solveCall(this, term, expression, goal);
        if (expression.kind === 'for')
            return this.solveLoop(term, expression, goal);
        const item = (0,definition/* pickedItem */._7)(term);
        if (item)
            return this.solve(item, goal);
        const byKey = expression.kind === 'traversal' ? this.solveSteps(term, expression, goal) : undefined;
        const name = byKey ? undefined : (0,definition/* named */.KT)(term);
        return name ? this.solveName(term, name, goal) : byKey;
    }
    solveName({ scope }, { reference, referent, definition, path }, goal) {
        if (referent?.kind === 'resource' || referent?.kind === 'module') {
            const { block, instance } = referent;
            const isCounted = block.repetition && (!instance || instance.kind === 'splat');
            if (isCounted && !(wantsOn(goal) && definition))
                return this.forBlock(scope, block, switched(wantsOn(goal), goal));
            if (definition)
                return (0,scenarios_ways/* both */.WP)(this.remembered(definition, goal), () => this.forBlock(scope, block));
            return undefined;
        }
        if (definition)
            return this.remembered(definition, goal);
        const isWorkspace = reference?.name === 'workspace' && ['terraform', 'tofu'].includes(reference.scope);
        const variable = isWorkspace ? variation/* WORKSPACE */.un : referent?.kind === 'variable' && !scope.caller && reference?.name;
        if (!variable || !this.settings.mayChange(variable))
            return undefined;
        const setting = this.settings.settingFor(variable, path, goal);
        return setting && [[setting]];
    }
    /** Steps after something that is no name, and a key that a variable picks. */
    solveSteps(term, traversal, goal) {
        const { target, steps } = traversal;
        const pathFrom = (at) => [
            ...steps.slice(at).map((step) => (0,references/* selectedName */.FL)(step) ?? variation/* MEMBER */.ZX),
            ...term.path,
        ];
        const at = steps.findIndex((step) => step.kind === 'index' && step.key.kind !== 'literal');
        const step = steps[at];
        if (step?.kind === 'index') {
            const table = (0,definition/* beside */.vY)(term, at === 0 ? target : { ...traversal, steps: steps.slice(0, at) });
            const ways = this.solveKey(table, step.key, pathFrom(at + 1), goal);
            if (ways.length > 0)
                return ways;
        }
        return target.kind === 'name' ? undefined : this.solve((0,definition/* beside */.vY)(term, target, pathFrom(0)), goal);
    }
    /** The ways to pick an entry of `table` that meets the goal. */
    solveKey(table, key, path, goal) {
        const value = (0,definition/* valueOfTerm */.ZK)(table);
        const entries = value !== undefined && (0,eval_value/* isMapping */.pi)(value) ? [...value.entries] : [];
        const names = entries.filter(([, entry]) => meets((0,variation/* valueAt */.fK)(entry, path), goal)).slice(0, 2);
        return (0,scenarios_ways/* either */.gP)(...names.map(([name]) => this.solve((0,definition/* beside */.vY)(table, key), equalTo(name, { ...goal, hopeful: false }))));
    }
    solveLoop(term, loop, goal) {
        const [step, ...rest] = term.path;
        const wanted = switched(step !== undefined || wantsOn(goal), goal);
        const members = this.solve((0,definition/* beside */.vY)(term, loop.collection), wanted);
        const { condition } = loop;
        const passes = () => (condition ? this.solve((0,definition/* inside */.nx)(term, loop, condition), wanted) : scenarios_ways/* AS_IT_IS */.a6);
        if (!wantsOn(wanted))
            return (0,scenarios_ways/* either */.gP)(members, condition ? passes() : scenarios_ways/* NO_WAY */.wI);
        const kept = (0,scenarios_ways/* both */.WP)(members, passes);
        return step === undefined ? kept : (0,scenarios_ways/* both */.WP)(kept, () => this.solve((0,definition/* inside */.nx)(term, loop, loop.value, rest), goal));
    }
    solveOperator(term, { operator, left, right }, goal) {
        const isOn = wantsOn(goal);
        if (['&&', '*', '||', '+'].includes(operator)) {
            const needsBoth = isOn === (operator === '&&' || operator === '*');
            const solveSide = (side) => this.solve((0,definition/* beside */.vY)(term, side), switched(isOn, goal, operator === '&&' || operator === '||' ? model_type/* BOOL */.HX : undefined));
            return needsBoth ? (0,scenarios_ways/* allOf */.bn)([left, right], solveSide) : (0,scenarios_ways/* either */.gP)(solveSide(left), solveSide(right));
        }
        if (['-', '/', '%'].includes(operator))
            return this.solve((0,definition/* beside */.vY)(term, left), goal);
        const compare = (subject, other, isSwapped) => {
            const wanted = subject.kind === 'literal' ? undefined : comparedGoal(operator, (0,definition/* beside */.vY)(term, other), isSwapped, goal);
            return wanted && this.solve((0,definition/* beside */.vY)(term, subject), wanted);
        };
        return compare(left, right, false) ?? compare(right, left, true) ?? (goal.hopeful ? scenarios_ways/* AS_IT_IS */.a6 : scenarios_ways/* NO_WAY */.wI);
    }
}
/** What one side of a comparison must be, where the other is a constant. */
function comparedGoal(operator, other, isSwapped, goal) {
    const [value, isOn] = [(0,definition/* valueOfTerm */.ZK)(other), wantsOn(goal)];
    if (value === undefined)
        return undefined;
    if (operator === '==' || operator === '!=') {
        const isEqual = isOn === (operator === '==');
        if (isConstant(value))
            return equalTo(value, goal, isEqual);
        return ((0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value)) && (0,collections/* lengthOf */.Y5)(value) === 0 ? switched(!isEqual, goal) : undefined;
    }
    if (typeof value !== 'number')
        return undefined;
    const isAbove = (operator.startsWith('>') !== isSwapped) === isOn;
    const isStrict = operator.endsWith('=') !== isOn;
    return equalTo(value + (isStrict ? (isAbove ? 1 : -1) : 0), goal);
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
    /** What the change destroys or adds here, which another root may take over or give up. */
    leftovers;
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
    get siblings() {
        return this.source.loadSiblings?.() ?? [];
    }
    get evaluation() {
        return this.scenario?.evaluation ?? (this.cache.evaluation ??= new evaluation/* Evaluation */.J(this.root));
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
        return [...new Map(scopes.map((scope) => [scope.configAddress, scope])).values()];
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

// EXTERNAL MODULE: ./lib/hcl/embedded.js
var embedded = __webpack_require__(2053);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
;// CONCATENATED MODULE: ./lib/engine/directives.js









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
    return [{ line: lineOf(comment), rules, covers: (offset) => offset >= block.start && offset < block.end }, ...nested];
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
        const first = (0,model_range/* positionAt */.Mw)(source, followsCode(comment) ? comment.start : nextCode(comment, commentEnds)).line;
        const last = lastLines.get(first) ?? first;
        const covers = (offset) => {
            const { line } = (0,model_range/* positionAt */.Mw)(source, offset);
            return line >= first && line <= last;
        };
        return [{ line: lineOf(comment), rules, covers }];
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
function applyIgnores(findings, tree, known) {
    const isIgnored = ({ rule, at, address }) => [at.range, ...blocksOnTheWay(tree, address)].some(({ source, start }) => directivesOf(source, known).some(({ rules, covers }) => rules.includes(rule) && covers(start)));
    const ownFiles = (0,graph/* localModulesOf */.Wo)(tree).flatMap(({ files }) => files);
    return {
        findings: findings.filter((finding) => !isIgnored(finding)),
        notes: ownFiles.flatMap((file) => notesOn(file, known)),
    };
}
function directivesOf(source, known) {
    let directives = directivesByFile.get(source);
    if (!directives)
        directivesByFile.set(source, (directives = directivesIn(source, known)));
    return directives;
}
/** The module calls in an address, and the resource at its end. A comment on any of them covers the finding. */
function blocksOnTheWay(tree, address) {
    const [, name, rest = ''] = /^module\.([^.]+)\.?(.*)/.exec(address) ?? [];
    const block = (name === undefined ? tree?.module.resources.get(address) : tree?.module.calls.get(name))?.block;
    if (!block)
        return [];
    return name === undefined ? [block] : [block, ...blocksOnTheWay(tree?.children.get(name), rest)];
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

;// CONCATENATED MODULE: ./lib/engine/precedence.js

function unlessMilder(own, other) {
    return own.severity === 'error' || other.severity === 'warning' ? own : undefined;
}
function withLentFixes(findings, rules) {
    const borrowers = (own) => rules.find(({ name }) => name === own.rule)?.lendsFixTo ?? [];
    const lenders = findings.filter((own) => own.fix?.edits.length && borrowers(own).length > 0);
    const replaced = new Set();
    const lent = findings.map((other) => {
        const own = lenders.find((one) => borrowers(one).includes(other.rule) && `${other.address}.`.startsWith(`${one.address}.`));
        // An import is for an object that the lent fix does not cover.
        if (!own?.fix || other.fix?.imports?.length)
            return other;
        if (own.address !== other.address)
            return { ...other, fix: own.fix, help: own.help };
        replaced.add(own);
        const fix = other.fix?.safety === 'safe' ? { ...other.fix, title: own.fix.title, edits: own.fix.edits } : own.fix;
        return { ...other, fix, help: own.help, destroys: own.destroys };
    });
    return lent.filter((finding) => !replaced.has(finding));
}
/** One finding for each cause, in the given order. */
function withoutSuperseded(all, rules) {
    const findings = withLentFixes(all, rules);
    const kept = [...findings];
    const positions = new Map();
    findings.forEach(({ address }, at) => positions.set(address, [...(positions.get(address) ?? []), at]));
    findings.forEach(({ rule: name, address }, at) => {
        const { supersedes = [], absorb = unlessMilder } = rules.find((rule) => rule.name === name) ?? {};
        for (const otherAt of positions.get(address) ?? []) {
            const [own, other] = [kept[at], kept[otherAt]];
            if (!own || !other || !supersedes.includes(other.rule) || !(0,model_range/* encloses */.t$)(own.at.range, other.at.range))
                continue;
            const merged = absorb(own, other);
            if (merged)
                [kept[at], kept[otherAt]] = [merged, undefined];
        }
    });
    return kept.filter((finding) => !!finding);
}

// EXTERNAL MODULE: ./lib/rules/index.js + 46 modules
var lib_rules = __webpack_require__(8906);
// EXTERNAL MODULE: ./lib/check/report/fingerprint.js
var fingerprint = __webpack_require__(2239);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/repository/affected/change.js
var change = __webpack_require__(4813);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/repository/discovery.js + 2 modules
var discovery = __webpack_require__(5849);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(5656);
// EXTERNAL MODULE: ./lib/repository/affected/root-files.js
var root_files = __webpack_require__(3295);
// EXTERNAL MODULE: ./lib/check/select/select.js + 19 modules
var select_select = __webpack_require__(9193);
;// CONCATENATED MODULE: ./lib/check/examine/former.js










const opened = new WeakMap();
/** The deployments as they are at the base. */
class Former {
    run;
    cwd;
    repository;
    formerPlaces;
    constructor(run, cwd, formerPlaces) {
        this.run = run;
        this.cwd = cwd;
        this.repository = (0,select_select/* repositoryAt */.uw)(cwd, run.options);
        this.formerPlaces = formerPlaces;
    }
    /** Exports the base, once. Undefined in a run without one. */
    static async of(run) {
        const { base } = run;
        if (base && !opened.has(base))
            opened.set(base, Former.open(run, base));
        return base && opened.get(base);
    }
    static async open(run, base) {
        // A stack that git ignores was synthesised from the head's program, so the base must not get a copy of it.
        const written = run.deployments.filter(({ origin }) => origin.kind !== 'cdktf');
        const roots = [...new Set(written.map(({ root }) => root))];
        const modules = roots.flatMap((root) => (0,graph/* localModulesOf */.Wo)(run.repository.tree(root)));
        const directories = new Set([...roots, ...modules.map(({ directory }) => directory)]);
        const [cwd, formerPlaces] = await Promise.all([base.export([...directories]), base.formerPlaces()]);
        if (!cwd)
            throw new user_error/* UserError */.y('git could not export the base');
        return new Former(run, cwd, formerPlaces);
    }
    /** Undefined for a root that is new. `downloads` is where `init` has just put the head's modules. */
    load(deployment, downloads) {
        const { options, repository, changedFiles } = this.run;
        const root = this.placeOf(deployment);
        if (root === undefined)
            return undefined;
        const varFiles = deployment.varFiles.flatMap((file) => {
            const absolute = (0,external_node_path_.resolve)(options.cwd, file);
            const path = (0,paths/* relativePath */.iZ)(options.cwd, absolute);
            if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(this.cwd, path)))
                return [path];
            return changedFiles?.includes(path) ? [] : [absolute];
        });
        // The downloads at hand stand for the base's only if it asks for the same ones.
        const atHand = downloads ?? (0,external_node_path_.resolve)(options.cwd, deployment.root, '.terraform', 'modules');
        const areSame = (0,external_node_fs_.existsSync)(atHand) &&
            (0,external_node_util_.isDeepStrictEqual)(remoteCallsOf(this.repository.tree(root)), remoteCallsOf(repository.tree(deployment.root)));
        const installedModules = areSame ? atHand : undefined;
        const loaded = this.repository.load({ ...deployment, root, varFiles }, { ...options, installedModules });
        return { ...loaded, root: { ...loaded.root, siblings: () => repository.siblings.of(deployment) } };
    }
    /** The change adds this root. Files that move to it from a root that stays do not bring that one's state along. */
    isNew(deployment) {
        const place = this.placeOf(deployment);
        return place === undefined || (place !== deployment.root && isRootAt(this.run.options.cwd, place));
    }
    /** The configuration that its state was applied with. Undefined for a new root or environment, and for an example. */
    applied(deployment, downloads) {
        const root = this.isNew(deployment) ? undefined : this.load(deployment, downloads)?.root;
        if (root?.deployment.varFiles.length !== deployment.varFiles.length)
            return undefined;
        const { repository } = this.run;
        const { real } = repository.rootModule(deployment.root).loaded;
        return root.hasState || !(0,discovery/* isExample */.tG)(repository.checkout, real) ? root : undefined;
    }
    placeOf({ root }) {
        return [root, this.formerPlaces.get(root)].find((path) => path !== undefined && isRootAt(this.cwd, path));
    }
}
function isRootAt(cwd, directory) {
    return (0,paths/* fileNamesIn */.Cx)((0,external_node_path_.resolve)(cwd, directory)).some(root_files/* isRootFile */.F);
}
function remoteCallsOf(tree) {
    const calls = (0,graph/* localModulesOf */.Wo)(tree)
        .flatMap((module) => [...module.calls.values()])
        .filter(({ source }) => !source?.startsWith('.'));
    return new Set(calls.map(({ name, source, block }) => {
        const version = block.attributes.get('version');
        return JSON.stringify([name, source, version && (0,model_range/* textOf */.b6)(version.value)]);
    }));
}

;// CONCATENATED MODULE: ./lib/check/examine/old-findings.js













function ruleOf({ rule }) {
    return lib_rules.RULES.find(({ name }) => name === rule);
}
function findingsOf({ root }, plan) {
    return analyse(DeploymentContext.of(root, { plan }), lib_rules.RULES).findings;
}
/** Those of the findings that the base can be shown to have too, in their order. */
async function findOld(findings, head, run, across) {
    const { deployment } = head.loaded;
    const mayBeOld = findings.filter((finding) => !ruleOf(finding)?.neverOld);
    const base = mayBeOld.length > 0 ? await Former.of(run) : undefined;
    const former = base?.load(deployment, head.installedModules);
    if (!base || !former)
        return new Set();
    const old = matched(mayBeOld, [
        ...former.problems,
        ...findingsOf(former),
        ...across.formerFindingsOf(deployment, base),
    ]);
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
        unused.set((0,fingerprint/* identityOf */.cu)(finding), [...(unused.get((0,fingerprint/* identityOf */.cu)(finding)) ?? []), finding]);
    const old = new Set();
    for (const needsSameText of [true, false]) {
        for (const finding of findings.filter((one) => !old.has(one))) {
            const twins = unused.get((0,fingerprint/* identityOf */.cu)(finding)) ?? [];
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
async function shownByPlan(findings, { loaded: head, plan, planner }, former, { base, options }) {
    if (findings.length === 0 || !plan || !planner)
        return new Set();
    const others = base?.changedFiles.filter((path) => !(0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path))) ?? [];
    const { reads, near } = new change/* Change */.l(options.cwd, others).bearingOn(head.root);
    const isComparable = former.root.tree.module.directory === head.root.tree.module.directory && reads.size + near.size === 0;
    if (!isComparable)
        return new Set();
    const filesOf = (modules) => modules.flatMap(({ files }) => files.map(({ path, text }) => [path, text]));
    const emptied = filesOf(head.modules).map(([path]) => [path, (0,file_names/* isJsonFile */.Hz)(path) ? '{}' : '']);
    const replan = await planner.replan({ files: new Map([...emptied, ...filesOf((0,graph/* localModulesOf */.Wo)(former.root.tree))]) });
    const old = matched(findings, findingsOf(former, replan.facts));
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
async function examine(outcome, run, across) {
    const { loaded, plan, planner } = outcome;
    const { options, settings } = run;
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
        const ignores = applyIgnores(findings, loaded.root.tree, lib_rules.RULE_NAMES);
        notes.push(...ignores.notes);
        return ignores.findings.filter(({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path));
    };
    const rules = lib_rules.RULES.filter(({ name, onlyWhenNew }) => !onlyWhenNew || run.base || settings.severities[name]);
    const { context, analysis } = await analysed(outcome, rules, across, attempt);
    const all = [...loaded.problems, ...analysis.findings];
    for (const rule of plan ? lib_rules.RULES.filter(({ name, probe }) => probe && settings.severities[name] !== 'off') : []) {
        const above = lib_rules.RULES.filter(({ supersedes }) => supersedes?.includes(rule.name)).map(({ name }) => name);
        const explained = wanted(all).filter((finding) => above.includes(finding.rule));
        const probe = async () => rule.probe?.(context, { planner, mayReplan: options.probe, suggestImports: options.suggestImports }, explained);
        all.push(...((await attempt(`\`${rule.name}\` was not checked`, probe)) ?? []));
    }
    const own = new Set(all.map(fingerprint/* identityOf */.cu));
    all.push(...across.findingsOf(loaded.deployment).filter((finding) => !own.has((0,fingerprint/* identityOf */.cu)(finding))));
    notes.push(...analysis.notes, ...context.notes, ...across.notesOf(loaded.deployment));
    const shown = new Set(wanted(all));
    const kept = withoutSuperseded([...shown], lib_rules.RULES);
    const old = (await attempt('every finding counts as new', () => findOld(kept, outcome, run, across))) ?? new Set();
    const fresh = kept.filter((finding) => !old.has(finding));
    const confirmed = (await attempt('no plan has confirmed the fixes', () => confirmFixes(fresh, { plan, planner }))) ??
        (await confirmFixes(fresh, {}));
    const unconfirmed = await confirmFixes([...old], {});
    const identities = (0,fingerprint/* identitiesOf */.UI)(kept);
    const findings = kept.flatMap((original, at) => {
        const isOld = old.has(original);
        const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
        const configured = settings.severities[finding.rule];
        const isOnlyForNew = !configured && lib_rules.RULES.some(({ name, onlyWhenNew }) => onlyWhenNew && name === finding.rule);
        if (isOnlyForNew && isOld)
            return [];
        const severity = configured && configured !== 'off' ? configured : finding.severity;
        return [{ finding: { ...finding, severity }, identity: identities[at] ?? '', old: isOld }];
    });
    const ignored = all.filter((finding) => !shown.has(finding));
    return { ...analysis, findings, ignored, notes, objects: context.objects, leftovers: context.leftovers };
}
/** The plan's values cost as much as the plan, so they are fetched only where a rule asks for them. */
async function analysed({ loaded, plan, planner, installedModules }, rules, across, attempt) {
    const run = (facts) => {
        const context = DeploymentContext.of(loaded.root, {
            plan: facts,
            loadFormer: () => across.former?.applied(loaded.deployment, installedModules),
            loadSiblings: () => across.siblingsOf(loaded.deployment),
        });
        return { context, analysis: analyse(context, rules) };
    };
    const first = run(plan);
    if (!first.context.wantsPlanValues || !plan || plan.values || !planner)
        return first;
    const values = await attempt("the plan's values were not used", () => planner.values());
    return values ? run({ ...plan, values }) : first;
}

// EXTERNAL MODULE: ./lib/check/verdict.js
var verdict = __webpack_require__(5105);
;// CONCATENATED MODULE: ./lib/check/report/root-report.js

function rootReportOf(outcome, examination, options, redact) {
    const { loaded, planned, plan, skipped } = outcome;
    const { root: path, environment, origin } = loaded.deployment;
    const { repetitions, undecided, objects } = examination;
    const error = (0,verdict/* whyIncomplete */.Be)(outcome, examination.findings, options);
    const notes = [
        ...(skipped && !error ? [`not planned: ${skipped}`] : []),
        ...(plan?.failed && !error ? ['the plan failed, so it did not reach all of the configuration'] : []),
        ...outcome.notes,
        ...examination.notes,
    ];
    return {
        path,
        environment,
        origin,
        planned,
        error: error && redact(error),
        notes: [...new Set(notes)].map((note) => redact(note)),
        plan: plan && summaryOf(plan, redact),
        repetitions,
        undecided,
        objects: objects.length > 0
            ? objects.map((one) => ({ ...one, address: redact(one.address), reason: one.reason && redact(one.reason) }))
            : undefined,
    };
}
function summaryOf({ failed, changes }, redact) {
    const addresses = (selected) => selected.map(({ address }) => redact(address)).sort();
    const doing = (...actions) => addresses(changes.filter(({ action }) => actions.includes(action)));
    return {
        failed,
        add: doing('create', 'replace'),
        change: doing('update'),
        destroy: doing('delete', 'replace'),
        import: addresses(changes.filter(({ importId }) => importId !== undefined)),
    };
}

// EXTERNAL MODULE: ./lib/check/secrets/dependence.js
var dependence = __webpack_require__(6365);
// EXTERNAL MODULE: ./lib/check/secrets/inputs.js
var secrets_inputs = __webpack_require__(6761);
// EXTERNAL MODULE: ./lib/check/secrets/places.js
var places = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/check/secrets/redact.js
var redact = __webpack_require__(3073);
;// CONCATENATED MODULE: ./lib/check/secrets/secrets.js







const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;
/** A block's address within its module, and an instance's key. */
const KEYED_ADDRESS = /(?<![\w-])((?:data\.)?[\w-]+\.[\w-]+)(\["(?:[^"\\\n]|\\.)*"\])/g;
/** For text that concerns no single root. */
function runRedactor(options) {
    return (0,redact/* redactor */.$p)({ secret: credentialsOf(options), plain: [] });
}
/** Hides what reaches a root from outside its source, its sensitive values, and what is computed from either. */
function rootRedactor({ options, repository }, { deployment, root }) {
    const inputs = new secrets_inputs/* Inputs */.G(root, (path) => (0,secrets_inputs/* looksPrivate */.K)(path, options.cwd, repository.topOf(deployment.root)));
    const isPublic = (text) => inputs.isPublic(text);
    const backend = deployment.backendConfig.flatMap((setting) => /=([^]*)/.exec(setting)?.slice(1) ?? []);
    const withoutValues = (0,redact/* redactor */.$p)({
        secret: [...credentialsOf(options), ...inputs.sensitiveValues],
        plain: [...inputs.outsideValues, ...backend],
        isPublic,
    });
    const variables = inputs.secretVariables;
    if (variables.size === 0)
        return withoutValues;
    // A key or a quoted value may be any part or transform of a secret, so no search would find it.
    const dependsOnSecret = (starts) => !starts || (0,dependence/* secretBehind */.R)(root, starts, { variables, marked: false }) !== undefined;
    const secretKeys = new Map();
    const hasSecretKeys = (address) => {
        if (!secretKeys.has(address))
            secretKeys.set(address, dependsOnSecret(repetitionsAt(root, address)));
        return secretKeys.get(address) === true;
    };
    return (text, about) => {
        const line = about && text.includes('"') && { file: about.source.path, ...(0,model_range/* positionAt */.Mw)(about.source, about.start) };
        if (line && dependsOnSecret((0,places/* argumentsOn */.O)(root, line, true)))
            return (0,redact/* withoutQuoted */.Rf)(withoutValues(text), isPublic);
        return withoutValues(text).replace(KEYED_ADDRESS, (whole, address, key) => hasSecretKeys(address) ? address + (0,redact/* withoutQuoted */.Rf)(key, isPublic) : whole);
    };
}
/** Undefined where no module that we read has such a block. */
function repetitionsAt(root, address) {
    const nodes = (0,graph/* graphOf */.cQ)(root.tree)
        .all()
        .filter(({ module }) => (0,semantic_module/* blockAt */.Vb)(module, address));
    const found = nodes.flatMap((node) => (0,dependence/* attributesAt */.D)(node, [(0,semantic_module/* blockAt */.Vb)(node.module, address)?.repetition?.attribute]));
    return nodes.length > 0 ? found : undefined;
}
function credentialsOf({ secrets, env }) {
    const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) => CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : []);
    return [...secrets, ...fromEnvironment];
}

;// CONCATENATED MODULE: ./lib/check/check-deployment.js






/** Never throws: whatever goes wrong in one deployment is that deployment's result. */
async function checkDeployment(loaded, run, { plans, across }) {
    const { deployment } = loaded;
    const redact = 'root' in loaded ? rootRedactor(run, loaded) : runRedactor(run.options);
    try {
        if ('error' in loaded)
            throw loaded.error;
        const reviewed = await withSyntaxReviewed(loaded, run);
        const conclude = async (outcome) => {
            // Downloaded modules may declare more secrets, and show which keys come from one.
            const hide = outcome.loaded.root === loaded.root ? redact : rootRedactor(run, outcome.loaded);
            const examination = await examine(outcome, run, across);
            const { findings, ignored, leftovers } = examination;
            const binary = outcome.planner && { product: outcome.planner.product, version: outcome.planner.version };
            return {
                deployment,
                report: rootReportOf(outcome, examination, run.options, hide),
                findings,
                ignored,
                redact: hide,
                root: outcome.loaded.root,
                binary,
                leftovers,
            };
        };
        const foresee = async () => {
            const { findings } = await examine({ loaded: reviewed, planned: false, notes: [] }, run, across);
            return expectedTrial(findings.flatMap(({ finding, old }) => (old ? [] : finding)));
        };
        if (!run.replaced.includes(deployment))
            return await plans.withPlan(reviewed, redact, conclude, foresee);
        return await conclude({ loaded: reviewed, planned: false, notes: ['not planned: the new settings replace it'] });
    }
    catch (error) {
        const { root: path, environment, origin } = deployment;
        const report = { path, environment, origin, planned: false, error: redact((0,user_error/* messageOf */.b)(error)), notes: [] };
        return { deployment, report, findings: [], ignored: [], redact };
    }
}
/** HashiCorp's parser words our syntax errors, and checks the changed files. */
async function withSyntaxReviewed(loaded, { changedFiles }) {
    const changed = new Set(changedFiles);
    const files = loaded.modules.flatMap((module) => module.files).filter(({ path }) => changed.has(path));
    const { findings, notes } = await reviewSyntax(loaded.problems, files);
    return { ...loaded, problems: findings, notes: [...loaded.notes, ...notes] };
}

// EXTERNAL MODULE: ./lib/fixes/imports/existing.js + 2 modules
var existing = __webpack_require__(797);
// EXTERNAL MODULE: ./lib/fixes/imports/placement.js
var placement = __webpack_require__(4749);
// EXTERNAL MODULE: ./lib/fixes/imports/related.js
var related = __webpack_require__(7441);
// EXTERNAL MODULE: ./lib/check/load.js
var load = __webpack_require__(5442);
;// CONCATENATED MODULE: ./lib/check/confirm/combine-imports.js







function importFixesOf({ findings }) {
    return findings.flatMap(({ finding: { fix }, old }) => (fix?.existing && !old ? fix : []));
}
/**
 * Each environment has found and confirmed its own imports. This makes them one fix for the code that the environments
 * share: beside the resource if there is only one, and otherwise in a file of its own.
 */
function combineImports(results, run) {
    const importing = results.filter((one) => !!one.root && importFixesOf(one).length > 0);
    const directoryOf = ({ root }) => root.tree.module.directory;
    const rewrites = new Map();
    for (const first of importing) {
        if (rewrites.has(first))
            continue;
        const sharing = importing.filter((other) => directoryOf(other) === directoryOf(first));
        const combined = combine(first.root, sharing.flatMap(importFixesOf), environmentsOf(first.root, results, run));
        for (const one of sharing)
            rewrites.set(one, combined);
    }
    return results.map((result) => {
        const findings = result.findings.map((one) => {
            const { fix, address } = one.finding;
            const rewrite = fix?.existing && !one.old && fix.safety !== 'advice' && rewrites.get(result)?.get(address);
            return rewrite ? { ...one, finding: { ...one.finding, fix: rewrite(fix) } } : one;
        });
        return { ...result, findings };
    });
}
/** Every deployment that would run an `import` block in the root's module, checked or not. */
function environmentsOf({ deployment, tree }, results, run) {
    // Terragrunt units have paths of their own, and may still share one module.
    const isUnit = deployment.root !== tree.module.directory;
    const all = new Set([...results.map((one) => one.deployment), ...run.allDeployments]);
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
    const { report, redact } = result;
    const found = importFixesOf(result).flatMap(({ existing = [] }) => existing);
    // The report's addresses are redacted.
    const objects = new Map(found.map((object) => [object.instance, object]));
    const imported = new Set([...objects.keys()].map((instance) => redact(instance)));
    const doubtful = report.objects?.flatMap(({ address, status }) => status === 'absent' || imported.has(address) ? [] : address);
    const created = report.plan?.failed === false ? report.plan.add : undefined;
    return {
        root,
        objects: [...objects.values()],
        creates: created && ((one) => created.includes(redact(one))),
        isUnchecked: !created,
        doubtful,
    };
}
function combine(root, fixes, environments) {
    const addressesOf = ({ existing = [] }) => existing.map(({ instance }) => (0,model_address/* withoutKeys */.Pe)(instance));
    const groups = (0,related/* relatedGroups */.K)(root, fixes.flatMap(addressesOf));
    const refusals = new Map(fixes.flatMap((fix) => (fix.refusal ? addressesOf(fix).map((one) => [one, fix.refusal]) : [])));
    const writer = new existing/* ExistingImports */.I(root, groups, environments);
    const rewrites = new Map();
    const refuseAll = (group, reason) => {
        for (const resource of group)
            rewrites.set((0,graph/* addressOf */.ci)(resource), (fix) => (0,advice/* withdrawn */.VJ)(fix, reason));
    };
    const written = new Map();
    for (const group of groups) {
        // One text serves every environment, so a refusal in one holds for all.
        const refusal = group.map((resource) => refusals.get((0,graph/* addressOf */.ci)(resource))).find(Boolean);
        const imports = refusal ? new advice/* Refusal */.P_(refusal) : (0,advice/* unlessRefused */.J0)(() => writer.of(group));
        if (imports instanceof advice/* Refusal */.P_)
            refuseAll(group, imports.message);
        else
            written.set(group, imports);
    }
    const edits = (0,advice/* unlessRefused */.J0)(() => editsFor(written, writer));
    const imports = [...written.keys()].flat().map(graph/* addressOf */.ci);
    for (const [group, { caveats }] of written) {
        if (edits instanceof advice/* Refusal */.P_)
            refuseAll(group, edits.message);
        else {
            const rewrite = (fix) => (0,advice/* withCaveats */.iZ)({ ...fix, edits, imports }, ...caveats, advice/* REMOVAL */.lF);
            for (const resource of group)
                rewrites.set((0,graph/* addressOf */.ci)(resource), rewrite);
        }
    }
    return rewrites;
}
function editsFor(written, writer) {
    const edits = [...written.values()].flatMap((one) => one.edits);
    const blocks = writer.withLookups([...written.values()].flatMap((one) => one.blocks));
    const [first, second] = [...written.keys()].flat();
    if (!first || blocks.length === 0)
        return edits;
    return [...edits, second ? (0,placement/* addToImportsFile */.x)(first, blocks) : (0,placement/* addToRoot */.j)(first, blocks)];
}

// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
;// CONCATENATED MODULE: ./lib/check/examine/across-deployments.js






async function checkAcrossDeployments(run) {
    const { repository, options, settings } = run;
    const notes = [];
    const former = await Former.of(run).catch((error) => {
        options.signal?.throwIfAborted();
        notes.push(`the change was not compared with the base, so renamed objects may go unnoticed: ${(0,user_error/* messageOf */.b)(error)}`);
        return undefined;
    });
    const rules = lib_rules.RULES.filter(({ name, checkRepository }) => checkRepository && settings.severities[name] !== 'off');
    function findingsIn(contexts) {
        const found = new Map();
        for (const rule of rules) {
            try {
                for (const suspect of rule.checkRepository?.(contexts) ?? []) {
                    const [title, finding] = [(0,model_deployment/* titleOf */.Gg)(suspect.scope.evaluation.root.deployment), (0,severity/* unconfirmed */.B1)(suspect)];
                    if (finding)
                        found.set(title, [...(found.get(title) ?? []), finding]);
                }
            }
            catch (error) {
                notes.push(`\`${rule.name}\` did not compare the roots with each other: ${(0,user_error/* messageOf */.b)(error)}`);
            }
        }
        return found;
    }
    const checked = new Set(run.deployments);
    const contextOf = (deployment) => new DeploymentContext({
        deployment,
        isChecked: checked.has(deployment),
        load: () => repository.load(deployment, options).root,
        loadFormer: () => former?.applied(deployment),
    });
    const contexts = run.allDeployments.map(contextOf);
    const findings = findingsIn(contexts);
    // The contexts hold whole evaluations, so only what they said is kept.
    const said = new Map(contexts.map((context) => [context.deployment, context.notes]));
    contexts.length = 0;
    let siblings;
    const moduleOf = ({ root }) => repository.rootModule(root).loaded.real;
    let formerFindings;
    return {
        former,
        notes,
        findingsOf: (deployment) => findings.get((0,model_deployment/* titleOf */.Gg)(deployment)) ?? [],
        notesOf: (deployment) => said.get(deployment) ?? [],
        siblingsOf: (own) => (siblings ??= run.allDeployments.map(contextOf)).filter(({ deployment }) => (0,model_deployment/* titleOf */.Gg)(deployment) !== (0,model_deployment/* titleOf */.Gg)(own) && moduleOf(deployment) === moduleOf(own)),
        formerFindingsOf(deployment, base) {
            if (!findings.has((0,model_deployment/* titleOf */.Gg)(deployment)))
                return [];
            const roots = () => run.allDeployments.flatMap((one) => base.load(one)?.root ?? []);
            formerFindings ??= findingsIn(roots().map((root) => DeploymentContext.of(root)));
            return formerFindings.get((0,model_deployment/* titleOf */.Gg)(deployment)) ?? [];
        },
    };
}

// EXTERNAL MODULE: ./lib/engine/moves/across-roots.js + 1 modules
var across_roots = __webpack_require__(7759);
// EXTERNAL MODULE: ./lib/engine/moves/leftovers.js
var leftovers = __webpack_require__(3375);
// EXTERNAL MODULE: ./lib/engine/moves/within-root.js + 4 modules
var within_root = __webpack_require__(3995);
// EXTERNAL MODULE: ./lib/rules/destroy-recreate.js + 3 modules
var destroy_recreate = __webpack_require__(3346);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var objects = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/check/report/reported.js
var reported = __webpack_require__(8852);
;// CONCATENATED MODULE: ./lib/check/report/handovers.js








function digest(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}
function digests(texts) {
    return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, digest(text)]));
}
/** A digest of a short secret can be reversed by guessing, so an object with a secret in its name is left out. */
function isPublic({ isSecret, ids, names, place, address }, redact) {
    const texts = [address, ...ids, ...Object.values(names), ...Object.values(place)];
    return !isSecret && texts.every((text) => redact(text) === text);
}
/** What a plan destroys or adds, for `merge` to compare with the plans of other jobs. */
function reportedHandovers(side, settings, redact) {
    const { tree } = side.revision.root;
    const { name: rule } = destroy_recreate/* destroyRecreate */.I$;
    const severity = settings.severities[rule];
    return (0,leftovers/* described */.W)(side).flatMap((object) => {
        const { action, type, address, ids, names, place, isGlobal, isSwitched, importId, steps } = object;
        if (ids.length + Object.keys(names).length === 0 || !isPublic(object, redact))
            return [];
        const shared = {
            action,
            type,
            address,
            ids: [...new Set(ids)].map(digest),
            names: digests(names),
            place: digests(place),
            isGlobal: isGlobal || undefined,
            isSwitched: isSwitched || undefined,
            severity: severity === 'off' ? undefined : severity,
        };
        if (action === 'destroy')
            return [{ ...shared, importId, isDeclared: (0,objects/* isDeclared */.vo)(tree, steps) }];
        const at = { range: (0,destroy_recreate/* arrivalOf */.zq)(object), text: '' };
        const isIgnored = applyIgnores([(0,engine_suspect/* findingOf */.hD)(address, { rule, message: '', at })], tree, lib_rules.RULE_NAMES).findings.length === 0;
        return isIgnored || settings.isExcluded(at.range.source.path) ? [] : [{ ...shared, at: (0,reported/* toLabel */.AA)(at, redact) }];
    });
}

// EXTERNAL MODULE: ./lib/check/select/affected.js
var affected = __webpack_require__(289);
// EXTERNAL MODULE: ./lib/check/examine/elsewhere.js
var examine_elsewhere = __webpack_require__(152);
;// CONCATENATED MODULE: ./lib/check/examine/handovers.js
// What one root destroys and another adds is known only once both have been examined, with their plans.












function fromSource(deployment, values, { repository }, base) {
    const { root } = repository.load(deployment, values);
    const revision = { root, former: base.applied(deployment), plan: undefined, isNew: base.isNew(deployment) };
    return (0,leftovers/* leftoversOf */.K)(revision, (0,within_root/* compare */.U)(revision));
}
/** The deployments that the change affects and that this run leaves to other jobs. */
function unchecked(run, base, elsewhere) {
    const { deployments, allDeployments, changedFiles = [], repository, options } = run;
    const checked = new Set(deployments.map(({ root }) => root));
    const inPaths = options.onlyRoot ? allDeployments.filter(({ root }) => !checked.has(root)) : [];
    const affectedAmong = (others, values) => others.length === 0
        ? []
        : [...(0,affected.effectOf)(changedFiles, others, repository, { ...options, ...values }).affected].map((one) => fromSource(one, values, run, base));
    return [...affectedAmong(inPaths, options), ...affectedAmong(elsewhere, examine_elsewhere/* NO_VALUES */.RM)];
}
/** A fix that imports a moved object is not offered without the edit by which the other root gives it up. */
function completed(fix, migrations) {
    const isPartOf = ({ edits }) => fix?.edits.every((one) => edits.some((other) => (0,fixes_edits/* sameEdit */.Du)(one, other))) === true;
    const whole = fix?.imports?.length && fix.edits.length > 0 ? migrations.find((one) => isPartOf(one.fix))?.fix : undefined;
    return fix && whole
        ? {
            ...fix,
            title: whole.title,
            edits: whole.edits,
            notes: [...new Set([...whole.notes.slice(0, 1), ...fix.notes])],
        }
        : fix;
}
function withMigrations(result, found, migrations, { settings }) {
    const isWanted = ([finding, { transfers }]) => !settings.isExcluded(finding.at.range.source.path) &&
        applyIgnores([{ ...finding, address: transfers[0].to.address }], transfers[0].to.side.revision.root.tree, lib_rules.RULE_NAMES).findings.length > 0;
    const [shown = [], hidden = []] = [true, false].map((wanted) => found.filter((one) => isWanted(one) === wanted).map(([finding]) => finding));
    const configured = settings.severities[destroy_recreate/* destroyRecreate */.I$.name];
    const identities = (0,fingerprint/* identitiesOf */.UI)(shown);
    return {
        ...result,
        findings: [
            ...result.findings.map((one) => {
                const fix = completed(one.finding.fix, migrations);
                return fix === one.finding.fix ? one : { ...one, finding: { ...one.finding, fix, help: fix?.title } };
            }),
            ...shown.map((finding, at) => ({
                finding: { ...finding, severity: configured && configured !== 'off' ? configured : finding.severity },
                identity: identities[at] ?? '',
                old: false,
            })),
        ],
        ignored: [...result.ignored, ...hidden],
    };
}
async function compared(results, run, base) {
    const own = new Map();
    for (const result of results) {
        const { leftovers, deployment, report } = result;
        const isNew = leftovers?.evidence !== 'plan' && report.error === undefined && base?.isNew(deployment);
        const side = base && isNew ? fromSource(deployment, run.options, run, base) : leftovers;
        if (side && side.objects.length > 0)
            own.set(side, result);
    }
    if (own.size === 0)
        return [...results];
    // An object can only come from a root that the change affects, and reading the whole repository takes time.
    const destroys = [...own.keys()].some(({ objects }) => objects.some(({ formerSteps }) => formerSteps));
    const elsewhere = destroys || (base && (0,examine_elsewhere/* changesMore */.LE)(run)) ? await (0,examine_elsewhere/* deploymentsElsewhere */.VS)(run) : [];
    const migrations = (0,across_roots/* migrationsAmong */.m)([...own.keys(), ...(base ? unchecked(run, base, elsewhere) : [])], (side) => own.get(side)?.findings.map(({ finding }) => finding) ?? [], destroys ? (0,examine_elsewhere/* neighboursIn */.I_)(run, elsewhere) : undefined);
    return results.map((result) => {
        const found = migrations.flatMap((migration) => {
            const [{ from, to }] = migration.transfers;
            const giver = own.get(from.side);
            return (giver ?? own.get(to.side)) === result
                ? [[(0,destroy_recreate/* migrationFinding */.ER)(migration, giver !== undefined), migration]]
                : [];
        });
        const { leftovers, report, redact } = result;
        const handovers = leftovers?.evidence === 'plan' ? reportedHandovers(leftovers, run.settings, redact) : [];
        const more = migrations.length > 0 ? withMigrations(result, found, migrations, run) : result;
        return handovers.length > 0 ? { ...more, report: { ...report, handovers } } : more;
    });
}
/** Adds the findings on objects that move between roots, and what `merge` needs to find those of other jobs. */
async function withHandovers(results, run, across) {
    if (run.settings.severities[destroy_recreate/* destroyRecreate */.I$.name] === 'off')
        return results;
    try {
        return await compared(results, run, across.former);
    }
    catch (error) {
        across.notes.push(`objects that move between roots were not looked for: ${(0,user_error/* messageOf */.b)(error)}`);
        return results;
    }
}

// EXTERNAL MODULE: ./lib/check/select/sparse.js
var sparse = __webpack_require__(4277);
// EXTERNAL MODULE: ./lib/check/parse-options.js + 1 modules
var parse_options = __webpack_require__(6474);
;// CONCATENATED MODULE: ./lib/check/gate/command.js

/** The command that comes to this same fix: all its roots, with the values and the kind of plan that led to it. */
function commandFor({ members, isSafe }, options) {
    // A ready-made plan belongs to one root.
    const others = options.planJson ? [] : members.flatMap(({ fix }) => fix.otherRoots ?? []);
    const roots = [...new Set([...members.map(({ result }) => result.deployment.root), ...others])];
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
        ...each('--plan', [plan === parse_options/* DEFAULTS */.zY.plan ? undefined : plan]),
        ...each('--workspace', [options.workspace]),
        ...each('--var-file', options.varFiles),
        ...each('--var', blanked(options.vars)),
        ...each('--backend-config', plan === 'off' ? [] : blanked(options.backendConfig)),
        ...each('--plan-json', [options.planJson]),
        ...(options.suggestImports ? ['--suggest-imports'] : []),
    ]
        .map((word) => (/^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
        .join(' ');
}

// EXTERNAL MODULE: ./lib/semantic/decode.js + 3 modules
var decode = __webpack_require__(7119);
;// CONCATENATED MODULE: ./lib/check/gate/edited-text.js







const bodies = new WeakMap();
/** The configuration as some edits would leave it. Nothing is written. */
class EditedText {
    edits;
    realPathOf;
    modules = new Map();
    texts;
    constructor(edits, realPathOf) {
        this.realPathOf = realPathOf;
        this.edits = edits.map(({ range, text }) => {
            const source = { path: realPathOf(range.source.path), text: range.source.text };
            return { range: { source, start: range.start, end: range.end }, text };
        });
    }
    conflictsWith(other) {
        return this.edits.some((one) => other.edits.some((another) => (0,fixes_edits/* conflict */.hj)(one, another)));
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
        return (0,graph/* localModulesOf */.Wo)(tree).some((module) => this.changes(module));
    }
    /** Throws a `Refusal` where the result cannot be read. */
    moduleAfter(module) {
        const edited = this.modules.get(module) ?? (this.changes(module) ? this.decode(module) : module);
        this.modules.set(module, edited);
        return edited;
    }
    rootAfter(root) {
        const trees = new Map();
        const treeAfter = (tree) => {
            if (tree.installed)
                return tree;
            const edited = trees.get(tree) ?? {
                ...tree,
                module: this.moduleAfter(tree.module),
                children: new Map([...tree.children].map(([name, child]) => [name, treeAfter(child)])),
            };
            trees.set(tree, edited);
            return edited;
        };
        return { ...root, tree: treeAfter(root.tree) };
    }
    filesAddedTo({ directory }) {
        const real = this.realPathOf(directory);
        const added = this.edits
            .map(({ range }) => range.source)
            .filter(({ path, text }) => !text && external_node_path_.posix.dirname(path) === real);
        return added.map(({ path }) => ({ path: external_node_path_.posix.join(directory, external_node_path_.posix.basename(path)), text: '' }));
    }
    decode(module) {
        if (module.incomplete)
            (0,advice/* refuse */.TR)(`a file in \`${module.directory}\` could not be read`);
        const texts = (this.texts ??= (0,fixes_edits/* applyEdits */.ct)(this.edits));
        const sources = new Map([...this.filesAddedTo(module), ...module.files].map((source) => [source.path, source]));
        const files = [...sources.values()]
            .sort((a, b) => (a.path < b.path ? -1 : 1))
            .map((source) => {
            const text = texts.get(this.realPathOf(source.path));
            return parsed(text === undefined ? source : { path: source.path, text });
        });
        const { module: edited, notes } = (0,decode/* decodeModule */.N)(module.directory, files);
        if (notes.length > 0 && notes.length > (0,decode/* decodeModule */.N)(module.directory, module.files.map(parsed)).notes.length) {
            (0,advice/* refuse */.TR)(`\`${module.directory}\` would declare one name twice`);
        }
        return edited;
    }
}
function parsed(source) {
    try {
        const body = bodies.get(source) ?? (0,parse_file/* parseFile */.C)(source);
        bodies.set(source, body);
        return { source, body };
    }
    catch (error) {
        if (error instanceof syntax_error/* HclSyntaxError */.j)
            (0,advice/* refuse */.TR)(`\`${source.path}\` would no longer parse`);
        throw error;
    }
}

// EXTERNAL MODULE: ./lib/simulate/convergence.js + 1 modules
var convergence = __webpack_require__(7729);
// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
;// CONCATENATED MODULE: ./lib/check/gate/differences.js





/** Compares what was computed from the edited text. All else is the same, as evaluation is deterministic. */
function differencesBetween(before, after, text) {
    const differences = [];
    const bearings = new Map();
    function bearingOn(cell) {
        const known = bearings.get(cell);
        if (known)
            return known;
        bearings.set(cell, 'none');
        const read = new Set(cell.reads.map((one) => bearingOn(one.cell)));
        const isWritten = cell.kind !== 'attribute' && text.touches(cell.attribute ?? cell.block?.block ?? cell.range);
        const isEdited = isWritten || read.has('edited');
        const bearing = read.has('broken') || (isEdited && fails(cell)) ? 'broken' : isEdited ? 'edited' : 'none';
        bearings.set(cell, bearing);
        return bearing;
    }
    function fails({ failures, kind, block, scope }) {
        const outcome = kind === 'repetition' && block ? scope.expansion(block).kind : undefined;
        // Keys that are unknown on a first plan are known once their objects are in state.
        const isNew = scope.evaluation === after || !before.root.hasState;
        return failures.length > 0 || outcome === 'unsuitable' || (outcome === 'unknown' && isNew);
    }
    /** Notes a new failure. True where the two have values that may differ. */
    function differ(old, now, address, scope) {
        if (old && bearingOn(old) !== 'edited')
            return false;
        if (now && fails(now))
            differences.push({ kind: 'fails', address, scope });
        return !(now && fails(now)) && (0,symbol/* fingerprint */.Rj)(old?.value ?? eval_value/* NULL */.Cq) !== (0,symbol/* fingerprint */.Rj)(now?.value ?? eval_value/* NULL */.Cq);
    }
    function compareModules(scope, edited) {
        for (const name of scope.module.locals.keys()) {
            const now = edited.module.locals.has(name) && scope.local(name);
            if (now && bearingOn(now) === 'edited')
                differ(now, edited.local(name), (0,model_address/* inModule */.ge)(scope.address, `local.${name}`), scope);
        }
        for (const block of (0,semantic_module/* repeatableBlocks */.W0)(scope.module))
            compareBlocks(scope, block, edited);
        for (const name of scope.module.outputs.keys()) {
            const [address, old] = [(0,model_address/* inModule */.ge)(scope.address, `output.${name}`), scope.output(name)];
            if (old && bearingOn(old) === 'edited' && differ(old, edited.output(name), address, scope)) {
                differences.push({ kind: 'output', address, scope });
            }
        }
    }
    function compareBlocks(scope, block, edited) {
        const address = (0,model_address/* inModule */.ge)(scope.address, block.address);
        const holdsObjects = block.mode === 'managed' || block.mode === 'module';
        const twin = (0,semantic_module/* blockAt */.Vb)(edited.module, block.address);
        if (!twin)
            return void (holdsObjects && differences.push({ kind: 'lost', address, scope }));
        const repetition = scope.repetition(block);
        const bearing = repetition ? bearingOn(repetition) : 'none';
        if (bearing === 'broken')
            return;
        const mayDiffer = bearing === 'edited' && differ(repetition, edited.repetition(twin), address, scope);
        const [old, now] = [scope.instances(block), edited.instances(twin)];
        if (!old || !now) {
            if (mayDiffer && holdsObjects)
                differences.push({ kind: now?.length === 0 ? 'lost' : 'undecided', address, scope });
            if (old?.length !== 0 && now?.length !== 0)
                compareInstances(scope.standIn(block), edited.standIn(twin));
            return;
        }
        const added = new Map(now.map((instance) => [instance.key, instance]));
        for (const instance of old) {
            const kept = added.get(instance.key);
            added.delete(instance.key);
            if (kept)
                compareInstances(instance, kept);
            else if (holdsObjects && bearing === 'edited')
                differences.push({ kind: 'lost', address: instance.address, scope });
        }
        if (!holdsObjects || bearing !== 'edited')
            return;
        for (const instance of added.values())
            differences.push({ kind: 'gained', address: instance.address, scope });
    }
    function compareInstances(instance, edited) {
        const { address, scope, block, child } = instance;
        const names = new Set([block, edited.block].flatMap((one) => (0,eval_arguments/* argumentNames */.aj)(one.arguments)));
        for (const name of names) {
            const old = instance.argument(name);
            if (old && bearingOn(old) !== 'edited')
                continue;
            const now = edited.argument(name);
            // The arguments of a lookup, or of a module that was read, matter only through what they lead to.
            if (!differ(old, now, address, scope) || child || block.mode === 'data')
                continue;
            const values = [old?.value ?? eval_value/* NULL */.Cq, now?.value ?? eval_value/* NULL */.Cq];
            differences.push({ kind: 'argument', address, scope, instance, name, values });
        }
        if (child && edited.child)
            compareModules(child, edited.child);
    }
    compareModules(before.rootScope, after.rootScope);
    return differences;
}

;// CONCATENATED MODULE: ./lib/check/gate/values.js







/** A fix that rewrites an expression may change only what fails today. */
function harmOfRewrite(trial) {
    const { before, after, text, isLibrary } = trial;
    const [old, now] = isLibrary ? [withAnyInputs(before.root), withAnyInputs(after)] : [before, new evaluation/* Evaluation */.J(after)];
    const difference = differencesBetween(old, now, text).find((one) => !isIntended(one, trial));
    if (!difference)
        return undefined;
    const harm = values_describe(difference);
    return isLibrary ? `this module may have callers outside the repository, and for some of them ${harm}` : harm;
}
/** As a caller that we cannot see might use it. */
function withAnyInputs(root) {
    const changes = [...root.tree.module.variables].map(([variable, block]) => ({
        variable,
        path: [],
        value: (0,symbol/* opaque */.OZ)((0,variables/* constraintOf */.v)(block).type, (0,symbol/* named */.KT)(`var.${variable}`)),
    }));
    return new evaluation/* Evaluation */.J(root, { variation: (0,variation/* variationOf */.rI)(changes) });
}
/** An unsafe fix is there to correct a value. It may where nothing is deployed yet, or a plan has shown no harm. */
function isIntended(difference, { proposal, members, before, isLibrary }) {
    if (proposal.isSafe || isLibrary || (difference.kind !== 'argument' && difference.kind !== 'output'))
        return false;
    const { configAddress } = difference.scope;
    const own = members.filter(({ finding }) => configAddress === '' || (0,model_address/* isWithin */.UO)(finding.address, configAddress));
    return own.some(({ fix }) => !before.root.hasState || !!fix.confirmedIn?.length || difference.kind === 'output');
}
function values_describe(difference) {
    const { address } = difference;
    switch (difference.kind) {
        case 'fails':
            return `\`${(0,model_address/* withoutKeys */.Pe)(address)}\` would no longer plan`;
        case 'lost':
            return `\`${address}\` would be destroyed`;
        case 'gained':
            return `\`${address}\` would be created`;
        case 'undecided':
            return `the instances of \`${(0,model_address/* withoutKeys */.Pe)(address)}\` could get other keys, and be destroyed and created again`;
        case 'output':
            return `\`${(0,model_address/* withoutKeys */.Pe)(address)}\` could get another value`;
        case 'argument':
            return `the \`${difference.name}\` of \`${address}\` ${difference.values.every(eval_value/* isWhollyKnown */.nH) ? 'would' : 'could'} change`;
    }
}

;// CONCATENATED MODULE: ./lib/check/gate/guards.js









/** Without its guard, a block must be imported where its object exists, and keep what any earlier apply has made. */
function harmOfUnguarding(trial) {
    const { before, after, text, isLibrary } = trial;
    if (isLibrary)
        return 'this module may have callers outside the repository, and each would need an `import` block';
    const edited = new evaluation/* Evaluation */.J(after);
    const differences = differencesBetween(before, edited, text);
    const failure = differences.find(({ kind }) => kind === 'fails');
    if (failure)
        return values_describe(failure);
    const unguarded = differences.filter(({ kind }) => kind === 'undecided' || kind === 'gained');
    const exposed = unguarded.map((one) => whyNotImported(one, trial)).find(Boolean);
    if (exposed)
        return exposed;
    // The state may be that of any round.
    const first = (0,convergence/* convergenceOf */.b)(edited, undefined).inEmptyCloud().rounds[0]?.evaluation ?? edited;
    const lost = (0,convergence/* convergenceOf */.b)(before, undefined)
        .inEmptyCloud()
        .rounds.flatMap(({ evaluation }) => differencesBetween(evaluation, first, text))
        .find((one) => one.kind === 'lost' || renames(one));
    return lost && values_describe(lost);
}
function whyNotImported({ address, scope }, trial) {
    const block = (0,model_address/* withoutKeys */.Pe)(address);
    const rules = new Set(trial.proposal.members.map(({ finding }) => finding.rule));
    const isAbout = ({ rule, address: other }) => rules.has(rule) && (!scope.caller || (0,model_address/* isWithin */.UO)(other, scope.configAddress) || (0,model_address/* isWithin */.UO)(block, other));
    const duplicate = `\`${block}\` would lose its guard and get no \`import\` block, so it could be created a second time`;
    if (trial.ignored.some((one) => rules.has(one.rule) && ((0,model_address/* isWithin */.UO)(block, one.address) || (0,model_address/* isWithin */.UO)(one.address, block)))) {
        return `the finding on \`${block}\` is ignored, so its guard has to stay`;
    }
    if (trial.membersOfRoot.length === 0)
        return duplicate;
    // Where the rule finds nothing, the guard may look for another object than the import does.
    return trial.members.some(({ finding }) => isAbout(finding)) || trial.findingsBefore().some(isAbout)
        ? undefined
        : `the guard of \`${block}\` may be looking for someone else's object, and without it a second one would be created`;
}
function renames(difference) {
    if (difference.kind !== 'argument' || difference.instance.block.mode !== 'managed')
        return false;
    return (0,providers/* identityArguments */.LL)(difference.instance.block.type, undefined).some((path) => {
        const [name, ...rest] = path.split('.');
        const [old, now] = difference.values.map((value) => (0,variation/* valueAt */.fK)(value, rest));
        if (name !== difference.name || old === undefined || now === undefined)
            return false;
        return (0,eval_value/* isWhollyKnown */.nH)(old) && (0,eval_value/* isWhollyKnown */.nH)(now) && (0,symbol/* fingerprint */.Rj)(old) !== (0,symbol/* fingerprint */.Rj)(now);
    });
}

// EXTERNAL MODULE: ./lib/model/versions.js
var versions = __webpack_require__(6472);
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
    const { before, text, isLibrary, ignored } = trial;
    const { tree } = before.root;
    const called = [...tree.children.values()].filter(({ installed }) => !installed).flatMap(graph/* localModulesOf */.Wo);
    const gains = (module, countIn) => text.changes(module) && countIn(text.moduleAfter(module)) > countIn(module);
    const reused = [...(isLibrary ? [tree.module] : []), ...called].find((one) => gains(one, ({ imports }) => imports.length));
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

;// CONCATENATED MODULE: ./lib/check/gate/proposals.js

/** `realPathOf` makes the edits of a file that several roots link to meet. */
function proposalsIn(results, counts, realPathOf) {
    const groups = new Groups();
    for (const result of results) {
        for (const { finding, identity } of result.findings.filter(counts)) {
            const { fix } = finding;
            if (!fix)
                continue;
            const member = { result, finding, fix };
            const isFirstWithEdits = !groups.has(fix.edits);
            groups.join(member, `${result.deployment.root}\0${identity}`);
            if (fix.edits.length > 0)
                groups.join(member, fix.edits);
            for (const { range, text } of isFirstWithEdits ? fix.edits.filter(replaces) : []) {
                groups.join(member, JSON.stringify([realPathOf(range.source.path), range.start, range.end, text]));
            }
        }
    }
    return groups
        .all()
        .flatMap((members) => (members.some(({ fix }) => fix.edits.length > 0) ? proposalOf(members) : []));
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
/** Items that share a key are in one group. */
class Groups {
    byKey = new Map();
    byItem = new Map();
    has(key) {
        return this.byKey.has(key);
    }
    join(item, key) {
        const own = this.byItem.get(item) ?? [item];
        const other = this.byItem.get(this.byKey.get(key) ?? item) ?? own;
        const [larger, smaller] = own.length > other.length ? [own, other] : [other, own];
        if (larger !== smaller)
            larger.push(...smaller);
        for (const one of larger === smaller ? [item] : smaller)
            this.byItem.set(one, larger);
        this.byItem.set(item, larger);
        this.byKey.set(key, item);
    }
    all() {
        return [...new Set(this.byItem.values())];
    }
}

// EXTERNAL MODULE: ./lib/eval/imports.js
var imports = __webpack_require__(6395);
// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
;// CONCATENATED MODULE: ./lib/check/gate/rerun.js








function findingsIn(root) {
    return analyse(DeploymentContext.of(root), lib_rules.RULES).findings;
}
/** Runs the rules and the simulation on a deployment with the edits made. */
function harmOnRerun({ proposal, members, before, after, findingsBefore }) {
    const context = DeploymentContext.of(after);
    const witnesses = new Set([undefined, ...members.map(({ finding }) => finding.witness)]);
    const left = analyse(context, lib_rules.RULES).findings.filter(({ witness }) => witnesses.has(witness));
    const isSame = (a, b) => a.rule === b.rule && a.address === b.address;
    const unguarded = members.filter(({ fix }) => proposal.removesGuard && fix.imports !== undefined);
    const uncured = left.find((one) => unguarded.some(({ finding }) => isSame(one, finding)));
    if (uncured)
        return `it would not end the fault: ${uncured.message}`;
    // Curing an error shows what lies behind it, which is not the fix's doing.
    const revealsMore = proposal.isSafe && members.length > 0;
    const fresh = revealsMore ? undefined : left.find((one) => !findingsBefore().some((old) => isSame(one, old)));
    if (fresh)
        return `the fixed code would have a fault of its own: ${fresh.message}`;
    const hasNewImports = after.tree.module.imports.length > before.root.tree.module.imports.length;
    const addressing = (root, evaluation) => ambiguousMove(root) ?? (hasNewImports ? faultyImport(evaluation) : undefined);
    const fault = addressing(after, context.evaluation);
    return fault !== undefined && fault !== addressing(before.root, before) ? fault : undefined;
}
function ambiguousMove({ tree }) {
    for (const { moves } of (0,graph/* localModulesOf */.Wo)(tree)) {
        const pairs = moves.flatMap(({ from, to }) => from?.instance && to?.instance ? [[from.instance, to.instance]] : []);
        const [targets, sources] = [new Map(pairs.map(([a, b]) => [a, b])), new Map(pairs.map(([a, b]) => [b, a]))];
        const clash = pairs.find(([from, to]) => targets.get(from) !== to || sources.get(to) !== from);
        if (clash)
            return `two \`moved\` blocks would disagree about \`${clash[0]}\` and \`${clash[1]}\``;
    }
    return undefined;
}
/** Looks at the imports on a first plan, and again once all the deployment's objects exist. */
function faultyImport(evaluation) {
    const unplannable = (0,imports/* importsIn */.K)(evaluation.rootScope).find(({ isUnknown }) => isUnknown);
    if (unplannable && !evaluation.root.hasState)
        return `the import of \`${unplannable.address}\` would not be known until apply`;
    const settled = (0,convergence/* convergenceOf */.b)(evaluation, undefined).inEmptyCloud().rounds.at(-1)?.evaluation ?? evaluation;
    const [objects, targets] = [new Map(), new Set()];
    for (const { address, instance, id } of (0,imports/* importsIn */.K)(settled.rootScope)) {
        const at = (0,graph/* blocksAlong */.w$)(settled.rootScope.node, address).at(-1);
        if (instance === undefined || at?.block.mode !== 'managed')
            continue;
        if (targets.has(instance))
            return `\`${instance}\` would be imported twice, as more than one object matches it`;
        targets.add(instance);
        const text = (0,symbol/* symbolicText */.SF)(id);
        if (text === undefined)
            continue;
        const provider = (0,provider_config/* providerConfigOf */.T)(settled.anyScopeAt(at.node).anyInstance(at.block)).name;
        const object = JSON.stringify([at.block.type, provider, text]);
        const other = objects.get(object);
        if (other !== undefined)
            return `\`${other}\` and \`${instance}\` would import the same object`;
        objects.set(object, instance);
    }
    return undefined;
}

// EXTERNAL MODULE: ./lib/repository/variables.js
var repository_variables = __webpack_require__(8673);
;// CONCATENATED MODULE: ./lib/check/gate/judge.js









/** A trial costs as much as a check of the whole root, so more proposals than this are first tried as one. */
const MOST_TRIED_ALONE = 8;
/** The harm that each of the proposals would do in one deployment. Those that do none are left out. */
function harmsIn(proposals, circumstances) {
    const { root, result, binary, realPathOf } = circumstances;
    const harms = new Map();
    let findings;
    const shared = {
        before: new evaluation/* Evaluation */.J(root),
        ignored: result?.ignored ?? [],
        isLibrary: isLibrary(root),
        findingsBefore: () => (findings ??= findingsIn(root)),
    };
    function harmOf(batch, judge) {
        const proposal = asOne(batch);
        const text = proposals.get(proposal) ?? new EditedText(proposal.edits, realPathOf);
        const { members } = proposal;
        return reasonOf(() => judge({
            ...shared,
            proposal,
            text,
            after: text.rootAfter(root),
            members: members.filter((member) => member.result === result),
            membersOfRoot: members.filter((member) => member.result.root?.tree.module.directory === root.tree.module.directory),
        }));
    }
    /** Returns those whose edits change nothing that they should not. */
    function compare(batch) {
        if (batch.length > 1 && batch.length <= MOST_TRIED_ALONE)
            return batch.flatMap((one) => compare([one]));
        const harm = harmOf(batch, (trial) => harmOfNewBlocks(trial, binary) ?? harmOfChangedValues(trial));
        if (harm === undefined)
            return batch;
        if (batch.length > 1)
            return halves(batch).flatMap(compare);
        for (const proposal of batch)
            harms.set(proposal, harm);
        return [];
    }
    /** One run of the rules usually clears all the proposals. Returns those that it and any further runs have cleared. */
    function rerun(batch) {
        const harm = batch.length > 0 ? harmOf(batch, harmOnRerun) : undefined;
        if (harm === undefined)
            return batch;
        const [left = [], right = []] = batch.length === 1 ? [[], batch] : halves(batch).map(rerun);
        const cleared = [...left, ...right];
        const remaining = cleared.length > 0 && cleared.length < batch.length ? harmOf(cleared, harmOnRerun) : harm;
        if (remaining === undefined)
            return cleared;
        for (const proposal of right)
            harms.set(proposal, remaining);
        return left;
    }
    const kindOf = (one) => [one.isSafe, one.removesGuard, keepsValues(one)].join();
    const compared = new Set(compatibleBatches(proposals, kindOf).flatMap(compare));
    const changing = new Map([...proposals].filter(([one]) => compared.has(one) && !keepsValues(one)));
    // Safe ones go apart, as they may bring older faults to light.
    for (const batch of compatibleBatches(changing, ({ isSafe }) => isSafe))
        rerun(batch);
    return harms;
}
function keepsValues({ members }) {
    return members.every(({ fix }) => fix.keepsValues);
}
function harmOfChangedValues(trial) {
    if (keepsValues(trial.proposal))
        return undefined;
    return trial.proposal.removesGuard ? harmOfUnguarding(trial) : harmOfRewrite(trial);
}
function halves(items) {
    return [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
}
function reasonOf(judge) {
    const outcome = (0,advice/* unlessRefused */.J0)(judge);
    return outcome instanceof advice/* Refusal */.P_ ? outcome.message : outcome;
}
/** Proposals that overlap are never applied together. */
function compatibleBatches(proposals, kindOf) {
    const batches = [];
    for (const [proposal, text] of proposals) {
        const kind = kindOf(proposal);
        const batch = batches.find((one) => one.kind === kind && !one.texts.some((other) => other.conflictsWith(text)));
        if (!batch)
            batches.push({ kind, proposals: [proposal], texts: [text] });
        batch?.proposals.push(proposal);
        batch?.texts.push(text);
    }
    return batches.map((batch) => batch.proposals);
}
/** A folder that the user names, and that needs no input, may be deployed as it is unless an example calls it. */
function isLibrary({ deployment: { origin, named }, tree, assignments }) {
    if (origin.kind !== 'library')
        return false;
    return origin.file !== undefined || !named || (0,repository_variables/* unsetVariables */.f)(tree.module, assignments).length > 0;
}

// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 2 modules
var deployments = __webpack_require__(9601);
;// CONCATENATED MODULE: ./lib/check/gate/reach.js




/** Every deployment of the repository that may reach one of the texts: checked or not, and excluded or not. */
async function deploymentsReaching(texts, results, { repository, settings }) {
    const checked = results.flatMap((result) => result.root ? { deployment: result.deployment, root: result.root, result } : []);
    const tops = new Set(checked.map(({ deployment }) => repository.topOf(deployment.root)));
    const candidates = repository.findRoots([...tops]).filter(({ directory }) => {
        const { root, unreadModules } = repository.load((0,model_deployment/* directoryDeployment */.ni)(directory));
        return texts.some((text) => text.reaches(root.tree)) || unreadModules.some(({ cause }) => cause === 'computed');
    });
    const isChecked = (one) => checked.some(({ deployment }) => deployment.root === one.root &&
        (one.environment === undefined
            ? one.origin.kind !== 'library' || deployment.origin.kind === 'library'
            : deployment.environment === one.environment));
    const found = await Promise.all(candidates.map((root) => (0,deployments/* deploymentsOf */.o)(repository, root, settings, examine_elsewhere/* NO_VALUES */.RM)));
    const others = found.flat().filter((one) => !isChecked(one));
    return [
        ...checked,
        ...others.flatMap((deployment) => {
            try {
                const { root, unreadModules } = repository.load(deployment);
                const unknown = unreadModules.find(({ cause }) => cause === 'computed');
                if (!unknown)
                    return [{ deployment, root }];
                const error = `the \`source\` of \`${unknown.address}\` is not in the repository`;
                return [
                    { deployment, root },
                    { deployment, tree: root.tree, error, mayCallAnyModule: true },
                ];
            }
            catch (error) {
                return [{ deployment, tree: repository.tree(deployment.root), error: (0,user_error/* messageOf */.b)(error) }];
            }
        }),
    ];
}

;// CONCATENATED MODULE: ./lib/check/gate/gate.js











/** Every edit passes here before `fix` or a review offers it. One that may harm any deployment becomes advice. */
async function throughGate(results, run) {
    const realPathOf = realPaths(run.options.cwd);
    const fresh = proposalsIn(results, ({ old }) => !old, realPathOf);
    // The fix of a new finding must be harmless without those of old ones, which nobody is asked to apply.
    const withOld = proposalsIn(results, () => true, realPathOf).filter(({ members }) => members.some(({ result, finding }) => result.findings.some((one) => one.old && one.finding === finding)));
    const fixes = new Map();
    for (const proposals of [withOld, fresh].filter(({ length }) => length > 0)) {
        const refusals = await refusalsOf(proposals, results, run, realPathOf).catch((error) => new Map(proposals.map((one) => [one, `it could not be tried: ${(0,user_error/* messageOf */.b)(error)}`])));
        for (const proposal of proposals) {
            const refusal = refusals.get(proposal);
            const command = commandFor(proposal, run.options);
            for (const { finding, fix } of proposal.members.filter(({ fix }) => fix.edits.length > 0)) {
                const safety = proposal.isSafe ? 'safe' : 'unsafe';
                fixes.set(finding, refusal ? (0,advice/* withdrawn */.VJ)(fix, refusal) : { ...fix, safety, edits: proposal.edits, command });
            }
        }
    }
    return results.map((result) => ({
        ...result,
        findings: result.findings.map((one) => {
            const fix = fixes.get(one.finding);
            return fix ? { ...one, finding: { ...one.finding, fix } } : one;
        }),
    }));
}
async function refusalsOf(proposals, results, run, realPathOf) {
    const refusals = new Map();
    const texts = new Map();
    for (const proposal of proposals) {
        const text = new EditedText(proposal.edits, realPathOf);
        const disagreement = text.conflictsWith(text)
            ? 'the environments would need different edits of one text'
            : undefined;
        const refusal = proposal.refusal ?? disagreement;
        if (refusal === undefined)
            texts.set(proposal, text);
        else
            refusals.set(proposal, refusal);
    }
    if (texts.size === 0)
        return refusals;
    const refuse = (proposal, reason, deployment) => {
        const isOnlyOne = proposal.members.every(({ result }) => result.deployment === deployment);
        refusals.set(proposal, !deployment || isOnlyOne ? reason : `in \`${(0,model_deployment/* titleOf */.Gg)(deployment)}\`, ${reason}`);
        texts.delete(proposal);
    };
    const editsModule = (text) => results.some(({ root }) => [...(root?.tree.children.values() ?? [])].some((child) => text.reaches(child)));
    const shared = [...texts].filter(([, text]) => editsModule(text)).map(([proposal]) => proposal);
    const [absent] = shared.length > 0 ? await (0,sparse/* sparseFiles */.M)(run.repository.top, run.options) : [];
    for (const proposal of absent === undefined ? [] : shared) {
        refuse(proposal, `the sparse checkout lacks \`${absent}\`, which may call this module too`);
    }
    const binary = results.find((result) => result.binary)?.binary;
    for (const reached of await deploymentsReaching([...texts.values()], results, run)) {
        const { deployment } = reached;
        if ('root' in reached) {
            const { root, result } = reached;
            const reaching = new Map([...texts].filter(([, text]) => text.reaches(root.tree)));
            const harms = reaching.size > 0 ? harmsIn(reaching, { root, result, binary, realPathOf }) : [];
            for (const [proposal, harm] of harms)
                refuse(proposal, harm, deployment);
        }
        else {
            const reaching = reached.mayCallAnyModule
                ? shared
                : [...texts].flatMap(([one, text]) => (text.reaches(reached.tree) ? one : []));
            for (const proposal of reaching.filter((one) => texts.has(one))) {
                refuse(proposal, `it could not be tried: ${reached.error}`, deployment);
            }
        }
    }
    return refusals;
}
/** Follows links, also for a file that an edit would make. */
function realPaths(cwd) {
    const known = new Map();
    return function realPathOf(path) {
        if (!known.has(path)) {
            const real = (0,paths/* realPath */.Ye)((0,external_node_path_.resolve)(cwd, path));
            const parent = external_node_path_.posix.dirname(path);
            const made = () => (parent === path ? path : external_node_path_.posix.join(realPathOf(parent), external_node_path_.posix.basename(path)));
            known.set(path, real === undefined ? made() : (0,paths/* relativePath */.iZ)(cwd, real));
        }
        return known.get(path) ?? path;
    };
}

;// CONCATENATED MODULE: ./lib/check/plan/decide.js




const decide_MOST_NAMED = 5;
async function stepFor(loaded, run) {
    const { options, allDeployments } = run;
    const { deployment } = loaded;
    if (options.plan === 'off')
        return { kind: 'source', reason: 'planning is off' };
    if (options.cannotPlan)
        return { kind: 'source', reason: options.cannotPlan };
    if (options.plan === 'init')
        return { kind: 'init', reason: '`plan: init` only downloads modules and providers' };
    // What cannot be planned must not be read less well than with `plan: init`.
    const kind = isLive(loaded) && !deployment.onlyIfPlanned && lacksDownloads(loaded, run) ? 'init' : 'source';
    if ((0,model_deployment/* isFound */.ZN)(deployment)) {
        const ofRoot = allDeployments.filter(({ root }) => root === deployment.root);
        const names = (0,listed/* listed */.K)(ofRoot.filter(model_deployment/* isFound */.ZN).flatMap(({ environment }) => environment ?? []), decide_MOST_NAMED);
        const reason = `the environments that were found (${names}) are checked from source until the settings name their values and their state: \`tofu-converge init\` writes those settings`;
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
    return unreadModules.some(isRemote) || repository.unitAt(deployment.root)?.source?.kind === 'remote';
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
    if (unsetEnvironment.length > 0)
        return `Terragrunt needs ${(0,listed/* listed */.K)(unsetEnvironment, decide_MOST_NAMED)} in the environment`;
    if (source?.kind === 'undecided')
        return 'the repository does not show which module the unit deploys';
    const hook = hooks.find(({ choosesWorkspace }) => choosesWorkspace);
    if (hook)
        return `its hook \`${hook.name}\` chooses the workspace, and hooks are not run`;
    const { findOnPath } = await __webpack_require__.e(/* import() */ 555).then(__webpack_require__.bind(__webpack_require__, 3555));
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
    const hasListedValues = deployment.varFiles.length > 0 || ['settings', 'terragrunt'].includes(deployment.origin.kind);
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
        return (await Former.of(run))?.load(deployment)?.unsetVariables.length === 0;
    }
    catch {
        // Looking for old findings reports a base that cannot be read.
        return false;
    }
}

;// CONCATENATED MODULE: ./lib/check/plan/evidence.js

const WITHOUT_DOWNLOADS = 'If this job has no access to a private module or provider, give it access or set `plan: off`';
/** Decides which deployments are planned, and plans them. tofu/ is loaded on demand, so that a check from source starts fast. */
async function openPlanStage(all, run) {
    const { options } = run;
    if (options.planJson)
        return (await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(823)]).then(__webpack_require__.bind(__webpack_require__, 3823))).givenPlan(run, options.planJson);
    const steps = new Map(await Promise.all(all.map(async (one) => [one.deployment, await stepFor(one, run)])));
    const inits = [...steps.values()].filter(({ kind }) => kind !== 'source').length;
    const planning = inits > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(343), __webpack_require__.e(963), __webpack_require__.e(303)]).then(__webpack_require__.bind(__webpack_require__, 7303))).Planning.start(run, inits) : undefined;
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
                return planning.plan(loaded, redact, use, foresee);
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
    return isOptional
        ? { ...outcome, notes: [`not planned: ${reason}`, ...outcome.notes] }
        : { ...outcome, skipped: reason };
}

;// CONCATENATED MODULE: ./lib/check/report/shared-fixes.js
/** How many characters of one diff a report repeats in all. */
const MOST_REPEATED = 20_000;
/**
 * Points the findings that share a fix at the first of them. The fix for a module with 200 callers has 200 imports, so
 * repeating it for each caller would make the report grow with their square.
 */
function sharingFixes(findings) {
    const byDiff = new Map();
    for (const finding of findings) {
        const diff = finding.fix?.diff;
        if (diff)
            byDiff.set(diff, [...(byDiff.get(diff) ?? []), finding]);
    }
    return findings.map((finding) => {
        const { fix } = finding;
        const sharing = byDiff.get(fix?.diff ?? '') ?? [];
        const first = sharing.find((other) => !other.fix?.suggestion === !fix?.suggestion);
        if (!fix?.diff || !first || first === finding)
            return finding;
        const sameAs = first.fingerprint;
        if (fix.diff.length * (sharing.length - 1) <= MOST_REPEATED)
            return { ...finding, fix: { ...fix, sameAs } };
        // A reader that does not know `sameAs` still gets a diff, and one that changes nothing if it is applied.
        const diff = `# The same diff as for ${first.address} (${first.file}:${first.line}).\n`;
        return { ...finding, fix: { ...fix, sameAs, diff, suggestion: undefined } };
    });
}

;// CONCATENATED MODULE: ./lib/check/report/assemble.js



function assemble(results, notes) {
    const all = results.flatMap(({ deployment: { root, environment }, findings, redact }) => findings.map(({ finding: original, old, identity }) => {
        const finding = (0,reported/* redacted */.pc)(original, redact);
        const environments = environment === undefined ? undefined : [environment];
        const facts = { root, environments, old, fingerprint: (0,fingerprint/* fingerprintOf */.ax)(root, identity) };
        return { finding, old, reported: (0,reported/* toReported */.JB)(finding, facts, redact) };
    }));
    const ignored = results.flatMap(({ deployment, ignored }) => (0,fingerprint/* identitiesOf */.UI)(ignored).map((one) => (0,fingerprint/* fingerprintOf */.ax)(deployment.root, one)));
    return {
        roots: results.map(({ report }) => report),
        reported: sharingFixes((0,reported/* mergeEnvironments */.PR)(all.map(({ reported }) => reported))),
        findings: all.filter(({ old }) => !old).map(({ finding }) => finding),
        ignored: [...new Set(ignored)],
        notes,
    };
}

;// CONCATENATED MODULE: ./lib/check/run.js









/** The stages after selection: load, plan, examine, gate, report. */
async function runChecks(run) {
    const { options, deployments } = run;
    const loaded = deployments.map((deployment) => (0,load/* loadDeployment */.G)(deployment, run));
    const plans = await openPlanStage(loaded.filter((one) => 'root' in one), run);
    const pending = [];
    try {
        const across = await checkAcrossDeployments(run);
        for (const one of loaded) {
            if (options.signal?.aborted)
                break;
            pending.push(checkDeployment(one, run, { plans, across }));
            // Analysis is synchronous. This lets signals and tofu's output in between deployments.
            await (0,promises_.setImmediate)();
        }
        const results = (await Promise.all(pending)).filter(({ deployment, report }) => !deployment.onlyIfPlanned || report.planned || report.error !== undefined);
        options.signal?.throwIfAborted();
        const proposed = await withHandovers(combineImports(results, run), run, across);
        return assemble(await throughGate(proposed, run), across.notes);
    }
    finally {
        await Promise.allSettled(pending);
        await Promise.all([plans.close(), run.base?.close()]);
    }
}


/***/ }),

/***/ 6365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ attributesAt),
/* harmony export */   R: () => (/* binding */ secretBehind)
/* harmony export */ });
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2820);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8285);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6571);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(308);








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
        const call = callsIn(attribute.value).find((one) => (suspicion.marked && one.name === 'sensitive') || suspicion.readsSecret?.(one));
        if (call)
            return `${call.name}()`;
        for (const reference of (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .ii)(attribute.value)) {
            const { isSecret, next } = behind(root, { node, attribute }, reference, suspicion);
            if (isSecret)
                return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .inModule */ .ge)(node.address, reference.address);
            pending.push(...next);
        }
    }
    return undefined;
}
function attributesAt(node, attributes) {
    return attributes.flatMap((attribute) => (attribute ? [{ node, attribute }] : []));
}
function callsIn(expression) {
    const calls = [];
    (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .walk */ .GG)(expression, (node) => void (node.kind === 'call' && calls.push(node)));
    return calls;
}
function behind(root, { node, attribute }, reference, suspicion) {
    const referent = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolve */ .hd)(node, reference);
    if (!referent)
        return { next: attributesAt(node, boundBy(node, attribute, reference)) };
    if (referent.kind === 'local')
        return { next: attributesAt(node, [referent.attribute]) };
    if (referent.kind === 'variable') {
        const { caller } = node;
        const isMarked = suspicion.marked && (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredMarks */ .FL)(referent.declaration) });
        return {
            isSecret: isMarked || (!caller && suspicion.variables.has(reference.name)),
            next: caller ? attributesAt(caller.node, [referent.argument]) : [],
        };
    }
    const keys = attributesAt(node, [referent.block.repetition?.attribute]);
    if (referent.kind === 'resource') {
        const { isSecret, next } = inResource(root, node, referent.block, (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedName */ .FL)(referent.steps[0]));
        return { isSecret: isSecret && suspicion.marked, next: [...keys, ...next] };
    }
    const { child, output, block } = referent;
    if (!child)
        return { next: attributesAt(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)(block.block)) };
    const outputs = [...child.module.outputs].flatMap(([name, one]) => ((output ?? name) === name ? [one] : []));
    const values = outputs.map(({ attributes }) => attributes.get('value'));
    return {
        isSecret: suspicion.marked && outputs.some((one) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredMarks */ .FL)(one) })),
        next: [...keys, ...attributesAt(child, values)],
    };
}
/** `each` and the iterator of a `dynamic` block come from a `for_each` around them, and `self` from the whole block. */
function boundBy({ module }, attribute, { scope }) {
    if (['path', 'terraform', 'tofu', 'count'].includes(scope))
        return [];
    const siblings = (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsIn */ .R)(module).find(({ attributes }) => attributes.includes(attribute))?.attributes ?? [];
    return scope === 'self' ? siblings : siblings.filter(({ name }) => name === 'for_each');
}
/** A provider marks what it computes from an argument that it marks, so those arguments are not followed. */
function inResource(root, node, block, name) {
    if (block.mode === 'ephemeral')
        return { isSecret: true, next: [] };
    const provider = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutAlias */ .t2)(block.provider);
    const source = node.module.providerSources.get(provider) ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .impliedSource */ .cK)(provider);
    const schema = root.schemas.find(source, block.mode, block.type);
    const isMarked = (member) => (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .schemaMarks */ .k3)(schema, member) });
    const given = name === undefined ? undefined : block.arguments.attributes.get(name);
    const inputs = given ? [given] : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)(block.arguments).filter((one) => !name || !isMarked(one.name));
    return { isSecret: isMarked(name), next: attributesAt(node, inputs) };
}


/***/ }),

/***/ 6761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Inputs),
/* harmony export */   K: () => (/* binding */ looksPrivate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2820);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5578);
/* harmony import */ var _repository_deployments_terragrunt_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7531);
/* harmony import */ var _repository_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5656);
/* harmony import */ var _repository_var_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4983);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4176);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);









/** The values that reach a deployment from outside its source. */
class Inputs {
    root;
    isPrivateFile;
    shown;
    /** `isPrivateFile` tells a var file that readers of the repository cannot see. */
    constructor(root, isPrivateFile) {
        this.root = root;
        this.isPrivateFile = isPrivateFile;
    }
    /** The values of the variables that are marked as sensitive or ephemeral, from any source. */
    get sensitiveValues() {
        const { tree, assignments } = this.root;
        const defaults = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .modulesOf */ .XG)(tree, ({ installed }) => !installed).flatMap((module) => [...module.variables].flatMap(([name, { attributes }]) => (isMarked(module, name) && attributes.get('default')) || []));
        return [...assignments.filter(({ name }) => isMarked(tree.module, name)), ...defaults].flatMap(valuesOf);
    }
    /** The other values that the repository does not hold. */
    get outsideValues() {
        return this.root.assignments.filter((one) => this.isFromOutside(one)).flatMap(valuesOf);
    }
    /** The variables of the root whose values, or any part of them, may be secret. */
    get secretVariables() {
        const { tree, assignments } = this.root;
        const isSecretValue = (assignment) => isMarked(tree.module, assignment.name) ||
            isUndecided(assignment) ||
            (this.isFromOutside(assignment) &&
                valuesOf(assignment)
                    .flatMap(_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .piecesOf */ .Xe)
                    .some((one) => !this.isPublic(one)));
        const declared = assignments.filter(({ name }) => tree.module.variables.has(name));
        return new Set(declared.filter(isSecretValue).map(({ name }) => name));
    }
    /** Whether the repository shows this text anyway. */
    isPublic(text) {
        const { deployment, tree, assignments } = this.root;
        const isShown = (one) => !this.isFromOutside(one) && !isMarked(tree.module, one.name);
        this.shown ??= [
            [deployment.root, deployment.environment, deployment.workspace, ...deployment.varFiles].join('\n'),
            ...(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .modulesOf */ .XG)(tree).flatMap(({ files }) => files.map((file) => file.text)),
            assignments
                .flatMap((one) => (isShown(one) && typeof one.value !== 'string' ? literalsIn(one.value, true) : []))
                .join('\n'),
        ];
        return this.shown.some((shown) => shown.includes(text));
    }
    isFromOutside({ value }) {
        return typeof value === 'string' || ((0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isVarFile */ .EV)(value.source.path) && this.isPrivateFile(value.source.path));
    }
}
/** What can be told without asking git: it lies outside the repository, or its name says so. */
function looksPrivate(path, cwd, top) {
    return (0,_repository_var_files_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsSecrets */ .YU)(path) || !(0,_repository_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(top, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
}
function isMarked({ variables }, name) {
    return (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .isSecret */ .$f)({ marks: (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredMarks */ .FL)(variables.get(name)) });
}
/** It comes from an encrypted file, the environment, a command or another unit's state. */
function isUndecided({ value }) {
    return typeof value !== 'string' && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .someNode */ .Ng)(value, (node) => node.kind === 'call' && node.name === _repository_deployments_terragrunt_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .UNDECIDED */ .Cz);
}
function valuesOf({ value }) {
    return typeof value === 'string' ? [value] : literalsIn(value, false);
}
function literalsIn(expression, withKeys) {
    if (expression.kind === 'literal')
        return [String(expression.value)];
    if (expression.kind === 'call' && expression.name === _repository_deployments_terragrunt_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .UNDECIDED */ .Cz)
        return [];
    const skipsKeys = expression.kind === 'object' && !withKeys;
    const parts = skipsKeys ? expression.items.map(({ value }) => value) : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_8__/* .childrenOf */ .LU)(expression);
    return parts.flatMap((part) => literalsIn(part, withKeys));
}


/***/ }),

/***/ 1536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ argumentsOn),
/* harmony export */   l: () => (/* binding */ argumentsBehind)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3313);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6571);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7720);
/* harmony import */ var _dependence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6365);







/** An error without a place comes from an import, or from the block that it names. */
function argumentsBehind(root, { place, address }) {
    if (place)
        return argumentsOn(root, place, address !== undefined);
    const top = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .graphOf */ .cQ)(root.tree);
    const named = address === undefined ? [] : (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksAlong */ .w$)(top, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .Pe)(address));
    return [
        ...(0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(top, top.module.imports.flatMap((block) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .allAttributes */ .dQ)(block))),
        ...named.flatMap(({ node, block }) => (0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .allAttributes */ .dQ)(block.block))),
    ];
}
/**
 * The arguments whose values an error on this line may quote, in every call of its module. A provider's error may quote
 * the `wholeBlock`. Undefined where the line is not in the configuration as we read it.
 */
function argumentsOn(root, at, wholeBlock) {
    const covers = (range) => range?.source.path === at.file &&
        (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .Mw)(range.source, range.start).line <= at.line &&
        at.line <= (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .Mw)(range.source, range.end).line;
    const inNode = (node) => {
        const source = node.module.files.find(({ path, text }) => path === at.file && text !== '');
        if (!source)
            return [];
        const declarations = (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsIn */ .R)(node.module).filter((one) => covers(one.block) || one.attributes.some(covers));
        if (declarations.length > 0)
            return declarations.map((one) => quotedBy(node, one, covers, wholeBlock));
        // Such as a `backend` or a `check`.
        const blocks = node.module.incomplete ? [] : (0,_semantic_parse_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFile */ .C)(source).blocks.filter(covers);
        return blocks.map((block) => (0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(node, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .allAttributes */ .dQ)(block)));
    };
    const found = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .graphOf */ .cQ)(root.tree).all().flatMap(inNode);
    return found.length > 0 ? found.flat() : undefined;
}
function quotedBy(node, { kind, address, block, attributes }, covers, wholeBlock) {
    const onLine = attributes.filter(covers);
    if (kind === 'variable' && block)
        return (0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(node, [...attributes, referenceTo(block.labels[0], block)]);
    if (kind === 'module') {
        // A failed validation is reported at the caller's argument, with a message that the called module writes.
        const child = node.child(address.slice('module.'.length));
        const variables = onLine.flatMap(({ name }) => child?.module.variables.get(name) ?? []);
        return [...(0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(node, onLine), ...(child ? (0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(child, variables.flatMap(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .allAttributes */ .dQ)) : [])];
    }
    const messages = onLine.some(({ name }) => name === 'condition') ? attributes.filter(isMessage) : [];
    return (0,_dependence_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesAt */ .D)(node, wholeBlock || onLine.length === 0 ? attributes : [...onLine, ...messages]);
}
function isMessage({ name }) {
    return name === 'error_message';
}
/** `value = var.NAME`, as an error in a `variable` block is about that variable's value. */
function referenceTo(name = '', { source, start, end }) {
    const at = { source, start, end };
    const target = { kind: 'name', name: 'var', ...at };
    return {
        name: 'value',
        ...at,
        value: { kind: 'traversal', target, steps: [{ kind: 'attribute', name, ...at }], ...at },
    };
}


/***/ }),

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
