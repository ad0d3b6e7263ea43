export const id = 695;
export const ids = [695];
export const modules = {

/***/ 94695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   givenPlan: () => (/* binding */ givenPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40620);
/* harmony import */ var _eval_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82351);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83313);
/* harmony import */ var _model_plan_values_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(24873);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87933);
/* harmony import */ var _semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44176);
/* harmony import */ var _semantic_module_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71850);
/* harmony import */ var _tofu_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88026);
/* harmony import */ var _tofu_plan_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38131);
/* harmony import */ var _examine_others_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45917);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75442);














/** Stands in for planning, where the user has a plan's JSON. It counts only for the code that it was made from. */
function givenPlan(run, file) {
    const plan = readPlanFile(run.options.cwd, file);
    return {
        close: async () => undefined,
        async withPlan(loaded, _redact, use) {
            const difference = firstDifference(loaded.root, plan) ?? (await betterFit(loaded.root, plan, run));
            if (difference === undefined)
                return use({ loaded, planned: true, plan, notes: [] });
            const error = `\`${file}\` is a plan of another root or another commit (${difference}): pass a plan of this root as it is now`;
            return use({ loaded, planned: false, error, notes: [] });
        },
    };
}
function firstDifference({ tree }, plan) {
    const configuration = plan.configuration();
    return (configuration ? differences((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .graphOf */ .cQ)(tree), configuration) : undeclared((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .graphOf */ .cQ)(tree), plan))[0];
}
/**
 * Roots that differ only in their locals or var files have the same `configuration`. A value that is not this root's
 * proves nothing, as a pipeline may pass its own and a provider may normalise it, unless it is another root's.
 */
