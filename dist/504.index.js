export const id = 504;
export const ids = [504];
export const modules = {

/***/ 70024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ createsIn),
/* harmony export */   w: () => (/* binding */ onlyGoesAlong)
/* harmony export */ });
/* harmony import */ var _eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53413);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9969);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55617);





/**
 * A setting or a link that matters only where the object that it belongs to is imported: creating it again destroys
 * nothing, or its import succeeds whether or not anybody has set it.
 */
function onlyGoesAlong({ type, isSetting, alwaysImports }) {
    return !!alwaysImports || (!!isSetting && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .overwritesOf */ .WZ)(type) === undefined);
}
/** Decided without the plan's values, which are slow to get. */
function createsIn({ evaluation, plan, findings, statuses }) {
    const explained = findings.flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
    const types = new Set(plan.changes.flatMap(({ type, action }) => (action === 'create' ? type : [])));
    const attributes = [...types].flatMap((type) => Object.values((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceType */ .Vm)(type).attributes ?? {}));
    const revealed = new Set(attributes.map(({ holdsIdOf }) => holdsIdOf));
    const creates = plan.changes.flatMap(({ address: instance, type, action }, serial) => {
        const address = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutKeys */ .Pe)(instance);
        if (action !== 'create' || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(type)?.isLocal)
            return [];
        if (explained.some((other) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(address, other)))
            return [];
        const [row, found] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importIdOf */ .IB)(type), (0,_eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__/* .instanceAt */ .Vz)(evaluation, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAddress */ .or)(instance))];
        const doubt = (reason) => {
            if (!row || !onlyGoesAlong(row))
                statuses.push({ instance, status: 'unknown', reason });
            return [];
        };
        if (!found || found.block.mode === 'module')
            return doubt('unreadable');
        const { scope, block } = found;
        // Another publisher's provider may use the same type names for anything.
        if (!row || !(0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaOf */ .pP)(scope, block))
            return doubt('unlisted');
        const reason = !revealed.has(type) && whyUnfindable(row, block.arguments);
        const declared = found.address === instance && scope.instances(block) ? found : undefined;
        return reason ? doubt(reason) : [{ scope, block, instance, address, declared, row, serial }];
    });
    return creates.every(({ row }) => onlyGoesAlong(row)) ? [] : creates;
}
/** Even if every argument that is written has a value. */
function whyUnfindable(row, body) {
    if (!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .needsLookup */ .Qh)(row))
        return undefined;
    const searches = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(row.type) ?? [], (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .singleSearchOf */ .sj)(row.type) ?? []].flat();
    if (searches.length === 0)
        return 'no-lookup';
    const { argument = '', name = '' } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(row.type)?.tags ?? {};
    const anything = '"x"';
    const subject = {
        argument: (path) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .argumentAt */ .tj)(body, path.split('.')) && anything,
        tags: new Map(body.attributes.has(argument) ? [[name, anything]] : []),
        declare: () => 'data.x.x',
    };
    return searches.map((search) => search(subject)).some((search) => search && !search.weak) ? undefined : 'nameless';
}


/***/ }),

/***/ 95114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Probes),
  X: () => (/* binding */ liveObjectOf)
});

// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(35983);
// EXTERNAL MODULE: ./lib/fixes/imports/place.js
var imports_place = __webpack_require__(72653);
// EXTERNAL MODULE: ./lib/fixes/imports/writer.js
var imports_writer = __webpack_require__(31587);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(26940);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(52586);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(24873);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(55617);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(75844);
;// CONCATENATED MODULE: ./lib/rules/import-existing/questions.js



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

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(70348);
// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(52820);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(88776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(82351);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(35578);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(29795);
;// CONCATENATED MODULE: ./lib/rules/import-existing/values.js








