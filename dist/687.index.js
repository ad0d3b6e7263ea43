export const id = 687;
export const ids = [687];
export const modules = {

/***/ 72687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSettingsFile: () => (/* binding */ readSettingsFile)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(87933);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./lib/rules/index.js + 69 modules
var rules = __webpack_require__(57686);
;// CONCATENATED MODULE: ./lib/repository/settings-schema.js


const settings_schema_text = schemas/* string */.YjP().min(1);
const environment = schemas/* strictObject */.rej({
    name: settings_schema_text.describe('Shown beside the root in reports.'),
    workspace: settings_schema_text.optional().describe('The workspace to plan in.'),
    'var-files': schemas/* array */.YOg(settings_schema_text).optional().describe('Relative to the root. A later file wins.'),
    'backend-config': schemas/* array */.YOg(settings_schema_text).optional().describe('Each is KEY=VALUE, or a file relative to the root.'),
});
const root = schemas/* strictObject */.rej({
    environments: schemas/* array */.YOg(environment)
        .min(1)
        .superRefine((environments, context) => {
        environments.forEach(({ name }, index) => {
            if (environments.findIndex((other) => other.name === name) === index)
                return;
            context.addIssue({ code: 'custom', path: [index, 'name'], message: 'repeats an earlier name' });
        });
    })
        .optional()
        .describe('The root is checked once in each.'),
    links: schemas/* record */.g1P(settings_schema_text, settings_schema_text)
        .optional()
        .describe('By the address of a block that reads a state, the root that writes it, relative to this file.'),
});
const level = schemas/* enum */.k5n(['error', 'warning', 'off']).optional();
const SETTINGS_SCHEMA = schemas/* strictObject */.rej({
    rules: schemas/* strictObject */.rej(Object.fromEntries(rules.RULES.map(({ name, summary }) => [name, level.describe(summary)])))
        .nullish()
        .describe("The severity of all of a rule's findings."),
    exclude: schemas/* array */.YOg(settings_schema_text).nullish().describe('Globs of directories and files to leave out, relative to this file.'),
    roots: schemas/* record */.g1P(settings_schema_text, root)
        .nullish()
        .describe('By the directory of a root, or a glob of such directories, relative to this file.'),
})
    .meta({ title: 'tofu-converge settings', description: 'The content of .tofu-converge.yml.' });

;// CONCATENATED MODULE: ./lib/repository/settings-file.js



const KINDS = { array: 'a list', string: 'text' };
/** Throws a `UserError` that names every wrong key. */
function readSettingsFile(name, text) {
    const result = SETTINGS_SCHEMA.safeParse(parseYaml(name, text) ?? {}, { reportInput: true });
    if (result.success)
        return result.data;
    throw new user_error/* UserError */.y(`${name}: ${result.error.issues.flatMap(describe).join('; ')}`);
}
function parseYaml(name, text) {
    try {
        const document = (0,dist.parseDocument)(text, { merge: true, logLevel: 'error' });
        if (document.errors[0])
            throw document.errors[0];
        return document.toJS();
    }
    catch (error) {
        const [cause = ''] = (error instanceof Error ? error.message : String(error)).split(/:?\n/);
        throw new user_error/* UserError */.y(`${name} is not valid YAML: ${cause}`);
    }
}
function describe(issue) {
    const key = keyOf(issue.path);
    switch (issue.code) {
        case 'unrecognized_keys':
            return issue.keys.map((name) => `${keyOf([...issue.path, name])} is not a ${key === '`rules`' ? 'rule' : 'setting'}`);
        case 'invalid_value':
            return [`${key} must be one of ${issue.values.join(', ')}`];
        case 'invalid_type':
            return [
                issue.input === undefined ? `${key} is missing` : `${key} must be ${KINDS[issue.expected] ?? 'a mapping'}`,
            ];
        case 'too_small':
        case 'invalid_key':
            return [`${key} must not be empty`];
        default:
            return [`${key} ${issue.message}`];
    }
}
function keyOf(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
    return path.length === 0 ? 'the file' : `\`${steps.join('').slice(1)}\``;
}


/***/ })

};
