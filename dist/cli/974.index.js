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
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/repository/hcl2json.js + 1 modules
var hcl2json = __webpack_require__(7363);
// EXTERNAL MODULE: ./lib/check/gate/edited-text.js
var edited_text = __webpack_require__(6617);
// EXTERNAL MODULE: ./lib/check/gate/sift.js
var sift = __webpack_require__(4446);
;// CONCATENATED MODULE: ./lib/check/fix/apply-fixes.js










const BY_HAND = 'it has to be fixed by hand';
/** Makes each finding's edits all together or not at all. */
async function applyFixes(findings, options) {
    const { cwd } = options;
    const realPathOf = (0,edited_text/* realPaths */.t7)((0,external_node_fs_.realpathSync)(cwd));
    // The findings of one guard share their edits.
    const onDisk = (0,cache/* oncePer */.Pu)((written) => {
        const edits = (0,edited_text/* throughLinks */.h7)(written, realPathOf);
        const sources = (0,group/* distinctBy */.ey)(edits, ({ range }) => range.source.path).map(({ range }) => range.source);
        return { edits, problem: sources.map((source) => whyUnwritable(source, cwd)).find(Boolean) };
    });
    const [accepted, reasons] = [new Map(), new Map()];
    for (const finding of findings) {
        if (!finding.fix)
            continue;
        const { edits, problem } = onDisk(finding.fix.edits);
        const fix = { ...finding.fix, edits };
        const overlaps = [...accepted.values()].some((other) => (0,fixes_edits/* clash */.Gn)(fix, other));
        const reason = objection(fix, options) ?? problem ?? (overlaps && 'it overlaps another fix: run `fix` again');
        if (reason)
            reasons.set(finding, reason);
        else
            accepted.set(finding, fix);
    }
    const editsOf = (some) => some.flatMap((one) => accepted.get(one)?.edits ?? []);
    const trial = (batch) => syntaxErrorsOf(editsOf(batch));
    for (const [finding, reason] of await (0,sift/* sift */.p)([...accepted.keys()], () => false, trial)) {
        accepted.delete(finding);
        reasons.set(finding, reason);
    }
    const applied = [...accepted.keys()];
    if (!options.dryRun)
        writeAll(editsOf(applied), cwd);
    const skipped = findings.flatMap((finding) => accepted.has(finding) ? [] : { finding, reason: reasons.get(finding) ?? BY_HAND });
    return { applied, skipped, diff: (0,fixes_edits/* unifiedDiff */.WH)(editsOf(applied)) };
}
function objection({ edits, refusal, safety }, { unsafe, isIncomplete }) {
    if (edits.length === 0)
        return refusal ? `no edit is offered: ${refusal}` : BY_HAND;
    if (safety !== 'unsafe')
        return undefined;
    return !unsafe ? 'it needs `--unsafe`' : isIncomplete ? 'the check is incomplete' : undefined;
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
async function syntaxErrorsOf(edits) {
    const { findings } = await (0,hcl2json/* checkSyntax */.k)([...(0,fixes_edits/* applyEdits */.ct)(edits)].map(([path, text]) => ({ path, text })));
    return findings.map(({ at }) => ({ reason: `${at.range.source.path} would no longer parse` }));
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
    const isIncomplete = report.verdict === 'incomplete' || lostBase !== undefined;
    const outcome = await applyFixes(findings, { ...how, cwd: options.cwd, isIncomplete });
    const left = outcome.skipped.map(({ finding }) => finding);
    return { ...outcome, report, lostBase, verdict: (0,verdict/* verdictOf */.Vj)(report, left, options.failOn, lostBase) };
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

/***/ 5983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J0: () => (/* binding */ unlessRefused),
/* harmony export */   PG: () => (/* binding */ UNCONFIRMED),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   VJ: () => (/* binding */ withdrawn),
/* harmony export */   _$: () => (/* binding */ harmful),
/* harmony export */   iZ: () => (/* binding */ withCaveats),
/* harmony export */   lF: () => (/* binding */ REMOVAL),
/* harmony export */   sK: () => (/* binding */ OWNERSHIP),
/* harmony export */   xs: () => (/* binding */ snippetIn)
/* harmony export */ });
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2586);
/* harmony import */ var _model_notes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3912);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4326);



