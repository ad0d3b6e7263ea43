export const id = 813;
export const ids = [813];
export const modules = {

/***/ 5080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ withoutLastKey),
/* harmony export */   MI: () => (/* binding */ declarationOf),
/* harmony export */   QP: () => (/* binding */ typeOf)
/* harmony export */ });
/* harmony import */ var _eval_block_instance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9823);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);


/**
 * The resource block at an address from a plan, in its module. Where the source does not decide a call's instances,
 * one without a key stands in. Undefined in a module that could not be read.
 */
function declarationOf(root, address) {
    const within = (scope, block) => scope.instances(block)?.find((instance) => address.startsWith(`${instance.address}.`)) ?? scope.standIn(block);
    const names = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutKeys */ .Pe)(address).split('.');
    let scope = root;
    for (let at = 1; scope && at < names.length - 2; at += 2) {
        const call = scope.module.calls.get(names[at] ?? '');
        scope = call && within(scope, call).child;
    }
    const block = scope?.module.resources.get(names.slice(-2).join('.'));
    return scope && block && { scope, block };
}
/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
function withoutLastKey(instance) {
    return instance.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, '');
}
function typeOf(instance) {
    return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutKeys */ .Pe)(instance).split('.').at(-2) ?? '';
}


/***/ }),

/***/ 1557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ createsIn),
/* harmony export */   w: () => (/* binding */ onlyGoesAlong)
/* harmony export */ });
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9969);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5080);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1352);





/**
 * A setting or a link that matters only where the object that it belongs to is imported: creating it again destroys
 * nothing, or its import succeeds whether or not anybody has set it.
 */
function onlyGoesAlong({ type, isSetting, alwaysImports }) {
    return !!alwaysImports || (!!isSetting && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .overwritesOf */ .WZ)(type) === undefined);
}
/** Decided without the plan's values, which are slow to get. */
function createsIn({ rootScope }, plan, findings, statuses) {
    const explained = findings.flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
    const types = new Set(plan.changes.flatMap(({ type, action }) => (action === 'create' ? type : [])));
    const revealed = new Set([...types].flatMap((type) => Object.values((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceType */ .Vm)(type).reveals ?? {})));
    const creates = plan.changes.flatMap(({ address: instance, type, action }, serial) => {
        const address = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutKeys */ .Pe)(instance);
        if (action !== 'create' || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type)?.isLocal)
            return [];
        if (explained.some((other) => `${address}.`.startsWith(`${other}.`)))
            return [];
        const [row, declared] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type), (0,_addresses_js__WEBPACK_IMPORTED_MODULE_2__/* .declarationOf */ .MI)(rootScope, instance)];
        // Another publisher's provider may use the same type names for anything.
        const isListed = row && declared && (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP)(declared.scope, declared.block);
        const reason = isListed && !revealed.has(type) ? whyUnfindable(row, declared.block.arguments) : undefined;
        if (isListed && !reason)
            return [{ ...declared, instance, address, row, serial }];
        if (!row || !onlyGoesAlong(row))
            statuses.doubt(instance, reason ?? (declared ? 'unlisted' : 'unreadable'));
        return [];
    });
    return creates.every(({ row }) => onlyGoesAlong(row)) ? [] : creates;
}
/** Even if every argument that is written has a value. */
function whyUnfindable(row, body) {
    if (!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .needsLookup */ .Qh)(row))
        return undefined;
    const searches = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(row.type) ?? [], (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .singleSearchOf */ .sj)(row.type) ?? []].flat();
    if (searches.length === 0)
        return 'no-lookup';
    const { argument = '', name = '' } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(row.type)?.tags ?? {};
    const anything = '"x"';
    const subject = {
        argument: (path) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentAt */ .tj)(body, path.split('.')) && anything,
        tags: new Map(body.attributes.has(argument) ? [[name, anything]] : []),
        declare: () => 'data.x.x',
    };
    return searches.map((search) => search(subject)).some((search) => search && !search.weak) ? undefined : 'nameless';
}


