export const id = 53;
export const ids = [53];
export const modules = {

/***/ 24:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ createsIn),
/* harmony export */   w: () => (/* binding */ onlyGoesAlong)
/* harmony export */ });
/* harmony import */ var _eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3413);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9969);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5617);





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

/***/ 5114:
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
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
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
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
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

/***/ 4434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeExisting: () => (/* binding */ probeExisting)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
// EXTERNAL MODULE: ./lib/fixes/imports/place.js
var imports_place = __webpack_require__(2653);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/semantic/ignored-changes.js
var ignored_changes = __webpack_require__(9838);
// EXTERNAL MODULE: ./lib/rules/import-existing/probes.js + 2 modules
var import_existing_probes = __webpack_require__(5114);
;// CONCATENATED MODULE: ./lib/rules/import-existing/probe-file.js










// A failed import hides all that depends on its resource. So each object is imported into a stand-in: a resource of the
// same type in the root, which depends only on the objects that its ID is made from. One plan then answers for all.
/** A value of no type that is unknown in every plan, and so passes for any argument. */
const UNKNOWN = 'jsondecode(timestamp())';
const NOT_ARGUMENTS = ['//', 'timeouts'];
/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
function withoutLastKey(instance) {
    return (0,model_address/* printAddress */.SY)((0,model_address/* withLastKey */.zb)((0,model_address/* parseAddress */.or)(instance), model_address/* ANY_KEY */.Vu));
}
/** The instance that a probe imports into. */
function targetOf({ create, label, place }) {
    return place ? `${create.row.type}.${label}` : create.instance;
}
/** The instance that the plan creates where the probe finds more than one object. */
function severalMarkerOf({ label }) {
    return `${providers/* BUILT_IN_RESOURCE */.eA}.${label}_several[0]`;
}
function namesIn(body) {
    return (0,eval_arguments/* argumentNames */.aj)(body).filter((name) => !NOT_ARGUMENTS.includes(name));
}
/**
 * The arguments that the stand-in has as the resource does, so that the plan compares them with the live object. That
 * tells a namesake from the object itself, and a setting that would change from one that would not.
 */
