export const id = 906;
export const ids = [906];
export const modules = {

/***/ 9022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T0: () => (/* binding */ checkedCells),
/* harmony export */   ZM: () => (/* binding */ SELECTORS),
/* harmony export */   vX: () => (/* binding */ checkedArgumentsIn)
/* harmony export */ });
/* harmony import */ var _eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4404);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7068);
/* harmony import */ var _instance_keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7376);







/** The functions that fail where there is no element to pick. */
const SELECTORS = new Set(['element', 'coalescelist']);
/** Where errors are `caught`, only a splat or a key that does not suit its block can still be wrong. */
function mayMisselect(node, module, caught) {
    if (node.kind === 'literal' || node.kind === 'name')
        return false;
    if (node.kind === 'call' &&
        !caught &&
        (SELECTORS.has(node.name) || (node.name === 'lookup' && node.args.length === 2)))
        return true;
    if (node.kind === 'traversal') {
        if (node.steps.some(({ kind }) => kind === 'splat' || (kind === 'index' && !caught)))
            return true;
        if ((0,_instance_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .keyMismatchAt */ .ZA)(node, module))
            return true;
        if (!caught && (node.target.kind !== 'name' || readsOptionalBlock(node, module)))
            return true;
    }
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(node).some((child) => mayMisselect(child, module, caught || (0,_instance_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .isCaught */ .tI)(node, child)));
}
function readsOptionalBlock(traversal, module) {
    const { target, steps } = traversal;
    if (steps.length < 2 || target.kind !== 'name' || target.name === 'var' || target.name === 'local')
        return false;
    return (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_6__/* .blockAt */ .Vb)(module, (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_3__/* .referenceAt */ .DO)(traversal)?.address ?? '')?.repetition?.kind === 'enabled';
}
function findArguments(module) {
    const found = [];
    const isRisky = ({ value }) => mayMisselect(value, module, false);
    const addValue = (address, attribute, cellsIn) => {
        if (attribute && isRisky(attribute))
            found.push({ address, attributes: [attribute], cellsIn });
    };
    const addArguments = (body, owner, cellsIn) => {
        for (const name of body.blocks.length > 0 ? (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(body) : body.attributes.keys()) {
            const own = body.attributes.get(name);
            const nested = own ? undefined : body.blocks.filter((block) => (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .generatedType */ .Yo)(block) === name);
            const attributes = (own ? [own] : (nested ?? []).flatMap(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)).filter(isRisky);
            if (attributes.length > 0)
                found.push({ ...owner, attributes, nested, cellsIn: (scope) => cellsIn(scope, name) });
        }
    };
    for (const [name, attribute] of module.locals)
        addValue(`local.${name}`, attribute, (scope) => [scope.local(name)]);
    for (const [name, { attributes }] of module.outputs)
        addValue(`output.${name}`, attributes.get('value'), (scope) => [scope.output(name)]);
    for (const [name, block] of module.providers) {
        addArguments(block, { address: `provider.${(0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutAlias */ .t2)(name)}` }, (scope, argument) => isUsed(scope, name) ? [(0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_1__/* .providerArgument */ .J)({ scope, name, block }, argument)] : []);
    }
    for (const block of (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatableBlocks */ .W0)(module)) {
        const { address, repetition } = block;
        const cellsIn = (scope) => [scope.repetition(block)];
        if (repetition)
            found.push({ address, repeats: block, attributes: [repetition.attribute], cellsIn });
        addArguments(block.arguments, { address, within: block }, (scope, name) => scope.evaluation.budget.exhausted ? [] : (scope.instances(block) ?? []).map((one) => one.argument(name)));
    }
    return found;
}
/** tofu does not evaluate the configuration of a provider that nothing uses. */
function isUsed({ tree }, name) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .modulesOf */ .XG)(tree).some(({ resources }) => [...resources.values()].some(({ provider }) => provider === name));
}
const argumentsByModule = new WeakMap();
function checkedArgumentsIn(module) {
    let found = argumentsByModule.get(module);
    if (!found)
        argumentsByModule.set(module, (found = findArguments(module)));
    return found;
}
/** Every checked argument that a plan evaluates, once for each instance. */
function checkedCells(evaluation) {
    const cells = [];
    for (const scope of evaluation.scopes()) {
        for (const argument of checkedArgumentsIn(scope.module))
            for (const cell of argument.cellsIn(scope))
                if (cell)
                    cells.push(cell);
    }
    return cells;
}


/***/ }),

/***/ 7376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ keyMismatchesIn),
/* harmony export */   ZA: () => (/* binding */ keyMismatchAt),
/* harmony export */   rh: () => (/* binding */ failsValidation),
/* harmony export */   tI: () => (/* binding */ isCaught)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5578);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);




/** Whether an expression hides the errors of this part of it. */
function isCaught(whole, part) {
    return whole.kind === 'call' && (whole.name === 'can' || (whole.name === 'try' && part !== whole.args.at(-1)));
}
/** Its keys are names, as in `{ for one in list : one.name => one }`, and so are no numbers. */
function isKeyedByName(forEach, module) {
    const node = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .throughLocals */ .Yi)(module, forEach);
    const loops = node.kind === 'conditional' ? [node.whenTrue, node.whenFalse].map((one) => (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .throughLocals */ .Yi)(module, one)) : [node];
    const isName = (key) => key?.kind === 'template'
        ? key.parts.some((part) => part.kind === 'literal' && Number.isNaN(Number(part.value)))
        : key?.kind === 'traversal' && (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .selectedName */ .FL)(key.steps.at(-1)) === 'name';
    const filled = loops.filter((one) => one.kind !== 'object' || one.items.length > 0);
    return filled.length > 0 && filled.every((one) => one.kind === 'for' && isName(one.key));
}
function isMismatch({ mode, repetition }, step, module) {
    const isRepeated = !!repetition && repetition.kind !== 'enabled';
    if (step.kind !== 'index')
        return isRepeated && step.kind === 'attribute';
    const { key } = step;
    const isPosition = key.kind === 'literal' ? typeof key.value === 'number' : (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referenceAt */ .DO)(key)?.address === 'count.index';
    if (isRepeated)
        return isPosition && repetition.kind === 'for_each' && isKeyedByName(repetition.attribute.value, module);
    // A module's output can be picked by its name in brackets.
    return isPosition || (key.kind === 'literal' && mode !== 'module');
}
/** On a module with `for_each`, the attribute may yet be a key. */
function keyMismatchAt(traversal, module) {
    const { target, steps } = traversal;
    if (steps.length < 2 || target.kind !== 'name' || ['var', 'local', 'each'].includes(target.name))
        return undefined;
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referenceAt */ .DO)(traversal);
    const [block, step] = [reference && (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_2__/* .blockAt */ .Vb)(module, reference.address), reference?.steps[0]];
    return block && step && isMismatch(block, step, module) ? { traversal, block, step } : undefined;
}
function keyMismatchesIn({ value }, module) {
    const found = [];
    const visit = (node, bound, caughtBy) => {
        const isFree = node.kind === 'traversal' && node.target.kind === 'name' && !bound.includes(node.target.name);
        const mismatch = isFree && keyMismatchAt(node, module);
        if (mismatch)
            found.push({ ...mismatch, caughtBy });
        const inner = node.kind === 'for' ? [...bound, node.keyName, node.valueName] : bound;
        for (const child of (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(node))
            visit(child, inner, isCaught(node, child) ? node : caughtBy);
    };
    visit(value, []);
    return found;
}
/** tofu checks these before it evaluates anything, so no condition and no `try` protects them. */
function failsValidation({ block, step }) {
    if (block.mode === 'module')
        return false;
    return step.kind === 'index' ? step.key.kind === 'literal' && block.repetition?.kind !== 'for_each' : true;
}


/***/ }),

/***/ 6319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ importFixes),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   cH: () => (/* binding */ fixInState)
/* harmony export */ });
/* harmony import */ var _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5983);
/* harmony import */ var _fixes_imports_existing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(797);
/* harmony import */ var _fixes_imports_kept_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2389);
/* harmony import */ var _fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4749);
/* harmony import */ var _fixes_imports_related_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7441);
/* harmony import */ var _fixes_modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1454);
/* harmony import */ var _fixes_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4326);
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6940);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3313);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4176);










const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';
/** The fix for a block whose objects this state has already. Undefined where some are to be imported. */
function fixInState(instances) {
    if (instances.some(({ inStateAs }) => inStateAs?.isDeleted === false)) {
        const title = 'give it another name, or keep only one of the two resources';
        return { safety: 'advice', title, edits: [], notes: [] };
    }
    const moves = instances.flatMap(({ probe, inStateAs }) => inStateAs ? [{ type: 'moved', attributes: { from: inStateAs.address, to: probe.create.instance } }] : []);
    if (moves.length < instances.length)
        return undefined;
    const { scope, block } = instances[0].probe.create;
    const title = 'add a `moved` block, so that the object is kept';
    const edit = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessRefused */ .J0)(() => (0,_fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .addToRoot */ .j)({ node: (0,_fixes_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeOf */ .E7)(scope), block }, moves));
    return edit instanceof _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_
        ? (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withdrawn */ .VJ)({ title, snippet: (0,_fixes_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBlocks */ .m)(moves) }, edit.message)
        : { safety: 'safe', title, edits: [edit], notes: [] };
}
function objectOf({ probe, id, inStateAs }) {
    const escapesLookup = probe.way === 'read' || probe.way === 'reference';
    return { instance: probe.create.instance, id, movedFrom: inStateAs?.address, escapesLookup };
}
/**
 * By address: the fix that imports each resource together with those related to it, in this environment. The fixes of
 * all environments are joined once plans have confirmed them.
 */
function importFixes(environment, obstacles) {
    const { root, objects } = environment;
    const groups = (0,_fixes_imports_related_js__WEBPACK_IMPORTED_MODULE_4__/* .relatedGroups */ .K)(root, objects.map(({ instance }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutKeys */ .Pe)(instance)));
    return new Map(groups.flatMap((group) => {
        const imports = group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .addressOf */ .ci);
        const existing = objects.filter(({ instance }) => imports.includes((0,_model_address_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutKeys */ .Pe)(instance)));
        const fix = groupFix(root, group, { ...environment, objects: existing }, obstacles);
        return group.map((resource) => {
            const { notes } = fix.edits.length > 0 ? (0,_fixes_imports_kept_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .keptArguments */ .d)(resource) : { notes: [] };
            return [(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .addressOf */ .ci)(resource), { ...fix, notes: [...notes, ...fix.notes] }];
        });
    }));
}
function groupFix(root, group, environment, { emptyState, ambiguous }) {
    const { objects: existing } = environment;
    const title = group.length > 1 ? 'import it together with the related objects' : 'import it where it exists';
    const unclear = existing.find(({ instance }) => ambiguous.includes(instance));
    if (unclear) {
        const reason = `more than one object matches \`${unclear.instance}\`, so it is not clear which to import`;
        return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withdrawn */ .VJ)({ title, existing }, reason);
    }
    const edits = (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessRefused */ .J0)(() => {
        const writer = new _fixes_imports_existing_js__WEBPACK_IMPORTED_MODULE_1__/* .ExistingImports */ .I(root, [group], [environment]);
        const { blocks, edits } = writer.of(group);
        return blocks.length > 0 ? [...edits, (0,_fixes_imports_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .addToRoot */ .j)(group[0], writer.withLookups(blocks))] : edits;
    });
    if (edits instanceof _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_)
        return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withdrawn */ .VJ)({ title, existing, snippet: snippetFor(existing) }, edits.message);
    const imports = group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .addressOf */ .ci);
    const fix = { safety: 'unsafe', title, edits, notes: [], imports, existing, withholdOneClick: emptyState };
    return (0,_fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .withCaveats */ .iZ)(fix, ...(emptyState ? [EMPTY_STATE] : []), _fixes_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .OWNERSHIP */ .sK);
}
function snippetFor(objects) {
    const blocks = objects.flatMap(({ instance: to, id, movedFrom }) => id && !movedFrom ? [{ type: 'import', attributes: { to, id: (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(id) } }] : []);
    return (0,_fixes_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBlocks */ .m)(blocks) || undefined;
}


/***/ }),

/***/ 8040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ compositionOf)
/* harmony export */ });
/* harmony import */ var _eval_cell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(348);
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2820);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);




const SYMBOL = new RegExp(`(${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_OPEN */ .ES}[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMBOL_CLOSE */ .ow})`);
const attributesByText = new WeakMap();
/** What a reference to a resource yields, by each value's text or symbol. */
function attributesOf(cell) {
    const known = attributesByText.get(cell);
    if (known)
        return known;
    const { scope, block, value } = cell;
    const attributes = new Map();
    for (const { address: instance, key } of (block && scope.instances(block)) ?? []) {
        const object = partOf(value, key === undefined ? [] : [key]);
        for (const [attribute, part] of object !== undefined && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(object) ? object.entries : []) {
            const text = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(part);
            if (text)
                attributes.set(text, { instance, attribute });
        }
    }
    attributesByText.set(cell, attributes);
    return attributes;
}
function partOf(value, [step, ...rest]) {
    if (value === undefined || step === undefined)
        return value;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return partOf(value.entries.get(String(step)), rest);
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value))
        return undefined;
    return typeof step === 'number' ? partOf(value.items[step], rest) : partOf(value.items[0], [step, ...rest]);
}
/** Follows an argument, through local values and modules, to the attributes of other resources that it is made of. */
function compositionOf({ scope, block, instance }, [name, ...rest]) {
    const cell = scope
        .instances(block)
        ?.find(({ address }) => address === instance)
        ?.argument(String(name));
    const value = cell && partOf(cell.value, rest);
    const text = (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolicText */ .SF)(value);
    if (!cell || !text || (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(cell))
        return { isNull: value !== undefined && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(value) };
    const isResource = (one) => one.kind === 'attribute' && one.block?.mode === 'managed';
    const reads = (0,_eval_cell_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .im)(cell, (one) => !isResource(one)).flatMap((one) => one.reads.map((read) => read.cell));
    const resources = reads.filter(isResource);
    const attributeFor = (wanted) => resources.map((one) => attributesOf(one).get(wanted)).find(Boolean);
    const whole = attributeFor(text);
    if (whole && SYMBOL.test(text))
        return { whole, parts: [whole] };
    const pieces = text.split(SYMBOL).filter(Boolean);
    const parts = pieces.flatMap((piece) => (SYMBOL.test(piece) ? (attributeFor(piece) ?? []) : piece));
    return { whole, parts: parts.length === pieces.length ? parts : undefined };
}


/***/ }),

/***/ 1352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   tj: () => (/* binding */ argumentAt),
/* harmony export */   vm: () => (/* binding */ PlannedArguments)
/* harmony export */ });
/* harmony import */ var _hcl_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6940);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4873);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8040);



/** The argument that sets a path, or the outermost one that holds it. */
function argumentAt(body, [name, ...rest]) {
    const block = body.blocks.find(({ type }) => type === name);
    return block ? argumentAt(block, rest) : body.attributes.get(String(name));
}
function isWritten(body, path) {
    const isDynamic = body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
    return isDynamic || argumentAt(body, path) !== undefined;
}
/** As a part of an import ID or of a search. Undefined for a value that is not set. */
function textOf(value) {
    if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonList */ .P8)(value))
        return value.length > 0 ? `[${value.flatMap((item) => textOf(item) ?? []).join(', ')}]` : undefined;
    if (value === undefined || value === '' || typeof value === 'object')
        return undefined;
    return typeof value === 'boolean' ? String(value) : (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(String(value));
}
/** Reads one instance's planned arguments as HCL texts, and remembers what came of that. */
class PlannedArguments {
    /** Why an argument that was asked for could not be used. */
    obstacle;
    /** The instances that the arguments which were read refer to. */
    owners = new Set();
    #create;
    #values;
    #follow;
    constructor(create, values, follow) {
        this.#create = create;
        this.#values = values;
        this.#follow = follow;
    }
    /** Undefined where it is not set; null where it is, but cannot be used. */
    read(path) {
        const isUnknown = (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnknownAt */ .sW)(this.#values, path);
        const known = isUnknown ? undefined : textOf((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(this.#values.after, path));
        // An argument that is left out is unknown too, where the provider would choose its value.
        if (isUnknown ? !isWritten(this.#create.block.arguments, path) : known === undefined)
            return undefined;
        if ((0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSensitiveAt */ .Sd)(this.#values, path))
            return this.#blockedBy('sensitive');
        const { whole, parts, isNull } = (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .compositionOf */ .k)(this.#create, path);
        if (whole)
            this.owners.add(whole.instance);
        if (!isUnknown || isNull)
            return known;
        const texts = [];
        for (const part of parts ?? []) {
            const followed = typeof part === 'string' ? { text: (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(part) } : this.#follow(part);
            if (typeof followed === 'string')
                return this.#blockedBy(followed);
            texts.push(followed.text);
        }
        return texts.length > 0 ? (0,_hcl_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedText */ .tZ)(...texts) : this.#blockedBy('unknown');
    }
    #blockedBy(reason) {
        this.obstacle ??= reason;
        return null;
    }
}


/***/ }),

/***/ 2402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Re: () => (/* binding */ conjunctsOf),
/* harmony export */   V3: () => (/* binding */ guardedParts),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   qt: () => (/* binding */ keyOfCondition)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(308);





const MOST_OPERANDS = 32;
const LONGEST_CHAIN = 20;
/** On where their argument is. */
const WRAPPERS = new Set(['keys', 'length', 'nonsensitive', 'tolist', 'tomap', 'toset', 'values']);
/** The arguments of a function such as `alltrue`, with a written list opened up. */
function operandsOf({ name, args }) {
    const [first] = args;
    return args.length === 1 && first?.kind === 'tuple' && name !== 'concat' ? first.items : args;
}
/** The operands of `&&` and `alltrue`, where `isAll` is set, or of `||` and `anytrue`. */
function logicOf(expression) {
    if (expression.kind === 'binary' && (expression.operator === '&&' || expression.operator === '||'))
        return { operands: [expression.left, expression.right], isAll: expression.operator === '&&' };
    const isTest = expression.kind === 'call' && (expression.name === 'alltrue' || expression.name === 'anytrue');
    return isTest && expression.args[0]?.kind === 'tuple'
        ? { operands: operandsOf(expression), isAll: expression.name === 'alltrue' }
        : undefined;
}
function guardedParts(whole, loops) {
    const part = (expression, ...conditions) => ({ expression, loops, conditions });
    if (whole.kind === 'conditional') {
        const where = (isOn) => ({ expression: whole.condition, isOn, loops });
        return [part(whole.condition), part(whole.whenTrue, where(true)), part(whole.whenFalse, where(false))];
    }
    if (whole.kind === 'for') {
        const inner = [whole, ...loops];
        const visited = [{ expression: whole.collection, isOn: true, loops, isAmount: true }];
        const kept = whole.condition ? [...visited, { expression: whole.condition, isOn: true, loops: inner }] : visited;
        return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(whole).map((expression) => expression === whole.collection
            ? part(expression)
            : { expression, loops: inner, conditions: expression === whole.condition ? visited : kept });
    }
    const logic = logicOf(whole);
    if (!logic || logic.operands.length > MOST_OPERANDS)
        return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(whole).map((child) => part(child));
    // Each operand decides only while the others leave the result open.
    const open = logic.operands.map((expression) => ({ expression, isOn: logic.isAll, loops }));
    return logic.operands.map((operand) => part(operand, ...open.filter(({ expression }) => expression !== operand)));
}
/** Two conditions of one module with the same key hold together. */
function keyOfCondition({ expression, isOn }) {
    return `${isOn} ${(0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(expression)}`;
}
/** The simplest conditions that a condition implies, through local values and the counts of other blocks. */
function conjunctsOf(module, condition, depth = 0) {
    const { isOn, loops, isAmount } = condition;
    const expression = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .throughLocals */ .Yi)(module, condition.expression);
    const of = (part, changes = {}) => conjunctsOf(module, { expression: part, isOn, loops, ...changes }, depth + 1);
    const itself = [{ ...condition, expression }];
    if (depth > LONGEST_CHAIN)
        return itself;
    const logic = logicOf(expression);
    if (logic)
        return logic.isAll === isOn ? logic.operands.flatMap((operand) => of(operand)) : itself;
    switch (expression.kind) {
        case 'literal':
        case 'tuple':
        case 'object':
            return isNothing(expression) === isOn ? itself : [];
        case 'unary':
            return expression.operator === '!' ? of(expression.operand, { isOn: !isOn }) : itself;
        case 'conditional': {
            const { whenTrue, whenFalse } = expression;
            if (!isOn || !(isNothing(whenTrue) || isNothing(whenFalse)))
                return itself;
            const isTaken = isNothing(whenFalse);
            return [...of(expression.condition, { isOn: isTaken }), ...of(isTaken ? whenTrue : whenFalse, { isAmount })];
        }
        case 'binary': {
            const { operator, left, right } = expression;
            const isZeroTest = right.kind === 'literal' && right.value === 0 && ['>', '!=', '=='].includes(operator);
            return isZeroTest ? of(left, { isOn: isOn === (operator !== '=='), isAmount: true }) : itself;
        }
        case 'call': {
            const [argument] = expression.args;
            return argument && WRAPPERS.has(expression.name) ? of(argument, { isAmount: true }) : itself;
        }
        case 'for': {
            const filter = expression.condition ? of(expression.condition, { loops: [expression, ...loops] }) : [];
            return isOn ? [...of(expression.collection, { isAmount: true }), ...filter] : itself;
        }
        default: {
            const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_1__/* .referenceAt */ .DO)(expression);
            const repetition = reference?.steps.length === 0 ? (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_4__/* .blockAt */ .Vb)(module, reference.address)?.repetition : undefined;
            return repetition ? of(repetition.attribute.value, { isAmount: true, loops: [] }) : itself;
        }
    }
}
/** Zero, false, or an empty collection, as written. */
function isNothing(written) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .ungroup */ .bz)(written);
    if (node.kind === 'call')
        return WRAPPERS.has(node.name) && node.args.every(isNothing);
    if (node.kind === 'tuple' || node.kind === 'object')
        return node.items.length === 0;
    return node.kind === 'literal' && (!node.value || node.value === '0');
}


/***/ }),

/***/ 7211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Rk: () => (/* binding */ KEYS),
/* harmony export */   XH: () => (/* binding */ beforeSteps),
/* harmony export */   eD: () => (/* binding */ keyOfDemand),
/* harmony export */   hG: () => (/* binding */ under),
/* harmony export */   lb: () => (/* binding */ ofMembers),
/* harmony export */   xL: () => (/* binding */ ofArgument)
/* harmony export */ });
/* harmony import */ var _eval_traversal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3544);
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1255);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4513);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);





const KEYS = { path: [], isWhole: false };
const WHOLE = { path: [], isWhole: true };
/** Their result has the parts of their arguments. */
const CONTAINERS = new Set([
    ...['coalesce', 'coalescelist', 'concat', 'merge', 'nonsensitive', 'reverse'],
    ...['slice', 'tolist', 'tomap', 'values'],
]);
function keyOfDemand({ path, isWhole }) {
    return `${isWhole} ${path.join()}`;
}
function under(steps, { path, isWhole }) {
    return { path: [...steps, ...path], isWhole };
}
/** What a demand on a collection asks of each member. Undefined for nothing. */
function ofMembers(demand, hasNames) {
    const [step, ...path] = demand.path;
    if (step === undefined)
        return demand.isWhole ? demand : undefined;
    return step === _eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX || hasNames ? { path, isWhole: demand.isWhole } : demand;
}
/** What a demand on the result of some steps asks of the value that they start from. */
function beforeSteps(steps, demand) {
    const at = steps.findIndex(({ kind }) => kind === 'splat');
    const names = (at < 0 ? steps : steps.slice(0, at)).map((step) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedName */ .FL)(step) ?? _eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX);
    if (at < 0)
        return names.length > 0 ? under(names, demand) : demand;
    const end = (0,_eval_traversal_js__WEBPACK_IMPORTED_MODULE_0__/* .splatEnd */ .U$)(steps, at);
    const ofEach = ofMembers(beforeSteps(steps.slice(end), demand), false);
    return ofEach ? under([...names, _eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX], beforeSteps(steps.slice(at + 1, end), ofEach)) : under(names, KEYS);
}
/** What a demand on the result of a call asks of one of its arguments. */
function ofArgument({ name, args, expandsLast }, argument, demand) {
    const isFirst = argument === args[0];
    if (CONTAINERS.has(name))
        return expandsLast && argument === args.at(-1) ? under([_eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX], demand) : demand;
    if (name === 'keys' || name === 'length')
        return KEYS;
    if (name === 'zipmap')
        return isFirst ? WHOLE : demand;
    if (name === 'flatten')
        return under(nestingOf(argument), ofMembers(demand, false) ?? KEYS);
    if (name === 'element' || name === 'one')
        return isFirst ? under([_eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX], demand) : WHOLE;
    if (name !== 'lookup' || argument === args[1])
        return WHOLE;
    return isFirst ? under([(0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_3__/* .literalString */ .dc)(args[1]) ?? _eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX], demand) : demand;
}
/** From a written list of lists to its innermost members. */
function nestingOf(written) {
    const list = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ungroup */ .bz)(written);
    if (list.kind === 'conditional')
        return nestingOf(list.whenTrue);
    const member = list.kind === 'for' ? list.value : list.kind === 'tuple' ? list.items[0] : undefined;
    const inner = member && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ungroup */ .bz)(member);
    const isList = inner && (inner.kind === 'tuple' || inner.kind === 'conditional' || (inner.kind === 'for' && !inner.key));
    return isList ? [_eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX, ...nestingOf(inner)] : [_eval_variation_js__WEBPACK_IMPORTED_MODULE_1__/* .MEMBER */ .ZX];
}


/***/ }),

/***/ 3984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ waysToBeRefused),
/* harmony export */   R: () => (/* binding */ traceRepetition)
/* harmony export */ });
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2820);
/* harmony import */ var _eval_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8182);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5578);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1850);
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(308);
/* harmony import */ var _demand_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7211);
/* harmony import */ var _tracer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3887);
/* harmony import */ var _ways_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1228);










const UNPLANNABLE_FUNCTIONS = new Set(['bcrypt', 'sensitive', 'timestamp', 'uuid']);
const LIST_FUNCTIONS = new Set([
    'compact',
    'concat',
    'distinct',
    'flatten',
    'keys',
    'range',
    'split',
    'tolist',
    'values',
]);
const DEEPEST_BRANCH = 4;
/** Values from an apply, and secrets. */
const UNPLANNABLE = new _tracer_js__WEBPACK_IMPORTED_MODULE_5__/* .Tracer */ .sh(({ reference, call, demand }, node) => {
    if (!reference)
        return UNPLANNABLE_FUNCTIONS.has(call ?? '');
    if (reference.scope === 'var')
        return (0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredMarks */ .FL)(node.module.variables.get(reference.name)) !== 0;
    const block = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_8__/* .blockAt */ .Vb)(node.module, reference.address);
    const member = block && (0,_tracer_js__WEBPACK_IMPORTED_MODULE_5__/* .memberOf */ .C5)(block, demand);
    if (!member || block.mode === 'module' || block.arguments.attributes.has(member.name ?? ''))
        return false;
    return block.mode !== 'data' || mayBeDeferred({ node, block });
});
function mayBeDeferred(at) {
    const waitsFor = (value) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .ii)(value).some(({ address }) => at.node.module.resources.get(address)?.mode === 'managed') ||
        UNPLANNABLE.traceOnce(value, _demand_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, at).length > 0;
    return ((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTo */ .vs)(at).some(({ block }) => block.dependsOn.length > 0) ||
        (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_9__/* .allAttributes */ .dQ)(at.block.arguments).some(({ value }) => waitsFor(value)));
}
/** The sources of what decides the instances of a block. */
function traceRepetition(tracer, { node, block }) {
    const { kind, attribute } = block.repetition ?? {};
    return attribute ? tracer.traceOnce(attribute.value, kind === 'for_each' ? _demand_js__WEBPACK_IMPORTED_MODULE_4__/* .KEYS */ .Rk : _demand_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef, { node }) : [];
}
/** The ways in which tofu could refuse the value of a `count`, `for_each` or `enabled`. */
function waysToBeRefused(at, solver) {
    const { node, block } = at;
    const unplannable = traceRepetition(UNPLANNABLE, at).map(({ node: home, reference, conditions }) => {
        const source = reference && (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_8__/* .blockAt */ .Vb)(home.module, reference.address);
        return (0,_ways_js__WEBPACK_IMPORTED_MODULE_6__/* .both */ .WP)(solver.forPosition({ node: home, block: source }).slice(0, 1), () => solver.forConditions(conditions));
    });
    const unusable = block.repetition ? unusableBranches(block.repetition.attribute.value, node) : [];
    return (0,_ways_js__WEBPACK_IMPORTED_MODULE_6__/* .everyWay */ .fo)(...unplannable, ...unusable.map((conditions) => solver.forConditions(conditions)));
}
/** What it takes to reach a branch that is null or a list, or a subtraction from nothing. */
function unusableBranches(written, node, depth = 0) {
    const value = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .throughLocals */ .Yi)(node.module, written);
    const where = (expression, isOn) => ({ expression, isOn, loops: [], node });
    if (value.kind === 'binary' && value.operator === '-')
        return [[where(value.left, false)], [where(value.right, true)]];
    if (value.kind !== 'conditional' || depth > DEEPEST_BRANCH)
        return isUnusable(value, node.module) ? [[]] : [];
    return [value.whenTrue, value.whenFalse].flatMap((branch) => unusableBranches(branch, node, depth + 1).map((rest) => [
        where(value.condition, branch === value.whenTrue),
        ...rest,
    ]));
}
function isUnusable(value, module) {
    if (value.kind === 'literal')
        return value.value === null;
    if (value.kind === 'tuple')
        return value.items.length > 0;
    if (value.kind === 'for')
        return !value.key;
    if (value.kind === 'call')
        return LIST_FUNCTIONS.has(value.name);
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceAt */ .DO)(value);
    const variable = reference?.scope === 'var' && reference.steps.length === 0 && module.variables.get(reference.name);
    return !!variable && (0,_eval_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .constraintOf */ .v)(variable).type.kind === 'list';
}


/***/ }),

/***/ 9774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ Scenario),
/* harmony export */   XH: () => (/* binding */ witnessOf),
/* harmony export */   s: () => (/* binding */ assumedOnTheWay)
/* harmony export */ });
/* harmony import */ var _eval_variation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1255);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3313);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2071);



/** A deployment with some values changed. */
class Scenario {
    evaluation;
    settings;
    allowed;
    /** `assumed` blocks get one instance where their instances are not decided. */
    constructor(base, settings, assumed = []) {
        this.settings = settings;
        this.evaluation = base.varying((0,_eval_variation_js__WEBPACK_IMPORTED_MODULE_0__/* .variationOf */ .rI)(settings, assumed));
    }
    /** Whether the configuration accepts its values. */
    get isAllowed() {
        return (this.allowed ??= (0,_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .passesOwnValidation */ .b)(this.evaluation, this.settings) && (0,_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .passesAssertions */ .p)(this.evaluation));
    }
}
/** The addresses of the blocks, from the root's call down to `block`, whose instances are only assumed. */
function assumedOnTheWay(scope, block) {
    const outer = scope.caller ? assumedOnTheWay(scope.caller.scope, scope.caller.block) : [];
    const isAssumed = block && scope.expansion(block).kind === 'opaque';
    return isAssumed ? [...outer, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .inModule */ .ge)(scope.configAddress, block.address)] : outer;
}
/** What a finding needs, to follow "with". */
function witnessOf(settings, assumed) {
    return [...settings.map(({ text }) => text), ...assumed.slice(-1).map((address) => `an instance of ${address}`)].join(' and ');
}


/***/ }),

