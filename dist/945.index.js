export const id = 945;
export const ids = [945];
export const modules = {

/***/ 174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UI: () => (/* binding */ valuesByAddress),
/* harmony export */   ss: () => (/* binding */ importIdIn),
/* harmony export */   xE: () => (/* binding */ pairInPlan)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4873);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6940);
/* harmony import */ var _suspect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8615);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8931);
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5891);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8502);









/** By address as we write it, which differs from tofu's in how it escapes keys. */
function valuesByAddress({ changes }) {
    return new Map([...changes].map(([address, change]) => [(0,_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOfSteps */ .zj)((0,_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSteps */ .$i)(address)), change]));
}
/** A state holds a zero value where the plan holds null. */
function isEmpty(value) {
    return !value || (typeof value === 'object' && Object.values(value).every(isEmpty));
}
function isSameDocument(before, after) {
    try {
        const [a, b] = [JSON.parse(before), JSON.parse(after)];
        return typeof a === 'object' && agrees(a, b, () => false, []);
    }
    catch {
        return false;
    }
}
/** Whether a value in state can be the planned one, parts of which are not known yet. */
function agrees(before, after, isUnknown, path) {
    if (before === after || isUnknown(path))
        return true;
    if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isJsonList */ .P8)(before) && (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isJsonList */ .P8)(after) && before.length === after.length) {
        // A set with unknown parts is in no certain order.
        return after.every((item, at) => before.some((old) => agrees(old, item, isUnknown, [...path, at])));
    }
    if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isJsonObject */ .OW)(before) && (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isJsonObject */ .OW)(after)) {
        const names = new Set([...Object.keys(before), ...Object.keys(after)]);
        return [...names].every((name) => agrees(before[name], after[name], isUnknown, [...path, name]));
    }
    if (typeof before === 'string' && typeof after === 'string')
        return isSameDocument(before, after);
    return isEmpty(before) && isEmpty(after);
}
/** The import ID that an object's values in the state or the plan give. */
function importIdIn(type, values) {
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type);
    if (!row)
        return undefined;
    const argument = (path) => {
        const value = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(values, path.split('.'));
        if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isJsonList */ .P8)(value))
            return `[${value.map((item) => (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String(item))).join(', ')}]`;
        return value === undefined || value === null || value === '' ? undefined : (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String(value));
    };
    const built = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdText */ .mR)(row, { tags: new Map(), argument, setting: argument });
    return built && (!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .needsLookup */ .Qh)(row) || built.arguments.length > 0) ? (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainString */ .Sx)(built.id) : undefined;
}
/** Pairs by comparing the state's values with the planned ones. `earlier` are the pairs that the source gave. */
function pairInPlan(changes, plan, values, earlier, excluded) {
    const planned = valuesByAddress(values);
    const imports = new Map(plan.changes.map(({ address, importId }) => [(0,_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOfSteps */ .zj)((0,_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSteps */ .$i)(address)), importId]));
    const pairs = [...earlier];
    /** An argument that waits for another new object is the same only if that object is paired too, and with this parent. */
    function hasSameParents({ from, to }, change) {
        if (to.instance.block.mode === 'module')
            return true;
        const formerOf = new Map(pairs.map((pair) => [pair.to.address, planned.get(pair.from.address)?.before]));
        const pairedBlocks = new Set(pairs.map((pair) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutKeys */ .Pe)(pair.to.address)));
        const newBlocks = new Set(changes.added.filter((one) => !(0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isLookup */ .Hi)(one)).map(({ address }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutKeys */ .Pe)(address)));
        return to.instance.arguments().every(([name, cell]) => {
            if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(change.afterUnknown, [name]) === undefined || isEmpty((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(change.afterUnknown, [name])))
                return true;
            const parents = (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksReadBy */ .Wz)([cell]).map(_suspect_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci);
            if (parents.some((parent) => newBlocks.has(parent) && !pairedBlocks.has(parent)))
                return false;
            const resolved = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(cell.value)?.replace(new RegExp(`${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES}([^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_CLOSE */ .ow}]+)\\.(\\w+)${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_CLOSE */ .ow}`, 'g'), (symbol, address, attribute) => (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textAt */ .$6)(formerOf.get(address), [attribute]) ?? symbol);
            const stored = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textAt */ .$6)(planned.get(from.address)?.before, [name]);
            return resolved === undefined || stored === undefined || resolved.includes(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES) || resolved === stored;
        });
    }
    function hasSameValues(pair) {
        const [old, change] = [planned.get(pair.from.address), planned.get(pair.to.address)];
        if (!old || !change || imports.get(pair.to.address) !== undefined)
            return false;
        const mirrors = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(pair.to.kind)?.mirrors ?? [];
        const isOpen = (path) => (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknownAt */ .ET)(change, path) || mirrors.includes(String(path[0]));
        return agrees(old.before, change.after, isOpen, []) && hasSameParents(pair, change);
    }
    function hasSameId({ from, to }) {
        const [before, change] = [planned.get(from.address)?.before ?? null, planned.get(to.address)];
        const imported = imports.get(to.address);
        const id = imported ?? importIdIn(to.kind, change?.after ?? null);
        if (id === undefined || !isSameRegion(to, before, change?.after))
            return false;
        return id === importIdIn(from.kind, before) || (imported !== undefined && id === (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textAt */ .$6)(before, ['id']));
    }
    for (;;) {
        const paired = (0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsIn */ .Qv)(pairs);
        const isOpen = (object) => !paired.has(object) && !(0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isLookup */ .Hi)(object) && !excluded.has(object);
        const destroyed = changes.destroyed.filter((object) => isOpen(object) && !object.isDeliberate);
        const added = changes.added.filter(isOpen);
        const byId = (0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueAmong */ .U0)((0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesOf */ .th)(destroyed, added, hasSameId));
        const found = byId.pairs.length > 0 ? byId : (0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueAmong */ .U0)((0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesOf */ .th)(destroyed, added, hasSameValues));
        const more = found.pairs.length > 0 ? found.pairs : (0,_pairing_js__WEBPACK_IMPORTED_MODULE_5__/* .goingAlong */ .Sh)(found.ambiguous, pairs);
        if (more.length === 0)
            return { pairs, ambiguous: found.ambiguous };
        pairs.push(...more);
    }
}
function isSameRegion({ kind }, before, after) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(kind);
    return [...(provider?.regionalSettings ?? []), ...(provider?.globalSettings ?? [])].every((name) => {
        const [old, now] = [(0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textAt */ .$6)(before, [name]), (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_7__/* .textAt */ .$6)(after, [name])];
        return old === undefined || now === undefined || old === now;
    });
}


/***/ }),

/***/ 9645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isSetting),
/* harmony export */   I: () => (/* binding */ describer)
/* harmony export */ });
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8162);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5696);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8285);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9181);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8931);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8502);







/** `twin` is the same instance in another evaluation. A value that differs there has no symbol, so its text stands in. */
function describe(steps, instance, twin) {
    const { block } = instance;
    const values = new Map();
    for (const [name, { value, range }] of instance.arguments()) {
        const text = (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(value);
        const isStable = text === (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(twin.argument(name)?.value ?? '');
        if (text)
            values.set(name, isStable ? text : (0,_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(range).replace(/\s+/g, ''));
    }
    const tagsArgument = (block.mode !== 'module' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(block.type)?.tags?.argument) || 'tags';
    const tagsValue = instance.argument(tagsArgument)?.value;
    const tags = tagsValue !== undefined && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(tagsValue)
        ? [...tagsValue.entries].map(([key, value]) => `${key}=${(0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(value)}`).sort()
        : [values.get(tagsArgument) ?? []].flat();
    const description = values.get('description');
    values.delete(tagsArgument);
    values.delete('description');
    const provisioners = block.block.blocks.filter(({ type }) => type === 'provisioner').map(_model_range_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6);
    const undecided = (0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .chainOf */ .dR)(instance).filter((_, at) => steps[at]?.key === _steps_js__WEBPACK_IMPORTED_MODULE_6__/* .UNDECIDED */ .Cz);
    const repetitions = undecided.map(({ scope, block: repeated }) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(scope.repetition(repeated)?.value ?? ''));
    return {
        instance,
        context: JSON.stringify([(0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(instance), repetitions]),
        id: (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .ownIdOf */ .TI)(instance),
        names: (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(instance),
        values,
        body: [...[...values].sort(), ...provisioners.map((text) => text.replace(/\s+/g, ''))].join('\n'),
        description,
        tags,
    };
}
/** Describes a root's objects. `renamed` gives one name to both addresses of an object that has moved. */
function describer(root, renamed) {
    let evaluations;
    const known = new Map();
    return (steps) => {
        if (!known.has(steps)) {
            evaluations ??= [new _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J(root, { renamed }), new _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J(root, { renamed })];
            const [instance, twin] = evaluations.map((evaluation) => (0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .instanceAt */ .Vz)(evaluation, steps));
            known.set(steps, instance && twin && describe(steps, instance, twin));
        }
        return known.get(steps);
    };
}
/** A number or a switch tunes an object, while a text may name the object's parent or its place. */
function isSetting(text) {
    return /^"(true|false|-?[\d.]{1,6})"$/.test(text);
}


/***/ }),

/***/ 9181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   AP: () => (/* binding */ regionOf),
/* harmony export */   TI: () => (/* binding */ ownIdOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   cx: () => (/* binding */ accountSettingsOf),
/* harmony export */   eZ: () => (/* binding */ namesOf)
/* harmony export */ });
/* harmony import */ var _eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7956);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2351);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6940);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8285);
// What tells one object from another: its name, and the account and region that it is in.









const canonicalTexts = new WeakMap();
/** Equal for values that a provider takes alike: whatever their order and type, and empty where they say nothing. */
function canonical(value) {
    if (typeof value !== 'object')
        return value === '' ? '' : JSON.stringify(String(value));
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value))
        return '';
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(value))
        return JSON.stringify(value.symbol());
    let text = canonicalTexts.get(value);
    if (text === undefined) {
        const parts = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value)
            ? value.items.map((item) => canonical(item) || '()')
            : [...value.entries].flatMap(([key, part]) => canonical(part) ? [`${JSON.stringify(key)}=${canonical(part)}`] : []);
        text = parts.length === 0 ? '' : `(${parts.sort().join()})`;
        canonicalTexts.set(value, text);
    }
    return text;
}
/** A name steps through a nested block, which is a list of one. */
function partAt(value, [name, ...rest]) {
    if (value === undefined || name === undefined)
        return value;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value))
        return partAt(value.items[0], [name, ...rest]);
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(value) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(value) ? partAt(value.entries?.get(name), rest) : undefined;
}
function argumentAt(instance, path) {
    const [name = '', ...rest] = path.split('.');
    const value = partAt(instance.argument(name)?.value, rest);
    return value === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value) ? undefined : value;
}
function ownIdOf(instance) {
    const { block } = instance;
    const row = block.mode === 'managed' ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .importIdOf */ .IB)(block.type) : undefined;
    if (!row || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .needsLookup */ .Qh)(row))
        return undefined;
    const built = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .importIdText */ .mR)(row, {
        tags: new Map(),
        setting: (name) => (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)((0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .settingText */ .Su)(instance, name)),
        argument(path) {
            const value = argumentAt(instance, path);
            if (value === undefined)
                return undefined;
            const texts = ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value) ? value.items : [value]).map(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .symbolicText */ .SF);
            const written = texts.flatMap((text) => (text === undefined ? [] : (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(text)));
            if (written.length < texts.length)
                return null;
            return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value) ? `[${written.join(', ')}]` : written.join();
        },
    });
    if (!built)
        return undefined;
    const plain = (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plainString */ .Sx)(built.id);
    return {
        text: plain ?? built.id,
        known: plain?.includes(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .SYMBOL_OPEN */ .ES) ? undefined : plain,
        madeFrom: built.arguments.flatMap((path) => instance.argument(path.replace(/\..*/, '')) ?? []),
    };
}
/** By path, the arguments that name the object. A password or a key has none. */
function namesOf(instance) {
    const { block, scope } = instance;
    const paths = block.mode === 'module' ? ['name'] : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .identityArguments */ .LL)(block.type, (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_3__/* .schemaOf */ .pP)(scope, block));
    return new Map(paths.flatMap((path) => {
        const text = canonical(argumentAt(instance, path) ?? '');
        return text ? [[path, text]] : [];
    }));
}
/** Its import ID or its names, as one text. */
function nameOf(instance) {
    return ownIdOf(instance)?.text ?? ([...namesOf(instance)].join() || undefined);
}
/** The provider's settings that may point it at another account. */
function accountSettingsOf(instance) {
    const { block } = instance;
    if (block.mode === 'module')
        return [];
    const config = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .T)(instance);
    const sameAccount = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .providerOf */ .lc)(block.type)?.sameAccount ?? /^(alias|version)$/;
    const names = config.block ? (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(config.block).filter((name) => !sameAccount.test(name)) : [];
    return names.sort().flatMap((name) => {
        const cell = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J)(config, name);
        return cell ? [[name, cell]] : [];
    });
}
/** The region or project, where the type has one. */
function regionOf(instance) {
    const { block } = instance;
    const settings = block.mode === 'module' ? [] : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_7__/* .placeSettings */ .pU)(block.type);
    return settings.map((name) => [name, (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .settingText */ .Su)(instance, name)]);
}
/** Equal for two objects of one root that are in the same account and region. */
function placeOf(instance) {
    const { block, scope } = instance;
    if (block.mode === 'module')
        return '';
    const config = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .T)(instance);
    const key = block.providerKey ? canonical(scope.evaluate(block.providerKey, instance).value) : '';
    // An alias that is not configured here is the caller's to point anywhere.
    const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
    const account = accountSettingsOf(instance).map(([name, { value }]) => [name, canonical(value)]);
    return JSON.stringify([key, unconfigured, account, regionOf(instance)]);
}


/***/ }),

/***/ 3375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ leftoversOf),
/* harmony export */   W: () => (/* binding */ described)
/* harmony export */ });
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2820);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4873);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _compare_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(174);
/* harmony import */ var _description_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9645);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9181);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8931);
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5891);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8502);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1020);












function leftoversOf(revision, { changes, pairs, ambiguous, evidence }) {
    const taken = (0,_pairing_js__WEBPACK_IMPORTED_MODULE_6__/* .objectsIn */ .Qv)([...pairs, ...ambiguous]);
    const destroyed = changes.destroyed.filter((object) => !taken.has(object) && !(0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .isLookup */ .Hi)(object));
    const added = changes.added.filter((object) => !taken.has(object) && !(0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .isLookup */ .Hi)(object));
    const objects = [
        ...destroyed.map(({ kind: type, steps, formerSteps, isDeliberate }) => ({
            type,
            steps,
            formerSteps,
            isDeliberate,
        })),
        ...added.map(({ kind: type, steps }) => ({ type, steps })),
    ];
    return { revision, evidence, objects: objects.filter(({ type }) => !(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceType */ .Vm)(type).isAction) };
}
/** Other credentials need not mean another account. */
const CREDENTIAL = /key|token|secret|password|credential/;
function known(entries) {
    return Object.fromEntries(entries.filter(([, text]) => text !== '' && !text.includes(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES)));
}
/** An object with no name may have a description, which tells it from others unless it belongs to a parent. */
function namesIn({ names, description, body }) {
    return names.size > 0 || description === undefined || body.includes(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES)
        ? [...names]
        : [['description', description]];
}
function fromSource(source, address) {
    const { instance, id, names, values, body, description, tags } = source;
    const account = (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accountSettingsOf */ .cx)(instance).filter(([name, cell]) => !CREDENTIAL.test(name) && !(0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_8__/* .isSecret */ .$f)(cell));
    const naming = [...names.keys(), 'description'].flatMap((path) => instance.argument(path.replace(/\..*/, '')) ?? []);
    const isLabelled = description !== undefined || tags.length > 0;
    return {
        names: Object.fromEntries(namesIn(source)),
        place: known([...account.map(([name, { value }]) => [name, (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(value)]), ...(0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .regionOf */ .AP)(instance)]),
        values: known([...values].filter(([, text]) => !(0,_description_js__WEBPACK_IMPORTED_MODULE_3__/* .isSetting */ .B)(text))),
        outline: body || isLabelled ? JSON.stringify([isLabelled ? '' : address, body, description, tags]) : undefined,
        isSecret: [...naming, ...(id?.madeFrom ?? [])].some(_eval_marks_js__WEBPACK_IMPORTED_MODULE_8__/* .isSecret */ .$f),
    };
}
function textsInState(change, paths) {
    return paths.flatMap((path) => {
        const text = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isSensitiveAt */ .Sd)(change, path.split('.')) ? undefined : (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_9__/* .textAt */ .$6)(change.before, path.split('.'));
        return text === undefined ? [] : [[path, text]];
    });
}
function fromState(type, change) {
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type);
    const parts = row ? [row.id, ...(row.fallbacks ?? [])].flatMap(_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsIn */ .qI) : [];
    const importId = parts.some((path) => (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isSensitiveAt */ .Sd)(change, path.split('.')))
        ? undefined
        : (0,_compare_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .importIdIn */ .ss)(type, change.before);
    // The `id` of a password is a constant, and that of a random string is the string.
    const own = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(type)?.isLocal ? [] : textsInState(change, ['id', ...((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceType */ .Vm)(type).idAttributes ?? [])]);
    const names = textsInState(change, [...(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .identityArguments */ .LL)(type, undefined), 'description']);
    return {
        importId,
        ids: [...(importId === undefined ? [] : [importId]), ...own.map(([, id]) => id)],
        names: Object.fromEntries(names.map(([path, text]) => [path, (0,_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(text)])),
        place: Object.fromEntries(textsInState(change, (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .placeSettings */ .pU)(type))),
    };
}
/** The ID that the plan or an import block gives, also without the region at its end. Undefined where it is created. */
function importedIds(object, source, planned) {
    const written = source && (0,_written_js__WEBPACK_IMPORTED_MODULE_7__/* .importOf */ .ZQ)(object.steps, source.instance);
    const id = planned ?? (written?.id && !(0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_8__/* .isSecret */ .$f)(written.id) ? written.id.value : undefined);
    if (typeof id !== 'string')
        return written && [];
    const at = id.lastIndexOf((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .providerOf */ .lc)(object.type)?.regionSeparator ?? '\0');
    return at > 0 ? [id, id.slice(0, at)] : [id];
}
/** Evaluates the leftovers that are wanted. */
function described(side, isWanted = () => true) {
    const wanted = side.objects.filter(isWanted);
    if (wanted.length === 0)
        return [];
    const { root, former, plan } = side.revision;
    const [before, after] = [former && (0,_description_js__WEBPACK_IMPORTED_MODULE_3__/* .describer */ .I)(former), (0,_description_js__WEBPACK_IMPORTED_MODULE_3__/* .describer */ .I)(root)];
    const inState = plan?.values && (0,_compare_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesByAddress */ .UI)(plan.values);
    const imports = new Map(plan?.changes.map(({ address, importId }) => [(0,_steps_js__WEBPACK_IMPORTED_MODULE_10__/* .addressOfSteps */ .zj)((0,_steps_js__WEBPACK_IMPORTED_MODULE_10__/* .parseSteps */ .$i)(address)), importId]));
    return wanted.map((object) => {
        const { type, steps, formerSteps } = object;
        const address = (0,_steps_js__WEBPACK_IMPORTED_MODULE_10__/* .addressOfSteps */ .zj)(steps);
        const found = formerSteps ? before?.(formerSteps) : after(steps);
        // The call of a module that was not read says nothing of the resources in it.
        const source = found?.instance.block.mode === 'module' && !type.startsWith('module ') ? undefined : found;
        const change = formerSteps && inState?.get(address);
        const state = change && fromState(type, change);
        const imported = formerSteps ? undefined : importedIds(object, source, imports.get(address));
        const facts = source ? fromSource(source, address) : { names: state?.names ?? {}, place: {}, isSecret: false };
        const other = formerSteps ? root : former;
        const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type);
        return {
            ...object,
            ...facts,
            side,
            root: root.deployment.root,
            environment: root.deployment.environment,
            action: formerSteps ? 'destroy' : imported ? 'import' : 'create',
            address,
            instance: found?.instance,
            ids: [...(state?.ids ?? []), ...(imported ?? []), ...[source?.id?.known ?? []].flat()],
            importId: facts.isSecret ? undefined : (state?.importId ?? source?.id?.known),
            place: { ...state?.place, ...facts.place },
            isGlobal: (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .globalNameOf */ .od)(type) !== undefined || (row !== undefined && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .needsLookup */ .Qh)(row)),
            isSwitched: other !== undefined && (0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .isDeclared */ .vo)(other.tree, steps) && steps.every(({ key }) => typeof key !== 'string'),
        };
    });
}


