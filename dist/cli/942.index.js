export const id = 942;
export const ids = [942];
export const modules = {

/***/ 4942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/repository/assets.js
var assets = __webpack_require__(4403);
// EXTERNAL MODULE: ./lib/repository/checkout.js
var repository_checkout = __webpack_require__(8254);
// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 2 modules
var repository_deployments = __webpack_require__(9601);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(5656);
// EXTERNAL MODULE: ./lib/repository/settings.js
var repository_settings = __webpack_require__(2771);
// EXTERNAL MODULE: ./lib/check/select/deployments.js
var deployments = __webpack_require__(1693);
// EXTERNAL MODULE: ./lib/check/select/read-settings.js
var read_settings = __webpack_require__(3931);
// EXTERNAL MODULE: ./lib/check/select/select.js + 16 modules
var select_select = __webpack_require__(8112);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/model/deployment.js
var deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/check/init/settings-text.js





const MOST_NAMED = 5;
const CREDENTIAL = /^\w*(?:access_key|secret_key|client_secret|password|token|conn_str|credentials|encryption_key)=/;
const HEADER = `# Settings for tofu-converge. Each environment named here is planned, with its own values and its own state.
# Paths under a root are relative to that root, and a later var file wins.
`;
/** Undefined for a root that has no environments to name. */
function entryOf(root, deployments, repository) {
    const environments = deployments.filter(deployment/* isFound */.ZN);
    if (environments.length === 0)
        return undefined;
    const loaded = environments.map((one) => repository.load(one));
    const where = (applies, doubt) => {
        const names = environments.filter(applies).map(({ environment = '' }) => environment);
        return names.length > 0 ? [doubt((0,listed/* listed */.K)(names, MOST_NAMED))] : [];
    };
    const obstacles = [
        ...where(({ workspace }) => workspace?.includes(deployment/* ANY_TEXT */.hm) === true, (names) => `The source does not give the whole name of ${names}. Replace each \`${deployment/* ANY_TEXT */.hm}\`.`),
        ...where(({ varFiles }) => varFiles.some((path) => repository.varFiles.at(repository.checkout.absolute(path)).problem), (names) => `A var file of ${names} has a syntax error. Repair it, or remove the environment.`),
    ];
    const unset = [...new Set(loaded.flatMap(({ unsetVariables }) => unsetVariables))];
    const doubts = [
        ...obstacles,
        ...where(({ origin }) => origin.guessed === true, (names) => `Remove what you do not deploy: the repository does not prove ${names}.`),
        ...where((one) => hasRemoteState(loaded) && environments.some((other) => other !== one && isSameState(one, other)), (names) => `Nothing tells the states of ${names} apart. Give each its \`workspace\` or \`backend-config\`.`),
        ...where(({ backendConfig }) => backendConfig.some((setting) => CREDENTIAL.test(setting)), (names) => `The backend credentials of ${names} were left out. Pass them in the job's environment.`),
        ...(unset.length > 0
            ? [`A plan also needs ${(0,listed/* listed */.K)(unset, MOST_NAMED)}, for example as \`TF_VAR_${unset[0]}\`.`]
            : []),
    ];
    const settings = environments.map((one) => settingOf(one, repository));
    return { root, environments: settings, doubts, isComplete: obstacles.length === 0 };
}
function hasRemoteState(loaded) {
    return loaded.some(({ root }) => ((0,semantic_module/* backendTypeOf */.Gf)(root.tree.module) ?? 'local') !== 'local');
}
function isSameState(one, other) {
    return one.workspace === other.workspace && one.backendConfig.join('\n') === other.backendConfig.join('\n');
}
/** `others` are the roots that have no entry. */
function settingsText(entries, others) {
    const rest = ['Each of these roots is checked as it stands:', ...others.map((root) => `  ${root}`)];
    return [HEADER, rootsText(entries), ...(others.length > 0 ? [commented(rest.join('\n'))] : [])].join('\n');
}
function rootsText(entries) {
    const texts = entries.map(({ root, environments, doubts, isComplete }) => {
        const yaml = yamlOf({ [root]: { environments } });
        const comments = isComplete
            ? doubts
            : [...doubts, 'Then uncomment this entry. Until then they are checked from source.'];
        return [...comments.map(commented), isComplete ? yaml : commented(yaml)].join('').replace(/^(?=.)/gm, '  ');
    });
    return `roots:\n${texts.join('\n')}`;
}
function settingOf(deployment, { checkout }) {
    const { root, environment, workspace, varFiles, backendConfig } = deployment;
    const fromRoot = (path) => (0,paths/* relativePath */.iZ)(checkout.absolute(root), checkout.absolute(path));
    const backend = backendConfig
        .filter((setting) => !CREDENTIAL.test(setting))
        .map((setting) => (setting.includes('=') ? setting : fromRoot(setting)));
    return {
        name: environment,
        workspace,
        'var-files': varFiles.length > 0 ? varFiles.map(fromRoot) : undefined,
        'backend-config': backend.length > 0 ? backend : undefined,
    };
}
function yamlOf(value) {
    const document = new dist.Document(value);
    (0,dist.visit)(document, { Seq: (_, list) => void (list.flow = list.items.every((item) => item instanceof dist.Scalar)) });
    return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}
function commented(text) {
    return `${text.trimEnd().replace(/^/gm, '# ')}\n`;
}

;// CONCATENATED MODULE: ./lib/check/init/init.js












const WORKFLOWS = (0,external_node_path_.join)('.github', 'workflows');
/** Works out the files for the whole repository, wherever in it the command is run. Writes nothing. */
async function proposeSetup(options) {
    const checkout = new repository_checkout/* Checkout */.R(options.cwd);
    // Without git, the directories above may be anybody's.
    const top = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.top, '.git')) ? checkout.top : checkout.cwd;
    const { text, directory: nearest } = await (0,read_settings/* findSettings */.n)(checkout.cwd, top);
    const directory = text === undefined ? top : nearest;
    const settings = await (0,repository_settings/* parseSettings */.P)(text, { cwd: directory, directory });
    // What this shell happens to set must not decide what is written for everybody.
    const given = { ...options, cwd: directory, env: {} };
    const repository = (0,select_select/* repositoryAt */.uw)(directory, given);
    const [entries, others, all] = [[], [], []];
    for (const root of (0,deployments/* rootsUnder */.IF)(repository, settings, given)) {
        const deployments = await (0,repository_deployments/* deploymentsOf */.o)(repository, root, settings, given);
        const entry = entryOf(root.directory, deployments, repository);
        if (entry)
            entries.push(entry);
        else
            others.push(root.directory);
        all.push(...deployments);
    }
    const settingsPath = (0,external_node_path_.join)(directory, repository_settings/* SETTINGS_FILE */.t);
    const isKept = isTaken(settingsPath);
    return {
        settings: { path: checkout.relative(settingsPath), text: isKept ? undefined : settingsText(entries, others) },
        workflow: workflowIn((0,external_node_path_.join)(top, WORKFLOWS), checkout),
        entries,
        additions: isKept && entries.length > 0 ? rootsText(entries) : undefined,
        programs: [...new Set(all.flatMap(({ origin }) => (origin.kind === 'cdktf' && origin.file) || []))],
    };
}
/** Any workflow that mentions the product counts, since it may run it as a command or through another workflow. */
function workflowIn(directory, checkout) {
    const own = (0,external_node_path_.join)(directory, 'tofu-converge.yml');
    const existing = (0,paths/* fileNamesIn */.Cx)(directory)
        .filter((name) => /\.ya?ml$/.test(name))
        .map((name) => (0,external_node_path_.join)(directory, name))
        .find((path) => (0,paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)(path, 'utf8'))?.includes('tofu-converge'));
    if (existing !== undefined || isTaken(own))
        return { path: checkout.relative(existing ?? own) };
    return { path: checkout.relative(own), text: (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('workflows', 'pull-request.yml'), 'utf8') };
}
/** A link that leads nowhere takes its name too. */
function isTaken(path) {
    return (0,paths/* attempt */.CD)(() => (0,external_node_fs_.lstatSync)(path)) !== undefined;
}
function writeSetupFile({ path, text }, cwd) {
    if (text === undefined)
        return;
    const checkout = new repository_checkout/* Checkout */.R(cwd);
    const absolute = checkout.absolute(path);
    let above = (0,external_node_path_.dirname)(absolute);
    while (!isTaken(above))
        above = (0,external_node_path_.dirname)(above);
    if (!checkout.inside(above)) {
        throw new user_error/* UserError */.y(`cannot write \`${path}\`: \`${checkout.relative(above)}\` is a link that leaves the repository`);
    }
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(absolute), { recursive: true });
        (0,external_node_fs_.writeFileSync)(absolute, text, { flag: 'wx' });
    }
    catch (error) {
        throw new user_error/* UserError */.y(`cannot write \`${path}\` (${error.code})`);
    }
}

