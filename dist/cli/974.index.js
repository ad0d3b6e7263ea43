export const id = 974;
export const ids = [974];
export const modules = {

/***/ 5974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fix: () => (/* binding */ fix)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/fixes/edits.js
var fixes_edits = __webpack_require__(9146);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/repository/hcl2json.js + 1 modules
var hcl2json = __webpack_require__(7363);
// EXTERNAL MODULE: ./lib/check/gate/sift.js
var sift = __webpack_require__(4446);
;// CONCATENATED MODULE: ./lib/check/fix/apply-fixes.js







/** Makes each finding's edits all together or not at all. */
async function applyFixes(findings, options) {
    const { cwd } = options;
    const reasons = new Map();
    const accepted = new Map();
    // The findings of one guard share their edits.
    const resolved = new Map();
    const allEdits = () => [...accepted.values()].flatMap(({ edits }) => edits);
    const skip = (finding, reason) => {
        accepted.delete(finding);
        reasons.set(finding, reason);
    };
    for (const finding of findings) {
        if (!finding.fix)
            continue;
        const { edits, problem } = resolved.get(finding.fix.edits) ?? onDisk(finding.fix.edits, cwd);
        resolved.set(finding.fix.edits, { edits, problem });
        const fix = { ...finding.fix, edits };
        const overlaps = [...accepted.values()].some((other) => (0,fixes_edits/* clash */.Gn)(fix, other));
        const reason = objection(fix, options) ?? problem ?? (overlaps ? 'it overlaps another fix: run `fix` again' : undefined);
        if (reason)
            skip(finding, reason);
        else
            accepted.set(finding, fix);
    }
    const unparsed = await (0,sift/* sift */.p)([...accepted], () => false, async (batch) => {
        const broken = await firstBrokenFile(batch.flatMap(([, { edits }]) => edits));
        return broken ? [{ reason: `${broken} would no longer parse` }] : [];
    });
    for (const [[finding], reason] of unparsed)
        skip(finding, reason);
    if (!options.dryRun)
        writeAll(allEdits(), cwd);
    return {
        applied: [...accepted.keys()],
        skipped: [...reasons].map(([finding, reason]) => ({ finding, reason })),
        diff: (0,fixes_edits/* unifiedDiff */.WH)(allEdits()),
    };
}
function objection({ edits, refusal, safety }, { unsafe }) {
    if (edits.length === 0)
        return refusal ? `no edit is offered: ${refusal}` : 'it has to be fixed by hand';
    return safety === 'unsafe' && !unsafe ? 'it needs `--unsafe`' : undefined;
}
function onDisk(written, cwd) {
    const edits = written.map((edit) => throughLinks(edit, cwd));
    const sources = new Map(edits.map(({ range }) => [range.source.path, range.source]));
    return { edits, problem: [...sources.values()].map((source) => whyUnwritable(source, cwd)).find(Boolean) };
}
/** Several roots may link to one file. Their edits must meet in it, and the links must stay links. */
function throughLinks(edit, cwd) {
    const { source } = edit.range;
    const file = (0,external_node_path_.resolve)(cwd, source.path);
    if (!(0,external_node_fs_.existsSync)(file))
        return edit;
    const path = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(cwd), (0,external_node_fs_.realpathSync)(file)).replaceAll(external_node_path_.sep, '/');
    return { ...edit, range: { ...edit.range, source: { path, text: source.text } } };
}
function whyUnwritable(source, cwd) {
    const file = (0,external_node_path_.resolve)(cwd, source.path);
    if ((0,fixes_edits/* isGenerated */.UK)(source))
        return `${source.path} is generated`;
    try {
        const isNew = source.text === '' && !(0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        (0,external_node_fs_.accessSync)((0,external_node_path_.dirname)(file), external_node_fs_.constants.W_OK);
        if (isNew)
            return undefined;
        (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.W_OK);
        // Bytes are compared, because writing back a file that is not UTF-8 would change more than the edit.
        const isSame = (0,external_node_fs_.readFileSync)(file).equals(Buffer.from(source.text));
        return isSame ? undefined : `${source.path} has changed since it was read, or is not UTF-8`;
    }
    catch (error) {
        return `${source.path} cannot be written (${causeOf(error)})`;
    }
}
function causeOf(error) {
    return error.code ?? String(error);
}
async function firstBrokenFile(edits) {
    if (edits.length === 0)
        return undefined;
    const { findings } = await (0,hcl2json/* checkSyntax */.k)([...(0,fixes_edits/* applyEdits */.ct)(edits)].map(([path, text]) => ({ path, text })));
    return findings[0]?.at.range.source.path;
}
/** Writes every file beside its target before any is renamed into place, and undoes the renames if one fails. */
function writeAll(edits, cwd) {
    const files = [...(0,fixes_edits/* applyEdits */.ct)(edits)].map(([path, text]) => {
        const target = (0,external_node_path_.resolve)(cwd, path);
        const before = (0,external_node_fs_.existsSync)(target) ? (0,external_node_fs_.readFileSync)(target) : undefined;
        return { path, text, target, before, staged: (0,external_node_path_.join)((0,external_node_path_.dirname)(target), `.tofu-converge-${(0,external_node_crypto_.randomUUID)()}.tmp`) };
    });
    const renamed = [];
    let current = '';
    try {
        for (const { path, text, target, before, staged } of files) {
            current = path;
            (0,external_node_fs_.writeFileSync)(staged, text, { flag: 'wx', mode: before ? 0o600 : 0o666, flush: true });
            if (before)
                (0,external_node_fs_.chmodSync)(staged, (0,external_node_fs_.statSync)(target).mode);
        }
        for (const file of files) {
            current = file.path;
            (0,external_node_fs_.renameSync)(file.staged, file.target);
            renamed.push(file);
        }
    }
    catch (error) {
        for (const { staged } of files)
            (0,external_node_fs_.rmSync)(staged, { force: true });
        for (const { target, before } of renamed) {
            if (before)
                (0,external_node_fs_.writeFileSync)(target, before);
            else
                (0,external_node_fs_.rmSync)(target);
        }
        throw new user_error/* UserError */.y(`cannot write ${current} (${causeOf(error)}); no file was changed`);
    }
}

// EXTERNAL MODULE: ./lib/check/check.js + 1 modules
var check = __webpack_require__(9057);
// EXTERNAL MODULE: ./lib/check/verdict.js
var verdict = __webpack_require__(5105);
;// CONCATENATED MODULE: ./lib/check/fix/fix.js



async function fix(options, how) {
    const { report, findings, lostBase } = await (0,check/* check */.z)(options);
    const isIncomplete = how.unsafe && (report.verdict === 'incomplete' || lostBase !== undefined);
    const refusals = new Map(findings.map((finding) => [
        finding,
        isIncomplete && finding.fix?.safety === 'unsafe' ? 'the check is incomplete' : undefined,
    ]));
    const outcome = await applyFixes(findings.filter((finding) => !refusals.get(finding)), { ...how, cwd: options.cwd });
    const applied = new Set(outcome.applied);
    const reasons = new Map(outcome.skipped.map(({ finding, reason }) => [finding, reason]));
    const left = findings.filter((finding) => !applied.has(finding));
    const skipped = left.map((finding) => ({
        finding,
        reason: refusals.get(finding) ?? reasons.get(finding) ?? 'it has to be fixed by hand',
    }));
    return { ...outcome, skipped, report, lostBase, verdict: (0,verdict/* verdictOf */.Vj)(report, left, options.failOn, lostBase) };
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

/***/ 9146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ sameEdit),
/* harmony export */   EU: () => (/* binding */ linesAfter),
/* harmony export */   Fh: () => (/* binding */ isJson),
/* harmony export */   Gn: () => (/* binding */ clash),
/* harmony export */   H9: () => (/* binding */ replaceExpression),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   WH: () => (/* binding */ unifiedDiff),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   hc: () => (/* binding */ edit),
/* harmony export */   hj: () => (/* binding */ conflict),
/* harmony export */   lj: () => (/* binding */ asLineChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6563);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9795);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);