/***/ }),

/***/ 8931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ isLookup),
/* harmony export */   RK: () => (/* binding */ declaredObjects),
/* harmony export */   Vz: () => (/* binding */ instanceAt),
/* harmony export */   Wz: () => (/* binding */ blocksReadBy),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   vo: () => (/* binding */ isDeclared)
/* harmony export */ });
/* harmony import */ var _eval_cell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(348);
/* harmony import */ var _eval_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3908);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1850);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8502);





function isLookup({ kind }) {
    return kind.startsWith('data.');
}
function kindOf(block) {
    if (block.mode === 'module')
        return `module ${block.source?.replace(/\?.*/, '') ?? ''}`;
    return block.mode === 'data' ? `data.${block.type}` : block.type;
}
/** Undefined where the source does not decide them. A library's callers can switch on what its defaults do not. */
function decidedInstances(scope, block) {
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'decided' || expansion.symbolic)
        return undefined;
    const isLibrary = scope.evaluation.root.deployment.origin.kind === 'library';
    return isLibrary && expansion.members.length === 0 ? undefined : scope.instances(block);
}
/**
 * What a deployment declares. A block whose instances are undecided has one object, which stands for them all.
 * `opens` says whether to list what a module holds, and not its call.
 */
function declaredObjects(evaluation, opens = () => true) {
    const objects = [];
    const scopes = [[evaluation.rootScope, []]];
    for (const [scope, outer] of scopes) {
        if (scopes.length > _eval_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.moduleInstances)
            return [];
        for (const block of (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatableBlocks */ .W0)(scope.module)) {
            if (block.mode === 'ephemeral')
                continue;
            const decided = decidedInstances(scope, block);
            for (const instance of decided ?? [scope.standIn(block)]) {
                const steps = [...outer, { name: block.address, key: decided ? instance.key : undecidedKey(block) }];
                const child = block.mode === 'module' && opens(block) ? instance.child : undefined;
                if (child)
                    scopes.push([child, steps]);
                else
                    objects.push({ steps, address: (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOfSteps */ .zj)(steps), kind: kindOf(block), instance });
            }
        }
    }
    return objects;
}
/** `enabled` gives no key. */
function undecidedKey({ repetition }) {
    return repetition?.kind === 'enabled' ? undefined : _steps_js__WEBPACK_IMPORTED_MODULE_3__/* .UNDECIDED */ .Cz;
}
/**
 * The instance at an address, or a stand-in where the source does not have that key. For an address in a module that
 * was not read, the call of that module.
 */
function instanceAt({ rootScope }, steps) {
    let scope = rootScope;
    let instance;
    for (const { name, key } of steps) {
        if (!scope)
            break;
        const block = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_2__/* .blockAt */ .Vb)(scope.module, name);
        if (!block)
            return undefined;
        instance = scope.instances(block)?.find((one) => one.key === key) ?? scope.standIn(block);
        scope = instance.child;
    }
    return instance;
}
/** Whether the configuration has the block at an address, whatever instances it gives it. */
function isDeclared(tree, steps) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksAlong */ .w$)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .graphOf */ .cQ)(tree), (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .blockAddress */ .Oz)(steps)).length === steps.length;
}
/** The module calls that lead to an instance, from the root's down, and then the instance. */
function chainOf(instance) {
    return [...(instance.scope.caller ? chainOf(instance.scope.caller) : []), instance];
}
/** The managed blocks that some cells refer to, through locals, inputs and outputs. They have no key of their own. */
function blocksReadBy(cells) {
    return (0,_eval_cell_js__WEBPACK_IMPORTED_MODULE_4__/* .reachableFrom */ .im)(cells, ({ kind, block }) => kind !== 'argument' || block?.mode !== 'managed').filter(({ kind, block }) => kind === 'attribute' && block?.mode === 'managed');
}


/***/ }),

/***/ 5891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   Sh: () => (/* binding */ goingAlong),
/* harmony export */   U0: () => (/* binding */ uniqueAmong),
/* harmony export */   th: () => (/* binding */ matchesOf),
/* harmony export */   wF: () => (/* binding */ movesFor)
/* harmony export */ });
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2586);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8502);


const keysOf = ({ steps }) => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
const isSameBlock = ({ from, to }) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameStep */ .lO)(from.steps.at(-1), to.steps.at(-1));
/** Among objects with equal arguments, one that keeps its name or its keys is the same. The closest come first. */
const TIE_BREAKS = [
    (pair) => isSameBlock(pair) && keysOf(pair.from) === keysOf(pair.to),
    isSameBlock,
    ({ from, to }) => keysOf(from) === keysOf(to) && keysOf(from) !== '[]',
    () => true,
];
function matchesOf(destroyed, added, isSame) {
    const byKind = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c)(added, ({ kind }) => kind);
    return destroyed.flatMap((from) => (byKind.get(from.kind) ?? []).map((to) => ({ from, to })).filter(isSame));
}
/** Takes the matches that are unique both ways. */
function uniqueAmong(matches) {
    const pairs = [];
    let open = matches;
    for (const isClose of TIE_BREAKS) {
        const close = open.filter(isClose);
        const byFrom = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c)(close, ({ from }) => from.address);
        const byTo = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c)(close, ({ to }) => to.address);
        pairs.push(...close.filter(({ from, to }) => byFrom.get(from.address)?.length === 1 && byTo.get(to.address)?.length === 1));
        const taken = objectsIn(pairs);
        open = open.filter(({ from, to }) => !taken.has(from) && !taken.has(to));
    }
    return { pairs, ambiguous: open };
}
function objectsIn(pairs) {
    return new Set(pairs.flatMap(({ from, to }) => [from, to]));
}
/** A pair as a move of the outermost block or instance that differs, and then of each one further in. */
function movesFor({ from, to }) {
    const moves = [{ from: from.steps, to: to.steps }];
    for (let cut = 1; cut < Math.min(from.steps.length, to.steps.length); cut++) {
        if (!(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameStep */ .lO)(from.steps.at(-cut), to.steps.at(-cut)))
            break;
        moves.unshift({ from: from.steps.slice(0, -cut), to: to.steps.slice(0, -cut) });
    }
    return moves;
}
/** What a pair has in common with those that go along with it: the move of a module, or a change of keys. */
function routesOf(pair) {
    const [from, to] = [pair.from, pair.to].map(({ steps }) => JSON.stringify([steps.slice(0, -1), steps.at(-1)?.key]));
    const ofModules = movesFor(pair)
        .slice(0, -1)
        .map((move) => JSON.stringify(move));
    return from === to ? ofModules : [...ofModules, `${from}${to}`];
}
/** Those of the ambiguous matches that go the same way as an object that is paired already. */
function goingAlong(ambiguous, pairs) {
    const routes = new Set(pairs.flatMap(routesOf));
    return uniqueAmong(ambiguous.filter((pair) => routesOf(pair).some((route) => routes.has(route)))).pairs;
}


/***/ }),

/***/ 8502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ parseSteps),
/* harmony export */   Cz: () => (/* binding */ UNDECIDED),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   Oz: () => (/* binding */ blockAddress),
/* harmony export */   Sy: () => (/* binding */ withLastKey),
/* harmony export */   d$: () => (/* binding */ isDecided),
/* harmony export */   lO: () => (/* binding */ isSameStep),
/* harmony export */   mk: () => (/* binding */ afterMove),
/* harmony export */   sp: () => (/* binding */ movesAllInstances),
/* harmony export */   zj: () => (/* binding */ addressOfSteps)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);

/** The key of a block whose instances the source does not decide. It stands for all of them. */
const UNDECIDED = '\0';
const STEP = /((?:data\.)?[^.[]+\.[^.[]+)(?:\[(\d+|"(?:[^"\\]|\\.)*")\])?\.?/gy;
function parseSteps(address) {
    return [...address.matchAll(STEP)].map(([, name = '', key]) => ({ name, key: key && parseKey(key) }));
}
function parseKey(written) {
    if (!written.startsWith('"'))
        return Number(written);
    try {
        return JSON.parse(written).replace(/([$%])\1\{/g, '$1{');
    }
    catch {
        // tofu has an escape for the highest code points that JSON lacks.
        return written.slice(1, -1);
    }
}
/** An undecided key is left out. */
function addressOfSteps(steps) {
    return steps.map(({ name, key }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withKey */ .iC)(name, key === UNDECIDED ? undefined : key)).join('.');
}
/** Without instance keys. */
function blockAddress(steps) {
    return steps.map(({ name }) => name).join('.');
}
function isSameStep(a, b) {
    return a !== undefined && a.name === b?.name && a.key === b.key;
}
function isDecided(steps) {
    return steps.every(({ key }) => key !== UNDECIDED);
}
function withLastKey(steps, key) {
    return steps.map((step, at) => (at === steps.length - 1 ? { ...step, key } : step));
}
function movesAllInstances({ from, to }) {
    return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
}
/** Where a move puts an object. Undefined for one that it does not concern. */
function afterMove(steps, move) {
    const { from, to } = move;
    const own = steps.slice(0, from.length);
    const isWhole = movesAllInstances(move);
    const compared = isWhole ? withLastKey(own, undefined) : own;
    if (own.length < from.length || !from.every((step, at) => isSameStep(step, compared[at])))
        return undefined;
    return [...(isWhole ? withLastKey(to, own.at(-1)?.key) : to), ...steps.slice(from.length)];
}
/** Whether an object is `outer`, or lies in it. With `anyKey`, in any instance of its last block. */
function isUnder(steps, outer, anyKey) {
    return outer.every((step, at) => anyKey && at === outer.length - 1 ? step.name === steps[at]?.name : isSameStep(step, steps[at]));
}


/***/ }),

/***/ 3995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare)
});

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var eval_evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var moves_objects = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/engine/moves/steps.js
var moves_steps = __webpack_require__(8502);
// EXTERNAL MODULE: ./lib/engine/moves/written.js
var written = __webpack_require__(1020);
;// CONCATENATED MODULE: ./lib/engine/moves/changes.js






const NO_CHANGES = { destroyed: [], added: [], kept: [], continued: [], rekeyed: [] };
/** The sources of the calls that could not be read. */
function unreadSources(tree) {
    const trees = new Set([tree]);
    for (const { children } of trees)
        for (const child of children.values())
            trees.add(child);
    return [...trees].flatMap(({ module, children }) => [...module.calls.values()].filter(({ name }) => !children.has(name)).map(({ source }) => source));
}
/** tofu itself moves a resource between no key and index 0. */
function mayBeSame(former, current) {
    return current.every(({ name, key }, at) => {
        const keys = [key, former[at]?.key];
        const isImplied = !name.startsWith('module.') && keys.includes(0) && keys.includes(undefined);
        return key === former[at]?.key || keys.includes(moves_steps/* UNDECIDED */.Cz) || isImplied;
    });
}
function isRekeyed(former, current) {
    const [before, after] = [former, current].map(({ instance }) => (0,moves_objects/* chainOf */.dR)(instance).filter(({ block }) => block.repetition?.kind === 'for_each').length);
    return before !== after && !(0,moves_objects/* isLookup */.Hi)(current) && (0,moves_steps/* blockAddress */.Oz)(former.steps) === (0,moves_steps/* blockAddress */.Oz)(current.steps);
}
/** Compares the base with the head, as if the base had been applied. */
function changesInSource({ root, former, isNew }, evaluation) {
    if (isNew)
        return { ...NO_CHANGES, added: (0,moves_objects/* declaredObjects */.RK)(evaluation) };
    if (!former || [root, former].some(({ tree }) => (0,graph/* modulesOf */.XG)(tree).some(({ incomplete }) => incomplete))) {
        return NO_CHANGES;
    }
    // A module that only one side could read is compared by its call.
    const unread = new Set([...unreadSources(root.tree), ...unreadSources(former.tree)]);
    const opens = ({ source }) => !unread.has(source);
    const current = (0,moves_objects/* declaredObjects */.RK)(evaluation, opens);
    const byAddress = new Map(current.map((object) => [object.address, object]));
    const byBlock = (0,group/* groupsOf */.c)(current, ({ steps }) => (0,moves_steps/* blockAddress */.Oz)(steps));
    const added = new Set(current);
    const destroyed = [];
    const continued = [];
    const rekeyed = new Map();
    for (const object of (0,moves_objects/* declaredObjects */.RK)(new eval_evaluation/* Evaluation */.J(former), opens)) {
        const steps = (0,written/* destinationOf */.My)(root.tree, object.steps);
        const address = (0,moves_steps/* addressOfSteps */.zj)(steps);
        const exact = byAddress.get(address);
        // The object may also lie in a module that is not opened.
        const successors = exact
            ? [exact]
            : steps
                .flatMap((_, at) => byBlock.get((0,moves_steps/* blockAddress */.Oz)(steps.slice(0, at + 1))) ?? [])
                .filter((candidate) => mayBeSame(steps, candidate.steps));
        for (const successor of successors)
            added.delete(successor);
        const [successor] = successors;
        if (successor) {
            continued.push([object, successor]);
            if (steps === object.steps && isRekeyed(object, successor))
                rekeyed.set((0,moves_steps/* blockAddress */.Oz)(steps), successor);
            continue;
        }
        // Without `lifecycle`, OpenTofu forgets the object and Terraform destroys it. Only a plan tells which runs.
        const removal = (0,written/* removalOf */.c6)(root.tree, steps);
        if (removal && !removal.destroy)
            continue;
        destroyed.push({ ...object, steps, address, formerSteps: object.steps, isDeliberate: removal !== undefined });
    }
    const kept = current.filter((object) => !added.has(object));
    return { destroyed, added: [...added], kept, continued, rekeyed: [...rekeyed.values()] };
}
/** What the plan destroys and adds, with all that the source knows of each. */
function changesInPlan(plan, evaluation, source) {
    const { root } = evaluation;
    const known = new Map(source.destroyed.map((object) => [object.address, object]));
    const destroyed = new Map();
    const added = [];
    for (const { address: planned, type: kind, action, importId } of plan.changes) {
        const steps = (0,moves_steps/* parseSteps */.$i)(planned);
        const address = (0,moves_steps/* addressOfSteps */.zj)(steps);
        if (action === 'delete') {
            const isDeliberate = (0,written/* removalOf */.c6)(root.tree, steps)?.destroy === true;
            const inState = { steps, address, kind, instance: undefined, formerSteps: steps, isDeliberate };
            destroyed.set(address, known.get(address) ?? inState);
        }
        const instance = action === 'create' || importId !== undefined ? (0,moves_objects/* instanceAt */.Vz)(evaluation, steps) : undefined;
        if (instance && !steps.at(-1)?.name.startsWith('data.'))
            added.push({ steps, address, kind, instance });
    }
    const isNew = new Set(added.map(({ address }) => address));
    const inState = [...(plan.values?.changes.keys() ?? [])].flatMap((planned) => {
        const steps = (0,moves_steps/* parseSteps */.$i)(planned);
        const address = (0,moves_steps/* addressOfSteps */.zj)(steps);
        const instance = isNew.has(address) || destroyed.has(address) ? undefined : (0,moves_objects/* instanceAt */.Vz)(evaluation, steps);
        return instance ? [{ steps, address, kind: '', instance }] : [];
    });
    const kept = plan.values ? inState : source.kept;
    const lookups = (objects) => objects.filter(moves_objects/* isLookup */.Hi);
    return {
        destroyed: [...destroyed.values(), ...lookups(source.destroyed)],
        added: [...added, ...lookups(source.added)],
        kept,
        continued: source.continued,
        rekeyed: [],
    };
}

// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/engine/moves/identity.js
var identity = __webpack_require__(9181);
// EXTERNAL MODULE: ./lib/engine/moves/pairing.js
var moves_pairing = __webpack_require__(5891);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
;// CONCATENATED MODULE: ./lib/engine/moves/users.js



const usersByEvaluation = new WeakMap();
/** By a block's address in its module instance. */
function usersIn(evaluation) {
    const { rootScope } = evaluation;
    const users = new Map();
    const note = (user, cell) => {
        for (const { scope, address } of cell ? (0,moves_objects/* blocksReadBy */.Wz)([cell]) : []) {
            const block = (0,model_address/* inModule */.ge)(scope.address, address);
            if (!users.get(block)?.push(user))
                users.set(block, [user]);
        }
    };
    for (const { address, instance } of (0,moves_objects/* declaredObjects */.RK)(evaluation).filter((one) => !(0,moves_objects/* isLookup */.Hi)(one))) {
        for (const [argument, cell] of instance.arguments())
            note({ address, argument }, cell);
    }
    for (const name of rootScope.module.outputs.keys())
        note({ address: `output.${name}` }, rootScope.output(name));
    return users;
}
function usersOf({ instance }) {
    if (!instance)
        return [];
    const { evaluation, address } = instance.scope;
    const users = usersByEvaluation.get(evaluation) ?? usersIn(evaluation);
    usersByEvaluation.set(evaluation, users);
    return users.get((0,model_address/* inModule */.ge)(address, instance.block.address)) ?? [];
}
/** Gives what used the old object and now uses the new one in the same place. `pairs` have moved too. */
function keptUsersIn({ continued }, pairs) {
    const successors = new Map([
        ...continued.map(([from, to]) => [from.address, to.address]),
        ...pairs.map(({ from, to }) => [(0,moves_steps/* addressOfSteps */.zj)(from.formerSteps), to.address]),
    ]);
    return ({ from, to }) => {
        const current = new Set(usersOf(to).map(({ address, argument }) => `${address} ${argument}`));
        return usersOf(from).filter(({ address, argument }) => current.has(`${successors.get(address) ?? address} ${argument}`));
    };
}

;// CONCATENATED MODULE: ./lib/engine/moves/coincidence.js
// Two passwords of one length have equal arguments, and need not be one password. What surrounds them tells.






/** The keys of a move from one name to another, such as `alice` to `bob`. */
function keyChangeOf({ from, to }) {
    const [old, now] = [from.at(-1)?.key, to.at(-1)?.key];
    return typeof old === 'string' && typeof now === 'string' && old !== now ? [old, now] : undefined;
}
/** Where another object would go if the move's module, or its key in every block, were renamed. */
function movedAlike(steps, move) {
    const [from, to] = keyChangeOf(move) ?? [];
    if (from === undefined)
        return (0,moves_steps/* afterMove */.mk)(steps, move);
    const moved = steps.map((step) => (step.key === from ? { ...step, key: to } : step));
    return steps.some(({ key }) => key === from) ? moved : undefined;
}
function nameOfObject({ instance }) {
    return instance && (0,identity/* nameOf */.Vb)(instance);
}
/** Whether its arguments would be others under another key. */
function dependsOnKey({ to: { steps, instance } }) {
    const anyKeys = steps.map((step) => (typeof step.key === 'string' ? { ...step, key: moves_steps/* UNDECIDED */.Cz } : step));
    const any = (0,moves_objects/* instanceAt */.Vz)(instance.scope.evaluation, anyKeys);
    return instance
        .arguments()
        .some(([name, cell]) => (0,moves_objects/* blocksReadBy */.Wz)([cell]).length === 0 && (0,identity/* canonical */.$N)(cell.value) !== (0,identity/* canonical */.$N)(any?.argument(name)?.value ?? ''));
}
function hasNoArguments({ to: { instance } }) {
    return instance.arguments().length === 0 && !(0,semantic_module/* hasProvisioner */.Fu)(instance.block);
}
/** Tells the pairs whose arguments are equal by chance. It judges only objects that have no name. */
function coincidenceTest(changes, { pairs, ambiguous }) {
    const matched = (0,moves_pairing/* objectsIn */.Qv)([...pairs, ...ambiguous]);
    const addedAt = new Map(changes.added.map((object) => [object.address, object]));
    const verdicts = new Map();
    const keptUsers = keptUsersIn(changes, pairs);
    const unmatched = new Set(changes.added.flatMap((object) => (matched.has(object) ? [] : object.address)));
    /** True where what used the old one now uses the new one, and false where each has resources of its own. */
    function byUsers(pair) {
        if (keptUsers(pair).length > 0)
            return true;
        const [old = [], now = []] = [pair.from, pair.to].map((one) => usersOf(one).filter(({ argument }) => argument));
        // Without the base, a resource that is in the state and refers to the new one must have referred to another.
        if (!pair.from.instance)
            return now.some(({ address }) => !addedAt.has(address)) || undefined;
        return old.length > 0 && now.some(({ address }) => unmatched.has(address)) ? false : undefined;
    }
    /** True where a named object moves the same way, and false where the module or key now holds other objects. */
    function byNeighbours(move) {
        const neighbours = changes.destroyed.flatMap((from) => {
            const to = addedAt.get((0,moves_steps/* addressOfSteps */.zj)(movedAlike(from.steps, move) ?? []));
            return to && !(0,moves_objects/* isLookup */.Hi)(to) ? [{ from, to }] : [];
        });
        const same = neighbours.filter(({ from }) => matched.has(from));
        const different = neighbours.filter(({ from }) => !matched.has(from));
        const isOwn = (pair) => keyChangeOf(move) ? dependsOnKey(pair) : nameOfObject(pair.to) !== undefined;
        if (same.some(isOwn))
            return true;
        const isRenamed = ({ from, to }) => !!from.instance && nameOfObject(from) !== nameOfObject(to);
        return different.length >= Math.max(1, same.length) || different.some(isRenamed) ? false : undefined;
    }
    function once(key, judge) {
        const text = JSON.stringify(key);
        if (!verdicts.has(text))
            verdicts.set(text, judge());
        return verdicts.get(text);
    }
    return (pair) => {
        const { from, to } = pair;
        const [move] = (0,moves_pairing/* movesFor */.wF)(pair);
        if (!move || (0,moves_objects/* isLookup */.Hi)(to) || nameOfObject(to) !== undefined)
            return false;
        const neighbours = once(move, () => byNeighbours(move));
        // The password of `alice` must not become that of `bob`.
        if (keyChangeOf(move))
            return neighbours !== true;
        const isSameName = from.steps.at(-1)?.name === to.steps.at(-1)?.name;
        const blocks = [from, to].map(({ steps }) => [(0,moves_steps/* addressOfSteps */.zj)(steps.slice(0, -1)), steps.at(-1)?.name]);
        return !(neighbours ?? once(blocks, () => byUsers(pair)) ?? (isSameName || !hasNoArguments(pair)));
    };
}

// EXTERNAL MODULE: ./lib/engine/moves/compare-plan.js
var compare_plan = __webpack_require__(174);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/simulate/facts.js
var facts = __webpack_require__(1201);
// EXTERNAL MODULE: ./lib/engine/moves/description.js
var description = __webpack_require__(9645);
;// CONCATENATED MODULE: ./lib/engine/moves/compare-source.js








function labelOf({ names, description }) {
    return [...names].join() || description;
}
/** An argument that only one side sets says nothing, as a module often spells out the defaults. */
function agree(old, now) {
    if (old.id && now.id && old.id.text !== now.id.text)
        return false;
    return [...old.values].every(([name, text]) => (0,description/* isSetting */.B)(text) || (now.values.get(name) ?? text) === text);
}
/** From the strictest. A looser one is tried only where no stricter one pairs anything. */
const COMPARISONS = [
    (old, now) => old.body === now.body && old.description === now.description && old.tags.join() === now.tags.join(),
    (old, now) => old.id !== undefined && old.id.text === now.id?.text,
    (old, now) => labelOf(old) !== undefined && labelOf(old) === labelOf(now) && agree(old, now),
    // A module often adds tags to those that it is given.
    (old, now) => old.body === now.body &&
        labelOf(old) === labelOf(now) &&
        (old.tags.length > 0 || old.body !== '') &&
        old.tags.every((tag) => now.tags.includes(tag)),
    // A key with another setting is still the one that its alias points at. A password of another length is not.
    (old, now, keepsResource) => labelOf(old) === undefined && (0,facts/* providerFactsOf */.os)(old.instance)?.isLocal !== true && agree(old, now) && keepsResource(),
];
function withoutStandInKeys(address) {
    return address.replace(new RegExp(`\\["${symbol/* SYMBOL_OPEN */.ES}.*?"\\]`, 'g'), '');
}
/** One name for both addresses of each object that has moved, so that references to it compare equal. */
function commonNames({ destroyed, added, continued }, pairs) {
    const names = new Map();
    const blockOf = ({ scope, block }) => withoutStandInKeys((0,model_address/* inModule */.ge)(scope.address, block.address));
    for (const { steps, instance } of [...destroyed, ...added]) {
        const undecided = instance ? (0,moves_objects/* chainOf */.dR)(instance).filter((_, at) => steps[at]?.key === moves_steps/* UNDECIDED */.Cz) : [];
        for (const one of undecided)
            names.set(blockOf(one), 'undecided');
    }
    const renamed = continued.filter(([from, to]) => from.address !== to.address);
    for (const [from, to] of [...renamed, ...pairs.map((pair) => [pair.from, pair.to])]) {
        if (!from.instance)
            continue;
        const name = withoutStandInKeys(to.instance.address);
        const own = [from.instance, to.instance].map(({ address }) => withoutStandInKeys(address));
        const blocks = to.steps.at(-1)?.key === moves_steps/* UNDECIDED */.Cz ? [from.instance, to.instance].map(blockOf) : [];
        for (const address of [...own, ...blocks])
            names.set(address, name);
    }
    return (address) => names.get(withoutStandInKeys(address)) ?? withoutStandInKeys(address);
}
/** Pairs by the arguments at the base and the head. Each round can pair the objects that refer to the last one's. */
function pairInSource(changes, former, root, excluded) {
    const pairs = [];
    for (;;) {
        const paired = (0,moves_pairing/* objectsIn */.Qv)(pairs);
        const isOpen = (object) => object.instance !== undefined && !paired.has(object) && !excluded.has(object);
        const renamed = commonNames(changes, pairs);
        const [before, after] = [(0,description/* describer */.I)(former, renamed), (0,description/* describer */.I)(root, renamed)];
        const keptUsers = keptUsersIn(changes, pairs);
        const ambiguous = [];
        const count = pairs.length;
        for (const isSame of COMPARISONS) {
            const undecided = (0,moves_pairing/* objectsIn */.Qv)(ambiguous);
            const destroyed = changes.destroyed.filter((one) => isOpen(one) && !one.isDeliberate && !undecided.has(one));
            const added = changes.added.filter((one) => isOpen(one) && !undecided.has(one));
            const found = (0,moves_pairing/* uniqueAmong */.U0)((0,moves_pairing/* matchesOf */.th)(destroyed, added, (pair) => {
                const [old, now] = [before(pair.from.formerSteps), after(pair.to.steps)];
                const keepsResource = () => keptUsers(pair).some(({ argument }) => argument !== undefined);
                return old !== undefined && old.context === now?.context && isSame(old, now, keepsResource);
            }));
            pairs.push(...found.pairs);
            ambiguous.push(...found.ambiguous);
            if (pairs.length > count)
                break;
        }
        if (pairs.length === count)
            pairs.push(...(0,moves_pairing/* uniqueAmong */.U0)(ambiguous.filter((pair) => keptUsers(pair).length > 0)).pairs);
        if (pairs.length === count)
            pairs.push(...(0,moves_pairing/* goingAlong */.Sh)(ambiguous, pairs));
        if (pairs.length === count)
            return { pairs, ambiguous };
    }
}

;// CONCATENATED MODULE: ./lib/engine/moves/within-root.js







function compare(revision, evaluation = new eval_evaluation/* Evaluation */.J(revision.root)) {
    const { plan } = revision;
    const source = changesInSource(revision, evaluation);
    // A failed plan is partial, and one against an empty state says nothing of the places where the code is applied.
    const isTelling = plan !== undefined && !plan.failed && !(plan.emptyState && source.destroyed.length > 0);
    const changes = isTelling ? changesInPlan(plan, evaluation, source) : source;
    const evidence = isTelling ? 'plan' : 'source';
    // What refers to an object was paired on the strength of that object's pair, so each rejection starts again.
    const rejected = new Set();
    for (;;) {
        const pairing = paired(changes, { ...revision, plan: isTelling ? plan : undefined }, rejected);
        const isCoincidence = coincidenceTest(changes, pairing);
        const wrong = pairing.pairs.filter(isCoincidence);
        for (const object of (0,moves_pairing/* objectsIn */.Qv)(wrong))
            rejected.add(object);
        if (wrong.length > 0)
            continue;
        const pairs = pairing.pairs.filter(({ to }) => !(0,moves_objects/* isLookup */.Hi)(to));
        const ambiguous = pairing.ambiguous.filter((pair) => !(0,moves_objects/* isLookup */.Hi)(pair.to) && !isCoincidence(pair));
        return { changes, evidence, pairs, ambiguous };
    }
}
/** Whether some kind of object is both destroyed and added, apart from those that are paired already. */
function mayPair({ destroyed, added }, pairs) {
    const taken = (0,moves_pairing/* objectsIn */.Qv)(pairs);
    const isOpen = (object) => !taken.has(object) && !(0,moves_objects/* isLookup */.Hi)(object);
    const kinds = new Set(destroyed.filter(isOpen).map(({ kind }) => kind));
    return added.some((object) => isOpen(object) && kinds.has(object.kind));
}
function paired(changes, { root, former, plan }, excluded) {
    const none = { pairs: [], ambiguous: [] };
    const source = former && mayPair(changes, []) ? pairInSource(changes, former, root, excluded) : none;
    if (!plan?.values || !mayPair(changes, source.pairs))
        return source;
    const { pairs, ambiguous } = (0,compare_plan/* pairInPlan */.xE)(changes, plan, plan.values, source.pairs, excluded);
    const settled = (0,moves_pairing/* objectsIn */.Qv)([...pairs, ...ambiguous]);
    const stillOpen = source.ambiguous.filter(({ from, to }) => !settled.has(from) && !settled.has(to));
    return { pairs, ambiguous: [...ambiguous, ...stillOpen] };
}


/***/ }),

/***/ 1020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ writtenMoves),
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   ZQ: () => (/* binding */ importOf),
/* harmony export */   c6: () => (/* binding */ removalOf)
/* harmony export */ });
/* harmony import */ var _eval_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9983);
/* harmony import */ var _eval_block_instance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9823);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _semantic_addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5844);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4176);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8502);