/***/ 3887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sh: () => (/* binding */ Tracer),
  C5: () => (/* binding */ memberOf)
});

// UNUSED EXPORTS: ofInput

// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
// EXTERNAL MODULE: ./lib/eval/variation.js
var variation = __webpack_require__(1255);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/engine/scenarios/demand.js
var scenarios_demand = __webpack_require__(7211);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/engine/scenarios/conditions.js
var scenarios_conditions = __webpack_require__(2402);
;// CONCATENATED MODULE: ./lib/engine/scenarios/routes.js





const SOURCE_FUNCTIONS = new Set(['bcrypt', 'file', 'fileexists', 'fileset', 'sensitive', 'timestamp', 'uuid']);
const MOST_ROUTES = 64;
const MOST_TO_ONE_SOURCE = 2;
const LONGEST_CHAIN = 40;
const NONE = [];
// They depend on nothing but the module's text, so all its calls in all roots share them.
const known = new WeakMap();
let depth = 0;
/** The sources of the demanded part of a value, through local values and loops. */
function routesOf(expression, demand, where) {
    if (expression.kind === 'literal')
        return NONE;
    let byDemand = known.get(expression);
    if (!byDemand)
        known.set(expression, (byDemand = new Map()));
    const key = (0,scenarios_demand/* keyOfDemand */.eD)(demand);
    let routes = byDemand.get(key);
    if (routes || depth >= LONGEST_CHAIN)
        return routes ?? NONE;
    // This ends a cycle of local values.
    byDemand.set(key, NONE);
    depth++;
    try {
        byDemand.set(key, (routes = fewOf(routesIn(expression, demand, where))));
    }
    finally {
        depth--;
    }
    return routes;
}
function fewOf(routes) {
    if (routes.length <= MOST_TO_ONE_SOURCE)
        return routes;
    const counts = new Map();
    const isAmongFirst = ({ reference, call, demand }) => {
        const key = `${reference?.address ?? call} ${(0,scenarios_demand/* keyOfDemand */.eD)(demand)}`;
        const count = (counts.get(key) ?? 0) + 1;
        counts.set(key, count);
        return count <= MOST_TO_ONE_SOURCE;
    };
    return routes.filter(isAmongFirst).slice(0, MOST_ROUTES);
}
function routesIn(expression, demand, where) {
    if (expression.kind === 'literal')
        return NONE;
    if (expression.kind === 'name' || expression.kind === 'traversal')
        return throughName(expression, demand, where);
    if (expression.kind === 'object')
        return throughObject(expression, demand, where);
    const routes = [];
    if (expression.kind === 'call' && SOURCE_FUNCTIONS.has(expression.name))
        routes.push({ call: expression.name, demand, conditions: [] });
    for (const { expression: part, loops, conditions } of (0,scenarios_conditions/* guardedParts */.V3)(expression, where.loops)) {
        const wanted = ofPart(expression, part, demand);
        for (const route of wanted ? routesIn(part, wanted, { ...where, loops }) : NONE)
            routes.push(conditions.length > 0 ? { ...route, conditions: [...conditions, ...route.conditions] } : route);
    }
    return routes;
}
function ofPart(whole, part, demand) {
    switch (whole.kind) {
        case 'group':
            return demand;
        case 'conditional':
            return part === whole.condition ? scenarios_demand/* WHOLE */.Ef : demand;
        case 'tuple':
            return (0,scenarios_demand/* ofMembers */.lb)(demand, false);
        case 'for':
            return part === whole.value ? (0,scenarios_demand/* ofMembers */.lb)(demand, !!whole.key) : part === whole.collection ? scenarios_demand/* KEYS */.Rk : scenarios_demand/* WHOLE */.Ef;
        case 'call':
            return (0,scenarios_demand/* ofArgument */.xL)(whole, part, demand);
        case 'binary':
            return [whole.left, whole.right].some((side) => side.kind === 'literal' && side.value === null) ? scenarios_demand/* KEYS */.Rk : scenarios_demand/* WHOLE */.Ef;
        default:
            return scenarios_demand/* WHOLE */.Ef;
    }
}
function throughObject({ items }, demand, where) {
    const [[name = variation/* MEMBER */.ZX], wanted] = [demand.path, (0,scenarios_demand/* ofMembers */.lb)(demand, true)];
    return items.flatMap(({ key, value }) => {
        const isPicked = wanted && (name === variation/* MEMBER */.ZX || key.kind !== 'literal' || key.value === name);
        return [...routesIn(key, scenarios_demand/* WHOLE */.Ef, where), ...(isPicked ? routesIn(value, wanted, where) : NONE)];
    });
}
function throughName(expression, demand, where) {
    if (expression.kind === 'name')
        return throughLoop(expression, demand, where) ?? NONE;
    const { target, steps } = expression;
    const reference = (0,references/* referenceAt */.DO)(expression);
    const routes = target.kind !== 'name'
        ? routesIn(target, (0,scenarios_demand/* beforeSteps */.XH)(steps, demand), where)
        : (throughLoop(target, (0,scenarios_demand/* beforeSteps */.XH)(steps, demand), where) ??
            (reference ? throughReference(reference, (0,scenarios_demand/* beforeSteps */.XH)(reference.steps, demand), where) : NONE));
    const ofKeys = steps.flatMap((step) => (step.kind === 'index' ? routesIn(step.key, scenarios_demand/* WHOLE */.Ef, where) : NONE));
    return ofKeys.length > 0 ? [...routes, ...ofKeys] : routes;
}
/** Undefined for a name that no `for` binds. */
function throughLoop({ name }, demand, where) {
    const at = where.loops.findIndex(({ keyName, valueName }) => name === valueName || name === keyName);
    const loop = where.loops[at];
    const wanted = name === loop?.valueName ? (0,scenarios_demand/* under */.hG)([variation/* MEMBER */.ZX], demand) : scenarios_demand/* KEYS */.Rk;
    return loop && routesOf(loop.collection, wanted, { ...where, loops: where.loops.slice(at + 1) });
}
function throughReference(reference, demand, { module, block }) {
    const { scope, name, address } = reference;
    if (scope === 'local' || scope === 'each') {
        const definition = scope === 'local' ? module.locals.get(name) : block?.repetition?.attribute;
        const wanted = scope === 'local' ? demand : name === 'value' ? (0,scenarios_demand/* under */.hG)([variation/* MEMBER */.ZX], demand) : scenarios_demand/* KEYS */.Rk;
        return definition ? routesOf(definition.value, wanted, { module, loops: [] }) : NONE;
    }
    return scope === 'var' || (0,semantic_module/* blockAt */.Vb)(module, address) ? [{ reference, demand, conditions: [] }] : NONE;
}

;// CONCATENATED MODULE: ./lib/engine/scenarios/tracer.js





const MOST_TRACES = 16;
const tracer_LONGEST_CHAIN = 40;
const tracer_NONE = [];
/** Finds the sources of one kind that a value may come from. It evaluates nothing, so environments share its work. */
class Tracer {
    isSource;
    known = new WeakMap();
    depth = 0;
    /** Any other route goes on into the caller's argument, the module's output, or the resource's argument. */
    constructor(isSource) {
        this.isSource = isSource;
    }
    trace(expression, demand, { node, block, loops = [] }) {
        const traces = [];
        for (const route of routesOf(expression, demand, { module: node.module, block, loops })) {
            const found = this.isSource(route, node) ? [{ ...route, node, conditions: [] }] : this.beyond(route, node);
            const own = found.length > 0 ? route.conditions.map((condition) => ({ ...condition, node, block })) : [];
            for (const trace of found)
                traces.push({ ...trace, conditions: [...own, ...trace.conditions] });
            if (traces.length >= MOST_TRACES)
                break;
        }
        return traces;
    }
    beyond({ reference, demand }, node) {
        if (!reference)
            return tracer_NONE;
        const { module, caller } = node;
        if (reference.scope === 'var') {
            const argument = caller?.block.arguments.attributes.get(reference.name)?.value;
            return caller && argument ? this.traceOnce(argument, ofInput(node, reference.name, demand), caller) : tracer_NONE;
        }
        const block = (0,semantic_module/* blockAt */.Vb)(module, reference.address);
        const member = block && memberOf(block, demand);
        if (!block || !member)
            return tracer_NONE;
        const child = block.mode === 'module' ? node.child(block.name) : undefined;
        if (!child) {
            const argument = block.mode !== 'module' && block.arguments.attributes.get(member.name ?? '')?.value;
            return argument ? this.traceOnce(argument, member.demand, { node, block }) : tracer_NONE;
        }
        const { outputs } = child.module;
        return (member.name === undefined ? [...outputs.keys()] : [member.name]).flatMap((name) => {
            const value = outputs.get(name)?.attributes.get('value')?.value;
            return value ? this.traceOnce(value, member.demand, { node: child }) : tracer_NONE;
        });
    }
    /** As `trace`, and remembered. */
    traceOnce(expression, demand, position) {
        if (expression.kind === 'literal')
            return tracer_NONE;
        const byExpression = this.known.get(position.node) ?? new Map();
        const byDemand = byExpression.get(expression) ?? new Map();
        const key = (0,scenarios_demand/* keyOfDemand */.eD)(demand);
        let traces = byDemand.get(key);
        if (traces || this.depth >= tracer_LONGEST_CHAIN)
            return traces ?? tracer_NONE;
        this.known.set(position.node, byExpression.set(expression, byDemand.set(key, tracer_NONE)));
        this.depth++;
        byDemand.set(key, (traces = this.trace(expression, demand, position)));
        this.depth--;
        return traces;
    }
}
/** The keys of a set are its members. */
function ofInput({ module }, name, demand) {
    const variable = module.variables.get(name);
    const isSet = !demand.isWhole && variable && (0,variation/* typeAt */.SE)((0,variables/* constraintOf */.v)(variable).type, demand.path).kind === 'set';
    return isSet ? { ...demand, isWhole: true } : demand;
}
/** The attribute or output that a demand on a block asks for, or without a name all of them. Undefined for none. */
function memberOf(block, { path, isWhole }) {
    const isRepeated = block.repetition && block.repetition.kind !== 'enabled';
    const [name, ...rest] = isRepeated || path[0] === variation/* MEMBER */.ZX ? path.slice(1) : path;
    if (name === undefined && !isWhole)
        return undefined;
    return { name: name === variation/* MEMBER */.ZX ? undefined : name, demand: { path: rest, isWhole } };
}


/***/ }),

/***/ 1228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WP: () => (/* binding */ both),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   a6: () => (/* binding */ AS_IT_IS),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   fo: () => (/* binding */ everyWay),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   wI: () => (/* binding */ NO_WAY)
/* harmony export */ });
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);

const NO_WAY = [];
const AS_IT_IS = [[]];
/** A team is unlikely to make more changes than this at once. */
const MOST_SETTINGS = 4;
const MOST_WAYS = 8;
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
function identityOf(way) {
    return way
        .map(({ text }) => text)
        .sort()
        .join();
}
/** All the different ways among these. */
function everyWay(...lists) {
    const ways = lists.flat();
    if (ways.length <= 1)
        return ways;
    const distinct = new Map(ways.map((way) => [identityOf(way), way]));
    return [...distinct.values()].sort((a, b) => a.length - b.length).slice(0, MOST_WAYS);
}
/** Any of these will do, so where one needs no change, none is made. */
function either(...lists) {
    const ways = everyWay(...lists);
    return ways[0]?.length === 0 ? AS_IT_IS : ways;
}
/** `others` is not worked out where `ways` is empty. */
function both(ways, others) {
    const more = ways.length > 0 ? others() : NO_WAY;
    if (ways === AS_IT_IS || more === AS_IT_IS)
        return ways === AS_IT_IS ? more : ways;
    const joined = ways.flatMap((way) => more.map((other) => merged(way, other)));
    return everyWay(joined.filter((way) => way !== undefined && way.length <= MOST_SETTINGS));
}
function allOf(items, waysOf) {
    return items.reduce((ways, item) => both(ways, () => waysOf(item)), AS_IT_IS);
}


/***/ }),

/***/ 71:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ unconfirmed),
/* harmony export */   m$: () => (/* binding */ doubtfulDefaults),
/* harmony export */   qF: () => (/* binding */ confirmed)
/* harmony export */ });
/** The variables left at their defaults in a root whose real values evidently come from somewhere that we cannot see. */
function doubtfulDefaults(evaluation) {
    const { root, rootScope } = evaluation;
    const assigned = new Set(root.assignments.map(({ name }) => name));
    const unassigned = [...rootScope.module.variables].filter(([name]) => !assigned.has(name));
    const defaulted = unassigned.filter(([, { attributes }]) => attributes.has('default'));
    const valuesComeFromElsewhere = root.hasUnusedVarFiles || defaulted.length < unassigned.length;
    return valuesComeFromElsewhere ? defaulted.reduce((bits, [name]) => bits | evaluation.bitOf(name), 0n) : 0n;
}
/** A suspect that no plan has failed on: as it is, as a warning, or not at all where the plan disproves it. */
function unconfirmed(suspect, plan) {
    const finding = weighed(suspect, plan);
    const isGuess = !plan && suspect.scope.evaluation.root.deployment.origin.guessed;
    return finding && isGuess ? { ...finding, severity: 'warning' } : finding;
}
function weighed(suspect, plan) {
    const { finding, failure, scope, switches = 0n } = suspect;
    if (finding.severity === 'warning')
        return finding;
    const unlessDoubtful = (inputs) => (inputs & doubtfulDefaults(scope.evaluation)) === 0n
        ? finding
        : { ...finding, severity: 'warning', witness: "the variables' defaults" };
    if (!failure)
        return plan ? finding : unlessDoubtful(switches);
    const hidden = failure.hiddenByState && (plan ? !plan.emptyState : scope.evaluation.root.hasState);
    if (hidden)
        return { ...finding, severity: 'warning', witness: 'a new environment' };
    if (plan && !plan.failed)
        return undefined;
    if (failure.needsNewerProvider)
        return { ...finding, severity: 'warning', witness: 'a newer provider' };
    return unlessDoubtful(failure.inputs);
}
function confirmed({ finding }) {
    return { ...finding, severity: 'error', evidence: 'plan', witness: undefined };
}


/***/ }),

/***/ 7481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ZK: () => (/* binding */ valueOfTerm),
/* harmony export */   _7: () => (/* binding */ pickedItem),
/* harmony export */   _V: () => (/* binding */ cellOfTerm),
/* harmony export */   iP: () => (/* binding */ termOf),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   vY: () => (/* binding */ beside)
/* harmony export */ });
/* harmony import */ var _semantic_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7068);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(308);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _variation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1255);




function termOf(expression, scope, instance) {
    return { expression, path: [], scope, instance };
}
/** Another expression in the same place. */
function beside(term, expression, path = []) {
    return { ...term, expression, path };
}
/** A part of a `for` expression, which sees the names that it binds. */
function inside(term, loop, expression, path = []) {
    return { ...term, expression, path, loops: [loop, ...(term.loops ?? [])] };
}
/** The whole of a term's value. Names that a `for` binds are opaque. */
function cellOfTerm({ expression, scope, instance }) {
    return (instance ?? scope).cells.keep(expression, () => scope.evaluate(expression, instance));
}
function valueOfTerm(term) {
    const { expression, path } = term;
    return (0,_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(expression.kind === 'literal' ? (expression.value ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq) : cellOfTerm(term).value, path);
}
/** One step along a name: to a local value, a caller's argument, an output, or the collection that is looped over. */
function named(term) {
    const { expression, scope, instance, loops = [] } = term;
    const [head, steps] = expression.kind === 'traversal' ? [expression.target, expression.steps] : [expression, []];
    if (head.kind !== 'name')
        return undefined;
    const pathOf = (rest) => [
        ...rest.map((step) => (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .selectedName */ .FL)(step) ?? _variation_js__WEBPACK_IMPORTED_MODULE_3__/* .MEMBER */ .ZX),
        ...term.path,
    ];
    const depth = loops.findIndex(({ keyName, valueName }) => head.name === valueName || head.name === keyName);
    const loop = loops[depth];
    if (loop) {
        const path = [_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .MEMBER */ .ZX, ...pathOf(steps)];
        const definition = { ...term, expression: loop.collection, path, loops: loops.slice(depth + 1) };
        return { path, definition: head.name === loop.valueName ? definition : undefined };
    }
    const reference = (0,_semantic_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referenceAt */ .DO)(expression);
    if (!reference)
        return undefined;
    const forEach = reference.address === 'each.value' ? instance?.block.repetition?.attribute : undefined;
    if (forEach) {
        const path = [_variation_js__WEBPACK_IMPORTED_MODULE_3__/* .MEMBER */ .ZX, ...pathOf(reference.steps)];
        return { reference, path, definition: { expression: forEach.value, path, scope } };
    }
    const referent = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolve */ .hd)(scope.node, reference);
    const path = pathOf(referent?.steps ?? reference.steps);
    const caller = referent?.kind === 'variable' ? scope.caller : undefined;
    const home = referent?.kind === 'module' ? scope.anyInstance(referent.block).child : (caller?.scope ?? scope);
    const definition = home &&
        referent?.definition && { expression: referent.definition.expression, path, scope: home, instance: caller };
    return { reference, referent, path, definition };
}
/** The item that a term's path picks from a written object or tuple. */
function pickedItem(term) {
    const { expression } = term;
    const [step, ...rest] = term.path;
    if (step === undefined)
        return undefined;
    const items = expression.kind === 'object' ? expression.items : [];
    const item = items.find(({ key }) => step === _variation_js__WEBPACK_IMPORTED_MODULE_3__/* .MEMBER */ .ZX || (key.kind === 'literal' && key.value === step))?.value;
    const picked = expression.kind === 'tuple' && step === _variation_js__WEBPACK_IMPORTED_MODULE_3__/* .MEMBER */ .ZX ? expression.items[0] : item;
    return picked && beside(term, picked, rest);
}


/***/ }),

/***/ 797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ ExistingImports)
});

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/fixes/adoption/absence.js
var absence = __webpack_require__(4239);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/hcl/text.js
var hcl_text = __webpack_require__(6940);
// EXTERNAL MODULE: ./lib/model/deployment.js
var deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/fixes/edits.js + 2 modules
var edits = __webpack_require__(7230);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/eval/marks.js
var marks = __webpack_require__(2820);
;// CONCATENATED MODULE: ./lib/fixes/imports/environments.js



const ENVIRONMENT_NAME = /^var\.(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
const WORKSPACE = 'terraform.workspace';
/** A shorter value may be part of an ID by chance. */
const SHORTEST = 3;
const known = new WeakMap();
/** The workspace, and the variables that have a plain value which is no secret, by the expression that reads each. */
function settingsOf(root) {
    const cached = known.get(root);
    if (cached)
        return cached;
    const { rootScope } = new evaluation/* Evaluation */.J(root);
    const variables = [...rootScope.module.variables.keys()].flatMap((name) => {
        const cell = rootScope.variable(name);
        return cell && !(0,marks/* isSecret */.$f)(cell) && typeof cell.value !== 'object' ? [[`var.${name}`, cell.value]] : [];
    });
    const settings = new Map([[WORKSPACE, root.workspace ?? 'default'], ...variables]);
    known.set(root, settings);
    return settings;
}
/**
 * A condition that holds in one environment. It tests the workspace, the variables that name an environment or that the
 * IDs are made of, and whatever else it takes to rule out the `others`.
 */
function environmentTest(root, ids, others) {
    const own = settingsOf(root);
    const tested = [...own].flatMap(([name, value]) => {
        if (name === WORKSPACE)
            return root.workspace === undefined ? [] : name;
        const isInId = typeof value === 'string' && value.length >= SHORTEST && ids.some((id) => id.includes(value));
        return isInId || ENVIRONMENT_NAME.test(name) ? name : [];
    });
    const alsoHoldsIn = others.filter((other) => {
        const differs = (name) => (settingsOf(other).get(name) ?? own.get(name)) !== own.get(name);
        if (tested.some(differs))
            return false;
        // A name is likelier to stay as it is than a size or a switch.
        const names = [...own.keys()].filter(differs);
        const name = names.find((one) => typeof own.get(one) === 'string') ?? names[0];
        if (name)
            tested.push(name);
        return !name;
    });
    const tests = tested.map((name) => {
        const value = own.get(name);
        return `${name} == ${typeof value === 'string' ? (0,hcl_text/* quoted */.TL)(value) : String(value)}`;
    });
    return { condition: tests.join(' && ') || undefined, alsoHoldsIn };
}

;// CONCATENATED MODULE: ./lib/fixes/imports/by-id.js










const LIMITED = 'an import by ID applies only in the environments where the object was found';
const UNLIMITED = 'nothing in the root names its environment, so an import by ID applies everywhere: a plan fails in any environment that lacks the object and does not have it in state';
/** One `import` block for each instance, as a second one for the same address fails every plan. */
function importsById(resource, environments) {
    const address = (0,graph/* addressOf */.ci)(resource);
    const objects = environments
        .flatMap((one) => one.objects)
        .filter(({ instance }) => (0,model_address/* withoutKeys */.Pe)(instance) === address);
    const moves = new Map(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [[instance, movedFrom]] : [])));
    const blocks = [...moves].map(([to, from]) => ({ type: 'moved', attributes: { from, to } }));
    const [edits, caveats] = [[], new Set()];
    for (const to of new Set(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [] : instance)).sort())) {
        const choices = choicesFor(to, environments);
        const [always] = [...choices].find(([, conditions]) => conditions.has(undefined)) ?? [];
        const picks = [...choices]
            .map(([id, conditions]) => `${[...conditions].join(' || ')} ? [${(0,hcl_text/* quoted */.TL)(id)}] : `)
            .join('');
        const written = (0,addresses/* importsTo */.Ql)(resource.node.root.module, address).find((one) => (one.to?.instance ?? to) === to);
        if (written)
            edits.push(extended(written, to, always === undefined ? picks : undefined));
        else if (always !== undefined)
            blocks.push({ type: 'import', attributes: { to, id: (0,hcl_text/* quoted */.TL)(always) } });
        else
            blocks.push({ type: 'import', attributes: { for_each: `toset(${picks}[])`, to, id: 'each.value' } });
        caveats.add(always === undefined ? LIMITED : UNLIMITED);
    }
    return { blocks, edits, caveats: [...caveats] };
}
function choicesFor(instance, environments) {
    const objectIn = ({ objects }) => objects.find((one) => one.instance === instance && !one.movedFrom);
    const choices = new Map();
    for (const environment of environments) {
        const object = objectIn(environment);
        if (!object)
            continue;
        const id = object.id ?? (0,advice/* refuse */.TR)('no data source can look for it, so its import would fail wherever it is absent');
        // An import is skipped where the instance is in state, but it fails where the object or the instance is missing.
        const others = environments.filter((other) => other !== environment && objectIn(other)?.id !== id);
        const test = environmentTest(environment.root, [id], others.map(({ root }) => root));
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
    const isPlain = to?.instance === instance && id && (0,references/* referenceAt */.DO)(id)?.address === 'each.value';
    if (!picks || !isPlain || ids?.kind !== 'conditional' || (0,edits/* isJson */.Fh)(ids.source) || (0,edits/* isGenerated */.UK)(ids.source))
        (0,advice/* refuse */.TR)(`\`${instance}\` has an \`import\` block that imports nothing here: add this object to its \`for_each\``);
    return (0,edits/* edit */.hc)({ ...ids, end: ids.start }, picks);
}

// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var finder = __webpack_require__(9225);
// EXTERNAL MODULE: ./lib/fixes/imports/import-blocks.js
var import_blocks = __webpack_require__(9400);
// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
// EXTERNAL MODULE: ./lib/fixes/imports/related.js
var related = __webpack_require__(7441);
;// CONCATENATED MODULE: ./lib/fixes/imports/existing.js












/** Writes the imports of objects that plans have found, as one text for all of a root's environments. */
class ExistingImports {
    #finder;
    #environments;
    /** The lookups are worked out in `root`, and shared by all the `groups`. */
    constructor(root, groups, environments) {
        this.#finder = new finder/* Finder */.v(groups.flat(), new absence/* Absence */.K([]), new evaluation/* Evaluation */.J(root).rootScope);
        this.#environments = environments;
    }
    /**
     * Lookups serve environments that were not planned too, but only if the whole group has them: elsewhere, a part of
     * it would be imported without the rest. Throws a `Refusal`.
     */
    of(group) {
        const overwriters = (0,related/* overwritersOf */.G)(group);
        for (const { address, content } of overwriters) {
            const isAtRisk = ({ objects, doubtful = [] }) => doubtful.some((one) => (0,model_address/* withoutKeys */.Pe)(one) === address) &&
                objects.some(({ instance }) => group.some((one) => (0,graph/* addressOf */.ci)(one) === (0,model_address/* withoutKeys */.Pe)(instance)));
            if (this.#environments.some(isAtRisk))
                (0,advice/* refuse */.TR)(`after the import, creating \`${address}\` could overwrite ${content}, and it could not be checked: import both by hand`);
        }
        const searched = (0,advice/* unlessRefused */.J0)(() => {
            if (overwriters.length > 0 && this.#environments.some(({ isUnchecked }) => isUnchecked))
                (0,advice/* refuse */.TR)('where no plan has looked, a lookup would import the object without its content');
            return group.map((resource) => this.#byLookup(resource));
        });
        const all = searched instanceof advice/* Refusal */.P_ ? group.map((one) => importsById(one, this.#environments)) : searched;
        return {
            blocks: all.flatMap(({ blocks }) => blocks),
            edits: [...all, ...group.map((resource) => (0,kept_arguments/* keptArguments */.d)(resource))].flatMap(({ edits }) => edits),
            caveats: [...new Set(all.flatMap(({ caveats }) => caveats))],
        };
    }
    withLookups(blocks) {
        return this.#finder.writer.withDeclarations(blocks);
    }
    #byLookup(resource) {
        const address = (0,graph/* addressOf */.ci)(resource);
        const isOwn = (instance) => (0,model_address/* withoutKeys */.Pe)(instance) === address;
        const needsId = ({ objects, doubtful = [] }) => doubtful.some(isOwn) || objects.some((one) => isOwn(one.instance) && (!!one.escapesLookup || !!one.movedFrom));
        if (this.#environments.some(needsId) || (0,addresses/* importsTo */.Ql)(resource.node.root.module, address).length > 0)
            (0,advice/* refuse */.TR)('a lookup would not find the same objects');
        const found = this.#finder.find(this.#finder.describe(resource));
        const { weak, caveat } = found?.search ?? {};
        // The object was found by its ID, which says nothing of a lookup that can miss it.
        const row = (0,providers/* importIdOf */.IB)(resource.block.type);
        if (!found || weak || (caveat && !(row && (0,providers/* needsLookup */.Qh)(row))))
            (0,advice/* refuse */.TR)('no lookup is sure to find it');
        return { blocks: [(0,import_blocks/* searchedImport */.JE)(this.#finder, found)], edits: [], caveats: caveat ? [caveat] : [] };
    }
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ overwritersOf),
/* harmony export */   K: () => (/* binding */ relatedGroups)
/* harmony export */ });
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8285);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4176);
/* harmony import */ var _adoption_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8571);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1454);




/**
 * Sorts resources into groups that refer to each other. A group is imported whole or not at all: alone, a record would
 * be replaced to move it to a new zone, and the create of a policy would overwrite that of an imported bucket.
 */
function relatedGroups(root, addresses) {
    const resources = [...new Set(addresses)].sort().flatMap((address) => {
        const at = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksAlong */ .w$)((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .graphOf */ .cQ)(root.tree), address).at(-1);
        return at && at.block.mode !== 'module' ? [{ node: at.node, block: at.block }] : [];
    });
    const neighbours = new Map(resources.map((one) => [one, new Set()]));
    const byAddress = new Map(resources.map((one) => [(0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)(one), one]));
    for (const one of resources) {
        for (const other of [...(0,_adoption_group_js__WEBPACK_IMPORTED_MODULE_2__/* .referredToBy */ .kJ)(one)].flatMap((address) => byAddress.get(address) ?? [])) {
            neighbours.get(one)?.add(other);
            neighbours.get(other)?.add(one);
        }
    }
    const grouped = new Set();
    return resources.flatMap((first) => {
        if (grouped.has(first))
            return [];
        const group = new Set([first]);
        for (const member of group) {
            grouped.add(member);
            for (const next of neighbours.get(member) ?? [])
                group.add(next);
        }
        return [[first, ...[...group].slice(1)]];
    });
}
/** Those outside the group. Today their create is never reached, as that of the object fails or makes another one. */
function overwritersOf(group) {
    const members = group.map(_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci);
    return (0,_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .everyBlock */ .$Z)(group[0].node.root).flatMap((other) => {
        const address = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)(other);
        const content = other.block.mode === 'managed' && !members.includes(address) && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_0__/* .overwritesOf */ .WZ)(other.block.type);
        return content && [...(0,_adoption_group_js__WEBPACK_IMPORTED_MODULE_2__/* .referredToBy */ .kJ)(other)].some((one) => members.includes(one)) ? { address, content } : [];
    });
}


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

/***/ 8906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES),
  RULE_NAMES: () => (/* binding */ RULE_NAMES)
});

// EXTERNAL MODULE: ./lib/rules/destroy-recreate.js + 3 modules
var destroy_recreate = __webpack_require__(3346);
// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/engine/suspect.js
var engine_suspect = __webpack_require__(8615);
;// CONCATENATED MODULE: ./lib/engine/callers.js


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

// EXTERNAL MODULE: ./lib/eval/collections.js
var collections = __webpack_require__(9983);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
;// CONCATENATED MODULE: ./lib/engine/missing-elements.js





