export const id = 477;
export const ids = [477];
export const modules = {

/***/ 71:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ unconfirmed),
/* harmony export */   Q3: () => (/* binding */ doubted),
/* harmony export */   ce: () => (/* binding */ doubtAbout),
/* harmony export */   m$: () => (/* binding */ doubtfulDefaults),
/* harmony export */   qF: () => (/* binding */ confirmed)
/* harmony export */ });
/* harmony import */ var _eval_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2820);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6998);


function unassignedVariables({ root, rootScope }) {
    const assigned = new Set(root.assignments.map(({ name }) => name));
    return [...rootScope.module.variables].filter(([name]) => !assigned.has(name));
}
function defaultsIn(evaluation) {
    const defaulted = unassignedVariables(evaluation).filter(([, { attributes }]) => attributes.has('default'));
    return defaulted.reduce((bits, [name]) => bits | evaluation.bitOf(name), 0n);
}
function lackingValues(evaluation) {
    return unassignedVariables(evaluation).flatMap(([, variable]) => variable.attributes.has('default') ? [] : variable);
}
/** The variables left at their defaults in a root whose real values evidently come from somewhere that we cannot see. */
function doubtfulDefaults(evaluation) {
    return evaluation.root.hasUnusedVarFiles || lackingValues(evaluation).length > 0 ? defaultsIn(evaluation) : 0n;
}
/** The same, where the base has borne the defaults out. A pipeline that gives a secret, or adds to files, leaves them be. */
function doubtfulDefaultsOfApplied(evaluation) {
    const { assignments, hasUnusedVarFiles, deployment } = evaluation.root;
    const hasFiles = assignments.some(({ value }) => typeof value !== 'string');
    const lacksSettings = !hasFiles && lackingValues(evaluation).some((variable) => !(0,_eval_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredMarks */ .FL)(variable));
    const isCalled = deployment.standing === 'library' && deployment.origin.file !== undefined;
    return hasUnusedVarFiles || lacksSettings || isCalled ? defaultsIn(evaluation) : 0n;
}
/** An environment that was found through files which other roots use too, and that lacks what all its siblings have. */
function hasOnlySharedValues({ deployment, siblings }) {
    const { root, varFiles } = deployment;
    const isShared = root !== '.' && varFiles.every((path) => !path.startsWith(`${root}/`));
    const others = isShared && (0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_1__/* .isFound */ .ZN)(deployment) ? (siblings?.() ?? []).filter((one) => (0,_model_deployment_js__WEBPACK_IMPORTED_MODULE_1__/* .isFound */ .ZN)(one.deployment)) : [];
    return others.length > 1 && others.every((other) => other.deployment.varFiles.length > varFiles.length);
}
/** The base works: what plans there and fails after the change is an error. Undefined for such a one. */
function doubtAbout(error, { planning, emptyState, oldErrors }) {
    const { evaluation } = planning;
    const { deployment, hasState } = evaluation.root;
    if (emptyState && !hasState && !deployment.named && deployment.environment === undefined)
        return { note: 'nothing shows that this directory is applied as it stands' };
    const old = oldErrors.find(({ isInText }) => isInText ?? !error.isInText);
    if (old?.place)
        return { note: `with these values the base fails too, at ${old.place.file}:${old.place.line}: ${old.summary}` };
    if (error.isInText)
        return undefined;
    if (deployment.origin.guessed)
        return {};
    if (emptyState && deployment.standing === 'library')
        return { witness: "the variables' defaults" };
    if (emptyState && hasOnlySharedValues(evaluation.root))
        return { note: 'the other environments have a file more, so this root may not be deployed here' };
    if (error.isUnproven)
        return { note: 'this holds if the object is replaced, which no plan has confirmed' };
    const doubtful = emptyState ? doubtfulDefaults(evaluation) : doubtfulDefaultsOfApplied(evaluation);
    return (error.inputs ?? 0n) & doubtful ? { witness: "the variables' defaults" } : undefined;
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
function confirmed(finding, evidence) {
    return { ...finding, severity: 'error', evidence, witness: undefined };
}
function doubted(finding, { witness, note }) {
    return { ...finding, severity: 'warning', witness, notes: [...finding.notes, ...(note ? [note] : [])] };
}


/***/ }),

/***/ 6395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ importsIn)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);
/* harmony import */ var _semantic_addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5844);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9983);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8085);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5710);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2820);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5838);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2351);









/** With `address`, only those of that resource. */
function importsIn(scope, address) {
    const blocks = address === undefined ? scope.module.imports : (0,_semantic_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .importsTo */ .Ql)(scope.module, address);
    return blocks.flatMap((block) => instancesOf(block, scope));
}
function instancesOf(block, scope) {
    const { to, keys, attributes } = block;
    if (!to)
        return [];
    const address = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .printBlockAddress */ .b_)(to);
    const cellOf = (expression, each, attribute) => {
        const outer = { context: new _resolver_js__WEBPACK_IMPORTED_MODULE_5__/* .Resolver */ .x(scope, undefined) };
        const origin = { kind: 'expression', scope, address, range: expression };
        const inner = each === undefined ? outer : (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .bind */ .o)(outer, 'each', each);
        const { recorder } = scope.evaluation;
        const valueOf = () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._)(expression, inner);
        return recorder.compute(origin, attribute ? () => recorder.guard(attribute, valueOf) : valueOf);
    };
    const instanceFor = (each) => {
        const target = to.map((step, at) => {
            const key = keys[at] && cellOf(keys[at], each).value;
            return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(step, key === undefined || typeof key === 'string' || typeof key === 'number' ? key : _model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu);
        });
        const written = attributes.get('id');
        const cell = written && cellOf(written.value, each, written);
        const id = cell?.value;
        const instance = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(target) ? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .printAddress */ .SY)(target) : undefined;
        return {
            block,
            to: target,
            address,
            instance,
            id,
            cell,
            isSecret: cell && (0,_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .isSensitive */ .tV)(cell),
            isUnknown: id !== undefined && (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(id),
        };
    };
    const forEach = attributes.get('for_each')?.value;
    if (!forEach)
        return [instanceFor()];
    const members = cellOf(forEach).value;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isSequence */ .wZ)(members) && !((0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .pi)(members) && !members.open)) {
        return [{ block, to, address, instance: undefined, id: undefined, isUnknown: (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(members) }];
    }
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsOf */ .ZE)(members).map(([key, value]) => instanceFor((0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(new Map(Object.entries({ key, value })))));
}


/***/ }),

/***/ 3413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ exactInstanceAt),
/* harmony export */   RI: () => (/* binding */ decidedInstances),
/* harmony export */   Vz: () => (/* binding */ instanceAt),
/* harmony export */   dR: () => (/* binding */ chainOf)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3313);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1850);


/**
 * The instance at an address, or a stand-in where the source does not have that key. For an address in a module that
 * was not read, the call of that module.
 */
function instanceAt({ rootScope }, steps) {
    let scope = rootScope;
    let instance;
    for (const step of steps) {
        if (!scope)
            break;
        const block = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_1__/* .blockAt */ .Vb)(scope.module, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .printBlockName */ .Ac)(step));
        if (!block)
            return undefined;
        instance = (step.key === _model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_KEY */ .Vu ? undefined : scope.instance(block, step.key)) ?? scope.standIn(block);
        scope = instance.child;
    }
    return instance;
}
/** Undefined unless the configuration has that very instance. */
function exactInstanceAt(evaluation, address) {
    const instance = instanceAt(evaluation, address);
    const found = instance?.parsedAddress;
    return address.every((step, at) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameStep */ .lO)(step, found?.[at])) ? instance : undefined;
}
/** The instances that a block certainly has, in all the instances of its module. */
function decidedInstances(evaluation, { node, block }) {
    return evaluation.scopesAt(node).flatMap((scope) => scope.instances(block) ?? []);
}
/** The module calls that lead to an instance, from the root's down, and then the instance. */
function chainOf(instance) {
    return [...(instance.scope.caller ? chainOf(instance.scope.caller) : []), instance];
}


/***/ }),

/***/ 8738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T6: () => (/* binding */ newAtEveryRead),
/* harmony export */   nb: () => (/* binding */ nameOfLookup),
/* harmony export */   ut: () => (/* binding */ answerOf)
/* harmony export */ });
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5961);
/* harmony import */ var _eval_functions_hashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8110);
/* harmony import */ var _eval_functions_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8281);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9969);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2351);
/* harmony import */ var _flow_output_reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5059);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9795);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5617);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8450);
/* harmony import */ var _provider_settings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4276);
// A forecast has no cloud to ask, so it takes a data source to answer the same question as it did before.












const names = new WeakMap();
/** It is named by what it asks and where, and not by its address. */
function nameOfLookup(lookup, { type }) {
    return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_11__/* .cached */ .PO)(names, lookup, () => {
        const settings = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_8__/* .dataSource */ .Ex)(type).isComputedLocally ? [] : [...(0,_provider_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .providerSettingsOf */ .Gk)(lookup)];
        const place = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(new Map(settings.filter(([name]) => (0,_provider_settings_js__WEBPACK_IMPORTED_MODULE_10__/* .decidesPlace */ .l)(type, name))));
        return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)(`data.${type}`, [questionOf(lookup, type), place])();
    });
}
/** Its arguments, with what the files that they name hold. */
function questionOf(lookup, type) {
    const { readsPaths = [], writesPath } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_8__/* .dataSource */ .Ex)(type);
    const { files } = lookup.scope.evaluation.root;
    const entries = lookup
        .arguments()
        .filter(([name]) => name !== writesPath)
        .map(([name, { value }]) => {
        const content = readsPaths.includes(name) && typeof value === 'string' ? contentAt(files, value) : undefined;
        return [name, content ?? value];
    });
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(new Map(entries));
}
function contentAt(files, path) {
    const bytes = files.kind(path) === 'file' ? files.read(path) : undefined;
    if (bytes)
        return _eval_functions_hashes_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGESTS */ .E.sha256(bytes);
    const below = files.kind(path) === 'directory' ? files.list(path) : undefined;
    return below && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)(below.map((name) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)([name, contentAt(files, `${path}/${name}`) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq])));
}
/** Undefined where no deployment of the repository is known to write the state. */
function linkedOutputs(lookup) {
    const outputs = lookup.scope.evaluation.root.links?.outputs.get(lookup.address);
    const defaults = (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .configured */ .tw)(lookup, 'defaults');
    if (outputs === undefined || !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(outputs) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(defaults))
        return outputs;
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(defaults)
        ? { ...(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(new Map([...defaults.entries, ...outputs.entries])), open: defaults.open }
        : { ...outputs, open: true };
}
/** Undefined where the answer is only opaque. */
function answerOf(lookup, attribute) {
    const { block, scope } = lookup;
    if (block.mode !== 'data')
        return undefined;
    if ((0,_flow_output_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .outputHolders */ .$w)(block).includes(attribute))
        return linkedOutputs(lookup);
    const { changesAtEveryRead, renders, opener } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_8__/* .dataSource */ .Ex)(block.type);
    const file = attribute === 'content' ? (0,_files_js__WEBPACK_IMPORTED_MODULE_9__/* .fileOf */ .W7)(lookup) : undefined;
    const text = file instanceof Uint8Array ? (0,_eval_functions_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeUtf8 */ ._6)(file) : undefined;
    if (text !== undefined)
        return text.normalize();
    const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_3__/* .schemaOf */ .pP)(scope, block);
    const type = schema ? (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_3__/* .memberType */ .tD)(schema, attribute) : _model_type_js__WEBPACK_IMPORTED_MODULE_7__/* .DYNAMIC */ .u5;
    if (changesAtEveryRead?.includes(attribute))
        return newAtEveryRead(lookup, attribute, type);
    if (!renders?.includes(attribute))
        return undefined;
    const madeBy = {
        operation: `data.${block.type}.${attribute}`,
        operands: [questionOf(lookup, block.type)],
        isOneToOne: true,
    };
    return { ...(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(type, (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)(madeBy.operation, madeBy.operands), { notNull: true, prefix: opener }), madeBy };
}
/** Like `timestamp()`, it is never the value that the last apply had. */
function newAtEveryRead({ address, configAddress, block }, attribute, type) {
    const origin = {
        kind: 'volatile',
        name: `${configAddress}.${attribute}`,
        address: configAddress,
        range: block.block.header,
    };
    return (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(type, origin, (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .named */ .KT)(`${address}.${attribute}`), { notNull: true });
}


/***/ }),

/***/ 7160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ removalOf),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3413);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3313);
/* harmony import */ var _providers_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8917);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4176);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9091);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3712);







function outcomeOf(planning) {
    const outcome = { changes: [], unnamed: [], undecided: new Set() };
    const add = (address, change, isWhole) => {
        const isNamed = (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isDecided */ .d$)(address) && address.at(-1)?.mode !== 'module';
        if (change)
            (isNamed ? outcome.changes : outcome.unnamed).push(change);
        if (!isWhole || (change && !isNamed))
            outcome.undecided.add((0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .printBlockAddress */ .b_)(address));
    };
    const continued = new Set();
    for (const instance of (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .instancesIn */ ._A)(planning.evaluation, planning.reach)) {
        const decision = planning.decisionOf(instance);
        continued.add(decision.prior);
        // To forget an object and create another is no action that we list.
        const isListed = decision.action === 'replace' ? (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .allowsDestroy */ .Pu)(instance) === true : decision.action !== undefined;
        add(instance.parsedAddress, changeOf(instance, isListed ? decision : { ...decision, action: undefined }), isListed);
    }
    for (const object of planning.stored.all.filter((one) => !continued.has(one))) {
        const change = lossOf(object, planning);
        add(object.address, change, change !== undefined);
    }
    return outcome;
}
/** Undefined where there is nothing to list. The import of a cloud's object is, even where its action is undecided. */
function changeOf(after, decision) {
    const { action = 'no-op', prior, importedBy } = decision;
    const change = changeAt(after.parsedAddress, action, prior?.instance, after);
    if (action === 'no-op' && !change.previousAddress && !importedBy)
        return undefined;
    if (!decision.action && (!importedBy || (0,_providers_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .providerOf */ .lc)(change.type)?.isLocal))
        return undefined;
    const causes = action === 'no-op' ? [] : (0,_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .causesOf */ .cZ)(decision);
    const because = [...new Set(causes.map(({ path }) => path.join('.')))].sort();
    const importId = importedBy && ((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(importedBy.id) ?? '');
    return { ...change, causes, because: because.length > 0 ? because : undefined, importId };
}
function lossOf({ address, instance, isDoubtful }, { evaluation, options }) {
    if (isDoubtful || (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isDeclared */ .vo)(evaluation.rootScope, address) !== false)
        return undefined;
    const removal = removalOf(evaluation.rootScope.node, address);
    // Without `lifecycle`, OpenTofu forgets the object and Terraform destroys it.
    const destroys = removal
        ? (removal.destroy ?? (options.product && options.product === 'terraform'))
        : (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .allowsDestroy */ .Pu)((0,_eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__/* .instanceAt */ .Vz)(evaluation, address) ?? instance);
    if (destroys === undefined)
        return undefined;
    return { ...changeAt(address, destroys ? 'delete' : 'forget', instance, undefined), removal };
}
function changeAt(parsedAddress, action, before, after) {
    const address = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .printAddress */ .SY)(parsedAddress);
    const was = before && (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .printAddress */ .SY)(before.parsedAddress);
    const previousAddress = was === address ? undefined : was;
    const type = (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceTypeOf */ .kb)(parsedAddress) ?? 'module';
    return { address, parsedAddress, type, action, previousAddress, before, after, causes: [] };
}
function removalOf(root, address) {
    const calls = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksAlong */ .w$)(root, address).map(({ node, block }) => block.mode === 'module' && node.child(block.name));
    return [root, ...calls]
        .flatMap((node, depth) => node ? node.module.removals.filter(({ from }) => from && (0,_model_address_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(from, address.slice(depth))) : [])
        .at(0);
}


/***/ }),

/***/ 6657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ typeOfPart),
/* harmony export */   OX: () => (/* binding */ withoutCopies),
/* harmony export */   _5: () => (/* binding */ isUnchanged)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _eval_certainty_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5503);
/* harmony import */ var _model_truth_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8759);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5721);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1497);
/* harmony import */ var _draws_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9994);








/** Each member of a set is compared with each of the other's, so beyond this only their fingerprints are. */
const MOST_PAIRS = 2_500;
/**
 * Whether a plan finds an argument as the state has it. Undefined where that depends on an opaque value. `type` is the
 * argument's, to which tofu converts both; it is undefined without a schema.
 */