/** The modules on the way to an object that the configuration still has, the root first. */
function nodesAlong(tree, steps) {
    const nodes = [(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .graphOf */ .cQ)(tree)];
    for (const { name } of steps) {
        const child = name.startsWith('module.') ? nodes.at(-1)?.child(name.slice('module.'.length)) : undefined;
        if (!child)
            break;
        nodes.push(child);
    }
    return nodes;
}
const movesByNode = new WeakMap();
function writtenMoves(node) {
    let moves = movesByNode.get(node);
    if (!moves) {
        moves = node.module.moves.flatMap(({ from, to }) => from?.instance && to?.instance ? [{ from: (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSteps */ .$i)(from.instance), to: (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSteps */ .$i)(to.instance) }] : []);
        movesByNode.set(node, moves);
    }
    return moves;
}
/** Where the `moved` blocks put an object, through any chain of them. */
function destinationOf(tree, start) {
    const used = new Set();
    const follow = (steps) => {
        for (const [depth, node] of nodesAlong(tree, steps).entries()) {
            // A move of one instance comes before that of its whole module.
            for (const move of writtenMoves(node).toSorted((a, b) => b.from.length - a.from.length)) {
                const moved = used.has(move) ? undefined : (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .afterMove */ .mk)(assumingKeys(steps.slice(depth), move.from), move);
                if (!moved)
                    continue;
                used.add(move);
                return follow([...steps.slice(0, depth), ...moved]);
            }
        }
        return steps;
    };
    return follow(start);
}
/** Where the instances are undecided, a block that moves one of them is taken to know which there are. */
function assumingKeys(steps, from) {
    return steps.map((step, at) => (step.key === _steps_js__WEBPACK_IMPORTED_MODULE_5__/* .UNDECIDED */ .Cz ? { ...step, key: from[at]?.key ?? step.key } : step));
}
function removalOf(tree, steps) {
    return nodesAlong(tree, steps)
        .flatMap(({ module }, depth) => {
        const address = `${(0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .blockAddress */ .Oz)(steps.slice(depth))}.`;
        return module.removals.filter(({ from }) => from && address.startsWith(`${from.address}.`));
    })
        .at(0);
}
/** The import block that names an object, unless its `for_each` certainly leaves it out. */
function importOf(steps, instance) {
    const { evaluation } = instance.scope;
    for (const block of (0,_semantic_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .importsTo */ .Ql)(evaluation.rootScope.module, instance.configAddress)) {
        const members = membersOf(block, evaluation, instance);
        if (!members)
            return { block, id: undefined };
        for (const evaluate of members) {
            const keys = block.to?.parts.map(({ key }) => key && evaluate(key).value) ?? [];
            const mayBeIt = keys.every((key, at) => typeof key === 'object' || [_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .UNDECIDED */ .Cz, key].includes(steps[at]?.key));
            const id = block.attributes.get('id');
            if (mayBeIt)
                return { block, id: id && evaluate(id.value) };
        }
    }
    return undefined;
}
/** An evaluator for each member of an import's `for_each`. Undefined where they are not decided. */
function membersOf(block, { rootScope }, target) {
    const forEach = block.attributes.get('for_each');
    if (!forEach)
        return [(expression) => rootScope.evaluate(expression)];
    const { value } = rootScope.evaluate(forEach.value);
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value) && !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value))
        return undefined;
    return (0,_eval_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .elementsOf */ .ZE)(value).map(([eachKey, eachValue]) => {
        const member = new _eval_block_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .BlockInstance */ .J(rootScope, target.block, { key: undefined, eachKey, eachValue }, undefined);
        return (expression) => rootScope.evaluate(expression, member);
    });
}


/***/ }),

/***/ 8615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   fv: () => (/* binding */ mergeSuspects),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   iY: () => (/* binding */ failureAt),
/* harmony export */   jK: () => (/* binding */ suspectAt),
/* harmony export */   sS: () => (/* binding */ focusOn),
/* harmony export */   t_: () => (/* binding */ hiddenByState)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);


function addressOf({ scope, address }) {
    return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .inModule */ .ge)(scope.configAddress, address);
}
function findingOf(address, description) {
    return { severity: 'error', address, related: [], notes: [], evidence: 'source', ...description };
}
function suspectAt(place, description) {
    return { finding: findingOf(addressOf(place), description), scope: place.scope };
}
const LONGEST_ARGUMENT = 80;
/** The part to underline, where the argument is too long to be underlined whole. */
function focusOn(part, argument) {
    const text = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(argument);
    return (text.length > LONGEST_ARGUMENT || text.includes('\n')) && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .encloses */ .t$)(argument, part) ? part : undefined;
}
/** A suspect that predicts a diagnostic, with one of these summaries, in the argument that it points at. */
function failureAt(cell, argument, summaries, description) {
    const isReportedAs = ({ summary }) => summaries.includes(summary);
    return { ...suspectAt(cell, description), failure: { places: [argument], isReportedAs, inputs: cell.inputs } };
}
/** Marks a failure on an unknown value as one that goes away once the value's object exists. */
function hiddenByState(suspect, origin) {
    return { ...suspect, failure: suspect.failure && { ...suspect.failure, hiddenByState: origin.kind !== 'volatile' } };
}
function identityOf({ rule, address, cause }) {
    return JSON.stringify([rule, address, cause]);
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

/***/ 6395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ importsIn)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3313);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9983);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8085);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8793);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1432);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2351);






function importsIn(scope) {
    return scope.module.imports.flatMap((block) => instancesOf(block, scope));
}
function instancesOf({ to, attributes }, scope) {
    if (!to)
        return [];
    const { address, parts } = to;
    const valueOf = (expression, each) => {
        const outer = { context: new _resolver_js__WEBPACK_IMPORTED_MODULE_2__/* .Resolver */ .x(scope, undefined) };
        const origin = { kind: 'expression', scope, address, range: expression };
        const inner = each === undefined ? outer : (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .bind */ .o)(outer, 'each', each);
        return scope.evaluation.recorder.compute(origin, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(expression, inner)).value;
    };
    const instanceFor = (each) => {
        const names = parts.map((part) => {
            const key = part.key && valueOf(part.key, each);
            return key === undefined || typeof key === 'string' || typeof key === 'number'
                ? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withKey */ .iC)(part.address, key)
                : undefined;
        });
        const written = attributes.get('id')?.value;
        const id = written && valueOf(written, each);
        const instance = names.includes(undefined) ? undefined : names.join('.');
        return { address, instance, id, isUnknown: id !== undefined && (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(id) };
    };
    const forEach = attributes.get('for_each')?.value;
    if (!forEach)
        return [instanceFor()];
    const members = valueOf(forEach);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(members) && !((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(members) && !members.open)) {
        return [{ address, instance: undefined, id: undefined, isUnknown: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(members) }];
    }
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .elementsOf */ .ZE)(members).map(([key, value]) => instanceFor((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(new Map(Object.entries({ key, value })))));
}


/***/ }),

/***/ 4239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Absence),
/* harmony export */   u: () => (/* binding */ fileAskedBy)
/* harmony export */ });
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(308);
/* harmony import */ var _semantic_sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3030);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8356);





const FILE_ANSWERS = new Map([
    ['fileexists', (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .eu)(false)],
    ['fileset', (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .call */ .T1)('toset', _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY */ .wg)],
    ...['file', 'filebase64', 'filemd5', 'filesha1', 'filesha256', 'filesha512'].map((name) => [name, _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .FAILED */ .Wk]),
]);
/** Identifies the file that a call asks about. Undefined for other calls. */
function fileAskedBy(node, term) {
    return FILE_ANSWERS.has(term.name)
        ? `${node.module.directory} ${term.args.map((path) => (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)((0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .throughLocals */ .Yi)(node.module, path))).join()}`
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
    constructor(lookups, files = [], answer = _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY */ .wg, lacksInstances = false) {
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
        return this.answer === _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY */ .wg;
    }
    /** The lookups, in every module that has them. */
    lookupsIn(root) {
        return (0,_modules_js__WEBPACK_IMPORTED_MODULE_2__/* .everyBlock */ .$Z)(root).flatMap(({ node, block }) => block.mode === 'data' && this.lookups.has(block) ? { node, block } : []);
    }
    concerns(source) {
        if (source.kind === 'call')
            return this.ofCall(source.node, source.call) !== undefined;
        return source.kind === 'block' && this.lookups.has(source.block);
    }
    affects(node, expression) {
        return (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u0)(node, expression).some((source) => this.concerns(source));
    }
    ofCall(node, term) {
        return this.files.size > 0 && this.files.has(fileAskedBy(node, term) ?? '')
            ? FILE_ANSWERS.get(term.name)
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
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5578);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8285);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3030);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8356);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2100);











function guardOf({ repetition }) {
    return repetition?.attribute.value ?? _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .EMPTY */ .wg;
}
function isSeenBy(lookups, type) {
    return [...lookups].some((lookup) => ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralLookup */ .RG)(lookup.type)?.lists ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .singularLookup */ .sG)(lookup.type)?.reads)?.includes(type));
}
/** The addresses of the blocks that a block's arguments lead to. */
function referredToBy({ node, block }) {
    return new Set((0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .allAttributes */ .dQ)(block.block).flatMap(({ value }) => [
        ...(0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksBehind */ .rI)(node, value).map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci),
        ...(0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .ii)(value).map(({ address }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_10__/* .inModule */ .ge)(node.address, address)),
    ]));
}
/** The operands of a guard's operators that read a lookup, such as `local.exists` and `length(data.t.n.ids)`. */
function testsIn(node, term, absence) {
    if (!absence.affects(node, term))
        return [];
    const isOperator = ['group', 'unary', 'binary', 'conditional'].includes(term.kind);
    return isOperator ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .childrenOf */ .LU)(term).flatMap((child) => testsIn(node, child, absence)) : [(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(term)];
}
/** The same from either side, so that every finding in a group comes to the same group. */
function goTogether(one, other, absence) {
    const isTied = !one.isSeen || !other.isSeen || one.refersTo.has(other.address) || other.refersTo.has(one.address);
    if (one.isUnstable && other.isUnstable && isTied)
        return true;
    // One whose feature is off in this environment was not seen to come and go, but it makes the same test.
    const sharesTest = one.node === other.node && one.tests.some((test) => other.tests.includes(test));
    return sharesTest && !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__/* .givesNoInstances */ .sc)((0,_guards_js__WEBPACK_IMPORTED_MODULE_8__/* .inspect */ .Nn)(other.node, guardOf(other.block), absence));
}
function gather(first, absence, unstable) {
    const isFallible = [...absence.lookups].some(({ type }) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .singularLookup */ .sG)(type));
    const described = ({ node, block }) => ({
        node,
        block,
        address: (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)({ node, block }),
        isUnstable: unstable.includes((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)({ node, block })),
        isSeen: block.mode !== 'module' && isSeenBy(absence.lookups, block.type),
        tests: testsIn(node, guardOf(block), absence),
        refersTo: referredToBy({ node, block }),
    });
    const members = [described(first)];
    const outside = new Set((0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .everyBlock */ .$Z)(first.node.root)
        .filter((other) => other.block.mode !== 'data' && (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)(other) !== (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)(first))
        .filter(({ node, block }) => absence.affects(node, guardOf(block)))
        .map(described));
    const changes = new Map();
    for (const member of members) {
        (0,_guards_js__WEBPACK_IMPORTED_MODULE_8__/* .pinBlock */ .R6)(member, absence, changes, isFallible);
        const isSwitched = ({ node, block }) => block === member.block ||
            (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesOf */ .u0)(node, guardOf(block)).some((source) => source.kind === 'input'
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
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('its instances follow those of another block: fix that one');
    return { absence, members, changes };
}
/** The lookups in a block's guard that list objects of its own type. */
function ownLookups(at) {
    const types = (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .resourcesOf */ .F3)(at).map(({ block }) => block.type);
    return (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksBehind */ .rI)(at.node, guardOf(at.block)).flatMap(({ block }) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralLookup */ .RG)(block.type)?.lists.some((type) => types.includes(type)) ? block : []);
}
/**
 * Takes the lookups out of the guard of `first`, and out of those that cannot be left behind: blocks that come and
 * go with it, and blocks whose guard is the very text that changes.
 */
function unguard(first, lookups, unstable) {
    let unguarding = gather(first, (0,_guards_js__WEBPACK_IMPORTED_MODULE_8__/* .findAbsence */ .vl)(first, lookups), unstable);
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
/* harmony export */   Zh: () => (/* binding */ readsManaged),
/* harmony export */   hW: () => (/* binding */ possibleAnswers),
/* harmony export */   vl: () => (/* binding */ findAbsence)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5578);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8285);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3030);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8356);
/* harmony import */ var _absence_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4239);
/* harmony import */ var _translate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8676);











/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends _translate_js__WEBPACK_IMPORTED_MODULE_8__/* .Translator */ .r {
    resource() {
        return undefined;
    }
}
function frameOf(node) {
    return { node, caller: node.caller && frameOf(node.caller.node) };
}
function inspect(node, expression, absence) {
    return new Inspector(node.root, absence).translate(expression, frameOf(node));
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
    const sources = guard ? (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesOf */ .u0)(node, guard) : [];
    const seen = sources.flatMap((source) => (source.kind === 'block' && lookups.includes(source.block) ? source : []));
    // A lookup that runs only once another has found something has no instances when that one finds nothing.
    const isSecond = (one) => !!one.block.repetition && new _absence_js__WEBPACK_IMPORTED_MODULE_7__/* .Absence */ .K(lookups).affects(one.node, one.block.repetition.attribute.value);
    const read = [...new Set(seen.filter((one) => !isSecond(one)).map((one) => one.block))];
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
    (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .walk */ .GG)(inspect(node, guard, unanswered), (term) => term.kind === 'literal' && mentioned.push(term));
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
    for (const attribute of isFallible ? [] : (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .allAttributes */ .dQ)(block.arguments)) {
        if (absence.affects(node, attribute.value) && !readsManaged(node, attribute.value))
            pin(node, attribute, absence, changes);
    }
}
function readsManaged(node, expression) {
    return (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksBehind */ .rI)(node, expression).some(({ block }) => block.mode === 'managed');
}
/** What the attribute is when nothing is found. Where that comes in through an input, the caller's argument changes. */
function pin(node, attribute, absence, changes) {
    const value = new _translate_js__WEBPACK_IMPORTED_MODULE_8__/* .Translator */ .r(node, absence).translate(attribute.value, { node });
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .mayFail */ .YO)(value))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`${attribute.name}\` has no value when nothing is found`);
    if (value !== attribute.value)
        changes.set(attribute, { node, value });
    const inputs = (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcesOf */ .u0)(node, value).flatMap((source) => source.kind === 'input' && source.node === node.caller?.node && absence.affects(source.node, source.attribute.value)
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
    const isLookup = (part) => [...absence.lookups].some((lookup) => (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_10__/* .blockAt */ .Vb)(node.module, (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceAt */ .DO)(part)?.address ?? '') === lookup);
    if (term.kind !== 'for' || !isLookup(term.collection))
        return isLookup(term) || (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .childrenOf */ .LU)(term).some((child) => looksInto(node, child, absence));
    const usesValue = (part) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .someNode */ .Ng)(part, (inner) => inner.kind === 'name' && inner.name === term.valueName);
    return [term.key, term.condition, term.key ? undefined : term.value].some((part) => part && (usesValue(part) || looksInto(node, part, absence)));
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
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8162);
/* harmony import */ var _eval_imports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6395);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5578);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8285);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4513);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7068);
/* harmony import */ var _semantic_sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3030);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5983);
/* harmony import */ var _imports_narrowing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2147);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1454);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5678);
/* harmony import */ var _absence_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4239);
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8571);
/* harmony import */ var _guards_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2100);
/* harmony import */ var _semantic_addresses_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5844);

