/***/ }),

/***/ 1984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Probes),
  X: () => (/* binding */ liveObjectOf)
});

// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/imports/place.js
var imports_place = __webpack_require__(2653);
// EXTERNAL MODULE: ./lib/fixes/imports/writer.js
var imports_writer = __webpack_require__(1587);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
;// CONCATENATED MODULE: ./lib/engine/probes/questions.js



function subjectOf({ argument, place, label, writer }) {
    const declare = (type, name, body) => writer.helper(type, body, place, () => `${label}_${name}`);
    return { argument, tags: new Map(), declare };
}
/** For a type whose import ID is made of its arguments. */
const byId = (asking) => {
    const { row } = asking.create;
    const known = (0,providers/* importIdText */.mR)(row, subjectOf(asking));
    const by = known?.arguments.find((name) => /(^|\.)name$/.test(name)) ?? known?.arguments.at(-1) ?? '';
    return known && { way: 'id', id: (0,imports_place/* idIn */.DG)(row.type, asking.place, known.id), by: by.split('.'), isConclusive: true };
};
/** Takes the ID from the live object that points to it, as an alias does to its key. */
function byReference(pointer) {
    return ({ create, follow, place }) => {
        const live = follow(pointer);
        if (typeof live === 'string')
            return undefined;
        const id = `try(coalesce(${live.text}), "none")`;
        const found = `can(coalesce(${live.text}))`;
        return { way: 'reference', id: (0,imports_place/* idIn */.DG)(create.row.type, place, id), found, by: [], isConclusive: false };
    };
}
/** For a type whose ID the cloud assigns. */
function bySearch(type) {
    const searches = [
        ['list', (0,providers/* identityOf */.cu)(type)],
        ['read', (0,providers/* singleSearchOf */.sj)(type)],
    ];
    return searches.map(([way, identity]) => (asking) => {
        const search = identity && strongSearch(type, identity, subjectOf(asking));
        return search && { way, absent: search.absent, ...questionOf(search, asking) };
    });
}
function strongSearch(type, identity, subject) {
    const untagged = identity(subject);
    if (untagged && !untagged.weak)
        return untagged;
    const { argument, name: key } = (0,providers/* providerOf */.lc)(type)?.tags ?? {};
    const name = key && subject.argument(`${argument}.${key}`);
    // What is too weak alone, such as a network's address range, still tells namesakes apart.
    const tagged = name ? identity({ ...subject, tags: new Map([[key, name]]), sharesTags: true }) : undefined;
    return tagged?.weak ? undefined : tagged;
}
function questionOf(search, { create, place, label, writer }) {
    const { match } = search;
    const lookup = writer.helper(search.lookup, search.body, place, () => label);
    const { found, id } = (0,imports_writer/* readMatch */.iV)(match, lookup);
    const ids = match.kind === 'ids' ? match.ids(lookup) : undefined;
    return {
        // One of several matches is proof enough, but it is not imported by a fix.
        id: (0,imports_place/* idIn */.DG)(create.row.type, place, ids ? `try(sort(${ids})[0], "none")` : id),
        found,
        several: ids && `length(${ids}) > 1`,
        by: search.by.split('.'),
        search: id,
        isConclusive: !search.caveat,
    };
}

// EXTERNAL MODULE: ./lib/engine/probes/references.js
var references = __webpack_require__(8040);
// EXTERNAL MODULE: ./lib/engine/probes/values.js
var probes_values = __webpack_require__(1352);
;// CONCATENATED MODULE: ./lib/engine/probes/probes.js