const SYMBOL = new RegExp(`(${symbol/* SYMBOL_OPEN */.ES}[^${symbol/* SYMBOL_CLOSE */.ow}]*${symbol/* SYMBOL_CLOSE */.ow})`);
/** What a reference to a resource yields, by each value's text or symbol. */
const attributesOf = (0,cache/* oncePer */.Pu)((cell) => {
    const { scope, block, value } = cell;
    const attributes = new Map();
    for (const { address: instance, key } of (block && scope.instances(block)) ?? []) {
        const object = partOf(value, key === undefined ? [] : [key]);
        for (const [attribute, part] of object !== undefined && (0,eval_value/* isMapping */.pi)(object) ? object.entries : []) {
            const text = (0,symbol/* symbolicText */.SF)(part);
            if (text)
                attributes.set(text, { instance, attribute });
        }
    }
    return attributes;
});
function partOf(value, [step, ...rest]) {
    if (value === undefined || step === undefined)
        return value;
    if ((0,eval_value/* isMapping */.pi)(value))
        return partOf(value.entries.get(String(step)), rest);
    if (!(0,eval_value/* isSequence */.wZ)(value))
        return undefined;
    return typeof step === 'number' ? partOf(value.items[step], rest) : partOf(value.items[0], [step, ...rest]);
}
/** Follows an argument, through local values and modules, to the attributes of other resources that it is made of. */
function compositionOf({ declared }, [name, ...rest]) {
    const cell = declared?.argument(String(name));
    const value = cell && partOf(cell.value, rest);
    const text = (0,symbol/* symbolicText */.SF)(value);
    if (!cell || !text || (0,marks/* isSensitive */.tV)(cell))
        return { isNull: value !== undefined && (0,eval_value/* isNull */.kZ)(value) };
    const isResource = (one) => one.kind === 'attribute' && one.block?.mode === 'managed';
    const reads = (0,eval_cell/* reachableFrom */.im)(cell, (one) => !isResource(one)).flatMap((one) => one.reads.map((read) => read.cell));
    const resources = reads.filter(isResource);
    const attributeFor = (wanted) => resources.map((one) => attributesOf(one).get(wanted)).find(Boolean);
    const whole = attributeFor(text);
    if (whole && SYMBOL.test(text))
        return { whole, parts: [whole] };
    const pieces = text.split(SYMBOL).filter(Boolean);
    const parts = pieces.flatMap((piece) => (SYMBOL.test(piece) ? (attributeFor(piece) ?? []) : piece));
    return { whole, parts: parts.length === pieces.length ? parts : undefined };
}
/** As a part of an import ID or of a search. Undefined for a value that is not set. */
function textOf(value) {
    if ((0,plan_values/* isJsonList */.P8)(value))
        return value.length > 0 ? `[${value.flatMap((item) => textOf(item) ?? []).join(', ')}]` : undefined;
    if (value === undefined || value === '' || typeof value === 'object')
        return undefined;
    return typeof value === 'boolean' ? String(value) : (0,hcl_text/* quoted */.TL)(String(value));
}
/** A planned argument as HCL text, with the instance that it refers to, or why it cannot be used. No text: it is not set. */
function plannedArgument(create, values, path, follow) {
    const { arguments: body } = create.block;
    const isUnknown = (0,plan_values/* hasUnknownAt */.sW)(values, path);
    const known = isUnknown ? undefined : textOf((0,plan_values/* valueAt */.fK)(values.after, path));
    const isWritten = (0,walk/* argumentAt */.tj)(body, path) ?? body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
    // An argument that is left out is unknown too, where the provider would choose its value.
    if (isUnknown ? !isWritten : known === undefined)
        return {};
    if ((0,plan_values/* isSensitiveAt */.Sd)(values, path))
        return 'sensitive';
    const { whole, parts = [], isNull } = compositionOf(create, path);
    if (!isUnknown || isNull)
        return { text: known, owner: whole?.instance };
    const texts = [];
    for (const part of parts) {
        const followed = typeof part === 'string' ? { text: (0,hcl_text/* quoted */.TL)(part) } : follow(part);
        if (typeof followed === 'string')
            return followed;
        texts.push(followed.text);
    }
    return texts.length > 0 ? { text: (0,hcl_text/* joinedText */.tZ)(...texts), owner: whole?.instance } : 'unknown';
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/probes.js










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
            for (const argument of (0,providers/* attributesWith */.OI)(create.row.type, 'holdsIdOf')) {
                const { instance = '' } = compositionOf(create, [argument]).whole ?? {};
                if (this.#creates.get(instance)?.row.type !== (0,providers/* attributeFacts */.er)(create.row.type, argument).holdsIdOf)
                    continue;
                (0,group/* append */.BC)(this.#referrers, instance, { create, argument });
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
        if ((0,providers/* attributesWith */.OI)(row.type, 'allowsTakeover').some((name) => (0,plan_values/* valueAt */.fK)(planned.after, [name]) === true))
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
        const [obstacles, owners] = [[], []];
        const argument = (name) => {
            const read = plannedArgument(create, planned, name.split('.'), follow);
            if (typeof read === 'string')
                obstacles.push(read);
            else if (read.owner)
                owners.push(read.owner);
            return typeof read === 'string' ? null : read.text;
        };
        const provider = (0,advice/* unlessRefused */.J0)(() => (0,imports_place/* providerInRoot */.pT)({ node: scope.node, block }));
        const regionArgument = (0,providers/* providerOf */.lc)(row.type)?.regionArgument ?? '';
        const region = (block.arguments.attributes.has(regionArgument) && argument(regionArgument)) || undefined;
        const place = { provider: String(provider), region };
        const question = ask({ create, argument, place, label, writer: this.writer, follow });
        // A search that had to leave an argument out would match more than the resource's own object.
        if (obstacles[0])
            return obstacles[0];
        if (!question)
            return 'nameless';
        const isInRoot = !(provider instanceof advice/* Refusal */.P_ || block.providerKey);
        if (!isInRoot && !isSelfContained(create, question))
            return 'provider';
        const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === (0,providers/* providerOf */.lc)(row.type)?.tags?.argument;
        const asked = { create, planned, label, needs: [...needs], owners, mayRepeat };
        return { ...question, ...asked, place: isInRoot ? place : undefined };
    }
    #plannedText(instance, path) {
        const planned = this.#values.get(instance);
        const text = planned && !(0,plan_values/* isSensitiveAt */.Sd)(planned, path) ? textOf((0,plan_values/* valueAt */.fK)(planned.after, path)) : undefined;
        return text ? { text } : 'unknown';
    }
    /** Instances that one search would find alike cannot be told apart. */
    #dropShared() {
        const firsts = [...this.byCreate.values()].flatMap((probes) => typeof probes === 'string' ? [] : probes.slice(0, 1));
        for (const alike of (0,group/* groupBy */.$z)(firsts, ({ search }) => search))
            if (alike[0].search && alike.length > 1)
                for (const { create } of alike)
                    this.byCreate.set(create, 'shared');
    }
}
/** An import into the resource itself needs no provider, but it can have no lookup, nor a second import beside it. */
function isSelfContained({ scope, address }, { id }) {
    return (0,hcl_text/* plainString */.Sx)(id) !== undefined && (0,addresses/* importsTo */.Ql)(scope.evaluation.rootScope.module, address).length === 0;
}


