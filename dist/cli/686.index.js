export const id = 686;
export const ids = [686];
export const modules = {

/***/ 9196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ superseding),
/* harmony export */   PY: () => (/* binding */ withoutSuperseded),
/* harmony export */   _h: () => (/* binding */ unlessMilder)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2586);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);



/** The usual way to supersede. */
function unlessMilder(own, other) {
    return own.severity === 'error' || other.severity === 'warning' ? own : undefined;
}
function withLentFixes(findings) {
    const lenders = findings.filter(({ fix }) => fix?.alsoCures && fix.edits.length > 0);
    const replaced = new Set();
    const lent = findings.map((other) => {
        const own = lenders.find(({ fix, address }) => fix?.alsoCures === other.rule && (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(other.address, address));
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
    return superseding(withLentFixes(all), rules).filter((finding) => !!finding);
}
/** What becomes of each finding. Undefined for one that another stands for. */
function superseding(findings, rules) {
    const kept = [...findings];
    const positions = new Map();
    findings.forEach(({ address }, at) => (0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(positions, address, at));
    findings.forEach(({ destroys: [first] = [] }, at) => first !== undefined && (0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(positions, first, at));
    findings.forEach(({ rule: name, address, destroys = [] }, at) => {
        const supersedes = rules.find((rule) => rule.name === name)?.supersedes;
        const destroyed = new Set(supersedes ? destroys : []);
        for (const otherAt of new Set([address, ...destroyed].flatMap((key) => positions.get(key) ?? []))) {
            const [own, other] = [kept[at], kept[otherAt]];
            if (!own || !other)
                continue;
            const isOnSameObjects = own.destroys && other.destroys?.every((one) => destroyed.has(one));
            if (!(isOnSameObjects ?? (own.address === other.address && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .encloses */ .t$)(own.at.range, other.at.range))))
                continue;
            const merged = supersedes?.[other.rule]?.(own, other);
            if (merged)
                [kept[at], kept[otherAt]] = [merged, undefined];
        }
    });
    return kept;
}


/***/ }),

/***/ 8615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ suspectIn),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dL: () => (/* binding */ predicted),
/* harmony export */   fv: () => (/* binding */ mergeSuspects),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   iY: () => (/* binding */ failureAt),
/* harmony export */   jK: () => (/* binding */ suspectAt),
/* harmony export */   sS: () => (/* binding */ focusOn)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);


function addressOf({ scope, address }) {
    return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .inModule */ .ge)(scope.configAddress, address);
}
function findingOf(address, description) {
    return { severity: 'error', address, related: [], notes: [], evidence: 'source', ...description };
}
function suspectIn(scope, address, description) {
    return { finding: findingOf(addressOf({ scope, address }), description), scope };
}
function suspectAt({ scope, address }, description) {
    return suspectIn(scope, address, description);
}
/** A diagnostic with one of these summaries, in one of these places. */
function predicted(places, summaries, inputs = 0n) {
    return { places, isReportedAs: ({ summary }) => summaries.includes(summary), inputs };
}
const LONGEST_ARGUMENT = 80;
/** The part to underline, where the argument is too long to be underlined whole. */
function focusOn(part, argument) {
    const text = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(argument);
    return (text.length > LONGEST_ARGUMENT || text.includes('\n')) && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .encloses */ .t$)(argument, part) ? part : undefined;
}
/** A suspect that predicts a diagnostic, with one of these summaries, in the argument that it points at. */
function failureAt(cell, argument, summaries, description) {
    return { ...suspectAt(cell, description), failure: predicted([argument], summaries, cell.inputs) };
}
/**
 * Names a finding within its root. It holds no line, and no file where a block is at fault, so it survives moved code.
 * Stored fingerprints are made from it.
 */
function identityOf({ rule, address, cause = '', at }) {
    return JSON.stringify([rule, address || at.range.source.path, cause]);
}
/** One finding for one cause: instances merge, and so do a block's arguments. An error wins over a warning. */
function mergeSuspects(suspects) {
    const merged = new Map();
    for (const suspect of suspects) {
        const earlier = merged.get(identityOf(suspect.finding)) ?? suspect;
        const worse = earlier.finding.severity === 'warning' && suspect.finding.severity === 'error';
        const [kept, other] = worse ? [suspect, earlier] : [earlier, suspect];
        const places = [...new Set([...(kept.failure?.places ?? []), ...(other.failure?.places ?? [])])];
        merged.set(identityOf(suspect.finding), { ...kept, failure: kept.failure && { ...kept.failure, places } });
    }
    return [...merged.values()];
}


/***/ }),

/***/ 4239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Absence),
/* harmony export */   u: () => (/* binding */ fileAskedBy)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4535);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4322);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8356);






const FILE_ANSWERS = { existence: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(false), names: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .call */ .T1)('toset', _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg), content: _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .FAILED */ .Wk };
/** Identifies the file that a call asks about. Undefined for other calls. */
function fileAskedBy(node, term) {
    return (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(term.name).readsFiles
        ? `${node.module.directory} ${term.args.map((path) => (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)((0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .throughLocals */ .Yi)(node.module, path))).join()}`
        : undefined;
}
/** What the tests in a guard say when the object is not there. */
class Absence {
    lookups;
    files;
    /** What any result of a lookup is. */
    answer;
    /** A lookup with `count` or `for_each` is taken to lack the instance that is asked for. */
    lacksInstances;
    constructor(lookups, files = [], answer = _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg, lacksInstances = false) {
        this.lookups = new Set(lookups);
        this.files = new Set(files);
        this.answer = answer;
        this.lacksInstances = lacksInstances;
    }
    answering(answer, lacksInstances = false) {
        return new Absence(this.lookups, this.files, answer, lacksInstances);
    }
    including(lookups) {
        return new Absence([...this.lookups, ...lookups], this.files, this.answer);
    }
    withoutInstances() {
        return this.answering(this.answer, true);
    }
    get listsNothing() {
        return this.answer === _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY */ .wg;
    }
    /** The lookups, in every module that has them. */
    lookupsIn(root) {
        return (0,_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .everyBlock */ .$Z)(root).flatMap(({ node, block }) => block.mode === 'data' && this.lookups.has(block) ? { node, block } : []);
    }
    concerns(source) {
        if (source.kind === 'call')
            return this.ofCall(source.node, source.call) !== undefined;
        return source.kind === 'block' && this.lookups.has(source.block);
    }
    affects(node, expression) {
        return (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(node, expression).some((source) => this.concerns(source));
    }
    ofCall(node, term) {
        return this.files.size > 0 && this.files.has(fileAskedBy(node, term) ?? '')
            ? FILE_ANSWERS[(0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(term.name).readsFiles ?? 'content']
            : undefined;
    }
    /** The answer, and the steps that are still to be applied to it. `steps` start at an instance of the lookup. */
    ofResult(steps) {
        return [this.answer, this.listsNothing ? steps.slice(1) : []];
    }
}


/***/ }),

/***/ 8571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kJ: () => (/* binding */ referredToBy),
/* harmony export */   ru: () => (/* binding */ isSeenBy),
/* harmony export */   zq: () => (/* binding */ unguard)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7068);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4322);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5983);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8356);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2100);











function guardOf({ repetition }) {
    return repetition?.attribute.value ?? _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__/* .EMPTY */ .wg;
}
function isSeenBy(lookups, type) {
    return [...lookups].some((lookup) => ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralLookup */ .RG)(lookup.type)?.lists ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .singularLookup */ .sG)(lookup.type)?.reads)?.includes(type));
}
/** The addresses of the blocks that a block's arguments lead to. */
function referredToBy({ node, block }) {
    return new Set((0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .allAttributes */ .dQ)(block.block).flatMap(({ value }) => [
        ...(0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksBehind */ .rI)(node, value).map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci),
        ...(0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesIn */ .ii)(value).map(({ address }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .inModule */ .ge)(node.address, address)),
    ]));
}
/** The operands of a guard's operators that read a lookup, such as `local.exists` and `length(data.t.n.ids)`. */
function testsIn(node, term, absence) {
    if (!absence.affects(node, term))
        return [];
    const isOperator = ['group', 'unary', 'binary', 'conditional'].includes(term.kind);
    return isOperator ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .childrenOf */ .LU)(term).flatMap((child) => testsIn(node, child, absence)) : [(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(term)];
}
/** The same from either side, so that every finding in a group comes to the same group. */
function goTogether(one, other, absence) {
    const isTied = !one.isSeen || !other.isSeen || one.refersTo.has(other.address) || other.refersTo.has(one.address);
    if (one.isUnstable && other.isUnstable && isTied)
        return true;
    // One whose feature is off in this environment was not seen to come and go, but it makes the same test.
    const sharesTest = one.node === other.node && one.tests.some((test) => other.tests.includes(test));
    return sharesTest && !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__/* .givesNoInstances */ .sc)((0,_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .inspect */ .Nn)(other.node, guardOf(other.block), absence));
}
function gather(first, absence, unstable) {
    const isFallible = [...absence.lookups].some(({ type }) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .singularLookup */ .sG)(type));
    const described = ({ node, block }) => ({
        node,
        block,
        address: (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)({ node, block }),
        isUnstable: unstable.includes((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)({ node, block })),
        isSeen: block.mode !== 'module' && isSeenBy(absence.lookups, block.type),
        tests: testsIn(node, guardOf(block), absence),
        refersTo: referredToBy({ node, block }),
    });
    const members = [described(first)];
    const outside = new Set((0,_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .everyBlock */ .$Z)(first.node.root)
        .filter((other) => other.block.mode !== 'data' && (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(other) !== (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(first))
        .filter(({ node, block }) => absence.affects(node, guardOf(block)))
        .map(described));
    const changes = new Map();
    for (const member of members) {
        (0,_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .pinBlock */ .R6)(member, absence, changes, isFallible);
        const isSwitched = ({ node, block }) => block === member.block ||
            (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .sourcesOf */ .u0)(node, guardOf(block)).some((source) => source.kind === 'input'
                ? changes.has(source.attribute)
                : source.kind === 'block' && source.block === member.block);
        for (const other of outside) {
            if (!isFallible && !isSwitched(other) && !goTogether(member, other, absence))
                continue;
            members.push(other);
            outside.delete(other);
        }
    }
    if (changes.size === 0 && !isFallible)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)('its instances follow those of another block: fix that one');
    return { absence, members, changes };
}
/** The lookups in a block's guard that list objects of its own type. */
function ownLookups(at) {
    const types = (0,_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .resourcesOf */ .F3)(at).map(({ block }) => block.type);
    return (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksBehind */ .rI)(at.node, guardOf(at.block)).flatMap(({ block }) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralLookup */ .RG)(block.type)?.lists.some((type) => types.includes(type)) ? block : []);
}
/**
 * Takes the lookups out of the guard of `first`, and out of those that cannot be left behind: blocks that come and
 * go with it, and blocks whose guard is the very text that changes.
 */
function unguard(first, lookups, unstable) {
    let unguarding = gather(first, (0,_guards_js__WEBPACK_IMPORTED_MODULE_9__/* .findAbsence */ .vl)(first, lookups), unstable);
    // A member may look for its own object too, as in `local.create_vpc && length(data.aws_subnets.x.ids) == 0`.
    for (;;) {
        const { absence, members } = unguarding;
        const more = members
            .map(ownLookups)
            .filter((own) => !own.some((lookup) => absence.lookups.has(lookup)))
            .flat();
        if (more.length === 0 || !absence.listsNothing)
            return unguarding;
        unguarding = gather(first, absence.including(more), unstable);
    }
}


/***/ }),

/***/ 2100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nn: () => (/* binding */ inspect),
/* harmony export */   R6: () => (/* binding */ pinBlock),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Zh: () => (/* binding */ readsManaged),
/* harmony export */   hW: () => (/* binding */ possibleAnswers),
/* harmony export */   vl: () => (/* binding */ findAbsence)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5578);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2586);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4322);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8356);
/* harmony import */ var _absence_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4239);
/* harmony import */ var _translate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8292);












function valueOf(attribute, changes) {
    return changes.get(attribute)?.value ?? attribute.value;
}
/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends _translate_js__WEBPACK_IMPORTED_MODULE_8__/* .Translator */ .r {
    resource() {
        return undefined;
    }
}
function inspect(node, expression, absence) {
    return new Inspector(node.root, absence).translate(expression, (0,_translate_js__WEBPACK_IMPORTED_MODULE_8__/* .frameAt */ .j)(node));
}
/** What a script or a failing lookup might be expected to say. The guard shows which its author meant. */
function possibleAnswers(lookups, mentioned = []) {
    const types = [...lookups].map(({ type }) => type);
    if (types.every((type) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralLookup */ .RG)(type)))
        return [_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .EMPTY */ .wg, (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)(null)];
    if (types.every((type) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .singularLookup */ .sG)(type)))
        return [_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .FAILED */ .Wk, (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)(null), (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)('')];
    return [...['', 'false', '0', '[]', '{}'].map(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu), ...mentioned, (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .eu)('true')];
}
/** Works out what the lookups in a block's guard must say for the block to exist. */
function findAbsence({ node, block }, lookups) {
    const guard = block.repetition?.attribute.value;
    const sources = guard ? (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesOf */ .u0)(node, guard) : [];
    const seen = sources.flatMap((source) => (source.kind === 'block' && lookups.includes(source.block) ? source : []));
    // A lookup that runs only once another has found something has no instances when that one finds nothing.
    const isSecond = (one) => !!one.block.repetition && new _absence_js__WEBPACK_IMPORTED_MODULE_7__/* .Absence */ .K(lookups).affects(one.node, one.block.repetition.attribute.value);
    const read = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(seen.filter((one) => !isSecond(one)).map((one) => one.block));
    const isFallible = lookups.length > 0 && lookups.every(({ type }) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .singularLookup */ .sG)(type));
    if (!guard || (isFallible && read.length === 0))
        return isFallible
            ? new _absence_js__WEBPACK_IMPORTED_MODULE_7__/* .Absence */ .K(lookups, [], _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .FAILED */ .Wk)
            : (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('what switches it is not its own `count` or `for_each`');
    const files = new Set(read.length > 0
        ? []
        : sources.flatMap((source) => (source.kind === 'call' && (0,_absence_js__WEBPACK_IMPORTED_MODULE_7__/* .fileAskedBy */ .u)(source.node, source.call)) || []));
    if (read.length === 0 && files.size !== 1)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('it is not clear which test in the guard looks for the object');
    const mentioned = [];
    const unanswered = new _absence_js__WEBPACK_IMPORTED_MODULE_7__/* .Absence */ .K(read, files, { ...guard, kind: 'name', name: '<answer>' });
    (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .walk */ .GG)(inspect(node, guard, unanswered), (term) => term.kind === 'literal' && mentioned.push(term));
    const absence = possibleAnswers(read, mentioned)
        .map((answer) => unanswered.answering(answer))
        .find((candidate) => {
        const result = inspect(node, guard, candidate);
        return !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .mayFail */ .YO)(result) && !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .givesNoInstances */ .sc)(result);
    });
    if (!absence)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('the guard does not make it when nothing is found');
    const [usual, unread] = [inspect(node, guard, absence), inspect(node, guard, absence.withoutInstances())];
    if (!(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .mayFail */ .YO)(unread) && (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(unread) !== (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(usual))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('the guard also depends on whether the lookup runs at all');
    return absence;
}
/** Records what a block's guard and arguments are when nothing is found. */
function pinBlock(member, absence, changes, isFallible) {
    const { node, block } = member;
    if (block.repetition) {
        const { attribute } = block.repetition;
        const result = inspect(node, attribute.value, absence);
        if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .givesNoInstances */ .sc)(result))
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)(member)}\` exists only while the lookup finds something`);
        pin(node, attribute, absence, changes);
    }
    // Arguments may read the lookup too, as in `name = local.missing[count.index]`. Those that only choose between a
    // found object and a managed one stay right as they are.
    for (const attribute of isFallible ? [] : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .allAttributes */ .dQ)(block.arguments)) {
        if (absence.affects(node, attribute.value) && !readsManaged(node, attribute.value))
            pin(node, attribute, absence, changes);
    }
}
function readsManaged(node, expression) {
    return (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksBehind */ .rI)(node, expression).some(({ block }) => block.mode === 'managed');
}
/** What the attribute is when nothing is found. Where that comes in through an input, the caller's argument changes. */
function pin(node, attribute, absence, changes) {
    const value = new _translate_js__WEBPACK_IMPORTED_MODULE_8__/* .Translator */ .r(node, absence).translate(attribute.value, { node });
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .mayFail */ .YO)(value))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`${attribute.name}\` has no value when nothing is found`);
    if (value !== attribute.value)
        changes.set(attribute, { node, value });
    const inputs = (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesOf */ .u0)(node, value).flatMap((source) => source.kind === 'input' && source.node === node.caller?.node && absence.affects(source.node, source.attribute.value)
        ? [source]
        : []);
    for (const input of inputs)
        if (!changes.has(input.attribute))
            pin(input.node, input.attribute, absence, changes);
    if (looksInto(node, value, absence))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('the guard uses the lookup in a way that cannot be followed');
}
/** A repeated lookup may stay as the collection of a loop that uses only its keys, and in no other way. */
function looksInto(node, term, absence) {
    const isLookup = (part) => [...absence.lookups].some((lookup) => (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_11__/* .blockAt */ .Vb)(node.module, (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceAt */ .DO)(part)?.address ?? '') === lookup);
    if (term.kind !== 'for' || !isLookup(term.collection))
        return isLookup(term) || (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_10__/* .childrenOf */ .LU)(term).some((child) => looksInto(node, child, absence));
    return [term.key, term.condition, term.key ? undefined : term.value].some((part) => part && ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .usesName */ .WR)(part, term.valueName) || looksInto(node, part, absence)));
}


/***/ }),

/***/ 5925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ refuseRepointing),
/* harmony export */   Fw: () => (/* binding */ refuseShiftingKeys),
/* harmony export */   RR: () => (/* binding */ isImportedEverywhere),
/* harmony export */   Xb: () => (/* binding */ refuseNoneAtAll),
/* harmony export */   eL: () => (/* binding */ refuseUnimported),
/* harmony export */   pN: () => (/* binding */ lookupsGuarding)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(620);
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9110);
/* harmony import */ var _eval_imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6395);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(5578);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(4513);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7068);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4322);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5983);
/* harmony import */ var _imports_narrowing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2147);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5678);
/* harmony import */ var _absence_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4239);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8571);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2100);
/* harmony import */ var _semantic_addresses_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5844);


















/** The lookups that the conditions of a resource read, and that list objects of its type. */
function lookupsGuarding(resource, absence) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionsOf */ .yb)(resource)
        .flatMap(({ node, attribute }) => (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksBehind */ .rI)(node, attribute.value))
        .filter(({ block }) => absence.lookups.has(block) && (0,_group_js__WEBPACK_IMPORTED_MODULE_12__/* .isSeenBy */ .ru)([block], resource.block.type));
}
function someTermOfGuard(at, test) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionsOf */ .yb)(at)
        .flatMap(({ node, attribute }) => (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .sourcesOf */ .u0)(node, attribute.value))
        .some((source) => source.kind === 'expression' && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .someNode */ .Ng)(source.expression, (term) => test(term, source.node)));
}
/** A guard that counts all objects of a type stands down for anybody's, and no import can say that. */
function refuseNoneAtAll(resource, absence, scope) {
    const lookups = lookupsGuarding(resource, absence);
    const namesOne = ({ attribute }) => attribute === undefined || !(attribute.endsWith('_id') || attribute.endsWith('state'));
    const isWide = (lookup) => !!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralLookup */ .RG)(lookup.block.type) && !(0,_imports_narrowing_js__WEBPACK_IMPORTED_MODULE_8__/* .constraintsOf */ .I)(lookup, scope).some(namesOne);
    if (lookups.length === 0 || !lookups.every(isWide))
        return;
    const picks = someTermOfGuard(resource, (term, node) => {
        if (term.kind === 'for')
            return absence.affects(node, term.collection);
        const compared = term.kind === 'binary' && [term.left, term.right].some((side) => (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_16__/* .literalString */ .dc)(side));
        return (compared || !!(0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__/* .traitsAt */ .bz)(term).searches) && absence.affects(node, term);
    });
    if (!picks) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .refuse */ .TR)(`the guard skips \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(resource)}\` when any \`${resource.block.type}\` is found, whoever made it, so without the guard it would be created beside that one`);
    }
}
/** Instances that were numbered among the missing ones would each become another object. */
function refuseShiftingKeys(member, absence) {
    const { node, block } = member;
    const { repetition } = block;
    if (!repetition)
        return;
    const readsLookup = (term) => !!(0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_5__/* .referenceAt */ .DO)(term) && absence.affects(node, term) && !(0,_guards_js__WEBPACK_IMPORTED_MODULE_13__/* .readsManaged */ .Zh)(node, term);
    const usesIndex = ({ value }) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_10__/* .refersTo */ .zA)(value, 'count.index') && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .someNode */ .Ng)(value, readsLookup);
    const isKeyedByPosition = (term, at) => term.kind === 'for' &&
        absence.affects(at, term.collection) &&
        (0,_modules_js__WEBPACK_IMPORTED_MODULE_9__/* .kindOf */ .I)(at.module, term.collection) === 'list' &&
        (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_10__/* .usesName */ .WR)(term.key, term.keyName);
    const shifts = repetition.kind === 'count'
        ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_15__/* .allAttributes */ .dQ)(block.arguments).some(usesIndex)
        : someTermOfGuard(member, isKeyedByPosition);
    if (shifts) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .refuse */ .TR)(`the instances of \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(member)}\` are numbered among the missing objects only, so each number would come to mean another object: key them by name with \`for_each\`, and add \`moved\` blocks for those in state`);
    }
}
/** Whether the root's own `import` blocks serve: each has no condition or follows a lookup, and here one is not switched off. */
function isImportedEverywhere(address, root) {
    const blocks = (0,_semantic_addresses_js__WEBPACK_IMPORTED_MODULE_14__/* .importsTo */ .Ql)(root.tree.module, address);
    const isGeneral = blocks.every(({ attributes }) => {
        const forEach = attributes.get('for_each')?.value;
        return !forEach || (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksBehind */ .rI)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .graphOf */ .cQ)(root.tree), forEach).length > 0;
    });
    return (blocks.length > 0 && isGeneral && (0,_eval_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .importsIn */ .K)(_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root).rootScope).some((one) => one.address === address));
}
/** An alias that is imported without its key is pointed at a new, empty one. */
function refuseRepointing(resource, imported, root) {
    const { node, block } = resource;
    for (const name of (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .attributesWith */ .OI)(block.type, 'holdsIdOf')) {
        const value = block.arguments.attributes.get(name)?.value;
        const targets = (value ? (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksBehind */ .rI)(node, value) : []).flatMap((source) => source.block.mode === 'managed' ? (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(source) : []);
        const left = targets.find((one) => !imported.includes(one) && !isImportedEverywhere(one, root));
        if (left)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .refuse */ .TR)(`\`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(resource)}\` would be imported without \`${left}\`, and pointed away from its live object`);
    }
}
/** Without its guard, a resource that gets no import is created even where the guard used to skip it. */
function refuseUnimported(resource, why) {
    const harm = harmOfCreating(resource);
    if (harm) {
        const because = why ? `, as ${why}` : '';
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .refuse */ .TR)(`\`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(resource)}\` cannot be imported where it exists${because}, and creating it there would ${harm}`);
    }
}
function harmOfCreating({ node, block }) {
    const [overwrites, row] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .overwritesOf */ .WZ)(block.type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importIdOf */ .IB)(block.type)];
    if ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .fileArgumentOf */ .lK)(block.type))
        return 'overwrite the file';
    if (overwrites)
        return `overwrite ${overwrites}`;
    if ((0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_17__/* .hasProvisioner */ .Fu)(block))
        return 'run its provisioner again';
    if ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(block.type)?.isLocal) {
        const isRead = (0,_modules_js__WEBPACK_IMPORTED_MODULE_9__/* .attributesIn */ .lH)(node).some(({ value }) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_10__/* .refersTo */ .zA)(value, block.address));
        return isRead ? 'give a new value to all that reads it' : undefined;
    }
    if (row?.isSetting)
        return undefined;
    return row?.onDuplicate === 'fails' ? 'fail' : 'make a second one or overwrite the first';
}


/***/ }),

/***/ 8292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ Translator),
  j: () => (/* binding */ frameAt)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/flow/resolve.js
var resolve = __webpack_require__(6048);
// EXTERNAL MODULE: ./lib/flow/walk.js
var flow_walk = __webpack_require__(2535);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/constant.js
var constant = __webpack_require__(7979);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
;// CONCATENATED MODULE: ./lib/fixes/syntax/simplify.js





/** An equivalent of a node whose children are simple already. It holds for every value of what it refers to. */
function simplify(node, kindOf) {
    const simpler = byAlgebra(node, kindOf);
    if (simpler)
        return simpler;
    const mayDiscardErrors = node.kind === 'conditional' ||
        node.kind === 'for' ||
        (node.kind === 'binary' && ['&&', '||'].includes(node.operator));
    if (!mayDiscardErrors && (0,walk/* childrenOf */.LU)(node).includes(nodes/* FAILED */.Wk))
        return nodes/* FAILED */.Wk;
    return (0,constant/* constantOf */.y)(node) ?? node;
}
function byAlgebra(node, kindOf) {
    switch (node.kind) {
        case 'conditional':
            return ofConditional(node);
        case 'binary':
            return ofBinary(node);
        case 'unary':
            return node.operator === '!' && node.operand.kind === 'unary' && node.operand.operator === '!'
                ? node.operand.operand
                : undefined;
        case 'call':
            return node.expandsLast ? undefined : ofCall(node, kindOf);
        case 'for':
            return ofLoop(node, kindOf);
        case 'traversal':
            return ofTraversal(node, kindOf);
        case 'template':
            return (0,constant/* constantOf */.y)(node) ?? ofTemplate(node.parts);
        default:
            return undefined;
    }
}
function flattened(parts) {
    return parts.flatMap((part) => (part.kind === 'template' ? flattened(part.parts) : [part]));
}
function ofTemplate(parts) {
    if (parts.includes(nodes/* FAILED */.Wk))
        return nodes/* FAILED */.Wk;
    return { ...nodes/* NOWHERE */.JW, kind: 'template', parts: flattened(parts).filter((part) => !(0,nodes/* isLiteral */.c$)(part, '')) };
}
function ofConditional({ condition, whenTrue, whenFalse }) {
    if (condition === nodes/* FAILED */.Wk)
        return nodes/* FAILED */.Wk;
    const test = (0,constant/* constantOf */.y)((0,nodes/* call */.T1)('tobool', condition));
    if (test)
        return (0,nodes/* isLiteral */.c$)(test, true) ? (0,walk/* ungroup */.bz)(whenTrue) : (0,nodes/* isLiteral */.c$)(test, false) ? (0,walk/* ungroup */.bz)(whenFalse) : nodes/* FAILED */.Wk;
    if ((0,print/* print */.yy)(whenTrue) === (0,print/* print */.yy)(whenFalse) || ((0,nodes/* isEmptyCollection */.KL)(whenTrue) && (0,nodes/* isEmptyCollection */.KL)(whenFalse)))
        return whenTrue;
    return (0,nodes/* isLiteral */.c$)(whenTrue, true) && (0,nodes/* isLiteral */.c$)(whenFalse, false) ? condition : undefined;
}
function ofBinary({ operator, left, right }) {
    const without = (neutral) => (0,nodes/* isLiteral */.c$)(left, neutral) ? (0,walk/* ungroup */.bz)(right) : (0,nodes/* isLiteral */.c$)(right, neutral) ? (0,walk/* ungroup */.bz)(left) : undefined;
    const absorbed = (value) => (0,nodes/* isLiteral */.c$)(left, value) || (0,nodes/* isLiteral */.c$)(right, value) ? (0,nodes/* literal */.eu)(value) : undefined;
    if (operator === '&&')
        return absorbed(false) ?? without(true);
    if (operator === '||')
        return absorbed(true) ?? without(false);
    if (operator === '*')
        return absorbed(0) ?? without(1);
    if (operator === '+')
        return without(0);
    return operator === '-' && (0,nodes/* isLiteral */.c$)(right, 0) ? (0,walk/* ungroup */.bz)(left) : undefined;
}
function ofCall(node, kindOf) {
    const [first, second, third] = node.args;
    if (!first)
        return undefined;
    const asSet = (part) => (kindOf(part) === 'set' ? (0,walk/* ungroup */.bz)(part) : (0,nodes/* call */.T1)('toset', part));
    const rest = node.args.slice(1);
    const others = node.args.filter((argument) => !(0,nodes/* isEmptyCollection */.KL)(argument));
    switch (node.name) {
        case 'try':
            if (first === nodes/* FAILED */.Wk)
                return rest.length === 0 ? nodes/* FAILED */.Wk : rest.length === 1 ? second : ofCall({ ...node, args: rest }, kindOf);
            return (0,constant/* constantOf */.y)(first) ? first : node;
        case 'can':
            return first === nodes/* FAILED */.Wk ? (0,nodes/* literal */.eu)(false) : undefined;
        case 'coalesce':
            if (!(0,nodes/* isLiteral */.c$)(first, null) && !(0,nodes/* isLiteral */.c$)(first, ''))
                return first.kind === 'literal' ? first : undefined;
            return rest.length === 1 ? second : simplify({ ...node, args: rest }, kindOf);
        case 'coalescelist':
            return others.length === 1 ? others[0] : undefined;
        case 'concat':
        case 'merge':
            if (others.length === 0 || others.length === node.args.length)
                return undefined;
            return others.length === 1 ? others[0] : simplify({ ...node, args: others }, kindOf);
        case 'contains':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? (0,nodes/* literal */.eu)(false) : undefined;
        case 'index':
        case 'element':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? nodes/* FAILED */.Wk : undefined;
        case 'lookup':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? (third ?? nodes/* FAILED */.Wk) : undefined;
        case 'setsubtract':
            return second && (0,nodes/* isEmptyCollection */.KL)(second) ? asSet(first) : undefined;
        case 'setunion':
            return others.length === 1 && others[0] ? asSet(others[0]) : undefined;
        case 'setintersection':
            return others.length < node.args.length ? (0,nodes/* call */.T1)('toset', nodes/* EMPTY */.wg) : undefined;
        case 'alltrue':
        case 'anytrue':
            if (first.kind !== 'tuple' || !first.items.some((item) => item.kind === 'literal'))
                return undefined;
            return first.items.reduce((a, b) => simplify((0,nodes/* binary */.aw)(a, node.name === 'alltrue' ? '&&' : '||', b), kindOf));
        case 'one':
            return first.kind === 'tuple' && first.items.length === 1 ? first.items[0] : undefined;
        case 'length':
            return (0,nodes/* isCall */.nT)(first, 'range') && first.args.length === 1 ? first.args[0] : undefined;
        case 'flatten':
            return first.kind === 'for' && (0,nodes/* isEmptyCollection */.KL)(first.value) ? nodes/* EMPTY */.wg : undefined;
        case 'toset':
            if (first.kind === 'for' && copiesValues(first) && !first.keyName && kindOf(first.collection) === 'set')
                return first.collection;
            return kindOf(first) === 'set' ? (0,walk/* ungroup */.bz)(first) : undefined;
        default:
            return undefined;
    }
}
function copiesValues({ key, value, valueName, condition }) {
    return !key && !condition && value.kind === 'name' && value.name === valueName;
}
function ofLoop(node, kindOf) {
    const { collection, key, condition } = node;
    if (collection === nodes/* FAILED */.Wk)
        return nodes/* FAILED */.Wk;
    if ((0,nodes/* isEmptyCollection */.KL)(collection) || (condition && (0,nodes/* isLiteral */.c$)(condition, false)))
        return key ? nodes/* EMPTY_OBJECT */.Ml : nodes/* EMPTY */.wg;
    if (condition && !(0,nodes/* isLiteral */.c$)(condition, true))
        return undefined;
    const loop = { ...node, condition: undefined };
    if (copiesValues(loop) && kindOf(collection) === 'list')
        return collection;
    const isOwnValue = copiesValues({ ...loop, key: undefined }) || (0,print/* print */.yy)(node.value) === `${(0,print/* print */.yy)(collection)}[${node.keyName}]`;
    const copiesEntries = key?.kind === 'name' && key.name === node.keyName && !node.groups && isOwnValue;
    if (copiesEntries && kindOf(collection) === 'map')
        return collection;
    return (0,constant/* constantOf */.y)(loop) ?? loop;
}
function ofTraversal(node, kindOf) {
    const [step, ...rest] = node.steps;
    if (!step || (0,nodes/* mayFail */.YO)(node))
        return undefined;
    if ((0,nodes/* isEmptyCollection */.KL)(node.target) && step.kind === 'index')
        return nodes/* FAILED */.Wk;
    const key = (0,references/* selectedName */.FL)(step);
    const found = key === undefined ? undefined : entryOf(node.target, key);
    if (!found)
        return undefined;
    return rest.length === 0 ? found : simplify((0,nodes/* withSteps */.uQ)(found, rest), kindOf);
}
/** The value at `key`, where the way in which the object is written settles it. */
function entryOf(expression, key) {
    const node = (0,nodes/* unconverted */.yC)(expression);
    if (node.kind === 'object') {
        if (!node.items.every((item) => item.key.kind === 'literal'))
            return undefined;
        return node.items.findLast((item) => (0,nodes/* isLiteral */.c$)(item.key, key))?.value ?? nodes/* FAILED */.Wk;
    }
    if (!(0,nodes/* isCall */.nT)(node, 'merge'))
        return undefined;
    for (const argument of node.args.toReversed()) {
        const found = (0,nodes/* isLiteral */.c$)(argument, null) ? nodes/* FAILED */.Wk : entryOf(argument, key);
        if (found !== nodes/* FAILED */.Wk)
            return found;
    }
    return nodes/* FAILED */.Wk;
}

;// CONCATENATED MODULE: ./lib/fixes/adoption/translate.js










const MOST_STEPS = 50_000;
const NO_INSTANCES = { enabled: (0,nodes/* literal */.eu)(null), count: nodes/* EMPTY */.wg, for_each: nodes/* EMPTY_OBJECT */.Ml };
/** The frame of a module, within the same instances as `own` as far as they share their callers. */
function frameAt(node, own) {
    for (let frame = own; frame; frame = frame.caller)
        if (frame.node === node)
            return frame;
    return { node, caller: node.caller && frameAt(node.caller.node, own) };
}
/**
 * Rewrites an expression in the terms of a module further up, or of its own, as it is when the lookups find nothing.
 * What does not have to change comes back as the same term.
 */
class Translator {
    /** Attributes with a default in a variable's type, which the caller's value may lack. */
    optionalAttributes = new Set();
    absence;
    target;
    loopNames = [];
    steps = 0;
    walk = new flow_walk/* ReferenceWalk */.v({
        answer: ({ expression }, frame) => this.translate(expression, frame),
        cutOff: undefined,
        // A translation depends on the instance and on the loops around it.
        keyOf: () => undefined,
    });
    constructor(target, absence) {
        this.target = target;
        this.absence = absence;
    }
    translate(term, frame) {
        if (++this.steps > MOST_STEPS)
            (0,advice/* refuse */.TR)('the expressions behind it are too large to rewrite');
        if (term.kind === 'for')
            return this.loop(term, frame);
        if (term.kind === 'name') {
            const renamed = frame.bound?.get(term.name)?.name ?? term.name;
            return renamed === term.name ? term : (0,nodes/* name */.UU)(renamed);
        }
        const next = this.replacement(term, frame) ?? (0,nodes/* mapChildren */.iZ)(term, (child) => this.translate(child, frame));
        return next === term ? term : this.simplified(next);
    }
    /** The instance of a repeated block that has this key. */
    instanceOf(block, key, frame) {
        if (block.repetition?.kind !== 'for_each')
            return { key, value: key };
        const all = this.definition(block.repetition.attribute.value, frame);
        const isSet = (0,modules/* kindOf */.I)(this.target.module, all) === 'set';
        return { key, value: isSet ? key : this.simplified((0,nodes/* withSteps */.uQ)(all, [(0,nodes/* index */.Pe)(key)])) };
    }
    /** Whether a local value or module output of the target must give way to its definition. */
    mustInline(node, expression) {
        return this.absence.affects(node, expression);
    }
    /** A reference to a resource or to a data source other than the lookups. Undefined keeps it. */
    resource(block, _steps, frame) {
        return frame.caller && (0,advice/* refuse */.TR)(`it depends on \`${block.address}\` in \`${frame.node.address}\``);
    }
    /** A guard may test an argument of a failing lookup, such as its `name`, to learn whether it was read. */
    takesArgumentsAsGiven() {
        return this.absence.listsNothing;
    }
    simplified(term) {
        return simplify(term, (part) => (0,modules/* kindOf */.I)(this.target.module, part));
    }
    /** An expression that stands outside any loop of `frame`. */
    definition(expression, { node, caller, instance }) {
        return (this.walk.ask({ node, expression }, { node, caller, instance }) ?? (0,advice/* refuse */.TR)('its references go round in a circle'));
    }
    replacement(term, frame) {
        if (term.kind === 'call') {
            // Looking a key up in a script's result is one more way to spell an attribute of it.
            const [first] = term.args;
            const block = first && term.name === 'lookup' ? (0,semantic_module/* blockAt */.Vb)(frame.node.module, (0,references/* referenceAt */.DO)(first)?.address ?? '') : undefined;
            const isResult = block?.mode === 'data' && this.absence.lookups.has(block) && !this.absence.listsNothing;
            return first && isResult ? this.translate(first, frame) : this.absence.ofCall(frame.node, term);
        }
        if (term.kind !== 'traversal' || term.target.kind !== 'name')
            return undefined;
        const bound = frame.bound?.get(term.target.name);
        if (bound)
            return bound.lookup && this.result(bound.lookup, this.keys(term.steps, frame), frame);
        const reference = (0,references/* referenceAt */.DO)(term);
        return reference && this.reference({ ...reference, steps: this.keys(reference.steps, frame) }, term, frame);
    }
    keys(steps, frame) {
        return (0,nodes/* mapSteps */.IH)(steps, (key) => this.translate(key, frame));
    }
    reference(reference, term, frame) {
        const { node, caller, instance } = frame;
        const followed = (value) => value && (0,nodes/* withSteps */.uQ)(value, reference.steps);
        if (reference.scope === 'each' || reference.scope === 'count')
            return followed(reference.name === 'value' ? instance?.value : instance?.key);
        if (reference.address === 'path.module')
            return caller && this.pathTo(node);
        const referent = (0,resolve/* resolve */.hd)({ node }, reference);
        if (!referent || 'collection' in referent)
            return undefined;
        if (referent.kind === 'variable')
            return caller && followed(this.input(reference.name, referent, node, caller));
        if (referent.kind === 'local') {
            const { value } = referent.attribute;
            if (!caller && !this.mustInline(node, value))
                return undefined;
            const inlined = this.definition(value, frame);
            return inlined === value && !caller ? undefined : followed(inlined);
        }
        const { block } = referent;
        if (block.mode === 'data' && this.absence.lookups.has(block))
            return this.lookup(block, reference.steps, frame);
        const { repetition } = block;
        const guard = repetition?.attribute.value;
        if (guard && this.absence.affects(node, guard) && (0,nodes/* givesNoInstances */.sc)(this.definition(guard, frame)))
            return followed(NO_INSTANCES[repetition.kind]);
        if (referent.kind === 'resource')
            return this.resource(referent.block, reference.steps, frame);
        return caller || this.mustInline(node, term) ? this.output(referent, frame) : undefined;
    }
    pathTo({ module }) {
        const path = external_node_path_.posix.relative(`/${this.target.module.directory}`, `/${module.directory}`);
        return { ...nodes/* NOWHERE */.JW, kind: 'template', parts: [(0,nodes/* referenceTo */.Po)('path', 'module'), (0,nodes/* literal */.eu)(`/${path}`)] };
    }
    input(variable, referent, node, caller) {
        const declared = referent.declaration?.attributes;
        const [type, nullable] = [declared?.get('type')?.value, declared?.get('nullable')?.value];
        const argument = referent.argument?.value;
        const given = argument && this.definition(argument, caller);
        const fallback = declared?.get('default')?.value;
        const takesDefault = !given || ((0,nodes/* isLiteral */.c$)(given, null) && nullable && (0,nodes/* isLiteral */.c$)(nullable, false));
        const value = (takesDefault ? fallback : given) ?? (0,advice/* refuse */.TR)(`\`${node.address}\` is not given \`${variable}\``);
        if (type)
            this.noteOptionalAttributes(type);
        const kind = (0,modules/* declaredKind */.N2)(node.module, variable);
        return kind && kind !== 'map' && kind !== (0,modules/* kindOf */.I)(this.target.module, value) && !(0,nodes/* isLiteral */.c$)(value, null)
            ? this.simplified((0,nodes/* call */.T1)(`to${kind}`, value))
            : value;
    }
    noteOptionalAttributes(type) {
        (0,walk/* walk */.GG)(type, (term) => {
            if (term.kind !== 'object')
                return;
            for (const { key, value } of term.items) {
                if (key.kind === 'literal' && (0,nodes/* isCall */.nT)(value, 'optional'))
                    this.optionalAttributes.add(String(key.value));
            }
        });
    }
    output({ block, instance: step, definition, steps }, frame) {
        if (!definition || (step && step.kind !== 'index'))
            (0,advice/* refuse */.TR)(`what it reads of \`${block.address}\` cannot be followed`);
        const instance = step?.kind === 'index' ? this.instanceOf(block, step.key, frame) : undefined;
        if (instance && this.absence.lacksInstances)
            return nodes/* FAILED */.Wk;
        const inside = { node: definition.node, caller: { ...frame, instance } };
        return (0,nodes/* withSteps */.uQ)(this.definition(definition.expression, inside), steps);
    }
    lookup(block, steps, frame) {
        const [first, ...rest] = steps;
        if (block.repetition && this.absence.lacksInstances && first)
            return nodes/* FAILED */.Wk;
        if (!block.repetition || block.repetition.kind === 'enabled')
            return this.result(block, steps, frame);
        if (!first)
            return this.resource(block, steps, frame);
        if (first.kind !== 'splat')
            return this.result(block, rest, frame);
        const all = this.definition(block.repetition.attribute.value, frame);
        const value = this.simplified(this.result(block, rest, frame));
        return (0,nodes/* listFor */.qs)('_', this.simplified((0,nodes/* call */.T1)('range', all)), value);
    }
    result(block, steps, frame) {
        const argument = block.arguments.attributes.get((0,references/* selectedName */.FL)(steps[0]) ?? '');
        if (argument && !block.repetition && this.takesArgumentsAsGiven())
            return (0,nodes/* withSteps */.uQ)(this.definition(argument.value, frame), steps.slice(1));
        return (0,nodes/* withSteps */.uQ)(...this.absence.ofResult(steps));
    }
    loop(term, frame) {
        const reference = (0,references/* referenceAt */.DO)(term.collection);
        const block = reference?.steps.length === 0 ? (0,semantic_module/* blockAt */.Vb)(frame.node.module, reference.address) : undefined;
        const lookup = block?.mode === 'data' && block.repetition && this.absence.lookups.has(block) ? block : undefined;
        const collection = this.translate(term.collection, frame);
        // An inlined definition must not hide a name of the loops around it.
        const free = (wanted) => this.loopNames.includes(wanted) && !frame.bound?.has(wanted) ? free(`${wanted}_`) : wanted;
        const [keyName, valueName] = [term.keyName && free(term.keyName), free(term.valueName)];
        const bound = new Map(frame.bound).set(term.valueName, { name: valueName, lookup });
        if (term.keyName && keyName)
            bound.set(term.keyName, { name: keyName });
        this.loopNames.push(valueName, keyName ?? valueName);
        try {
            const next = (0,nodes/* mapChildren */.iZ)(term, (child) => child === term.collection ? collection : this.translate(child, { ...frame, bound }));
            if (next.kind !== 'for' || (next === term && keyName === term.keyName && valueName === term.valueName))
                return next;
            const usesValue = [next.key, next.value, next.condition].some((part) => (0,nodes/* usesName */.WR)(part, valueName));
            const keys = lookup?.repetition?.kind === 'for_each' && !usesValue
                ? this.definition(lookup.repetition.attribute.value, frame)
                : collection;
            return this.simplified({ ...next, keyName, valueName, collection: keys });
        }
        finally {
            this.loopNames.length -= 2;
        }
    }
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

/***/ 9996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ describeLive),
/* harmony export */   X2: () => (/* binding */ harmOfImport),
/* harmony export */   eE: () => (/* binding */ resourceAt),
/* harmony export */   o8: () => (/* binding */ destroys)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4535);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4322);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3313);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4873);
/* harmony import */ var _objects_same_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2004);
/* harmony import */ var _objects_sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(830);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4176);
// The part of the list of harms that is about one import.









const LONGEST_VALUE = 60;
function destroys({ action }) {
    return action === 'delete' || action === 'replace';
}
function resourceAt(address, root) {
    return root && (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .blocksAlong */ .w$)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .graphOf */ .cQ)(root.tree), (0,_model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAddress */ .or)(address)).at(-1);
}
/** An argument's name, with its live value where that is short and not sensitive. */
function describeLive(values, path) {
    const live = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(values.before, path);
    const text = live === undefined || typeof live === 'object' ? '' : JSON.stringify(live);
    const isShown = text !== '' && text.length <= LONGEST_VALUE && !text.includes('`') && !(0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isSensitiveAt */ .Sd)(values, path);
    return `\`${path.join('.').replaceAll('`', "'")}\`${isShown ? ` (now \`${text}\`)` : ''}`;
}
function harmOfImport(imported, plan, root) {
    const { address, type, importId = '' } = imported;
    const values = plan.values?.changes.get(address);
    if (destroys(imported)) {
        const causes = values?.replacePaths.map((path) => describeLive(values, path)) ?? [];
        const cause = causes.length > 0
            ? `, as the code differs from it in ${causes.join(', ')}: put the live value in the code first`
            : '';
        return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
    }
    const repointed = repointedBy(imported, plan, root);
    if (repointed || !plan.values)
        return repointed;
    const identityAt = (at) => (0,_objects_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .identityInPlan */ .xh)(type, plan.values?.changes.get(at)?.before);
    const mayBeSame = (other) => (0,_objects_same_js__WEBPACK_IMPORTED_MODULE_4__/* .same */ .FB)(identityAt(address), identityAt(other.address)) !== false;
    const others = plan.changes.filter((other) => other !== imported && other.type === type);
    const deleted = others.find((other) => destroys(other) && mayBeSame(other));
    if (deleted)
        return `the object that \`${address}\` imports would be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
    const twin = others.find((other) => other.importId === importId && mayBeSame(other));
    if (twin)
        return `\`${address}\` and \`${twin.address}\` would import the same object`;
    // Terraform accepts a sensitive ID, and prints it.
    const isInId = ([name, value]) => typeof value === 'string' &&
        value.length > 3 &&
        importId.includes(value) &&
        !!values &&
        (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isSensitiveAt */ .Sd)(values, [name]);
    const secret = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isJsonObject */ .OW)(values?.after) ? Object.entries(values.after).find(isInId) : undefined;
    return secret && `the import ID of \`${address}\` would show its sensitive \`${secret[0]}\``;
}
/** An alias that is imported without its key would be pointed at a new, empty one. */
function repointedBy(imported, plan, root) {
    const { address, type, unknownArguments } = imported;
    const [resource, values] = [resourceAt(address, root), plan.values?.changes.get(address)];
    // Without the live values, only an argument that ties the object to another is taken to have one.
    const losesLiveValue = (name) => values
        ? (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnknownAt */ .ET)(values, [name]) && (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textAt */ .$6)(values.before, [name]) !== undefined
        : !!unknownArguments?.includes(name) &&
            ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .attributesWith */ .OI)(type, 'holdsIdOf').includes(name) || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .forcesReplacement */ .BV)(type, [name])?.forces !== false);
    const isCreated = (block) => plan.changes.some((one) => one.action === 'create' && (0,_model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutKeys */ .Pe)(one.address) === (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOf */ .ci)(block));
    for (const [name, { value }] of resource?.block.arguments.attributes ?? []) {
        if (!resource || !losesLiveValue(name))
            continue;
        const parent = (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksBehind */ .rI)(resource.node, value).find((one) => isCreated(one) && !(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .providerOf */ .lc)(one.block.type)?.isLocal);
        if (parent && !isBuiltText((0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_1__/* .follow */ .e6)(resource.node, value).expression))
            return `the \`${name}\` of \`${address}\` would be pointed away from its live object, at a new \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOf */ .ci)(parent)}\`: import that one too`;
    }
    return undefined;
}
/** A document, such as a policy, only mentions other objects. */
function isBuiltText(expression) {
    return expression.kind === 'template' || !!(0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsAt */ .bz)(expression).encodes;
}


/***/ }),

/***/ 2494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ environmentTest)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(620);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2820);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1255);
/* harmony import */ var _flow_dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7687);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9795);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5721);
/* harmony import */ var _objects_sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(830);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5983);
/* harmony import */ var _syntax_constant_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7979);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8356);












const ENVIRONMENT_NAME = /^(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
const LONGEST_VALUE = 400;
/** The workspace, and the variables whose value can be written out, by name. */
const settingsOf = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((root) => {
    const { rootScope } = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root);
    const variables = [...rootScope.module.variables.keys()].flatMap((name) => {
        const cell = rootScope.variable(name);
        const isPlain = cell && !(0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_11__/* .isSecret */ .$f)(cell) && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isWhollyKnown */ .nH)(cell.value);
        return isPlain && (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)((0,_syntax_constant_js__WEBPACK_IMPORTED_MODULE_8__/* .toExpression */ .M)(cell.value)).length <= LONGEST_VALUE ? [[name, cell.value]] : [];
    });
    return new Map([[_eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKSPACE */ .un, root.workspace ?? 'default'], ...variables]);
});
function testOf(name, value) {
    const [read, text] = [name === _eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKSPACE */ .un ? name : `var.${name}`, (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)((0,_syntax_constant_js__WEBPACK_IMPORTED_MODULE_8__/* .toExpression */ .M)(value))];
    // `==` tells a list from a tuple.
    return typeof value !== 'object' || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value)
        ? `${read} == ${text}`
        : `jsonencode(${read}) == jsonencode(${text})`;
}
const knownFor = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)(() => new Map());
/** A setting counts if something is no longer the same once it is opaque. */
function premisesOf(root, group) {
    const [evaluation, blocks] = [_eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root), (0,_flow_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(group)];
    const describe = (one) => {
        const instances = blocks.flatMap(({ node, block }) => one.scopesAt(node).flatMap((scope) => scope.instances(block) ?? []));
        const identities = instances.map(_objects_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .identityOfInstance */ .nT);
        const names = instances.map((instance, at) => [instance.address, (0,_objects_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .namesOfInstance */ .FS)(instance), identities[at]?.ids]);
        const places = identities.map(({ place }) => place);
        return [names, places.map(({ account, region }) => [account?.id, region]), places].map((one) => JSON.stringify(one));
    };
    const own = describe(evaluation);
    const outcomes = [_eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKSPACE */ .un, ...root.tree.module.variables.keys()].map((variable) => {
        const given = variable === _eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKSPACE */ .un ? '' : evaluation.rootScope.variable(variable)?.value;
        const value = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(given === undefined ? _model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .DYNAMIC */ .u5 : (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(given), (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(`other ${variable}`));
        const varied = describe(evaluation.varying((0,_eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .variationOf */ .rI)([{ variable, path: [], value }])));
        return { variable, at: varied.findIndex((text, at) => text !== own[at]) };
    });
    const [naming = [], placing = [], configuring = []] = [0, 1, 2].map((part) => outcomes.flatMap(({ variable, at }) => (at === part ? variable : [])));
    return { naming, placing, configuring };
}
/**
 * A condition that holds in one environment. It tests the workspace, the variables that name an environment, all that
 * the group's objects were found under, and whatever else it takes to rule out the `others`. Throws a `Refusal`.
 */
function environmentTest(root, group, others) {
    const own = settingsOf(root);
    const { naming, placing, configuring } = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .cached */ .PO)(knownFor(group), root, () => premisesOf(root, group));
    const labels = [...own.keys()].filter((name) => name === _eval_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKSPACE */ .un ? root.workspace !== undefined : ENVIRONMENT_NAME.test(name));
    // An environment that has a name is taken to have one account, as it is where credentials choose that.
    const untestable = [...naming, ...(labels.length > 0 ? [] : placing)].find((name) => !own.has(name));
    if (untestable)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .refuse */ .TR)(`the ID holds for one value of \`var.${untestable}\`, which a condition cannot name`);
    const wanted = [...labels, ...naming, ...placing, ...configuring];
    const tested = new Map([...own].filter(([name]) => wanted.includes(name)));
    const alsoHoldsIn = others.filter((other) => {
        const differing = [...own].filter(([name, value]) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(settingsOf(other).get(name) ?? value) !== (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(value));
        if (differing.some(([name]) => tested.has(name)))
            return false;
        // A name is likelier to stay as it is than a size or a switch.
        const setting = differing.find(([, value]) => typeof value === 'string') ?? differing[0];
        if (setting)
            tested.set(...setting);
        return !setting;
    });
    return { condition: [...tested].map(([name, value]) => testOf(name, value)).join(' && ') || undefined, alsoHoldsIn };
}


/***/ }),

/***/ 4772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ importsOfGroup)
});

// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/group.js
var model_group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/fixes/adoption/hazards.js
var hazards = __webpack_require__(5925);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/deployment.js
var deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/fixes/edits.js
var edits = __webpack_require__(9146);
// EXTERNAL MODULE: ./lib/fixes/moves.js
var fixes_moves = __webpack_require__(5409);
// EXTERNAL MODULE: ./lib/fixes/syntax/layout.js
var layout = __webpack_require__(3593);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/imports/environments.js
var imports_environments = __webpack_require__(2494);
;// CONCATENATED MODULE: ./lib/fixes/imports/by-id.js












const LIMITED = 'an import by ID applies only in the environments where the object was found';
const UNLIMITED = 'nothing in the root names its environment, so an import by ID applies everywhere: a plan fails in any environment that lacks the object and does not have it in state';
/** One `import` block for each instance, as a second one for the same address fails every plan. */
function importsById(resource, group, environments) {
    const address = (0,graph/* addressOf */.ci)(resource);
    const objects = environments
        .flatMap((one) => one.objects)
        .filter(({ instance }) => (0,model_address/* withoutKeys */.Pe)(instance) === address);
    const moves = new Map(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [[instance, movedFrom]] : [])));
    const blocks = [...moves].map(([to, from]) => (0,fixes_moves/* movedBlock */.f9)(from, to));
    const [edits, caveats] = [[], new Set()];
    for (const to of new Set(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [] : instance)).sort())) {
        const choices = choicesFor(group, to, environments);
        const [always] = [...choices].find(([, conditions]) => conditions.has(undefined)) ?? [];
        const picks = [...choices].flatMap(([id, conditions]) => [...conditions].map((one) => `${one} ? [${(0,hcl_text/* quoted */.TL)(id)}] :`));
        const written = (0,addresses/* importsTo */.Ql)(resource.node.root.module, address).find((one) => !one.to || !(0,model_address/* isExact */.u0)(one.to) || (0,model_address/* printAddress */.SY)(one.to) === to);
        if (written)
            edits.push(extended(written, to, always === undefined ? picks : undefined));
        else if (always !== undefined)
            blocks.push({ type: 'import', attributes: { to, id: (0,hcl_text/* quoted */.TL)(always) } });
        else
            blocks.push({ type: 'import', attributes: { for_each: choiceAmong(picks), to, id: 'each.value' } });
        caveats.add(always === undefined ? LIMITED : UNLIMITED);
    }
    return { blocks, edits, caveats: [...caveats] };
}
/** A line for each environment, where there are several. */
function choiceAmong(picks) {
    const branches = [...picks, '[]'];
    return picks.length === 1 ? `toset(${branches.join(' ')})` : `toset(\n  ${branches.join('\n  ')}\n)`;
}
function choicesFor(group, instance, environments) {
    const objectIn = ({ objects }) => objects.find((one) => one.instance === instance && !one.movedFrom);
    const choices = new Map();
    for (const environment of environments) {
        const object = objectIn(environment);
        if (!object)
            continue;
        const id = object.id ?? (0,advice/* refuse */.TR)('no data source can look for it, so its import would fail wherever it is absent');
        // An import is skipped where the instance is in state, but it fails where the object or the instance is missing.
        const others = environments.filter((other) => other !== environment && objectIn(other)?.id !== id);
        const roots = others.map(({ root }) => root);
        const test = (0,imports_environments/* environmentTest */.q)(environment.root, group, roots);
        const harmed = others.find(({ root, creates }) => test.alsoHoldsIn.includes(root) && creates?.(instance) !== false);
        if (harmed) {
            const [here, there] = [environment, harmed].map(({ root }) => (0,deployment/* titleOf */.Gg)(root.deployment));
            (0,advice/* refuse */.TR)(`no variable or workspace tells ${here} from ${there}, where importing \`${instance}\` by this ID may fail`);
        }
        choices.set(id, (choices.get(id) ?? new Set()).add(test.condition));
    }
    return choices;
}
/** Adds environments to an import of the form that `importsById` writes. */
function extended({ to, attributes }, instance, picks) {
    const [forEach, id] = ['for_each', 'id'].map((name) => attributes.get(name)?.value);
    const ids = forEach && (0,nodes/* isCall */.nT)(forEach, 'toset') ? forEach.args[0] : undefined;
    const isPlain = to && (0,model_address/* isExact */.u0)(to) && (0,model_address/* printAddress */.SY)(to) === instance && id && (0,references/* referenceAt */.DO)(id)?.address === 'each.value';
    if (!picks || !isPlain || ids?.kind !== 'conditional' || (0,edits/* isJson */.Fh)(ids.source) || (0,edits/* isGenerated */.UK)(ids.source))
        (0,advice/* refuse */.TR)(`\`${instance}\` has an \`import\` block that imports nothing here: add this object to its \`for_each\``);
    const gap = (0,layout/* startsLine */.QC)(ids) ? `\n${(0,layout/* indentOf */._j)(ids)}` : ' ';
    return (0,edits/* edit */.hc)({ ...ids, end: ids.start }, picks.map((pick) => pick + gap).join(''));
}

// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var finder = __webpack_require__(1606);
// EXTERNAL MODULE: ./lib/fixes/imports/import-blocks.js
var import_blocks = __webpack_require__(9400);
// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
// EXTERNAL MODULE: ./lib/fixes/imports/related.js
var related = __webpack_require__(7441);
;// CONCATENATED MODULE: ./lib/fixes/imports/existing.js












// Imports the objects that plans have found, with one text for all of a root's environments.
/**
 * Lookups serve environments that were not planned too, but only if the whole group has them: elsewhere, a part of it
 * would be imported without the rest. They are worked out in `root`. Throws a `Refusal`.
 */
function importsOfGroup(group, root, finder, environments) {
    const searched = (0,advice/* unlessRefused */.J0)(() => {
        if (environments.some(({ isUnchecked }) => isUnchecked) && (0,related/* hasOverwriter */.A)(root, group))
            (0,advice/* refuse */.TR)('where no plan has looked, a lookup would import the object without its content');
        for (const resource of group)
            (0,hazards/* refuseRepointing */.A2)(resource, group.map(graph/* addressOf */.ci), root);
        return group.map((resource) => importsByLookup(resource, finder, environments));
    });
    const all = searched instanceof advice/* Refusal */.P_ ? group.map((one) => importsById(one, group, environments)) : searched;
    return {
        blocks: all.flatMap(({ blocks }) => blocks),
        edits: [...all, ...group.map((resource) => (0,kept_arguments/* keptArguments */.d)(resource))].flatMap(({ edits }) => edits),
        caveats: (0,model_group/* distinct */.dM)(all.flatMap(({ caveats }) => caveats)),
    };
}
function importsByLookup(resource, finder, environments) {
    const address = (0,graph/* addressOf */.ci)(resource);
    const isOwn = (instance) => (0,model_address/* withoutKeys */.Pe)(instance) === address;
    const needsId = ({ objects, doubtful = [] }) => doubtful.some(isOwn) || objects.some((one) => isOwn(one.instance) && (!!one.escapesLookup || !!one.movedFrom));
    if (environments.some(needsId) || (0,addresses/* importsTo */.Ql)(resource.node.root.module, address).length > 0)
        (0,advice/* refuse */.TR)('a lookup would not find the same objects');
    const found = finder.find(finder.describe(resource));
    const { weak, caveat } = found?.search ?? {};
    // The object was found by its ID, which says nothing of a lookup that can miss it.
    const row = (0,providers/* importIdOf */.IB)(resource.block.type);
    if (!found || weak || (caveat && !(row && (0,providers/* needsLookup */.Qh)(row))))
        (0,advice/* refuse */.TR)('no lookup is sure to find it');
    return { blocks: [(0,import_blocks/* searchedImport */.JE)(finder, found)], edits: [], caveats: caveat ? [caveat] : [] };
}


/***/ }),

/***/ 1606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ LookupFinder)
});

// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/fixes/adoption/absence.js
var adoption_absence = __webpack_require__(4239);
// EXTERNAL MODULE: ./lib/fixes/adoption/hazards.js
var hazards = __webpack_require__(5925);
// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 1 modules
var translate = __webpack_require__(8292);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/imports/instances.js
var imports_instances = __webpack_require__(2450);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
;// CONCATENATED MODULE: ./lib/fixes/imports/names.js



function plainName(resource) {
    return (0,graph/* pathTo */.vs)(resource)
        .map(({ block }) => block.name)
        .join('_');
}
function typedName(resource) {
    const { block } = resource;
    const kind = block.mode === 'module' ? block.mode : block.type.slice(block.type.indexOf('_') + 1);
    return `${kind}_${plainName(resource)}`;
}
/**
 * Names for what a fix declares in the root. They are free there, and differ from those of any other fix, as several
 * may be applied together.
 */
class Names {
    root;
    adopted;
    resourcesByName = new Map();
    given = new Set();
    constructor(root, adopted) {
        this.root = root;
        this.adopted = adopted;
        for (const resource of (0,modules/* everyBlock */.$Z)(root).filter(({ block }) => block.mode === 'managed')) {
            (0,group/* append */.BC)(this.resourcesByName, plainName(resource), resource);
        }
    }
    isAdopted(resource) {
        return this.adopted.some((one) => (0,graph/* addressOf */.ci)(one) === (0,graph/* addressOf */.ci)(resource));
    }
    /** The resource's name after those of its modules, with its type where another resource would get the same. */
    stemOf(resource) {
        const namesakes = this.resourcesByName.get(plainName(resource)) ?? [];
        if (namesakes.length <= 1)
            return plainName(resource);
        const twins = namesakes
            .filter((other) => typedName(other) === typedName(resource))
            .map(graph/* addressOf */.ci)
            .sort();
        return twins.length > 1 ? `${typedName(resource)}_${twins.indexOf((0,graph/* addressOf */.ci)(resource)) + 1}` : typedName(resource);
    }
    ofLookup(type, resource) {
        return this.isAdopted(resource)
            ? this.free(`data.${type}.`, `existing_${this.stemOf(resource)}`)
            : this.ofHelper(type, this.stemOf(resource));
    }
    ofHelper(type, name) {
        return this.free(`data.${type}.`, this.owned(name));
    }
    ofInstances(resource) {
        const name = `${this.stemOf(resource)}_instances`;
        return this.free('local.', this.isAdopted(resource) ? name : this.owned(name));
    }
    owned(name) {
        const [first] = this.adopted;
        return first ? `${name}_for_${this.stemOf(first)}` : name;
    }
    free(prefix, wanted) {
        const { resources, locals } = this.root.module;
        const isTaken = (name) => this.given.has(prefix + name) || (prefix === 'local.' ? locals.has(name) : resources.has(prefix + name));
        let name = wanted;
        for (let suffix = 2; isTaken(name); suffix++)
            name = `${wanted}_${suffix}`;
        this.given.add(prefix + name);
        return name;
    }
}

// EXTERNAL MODULE: ./lib/fixes/imports/narrowing.js
var narrowing = __webpack_require__(2147);
// EXTERNAL MODULE: ./lib/fixes/imports/place.js
var imports_place = __webpack_require__(2653);
// EXTERNAL MODULE: ./lib/eval/functions/index.js + 16 modules
var functions = __webpack_require__(9110);
// EXTERNAL MODULE: ./lib/flow/sources.js
var sources = __webpack_require__(4322);
;// CONCATENATED MODULE: ./lib/fixes/imports/root-terms.js









const LONGEST_TEXT = 1000;
/** Rewrites expressions for lookups in the root, which must be read while planning: no managed object may feed them. */
class RootTerms extends translate/* Translator */.r {
    /** The resources that rewriting has gone through, in order. */
    followed = [];
    declarations;
    constructor(root, absence, declarations) {
        super(root, absence);
        this.declarations = declarations;
    }
    /** With `key`, only that entry of the map. */
    rewrite(written, frame, key) {
        // Picking the entry first leaves out the others, which may not be known.
        const picked = key === undefined ? written : this.simplified((0,nodes/* withSteps */.uQ)(written, [(0,nodes/* index */.Pe)((0,nodes/* literal */.eu)(key))]));
        const expression = (0,walk/* ungroup */.bz)(picked);
        const result = this.translate(expression, frame);
        const readsOptional = (term) => term.kind === 'traversal' &&
            (0,references/* referenceAt */.DO)(term)?.scope !== 'var' &&
            term.steps.some((step) => this.optionalAttributes.has((0,references/* selectedName */.FL)(step) ?? ''));
        if ((0,nodes/* mayFail */.YO)(result) && this.optionalAttributes.size === 0)
            (0,advice/* refuse */.TR)('its name has no value while nothing is found');
        if ((0,nodes/* mayFail */.YO)(result) || (0,walk/* someNode */.Ng)(result, readsOptional))
            (0,advice/* refuse */.TR)('its name depends on a default that a module fills in');
        if ((0,walk/* someNode */.Ng)(result, (term) => (0,functions/* traitsAt */.bz)(term).impure === 'apply'))
            (0,advice/* refuse */.TR)('its name differs at every plan');
        if ((0,print/* print */.yy)(result).length > LONGEST_TEXT)
            (0,advice/* refuse */.TR)('its name is too involved to repeat in the root');
        return result;
    }
    takesArgumentsAsGiven() {
        return true;
    }
    mustInline(node, expression) {
        return super.mustInline(node, expression) || (0,sources/* sourcesOf */.u0)(node, expression).some((source) => !isKnownEarly(source));
    }
    resource(block, steps, frame) {
        const resource = { node: frame.node, block };
        if (block.mode === 'managed')
            return this.managed(resource, steps, frame);
        if (!isReadEarly(resource))
            (0,advice/* refuse */.TR)(`\`${(0,graph/* addressOf */.ci)(resource)}\` may not be read until apply`);
        if (!frame.caller)
            return undefined;
        const { repetition } = block;
        const body = this.body(block.arguments, { ...frame, instance: undefined, bound: undefined });
        const repeated = repetition ? { [repetition.kind]: (0,print/* print */.yy)(this.definition(repetition.attribute.value, frame)) } : {};
        if (repetition?.kind === 'enabled')
            (0,advice/* refuse */.TR)(`\`${(0,graph/* addressOf */.ci)(resource)}\` cannot be repeated in the root`);
        const copy = this.declarations.copy(resource, { ...body, attributes: { ...repeated, ...body.attributes } });
        return (0,nodes/* withSteps */.uQ)((0,nodes/* name */.UU)(copy), steps);
    }
    body({ attributes, blocks }, frame) {
        if (blocks.some(({ type }) => type === 'dynamic'))
            (0,advice/* refuse */.TR)('it depends on a data source with a `dynamic` block');
        const written = [...attributes].filter(([key]) => key !== '//');
        return {
            attributes: Object.fromEntries(written.map(([key, { value }]) => [key, (0,print/* print */.yy)(this.rewrite(value, frame))])),
            blocks: blocks.map((block) => ({ type: block.type, ...this.body(block, frame) })),
        };
    }
    managed(parent, steps, frame) {
        const { block } = parent;
        const unknown = () => (0,advice/* refuse */.TR)(`it depends on \`${(0,graph/* addressOf */.ci)(parent)}\`, which is not known before apply`);
        const repetition = block.repetition?.kind === 'enabled' ? undefined : block.repetition;
        const [first, ...rest] = steps;
        if (repetition && first?.kind !== 'index') {
            const count = repetition.kind === 'count' ? this.definition(repetition.attribute.value, frame) : unknown();
            if (!first)
                return (0,nodes/* call */.T1)('range', count);
            if (first.kind !== 'splat' || !(0,nodes/* isLiteral */.c$)(count, 1))
                unknown();
            // `.*.id[0]` indexes the list, and `[*].id[0]` each element.
            const inner = first.kind === 'splat' && first.legacy ? rest.slice(0, 1) : rest;
            const only = this.managed(parent, [{ ...first, kind: 'index', key: (0,nodes/* literal */.eu)(0), legacy: false }, ...inner], frame);
            return (0,nodes/* withSteps */.uQ)((0,nodes/* tupleOf */.cF)(only), rest.slice(inner.length));
        }
        const key = repetition && first?.kind === 'index' ? first.key : undefined;
        const [step, ...after] = key ? rest : steps;
        const keys = new Map(key ? [[block, key]] : []);
        for (let at = frame; at.caller; at = at.caller) {
            if (at.node.caller && at.caller.instance)
                keys.set(at.node.caller.block, at.caller.instance.key);
        }
        this.followed.push({ parent, keys });
        const argument = block.arguments.attributes.get((0,references/* selectedName */.FL)(step) ?? '');
        if (argument) {
            const instance = key && this.instanceOf(block, key, frame);
            return (0,nodes/* withSteps */.uQ)(this.definition(argument.value, { ...frame, instance }), after);
        }
        return (0,references/* selectedName */.FL)(step) === 'id' ? (0,nodes/* name */.UU)(this.declarations.existingId({ parent, keys })) : unknown();
    }
}
function isKnownEarly(source, depth = 0) {
    if (source.kind === 'call')
        return (0,functions/* traitsAt */.bz)(source.call).impure !== 'apply';
    return source.kind === 'block' ? isReadEarly(source, depth) : source.kind !== 'unreadable';
}
function isReadEarly({ node, block }, depth = 0) {
    const isFedEarly = ({ value }) => (0,sources/* sourcesOf */.u0)(node, value).every((source) => isKnownEarly(source, depth + 1));
    return (depth < 8 &&
        block.mode === 'data' &&
        block.dependsOn.length === 0 &&
        (0,walk/* allAttributes */.dQ)(block.arguments).every(isFedEarly));
}

// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/flow/follow.js
var follow = __webpack_require__(4535);
;// CONCATENATED MODULE: ./lib/fixes/imports/tags.js








function keysIn(value) {
    const entries = value !== undefined && ((0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)) ? value.entries : undefined;
    return [...(entries ?? [])].filter(([, part]) => !(0,eval_value/* isNull */.kZ)(part)).map(([key]) => key);
}
/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root, node, { value }, block) {
    const scope = root.evaluation.anyScopeAt(node);
    const evaluated = keysIn(scope.evaluate(value, block && scope.instances(block)?.[0]).value);
    return evaluated.length > 0 ? evaluated : spelledOut(node, value);
}
function spelledOut(node, expression) {
    const term = (0,follow/* throughLocals */.Yi)(node.module, expression);
    if (term.kind === 'call' && ['merge', 'tomap'].includes(term.name))
        return term.args.flatMap((part) => spelledOut(node, part));
    return term.kind === 'object'
        ? term.items.flatMap(({ key }) => (key.kind === 'literal' ? String(key.value) : []))
        : [];
}
/** The tags that a guard's lookup asks for: in a map, as `tag:KEY` in a filter, or as the `key` of a tag filter. */
function tagsAskedBy(root, { node, block }) {
    const inFilter = (filter) => {
        const [name, key] = ['name', 'key'].map((part) => ((0,eval_value/* isMapping */.pi)(filter) ? filter.entries.get(part) : undefined));
        if (typeof key === 'string')
            return [key];
        return typeof name === 'string' && name.startsWith('tag:') ? [name.slice(4)] : [];
    };
    const filters = root.evaluation.anyScopeAt(node).instances(block)?.[0]?.arguments() ?? [];
    return [
        ...[...block.arguments.attributes.values()].flatMap((one) => one.name.endsWith('tags') ? tagKeys(root, node, one, block) : []),
        ...filters.flatMap(([, { value }]) => ((0,eval_value/* isSequence */.wZ)(value) ? value.items.flatMap(inFilter) : [])),
        ...(0,walk/* allAttributes */.dQ)(block.arguments).flatMap(({ value }) => (value.kind === 'literal' && /^tag:(.+)/.exec(String(value.value))?.[1]) || []),
    ];
}
function defaultTags(resource, argument) {
    const [outer = '', inner = ''] = (0,providers/* providerOf */.lc)(resource.block.type)?.defaults[argument] ?? [];
    const provider = resource.node.root.module.providers.get((0,imports_place/* providerInRoot */.pT)(resource));
    const written = provider?.blocks.find(({ type }) => type === outer)?.attributes.get(inner);
    if (written)
        return written;
    // In JSON, a provider's nested block reads as an object.
    const json = provider?.attributes.get(outer);
    const object = json?.value.kind === 'tuple' ? json.value.items[0] : json?.value;
    const value = object?.kind === 'object' ? object.items.find(({ key }) => (0,nodes/* isLiteral */.c$)(key, inner))?.value : undefined;
    return json && value && { ...json, value };
}
/**
 * The tags by which to find a resource's object: its `Name`, or without one all of its own, and those that the old
 * guard asked for. An object made by hand may well lack the others.
 */
function identifyingTags(resource, frame, asked, terms, root) {
    const { node, block } = resource;
    const { argument = '', name = '' } = (0,providers/* providerOf */.lc)(block.type)?.tags ?? {};
    const [own, defaults] = [block.arguments.attributes.get(argument), defaultTags(resource, argument)];
    const ownKeys = own ? tagKeys(root, node, own, block) : [];
    const defaultKeys = defaults ? tagKeys(root, node.root, defaults) : [];
    if (own && ownKeys.length + asked.length === 0 && !(0,nodes/* isEmptyCollection */.KL)(own.value))
        (0,advice/* refuse */.TR)('its tags are not known from the source');
    const wanted = new Set([...(ownKeys.includes(name) ? [name] : ownKeys), ...asked]);
    const tags = new Map();
    for (const key of wanted) {
        const [attribute, where] = ownKeys.includes(key)
            ? [own, frame]
            : [defaultKeys.includes(key) ? defaults : undefined, { node: node.root }];
        const value = attribute && (0,advice/* unlessRefused */.J0)(() => terms.rewrite(attribute.value, where, key));
        if (value instanceof advice/* Refusal */.P_) {
            if (key === name || asked.includes(key))
                throw value;
        }
        else if (value) {
            tags.set(key, (0,print/* printOperand */.Js)(value));
        }
    }
    return tags;
}

// EXTERNAL MODULE: ./lib/fixes/imports/writer.js
var writer = __webpack_require__(1587);
;// CONCATENATED MODULE: ./lib/fixes/imports/finder.js





















/** Works out from the source which lookups in the root find the objects of resources anywhere below it. */
class LookupFinder {
    writer = new writer/* ImportWriter */.jq();
    names;
    /** The texts that hold a sensitive value. */
    secrets = new Set();
    /** Resources that are not adopted, but whose lookups the others' go through. By the address of that lookup. */
    parents = new Map();
    oldLookups;
    terms;
    absence;
    scope;
    askedTags;
    searches = new Map();
    constructor(adopted, scope, absence = new adoption_absence/* Absence */.K([])) {
        this.scope = scope.evaluation.rootScope;
        this.absence = absence;
        this.terms = new RootTerms(this.scope.node, absence, this);
        this.names = new Names(this.scope.node, adopted);
        this.oldLookups = absence.lookupsIn(this.scope.node);
        this.askedTags = (0,group/* distinct */.dM)(this.oldLookups.flatMap((lookup) => tagsAskedBy(this.scope, lookup)));
    }
    describe(resource, condition) {
        const { node, block } = resource;
        const instances = (0,imports_instances/* instancesOf */.sG)(resource, this.terms, condition);
        const obstacles = [];
        const inRoot = (written, frame = instances.frame) => {
            const value = written && (0,advice/* unlessRefused */.J0)(() => this.terms.rewrite(written, frame));
            if (value instanceof advice/* Refusal */.P_)
                obstacles.push(value.message);
            return value instanceof advice/* Refusal */.P_ ? null : value && !(0,nodes/* isLiteral */.c$)(value, null) ? (0,print/* printOperand */.Js)(value) : undefined;
        };
        const argument = (path) => {
            const steps = path.split('.');
            const [outermost = ''] = steps;
            const attribute = (0,walk/* argumentAt */.tj)(block.arguments, steps);
            // It may be set all the same: inside an object, as JSON writes a nested block, or by a `dynamic` block.
            const isDynamic = block.arguments.blocks.some((one) => one.type === 'dynamic' && (0,walk/* generatedType */.Yo)(one) === outermost);
            if (isDynamic || (attribute && attribute.name !== steps.at(-1)))
                return null;
            const text = inRoot(attribute?.value);
            const cell = this.scope.evaluation.anyScopeAt(node).standIn(block).argument(outermost);
            if (text && cell && (0,marks/* isMarked */.rZ)(cell))
                this.secrets.add(text);
            return text;
        };
        const key = block.providerKey && `[${(0,print/* print */.yy)(this.terms.rewrite(block.providerKey, instances.frame))}]`;
        const regionArgument = (0,providers/* providerOf */.lc)(block.type)?.regionArgument;
        const region = regionArgument && argument(regionArgument);
        if (region === null)
            (0,advice/* refuse */.TR)(obstacles[0] ?? '');
        const provider = (0,imports_place/* providerInRoot */.pT)(resource);
        const place = { provider: provider + (key ?? ''), region };
        const found = (0,advice/* unlessRefused */.J0)(() => identifyingTags(resource, instances.frame, this.askedTags, this.terms, this.scope));
        if (found instanceof advice/* Refusal */.P_)
            obstacles.push(found.message);
        const tags = found instanceof advice/* Refusal */.P_ ? new Map() : found;
        const settings = key ? undefined : this.scope.node.module.providers.get(provider)?.attributes;
        const subject = {
            argument,
            tags,
            sharesTags: !block.arguments.attributes.has((0,providers/* providerOf */.lc)(block.type)?.tags?.argument ?? '') ||
                instances.loops.some((_, loop) => !(0,imports_instances/* varies */.n9)([...tags.values()].join(), loop)),
            setting: (name) => inRoot(settings?.get(name)?.value, { node: this.scope.node }) ?? undefined,
            declare: (type, name, body) => this.writer.helper(type, body, place, () => this.names.ofHelper(type, name)),
        };
        const repeated = (0,imports_instances/* repeatedOver */.Vc)(instances.loops, (text) => this.hold(resource, text));
        return { resource, type: block.type, address: (0,graph/* addressOf */.ci)(resource), instances, repeated, subject, place, obstacles };
    }
    /** Undefined where the type has no lookup, or the resource sets too little. */
    find(described) {
        const { address } = described;
        if (!this.searches.has(address)) {
            this.searches.set(address, undefined);
            const search = this.searchFor(described);
            const searched = search && this.whereSafe(search, described);
            if (searched)
                this.searches.set(address, { described: searched, search, lookupAt: this.addLookup(search, searched) });
        }
        return this.searches.get(address);
    }
    copy(original, body) {
        const { type, name } = original.block;
        const place = { provider: (0,imports_place/* providerInRoot */.pT)(original), region: undefined };
        return this.writer.helper(type, body, place, () => this.names.ofHelper(type, name));
    }
    existingId(instance) {
        const { found, text } = this.read(instance, 'id');
        if (!this.names.isAdopted(instance.parent) && !found.described.repeated)
            this.parents.set(found.lookupAt(''), found);
        // `coalesce` fails on null, and an empty filter would match everything.
        return found.search.match.kind === 'name' ? text : `try(coalesce(${text}), ${(0,hcl_text/* quoted */.TL)('none')})`;
    }
    /** No wider than the lookups of the resource's old guard. */
    searchFor({ resource, type, subject, instances }) {
        const compared = new Set();
        const argument = (name) => {
            const text = subject.argument(name);
            if (text)
                compared.add(name);
            return text;
        };
        const search = (0,providers/* identityOf */.cu)(type)?.({ ...subject, argument });
        if (!search)
            return undefined;
        const isUnique = (0,providers/* importIdOf */.IB)(type)?.onDuplicate === 'fails';
        return (0,hazards/* lookupsGuarding */.pN)(resource, this.absence).reduce((current, old) => {
            const inRoot = (value) => {
                const isOfInstance = (0,references/* referencesIn */.ii)(value).some(({ scope }) => scope === 'each' || scope === 'count');
                const frame = (0,translate/* frameAt */.j)(old.node, instances.frame);
                const text = isOfInstance ? undefined : (0,advice/* unlessRefused */.J0)(() => (0,print/* print */.yy)(this.terms.rewrite(value, frame)));
                return text instanceof advice/* Refusal */.P_ ? undefined : text;
            };
            return (0,narrowing/* narrowed */.f)(current, old.block, (0,narrowing/* constraintsOf */.I)(old, this.scope), { subject, compared, isUnique, inRoot });
        }, search);
    }
    /** Puts a long collection in a local value. */
    hold(resource, text) {
        const { declared } = this.writer;
        const known = [...declared].find(([, one]) => one.type === 'locals' && Object.values(one.attributes)[0] === text);
        if (known)
            return known[0];
        const local = this.names.ofInstances(resource);
        declared.set(`local.${local}`, { type: 'locals', attributes: { [local]: text } });
        return `local.${local}`;
    }
    read({ parent, keys }, part) {
        const unfindable = () => (0,advice/* refuse */.TR)(`it depends on \`${(0,graph/* addressOf */.ci)(parent)}\`, which no lookup can find`);
        const found = this.find(this.describe(parent));
        if (!found || (found.search.weak && !this.names.isAdopted(parent)))
            return unfindable();
        const { instances, repeated } = found.described;
        const own = instances.loops.map(({ block }) => (0,print/* print */.yy)(keys.get(block) ?? unfindable()));
        const text = (0,writer/* readMatch */.iV)(found.search.match, found.lookupAt(repeated?.keyFor(own) ?? ''))[part];
        return { found, text: (0,imports_instances/* filledIn */.AE)(text, (mark, loop) => (mark === 'key' ? own[loop] : undefined) ?? unfindable()) };
    }
    /** A lookup that fails without the parent runs where the guard ran it before, or else where the parent is found. */
    whereSafe({ needsParent, lookup }, described) {
        if (!needsParent || this.oldLookups.some(({ block }) => block.type === lookup))
            return described;
        const before = this.terms.followed.length;
        described.subject.argument(needsParent);
        const instance = this.terms.followed[before];
        if (!instance || !this.names.isAdopted(instance.parent))
            return undefined;
        return this.describe(described.resource, (0,nodes/* name */.UU)(`try(${this.read(instance, 'found').text}, false)`));
    }
    addLookup(search, described) {
        const wanted = (0,writer/* lookupBlock */.ee)(search, '', described.place);
        const old = this.oldLookups.find(({ node, block }) => node === this.scope.node && isSameLookup(block, wanted));
        if (old)
            return () => old.block.address;
        return this.writer.lookup(search, described, this.names.ofLookup(search.lookup, described.resource));
    }
}
function isSameLookup(block, wanted) {
    const isPlain = !block.repetition && block.dependsOn.length === 0 && !block.providerKey;
    if (!isPlain || block.type !== wanted.labels?.[0])
        return false;
    const draft = ({ attributes, blocks }) => ({
        attributes: Object.fromEntries([...attributes].map(([key, { value }]) => [key, (0,print/* printOperand */.Js)(value)])),
        blocks: blocks.map((inner) => ({ type: inner.type, ...draft(inner) })),
    });
    const own = draft(block.arguments);
    const provider = (0,imports_place/* argumentsFor */.Oz)(block.type, { provider: block.provider, region: undefined });
    return (0,blocks/* writeBlocks */.m)([{ ...wanted, ...own, attributes: { ...provider, ...own.attributes } }]) === (0,blocks/* writeBlocks */.m)([wanted]);
}


/***/ }),

/***/ 9400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JE: () => (/* binding */ searchedImport),
/* harmony export */   Vo: () => (/* binding */ testedImport),
/* harmony export */   _C: () => (/* binding */ importByOldLookup),
/* harmony export */   w$: () => (/* binding */ importsFor)
/* harmony export */ });
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5617);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5678);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1606);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1587);





/** Imports each instance whose object the search finds. */
function searchedImport(finder, { described, search, lookupAt }) {
    return importWhere(finder, described, search.match, lookupAt, search.body);
}
/**
 * The blocks that import every instance of a resource, with one text for all environments. Where the object
 * `existsEverywhere` and no lookup finds it, the ID that its arguments give will do.
 */
function importsFor(resource, scope, existsEverywhere) {
    const finder = new _finder_js__WEBPACK_IMPORTED_MODULE_3__/* .LookupFinder */ .v([resource], scope);
    const described = finder.describe(resource);
    const searched = (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessRefused */ .J0)(() => {
        const found = finder.find(described);
        if (!found || found.search.weak)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(described.obstacles[0] ?? 'no lookup finds it by its name');
        return searchedImport(finder, found);
    });
    if (!(searched instanceof _advice_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_))
        return finder.writer.withDeclarations([searched]);
    if (!existsEverywhere)
        throw searched;
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .importIdOf */ .IB)(resource.block.type);
    const built = row && !(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .needsLookup */ .Qh)(row) && !described.repeated ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .importIdText */ .mR)(row, described.subject) : undefined;
    if (!built || finder.secrets.size > 0)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('its arguments do not give it, and no lookup finds it');
    return finder.writer.withDeclarations([(0,_writer_js__WEBPACK_IMPORTED_MODULE_4__/* .importById */ .gz)(described, built.id)]);
}
/** For a type without a lookup of its own: the guard's lookup will do if it lists an argument that is in the ID. */
function importByOldLookup(finder, described) {
    const { type, subject } = described;
    const [old, another] = finder.oldLookups;
    const [lookup, row] = [old && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralLookup */ .RG)(old.block.type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .importIdOf */ .IB)(type)];
    if (!old || !lookup || !row || another || old.node.caller || old.block.repetition)
        return undefined;
    const known = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .importIdText */ .mR)(row, subject);
    for (const [result, element] of Object.entries(lookup.results)) {
        const all = (address) => `coalesce(${address}.${result}, [])`;
        for (const [field, attribute] of typeof element === 'string' ? [['', element]] : Object.entries(element)) {
            const name = known?.arguments.includes(attribute) && subject.argument(attribute);
            if (!known || !name)
                continue;
            const listed = field ? (address) => `[for found in ${all(address)} : found.${field}]` : all;
            return importWhere(finder, described, { kind: 'name', listed, name, id: known.id }, () => old.block.address);
        }
    }
    return undefined;
}
/** Imports `id` where `found` holds. */
function testedImport(finder, described, id, found) {
    const { instances } = described;
    const block = (0,_writer_js__WEBPACK_IMPORTED_MODULE_4__/* .importById */ .gz)({ ...described, instances: { ...instances, flags: [...instances.flags, (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU)(found)] } }, id);
    refuseSecrets(finder, id);
    return block;
}
function importWhere(finder, target, match, lookupAt, body) {
    const block = (0,_writer_js__WEBPACK_IMPORTED_MODULE_4__/* .importByLookup */ .n8)(target, match, lookupAt, body);
    refuseSecrets(finder, [...Object.values((0,_writer_js__WEBPACK_IMPORTED_MODULE_4__/* .readMatch */ .iV)(match, '')), target.place.region].join());
    return block;
}
/** OpenTofu rejects a sensitive import ID, and Terraform prints it. */
function refuseSecrets({ secrets }, text) {
    // A template may have been joined into a longer one.
    if ([...secrets].some((secret) => text.includes(secret.replace(/^"|"$/g, ''))))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('the import ID would be a sensitive value');
}


/***/ }),

/***/ 2450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ filledIn),
/* harmony export */   Du: () => (/* binding */ conjunction),
/* harmony export */   Vc: () => (/* binding */ repeatedOver),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   sG: () => (/* binding */ instancesOf)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5578);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4535);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8356);







// Texts hold these marks for the key and value of a loop, as each place that the text goes to names them differently.
const MARK = /\uE010(key|value)(\d+)\uE011/g;
function markOf(part, loop) {
    return `\uE010${part}${loop}\uE011`;
}
function varies(text, loop) {
    return [...text.matchAll(MARK)].some((found) => loop === undefined || Number(found[2]) === loop);
}
function filledIn(text, names) {
    return text.replace(MARK, (_, part, loop) => names(part, Number(loop)));
}
/** When a `count` of at most 1 is 1. */
function flagOf(count) {
    const term = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ungroup */ .bz)(count);
    if (term.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenTrue, 1) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenFalse, 0))
        return term.condition;
    if (term.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenTrue, 0) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenFalse, 1)) {
        return { ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .NOWHERE */ .JW, kind: 'unary', operator: '!', operand: term.condition };
    }
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term, 1) ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(true) : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .binary */ .aw)(term, '>', (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(0));
}
/** The one instance of a `for_each` that serves as a switch. */
function onlyMember(node, expression) {
    const term = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .unconverted */ .yC)((0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .throughLocals */ .Yi)(node.module, expression));
    if (term.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyCollection */ .KL)(term.whenFalse)) {
        const only = onlyMember(node, term.whenTrue);
        return only && !only.flag ? { ...only, flag: term.condition } : undefined;
    }
    const members = term.kind === 'tuple' ? term.items.map((key) => ({ key, value: key })) : term.kind === 'object' ? term.items : [];
    const [only, second] = members;
    return only?.key.kind === 'literal' && typeof only.key.value === 'string' && !second ? only : undefined;
}
/** With `condition`, only those for which it holds. */
function instancesOf(resource, terms, condition) {
    const loops = [];
    const flags = [];
    const steps = [];
    let frame;
    for (const { node, block } of (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTo */ .vs)(resource)) {
        frame = { node, caller: frame };
        const { repetition, address } = block;
        const value = repetition && terms.rewrite(repetition.attribute.value, frame);
        const only = value && repetition.kind === 'for_each' ? onlyMember(node.root, value) : undefined;
        if (!repetition || !value) {
            steps.push(address);
        }
        else if (only) {
            if (only.flag)
                (loops.at(-1)?.flags ?? flags).push(only.flag);
            frame = { ...frame, instance: only };
            steps.push(`${address}[${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(only.key)}]`);
        }
        else if (repetition.kind === 'enabled' || (repetition.kind === 'count' && (0,_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtMostOne */ .h8)(value, node.root.module))) {
            const isCount = repetition.kind === 'count';
            const flag = isCount ? flagOf(value) : value;
            if (!(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(flag, true))
                (loops.at(-1)?.flags ?? flags).push(flag);
            frame = { ...frame, instance: isCount ? { key: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(0), value: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(0) } : undefined };
            steps.push(isCount ? `${address}[0]` : address);
        }
        else {
            const key = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(markOf('key', loops.length));
            const isOwnKey = repetition.kind === 'count' || (0,_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(node.root.module, value) === 'set';
            frame = { ...frame, instance: { key, value: isOwnKey ? key : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .name */ .UU)(markOf('value', loops.length)) } };
            steps.push(`${address}[${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(key)}]`);
            loops.push({ block, kind: repetition.kind, collection: value, flags: flags.splice(0) });
        }
    }
    if (condition)
        (loops.at(-1)?.flags ?? flags).push(condition);
    return { frame: frame ?? { node: resource.node }, loops, flags, target: steps.join('.') };
}
function conjunction(flags) {
    const [first = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(true), ...rest] = flags;
    return (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .printCondition */ .XH)(rest.reduce((left, right) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .binary */ .aw)(left, '&&', right), first));
}
function filterOf({ flags }) {
    return flags.length > 0 ? ` ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .afterKeyword */ ._s)('if', conjunction(flags))}` : '';
}
function namesUsedBy(loops) {
    return loops.flatMap(({ collection, flags }) => [collection, ...flags].map(_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy));
}
/** `hold` puts a long collection in a local value, and returns the reference to it. */
function repeatedOver(loops, hold) {
    const [first, second] = loops;
    if (!first)
        return undefined;
    // A `count` cannot skip some of its indexes.
    const hasGaps = first.kind === 'count' && varies(conjunction(first.flags));
    return second || hasGaps ? overNested(loops, hold) : overOne(first, hold);
}
function overOne(loop, hold) {
    const { kind, collection, flags } = loop;
    const names = (key, value) => (part) => (part === 'key' ? key : value);
    const over = (text) => ({ kind, collection: text, names, keyFor: ([only = '']) => only });
    if (flags.length === 0)
        return over((0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(collection));
    if (kind === 'count')
        return over(`${conjunction(flags)} ? ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .printOperand */ .Js)(collection)} : 0`);
    const [key, value] = [(0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('key', ...namesUsedBy([loop])), (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('value', ...namesUsedBy([loop]))];
    const kept = `{ for ${key}, ${value} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .afterKeyword */ ._s)('in', (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(collection))} : ${key} => ${value}${filterOf(loop)} }`;
    return over(hold(filledIn(kept, names(key, value))));
}
/** One map, whose values hold the key and value of each loop. */
function overNested(loops, hold) {
    const taken = namesUsedBy(loops);
    const field = (part, loop) => (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)(`${part}${loop + 1}`, ...taken);
    const fields = loops.flatMap(({ kind }, at) => kind === 'count' ? [field('key', at)] : [field('key', at), field('value', at)]);
    const nested = loops.reduceRight((inner, loop, at) => {
        const source = loop.kind === 'count'
            ? `${field('key', at)} in range(${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(loop.collection)})`
            : `${field('key', at)}, ${field('value', at)} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .afterKeyword */ ._s)('in', (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(loop.collection))}`;
        return `[for ${source} : ${inner}${filterOf(loop)}]`;
    }, `{ ${fields.map((one) => `${one} = ${one}`).join(', ')} }`);
    const keyFor = (keys) => `jsonencode([${keys.join(', ')}])`;
    const own = keyFor(loops.map((_, at) => `instance.${field('key', at)}`));
    return {
        kind: 'for_each',
        collection: hold(`{ for instance in flatten(${filledIn(nested, field)}) : ${own} => instance }`),
        names: (_, value) => (part, loop) => `${value}.${field(part, loop)}`,
        keyFor,
    };
}


/***/ }),

/***/ 2389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ keptArguments)
/* harmony export */ });
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2586);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_ignored_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9838);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5703);







/**
 * Ignores changes to the arguments by which an import would do harm: one that the importer cannot read back replaces
 * the object, and one that holds content puts the code's placeholder over the live value.
 */
function keptArguments(resource, others = [], more = []) {
    const { node, block } = resource;
    const isExposed = (name) => block.arguments.attributes.has(name) && !(0,_semantic_ignored_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .isIgnored */ .p)(block, [name]);
    const unread = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .attributesWith */ .OI)(block.type, 'isLostOnImport').filter(isExposed);
    const content = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .attributesWith */ .OI)(block.type, 'holdsContent').filter(isExposed);
    const names = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...unread, ...content, ...more]);
    if (names.length === 0)
        return { edits: [], notes: [] };
    const address = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(resource);
    // A `lifecycle` block that held only `enabled` goes with the guard.
    const lifecycle = others.some(({ range }) => block.lifecycle && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .encloses */ .t$)(range, block.lifecycle))
        ? undefined
        : block.lifecycle;
    const edit = node.tree.installed
        ? undefined
        : (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_4__/* .addToLifecycle */ .f)({ ...block, lifecycle }, 'ignore_changes', names.join(', '));
    if (!edit) {
        const harm = unread.length > 0 ? 'replace the object' : 'overwrite its live content';
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`importing \`${address}\` would ${harm}: add \`${names.join(', ')}\` to its \`ignore_changes\` first`);
    }
    const notes = [
        ...unread.map((name) => `an import cannot read \`${name}\` back and would replace \`${address}\`, so the fix ignores changes to it: check that the live one is the same`),
        ...content.map((name) => `the fix ignores changes to \`${name}\`, so that \`${address}\` keeps its live value: remove that once the code holds the right one`),
    ];
    return { edits: [edit], notes };
}


/***/ }),

/***/ 2147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ constraintsOf),
/* harmony export */   f: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2351);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6940);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5617);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4513);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);





function criteriaOf(type) {
    return ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralLookup */ .RG)(type) ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .singularLookup */ .sG)(type))?.criteria ?? {};
}
/** All that narrows a lookup, apart from where it looks. */
function constraintsOf({ node, block }, root) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .providerOf */ .lc)(block.type);
    const instance = root.evaluation.anyScopeAt(node).anyInstance(block);
    return instance.arguments().flatMap(([argument, cell]) => {
        const criterion = criteriaOf(block.type)[argument];
        const isPlace = !criterion && provider?.placeArguments.includes(argument);
        if (isPlace || argument === 'timeouts' || criterion?.kind === 'ignored' || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isNull */ .kZ)(cell.value))
            return [];
        if (criterion?.kind !== 'filters') {
            const tags = criterion?.kind === 'tag-filters' ? provider?.tags?.argument : undefined;
            const attribute = criterion && 'attribute' in criterion ? criterion.attribute : tags;
            return [{ argument, attribute, value: cell.attribute?.value }];
        }
        return ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(cell.value) ? cell.value.items : [cell.value]).map((one) => {
            const name = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(one) ? one.entries.get('name') : undefined;
            const filter = typeof name === 'string' ? name : undefined;
            const written = block.arguments.blocks.find(({ attributes }) => filter && (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_4__/* .literalString */ .dc)(attributes.get('name')?.value) === filter);
            const attribute = filter?.startsWith('tag:') ? provider?.tags?.argument : criterion.names[filter ?? ''];
            return { argument, filter, attribute, value: written?.attributes.get('values')?.value };
        });
    });
}
/** Adds what the user's own lookup asked for. Without that, the new one might find someone else's object. */
function narrowed(search, old, constraints, how) {
    return constraints.reduce((current, constraint) => {
        if (isCovered(current, constraint, how))
            return current;
        const more = sameConstraint(current, old, constraint, how);
        if (!more && how.isUnique)
            return current;
        const asked = `\`${constraint.filter ?? constraint.argument}\``;
        if (!more)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`\`${old.address}\` also asks for ${asked}, and a lookup without that may find someone else's object`);
        const { attributes, blocks = [] } = current.body;
        const body = { attributes: { ...attributes, ...more.attributes }, blocks: [...blocks, ...(more.blocks ?? [])] };
        return { ...current, body };
    }, search);
}
function isCovered({ lookup, body, by }, constraint, { compared }) {
    const { argument, filter, attribute = '' } = constraint;
    if (attribute === by || compared.has(attribute))
        return true;
    // The same question may be asked under another name, as a list of states or as a filter on the state.
    const isAsked = (name) => {
        const criterion = criteriaOf(lookup)[name];
        return !!criterion && 'attribute' in criterion && criterion.attribute === attribute;
    };
    if (Object.keys(body.attributes).some(isAsked))
        return true;
    if (filter === undefined)
        return argument in body.attributes;
    return !!body.blocks?.some(({ attributes }) => attributes.name === (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(filter));
}
/** It prefers the resource's own value, which is right for each of its instances. */
function sameConstraint({ lookup }, old, constraint, how) {
    const { argument, filter, attribute, value } = constraint;
    const criteria = Object.entries(criteriaOf(lookup));
    const { subject } = how;
    if (attribute && attribute === (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .providerOf */ .lc)(lookup)?.tags?.argument) {
        const [name] = criteria.find(([, { kind }]) => kind === 'tags') ?? [];
        const entries = [...subject.tags].map(([key, text]) => `${(0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_1__/* .objectKey */ .T5)(key)} = ${text}`);
        return name && entries.length > 0 ? { attributes: { [name]: `{ ${entries.join(', ')} }` } } : undefined;
    }
    const own = attribute && subject.argument(attribute);
    const given = own ? undefined : value && how.inRoot(value);
    const [type, filters] = criteria.find(([, { kind }]) => kind === 'filters') ?? [];
    const names = filters?.kind === 'filters' ? filters.names : {};
    const name = filter ?? Object.keys(names).find((one) => names[one] === attribute);
    const values = own ? `[${own}]` : given && (filter ? given : `flatten([${given}])`);
    if (filter === undefined && old.type === lookup && value) {
        const text = how.inRoot(value);
        if (text)
            return { attributes: { [argument]: text } };
    }
    return type && name && values
        ? { attributes: {}, blocks: [{ type, attributes: { name: (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name), values } }] }
        : undefined;
}


/***/ }),

/***/ 2653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ idIn),
/* harmony export */   Oz: () => (/* binding */ argumentsFor),
/* harmony export */   pT: () => (/* binding */ providerInRoot)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7068);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);






/** The arguments that make a data source of this type look in the place. */
function argumentsFor(type, { provider, region }) {
    const regionArgument = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .dataSource */ .Ex)(type).isGlobal ? undefined : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type)?.regionArgument;
    return {
        ...(provider === type.split('_')[0] ? {} : { provider }),
        ...(region && regionArgument ? { [regionArgument]: region } : {}),
    };
}
/** A provider looks in its own region unless the ID names another. */
function idIn(type, { region }, id) {
    const separator = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type)?.regionSeparator;
    return region && separator ? (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedText */ .tZ)(id, `"${separator}"`, region) : id;
}
/** The name by which the root knows a resource's provider configuration. */
function providerInRoot(resource) {
    const { node, block } = resource;
    let name = block.provider;
    for (let at = node; at.caller; at = at.caller.node) {
        const own = at.module.providers.get(name);
        const settings = [...(own?.attributes.keys() ?? [])].filter((key) => key !== 'alias' && key !== 'version');
        if (own && own.blocks.length + settings.length > 0)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`${at.address}\` configures its own provider, which a lookup in the root cannot use`);
        const passed = at.caller.block.block.attributes.get('providers')?.value;
        const isKeyed = passed && (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesIn */ .ii)(passed).some(({ steps }) => steps.length > 0);
        if (isKeyed || block.providerKey)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`${at.address}\` takes its provider by an instance key`);
        name = at.caller.block.providers?.get(name) ?? name;
    }
    const sourceIn = ({ module }, provider) => module.providerSources.get((0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutAlias */ .t2)(provider)) ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .impliedSource */ .cK)((0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutAlias */ .t2)(provider));
    if (sourceIn(node.root, name) !== sourceIn(node, block.provider))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`the root does not declare the provider of \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(resource)}\``);
    return name;
}


/***/ }),

/***/ 4749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ addToRoot),
/* harmony export */   x: () => (/* binding */ addToImportsFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1850);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9146);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4326);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3593);








const IMPORTS_HEADER = `# These blocks import objects that existed before this configuration managed them.
# Delete this file once every environment has applied it.`;
/** The resource, or the module call that leads to it. */
function blockInRoot(resource) {
    const { block } = ((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTo */ .vs)(resource)[0] ?? resource).block;
    (0,_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseGenerated */ .mN)(block.source);
    return block;
}
/** It takes its extension and line endings from the file `beside` it. */
function newFile({ directory, files }, stem, text, beside) {
    const isTaken = (name) => files.some(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase().startsWith(`${name.toLowerCase()}.`));
    let name = stem;
    for (let suffix = 2; isTaken(name); suffix++)
        name = `${stem}_${suffix}`;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${name}.${/\.tofu(\.json)?$/.test(beside.source.path) ? 'tofu' : 'tf'}`);
    return { range: (0,_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .pointAt */ .sd)({ path, text: '' }, 0), text: (0,_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .edit */ .hc)(beside, `${text}\n`).text };
}
/**
 * Adds blocks to the root beside `resource`, or beside the module call that leads to it: above it if `near` is in its
 * upper half, else below. A block in JSON gets a new file, as imports are easier to read, and to delete, there.
 */
function addToRoot(resource, blocks, near) {
    const block = blockInRoot(resource);
    const { source } = block;
    const text = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .writeBlocks */ .m)(blocks);
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .isJson */ .Fh)(source) || (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isOverrideFile */ .LA)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source.path))) {
        const name = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(resource).replace(/[^\p{L}\p{N}_-]/gu, '_');
        return newFile(resource.node.root.module, `import_${name.replace(/override$/, '$&_')}`, text, block);
    }
    const lineOf = (offset) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .Mw)(source, offset).line;
    const isHigh = near?.source === source && lineOf(near.start) - lineOf(block.start) <= lineOf(block.end) - lineOf(near.end);
    return isHigh ? (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .insertBefore */ .nc)(block, text) : (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .insertAfter */ .WH)(block, text);
}
/** Adds blocks to the root's `imports.tf`. If that holds anything that must stay, they get a file of their own. */
function addToImportsFile(resource, blocks) {
    const { module } = resource.node.root;
    const [beside, text] = [blockInRoot(resource), (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .writeBlocks */ .m)(blocks)];
    const source = module.files.find(({ path }) => /^imports\.(tf|tofu)$/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    const lasting = [
        ...(0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_7__/* .repeatableBlocks */ .W0)(module).flatMap(({ mode, block }) => (mode === 'data' ? [] : block)),
        ...[module.variables, module.outputs, module.providers].flatMap((declared) => [...declared.values()]),
    ];
    if (!source?.text || (0,_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .isGenerated */ .UK)(source) || lasting.some((block) => block.source.path === source.path))
        return newFile(module, 'imports', `${IMPORTS_HEADER}\n\n${text}`, beside);
    return (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .insertAfter */ .WH)({ source, start: 0, end: source.text.length }, text);
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ hasOverwriter),
/* harmony export */   c: () => (/* binding */ importable)
/* harmony export */ });
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4322);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2586);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _adoption_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8571);
/* harmony import */ var _import_harms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9996);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1454);








/** A resource that is not imported is created. That holds back only those which its duplicate would harm. */
function importable(root, environments, refusals) {
    const blocksOf = (instances) => (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .distinct */ .dM)(instances.map(_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutKeys */ .Pe)).sort();
    const foundIn = ({ objects }) => objects.map(({ instance }) => instance);
    const resources = blocksOf(environments.flatMap(foundIn)).flatMap((address) => {
        const at = (0,_import_harms_js__WEBPACK_IMPORTED_MODULE_5__/* .resourceAt */ .eE)(address, root);
        return at && at.block.mode !== 'module' ? [{ node: at.node, block: at.block }] : [];
    });
    const held = new Map(refusals);
    const hold = (address, reason) => void (held.has(address) || held.set(address, reason));
    const holdOwners = (address, found, why) => {
        const writer = (0,_import_harms_js__WEBPACK_IMPORTED_MODULE_5__/* .resourceAt */ .eE)(address, root);
        for (const owner of writer ? writtenInto(writer).filter((one) => found.includes(one)) : [])
            hold(owner, `after the import, creating \`${address}\` could overwrite ${contentOf(writer)}, and it ${why}: import both by hand`);
    };
    for (const environment of environments) {
        for (const address of blocksOf(environment.doubtful ?? []))
            holdOwners(address, blocksOf(foundIn(environment)), 'could not be checked');
    }
    for (const [address] of held) {
        holdOwners(address, resources.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci), 'is not imported');
        for (const child of resources.filter((one) => (0,_adoption_group_js__WEBPACK_IMPORTED_MODULE_4__/* .referredToBy */ .kJ)(one).has(address)))
            hold((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(child), `it refers to \`${address}\`, which is not imported`);
    }
    const free = resources.filter((one) => !held.has((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(one)));
    const addresses = new Set(free.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci));
    const groups = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_7__/* .linkedGroups */ .m_)(free, (one) => [(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(one), ...(0,_adoption_group_js__WEBPACK_IMPORTED_MODULE_4__/* .referredToBy */ .kJ)(one)].filter((key) => addresses.has(key)));
    return { groups, held };
}
function contentOf(at) {
    return at?.block.mode === 'managed' ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .overwritesOf */ .WZ)(at.block.type) : undefined;
}
/** The blocks whose content the create of this one replaces: those that its ID names, as a policy's names its bucket. */
function writtenInto(at) {
    const { node, block } = at;
    if (block.mode !== 'managed' || !contentOf(at))
        return [];
    const named = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsIn */ .qI)((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .importIdOf */ .IB)(block.type)?.id ?? '')
        .flatMap((name) => block.arguments.attributes.get(name) ?? [])
        .flatMap(({ value }) => (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksBehind */ .rI)(node, value).map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci));
    return named.length > 0 ? named : [...(0,_adoption_group_js__WEBPACK_IMPORTED_MODULE_4__/* .referredToBy */ .kJ)(at)];
}
/** Whether a resource outside the group writes into it. Today its create is never reached, as that of the object fails. */
function hasOverwriter(root, group) {
    const members = group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci);
    return (0,_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .everyBlock */ .$Z)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .cQ)(root.tree)).some((other) => !members.includes((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(other)) && writtenInto(other).some((one) => members.includes(one)));
}


/***/ }),

/***/ 1587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ lookupBlock),
/* harmony export */   gz: () => (/* binding */ importById),
/* harmony export */   iV: () => (/* binding */ readMatch),
/* harmony export */   jq: () => (/* binding */ ImportWriter),
/* harmony export */   n8: () => (/* binding */ importByLookup)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9795);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4326);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8356);
/* harmony import */ var _instances_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2450);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2653);







/** Whether the lookup at `address` found the object, and its import ID if so. */
function readMatch(match, address) {
    // `one` stops the plan at two matches, of which Terraform would silently import either.
    return match.kind === 'name'
        ? { found: `contains(${match.listed(address)}, ${match.name})`, id: match.id }
        : { found: `length(${match.ids(address)}) > 0`, id: `one(${match.ids(address)})` };
}
function lookupBlock({ lookup, body }, name, place, repetition = {}) {
    const attributes = { ...repetition, ...(0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentsFor */ .Oz)(lookup, place), ...body.attributes };
    return { type: 'data', labels: [lookup, name], attributes, blocks: body.blocks };
}
/** The one writer of lookups and the imports that they drive. It keeps the declarations that the imports need. */
class ImportWriter {
    /** By address. Not all of them end up being used. */
    declared = new Map();
    /** From a data source's text without its name to its address. */
    addresses = new Map();
    /** Declares a further data source, unless the same one is there already. `name` is asked only for a new one. */
    helper(type, body, place, name) {
        const block = lookupBlock({ lookup: type, body }, '', place);
        if ((0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)((0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m)([block])))
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`it needs a \`${type}\` for each of its instances`);
        return this.once(block, name);
    }
    lookup(search, { instances, repeated, place }, name) {
        const isShared = !(0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)((0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m)([lookupBlock(search, name, place)]));
        // With its feature off, a resource's arguments may be null, and its provider may have no rights.
        const flag = instances.flags.length > 0 ? { count: `${(0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .conjunction */ .Du)(instances.flags)} ? 1 : 0` } : undefined;
        const isRepeated = repeated && (!isShared || search.needsParent);
        const block = lookupBlock(search, name, place, isRepeated ? { [repeated.kind]: repeated.collection } : flag);
        const names = repeated?.names(repeated.kind === 'count' ? 'count.index' : 'each.key', 'each.value');
        const address = this.once(names ? filledInBlock(block, (text) => (0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .filledIn */ .AE)(text, names)) : block, () => name);
        return (key) => (isRepeated ? `${address}[${key}]` : flag ? `${address}[0]` : address);
    }
    /** `blocks`, each after the declarations that it is the first to need. */
    withDeclarations(blocks) {
        const ordered = new Set();
        const add = (block) => {
            const words = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m)([block]).match(/\b(?:data\.[\w-]+|local)\.[\p{L}\p{N}_-]+/gu) ?? [];
            for (const needed of words.flatMap((word) => this.declared.get(word) ?? [])) {
                if (needed !== block && !ordered.has(needed))
                    add(needed);
            }
            ordered.add(block);
        };
        blocks.forEach(add);
        return [...ordered];
    }
    once(block, name) {
        const [type = ''] = block.labels ?? [];
        const text = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m)([{ ...block, labels: [type] }]);
        return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .PO)(this.addresses, text, () => {
            const label = name();
            this.declared.set(`data.${type}.${label}`, { ...block, labels: [type, label] });
            return `data.${type}.${label}`;
        });
    }
}
/** Imports one instance by `id`: everywhere, or only where the target's flags hold. */
function importById({ type, instances: { target: to, flags }, place }, id) {
    const attributes = flags.length === 0
        ? { to, id: (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .idIn */ .DG)(type, place, id) }
        : { for_each: `toset(${(0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .conjunction */ .Du)(flags)} ? [${id}] : [])`, to, id: (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .idIn */ .DG)(type, place, 'each.value') };
    return { type: 'import', attributes };
}
/** Imports each instance whose object the lookup finds. `body` is what the lookup asks for. */
function importByLookup(target, match, lookupAt, body) {
    const { type, instances, repeated, place } = target;
    if (repeated)
        return importEach(target, repeated, match, lookupAt, body);
    const lookup = lookupAt('');
    const found = match.kind === 'name' ? `setintersection(${match.listed(lookup)}, [${match.name}])` : `toset(${match.ids(lookup)})`;
    const id = match.kind === 'name' && match.id === match.name ? 'each.value' : readMatch(match, lookup).id;
    const forEach = instances.flags.length > 0 ? `${(0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .conjunction */ .Du)(instances.flags)} ? ${found} : toset([])` : found;
    return { type: 'import', attributes: { for_each: forEach, to: instances.target, id: (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .idIn */ .DG)(type, place, id) } };
}
function importEach({ type, address, instances, place }, repeated, match, lookupAt, body = { attributes: {} }) {
    const sample = readMatch(match, '').found;
    const asked = [(0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m)([{ type, ...body }]), place.provider, place.region, sample].join();
    if (instances.loops.some((_, loop) => !(0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .varies */ .n9)(asked, loop)))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`the instances of \`${address}\` have the same name or tags, so it is not clear which is which`);
    const { kind, collection } = repeated;
    const free = (name) => (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)(name, collection, sample);
    const [key, value] = kind === 'count' ? [free('index'), ''] : [free('key'), free('value')];
    const found = (0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .filledIn */ .AE)(readMatch(match, lookupAt(key)).found, repeated.names(key, value));
    // The keys of a map are strings, so a count's index travels as the value.
    const ownKey = kind === 'count' ? 'each.value' : 'each.key';
    const own = repeated.names(ownKey, 'each.value');
    const head = kind === 'count'
        ? `${key} in range(${collection}) : ${key} => ${key}`
        : `${key}, ${value} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_3__/* .afterKeyword */ ._s)('in', collection)} : ${key} => ${value}`;
    const attributes = {
        for_each: `{\n  for ${head}\n  ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_3__/* .afterKeyword */ ._s)('if', found)}\n}`,
        to: (0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .filledIn */ .AE)(instances.target, own),
        id: (0,_instances_js__WEBPACK_IMPORTED_MODULE_4__/* .filledIn */ .AE)((0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .idIn */ .DG)(type, place, readMatch(match, lookupAt(ownKey)).id), own),
    };
    return { type: 'import', attributes };
}
function filledInBlock(block, fill) {
    return {
        ...block,
        attributes: Object.fromEntries(Object.entries(block.attributes).map(([key, text]) => [key, fill(text)])),
        blocks: block.blocks?.map((inner) => filledInBlock(inner, fill)),
    };
}


/***/ }),

/***/ 5703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ addToLifecycle)
/* harmony export */ });
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9146);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3593);


/** Adds entries to a list in a resource's `lifecycle`, such as `ignore_changes`. Undefined where there is no room. */
function addToLifecycle({ block, lifecycle }, name, entries) {
    const { source, end } = lifecycle ?? block;
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .isJson */ .Fh)(source) || (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .isGenerated */ .UK)(source))
        return undefined;
    const written = lifecycle?.attributes.get(name)?.value;
    if (written) {
        const [first] = written.kind === 'tuple' ? written.items : [];
        return first ? (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .edit */ .hc)((0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .pointAt */ .sd)(source, first.start), `${entries}, `) : (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .edit */ .hc)(written, `[${entries}]`);
    }
    const closing = (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStart */ .PT)((0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .pointAt */ .sd)(source, end - 1));
    // A block on one line has no room for another argument.
    if (source.text.slice(closing, end - 1).trim() !== '')
        return undefined;
    const argument = `    ${name} = [${entries}]\n`;
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .edit */ .hc)((0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .pointAt */ .sd)(source, closing), lifecycle ? `\n${argument}` : `\n  lifecycle {\n${argument}  }\n`);
}


/***/ }),

/***/ 1454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ everyBlock),
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N2: () => (/* binding */ declaredKind),
/* harmony export */   h8: () => (/* binding */ isAtMostOne),
/* harmony export */   lH: () => (/* binding */ attributesIn)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5578);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6571);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7068);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4535);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5678);








const MOST_MODULES = 2000;
/** The blocks of a module, and those of every module below it. */
function everyBlock(node) {
    return node.all().length > MOST_MODULES ? (0,_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)('the root calls too many modules to follow') : node.allBlocks();
}
/** The managed resources that a block is, or that it holds at any depth. */
function resourcesOf({ node, block }) {
    if (block.mode !== 'module')
        return block.mode === 'managed' ? [{ node, block }] : [];
    const child = node.child(block.name) ?? (0,_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(`the source of \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)({ node, block })}\` could not be read`);
    return child.blocks().flatMap(resourcesOf);
}
/** Every attribute of the module that a fix may rewrite. */
function attributesIn({ module }) {
    return (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsIn */ .R)(module).flatMap(({ kind, attributes }) => (kind === 'variable' ? [] : attributes));
}
function kindOf(module, expression) {
    const term = (0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_4__/* .throughLocals */ .Yi)(module, expression);
    if (term.kind === 'call')
        return (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(term.name).gives;
    if (term.kind === 'tuple' || (term.kind === 'for' && !term.key))
        return 'list';
    if (term.kind === 'object' || term.kind === 'for')
        return 'map';
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referenceAt */ .DO)(term);
    return reference?.scope === 'var' && reference.steps.length === 0 ? declaredKind(module, reference.name) : undefined;
}
function declaredKind(module, variable) {
    const type = module.variables.get(variable)?.attributes.get('type')?.value;
    const name = type?.kind === 'call' ? type.name : undefined;
    return name === 'set' || name === 'list' || name === 'map' ? name : undefined;
}
/** Whether a `count` is only a switch. With its module, this also looks into local values. */
function isAtMostOne(count, module) {
    const term = module ? (0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_4__/* .throughLocals */ .Yi)(module, count) : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .ungroup */ .bz)(count);
    if (term.kind === 'conditional')
        return isAtMostOne(term.whenTrue, module) && isAtMostOne(term.whenFalse, module);
    if (term.kind === 'binary' && term.operator === '*')
        return isAtMostOne(term.left, module) && isAtMostOne(term.right, module);
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .isLiteral */ .c$)(term, 0, 1) || ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .isCall */ .nT)(term, 'min') && term.args.some((part) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .isLiteral */ .c$)(part, 1)));
}


/***/ }),

/***/ 5409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ addRemoved),
/* harmony export */   Nb: () => (/* binding */ addMoved),
/* harmony export */   f9: () => (/* binding */ movedBlock),
/* harmony export */   sN: () => (/* binding */ removedBlock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1581);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9146);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4326);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3593);






function movedBlock(from, to) {
    return { type: 'moved', attributes: { from, to } };
}
/** Makes the state forget a resource, and leaves its objects alone. */
function removedBlock(from) {
    return { type: 'removed', attributes: { from }, blocks: [{ type: 'lifecycle', attributes: { destroy: 'false' } }] };
}
// Each block is an edit of its own, so that one which several environments need is written once.
/** Adds `moved` blocks below the resource or module call that they lead to. */
function addMoved({ node, block: { block } }, blocks) {
    const { source } = block;
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isJson */ .Fh)(source) || (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK)(source) || (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isOverrideFile */ .LA)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source.path))) {
        return addToFile(node, 'moved', 'Keep these blocks until every state has been applied with them.', blocks);
    }
    refuseUneditable(node);
    return blocks.map((one) => (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .insertAfter */ .WH)(block, (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .writeBlocks */ .m)([one])));
}
/** Adds blocks by which a root gives up objects that another root takes over. */
function addRemoved(root, blocks) {
    const comment = 'Other roots manage these objects now. Delete this file once every environment has applied it.';
    return addToFile(root, 'removed', comment, blocks);
}
function refuseUneditable({ tree, module }) {
    if (tree.installed)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('the module is downloaded, so the block is for its author to add');
    if (module.files.every(_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK))
        (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseGenerated */ .mN)(module.files[0]);
}
function addToFile(node, stem, comment, blocks) {
    refuseUneditable(node);
    const { directory, files } = node.module;
    const paths = ['tofu', 'tf'].map((ending) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${stem}.${ending}`));
    const existing = files.find(({ path }) => paths.includes(path));
    (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseGenerated */ .mN)(existing);
    const isTofuOnly = files.length > 0 && files.every(({ path }) => /\.tofu(\.json)?$/.test(path));
    const source = existing ?? { path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${stem}.${isTofuOnly ? 'tofu' : 'tf'}`), text: '' };
    const end = (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .pointAt */ .sd)(source, source.text.length);
    const opening = source.text === '' ? `# ${comment}\n` : source.text.endsWith('\n') ? '' : '\n';
    const texts = [opening, ...blocks.map((one) => `\n${(0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .writeBlocks */ .m)([one])}\n`)].filter(Boolean);
    // A new file takes its line endings from one beside it.
    const model = { ...end, source: existing ?? files[0] ?? source };
    return texts.map((text) => ({ range: end, text: (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .edit */ .hc)(model, text).text }));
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

/***/ 7979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ toExpression),
/* harmony export */   y: () => (/* binding */ constantOf)
/* harmony export */ });
/* harmony import */ var _eval_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5710);
/* harmony import */ var _eval_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7784);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5678);






const MOST_STEPS = 10_000;
function isClosed(node, bound) {
    if (node.kind === 'name')
        return bound.includes(node.name);
    const inLoop = node.kind === 'for' ? [...bound, node.valueName, node.keyName ?? node.valueName] : bound;
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)(node).every((child) => isClosed(child, node.kind === 'for' && child === node.collection ? bound : inLoop));
}
function toExpression(value) {
    if (typeof value !== 'object')
        return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(value);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value)) {
        const items = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .tupleOf */ .cF)(...value.items.map(toExpression));
        return value.kind === 'set' ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .call */ .T1)('toset', items) : items;
    }
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(null);
    const items = [...value.entries].map(([key, part]) => ({ key: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(key), value: toExpression(part) }));
    return { ..._nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .NOWHERE */ .JW, kind: 'object', items };
}
/** The plainest spelling of an expression that refers to nothing, or `FAILED`. Undefined for any other. */
function constantOf(node) {
    if (!isClosed(node, []))
        return undefined;
    let steps = 0;
    const context = {
        resolve: () => ({ value: (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(), used: 0 }),
        files: { exists: () => undefined, read: () => undefined, list: () => undefined },
        planTimestamp: () => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(),
        spend(more) {
            if ((steps += more) > MOST_STEPS)
                throw new _eval_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .LimitExceeded */ .nP();
        },
    };
    try {
        const value = (0,_eval_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(() => (0,_eval_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._)(node, { context }));
        if (value instanceof _eval_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR)
            return _nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .FAILED */ .Wk;
        return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isWhollyKnown */ .nH)(value) ? toExpression(value) : undefined;
    }
    catch (error) {
        if (error instanceof _eval_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .LimitExceeded */ .nP)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 3593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   QC: () => (/* binding */ startsLine),
/* harmony export */   WH: () => (/* binding */ insertAfter),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   eJ: () => (/* binding */ rewriteAttributes),
/* harmony export */   nc: () => (/* binding */ insertBefore),
/* harmony export */   wC: () => (/* binding */ removeBlock)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9146);




const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\//g;
/** The lines of comments with which a text ends. */
const INTRODUCTION = /(?<=^\uFEFF?|\n)(?:[ \t]*(?:(?:#|\/\/).*|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*)\r?\n)+$/;
function span(source, start, end) {
    return { source, start, end };
}
function lineStart({ source, start }) {
    return Math.max(start === 0 ? 0 : source.text.lastIndexOf('\n', start - 1) + 1, source.text.startsWith('\uFEFF') ? 1 : 0);
}
/** The start of the line after the range. */
function nextLine({ source, end }) {
    return source.text.indexOf('\n', end - 1) + 1 || source.text.length;
}
function indentOf(range) {
    return /^[ \t]*/.exec(range.source.text.slice(lineStart(range), range.start))?.[0] ?? '';
}
function startsLine(range) {
    return lineStart(range) + indentOf(range).length === range.start;
}
/** The comments in a range that holds `attributes`, whose strings may look like comments. */
function commentsIn(range, attributes) {
    let text = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range);
    const blank = (node) => {
        const isString = /^(?:"|<<)/.test((0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) && !['binary', 'conditional', 'traversal'].includes(node.kind);
        if (!isString)
            return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(node).forEach(blank);
        text =
            text.slice(0, node.start - range.start) + ' '.repeat(node.end - node.start) + text.slice(node.end - range.start);
    };
    for (const { value } of attributes)
        blank(value);
    return text.match(COMMENT) ?? [];
}
function removeBlock(block) {
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .isJson */ .Fh)(block.source) ? removeJsonMember(block) : removeLines(block, (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .allAttributes */ .dQ)(block));
}
/** Removes whole lines, and one of the blank lines around them. Comments stay. */
function removeLines(range, attributes) {
    const { source } = range;
    const [start, end] = [lineStart(range), nextLine(range)];
    const comments = commentsIn(span(source, start, end), attributes);
    if (comments.length > 0)
        return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end), comments.map((text) => `${indentOf(range)}${text}\n`).join(''));
    const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
    const blankBefore = /\n([ \t]*\r?\n)$/.exec(before)?.[1] ?? '';
    const blankAfter = /^[ \t]*\r?\n/.exec(after)?.[0] ?? '';
    if (blankAfter && (blankBefore || /(^\uFEFF?|\{\r?\n)$/.test(before)))
        return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end + blankAfter.length), '');
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, /^\s*(\}|$)/.test(after) ? start - blankBefore.length : start, end), '');
}
/** Removes a member of a JSON object with its comma, and every object that this leaves empty. */
function removeJsonMember({ source, start, end }) {
    const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
    const opening = /"[^"]*"\s*:\s*\{\s*$/.exec(before);
    const closing = /^\s*\}/.exec(after);
    if (opening && closing)
        return removeJsonMember(span(source, opening.index, end + closing[0].length));
    const comma = /^\s*,\s*/.exec(after)?.[0];
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(comma ? span(source, start, end + comma.length) : span(source, /,\s*$/.exec(before)?.index ?? start, end), '');
}
function runs(items, continues) {
    const groups = [];
    for (const item of items) {
        const group = groups.at(-1);
        if (group && continues(item, group.at(-1)))
            group.push(item);
        else
            groups.push([item]);
    }
    return groups;
}
/** Rewrites some of `siblings`, and aligns their neighbours' `=` and comments as `tofu fmt` would. */
function rewriteAttributes(siblings, rewrites) {
    const files = new Set([...rewrites.keys()].filter((one) => siblings.includes(one)).map(({ source }) => source));
    return [...files].flatMap((source) => {
        const own = siblings.filter((one) => one.source === source).sort((a, b) => a.start - b.start);
        if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .isJson */ .Fh)(source)) {
            return own.flatMap((one) => {
                const text = rewrites.get(one);
                if (text !== undefined)
                    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .replaceExpression */ .H9)(one.value, text);
                return rewrites.has(one) ? removeJsonMember(one) : [];
            });
        }
        const paragraphs = runs(own, (next, previous) => nextLine(previous) === lineStart(next) && startsLine(next) && startsLine(previous));
        return paragraphs
            .filter((run) => run.some((one) => rewrites.has(one)))
            .flatMap((run) => rewriteParagraph(run, rewrites));
    });
}
function rewriteParagraph(attributes, rewrites) {
    const isRemoved = (one) => rewrites.has(one) && rewrites.get(one) === undefined;
    const edits = [];
    const lines = [];
    let follows = true;
    for (const run of runs(attributes, (next, previous) => isRemoved(next) && isRemoved(previous))) {
        const [attribute] = run;
        if (isRemoved(attribute)) {
            const removal = removeAttributes(run);
            edits.push(removal);
            follows = removal.text === '';
            continue;
        }
        const value = rewrites.get(attribute) ?? (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(attribute.value);
        const hoisted = rewrites.has(attribute)
            ? commentsIn(attribute, [attribute]).filter((text) => !value.includes(text))
            : [];
        lines.push({ attribute, value, hoisted, follows: follows && hoisted.length === 0 });
        follows = true;
    }
    const isAligned = ({ value }) => !value.includes('\n') || value.startsWith('<<');
    const chains = runs(lines, (next, previous) => next.follows && isAligned(next) && isAligned(previous));
    return [...edits, ...chains.flatMap(alignChain)].filter(({ range, text }) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range) !== text);
}
/** A `locals` or `lifecycle` block goes with its last attribute. */
function removeAttributes(run) {
    const { source, start } = run[0];
    const end = run.at(-1)?.end ?? start;
    const opening = /(?<=^|\s)(?:locals|lifecycle)\s*\{\s*$/.exec(source.text.slice(0, start));
    const closing = /^\s*\}/.exec(source.text.slice(end));
    const range = opening && closing ? span(source, opening.index, end + closing[0].length) : span(source, start, end);
    return removeLines(range, run);
}
function alignChain(chain) {
    const width = Math.max(...chain.map(({ attribute }) => attribute.name.length));
    const laidOut = chain.map(({ attribute, value, hoisted }) => {
        const { source, end } = attribute;
        const gap = value.includes('\n')
            ? undefined
            : /^[ \t]*(?=#|\/\/)/.exec(source.text.slice(end, nextLine(attribute)))?.[0];
        const above = hoisted.map((comment) => `${comment}\n${indentOf(attribute)}`).join('');
        return { attribute, above, gap, text: `${attribute.name.padEnd(width)} = ${value}` };
    });
    return runs(laidOut, (next, previous) => next.gap !== undefined && previous.gap !== undefined).flatMap((run) => {
        const column = Math.max(...run.map(({ text }) => [...text].length)) + 1;
        return run.map(({ attribute: { source, start, end }, above, gap, text }) => {
            const padding = gap === undefined ? '' : ' '.repeat(column - [...text].length);
            return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end + (gap?.length ?? 0)), above + text + padding);
        });
    });
}
/** Puts top-level blocks above `block` and the comments that introduce it. */
function insertBefore(block, text) {
    const { source } = block;
    const start = lineStart(block);
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)((0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .pointAt */ .sd)(source, start - (INTRODUCTION.exec(source.text.slice(0, start))?.[0].length ?? 0)), `${text}\n\n`);
}
function insertAfter(block, text) {
    const { source } = block;
    const at = nextLine(block);
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)((0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .pointAt */ .sd)(source, at), `${source.text[at - 1] === '\n' ? '' : '\n'}\n${text}\n`);
}


/***/ }),

/***/ 5678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ mapSteps),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   KL: () => (/* binding */ isEmptyCollection),
/* harmony export */   Ml: () => (/* binding */ EMPTY_OBJECT),
/* harmony export */   Pe: () => (/* binding */ index),
/* harmony export */   Po: () => (/* binding */ referenceTo),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   WR: () => (/* binding */ usesName),
/* harmony export */   Wk: () => (/* binding */ FAILED),
/* harmony export */   YO: () => (/* binding */ mayFail),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   iZ: () => (/* binding */ mapChildren),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   qs: () => (/* binding */ listFor),
/* harmony export */   sc: () => (/* binding */ givesNoInstances),
/* harmony export */   uQ: () => (/* binding */ withSteps),
/* harmony export */   wg: () => (/* binding */ EMPTY),
/* harmony export */   yC: () => (/* binding */ unconverted),
/* harmony export */   zA: () => (/* binding */ refersTo)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7068);




/** The place of nodes that nobody wrote. */
const NOWHERE = { source: { path: '', text: '' }, start: 0, end: 0 };
function literal(value) {
    return { ...NOWHERE, kind: 'literal', value };
}
function name(text) {
    return { ...NOWHERE, kind: 'name', name: text };
}
function call(function_, ...args) {
    return { ...NOWHERE, kind: 'call', name: function_, args, expandsLast: false };
}
function binary(left, operator, right) {
    return { ...NOWHERE, kind: 'binary', operator, left, right };
}
function tupleOf(...items) {
    return { ...NOWHERE, kind: 'tuple', items };
}
/** `[for NAME in COLLECTION : VALUE]` */
function listFor(valueName, collection, value) {
    const plain = { keyName: undefined, key: undefined, groups: false, condition: undefined };
    return { ...NOWHERE, ...plain, kind: 'for', valueName, collection, value };
}
function index(key) {
    return { ...NOWHERE, kind: 'index', key, legacy: false };
}
function attribute(text) {
    return { ...NOWHERE, kind: 'attribute', name: text };
}
function withSteps(target, steps) {
    if (steps.length === 0)
        return target;
    const inner = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(target);
    const isFlat = inner.kind === 'traversal' && !inner.steps.some((step) => step.kind === 'splat');
    return isFlat
        ? { ...inner, steps: [...inner.steps, ...steps] }
        : { ...NOWHERE, kind: 'traversal', target: inner, steps };
}
/** `var.name`, from its names. */
function referenceTo(first, ...rest) {
    return withSteps(name(first), rest.map(attribute));
}
const EMPTY = tupleOf();
const EMPTY_OBJECT = { ...NOWHERE, kind: 'object', items: [] };
/** Stands for an expression that raises an error. */
const FAILED = name('<failed>');
function mayFail(node) {
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .someNode */ .Ng)(node, (part) => part === FAILED);
}
function refersTo(expression, address) {
    return (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesIn */ .ii)(expression).some((reference) => reference.address === address);
}
/** Whether a part of a `for` uses one of the names that it binds. */
function usesName(part, bound) {
    return !!part && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .someNode */ .Ng)(part, (node) => node.kind === 'name' && node.name === bound);
}
function isLiteral(expression, ...values) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(expression);
    return node.kind === 'literal' && values.includes(node.value);
}
function isCall(node, ...names) {
    return node.kind === 'call' && !node.expandsLast && names.includes(node.name);
}
/** Without the conversions around it. */
function unconverted(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(expression);
    const { keeps, gives } = (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsAt */ .bz)(node);
    return node.kind === 'call' && keeps === 'value' && gives && node.args[0] ? unconverted(node.args[0]) : node;
}
function isEmptyCollection(expression) {
    const node = unconverted(expression);
    return (node.kind === 'tuple' || node.kind === 'object') && node.items.length === 0;
}
/** As the value of `count`, `for_each` or `enabled`. */
function givesNoInstances(node) {
    return isLiteral(node, 0) || isLiteral(node, false) || isEmptyCollection(node);
}
function mapSteps(steps, change) {
    const next = steps.map((step) => {
        const key = step.kind === 'index' ? change(step.key) : undefined;
        return step.kind !== 'index' || !key || key === step.key ? step : { ...step, key };
    });
    return next.every((step, at) => step === steps[at]) ? steps : next;
}
/** A copy with its children changed, or the node itself if none of them is. */
function mapChildren(node, change) {
    let isChanged = false;
    const visit = (child) => {
        const next = change(child);
        isChanged ||= next !== child;
        return next;
    };
    const next = copied(node, visit);
    return isChanged ? next : node;
}
function copied(node, visit) {
    switch (node.kind) {
        case 'literal':
        case 'name':
            return node;
        case 'group':
            return visit(node.inner);
        case 'template':
            return { ...node, parts: node.parts.map(visit) };
        case 'template-for':
            return call('join', literal(''), visit(node.loop));
        case 'traversal':
            return withSteps(visit(node.target), mapSteps(node.steps, visit));
        case 'call':
            return { ...node, args: node.args.map(visit) };
        case 'unary':
            return { ...node, operand: visit(node.operand) };
        case 'binary':
            return { ...node, left: visit(node.left), right: visit(node.right) };
        case 'conditional': {
            const { condition, whenTrue, whenFalse } = node;
            return { ...node, condition: visit(condition), whenTrue: visit(whenTrue), whenFalse: visit(whenFalse) };
        }
        case 'tuple':
            return { ...node, items: node.items.map(visit) };
        case 'object':
            return { ...node, items: node.items.map(({ key, value }) => ({ key: visit(key), value: visit(value) })) };
        case 'for':
            return {
                ...node,
                collection: visit(node.collection),
                key: node.key && visit(node.key),
                value: visit(node.value),
                condition: node.condition && visit(node.condition),
            };
    }
}


/***/ }),

/***/ 8356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ printOperand),
/* harmony export */   XH: () => (/* binding */ printCondition),
/* harmony export */   _s: () => (/* binding */ afterKeyword),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);



const CONDITIONAL = 0;
const UNARY = 7;
const TERM = 8;
// prettier-ignore
const BINARY = {
    '||': 1, '&&': 2, '==': 3, '!=': 3, '<': 4, '<=': 4, '>': 4, '>=': 4, '+': 5, '-': 5, '*': 6, '/': 6, '%': 6,
};
function precedence(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(expression);
    if (node.kind === 'binary')
        return BINARY[node.operator];
    return node.kind === 'conditional' ? CONDITIONAL : node.kind === 'unary' ? UNARY : TERM;
}
function atLeast(level, node) {
    return precedence(node) < level ? `(${print(node)})` : print(node);
}
/** A text that can stand on either side of any operator. */
function printOperand(node) {
    return atLeast(UNARY, node);
}
/** A text that can stand before the `?` of a conditional. */
function printCondition(node) {
    return atLeast(CONDITIONAL + 1, node);
}
/** `tofu fmt` takes a keyword before a bracket for a call or an index, except in `in [`. */
function afterKeyword(keyword, text) {
    return text.startsWith('(') || (keyword === 'if' && text.startsWith('[')) ? keyword + text : `${keyword} ${text}`;
}
/** One line of native syntax, spaced as `tofu fmt` would. */
function print(node) {
    switch (node.kind) {
        case 'literal':
            return printLiteral(node);
        case 'name':
            return node.name;
        case 'group':
            return print(node.inner);
        case 'template':
            return printTemplate(node.parts);
        case 'template-for':
            return `join("", ${print(node.loop)})`;
        case 'traversal':
            return printTarget(node.target) + node.steps.map(printStep).join('');
        case 'call':
            return `${node.name}(${node.args.map(print).join(', ')}${node.expandsLast ? '...' : ''})`;
        case 'unary':
            return node.operator + atLeast(TERM, node.operand);
        case 'binary':
            return `${atLeast(BINARY[node.operator], node.left)} ${node.operator} ${atLeast(BINARY[node.operator] + 1, node.right)}`;
        case 'conditional':
            return `${printCondition(node.condition)} ? ${printCondition(node.whenTrue)} : ${printCondition(node.whenFalse)}`;
        case 'tuple':
            return `[${node.items.map(print).join(', ')}]`;
        case 'object':
            return node.items.length === 0
                ? '{}'
                : `{ ${node.items.map(({ key, value }) => `${printKey(key)} = ${print(value)}`).join(', ')} }`;
        case 'for':
            return printFor(node);
    }
}
function printLiteral(node) {
    const { value } = node;
    if (typeof value === 'string')
        return (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(value);
    // A long number has more digits than JavaScript kept.
    return typeof value === 'number' && /^\d+$/.test((0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node)) && Number((0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node)) === value
        ? (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node)
        : String(value);
}
function printTemplate(parts) {
    const [only, second] = parts;
    if (only && !second)
        return only.kind === 'literal' ? (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(String(only.value)) : `tostring(${print(only)})`;
    const texts = parts.map((part) => {
        // A `$` at the end would escape the interpolation after it.
        const isText = part.kind === 'literal' && typeof part.value === 'string' && (part === parts.at(-1) || !/[$%]$/.test(part.value));
        return isText ? (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escaped */ .Mk)(String(part.value)) : `\${${print(part)}}`;
    });
    return `"${texts.join('')}"`;
}
function printTarget(target) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(target);
    const hasSplat = node.kind === 'traversal' && node.steps.some((step) => step.kind === 'splat');
    return hasSplat ? `(${print(node)})` : atLeast(TERM, node);
}
function printStep(step) {
    if (step.kind === 'attribute')
        return `.${step.name}`;
    if (step.kind === 'splat')
        return step.legacy ? '.*' : '[*]';
    return step.legacy ? `.${print(step.key)}` : `[${print(step.key)}]`;
}
function printKey(key) {
    if (key.kind === 'literal')
        return (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .objectKey */ .T5)(String(key.value));
    return key.kind === 'template' && key.parts.length > 1 ? print(key) : `(${print(key)})`;
}
function printFor({ keyName, valueName, collection, key, value, groups, condition }) {
    const head = `for ${keyName ? `${keyName}, ` : ''}${valueName} ${afterKeyword('in', print(collection))} :`;
    const tail = `${print(value)}${groups ? '...' : ''}${condition ? ` ${afterKeyword('if', print(condition))}` : ''}`;
    return key ? `{ ${head} ${print(key)} => ${tail} }` : `[${head} ${tail}]`;
}


/***/ }),

/***/ 5088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ shapeOf),
/* harmony export */   H: () => (/* binding */ identityOfValue)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5578);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4535);


/** Equal for expressions that differ only in layout, brackets and comments. */
function shapeOf(written) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ungroup */ .bz)(written);
    if (node.kind === 'literal')
        return JSON.stringify(node.value);
    const own = node.kind === 'traversal'
        ? node.steps.map((step) => (step.kind === 'attribute' ? step.name : step.kind)).join('.')
        : 'name' in node
            ? node.name
            : 'operator' in node
                ? node.operator
                : node.kind;
    return `${own}(${(0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(node).map(shapeOf).join()})`;
}
const followThroughSets = (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .follower */ .Xw)({
    partsOf: (expression) => (expression.kind === 'call' && expression.name === 'toset' ? expression.args : []),
    definitionOf: ({ kind, definition }) => (kind === 'member' ? undefined : definition),
});
/** The same for all the names that stand for one value. */
function identityOfValue({ node, expression }) {
    const [end = (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(node, expression)] = followThroughSets({ node, expression });
    const steps = (end.reference?.steps ?? end.steps).map((step) => (step.kind === 'attribute' ? step.name : step.kind));
    return `${end.node.address} ${shapeOf(end.expression)} ${steps.join()}`;
}


/***/ }),

/***/ 4322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gN: () => (/* binding */ sourceFinder),
/* harmony export */   rI: () => (/* binding */ blocksBehind),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5578);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7068);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6048);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2535);




const UNREADABLE = { kind: 'unreadable' };
/**
 * Finds the sources of an expression that pass `isWanted`. Each expression's are remembered, so a narrow test saves much
 * copying. A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments.
 */
function sourceFinder(isWanted) {
    const sources = new _walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ReferenceWalk */ .v({
        cutOff: [UNREADABLE].filter(isWanted),
        answer(term) {
            const { node, expression } = term;
            const found = new Set([{ kind: 'expression', node, expression }]);
            for (const reference of (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(expression)) {
                const referent = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolve */ .hd)(term, reference);
                for (const next of referent ? behind(term, referent) : []) {
                    if ('kind' in next)
                        found.add(next);
                    else
                        for (const source of sources.ask(next))
                            found.add(source);
                }
            }
            (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(expression, (call) => call.kind === 'call' && found.add({ kind: 'call', node, call }));
            return [...found].filter(isWanted);
        },
    });
    return (node, expression) => sources.ask({ node, expression });
}
const sourcesOf = sourceFinder(() => true);
const blocksBehind = sourceFinder(({ kind }) => kind === 'block');
/** The sources that a name is, and the terms that have the rest. */
function behind({ node, block }, referent) {
    const input = ({ node, ...definition }, attribute) => attribute
        ? [
            { kind: 'input', node, attribute },
            { node, ...definition },
        ]
        : [];
    const { definition } = referent;
    if (referent.kind === 'variable')
        return definition ? input(definition, referent.argument) : [{ kind: 'variable', node, name: referent.name }];
    if (referent.kind === 'member')
        return input(referent.collection, block?.repetition?.attribute);
    if (!('block' in referent))
        return definition ? [definition] : [];
    const repetition = [(0,_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .repetitionOf */ .ht)(node, referent.block) ?? []].flat();
    if (referent.kind === 'resource')
        return [{ kind: 'block', node, block: referent.block, attribute: (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .selectedName */ .FL)(referent.steps[0]) }, ...repetition];
    return referent.child ? [...repetition, ...(0,_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .outputsOf */ .Yz)(referent.child, referent.output)] : [UNREADABLE, ...repetition];
}


/***/ }),

/***/ 9901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ namesOf),
/* harmony export */   r: () => (/* binding */ guessedRequirements)
/* harmony export */ });
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7544);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4623);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1497);







// What a lookup asks where we have no facts on it. Providers name a lookup's arguments after the resource's.
/** They order or page a list, or leave out objects that are being deleted. */
const NOT_NARROWING = /^(sort|order|limit$|max_|per_page$|page_|results_per_page$|include_|ignore_missing$|access_level$|\w+_in_subtree$|(lifecycle_)?state$|status$)/;
const FREE_TEXT = /^(filter|query|search|q)$/;
const COMPARISON_SUFFIX = /_(regex|prefix|contains|pattern|filter)$/;
const COMPARISON_WORDS = {
    exact: 'equals',
    regex: 'regex',
    startswith: 'prefix',
    prefix: 'prefix',
    contains: 'contains',
    pattern: 'wildcard',
};
/** The arguments that name this object, of those that it sets. */
function namesOf(object) {
    const { block, scope } = object;
    if (block.mode !== 'managed')
        return [];
    return (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .identityArguments */ .LL)(block.type, (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP)(scope, block)).filter((path) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path).from);
}
/** `names`, `name_regex` and `display-name` all ask about the argument that they resemble. */
function ofField(written, wanted, comparison, sample) {
    const field = written.replaceAll('-', '_').toLowerCase();
    if (NOT_NARROWING.test(field))
        return [];
    if (/(^|_)selector$/.test(field))
        return (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .ofSelector */ .tM)('labels', wanted);
    const stem = field.replace(COMPARISON_SUFFIX, '');
    const spellings = [field, stem, stem.replace(/s$/, ''), ...(/^names?$/.test(stem) ? namesOf(sample) : [])];
    const path = spellings.find((spelling) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(sample, spelling).from);
    if (path === undefined)
        return FREE_TEXT.test(field) ? ofQuery(wanted) : [ofUnknownField(wanted, /_name$/.test(field))];
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(wanted) && (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(sample, path).value) !== undefined)
        return ofOperators(path, wanted);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(wanted))
        return (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .hasEntries */ .T5)(path, wanted, 'equals');
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(wanted) && wanted.items.some(_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi))
        return (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .ofNestedBlock */ .eq)(path, wanted);
    return [(0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ path }, COMPARISON_WORDS[path === field ? '' : field.slice(stem.length + 1)] ?? comparison, wanted)];
}
/** `name = { exact = "a" }` */
function ofOperators(path, { entries }) {
    return [...entries].map(([operator, wanted]) => {
        const comparison = Object.hasOwn(COMPARISON_WORDS, operator) ? COMPARISON_WORDS[operator] : undefined;
        return comparison ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ path }, comparison, wanted) : _criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .UNDECIDED */ .Cz;
    });
}
/** A search that only says whose objects to list, as `org:acme` does, returns all of ours. */
function ofQuery(query) {
    return /^(org|user|owner):\S+$/.test((0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineOf */ .W4)((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(query) ?? '').text) ? [] : [ofUnknownField(query, true)];
}
/** The resource has no such argument. It may still be a query that holds the object's name. */
function ofUnknownField(wanted, mayHoldName) {
    return {
        test: (object) => (mayHoldName ? namesOf(object) : [])
            .map((path) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .compared */ .mU)((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path), wanted, (name, query) => (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .mentions */ .wy)(query, name)))
            .find(({ answer }) => answer) ?? { answer: undefined },
    };
}
function ofFilter(filter, sample) {
    const part = (...names) => names.map((name) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .descend */ .Xn)(filter, [name])).find((value) => !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value));
    const [field, values] = [part('key', 'name'), part('values', 'value')];
    if (values === undefined && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(filter))
        return [...filter.entries].flatMap(([name, value]) => ofField(name, value, 'equals', sample));
    if (typeof field !== 'string' || values === undefined)
        return [_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .UNDECIDED */ .Cz];
    if (field.startsWith('tag:'))
        return [(0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ path: 'tags', key: field.slice('tag:'.length) }, 'wildcard', values)];
    const mode = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(part('regex', 'match_by'));
    return ofField(field, values, mode === 'true' || mode === 're' ? 'regex' : mode === 'substring' ? 'contains' : 'wildcard', sample);
}
/** What one argument of a lookup seems to ask of objects that are written like `sample`. */
function guessedRequirements(name, given, sample) {
    const isFilter = /^filters?$/.test(name) && ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(given) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(given));
    return isFilter ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .eachBlock */ .jd)(given, (filter) => ofFilter(filter, sample)) : ofField(name, given, 'equals', sample);
}


/***/ }),

/***/ 5681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ convergenceOf),
  A: () => (/* binding */ isUndecided)
});

// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/objects/attributes.js
var attributes = __webpack_require__(4623);
// EXTERNAL MODULE: ./lib/forecast/simulation/inventory.js
var inventory = __webpack_require__(697);
// EXTERNAL MODULE: ./lib/forecast/simulation/match.js
var match = __webpack_require__(7920);
// EXTERNAL MODULE: ./lib/forecast/simulation/model-disk.js
var model_disk = __webpack_require__(6288);
// EXTERNAL MODULE: ./lib/forecast/simulation/object-index.js
var object_index = __webpack_require__(943);
// EXTERNAL MODULE: ./lib/forecast/simulation/rounds.js + 1 modules
var simulation_rounds = __webpack_require__(7244);
// EXTERNAL MODULE: ./lib/forecast/simulation/scripts/answers.js + 2 modules
var answers = __webpack_require__(3803);
// EXTERNAL MODULE: ./lib/forecast/simulation/readers.js
var readers = __webpack_require__(3802);
;// CONCATENATED MODULE: ./lib/forecast/simulation/feedback.js










// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.
function seesOwnFile(evaluation, files) {
    const paths = files.flatMap((file) => (0,attributes/* filePath */.s$)((0,model_disk/* fileNameOf */.bV)(file).value) ?? []);
    if (paths.length === 0)
        return false;
    // The guards ask their questions as they are evaluated.
    (0,simulation_rounds/* guardsOf */.g0)(evaluation);
    const { paths: asked, directories } = evaluation.fileQuestions;
    const named = new Set([...asked].map((path) => (0,attributes/* filePath */.s$)(path)));
    return paths.some((path) => named.has(path) || [...directories].some((folder) => (0,attributes/* pathBelow */.Br)(folder, path)));
}
function seesOwnObject(scope, block, objects) {
    const { lookups, managedTypes } = (0,inventory/* inventoryOf */.o8)(scope.evaluation.root.tree);
    const lookup = block.mode === 'data' ? lookups.get(block.type) : undefined;
    if (!lookup || lookup.whenAbsent === 'unknown' || scope.instances(block)?.length === 0)
        return false;
    if (lookup.whenAbsent !== 'fails')
        return lookup.finds.some((type) => managedTypes.has(type));
    const index = new object_index/* ObjectIndex */.u(lookup.finds.flatMap((type) => objects.get(type) ?? []));
    return (scope.instances(block) ?? []).some((reader) => {
        const query = index.sample && (0,match/* queryOf */.E2)(reader, lookup, index.sample);
        return query && index.candidates(query.requirements).some((object) => (0,match/* matchOf */.HU)(query, object).answer);
    });
}
/** Outside a simulation a missing file is opaque, so a guard on our own file hides the instances that would write it. */
function mayHideOwnFile(scope, block) {
    const guard = (0,readers/* leadsToFile */.h$)(scope.tree, block) && !scope.instances(block) ? scope.repetition(block) : undefined;
    return !!guard && (0,cell/* dependsOnWorld */.XQ)(guard) && (0,inventory/* cellsBehind */.S1)(guard).some(({ fileReads }) => fileReads.length > 0);
}
/** Whether what an apply does could change what the next plan does. */
function mayFeedBack(evaluation) {
    const { tree } = evaluation.root;
    if ((0,readers/* feedbackBlocksOf */.LB)(tree).size === 0 && !(0,readers/* readsBackArguments */.Jr)(tree))
        return false;
    const { observedTypes, fileTypes, hasScript } = (0,inventory/* inventoryOf */.o8)(tree);
    if (hasScript && (0,answers/* questionsByGuard */.AT)(tree).size > 0)
        return true;
    const scopes = evaluation.scopes();
    if (scopes.some((scope) => (0,semantic_module/* repeatableBlocks */.W0)(scope.module).some((block) => mayHideOwnFile(scope, block))))
        return true;
    const objects = (0,inventory/* managedInstances */.KD)(evaluation, observedTypes);
    const files = fileTypes.flatMap((type) => objects.get(type) ?? []);
    const followsWorld = (instances) => (0,readers/* feedbackBlocksOf */.LB)(tree).size > 0 || (0,simulation_rounds/* argumentsFromWorld */.lq)(instances).length > 0;
    if (followsWorld(files) && seesOwnFile(evaluation, files))
        return true;
    const isSeen = scopes.some((scope) => [...scope.module.resources.values()].some((block) => seesOwnObject(scope, block, objects)));
    return isSeen && followsWorld([...objects.values()].flat());
}

;// CONCATENATED MODULE: ./lib/forecast/simulation/convergence.js






const known = new WeakMap();
function convergenceOf(evaluation, plan) {
    return (0,cache/* cached */.PO)(known, evaluation, () => {
        const { tree } = evaluation.root;
        const withoutOwnFiles = plan?.changes.some(({ action, type }) => action === 'delete' && (0,providers/* fileArgumentOf */.lK)(type)) === true;
        const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
        const plain = { dependenciesExist: undefined, withoutOwnFiles, scriptAnswers: new Map() };
        const next = (0,simulation_rounds/* plansOf */.i$)(evaluation, plan?.values);
        const tryOut = (scriptAnswers) => next({ dependenciesExist: true, withoutOwnFiles: false, scriptAnswers }).evaluation;
        const inEmptyCloud = (0,cache/* lazy */.RZ)(() => {
            const scriptAnswers = (0,inventory/* inventoryOf */.o8)(tree).hasScript ? (0,answers/* chooseAnswers */.Bb)(tree, tryOut) : plain.scriptAnswers;
            return (0,simulation_rounds/* simulate */.JV)(evaluation, { ...plain, dependenciesExist: false, scriptAnswers }, plan?.values);
        });
        const amongOtherObjects = () => {
            const { rounds, premises } = inEmptyCloud();
            const matters = rounds.some(({ world }) => world.assumedEmpty);
            // What no world can change is taken over.
            const start = rounds[0]?.evaluation ?? evaluation;
            return matters ? (0,simulation_rounds/* simulate */.JV)(start, { ...premises, dependenciesExist: true }, plan?.values) : undefined;
        };
        const steadyPlans = (0,cache/* lazy */.RZ)(() => feedsBack ? inEmptyCloud().steady : (0,simulation_rounds/* plansOverTime */.e2)(evaluation, plain, plan?.values));
        return { feedsBack, inEmptyCloud, amongOtherObjects, steadyPlans };
    });
}
/** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
function isUndecided({ rounds }) {
    return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}


/***/ }),

/***/ 7544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   Cz: () => (/* binding */ UNDECIDED),
/* harmony export */   T5: () => (/* binding */ hasEntries),
/* harmony export */   eq: () => (/* binding */ ofNestedBlock),
/* harmony export */   jd: () => (/* binding */ eachBlock),
/* harmony export */   mU: () => (/* binding */ compared),
/* harmony export */   tM: () => (/* binding */ ofSelector),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _model_truth_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8759);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5617);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4623);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1497);






const UNDECIDED = { test: () => ({ answer: undefined }) };
/** Whether any of the fact's values compares with any of the wanted ones. */
function compared(fact, wanted, compare) {
    const [texts, patterns] = [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(fact.value), (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(wanted)];
    return { answer: texts && patterns && (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_5__/* .any */ .bz)(texts.flatMap((text) => patterns.map((one) => compare(text, one)))), fact };
}
function has(field, comparison, given) {
    const wanted = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(given);
    return {
        test: (object) => compared((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, field.path, field.key), given, _objects_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F[comparison]),
        demand: wanted && { ...field, comparison, wanted },
    };
}
function hasEntries(path, wanted, comparison) {
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(wanted))
        return [...wanted.entries].map(([key, value]) => has({ path, key }, comparison, value));
    const isSame = ({ value }) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(value) && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(wanted) && value.symbol() === wanted.symbol();
    return [{ test: (object) => ({ answer: isSame((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path)) || undefined }) }];
}
function anyOf(outcomes) {
    return outcomes.find(({ answer }) => answer) ?? { answer: (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_5__/* .any */ .bz)(outcomes.map(({ answer }) => answer)) };
}
function hasTagKey(keys) {
    const test = (object, key) => {
        const fact = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, 'tags', key);
        return /[*?]/.test(key) || ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(fact.value) && !fact.value.notNull)
            ? { answer: undefined }
            : compared(fact, '', () => true);
    };
    const wanted = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(keys);
    return wanted ? { test: (object) => anyOf(wanted.map((key) => test(object, key))) } : UNDECIDED;
}
/** It cannot fail, as the provider may add tags of its own. */
function hasTagValue(wanted, comparison) {
    return {
        test(object) {
            const { value, from } = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, 'tags');
            const tags = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value) ? [...value.entries.values()] : [];
            return anyOf([
                { answer: undefined },
                ...tags.map((tag) => compared({ value: tag, from }, wanted, _objects_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F[comparison])),
            ]);
        },
    };
}
function ofFilter({ names, compare }, filter) {
    const [name, values] = [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['name']), (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['values'])];
    if (typeof name !== 'string')
        return UNDECIDED;
    if (name.startsWith('tag:'))
        return has({ path: 'tags', key: name.slice('tag:'.length) }, compare, values);
    if (name === 'tag-key')
        return hasTagKey(values);
    if (name === 'tag-value')
        return hasTagValue(values, compare);
    const path = Object.hasOwn(names, name) ? names[name] : undefined;
    return path === undefined ? UNDECIDED : has({ path }, compare, values);
}
function ofTagFilter(filter) {
    const [key, values] = [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['key']), (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['values'])];
    if (typeof key !== 'string')
        return UNDECIDED;
    return (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(values)?.length === 0 ? hasTagKey(key) : has({ path: 'tags', key }, 'equals', values);
}
function ofTerm(fields, term) {
    const [, field = '', wanted = ''] = /^\(?\s*([\w./-]+)\s*(?:==?|:)\s*"?([^"()\s]+)"?\s*\)?$/.exec(term) ?? [];
    const name = Object.keys(fields).find((known) => field === known || field.startsWith(`${known}.`));
    const path = name === undefined ? undefined : fields[name];
    if (name === undefined || path === undefined)
        return UNDECIDED;
    return has({ path, key: field.slice(name.length + 1) || undefined }, 'wildcard', wanted);
}
function ofParentPath(path, given, recursive) {
    const under = (text, parent) => (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .liesUnder */ .q0)(text, parent, recursive === true || recursive === 'true');
    return {
        test(object) {
            const outcome = compared((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path), given, under);
            return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSymbolic */ .pE)(recursive) && !outcome.answer ? { answer: undefined } : outcome;
        },
    };
}
/** In JSON syntax, a single block may be written as an object. */
function eachBlock(blocks, requirementOf) {
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(blocks) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(blocks)
        ? ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(blocks) ? blocks.items : [blocks]).flatMap(requirementOf)
        : [UNDECIDED];
}
function eachTerm(query, separator, requirementOf) {
    const terms = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(query)?.split(separator);
    return terms?.filter((term) => term.trim()).map((term) => requirementOf(term.trim())) ?? [UNDECIDED];
}
/** `a=b,c=d` */
function ofSelector(labels, given) {
    return eachTerm(given, /,/, (term) => ofTerm({ labels }, `labels.${term}`));
}
/** A block such as `metadata { name = "a" }` names the same fields as the object's own. */
function ofNestedBlock(path, given) {
    return eachBlock(given, (block) => [...((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(block) ? block.entries : [])]
        .filter(([, value]) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(value) !== undefined)
        .map(([name, value]) => has({ path: `${path}.${name}` }, 'equals', value)));
}
/** What one argument of a lookup asks, as the provider's facts describe that argument. */
function requirementsOf(criterion, given, lookup) {
    switch (criterion.kind) {
        case 'ignored':
            return [];
        case 'tags':
            return hasEntries(criterion.attribute, given, criterion.wildcards ? 'wildcard' : 'equals');
        case 'filters':
            return eachBlock(given, (filter) => ofFilter(criterion, filter));
        case 'tag-filters':
            return eachBlock(given, ofTagFilter);
        case 'parent-path':
            return [ofParentPath(criterion.attribute, given, lookup.argument(criterion.recursive)?.value ?? false)];
        case 'query':
            return eachTerm(given, /\s+AND\s+|(?<=\))\s+(?=\()/, (term) => ofTerm(criterion.fields, term));
        case 'label-selector':
            return ofSelector(criterion.attribute, given);
        default: {
            const { kind, attribute: path } = criterion;
            if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(given) && given.items.some(_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi))
                return ofNestedBlock(path.replace(/\..*/, ''), given);
            const isFile = lookup.block.mode === 'data' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .fileArgumentOf */ .lK)(lookup.block.type) === path;
            const isSameFile = (text, wanted) => _objects_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F.equals((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .filePath */ .s$)(text) ?? '', (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .filePath */ .s$)(wanted) ?? '');
            return [
                isFile ? { test: (object) => compared((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path), given, isSameFile) } : has({ path }, kind, given),
            ];
        }
    }
}


/***/ }),

/***/ 697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ guardOf),
/* harmony export */   KD: () => (/* binding */ managedInstances),
/* harmony export */   Oz: () => (/* binding */ blockAddress),
/* harmony export */   S1: () => (/* binding */ cellsBehind),
/* harmony export */   iY: () => (/* binding */ guardsAbove),
/* harmony export */   o8: () => (/* binding */ inventoryOf)
/* harmony export */ });
/* harmony import */ var _eval_cell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(348);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9795);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1850);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3712);
/* harmony import */ var _lookups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6750);








const inventoryOf = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)((tree) => {
    const modules = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .modulesOf */ .XG)(tree);
    const resources = modules.flatMap((module) => [...module.resources.values()]);
    const typesOf = (wanted) => resources.filter(({ mode }) => mode === wanted).map(({ type }) => type);
    const [managedTypes, dataTypes] = [new Set(typesOf('managed')), [...new Set(typesOf('data'))]];
    const lookups = dataTypes.flatMap((type) => (0,_lookups_js__WEBPACK_IMPORTED_MODULE_5__/* .lookupOf */ ._)(type, managedTypes) ?? []);
    const fileTypes = [...managedTypes].filter((type) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .fileArgumentOf */ .lK)(type));
    const seen = lookups.flatMap(({ finds }) => finds).filter((type) => managedTypes.has(type));
    return {
        modules,
        managedTypes,
        dataTypes,
        lookups: new Map(lookups.map((lookup) => [lookup.type, lookup])),
        fileTypes,
        observedTypes: new Set([...seen, ...fileTypes]),
        hasScript: dataTypes.some((type) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .dataSource */ .Ex)(type).runsScript),
        hasProvisioner: resources.some((resource) => resource.repetition && (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_7__/* .hasProvisioner */ .Fu)(resource)),
    };
});
/**
 * The managed instances that an evaluation certainly has. With `types`, only those are expanded.
 * `withUndecided` adds one instance of each block whose instances we cannot count.
 */
function managedInstances(evaluation, types, { withUndecided = false } = {}) {
    const byType = new Map();
    for (const scope of evaluation.scopes()) {
        for (const resource of scope.module.resources.values()) {
            if (resource.mode !== 'managed' || (types && !types.has(resource.type)))
                continue;
            const instances = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .PO)(byType, resource.type, () => []);
            for (const one of withUndecided ? (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .instancesOf */ .sG)(scope, resource) : (scope.instances(resource) ?? []))
                instances.push(one);
        }
    }
    return byType;
}
/** The `count`, `for_each` or `enabled` of a block that makes objects. */
function guardOf(block) {
    return block.mode === 'managed' || block.mode === 'module' ? block.repetition?.attribute.value : undefined;
}
/** The `count`, `for_each` and `enabled` of an instance and of the calls above it, where an apply can change them. */
function guardsAbove(instance) {
    const guard = instance?.scope.repetition(instance.block);
    return instance ? [...(guard && (0,_eval_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsOnWorld */ .XQ)(guard) ? [guard] : []), ...guardsAbove(instance.scope.caller)] : [];
}
/** The guard, and the cells through which it reads the world. */
const cellsBehind = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_6__/* .oncePer */ .Pu)((guard) => (0,_eval_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .reachableFrom */ .im)(guard, _eval_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .dependsOnWorld */ .XQ));
/** With the instance keys of its modules, and without its own. The same in every evaluation of a root. */
function blockAddress({ scope, block }) {
    return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .inModule */ .ge)(scope.address, block?.address ?? '');
}


/***/ }),

/***/ 6750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ lookupOf)
/* harmony export */ });
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5617);

/** How providers name a list of `x_network`: `x_networks`, `x_all_networks`, `x_network_ids`, `x_networks_list_v2`. */
const LIST_ENDINGS = [
    [/s(_list)?$/, ''],
    [/es(_list)?$/, ''],
    [/ies(_list)?$/, 'y'],
    [/_(ids|names|list|summaries|instances)$/, ''],
];
/** The types that a data source may list, going by its name. */
function singularsOf(type) {
    const version = /_v\d+$/.exec(type)?.[0] ?? '';
    const plural = type.slice(0, type.length - version.length).replace(/_all(?=_)/, '');
    const singulars = LIST_ENDINGS.flatMap(([ending, instead]) => ending.test(plural) ? plural.replace(ending, instead) : []);
    return [...new Set(singulars.flatMap((singular) => [singular + version, singular]))];
}
/** From the provider's facts where there are any, and else from how the data source is named after a managed type. */
function lookupOf(type, managedTypes) {
    const assumption = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .providerOf */ .lc)(type)?.neverRun ? 'documentation' : undefined;
    const [list, nullable, failing] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralLookup */ .RG)(type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nullableLookup */ .ut)(type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .singularLookup */ .sG)(type)];
    if (list)
        return { type, finds: list.lists, assumption, whenAbsent: 'empty', row: list };
    if (nullable)
        return { type, finds: nullable.reads, assumption: 'documentation', whenAbsent: 'null', row: nullable };
    if (failing)
        return { type, finds: failing.reads, assumption, whenAbsent: 'fails', row: failing };
    if ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .providerOf */ .lc)(type)?.isLocal)
        return undefined;
    const guess = { type, assumption: 'convention', row: undefined };
    if (managedTypes.has(type))
        return { ...guess, finds: [type], whenAbsent: 'unknown' };
    const finds = singularsOf(type).filter((singular) => managedTypes.has(singular));
    return finds.length > 0 ? { ...guess, finds, whenAbsent: 'empty' } : undefined;
}


/***/ }),

/***/ 7920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ queryOf),
/* harmony export */   HU: () => (/* binding */ matchOf),
/* harmony export */   tL: () => (/* binding */ finds)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2351);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5578);
/* harmony import */ var _model_truth_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8759);
/* harmony import */ var _objects_place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2439);
/* harmony import */ var _objects_same_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2004);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5617);
/* harmony import */ var _flow_identity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5088);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4535);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9901);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7544);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5961);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4623);















/** The lines that say what is wanted, and not just the one that opens the map or the filter. */
function linesOf({ block }, name, cell) {
    const filters = block.arguments.blocks.filter(({ type }) => type === name);
    if (filters.length === 0)
        return [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .entryIn */ .Gi)(cell) ?? cell.range];
    return filters.map(({ attributes, header }) => attributes.get('values') ?? header);
}
/** An argument in a nested block, which has the same default as on the resource: a namespace, say. */
function nestedValue(reader, path, sample) {
    const { value } = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .factOf */ .yD)(reader, path);
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(value) ? ((0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_11__/* .derivedText */ .nZ)(sample, path) ?? value) : value;
}
/** Without facts on the lookup, its arguments are read in the light of those of `sample`, one of the objects. */
function queryOf(reader, lookup, sample) {
    const { type, row } = lookup;
    const { lookupsInherit = [], placeArguments = [] } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .providerOf */ .lc)(type) ?? {};
    const settings = new Set((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .placeSettings */ .pU)(type, 'data'));
    const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaOf */ .pP)(reader.scope, reader.block);
    for (const name of row?.global ? [] : lookupsInherit)
        if (schema?.attributes.get(name)?.optional && !reader.argument(name))
            settings.add(name);
    const requirements = [];
    const asks = [];
    for (const [name, cell] of reader.arguments()) {
        if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(cell.value) || name === 'timeouts')
            continue;
        const criterion = row && Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
        const nested = Object.entries(row?.criteria ?? {}).filter(([path]) => path.startsWith(`${name}.`));
        if (nested.length > 0) {
            requirements.push(...nested.flatMap(([path, one]) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_10__/* .requirementsOf */ .CG)(one, nestedValue(reader, path, sample), reader)));
            asks.push(...linesOf(reader, name, cell));
        }
        else if (!criterion && placeArguments.includes(name))
            settings.add(name);
        else if (!criterion && !lookup.assumption)
            requirements.push(_criteria_js__WEBPACK_IMPORTED_MODULE_10__/* .UNDECIDED */ .Cz);
        else {
            const own = criterion
                ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_10__/* .requirementsOf */ .CG)(criterion, cell.value, reader)
                : (0,_conventions_js__WEBPACK_IMPORTED_MODULE_9__/* .guessedRequirements */ .r)(name, cell.value, sample);
            requirements.push(...own);
            if (own.length > 0)
                asks.push(...linesOf(reader, name, cell));
        }
    }
    return { reader, lookup, requirements, settings: [...settings], asks };
}
/** The cloud names some objects after an argument, in a way of its own. A lookup that spells that argument's first word means one. */
function seemsNamedAfter({ requirements }, object) {
    const name = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaOf */ .pP)(object.scope, object.block)?.attributes.get('name');
    if (!name?.computed || name.optional || !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpaque */ .qp)((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .factOf */ .yD)(object, 'name').value))
        return false;
    const wanted = requirements
        .flatMap(({ demand }) => demand?.wanted ?? [])
        .join()
        .toLowerCase();
    const words = object.arguments().flatMap(([, { value }]) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .textsOf */ .CB)(value) ?? []);
    return words.some((word) => /^[\w-]{3,}\./.test(word) && wanted.includes(word.slice(0, word.indexOf('.'))));
}
/** Where we only guess what a lookup's arguments mean, a shared name outweighs those that the resource does not have. */
function sharesName(outcomes, object) {
    const names = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_9__/* .namesOf */ .e)(object).map((path) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .factOf */ .yD)(object, path).from?.start);
    return outcomes.some(({ answer, fact }) => answer && fact?.from && names.includes(fact.from.start));
}
/** Tidying leaves a text as it is, for all that a lookup cares. */
function untrimmed(expression) {
    const inner = expression.kind === 'call' && (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(expression.name).tidies && expression.args[0];
    return inner ? untrimmed(inner) : expression;
}
/** Whether the lookup is written with the very expression that the object has there, whatever its value is. */
function repeatsArgument({ scope, block }, object, path) {
    const identityIn = ({ node }, written) => {
        const end = (0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_8__/* .follow */ .e6)(node, written);
        const inner = untrimmed(end.expression);
        return (0,_flow_identity_js__WEBPACK_IMPORTED_MODULE_7__/* .identityOfValue */ .H)(inner === end.expression ? { node, expression: written } : { node: end.node, expression: inner });
    };
    const own = object.block.arguments.attributes.get(path)?.value;
    if (!own || block.repetition?.kind === 'for_each')
        return false;
    const wanted = identityIn(object.scope, own);
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_13__/* .allAttributes */ .dQ)(block.arguments).some(({ value }) => (value.kind === 'tuple' ? value.items : [value]).some((part) => identityIn(scope, part) === wanted));
}
/** A lookup that we have no tested facts on is taken at its word where it names the object in some other spelling. */
function seemsMeant({ reader }, object, { path, wanted }) {
    const names = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .factOf */ .yD)(object, path).from
        ? []
        : (0,_conventions_js__WEBPACK_IMPORTED_MODULE_9__/* .namesOf */ .e)(object).flatMap((name) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .textsOf */ .CB)((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_12__/* .factOf */ .yD)(object, name).value) ?? []);
    return (names.some((name) => wanted.some((text) => text.endsWith(`/${name}`))) || repeatsArgument(reader, object, path));
}
/** Whether a lookup looks where an object is. The two may be of different rounds. */
function looksWhere({ reader, settings }, object) {
    const isShared = (0,_objects_place_js__WEBPACK_IMPORTED_MODULE_4__/* .configurationOf */ .QV)(reader) === (0,_objects_place_js__WEBPACK_IMPORTED_MODULE_4__/* .configurationOf */ .QV)(object);
    const own = (one) => JSON.stringify(settings.map((name) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolicText */ .SF)(one.argument(name)?.value)));
    // One configuration agrees with itself, however little of it we can evaluate.
    if (isShared && own(reader) === own(object))
        return { answer: true };
    const answer = (0,_objects_same_js__WEBPACK_IMPORTED_MODULE_5__/* .samePlace */ .o0)((0,_objects_place_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(reader, settings), (0,_objects_place_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(object, settings));
    return { answer, isElsewhere: !isShared && !answer };
}
function matchOf(query, object) {
    const { lookup, requirements } = query;
    const outcomes = requirements.map((requirement) => {
        const [outcome, { demand }] = [requirement.test(object), requirement];
        const isMeant = outcome.answer === undefined && lookup.assumption && demand && seemsMeant(query, object, demand);
        return { ...outcome, ...(isMeant && { answer: true }), path: demand?.path };
    });
    const open = outcomes.filter(({ answer }) => answer === undefined);
    const assumesName = open.length > 0 && open.every(({ path }) => path === 'name') && seemsNamedAfter(query, object);
    const isExcused = assumesName || (!!lookup.assumption && open.every(({ fact }) => !fact) && sharesName(outcomes, object));
    const answer = (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_14__/* .all */ .Q7)(outcomes.map((outcome) => outcome.answer ?? (isExcused || undefined)));
    const place = answer === false ? { answer } : looksWhere(query, object);
    return {
        ...place,
        answer: (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_14__/* .all */ .Q7)([answer, place.answer]),
        matched: [...new Set(outcomes.flatMap(({ answer, fact }) => (answer && fact?.from) || []))],
        assumesName,
    };
}
/** Whether a data source would return this one object. */
function finds(reader, lookup, object) {
    return matchOf(queryOf(reader, lookup, object), object).answer;
}


/***/ }),

/***/ 6288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H6: () => (/* binding */ ModelDisk),
/* harmony export */   VP: () => (/* binding */ localCommandsOf),
/* harmony export */   bV: () => (/* binding */ fileNameOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4513);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4623);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2603);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1497);








/** The argument that names the file which a resource writes. */
function fileNameOf(file) {
    return (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .factOf */ .yD)(file, (file.block.mode === 'managed' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .fileArgumentOf */ .lK)(file.block.type)) || '');
}
/** The command of each provisioner that runs on the runner, either when the instance is created or when it is destroyed. */
function localCommandsOf(instance, when) {
    const runsThen = ({ attributes }) => {
        const written = attributes.get('when')?.value;
        return (written ? (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_7__/* .leadingNames */ .PG)(written)[0] : 'create') === when;
    };
    return instance.block.block.blocks
        .filter((block) => block.type === 'provisioner' && block.labels[0] === 'local-exec' && runsThen(block))
        .flatMap(({ attributes }) => attributes.get('command') ?? [])
        .map((range) => ({ range, text: (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(instance.scope.evaluate(range.value, instance).value) ?? '' }));
}
/** The checkout, with the files that the last apply wrote. */
class ModelDisk {
    contents;
    observations;
    byPath;
    constructor(contents, observations) {
        this.contents = contents;
        this.observations = observations;
        this.byPath = new Map(contents.files.map((file) => [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(fileNameOf(file).value), file]));
    }
    exists(path, at) {
        return this.ownFile(path, at) !== undefined || this.inCheckout(path) || this.isLeftByCommand(path, at);
    }
    read(path, at) {
        const file = this.ownFile(path, at);
        if (file)
            return (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .stored */ .su)(file, 'content', _model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .STRING */ .An);
        const content = typeof path === 'string' ? this.contents.checkout.read(path) : undefined;
        return (content ??
            (!this.contents.isWritten || this.inCheckout(path) || this.isLeftByCommand(path, at) ? undefined : 'missing'));
    }
    list(directory, at) {
        const names = new Set(this.contents.withoutOwnFiles ? [] : this.contents.checkout.list(directory));
        for (const [path, file] of this.byPath) {
            const name = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .pathBelow */ .Br)(directory, path ?? '');
            if (!name)
                continue;
            names.add(name);
            this.observe(file, at);
        }
        return [...names];
    }
    observe(object, at) {
        const { from } = fileNameOf(object);
        this.observations.add({ reader: at, asks: [at], object, matched: from ? [from] : [] });
    }
    ownFile(path, at) {
        const file = this.byPath.get((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path));
        if (file)
            this.observe(file, at);
        return file;
    }
    inCheckout(path) {
        const name = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path);
        return !!name && (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlain */ .$i)(name) && !this.contents.withoutOwnFiles && this.contents.checkout.kind(name) === 'file';
    }
    /** A command that names a file, and runs only while that file is missing, is taken to write it. */
    isLeftByCommand(path, at) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path) ?? '');
        for (const { object, isDestroyed } of this.contents.provisioned) {
            const naming = (when) => localCommandsOf(object, when).find(({ text }) => (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .mentions */ .wy)(text, name))?.range;
            const command = naming('create');
            if (!command || (isDestroyed && naming('destroy')))
                continue;
            this.observations.add({ reader: at, asks: [at], object, matched: [command], assumption: 'provisioner' });
            return true;
        }
        return false;
    }
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ ObjectIndex)
/* harmony export */ });
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9795);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2586);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4623);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(697);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1497);





/** Below this many objects or queries, comparing each costs less than indexing them. */
const FEWEST = { objects: 16, queries: 4 };
/** Texts are indexed between these marks, so that their ends can be asked for. */
const [START, END] = ['\x02\x02', '\x03'];
function trigramsOf(text) {
    const trigrams = Array.from({ length: Math.max(0, text.length - 2) }, (_, at) => text.slice(at, at + 3));
    // A whole text counts as one more, because numbered names share all their trigrams with many others.
    return text.startsWith(START) && text.endsWith(END) ? [...trigrams, text] : trigrams;
}
/** Pieces that any text must hold to compare with this one. */
function requiredPieces(comparison, text) {
    if (comparison === 'contains')
        return [text];
    if (comparison === 'prefix')
        return [START + text];
    if (comparison !== 'regex')
        return (START + text + END).split(comparison === 'equals' ? /$/ : /[*?]/);
    const pieces = text
        .replace(/^\^/, START)
        .replace(/\$$/, END)
        .split(/\.[*+]?/);
    return pieces.some((piece) => /[|()[\]{}?*+\\^$]/.test(piece)) ? [] : pieces;
}
function shortest(lists) {
    return lists.toSorted((a, b) => a.length - b.length)[0];
}
/** Finds the few objects that a lookup might match, so that a lookup for each of many keys does not compare them all. */
class ObjectIndex {
    /** One that shows how they are written: a guarded one where there is any. */
    sample;
    objects;
    fields = new Map();
    queries = 0;
    constructor(objects) {
        this.objects = objects;
        this.sample = objects.find((object) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsAbove */ .iY)(object).length > 0) ?? objects[0];
    }
    candidates(requirements) {
        if (this.objects.length < FEWEST.objects || ++this.queries < FEWEST.queries)
            return this.objects;
        const demands = requirements.flatMap(({ demand }) => demand ?? []);
        const choices = demands.map((demand) => demand.wanted.flatMap((text) => this.listsFor(demand, text)));
        const size = (lists) => lists.reduce((sum, { length }) => sum + length, 0);
        const [best] = choices.sort((a, b) => size(a) - size(b));
        return best ? [...new Set(best.flat())] : this.objects;
    }
    listsFor(demand, wanted) {
        const { symbols, text } = (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(wanted);
        const trigrams = requiredPieces(demand.comparison, text).flatMap(trigramsOf);
        const groups = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.fields, `${demand.path} ${demand.key}`, () => this.groupsOf(demand));
        return [...groups].map(([held, { objects, byTrigram }]) => (held === symbols ? shortest(trigrams.map((trigram) => byTrigram.get(trigram) ?? [])) : undefined) ?? objects);
    }
    groupsOf({ path, key }) {
        const groups = new Map();
        for (const object of this.objects) {
            const outlines = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .factOf */ .yD)(object, path, key).value)?.map(_objects_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4) ?? [{ symbols: undefined, text: '' }];
            for (const { symbols, text } of outlines) {
                const group = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(groups, symbols, () => ({ objects: [], byTrigram: new Map() }));
                group.objects.push(object);
                for (const trigram of new Set(trigramsOf(START + text + END)))
                    (0,_model_group_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(group.byTrigram, trigram, object);
            }
        }
        return groups;
    }
}


/***/ }),

/***/ 9651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ lookupIn),
/* harmony export */   k: () => (/* binding */ Observations)
/* harmony export */ });
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9795);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(697);


function lookupIn({ reader }) {
    return 'block' in reader && reader.block.mode === 'data' ? reader.block : undefined;
}
/** What one plan saw, by the block or the call that saw it. One instance of each resource stands for the rest. */
class Observations {
    byReader = new Map();
    add(observation) {
        const { reader, object } = observation;
        const key = 'block' in reader ? (0,_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .blockAddress */ .Oz)(reader) : reader;
        const id = `${'block' in reader ? reader.configAddress : reader.source.path + reader.start} ${object.configAddress}`;
        const made = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byReader, key, () => new Map());
        if (!made.has(id))
            made.set(id, { ...observation, id });
    }
    /** Those that these cells made. */
    madeBy(cells) {
        const readers = new Set(cells.flatMap((cell) => [...(cell.block ? [(0,_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .blockAddress */ .Oz)(cell)] : []), ...cell.fileReads]));
        return [...readers].flatMap((reader) => [...(this.byReader.get(reader)?.values() ?? [])]);
    }
}


/***/ }),

/***/ 3802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ readsBackArguments),
/* harmony export */   LB: () => (/* binding */ feedbackBlocksOf),
/* harmony export */   h$: () => (/* binding */ leadsToFile),
/* harmony export */   iO: () => (/* binding */ typesSeenBy)
/* harmony export */ });
/* harmony import */ var _eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7178);
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9110);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5578);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9795);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5617);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1850);
/* harmony import */ var _flow_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4322);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(697);









/** The root's own types that a data source could see. */
function typesSeenBy(tree, { mode, type }) {
    const { lookups, managedTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(tree);
    const lookup = mode === 'data' ? lookups.get(type) : undefined;
    return lookup && lookup.whenAbsent !== 'unknown' ? lookup.finds.filter((one) => managedTypes.has(one)) : [];
}
const readsIn = (0,_flow_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceFinder */ .gN)((source) => source.kind === 'call'
    ? !!(0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_1__/* .traitsOf */ .JC)(source.call.name).readsFiles
    : source.kind === 'block' && source.block.mode === 'data');
/** Also through the arguments of other data sources. */
function readersBehind(start, expressions) {
    const { tree } = start.root;
    const { fileTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(tree);
    const sources = new Set(expressions.flatMap((expression) => readsIn(start, expression)));
    const readers = [];
    for (const source of sources) {
        if (source.kind === 'call' && (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteFiles */ ._i)(tree))
            readers.push({ block: undefined, sees: fileTypes });
        if (source.kind !== 'block')
            continue;
        const { node, block } = source;
        const sees = typesSeenBy(tree, block);
        if (sees.length > 0 || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .dataSource */ .Ex)(block.type).runsScript)
            readers.push({ block, sees });
        for (const { value } of (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .allAttributes */ .dQ)(block.arguments))
            for (const next of readsIn(node, value))
                sources.add(next);
    }
    return readers;
}
function findFeedbackBlocks(tree) {
    const { observedTypes, hasScript, hasProvisioner } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(tree);
    const blocks = observedTypes.size > 0 || hasScript || hasProvisioner ? (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .cQ)(tree).allBlocks() : [];
    const [found, seen] = [new Map(), new Set()];
    for (const { node, block } of blocks) {
        const guard = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .guardOf */ .HY)(block);
        for (const reader of guard ? readersBehind(node, [guard]) : []) {
            if (reader.block)
                found.set(block, 'driver').set(reader.block, 'driver');
            else if (!found.has(block))
                found.set(block, leadsToFile(node.tree, block) ? 'driver' : 'follower');
            for (const type of reader.sees)
                seen.add(type);
        }
    }
    for (const { block } of blocks)
        if (block.mode === 'managed' && seen.has(block.type))
            found.set(block, 'driver');
    return found;
}
/** The blocks whose guard reads something that an apply could change, the data sources that they read, and what those see. */
const feedbackBlocksOf = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .oncePer */ .Pu)(findFeedbackBlocks);
/** Whether a block of this module writes a file, or calls a module that does. */
function leadsToFile({ children }, block) {
    if (block.mode !== 'module')
        return block.mode === 'managed' && (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteFile */ .Zt)(block);
    const child = children.get(block.name);
    return child !== undefined && (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteFiles */ ._i)(child);
}
function hasCycleOfTypes(tree) {
    const { observedTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(tree);
    const reads = new Map([...observedTypes].map((type) => [type, new Set()]));
    for (const { node, block } of reads.size > 0 ? (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .cQ)(tree).allBlocks() : []) {
        const seen = block.mode === 'managed' && reads.get(block.type);
        if (!seen)
            continue;
        const values = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_8__/* .instanceAttributes */ .jA)(block).map(({ value }) => value);
        for (const type of readersBehind(node, values).flatMap(({ sees }) => sees))
            seen.add(type);
    }
    for (let size = Infinity; reads.size < size;) {
        size = reads.size;
        for (const [type, seen] of reads)
            if (![...seen].some((other) => reads.has(other)))
                reads.delete(type);
    }
    return reads.size > 0;
}
/** Whether some resource is built from a lookup of its own type, directly or by way of other types. */
const readsBackArguments = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .oncePer */ .Pu)(hasCycleOfTypes);


/***/ }),

/***/ 2603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FW: () => (/* binding */ guessedElement),
  XO: () => (/* binding */ guessedList),
  kF: () => (/* binding */ resultElement),
  su: () => (/* binding */ stored),
  LZ: () => (/* binding */ storedIdentifier)
});

// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/forecast/simulation/conventions.js
var conventions = __webpack_require__(9901);
// EXTERNAL MODULE: ./lib/objects/attributes.js
var attributes = __webpack_require__(4623);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/forecast/simulation/inventory.js
var inventory = __webpack_require__(697);
;// CONCATENATED MODULE: ./lib/forecast/simulation/expectations.js








/** The account, region or project where the provider block does not give it. */
const AMBIENT = new RegExp(`${symbol/* SYMBOL_OPEN */.ES}ambient \\w+${symbol/* SYMBOL_CLOSE */.ow}`);
/** The strings that a guard writes, or reads from variables and local values. */
const textsBehind = (0,cache/* oncePer */.Pu)((guard) => {
    const values = [];
    for (const { attribute, scope, instance, reads } of (0,inventory/* cellsBehind */.S1)(guard)) {
        for (const { cell } of reads)
            if (!(0,eval_cell/* dependsOnWorld */.XQ)(cell))
                values.push(cell.value);
        if (!attribute)
            continue;
        (0,walk/* walk */.GG)(attribute.value, (node) => {
            if (node.kind === 'literal' || node.kind === 'template')
                values.push(scope.evaluate(node, instance).value);
        });
    }
    // Only a text with several parts can hold a setting as one of them.
    return values.flatMap((value) => (0,attributes/* textsOf */.CB)(value) ?? []).filter((text) => /[:/]/.test(text));
});
/** A guard that writes out an account, as in an ARN, is applied in that account. The text takes the guard's word for it. */
function withExpectedSettings(object, text) {
    const pieces = text.split(AMBIENT);
    const rest = pieces.pop() ?? '';
    if (!pieces[0] || !rest)
        return text;
    const escaped = [...pieces, rest.charAt(0)].map((piece) => piece.replace(/[^\w\s]/g, '\\$&'));
    const start = new RegExp(`^${escaped.join('[^:/]+')}`);
    for (const guard of (0,inventory/* guardsAbove */.iY)(object)) {
        const expected = textsBehind(guard).find((one) => start.test(one));
        if (expected)
            return start.exec(expected)?.[0] + rest.slice(1);
    }
    return text;
}
function comparisonsIn(written, element) {
    const node = (0,walk/* ungroup */.bz)(written);
    if (node.kind !== 'binary')
        return [];
    const { operator, left, right } = node;
    if (operator === '&&')
        return [left, right].flatMap((side) => comparisonsIn(side, element));
    const isField = left.kind === 'traversal' && left.target.kind === 'name' && left.target.name === element;
    const field = operator === '==' && isField && (0,references/* selectedName */.FL)(left.steps[0]);
    return field ? [[field, right.kind === 'literal' && typeof right.value === 'string' ? right.value : undefined]] : [];
}
const filtersIn = (0,cache/* oncePer */.Pu)((module) => {
    const filters = [];
    for (const { value } of (0,declarations/* declarationsIn */.R)(module).flatMap(({ attributes }) => attributes))
        (0,walk/* walk */.GG)(value, (node) => {
            if (node.kind === 'for' && node.condition)
                filters.push(new Map(comparisonsIn(node.condition, node.valueName)));
        });
    return filters;
});
/**
 * A loop that picks an object by name often asks for more, as in `x.name == var.name && x.state == "ACTIVE"`. Its
 * author expects the object to be like that, so this is what the cloud is taken to say.
 */
function expectedFields(module, names) {
    return filtersIn(module)
        .filter((filter) => names.some((name) => filter.has(name)))
        .flatMap((filter) => [...filter])
        .flatMap(([field, value]) => (value === undefined ? [] : [[field, value]]));
}

;// CONCATENATED MODULE: ./lib/forecast/simulation/results.js










// What lookups return of the objects that they find.
const IDENTIFIER = /(^|[_.])(id|uid|arn|name|url|link|email|resource_version)$/;
/** An attribute as a lookup reads it back, after the apply that made it known. */
function stored(instance, path, type = model_type/* DYNAMIC */.u5) {
    const { value } = (0,attributes/* factOf */.yD)(instance, path);
    const written = (0,eval_value/* isSymbolic */.pE)(value) ? (0,symbol/* symbolicText */.SF)(value) : undefined;
    const text = written && withExpectedSettings(instance, written);
    if (text !== undefined && (0,text_match/* isPlain */.$i)(text))
        return text;
    const known = (0,eval_value/* isUnknown */.t8)(value) ? (0,symbol/* opaque */.OZ)(value.type, value.symbol) : value;
    const converted = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C6)(known, type));
    if (converted instanceof failure/* Failure */.HR)
        return (0,symbol/* opaque */.OZ)(type);
    return (0,eval_value/* isSymbolic */.pE)(converted) && text !== undefined ? { ...converted, symbol: () => text, notNull: true } : converted;
}
/** For a lookup that gives null where it finds nothing: an identifier of what it finds is neither null nor empty. */
function storedIdentifier(instance, path, type) {
    const value = stored(instance, path, type);
    if (!IDENTIFIER.test(path) || !((0,eval_value/* isSymbolic */.pE)(value) || (0,eval_value/* isNull */.kZ)(value)))
        return value;
    return (0,eval_value/* isSymbolic */.pE)(value) && ((0,attributes/* factOf */.yD)(instance, path).from || type.kind === 'number')
        ? { ...value, notNull: true }
        : `${path} of ${instance.address}`;
}
function resultElement(element, valueOf) {
    if (typeof element === 'string')
        return valueOf(element);
    return { ...(0,eval_value/* object */.Ik)(new Map(Object.entries(element).map(([name, path]) => [name, valueOf(path)]))), open: true };
}
/** An element of a list that we have no tested facts on. It has the resource's arguments, and `known` fields. */
function guessedElement(reader, found, known = {}) {
    const derived = found.block.mode === 'managed' ? (0,providers/* resourceType */.Vm)(found.block.type).derived : undefined;
    const own = ['id', ...found.arguments().map(([name]) => name), ...Object.keys(derived ?? {})];
    const names = (0,conventions/* namesOf */.e)(found);
    const paths = new Map([
        ['name', names[0] ?? 'name'],
        ...own.map((name) => [name, name]),
        ...Object.entries(known),
    ]);
    const entries = new Map([...paths].map(([field, path]) => [field, stored(found, path)]));
    for (const [field, value] of expectedFields(reader.scope.module, ['name', ...names]))
        if (!own.includes(field) && !names.includes(paths.get(field) ?? ''))
            entries.set(field, value);
    return { ...(0,eval_value/* object */.Ik)(entries), open: true };
}
/** One attribute of a list lookup that we have no facts on: names, IDs, or objects with the resource's arguments. */
function guessedList(reader, objects, attribute, type) {
    const isList = type.kind === 'dynamic'
        ? /(s|_collection|_list|_set|^result)$/.test(attribute)
        : type.kind === 'list' || type.kind === 'set';
    if (!isList)
        return undefined;
    const holdsIds = /(^|_)(ids|arns)$/.test(attribute);
    const holdsTexts = 'element' in type ? type.element.kind === 'string' : holdsIds || /(^|_)names$/.test(attribute);
    const items = objects.map((found) => holdsTexts ? stored(found, (!holdsIds && (0,conventions/* namesOf */.e)(found)[0]) || 'id') : guessedElement(reader, found));
    // A collection is one block that holds the list.
    return (0,eval_value/* tuple */.PV)(attribute.endsWith('_collection') ? [(0,eval_value/* object */.Ik)(new Map([['items', (0,eval_value/* tuple */.PV)(items)]]))] : items);
}


/***/ }),

/***/ 7244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lq: () => (/* binding */ argumentsFromWorld),
  g0: () => (/* binding */ guardsOf),
  i$: () => (/* binding */ plansOf),
  e2: () => (/* binding */ plansOverTime),
  JV: () => (/* binding */ simulate),
  is: () => (/* binding */ survivesDestroy)
});

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var eval_symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/model/address.js
var address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/objects/attributes.js
var attributes = __webpack_require__(4623);
// EXTERNAL MODULE: ./lib/forecast/state.js
var state = __webpack_require__(3712);
// EXTERNAL MODULE: ./lib/forecast/simulation/inventory.js
var inventory = __webpack_require__(697);
// EXTERNAL MODULE: ./lib/forecast/simulation/model-disk.js
var model_disk = __webpack_require__(6288);
// EXTERNAL MODULE: ./lib/eval/checkout-files.js
var checkout_files = __webpack_require__(7178);
// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/forecast/answers.js
var answers = __webpack_require__(8738);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/forecast/simulation/match.js
var match = __webpack_require__(7920);
// EXTERNAL MODULE: ./lib/forecast/simulation/object-index.js
var object_index = __webpack_require__(943);
// EXTERNAL MODULE: ./lib/forecast/simulation/observation.js
var observation = __webpack_require__(9651);
// EXTERNAL MODULE: ./lib/forecast/simulation/results.js + 1 modules
var results = __webpack_require__(2603);
// EXTERNAL MODULE: ./lib/forecast/simulation/scripts/answers.js + 2 modules
var scripts_answers = __webpack_require__(3803);
// EXTERNAL MODULE: ./lib/forecast/simulation/scripts/subject.js
var subject = __webpack_require__(6346);
;// CONCATENATED MODULE: ./lib/forecast/simulation/model-world.js




















const NOTHING = { objects: new Map(), provisioned: [] };
const FIRST_PLAN = Date.UTC(2030, 5, 15, 12, 10);
const BETWEEN_PLANS_MS = 61_000;
const UNMANAGED_OBJECT = 'not-managed-here';
/** In evaluation steps. */
const COMPARISON_COST = 20;
/** A cloud and a disk that hold the objects of the last apply, and nothing else. */
class ModelWorld {
    time;
    files;
    observations = new observation/* Observations */.k();
    /** Some lookup may or may not see one of our objects. */
    undecided = false;
    /** Some lookup would have had another answer if its dependency existed. */
    assumedEmpty = false;
    root;
    premises;
    objects;
    /** Destroyed blocks whose commands made something that nothing deletes. */
    leftByCommands;
    indexes = new Map();
    found = new Map();
    seenByScripts;
    constructor(root, premises, { objects, provisioned }, round) {
        this.root = root;
        this.premises = premises;
        this.objects = objects;
        this.leftByCommands = provisioned
            .filter(({ object, isDestroyed }) => isDestroyed && (0,model_disk/* localCommandsOf */.VP)(object, 'destroy').length === 0)
            .map(({ object }) => object);
        this.time = new Date(FIRST_PLAN + round * BETWEEN_PLANS_MS).toISOString().replace('.000', '');
        const files = (0,inventory/* inventoryOf */.o8)(root.tree).fileTypes.flatMap((type) => objects.get(type) ?? []);
        const { withoutOwnFiles } = premises;
        this.files = new model_disk/* ModelDisk */.H6({ checkout: root.files, isWritten: (0,checkout_files/* mayWriteFiles */._i)(root.tree), withoutOwnFiles, files, provisioned }, this.observations);
    }
    read(reader, attribute) {
        const { block, scope } = reader;
        if (block.mode !== 'data')
            return undefined;
        const { runsScript, zoneLists, changesAtEveryRead } = (0,providers/* dataSource */.Ex)(block.type);
        if (runsScript)
            return attribute === runsScript.result ? this.runScript(reader) : undefined;
        if (zoneLists?.includes(attribute))
            return zones(`${reader.address}.${attribute}`);
        const schema = (0,schema_of/* schemaOf */.pP)(scope, block);
        const type = schema ? (0,schema_of/* memberType */.tD)(schema, attribute) : model_type/* DYNAMIC */.u5;
        if (changesAtEveryRead?.includes(attribute))
            return (0,answers/* newAtEveryRead */.T6)(reader, attribute, type);
        const lookup = (0,inventory/* inventoryOf */.o8)(this.root.tree).lookups.get(block.type);
        if (!lookup || lookup.whenAbsent === 'unknown')
            return undefined;
        scope.evaluation.recorder.dependOn(eval_cell/* WORLD */.Py);
        const isDescribed = lookup.whenAbsent === 'empty' && lookup.row && Object.hasOwn(lookup.row.results, attribute);
        if (isDescribed && lookup.row)
            return this.readList(reader, lookup, lookup.row, attribute, type);
        if (lookup.whenAbsent === 'empty' && !(lookup.assumption && this.couldFindOurs(lookup)))
            return undefined;
        const found = this.find(reader, lookup);
        if (lookup.whenAbsent === 'empty')
            return found && (0,results/* guessedList */.XO)(reader, found, attribute, type);
        const [only, second] = found ?? [];
        if (only && !second)
            return (lookup.whenAbsent === 'null' ? results/* storedIdentifier */.LZ : results/* stored */.su)(only, attribute, type);
        const isNull = found && !only && lookup.whenAbsent === 'null' && !lookup.row.alwaysSet?.includes(attribute);
        if (!isNull || !this.couldFindOurs(lookup))
            return undefined;
        // Inside a nested block, providers give an empty string in place of null.
        return attribute.includes('.') ? '' : (0,eval_value/* nullOf */.lE)(type);
    }
    /** The ID of an object that a simulated apply made is like no other, which lets guards count and compare it. */
    attribute(instance, name, asConfigured) {
        const value = asConfigured();
        const { block, symbolName } = instance;
        if (name !== 'id' || block.mode !== 'managed' || !(0,eval_value/* isOpaque */.qp)(value))
            return value;
        const isAssigned = value.symbol() === (0,eval_symbol/* named */.KT)(`${symbolName}.id`)() && !(0,pending/* mayBeImported */.p3)(instance);
        return isAssigned ? `id-${Buffer.from(symbolName).toString('hex')}` : value;
    }
    couldFindOurs({ finds }) {
        return finds.some((type) => (0,inventory/* inventoryOf */.o8)(this.root.tree).managedTypes.has(type));
    }
    /** Undefined where we cannot tell which of our objects it returns. */
    find(reader, lookup) {
        return (0,cache/* cached */.PO)(this.found, reader, () => {
            const visible = () => lookup.finds.flatMap((type) => this.objects.get(type) ?? []);
            const index = (0,cache/* cached */.PO)(this.indexes, lookup, () => new object_index/* ObjectIndex */.u(visible()));
            const objects = index.sample ? this.search((0,match/* queryOf */.E2)(reader, lookup, index.sample), index) : [];
            this.undecided ||= !objects;
            return objects;
        });
    }
    search(query, index) {
        const { reader, lookup, asks } = query;
        const objects = [];
        for (const object of index.candidates(query.requirements)) {
            reader.scope.evaluation.recorder.spend(COMPARISON_COST);
            const { answer, matched, assumesName, isElsewhere } = (0,match/* matchOf */.HU)(query, object);
            // Nobody configures a provider twice for one place, so in this world two that may be apart are.
            if (isElsewhere)
                continue;
            // An object that is always there is no different from one of the rest of the cloud, which we take as unseen.
            if (answer === undefined && (0,inventory/* guardsAbove */.iY)(object).length > 0)
                return undefined;
            if (!answer)
                continue;
            objects.push(object);
            const assumption = assumesName ? 'assigned-name' : lookup.assumption;
            this.observations.add({ reader, asks, object, matched, assumption });
        }
        return objects;
    }
    readList(reader, lookup, row, attribute, declared) {
        const type = declared.kind === 'dynamic' ? (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5) : declared;
        const element = row.results[attribute];
        const objects = this.find(reader, lookup);
        if (!objects || element === undefined)
            return undefined;
        const isDependency = !this.couldFindOurs(lookup);
        const items = objects.map((found) => lookup.assumption && typeof element !== 'string'
            ? (0,results/* guessedElement */.FW)(reader, found, element)
            : (0,results/* resultElement */.kF)(element, (path) => (0,results/* stored */.su)(found, path)));
        if (items.length === 0 && (isDependency || row.nullWhenEmpty)) {
            if (this.premises.dependenciesExist === undefined)
                return undefined;
            this.assumedEmpty = true;
            if (!this.premises.dependenciesExist && row.nullWhenEmpty)
                return (0,eval_value/* nullOf */.lE)(type);
            if (this.premises.dependenciesExist && isDependency)
                items.push((0,results/* resultElement */.kF)(element, () => UNMANAGED_OBJECT));
        }
        const result = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C6)((0,eval_value/* tuple */.PV)(items), type));
        return result instanceof failure/* Failure */.HR ? undefined : result;
    }
    runScript(reader) {
        const answers = this.premises.scriptAnswers.get(reader.configAddress);
        if (!answers)
            return undefined;
        this.seenByScripts ??= new Map([...[...this.objects.values()].flat(), ...this.leftByCommands]
            .reverse()
            .flatMap((object) => (0,subject/* scriptsAbout */._)(object).map(({ script, asks, matched }) => [script.address, { asks, matched, object }])));
        const seen = this.seenByScripts.get(reader.address);
        const isCertain = [...answers.values()].every((answer) => answer.isCertain || answer.absent === answer.found);
        if (seen)
            this.observations.add({ ...seen, reader, assumption: isCertain ? 'script' : 'unread-script' });
        return (0,scripts_answers/* resultOf */.Bg)(reader, answers, seen !== undefined);
    }
}
/** Even an empty cloud has zones, and a guard often makes one object in each. */
function zones(symbol) {
    return (0,eval_value/* list */.p_)([0, 1, 2].map((at) => (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,eval_symbol/* named */.KT)(`${symbol}[${at}]`), { notNull: true })), model_type/* STRING */.An);
}

;// CONCATENATED MODULE: ./lib/forecast/simulation/rounds.js












/** Twice the period of a cycle through four resources. */
const MOST_ROUNDS = 16;
/** The clock is no part of the world's state, so it takes a few more rounds to see what follows it. */
const LEAST_ROUNDS_WITH_CLOCK = 4;
function guardsOf(evaluation) {
    const guards = new Map();
    for (const scope of evaluation.scopes()) {
        for (const block of (0,semantic_module/* repeatableBlocks */.W0)(scope.module)) {
            const cell = (0,inventory/* guardOf */.HY)(block) && scope.repetition(block);
            if (!cell || !(0,eval_cell/* dependsOnWorld */.XQ)(cell))
                continue;
            guards.set((0,address/* inModule */.ge)(scope.address, block.address), { cell, keys: scope.instances(block)?.map(({ key }) => key) });
        }
    }
    return guards;
}
/** The arguments that an apply can change. */
function argumentsFromWorld(instances) {
    return instances.flatMap((instance) => instance.arguments().map(([, cell]) => cell)).filter(eval_cell/* dependsOnWorld */.XQ);
}
/** Destroying it only takes it out of the state. */
function survivesDestroy(instance) {
    const { block } = instance;
    if (block.mode !== 'managed')
        return false;
    if ((0,providers/* lifecycleOf */.o0)(block.type).neverDeleted || (0,state/* allowsDestroy */.Pu)(instance) === false)
        return true;
    const settings = Object.entries((0,attributes/* providerFactsOf */.os)(instance)?.keptOnDestroy ?? {});
    return settings.some(([name, value]) => instance.argument(name)?.value === value);
}
function unreadCalls(evaluation) {
    return evaluation
        .scopes()
        .flatMap((scope) => [...scope.module.calls.values()].flatMap((call) => scope.tree.children.has(call.name) ? [] : (scope.instances(call) ?? [])));
}
/** What an apply leaves, given what was there before it. */
function contentsAfter(evaluation, before) {
    const { observedTypes, hasScript, hasProvisioner } = (0,inventory/* inventoryOf */.o8)(evaluation.root.tree);
    const objects = (0,inventory/* managedInstances */.KD)(evaluation, hasScript || hasProvisioner ? undefined : observedTypes);
    // A module that we cannot read stands for its objects, which only a script can be seen to ask about.
    if (hasScript)
        objects.set('module', unreadCalls(evaluation));
    const planned = new Map([...objects.values()].flat().map((object) => [object.address, object]));
    for (const [type, earlier] of before.objects) {
        const survivors = earlier.filter((one) => !planned.has(one.address) && survivesDestroy(one));
        if (survivors.length > 0)
            objects.set(type, [...(objects.get(type) ?? []), ...survivors]);
    }
    const runsCommand = (object) => (0,inventory/* guardsAbove */.iY)(object).length > 0 && (0,model_disk/* localCommandsOf */.VP)(object, 'create').length > 0;
    const running = hasProvisioner ? [...planned.values()].filter(runsCommand) : [];
    const provisioned = [
        ...running.map((object) => ({ object, isDestroyed: false })),
        ...before.provisioned
            .filter(({ object }) => !planned.has(object.address))
            .map(({ object }) => ({ object, isDestroyed: true })),
    ];
    return { objects, provisioned };
}
/** Makes one plan after another, a minute apart. Each takes over from the first what no world can change. */
function plansOf(start, planValues) {
    let [first, round] = [undefined, 0];
    return (premises, contents = NOTHING) => {
        const world = new ModelWorld(start.root, premises, contents, round++);
        const evaluation = (first ?? start).inWorld(world, planValues);
        first ??= evaluation;
        return { world, evaluation };
    };
}
/** For a root whose applies change nothing that it reads. Only what is asked for is evaluated. */
function plansOverTime(start, premises, planValues) {
    const next = plansOf(start, planValues);
    return Array.from({ length: readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 1 }, () => next(premises));
}
function readsClock({ root }) {
    return (0,inventory/* inventoryOf */.o8)(root.tree).modules.some((module) => (0,declarations/* callsIn */.T)(module).has('plantimestamp'));
}
/** Applies to an empty world again and again, until the world is as it was before. */
function simulate(start, premises, planValues) {
    const { observedTypes } = (0,inventory/* inventoryOf */.o8)(start.root.tree);
    const leastRounds = readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 0;
    const rounds = [];
    const states = [];
    const next = plansOf(start, planValues);
    let contents = NOTHING;
    while (rounds.length < MOST_ROUNDS) {
        const { world, evaluation } = next(premises, contents);
        const guards = guardsOf(evaluation);
        contents = contentsAfter(evaluation, contents);
        const { objects } = contents;
        const observed = argumentsFromWorld([...observedTypes].flatMap((type) => objects.get(type) ?? []));
        const state = JSON.stringify([
            [...guards].map(([address, { keys }]) => [address, keys]),
            observed.map(({ value }) => ((0,eval_value/* isWhollyKnown */.nH)(value) ? (0,eval_symbol/* fingerprint */.Rj)(value) : '')),
        ]);
        rounds.push({ evaluation, world, guards });
        const earlier = states.indexOf(state);
        if (earlier >= 0 && rounds.length >= leastRounds)
            return { premises, rounds, steady: rounds.slice(earlier + 1), reachedBound: false };
        states.push(state);
    }
    return { premises, rounds, steady: rounds.slice(MOST_ROUNDS / 2), reachedBound: true };
}


/***/ }),

/***/ 3803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bb: () => (/* binding */ chooseAnswers),
  AT: () => (/* binding */ questionsByGuard),
  Bg: () => (/* binding */ resultOf)
});

// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/type.js
var type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
// EXTERNAL MODULE: ./lib/forecast/simulation/inventory.js
var inventory = __webpack_require__(697);
// EXTERNAL MODULE: ./lib/forecast/simulation/scripts/program.js + 1 modules
var program = __webpack_require__(1577);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var semantic_constants = __webpack_require__(4513);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/flow/follow.js
var follow = __webpack_require__(4535);
// EXTERNAL MODULE: ./lib/flow/sources.js
var sources = __webpack_require__(4322);
;// CONCATENATED MODULE: ./lib/forecast/simulation/scripts/questions.js







const ANY_KEY = '*';
const NAMES_IN_JSON = '<names in JSON>';
const NAMES_WITH_COMMAS = '<names with commas>';
/** Answers in which a script repeats the names that it was asked about, to say that they exist. */
const ECHOES = new Map([
    [NAMES_IN_JSON, (names) => JSON.stringify(names)],
    [NAMES_WITH_COMMAS, (names) => names.join()],
]);
const ANOTHER_ANSWER = 'another-answer';
/** The script leaves the key out, which `can()` tells. */
const NO_ANSWER = '<no such key>';
function expressionsBehind({ node, expression }) {
    return (0,sources/* sourcesOf */.u0)(node, expression).filter((source) => source.kind === 'expression');
}
/** The result of each script behind an expression, by the script's address. */
function resultsBehind({ node, expression }) {
    const results = new Map();
    for (const source of (0,sources/* blocksBehind */.rI)(node, expression)) {
        const result = source.block.mode === 'data' && (0,providers/* dataSource */.Ex)(source.block.type).runsScript?.result;
        if (result)
            results.set((0,graph/* addressOf */.ci)(source), result);
    }
    return results;
}
function readAt(node, part, results) {
    const [operand, key] = part.kind === 'call' && part.name === 'lookup' ? part.args : [part];
    if (operand?.kind !== 'traversal')
        return [];
    const followed = (0,follow/* follow */.e6)(node, operand);
    const script = followed.referent?.kind === 'resource' && (0,graph/* addressOf */.ci)({ ...followed, block: followed.referent.block });
    // The name that a loop binds cannot be followed, so it may stand for any of the scripts.
    return [...results].flatMap(([address, result]) => {
        const steps = followed.referent?.steps ?? operand.steps;
        const at = script && script !== address ? -1 : steps.findIndex((step) => (0,references/* selectedName */.FL)(step) === result);
        if (at < 0 || (!key && !steps[at + 1]))
            return [];
        return [{ script: address, key: (key ? (0,semantic_constants/* literalString */.dc)(key) : (0,references/* selectedName */.FL)(steps[at + 1])) ?? ANY_KEY }];
    });
}
function readsBehind(start, results) {
    const reads = [];
    for (const { node, expression } of expressionsBehind(start))
        (0,walk/* walk */.GG)(expression, (part) => reads.push(...readAt(node, part, results)));
    return reads;
}
/** An operand and the constants that it is compared with. */
function comparisonsAt(part) {
    if (part.kind === 'binary' && (part.operator === '==' || part.operator === '!='))
        return [
            [part.left, [part.right]],
            [part.right, [part.left]],
        ];
    const [first, second] = part.kind === 'call' ? part.args : [];
    if (part.kind !== 'call' || !first || !second)
        return [];
    if (['regex', 'regexall'].includes(part.name))
        return [[second, [first]]];
    if (['startswith', 'endswith', 'strcontains'].includes(part.name))
        return [[first, [second]]];
    return part.name === 'contains' && first.kind === 'tuple' ? [[second, first.items]] : [];
}
/** For a guard that compares the answer with no constant: what its conversions can tell apart. */
function convertibleAnswers({ node, expression }) {
    const calls = (0,sources/* sourcesOf */.u0)(node, expression).flatMap((source) => (source.kind === 'call' ? source.call.name : []));
    const others = calls.includes('jsondecode') ? ['[]', NAMES_IN_JSON] : ['1', '0', '', NAMES_WITH_COMMAS];
    return ['true', 'false', ...others, ...(calls.includes('can') ? [NO_ANSWER] : [])];
}
/** What a guard asks of scripts, through any locals, inputs and outputs. */
function questionsOf(guard) {
    const results = resultsBehind(guard);
    if (results.size === 0)
        return [];
    const idOf = ({ script, key }) => `${script} ${key}`;
    const questions = new Map(readsBehind(guard, results).map((read) => [idOf(read), { ...read, words: new Set() }]));
    for (const { node, expression } of expressionsBehind(guard)) {
        (0,walk/* walk */.GG)(expression, (part) => {
            for (const [operand, constants] of comparisonsAt(part)) {
                const words = constants.flatMap((constant) => (0,semantic_constants/* literalString */.dc)((0,walk/* ungroup */.bz)((0,follow/* follow */.e6)(node, constant).expression)) ?? []);
                for (const read of words.length > 0 ? readsBehind({ node, expression: operand }, results) : [])
                    for (const word of words)
                        questions.get(idOf(read))?.words.add(word);
            }
        });
    }
    return [...questions.values()].map(({ script, key, words }) => ({
        script,
        key,
        answers: words.size > 0 ? [...words, ANOTHER_ANSWER] : convertibleAnswers(guard),
    }));
}

// EXTERNAL MODULE: ./lib/model/truth.js
var truth = __webpack_require__(8759);
;// CONCATENATED MODULE: ./lib/forecast/simulation/scripts/sense.js

function senseOfShellTest(written) {
    const test = written.trim();
    if (test.startsWith('!'))
        return (0,truth/* not */.AU)(senseOfShellTest(test.slice(1)));
    const inBrackets = /^(?:\[\[?|test)\s(.*?)[\s\]]*$/.exec(test)?.[1]?.trim();
    // A command succeeds when it finds its object, unless it is searching an error message.
    if (inBrackets === undefined)
        return /&&|\|\||grep\s+-\w*v|2>&1\s*\|(?!\|)/.test(test) ? undefined : true;
    if (inBrackets.startsWith('!'))
        return (0,truth/* not */.AU)(senseOfShellTest(`[ ${inBrackets.slice(1)} ]`));
    if (/\s(-a|-o|&&|\|\|)\s/.test(inBrackets))
        return undefined;
    if (/^-[defnLrs]\s|^"?\$\?"?\s+(-eq|==?)\s+"?0"?$/.test(inBrackets))
        return true;
    return /^-z\s|^"?\$\?"?\s+(-ne|!=|-gt)\s+"?0"?$/.test(inBrackets) ? false : undefined;
}
function senseOfPythonTest(written) {
    const test = written.trim();
    if (/^not\s/.test(test))
        return (0,truth/* not */.AU)(senseOfPythonTest(test.slice(4)));
    if (/^any\(/.test(test) && !/\bnot\b|!=/.test(test))
        return true;
    if (/\s(and|or|if)\s/.test(test))
        return undefined;
    if (/\snot in\s|\sis None$/.test(test))
        return false;
    return /\b(exists|is_?file|is_?dir)\(|\sin\s|\sis not None$|returncode\s*==\s*0$/.test(test) || undefined;
}
/** Without an `else`, the other answer is a default that stands elsewhere in the script. */
function branchesIn(code, pattern, senseOf) {
    return [...code.matchAll(pattern)].map((match) => {
        const { test = '', yes = '', no = code.replace(match[0], '') } = match.groups ?? {};
        return { holdsIfFound: senseOf(test), whenTrue: yes, whenFalse: no };
    });
}
function shellBranches(code) {
    const conditional = /\bif\s(?<test>[^\n]*?)[;\n]\s*then\b(?<yes>[^]*?)(?:\belse\b(?<no>[^]*?))?\bfi\b/g;
    const chain = /(?:^|;)(?!\s*(?:el)?if\s)(?<test>[^\n;]+?)&&(?<yes>[^\n;]+?)(?:\|\|(?<no>[^\n;]+))?(?=;|$)/gm;
    return [conditional, chain].flatMap((pattern) => branchesIn(code, pattern, senseOfShellTest));
}
function pythonBranches(code) {
    const valueOf = (name) => new RegExp(`^\\s*${name} = (.*)`, 'm').exec(code)?.[1] ?? '';
    const senseOf = (test) => senseOfPythonTest(/^\w+$/.test(test) ? valueOf(test) : test);
    const inline = /(?<yes>"[^"]*"|'[^']*')\s+if\s+(?<test>.+?)\s+else\s+(?<no>"[^"]*"|'[^']*')/g;
    const block = /^(?<indent> *)if (?<test>.+):\n(?<yes>(?:\k<indent> .*\n?)+)(?:\k<indent>else:\n(?<no>(?:\k<indent> .*\n?)+))?/gm;
    const attempt = /^(?<indent> *)try:\n(?<yes>(?:\k<indent> .*\n)+)\k<indent>except.*:\n(?<no>(?:\k<indent> .*\n?)+)/gm;
    const spelt = branchesIn(code, /\bstr\((?<test>.+?)\)\.lower\(\)/g, senseOf);
    return [
        ...[inline, block].flatMap((pattern) => branchesIn(code, pattern, senseOf)),
        ...branchesIn(code.toLowerCase(), attempt, () => true),
        ...spelt.map((branch) => ({ ...branch, whenTrue: 'true', whenFalse: 'false' })),
    ];
}
function writes(code, answer) {
    return code.split(/[\s"'\\:=,;{}()]+/).includes(answer);
}
/** Whether a script gives this answer when it finds its object, or when it does not. Undefined unless its own tests show it. */
function meansFound(program, answer) {
    if (!program.language || answer === '')
        return undefined;
    const branches = (program.language === 'shell' ? shellBranches : pythonBranches)(program.code);
    const [first, ...others] = branches
        .filter(({ whenTrue, whenFalse }) => writes(whenTrue, answer) !== writes(whenFalse, answer))
        .map(({ holdsIfFound, whenTrue }) => (writes(whenTrue, answer) ? holdsIfFound : (0,truth/* not */.AU)(holdsIfFound)));
    return others.every((other) => other === first) ? first : undefined;
}

// EXTERNAL MODULE: ./lib/forecast/simulation/scripts/subject.js
var subject = __webpack_require__(6346);
;// CONCATENATED MODULE: ./lib/forecast/simulation/scripts/answers.js











const MOST_TRIALS = 64;
/** By the address of each resource or module call whose guard reads a script. */
const questionsByGuard = (0,cache/* oncePer */.Pu)((tree) => {
    const byGuard = new Map();
    for (const { node, block } of (0,graph/* graphOf */.cQ)(tree).allBlocks()) {
        const expression = (0,inventory/* guardOf */.HY)(block);
        const questions = expression ? questionsOf({ node, expression }) : [];
        if (questions.length > 0)
            byGuard.set((0,graph/* addressOf */.ci)({ node, block }), { node, block, questions });
    }
    return byGuard;
});
function setOnce(answers, { script, key }, answer) {
    const ofScript = (0,cache/* cached */.PO)(answers, script, () => new Map());
    if (!ofScript.has(key))
        ofScript.set(key, answer);
}
/** Trials count through all the combinations of answers for each guard, and try all guards at once. */
function answersOfTrial(guards, trial) {
    const answers = new Map();
    for (const questions of guards) {
        let rest = trial;
        for (const question of questions) {
            const word = question.answers[rest % question.answers.length] ?? '';
            rest = Math.floor(rest / question.answers.length);
            setOnce(answers, question, { absent: word, found: word, isCertain: false });
        }
    }
    return answers;
}
function objectsOf(instance) {
    const { child } = instance;
    const inside = child && (0,semantic_module/* repeatableBlocks */.W0)(child.module).flatMap((block) => child.instances(block) ?? []);
    return inside?.flatMap(objectsOf) ?? [instance];
}
/** For the guards that these answers decide. */
function resultsOf(evaluation, answers) {
    const guards = questionsByGuard(evaluation.root.tree);
    const results = new Map();
    for (const [address, { node, block, questions }] of guards) {
        for (const instances of evaluation.scopesAt(node).map((scope) => scope.instances(block))) {
            if (!instances)
                continue;
            const result = (0,cache/* cached */.PO)(results, address, () => ({
                answers,
                instances: 0,
                scripts: new Map(),
                listsAnswer: false,
            }));
            result.instances += instances.length;
            // The instances of one block are alike in this.
            for (const { script } of instances.slice(0, 1).flatMap(objectsOf).flatMap(subject/* scriptsAbout */._))
                result.scripts.set(script.configAddress, script);
            const isOfAnswer = (key) => questions.some((question) => wordOf(result, question) === 'true') && String(key).includes('true');
            result.listsAnswer ||= isOfAnswer(instances[0]?.key);
        }
    }
    return results;
}
function wordOf({ answers }, { script, key }) {
    return answers.get(script)?.get(key)?.absent ?? '';
}
/** `creates` is the answer under which the guard creates the object, and `skips` the other. */
function oriented(script, creates, skips) {
    const senseOf = (word) => script && meansFound((0,program/* programOf */.o)(script), word);
    const [ofCreates, ofSkips] = [senseOf(creates), senseOf(skips)];
    const isCertain = ofCreates !== ofSkips;
    const isReversed = isCertain && (ofCreates === true || ofSkips === false);
    return isReversed ? { absent: skips, found: creates, isCertain } : { absent: creates, found: skips, isCertain };
}
/** `tryOut` evaluates the root with scripts that give these answers. */
function chooseAnswers(tree, tryOut) {
    const guards = questionsByGuard(tree);
    const lists = [...guards.values()].map(({ questions }) => questions);
    const combinations = lists.map((questions) => questions.reduce((product, { answers }) => product * answers.length, 1));
    const trials = Array.from({ length: Math.min(MOST_TRIALS, Math.max(0, ...combinations)) }, (_, trial) => {
        const answers = answersOfTrial(lists, trial);
        return resultsOf(tryOut(answers), answers);
    });
    const ranked = [...guards].flatMap(([address, { questions }]) => {
        const results = trials.flatMap((trial) => trial.get(address) ?? []).sort((a, b) => b.instances - a.instances);
        const most = results.find((result) => !questions.some((question) => ECHOES.has(wordOf(result, question))));
        if (!most || results.some(({ listsAnswer }) => listsAnswer))
            return [];
        return [{ questions, most, fewer: results.filter(({ instances }) => instances < most.instances) }];
    });
    const chosen = new Map();
    // A script that is about none of our objects always gives the answer that lets the first block be created.
    for (const { questions, most, fewer } of ranked.sort((a, b) => b.most.scripts.size - a.most.scripts.size)) {
        const others = questions.filter(({ script }) => !most.scripts.has(script));
        const least = fewer.find((result) => others.every((other) => wordOf(result, other) === wordOf(most, other))) ?? most;
        for (const question of questions) {
            const [creates, skips] = [wordOf(most, question), wordOf(least, question)];
            setOnce(chosen, question, oriented(most.scripts.get(question.script), creates, skips));
        }
    }
    return chosen;
}
/** A script's `result`. A key that the guard computes is taken to be one of the names that the script is given. */
function resultOf(script, answers, isFound) {
    const { names } = (0,program/* programOf */.o)(script);
    const words = [...answers].map(([key, { absent, found }]) => [key, isFound ? found : absent]);
    const given = words.filter(([, word]) => word !== NO_ANSWER);
    const entries = given.flatMap(([key, word]) => {
        const text = ECHOES.get(word)?.(names) ?? word;
        const answer = (0,text_match/* isPlain */.$i)(text) ? text : (0,symbol/* opaque */.OZ)(type/* STRING */.An, () => text, { notNull: true });
        return (key === ANY_KEY ? names : [key]).map((name) => [name, answer]);
    });
    return { kind: 'map', element: type/* STRING */.An, entries: new Map(entries), open: given.length === words.length };
}


/***/ }),

/***/ 1577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ programOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/objects/attributes.js
var attributes = __webpack_require__(4623);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
;// CONCATENATED MODULE: ./lib/forecast/simulation/scripts/effects.js
const setOf = (names) => new Set(names.split(' '));
const SHELL_KEYWORDS = setOf('if then elif else fi do done while until esac ! { } time exec command');
/** They work on their arguments and their input alone. */
const TEXT_COMMANDS = setOf(': [ [[ base64 basename bc case cut date declare dirname echo eval exit export expr false fold for function local md5sum ' +
    'printf read readonly return rev seq set sha1sum sha256sum shift sleep test tr true uniq unset');
/** They also read the files that they are given. */
const FILE_COMMANDS = setOf('awk cat cd egrep find git grep head jq ls readlink realpath sed sort stat tail wc');
const FILE_TEST = /(\[|\btest)\s+(!\s+)?-[defhLrswx]\s|(?<!<)<\s*["$\w./]/;
const TEXT_MODULES = setOf('__future__ argparse base64 collections datetime fnmatch functools hashlib ipaddress itertools json math re string sys ' +
    'textwrap time typing uuid');
const FILE_MODULES = setOf('csv glob io os pathlib shutil stat yaml');
/** The first word of each command. Quoted text holds none, unless in `$(...)`. */
function commandsIn(code) {
    const bare = code
        .replace(/<<-?\s*['"]?(\w+)['"]?.*\n([^]*?)\n\s*\1\b/g, (_, __, body) => (body.includes('$(') ? body : ''))
        .replace(/'[^']*'|"(?:[^"\\]|\\[^])*"/g, (quoted) => /^".*(\$\(|`)/s.test(quoted) ? `_${quoted.slice(1, -1)}` : '_')
        .replace(/\$\{[^}]*\}|\$?\(\([^]*?\)\)|\[\[.*?\]\]|\d?>&\d|&>/g, ' ')
        // The patterns of a `case`, and the head of a function.
        .replace(/(\bin|;;)\s+\(?[^\s()]+(\s*\|\s*[^\s()]+)*\)|\b\w+\s*\(\)/g, ';');
    const functions = new Set(code.match(/\b\w+(?=\s*\(\))/g));
    return bare.split(/[\n;|&(`]/).flatMap((command) => {
        const name = command.split(/[\s)]+/).find((word) => word && !SHELL_KEYWORDS.has(word) && !/^\w+=/.test(word));
        return name === undefined || functions.has(name) ? [] : [name];
    });
}
function accessOfShell(code) {
    const commands = commandsIn(code).filter((name) => !TEXT_COMMANDS.has(name));
    if (commands.some((name) => !FILE_COMMANDS.has(name)) || /\bgit (ls-remote|fetch)\b/.test(code))
        return 'anything';
    // `jq` and `grep` are mostly filters, and a script that only judges a name has no other use for them.
    const readsFiles = commands.some((name) => !['jq', 'grep', 'egrep', 'sed', 'awk'].includes(name));
    return readsFiles || FILE_TEST.test(code) || /\bgrep\b[^|\n]*\s"?\$\{?\w+\}?"?\s*(2?>|;|&&|$)/m.test(code)
        ? 'disk'
        : 'input';
}
function accessOfPython(code) {
    const imported = [...code.matchAll(/(?:^|;)\s*(?:from\s+(\w+)|import\s+([\w., ]+))/gm)]
        .flatMap(([, from, names]) => from ?? names?.split(',') ?? [])
        .map((name) => /\w+/.exec(name)?.[0] ?? '')
        .filter((name) => !TEXT_MODULES.has(name));
    if (imported.some((name) => !FILE_MODULES.has(name)) || /\b(system|popen|__import__)\(/.test(code))
        return 'anything';
    return imported.length > 0 || /\bopen\(/.test(code) ? 'disk' : 'input';
}
/** A script that we cannot read may do anything. */
function accessOf(code, language) {
    return language === 'shell' ? accessOfShell(code) : language === 'python' ? accessOfPython(code) : 'anything';
}

;// CONCATENATED MODULE: ./lib/forecast/simulation/scripts/program.js








const SHELL = /(^|[/ ])(ba|da|z|k)?sh$/;
const PYTHON = /(^|[/ ])python[\d.]*$/;
const WORD = /[^\s"';|&]+/g;
const SCRIPT_FILE = /\.(sh|bash|py|js|mjs|rb|ps1)$/;
function stringsIn(value) {
    const parts = (0,eval_value/* certainParts */.rF)(value).flatMap(stringsIn);
    return parts.length > 0 ? parts : [(0,symbol/* symbolicText */.SF)(value) ?? []].flat();
}
function fileNamed(script, word) {
    const folder = (0,attributes/* filePath */.s$)(script.argument('working_dir')?.value ?? '.') ?? '.';
    const path = external_node_path_.posix.join(folder, (0,attributes/* filePath */.s$)(word) ?? '');
    const content = (0,text_match/* isPlain */.$i)(path) ? script.scope.evaluation.root.files.read(path) : undefined;
    return content && new TextDecoder().decode(content);
}
function languageOf(interpreter) {
    return SHELL.test(interpreter) ? 'shell' : PYTHON.test(interpreter) ? 'python' : undefined;
}
/** The code that a command runs, and the interpreter that runs it. */
function codeOf(script, [command = '', ...rest]) {
    const flag = rest.findIndex((word) => /^-\w*c$/.test(word));
    const inline = flag >= 0 && languageOf(command) ? rest[flag + 1] : undefined;
    if (inline !== undefined) {
        const called = (inline.match(WORD) ?? []).filter((word) => SCRIPT_FILE.test(word));
        return {
            code: [inline, ...called.flatMap((word) => fileNamed(script, word) ?? [])].join('\n'),
            interpreter: command,
        };
    }
    const path = languageOf(command)
        ? rest.find((word) => !word.startsWith('-'))
        : rest.find((word) => SCRIPT_FILE.test(word));
    const file = fileNamed(script, path ?? command);
    if (file !== undefined)
        return { code: file, interpreter: path ? command : (/^#!(.*?)(?: -.*)?\s*$/m.exec(file)?.[1] ?? '') };
    // A command that runs no script is a line of shell, as far as what it reads goes.
    return { code: [command, ...rest].join(' '), interpreter: path ? '' : 'sh' };
}
/** The instances of one block mostly run the same code. */
const lastRead = new WeakMap();
const programOf = (0,cache/* oncePer */.Pu)((script) => {
    const given = script.arguments().map(([, { range, value }]) => ({ range, words: stringsIn(value) }));
    const argument = script.block.mode === 'data' ? (0,providers/* dataSource */.Ex)(script.block.type).runsScript?.program : undefined;
    const written = codeOf(script, stringsIn(script.argument(argument ?? '')?.value ?? ''));
    // Shell and Python write comments and continued lines alike.
    const code = written.code
        .replaceAll('\r\n', '\n')
        .replaceAll('\\\n', ' ')
        .replace(/(^|\s)#.*/g, '$1');
    const language = languageOf(written.interpreter);
    const last = lastRead.get(script.block);
    const names = given
        .flatMap(({ words }) => words.filter((word) => !languageOf(word) && !SCRIPT_FILE.test(word) && !word.startsWith('-')))
        .flatMap((word) => word.match(/[^\s,"[\]]+/g) ?? []);
    const access = last?.code === code && last.language === language ? last.access : accessOf(code, language);
    const program = { given, names, code, language, access };
    lastRead.set(script.block, program);
    return program;
});


/***/ }),

/***/ 6346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ scriptsAbout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5961);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9795);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9901);
/* harmony import */ var _objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4623);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(697);
/* harmony import */ var _model_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6288);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1497);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1577);











/** A folder by its name, and not by a shell variable. */
const ENDS_IN_FOLDER = /(^|[\s"'=/])[\w-]+\/$/;
const SHORTEST_NAME = 3;
/** An operand or the value of `--name`, if it has a dash, a dot or a slash. The value of another option may be a region. */
const NAME_IN_COMMAND = /(?<=\s)(?<!\s--(?![\w-]*name\s)[\w-]+\s)\w[\w./]*[-./][\w./-]+/g;
/** The name of an object of which there is usually no other, so that a script need not give it. */
const ONLY_ONE = ['default', '(default)'];
/** Whether the script may put the name together, from words that it is given and text of its own. */
function composes({ code }, words, name) {
    const parts = words.filter((word) => word.length > 1 && name.includes(word)).sort((a, b) => b.length - a.length);
    const rest = parts.reduce((pieces, part) => pieces.flatMap((piece) => piece.split(part)), [name]);
    return rest.length > 1 && rest.every((piece) => code.includes(piece) || /^\W?$/.test(piece));
}
/** The argument that gives the script this name, or that names the file of code which holds it. */
function whereGiven(program, name, isFile = false) {
    const { given, code } = program;
    const isHere = (before) => !isFile || !ENDS_IN_FOLDER.test(before);
    const isName = (word) => (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(word, name, isHere) || (isFile && word === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name));
    // A short plain word is too likely to stand in a script by chance, unless in quotes or as the value of an option.
    const isDistinctive = (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlain */ .$i)(name) && (name.length >= 12 || /[^a-z]/i.test(name));
    const inCode = isDistinctive
        ? (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(code, name, isHere)
        : [`"${name}"`, `'${name}'`, `name ${name} `].some((one) => code.includes(one));
    const allWords = given.flatMap(({ words }) => words);
    return (given.find(({ words }) => words.some(isName)) ??
        (inCode || composes(program, allWords, name) ? given[0] : undefined))?.range;
}
function byName(program, object, paths, file) {
    for (const path of paths) {
        const { value, from } = (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path);
        const names = path === file ? [(0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .filePath */ .s$)(value) ?? ''] : ((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .textsOf */ .CB)(value) ?? []).map((text) => text.replace(/^https:\/\//, ''));
        for (const name of names.filter(({ length }) => length >= SHORTEST_NAME)) {
            const ask = whereGiven(program, name, path === file);
            if (ask)
                return { asks: [ask], matched: from ? [from] : [] };
        }
    }
    return undefined;
}
/** A link between objects has no name, but is known by its ends. Something of which there is only one is known by its kind. */
function byDescription(program, object, type) {
    const places = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(type)?.placeArguments ?? [];
    const ends = object
        .arguments()
        .flatMap(([name]) => (places.includes(name) ? [] : (byName(program, object, [name]) ?? [])));
    const code = program.code.toLowerCase();
    const namesKind = type.split('_').every((word, at) => at === 0 || code.includes(word.replace(/y$/, '')));
    if (ends.length < 2 && !namesKind)
        return undefined;
    return { asks: [...new Set(ends.flatMap(({ asks }) => asks))], matched: ends.flatMap(({ matched }) => matched) };
}
/** A block that only runs commands stands for what they make. Only a script that we can read shows that it asks about that. */
function byCommands(program, object) {
    const triggers = object
        .arguments()
        .flatMap(([, { value }]) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .certainParts */ .rF)(value).flatMap((part) => (0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .textsOf */ .CB)(part) ?? []));
    for (const { text, range } of program.language ? (0,_model_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .localCommandsOf */ .VP)(object, 'create') : []) {
        const names = [...triggers.filter((name) => (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(text, name)), ...(text.match(NAME_IN_COMMAND) ?? [])];
        const [ask] = names.flatMap((name) => (name.length >= SHORTEST_NAME && whereGiven(program, name)) || []);
        if (ask)
            return { asks: [ask], matched: [range] };
    }
    return undefined;
}
/** We cannot run a script. If it can look where one of our objects is, and is told which, we take it to say whether that exists. */
function mentionOf(program, object) {
    const { block } = object;
    const { access } = program;
    if (access === 'input')
        return undefined;
    if (block.mode === 'module')
        return access === 'disk' ? undefined : byName(program, object, namingInputsOf(object));
    const writesFile = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .fileArgumentOf */ .lK)(block.type);
    if (!writesFile && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(block.type)?.isLocal)
        return byCommands(program, object);
    if (!writesFile && access === 'disk')
        return undefined;
    const written = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .e)(object);
    const derived = (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .derivedText */ .nZ)(object, 'name') === undefined ? [] : ['name'];
    const named = byName(program, object, [...written, ...derived], writesFile);
    const isOnlyOne = written.every((path) => ONLY_ONE.includes((0,_objects_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path).value));
    return named ?? (isOnlyOne ? byDescription(program, object, block.type) : undefined);
}
/** Of a module that we cannot read. */
function namingInputsOf({ block }) {
    return [...block.arguments.attributes.keys()].filter((name) => /^(\w+_)?name$|^(bucket|identifier)$/.test(name));
}
/** The scripts that decide whether an object exists, and that are asked about it. */
function scriptsAbout(object) {
    return (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .guardsAbove */ .iY)(object).flatMap((guard) => scriptsBehind(guard).flatMap((byKey) => {
        // A script that runs for each key is about the object with that key.
        const own = byKey.get(object.key);
        return (own ? [own] : [...byKey.values()]).flatMap((script) => {
            const mention = mentionOf((0,_program_js__WEBPACK_IMPORTED_MODULE_9__/* .programOf */ .o)(script), object);
            return mention ? [{ ...mention, script }] : [];
        });
    }));
}
/** The instances of each script that a guard reads. */
const scriptsBehind = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_10__/* .oncePer */ .Pu)((guard) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .cellsBehind */ .S1)(guard).flatMap(({ kind, scope, block }) => kind === 'attribute' && block?.mode === 'data' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .dataSource */ .Ex)(block.type).runsScript
    ? [new Map(scope.instances(block)?.map((script) => [script.key, script]))]
    : []));


/***/ }),

/***/ 2774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fullTextOf)
/* harmony export */ });
/** All that tofu said, for recognising an error. It may hold a part of a secret, so it must never be printed. */
function fullTextOf({ summary, detail, verbatim }) {
    return verbatim ?? `${summary} ${detail}`;
}


/***/ }),

/***/ 4591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** A word for a command line that someone pastes into a POSIX shell. */
function shellWord(word) {
    return /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 4623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ pathBelow),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Gi: () => (/* binding */ entryIn),
/* harmony export */   Xn: () => (/* binding */ descend),
/* harmony export */   l0: () => (/* binding */ partAt),
/* harmony export */   os: () => (/* binding */ providerFactsOf),
/* harmony export */   s$: () => (/* binding */ filePath),
/* harmony export */   yD: () => (/* binding */ factOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5961);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5696);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5617);








function providerFactsOf({ block }) {
    return block.mode === 'module' ? undefined : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .providerOf */ .lc)(block.type);
}
/**
 * Follows attribute names into a value. It looks through the one nested block of a type, and across several.
 * Undefined where we cannot see that far.
 */
function partAt(value, path) {
    const [name, ...rest] = path;
    if (name === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value))
        return value;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value)) {
        const [first = _eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq, second] = value.items;
        return second === undefined ? partAt(first, path) : (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(value.items.map((item) => descend(item, path)));
    }
    const part = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesIn */ .s9)(value).get(name);
    if (part !== undefined)
        return partAt(part, rest);
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) && !value.open ? _eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq : undefined;
}
function descend(value, path) {
    return partAt(value, path) ?? (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)();
}
function factOf(instance, path, key) {
    const [name = '', ...inner] = path.split('.');
    const rest = key === undefined ? inner : [...inner, key];
    const cell = instance.argument(name);
    const written = cell && !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(cell.value) ? cell : undefined;
    const whole = written?.value ?? lookedUpDefault(instance, path) ?? (rest.length === 0 ? (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .attributeValue */ .CW)(instance, name) : _eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq);
    const value = descend(whole, rest);
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value))
        return factFrom(written, value, key);
    const derived = key === undefined ? (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .derivedText */ .nZ)(instance, path) : undefined;
    return providerDefault(instance, name, rest) ?? { value: derived ?? value, from: undefined };
}
/** An object that names no network is in the default one, which its module may look up. */
function lookedUpDefault({ block, scope }, path) {
    const usual = block.mode === 'managed' ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeFacts */ .er)(block.type, path).defaultsToLookup : undefined;
    if (!usual || block.mode !== 'managed')
        return undefined;
    const lookup = [...scope.module.resources.values()]
        .filter(({ mode, type, provider }) => mode === 'data' && type === usual.type && provider === block.provider)
        .flatMap((resource) => scope.instances(resource) ?? [])
        .find((one) => one.argument(usual.flag)?.value === true);
    return lookup && (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .attributeValue */ .CW)(lookup, 'id');
}
function factFrom(cell, value, key) {
    return { value, from: cell && ((key === undefined ? undefined : entryIn(cell, key)) ?? cell.range) };
}
/** Where an argument writes out the entry with this key or, without one, its first entry. */
function entryIn({ attribute }, key) {
    let entry;
    if (!attribute)
        return undefined;
    (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .GG)(attribute.value, (node) => {
        const items = node.kind === 'object' ? node.items : [];
        const item = items.find((one) => key === undefined || (one.key.kind === 'literal' && one.key.value === key));
        entry ??= item && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_5__/* .between */ .Tq)(item.key, item.value);
    });
    return entry;
}
function providerDefault(instance, name, rest) {
    const [argument, ...path] = providerFactsOf(instance)?.defaults[name] ?? [];
    const cell = argument === undefined ? undefined : (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J1)((0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .Tg)(instance), argument);
    return cell && factFrom(cell, descend(cell.value, [...path, ...rest]), rest.at(-1));
}
/** The strings in a primitive or in a collection of them. Undefined where we cannot list them. */
function textsOf(value) {
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value))
        return [];
    const texts = ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value) ? value.items : [value]).map(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .symbolicText */ .SF);
    return texts.every((text) => text !== undefined) ? texts : undefined;
}
/** One spelling for each path to a file. */
function filePath(value) {
    const text = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .symbolicText */ .SF)(value);
    return text === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(text.replace((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_DIRECTORY */ .kL)(), '.'));
}
/** A file's path relative to a directory, if it lies below it. */
function pathBelow(directory, path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, '/').replace(/^\.\/$/, '');
    const rest = path.startsWith(folder) ? path.slice(folder.length) : undefined;
    return rest === undefined || /^(\.\.)?\//.test(rest) ? undefined : rest;
}


/***/ }),

/***/ 2666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ canonical)
/* harmony export */ });
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2351);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9795);


/** Equal for values that a provider takes alike: whatever their order and type, and empty where they say nothing. */
function canonical(value) {
    if (typeof value !== 'object')
        return value === '' ? '' : JSON.stringify(String(value));
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isNull */ .kZ)(value))
        return '';
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(value))
        return canonical(value.value);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(value))
        return JSON.stringify(value.symbol());
    return canonicalParts(value);
}
const canonicalParts = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePer */ .Pu)((value) => {
    const parts = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSequence */ .wZ)(value)
        ? value.items.map((item) => canonical(item) || '()')
        : [...value.entries].flatMap(([key, part]) => canonical(part) ? [`${JSON.stringify(key)}=${canonical(part)}`] : []);
    return parts.length === 0 ? '' : `(${parts.sort().join()})`;
});


/***/ }),

/***/ 6260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ identify),
/* harmony export */   n: () => (/* binding */ namesFrom)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6940);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2666);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1497);







function importIdFrom(type, valueAt, { defaults }) {
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importIdOf */ .IB)(type);
    const argument = (path) => {
        const value = valueAt(path);
        if (value === undefined)
            return undefined;
        const texts = ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? value.items : [value]).map(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF);
        if (!texts.every((text) => text !== undefined))
            return null;
        return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? `[${texts.map(_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL).join(', ')}]` : texts.map(_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL).join();
    };
    const setting = (name) => argument(name) ?? (defaults?.[name] && (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(defaults[name]));
    const built = row && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importIdText */ .mR)(row, { tags: new Map(), argument, setting });
    if (!built || ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .needsLookup */ .Qh)(row) && built.arguments.length === 0))
        return undefined;
    return { text: (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainString */ .Sx)(built.id) ?? (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(built.id)(), from: built.arguments };
}
function joinedFrom(from, valueAt) {
    const texts = from.map((path) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(valueAt(path)));
    return texts.length > 0 && texts.every(Boolean) ? { text: texts.join('/'), from } : undefined;
}
function uniqueNameFrom(type, valueAt, place, importId) {
    const [row, globalName] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importIdOf */ .IB)(type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .globalNameOf */ .od)(type)];
    if (globalName && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .identityArguments */ .LL)(type, undefined).includes(globalName))
        return joinedFrom([globalName], valueAt);
    // All that name no network are in the default one.
    const orDefault = (path) => {
        const usual = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeFacts */ .er)(type, path).defaultsToLookup;
        return valueAt(path) ?? (usual && (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(`default ${usual.type}`)());
    };
    if (!row || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .needsLookup */ .Qh)(row))
        return joinedFrom((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .attributesWith */ .OI)(type, 'isUnique'), orDefault);
    if (!importId || !row.fallbacks?.length)
        return importId;
    // An ID has a shorter form where the resource leaves its project or region to the provider.
    const inherited = [...Object.keys(place.region), ...((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(type)?.lookupsInherit ?? [])];
    const spelledOut = (path) => valueAt(path) ?? (inherited.includes(path) ? place.defaults?.[path] : undefined);
    return { ...importId, text: importIdFrom(type, spelledOut, place)?.text ?? importId.text };
}
/** From values of any kind: a configuration's, a modelled state's or a plan's. */
function identify(type, place, valueAt) {
    const importId = importIdFrom(type, valueAt, place);
    return {
        type,
        place,
        ids: importId && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(importId.text) ? [importId.text] : [],
        importId,
        uniqueName: uniqueNameFrom(type, valueAt, place, importId),
        isGlobal: (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .globalNameOf */ .od)(type) !== undefined,
    };
}
/** By path, what people call an object. Unlike its identity, these may change, and two objects may share them. */
function namesFrom(paths, valueAt) {
    return Object.fromEntries(paths.map((path) => [path, (0,_canonical_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$)(valueAt(path) ?? '')]).filter(([, text]) => text));
}


/***/ }),

/***/ 2439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   QV: () => (/* binding */ configurationOf),
/* harmony export */   eP: () => (/* binding */ placeKeyOf)
/* harmony export */ });
/* harmony import */ var _eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5961);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2820);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9795);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6998);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4623);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2666);









const CREDENTIAL = /key|token|secret|password|credential/;
function matchesIn(config, patterns = []) {
    return patterns.flatMap(([path, pattern]) => {
        const [name = '', ...rest] = path.split('.');
        const cell = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J1)(config, name);
        return (cell && pattern.exec((0,_canonical_js__WEBPACK_IMPORTED_MODULE_5__/* .canonical */ .$)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .descend */ .Xn)(cell.value, rest)))?.[0]) ?? [];
    });
}
function accountOf(config, provider) {
    const { sameAccount = /^(alias|version)$/, uniqueness } = provider ?? {};
    const names = config.block ? (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(config.block).filter((name) => !sameAccount.test(name)) : [];
    const cells = names.sort().flatMap((name) => {
        const cell = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J1)(config, name);
        return cell ? [[name, cell]] : [];
    });
    const texts = (some) => Object.fromEntries(some.map(([name, { value }]) => [name, (0,_canonical_js__WEBPACK_IMPORTED_MODULE_5__/* .canonical */ .$)(value)]));
    // An alias that is not configured here is the caller's to point anywhere.
    const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
    return {
        id: uniqueness?.account.length === 0 ? '' : matchesIn(config, uniqueness?.account)[0],
        cloud: matchesIn(config, uniqueness?.cloud).join(),
        settings: texts(cells.filter(([name, cell]) => !CREDENTIAL.test(name) && !(0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_6__/* .isSensitive */ .tV)(cell))),
        key: JSON.stringify([config.key(), unconfigured, texts(cells)]),
    };
}
/** Equal for the instances that use one provider configuration, in every evaluation of a root. */
function configurationOf(instance) {
    const { scope, name, key } = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .Tg)(instance);
    return `${scope.address} ${name} ${key()}`;
}
/** By configuration, all of a place that a block cannot change. */
const configuredIn = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .oncePer */ .Pu)(() => new Map());
function textsOf(names, textOf) {
    return Object.fromEntries(names.map((name) => [name, textOf(name)]));
}
/** `settings` are those that make up its `region`. A lookup may have others than the objects that it finds. */
function placeOf(instance, settings) {
    const { block, scope } = instance;
    const configured = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(configuredIn(scope.evaluation), configurationOf(instance), () => {
        const [config, provider] = [(0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .Tg)(instance), (0,_attributes_js__WEBPACK_IMPORTED_MODULE_4__/* .providerFactsOf */ .os)(instance)];
        return {
            deployment: (0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(scope.evaluation.root.deployment),
            account: accountOf(config, provider),
            defaults: textsOf(Object.keys(provider?.settings ?? {}), (name) => (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerSetting */ .mQ)(config, name)),
        };
    });
    const names = settings ?? (block.mode === 'module' ? [] : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .placeSettings */ .pU)(block.type));
    return { ...configured, region: textsOf(names, (name) => (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .settingText */ .Su)(instance, name)) };
}
/** Equal for the places of one deployment that nothing tells apart. */
function placeKeyOf({ account, region }) {
    return JSON.stringify([account?.key, region]);
}


/***/ }),

/***/ 2004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ same),
/* harmony export */   P: () => (/* binding */ keysOfName),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   o0: () => (/* binding */ samePlace),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   sA: () => (/* binding */ seemsSame),
/* harmony export */   zO: () => (/* binding */ isGlobalId)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _model_truth_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8759);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5617);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1497);




/** Two deployments may give one symbol two values. */
function isEqualIn(a, text, b, other) {
    return (0,_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .isEqual */ .n4)(text, a.deployment === b.deployment ? other : other.replaceAll(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES, `${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES}other `));
}
function sameAccount({ account: a, deployment }, { account: b, deployment: other }) {
    if (!a || !b)
        return undefined;
    if (deployment === other && a.key === b.key && a.cloud === b.cloud)
        return true;
    return a.id === undefined || b.id === undefined || a.cloud !== b.cloud ? undefined : a.id === b.id;
}
/** Whether two places are one account, and one region or project in it. */
function samePlace(a, b) {
    const regions = Object.keys({ ...a.region, ...b.region }).map((name) => {
        const [here, there] = [a.region[name], b.region[name]];
        return here === undefined || there === undefined ? undefined : isEqualIn(a, here, b, there);
    });
    return (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .all */ .Q7)([sameAccount(a, b), ...regions]);
}
/** Whether two objects of one type are one, if they are in one place. */
function sameName(a, b) {
    if (a.serial && b.serial)
        return a.serial === b.serial;
    if (a.ids.some((id) => b.ids.includes(id)))
        return true;
    if (a.uniqueName && b.uniqueName)
        return isEqualIn(a.place, a.uniqueName.text, b.place, b.uniqueName.text);
    return a.ids.length > 0 && b.ids.length > 0 ? false : undefined;
}
/** Whether two are one object: true, false, or undefined for perhaps. It is true exactly where they share a key. */
function same(a, b) {
    if (a.type !== b.type)
        return false;
    if (a.serial && b.serial)
        return a.serial === b.serial;
    const keys = keysOf(a);
    if (keysOf(b).some((key) => keys.includes(key)))
        return true;
    return sameName(a, b) === false || (!a.isGlobal && samePlace(a.place, b.place) === false) ? false : undefined;
}
/** Whether two are one object, for a caller that takes them to be in one account unless their places say otherwise. */
function seemsSame(a, b) {
    return a.type === b.type && sameName(a, b) === true && samePlace(a.place, b.place) !== false;
}
/** Deployments may be applied to different accounts, so between them a name alone proves nothing. */
function keysOfName(type, name, { deployment, account, region, defaults }, isGlobal = false) {
    const key = (...where) => JSON.stringify([type, name, account?.cloud ?? '', where]);
    // The ID of the account stands for the symbols that an import ID takes from it, such as the partition's.
    const { filledFromSettings = [] } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type) ?? {};
    const ofAccount = Object.entries(defaults ?? {}).filter(([setting]) => !filledFromSettings.includes(setting));
    const rest = ofAccount.reduce((text, [, symbol]) => text.replaceAll(symbol, ''), name);
    const isFixed = account?.id !== undefined && [rest, ...Object.values(region)].every(_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlain */ .$i);
    return {
        within: account && key(deployment, account.key, region),
        everywhere: isGlobal && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlain */ .$i)(name) ? key() : isFixed ? key(account.id, region) : undefined,
    };
}
/** Whether an ID has its account in it, or the cloud never gives it out twice. */
function isGlobalId(type, id) {
    return (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type)?.uniqueness?.globalId.test(id) === true;
}
/** Identities that share a key are certainly one object, so a map by key pairs any number of them in one pass. */
function keysOf({ type, place, ids, uniqueName, isGlobal, serial }) {
    const keys = [...new Set([...ids, ...(uniqueName ? [uniqueName.text] : [])])].flatMap((name) => {
        const { within, everywhere } = keysOfName(type, name, place, isGlobal || isGlobalId(type, name));
        return [within, everywhere];
    });
    return [...keys, serial && `${type} ${serial}`].filter((key) => key !== undefined);
}


/***/ }),

/***/ 830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ idsOfImport),
/* harmony export */   FS: () => (/* binding */ namesOfInstance),
/* harmony export */   Zd: () => (/* binding */ cellsAt),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   nT: () => (/* binding */ identityOfInstance),
/* harmony export */   xh: () => (/* binding */ identityInPlan)
/* harmony export */ });
/* harmony import */ var _eval_planned_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2899);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9969);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4873);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5617);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4623);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6260);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2439);









function argumentsOf(instance) {
    return (path) => {
        const [name = '', ...rest] = path.split('.');
        const cell = instance.argument(name);
        const value = cell && (0,_attributes_js__WEBPACK_IMPORTED_MODULE_5__/* .partAt */ .l0)(cell.value, rest);
        return value === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value) ? undefined : value;
    };
}
/** A lookup or a module call has a place, and no name that is unique in it. */
function identityOfInstance(instance) {
    const [{ block }, place] = [instance, (0,_place_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(instance)];
    return block.mode === 'managed'
        ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .identify */ .l)(block.type, place, argumentsOf(instance))
        : { type: block.mode, place, ids: [] };
}
/** A password or a key has none. */
function namesOfInstance(instance) {
    const { block, scope } = instance;
    const paths = block.mode === 'module' ? ['name'] : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .identityArguments */ .LL)(block.type, (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaOf */ .pP)(scope, block));
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .namesFrom */ .n)(paths, argumentsOf(instance));
}
/** The arguments that hold some paths. */
function cellsAt(instance, paths = []) {
    return paths.flatMap((path) => instance.argument(path.split('.')[0] ?? '') ?? []);
}
/** `values` are a change's `before` or `after`. They tell the region at most, and never the account. */
function identityInPlan(type, values, deployment = '') {
    const text = (path) => (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textAt */ .$6)(values, path.split('.'));
    const { isLocal, identifying = [], globalSettings = [], regionalSettings = [] } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .providerOf */ .lc)(type) ?? {};
    const region = [...globalSettings, ...regionalSettings].flatMap((name) => {
        const value = text(name);
        return value === undefined ? [] : [[name, value]];
    });
    const place = { deployment, region: Object.fromEntries(region) };
    const identity = (0,_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .identify */ .l)(type, place, (path) => {
        const json = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(values, path.split('.'));
        return json === null || json === '' ? undefined : (0,_eval_planned_values_js__WEBPACK_IMPORTED_MODULE_0__/* .fromPlan */ .C)(json, _model_type_js__WEBPACK_IMPORTED_MODULE_3__/* .DYNAMIC */ .u5);
    });
    // The `id` of a password is a constant, and that of a random string is the string.
    const id = isLocal ? undefined : text('id');
    return id
        ? { ...identity, ids: [...identity.ids, id], serial: JSON.stringify([id, identifying.map(text)]) }
        : identity;
}
/** What an import block's ID may mean: itself, or the ID before the region at its end. */
function idsOfImport(type, id) {
    const separator = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .providerOf */ .lc)(type)?.regionSeparator;
    const at = separator ? id.lastIndexOf(separator) : -1;
    return at > 0 ? [id, id.slice(0, at)] : [id];
}


/***/ }),

/***/ 5954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ importFixes),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   cH: () => (/* binding */ fixInState)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(620);
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _fixes_imports_existing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4772);
/* harmony import */ var _fixes_imports_finder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1606);
/* harmony import */ var _fixes_imports_kept_arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2389);
/* harmony import */ var _fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4749);
/* harmony import */ var _fixes_imports_related_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7441);
/* harmony import */ var _fixes_moves_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5409);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3313);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4176);










const ALONE = 'import it where it exists';
const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';
/** The fix for a block whose objects this state has already. Undefined where some are to be imported. */
function fixInState(instances) {
    if (instances.some(({ inStateAs }) => inStateAs?.isDeleted === false)) {
        const title = 'give it another name, or keep only one of the two resources';
        return { safety: 'advice', title, edits: [], notes: [] };
    }
    const moves = instances.flatMap(({ probe, inStateAs }) => inStateAs ? (0,_fixes_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .movedBlock */ .f9)(inStateAs.address, probe.create.instance) : []);
    if (moves.length < instances.length)
        return undefined;
    const { scope, block } = instances[0].probe.create;
    const title = 'add a `moved` block, so that the object is kept';
    const edit = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessRefused */ .J0)(() => (0,_fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_5__/* .addToRoot */ .j)({ node: scope.node, block }, moves));
    return edit instanceof _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_
        ? (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawn */ .VJ)({ title, ...(0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .snippetIn */ .xs)(scope.node.root.module, moves) }, edit.message)
        : { safety: 'safe', title, edits: [edit], notes: [] };
}
function objectOf({ probe, id, inStateAs }) {
    const escapesLookup = probe.way === 'read' || probe.way === 'reference';
    return { instance: probe.create.instance, id, movedFrom: inStateAs?.address, escapesLookup };
}
/**
 * By address: the fix that imports each resource together with those related to it, in this environment. The fixes of
 * all environments are joined once plans have confirmed them. The search for an `ambiguous` instance matches several objects.
 */
function importFixes(environment, emptyState, ambiguous = []) {
    const { root, objects } = environment;
    const objectsOf = (addresses) => objects.filter(({ instance }) => addresses.includes((0,_model_address_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutKeys */ .Pe)(instance)));
    const unclear = ambiguous.map((one) => [
        (0,_model_address_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutKeys */ .Pe)(one),
        `more than one object matches \`${one}\`, so it is not clear which to import`,
    ]);
    const { groups, held } = (0,_fixes_imports_related_js__WEBPACK_IMPORTED_MODULE_6__/* .importable */ .c)(root, [environment], new Map(unclear));
    const fixes = new Map();
    for (const [address, reason] of held)
        fixes.set(address, (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawn */ .VJ)({ title: ALONE, existing: objectsOf([address]) }, reason));
    for (const group of groups) {
        const fix = groupFix(group, { ...environment, objects: objectsOf(group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .addressOf */ .ci)) }, emptyState);
        for (const resource of group) {
            const { notes } = fix.edits.length > 0 ? (0,_fixes_imports_kept_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .keptArguments */ .d)(resource) : { notes: [] };
            fixes.set((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .addressOf */ .ci)(resource), { ...fix, notes: [...notes, ...fix.notes] });
        }
    }
    return fixes;
}
function groupFix(group, environment, emptyState) {
    const { root, objects: existing } = environment;
    const title = group.length > 1 ? 'import it together with the related objects' : ALONE;
    let advice = {};
    const edits = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessRefused */ .J0)(() => {
        const finder = new _fixes_imports_finder_js__WEBPACK_IMPORTED_MODULE_3__/* .LookupFinder */ .v(group, _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J.of(root).rootScope);
        const { blocks, edits } = (0,_fixes_imports_existing_js__WEBPACK_IMPORTED_MODULE_2__/* .importsOfGroup */ .p)(group, root, finder, [environment]);
        if (blocks.length === 0)
            return edits;
        const complete = finder.writer.withDeclarations(blocks);
        advice = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .snippetIn */ .xs)(root.tree.module, complete);
        return [...edits, (0,_fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_5__/* .addToRoot */ .j)(group[0], complete)];
    });
    if (edits instanceof _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_)
        return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawn */ .VJ)({ title, existing, ...advice }, edits.message);
    const imports = group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .addressOf */ .ci);
    const fix = { safety: 'unsafe', title, edits, notes: [], imports, existing, withholdOneClick: emptyState };
    return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withCaveats */ .iZ)(fix, ...(emptyState ? [EMPTY_STATE] : []), _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .OWNERSHIP */ .sK);
}


/***/ }),

/***/ 7686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES),
  RULE_NAMES: () => (/* binding */ RULE_NAMES)
});

// EXTERNAL MODULE: ./lib/engine/suspect.js
var engine_suspect = __webpack_require__(8615);
// EXTERNAL MODULE: ./lib/eval/evaluation.js + 4 modules
var eval_evaluation = __webpack_require__(620);
// EXTERNAL MODULE: ./lib/eval/instance-at.js
var instance_at = __webpack_require__(3413);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/group.js
var model_group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/objects/identity.js
var identity = __webpack_require__(6260);
// EXTERNAL MODULE: ./lib/objects/place.js
var objects_place = __webpack_require__(2439);
// EXTERNAL MODULE: ./lib/objects/same.js
var same = __webpack_require__(2004);
// EXTERNAL MODULE: ./lib/objects/sources.js
var sources = __webpack_require__(830);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/flow/dependencies.js
var dependencies = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
;// CONCATENATED MODULE: ./lib/forecast/order.js




const chains = new WeakMap();
/**
 * Why a block's replacement creates before it destroys: the blocks from one that sets `create_before_destroy` down to
 * this one, each of which depends on the next. Undefined where it destroys first.
 */
function createFirstChain(at) {
    return (0,cache/* cached */.PO)(chains, at.node.root, chainsIn).get((0,graph/* addressOf */.ci)(at));
}
function chainsIn(root) {
    const asks = ({ block }) => block.mode === 'managed' && (0,constants/* isTrue */.Hn)(block.lifecycle?.attributes.get('create_before_destroy'));
    const starts = root.allBlocks().filter(asks);
    const found = new Map(starts.map((at) => [(0,graph/* addressOf */.ci)(at), [at]]));
    for (const chain of found.values())
        for (const next of chain.slice(-1).flatMap(dependencies/* dependenciesOf */.hk))
            if (!found.has((0,graph/* addressOf */.ci)(next)))
                found.set((0,graph/* addressOf */.ci)(next), [...chain, next]);
    return found;
}

// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
;// CONCATENATED MODULE: ./lib/rules/shared/trail.js




const LONGEST_TRAIL = 6;
const DEFERRED_BY = {
    argument: 'this argument is not known until apply, so the read waits',
    depends_on: 'this is still to be created, so the read waits',
    reference: 'a direct reference to something that is still to be created makes the read wait',
};
function holds(value, origin) {
    if ((0,eval_value/* isUnknown */.t8)(value))
        return value.origin.range === origin.range;
    return (0,eval_value/* firstUnknown */.Ny)(value) !== undefined && (0,eval_value/* certainParts */.rF)(value).some((part) => holds(part, origin));
}
function stepLabel({ cell: { attribute, kind, block, scope, address } }) {
    if (!attribute)
        return [];
    const { name, value: range } = attribute;
    if (kind === 'output')
        return [{ range, text: `\`${scope.configAddress}\` returns it here` }];
    if (block?.mode === 'module')
        return [{ range, text: `passed to \`${address}\` as \`${name}\`` }];
    return [{ range, text: `\`${address}\` takes it from here` }];
}
/** The locals, inputs and outputs on a chain of reads. A long one keeps its two ends. */
function chainLabels(chain) {
    const labels = chain.flatMap(stepLabel);
    return labels.length <= LONGEST_TRAIL ? labels : [...labels.slice(0, 3), ...labels.slice(-3)];
}
/** The reads that lead from a cell back to where its unknown value comes from. */
function chainToOrigin(start, origin) {
    const isOrigin = ({ range, kind }) => origin.kind === 'volatile' ? kind !== 'attribute' && (0,model_range/* encloses */.t$)(range, origin.range) : range === origin.range;
    return (0,eval_cell/* chainTo */.pB)(start, isOrigin, (cell) => holds(cell.value, origin)) ?? [];
}
/** From a failing line back to the attribute that is unknown. */
function trailOf(start, origin) {
    const ends = [{ range: origin.range, text: describeOrigin(origin) }];
    if (origin.cause)
        ends.push({ range: origin.cause.range, text: DEFERRED_BY[origin.cause.kind] });
    return [...chainLabels(chainToOrigin(start, origin)), ...ends];
}
function describeOrigin({ kind, name }) {
    if (kind === 'computed')
        return `\`${name}\` is not known until this is created`;
    return kind === 'deferred' ? `\`${name}\` is not read until apply` : `\`${name}\` has a new value at every apply`;
}
/** The remedy, where the origin alone decides it. */
function adviceForOrigin({ kind, name, cause }) {
    if (kind === 'volatile')
        return `take the value from a variable in place of \`${name}\``;
    if (cause?.kind === 'depends_on') {
        return `remove \`${(0,model_range/* textOf */.b6)(cause.range)}\` from \`depends_on\`, so that the data source is read during the plan`;
    }
    if (cause?.kind === 'reference') {
        return `pass \`${(0,model_range/* textOf */.b6)(cause.range)}\` through a local value: only a direct reference puts off the read`;
    }
    return cause && 'give the data source only values that are known during the plan, or use the resource directly';
}
/** `-target` is the one way that OpenTofu and Terraform share. */
function firstApplyNote(origin) {
    const target = origin?.address ? `\`-target=${origin.address}\`` : '`-target`';
    return `to get through a first apply, create what it depends on with ${target}, then apply again`;
}
function isCallerOf({ caller }, cell) {
    if (!caller || cell.kind !== 'argument')
        return false;
    return cell.block === caller.block || isCallerOf(caller.scope, cell);
}
/** The outermost call, among those that lead to `scope`, through which a chain of reads passes. */
function callerOn(chain, scope) {
    const passed = chain.findLast(({ cell }) => isCallerOf(scope, cell));
    return passed && (0,engine_suspect/* addressOf */.ci)(passed.cell);
}
/** Where a value that the module's caller passes decides a cell, names that call and labels its argument. */
function blamingCaller(cell) {
    const isInput = ({ kind }) => kind !== 'attribute' && kind !== 'output';
    const passed = cell && (0,eval_cell/* chainTo */.pB)(cell, (one) => isCallerOf(cell.scope, one), isInput)?.at(-1)?.cell;
    if (!passed?.attribute)
        return { related: [] };
    return {
        caller: (0,engine_suspect/* addressOf */.ci)(passed),
        related: [{ range: passed.attribute, text: `\`${(0,engine_suspect/* addressOf */.ci)(passed)}\` is given this` }],
    };
}
/** Undefined unless each of the arguments is unknown because a lookup was put off. */
function deferredReadBehind(cells) {
    const origins = cells.map((cell) => cell && (0,eval_value/* firstUnknown */.Ny)(cell.value)?.origin);
    const [[argument], [origin]] = [cells, origins];
    if (!argument || !origin || origins.some((one) => one?.kind !== 'deferred'))
        return undefined;
    const waits = (0,eval_cell/* reachableFrom */.im)(argument).flatMap(({ value }) => ((0,eval_value/* isUnknown */.t8)(value) && value.origin.cause) || []);
    const wait = [origin.cause, ...waits].find((cause) => cause && cause.kind !== 'argument');
    return wait && { argument, origin, wait };
}

;// CONCATENATED MODULE: ./lib/rules/shared/loss-finding.js












const MOST_LABELS = 3;
/** A rule that says more of an object than `data-loss` does takes its place, and is at least as severe. */
const insteadOfDataLoss = (own, other) => other.severity === 'error' ? { ...own, severity: 'error' } : own;
function namesOf(losses) {
    return (0,listed/* listed */.K)(losses.map(({ address }) => address));
}
/** Such as "`hash_key`, `range_key`". Empty where the plan does not say. */
function causeNames({ causes }) {
    return (0,listed/* listed */.K)([...new Set(causes.map((path) => path.join('.')))]);
}
/** Such as "a change to `name` replaces `aws_iam_role.a`". */
function whatHappensTo(losses) {
    if (losses[0].action === 'delete')
        return `the change deletes ${namesOf(losses)}`;
    const causes = causeNames(losses[0]);
    return `${causes ? `a change to ${causes}` : 'the plan'} replaces ${namesOf(losses)}`;
}
/** `evidence` is that of the fact which the finding rests on, beside the loss itself. */
function lossSuspect(losses, context, draft, evidence) {
    const [loss] = losses;
    const { evaluation, deployment } = context;
    const blocks = (0,graph/* blocksAlong */.w$)(evaluation.rootScope.node, loss.parsedAddress);
    const isError = losses.some(({ isCertain }) => isCertain) && evidence !== 'documentation' && deployment.standing !== 'library';
    const finding = (0,engine_suspect/* findingOf */.hD)((0,model_address/* printBlockAddress */.b_)(loss.parsedAddress), {
        at: loss.action === 'replace' ? replacedAt(loss, blocks, context) : deletedAt(loss, blocks, context),
        cause: loss.action,
        evidence: loss.evidence,
        destroys: losses.map(({ address }) => address),
        ...draft,
        severity: isError ? (draft.severity ?? 'error') : 'warning',
        related: [...(draft.related ?? []), ...(draft.at ? [] : editsBehind(loss))],
    });
    return { finding, scope: evaluation.anyScopeAt(blocks.at(-1)?.node ?? evaluation.rootScope.node) };
}
function replacedAt(loss, blocks, context) {
    const { block } = blocks[loss.parsedAddress.length - 1] ?? {};
    if (!block || block.mode === 'module')
        return { ...deletedAt(loss, blocks, context), text: 'the object is in this module' };
    const [range] = loss.causes.flatMap((path) => (0,walk/* writtenAlong */.N)(block.arguments, path) ?? (block.lifecycle && (0,walk/* writtenAlong */.N)(block.lifecycle, path)) ?? []);
    return range ? { range, text: 'this forces a replacement' } : { range: block.block.header, text: 'this is replaced' };
}
function deletedAt({ parsedAddress, before }, blocks, { root }) {
    const last = blocks.at(-1);
    const module = last ? last.block.mode === 'module' && last.node.child(last.block.name)?.module : root.tree.module;
    if (last && (!module || blocks.length === parsedAddress.length)) {
        const guard = blocks.findLast(({ block }) => block.repetition)?.block.repetition?.attribute;
        return { range: guard ?? last.block.block.header, text: 'this no longer gives that instance' };
    }
    // The block is gone, so the finding stands where it stood.
    const home = module || root.tree.module;
    const range = formerPlace(home, before && (0,instance_at/* chainOf */.dR)(before)[blocks.length]?.block.block);
    if (range)
        return { range, text: 'its block stood here' };
    return {
        range: last?.block.block.header ?? formerPlace(home, (0,semantic_module/* startOf */.GH)(home)) ?? (0,semantic_module/* startOf */.GH)(home),
        text: 'its block is gone',
    };
}
/** The line that follows what stood before a range of the base, or else the last line. Undefined where its file is gone. */
function formerPlace({ files }, old) {
    const source = files.find(({ path }) => path === old?.source.path);
    if (!old || !source)
        return undefined;
    const { text } = source;
    const before = old.source.text.slice(Math.max(0, old.start - 200), old.start);
    const found = text.indexOf(before);
    const offset = Math.min(found < 0 ? old.start : found + before.length, text.trimEnd().length);
    const [from, to] = [text.lastIndexOf('\n', offset - 1) + 1, text.indexOf('\n', offset)];
    return { source, start: offset === 0 ? 0 : from, end: to < 0 ? text.length : to };
}
/** The arguments that hold some paths. */
function argumentsAt(instance, paths) {
    return paths.flatMap(([name = '']) => instance?.argument(name) ?? []);
}
/** What the change edited to give the forcing arguments other values, or what made them unknown. */
function editsBehind({ before, after, causes }) {
    const [forcing] = argumentsAt(after, causes);
    const origin = forcing && (0,eval_value/* firstUnknown */.Ny)(forcing.value)?.origin;
    if (!before || !forcing)
        return [];
    if (origin)
        return trailOf(forcing, origin);
    const [was, is] = [definitionsBehind(argumentsAt(before, causes)), definitionsBehind(argumentsAt(after, causes))];
    const edited = [...is].filter(([name, range]) => (0,model_range/* textOf */.b6)(was.get(name) ?? { ...range, end: range.start }) !== (0,model_range/* textOf */.b6)(range));
    return edited.slice(0, MOST_LABELS).map(([, range]) => ({ range, text: 'the new value comes from here' }));
}
/** Where the values that some arguments read are written: locals, inputs, var files and defaults. */
function definitionsBehind(cells) {
    const definitions = (0,eval_cell/* reachableFrom */.im)(cells)
        .slice(cells.length)
        .flatMap((cell) => {
        const { scope, address, attribute, kind, reads } = cell;
        const variable = kind === 'variable' && reads.length === 0
            ? [...scope.module.variables].find(([, block]) => block === cell.range)
            : undefined;
        const assigned = scope.caller
            ? undefined
            : scope.evaluation.root.assignments.findLast(({ name }) => name === variable?.[0])?.value;
        const range = typeof assigned === 'string' ? undefined : (assigned ?? variable?.[1].attributes.get('default') ?? attribute);
        // A line that holds a secret is not shown.
        return range && cell.marks === 0 ? [[`${scope.configAddress} ${address} ${attribute?.name ?? ''}`, range]] : [];
    });
    return new Map(definitions);
}
/** Where `create_before_destroy` comes from. Undefined where the replacement destroys first. */
function createsFirst(instance) {
    const chain = instance && createFirstChain({ node: instance.scope.node, block: instance.block });
    const [source] = chain ?? [];
    const range = (0,semantic_module/* lifecycleArgument */.Oc)(source?.block, 'create_before_destroy');
    if (!chain || !source || !range)
        return undefined;
    const note = chain.length === 1
        ? 'it has `create_before_destroy`'
        : `it inherits \`create_before_destroy\` from \`${(0,graph/* addressOf */.ci)(source)}\`, which depends on it`;
    return { label: { range, text: 'this makes tofu create the new object first' }, note };
}

// EXTERNAL MODULE: ./lib/eval/planned-values.js
var planned_values = __webpack_require__(2899);
// EXTERNAL MODULE: ./lib/forecast/changes.js
var forecast_changes = __webpack_require__(7160);
// EXTERNAL MODULE: ./lib/forecast/index.js + 19 modules
var lib_forecast = __webpack_require__(987);
// EXTERNAL MODULE: ./lib/forecast/simulation/rounds.js + 1 modules
var rounds = __webpack_require__(7244);
// EXTERNAL MODULE: ./lib/forecast/state.js
var forecast_state = __webpack_require__(3712);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
;// CONCATENATED MODULE: ./lib/rules/shared/losses.js














const isLoss = ({ action, type }) => (action === 'replace' || action === 'delete') && type !== 'module';
const lossesOf = (0,cache/* oncePer */.Pu)((context) => {
    const { plan, forecast, tellingPlan } = context;
    const foreseen = forecast && !forecast.failed ? causedByTheChange(forecast) : [];
    const byAddress = new Map(foreseen.map((change) => [change.address, change]));
    // Even a plan against an empty state shows what becomes of an import.
    const real = plan?.changes.filter((one) => isLoss(one) && (tellingPlan || one.importId !== undefined)) ?? [];
    // A real plan reads the states of other roots as they are, before this change is applied to them.
    const isAwaiting = !!tellingPlan && !!context.links?.awaitedBy(context.deployment).length;
    const stillToCome = isAwaiting ? foreseen.filter(({ address }) => !real.some((one) => one.address === address)) : [];
    const losses = [
        ...real.map((change) => fromRealPlan(change, byAddress.get(change.address), context)),
        ...(tellingPlan ? stillToCome : foreseen).map(fromForecast),
    ];
    return losses.filter(({ before }) => !before || !(0,rounds/* survivesDestroy */.is)(before));
});
/** What the base replaces at every apply is no doing of the change's. */
function causedByTheChange(forecast) {
    const losses = [...forecast.changes, ...forecast.unnamedChanges].filter(isLoss);
    const { state, options } = forecast.planning;
    if (!state.evaluation || !losses.some(({ action }) => action === 'replace'))
        return losses;
    const again = (0,lib_forecast/* plan */.et)(state.evaluation.root, state, { ...options, hasSameFiles: () => true });
    const perpetual = new Set([...again.changes, ...again.unnamedChanges].filter(isLoss).map(({ address }) => address));
    return losses.filter(({ action, address }) => action === 'delete' || !perpetual.has(address));
}
function fromForecast({ action, address, parsedAddress, type, before, after, causes, removal }) {
    return {
        action: action === 'delete' ? action : 'replace',
        address,
        parsedAddress,
        type,
        before,
        after,
        stored: before && (0,sources/* argumentsOf */.aX)(before),
        causes: causes.map(({ path }) => path),
        evidence: 'source',
        isCertain: (0,forecast_state/* isDecided */.d$)(parsedAddress) && (action === 'delete' || causes.some(({ isProven }) => isProven)),
        isRequested: removal?.destroy === true,
        keepsName: () => !!before && !!after && (0,same/* seemsSame */.sA)((0,sources/* identityOfInstance */.nT)(before), (0,sources/* identityOfInstance */.nT)(after)),
    };
}
function fromRealPlan(change, foreseen, context) {
    const { action, address, previousAddress, type, importId } = change;
    const parsedAddress = (0,model_address/* parseAddress */.or)(address);
    const known = foreseen?.action === action ? fromForecast(foreseen) : undefined;
    const applied = context.forecast?.planning.state.evaluation;
    const values = context.plan?.values?.changes.get(address);
    const { holds, nameHeld } = (0,providers/* lifecycleOf */.o0)(type);
    context.wantsPlanValues ||= !!(holds ?? nameHeld ?? (0,providers/* secondCreateOf */.eo)(type) ?? (0,providers/* protectionsOf */._X)(type)[0]);
    const stored = (path) => (0,planned_values/* fromPlan */.C)((0,plan_values/* valueAt */.fK)(values?.before, path.split('.')) ?? undefined, model_type/* DYNAMIC */.u5);
    return {
        action: action === 'delete' ? action : 'replace',
        address,
        parsedAddress,
        type,
        before: applied && (0,instance_at/* exactInstanceAt */.KV)(applied, (0,model_address/* parseAddress */.or)(previousAddress ?? address)),
        after: action === 'delete' ? undefined : (known?.after ?? (0,instance_at/* instanceAt */.Vz)(context.evaluation, parsedAddress)),
        stored: values ? stored : known?.stored,
        causes: known?.causes ?? values?.replacePaths.map((path) => path.filter((step) => typeof step === 'string')) ?? [],
        evidence: 'plan',
        isCertain: true,
        isImported: importId !== undefined,
        isRequested: (0,forecast_changes/* removalOf */.c)(context.evaluation.rootScope.node, parsedAddress)?.destroy === true,
        keepsName: () => known?.keepsName() === true ||
            (!!values && (0,same/* seemsSame */.sA)((0,sources/* identityInPlan */.xh)(type, values.before), (0,sources/* identityInPlan */.xh)(type, values.after))),
    };
}
/** The instances of one block that meet one fate make one finding. */
function byBlock(losses) {
    return (0,model_group/* groupBy */.$z)(losses, ({ action, parsedAddress }) => `${action} ${(0,model_address/* printBlockAddress */.b_)(parsedAddress)}`);
}

// EXTERNAL MODULE: ./lib/fixes/edits.js
var fixes_edits = __webpack_require__(9146);
;// CONCATENATED MODULE: ./lib/rules/broken-dependency/outputs.js








const RULE = 'broken-dependency';
const outputs_MOST_LABELS = 6;
/** A finding stands in the producer where that is what changed, unless the producer is not this run's to check. */
function brokenOutputs(context, links) {
    const { deployment, evaluation } = context;
    const isProducers = ({ kind, producer }) => kind !== 'never there' && links.isUnderPaths(producer);
    const all = [
        ...links.brokenIn(deployment).filter((one) => !isProducers(one)),
        ...links
            .readersOf(deployment)
            .flatMap((reader) => links.brokenIn(reader))
            .filter((one) => isProducers(one) && (0,model_deployment/* titleOf */.Gg)(one.producer) === (0,model_deployment/* titleOf */.Gg)(deployment)),
    ];
    return (0,model_group/* groupBy */.$z)(all, ({ producer, output }) => `${(0,model_deployment/* titleOf */.Gg)(producer)} ${output}`).map((same) => same[0].kind === 'never there'
        ? neverThere(same, context, links)
        : { finding: brokenByProducer(same, context, links), scope: evaluation.rootScope });
}
function weightOf(same) {
    const doubt = same.every((one) => one.doubt) && same[0].doubt;
    return doubt ? { severity: 'warning', notes: [doubt] } : { severity: 'error', notes: [] };
}
function neverThere(same, { evaluation }, links) {
    const [{ producer, output, address }] = same;
    const [range, ...others] = distinctRanges(same.flatMap(({ places }) => places));
    const names = [...(links.rootOf(producer)?.tree.module.outputs.keys() ?? [])];
    const alike = names.toSorted((a, b) => sharedEnds(b, output) - sharedEnds(a, output));
    const finding = (0,engine_suspect/* findingOf */.hD)(address, {
        rule: RULE,
        ...weightOf(same),
        message: names.includes(output)
            ? `the output \`${output}\` of \`${producer.root}\` is null, so its state does not hold it`
            : `\`${producer.root}\` has no output \`${output}\``,
        at: { range: range ?? (0,semantic_module/* startOf */.GH)(evaluation.rootScope.module), text: 'the plan fails here' },
        related: others.slice(0, outputs_MOST_LABELS).map((one) => ({ range: one, text: 'and here' })),
        help: names.includes(output)
            ? 'read it with `try()`'
            : `add the output${names.length > 0 ? `, or read one that it has: ${(0,listed/* listed */.K)(alike)}` : ''}`,
        cause: output,
    });
    const places = same.flatMap(({ reads }) => reads.map((read) => read.range));
    return {
        finding,
        scope: evaluation.rootScope,
        failure: (0,engine_suspect/* predicted */.dL)(places, ['Unsupported attribute', 'Invalid index']),
    };
}
function brokenByProducer(same, context, links) {
    const [{ producer, output, kind, renamedTo }] = same;
    const { module } = (links.rootOf(producer) ?? context.root).tree;
    const readers = [...new Set(same.map(({ reader }) => reader.root))];
    const related = distinctRanges(same.flatMap(({ places }) => places)).map((range) => {
        const error = same.flatMap(({ errors }) => errors).find((one) => one.range === range);
        return { range, text: kind === 'changed' && error ? `this then fails: ${error.summary}` : 'this still reads it' };
    });
    const block = module.outputs.get(output) ?? module.outputs.get(renamedTo ?? '');
    const what = renamedTo
        ? `is renamed to \`${renamedTo}\``
        : kind === 'changed'
            ? 'changes'
            : block
                ? 'becomes null'
                : 'is removed';
    const range = block?.header ?? formerPlace(module, links.formerOf(producer)?.tree.module.outputs.get(output));
    const fix = renamedTo ? renaming(same, renamedTo) : undefined;
    return (0,engine_suspect/* findingOf */.hD)(`output.${output}`, {
        rule: RULE,
        ...weightOf(same),
        message: `the output \`${output}\` ${what}, so ${(0,listed/* listed */.K)(readers)} cannot plan once \`${producer.root}\` is applied`,
        at: {
            range: range ?? (0,semantic_module/* startOf */.GH)(module),
            text: module.outputs.has(output) ? 'its new value does not suit its readers' : `\`${output}\` was here`,
        },
        related: related.slice(0, outputs_MOST_LABELS),
        help: fix?.title ?? 'change its readers in the same pull request, or keep the output as it was until they have changed',
        fix,
    });
}
/** Undefined where a reader also gets at it in another way than by its name. */
function renaming(same, name) {
    if (same.some(({ reads, doubt }) => reads.length === 0 || doubt))
        return undefined;
    const steps = distinctRanges(same.flatMap(({ reads }) => reads.flatMap(({ step }) => step ?? [])));
    const [{ output, producer }] = same;
    return {
        safety: 'unsafe',
        title: `read \`${name}\` in place of \`${output}\``,
        edits: steps.map((step) => (0,fixes_edits/* edit */.hc)(step, (0,model_range/* textOf */.b6)(step).replace(output, name))),
        notes: [`apply \`${producer.root}\` first: until then its state has only the old name`],
        keepsValues: true,
        needsBase: true,
        otherRoots: [...new Set(same.map(({ reader }) => reader.root))],
    };
}
function distinctRanges(ranges) {
    return (0,model_group/* distinctBy */.ey)(ranges, (range) => `${range.source.path} ${range.start}`);
}
/** How many characters two names share at their start and at their end. */
function sharedEnds(a, b) {
    const run = (at) => [...a, ''].findIndex((_, n) => a.at(at(n)) !== b.at(at(n)));
    return run((n) => n) + run((n) => -1 - n);
}

;// CONCATENATED MODULE: ./lib/rules/broken-dependency/index.js
















const MOST_IN_A_CIRCLE = 5;
const broken_dependency_MOST_LABELS = 3;
function circle([first, ...rest], { evaluation }) {
    if (!first)
        return [];
    const steps = [first, ...rest];
    const roots = [...new Set(steps.map(({ reader }) => reader.root))];
    return (0,engine_suspect/* suspectIn */.Bu)(evaluation.rootScope, first.address, {
        rule: RULE,
        severity: 'warning',
        message: `${(0,listed/* listed */.K)(roots, MOST_IN_A_CIRCLE)} read each other's states in a circle, so none can be applied first in a new environment`,
        at: { range: first.range, text: `this reads \`${first.producer.root}\`` },
        related: rest
            .slice(0, MOST_IN_A_CIRCLE)
            .map(({ range, producer }) => ({ range, text: `this reads \`${producer.root}\`` })),
        cycle: steps.map(({ reader, producer }) => ({ from: (0,model_deployment/* titleOf */.Gg)(reader), to: (0,model_deployment/* titleOf */.Gg)(producer), label: 'reads' })),
        help: 'move what needs both into the root that is applied last, or into a root of its own',
        witness: 'a new environment',
        cause: 'circle',
    });
}
function instancesIn(root, isWanted) {
    const evaluation = eval_evaluation/* Evaluation */.J.under(root, {});
    return evaluation.rootScope.node
        .allBlocks()
        .flatMap((at) => (isWanted(at.block) ? (0,instance_at/* decidedInstances */.RI)(evaluation, at) : []));
}
/** Only a name that is global, or in an account that the configuration names, means the same in another root. */
function holdsElsewhere(object) {
    const elsewhere = (0,same/* keysOf */.YD)({ ...object, place: { ...object.place, deployment: '' } });
    return (0,same/* keysOf */.YD)(object).some((key) => elsewhere.includes(key));
}
/** Roots are also joined by names: one looks up an object that another one makes. */
function lostLookups(context, links) {
    return byBlock(lossesOf(context)).flatMap((losses) => {
        const [{ type, parsedAddress, action, before, after }] = losses;
        const lost = losses.flatMap((one) => (one.before ? (0,sources/* identityOfInstance */.nT)(one.before) : [])).filter(holdsElsewhere);
        const roots = lost.length > 0 ? links.allRoots() : [];
        const lookups = roots
            .filter(({ deployment }) => deployment.root !== context.deployment.root)
            .flatMap((root) => instancesIn(root, (one) => one.mode === 'data' && !!(0,providers/* singularLookup */.sG)(one.type)?.reads.includes(type)))
            .map((lookup) => ({ lookup, sought: (0,identity/* identify */.l)(type, (0,objects_place/* placeOf */.$t)(lookup, (0,providers/* placeSettings */.pU)(type)), (0,sources/* argumentsOf */.aX)(lookup)) }))
            .filter(({ sought }) => lost.some((object) => (0,same/* same */.FB)(object, sought) === true));
        // It may keep its name, or go to another block or root.
        const kept = (lookups.length > 0 ? roots : [])
            .flatMap((root) => instancesIn(root, (one) => one.mode === 'managed' && one.type === type))
            .map(sources/* identityOfInstance */.nT);
        const own = after && action === 'replace' ? [(0,sources/* identityOfInstance */.nT)(after)] : [];
        const broken = lookups.filter(({ sought }) => !kept.some((one) => (0,same/* same */.FB)(one, sought)) && own.every((one) => (0,same/* same */.FB)(one, sought) === false));
        if (!before || broken.length === 0)
            return [];
        const address = (0,model_address/* printBlockAddress */.b_)(parsedAddress);
        const readers = [...new Set(broken.map(({ lookup }) => lookup.scope.evaluation.root.deployment.root))];
        const headers = (0,model_group/* distinct */.dM)(broken.map(({ lookup }) => lookup.block.block.header));
        const { module } = context.root.tree;
        return (0,engine_suspect/* suspectIn */.Bu)(context.evaluation.rootScope, address, {
            rule: RULE,
            severity: losses.some(({ isCertain }) => isCertain) ? 'error' : 'warning',
            message: `\`${address}\` is ${after ? 'renamed' : 'deleted'}, so ${(0,listed/* listed */.K)(readers)} will not find it and cannot plan`,
            at: { range: after?.block.block.header ?? formerPlace(module, before.block.block) ?? (0,semantic_module/* startOf */.GH)(module), text: '' },
            related: headers.slice(0, broken_dependency_MOST_LABELS).map((range) => ({ range, text: 'this looks it up by its old name' })),
            help: 'change the lookup in the same pull request, and apply this root first',
            cause: 'lookup',
        });
    });
}
function check(context) {
    const { links, deployment } = context;
    if (!links)
        return [];
    const dangling = links.danglingIn(deployment).map(({ address, range }) => (0,engine_suspect/* suspectIn */.Bu)(context.evaluation.rootScope, address, {
        rule: RULE,
        message: `the unit that \`${address}\` names is gone, so Terragrunt cannot run \`${deployment.root}\``,
        at: { range, text: 'this change removes or renames that unit' },
        help: 'correct its `config_path`, or remove the block',
    }));
    return [
        ...dangling,
        ...brokenOutputs(context, links),
        ...lostLookups(context, links),
        ...links.circlesFrom(deployment).flatMap((one) => circle(one, context)),
    ];
}
const brokenDependency = {
    name: RULE,
    summary: 'A root reads what another root does not have, or roots read each other in a circle',
    check,
};

;// CONCATENATED MODULE: ./lib/rules/data-loss.js











const NAME = 'data-loss';
const ACKNOWLEDGE = `if it is meant, add \`# tofu-converge:ignore ${NAME} <reason>\` above the block in this pull request`;
/** What is lost with it. Undefined for an object that a new one can stand for. */
function whatIsLost(loss, context) {
    const { holds } = (0,providers/* lifecycleOf */.o0)(loss.type);
    if ((0,constants/* isTrue */.Hn)((0,semantic_module/* lifecycleArgument */.Oc)(loss.before?.block, 'prevent_destroy')))
        return `which \`prevent_destroy\` guarded until this change`;
    if (holds)
        return holds === 'secret' || holds === 'key' ? `and the ${holds} is lost` : `and what the ${holds} holds is lost`;
    return followsDefault(loss, context) ? 'for every caller that keeps the default' : undefined;
}
function describe(losses, context) {
    const [loss] = losses;
    const causes = causeNames(loss);
    if (loss.isImported) {
        const message = `the plan imports ${namesOf(losses)} and then destroys it${causes && `, because ${causes} differs`}`;
        const help = 'import it only in the environment that it belongs to, or give the block the values of the live object';
        return [lossSuspect(losses, context, { rule: NAME, message, help, cause: 'import' })];
    }
    const lost = whatIsLost(loss, context);
    if (lost === undefined || loss.isRequested)
        return [];
    const message = `${whatHappensTo(losses)}, ${lost}`;
    if (loss.action === 'replace') {
        const keep = causes
            ? `undo the change to ${causes}, or name it in \`ignore_changes\``
            : 'undo the change that forces this';
        return [lossSuspect(losses, context, { rule: NAME, message, help: `to keep the object, ${keep}; ${ACKNOWLEDGE}` })];
    }
    const help = (0,graph/* hasBlock */.OA)(context.root, loss.parsedAddress)
        ? `to keep the object, add a \`moved\` block to its new address, or run \`tofu state rm\`; ${ACKNOWLEDGE}`
        : 'to keep the object, add a `removed` block with `lifecycle { destroy = false }`; if it is meant, add one with `destroy = true`';
    return [lossSuspect(losses, context, { rule: NAME, severity: 'warning', message, help })];
}
// The next two tell what an upgrade of a published module does to its callers, whom its author cannot plan.
/** Whether a default that the change edits is what replaces the object, or switches it off. */
function followsDefault({ before, causes, action }, { deployment, root, former }) {
    if (deployment.standing !== 'library' || !before || !former)
        return false;
    const cells = action === 'replace'
        ? argumentsAt(before, causes)
        : (0,instance_at/* chainOf */.dR)(before).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
    const read = new Set((0,eval_cell/* reachableFrom */.im)(cells).map(({ range }) => range));
    const defaultOf = ({ variables }, name) => {
        const written = variables.get(name)?.attributes.get('default');
        return written && (0,model_range/* textOf */.b6)(written.value);
    };
    const [was, is] = [former.tree.module, root.tree.module];
    return [...was.variables].some(([name, block]) => read.has(block) && (defaultOf(is, name) ?? defaultOf(was, name)) !== defaultOf(was, name));
}
/** A caller that upgrades from before a rename needs its `moved` block, however long ago that was. */
function droppedMoves({ deployment, former, evaluation }) {
    if (deployment.standing !== 'library' || !former)
        return [];
    const scope = evaluation.rootScope;
    const kept = new Set(scope.module.moves.flatMap(({ move }) => (move ? (0,model_address/* printAddress */.SY)(move.from) : [])));
    return former.tree.module.moves.flatMap(({ move }) => {
        const [successor] = move && !kept.has((0,model_address/* printAddress */.SY)(move.from)) ? (0,graph/* blocksAlong */.w$)(scope.node, move.to) : [];
        if (!move || !successor)
            return [];
        const [from, to] = [(0,model_address/* printAddress */.SY)(move.from), (0,model_address/* printAddress */.SY)(move.to)];
        return (0,engine_suspect/* suspectIn */.Bu)(scope, (0,model_address/* printBlockAddress */.b_)(move.to), {
            rule: NAME,
            severity: 'warning',
            cause: `moved ${from}`,
            message: `the \`moved\` block from \`${from}\` to \`${to}\` is gone, so a caller that has not applied it loses the object`,
            at: { range: successor.block.block.header, text: 'such a caller creates this anew' },
            help: 'keep the block, or release this as a major version that names the version to upgrade through',
        });
    });
}
const dataLoss = {
    name: NAME,
    summary: 'A change replaces or deletes an object that holds data or a secret',
    needsFreshIgnore: true,
    check: (context) => [
        ...byBlock(lossesOf(context)).flatMap((losses) => describe(losses, context)),
        ...droppedMoves(context),
    ],
};

// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/moves.js
var moves = __webpack_require__(5409);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var syntax_blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/model/digest.js
var digest = __webpack_require__(4505);
// EXTERNAL MODULE: ./lib/model/label.js
var label = __webpack_require__(5691);
// EXTERNAL MODULE: ./lib/forecast/simulation/inventory.js
var inventory = __webpack_require__(697);
// EXTERNAL MODULE: ./lib/model/stages.js
var stages = __webpack_require__(9810);
// EXTERNAL MODULE: ./lib/eval/imports.js
var imports = __webpack_require__(6395);
// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/objects/canonical.js
var canonical = __webpack_require__(2666);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/description.js









const description_describe = (0,cache/* oncePer */.Pu)((instance) => {
    const { block } = instance;
    const values = new Map();
    for (const [name, { value, range }] of instance.arguments()) {
        const text = (0,canonical/* canonical */.$)(value);
        // What is written stands in for a value that has no name.
        if (text)
            values.set(name, (0,symbol/* isNameless */.T)(text) ? (0,model_range/* textOf */.b6)(range).replace(/\s+/g, '') : text);
    }
    const tagsArgument = (block.mode !== 'module' && (0,providers/* providerOf */.lc)(block.type)?.tags?.argument) || 'tags';
    const tagsValue = instance.argument(tagsArgument)?.value;
    const tags = tagsValue !== undefined && (0,eval_value/* isMapping */.pi)(tagsValue)
        ? [...tagsValue.entries].map(([key, value]) => `${key}=${(0,canonical/* canonical */.$)(value)}`).sort()
        : [values.get(tagsArgument) ?? []].flat();
    const description = values.get('description');
    values.delete(tagsArgument);
    values.delete('description');
    const provisioners = block.block.blocks.filter(({ type }) => type === 'provisioner').map(model_range/* textOf */.b6);
    const undecided = (0,instance_at/* chainOf */.dR)(instance).filter(({ member }) => member.isStandIn);
    const repetitions = undecided.map(({ scope, block: repeated }) => (0,canonical/* canonical */.$)(scope.repetition(repeated)?.value ?? ''));
    const identity = (0,sources/* identityOfInstance */.nT)(instance);
    const context = JSON.stringify([(0,objects_place/* placeKeyOf */.eP)(identity.place), repetitions]);
    const body = [...[...values].sort(), ...provisioners.map((text) => text.replace(/\s+/g, ''))].join('\n');
    return { context, identity, names: (0,sources/* namesOfInstance */.FS)(instance), values, body, description, tags };
});
/** A number or a switch tunes an object, while a text may name the object's parent or its place. */
function isSetting(text) {
    return /^"(true|false|-?[\d.]{1,6})"$/.test(text);
}

// EXTERNAL MODULE: ./lib/forecast/decision.js
var forecast_decision = __webpack_require__(9091);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/likeness.js










function labelOf({ names, description }) {
    return Object.entries(names).join() || description;
}
/** An argument that only one side sets says nothing, as a module often spells out the defaults. */
function agree(old, now) {
    const [name, other] = [old, now].map(({ identity }) => identity.uniqueName?.text);
    if (name && other && name !== other)
        return false;
    return [...old.values].every(([argument, text]) => isSetting(text) || (now.values.get(argument) ?? text) === text);
}
/** The texts in a value that are known, at any depth. */
function textsIn(value) {
    if ((0,eval_value/* isSequence */.wZ)(value))
        return value.items.flatMap(textsIn);
    if ((0,eval_value/* isMapping */.pi)(value))
        return [...value.entries.values()].flatMap(textsIn);
    return typeof value === 'string' && !isSetting((0,canonical/* canonical */.$)(value)) ? [value] : [];
}
/** From the strictest. `sourceOf` gives an end's instance, with references that follow the moves found so far. */
function inSource(sourceOf, keepsResource) {
    const by = (keyOf, holds) => ({
        keyOf(end) {
            const instance = sourceOf(end);
            const key = instance && keyOf(description_describe(instance), instance);
            return instance && key ? JSON.stringify([description_describe(instance).context, key]) : undefined;
        },
        holds(pair) {
            const [old, now] = [sourceOf(pair.from), sourceOf(pair.to)];
            return !holds || (!!old && !!now && holds(description_describe(old), description_describe(now), pair));
        },
    });
    return [
        by(({ body, description, tags }) => [body, description, tags]),
        { ...by(({ identity }) => identity.uniqueName?.text), isUnique: true },
        by(labelOf, agree),
        // A module often adds tags to those that it is given.
        by((one) => [one.body, labelOf(one)], (old, now) => (old.tags.length > 0 || old.body !== '') && old.tags.every((tag) => now.tags.includes(tag))),
        // A key with another setting is still the one that its alias points at. A password of another length is not.
        by((one) => labelOf(one) === undefined && !(0,providers/* providerOf */.lc)(one.identity.type)?.isLocal, (old, now, pair) => agree(old, now) && keepsResource(pair)),
        // Only a setting differs, or a reference to an object that cannot be told from others before this one is.
        {
            ...by((_, instance) => {
                const texts = instance.arguments().flatMap(([name, { value }]) => textsIn(value).map((text) => [name, text]));
                return texts.length > 0 && texts.sort();
            }),
            isTentative: true,
        },
    ];
}
/** A state holds a zero value where the plan holds null. */
function isEmpty(value) {
    return !value || (typeof value === 'object' && Object.values(value).every(isEmpty));
}
/** Whether a value in state can be the planned one, parts of which are not known yet. */
function mayBe(before, after, isOpen, path) {
    if (before === after || isOpen(path))
        return true;
    // A set with unknown parts is in no certain order.
    if ((0,plan_values/* isJsonList */.P8)(before) && (0,plan_values/* isJsonList */.P8)(after) && before.length === after.length)
        return after.every((item, at) => before.some((old) => mayBe(old, item, isOpen, [...path, at])));
    if ((0,plan_values/* isJsonObject */.OW)(before) && (0,plan_values/* isJsonObject */.OW)(after))
        return Object.keys({ ...before, ...after }).every((name) => mayBe(before[name], after[name], isOpen, [...path, name]));
    if (typeof before !== 'string' || typeof after !== 'string')
        return isEmpty(before) && isEmpty(after);
    const [old, now] = [(0,plan_values/* jsonIn */.Yf)(before), (0,plan_values/* jsonIn */.Yf)(after)];
    return typeof old === 'object' && now !== undefined && mayBe(old, now, () => false, []);
}
/** `afterMoves` is the configuration with the state's values for the objects that are paired so far. */
function inState(afterMoves) {
    const identityOf = ({ kind, values }, side) => (0,sources/* identityInPlan */.xh)(kind, values?.[side]);
    const isInOnePlace = ({ from, to }) => (0,same/* samePlace */.o0)(identityOf(from, 'before').place, identityOf(to, 'after').place) !== false;
    function isImported(pair) {
        const { kind: type, importId } = pair.to;
        const old = importId === undefined ? undefined : identityOf(pair.from, 'before');
        return (!!old && !!(0,same/* sameName */.q)(old, { type, place: old.place, ids: (0,sources/* idsOfImport */.BK)(type, importId ?? '') }) && isInOnePlace(pair));
    }
    function hasSameValues({ from: { values: old }, to: { values, kind, importId, steps } }) {
        if (!old || !values || importId !== undefined)
            return false;
        const mirrors = (0,providers/* providerOf */.lc)(kind)?.mirrors ?? [];
        const isOpen = (path) => (0,plan_values/* isUnknownAt */.ET)(values, path) || mirrors.includes(String(path[0]));
        if (!mayBe(old.before, values.after, isOpen, []))
            return false;
        // An argument that waits for another new object is the same only if that object is paired too, and with this parent.
        const instance = (0,instance_at/* instanceAt */.Vz)(afterMoves, steps);
        return (instance?.block.mode === 'managed' ? instance.arguments() : []).every(([name, { value }]) => {
            if (isEmpty((0,plan_values/* valueAt */.fK)(values.afterUnknown, [name])))
                return true;
            const stored = (0,plan_values/* textAt */.$6)(old.before, [name]);
            return (0,text_match/* isPlain */.$i)((0,canonical/* canonical */.$)(value)) && (stored === undefined || stored === (0,symbol/* symbolicText */.SF)(value));
        });
    }
    return [
        { keyOf: () => '', holds: isImported },
        { keyOf: (end, side) => identityOf(end, side).uniqueName?.text, holds: isInOnePlace, isUnique: true },
        { keyOf: () => '', holds: hasSameValues },
    ];
}

;// CONCATENATED MODULE: ./lib/model/address-index.js


const keyOf = (address) => (0,model_address/* printAddress */.SY)(address) + (address.at(-1)?.key === model_address/* ANY_KEY */.Vu ? '[*]' : '');
/** Finds the items at an address or in it, without a search. Its last key may be "any key". */
function indexByAddress(items, addressOf) {
    const index = new Map();
    for (const item of items) {
        const outers = addressOf(item).map((_, at, steps) => steps.slice(0, at + 1));
        for (const key of new Set(outers.flatMap((one) => [keyOf(one), keyOf((0,model_address/* withLastKey */.zb)(one, model_address/* ANY_KEY */.Vu))])))
            (0,model_group/* append */.BC)(index, key, item);
    }
    return (outer) => index.get(keyOf(outer)) ?? [];
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/surroundings.js










const endsIn = (pairs) => new Set(pairs.flatMap(({ from, to }) => [from, to]));
/** A pair as a move of the outermost block or instance that differs, and then of each one further in. */
function movesFor({ from, to }) {
    const moves = [{ from: from.steps, to: to.steps }];
    for (let cut = 1; cut < Math.min(from.steps.length, to.steps.length); cut++) {
        if (!(0,model_address/* isSameStep */.lO)(from.steps.at(-cut), to.steps.at(-cut)))
            break;
        moves.unshift({ from: from.steps.slice(0, -cut), to: to.steps.slice(0, -cut) });
    }
    return moves;
}
/** The managed blocks that some cells refer to, through locals, inputs and outputs. They have no key of their own. */
function blocksReadBy(cells) {
    return (0,eval_cell/* reachableFrom */.im)(cells, ({ kind, block }) => kind !== 'argument' || block?.mode !== 'managed').filter(({ kind, block }) => kind === 'attribute' && block?.mode === 'managed');
}
const blockOf = ({ scope, block }) => (0,model_address/* inModule */.ge)(scope.address, block.address);
/** Among all that the change reaches, before it and after, by the block that is used. */
const usersIn = (0,cache/* oncePer */.Pu)(({ evaluation, state, stored, reach }) => {
    const current = (0,forecast_state/* instancesIn */._A)(evaluation, reach).map((instance) => ({ instance, address: instance.parsedAddress }));
    return [[state.evaluation, stored.all], [evaluation, current]].map(([side, objects]) => {
        const users = new Map();
        const note = (user, cell) => {
            for (const { scope, address } of cell ? blocksReadBy([cell]) : [])
                (0,model_group/* append */.BC)(users, (0,model_address/* inModule */.ge)(scope.address, address), user);
        };
        for (const { instance, address } of objects)
            for (const [argument, cell] of instance.arguments())
                note({ address: (0,model_address/* printAddress */.SY)(address), argument }, cell);
        for (const name of side?.rootScope.module.outputs.keys() ?? [])
            note({ address: `output.${name}` }, side?.rootScope.output(name));
        return users;
    });
});
function usersOf({ from, to }, planning) {
    return [from, to].map(({ instance }, side) => (instance && usersIn(planning)[side]?.get(blockOf(instance))) ?? []);
}
const blocksOf = ({ from, to }) => `${from.instance && blockOf(from.instance)} ${blockOf(to.instance)}`;
/** Gives what used the old object and now uses the new one in the same place. `pairs` have moved too. */
function keptUsersIn({ planning }, pairs) {
    const successors = new Map(pairs.map(({ from, to }) => [from.address, to.address]));
    const known = new Map();
    return (pair) => (0,cache/* cached */.PO)(known, blocksOf(pair), () => {
        const [old = [], now = []] = usersOf(pair, planning);
        const current = new Set(now.map(({ address, argument }) => `${address} ${argument}`));
        return old.filter(({ address, argument }) => current.has(`${successors.get(address) ?? address} ${argument}`));
    });
}
/** The keys of a move from one name to another, such as `alice` to `bob`. */
function keyChangeOf({ from, to }) {
    const [old, now] = [from.at(-1)?.key, to.at(-1)?.key];
    return typeof old === 'string' && typeof now === 'string' && old !== now ? [old, now] : undefined;
}
function nameOf({ instance }) {
    const { identity, names = {} } = instance ? description_describe(instance) : {};
    return identity?.importId?.text ?? (Object.entries(names).join() || undefined);
}
/** Whether its arguments would be others under another key. */
function dependsOnKey({ to: { steps, instance } }) {
    const anyKeys = steps.map((step) => (typeof step.key === 'string' ? { ...step, key: model_address/* ANY_KEY */.Vu } : step));
    const any = (0,instance_at/* instanceAt */.Vz)(instance.scope.evaluation, anyKeys);
    const differs = ([name, cell]) => blocksReadBy([cell]).length === 0 && (0,canonical/* canonical */.$)(cell.value) !== (0,canonical/* canonical */.$)(any?.argument(name)?.value ?? '');
    return instance.arguments().some(differs);
}
/** Tells the pairs whose arguments are equal by chance. It judges only objects that have no name. */
function chanceMatchTest(turnover, pairs, ambiguous) {
    const { deleted, added, planning } = turnover;
    const matched = endsIn([...pairs, ...ambiguous]);
    const addedAt = new Map(added.map((object) => [object.address, object]));
    const deletedIn = indexByAddress(deleted, ({ steps }) => steps);
    const deletedWith = new Map();
    for (const one of deleted)
        for (const { key } of one.steps)
            (0,model_group/* append */.BC)(deletedWith, key, one);
    const verdicts = new Map();
    const keptUsers = keptUsersIn(turnover, pairs);
    /** True where what used the old one now uses the new one, and false where each has resources of its own. */
    function byUsers(pair) {
        if (keptUsers(pair).length > 0)
            return true;
        const [old = [], now = []] = usersOf(pair, planning).map((users) => users.filter(({ argument }) => argument));
        const newUsers = now.flatMap(({ address }) => addedAt.get(address) ?? []);
        // Without the base, a resource that is in the state and refers to the new one must have referred to another.
        if (!pair.from.instance)
            return newUsers.length < now.length || undefined;
        return old.length > 0 && newUsers.some((user) => !matched.has(user)) ? false : undefined;
    }
    /** True where a named object moves the same way, and false where the module or key now holds other objects. */
    function byNeighbours(move) {
        const [old, now] = keyChangeOf(move) ?? [];
        const movedAlike = (steps) => old === undefined
            ? (0,model_address/* afterMove */.mk)(steps, move)
            : steps.map((step) => (step.key === old ? { ...step, key: now } : step));
        const neighbours = (old === undefined ? deletedIn((0,model_address/* endsOf */.oI)(move).from) : (deletedWith.get(old) ?? [])).flatMap((from) => {
            const to = addedAt.get((0,model_address/* printAddress */.SY)(movedAlike(from.steps) ?? []));
            return to ? { from, to } : [];
        });
        const same = neighbours.filter(({ from }) => matched.has(from));
        const different = neighbours.filter(({ from }) => !matched.has(from));
        if (same.some((pair) => (old === undefined ? nameOf(pair.to) !== undefined : dependsOnKey(pair))))
            return true;
        const isRenamed = ({ from, to }) => !!from.instance && nameOf(from) !== nameOf(to);
        return different.length >= Math.max(1, same.length) || different.some(isRenamed) ? false : undefined;
    }
    return (pair) => {
        const [{ from, to }, [move]] = [pair, movesFor(pair)];
        if (!move || nameOf(to) !== undefined)
            return false;
        const neighbours = (0,cache/* cached */.PO)(verdicts, JSON.stringify(keyChangeOf(move) ?? move), () => byNeighbours(move));
        // The password of `alice` must not become that of `bob`.
        if (keyChangeOf(move))
            return neighbours !== true;
        const isTelling = to.instance.arguments().length > 0 || (0,semantic_module/* hasProvisioner */.Fu)(to.instance.block);
        const isSameName = from.steps.at(-1)?.name === to.steps.at(-1)?.name;
        return !(neighbours ?? (0,cache/* cached */.PO)(verdicts, blocksOf(pair), () => byUsers(pair)) ?? (isSameName || isTelling));
    };
}

// EXTERNAL MODULE: ./lib/forecast/edits.js
var edits = __webpack_require__(4704);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/turnover.js







function turnoverOf({ root, tellingPlan: real, forecast }) {
    const { planning } = forecast ?? (0,lib_forecast/* plan */.et)(root, forecast_state/* EMPTY_STATE */.Wk);
    const foreseen = () => forecast ? [...forecast.changes, ...forecast.unnamedChanges, ...switchedOffIn(planning)] : [];
    const inState = new Map(planning.stored.all.map((object) => [(0,model_address/* printAddress */.SY)(object.address), object]));
    const rekeyed = real ? new Map() : rekeyedIn(planning);
    const [deleted, added, changed] = [[], [], []];
    // A plan takes a file that this machine lacks for gone, while the state has it, and the machine that applies may too.
    const files = real && foreseen().filter(({ action, type }) => action === 'delete' && (0,providers/* fileArgumentOf */.lK)(type));
    const changes = real
        ? new Map([...(files ?? []), ...real.changes].map((one) => [one.address, one])).values()
        : foreseen();
    for (const change of changes) {
        const { address, action, importId, before, after, parsedAddress: steps = (0,model_address/* parseAddress */.or)(address) } = change;
        if (steps.at(-1)?.mode === 'data' || rekeyed.has((0,model_address/* printBlockAddress */.b_)(steps)))
            continue;
        const stored = before ? { instance: before, address: steps } : inState.get(address);
        const instance = after ?? (action === 'delete' ? undefined : (0,instance_at/* instanceAt */.Vz)(planning.evaluation, steps));
        const { block } = instance ?? before ?? {};
        const isCall = block?.mode === 'module' && !real;
        const kind = isCall ? `module ${block.source?.replace(/\?.*/, '') ?? ''}` : change.type;
        const end = { steps, address, kind, values: real?.values?.changes.get(address) };
        const isDeliberate = action === 'delete' && (0,forecast_changes/* removalOf */.c)(planning.evaluation.rootScope.node, steps) !== undefined;
        const from = { ...end, stored, instance: stored?.instance, isDeliberate };
        const to = instance && { ...end, instance, importId: real && importId };
        if (action === 'delete')
            deleted.push(from);
        else if (to && (action === 'create' || importId !== undefined))
            added.push(to);
        else if (to && ['update', 'replace', 'change'].includes(action))
            changed.push({ from, to });
    }
    const evidence = real ? 'plan' : 'source';
    return { evidence, planning, values: real?.values, deleted, added, changed, rekeyed: [...rekeyed.values()] };
}
/** A library's callers can switch on the blocks that its defaults do not. */
function switchedOffIn({ evaluation, state, statements }) {
    const [old, now] = [state.evaluation?.rootScope, evaluation.rootScope];
    if (!old || now.module.incomplete || evaluation.root.deployment.standing !== 'library')
        return [];
    return (0,edits/* editsBetween */.yx)(old.module, now.module).flatMap(({ before, after }) => {
        const [scope, block] = after ? [now, after.repeatable] : [old, before?.repeatable];
        if ((before && after) || (block?.mode !== 'managed' && block?.mode !== 'module'))
            return [];
        const isMoved = statements.some(({ from, to }) => (0,model_address/* isSameBlock */.Ih)(block, (after ? to : from)[0]));
        if (isMoved || scope.instances(block)?.length !== 0)
            return [];
        const [instance, type] = [scope.standIn(block), block.mode === 'module' ? block.mode : block.type];
        const sides = after
            ? { action: 'create', after: instance }
            : { action: 'delete', before: instance };
        return { address: block.address, parsedAddress: instance.parsedAddress, type, ...sides };
    });
}
function rekeyedIn({ stored, evaluation }) {
    const keyedLevels = (instance) => (0,instance_at/* chainOf */.dR)(instance).filter(({ block }) => block.repetition?.kind === 'for_each').length;
    const rekeyed = new Map();
    for (const { instance: old, address, isDoubtful } of stored.all) {
        const now = isDoubtful || (0,model_address/* printAddress */.SY)(address) !== (0,model_address/* printAddress */.SY)(old.parsedAddress)
            ? undefined
            : (0,instance_at/* instanceAt */.Vz)(evaluation, address);
        if (now?.configAddress !== old.configAddress || keyedLevels(old) === keyedLevels(now))
            continue;
        const isOpen = (0,instance_at/* chainOf */.dR)(now).some(({ scope, block }) => !scope.instances(block));
        if (isOpen || !(0,forecast_state/* isDecided */.d$)(address))
            rekeyed.set(now.configAddress, now);
    }
    return rekeyed;
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/pairing.js










/** More objects than this allows are told apart by their keys alone. */
const MOST_COMPARED = 10_000;
const isSmall = ({ from, to }) => from.length * to.length <= MOST_COMPARED;
const eachWithEach = ({ from, to }) => from.flatMap((old) => to.map((now) => ({ from: old, to: now })));
const without = ({ from, to }, ends) => ({
    from: from.filter((one) => !ends.has(one)),
    to: to.filter((one) => !ends.has(one)),
});
function split({ from, to }, keyOf) {
    if (from.length === 0 || to.length === 0)
        return [];
    const arriving = (0,model_group/* groupsOf */.c1)(to, (end) => keyOf(end, 'after'));
    return [...(0,model_group/* groupsOf */.c1)(from, (end) => keyOf(end, 'before'))].flatMap(([key, leaving]) => {
        const others = key === undefined ? undefined : arriving.get(key);
        return others ? { from: leaving, to: others } : [];
    });
}
const pairing_nameOf = ({ steps }) => (0,model_address/* printBlockAddress */.b_)(steps.slice(-1));
const keysOf = ({ steps }) => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
const slotOf = ({ steps }) => JSON.stringify([(0,model_address/* printAddress */.SY)((0,model_address/* callsOf */.p9)(steps)), steps.at(-1)?.key]);
const routesOf = (pair) => movesFor(pair)
    .slice(0, -1)
    .map((move) => JSON.stringify(move));
const ALONE = { keyOf: () => '' };
/** Among objects that are alike, the closest come first. Some follow the objects that are paired already. */
function tieBreaks(pairs, keepsUser) {
    const routes = new Set(pairs.flatMap(routesOf));
    const slots = new Map();
    for (const { from, to } of pairs.filter((pair) => slotOf(pair.from) !== slotOf(pair.to)))
        if ((0,cache/* cached */.PO)(slots, slotOf(from), () => slotOf(to)) !== slotOf(to))
            slots.set(slotOf(from), undefined);
    return [
        { keyOf: (end) => pairing_nameOf(end) + keysOf(end) },
        { keyOf: pairing_nameOf },
        { keyOf: (end) => (keysOf(end) === '[]' ? undefined : keysOf(end)) },
        ALONE,
        { keyOf: () => '', holds: keepsUser },
        { keyOf: () => '', holds: (pair) => routesOf(pair).some((route) => routes.has(route)) },
        { keyOf: (end, side) => (side === 'before' ? slots.get(slotOf(end)) : slotOf(end)) },
        { keyOf: (end, side) => pairing_nameOf(end) + (side === 'before' ? slots.get(slotOf(end)) : slotOf(end)) },
        // A block that is renamed in a module with several calls stays in each of them.
        { keyOf: (end) => (end.steps.length > 1 ? slotOf(end) : undefined) },
    ];
}
/** Takes the matches that are unique both ways. */
function pairAlike(alike, { holds = () => true }, closest) {
    const pairs = [];
    let open = alike;
    for (const { keyOf, holds: isClose = () => true } of closest) {
        const close = split(open, keyOf).filter(isSmall).flatMap(eachWithEach);
        const matches = close.filter((pair) => holds(pair) && isClose(pair));
        const [byFrom, byTo] = [(0,model_group/* groupsOf */.c1)(matches, ({ from }) => from), (0,model_group/* groupsOf */.c1)(matches, ({ to }) => to)];
        const unique = matches.filter(({ from, to }) => byFrom.get(from)?.length === 1 && byTo.get(to)?.length === 1);
        pairs.push(...unique);
        open = without(open, endsIn(unique));
    }
    const { from, to } = open;
    // One match for each object says as much as all of them.
    const some = () => [
        ...eachWithEach({ from, to: to.slice(0, 1) }),
        ...eachWithEach({ from: from.slice(0, 1), to }),
    ];
    return { pairs, ambiguous: (isSmall(open) ? eachWithEach(open) : some()).filter(holds) };
}
/** The plan as it would be with a `moved` block for each pair. */
function withMoves({ planning }, pairs) {
    return planning.supposing(new Map(pairs.flatMap(({ from, to }) => (from.stored ? [[to.instance.address, from.stored]] : []))));
}
function likenessesAfter(turnover, pairs, keepsResource) {
    const { evaluation } = withMoves(turnover, pairs);
    const sourceOf = (end) => {
        const instance = 'stored' in end ? end.instance : (0,instance_at/* instanceAt */.Vz)(evaluation, end.steps);
        // The call of a module that was not read says nothing of the resources in it.
        return instance?.parsedAddress.length === end.steps.length ? instance : undefined;
    };
    const { values } = turnover;
    if (!values)
        return inSource(sourceOf, keepsResource);
    const changes = new Map(values.changes);
    for (const { from, to } of pairs)
        if (from.values)
            changes.set(to.address, { ...from.values, after: null, afterUnknown: null });
    const { root } = evaluation;
    const afterMoves = eval_evaluation/* Evaluation */.J.under(root, {
        ...(0,lib_forecast/* applied */.Ic)(root).evaluation?.conditions,
        planValues: { ...values, changes },
    });
    const all = [...inSource(sourceOf, keepsResource), ...inState(afterMoves)];
    return all.toSorted((a, b) => Number(a.isTentative ?? false) - Number(b.isTentative ?? false));
}
/** Each round can pair the objects that refer to the last one's. A looser likeness waits until no stricter one pairs any. */
function inRounds(turnover, candidates, tentative) {
    let pairs = [];
    for (;;) {
        let kinds = split(without(candidates, endsIn(pairs)), ({ kind }) => kind);
        if (kinds.length === 0)
            return { pairs, ambiguous: [] };
        const keptUsers = keptUsersIn(turnover, pairs);
        const closest = tieBreaks(pairs, (pair) => keptUsers(pair).length > 0);
        let [found, ambiguous] = [[], []];
        for (const likeness of likenessesAfter(turnover, pairs, (pair) => keptUsers(pair).some((one) => one.argument))) {
            const results = kinds
                .flatMap((one) => split(one, likeness.keyOf))
                .map((one) => pairAlike(one, likeness, closest));
            found = results.flatMap((result) => result.pairs);
            if (likeness.isTentative)
                for (const pair of found)
                    tentative.add(pair);
            else
                ambiguous = ambiguous.concat(results.flatMap((result) => result.ambiguous));
            if (found.length > 0)
                break;
            const undecided = endsIn(ambiguous);
            kinds = kinds.map((one) => without(one, undecided));
        }
        if (found.length === 0)
            return { pairs, ambiguous };
        pairs = pairs.concat(found);
    }
}
/** Whether the object would stay, given all the moves. One that is replaced anyway gains nothing from its own. */
function isKept({ from: { stored }, to }, planning, isTentative) {
    const instance = (0,instance_at/* instanceAt */.Vz)(planning.evaluation, to.steps);
    if (!stored || !instance)
        return true;
    const decision = planning.decisionWith(stored, instance);
    return isTentative ? (0,forecast_decision/* keepsObject */.I8)(decision) && decision.differences.length <= 1 : decision.action !== 'replace';
}
function pairingOf(turnover) {
    let candidates = { from: turnover.deleted.filter((one) => !one.isDeliberate), to: turnover.added };
    // What refers to an object was paired on the strength of that object's pair, so each rejection starts again.
    for (;;) {
        const tentative = new Set();
        const { pairs, ambiguous } = inRounds(turnover, candidates, tentative);
        if (pairs.length + ambiguous.length === 0)
            return { pairs, ambiguous };
        const [isByChance, planning] = [chanceMatchTest(turnover, pairs, ambiguous), withMoves(turnover, pairs)];
        const wrong = pairs.filter((pair) => isByChance(pair) || !isKept(pair, planning, tentative.has(pair)));
        if (wrong.length === 0)
            return { pairs, ambiguous: ambiguous.filter((pair) => !isByChance(pair)) };
        candidates = without(candidates, endsIn(wrong));
    }
}
const comparisonOf = (0,cache/* oncePer */.Pu)((context) => {
    const turnover = turnoverOf(context);
    return { ...turnover, ...pairingOf(turnover) };
});
/** The objects that come back at another address where one of the two stays in use, as when a list loses a member. */
function shiftsIn(comparison) {
    const { deleted, added, changed, pairs, ambiguous } = comparison;
    const all = {
        from: [...deleted, ...changed.map(({ from }) => from)],
        to: [...added, ...changed.map(({ to }) => to)],
    };
    const kinds = split(without(all, endsIn([...pairs, ...ambiguous])), ({ kind }) => kind).filter(({ from, to }) => from.length + to.length > 2);
    if (changed.length === 0 || kinds.length === 0)
        return [];
    const staying = endsIn(changed);
    const shifts = likenessesAfter(comparison, pairs, () => false)
        .filter(({ isUnique }) => isUnique)
        .flatMap((likeness) => kinds.flatMap((one) => split(one, likeness.keyOf)).flatMap((one) => pairAlike(one, likeness, [ALONE]).pairs))
        .filter(({ from, to }) => from.address !== to.address && (staying.has(from) || staying.has(to)));
    return (0,model_group/* distinctBy */.ey)(shifts, (pair) => pair.from);
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/handovers.js
















/** By plan, or else by root. It outlives the context, as it holds no evaluation. */
const unpaired = new WeakMap();
function unpairedIn(context) {
    const key = context.plan ?? context.root;
    if (!unpaired.has(key) && !context.plan && !context.forecast)
        return { evidence: 'source', objects: [] };
    return (0,cache/* cached */.PO)(unpaired, key, () => {
        const { deleted, added, pairs, ambiguous, evidence } = comparisonOf(context);
        const taken = endsIn([...pairs, ...ambiguous]);
        // A library has no state of its own.
        const isDeployed = evidence === 'plan' || context.deployment.standing !== 'library';
        const isOpen = (end) => isDeployed && !taken.has(end) && !(0,providers/* lifecycleOf */.o0)(end.kind).isAction;
        const destroyed = deleted.filter(isOpen).map(({ kind, steps, instance, isDeliberate, values }) => {
            return { type: kind, steps, formerSteps: instance?.parsedAddress ?? steps, isDeliberate, change: values };
        });
        const arriving = added
            .filter(isOpen)
            .map((one) => ({ type: one.kind, steps: one.steps, importedId: one.importId }));
        return { evidence, objects: [...destroyed, ...arriving] };
    });
}
function topicOf(verb, type) {
    return `${verb} ${type}`;
}
/** The import that names an instance, unless its `for_each` certainly leaves it out. */
function importOf({ scope, configAddress, parsedAddress }) {
    return (0,imports/* importsIn */.K)(scope.evaluation.rootScope, configAddress).find(({ to }) => (0,model_address/* mayContain */.ES)(to, parsedAddress));
}
function known(texts) {
    return Object.fromEntries([...texts].filter(([, text]) => text !== '' && (0,text_match/* isPlain */.$i)(text)));
}
function fromSource(instance, address) {
    const { identity, names, values, body, description, tags } = description_describe(instance);
    const paths = Object.keys(names);
    const isLabelled = description !== undefined || tags.length > 0;
    return {
        // An object with no name may have a description, which tells it from others unless it belongs to a parent.
        names: paths.length > 0 || description === undefined || !(0,text_match/* isPlain */.$i)(body) ? names : { description },
        values: known([...values].filter(([, text]) => !isSetting(text))),
        outline: body || isLabelled ? JSON.stringify([isLabelled ? '' : address, body, description, tags]) : undefined,
        isSecret: (0,sources/* cellsAt */.Zd)(instance, [...paths, 'description', ...(identity.importId?.from ?? [])]).some(marks/* isSecret */.$f),
    };
}
/** What the state says of an object, without anything that is sensitive. */
function fromState(type, change) {
    const { ids, importId, place } = (0,sources/* identityInPlan */.xh)(type, change.before);
    const shown = (path) => (0,plan_values/* isSensitiveAt */.Sd)(change, path.split('.')) ? undefined : (0,plan_values/* textAt */.$6)(change.before, path.split('.'));
    const isHidden = ['id', ...(importId?.from ?? [])].some((path) => (0,plan_values/* isSensitiveAt */.Sd)(change, path.split('.')));
    return {
        importId: isHidden || !importId || !(0,text_match/* isPlain */.$i)(importId.text) ? undefined : importId.text,
        ids: isHidden ? ids.filter((id) => id === shown('id')) : ids,
        names: (0,identity/* namesFrom */.n)([...(0,providers/* identityArguments */.LL)(type, undefined), 'description'], shown),
        place: { ...place, region: known((0,providers/* placeSettings */.pU)(type).map((name) => [name, shown(name) ?? ''])) },
    };
}
/** Without its block, nothing says what an object's name was made from: it may be any secret that the root is given. */
function mayBeSecret({ importId = '', names = {} } = {}, context) {
    const { root, evaluation } = context;
    const isGivenSecret = root.assignments.some(({ name, value, isOutside }) => {
        const cell = evaluation.rootScope.variable(name);
        return cell ? (0,marks/* isSecret */.$f)(cell) : isOutside && !(typeof value === 'string' && root.isShown(value));
    });
    return isGivenSecret && ![importId, ...Object.values(names)].every(root.isShown);
}
/** The ID that the plan or an import block gives, also without the region at its end. Undefined where it is created. */
function importedIds(type, planned, source) {
    const written = source && importOf(source);
    const id = planned ?? (written?.isSecret ? undefined : written?.id);
    return typeof id === 'string' ? (0,sources/* idsOfImport */.BK)(type, id) : written && [];
}
function handoversOf(context, { evidence, objects }) {
    if (objects.length === 0)
        return [];
    const { root, former, isChecked } = context;
    return objects.map(({ change, importedId, formerSteps, ...object }) => {
        const { type, steps } = object;
        const address = (0,model_address/* printAddress */.SY)(steps);
        // Outside the forecast an object's symbols come from its address, which it may keep in another root.
        const evaluation = formerSteps ? former && eval_evaluation/* Evaluation */.J.of(former) : context.evaluation;
        const found = evaluation && (0,instance_at/* instanceAt */.Vz)(evaluation, formerSteps ?? steps);
        // The call of a module that was not read says nothing of the resources in it.
        const source = found?.block.mode === 'module' && steps.at(-1)?.mode !== 'module' ? undefined : found;
        const state = change && fromState(type, change);
        const imported = formerSteps ? undefined : importedIds(type, importedId, source);
        const facts = source
            ? fromSource(source, address)
            : { names: state?.names ?? {}, isSecret: mayBeSecret(state, context) };
        const other = formerSteps ? root : former;
        const row = (0,providers/* importIdOf */.IB)(type);
        const { ids = [], place } = source ? description_describe(source).identity : {};
        const settings = { ...place?.account?.settings, ...place?.region };
        return {
            ...object,
            ...facts,
            topic: topicOf(formerSteps ? 'destroy' : 'add', type),
            evidence,
            isChecked,
            isGuess: evidence === 'source' && root.deployment.origin.guessed,
            action: formerSteps ? 'destroy' : imported ? 'import' : 'create',
            address,
            at: formerSteps ? undefined : (0,semantic_module/* blockAt */.Vb)(root.tree.module, (0,model_address/* outermostBlock */.Sy)(address))?.block.header,
            isDeclared: (0,graph/* hasBlock */.OA)(root, steps),
            wasImported: !!formerSteps && !!found && !!importOf(found),
            ids: [...(state?.ids ?? []), ...(imported ?? []), ...ids],
            importId: facts.isSecret ? undefined : (state?.importId ?? ids[0]),
            // Two roots are taken to share an account unless a setting differs, so each counts as a region does.
            place: { deployment: '', region: { ...state?.place.region, ...known(Object.entries(settings)) } },
            isGlobal: (0,providers/* globalNameOf */.od)(type) !== undefined || (row !== undefined && (0,providers/* needsLookup */.Qh)(row)),
            isSwitched: !!other && (0,graph/* hasBlock */.OA)(other, steps) && steps.every(({ key }) => typeof key !== 'string' && key !== model_address/* ANY_KEY */.Vu),
        };
    });
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/transfers.js




function differ(a = {}, b = {}) {
    return Object.keys(a).some((name) => Object.hasOwn(b, name) && a[name] !== b[name]);
}
function hasSameName({ from, to }) {
    const isShared = Object.keys(from.names).some((path) => Object.hasOwn(to.names, path));
    return (0,same/* sameName */.q)(from, to) ?? (isShared && !differ(from.names, to.names) && !differ(from.values, to.values));
}
function mayBeSame(transfer) {
    const { from, to } = transfer;
    if (from.isGlobal && (0,same/* sameName */.q)(from, to))
        return true;
    // Switching a feature off in one environment and on in another moves nothing.
    if (from.isSwitched && to.isSwitched && to.action === 'create')
        return false;
    const isAlike = hasSameName(transfer) || (from.outline !== undefined && from.outline === to.outline);
    return isAlike && (0,same/* samePlace */.o0)(from.place, to.place) !== false;
}
const routeOf = ({ from, to }) => JSON.stringify([from.root, from.environment, to.root, to.environment]);
/** Without a named object beside it, an equal outline counts only if nothing else between the two roots differs. */
function withoutChanceMatches(objects, matches) {
    const matched = new Set(matches.flatMap(({ from, to }) => [from, to]));
    const named = new Set(matches.filter(hasSameName).map(routeOf));
    const sideOf = (one) => `${(0,model_deployment/* titleOf */.Gg)(one)} ${one.action === 'destroy'}`;
    const unmatched = objects.filter((one) => !matched.has(one));
    const left = (0,model_group/* groupsOf */.c1)(unmatched, sideOf);
    const typesLeft = (one) => left.get(sideOf(one))?.map(({ type }) => type) ?? [];
    return [...(0,model_group/* groupsOf */.c1)(matches, routeOf)].flatMap(([route, all]) => {
        const destroyed = new Set(typesLeft(all[0].from));
        return named.has(route) || !typesLeft(all[0].to).some((type) => destroyed.has(type)) ? all : [];
    });
}
/** Two that may be the same share one of these, so that no other two are compared. */
function signsOf({ type, ids, names, outline }) {
    return [...ids, ...Object.values(names), outline].flatMap((text) => (text === undefined ? [] : `${type} ${text}`));
}
/** `prod/platform` is closer to `prod/data` than to `dev/data`. An object that keeps its address is closer too. */
function closeness({ from, to }) {
    const wordsOf = ({ root, environment }) => [...root.split('/'), environment ?? '.'];
    const shared = wordsOf(from).filter((word) => wordsOf(to).includes(word));
    return 2 * shared.length + Number(from.address === to.address);
}
/** `transfers` are the matches that are unique both ways, and `ambiguous` the others. */
function pairHandovers(objects) {
    const added = new Map();
    for (const one of objects)
        for (const sign of one.action === 'destroy' ? [] : signsOf(one))
            (0,model_group/* append */.BC)(added, sign, one);
    const alike = objects.flatMap((from) => {
        const others = from.action === 'destroy' ? (0,model_group/* distinct */.dM)(signsOf(from).flatMap((sign) => added.get(sign) ?? [])) : [];
        return others.map((to) => ({ from, to })).filter((one) => from.root !== one.to.root && mayBeSame(one));
    });
    const matches = withoutChanceMatches(objects, alike);
    const rivals = [(0,model_group/* groupsOf */.c1)(matches, ({ from }) => from), (0,model_group/* groupsOf */.c1)(matches, ({ to }) => to)];
    const transfers = matches.filter((match) => [...(rivals[0].get(match.from) ?? []), ...(rivals[1].get(match.to) ?? [])].every((rival) => rival === match || closeness(rival) < closeness(match)));
    const taken = new Set(transfers.flatMap(({ from, to }) => [from, to]));
    return { transfers, ambiguous: matches.filter(({ from, to }) => !taken.has(from) && !taken.has(to)) };
}
/** The transfers between two deployments that lead into one block or module call of the second. */
function byDestination(transfers) {
    return (0,model_group/* groupBy */.$z)(transfers, (one) => routeOf(one) + (0,model_address/* outermostBlock */.Sy)(one.to.address));
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/already-managed.js










/** The types of which it may have an object that an import block or a global name identifies. */
function identifiedTypes({ root }) {
    if (!(0,model_deployment/* isApplied */.KN)(root))
        return [];
    return [
        ...root.tree.module.imports.flatMap(({ to }) => (0,model_address/* resourceTypeOf */.kb)(to ?? []) ?? []),
        ...[...(0,inventory/* inventoryOf */.o8)(root.tree).managedTypes].filter((type) => (0,providers/* globalNameOf */.od)(type) !== undefined),
    ];
}
function alreadyManagedIn(context, isWanted) {
    const wanted = identifiedTypes(context).filter(isWanted);
    if (wanted.length === 0)
        return [];
    const objects = [...(0,inventory/* managedInstances */.KD)(context.evaluation, new Set(wanted))].flatMap(([type, instances]) => instances
        .filter((one) => (0,forecast_state/* isDecided */.d$)(one.parsedAddress) && ((0,providers/* globalNameOf */.od)(type) ?? importOf(one)))
        .map(({ parsedAddress }) => ({ type, steps: parsedAddress })));
    // Only an ID counts, as nothing else in the change ties the two roots together.
    return handoversOf(context, { evidence: 'source', objects }).map((one) => ({
        ...one,
        topic: topicOf('keep', one.type),
        action: 'import',
        names: {},
        outline: undefined,
        isKept: true,
        isOld: true,
    }));
}
/** As far as their names tell. */
function mayShareAccount(...pair) {
    const [a = [], b = []] = pair.map((deployment) => (0,stages/* stagesIn */.F)((0,model_deployment/* titleOf */.Gg)(deployment)));
    return a.length === 0 || b.length === 0 || a.some((stage) => b.includes(stage));
}
/** Two roots with mostly the same blocks are one stack in two places, each with objects of its own. */
function areTwins(giver, taker) {
    const blocks = (0,semantic_module/* repeatableBlocks */.W0)(giver.tree.module).filter((block) => block.mode === 'module' || (block.mode === 'managed' && !(0,providers/* providerOf */.lc)(block.type)?.isLocal));
    return 2 * blocks.filter(({ address }) => (0,graph/* hasBlock */.OA)(taker, (0,model_address/* parseAddress */.or)(address))).length > blocks.length;
}
/** The destroyed objects that another root had taken over before this change. */
function managedElsewhere(destroyed, kept, open) {
    return pairHandovers([...destroyed, ...kept]).transfers.filter(({ from, to }) => from.isGlobal || (!from.wasImported && !areTwins(open(from).root, open(to).root) && mayShareAccount(from, to)));
}

// EXTERNAL MODULE: ./lib/fixes/imports/import-blocks.js
var import_blocks = __webpack_require__(9400);
// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
// EXTERNAL MODULE: ./lib/fixes/imports/placement.js
var placement = __webpack_require__(4749);
// EXTERNAL MODULE: ./lib/fixes/imports/writer.js
var writer = __webpack_require__(1587);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/transfer-fix.js


















const BY_HAND = 'where only some environments move an object, run `tofu import` and `tofu state rm` in those';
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
/** The blocks to write by hand. People paste them, so an ID that may hold for one deployment only is a comment. */
function snippetFor(transfers, isWholeBlock, route) {
    const [first] = transfers;
    const complete = [];
    const imports = transfers.flatMap(({ from, to }) => {
        if (to.action !== 'create')
            return [];
        const id = from.importId ?? to.importId;
        const isConstant = id !== undefined && route && hasConstantId(to, route.taker);
        const block = (0,syntax_blocks/* writeBlocks */.m)([literalImport(to, isConstant ? id : '<ID>')]);
        if (isConstant)
            complete.push(block);
        return id === undefined || isConstant
            ? block
            : `# The ID is ${(0,hcl_text/* quoted */.TL)(id)} in ${(0,model_deployment/* titleOf */.Gg)(from)} as it was checked\n${block}`;
    });
    const removals = (0,model_group/* distinct */.dM)(transfers.map(({ from }) => (0,syntax_blocks/* writeBlocks */.m)(releaseOf(from, isWholeBlock(from))))).join('\n\n');
    const adding = imports.length > 0 ? `# In ${first.to.root}\n${imports.join('\n\n')}\n\n` : '';
    const pasted = route && {
        [route.taker.root.tree.module.directory]: complete.join('\n\n'),
        [route.giver.root.tree.module.directory]: removals,
    };
    return { snippet: `${adding}# In ${first.from.root}\n${removals}`, pasted };
}
/** A literal ID is right for one set of values only, and a pipeline may override any default. */
function hasConstantId(to, taker) {
    const instance = (0,instance_at/* instanceAt */.Vz)(taker.evaluation, to.steps);
    if (!instance || to.environment !== undefined)
        return false;
    const { importId } = (0,sources/* identityOfInstance */.nT)(instance);
    // The cloud assigns another ID in each deployment, so the root must give no sign of having two.
    if (!importId && taker.root.tree.module.variables.size > 0)
        return false;
    const cells = importId ? (0,sources/* cellsAt */.Zd)(instance, importId.from) : instance.arguments().map(([, cell]) => cell);
    return cells.every(({ inputs }) => inputs === 0n);
}
/** Imports the instances of one block. */
function importEdits(transfers, { taker, findings, arrivesEverywhere }) {
    const [{ to: first }] = transfers;
    const address = (0,model_address/* printBlockAddress */.b_)(first.steps);
    const found = findings.find(({ fix }) => fix?.imports?.includes(address) && fix.edits.length > 0)?.fix;
    if (found)
        return found;
    const tried = findings.find((one) => one.address === address && one.evidence === 'plan')?.fix?.refusal;
    if (tried !== undefined)
        (0,advice/* refuse */.TR)(tried);
    const instance = (0,instance_at/* instanceAt */.Vz)(taker.evaluation, first.steps);
    const block = instance?.block;
    if (!instance || block?.mode !== 'managed')
        (0,advice/* refuse */.TR)('the objects are in a module that was not read: check with `--plan init`');
    if (first.isSecret)
        (0,advice/* refuse */.TR)('the import ID would be a sensitive value');
    const resource = { node: instance.scope.node, block };
    const regionOf = (to) => {
        const region = (0,instance_at/* instanceAt */.Vz)(taker.evaluation, to.steps)?.argument((0,providers/* providerOf */.lc)(to.type)?.regionArgument ?? '')?.value;
        return typeof region === 'string' ? (0,hcl_text/* quoted */.TL)(region) : undefined;
    };
    const literals = transfers.flatMap(({ from, to }) => {
        const id = from.importId ?? to.importId;
        return id !== undefined && (0,forecast_state/* isDecided */.d$)(to.steps) ? literalImport(to, id, regionOf(to)) : [];
    });
    const isFixed = literals.length === transfers.length && transfers.every(({ to }) => hasConstantId(to, taker));
    const edit = (0,advice/* unlessRefused */.J0)(() => (0,placement/* addToRoot */.j)(resource, isFixed ? literals : (0,import_blocks/* importsFor */.w$)(resource, instance.scope, arrivesEverywhere(address))));
    if (edit instanceof advice/* Refusal */.P_)
        (0,advice/* refuse */.TR)(`the import ID of \`${address}\` is not known: ${edit.message}`);
    const kept = (0,providers/* attributesWith */.OI)(block.type, 'isLostOnImport').length > 0 ? (0,kept_arguments/* keptArguments */.d)(resource) : undefined;
    return { edits: [edit, ...(kept?.edits ?? [])], notes: kept?.notes ?? [] };
}
function createdByBlock(transfers) {
    const created = transfers.filter(({ to }) => to.action === 'create');
    return (0,model_group/* groupBy */.$z)(created, ({ to }) => (0,model_address/* printBlockAddress */.b_)(to.steps));
}
/** `groups` are all the transfers between two deployments, by finding. */
function transferFixes(groups, route) {
    const { giver } = route;
    const leaving = new Set(groups.flat().map(({ from }) => from.address));
    const staying = unpairedIn(giver).objects.filter(({ steps }) => !leaving.has((0,model_address/* printAddress */.SY)(steps)));
    const isWholeBlock = (from) => !from.isDeclared && staying.every((one) => (0,model_address/* printBlockAddress */.b_)(one.steps) !== (0,model_address/* printBlockAddress */.b_)(from.steps));
    function editsOf(group) {
        const imports = createdByBlock(group).map((one) => importEdits(one, route));
        const removals = group.flatMap(({ from }) => {
            if (from.isDeliberate)
                (0,advice/* refuse */.TR)(`a \`removed\` block asks to destroy \`${from.address}\`: set its \`destroy\` to false`);
            const isWhole = isWholeBlock(from);
            if (!isWhole && !(0,forecast_state/* isDecided */.d$)(from.steps))
                (0,advice/* refuse */.TR)(`the instances of \`${from.address}\` depend on values that the check was not given`);
            return releaseOf(from, isWhole);
        });
        const edits = [...imports.flatMap((one) => one.edits), ...(0,moves/* addRemoved */.C_)((0,graph/* graphOf */.cQ)(giver.root.tree), removals)];
        return { edits, notes: imports.flatMap(({ notes }) => notes) };
    }
    const results = new Map(groups.map((group) => [group, (0,advice/* unlessRefused */.J0)(() => editsOf(group))]));
    // One object may refer to another, so they go together. Where some cannot go, the gate tells which others can.
    const additions = [...results.values()].flatMap((result) => (result instanceof advice/* Refusal */.P_ ? [] : result));
    const together = additions.length === groups.length ? additions.flatMap(({ edits }) => edits) : undefined;
    return new Map([...results].map(([group, result]) => {
        const [title, order] = [titleFor(group), orderFor(group)];
        if (result instanceof advice/* Refusal */.P_)
            return [group, (0,advice/* withdrawn */.VJ)({ title, ...snippetFor(group, isWholeBlock, route), notes: [order] }, result.message)];
        const notes = [order, ...new Set(result.notes)];
        const imports = createdByBlock(together ? groups.flat() : group).map(([{ to }]) => (0,model_address/* printBlockAddress */.b_)(to.steps));
        const edits = together ?? result.edits;
        return [
            group,
            (0,advice/* withCaveats */.iZ)({ safety: 'unsafe', title, edits, notes, imports, otherwise: [BY_HAND] }, advice/* UNCONFIRMED */.PG),
        ];
    }));
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/across-roots.js












const AMBIGUOUS = 'the match is ambiguous, as more than one root has an object of that name';
const IN_TWO_JOBS = 'the two roots were checked in different jobs: run `tofu-converge fix --unsafe` on both at once';
function topics(context) {
    const changed = unpairedIn(context).objects.map((one) => topicOf(one.formerSteps ? 'destroy' : 'add', one.type));
    return [...new Set(changed), ...identifiedTypes(context).map((type) => topicOf('keep', type))];
}
/** Only the types that one root destroys and another has are evaluated. */
function collect(context, elsewhere) {
    const isDestroyed = (type) => elsewhere.has(topicOf('destroy', type));
    const isHad = (type) => elsewhere.has(topicOf('add', type)) || elsewhere.has(topicOf('keep', type));
    const { evidence, objects } = unpairedIn(context);
    const wanted = objects.filter(({ type, formerSteps }) => (formerSteps ? isHad(type) : isDestroyed(type)));
    return [...handoversOf(context, { evidence, objects: wanted }), ...alreadyManagedIn(context, isDestroyed)];
}
/** Where the run does not check the root that destroys, that one's state may well have let go of the objects already. */
function findingFor(transfers, fix, isAmbiguous = false) {
    const [{ from, to }] = transfers;
    if (!to.at)
        return [];
    const [giver, taker] = [from, to].map((party) => `\`${(0,model_deployment/* titleOf */.Gg)(party)}\``);
    const addressesAt = (end) => [...new Set(transfers.map((one) => one[end].address))];
    const [old, now] = [addressesAt('from'), addressesAt('to')].map((addresses) => (0,listed/* listed */.K)(addresses));
    const isImported = transfers.some((one) => one.to.action === 'import');
    const what = isAmbiguous ? 'what may be the same' : transfers.length === 1 ? 'the same object' : 'the same objects';
    const isInAnyAccount = transfers.every((one) => one.from.isGlobal && one.to.ids.length > 0);
    const isError = isImported && !isAmbiguous && from.isChecked && !from.isGuess && !to.isGuess;
    const finding = (0,engine_suspect/* findingOf */.hD)((0,model_address/* withoutKeys */.Pe)(from.address), {
        rule: 'destroy-recreate',
        cause: `${to.root} ${(0,model_address/* outermostBlock */.Sy)(to.address)}`,
        severity: from.severity ?? (isError ? 'error' : 'warning'),
        message: `${giver} would destroy ${old}, while ${taker} ${to.isKept ? 'manages' : isImported ? 'imports' : 'creates'} ${what} as ${now}`,
        at: { range: to.at, text: `${giver} has this object in its state, and no longer declares it` },
        notes: isInAnyAccount ? [] : ['this assumes that both roots are applied to the same account'],
        destroys: addressesAt('from'),
        destroyedBy: from.isChecked ? undefined : from.root,
        evidence: from.evidence,
        help: fix.title,
        fix: { ...fix, needsBase: true, otherRoots: [from.root, to.root] },
    });
    return [{ deployment: from.isChecked ? from : to, finding, pointsAt: to }];
}
function withEdits(transfers, { open, findingsIn }) {
    const arrivals = new Set(transfers.map(({ to }) => `${(0,model_deployment/* titleOf */.Gg)(to)} ${(0,model_address/* printBlockAddress */.b_)(to.steps)}`));
    const routes = (0,model_group/* groupsOf */.c1)(byDestination(transfers), ([first]) => `${routeOf(first)} ${first.to.isKept}`);
    return [...routes.values()].flatMap((groups) => {
        const [[{ from, to }]] = groups;
        const [giver, taker] = [open(from), open(to)];
        const arrivesEverywhere = (block) => (taker.root.siblings?.() ?? []).every(({ deployment }) => arrivals.has(`${(0,model_deployment/* titleOf */.Gg)(deployment)} ${block}`));
        const fixes = transferFixes(groups, { giver, taker, findings: findingsIn(to), arrivesEverywhere });
        return [...fixes].flatMap(([group, fix]) => findingFor(group, fix));
    });
}
function withAdvice(group) {
    const { snippet } = snippetFor(group, (from) => !from.isDeclared);
    return findingFor(group, (0,advice/* withdrawn */.VJ)({ title: titleFor(group), snippet, notes: [orderFor(group)] }, IN_TWO_JOBS));
}
function findings(facts, { open, findingsIn }) {
    const { transfers, ambiguous } = pairHandovers(facts.filter(({ isKept }) => !isKept));
    // Under `merge`, a job may have seen the move from source already.
    const isUntold = ({ from }) => !!open || !findingsIn(from).some(({ destroys }) => destroys?.includes(from.address));
    const unintended = transfers.filter((one) => (!one.from.isDeliberate || one.to.action === 'import') && isUntold(one));
    const matched = new Set([...transfers, ...ambiguous].map(({ from }) => from));
    const unmatched = facts.filter((one) => one.action === 'destroy' && !one.isDeliberate && !matched.has(one));
    const kept = facts.filter(({ isKept }) => isKept);
    return [
        ...(open
            ? withEdits([...unintended, ...managedElsewhere(unmatched, kept, open)], { open, findingsIn })
            : byDestination(unintended).flatMap(withAdvice)),
        ...byDestination(ambiguous.filter(isUntold)).flatMap((group) => findingFor(group, (0,advice/* withdrawn */.VJ)({ title: titleFor(group) }, AMBIGUOUS), true)),
    ];
}
// The `handovers` of a report: what a plan destroys or adds, for `merge` to compare with the plans of other jobs.
const across_roots_digest = (text) => (0,digest/* digestOf */.o)(text, 16);
const digests = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, across_roots_digest(text)]));
function stored(fact, { redact, isShown, severity }) {
    const { action, type, address, ids, names, place, isGlobal, isSwitched, importId, isDeclared, at } = fact;
    // A digest of a short secret can be reversed by guessing, so an object with a secret in its name is left out.
    const texts = [address, ...ids, ...Object.values(names), ...Object.values(place.region)];
    if (fact.isSecret || texts.some((text) => redact(text) !== text))
        return [];
    if (ids.length + Object.keys(names).length === 0 || (at && !isShown(address, at)))
        return [];
    return {
        action,
        type,
        address,
        ids: [...new Set(ids)].map(across_roots_digest),
        names: digests(names),
        place: digests(place.region),
        isGlobal: isGlobal || undefined,
        isSwitched: isSwitched || undefined,
        severity,
        ...(at ? { at: (0,label/* reportedLabel */.cT)({ range: at, text: '' }, redact) } : { importId, isDeclared }),
    };
}
function toReport(context, publishing) {
    const unpaired = unpairedIn(context);
    const facts = unpaired.evidence === 'plan' ? handoversOf(context, unpaired) : [];
    const handovers = facts.flatMap((fact) => stored(fact, publishing));
    return handovers.length > 0 ? { handovers } : {};
}
function fromReport({ handovers = [] }) {
    return handovers.map(({ at, ...handover }) => ({
        ...handover,
        place: { deployment: '', region: handover.place },
        topic: handover.type,
        steps: (0,model_address/* parseAddress */.or)(handover.address),
        at: at && (0,label/* rangeOfLabel */.nM)(at),
        evidence: 'plan',
        isChecked: true,
    }));
}
const acrossRoots = {
    topics,
    // An object can only come from a root that the change affects, but any root may have taken one over.
    scope(own) {
        const has = (verb) => own.some((topic) => topic.startsWith(topicOf(verb, '')));
        return has('destroy') ? 'repository' : has('add') ? 'affected' : undefined;
    },
    collect,
    findings,
    planned: { toReport, fromReport },
};

// EXTERNAL MODULE: ./lib/model/shell.js
var shell = __webpack_require__(4591);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/move-fix.js










const MATCHED = 'the old and the new address were matched by their arguments: check that they are meant to be one object';
const blockFor = ({ from, to }) => (0,moves/* movedBlock */.f9)((0,model_address/* printAddress */.SY)(from), (0,model_address/* printAddress */.SY)(to));
/**
 * The commands for where no `moved` block can serve, in each environment of the root that has such objects.
 * `pairsIn` finds them. An object at an address that another needs steps aside first.
 */
function stateMoves(context, pairsIn) {
    const { root, environment } = context.deployment;
    const others = environment === undefined ? [] : context.siblings.filter(({ deployment }) => deployment.root === root);
    const environments = [context, ...others].flatMap((one) => {
        const pairs = pairsIn(one).filter(({ from, to }) => (0,forecast_state/* isDecided */.d$)([...from.steps, ...to.steps]));
        const held = new Set(comparisonOf(one).changed.map(({ to }) => to.address));
        const inTheWay = pairs.map(({ to }) => to).filter(({ address }) => held.has(address));
        const aside = new Map(inTheWay.map(({ address, steps }, at) => [address, `${(0,model_address/* printBlockAddress */.b_)(steps.slice(-1))}_aside_${at}`]));
        const moves = [...aside, ...pairs.map(({ from, to }) => [aside.get(from.address) ?? from.address, to.address])];
        const commands = moves.map((ends) => `${one.forecast?.planning.options.product ?? 'tofu'} state mv ${ends.map(shell/* shellWord */.r).join(' ')}`);
        return commands.length > 0
            ? [`# In ${(0,model_deployment/* titleOf */.Gg)(one.deployment)}, just before its apply`, ...commands].join('\n')
            : [];
    });
    return environments.sort().join('\n\n') || undefined;
}
/** For statements that stand beside one block. Environments may need different ones, so the title counts none. */
function moveFix(statements, context) {
    const all = [...statements, ...new Set(statements.flatMap(({ inner }) => [...inner]))];
    const pairs = statements.flatMap((one) => one.pairs);
    const hasKeys = statements.some(({ from, to }) => [...from, ...to].some(({ key }) => key !== undefined));
    const [{ to, beside }] = statements;
    const title = all.length === 1 && to.length === 1 && !hasKeys
        ? `add a \`moved\` block, so that the ${pairs.length === 1 ? 'object is' : 'objects are'} kept`
        : 'add a `moved` block for each new address, so that the objects are kept';
    const edits = (0,advice/* unlessRefused */.J0)(() => all.flatMap((one) => (0,moves/* addMoved */.Nb)({ node: one.beside.scope.node, block: one.beside.block }, [blockFor(one)])));
    if (edits instanceof advice/* Refusal */.P_) {
        const byModule = [...(0,model_group/* groupsOf */.c1)(all, (one) => one.beside.scope.module.directory)];
        const pasted = Object.fromEntries(byModule.map(([directory, own]) => [directory, (0,syntax_blocks/* writeBlocks */.m)(own.map(blockFor))]));
        return (0,advice/* withdrawn */.VJ)({ title, snippet: (0,syntax_blocks/* writeBlocks */.m)(all.map(blockFor)), pasted }, edits.message);
    }
    // An object with the ID of one in the state can only be that one.
    const isCertain = comparisonOf(context).evidence === 'plan' &&
        pairs.every((one) => description_describe(one.to.instance).identity.ids.length > 0);
    const isOwn = (pair) => (0,model_address/* isWithin */.UO)(pair.to.instance.configAddress, beside.configAddress);
    const fix = {
        safety: isCertain ? 'safe' : 'unsafe',
        title,
        edits,
        // A key may stand for other objects in another environment, and a block holds for all.
        byHand: hasKeys ? stateMoves(context, (one) => comparisonOf(one).pairs.filter(isOwn)) : undefined,
        notes: [],
        needsBase: true,
        alsoCures: 'import-existing',
    };
    return isCertain ? fix : (0,advice/* withCaveats */.iZ)(fix, MATCHED);
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/statements.js








const wholly = ({ from, to }) => ({ from: (0,model_address/* withLastKey */.zb)(from, undefined), to: (0,model_address/* withLastKey */.zb)(to, undefined) });
const keepsKey = ({ from, to }) => from.at(-1)?.key === to.at(-1)?.key;
/** Where a module renames a block while its call moves too, each says its own part, as the module has other callers. */
function ownRenameIn({ from, to }) {
    const [{ scope, block }, old] = [to.instance, from.steps.at(-1)];
    const isSameModule = scope.caller && from.instance?.scope.module.directory === scope.module.directory;
    const move = { from: from.steps.slice(-1), to: to.steps.slice(-1) };
    if (!old || !isSameModule || (0,model_address/* isSameBlock */.Ih)(block, old) || !keepsKey(move) || (0,semantic_module/* blockAt */.Vb)(scope.module, (0,model_address/* printBlockName */.Ac)(old)))
        return undefined;
    const hasMoved = (0,model_address/* printAddress */.SY)((0,model_address/* callsOf */.p9)(from.steps)) !== (0,model_address/* printAddress */.SY)((0,model_address/* callsOf */.p9)(to.steps));
    const isSaid = scope.module.moves.length > 0 || !scope.tree.installed;
    return hasMoved && isSaid && block.mode === 'managed' ? wholly(move) : undefined;
}
/** Tells whether tofu takes a move, and it puts no object where another belongs. */
function fitTest({ planning, values, deleted, added }, targets) {
    const inState = [...(values?.changes ?? [])].flatMap(([address, { before }]) => before ? [(0,model_address/* parseAddress */.or)(address)] : []);
    const held = [
        ...(values ? inState : planning.stored.all.map(({ address }) => address)),
        ...deleted.map(({ steps }) => steps),
    ];
    const [heldIn, addedIn] = [indexByAddress(held, (steps) => steps), indexByAddress(added, ({ steps }) => steps)];
    const lost = new Set(deleted.map(({ address }) => address));
    const taken = new Set([...targets.values()].map(model_address/* printAddress */.SY));
    const verdicts = new Map();
    return (move) => (0,cache/* cached */.PO)(verdicts, JSON.stringify(move), () => {
        const { from, to } = (0,model_address/* endsOf */.oI)(move);
        if ((0,forecast_state/* isDeclared */.vo)(planning.evaluation.rootScope, from) || addedIn(from).length + heldIn(to).length > 0)
            return false;
        return heldIn(from).every((steps) => {
            const [target, moved] = [targets.get((0,model_address/* printAddress */.SY)(steps)), (0,model_address/* printAddress */.SY)((0,model_address/* afterMove */.mk)(steps, move) ?? [])];
            return target
                ? (0,model_address/* printAddress */.SY)(target) === moved
                : !taken.has(moved) && (!values || lost.has((0,model_address/* printAddress */.SY)(steps)));
        });
    });
}
/** A module that renames its own block says so itself, for all its callers. Keys from a caller are the root's affair. */
function depthOf({ from, to }, pair) {
    const [chain, formerChain] = [(0,instance_at/* chainOf */.dR)(pair.to.instance), pair.from.instance && (0,instance_at/* chainOf */.dR)(pair.from.instance)];
    const isSameModule = (at) => {
        const scope = chain[at]?.scope;
        const wasThere = !formerChain || formerChain[at]?.scope.module.directory === scope?.module.directory;
        return scope !== undefined && !scope.tree.installed && wasThere;
    };
    let depth = 0;
    while (depth < Math.min(from.length, to.length) - 1 && (0,model_address/* isSameStep */.lO)(from[depth], to[depth]) && isSameModule(depth + 1))
        depth++;
    if (!(0,forecast_state/* isDecided */.d$)(from.slice(0, depth)))
        return depth;
    // A module that still declares the old block has it for another caller, whose plan a `moved` block there would stop.
    const isGone = (0,graph/* blocksAlong */.w$)(pair.to.instance.scope.evaluation.rootScope.node, from).length < from.length;
    const hasKeys = [...from.slice(depth), ...to.slice(depth)].some(({ key }) => key !== undefined && key !== 0);
    return isGone && !hasKeys && !(0,model_address/* isSameStep */.lO)(from[depth], to[depth]) ? depth : 0;
}
/** `unwritten` are the pairs that no block can be written for, and why. */
function statementsFor(comparison) {
    const [outer, inner, unwritten] = [
        new Map(),
        new Map(),
        new Map(),
    ];
    const targetOf = (pair) => ownRenameIn(pair) ? [...(0,model_address/* callsOf */.p9)(pair.to.steps), ...pair.from.steps.slice(-1)] : pair.to.steps;
    const fits = fitTest(comparison, new Map(comparison.pairs.map((pair) => [pair.from.address, targetOf(pair)])));
    const statementOf = (known, move, beside) => (0,cache/* cached */.PO)(known, JSON.stringify([beside.scope.configAddress, move]), () => ({
        ...move,
        beside,
        pairs: [],
        inner: new Set(),
    }));
    for (const pair of comparison.pairs) {
        // The move of all a block's instances comes before that of one.
        const moves = movesFor({ from: pair.from, to: { steps: targetOf(pair) } });
        const move = moves.flatMap((one) => (keepsKey(one) ? [wholly(one), one] : [one])).find(fits);
        const depth = move ? depthOf(move, pair) : 0;
        const [from, to, beside] = [move?.from.slice(depth), move?.to.slice(depth), (0,instance_at/* chainOf */.dR)(pair.to.instance)[depth]];
        if (!from || !to || !beside) {
            unwritten.set(pair, 'its old address is still in use, or its new one is taken');
        }
        else if (!(0,forecast_state/* isDecided */.d$)([...from, ...to])) {
            unwritten.set(pair, 'its instance keys depend on values that the check was not given');
        }
        else {
            const [statement, rename, { instance }] = [statementOf(outer, { from, to }, beside), ownRenameIn(pair), pair.to];
            statement.pairs.push(pair);
            const isWritten = instance.scope.module.moves.some((one) => rename && (0,model_address/* isSameStep */.lO)(one.move?.from[0], rename.from[0]));
            if (rename && !isWritten)
                statement.inner.add(statementOf(inner, rename, instance));
        }
    }
    return { statements: [...outer.values()], unwritten };
}

;// CONCATENATED MODULE: ./lib/rules/destroy-recreate/index.js













const MOST_NAMED = 3;
const destroy_recreate_BY_HAND = 'add a `moved` block for each object that is meant to be kept';
const NO_OBJECT = 'the state has no object at this address';
const addresses = (pairs, end) => [
    ...new Set(pairs.map((pair) => pair[end].address)),
];
/** The innermost block on the way to an object that is the user's own. */
function ownBlockOf(instance) {
    return (0,instance_at/* chainOf */.dR)(instance).findLast(({ scope }) => !scope.node.installedBy) ?? instance;
}
const ownAddressOf = ({ to }) => ownBlockOf(to.instance).configAddress;
const byOwnBlock = (pairs) => (0,model_group/* groupBy */.$z)(pairs, ownAddressOf);
function recreated(pairs, from = addresses(pairs, 'from'), to = addresses(pairs, 'to')) {
    const again = pairs.length === 1 ? 'the same object created again as' : 'the same objects created again as';
    const message = `${(0,listed/* listed */.K)(from)} would be destroyed, and ${again} ${(0,listed/* listed */.K)(to)}`;
    return { block: ownBlockOf(pairs[0].to.instance), label: NO_OBJECT, message, destroys: addresses(pairs, 'from') };
}
function moved(statements, context) {
    const [{ beside }] = statements;
    const [first, ...others] = statements.flatMap(({ pairs }) => pairs);
    const ends = (end) => statements.map((one) => (0,model_address/* inModule */.ge)(beside.scope.configAddress, (0,model_address/* printAddress */.SY)(one[end])));
    const isLibrary = context.deployment.standing === 'library';
    const notes = isLibrary ? ['this happens to every caller that upgrades to this version of the module'] : [];
    const fix = moveFix(statements, context);
    return first ? [{ ...recreated([first, ...others], ends('from'), ends('to')), block: beside, notes, fix }] : [];
}
function unclear(pairs) {
    const [from, to] = [addresses(pairs, 'from'), addresses(pairs, 'to')];
    const snippet = (0,syntax_blocks/* writeBlocks */.m)(to.slice(0, MOST_NAMED).map((address) => (0,moves/* movedBlock */.f9)('<old address>', address)));
    return {
        ...recreated(pairs),
        label: 'has the arguments of an object that is destroyed',
        message: `${(0,listed/* listed */.K)(from)} would be destroyed and ${(0,listed/* listed */.K)(to)} created with the same arguments, but it is not clear which is which`,
        cause: 'ambiguous',
        fix: (0,advice/* withdrawn */.VJ)({ title: destroy_recreate_BY_HAND, snippet }, 'the match is ambiguous, as more than one object has the same arguments'),
    };
}
function rekeyed(instance) {
    const snippet = (0,syntax_blocks/* writeBlocks */.m)([(0,moves/* movedBlock */.f9)('<old address>', '<new address>')]);
    return {
        block: ownBlockOf(instance),
        label: 'its instances get other keys',
        message: `every instance of \`${instance.configAddress}\` would be destroyed and created again, as the change to or from \`for_each\` gives it a new key`,
        destroys: [instance.configAddress],
        cause: 'new keys',
        fix: (0,advice/* withdrawn */.VJ)({ title: destroy_recreate_BY_HAND, snippet }, 'the keys depend on values that the check was not given'),
    };
}
function unmovable(pairs, reason, context) {
    const snippet = stateMoves(context, (one) => comparisonOf(one).pairs.filter((pair) => ownAddressOf(pair) === ownAddressOf(pairs[0])));
    const title = 'move each object in the state with `tofu state mv`';
    return { ...recreated(pairs), cause: 'by hand', fix: (0,advice/* withdrawn */.VJ)({ title, snippet }, reason) };
}
function shifted(pairs, context) {
    const isNumbered = pairs.every(({ to }) => to.steps.some(({ key }) => typeof key === 'number'));
    const title = isNumbered
        ? 'first change `count` to `for_each` with a `moved` block for each instance, and then change the list; or move the objects in the state'
        : 'give each object an address that no other has had, and add a `moved` block for it; or move the objects in the state';
    // Objects that shift together must be moved together, whichever blocks they are in.
    const snippet = stateMoves(context, (one) => shiftsIn(comparisonOf(one)).filter(({ to }) => to.kind === pairs[0].to.kind));
    return {
        ...recreated(pairs),
        label: isNumbered ? 'its objects get other indexes' : 'takes over an object of another address',
        cause: 'shifted',
        fix: (0,advice/* withdrawn */.VJ)({ title, snippet }, 'a `moved` block cannot move an object from or to an address that stays in use'),
    };
}
function destroy_recreate_check(context) {
    if (!context.former && !context.plan)
        return [];
    const comparison = comparisonOf(context);
    const { deleted, pairs, ambiguous, evidence } = comparison;
    // The state's values pair what the source cannot, and hold the IDs that another root may import.
    const made = context.plan?.changes.filter(({ action }) => action === 'create' || action === 'replace') ?? [];
    const mayShift = (0,model_group/* groupBy */.$z)(made, ({ type }) => type).some((same) => same.length > 1 && same.some(({ action }) => action === 'replace'));
    if (evidence === 'plan' && (deleted.length > pairs.length || mayShift))
        context.wantsPlanValues = true;
    const { statements, unwritten } = statementsFor(comparison);
    return [
        ...(0,model_group/* groupBy */.$z)(statements, ({ beside }) => beside.configAddress).flatMap((one) => moved(one, context)),
        ...byOwnBlock(unwritten.keys()).map((one) => unmovable(one, unwritten.get(one[0]) ?? '', context)),
        ...byOwnBlock(ambiguous).map(unclear),
        ...byOwnBlock(shiftsIn(comparison)).map((one) => shifted(one, context)),
        ...comparison.rekeyed.map(rekeyed),
    ].map(({ block: { scope, block }, label, ...draft }) => {
        const finding = { rule: destroyRecreate.name, at: { range: block.block.header, text: label }, evidence, ...draft };
        return (0,engine_suspect/* suspectIn */.Bu)(scope, block.address, { ...finding, severity: 'warning', help: draft.fix?.title });
    });
}
const destroyRecreate = {
    name: 'destroy-recreate',
    summary: 'A refactoring destroys an object and creates the same one at another address',
    supersedes: { 'data-loss': insteadOfDataLoss },
    whenOld: 'new',
    check: destroy_recreate_check,
    join: acrossRoots,
};

// EXTERNAL MODULE: ./lib/eval/traversal.js
var eval_traversal = __webpack_require__(3544);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/semantic/references.js
var semantic_references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var syntax_nodes = __webpack_require__(5678);
;// CONCATENATED MODULE: ./lib/fixes/splat.js









// These rearrange the user's own text, so they need no escaping, even in JSON.
function slice(range, start, end = range.end) {
    return range.source.text.slice(start, end);
}
/** Code that fails today has no infrastructure to change; code that plans gets another value. */
function rewrite(title, range, text, fails) {
    const notes = fails ? [] : ['this changes the value, so check the plan'];
    return { safety: fails ? 'safe' : 'unsafe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text)], notes, correctsValue: !fails };
}
function splatValues(traversal, splat, fails) {
    const text = `values(${slice(traversal, traversal.start, splat.start)})${slice(traversal, splat.start)}`;
    return rewrite('splat the values of the map', traversal, text, fails);
}
/** Undefined where the argument takes a single value, as the result is a list. */
function useFullSplat(cell, traversal, splat, fails) {
    const { attribute, block, scope, kind } = cell;
    const schema = block && (0,schema_of/* schemaOf */.pP)(scope, block);
    const takesOne = schema && attribute && (0,model_type/* isPrimitive */.sO)((0,schema_of/* memberType */.tD)(schema, attribute.name));
    const isResult = attribute && yields(attribute.value, traversal);
    if (isResult ? takesOne : kind !== 'local' && kind !== 'output')
        return undefined;
    return rewrite('use the full splat', splat, '[*]', fails);
}
function indexFirst(traversal, splat, index, splatted) {
    const { kind } = (0,eval_value/* typeOf */.QP)(splatted);
    if (index.kind !== 'index' || (kind !== 'tuple' && kind !== 'list'))
        return undefined;
    const before = slice(traversal, traversal.start, splat.start);
    const text = `${before}[${(0,model_range/* textOf */.b6)(index.key)}]${slice(traversal, splat.end, index.start)}${slice(traversal, index.end)}`;
    return rewrite('pick the instance first', traversal, text, true);
}
function useOnlyMember(traversal, index, set) {
    const isFirst = index.kind === 'index' && (0,syntax_nodes/* isLiteral */.c$)(index.key, 0);
    const inSplat = traversal.steps.some(({ kind }) => kind === 'splat');
    if (!isFirst || inSplat || !(0,eval_value/* isSequence */.wZ)(set) || set.items.length !== 1)
        return undefined;
    const text = `one(${slice(traversal, traversal.start, index.start)})${slice(traversal, index.end)}`;
    return rewrite('take the only member with `one()`', traversal, text, true);
}
/** Whether `part` becomes the expression's value, or a member of it, with nothing done to it that null would break. */
function yields(expression, part) {
    const node = (0,walk/* ungroup */.bz)(expression);
    if (node === part)
        return true;
    if (node.kind === 'conditional')
        return yields(node.whenTrue, part) || yields(node.whenFalse, part);
    return node.kind === 'object' && node.items.some(({ value }) => yields(value, part));
}
function isSplat(list) {
    return (0,semantic_references/* referenceAt */.DO)((0,walk/* ungroup */.bz)(list))?.steps[0]?.kind === 'splat';
}
/** `x[0].a` and `element(x[*].a, 0)` become `one(x[*].a)`, in an output or a local value. */
function useOne(cell, fault, block) {
    const read = fault.kind === 'step' ? fault.traversal : fault.call;
    const count = block.repetition?.attribute.value;
    const mayBeNull = (cell.kind === 'output' || cell.kind === 'local') && cell.attribute && yields(cell.attribute.value, read);
    if (!mayBeNull || !count || !(0,modules/* isAtMostOne */.h8)(count))
        return undefined;
    const title = 'read it with `one()`, which gives null when there is no instance';
    const readWith = (text) => ({ ...rewrite(title, read, text, true), keepsValues: true });
    if (fault.kind === 'call') {
        const [list, position] = fault.call.args;
        return fault.call.name === 'element' && list && position && (0,syntax_nodes/* isLiteral */.c$)(position, 0) && isSplat(list)
            ? readWith(`one(${(0,model_range/* textOf */.b6)(list)})`)
            : undefined;
    }
    const { step } = fault;
    if (step.kind !== 'index' || !(0,syntax_nodes/* isLiteral */.c$)(step.key, 0) || slice(read, read.start, step.start) !== block.address)
        return undefined;
    return readWith(`one(${block.address}[*]${slice(read, step.end)})`);
}

// EXTERNAL MODULE: ./lib/flow/sources.js
var flow_sources = __webpack_require__(4322);
// EXTERNAL MODULE: ./lib/engine/severity.js
var severity = __webpack_require__(71);
// EXTERNAL MODULE: ./lib/eval/collections.js
var collections = __webpack_require__(9983);
// EXTERNAL MODULE: ./lib/eval/variation.js
var variation = __webpack_require__(1255);
// EXTERNAL MODULE: ./lib/flow/follow.js
var follow = __webpack_require__(4535);
;// CONCATENATED MODULE: ./lib/rules/empty-index/missing-elements.js










function isNothing(value) {
    return value === '' || (0,eval_value/* isNull */.kZ)(value) || (0,collections/* hasNoMembers */.Bj)(value);
}
/** The block without instances that left this part of an argument empty. */
function emptyBlockBehind(cell, part) {
    const isCall = ({ kind, block }) => kind === 'attribute' && block?.mode === 'module';
    const passesItOn = (one) => one.kind !== 'repetition' && (isNothing(one.value) || isCall(one));
    const read = cell.reads.filter(({ at, cell: one }) => (0,model_range/* encloses */.t$)(part, { ...at, end: at.start + 1 }) && passesItOn(one));
    const empty = (0,eval_cell/* reachableFrom */.im)(read.map((one) => one.cell), passesItOn).find(({ kind, block, scope }) => kind === 'attribute' && block && scope.instances(block)?.length === 0);
    return empty?.block && { block: empty.block, address: (0,model_address/* inModule */.ge)(empty.scope.configAddress, empty.address) };
}
function missingElement(cell, fault) {
    if (fault.kind === 'other')
        return undefined;
    const range = fault.kind === 'step' ? fault.traversal : fault.call;
    const from = (subject, written, key) => {
        const isEmpty = isNothing(subject);
        const of = (0,eval_value/* instancesOf */.sG)(subject) ?? (isEmpty ? emptyBlockBehind(cell, written) : undefined);
        return { range, isEmpty, of, key, isList: !(0,eval_value/* isMapping */.pi)(subject) };
    };
    if (fault.kind === 'call') {
        const { call, args } = fault;
        const [[subject, , end], [written, key]] = [args, call.args];
        if (subject === undefined || !written)
            return undefined;
        if (call.name === 'lookup')
            return (0,eval_value/* isMapping */.pi)(subject) && args.length === 2 ? from(subject, written, key) : undefined;
        if (call.name === 'element')
            return (0,eval_value/* isSequence */.wZ)(subject) && isNothing(subject) ? from(subject, written) : undefined;
        if (call.name === 'slice')
            return (0,eval_value/* isSequence */.wZ)(subject) && typeof end === 'number' && end > subject.items.length
                ? from(subject, written)
                : undefined;
        if (call.name === 'coalescelist')
            return args.every(isNothing) ? from(subject, call) : undefined;
        const isChoice = call.name === 'coalesce' && args.every((one) => one === '' || (0,eval_value/* isNull */.kZ)(one));
        return isChoice ? blocksOnly(from(subject, call)) : undefined;
    }
    const { traversal, step, subject, key } = fault;
    const written = { ...traversal, end: step.start };
    if ((0,eval_value/* isNull */.kZ)(subject))
        return blocksOnly(from(subject, written));
    if (step.kind !== 'index')
        return (0,eval_value/* isMapping */.pi)(subject) ? blocksOnly(from(subject, written)) : undefined;
    const { kind } = (0,eval_value/* typeOf */.QP)(subject);
    const isCollection = (0,eval_value/* isMapping */.pi)(subject) || kind === 'list' || kind === 'tuple';
    return isCollection && key !== undefined && !(0,eval_value/* isNull */.kZ)(key) ? from(subject, written, step.key) : undefined;
}
/** Of any other value, this is some other mistake than a wrong index. */
function blocksOnly(missing) {
    return missing.of && missing;
}
// The rest asks whether anybody would use the values with which a read fails.
/** A scenario makes up a member for one collection, and not the entry elsewhere that the member would name. */
function followsFromExample({ isList, key, isEmpty, of }, { scenario }) {
    if (!scenario?.settings.some(({ isMadeUp }) => isMadeUp))
        return false;
    if (!isEmpty)
        return !isList || key?.kind !== 'literal' || of?.block.repetition?.attribute.value.kind !== 'conditional';
    return !isList && !!key && key.kind !== 'literal' && (0,semantic_references/* referenceAt */.DO)(key)?.address !== 'each.key';
}
/** A library's defaults are not meant to be used all together, and a workspace that was found may be a guess. */
function restsOnRealValues({ inputs }, { evaluation, deployment, scenario }) {
    const guessed = (0,severity/* doubtfulDefaults */.m$)(evaluation) | ((0,model_deployment/* isFound */.ZN)(deployment) ? evaluation.bitOf(variation/* WORKSPACE */.un) : 0n);
    return !scenario && (deployment.standing === 'library' ? inputs : inputs & guessed) === 0n;
}
/** An empty default that is read as it is stands for a value to be given. A list that the code builds does not. */
function failsOnBuiltList({ scope }, fault) {
    if (fault.kind !== 'call')
        return false;
    const lists = fault.call.name === 'coalescelist' ? fault.call.args : fault.call.args.slice(0, 1);
    return lists.some((list) => (0,follow/* follow */.e6)(scope.node, list).expression.kind === 'for');
}
/** Nothing shows that anybody applies it, so what it passes to a module may be there only to get past `validate`. */
function mayPassDummies({ scope }, { root, deployment }) {
    return !!scope.caller && deployment.standing === 'plain' && !root.hasState && !deployment.named;
}
/** The scenario asks for a feature without what that builds on, which whoever wants the feature would give too. */
function lacksPrerequisite({ block, address }, context) {
    const { scenario, evaluation } = context;
    const home = scenario && evaluation.scopes().find((one) => (0,model_address/* inModule */.ge)(one.configAddress, block.address) === address);
    if (!home)
        return false;
    const inputs = home.repetition(block)?.inputs ?? 0n;
    if ((inputs & ~eval_cell/* WORLD */.Py) === 0n)
        return false;
    const { settings, base } = scenario;
    const forReader = settings.filter(({ variable }) => (inputs & evaluation.bitOf(variable)) === 0n);
    // Two changes at cross purposes are likely only where one turns off what is on today.
    if (forReader.length < settings.length)
        return forReader.length > 0 && !base.anyScopeAt(home.node).instances(block)?.length;
    if (forReader.some(({ isMadeUp }) => isMadeUp))
        return true;
    // Only a value of our own making would fill it, so an empty default holds the place of a real one.
    const fillings = context.solver.forBlock({ node: home.node, block });
    return fillings.length > 0 && fillings.every((filling) => filling.some(({ isMadeUp }) => isMadeUp));
}

;// CONCATENATED MODULE: ./lib/rules/empty-index/index.js











const SUMMARIES = [
    ...['Invalid index', 'Error in function call', 'Invalid function argument', 'Unsupported attribute'],
    ...['Attempt to get attribute from null value', 'Attempt to index null value'],
];
function guardAdvice({ address, repetition }) {
    const guard = `put the read behind the same condition as the \`${repetition?.kind ?? 'count'}\``;
    return repetition?.kind === 'for_each'
        ? `${guard}, or give it a fallback with \`try()\``
        : `${guard}, or use \`one(${address}[*].ATTRIBUTE)\`, which gives null`;
}
function empty_index_describe(address, argument, { block, address: indexed }) {
    return {
        rule: emptyIndex.name,
        message: `\`${address}\` reads an instance of \`${indexed}\`, which has none`,
        at: { range: argument, text: 'the plan fails here when there are no instances' },
        related: block.repetition ? [{ range: block.repetition.attribute, text: 'this gives no instances' }] : [],
        help: guardAdvice(block),
        cause: indexed,
    };
}
function describeOther(address, argument, of, isList) {
    const { repetition } = of.block;
    return {
        rule: emptyIndex.name,
        message: `\`${address}\` reads an instance that \`${of.address}\` does not have`,
        at: { range: argument, text: isList ? 'the index is past the last instance' : 'no instance has this key' },
        related: repetition ? [{ range: repetition.attribute, text: 'this decides which instances there are' }] : [],
        help: isList
            ? 'indexes start at 0, so the index must be less than the `count`'
            : 'use one of the keys of that `for_each`, or read it only for the keys that both blocks have',
        cause: of.address,
    };
}
function describePlain(address, argument, { range, isEmpty, isList }) {
    const problem = isList ? 'past the end of a list' : 'a key that the map does not have';
    return {
        rule: emptyIndex.name,
        severity: 'warning',
        message: `\`${address}\` reads ${isEmpty ? 'an element of an empty collection' : problem}`,
        at: { range: argument, text: 'the plan fails here' },
        focus: (0,engine_suspect/* focusOn */.sS)(range, argument),
        help: 'add the missing element, or give the read a fallback with `try()`',
        cause: (0,model_range/* textOf */.b6)(range).replace(/\s+/g, ''),
    };
}
/** The variables of its own module that a block's instances follow from, as the variable or as the caller's argument. */
function inputsBehind({ node }, { repetition }) {
    return (repetition ? (0,flow_sources/* sourcesOf */.u0)(node, repetition.attribute.value) : []).flatMap((source) => {
        if (source.kind === 'variable')
            return source.node === node ? source.name : [];
        return source.kind === 'input' && source.node === node.caller?.node ? source.attribute.name : [];
    });
}
/** The reader's instance is only assumed, and its `for_each` may well filter by the very variable that empties the other. */
function mayBeEmptyToo({ scope, instance }, emptied) {
    const reader = instance?.block;
    if (reader?.repetition?.kind !== 'for_each' || scope.expansion(reader).kind !== 'opaque')
        return false;
    const emptying = inputsBehind(scope, emptied);
    return inputsBehind(scope, reader).some((name) => emptying.includes(name));
}
function checkArgument(cell, context) {
    return cell.failures.flatMap(({ attribute, failure: { fault } }) => {
        const [address, missing] = [(0,engine_suspect/* addressOf */.ci)(cell), missingElement(cell, fault)];
        if (!missing || followsFromExample(missing, context))
            return [];
        const { of, isEmpty, isList, range } = missing;
        if (!of) {
            // A plan, or a forecast that fails here, reports the other collections in tofu's own words.
            const isTold = context.plan ?? context.forecast?.errors.find((error) => (0,model_range/* encloses */.t$)(attribute, error.range));
            if (isTold || mayPassDummies(cell, context))
                return [];
            const description = describePlain(address, attribute, missing);
            if (restsOnRealValues(cell, context))
                return (0,engine_suspect/* suspectAt */.jK)(cell, description);
            const holdsForDefaults = !context.scenario && !(0,model_deployment/* isFound */.ZN)(context.deployment) && failsOnBuiltList(cell, fault);
            return holdsForDefaults ? (0,engine_suspect/* suspectAt */.jK)(cell, { ...description, witness: "the variables' defaults" }) : [];
        }
        if (isEmpty && lacksPrerequisite(of, context))
            return [];
        const isOwn = (0,model_address/* inModule */.ge)(cell.scope.configAddress, of.block.address) === of.address;
        if (isOwn && isEmpty && mayBeEmptyToo(cell, of.block))
            return [];
        const description = isEmpty ? empty_index_describe(address, attribute, of) : describeOther(address, attribute, of, isList);
        const { caller, related } = blamingCaller(isOwn ? cell.scope.repetition(of.block) : undefined);
        return (0,engine_suspect/* failureAt */.iY)(cell, attribute, SUMMARIES, {
            ...description,
            focus: (0,engine_suspect/* focusOn */.sS)(range, attribute),
            related: [...(description.related ?? []), ...related],
            caller,
            fix: isEmpty && fault.kind !== 'other' ? useOne(cell, fault, of.block) : undefined,
        });
    });
}
/** An index further along is into a lookup's result or a nested block, which is not this rule's business. */
function picksInstance({ steps, range: written }, failed, isCall) {
    const indexAt = steps.findIndex(({ kind }) => kind === 'index');
    const [first] = steps;
    if (isCall)
        return written.start >= failed.start && (!first || (first.kind === 'splat' && indexAt < 0));
    const index = steps[indexAt];
    return !!index && (0,model_range/* encloses */.t$)(index, failed) && (index === first || (0,eval_traversal/* splatEnd */.U$)(steps, 0) === indexAt);
}
function explainPlanError({ summary, detail }, location) {
    const isEmpty = SUMMARIES.includes(summary) && /collection has no elements|with an empty list/.test(detail);
    if (!location?.attribute || !isEmpty)
        return undefined;
    const { attribute, range, node } = location;
    for (const reference of (0,semantic_references/* referencesIn */.ii)(attribute.value)) {
        const block = (0,semantic_module/* blockAt */.Vb)(node.module, reference.address);
        if (block?.repetition?.kind !== 'count' || !picksInstance(reference, range, summary !== 'Invalid index'))
            continue;
        return empty_index_describe(location.address, attribute, { block, address: (0,model_address/* inModule */.ge)(node.address, block.address) });
    }
    return undefined;
}
const emptyIndex = {
    name: 'empty-index',
    summary: 'An index or key reads an instance that does not exist',
    checkArgument,
    explainPlanError,
};

// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
;// CONCATENATED MODULE: ./lib/rules/escape-block.js


/** The names that `_` exists to escape. */
const RESERVED = new Set([
    ...['count', 'for_each', 'provider', 'depends_on'],
    ...['lifecycle', 'connection', 'provisioner', 'locals', '_'],
]);
function checkModule(scope) {
    return [...scope.module.resources.values()].flatMap(({ block, mode, address }) => {
        const escape = block.blocks.find(({ type }) => type === '_');
        if (!escape)
            return [];
        const outside = (0,eval_arguments/* argumentNames */.aj)(block).filter((name) => !RESERVED.has(name) && name !== '//');
        const inside = (0,eval_arguments/* argumentNames */.aj)(escape).filter((name) => !RESERVED.has(name));
        const isFallback = mode === 'data' ? inside.length > 0 && outside.length > 0 : inside.some((name) => outside.includes(name));
        if (!isFallback)
            return [];
        const repeated = [...escape.attributes].filter(([name]) => inside.includes(name) && block.attributes.has(name));
        const suspect = (0,engine_suspect/* suspectIn */.Bu)(scope, address, {
            rule: escapeBlock.name,
            severity: repeated.length > 0 ? 'error' : 'warning',
            notes: repeated.map(([name]) => `tofu refuses \`${name}\` as a duplicate argument`),
            message: `the \`_\` block of \`${(0,engine_suspect/* addressOf */.ci)({ scope, address })}\` is not a fallback: its content is added to the block around it`,
            at: { range: escape.header, text: 'applies together with what is outside it' },
            help: mode === 'data'
                ? 'use two plural lookups, and choose between their results with `coalescelist()`'
                : 'choose between the two with a conditional or a `dynamic` block',
        });
        return repeated.length > 0 ? { ...suspect, failure: (0,engine_suspect/* predicted */.dL)([block], ['Duplicate argument']) } : suspect;
    });
}
const escapeBlock = {
    name: 'escape-block',
    summary: 'An escape block does not do what it appears to',
    check: ({ modules }) => modules.flatMap(checkModule),
};

// EXTERNAL MODULE: ./lib/eval/attributes.js
var eval_attributes = __webpack_require__(5961);
;// CONCATENATED MODULE: ./lib/rules/shared/users.js













/** With a real plan and no base, the head is the best account of what the state holds. */
const stateOf = (0,cache/* oncePer */.Pu)((context) => (context.forecast?.planning.state ?? (0,lib_forecast/* applied */.Ic)(context.root)).evaluation);
const actionsOf = (0,cache/* oncePer */.Pu)(({ tellingPlan, forecast }) => {
    const { changes = [] } = tellingPlan ?? forecast ?? {};
    return new Map(changes.map((change) => [change.previousAddress ?? change.address, change]));
});
function users_textsIn(value) {
    return value !== undefined && (0,eval_value/* isSequence */.wZ)(value) ? value.items.flatMap(users_textsIn) : [(0,symbol/* symbolicText */.SF)(value) ?? []].flat();
}
const indexesOf = (0,cache/* oncePer */.Pu)(() => new Map());
/** The objects of one type, by each text that one of their arguments holds. */
function indexOf(state, type, argument) {
    return (0,cache/* cached */.PO)(indexesOf(state), `${type} ${argument}`, () => {
        const index = new Map();
        for (const instance of (0,inventory/* managedInstances */.KD)(state, new Set([type])).get(type) ?? [])
            for (const text of users_textsIn((0,sources/* argumentsOf */.aX)(instance)(argument)))
                (0,model_group/* append */.BC)(index, text, instance);
        return index;
    });
}
/** The objects of one type whose argument holds the ID, the ARN or the name of a lost one. */
function users_usersOf(loss, type, argument, context) {
    const state = stateOf(context);
    const object = loss.before ?? (state && (0,instance_at/* exactInstanceAt */.KV)(state, loss.parsedAddress));
    if (!state || !object)
        return [];
    const byText = indexOf(state, type, argument);
    const { attributes } = (0,schema_of/* schemaOf */.pP)(object.scope, object.block) ?? {};
    const identifiers = ['id', 'arn', 'url', 'self_link', ...Object.keys((0,sources/* namesOfInstance */.FS)(object))].filter((name) => attributes?.has(name));
    const found = identifiers
        .flatMap((name) => users_textsIn((0,eval_attributes/* attributeValue */.CW)(object, name)))
        .flatMap((text) => byText.get(text) ?? []);
    const undecided = context.tellingPlan ? [] : (context.forecast?.undecided ?? []);
    return (0,model_group/* distinct */.dM)(found)
        .filter((instance) => (0,same/* samePlace */.o0)((0,objects_place/* placeOf */.$t)(instance), (0,objects_place/* placeOf */.$t)(object)) === true)
        .map((instance) => {
        const { address = instance.address, action = 'no-op' } = actionsOf(context).get(instance.address) ?? {};
        return { address, action: undecided.includes((0,model_address/* withoutKeys */.Pe)(address)) ? undefined : action };
    });
}

;// CONCATENATED MODULE: ./lib/rules/failing-replace.js








/** The argument that lets the cloud choose the end of the name, so that two objects can exist at once. */
function anotherName({ after }) {
    const names = [...((after && (0,schema_of/* schemaOf */.pP)(after.scope, after.block))?.attributes.keys() ?? [])];
    const prefix = names.find((name) => name.endsWith('_prefix') && names.includes(name.slice(0, -'_prefix'.length)));
    return prefix ? `use \`${prefix}\` in place of a fixed name` : 'give the new object another name';
}
function takenName(loss) {
    const fact = (0,providers/* secondCreateOf */.eo)(loss.type);
    const order = fact?.outcome === 'fails' ? createsFirst(loss.after) : undefined;
    if (!fact || !order || !loss.keepsName())
        return undefined;
    return {
        cause: 'name taken',
        reason: 'the new object is created while the old one has its name',
        evidence: fact.evidence,
        notes: [order.note],
        related: [order.label],
        help: `${anotherName(loss)}, or remove \`create_before_destroy\` so that the old one goes first`,
    };
}
function protection({ type, stored, after }) {
    const found = (0,providers/* protectionsOf */._X)(type).find(({ argument, value, isDefault, unlessSet }) => {
        const own = stored?.(argument);
        const isOn = own === undefined ? !!stored && isDefault : !(0,eval_value/* isOpaque */.qp)(own) && String(own) === String(value);
        return isOn && (unlessSet === undefined || [undefined, false, ''].some((unset) => stored?.(unlessSet) === unset));
    });
    if (!found)
        return undefined;
    const { argument, value, unlessSet, evidence } = found;
    const now = after && (0,sources/* argumentsOf */.aX)(after)(argument);
    const isLifted = now !== undefined && typeof now !== 'object' && String(now) !== String(value);
    const setting = `\`${argument} = ${JSON.stringify(value)}\`${stored?.(argument) === undefined ? ', the default' : ''}`;
    return {
        cause: 'protected',
        reason: `the existing object has ${setting}${unlessSet ? `, and no \`${unlessSet}\`` : ''}`,
        evidence,
        notes: isLifted
            ? [`this change edits \`${argument}\` too, but a replacement does not update the old object first`]
            : [],
        help: `use two pull requests: first change only \`${argument}\`${unlessSet ? ` or \`${unlessSet}\`` : ''} and apply that, then make this change`,
    };
}
/** tofu destroys an object before it updates those that use it, unless it creates first. */
function userInTheWay(loss, context) {
    const { heldBy = [] } = (0,providers/* lifecycleOf */.o0)(loss.type);
    if (heldBy.length === 0 || createsFirst(loss.after ?? loss.before))
        return undefined;
    for (const { user: type, argument, evidence } of heldBy) {
        const user = users_usersOf(loss, type, argument, context).find(({ action }) => action === 'update' || action === 'no-op');
        if (!user)
            continue;
        const twoSteps = `use two pull requests: first take it out of \`${user.address}\` and apply that, then make this change`;
        const rename = (0,providers/* secondCreateOf */.eo)(loss.type)?.outcome === 'fails' && loss.keepsName() ? `, and ${anotherName(loss)}` : '';
        return {
            cause: 'in use',
            reason: `\`${user.address}\` still has it in \`${argument}\` when it is destroyed`,
            evidence,
            help: loss.action === 'delete' ? twoSteps : `set \`create_before_destroy = true\`${rename}`,
        };
    }
    return undefined;
}
function heldName(loss) {
    const { nameHeld } = (0,providers/* lifecycleOf */.o0)(loss.type);
    if (!nameHeld || !loss.stored || !loss.keepsName())
        return undefined;
    const { unless, evidence } = nameHeld;
    const own = unless && loss.stored(unless.argument);
    if (own !== undefined && ((0,eval_value/* isOpaque */.qp)(own) || String(own) === String(unless?.value)))
        return undefined;
    const release = unless
        ? `, or first apply \`${unless.argument} = ${JSON.stringify(unless.value)}\` in a pull request of its own`
        : '';
    return {
        cause: 'name held',
        reason: 'the old object is deleted, and its name stays taken',
        evidence,
        help: anotherName(loss) + release,
    };
}
function failing_replace_describe(block, context) {
    const blocked = block.flatMap((loss) => {
        // In the order in which the apply meets them.
        const obstacle = takenName(loss) ?? protection(loss) ?? userInTheWay(loss, context) ?? heldName(loss);
        return obstacle ? { ...loss, obstacle } : [];
    });
    return (0,model_group/* groupBy */.$z)(blocked, ({ obstacle }) => obstacle.cause).map((losses) => {
        const { reason, evidence, ...details } = losses[0].obstacle;
        const message = `${whatHappensTo(losses)}, and the apply fails: ${reason}`;
        return lossSuspect(losses, context, { rule: failingReplace.name, message, ...details }, evidence);
    });
}
const failingReplace = {
    name: 'failing-replace',
    summary: 'The plan passes, but a replacement or a deletion in it will fail',
    supersedes: { 'data-loss': insteadOfDataLoss },
    check: (context) => byBlock(lossesOf(context)).flatMap((losses) => failing_replace_describe(losses, context)),
};

// EXTERNAL MODULE: ./lib/engine/precedence.js
var precedence = __webpack_require__(9196);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var semantic_addresses = __webpack_require__(5844);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/adoption/group.js
var adoption_group = __webpack_require__(8571);
// EXTERNAL MODULE: ./lib/fixes/adoption/hazards.js
var hazards = __webpack_require__(5925);
;// CONCATENATED MODULE: ./lib/fixes/adoption/adoptions.js














/** The references and strings in some arguments. */
function wordsOf(attributes) {
    return attributes.flatMap(({ value }) => {
        const words = (0,semantic_references/* referencesIn */.ii)(value).map(({ address }) => address);
        (0,walk/* walk */.GG)(value, (term) => term.kind === 'literal' && typeof term.value === 'string' && words.push(term.value));
        return words;
    });
}
/** Every resource behind the guard is imported where it exists, unless creating it there does no harm. */
function adoptionOf(resource, finder, unguarding, root) {
    const { node, block } = resource;
    const address = (0,graph/* addressOf */.ci)(resource);
    if ((0,semantic_addresses/* importsTo */.Ql)(node.root.module, address).length > 0) {
        if (!(0,hazards/* isImportedEverywhere */.RR)(address, root))
            (0,advice/* refuse */.TR)(`the \`import\` block of \`${address}\` covers only some environments, and others may have the object too`);
        return { address, note: `\`${address}\` has an \`import\` block already` };
    }
    const isOwn = (0,adoption_group/* isSeenBy */.ru)(unguarding.absence.lookups, block.type);
    const instead = (0,providers/* cannotBeImported */.Vz)(block.type);
    const adoption = instead ? undefined : (0,advice/* unlessRefused */.J0)(() => adoptions_importOf(resource, isOwn, finder, unguarding));
    if (adoption && !(adoption instanceof advice/* Refusal */.P_))
        return adoption;
    if (adoption && isOwn)
        throw adoption;
    (0,hazards/* refuseUnimported */.eL)(resource, adoption?.message);
    return { address, note: `\`${address}\` is not imported: each environment creates it once, which does no harm` };
}
function adoptions_importOf(resource, isOwn, finder, unguarding) {
    const described = finder.describe(resource);
    const { address, type, obstacles } = described;
    const found = finder.find(described);
    const scripted = (!found || found.search.caveat) && byScript(described, finder, unguarding);
    if (scripted)
        return scripted;
    // Without a name, the object is adopted only if nothing else that sets it apart had to be left out.
    if (found && (!found.search.weak || (isOwn && obstacles.length === 0)))
        return { address, block: (0,import_blocks/* searchedImport */.JE)(finder, found), note: found.search.caveat };
    if (obstacles[0])
        (0,advice/* refuse */.TR)(`no lookup can find \`${address}\`, as ${obstacles[0]}`);
    const listed = isOwn ? (0,import_blocks/* importByOldLookup */._C)(finder, described) : undefined;
    if (listed)
        return { address, block: listed };
    return (0,advice/* refuse */.TR)((0,providers/* identityOf */.cu)(type)
        ? `\`${address}\` has no name or tags that tell its object from others`
        : `no data source can look for a \`${type}\` without failing where there is none`);
}
/**
 * An adopted object would be replaced if its parent, such as its VPC, were created afresh. So the parent is imported
 * wherever the child is found, unless another fix would do the same.
 */
function parentAdoptions(children, finder, others) {
    return [...finder.parents].flatMap(([lookup, found]) => {
        const { described } = found;
        const { resource, instances } = described;
        const address = (0,graph/* addressOf */.ci)(resource);
        const inside = children.flatMap(({ block }) => block && (0,syntax_blocks/* writeBlocks */.m)(finder.writer.withDeclarations([block])).includes(`${lookup}.`) ? block : []);
        const isContested = others.some((other) => (0,graph/* addressOf */.ci)(other) === address || (0,adoption_group/* referredToBy */.kJ)(other).has(address));
        if (inside.length === 0 || isContested || (0,semantic_addresses/* importsTo */.Ql)(resource.node.root.module, address).length > 0)
            return [];
        const isFound = inside
            .map(({ attributes }) => `length(${attributes.for_each?.replace(/\n */g, ' ')}) > 0`)
            .join(' || ');
        const flags = [
            ...instances.flags,
            (0,syntax_nodes/* name */.UU)(instances.flags.length > 0 && inside.length > 1 ? `(${isFound})` : isFound),
        ];
        const block = (0,import_blocks/* searchedImport */.JE)(finder, { ...found, described: { ...described, instances: { ...instances, flags } } });
        const note = `where the object exists, \`${address}\` around it is imported too, unless it is in state`;
        return { address, block, note };
    });
}
/** A script that is given the object's name says whether it exists, where no lookup can. */
function byScript(described, finder, { absence, changes }) {
    const { node, block } = described.resource;
    const isScript = ({ type }) => !(0,providers/* pluralLookup */.RG)(type) && !(0,providers/* singularLookup */.sG)(type);
    const script = [...absence.lookups].find((one) => isScript(one) && (0,semantic_module/* blockAt */.Vb)(node.module, one.address) === one);
    const { repetition } = block;
    const guard = repetition && changes.get(repetition.attribute)?.value;
    const row = (0,providers/* importIdOf */.IB)(block.type);
    if (!script || !guard || !row || row.isSetting || node.caller || described.repeated)
        return undefined;
    const known = (0,providers/* importIdText */.mR)(row, described.subject);
    const named = known?.arguments.flatMap((name) => block.arguments.attributes.get(name) ?? []) ?? [];
    const given = wordsOf((0,walk/* allAttributes */.dQ)(script.arguments));
    if (!known || !wordsOf(named).some((word) => word.length > 2 && given.some((one) => one.includes(word))))
        return undefined;
    const found = saysItExists(repetition.attribute.value, repetition.kind === 'enabled');
    return { address: (0,graph/* addressOf */.ci)(described.resource), block: (0,import_blocks/* testedImport */.Vo)(finder, described, known.id, found) };
}
function saysItExists(guard, isEnabled) {
    if (guard.kind === 'conditional' && (0,syntax_nodes/* isLiteral */.c$)(guard.whenTrue, 0))
        return (0,print/* printOperand */.Js)(guard.condition);
    if (guard.kind === 'conditional' && (0,syntax_nodes/* isLiteral */.c$)(guard.whenFalse, 0))
        return `!${(0,print/* printOperand */.Js)(guard.condition)}`;
    return isEnabled ? `!${(0,print/* printOperand */.Js)(guard)}` : `${(0,print/* printOperand */.Js)(guard)} == 0`;
}

// EXTERNAL MODULE: ./lib/fixes/syntax/layout.js
var layout = __webpack_require__(3593);
;// CONCATENATED MODULE: ./lib/fixes/adoption/changes.js










/** The new value as text. Code that is spread over several lines keeps its layout where it can. */
function textFor({ value: old }, next) {
    if ((0,fixes_edits/* isJson */.Fh)(old.source) || !(0,model_range/* textOf */.b6)(old).includes('\n'))
        return (0,print/* print */.yy)(next);
    const isWritten = (part) => !part || (0,walk/* someNode */.Ng)(old, (term) => term === part);
    const { text } = old.source;
    const moved = (written) => written.includes('<<') ? (0,print/* print */.yy)(next) : written.replaceAll(`\n${(0,layout/* indentOf */._j)(next)}`, `\n${(0,layout/* indentOf */._j)(old)}`);
    if (isWritten(next) && ['object', 'tuple', 'for', 'call'].includes(next.kind))
        return moved((0,model_range/* textOf */.b6)(next));
    const withoutCondition = (term) => {
        const [only, second] = term.kind === 'call' ? term.args : [];
        if (only && !second && (0,model_range/* encloses */.t$)(old, term) && (0,model_range/* encloses */.t$)(term, only)) {
            const inner = withoutCondition(only);
            return inner && text.slice(term.start, only.start) + inner + text.slice(only.end, term.end);
        }
        if (term.kind !== 'for' || term.condition || ![term.collection, term.key, term.value].every(isWritten))
            return undefined;
        const closing = /\s*[\]}]$/.exec((0,model_range/* textOf */.b6)(term))?.[0] ?? '';
        return text.slice(term.start, term.value.end) + (term.groups ? '...' : '') + closing;
    };
    const shortened = withoutCondition(next);
    return shortened === undefined ? (0,print/* print */.yy)(next) : moved(shortened);
}
/** The edits that make the changes, and remove `lookups`. */
function editsFor(changes, lookups) {
    const nodes = (0,model_group/* distinctBy */.ey)([...changes.values(), ...lookups], ({ node }) => node.module).map(({ node }) => node);
    const installed = nodes.find(({ tree }) => tree.installed);
    if (installed)
        (0,advice/* refuse */.TR)(`the guard is in \`${installed.address}\`, whose source is not in this repository`);
    const rewrites = new Map();
    for (const [attribute, { node, value }] of changes) {
        if (lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute)))
            continue;
        const isEnabled = (0,semantic_module/* repeatableBlocks */.W0)(node.module).some(({ repetition }) => repetition?.kind === 'enabled' && repetition.attribute === attribute);
        const isNeedless = value && isEnabled && (0,syntax_nodes/* isLiteral */.c$)(value, true) && (0,layout/* startsLine */.QC)(attribute) && !/override/.test(attribute.source.path);
        rewrites.set(attribute, value && !isNeedless ? textFor(attribute, value) : undefined);
    }
    const edits = [
        ...nodes.flatMap((node) => (0,layout/* rewriteAttributes */.eJ)((0,modules/* attributesIn */.lH)(node), rewrites)),
        ...lookups.map(({ block }) => (0,layout/* removeBlock */.wC)(block.block)),
    ];
    for (const { range } of edits)
        (0,fixes_edits/* refuseGenerated */.mN)(range.source);
    return joinedRemovals(edits);
}
/** Two removals in a row may both claim the blank line between them. */
function joinedRemovals(edits) {
    const joined = [];
    for (const next of edits.toSorted((a, b) => a.range.start - b.range.start)) {
        const at = joined.findIndex(({ range, text }) => text + next.text === '' && range.source === next.range.source && range.end > next.range.start);
        const earlier = joined[at]?.range;
        if (earlier)
            joined[at] = { range: { ...earlier, end: Math.max(earlier.end, next.range.end) }, text: '' };
        else
            joined.push(next);
    }
    return joined;
}

// EXTERNAL MODULE: ./lib/fixes/adoption/guards.js
var guards = __webpack_require__(2100);
// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 1 modules
var translate = __webpack_require__(8292);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/flow/uses.js
var flow_uses = __webpack_require__(878);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/parse-file.js + 1 modules
var parse_file = __webpack_require__(8821);
;// CONCATENATED MODULE: ./lib/fixes/adoption/unused.js

















/** The lookups, and the local values on the way from them, that the changes and the `added` code leave without a use. */
function unusedAfter({ absence, members, changes }, added = '') {
    const { locals, lookups } = { locals: [], lookups: [] };
    const isGone = (attribute) => locals.some((local) => local.attribute === attribute) ||
        lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute));
    const addedWords = added.match(/[\p{L}\p{N}_.-]+/gu) ?? [];
    for (const node of (0,model_group/* distinctBy */.ey)(members[0]?.node.root.all() ?? [], ({ module }) => module)) {
        const own = [...absence.lookups].filter((block) => (0,semantic_module/* blockAt */.Vb)(node.module, block.address) === block);
        const changed = [...changes].flatMap(([attribute, change]) => change.node.module === node.module ? attribute : []);
        if (node.tree.installed || own.length + changed.length === 0)
            continue;
        const isUsed = (address) => [...(0,flow_uses/* usesOf */.M)(node, address).map(({ attribute }) => attribute), ...changed].some((one) => !isGone(one) && (0,syntax_nodes/* refersTo */.zA)((0,guards/* valueOf */.RP)(one, changes), address)) ||
            (!node.caller && addedWords.some((word) => (0,model_address/* isWithin */.UO)(word, address))) ||
            pinnedIn(node).has(address);
        const candidates = [...node.module.locals.values()].filter(({ value }) => absence.affects(node, value));
        for (let size = -1; size !== locals.length;) {
            size = locals.length;
            for (const attribute of candidates)
                if (!isGone(attribute) && !isUsed(`local.${attribute.name}`))
                    locals.push({ node, attribute });
        }
        for (const block of own)
            if (!isUsed(block.address))
                lookups.push({ node, block });
    }
    return { locals, lookups };
}
/**
 * The addresses that must stay: a `check` block, a validation, a `depends_on` or an overridden argument names them, or
 * an override file declares them again.
 */
const pinnedIn = (0,cache/* oncePer */.Pu)((node) => {
    if (node.module.incomplete)
        (0,advice/* refuse */.TR)(`a file in \`${node.module.directory}\` could not be read`);
    const placeOf = ({ source, start }) => `${source.path}:${start}`;
    const rewritable = new Set((0,modules/* attributesIn */.lH)(node).map(placeOf));
    const pinned = node.module.files.flatMap((source) => {
        const body = (0,parse_file/* parseFile */.C)(source);
        const others = (0,walk/* allAttributes */.dQ)(body).filter((one) => one.name === 'depends_on' || !rewritable.has(placeOf(one)));
        return [
            ...others.flatMap(({ value }) => (0,semantic_references/* referencesIn */.ii)(value).map(({ address }) => address)),
            // An override fails without the declaration that it overrides.
            ...((0,file_names/* isOverrideFile */.LA)(external_node_path_.posix.basename(source.path)) ? declaredIn(body) : []),
        ];
    });
    return new Set(pinned);
});
function declaredIn({ blocks }) {
    return blocks.flatMap(({ type, labels, attributes }) => type === 'locals' ? [...attributes.keys()].map((name) => `local.${name}`) : [type, ...labels].join('.'));
}

;// CONCATENATED MODULE: ./lib/fixes/adoption/readers.js










// What becomes of the other code that reads a guard's lookup.
const PICKS_NAMES = ['contains', 'index', 'setintersection', 'setsubtract'];
function reads(node, expression, { block }) {
    return (0,flow_sources/* blocksBehind */.rI)(node, expression).some((source) => source.block === block);
}
/** `concat(found, created)` had one side empty. From now on it would list the object twice. */
function dropDuplicates({ absence, members, changes }) {
    // A guard that picks names out of a list leaves room for others' objects in it, which must stay.
    const mayListOthers = members.some(({ node, block }) => (0,flow_sources/* sourcesOf */.u0)(node, block.repetition?.attribute.value ?? syntax_nodes/* EMPTY */.wg).some((source) => source.kind === 'call' && PICKS_NAMES.includes(source.call.name)));
    for (const node of members[0]?.node.root.all() ?? []) {
        const isOurs = (part) => members.some((member) => reads(node, part, member));
        const rewrite = (term) => {
            if ((0,syntax_nodes/* isCall */.nT)(term, 'distinct', 'toset'))
                return term;
            const next = (0,syntax_nodes/* mapChildren */.iZ)(term, rewrite);
            const list = (0,syntax_nodes/* isCall */.nT)(next, 'flatten') && next.args[0]?.kind === 'tuple'
                ? next.args[0].items
                : (0,syntax_nodes/* isCall */.nT)(next, 'concat')
                    ? next.args
                    : [];
            const isMixed = list.some(isOurs) && list.some((part) => !isOurs(part) && absence.affects(node, part));
            if (!isMixed)
                return next;
            if (mayListOthers)
                return (0,syntax_nodes/* call */.T1)('distinct', next);
            const pinned = new translate/* Translator */.r(node, absence).translate(next, { node });
            return (0,syntax_nodes/* mayFail */.YO)(pinned) ? (0,advice/* refuse */.TR)('an expression joins what the lookup finds to what is created') : pinned;
        };
        for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
            if (!absence.affects(node, attribute.value))
                continue;
            const before = (0,guards/* valueOf */.RP)(attribute, changes);
            // Taking the first element is as right as it was.
            const term = (0,walk/* ungroup */.bz)(before);
            const takesFirst = ((0,syntax_nodes/* isCall */.nT)(term, 'element') && (0,syntax_nodes/* isLiteral */.c$)(term.args[1] ?? term, 0)) ||
                (term.kind === 'traversal' && (0,syntax_nodes/* isCall */.nT)(term.target, 'concat'));
            const value = takesFirst ? before : rewrite(before);
            if (value !== before)
                changes.set(attribute, { node, value });
        }
    }
}
/** Points every reference to a failing lookup at the resource instead, so that the lookup can go. */
function redirect(lookup, owner, unguarding, scope) {
    const { absence, changes } = unguarding;
    const { node, block } = lookup;
    if (pinnedIn(node).has(block.address))
        (0,advice/* refuse */.TR)(`a \`check\` block, a validation, a \`depends_on\` or an override may refer to \`${block.address}\``);
    // Where an expression falls back on the resource, the fallback is all that is left of it.
    for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
        if (changes.has(attribute) || !(0,syntax_nodes/* refersTo */.zA)(attribute.value, block.address))
            continue;
        const value = (0,guards/* possibleAnswers */.hW)(absence.lookups)
            .map((answer) => new translate/* Translator */.r(node, absence.answering(answer)).translate(attribute.value, { node }))
            .find((next) => !(0,syntax_nodes/* mayFail */.YO)(next) && reads(node, next, owner));
        if (value && value !== attribute.value)
            changes.set(attribute, { node, value });
    }
    const { repetition } = owner.block;
    const guard = repetition && (0,guards/* valueOf */.RP)(repetition.attribute, changes);
    const isAlwaysThere = !guard || (0,syntax_nodes/* isLiteral */.c$)(guard, 1) || (0,syntax_nodes/* isLiteral */.c$)(guard, true);
    const first = repetition?.kind === 'count' ? [(0,syntax_nodes/* index */.Pe)((0,syntax_nodes/* literal */.eu)(0))] : [];
    const schema = (0,schema_of/* schemaOf */.pP)(scope, owner.block);
    const rewrite = (term) => {
        const reference = (0,semantic_references/* referenceAt */.DO)(term);
        if (reference?.address !== block.address)
            return (0,syntax_nodes/* mapChildren */.iZ)(term, rewrite);
        const member = (0,semantic_references/* selectedName */.FL)(reference.steps[0]) ?? '';
        const argument = block.repetition ? undefined : block.arguments.attributes.get(member);
        if (argument)
            return (0,syntax_nodes/* withSteps */.uQ)(argument.value, reference.steps.slice(1));
        const isOnResource = schema?.attributes.has(member) ?? ['id', 'arn', 'name'].includes(member);
        if (!isOnResource || !isAlwaysThere || block.repetition || node !== owner.node) {
            (0,advice/* refuse */.TR)(`a reference to \`${block.address}\` cannot be turned into one to \`${owner.block.address}\``);
        }
        return (0,syntax_nodes/* withSteps */.uQ)((0,syntax_nodes/* referenceTo */.Po)(owner.block.type, owner.block.name), [...first, ...reference.steps]);
    };
    const dead = unusedAfter(unguarding).locals.map(({ attribute }) => attribute);
    for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
        const value = (0,guards/* valueOf */.RP)(attribute, changes);
        if (!dead.includes(attribute) && (0,syntax_nodes/* refersTo */.zA)(value, block.address))
            changes.set(attribute, { node, value: rewrite(value) });
    }
    // The resource is not known before it is made, so nothing that it or a `count` needs may now come from it.
    const isResult = (source) => source.block === block && !block.arguments.attributes.has(source.attribute ?? '');
    for (const { node: at, block: other } of node.root.allBlocks()) {
        const own = other === owner.block ? (0,walk/* allAttributes */.dQ)(other.arguments) : [];
        const isPinned = unguarding.members.some((member) => member.block === other);
        const early = [...own, ...(other.repetition && !isPinned ? [other.repetition.attribute] : [])];
        if (early.some(({ value }) => (0,flow_sources/* blocksBehind */.rI)(at, value).some(isResult)))
            (0,advice/* refuse */.TR)(`\`${other.address}\` needs the lookup before the object exists`);
    }
}

// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var imports_finder = __webpack_require__(1606);
;// CONCATENATED MODULE: ./lib/fixes/adopt.js




















/** What is unused but lies further than this from the guard stays, so that the fix fits one suggestion. */
const NEAR_LINES = 20;
const adopt_MOST_NAMED = 5;
/** Every finding of a guard repeats its fix's notes, and a guard may switch hundreds of blocks. */
const MOST_NOTES = 12;
const TITLE = 'remove the condition, and import the object where it exists';
/** Removes a guard that looks for its own object, and imports the object where it exists. Advice where that is unsure. */
function adoptionFix(guarded) {
    const fix = (0,advice/* unlessRefused */.J0)(() => fixOfGroup(guarded));
    return fix instanceof advice/* Refusal */.P_ ? (0,advice/* withdrawn */.VJ)({ title: TITLE, snippet: adopt_snippetFor(guarded) }, fix.message) : fix;
}
/** By root and by member: a guard may switch hundreds of blocks, each with a finding. */
const groups = new WeakMap();
function fixOfGroup({ scope, block, lookups, unstable = [] }) {
    const guarded = { node: scope.node, block };
    const known = (0,cache/* cached */.PO)(groups, scope.evaluation.root, () => new Map());
    const group = known.get((0,graph/* addressOf */.ci)(guarded));
    if (group && lookups.every((lookup) => group.absence.lookups.has(lookup)))
        return group.fix;
    const unguarding = (0,adoption_group/* unguard */.zq)(guarded, lookups, unstable);
    const fix = (0,advice/* unlessRefused */.J0)(() => completeFix(guarded, unguarding, scope, unstable));
    for (const member of unguarding.members)
        known.set((0,graph/* addressOf */.ci)(member), { absence: unguarding.absence, fix });
    return fix;
}
function completeFix(guarded, unguarding, scope, unstable) {
    // Every finding in the group must come to the same edits.
    const members = unguarding.members.toSorted((a, b) => compare(a.block.block, b.block.block) || (0,graph/* addressOf */.ci)(a).localeCompare((0,graph/* addressOf */.ci)(b)));
    const [first = guarded] = members;
    const resources = (0,model_group/* distinctBy */.ey)(members.flatMap(modules/* resourcesOf */.F3), graph/* addressOf */.ci);
    const finder = new imports_finder/* LookupFinder */.v(resources, scope, unguarding.absence);
    for (const member of members)
        (0,hazards/* refuseShiftingKeys */.Fw)(member, unguarding.absence);
    for (const resource of resources)
        (0,hazards/* refuseNoneAtAll */.Xb)(resource, unguarding.absence, scope.evaluation.rootScope);
    const { root } = scope.evaluation;
    const own = resources.map((resource) => adoptionOf(resource, finder, unguarding, root));
    const elsewhere = new Set(unstable);
    for (const member of members)
        elsewhere.delete((0,graph/* addressOf */.ci)(member));
    const others = (0,modules/* everyBlock */.$Z)(first.node.root).filter((other) => elsewhere.has((0,graph/* addressOf */.ci)(other)));
    const adoptions = [...own, ...parentAdoptions(own, finder, others)];
    const imports = adoptions.filter((adoption) => adoption.block).map(({ address }) => address);
    const imported = resources.filter((_, at) => own[at]?.block);
    for (const resource of imported)
        (0,hazards/* refuseRepointing */.A2)(resource, imports, root);
    const failing = unguarding.absence.lookupsIn(first.node.root).filter((lookup) => (0,providers/* singularLookup */.sG)(lookup.block.type));
    for (const lookup of failing)
        redirect(lookup, ownerOf(lookup, resources), unguarding, scope);
    if (failing.length === 0)
        dropDuplicates(unguarding);
    const blocks = finder.writer.withDeclarations(adoptions.flatMap((adoption) => adoption.block ?? []));
    const [guard] = [...unguarding.changes.keys()].sort(compare);
    const { edits: unguarded, unused } = withTidying(unguarding, failing, (0,syntax_blocks/* writeBlocks */.m)(blocks), guard);
    const kept = imported.map((resource) => (0,kept_arguments/* keptArguments */.d)(resource, unguarded));
    const edits = [...unguarded, ...kept.flatMap((one) => one.edits)];
    const written = first.block.repetition?.attribute;
    const near = written && unguarding.changes.has(written) ? written : guard;
    const all = blocks.length > 0 ? [...edits, fitted((0,placement/* addToRoot */.j)(first, blocks, near), edits)] : edits;
    const notes = [...notesFor(members, unguarding, adoptions, unused), ...kept.flatMap((one) => one.notes)];
    const fix = {
        safety: 'unsafe',
        title: imports.length > 0 ? TITLE : 'remove the condition, so that it is created once and then kept',
        edits: all,
        imports,
        intends: own.flatMap(({ address, block }) => (block ? [] : { address, actions: ['create'] })),
        notes: notes.slice(0, MOST_NOTES),
    };
    return imports.length > 0 ? (0,advice/* withCaveats */.iZ)(fix, advice/* OWNERSHIP */.sK, advice/* REMOVAL */.lF) : fix;
}
function ownerOf({ node, block }, resources) {
    const owners = resources.filter((one) => (0,adoption_group/* isSeenBy */.ru)([block], one.block.type));
    const owner = owners.find((one) => one.node === node) ?? owners[0];
    const isClear = owner && owners.every((one) => one.block === owner.block);
    return isClear ? owner : (0,advice/* refuse */.TR)(`it is not clear which object \`${block.address}\` reads`);
}
function compare(a, b) {
    return a.source.path === b.source.path ? a.start - b.start : a.source.path < b.source.path ? -1 : 1;
}
/** An insertion that falls inside a removal goes to its start. */
function fitted(insertion, edits) {
    const around = edits.find((other) => other.text === '' && (0,fixes_edits/* conflict */.hj)(insertion, other))?.range;
    return around ? { ...insertion, range: { ...around, end: around.start } } : insertion;
}
/** Also removes what is no longer used, and names what it leaves. `added` is the text of the new blocks. */
function withTidying(unguarding, failing, added, guard) {
    const { changes } = unguarding;
    const { locals, lookups } = unusedAfter(unguarding, added);
    const ranges = [...locals.map(({ attribute }) => attribute), ...lookups.map(({ block }) => block.block)];
    const lineOf = ({ source }, offset) => (0,model_range/* positionAt */.Mw)(source, offset).line;
    const isNear = (range) => range.source === guard?.source && Math.abs(lineOf(range, range.end) - lineOf(guard, guard.start)) <= NEAR_LINES;
    const isOneClick = [...changes.values()].every(({ node }) => !node.caller);
    const canGo = ranges.every((range) => !range.source.path.endsWith('.json') && (!isOneClick || isNear(range)));
    if (failing.length === 0 && !canGo) {
        const unused = [
            ...locals.map(({ attribute }) => `local.${attribute.name}`),
            ...lookups.map(({ block }) => block.address),
        ];
        return { edits: editsFor(changes, []), unused };
    }
    for (const { node, attribute } of locals)
        changes.set(attribute, { node, value: undefined });
    const removed = (0,model_group/* distinctBy */.ey)([...lookups, ...failing], ({ block }) => block);
    return { edits: editsFor(changes, removed), unused: [] };
}
function notesFor(members, { changes }, adoptions, unused) {
    const hasImports = adoptions.some(({ block }) => block);
    const shared = [...changes.values()].find(({ node }) => node.caller);
    const notes = [
        members.length > 1 && `this one fix covers ${(0,listed/* listed */.K)(members.map(graph/* addressOf */.ci), adopt_MOST_NAMED)}, which share the guard`,
        ...adoptions.map(({ note }) => note),
        hasImports && shared && `every root that calls ${shared.node.module.directory} needs its own \`import\` block`,
        unused.length > 0 && `nothing uses ${(0,listed/* listed */.K)(unused, adopt_MOST_NAMED)} any more`,
    ];
    return (0,model_group/* distinct */.dM)(notes.filter((note) => typeof note === 'string'));
}
function adopt_snippetFor({ scope, block }) {
    if (block.mode === 'module')
        return undefined;
    const key = block.repetition?.kind === 'count' ? '[0]' : block.repetition?.kind === 'for_each' ? '["KEY"]' : '';
    const to = (0,model_address/* inModule */.ge)(scope.address, block.address) + key;
    const where = 'toset(terraform.workspace == "WHERE IT EXISTS" ? ["ITS ID"] : [])';
    const attributes = { for_each: where, to, id: 'each.value' };
    return (0,providers/* cannotBeImported */.Vz)(block.type) ? undefined : (0,syntax_blocks/* writeBlocks */.m)([{ type: 'import', attributes }]);
}

// EXTERNAL MODULE: ./lib/forecast/simulation/match.js
var match = __webpack_require__(7920);
// EXTERNAL MODULE: ./lib/model/plan.js
var model_plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/eval/functions/index.js + 16 modules
var functions = __webpack_require__(9110);
// EXTERNAL MODULE: ./lib/flow/identity.js
var flow_identity = __webpack_require__(5088);
// EXTERNAL MODULE: ./lib/flow/resolve.js
var resolve = __webpack_require__(6048);
// EXTERNAL MODULE: ./lib/flow/parts.js
var parts = __webpack_require__(3214);
// EXTERNAL MODULE: ./lib/flow/walk.js
var flow_walk = __webpack_require__(2535);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/shapes.js






/** `1 - length(x)` is a test too. */
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', '-'];
/** Null, or an empty string or collection. */
function isBlank(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    return node.kind === 'tuple' || node.kind === 'object' ? node.items.length === 0 : (0,syntax_nodes/* isLiteral */.c$)(node, null, '');
}
function argumentOf(name, expression) {
    const node = expression && (0,walk/* ungroup */.bz)(expression);
    return node?.kind === 'call' && node.name === name ? node.args[0] : undefined;
}
function shapesOfCall({ name, args }) {
    const [first, second] = args;
    const withFallbacks = (absent) => args.slice(0, -1).map((operand, at) => ({ operand, absent, fallbacks: args.slice(at + 1) }));
    if (name === 'try')
        return withFallbacks('error');
    if (name === 'coalesce' || name === 'coalescelist')
        return withFallbacks('empty');
    if (name === 'can' && first)
        return [{ operand: first, absent: 'error' }];
    if (name === 'lookup' && first && args.length === 3)
        return [{ operand: first, key: second, absent: 'error', fallbacks: args.slice(2) }];
    if (name === 'setsubtract' && second) {
        const found = argumentOf('keys', second) ?? (second.kind === 'for' && !second.condition ? second.collection : undefined);
        return found ? [{ operand: found, members: first, absent: 'error' }] : [];
    }
    const keyed = name === 'contains' && argumentOf('keys', first);
    return keyed ? [{ operand: keyed, key: second, absent: 'error' }] : [];
}
function shapesOf(node, module) {
    if (node.kind === 'call')
        return shapesOfCall(node);
    if (node.kind !== 'binary' || !COMPARISONS.includes(node.operator))
        return [];
    const against = (operand, other) => {
        if (isBlank(other))
            return [{ operand, absent: (0,syntax_nodes/* isLiteral */.c$)(other, null) ? 'null' : 'empty' }];
        if ((0,syntax_nodes/* isLiteral */.c$)(other, 0, 1))
            return argumentOf('length', (0,follow/* throughLocals */.Yi)(module, operand)) ? [{ operand, absent: 'empty' }] : [];
        return ['==', '!='].includes(node.operator) ? [{ operand, absent: 'other' }] : [];
    };
    return [...against(node.left, node.right), ...against(node.right, node.left)];
}
/** Outer ones first. */
const writtenTestsIn = (0,cache/* oncePer */.Pu)((module) => (0,declarations/* declarationsIn */.R)(module).flatMap((declaration) => (declaration.kind === 'variable' ? [] : declaration.attributes).flatMap((attribute) => (0,parts/* allParts */.CH)(attribute.value).flatMap((part) => shapesOf(part.expression, module).map((shape) => ({ ...shape, ...part, declaration, attribute }))))));

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/statements.js









/** It reads a whole variable, or one attribute of a block that is always there. */
function cannotFail(node, expression) {
    const referent = (0,resolve/* referentOf */.F7)({ node, expression: (0,walk/* ungroup */.bz)(expression) });
    if (referent?.kind === 'variable')
        return referent.steps.length === 0;
    return referent?.kind === 'resource' && !referent.block.repetition && referent.steps.length <= 1;
}
/** Of a lookup that is always there, and so has found its object by the time that it is read. */
function isIdOfLookup(node, expression) {
    const end = (0,follow/* follow */.e6)(node, expression);
    if (end.referent?.kind !== 'resource' || end.referent.block.mode !== 'data')
        return false;
    const { repetition, type } = end.referent.block;
    const isId = ['id', 'arn', 'account_id'].includes((0,semantic_references/* selectedName */.FL)(end.reference?.steps[0]) ?? '');
    return isId && !repetition && !(0,providers/* nullableLookup */.ut)(type);
}
const STATEMENTS = new flow_walk/* ReferenceWalk */.v({
    cutOff: undefined,
    keyOf: String,
    answer({ node, expression }, outcome) {
        const of = (part, wanted) => statementsIf({ node, expression: part }, wanted);
        const logic = (0,parts/* logicOf */.qk)(expression);
        if (logic?.isAll === outcome)
            return [...new Set(logic.operands.flatMap((operand) => of(operand, outcome)))];
        const tried = expression.kind === 'call' && expression.name === 'can' ? expression.args[0] : undefined;
        if (outcome && tried && cannotFail(node, tried))
            return [];
        if (expression.kind === 'unary' && expression.operator === '!')
            return of(expression.operand, !outcome);
        if (expression.kind !== 'binary' || (expression.operator !== '==' && expression.operator !== '!='))
            return undefined;
        const { operator, left, right } = expression;
        const isEqual = outcome === (operator === '==');
        // What is not false may be null.
        if (isEqual && right.kind === 'literal' && typeof right.value === 'boolean')
            return of(left, right.value);
        if (!isEqual && isBlank(right) && isIdOfLookup(node, left))
            return [];
        const sides = [left, right].map((side) => (0,flow_identity/* identityOfValue */.H)({ node, expression: side }));
        return [`${isEqual} ${sides.sort().join(' == ')}`];
    },
});
/** The simple statements that hold wherever a condition has this outcome. Equal texts are the same statement. */
function statementsIf(at, outcome) {
    const end = (0,follow/* follow */.e6)(at.node, at.expression);
    return (end.steps.length === 0 ? STATEMENTS.ask(end, outcome) : undefined) ?? [`${outcome} ${(0,flow_identity/* identityOfValue */.H)(at)}`];
}
/** What must hold, and is enough, for a block to have an instance. Undefined unless it is one instance or none. */
function switchOf(node, { repetition }) {
    if (!repetition)
        return [];
    const guard = { node, expression: repetition.attribute.value };
    if (repetition.kind !== 'count')
        return repetition.kind === 'enabled' ? statementsIf(guard, true) : undefined;
    const { node: home, expression } = (0,follow/* follow */.e6)(node, guard.expression);
    const amountOf = (part) => (part.kind === 'literal' ? part.value : undefined);
    // A number that a caller passes may be 0 for another caller.
    if (expression.kind !== 'conditional')
        return home === node && amountOf(expression) === 1 ? [] : undefined;
    const amounts = [expression.whenTrue, expression.whenFalse].map(walk/* ungroup */.bz).map(amountOf);
    const isSwitch = amounts.includes(0) && amounts.includes(1);
    return isSwitch ? statementsIf({ node: home, expression: expression.condition }, amounts[0] === 1) : undefined;
}

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/operands.js







/**
 * The one part of an expression that a test of it is really about. Whatever cannot fail on that part is there whenever
 * the part is. Only a conversion of it is empty, or equal to something, for the same reason as the part.
 */
function subjectOf(whole, { absent }) {
    if (whole.kind === 'traversal')
        return [whole.target];
    const parts = whole.kind === 'tuple' ? whole.items : whole.kind === 'template' ? whole.parts : [];
    const only = (all) => {
        const subjects = absent === 'error' || absent === 'null' ? all.filter(({ kind }) => kind !== 'literal') : all;
        return subjects.length === 1 ? subjects : [];
    };
    if (whole.kind !== 'call')
        return only(parts);
    const { name, args } = whole;
    if (name === 'join' || name === 'split')
        return args.slice(1);
    const { keeps, measures, encodes, mayMiss } = (0,functions/* traitsOf */.JC)(name);
    const mayFail = mayMiss ?? (name === 'tonumber' || name === 'tobool');
    return !mayFail && (keeps ?? measures ?? encodes ?? name === 'one') ? only(args) : [];
}
function isRepeatedOver({ node, block }, collection) {
    const own = (0,resolve/* repetitionOf */.ht)(node, block);
    return !!own && !!collection && (0,flow_identity/* identityOfValue */.H)(collection) === (0,flow_identity/* identityOfValue */.H)(own);
}
/** Undefined unless the test is of a data source, or of a part of one. */
function operandOf(node, test) {
    const { operand, key, members, absent, loops, caughtBy, declaration } = test;
    const at = (expression) => ({ node, block: declaration.repeatable, loops, expression });
    // An index that a definition writes fails there, outside any `try()`.
    const isCaught = (step) => (!!caughtBy || absent === 'error') && (0,model_range/* encloses */.t$)(test.expression, step);
    const definitionOf = (referent) => {
        // A module cannot know that its optional input will be given a lookup.
        if (referent.kind !== 'module')
            return referent.kind === 'variable' ? undefined : referent.definition;
        const { block, instance, definition } = referent;
        return !block.repetition || (instance?.kind === 'index' && !isCaught(instance)) ? definition : undefined;
    };
    const picked = key
        ? [{ source: key.source, start: key.start, end: key.end, kind: 'index', key, legacy: false }]
        : [];
    const [end] = (0,follow/* follower */.Xw)({ partsOf: (whole) => subjectOf(whole, test), definitionOf })(at(operand), picked);
    if (end?.referent?.kind !== 'resource' || end.referent.block.mode !== 'data')
        return undefined;
    const { block, instance } = end.referent;
    const lookup = { node: end.node, block };
    const [first, ...rest] = end.reference?.steps ?? [];
    const isOwnKey = (written) => {
        const referent = (0,resolve/* referentOf */.F7)(at((0,walk/* ungroup */.bz)(written)));
        return !!referent && 'collection' in referent && isRepeatedOver(lookup, referent.collection);
    };
    const isThere = first
        ? (0,resolve/* isVisit */.yQ)(first) || (instance?.kind === 'index' && (!isCaught(instance) || isOwnKey(instance.key)))
        : isRepeatedOver(lookup, members && at(members));
    const picks = !first || first.kind === 'splat' || instance?.kind === 'index';
    const needs = isThere ? [] : switchOf(lookup.node, block);
    return needs && { lookup, steps: (picks ? rest : [first, ...rest]).filter((step) => !(0,resolve/* isVisit */.yQ)(step)), needs };
}

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/reliance.js










function isGuard({ declaration, attribute }) {
    return attribute === declaration.repeatable?.repetition?.attribute;
}
function roleOf(use) {
    const { node, declaration, attribute } = use;
    const { kind, repeatable } = declaration;
    if (isGuard(use))
        return repeatable?.repetition?.kind === 'for_each' ? 'keys' : 'decides';
    if (kind === 'output')
        return !node.caller && attribute.name === 'value' ? 'output' : undefined;
    // What a module that was read does with an input is a use of its own.
    if (!repeatable || (repeatable.mode === 'module' && node.child(repeatable.name)))
        return undefined;
    if (!(0,walk/* allAttributes */.dQ)(repeatable.arguments).includes(attribute))
        return undefined;
    return attribute.name === 'for_each' ? 'keys' : 'value';
}
/** The role of a choice that has these values to offer. In an output, only another block counts as one. */
function roleOfChoice(node, role, values, test) {
    const isReal = (value) => role === 'value'
        ? !isBlank((0,follow/* follow */.e6)(node, value).expression)
        : (0,flow_sources/* blocksBehind */.rI)(node, value).some((source) => source.block !== test.lookup.block);
    return role === 'decides' || role === 'keys' || (role !== 'idle' && values.some(isReal)) ? 'decides' : 'idle';
}
function roleOfPart({ node, expression: whole }, part, role, test) {
    switch (whole.kind) {
        case 'conditional': {
            if (part !== whole.condition)
                return role;
            const values = [whole.whenTrue, whole.whenFalse];
            return roleOfChoice(node, role, values.some((one) => isBlank((0,follow/* follow */.e6)(node, one).expression)) ? [] : values, test);
        }
        case 'binary':
            return role === 'value' && !'+-*/%'.includes(whole.operator) ? 'decides' : role;
        case 'call': {
            const fallbacks = shapesOfCall(whole).find(({ operand }) => operand === part)?.fallbacks;
            return fallbacks && roleOfChoice(node, role, fallbacks, test) === 'decides' ? 'decides' : role;
        }
        case 'object':
            return role === 'keys' && whole.items.some(({ value }) => value === part) ? 'value' : role;
        case 'for':
            if (part === whole.condition)
                return roleOfChoice(node, role, [], test);
            if (role === 'keys' && part === whole.value && whole.key)
                return 'value';
            return role === 'keys' && part === whole.collection && whole.condition ? 'decides' : role;
        default:
            return role;
    }
}
/** Tells whether a use needs the test's branch for "not found". `downstream` is all that the test flows into. */
function relianceOn(test, downstream) {
    const usesByNode = (0,model_group/* groupsOf */.c1)(downstream, ({ node }) => node);
    function reaches(term, { role, needs }, around = []) {
        const { node, expression } = term;
        const unshown = () => needs.filter((need) => !around.some((one) => statementsIf({ ...one, node }, one.isOn).includes(need)));
        if (expression === test.expression && node === test.node) {
            const own = test.fallbacks ? roleOfChoice(node, role, test.fallbacks, test) : role;
            return own !== 'idle' && own !== 'output' && unshown().length === 0;
        }
        const isInPart = (0,parts/* guardedParts */.V3)(expression).some(({ expression: part, conditions }) => {
            if (part.kind === 'literal' || part.kind === 'name')
                return false;
            const approach = { role: roleOfPart(term, part, role, test), needs };
            return reaches({ node, expression: part }, approach, [...around, ...conditions]);
        });
        const end = !isInPart && (0,semantic_references/* referenceAt */.DO)(expression) && (0,follow/* follow */.e6)(node, expression);
        if (!end || end.reference)
            return isInPart;
        if (!usesByNode.get(end.node)?.some(({ attribute }) => (0,model_range/* encloses */.t$)(attribute, end.expression)))
            return false;
        return walk.ask(end, { role: role === 'keys' && end.steps.length > 0 ? 'decides' : role, needs: unshown() });
    }
    const walk = new flow_walk/* ReferenceWalk */.v({
        answer: (term, approach) => reaches(term, approach),
        cutOff: false,
        keyOf: ({ role, needs }) => [role, ...needs].join(),
    });
    return (use) => {
        const { node, declaration, attribute } = use;
        const role = roleOf(use);
        const holds = declaration.repeatable && !isGuard(use) ? switchOf(node, declaration.repeatable) : [];
        const needs = test.needs.filter((one) => !holds?.includes(one));
        return !!role && reaches({ node, expression: attribute.value }, { role, needs });
    };
}

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/optional-tests.js












const ALWAYS_SET = [
    'id',
    'arn',
    'self_link',
    'owner_id',
    'creation_time',
    'created_at',
    'create_date',
    'fingerprint',
    'invoke_arn',
    'bucket_domain_name',
];
function manages({ node, block }, types) {
    const child = block.mode === 'module' ? node.tree.children.get(block.name) : undefined;
    return types.some((type) => child ? (0,inventory/* inventoryOf */.o8)(child).managedTypes.has(type) : block.mode === 'managed' && block.type === type);
}
/** A lookup that is given one of our resources, or that waits for what it reads, always finds its object. */
function findsOwnWork({ node, block }, finds, seen = new Set()) {
    const values = (0,walk/* allAttributes */.dQ)(block.arguments).map(({ value }) => value);
    const isOwnType = (address) => {
        const awaited = (0,semantic_module/* blockAt */.Vb)(node.module, address);
        return !!awaited && manages({ node, block: awaited }, finds);
    };
    if (block.dependsOn.flatMap(semantic_references/* referencesIn */.ii).some(({ address }) => isOwnType(address)))
        return true;
    if (values.flatMap(semantic_references/* referencesIn */.ii).some(({ address }) => node.module.resources.get(address)?.mode === 'managed'))
        return true;
    const isWaiting = (source) => source.block.mode === 'managed'
        ? finds.includes(source.block.type)
        : !seen.has(source.block) && findsOwnWork(source, finds, seen.add(source.block));
    return values.some((value) => (0,flow_sources/* blocksBehind */.rI)(node, value).some(isWaiting));
}
/** Whether a path leads to an argument that the lookup itself is given. */
function isEchoed(body, steps) {
    const [name = '', ...rest] = steps.flatMap((step) => (0,semantic_references/* selectedName */.FL)(step) ?? []);
    const nested = body.blocks.find(({ type }) => type === name);
    return nested
        ? rest.length === 1 && nested.attributes.has(rest.join())
        : rest.length === 0 && body.attributes.has(name);
}
function isComparedWithText({ expression, operand }) {
    if (expression.kind !== 'binary' || operand.kind !== 'traversal')
        return false;
    return [expression.left, expression.right].some((side) => (0,syntax_nodes/* isLiteral */.c$)(side, ''));
}
function isAlwaysThere(test, kind) {
    const { steps, absent, fallbacks, key } = test;
    const { block } = test.lookup;
    const name = (0,semantic_references/* selectedName */.FL)(steps[0]);
    if (steps.length === 0)
        return true;
    if (name === undefined || kind.whenAbsent === 'empty')
        return false;
    const isEcho = isEchoed(block.arguments, steps);
    if (steps.length > 1)
        return isEcho && (absent === 'error' || kind.whenAbsent === 'null');
    const { criteria = {}, alwaysSet = [], neverNull = [] } = kind.row ?? {};
    // Reading an attribute never fails, even if it is null. Tags are wrapped in `try()` in the hope that it would.
    const onlyReads = absent === 'error' && !key && name !== 'tags' && name !== 'labels';
    if (kind.whenAbsent === 'null') {
        // Null is no more equal to "" than an ID is.
        const missesNull = absent === 'empty' && isComparedWithText(test) && (name in criteria || ALWAYS_SET.includes(name));
        return isEcho || alwaysSet.includes(name) || (onlyReads && !fallbacks) || missesNull;
    }
    const isCriterion = criteria[name]?.kind === 'equals' && (block.arguments.attributes.has(name) || name === 'name');
    const isOwnIdentifier = /_(id|arn)$/.test(name) && block.type.endsWith(`_${name.replace(/_[a-z]+$/, '')}`);
    return (onlyReads ||
        isCriterion ||
        isOwnIdentifier ||
        [...ALWAYS_SET, ...alwaysSet, ...(absent === 'empty' ? [] : neverNull)].includes(name));
}
/** Whether it is the guard of a resource of the type that the lookup reads, or of a module that has one. */
function guardsSameType(use, { finds }) {
    const block = use.declaration.repeatable;
    return isGuard(use) && !!block && manages({ node: use.node, block }, finds);
}
/**
 * Whether a use shows that the author expects the lookup to survive a missing object. A test of a switched lookup is
 * mostly a way to ask for the switch. There, and where we know less, only "create it unless it exists" shows more.
 */
function showsIntent(use, { kind, asks, needs, steps }) {
    const isSwitched = needs.length > 0;
    if (asks !== 'presence' || !kind.row || (isSwitched && steps.length === 0))
        return guardsSameType(use, kind);
    return isGuard(use) || (kind.whenAbsent === 'fails' && !isSwitched);
}
function testsIn(node) {
    const { lookups } = (0,inventory/* inventoryOf */.o8)(node.root.tree);
    const kindOf = (type) => lookups.get(type)?.whenAbsent === 'empty' ? undefined : lookups.get(type);
    const hasLookup = (0,inventory/* inventoryOf */.o8)(node.tree).dataTypes.some(kindOf);
    return (hasLookup ? writtenTestsIn(node.module) : []).flatMap((written) => {
        const operand = operandOf(node, written);
        const kind = operand && kindOf(operand.lookup.block.type);
        if (!kind || findsOwnWork(operand.lookup, kind.finds))
            return [];
        const test = { ...written, ...operand, node };
        const isAlwaysSet = isAlwaysThere(test, kind);
        if (!isAlwaysSet && kind.whenAbsent === 'null')
            return [];
        const asks = !isAlwaysSet ? 'attribute' : written.absent === 'other' ? 'identity' : 'presence';
        return { ...test, kind, asks };
    });
}
/** The uses that need its branch for "not found". Without any, the test does no harm. They take long to find. */
const usesNeeding = (0,cache/* oncePer */.Pu)((test) => {
    const downstream = (0,flow_uses/* downstreamOf */.k)([test]);
    return downstream.filter((use) => showsIntent(use, test)).filter(relianceOn(test, downstream));
});
const optionalTestsOf = (0,cache/* oncePer */.Pu)((tree) => (0,inventory/* inventoryOf */.o8)(tree).lookups.size > 0 ? (0,graph/* graphOf */.cQ)(tree).all().flatMap(testsIn) : []);

// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/forecast/simulation/lookups.js
var lookups = __webpack_require__(6750);
// EXTERNAL MODULE: ./lib/forecast/simulation/object-index.js
var object_index = __webpack_require__(943);
;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/own-objects.js











function lookupsOfOwnObjects({ root, evaluation }) {
    const blocks = (0,graph/* graphOf */.cQ)(root.tree).allBlocks();
    const managed = (0,model_group/* groupsOf */.c1)(blocks, ({ block }) => (block.mode === 'managed' ? block.type : ''));
    const instancesOf = (at) => (0,instance_at/* decidedInstances */.RI)(evaluation, at);
    return blocks.flatMap((at) => {
        const { node, block } = at;
        const kind = block.mode === 'data' && (0,providers/* singularLookup */.sG)(block.type) ? (0,lookups/* lookupOf */._)(block.type, new Set()) : undefined;
        // What is never deleted is only adopted, and so exists before the first apply.
        const types = kind?.whenAbsent === 'fails' ? kind.finds.filter((type) => !(0,providers/* lifecycleOf */.o0)(type).neverDeleted) : [];
        const makers = types.flatMap((type) => managed.get(type) ?? []);
        if (!kind || makers.length === 0 || block.arguments.attributes.has('most_recent'))
            return [];
        // In a `check` block it only warns.
        if (node.module.checks.some((check) => (0,model_range/* encloses */.t$)(check, block.block)))
            return [];
        const isTested = () => optionalTestsOf(root.tree).some((test) => test.lookup.block === block && usesNeeding(test).length > 0);
        const objects = new object_index/* ObjectIndex */.u(makers.flatMap(instancesOf).filter((one) => !(0,pending/* mayBeImported */.p3)(one)));
        const { sample } = objects;
        for (const reader of instancesOf(at)) {
            if (!sample || (0,pending/* isPutOff */.Zn)(reader) !== false || (0,pending/* deferralOf */.Xw)(reader))
                continue;
            const candidates = objects.candidates((0,match/* queryOf */.E2)(reader, kind, sample).requirements);
            const object = candidates.find((one) => (0,match/* finds */.tL)(reader, kind, one) === true);
            // One that is tested has a finding of its own.
            if (!object || isTested())
                continue;
            return (0,engine_suspect/* suspectIn */.Bu)(reader.scope, block.address, {
                rule: 'fallible-lookup',
                severity: 'warning',
                message: `\`${reader.configAddress}\` looks up what \`${object.configAddress}\` creates, so the plan fails wherever that does not exist yet`,
                at: { range: block.block.header, text: 'this is read before anything is created' },
                related: [{ range: object.block.block.header, text: 'this creates it' }],
                help: `refer to \`${object.configAddress}\` itself, and remove the lookup`,
                witness: 'a new environment',
                cause: 'own object',
            });
        }
        return [];
    });
}

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup/index.js











/** The lookup can fail for reasons that no change to the test would cure. */
const OTHER_CAUSES = /denied|unauthori[sz]ed|forbidden|credential|multiple|time[ -]?out|throttl|unsupported|missing required/i;
function isNothingFound(error) {
    return !OTHER_CAUSES.test((0,model_plan/* fullTextOf */.G)(error)) && !/^Invalid /.test(error.summary);
}
/** The resources of the lookup's own type that the test switches, and whether the lookup is for them. */
function guardedBy(test, reader) {
    const { kind } = test;
    return usesNeeding(test).flatMap((use) => {
        const block = guardsSameType(use, kind) ? use.declaration.repeatable : undefined;
        const object = block && reader.scope.evaluation.anyScopeAt(use.node).standIn(block);
        return object ? [{ object, isSought: object.child ? undefined : (0,match/* finds */.tL)(reader, kind, object) }] : [];
    });
}
/** The tested lookup, and the others that can fail in the same argument, such as a fallback. */
function lookupsIn({ node, attribute, lookup }) {
    const mentioned = (0,semantic_references/* referencesIn */.ii)(attribute.value).flatMap(({ address }) => node.module.resources.get(address) ?? []);
    return (0,model_group/* distinct */.dM)([lookup.block, ...mentioned.filter(({ mode, type }) => mode === 'data' && (0,providers/* singularLookup */.sG)(type))]);
}
function problemOf(test, name) {
    const { attribute: range, lookup, kind } = test;
    const { header } = lookup.block.block;
    if (kind.whenAbsent === 'null') {
        return {
            message: `this test of \`${name}\` gives the same answer whether or not the object exists`,
            at: { range, text: 'this concludes that the object exists, even when it does not' },
            related: [{ range: header, text: 'this succeeds, and still has that attribute, when it finds nothing' }],
        };
    }
    const caveat = 'some providers return null instead, and the object is then created and destroyed on alternate applies';
    return {
        message: `\`${name}\` is tested as if it were optional, but it fails the plan when nothing matches`,
        at: { range, text: 'when nothing matches, the plan fails before this test is made' },
        related: lookupsIn(test).map(({ block }) => ({
            range: block.header,
            text: 'this raises an error when it finds nothing',
        })),
        notes: [
            ...(kind.row ? [] : [caveat]),
            '`try()` and `can()` cannot catch the error of a data source, and `depends_on` only moves it to the apply',
        ],
    };
}
function helpForDependency({ kind, lookup }) {
    if (kind.whenAbsent === 'null')
        return 'use a variable that says whether the object exists, instead of this test';
    return (0,providers/* providerOf */.lc)(lookup.block.type)?.isLocal
        ? 'give the data source `count = fileexists(PATH) ? 1 : 0`, and read its element `[0]` inside the `try()`'
        : 'list the candidates with a plural data source, which may return nothing, and let its result drive the `count` of this one';
}
function fallible_lookup_describe(test, evaluation) {
    const { node, lookup, kind, declaration } = test;
    const home = evaluation.scopesAt(lookup.node).find((one) => one.instances(lookup.block)?.length !== 0);
    if (!home || usesNeeding(test).length === 0)
        return [];
    const guarded = guardedBy(test, home.anyInstance(lookup.block));
    const own = guarded.find(({ isSought }) => isSought)?.object;
    const likelyOwn = own ?? guarded.find(({ isSought }) => isSought !== false)?.object;
    if (!{ presence: kind.row ?? likelyOwn, identity: likelyOwn, attribute: own }[test.asks])
        return [];
    const name = (0,graph/* addressOf */.ci)(lookup);
    const created = likelyOwn?.configAddress;
    const suspect = (0,engine_suspect/* suspectIn */.Bu)(evaluation.anyScopeAt(node), declaration.address, {
        rule: fallibleLookup.name,
        severity: 'warning',
        ...problemOf(test, name),
        help: created
            ? `remove the condition so that \`${created}\` is always managed, and add an \`import\` block for environments where it already exists`
            : helpForDependency(test),
        cause: name,
        fix: own && kind.whenAbsent === 'fails'
            ? adoptionFix({ scope: own.scope, block: own.block, lookups: [lookup.block] })
            : undefined,
    });
    if (kind.whenAbsent === 'null')
        return [suspect];
    const places = lookupsIn(test).map(({ block }) => block);
    return [{ ...suspect, failure: { places, isReportedAs: isNothingFound, inputs: 0n } }];
}
function fallible_lookup_check(context) {
    const { root, evaluation, scenario } = context;
    const reported = new Set();
    const tested = optionalTestsOf(root.tree).flatMap((test) => {
        const place = `${test.node.address} ${test.attribute.source.path} ${test.attribute.start}`;
        const suspects = reported.has(place) ? [] : fallible_lookup_describe(test, evaluation);
        if (suspects.length > 0)
            reported.add(place);
        return suspects;
    });
    return scenario ? tested : [...tested, ...lookupsOfOwnObjects(context)];
}
const fallibleLookup = {
    name: 'fallible-lookup',
    summary: 'A lookup that fails when nothing matches is treated as optional',
    supersedes: { 'import-existing': precedence/* unlessMilder */._h },
    watches: ({ node, block }) => optionalTestsOf(node.root.tree).some(({ lookup }) => lookup.block === block) ? [block.address] : [],
    check: fallible_lookup_check,
};

// EXTERNAL MODULE: ./lib/forecast/simulation/convergence.js + 1 modules
var simulation_convergence = __webpack_require__(5681);
// EXTERNAL MODULE: ./lib/forecast/simulation/observation.js
var observation = __webpack_require__(9651);
;// CONCATENATED MODULE: ./lib/forecast/simulation/oscillation.js


/** Whether it is there, then gone, then there again. */
function returnsIn(history, key) {
    return /10+1/.test(history.map((keys) => Number(keys.has(key))).join(''));
}
/** A module that only reads has nothing to destroy. */
function managesSomething({ scope }, block) {
    const child = block.mode === 'module' ? scope.tree.children.get(block.name) : undefined;
    return !child || (0,inventory/* inventoryOf */.o8)(child).managedTypes.size > 0;
}
function historyOf({ rounds, steady, reachedBound }, instance) {
    // Rounds without the block's module say nothing about the block: its call is reported instead.
    const keySets = steady.flatMap(({ guards }) => guards.get(instance) ?? []).map(({ keys }) => keys && new Set(keys));
    const first = rounds.find(({ guards }) => guards.has(instance))?.guards.get(instance);
    const block = first?.cell.block;
    if (!block || !keySets.every((keys) => !!keys) || !managesSomething(first.cell, block))
        return undefined;
    const history = reachedBound ? keySets : [...keySets, ...keySets];
    const lasting = [...new Set(keySets.flatMap((keys) => [...keys]))];
    const keys = lasting.length > 0 ? lasting.filter((key) => returnsIn(history, key)) : (first.keys ?? []);
    if (keys.length === 0)
        return undefined;
    const guard = first.cell;
    return {
        instance,
        address: (0,model_address/* inModule */.ge)(guard.scope.configAddress, guard.address),
        block,
        guard,
        presence: rounds.map(({ guards }) => guards.get(instance)?.keys?.includes(keys[0]) === true),
        returns: lasting.length > 0,
    };
}
function oscillation_switchOf(object, unstable) {
    return !object || unstable.has(object.configAddress)
        ? object?.configAddress
        : oscillation_switchOf(object.scope.caller, unstable);
}
function withCauses({ rounds }, history, unstable) {
    const { instance, address, returns } = history;
    const seen = new Map();
    for (const { guards, world } of rounds) {
        const cell = guards.get(instance)?.cell;
        for (const observation of cell ? world.observations.madeBy((0,inventory/* cellsBehind */.S1)(cell)) : []) {
            const switchedBy = oscillation_switchOf(observation.object, unstable);
            // Objects that are always there play no part in a cycle.
            if (returns && switchedBy === undefined)
                continue;
            if (!seen.has(observation.id))
                seen.set(observation.id, { ...observation, switchedBy });
        }
    }
    const isOwn = ({ object }) => (0,model_address/* isWithin */.UO)(object.configAddress, address);
    const [first, ...rest] = [...seen.values()].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    return first ? [{ ...history, causes: [first, ...rest], seesItself: isOwn(first) }] : [];
}
/** By address. The instances of a module share one. */
function oscillationsOf(simulation) {
    const unstable = new Map();
    for (const [instance, { cell }] of new Map(simulation.steady.flatMap(({ guards }) => [...guards]))) {
        const isKnown = unstable.has((0,model_address/* inModule */.ge)(cell.scope.configAddress, cell.address));
        const history = isKnown ? undefined : historyOf(simulation, instance);
        if (history)
            unstable.set(history.address, history);
    }
    const oscillations = [...unstable.values()].flatMap((history) => withCauses(simulation, history, unstable));
    return new Map(oscillations.map((oscillation) => [oscillation.address, oscillation]));
}

// EXTERNAL MODULE: ./lib/forecast/simulation/readers.js
var readers = __webpack_require__(3802);
;// CONCATENATED MODULE: ./lib/rules/flip-flop.js













const MOST_APPLIES_SHOWN = 5;
const ASSUMPTIONS = {
    documentation: 'the provider was not run: this assumes that the data source behaves as its documentation says',
    convention: 'this assumes, from its name and arguments, that the data source lists objects of this type',
    'assigned-name': 'this assumes that the cloud gives the object the name that the data source looks for',
    script: 'the script was not run: this assumes that it reports whether the object exists',
    'unread-script': 'the script was not run: this assumes that the answer which creates the object means "not found"',
    provisioner: 'the provisioner was not run: this assumes that it writes the file that it names',
};
function appliesOf({ presence, returns }) {
    const steps = presence.map((exists, at) => exists === (presence[at - 1] ?? false) ? 'no change' : exists ? '+ create' : '- DESTROY');
    return returns
        ? steps.slice(0, MOST_APPLIES_SHOWN)
        : [...steps.slice(0, steps.indexOf('- DESTROY') + 1), 'no change'];
}
function messageOf({ address, returns }, applies) {
    if (!returns)
        return `\`${address}\` is created by the first apply, then destroyed, and it does not come back`;
    const rhythm = applies.slice(1).includes('no change') ? 'again and again' : 'on alternate applies';
    return `\`${address}\` is created, then destroyed, ${rhythm}`;
}
/** An import cures a guard that sees only objects whose own guards see them too. */
function remedyFor(oscillation, all) {
    const { guard, block, causes, returns } = oscillation;
    if (!returns || !causes.every(({ switchedBy }) => switchedBy !== undefined && all.get(switchedBy)?.seesItself))
        return {
            help: 'use a variable to decide whether it exists, instead of a lookup of what this configuration creates',
        };
    const lookups = [...new Set(causes.flatMap((cause) => (0,observation/* lookupIn */.I)(cause) ?? []))];
    const isByList = lookups.length > 0 && !causes.some(({ assumption }) => assumption?.endsWith('script'));
    const help = isByList
        ? 'remove the condition so that it is always managed, and add an `import` block for environments where it already exists'
        : 'remove the condition: once it is in the state, later applies do not create it again';
    // An edit keeps the branch for "not found", so we must be sure which one that is.
    if (causes.some(({ assumption }) => assumption === 'unread-script' || assumption === 'provisioner'))
        return { help };
    return { help, fix: adoptionFix({ scope: guard.scope, block, lookups, unstable: [...all.keys()] }) };
}
/** From the lookup, through the values that carry its answer to the guard, to the object that it finds. */
function storyOf({ guard, causes: [cause], seesItself }) {
    const { reader, asks, matched, object, assumption } = cause;
    const lookup = (0,observation/* lookupIn */.I)(cause);
    const isSource = (cell) => 'block' in reader ? cell.block === lookup : cell.fileReads.includes(reader);
    const sought = seesItself ? 'the object that this creates' : `\`${object.configAddress}\``;
    const verb = assumption?.endsWith('script') ? 'runs a script that is asked about' : 'looks for';
    const question = `${lookup ? `\`${lookup.address}\` ${verb}` : verb} ${sought}`;
    const labels = (ranges, otherwise, text) => (ranges.length > 0 || !otherwise ? ranges : [otherwise]).map((range) => ({ range, text }));
    return [
        ...labels(asks, lookup?.block.header, question),
        ...chainLabels((0,eval_cell/* chainTo */.pB)(guard, isSource, eval_cell/* dependsOnWorld */.XQ) ?? []).reverse(),
        ...labels(matched, object.block.block.header, 'the object is created with this, so the next plan finds it'),
    ].filter(({ range }) => !(0,model_range/* encloses */.t$)(guard.range, range));
}
function nameOfReader({ reader }) {
    return 'block' in reader ? reader.configAddress : (0,model_range/* textOf */.b6)(reader).replace(/\s+/g, ' ');
}
/** Where a block switches itself off by way of others: each block, the lookup that sees it, and what that switches. */
function cycleOf(start, all) {
    if (start.seesItself)
        return undefined;
    const paths = new Map([[start, []]]);
    for (const [{ address, causes, presence }, later] of paths) {
        for (const cause of causes) {
            const seen = all.get(cause.switchedBy ?? '');
            if (!seen)
                continue;
            const edges = [
                { from: seen.address, to: nameOfReader(cause), label: 'is found by' },
                { from: nameOfReader(cause), to: address, label: presence[0] ? 'switches off' : 'switches on' },
                ...later,
            ];
            if (seen === start)
                return edges;
            if (!paths.has(seen))
                paths.set(seen, edges);
        }
    }
    return undefined;
}
function flip_flop_describe(oscillation, all) {
    const { guard, block, causes, presence, returns } = oscillation;
    const applies = appliesOf(oscillation);
    const preventsDestroy = (0,constants/* isTrue */.Hn)((0,semantic_module/* lifecycleArgument */.Oc)(block, 'prevent_destroy'));
    // One cause that takes nothing on trust is enough.
    const assumptions = causes.some(({ assumption }) => !assumption) ? [] : causes.flatMap((one) => one.assumption ?? []);
    return (0,engine_suspect/* suspectAt */.jK)(guard, {
        rule: flipFlop.name,
        severity: returns && assumptions.length === 0 ? 'error' : 'warning',
        message: messageOf(oscillation, applies),
        at: {
            range: guard.range,
            text: presence[0]
                ? 'this creates the object when nothing is found, and destroys it when something is'
                : 'this switches the object on and off as the other objects come and go',
        },
        related: storyOf(oscillation),
        applies,
        cycle: cycleOf(oscillation, all),
        notes: [
            ...new Set(assumptions.map((assumption) => ASSUMPTIONS[assumption])),
            ...(oscillation.seesItself && (0,rounds/* survivesDestroy */.is)(causes[0].object)
                ? ['the object itself is kept, but it leaves the state, so later changes to this block have no effect']
                : []),
            ...(preventsDestroy ? ['with `prevent_destroy`, every plan after the first apply fails instead'] : []),
        ],
        ...remedyFor(oscillation, all),
    });
}
/** Says so first where this very plan is the one that destroys. */
function withPlannedDestruction(finding, { returns }, plan) {
    const { address, applies = [] } = finding;
    if (!plan.changes.some((change) => change.action === 'delete' && (0,model_address/* isWithin */.UO)((0,model_address/* withoutKeys */.Pe)(change.address), address)))
        return finding;
    const sequel = returns ? 'and later applies keep creating and destroying it' : 'and it does not come back';
    return {
        ...finding,
        message: `THIS PLAN DESTROYS \`${address}\`, ${sequel}`,
        applies: applies[0] === '+ create' ? [...applies.slice(1), ...(returns ? ['- DESTROY'] : [])].slice(0, 3) : applies,
        evidence: 'plan',
    };
}
/** Whether a scenario could simulate differently from the deployment itself. */
function changesFeedback(context) {
    if (context.evaluation.conditions.variation?.assumed.size)
        return true;
    const blocks = (0,readers/* feedbackBlocksOf */.LB)(context.root.tree);
    const isChanged = (guard) => !!guard && context.isChanged(guard);
    return context.evaluation
        .scopes()
        .some((scope) => (0,semantic_module/* repeatableBlocks */.W0)(scope.module).some((block) => blocks.has(block) && isChanged(scope.repetition(block))));
}
function flip_flop_check(context) {
    const { evaluation, plan, root } = context;
    if ((0,readers/* feedbackBlocksOf */.LB)(root.tree).size === 0 || (context.scenario && !changesFeedback(context)))
        return [];
    const { feedsBack, inEmptyCloud, amongOtherObjects } = (0,simulation_convergence/* convergenceOf */.b)(evaluation, plan);
    if (!feedsBack)
        return [];
    if ((0,simulation_convergence/* isUndecided */.A)(inEmptyCloud()))
        context.wantsPlanValues = true;
    return [inEmptyCloud(), amongOtherObjects() ?? []]
        .flat()
        .map(oscillationsOf)
        .flatMap((all) => [...all.values()].map((oscillation) => {
        const suspect = flip_flop_describe(oscillation, all);
        return plan ? { ...suspect, finding: withPlannedDestruction(suspect.finding, oscillation, plan) } : suspect;
    }));
}
/** A guard that fails the plan today is reported as that. */
const unlessFailing = (own, other) => (other.severity === 'warning' ? own : undefined);
const flipFlop = {
    name: 'flip-flop',
    summary: 'An object is created and destroyed on alternate applies',
    supersedes: { 'unknown-count': unlessFailing, 'unknown-for-each': unlessFailing, 'import-existing': unlessFailing },
    watches: ({ node, block }) => ((0,readers/* feedbackBlocksOf */.LB)(node.root.tree).get(block) === 'driver' ? ['feedback'] : []),
    check: flip_flop_check,
};

// EXTERNAL MODULE: ./lib/eval/expansion.js
var eval_expansion = __webpack_require__(7323);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
;// CONCATENATED MODULE: ./lib/fixes/for-each.js








// Each takes the cell of a `for_each` that tofu refuses, and gives a fix only where the new text evaluates to instances.
const KEY_ATTRIBUTES = ['name', 'key', 'id'];
function usesOfEachKey({ block }) {
    const references = block ? (0,walk/* allAttributes */.dQ)(block.block).flatMap(({ value }) => (0,semantic_references/* referencesIn */.ii)(value)) : [];
    return references
        .filter(({ address }) => address === 'each.key')
        .map(({ range }) => ({ ...range, end: range.start + 8 }));
}
function replaceWith(cell, title, text, more = []) {
    const written = cell.attribute?.value;
    // In JSON the text would hold escapes, and an array or object is not an expression at all.
    if (!written || ((0,fixes_edits/* isJson */.Fh)(written.source) && (written.kind !== 'group' || text.includes('\\'))))
        return undefined;
    const value = cell.scope.evaluate((0,parse/* parseExpression */.YK)({ path: written.source.path, text: `(${text})` })).value;
    const works = (0,eval_expansion/* expand */.fT)('for_each', value).kind === 'decided' ||
        (cell.value !== value && (0,eval_value/* typeOf */.QP)(value).kind === 'set' && !(0,eval_value/* firstUnknown */.Ny)(value));
    if (!works)
        return undefined;
    const range = (0,fixes_edits/* isJson */.Fh)(written.source) ? (0,walk/* ungroup */.bz)(written) : written;
    return { safety: 'safe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text), ...more], snippet: `for_each = ${text}`, notes: [] };
}
function sourceOf(cell) {
    const expression = cell.attribute && (0,syntax_nodes/* unconverted */.yC)(cell.attribute.value);
    return expression && { expression, value: cell.scope.evaluate(expression).value };
}
/** Another caller of a module may pass a map, unless the type says otherwise. */
function isAlwaysSequence(cell, value) {
    return ((0,eval_value/* typeOf */.QP)(value).kind !== 'tuple' || !cell.scope.caller || cell.reads.every((read) => read.cell.kind !== 'variable'));
}
function wrapInToset(cell) {
    const source = sourceOf(cell);
    const type = source && (0,eval_value/* typeOf */.QP)(source.value);
    const members = type?.kind === 'tuple' ? type.elements : type?.kind === 'list' ? [type.element] : undefined;
    if (!source || !members?.every(({ kind }) => kind === 'string') || !isAlwaysSequence(cell, source.value))
        return;
    return replaceWith(cell, 'make it a set with `toset()`', `toset(${(0,model_range/* textOf */.b6)(source.expression)})`);
}
function keyByAttribute(cell) {
    const source = sourceOf(cell);
    const items = source && (0,eval_value/* isSequence */.wZ)(source.value) ? source.value.items : [];
    const [first] = items;
    if (!source || first === undefined || !(0,eval_value/* isMapping */.pi)(first) || usesOfEachKey(cell).length > 0)
        return undefined;
    const isKey = (name) => {
        const keys = items.map((item) => ((0,eval_value/* isMapping */.pi)(item) ? item.entries.get(name) : undefined));
        return (/^[a-z_]\w*$/i.test(name) && keys.every((key) => typeof key === 'string') && new Set(keys).size === keys.length);
    };
    const name = [...KEY_ATTRIBUTES, ...first.entries.keys()].find(isKey);
    if (!name || !isAlwaysSequence(cell, source.value))
        return undefined;
    return replaceWith(cell, `key each object by \`${name}\``, `{ for item in ${(0,model_range/* textOf */.b6)(source.expression)} : item.${name} => item }`);
}
function keyByPosition(cell) {
    const source = sourceOf(cell);
    if (!source || !(0,eval_value/* isSequence */.wZ)(source.value) || source.value.kind === 'set')
        return undefined;
    // In a set, `each.key` is the member itself.
    const written = cell.attribute && (0,walk/* ungroup */.bz)(cell.attribute.value);
    const wasSet = (0,eval_value/* typeOf */.QP)(cell.value).kind === 'set' || (written?.kind === 'call' && written.name === 'toset');
    const renames = wasSet ? usesOfEachKey(cell).map((range) => (0,fixes_edits/* edit */.hc)(range, 'each.value')) : [];
    const text = `{ for index, item in ${(0,model_range/* textOf */.b6)(source.expression)} : index => item }`;
    const fix = replaceWith(cell, 'key the instances by position', text, renames);
    const notes = [
        ...(renames.length > 0 ? ['`each.key` becomes the position, so each use of it must become `each.value`'] : []),
        'removing an element from the middle of the list will replace the ones after it',
    ];
    return fix && { ...fix, notes };
}
function isValidationOptions(expression) {
    const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
    return last?.kind === 'attribute' && last.name === 'domain_validation_options';
}
/** Of an ACM certificate's validation options, a plan knows only `domain_name`. */
function keyByDomainName(cell) {
    const written = cell.attribute && (0,syntax_nodes/* unconverted */.yC)(cell.attribute.value);
    const title = 'key the validation records by `domain_name`';
    if (written?.kind !== 'for') {
        if (!written || !isValidationOptions(written) || usesOfEachKey(cell).length > 0)
            return undefined;
        return replaceWith(cell, title, `{ for option in ${(0,model_range/* textOf */.b6)(written)} : option.domain_name => option }`);
    }
    const { key, collection, valueName } = written;
    const options = (0,syntax_nodes/* unconverted */.yC)(collection);
    const newKey = `${valueName}.domain_name`;
    if (!key || written.keyName || !isValidationOptions(options))
        return undefined;
    if ((0,model_range/* textOf */.b6)(key) !== newKey && usesOfEachKey(cell).length > 0)
        return undefined;
    const { text } = written.source;
    const [head, middle] = [text.slice(written.start, collection.start), text.slice(collection.end, key.start)];
    return replaceWith(cell, title, head + (0,model_range/* textOf */.b6)(options) + middle + newKey + text.slice(key.end, written.end));
}

// EXTERNAL MODULE: ./lib/model/versions.js
var versions = __webpack_require__(1710);
;// CONCATENATED MODULE: ./lib/rules/shared/old-providers.js




/** The constraints of a module's callers bind it too. */
function isPinnedOld(scope, provider) {
    const major = (0,providers/* providerAt */.zJ)((0,providers/* impliedSource */.cK)(provider))?.oldestMajor;
    if (!scope || major === undefined)
        return false;
    return ((0,versions/* admitsOnlyBefore */.E)(scope.module.providerVersions.get(provider) ?? '', `${major}.0.0`) ||
        isPinnedOld(scope.caller?.scope, provider));
}
/** Marks a failure that follows from an attribute's type, where an old provider may give it another. */
function doubtingOldTypes(cell, suspect) {
    const isOld = ({ block, scope }) => !!block && block.mode !== 'module' && isPinnedOld(scope, (0,semantic_module/* withoutAlias */.t2)(block.provider));
    const { failure } = suspect;
    return failure && (0,eval_cell/* reachableFrom */.im)(cell).some((read) => read.kind === 'attribute' && isOld(read))
        ? { ...suspect, failure: { ...failure, needsNewerProvider: true } }
        : suspect;
}

;// CONCATENATED MODULE: ./lib/rules/shared/unknown-guard.js


/** A `count`, `for_each` or `enabled` that is unknown. That goes away once the object behind it exists. */
function unknownGuard(cell, origin, summaries, draft) {
    const isVolatile = origin.kind === 'volatile';
    const suspect = (0,engine_suspect/* suspectAt */.jK)(cell, {
        ...draft,
        related: trailOf(cell, origin),
        caller: callerOn(chainToOrigin(cell, origin), cell.scope),
        notes: isVolatile ? [] : [firstApplyNote(origin)],
        help: adviceForOrigin(origin) ?? draft.help,
    });
    const failure = (0,engine_suspect/* predicted */.dL)([draft.at.range], summaries, cell.inputs);
    return { ...suspect, failure: isVolatile ? failure : { ...failure, hiddenByState: origin } };
}
/** A guard that cannot be planned, and whose lookup would go wrong once it can, has one cause: the lookup. */
function asUnknownGuard(own, other) {
    if (own.severity !== 'error')
        return undefined;
    // tofu stops at the unknown guard, before a lookup can fail.
    if (!other.applies)
        return other.severity === 'warning' ? own : undefined;
    const note = 'once it can be planned, it will be created and destroyed on alternate applies: its lookup finds it';
    return { ...own, notes: [note], help: other.help, fix: other.fix };
}

;// CONCATENATED MODULE: ./lib/rules/unknown-for-each.js




const FOR_EACH_SUMMARIES = ['Invalid for_each argument', 'Invalid for_each set argument'];
const ITERATOR_ADVICE = 'iterate with `TerraformIterator.fromComplexList(list, "domain_name")`, naming an attribute that is known during the plan';
const ADVICE = 'use a map whose keys are written in the configuration, and keep the unknown parts in its values';
const REKEYING = 'where instances exist under the old keys, add a `moved` block for each, or they will be replaced';
function unknown_for_each_checkArgument(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute)
        return [];
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'unknown')
        return [];
    const { origin } = expansion.cause;
    const fix = keyByDomainName(cell) ?? keyByPosition(cell);
    const suspect = unknownGuard(cell, origin, FOR_EACH_SUMMARIES, {
        rule: unknownForEach.name,
        cdktfHelp: ITERATOR_ADVICE,
        message: `the keys of \`${(0,engine_suspect/* addressOf */.ci)(cell)}\` depend on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'its keys must be known during the plan' },
        help: ADVICE,
        fix: fix && { ...fix, otherwise: [REKEYING] },
    });
    return [suspect];
}
function unknown_for_each_explainPlanError({ summary, detail }, location) {
    if (!location || !FOR_EACH_SUMMARIES.includes(summary) || !/until apply|only after apply/.test(detail))
        return undefined;
    return {
        rule: unknownForEach.name,
        cdktfHelp: ITERATOR_ADVICE,
        message: `the keys of \`${location.address}\` are not known until apply`,
        at: { range: location.attribute ?? location.range, text: 'its keys must be known during the plan' },
        notes: [firstApplyNote(undefined)],
        help: ADVICE,
    };
}
const unknownForEach = {
    name: 'unknown-for-each',
    summary: 'The keys of a for_each are not known until apply',
    supersedes: { 'flip-flop': asUnknownGuard, 'fallible-lookup': asUnknownGuard },
    checkArgument: unknown_for_each_checkArgument,
    explainPlanError: unknown_for_each_explainPlanError,
};

;// CONCATENATED MODULE: ./lib/rules/for-each-type.js








function for_each_type_describe(address, range, given) {
    const help = given.includes('null')
        ? 'use an empty map or set where there is nothing to create'
        : 'use `toset()` on strings, and a `for` expression that gives each object a key of its own';
    return {
        rule: forEachType.name,
        cdktfHelp: ITERATOR_ADVICE,
        message: `the \`for_each\` of \`${address}\` is ${given === 'null' ? given : `a ${given}`}, not a map or a set of strings`,
        at: { range, text: 'tofu needs a string key for each instance, so the plan fails' },
        help,
    };
}
function describeMarked(address, range, kind, source) {
    return {
        rule: forEachType.name,
        cdktfHelp: ITERATOR_ADVICE,
        message: `the \`for_each\` of \`${address}\` is made from ${source ? `\`${source.name}\`, which is` : 'a value that is'} ${kind}`,
        at: { range, text: 'tofu refuses this, because the keys appear in plans and in the state' },
        related: source ? [{ range: source.range, text: `this is ${kind}, and so is all that is computed from it` }] : [],
        help: kind === 'sensitive'
            ? 'if the keys are no secret, wrap the test or the `keys()` in `nonsensitive()`, and look up the secret inside the block'
            : 'take the keys from a value that is not ephemeral',
    };
}
/** `toset(tolist(x))` is unknown while `x` is partly unknown, which hides that its members are objects. */
function hidesObjects({ attribute, scope }) {
    if (!attribute)
        return false;
    const converted = (0,syntax_nodes/* unconverted */.yC)(attribute.value);
    const { value, reads } = scope.evaluate(converted);
    if ((0,eval_value/* isSequence */.wZ)(value))
        return value.items.length > 0 && value.items.every(eval_value/* isMapping */.pi);
    const [read] = converted.kind === 'traversal' && converted.steps.length === 1 ? reads : [];
    return read?.cell.kind === 'local' && hidesObjects(read.cell);
}
function for_each_type_checkArgument(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute)
        return [];
    const refused = (draft) => (0,engine_suspect/* failureAt */.iY)(cell, attribute, FOR_EACH_SUMMARIES, draft);
    const mark = (0,eval_cell/* markOn */.r$)(cell);
    if (mark)
        return [refused(describeMarked((0,engine_suspect/* addressOf */.ci)(cell), attribute, mark.kind, mark))];
    const expansion = scope.expansion(block);
    const isHidden = expansion.kind === 'unknown' && hidesObjects(cell);
    if (expansion.kind !== 'unsuitable' && !isHidden)
        return [];
    const given = expansion.kind === 'unsuitable' ? expansion.given : 'set of object';
    const fix = keyByDomainName(cell) ?? wrapInToset(cell) ?? keyByAttribute(cell) ?? keyByPosition(cell);
    return [doubtingOldTypes(cell, refused({ ...for_each_type_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, given), fix }))];
}
function for_each_type_explainPlanError({ summary, detail }, location) {
    if (!location || !FOR_EACH_SUMMARIES.includes(summary))
        return undefined;
    const kind = ['sensitive', 'ephemeral'].find((word) => detail.includes(`${word} value`));
    if (kind)
        return describeMarked(location.address, location.attribute ?? location.range, kind);
    if (!detail.includes('is unsuitable'))
        return undefined;
    const [, container, type] = /provided a (?:value of|(set) containing) type ([\w ]+)/.exec(detail) ?? [];
    const given = type
        ? `${container ? 'set of ' : ''}${type}`
        : detail.includes('sets must')
            ? 'set that holds null'
            : 'null';
    return for_each_type_describe(location.address, location.attribute ?? location.range, given);
}
const forEachType = {
    name: 'for-each-type',
    summary: 'A for_each is sensitive, or is neither a map nor a set of strings',
    // tofu reports an unknown list twice: as unknown, and as the wrong type, which is the cause.
    supersedes: { 'unknown-for-each': precedence/* unlessMilder */._h },
    checkArgument: for_each_type_checkArgument,
    explainPlanError: for_each_type_explainPlanError,
};

// EXTERNAL MODULE: ./lib/rules/import-existing/fix.js
var fix = __webpack_require__(5954);
;// CONCATENATED MODULE: ./lib/rules/import-existing/statuses.js



/** Why it is not known whether an object exists. Each completes "because". */
const REASONS = {
    unlisted: 'no import ID is known for this resource type',
    unreadable: 'its module could not be read',
    'no-lookup': 'the cloud assigns its ID, and no data source can search for it',
    nameless: 'no name or `Name` tag tells it from other objects',
    sensitive: 'its import ID would hold a sensitive value',
    unknown: 'what identifies it is not known until apply',
    parent: 'it is identified by another object that could not be checked',
    unreferenced: 'it has no name, and the object that would point to it was not found',
    provider: 'the root module has no access to its provider configuration',
    'no-values': 'the plan gave no values',
    shared: 'several instances have the same name',
    'look-alike': 'the object with its name differs in what identifies it, or belongs to another resource',
    failed: 'the search for it failed',
    crashed: 'the provider crashed while searching for it',
    unanswered: 'the extra plans did not reach it',
    'not-searched': 'a plan that was given as a file cannot search the cloud',
};
const statuses_MOST_NAMED = 5;
function firstFew(addresses) {
    return (0,listed/* listed */.K)(addresses.toSorted(), statuses_MOST_NAMED);
}
/** Lists each object, and makes one note for each reason of doubt. */
function record(statuses, context) {
    const notes = (0,model_group/* groupBy */.$z)(statuses, ({ reason }) => reason).flatMap((alike) => {
        const [{ reason, error }] = alike;
        if (!reason)
            return [];
        const addresses = firstFew((0,model_group/* distinct */.dM)(alike.map(({ instance }) => (0,model_address/* withoutKeys */.Pe)(instance))));
        return `could not tell whether an object exists already, because ${REASONS[reason]}${error ? ` (${error})` : ''}: ${addresses}`;
    });
    context.note(...notes.sort());
    for (const { instance, status, reason, error } of statuses.toSorted((a, b) => (0,model_group/* compareTexts */.qy)(a.instance, b.instance)))
        context.noteObject({
            address: instance,
            status,
            ...(reason && { reason: REASONS[reason] + (error ? `: ${error}` : '') }),
        });
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/index.js








function isWorthReporting({ probe: { create, way }, inStateAs, isAsWritten, belongsTo }) {
    const { isSetting } = create.row;
    // A renamed setting, or a renamed object without a name, is paired with its old address from the source.
    if (inStateAs)
        return !isSetting && (way === 'id' || way === 'list');
    return !isSetting || belongsTo !== undefined || !isAsWritten;
}
/** One finding for each resource block that would create objects which exist already. */
function findingsFor(existing, context, environment) {
    const byBlock = (0,model_group/* groupsOf */.c1)(existing.filter(isWorthReporting), ({ probe }) => probe.create.address);
    const blocks = [...byBlock].map(([address, instances]) => ({ address, instances, fix: (0,fix/* fixInState */.cH)(instances) }));
    const imported = blocks.flatMap(({ instances, fix }) => (fix ? [] : instances));
    const objects = imported.map(fix/* objectOf */.Xy);
    const doubtful = context.objects.flatMap(({ address, status }) => (status === 'unknown' ? address : []));
    const ambiguous = imported.flatMap(({ probe, isOneOfSeveral }) => (isOneOfSeveral ? probe.create.instance : []));
    const emptyState = !!context.plan?.emptyState;
    const fixes = (0,fix/* importFixes */.Vb)({ root: context.root, objects, doubtful }, emptyState, ambiguous);
    return blocks.map(({ address, instances, fix }) => import_existing_findingFor(instances, fix ?? fixes.get(address), environment));
}
function import_existing_findingFor(instances, fix, environment) {
    const [first] = instances;
    const { create, by } = first.probe;
    const { address, block, row } = create;
    const isMoved = instances.every(({ inStateAs }) => inStateAs?.isDeleted);
    const provider = (0,providers/* providerOf */.lc)(row.type);
    const { argument, name = '' } = provider?.tags ?? {};
    const isDoubtful = row.isSetting || provider?.neverRun || instances.every(({ probe }) => probe.mayRepeat);
    const subject = by[0] === argument ? `an object with this \`${name}\` tag` : 'this object';
    return (0,engine_suspect/* findingOf */.hD)(address, {
        rule: importExisting.name,
        severity: isDoubtful ? 'warning' : 'error',
        at: { range: (0,walk/* argumentAt */.tj)(block.arguments, by) ?? block.block.header, text: `${subject} exists in ${environment}` },
        message: isMoved
            ? `\`${address}\` would be created while the same object is destroyed at its old address`
            : `\`${address}\` exists already, ${consequence(first)}`,
        notes: notesOn(address, instances),
        help: fix?.title,
        evidence: 'plan',
        fix,
    });
}
function consequence({ probe: { create, mayRepeat }, isAsWritten, belongsTo }) {
    const { type, isSetting, onDuplicate } = create.row;
    if ((0,providers/* overwritesOf */.WZ)(type) && !isAsWritten && onDuplicate !== 'fails')
        return 'so the apply would overwrite it with what the code says';
    if (isSetting)
        return `as a part of \`${belongsTo}\`, and should be imported with it`;
    if (mayRepeat)
        return 'so the apply would make a second one';
    return onDuplicate === 'fails' ? 'so the apply would fail' : 'so the apply would fail or silently take it over';
}
function notesOn(address, instances) {
    const unmanaged = instances.flatMap(({ probe: { create }, inStateAs }) => inStateAs || create.instance === address ? [] : [create.instance]);
    const held = instances.flatMap(({ probe: { create }, inStateAs }) => {
        if (!inStateAs)
            return [];
        const fate = inStateAs.isDeleted ? 'the plan destroys' : 'this state manages';
        return [`the object of \`${create.instance}\` is the one that ${fate} as \`${inStateAs.address}\``];
    });
    const pointers = instances[0].probe.way === 'reference' ? instances[0].probe.needs : [];
    return [
        ...(unmanaged.length > 0 ? [`found for ${firstFew(unmanaged)}`] : []),
        ...pointers.map((pointer) => `it was found through \`${pointer.address}\`, which exists and points to it`),
        ...held,
    ];
}
/** A deployment that points at another state starts from an empty one, unless a plan finds objects there. */
function movedState(context) {
    const { links, deployment, former, plan, evaluation } = context;
    const move = links?.moveOf(deployment);
    if (!move || !former || (plan && !plan.emptyState))
        return [];
    const blocks = (0,graph/* modulesOf */.XG)(former.tree).flatMap(semantic_module/* repeatableBlocks */.W0);
    if (former.tree.module.files.length > 0 && blocks.every(({ mode }) => mode === 'data'))
        return [];
    const isRenamed = former.deployment.root !== deployment.root;
    const cause = isRenamed ? `was \`${former.deployment.root}\`, and its state is named after its folder` : move.what;
    const tool = deployment.origin.kind === 'terragrunt' ? 'terragrunt' : 'tofu';
    const suspect = (0,engine_suspect/* suspectIn */.Bu)(evaluation.rootScope, '', {
        rule: importExisting.name,
        severity: plan && !plan.failed ? 'error' : 'warning',
        evidence: plan && !plan.failed ? 'plan' : 'source',
        message: `\`${deployment.root}\` ${cause}, so it starts from an empty state and makes everything again`,
        at: { range: move.range ?? (0,semantic_module/* startOf */.GH)({ files: [], directory: deployment.root }), text: '' },
        notes: ['the old objects stay, and no configuration manages them'],
        help: `move the state before the next apply: \`${tool} state pull > old.tfstate\` on the base, then \`${tool} init -reconfigure\` and \`${tool} state push old.tfstate\` with this change`,
        cause: 'state',
    });
    return [suspect];
}
async function probe(context, probing, findings) {
    const { plan, evaluation } = context;
    const { planner, mayReplan, suggestImports } = probing;
    if (!plan?.changes.some(({ action }) => action === 'create'))
        return [];
    // One finding stands for all of its objects.
    if (movedState(context).length > 0)
        return [];
    const request = { evaluation, plan, findings, statuses: [] };
    if (planner && mayReplan) {
        const existing = await (await __webpack_require__.e(/* import() */ 53).then(__webpack_require__.bind(__webpack_require__, 4434))).probeExisting(request, planner);
        record(request.statuses, context);
        return findingsFor(existing, context, planner.environment);
    }
    if (!planner && suggestImports) {
        const suggestions = (await __webpack_require__.e(/* import() */ 504).then(__webpack_require__.bind(__webpack_require__, 9504))).suggestImports(request);
        record(request.statuses, context);
        return suggestions;
    }
    const reason = planner
        ? 'probing is off'
        : 'that takes further plans, and this one was given as a file (`--suggest-imports` writes unconfirmed `import` blocks)';
    context.note(`did not check whether the objects that the plan creates exist already: ${reason}`);
    return [];
}
const importExisting = {
    name: 'import-existing',
    summary: 'The plan creates an object that exists already',
    check: movedState,
    probe,
};

// EXTERNAL MODULE: ./lib/fixes/lifecycle.js
var lifecycle = __webpack_require__(5703);
;// CONCATENATED MODULE: ./lib/rules/lost-on-replace.js














/** The create only overwrites the old object, so the destroy that follows removes the one object that there is. */
function destroyedAfterCreate(block, context) {
    const fact = (0,providers/* secondCreateOf */.eo)(block[0].type);
    const order = fact?.outcome === 'overwrites' ? createsFirst(block[0].after) : undefined;
    const [first, ...others] = order ? block.filter((loss) => loss.keepsName()) : [];
    if (!order || !first)
        return [];
    const losses = [first, ...others];
    const draft = {
        rule: lostOnReplace.name,
        message: `replacing ${namesOf(losses)} leaves no object: the new one overwrites the old, and is then destroyed in its place`,
        notes: [order.note, 'the apply passes, and only the next plan shows that the object is gone'],
        related: [order.label],
        help: 'give the new object another name, or remove `create_before_destroy` so that the old one goes first',
    };
    return [lossSuspect(losses, context, draft, fact?.evidence)];
}
/** The cloud deletes a setting with its parent, and the plan leaves it alone because the parent's name stays. */
function goneWithParent(parents, context) {
    const orphans = [...(0,inventory/* inventoryOf */.o8)(context.root.tree).managedTypes].flatMap((type) => ((0,providers/* lifecycleOf */.o0)(type).goesWith ?? []).flatMap((fact) => parents
        .filter((parent) => parent.type === fact.parent && parent.keepsName())
        .flatMap((parent) => users_usersOf(parent, type, fact.argument, context).map((child) => ({ parent, child, fact })))));
    const leftAlone = orphans.filter(({ child }) => child.action === 'no-op');
    return (0,model_group/* groupBy */.$z)(leftAlone, ({ child }) => (0,model_address/* withoutKeys */.Pe)(child.address)).flatMap((group) => {
        const [{ parent, child, fact }] = group;
        const parsedAddress = (0,model_address/* parseAddress */.or)(child.address);
        const { scope, block } = (0,instance_at/* instanceAt */.Vz)(context.evaluation, parsedAddress) ?? {};
        if (!scope || !block)
            return [];
        const addresses = group.map((one) => one.child.address);
        const forcing = replacedAt(parent, (0,graph/* blocksAlong */.w$)(scope.node.root, parent.parsedAddress), context);
        const draft = {
            rule: lostOnReplace.name,
            cause: 'parent',
            message: `${(0,listed/* listed */.K)(addresses)} goes with \`${parent.address}\`, which is replaced, and the plan does not create it again`,
            at: {
                range: (0,walk/* writtenAlong */.N)(block.arguments, fact.argument.split('.')) ?? block.block.header,
                text: 'this stays the same, so tofu sees no change',
            },
            related: [forcing],
            destroys: addresses,
            notes: ['the apply passes, and the object is missing until a second one'],
            help: 'name the parent in `replace_triggered_by`, so that both are replaced together',
            fix: triggerFix({ node: scope.node, block }, fact.argument, parent),
        };
        return lossSuspect([{ ...parent, parsedAddress }], context, draft, fact.evidence);
    });
}
/** `replace_triggered_by` takes only a resource of the same module, under a key that is written out or is the block's own. */
function triggerFix(child, argument, { after: parent }) {
    const written = child.block.arguments.attributes.get(argument)?.value;
    const reference = written && (0,semantic_references/* referenceAt */.DO)((0,walk/* ungroup */.bz)(written));
    if (!reference || parent?.scope.node !== child.node || reference.address !== parent.block.address)
        return undefined;
    const [index] = reference.steps.flatMap((step) => (step.kind === 'index' ? (0,walk/* ungroup */.bz)(step.key) : []));
    if (index && index.kind !== 'literal' && !['count.index', 'each.key'].includes((0,semantic_references/* referenceAt */.DO)(index)?.address ?? ''))
        return undefined;
    // The ID is unknown only in a replacement, so an update of the parent sets nothing off.
    const entry = `${reference.address}${index ? `[${(0,model_range/* textOf */.b6)(index)}]` : ''}.id`;
    const edit = child.block.mode === 'managed' && (0,lifecycle/* addToLifecycle */.f)(child.block, 'replace_triggered_by', entry);
    if (!edit)
        return undefined;
    const title = `add \`${entry}\` to \`replace_triggered_by\``;
    const intends = [{ address: (0,graph/* addressOf */.ci)(child), actions: ['replace'] }];
    return { safety: 'unsafe', title, edits: [edit], notes: [], needsBase: true, intends };
}
const lostOnReplace = {
    name: 'lost-on-replace',
    summary: 'The apply of a replacement passes, and an object is gone',
    check(context) {
        const replaced = lossesOf(context).filter(({ action }) => action === 'replace');
        if (replaced.length === 0)
            return [];
        return [
            ...byBlock(replaced).flatMap((block) => destroyedAfterCreate(block, context)),
            ...goneWithParent(replaced, context),
        ];
    },
};

// EXTERNAL MODULE: ./lib/flow/waits.js
var waits = __webpack_require__(1458);
// EXTERNAL MODULE: ./lib/forecast/compare-values.js
var compare_values = __webpack_require__(6657);
;// CONCATENATED MODULE: ./lib/rules/needless-replace.js














const afterApply = (0,cache/* oncePer */.Pu)(({ forecast }) => forecast && (0,lib_forecast/* apply */.Bb)(forecast).evaluation);
/** The read that alone replaces an object: once it has been made, the forcing arguments are what they were. */
function needlessRead({ before, after, causes, parsedAddress }, context) {
    const names = causes.map(([name = '']) => name);
    const read = deferredReadBehind(names.map((name) => after?.argument(name)));
    if (!read)
        return undefined;
    const settled = afterApply(context);
    // With no base to compare with, only a `depends_on` certainly leaves the question as it was.
    if (!settled || !before) {
        const isPutOff = context.tellingPlan?.changes.some(({ action, address }) => action === 'read' && (0,model_address/* withoutKeys */.Pe)(address) === read.origin.address);
        return isPutOff && read.wait.kind === 'depends_on' ? read : undefined;
    }
    const now = (0,instance_at/* exactInstanceAt */.KV)(settled, parsedAddress);
    const isSame = (name) => (0,compare_values/* isUnchanged */._5)(before.argument(name)?.value ?? eval_value/* NULL */.Cq, now?.argument(name)?.value ?? eval_value/* NULL */.Cq, undefined);
    return names.every(isSame) ? read : undefined;
}
/** The block whose change the lookup waits for. */
function innocentEdit({ origin, wait }, { evaluation, tellingPlan, forecast }) {
    const lookup = (0,graph/* blocksAlong */.w$)(evaluation.rootScope.node, (0,model_address/* parseAddress */.or)(origin.address ?? '')).at(-1);
    const changed = new Set((tellingPlan ?? forecast)?.changes.flatMap(({ action, address }) => action === 'no-op' ? [] : (0,model_address/* withoutKeys */.Pe)(address)));
    const { blocks = [] } = (lookup && (0,waits/* waitsOf */.y)(lookup).find(({ range }) => range.start === wait.range.start)) ?? {};
    const found = blocks.find((at) => changed.has((0,graph/* addressOf */.ci)(at)));
    return found ? [{ range: found.block.block.header, text: 'this has a change to apply' }] : [];
}
function needless_replace_check(context) {
    const found = lossesOf(context).flatMap((loss) => {
        const read = loss.action === 'replace' ? needlessRead(loss, context) : undefined;
        return read ? { ...loss, read } : [];
    });
    return (0,model_group/* groupBy */.$z)(found, ({ read: { wait } }) => `${wait.range.source.path} ${wait.range.start}`).map((losses) => {
        const { read } = losses[0];
        const { argument, origin, wait } = read;
        const held = losses.map(({ type }) => (0,providers/* lifecycleOf */.o0)(type).holds).find(Boolean);
        const how = wait.kind === 'depends_on' ? '`depends_on`' : `the reference \`${(0,model_range/* textOf */.b6)(wait.range)}\``;
        return lossSuspect(losses, context, {
            rule: needlessReplace.name,
            severity: held ? 'error' : 'warning',
            message: `${namesOf(losses)} ${losses.length > 1 ? 'are' : 'is'} replaced only because ${how} puts off reading \`${origin.address ?? origin.name}\``,
            at: { range: wait.range, text: 'the lookup waits for this, so its answer is unknown during the plan' },
            related: [
                ...innocentEdit(read, context),
                ...trailOf(argument, { ...origin, cause: undefined }).toReversed(),
                { range: argument.range, text: 'an unknown value here forces a replacement' },
            ],
            notes: held ? [`the ${held} is destroyed, and made again with the same settings`] : [],
            help: adviceForOrigin({ ...origin, cause: wait }),
        });
    });
}
const needlessReplace = {
    name: 'needless-replace',
    summary: 'An object is replaced only because a lookup was put off until apply',
    supersedes: { 'data-loss': insteadOfDataLoss },
    check: needless_replace_check,
};

// EXTERNAL MODULE: ./lib/scenarios/scenario.js
var scenario = __webpack_require__(1433);
// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/objects/attributes.js
var attributes = __webpack_require__(4623);
;// CONCATENATED MODULE: ./lib/forecast/simulation/ignored-tags.js



/** Whether the object's provider may be told to leave this tag alone. Without a key, any tag. */
function mayIgnoreTag(instance, key) {
    const names = (0,attributes/* providerFactsOf */.os)(instance)?.ignoredTags;
    const setting = names && (0,provider_config/* providerArgument */.J1)((0,provider_config/* providerConfigOf */.Tg)(instance), names.argument);
    if (!setting || key === undefined)
        return setting !== undefined;
    const covers = (list, compare) => (0,attributes/* textsOf */.CB)((0,attributes/* descend */.Xn)(setting.value, [list]))?.some((entry) => compare(key, entry) !== false) ?? true;
    return covers(names.keys, text_match/* isEqual */.n4) || covers(names.prefixes, text_match/* hasPrefix */.dd);
}

// EXTERNAL MODULE: ./lib/semantic/ignored-changes.js
var ignored_changes = __webpack_require__(9838);
;// CONCATENATED MODULE: ./lib/rules/ownership-conflict/claims.js








/** Of many claims on one thing, a few are enough to find one that another disagrees with. */
const claims_MOST_COMPARED = 9;
function written(instance, name) {
    return instance.argument(name)?.value ?? eval_value/* NULL */.Cq;
}
/** The inputs that decide whether an instance exists. */
function switchesOf(instance) {
    return instance ? (instance.scope.repetition(instance.block)?.inputs ?? 0n) | switchesOf(instance.scope.caller) : 0n;
}
function underEachKey({ within, everywhere }, claim) {
    return [within, everywhere].flatMap((key) => (key ? { ...claim, key, holdsEverywhere: key === everywhere } : []));
}
/** Its claim on its own object. */
function claimsOnObject(instance) {
    const { type, place, uniqueName, isGlobal } = (0,sources/* identityOfInstance */.nT)(instance);
    if (!uniqueName?.from.length)
        return [];
    const naming = (0,sources/* cellsAt */.Zd)(instance, uniqueName.from).reverse();
    return underEachKey((0,same/* keysOfName */.P)(type, uniqueName.text, place, isGlobal), { type, instance, naming });
}
/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance, name) {
    const value = written(instance, name);
    if ((0,eval_value/* isNull */.kZ)(value) || (0,ignored_changes/* isIgnored */.p)(instance.block, [name]) || ((0,eval_value/* isOpaque */.qp)(value) && !value.notNull))
        return false;
    return !(0,eval_value/* isSequence */.wZ)(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}
function takesSide(instance, { type, through, when = {} }) {
    return (instance.block.mode === 'managed' &&
        instance.block.type === type &&
        Object.entries(when).every(([name, value]) => (0,symbol/* symbolicText */.SF)((0,attributes/* factOf */.yD)(instance, name).value) === String(value)) &&
        (through === undefined || isClaimedThrough(instance, through)));
}
/** Every spelling of the shared object's name. */
function spellingsOf(instance, { type, key }, conflict) {
    const parts = key.map((alternatives) => [alternatives].flat().flatMap((name) => {
        const { value } = (0,attributes/* factOf */.yD)(instance, name);
        // An empty name is a default that the caller is meant to replace.
        return (value !== '' && (name === (0,providers/* fileArgumentOf */.lK)(type) ? (0,attributes/* filePath */.s$)(value) : (0,symbol/* symbolicText */.SF)(value))) || [];
    }));
    const scope = conflict.scopedBy?.map((name) => (0,symbol/* fingerprint */.Rj)(written(instance, name)));
    const start = [conflict.rival.type, conflict.subject, scope].join();
    return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [start]);
}
/** Its claims on the part that a conflict is about. It may take both sides. */
function claimsOnPart(instance, conflict) {
    return ['rival', 'owner'].flatMap((role) => {
        if (!takesSide(instance, conflict[role]))
            return [];
        const { type, key } = conflict[role];
        const naming = (0,sources/* cellsAt */.Zd)(instance, key.flat());
        const isGlobal = [key[0]].flat().includes((0,providers/* globalNameOf */.od)(type) ?? '') ||
            naming.some(({ value }) => typeof value === 'string' && (0,same/* isGlobalId */.zO)(type, value));
        const place = (0,objects_place/* placeOf */.$t)(instance, (0,providers/* placeSettings */.pU)(conflict.owner.type));
        return spellingsOf(instance, conflict[role], conflict).flatMap((name) => underEachKey((0,same/* keysOfName */.P)(conflict.owner.type, name, place, isGlobal), { type, instance, naming, conflict, role }));
    });
}
/** For each claim, the first opposite one before it that `matters`. It makes one pass, within a root or between roots. */
function contestsAmong(claims, matters) {
    const seen = new Map();
    return claims.flatMap((later) => {
        const { key, role } = later;
        const opposed = seen.get(`${role && (role === 'owner' ? 'rival' : 'owner')} ${key}`) ?? [];
        const earlier = opposed.find((one) => one.instance !== later.instance && matters({ earlier: one, later }));
        seen.set(`${role} ${key}`, [...(seen.get(`${role} ${key}`) ?? []).slice(0, claims_MOST_COMPARED - 1), later]);
        return earlier ? { earlier, later } : [];
    });
}
function claims_labelOf({ naming: [first], instance }, text) {
    return { range: first?.attribute ?? first?.range ?? instance.block.block.header, text };
}

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict/agreement.js











/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value) {
    if (typeof value !== 'string')
        return (0,symbol/* fingerprint */.Rj)(value);
    const sorted = (_, part) => (0,plan_values/* isJsonObject */.OW)(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
    const document = value.startsWith('{') && (0,plan_values/* jsonIn */.Yf)(value);
    return document ? JSON.stringify(document, sorted) : value;
}
function disagree(a, b, name) {
    const [left, right] = [a.argument(name), b.argument(name)];
    const [first, second] = [written(a, name), written(b, name)];
    if (meaningOf(first) === meaningOf(second) || (0,ignored_changes/* isIgnored */.p)(a.block, [name]) || (0,ignored_changes/* isIgnored */.p)(b.block, [name]))
        return false;
    if (!left || !right || ((0,eval_value/* isWhollyKnown */.nH)(first) && (0,eval_value/* isWhollyKnown */.nH)(second)))
        return true;
    // Two variables that we cannot see may be equal, and so may one text evaluated twice.
    const isBareInput = (value) => (0,symbol/* symbolicText */.SF)(value)?.slice(1).startsWith('var.') === true;
    const [one, other] = [left, right].map(({ attribute }) => attribute && (0,flow_identity/* shapeOf */.F)(attribute.value));
    return !isBareInput(first) && !isBareInput(second) && (one !== other || (0,eval_value/* isSequence */.wZ)(first));
}
/** One object has many spellings, so only a plain mismatch, or the same attribute of another object, is a difference. */
function namesAnother(a, b) {
    const attributeOf = (value) => (0,eval_value/* isUnknown */.t8)(value) ? value.origin.name.split('.').at(-1) : undefined;
    const [left, right] = [a, b].map(symbol/* symbolicText */.SF);
    if (left === undefined || right === undefined || left === right)
        return false;
    return (0,text_match/* isEqual */.n4)(left, right) === false || (attributeOf(a) !== undefined && attributeOf(a) === attributeOf(b));
}
/** A block names a member in its own way: by another attribute of the same object, or without the kind in front. */
function mayMention(part, member) {
    if ((0,eval_value/* isMapping */.pi)(part))
        return [...part.entries.values()].some((inner) => mayMention(inner, member));
    const [text, whole] = [(0,symbol/* symbolicText */.SF)(part), (0,symbol/* symbolicText */.SF)(member)];
    const source = (0,eval_value/* firstUnknown */.Ny)(part)?.origin.address;
    if (source !== undefined)
        return source === (0,eval_value/* firstUnknown */.Ny)(member)?.origin.address;
    return (0,eval_value/* isOpaque */.qp)(part) || (!!text && !!whole?.endsWith(text));
}
function mayBeListed(owner, rival, listedIn) {
    const listed = written(owner, listedIn.owner);
    const own = (0,attributes/* factOf */.yD)(rival, listedIn.rival).value;
    const isAnother = (item) => ((0,eval_value/* isMapping */.pi)(item) ? !mayMention(item, own) : namesAnother(item, own));
    return !(0,eval_value/* isNull */.kZ)(listed) && !((0,eval_value/* isSequence */.wZ)(listed) && listed.items.every(isAnother));
}
function mayKeepTag(owner, key) {
    const { tags, mirrors = [] } = (0,attributes/* providerFactsOf */.os)(owner) ?? {};
    if (typeof key !== 'string' || !tags)
        return true;
    if ([tags.argument, ...mirrors].some((name) => (0,ignored_changes/* isIgnored */.p)(owner.block, [name, key])))
        return true;
    return mayIgnoreTag(owner, key) || !(0,eval_value/* isNull */.kZ)((0,attributes/* factOf */.yD)(owner, tags.argument, key).value);
}
function retagsAttached(conflict, owner, rival) {
    const [{ attaches }, { through }] = [conflict, conflict.owner];
    const id = attaches && (0,symbol/* symbolicText */.SF)((0,attributes/* factOf */.yD)(rival, attaches.by).value);
    if (!attaches || !through || id === undefined)
        return false;
    const objects = (0,inventory/* managedInstances */.KD)(rival.scope.evaluation, new Set([attaches.type])).get(attaches.type);
    const object = objects?.find((one) => (0,symbol/* symbolicText */.SF)((0,attributes/* factOf */.yD)(one, 'id').value) === id);
    if (!object || (0,ignored_changes/* isIgnored */.p)(object.block, [attaches.argument]))
        return false;
    const [wanted, own] = [written(owner, through), written(object, attaches.argument)];
    return (0,eval_value/* isNull */.kZ)(own) ? (0,eval_value/* isMapping */.pi)(wanted) && wanted.entries.size > 0 : areOtherMaps(wanted, own);
}
/** Certainly different, whatever their opaque parts are. */
function areOtherMaps(a, b) {
    if (!(0,eval_value/* isMapping */.pi)(a) || !(0,eval_value/* isMapping */.pi)(b))
        return false;
    return [...a.entries.keys(), ...b.entries.keys()].some((key) => {
        const [left, right] = [a.entries.get(key), b.entries.get(key)];
        return left === undefined ? !a.open : right === undefined ? !b.open : namesAnother(left, right);
    });
}
function undoEachOther(conflict, owner, rival) {
    const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
    if (conflict.attaches)
        return retagsAttached(conflict, owner, rival);
    if (tagKey && mayKeepTag(owner, written(rival, tagKey)))
        return false;
    if (unlessIgnored && (0,ignored_changes/* isIgnored */.p)(owner.block, [unlessIgnored]))
        return false;
    const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
    if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name)))
        return false;
    return !listedIn || !(mayBeListed(owner, rival, listedIn) || (0,ignored_changes/* isIgnored */.p)(owner.block, [listedIn.owner]));
}
/**
 * `undone`: each apply undoes the other's. `fails`: the second create fails. `shared`: they agree today, and each can
 * destroy what the other needs.
 */
function harmOf({ earlier, later }) {
    const { type, conflict, role } = later;
    const [owner, rival] = role === 'owner' ? [later.instance, earlier.instance] : [earlier.instance, later.instance];
    if (conflict) {
        if (undoEachOther(conflict, owner, rival))
            return 'undone';
        return earlier.type === type && conflict.agreeOn && !conflict.agreeOnAny ? 'shared' : undefined;
    }
    if ((0,providers/* importIdOf */.IB)(type)?.onDuplicate === 'fails') {
        const names = (0,providers/* attributesWith */.OI)(type, 'allowsTakeover');
        const switches = [owner, rival].flatMap((one) => names.map((name) => written(one, name)));
        return switches.every((value) => value === false || (0,eval_value/* isNull */.kZ)(value)) ? 'fails' : 'shared';
    }
    return owner.arguments().some(([name]) => rival.argument(name) && disagree(owner, rival, name))
        ? 'undone'
        : undefined;
}

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict/candidates.js
// What a root's declarations alone tell, so that most objects need not be evaluated.








/** The arguments that every name of such an object has. None where several blocks may share one, or a conflict covers that. */
function namingArguments(type) {
    const row = (0,providers/* importIdOf */.IB)(type);
    const takesOver = row?.onDuplicate === 'takes-over' && !row.isSetting;
    if (row?.onDuplicate !== 'fails' && !takesOver)
        return [];
    if (takesOver && (0,providers/* conflictsOwnedBy */.QR)(type).some(({ rival }) => rival.type === type))
        return [];
    if ((0,providers/* needsLookup */.Qh)(row))
        return (0,providers/* attributesWith */.OI)(type, 'isUnique');
    const [first = [], ...others] = [row.id, ...(row.fallbacks ?? [])].map((form) => (0,providers/* parseTemplate */.QC)(form).flatMap((piece) => typeof piece === 'string' || (piece.setting ?? piece.constant) !== undefined ? [] : (piece.argument ?? [])));
    return first.filter((name) => others.every((names) => names.includes(name)));
}
function spellingOf({ node, block }, names) {
    const parts = names.map((name) => {
        const expression = block.arguments.attributes.get(name)?.value;
        const end = expression && (0,follow/* follow */.e6)(node, expression).expression;
        // A constant means the same in every module.
        return end?.kind === 'literal' ? (0,flow_identity/* shapeOf */.F)(end) : expression && (0,flow_identity/* identityOfValue */.H)({ node, expression });
    });
    return parts.includes(undefined) ? undefined : parts.join('\n');
}
/** A `count` that is a conditional only switches the call. */
function isInRepeatedCall({ node }) {
    const repetitions = node.caller ? (0,graph/* pathTo */.vs)(node.caller).map(({ block }) => block.repetition) : [];
    return repetitions.some((one) => one?.kind === 'for_each' || (one?.kind === 'count' && one.attribute.value.kind !== 'conditional'));
}
/** The conflicts that these types can be in. */
function conflictsAmong(types) {
    return [...types].flatMap(providers/* conflictsOwnedBy */.QR).filter(({ rival }) => types.has(rival.type));
}
const candidatesIn = (0,cache/* oncePer */.Pu)((tree) => {
    const byType = (0,model_group/* groupsOf */.c1)((0,graph/* graphOf */.cQ)(tree).allBlocks(), ({ block }) => (block.mode === 'managed' ? block.type : ''));
    const [repeated, namesakes] = [new Set(), new Set()];
    for (const [type, blocks] of byType) {
        const names = blocks.length > 1 || blocks.some(isInRepeatedCall) ? namingArguments(type) : [];
        if (names.length === 0)
            continue;
        repeated.add(type);
        for (const [spelling, alike] of (0,model_group/* groupsOf */.c1)(blocks, (at) => spellingOf(at, names)))
            if (spelling !== undefined && alike.length > 1)
                for (const { block } of alike)
                    namesakes.add(block);
    }
    const [conflicts, owners] = [conflictsAmong(new Set(byType.keys())), new Map()];
    for (const { owner, rival } of conflicts)
        for (const { type } of [owner, rival])
            (0,model_group/* append */.BC)(owners, type, owner.type);
    return { conflicts, owners, repeated, namesakes };
});
/** The blocks of the types that other roots have too, or that are in conflict with those. */
function sharedCandidatesIn(tree, elsewhere) {
    return (0,cache/* cached */.PO)(sharedWith(elsewhere), tree, () => findShared(tree, elsewhere));
}
/** The environments of a root ask the same. */
const sharedWith = (0,cache/* oncePer */.Pu)(() => new Map());
function findShared(tree, elsewhere) {
    const conflicts = conflictsAmong(new Set([...(0,inventory/* inventoryOf */.o8)(tree).managedTypes, ...elsewhere]));
    const nodes = (0,graph/* graphOf */.cQ)(tree).all();
    const settings = new Set(nodes.flatMap(({ module }) => [...module.providers.values()].flatMap(eval_arguments/* argumentNames */.aj)));
    return nodes.flatMap((node) => [...node.module.resources.values()].flatMap((block) => {
        const { type } = block;
        const paths = block.mode === 'managed' && (0,providers/* providerOf */.lc)(type)?.uniqueness?.account;
        const own = conflicts.filter(({ owner, rival }) => owner.type === type || rival.type === type);
        const sides = own.flatMap(({ owner, rival }) => [owner, rival]);
        if (!paths || ![block, ...sides].some((side) => elsewhere.has(side.type)))
            return [];
        // Several roots may switch on one service or grant one role, and only a second create of a named object fails.
        const isNamed = (0,providers/* importIdOf */.IB)(type)?.onDuplicate === 'fails' && namingArguments(type).length > 0;
        if (own.length === 0 && !isNamed)
            return [];
        // An ID that is written out may have its account in it. That of another block's object never is.
        const isWrittenOut = (name) => {
            const value = block.arguments.attributes.get(name)?.value;
            return !!value && (0,follow/* follow */.e6)(node, value).referent?.kind !== 'resource';
        };
        const needsAccount = !(0,providers/* globalNameOf */.od)(type) && !sides.some((side) => side.type === type && side.key.flat().some(isWrittenOut));
        const mayNameAccount = paths.length === 0 || paths.some(([path]) => settings.has(path.split('.')[0] ?? ''));
        return needsAccount && !mayNameAccount ? [] : { node, block, own, isNamed, needsAccount };
    }));
}

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict/across-roots.js














const rootOf = ({ instance }) => instance.scope.evaluation.root;
/** The inputs that decide whether the instance exists, and what it names. */
function inputsOf({ type, instance, naming }) {
    const config = (0,provider_config/* providerConfigOf */.Tg)(instance);
    const names = (0,providers/* globalNameOf */.od)(type) ? [] : [...(config.block?.attributes.keys() ?? [])];
    const settings = names.flatMap((name) => (0,provider_config/* providerArgument */.J1)(config, name) ?? []);
    return [...naming, ...settings].reduce((bits, { inputs }) => bits | inputs, switchesOf(instance));
}
/** Its claims that hold in every deployment, by the types that other roots have too or that are in conflict with those. */
function claimsAgainst(elsewhere, root, focus = () => true) {
    const candidates = sharedCandidatesIn(root.tree, elsewhere).filter(({ node, block }) => focus(node, block.address));
    if (candidates.length === 0)
        return [];
    const evaluation = eval_evaluation/* Evaluation */.J.of(root);
    const claims = candidates.flatMap(({ node, block, own, isNamed, needsAccount }) => {
        return evaluation.scopesAt(node).flatMap((scope) => {
            const isPlaced = (isNamed || needsAccount) &&
                (!!(0,providers/* globalNameOf */.od)(block.type) || (0,objects_place/* placeOf */.$t)(scope.standIn(block), []).account?.id !== undefined);
            const instances = isPlaced || !needsAccount ? (scope.instances(block) ?? []) : [];
            return instances.flatMap((one) => [
                ...(isPlaced && isNamed ? claimsOnObject(one) : []),
                ...own.flatMap((conflict) => claimsOnPart(one, conflict)),
            ]);
        });
    });
    const doubtful = (0,severity/* doubtfulDefaults */.m$)(evaluation);
    return claims.filter((claim) => claim.holdsEverywhere && (inputsOf(claim) & doubtful) === 0n);
}
function factsOf(claims, isOld, except = []) {
    const left = new Set(except.map(({ key }) => key));
    return claims.flatMap(({ key, type }) => (left.has(key) ? [] : { topic: type, key, isOld }));
}
/** Only a block that the change reaches can bring a new claim, or have had it at the base. */
function across_roots_collect(context, elsewhere) {
    if (!context.isChecked)
        return factsOf(claimsAgainst(elsewhere, context.root), true);
    let focus;
    const isReached = (...place) => (focus ??= context.focus)(...place);
    const claims = claimsAgainst(elsewhere, context.root, isReached);
    const former = claims.length > 0 ? context.former : undefined;
    return factsOf(claims, false, former && claimsAgainst(elsewhere, former, isReached));
}
function collectOld(context, raised) {
    const claims = context.former ? claimsAgainst(raised, context.root) : [];
    return claims.length > 0 ? factsOf(claims, true, across_roots_collect(context, raised)) : [];
}
/** A root that another one calls, or that a Terragrunt unit applies, may never be applied by itself. */
function areApart(a, b) {
    const isUsedBy = (used, user) => used.deployment.standing !== 'declared' &&
        (0,graph/* localModulesOf */.Wo)(user.tree).some(({ directory }) => directory === used.tree.module.directory);
    return a.deployment.root !== b.deployment.root && !isUsedBy(a, b) && !isUsedBy(b, a);
}
/** CI may give a variable another value than its default, and the pairing of values with a root may be a guess. */
function restsOnGuess(claim) {
    const { evaluation } = claim.instance.scope;
    const { deployment, tree, assignments } = evaluation.root;
    const defaulted = [...tree.module.variables.keys()].filter((name) => !assignments.some((one) => one.name === name));
    const inputs = inputsOf(claim);
    return deployment.origin.guessed === true || defaulted.some((name) => (inputs & evaluation.bitOf(name)) !== 0n);
}
const CONSEQUENCES = {
    undone: 'so each apply undoes the other',
    fails: 'so the second apply fails or takes it over',
    shared: 'so either can change or destroy it behind the back of the other',
};
function across_roots_describe(contest) {
    const { earlier, later } = contest;
    const { scope, block, configAddress } = later.instance;
    const [there, subject] = [(0,model_deployment/* titleOf */.Gg)(rootOf(earlier).deployment), later.conflict?.subject ?? 'the same object'];
    const isImported = (one) => (0,semantic_addresses/* importsTo */.Ql)(rootOf(one).tree.module, one.instance.configAddress).length > 0;
    const harm = !later.conflict && [earlier, later].some(isImported) ? 'shared' : (harmOf(contest) ?? 'shared');
    return (0,engine_suspect/* suspectIn */.Bu)(scope, block.address, {
        rule: 'ownership-conflict',
        severity: harm === 'shared' || [earlier, later].some(restsOnGuess) ? 'warning' : 'error',
        message: `\`${configAddress}\` here and \`${earlier.instance.configAddress}\` in \`${there}\` both manage ${subject}, ${CONSEQUENCES[harm]}`,
        at: claims_labelOf(later, 'this names the object that they share'),
        related: [claims_labelOf(earlier, `\`${there}\` names it too`)],
        help: 'manage it in one root only, and have the other let go of it with a `removed` block that does not destroy',
        cause: `${subject} in another root`,
    });
}
/** Evaluates again the few deployments that claim an object which another root claims too. */
function across_roots_findings(facts, { open }) {
    const shared = (0,model_group/* groupBy */.$z)(facts, ({ key }) => key)
        .filter((all) => all.some(({ root }) => root !== all[0].root) && all.some(({ isOld }) => !isOld))
        .flat();
    const types = new Set(shared.map(({ topic }) => topic));
    const [old, added] = [new Set(), new Set()];
    for (const own of (0,model_group/* groupsOf */.c1)(shared, (fact) => (0,model_deployment/* titleOf */.Gg)(fact)).values()) {
        const sides = new Map(own.map(({ key, isOld }) => [key, isOld ? old : added]));
        for (const claim of open ? claimsAgainst(types, open(own[0]).root) : [])
            sides.get(claim.key)?.add(claim);
    }
    // Each is told once, in the root that came to the object last.
    const matters = (contest) => added.has(contest.later) && areApart(rootOf(contest.earlier), rootOf(contest.later)) && !!harmOf(contest);
    const found = contestsAmong([...old, ...added], matters).map(across_roots_describe);
    return [...(0,model_group/* groupsOf */.c1)(found, ({ scope }) => scope.evaluation)].flatMap(([{ root }, suspects]) => (0,engine_suspect/* mergeSuspects */.fv)(suspects).map(({ finding }) => ({ deployment: root.deployment, finding })));
}
const across_roots_acrossRoots = {
    topics: ({ root }) => ((0,model_deployment/* isApplied */.KN)(root) ? [...(0,inventory/* inventoryOf */.o8)(root.tree).managedTypes] : []),
    scope: (topics) => (topics.length > 0 ? 'paths' : undefined),
    mayCollect: ({ root }, elsewhere) => sharedCandidatesIn(root.tree, elsewhere).length > 0,
    collect: across_roots_collect,
    collectOld,
    findings: across_roots_findings,
};

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict/index.js













/** The inputs that could take a claim away. */
function ownership_conflict_inputsOf({ instance, conflict, role }) {
    const through = role && conflict?.[role].through;
    return switchesOf(instance) | ((through ? instance.argument(through)?.inputs : undefined) ?? 0n);
}
/**
 * A module may offer two styles behind two switches, of which a team picks one. And two blocks of one type, with
 * the example values of a scenario, may share a name that real values would not.
 */
function isPlausible({ earlier, later }, { evaluation: { changed }, scenario }) {
    if (!scenario)
        return true;
    if (earlier.type === later.type && scenario.settings.some(({ isMadeUp }) => isMadeUp))
        return false;
    const [one, other] = [ownership_conflict_inputsOf(earlier) & changed, ownership_conflict_inputsOf(later) & changed];
    return (one & other) === one || (one & other) === other;
}
function isUndecided({ scope, block }) {
    return !scope.instances(block);
}
/** Two blocks whose instances we cannot count may never exist together, unless the rival refers to the owner. */
function mayExistTogether({ earlier: { instance: owner }, later: { instance: rival } }) {
    if (!isUndecided(owner))
        return true;
    const sources = (0,walk/* allAttributes */.dQ)(rival.block.arguments).flatMap(({ value }) => (0,flow_sources/* blocksBehind */.rI)(rival.scope.node, value));
    return sources.some(({ block }) => block === owner.block);
}
function ownership_conflict_describe(contest) {
    const { earlier, later } = contest;
    const [owner, rival, { conflict }] = [earlier.instance, later.instance, later];
    const parties = owner.configAddress === rival.configAddress
        ? `two instances of \`${rival.configAddress}\``
        : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
    const [fails, subject] = [harmOf(contest) === 'fails', conflict?.subject ?? 'one object'];
    const through = conflict?.owner.through;
    const range = through && (0,walk/* writtenAlong */.N)(owner.block.arguments, [through]);
    const other = range
        ? { range, text: `every apply removes what \`${through}\` does not list` }
        : claims_labelOf(earlier, fails ? 'this names the same object' : 'every apply overwrites what the other wrote');
    const undecided = [rival, owner].find(isUndecided);
    const suspect = (0,engine_suspect/* suspectIn */.Bu)(rival.scope, rival.block.address, {
        rule: 'ownership-conflict',
        // Nothing was run to show that two blocks with one name fight, so they are a warning.
        severity: !conflict || undecided || (0,providers/* providerOf */.lc)(earlier.type)?.neverRun ? 'warning' : 'error',
        message: fails
            ? `${parties} manage the same object, so the one that is created second fails`
            : `${parties} undo each other at every apply: both manage ${subject}`,
        at: claims_labelOf(later, 'this names the object that they share'),
        related: owner.block === rival.block ? [] : [other],
        notes: fails ? ['if both are in the state already, each apply overwrites what the other wrote'] : [],
        help: conflict?.help ??
            `keep one of the two, or give each its own \`${namingArguments(later.type).reverse().join('` or `')}\``,
        cause: subject,
        ...(undecided && { witness: (0,scenario/* witnessOf */.XH)([], [undecided.configAddress]) }),
    });
    return { ...suspect, switches: ownership_conflict_inputsOf(earlier) | ownership_conflict_inputsOf(later) };
}
/** Of two of one type, the later is the rival. */
function inOrder(objects, type) {
    return (objects.get(type) ?? [])
        .filter((one) => !isUndecided(one))
        .sort(({ scope, block: { block: a } }, { scope: other, block: { block: b } }) => scope === other && a.source === b.source ? a.start - b.start : 0);
}
function partiesTo({ owner, rival }, objects) {
    if (owner.type === rival.type)
        return (objects.get(owner.type)?.length ?? 0) > 1 ? inOrder(objects, owner.type) : [];
    const owners = objects.get(owner.type)?.filter((one) => takesSide(one, owner)) ?? [];
    return owners.length > 0 ? [...owners, ...(objects.get(rival.type) ?? [])] : [];
}
/** One argument after another tells most objects apart, at a fraction of the cost of their identities. */
function sharingAName(type, instances) {
    const paths = new Set([...namingArguments(type).reverse(), ...(0,providers/* argumentsIn */.qI)((0,providers/* importIdOf */.IB)(type)?.id ?? '')]);
    let groups = [instances];
    for (const path of paths) {
        groups = groups.flatMap((group) => {
            const byValue = (0,model_group/* groupsOf */.c1)(group, (one) => (0,canonical/* canonical */.$)((0,sources/* argumentsOf */.aX)(one)(path) ?? ''));
            // An argument that is left out may stand for any value.
            return (byValue.has('') ? [group] : [...byValue.values()]).filter(({ length }) => length > 1);
        });
    }
    return groups.flat();
}
function ownership_conflict_check(context) {
    const { evaluation, root, scenario } = context;
    const { conflicts, repeated, namesakes } = candidatesIn(root.tree);
    const named = scenario ? [...namesakes].flatMap((block) => (block.mode === 'managed' ? block.type : [])) : repeated;
    const types = new Set([...named, ...conflicts.flatMap(({ owner, rival }) => [owner.type, rival.type])]);
    if (types.size === 0)
        return [];
    const objects = (0,inventory/* managedInstances */.KD)(evaluation, types, { withUndecided: !scenario });
    const isCompared = ({ block }) => !scenario || namesakes.has(block);
    const claims = [
        ...conflicts.flatMap((conflict) => partiesTo(conflict, objects).flatMap((one) => claimsOnPart(one, conflict))),
        ...[...new Set(named)].flatMap((type) => sharingAName(type, inOrder(objects, type).filter(isCompared)).flatMap(claimsOnObject)),
    ];
    const isHarmful = (contest) => contest.later.role !== 'owner' && ['undone', 'fails'].includes(harmOf(contest) ?? '');
    return contestsAmong(claims, isHarmful)
        .filter((contest) => isPlausible(contest, context) && mayExistTogether(contest))
        .map(ownership_conflict_describe);
}
function watches({ node, block }) {
    const { owners, namesakes } = candidatesIn(node.root.tree);
    if (block.mode !== 'managed')
        return [];
    return [...(owners.get(block.type) ?? []), ...(namesakes.has(block) ? [block.type] : [])];
}
const ownershipConflict = {
    name: 'ownership-conflict',
    summary: 'Two blocks manage the same thing and undo each other',
    watches,
    check: ownership_conflict_check,
    join: across_roots_acrossRoots,
};

;// CONCATENATED MODULE: ./lib/rules/perpetual-diff/changes.js








/** Every part of a value that has no parts of its own, with its path. */
function leavesOf(value, path) {
    const entries = (0,eval_value/* isSequence */.wZ)(value)
        ? [...value.items.entries()]
        : (0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)
            ? [...(value.entries ?? [])]
            : [];
    return entries.length > 0
        ? entries.flatMap(([key, part]) => leavesOf(part, [...path, String(key)]))
        : [[path, value]];
}
/** By path: a text for each known part. A part that a known value lacks is null, and one that may be hidden is undefined. */
function partsOf(whole, name) {
    const leaves = new Map(whole === undefined ? [] : leavesOf(whole, [name]).map(([path, leaf]) => [path.join(), leaf]));
    return (path) => {
        const part = leaves.get(path.join()) ?? (whole !== undefined && (0,eval_value/* isWhollyKnown */.nH)(whole) ? eval_value/* NULL */.Cq : undefined);
        return part !== undefined && (0,eval_value/* isWhollyKnown */.nH)(part) ? (0,symbol/* fingerprint */.Rj)(part) : undefined;
    };
}
/** `history` holds the argument's value in successive plans. */
function changesIn(cell, name, history = []) {
    const parts = history.length > 1 ? history.map((value) => partsOf(value, name)) : [];
    return leavesOf(cell.value, [name]).flatMap(([path, leaf]) => {
        if ((0,eval_value/* isUnknown */.t8)(leaf))
            return [{ cell, path, origin: leaf.origin, isDerived: (0,model_address/* withoutKeys */.Pe)(leaf.symbol()) !== (0,symbol/* named */.KT)(leaf.origin.name)() }];
        const texts = parts.map((partAt) => partAt(path));
        const keepsChanging = texts.length > 0 && texts.every((text, at) => text !== undefined && text !== texts[at - 1]);
        return keepsChanging ? [{ cell, path, origin: undefined }] : [];
    });
}
/** A block whose instances we cannot count has one that stands for them. */
function changes_instancesIn({ evaluation }, { node, block }) {
    return evaluation.scopesAt(node).flatMap((scope) => (0,forecast_state/* instancesOf */.sG)(scope, block));
}
/** In the named arguments of the instances that the last of these plans has. */
function changesOf(plans, at, names) {
    const byPlan = plans.map((plan) => new Map(changes_instancesIn(plan, at).map((one) => [one.address, one])));
    return [...(byPlan.at(-1) ?? [])].flatMap(([address, instance]) => names.flatMap((name) => {
        const cell = instance.argument(name);
        if (!cell)
            return [];
        const history = (0,eval_cell/* dependsOnWorld */.XQ)(cell) ? byPlan.map((all) => all.get(address)?.argument(name)?.value) : [];
        return changesIn(cell, name, history).map((change) => ({ ...change, instance }));
    }));
}
/** Each `count` or `for_each` that gains instances at every apply. */
function growingGuardsOf({ steady }) {
    return [...(steady.at(-1)?.guards ?? [])].flatMap(([address, { cell }]) => {
        const sizes = steady.map(({ guards }) => guards.get(address)?.keys?.length ?? NaN);
        return sizes.length > 2 && sizes.every((size, at) => at === 0 || size > (sizes[at - 1] ?? NaN)) ? [cell] : [];
    });
}
// A value that is new at every plan is the usual way to make something happen at every apply.
/** Their purpose is to force a change, or they are never compared. */
const TRIGGER_ARGUMENT = /^triggers(_replace)?$|^force_|_wo$/;
/** The key of a tag, annotation or variable that is there to force a change. */
const TRIGGER_KEY = /(^|[^a-z])(force|trigger|redeploy|restart|rollme|always)/i;
/** A resource that stands for an action or a check. */
function runsEveryTime(node, resource) {
    const { type, address, lifecycle } = resource;
    const { isAction, holdsValue } = (0,providers/* lifecycleOf */.o0)(type);
    if (isAction || !holdsValue)
        return isAction === true;
    const uses = (0,flow_uses/* usesOf */.M)(node, address);
    if (uses.length === 0 && (lifecycle?.blocks.length ?? 0) > 0)
        return true;
    const isTrigger = uses.some(({ attribute }) => attribute.name === 'replace_triggered_by');
    return isTrigger || (0,semantic_module/* hasProvisioner */.Fu)(resource);
}
/** A token that expires is never there to force a change, and nor is a password's hash. */
function forcesChange({ block }, { path: [name = '', ...keys], origin }) {
    if (TRIGGER_ARGUMENT.test(name))
        return true;
    if (block.mode === 'module' || (origin && !/(timestamp|uuid)\(\)$/.test(origin.name)))
        return false;
    return (0,providers/* attributeFacts */.er)(block.type, name).isTrigger === true || TRIGGER_KEY.test(keys.at(-1) ?? '');
}
/** A trigger that is a hash or a script is there to follow its content, and not a token that happens to be in it. */
function hidesToken({ path: [name = ''], origin, isDerived }) {
    return isDerived === true && origin?.kind === 'volatile' && origin.address !== undefined && !name.endsWith('_wo');
}

// EXTERNAL MODULE: ./lib/eval/checkout-files.js
var checkout_files = __webpack_require__(7178);
;// CONCATENATED MODULE: ./lib/rules/perpetual-diff/changing-sources.js









// Which arguments could differ from one plan to the next. Only those are evaluated to find out.
const CHANGING_FUNCTIONS = (0,functions/* functionsWith */.aL)(({ impure }) => impure);
const FILE_FUNCTIONS = (0,functions/* functionsWith */.aL)(({ readsFiles }) => readsFiles);
/** A template that we cannot name yet may call anything. */
function mayCallChangingFunction(scope, { call, declaration: { repeatable } }) {
    const [path] = call.args;
    const name = path && scope.evaluate(path, repeatable && scope.standIn(repeatable)).value;
    if (typeof name !== 'string')
        return true;
    const template = Buffer.from(scope.evaluation.root.files.read(name) ?? []);
    return CHANGING_FUNCTIONS.some((one) => template.includes(one));
}
function useOf(node, { call, declaration }) {
    return declaration.attributes
        .filter((one) => (0,model_range/* encloses */.t$)(one, call))
        .map((attribute) => ({ node, declaration, attribute }));
}
function sourcesIn(node, readBack) {
    const { tree } = node.root;
    const sites = [
        ...CHANGING_FUNCTIONS,
        ...(readBack === 'lookups and files' && (0,checkout_files/* mayWriteFiles */._i)(tree) ? FILE_FUNCTIONS : []),
    ].flatMap((name) => (0,declarations/* callsIn */.T)(node.module).get(name) ?? []);
    const lookups = [...node.module.resources.values()].filter((block) => block.mode === 'data' &&
        ((0,providers/* dataSource */.Ex)(block.type).changesAtEveryRead ?? (readBack !== 'nothing' && (0,readers/* typesSeenBy */.iO)(tree, block).length > 0)));
    return [...sites.flatMap((site) => useOf(node, site)), ...lookups.flatMap(({ address }) => (0,flow_uses/* usesOf */.M)(node, address))];
}
function reachedFrom(tree, sourcesAt) {
    const uses = (0,flow_uses/* downstreamOf */.k)((0,graph/* graphOf */.cQ)(tree).all().flatMap(sourcesAt));
    return uses.filter(({ declaration: { kind } }) => kind === 'managed' || kind === 'provider');
}
const usesIn = (0,cache/* oncePer */.Pu)(() => new Map());
/** The arguments of resources and providers that the clock, chance or the last apply could reach. */
function changingUsesOf(tree, readBack) {
    return (0,cache/* cached */.PO)(usesIn(tree), readBack, () => reachedFrom(tree, (node) => sourcesIn(node, readBack)));
}
/** Of all that is built from a file, only what writes one could keep it changing. */
const changingBlocksOf = (0,cache/* oncePer */.Pu)((tree) => {
    const mayFeedBack = (0,readers/* feedbackBlocksOf */.LB)(tree).size > 0 || (0,readers/* readsBackArguments */.Jr)(tree);
    const uses = changingUsesOf(tree, mayFeedBack ? 'lookups' : 'nothing');
    const resources = mayFeedBack ? (0,graph/* modulesOf */.XG)(tree).flatMap((module) => [...module.resources.values()]) : [];
    return new Set([
        ...uses.flatMap(({ declaration }) => declaration.repeatable ?? []),
        ...resources.filter(checkout_files/* mayWriteFile */.Zt),
    ]);
});
/** Those that they could reach from inside a template. */
function changingTemplateUsesOf(evaluation) {
    return reachedFrom(evaluation.root.tree, (node) => ((0,declarations/* callsIn */.T)(node.module).get('templatefile') ?? [])
        .filter((site) => evaluation.scopesAt(node).some((scope) => mayCallChangingFunction(scope, site)))
        .flatMap((site) => useOf(node, site)));
}

;// CONCATENATED MODULE: ./lib/rules/perpetual-diff/replacements.js















const APPLIES = ['+ create', '-/+ REPLACE', '-/+ REPLACE'];
/** Only a step that certainly runs keeps a lookup waiting for certain, and looking for one takes a whole forecast. */
function mayKeepLookupWaiting(changing, evaluation) {
    const blocks = changing.flatMap(({ node, declaration: { repeatable } }) => (repeatable ? node.at(repeatable) : []));
    const steps = new Set(blocks.filter((at) => (0,instance_at/* decidedInstances */.RI)(evaluation, at).length > 0));
    const lookups = (steps.size > 0 ? evaluation.scopes() : []).flatMap((scope) => scope.node.blocks().filter(({ block }) => block.mode === 'data' && scope.instances(block)?.length !== 0));
    const awaited = [...new Set(lookups.flatMap(waits/* waitsOf */.y))].flatMap((wait) => wait.blocks);
    return (0,dependencies/* ancestorsOf */.Gw)(awaited).some((at) => steps.has(at));
}
/** A step that runs every time puts off the lookups that wait for it, in the plan of a configuration against itself. */
function afterAlwaysRunSteps({ root, evaluation }, changing) {
    if (!mayKeepLookupWaiting(changing, evaluation))
        return [];
    const { changes, unnamedChanges } = (0,lib_forecast/* plan */.et)(root, (0,lib_forecast/* applied */.Ic)(root), { hasSameFiles: () => true });
    return [...changes, ...unnamedChanges].flatMap(({ action, after, causes }) => {
        const forcing = action === 'replace' ? causes.map(({ path: [name = ''] }) => after?.argument(name)) : [];
        const read = deferredReadBehind(forcing);
        if (!read || !after)
            return [];
        const { argument, origin, wait } = read;
        return (0,engine_suspect/* suspectAt */.jK)(argument, {
            rule: 'perpetual-diff',
            severity: 'warning',
            message: `\`${(0,engine_suspect/* addressOf */.ci)(argument)}\` is replaced at every apply, because \`${origin.address ?? origin.name}\` is never read during the plan`,
            at: {
                range: (0,walk/* writtenAlong */.N)(after.block.arguments, causes[0]?.path ?? []) ?? argument.range,
                text: 'this is unknown in every plan, which forces a replacement',
            },
            related: [
                ...trailOf(argument, { ...origin, cause: undefined }),
                { range: wait.range, text: 'this changes at every apply, so the read always waits' },
            ],
            applies: APPLIES,
            cause: origin.name,
            help: 'run that step only when its inputs change, such as by a hash of its sources, or do not let the lookup wait for it',
        });
    });
}
const followMembers = (0,follow/* follower */.Xw)({
    partsOf: (expression) => (expression.kind === 'tuple' ? expression.items : []),
    definitionOf: ({ kind, definition }) => (kind === 'member' ? undefined : definition),
});
function attributesAt({ attributes, blocks }, [name = '', ...rest]) {
    if (rest.length === 0)
        return [attributes.get(name) ?? []].flat();
    const nested = blocks.filter((block) => block.type === name);
    return nested.flatMap((block) => attributesAt(block, rest));
}
function isOtherForm({ expression, referent }, { attributes, pattern }) {
    if (referent?.kind !== 'resource')
        return pattern.test((0,constants/* literalString */.dc)(expression) ?? '');
    return attributes.includes(`${referent.block.type}.${(0,semantic_references/* selectedName */.FL)(referent.steps.at(-1)) ?? ''}`);
}
/** The written arguments that the cloud may hand back in another form. */
const argumentsWithForms = (0,cache/* oncePer */.Pu)(({ resources }) => [...resources.values()].flatMap((block) => (block.mode === 'managed' ? (0,providers/* attributesWith */.OI)(block.type, 'neverComesBackAs') : []).flatMap((path) => {
    const [steps, forms] = [path.split('.'), (0,providers/* attributeFacts */.er)(block.type, path).neverComesBackAs];
    const written = attributesAt(block.arguments, steps);
    return forms && written.length > 0 && !(0,ignored_changes/* isIgnored */.p)(block, steps.slice(0, 1)) ? { block, path, forms, written } : [];
})));
/** An argument that forces a replacement is given a value which the cloud hands back in another form. */
function inOtherForms(context) {
    if (!(0,graph/* modulesOf */.XG)(context.root.tree).some((module) => argumentsWithForms(module).length > 0))
        return [];
    return context.modules.flatMap((scope) => argumentsWithForms(scope.module).flatMap(({ block, path, forms, written }) => {
        const range = written.find(({ value }) => followMembers({ node: scope.node, expression: value }).some((end) => isOtherForm(end, forms)));
        if (!range || scope.instances(block)?.length === 0)
            return [];
        return (0,engine_suspect/* suspectIn */.Bu)(scope, block.address, {
            rule: 'perpetual-diff',
            severity: 'warning',
            message: `\`${(0,model_address/* inModule */.ge)(scope.configAddress, block.address)}\` is replaced at every apply, because \`${path}\` comes back as ${forms.returns}`,
            at: { range, text: 'the cloud reports another value than this, and a change to it forces a replacement' },
            applies: APPLIES,
            cause: path,
            help: forms.cure,
        });
    }));
}

;// CONCATENATED MODULE: ./lib/rules/perpetual-diff/index.js


















function perpetual_diff_describe(cell, range, cause, details) {
    return (0,engine_suspect/* suspectAt */.jK)(cell, {
        rule: perpetualDiff.name,
        severity: 'warning',
        message: `\`${(0,engine_suspect/* addressOf */.ci)(cell)}\` changes at every apply, because it is built from ${cause}`,
        at: { range, text: 'this has a new value in every plan' },
        applies: ['+ create', '~ change', '~ change'],
        cause,
        ...details,
    });
}
function fromOrigin(cell, range, origin) {
    const [, keeper] = Object.entries(providers/* KEEPERS */.yg).find(([name]) => origin.name.endsWith(`${name}()`)) ?? [];
    const cure = keeper
        ? `take the value from a \`${keeper}\` resource, which keeps it in state`
        : 'use a value that stays the same';
    const help = `${cure}, or name this argument in \`ignore_changes\``;
    return perpetual_diff_describe(cell, range, `\`${origin.name}\``, { related: trailOf(cell, origin), help });
}
/** Silent for a value that only follows another resource, or an object that comes and goes: those have the finding. */
function fromWorld(cell, range, { steadyPlans, inEmptyCloud }) {
    const [plans, sources] = [steadyPlans(), (0,eval_cell/* reachableFrom */.im)(cell, ({ block }) => block?.mode !== 'managed')];
    const stays = ({ object: { scope, block, address } }) => inEmptyCloud().reachedBound ||
        plans.every((plan) => changes_instancesIn(plan, { node: scope.node, block }).some((one) => one.address === address));
    const asks = plans
        .flatMap(({ world }) => world.observations.madeBy(sources))
        .filter(stays)
        .map((one) => one.asks);
    if (asks.length > 0) {
        const related = (0,model_group/* distinct */.dM)(asks.flat()).map((range) => ({
            range,
            text: 'this reads back what the last apply wrote',
        }));
        const help = 'pass the value in as a variable, and do not read it back';
        return [perpetual_diff_describe(cell, range, 'what the last apply wrote', { related, help })];
    }
    const readsClock = (source) => source.kind !== 'attribute' &&
        !!(0,declarations/* callsIn */.T)(source.scope.module)
            .get('plantimestamp')
            ?.some(({ call }) => (0,model_range/* encloses */.t$)(source.range, call));
    const help = `take the time from a \`${providers/* KEEPERS */.yg.timestamp}\` resource, which keeps it in state`;
    return sources.some(readsClock) ? [perpetual_diff_describe(cell, range, '`plantimestamp()`', { help })] : [];
}
/** The arguments that hold these uses. Any argument may take a part of the block's `for_each`. */
function argumentsWith({ arguments: body, repetition }, uses) {
    const holds = (range) => uses.some(({ attribute }) => (0,model_range/* encloses */.t$)(range, attribute));
    if (repetition && holds(repetition.attribute))
        return (0,eval_arguments/* argumentNames */.aj)(body);
    const names = [...body.attributes].flatMap(([name, attribute]) => (holds(attribute) ? name : []));
    return [...new Set([...names, ...body.blocks.filter(holds).map(walk/* generatedType */.Yo)])];
}
/** `uses` are those in one block. */
function inResource(uses, convergence) {
    const [{ node, declaration }] = uses;
    const block = declaration.repeatable;
    if (block?.mode !== 'managed')
        return [];
    const isAction = runsEveryTime(node, block);
    const tags = (0,providers/* providerOf */.lc)(block.type)?.tags?.argument;
    return changesOf(convergence.steadyPlans(), { node, block }, argumentsWith(block, uses)).flatMap((change) => {
        const { cell, path, origin, instance } = change;
        const [name = '', key] = path;
        const isMeant = (isAction || forcesChange(instance, change)) && !hidesToken(change);
        if (isMeant || (0,ignored_changes/* isIgnored */.p)(block, path) || (name === tags && mayIgnoreTag(instance, key)))
            return [];
        const range = (0,walk/* writtenAlong */.N)(block.arguments, path) ?? cell.range;
        return origin ? [fromOrigin(cell, range, origin)] : fromWorld(cell, range, convergence);
    });
}
/** Tags that a provider adds to every resource. */
function inProvider({ node, declaration: { block }, attribute }, convergence) {
    const [name] = [...node.module.providers].find(([, one]) => one === block) ?? [''];
    const provider = (0,providers/* providerOf */.lc)((0,semantic_module/* withoutAlias */.t2)(name));
    const [scope] = convergence.steadyPlans().at(-1)?.evaluation.scopesAt(node) ?? [];
    if (!scope || !provider || ![...(0,inventory/* inventoryOf */.o8)(node.tree).managedTypes].some((type) => (0,providers/* providerOf */.lc)(type) === provider))
        return [];
    const config = { scope, name, block };
    if (provider.ignoredTags && (0,provider_config/* providerArgument */.J1)(config, provider.ignoredTags.argument))
        return [];
    return Object.values(provider.defaults).flatMap(([argument = '']) => {
        const cell = (0,provider_config/* providerArgument */.J1)(config, argument);
        const changes = cell && (0,model_range/* encloses */.t$)(cell.range, attribute) ? changesIn(cell, argument) : [];
        return changes.flatMap((change) => (change.origin ? fromOrigin(change.cell, attribute, change.origin) : []));
    });
}
function fromNewValues(context) {
    const { evaluation, plan, root, scenario } = context;
    const inTemplates = scenario ? [] : changingTemplateUsesOf(evaluation);
    const convergence = (0,simulation_convergence/* convergenceOf */.b)(evaluation, plan);
    const changing = [
        ...changingUsesOf(root.tree, convergence.feedsBack ? 'lookups and files' : 'nothing'),
        ...inTemplates,
    ];
    if (changing.length === 0)
        return [];
    const plans = convergence.steadyPlans();
    // A large module has many parts that one environment leaves off.
    const isCalled = ({ node }) => plans.some((one) => one.evaluation.scopesAt(node).length > 0);
    const uses = changing.filter(isCalled);
    const blocks = (0,model_group/* groupBy */.$z)(uses, ({ node, declaration }) => `${node.address} ${declaration.address}`);
    const growing = convergence.feedsBack ? growingGuardsOf(convergence.inEmptyCloud()) : [];
    return [
        ...blocks.flatMap((inBlock) => inResource(inBlock, convergence)),
        ...uses.filter(({ declaration }) => declaration.kind === 'provider').flatMap((use) => inProvider(use, convergence)),
        ...(scenario ? [] : afterAlwaysRunSteps(context, uses)),
        ...growing.flatMap((cell) => fromWorld(cell, cell.range, convergence)),
    ];
}
const perpetualDiff = {
    name: 'perpetual-diff',
    summary: 'An argument changes on every apply',
    watches: ({ node, block }) => (changingBlocksOf(node.root.tree).has(block) ? ['changing values'] : []),
    check: (context) => [...fromNewValues(context), ...(context.scenario ? [] : inOtherForms(context))],
};

;// CONCATENATED MODULE: ./lib/rules/plan-error.js

const planError = {
    name: 'plan-error',
    summary: 'The plan fails',
    // One such as a missing credential would let every change pass unchecked.
    whenOld: 'new',
    explainPlanError: inTofusWords,
};
function inTofusWords({ summary, detail, place }, location, { root }) {
    const paragraphs = detail.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
    const elsewhere = place && !location ? [`reported at ${place.file}:${place.line}`] : [];
    return {
        rule: planError.name,
        message: `the plan fails: ${summary}`,
        at: { range: location?.range ?? (0,semantic_module/* startOf */.GH)(root.tree.module), text: '' },
        notes: [...elsewhere, ...paragraphs.filter(Boolean)],
        // A provider names the object in its summary, which differs from one instance to the next.
        cause: location ? summary.replace(/\(.*\)/, '') : `${summary} ${detail}`,
    };
}

;// CONCATENATED MODULE: ./lib/rules/provider-unknown-value.js










/** `kubernetes[0].exec` gives `kubernetes`, `0`, `exec`. */
function stepsOf(path) {
    const steps = path.replace(/\[Value\(.*\)\]/, '').matchAll(/\["([^"]*)"\]|[\w-]+/g);
    return [...steps].map(([name, key]) => key ?? name);
}
/** The innermost object key that is written out along a path. */
function innermostIn(expression, [step, ...rest]) {
    const node = (0,walk/* ungroup */.bz)(expression);
    const element = node.kind === 'tuple' && node.items[Number(step)];
    if (element)
        return innermostIn(element, rest);
    const item = node.kind === 'object' && node.items.find(({ key }) => key.kind === 'literal' && key.value === step);
    return item ? (innermostIn(item.value, rest) ?? (0,model_range/* between */.Tq)(item.key, item.value)) : undefined;
}
function argumentCell({ scope, repeatable, block, node }, name) {
    if (!scope)
        return undefined;
    if (repeatable)
        return scope.instances(repeatable)?.[0]?.argument(name);
    const [provider] = [...node.module.providers].find(([, declared]) => declared === block) ?? [];
    return provider === undefined ? undefined : (0,provider_config/* providerArgument */.J1)({ scope, name: provider, block }, name);
}
/** A provider takes an unknown setting for a missing one, and then talks to its default address or to none. */
const CANNOT_CONNECT = /REST client|dial tcp|connect(?:ing|ion)?\b|unreachable|no (?:client )?config|invalid (?:provider )?configuration|unknown.* (?:host|endpoint|address|url)/i;
/** An object that is in state has its attributes, so the error then has another cause. */
function isStillToCome({ address }, plan) {
    const isNew = ({ action }) => action === 'create' || action === 'replace';
    return (plan.emptyState || plan.changes.some((one) => isNew(one) && (0,model_address/* withoutKeys */.Pe)(one.address) === (0,model_address/* withoutKeys */.Pe)(address ?? '')));
}
function describeSetting({ scope, repeatable, address }, plan) {
    if (!scope || !repeatable || repeatable.mode === 'module')
        return undefined;
    const config = (0,provider_config/* providerConfigOf */.Tg)(scope.anyInstance(repeatable));
    for (const name of config.block ? (0,eval_arguments/* argumentNames */.aj)(config.block) : []) {
        const cell = (0,provider_config/* providerArgument */.J1)(config, name);
        const origin = cell && (0,eval_value/* firstUnknown */.Ny)(cell.value)?.origin;
        if (!cell || !origin || origin.kind === 'volatile' || !isStillToCome(origin, plan))
            continue;
        return {
            rule: providerUnknownValue.name,
            address: (0,engine_suspect/* addressOf */.ci)(cell),
            message: `\`${name}\` of the provider \`${config.name}\` is not known until apply, and \`${address}\` needs the provider during the plan`,
            at: { range: cell.attribute ?? cell.range, text: `this depends on \`${origin.name}\`` },
            related: [{ range: repeatable.block.header, text: 'the plan fails here' }, ...trailOf(cell, origin)],
            notes: [firstApplyNote(origin)],
            help: 'create what the provider talks to in a root of its own, and apply that first',
            cause: config.name,
        };
    }
    return undefined;
}
function provider_unknown_value_explainPlanError(error, location, { plan }) {
    if (!location)
        return undefined;
    if (error.summary === 'Value Conversion Error' && error.detail.includes('Received unknown value'))
        return describeConversion(error, location);
    return plan && CANNOT_CONNECT.test((0,model_plan/* fullTextOf */.G)(error)) ? describeSetting(location, plan) : undefined;
}
function describeConversion({ detail }, location) {
    const path = /^Path: *(\S.*)$/m.exec(detail)?.[1]?.trim() ?? '';
    const steps = stepsOf(path);
    const range = (location.block && (0,walk/* writtenAlong */.N)(location.block, steps, innermostIn)) ?? location.range;
    const cell = argumentCell(location, String(steps[0]));
    const names = steps.slice(1).filter((step) => !/^\d+$/.test(step));
    const origin = cell && ((0,eval_value/* firstUnknown */.Ny)((0,attributes/* descend */.Xn)(cell.value, names)) ?? (0,eval_value/* firstUnknown */.Ny)(cell.value))?.origin;
    const argument = path ? `\`${path}\`` : 'an argument';
    const why = origin ? `it depends on \`${origin.name}\`` : 'it depends on something that is known only after apply';
    return {
        rule: providerUnknownValue.name,
        message: `the provider fails because ${argument} of \`${location.address}\` is wholly unknown during the plan`,
        at: { range, text: `wholly unknown: ${why}` },
        related: cell && origin ? trailOf(cell, origin) : [],
        notes: [
            'this is a bug in the provider: your configuration is valid',
            `its author has to decode ${argument} into \`types.Set\`, \`types.List\` or \`types.Object\` in place of a Go slice or struct`,
            ...(location.repeatable ? [firstApplyNote(origin)] : []),
        ],
        help: 'write the object or list out, with no unknown condition or `for_each` round it; unknown strings inside it are fine',
        cause: path,
    };
}
const providerUnknownValue = {
    name: 'provider-unknown-value',
    summary: 'A provider fails on a value that is not known until apply',
    explainPlanError: provider_unknown_value_explainPlanError,
};

// EXTERNAL MODULE: ./lib/scenarios/checked-arguments.js
var checked_arguments = __webpack_require__(7539);
// EXTERNAL MODULE: ./lib/scenarios/instance-keys.js
var instance_keys = __webpack_require__(5669);
;// CONCATENATED MODULE: ./lib/rules/splat-misuse/misuses.js


const OVER_MAP = {
    problem: 'splats a block that has `for_each`',
    label: 'a splat wraps a map in a list; it does not visit its elements',
    help: 'splat `values()` of the block',
};
const INDEX_OUTSIDE = {
    problem: 'has an index after `.*`, which picks one instance and not an element of each',
    label: 'the index applies to the list of instances',
    help: 'write `[*]` in place of `.*` to index each instance, or put the index straight after the block to pick one',
};
const INDEX_INSIDE = {
    problem: 'has an index inside a splat, which indexes the value of each instance',
    label: 'the index applies to each value, and those have no elements',
    help: 'put the index straight after the block, in place of the splat',
};
const INDEX_MISSING = {
    problem: 'reads an attribute of a list inside a splat',
    label: 'a splat visits only the outer list',
    help: 'add an index or a second `[*]` after the inner list',
};
const INDEX_INTO_SET = {
    problem: 'indexes a set',
    label: 'the members of a set have no order',
    help: 'use `one()` where it has one member, or a `for` expression that picks the member by an attribute',
};
function byPosition(address) {
    return {
        problem: `reads \`${address}\` by position, but that block has \`for_each\``,
        label: 'its instances have keys, and no positions',
        help: `use one of its keys, or \`values(${address})\` to get a list`,
    };
}
/** Undefined for an attribute of a module with `for_each` that is none of its outputs, and so is meant as a key. */
function misuseOfMismatch({ block, step }, node) {
    const { address, repetition } = block;
    if (step.kind !== 'attribute') {
        if (repetition?.kind === 'for_each')
            return byPosition(address);
        return {
            problem: `indexes \`${address}\`, which has no \`count\` or \`for_each\``,
            label: 'a single block takes no index',
            help: 'remove the index',
        };
    }
    const isCounted = repetition?.kind === 'count';
    if (block.mode === 'module' && !isCounted && !node.child(block.name)?.module.outputs.has(step.name))
        return undefined;
    return {
        problem: `reads \`${address}\` without an index, but that block has \`${repetition?.kind}\``,
        label: `this is a ${isCounted ? 'list' : 'map'} of instances, and not one of them`,
        help: isCounted
            ? `pick one with \`${address}[0].${step.name}\`, or use \`one(${address}[*].${step.name})\` where there may be none`
            : `pick one with \`${address}[KEY]\`, or take them all with \`values(${address})\``,
    };
}
/** A number for a block that has keys, a key for one that has numbers, or one where none belongs. */
function misuseOfKey({ traversal, step, subject, key }, node) {
    const mismatch = (0,instance_keys/* keyMismatchAt */.ZA)(traversal, node.module);
    if (mismatch?.step === step)
        return misuseOfMismatch(mismatch, node);
    const address = (0,eval_value/* instancesOf */.sG)(subject)?.block.address;
    if (address === undefined || step.kind !== 'index')
        return undefined;
    const isNumber = (text) => !Number.isNaN(Number(text));
    if ((0,eval_value/* isMapping */.pi)(subject)) {
        const keys = [...subject.entries.keys()];
        return typeof key === 'number' && keys.length > 0 && !keys.some(isNumber) ? byPosition(address) : undefined;
    }
    if (typeof key !== 'string' || isNumber(key) || !['list', 'tuple'].includes((0,eval_value/* typeOf */.QP)(subject).kind))
        return undefined;
    return {
        problem: `reads the instances of \`${address}\` by a key, but they are in a list`,
        label: 'a list has positions, and no keys',
        help: 'use a position, or repeat both blocks with `for_each` over the same keys',
    };
}

;// CONCATENATED MODULE: ./lib/rules/splat-misuse/index.js


















const CALL_FAILED = 'Error in function call';
const splat_misuse_SUMMARIES = ['Invalid index', 'Unsupported attribute'];
const KEY_SUMMARIES = ['Missing resource instance key', 'Unexpected resource instance key'];
const HIDDEN_BY_TRY = '`try()` hides any error, and gives its fallback instead';
function splat_misuse_describe(address, attribute, misuse, traversal) {
    const { problem, label, help, fix } = misuse;
    const at = { range: attribute, text: label };
    const [cause, focus] = traversal ? [causeOf(traversal), (0,engine_suspect/* focusOn */.sS)(traversal, attribute)] : [];
    return { rule: splatMisuse.name, message: `\`${address}\` ${problem}`, at, help, fix, cause, focus };
}
/** What is traversed, without any index or splat: two spellings of one mistake are one cause. */
function causeOf(traversal) {
    const end = traversal.steps.findIndex(({ kind }) => kind !== 'attribute');
    if (end < 0)
        return (0,model_range/* textOf */.b6)(traversal);
    return (0,model_range/* textOf */.b6)((0,model_range/* between */.Tq)(traversal, traversal.steps[end - 1] ?? traversal.target));
}
/** The type that the steps inside a legacy splat reach in each instance. */
function typeInside(cell, { source, traversal, step }, inside) {
    const block = (0,eval_value/* instancesOf */.sG)(source)?.block;
    const direct = block && traversal.source.text.slice(traversal.start, step.start) === block.address;
    const schema = direct ? (0,schema_of/* schemaOf */.pP)(cell.scope, block) : undefined;
    const [sample] = (0,eval_value/* isSequence */.wZ)(source) ? source.items : [];
    let type = schema ? (0,schema_of/* objectTypeOf */.Ft)(schema) : sample === undefined ? undefined : (0,eval_value/* typeOf */.QP)(sample);
    for (const next of inside) {
        if (next.kind === 'attribute' && type?.kind === 'object')
            type = type.attributes.get(next.name);
        else
            type = type && 'element' in type ? type.element : undefined;
    }
    return type;
}
function overMap({ source, traversal, step }, caught) {
    const next = traversal.steps[traversal.steps.indexOf(step) + 1];
    if (next?.kind !== 'attribute' || ((0,eval_value/* isMapping */.pi)(source) && source.entries.has(next.name)))
        return undefined;
    return { ...OVER_MAP, plans: caught, fix: splatValues(traversal, step, !caught) };
}
function indexAfterLegacySplat(cell, use, caught) {
    const { source, traversal, step } = use;
    const at = traversal.steps.indexOf(step);
    const end = (0,eval_traversal/* splatEnd */.U$)(traversal.steps, at);
    const [index, after] = traversal.steps.slice(end);
    if (index?.kind !== 'index' || end === at + 1)
        return undefined;
    const { kind } = typeInside(cell, use, traversal.steps.slice(at + 1, end)) ?? {};
    const meansEach = kind === 'list' && index.key.kind === 'literal';
    if (after ? after.kind !== 'attribute' || (kind !== 'list' && kind !== 'set') : !meansEach)
        return undefined;
    const plans = caught || (!after && !((0,eval_value/* isSequence */.wZ)(source) && source.items.length === 0));
    return { ...INDEX_OUTSIDE, plans, fix: meansEach ? useFullSplat(cell, traversal, step, !plans) : undefined };
}
function elementsHave(map, name) {
    const elements = (0,eval_value/* isMapping */.pi)(map) ? [...map.entries.values()] : [];
    return elements.length > 0 && elements.every((element) => (0,eval_value/* isMapping */.pi)(element) && element.entries.has(name));
}
function isElementOfSet(fault) {
    const [subject] = fault.kind === 'call' && fault.call.name === 'element' ? fault.args : [];
    return subject !== undefined && (0,eval_value/* typeOf */.QP)(subject).kind === 'set';
}
function misuseOfStep(cell, fault) {
    const { traversal, step, subject, splatted } = fault;
    const ofKey = misuseOfKey(fault, cell.scope.node);
    if (ofKey || (0,eval_value/* isNull */.kZ)(subject))
        return ofKey;
    const type = (0,eval_value/* typeOf */.QP)(subject);
    if (step.kind === 'index' && type.kind === 'set')
        return { ...INDEX_INTO_SET, fix: useOnlyMember(traversal, step, subject) };
    const at = traversal.steps.indexOf(step);
    const splatAt = traversal.steps.findLastIndex((other, position) => position < at && other.kind === 'splat');
    const splat = traversal.steps[splatAt];
    if (splatted === undefined || !splat)
        return undefined;
    if (step.kind === 'attribute' && at === splatAt + 1 && elementsHave(splatted, step.name))
        return {
            ...OVER_MAP,
            problem: 'splats a map',
            help: 'splat `values()` of the map',
            fix: splatValues(traversal, splat, true),
        };
    const end = (0,eval_traversal/* splatEnd */.U$)(traversal.steps, splatAt);
    if (step.kind === 'index' && at < end && (0,model_type/* isPrimitive */.sO)(type))
        return { ...INDEX_INSIDE, fix: indexFirst(traversal, splat, step, splatted) };
    const onList = step.kind === 'attribute' && ['list', 'set', 'tuple'].includes(type.kind);
    if (onList && at < end)
        return INDEX_MISSING;
    return onList && at === end + 1 ? { ...INDEX_OUTSIDE, fix: useFullSplat(cell, traversal, splat, true) } : undefined;
}
function splat_misuse_checkArgument(cell) {
    if (cell.failures.length === 0 && cell.splats.length === 0)
        return [];
    const suspects = new Map();
    const report = (attribute, traversal, misuse, isCaught = false) => {
        if (!misuse || suspects.has(traversal))
            return;
        const description = splat_misuse_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, misuse, traversal);
        const warning = (0,engine_suspect/* suspectAt */.jK)(cell, { ...description, severity: 'warning', notes: isCaught ? [HIDDEN_BY_TRY] : [] });
        suspects.set(traversal, misuse.plans ? warning : (0,engine_suspect/* failureAt */.iY)(cell, attribute, splat_misuse_SUMMARIES, description));
    };
    for (const use of cell.splats) {
        const { attribute, traversal, source } = use;
        const isTry = (node) => node.kind === 'call' && node.name === 'try' && (0,model_range/* encloses */.t$)(node, traversal);
        const caught = (0,walk/* someNode */.Ng)(attribute.value, isTry);
        const isKeyed = (0,eval_value/* instancesOf */.sG)(source)?.block.repetition?.kind === 'for_each' && !(0,eval_value/* isSequence */.wZ)(source);
        const misuse = isKeyed ? overMap(use, caught) : indexAfterLegacySplat(cell, use, caught);
        report(attribute, traversal, misuse, caught);
    }
    for (const { attribute, failure } of cell.failures)
        if (failure.fault.kind === 'step')
            report(attribute, failure.fault.traversal, misuseOfStep(cell, failure.fault));
    const elements = cell.failures
        .filter(({ failure }) => isElementOfSet(failure.fault))
        .map(({ attribute }) => (0,engine_suspect/* failureAt */.iY)(cell, attribute, [CALL_FAILED], splat_misuse_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, INDEX_INTO_SET)));
    return [...suspects.values(), ...elements];
}
const mismatchesOf = (0,cache/* oncePer */.Pu)((module) => (module.incomplete ? [] : (0,checked_arguments/* checkedArgumentsIn */.vX)(module)).flatMap(({ address, attributes }) => attributes.flatMap((argument) => (0,instance_keys/* keyMismatchesIn */.D_)(argument, module).map((one) => ({ ...one, address, argument })))));
/** Where it is evaluated as things are, `checkArgument` finds it too, and makes it an error. */
function checkKey(mismatch, node, { evaluation }) {
    const { address, argument, traversal, block, step, caughtBy } = mismatch;
    const [misuse, isCertain] = [misuseOfMismatch(mismatch, node), (0,instance_keys/* failsValidation */.rh)(mismatch)];
    const scope = evaluation.anyScopeAt(node);
    const triesAnother = !!caughtBy && (0,semantic_references/* referencesIn */.ii)(caughtBy).filter((one) => one.address === block.address).length > 1;
    const name = (0,semantic_references/* selectedName */.FL)(step) ?? (step.kind === 'index' ? (0,model_range/* textOf */.b6)(step.key) : undefined);
    const isKey = scope.instances(block)?.some(({ key }) => typeof key === 'string' && key === name);
    if (!misuse || (!isCertain && (triesAnother || isKey)))
        return [];
    const suspect = (0,engine_suspect/* suspectIn */.Bu)(scope, address, {
        ...splat_misuse_describe((0,model_address/* inModule */.ge)(node.address, address), argument, misuse, traversal),
        severity: isCertain ? 'error' : 'warning',
        notes: isCertain ? [] : [caughtBy ? HIDDEN_BY_TRY : 'the plan fails whenever this part of the expression is used'],
    });
    return [{ ...suspect, failure: (0,engine_suspect/* predicted */.dL)([argument], [...splat_misuse_SUMMARIES, ...KEY_SUMMARIES]) }];
}
function splat_misuse_check(context) {
    const nodes = (0,graph/* graphOf */.cQ)(context.root.tree).all();
    return nodes.flatMap((node) => mismatchesOf(node.module).flatMap((one) => checkKey(one, node, context)));
}
function splat_misuse_explainPlanError({ summary, detail }, location) {
    if (!location?.attribute)
        return undefined;
    const { attribute, range, address, node } = location;
    if (summary === CALL_FAILED && detail.includes('cannot read elements from set'))
        return splat_misuse_describe(address, attribute, INDEX_INTO_SET);
    if (!splat_misuse_SUMMARIES.includes(summary))
        return undefined;
    if (detail.includes('Elements of a set'))
        return splat_misuse_describe(address, attribute, INDEX_INTO_SET);
    const reference = (0,semantic_references/* referencesIn */.ii)(attribute.value).findLast((one) => (0,model_range/* encloses */.t$)(one.range, range));
    const splat = reference?.steps.findLast(({ kind, start }) => kind === 'splat' && start < range.start);
    if (!reference || splat?.kind !== 'splat')
        return undefined;
    if (detail.includes('does not have any indices'))
        return splat_misuse_describe(address, attribute, INDEX_INSIDE);
    if (/attributes on a (list|set)/.test(detail)) {
        const isIndexed = reference.steps.some(({ kind, start }) => kind === 'index' && start > splat.start && start < range.start);
        return splat_misuse_describe(address, attribute, splat.legacy && isIndexed ? INDEX_OUTSIDE : INDEX_MISSING);
    }
    const isOverMap = splat === reference.steps[0] && (0,semantic_module/* blockAt */.Vb)(node.module, reference.address)?.repetition?.kind === 'for_each';
    return isOverMap ? splat_misuse_describe(address, attribute, OVER_MAP) : undefined;
}
const splatMisuse = {
    name: 'splat-misuse',
    summary: 'A splat or an index does not select what it appears to',
    // An index on the wrong side of a splat also fails when there are no instances, but that is not its cause.
    supersedes: { 'empty-index': precedence/* unlessMilder */._h },
    check: splat_misuse_check,
    checkArgument: (cell) => splat_misuse_checkArgument(cell).map((suspect) => doubtingOldTypes(cell, suspect)),
    explainPlanError: splat_misuse_explainPlanError,
};

// EXTERNAL MODULE: ./lib/model/syntax.js
var syntax = __webpack_require__(8050);
;// CONCATENATED MODULE: ./lib/rules/syntax.js

const syntax_syntax = { name: syntax/* SYNTAX_RULE */.BG, summary: 'A file does not parse' };

;// CONCATENATED MODULE: ./lib/rules/unknown-count.js







const unknown_count_SUMMARIES = ['Invalid count argument', 'Invalid enabled argument'];
const GENERAL_ADVICE = 'decide it from variables, or from the `length()` of a block that has `count` or `for_each`';
const REMEDIES = new Map([
    ['negative number', 'keep it from going below zero with `max(0, ...)`'],
    ['fraction', 'round it with `ceil()` or `floor()`'],
    ['null', 'give it a value for this case too: null does not mean none here'],
]);
function isPresenceTest(node) {
    if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!='))
        return false;
    return [node.left, node.right].some((side) => (0,syntax_nodes/* isLiteral */.c$)(side, null, ''));
}
function unknown_count_advice(cell, origin) {
    const cells = [cell, ...chainToOrigin(cell, origin).map((read) => read.cell)];
    const uses = (test) => cells.some(({ attribute }) => attribute && (0,walk/* someNode */.Ng)(attribute.value, test));
    if (uses((node) => !!(0,functions/* traitsAt */.bz)(node).catchesErrors)) {
        return '`try()` and `can()` are unknown if any part of their argument is: test the `length()` of the block instead';
    }
    if (!uses(isPresenceTest))
        return GENERAL_ADVICE;
    return cells.some(({ kind }) => kind === 'variable')
        ? 'give the module a boolean input in place of the test: tofu cannot tell whether an unknown value is null or empty'
        : 'test the setting that produces the value: tofu cannot tell whether an unknown value is null or empty';
}
/** A value that is known, and that tofu does not accept. */
function refusal(cell, attribute, expansion) {
    const isCount = cell.block?.repetition?.kind === 'count';
    const refused = (problem, text, more) => [
        (0,engine_suspect/* failureAt */.iY)(cell, attribute, [...unknown_count_SUMMARIES, 'Incorrect value type'], {
            rule: unknownCount.name,
            message: `the \`${attribute.name}\` of \`${(0,engine_suspect/* addressOf */.ci)(cell)}\` ${problem}`,
            at: { range: attribute, text },
            ...more,
        }),
    ];
    if (expansion.kind === 'unsuitable') {
        const { given } = expansion;
        const help = REMEDIES.get(given) ?? `turn it into ${isCount ? 'a number' : 'a bool'} with a conditional`;
        const needed = isCount ? 'a whole number, 0 or more' : 'true or false';
        const text = `the plan fails, because this must be ${needed}`;
        return refused(`is ${given === 'null' ? given : `a ${given}`}`, text, { help });
    }
    const mark = (0,eval_cell/* markOn */.r$)(cell);
    if (!mark || (isCount && mark.kind === 'sensitive'))
        return [];
    const text = `${isCount ? 'Terraform' : 'tofu'} refuses this`;
    return refused(`is made from \`${mark.name}\`, which is ${mark.kind}`, text, {
        // OpenTofu 1.11 accepts an ephemeral count.
        severity: isCount ? 'warning' : 'error',
        related: [{ range: mark.range, text: `this is ${mark.kind}, and so is all that is computed from it` }],
        help: mark.kind === 'sensitive'
            ? 'if the answer is no secret, wrap the test in `nonsensitive()`'
            : 'decide it from a value that is not ephemeral',
    });
}
function unknown_count_checkArgument(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || !block || !attribute || block.repetition?.kind === 'for_each')
        return [];
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'unknown')
        return refusal(cell, attribute, expansion);
    const { origin } = expansion.cause;
    const suspect = unknownGuard(cell, origin, unknown_count_SUMMARIES, {
        rule: unknownCount.name,
        message: `the \`${attribute.name}\` of \`${(0,engine_suspect/* addressOf */.ci)(cell)}\` depends on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'must be known during the plan' },
        help: unknown_count_advice(cell, origin),
    });
    return [suspect];
}
function unknown_count_explainPlanError({ summary, detail }, location) {
    if (!location || !unknown_count_SUMMARIES.includes(summary) || !/until apply|apply phase|only after apply/.test(detail))
        return undefined;
    return {
        rule: unknownCount.name,
        message: `the \`${location.attribute?.name ?? 'count'}\` of \`${location.address}\` is not known until apply`,
        at: { range: location.attribute ?? location.range, text: 'must be known during the plan' },
        notes: [firstApplyNote(undefined)],
        help: GENERAL_ADVICE,
    };
}
const unknownCount = {
    name: 'unknown-count',
    summary: 'A count or enabled argument is not known until apply, or has a value that tofu refuses',
    supersedes: { 'flip-flop': asUnknownGuard, 'fallible-lookup': asUnknownGuard },
    checkArgument: unknown_count_checkArgument,
    explainPlanError: unknown_count_explainPlanError,
};

// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
;// CONCATENATED MODULE: ./lib/rules/unknown-input/input-ids.js






// Which of a module's inputs hold the ID of another object. Its name tells, or that of an argument that it is passed
// to, or that it takes the place of an object of the module's own.
const ID_NAME = /(?:^|_)(?:id|arn|self_link)s?$/;
/** Callers know these beforehand: they name the account, or are chosen by whoever makes the object. */
const KNOWN_BEFOREHAND = /(?:^|_)(?:account|billing|bucket|customer|database|dataset|org|organization|project|region|secret|subscription|table|tenant)_ids?$/;
/** Arguments that take an ID under another name, or a document that is full of IDs. */
const ID_ARGUMENT = /^(?:ami|(?:source_)?instance_template|kms_key|(?:vpc_)?security_groups|subnets|policy_(?:documents?|json)|(?:source|override)_policy_documents)$/;
/** The same, where an input of that name could be anything. */
const DOCUMENT_ARGUMENTS = ['policy', 'assume_role_policy'];
function isIdName(name) {
    return (ID_NAME.test(name) && !KNOWN_BEFOREHAND.test(name)) || ID_ARGUMENT.test(name);
}
/** A tag may hold anything, the ID of a new object included. */
function isTagsName(name) {
    return /(?:^|_)tags$/.test(name);
}
/** The same for a collection and for its members. */
function keyOfInput(variable, path) {
    return [variable, ...path.filter((step) => step !== variation/* MEMBER */.ZX)].join('.');
}
/** To what an expression may be, unchanged, within its module. */
const followUnchanged = (0,follow/* follower */.Xw)({
    partsOf(expression) {
        if (expression.kind === 'conditional')
            return [expression.whenTrue, expression.whenFalse];
        if (expression.kind !== 'call')
            return [];
        const { keeps, picks } = (0,functions/* traitsOf */.JC)(expression.name);
        if (picks === 'member')
            return expression.name === 'lookup' ? [] : expression.args.slice(0, 1);
        return keeps === 'value' || keeps === 'members' || picks === 'argument' ? expression.args : [];
    },
    definitionOf(referent) {
        // In a set, the key is the member.
        if (referent.kind === 'key')
            return referent.reference?.scope === 'each' ? referent.collection : undefined;
        return referent.kind === 'local' || referent.kind === 'member' ? referent.definition : undefined;
    },
});
/** As the `cluster_id` of a cluster is, which its maker chooses. */
function isOwnName(block, argument) {
    return block.mode === 'managed' && `${block.type}_id`.endsWith(`_${argument}`);
}
/** What names an object that the module makes itself, unless the caller brings one. */
function namesOptionalObject({ referent, reference }) {
    if (referent?.kind !== 'resource' || referent.block.mode !== 'managed')
        return false;
    const { type, repetition } = referent.block;
    const attribute = (0,semantic_references/* selectedName */.FL)(reference?.steps.at(-1)) ?? '';
    return !!repetition && !(0,providers/* providerOf */.lc)(type)?.isLocal && (isIdName(attribute) || ['name', 'email'].includes(attribute));
}
/** The inputs of a module that are passed on as an ID is, as `keyOfInput` names them. */
function inputsUsedAsIds(node) {
    const ends = node.blocks().flatMap(({ block }) => (0,walk/* allAttributes */.dQ)(block.arguments).flatMap(({ name, value }) => {
        const choices = followUnchanged({ node, block, expression: value });
        const takesId = (isIdName(name) && !isOwnName(block, name)) || DOCUMENT_ARGUMENTS.includes(name);
        return takesId || choices.some(namesOptionalObject) ? choices : [];
    }));
    return new Set(ends.flatMap(({ referent }) => referent?.kind === 'variable'
        ? keyOfInput(referent.name, referent.steps.flatMap((step) => (0,semantic_references/* selectedName */.FL)(step) ?? []))
        : []));
}

// EXTERNAL MODULE: ./lib/scenarios/for-repetitions.js
var for_repetitions = __webpack_require__(2921);
// EXTERNAL MODULE: ./lib/scenarios/routes.js
var routes = __webpack_require__(1225);
// EXTERNAL MODULE: ./lib/scenarios/solutions.js
var solutions = __webpack_require__(1799);
;// CONCATENATED MODULE: ./lib/rules/unknown-input/scenarios.js















const INPUTS = (0,routes/* tracer */.k)(({ reference }, { caller }) => reference?.scope === 'var' && !caller);
function unknownInputs(solver, focus) {
    const { base } = solver;
    let used;
    const isUsedAsId = (key) => (used ??= inputsUsedAsIds(base.rootScope.node)).has(key);
    const isInFocus = ({ node, block: { address, repetition } }) => !!repetition && focus(node, address, repetition.kind);
    const blocks = (0,graph/* graphOf */.cQ)(base.root.tree)
        .all()
        .flatMap((node) => (node.installedBy ? [] : node.blocks().filter(isInFocus)));
    const byInput = new Map();
    return blocks.flatMap((at) => {
        for (const trace of (0,for_repetitions/* traceRepetition */.R)(INPUTS, at)) {
            const input = idInputOf(trace, base.rootScope, isUsedAsId);
            const shared = input && (0,cache/* cached */.PO)(byInput, input.origin.name, () => input);
            const found = shared && !base.budget.exhausted && tryOut(shared, at, trace, solver);
            if (found)
                return [found];
        }
        return [];
    });
}
function idInputOf({ reference, projection }, scope, isUsedAsId) {
    const declaration = reference && scope.module.variables.get(reference.name);
    if (!declaration)
        return undefined;
    const variable = reference.name;
    const whole = (0,variables/* constraintOf */.vY)(declaration).type;
    const read = projection.path.slice(0, projection.path.findLastIndex((step) => step !== variation/* MEMBER */.ZX) + 1);
    for (const path of [read, ...(projection.isWhole ? pathsWithin((0,variation/* typeAt */.SE)(whole, read), read) : [])]) {
        const last = String(path.at(-1) ?? variable);
        const [type, isTags] = [(0,variation/* typeAt */.SE)(whole, path), isTagsName(last)];
        const shape = isTags && type.kind === 'dynamic' ? 'map' : shapeOf(type, last);
        const holdsId = isTags ? shape === 'map' : isIdName(last) || isUsedAsId(keyOfInput(variable, path));
        // A number is an ID only by its own name.
        if (!shape || !holdsId || (type.kind === 'number' && !isIdName(last)))
            continue;
        const name = `var.${variable}${path.map((step) => (step === variation/* MEMBER */.ZX ? '[*]' : `.${step}`)).join('')}`;
        return {
            variable,
            path,
            shape,
            origin: { kind: 'computed', name, range: declaration.header },
            scenarios: new Map(),
        };
    }
    return undefined;
}
/** To the attributes of the objects in a value, at any depth. */
function pathsWithin(type, path) {
    if ('element' in type)
        return pathsWithin(type.element, [...path, variation/* MEMBER */.ZX]);
    const attributes = type.kind === 'object' ? [...type.attributes] : [];
    return attributes.flatMap(([name, part]) => [[...path, name], ...pathsWithin(part, [...path, name])]);
}
function shapeOf(type, name) {
    const isScalar = ({ kind }) => ['string', 'number', 'dynamic'].includes(kind);
    if (type.kind === 'dynamic')
        return name.endsWith('s') ? 'list' : 'one';
    if (!('element' in type))
        return isScalar(type) ? 'one' : undefined;
    if (!isScalar(type.element))
        return undefined;
    return type.kind === 'map' ? 'map' : 'list';
}
/** The unknown value that stops the plan, also behind a switch that we cannot see, such as an unread module's output. */
function causeIn(scope, kind, written) {
    const expression = (0,follow/* throughLocals */.Yi)(scope.module, written);
    const expansion = (0,eval_expansion/* expand */.fT)(kind, scope.evaluate(expression, undefined).value);
    if (expansion.kind !== 'opaque')
        return expansion.kind === 'unknown' ? expansion.cause.origin : undefined;
    const first = (parts, as = kind) => parts.map((part) => causeIn(scope, as, part)).find((origin) => origin);
    const logic = (0,parts/* logicOf */.qk)(expression);
    if (expression.kind !== 'conditional')
        return logic?.isAll ? first(logic.operands) : undefined;
    const { condition, whenTrue, whenFalse } = expression;
    const taken = scope.evaluate(condition, undefined).value;
    return typeof taken === 'boolean'
        ? first([taken ? whenTrue : whenFalse])
        : (first([condition], 'enabled') ?? first([whenTrue, whenFalse]));
}
function settingsFor({ variable, path, origin, shape }, ids, solution) {
    const isOther = (one) => one.variable !== variable || path.some((step, at) => one.path[at] !== step);
    const value = shape === 'list' ? (0,eval_value/* tuple */.PV)(ids) : (ids[0] ?? eval_value/* NULL */.Cq);
    const place = shape === 'map' ? [...path, variation/* MEMBER */.ZX] : path;
    return [...solution.filter(isOther), { variable, path: place, value, text: origin.name, isMadeUp: true }];
}
function tryOut(input, { node, block }, trace, solver) {
    const { origin, variable, shape, scenarios } = input;
    const withIds = (ids, solution) => new scenario/* Scenario */.Nz(solver.base, settingsFor(input, ids, solution));
    const pending = (name) => (0,symbol/* unknown */.L5)(model_type/* STRING */.An, origin, (0,symbol/* named */.KT)(`${origin.name} ${name}`));
    const withNewIds = (names, solution) => (0,cache/* cached */.PO)(scenarios, `${names.length} ${(0,solutions/* identityOf */.cu)(solution)}`, () => withIds(names.map(pending), solution));
    const { repetition } = block;
    const scopeIn = ({ evaluation }) => evaluation.scopesAt(node)[0];
    // Only two IDs leave a set's length open, but a list may stand for one optional ID.
    const choices = shape === 'list' ? [['first', 'second'], ['first']] : [['first']];
    for (const solution of (0,solutions/* both */.WP)(solver.forSite({ node }), () => solver.forConditions(trace.conditions)).slice(0, 2)) {
        const failsWith = (names) => {
            const scope = scopeIn(withNewIds(names, solution));
            return !!scope && !!repetition && causeIn(scope, repetition.kind, repetition.attribute.value) === origin;
        };
        // To be allowed, a scenario must pass the assertions of every module, so that is asked last.
        const names = choices.some(failsWith) && choices.find((some) => withNewIds(some, solution).isAllowed);
        const cell = names && failsWith(names) && scopeIn(withNewIds(names, solution))?.repetition(block);
        if (!cell)
            continue;
        // The module may have a switch already by which a caller gets the same result without the test.
        const switches = trace.conditions.flatMap((condition) => solver.against(condition)).filter((one) => one.length > 0);
        const wanted = switches.length > 0 ? scopeIn(withIds(names, solution))?.instances(block)?.length : undefined;
        const givesTheSame = (other) => {
            const own = solution.filter((one) => (0,solutions/* merged */.Zu)([one], other));
            const switched = scopeIn(withNewIds(names, [...own, ...other]));
            return (wanted !== undefined &&
                switched?.instances(block)?.length === wanted &&
                (wanted > 0 || usesInput(switched, variable)));
        };
        return switches.some(givesTheSame) ? undefined : { cell, origin, isCollection: shape !== 'one' };
    }
    return undefined;
}
/** A switch that turns off all that would use the ID is no way to pass one. */
function usesInput({ evaluation }, variable) {
    const isOfInput = ({ inputs, value }) => (inputs & evaluation.bitOf(variable)) !== 0n && !!(0,eval_value/* firstUnknown */.Ny)(value);
    return evaluation.scopes().some((scope) => [...scope.module.resources.values()].some((block) => scope
        .instances(block)?.[0]
        ?.arguments()
        .some(([, cell]) => isOfInput(cell))));
}

;// CONCATENATED MODULE: ./lib/rules/unknown-input/index.js



function cure({ cell, origin: { name }, isCollection }) {
    const isKeyed = cell.block?.repetition?.kind === 'for_each';
    if (isKeyed && (isCollection || name.includes('[*]')))
        return 'take a map whose keys the caller writes, keep the IDs in its values, and decide nothing from those values';
    if (isCollection)
        return 'take a list, and test only its `length()`, which is known although its members are not';
    return 'decide it with a separate bool input, or wrap the ID in an object such as `object({ id = string })` and test that object for null';
}
function unknown_input_describe(input) {
    const { cell, origin } = input;
    const { attribute } = cell;
    if (!attribute)
        return [];
    return (0,engine_suspect/* suspectAt */.jK)(cell, {
        rule: unknownInput.name,
        severity: 'warning',
        message: `the \`${attribute.name}\` of \`${(0,engine_suspect/* addressOf */.ci)(cell)}\` fails for a caller who passes a new object's ID as \`${origin.name}\``,
        at: { range: attribute, text: 'must be known during the plan' },
        related: [
            ...chainLabels(chainToOrigin(cell, origin)),
            { range: origin.range, text: 'the ID of an object that the same apply creates is not known during the plan' },
        ],
        help: cure(input),
    });
}
/** A published module is its repository's top directory, and may configure a provider as a root does. */
function isForCallers({ deployment, tree, hasState, hasUnusedVarFiles, assignments }) {
    const isApplied = hasState || hasUnusedVarFiles || assignments.length + tree.module.imports.length > 0;
    const mayBePublished = deployment.standing === 'plain' && deployment.root === '.' && tree.module.providers.size > 0;
    return deployment.standing === 'library' || (mayBePublished && !isApplied);
}
function unknown_input_check(context) {
    return isForCallers(context.root) ? unknownInputs(context.solver, context.focus).flatMap(unknown_input_describe) : [];
}
const unknownInput = {
    name: 'unknown-input',
    summary: "A module's input holds an ID, and decides a count or the keys of a for_each",
    whenOld: 'hidden',
    check: unknown_input_check,
};

;// CONCATENATED MODULE: ./lib/rules/index.js





















/** An error of the plan goes to the first rule that explains it. */
const RULES = [
    flipFlop,
    fallibleLookup,
    importExisting,
    destroyRecreate,
    dataLoss,
    failingReplace,
    lostOnReplace,
    needlessReplace,
    perpetualDiff,
    ownershipConflict,
    brokenDependency,
    escapeBlock,
    providerUnknownValue,
    unknownCount,
    forEachType,
    unknownForEach,
    unknownInput,
    splatMisuse,
    emptyIndex,
    syntax_syntax,
    planError,
];
const RULE_NAMES = RULES.map(({ name }) => name);


/***/ }),

/***/ 2921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ traceRepetition),
/* harmony export */   j: () => (/* binding */ toBeRefused)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2820);
/* harmony import */ var _eval_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8182);
/* harmony import */ var _flow_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2535);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5578);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7068);
/* harmony import */ var _flow_follow_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4535);
/* harmony import */ var _projection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3274);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1225);
/* harmony import */ var _solutions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1799);












const MOST_BRANCHES = 32;
/** Values from an apply, and secrets. */
const UNPLANNABLE = (0,_routes_js__WEBPACK_IMPORTED_MODULE_7__/* .tracer */ .k)(({ reference, call, projection }, node) => {
    if (!reference) {
        const { impure, marks } = (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(call ?? '');
        return impure === 'apply' || marks === 'adds';
    }
    if (reference.scope === 'var')
        return (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .declaredMarks */ .FL)(node.module.variables.get(reference.name)) !== 0;
    const block = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_10__/* .blockAt */ .Vb)(node.module, reference.address);
    const member = block && (0,_projection_js__WEBPACK_IMPORTED_MODULE_6__/* .memberOf */ .C5)(block, projection);
    if (!member || block.mode === 'module' || block.arguments.attributes.has(member.name ?? ''))
        return false;
    return block.mode !== 'data' || mayBeDeferred({ node, block });
});
function mayBeDeferred(at) {
    const waitsFor = (value) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .ii)(value).some(({ address }) => at.node.module.resources.get(address)?.mode === 'managed') ||
        UNPLANNABLE.ask({ ...at, expression: value }, _projection_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef).length > 0;
    return ((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTo */ .vs)(at).some(({ block }) => block.dependsOn.length > 0) ||
        (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .allAttributes */ .dQ)(at.block.arguments).some(({ value }) => waitsFor(value)));
}
/** The sources of what decides the instances of a block. */
function traceRepetition(sources, { node, block }) {
    const { kind, attribute } = block.repetition ?? {};
    return attribute ? sources.ask({ node, expression: attribute.value }, kind === 'for_each' ? _projection_js__WEBPACK_IMPORTED_MODULE_6__/* .KEYS */ .Rk : _projection_js__WEBPACK_IMPORTED_MODULE_6__/* .WHOLE */ .Ef) : [];
}
/** The values with which tofu could refuse the value of a `count`, `for_each` or `enabled`. */
function toBeRefused(at, solver) {
    const { node, block } = at;
    const unplannable = traceRepetition(UNPLANNABLE, at).map(({ node: home, reference, conditions }) => {
        const source = reference && (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_10__/* .blockAt */ .Vb)(home.module, reference.address);
        return (0,_solutions_js__WEBPACK_IMPORTED_MODULE_8__/* .both */ .WP)(solver.forSite({ node: home, block: source }).slice(0, 1), () => solver.forConditions(conditions));
    });
    const unusable = block.repetition ? unusableBranches(block.repetition.attribute.value, node) : [];
    return (0,_solutions_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)(...unplannable, ...unusable.map((conditions) => solver.forConditions(conditions)));
}
/** What it takes to reach a branch that is null or a list, or a subtraction from nothing. */
function unusableBranches(written, node) {
    return UNUSABLE.ask({ node, expression: (0,_flow_follow_js__WEBPACK_IMPORTED_MODULE_5__/* .throughLocals */ .Yi)(node.module, written) });
}
const UNUSABLE = new _flow_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ReferenceWalk */ .v({
    cutOff: [],
    answer({ node, expression: value }) {
        const where = (expression, isOn) => ({ expression, isOn, loops: [], node });
        if (value.kind === 'binary' && value.operator === '-')
            return [[where(value.left, false)], [where(value.right, true)]];
        if (value.kind !== 'conditional')
            return isUnusable(value, node.module) ? [[]] : [];
        const behind = (branch, isTaken) => unusableBranches(branch, node).map((rest) => [where(value.condition, isTaken), ...rest]);
        return [...behind(value.whenTrue, true), ...behind(value.whenFalse, false)].slice(0, MOST_BRANCHES);
    },
});
function isUnusable(value, module) {
    if (value.kind === 'literal')
        return value.value === null;
    if (value.kind === 'tuple')
        return value.items.length > 0;
    if (value.kind === 'for')
        return !value.key;
    if (value.kind === 'call')
        return (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(value.name).gives === 'list';
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referenceAt */ .DO)(value);
    const variable = reference?.scope === 'var' && reference.steps.length === 0 && module.variables.get(reference.name);
    return !!variable && (0,_eval_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .constraintOf */ .vY)(variable).type.kind === 'list';
}


/***/ }),

/***/ 3274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Rk: () => (/* binding */ KEYS),
/* harmony export */   XH: () => (/* binding */ beforeSteps),
/* harmony export */   hi: () => (/* binding */ ofPart),
/* harmony export */   iO: () => (/* binding */ keyOfProjection),
/* harmony export */   lb: () => (/* binding */ ofMembers),
/* harmony export */   si: () => (/* binding */ isSamePart)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_traversal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3544);
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1255);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4513);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7068);






const KEYS = { path: [], isWhole: false };
const WHOLE = { path: [], isWhole: true };
function keyOfProjection({ path, isWhole }) {
    const extent = isWhole ? 'whole' : 'keys';
    return path.length === 0 ? extent : `${extent} ${path.join()}`;
}
function isSamePart(a, b) {
    return a.isWhole === b.isWhole && a.path.length === b.path.length && a.path.every((step, at) => step === b.path[at]);
}
function under(steps, { path, isWhole }) {
    return { path: [...steps, ...path], isWhole };
}
/** What a projection of a collection asks of each member. Undefined for nothing. */
function ofMembers(projection, hasNames) {
    const [step, ...path] = projection.path;
    if (step === undefined)
        return projection.isWhole ? projection : undefined;
    return step === _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX || hasNames ? { path, isWhole: projection.isWhole } : projection;
}
/** What a projection of the result of some steps asks of the value that they start from. */
function beforeSteps(steps, projection) {
    const at = steps.findIndex(({ kind }) => kind === 'splat');
    const names = (at < 0 ? steps : steps.slice(0, at)).map((step) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_3__/* .selectedName */ .FL)(step) ?? _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX);
    if (at < 0)
        return names.length > 0 ? under(names, projection) : projection;
    const end = (0,_eval_traversal_js__WEBPACK_IMPORTED_MODULE_1__/* .splatEnd */ .U$)(steps, at);
    const ofEach = ofMembers(beforeSteps(steps.slice(end), projection), false);
    return ofEach ? under([...names, _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX], beforeSteps(steps.slice(at + 1, end), ofEach)) : under(names, KEYS);
}
/** What a projection of an expression asks of one of its parts. Undefined for nothing. */
function ofPart(whole, part, projection) {
    switch (whole.kind) {
        case 'group':
            return projection;
        case 'traversal':
            return part === whole.target ? beforeSteps(whole.steps, projection) : WHOLE;
        case 'conditional':
            return part === whole.condition ? WHOLE : projection;
        case 'tuple':
            return ofMembers(projection, false);
        case 'for':
            return part === whole.value ? ofMembers(projection, !!whole.key) : part === whole.collection ? KEYS : WHOLE;
        case 'call':
            return ofArgument(whole, part, projection);
        case 'binary':
            return [whole.left, whole.right].some((side) => side.kind === 'literal' && side.value === null) ? KEYS : WHOLE;
        default:
            return WHOLE;
    }
}
function ofArgument({ name, args, expandsLast }, argument, projection) {
    const { keeps, picks, measures, comparesMembers, catchesErrors } = (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(name);
    const isFirst = argument === args[0];
    if (measures)
        return KEYS;
    if (name === 'zipmap')
        return isFirst ? WHOLE : projection;
    if (name === 'flatten')
        return under(nestingOf(argument), ofMembers(projection, false) ?? KEYS);
    // These see all of a value: `try` is unknown if any part of it is.
    if (comparesMembers ?? catchesErrors)
        return WHOLE;
    if (keeps === 'value' || keeps === 'members' || picks === 'argument')
        return expandsLast && argument === args.at(-1) ? under([_eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX], projection) : projection;
    if (picks !== 'member' || argument === args[1])
        return WHOLE;
    return isFirst ? under([(name === 'lookup' && (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_4__/* .literalString */ .dc)(args[1])) || _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX], projection) : projection;
}
/** From a written list of lists to its innermost members. */
function nestingOf(written) {
    const list = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .ungroup */ .bz)(written);
    if (list.kind === 'conditional')
        return nestingOf(list.whenTrue);
    const member = list.kind === 'for' ? list.value : list.kind === 'tuple' ? list.items[0] : undefined;
    const inner = member && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .ungroup */ .bz)(member);
    const isList = inner && (inner.kind === 'tuple' || inner.kind === 'conditional' || (inner.kind === 'for' && !inner.key));
    return isList ? [_eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX, ...nestingOf(inner)] : [_eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX];
}
/** The attribute or output that a projection of a block asks for, or without a name all of them. Undefined for none. */
function memberOf({ repetition }, { path, isWhole }) {
    const isRepeated = repetition && repetition.kind !== 'enabled';
    const [name, ...rest] = isRepeated || path[0] === _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX ? path.slice(1) : path;
    if (name === undefined && !isWhole)
        return undefined;
    return { name: name === _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX ? undefined : name, projection: { path: rest, isWhole } };
}


/***/ }),

/***/ 1225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ placed),
/* harmony export */   k: () => (/* binding */ tracer)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8182);
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1255);
/* harmony import */ var _flow_parts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3214);
/* harmony import */ var _flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6048);
/* harmony import */ var _flow_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2535);
/* harmony import */ var _projection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3274);







const MOST_ROUTES = 64;
const MOST_TO_ONE_SOURCE = 2;
const MOST_TRACES = 16;
const ROUTES = new _flow_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ReferenceWalk */ .v({
    isPerModule: true,
    cutOff: [],
    keyOf: _projection_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfProjection */ .iO,
    answer: (term, projection) => fewOf(routesIn(term, projection)),
});
function fewOf(routes) {
    if (routes.length <= MOST_TO_ONE_SOURCE)
        return routes;
    const kept = [];
    for (const route of routes) {
        const alike = kept.filter((other) => haveOneSource(route, other));
        if (alike.length < MOST_TO_ONE_SOURCE && kept.push(route) === MOST_ROUTES)
            break;
    }
    return kept;
}
function haveOneSource(a, b) {
    return a.reference?.address === b.reference?.address && a.call === b.call && (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .isSamePart */ .si)(a.projection, b.projection);
}
function routesIn(term, projection) {
    const { expression, node, block } = term;
    if (expression.kind === 'literal')
        return [];
    const referent = (0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .referentOf */ .F7)(term);
    const own = referent ? behind(referent, projection) : [];
    // Most expressions are references without a key of their own.
    if (referent && !(expression.kind === 'traversal' && expression.steps.some(({ kind }) => kind === 'index')))
        return own;
    const routes = [...own];
    if (expression.kind === 'call') {
        const { impure, readsFiles, marks } = (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(expression.name);
        if (impure ?? readsFiles ?? marks === 'adds')
            routes.push({ call: expression.name, projection, conditions: [] });
    }
    if (expression.kind === 'object') {
        const [[name = _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX], wanted] = [projection.path, (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .ofMembers */ .lb)(projection, true)];
        return expression.items.flatMap(({ key, value }) => {
            const isPicked = wanted && (name === _eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .MEMBER */ .ZX || key.kind !== 'literal' || key.value === name);
            return [...routesIn((0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(term, key), _projection_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE */ .Ef), ...(isPicked ? routesIn((0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(term, value), wanted) : [])];
        });
    }
    for (const { expression: part, loops, conditions } of (0,_flow_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .guardedParts */ .V3)(expression, term.loops)) {
        const isHead = expression.kind === 'traversal' && part === expression.target && part.kind === 'name';
        const wanted = isHead ? undefined : (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .ofPart */ .hi)(expression, part, projection);
        for (const route of wanted ? routesIn({ node, block, loops, expression: part }, wanted) : [])
            routes.push(conditions.length > 0 ? { ...route, conditions: [...conditions, ...route.conditions] } : route);
    }
    return routes;
}
function behind(referent, projection) {
    const { kind, reference, definition, steps } = referent;
    if (kind === 'key')
        return reference?.scope === 'count' ? [] : ROUTES.ask(referent.collection, _projection_js__WEBPACK_IMPORTED_MODULE_5__/* .KEYS */ .Rk);
    if (definition && (kind === 'local' || kind === 'member'))
        return ROUTES.ask(definition, (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .beforeSteps */ .XH)(steps, projection));
    return [{ reference, projection: (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .beforeSteps */ .XH)(reference?.steps ?? [], projection), conditions: [] }];
}
/**
 * Finds the sources of one kind that a value may come from. It evaluates nothing, so environments share its work. Any
 * other route goes on into the caller's argument, the module's output, or the resource's argument.
 */
function tracer(isSource) {
    function answer(term, projection, walk) {
        const { node } = term;
        const traces = [];
        for (const route of ROUTES.ask(term, projection)) {
            const found = isSource(route, node) ? [{ ...route, node, conditions: [] }] : beyond(route, node, walk);
            const own = found.length > 0 ? route.conditions.map((condition) => placed(condition, term)) : [];
            for (const trace of found)
                traces.push(own.length > 0 ? { ...trace, conditions: [...own, ...trace.conditions] } : trace);
            if (traces.length >= MOST_TRACES)
                break;
        }
        return traces;
    }
    return new _flow_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ReferenceWalk */ .v({ answer, cutOff: [], keyOf: _projection_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfProjection */ .iO });
}
function placed({ expression, isOn, loops, isAmount }, { node, block }) {
    return { expression, isOn, loops, isAmount, node, block };
}
function beyond({ reference, projection }, node, walk) {
    // Most routes end at a root's variable.
    if (!reference || (reference.scope === 'var' && !node.caller))
        return [];
    const referent = (0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolve */ .hd)({ node }, reference);
    if (referent?.kind === 'variable') {
        const { declaration, definition } = referent;
        if (!definition || definition.expression.kind === 'literal')
            return [];
        // The keys of a set are its members.
        const isSet = !projection.isWhole && declaration && (0,_eval_variation_js__WEBPACK_IMPORTED_MODULE_2__/* .typeAt */ .SE)((0,_eval_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .constraintOf */ .vY)(declaration).type, projection.path).kind === 'set';
        return walk.ask(definition, isSet ? { ...projection, isWhole: true } : projection);
    }
    const member = referent && 'block' in referent && (0,_projection_js__WEBPACK_IMPORTED_MODULE_5__/* .memberOf */ .C5)(referent.block, projection);
    if (!member)
        return [];
    if (referent.kind === 'module')
        return referent.child
            ? (0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .outputsOf */ .Yz)(referent.child, member.name).flatMap((one) => walk.ask(one, member.projection))
            : [];
    const expression = referent.block.arguments.attributes.get(member.name ?? '')?.value;
    return expression ? walk.ask({ node, block: referent.block, expression }, member.projection) : [];
}


/***/ }),

/***/ 1433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ Scenario),
/* harmony export */   XH: () => (/* binding */ witnessOf),
/* harmony export */   s: () => (/* binding */ assumedOnTheWay)
/* harmony export */ });
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1255);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9684);



/** A deployment with some values changed. */
class Scenario {
    /** The deployment as it is. */
    base;
    evaluation;
    settings;
    allowed;
    /** `assumed` blocks get one instance where their instances are not decided. */
    constructor(base, settings, assumed = []) {
        this.base = base;
        this.settings = settings;
        this.evaluation = base.varying((0,_eval_variation_js__WEBPACK_IMPORTED_MODULE_0__/* .variationOf */ .rI)(settings, assumed));
    }
    /** Whether the configuration accepts its values. */
    get isAllowed() {
        return (this.allowed ??= (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .passesOwnValidation */ .b)(this.evaluation, this.settings) && (0,_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .passesAssertions */ .p)(this.evaluation));
    }
}
/** The addresses of the blocks, from the root's call down to `block`, whose instances are only assumed. */
function assumedOnTheWay(scope, block) {
    const outer = scope.caller ? assumedOnTheWay(scope.caller.scope, scope.caller.block) : [];
    const isAssumed = block && scope.expansion(block).kind === 'opaque';
    return isAssumed ? [...outer, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .inModule */ .ge)(scope.configAddress, block.address)] : outer;
}
/** What a finding needs, to follow "with". */
function witnessOf(settings, assumed) {
    return [...settings.map(({ text }) => text), ...assumed.slice(-1).map((address) => `an instance of ${address}`)].join(' and ');
}


/***/ }),

/***/ 1799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   L6: () => (/* binding */ SATISFIED),
/* harmony export */   WP: () => (/* binding */ both),
/* harmony export */   Yq: () => (/* binding */ UNSOLVABLE),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   gP: () => (/* binding */ either)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);

const UNSOLVABLE = [];
const SATISFIED = [[]];
/** A team is unlikely to make more changes than this at once. */
const MOST_SETTINGS = 4;
const MOST_SOLUTIONS = 8;
function isWithin(inner, outer) {
    return inner.variable === outer.variable && outer.path.every((step, at) => inner.path[at] === step);
}
/** Undefined where they contradict each other. An example gives way to a value that is asked for by name. */
function merged(first, second) {
    let settings = first;
    for (const added of second) {
        const rivals = settings.filter((other) => isWithin(other, added) || isWithin(added, other));
        const isSame = (other) => other.path.length === added.path.length && (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .Rj)(other.value) === (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .Rj)(added.value);
        if (rivals.some((other) => isSame(other) || (added.isMadeUp && isWithin(other, added))))
            continue;
        if (!rivals.every((other) => other.isMadeUp && isWithin(added, other)))
            return undefined;
        settings = [...settings.filter((other) => !rivals.includes(other)), added];
    }
    return settings;
}
function identityOf(solution) {
    return solution
        .map(({ text }) => text)
        .sort()
        .join();
}
/** All the different solutions among these. */
function anyOf(...lists) {
    const solutions = lists.flat();
    if (solutions.length <= 1)
        return solutions;
    const distinct = new Map(solutions.map((solution) => [identityOf(solution), solution]));
    return [...distinct.values()].sort((a, b) => a.length - b.length).slice(0, MOST_SOLUTIONS);
}
/** Any of these will do, so where one needs no change, none is made. */
function either(...lists) {
    const solutions = anyOf(...lists);
    return solutions[0]?.length === 0 ? SATISFIED : solutions;
}
/** `others` is not worked out where `solutions` is empty. */
function both(solutions, others) {
    const more = solutions.length > 0 ? others() : UNSOLVABLE;
    if (solutions === SATISFIED || more === SATISFIED)
        return solutions === SATISFIED ? more : solutions;
    const joined = solutions.flatMap((solution) => more.map((other) => merged(solution, other)));
    return anyOf(joined.filter((solution) => solution !== undefined && solution.length <= MOST_SETTINGS));
}
function allOf(items, solve) {
    return items.reduce((solutions, item) => both(solutions, () => solve(item)), SATISFIED);
}


/***/ })

};
