export const id = 711;
export const ids = [711];
export const modules = {

/***/ 72239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ identitiesOf),
/* harmony export */   a: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var _engine_suspect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88615);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64505);


/** As `identityOf`, with a number added where two findings would share one. */
function identitiesOf(findings) {
    const seen = new Map();
    return findings.map(_engine_suspect_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu).map((identity) => {
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        return identity + earlier;
    });
}
function fingerprintOf(root, identity) {
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(`${root}\0${identity}`, 32);
}


/***/ }),

/***/ 48852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ toReported),
/* harmony export */   P: () => (/* binding */ mergeEnvironments)
/* harmony export */ });
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35983);
/* harmony import */ var _fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77230);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52586);
/* harmony import */ var _model_label_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95691);
/* harmony import */ var _model_notes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23912);
/* harmony import */ var _secrets_door_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65680);
/* harmony import */ var _secrets_redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3073);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72239);








const NOT_PLANNED_ELSEWHERE = 'the other environments were not planned: check that the next plan there destroys nothing';
function toReported(finding, { root, environment }, { old, identity }, redact) {
    const { rule, severity, address, message, evidence, at, related, applies, notes, help, witness, fix } = finding;
    const { focus, cycle, caller, destroys, destroyedBy } = finding;
    const hide = (0,_secrets_door_js__WEBPACK_IMPORTED_MODULE_4__/* .isBrokenVarFile */ .z6)(finding) ? _secrets_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutValue */ .CU : redact;
    return {
        rule,
        severity,
        address,
        ...(0,_model_label_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD)(at.range),
        message,
        evidence,
        root,
        environments: environment === undefined ? undefined : [environment],
        old,
        fingerprint: (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_6__/* .fingerprintOf */ .a)(root, identity),
        labels: at.range.source.text
            ? [{ ...at, range: focus ?? at.range }, ...related].map((label) => (0,_model_label_js__WEBPACK_IMPORTED_MODULE_2__/* .reportedLabel */ .cT)(label, hide))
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
    return { ...advice, confirmedIn, command, diff: (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .unifiedDiff */ .WH)(edits), suggestion: (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .asLineChange */ .lj)(fix) };
}
/** One finding for all the environments that have it, in a stable order. */
function mergeEnvironments(findings) {
    const weight = ({ old, severity, evidence }) => (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
    const merged = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(findings, ({ fingerprint }) => fingerprint).map((same) => ({
        // A fix covers all environments, so the words of the one that loses most agree with it best.
        ...same
            .toSorted((a, b) => weight(b) - weight(a) || (b.destroys?.length ?? 0) - (a.destroys?.length ?? 0))
            .reduce(mergePair),
        environments: same.length > 1 ? same.flatMap(({ environments = [] }) => environments) : same[0].environments,
    }));
    return merged.sort((a, b) => (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .compareTexts */ .qy)(a.root, b.root) ||
        (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .compareTexts */ .qy)(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .compareTexts */ .qy)(a.rule, b.rule) ||
        (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .compareTexts */ .qy)(a.address, b.address));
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
    const reworded = (note) => note === _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .UNCONFIRMED */ .PG ? NOT_PLANNED_ELSEWHERE : note.replace(_model_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_CONFIRMATION */ .GP, '');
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


/***/ }),

/***/ 65680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ published),
/* harmony export */   m7: () => (/* binding */ publishedFinding),
/* harmony export */   z6: () => (/* binding */ isBrokenVarFile)
/* harmony export */ });
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35983);
/* harmony import */ var _model_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48050);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51581);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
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
        ? (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withdrawn */ .VJ)(proposed, 'it would write a value that is made from a secret into the code')
        : proposed;
    // What a var file that does not parse holds is not known, and the parser quotes from it.
    const aboutPlace = (text) => isBrokenVarFile(finding) ? (0,_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuoted */ .Rf)(text, (quoted) => !/\w/.test(quoted)) : redact(text, at.range);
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
    return (0,_model_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isSyntaxError */ .eu)(finding) && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isVarFile */ .EV)(finding.at.range.source.path);
}
function writesSecret({ text, range }, redact) {
    // The name before a key stays out of it, as a short secret such as `admin` may also be the name of a block.
    const valueIn = (written) => (written.endsWith(']') ? written.slice(written.indexOf('[')) : written);
    return (text.match(WRITTEN_VALUE) ?? []).some((written) => !redact(written).endsWith(valueIn(written)) && !range.source.text.includes(valueIn(written)));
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
/* harmony import */ var _eval_secret_texts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60305);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88776);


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

