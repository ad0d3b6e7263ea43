export const id = 380;
export const ids = [380];
export const modules = {

/***/ 31380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   projectsOf: () => (/* binding */ projectsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14006);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34398);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(961);
/* harmony import */ var _model_cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29795);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87933);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51581);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45656);
/* harmony import */ var _terragrunt_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30939);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66998);










const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()]).transform(String);
const builtIn = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ extra_args: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text).nullish() }).nullish();
const step = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        init: builtIn,
        plan: builtIn,
        run: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })]).optional(),
        env: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().transform(String)]).nullish() }).optional(),
    }),
]);
const project = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    dir: text,
    name: text.nullish(),
    workspace: text.nullish(),
    workflow: text.nullish(),
    autoplan: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ when_modified: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text).nullish() }).nullish(),
});
const FILE = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    projects: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(project).nullish(),
    workflows: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ plan: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(step).nullish() }).nullish() }).nullish())
        .nullish(),
});
/** A file's content, or why it cannot be used. */
const parsed = new WeakMap();
/** The root's projects. Empty unless one names a workspace, a file or a value. */
function projectsOf(path, search) {
    const { checkout } = search.loader;
    const file = checkout.relative(path);
    const content = (0,_model_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(parsed, checkout, () => contentOf(search.read(path) ?? ''));
    if (typeof content === 'string') {
        search.note(`the projects in \`${file}\` were not used: ${content}`);
        return [];
    }
    const own = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .iZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), search.real);
    const isOwn = (dir) => /[*?[{]/.test(dir)
        ? picomatch__WEBPACK_IMPORTED_MODULE_6__.isMatch(own, dir.replace(/\/$/, ''))
        : checkout.inside((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), dir)) === search.real;
    const stepsOf = ({ workflow }) => content.workflows?.[workflow ?? 'default']?.plan?.steps ?? [];
    const all = (content.projects ?? [])
        .filter(({ dir }) => isOwn(dir))
        .map((one) => environmentOf({ ...one, dir: own }, stepsOf(one), file, search));
    return all.some(({ workspace, varFiles = [], env }) => workspace ?? env ?? varFiles[0]) ? all : [];
}
function contentOf(yaml) {
    try {
        return FILE.parse((0,yaml__WEBPACK_IMPORTED_MODULE_1__.parse)(yaml, { merge: true, logLevel: 'error', maxAliasCount: 10_000 }) ?? {});
    }
    catch (error) {
        const issue = error instanceof zod__WEBPACK_IMPORTED_MODULE_7__/* .ZodError */ .G ? error.issues[0] : undefined;
        return issue
            ? `\`${issue.path.join('.')}\` is not as Atlantis defines it`
            : (0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(error).replace(/:?\n.*/s, '');
    }
}
function environmentOf({ dir, name, workspace: given, autoplan }, steps, file, search) {
    const { real: root, loader } = search;
    const workspace = given ?? _model_deployment_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_WORKSPACE */ .eo;
    const exported = steps.flatMap((one) => (typeof one === 'string' ? [] : (one.env ?? [])));
    const forTofu = exported.filter(({ name }) => name.startsWith('TF_VAR_'));
    const env = forTofu.flatMap(({ name, value }) => (typeof value === 'string' ? [[name, value]] : []));
    const variables = {
        ...Object.fromEntries(exported.map(({ name, value }) => [name, value])),
        DIR: root,
        PROJECT_NAME: name,
        REPO_REL_DIR: dir,
        WORKSPACE: workspace,
    };
    const words = steps
        .flatMap(wordsOf)
        .map((word) => word.replace(/\$\{?(\w+)\}?/g, (whole, variable) => variables[variable] ?? whole));
    const exists = (path) => search.read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path)) !== undefined;
    const relative = (path) => loader.checkout.relative((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path));
    const passed = valuesOf('var-file', words);
    // Atlantis adds this one by itself.
    const conventional = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('env', `${workspace}.tfvars`)].filter(exists);
    // The workflow may be on the server, and then only the files that the project watches tell of its values.
    const watched = (autoplan?.when_modified ?? []).filter((path) => (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_10__/* .isVarFile */ .EV)(path) && exists(path) && !((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) === '.' && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_10__/* .automaticVarFiles */ .uI)([(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)])[0]));
    const varFiles = [...new Set([...(passed.length > 0 ? passed.filter(exists) : watched), ...conventional])];
    const missing = passed.filter((path) => !exists(path));
    const hasOtherValues = missing.length > 0 || env.length < forTofu.length || valuesOf('var', words).length > 0;
    return {
        environment: name ?? (workspace === _model_deployment_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_WORKSPACE */ .eo && varFiles[0] ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(varFiles[0]).replace(/\..*/, '') : workspace),
        workspace: workspace === _model_deployment_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_WORKSPACE */ .eo ? undefined : workspace,
        varFiles: varFiles.map(relative),
        ...(env.length > 0 && { env: Object.fromEntries(env) }),
        backendConfig: valuesOf('backend-config', words).flatMap((value) => value.includes('$') ? [] : value.includes('=') ? value : exists(value) ? relative(value) : []),
        origin: { kind: 'atlantis', file, guessed: hasOtherValues },
        notes: missing.map((path) => `\`${file}\` names the var file \`${path}\`, which is not in the repository`),
    };
}
/** The arguments of a built-in step, or the words of a command. */
function wordsOf(one) {
    if (typeof one === 'string')
        return [];
    const { init, plan, run = '' } = one;
    const texts = [...(init?.extra_args ?? []), ...(plan?.extra_args ?? []), typeof run === 'string' ? run : run.command];
    // Atlantis passes all of them through a shell.
    return texts.flatMap((part) => part.replace(/["']/g, '').split(/[\s;]+/)).filter(Boolean);
}
function valuesOf(flag, words) {
    return (0,_terragrunt_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .flagsIn */ .Dc)(words, [flag]).map(([, setting]) => setting);
}


/***/ })

};