async function betterFit(root, plan, run) {
    const own = fitOf(root, plan.values);
    if (plan.failed || ![...own.values()].includes(false))
        return undefined;
    for (const deployment of await (0,_examine_others_js__WEBPACK_IMPORTED_MODULE_8__/* .deploymentsElsewhere */ .VS)(run)) {
        const other = (0,_load_js__WEBPACK_IMPORTED_MODULE_9__/* .loadDeployment */ .G)(deployment, { ...run, options: { ...run.options, vars: [], env: {} } });
        if (!('root' in other) || !isComparable((0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .graphOf */ .cQ)(other.root.tree)) || firstDifference(other.root, plan))
            continue;
        if (isBetterFit(fitOf(other.root, plan.values), own))
            return `its values are those of \`${deployment.root}\``;
    }
    return undefined;
}
function readPlanFile(cwd, file) {
    try {
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file));
        // PowerShell's `>` writes UTF-16.
        return (0,_tofu_plan_document_js__WEBPACK_IMPORTED_MODULE_7__/* .readPlanDocument */ .r)(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'), `\`${file}\``);
    }
    catch (error) {
        if (error instanceof _tofu_error_js__WEBPACK_IMPORTED_MODULE_6__/* .TofuError */ .NG)
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .y(`${error.message}: pass the output of \`show -json PLANFILE\``);
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .y(`cannot read \`${file}\` (${error.code})`);
    }
}
/** A download may have moved on since the plan, and only OpenTofu reads `.tofu` files. */
function isComparable({ module, tree }) {
    const { files, incomplete } = module;
    return !tree.installed && !incomplete && files.length > 0 && !files.some(({ path }) => /\.tofu(\.json)?$/.test(path));
}
/** Data sources and variables may be in files that a pipeline generates, so only resources and module calls must agree. */
function differences(node, planned) {
    if (!isComparable(node))
        return [];
    const calls = Object.entries(planned.module_calls ?? {});
    const inPlan = new Map([
        ...(planned.resources ?? []).flatMap((one) => one.mode === 'managed' ? [[one.address, one.expressions]] : []),
        ...calls.map(([name, call]) => [`module.${name}`, call.expressions]),
    ]);
    const blocks = (0,_semantic_module_js__WEBPACK_IMPORTED_MODULE_11__/* .repeatableBlocks */ .W0)(node.module).filter(({ mode }) => mode === 'managed' || mode === 'module');
    const declared = new Set(blocks.map(({ address }) => address));
    const named = (address) => `\`${(0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .inModule */ .ge)(node.address, address)}\``;
    const otherArguments = ({ attributes }, expressions) => [...attributes.keys()].filter((name) => differs(attributes.get(name)?.value, (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_12__/* .valueAt */ .fK)(expressions, [name, 'constant_value'])));
    return [
        ...[...declared].filter((address) => !inPlan.has(address)).map((address) => `it lacks ${named(address)}`),
        ...[...inPlan.keys()]
            .filter((address) => !declared.has(address))
            .map((address) => `the code has no ${named(address)}`),
        ...blocks.flatMap((block) => otherArguments(block.arguments, inPlan.get(block.address)).map((name) => `${named(block.address)} has another \`${name}\``)),
        ...[...node.module.variables]
            .filter(([name, { attributes }]) => differs(attributes.get('default')?.value, planned.variables?.[name]?.default))
            .map(([name]) => `${named(`var.${name}`)} has another default`),
        ...calls.flatMap(([name, { module }]) => {
            const child = node.child(name);
            return child && module ? differences(child, module) : [];
        }),
    ];
}
/** Only constants that no conversion or normalisation can have changed are compared. */
function differs(written, planned) {
    if (written?.kind !== 'literal' || written.value === null || typeof written.value !== typeof planned)
        return false;
    return written.value !== planned && /^[ -~]*$/.test(String(written.value));
}
/** For a plan whose `configuration` was taken out. */
function undeclared(node, { changes }) {
    if (!isComparable(node))
        return [];
    return changes
        .filter(({ action }) => action === 'create' || action === 'update' || action === 'replace')
        .map(({ address }) => (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutKeys */ .Pe)(address))
        .filter((address) => (0,_semantic_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksAlong */ .w$)(node, (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAddress */ .or)(address)).length === 0)
        .map((address) => `the code has no \`${address}\``);
}
function fitOf(root, { variables, changes }) {
    const fit = new Map();
    const compare = (name, value, planned) => {
        if (value === undefined || planned === undefined || planned === null)
            return;
        if (typeof value !== 'object')
            fit.set(name, typeof planned !== 'object' && String(value) === String(planned));
        else if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
            for (const [key, part] of value.entries)
                compare(`${name}.${key}`, part, (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_12__/* .valueAt */ .fK)(planned, [key]));
        else if ((0,_eval_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
            value.items.forEach((part, at) => compare(`${name}.${at}`, part, (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_12__/* .valueAt */ .fK)(planned, [at])));
    };
    const evaluation = _eval_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .Evaluation */ .J.of(root);
    for (const [name, planned] of variables)
        compare(`var.${name}`, evaluation.rootScope.variable(name)?.value, planned);
    for (const scope of evaluation.scopes()) {
        const managed = [...scope.module.resources.values()].filter(({ mode }) => mode === 'managed');
        for (const instance of managed.flatMap((block) => scope.instances(block) ?? [])) {
            const after = changes.get(instance.address)?.after ?? undefined;
            fit.set(instance.address, after !== undefined);
            for (const name of instance.block.arguments.attributes.keys())
                compare(`${instance.address}.${name}`, instance.argument(name)?.value, (0,_model_plan_values_js__WEBPACK_IMPORTED_MODULE_12__/* .valueAt */ .fK)(after, [name]));
        }
    }
    return fit;
}
/** It agrees with the plan somewhere that `own` does not, and disagrees nowhere but where `own` does too. */
function isBetterFit(other, own) {
    const entries = [...other];
    return (entries.some(([name, agrees]) => agrees && own.get(name) !== true) &&
        entries.every(([name, agrees]) => agrees || own.get(name) === false));
}


/***/ }),