function isNothing(value) {
    return value === '' || (0,eval_value/* isNull */.kZ)(value) || (((0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value)) && (0,collections/* lengthOf */.Y5)(value) === 0);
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
        const [[subject], [written, key]] = [args, call.args];
        if (subject === undefined || !written)
            return undefined;
        if (call.name === 'lookup')
            return (0,eval_value/* isMapping */.pi)(subject) && args.length === 2 ? from(subject, written, key) : undefined;
        if (call.name === 'element')
            return (0,eval_value/* isSequence */.wZ)(subject) && isNothing(subject) ? from(subject, written) : undefined;
        const isChoice = call.name === 'coalesce' ? args.every((one) => one === '' || (0,eval_value/* isNull */.kZ)(one)) : call.name === 'coalescelist';
        return isChoice && args.every(isNothing) ? blocksOnly(from(subject, call)) : undefined;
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

// EXTERNAL MODULE: ./lib/engine/severity.js
var severity = __webpack_require__(71);
// EXTERNAL MODULE: ./lib/eval/traversal.js
var eval_traversal = __webpack_require__(3544);
// EXTERNAL MODULE: ./lib/eval/variation.js
var variation = __webpack_require__(1255);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/semantic/references.js
var semantic_references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/fixes/edits.js + 2 modules
var fixes_edits = __webpack_require__(7230);
;// CONCATENATED MODULE: ./lib/fixes/splat.js







// These rearrange the user's own text, so they need no escaping, even in JSON.
function slice(range, start, end = range.end) {
    return range.source.text.slice(start, end);
}
/** Code that fails today has no infrastructure to change; code that plans gets another value. */
function rewrite(title, range, text, fails) {
    const notes = fails ? [] : ['this changes the value, so check the plan'];
    return { safety: fails ? 'safe' : 'unsafe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text)], notes };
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
    const isFirst = index.kind === 'index' && index.key.kind === 'literal' && index.key.value === 0;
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
function isAtMostOne(count) {
    const node = (0,walk/* ungroup */.bz)(count);
    if (node.kind === 'conditional')
        return isAtMostOne(node.whenTrue) && isAtMostOne(node.whenFalse);
    return node.kind === 'literal' && (node.value === 0 || node.value === 1);
}
function isZero(expression) {
    return expression?.kind === 'literal' && expression.value === 0;
}
function isSplat(list) {
    return (0,semantic_references/* referenceAt */.DO)((0,walk/* ungroup */.bz)(list))?.steps[0]?.kind === 'splat';
}
/** `x[0].a` and `element(x[*].a, 0)` become `one(x[*].a)`, in an output or a local value. */
function useOne(cell, fault, block) {
    const read = fault.kind === 'step' ? fault.traversal : fault.call;
    const count = block.repetition?.attribute.value;
    const mayBeNull = (cell.kind === 'output' || cell.kind === 'local') && cell.attribute && yields(cell.attribute.value, read);
    if (!mayBeNull || !count || !isAtMostOne(count))
        return undefined;
    const title = 'read it with `one()`, which gives null when there is no instance';
    const readWith = (text) => ({ ...rewrite(title, read, text, true), keepsValues: true });
    if (fault.kind === 'call') {
        const [list, position] = fault.call.args;
        return fault.call.name === 'element' && list && isZero(position) && isSplat(list)
            ? readWith(`one(${(0,model_range/* textOf */.b6)(list)})`)
            : undefined;
    }
    const { step } = fault;
    if (step.kind !== 'index' || !isZero(step.key) || slice(read, read.start, step.start) !== block.address)
        return undefined;
    return readWith(`one(${block.address}[*]${slice(read, step.end)})`);
}

// EXTERNAL MODULE: ./lib/model/deployment.js
var model_deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/semantic/sources.js
var semantic_sources = __webpack_require__(3030);
;// CONCATENATED MODULE: ./lib/rules/empty-index.js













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
function describe(address, argument, { block, address: indexed }) {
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
    return !scenario && (deployment.origin.kind === 'library' ? inputs : inputs & guessed) === 0n;
}
/** The variables of its own module that a block's instances follow from, as the variable or as the caller's argument. */
function inputsBehind({ node }, { repetition }) {
    return (repetition ? (0,semantic_sources/* sourcesOf */.u0)(node, repetition.attribute.value) : []).flatMap((source) => {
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
        if (!missing || fault.kind === 'other' || followsFromExample(missing, context))
            return [];
        const { of, isEmpty, isList, range } = missing;
        if (!of) {
            // Where a plan runs, it reports the other collections in tofu's own words.
            const isCertain = !context.plan && restsOnRealValues(cell, context);
            return isCertain ? (0,engine_suspect/* suspectAt */.jK)(cell, describePlain(address, attribute, missing)) : [];
        }
        const isOwn = (0,model_address/* inModule */.ge)(cell.scope.configAddress, of.block.address) === of.address;
        if (isOwn && isEmpty && mayBeEmptyToo(cell, of.block))
            return [];
        const description = isEmpty ? describe(address, attribute, of) : describeOther(address, attribute, of, isList);
        const { caller, related } = blamingCaller(isOwn ? cell.scope.repetition(of.block) : undefined);
        return (0,engine_suspect/* failureAt */.iY)(cell, attribute, SUMMARIES, {
            ...description,
            focus: (0,engine_suspect/* focusOn */.sS)(range, attribute),
            related: [...(description.related ?? []), ...related],
            caller,
            fix: isEmpty ? useOne(cell, fault, of.block) : undefined,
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
    const { attribute, range, node } = location;
    const isEmpty = SUMMARIES.includes(summary) && /collection has no elements|with an empty list/.test(detail);
    if (!attribute || !isEmpty)
        return undefined;
    for (const reference of (0,semantic_references/* referencesIn */.ii)(attribute.value)) {
        const block = (0,semantic_module/* blockAt */.Vb)(node.module, reference.address);
        if (block?.repetition?.kind !== 'count' || !picksInstance(reference, range, summary !== 'Invalid index'))
            continue;
        return describe(location.address, attribute, { block, address: (0,model_address/* inModule */.ge)(node.address, block.address) });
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
        const place = { scope, address };
        const repeated = [...escape.attributes].filter(([name]) => inside.includes(name) && block.attributes.has(name));
        const suspect = (0,engine_suspect/* suspectAt */.jK)(place, {
            rule: escapeBlock.name,
            severity: repeated.length > 0 ? 'error' : 'warning',
            notes: repeated.map(([name]) => `tofu refuses \`${name}\` as a duplicate argument`),
            message: `the \`_\` block of \`${(0,engine_suspect/* addressOf */.ci)(place)}\` is not a fallback: its content is added to the block around it`,
            at: { range: escape.header, text: 'applies together with what is outside it' },
            help: mode === 'data'
                ? 'use two plural lookups, and choose between their results with `coalescelist()`'
                : 'choose between the two with a conditional or a `dynamic` block',
        });
        const isReportedAs = ({ summary }) => summary === 'Duplicate argument';
        return repeated.length > 0 ? { ...suspect, failure: { places: [block], isReportedAs, inputs: 0n } } : suspect;
    });
}
const escapeBlock = {
    name: 'escape-block',
    summary: 'An escape block does not do what it appears to',
    check: ({ modules }) => modules.flatMap(checkModule),
};

// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/resolve.js
var resolve = __webpack_require__(308);
;// CONCATENATED MODULE: ./lib/semantic/uses.js



const readersByModule = new WeakMap();
function readersIn(module) {
    const known = readersByModule.get(module);
    if (known)
        return known;
    const readers = new Map();
    for (const declaration of (0,declarations/* declarationsIn */.R)(module)) {
        for (const attribute of declaration.attributes) {
            for (const reference of attribute.name === 'depends_on' ? [] : (0,semantic_references/* referencesIn */.ii)(attribute.value)) {
                const list = readers.get(reference.address) ?? [];
                readers.set(reference.address, list);
                list.push({ declaration, attribute, reference });
            }
        }
    }
    readersByModule.set(module, readers);
    return readers;
}
/** Where the module refers to one of its own addresses. With `output`, only where that output of a call may be meant. */
function usesOf(node, address, output) {
    const picksOutput = ({ reference }) => {
        const referent = (0,resolve/* resolve */.hd)(node, reference);
        return referent?.kind !== 'module' || (referent.output ?? output) === output;
    };
    const readers = readersIn(node.module).get(address) ?? [];
    return (output === undefined ? readers : readers.filter(picksOutput)).map((reader) => ({ ...reader, node }));
}
function nextUses({ node, declaration, attribute }) {
    const { kind, address, repeatable, block } = declaration;
    if (kind === 'local' || kind === 'data' || kind === 'ephemeral')
        return usesOf(node, address);
    if (kind === 'output')
        return node.caller ? usesOf(node.caller.node, node.caller.block.address, block?.labels[0]) : [];
    const child = repeatable?.mode === 'module' ? node.child(repeatable.name) : undefined;
    if (!child)
        return [];
    // Any input may take a part of the call's `for_each`.
    const names = attribute === repeatable?.repetition?.attribute ? repeatable.arguments.attributes.keys() : [attribute.name];
    return [...names].flatMap((name) => usesOf(child, `var.${name}`));
}
/** These, and all that their values may flow into, through local values, inputs, outputs and data sources. */
function downstreamOf(starts) {
    const seen = new Map();
    const isNew = ({ node, attribute }) => {
        const attributes = seen.get(node) ?? new Set();
        seen.set(node, attributes);
        return !attributes.has(attribute) && !!attributes.add(attribute);
    };
    const uses = starts.filter(isNew);
    for (const use of uses)
        for (const next of nextUses(use))
            if (isNew(next))
                uses.push(next);
    return uses;
}

// EXTERNAL MODULE: ./lib/simulate/inventory.js + 1 modules
var inventory = __webpack_require__(9343);
// EXTERNAL MODULE: ./lib/semantic/conditions.js
var conditions = __webpack_require__(1648);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
;// CONCATENATED MODULE: ./lib/engine/optional-tests/operands.js





/** They cannot fail on what a data source returns, and their result is there whenever their last argument is. */
const WRAPPERS = new Set([
    ...['chomp', 'compact', 'distinct', 'flatten', 'join', 'length', 'lower', 'nonsensitive', 'one', 'sensitive'],
    ...['split', 'tolist', 'toset', 'tostring', 'trimspace', 'upper', 'values'],
]);
const LONGEST_CHAIN = 16;
/** Whether a key comes from the very collection or number that the lookup is repeated over. */
function isOwnKey(key, { node, loops, within }, lookup) {
    const written = (0,walk/* ungroup */.bz)(key);
    const name = written.kind === 'name' ? written.name : undefined;
    const isOfBlock = ['each.key', 'each.value', 'count.index'].includes((0,semantic_references/* referenceAt */.DO)(written)?.address ?? '');
    const loop = loops.find(({ keyName, valueName }) => name === valueName || (name !== undefined && name === keyName));
    const collection = isOfBlock ? within?.repetition?.attribute.value : loop?.collection;
    return !!collection && isOwnCollection({ node, expression: collection }, lookup);
}
function isOwnCollection(collection, { node, block }) {
    const expression = block.repetition?.attribute.value;
    return !!expression && (0,conditions/* identityOfValue */.HI)(collection) === (0,conditions/* identityOfValue */.HI)({ node, expression });
}
function inLookup(lookup, selectors, place) {
    const [first] = selectors;
    const { repetition } = lookup.block;
    const isKeyed = !!repetition && repetition.kind !== 'enabled';
    const picks = first === 'visited' || first?.kind === 'splat' || (isKeyed && first?.kind === 'index');
    const steps = selectors.slice(picks ? 1 : 0).filter((step) => step !== 'visited');
    const isThere = first === 'visited' ||
        (!first && !!place.members && isOwnCollection(place.members, lookup)) ||
        (isKeyed && first?.kind === 'index' && (!place.isCaught || isOwnKey(first.key, place, lookup)));
    const needs = isThere ? [] : (0,conditions/* switchOf */.mG)(lookup.node, lookup.block);
    return needs && { lookup, steps, needs };
}
function unwrapped(node) {
    if (node.kind === 'call')
        return WRAPPERS.has(node.name) ? node.args.at(-1) : undefined;
    const parts = node.kind === 'tuple' ? node.items : node.kind === 'template' ? node.parts : [];
    return parts.length === 1 ? parts[0] : undefined;
}
/** It stops at a module's inputs: a module cannot know that its optional input will be given a lookup. */
function trace(written, selectors, place, depth) {
    const node = (0,walk/* ungroup */.bz)(written);
    if (depth > LONGEST_CHAIN)
        return undefined;
    const inner = unwrapped(node);
    if (inner)
        return trace(inner, selectors, place, depth + 1);
    if (node.kind === 'name') {
        const at = place.loops.findIndex(({ valueName }) => valueName === node.name);
        const loop = place.loops[at];
        return (loop &&
            trace(loop.collection, ['visited', ...selectors], { ...place, loops: place.loops.slice(at + 1) }, depth + 1));
    }
    if (node.kind === 'object') {
        const name = selectors[0] === 'visited' ? undefined : (0,semantic_references/* selectedName */.FL)(selectors[0]);
        const item = node.items.find(({ key }) => name !== undefined && (0,constants/* literalString */.dc)(key) === name);
        return item && trace(item.value, selectors.slice(1), place, depth + 1);
    }
    if (node.kind !== 'traversal')
        return undefined;
    const reference = (0,semantic_references/* referenceAt */.DO)(node);
    const referent = reference && (0,resolve/* resolve */.hd)(place.node, reference);
    if (reference?.address === 'each.value' && place.within?.repetition)
        return trace(place.within.repetition.attribute.value, ['visited', ...reference.steps, ...selectors], { ...place, within: undefined }, depth + 1);
    if (!referent)
        return trace(node.target, [...node.steps, ...selectors], place, depth + 1);
    if (referent.kind === 'resource')
        return referent.block.mode === 'data'
            ? inLookup({ node: place.node, block: referent.block }, [...reference.steps, ...selectors], place)
            : undefined;
    const mayLackInstance = referent.kind === 'module' && referent.block.repetition && (place.isCaught || referent.instance?.kind !== 'index');
    if (referent.kind === 'variable' || !referent.definition || mayLackInstance)
        return undefined;
    const steps = [...referent.steps, ...selectors];
    // An index that the definition itself writes fails there, outside any `try()`.
    const onward = {
        node: referent.definition.node,
        loops: [],
        within: undefined,
        members: place.members,
        isCaught: place.isCaught && steps.length > 0,
    };
    return trace(referent.definition.expression, steps, onward, depth + 1);
}
/** Undefined unless the test is of a data source, or of a part of one. */
function operandOf(node, { operand, key, members, absent, loops, isCaught, declaration }) {
    const place = {
        node,
        loops,
        within: declaration.repeatable,
        isCaught: isCaught || absent === 'error',
        members: members && { node, expression: members },
    };
    const picked = key
        ? [{ source: key.source, start: key.start, end: key.end, kind: 'index', key, legacy: false }]
        : [];
    return trace(operand, picked, place, 0);
}

;// CONCATENATED MODULE: ./lib/engine/optional-tests/shapes.js



/** `1 - length(x)` is a test too. */
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', '-'];
function isLiteral(expression, values) {
    const node = (0,walk/* ungroup */.bz)(expression);
    return node.kind === 'literal' && values.includes(node.value);
}
/** Null, or an empty string or collection. */
function isBlank(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    return node.kind === 'tuple' || node.kind === 'object' ? node.items.length === 0 : isLiteral(node, [null, '']);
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
            return [{ operand, absent: isLiteral(other, [null]) ? 'null' : 'empty' }];
        if (isLiteral(other, [0, 1]))
            return argumentOf('length', (0,resolve/* throughLocals */.Yi)(module, operand)) ? [{ operand, absent: 'empty' }] : [];
        return ['==', '!='].includes(node.operator) ? [{ operand, absent: 'other' }] : [];
    };
    return [...against(node.left, node.right), ...against(node.right, node.left)];
}
const testsByModule = new WeakMap();
/** Outer ones first. */
function writtenTestsIn(module) {
    const known = testsByModule.get(module);
    if (known)
        return known;
    const tests = [];
    for (const declaration of (0,declarations/* declarationsIn */.R)(module)) {
        for (const attribute of declaration.kind === 'variable' ? [] : declaration.attributes) {
            const visit = (expression, loops, isCaught) => {
                for (const shape of shapesOf(expression, module))
                    tests.push({ ...shape, expression, declaration, attribute, loops, isCaught });
                const catches = isCaught || (expression.kind === 'call' && (expression.name === 'try' || expression.name === 'can'));
                for (const child of (0,walk/* childrenOf */.LU)(expression))
                    visit(child, expression.kind === 'for' && child !== expression.collection ? [expression, ...loops] : loops, catches);
            };
            visit(attribute.value, [], false);
        }
    }
    testsByModule.set(module, tests);
    return tests;
}

;// CONCATENATED MODULE: ./lib/engine/optional-tests/reliance.js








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
class Search {
    test;
    /** The uses of a test share most of their way to it. */
    results = new Map();
    downstream = new Map();
    constructor(test) {
        this.test = test;
        for (const { node, attribute } of downstreamOf([test]))
            if (!this.downstream.get(node)?.push(attribute))
                this.downstream.set(node, [attribute]);
    }
    /** `needs` is what the conditions on the way have not yet shown, of what the lookup needs to have an instance. */
    finds(node, expression, role, needs) {
        const { test } = this;
        const into = (part, inner = role, holds = []) => !!part &&
            this.finds(node, part, inner, needs.filter((one) => !holds.includes(one)));
        const where = (condition, outcome) => needs.length > 0 ? (0,conditions/* statementsIf */.IB)({ node, expression: condition }, outcome) : [];
        if (expression === test.expression && node === test.node)
            return (needs.length === 0 &&
                (test.fallbacks
                    ? this.choosing(node, role, test.fallbacks) === 'decides'
                    : role !== 'idle' && role !== 'output'));
        switch (expression.kind) {
            case 'conditional': {
                const { condition, whenTrue, whenFalse } = expression;
                const isBetweenValues = ![whenTrue, whenFalse].some((part) => isBlank((0,resolve/* follow */.e6)(node, part).expression));
                return (into(condition, this.choosing(node, role, isBetweenValues ? [whenTrue, whenFalse] : [])) ||
                    into(whenTrue, role, where(condition, true)) ||
                    into(whenFalse, role, where(condition, false)));
            }
            case 'binary': {
                const { operator, left, right } = expression;
                const beside = (other) => operator === '&&' || operator === '||' ? where(other, operator === '&&') : [];
                const inner = role === 'value' && !'+-*/%'.includes(operator) ? 'decides' : role;
                return into(left, inner, beside(right)) || into(right, inner, beside(left));
            }
            case 'call':
                return expression.args.some((part) => {
                    const fallbacks = shapesOfCall(expression).find(({ operand }) => operand === part)?.fallbacks;
                    return into(part, fallbacks && this.choosing(node, role, fallbacks) === 'decides' ? 'decides' : role);
                });
            case 'object':
                return expression.items.some(({ key, value }) => into(key) || into(value, role === 'keys' ? 'value' : role));
            case 'for': {
                const { collection, key, value, condition } = expression;
                const filtering = this.choosing(node, role, []);
                const ofCollection = role === 'keys' && condition ? 'decides' : role;
                return (into(condition, filtering) ||
                    into(key) ||
                    into(value, key && role === 'keys' ? 'value' : role) ||
                    into(collection, ofCollection));
            }
        }
        return (0,walk/* childrenOf */.LU)(expression).some((part) => into(part)) || this.findsBehind(node, expression, role, needs);
    }
    findsBehind(node, expression, role, needs) {
        const end = (0,semantic_references/* referenceAt */.DO)(expression) && (0,resolve/* follow */.e6)(node, expression);
        if (!end || end.reference)
            return false;
        const results = this.results.get(end.expression) ?? new Map();
        const inner = role === 'keys' && end.steps.length > 0 ? 'decides' : role;
        const state = [end.node.address, inner, ...needs].join();
        if (!results.has(state)) {
            // This also ends a cycle of references.
            this.results.set(end.expression, results.set(state, false));
            const mayLeadToTest = this.downstream.get(end.node)?.some((attribute) => (0,model_range/* encloses */.t$)(attribute, end.expression));
            if (mayLeadToTest)
                results.set(state, this.finds(end.node, end.expression, inner, needs));
        }
        return results.get(state) === true;
    }
    /** The role of a choice that has these values to offer. In an output, only another block counts as one. */
    choosing(node, role, values) {
        const isReal = (value) => role === 'value'
            ? !isBlank((0,resolve/* follow */.e6)(node, value).expression)
            : (0,semantic_sources/* blocksBehind */.rI)(node, value).some((source) => source.block !== this.test.lookup.block);
        return role === 'decides' || role === 'keys' || (role !== 'idle' && values.some(isReal)) ? 'decides' : 'idle';
    }
}
const searches = new WeakMap();
function searchFor(test) {
    const search = searches.get(test) ?? new Search(test);
    searches.set(test, search);
    return search;
}
/** Whether this use needs the branch for "not found". */
function reliesOn(use, test) {
    const { node, declaration, attribute } = use;
    const role = roleOf(use);
    const holds = declaration.repeatable && !isGuard(use) ? (0,conditions/* switchOf */.mG)(node, declaration.repeatable) : [];
    return (!!role &&
        searchFor(test).finds(node, attribute.value, role, test.needs.filter((one) => !holds?.includes(one))));
}

;// CONCATENATED MODULE: ./lib/engine/optional-tests/index.js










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
    return values.some((value) => (0,semantic_sources/* blocksBehind */.rI)(node, value).some(isWaiting));
}
/** Whether a path leads to an argument that the lookup itself is given. */
function isEchoed(body, steps) {
    const [name = '', ...rest] = steps.flatMap((step) => (0,semantic_references/* selectedName */.FL)(step) ?? []);
    const nested = body.blocks.find(({ type }) => type === name);
    return nested
        ? rest.length === 1 && nested.attributes.has(rest.join())
        : rest.length === 0 && body.attributes.has(name);
}
function isAlwaysThere({ lookup: { block }, steps, absent, fallbacks, key }, kind) {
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
    if (kind.whenAbsent === 'null')
        return isEcho || alwaysSet.includes(name) || (onlyReads && !fallbacks);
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
        const uses = downstreamOf([test]).filter((use) => showsIntent(use, { ...test, kind, asks }) && reliesOn(use, test));
        return uses.length > 0 ? [{ ...test, kind, asks, uses }] : [];
    });
}
const testsByTree = new WeakMap();
function optionalTestsOf(tree) {
    const tests = testsByTree.get(tree) ?? ((0,inventory/* inventoryOf */.o8)(tree).lookups.size > 0 ? (0,graph/* graphOf */.cQ)(tree).all().flatMap(testsIn) : []);
    testsByTree.set(tree, tests);
    return tests;
}

// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/imports/import-blocks.js
var import_blocks = __webpack_require__(9400);
// EXTERNAL MODULE: ./lib/fixes/syntax/blocks.js
var syntax_blocks = __webpack_require__(4326);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var syntax_nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/adoption/group.js
var adoption_group = __webpack_require__(8571);
// EXTERNAL MODULE: ./lib/fixes/adoption/hazards.js
var hazards = __webpack_require__(5925);
;// CONCATENATED MODULE: ./lib/fixes/adoption/adoptions.js













function isScript({ type }) {
    return !(0,providers/* pluralLookup */.RG)(type) && !(0,providers/* singularLookup */.sG)(type);
}
/** The references and strings in a block's arguments. */
function wordsOf(block) {
    return (0,walk/* allAttributes */.dQ)(block.arguments).flatMap(({ value }) => {
        const words = (0,semantic_references/* referencesIn */.ii)(value).map(({ address }) => address);
        (0,walk/* walk */.GG)(value, (term) => term.kind === 'literal' && typeof term.value === 'string' && words.push(term.value));
        return words;
    });
}
/** Every resource behind the guard is imported where it exists, unless creating it there does no harm. */
function adoptionOf(resource, finder, unguarding, root) {
    const { node, block } = resource;
    const address = (0,graph/* addressOf */.ci)(resource);
    if ((0,addresses/* importsTo */.Ql)(node.root.module, address).length > 0) {
        if (!(0,hazards/* isImportedEverywhere */.RR)(address, root))
            (0,advice/* refuse */.TR)(`the \`import\` block of \`${address}\` covers only some environments, and others may have the object too`);
        return { address, note: `\`${address}\` has an \`import\` block already` };
    }
    const isOwn = (0,adoption_group/* isSeenBy */.ru)(unguarding.absence.lookups, block.type);
    const instead = (0,providers/* cannotBeImported */.Vz)(block.type);
    const adoption = instead ? undefined : (0,advice/* unlessRefused */.J0)(() => importOf(resource, isOwn, finder, unguarding));
    if (adoption && !(adoption instanceof advice/* Refusal */.P_))
        return adoption;
    if (adoption && isOwn)
        throw adoption;
    (0,hazards/* refuseUnimported */.eL)(resource, adoption?.message);
    return { address, note: `\`${address}\` is not imported: each environment creates it once, which does no harm` };
}
function importOf(resource, isOwn, finder, unguarding) {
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
        if (inside.length === 0 || isContested || (0,addresses/* importsTo */.Ql)(resource.node.root.module, address).length > 0)
            return [];
        const isFound = inside
            .map(({ attributes }) => `length(${attributes.for_each?.replace(/\n */g, ' ')}) > 0`)
            .join(' || ');
        const flags = [
            ...instances.flags,
            (0,syntax_nodes/* name */.UU)(instances.flags.length > 0 && inside.length > 1 ? `(${isFound})` : isFound),
        ];
        const block = (0,import_blocks/* searchedImport */.JE)(finder, { ...found, described: { ...described, instances: { ...instances, flags } } });
        return {
            address,
            block,
            note: `where the object exists, \`${address}\` around it is imported too, unless it is in state`,
        };
    });
}
/** A script that is given the object's name says whether it exists, where no lookup can. */
function byScript(described, finder, { absence, changes }) {
    const { node, block } = described.resource;
    const script = [...absence.lookups].find((lookup) => isScript(lookup) && (0,semantic_module/* blockAt */.Vb)(node.module, lookup.address) === lookup);
    const { repetition } = block;
    const guard = repetition && changes.get(repetition.attribute)?.value;
    const row = (0,providers/* importIdOf */.IB)(block.type);
    if (!script || !guard || !row || row.isSetting || node.caller || described.repeated)
        return undefined;
    const known = (0,providers/* importIdText */.mR)(row, described.subject);
    const named = known?.arguments.flatMap((name) => block.arguments.attributes.get(name) ?? []) ?? [];
    const own = wordsOf({
        ...block,
        arguments: { attributes: new Map(named.map((one) => [one.name, one])), blocks: [] },
    });
    const id = known?.id;
    if (!id || !own.some((word) => wordsOf(script).some((given) => word.length > 2 && given.includes(word))))
        return undefined;
    const found = saysItExists(repetition.attribute.value, repetition.kind === 'enabled');
    return { address: (0,graph/* addressOf */.ci)(described.resource), block: (0,import_blocks/* testedImport */.Vo)(finder, described, id, found) };
}
function saysItExists(guard, isEnabled) {
    if (guard.kind === 'conditional' && (0,syntax_nodes/* isLiteral */.c$)(guard.whenTrue, 0))
        return (0,print/* printOperand */.Js)(guard.condition);
    if (guard.kind === 'conditional' && (0,syntax_nodes/* isLiteral */.c$)(guard.whenFalse, 0))
        return `!${(0,print/* printOperand */.Js)(guard.condition)}`;
    return isEnabled ? `!${(0,print/* printOperand */.Js)(guard)}` : `${(0,print/* printOperand */.Js)(guard)} == 0`;
}

// EXTERNAL MODULE: ./lib/fixes/modules.js
var modules = __webpack_require__(1454);
// EXTERNAL MODULE: ./lib/fixes/syntax/layout.js
var layout = __webpack_require__(3593);
;// CONCATENATED MODULE: ./lib/fixes/adoption/changes.js









/** The new value as text. Code that is spread over several lines keeps its layout where it can. */
function textFor({ value: old }, next) {
    if ((0,fixes_edits/* isJson */.Fh)(old.source) || !(0,model_range/* textOf */.b6)(old).includes('\n'))
        return (0,print/* print */.yy)(next);
    const isWritten = (part) => !part || (0,walk/* someNode */.Ng)(old, (term) => term === part);
    const { text } = old.source;
    const indentAt = (term) => /^[ \t]*/.exec(text.slice((0,layout/* lineStart */.PT)(term), term.start))?.[0] ?? '';
    const moved = (written) => written.includes('<<') ? (0,print/* print */.yy)(next) : written.replaceAll(`\n${indentAt(next)}`, `\n${indentAt(old)}`);
    if (isWritten(next) && ['object', 'tuple', 'for', 'call'].includes(next.kind))
        return moved((0,model_range/* textOf */.b6)(next));
    const withoutCondition = (term) => {
        if (term.kind === 'call' &&
            term.args.length === 1 &&
            term.args[0] &&
            (0,model_range/* encloses */.t$)(old, term) &&
            (0,model_range/* encloses */.t$)(term, term.args[0])) {
            const inner = withoutCondition(term.args[0]);
            return inner && text.slice(term.start, term.args[0].start) + inner + text.slice(term.args[0].end, term.end);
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
    const nodes = new Map([...changes.values(), ...lookups].map(({ node }) => [node.module, node]));
    const installed = [...nodes.values()].find(({ tree }) => tree.installed);
    if (installed)
        (0,advice/* refuse */.TR)(`the guard is in \`${installed.address}\`, whose source is not in this repository`);
    const rewrites = new Map();
    for (const [attribute, { node, value }] of changes) {
        if (lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute)))
            continue;
        const isEnabled = (0,semantic_module/* repeatableBlocks */.W0)(node.module).some(({ repetition }) => repetition?.kind === 'enabled' && repetition.attribute === attribute);
        const isAlone = /^\s*$/.test(attribute.source.text.slice((0,layout/* lineStart */.PT)(attribute), attribute.start));
        const isNeedless = value && isEnabled && (0,syntax_nodes/* isLiteral */.c$)(value, true) && isAlone && !/override/.test(attribute.source.path);
        rewrites.set(attribute, value && !isNeedless ? textFor(attribute, value) : undefined);
    }
    const edits = [
        ...[...nodes.values()].flatMap((node) => (0,layout/* rewriteAttributes */.eJ)((0,modules/* attributesIn */.lH)(node), rewrites)),
        ...lookups.map(({ block: { block } }) => (0,fixes_edits/* isJson */.Fh)(block.source)
            ? (0,layout/* removeJsonMember */.F6)(block)
            : (0,layout/* removeLines */.aY)(block, (0,walk/* allAttributes */.dQ)(block).map(({ value }) => value))),
    ];
    const generated = edits.find(({ range }) => (0,fixes_edits/* isGenerated */.UK)(range.source));
    if (generated)
        (0,advice/* refuse */.TR)(`${generated.range.source.path} is generated: change what generates it`);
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/parse-file.js + 3 modules
var parse_file = __webpack_require__(7720);
;// CONCATENATED MODULE: ./lib/fixes/adoption/mentions.js







const known = new WeakMap();
function mentionsIn(node) {
    const mentions = known.get(node.module) ?? collect(node);
    known.set(node.module, mentions);
    return mentions;
}
function collect(node) {
    if (node.module.incomplete)
        (0,advice/* refuse */.TR)(`a file in \`${node.module.directory}\` could not be read`);
    const placeOf = ({ source, start }) => `${source.path}:${start}`;
    const readers = new Map();
    const rewritable = new Set();
    for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
        rewritable.add(placeOf(attribute));
        for (const { address } of (0,semantic_references/* referencesIn */.ii)(attribute.value))
            if (!readers.get(address)?.push(attribute))
                readers.set(address, [attribute]);
    }
    const pinned = node.module.files.flatMap((source) => {
        const body = (0,parse_file/* parseFile */.C)(source);
        const others = (0,walk/* allAttributes */.dQ)(body).filter((attribute) => !rewritable.has(placeOf(attribute)));
        return [
            ...others.flatMap(({ value }) => (0,semantic_references/* referencesIn */.ii)(value).map(({ address }) => address)),
            // An override fails without the declaration that it overrides.
            ...((0,file_names/* isOverrideFile */.LA)(external_node_path_.posix.basename(source.path)) ? declaredIn(body) : []),
        ];
    });
    return { readers, pinned: new Set(pinned) };
}
function declaredIn({ blocks }) {
    return blocks.flatMap(({ type, labels, attributes }) => type === 'locals' ? [...attributes.keys()].map((name) => `local.${name}`) : [type, ...labels].join('.'));
}

// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 2 modules
var translate = __webpack_require__(8676);
;// CONCATENATED MODULE: ./lib/fixes/adoption/leftovers.js