/***/ 38711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeReports: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./lib/check/report/fingerprint.js
var fingerprint = __webpack_require__(72239);
// EXTERNAL MODULE: ./lib/check/report/reported.js
var reported = __webpack_require__(48852);
// EXTERNAL MODULE: ./lib/check/secrets/door.js
var door = __webpack_require__(65680);
// EXTERNAL MODULE: ./lib/check/verdict.js
var verdict = __webpack_require__(95105);
// EXTERNAL MODULE: ./lib/model/apply-order.js
var apply_order = __webpack_require__(76184);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(52586);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(24873);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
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
const report_fingerprint = report_text.regex(/^[\da-f]{1,128}$/);
/** Lines and columns count from 1; `endColumn` is exclusive. */
const report_location = record({ file: report_text, line: count, column: count, endLine: count, endColumn: count });
/** `source` is the whole of `line`, without its line ending. */
const label = record({ ...report_location.unwrap().shape, text: report_text, source: report_text });
/** Instance addresses. A replacement is under both `add` and `destroy`, as in tofu's own counts. */
const plan = record({
    failed: schemas/* boolean */.zMY(),
    add: texts,
    change: texts,
    destroy: texts,
    import: texts,
    forget: texts.optional(),
    move: list(record({ from: report_text, to: report_text })).optional(),
});
/** What a pull request does to one instance. `none` is for one that is only moved or imported. It holds no values. */
const change = record({
    address: report_text,
    action: schemas/* enum */.k5n(['create', 'update', 'replace', 'change', 'delete', 'forget', 'none']),
    movedFrom: report_text.optional(),
    imported: schemas/* boolean */.zMY().optional(),
    because: texts.optional(),
});
/** `undecided` has the blocks and modules whose outcome the source does not give. */
const forecast = record({ changes: list(change), undecided: texts });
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
const deployment = record({ path: report_text, environment: report_text.optional() });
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
    /** Those of `notes` on blocks and modules that the change does not reach. */
    unrelatedNotes: texts.optional(),
    plan: plan.optional(),
    forecast: forecast.optional(),
    /** Why a report with a base has none: the plan would fail, the code cannot be read, or too little is known. */
    noForecast: record({ kind: schemas/* enum */.k5n(['fails', 'unreadable', 'unknown']), reason: report_text }).optional(),
    /** What more is known of the objects that the plan, or else the forecast, destroys: the data they hold, and why they go. */
    destroyed: list(record({ address: report_text, holds: report_text.optional(), cause: report_text.optional() })).optional(),
    /** How many `count`, `for_each` and `enabled` arguments the source decided, and how many it did not. */
    repetitions: record({ decided: count, opaque: count }).optional(),
    /** Where the deployment was learnt. */
    origin: record({ kind: report_text, file: report_text.optional(), guessed: schemas/* boolean */.zMY().optional() }).optional(),
    /** What left arguments undecided. */
    undecided: record({ variables: texts, workspace: schemas/* boolean */.zMY(), lookups: count, unreadModules: count }).optional(),
    /** The deployments to apply before it, as it reads outputs that the change alters. */
    after: list(deployment).optional(),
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
    /** The environments that its diff or snippet is for, where the finding's others need another. */
    writtenFor: texts.optional(),
    /** The command that applies it. */
    command: report_text.optional(),
    snippet: report_text.optional(),
    /** A unified diff of the whole fix. Absent for advice. */
    diff: report_text.optional(),
    /** The finding whose `diff` and `suggestion` this fix shares. */
    sameAs: report_fingerprint.optional(),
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
    fingerprint: report_fingerprint,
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
    /** Where the change needs an order. The deployments of one list can be applied together. */
    applyOrder: list(list(deployment)).optional(),
    /** What was not checked, where that concerns no single root. */
    notes: texts,
    /** Only the roots that a change affects were checked, so it says nothing of the others. */
    affectedOnly: schemas/* boolean */.zMY().optional(),
    /** Why the run as a whole is incomplete. */
    errors: texts.optional(),
    /** Changed files of configuration or values that no deployment read. */
    unread: texts.optional(),
    /** Findings that an ignore comment or the settings hid, so that none is taken for fixed. */
    ignored: list(report_fingerprint).optional(),
    /** Rules that the settings switch off. They did not run, so none of their findings is taken for fixed. */
    rulesOff: texts.optional(),
});