function isUnchanged(before, after, type) {
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnknown */ .Ny)(after) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnknown */ .Ny)(before))
        return false;
    const answer = isSameContent(before, after, type);
    // An argument that takes any type keeps the type in state too: a tuple is not the list of the same members.
    const isExact = answer && type?.kind === 'dynamic' && !(0,_eval_certainty_js__WEBPACK_IMPORTED_MODULE_3__/* .hasUncertainType */ .UQ)(before) && !(0,_eval_certainty_js__WEBPACK_IMPORTED_MODULE_3__/* .hasUncertainType */ .UQ)(after);
    return isExact ? (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .sameType */ .n6)((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(before), (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(after)) : answer;
}
function isSameContent(before, after, type) {
    // The fingerprint of a file's content costs far more than comparing it.
    const isComparedAsIs = typeof before === 'string' || ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(before) && !before.open);
    if (before === after || (!isComparedAsIs && (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(before) === (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(after)))
        return true;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(before))
        return isSameAsOpaque(before, after, type);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(after))
        return isSameAsOpaque(after, before, type);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(before) && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(after))
        return haveSameItems(before, after, type);
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(before) && (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(after)) {
        const names = new Set([...before.entries.keys(), ...after.entries.keys()]);
        const answer = (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .all */ .Q7)([...names].map((name) => haveSameEntry(before.entries, after.entries, name, type)));
        return before.open || after.open ? answer && undefined : answer;
    }
    const isText = typeof before !== 'object' && typeof after !== 'object' && type?.kind !== 'dynamic';
    return isText && String(before) === String(after);
}
function haveSameEntry(before, after, name, type) {
    if (type?.kind === 'dynamic' && before.has(name) !== after.has(name))
        return false;
    return isSameContent(before.get(name) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq, after.get(name) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq, typeOfPart(type, name));
}
function typeOfPart(type, step) {
    return type?.kind === 'object' ? type.attributes.get(step) : elementOf(type);
}
function elementOf(type) {
    return type?.kind === 'dynamic' ? type : type && 'element' in type ? type.element : undefined;
}
function haveSameItems(before, after, type) {
    const element = elementOf(type);
    const isSet = type?.kind === 'set' || (before.kind === 'set' && after.kind === 'set');
    if (isSet)
        return haveSameMembers(before.items, after.items, element);
    const inOrder = before.items.length === after.items.length &&
        (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .all */ .Q7)(before.items.map((item, at) => isSameContent(item, after.items[at] ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq, element)));
    // Without a schema it may be a set, and we do not know the order of a set with opaque members.
    const mayBeReordered = !type || [before, after].some(({ kind, items }) => kind === 'set' && items.some(_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp));
    return inOrder || !mayBeReordered ? inOrder : haveSameMembers(before.items, after.items, element) && undefined;
}
/** The items that `others` has no copy of. */
function withoutCopies(items, others) {
    const copies = new Set(others.map(_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj));
    return items.filter((item) => !copies.has((0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(item)));
}
function haveSameMembers(before, after, element) {
    const areAmong = (items, others) => {
        const open = withoutCopies(items, others);
        if (open.length * others.length > MOST_PAIRS)
            return [...open, ...others].some((one) => typeof one === 'object') ? undefined : false;
        return (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .all */ .Q7)(open.map((item) => (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .any */ .bz)(others.map((other) => isSameContent(item, other, element)))));
    };
    return (0,_model_truth_js__WEBPACK_IMPORTED_MODULE_7__/* .all */ .Q7)([areAmong(before, after), areAmong(after, before)]);
}
function isSameAsOpaque(value, other, type) {
    if (areToldApartByOrigin(value, other))
        return false;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNull */ .kZ)(other))
        return value.notNull ? false : undefined;
    const differsAt = ([name, part]) => {
        const counterpart = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesIn */ .s9)(other).get(name) ?? ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(other) && !other.open ? _eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq : undefined);
        return counterpart !== undefined && isSameContent(part, counterpart, elementOf(type)) === false;
    };
    if ([...(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesIn */ .s9)(value)].some(differsAt))
        return false;
    if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(other) || (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(other))
        return value.type.kind === 'string' ? false : undefined;
    const [text, otherText] = [(0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(value), (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(other)];
    return text === undefined || otherText === undefined ? undefined : (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_5__/* .isEqual */ .n4)(text, otherText);
}
/** They identify two objects, or an operation that loses nothing made them from different operands. */
function areToldApartByOrigin(value, other) {
    if ((0,_draws_js__WEBPACK_IMPORTED_MODULE_6__/* .differsByDraw */ .HR)(value, other))
        return true;
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(other))
        return false;
    if ((0,_draws_js__WEBPACK_IMPORTED_MODULE_6__/* .differsByDraw */ .HR)(other, value) || (value.identifies && value.identifies === other.identifies))
        return true;
    const [own, others] = [value.madeBy, other.madeBy];
    if (!own || own.operation !== others?.operation || own.operands.length !== others.operands.length)
        return false;
    // A data source converts its arguments to types that we do not know here.
    const type = own.isOneToOne ? undefined : _model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .DYNAMIC */ .u5;
    const answers = own.operands.map((operand, at) => isSameContent(operand, others.operands[at] ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .NULL */ .Cq, type));
    if (own.isOneToOne ?? (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(own.operation).isOneToOne)
        return answers.includes(false);
    const [text, otherText] = [own, others].map(({ operands: [first] }) => (0,_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .symbolicText */ .SF)(first)?.toLowerCase().replace(/\s/g, ''));
    if ((0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(own.operation).tidies && text && otherText)
        return (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_5__/* .isEqual */ .n4)(text, otherText) === false;
    // Two parts of a template that both differ could make up for each other.
    return own.operation === 'template' && answers.filter((same) => same !== true).join() === 'false';
}


/***/ }),

/***/ 9091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ UNDECIDED),
/* harmony export */   I8: () => (/* binding */ keepsObject),
/* harmony export */   cY: () => (/* binding */ actionFor),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   lY: () => (/* binding */ CREATE)
/* harmony export */ });
const CREATE = { action: 'create', differences: [] };
const UNDECIDED = { action: undefined, differences: [] };
function actionFor(differences) {
    if (differences.length === 0)
        return 'no-op';
    if (differences.some(({ isCertain, forces }) => isCertain && forces))
        return 'replace';
    if (!differences.some(({ isCertain }) => isCertain))
        return undefined;
    return differences.every(({ forces }) => forces === false) ? 'update' : 'change';
}
/** Whether the object in the state certainly stays, changed or not. */
function keepsObject({ action, differences }) {
    return action === 'no-op' || (differences.length > 0 && differences.every(({ forces }) => forces === false));
}
/** The differences that make the action what it is. */
function causesOf({ action, differences }) {
    return differences.filter(({ isCertain, forces }) => isCertain && (action !== 'replace' || forces));
}


/***/ }),

/***/ 9994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ differsByDraw),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   gY: () => (/* binding */ tagFor)
/* harmony export */ });
/* harmony import */ var _eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9110);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1497);
// What the utility providers draw or compute when they apply. We never have such a value, but we know its form. That
// stands in its symbol, since templates, conversions, `try` and other roots all pass symbols on.