const PICKS_NAMES = ['contains', 'index', 'setintersection', 'setsubtract'];
function leftovers_valueOf(attribute, changes) {
    return changes.get(attribute)?.value ?? attribute.value;
}
function reads(node, expression, { block }) {
    return (0,semantic_sources/* blocksBehind */.rI)(node, expression).some((source) => source.block === block);
}
/** `concat(found, created)` had one side empty. From now on it would list the object twice. */
function dropDuplicates({ absence, members, changes }) {
    // A guard that picks names out of a list leaves room for others' objects in it, which must stay.
    const mayListOthers = members.some(({ node, block }) => (0,semantic_sources/* sourcesOf */.u0)(node, block.repetition?.attribute.value ?? syntax_nodes/* EMPTY */.wg).some((source) => source.kind === 'call' && PICKS_NAMES.includes(source.call.name)));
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
            const before = leftovers_valueOf(attribute, changes);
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
    if (mentionsIn(node).pinned.has(block.address))
        (0,advice/* refuse */.TR)(`a \`check\` block, a validation or an override may refer to \`${block.address}\``);
    const refersToLookup = (value) => (0,semantic_references/* referencesIn */.ii)(value).some(({ address }) => address === block.address);
    // Where an expression falls back on the resource, the fallback is all that is left of it.
    for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
        if (changes.has(attribute) || !refersToLookup(attribute.value))
            continue;
        const value = (0,guards/* possibleAnswers */.hW)(absence.lookups)
            .map((answer) => new translate/* Translator */.r(node, absence.answering(answer)).translate(attribute.value, { node }))
            .find((next) => !(0,syntax_nodes/* mayFail */.YO)(next) && reads(node, next, owner));
        if (value && value !== attribute.value)
            changes.set(attribute, { node, value });
    }
    const { repetition } = owner.block;
    const guard = repetition && leftovers_valueOf(repetition.attribute, changes);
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
        return (0,syntax_nodes/* withSteps */.uQ)((0,syntax_nodes/* referenceTo */.Po)(owner.block.address), [...first, ...reference.steps]);
    };
    const dead = unusedAfter(unguarding).locals.map(({ attribute }) => attribute);
    for (const attribute of (0,modules/* attributesIn */.lH)(node)) {
        const value = leftovers_valueOf(attribute, changes);
        if (!dead.includes(attribute) && refersToLookup(value))
            changes.set(attribute, { node, value: rewrite(value) });
    }
    // The resource is not known before it is made, so nothing that it or a `count` needs may now come from it.
    const isResult = (source) => source.block === block && !block.arguments.attributes.has(source.attribute ?? '');
    for (const at of node.root.all()) {
        for (const { block: other } of at.blocks()) {
            const own = other === owner.block ? (0,walk/* allAttributes */.dQ)(other.arguments) : [];
            const isPinned = unguarding.members.some((member) => member.block === other);
            const early = [...own, ...(other.repetition && !isPinned ? [other.repetition.attribute] : [])];
            if (early.some(({ value }) => (0,semantic_sources/* blocksBehind */.rI)(at, value).some(isResult)))
                (0,advice/* refuse */.TR)(`\`${other.address}\` needs the lookup before the object exists`);
        }
    }
}
/** The lookups, and the local values on the way from them, that the changes and the `added` code leave without a use. */
function unusedAfter({ absence, members, changes }, added = '') {
    const locals = [];
    const lookups = [];
    const nodes = new Map(members[0]?.node.root.all().map((node) => [node.module, node]));
    for (const node of nodes.values()) {
        const own = [...absence.lookups].filter((block) => (0,semantic_module/* blockAt */.Vb)(node.module, block.address) === block);
        if (node.tree.installed ||
            (own.length === 0 && ![...changes.values()].some((change) => change.node.module === node.module)))
            continue;
        const isGone = (attribute) => locals.some((local) => local.attribute === attribute) ||
            lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute));
        const changed = [...changes].flatMap(([attribute, change]) => change.node.module === node.module ? attribute : []);
        const isUsed = (address) => (mentionsIn(node).readers.get(address) ?? [])
            .concat(changed)
            .some((one) => !isGone(one) && (0,semantic_references/* referencesIn */.ii)(leftovers_valueOf(one, changes)).some((reference) => reference.address === address)) ||
            (!node.caller && added.match(/[\p{L}\p{N}_.-]+/gu)?.some((word) => `${word}.`.startsWith(`${address}.`))) ||
            mentionsIn(node).pinned.has(address);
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

// EXTERNAL MODULE: ./lib/fixes/imports/finder.js + 3 modules
var imports_finder = __webpack_require__(9225);
// EXTERNAL MODULE: ./lib/fixes/imports/kept-arguments.js
var kept_arguments = __webpack_require__(2389);
// EXTERNAL MODULE: ./lib/fixes/imports/placement.js
var placement = __webpack_require__(4749);
;// CONCATENATED MODULE: ./lib/fixes/adopt.js
















/** What is unused but lies further than this from the guard stays, so that the fix fits one suggestion. */
const NEAR_LINES = 20;
const MOST_NAMED = 5;
/** Every finding of a guard repeats its fix's notes, and a guard may switch hundreds of blocks. */
const MOST_NOTES = 12;
const TITLE = 'remove the condition, and import the object where it exists';
/** Removes a guard that looks for its own object, and imports the object where it exists. Advice where that is unsure. */
function adoptionFix(guarded) {
    const fix = (0,advice/* unlessRefused */.J0)(() => fixOfGroup(guarded));
    return fix instanceof advice/* Refusal */.P_ ? (0,advice/* withdrawn */.VJ)({ title: TITLE, snippet: snippetFor(guarded) }, fix.message) : fix;
}
/** By root and by member: a guard may switch hundreds of blocks, each with a finding. */
const groups = new WeakMap();
function fixOfGroup({ scope, block, lookups, unstable = [] }) {
    const guarded = { node: (0,modules/* nodeOf */.E7)(scope), block };
    const known = groups.get(scope.evaluation.root) ?? new Map();
    groups.set(scope.evaluation.root, known);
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
    const resources = [...new Map(members.flatMap(modules/* resourcesOf */.F3).map((one) => [(0,graph/* addressOf */.ci)(one), one])).values()];
    const finder = new imports_finder/* Finder */.v(resources, unguarding.absence, scope);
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
    const near = first.block.repetition && unguarding.changes.has(first.block.repetition.attribute)
        ? first.block.repetition.attribute
        : guard;
    const all = blocks.length > 0 ? [...edits, fitted((0,placement/* addToRoot */.j)(first, blocks, near), edits)] : edits;
    if (all.some((one) => all.some((other) => (0,fixes_edits/* conflict */.hj)(one, other))))
        (0,advice/* refuse */.TR)('its edits would overlap');
    const notes = [...notesFor(members, unguarding, adoptions, unused), ...kept.flatMap((one) => one.notes)];
    const fix = {
        safety: 'unsafe',
        title: imports.length > 0 ? TITLE : 'remove the condition, so that it is created once and then kept',
        edits: all,
        imports,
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
        return {
            edits: editsFor(changes, []),
            unused: [
                ...locals.map(({ attribute }) => `local.${attribute.name}`),
                ...lookups.map(({ block }) => block.address),
            ],
        };
    }
    for (const { node, attribute } of locals)
        changes.set(attribute, { node, value: undefined });
    const removed = new Map([...lookups, ...failing].map((one) => [one.block, one]));
    return { edits: editsFor(changes, [...removed.values()]), unused: [] };
}
function notesFor(members, { changes }, adoptions, unused) {
    const hasImports = adoptions.some(({ block }) => block);
    const shared = [...changes.values()].find(({ node }) => node.caller);
    const notes = [
        members.length > 1 && `this one fix covers ${(0,listed/* listed */.K)(members.map(graph/* addressOf */.ci), MOST_NAMED)}, which share the guard`,
        ...adoptions.map(({ note }) => note),
        hasImports && shared && `every root that calls ${shared.node.module.directory} needs its own \`import\` block`,
        unused.length > 0 && `nothing uses ${(0,listed/* listed */.K)(unused, MOST_NAMED)} any more`,
    ];
    return [...new Set(notes.filter((note) => typeof note === 'string'))];
}
function snippetFor({ scope, block }) {
    if (block.mode === 'module')
        return undefined;
    const key = block.repetition?.kind === 'count' ? '[0]' : block.repetition?.kind === 'for_each' ? '["KEY"]' : '';
    const to = `${scope.address ? `${scope.address}.` : ''}${block.address}${key}`;
    const attributes = {
        for_each: 'toset(terraform.workspace == "WHERE IT EXISTS" ? ["ITS ID"] : [])',
        to,
        id: 'each.value',
    };
    return (0,providers/* cannotBeImported */.Vz)(block.type) ? undefined : (0,syntax_blocks/* writeBlocks */.m)([{ type: 'import', attributes }]);
}

// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(2774);
// EXTERNAL MODULE: ./lib/simulate/match.js
var match = __webpack_require__(9711);
;// CONCATENATED MODULE: ./lib/rules/fallible-lookup.js