/***/ 88026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ CannotPlan),
/* harmony export */   NG: () => (/* binding */ TofuError),
/* harmony export */   pE: () => (/* binding */ lackOfCredentials),
/* harmony export */   qi: () => (/* binding */ CommandFailure)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62774);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87933);


/** tofu gave no usable answer. The message is redacted and ready to show. */
class TofuError extends _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y {
}
/** A command ended with errors of its own. They may quote secrets, so the message leaves them out. */
class CommandFailure extends TofuError {
    errors;
    constructor(command, errors) {
        super(`\`${command}\` failed`);
        this.errors = errors;
    }
}
/** Nothing is wrong with the deployment, but no plan of it could be trusted. The message says why. */
class CannotPlan extends TofuError {
}
/** How backends and providers say that nobody has signed in, or that the sign-in has expired. */
const NOT_SIGNED_IN = new RegExp([
    'no valid credential sources( found)?',
    'NoCredentialProviders',
    'failed to refresh cached (credentials|SSO token)',
    'failed to get shared config profile',
    'ExpiredToken|InvalidClientTokenId|InvalidAccessKeyId',
    'could not find default credentials',
    'no credentials loaded',
    'invalid_grant',
    'run .az login.',
    'unable to build authorizer',
    'could not configure AzureCli Authorizer',
    'required token could not be found',
    'remote state endpoint (requires|invalid) auth',
].join('|'), 'i');
/** The words in which an error says that there are no valid credentials, if it does. */
function lackOfCredentials(error) {
    return NOT_SIGNED_IN.exec((0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .fullTextOf */ .G)(error).replace(/\s+/g, ' '))?.[0];
}


/***/ }),

/***/ 52896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ requireMajorVersion),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88026);


/** Errors never quote the input, which may hold secrets. */
function parseJson(text, what) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} is cut short or is not JSON`);
    }
}
/** A whole document. A wrapper or a version manager may print lines of its own first. */
function parseDocument(text, what) {
    const input = parseJson(text.slice(Math.max(text.search(/^\uFEFF?\{/m), 0)).trim(), what);
    requireMajorVersion(validate(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ format_version: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }), input, what).format_version, what);
    return input;
}
function validate(schema, input, what) {
    const result = schema.safeParse(input);
    if (result.success)
        return result.data;
    const place = result.error.issues[0]?.path.join('.');
    throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} is not in the expected format${place ? `, at \`${place}\`` : ''}`);
}
/** A new minor version only adds fields. */
function requireMajorVersion(version, what) {
    if (!/^[01]\./.test(version))
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${what} has format version ${version}, and only 1.x can be read`);
}


/***/ }),

/***/ 38131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readPlanDocument)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52896);
/* harmony import */ var _plan_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50206);



