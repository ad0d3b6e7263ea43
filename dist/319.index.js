export const id = 319;
export const ids = [319];
export const modules = {

/***/ 2319:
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(0);
// EXTERNAL MODULE: ./lib/model/rule.js
var rule = __webpack_require__(4303);
;// CONCATENATED MODULE: ./lib/report/schema.js


const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const position = schemas/* number */.aig().int().nonnegative();
const schema_location = { file: schemas/* string */.YjP(), line: position, column: position, endLine: position, endColumn: position };
const root = schemas/* looseObject */._H3({
    path: schemas/* string */.YjP(),
    environment: schemas/* string */.YjP().optional(),
    planned: schemas/* boolean */.zMY(),
    error: schemas/* string */.YjP().optional(),
    notes: texts,
    plan: schemas/* object */.Ikc({ failed: schemas/* boolean */.zMY(), add: texts, change: texts, destroy: texts, import: texts }).optional(),
    repetitions: schemas/* object */.Ikc({ decided: schemas/* number */.aig(), opaque: schemas/* number */.aig() }).optional(),
});
const fix = schemas/* looseObject */._H3({
    safety: schemas/* enum */.k5n(['safe', 'unsafe', 'advice']),
    title: schemas/* string */.YjP(),
    notes: texts,
    snippet: schemas/* string */.YjP().optional(),
    diff: schemas/* string */.YjP().optional(),
    suggestion: schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: position, endLine: position, lines: texts }).optional(),
});
const finding = schemas/* looseObject */._H3({
    ...schema_location,
    rule: schemas/* enum */.k5n(rule/* RULE_NAMES */.i),
    severity: schemas/* enum */.k5n(['error', 'warning']),
    root: schemas/* string */.YjP(),
    environments: texts.optional(),
    address: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    evidence: schemas/* enum */.k5n(['source', 'plan']),
    old: schemas/* boolean */.zMY(),
    fingerprint: schemas/* string */.YjP().regex(/^[\da-f]{1,128}$/),
    labels: schemas/* array */.YOg(schemas/* object */.Ikc({ ...schema_location, text: schemas/* string */.YjP(), source: schemas/* string */.YjP() })),
    applies: texts.optional(),
    notes: texts,
    help: schemas/* string */.YjP().optional(),
    witness: schemas/* string */.YjP().optional(),
    fix: fix.optional(),
});
/** Fields that a later version adds are passed through. */
const reportSchema = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    verdict: schemas/* enum */.k5n(['pass', 'fail', 'incomplete']),
    roots: schemas/* array */.YOg(root),
    findings: schemas/* array */.YOg(finding),
    notes: texts,
});

;// CONCATENATED MODULE: ./lib/report/merge.js

const WORST_FIRST = ['incomplete', 'fail', 'pass'];
function incompleteReport(note) {
    return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note] };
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
/** One report with the worst verdict. A file that is not a report, or an expected root that none has, makes it incomplete. */
function mergeReports(files, expectedRoots) {
    const reports = files.map(parseReport);
    const roots = distinct(reports.flatMap((report) => report.roots));
    const reported = new Set(roots.map((root) => root.path));
    const missing = expectedRoots
        .filter((path) => !reported.has(path))
        .map((path) => ({ path, planned: false, error: 'its job left no report', notes: [] }));
    const verdicts = [...reports.map((report) => report.verdict), missing.length > 0 ? 'incomplete' : 'pass'];
    return {
        formatVersion: 1,
        verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
        roots: [...roots, ...missing].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path)),
        findings: distinct(reports.flatMap((report) => report.findings)),
        notes: distinct(reports.flatMap((report) => report.notes)),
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
    return mergeReports(reportsIn(reports, options.cwd), expectedRoots(roots));
}


/***/ })

};
