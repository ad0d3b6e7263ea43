export const id = 640;
export const ids = [640];
export const modules = {

/***/ 2239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UI: () => (/* binding */ identitiesOf),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   cu: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

/** Names a finding within its root. It holds no line, and no file where a block is at fault, so it survives moved code. */
function identityOf({ rule, address, cause = '', at }) {
    return JSON.stringify([rule, address || at?.range.source.path, cause]);
}
/** As `identityOf`, with a number added where two findings would share one. */
function identitiesOf(findings) {
    const seen = new Map();
    return findings.map(identityOf).map((identity) => {
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        return identity + earlier;
    });
}
function fingerprintOf(root, identity) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${root}\0${identity}`).digest('hex').slice(0, 32);
}


/***/ }),

/***/ 8852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ toLabel),
/* harmony export */   JB: () => (/* binding */ toReported),
/* harmony export */   PR: () => (/* binding */ mergeEnvironments),
/* harmony export */   pc: () => (/* binding */ redacted)
/* harmony export */ });
/* harmony import */ var _rules_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4160);
/* harmony import */ var _fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7230);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1581);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5696);
/* harmony import */ var _secrets_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3073);





/** The last line of defence: tofu's own text was redacted when it was read. */
function redacted(finding, redact) {
    const { at, related, message, notes, help, witness, applies, cycle, fix } = finding;
    // What a var file that does not parse holds is not known, and the parser quotes from it.
    const hide = (text) => isBrokenVarFile(finding) ? (0,_secrets_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutQuoted */ .Rf)(text, (quoted) => !/\w/.test(quoted)) : redact(text, at.range);
    const label = ({ range, text }) => ({ range, text: hide(text) });
    return {
        ...finding,
        at: label(at),
        related: related.map(label),
        message: hide(message),
        notes: notes.map(hide),
        applies: applies?.map(hide),
        cycle: cycle?.map((edge) => ({ ...edge, from: redact(edge.from), to: redact(edge.to) })),
        help: help && redact(help),
        witness: witness && redact(witness),
        fix: fix && {
            ...fix,
            title: hide(fix.title),
            notes: fix.notes.map(hide),
            snippet: fix.snippet && redact(fix.snippet),
        },
    };
}
function toReported(finding, facts, redact) {
    const { rule, severity, address, message, evidence, at, related, applies, notes, help, witness, fix } = finding;
    const { focus, cycle, caller, destroys, destroyedBy } = finding;
    const hide = isBrokenVarFile(finding) ? _secrets_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutValue */ .CU : redact;
    return {
        rule,
        severity,
        address,
        ...locationOf(at.range),
        message,
        evidence,
        ...facts,
        labels: at.range.source.text
            ? [{ ...at, range: focus ?? at.range }, ...related].map((label) => toLabel(label, hide))
            : [],
        applies,
        destroys: destroys?.map((address) => redact(address)),
        destroyedBy,
        cycle,
        caller,
        notes,
        help,
        witness,
        fix: fix && toFix(fix, redact),
    };
}
function locationOf({ source, start, end }) {
    const last = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .positionAt */ .Mw)(source, end);
    return { file: source.path, ...(0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .positionAt */ .Mw)(source, start), endLine: last.line, endColumn: last.column };
}
function isBrokenVarFile(finding) {
    return (0,_rules_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .isSyntaxError */ .eu)(finding) && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isVarFile */ .EV)(finding.at.range.source.path);
}
function toLabel({ range, text }, hide) {
    const location = locationOf(range);
    const starts = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .lineStarts */ ._$)(range.source);
    const line = range.source.text.slice(starts[location.line - 1], starts[location.line]);
    return { ...location, text, source: hide(line.replace(/\r?\n$/, '')) };
}
function toFix(fix, redact) {
    const { safety, title, notes, caveats, confirmedIn, command, snippet, edits } = fix;
    if (edits.length === 0)
        return { safety, title, notes, caveats, snippet };
    // Masking inside an edit would corrupt it.
    if (edits.some(({ text, range }) => addsSecret(text, range.source.text, redact))) {
        return { safety, title, notes: [...notes, "the edit is not shown, as it holds a variable's value"] };
    }
    return {
        safety,
        title,
        notes,
        caveats,
        confirmedIn,
        command,
        snippet,
        diff: (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .unifiedDiff */ .WH)(edits),
        suggestion: (0,_fixes_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .asLineChange */ .lj)(fix),
    };
}
function addsSecret(text, source, redact) {
    const strings = text.match(/"(?:[^"\\\n]|\\.)*"/g) ?? [];
    return strings.some((string) => redact(string) !== string && !source.includes(string));
}
/** One finding for all the environments that have it, in a stable order. */
function mergeEnvironments(findings) {
    const merged = new Map();
    for (const finding of findings) {
        const earlier = merged.get(finding.fingerprint);
        merged.set(finding.fingerprint, earlier ? mergePair(earlier, finding) : finding);
    }
    return [...merged.values()].sort((a, b) => compare(a.root, b.root) ||
        compare(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        compare(a.rule, b.rule) ||
        compare(a.address, b.address));
}
function mergePair(a, b) {
    const weight = ({ old, severity, evidence }) => (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
    const [main, other] = weight(b) > weight(a) ? [b, a] : [a, b];
    return {
        ...main,
        environments: [...(a.environments ?? []), ...(b.environments ?? [])],
        destroys: main.destroys && [...new Set([...main.destroys, ...(other.destroys ?? [])])],
        fix: mergeFixes(main.fix, other.fix),
    };
}
/** One text serves every environment, so a refusal in one holds for all. */
function mergeFixes(main, other) {
    if (!main || !other || main.safety === 'advice')
        return main;
    if (other.safety === 'advice')
        return other;
    if (main.diff !== other.diff)
        return { ...main, suggestion: undefined };
    const notes = [...new Set([...main.notes, ...other.notes])];
    const confirmedIn = main.confirmedIn && other.confirmedIn
        ? [...main.confirmedIn, ...other.confirmedIn]
        : (main.confirmedIn ?? other.confirmedIn);
    return { ...main, notes, confirmedIn, suggestion: other.suggestion && main.suggestion };
}
/** Unlike `localeCompare`, the same on every machine. */
function compare(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ redactor),
/* harmony export */   CU: () => (/* binding */ withoutValue),
/* harmony export */   Rf: () => (/* binding */ withoutQuoted),
/* harmony export */   Xe: () => (/* binding */ piecesOf)
/* harmony export */ });
/* unused harmony export MASK */
const MASK = '***';
/** Masking `1`, `true` or `dev` would mangle the text, and hide nothing. */
const SHORTEST = 4;
const KEYWORDS = /^(true|false|null)$/;
/** A shorter value may be part of an ordinary word by chance, so it counts only where it stands alone. */
const DISTINCTIVE = 8;
/** The pieces of a longer value are looked for, but not the whole: a regular expression has a size limit. */
const LONGEST = 2000;
const COLLECTION = /^\s*[[{][^]*[\]}]\s*$/;
const URL_PASSWORD = /(\b[a-z][a-z0-9+]{1,15}:\/\/)[^\s/@]{1,500}@/gi;
function redactor({ secret, plain, isPublic }) {
    const hidden = [...secret.flatMap(partsOf), ...plain.flatMap(partsOf).filter((value) => !isPublic?.(value))];
    const patterns = [...new Set(hidden.flatMap(spellingsOf))].sort((a, b) => b.length - a.length).map(patternOf);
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
/** The parts of a value that are long enough to hide. Of a list or a map, only the strings count. */
function piecesOf(value) {
    return partsOf(value).filter((part) => !COLLECTION.test(part));
}
/** tofu may print one line of a key, or one element of a list or map. */
function partsOf(value) {
    const strings = COLLECTION.test(value) ? [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)] : [];
    const elements = strings.flatMap(([, text = '', afterKey]) => (afterKey && text.length < DISTINCTIVE ? [] : [text]));
    const lines = value.split('\n').filter((line) => line.trim().length >= DISTINCTIVE);
    return [value, ...elements, ...lines]
        .flatMap((part) => part.trim().match(new RegExp(`[^]{1,${LONGEST}}`, 'g')) ?? [])
        .filter((part) => part.length >= SHORTEST && !KEYWORDS.test(part));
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

/***/ 7759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ AMBIGUOUS),
  m: () => (/* binding */ migrationsAmong)
});

// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/handover.js
var handover = __webpack_require__(5730);
// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/simulate/inventory.js + 1 modules
var inventory = __webpack_require__(9343);
// EXTERNAL MODULE: ./lib/engine/moves/leftovers.js
var leftovers = __webpack_require__(3375);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var moves_objects = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/engine/moves/steps.js
var moves_steps = __webpack_require__(8502);
// EXTERNAL MODULE: ./lib/engine/moves/written.js
var written = __webpack_require__(1020);
;// CONCATENATED MODULE: ./lib/engine/moves/keepers.js
// A move may take two changes: one imports an object into its new root, and a later one takes it out of the old.









/** The types of which these roots may have an object that an import block or a global name identifies. */
function keepableTypes(roots) {
    return new Set(roots.flatMap(({ tree }) => [
        ...tree.module.imports.flatMap(({ to }) => to?.address.split('.').at(-2) ?? []),
        ...[...(0,inventory/* inventoryOf */.o8)(tree).managedTypes].filter((type) => (0,providers/* globalNameOf */.od)(type) !== undefined),
    ]));
}
function keptIn(root, types) {
    const wanted = [...keepableTypes([root])].filter((type) => types.has(type));
    if (wanted.length === 0)
        return [];
    const objects = (0,moves_objects/* declaredObjects */.RK)(new evaluation/* Evaluation */.J(root))
        .filter(({ kind, steps }) => wanted.includes(kind) && (0,moves_steps/* isDecided */.d$)(steps))
        .filter(({ kind, steps, instance }) => (0,providers/* globalNameOf */.od)(kind) !== undefined || (0,written/* importOf */.ZQ)(steps, instance))
        .map(({ kind: type, steps }) => ({ type, steps }));
    const side = { revision: { root, former: undefined, plan: undefined }, evidence: 'source', objects };
    // Only an ID counts, as nothing else in the change ties the two roots together.
    return (0,leftovers/* described */.W)(side).map((one) => ({ ...one, action: 'import', names: {}, outline: undefined, isKept: true }));
}
/** Two roots with mostly the same blocks are one stack in two places, each with objects of its own. */
function areTwins(giver, keeper) {
    const blocks = [...(0,semantic_module/* repeatableBlocks */.W0)(giver.tree.module)].filter((block) => block.mode === 'module' || (block.mode === 'managed' && !(0,providers/* providerOf */.lc)(block.type)?.isLocal));
    return 2 * blocks.filter(({ address }) => (0,moves_objects/* isDeclared */.vo)(keeper.tree, (0,moves_steps/* parseSteps */.$i)(address))).length > blocks.length;
}
/** The destroyed objects that another root had taken over before this change. */
function keptElsewhere(destroyed, neighbours) {
    const types = new Set(destroyed.flatMap(({ type, ids }) => (ids.length > 0 ? type : [])));
    const kept = neighbours.roots.flatMap((root) => keptIn(root, types));
    return (0,handover/* pairHandovers */.Xg)([...destroyed, ...kept]).transfers.filter(({ from, to }) => {
        const [giver, keeper] = [from.side.revision.root, to.side.revision.root];
        const wasImportedToo = from.formerSteps && from.instance && (0,written/* importOf */.ZQ)(from.formerSteps, from.instance);
        return from.isGlobal || (!wasImportedToo && !areTwins(giver, keeper) && neighbours.mayShareAccount(giver, keeper));
    });
}

// EXTERNAL MODULE: ./lib/engine/moves/transfer-fix.js + 1 modules
var transfer_fix = __webpack_require__(7901);
;// CONCATENATED MODULE: ./lib/engine/moves/across-roots.js








const AMBIGUOUS = 'the match is ambiguous, as more than one root has an object of that name';
/** The types that one root destroys and another adds. Only objects of these are evaluated. */
function typesInTransit(sides) {
    const all = sides.flatMap(({ objects, revision }) => objects.map((one) => ({ ...one, root: revision.root.deployment.root })));
    const isInTransit = (objects) => new Set(objects.map(({ root }) => root)).size > 1 &&
        new Set(objects.map(({ formerSteps }) => !formerSteps)).size > 1;
    return new Set([...(0,group/* groupsOf */.c)(all, ({ type }) => type)].flatMap(([type, objects]) => (isInTransit(objects) ? type : [])));
}
/** A library has no state of its own. */
function isDeployed({ revision, evidence }) {
    return evidence === 'plan' || revision.root.deployment.origin.kind !== 'library';
}
/**
 * `findingsOf` gives what was found in a deployment by itself. `neighbours` is undefined where none of the checked
 * deployments destroys anything.
 */
function migrationsAmong(sides, findingsOf, neighbours) {
    const deployed = sides.filter(isDeployed);
    const types = typesInTransit(deployed);
    const keepable = keepableTypes(neighbours?.roots ?? []);
    const objects = deployed.flatMap((side) => {
        const isWanted = ({ type, formerSteps }) => types.has(type) || (!!formerSteps && keepable.has(type));
        return (0,leftovers/* described */.W)(side, isWanted);
    });
    const { transfers, ambiguous } = (0,handover/* pairHandovers */.Xg)(objects);
    const matched = new Set([...transfers, ...ambiguous].map(({ from }) => from));
    const unmatched = objects.filter((one) => one.action === 'destroy' && !one.isDeliberate && !matched.has(one));
    const unintended = [
        ...transfers.filter(({ from, to }) => !from.isDeliberate || to.action === 'import'),
        ...(neighbours ? keptElsewhere(unmatched, neighbours) : []),
    ];
    const arrivals = new Set(unintended.map(({ to }) => `${(0,model_deployment/* titleOf */.Gg)(to.side.revision.root.deployment)} ${(0,moves_steps/* blockAddress */.Oz)(to.steps)}`));
    const destinationOf = (side) => ({
        findings: findingsOf(side),
        arrivesEverywhere: (block) => (side.revision.root.siblings?.() ?? []).every(({ deployment }) => arrivals.has(`${(0,model_deployment/* titleOf */.Gg)(deployment)} ${block}`)),
    });
    const routes = (0,group/* groupsOf */.c)((0,handover/* byDestination */.Q7)(unintended), ([{ from, to }]) => JSON.stringify([from.root, from.environment, to.root, to.environment, to.isKept]));
    return [
        ...[...routes.values()].flatMap((groups) => [...(0,transfer_fix/* transferFixes */.h0)(groups, destinationOf(groups[0][0].to.side))].map(([group, fix]) => ({
            transfers: group,
            isAmbiguous: false,
            fix,
        }))),
        ...(0,handover/* byDestination */.Q7)(ambiguous).map((group) => ({
            transfers: group,
            isAmbiguous: true,
            fix: (0,advice/* withdrawn */.VJ)({ title: (0,transfer_fix/* titleFor */.Q$)(group) }, AMBIGUOUS),
        })),
    ];
}


/***/ }),

/***/ 7901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  co: () => (/* binding */ orderFor),
  dQ: () => (/* binding */ snippetFor),
  Q$: () => (/* binding */ titleFor),
  h0: () => (/* binding */ transferFixes)
});

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/eval/value.js
var value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/fixes/adoption/absence.js
var absence = __webpack_require__(4239);
// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var imports_finder = __webpack_require__(9225);
// EXTERNAL MODULE: ./lib/fixes/imports/import-blocks.js
var import_blocks = __webpack_require__(9400);
// EXTERNAL MODULE: ./lib/fixes/imports/placement.js
var placement = __webpack_require__(4749);
// EXTERNAL MODULE: ./lib/fixes/imports/writer.js
var writer = __webpack_require__(1587);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
;// CONCATENATED MODULE: ./lib/fixes/imports.js








function addition(build) {
    const result = (0,advice/* unlessRefused */.J0)(build);
    return result instanceof advice/* Refusal */.P_ ? { refusal: result.message } : result;
}
/** Adds blocks to the root, after a resource or the module call that leads to it. */
function blocksBeside({ scope, block }, blocks) {
    return addition(() => ({ edits: [(0,placement/* addToRoot */.j)({ node: (0,modules/* nodeOf */.E7)(scope), block }, blocks)], notes: [] }));
}
/** Imports every instance of a resource whose object exists, with one text for all environments. */
function importsFor({ scope, block }) {
    return addition(() => {
        const resource = { node: (0,modules/* nodeOf */.E7)(scope), block };
        const finder = new imports_finder/* Finder */.v([resource], new absence/* Absence */.K([]), scope);
        const described = finder.describe(resource);
        const found = finder.find(described);
        if (!found || found.search.weak)
            (0,advice/* refuse */.TR)(described.obstacles[0] ?? 'no lookup finds it by its name');
        const blocks = finder.writer.withDeclarations([(0,import_blocks/* searchedImport */.JE)(finder, found)]);
        return { edits: [(0,placement/* addToRoot */.j)(resource, blocks)], notes: [found.search.caveat ?? [], advice/* OWNERSHIP */.sK, advice/* REMOVAL */.lF].flat() };
    });
}
/** Imports a resource whose object is known to exist in every environment, by the ID that its arguments give. */
function importsByArguments({ scope, block }) {
    return addition(() => {
        const resource = { node: (0,modules/* nodeOf */.E7)(scope), block };
        const finder = new imports_finder/* Finder */.v([resource], new absence/* Absence */.K([]), scope);
        const described = finder.describe(resource);
        const row = (0,providers/* importIdOf */.IB)(block.type);
        const built = row && !(0,providers/* needsLookup */.Qh)(row) && !described.repeated ? (0,providers/* importIdText */.mR)(row, described.subject) : undefined;
        if (!built || finder.secrets.size > 0)
            (0,advice/* refuse */.TR)('its arguments do not give it, and no lookup finds it');
        const blocks = finder.writer.withDeclarations([(0,writer/* importById */.gz)(described, built.id)]);
        return { edits: [(0,placement/* addToRoot */.j)(resource, blocks)], notes: [] };
    });
}

// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
// EXTERNAL MODULE: ./lib/fixes/moves.js
var moves = __webpack_require__(5409);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/group.js
var model_group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/engine/suspect.js
var suspect = __webpack_require__(8615);
// EXTERNAL MODULE: ./lib/engine/moves/identity.js
var identity = __webpack_require__(9181);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var objects = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/engine/moves/steps.js
var moves_steps = __webpack_require__(8502);
;// CONCATENATED MODULE: ./lib/engine/moves/transfer-fix.js
// One fix for the objects that go from one root to another: an import in the second, and a `removed` block in the first.


















function titleFor([{ from, to }, ...others]) {
    const isImported = [to, ...others.map((one) => one.to)].every(({ action }) => action === 'import');
    const it = others.length === 0 ? 'it' : 'them';
    const release = `add a \`removed\` block to \`${from.root}\`, so that it forgets ${it} and destroys nothing`;
    return isImported ? release : `import ${it} in \`${to.root}\`, and ${release}`;
}
function orderFor([{ from, to }]) {
    return `apply \`${to.root}\` first and \`${from.root}\` second, so that no object is left outside every state; never apply \`${from.root}\` without the \`removed\` block`;
}
function literalImport({ type, address }, id, region) {
    const instances = { target: address, flags: [], loops: [] };
    return (0,writer/* importById */.gz)({ type, address: (0,model_address/* withoutKeys */.Pe)(address), instances, place: { provider: '', region } }, (0,hcl_text/* quoted */.TL)(id));
}
/** A `removed` block cannot name an instance, so one instance is first moved to a block of its own. */
function releaseOf({ type, address }, isWholeBlock) {
    if (isWholeBlock)
        return [(0,moves/* removedBlock */.sN)((0,model_address/* withoutKeys */.Pe)(address))];
    const own = `${type}.${address
        .replace(`${type}.`, '')
        .replace(/[^\w-]+/g, '_')
        .replace(/_$/, '')}_released`;
    return [(0,moves/* movedBlock */.f9)(address, own), (0,moves/* removedBlock */.sN)(own)];
}
/** The blocks to write by hand, with a blank for an ID that is not known. */
function snippetFor(transfers, isWholeBlock) {
    const [first] = transfers;
    const created = transfers.filter(({ to }) => to.action === 'create');
    const imports = created.map(({ from, to }) => literalImport(to, from.importId ?? to.importId ?? '<ID>'));
    const removals = transfers.map(({ from }) => (0,blocks/* writeBlocks */.m)(releaseOf(from, isWholeBlock(from))));
    const adding = imports.length > 0 ? [`# In ${first.to.root}\n${(0,blocks/* writeBlocks */.m)(imports)}`] : [];
    return [...adding, `# In ${first.from.root}\n${[...new Set(removals)].join('\n\n')}`].join('\n\n');
}
/** Imports the instances of one block. */
function importEdits(transfers, { findings, arrivesEverywhere }) {
    const [{ to: first }] = transfers;
    const address = (0,moves_steps/* blockAddress */.Oz)(first.steps);
    const found = findings.find(({ fix }) => fix?.imports?.includes(address) && fix.edits.length > 0)?.fix;
    if (found)
        return found;
    const tried = findings.find((one) => one.address === address && one.evidence === 'plan')?.fix?.refusal;
    if (tried !== undefined)
        (0,advice/* refuse */.TR)(tried);
    const { instance } = first;
    const block = instance?.block;
    if (!instance || block?.mode !== 'managed')
        (0,advice/* refuse */.TR)('the objects are in a module that was not read: check with `--plan init`');
    if (first.isSecret)
        (0,advice/* refuse */.TR)('the import ID would be a sensitive value');
    const target = { scope: instance.scope, block };
    const regionOf = (to) => {
        const region = to.instance?.argument((0,providers/* providerOf */.lc)(to.type)?.regionArgument ?? '')?.value;
        return typeof region === 'string' ? (0,hcl_text/* quoted */.TL)(region) : undefined;
    };
    const literals = transfers.flatMap(({ from, to }) => {
        const id = from.importId ?? to.importId;
        return id !== undefined && (0,moves_steps/* isDecided */.d$)(to.steps) ? literalImport(to, id, regionOf(to)) : [];
    });
    // A literal ID is right for one set of values only.
    const { environment, origin, varFiles, workspace } = first.side.revision.root.deployment;
    const isAlone = environment === undefined && origin.kind !== 'terragrunt' && literals.length === transfers.length;
    const isConstant = (0,identity/* ownIdOf */.TI)(instance)?.madeFrom.every(({ inputs }) => inputs === 0n) === true;
    const isFixed = isAlone && (isConstant || (varFiles.length === 0 && workspace === undefined));
    const ways = isFixed ? [] : [importsFor, ...(arrivesEverywhere(address) ? [importsByArguments] : [])];
    const general = ways.map((way) => way(target));
    const addition = general.find((one) => 'edits' in one) ?? (isAlone ? undefined : general.at(-1)) ?? blocksBeside(target, literals);
    if ('refusal' in addition)
        (0,advice/* refuse */.TR)(`the import ID of \`${address}\` is not known: ${addition.refusal}`);
    const kept = (0,providers/* importIdOf */.IB)(block.type)?.unreadArgument ? (0,kept_arguments/* keptArguments */.d)({ node: instance.scope.node, block }) : undefined;
    return { edits: [...addition.edits, ...(kept?.edits ?? [])], notes: kept?.notes ?? [] };
}
/** tofu refuses to move an instance that the configuration still has, and the block holds for every environment. */
function refuseWhereStillDeclared({ side, steps, address }) {
    const { deployment, siblings } = side.revision.root;
    const others = siblings?.().filter((other) => (0,model_deployment/* titleOf */.Gg)(other.deployment) !== (0,model_deployment/* titleOf */.Gg)(deployment)) ?? [];
    const keeper = others.find((other) => (0,objects/* declaredObjects */.RK)(new evaluation/* Evaluation */.J(other)).some((object) => (0,moves_steps/* blockAddress */.Oz)(object.steps) === (0,moves_steps/* blockAddress */.Oz)(steps) && (object.address === address || !(0,moves_steps/* isDecided */.d$)(object.steps))));
    if (keeper)
        (0,advice/* refuse */.TR)(`\`${(0,model_deployment/* titleOf */.Gg)(keeper.deployment)}\` may still have \`${address}\`, so run \`tofu state rm\` where it leaves`);
}
/** An import whose parent is made anew replaces the object that it has just taken over. */
function refuseNewParents(transfers, created) {
    for (const { to } of transfers.filter((one) => one.to.action === 'create')) {
        const waiting = (to.instance?.arguments() ?? []).flatMap(([, cell]) => ((0,value/* firstUnknown */.Ny)(cell.value) ? cell : []));
        const parent = (0,objects/* blocksReadBy */.Wz)(waiting)
            .map(suspect/* addressOf */.ci)
            .find((block) => created.has(block));
        if (parent)
            (0,advice/* refuse */.TR)(`\`${to.address}\` refers to \`${parent}\`, which would be created anew, so the import could replace it`);
    }
}
/** `groups` are all the transfers between two deployments, by finding. Those that can be fixed share their edits. */
function transferFixes(groups, destination) {
    const all = groups.flat();
    const leaving = new Set(all.map(({ from }) => from.steps));
    const isWholeBlock = ({ side, steps }) => !(0,objects/* isDeclared */.vo)(side.revision.root.tree, steps) &&
        side.objects.every((one) => leaving.has(one.steps) || (0,moves_steps/* blockAddress */.Oz)(one.steps) !== (0,moves_steps/* blockAddress */.Oz)(steps));
    function editsOf(group) {
        const [{ from: first }] = group;
        const created = group.filter(({ to }) => to.action === 'create');
        const imports = [...(0,model_group/* groupsOf */.c)(created, ({ to }) => (0,moves_steps/* blockAddress */.Oz)(to.steps)).values()].map((one) => importEdits(one, destination));
        const removals = group.flatMap(({ from }) => {
            if (from.isDeliberate)
                (0,advice/* refuse */.TR)(`a \`removed\` block asks to destroy \`${from.address}\`: set its \`destroy\` to false`);
            const isWhole = isWholeBlock(from);
            if (!isWhole && !(0,moves_steps/* isDecided */.d$)(from.steps))
                (0,advice/* refuse */.TR)(`the instances of \`${from.address}\` depend on values that the check was not given`);
            if (!isWhole)
                refuseWhereStillDeclared(from);
            return releaseOf(from, isWhole);
        });
        const edits = [
            ...imports.flatMap((one) => one.edits),
            ...(0,moves/* addRemoved */.C_)((0,graph/* graphOf */.cQ)(first.side.revision.root.tree), removals),
        ];
        return { edits, notes: imports.flatMap(({ notes }) => notes) };
    }
    const results = new Map(groups.map((group) => [group, (0,advice/* unlessRefused */.J0)(() => editsOf(group))]));
    const fixable = () => groups.filter((group) => !(results.get(group) instanceof advice/* Refusal */.P_));
    const added = all[0]?.to.side.objects.filter(({ formerSteps }) => !formerSteps) ?? [];
    for (let count = -1; count !== fixable().length;) {
        count = fixable().length;
        const adopted = new Set([
            ...fixable().flatMap((group) => group.map(({ to }) => (0,moves_steps/* blockAddress */.Oz)(to.steps))),
            ...(all[0]?.to.side.revision.root.tree.module.imports.flatMap(({ to }) => to?.address ?? []) ?? []),
        ]);
        const created = new Set(added.map(({ steps }) => (0,moves_steps/* blockAddress */.Oz)(steps)).filter((block) => !adopted.has(block)));
        for (const group of fixable()) {
            const refusal = (0,advice/* unlessRefused */.J0)(() => refuseNewParents(group, created));
            if (refusal instanceof advice/* Refusal */.P_)
                results.set(group, refusal);
        }
    }
    const edits = [...results.values()].flatMap((result) => (result instanceof advice/* Refusal */.P_ ? [] : result.edits));
    const imports = fixable().flatMap((group) => group.flatMap(({ to }) => (to.action === 'create' ? (0,moves_steps/* blockAddress */.Oz)(to.steps) : [])));
    return new Map([...results].map(([group, result]) => {
        const [title, order] = [titleFor(group), orderFor(group)];
        if (result instanceof advice/* Refusal */.P_) {
            return [group, (0,advice/* withdrawn */.VJ)({ title, snippet: snippetFor(group, isWholeBlock), notes: [order] }, result.message)];
        }
        const notes = [order, ...new Set(result.notes)];
        return [
            group,
            (0,advice/* withCaveats */.iZ)({ safety: 'unsafe', title, edits, notes, imports: [...new Set(imports)] }, advice/* UNCONFIRMED */.PG),
        ];
    }));
}


/***/ })

};
