export const id = 281;
export const ids = [281];
export const modules = {

/***/ 9281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainCommand: () => (/* binding */ explainCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7933);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8285);
/* harmony import */ var _repository_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4403);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1517);





/** A type is its provider's name, an underscore and more. No rule's name has an underscore. */
const TYPE = /^[a-z][a-z0-9-]*_[\w-]+$/i;
const ID_EVIDENCE = {
    emulator: 'tested on an emulator',
    documentation: "from the provider's documentation, and not tested",
    generated: "generated from the provider's documentation, and checked against a second source",
};
const ON_DUPLICATE = {
    fails: 'the apply fails',
    duplicates: 'the apply makes a second one',
    'takes-over': 'the apply takes it over',
    unknown: undefined,
};
async function explainCommand(names, { format }) {
    if (format === 'json')
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(JSON.stringify(names.map(summaryOf), undefined, 2));
    const pages = await Promise.all(names.map(async (name) => (TYPE.test(name) ? typePage(name) : rulePage(name))));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printResult */ .RS)(pages.join('\n'));
}
function summaryOf(type) {
    if (!TYPE.test(type))
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(`\`--format json\` describes resource types, and \`${type}\` is not one`);
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type);
    return { type, importId: row ? (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .plainTemplate */ .Hf)(row.id) : null, findable: (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isFindable */ .E6)(type) };
}
async function rulePage(name) {
    const { RULE_NAMES } = await Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(906)]).then(__webpack_require__.bind(__webpack_require__, 8906));
    if (!RULE_NAMES.some((rule) => rule === name))
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(`\`NAME\` must be ${RULE_NAMES.join(', ')} or a resource type, not \`${name}\``);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_repository_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)('rules', `${name}.md`), 'utf8');
}
function typePage(type) {
    const row = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .importIdOf */ .IB)(type);
    const overwritten = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .overwritesOf */ .WZ)(type);
    const globalName = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .globalNameOf */ .od)(type);
    const untested = ({ evidence }) => (evidence === 'emulator' ? '' : ' (not tested)');
    const { plural, singular } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .lookupsOf */ .r3)(type);
    const facts = {
        'Import ID': row ? [row.id, ...(row.fallbacks ?? [])].map(_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .plainTemplate */ .Hf) : [withoutId(type)],
        Evidence: [row && ID_EVIDENCE[row.evidence]],
        Findable: [findableText(type, row)],
        'If it exists': [overwritten ? `the apply overwrites ${overwritten}` : row && ON_DUPLICATE[row.onDuplicate]],
        'Global name': [globalName && `${globalName} means the same object in every account`],
        'Listed by': plural.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
        'Read by': singular.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
        'Fights with': (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .conflictsOwnedBy */ .QR)(type).map((pair) => `${pair.rival.type}, over ${pair.subject}${untested(pair)}`),
    };
    const lines = Object.entries(facts).flatMap(([label, texts]) => texts.filter(Boolean).map((text, at) => `  ${(at === 0 ? `${label}:` : '').padEnd(14)}${text}\n`));
    return `${type}\n${lines.join('')}`;
}
function withoutId(type) {
    const advice = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cannotBeImported */ .Vz)(type);
    return advice ? `none, as it cannot be imported; ${advice}` : "not known; see the provider's page for this type";
}
function findableText(type, row) {
    if (!row)
        return 'no';
    if (row.alwaysImports)
        return 'no, as an import succeeds even where nobody has made the object';
    if (!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isFindable */ .E6)(type))
        return 'no, as the cloud assigns the ID and no known lookup finds it';
    if (!(0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .needsLookup */ .Qh)(row))
        return 'yes, by trying to import that ID';
    return (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(type) ? 'yes, with a lookup that lists such objects' : 'yes, with a lookup that reads the object';
}


/***/ })

};