const [FORM, RANDOM] = ['\uE003', '\uE004'];
const ATOM = new RegExp(`(${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow})`);
const NOTHING = '[^\\s\\S]';
/** Starts the name of a symbol. `form` is a regular expression for the texts that somebody may have copied from it. */
function tagFor(form, isRandom) {
    return FORM + (isRandom === 'hidden' ? NOTHING : form) + FORM + (isRandom ? RANDOM : '');
}
function tagOf(symbol) {
    return new RegExp(`${FORM}.*${FORM}${RANDOM}?`, 's').exec(symbol)?.[0] ?? '';
}
function atomsOf(value) {
    return value
        .symbol()
        .split(ATOM)
        .filter((part) => !(0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlain */ .$i)(part));
}
/** Whether another draw of a value that nobody writes into code would make it another value. */
function holdsHiddenDraw(value) {
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(value))
        return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .certainParts */ .rF)(value).some(holdsHiddenDraw);
    const { operation = '', operands = [] } = value.madeBy ?? {};
    const losesNothing = operation === 'template' || (0,_eval_functions_index_js__WEBPACK_IMPORTED_MODULE_0__/* .traitsOf */ .JC)(operation).isOneToOne === true;
    return value.symbol().includes(FORM + NOTHING) || (losesNothing && operands.some(holdsHiddenDraw));
}
function mayBeWrittenAs(value, text) {
    const forms = value
        .symbol()
        .split(ATOM)
        .map((part) => ((0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlain */ .$i)(part) ? part.replace(/[!-/:-@[-^`{-~]/g, '\\$&') : `(?:${part.split(FORM)[1] ?? '.*'})`));
    return _objects_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPARISONS */ .F.regex(text, `(?s)^${forms.join('')}$`) !== false;
}
/** For two values with different symbols. */
function differsByDraw(value, other) {
    const hasForm = value.symbol().includes(FORM);
    if (typeof other !== 'object')
        return holdsHiddenDraw(value) || (hasForm && !mayBeWrittenAs(value, String(other)));
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpaque */ .qp)(other))
        return hasForm;
    const areRandom = [value, other].flatMap(atomsOf).every((atom) => atom.includes(RANDOM));
    return areRandom || (other.identifies !== undefined && holdsHiddenDraw(value));
}


/***/ }),

/***/ 4704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   Oy: () => (/* binding */ hasSameFiles),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   yx: () => (/* binding */ editsBetween)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9795);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2586);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6571);
// Which declarations differ between two revisions of a module, by their text.






/** The same for two bodies that differ only in what lies between their arguments, such as comments. */
function outlineOf({ attributes, blocks }) {
    const own = [...attributes.values()].map((attribute) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(attribute)).sort();
    return JSON.stringify([own, blocks.map((block) => [block.type, block.labels, outlineOf(block)])]);
}
function textsOf(declarations) {
    return declarations.map(({ block, attributes }) => (block ? outlineOf(block) : attributes.map(_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6))).join();
}
function hasSameFiles(before, after) {
    return (before.files.length === after.files.length && before.files.every(({ text }, at) => text === after.files[at]?.text));
}
const comparedWith = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePer */ .Pu)(() => new WeakMap());
/** Many deployments share a module, so each pair is compared once. */
function editsBetween(before, after) {
    return (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(comparedWith(after), before, () => {
        if (hasSameFiles(before, after))
            return [];
        // Providers share an address with their aliases, and imports with their target.
        const keyOf = ({ kind, address }) => `${kind} ${address}`;
        const [old, now] = [(0,_model_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)((0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsIn */ .R)(before), keyOf), (0,_model_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)((0,_semantic_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsIn */ .R)(after), keyOf)];
        return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
            const [was = [], is = []] = [old.get(key), now.get(key)];
            if (textsOf(was) === textsOf(is))
                return [];
            return (is.length > 0 ? is : [undefined]).map((one) => ({ before: was[0], after: one }));
        });
    });
}
/** The argument that an attribute is, or lies in. */
function argumentOf({ repeatable }, attribute) {
    if (!repeatable || attribute === repeatable.repetition?.attribute)
        return 'all';
    const nested = repeatable.arguments.blocks.find((block) => (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .allAttributes */ .dQ)(block).includes(attribute));
    return [nested ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedType */ .Yo)(nested) : attribute.name];
}


/***/ }),

/***/ 8450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   b2: () => (/* binding */ isMissing)
/* harmony export */ });
/* harmony import */ var _eval_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5961);
/* harmony import */ var _eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7178);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9795);
/* harmony import */ var _providers_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8370);
/* harmony import */ var _semantic_constants_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4513);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1850);







/** Pipelines make keys and archives in too many ways for a search to find. */
const ALWAYS_SUPPLIED = /\.(?:pem|pub|key|crt|p12|pfx|zip|jar|gz|tgz)$/;
/** An earlier step may supply what the checkout lacks, unless the applied configuration had it, or nothing could. */
function isMissing(path, { files, tree }, applied) {
    if (files.kind(path) !== 'missing' || mayBeWritten(path, tree))
        return false;
    const hadIt = applied && ['file', 'directory'].includes(applied.files.kind(path)) && !applied.files.isPrivate(path);
    return hadIt === true || !(ALWAYS_SUPPLIED.test(path) || runsCommands(tree) || files.mayBeSupplied(path));
}
const runsCommands = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((tree) => (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .modulesOf */ .XG)(tree)
    .flatMap(({ resources }) => [...resources.values()])
    .some((block) => (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_5__/* .hasProvisioner */ .Fu)(block) || (0,_providers_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .dataSource */ .Ex)(block.type).runsScript));
function mayBeWritten(path, tree) {
    return writersOf(tree).some((mayWrite) => mayWrite(path));
}
/** For each block that writes files, whether a path has all that it spells out of theirs. A command may write any. */
const writersOf = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .oncePer */ .Pu)((tree) => (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .modulesOf */ .XG)(tree).flatMap(({ resources, locals }) => [...resources.values()].filter(_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_1__/* .mayWriteFile */ .Zt).map((block) => {
    const name = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_5__/* .hasProvisioner */ .Fu)(block) ? undefined : block.arguments.attributes.get((0,_providers_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .fileArgumentOf */ .lK)(block.type) ?? '');
    const texts = name ? (0,_semantic_constants_js__WEBPACK_IMPORTED_MODULE_6__/* .stringParts */ .CJ)(name.value, locals).filter((part) => typeof part === 'string') : [];
    const pieces = texts.flatMap((text) => text.split('/')).filter((piece) => !/^\.*$/.test(piece));
    return (path) => pieces.every((piece) => path.includes(piece));
})));
function filesOf(root, applied) {
    const checkout = (0,_eval_checkout_files_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutFiles */ .ET)(root.files);
    const lacks = (path) => typeof path === 'string' && isMissing(path, root, applied);
    return {
        ...checkout,
        exists: (path, at) => (lacks(path) ? false : checkout.exists(path, at)),
        read: (path, at) => (lacks(path) ? 'missing' : checkout.read(path, at)),
    };
}
/** What the checkout has at the path of a data source that reads one file, unless an apply may write there. */
function fileOf(lookup) {
    const { block, scope } = lookup;
    const name = block.mode === 'data' ? (0,_providers_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .fileArgumentOf */ .lK)(block.type) : undefined;
    const { files, root } = scope.evaluation;
    const path = name && (0,_eval_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .configured */ .tw)(lookup, name);
    return path && typeof path === 'string' && !mayBeWritten(path, root.tree)
        ? files.read(path, block.block.header)
        : undefined;
}


/***/ }),

/***/ 987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ic: () => (/* binding */ applied),
  Bb: () => (/* binding */ apply),
  et: () => (/* binding */ plan)
});

// UNUSED EXPORTS: Forecast

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 4 modules
var eval_evaluation = __webpack_require__(620);
// EXTERNAL MODULE: ./lib/eval/instance-at.js
var instance_at = __webpack_require__(3413);
// EXTERNAL MODULE: ./lib/model/cache.js
var cache = __webpack_require__(9795);
// EXTERNAL MODULE: ./lib/forecast/changes.js
var changes = __webpack_require__(7160);
// EXTERNAL MODULE: ./lib/forecast/decision.js
var forecast_decision = __webpack_require__(9091);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/forecast/moves.js
var moves = __webpack_require__(2391);
// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
// EXTERNAL MODULE: ./lib/eval/functions/index.js + 16 modules
var functions = __webpack_require__(9110);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var eval_symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/flow/output-reads.js
var output_reads = __webpack_require__(5059);
// EXTERNAL MODULE: ./lib/flow/resolve.js
var resolve = __webpack_require__(6048);
// EXTERNAL MODULE: ./lib/flow/uses.js
var uses = __webpack_require__(878);
// EXTERNAL MODULE: ./lib/flow/waits.js
var waits = __webpack_require__(1458);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/semantic/declarations.js
var declarations = __webpack_require__(6571);
// EXTERNAL MODULE: ./lib/semantic/graph.js
var graph = __webpack_require__(4176);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
// EXTERNAL MODULE: ./lib/semantic/references.js
var references = __webpack_require__(7068);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/eval/limits.js
var limits = __webpack_require__(3908);
// EXTERNAL MODULE: ./lib/objects/text-match.js
var text_match = __webpack_require__(1497);
// EXTERNAL MODULE: ./lib/forecast/edits.js
var edits = __webpack_require__(4704);
// EXTERNAL MODULE: ./lib/forecast/state.js
var forecast_state = __webpack_require__(3712);
;// CONCATENATED MODULE: ./lib/forecast/changed-files.js
// Whether a change to data files can matter to a deployment. By its text, `file("${dir}/${name}")` may read any of them.










const FILE_FUNCTIONS = (0,functions/* functionsWith */.aL)(({ readsFiles }) => readsFiles);
const fileCallsIn = (0,cache/* oncePer */.Pu)((module) => FILE_FUNCTIONS.flatMap((name) => (0,declarations/* callsIn */.T)(module).get(name) ?? []));
const readsFiles = (0,cache/* oncePer */.Pu)((tree) => (0,graph/* modulesOf */.XG)(tree).some((module) => fileCallsIn(module).length > 0));
/** Whether a function of the applied configuration asks about a file or a directory that is otherwise `now`. */
function asksAboutChangedFile(applied, now) {
    const scopes = [applied.rootScope];
    for (const scope of scopes) {
        if (scopes.length > limits/* LIMITS */.b.moduleInstances)
            return true;
        for (const site of fileCallsIn(scope.module))
            evaluateAround(site, scope);
        for (const call of scope.module.calls.values()) {
            const tree = scope.tree.children.get(call.name);
            if (tree && readsFiles(tree))
                scopes.push(...(0,forecast_state/* instancesOf */.sG)(scope, call).flatMap(({ child }) => child ?? []));
        }
    }
    const { paths, directories } = applied.fileQuestions;
    const differ = (asked, answerOf) => [...asked].some((path) => (0,text_match/* isPlain */.$i)(path) && !(0,external_node_util_.isDeepStrictEqual)(answerOf(applied.root.files, path), answerOf(now, path)));
    return (applied.budget.exhausted ||
        differ(paths, (files, path) => [files.kind(path), files.read(path)]) ||
        differ(directories, (files, path) => files.list(path)));
}
/** The value that holds a call, since only that has the names which its loops bind. */
function evaluateAround({ call, declaration }, scope) {
    const { kind, attributes, repeatable } = declaration;
    const attribute = attributes.find((one) => (0,range/* encloses */.t$)(one, call));
    if (!attribute)
        return;
    if (kind === 'local')
        return void scope.local(attribute.name);
    const names = (0,edits/* argumentOf */.Nf)(declaration, attribute);
    for (const instance of repeatable ? (0,forecast_state/* instancesOf */.sG)(scope, repeatable) : [undefined]) {
        const isArgument = names !== 'all' && names.some((name) => instance?.argument(name));
        if (!isArgument)
            scope.evaluate(attribute.value, instance);
    }
}

// EXTERNAL MODULE: ./lib/model/truth.js
var truth = __webpack_require__(8759);
// EXTERNAL MODULE: ./lib/forecast/compare-values.js
var compare_values = __webpack_require__(6657);
;// CONCATENATED MODULE: ./lib/forecast/triggers.js






const TRIGGER = 'replace_triggered_by';
function triggerEntriesOf(block) {
    const written = block.mode === 'managed' ? block.lifecycle?.attributes.get(TRIGGER) : undefined;
    const list = written && (0,walk/* ungroup */.bz)(written.value);
    return list?.kind === 'tuple' ? list.items : [];
}
function triggersIn(instance) {
    const { block, scope } = instance;
    return triggerEntriesOf(block).map((entry) => {
        const [reference] = (0,references/* referencesIn */.ii)(entry);
        const target = reference && scope.module.resources.get(reference.address);
        const [first, second] = reference?.steps ?? [];
        if (first?.kind !== 'index')
            return { entry, target, targets: target && (0,forecast_state/* instancesOf */.sG)(scope, target), namesAttribute: !!first };
        const key = scope.evaluate(first.key, instance).value;
        const isKnown = target && scope.instances(target) && (typeof key === 'string' || typeof key === 'number');
        const targets = isKnown ? [scope.instance(target, key) ?? []].flat() : undefined;
        return { entry, target, targets, namesAttribute: !!second };
    });
}
/** What `replace_triggered_by` does to an object in the state. Only an update or a replacement sets it off. */
function triggersOf(after, before, decisionOf) {
    const isChanged = (target) => {
        const { action } = decisionOf(target);
        return action === 'no-op' || action === 'create' ? false : action && !target.member.isStandIn ? true : undefined;
    };
    const fires = (0,truth/* any */.bz)(triggersIn(after).map(({ entry, targets, namesAttribute }) => {
        const isDue = targets && (0,truth/* any */.bz)(targets.map(isChanged));
        if (isDue === false || !namesAttribute)
            return isDue;
        const [was, is] = [before, after].map((one) => one.scope.evaluate(entry, one).value);
        const same = was === undefined || is === undefined ? undefined : (0,compare_values/* isUnchanged */._5)(was, is, undefined);
        return same === undefined ? undefined : !same && isDue;
    }));
    return fires === false ? [] : [{ path: [TRIGGER], isCertain: fires === true, forces: true, isProven: true }];
}

;// CONCATENATED MODULE: ./lib/forecast/reach.js
// What a change can reach, from the text alone. The rest is not evaluated, so a forecast costs what the change reaches.




















/** It may be asked about the modules of either revision. */
class Reach {
    before;
    after;
    planned;
    /** The declarations whose value may differ, by their address from the root. */
    changed = new Set();
    arguments = new Map();
    /** Blocks to list although they are as they were, and the calls above all that is listed. */
    listed = new Set();
    /** Calls of which everything is listed. */
    wholeCalls = new Set();
    providers = new Set();
    /** The blocks and calls that the change deletes. */
    gone = new Set();
    queue = [];
    /** Off while we follow what is new at every plan: a fresh token does not point a provider elsewhere. */
    spreadsThroughProviders = true;
    constructor(applied, planned, moves, hasSameFiles) {
        this.before = applied?.root.workspace === planned.root.workspace ? applied?.rootScope.node : undefined;
        this.after = planned.rootScope.node;
        this.planned = planned;
        if (!applied || !this.before)
            return;
        const nodes = this.after.all();
        for (const name of changedVariables(applied, planned))
            this.spread(this.after, `var.${name}`);
        for (const [address, outputs] of planned.root.links?.changed ?? [])
            this.noteOutputs(address, outputs);
        this.compare(this.before, this.after);
        for (const move of moves)
            this.noteMove(move);
        if (!hasSameFiles && asksAboutChangedFile(applied, planned.root.files))
            this.noteCalls(nodes, 'readsFiles');
        if (!hasSameFiles)
            this.noteLookups(nodes, 'readsPaths');
        this.settle(nodes);
        this.spreadsThroughProviders = false;
        this.noteCalls(nodes, 'impure');
        this.noteLookups(nodes, 'changesAtEveryRead');
        this.settle(nodes);
    }
    /** Whether the plan may do anything to a block, or to something in a module that it calls. */
    lists(node, block) {
        const address = (0,model_address/* inModule */.ge)(node.address, block.address);
        return this.listed.has(address) || this.isInWholeCall(node);
    }
    /** Whether a declaration, or one of its arguments, may have another value, or fail where it did not. */
    has(node, address, argument) {
        const key = (0,model_address/* inModule */.ge)(node.address, address);
        const names = this.arguments.get(key);
        // A `precondition` may have kept any argument from failing.
        const isMeant = argument === undefined || names === 'all' || !!names?.has(argument) || !!names?.has('lifecycle');
        return (isMeant && this.changed.has(key)) || this.isInWholeCall(node);
    }
    hasArgument(node, block, name) {
        const names = this.arguments.get((0,model_address/* inModule */.ge)(node.address, block.address));
        return !this.before || names === 'all' || names?.has(name) === true;
    }
    repeatsOtherwise(node, block) {
        return !this.before || this.arguments.get((0,model_address/* inModule */.ge)(node.address, block.address)) === 'all';
    }
    hasProvider(node, block) {
        if (block.mode === 'module')
            return this.providers.size > 0 || this.hasArgument(node, block, 'providers');
        return this.providers.has((0,semantic_module/* withoutAlias */.t2)(block.provider)) || this.hasArgument(node, block, 'provider');
    }
    /** Whether what a module holds can be compared: each revision that calls it has read all of it. */
    opens(node, call) {
        return [this.before, this.after].every((root) => {
            const own = counterpartIn(root, node);
            return !own?.module.calls.has(call.name) || own.child(call.name)?.module.incomplete === false;
        });
    }
    /** For a call that is not opened: its module may differ although its `source` does not. */
    hasContent(node, call) {
        const modules = [this.before, this.after].map((root) => counterpartIn(root, node)?.child(call.name)?.module);
        return modules.some((one) => one?.incomplete) || (!!call.source?.startsWith('.') && modules.some(Boolean));
    }
    /** Whether a lookup's `depends_on` led to a block that is gone. tofu still waits for its deletion, in a module that it names. */
    waitedForDeleted({ node, block }) {
        const old = this.gone.size > 0 ? counterpartIn(this.before, node) : undefined;
        const own = old && (0,semantic_module/* blockAt */.Vb)(old.module, block.address);
        const isGone = (at) => (0,graph/* pathTo */.vs)(at).some((one) => this.gone.has((0,model_address/* inModule */.ge)(one.node.address, one.block.address)));
        if (!own || !mayWait({ node, block }))
            return false;
        return (0,waits/* waitsOf */.y)({ node: old, block: own }).some(({ kind, blocks }) => kind === 'depends_on' && blocks.some(isGone));
    }
    isInWholeCall({ address, caller }) {
        return !this.before || (caller !== undefined && (this.wholeCalls.has(address) || this.isInWholeCall(caller.node)));
    }
    compare(before, after) {
        // `path.module` is another.
        if (before.module.directory !== after.module.directory && after.caller)
            return this.noteWhole(after.caller);
        for (const edit of (0,edits/* editsBetween */.yx)(before.module, after.module)) {
            const declaration = edit.after ?? edit.before;
            if (declaration)
                this.note(after, declaration, editedArguments(edit.before, edit.after));
            if (!edit.after && edit.before?.repeatable)
                this.gone.add((0,model_address/* inModule */.ge)(after.address, edit.before.address));
        }
        for (const block of after.module.calls.values()) {
            const [old, now] = [before.child(block.name), after.child(block.name)];
            if (old && now && this.opens(after, block))
                this.compare(old, now);
            else if (old ?? now)
                this.noteWhole({ node: after, block });
        }
    }
    /** tofu moves nothing onto an object, so both ends are listed. Only a new block can bring one to its end. */
    noteMove({ node, block, from, to }) {
        const isOld = counterpartIn(this.before, node)?.module.moves.some((old) => (0,edits/* outlineOf */.W4)(old) === (0,edits/* outlineOf */.W4)(block));
        for (const end of [from, to]) {
            const declared = (0,graph/* blocksAlong */.w$)(this.after, end)[end.length - 1];
            if (!isOld && declared)
                this.noteWhole(declared);
            else if (!isOld || this.changed.size > 0)
                this.list((0,model_address/* printBlockAddress */.b_)(end), !isOld);
        }
    }
    /** Only what reads these outputs of another root is reached, and not all that reads its state. */
    noteOutputs(address, outputs) {
        const link = (0,graph/* blocksAlong */.w$)(this.after, (0,model_address/* parseAddress */.or)(address)).at(-1);
        for (const read of link ? (0,output_reads/* outputReadsOf */.MP)(link) : []) {
            const { use } = read;
            if (use && (0,output_reads/* readsAnyOf */.jX)(outputs, read))
                this.note(use.node, use.declaration, (0,edits/* argumentOf */.Nf)(use.declaration, use.attribute));
        }
    }
    noteCalls(nodes, trait) {
        for (const node of nodes) {
            for (const [name, sites] of (0,declarations/* callsIn */.T)(node.module)) {
                for (const { call, declaration } of (0,functions/* traitsOf */.JC)(name)[trait] ? sites : []) {
                    const attribute = declaration.attributes.find((one) => (0,range/* encloses */.t$)(one, call));
                    this.note(node, declaration, attribute ? (0,edits/* argumentOf */.Nf)(declaration, attribute) : 'all');
                }
            }
        }
    }
    noteLookups(nodes, fact) {
        for (const node of nodes)
            for (const block of node.module.resources.values())
                if (block.mode === 'data' && (0,providers/* dataSource */.Ex)(block.type)[fact])
                    this.noteWhole({ node, block });
    }
    /** Follows all that was noted, and then what waits for a block that has changes. */
    settle(nodes) {
        let waiting = this.changed.size === 0 ? [] : nodes.flatMap((node) => node.blocks().filter(mayWait));
        while (this.queue.length > 0) {
            for (const step of this.queue)
                step();
            this.queue.length = 0;
            // All the lookups below a call share its wait.
            const isDue = (0,cache/* oncePer */.Pu)(({ blocks }) => blocks.some((one) => this.has(one.node, one.block.address)));
            waiting = waiting.filter((at) => {
                const isPutOff = (0,waits/* waitsOf */.y)(at).some(isDue) || this.waitedForDeleted(at);
                if (isPutOff)
                    this.note(at.node, declarationOf(at), []);
                return !isPutOff;
            });
        }
    }
    noteWhole(at) {
        this.note(at.node, declarationOf(at), 'all');
    }
    /** `names` are the arguments that may differ. With `all`, the block's instances may too. */
    note(node, declaration, names) {
        const { kind, repeatable, block } = declaration;
        const address = (0,model_address/* inModule */.ge)(node.address, declaration.address);
        if (kind === 'import')
            return this.list(address, false);
        const known = this.arguments.get(address) ?? new Set();
        if (known === 'all')
            return;
        const fresh = names === 'all' ? names : names.filter((name) => !known.has(name));
        this.arguments.set(address, fresh === 'all' ? fresh : new Set([...known, ...fresh]));
        if (repeatable)
            this.list(address, fresh === 'all');
        const child = repeatable?.mode === 'module' && this.opens(node, repeatable) ? node.child(repeatable.name) : undefined;
        if (child && fresh !== 'all' && !fresh.includes('providers')) {
            // A call that stays as it was, but for some inputs, changes only what they lead to.
            for (const name of fresh)
                this.spread(child, `var.${name}`);
            return void this.changed.add(address);
        }
        for (const inner of child ? (0,declarations/* declarationsIn */.R)(child.module) : [])
            if (child)
                this.note(child, inner, 'all');
        if (kind === 'provider')
            this.noteProvider(node, block?.labels[0] ?? '');
        else if (repeatable?.mode === 'managed' && fresh !== 'all' && this.isUpdate(node, repeatable, names))
            this.spreadUpdate(node, repeatable, fresh);
        else if (kind !== 'output')
            this.spread(node, declaration.address);
        else if (node.caller)
            this.spread(node.caller.node, node.caller.block.address, block?.labels[0]);
        this.changed.add(address);
    }
    noteProvider(node, name) {
        if (!this.spreadsThroughProviders)
            return;
        this.providers.add(name);
        for (const at of node.all().flatMap((one) => one.blocks())) {
            const usesIt = at.block.mode === 'module' ? !at.node.child(at.block.name) : (0,semantic_module/* withoutAlias */.t2)(at.block.provider) === name;
            if (usesIt)
                this.note(at.node, declarationOf(at), []);
        }
    }
    spread(node, address, output) {
        const key = `${(0,model_address/* inModule */.ge)(node.address, address)} ${output ?? ''}`;
        if (this.changed.has(key))
            return;
        this.changed.add(key).add((0,model_address/* inModule */.ge)(node.address, address));
        this.queue.push(() => {
            for (const { declaration, attribute } of (0,uses/* usesOf */.M)(node, address, output))
                this.note(node, declaration, (0,edits/* argumentOf */.Nf)(declaration, attribute));
        });
    }
    /** With no names it is the provider that differs. What is no plain argument, such as `lifecycle`, may do anything. */
    isUpdate(node, block, names) {
        const schema = (0,schema_of/* schemaOf */.pP)({ evaluation: this.planned, module: node.module }, block);
        const staysInPlace = (name) => block.arguments.attributes.has(name) && (0,providers/* forcesReplacement */.BV)(block.type, [name], schema)?.forces === false;
        return (names !== 'all' && names.length > 0 && names.every((name) => !schema?.blocks.has(name) && staysInPlace(name)));
    }
    /** An object that stays keeps its other attributes, so their readers are not reached. */
    spreadUpdate(node, { type, address }, names) {
        if (names.length === 0)
            return;
        const edited = [...names, ...((0,providers/* providerOf */.lc)(type)?.mirrors ?? [])];
        const mayDiffer = (name) => name === undefined || edited.includes(name) || (0,providers/* isRecomputed */.dt)(type, name, names) !== false;
        this.queue.push(() => {
            for (const { declaration, attribute, reference } of (0,uses/* usesOf */.M)(node, address)) {
                // A lookup waits for any change to a resource that it names, and a trigger may fire on any.
                const seesAnyChange = ['data', 'ephemeral'].includes(declaration.kind) || attribute.name === TRIGGER;
                if (seesAnyChange || mayDiffer((0,references/* selectedName */.FL)((0,resolve/* resolve */.hd)({ node }, reference)?.steps[0])))
                    this.note(node, declaration, (0,edits/* argumentOf */.Nf)(declaration, attribute));
            }
        });
    }
    list(address, isWhole) {
        if (isWhole)
            this.wholeCalls.add(address);
        for (let outer = address; outer !== '' && !this.listed.has(outer); outer = (0,model_address/* splitAtModule */.eR)(outer).module)
            this.listed.add(outer);
    }
}
function counterpartIn(root, { caller }) {
    return caller ? counterpartIn(root, caller.node)?.child(caller.block.name) : root;
}
function changedVariables(applied, planned) {
    const assigned = new Set([...applied.root.assignments, ...planned.root.assignments].map(({ name }) => name));
    return [...assigned].filter((name) => {
        const [was, is] = [applied, planned].map(({ root }) => root.assignments.findLast((one) => one.name === name)?.value);
        if (was === is)
            return false;
        const [old, now] = [applied, planned].map(({ rootScope }) => rootScope.variable(name)?.value);
        if (old === undefined || now === undefined)
            return old !== now;
        const [a, b] = [(0,eval_symbol/* fingerprint */.Rj)(old), (0,eval_symbol/* fingerprint */.Rj)(now)];
        const hasSameText = typeof was === 'object' && typeof is === 'object' && (0,range/* textOf */.b6)(was) === (0,range/* textOf */.b6)(is);
        return a !== b && !(hasSameText && (0,eval_symbol/* isNameless */.T)(a) && (0,eval_symbol/* isNameless */.T)(b));
    });
}
function mayWait({ node, block }) {
    if (block.mode === 'module' ? node.child(block.name) : block.mode !== 'data')
        return false;
    return ((block.mode === 'data' && !!block.lifecycle) ||
        (0,graph/* pathTo */.vs)({ node, block }).some((one) => one.block.dependsOn.length > 0));
}
function declarationOf({ block }) {
    return { kind: block.mode, address: block.address, block: block.block, repeatable: block, attributes: [] };
}
function editedArguments(before, after) {
    const [old, now] = [before?.repeatable, after?.repeatable];
    if (!old || !now)
        return 'all';
    const partOf = (body, name) => (0,edits/* outlineOf */.W4)({
        attributes: new Map([...body.attributes].filter(([own]) => own === name)),
        blocks: body.blocks.filter((block) => (0,walk/* generatedType */.Yo)(block) === name),
    });
    const names = [...new Set([old, now].flatMap(({ block }) => (0,eval_arguments/* argumentNames */.aj)(block)))];
    const edited = names.filter((name) => partOf(old.block, name) !== partOf(now.block, name));
    const [was, is] = [old, now].map(({ repetition }) => repetition && (0,range/* textOf */.b6)(repetition.attribute));
    return was !== is || edited.includes('_') ? 'all' : edited;
}

// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/model/label.js
var label = __webpack_require__(5691);
;// CONCATENATED MODULE: ./lib/forecast/errors/diagnostic.js


/** `summary` is in tofu's words, so that rules need not ask which kind of plan they have. `detail` holds no value. */
function diagnosticAt(range, summary, detail, address) {
    return { summary, detail, address, place: (0,label/* locationOf */.hD)(range), range };
}
/** One error for each value of a cell that failed. */
function failuresOf({ failures }, address) {
    return failures.map(({ attribute, failure: { fault, message } }) => {
        const part = fault.kind === 'step' ? fault.traversal : fault.kind === 'call' ? fault.call : attribute.value;
        // A part of a template's file is no place in the configuration.
        const range = part.source === attribute.source ? part : attribute.value;
        return diagnosticAt(range, ...wordsFor(fault, message), address);
    });
}
/** The same, for the rules to look at. */
function failuresIn(cell, address) {
    return cell ? failuresOf(cell, address).map((error) => ({ ...error, cell })) : [];
}
function wordsFor(fault, message) {
    if (fault.kind === 'call')
        return ['Error in function call', `\`${fault.call.name}()\` fails: ${message}.`];
    if (fault.kind === 'other')
        return ['Invalid expression', `It cannot be evaluated: ${message}.`];
    const { step, subject } = fault;
    if (step.kind !== 'attribute')
        return (0,eval_value/* isNull */.kZ)(subject)
            ? ['Attempt to index null value', 'The value is null, so it has no elements.']
            : ['Invalid index', 'The value has no element with this key or index.'];
    return (0,eval_value/* isNull */.kZ)(subject)
        ? ['Attempt to get attribute from null value', `The value is null, so it has no \`${step.name}\`.`]
        : ['Unsupported attribute', `The value has no attribute \`${step.name}\`.`];
}

;// CONCATENATED MODULE: ./lib/forecast/errors/lifecycle.js





/** `prevent_destroy` holds only while its block is in the configuration. */
function protectedLosses({ evaluation }, changes) {
    return changes.flatMap(({ action, parsedAddress, address, after }) => {
        if (action !== 'delete' && action !== 'replace')
            return [];
        const name = (0,model_address/* printBlockAddress */.b_)(parsedAddress);
        const at = (0,graph/* blocksAlong */.w$)(evaluation.rootScope.node, parsedAddress)[parsedAddress.length - 1];
        const setting = at?.block.mode === 'managed' ? at.block.lifecycle?.attributes.get('prevent_destroy') : undefined;
        if (!at || !setting)
            return [];
        const { value } = (after?.scope ?? evaluation.anyScopeAt(at.node)).evaluate(setting.value);
        const detail = `The change would ${action} an instance of \`${name}\`, which has \`prevent_destroy\`.`;
        return String(value) === 'true'
            ? diagnosticAt(at.block.block.header, 'Instance cannot be destroyed', detail, address)
            : [];
    });
}
/** tofu fails where `replace_triggered_by` names a block or key that has no instance, now or in the state. */
function emptyTriggers({ stored }, instances) {
    return instances
        .filter(({ parsedAddress }) => (0,forecast_state/* isDecided */.d$)(parsedAddress))
        .flatMap((instance) => triggersIn(instance).flatMap(({ entry, targets, target }) => {
        const hadObjects = target && stored.ofBlock(instance.scope.standIn(target).configAddress).length > 0;
        const detail = '`replace_triggered_by` names something that has no instance.';
        return targets?.length === 0 && !hadObjects
            ? diagnosticAt(entry, 'no change found', detail, instance.address)
            : [];
    }));
}

// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
;// CONCATENATED MODULE: ./lib/forecast/errors/providers.js




const NOT_PRESENT = 'Provider configuration not present';
function providerErrors({ evaluation, state }, changes) {
    const { deployment, tree } = evaluation.root;
    const applied = state.evaluation?.root.tree;
    // A library's callers bring its providers, and a file that was not read may configure one.
    if (!applied || deployment.standing === 'library' || tree.module.incomplete)
        return [];
    // Where the base does without a block for an alias too, the pipeline writes the providers.
    const aliases = undeclaredAliases(applied.module).size > 0 ? [] : [...undeclaredAliases(tree.module)];
    return [
        ...aliases.map(([name, { block, address }]) => diagnosticAt(block.header, NOT_PRESENT, `The root does not configure \`${name}\`.`, address)),
        ...changes.flatMap(({ action, before, previousAddress }) => action === 'delete' && before && !previousAddress ? orphanErrors(before, tree) : []),
    ];
}
/** The aliases that a root uses and does not configure, each with a block that uses it. */
function undeclaredAliases(module) {
    const uses = (0,semantic_module/* repeatableBlocks */.W0)(module).flatMap((block) => {
        const names = block.mode === 'module' ? [...(block.providers?.values() ?? [])] : [block.provider];
        return names.map((name) => [name, block]);
    });
    return new Map(uses.filter(([name]) => name !== (0,semantic_module/* withoutAlias */.t2)(name) && !module.providers.has(name)));
}
/** An object whose block is gone can be destroyed only through the configuration that made it. */
function orphanErrors(object, tree) {
    const { scope, name, block } = (0,provider_config/* providerConfigOf */.Tg)(object);
    // tofu gives the root an empty configuration for a provider that has none.
    if (!block || (!scope.caller && name === (0,semantic_module/* withoutAlias */.t2)(name)) || (0,graph/* hasBlock */.OA)({ tree }, object.parsedAddress))
        return [];
    const owner = scope.parsedAddress.reduce((outer, call) => outer?.children.get(call.name), tree);
    const mayStay = owner
        ? owner.module.incomplete || owner.module.providers.has(name)
        : (0,graph/* hasBlock */.OA)({ tree }, scope.parsedAddress);
    const detail = `\`${object.configAddress}\` can be destroyed only through \`${name}\`, which the change removes.`;
    return mayStay ? [] : [diagnosticAt((0,semantic_module/* startOf */.GH)(tree.module), NOT_PRESENT, detail)];
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/imports.js
var imports = __webpack_require__(6395);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
;// CONCATENATED MODULE: ./lib/forecast/errors/refactoring.js
// The `moved`, `removed` and `import` blocks that tofu refuses.









const quoted = (address) => `\`${(0,model_address/* printAddress */.SY)(address)}\``;
function moveErrors({ statements, evaluation, reach }) {
    const leavesReached = ({ node, written: { from } }) => {
        const source = (0,graph/* blocksAlong */.w$)(node, from)[from.length - 1];
        return !!source && reach.lists(source.node, source.block);
    };
    const byBlock = (0,group/* groupsOf */.c1)(statements.flatMap((one) => [...new Set([one.from, one.to].map(model_address/* printBlockAddress */.b_))]), String);
    const meetsAnother = ({ from, to }) => [from, to].some((end) => byBlock.get((0,model_address/* printBlockAddress */.b_)(end))?.[1]);
    // The others cannot be at fault, and their modules need not be expanded.
    const suspects = statements.filter((one) => meetsAnother(one) || leavesReached(one) || (0,external_node_util_.isDeepStrictEqual)(one.from, one.to));
    const moves = suspects.flatMap((statement) => evaluation.scopesAt(statement.node).map((scope) => {
        const { from, to } = (0,model_address/* endsOf */.oI)(statement.written);
        const keyOf = (end) => JSON.stringify([...scope.parsedAddress, ...end]);
        return { statement, scope, from: keyOf(from), to: keyOf(to) };
    }));
    const [bySource, byDestination] = [(0,group/* groupsOf */.c1)(moves, ({ from }) => from), (0,group/* groupsOf */.c1)(moves, ({ to }) => to)];
    const isCircular = (start) => {
        const chain = new Set([start]);
        for (const { to } of chain) {
            const [next] = bySource.get(to) ?? [];
            if (next === start)
                return true;
            if (next)
                chain.add(next);
        }
        return false;
    };
    return moves.flatMap((move) => {
        const { statement, scope, from, to } = move;
        const { node, block, written } = statement;
        const refused = (summary, detail) => ({
            ...diagnosticAt(block.header, summary, detail),
            inputs: switchesAlong(evaluation, node, written.from),
        });
        const source = quoted(written.from);
        if (from === to)
            return refused('Redundant move statement', `It moves ${source} to the same address.`);
        if ((0,forecast_state/* isDeclared */.vo)(scope, (0,model_address/* endsOf */.oI)(written).from) === true)
            return refused('Moved object still exists', `It moves ${source}, which the configuration still declares.`);
        const firsts = [bySource.get(from)?.[0], byDestination.get(to)?.[0]];
        const rival = firsts.find((one) => one && (one.from !== from || one.to !== to))?.statement.written;
        if (rival)
            return refused('Ambiguous move statements', `Another block moves ${quoted(rival.from)} to ${quoted(rival.to)}.`);
        return isCircular(move)
            ? refused('Cyclic dependency in move statements', `The moves lead from ${source} back to it.`)
            : [];
    });
}
function removalErrors({ evaluation }) {
    return evaluation.rootScope.node.all().flatMap((node) => node.module.removals.flatMap(({ from, header }) => {
        const block = from && (0,graph/* blocksAlong */.w$)(node, from)[from.length - 1]?.block;
        if (!from || !block)
            return [];
        const summary = `Removed ${block.mode === 'module' ? 'module' : 'resource'} block still exists`;
        return diagnosticAt(header, summary, `The configuration still declares ${quoted(from)}.`);
    }));
}
/** What decides which instances there are along an address. */
function switchesAlong(evaluation, start, address) {
    const cells = (0,graph/* blocksAlong */.w$)(start, address).map(({ node, block }) => evaluation.anyScopeAt(node).repetition(block));
    return cells.reduce((inputs, cell) => inputs | (cell?.inputs ?? 0n), 0n);
}
function importErrors({ evaluation }) {
    const { rootScope } = evaluation;
    const targets = new Set();
    return (0,imports/* importsIn */.K)(rootScope).flatMap(({ block, to, isUnknown, cell, address }) => {
        const refused = (summary, detail) => ({
            ...diagnosticAt(block.header, summary, detail),
            inputs: switchesAlong(evaluation, rootScope.node, to),
        });
        if (isUnknown && !cell)
            return refused('Invalid for_each argument', 'Its `for_each` is not known until apply.');
        if (isUnknown)
            return refused('Invalid import id argument', 'Its `id` is not known until apply.');
        if (cell?.failures[0])
            return failuresIn(cell, address);
        if (cell && (cell.value === '' || (0,eval_value/* isNull */.kZ)(cell.value) || (0,eval_cell/* markOn */.r$)(cell)?.kind === 'sensitive')) {
            const detail = 'It is null, empty or sensitive.';
            return { ...diagnosticAt(cell.range, 'Invalid import id argument', detail, address), inputs: cell.inputs };
        }
        if (!(0,model_address/* isExact */.u0)(to) || (block.attributes.has('for_each') && !cell))
            return [];
        const name = `\`${address}\``;
        if ((0,forecast_state/* isDeclared */.vo)(rootScope, to) === false)
            return refused('Configuration for import target does not exist', `The configuration has no ${name} with the keys that it names.`);
        const isSecond = targets.has((0,model_address/* printAddress */.SY)(to));
        targets.add((0,model_address/* printAddress */.SY)(to));
        const detail = `Another import names the same instance of ${name}.`;
        return isSecond ? refused('Duplicate import configuration', detail) : [];
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/providers/registry.js + 50 modules
var registry = __webpack_require__(8917);
// EXTERNAL MODULE: ./lib/semantic/decode.js + 2 modules
var decode = __webpack_require__(6314);
// EXTERNAL MODULE: ./lib/semantic/file-names.js
var file_names = __webpack_require__(1581);
// EXTERNAL MODULE: ./lib/semantic/ignored-changes.js
var ignored_changes = __webpack_require__(9838);
// EXTERNAL MODULE: ./lib/forecast/files.js
var files = __webpack_require__(8450);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
;// CONCATENATED MODULE: ./lib/forecast/errors/cycles.js
// Values that depend on themselves, also through the inputs and outputs of modules.








const MOST_NAMED = 6;
/** The address of all that is in a module, so that its many readers share those edges. */
const CONTENT = '*';
const nameOf = ({ node, address }) => (0,model_address/* inModule */.ge)(node.address, address);
/** One cycle among those that these lead to. */
function cycleErrors(starts) {
    const done = new Set();
    // Depth first, without recursion, as a chain of local values may be very long.
    const path = [];
    const depths = new Map();
    const enter = (vertex) => {
        depths.set(nameOf(vertex), path.length);
        path.push({ name: nameOf(vertex), edges: edgesOf(vertex).reverse() });
    };
    for (const start of starts) {
        if (!done.has(nameOf(start)))
            enter(start);
        for (let last = path.at(-1); last; last = path.at(-1)) {
            const edge = last.edges.at(-1);
            if (!edge)
                done.add(path.pop()?.name ?? '');
            else if (done.has(nameOf(edge)))
                last.edges.pop();
            else if (!depths.has(nameOf(edge)))
                enter(edge);
            else {
                const cycle = path.slice(depths.get(nameOf(edge))).filter(({ name }) => !name.endsWith(CONTENT));
                const [names, at] = [cycle.map(({ name }) => name), (cycle[0]?.edges.at(-1) ?? edge).at];
                return names.length === 1
                    ? [diagnosticAt(at, 'Self-referential block', `\`${last.name}\` refers to itself.`, last.name)]
                    : [diagnosticAt(at, 'Cycle', `${(0,listed/* listed */.K)(names, MOST_NAMED)} depend on each other.`, names[0])];
            }
        }
    }
    return [];
}
function edgesOf({ node, address }) {
    const { module, caller } = node;
    const block = (0,semantic_module/* blockAt */.Vb)(module, address);
    const [kind, name = ''] = address.split('.');
    const from = (owner, expressions) => expressions.flatMap((one) => (one ? (0,references/* referencesIn */.ii)(one) : [])).flatMap((reference) => targetsOf(owner, reference));
    const ofCall = caller ? [{ node: caller.node, address: caller.block.address, at: caller.block.block.header }] : [];
    if (address === CONTENT && caller) {
        const outputs = [...module.outputs.keys()].map((one) => ({ node, address: `output.${one}` }));
        const blocks = node.allBlocks().map((inner) => ({ node: inner.node, address: inner.block.address }));
        return [...outputs, ...blocks].map((vertex) => ({ ...vertex, at: caller.block.block.header }));
    }
    if (block)
        return [...from(node, expressionsOf(block, node)), ...ofCall];
    if (kind === 'local')
        return from(node, [module.locals.get(name)?.value]);
    if (kind === 'output')
        return [
            ...from(node, ['value', 'depends_on'].map((one) => module.outputs.get(name)?.attributes.get(one)?.value)),
            ...ofCall,
        ];
    return kind === 'var' && caller ? from(caller.node, [caller.block.arguments.attributes.get(name)?.value]) : [];
}
function expressionsOf(block, node) {
    const bodies = block.mode === 'module' ? [] : [block.arguments, ...(block.lifecycle?.blocks ?? [])];
    const given = bodies.flatMap(walk/* allAttributes */.dQ).map(({ value }) => value);
    // tofu passes over a resource that waits for itself.
    const awaited = block.dependsOn.filter((one) => block.mode === 'module' || (0,references/* referenceAt */.DO)(one)?.address !== block.address);
    const own = [...given, ...awaited, ...triggerEntriesOf(block), block.repetition?.attribute.value];
    return node.module.incomplete ? [] : own;
}
/** A reference that does not spell out one output of one instance waits for all that is in the module. */
function targetsOf(node, reference) {
    const { address, range: at } = reference;
    const referent = (0,resolve/* resolve */.hd)({ node }, reference);
    const { child, output, instance } = referent?.kind === 'module' ? referent : {};
    if (!child)
        return [{ node, address, at }];
    const isSpeltOut = output !== undefined &&
        (!instance || instance.kind === 'attribute' || (instance.kind === 'index' && instance.key.kind === 'literal'));
    return [
        { node, address, at },
        { node: child, address: isSpeltOut ? `output.${output}` : CONTENT, at },
    ];
}

;// CONCATENATED MODULE: ./lib/forecast/errors/grammar.js
// What tofu refuses as it reads a module. Names that we do not know are let through, as a later version may have them.






const CONDITION = ['condition', 'error_message'];
const REQUIRED = new Map(Object.entries({
    output: ['value'],
    module: ['source'],
    import: ['to'],
    validation: CONDITION,
    precondition: CONDITION,
    postcondition: CONDITION,
}));
/** A module call has these arguments for itself. */
const RESERVED = new Set(['source', 'version', 'providers', 'count', 'for_each', 'lifecycle', 'depends_on', 'locals']);
const TYPE_NAMES = new Set(['string', 'number', 'bool', 'any', 'list', 'map']);
function grammarErrors({ kind, block, repeatable }, module) {
    if (!block)
        return [];
    const conditions = repeatable ? block.blocks.find(({ type }) => type === 'lifecycle')?.blocks : block.blocks;
    return [
        ...[block, ...(kind === 'provider' ? [] : (conditions ?? []))].flatMap(missingArguments),
        ...(kind === 'variable' ? variableErrors(block) : []),
        ...(repeatable ? metaArgumentErrors(repeatable, module) : []),
    ];
}
function invalidMoves({ moves }) {
    const isValid = (move) => !!move && (move.from.at(-1)?.mode === 'module') === (move.to.at(-1)?.mode === 'module');
    const detail = 'It must name two resources or two modules, with constant keys.';
    return moves.flatMap(({ move, header }) => isValid(move) ? [] : diagnosticAt(header, 'Invalid "moved" addresses', detail));
}
function missingArguments({ type, attributes, header }) {
    const missing = REQUIRED.get(type)?.filter((name) => !attributes.has(name)) ?? [];
    return missing.map((name) => diagnosticAt(header, 'Missing required argument', `It needs \`${name}\`.`));
}
function variableErrors({ labels: [name = ''], attributes, header }) {
    const [type, fallback] = [attributes.get('type')?.value, attributes.get('default')?.value];
    if (RESERVED.has(name))
        return [diagnosticAt(header, 'Invalid variable name', `\`${name}\` is reserved.`)];
    const misspelt = type && misspeltIn(type);
    if (misspelt)
        return [diagnosticAt(misspelt, 'Invalid type specification', 'There is no such type.')];
    return fallback && !isConstant(fallback)
        ? [diagnosticAt(fallback, 'Variables not allowed', 'A default cannot hold a reference or a call.')]
        : [];
}
function misspeltIn(type) {
    if (type.kind === 'name')
        return TYPE_NAMES.has(type.name) ? undefined : type;
    // The second argument of `optional` is a value.
    const parts = type.kind === 'call' ? type.args.slice(0, 1) : (0,walk/* childrenOf */.LU)(type);
    return parts.map(misspeltIn).find(Boolean);
}
/** As a default and the values of a var file must be. */
function isConstant(value) {
    const isLoop = (0,walk/* someNode */.Ng)(value, ({ kind }) => kind === 'for');
    return !(0,walk/* someNode */.Ng)(value, ({ kind }) => kind === 'call' || (kind === 'name' && !isLoop));
}
function metaArgumentErrors(repeatable, module) {
    const { block, repetition, dependsOn } = repeatable;
    const lifecycle = block.blocks.find(({ type }) => type === 'lifecycle');
    // An override file may add a second.
    const rivals = [block.attributes.get('for_each'), lifecycle?.attributes.get('enabled')]
        .flatMap((one) => (one && one !== repetition?.attribute && one.source === repetition?.attribute.source ? one : []))
        .map((one) => {
        const summary = `Invalid combination of "${repetition?.kind}" and "${one.name}"`;
        return diagnosticAt(one, summary, 'A block can have only one of them.');
    });
    const parts = dependsOn
        .flatMap((entry) => (0,references/* referenceAt */.DO)(entry) ?? [])
        .filter(({ address, steps }) => module.resources.has(address) && steps.some(({ kind }) => kind === 'attribute'))
        .map(({ range }) => diagnosticAt(range, 'Invalid depends_on reference', 'It must name a whole object.'));
    const triggers = triggerEntriesOf(repeatable)
        .filter((entry) => ['var', 'local', 'module'].includes((0,references/* referenceAt */.DO)(entry)?.scope ?? ''))
        .map((entry) => diagnosticAt(entry, `Invalid reference in ${TRIGGER} expression`, 'It must name a resource.'));
    return [...rivals, ...parts, ...triggers];
}

;// CONCATENATED MODULE: ./lib/forecast/errors/references.js
// References that tofu refuses before it evaluates anything, so neither `try()` nor a condition hides them.





/** These name providers, attributes or actions, and no values. */
const NOT_VALUES = new Set(['provider', 'providers', 'ignore_changes', 'to', 'actions', 'type']);
const WITH_SELF = new Set(['provisioner', 'connection', 'postcondition', 'action_trigger']);
const OF_THE_RUN = new Set(['path', 'terraform', 'tofu']);
const PATHS = new Set(['module', 'root', 'cwd']);
const KINDS = new Map([
    ['var', 'input variable'],
    ['local', 'local value'],
    ['module', 'module'],
]);
/** tofu looks at the content of a dynamic block only where that gives blocks, as those in `expanded` do. */
function referenceErrors(module, declaration, schemaOf, expanded = []) {
    const { block, attributes, repeatable } = declaration;
    const values = new Set(repeatable?.arguments.attributes.values());
    const inAttribute = (attribute, bound, mayBeMeta) => {
        if (mayBeMeta && NOT_VALUES.has(attribute.name) && !values.has(attribute))
            return [];
        const isInInstance = attribute !== repeatable?.repetition?.attribute;
        return (0,references/* referencesIn */.ii)(attribute.value).flatMap((reference) => {
            const isBound = bound.includes(reference.scope) || (isInInstance && bound.includes(reference.address));
            const refusal = isBound ? undefined : refusalOf(reference, module, schemaOf);
            return refusal ? diagnosticAt(reference.range, ...refusal) : [];
        });
    };
    const inBody = (body, bound, mayBeMeta) => [
        ...[...body.attributes.values()].flatMap((attribute) => inAttribute(attribute, bound, mayBeMeta)),
        ...body.blocks.flatMap((nested) => {
            if (body.type === 'dynamic' && !expanded.includes(body))
                return [];
            const own = nested.type === 'dynamic' ? [(0,eval_arguments/* iteratorName */.M1)(nested)] : WITH_SELF.has(nested.type) ? ['self'] : [];
            return inBody(nested, [...bound, ...own], !repeatable?.arguments.blocks.includes(nested) && mayBeMeta);
        }),
    ];
    if (!block)
        return attributes.flatMap((attribute) => inAttribute(attribute, [], false));
    const given = { for_each: ['each.key', 'each.value'], count: ['count.index'] };
    const bound = Object.entries(given).flatMap(([argument, names]) => (block.attributes.has(argument) ? names : []));
    return inBody(block, bound, true);
}
function refusalOf(reference, module, schemaOf) {
    const { scope, name, address, range } = reference;
    if (scope === 'path' && !PATHS.has(name) && !(0,file_names/* isJsonFile */.Hz)(range.source.path))
        return ['Invalid "path" attribute', `There is no \`${address}\`.`];
    if (OF_THE_RUN.has(scope))
        return undefined;
    if (scope === 'self')
        return ['Invalid "self" reference', 'Only a provisioner or a postcondition has `self`.'];
    if (scope === 'each' || scope === 'count') {
        const argument = scope === 'each' ? 'for_each' : 'count';
        return [`Reference to "${scope}" in context without ${argument}`, `There is no \`${address}\` here.`];
    }
    const block = (0,semantic_module/* blockAt */.Vb)(module, address);
    if (block)
        return block.mode === 'module' ? undefined : misstepOf(reference, block, schemaOf?.(block));
    const isDeclared = scope === 'var' ? module.variables.has(name) : scope === 'local' && module.locals.has(name);
    // In JSON we cannot tell every dynamic block, whose iterator looks like a resource's type.
    if (isDeclared || ((0,file_names/* isJsonFile */.Hz)(range.source.path) && !KINDS.has(scope)))
        return undefined;
    return [`Reference to undeclared ${KINDS.get(scope) ?? 'resource'}`, `This module declares no \`${address}\`.`];
}
function misstepOf({ steps }, block, schema) {
    const { address, repetition } = block;
    const [first] = steps;
    const isKey = first?.kind === 'index' && first.key.kind === 'literal';
    if ((0,semantic_module/* takesKey */.eD)(block) && first?.kind === 'attribute')
        return ['Missing resource instance key', `\`${address}\` has \`${repetition?.kind}\`, so it needs a key.`];
    if (!(0,semantic_module/* takesKey */.eD)(block) && isKey)
        return ['Unexpected resource instance key', `\`${address}\` has neither \`count\` nor \`for_each\`.`];
    const step = steps[isKey ? 1 : 0];
    return step?.kind === 'attribute' && schema && !schema.attributes.has(step.name) && !schema.blocks.has(step.name)
        ? ['Unsupported attribute', `\`${address}\` has no attribute \`${step.name}\`.`]
        : undefined;
}

;// CONCATENATED MODULE: ./lib/forecast/errors/text.js
// What `validate` refuses: faults of the text, whatever the values and the state.
























/** Only in the modules that differ from those under `before`, and their callers. Each is looked at once. */
function textErrors({ evaluation, reach, options }, before) {
    const { rootScope } = evaluation;
    const nodes = rewritten(rootScope.node, before).filter(({ module }) => !module.incomplete);
    // A cycle through a module's input need not change anything that the caller reads.
    const withCalled = new Set(nodes.flatMap((node) => [node, ...[...node.module.calls.keys()].flatMap((name) => node.child(name) ?? [])]));
    const starts = [...withCalled].flatMap((node) => (0,declarations/* declarationsIn */.R)(node.module).flatMap(({ address }) => (reach.has(node, address) ? { node, address } : [])));
    const inModules = (0,group/* distinctBy */.ey)(nodes.toReversed(), (node) => node.module).flatMap((node) => {
        const { module, caller } = node;
        const settled = (block) => settledSchemaOf({ evaluation, module }, block);
        const inDeclarations = (0,declarations/* declarationsIn */.R)(module).flatMap((declaration) => {
            const { kind, block, repeatable, address } = declaration;
            if (kind === 'provider' && block && !(0,provider_config/* isProviderUsed */.D1)(node, (0,decode/* declaredName */.o)(block)))
                return [];
            const errors = [
                ...grammarErrors(declaration, module),
                ...referenceErrors(module, declaration, settled),
                ...(repeatable ? argumentErrors(repeatable, node, settled(repeatable)) : []),
                ...(reach.has(node, address) ? expressionErrors(declaration, module, rootScope) : []),
            ];
            return errors.map((error) => ({ ...error, address: (0,model_address/* inModule */.ge)(node.address, address) }));
        });
        return [
            ...module.refused.map(({ range, summary, reason }) => diagnosticAt(range, summary, `It ${reason}.`, node.address)),
            // Terraform passes over these.
            ...(caller && options?.product === 'tofu' ? module.imports : []).map(({ header }) => diagnosticAt(header, 'Invalid import configuration', 'Only a root may have `import` blocks.', node.address)),
            ...invalidMoves(module),
            ...module.checks
                .flatMap(({ blocks }) => blocks.filter(({ type }) => type === 'assert'))
                .flatMap((block) => referenceErrors(module, { address: '', block, attributes: [] }, settled)),
            ...inDeclarations,
        ];
    });
    return [...inModules, ...cycleErrors(starts)].map((error) => ({ ...error, isInText: true }));
}
function rewritten(root, before) {
    const former = new Map(before?.all().map(({ address, module }) => [address, module]));
    const differing = root.all().filter(({ address, module }) => {
        const old = former.get(address);
        return !old || !(0,edits/* hasSameFiles */.Oy)(old, module);
    });
    return [...new Set(differing.flatMap((node) => (node.caller ? [node.caller.node, node] : node)))];
}
/** The calls of a directory that is not there. */
function missingModules({ evaluation, state, reach }) {
    const { root, rootScope } = evaluation;
    const own = root.tree.downloadedAt ? [] : rootScope.node.all().filter((node) => !node.installedBy);
    return own.flatMap((node) => [...node.module.calls.values()].flatMap((call) => {
        const { source = '', name, block, address } = call;
        if (!/^\.\.?\//.test(source) || node.child(name) || !reach.lists(node, call))
            return [];
        if (!(0,files/* isMissing */.b2)(external_node_path_.posix.join(evaluation.anyScopeAt(node).path, source), root, state.evaluation?.root))
            return [];
        const detail = 'Its `source` names a directory that does not exist.';
        return diagnosticAt(block.header, 'Unreadable module directory', detail, (0,model_address/* inModule */.ge)(node.address, address));
    }));
}
/** The schemas that ship with the product may be of another version than the user's, so only those count that no longer change. */
function settledSchemaOf(scope, block) {
    return block.mode !== 'module' && (0,registry/* providerOf */.lc)(block.type)?.hasSettledSchema ? (0,schema_of/* schemaOf */.pP)(scope, block) : undefined;
}
function argumentErrors(block, node, schema) {
    const child = block.mode === 'module' ? node.child(block.name)?.module : undefined;
    const variables = child?.incomplete === false ? [...child.variables] : undefined;
    const attributes = schema && [...schema.attributes].filter(([, { required, optional }]) => required || optional);
    // By name, whether it must be given.
    const taken = variables?.map(([name, variable]) => [name, !variable.attributes.has('default')]) ??
        attributes?.map(([name, { required }]) => [name, required]);
    if (!taken)
        return [];
    const [names, given] = [new Map(taken), block.arguments];
    const unsupported = [
        ...[...given.attributes.values()].filter(({ name }) => !names.has(name)),
        ...given.blocks.map((nested) => ({ ...nested, name: (0,walk/* generatedType */.Yo)(nested) })),
    ].map((one) => diagnosticAt(one, 'Unsupported argument', `\`${block.address}\` takes no \`${one.name}\`.`));
    const missing = taken
        .filter(([name, isRequired]) => isRequired && !given.attributes.has(name))
        .map(([name]) => diagnosticAt(block.block.header, 'Missing required argument', `\`${block.address}\` needs \`${name}\`.`));
    const ignored = (0,ignored_changes/* ignoredPaths */.j)(block).flatMap(({ path: [name] }) => name && name !== '*' && schema?.attributes.has(name) === false
        ? diagnosticAt(block.block.header, 'Unsupported attribute', `\`${block.address}\` has no \`${name}\` to ignore.`)
        : []);
    return [...unsupported, ...missing, ...ignored];
}
/** As in `validate`, each value is evaluated once with all else unknown, even in a block that has no instances. */
function expressionErrors(declaration, module, scope) {
    const { kind, address, repeatable, attributes } = declaration;
    const own = kind === 'local' ? attributes : attributes.filter(({ name }) => kind === 'output' && name === 'value');
    const body = repeatable?.arguments ?? { attributes: new Map(own.map((one) => [one.name, one])), blocks: [] };
    const { recorder } = scope.evaluation;
    const context = {
        resolve(head, steps, range) {
            const reference = (0,references/* addressAt */.c)(head, steps);
            if (!reference && steps.length === 0 && !(0,file_names/* isJsonFile */.Hz)(range.source.path))
                (0,failure/* fail */.fJ)(`\`${head}\` refers to nothing`);
            const variable = reference?.scope === 'var' ? module.variables.get(reference.name) : undefined;
            const type = variable ? (0,variables/* constraintOf */.vY)(variable).type : model_type/* DYNAMIC */.u5;
            const value = (0,eval_symbol/* unknown */.L5)(type, { kind: 'computed', name: head, range }, (0,eval_symbol/* named */.KT)(reference?.address ?? head));
            return { value, used: reference?.used ?? 0 };
        },
        call: (name) => ((0,functions/* isFunction */.Tn)(name) ? undefined : (0,failure/* fail */.fJ)(`there is no function \`${name}\``)),
        files: { exists: () => undefined, read: () => undefined, list: () => undefined },
        recorder,
        planTimestamp: () => (0,eval_symbol/* opaque */.OZ)(),
        spend: (steps) => recorder.spend(steps),
    };
    return (0,eval_arguments/* argumentNames */.aj)(body).flatMap((name) => {
        const range = (0,eval_arguments/* argumentSource */.z0)(body, name);
        const evaluate = () => (0,eval_arguments/* evaluateArgument */.XT)(body, name, { context }, recorder);
        return range ? failuresOf(recorder.compute({ kind: 'expression', scope, address, range }, evaluate)) : [];
    });
}

// EXTERNAL MODULE: ./lib/eval/alternatives.js
var alternatives = __webpack_require__(9748);
// EXTERNAL MODULE: ./lib/eval/block-value.js
var block_value = __webpack_require__(1735);
// EXTERNAL MODULE: ./lib/eval/context.js
var context = __webpack_require__(8085);
// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/expression.js + 2 modules
var expression = __webpack_require__(5710);
// EXTERNAL MODULE: ./lib/eval/marks.js
var eval_marks = __webpack_require__(2820);
// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/eval/resolver.js
var resolver = __webpack_require__(5838);
// EXTERNAL MODULE: ./lib/providers/facts.js + 3 modules
var facts = __webpack_require__(8370);
// EXTERNAL MODULE: ./lib/semantic/constants.js
var constants = __webpack_require__(4513);
;// CONCATENATED MODULE: ./lib/forecast/errors/variables.js
// Values that a variable does not get, or does not take.







/** What a file of the repository gives a variable. One that could not be read gives values with no text. */
function writtenValue({ assignments }, name) {
    const value = assignments.findLast((one) => one.name === name)?.value;
    return typeof value === 'object' && value.end > value.start ? value : undefined;
}
function misfitErrors(scope, name, variable) {
    const argument = scope.caller?.argument(name);
    let problem;
    const origin = { kind: 'expression', scope, address: `var.${name}`, range: variable };
    const { inputs } = scope.evaluation.recorder.compute(origin, () => {
        const value = (0,variables/* suppliedValue */.Yh)(scope, name, variable);
        const converted = value === undefined ? undefined : (0,variables/* conversionOf */.iq)(value, variable, scope);
        if (converted instanceof failure/* Failure */.HR)
            problem = converted.message;
        else if (value === undefined && argument)
            problem = 'it cannot be null';
        return eval_value/* NULL */.Cq;
    });
    if (problem === undefined)
        return [];
    const given = argument?.attribute ?? variable.header;
    const detail = `The value for \`${name}\` does not suit it: ${problem}.`;
    return [{ ...diagnosticAt(given, 'Invalid value for input variable', detail), inputs }];
}
/** tofu checks a default when it reads the module, so a caller that gives a value does not help. */
function defaultErrors(scope, name, variable) {
    const fallback = variable.attributes.get('default');
    if (!fallback)
        return [];
    const { value } = scope.evaluate(fallback.value);
    const converted = (0,variables/* conversionOf */.iq)(value, variable, scope);
    const nullable = variable.attributes.get('nullable');
    const refusesNull = (0,eval_value/* isNull */.kZ)(value) && nullable && scope.evaluate(nullable.value).value === false;
    const problem = converted instanceof failure/* Failure */.HR ? converted.message : refusesNull && 'it cannot be null';
    if (!problem)
        return [];
    const detail = `The default of \`${name}\` does not suit its type: ${problem}.`;
    return [{ ...diagnosticAt(fallback, 'Invalid default value for variable', detail), isInText: true }];
}
/** A var file holds only constants. */
function varFileErrors(root) {
    return [...new Set(root.assignments.map(({ name }) => name))].flatMap((name) => {
        const value = writtenValue(root, name);
        if (!value || !(0,file_names/* isVarFile */.EV)(value.source.path) || isConstant(value))
            return [];
        const detail = `The value for \`${name}\` holds a reference or a call, which a var file cannot.`;
        return { ...diagnosticAt(value, 'Variables not allowed', detail), isInText: true };
    });
}
/**
 * A value may come from the pipeline, as a secret usually does. It is missing only where the deployment did not lack it
 * before, and the files of another environment set it. For an environment that is new, those of all the others must.
 */
function unsetErrors(root, before) {
    const lacks = ({ tree, assignments }, name) => tree.module.variables.get(name)?.attributes.has('default') === false &&
        !assignments.some((one) => one.name === name);
    return [...root.tree.module.variables].flatMap(([name, variable]) => {
        if (root.hasUnusedVarFiles || !lacks(root, name) || (0,eval_marks/* declaredMarks */.FL)(variable))
            return [];
        const others = before && lacks(before, name) ? [] : (root.siblings?.() ?? []);
        const files = others.flatMap((other) => writtenValue(other, name)?.source.path ?? []);
        if (files.length === 0 || (!before && files.length < others.length))
            return [];
        const detail = `\`${name}\` has no default. \`${files[0]}\` sets it, and the files of this environment do not.`;
        return diagnosticAt(variable.header, 'No value for required variable', detail, `var.${name}`);
    });
}

;// CONCATENATED MODULE: ./lib/forecast/errors/values.js
// What fails with this deployment's values, in the instances that certainly exist.




























const REFUSALS = new Map([
    ['validation', 'Invalid value for variable'],
    ['precondition', 'Precondition failed'],
    ['postcondition', 'Postcondition failed'],
    // It only warns where it does not hold, but stops the plan where it cannot be evaluated.
    ['assert', undefined],
]);
function valueErrors({ evaluation, reach }, changes) {
    return evaluation.rootScope.node.all().flatMap((node) => {
        const { checks } = node.module;
        // A data source that fails in a `check` block only warns.
        const reached = (0,declarations/* declarationsIn */.R)(node.module).filter(({ address, block }) => reach.has(node, address) && !checks.some((check) => block && (0,range/* encloses */.t$)(check, block)));
        return (reached.length + checks.length > 0 ? evaluation.scopesAt(node) : []).flatMap((scope) => {
            const placed = (errors, address, block) => errors.map((error) => ({
                ...error,
                address: (0,model_address/* inModule */.ge)(node.address, address),
                inputs: (error.inputs ?? error.cell?.inputs ?? 0n) | switchesOf(scope, block),
            }));
            return [
                ...reached.flatMap((one) => placed(errorsIn(one, scope, reach, changes), one.address, one.repeatable)),
                ...checks.flatMap((check) => placed(conditionErrors(check, scope), `check.${(0,decode/* declaredName */.o)(check)}`)),
            ];
        });
    });
}
/** What decides whether a block has instances. */
function switchesOf(scope, block) {
    const { caller } = scope;
    return ((block && scope.repetition(block)?.inputs) ?? 0n) | (caller ? switchesOf(caller.scope, caller.block) : 0n);
}
function errorsIn(declaration, scope, reach, changes) {
    const { kind, block, repeatable, attributes } = declaration;
    if (repeatable) {
        const names = (0,eval_arguments/* argumentNames */.aj)(repeatable.arguments).filter((one) => reach.hasArgument(scope.node, repeatable, one));
        const inInstances = (scope.instances(repeatable) ?? []).flatMap((instance) => [
            ...names.flatMap((name) => values_argumentErrors(instance, name)),
            ...readErrors(instance),
            ...conditionErrors(repeatable.mode === 'module' ? undefined : repeatable.lifecycle, scope, instance),
        ]);
        const expanded = scope.module.incomplete ? [] : expandedBlocks(repeatable, scope, names);
        const inContent = expanded.length > 0 ? referenceErrors(scope.module, declaration, undefined, expanded) : [];
        return [...repetitionErrors(repeatable, scope, changes), ...inInstances, ...inContent];
    }
    if (!block)
        return attributes.flatMap(({ name }) => failuresIn(scope.local(name)));
    const name = (0,decode/* declaredName */.o)(block);
    if (kind === 'variable') {
        const ofDefault = defaultErrors(scope, name, block);
        return ofDefault.length > 0 ? ofDefault : [...misfitErrors(scope, name, block), ...conditionErrors(block, scope)];
    }
    if (kind === 'output')
        return [...outputErrors(scope, name, block), ...conditionErrors(block, scope)];
    const names = kind === 'provider' && (0,provider_config/* isProviderUsed */.D1)(scope, name) ? (0,eval_arguments/* argumentNames */.aj)(block) : [];
    return names.flatMap((argument) => failuresIn((0,provider_config/* providerArgument */.J1)({ scope, name, block }, argument)));
}
/** The providers that talk to no cloud have kept the types of their arguments through all versions. */
function values_argumentErrors(instance, name) {
    const { block, scope } = instance;
    const cell = instance.argument(name);
    if (block.mode === 'module' || !(0,registry/* providerOf */.lc)(block.type)?.isLocal)
        return failuresIn(cell);
    const schema = (0,schema_of/* schemaOf */.pP)(scope, block)?.attributes.get(name);
    if (!cell || !schema || cell.failures.length > 0)
        return failuresIn(cell);
    const refused = (summary, problem) => [
        {
            ...diagnosticAt(cell.range, summary, `The value for \`${name}\` does not suit it: ${problem}.`),
            inputs: cell.inputs,
        },
    ];
    const converted = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C6)(cell.value, schema.type));
    if (converted instanceof failure/* Failure */.HR)
        return refused('Incorrect attribute value type', converted.message);
    if (schema.required && (0,eval_value/* isNull */.kZ)(converted))
        return refused('Missing required argument', 'it cannot be null');
    const { least = -Infinity } = (0,facts/* attributeFacts */.er)(block.type, name);
    if (typeof converted === 'number' && converted < least)
        return refused('Invalid Attribute Value', `it must be at least ${least}`);
    const isStored = block.mode === 'managed' && !name.endsWith('_wo');
    return isStored && (0,eval_value/* marksIn */.MC)(cell.marked) & eval_marks/* EPHEMERAL */.GE ? refused('Invalid use of ephemeral value', 'it is stored') : [];
}
function readErrors(lookup) {
    const { block, scope } = lookup;
    if (block.mode !== 'data' || !(0,facts/* fileArgumentOf */.lK)(block.type))
        return [];
    const range = block.block.header;
    const { value, inputs } = scope.evaluation.recorder.compute({ kind: 'expression', scope, address: block.address, range }, () => (0,files/* fileOf */.W7)(lookup) === 'missing' && (0,pending/* isPutOff */.Zn)(lookup) === false);
    return value === true
        ? [{ ...diagnosticAt(range, 'Read local file data source error', 'No file exists at its path.'), inputs }]
        : [];
}
/** The dynamic blocks among these arguments that certainly give blocks. */
function expandedBlocks(block, scope, names) {
    return names.flatMap((name) => {
        const [first, ...others] = block.arguments.blocks.filter((nested) => (0,walk/* generatedType */.Yo)(nested) === name);
        const givesBlocks = (instance) => {
            const value = instance.argument(name)?.value;
            return value !== undefined && (0,eval_value/* isSequence */.wZ)(value) && value.items.length > 0;
        };
        return first?.type === 'dynamic' && others.length === 0 && scope.instances(block)?.some(givesBlocks) ? first : [];
    });
}
function repetitionErrors(block, scope, changes) {
    const cell = scope.repetition(block);
    if (!cell || !block.repetition || cell.failures.length > 0)
        return failuresIn(cell);
    const { kind, attribute } = block.repetition;
    const refused = (detail, isUnproven) => [
        { ...diagnosticAt(attribute.value, `Invalid ${kind} argument`, detail), cell, isUnproven },
    ];
    const [expansion, mark] = [scope.expansion(block), (0,eval_cell/* markOn */.r$)(cell)];
    if (expansion.kind === 'unsuitable')
        return refused(`Its value is unsuitable: ${expansion.given}.`);
    if (mark && kind !== 'count')
        return refused(`It is made from a ${mark.kind} value.`);
    if (expansion.kind !== 'unknown')
        return [];
    const { name, address } = expansion.cause.origin;
    const own = changes.filter((change) => (0,model_address/* withoutKeys */.Pe)(change.address) === address);
    const isUnproven = ({ action, causes }) => action === 'replace' && !causes.some(({ isProven }) => isProven);
    return refused(`It depends on \`${name}\`, which is not known until apply.`, own.length > 0 && own.every(isUnproven));
}
function outputErrors(scope, name, output) {
    const cell = scope.output(name);
    // A library is never the root, and only the root's outputs are shown.
    const isShown = !scope.caller && scope.evaluation.root.deployment.standing !== 'library';
    if (!cell || cell.failures.length > 0 || !isShown)
        return failuresIn(cell);
    const undeclared = (0,eval_value/* marksIn */.MC)(cell.marked) & ~(0,eval_marks/* declaredMarks */.FL)(output);
    const refused = (summary, detail) => [
        { ...diagnosticAt(output.header, summary, detail), inputs: cell.inputs },
    ];
    if (undeclared & eval_marks/* EPHEMERAL */.GE)
        return refused('Output does not allow ephemeral value', 'Its value is made from an ephemeral one.');
    const detail = 'Its value is made from a sensitive one, so it needs `sensitive = true`.';
    return undeclared & eval_marks/* SENSITIVE */.NP ? refused('Output refers to sensitive values', detail) : [];
}
function conditionErrors(holder, scope, instance) {
    const { recorder } = scope.evaluation;
    return (holder?.blocks ?? []).flatMap(({ type, attributes }) => {
        const [condition, message] = [attributes.get('condition'), attributes.get('error_message')];
        if (!REFUSALS.has(type) || !condition || !message)
            return [];
        const cellOf = (attribute, wanted) => recorder.compute({ kind: 'expression', scope, address: '', range: attribute }, () => {
            const outer = { context: new resolver/* Resolver */.x(scope, instance) };
            const self = instance && type === 'postcondition' ? (0,block_value/* instanceValue */.t)(instance, undefined) : undefined;
            const inner = self ? (0,context/* bind */.o)(outer, 'self', self) : outer;
            return recorder.guard(attribute, () => (0,convert/* convert */.C6)((0,expression/* evaluate */._)(attribute.value, inner), wanted));
        });
        const [summary, written, cell] = [REFUSALS.get(type), (0,constants/* literalString */.dc)(message.value), cellOf(condition, model_type/* BOOL */.HX)];
        // A message that is computed may quote a secret.
        const detail = written ?? `Its \`${type}\` does not hold.`;
        if (summary && ((0,alternatives/* alternativesOf */.c3)(cell.value) ?? [cell.value]).every((one) => one === false || (0,eval_value/* isNull */.kZ)(one)))
            return { ...diagnosticAt(condition.value, summary, detail), inputs: cell.inputs };
        // tofu evaluates the message even where the condition holds.
        const last = cell.value === true && written === undefined ? cellOf(message, model_type/* DYNAMIC */.u5) : cell;
        return failuresOf(last).map((error) => ({ ...error, inputs: last.inputs }));
    });
}

;// CONCATENATED MODULE: ./lib/forecast/errors/index.js











/** The instances of a block fail alike. */
function identityOf({ summary, detail, address = '' }) {
    return JSON.stringify([summary, detail, (0,model_address/* withoutKeys */.Pe)(address)]);
}
function errorsOf(planning, changes) {
    const { evaluation, state, reach } = planning;
    const inText = () => [...textErrors(planning, state.evaluation?.rootScope.node), ...varFileErrors(evaluation.root)];
    const inPlan = () => [
        ...missingModules(planning),
        ...unsetErrors(evaluation.root, state.evaluation?.root),
        ...configurationErrors(planning, changes()),
        ...providerErrors(planning, changes()),
        ...protectedLosses(planning, changes()),
        ...emptyTriggers(planning, (0,forecast_state/* instancesIn */._A)(evaluation, reach)),
    ];
    let old;
    // As in tofu, a fault of the text comes first, and hides what follows from it.
    for (const stage of [inText, inPlan]) {
        const found = new Map(stage().map((error) => [identityOf(error), error]));
        if (found.size > 0)
            for (const error of (old ??= appliedErrors(planning)))
                found.delete(identityOf(error));
        if (found.size > 0)
            return { errors: [...found.values()], old: old ?? [] };
    }
    return { errors: [], old: old ?? [] };
}
/** This looks at all of the configuration, so it waits until the plan has an error. */
function appliedErrors({ state: { evaluation } }) {
    if (!evaluation)
        return [];
    const statements = (0,moves/* statementsIn */.W)(evaluation.rootScope.node);
    const whole = { evaluation, statements, reach: new Reach(undefined, evaluation, statements, true) };
    return [...textErrors(whole, undefined), ...varFileErrors(evaluation.root), ...configurationErrors(whole, [])];
}
/** Those that need no earlier revision. */
function configurationErrors(configured, changes) {
    return [
        ...failuresOf(configured.evaluation.root.links ?? { failures: [] }),
        ...valueErrors(configured, changes),
        ...moveErrors(configured),
        ...removalErrors(configured),
        ...importErrors(configured),
    ];
}

// EXTERNAL MODULE: ./lib/eval/attributes.js
var attributes = __webpack_require__(5961);
// EXTERNAL MODULE: ./lib/semantic/addresses.js
var addresses = __webpack_require__(5844);
// EXTERNAL MODULE: ./lib/providers/plan-time.js
var plan_time = __webpack_require__(2161);
;// CONCATENATED MODULE: ./lib/forecast/differences.js









/** Compares the arguments of one resource type. */
class ArgumentComparison {
    type;
    schema;
    /** The utility providers store what they are given. Others respell it, and fill in what is left out. */
    isLiteral;
    constructor(type, schema) {
        this.type = type;
        this.schema = schema;
        this.isLiteral = (0,providers/* providerOf */.lc)(type)?.isLocal === true;
    }
    differences(name, before, after) {
        // Providers ignore a change of only these, or take it as an update.
        if (name === 'timeouts')
            return (0,compare_values/* isUnchanged */._5)(before, after, undefined) ? [] : [{ path: [name], isCertain: false, forces: false }];
        return this.inMember(this.schema, [name], before, after);
    }
    /** For an argument whose value is the same. */
    markDifferences(name, before, after) {
        if (!before || !after || this.schema?.attributes.get(name)?.sensitive)
            return [];
        const [was, is] = [sensitiveParts(before.marked), sensitiveParts(after.marked)];
        // A cloud's provider may mark parts of its own.
        if (was === is || (was && is && !this.isLiteral))
            return [];
        const { marks } = was ? after : before;
        const isCertain = was && is ? !(0,eval_value/* hasOpaque */.m_)(after.value) : (marks & (eval_marks/* SENSITIVE */.NP | eval_marks/* UNVERIFIED */.Yg)) === 0;
        return [{ path: [name], isCertain, forces: false, isOnlyMark: true }];
    }
    inMember(parent, path, before, after) {
        const name = path.at(-1) ?? '';
        const nested = parent?.blocks.get(name);
        if (nested)
            return this.inBlocks(nested, path, before, after);
        // A write-only argument is never stored.
        return name.endsWith('_wo') ? [] : this.inAttribute(parent?.attributes.get(name), path, before, after);
    }
    inAttribute(schema, path, was, is) {
        // An argument that takes any type keeps even that of a null.
        if ((0,eval_value/* isNull */.kZ)(was) && (0,eval_value/* isNull */.kZ)(is))
            return schema?.type.kind === 'dynamic' && this.isLiteral && !(0,model_type/* sameType */.n6)(was.type, is.type)
                ? [{ path, isCertain: true, forces: false }]
                : [];
        if (this.isLiteral && schema?.type.kind === 'map' && haveOtherKeys(was, is))
            return [this.ofKeys(schema, path, was, is)];
        const fallback = (0,eval_value/* isNull */.kZ)(was) || (0,eval_value/* isNull */.kZ)(is) ? (0,providers/* argumentDefault */.lP)(this.type, path) : undefined;
        const [before, after] = [(0,eval_value/* isNull */.kZ)(was) ? (fallback ?? was) : was, (0,eval_value/* isNull */.kZ)(is) ? (fallback ?? is) : is];
        const same = (0,compare_values/* isUnchanged */._5)(before, after, schema?.type);
        if (same)
            return [];
        if ((0,eval_value/* firstUnknown */.Ny)(after))
            return [this.at(path, true)];
        if (!(0,eval_value/* isNull */.kZ)(before) && !(0,eval_value/* isNull */.kZ)(after))
            return [this.at(path, same === false && (this.isLiteral || !areRespelt(before, after)))];
        const isOlderSdk = this.schema !== undefined && (0,plan_time/* usesOlderSdk */.X)(this.schema);
        // The provider keeps the value that it has, and may have chosen the very one that is now written.
        if (schema?.computed)
            return (0,eval_value/* isNull */.kZ)(after) && isOlderSdk ? [] : [this.at(path, false)];
        if (this.isLiteral)
            return [this.at(path, same === false)];
        const written = (0,eval_value/* isNull */.kZ)(before) ? after : before;
        if (isEmpty(written))
            return isOlderSdk && typeof written === 'object' ? [] : [this.at(path, false)];
        // Unless the provider was asked, it may be a default that we do not know. That would make an update idle, but a replacement untrue.
        const difference = this.at(path, same === false);
        const mayBeDefault = typeof written !== 'object' && difference.forces !== false && !difference.isProven;
        return [mayBeDefault ? { ...difference, isCertain: false } : difference];
    }
    /** To a utility provider, an entry that is null differs from none, and an empty map from no map. */
    ofKeys({ type }, path, before, after) {
        const [own, old, now] = [this.at(path, true), (0,eval_value/* entriesIn */.s9)(before), (0,eval_value/* entriesIn */.s9)(after)];
        const mayStay = (0,facts/* attributeFacts */.er)(this.type, path.join('.')).passesOverNulls && [...old.keys()].every((key) => now.has(key));
        return mayStay ? { ...own, forces: (0,truth/* not */.AU)((0,compare_values/* isUnchanged */._5)((0,eval_value/* object */.Ik)(old), (0,eval_value/* object */.Ik)(now), type)) } : own;
    }
    inBlocks(nested, path, before, after) {
        const [old, now] = [blocksIn(before), blocksIn(after)];
        if (!old || !now) {
            const same = (0,compare_values/* isUnchanged */._5)(before, after, undefined);
            return same ? [] : [this.at(path, same === false && (0,eval_value/* firstUnknown */.Ny)(after) !== undefined)];
        }
        const inPair = (a, b) => this.inBody(nested.schema, path, a, b);
        if (nested.nesting !== 'set') {
            const shared = old.slice(0, now.length).flatMap((block, at) => inPair(block, now[at] ?? eval_value/* NULL */.Cq));
            const extra = [...old.slice(now.length), ...now.slice(old.length)];
            // The provider may compute a block that is left out, which no schema shows.
            const mayBeComputed = (old.length === 0 || now.length === 0) && !this.isLiteral;
            return [...shared, ...extra.flatMap((block) => this.ofWhole(nested, path, block, !mayBeComputed))];
        }
        const [gone, added] = [
            (0,compare_values/* withoutCopies */.OX)(old, now),
            now.filter((one) => (0,eval_value/* firstUnknown */.Ny)(one) ?? (0,compare_values/* withoutCopies */.OX)([one], old)[0]),
        ];
        const isNew = (block, others) => others.every((other) => inPair(other, block).some(({ isCertain }) => isCertain));
        const [[onlyGone], [onlyAdded]] = [gone, added];
        if (gone.length === 1 && added.length === 1 && onlyGone !== undefined && onlyAdded !== undefined) {
            const inside = inPair(onlyGone, onlyAdded);
            const differs = inside.some(({ isCertain }) => isCertain);
            // To a provider, a member of a set that changes is one that goes and another that comes.
            return inside.length === 0 ? [] : [...inside, this.at(path, differs)];
        }
        const isCertain = old.length !== now.length || added.some((block) => isNew(block, gone));
        return [...gone, ...added].flatMap((block) => this.ofWhole(nested, path, block, isCertain));
    }
    /** A block that comes or goes. */
    ofWhole(nested, path, block, isSure) {
        const own = this.at(path, true);
        const inside = own.forces !== false ? this.inBody(nested.schema, path, (0,eval_value/* object */.Ik)(new Map()), block) : [];
        return [own, ...inside.filter(({ forces }) => forces)].map((one) => ({
            ...one,
            isCertain: one.isCertain && (isSure || one.forces === false || (0,providers/* argumentDefault */.lP)(this.type, one.path) !== undefined),
        }));
    }
    inBody(schema, path, before, after) {
        if (!(0,eval_value/* isMapping */.pi)(before) || !(0,eval_value/* isMapping */.pi)(after))
            return (0,compare_values/* isUnchanged */._5)(before, after, undefined) ? [] : [this.at(path, (0,eval_value/* firstUnknown */.Ny)(after) !== undefined)];
        return [...new Set([...before.entries.keys(), ...after.entries.keys()])].flatMap((name) => this.inMember(schema, [...path, name], before.entries.get(name) ?? eval_value/* NULL */.Cq, after.entries.get(name) ?? eval_value/* NULL */.Cq));
    }
    at(path, isCertain) {
        const fact = (0,providers/* forcesReplacement */.BV)(this.type, path, this.schema);
        return { path, isCertain, forces: fact?.forces, isProven: fact?.certain };
    }
}
/** Undefined where we cannot count them. */
function blocksIn(value) {
    if ((0,eval_value/* isNull */.kZ)(value))
        return [];
    return (0,eval_value/* isSequence */.wZ)(value) ? value.items : (0,eval_value/* isMapping */.pi)(value) ? [value] : undefined;
}
function haveOtherKeys(before, after) {
    const [old, now] = [before, after].map((value) => (0,eval_value/* isMapping */.pi)(value) && !value.open ? JSON.stringify([...value.entries.keys()].sort()) : (0,eval_value/* isNull */.kZ)(value) ? '' : undefined);
    return old !== undefined && now !== undefined && old !== now;
}
/** Equal for two values of one content that are sensitive in the same places. Empty where there are none. */
function sensitiveParts(value) {
    if (!((0,eval_value/* marksIn */.MC)(value) & eval_marks/* SENSITIVE */.NP))
        return '';
    if ((0,eval_value/* hasMark */.mP)(value))
        return (value.marks & eval_marks/* SENSITIVE */.NP ? '!' : '') + sensitiveParts(value.value);
    const parts = (0,eval_value/* isMapping */.pi)(value) ? [...value.entries] : [...(0,eval_value/* certainParts */.rF)(value).entries()];
    return `(${parts
        .map(([key, part]) => `${key}${sensitiveParts(part)}`)
        .sort()
        .join()})`;
}
function isEmpty(value) {
    if (typeof value !== 'object')
        return !value;
    return (0,eval_value/* isSequence */.wZ)(value) ? value.items.length === 0 : (0,eval_value/* isMapping */.pi)(value) && value.entries.size === 0;
}
/** Clouds take names in any case, a domain with or without its last dot, and documents in any layout. */
function areRespelt(before, after) {
    const [a, b] = [before, after].map((value) => (0,eval_value/* isOpaque */.qp)(value) || typeof value === 'string' ? (0,eval_symbol/* symbolicText */.SF)(value) : undefined);
    const plain = (text) => {
        const compact = text.toLowerCase().replace(/\s|\.$/g, '');
        // A document's keys may come in any order, and it need not parse while it holds symbols.
        return /^[[{]/.test(compact) ? [...compact].sort().join('') : compact;
    };
    return a !== undefined && b !== undefined && plain(a) === plain(b);
}

;// CONCATENATED MODULE: ./lib/forecast/ignore-changes.js



/** An argument's two values without the parts that `ignore_changes` names. Undefined where it names the whole. */
function withoutIgnored(block, name, type, values) {
    let [before, after] = values;
    for (const ignored of (0,ignored_changes/* ignoredPaths */.j)(block)) {
        const [first = name, ...rest] = ignored.path;
        if (first !== name)
            continue;
        const path = effectivePath(rest, ignored, type, values);
        if (path?.length === 0)
            return undefined;
        if (path)
            [before, after] = [without(before, path), without(after, path)];
    }
    return [before, after];
}
/**
 * tofu takes a last `["key"]` as a map's, and ignores all of an object, which only a dynamic argument stays. A last
 * `.name` ignores nothing in a map, nor in an object that lacks it on either side.
 */
function effectivePath(path, { endsInKey }, type, values) {
    const [outer, last] = [path.slice(0, -1), path.at(-1)];
    const parentType = outer.reduce(compare_values/* typeOfPart */.J6, type);
    if (last === undefined || parentType?.kind !== 'dynamic')
        return last && parentType?.kind === 'map' && !endsInKey ? undefined : path;
    const parents = values.map((value) => outer.reduce(partOf, value));
    const [, parent = eval_value/* NULL */.Cq] = parents;
    if (!(0,eval_value/* isMapping */.pi)(parent))
        return path;
    if (endsInKey)
        return parent.kind === 'object' ? outer : path;
    const isInBoth = parents.every((one) => one === undefined || !(0,eval_value/* isMapping */.pi)(one) || one.entries.has(last));
    return parent.kind === 'object' && isInBoth ? path : undefined;
}
function partOf(value, step) {
    return value !== undefined && (0,eval_value/* isSequence */.wZ)(value) ? value.items[Number(step)] : (0,eval_value/* entriesIn */.s9)(value).get(step);
}
function without(value, [step, ...rest]) {
    if (step === undefined || (0,eval_value/* isNull */.kZ)(value))
        return eval_value/* NULL */.Cq;
    if ((0,eval_value/* isSequence */.wZ)(value))
        return { ...value, items: value.items.map((item, at) => (String(at) === step ? without(item, rest) : item)) };
    if (!((0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)) || !value.entries)
        return value;
    const entries = new Map(value.entries);
    const part = entries.get(step);
    if (rest.length > 0 && part !== undefined)
        entries.set(step, without(part, rest));
    else
        entries.delete(step);
    return { ...value, entries };
}

// EXTERNAL MODULE: ./lib/forecast/provider-settings.js
var provider_settings = __webpack_require__(4276);
;// CONCATENATED MODULE: ./lib/forecast/stored-objects.js



function keyOf(address) {
    return (0,forecast_state/* isDecided */.d$)(address) ? (0,model_address/* printAddress */.SY)(address) : JSON.stringify(address);
}
/** With "any key" for each key that is opaque. */
function widened(address) {
    return address.map((step) => ((0,forecast_state/* isDecided */.d$)([step]) ? step : (0,model_address/* stepOf */.cg)(step, model_address/* ANY_KEY */.Vu)));
}
/** The objects of a state after the moves, by address. */
class StoredObjects {
    all;
    byAddress;
    byBlock;
    /** Those that may stand for other addresses than their own. */
    vagueByBlock;
    constructor(all) {
        const blockOf = ({ address }) => (0,model_address/* printBlockAddress */.b_)(address);
        const isVague = ({ address, isDoubtful, instance }) => !!isDoubtful || !(0,forecast_state/* isDecided */.d$)(address) || instance.block.mode === 'module';
        this.all = all;
        this.byAddress = (0,group/* groupsOf */.c1)(all, ({ address }) => keyOf(address));
        this.byBlock = (0,group/* groupsOf */.c1)(all, blockOf);
        this.vagueByBlock = (0,group/* groupsOf */.c1)(all.filter(isVague), blockOf);
    }
    /** The one object that is certainly at an instance's address. */
    at({ parsedAddress }) {
        const [only, second] = this.byAddress.get(keyOf(parsedAddress)) ?? [];
        return second || only?.isDoubtful ? undefined : only;
    }
    /** Whether some object may be at it, or in it if it is a module's. */
    mayBeAt({ parsedAddress, block }) {
        const own = widened(parsedAddress);
        if (block.mode === 'module')
            return this.all.some(({ address }) => (0,model_address/* mayContain */.ES)(own, widened(address)));
        const candidates = (0,forecast_state/* isDecided */.d$)(own) ? this.vagueByBlock : this.byBlock;
        const mayHold = ({ address }) => (0,model_address/* mayContain */.ES)(widened(address), own);
        return (this.byAddress.has(keyOf(parsedAddress)) ||
            own.some((_, at) => candidates.get((0,model_address/* printBlockAddress */.b_)(own.slice(0, at + 1)))?.some(mayHold)));
    }
    ofBlock(configAddress) {
        return this.byBlock.get(configAddress) ?? [];
    }
}

// EXTERNAL MODULE: ./lib/eval/predictions.js
var predictions = __webpack_require__(4091);
// EXTERNAL MODULE: ./lib/providers/changes.js + 1 modules
var providers_changes = __webpack_require__(8388);
// EXTERNAL MODULE: ./lib/forecast/answers.js
var answers = __webpack_require__(8738);
// EXTERNAL MODULE: ./lib/forecast/draws.js
var draws = __webpack_require__(9994);
;// CONCATENATED MODULE: ./lib/forecast/world.js
// What references yield while a plan is made, and once it has been applied.















class ForecastWorld {
    files;
    time;
    pending;
    serial;
    decisionOf;
    /** The state is the one that is planned against. Without `pending`, the plan has been applied. */
    constructor(root, { serial, evaluation }, decisionOf, pending) {
        this.files = (0,files/* filesOf */.R8)(root, evaluation?.root);
        this.time = (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,eval_symbol/* named */.KT)(`plantimestamp() ${serial}`), { notNull: true });
        this.serial = serial;
        this.decisionOf = decisionOf;
        this.pending = pending;
    }
    read(lookup, attribute) {
        return (0,answers/* answerOf */.ut)(lookup, attribute);
    }
    nameOf(instance) {
        if (instance.block.mode === 'data' || instance.block.mode === 'ephemeral')
            return (0,answers/* nameOfLookup */.nb)(instance, instance.block);
        const { action, prior } = this.decisionOf(instance);
        return action === 'no-op' && prior ? prior.instance.symbolName : this.newName(instance);
    }
    attribute(instance, name, asConfigured) {
        const { block } = instance;
        const value = block.mode === 'managed' ? this.ofObject(instance, block, name, asConfigured) : asConfigured();
        const symbol = (0,eval_symbol/* named */.KT)(`${this.newName(instance)}.${name} at apply`);
        // What is made from an unknown must not look like what was made from the value in the state.
        if ((0,eval_value/* isUnknown */.t8)(value))
            return { ...value, symbol };
        const isAnswer = this.pending && block.mode === 'data' && !instance.argument(name);
        const waits = isAnswer ? (0,pending/* isPutOff */.Zn)(instance) : false;
        // Without a schema, we cannot tell which attributes of a lookup that waits are unknown.
        const mayWait = waits === undefined || (waits && !(0,schema_of/* schemaOf */.pP)(instance.scope, block));
        return mayWait ? (0,eval_symbol/* opaque */.OZ)((0,eval_value/* typeOf */.QP)(value), symbol) : value;
    }
    newName({ address }) {
        return this.serial === 0 ? address : `${address} ${this.serial}`;
    }
    ofObject(instance, block, name, asConfigured) {
        const given = instance.argument(name)?.value;
        const isGiven = given !== undefined && !(0,eval_value/* isNull */.kZ)(given);
        const mayBeIgnored = (0,ignored_changes/* ignoredPaths */.j)(block).some(({ path: [first = name] }) => first === name);
        // Most references are to an argument, and those need no decision.
        if (isGiven && !mayBeIgnored && typeof given !== 'object')
            return asConfigured();
        const fallback = isGiven || mayBeIgnored ? undefined : valueIfLeftOut(instance, block, name);
        if (fallback !== undefined)
            return fallback;
        const decision = this.decisionOf(instance);
        const { action, prior, differences } = decision;
        const asNew = () => (this.pending ? asConfigured() : this.settled(instance, block, name, asConfigured()));
        if (action === 'create' || action === 'replace')
            return asNew();
        const undecided = () => (0,eval_symbol/* opaque */.OZ)((0,eval_value/* typeOf */.QP)(asConfigured()), (0,eval_symbol/* named */.KT)(`${this.newName(instance)}.${name}`));
        const stored = () => (prior ? storedValue(instance, prior.instance, name) : undecided());
        if (action === 'no-op')
            return stored();
        const isChanged = differences.some(({ path }) => path[0] === name);
        if (isGiven && !mayBeIgnored)
            return isChanged || !(0,forecast_decision/* keepsObject */.I8)(decision) ? asConfigured() : stored();
        if (!(0,forecast_decision/* keepsObject */.I8)(decision) || isChanged)
            return undecided();
        if (isGiven)
            return stored();
        const isRecomputedBy = (some) => (0,providers/* isRecomputed */.dt)(block.type, name, some.flatMap(({ path, isOnlyMark }) => (isOnlyMark ? [] : path.slice(0, 1))));
        // The provider makes these from other arguments, and from its own settings.
        const { follows } = (0,providers/* attributeFacts */.er)(block.type, name);
        const isFollowed = ({ path: [argument = ''] }) => follows?.includes(argument) ?? true;
        if ((0,providers/* providerOf */.lc)(block.type)?.mirrors?.includes(name) && differences.some(isFollowed))
            return undecided();
        if (isRecomputedBy(differences) === false)
            return stored();
        if (!this.pending)
            return asNew();
        return isRecomputedBy((0,forecast_decision/* causesOf */.cZ)(decision)) ? recomputed(instance, name, asConfigured()) : undecided();
    }
    /** An attribute of an object that has just been made or changed. */
    settled(instance, { type }, name, value) {
        const known = (0,predictions/* settledAttribute */.c)(instance, name);
        if (known !== undefined || !(0,eval_value/* isOpaque */.qp)(value))
            return known ?? value;
        const { isRandom, sameAs } = (0,providers/* attributeFacts */.er)(type, name);
        if (sameAs)
            return (0,attributes/* attributeValue */.CW)(instance, sameAs);
        const own = `${instance.symbolName}.${name}`;
        // A symbol that is derived from the arguments says more than that it is this object's.
        const isAssigned = value.symbol() === (0,eval_symbol/* named */.KT)(own)();
        if (!(0,providers/* providerOf */.lc)(type)?.isLocal) {
            const identifies = isAssigned ? `${type}.${name}` : undefined;
            return identifiesObject(type, name) ? { ...value, notNull: true, identifies } : value;
        }
        const form = isAssigned ? formOf(instance, type, name) : undefined;
        if (form === undefined)
            return value;
        const symbol = (0,eval_symbol/* named */.KT)((0,draws/* tagFor */.gY)(form, isRandom) + own);
        return { ...value, notNull: true, symbol, identifies: isRandom && 'random values' };
    }
}
/** For a string or a number that a utility provider always computes. */
function formOf(instance, type, name) {
    const { form } = (0,providers/* attributeFacts */.er)(type, name);
    const schema = (0,schema_of/* schemaOf */.pP)(instance.scope, instance.block)?.attributes.get(name);
    if (!form)
        return schema?.computed && !schema.optional && (0,model_type/* isPrimitive */.sO)(schema.type) ? '.*' : undefined;
    const text = form((argument) => (0,eval_symbol/* symbolicText */.SF)((0,attributes/* attributeValue */.CW)(instance, argument)) ?? '');
    return (0,text_match/* isPlain */.$i)(text) ? text : '.+';
}
/** A provider that talks to no cloud holds an argument's default, or else null. */
function valueIfLeftOut({ scope }, block, name) {
    const schema = (0,providers/* providerOf */.lc)(block.type)?.isLocal ? (0,schema_of/* schemaOf */.pP)(scope, block)?.attributes.get(name) : undefined;
    if (!schema?.optional || schema.type.kind === 'dynamic')
        return undefined;
    return schema.computed ? (0,providers_changes/* argumentDefault */.lP)(block.type, [name]) : (0,eval_value/* nullOf */.lE)(schema.type);
}
/** What the state holds may be made from a secret, which must show on all that the plan makes from it. */
function storedValue(reader, prior, name) {
    const { scope, block } = prior;
    const origin = { kind: 'expression', scope, address: block.address, range: block.block.header };
    const { value, marks } = scope.evaluation.recorder.compute(origin, () => (0,attributes/* attributeValue */.CW)(prior, name));
    reader.scope.evaluation.recorder.marker.trace(marks);
    return value;
}
function identifiesObject(type, attribute) {
    return attribute === 'id' || (attribute !== 'region' && (0,providers/* providerOf */.lc)(type)?.identifying?.includes(attribute) === true);
}
function recomputed(instance, name, present) {
    const { configAddress: address, block } = instance;
    const origin = { kind: 'computed', name: `${address}.${name}`, address, range: block.block.header };
    return ((0,predictions/* predictedAttribute */.n)(instance, name, (0,eval_value/* typeOf */.QP)(present), origin) ?? (0,eval_symbol/* unknown */.L5)((0,eval_value/* typeOf */.QP)(present), origin, (0,eval_symbol/* named */.KT)(address)));
}

;// CONCATENATED MODULE: ./lib/forecast/planning.js
// What a plan does to each instance. It is decided on demand, as one instance's arguments read another's attributes.



























class Planning {
    /** The configuration as this plan sees it: what it creates or replaces is unknown. */
    evaluation;
    state;
    options;
    decisions = new Map();
    supposed;
    cache = {};
    constructor(configuration, state, options) {
        this.state = state;
        this.options = options;
        const world = new ForecastWorld(configuration, state, (instance) => this.decisionOf(instance), {
            creates: (instance) => ['create', 'replace'].includes(this.decisionOf(instance).action ?? ''),
            changes: (scope, block) => this.hasChanges(scope, block),
            mayAwaitDeletion: ({ scope, block }) => this.reach.waitedForDeleted({ node: scope.node, block }),
        });
        this.evaluation = eval_evaluation/* Evaluation */.J.under(configuration, { world });
    }
    get statements() {
        return (this.cache.statements ??= (0,moves/* statementsIn */.W)(this.evaluation.rootScope.node));
    }
    get reach() {
        const { state, evaluation, statements, options } = this;
        const hasSameFiles = () => options.hasSameFiles?.(evaluation.root) === true;
        return (this.cache.reach ??= new Reach(state.evaluation, evaluation, statements, hasSameFiles()));
    }
    get stored() {
        if (this.cache.stored)
            return this.cache.stored;
        const applied = this.state.evaluation ? (0,forecast_state/* instancesIn */._A)(this.state.evaluation, this.reach) : [];
        const moved = (0,moves/* afterMoves */.F)(applied, this.evaluation.rootScope.node, this.statements, this.options);
        return (this.cache.stored = new StoredObjects(moved));
    }
    /** The same plan, if the instance at each of these addresses kept that object as it is. */
    supposing(kept) {
        if (kept.size === 0)
            return this;
        const planning = new Planning(this.evaluation.root, this.state, this.options);
        planning.supposed = kept;
        planning.cache.reach = this.reach;
        planning.cache.stored = this.stored;
        return planning;
    }
    /** For a managed instance, or the call of a module whose content is not compared. */
    decisionOf(instance) {
        const known = this.decisions.get(instance);
        if (known)
            return known;
        // tofu refuses a cycle.
        this.decisions.set(instance, forecast_decision/* UNDECIDED */.Cz);
        const decision = this.decide(instance);
        this.decisions.set(instance, decision);
        return decision;
    }
    /** Whether the plan does anything to the objects of a block. A move alone does not count. */
    hasChanges(scope, block) {
        if (!this.reach.lists(scope.node, block))
            return false;
        const instances = (0,forecast_state/* instancesOf */.sG)(scope, block);
        const planned = instances.map((instance) => {
            const { action } = this.decisionOf(instance);
            return action === 'no-op' ? false : action && (0,forecast_state/* isDecided */.d$)(instance.parsedAddress) ? true : undefined;
        });
        const kept = new Set(instances.map((instance) => this.decisionOf(instance).prior));
        const others = this.stored.ofBlock(scope.standIn(block).configAddress).filter((object) => !kept.has(object));
        const lost = others.filter(({ address }) => (0,model_address/* mayContain */.ES)(scope.parsedAddress, address));
        return (0,truth/* any */.bz)([...planned, ...lost.map((object) => this.isOrphan(object))]);
    }
    /** Whether the configuration has no instance for an object that no instance was found to continue. */
    isOrphan({ address, isDoubtful }) {
        const isGone = (0,forecast_state/* isDeclared */.vo)(this.evaluation.rootScope, address) === false;
        return isGone && !isDoubtful && (0,forecast_state/* isDecided */.d$)(address) ? true : undefined;
    }
    /** The instances of `import` blocks that may name this one. Undefined while their own values ask. */
    importsOf({ configAddress, parsedAddress }) {
        const { rootScope } = this.evaluation;
        if ((0,addresses/* importsTo */.Ql)(rootScope.module, configAddress).length === 0)
            return [];
        if (!this.cache.imports) {
            this.cache.imports = 'computing';
            this.cache.imports = (0,group/* groupsOf */.c1)((0,imports/* importsIn */.K)(rootScope), ({ address }) => address);
        }
        if (this.cache.imports === 'computing')
            return undefined;
        return this.cache.imports.get(configAddress)?.filter(({ to }) => (0,model_address/* mayContain */.ES)(to, parsedAddress)) ?? [];
    }
    decide(instance) {
        const { scope, block, parsedAddress } = instance;
        const supposed = this.supposed?.get(instance.address);
        if (supposed)
            return { action: 'no-op', prior: supposed, differences: [] };
        const applied = this.state.evaluation;
        if (applied && !this.reach.lists(scope.node, block)) {
            const same = (0,instance_at/* exactInstanceAt */.KV)(applied, parsedAddress);
            return same ? { action: 'no-op', prior: { instance: same, address: parsedAddress }, differences: [] } : forecast_decision/* UNDECIDED */.Cz;
        }
        const prior = this.stored.at(instance);
        if (prior)
            return this.decisionWith(prior, instance);
        return this.stored.mayBeAt(instance) ? forecast_decision/* UNDECIDED */.Cz : this.decideNew(instance);
    }
    /** What the plan does to an instance, given the object at its address. */
    decisionWith(prior, instance) {
        const [former, { block }] = [prior.instance.block, instance];
        if (!this.haveSameInstances(prior.instance, instance))
            return forecast_decision/* UNDECIDED */.Cz;
        if (block.mode === 'module' || former.mode === 'module') {
            const isSame = block.mode === 'module' && former.mode === 'module' && this.isSameCall(prior, former, instance, block);
            return { action: isSame ? 'no-op' : undefined, prior, differences: [] };
        }
        // Only the provider can tell what becomes of an object that is moved to another type.
        if (former.type !== block.type) {
            const triggers = former.type === 'null_resource' ? (0,attributes/* attributeValue */.CW)(prior.instance, 'triggers') : undefined;
            const held = triggers !== undefined && (0,eval_value/* isMapping */.pi)(triggers) ? (0,eval_value/* object */.Ik)(triggers.entries) : triggers;
            return { ...(held === undefined ? forecast_decision/* UNDECIDED */.Cz : adopted(instance, (0,eval_value/* isNull */.kZ)(held) ? eval_value/* NULL */.Cq : held)), prior };
        }
        const differences = [
            ...this.changedArguments(prior, instance, block),
            ...triggersOf(instance, prior.instance, (target) => this.decisionOf(target)),
        ];
        return { action: (0,forecast_decision/* actionFor */.cY)(differences), prior, differences };
    }
    decideNew(instance) {
        const imports = this.importsOf(instance);
        if (imports?.length === 0)
            return forecast_decision/* CREATE */.lY;
        const importedBy = imports?.find(({ to, instance: exact }) => exact && (0,model_address/* contains */.gR)(to, instance.parsedAddress));
        return { ...(importedBy ? adopted(instance, eval_value/* NULL */.Cq) : forecast_decision/* UNDECIDED */.Cz), importedBy };
    }
    /** Two stand-ins stand for the same instances only if the same values decide them. */
    haveSameInstances(before, after) {
        const [old = [], now = []] = [before, after].map((one) => (0,instance_at/* chainOf */.dR)(one).filter(({ member }) => member.isStandIn));
        return now.every(({ scope, block, configAddress }, at) => {
            const former = old[at];
            if (former?.configAddress === configAddress && !this.reach.repeatsOtherwise(scope.node, block))
                return true;
            const [was, is] = [former?.scope.repetition(former.block), scope.repetition(block)];
            return was && is && (0,compare_values/* isUnchanged */._5)(was.value, is.value, undefined);
        });
    }
    /** The names of the arguments that the change reaches, or of all where the object has moved. */
    reachedArguments({ instance: before }, after) {
        const names = [...new Set([before, after].flatMap(({ block }) => (0,eval_arguments/* argumentNames */.aj)(block.arguments)))];
        if (before.address !== after.address)
            return names;
        return names.filter((name) => this.reach.hasArgument(after.scope.node, after.block, name));
    }
    changedArguments(prior, after, block) {
        const before = prior.instance;
        const schema = (0,schema_of/* schemaOf */.pP)(after.scope, block);
        const comparison = new ArgumentComparison(block.type, schema);
        const own = this.reachedArguments(prior, after).flatMap((name) => {
            const { alias = name } = (0,facts/* attributeFacts */.er)(block.type, name);
            const [was, is] = [before, after].map((one) => one.argument(name) ?? one.argument(alias));
            const compared = withoutIgnored(block, name, schema && (0,schema_of/* memberType */.tD)(schema, name), [
                was?.value ?? eval_value/* NULL */.Cq,
                is?.value ?? eval_value/* NULL */.Cq,
            ]);
            if (!compared)
                return [];
            const differences = comparison.differences(name, ...compared);
            return differences.length > 0 ? differences : comparison.markDifferences(name, was, is);
        });
        const hasSameProvider = before.address === after.address && !this.reach.hasProvider(after.scope.node, block);
        return hasSameProvider ? own : [...own, ...(0,provider_settings/* providerDifferences */.K4)(block.type, before, after)];
    }
    isSameCall(prior, former, after, call) {
        const [was, is] = [former, call].map(({ source, block }) => {
            const version = block.attributes.get('version');
            return JSON.stringify([source, version && (0,range/* textOf */.b6)(version.value)]);
        });
        const valueOf = (one, name) => one.argument(name)?.value ?? eval_value/* NULL */.Cq;
        return (was === is &&
            call.source !== undefined &&
            !this.reach.hasProvider(after.scope.node, call) &&
            !this.reach.hasContent(after.scope.node, call) &&
            (0,pending/* isPutOff */.Zn)(after) === false &&
            this.reachedArguments(prior, after).every((name) => (0,compare_values/* isUnchanged */._5)(valueOf(prior.instance, name), valueOf(after, name), undefined)));
    }
}
/**
 * For an object that is imported, or moved from another type. Only its provider knows what it is then like. The
 * built-in type gets its ID, and from a `null_resource` its triggers.
 */
function adopted(instance, triggers) {
    const { scope, block } = instance;
    if (block.mode !== 'managed' || block.type !== providers/* BUILT_IN_RESOURCE */.eA || triggerEntriesOf(block).length > 0)
        return forecast_decision/* UNDECIDED */.Cz;
    const comparison = new ArgumentComparison(block.type, (0,schema_of/* schemaOf */.pP)(scope, block));
    const differences = Object.entries({ input: eval_value/* NULL */.Cq, triggers_replace: triggers }).flatMap(([name, held]) => {
        const compared = withoutIgnored(block, name, model_type/* DYNAMIC */.u5, [held, instance.argument(name)?.value ?? eval_value/* NULL */.Cq]);
        return compared ? comparison.differences(name, ...compared) : [];
    });
    return { action: (0,forecast_decision/* actionFor */.cY)(differences), differences };
}

;// CONCATENATED MODULE: ./lib/forecast/index.js
// One step in a model world, with no cloud: `plan` a configuration against a state, and `apply` the plan.









/** A plan that was worked out from source. Nothing is evaluated until it is asked for. */
class Forecast {
    planning;
    outcome = (0,cache/* lazy */.RZ)(() => (0,changes/* outcomeOf */.s)(this.planning));
    allErrors = (0,cache/* lazy */.RZ)(() => errorsOf(this.planning, () => this.changes));
    constructor(planning) {
        this.planning = planning;
    }
    get changes() {
        return this.outcome().changes;
    }
    /** The same for blocks whose instance keys are opaque, and for modules that were not read. All are undecided too. */
    get unnamedChanges() {
        return this.outcome().unnamed;
    }
    get undecided() {
        return [...this.outcome().undecided].sort();
    }
    get errors() {
        return this.allErrors().errors;
    }
    /** What fails in the applied configuration too. It is looked for only where the plan has an error. */
    get oldErrors() {
        return this.allErrors().old;
    }
    get failed() {
        return this.errors.length > 0;
    }
    get emptyState() {
        return this.planning.state.evaluation === undefined;
    }
}
function plan(configuration, state, options = {}) {
    return new Forecast(new Planning(configuration, state, options));
}
function apply({ planning }) {
    const { evaluation, state } = planning;
    const world = new ForecastWorld(evaluation.root, state, ({ parsedAddress }) => {
        // In a new environment, what one plan could not know a later one does.
        if (!state.evaluation)
            return forecast_decision/* CREATE */.lY;
        const planned = (0,instance_at/* exactInstanceAt */.KV)(evaluation, parsedAddress);
        return planned ? planning.decisionOf(planned) : forecast_decision/* UNDECIDED */.Cz;
    });
    return { evaluation: eval_evaluation/* Evaluation */.J.under(evaluation.root, { world }), serial: state.serial + 1 };
}
/** The state of a deployment that runs this configuration. */
function applied(configuration) {
    return apply(plan(configuration, forecast_state/* EMPTY_STATE */.Wk));
}


/***/ }),

/***/ 2391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ afterMoves),
/* harmony export */   W: () => (/* binding */ statementsIn)
/* harmony export */ });
/* harmony import */ var _eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3413);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _model_versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1710);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2586);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4176);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3712);