/** The most unchanged lines that a suggestion repeats between two edits. */
const LONGEST_GAP = 30;
function isJson(source) {
    return source.path.endsWith('.json');
}
/** Written by a program, which would undo any edit. */
function isGenerated(source) {
    if (/(^|\/)(cdk\.tf\.json|cdktf\.out\/.*)$/.test(source.path))
        return true;
    if (isJson(source) && /"\/\/"\s*:\s*\{\s*"metadata"\s*:/.test(source.text))
        return true;
    const header = isJson(source)
        ? /^\s*\{\s*"\/\/"\s*:\s*"(?:[^"\\]|\\.)*"/.exec(source.text)
        : /^(?:\s*(?:(?:#|\/\/).*|\/\*[^]*?\*\/))+/.exec(source.text);
    return /do not (edit|modify)|@generated|auto-?generated|automatically generated|generated (automatically|by terra)/i.test(header?.[0] ?? '');
}
/** Gives `text` the line endings of the file that it goes into. */
function edit(range, text) {
    const { source, start, end } = range;
    const ending = /\r?\n/.exec(source.text)?.[0] ?? '\n';
    return { range: { source, start, end }, text: text.replace(/\r?\n/g, ending) };
}
/** Replaces a whole expression, or a part of one, with native syntax. In JSON it is quoted and escaped as needed. */
function replaceExpression(range, hclText) {
    if (!isJson(range.source))
        return edit(range, hclText);
    if (isInsideJsonString(range))
        return edit(range, JSON.stringify(hclText).slice(1, -1));
    return edit(range, asJsonValue(hclText));
}
/** A native expression as a value in JSON syntax. */
function asJsonValue(hclText) {
    const sameInBoth = /^(true|false|null|-?\d+(\.\d+)?|"[^"\\$%]*")$/.test(hclText);
    return sameInBoth ? hclText : JSON.stringify(`\${${hclText}}`);
}
function isInsideJsonString({ source, start }) {
    let inside = false;
    for (let at = source.text.lastIndexOf('\n', start - 1) + 1; at < start; at++) {
        if (source.text[at] === '\\')
            at++;
        else if (source.text[at] === '"')
            inside = !inside;
    }
    return inside;
}
function sameEdit(a, b) {
    const [left, right] = [a.range, b.range];
    return (left.source.path === right.source.path && left.start === right.start && left.end === right.end && a.text === b.text);
}
/** Different edits that cannot both be made. Insertions at one place do not conflict: they go in one after the other. */
function conflict(a, b) {
    const [left, right] = [a.range, b.range];
    return left.source.path === right.source.path && left.start < right.end && right.start < left.end && !sameEdit(a, b);
}
/** Fixes that cannot both be applied: their edits overlap, or they give one address in one root different imports. */
function clash(a, b) {
    if (a.edits === b.edits)
        return false;
    const importsClash = a.imports?.some((address) => b.imports?.includes(address));
    const isSecondImport = (one, other) => addsImport(one) &&
        addsImport(other) &&
        !sameEdit(one, other) &&
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(one.range.source.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(other.range.source.path);
    return a.edits.some((one) => b.edits.some((other) => conflict(one, other) || (importsClash && isSecondImport(one, other))));
}
function addsImport({ text }) {
    return /^import \{\r?$/m.test(text);
}
/** Each file's edits from first to last, with repeats left out. */
function byFile(edits) {
    const files = new Map();
    for (const next of new Set(edits)) {
        const { source } = next.range;
        const file = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .P)(files, source.path, () => ({ source, edits: [] }));
        if (!file.edits.some((earlier) => sameEdit(earlier, next)))
            file.edits.push(next);
    }
    for (const file of files.values()) {
        file.edits.sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end);
    }
    return [...files.values()].sort((a, b) => (a.source.path < b.source.path ? -1 : 1));
}
/** The text from `start` to `end`, with sorted edits made. */
function edited({ source, start, end }, edits) {
    let text = '';
    let at = start;
    for (const { range, text: replacement } of edits) {
        if (range.start < at)
            throw new Error(`two edits overlap in ${source.path}`);
        text += source.text.slice(at, range.start) + replacement;
        at = range.end;
    }
    return text + source.text.slice(at, end);
}
function whole(source) {
    return { source, start: 0, end: source.text.length };
}
/** From each path to its new text. An edit of an empty source makes a new file. */
function applyEdits(edits) {
    return new Map(byFile(edits).map((file) => [file.source.path, edited(whole(file.source), file.edits)]));
}
/** The first and last line that `one` takes up once all of `edits` are made. */
function linesAfter(one, edits) {
    const { source, start } = one.range;
    const own = byFile(edits).find((file) => file.source.path === source.path)?.edits ?? [];
    const earlier = own.slice(0, own.findIndex((other) => sameEdit(other, one)));
    const first = edited({ source, start: 0, end: start }, earlier).split('\n').length;
    return { first, last: first + one.text.trimEnd().split('\n').length - 1 };
}
/** In the form that `git apply` takes. The findings of one guard share their edits, and there may be hundreds of both. */
const unifiedDiff = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .g)((edits) => {
    const lines = byFile(edits).flatMap(({ source, edits: own }) => {
        const { hunks } = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .structuredPatch */ .YB)('', '', source.text, edited(whole(source), own), '', '', { context: 3 });
        if (hunks.length === 0)
            return [];
        const span = (start, length) => `${length === 0 ? start - 1 : start},${length}`;
        return [
            source.text === '' ? '--- /dev/null' : `--- a/${source.path}`,
            `+++ b/${source.path}`,
            ...hunks.flatMap((hunk) => [
                `@@ -${span(hunk.oldStart, hunk.oldLines)} +${span(hunk.newStart, hunk.newLines)} @@`,
                ...hunk.lines,
            ]),
        ];
    });
    return lines.map((line) => `${line}\n`).join('');
});
/** The whole fix as one range of lines, unless it spans files, its edits lie far apart, or it asks not to be one. */
function asLineChange(fix) {
    const [file, another] = byFile(fix.edits);
    if (!file || another || fix.withholdOneClick || file.source.text === '')
        return undefined;
    const { source, edits } = file;
    // The end of a file's last line ending is on no line of its own.
    const lineAt = (offset) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .Mw)(source, Math.min(offset, source.text.length - 1)).line;
    const line = lineAt(edits[0]?.range.start ?? 0);
    let endLine = line;
    for (const { range } of edits) {
        if (lineAt(range.start) - endLine > LONGEST_GAP)
            return undefined;
        endLine = lineAt(range.end);
    }
    const starts = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStarts */ ._$)(source);
    const text = edited({ source, start: starts[line - 1] ?? 0, end: starts[endLine] ?? source.text.length }, edits);
    return { file: source.path, line, endLine, lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) };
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
    return (0,cache/* cached */.P)(verdicts, source, () => parser.judge(source.text));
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


/***/ })

};