/** It came from `JSON.parse`, so there is nothing to walk. */
const json = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY());
const stateModule = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), values: json }))),
    get child_modules() {
        return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(stateModule));
    },
});
const resourceChange = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    previous_address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    type: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    deposed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    change: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        actions: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        before: json,
        after: json,
        after_unknown: json,
        before_sensitive: json,
        after_sensitive: json,
        replace_paths: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()])))),
        importing: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
    }),
});
const expressions = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), json));
const configuredModule = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ address: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), expressions }))),
    variables: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default: json }))),
    get module_calls() {
        return zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ expressions, module: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(configuredModule) })));
    },
});
const withConfiguration = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    configuration: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ root_module: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(configuredModule) })),
});
const planDocument = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    // Tells a plan from the output of `show -json` without a plan file, which is a state.
    planned_values: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}),
    errored: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    variables: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ value: json }))),
    resource_changes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceChange)),
    prior_state: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ values: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ root_module: stateModule })) })),
});
const SINGLE_ACTIONS = ['create', 'update', 'delete', 'forget', 'read'];
/** Reads the output of `show -json PLANFILE`. It says whether the plan failed, but not why. */
function readPlanDocument(text, what) {
    const input = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, what);
    const plan = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(planDocument, input, what);
    // An ephemeral resource is opened by every plan, and is never in state.
    const all = (plan.resource_changes ?? []).filter(({ change }) => !change.actions.includes('open'));
    const changes = all.map(toChange);
    const state = plan.prior_state?.values ? resourcesOf(plan.prior_state.values.root_module) : [];
    return {
        failed: plan.errored ?? false,
        errors: [],
        configuration: () => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(withConfiguration, input, what).configuration?.root_module,
        changes: changes.filter((change) => change.action !== 'no-op' || change.importId !== undefined || change.previousAddress),
        emptyState: !changes.some(_plan_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .wasInState */ .WN),
        values: {
            variables: new Map(Object.entries(plan.variables ?? {}).map(([name, { value }]) => [name, value ?? null])),
            changes: new Map(all.filter(({ deposed }) => !deposed).map((change) => [change.address, toValues(change)])),
            data: new Map(state.filter(({ mode }) => mode === 'data').map(({ address, values }) => [address, values ?? null])),
        },
    };
}
function resourcesOf(module) {
    return [...(module.resources ?? []), ...(module.child_modules ?? []).flatMap(resourcesOf)];
}
function toChange({ address, type, previous_address, change: { actions, importing } }) {
    return {
        address,
        type,
        action: actions.length > 1 ? 'replace' : (SINGLE_ACTIONS.find((action) => action === actions[0]) ?? 'no-op'),
        importId: importing && (importing.id ?? ''),
        previousAddress: previous_address,
    };
}
function toValues({ change }) {
    return {
        before: change.before ?? null,
        after: change.after ?? null,
        afterUnknown: change.after_unknown ?? false,
        beforeSensitive: change.before_sensitive ?? false,
        afterSensitive: change.after_sensitive ?? false,
        replacePaths: change.replace_paths ?? [],
    };
}


/***/ }),

/***/ 50206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ readPlanStream),
/* harmony export */   Qo: () => (/* binding */ readValidation),
/* harmony export */   WN: () => (/* binding */ wasInState)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88026);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52896);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16921);