function anyInstanceOf(node) {
    return node.caller ? (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTo */ .vs)(node.caller).map(({ block }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .stepOf */ .cg)(block, _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu)) : [];
}
function statementsIn(root) {
    return root.all().flatMap((node) => node.module.moves.flatMap((block) => {
        if (!block.move)
            return [];
        const [outer, { from, to }] = [anyInstanceOf(node), (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .endsOf */ .oI)(block.move)];
        return { node, block, written: block.move, from: [...outer, ...from], to: [...outer, ...to] };
    }));
}
function indexKey(address, key = address.at(-1)?.key) {
    return JSON.stringify([(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printBlockAddress */ .b_)(address), key]);
}
/** Applies the moves of a configuration to the objects of a state. */
function afterMoves(instances, root, statements, { product, version }) {
    // Whether a module call gets an implied move too, as in OpenTofu since 1.11.
    const movesModules = product && product === 'tofu' && (version === undefined || (0,_model_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .admits */ .t)('>= 1.11.0-alpha', version));
    const bySource = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(statements, ({ from }) => indexKey(from));
    const byBlock = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(statements, ({ from }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printBlockAddress */ .b_)(from));
    const objects = instances.map((instance) => ({ instance, address: instance.parsedAddress }));
    // tofu moves nothing onto an instance, a resource or a module instance that the state has.
    const taken = new Set(objects.flatMap(({ address }) => ((0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isDecided */ .d$)(address) ? Object.values(holdersOf(address)) : [])));
    function follow(object, used) {
        const { address } = object;
        const doubts = [];
        for (const { move, depth, isDoubtful } of hopsFor(object)) {
            if (used.has(move))
                continue;
            const certain = isDoubtful ? undefined : (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .afterMove */ .mk)(address, move, depth);
            const moved = certain ?? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .afterMove */ .mk)(withKeysOf((0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .endsOf */ .oI)(move).from, address, depth), move, depth);
            const kind = move.to.at(-1)?.mode === 'module' ? 'module' : (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movesAllInstances */ .sp)(move) ? 'resource' : 'instance';
            if (!moved || taken.has(holdersOf(moved)[kind]))
                continue;
            const next = { ...object, address: moved, isDoubtful: object.isDoubtful || !certain };
            const ends = follow(next, new Set([...used, move]));
            if (certain)
                return [...doubts, ...ends];
            doubts.push(...ends);
        }
        return [doubts.length > 0 ? { ...object, isDoubtful: true } : object, ...doubts];
    }
    /** The move of a part comes before that of the whole. */
    function hopsFor({ address, instance }) {
        return address.toReversed().flatMap((step, back) => {
            const outer = address.slice(0, address.length - back);
            const own = (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isDecided */ .d$)([step])
                ? [indexKey(outer), indexKey(outer, _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu)].flatMap((key) => bySource.get(key) ?? [])
                : (byBlock.get((0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printBlockAddress */ .b_)(outer)) ?? []);
            const written = own.map(({ written: move, from }) => ({ move, depth: from.length - move.from.length }));
            return [...written, ...implied(outer, instance)];
        });
    }
    /** tofu moves `x` to `x[0]` where a block gains `count`, and back, unless a `moved` block names it. */
    function implied(outer, instance) {
        const [step, depth] = [outer.at(-1), outer.length - 1];
        const { block } = (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksAlong */ .w$)(root, outer)[depth] ?? {};
        const applied = (0,_eval_instance_at_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(instance)[depth];
        if (!step || !block || applied?.configAddress !== (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printBlockAddress */ .b_)(outer))
            return [];
        const [was, is] = [applied.block, block].map(({ repetition }) => repetition?.kind ?? 'enabled');
        if (was === is || was === 'for_each' || is === 'for_each')
            return [];
        const [from, to] = is === 'count' ? [undefined, 0] : [0, undefined];
        const isModule = block.mode === 'module';
        // A module is moved only if it has a resource of its own in the state.
        if (isModule && (movesModules === false || applied.child?.module.resources.size === 0))
            return [];
        const names = (end) => {
            const [own, wanted] = isModule ? [(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .callsOf */ .p9)(end), outer] : [(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withLastKey */ .zb)(end, _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu), (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withLastKey */ .zb)(outer, _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu)];
            return own.length === wanted.length && (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .mayContain */ .ES)(own, wanted);
        };
        if (statements.some((one) => names(one.from) || names(one.to)))
            return [];
        const move = { from: [(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .stepOf */ .cg)(step, from)], to: [(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .stepOf */ .cg)(step, to)] };
        const isTofu = movesModules ?? [applied.block, block].some((one) => one.repetition?.kind === 'enabled');
        const isDone = step.key !== from && step.key !== _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu;
        return isDone ? [] : [{ move, depth, isDoubtful: isModule && !isTofu }];
    }
    return objects.flatMap((object) => follow(object, new Set()));
}
function holdersOf(address) {
    return {
        instance: `instance ${(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printAddress */ .SY)(address)}`,
        resource: `resource ${(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printAddress */ .SY)((0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withLastKey */ .zb)(address, undefined))}`,
        module: `module ${(0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printAddress */ .SY)((0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .callsOf */ .p9)(address))}`,
    };
}
/** The address, if its keys that are not decided were those of a move's source. */
function withKeysOf(source, address, depth) {
    return address.map((step, at) => {
        const wanted = source[at - depth];
        return wanted && wanted.key !== _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu && !(0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isDecided */ .d$)([step]) ? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .stepOf */ .cg)(step, wanted.key) : step;
    });
}


