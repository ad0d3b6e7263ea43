export const id = 23;
export const ids = [23];
export const modules = {

/***/ 8023:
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
// EXTERNAL MODULE: ./lib/model/deployment.js
var deployment = __webpack_require__(6998);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/repository/assets.js
var assets = __webpack_require__(4403);
// EXTERNAL MODULE: ./lib/repository/checkout.js
var repository_checkout = __webpack_require__(8254);
// EXTERNAL MODULE: ./lib/repository/deployments/index.js + 1 modules
var repository_deployments = __webpack_require__(6533);
// EXTERNAL MODULE: ./lib/repository/paths.js
var paths = __webpack_require__(5656);
// EXTERNAL MODULE: ./lib/repository/settings.js
var repository_settings = __webpack_require__(2771);
// EXTERNAL MODULE: ./lib/repository/submodules.js
var repository_submodules = __webpack_require__(1977);
// EXTERNAL MODULE: ./lib/check/select/deployments.js + 12 modules
var deployments = __webpack_require__(3778);
// EXTERNAL MODULE: ./lib/check/select/git.js
var git = __webpack_require__(3545);
// EXTERNAL MODULE: ./lib/check/select/read-settings.js
var read_settings = __webpack_require__(3931);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/semantic/module.js
var semantic_module = __webpack_require__(1850);
;// CONCATENATED MODULE: ./lib/check/init/environments.js




/** The backend settings that only say where a state is. Any other may be a credential, as may a part of a URL. */
const PUBLIC_SETTING = /^(?:bucket|key|prefix|path|region|profile|organization|namespace|encrypt|role_arn|dynamodb_table|secret_suffix|workspace_key_prefix|(?:container|schema|resource_group|storage_account)_name|(?:subscription|tenant|kms_key)_id|use_\w+|(?:(?:un)?lock_)?(?:address|method)|endpoint|hostname)=(?!.*:\/\/.*[@?])/;
/**
 * The environments that the settings can name for one root, in a fresh checkout. Settings take the place of the root as
 * it stands, so that is one of them wherever it may be applied.
 */
function environmentsToName(deployments, ignoredFiles, repository) {
    const isShared = (path) => !ignoredFiles.includes(path);
    const found = deployments
        .filter((one) => (0,deployment/* isFound */.ZN)(one) && !isOnlyIn(one, ignoredFiles))
        .map((one) => ({
        ...one,
        varFiles: one.varFiles.filter(isShared),
        backendConfig: one.backendConfig.filter((text) => text.includes('=') ? PUBLIC_SETTING.test(text) : isShared(text)),
    }));
    if (!found[0])
        return [];
    const { real, module } = repository.rootModule(found[0].root).loaded;
    const isBesideRoot = ((0,semantic_module/* backendTypeOf */.Gf)(module) ?? 'local') === 'local' && !module.backend?.attributes.has('path');
    const mayHaveState = isBesideRoot
        ? (0,external_node_fs_.existsSync)((0,external_node_path_.join)(real, 'terraform.tfstate'))
        : !!module.backend?.attributes.size && found.filter(({ backendConfig }) => backendConfig.length > 0).length < 2;
    const plain = deployments.find(({ onlyIfPlanned }) => onlyIfPlanned);
    const keepsPlain = (mayHaveState || found.every(({ origin }) => origin.guessed)) &&
        !found.some(({ environment }) => environment === deployment/* DEFAULT_WORKSPACE */.eo);
    const all = plain && keepsPlain ? [{ ...plain, environment: deployment/* DEFAULT_WORKSPACE */.eo }, ...found] : found;
    // A workspace gives each a local state of its own, unless the state that is there may be that one's.
    return all.map((one) => {
        if (!isBesideRoot || !(0,deployment/* isFound */.ZN)(one) || !sharesState(one, all))
            return one;
        const workspace = (one.environment ?? '').replace(/[^\w.-]/g, '-');
        return !mayHaveState || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(real, 'terraform.tfstate.d', workspace)) ? { ...one, workspace } : one;
    });
}
function sharesState(one, all) {
    const stateOf = ({ workspace = deployment/* DEFAULT_WORKSPACE */.eo, backendConfig }) => [workspace, ...backendConfig].join('\n');
    return all.some((other) => other !== one && stateOf(other) === stateOf(one));
}
/** Nothing but these files tells of it, as of a developer's own `local.tfvars`. */
function isOnlyIn({ origin, environment, varFiles }, files) {
    const isNamedBy = (path) => path.includes(environment ?? '');
    const own = varFiles.some(isNamedBy) ? varFiles.filter(isNamedBy) : varFiles;
    return files.includes(origin.file ?? '') && own.every((path) => files.includes(path));
}