/** Functions by which a guard picks its own object out of a list. */
const PICKS = [
    'contains',
    'index',
    'lookup',
    'matchkeys',
    'regex',
    'regexall',
    'setintersection',
    'setsubtract',
    'strcontains',
];
/** The lookups that the conditions of a resource read, and that list objects of its type. */
function lookupsGuarding(resource, absence) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(resource)
        .flatMap(({ node, attribute }) => (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksBehind */ .rI)(node, attribute.value))
        .filter(({ block }) => absence.lookups.has(block) && (0,_group_js__WEBPACK_IMPORTED_MODULE_11__/* .isSeenBy */ .ru)([block], resource.block.type));
}
function someTermOfGuard(at, test) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(at)
        .flatMap(({ node, attribute }) => (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .sourcesOf */ .u0)(node, attribute.value))
        .some((source) => source.kind === 'expression' && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__/* .someNode */ .Ng)(source.expression, (term) => test(term, source.node)));
}
/** A guard that counts all objects of a type stands down for anybody's, and no import can say that. */
function refuseNoneAtAll(resource, absence, scope) {
    const lookups = lookupsGuarding(resource, absence);
    const namesOne = ({ attribute }) => attribute === undefined || !(attribute.endsWith('_id') || attribute.endsWith('state'));
    const isWide = (lookup) => !!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralLookup */ .RG)(lookup.block.type) && !(0,_imports_narrowing_js__WEBPACK_IMPORTED_MODULE_7__/* .constraintsOf */ .I)(lookup, scope).some(namesOne);
    if (lookups.length === 0 || !lookups.every(isWide))
        return;
    const picks = someTermOfGuard(resource, (term, node) => {
        if (term.kind === 'for')
            return absence.affects(node, term.collection);
        const compared = term.kind === 'binary' && [term.left, term.right].some((side) => (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_15__/* .literalString */ .dc)(side));
        return (compared || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_9__/* .isCall */ .nT)(term, ...PICKS)) && absence.affects(node, term);
    });
    if (!picks) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`the guard skips \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(resource)}\` when any \`${resource.block.type}\` is found, whoever made it, so without the guard it would be created beside that one`);
    }
}
/** Instances that were numbered among the missing ones would each become another object. */
function refuseShiftingKeys(member, absence) {
    const { node, block } = member;
    const { repetition } = block;
    if (!repetition)
        return;
    const readsLookup = (term) => !!(0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referenceAt */ .DO)(term) && absence.affects(node, term) && !(0,_guards_js__WEBPACK_IMPORTED_MODULE_12__/* .readsManaged */ .Zh)(node, term);
    const usesIndex = ({ value }) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .ii)(value).some(({ address }) => address === 'count.index') && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__/* .someNode */ .Ng)(value, readsLookup);
    const isKeyedByPosition = (term, at) => term.kind === 'for' &&
        !!term.key &&
        absence.affects(at, term.collection) &&
        (0,_modules_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(at.module, term.collection) === 'list' &&
        (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__/* .someNode */ .Ng)(term.key, (part) => part.kind === 'name' && part.name === term.keyName);
    const shifts = repetition.kind === 'count'
        ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_14__/* .allAttributes */ .dQ)(block.arguments).some(usesIndex)
        : someTermOfGuard(member, isKeyedByPosition);
    if (shifts) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`the instances of \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(member)}\` are numbered among the missing objects only, so each number would come to mean another object: key them by name with \`for_each\`, and add \`moved\` blocks for those in state`);
    }
}
/** Whether the root's own `import` blocks serve: each has no condition or follows a lookup, and here one is not switched off. */
function isImportedEverywhere(address, root) {
    const blocks = (0,_semantic_addresses_js__WEBPACK_IMPORTED_MODULE_13__/* .importsTo */ .Ql)(root.tree.module, address);
    const isGeneral = blocks.every(({ attributes }) => {
        const forEach = attributes.get('for_each')?.value;
        return !forEach || (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksBehind */ .rI)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .cQ)(root.tree), forEach).length > 0;
    });
    return (blocks.length > 0 && isGeneral && (0,_eval_imports_js__WEBPACK_IMPORTED_MODULE_1__/* .importsIn */ .K)(new _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluation */ .J(root).rootScope).some((one) => one.address === address));
}
/** An alias that is imported without its key is pointed at a new, empty one. */
function refuseRepointing(resource, imported, root) {
    const { node, block } = resource;
    for (const name of Object.keys((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceType */ .Vm)(block.type).reveals ?? {})) {
        const value = block.arguments.attributes.get(name)?.value;
        const targets = (value ? (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksBehind */ .rI)(node, value) : []).flatMap((source) => source.block.mode === 'managed' ? (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(source) : []);
        const left = targets.find((one) => !imported.includes(one) && !isImportedEverywhere(one, root));
        if (left)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`\`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(resource)}\` would be imported without \`${left}\`, and pointed away from its live object`);
    }
}
/** Without its guard, a resource that gets no import is created even where the guard used to skip it. */
function refuseUnimported(resource, why) {
    const harm = harmOfCreating(resource);
    if (harm) {
        const because = why ? `, as ${why}` : '';
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`\`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(resource)}\` cannot be imported where it exists${because}, and creating it there would ${harm}`);
    }
}
function harmOfCreating({ node, block }) {
    const [overwrites, row] = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .overwritesOf */ .WZ)(block.type), (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .importIdOf */ .IB)(block.type)];
    if ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceType */ .Vm)(block.type).writesFile)
        return 'overwrite the file';
    if (overwrites)
        return `overwrite ${overwrites}`;
    if ((0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_16__/* .hasProvisioner */ .Fu)(block))
        return 'run its provisioner again';
    if ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .providerOf */ .lc)(block.type)?.isLocal) {
        const isRead = (0,_modules_js__WEBPACK_IMPORTED_MODULE_8__/* .attributesIn */ .lH)(node).some(({ value }) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .ii)(value).some(({ address }) => address === block.address));
        return isRead ? 'give a new value to all that reads it' : undefined;
    }
    if (row?.isSetting)
        return undefined;
    return row?.onDuplicate === 'fails' ? 'fail' : 'make a second one or overwrite the first';
}


/***/ }),

/***/ 8676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ Translator)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/semantic/resolve.js
var resolve = __webpack_require__(308);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/eval/expression.js + 24 modules
var expression = __webpack_require__(8793);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/fixes/syntax/constant.js






const MOST_STEPS = 10_000;
function isClosed(node, bound) {
    if (node.kind === 'name')
        return bound.includes(node.name);
    const inLoop = node.kind === 'for' ? [...bound, node.valueName, node.keyName ?? node.valueName] : bound;
    return (0,walk/* childrenOf */.LU)(node).every((child) => isClosed(child, node.kind === 'for' && child === node.collection ? bound : inLoop));
}
function toExpression(value) {
    if (typeof value !== 'object')
        return (0,nodes/* literal */.eu)(value);
    if ((0,eval_value/* isSequence */.wZ)(value)) {
        const items = (0,nodes/* tupleOf */.cF)(...value.items.map(toExpression));
        return value.kind === 'set' ? (0,nodes/* call */.T1)('toset', items) : items;
    }
    if (!(0,eval_value/* isMapping */.pi)(value))
        return (0,nodes/* literal */.eu)(null);
    const items = [...value.entries].map(([key, part]) => ({ key: (0,nodes/* literal */.eu)(key), value: toExpression(part) }));
    return { ...nodes/* NOWHERE */.JW, kind: 'object', items };
}
/** The plainest spelling of an expression that refers to nothing, or `FAILED`. Undefined for any other. */
function constantOf(node) {
    if (!isClosed(node, []))
        return undefined;
    let steps = 0;
    const context = {
        resolve: () => ({ value: (0,symbol/* opaque */.OZ)(), used: 0 }),
        files: { exists: () => undefined, read: () => undefined, list: () => undefined },
        planTimestamp: () => (0,symbol/* opaque */.OZ)(),
        spend(more) {
            if ((steps += more) > MOST_STEPS)
                throw new failure/* LimitExceeded */.nP();
        },
    };
    try {
        const value = (0,failure/* attempt */.CD)(() => (0,expression/* evaluate */._)(node, { context }));
        if (value instanceof failure/* Failure */.HR)
            return nodes/* FAILED */.Wk;
        return (0,eval_value/* isWhollyKnown */.nH)(value) ? toExpression(value) : undefined;
    }
    catch (error) {
        if (error instanceof failure/* LimitExceeded */.nP)
            return undefined;
        throw error;
    }
}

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
    return constantOf(node) ?? node;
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
            return constantOf(node) ?? ofTemplate(node.parts);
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
    const test = constantOf((0,nodes/* call */.T1)('tobool', condition));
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
            return constantOf(first) ? first : node;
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
            return first.kind === 'tuple' && first.items.some((item) => item.kind === 'literal')
                ? first.items.reduce((left, right) => simplify({ ...nodes/* NOWHERE */.JW, kind: 'binary', operator: node.name === 'alltrue' ? '&&' : '||', left, right }, kindOf))
                : undefined;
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
    return constantOf(loop) ?? loop;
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









const translate_MOST_STEPS = 50_000;
const MOST_DEPTH = 60;
const NO_INSTANCES = { enabled: (0,nodes/* literal */.eu)(null), count: nodes/* EMPTY */.wg, for_each: nodes/* EMPTY_OBJECT */.Ml };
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
    depth = 0;
    constructor(target, absence) {
        this.target = target;
        this.absence = absence;
    }
    translate(term, frame) {
        if (++this.steps > translate_MOST_STEPS)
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
        return {
            key,
            value: (0,modules/* kindOf */.I)(this.target.module, all) === 'set' ? key : this.simplified((0,nodes/* withSteps */.uQ)(all, [(0,nodes/* index */.Pe)(key)])),
        };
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
    definition(term, { node, caller, instance }) {
        if (++this.depth > MOST_DEPTH)
            (0,advice/* refuse */.TR)('its references go round in a circle');
        try {
            return this.translate(term, { node, caller, instance });
        }
        finally {
            this.depth--;
        }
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
        const referent = (0,resolve/* resolve */.hd)(node, reference);
        if (!referent)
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
        return { ...nodes/* NOWHERE */.JW, kind: 'template', parts: [(0,nodes/* referenceTo */.Po)('path.module'), (0,nodes/* literal */.eu)(`/${path}`)] };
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
        return {
            ...nodes/* NOWHERE */.JW,
            kind: 'for',
            keyName: undefined,
            valueName: '_',
            collection: this.simplified((0,nodes/* call */.T1)('range', all)),
            key: undefined,
            value,
            groups: false,
            condition: undefined,
        };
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
            const usesValue = [next.key, next.value, next.condition].some((part) => part && (0,walk/* someNode */.Ng)(part, (inner) => inner.kind === 'name' && inner.name === valueName));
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
/* harmony export */   iZ: () => (/* binding */ withCaveats),
/* harmony export */   lF: () => (/* binding */ REMOVAL),
/* harmony export */   sK: () => (/* binding */ OWNERSHIP)
/* harmony export */ });
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7230);

const UNCONFIRMED = 'no plan has confirmed this fix: check that the next one destroys nothing';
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
    return {
        ...fix,
        notes: [...new Set([...fix.notes, ...caveats])],
        caveats: [...new Set([...(fix.caveats ?? []), ...caveats])],
    };
}
/** The fix as advice. The blocks that it would have added stay as a snippet, and its notes on those edits go. */
function withdrawn(fix, reason) {
    const { title, edits = [], notes = [], caveats, existing } = fix;
    const added = edits.filter(_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .addsImport */ .uu).map(({ text }) => text.replaceAll('\r\n', '\n').trim());
    return {
        safety: 'advice',
        title,
        edits: [],
        snippet: fix.snippet ?? (added.join('\n\n') || undefined),
        notes: [
            `no edit is offered: ${reason}`,
            ...(fix.imports?.length ? [] : notes.filter((one) => !caveats?.includes(one))),
        ],
        refusal: reason,
        existing,
    };
}


/***/ }),

/***/ 7230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uu: () => (/* binding */ addsImport),
  ct: () => (/* binding */ applyEdits),
  lj: () => (/* binding */ asLineChange),
  Gn: () => (/* binding */ clash),
  hj: () => (/* binding */ conflict),
  hc: () => (/* binding */ edit),
  UK: () => (/* binding */ isGenerated),
  Fh: () => (/* binding */ isJson),
  EU: () => (/* binding */ linesAfter),
  H9: () => (/* binding */ replaceExpression),
  Du: () => (/* binding */ sameEdit),
  WH: () => (/* binding */ unifiedDiff)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(6311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
;// CONCATENATED MODULE: ./lib/fixes/edits.js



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
        external_node_path_.posix.dirname(one.range.source.path) === external_node_path_.posix.dirname(other.range.source.path);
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
        const file = files.get(source.path) ?? { source, edits: [] };
        files.set(source.path, file);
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
// The findings of one guard share their edits, and there may be hundreds of both.
const diffs = new WeakMap();
/** In the form that `git apply` takes. */
function unifiedDiff(edits) {
    const known = diffs.get(edits);
    if (known !== undefined)
        return known;
    const lines = byFile(edits).flatMap(({ source, edits: own }) => {
        const { hunks } = structuredPatch('', '', source.text, edited(whole(source), own), '', '', { context: 3 });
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
    const diff = lines.map((line) => `${line}\n`).join('');
    diffs.set(edits, diff);
    return diff;
}
/** The whole fix as one range of lines, unless it spans files, its edits lie far apart, or it asks not to be one. */
function asLineChange(fix) {
    const [file, another] = byFile(fix.edits);
    if (!file || another || fix.withholdOneClick || file.source.text === '')
        return undefined;
    const { source, edits } = file;
    // The end of a file's last line ending is on no line of its own.
    const lineAt = (offset) => (0,range/* positionAt */.Mw)(source, Math.min(offset, source.text.length - 1)).line;
    const line = lineAt(edits[0]?.range.start ?? 0);
    let endLine = line;
    for (const { range } of edits) {
        if (lineAt(range.start) - endLine > LONGEST_GAP)
            return undefined;
        endLine = lineAt(range.end);
    }
    const starts = (0,range/* lineStarts */._$)(source);
    const text = edited({ source, start: starts[line - 1] ?? 0, end: starts[endLine] ?? source.text.length }, edits);
    return { file: source.path, line, endLine, lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) };
}


/***/ }),

/***/ 9225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ Finder)
});

// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/fixes/adoption/hazards.js
var hazards = __webpack_require__(5925);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/imports/instances.js
var imports_instances = __webpack_require__(2450);
;// CONCATENATED MODULE: ./lib/fixes/imports/names.js


function plainName(resource) {
    return (0,graph/* pathTo */.vs)(resource)
        .map(({ block }) => block.name)
        .join('_');
}
function typedName(resource) {
    return `${resource.block.address.replace(/^[^_]*_|\..*/g, '')}_${plainName(resource)}`;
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
            this.resourcesByName.set(plainName(resource), [
                ...(this.resourcesByName.get(plainName(resource)) ?? []),
                resource,
            ]);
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
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/sources.js
var sources = __webpack_require__(3030);
// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 2 modules
var translate = __webpack_require__(8676);
;// CONCATENATED MODULE: ./lib/fixes/imports/root-terms.js








const LONGEST_TEXT = 1000;
const VOLATILE = ['timestamp', 'uuid', 'bcrypt'];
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
        const mayBeAbsent = (key) => this.optionalAttributes.has(key ?? '');
        if ((0,nodes/* mayFail */.YO)(result) && this.optionalAttributes.size === 0)
            (0,advice/* refuse */.TR)('its name has no value while nothing is found');
        if ((0,nodes/* mayFail */.YO)(result) ||
            (0,walk/* someNode */.Ng)(result, (term) => term.kind === 'traversal' &&
                !(0,references/* referenceAt */.DO)(term)?.address.startsWith('var.') &&
                term.steps.some((step) => mayBeAbsent((0,references/* selectedName */.FL)(step))))) {
            (0,advice/* refuse */.TR)('its name depends on a default that a module fills in');
        }
        if ((0,walk/* someNode */.Ng)(result, (term) => term.kind === 'call' && VOLATILE.includes(term.name)))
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
        return (0,nodes/* withSteps */.uQ)((0,nodes/* name */.UU)(this.declarations.copy(resource, { ...body, attributes: { ...repeated, ...body.attributes } })), steps);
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
        if (argument)
            return (0,nodes/* withSteps */.uQ)(this.definition(argument.value, { ...frame, instance: key && this.instanceOf(block, key, frame) }), after);
        return (0,references/* selectedName */.FL)(step) === 'id' ? (0,nodes/* name */.UU)(this.declarations.existingId({ parent, keys })) : unknown();
    }
}
function isKnownEarly(source, depth = 0) {
    if (source.kind === 'call')
        return !VOLATILE.includes(source.call.name);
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
// EXTERNAL MODULE: ./lib/semantic/resolve.js
var resolve = __webpack_require__(308);
;// CONCATENATED MODULE: ./lib/fixes/imports/tags.js









function keysIn(value) {
    const entries = value !== undefined && ((0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)) ? value.entries : undefined;
    return [...(entries ?? [])].filter(([, part]) => !(0,eval_value/* isNull */.kZ)(part)).map(([key]) => key);
}
/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root, node, { value }, block) {
    const scope = (0,modules/* scopeAt */.c8)(root, node);
    const evaluated = keysIn(scope?.evaluate(value, block && scope.instances(block)?.[0]).value);
    return evaluated.length > 0 ? evaluated : spelledOut(node, value);
}
function spelledOut(node, expression) {
    const term = (0,resolve/* throughLocals */.Yi)(node.module, expression);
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
    const filters = (0,modules/* scopeAt */.c8)(root, node)?.instances(block)?.[0]?.arguments() ?? [];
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
class Finder {
    writer = new writer/* ImportWriter */.jq();
    names;
    /** The texts that hold a sensitive value. */
    secrets = new Set();
    /** Resources that are not adopted, but whose lookups the others' go through. By the address of that lookup. */
    parents = new Map();
    oldLookups;
    terms;
    absence;
    root;
    scope;
    askedTags;
    searches = new Map();
    constructor(adopted, absence, scope) {
        this.scope = scope.evaluation.rootScope;
        this.absence = absence;
        this.root = (0,modules/* nodeOf */.E7)(this.scope);
        this.terms = new RootTerms(this.root, absence, this);
        this.names = new Names(this.root, adopted);
        this.oldLookups = absence.lookupsIn(this.root);
        this.askedTags = [...new Set(this.oldLookups.flatMap((lookup) => tagsAskedBy(this.scope, lookup)))];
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
            const [outermost = '', ...inner] = path.split('.');
            const text = inRoot(argumentAt(block.arguments, [outermost, ...inner]));
            const cell = (0,modules/* scopeAt */.c8)(this.scope, node)?.standIn(block).argument(outermost);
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
        const settings = key ? undefined : this.root.module.providers.get(provider)?.attributes;
        const subject = {
            argument,
            tags,
            sharesTags: !block.arguments.attributes.has((0,providers/* providerOf */.lc)(block.type)?.tags?.argument ?? '') ||
                instances.loops.some((_, loop) => !(0,imports_instances/* varies */.n9)([...tags.values()].join(), loop)),
            setting: (name) => inRoot(settings?.get(name)?.value, { node: this.root }) ?? undefined,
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
                const frame = frameAt(old.node, instances.frame);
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
        const old = this.oldLookups.find(({ node, block }) => node === this.root && isSameLookup(block, wanted));
        if (old)
            return () => old.block.address;
        return this.writer.lookup(search, described, this.names.ofLookup(search.lookup, described.resource));
    }
}
/** The frame of a module, within the same instances as `own` as far as they share their callers. */
function frameAt(node, own) {
    for (let frame = own; frame; frame = frame.caller)
        if (frame.node === node)
            return frame;
    return { node, caller: node.caller && frameAt(node.caller.node, own) };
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
/** Dots go through nested blocks. */
function argumentAt(body, [first = '', ...rest]) {
    if (rest.length === 0)
        return body.attributes.get(first)?.value;
    const nested = body.blocks.find(({ type }) => type === first);
    return nested && argumentAt(nested, rest);
}


/***/ }),

/***/ 9400:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JE: () => (/* binding */ searchedImport),
/* harmony export */   Vo: () => (/* binding */ testedImport),
/* harmony export */   _C: () => (/* binding */ importByOldLookup)
/* harmony export */ });
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8285);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5678);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1587);