/** The lookup can fail for reasons that no change to the test would cure. */
const OTHER_CAUSES = /denied|unauthori[sz]ed|forbidden|credential|multiple|time[ -]?out|throttl|unsupported|missing required/i;
function isNothingFound(error) {
    return !OTHER_CAUSES.test((0,plan/* fullTextOf */.G)(error)) && !/^Invalid /.test(error.summary);
}
/** The resources of the lookup's own type that the test switches, and whether the lookup is for them. */
function guardedBy({ uses, kind }, reader) {
    return uses.flatMap((use) => {
        const block = guardsSameType(use, kind) ? use.declaration.repeatable : undefined;
        const object = block && reader.scope.evaluation.anyScopeAt(use.node).standIn(block);
        return object ? [{ object, isSought: object.child ? undefined : (0,match/* finds */.tL)(reader, kind, object) }] : [];
    });
}
/** Further lookups that can fail in the same argument, such as a fallback. */
function othersIn({ node, attribute, lookup }) {
    const mentioned = new Set((0,semantic_references/* referencesIn */.ii)(attribute.value).flatMap(({ address }) => node.module.resources.get(address) ?? []));
    return [...mentioned].filter((one) => one !== lookup.block && one.mode === 'data' && (0,providers/* singularLookup */.sG)(one.type));
}
function problemOf(test, name) {
    const { attribute: range, lookup, kind } = test;
    if (kind.whenAbsent === 'null') {
        return {
            message: `this test of \`${name}\` gives the same answer whether or not the object exists`,
            at: { range, text: 'this concludes that the object exists, even when it does not' },
            related: [
                {
                    range: lookup.block.block.header,
                    text: 'this succeeds, and still has that attribute, when it finds nothing',
                },
            ],
        };
    }
    const caveat = 'some providers return null instead, and the object is then created and destroyed on alternate applies';
    return {
        message: `\`${name}\` is tested as if it were optional, but it fails the plan when nothing matches`,
        at: { range, text: 'when nothing matches, the plan fails before this test is made' },
        related: [lookup.block, ...othersIn(test)].map(({ block }) => ({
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
    if (!home)
        return [];
    const guarded = guardedBy(test, home.anyInstance(lookup.block));
    const own = guarded.find(({ isSought }) => isSought)?.object;
    const likelyOwn = own ?? guarded.find(({ isSought }) => isSought !== false)?.object;
    if (!{ presence: kind.row ?? likelyOwn, identity: likelyOwn, attribute: own }[test.asks])
        return [];
    const name = (0,graph/* addressOf */.ci)(lookup);
    const created = likelyOwn?.configAddress;
    const suspect = (0,engine_suspect/* suspectAt */.jK)({ scope: evaluation.anyScopeAt(node), address: declaration.address }, {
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
    const places = [lookup.block, ...othersIn(test)].map(({ block }) => block);
    return [
        kind.whenAbsent === 'null'
            ? suspect
            : { ...suspect, failure: { places, isReportedAs: isNothingFound, inputs: 0n } },
    ];
}
function check({ root, evaluation }) {
    const reported = new Set();
    return optionalTestsOf(root.tree).flatMap((test) => {
        const place = `${test.node.address} ${test.attribute.source.path} ${test.attribute.start}`;
        const suspects = reported.has(place) ? [] : fallible_lookup_describe(test, evaluation);
        if (suspects.length > 0)
            reported.add(place);
        return suspects;
    });
}
const fallibleLookup = {
    name: 'fallible-lookup',
    summary: 'A lookup that fails when nothing matches is treated as optional',
    supersedes: ['import-existing'],
    watches: ({ node, block }) => optionalTestsOf(node.root.tree).some(({ lookup }) => lookup.block === block),
    check,
};

// EXTERNAL MODULE: ./lib/simulate/observation.js
var observation = __webpack_require__(4748);
;// CONCATENATED MODULE: ./lib/engine/trail.js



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
function stepLabel({ cell }) {
    if (!cell.attribute)
        return [];
    const { name, value } = cell.attribute;
    if (cell.kind === 'local')
        return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
    if (cell.kind === 'output')
        return [{ range: value, text: `\`${cell.scope.configAddress}\` returns it here` }];
    if (cell.block?.mode === 'module')
        return [{ range: value, text: `passed to \`${cell.address}\` as \`${name}\`` }];
    return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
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

;// CONCATENATED MODULE: ./lib/engine/oscillation-story.js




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

// EXTERNAL MODULE: ./lib/simulate/convergence.js + 1 modules
var simulate_convergence = __webpack_require__(7729);
;// CONCATENATED MODULE: ./lib/simulate/oscillation.js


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
function switchOf(object, unstable) {
    return !object || unstable.has(object.configAddress)
        ? object?.configAddress
        : switchOf(object.scope.caller, unstable);
}
function withCauses({ rounds }, history, unstable) {
    const { instance, address, returns } = history;
    const seen = new Map();
    for (const { guards, world } of rounds) {
        const cell = guards.get(instance)?.cell;
        for (const observation of cell ? world.observations.madeBy((0,inventory/* cellsBehind */.S1)(cell)) : []) {
            const switchedBy = switchOf(observation.object, unstable);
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

// EXTERNAL MODULE: ./lib/simulate/readers.js
var readers = __webpack_require__(1586);
// EXTERNAL MODULE: ./lib/simulate/rounds.js
var rounds = __webpack_require__(669);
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
function preventsDestroy(block) {
    const setting = block.mode === 'managed' ? block.lifecycle?.attributes.get('prevent_destroy')?.value : undefined;
    return setting?.kind === 'literal' && String(setting.value) === 'true';
}
/** An import cures a guard that sees only objects whose own guards see them too. */
function remedyFor(oscillation, all, unstable) {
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
    return { help, fix: adoptionFix({ scope: guard.scope, block, lookups, unstable }) };
}
function flip_flop_describe(oscillation, all, unstable) {
    const { guard, block, causes, presence, returns } = oscillation;
    const applies = appliesOf(oscillation);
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
            ...(preventsDestroy(block) ? ['with `prevent_destroy`, every plan after the first apply fails instead'] : []),
        ],
        ...remedyFor(oscillation, all, unstable),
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
function flipFlopsIn(simulation, plan) {
    const all = simulation ? oscillationsOf(simulation) : new Map();
    const unstable = [...all.keys()];
    return [...all.values()].map((oscillation) => {
        const suspect = flip_flop_describe(oscillation, all, unstable);
        return plan ? { ...suspect, finding: withPlannedDestruction(suspect.finding, oscillation, plan) } : suspect;
    });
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
    const { feedsBack, inEmptyCloud, amongOtherObjects } = (0,simulate_convergence/* convergenceOf */.b)(evaluation, plan);
    if (!feedsBack)
        return [];
    if ((0,simulate_convergence/* isUndecided */.A)(inEmptyCloud()))
        context.wantsPlanValues = true;
    return [inEmptyCloud(), amongOtherObjects()].flatMap((simulation) => flipFlopsIn(simulation, plan));
}
const flipFlop = {
    name: 'flip-flop',
    summary: 'An object is created and destroyed on alternate applies',
    supersedes: ['unknown-count', 'unknown-for-each', 'import-existing'],
    // A guard that fails the plan today is reported as that.
    absorb: (own, other) => (other.severity === 'warning' ? own : undefined),
    watches: ({ node, block }) => (0,readers/* feedbackBlocksOf */.LB)(node.root.tree).has(block),
    check: flip_flop_check,
};

// EXTERNAL MODULE: ./lib/eval/definition.js
var eval_definition = __webpack_require__(7481);
// EXTERNAL MODULE: ./lib/eval/marks.js
var eval_marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
;// CONCATENATED MODULE: ./lib/engine/refused-marks.js











/** The marks of any part of any argument end up on their result. */
const SPREADING = new Set([
    ...['alltrue', 'anytrue', 'base64decode', 'coalesce', 'compact', 'contains', 'csvdecode', 'distinct', 'endswith'],
    ...['format', 'formatlist', 'join', 'jsondecode', 'jsonencode', 'lower', 'md5', 'regexall', 'replace', 'setsubtract'],
    ...['setunion', 'sha1', 'sha256', 'sort', 'split', 'startswith', 'toset', 'trimspace', 'upper', 'yamldecode'],
]);
/** Their result has the parts of their arguments, each with its own marks. */
const KEEPING = new Set(['concat', 'flatten', 'merge', 'tobool', 'tolist', 'tomap', 'tostring', 'values']);
const MOST_STEPS = 2000;
/** The mark that tofu certainly finds on the value of a `count`, `for_each` or `enabled`. */
function markOn(cell) {
    const { attribute, scope, failures } = cell;
    if (!attribute || !(0,eval_marks/* isMarked */.rZ)(cell) || failures.length > 0)
        return undefined;
    return new MarkSearch().find((0,eval_definition/* termOf */.iP)(attribute.value, scope), false);
}
function firstOf(items, find) {
    for (const item of items) {
        const found = find(item);
        if (found)
            return found;
    }
    return undefined;
}
function sourceOf(marks, name, range) {
    return marks & (eval_marks/* SENSITIVE */.NP | eval_marks/* EPHEMERAL */.GE)
        ? { kind: marks & eval_marks/* SENSITIVE */.NP ? 'sensitive' : 'ephemeral', name, range }
        : undefined;
}
function declared({ scope }, name, block) {
    return block && sourceOf((0,eval_marks/* declaredMarks */.FL)(block), (0,model_address/* inModule */.ge)(scope.configAddress, name), block.header);
}
function hasMembers(value) {
    return value !== undefined && ((0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value)) && (0,collections/* lengthOf */.Y5)(value) !== 0;
}
/** What fails has no mark, and here looks like any other opaque value. */
function succeeds(term) {
    const reference = (0,semantic_references/* referenceAt */.DO)(term.expression);
    return (reference?.scope === 'var' && reference.steps.length === 0) || !(0,eval_value/* isOpaque */.qp)((0,eval_definition/* cellOfTerm */._V)(term).value);
}
/** No part of the local value or variable has a mark, which ends the search there. */
function isUnmarked({ scope }, { scope: kind, name }) {
    const cell = kind === 'local' ? scope.local(name) : kind === 'var' ? scope.variable(name) : undefined;
    return cell !== undefined && !(0,eval_marks/* isMarked */.rZ)(cell);
}
class MarkSearch {
    steps = 0;
    /** A mark on the term's value or on what it was picked from. With `isDeep`, one on a part of it will do. */
    find(term, isDeep) {
        const { expression, path } = term;
        const part = (inner, rest = [], deep = false) => this.find((0,eval_definition/* beside */.vY)(term, inner, rest), deep);
        if (this.steps++ > MOST_STEPS)
            return undefined;
        switch (expression.kind) {
            case 'name':
            case 'traversal':
                return this.inReference(term, expression, isDeep);
            case 'call':
                return this.inCall(term, expression, isDeep);
            case 'for':
                return this.inLoop(term, expression, isDeep);
            case 'group':
                return part(expression.inner, path, isDeep);
            case 'conditional': {
                const { condition, whenTrue, whenFalse } = expression;
                const choice = (0,eval_definition/* valueOfTerm */.ZK)((0,eval_definition/* beside */.vY)(term, condition));
                // The branch that is not taken passes on only the marks on its outside.
                const inBranch = (branch) => choice === (branch === whenTrue)
                    ? part(branch, path, isDeep)
                    : succeeds((0,eval_definition/* beside */.vY)(term, branch))
                        ? part(branch)
                        : undefined;
                return part(condition) ?? firstOf([whenTrue, whenFalse], inBranch);
            }
            case 'tuple':
                return this.inMembers(term, expression.items, isDeep);
            case 'object': {
                const [name = variation/* MEMBER */.ZX] = path;
                const picked = expression.items.filter(({ key }) => name === variation/* MEMBER */.ZX || (0,constants/* literalString */.dc)(key) === name);
                const values = picked.map(({ value }) => value);
                return firstOf(expression.items, ({ key }) => part(key)) ?? this.inMembers(term, values, isDeep);
            }
            default:
                return firstOf((0,walk/* childrenOf */.LU)(expression), (operand) => part(operand, [], true));
        }
    }
    /** Where the path may pick any of them, all must be marked. */
    inMembers(term, members, isDeep) {
        const inMember = (member) => this.find((0,eval_definition/* beside */.vY)(term, member, term.path.slice(1)), isDeep);
        if (term.path.length === 0)
            return isDeep ? firstOf(members, inMember) : undefined;
        const found = members.map(inMember);
        return found.includes(undefined) ? undefined : found[0];
    }
    inLoop(term, loop, isDeep) {
        const collection = (0,eval_definition/* beside */.vY)(term, loop.collection);
        const onCollection = this.find(collection, false);
        if (onCollection || !hasMembers((0,eval_definition/* valueOfTerm */.ZK)(collection)))
            return onCollection;
        const inPart = (part) => part && this.find((0,eval_definition/* inside */.nx)(term, loop, part), false);
        const onCondition = inPart(loop.condition);
        if (onCondition || (loop.condition && !hasMembers((0,eval_definition/* cellOfTerm */._V)(term).value)))
            return onCondition;
        const reachesValues = !loop.groups && (isDeep || term.path.length > 0);
        return (inPart(loop.key) ??
            (reachesValues ? this.find((0,eval_definition/* inside */.nx)(term, loop, loop.value, term.path.slice(1)), isDeep) : undefined));
    }
    inCall(term, call, isDeep) {
        const { name, args } = call;
        const [first, second] = args;
        const inArguments = (some, path, deep) => firstOf(some, (argument) => this.find((0,eval_definition/* beside */.vY)(term, argument, path), deep));
        if (!first)
            return undefined;
        if (name === 'sensitive')
            return sourceOf(eval_marks/* SENSITIVE */.NP, 'sensitive()', call);
        if (SPREADING.has(name))
            return inArguments(args, [], true);
        // A list that is opened up passes its marks to the whole.
        const isList = (item) => (0,eval_value/* isSequence */.wZ)((0,eval_definition/* cellOfTerm */._V)((0,eval_definition/* beside */.vY)(term, item)).value);
        const opened = name === 'flatten' && first.kind === 'tuple' ? inArguments(first.items.filter(isList), [], false) : undefined;
        if (KEEPING.has(name))
            return opened ?? inArguments(args, [], isDeep && term.path.length === 0 && name !== 'merge');
        if (name === 'try')
            return succeeds((0,eval_definition/* beside */.vY)(term, first)) ? inArguments([first], term.path, isDeep) : undefined;
        if (name === 'lookup' && second) {
            const key = (0,constants/* literalString */.dc)(second);
            return key === undefined ? inArguments([first], [], false) : inArguments([first], [key, ...term.path], isDeep);
        }
        if (name === 'zipmap')
            return inArguments([first], [], true);
        return ['element', 'keys', 'length'].includes(name) ? inArguments([first], [], false) : undefined;
    }
    inReference(term, expression, isDeep) {
        if (expression.kind === 'traversal') {
            const { target, steps } = expression;
            const at = steps.findIndex(({ kind }) => kind === 'splat');
            // The marks of the elements stay inside the list that a splat gives.
            if (at >= 0 && (!isDeep || term.path.length > 0 || !hasMembers((0,eval_definition/* cellOfTerm */._V)(term).value)))
                return this.find((0,eval_definition/* beside */.vY)(term, at === 0 ? target : { ...expression, steps: steps.slice(0, at) }), false);
            if (target.kind !== 'name')
                return this.find((0,eval_definition/* beside */.vY)(term, target, [...steps.map((step) => (0,semantic_references/* selectedName */.FL)(step) ?? variation/* MEMBER */.ZX), ...term.path]), isDeep);
        }
        const { reference, referent, definition, path = [] } = (0,eval_definition/* named */.KT)(term) ?? {};
        if (reference && isUnmarked(term, reference))
            return undefined;
        if (referent?.kind === 'resource')
            return this.inResource(term, referent.block, path, isDeep, !!referent.instance);
        if (referent?.kind === 'module') {
            const output = referent.child?.module.outputs.get(referent.output ?? '');
            return definition && (declared(definition, `output.${referent.output}`, output) ?? this.find(definition, isDeep));
        }
        if (referent?.kind !== 'variable' || !reference || !referent.declaration)
            return definition && this.find(definition, isDeep);
        // A set takes on the marks of its members, and an object type drops the attributes that it does not list.
        const type = (0,variation/* typeAt */.SE)((0,variables/* constraintOf */.v)(referent.declaration).type, path);
        const isFlat = 'element' in type ? type.element.kind !== 'object' : type.kind !== 'object';
        const passed = () => definition && this.find(definition, isFlat && (isDeep || type.kind === 'set'));
        return declared(term, reference.address, referent.declaration) ?? passed();
    }
    inResource({ scope }, block, [name, ...rest], isDeep, isPicked) {
        if (typeof name !== 'string' || scope.instances(block)?.length === 0)
            return undefined;
        const isSensitive = (0,schema_of/* schemaOf */.pP)(scope, block)?.attributes.get(name)?.sensitive;
        const marks = block.mode === 'ephemeral' ? eval_marks/* EPHEMERAL */.GE : isSensitive ? eval_marks/* SENSITIVE */.NP : 0;
        const own = sourceOf(marks, (0,model_address/* inModule */.ge)(scope.configAddress, `${block.address}.${name}`), block.block.header);
        const argument = block.mode === 'managed' && !isPicked ? block.arguments.attributes.get(name) : undefined;
        const given = argument && { ...(0,eval_definition/* termOf */.iP)(argument.value, scope, scope.anyInstance(block)), path: rest };
        return own ?? (given && this.find(given, isDeep));
    }
}

// EXTERNAL MODULE: ./lib/model/versions.js
var versions = __webpack_require__(6472);
;// CONCATENATED MODULE: ./lib/engine/old-providers.js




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

// EXTERNAL MODULE: ./lib/eval/expansion.js
var expansion = __webpack_require__(7323);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
;// CONCATENATED MODULE: ./lib/fixes/for-each.js







// Each takes the cell of a `for_each` that tofu refuses, and gives a fix only where the new text evaluates to instances.
const KEY_ATTRIBUTES = ['name', 'key', 'id'];
function withoutConversions(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    const [argument] = node.kind === 'call' && (node.name === 'toset' || node.name === 'tolist') ? node.args : [];
    return argument ? withoutConversions(argument) : node;
}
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
    const works = (0,expansion/* expand */.fT)('for_each', value).kind === 'decided' ||
        (cell.value !== value && (0,eval_value/* typeOf */.QP)(value).kind === 'set' && !(0,eval_value/* firstUnknown */.Ny)(value));
    if (!works)
        return undefined;
    const range = (0,fixes_edits/* isJson */.Fh)(written.source) ? (0,walk/* ungroup */.bz)(written) : written;
    return { safety: 'safe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text), ...more], snippet: `for_each = ${text}`, notes: [] };
}
function for_each_sourceOf(cell) {
    const expression = cell.attribute && withoutConversions(cell.attribute.value);
    return expression && { expression, value: cell.scope.evaluate(expression).value };
}
/** Another caller of a module may pass a map, unless the type says otherwise. */
function isAlwaysSequence(cell, value) {
    return ((0,eval_value/* typeOf */.QP)(value).kind !== 'tuple' || !cell.scope.caller || cell.reads.every((read) => read.cell.kind !== 'variable'));
}
function wrapInToset(cell) {
    const source = for_each_sourceOf(cell);
    const type = source && (0,eval_value/* typeOf */.QP)(source.value);
    const members = type?.kind === 'tuple' ? type.elements : type?.kind === 'list' ? [type.element] : undefined;
    if (!source || !members?.every(({ kind }) => kind === 'string') || !isAlwaysSequence(cell, source.value))
        return;
    return replaceWith(cell, 'make it a set with `toset()`', `toset(${(0,model_range/* textOf */.b6)(source.expression)})`);
}
function keyByAttribute(cell) {
    const source = for_each_sourceOf(cell);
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
    const source = for_each_sourceOf(cell);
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
    const written = cell.attribute && withoutConversions(cell.attribute.value);
    const title = 'key the validation records by `domain_name`';
    if (written?.kind !== 'for') {
        if (!written || !isValidationOptions(written) || usesOfEachKey(cell).length > 0)
            return undefined;
        return replaceWith(cell, title, `{ for option in ${(0,model_range/* textOf */.b6)(written)} : option.domain_name => option }`);
    }
    const { key, collection, valueName } = written;
    const options = withoutConversions(collection);
    const newKey = `${valueName}.domain_name`;
    if (!key || written.keyName || !isValidationOptions(options))
        return undefined;
    if ((0,model_range/* textOf */.b6)(key) !== newKey && usesOfEachKey(cell).length > 0)
        return undefined;
    const { text } = written.source;
    const [head, middle] = [text.slice(written.start, collection.start), text.slice(collection.end, key.start)];
    return replaceWith(cell, title, head + (0,model_range/* textOf */.b6)(options) + middle + newKey + text.slice(key.end, written.end));
}

;// CONCATENATED MODULE: ./lib/engine/unknown-guard.js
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
/** Instances that exist under the old keys would be destroyed and created again under the new ones. */
function withoutRekeying(fix, hasState) {
    if (!fix || !hasState)
        return fix;
    const note = 'where instances exist under the old keys, add a `moved` block for each, or they will be replaced';
    return { safety: 'advice', title: fix.title, edits: [], snippet: fix.snippet, notes: [note, ...fix.notes] };
}
function unknown_for_each_checkArgument(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute)
        return [];
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'unknown')
        return [];
    const { origin } = expansion.cause;
    const address = (0,engine_suspect/* addressOf */.ci)(cell);
    const suspect = (0,engine_suspect/* failureAt */.iY)(cell, attribute, FOR_EACH_SUMMARIES, {
        rule: unknownForEach.name,
        message: `the keys of \`${address}\` depend on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'its keys must be known during the plan' },
        related: trailOf(cell, origin),
        caller: callerOn(chainToOrigin(cell, origin), scope),
        notes: origin.kind === 'volatile' ? [] : [firstApplyNote(origin)],
        help: adviceForOrigin(origin) ?? ADVICE,
        fix: withoutRekeying(keyByDomainName(cell) ?? keyByPosition(cell), scope.evaluation.root.hasState),
    });
    return [(0,engine_suspect/* hiddenByState */.t_)(suspect, origin)];
}
function unknown_for_each_explainPlanError({ summary, detail }, location) {
    if (!FOR_EACH_SUMMARIES.includes(summary) || !/until apply|only after apply/.test(detail))
        return undefined;
    return {
        rule: unknownForEach.name,
        message: `the keys of \`${location.address}\` are not known until apply`,
        at: { range: location.attribute ?? location.range, text: 'its keys must be known during the plan' },
        notes: [firstApplyNote(undefined)],
        help: ADVICE,
    };
}
const unknownForEach = {
    name: 'unknown-for-each',
    summary: 'The keys of a for_each are not known until apply',
    supersedes: ['flip-flop', 'fallible-lookup'],
    absorb: asUnknownGuard,
    cdktfHelp: ITERATOR_ADVICE,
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
        message: `the \`for_each\` of \`${address}\` is ${given === 'null' ? given : `a ${given}`}, not a map or a set of strings`,
        at: { range, text: 'tofu needs a string key for each instance, so the plan fails' },
        help,
    };
}
function describeMarked(address, range, kind, source) {
    return {
        rule: forEachType.name,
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
    const converted = withoutConversions(attribute.value);
    const { value, reads } = scope.evaluate(converted);
    if ((0,eval_value/* isSequence */.wZ)(value))
        return value.items.length > 0 && value.items.every(eval_value/* isMapping */.pi);
    const [read] = converted.kind === 'traversal' && converted.steps.length === 1 ? reads : [];
    return read?.cell.kind === 'local' && hidesObjects(read.cell);
}
function unsuitableType(cell) {
    const { kind, block, scope } = cell;
    if (kind !== 'repetition' || block?.repetition?.kind !== 'for_each')
        return undefined;
    const expansion = scope.expansion(block);
    if (expansion.kind === 'unsuitable')
        return expansion.given;
    return expansion.kind === 'unknown' && hidesObjects(cell) ? 'set of object' : undefined;
}
function for_each_type_checkArgument(cell) {
    const { attribute } = cell;
    const mark = cell.kind === 'repetition' && cell.block?.repetition?.kind === 'for_each' ? markOn(cell) : undefined;
    if (mark && attribute)
        return [
            (0,engine_suspect/* failureAt */.iY)(cell, attribute, FOR_EACH_SUMMARIES, describeMarked((0,engine_suspect/* addressOf */.ci)(cell), attribute, mark.kind, mark)),
        ];
    const given = unsuitableType(cell);
    if (given === undefined || !attribute)
        return [];
    const fix = keyByDomainName(cell) ?? wrapInToset(cell) ?? keyByAttribute(cell) ?? keyByPosition(cell);
    const description = { ...for_each_type_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, given), fix };
    return [doubtingOldTypes(cell, (0,engine_suspect/* failureAt */.iY)(cell, attribute, FOR_EACH_SUMMARIES, description))];
}
function for_each_type_explainPlanError({ summary, detail }, location) {
    if (!FOR_EACH_SUMMARIES.includes(summary))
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
    supersedes: ['unknown-for-each'],
    cdktfHelp: ITERATOR_ADVICE,
    checkArgument: for_each_type_checkArgument,
    explainPlanError: for_each_type_explainPlanError,
};

// EXTERNAL MODULE: ./lib/engine/probes/fix.js
var fix = __webpack_require__(6319);
;// CONCATENATED MODULE: ./lib/engine/probes/statuses.js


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
/** Whether the object of each planned create exists. */
class Statuses {
    #objects = new Map();
    #doubts = new Map();
    set(instance, status) {
        this.#objects.set(instance, { address: instance, status });
    }
    /** `error` is the provider's. */
    doubt(instance, reason, error) {
        const text = error ? `${REASONS[reason]}: ${error}` : REASONS[reason];
        this.#objects.set(instance, { address: instance, status: 'unknown', reason: text });
        const alike = this.#doubts.get(reason) ?? { addresses: new Set(), error };
        this.#doubts.set(reason, alike);
        alike.addresses.add((0,model_address/* withoutKeys */.Pe)(instance));
    }
    objects() {
        return [...this.#objects.values()].sort((a, b) => (a.address < b.address ? -1 : 1));
    }
    /** One for each reason. */
    notes() {
        const notes = [...this.#doubts].map(([reason, { addresses, error }]) => {
            const because = error ? `${REASONS[reason]} (${error})` : REASONS[reason];
            return `could not tell whether an object exists already, because ${because}: ${firstFew([...addresses])}`;
        });
        return notes.sort();
    }
}

// EXTERNAL MODULE: ./lib/engine/probes/values.js
var values = __webpack_require__(1352);
;// CONCATENATED MODULE: ./lib/rules/import-existing.js





function isWorthReporting({ probe: { create, way }, inStateAs, isAsWritten, belongsTo }) {
    const { isSetting } = create.row;
    // A renamed setting, or a renamed object without a name, is paired with its old address from the source.
    if (inStateAs)
        return !isSetting && (way === 'id' || way === 'list');
    return !isSetting || belongsTo !== undefined || !isAsWritten;
}
/** One finding for each resource block that would create objects which exist already. */
function findingsFor(existing, context, environment) {
    const byBlock = new Map();
    for (const one of existing.filter(isWorthReporting)) {
        const earlier = byBlock.get(one.probe.create.address);
        byBlock.set(one.probe.create.address, earlier ? [...earlier, one] : [one]);
    }
    const blocks = [...byBlock].map(([address, instances]) => ({ address, instances, fix: (0,fix/* fixInState */.cH)(instances) }));
    const imported = blocks.flatMap(({ instances, fix }) => (fix ? [] : instances));
    const objects = imported.map(fix/* objectOf */.Xy);
    const doubtful = context.objects.flatMap(({ address, status }) => (status === 'unknown' ? address : []));
    const ambiguous = imported.flatMap(({ probe, isOneOfSeveral }) => (isOneOfSeveral ? probe.create.instance : []));
    const emptyState = !!context.plan?.emptyState;
    const fixes = (0,fix/* importFixes */.Vb)({ root: context.root, objects, doubtful }, { emptyState, ambiguous });
    return blocks.map(({ address, instances, fix }) => findingFor(instances, fix ?? fixes.get(address), environment));
}
function findingFor(instances, fix, environment) {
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
        at: { range: (0,values/* argumentAt */.tj)(block.arguments, by) ?? block.block.header, text: `${subject} exists in ${environment}` },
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
function suggested({ create: { address, block }, fix }) {
    return (0,engine_suspect/* findingOf */.hD)(address, {
        rule: importExisting.name,
        severity: 'warning',
        at: { range: block.block.header, text: 'the plan creates this' },
        message: `\`${address}\` would be created, and it is unconfirmed whether it exists already`,
        help: fix.title,
        evidence: 'plan',
        fix,
    });
}
async function probe(context, probing, findings) {
    const { plan, evaluation } = context;
    const { planner, mayReplan, suggestImports } = probing;
    if (!plan?.changes.some(({ action }) => action === 'create'))
        return [];
    const statuses = new Statuses();
    const record = () => {
        context.note(...statuses.notes());
        for (const object of statuses.objects())
            context.noteObject(object);
    };
    if (planner && mayReplan) {
        const { probeExisting } = await __webpack_require__.e(/* import() */ 858).then(__webpack_require__.bind(__webpack_require__, 6858));
        const existing = await probeExisting({ evaluation, planner, plan, findings }, statuses);
        record();
        return findingsFor(existing, context, planner.environment);
    }
    if (!planner && suggestImports) {
        const suggestions = (await __webpack_require__.e(/* import() */ 813).then(__webpack_require__.bind(__webpack_require__, 9813))).suggestImports(evaluation, plan, findings, statuses);
        record();
        return suggestions.map(suggested);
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
    probe,
};

// EXTERNAL MODULE: ./lib/engine/scenarios/scenario.js
var scenarios_scenario = __webpack_require__(9774);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/semantic/ignored-changes.js
var ignored_changes = __webpack_require__(9838);
// EXTERNAL MODULE: ./lib/simulate/facts.js
var facts = __webpack_require__(1201);
// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/simulate/text-match.js
var text_match = __webpack_require__(743);
;// CONCATENATED MODULE: ./lib/simulate/ignored-tags.js



/** Whether the object's provider may be told to leave this tag alone. Without a key, any tag. */
function mayIgnoreTag(instance, key) {
    const names = (0,facts/* providerFactsOf */.os)(instance)?.ignoredTags;
    const setting = names && (0,provider_config/* providerArgument */.J)((0,provider_config/* providerConfigOf */.T)(instance), names.argument);
    if (!setting || key === undefined)
        return setting !== undefined;
    const covers = (list, compare) => (0,facts/* textsOf */.CB)((0,facts/* descend */.Xn)(setting.value, [list]))?.some((entry) => compare(key, entry) !== false) ?? true;
    return covers(names.keys, text_match/* isEqual */.n4) || covers(names.prefixes, text_match/* hasPrefix */.dd);
}

// EXTERNAL MODULE: ./lib/simulate/location.js
var simulate_location = __webpack_require__(1887);
;// CONCATENATED MODULE: ./lib/simulate/claims.js









/** Of many owners of one object, a few are enough to find one that a rival disagrees with. */
const MOST_OWNERS = 9;
function written(instance, name) {
    return instance.argument(name)?.value ?? eval_value/* NULL */.Cq;
}
/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance, name) {
    const value = written(instance, name);
    if ((0,eval_value/* isNull */.kZ)(value) ||
        (0,ignored_changes/* isIgnored */.p)(instance.block, [name]) ||
        ((0,eval_value/* isSymbolic */.pE)(value) && value.kind === 'opaque' && !value.notNull))
        return false;
    return !(0,eval_value/* isSequence */.wZ)(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}
function claims(instance, { through, when = {} }) {
    const applies = Object.entries(when).every(([name, value]) => (0,symbol/* symbolicText */.SF)((0,facts/* factOf */.yD)(instance, name).value) === String(value));
    return applies && (through === undefined || isClaimedThrough(instance, through));
}
/** Every spelling of the shared object's name. */
function namesOf(instance, { key }, scopedBy) {
    const file = instance.block.mode === 'managed' && (0,providers/* resourceType */.Vm)(instance.block.type).writesFile;
    const parts = key.map((alternatives) => [alternatives].flat().flatMap((name) => {
        const { value } = (0,facts/* factOf */.yD)(instance, name);
        // An empty name is a default that the caller is meant to replace.
        return (value !== '' && (name === file ? (0,facts/* filePath */.s$)(value) : (0,symbol/* symbolicText */.SF)(value))) || [];
    }));
    const scope = scopedBy.map((name) => (0,symbol/* fingerprint */.Rj)(written(instance, name))).join();
    return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [scope]);
}
/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value) {
    if (typeof value !== 'string')
        return (0,symbol/* fingerprint */.Rj)(value);
    try {
        const sorted = (_, part) => part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
        return value.startsWith('{') ? JSON.stringify(JSON.parse(value), sorted) : value;
    }
    catch {
        return value;
    }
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
    const [one, other] = [left, right].map(({ attribute }) => attribute && (0,conditions/* shapeOf */.F5)(attribute.value));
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
function mayBeListed(owner, rival, listedIn) {
    const listed = written(owner, listedIn.owner);
    const own = (0,facts/* factOf */.yD)(rival, listedIn.rival).value;
    return !(0,eval_value/* isNull */.kZ)(listed) && !((0,eval_value/* isSequence */.wZ)(listed) && listed.items.every((item) => namesAnother(item, own)));
}
function mayKeepTag(owner, key) {
    const { tags, mirrors = [] } = (0,facts/* providerFactsOf */.os)(owner) ?? {};
    if (typeof key !== 'string' || !tags)
        return true;
    if ([tags.argument, ...mirrors].some((name) => (0,ignored_changes/* isIgnored */.p)(owner.block, [name, key])))
        return true;
    return mayIgnoreTag(owner, key) || !(0,eval_value/* isNull */.kZ)((0,facts/* factOf */.yD)(owner, tags.argument, key).value);
}
function undoEachOther(conflict, owner, rival) {
    const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
    if (tagKey && mayKeepTag(owner, written(rival, tagKey)))
        return false;
    if (owner === rival || (unlessIgnored && (0,ignored_changes/* isIgnored */.p)(owner.block, [unlessIgnored])))
        return false;
    const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
    if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name)))
        return false;
    return !listedIn || !(mayBeListed(owner, rival, listedIn) || (0,ignored_changes/* isIgnored */.p)(owner.block, [listedIn.owner]));
}
/** Every spelling of the name of the object that it claims, if it claims one. */
function claimedNames(instance, claim, { scopedBy = [] }) {
    return claims(instance, claim) ? namesOf(instance, claim, scopedBy) : [];
}
function fight(conflict, owner, rival) {
    return (undoEachOther(conflict, owner, rival) && (0,simulate_location/* inSamePlace */.V)(owner, rival, (0,providers/* placeSettings */.pU)(conflict.owner.type)) === true);
}
function comesFirst(a, b) {
    const [left, right] = [a.block.block, b.block.block];
    return a.scope === b.scope && left.source === right.source ? left.start - right.start : 0;
}
/** One for each rival. Of two of one type, the later is the rival. */
function contestsOf(conflict, objects) {
    const { scopedBy = [] } = conflict;
    const claimants = (claim) => (objects.get(claim.type) ?? []).filter((one) => claims(one, claim));
    const symmetric = conflict.owner.type === conflict.rival.type;
    if ((objects.get(conflict.rival.type)?.length ?? 0) < (symmetric ? 2 : 1))
        return [];
    const ownersByName = new Map();
    const register = (owner) => {
        for (const name of namesOf(owner, conflict.owner, scopedBy))
            ownersByName.set(name, [...(ownersByName.get(name) ?? []).slice(0, MOST_OWNERS - 1), owner]);
    };
    if (!symmetric)
        claimants(conflict.owner).forEach(register);
    if (!symmetric && ownersByName.size === 0)
        return [];
    return claimants(symmetric ? conflict.owner : conflict.rival)
        .sort(comesFirst)
        .flatMap((rival) => {
        const owners = namesOf(rival, conflict.rival, scopedBy).flatMap((name) => ownersByName.get(name) ?? []);
        const owner = claims(rival, conflict.rival) ? owners.find((one) => fight(conflict, one, rival)) : undefined;
        if (symmetric)
            register(rival);
        return owner ? [{ conflict, owner, rival }] : [];
    });
}

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 1 modules
var eval_evaluation = __webpack_require__(8162);
// EXTERNAL MODULE: ./lib/engine/moves/identity.js
var identity = __webpack_require__(9181);
// EXTERNAL MODULE: ./lib/engine/moves/objects.js
var objects = __webpack_require__(8931);
;// CONCATENATED MODULE: ./lib/engine/two-owners/holds.js












/** What the patterns match in the provider's settings. */
function matchesIn(instance, settings) {
    const config = (0,provider_config/* providerConfigOf */.T)(instance);
    return settings.flatMap(([path, pattern]) => {
        const [name = '', ...rest] = path.split('.');
        const cell = (0,provider_config/* providerArgument */.J)(config, name);
        return (cell && pattern.exec((0,identity/* canonical */.$N)((0,facts/* descend */.Xn)(cell.value, rest)))?.[0]) ?? [];
    });
}
/** Its account and region, where the source fixes both. */
function fixedPlaceOf(instance, type, { account }) {
    const [fixed] = account.length > 0 ? matchesIn(instance, account) : [(0,providers/* providerOf */.lc)(type)?.globalSettings?.join()];
    const place = fixed === undefined ? undefined : JSON.stringify([fixed, (0,identity/* regionOf */.AP)(instance)]);
    return place?.includes(symbol/* SYMBOL_OPEN */.ES) ? undefined : place;
}
function holdsOf(instance, type, conflicts) {
    const uniqueness = (0,providers/* uniquenessOf */.Gq)(type);
    if (!uniqueness)
        return [];
    const place = fixedPlaceOf(instance, type, uniqueness);
    const globalName = (0,providers/* globalNameOf */.od)(type);
    const keyOf = (subject, name, where) => JSON.stringify([subject, name, where, matchesIn(instance, uniqueness.cloud)]);
    const parts = conflicts.flatMap((conflict) => ['owner', 'rival'].flatMap((role) => {
        const claim = conflict[role];
        if (claim.type !== type)
            return [];
        const [names, [first]] = [claim.key.flat(), claim.key];
        const naming = names.flatMap((name) => instance.argument(name) ?? []);
        const hasGlobalId = naming.some(({ value }) => typeof value === 'string' && uniqueness.globalId.test(value));
        const where = hasGlobalId || (globalName && [first].flat().includes(globalName)) ? 'anywhere' : place;
        if (where === undefined)
            return [];
        const subject = [conflict.owner.type, conflict.rival.type, conflict.subject];
        return claimedNames(instance, claim, conflict)
            .filter((name) => !name.includes(symbol/* SYMBOL_OPEN */.ES))
            .map((name) => ({ key: keyOf(subject, name, where), instance, naming, side: { conflict, role } }));
    }));
    // Several roots may switch on one service or grant one role, and only a second create of a named object fails.
    if ((0,providers/* importIdOf */.IB)(type)?.onDuplicate !== 'fails')
        return parts;
    const named = globalName && (0,providers/* identityArguments */.LL)(type, undefined).includes(globalName) && instance.argument(globalName);
    if (named) {
        const { value } = named;
        const isKnown = typeof value === 'string' && value !== '';
        return isKnown ? [{ key: keyOf(type, value, 'anywhere'), instance, naming: [named] }, ...parts] : parts;
    }
    const id = place === undefined ? undefined : (0,identity/* ownIdOf */.TI)(instance);
    if (place === undefined || !id || id.madeFrom.length === 0)
        return parts;
    // A fixed account and region stand for the settings that the ID leaves open.
    const isKnown = id.madeFrom.every(({ value }) => (0,eval_value/* isWhollyKnown */.nH)(value) && value !== '') &&
        (id.known !== undefined || uniqueness.account.length > 0);
    return isKnown ? [{ key: keyOf(type, id.text, place), instance, naming: id.madeFrom }, ...parts] : parts;
}
/** The inputs that decide whether the instance exists, and what it names. */
function inputsOf({ instance, naming }) {
    const repetitions = (0,objects/* chainOf */.dR)(instance).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
    const config = (0,provider_config/* providerConfigOf */.T)(instance);
    const settings = [...(config.block?.attributes.keys() ?? [])].flatMap((name) => (0,provider_config/* providerArgument */.J)(config, name) ?? []);
    const needsPlace = (0,providers/* globalNameOf */.od)(instance.block.mode === 'module' ? '' : instance.block.type) === undefined;
    return [...naming, ...repetitions, ...(needsPlace ? settings : [])].reduce((bits, { inputs }) => bits | inputs, 0n);
}
/** The conflicts that these types can be in. */
function conflictsAmong(types) {
    return [...types].flatMap(providers/* conflictsOwnedBy */.QR).filter(({ rival }) => types.has(rival.type));
}
function conflictsOf(type, conflicts) {
    return conflicts.filter(({ owner, rival }) => owner.type === type || rival.type === type);
}
/** A root's holds on objects of the given types whose identity is certain. */
function holdsIn(root, types, conflicts) {
    if (types.size === 0)
        return [];
    const evaluation = new eval_evaluation/* Evaluation */.J(root);
    const doubtful = (0,severity/* doubtfulDefaults */.m$)(evaluation);
    const holds = (0,graph/* graphOf */.cQ)(root.tree)
        .all()
        .flatMap((node) => [...node.module.resources.values()].flatMap((block) => {
        if (block.mode !== 'managed' || !types.has(block.type))
            return [];
        const own = conflictsOf(block.type, conflicts);
        const mayBeNamed = mayNameGlobally({ node, block }, own);
        return evaluation
            .scopesAt(node)
            .flatMap((scope) => mayBeNamed || isPlaced(scope.standIn(block), block.type) ? (scope.instances(block) ?? []) : [])
            .flatMap((instance) => holdsOf(instance, block.type, own));
    }));
    return holds.filter((hold) => (inputsOf(hold) & doubtful) === 0n);
}
function isPlaced(instance, type) {
    const uniqueness = (0,providers/* uniquenessOf */.Gq)(type);
    return !!uniqueness && (uniqueness.account.length === 0 || matchesIn(instance, uniqueness.account).length > 0);
}
/** It has a global name, or is given an ID that may be written out. That of another block's object never is. */
function mayNameGlobally({ node, block }, conflicts) {
    const claims = conflicts.flatMap(({ owner, rival }) => [owner, rival]).filter(({ type }) => type === block.type);
    const naming = claims.flatMap(({ key }) => key.flat()).flatMap((name) => block.arguments.attributes.get(name) ?? []);
    return ((0,providers/* globalNameOf */.od)(block.type) !== undefined ||
        naming.some(({ value }) => (0,resolve/* follow */.e6)(node, value).referent?.kind !== 'resource'));
}
/** Whether a type could have a hold at all, as the root's text alone tells. It spares evaluating most roots. */
function mayHold(type, providerSettings, conflicts) {
    const uniqueness = (0,providers/* uniquenessOf */.Gq)(type);
    if (!uniqueness)
        return false;
    const { account } = uniqueness;
    const mayBePlaced = account.length === 0 || account.some(([path]) => providerSettings.has(path.replace(/\..*/, '')));
    const isInConflict = conflictsOf(type, conflicts).length > 0;
    return (isInConflict || ((mayBePlaced || (0,providers/* globalNameOf */.od)(type) !== undefined) && (0,providers/* importIdOf */.IB)(type)?.onDuplicate === 'fails'));
}

;// CONCATENATED MODULE: ./lib/engine/two-owners/clashes.js










const rootOf = ({ instance }) => instance.scope.evaluation.root;
/** One that is certainly applied somewhere. One that cannot be loaded says so in its own check. */
function appliedRoot(context) {
    if (context.deployment.origin.kind === 'library' || context.deployment.onlyIfPlanned)
        return undefined;
    try {
        return context.root.hasState ? context.root : undefined;
    }
    catch (error) {
        if (error instanceof user_error/* UserError */.y)
            return undefined;
        throw error;
    }
}
/** A root that another one calls, or that a Terragrunt unit applies, may never be applied by itself. */
function areApart(a, b) {
    const isUsedBy = (used, user) => used.deployment.origin.kind !== 'terragrunt' &&
        (0,graph/* localModulesOf */.Wo)(user.tree).some(({ directory }) => directory === used.tree.module.directory);
    return a.deployment.root !== b.deployment.root && !isUsedBy(a, b) && !isUsedBy(b, a);
}
/** `undone`: each apply undoes the other's. `shared`: they agree today, and each can destroy what the other needs. */
function clashOf(own, other) {
    if (!areApart(rootOf(own), rootOf(other)))
        return undefined;
    if (!own.side)
        return 'shared';
    const { conflict, role } = own.side;
    if (role === other.side?.role)
        return undefined;
    const [owner, rival] = role === 'owner' ? [own, other] : [other, own];
    if (undoEachOther(conflict, owner.instance, rival.instance))
        return 'undone';
    return conflict.owner.type === conflict.rival.type && conflict.agreeOn && !conflict.agreeOnAny ? 'shared' : undefined;
}
/** CI may give a variable another value than its default, and the pairing of values with a root may be a guess. */
function restsOnGuess(hold) {
    const { evaluation } = hold.instance.scope;
    const { deployment, tree, assignments } = evaluation.root;
    const isDefaulted = (name) => !assignments.some((one) => one.name === name);
    const inputs = inputsOf(hold);
    const defaulted = [...tree.module.variables.keys()].filter(isDefaulted);
    return deployment.origin.guessed === true || defaulted.some((name) => (inputs & evaluation.bitOf(name)) !== 0n);
}
function clashes_describe(own, other, clash, rule) {
    const { scope, block, configAddress } = own.instance;
    const there = (0,model_deployment/* titleOf */.Gg)(rootOf(other).deployment);
    const subject = own.side?.conflict.subject ?? 'the same object';
    const isImported = (hold) => (0,addresses/* importsTo */.Ql)(rootOf(hold).tree.module, hold.instance.configAddress).length > 0;
    const failsToCreate = !own.side && !isImported(own) && !isImported(other);
    const harm = clash === 'undone'
        ? 'so each apply undoes the other'
        : failsToCreate
            ? 'so the second apply fails or takes it over'
            : 'so either can change or destroy it behind the back of the other';
    const isCertain = (clash === 'undone' || failsToCreate) && !restsOnGuess(own) && !restsOnGuess(other);
    const label = ({ naming, instance }, text) => ({
        range: naming[0]?.attribute ?? naming[0]?.range ?? instance.block.block.header,
        text,
    });
    return (0,engine_suspect/* suspectAt */.jK)({ scope, address: block.address }, {
        rule,
        severity: isCertain ? 'error' : 'warning',
        message: `\`${configAddress}\` here and \`${other.instance.configAddress}\` in \`${there}\` both manage ${subject}, ${harm}`,
        at: label(own, 'this names the object that they share'),
        related: [label(other, `\`${there}\` names it too`)],
        help: 'manage it in one root only, and have the other let go of it with a `removed` block that does not destroy',
        cause: `${subject} in another root`,
    });
}
function typesByKey(holds) {
    const typeOf = ({ instance: { block } }) => (block.mode === 'module' ? [] : [block.type]);
    return new Map([...(0,group/* groupsOf */.c)(holds, ({ key }) => key)].map(([key, group]) => [key, group.flatMap(typeOf)]));
}
/** Evaluates again the few deployments that hold an object which another root holds too. */
function sharedHolds(outlines, holdsOf) {
    const [firstRoots, shared] = [new Map(), new Set()];
    for (const { root, types } of outlines) {
        for (const key of types.keys()) {
            if (!firstRoots.has(key))
                firstRoots.set(key, root.deployment.root);
            else if (firstRoots.get(key) !== root.deployment.root)
                shared.add(key);
        }
    }
    const fresh = new Set();
    const all = outlines.flatMap(({ root, isWanted, types, isFresh }) => {
        const isShared = [...types.keys()].some((key) => shared.has(key));
        const holds = isShared ? holdsOf(root, isWanted).filter(({ key }) => shared.has(key)) : [];
        for (const hold of holds)
            if (isFresh(hold.key))
                fresh.add(hold);
        return holds;
    });
    return { all, fresh };
}
/** Objects that a checked root manages and another root does too. With a base, only those that the change takes hold of. */
function twoOwners(contexts, rule) {
    if (new Set(contexts.map(({ deployment }) => deployment.root)).size < 2)
        return [];
    const roots = new Map(contexts.flatMap((context) => [appliedRoot(context) ?? []].flat().map((root) => [context, root])));
    const declared = [...roots.values()].flatMap(({ tree, deployment }) => [...(0,inventory/* inventoryOf */.o8)(tree).managedTypes].map((type) => ({ type, root: deployment.root })));
    const byType = (0,group/* groupsOf */.c)(declared, ({ type }) => type);
    const conflicts = conflictsAmong(new Set(byType.keys()));
    const partners = new Map([...byType.keys()].map((type) => [type, [type]]));
    for (const { owner, rival } of conflicts) {
        partners.get(owner.type)?.push(rival.type);
        partners.get(rival.type)?.push(owner.type);
    }
    const holdsOf = (root, isWanted) => {
        const { managedTypes, modules } = (0,inventory/* inventoryOf */.o8)(root.tree);
        const settings = new Set(modules.flatMap(({ providers }) => [...providers.values()].flatMap(eval_arguments/* argumentNames */.aj)));
        const types = [...managedTypes].filter((type) => isWanted(type) && mayHold(type, settings, conflicts));
        return holdsIn(root, new Set(types), conflicts);
    };
    const checked = [...roots].filter(([context]) => context.isChecked);
    const held = checked.map(([context, root]) => {
        const isElsewhere = (type) => byType.get(type)?.some((one) => one.root !== root.deployment.root) === true;
        const isWanted = (type) => partners.get(type)?.some(isElsewhere) === true;
        const types = typesByKey(holdsOf(root, isWanted));
        const former = types.size > 0 ? context.former : undefined;
        const old = new Set(former && holdsOf(former, isWanted).map(({ key }) => key));
        return { root, isWanted, types, isFresh: (key) => !old.has(key) };
    });
    const freshTypes = held.flatMap(({ types, isFresh }) => [...types].flatMap(([key, all]) => (isFresh(key) ? all : [])));
    const wanted = new Set([...new Set(freshTypes)].flatMap((type) => partners.get(type) ?? []));
    const isWanted = (type) => wanted.has(type);
    const unchecked = [...roots].flatMap(([context, root]) => context.isChecked ? [] : [{ root, isWanted, types: typesByKey(holdsOf(root, isWanted)), isFresh: () => false }]);
    const { all, fresh } = sharedHolds([...unchecked, ...held], holdsOf);
    // Each clash is told once, in the root that came to the object last.
    const inOrder = [...all.filter((hold) => !fresh.has(hold)), ...fresh];
    const found = [...(0,group/* groupsOf */.c)(inOrder, ({ key }) => key).values()].flatMap((holds) => holds.flatMap((own, at) => {
        const other = fresh.has(own) ? holds.find((one, index) => index < at && clashOf(own, one)) : undefined;
        const clash = other && clashOf(own, other);
        return other && clash ? clashes_describe(own, other, clash, rule) : [];
    }));
    return [...(0,group/* groupsOf */.c)(found, ({ scope }) => scope.evaluation).values()].flatMap(engine_suspect/* mergeSuspects */.fv);
}

;// CONCATENATED MODULE: ./lib/simulate/identities.js





function writtenName({ node, block }, names) {
    const parts = names.map((name) => {
        const expression = block.arguments.attributes.get(name)?.value;
        const end = expression && (0,resolve/* follow */.e6)(node, expression).expression;
        // A constant means the same in every module.
        return end?.kind === 'literal' ? (0,conditions/* shapeOf */.F5)(end) : expression && (0,conditions/* identityOfValue */.HI)({ node, expression });
    });
    return parts.includes(undefined) ? undefined : parts.join('\n');
}
/** Two objects with one import ID are one object. Undefined where the arguments do not give that ID. */
function conflictOverId(type, blocks) {
    const hasOwnFacts = (0,providers/* conflictsOwnedBy */.QR)(type).some(({ rival }) => rival.type === type);
    const row = (0,providers/* resourceType */.Vm)(type).id && !hasOwnFacts ? (0,providers/* importIdOf */.IB)(type) : undefined;
    if (!row || row.isSetting || (0,providers/* needsLookup */.Qh)(row) || !['fails', 'takes-over'].includes(row.onDuplicate))
        return undefined;
    const forms = [row.id, ...(row.fallbacks ?? [])];
    const parts = forms.flatMap(providers/* parseTemplate */.QC).filter((piece) => typeof piece !== 'string');
    const names = [...new Set(parts.flatMap(({ argument }) => argument ?? []))];
    const isRequired = (name) => parts.filter(({ argument, setting, constant }) => argument === name && !setting && constant === undefined).length >=
        forms.length;
    const claim = { type, key: names.filter(isRequired).reverse() };
    if (claim.key.length === 0 || names.some((name) => name.includes('.')))
        return undefined;
    const written = new Set(blocks.flatMap(({ block }) => (0,eval_arguments/* argumentNames */.aj)(block.arguments)));
    return {
        owner: claim,
        rival: claim,
        scopedBy: names.filter((name) => !isRequired(name)),
        ...(row.onDuplicate === 'takes-over' && {
            agreeOn: [...written].filter((name) => !names.includes(name)),
            agreeOnAny: true,
        }),
        subject: 'one object',
        help: `keep one of the two, or give each its own \`${claim.key.join('` or `')}\``,
        evidence: 'documentation',
    };
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item))
        lists.set(key, [item]);
}
/** From the declarations alone, so that the names of all the other objects need not be evaluated. */
function duplicatesIn(tree) {
    const byType = new Map();
    for (const at of (0,graph/* graphOf */.cQ)(tree)
        .all()
        .flatMap((node) => node.blocks()))
        if (at.block.mode === 'managed')
            append(byType, at.block.type, at);
    return [...byType].flatMap(([type, all]) => {
        const conflict = all.length > 1 ? conflictOverId(type, all) : undefined;
        if (!conflict)
            return [];
        const byName = new Map();
        for (const at of all) {
            const name = writtenName(at, conflict.owner.key.flat());
            if (name !== undefined)
                append(byName, name, at.block);
        }
        const blocks = new Set([...byName.values()].filter(({ length }) => length > 1).flat());
        return blocks.size > 0 ? [{ conflict, blocks }] : [];
    });
}

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict.js











const conflictsByTree = new WeakMap();
function possibleConflicts(tree) {
    const { managedTypes } = (0,inventory/* inventoryOf */.o8)(tree);
    const conflicts = conflictsByTree.get(tree) ?? [
        ...conflictsAmong(managedTypes).map((conflict) => ({ conflict })),
        ...duplicatesIn(tree),
    ];
    conflictsByTree.set(tree, conflicts);
    return conflicts;
}
function keyArgument({ block }, { key }) {
    return key.flat().flatMap((name) => (0,eval_arguments/* argumentSource */.z0)(block.arguments, name) ?? [])[0] ?? block.block.header;
}
/** The inputs that could take its claim away. */
function switchesOf(instance, claim) {
    if (!instance)
        return 0n;
    const cells = [
        instance.scope.repetition(instance.block),
        claim?.through ? instance.argument(claim.through) : undefined,
    ];
    return cells.reduce((bits, cell) => bits | (cell?.inputs ?? 0n), switchesOf(instance.scope.caller));
}
/**
 * A module may offer two styles behind two switches, of which a team picks one. And two blocks of one type, with
 * the example values of a scenario, may share a name that real values would not.
 */
function isPlausible({ conflict, owner, rival }, { evaluation: { changed }, scenario }) {
    if (!scenario)
        return true;
    const [ofOwner, ofRival] = [switchesOf(owner, conflict.owner) & changed, switchesOf(rival, conflict.rival) & changed];
    if (conflict.owner.type === conflict.rival.type && scenario.settings.some(({ isMadeUp }) => isMadeUp))
        return false;
    return (ofOwner & ofRival) === ofOwner || (ofOwner & ofRival) === ofRival;
}
function partiesOf({ owner, rival }) {
    return owner.configAddress === rival.configAddress
        ? `two instances of \`${rival.configAddress}\``
        : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
}
function ownership_conflict_describe(contest) {
    const { conflict, owner, rival } = contest;
    const { through, type } = conflict.owner;
    const source = through === undefined ? undefined : (0,eval_arguments/* argumentSource */.z0)(owner.block.arguments, through);
    const claim = source && 'header' in source ? source.header : (source ?? keyArgument(owner, conflict.owner));
    const undoes = through
        ? `every apply removes what \`${through}\` does not list`
        : 'every apply overwrites what the other wrote';
    const suspect = (0,engine_suspect/* suspectAt */.jK)({ scope: rival.scope, address: rival.block.address }, {
        rule: ownershipConflict.name,
        severity: (0,providers/* providerOf */.lc)(type)?.neverRun ? 'warning' : 'error',
        message: `${partiesOf(contest)} undo each other at every apply: both manage ${conflict.subject}`,
        at: { range: keyArgument(rival, conflict.rival), text: 'this names the object that they share' },
        related: owner.block === rival.block ? [] : [{ range: claim, text: undoes }],
        help: conflict.help,
        cause: conflict.subject,
    });
    return { ...suspect, switches: switchesOf(owner, conflict.owner) | switchesOf(rival, conflict.rival) };
}
/** Nothing was run to show that two blocks with one ID fight, so they are a warning. */
function describeDuplicate(contest) {
    const { conflict, owner, rival } = contest;
    const suspect = ownership_conflict_describe(contest);
    const message = `${partiesOf(contest)} manage the same object, so the one that is created second fails`;
    const related = owner.block === rival.block
        ? []
        : [{ range: keyArgument(owner, conflict.owner), text: 'this names the same object' }];
    const notes = ['if both are in the state already, each apply overwrites what the other wrote'];
    return {
        ...suspect,
        finding: { ...suspect.finding, severity: 'warning', ...(!conflict.agreeOn && { message, related, notes }) },
    };
}
function isUndecided({ scope, block }) {
    return !scope.instances(block);
}
/** Two blocks whose instances we cannot count may never exist together, unless the rival refers to the owner. */
function inSomeInstance(contest) {
    const { owner, rival } = contest;
    const sources = (0,walk/* allAttributes */.dQ)(rival.block.arguments).flatMap(({ value }) => (0,semantic_sources/* blocksBehind */.rI)(rival.scope.node, value));
    if (isUndecided(owner) && !sources.some(({ block }) => block === owner.block))
        return [];
    const suspect = ownership_conflict_describe(contest);
    const witness = (0,scenarios_scenario/* witnessOf */.XH)([], [(isUndecided(rival) ? rival : owner).configAddress]);
    return [{ ...suspect, finding: { ...suspect.finding, severity: 'warning', witness } }];
}
function ownership_conflict_check(context) {
    const { evaluation, root, scenario } = context;
    const conflicts = possibleConflicts(root.tree);
    if (conflicts.length === 0)
        return [];
    const types = new Set(conflicts.flatMap(({ conflict: { owner, rival } }) => [owner.type, rival.type]));
    const certain = (0,inventory/* managedInstances */.KD)(evaluation, types);
    const possible = scenario ? certain : (0,inventory/* managedInstances */.KD)(evaluation, types, { withUndecided: true });
    return conflicts.flatMap(({ conflict, blocks }) => {
        const { type } = conflict.owner;
        const named = blocks && new Map([[type, certain.get(type)?.filter(({ block }) => blocks.has(block)) ?? []]]);
        const contests = contestsOf(conflict, named ?? (type === conflict.rival.type ? certain : possible));
        return contests
            .filter((contest) => isPlausible(contest, context))
            .flatMap((contest) => {
            if (named)
                return describeDuplicate(contest);
            return isUndecided(contest.owner) || isUndecided(contest.rival) ? inSomeInstance(contest) : ownership_conflict_describe(contest);
        });
    });
}
function watches({ node, block }) {
    const takesPart = ({ conflict: { owner, rival }, blocks }) => blocks?.has(block) ?? (block.mode === 'managed' && [owner.type, rival.type].includes(block.type));
    return possibleConflicts(node.root.tree).some(takesPart);
}
const ownershipConflict = {
    name: 'ownership-conflict',
    summary: 'Two blocks manage the same thing and undo each other',
    watches,
    check: ownership_conflict_check,
    checkRepository: (contexts) => twoOwners(contexts, ownershipConflict.name),
};

;// CONCATENATED MODULE: ./lib/simulate/changes.js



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
            return [{ cell, path, origin: leaf.origin }];
        const texts = parts.map((partAt) => partAt(path));
        const keepsChanging = texts.length > 0 && texts.every((text, at) => text !== undefined && text !== texts[at - 1]);
        return keepsChanging ? [{ cell, path, origin: undefined }] : [];
    });
}
/** A block whose instances we cannot count has one that stands for them. */
function instancesIn({ evaluation }, { node, block }) {
    return evaluation.scopesAt(node).flatMap((scope) => scope.instances(block) ?? scope.standIn(block));
}
/** In the named arguments of the instances that the last of these plans has. */
function changesOf(plans, at, names) {
    const byPlan = plans.map((plan) => new Map(instancesIn(plan, at).map((one) => [one.address, one])));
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

// EXTERNAL MODULE: ./lib/eval/checkout-files.js
var checkout_files = __webpack_require__(7178);
;// CONCATENATED MODULE: ./lib/simulate/changing-sources.js







// Which arguments could differ from one plan to the next. Only those are evaluated to find out.
const CHANGING_FUNCTIONS = ['timestamp', 'plantimestamp', 'uuid', 'bcrypt'];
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
function sourcesIn(node, feedsBack) {
    const { tree } = node.root;
    const sites = [...CHANGING_FUNCTIONS, ...(feedsBack && (0,checkout_files/* mayWriteFiles */._i)(tree) ? readers/* FILE_FUNCTIONS */.HH : [])].flatMap((name) => (0,declarations/* callsIn */.T)(node.module).get(name) ?? []);
    const lookups = [...node.module.resources.values()].filter((block) => block.mode === 'data' &&
        ((0,providers/* dataSource */.Ex)(block.type).changesAtEveryRead ?? (feedsBack && (0,readers/* typesSeenBy */.iO)(tree, block).length > 0)));
    return [...sites.flatMap((site) => useOf(node, site)), ...lookups.flatMap(({ address }) => usesOf(node, address))];
}
function templatesIn(node, evaluation) {
    return ((0,declarations/* callsIn */.T)(node.module).get('templatefile') ?? [])
        .filter((site) => evaluation.scopesAt(node).some((scope) => mayCallChangingFunction(scope, site)))
        .flatMap((site) => useOf(node, site));
}
function reachedFrom(tree, sourcesAt) {
    const uses = downstreamOf((0,graph/* graphOf */.cQ)(tree).all().flatMap(sourcesAt));
    return uses.filter(({ declaration: { kind } }) => kind === 'managed' || kind === 'provider');
}
const usesByTree = new WeakMap();
/** The arguments of resources and providers that the clock, chance or, unless ruled out, the last apply could reach. */
function changingUsesOf(tree, mayFeedBack = true) {
    const feedsBack = mayFeedBack && ((0,readers/* feedbackBlocksOf */.LB)(tree).size > 0 || (0,readers/* readsBackArguments */.Jr)(tree));
    const known = usesByTree.get(tree) ?? new Map();
    const uses = known.get(feedsBack) ?? reachedFrom(tree, (node) => sourcesIn(node, feedsBack));
    usesByTree.set(tree, known.set(feedsBack, uses));
    return uses;
}
const blocksByTree = new WeakMap();
function changingBlocksOf(tree) {
    const blocks = blocksByTree.get(tree) ?? new Set(changingUsesOf(tree).flatMap(({ declaration }) => declaration.repeatable ?? []));
    blocksByTree.set(tree, blocks);
    return blocks;
}
/** Those that they could reach from inside a template. */
function changingTemplateUsesOf(evaluation) {
    return reachedFrom(evaluation.root.tree, (node) => templatesIn(node, evaluation));
}

;// CONCATENATED MODULE: ./lib/simulate/deliberate.js



// A value that is new at every plan is the usual way to make something happen at every apply.
/** Their purpose is to force a change, or they are never compared. */
const TRIGGER_ARGUMENT = /^triggers(_replace)?$|^force_|_wo$/;
/** The key of a tag, annotation or variable that is there to force a change. */
const TRIGGER_KEY = /(^|[^a-z])(force|trigger|redeploy|restart|rollme|always)/i;
/** A resource that stands for an action or a check. */
function runsEveryTime(node, resource) {
    const { type, address, lifecycle } = resource;
    const { isAction, holdsValue } = (0,providers/* resourceType */.Vm)(type);
    if (isAction || !holdsValue)
        return isAction === true;
    const uses = usesOf(node, address);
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
    return (0,providers/* resourceType */.Vm)(block.type).forcedBy?.includes(name) === true || TRIGGER_KEY.test(keys.at(-1) ?? '');
}

;// CONCATENATED MODULE: ./lib/rules/perpetual-diff.js
















/** The argument that a path leads to, through nested blocks. */
function argumentAt(body, [name = '', position, ...rest]) {
    const blocks = body.blocks.filter((block) => (0,eval_arguments/* generatedType */.Yo)(block) === name);
    const block = blocks[Math.min(Number(position) || 0, blocks.length - 1)];
    const content = block?.type === 'dynamic' ? block.blocks[0] : block;
    return body.attributes.get(name) ?? (content && argumentAt(content, rest)) ?? block?.header;
}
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
        plans.every((plan) => instancesIn(plan, { node: scope.node, block }).some((one) => one.address === address));
    const asks = plans
        .flatMap(({ world }) => world.observations.madeBy(sources))
        .filter(stays)
        .map((one) => one.asks);
    if (asks.length > 0) {
        const related = [...new Set(asks.flat())].map((ask) => ({
            range: ask,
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
/** The arguments that hold these attributes. Any argument may take a part of the block's `for_each`. */
function argumentsWith({ arguments: body, repetition }, attributes) {
    const holds = (range) => attributes.some((attribute) => (0,model_range/* encloses */.t$)(range, attribute));
    if (repetition && holds(repetition.attribute))
        return (0,eval_arguments/* argumentNames */.aj)(body);
    const names = [...body.attributes].flatMap(([name, attribute]) => (holds(attribute) ? name : []));
    return [...new Set([...names, ...body.blocks.filter(holds).map(eval_arguments/* generatedType */.Yo)])];
}
function inResource(node, block, attributes, convergence) {
    if (runsEveryTime(node, block))
        return [];
    const tags = (0,providers/* providerOf */.lc)(block.type)?.tags?.argument;
    return changesOf(convergence.steadyPlans(), { node, block }, argumentsWith(block, attributes)).flatMap((change) => {
        const { cell, path, origin, instance } = change;
        const [name = '', key] = path;
        if (forcesChange(instance, change) || (0,ignored_changes/* isIgnored */.p)(block, path) || (name === tags && mayIgnoreTag(instance, key)))
            return [];
        const range = argumentAt(block.arguments, path) ?? cell.range;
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
    if (provider.ignoredTags && (0,provider_config/* providerArgument */.J)(config, provider.ignoredTags.argument))
        return [];
    return Object.values(provider.defaults).flatMap(([argument = '']) => {
        const cell = (0,provider_config/* providerArgument */.J)(config, argument);
        const changes = cell && (0,model_range/* encloses */.t$)(cell.range, attribute) ? changesIn(cell, argument) : [];
        return changes.flatMap((change) => (change.origin ? fromOrigin(change.cell, attribute, change.origin) : []));
    });
}
function perpetual_diff_check({ evaluation, plan, root, scenario }) {
    const inTemplates = scenario ? [] : changingTemplateUsesOf(evaluation);
    if (changingUsesOf(root.tree).length + inTemplates.length === 0)
        return [];
    const convergence = (0,simulate_convergence/* convergenceOf */.b)(evaluation, plan);
    const uses = [...changingUsesOf(root.tree, convergence.feedsBack), ...inTemplates];
    const blocks = new Map();
    for (const use of uses) {
        const key = `${use.node.address} ${use.declaration.address}`;
        if (!blocks.get(key)?.attributes.push(use.attribute))
            blocks.set(key, { ...use, attributes: [use.attribute] });
    }
    const growing = convergence.feedsBack ? growingGuardsOf(convergence.inEmptyCloud()) : [];
    return [
        ...[...blocks.values()].flatMap(({ node, declaration: { repeatable }, attributes }) => repeatable?.mode === 'managed' ? inResource(node, repeatable, attributes, convergence) : []),
        ...uses.filter(({ declaration }) => declaration.kind === 'provider').flatMap((use) => inProvider(use, convergence)),
        ...growing.flatMap((cell) => fromWorld(cell, cell.range, convergence)),
    ];
}
const perpetualDiff = {
    name: 'perpetual-diff',
    summary: 'An argument changes on every apply',
    watches: ({ node, block }) => changingBlocksOf(node.root.tree).has(block),
    check: perpetual_diff_check,
};

;// CONCATENATED MODULE: ./lib/rules/plan-error.js
const planError = {
    name: 'plan-error',
    summary: 'The plan fails',
    // One such as a missing credential would let every change pass unchecked.
    neverOld: true,
    explainOtherPlanError: inTofusWords,
};
function inTofusWords({ summary, detail, place }, location, { root }) {
    const { files, directory } = root.tree.module;
    const paragraphs = detail.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
    const elsewhere = place && !location ? [`reported at ${place.file}:${place.line}`] : [];
    return {
        rule: planError.name,
        message: `the plan fails: ${summary}`,
        at: { range: location?.range ?? { source: files[0] ?? { path: directory, text: '' }, start: 0, end: 0 }, text: '' },
        notes: [...elsewhere, ...paragraphs.filter(Boolean)],
        // A provider names the object in its summary, which differs from one instance to the next.
        cause: location ? summary.replace(/\(.*\)/, '') : `${summary} ${detail}`,
    };
}

;// CONCATENATED MODULE: ./lib/rules/provider-unknown-value.js







/** `kubernetes[0].exec` gives `kubernetes`, 0, `exec`. */
function stepsOf(path) {
    const steps = [...path.replace(/\[Value\(.*\)\]/, '').matchAll(/\[(\d+)\]|\["([^"]*)"\]|([\w-]+)/g)];
    return steps.map(([, position, key, name]) => (position === undefined ? (key ?? name ?? '') : Number(position)));
}
/** The innermost argument or object key that is written out along the path. */
function innermostInBody(body, [name, ...rest]) {
    const source = typeof name === 'string' ? (0,eval_arguments/* argumentSource */.z0)(body, name) : undefined;
    if (!source)
        return undefined;
    if ('value' in source)
        return innermostInValue(source.value, rest) ?? source;
    const [position] = rest;
    const sibling = typeof position === 'number' ? body.blocks.filter(({ type }) => type === name)[position] : undefined;
    const inner = sibling ?? source.blocks.find(({ type }) => source.type === 'dynamic' && type === 'content') ?? source;
    return innermostInBody(inner, typeof position === 'number' ? rest.slice(1) : rest) ?? source.header;
}
function innermostInValue(expression, [step, ...rest]) {
    const node = (0,walk/* ungroup */.bz)(expression);
    if (node.kind === 'tuple' && typeof step === 'number') {
        const item = node.items[step];
        return item && innermostInValue(item, rest);
    }
    const item = node.kind === 'object' && node.items.find(({ key }) => key.kind === 'literal' && key.value === step);
    return item ? (innermostInValue(item.value, rest) ?? (0,model_range/* between */.Tq)(item.key, item.value)) : undefined;
}
function argumentCell({ scope, repeatable, block, node }, name) {
    if (!scope)
        return undefined;
    if (repeatable)
        return scope.instances(repeatable)?.[0]?.argument(name);
    const [provider] = [...node.module.providers].find(([, declared]) => declared === block) ?? [];
    return provider === undefined ? undefined : (0,provider_config/* providerArgument */.J)({ scope, name: provider, block }, name);
}
function originOf(cell, steps) {
    const names = steps.slice(1).filter((step) => typeof step === 'string');
    return cell && ((0,eval_value/* firstUnknown */.Ny)((0,facts/* descend */.Xn)(cell.value, names)) ?? (0,eval_value/* firstUnknown */.Ny)(cell.value))?.origin;
}
function provider_unknown_value_explainPlanError({ summary, detail }, location) {
    if (summary !== 'Value Conversion Error' || !detail.includes('Received unknown value'))
        return undefined;
    const path = /^Path: *(\S.*)$/m.exec(detail)?.[1]?.trim() ?? '';
    const steps = stepsOf(path);
    const range = (location.block && innermostInBody(location.block, steps)) ?? location.range;
    const cell = argumentCell(location, String(steps[0]));
    const origin = originOf(cell, steps);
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

// EXTERNAL MODULE: ./lib/engine/checked-arguments.js
var checked_arguments = __webpack_require__(9022);
// EXTERNAL MODULE: ./lib/engine/instance-keys.js
var instance_keys = __webpack_require__(7376);
;// CONCATENATED MODULE: ./lib/engine/misuses.js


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

;// CONCATENATED MODULE: ./lib/rules/splat-misuse.js
















const CALL_FAILED = 'Error in function call';
const splat_misuse_SUMMARIES = ['Invalid index', 'Unsupported attribute'];
const KEY_SUMMARIES = ['Missing resource instance key', 'Unexpected resource instance key'];
const HIDDEN_BY_TRY = '`try()` hides any error, and gives its fallback instead';
function splat_misuse_describe(address, attribute, misuse, cause) {
    const { problem, label, help, fix } = misuse;
    const at = { range: attribute, text: label };
    return { rule: splatMisuse.name, message: `\`${address}\` ${problem}`, at, help, fix, cause };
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
    const report = (attribute, traversal, misuse, notes = []) => {
        if (!misuse || suspects.has(traversal))
            return;
        const description = {
            ...splat_misuse_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, misuse, causeOf(traversal)),
            focus: (0,engine_suspect/* focusOn */.sS)(traversal, attribute),
        };
        const warning = (0,engine_suspect/* suspectAt */.jK)(cell, { ...description, severity: 'warning', notes });
        suspects.set(traversal, misuse.plans ? warning : (0,engine_suspect/* failureAt */.iY)(cell, attribute, splat_misuse_SUMMARIES, description));
    };
    for (const use of cell.splats) {
        const { attribute, traversal, source } = use;
        const isTry = (node) => node.kind === 'call' && node.name === 'try' && (0,model_range/* encloses */.t$)(node, traversal);
        const caught = (0,walk/* someNode */.Ng)(attribute.value, isTry);
        const isKeyed = (0,eval_value/* instancesOf */.sG)(source)?.block.repetition?.kind === 'for_each' && !(0,eval_value/* isSequence */.wZ)(source);
        const misuse = isKeyed ? overMap(use, caught) : indexAfterLegacySplat(cell, use, caught);
        report(attribute, traversal, misuse, caught ? [HIDDEN_BY_TRY] : []);
    }
    for (const { attribute, failure: { fault }, } of cell.failures) {
        if (fault.kind === 'step')
            report(attribute, fault.traversal, misuseOfStep(cell, fault));
    }
    const elements = cell.failures
        .filter(({ failure }) => isElementOfSet(failure.fault))
        .map(({ attribute }) => (0,engine_suspect/* failureAt */.iY)(cell, attribute, [CALL_FAILED], splat_misuse_describe((0,engine_suspect/* addressOf */.ci)(cell), attribute, INDEX_INTO_SET)));
    return [...suspects.values(), ...elements];
}
const mismatchesByModule = new WeakMap();
function mismatchesOf(module) {
    const found = mismatchesByModule.get(module) ??
        (module.incomplete ? [] : (0,checked_arguments/* checkedArgumentsIn */.vX)(module)).flatMap(({ address, attributes }) => attributes.flatMap((argument) => (0,instance_keys/* keyMismatchesIn */.D_)(argument, module).map((one) => ({ ...one, address, argument }))));
    mismatchesByModule.set(module, found);
    return found;
}
/** Where it is evaluated as things are, `checkArgument` finds it too, and makes it an error. */
function checkKey(mismatch, node, { evaluation }) {
    const { address, argument, traversal, block, step, caughtBy } = mismatch;
    const [misuse, isCertain] = [misuseOfMismatch(mismatch, node), (0,instance_keys/* failsValidation */.rh)(mismatch)];
    const place = { scope: evaluation.anyScopeAt(node), address };
    const triesAnother = !!caughtBy && (0,semantic_references/* referencesIn */.ii)(caughtBy).filter((one) => one.address === block.address).length > 1;
    const name = (0,semantic_references/* selectedName */.FL)(step) ?? (step.kind === 'index' ? (0,model_range/* textOf */.b6)(step.key) : undefined);
    const isKey = place.scope.instances(block)?.some(({ key }) => typeof key === 'string' && key === name);
    if (!misuse || (!isCertain && (triesAnother || isKey)))
        return [];
    const suspect = (0,engine_suspect/* suspectAt */.jK)(place, {
        ...splat_misuse_describe((0,engine_suspect/* addressOf */.ci)(place), argument, misuse, causeOf(traversal)),
        severity: isCertain ? 'error' : 'warning',
        focus: (0,engine_suspect/* focusOn */.sS)(traversal, argument),
        notes: isCertain ? [] : [caughtBy ? HIDDEN_BY_TRY : 'the plan fails whenever this part of the expression is used'],
    });
    const isReportedAs = ({ summary }) => [...splat_misuse_SUMMARIES, ...KEY_SUMMARIES].includes(summary);
    return [{ ...suspect, failure: { places: [argument], isReportedAs, inputs: 0n } }];
}
function splat_misuse_check(context) {
    const nodes = (0,graph/* graphOf */.cQ)(context.root.tree).all();
    return nodes.flatMap((node) => mismatchesOf(node.module).flatMap((one) => checkKey(one, node, context)));
}
function splat_misuse_explainPlanError({ summary, detail }, location) {
    const { attribute, range, address, node } = location;
    if (attribute && summary === CALL_FAILED && detail.includes('cannot read elements from set'))
        return splat_misuse_describe(address, attribute, INDEX_INTO_SET);
    if (!attribute || !splat_misuse_SUMMARIES.includes(summary))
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
    supersedes: ['empty-index'],
    check: splat_misuse_check,
    checkArgument: (cell) => splat_misuse_checkArgument(cell).map((suspect) => doubtingOldTypes(cell, suspect)),
    explainPlanError: splat_misuse_explainPlanError,
};

// EXTERNAL MODULE: ./lib/rules/syntax.js
var syntax = __webpack_require__(4160);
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
    return [node.left, node.right].some((side) => side.kind === 'literal' && (side.value === null || side.value === ''));
}
function isTry(node) {
    return node.kind === 'call' && (node.name === 'try' || node.name === 'can');
}
function unknown_count_advice(cell, origin) {
    const cells = [cell, ...chainToOrigin(cell, origin).map((read) => read.cell)];
    const uses = (test) => cells.some(({ attribute }) => attribute && (0,walk/* someNode */.Ng)(attribute.value, test));
    if (uses(isTry)) {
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
        return refused(`is ${given === 'null' ? given : `a ${given}`}`, `the plan fails, because this must be ${needed}`, {
            help,
        });
    }
    const mark = markOn(cell);
    if (!mark || (isCount && mark.kind === 'sensitive'))
        return [];
    return refused(`is made from \`${mark.name}\`, which is ${mark.kind}`, `${isCount ? 'Terraform' : 'tofu'} refuses this`, {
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
    const address = (0,engine_suspect/* addressOf */.ci)(cell);
    const suspect = (0,engine_suspect/* failureAt */.iY)(cell, attribute, unknown_count_SUMMARIES, {
        rule: unknownCount.name,
        message: `the \`${attribute.name}\` of \`${address}\` depends on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'must be known during the plan' },
        related: trailOf(cell, origin),
        caller: callerOn(chainToOrigin(cell, origin), scope),
        notes: origin.kind === 'volatile' ? [] : [firstApplyNote(origin)],
        help: adviceForOrigin(origin) ?? unknown_count_advice(cell, origin),
    });
    return [(0,engine_suspect/* hiddenByState */.t_)(suspect, origin)];
}
function unknown_count_explainPlanError({ summary, detail }, location) {
    if (!unknown_count_SUMMARIES.includes(summary) || !/until apply|apply phase|only after apply/.test(detail))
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
    supersedes: ['flip-flop', 'fallible-lookup'],
    absorb: asUnknownGuard,
    checkArgument: unknown_count_checkArgument,
    explainPlanError: unknown_count_explainPlanError,
};

;// CONCATENATED MODULE: ./lib/engine/input-ids.js



// Which of a module's inputs hold the ID of another object. Only names tell: the input's own, or that of an argument
// that it is passed to.
const ID_NAME = /(?:^|_)(?:id|arn|self_link)s?$/;
/** Callers know these beforehand: they name the account, or are chosen by whoever makes the object. */
const KNOWN_BEFOREHAND = /(?:^|_)(?:account|billing|bucket|customer|database|dataset|org|organization|project|region|secret|subscription|table|tenant)_ids?$/;
/** Arguments that take an ID under another name. */
const ID_ARGUMENT = /^(?:ami|(?:source_)?instance_template|kms_key|(?:vpc_)?security_groups|subnets)$/;
const CONVERSIONS = new Set(['coalesce', 'compact', 'concat', 'distinct', 'tolist', 'toset', 'try']);
const input_ids_LONGEST_CHAIN = 12;
function isIdName(name) {
    return (ID_NAME.test(name) && !KNOWN_BEFOREHAND.test(name)) || ID_ARGUMENT.test(name);
}
/** The same for a collection and for its members. */
function keyOfInput(variable, path) {
    return [variable, ...path.filter((step) => step !== variation/* MEMBER */.ZX)].join('.');
}
/** The inputs whose value, unchanged, a term may have. */
function input_ids_inputsBehind(term, depth = 0) {
    const expression = (0,walk/* ungroup */.bz)(term.expression);
    const follow = (next) => (depth < input_ids_LONGEST_CHAIN ? input_ids_inputsBehind(next, depth + 1) : []);
    if (expression.kind === 'conditional' || (expression.kind === 'call' && CONVERSIONS.has(expression.name))) {
        const parts = expression.kind === 'call' ? expression.args : [expression.whenTrue, expression.whenFalse];
        return parts.flatMap((part) => follow((0,eval_definition/* beside */.vY)(term, part, term.path)));
    }
    const { reference, definition, path = [] } = (0,eval_definition/* named */.KT)({ ...term, expression }) ?? {};
    if (reference?.scope === 'var')
        return [keyOfInput(reference.name, path)];
    // In a set, the key is the member.
    const forEach = reference?.address === 'each.key' && term.instance?.block.repetition?.attribute.value;
    if (forEach)
        return follow((0,eval_definition/* termOf */.iP)(forEach, term.scope));
    return definition?.scope === term.scope ? follow(definition) : [];
}
/** As the `cluster_id` of a cluster is, which its maker chooses. */
function isOwnName(block, argument) {
    return block.mode === 'managed' && `${block.type}_id`.endsWith(`_${argument}`);
}
/** The inputs of a module that are passed to an argument which takes an ID, as `keyOfInput` names them. */
function inputsUsedAsIds(scope) {
    const blocks = [...scope.module.resources.values(), ...scope.module.calls.values()];
    return new Set(blocks.flatMap((block) => (0,walk/* allAttributes */.dQ)(block.arguments)
        .filter(({ name }) => isIdName(name) && !isOwnName(block, name))
        .flatMap(({ value }) => input_ids_inputsBehind((0,eval_definition/* termOf */.iP)(value, scope, scope.standIn(block))))));
}

// EXTERNAL MODULE: ./lib/engine/scenarios/for-repetitions.js
var for_repetitions = __webpack_require__(3984);
// EXTERNAL MODULE: ./lib/engine/scenarios/tracer.js + 1 modules
var tracer = __webpack_require__(3887);
// EXTERNAL MODULE: ./lib/engine/scenarios/ways.js
var ways = __webpack_require__(1228);
;// CONCATENATED MODULE: ./lib/engine/scenarios/for-inputs.js











const INPUTS = new tracer/* Tracer */.sh(({ reference }, { caller }) => reference?.scope === 'var' && !caller);
function unknownInputs(solver) {
    const { base } = solver;
    let used;
    const isUsedAsId = (key) => (used ??= inputsUsedAsIds(base.rootScope)).has(key);
    const blocks = (0,graph/* graphOf */.cQ)(base.root.tree)
        .all()
        .flatMap((node) => (node.installedBy ? [] : node.blocks()));
    return blocks.flatMap((at) => {
        for (const trace of (0,for_repetitions/* traceRepetition */.R)(INPUTS, at)) {
            const input = idInputOf(trace, base.rootScope, isUsedAsId);
            const found = input && !base.budget.exhausted && tryOut(input, at, trace, solver);
            if (found)
                return [found];
        }
        return [];
    });
}
function idInputOf({ reference, demand }, scope, isUsedAsId) {
    const declaration = reference && scope.module.variables.get(reference.name);
    if (!declaration)
        return undefined;
    const variable = reference.name;
    const path = demand.path.slice(0, demand.path.findLastIndex((step) => step !== variation/* MEMBER */.ZX) + 1);
    const last = String(path.at(-1) ?? variable);
    const shape = shapeOf(declaration, path, last);
    if (!shape || !(isIdName(last) || isUsedAsId(keyOfInput(variable, path))))
        return undefined;
    const name = `var.${variable}${path.map((step) => (step === variation/* MEMBER */.ZX ? '[*]' : `.${step}`)).join('')}`;
    return { variable, path, shape, origin: { kind: 'computed', name, range: declaration.header } };
}
function shapeOf(declaration, path, name) {
    const type = (0,variation/* typeAt */.SE)((0,variables/* constraintOf */.v)(declaration).type, path);
    if (type.kind === 'dynamic')
        return name.endsWith('s') ? 'list' : 'one';
    if (!('element' in type))
        return type.kind === 'string' ? 'one' : undefined;
    if (type.element.kind !== 'string' && type.element.kind !== 'dynamic')
        return undefined;
    return type.kind === 'map' ? 'map' : 'list';
}
function settingOf({ variable, path, origin, shape }, id, names) {
    const value = shape === 'list' ? (0,eval_value/* tuple */.PV)(names.map(id)) : id('first');
    const place = shape === 'map' ? [...path, variation/* MEMBER */.ZX] : path;
    return { variable, path: place, value, text: origin.name, isMadeUp: true, wasUnset: false };
}
function tryOut(input, { node, block }, trace, solver) {
    const { origin, variable, path } = input;
    const isOfInput = (one) => one.variable === variable && path.every((step, at) => one.path[at] === step);
    const run = (way, id) => {
        const others = way.filter((one) => !isOfInput(one));
        const giving = (...names) => new scenarios_scenario/* Scenario */.Nz(solver.base, [...others, settingOf(input, id, names)]);
        // Only two IDs leave a set's length open, but a list may stand for one optional ID.
        const two = giving('first', 'second');
        const scenario = input.shape === 'list' && !two.isAllowed ? giving('first') : two;
        return { scenario, scope: scenario.evaluation.scopesAt(node)[0] };
    };
    const pending = (name) => (0,symbol/* unknown */.L5)(model_type/* STRING */.An, origin, (0,symbol/* named */.KT)(`${origin.name} ${name}`));
    for (const way of (0,ways/* both */.WP)(solver.forPosition({ node }), () => solver.forConditions(trace.conditions)).slice(0, 2)) {
        const { scenario, scope } = run(way, pending);
        const [expansion, cell] = [scope?.expansion(block), scope?.repetition(block)];
        if (!cell || expansion?.kind !== 'unknown' || expansion.cause.origin !== origin || !scenario.isAllowed)
            continue;
        // The module may have a switch already by which a caller gets the same result without the test.
        const wanted = run(way, (name) => name).scope?.instances(block)?.length;
        const givesTheSame = (other) => {
            const own = way.filter((one) => (0,ways/* merged */.Zu)([one], other));
            const switched = run([...own, ...other], pending).scope;
            return (wanted !== undefined &&
                switched?.instances(block)?.length === wanted &&
                (wanted > 0 || usesInput(switched, variable)));
        };
        const switches = trace.conditions.flatMap((condition) => solver.against(condition)).filter((one) => one.length > 0);
        return switches.some(givesTheSame) ? undefined : { cell, origin, isCollection: input.shape !== 'one' };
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

;// CONCATENATED MODULE: ./lib/rules/unknown-input.js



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
    return [
        (0,engine_suspect/* suspectAt */.jK)(cell, {
            rule: unknownInput.name,
            severity: 'warning',
            message: `the \`${attribute.name}\` of \`${(0,engine_suspect/* addressOf */.ci)(cell)}\` fails for a caller who passes a new object's ID as \`${origin.name}\``,
            at: { range: attribute, text: 'must be known during the plan' },
            related: [
                ...chainLabels(chainToOrigin(cell, origin)),
                { range: origin.range, text: 'the ID of an object that the same apply creates is not known during the plan' },
            ],
            help: cure(input),
        }),
    ];
}
function unknown_input_check(context) {
    return context.deployment.origin.kind === 'library' ? unknownInputs(context.solver).flatMap(unknown_input_describe) : [];
}
const unknownInput = {
    name: 'unknown-input',
    summary: "A module's input holds an ID, and decides a count or the keys of a for_each",
    onlyWhenNew: true,
    check: unknown_input_check,
};

;// CONCATENATED MODULE: ./lib/rules/index.js
















/** An error of the plan goes to the first rule that explains it. */
const RULES = [
    flipFlop,
    fallibleLookup,
    importExisting,
    destroy_recreate/* destroyRecreate */.I$,
    perpetualDiff,
    ownershipConflict,
    escapeBlock,
    providerUnknownValue,
    unknownCount,
    forEachType,
    unknownForEach,
    unknownInput,
    splatMisuse,
    emptyIndex,
    syntax/* syntax */.ou,
    planError,
];
const RULE_NAMES = RULES.map(({ name }) => name);


/***/ }),

/***/ 1648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   HI: () => (/* binding */ identityOfValue),
/* harmony export */   IB: () => (/* binding */ statementsIf),
/* harmony export */   mG: () => (/* binding */ switchOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5578);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(308);


/** Local values may double at each step. */
const DEEPEST = 8;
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
/** The same for all the names that stand for one value. */
function identityOfValue({ node, expression }) {
    const end = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(node, expression);
    const isSet = end.expression.kind === 'call' && end.expression.name === 'toset';
    const inner = isSet && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(end.expression)[0];
    if (inner)
        return identityOfValue({ node: end.node, expression: inner });
    const steps = (end.reference?.steps ?? end.steps).map((step) => (step.kind === 'attribute' ? step.name : step.kind));
    return `${end.node.address} ${shapeOf(end.expression)} ${steps.join()}`;
}
/** The simple statements that hold wherever a condition has this outcome. Equal texts are the same statement. */
function statementsIf(at, outcome, depth = 0) {
    const { node, expression, steps } = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(at.node, at.expression);
    const of = (part, wanted) => statementsIf({ node, expression: part }, wanted, depth + 1);
    if (steps.length === 0 && depth < DEEPEST) {
        if (expression.kind === 'unary' && expression.operator === '!')
            return of(expression.operand, !outcome);
        if (expression.kind === 'binary') {
            const { operator, left, right } = expression;
            if (operator === (outcome ? '&&' : '||'))
                return [...of(left, outcome), ...of(right, outcome)];
            if (operator === '==' || operator === '!=') {
                const isEqual = outcome === (operator === '==');
                // What is not false may be null.
                if (isEqual && right.kind === 'literal' && typeof right.value === 'boolean')
                    return of(left, right.value);
                return [
                    `${isEqual} ${[left, right]
                        .map((side) => identityOfValue({ node, expression: side }))
                        .sort()
                        .join(' == ')}`,
                ];
            }
        }
    }
    return [`${outcome} ${identityOfValue(at)}`];
}
/** What must hold, and is enough, for a block to have an instance. Undefined unless it is one instance or none. */
function switchOf(node, { repetition }) {
    if (!repetition)
        return [];
    const guard = { node, expression: repetition.attribute.value };
    if (repetition.kind !== 'count')
        return repetition.kind === 'enabled' ? statementsIf(guard, true) : undefined;
    const { node: home, expression } = (0,_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(node, guard.expression);
    const amountOf = (part) => (part.kind === 'literal' ? part.value : undefined);
    // A number that a caller passes may be 0 for another caller.
    if (expression.kind !== 'conditional')
        return home === node && amountOf(expression) === 1 ? [] : undefined;
    const amounts = [expression.whenTrue, expression.whenFalse].map(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .ungroup */ .bz).map(amountOf);
    const isSwitch = amounts.includes(0) && amounts.includes(1);
    return isSwitch ? statementsIf({ node: home, expression: expression.condition }, amounts[0] === 1) : undefined;
}


/***/ }),

/***/ 9154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ namesOf),
/* harmony export */   r: () => (/* binding */ guessedRequirements)
/* harmony export */ });
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8285);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6149);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1201);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(743);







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
    return (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .identityArguments */ .LL)(block.type, (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP)(scope, block)).filter((path) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path).from);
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
    const path = spellings.find((spelling) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(sample, spelling).from);
    if (path === undefined)
        return FREE_TEXT.test(field) ? ofQuery(wanted) : [ofUnknownField(wanted, /_name$/.test(field))];
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(wanted) && (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(sample, path).value) !== undefined)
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
    return /^(org|user|owner):\S+$/.test((0,_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineOf */ .W4)((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(query) ?? '').text) ? [] : [ofUnknownField(query, true)];
}
/** The resource has no such argument. It may still be a query that holds the object's name. */
function ofUnknownField(wanted, mayHoldName) {
    return {
        test: (object) => (mayHoldName ? namesOf(object) : [])
            .map((path) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_4__/* .compared */ .mU)((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path), wanted, (name, query) => (0,_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .mentions */ .wy)(query, name)))
            .find(({ answer }) => answer) ?? { answer: undefined },
    };
}
function ofFilter(filter, sample) {
    const part = (...names) => names.map((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .descend */ .Xn)(filter, [name])).find((value) => !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(value));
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

/***/ 7729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ convergenceOf),
  A: () => (/* binding */ isUndecided)
});

// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/checkout-files.js
var checkout_files = __webpack_require__(7178);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/simulate/facts.js
var facts = __webpack_require__(1201);
// EXTERNAL MODULE: ./lib/simulate/inventory.js + 1 modules
var inventory = __webpack_require__(9343);
// EXTERNAL MODULE: ./lib/simulate/match.js
var match = __webpack_require__(9711);
// EXTERNAL MODULE: ./lib/simulate/model-disk.js
var model_disk = __webpack_require__(290);
// EXTERNAL MODULE: ./lib/simulate/object-index.js
var object_index = __webpack_require__(2538);
// EXTERNAL MODULE: ./lib/simulate/rounds.js
var simulate_rounds = __webpack_require__(669);
// EXTERNAL MODULE: ./lib/simulate/scripts/answers.js + 2 modules
var answers = __webpack_require__(7624);
// EXTERNAL MODULE: ./lib/simulate/readers.js
var readers = __webpack_require__(1586);
;// CONCATENATED MODULE: ./lib/simulate/feedback.js











// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.
function seesOwnFile(evaluation, files) {
    const paths = files.flatMap((file) => (0,facts/* filePath */.s$)((0,model_disk/* fileNameOf */.bV)(file).value) ?? []);
    if (paths.length === 0)
        return false;
    // The guards ask their questions as they are evaluated.
    (0,simulate_rounds/* guardsOf */.g0)(evaluation);
    const { paths: asked, directories } = evaluation.fileQuestions;
    const named = new Set([...asked].map((path) => (0,facts/* filePath */.s$)(path)));
    return paths.some((path) => named.has(path) || [...directories].some((folder) => (0,facts/* pathBelow */.Br)(folder, path)));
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
function leadsToFile(scope, block) {
    if (block.mode !== 'module')
        return block.mode === 'managed' && (0,checkout_files/* mayWriteFile */.Zt)(block);
    const child = scope.tree.children.get(block.name);
    return child !== undefined && (0,inventory/* inventoryOf */.o8)(child).fileTypes.length > 0;
}
/** Outside a simulation a missing file is opaque, so a guard on our own file hides the instances that would write it. */
function mayHideOwnFile(scope, block) {
    const guard = leadsToFile(scope, block) && !scope.instances(block) ? scope.repetition(block) : undefined;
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
    const followsWorld = (instances) => (0,readers/* feedbackBlocksOf */.LB)(tree).size > 0 || (0,simulate_rounds/* argumentsFromWorld */.lq)(instances).length > 0;
    if (followsWorld(files) && seesOwnFile(evaluation, files))
        return true;
    const isSeen = scopes.some((scope) => [...scope.module.resources.values()].some((block) => seesOwnObject(scope, block, objects)));
    return isSeen && followsWorld([...objects.values()].flat());
}

// EXTERNAL MODULE: ./lib/simulate/model-world.js
var model_world = __webpack_require__(9178);
;// CONCATENATED MODULE: ./lib/simulate/convergence.js






function scriptAnswersFor(evaluation, plan) {
    const { root } = evaluation;
    if (!(0,inventory/* inventoryOf */.o8)(root.tree).hasScript)
        return new Map();
    let first;
    return (0,answers/* chooseAnswers */.Bb)(root.tree, (scriptAnswers) => {
        const world = new model_world/* ModelWorld */.Y(root, { dependenciesExist: true, withoutOwnFiles: false, scriptAnswers }, model_world/* NOTHING */.K, 0);
        const trial = (first ?? evaluation).inWorld(world, plan?.values);
        first ??= trial;
        return trial;
    });
}
const known = new WeakMap();
function convergenceOf(evaluation, plan) {
    const earlier = known.get(evaluation);
    if (earlier)
        return earlier;
    const withoutOwnFiles = plan?.changes.some(({ action, type }) => action === 'delete' && (0,providers/* resourceType */.Vm)(type).writesFile) === true;
    let empty;
    const inEmptyCloud = () => (empty ??= (0,simulate_rounds/* simulate */.JV)(evaluation, { dependenciesExist: false, withoutOwnFiles, scriptAnswers: scriptAnswersFor(evaluation, plan) }, plan?.values));
    const amongOtherObjects = () => {
        const { rounds, premises } = inEmptyCloud();
        const matters = rounds.some(({ world }) => world.assumedEmpty);
        return matters ? (0,simulate_rounds/* simulate */.JV)(evaluation, { ...premises, dependenciesExist: true }, plan?.values) : undefined;
    };
    const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
    let plans;
    const steadyPlans = () => (plans ??= feedsBack
        ? inEmptyCloud().steady
        : (0,simulate_rounds/* plansOverTime */.e2)(evaluation, { dependenciesExist: undefined, withoutOwnFiles, scriptAnswers: new Map() }, plan?.values));
    const convergence = { feedsBack, inEmptyCloud, amongOtherObjects, steadyPlans };
    known.set(evaluation, convergence);
    return convergence;
}
/** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
function isUndecided({ rounds }) {
    return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}


/***/ }),

