export const id = 822;
export const ids = [822];
export const modules = {

/***/ 3822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergedReport: () => (/* binding */ mergedReport)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/check/verdict.js
var verdict = __webpack_require__(5105);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2017);
;// CONCATENATED MODULE: ./lib/model/report.js
// Import only types from here unless you parse a report: zod is too heavy for the CLI's start-up.

/** Fields that a later version adds pass through parsing, but stay out of the type. */
function record(shape) {
    return schemas/* looseObject */._H3(shape).readonly();
}
const list = (item) => schemas/* array */.YOg(item).readonly();
const report_text = schemas/* string */.YjP();
const texts = list(report_text);
const count = schemas/* number */.aig().int().nonnegative();
const fingerprint = report_text.regex(/^[\da-f]{1,128}$/);
/** Lines and columns count from 1; `endColumn` is exclusive. */
const report_location = record({ file: report_text, line: count, column: count, endLine: count, endColumn: count });
/** `source` is the whole of `line`, without its line ending. */
const label = record({ ...report_location.unwrap().shape, text: report_text, source: report_text });
/** Instance addresses. A replacement is under both `add` and `destroy`, as in tofu's own counts. */
const plan = record({ failed: schemas/* boolean */.zMY(), add: texts, change: texts, destroy: texts, import: texts });
/** An object that a plan destroys or adds. `ids`, `names` and `place` hold digests, which only `merge` compares. */
const handover = record({
    action: schemas/* enum */.k5n(['destroy', 'create', 'import']),
    type: report_text,
    address: report_text,
    ids: texts,
    names: schemas/* record */.g1P(report_text, report_text).readonly(),
    place: schemas/* record */.g1P(report_text, report_text).readonly(),
    isGlobal: schemas/* boolean */.zMY().optional(),
    isSwitched: schemas/* boolean */.zMY().optional(),
    /** For one that is destroyed: its import ID, and whether the root still declares its block. */
    importId: report_text.optional(),
    isDeclared: schemas/* boolean */.zMY().optional(),
    /** For one that is added: its block. */
    at: label.optional(),
    /** What the settings make of a finding on it. */
    severity: schemas/* enum */.k5n(['error', 'warning']).optional(),
});
/** One root in one environment. */
const root = record({
    path: report_text,
    environment: report_text.optional(),
    /** A plan ran, even if it failed. */
    planned: schemas/* boolean */.zMY(),
    /** Why the root could not be checked. */
    error: report_text.optional(),
    /** What was not checked, and why. */
    notes: texts,
    plan: plan.optional(),
    /** How many `count`, `for_each` and `enabled` arguments the source decided, and how many it did not. */
    repetitions: record({ decided: count, opaque: count }).optional(),
    /** Where the deployment was learnt. */
    origin: record({ kind: report_text, file: report_text.optional(), guessed: schemas/* boolean */.zMY().optional() }).optional(),
    /** What left arguments undecided. */
    undecided: record({ variables: texts, workspace: schemas/* boolean */.zMY(), lookups: count, unreadModules: count }).optional(),
    /** What may be moving to or from a root that another job checks. */
    handovers: list(handover).optional(),
    /** Whether each object that the plan would create is there already. */
    objects: list(record({ address: report_text, status: schemas/* enum */.k5n(['exists', 'absent', 'unknown']), reason: report_text.optional() })).optional(),
});
/** Lines `line` to `endLine` become `lines`. An insertion repeats a neighbouring line. No line endings. */
const lineChange = record({ file: report_text, line: count, endLine: count, lines: texts });
const fix = record({
    safety: schemas/* enum */.k5n(['safe', 'unsafe', 'advice']),
    title: report_text,
    notes: texts,
    /** Those of `notes` that are general, and are said once for the whole report. */
    caveats: texts.optional(),
    /** The environments in which a plan confirmed it. */
    confirmedIn: texts.optional(),
    /** The command that applies it. */
    command: report_text.optional(),
    snippet: report_text.optional(),
    /** A unified diff of the whole fix. Absent for advice. */
    diff: report_text.optional(),
    /** The finding whose `diff` and `suggestion` this fix shares. */
    sameAs: fingerprint.optional(),
    /** The whole fix as one range of lines, where it may be offered as one click. */
    suggestion: lineChange.optional(),
});
const finding = record({
    ...report_location.unwrap().shape,
    rule: report_text.regex(/^[a-z\d]+(-[a-z\d]+)*$/),
    severity: schemas/* enum */.k5n(['error', 'warning']),
    root: report_text,
    /** The root's environments that have it, where it has named ones. */
    environments: texts.optional(),
    address: report_text,
    /** The module call whose value causes it. Findings that share one are shown as one. */
    caller: report_text.optional(),
    message: report_text,
    evidence: schemas/* enum */.k5n(['source', 'plan']),
    /** The base has it too, so it does not fail the check. */
    old: schemas/* boolean */.zMY(),
    /** The same for the same finding after lines move. */
    fingerprint,
    /** The first is the finding's own place. Empty where the file has no text to show. */
    labels: list(label),
    applies: texts.optional(),
    /** The addresses that the next apply destroys because of it. */
    destroys: texts.optional(),
    /** The root that destroys them, where another job checks that one. Its report then has the last word. */
    destroyedBy: report_text.optional(),
    cycle: list(record({ from: report_text, to: report_text, label: report_text })).optional(),
    notes: texts,
    help: report_text.optional(),
    witness: report_text.optional(),
    fix: fix.optional(),
});
/** The JSON report. Every output is rendered from it alone, so reports from several jobs can be merged. */
const reportSchema = record({
    formatVersion: schemas/* literal */.euz(1),
    /** Exit codes 0, 1 and 2. */
    verdict: schemas/* enum */.k5n(['pass', 'fail', 'incomplete']),
    roots: list(root),
    findings: list(finding),
    /** What was not checked, where that concerns no single root. */
    notes: texts,
    /** Only the roots that a change affects were checked, so it says nothing of the others. */
    affectedOnly: schemas/* boolean */.zMY().optional(),
    /** Why the run as a whole is incomplete. */
    errors: texts.optional(),
    /** Changed files of configuration or values that no deployment read. */
    unread: texts.optional(),
    /** Findings that an ignore comment or the settings hid, so that none is taken for fixed. */
    ignored: list(fingerprint).optional(),
});