/***/ }),

/***/ 4276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ providerSettingsOf),
/* harmony export */   K4: () => (/* binding */ providerDifferences),
/* harmony export */   l: () => (/* binding */ decidesPlace)
/* harmony export */ });
/* harmony import */ var _eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _eval_provider_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4404);
/* harmony import */ var _eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9969);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2351);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5721);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5617);
/* harmony import */ var _compare_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6657);







/** The settings of an instance's provider, by name. A token that is new at every plan opens the same account. */
function providerSettingsOf(instance) {
    const config = (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_1__/* .providerConfigOf */ .Tg)(instance);
    const { block, scope } = instance;
    const names = config.block ? (0,_eval_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(config.block).filter((name) => name !== 'alias') : [];
    const settings = new Map(names.map((name) => [name, (0,_eval_provider_config_js__WEBPACK_IMPORTED_MODULE_1__/* .providerArgument */ .J1)(config, name)?.value ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq]));
    if (block.mode !== 'module' && block.providerKey)
        settings.set('key', scope.evaluate(block.providerKey, instance).value);
    // An alias that is not configured here is the caller's to point anywhere.
    if (!config.block && config.name.includes('.'))
        settings.set('alias', config.name);
    return new Map([...settings].filter(([, value]) => (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .firstUnknown */ .Ny)(value)?.origin.kind !== 'volatile'));
}
/** Whether a provider's setting may point it at another account, region or project. */
function decidesPlace(type, setting) {
    const { regionalSettings = [], globalSettings = [], sameAccount } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_5__/* .providerOf */ .lc)(type) ?? {};
    return [...regionalSettings, ...globalSettings].includes(setting) || !sameAccount?.test(setting);
}
/** What a change of the provider's settings does to one of its objects. */
function providerDifferences(type, before, after) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_5__/* .providerOf */ .lc)(type);
    if (provider?.isLocal)
        return [];
    const [old, now] = [providerSettingsOf(before), providerSettingsOf(after)];
    const { defaults = {}, ignoredTags } = provider ?? {};
    return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
        if ((0,_compare_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnchanged */ ._5)(old.get(name) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq, now.get(name) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq, undefined))
            return [];
        const path = ['provider', name];
        const [argument, inherited] = Object.entries(defaults).find(([, [setting]]) => setting === name) ?? [];
        if (argument !== undefined && inherited) {
            const schema = (0,_eval_schema_of_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaOf */ .pP)(after.scope, after.block);
            if (schema && !schema.attributes.has(argument))
                return [];
            const merged = (settings, one) => withDefaults((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(settings), inherited, one.argument(argument)?.value);
            const same = (0,_compare_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnchanged */ ._5)(merged(old, before), merged(now, after), (0,_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(_model_type_js__WEBPACK_IMPORTED_MODULE_4__/* .STRING */ .An));
            const isMirrored = provider?.mirrors?.some((mirror) => schema?.attributes.has(mirror)) === true;
            return same ? [] : [{ path, isCertain: same === false && isMirrored, forces: false }];
        }
        if (name === ignoredTags?.argument)
            return [{ path, isCertain: false, forces: false }];
        return decidesPlace(type, name) ? [{ path, isCertain: false, forces: undefined }] : [];
    });
}
/** The entries that a provider adds to an argument, under the argument's own. */
function withDefaults(settings, path, own = _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq) {
    const inherited = path.reduce((outer, name) => {
        const block = (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(outer) ? (outer.items[0] ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq) : outer;
        return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(block) ? (block.entries.get(name) ?? _eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .NULL */ .Cq) : block;
    }, settings);
    if (!(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(inherited) && !(0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNull */ .kZ)(inherited))
        return inherited;
    return (0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(new Map([inherited, own].flatMap((one) => ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(one) ? [...one.entries] : []))));
}


/***/ }),

