export const id = 123;
export const ids = [123];
export const modules = {

/***/ 123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4505);
/* harmony import */ var _model_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2586);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9641);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(740);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2037);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7142);






/** In SARIF's plain text, square brackets make a link. */
function message(text) {
    return { text: text.replace(/\]\(/g, '] (') };
}
function physicalLocation({ file, line, column, endLine, endColumn }) {
    return {
        artifactLocation: { uri: (0,_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(file) },
        region: {
            startLine: Math.max(1, line),
            startColumn: Math.max(1, column),
            endLine: Math.max(1, endLine),
            endColumn: Math.max(1, endColumn),
        },
    };
}
function fixes({ fix }) {
    if (!fix?.suggestion)
        return undefined;
    const { file, line, endLine, lines } = fix.suggestion;
    const replacement = {
        deletedRegion: { startLine: line, startColumn: 1, endLine: endLine + 1, endColumn: 1 },
        insertedContent: { text: lines.map((text) => `${text}\n`).join('') },
    };
    const change = { artifactLocation: { uri: (0,_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(file) }, replacements: [replacement] };
    return [{ description: message(fix.title), artifactChanges: [change] }];
}
function result(finding, rules) {
    const { rule, address, root, environments, evidence } = finding;
    return {
        ruleId: rule,
        ruleIndex: rules.findIndex(({ id }) => id === rule),
        level: finding.severity,
        message: message([finding.message, ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .remarksOn */ .rc)(finding)].join('\n')),
        locations: [
            {
                physicalLocation: physicalLocation(finding),
                logicalLocations: address ? [{ fullyQualifiedName: address }] : undefined,
            },
        ],
        relatedLocations: finding.labels
            .slice(1)
            .map((label, at) => ({ id: at + 1, physicalLocation: physicalLocation(label), message: message(label.text) })),
        // upload-sarif adds the `primaryLocationLineHash` that code scanning reads, and warns about any other value.
        partialFingerprints: { 'tofuConverge/v1': finding.fingerprint },
        baselineState: finding.old ? 'unchanged' : 'new',
        fixes: fixes(finding),
        properties: { root, environments, evidence },
    };
}
function notifications(gaps, level) {
    return gaps.map((gap) => ({ level, message: message((0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .gapText */ .Ml)(gap, Infinity)) }));
}
/** Code scanning closes the alerts that the next upload in their category lacks. So a part has a category of its own. */
function automationDetails({ affectedOnly, roots }) {
    if (!affectedOnly)
        return undefined;
    const checked = (0,_model_group_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(roots.map(({ path, environment }) => JSON.stringify([path, environment]))).sort();
    return { id: `tofu-converge/part-${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(checked.join(), 12)}/` };
}
async function renderSarif(report) {
    // The rules bring the whole analysis with them, which a run that checked nothing has not loaded.
    const isEmpty = report.roots.length === 0 && report.findings.length === 0;
    const { RULES } = isEmpty ? { RULES: [] } : await Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(477), __webpack_require__.e(686)]).then(__webpack_require__.bind(__webpack_require__, 7686));
    const rules = RULES.map(({ name: id, summary }) => ({
        id,
        shortDescription: { text: summary },
        help: { text: `Run \`tofu-converge explain ${id}\` for the cause and the fix.` },
    }));
    const unread = (report.unread ?? []).map((file) => ({ text: `no checked root reads ${file}`, roots: [] }));
    const invocation = {
        executionSuccessful: report.verdict !== 'incomplete',
        toolExecutionNotifications: [
            ...notifications((0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .failures */ .e9)(report), 'error'),
            ...notifications(unread, 'note'),
            ...notifications((0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .omissions */ .xo)(report), 'note'),
        ],
    };
    const run = {
        tool: { driver: { name: 'tofu-converge', rules } },
        automationDetails: automationDetails(report),
        columnKind: 'utf16CodeUnits',
        invocations: [invocation],
        results: (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withSharedFixes */ .VV)(report.findings).map((finding) => result(finding, rules)),
    };
    const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
    return `${JSON.stringify(log, undefined, 2)}\n`;
}


/***/ })

};