/***/ 6149:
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
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8285);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1201);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(743);





const UNDECIDED = { test: () => ({ answer: undefined }) };
/** Whether any of the fact's values compares with any of the wanted ones. */
function compared(fact, wanted, compare) {
    const [texts, patterns] = [(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(fact.value), (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(wanted)];
    return { answer: texts && patterns && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .any */ .bz)(texts.flatMap((text) => patterns.map((one) => compare(text, one)))), fact };
}
function has(field, comparison, given) {
    const wanted = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(given);
    return {
        test: (object) => compared((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, field.path, field.key), given, _text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F[comparison]),
        demand: wanted && { ...field, comparison, wanted },
    };
}
function hasEntries(path, wanted, comparison) {
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(wanted))
        return [...wanted.entries].map(([key, value]) => has({ path, key }, comparison, value));
    const isSame = ({ value }) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(value) && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(wanted) && value.symbol() === wanted.symbol();
    return [{ test: (object) => ({ answer: isSame((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path)) || undefined }) }];
}
function anyOf(outcomes) {
    return outcomes.find(({ answer }) => answer) ?? { answer: (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .any */ .bz)(outcomes.map(({ answer }) => answer)) };
}
function hasTagKey(keys) {
    const test = (object, key) => {
        const fact = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, 'tags', key);
        return /[*?]/.test(key) || ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(fact.value) && !fact.value.notNull)
            ? { answer: undefined }
            : compared(fact, '', () => true);
    };
    const wanted = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(keys);
    return wanted ? { test: (object) => anyOf(wanted.map((key) => test(object, key))) } : UNDECIDED;
}
/** It cannot fail, as the provider may add tags of its own. */
function hasTagValue(wanted, comparison) {
    return {
        test(object) {
            const { value, from } = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, 'tags');
            const tags = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value) ? [...value.entries.values()] : [];
            return anyOf([
                { answer: undefined },
                ...tags.map((tag) => compared({ value: tag, from }, wanted, _text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F[comparison])),
            ]);
        },
    };
}
function ofFilter({ names, compare }, filter) {
    const [name, values] = [(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['name']), (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['values'])];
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
    const [key, values] = [(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['key']), (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .descend */ .Xn)(filter, ['values'])];
    if (typeof key !== 'string')
        return UNDECIDED;
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(values)?.length === 0 ? hasTagKey(key) : has({ path: 'tags', key }, 'equals', values);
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
    const under = (text, parent) => (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .liesUnder */ .q0)(text, parent, recursive === true || recursive === 'true');
    return {
        test(object) {
            const outcome = compared((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path), given, under);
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
            const isFile = lookup.block.mode === 'data' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceType */ .Vm)(lookup.block.type).writesFile === path;
            const isSameFile = (text, wanted) => _text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .COMPARISONS */ .F.equals((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .filePath */ .s$)(text) ?? '', (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .filePath */ .s$)(wanted) ?? '');
            return [
                isFile ? { test: (object) => compared((0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factOf */ .yD)(object, path), given, isSameFile) } : has({ path }, kind, given),
            ];
        }
    }
}


/***/ }),

/***/ 1887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ inSamePlace)
/* harmony export */ });
/* harmony import */ var _eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7956);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4404);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1201);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(743);






function placeOf(instance) {
    const { block, scope } = instance;
    const key = block.mode !== 'module' && block.providerKey ? scope.evaluate(block.providerKey, instance).value : '';
    return { instance, config: (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerConfigOf */ .T)(instance), key: (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(key) };
}
function accountOf({ instance, config, key }) {
    const sameAccount = (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .providerFactsOf */ .os)(instance)?.sameAccount;
    const names = config.block
        ? (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(config.block).filter((name) => name !== 'alias' && !sameAccount?.test(name))
        : [];
    const settings = names.sort().map((name) => `${name}=${(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)((0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_2__/* .providerArgument */ .J)(config, name)?.value ?? '')}`);
    // An alias that is not configured here is the caller's to point anywhere.
    const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
    return [key, unconfigured, ...settings].join();
}
/** Whether two blocks work in one account, and agree on each of `settings`: `region`, `project`. */
function inSamePlace(first, second, settings) {
    const [a, b] = [placeOf(first), placeOf(second)];
    // One configuration agrees with itself, however little of it we can evaluate.
    const shared = a.config.name === b.config.name && a.config.scope.address === b.config.scope.address && a.key === b.key;
    const agreeOn = (name) => {
        const [left, right] = [a, b].map(({ instance }) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .symbolicText */ .SF)(instance.argument(name)?.value));
        return (shared && left === right) || (0,_text_match_js__WEBPACK_IMPORTED_MODULE_5__/* .isEqual */ .n4)((0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .settingText */ .Su)(first, name), (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .settingText */ .Su)(second, name));
    };
    return (0,_text_match_js__WEBPACK_IMPORTED_MODULE_5__/* .all */ .Q7)([shared || accountOf(a) === accountOf(b) || undefined, ...settings.map(agreeOn)]);
}


/***/ }),

/***/ 9711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ queryOf),
/* harmony export */   HU: () => (/* binding */ matchOf),
/* harmony export */   tL: () => (/* binding */ finds)
/* harmony export */ });
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9969);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5578);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8285);
/* harmony import */ var _semantic_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1648);
/* harmony import */ var _semantic_resolve_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(308);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9154);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6149);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7956);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1201);
/* harmony import */ var _location_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1887);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(743);












/** The lines that say what is wanted, and not just the one that opens the map or the filter. */
function linesOf({ block }, name, cell) {
    const filters = block.arguments.blocks.filter(({ type }) => type === name);
    if (filters.length === 0)
        return [(0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .entryIn */ .Gi)(cell) ?? cell.range];
    return filters.map(({ attributes, header }) => attributes.get('values') ?? header);
}
/** An argument in a nested block, which has the same default as on the resource: a namespace, say. */
function nestedValue(reader, path, sample) {
    const { value } = (0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .factOf */ .yD)(reader, path);
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(value) ? ((0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_7__/* .derivedText */ .nZ)(sample, path) ?? value) : value;
}
/** Without facts on the lookup, its arguments are read in the light of those of `sample`, one of the objects. */
function queryOf(reader, lookup, sample) {
    const { type, row } = lookup;
    const { lookupsInherit = [], placeArguments = [] } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .providerOf */ .lc)(type) ?? {};
    const settings = new Set((0,_providers_index_js__WEBPACK_IMPORTED_MODULE_2__/* .placeSettings */ .pU)(type, 'data'));
    const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP)(reader.scope, reader.block);
    for (const name of row?.global ? [] : lookupsInherit)
        if (schema?.attributes.get(name)?.optional && !reader.argument(name))
            settings.add(name);
    const requirements = [];
    const asks = [];
    for (const [name, cell] of reader.arguments()) {
        if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNull */ .kZ)(cell.value) || name === 'timeouts')
            continue;
        const criterion = row && Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
        const nested = Object.entries(row?.criteria ?? {}).filter(([path]) => path.startsWith(`${name}.`));
        if (nested.length > 0) {
            requirements.push(...nested.flatMap(([path, one]) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_6__/* .requirementsOf */ .CG)(one, nestedValue(reader, path, sample), reader)));
            asks.push(...linesOf(reader, name, cell));
        }
        else if (!criterion && placeArguments.includes(name))
            settings.add(name);
        else if (!criterion && !lookup.assumption)
            requirements.push(_criteria_js__WEBPACK_IMPORTED_MODULE_6__/* .UNDECIDED */ .Cz);
        else {
            const own = criterion
                ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_6__/* .requirementsOf */ .CG)(criterion, cell.value, reader)
                : (0,_conventions_js__WEBPACK_IMPORTED_MODULE_5__/* .guessedRequirements */ .r)(name, cell.value, sample);
            requirements.push(...own);
            if (own.length > 0)
                asks.push(...linesOf(reader, name, cell));
        }
    }
    return { reader, lookup, requirements, settings: [...settings], asks };
}
/** The cloud names some objects after an argument, in a way of its own. A lookup that spells that argument's first word means one. */
function seemsNamedAfter({ requirements }, object) {
    const name = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP)(object.scope, object.block)?.attributes.get('name');
    if (!name?.computed || name.optional || !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)((0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .factOf */ .yD)(object, 'name').value))
        return false;
    const wanted = requirements
        .flatMap(({ demand }) => demand?.wanted ?? [])
        .join()
        .toLowerCase();
    const words = object.arguments().flatMap(([, { value }]) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(value) ?? []);
    return words.some((word) => /^[\w-]{3,}\./.test(word) && wanted.includes(word.slice(0, word.indexOf('.'))));
}
/** Where we only guess what a lookup's arguments mean, a shared name outweighs those that the resource does not have. */
function sharesName(outcomes, object) {
    const names = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .e)(object).map((path) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .factOf */ .yD)(object, path).from?.start);
    return outcomes.some(({ answer, fact }) => answer && fact?.from && names.includes(fact.from.start));
}
/** They leave a text as it is, for all that a lookup cares. */
const TRIMMING = new Set(['chomp', 'lower', 'trimspace']);
function untrimmed(expression) {
    const inner = expression.kind === 'call' && TRIMMING.has(expression.name) && expression.args[0];
    return inner ? untrimmed(inner) : expression;
}
/** Whether the lookup is written with the very expression that the object has there, whatever its value is. */
function repeatsArgument({ scope, block }, object, path) {
    const identityIn = ({ node }, written) => {
        const end = (0,_semantic_resolve_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)(node, written);
        const inner = untrimmed(end.expression);
        return (0,_semantic_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOfValue */ .HI)(inner === end.expression ? { node, expression: written } : { node: end.node, expression: inner });
    };
    const own = object.block.arguments.attributes.get(path)?.value;
    if (!own || block.repetition?.kind === 'for_each')
        return false;
    const wanted = identityIn(object.scope, own);
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_11__/* .allAttributes */ .dQ)(block.arguments).some(({ value }) => (value.kind === 'tuple' ? value.items : [value]).some((part) => identityIn(scope, part) === wanted));
}
/** A lookup that we have no tested facts on is taken at its word where it names the object in some other spelling. */
function seemsMeant({ reader }, object, { path, wanted }) {
    const names = (0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .factOf */ .yD)(object, path).from
        ? []
        : (0,_conventions_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .e)(object).flatMap((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)((0,_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .factOf */ .yD)(object, name).value) ?? []);
    return (names.some((name) => wanted.some((text) => text.endsWith(`/${name}`))) || repeatsArgument(reader, object, path));
}
function matchOf(query, object) {
    const { reader, lookup, requirements, settings } = query;
    const outcomes = requirements.map((requirement) => {
        const [outcome, { demand }] = [requirement.test(object), requirement];
        const isMeant = outcome.answer === undefined && lookup.assumption && demand && seemsMeant(query, object, demand);
        return { ...outcome, ...(isMeant && { answer: true }), path: demand?.path };
    });
    const open = outcomes.filter(({ answer }) => answer === undefined);
    const assumesName = open.length > 0 && open.every(({ path }) => path === 'name') && seemsNamedAfter(query, object);
    const isExcused = assumesName || (!!lookup.assumption && open.every(({ fact }) => !fact) && sharesName(outcomes, object));
    const answer = (0,_text_match_js__WEBPACK_IMPORTED_MODULE_10__/* .all */ .Q7)(outcomes.map((outcome) => outcome.answer ?? (isExcused || undefined)));
    return {
        answer: answer === false ? false : (0,_text_match_js__WEBPACK_IMPORTED_MODULE_10__/* .all */ .Q7)([answer, (0,_location_js__WEBPACK_IMPORTED_MODULE_9__/* .inSamePlace */ .V)(reader, object, settings)]),
        matched: [...new Set(outcomes.flatMap(({ answer, fact }) => (answer && fact?.from) || []))],
        assumesName,
    };
}
/** Whether a data source would return this one object. */
function finds(reader, lookup, object) {
    return matchOf(queryOf(reader, lookup, object), object).answer;
}


/***/ }),

/***/ 290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H6: () => (/* binding */ ModelDisk),
/* harmony export */   VP: () => (/* binding */ localCommandsOf),
/* harmony export */   bV: () => (/* binding */ fileNameOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8285);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4513);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1201);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(689);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(743);








/** The argument that names the file which a resource writes. */
function fileNameOf(file) {
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .factOf */ .yD)(file, (file.block.mode === 'managed' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceType */ .Vm)(file.block.type).writesFile) || '');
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
        this.byPath = new Map(contents.files.map((file) => [(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(fileNameOf(file).value), file]));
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
            const name = (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .pathBelow */ .Br)(directory, path ?? '');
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
        const file = this.byPath.get((0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path));
        if (file)
            this.observe(file, at);
        return file;
    }
    inCheckout(path) {
        const name = (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path);
        return !!name && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlain */ .$i)(name) && !this.contents.withoutOwnFiles && this.contents.checkout.kind(name) === 'file';
    }
    /** A command that names a file, and runs only while that file is missing, is taken to write it. */
    isLeftByCommand(path, at) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .filePath */ .s$)(path) ?? '');
        for (const { object, isDestroyed } of this.contents.provisioned) {
            const naming = (when) => localCommandsOf(object, when).find(({ text }) => (0,_text_match_js__WEBPACK_IMPORTED_MODULE_6__/* .mentions */ .wy)(text, name))?.range;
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

/***/ 9178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ NOTHING),
/* harmony export */   Y: () => (/* binding */ ModelWorld)
/* harmony export */ });
/* harmony import */ var _eval_cell_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(348);
/* harmony import */ var _eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7178);
/* harmony import */ var _eval_convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2353);
/* harmony import */ var _eval_failure_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7784);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8285);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9343);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9711);
/* harmony import */ var _model_disk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(290);
/* harmony import */ var _object_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2538);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4748);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(689);
/* harmony import */ var _scripts_answers_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7624);
/* harmony import */ var _scripts_subject_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5417);

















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
    observations = new _observation_js__WEBPACK_IMPORTED_MODULE_11__/* .Observations */ .k();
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
            .filter(({ object, isDestroyed }) => isDestroyed && (0,_model_disk_js__WEBPACK_IMPORTED_MODULE_9__/* .localCommandsOf */ .VP)(object, 'destroy').length === 0)
            .map(({ object }) => object);
        this.time = new Date(FIRST_PLAN + round * BETWEEN_PLANS_MS).toISOString().replace('.000', '');
        const files = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .inventoryOf */ .o8)(root.tree).fileTypes.flatMap((type) => objects.get(type) ?? []);
        const { withoutOwnFiles } = premises;
        this.files = new _model_disk_js__WEBPACK_IMPORTED_MODULE_9__/* .ModelDisk */ .H6({ checkout: root.files, isWritten: (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteFiles */ ._i)(root.tree), withoutOwnFiles, files, provisioned }, this.observations);
    }
    read(reader, attribute) {
        const { block, scope } = reader;
        if (block.mode !== 'data')
            return undefined;
        const { runsScript, zoneLists, changesAtEveryRead } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_6__/* .dataSource */ .Ex)(block.type);
        if (runsScript)
            return attribute === runsScript.result ? this.runScript(reader) : undefined;
        if (zoneLists?.includes(attribute))
            return zones(`${reader.address}.${attribute}`);
        const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)(scope, block);
        const type = schema ? (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__/* .memberType */ .tD)(schema, attribute) : _model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .DYNAMIC */ .u5;
        if (changesAtEveryRead?.includes(attribute))
            return newAtEveryRead(reader, attribute, type);
        const lookup = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .inventoryOf */ .o8)(this.root.tree).lookups.get(block.type);
        if (!lookup || lookup.whenAbsent === 'unknown')
            return undefined;
        scope.evaluation.recorder.dependOn(_eval_cell_js__WEBPACK_IMPORTED_MODULE_15__/* .WORLD */ .Py);
        const isDescribed = lookup.whenAbsent === 'empty' && lookup.row && Object.hasOwn(lookup.row.results, attribute);
        if (isDescribed && lookup.row)
            return this.readList(reader, lookup, lookup.row, attribute, type);
        if (lookup.whenAbsent === 'empty' && !(lookup.assumption && this.couldFindOurs(lookup)))
            return undefined;
        const found = this.find(reader, lookup);
        if (lookup.whenAbsent === 'empty')
            return found && (0,_results_js__WEBPACK_IMPORTED_MODULE_12__/* .guessedList */ .XO)(reader, found, attribute, type);
        const [only, second] = found ?? [];
        if (only && !second)
            return (lookup.whenAbsent === 'null' ? _results_js__WEBPACK_IMPORTED_MODULE_12__/* .storedIdentifier */ .LZ : _results_js__WEBPACK_IMPORTED_MODULE_12__/* .stored */ .su)(only, attribute, type);
        const isNull = found && !only && lookup.whenAbsent === 'null' && !lookup.row.alwaysSet?.includes(attribute);
        if (!isNull || !this.couldFindOurs(lookup))
            return undefined;
        // Inside a nested block, providers give an empty string in place of null.
        return attribute.includes('.') ? '' : (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .nullOf */ .lE)(type);
    }
    couldFindOurs({ finds }) {
        return finds.some((type) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .inventoryOf */ .o8)(this.root.tree).managedTypes.has(type));
    }
    /** Undefined where we cannot tell which of our objects it returns. */
    find(reader, lookup) {
        if (this.found.has(reader))
            return this.found.get(reader);
        const index = this.indexes.get(lookup) ?? new _object_index_js__WEBPACK_IMPORTED_MODULE_10__/* .ObjectIndex */ .u(lookup.finds.flatMap((type) => this.objects.get(type) ?? []));
        this.indexes.set(lookup, index);
        const objects = index.sample ? this.search((0,_match_js__WEBPACK_IMPORTED_MODULE_8__/* .queryOf */ .E2)(reader, lookup, index.sample), index) : [];
        this.undecided ||= !objects;
        this.found.set(reader, objects);
        return objects;
    }
    search(query, index) {
        const { reader, lookup, asks } = query;
        const objects = [];
        for (const object of index.candidates(query.requirements)) {
            reader.scope.evaluation.recorder.spend(COMPARISON_COST);
            const { answer, matched, assumesName } = (0,_match_js__WEBPACK_IMPORTED_MODULE_8__/* .matchOf */ .HU)(query, object);
            // An object that is always there is no different from one of the rest of the cloud, which we take as unseen.
            if (answer === undefined && (0,_inventory_js__WEBPACK_IMPORTED_MODULE_7__/* .guardsAbove */ .iY)(object).length > 0)
                return undefined;
            if (!answer)
                continue;
            objects.push(object);
            this.observations.add({
                reader,
                asks,
                object,
                matched,
                assumption: assumesName ? 'assigned-name' : lookup.assumption,
            });
        }
        return objects;
    }
    readList(reader, lookup, row, attribute, declared) {
        const type = declared.kind === 'dynamic' ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(_model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .DYNAMIC */ .u5) : declared;
        const element = row.results[attribute];
        const objects = this.find(reader, lookup);
        if (!objects || element === undefined)
            return undefined;
        const isDependency = !this.couldFindOurs(lookup);
        const items = objects.map((found) => lookup.assumption && typeof element !== 'string'
            ? (0,_results_js__WEBPACK_IMPORTED_MODULE_12__/* .guessedElement */ .FW)(reader, found, element)
            : (0,_results_js__WEBPACK_IMPORTED_MODULE_12__/* .resultElement */ .kF)(element, (path) => (0,_results_js__WEBPACK_IMPORTED_MODULE_12__/* .stored */ .su)(found, path)));
        if (items.length === 0 && (isDependency || row.nullWhenEmpty)) {
            if (this.premises.dependenciesExist === undefined)
                return undefined;
            this.assumedEmpty = true;
            if (!this.premises.dependenciesExist && row.nullWhenEmpty)
                return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .nullOf */ .lE)(type);
            if (this.premises.dependenciesExist && isDependency)
                items.push((0,_results_js__WEBPACK_IMPORTED_MODULE_12__/* .resultElement */ .kF)(element, () => UNMANAGED_OBJECT));
        }
        const result = (0,_eval_failure_js__WEBPACK_IMPORTED_MODULE_16__/* .attempt */ .CD)(() => (0,_eval_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C6)((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(items), type));
        return result instanceof _eval_failure_js__WEBPACK_IMPORTED_MODULE_16__/* .Failure */ .HR ? undefined : result;
    }
    runScript(reader) {
        const answers = this.premises.scriptAnswers.get(reader.configAddress);
        if (!answers)
            return undefined;
        this.seenByScripts ??= new Map([...[...this.objects.values()].flat(), ...this.leftByCommands]
            .reverse()
            .flatMap((object) => (0,_scripts_subject_js__WEBPACK_IMPORTED_MODULE_14__/* .scriptsAbout */ ._)(object).map(({ script, asks, matched }) => [script.address, { asks, matched, object }])));
        const seen = this.seenByScripts.get(reader.address);
        const isCertain = [...answers.values()].every((answer) => answer.isCertain || answer.absent === answer.found);
        if (seen)
            this.observations.add({ ...seen, reader, assumption: isCertain ? 'script' : 'unread-script' });
        return (0,_scripts_answers_js__WEBPACK_IMPORTED_MODULE_13__/* .resultOf */ .Bg)(reader, answers, seen !== undefined);
    }
}
/** Even an empty cloud has zones, and a guard often makes one object in each. */
function zones(symbol) {
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)([0, 1, 2].map((at) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .STRING */ .An, (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(`${symbol}[${at}]`), { notNull: true })), _model_type_js__WEBPACK_IMPORTED_MODULE_5__/* .STRING */ .An);
}
/** Like `timestamp()`, it is never the value that the last apply had. */
function newAtEveryRead({ address, configAddress, block }, attribute, type) {
    const origin = { kind: 'volatile', name: `${configAddress}.${attribute}`, range: block.block.header };
    return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(type, origin, (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(`${address}.${attribute}`), { notNull: true });
}


/***/ }),