/** Imports each instance whose object the search finds. */
function searchedImport(finder, { described, search, lookupAt }) {
    return importWhere(finder, described, search.match, lookupAt, search.body);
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
    const block = (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .importById */ .gz)({ ...described, instances: { ...instances, flags: [...instances.flags, (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .name */ .UU)(found)] } }, id);
    refuseSecrets(finder, id);
    return block;
}
function importWhere(finder, target, match, lookupAt, body) {
    const block = (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .importByLookup */ .n8)(target, match, lookupAt, body);
    refuseSecrets(finder, [...Object.values((0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .readMatch */ .iV)(match, '')), target.place.region].join());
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
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);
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
function isAtMostOne(node, expression) {
    const term = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .throughLocals */ .Yi)(node.module, expression);
    if (term.kind === 'conditional')
        return isAtMostOne(node, term.whenTrue) && isAtMostOne(node, term.whenFalse);
    if (term.kind === 'binary' && term.operator === '*')
        return isAtMostOne(node, term.left) && isAtMostOne(node, term.right);
    return ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term, 0) || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term, 1) || ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isCall */ .nT)(term, 'min') && term.args.some((part) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(part, 1))));
}
/** When a `count` of at most 1 is 1. */
function flagOf(count) {
    const term = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .ungroup */ .bz)(count);
    if (term.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenTrue, 1) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenFalse, 0))
        return term.condition;
    if (term.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenTrue, 0) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term.whenFalse, 1)) {
        return { ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .NOWHERE */ .JW, kind: 'unary', operator: '!', operand: term.condition };
    }
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLiteral */ .c$)(term, 1)
        ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(true)
        : { ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .NOWHERE */ .JW, kind: 'binary', operator: '>', left: term, right: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(0) };
}
/** The one instance of a `for_each` that serves as a switch. */
function onlyMember(node, expression) {
    const term = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .unconverted */ .yC)((0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .throughLocals */ .Yi)(node.module, expression));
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
        else if (repetition.kind === 'enabled' || (repetition.kind === 'count' && isAtMostOne(node.root, value))) {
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
    const [first, ...rest] = flags;
    return (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .printCondition */ .XH)(rest.reduce((left, right) => ({ ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .NOWHERE */ .JW, kind: 'binary', operator: '&&', left, right }), first ?? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(true)));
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
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_ignored_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9838);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7230);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3593);







/**
 * Ignores changes to the arguments by which an import would do harm: one that the importer cannot read back replaces
 * the object, and one that holds content puts the code's placeholder over the live value.
 */
function keptArguments(resource, others = []) {
    const { node, block } = resource;
    const isExposed = (name) => block.arguments.attributes.has(name) && !(0,_semantic_ignored_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .isIgnored */ .p)(block, [name]);
    const unread = [(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(block.type)?.unreadArgument ?? []].flat().filter(isExposed);
    const content = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceType */ .Vm)(block.type).contentArguments?.filter(isExposed) ?? [];
    const names = [...unread, ...content];
    if (names.length === 0)
        return { edits: [], notes: [] };
    const address = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(resource);
    // A `lifecycle` block that held only `enabled` goes with the guard.
    const lifecycle = others.some(({ range }) => block.lifecycle && (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .encloses */ .t$)(range, block.lifecycle))
        ? undefined
        : block.lifecycle;
    const edit = node.tree.installed ? undefined : ignoring({ ...block, lifecycle }, names.join(', '));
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
function ignoring({ block, lifecycle }, names) {
    const { source, end } = lifecycle ?? block;
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isJson */ .Fh)(source) || (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isGenerated */ .UK)(source))
        return undefined;
    const at = (offset) => ({ source, start: offset, end: offset });
    const written = lifecycle?.attributes.get('ignore_changes')?.value;
    if (written) {
        const [first] = written.kind === 'tuple' ? written.items : [];
        return first ? (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(at(first.start), `${names}, `) : (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(written, `[${names}]`);
    }
    const closing = (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .lineStart */ .PT)(at(end - 1));
    // A block on one line has no room for another argument.
    if (source.text.slice(closing, end - 1).trim() !== '')
        return undefined;
    const argument = `    ignore_changes = [${names}]\n`;
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(at(closing), lifecycle ? `\n${argument}` : `\n  lifecycle {\n${argument}  }\n`);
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
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8285);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4513);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1454);






function criteriaOf(type) {
    return ((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralLookup */ .RG)(type) ?? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .singularLookup */ .sG)(type))?.criteria ?? {};
}
/** All that narrows a lookup, apart from where it looks. */
function constraintsOf({ node, block }, root) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .providerOf */ .lc)(block.type);
    const scope = (0,_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeAt */ .c8)(root, node);
    const instance = scope?.instances(block)?.[0] ?? scope?.standIn(block);
    return (instance?.arguments() ?? []).flatMap(([argument, cell]) => {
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
            const written = block.arguments.blocks.find(({ attributes }) => filter && (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_5__/* .literalString */ .dc)(attributes.get('name')?.value) === filter);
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
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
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
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1581);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1850);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7230);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4326);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3593);