/***/ 3712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ allowsDestroy),
/* harmony export */   Wk: () => (/* binding */ EMPTY_STATE),
/* harmony export */   _A: () => (/* binding */ instancesIn),
/* harmony export */   d$: () => (/* binding */ isDecided),
/* harmony export */   sG: () => (/* binding */ instancesOf),
/* harmony export */   vo: () => (/* binding */ isDeclared)
/* harmony export */ });
/* harmony import */ var _eval_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3908);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3313);
/* harmony import */ var _objects_text_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1497);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1850);




const EMPTY_STATE = { evaluation: undefined, serial: 0 };
/** Whether an address names one instance that we could print: it has no "any key", and no key that is opaque. */
function isDecided(address) {
    return address.every(({ key }) => key !== _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu && (typeof key !== 'string' || (0,_objects_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlain */ .$i)(key)));
}
/** Of a block in one module instance. Where they are not decided, one stands for them all. */
function instancesOf(scope, block) {
    return scope.instances(block) ?? [scope.standIn(block)];
}
/** Whether `lifecycle { destroy }` lets it be destroyed. Where it does not, the object is only forgotten. */
function allowsDestroy({ block, scope }) {
    const value = block.mode === 'managed' && block.destroy ? scope.evaluate(block.destroy).value : true;
    return typeof value === 'boolean' ? value : undefined;
}
/**
 * The managed instances of the blocks that a change reaches. A module whose content cannot be compared is listed as
 * its call.
 */