/** The local value that holds the live object of a create. A data source that reads it is not put off until apply. */
function liveObjectOf({ serial }) {
    return `tofu_converge_live_${serial}`;
}
/** The probes of all of a plan's creates. Each create comes after those that its probes need. */
class Probes {
    writer = new imports_writer/* ImportWriter */.jq();
    /** The best first, or why there is none. Empty for a resource that asks to overwrite what is there. */
    byCreate = new Map();
    #creates;
    #values;
    #prefix;
    #started = new Set();
    /** By instance: the arguments of other creates that hold its ID, where its type has no name to go by. */
    #referrers = new Map();
    /** `prefix` starts the names of the blocks. */
    constructor(creates, values, prefix = 'tofu_converge_probe') {
        this.#prefix = prefix;
        this.#creates = new Map(creates.map((create) => [create.instance, create]));
        this.#values = values;
        for (const create of creates) {
            for (const [argument, type] of Object.entries((0,providers/* resourceType */.Vm)(create.row.type).reveals ?? {})) {
                const { instance = '' } = (0,references/* compositionOf */.k)(create, [argument]).whole ?? {};
                if (this.#creates.get(instance)?.row.type !== type)
                    continue;
                this.#referrers.set(instance, [...(this.#referrers.get(instance) ?? []), { create, argument }]);
            }
        }
        for (const create of creates)
            this.#of(create);
        this.#dropShared();
    }
    #of(create) {
        if (!this.#started.has(create)) {
            this.#started.add(create);
            this.byCreate.set(create, this.#build(create));
        }
        return this.byCreate.get(create) ?? 'parent';
    }
    #canBeRead(create) {
        const probes = this.#of(create);
        return typeof probes !== 'string' && probes[0]?.place !== undefined;
    }
    #build(create) {
        const { row, instance, serial } = create;
        const planned = this.#values.get(instance);
        if (!planned)
            return 'no-values';
        if (row.overwriteArgument && (0,plan_values/* valueAt */.fK)(planned.after, [row.overwriteArgument]) === true)
            return [];
        const referrers = (this.#referrers.get(instance) ?? []).filter((one) => this.#canBeRead(one.create));
        const ways = [
            ...referrers.map((one) => byReference({ instance: one.create.instance, attribute: one.argument })),
            ...((0,providers/* needsLookup */.Qh)(row) ? bySearch(row.type) : [byId]),
        ];
        const probes = ways.map((ask, at) => this.#probe(create, planned, `${this.#prefix}_${serial}_${at}`, ask));
        const usable = probes.filter((probe) => typeof probe !== 'string');
        // A second search would repeat the first, unless that one can miss the object.
        const last = usable.findIndex(({ isConclusive }) => isConclusive);
        if (usable.length > 0)
            return last === -1 ? usable : usable.slice(0, last + 1);
        return probes.filter((probe) => typeof probe === 'string').find((reason) => reason !== 'nameless') ?? 'nameless';
    }
    #probe(create, planned, label, ask) {
        const { scope, block, row } = create;
        const needs = new Set();
        const follow = ({ instance, attribute }) => {
            const parent = this.#creates.get(instance);
            if (!parent)
                return this.#plannedText(instance, [attribute]);
            if (!this.#canBeRead(parent))
                return 'parent';
            needs.add(parent);
            return { text: `local.${liveObjectOf(parent)}.${attribute}` };
        };
        const values = new probes_values/* PlannedArguments */.vm(create, planned, follow);
        const argument = (name) => values.read(name.split('.'));
        const provider = (0,advice/* unlessRefused */.J0)(() => (0,imports_place/* providerInRoot */.pT)({ node: (0,modules/* nodeOf */.E7)(scope), block }));
        const regionArgument = (0,providers/* providerOf */.lc)(row.type)?.regionArgument ?? '';
        const region = (block.arguments.attributes.has(regionArgument) && argument(regionArgument)) || undefined;
        const place = { provider: String(provider), region };
        const question = ask({ create, argument, place, label, writer: this.writer, follow });
        // A search that had to leave an argument out would match more than the resource's own object.
        if (values.obstacle)
            return values.obstacle;
        if (!question)
            return 'nameless';
        const isInRoot = !(provider instanceof advice/* Refusal */.P_ || block.providerKey);
        if (!isInRoot && !isSelfContained(create, question))
            return 'provider';
        const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === (0,providers/* providerOf */.lc)(row.type)?.tags?.argument;
        const asked = { create, planned, label, needs: [...needs], owners: [...values.owners], mayRepeat };
        return { ...question, ...asked, place: isInRoot ? place : undefined };
    }
    #plannedText(instance, path) {
        const planned = this.#values.get(instance);
        const text = planned && !(0,plan_values/* isSensitiveAt */.Sd)(planned, path) ? (0,probes_values/* textOf */.b6)((0,plan_values/* valueAt */.fK)(planned.after, path)) : undefined;
        return text ? { text } : 'unknown';
    }
    /** Instances that one search would find alike cannot be told apart. */
    #dropShared() {
        const bySearchText = new Map();
        for (const [create, probes] of this.byCreate) {
            const { search } = (typeof probes === 'string' ? undefined : probes[0]) ?? {};
            if (search)
                bySearchText.set(search, [...(bySearchText.get(search) ?? []), create]);
        }
        for (const creates of bySearchText.values())
            if (creates.length > 1)
                for (const create of creates)
                    this.byCreate.set(create, 'shared');
    }
}
/** An import into the resource itself needs no provider, but it can have no lookup, nor a second import beside it. */
function isSelfContained({ scope, address }, { id }) {
    return (0,hcl_text/* plainString */.Sx)(id) !== undefined && (0,addresses/* importsTo */.Ql)(scope.evaluation.rootScope.module, address).length === 0;
}