// EXTERNAL MODULE: ./lib/rules/index.js + 69 modules
var rules = __webpack_require__(57686);
;// CONCATENATED MODULE: ./lib/report/merge.js









/** Each job has taken its secrets out, and `merge` is given none. */
const asItIs = (text) => text;
const WORST_FIRST = ['incomplete', 'fail', 'pass'];
function parseReport({ name, text }) {
    const json = (0,plan_values/* jsonIn */.Yf)(text);
    if (json === undefined)
        return (0,verdict/* incompleteReport */.fA)(`\`${name}\` is not a report: it is not JSON`);
    const parsed = reportSchema.safeParse(json);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    return (0,verdict/* incompleteReport */.fA)(`\`${name}\` is not a report: \`${issue?.path.join('.') || '.'}\`: ${issue?.message}`);
}
/** Joins the facts that each job took from its plans. The jobs have redacted them, and applied their settings. */
function findingsAcrossJobs(roots, known) {
    const joined = rules.RULES.flatMap(({ name, join }) => {
        if (!join?.planned)
            return [];
        const findingsIn = ({ root }) => known.flatMap((one) => (one.root === root && one.rule === name ? { ...one, fix: undefined } : []));
        const { fromReport } = join.planned;
        const facts = roots.flatMap((one) => fromReport(one).map((fact) => ({ ...fact, root: one.path, environment: one.environment })));
        return join.findings(facts, { findingsIn });
    });
    return (0,reported/* mergeEnvironments */.P)(joined.map(({ deployment, finding }) => {
        const [identity = ''] = (0,fingerprint/* identitiesOf */.U)([finding]);
        return (0,reported/* toReported */.J)((0,door/* publishedFinding */.m7)(finding, asItIs), deployment, { old: false, identity }, asItIs);
    }));
}
/** Whether a finding between jobs says more of the same objects than one of a single job does. */
function supersedes(own, other) {
    return (own.root === other.root &&
        (own.severity === 'error' || other.severity === 'warning') &&
        rules.RULES.some((rule) => rule.name === own.rule && rule.supersedes?.[other.rule]) &&
        other.destroys?.every((address) => own.destroys?.includes(address)) === true);
}
/** One report with the worst verdict. A file that is not a report, or an expected root that none has, makes it incomplete. */
function mergeReports(files, expectedRoots, failOn) {
    const reports = files.map(parseReport);
    const united = (partOf) => (0,group/* distinctBy */.ey)(reports.flatMap((report) => partOf(report) ?? []), (item) => JSON.stringify(item));
    const roots = united((report) => report.roots);
    const reported = new Set(roots.map((root) => root.path));
    const missing = expectedRoots
        .filter((path) => !reported.has(path))
        .map((path) => ({ path, planned: false, error: 'its job left no report', notes: [] }));
    const isChecked = (path) => roots.some((root) => root.path === path && !root.error);
    const known = united((report) => report.findings).filter(({ destroyedBy }) => !isChecked(destroyedBy));
    const ignored = united((report) => report.ignored);
    const acrossJobs = findingsAcrossJobs(roots, known).filter(({ fingerprint }) => !ignored.includes(fingerprint));
    const verdicts = [...reports.map((report) => report.verdict), (0,verdict/* verdictOf */.Vj)({ roots: missing }, acrossJobs, failOn)];
    // One job may read a file that lies outside the paths of another.
    const complete = reports.filter((report) => report.verdict !== 'incomplete' || report.unread);
    const unread = complete[0]?.unread?.filter((path) => complete.every((report) => report.unread?.includes(path)));
    const all = [...roots, ...missing].sort((a, b) => (0,group/* compareTexts */.qy)(a.path, b.path));
    return {
        formatVersion: 1,
        verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'incomplete',
        roots: all,
        findings: [...known.filter((other) => !acrossJobs.some((own) => supersedes(own, other))), ...acrossJobs],
        applyOrder: (0,apply_order/* applyOrderOf */.m)(all),
        notes: united((report) => report.notes),
        affectedOnly: reports.length === 0 || reports.some((report) => report.affectedOnly) || undefined,
        errors: (0,group/* unlessEmpty */.A5)(united((report) => report.errors)),
        unread: (0,group/* unlessEmpty */.A5)(unread ?? []),
        ignored: (0,group/* unlessEmpty */.A5)(ignored),
        rulesOff: (0,group/* unlessEmpty */.A5)(united((report) => report.rulesOff)),
    };
}


/***/ })

};