// EXTERNAL MODULE: ./lib/check/report/fingerprint.js
var report_fingerprint = __webpack_require__(2239);
// EXTERNAL MODULE: ./lib/check/report/reported.js
var reported = __webpack_require__(8852);
// EXTERNAL MODULE: ./lib/engine/moves/across-roots.js + 1 modules
var across_roots = __webpack_require__(7759);
// EXTERNAL MODULE: ./lib/engine/moves/transfer-fix.js + 1 modules
var transfer_fix = __webpack_require__(7901);
// EXTERNAL MODULE: ./lib/model/handover.js
var model_handover = __webpack_require__(5730);
// EXTERNAL MODULE: ./lib/rules/destroy-recreate.js + 3 modules
var destroy_recreate = __webpack_require__(3346);
;// CONCATENATED MODULE: ./lib/report/handovers.js






const BY_HAND = 'the two roots were checked in different jobs: run `tofu-converge fix --unsafe` on both at once';
/** The objects that one job's plan destroys and another's adds, unless one of the `known` findings names them. */
function findingsAcrossJobs(roots, known) {
    const objects = roots.flatMap(({ path: root, environment, handovers = [] }) => handovers.map((handover) => ({ ...handover, root, environment })));
    const isKnown = ({ root, address }) => known.some((finding) => finding.root === root && finding.destroys?.includes(address));
    const { transfers, ambiguous } = (0,model_handover/* pairHandovers */.Xg)(objects);
    const findings = [transfers, ambiguous].flatMap((matches) => (0,model_handover/* byDestination */.Q7)(matches.filter(({ from }) => !isKnown(from))).flatMap((group) => {
        const [{ from, to }] = group;
        if (!to.at)
            return [];
        const { label, cause, ...description } = (0,destroy_recreate/* describeTransfers */.YP)(group, matches === ambiguous);
        const { file, line, column, endLine, endColumn } = to.at;
        const [identity = ''] = (0,report_fingerprint/* identitiesOf */.UI)([{ ...description, cause }]);
        const title = (0,transfer_fix/* titleFor */.Q$)(group);
        const fix = matches === ambiguous
            ? { notes: [`no edit is offered: ${across_roots/* AMBIGUOUS */.T}`] }
            : {
                notes: [`no edit is offered: ${BY_HAND}`, (0,transfer_fix/* orderFor */.co)(group)],
                snippet: (0,transfer_fix/* snippetFor */.dQ)(group, (one) => !one.isDeclared),
            };
        return [
            {
                ...description,
                ...{ file, line, column, endLine, endColumn },
                severity: from.severity ?? description.severity,
                root: from.root,
                environments: from.environment === undefined ? undefined : [from.environment],
                evidence: 'plan',
                old: false,
                fingerprint: (0,report_fingerprint/* fingerprintOf */.ax)(from.root, identity),
                labels: [{ ...to.at, text: label }],
                help: title,
                fix: { safety: 'advice', title, ...fix },
            },
        ];
    }));
    return (0,reported/* mergeEnvironments */.PR)(findings);
}