/***/ }),

/***/ 9813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suggestImports: () => (/* binding */ suggestImports)
/* harmony export */ });
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5983);
/* harmony import */ var _fixes_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4326);
/* harmony import */ var _creates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1557);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6319);
/* harmony import */ var _probes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1984);





const NO_LOOKUP = 'an import by ID fails the plan wherever the object is absent, so first check that it exists';
/** Import blocks for what a plan that we were given creates, one for each resource. Nothing shows that they exist. */
function suggestImports(evaluation, plan, findings, statuses) {
    const creates = (0,_creates_js__WEBPACK_IMPORTED_MODULE_2__/* .createsIn */ .v)(evaluation, plan, findings, statuses).filter(({ row }) => !(0,_creates_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyGoesAlong */ .w)(row));
    const { byCreate, writer } = new _probes_js__WEBPACK_IMPORTED_MODULE_4__/* .Probes */ .Q(creates, plan.values?.changes ?? new Map(), 'existing');
    const byAddress = new Map();
    for (const [{ instance, address }, probes] of byCreate) {
        if (probes.length > 0)
            statuses.doubt(instance, typeof probes === 'string' ? probes : 'not-searched');
        const [probe] = typeof probes === 'string' ? [] : probes.filter(({ way }) => way !== 'reference');
        if (probe)
            byAddress.set(address, [...(byAddress.get(address) ?? []), probe]);
    }
    const objects = [...byAddress.values()].flat().map(({ create }) => ({ instance: create.instance }));
    const fixes = (0,_fix_js__WEBPACK_IMPORTED_MODULE_3__/* .importFixes */ .Vb)({ root: evaluation.root, objects, isUnchecked: true }, { emptyState: plan.emptyState, ambiguous: [] });
    return [...byAddress].flatMap(([address, probes]) => {
        const [fix, create] = [fixes.get(address), probes[0]?.create];
        if (!fix || !create)
            return [];
        if (fix.edits.length > 0)
            return { create, fix };
        // The ID of an object inside another is known only once that one is imported.
        const blocks = probes
            .filter(({ needs }) => needs.length === 0)
            .map(({ create: { instance: to }, id }) => ({ type: 'import', attributes: { to, id } }));
        const snippet = (0,_fixes_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBlocks */ .m)(writer.withDeclarations(blocks));
        return snippet ? { create, fix: (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withdrawn */ .VJ)({ title: 'import it if it exists', snippet }, NO_LOOKUP) } : [];
    });
}


/***/ })

};
