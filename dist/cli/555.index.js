export const id = 555;
export const ids = [555];
export const modules = {

/***/ 3555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOnPath: () => (/* binding */ findOnPath),
/* harmony export */   j: () => (/* binding */ findBinary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


const WINDOWS = process.platform === 'win32';
const EXTENSIONS = WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];
const WRAPPER_HOMES = { tofu: 'TOFU_CLI_PATH', terraform: 'TERRAFORM_CLI_PATH' };
/** `requested` is a name on `PATH` or a file. Without one, tofu is preferred to terraform. */
function findBinary(requested, env, cwd) {
    for (const wanted of requested ? [requested] : ['tofu', 'terraform']) {
        const isPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(wanted) !== wanted;
        const found = isPath ? firstExecutable([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, wanted)]) : findOnPath(wanted, env, cwd);
        if (!found)
            continue;
        const name = /terraform/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(found)) ? 'terraform' : 'tofu';
        // The wrappers of setup-opentofu and setup-terraform copy all output, secrets included, into the step's outputs.
        const homes = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(wanted, '.exe') === name ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(found), isPath ? '' : env[WRAPPER_HOMES[name]]] : [];
        const real = firstExecutable(homes.flatMap((home) => (home ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, `${name}-bin`)] : [])));
        return { path: real ?? found, name };
    }
    return undefined;
}
function findOnPath(name, env, cwd) {
    return firstExecutable(searchPath(env).map((home) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, home, name)));
}
function searchPath(env) {
    const key = WINDOWS ? Object.keys(env).find((name) => name.toUpperCase() === 'PATH') : undefined;
    return (env[key ?? 'PATH'] ?? '')
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
        .filter(Boolean);
}
function firstExecutable(paths) {
    return paths.flatMap((path) => EXTENSIONS.map((extension) => path + extension)).find(isExecutable);
}
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}


/***/ })

};