function comparedArguments({ create: { block, row }, planned, mayRepeat }) {
    const isUsable = (name) => block.arguments.attributes.has(name) &&
        !(0,plan_values/* hasUnknownAt */.sW)(planned, [name]) &&
        !(0,plan_values/* isSensitiveAt */.Sd)(planned, [name]) &&
        !(0,ignored_changes/* isIgnored */.p)(block, [name]);
    return mayRepeat || row.isSetting ? namesIn(block.arguments).filter(isUsable) : [];
}
/** Whether a plan that leaves the stand-in unchanged shows that the resource would change nothing either. */
function comparesAll(probe) {
    const isSameAsLive = (name) => name === probe.by[0] || comparedArguments(probe).includes(name);
    return !probe.place || namesIn(probe.create.block.arguments).every(isSameAsLive);
}
function withUnknownValues({ attributes, blocks }) {
    const isKept = (name) => !NOT_ARGUMENTS.includes(name);
    return {
        attributes: Object.fromEntries([...attributes.keys()].filter(isKept).map((name) => [name, UNKNOWN])),
        blocks: blocks
            .filter(({ type }) => isKept(type))
            .map((block) => {
            const body = withUnknownValues(block);
            const attributes = block.type === 'dynamic' ? { for_each: UNKNOWN } : body.attributes;
            return { type: block.type, labels: block.labels, attributes, blocks: body.blocks };
        }),
    };
}
function standIn(probe, place) {
    const { create, label, planned, found } = probe;
    const { type, arguments: body } = create.block;
    const compared = comparedArguments(probe);
    const values = compared.map((name) => {
        const json = JSON.stringify((0,plan_values/* valueAt */.fK)(planned.after, [name]) ?? null);
        return [name, `jsondecode(${(0,hcl_text/* quoted */.TL)(json)})`];
    });
    const others = namesIn(body).filter((name) => !compared.includes(name));
    const lifecycle = {
        type: 'lifecycle',
        attributes: { ignore_changes: compared.length > 0 ? `[${others.join(', ')}]` : 'all' },
        blocks: found ? [{ type: 'precondition', attributes: { condition: found, error_message: '"Not found."' } }] : [],
    };
    const { attributes, blocks } = withUnknownValues(body);
    return {
        type: 'resource',
        labels: [type, label],
        attributes: { ...attributes, ...Object.fromEntries(values), ...(0,imports_place/* argumentsFor */.Oz)(type, place) },
        blocks: [...blocks, lifecycle],
    };
}
function blocksOf(probe) {
    const { label, place, id, found, several } = probe;
    const condition = found ? { for_each: `toset(${found} ? ["found"] : [])` } : {};
    const marker = {
        type: 'resource',
        labels: [providers/* BUILT_IN_RESOURCE */.eA, `${label}_several`],
        attributes: { count: `${several} ? 1 : 0` },
    };
    return [
        ...(place ? [standIn(probe, place)] : []),
        { type: 'import', attributes: { ...condition, to: targetOf(probe), id } },
        ...(several ? [marker] : []),
    ];
}
/** The text that asks some probes in one plan. */
class ProbeFile {
    text;
    targets;
    /** The probe whose object the other probes read as each create's. */
    live = new Map();
    #spans = [];
    /** `probes` holds those of every create that any of them needs. */
    constructor(probes, writer) {
        const askers = new Map();
        for (const probe of probes) {
            if (!this.live.has(probe.create))
                this.live.set(probe.create, probe);
            for (const block of writer.withDeclarations(blocksOf(probe)))
                (0,group/* append */.BC)(askers, block, probe);
        }
        const needed = new Set(probes.flatMap(({ needs }) => needs));
        const locals = [...this.live].flatMap(([create, probe]) => needed.has(create) ? [[(0,import_existing_probes/* liveObjectOf */.X)(create), targetOf(probe)]] : []);
        if (locals.length > 0)
            askers.set({ type: 'locals', attributes: Object.fromEntries(locals) }, []);
        const texts = [...askers].map(([block, own]) => {
            const text = `${(0,blocks/* writeBlocks */.m)([block])}\n`;
            this.#spans.push({ lastLine: (this.#spans.at(-1)?.lastLine ?? 0) + text.split('\n').length - 1, probes: own });
            return text;
        });
        this.text = texts.join('');
        const instances = probes.flatMap((probe) => [targetOf(probe), ...(probe.several ? [severalMarkerOf(probe)] : [])]);
        this.targets = instances.map(withoutLastKey);
    }
    /** The probes that the block on a line belongs to. */
    probesAt(line) {
        return this.#spans.find(({ lastLine }) => line <= lastLine)?.probes ?? [];
    }
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/answers.js





const PROBE_FILE = 'tofu-converge-probe.tf';
const NO_SUCH_OBJECT = 'Cannot import non-existent remote object';
const NOT_FOUND = 'Resource precondition failed';
const REDACTED = '***';
const LONGEST_ERROR = 300;
/** That error has no address of its own, only one in its text, where the value of a variable may be masked. */
function isAbout({ detail }, instance) {
    const named = /"(?:[^"\\]|\\.)*"/.exec(detail)?.[0] ?? '';
    if (!named.includes(REDACTED))
        return named === JSON.stringify(instance);
    const pieces = named.split(REDACTED).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return new RegExp(`^${pieces.join('.+')}$`).test(JSON.stringify(instance));
}
function textOf({ summary, detail }) {
    const text = [summary, detail].filter(Boolean).join(': ').replace(/\s+/g, ' ').replaceAll('`', "'");
    return text.length > LONGEST_ERROR ? `${text.slice(0, LONGEST_ERROR)}...` : text;
}
function answersIn({ changes, errors }, probes, file) {
    const planned = new Map(changes.map((change) => [change.address, change]));
    const results = new Map();
    for (const probe of probes) {
        const [change, isOneOfSeveral] = [planned.get(targetOf(probe)), planned.has(severalMarkerOf(probe))];
        if (change?.importId)
            results.set(probe, { kind: 'found', change, isOneOfSeveral });
    }
    let otherError;
    for (const error of errors.filter(({ providerCrashed }) => !providerCrashed)) {
        const blamed = blamedFor(error, probes, file);
        for (const probe of blamed)
            (0,cache/* cached */.PO)(results, probe, () => meaningOf(error, probe));
        if (blamed.length === 0)
            otherError ??= textOf(error);
    }
    const reachedProvider = [...results.values()].some(({ kind }) => kind !== 'failed');
    return { results, crashed: errors.some(({ providerCrashed }) => providerCrashed), reachedProvider, otherError };
}
function blamedFor(error, probes, file) {
    const { summary, address, place } = error;
    if (summary === NO_SUCH_OBJECT)
        return probes.filter((probe) => isAbout(error, targetOf(probe)));
    if (place && external_node_path_.posix.basename(place.file) === PROBE_FILE)
        return file.probesAt(place.line);
    if (address !== undefined)
        return probes.filter((probe) => targetOf(probe) === address);
    // A provider's error seldom has an address, but often quotes the ID.
    const words = new Set((0,plan/* fullTextOf */.G)(error).split(/[\s"'(),]+/));
    return probes.filter(({ id }) => words.has((0,hcl_text/* plainString */.Sx)(id) ?? ' '));
}
function meaningOf(error, { absent, place }) {
    const { summary } = error;
    const isAbsent = summary === NO_SUCH_OBJECT || (place && (0,plan/* fullTextOf */.G)(error).startsWith(NOT_FOUND)) || absent?.test((0,plan/* fullTextOf */.G)(error));
    return isAbsent ? { kind: 'absent' } : { kind: 'failed', error: textOf(error) };
}

// EXTERNAL MODULE: ./lib/rules/import-existing/creates.js
var import_existing_creates = __webpack_require__(24);
;// CONCATENATED MODULE: ./lib/rules/import-existing/inquiry.js

function exists(outcome) {
    return typeof outcome === 'object' && 'probe' in outcome;
}
/** What is known so far of each planned create, over one or more plans. */
class Inquiry {
    /** The probes that have no answer yet, by create. A create comes after those that it needs. */
    #open = new Map();
    #outcomes = new Map();
    #owners = new Map();
    #crashes = new CrashSearch();
    constructor({ byCreate }) {
        for (const [create, probes] of byCreate) {
            if (typeof probes === 'string')
                this.#outcomes.set(create, { reason: probes });
            else if (probes[0]) {
                this.#open.set(create, probes);
                this.#owners.set(create, probes[0].owners);
            }
        }
        this.#closeUnreachable();
    }
    /** What the next plan is to ask, with the probes that found the objects that those need. */
    nextProbes() {
        const all = new Set(this.#crashes.choose(this.#openProbes(), (probes) => this.#askable(probes)));
        for (const { needs } of all)
            for (const parent of needs.map((one) => this.#existing(one)))
                if (parent)
                    all.add(parent.probe);
        return [...all];
    }
    async read(asked, file, answers, judge) {
        // What a probe read of another object counts only if that turned out to be the right one.
        const isReady = ({ needs }) => needs.every((one) => this.#existing(one)?.probe === file.live.get(one));
        const unanswered = [];
        let hasProgress = false;
        for (const probe of this.#openProbes().filter((one) => asked.includes(one))) {
            if (!this.#open.has(probe.create) || !isReady(probe))
                continue;
            const answer = answers.results.get(probe);
            hasProgress ||= !!answer;
            if (!answer)
                unanswered.push(probe);
            else if (answer.kind === 'found')
                this.#close(probe, await judge(probe, answer));
            else
                this.#close(probe, answer.kind === 'absent' ? 'absent' : { reason: 'failed', error: answer.error });
        }
        const silent = this.#openProbes().filter((probe) => asked.includes(probe));
        const culprit = this.#crashes.record(asked, silent, answers.crashed);
        if (culprit)
            this.#close(culprit, { reason: 'crashed' });
        for (const probe of answers.crashed ? [] : unanswered) {
            // Nothing hides a stand-in, so once the plan runs, its silence is an error that did not name it.
            const wasHidden = hasProgress && (!probe.place || !answers.reachedProvider);
            if (!wasHidden)
                this.#close(probe, { reason: answers.otherError ? 'failed' : 'unanswered', error: answers.otherError });
        }
        this.#closeUnreachable();
    }
    /** Records every status, and returns the objects that exist. */
    conclude(statuses) {
        for (const create of this.#open.keys())
            this.#outcomes.set(create, { reason: 'unanswered' });
        const byInstance = new Map([...this.#outcomes].map(([{ instance }, outcome]) => [instance, outcome]));
        const objects = [...this.#outcomes.values()].filter(exists).filter(({ probe }) => !probe.create.row.isSetting);
        return [...this.#outcomes].flatMap(([create, outcome]) => {
            const { instance, row } = create;
            const owners = row.isSetting ? (this.#owners.get(create) ?? []).map((one) => byInstance.get(one)) : [];
            const owner = owners.find(exists) ?? objects.find(({ id }) => row.isSetting && exists(outcome) && outcome.id === id);
            // A setting cannot be there without the object that it belongs to, whatever its import says.
            if (outcome === 'absent' || owners.includes('absent'))
                statuses.push({ instance, status: 'absent' });
            else if ((0,import_existing_creates/* onlyGoesAlong */.w)(row) && !owner)
                return [];
            else if (!exists(outcome))
                statuses.push({ instance, status: 'unknown', ...outcome });
            else {
                statuses.push({ instance, status: 'exists' });
                return [{ ...outcome, belongsTo: owner?.probe.create.address }];
            }
            return [];
        });
    }
    #existing(create) {
        const outcome = this.#outcomes.get(create);
        return exists(outcome) ? outcome : undefined;
    }
    #openProbes() {
        return [...this.#open.values()].flat();
    }
    #askable(probes) {
        const asked = new Set();
        return probes.filter(({ create, needs }) => needs.every((one) => asked.has(one) || !this.#open.has(one)) && asked.add(create));
    }
    #close(probe, outcome) {
        const { create } = probe;
        if (!this.#open.has(create))
            return;
        const rest = exists(outcome) ? [] : (this.#open.get(create) ?? []).filter((other) => other !== probe);
        if (rest.length > 0)
            this.#open.set(create, rest);
        else
            this.#open.delete(create);
        const earlier = this.#outcomes.get(create);
        if (earlier === undefined || weightOf(outcome) >= weightOf(earlier))
            this.#outcomes.set(create, outcome);
    }
    /** Nothing can lie inside an object that is still to be made. */
    #closeUnreachable() {
        for (const probe of this.#openProbes()) {
            const missing = probe.needs.find((one) => !this.#open.has(one) && !this.#existing(one));
            if (!missing)
                continue;
            const isAbsent = this.#outcomes.get(missing) === 'absent';
            const outcome = isAbsent ? 'absent' : { reason: 'parent' };
            this.#close(probe, probe.way === 'reference' ? { reason: 'unreferenced' } : outcome);
        }
    }
}
/** Which outcome speaks for a create that has several probes. */
function weightOf(outcome) {
    if (outcome === 'absent')
        return 1;
    return exists(outcome) ? 3 : outcome.reason === 'unreferenced' ? 0 : 2;
}
function typesOf(probes) {
    return [...new Set(probes.map(({ create }) => create.row.type))];
}
function firstHalf(items) {
    return items.slice(0, Math.ceil(items.length / 2));
}
/**
 * A crash of the provider takes the answers of a whole plan with it, so this halves the probes until one is left to
 * blame. It finds the type first, and lets the other types have their answers before it goes on, as plans may run out.
 */
class CrashSearch {
    /** One of these crashes the provider. */
    #suspects = [];
    /** Suspects that are all of one type. */
    #putOff = [];
    /** Which of the open probes the next plan may hold. `askable` leaves out those that need one that is not given. */
    choose(open, askable) {
        this.#suspects = this.#suspects.filter((probe) => open.includes(probe));
        if (typesOf(this.#suspects).length === 1) {
            this.#putOff.push(this.#suspects);
            this.#suspects = [];
        }
        if (this.#suspects.length > 0) {
            const types = firstHalf(typesOf(this.#suspects));
            return askable(this.#suspects.filter(({ create }) => types.includes(create.row.type)));
        }
        const putOff = new Set(this.#putOff.flat().map(({ create }) => create.row.type));
        const others = askable(open.filter(({ create }) => !putOff.has(create.row.type)));
        if (others.length > 0)
            return others;
        this.#suspects = this.#putOff.shift()?.filter((probe) => open.includes(probe)) ?? [];
        const half = askable(firstHalf(this.#suspects));
        return half.length > 0 ? half : askable(open);
    }
    /** Returns the probe to blame, once there is one. */
    record(asked, unanswered, hasCrashed) {
        const suspects = hasCrashed ? unanswered : this.#suspects.filter((probe) => !asked.includes(probe));
        this.#suspects = suspects.length > 1 ? suspects : [];
        return suspects.length === 1 ? suspects[0] : undefined;
    }
}

// EXTERNAL MODULE: ./lib/objects/same.js
var same = __webpack_require__(2004);
// EXTERNAL MODULE: ./lib/objects/sources.js
var sources = __webpack_require__(830);
;// CONCATENATED MODULE: ./lib/rules/import-existing/ownership.js







/** Tags that say which of several alike deployments an object belongs to. */
const DEPLOYMENT_TAG = /env|stage|workspace|tenant|cluster|project|stack/i;
function deploymentTags({ create: { row }, planned: { after } }) {
    const { tags, mirrors = [] } = (0,providers/* providerOf */.lc)(row.type) ?? {};
    return [tags?.argument ?? '', ...mirrors].flatMap((name) => (0,plan_values/* keysAt */._s)(after, [name]).flatMap((key) => (DEPLOYMENT_TAG.test(key) ? [[name, key]] : [])));
}
function differs(path, ...objects) {
    const [ours, theirs] = objects.map((object) => (0,plan_values/* textAt */.$6)(object, path)?.toLowerCase());
    return ours !== undefined && theirs !== undefined && ours !== theirs;
}
/** By type, the objects that this root's state holds, as the first plan saw them. */
async function stateOf(plan, planner) {
    const actions = new Map(plan.changes.map(({ address, action }) => [address, action]));
    const changes = (plan.emptyState ? undefined : await planner.values())?.changes ?? [];
    const objects = [...changes].map(([address, { before }]) => ({
        address,
        values: before,
        action: actions.get(address),
    }));
    const held = objects.filter(({ values, action }) => values !== null && action !== 'forget');
    return (0,group/* groupsOf */.c1)(held, ({ address }) => (0,model_address/* resourceTypeOf */.kb)((0,model_address/* parseAddress */.or)(address)));
}
/** What was found is a look-alike where it is not the resource's own object, or is on its way out. */
function judgeOf(plan, planner, replan) {
    let state;
    return async (probe, { change: { action, importId: id = '' }, isOneOfSeveral }) => {
        const { create, by, planned, mayRepeat } = probe;
        const identityOf = (values) => (0,sources/* identityInPlan */.xh)(create.row.type, values);
        const [ids, name] = [(0,sources/* idsOfImport */.BK)(create.row.type, id), mayRepeat ? undefined : (0,plan_values/* textAt */.$6)(planned.after, by)];
        // In another account or region, one with the same ID or name is still another object.
        const namesakes = ((await (state ??= stateOf(plan, planner))).get(create.row.type) ?? []).filter((held) => (name !== undefined && (0,plan_values/* textAt */.$6)(held.values, by) === name) ||
            (held.identity ??= identityOf(held.values)).ids.some((one) => ids.includes(one)));
        const tags = mayRepeat ? deploymentTags(probe) : [];
        // The values of the object that was found cost a `show -json`.
        const needsLive = namesakes.length > 0 || (action === 'update' && tags.length > 0);
        const live = needsLive ? (await replan.values())?.changes.get(targetOf(probe))?.before : null;
        if (live === undefined)
            return { reason: 'no-values' };
        const isForeign = (mayRepeat && action === 'replace') || tags.some((path) => differs(path, planned.after, live));
        const held = namesakes.find(({ values }) => (0,same/* same */.FB)(identityOf(values), identityOf(live)));
        const isDeleted = held?.action === 'delete';
        if (isForeign || (held && !isDeleted && (mayRepeat || held.action === 'replace')))
            return { reason: 'look-alike' };
        const inStateAs = held && { address: held.address, isDeleted };
        return { probe, id, isAsWritten: action === 'no-op' && comparesAll(probe), isOneOfSeveral, inStateAs };
    };
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/rounds.js













/** One is usually enough. The others follow an invalid stand-in, or narrow down which probe crashes the provider. */
const MOST_PLANS = 9;
/** Windows limits a command line to 32,767 characters. */
const LONGEST_TARGETS = 16_000;
/** The objects that a plan would create again. */
async function probeExisting(request, planner) {
    const creates = (0,import_existing_creates/* createsIn */.v)(request);
    const fromSource = new import_existing_probes/* Probes */.Q(creates, sourceValues(creates));
    const lacksValues = [...fromSource.byCreate.values()].some((one) => one === 'unknown' || one === 'no-values');
    const probes = lacksValues ? new import_existing_probes/* Probes */.Q(creates, (await planner.values())?.changes ?? new Map()) : fromSource;
    const inquiry = new Inquiry(probes);
    for (let plans = 0; plans < MOST_PLANS; plans++) {
        const asked = inquiry.nextProbes();
        if (asked.length === 0)
            break;
        const file = new ProbeFile(asked, probes.writer);
        const replan = await planWith(file, request, planner);
        await inquiry.read(asked, file, answersIn(replan.facts, asked, file), judgeOf(request.plan, planner, replan));
    }
    return inquiry.conclude(request.statuses);
}
function planWith(file, { evaluation, plan }, planner) {
    // A targeted plan fails unless it includes both ends of every move.
    const moves = plan.changes.flatMap(({ address, previousAddress }) => previousAddress ? [address, previousAddress] : []);
    const targets = [...new Set([...file.targets, ...moves.map(withoutLastKey)])];
    return planner.replan({
        files: new Map([[external_node_path_.posix.join(evaluation.root.tree.module.directory, PROBE_FILE), file.text]]),
        targets: targets.join(' -target=').length > LONGEST_TARGETS ? undefined : targets,
        refresh: false,
    });
}
/**
 * Stands in for the plan's values, which cost a `show -json`. Whatever comes from a data source or from an object in
 * state counts as unknown.
 */
function sourceValues(creates) {
    const created = new Set(creates.map(({ address }) => address));
    const isOutside = ({ kind, scope, block }) => kind === 'attribute' &&
        !!block &&
        block.mode !== 'module' &&
        !created.has((0,model_address/* inModule */.ge)(scope.configAddress, block.address));
    const isSettled = (cell) => cell.attribute !== undefined &&
        (cell.marks & ~marks/* SECRET */.bB) === 0 &&
        (0,eval_value/* isWhollyKnown */.nH)(cell.value) &&
        !(0,eval_cell/* reachableFrom */.im)(cell).some(isOutside);
    return new Map(creates.flatMap((create) => changeOf(create, isSettled).map((change) => [create.instance, change])));
}
function changeOf({ block, declared: instance, row }, isSettled) {
    const overwrite = instance?.argument((0,providers/* attributesWith */.OI)(row.type, 'allowsTakeover')[0] ?? '');
    if (!instance || (overwrite && !isSettled(overwrite)))
        return [];
    // The evaluator does not merge a provider's tags into a resource's, and they may tell namesakes apart.
    const defaults = (0,providers/* needsLookup */.Qh)(row) ? Object.values((0,providers/* providerOf */.lc)(block.type)?.defaults ?? {}) : [];
    if (defaults.some(([name = '']) => (0,provider_config/* providerArgument */.J1)((0,provider_config/* providerConfigOf */.Tg)(instance), name)))
        return [];
    const cells = instance.arguments().map(([name, cell]) => [name, isSettled(cell) ? cell.value : undefined]);
    const change = {
        before: null,
        after: Object.fromEntries(cells.flatMap(([name, value]) => (value === undefined ? [] : [[name, toJson(value)]]))),
        afterUnknown: Object.fromEntries(cells.map(([name, value]) => [name, value === undefined])),
        beforeSensitive: false,
        afterSensitive: false,
        replacePaths: [],
    };
    return [change];
}
function toJson(value) {
    if (typeof value !== 'object')
        return value;
    if ((0,eval_value/* isSequence */.wZ)(value))
        return value.items.map(toJson);
    return (0,eval_value/* isMapping */.pi)(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}


/***/ })

};