// EXTERNAL MODULE: ./lib/check/parse-options.js
var parse_options = __webpack_require__(1140);
// EXTERNAL MODULE: ./lib/report/printable.js
var printable = __webpack_require__(2037);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/cli/output.js
var output = __webpack_require__(1517);
;// CONCATENATED MODULE: ./lib/cli/init.js





async function initCommand({ dryRun = false }) {
    const cwd = process.cwd();
    const setup = await proposeSetup((0,parse_options/* parseOptions */.Ac)({ cwd, env: process.env, plan: 'off' }));
    for (const file of [setup.settings, setup.workflow]) {
        const { path, text } = file;
        if (!dryRun)
            writeSetupFile(file, cwd);
        (0,output/* printMessage */.rc)(text === undefined ? `kept ${path}, which exists already` : `${dryRun ? 'would write' : 'wrote'} ${path}`);
        if (dryRun && text !== undefined)
            printYaml(`--- # ${path}\n${text}`);
    }
    if (setup.additions !== undefined) {
        (0,output/* printMessage */.rc)(`${setup.settings.path} does not name these environments. Add them to have them planned:`);
        printYaml(setup.additions);
    }
    for (const step of nextSteps(setup))
        (0,output/* printMessage */.rc)(step);
}
function printYaml(text) {
    (0,output/* printResult */.RS)((0,printable/* printableLines */.fk)(text).join('\n'));
}
function nextSteps({ settings, workflow, entries, programs }) {
    const environments = entries.reduce((sum, entry) => sum + entry.environments.length, 0);
    const doubtful = entries.filter(({ doubts }) => doubts.length > 0).length;
    const ofSettings = [
        environments > 0
            ? `Found ${(0,wording/* counted */.hS)(environments, 'environment')} in ${(0,wording/* counted */.hS)(entries.length, 'root')}.`
            : 'Found no environments, so each root is checked as it stands.',
        ...(doubtful > 0
            ? [`Before you commit, read the comments on ${(0,wording/* counted */.hS)(doubtful, 'root')} in ${settings.path}.`]
            : []),
    ];
    const ofWorkflow = [
        `In ${workflow.path}, replace OWNER with the account that hosts the action. The workflow needs no credentials.`,
        ...programs.map((file) => `Add a step before the check that runs \`cdktf synth\` beside ${file}.`),
    ];
    return [...(settings.text === undefined ? [] : ofSettings), ...(workflow.text === undefined ? [] : ofWorkflow)];
}


/***/ })

};