;// CONCATENATED MODULE: ./lib/report/merge.js



const WORST_FIRST = ['incomplete', 'fail', 'pass'];
function incompleteReport(note) {
    return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note], errors: [note] };
}
function parseReport({ name, text }) {
    let json;
    try {
        json = JSON.parse(text.replace(/^\uFEFF/, ''));
    }
    catch {
        return incompleteReport(`\`${name}\` is not a report: it is not JSON`);
    }
    const parsed = reportSchema.safeParse(json);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    return incompleteReport(`\`${name}\` is not a report: \`${issue?.path.join('.') || '.'}\`: ${issue?.message}`);
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function unlessEmpty(items) {
    return items.length > 0 ? distinct(items) : undefined;
}
/** One report with the worst verdict. A file that is not a report, or an expected root that none has, makes it incomplete. */
function mergeReports(files, expectedRoots, failOn) {
    const reports = files.map(parseReport);
    const roots = distinct(reports.flatMap((report) => report.roots));
    const reported = new Set(roots.map((root) => root.path));
    const missing = expectedRoots
        .filter((path) => !reported.has(path))
        .map((path) => ({ path, planned: false, error: 'its job left no report', notes: [] }));
    const isChecked = (path) => roots.some((root) => root.path === path && !root.error);
    const known = distinct(reports.flatMap((report) => report.findings)).filter(({ destroyedBy }) => !isChecked(destroyedBy));
    const ignored = reports.flatMap((report) => report.ignored ?? []);
    const acrossJobs = findingsAcrossJobs(roots, known).filter(({ fingerprint }) => !ignored.includes(fingerprint));
    const verdicts = [...reports.map((report) => report.verdict), (0,verdict/* verdictOf */.Vj)({ roots: missing }, acrossJobs, failOn)];
    // One job may read a file that lies outside the paths of another.
    const complete = reports.filter((report) => report.verdict !== 'incomplete' || report.unread);
    const unread = complete[0]?.unread?.filter((path) => complete.every((report) => report.unread?.includes(path)));
    return {
        formatVersion: 1,
        verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
        roots: [...roots, ...missing].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path)),
        findings: [...known, ...acrossJobs],
        notes: distinct(reports.flatMap((report) => report.notes)),
        affectedOnly: reports.length === 0 || reports.some((report) => report.affectedOnly) || undefined,
        errors: unlessEmpty(reports.flatMap((report) => report.errors ?? [])),
        unread: unlessEmpty(unread ?? []),
        ignored: unlessEmpty(ignored),
    };
}

;// CONCATENATED MODULE: ./lib/action/merge-command.js




function expectedRoots(json) {
    const wrong = new user_error/* UserError */.y('`roots` must be a JSON list of paths, such as the `roots` output');
    let roots;
    try {
        roots = JSON.parse(json);
    }
    catch {
        throw wrong;
    }
    if (!Array.isArray(roots) || !roots.every((root) => typeof root === 'string'))
        throw wrong;
    return roots;
}
/** With no affected root there are no artifacts, and so no directory. */
function reportsIn(path, cwd) {
    if (!(0,external_node_fs_.existsSync)(path))
        return [];
    if (!(0,external_node_fs_.statSync)(path).isDirectory()) {
        return path.endsWith('.json') ? [{ name: (0,external_node_path_.relative)(cwd, path), text: (0,external_node_fs_.readFileSync)(path, 'utf8') }] : [];
    }
    return (0,external_node_fs_.readdirSync)(path)
        .sort()
        .flatMap((name) => reportsIn((0,external_node_path_.join)(path, name), cwd));
}
function mergedReport({ reports, roots, options }) {
    return mergeReports(reportsIn(reports, options.cwd), expectedRoots(roots), options.failOn);
}


/***/ })

};
