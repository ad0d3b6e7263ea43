export const id = 815;
export const ids = [815];
export const modules = {

/***/ 1196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readAtlantis: () => (/* binding */ readAtlantis)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4398);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(961);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7933);
/* harmony import */ var _semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1581);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5656);
/* harmony import */ var _model_deployment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6998);








const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()]).transform(String);
const builtIn = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ extra_args: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text).nullish() }).nullish();
const step = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ init: builtIn, plan: builtIn, run: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })]).optional() }),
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
/** `path` is absolute. */
function readAtlantis(path, checkout) {
    const file = checkout.relative(path);
    try {
        const { projects, workflows } = FILE.parse((0,yaml__WEBPACK_IMPORTED_MODULE_2__.parse)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'), { merge: true, logLevel: 'error', maxAliasCount: 10_000 }) ?? {});
        return {
            environmentsOf(root) {
                const own = (projects ?? []).filter(({ dir }) => checkout.inside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), dir)) === root);
                const all = own.map((one) => environmentOf(one, workflows?.[one.workflow ?? 'default']?.plan?.steps ?? [], { root, file, checkout }));
                const saysMore = all.some(({ workspace, varFiles }) => workspace !== undefined || varFiles.length > 0);
                return saysMore ? all : [];
            },
        };
    }
    catch (error) {
        const issue = error instanceof zod__WEBPACK_IMPORTED_MODULE_5__/* .ZodError */ .G ? error.issues[0] : undefined;
        const cause = issue
            ? `\`${issue.path.join('.')}\` is not as Atlantis defines it`
            : (0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error).split(/:?\n/)[0];
        return { environmentsOf: () => [], note: `the projects in \`${file}\` were not used: ${cause}` };
    }
}
function environmentOf({ dir, name, workspace: given, autoplan }, steps, { root, file, checkout }) {
    const workspace = given ?? _model_deployment_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_WORKSPACE */ .eo;
    const variables = {
        DIR: root,
        PROJECT_NAME: name,
        REPO_REL_DIR: dir,
        WORKSPACE: workspace,
    };
    const words = steps
        .flatMap(wordsOf)
        .map((word) => word.replace(/\$\{?(\w+)\}?/g, (whole, variable) => variables[variable] ?? whole));
    const exists = (path) => !!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(checkout.inside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) ?? '')?.isFile();
    const relative = (path) => checkout.relative((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
    const passed = valuesOf('var-file', words);
    // Atlantis adds this one by itself.
    const conventional = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)('env', `${workspace}.tfvars`)].filter(exists);
    // The workflow may be on the server, and then only the files that the project watches tell of its values.
    const watched = (autoplan?.when_modified ?? []).filter((path) => (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .isVarFile */ .EV)(path) && exists(path) && !((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === '.' && (0,_semantic_file_names_js__WEBPACK_IMPORTED_MODULE_8__/* .automaticVarFiles */ .uI)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)])[0]));
    const varFiles = [...new Set([...(passed.length > 0 ? passed.filter(exists) : watched), ...conventional])];
    const missing = passed.filter((path) => !exists(path));
    const hasOtherValues = missing.length > 0 || valuesOf('var', words).length > 0;
    return {
        environment: name ?? (workspace === _model_deployment_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_WORKSPACE */ .eo && varFiles[0] ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(varFiles[0]).replace(/\..*/, '') : workspace),
        workspace: workspace === _model_deployment_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_WORKSPACE */ .eo ? undefined : workspace,
        varFiles: varFiles.map(relative),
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
/** From `-flag=value` and `-flag value`. */
function valuesOf(flag, words) {
    return words.flatMap((word, at) => {
        const bare = word.replace(/^--/, '-');
        if (bare === `-${flag}`)
            return words[at + 1] ?? [];
        return bare.startsWith(`-${flag}=`) ? bare.slice(flag.length + 2) : [];
    });
}


/***/ })

};