const IMPORTS_HEADER = `# These blocks import objects that existed before this configuration managed them.
# Delete this file once every environment has applied it.`;
/** The resource, or the module call that leads to it. */
function blockInRoot(resource) {
    const { block } = ((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTo */ .vs)(resource)[0] ?? resource).block;
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isGenerated */ .UK)(block.source))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`${block.source.path} is generated: change what generates it`);
    return block;
}
/** It takes its extension and line endings from the file `beside` it. */
function newFile({ directory, files }, stem, text, beside) {
    const isTaken = (name) => files.some(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase().startsWith(`${name.toLowerCase()}.`));
    let name = stem;
    for (let suffix = 2; isTaken(name); suffix++)
        name = `${stem}_${suffix}`;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${name}.${/\.tofu(\.json)?$/.test(beside.source.path) ? 'tofu' : 'tf'}`);
    return { range: { source: { path, text: '' }, start: 0, end: 0 }, text: (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(beside, `${text}\n`).text };
}
/**
 * Adds blocks to the root beside `resource`, or beside the module call that leads to it: above it if `near` is in its
 * upper half, else below. A block in JSON gets a new file, as imports are easier to read, and to delete, there.
 */
function addToRoot(resource, blocks, near) {
    const block = blockInRoot(resource);
    const { source } = block;
    const text = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .writeBlocks */ .m)(blocks);
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isJson */ .Fh)(source) || (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isOverrideFile */ .LA)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source.path))) {
        const name = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(resource).replace(/[^\p{L}\p{N}_-]/gu, '_');
        return newFile(resource.node.root.module, `import_${name.replace(/override$/, '$&_')}`, text, block);
    }
    const lineOf = (offset) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .Mw)(source, offset).line;
    const isHigh = near?.source === source && lineOf(near.start) - lineOf(block.start) <= lineOf(block.end) - lineOf(near.end);
    return isHigh ? (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .insertBefore */ .nc)(block, text) : (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .insertAfter */ .WH)(block, text);
}
/** Adds blocks to the root's `imports.tf`. If that holds anything that must stay, they get a file of their own. */
function addToImportsFile(resource, blocks) {
    const { module } = resource.node.root;
    const [beside, text] = [blockInRoot(resource), (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .writeBlocks */ .m)(blocks)];
    const source = module.files.find(({ path }) => /^imports\.(tf|tofu)$/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    const lasting = [
        ...(0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_8__/* .repeatableBlocks */ .W0)(module).flatMap(({ mode, block }) => (mode === 'data' ? [] : block)),
        ...[module.variables, module.outputs, module.providers].flatMap((declared) => [...declared.values()]),
    ];
    if (!source?.text || (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isGenerated */ .UK)(source) || lasting.some((block) => block.source.path === source.path))
        return newFile(module, 'imports', `${IMPORTS_HEADER}\n\n${text}`, beside);
    return (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .insertAfter */ .WH)({ source, start: 0, end: source.text.length }, text);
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
        const block = {
            type: 'data',
            labels: [type],
            ...body,
            attributes: { ...(0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .argumentsFor */ .Oz)(type, place), ...body.attributes },
        };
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
        const known = this.addresses.get(text);
        if (known)
            return known;
        const label = name();
        const address = `data.${type}.${label}`;
        this.declared.set(address, { ...block, labels: [type, label] });
        this.addresses.set(text, address);
        return address;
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

/***/ 1454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ everyBlock),
/* harmony export */   E7: () => (/* binding */ nodeOf),
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N2: () => (/* binding */ declaredKind),
/* harmony export */   c8: () => (/* binding */ scopeAt),
/* harmony export */   lH: () => (/* binding */ attributesIn)
/* harmony export */ });
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6571);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(308);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5678);






const MOST_MODULES = 2000;
function nodeOf(scope) {
    const root = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .graphOf */ .cQ)(scope.evaluation.root.tree);
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, scope.configAddress) ?? root;
}
/** The first instance of a module, or a stand-in where it has none. */
function scopeAt(root, { caller }) {
    if (!caller)
        return root;
    const scope = scopeAt(root, caller.node);
    return (scope?.instances(caller.block)?.[0] ?? scope?.standIn(caller.block))?.child;
}
/** The blocks of a module, and those of every module below it. */
function everyBlock(node) {
    const nodes = node.all();
    if (nodes.length > MOST_MODULES)
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('the root calls too many modules to follow');
    return nodes.flatMap((one) => one.blocks());
}
/** The managed resources that a block is, or that it holds at any depth. */
function resourcesOf({ node, block }) {
    if (block.mode !== 'module')
        return block.mode === 'managed' ? [{ node, block }] : [];
    const child = node.child(block.name) ?? (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`the source of \`${(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)({ node, block })}\` could not be read`);
    return child.blocks().flatMap(resourcesOf);
}
/** Every attribute of the module that a fix may rewrite. */
function attributesIn({ module }) {
    return (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationsIn */ .R)(module).flatMap(({ kind, attributes }) => (kind === 'variable' ? [] : attributes));
}
function kindOf(module, expression) {
    const term = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .throughLocals */ .Yi)(module, expression);
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .isCall */ .nT)(term, 'toset', 'setunion', 'setsubtract', 'setintersection'))
        return 'set';
    const isList = term.kind === 'tuple' || (term.kind === 'for' && !term.key);
    if (isList || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .isCall */ .nT)(term, 'tolist', 'keys', 'sort', 'concat', 'range'))
        return 'list';
    if (term.kind === 'object' || term.kind === 'for' || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .isCall */ .nT)(term, 'tomap', 'merge', 'zipmap'))
        return 'map';
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceAt */ .DO)(term);
    return reference?.scope === 'var' && reference.steps.length === 0 ? declaredKind(module, reference.name) : undefined;
}
function declaredKind(module, variable) {
    const type = module.variables.get(variable)?.attributes.get('type')?.value;
    const name = type?.kind === 'call' ? type.name : undefined;
    return name === 'set' || name === 'list' || name === 'map' ? name : undefined;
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
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7230);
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
    const [first] = module.files;
    if (first && module.files.every(_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`${first.path} is generated: change what generates it`);
}
function addToFile(node, stem, comment, blocks) {
    refuseUneditable(node);
    const { directory, files } = node.module;
    const paths = ['tofu', 'tf'].map((ending) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${stem}.${ending}`));
    const existing = files.find(({ path }) => paths.includes(path));
    if (existing && (0,_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isGenerated */ .UK)(existing))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`${existing.path} is generated: change what generates it`);
    const isTofuOnly = files.length > 0 && files.every(({ path }) => /\.tofu(\.json)?$/.test(path));
    const source = existing ?? { path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, `${stem}.${isTofuOnly ? 'tofu' : 'tf'}`), text: '' };
    const end = { source, start: source.text.length, end: source.text.length };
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

/***/ 3593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ removeJsonMember),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   WH: () => (/* binding */ insertAfter),
/* harmony export */   aY: () => (/* binding */ removeLines),
/* harmony export */   eJ: () => (/* binding */ rewriteAttributes),
/* harmony export */   nc: () => (/* binding */ insertBefore)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7230);



const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\//g;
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
/** The comments in a range that holds `values`, whose strings may look like comments. */
function commentsIn(range, values) {
    let text = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range);
    const blank = (node) => {
        const isString = /^(?:"|<<)/.test((0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) && !['binary', 'conditional', 'traversal'].includes(node.kind);
        if (!isString)
            return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(node).forEach(blank);
        text =
            text.slice(0, node.start - range.start) + ' '.repeat(node.end - node.start) + text.slice(node.end - range.start);
    };
    values.forEach(blank);
    return text.match(COMMENT) ?? [];
}
/** Removes whole lines, and one of the blank lines around them. Comments stay. */
function removeLines(range, values) {
    const { source } = range;
    const [start, end] = [lineStart(range), nextLine(range)];
    const comments = commentsIn(span(source, start, end), values);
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
                return text === undefined
                    ? rewrites.has(one)
                        ? [removeJsonMember(one)]
                        : []
                    : [(0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .replaceExpression */ .H9)(one.value, text)];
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
            ? commentsIn(attribute, [attribute.value]).filter((text) => !value.includes(text))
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
    return removeLines(range, run.map(({ value }) => value));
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
    let at = lineStart(block);
    at -=
        /(?<=^\uFEFF?|\n)(?:[ \t]*(?:(?:#|\/\/).*|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*)\r?\n)+$/.exec(source.text.slice(0, at))?.[0].length ?? 0;
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, at, at), `${text}\n\n`);
}
function insertAfter(block, text) {
    const { source } = block;
    const at = nextLine(block);
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, at, at), `${source.text[at - 1] === '\n' ? '' : '\n'}\n${text}\n`);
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
/* harmony export */   Wk: () => (/* binding */ FAILED),
/* harmony export */   YO: () => (/* binding */ mayFail),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   iZ: () => (/* binding */ mapChildren),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   sc: () => (/* binding */ givesNoInstances),
/* harmony export */   uQ: () => (/* binding */ withSteps),
/* harmony export */   wg: () => (/* binding */ EMPTY),
/* harmony export */   yC: () => (/* binding */ unconverted)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5578);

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
function tupleOf(...items) {
    return { ...NOWHERE, kind: 'tuple', items };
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
    const inner = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(target);
    const isFlat = inner.kind === 'traversal' && !inner.steps.some((step) => step.kind === 'splat');
    return isFlat
        ? { ...inner, steps: [...inner.steps, ...steps] }
        : { ...NOWHERE, kind: 'traversal', target: inner, steps };
}
/** `var.name`, from its address. */
function referenceTo(address) {
    const [first = '', ...rest] = address.split('.');
    return withSteps(name(first), rest.map(attribute));
}
const EMPTY = tupleOf();
const EMPTY_OBJECT = { ...NOWHERE, kind: 'object', items: [] };
/** Stands for an expression that raises an error. */
const FAILED = name('<failed>');
function mayFail(node) {
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .someNode */ .Ng)(node, (part) => part === FAILED);
}
function isLiteral(expression, value) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    return node.kind === 'literal' && node.value === value;
}
function isCall(node, ...names) {
    return node.kind === 'call' && !node.expandsLast && names.includes(node.name);
}
/** Without the conversions around it. */
function unconverted(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    return isCall(node, 'toset', 'tolist', 'tomap') && node.args[0] ? unconverted(node.args[0]) : node;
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
        case 'conditional':
            return {
                ...node,
                condition: visit(node.condition),
                whenTrue: visit(node.whenTrue),
                whenFalse: visit(node.whenFalse),
            };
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

/***/ 5730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ byDestination),
/* harmony export */   Sy: () => (/* binding */ outermostBlock),
/* harmony export */   Xg: () => (/* binding */ pairHandovers)
/* harmony export */ });
/* harmony import */ var _group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2586);
// Pairs what one root destroys with what another creates or imports. Roots share nothing but these records, so it
// works within a run and on the reports of several jobs alike.

function differ(a = {}, b = {}) {
    return Object.keys(a).some((name) => Object.hasOwn(b, name) && a[name] !== b[name]);
}
function hasSameName({ from, to }) {
    if (from.ids.length > 0 && to.ids.length > 0)
        return from.ids.some((id) => to.ids.includes(id));
    const isShared = Object.keys(from.names).some((path) => Object.hasOwn(to.names, path));
    return isShared && !differ(from.names, to.names) && !differ(from.values, to.values);
}
function mayBeSame(transfer) {
    const { from, to } = transfer;
    if (from.isGlobal && to.ids.some((id) => from.ids.includes(id)))
        return true;
    // Switching a feature off in one environment and on in another moves nothing.
    if (differ(from.place, to.place) || (from.isSwitched && to.isSwitched && to.action === 'create'))
        return false;
    return hasSameName(transfer) || (from.outline !== undefined && from.outline === to.outline);
}
const routeOf = ({ from, to }) => JSON.stringify([from.root, from.environment, to.root, to.environment]);
/** Without a named object beside it, an equal outline counts only if nothing else between the two roots differs. */
function withoutCoincidences(all, matches) {
    const matched = new Set(matches.flatMap(({ from, to }) => [from, to]));
    const named = new Set(matches.filter(hasSameName).map(routeOf));
    const differing = new Set(all.filter(({ from, to }) => !matched.has(from) && !matched.has(to)).map(routeOf));
    return matches.filter((match) => named.has(routeOf(match)) || !differing.has(routeOf(match)));
}
/** `prod/platform` is closer to `prod/data` than to `dev/data`. An object that keeps its address is closer too. */
function closeness({ from, to }) {
    const wordsOf = ({ root, environment }) => [...root.split('/'), environment ?? '.'];
    const shared = wordsOf(from).filter((word) => wordsOf(to).includes(word));
    return 2 * shared.length + Number(from.address === to.address);
}
/** `transfers` are the matches that are unique both ways, and `ambiguous` the others. */
function pairHandovers(objects) {
    const all = [...(0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c)(objects, ({ type }) => type).values()].flatMap((ofType) => {
        const added = ofType.filter(({ action }) => action !== 'destroy');
        const destroyed = ofType.filter(({ action }) => action === 'destroy');
        return destroyed.flatMap((from) => added.flatMap((to) => (from.root === to.root ? [] : { from, to })));
    });
    const matches = withoutCoincidences(all, all.filter(mayBeSame));
    const rivals = [(0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c)(matches, ({ from }) => from), (0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c)(matches, ({ to }) => to)];
    const transfers = matches.filter((match) => [...(rivals[0].get(match.from) ?? []), ...(rivals[1].get(match.to) ?? [])].every((rival) => rival === match || closeness(rival) < closeness(match)));
    const taken = new Set(transfers.flatMap(({ from, to }) => [from, to]));
    return { transfers, ambiguous: matches.filter(({ from, to }) => !taken.has(from) && !taken.has(to)) };
}
/** The transfers between two deployments that lead into one block or module call of the second. */
function byDestination(transfers) {
    return [...(0,_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c)(transfers, (one) => routeOf(one) + outermostBlock(one.to.address)).values()];
}
/** `module.a["x"].aws_vpc.b` gives `module.a`. */
function outermostBlock(address) {
    return address.split(/[.[]/, 2).join('.');
}


/***/ }),

/***/ 3346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zq: () => (/* binding */ arrivalOf),
  YP: () => (/* binding */ describeTransfers),
  I$: () => (/* binding */ destroyRecreate),
  ER: () => (/* binding */ migrationFinding)
});

// EXTERNAL MODULE: ./lib/engine/moves/leftovers.js
var leftovers = __webpack_require__(3375);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/moves.js
var fixes_moves = __webpack_require__(5409);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var syntax_blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/engine/moves/identity.js
var identity = __webpack_require__(9181);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var objects = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/engine/moves/pairing.js
var pairing = __webpack_require__(5891);
// EXTERNAL MODULE: ./lib/engine/moves/steps.js
var moves_steps = __webpack_require__(8502);
// EXTERNAL MODULE: ./lib/engine/moves/written.js
var written = __webpack_require__(1020);
;// CONCATENATED MODULE: ./lib/engine/moves/statements.js





/** Each move of one instance, after the move of all the block's instances where that is the same for this one. */
function candidatesFor(pair) {
    return (0,pairing/* movesFor */.wF)(pair).flatMap((move) => {
        const key = move.from.at(-1)?.key;
        const isKeptKey = key !== undefined && key === move.to.at(-1)?.key;
        return isKeptKey
            ? [{ from: (0,moves_steps/* withLastKey */.Sy)(move.from, undefined), to: (0,moves_steps/* withLastKey */.Sy)(move.to, undefined) }, move]
            : [move];
    });
}
/** Whether tofu takes the move, and it puts no object where another belongs. */
function fits(move, { changes, pairs }, tree) {
    const isWhole = (0,moves_steps/* movesAllInstances */.sp)(move);
    const hasKeyedParent = move.from.slice(0, -1).some(({ key }) => key !== undefined);
    if (isWhole && !hasKeyedParent && (0,objects/* isDeclared */.vo)(tree, move.from))
        return false;
    if ([...changes.kept, ...changes.added].some(({ steps }) => (0,moves_steps/* isUnder */.Jo)(steps, move.from, isWhole)))
        return false;
    if (changes.kept.some((object) => !(0,objects/* isLookup */.Hi)(object) && (0,moves_steps/* isUnder */.Jo)(object.steps, move.to, isWhole)))
        return false;
    const destinations = new Map(pairs.map(({ from, to }) => [from, to.address]));
    const taken = new Set(destinations.values());
    return changes.destroyed.every((object) => {
        const moved = (0,objects/* isLookup */.Hi)(object) ? undefined : (0,moves_steps/* afterMove */.mk)(object.steps, move);
        if (!moved)
            return true;
        const address = (0,moves_steps/* addressOfSteps */.zj)(moved);
        return destinations.has(object) ? destinations.get(object) === address : !taken.has(address);
    });
}
/** A module that renames its own block says so itself, for all its callers. Keys from a caller are the root's affair. */
function depthOf({ from, to }, pair) {
    const [chain, formerChain] = [(0,objects/* chainOf */.dR)(pair.to.instance), pair.from.instance && (0,objects/* chainOf */.dR)(pair.from.instance)];
    const isSameModule = (at) => {
        const scope = chain[at]?.scope;
        const wasThere = !formerChain || formerChain[at]?.scope.module.directory === scope?.module.directory;
        return scope !== undefined && !scope.tree.installed && wasThere;
    };
    let depth = 0;
    while (depth < Math.min(from.length, to.length) - 1 && (0,moves_steps/* isSameStep */.lO)(from[depth], to[depth]) && isSameModule(depth + 1))
        depth++;
    const hasKeys = [...from.slice(depth), ...to.slice(depth)].some(({ key }) => key !== undefined && key !== 0);
    const isOwnRename = !hasKeys && !(0,moves_steps/* isSameStep */.lO)(from[depth], to[depth]);
    return isOwnRename || !(0,moves_steps/* isDecided */.d$)(from.slice(0, depth)) ? depth : 0;
}
/** tofu refuses two moves from one address or to one, and moves that form a circle. */
function contradict(a, b) {
    const [aFrom, aTo, bFrom, bTo] = [a.from, a.to, b.from, b.to].map(moves_steps/* addressOfSteps */.zj);
    return (aFrom === bFrom) !== (aTo === bTo) || (aFrom === bTo && aTo === bFrom);
}
function statementsFor(comparison, tree) {
    const statements = new Map();
    const unwritten = new Map();
    const verdicts = new Map();
    const isUsable = (move) => {
        const key = JSON.stringify(move);
        if (!verdicts.has(key))
            verdicts.set(key, fits(move, comparison, tree));
        return verdicts.get(key) === true;
    };
    for (const pair of comparison.pairs) {
        const move = candidatesFor(pair).find(isUsable);
        const depth = move ? depthOf(move, pair) : 0;
        const [from, to, beside] = [move?.from.slice(depth), move?.to.slice(depth), (0,objects/* chainOf */.dR)(pair.to.instance)[depth]];
        if (!from || !to || !beside) {
            unwritten.set(pair, 'its old address is still in use, or its new one is taken');
        }
        else if (!(0,moves_steps/* isDecided */.d$)([...from, ...to])) {
            unwritten.set(pair, 'its instance keys depend on values that the check was not given');
        }
        else if ((0,written/* writtenMoves */.LI)(beside.scope.node).some((written) => contradict(written, { from, to }))) {
            unwritten.set(pair, 'another `moved` block names one of the two addresses, so correct that one');
        }
        else {
            const key = JSON.stringify([beside.scope.configAddress, from, to]);
            const statement = statements.get(key) ?? { from, to, beside, pairs: [] };
            statement.pairs.push(pair);
            statements.set(key, statement);
        }
    }
    return { statements: [...statements.values()], unwritten };
}

// EXTERNAL MODULE: ./lib/engine/moves/within-root.js + 4 modules
var within_root = __webpack_require__(3995);
;// CONCATENATED MODULE: ./lib/engine/moves/move-fix.js








const MATCHED = 'the old and the new address were matched by their arguments: check that they are meant to be one object';
function blocksFor(moves) {
    return moves.map(({ from, to }) => (0,fixes_moves/* movedBlock */.f9)((0,moves_steps/* addressOfSteps */.zj)(from), (0,moves_steps/* addressOfSteps */.zj)(to)));
}
const comparisons = new WeakMap();
/** A `moved` block has no condition, so an instance that it names must go the same way in every environment. */
function refuseWhereOthersDiffer(statements, { siblings }) {
    const keyed = statements.filter(({ from, to, beside }) => !beside.scope.caller && [...from, ...to].some(({ key }) => key !== undefined));
    for (const sibling of keyed.length > 0 ? siblings : []) {
        const { root, former, deployment } = sibling;
        let known = comparisons.get(sibling);
        if (!known) {
            const comparison = (0,within_root/* compare */.U)({ root, former, plan: undefined });
            known = { comparison, statements: statementsFor(comparison, root.tree).statements };
            comparisons.set(sibling, known);
        }
        const { comparison, statements: theirs } = known;
        const wrong = keyed.find((move) => !fits(move, comparison, root.tree) || theirs.some((one) => contradict(one, move)));
        if (wrong) {
            (0,advice/* refuse */.TR)(`\`${(0,moves_steps/* addressOfSteps */.zj)(wrong.from)}\` does not become \`${(0,moves_steps/* addressOfSteps */.zj)(wrong.to)}\` in \`${(0,model_deployment/* titleOf */.Gg)(deployment)}\`, and a \`moved\` block holds for every environment: run \`tofu state mv\` in each`);
        }
    }
}
/** For statements that stand beside one block. */
function moveFix(statements, { evidence }, context) {
    const { scope, block } = statements[0].beside;
    const blocks = blocksFor(statements);
    const pairs = statements.flatMap((one) => one.pairs);
    const title = `add ${blocks.length === 1 ? 'a `moved` block' : `${blocks.length} \`moved\` blocks`}, so that the ${pairs.length === 1 ? 'object is' : 'objects are'} kept`;
    const edits = (0,advice/* unlessRefused */.J0)(() => {
        refuseWhereOthersDiffer(statements, context);
        return (0,fixes_moves/* addMoved */.Nb)({ node: scope.node, block }, blocks);
    });
    if (edits instanceof advice/* Refusal */.P_)
        return (0,advice/* withdrawn */.VJ)({ title, snippet: (0,syntax_blocks/* writeBlocks */.m)(blocks) }, edits.message);
    // An object with the ID of one in the state can only be that one.
    const isCertain = evidence === 'plan' && pairs.every(({ to }) => (0,identity/* ownIdOf */.TI)(to.instance)?.known !== undefined);
    const fix = { safety: isCertain ? 'safe' : 'unsafe', title, edits, notes: [], needsBase: true };
    return isCertain ? fix : (0,advice/* withCaveats */.iZ)(fix, MATCHED);
}

// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/plan-values.js
var plan_values = __webpack_require__(4873);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/engine/moves/compare-plan.js
var compare_plan = __webpack_require__(174);
;// CONCATENATED MODULE: ./lib/engine/moves/shifts.js
// An object can lose its address to another, as when a list under `count` loses a member or changes its order.








function idInSource({ kind, instance }) {
    const id = instance && (0,identity/* ownIdOf */.TI)(instance);
    return instance && id?.madeFrom.length ? JSON.stringify([kind, id.text, (0,identity/* placeOf */.$t)(instance)]) : undefined;
}
/** Only blocks with several numbered instances, and types that lose or gain an object, are evaluated. */
function slotsInSource({ destroyed, added, continued }, paired) {
    const isOpen = (object) => !paired.has(object) && !(0,objects/* isLookup */.Hi)(object);
    const [gone, fresh] = [destroyed.filter(isOpen), added.filter(isOpen)];
    const kinds = new Set([...gone, ...fresh].map(({ kind }) => kind));
    const lists = new Set(continued.flatMap(([, { steps }]) => (steps.some(({ key }) => key === 1) ? (0,moves_steps/* blockAddress */.Oz)(steps) : [])));
    const changed = continued
        .filter(([, now]) => !(0,objects/* isLookup */.Hi)(now) && (kinds.has(now.kind) || lists.has((0,moves_steps/* blockAddress */.Oz)(now.steps))))
        .map(([old, object]) => ({ address: object.address, before: idInSource(old), after: idInSource(object), object }))
        .filter(({ before, after }) => before !== undefined && after !== undefined && before !== after);
    const isBeside = ({ kind }) => changed.some(({ object }) => object.kind === kind);
    return [
        ...changed,
        ...gone.filter(isBeside).map((old) => ({ address: old.address, before: idInSource(old) })),
        ...fresh.filter(isBeside).map((object) => ({ address: object.address, after: idInSource(object), object })),
    ];
}
function slotsInPlan({ changes }, values, evaluation) {
    return changes.flatMap(({ address: planned, type: kind, action }) => {
        const change = values.changes.get(planned);
        if (!change || !['create', 'delete', 'replace'].includes(action))
            return [];
        const [before, after] = [change.before, change.after].map((state) => {
            const id = (0,compare_plan/* importIdIn */.ss)(kind, state);
            return id && JSON.stringify([kind, id, (0,providers/* placeSettings */.pU)(kind).map((name) => (0,plan_values/* textAt */.$6)(state, [name]))]);
        });
        const steps = (0,moves_steps/* parseSteps */.$i)(planned);
        const [address, instance] = [(0,moves_steps/* addressOfSteps */.zj)(steps), (0,objects/* instanceAt */.Vz)(evaluation, steps)];
        return before === after ? [] : [{ address, before, after, object: instance && { steps, address, kind, instance } }];
    });
}
/** Whether the plan replaces an object beside another change to its type, so that its values are worth asking for. */
function mayShift({ changes }) {
    const acted = changes.filter(({ action }) => ['create', 'delete', 'replace'].includes(action));
    return [...(0,group/* groupsOf */.c)(acted, ({ type }) => type).values()].some((same) => same.length > 1 && same.some(({ action }) => action === 'replace'));
}
/** The objects that are destroyed and made again at another address, where one of the two addresses stays in use. */
function shiftsIn({ changes, pairs, ambiguous, evidence }, plan, evaluation) {
    const paired = (0,pairing/* objectsIn */.Qv)([...pairs, ...ambiguous]);
    const slots = evidence === 'source'
        ? slotsInSource(changes, paired)
        : plan?.values && mayShift(plan)
            ? slotsInPlan(plan, plan.values, evaluation)
            : [];
    const [leaving, arriving] = [(0,group/* groupsOf */.c)(slots, ({ before }) => before), (0,group/* groupsOf */.c)(slots, ({ after }) => after)];
    return [...leaving].flatMap(([id, [from, ...rivals]]) => {
        const [to, ...others] = arriving.get(id) ?? [];
        const isUnique = id !== undefined && rivals.length + others.length === 0;
        return isUnique && to?.object && (from.after ?? to.before) !== undefined ? { from, to: to.object } : [];
    });
}

// EXTERNAL MODULE: ./lib/engine/suspect.js
var suspect = __webpack_require__(8615);
// EXTERNAL MODULE: ./lib/model/address.js
var address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/handover.js
var handover = __webpack_require__(5730);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/rules/destroy-recreate.js

















const MOST_NAMED = 3;
const BY_HAND = 'add a `moved` block for each object that is meant to be kept';
const distinct = (addresses) => [...new Set(addresses)];
const sources = (pairs) => distinct(pairs.map(({ from }) => from.address));
const targets = (pairs) => distinct(pairs.map(({ to }) => to.address));
function destroy_recreate_suspect({ scope, block }, label, { evidence }, description) {
    const at = { range: block.block.header, text: label };
    const finding = {
        rule: destroyRecreate.name,
        severity: 'warning',
        at,
        evidence,
        help: description.fix?.title,
    };
    return (0,suspect/* suspectAt */.jK)({ scope, address: block.address }, { ...finding, ...description });
}
function recreated(from, to, isOne) {
    const again = isOne ? 'the same object created again as' : 'the same objects created again as';
    return `${(0,listed/* listed */.K)(from, MOST_NAMED)} would be destroyed, and ${again} ${(0,listed/* listed */.K)(to, MOST_NAMED)}`;
}
function moved(statements, comparison, context) {
    const [{ beside }] = statements;
    const pairs = statements.flatMap((one) => one.pairs);
    const ends = (end) => statements.map((one) => (0,address/* inModule */.ge)(beside.scope.configAddress, (0,moves_steps/* addressOfSteps */.zj)(one[end])));
    const isLibrary = context.deployment.origin.kind === 'library';
    return destroy_recreate_suspect(beside, 'the state has no object at this address', comparison, {
        message: recreated(ends('from'), ends('to'), pairs.length === 1),
        notes: isLibrary ? ['this happens to every caller that upgrades to this version of the module'] : [],
        destroys: sources(pairs),
        fix: moveFix(statements, comparison, context),
    });
}
/** The innermost block on the way to an object that is the user's own. */
function ownBlockOf({ instance }) {
    return (0,objects/* chainOf */.dR)(instance).findLast(({ scope }) => !scope.node.installedBy) ?? instance;
}
function byOwnBlock(pairs) {
    return [...(0,group/* groupsOf */.c)(pairs, ({ to }) => ownBlockOf(to).configAddress).values()];
}
function unmovable(pairs, reason, comparison) {
    const snippet = (0,syntax_blocks/* writeBlocks */.m)(blocksFor(pairs.map(({ from, to }) => ({ from: from.steps, to: to.steps }))));
    return destroy_recreate_suspect(ownBlockOf(pairs[0].to), 'the state has no object at this address', comparison, {
        message: recreated(sources(pairs), targets(pairs), pairs.length === 1),
        destroys: sources(pairs),
        cause: 'by hand',
        fix: (0,advice/* withdrawn */.VJ)({ title: BY_HAND, snippet }, reason),
    });
}
function unclear(pairs, comparison) {
    const snippet = (0,syntax_blocks/* writeBlocks */.m)(targets(pairs)
        .slice(0, MOST_NAMED)
        .map((to) => (0,fixes_moves/* movedBlock */.f9)('<old address>', to)));
    const reason = 'the match is ambiguous, as more than one object has the same arguments';
    return destroy_recreate_suspect(ownBlockOf(pairs[0].to), 'has the arguments of an object that is destroyed', comparison, {
        message: `${(0,listed/* listed */.K)(sources(pairs), MOST_NAMED)} would be destroyed and ${(0,listed/* listed */.K)(targets(pairs), MOST_NAMED)} created with the same arguments, but it is not clear which is which`,
        destroys: sources(pairs),
        cause: 'ambiguous',
        fix: (0,advice/* withdrawn */.VJ)({ title: BY_HAND, snippet }, reason),
    });
}
function rekeyed(object, comparison) {
    const address = (0,moves_steps/* blockAddress */.Oz)(object.steps);
    const snippet = (0,syntax_blocks/* writeBlocks */.m)([(0,fixes_moves/* movedBlock */.f9)('<old address>', '<new address>')]);
    return destroy_recreate_suspect(ownBlockOf(object), 'its instances get other keys', comparison, {
        message: `every instance of \`${address}\` would be destroyed and created again, as the change to or from \`for_each\` gives it a new key`,
        destroys: [address],
        cause: 'new keys',
        fix: (0,advice/* withdrawn */.VJ)({ title: BY_HAND, snippet }, 'the keys depend on values that the check was not given'),
    });
}
function shifted(shifts, comparison) {
    const isNumbered = shifts.every(({ to }) => to.steps.some(({ key }) => typeof key === 'number'));
    const title = isNumbered
        ? 'first change `count` to `for_each` with a `moved` block for each instance, and then change the list'
        : 'give each object an address that no other has had, and add a `moved` block for it';
    return destroy_recreate_suspect(ownBlockOf(shifts[0].to), isNumbered ? 'its objects get other indexes' : 'takes over an object of another address', comparison, {
        message: recreated(sources(shifts), targets(shifts), shifts.length === 1),
        destroys: sources(shifts),
        cause: 'shifted',
        fix: (0,advice/* withdrawn */.VJ)({ title }, 'a `moved` block cannot move an object from or to an address that stays in use'),
    });
}
function check(context) {
    if (context.scenario || (!context.former && !context.plan))
        return [];
    const { root, former, plan, evaluation } = context;
    const revision = { root, former, plan };
    const comparison = (0,within_root/* compare */.U)(revision, evaluation);
    const { changes, pairs, ambiguous, evidence } = comparison;
    context.leftovers = (0,leftovers/* leftoversOf */.K)(revision, comparison);
    // The state's values pair what the source cannot, and hold the IDs that another root may import.
    const unpaired = changes.destroyed.filter((object) => !(0,objects/* isLookup */.Hi)(object)).length - pairs.length;
    if (plan && evidence === 'plan' && (unpaired > 0 || mayShift(plan)))
        context.wantsPlanValues = true;
    const { statements, unwritten } = statementsFor(comparison, root.tree);
    return [
        ...[...(0,group/* groupsOf */.c)(statements, ({ beside }) => beside.configAddress).values()].map((one) => moved(one, comparison, context)),
        ...byOwnBlock([...unwritten.keys()]).map((one) => unmovable(one, unwritten.get(one[0]) ?? '', comparison)),
        ...byOwnBlock(ambiguous).map((one) => unclear(one, comparison)),
        ...byOwnBlock(shiftsIn(comparison, plan, evaluation)).map((one) => shifted(one, comparison)),
        ...changes.rekeyed.map((object) => rekeyed(object, comparison)),
    ];
}
/** What is said of objects that go from one deployment into one block of another. */
function describeTransfers(transfers, isAmbiguous) {
    const [{ from, to }] = transfers;
    const [giver, taker] = [from, to].map(({ root, environment }) => `\`${(0,model_deployment/* titleOf */.Gg)({ root, environment })}\``);
    const isImported = transfers.some((one) => one.to.action === 'import');
    const [old, now] = [sources(transfers), targets(transfers)].map((addresses) => (0,listed/* listed */.K)(addresses, MOST_NAMED));
    const what = isAmbiguous ? 'what may be the same' : transfers.length === 1 ? 'the same object' : 'the same objects';
    const isCertain = transfers.every((one) => one.from.isGlobal && one.to.ids.length > 0);
    return {
        rule: destroyRecreate.name,
        address: (0,address/* withoutKeys */.Pe)(from.address),
        cause: `${to.root} ${(0,handover/* outermostBlock */.Sy)(to.address)}`,
        severity: isImported && !isAmbiguous ? 'error' : 'warning',
        message: `${giver} would destroy ${old}, while ${taker} ${to.isKept ? 'manages' : isImported ? 'imports' : 'creates'} ${what} as ${now}`,
        label: `${giver} has this object in its state, and no longer declares it`,
        notes: isCertain ? [] : ['this assumes that both roots are applied to the same account'],
        destroys: sources(transfers),
    };
}
/** The root's own resource or module call by which an object enters a deployment. */
function arrivalOf({ side, address }) {
    const { module } = side.revision.root.tree;
    const block = (0,semantic_module/* blockAt */.Vb)(module, (0,handover/* outermostBlock */.Sy)(address));
    if (!block)
        throw new Error(`no block declares ${address}`);
    return block.block.header;
}
/** Where the run does not check the root that destroys, that one's state may well have let go of the objects already. */
function migrationFinding({ transfers, isAmbiguous, fix }, isGiverChecked) {
    const [{ from, to }] = transfers;
    const { label, ...description } = describeTransfers(transfers, isAmbiguous);
    const isGuess = [from, to].some(({ side }) => side.evidence === 'source' && side.revision.root.deployment.origin.guessed);
    return {
        ...description,
        severity: isGiverChecked && !isGuess ? description.severity : 'warning',
        destroyedBy: isGiverChecked ? undefined : from.root,
        at: { range: arrivalOf(to), text: label },
        related: [],
        evidence: from.side.evidence,
        help: fix.title,
        fix: { ...fix, needsBase: true, otherRoots: [from.root, to.root] },
    };
}
const destroyRecreate = {
    name: 'destroy-recreate',
    summary: 'A refactoring destroys an object and creates the same one at another address',
    lendsFixTo: ['import-existing'],
    neverOld: true,
    check,
    watches: () => false,
};