;// CONCATENATED MODULE: ./lib/check/init/settings-text.js






const MOST_NAMED = 5;
const HEADER = `# Settings for tofu-converge. Each environment named here is planned, with its own values and its own state.
# Paths under a root are relative to that root, and a later var file wins.
`;
/** Undefined for a root that has no environments to name. */
function entryOf(root, deployments, ignoredFiles, repository) {
    const environments = environmentsToName(deployments, ignoredFiles, repository);
    if (environments.length === 0 || !environments.every(deployment/* fitsSettings */.ek))
        return undefined;
    const loaded = environments.map((one) => repository.load(one));
    const where = (applies, doubt) => {
        const names = environments.filter(applies).map(({ environment = '' }) => environment);
        return names.length > 0 ? [doubt((0,listed/* listed */.K)(names, MOST_NAMED))] : [];
    };
    const leftOut = ({ environment, backendConfig }) => deployments
        .find((one) => one.environment === environment)
        ?.backendConfig.filter((setting) => !backendConfig.includes(setting)) ?? [];
    const obstacles = [
        ...where((one) => sharesState(one, environments), (names) => `Nothing tells the states of ${names} apart. Give each its \`workspace\` or \`backend-config\`.`),
        ...where((one) => leftOut(one).some((setting) => ignoredFiles.includes(setting)), (names) => `Git ignores the backend file of ${names}. Give its settings as \`backend-config\`.`),
        ...where(({ workspace }) => workspace?.includes(deployment/* ANY_TEXT */.hm) === true, (names) => `The source does not give the whole name of ${names}. Replace each \`${deployment/* ANY_TEXT */.hm}\`.`),
        ...where(({ varFiles }) => varFiles.some((path) => repository.varFiles.at(repository.checkout.absolute(path)).problem), (names) => `A var file of ${names} has a syntax error. Repair it, or remove the environment.`),
    ];
    const unset = (0,group/* distinct */.dM)(loaded.flatMap(({ unsetVariables }) => unsetVariables));
    const doubts = [
        ...obstacles,
        ...where(({ origin }) => origin.guessed === true, (names) => `Remove what you do not deploy: the repository does not prove ${names}.`),
        ...where((one) => !(0,deployment/* isFound */.ZN)(one), (names) => `${names} is the root as it stands, with no var file. Remove it if nobody applies that.`),
        ...where((one) => leftOut(one).some((setting) => setting.includes('=')), (names) => `Backend settings of ${names} that may be secret were left out. Pass them in the job.`),
        ...(ignoredFiles.length > 0
            ? [`Git ignores ${(0,listed/* listed */.K)(ignoredFiles, MOST_NAMED)}, so a job needs those values in another way.`]
            : []),
        ...(unset.length > 0
            ? [`A plan also needs ${(0,listed/* listed */.K)(unset, MOST_NAMED)}, for example as \`TF_VAR_${unset[0]}\`.`]
            : []),
    ];
    const settings = environments.map((one) => settingOf(one, repository));
    return { root, environments: settings, doubts, isComplete: obstacles.length === 0 };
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
    const backend = backendConfig.map((setting) => (setting.includes('=') ? setting : fromRoot(setting)));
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
const CHECKOUT_STEP = /^( *)- uses: actions\/checkout@.*\r?\n/m;
/** Works out the files for the whole repository, wherever in it the command is run. Writes nothing. */
async function proposeSetup(options) {
    const checkout = new repository_checkout/* Checkout */.R(options.cwd);
    const top = checkout.searchTopOf(checkout.cwd);
    const { text, directory: nearest } = await (0,read_settings/* findSettings */.n)(checkout.cwd, top);
    const directory = text === undefined ? top : nearest;
    const settings = await (0,repository_settings/* parseSettings */.P)(text, { cwd: directory, directory });
    // What this shell happens to set must not decide what is written for everybody.
    const given = { ...options, cwd: directory, env: {}, plan: 'auto' };
    const repository = (0,deployments/* repositoryAt */.uw)(directory, given);
    const [entries, others, all] = [[], [], []];
    for (const root of (0,deployments/* rootsUnder */.IF)(repository, settings, given)) {
        const deployments = await (0,repository_deployments/* deploymentsOf */.o)(repository, root, settings, given);
        const entry = entryOf(root.directory, deployments, await ignoredFilesOf(deployments, repository, options), repository);
        if (entry)
            entries.push(entry);
        else
            others.push(root.directory);
        all.push(...deployments);
    }
    const submodules = all.flatMap((one) => {
        const root = repository.tryLoad(one, {});
        return root ? (0,repository_submodules/* submodulesUsedBy */.cq)(root, repository) : [];
    });
    const settingsPath = (0,external_node_path_.join)(directory, repository_settings/* SETTINGS_FILE */.t);
    const isKept = isTaken(settingsPath);
    return {
        settings: { path: checkout.relative(settingsPath), text: isKept ? undefined : settingsText(entries, others) },
        workflow: workflowIn((0,external_node_path_.join)(top, WORKFLOWS), checkout, submodules),
        entries,
        additions: isKept && entries.length > 0 ? rootsText(entries) : undefined,
        programs: (0,group/* distinct */.dM)(all.flatMap(({ generatedBy }) => generatedBy ?? [])),
    };
}
/** Those of their var files and backend files that git ignores, so that a job's checkout lacks them. */
async function ignoredFilesOf(deployments, repository, options) {
    const files = deployments
        .filter(deployment/* isFound */.ZN)
        .flatMap((one) => [
        ...repository.load(one).varFiles,
        ...one.backendConfig.filter((setting) => !setting.includes('=')),
    ]);
    const ignored = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--'];
    return files.length === 0
        ? []
        : ((await new git/* Git */.T(repository.checkout.cwd, options).list([...ignored, ...new Set(files)])) ?? []);
}
/** Any workflow that mentions the product counts, since it may run it as a command or through another workflow. */
function workflowIn(directory, checkout, submodules) {
    const own = (0,external_node_path_.join)(directory, 'tofu-converge.yml');
    const existing = (0,paths/* fileNamesIn */.Cx)(directory)
        .filter((name) => /\.ya?ml$/.test(name))
        .map((name) => (0,external_node_path_.join)(directory, name))
        .find((path) => (0,paths/* attempt */.CD)(() => (0,external_node_fs_.readFileSync)(path, 'utf8'))?.includes('tofu-converge'));
    if (existing !== undefined || isTaken(own))
        return { path: checkout.relative(existing ?? own) };
    const text = (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('workflows', 'pull-request.yml'), 'utf8');
    const areNested = submodules.some((path) => (0,repository_submodules/* submodulesHolding */.PX)(path, checkout).length > 1);
    const input = submodules.length > 0 ? `$1  with:\n$1    submodules: ${areNested ? 'recursive' : 'true'}\n` : '';
    return { path: checkout.relative(own), text: text.replace(CHECKOUT_STEP, `$&${input}`) };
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
    const setup = await proposeSetup((0,parse_options/* parseOptions */.A)({ cwd, env: process.env, plan: 'off' }));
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