const position = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ line: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), column: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
const resource = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ addr: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resource_type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const envelope = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const versionMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ui: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), tofu: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), terraform: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) });
const refreshMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ hook: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ resource }) });
// `snippet` is left out on purpose: it holds the values of the expression.
const diagnosticMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    diagnostic: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        severity: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        summary: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        detail: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        address: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        range: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ filename: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), start: position, end: position })),
    }),
});
const validation = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ diagnostics: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J())) });
const changeMessage = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    change: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        resource,
        previous_resource: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(resource),
        action: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        importing: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
    }),
});
const ACTIONS = {
    create: 'create',
    update: 'update',
    replace: 'replace',
    delete: 'delete',
    remove: 'forget',
    read: 'read',
};
/** How tofu words the end of its connection to a provider. */
const CRASH_SUMMARIES = new Set(['Plugin did not respond', 'Request cancelled']);
const WHAT = 'the output of `plan -json`';
function readPlanStream(output, reader) {
    const errors = new Map();
    const changes = [];
    const refreshed = new Set();
    let binary = { product: 'tofu', version: '0.0.0' };
    let finished = false;
    // Other lines are a wrapper's or a version manager's.
    for (const line of output.stdout.split('\n').filter((text) => text.startsWith('{'))) {
        const message = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(line, WHAT);
        const { type } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(envelope, message, WHAT);
        if (type === 'version') {
            const { ui, tofu, terraform } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(versionMessage, message, WHAT);
            (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .requireMajorVersion */ .Nh)(ui, WHAT);
            binary = { product: terraform ? 'terraform' : 'tofu', version: terraform ?? tofu ?? binary.version };
        }
        else if (type === 'diagnostic') {
            const error = readError(message, reader);
            if (error)
                errors.set(JSON.stringify(error), error);
        }
        else if (type === 'planned_change') {
            const planned = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(changeMessage, message, WHAT);
            // An ephemeral resource is opened by every plan, and is never in state.
            if (planned.change.action !== 'open')
                changes.push(toChange(planned));
        }
        else if (type === 'refresh_start')
            refreshed.add((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(refreshMessage, message, WHAT).hook.resource.addr);
        else if (type === 'change_summary')
            finished = true;
    }
    if (errors.size === 0 && output.exitCode !== 0)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .CommandFailure */ .qi(`${binary.product} plan`, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .errorsIn */ .R)(output, reader));
    if (errors.size === 0 && !finished)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .TofuError */ .NG(`${WHAT} is cut short or is not JSON`);
    for (const change of changes)
        if (change.importId !== undefined)
            refreshed.delete(change.address);
    const emptyState = refreshed.size === 0 && !changes.some(wasInState);
    return { facts: { failed: errors.size > 0, errors: [...errors.values()], changes, emptyState }, ...binary };
}
function wasInState({ action, importId }) {
    return action !== 'create' && action !== 'read' && importId === undefined;
}
/** The errors of `validate -json`. */
function readValidation(output, reader) {
    // Other lines are a wrapper's or a version manager's.
    const [text] = /^\{$.*^\}/ms.exec(output.stdout) ?? [];
    if (text === undefined)
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .CommandFailure */ .qi('validate', (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .errorsIn */ .R)(output, reader));
    const what = 'the output of `validate -json`';
    const { diagnostics = [] } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(validation, (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text, what), what);
    return diagnostics.flatMap((diagnostic) => readError({ diagnostic }, reader) ?? []);
}
function readError(message, { redact, locate }) {
    const { severity, summary, detail, address, range } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(diagnosticMessage, message, WHAT).diagnostic;
    if (severity !== 'error')
        return undefined;
    return {
        summary: redact(summary),
        detail: redact(detail ?? ''),
        address: address || undefined,
        place: range
            ? { file: locate(range.filename), ...range.start, endLine: range.end.line, endColumn: range.end.column }
            : undefined,
        providerCrashed: CRASH_SUMMARIES.has(summary) || undefined,
    };
}
function toChange({ change }) {
    return {
        address: change.resource.addr,
        type: change.resource.resource_type,
        action: ACTIONS[change.action] ?? 'no-op',
        importId: change.importing && (change.importing.id ?? ''),
        previousAddress: change.previous_resource?.addr,
    };
}


/***/ }),

/***/ 16921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ errorsIn),
/* harmony export */   T: () => (/* binding */ oneLine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** The lines under `on main.tf line 3:` that quote the code, and then the values in it. */
const SNIPPET_LINE = /^\s+(\d+:|[├│])/;
const PLACE_LINE = /^\s+on (.+?) line (\d+)(?:, in .*)?:$/;
function oneLine(text) {
    return text
        .replace(/\s+/g, ' ')
        .replace(/[\s:.]+$/, '')
        .trim();
}
/** The errors that a command printed for people, without their snippets. Any other text counts as one error. */
function errorsIn({ stderr, exitCode }, { redact, locate }) {
    const text = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(stderr).replace(/\r(?=\n)|^[╷│╵] ?/gm, '');
    const [preamble = '', ...errors] = text.split(/^Error: /m);
    if (errors.length === 0)
        return [{ summary: redact(oneLine(preamble)) || `exit code ${exitCode}`, detail: '' }];
    return errors.map((error) => {
        const [summary = '', ...lines] = error.split('\n');
        const [, file, number] = lines.map((line) => PLACE_LINE.exec(line)).find(Boolean) ?? [];
        const detail = lines.filter((line) => !SNIPPET_LINE.test(line) && !PLACE_LINE.test(line)).join('\n');
        const line = Number(number);
        return {
            summary: redact(oneLine(summary)),
            detail: redact(detail.trim()),
            place: file ? { file: locate(file), line, column: 1, endLine: line, endColumn: 1 } : undefined,
        };
    });
}


/***/ })

};