function instancesIn({ rootScope }, reach) {
    const found = [];
    const scopes = [rootScope];
    for (const scope of scopes) {
        for (const block of (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatableBlocks */ .W0)(scope.module)) {
            if ((block.mode !== 'managed' && block.mode !== 'module') || !reach.lists(scope.node, block))
                continue;
            const opens = block.mode === 'module' && reach.opens(scope.node, block);
            for (const instance of instancesOf(scope, block)) {
                const child = opens && scopes.length < _eval_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.moduleInstances ? instance.child : undefined;
                if (child)
                    scopes.push(child);
                else
                    found.push(instance);
            }
        }
    }
    return found;
}
/** Whether the configuration has an instance at an address. "Any key" in the last step asks only for the block. */
function isDeclared(scope, [step, ...rest]) {
    if (!step)
        return true;
    const block = scope && (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_3__/* .blockAt */ .Vb)(scope.module, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .printBlockName */ .Ac)(step));
    if (!scope || !block)
        return scope?.module.incomplete === false ? false : undefined;
    if (step.key === _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu && rest.length === 0)
        return true;
    const instance = step.key === _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu ? undefined : scope.instance(block, step.key);
    if (instance)
        return isDeclared(instance.child, rest);
    const expansion = scope.expansion(block);
    const isOpen = expansion.kind === 'decided' ? expansion.symbolic || !isDecided([step]) : fitsKey(block, step.key);
    const mayHold = ({ child }) => isDeclared(child, rest) !== false;
    return isOpen && instancesOf(scope, block).some(mayHold) ? undefined : false;
}
function fitsKey({ repetition }, key) {
    const wanted = { count: 'number', for_each: 'string', enabled: 'undefined' }[repetition?.kind ?? 'enabled'];
    return key === _model_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_KEY */ .Vu || typeof key === wanted;
}


