export const id = 636;
export const ids = [636];
export const modules = {

/***/ 70636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createClient: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47176);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11267);




const REQUEST_TIMEOUT_MS = 30_000;
/** A longer wait for a rate limit would hold up a verdict that is already known. */
const LONGEST_WAIT_SECONDS = 120;
const RETRIES = 3;
const PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/;
const ignore = () => undefined;
function createClient(event, token, pacing = { secondMs: 1000 }) {
    const [owner = '', repo = ''] = event.repository.split('/');
    // The toolkit's fetch honours `https_proxy` and `no_proxy`.
    const proxiedFetch = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__/* .defaults */ .NT.request?.fetch;
    const isWorthWaiting = (seconds, _request, _octokit, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A))({
        auth: token || undefined,
        baseUrl: event.apiUrl,
        userAgent: 'tofu-converge',
        // Callers say what a failure means for the user.
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        request: {
            fetch: (url, init) => proxiedFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
        },
        retry: { retryAfterBaseValue: pacing.secondMs },
        throttle: {
            onRateLimit: isWorthWaiting,
            onSecondaryRateLimit: isWorthWaiting,
            retryAfterBaseValue: pacing.secondMs,
            ...pacing.queues,
        },
    });
    return {
        octokit,
        repo: { owner, repo },
        graphqlUrl: event.graphqlUrl,
        isPersonal: PERSONAL_TOKEN.test(token),
        pacing,
    };
}


/***/ })

};