/***/ }),

/***/ 6571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ declarationsIn),
/* harmony export */   T: () => (/* binding */ callsIn)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5578);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1850);


const declarationsByModule = new WeakMap();
function declarationsIn(module) {
    const of = (kind, address, block) => ({
        kind,
        address,
        block,
        attributes: (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .allAttributes */ .dQ)(block),
    });
    const declarations = declarationsByModule.get(module) ?? [
        ...(0,_module_js__WEBPACK_IMPORTED_MODULE_1__/* .repeatableBlocks */ .W0)(module).map((one) => ({ ...of(one.mode, one.address, one.block), repeatable: one })),
        ...[...module.locals].map(([name, one]) => ({
            kind: 'local',
            address: `local.${name}`,
            attributes: [one],
        })),
        ...[...module.outputs].map(([name, block]) => of('output', `output.${name}`, block)),
        ...[...module.variables].map(([name, block]) => of('variable', `var.${name}`, block)),
        ...[...module.providers].map(([name, block]) => of('provider', `provider.${(0,_module_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAlias */ .t2)(name)}`, block)),
        ...module.imports.map((block) => of('import', block.to?.address ?? '', block)),
    ];
    declarationsByModule.set(module, declarations);
    return declarations;
}
const callsByModule = new WeakMap();
/** By the function's name, without `core::`. */
function callsIn(module) {
    const known = callsByModule.get(module);
    if (known)
        return known;
    const calls = new Map();
    for (const declaration of declarationsIn(module)) {
        const note = (call) => {
            if (call.kind !== 'call')
                return;
            const name = call.name.replace(/^core::/, '');
            const sites = calls.get(name) ?? [];
            calls.set(name, sites);
            sites.push({ call, declaration });
        };
        for (const { value } of declaration.attributes)
            (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(value, note);
    }
    callsByModule.set(module, calls);
    return calls;
}


/***/ }),

/***/ 9838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5578);

function pathOf(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    if (node.kind === 'name')
        return [node.name];
    if (node.kind !== 'traversal')
        return [];
    const steps = node.steps.map((step) => {
        if (step.kind === 'attribute')
            return step.name;
        return step.kind === 'index' && step.key.kind === 'literal' ? String(step.key.value) : '';
    });
    return [...pathOf(node.target), ...steps];
}
/** Whether `ignore_changes` names this path, something around it, or something inside it. */
function isIgnored(block, path) {
    const written = block.mode === 'module' ? undefined : block.lifecycle?.attributes.get('ignore_changes')?.value;
    if (!written)
        return false;
    const list = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(written);
    const ignored = list.kind === 'tuple' ? list.items.map(pathOf) : [[]];
    return ignored.some((entry) => entry.slice(0, path.length).every((name, at) => name === path[at]));
}


/***/ }),

/***/ 3030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gN: () => (/* binding */ sourceFinder),
/* harmony export */   rI: () => (/* binding */ blocksBehind),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7068);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);



const SECRET = { kind: 'secret' };
const UNREADABLE = { kind: 'unreadable' };
/**
 * Finds the sources of an expression that pass `isWanted`. Each expression's are remembered, so a narrow test saves much
 * copying. A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments.
 */
function sourceFinder(isWanted) {
    const known = new WeakMap();
    return function find(node, expression) {
        const cache = known.get(node) ?? new Map();
        known.set(node, cache);
        let sources = cache.get(expression);
        if (!sources) {
            // Ends a cycle of references.
            cache.set(expression, []);
            const found = new Set((0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(expression).flatMap((reference) => behind(node, reference, find)));
            (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(expression, (call) => {
                if (call.kind === 'call')
                    found.add(call.name === 'sensitive' ? SECRET : { kind: 'call', node, call });
            });
            if (expression.kind === 'call' && expression.name === 'nonsensitive')
                found.delete(SECRET);
            const all = [{ kind: 'expression', node, expression }, ...found];
            cache.set(expression, (sources = all.filter(isWanted)));
        }
        return sources;
    };
}
const sourcesOf = sourceFinder(() => true);
const blocksBehind = sourceFinder(({ kind }) => kind === 'block');
function secrecyOf(declaration) {
    const sensitive = declaration?.attributes.get('sensitive')?.value;
    return sensitive && !(sensitive.kind === 'literal' && sensitive.value === false) ? [SECRET] : [];
}
function behind(node, reference, find) {
    const within = (at, attribute) => attribute ? find(at, attribute.value) : [];
    const referent = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolve */ .hd)(node, reference);
    if (!referent)
        return [];
    if (referent.kind === 'local')
        return within(node, referent.attribute);
    if (referent.kind === 'variable') {
        const { declaration, argument } = referent;
        const { caller } = node;
        if (!caller || !argument)
            return [...secrecyOf(declaration), { kind: 'variable', node, name: reference.name }];
        const usesElement = (0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(argument.value).some(({ address }) => address === 'each.value');
        const inputs = usesElement && caller.block.repetition ? [argument, caller.block.repetition.attribute] : [argument];
        const through = (attribute) => [
            { kind: 'input', node: caller.node, attribute },
            ...within(caller.node, attribute),
        ];
        return [...secrecyOf(declaration), ...inputs.flatMap(through)];
    }
    const repetition = within(node, referent.block.repetition?.attribute);
    if (referent.kind === 'resource')
        return [{ kind: 'block', node, block: referent.block, attribute: (0,_references_js__WEBPACK_IMPORTED_MODULE_0__/* .selectedName */ .FL)(referent.steps[0]) }, ...repetition];
    const { child, output: wanted } = referent;
    if (!child)
        return [UNREADABLE, ...repetition];
    const outputs = [...child.module.outputs].filter(([name]) => wanted === undefined || name === wanted);
    return [
        ...repetition,
        ...outputs.flatMap(([, output]) => [...secrecyOf(output), ...within(child, output.attributes.get('value'))]),
    ];
}


/***/ }),

/***/ 1201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ pathBelow),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Gi: () => (/* binding */ entryIn),
/* harmony export */   Xn: () => (/* binding */ descend),
/* harmony export */   os: () => (/* binding */ providerFactsOf),
/* harmony export */   s$: () => (/* binding */ filePath),
/* harmony export */   yD: () => (/* binding */ factOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7956);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5696);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8285);








function providerFactsOf({ block }) {
    return block.mode === 'module' ? undefined : (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .providerOf */ .lc)(block.type);
}
/** Follows attribute names into a value. It looks through the one nested block of a type, and across several. */
function descend(value, path) {
    const [name, ...rest] = path;
    if (name === undefined || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value))
        return value;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value)) {
        const parts = value.items.map((item) => descend(item, path));
        return parts.length <= 1 ? (parts[0] ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq) : (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(parts);
    }
    const part = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp)(value) ? value.entries?.get(name) : undefined;
    if (part !== undefined)
        return descend(part, rest);
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value) && !value.open ? _eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq : (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)();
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
    const usual = block.mode === 'managed' ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .resourceType */ .Vm)(block.type).defaultsToLookup?.[path] : undefined;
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
    const cell = argument === undefined ? undefined : (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J)((0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .T)(instance), argument);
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

/***/ 9343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Oz: () => (/* binding */ blockAddress),
  S1: () => (/* binding */ cellsBehind),
  iY: () => (/* binding */ guardsAbove),
  o8: () => (/* binding */ inventoryOf),
  KD: () => (/* binding */ managedInstances)
});

// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/model/address.js
var address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/simulate/lookups.js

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
    const assumption = (0,providers/* providerOf */.lc)(type)?.neverRun ? 'documentation' : undefined;
    const [list, nullable, failing] = [(0,providers/* pluralLookup */.RG)(type), (0,providers/* nullableLookup */.ut)(type), (0,providers/* singularLookup */.sG)(type)];
    if (list)
        return { type, finds: list.lists, assumption, whenAbsent: 'empty', row: list };
    if (nullable)
        return { type, finds: nullable.reads, assumption: 'documentation', whenAbsent: 'null', row: nullable };
    if (failing)
        return { type, finds: failing.reads, assumption, whenAbsent: 'fails', row: failing };
    if ((0,providers/* providerOf */.lc)(type)?.isLocal)
        return undefined;
    const guess = { type, assumption: 'convention', row: undefined };
    if (managedTypes.has(type))
        return { ...guess, finds: [type], whenAbsent: 'unknown' };
    const finds = singularsOf(type).filter((singular) => managedTypes.has(singular));
    return finds.length > 0 ? { ...guess, finds, whenAbsent: 'empty' } : undefined;
}

;// CONCATENATED MODULE: ./lib/simulate/inventory.js






const inventories = new WeakMap();
function takeInventory(tree) {
    const modules = (0,graph/* modulesOf */.XG)(tree);
    const resources = modules.flatMap((module) => [...module.resources.values()]);
    const typesOf = (wanted) => resources.filter(({ mode }) => mode === wanted).map(({ type }) => type);
    const [managedTypes, dataTypes] = [new Set(typesOf('managed')), [...new Set(typesOf('data'))]];
    const lookups = dataTypes.flatMap((type) => lookupOf(type, managedTypes) ?? []);
    const fileTypes = [...managedTypes].filter((type) => (0,providers/* resourceType */.Vm)(type).writesFile);
    return {
        modules,
        managedTypes,
        dataTypes,
        lookups: new Map(lookups.map((lookup) => [lookup.type, lookup])),
        fileTypes,
        observedTypes: new Set([
            ...lookups.flatMap(({ finds }) => finds).filter((type) => managedTypes.has(type)),
            ...fileTypes,
        ]),
        hasScript: dataTypes.some((type) => (0,providers/* dataSource */.Ex)(type).runsScript),
        hasProvisioner: resources.some((resource) => resource.repetition && (0,semantic_module/* hasProvisioner */.Fu)(resource)),
    };
}
function inventoryOf(tree) {
    const inventory = inventories.get(tree) ?? takeInventory(tree);
    inventories.set(tree, inventory);
    return inventory;
}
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
            const instances = byType.get(resource.type) ?? [];
            for (const instance of scope.instances(resource) ?? (withUndecided ? [scope.standIn(resource)] : []))
                instances.push(instance);
            byType.set(resource.type, instances);
        }
    }
    return byType;
}
/** The `count`, `for_each` and `enabled` of an instance and of the calls above it, where an apply can change them. */
function guardsAbove(instance) {
    const guard = instance?.scope.repetition(instance.block);
    return instance ? [...(guard && (0,cell/* dependsOnWorld */.XQ)(guard) ? [guard] : []), ...guardsAbove(instance.scope.caller)] : [];
}
const sourcesByGuard = new WeakMap();
/** The guard, and the cells through which it reads the world. */
function cellsBehind(guard) {
    const cells = sourcesByGuard.get(guard) ?? (0,cell/* reachableFrom */.im)(guard, cell/* dependsOnWorld */.XQ);
    sourcesByGuard.set(guard, cells);
    return cells;
}
/** With the instance keys of its modules, and without its own. The same in every evaluation of a root. */
function blockAddress({ scope, block }) {
    return (0,address/* inModule */.ge)(scope.address, block?.address ?? '');
}


/***/ })

};