const UNCONFIRMED = `${_model_notes_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CONFIRMATION */ .GP}check that the next one destroys nothing`;
const OWNERSHIP = 'this state will own what it imports, and can destroy it: do not apply this if another state manages the object';
const REMOVAL = 'an `import` block and its lookup can be deleted once every environment has applied them';
/** Why an edit cannot be written with certainty. Thrown while a fix is built, and shown with the advice. */
class Refusal extends Error {
}
function refuse(reason) {
    throw new Refusal(reason);
}
/** The result of `build`, or the refusal that it threw. */
function unlessRefused(build) {
    try {
        return build();
    }
    catch (error) {
        if (error instanceof Refusal)
            return error;
        throw error;
    }
}
function withCaveats(fix, ...caveats) {
    const notes = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...fix.notes, ...caveats]);
    return { ...fix, notes, caveats: (0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...(fix.caveats ?? []), ...caveats]) };
}
/** The fix as advice. Its notes on the edits go. */
function withdrawn(fix, reason) {
    const { title, snippet, pasted, notes = [], otherwise = [], caveats, existing } = fix;
    const lasting = fix.imports?.length ? [] : notes.filter((one) => !caveats?.includes(one));
    return {
        safety: 'advice',
        title,
        edits: [],
        snippet,
        pasted,
        notes: [`no edit is offered: ${reason}`, ...otherwise, ...lasting],
        refusal: reason,
        existing,
    };
}
/** Code that may do harm is not shown either, since people paste it. */
function harmful(fix, reason) {
    return withdrawn({ ...fix, snippet: fix.byHand, pasted: undefined }, reason);
}
/** Advice whose whole snippet is for one module. */
function snippetIn({ directory }, blocks) {
    const snippet = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBlocks */ .m)(blocks);
    return { snippet, pasted: { [directory]: snippet } };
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
/* harmony export */   lj: () => (/* binding */ asLineChange),
/* harmony export */   mN: () => (/* binding */ refuseGenerated),
/* harmony export */   sd: () => (/* binding */ pointAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6563);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9795);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2586);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5983);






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
function refuseGenerated(source) {
    if (source && isGenerated(source))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .refuse */ .TR)(`${source.path} is generated: change what generates it`);
}
/** The empty range at an offset, where an edit inserts. */
function pointAt(source, offset) {
    return { source, start: offset, end: offset };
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
    const sameInBoth = /^(true|false|null|-?\d+(\.\d+)?|"[^"\\$%]*")$/.test(hclText);
    return edit(range, sameInBoth ? hclText : JSON.stringify(`\${${hclText}}`));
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
function byFile(edits) {
    return (0,_model_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(new Set(edits), ({ range }) => range.source.path)
        .map((own) => ({
        source: own[0].range.source,
        edits: own
            .filter((one, at) => own.findIndex((other) => sameEdit(one, other)) === at)
            .sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end),
    }))
        .sort((a, b) => (a.source.path < b.source.path ? -1 : 1));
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
function textAfter({ source, edits }) {
    return edited({ source, start: 0, end: source.text.length }, edits);
}
/** From each path to its new text. An edit of an empty source makes a new file. */
function applyEdits(edits) {
    return new Map(byFile(edits).map((file) => [file.source.path, textAfter(file)]));
}
/** The first and last line that `one` takes up once all of `edits` are made. */
function linesAfter(one, edits) {
    const { source, start } = one.range;
    const own = byFile(edits).find((file) => file.source.path === source.path)?.edits ?? [];
    const at = own.findIndex((other) => sameEdit(other, one));
    const first = edited({ source, start: 0, end: start }, own.slice(0, at)).split('\n').length;
    return { first, last: first + one.text.trimEnd().split('\n').length - 1 };
}
/** In the form that `git apply` takes. The findings of one guard share their edits, and there may be hundreds of both. */
const unifiedDiff = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((edits) => {
    const patches = byFile(edits).map((file) => {
        const { path, text } = file.source;
        return (0,diff__WEBPACK_IMPORTED_MODULE_5__/* .structuredPatch */ .YB)(text ? `a/${path}` : '/dev/null', `b/${path}`, text, textAfter(file), '', '', {
            context: 3,
        });
    });
    return patches.map((patch) => (patch.hunks.length > 0 ? (0,diff__WEBPACK_IMPORTED_MODULE_5__/* .formatPatch */ .Gu)(patch, diff__WEBPACK_IMPORTED_MODULE_5__/* .FILE_HEADERS_ONLY */ .jr) : '')).join('');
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

/***/ 4326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ writeBlocks)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);

/** Blocks laid out as `tofu fmt` would, with a blank line between them and none at the end. */
function writeBlocks(blocks) {
    return blocks.map((block) => linesOf(block).join('\n')).join('\n\n');
}
const META_ARGUMENTS = ['count', 'for_each', 'provider'];
function linesOf({ type, labels = [], attributes, blocks = [] }) {
    const header = [type, ...labels.map(_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)].join(' ');
    const entries = Object.entries(attributes);
    const isMeta = ([name]) => type === 'data' && META_ARGUMENTS.includes(name);
    const paragraphs = [
        aligned(entries.filter(isMeta)),
        aligned(entries.filter((entry) => !isMeta(entry))),
        ...blocks.map(linesOf),
    ];
    const lines = paragraphs
        .filter((part) => part.length > 0)
        .flatMap((part) => ['', ...part])
        .slice(1);
    return lines.length === 0 ? [`${header} {}`] : [`${header} {`, ...lines.map((line) => line && `  ${line}`), '}'];
}
/** Only the first value may take several lines, which leaves it out of the alignment. */
function aligned(entries) {
    const isLong = (value) => value.includes('\n');
    const width = Math.max(...entries.map(([name, value]) => (isLong(value) ? 0 : name.length)));
    return entries.flatMap(([name, value]) => `${isLong(value) ? name : name.padEnd(width)} = ${value}`.split('\n'));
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


/***/ })

};