/***/ 2538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ ObjectIndex)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1201);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9343);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(743);



/** Below this many, comparing each object costs less than indexing them. */
const FEWEST_INDEXED = 16;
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
    return lists.reduce((best, list) => (best && best.length <= list.length ? best : list), undefined);
}
/** Finds the few objects that a lookup might match, so that a lookup for each of many keys does not compare them all. */
class ObjectIndex {
    /** One that shows how they are written: a guarded one where there is any. */
    sample;
    objects;
    fields = new Map();
    constructor(objects) {
        this.objects = objects;
        this.sample = objects.find((object) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .guardsAbove */ .iY)(object).length > 0) ?? objects[0];
    }
    candidates(requirements) {
        const demands = this.objects.length < FEWEST_INDEXED ? [] : requirements.flatMap(({ demand }) => demand ?? []);
        const choices = demands.map((demand) => demand.wanted.flatMap((text) => this.listsFor(demand, text)));
        const size = (lists) => lists.reduce((sum, { length }) => sum + length, 0);
        const [best] = choices.sort((a, b) => size(a) - size(b));
        return best ? [...new Set(best.flat())] : this.objects;
    }
    listsFor(demand, wanted) {
        const { symbols, text } = (0,_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(wanted);
        const trigrams = requiredPieces(demand.comparison, text).flatMap(trigramsOf);
        return [...this.groupsOf(demand)].map(([held, { objects, byTrigram }]) => (held === symbols ? shortest(trigrams.map((trigram) => byTrigram.get(trigram) ?? [])) : undefined) ?? objects);
    }
    groupsOf({ path, key }) {
        const known = this.fields.get(`${path} ${key}`);
        if (known)
            return known;
        const groups = new Map();
        for (const object of this.objects) {
            const outlines = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)((0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factOf */ .yD)(object, path, key).value)?.map(_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4) ?? [{ symbols: undefined, text: '' }];
            for (const { symbols, text } of outlines) {
                const group = groups.get(symbols) ?? { objects: [], byTrigram: new Map() };
                groups.set(symbols, group);
                group.objects.push(object);
                for (const trigram of new Set(trigramsOf(START + text + END))) {
                    const holders = group.byTrigram.get(trigram) ?? [];
                    group.byTrigram.set(trigram, holders);
                    holders.push(object);
                }
            }
        }
        this.fields.set(`${path} ${key}`, groups);
        return groups;
    }
}


/***/ }),

/***/ 4748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ lookupIn),
/* harmony export */   k: () => (/* binding */ Observations)
/* harmony export */ });
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9343);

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
        const made = this.byReader.get(key) ?? new Map();
        this.byReader.set(key, made);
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

/***/ 1586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ FILE_FUNCTIONS),
/* harmony export */   Jr: () => (/* binding */ readsBackArguments),
/* harmony export */   LB: () => (/* binding */ feedbackBlocksOf),
/* harmony export */   iO: () => (/* binding */ typesSeenBy)
/* harmony export */ });
/* harmony import */ var _eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7178);
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3030);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9343);






// What could read back the work of an apply, from the declarations alone. In most roots nothing can.
const FILE_FUNCTIONS = [
    'file',
    'filebase64',
    'fileexists',
    'filemd5',
    'fileset',
    'filesha1',
    'filesha256',
    'filesha512',
];
/** The root's own types that a data source could see. */
function typesSeenBy(tree, { mode, type }) {
    const { lookups, managedTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .inventoryOf */ .o8)(tree);
    const lookup = mode === 'data' ? lookups.get(type) : undefined;
    return lookup && lookup.whenAbsent !== 'unknown' ? lookup.finds.filter((one) => managedTypes.has(one)) : [];
}
const readsIn = (0,_semantic_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceFinder */ .gN)((source) => source.kind === 'call'
    ? FILE_FUNCTIONS.includes(source.call.name)
    : source.kind === 'block' && source.block.mode === 'data');
/** Also through the arguments of other data sources. */
function readersBehind(start, expressions) {
    const { tree } = start.root;
    const { fileTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .inventoryOf */ .o8)(tree);
    const sources = new Set(expressions.flatMap((expression) => readsIn(start, expression)));
    const readers = [];
    for (const source of sources) {
        if (source.kind === 'call' && (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_0__/* .mayWriteFiles */ ._i)(tree))
            readers.push({ block: undefined, sees: fileTypes });
        if (source.kind !== 'block')
            continue;
        const { node, block } = source;
        const sees = typesSeenBy(tree, block);
        if (sees.length > 0 || (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .dataSource */ .Ex)(block.type).runsScript)
            readers.push({ block, sees });
        for (const { value } of (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)(block.arguments))
            for (const next of readsIn(node, value))
                sources.add(next);
    }
    return readers;
}
function blocksOf(tree) {
    return (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .graphOf */ .cQ)(tree)
        .all()
        .flatMap((node) => node.blocks());
}
function findFeedbackBlocks(tree) {
    const { observedTypes, hasScript, hasProvisioner } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .inventoryOf */ .o8)(tree);
    const blocks = observedTypes.size > 0 || hasScript || hasProvisioner ? blocksOf(tree) : [];
    const [found, seen] = [new Set(), new Set()];
    for (const { node, block } of blocks) {
        const guard = block.mode === 'managed' || block.mode === 'module' ? block.repetition?.attribute.value : undefined;
        for (const reader of guard ? readersBehind(node, [guard]) : []) {
            found.add(block).add(reader.block ?? block);
            for (const type of reader.sees)
                seen.add(type);
        }
    }
    for (const { block } of blocks)
        if (block.mode === 'managed' && seen.has(block.type))
            found.add(block);
    return found;
}
const feedbackBlocks = new WeakMap();
/** The blocks whose guard reads something that an apply could change, the data sources that they read, and what those see. */
function feedbackBlocksOf(tree) {
    const blocks = feedbackBlocks.get(tree) ?? findFeedbackBlocks(tree);
    feedbackBlocks.set(tree, blocks);
    return blocks;
}
function hasCycleOfTypes(tree) {
    const { observedTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .inventoryOf */ .o8)(tree);
    const reads = new Map([...observedTypes].map((type) => [type, new Set()]));
    for (const { node, block } of reads.size > 0 ? blocksOf(tree) : []) {
        const seen = block.mode === 'managed' && reads.get(block.type);
        if (!seen)
            continue;
        const attributes = [...(0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)(block.arguments), ...(block.repetition ? [block.repetition.attribute] : [])];
        for (const { sees } of readersBehind(node, attributes.map(({ value }) => value)))
            for (const type of sees)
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
const readsBack = new WeakMap();
/** Whether some resource is built from a lookup of its own type, directly or by way of other types. */
function readsBackArguments(tree) {
    const answer = readsBack.get(tree) ?? hasCycleOfTypes(tree);
    readsBack.set(tree, answer);
    return answer;
}


/***/ }),

/***/ 689:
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
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/simulate/facts.js
var facts = __webpack_require__(1201);
// EXTERNAL MODULE: ./lib/simulate/inventory.js + 1 modules
var inventory = __webpack_require__(9343);
;// CONCATENATED MODULE: ./lib/simulate/ambient.js





/** The account, region or project where the provider block does not give it. */
const AMBIENT = new RegExp(`${symbol/* SYMBOL_OPEN */.ES}ambient \\w+${symbol/* SYMBOL_CLOSE */.ow}`);
const textsByGuard = new WeakMap();
/** The strings that a guard writes, or reads from variables and local values. */
function textsBehind(guard) {
    const known = textsByGuard.get(guard);
    if (known)
        return known;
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
    const texts = values.flatMap((value) => (0,facts/* textsOf */.CB)(value) ?? []).filter((text) => /[:/]/.test(text));
    textsByGuard.set(guard, texts);
    return texts;
}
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

// EXTERNAL MODULE: ./lib/simulate/conventions.js
var conventions = __webpack_require__(9154);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
;// CONCATENATED MODULE: ./lib/simulate/expected-fields.js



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
const filtersByModule = new WeakMap();
function filtersIn(module) {
    const known = filtersByModule.get(module);
    if (known)
        return known;
    const filters = [];
    for (const { value } of (0,declarations/* declarationsIn */.R)(module).flatMap(({ attributes }) => attributes))
        (0,walk/* walk */.GG)(value, (node) => {
            if (node.kind === 'for' && node.condition)
                filters.push(new Map(comparisonsIn(node.condition, node.valueName)));
        });
    filtersByModule.set(module, filters);
    return filters;
}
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

// EXTERNAL MODULE: ./lib/simulate/text-match.js
var text_match = __webpack_require__(743);
;// CONCATENATED MODULE: ./lib/simulate/results.js











// What lookups return of the objects that they find.
const IDENTIFIER = /(^|[_.])(id|uid|arn|name|url|link|email|resource_version)$/;
/** An attribute as a lookup reads it back, after the apply that made it known. */
function stored(instance, path, type = model_type/* DYNAMIC */.u5) {
    const { value } = (0,facts/* factOf */.yD)(instance, path);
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
    return (0,eval_value/* isSymbolic */.pE)(value) && ((0,facts/* factOf */.yD)(instance, path).from || type.kind === 'number')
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

/***/ 669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JV: () => (/* binding */ simulate),
/* harmony export */   e2: () => (/* binding */ plansOverTime),
/* harmony export */   g0: () => (/* binding */ guardsOf),
/* harmony export */   is: () => (/* binding */ survivesDestroy),
/* harmony export */   lq: () => (/* binding */ argumentsFromWorld)
/* harmony export */ });
/* harmony import */ var _eval_cell_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(348);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6571);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1850);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3313);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8285);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1201);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9343);
/* harmony import */ var _model_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(290);
/* harmony import */ var _model_world_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9178);











/** Twice the period of a cycle through four resources. */
const MOST_ROUNDS = 16;
/** The clock is no part of the world's state, so it takes a few more rounds to see what follows it. */
const LEAST_ROUNDS_WITH_CLOCK = 4;
function guardsOf(evaluation) {
    const guards = new Map();
    for (const scope of evaluation.scopes()) {
        for (const block of (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_8__/* .repeatableBlocks */ .W0)(scope.module)) {
            const cell = block.mode === 'managed' || block.mode === 'module' ? scope.repetition(block) : undefined;
            if (!cell || !(0,_eval_cell_js__WEBPACK_IMPORTED_MODULE_9__/* .dependsOnWorld */ .XQ)(cell))
                continue;
            guards.set((0,_model_address_js__WEBPACK_IMPORTED_MODULE_10__/* .inModule */ .ge)(scope.address, block.address), { cell, keys: scope.instances(block)?.map(({ key }) => key) });
        }
    }
    return guards;
}
/** The arguments that an apply can change. */
function argumentsFromWorld(instances) {
    return instances.flatMap((instance) => instance.arguments().map(([, cell]) => cell)).filter(_eval_cell_js__WEBPACK_IMPORTED_MODULE_9__/* .dependsOnWorld */ .XQ);
}
/** Destroying it only takes it out of the state. */
function survivesDestroy(instance) {
    if (instance.block.mode === 'managed' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceType */ .Vm)(instance.block.type).neverDeleted)
        return true;
    const settings = Object.entries((0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .providerFactsOf */ .os)(instance)?.keptOnDestroy ?? {});
    return settings.some(([name, value]) => instance.argument(name)?.value === value);
}
function unreadCalls(evaluation) {
    return evaluation
        .scopes()
        .flatMap((scope) => [...scope.module.calls.values()].flatMap((call) => scope.tree.children.has(call.name) ? [] : (scope.instances(call) ?? [])));
}
/** What an apply leaves, given what was there before it. */
function contentsAfter(evaluation, before) {
    const { observedTypes, hasScript, hasProvisioner } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(evaluation.root.tree);
    const objects = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .managedInstances */ .KD)(evaluation, hasScript || hasProvisioner ? undefined : observedTypes);
    // A module that we cannot read stands for its objects, which only a script can be seen to ask about.
    if (hasScript)
        objects.set('module', unreadCalls(evaluation));
    const planned = new Map([...objects.values()].flat().map((object) => [object.address, object]));
    for (const [type, earlier] of before.objects) {
        const survivors = earlier.filter((one) => !planned.has(one.address) && survivesDestroy(one));
        if (survivors.length > 0)
            objects.set(type, [...(objects.get(type) ?? []), ...survivors]);
    }
    const runsCommand = (object) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .guardsAbove */ .iY)(object).length > 0 && (0,_model_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .localCommandsOf */ .VP)(object, 'create').length > 0;
    const provisioned = [
        ...(hasProvisioner ? [...planned.values()].filter(runsCommand) : []).map((object) => ({
            object,
            isDestroyed: false,
        })),
        ...before.provisioned
            .filter(({ object }) => !planned.has(object.address))
            .map(({ object }) => ({ object, isDestroyed: true })),
    ];
    return { objects, provisioned };
}
/** Plans a minute apart, of a root whose applies change nothing that it reads. Only what is asked for is evaluated. */
function plansOverTime(start, premises, planValues) {
    const plans = [];
    while (plans.length < (readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 1)) {
        const world = new _model_world_js__WEBPACK_IMPORTED_MODULE_7__/* .ModelWorld */ .Y(start.root, premises, _model_world_js__WEBPACK_IMPORTED_MODULE_7__/* .NOTHING */ .K, plans.length);
        plans.push({ world, evaluation: (plans[0]?.evaluation ?? start).inWorld(world, planValues) });
    }
    return plans;
}
function readsClock({ root }) {
    return (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(root.tree).modules.some((module) => (0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .callsIn */ .T)(module).has('plantimestamp'));
}
/** Applies to an empty world again and again, until the world is as it was before. */
function simulate(start, premises, planValues) {
    const { observedTypes } = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .inventoryOf */ .o8)(start.root.tree);
    const leastRounds = readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 0;
    const rounds = [];
    const states = [];
    let contents = _model_world_js__WEBPACK_IMPORTED_MODULE_7__/* .NOTHING */ .K;
    while (rounds.length < MOST_ROUNDS) {
        const world = new _model_world_js__WEBPACK_IMPORTED_MODULE_7__/* .ModelWorld */ .Y(start.root, premises, contents, rounds.length);
        const evaluation = (rounds[0]?.evaluation ?? start).inWorld(world, planValues);
        const guards = guardsOf(evaluation);
        contents = contentsAfter(evaluation, contents);
        const { objects } = contents;
        const observed = argumentsFromWorld([...observedTypes].flatMap((type) => objects.get(type) ?? []));
        const state = JSON.stringify([
            [...guards].map(([address, { keys }]) => [address, keys]),
            observed.map(({ value }) => ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhollyKnown */ .nH)(value) ? (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .Rj)(value) : '')),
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

/***/ 7624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bb: () => (/* binding */ chooseAnswers),
  AT: () => (/* binding */ questionsByGuard),
  Bg: () => (/* binding */ resultOf)
});

// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/model/type.js
var type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/simulate/text-match.js
var text_match = __webpack_require__(743);
// EXTERNAL MODULE: ./lib/simulate/scripts/program.js + 1 modules
var program = __webpack_require__(2306);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var semantic_constants = __webpack_require__(4513);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: ./lib/semantic/resolve.js
var resolve = __webpack_require__(308);
// EXTERNAL MODULE: ./lib/semantic/sources.js
var sources = __webpack_require__(3030);
;// CONCATENATED MODULE: ./lib/simulate/scripts/questions.js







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
    const followed = (0,resolve/* follow */.e6)(node, operand);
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
                const words = constants.flatMap((constant) => (0,semantic_constants/* literalString */.dc)((0,walk/* ungroup */.bz)((0,resolve/* follow */.e6)(node, constant).expression)) ?? []);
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

;// CONCATENATED MODULE: ./lib/simulate/scripts/sense.js
const not = (answer) => (answer === undefined ? undefined : !answer);
function senseOfShellTest(written) {
    const test = written.trim();
    if (test.startsWith('!'))
        return not(senseOfShellTest(test.slice(1)));
    const inBrackets = /^(?:\[\[?|test)\s(.*?)[\s\]]*$/.exec(test)?.[1]?.trim();
    // A command succeeds when it finds its object, unless it is searching an error message.
    if (inBrackets === undefined)
        return /&&|\|\||grep\s+-\w*v|2>&1\s*\|(?!\|)/.test(test) ? undefined : true;
    if (inBrackets.startsWith('!'))
        return not(senseOfShellTest(`[ ${inBrackets.slice(1)} ]`));
    if (/\s(-a|-o|&&|\|\|)\s/.test(inBrackets))
        return undefined;
    if (/^-[defnLrs]\s|^"?\$\?"?\s+(-eq|==?)\s+"?0"?$/.test(inBrackets))
        return true;
    return /^-z\s|^"?\$\?"?\s+(-ne|!=|-gt)\s+"?0"?$/.test(inBrackets) ? false : undefined;
}
function senseOfPythonTest(written) {
    const test = written.trim();
    if (/^not\s/.test(test))
        return not(senseOfPythonTest(test.slice(4)));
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
        .map(({ holdsIfFound, whenTrue }) => (writes(whenTrue, answer) ? holdsIfFound : not(holdsIfFound)));
    return others.every((other) => other === first) ? first : undefined;
}

// EXTERNAL MODULE: ./lib/simulate/scripts/subject.js
var subject = __webpack_require__(5417);
;// CONCATENATED MODULE: ./lib/simulate/scripts/answers.js









const MOST_TRIALS = 64;
const questionsByTree = new WeakMap();
/** By the address of each resource or module call whose guard reads a script. */
function questionsByGuard(tree) {
    const known = questionsByTree.get(tree);
    if (known)
        return known;
    const byGuard = new Map();
    for (const { node, block } of (0,graph/* graphOf */.cQ)(tree)
        .all()
        .flatMap((one) => one.blocks())) {
        const expression = block.mode === 'managed' || block.mode === 'module' ? block.repetition?.attribute.value : undefined;
        const questions = expression ? questionsOf({ node, expression }) : [];
        if (questions.length > 0)
            byGuard.set((0,graph/* addressOf */.ci)({ node, block }), { node, block, questions });
    }
    questionsByTree.set(tree, byGuard);
    return byGuard;
}
function setOnce(answers, { script, key }, answer) {
    const ofScript = answers.get(script) ?? new Map();
    answers.set(script, ofScript.set(key, ofScript.get(key) ?? answer));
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
    return child
        ? (0,semantic_module/* repeatableBlocks */.W0)(child.module)
            .flatMap((block) => child.instances(block) ?? [])
            .flatMap(objectsOf)
        : [instance];
}
/** For the guards that these answers decide. */
function resultsOf(evaluation, answers) {
    const guards = questionsByGuard(evaluation.root.tree);
    const results = new Map();
    for (const [address, { node, block, questions }] of guards) {
        for (const instances of evaluation.scopesAt(node).map((scope) => scope.instances(block))) {
            if (!instances)
                continue;
            const result = results.get(address) ?? { answers, instances: 0, scripts: new Map(), listsAnswer: false };
            results.set(address, result);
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
        for (const question of questions)
            setOnce(chosen, question, oriented(most.scripts.get(question.script), wordOf(most, question), wordOf(least, question)));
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

/***/ 2306:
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
// EXTERNAL MODULE: ./lib/providers/index.js + 65 modules
var providers = __webpack_require__(8285);
// EXTERNAL MODULE: ./lib/simulate/facts.js
var facts = __webpack_require__(1201);
// EXTERNAL MODULE: ./lib/simulate/text-match.js
var text_match = __webpack_require__(743);
;// CONCATENATED MODULE: ./lib/simulate/scripts/effects.js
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
function reachOfShell(code) {
    const commands = commandsIn(code).filter((name) => !TEXT_COMMANDS.has(name));
    if (commands.some((name) => !FILE_COMMANDS.has(name)) || /\bgit (ls-remote|fetch)\b/.test(code))
        return 'anything';
    // `jq` and `grep` are mostly filters, and a script that only judges a name has no other use for them.
    const readsFiles = commands.some((name) => !['jq', 'grep', 'egrep', 'sed', 'awk'].includes(name));
    return readsFiles || FILE_TEST.test(code) || /\bgrep\b[^|\n]*\s"?\$\{?\w+\}?"?\s*(2?>|;|&&|$)/m.test(code)
        ? 'disk'
        : 'input';
}
function reachOfPython(code) {
    const imported = [...code.matchAll(/(?:^|;)\s*(?:from\s+(\w+)|import\s+([\w., ]+))/gm)]
        .flatMap(([, from, names]) => from ?? names?.split(',') ?? [])
        .map((name) => /\w+/.exec(name)?.[0] ?? '')
        .filter((name) => !TEXT_MODULES.has(name));
    if (imported.some((name) => !FILE_MODULES.has(name)) || /\b(system|popen|__import__)\(/.test(code))
        return 'anything';
    return imported.length > 0 || /\bopen\(/.test(code) ? 'disk' : 'input';
}
/** A script that we cannot read may do anything. */
function reachOf(code, language) {
    return language === 'shell' ? reachOfShell(code) : language === 'python' ? reachOfPython(code) : 'anything';
}

;// CONCATENATED MODULE: ./lib/simulate/scripts/program.js







const SHELL = /(^|[/ ])(ba|da|z|k)?sh$/;
const PYTHON = /(^|[/ ])python[\d.]*$/;
const WORD = /[^\s"';|&]+/g;
const SCRIPT_FILE = /\.(sh|bash|py|js|mjs|rb|ps1)$/;
function stringsIn(value) {
    const parts = (0,eval_value/* certainParts */.rF)(value).flatMap(stringsIn);
    return parts.length > 0 ? parts : [(0,symbol/* symbolicText */.SF)(value) ?? []].flat();
}
function fileNamed(script, word) {
    const folder = (0,facts/* filePath */.s$)(script.argument('working_dir')?.value ?? '.') ?? '.';
    const path = external_node_path_.posix.join(folder, (0,facts/* filePath */.s$)(word) ?? '');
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
const programs = new WeakMap();
/** The instances of one block mostly run the same code. */
const lastRead = new WeakMap();
function programOf(script) {
    const known = programs.get(script);
    if (known)
        return known;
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
    const reach = last?.code === code && last.language === language ? last.reach : reachOf(code, language);
    const program = { given, names, code, language, reach };
    lastRead.set(script.block, program);
    programs.set(script, program);
    return program;
}


/***/ }),

/***/ 5417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ scriptsAbout)
/* harmony export */ });
/* unused harmony export scriptsBehind */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7956);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8285);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9154);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1201);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9343);
/* harmony import */ var _model_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(290);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(743);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2306);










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
    const isName = (word) => (0,_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(word, name, isHere) || (isFile && word === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name));
    // A short plain word is too likely to stand in a script by chance, unless in quotes or as the value of an option.
    const isDistinctive = (0,_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .isPlain */ .$i)(name) && (name.length >= 12 || /[^a-z]/i.test(name));
    const inCode = isDistinctive
        ? (0,_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(code, name, isHere)
        : [`"${name}"`, `'${name}'`, `name ${name} `].some((one) => code.includes(one));
    const isComposed = () => composes(program, given.flatMap(({ words }) => words), name);
    return (given.find(({ words }) => words.some(isName)) ?? (inCode || isComposed() ? given[0] : undefined))?.range;
}
function byName(program, object, paths, file) {
    for (const path of paths) {
        const { value, from } = (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path);
        const names = path === file ? [(0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .filePath */ .s$)(value) ?? ''] : ((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .textsOf */ .CB)(value) ?? []).map((text) => text.replace(/^https:\/\//, ''));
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
        .flatMap(([, { value }]) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .certainParts */ .rF)(value).flatMap((part) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .textsOf */ .CB)(part) ?? []));
    for (const { text, range } of program.language ? (0,_model_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .localCommandsOf */ .VP)(object, 'create') : []) {
        const names = [...triggers.filter((name) => (0,_text_match_js__WEBPACK_IMPORTED_MODULE_8__/* .mentions */ .wy)(text, name)), ...(text.match(NAME_IN_COMMAND) ?? [])];
        const [ask] = names.flatMap((name) => (name.length >= SHORTEST_NAME && whereGiven(program, name)) || []);
        if (ask)
            return { asks: [ask], matched: [range] };
    }
    return undefined;
}
/** We cannot run a script. If it can look where one of our objects is, and is told which, we take it to say whether that exists. */
function mentionOf(program, object) {
    const { block } = object;
    const { reach } = program;
    if (reach === 'input')
        return undefined;
    if (block.mode === 'module')
        return reach === 'disk' ? undefined : byName(program, object, namingInputsOf(object));
    const { writesFile } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceType */ .Vm)(block.type);
    if (!writesFile && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(block.type)?.isLocal)
        return byCommands(program, object);
    if (!writesFile && reach === 'disk')
        return undefined;
    const written = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .e)(object);
    const derived = (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .derivedText */ .nZ)(object, 'name') === undefined ? [] : ['name'];
    const named = byName(program, object, [...written, ...derived], writesFile);
    const isOnlyOne = written.every((path) => ONLY_ONE.includes((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .factOf */ .yD)(object, path).value));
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
const scriptsByGuard = new WeakMap();
/** The instances of each script that a guard reads. */
function scriptsBehind(guard) {
    const scripts = scriptsByGuard.get(guard) ??
        (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .cellsBehind */ .S1)(guard).flatMap(({ kind, scope, block }) => kind === 'attribute' && block?.mode === 'data' && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_3__/* .dataSource */ .Ex)(block.type).runsScript
            ? [new Map(scope.instances(block)?.map((script) => [script.key, script]))]
            : []);
    scriptsByGuard.set(guard, scripts);
    return scripts;
}


/***/ }),

/***/ 743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   F: () => (/* binding */ COMPARISONS),
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   bz: () => (/* binding */ any),
/* harmony export */   dd: () => (/* binding */ hasPrefix),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   q0: () => (/* binding */ liesUnder),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _eval_functions_libraries_cjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9821);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);


const SYMBOL = new RegExp(`${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}`, 'g');
const FIRST_STAND_IN = 0xe100;
function all(answers) {
    return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}
function any(answers) {
    return answers.includes(true) ? true : answers.includes(undefined) ? undefined : false;
}
function isPlain(text) {
    return !text.includes(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES);
}
function head(text) {
    return isPlain(text) ? text : text.slice(0, text.indexOf(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES));
}
function tail(text) {
    return text.slice(text.lastIndexOf(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow) + 1);
}
/** Whether nothing tells them apart before one has a symbol that the other does not share. */
function startAlike(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow)
            shared = at + 1;
    const [left, right] = [head(a.slice(shared)), head(b.slice(shared))];
    return left.startsWith(right) || right.startsWith(left);
}
/** A text's symbols, and the text with one character in place of each. */
function outlineOf(text) {
    return { symbols: text.match(SYMBOL)?.join('') ?? '', text: text.replace(SYMBOL, _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES) };
}
function isEqual(text, other) {
    if (text === other || (isPlain(text) && isPlain(other)))
        return text === other;
    if (text.length !== other.length && outlineOf(text).symbols === outlineOf(other).symbols)
        return false;
    const endAlike = tail(text).endsWith(tail(other)) || tail(other).endsWith(tail(text));
    return startAlike(text, other) && endAlike ? undefined : false;
}
function hasPrefix(text, prefix) {
    if (text.startsWith(prefix))
        return true;
    return (isPlain(text) && isPlain(prefix)) || !startAlike(text, prefix) ? false : undefined;
}
function contains(text, part) {
    return text.includes(part) || (isPlain(text) && isPlain(part) ? false : undefined);
}
/** Each symbol becomes one character of its own, so that a symbol in the pattern matches itself in the text. */
function withStandIns(...texts) {
    const symbols = [...new Set(texts.join().match(SYMBOL))];
    const standIn = (symbol) => String.fromCharCode(FIRST_STAND_IN + symbols.indexOf(symbol));
    return texts.map((text) => text.replace(SYMBOL, standIn));
}
function matchesRegex(text, pattern) {
    const [subject = '', source = ''] = withStandIns(text, pattern);
    try {
        if ((0,_eval_functions_libraries_cjs__WEBPACK_IMPORTED_MODULE_0__/* .re2 */ .wI)().RE2JS.compile(source).matcher(subject).find())
            return true;
    }
    catch {
        return undefined;
    }
    return isPlain(text) && isPlain(pattern) ? false : undefined;
}
function matchesWildcard(text, pattern) {
    if (!/[*?]/.test(pattern.replace(SYMBOL, '')))
        return isEqual(text, pattern);
    const translate = (piece) => piece.length > 1 ? piece : piece === '*' ? '.*' : piece === '?' ? '.' : `\\${piece}`;
    const source = pattern.replace(new RegExp(`${SYMBOL.source}|[*?.+^$|\\\\()[\\]{}]`, 'g'), translate);
    return matchesRegex(text, `(?s)^${source}$`);
}
const COMPARISONS = {
    equals: isEqual,
    prefix: hasPrefix,
    contains,
    regex: matchesRegex,
    wildcard: matchesWildcard,
};
/** Whether a name stands in a text as a whole, and not as part of a longer one. `accepts` is given the text before it. */
function mentions(text, name, accepts = () => true) {
    for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
        const isWhole = !/[\w.-]/.test(text.charAt(at - 1) + text.charAt(at + name.length));
        if (isWhole && accepts(text.slice(Math.max(0, at - 100), at)))
            return true;
    }
    return false;
}
/** Whether `text` names something in the folder `parent`, directly or, if `recursive`, at any depth. */
function liesUnder(text, parent, recursive) {
    const folder = parent.endsWith('/') ? parent : `${parent}/`;
    const path = folder === '/' && !text.includes('/') ? `/${text}` : text;
    const below = hasPrefix(path, folder);
    return below && !recursive ? !path.slice(folder.length).replace(SYMBOL, '').includes('/') : below;
}


/***/ })

};