/***/ }),

/***/ 19504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suggestImports: () => (/* binding */ suggestImports)
/* harmony export */ });
/* harmony import */ var _engine_suspect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88615);
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35983);
/* harmony import */ var _fixes_imports_environments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92494);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52586);
/* harmony import */ var _creates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70024);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15954);
/* harmony import */ var _probes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95114);







const TITLE = 'import it if it exists';
const NO_LOOKUP = 'an import by ID fails the plan wherever the object is absent, so first check that it exists';
/** Import blocks for what a plan that we were given creates, one for each resource. Nothing shows that they exist. */
function suggestImports(request) {
    const { evaluation, plan, statuses } = request;
    const { root } = evaluation;
    const creates = (0,_creates_js__WEBPACK_IMPORTED_MODULE_3__/* .createsIn */ .v)(request).filter(({ row }) => !(0,_creates_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyGoesAlong */ .w)(row));
    const { byCreate, writer } = new _probes_js__WEBPACK_IMPORTED_MODULE_5__/* .Probes */ .Q(creates, plan.values?.changes ?? new Map(), 'existing');
    const byAddress = new Map();
    for (const [{ instance, address }, probes] of byCreate) {
        const reason = typeof probes === 'string' ? probes : 'not-searched';
        if (probes.length > 0)
            statuses.push({ instance, status: 'unknown', reason });
        const [probe] = typeof probes === 'string' ? [] : probes.filter(({ way }) => way !== 'reference');
        if (probe)
            (0,_model_group_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(byAddress, address, probe);
    }
    const objects = [...byAddress.values()].flat().map(({ create }) => ({ instance: create.instance }));
    const fixes = (0,_fix_js__WEBPACK_IMPORTED_MODULE_4__/* .importFixes */ .Vb)({ root, objects, isUnchecked: true }, plan.emptyState);
    return [...byAddress].flatMap(([address, probes]) => {
        const [written, create] = [fixes.get(address), probes[0]?.create];
        const fix = written && create && (written.edits.length > 0 ? written : adviceFor(create, probes, writer));
        if (!fix)
            return [];
        return (0,_engine_suspect_js__WEBPACK_IMPORTED_MODULE_0__/* .findingOf */ .hD)(address, {
            rule: 'import-existing',
            severity: 'warning',
            at: { range: create.block.block.header, text: 'the plan creates this' },
            message: `\`${address}\` would be created, and it is unconfirmed whether it exists already`,
            help: fix.title,
            evidence: 'plan',
            fix,
        });
    });
}
/** The IDs are those of the plan's own environment. */
function adviceFor({ scope, block }, probes, writer) {
    const { root } = scope.evaluation;
    const test = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessRefused */ .J0)(() => (0,_fixes_imports_environments_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentTest */ .q)(root, [{ node: scope.node, block }], root.siblings?.() ?? []));
    if (test instanceof _fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_)
        return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawn */ .VJ)({ title: TITLE }, test.message);
    const { condition } = test;
    const limited = (to, id) => condition ? { for_each: `toset(${condition} ? [${id}] : [])`, to, id: 'each.value' } : { to, id };
    // The ID of an object inside another is known only once that one is imported.
    const blocks = probes
        .filter(({ needs }) => needs.length === 0)
        .map(({ create: { instance }, id }) => ({ type: 'import', attributes: limited(instance, id) }));
    if (blocks.length === 0)
        return undefined;
    return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawn */ .VJ)({ title: TITLE, ...(0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .snippetIn */ .xs)(root.tree.module, writer.withDeclarations(blocks)) }, NO_LOOKUP);
}


/***/ })

};