/***/ }),

/***/ 5691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cT: () => (/* binding */ reportedLabel),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   nM: () => (/* binding */ rangeOfLabel)
/* harmony export */ });
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);

/** A report is input, and may name any line. */
const LAST_LINE = 1_000_000;
function locationOf({ source, start, end }) {
    const last = (0,_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .Mw)(source, end);
    return { file: source.path, ...(0,_range_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .Mw)(source, start), endLine: last.line, endColumn: last.column };
}
function reportedLabel({ range, text }, hide) {
    const location = locationOf(range);
    const starts = (0,_range_js__WEBPACK_IMPORTED_MODULE_0__/* .lineStarts */ ._$)(range.source);
    const line = range.source.text.slice(starts[location.line - 1], starts[location.line]);
    return { ...location, text, source: hide(line.replace(/\r?\n$/, '')) };
}
/** The range of a label that was read from a report. Its file is blank but for the one line that the report has. */
function rangeOfLabel({ file, line, column, endLine, endColumn, source }) {
    const above = '\n'.repeat(Math.max(0, Math.min(line, LAST_LINE) - 1));
    const end = endLine === line ? endColumn - 1 : source.length;
    return { source: { path: file, text: above + source }, start: above.length + column - 1, end: above.length + end };
}


/***/ }),

/***/ 1497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   F: () => (/* binding */ COMPARISONS),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   dd: () => (/* binding */ hasPrefix),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   q0: () => (/* binding */ liesUnder),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _eval_functions_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7153);
/* harmony import */ var _eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2586);



// These compare texts that may hold symbols.
const SYMBOL = new RegExp(`${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_OPEN */ .ES}[^${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}]*${_eval_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .SYMBOL_CLOSE */ .ow}`, 'g');
const FIRST_STAND_IN = 0xe100;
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
/** Whatever the symbols stand for: it has all of the other's, and more text beside them. */
function isLonger(text, other) {
    if (text.length <= other.length || text.replace(SYMBOL, '').length <= other.replace(SYMBOL, '').length)
        return false;
    const own = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(text.match(SYMBOL) ?? [], String);
    return (other.match(SYMBOL) ?? []).every((symbol) => own.get(symbol)?.pop());
}
function isEqual(text, other) {
    if (text === other || (isPlain(text) && isPlain(other)))
        return text === other;
    const endAlike = tail(text).endsWith(tail(other)) || tail(other).endsWith(tail(text));
    return startAlike(text, other) && endAlike && !isLonger(text, other) && !isLonger(other, text) ? undefined : false;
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
        if ((0,_eval_functions_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .compilePattern */ .E)(source).matcher(subject).find())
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


/***/ }),

/***/ 9838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ ignoredPaths),
/* harmony export */   p: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5578);
/* harmony import */ var _constants_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4513);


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
function ignoredPaths(block) {
    const written = block.mode === 'module' ? undefined : block.lifecycle?.attributes.get('ignore_changes')?.value;
    const list = written && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(written);
    if (list?.kind !== 'tuple')
        return list ? [{ path: [], endsInKey: false }] : [];
    return list.items.map((entry) => {
        const last = entry.kind === 'traversal' ? entry.steps.at(-1) : undefined;
        return { path: pathOf(entry), endsInKey: last?.kind === 'index' && (0,_constants_js__WEBPACK_IMPORTED_MODULE_1__/* .literalString */ .dc)(last.key) !== undefined };
    });
}
/** Whether `ignore_changes` names this path, something around it, or something inside it. */
function isIgnored(block, path) {
    return ignoredPaths(block).some((entry) => entry.path.slice(0, path.length).every((name, at) => name === path[at]));
}


/***/ })

};
