export const id = 287;
export const ids = [287];
export const modules = {

/***/ 4287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/providers/index.js + 2 modules
var providers = __webpack_require__(5617);
// EXTERNAL MODULE: ./lib/repository/assets.js
var assets = __webpack_require__(4403);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/repository/schemas.js
var schemas = __webpack_require__(8216);
;// CONCATENATED MODULE: ./lib/cli/explain-changes.js
// The part of `explain TYPE` that says what changing or destroying an object does.



const WIDTH = 84;
const EVIDENCE = {
    provider: 'asked of the provider',
    'two-sources': 'two sources agree',
    'partly-asked': 'asked of the provider for some edits only',
    'schema-file': "from the provider's schema file, and not tested",
    source: "from the provider's source, and not tested",
};
/** A block is named only where adding one replaces, or in place of its contents where they are all alike. */
function argumentsOf(type, schema, outer = []) {
    const at = (name) => ({
        path: [...outer, name].join('.'),
        fact: (0,providers/* changeFact */.$i)(type, [...outer, name]),
    });
    const settable = [...schema.attributes].filter(([name, { required, optional }]) => required || (optional && name !== 'id'));
    const nested = [...schema.blocks].flatMap(([name, block]) => {
        const own = at(name);
        const inner = argumentsOf(type, block.schema, [...outer, name]);
        if (inner.every(({ fact }) => fact?.effect === own.fact?.effect))
            return [own];
        return own.fact?.effect === 'replace' ? [{ ...own, path: `adding or removing ${own.path}` }, ...inner] : inner;
    });
    return [...settable.map(([name]) => at(name)), ...nested];
}
function wrapped(names, remark) {
    const words = names.map((name, at) => (at < names.length - 1 ? `${name},` : name));
    const lines = [];
    for (const word of remark ? [...words, `(${remark})`] : words) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + word.length < WIDTH)
            lines.splice(-1, 1, `${last} ${word}`);
        else
            lines.push(word);
    }
    return lines;
}
function changeLines(type) {
    const schema = (0,schemas/* availableSchemas */.Qz)().find((0,providers/* providerOf */.lc)(type)?.sources[0] ?? '', 'managed', type);
    const all = schema ? argumentsOf(type, schema) : [];
    if (!all.some(({ fact }) => fact))
        return {};
    const pathsWith = (effect) => all.filter(({ fact }) => fact?.effect === effect).map(({ path }) => path);
    const byEvidence = (effect) => {
        const groups = new Map();
        for (const { path, fact } of all)
            if (fact?.effect === effect)
                (0,group/* append */.BC)(groups, EVIDENCE[fact.evidence], path);
        return [...groups].flatMap(([evidence, paths]) => wrapped(paths, evidence));
    };
    return {
        'Replaced by': byEvidence('replace'),
        'At times by': wrapped(pathsWith('conditional')),
        'Updated by': byEvidence('update'),
        'No fact on': wrapped(pathsWith(undefined)),
        Recomputes: wrapped((0,providers/* recomputedOnUpdate */.z0)(type)),
    };
}
function untested({ evidence }) {
    return evidence === 'documentation' ? ' (not tested)' : '';
}
function deletionLines(type) {
    const { holds, emptiedBy, goesWith = [], heldBy = [], nameHeld } = (0,providers/* lifecycleOf */.o0)(type);
    const exception = nameHeld?.unless ? `, unless ${nameHeld.unless.argument} = ${nameHeld.unless.value}` : '';
    return {
        'Holds data': [holds && `yes, and a new ${holds} will not have it`],
        'Protected by': [
            ...(0,providers/* protectionsOf */._X)(type).map((protection) => {
                const { argument, value, isDefault, unlessSet } = protection;
                const remarks = [isDefault && ', the default', unlessSet && `, unless ${unlessSet} is set`].filter(Boolean);
                return `${argument} = ${JSON.stringify(value)}${remarks.join('')}${untested(protection)}`;
            }),
            emptiedBy && `its contents, unless ${emptiedBy.argument} = true${untested(emptiedBy)}`,
        ],
        'Goes with': goesWith.map((link) => `the ${link.parent} that ${link.argument} names${untested(link)}`),
        'Held by': heldBy.map((link) => `${link.user}.${link.argument}${untested(link)}`),
        'Name held': [nameHeld && `after a destroy${exception}${untested(nameHeld)}`],
    };
}

