export const id = 793;
export const ids = [793];
export const modules = {

/***/ 1793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderForecastMarkdown: () => (/* binding */ renderForecastMarkdown),
/* harmony export */   renderForecastText: () => (/* binding */ renderForecastText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7336);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9809);
/* harmony import */ var _markdown_overview_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2602);
/* harmony import */ var _markdown_plans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3776);
/* harmony import */ var _outlook_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4213);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2037);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4639);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7142);
// What the `forecast` command prints.








const NOTHING = 'The change affects no deployment.';
/** With the headings, this fits in a comment on GitHub. */
const BYTES = 60_000;
function renderForecastText(report, { colour }) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(colour);
    const entry = (same) => {
        const [root] = same;
        const outlook = (0,_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .outlookOf */ .jH)(root);
        const guess = root.origin?.guessed ? ', with guessed values' : '';
        const result = outlook ? `${outlook.source}${guess}: ${(0,_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .countsInWords */ .Pe)(outlook)}` : 'no forecast';
        const reason = root.plan ? undefined : root.noForecast?.reason;
        return [
            ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .rootNames */ .nG)(same, Infinity).map((name) => colours.bold((0,_printable_js__WEBPACK_IMPORTED_MODULE_6__/* .printable */ .g$)(name))),
            ...[result, ...(reason ? (0,_printable_js__WEBPACK_IMPORTED_MODULE_6__/* .printableLines */ .fk)(reason) : [])].map((line) => `  ${line}`),
            ...(0,_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .changeLines */ .Ow)(root).map((line) => `  ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .paintChange */ .ro)(line, colours)}`),
        ];
    };
    const isForecast = report.roots.some((root) => (0,_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .outlookOf */ .jH)(root)?.source === 'forecast');
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        ...(report.roots.length > 0 ? (0,_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .equalOutlooks */ .b4)(report.roots).map(entry) : [[NOTHING]]),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .orderText */ .IT)(report, colours),
        ...(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .gapSections */ .XG)(report, colours),
        isForecast ? [_outlook_js__WEBPACK_IMPORTED_MODULE_2__/* .ASSUMPTION */ .AE] : [],
    ]);
}
function renderForecastMarkdown(report) {
    const space = (bytes) => ({ bytes, rows: Infinity, elsewhere: '`--format json`' });
    const table = (0,_markdown_plans_js__WEBPACK_IMPORTED_MODULE_1__/* .outlookTable */ .C6)(report, space(BYTES * 0.3));
    const unchecked = (0,_markdown_overview_js__WEBPACK_IMPORTED_MODULE_0__/* .uncheckedSection */ .G3)(report, space(BYTES * 0.2));
    const order = (0,_markdown_plans_js__WEBPACK_IMPORTED_MODULE_1__/* .orderSection */ .AI)(report, space(BYTES * 0.1));
    const lists = (0,_markdown_plans_js__WEBPACK_IMPORTED_MODULE_1__/* .changeLists */ .uH)(report, space(BYTES - (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .measure */ .xP)(table + order + unchecked)));
    const nothing = report.roots.length === 0 && NOTHING;
    return (0,_printable_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutCommands */ .Df)(`${(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(['### What this change does', nothing, table, order, lists, unchecked])}\n`);
}


/***/ })

};