// EXTERNAL MODULE: ./lib/cli/output.js
var output = __webpack_require__(1517);
;// CONCATENATED MODULE: ./lib/cli/explain.js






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
        return (0,output/* printResult */.RS)(JSON.stringify(names.map(summaryOf), undefined, 2));
    const pages = await Promise.all(names.map(async (name) => (TYPE.test(name) ? typePage(name) : rulePage(name))));
    (0,output/* printResult */.RS)(pages.join('\n'));
}
function summaryOf(type) {
    if (!TYPE.test(type))
        throw new user_error/* UserError */.y(`\`--format json\` describes resource types, and \`${type}\` is not one`);
    const row = (0,providers/* importIdOf */.IB)(type);
    return { type, importId: row ? (0,providers/* plainTemplate */.Hf)(row.id) : null, findable: (0,providers/* isFindable */.E6)(type) };
}
async function rulePage(name) {
    const { RULE_NAMES } = await Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(477), __webpack_require__.e(686)]).then(__webpack_require__.bind(__webpack_require__, 7686));
    if (!RULE_NAMES.includes(name))
        throw new user_error/* UserError */.y(`\`NAME\` must be ${RULE_NAMES.join(', ')} or a resource type, not \`${name}\``);
    return (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('rules', `${name}.md`), 'utf8');
}
function typePage(type) {
    const row = (0,providers/* importIdOf */.IB)(type);
    const overwritten = (0,providers/* overwritesOf */.WZ)(type);
    const globalName = (0,providers/* globalNameOf */.od)(type);
    const untested = ({ evidence }) => (evidence === 'emulator' ? '' : ' (not tested)');
    const { plural, singular } = (0,providers/* lookupsOf */.r3)(type);
    const facts = {
        'Import ID': row ? [row.id, ...(row.fallbacks ?? [])].map(providers/* plainTemplate */.Hf) : [withoutId(type)],
        Evidence: [row && ID_EVIDENCE[row.evidence]],
        Findable: [findableText(type, row)],
        'If it exists': [overwritten ? `the apply overwrites ${overwritten}` : row && ON_DUPLICATE[row.onDuplicate]],
        'Global name': [globalName && `${globalName} means the same object in every account`],
        'Listed by': plural.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
        'Read by': singular.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
        'Fights with': (0,providers/* conflictsOwnedBy */.QR)(type).map((pair) => `${pair.rival.type}, over ${pair.subject}${untested(pair)}`),
        ...changeLines(type),
        ...deletionLines(type),
    };
    const lines = Object.entries(facts).flatMap(([label, texts]) => texts.filter(Boolean).map((text, at) => `  ${(at === 0 ? `${label}:` : '').padEnd(14)}${text}\n`));
    return `${type}\n${lines.join('')}`;
}
function withoutId(type) {
    const advice = (0,providers/* cannotBeImported */.Vz)(type);
    return advice ? `none, as it cannot be imported; ${advice}` : "not known; see the provider's page for this type";
}
function findableText(type, row) {
    if (!row)
        return 'no';
    if (row.alwaysImports)
        return 'no, as an import succeeds even where nobody has made the object';
    if (!(0,providers/* isFindable */.E6)(type))
        return 'no, as the cloud assigns the ID and no known lookup finds it';
    if (!(0,providers/* needsLookup */.Qh)(row))
        return 'yes, by trying to import that ID';
    return (0,providers/* identityOf */.cu)(type) ? 'yes, with a lookup that lists such objects' : 'yes, with a lookup that reads the object';
}


/***/ })

};
