export const id = 108;
export const ids = [108];
export const modules = {

/***/ 9821:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

/* eslint-disable @typescript-eslint/no-require-imports -- see below */
// Functions are synchronous, and few configurations need these. `require` loads them on first use, and bundles.
exports.wI = () => __webpack_require__(6472);
exports.oQ = () => __webpack_require__(8815);
exports.VD = () => __webpack_require__(8280);
exports.Pf = () => __webpack_require__(4006);


/***/ }),

/***/ 9108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runJobs: () => (/* binding */ runJobs)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./lib/config/hcl2json.js + 1 modules
var hcl2json = __webpack_require__(4629);
// EXTERNAL MODULE: ./lib/model/user-error.js
var user_error = __webpack_require__(7933);
// EXTERNAL MODULE: ./lib/model/rule.js
var rule = __webpack_require__(4303);
// EXTERNAL MODULE: ./lib/hcl/embedded.js
var embedded = __webpack_require__(2053);
// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
// EXTERNAL MODULE: ./lib/language/constants.js
var constants = __webpack_require__(671);
// EXTERNAL MODULE: ./lib/language/file-names.js
var file_names = __webpack_require__(8523);
// EXTERNAL MODULE: ./lib/language/parse-file.js + 3 modules
var parse_file = __webpack_require__(5958);
;// CONCATENATED MODULE: ./lib/language/directives.js










const MARKER = 'tofu-converge:ignore';
const DIRECTIVE = new RegExp(`^[#/*\\s]*${MARKER}(?![\\w-])(.*)`);
function directivesIn(source) {
    if (!source.text.includes(MARKER))
        return [];
    try {
        return (0,file_names/* isJsonFile */.Hz)(source.path) ? (0,parse_file/* parseFile */.C)(source).blocks.flatMap(inJsonBlock) : inNativeFile(source);
    }
    catch (error) {
        // In a broken file, a comment cannot be told from a string.
        if (error instanceof syntax_error/* HclSyntaxError */.j || error instanceof limits/* HclLimitError */.NF)
            return [];
        throw error;
    }
}
/** The words before the reason: the first, then any that name a rule, or follow a comma and look like one. */
function rulesIn(comment) {
    const rest = DIRECTIVE.exec(comment)?.[1];
    if (rest === undefined)
        return undefined;
    const rules = [];
    for (const [, separator = '', word = ''] of rest.matchAll(/([\s,:=]*)(\w[\w-]*)/gy)) {
        const looksLikeRule = (0,rule/* isRuleName */.u)(word) ? !separator.includes(':') : separator.includes(',') && word.includes('-');
        if (rules.length > 0 && !looksLikeRule)
            break;
        rules.push(word);
    }
    return rules;
}
function inJsonBlock(block) {
    const comment = block.attributes.get(embedded/* JSON_COMMENT */.vf);
    const rules = rulesIn((0,constants/* literalString */.dc)(comment?.value) ?? '');
    const nested = block.blocks.flatMap(inJsonBlock);
    if (!comment || !rules)
        return nested;
    return [{ line: lineOf(comment), rules, covers: (offset) => offset >= block.start && offset < block.end }, ...nested];
}
function inNativeFile(source) {
    const { body, comments } = (0,parse/* parseWithComments */.eD)(source);
    const lastLines = new Map();
    for (const { start, end } of constructsIn(body)) {
        const { line } = (0,model_range/* positionAt */.Mw)(source, start);
        lastLines.set(line, Math.max(lastLines.get(line) ?? line, (0,model_range/* positionAt */.Mw)(source, end).line));
    }
    const commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
    return comments.flatMap((comment) => {
        const rules = rulesIn((0,model_range/* textOf */.b6)(comment));
        if (!rules)
            return [];
        const first = (0,model_range/* positionAt */.Mw)(source, followsCode(comment) ? comment.start : nextCode(comment, commentEnds)).line;
        const last = lastLines.get(first) ?? first;
        const covers = (offset) => {
            const { line } = (0,model_range/* positionAt */.Mw)(source, offset);
            return line >= first && line <= last;
        };
        return [{ line: lineOf(comment), rules, covers }];
    });
}
/** Everything that a comment may stand above: blocks, arguments, and the items of objects and tuples. */
function constructsIn(body, found = []) {
    for (const attribute of body.attributes.values()) {
        found.push(attribute);
        (0,walk/* walk */.GG)(attribute.value, (node) => {
            if (node.kind === 'tuple')
                for (const item of node.items)
                    found.push(item);
            if (node.kind === 'object')
                for (const { key, value } of node.items)
                    found.push({ ...value, start: key.start });
        });
    }
    for (const block of body.blocks) {
        found.push(block);
        constructsIn(block, found);
    }
    return found;
}
function followsCode({ source, start }) {
    return source.text.slice(source.text.lastIndexOf('\n', start) + 1, start).trim() !== '';
}
function nextCode({ source, start }, commentEnds) {
    let at = start;
    while (commentEnds.has(at) || /\s/.test(source.text.charAt(at)))
        at = commentEnds.get(at) ?? at + 1;
    return at;
}
function lineOf({ source, start }) {
    return (0,model_range/* positionAt */.Mw)(source, start).line;
}

;// CONCATENATED MODULE: ./lib/language/local-modules.js
/** The root and the modules of the repository that it reaches, each once. */
function localModulesOf(tree) {
    const trees = new Set([tree]);
    for (const { children } of trees)
        for (const child of children.values())
            if (!child.installed)
                trees.add(child);
    return [...new Set([...trees].map(({ module }) => module))];
}

;// CONCATENATED MODULE: ./lib/language/ignores.js



const directivesByFile = new WeakMap();
/** Drops the findings that an ignore comment covers. The notes tell of comments that name no rule. */
function applyIgnores(findings, tree) {
    const isIgnored = ({ rule, at, address }) => [at.range, ...blocksOnTheWay(tree, address)].some(({ source, start }) => directivesOf(source).some(({ rules, covers }) => rules.includes(rule) && covers(start)));
    const ownFiles = localModulesOf(tree).flatMap(({ files }) => files);
    return { findings: findings.filter((finding) => !isIgnored(finding)), notes: ownFiles.flatMap(notesOn) };
}
function directivesOf(source) {
    let directives = directivesByFile.get(source);
    if (!directives)
        directivesByFile.set(source, (directives = directivesIn(source)));
    return directives;
}
/** The module calls in an address, and the resource at its end. A comment on any of them covers the finding. */
function blocksOnTheWay(tree, address) {
    const [, name, rest = ''] = /^module\.([^.]+)\.?(.*)/.exec(address) ?? [];
    const block = (name === undefined ? tree?.module.resources.get(address) : tree?.module.calls.get(name))?.block;
    if (!block)
        return [];
    return name === undefined ? [block] : [block, ...blocksOnTheWay(tree?.children.get(name), rest)];
}
function notesOn(source) {
    return directivesOf(source).flatMap(({ line, rules }) => {
        const comment = `the ignore comment at \`${source.path}:${line}\``;
        if (rules.length === 0)
            return [`${comment} names no rule, so it has no effect`];
        return rules.filter((name) => !(0,rule/* isRuleName */.u)(name)).map((name) => `${comment} names \`${name}\`, which is not a rule`);
    });
}

// EXTERNAL MODULE: ./lib/eval/evaluation.js + 2 modules
var eval_evaluation = __webpack_require__(5979);
// EXTERNAL MODULE: ./lib/fixes/edits.js
var fixes_edits = __webpack_require__(9146);
// EXTERNAL MODULE: ./lib/language/module.js
var language_module = __webpack_require__(2584);
;// CONCATENATED MODULE: ./lib/rules/anchoring.js



// A finding in code that is not the user's to edit is moved to, or worded for, the code that is.
const ITERATOR_ADVICE = 'iterate with `TerraformIterator.fromComplexList(list, "domain_name")`, naming an attribute that is known during the plan';
function asAdvice(fix, reason) {
    return fix && fix.edits.length > 0 ? { ...fix, safety: 'advice', edits: [], notes: [reason] } : fix;
}
function member(expression, name) {
    const items = expression?.kind === 'object' ? expression.items : [];
    return items.find(({ key }) => key.kind === 'literal' && key.value === name)?.value;
}
/** The CDKTF construct that a block was synthesized from. */
function constructOf(module, { at }) {
    const blocks = (0,language_module/* repeatableBlocks */.W0)(module).map(({ block }) => block);
    const comment = blocks.find((block) => (0,model_range/* encloses */.t$)(block, at.range))?.attributes.get('//');
    const path = member(member(comment?.value, 'metadata'), 'path');
    return path?.kind === 'literal' ? String(path.value) : undefined;
}
function forGeneratedFile(finding, module) {
    const construct = constructOf(module, finding);
    const fix = asAdvice(finding.fix, 'this file is generated, so change what generates it');
    if (construct === undefined)
        return { ...finding, fix };
    const notes = [`this is synthesized from the construct \`${construct}\``, ...finding.notes];
    const iterates = finding.rule === 'for-each-type' || finding.rule === 'unknown-for-each';
    return iterates ? { ...finding, notes, help: ITERATOR_ADVICE, fix: undefined } : { ...finding, notes, fix };
}
/** `modules` are all those of the root, and `moduleAddress` names the one that the finding is in. */
function anchored(finding, moduleAddress, modules) {
    const installed = new Set(modules.flatMap(({ installedBy, tree }) => (installedBy ? tree.module.files : [])));
    const own = { ...finding, related: finding.related.filter(({ range }) => !installed.has(range.source)) };
    const reached = modules.find(({ address }) => address === moduleAddress);
    const { source, start } = finding.at.range;
    if (!reached?.installedBy)
        return reached && (0,fixes_edits/* isGenerated */.UK)(source) ? forGeneratedFile(own, reached.tree.module) : own;
    const place = `${source.path.split('/').at(-1) ?? ''}:${(0,model_range/* positionAt */.Mw)(source, start).line}`;
    const editsInstalled = finding.fix?.edits.some(({ range }) => installed.has(range.source));
    return {
        ...own,
        at: { range: reached.installedBy.block.header, text: `in this module, at ${place}` },
        fix: editsInstalled
            ? asAdvice(finding.fix, "the edit is in a downloaded module, so it is for that module's author")
            : finding.fix,
    };
}

// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
;// CONCATENATED MODULE: ./lib/rules/suspect.js

function addressOf({ scope, address }) {
    return (0,model_address/* inModule */.ge)(scope.configAddress, address);
}
function findingOf(address, description) {
    return { severity: 'error', address, related: [], notes: [], evidence: 'source', ...description };
}
function suspectAt(site, description) {
    return { finding: findingOf(addressOf(site), description), scope: site.scope };
}
/** A suspect that predicts a diagnostic, with one of these summaries, in the argument that it points at. */
function failureAt(cell, argument, summaries, description) {
    const isReportedAs = ({ summary }) => summaries.includes(summary);
    return { ...suspectAt(cell, description), failure: { places: [argument], isReportedAs, inputs: cell.inputs } };
}
/** Marks a failure on an unknown value as one that goes away once the value's object exists. */
function hiddenByState(suspect, origin) {
    return { ...suspect, failure: suspect.failure && { ...suspect.failure, hiddenByState: origin.kind !== 'volatile' } };
}
function identityOf({ rule, address, cause }) {
    return JSON.stringify([rule, address, cause]);
}
/** One finding for one cause: instances merge, and so do a block's arguments. An error wins over a warning. */
function mergeSuspects(suspects) {
    const merged = new Map();
    for (const suspect of suspects) {
        const earlier = merged.get(identityOf(suspect.finding)) ?? suspect;
        const worse = earlier.finding.severity === 'warning' && suspect.finding.severity === 'error';
        const [kept, other] = worse ? [suspect, earlier] : [earlier, suspect];
        const places = [...new Set([...(kept.failure?.places ?? []), ...(other.failure?.places ?? [])])];
        merged.set(identityOf(suspect.finding), { ...kept, failure: kept.failure && { ...kept.failure, places } });
    }
    return [...merged.values()];
}

;// CONCATENATED MODULE: ./lib/rules/coverage.js


const MOST_NAMED = 3;
const MOST_REFUSALS = 10;
/** What the source could not decide, and what passed a limit. */
function coverageOf(evaluation, sites, isChecked) {
    const repetitions = sites.filter(({ kind }) => kind === 'repetition');
    const isOpen = ({ scope, block }) => !!block && ['opaque', 'too-many'].includes(scope.expansion(block).kind);
    const open = [...new Set(repetitions.filter(isOpen).map(addressOf))];
    const total = new Set(repetitions.map(addressOf)).size;
    const { refusals, exhausted } = evaluation.budget;
    const notes = [...refusals].slice(0, MOST_REFUSALS);
    if (refusals.size > MOST_REFUSALS)
        notes.push(`${refusals.size - MOST_REFUSALS} more values passed a limit and were not checked`);
    if (exhausted)
        notes.push('part of this root was not checked: it takes too many steps to evaluate');
    const unchecked = open.filter((address) => !isChecked(address));
    if (unchecked.length > 0) {
        notes.push(`the source does not decide the instances of ${(0,listed/* listed */.K)(unchecked, MOST_NAMED)}, so their arguments were not checked`);
    }
    return { notes, repetitions: { decided: total - open.length, opaque: open.length } };
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/providers/identities/write.js
var write = __webpack_require__(1530);
// EXTERNAL MODULE: ./lib/providers/import-ids/index.js + 10 modules
var import_ids = __webpack_require__(2302);
// EXTERNAL MODULE: ./lib/providers/lookups/index.js + 11 modules
var providers_lookups = __webpack_require__(2656);
// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/language/references.js
var language_references = __webpack_require__(8294);
// EXTERNAL MODULE: ./lib/providers/identities/index.js + 4 modules
var identities = __webpack_require__(8594);
// EXTERNAL MODULE: ./lib/providers/identities/text.js
var identities_text = __webpack_require__(1726);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/adoption/absence.js
var adoption_absence = __webpack_require__(4239);
// EXTERNAL MODULE: ./lib/fixes/adoption/site.js
var adoption_site = __webpack_require__(2241);
// EXTERNAL MODULE: ./lib/fixes/adoption/sources.js
var adoption_sources = __webpack_require__(258);
// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 2 modules
var translate = __webpack_require__(8676);
;// CONCATENATED MODULE: ./lib/fixes/adoption/guards.js









/** Follows inputs up to the root. Its results are only looked at, so they may refer to things in any module. */
class Inspector extends translate/* Translator */.r {
    resource() {
        return undefined;
    }
}
function frameOf(site) {
    return { site, caller: site.caller && frameOf(site.caller.site) };
}
function inspect(site, expression, absence) {
    return new Inspector(site.root, absence).translate(expression, frameOf(site));
}
/** What a script or a failing lookup might be expected to say. The guard shows which its author meant. */
function possibleAnswers(lookups, mentioned = []) {
    const types = [...lookups].map(({ type }) => type);
    if (types.every((type) => (0,providers_lookups/* pluralLookup */.RG)(type)))
        return [nodes/* EMPTY */.wg, (0,nodes/* literal */.eu)(null)];
    if (types.every((type) => (0,providers_lookups/* singularLookup */.sG)(type)))
        return [nodes/* FAILED */.Wk, (0,nodes/* literal */.eu)(null), (0,nodes/* literal */.eu)('')];
    return [...['', 'false', '0', '[]', '{}'].map(nodes/* literal */.eu), ...mentioned, (0,nodes/* literal */.eu)('true')];
}
/** Works out what the lookups in a block's guard must say for the block to exist. */
function findAbsence({ site, block }, lookups) {
    const guard = block.repetition?.attribute.value;
    const sources = guard ? (0,adoption_sources/* sourcesOf */.u)(site, guard) : [];
    const seen = sources.flatMap((source) => (source.kind === 'block' && lookups.includes(source.block) ? source : []));
    // A lookup that runs only once another has found something has no instances when that one finds nothing.
    const isSecond = (one) => !!one.block.repetition && new adoption_absence/* Absence */.K(lookups).affects(one.site, one.block.repetition.attribute.value);
    const read = [...new Set(seen.filter((one) => !isSecond(one)).map((one) => one.block))];
    const isFallible = lookups.length > 0 && lookups.every(({ type }) => (0,providers_lookups/* singularLookup */.sG)(type));
    if (!guard || (isFallible && read.length === 0))
        return isFallible
            ? new adoption_absence/* Absence */.K(lookups, [], nodes/* FAILED */.Wk)
            : (0,advice/* refuse */.TR)('what switches it is not its own `count` or `for_each`');
    const files = new Set(read.length > 0
        ? []
        : sources.flatMap((source) => (source.kind === 'call' && (0,adoption_absence/* fileAskedBy */.u)(source.site, source.call)) || []));
    if (read.length === 0 && files.size !== 1)
        (0,advice/* refuse */.TR)('it is not clear which test in the guard looks for the object');
    const mentioned = [];
    const unanswered = new adoption_absence/* Absence */.K(read, files, { ...guard, kind: 'name', name: '<answer>' });
    (0,walk/* walk */.GG)(inspect(site, guard, unanswered), (node) => node.kind === 'literal' && mentioned.push(node));
    const absence = possibleAnswers(read, mentioned)
        .map((answer) => unanswered.answering(answer))
        .find((candidate) => {
        const result = inspect(site, guard, candidate);
        return !(0,nodes/* mayFail */.YO)(result) && !(0,nodes/* givesNoInstances */.sc)(result);
    });
    if (!absence)
        (0,advice/* refuse */.TR)('the guard does not make it when nothing is found');
    const [usual, unread] = [inspect(site, guard, absence), inspect(site, guard, absence.withoutInstances())];
    if (!(0,nodes/* mayFail */.YO)(unread) && (0,print/* print */.yy)(unread) !== (0,print/* print */.yy)(usual))
        (0,advice/* refuse */.TR)('the guard also depends on whether the lookup runs at all');
    return absence;
}
/** Records what a block's guard and arguments are when nothing is found. */
function pinBlock(member, absence, changes, isFallible) {
    const { site, block } = member;
    if (block.repetition) {
        const { attribute } = block.repetition;
        const result = inspect(site, attribute.value, absence);
        if ((0,nodes/* givesNoInstances */.sc)(result))
            (0,advice/* refuse */.TR)(`\`${(0,adoption_site/* addressOf */.ci)(member)}\` exists only while the lookup finds something`);
        pin(site, attribute, absence, changes);
    }
    // Arguments may read the lookup too, as in `name = local.missing[count.index]`. Those that only choose between a
    // found object and a managed one stay right as they are.
    for (const attribute of isFallible ? [] : (0,walk/* allAttributes */.dQ)(block.arguments)) {
        if (!absence.affects(site, attribute.value))
            continue;
        const readsManaged = (0,adoption_sources/* sourcesOf */.u)(site, attribute.value).some((source) => source.kind === 'block' && source.block.mode === 'managed');
        if (!readsManaged)
            pin(site, attribute, absence, changes);
    }
}
/** What the attribute is when nothing is found. Where that comes in through an input, the caller's argument changes. */
function pin(site, attribute, absence, changes) {
    const value = new translate/* Translator */.r(site, absence).translate(attribute.value, { site });
    if ((0,nodes/* mayFail */.YO)(value))
        (0,advice/* refuse */.TR)(`\`${attribute.name}\` has no value when nothing is found`);
    if (value !== attribute.value)
        changes.set(attribute, { site, value });
    const inputs = (0,adoption_sources/* sourcesOf */.u)(site, value).flatMap((source) => source.kind === 'input' && source.site === site.caller?.site && absence.affects(source.site, source.attribute.value)
        ? [source]
        : []);
    for (const input of inputs)
        if (!changes.has(input.attribute))
            pin(input.site, input.attribute, absence, changes);
    if (looksInto(site, value, absence))
        (0,advice/* refuse */.TR)('the guard uses the lookup in a way that cannot be followed');
}
/** A repeated lookup may stay as the collection of a loop that uses only its keys, and in no other way. */
function looksInto(site, node, absence) {
    const isLookup = (part) => [...absence.lookups].some((lookup) => site.block((0,adoption_site/* referenceAt */.DO)(part)?.address ?? '') === lookup);
    if (node.kind !== 'for' || !isLookup(node.collection))
        return isLookup(node) || (0,walk/* childrenOf */.LU)(node).some((child) => looksInto(site, child, absence));
    const usesValue = (part) => (0,walk/* someNode */.Ng)(part, (inner) => inner.kind === 'name' && inner.name === node.valueName);
    return [node.key, node.condition, node.key ? undefined : node.value].some((part) => part && (usesValue(part) || looksInto(site, part, absence)));
}

;// CONCATENATED MODULE: ./lib/fixes/adoption/group.js










function guardOf({ repetition }) {
    return repetition?.attribute.value ?? nodes/* EMPTY */.wg;
}
function isSeenBy(lookups, type) {
    return [...lookups].some((lookup) => ((0,providers_lookups/* pluralLookup */.RG)(lookup.type)?.lists ?? (0,providers_lookups/* singularLookup */.sG)(lookup.type)?.reads)?.includes(type));
}
/** The addresses of the blocks that a block's arguments lead to. */
function referredToBy({ site, block }) {
    return new Set((0,walk/* allAttributes */.dQ)(block.block).flatMap(({ value }) => [
        ...(0,adoption_sources/* sourcesOf */.u)(site, value).flatMap((source) => (source.kind === 'block' ? (0,adoption_site/* addressOf */.ci)(source) : [])),
        ...(0,language_references/* referencesIn */.i)(value).map(({ address }) => (0,model_address/* inModule */.ge)(site.address, address)),
    ]));
}
/** The operands of a guard's operators that read a lookup, such as `local.exists` and `length(data.t.n.ids)`. */
function testsIn(site, node, absence) {
    if (!absence.affects(site, node))
        return [];
    const isOperator = ['group', 'unary', 'binary', 'conditional'].includes(node.kind);
    return isOperator ? (0,walk/* childrenOf */.LU)(node).flatMap((child) => testsIn(site, child, absence)) : [(0,print/* print */.yy)(node)];
}
/** The same from either side, so that every finding in a group comes to the same group. */
function goTogether(one, other, absence) {
    const isTied = !one.isSeen || !other.isSeen || one.refersTo.has(other.address) || other.refersTo.has(one.address);
    if (one.isUnstable && other.isUnstable && isTied)
        return true;
    // One whose feature is off in this environment was not seen to come and go, but it makes the same test.
    const sharesTest = one.site === other.site && one.tests.some((test) => other.tests.includes(test));
    return sharesTest && !(0,nodes/* givesNoInstances */.sc)(inspect(other.site, guardOf(other.block), absence));
}
function gather(first, absence, unstable) {
    const isFallible = [...absence.lookups].some(({ type }) => (0,providers_lookups/* singularLookup */.sG)(type));
    const described = ({ site, block }) => ({
        site,
        block,
        address: (0,adoption_site/* addressOf */.ci)({ site, block }),
        isUnstable: unstable.includes((0,adoption_site/* addressOf */.ci)({ site, block })),
        isSeen: block.mode !== 'module' && isSeenBy(absence.lookups, block.type),
        tests: testsIn(site, guardOf(block), absence),
        refersTo: referredToBy({ site, block }),
    });
    const members = [described(first)];
    const outside = new Set(first.site.root
        .everyBlock()
        .filter((other) => other.block.mode !== 'data' && (0,adoption_site/* addressOf */.ci)(other) !== (0,adoption_site/* addressOf */.ci)(first))
        .filter(({ site, block }) => absence.affects(site, guardOf(block)))
        .map(described));
    const changes = new Map();
    for (const member of members) {
        pinBlock(member, absence, changes, isFallible);
        const isSwitched = ({ site, block }) => block === member.block ||
            (0,adoption_sources/* sourcesOf */.u)(site, guardOf(block)).some((source) => source.kind === 'input'
                ? changes.has(source.attribute)
                : source.kind === 'block' && source.block === member.block);
        for (const other of outside) {
            if (!isFallible && !isSwitched(other) && !goTogether(member, other, absence))
                continue;
            members.push(other);
            outside.delete(other);
        }
    }
    if (changes.size === 0 && !isFallible)
        (0,advice/* refuse */.TR)('its instances follow those of another block: fix that one');
    return { absence, members, changes };
}
/** The lookups in a block's guard that list objects of its own type. */
function ownLookups(placed) {
    const types = (0,adoption_site/* resourcesOf */.F3)(placed).map(({ block }) => block.type);
    return (0,adoption_sources/* sourcesOf */.u)(placed.site, guardOf(placed.block)).flatMap((source) => source.kind === 'block' && (0,providers_lookups/* pluralLookup */.RG)(source.block.type)?.lists.some((type) => types.includes(type))
        ? source.block
        : []);
}
/**
 * Takes the lookups out of the guard of `first`, and out of those that cannot be left behind: blocks that come and
 * go with it, and blocks whose guard is the very text that changes.
 */
function unguard(first, lookups, unstable) {
    let unguarding = gather(first, findAbsence(first, lookups), unstable);
    // A member may look for its own object too, as in `local.create_vpc && length(data.aws_subnets.x.ids) == 0`.
    for (;;) {
        const { absence, members } = unguarding;
        const more = members
            .map(ownLookups)
            .filter((own) => !own.some((lookup) => absence.lookups.has(lookup)))
            .flat();
        if (more.length === 0 || !absence.listsNothing)
            return unguarding;
        unguarding = gather(first, absence.including(more), unstable);
    }
}

// EXTERNAL MODULE: ./lib/fixes/adoption/import-blocks.js
var import_blocks = __webpack_require__(6982);
;// CONCATENATED MODULE: ./lib/fixes/adoption/adoptions.js














function isScript({ type }) {
    return !(0,providers_lookups/* pluralLookup */.RG)(type) && !(0,providers_lookups/* singularLookup */.sG)(type);
}
/** The references and strings in a block's arguments. */
function wordsOf(block) {
    return (0,walk/* allAttributes */.dQ)(block.arguments).flatMap(({ value }) => {
        const words = (0,language_references/* referencesIn */.i)(value).map(({ address }) => address);
        (0,walk/* walk */.GG)(value, (node) => node.kind === 'literal' && typeof node.value === 'string' && words.push(node.value));
        return words;
    });
}
/**
 * The lookup's own object must be adopted, or the fix is refused. A resource that only shares its guard is adopted
 * where a lookup can name its object, and otherwise left to be created.
 */
function adoptionOf(placed, finder, unguarding) {
    const { site, block } = placed;
    const address = (0,adoption_site/* addressOf */.ci)(placed);
    if ((0,pending/* isImported */.PX)(site.root.module, address))
        return { address, note: `\`${address}\` has an \`import\` block already` };
    const { lookups } = unguarding.absence;
    const instead = (0,import_ids/* cannotBeImported */.Vz)(block.type);
    const isOwn = isSeenBy(lookups, block.type);
    if (instead)
        return isOwn && !block.type.startsWith('local_')
            ? (0,advice/* refuse */.TR)(`\`${block.type}\` cannot be imported: ${instead}`)
            : { address, note: `\`${address}\` cannot be imported: ${instead}` };
    const adoption = (0,advice/* unlessRefused */.J0)(() => {
        const described = finder.describe(placed);
        const found = finder.find(described);
        const scripted = (!found || found.search.caveat) && byScript(described, finder, unguarding);
        if (scripted)
            return scripted;
        // Without a name, the object is adopted only if nothing else that sets it apart had to be left out.
        if (found && (!found.search.weak || (isOwn && described.obstacles.length === 0)))
            return { address, block: (0,import_blocks/* searchedImport */.JE)(finder, found), note: found.search.caveat };
        if (!isOwn)
            return undefined;
        if (described.obstacles[0])
            (0,advice/* refuse */.TR)(`no lookup can find \`${address}\`, as ${described.obstacles[0]}`);
        const listed = (0,import_blocks/* importByOldLookup */._C)(finder, described);
        if (listed)
            return { address, block: listed };
        if (identities/* IDENTITIES */.x.has(block.type) && [...lookups].some(({ type }) => (0,providers_lookups/* pluralLookup */.RG)(type))) {
            (0,advice/* refuse */.TR)(`\`${address}\` has no name or tags that tell its object from others`);
        }
        return byHand(described, finder);
    });
    if (adoption instanceof advice/* Refusal */.P_ && isOwn)
        throw adoption;
    if (adoption && !(adoption instanceof advice/* Refusal */.P_))
        return adoption;
    const row = (0,import_ids/* importIdOf */.IB)(block.type);
    return row && !row.isSetting
        ? { address, note: `\`${address}\` is not imported: import it by hand wherever it exists already` }
        : { address };
}
function byHand(described, finder) {
    const { type } = described.placed.block;
    if (!(0,import_ids/* importIdOf */.IB)(type))
        (0,advice/* refuse */.TR)(`it is not known how to import a \`${type}\``);
    const address = (0,adoption_site/* addressOf */.ci)(described.placed);
    const { block, variable, id } = (0,import_blocks/* listedImport */.HL)(finder, described);
    const example = id && (0,identities_text/* plainString */.Sx)(id) ? `\`${variable} = [${id}]\`` : `\`${variable}\` to its import ID`;
    const note = `no lookup can tell whether \`${address}\` exists: set ${example} in each environment where it does, and only there`;
    return { address, block, isManual: true, note };
}
/**
 * An adopted object would be replaced if its parent, such as its VPC, were created afresh. So the parent is imported
 * wherever the child is found, unless another fix would do the same.
 */
function parentAdoptions(children, finder, others) {
    return [...finder.parents].flatMap(([lookup, found]) => {
        const { described } = found;
        const { placed, instances } = described;
        const address = (0,adoption_site/* addressOf */.ci)(placed);
        const inside = children.flatMap(({ block }) => block && (0,write/* writeBlocks */.m3)((0,import_blocks/* withDeclarations */.mO)(finder, [block])).includes(`${lookup}.`) ? block : []);
        const isContested = others.some((other) => (0,adoption_site/* addressOf */.ci)(other) === address || referredToBy(other).has(address));
        if (inside.length === 0 || isContested || (0,pending/* isImported */.PX)(placed.site.root.module, address))
            return [];
        const isFound = inside
            .map(({ attributes }) => `length(${attributes.for_each?.replace(/\n */g, ' ')}) > 0`)
            .join(' || ');
        const flags = [
            ...instances.flags,
            (0,nodes/* name */.UU)(instances.flags.length > 0 && inside.length > 1 ? `(${isFound})` : isFound),
        ];
        const block = (0,import_blocks/* searchedImport */.JE)(finder, { ...found, described: { ...described, instances: { ...instances, flags } } });
        return {
            address,
            block,
            note: `where the object exists, \`${address}\` around it is imported too, unless it is in state`,
        };
    });
}
/** A script that is given the object's name says whether it exists, where no lookup can. */
function byScript(described, finder, { absence, changes }) {
    const { site, block } = described.placed;
    const script = [...absence.lookups].find((lookup) => isScript(lookup) && site.block(lookup.address) === lookup);
    const { repetition } = block;
    const guard = repetition && changes.get(repetition.attribute)?.value;
    const row = (0,import_ids/* importIdOf */.IB)(block.type);
    if (!script || !guard || !row || row.isSetting || site.caller || described.repeated)
        return undefined;
    const named = [...row.id.matchAll(/\{(\w+)\}/g)].flatMap(([, name = '']) => block.arguments.attributes.get(name) ?? []);
    const own = wordsOf({
        ...block,
        arguments: { attributes: new Map(named.map((one) => [one.name, one])), blocks: [] },
    });
    const id = (0,import_blocks/* knownId */.Hd)(described);
    if (!id || !own.some((word) => wordsOf(script).some((given) => word.length > 2 && given.includes(word))))
        return undefined;
    const found = saysItExists(repetition.attribute.value, repetition.kind === 'enabled');
    return { address: (0,adoption_site/* addressOf */.ci)(described.placed), block: (0,import_blocks/* testedImport */.Vo)(finder, described, id, found) };
}
function saysItExists(guard, isEnabled) {
    if (guard.kind === 'conditional' && (0,nodes/* isLiteral */.c$)(guard.whenTrue, 0))
        return (0,print/* printOperand */.Js)(guard.condition);
    if (guard.kind === 'conditional' && (0,nodes/* isLiteral */.c$)(guard.whenFalse, 0))
        return `!${(0,print/* printOperand */.Js)(guard.condition)}`;
    return isEnabled ? `!${(0,print/* printOperand */.Js)(guard)}` : `${(0,print/* printOperand */.Js)(guard)} == 0`;
}

// EXTERNAL MODULE: ./lib/fixes/syntax/layout.js
var layout = __webpack_require__(3593);
;// CONCATENATED MODULE: ./lib/fixes/adoption/changes.js







/** The new value as text. Code that is spread over several lines keeps its layout where it can. */
function textFor({ value: old }, next) {
    if ((0,fixes_edits/* isJson */.Fh)(old.source) || !(0,model_range/* textOf */.b6)(old).includes('\n'))
        return (0,print/* print */.yy)(next);
    const isWritten = (part) => !part || (0,walk/* someNode */.Ng)(old, (node) => node === part);
    const { text } = old.source;
    const indentAt = (node) => /^[ \t]*/.exec(text.slice((0,layout/* lineStart */.PT)(node), node.start))?.[0] ?? '';
    const moved = (written) => written.includes('<<') ? (0,print/* print */.yy)(next) : written.replaceAll(`\n${indentAt(next)}`, `\n${indentAt(old)}`);
    if (isWritten(next) && ['object', 'tuple', 'for', 'call'].includes(next.kind))
        return moved((0,model_range/* textOf */.b6)(next));
    const withoutCondition = (node) => {
        if (node.kind === 'call' &&
            node.args.length === 1 &&
            node.args[0] &&
            (0,model_range/* encloses */.t$)(old, node) &&
            (0,model_range/* encloses */.t$)(node, node.args[0])) {
            const inner = withoutCondition(node.args[0]);
            return inner && text.slice(node.start, node.args[0].start) + inner + text.slice(node.args[0].end, node.end);
        }
        if (node.kind !== 'for' || node.condition || ![node.collection, node.key, node.value].every(isWritten))
            return undefined;
        const closing = /\s*[\]}]$/.exec((0,model_range/* textOf */.b6)(node))?.[0] ?? '';
        return text.slice(node.start, node.value.end) + (node.groups ? '...' : '') + closing;
    };
    const shortened = withoutCondition(next);
    return shortened === undefined ? (0,print/* print */.yy)(next) : moved(shortened);
}
/** The edits that make the changes, and remove `lookups`. */
function editsFor(changes, lookups) {
    const sites = new Map([...changes.values(), ...lookups].map(({ site }) => [site.module, site]));
    const installed = [...sites.values()].find(({ tree }) => tree.installed);
    if (installed)
        (0,advice/* refuse */.TR)(`the guard is in \`${installed.address}\`, whose source is not in this repository`);
    const rewrites = new Map();
    for (const [attribute, { site, value }] of changes) {
        if (lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute)))
            continue;
        const isEnabled = site
            .blocks()
            .some(({ repetition }) => repetition?.kind === 'enabled' && repetition.attribute === attribute);
        const isAlone = /^\s*$/.test(attribute.source.text.slice((0,layout/* lineStart */.PT)(attribute), attribute.start));
        const isNeedless = value && isEnabled && (0,nodes/* isLiteral */.c$)(value, true) && isAlone && !/override/.test(attribute.source.path);
        rewrites.set(attribute, value && !isNeedless ? textFor(attribute, value) : undefined);
    }
    const edits = [
        ...[...sites.values()].flatMap((site) => (0,layout/* rewriteAttributes */.eJ)(site.attributes(), rewrites)),
        ...lookups.map(({ block: { block } }) => (0,fixes_edits/* isJson */.Fh)(block.source)
            ? (0,layout/* removeJsonMember */.F6)(block)
            : (0,layout/* removeLines */.aY)(block, (0,walk/* allAttributes */.dQ)(block).map(({ value }) => value))),
    ];
    const generated = edits.find(({ range }) => (0,fixes_edits/* isGenerated */.UK)(range.source));
    if (generated)
        (0,advice/* refuse */.TR)(`${generated.range.source.path} is generated: change what generates it`);
    return joinedRemovals(edits);
}
/** Two removals in a row may both claim the blank line between them. */
function joinedRemovals(edits) {
    const joined = [];
    for (const next of edits.toSorted((a, b) => a.range.start - b.range.start)) {
        const at = joined.findIndex(({ range, text }) => text + next.text === '' && range.source === next.range.source && range.end > next.range.start);
        const earlier = joined[at]?.range;
        if (earlier)
            joined[at] = { range: { ...earlier, end: Math.max(earlier.end, next.range.end) }, text: '' };
        else
            joined.push(next);
    }
    return joined;
}

// EXTERNAL MODULE: ./lib/fixes/adoption/finder.js + 3 modules
var adoption_finder = __webpack_require__(3799);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
;// CONCATENATED MODULE: ./lib/fixes/adoption/leftovers.js












const PICKS_NAMES = ['contains', 'index', 'setintersection', 'setsubtract'];
function leftovers_valueOf(attribute, changes) {
    return changes.get(attribute)?.value ?? attribute.value;
}
function reads(site, expression, { block }) {
    return (0,adoption_sources/* sourcesOf */.u)(site, expression).some((source) => source.kind === 'block' && source.block === block);
}
/** `concat(found, created)` had one side empty. From now on it would list the object twice. */
function dropDuplicates({ absence, members, changes }) {
    // A guard that picks names out of a list leaves room for others' objects in it, which must stay.
    const mayListOthers = members.some(({ site, block }) => (0,adoption_sources/* sourcesOf */.u)(site, block.repetition?.attribute.value ?? nodes/* EMPTY */.wg).some((source) => source.kind === 'call' && PICKS_NAMES.includes(source.call.name)));
    for (const site of members[0]?.site.root.all() ?? []) {
        const isOurs = (part) => members.some((member) => reads(site, part, member));
        const rewrite = (node) => {
            if ((0,nodes/* isCall */.nT)(node, 'distinct', 'toset'))
                return node;
            const next = (0,nodes/* mapChildren */.iZ)(node, rewrite);
            const list = (0,nodes/* isCall */.nT)(next, 'flatten') && next.args[0]?.kind === 'tuple'
                ? next.args[0].items
                : (0,nodes/* isCall */.nT)(next, 'concat')
                    ? next.args
                    : [];
            const isMixed = list.some(isOurs) && list.some((part) => !isOurs(part) && absence.affects(site, part));
            if (!isMixed)
                return next;
            if (mayListOthers)
                return (0,nodes/* call */.T1)('distinct', next);
            const pinned = new translate/* Translator */.r(site, absence).translate(next, { site });
            return (0,nodes/* mayFail */.YO)(pinned) ? (0,advice/* refuse */.TR)('an expression joins what the lookup finds to what is created') : pinned;
        };
        for (const attribute of site.attributes()) {
            if (!absence.affects(site, attribute.value))
                continue;
            const before = leftovers_valueOf(attribute, changes);
            // Taking the first element is as right as it was.
            const node = (0,walk/* ungroup */.bz)(before);
            const takesFirst = ((0,nodes/* isCall */.nT)(node, 'element') && (0,nodes/* isLiteral */.c$)(node.args[1] ?? node, 0)) ||
                (node.kind === 'traversal' && (0,nodes/* isCall */.nT)(node.target, 'concat'));
            const value = takesFirst ? before : rewrite(before);
            if (value !== before)
                changes.set(attribute, { site, value });
        }
    }
}
/** Points every reference to a failing lookup at the resource instead, so that the lookup can go. */
function redirect(lookup, owner, unguarding, scope) {
    const { absence, changes } = unguarding;
    const { site, block } = lookup;
    if (isMentionedElsewhere(site, block.address))
        (0,advice/* refuse */.TR)(`a \`check\` block, a validation or an override may refer to \`${block.address}\``);
    const refersToLookup = (value) => (0,language_references/* referencesIn */.i)(value).some(({ address }) => address === block.address);
    // Where an expression falls back on the resource, the fallback is all that is left of it.
    for (const attribute of site.attributes()) {
        if (changes.has(attribute) || !refersToLookup(attribute.value))
            continue;
        const value = possibleAnswers(absence.lookups)
            .map((answer) => new translate/* Translator */.r(site, absence.answering(answer)).translate(attribute.value, { site }))
            .find((next) => !(0,nodes/* mayFail */.YO)(next) && reads(site, next, owner));
        if (value && value !== attribute.value)
            changes.set(attribute, { site, value });
    }
    const { repetition } = owner.block;
    const guard = repetition && leftovers_valueOf(repetition.attribute, changes);
    const isAlwaysThere = !guard || (0,nodes/* isLiteral */.c$)(guard, 1) || (0,nodes/* isLiteral */.c$)(guard, true);
    const first = repetition?.kind === 'count' ? [(0,nodes/* index */.Pe)((0,nodes/* literal */.eu)(0))] : [];
    const schema = (0,schema_of/* schemaOf */.pP)(scope, owner.block);
    const rewrite = (node) => {
        const reference = (0,adoption_site/* referenceAt */.DO)(node);
        if (reference?.address !== block.address)
            return (0,nodes/* mapChildren */.iZ)(node, rewrite);
        const member = (0,nodes/* selects */.ko)(reference.steps[0]) ?? '';
        const argument = block.repetition ? undefined : block.arguments.attributes.get(member);
        if (argument)
            return (0,nodes/* withSteps */.uQ)(argument.value, reference.steps.slice(1));
        const isOnResource = schema?.attributes.has(member) ?? ['id', 'arn', 'name'].includes(member);
        if (!isOnResource || !isAlwaysThere || block.repetition || site !== owner.site) {
            (0,advice/* refuse */.TR)(`a reference to \`${block.address}\` cannot be turned into one to \`${owner.block.address}\``);
        }
        return (0,nodes/* withSteps */.uQ)((0,nodes/* referenceTo */.Po)(owner.block.address), [...first, ...reference.steps]);
    };
    const dead = unusedAfter(unguarding).locals.map(({ attribute }) => attribute);
    for (const attribute of site.attributes()) {
        const value = leftovers_valueOf(attribute, changes);
        if (!dead.includes(attribute) && refersToLookup(value))
            changes.set(attribute, { site, value: rewrite(value) });
    }
    // The resource is not known before it is made, so nothing that it or a `count` needs may now come from it.
    const isResult = (source) => source.kind === 'block' && source.block === block && !block.arguments.attributes.has(source.attribute ?? '');
    for (const at of site.root.all()) {
        for (const other of at.blocks()) {
            const own = other === owner.block ? (0,walk/* allAttributes */.dQ)(other.arguments) : [];
            const isPinned = unguarding.members.some((member) => member.block === other);
            const early = [...own, ...(other.repetition && !isPinned ? [other.repetition.attribute] : [])];
            if (early.some(({ value }) => (0,adoption_sources/* sourcesOf */.u)(at, value).some(isResult)))
                (0,advice/* refuse */.TR)(`\`${other.address}\` needs the lookup before the object exists`);
        }
    }
}
/** The lookups, and the local values on the way from them, that the changes and the `added` code leave without a use. */
function unusedAfter({ absence, members, changes }, added = '') {
    const locals = [];
    const lookups = [];
    const sites = new Map(members[0]?.site.root.all().map((site) => [site.module, site]));
    for (const site of sites.values()) {
        const own = [...absence.lookups].filter((block) => site.block(block.address) === block);
        if (site.tree.installed ||
            (own.length === 0 && ![...changes.values()].some((change) => change.site.module === site.module)))
            continue;
        const isGone = (attribute) => locals.some((local) => local.attribute === attribute) ||
            lookups.some(({ block }) => (0,model_range/* encloses */.t$)(block.block, attribute));
        const isUsed = (address) => site
            .attributes()
            .some((one) => !isGone(one) && (0,language_references/* referencesIn */.i)(leftovers_valueOf(one, changes)).some((reference) => reference.address === address)) ||
            (!site.caller && added.match(/[\p{L}\p{N}_.-]+/gu)?.some((word) => `${word}.`.startsWith(`${address}.`))) ||
            isMentionedElsewhere(site, address);
        const candidates = [...site.module.locals.values()].filter(({ value }) => absence.affects(site, value));
        for (let size = -1; size !== locals.length;) {
            size = locals.length;
            for (const attribute of candidates)
                if (!isGone(attribute) && !isUsed(`local.${attribute.name}`))
                    locals.push({ site, attribute });
        }
        for (const block of own)
            if (!isUsed(block.address))
                lookups.push({ site, block });
    }
    return { locals, lookups };
}
/** `check` blocks, variable validations and overridden arguments may refer to it too, unseen by `Site.attributes`. */
function isMentionedElsewhere(site, address) {
    const name = address.slice(address.lastIndexOf('.') + 1);
    // An override fails without the declaration that it overrides.
    if (site.module.files.some(({ path, text }) => (0,file_names/* isOverrideFile */.LA)(external_node_path_.posix.basename(path)) && text.includes(name)))
        return true;
    const seen = site.attributes();
    const mention = new RegExp(`^(?![ \\t]*(?:#|//)).*?(?<![\\w.-])${address.replaceAll('.', '\\.')}(?![\\w-])`, 'gm');
    return site.module.files.some((source) => [...source.text.matchAll(mention)].some((found) => {
        const end = found.index + found[0].length;
        return !seen.some((attribute) => (0,model_range/* encloses */.t$)(attribute, { source, start: end, end }));
    }));
}

// EXTERNAL MODULE: ./lib/fixes/adoption/placement.js
var placement = __webpack_require__(9583);
// EXTERNAL MODULE: ./lib/fixes/imports.js
var imports = __webpack_require__(1073);
;// CONCATENATED MODULE: ./lib/fixes/adopt.js
















/** What is unused but lies further than this from the guard stays, so that the fix fits one suggestion. */
const NEAR_LINES = 20;
const adopt_MOST_NAMED = 5;
const TITLE = 'always manage it, and import it where it exists';
/** Removes a guard that looks for its own object, and imports the object where it exists. Advice where that is unsure. */
function adoptionFix(guarded) {
    const fix = (0,advice/* unlessRefused */.J0)(() => fixOfGroup(guarded));
    if (!(fix instanceof advice/* Refusal */.P_))
        return fix;
    return {
        safety: 'advice',
        title: TITLE,
        edits: [],
        snippet: snippetFor(guarded),
        notes: [advice/* NO_EDIT */.jy + fix.message],
    };
}
/** By root and by member: a guard may switch hundreds of blocks, each with a finding. */
const groups = new WeakMap();
function fixOfGroup({ scope, block, lookups, unstable = [] }) {
    const placed = { site: (0,adoption_site/* siteOf */.zU)(scope), block };
    const known = groups.get(scope.evaluation.root) ?? new Map();
    groups.set(scope.evaluation.root, known);
    const group = known.get((0,adoption_site/* addressOf */.ci)(placed));
    if (group && lookups.every((lookup) => group.absence.lookups.has(lookup)))
        return group.fix;
    const unguarding = unguard(placed, lookups, unstable);
    const fix = (0,advice/* unlessRefused */.J0)(() => completeFix(placed, unguarding, scope, unstable));
    for (const member of unguarding.members)
        known.set((0,adoption_site/* addressOf */.ci)(member), { absence: unguarding.absence, fix });
    return fix;
}
function completeFix(placed, unguarding, scope, unstable) {
    // Every finding in the group must come to the same edits.
    const members = unguarding.members.toSorted((a, b) => compare(a.block.block, b.block.block) || (0,adoption_site/* addressOf */.ci)(a).localeCompare((0,adoption_site/* addressOf */.ci)(b)));
    const [first = placed] = members;
    const resources = [...new Map(members.flatMap(adoption_site/* resourcesOf */.F3).map((placed) => [(0,adoption_site/* addressOf */.ci)(placed), placed])).values()];
    const finder = new adoption_finder/* Finder */.v(resources, first.site.root, unguarding.absence, scope);
    const own = resources.map((placed) => adoptionOf(placed, finder, unguarding));
    const elsewhere = unstable.filter((address) => !members.some((member) => (0,adoption_site/* addressOf */.ci)(member) === address));
    const others = first.site.root.everyBlock().filter((other) => elsewhere.includes((0,adoption_site/* addressOf */.ci)(other)));
    const adoptions = [...own, ...parentAdoptions(own, finder, others)];
    const failing = unguarding.absence.lookupsIn(first.site.root).filter((lookup) => (0,providers_lookups/* singularLookup */.sG)(lookup.block.type));
    for (const lookup of failing)
        redirect(lookup, ownerOf(lookup, resources), unguarding, scope);
    if (failing.length === 0)
        dropDuplicates(unguarding);
    const blocks = (0,import_blocks/* withDeclarations */.mO)(finder, adoptions.flatMap((adoption) => adoption.block ?? []));
    const [guard] = [...unguarding.changes.keys()].sort(compare);
    const { edits, unused } = withTidying(unguarding, failing, (0,write/* writeBlocks */.m3)(blocks), guard);
    const near = first.block.repetition && unguarding.changes.has(first.block.repetition.attribute)
        ? first.block.repetition.attribute
        : guard;
    const all = blocks.length > 0 ? [...edits, fitted((0,placement/* addToRoot */.j)(first, blocks, near), edits)] : edits;
    if (all.some((one) => all.some((other) => (0,fixes_edits/* conflict */.hj)(one, other))))
        (0,advice/* refuse */.TR)('its edits would overlap');
    const imports = adoptions.filter((adoption) => adoption.block).map(({ address }) => address);
    return {
        safety: 'unsafe',
        title: imports.length > 0 ? TITLE : 'always manage it: the state remembers that it was made',
        edits: all,
        imports,
        withholdOneClick: adoptions.some(({ isManual }) => isManual),
        notes: notesFor(members, unguarding, adoptions, unused),
    };
}
function ownerOf({ site, block }, resources) {
    const owners = resources.filter((placed) => isSeenBy([block], placed.block.type));
    const owner = owners.find((placed) => placed.site === site) ?? owners[0];
    const isClear = owner && owners.every((placed) => placed.block === owner.block);
    return isClear ? owner : (0,advice/* refuse */.TR)(`it is not clear which object \`${block.address}\` reads`);
}
function compare(a, b) {
    return a.source.path === b.source.path ? a.start - b.start : a.source.path < b.source.path ? -1 : 1;
}
/** An insertion that falls inside a removal goes to its start. */
function fitted(insertion, edits) {
    const around = edits.find((other) => other.text === '' && (0,fixes_edits/* conflict */.hj)(insertion, other))?.range;
    return around ? { ...insertion, range: { ...around, end: around.start } } : insertion;
}
/** Also removes what is no longer used, and names what it leaves. `added` is the text of the new blocks. */
function withTidying(unguarding, failing, added, guard) {
    const { changes } = unguarding;
    const { locals, lookups } = unusedAfter(unguarding, added);
    const ranges = [...locals.map(({ attribute }) => attribute), ...lookups.map(({ block }) => block.block)];
    const lineOf = ({ source }, offset) => (0,model_range/* positionAt */.Mw)(source, offset).line;
    const isNear = (range) => range.source === guard?.source && Math.abs(lineOf(range, range.end) - lineOf(guard, guard.start)) <= NEAR_LINES;
    const isOneClick = [...changes.values()].every(({ site }) => !site.caller);
    const canGo = ranges.every((range) => !range.source.path.endsWith('.json') && (!isOneClick || isNear(range)));
    if (failing.length === 0 && !canGo) {
        return {
            edits: editsFor(changes, []),
            unused: [
                ...locals.map(({ attribute }) => `local.${attribute.name}`),
                ...lookups.map(({ block }) => block.address),
            ],
        };
    }
    for (const { site, attribute } of locals)
        changes.set(attribute, { site, value: undefined });
    const removed = new Map([...lookups, ...failing].map((placed) => [placed.block, placed]));
    return { edits: editsFor(changes, [...removed.values()]), unused: [] };
}
function notesFor(members, { changes }, adoptions, unused) {
    const hasImports = adoptions.some(({ block }) => block);
    const root = members[0]?.site.root.module;
    const mayBeModule = root && !root.backend && root.providers.size === 0 && root.variables.size > 0;
    const shared = [...changes.values()].find(({ site }) => site.caller);
    const notes = [
        advice/* UNCONFIRMED */.PG,
        members.length > 1 && `this one fix covers ${(0,listed/* listed */.K)(members.map(adoption_site/* addressOf */.ci), adopt_MOST_NAMED)}, which share the guard`,
        ...adoptions.map(({ note }) => note),
        hasImports && shared && `every root that calls ${shared.site.module.directory} needs its own \`import\` block`,
        hasImports &&
            mayBeModule &&
            'only a root may hold an `import` block: if this directory is called as a module, move it to the callers',
        hasImports && imports/* OWNERSHIP */.sK,
        hasImports && imports/* REMOVAL */.lF,
        unused.length > 0 && `nothing uses ${(0,listed/* listed */.K)(unused, adopt_MOST_NAMED)} any more`,
    ];
    return [...new Set(notes.filter((note) => typeof note === 'string'))];
}
function snippetFor({ scope, block }) {
    if (block.mode === 'module')
        return undefined;
    const key = block.repetition?.kind === 'count' ? '[0]' : block.repetition?.kind === 'for_each' ? '["KEY"]' : '';
    const to = `${scope.address ? `${scope.address}.` : ''}${block.address}${key}`;
    const attributes = {
        for_each: 'toset(terraform.workspace == "WHERE IT EXISTS" ? ["ITS ID"] : [])',
        to,
        id: 'each.value',
    };
    return (0,import_ids/* cannotBeImported */.Vz)(block.type) ? undefined : (0,write/* writeBlocks */.m3)([{ type: 'import', attributes }]);
}

;// CONCATENATED MODULE: ./lib/simulate/inventory.js

const FILE_TYPES = ['local_file', 'local_sensitive_file'];
const declarationsByTree = new WeakMap();
function declarationsOf(tree) {
    let declarations = declarationsByTree.get(tree);
    if (!declarations) {
        const trees = new Set([tree]);
        for (const { children } of trees)
            for (const child of children.values())
                trees.add(child);
        const modules = [...new Set([...trees].map(({ module }) => module))];
        const resources = modules.flatMap((module) => [...module.resources.values()]);
        const typesOf = (wanted) => new Set(resources.filter(({ mode }) => mode === wanted).map(({ type }) => type));
        const [managedTypes, dataTypes] = [typesOf('managed'), typesOf('data')];
        const readable = [...dataTypes].flatMap((type) => (0,providers_lookups/* pluralLookup */.RG)(type)?.lists ?? (0,providers_lookups/* singularLookup */.sG)(type)?.reads ?? []);
        const observedTypes = new Set([...readable, ...FILE_TYPES].filter((type) => managedTypes.has(type)));
        declarations = { modules, managedTypes, observedTypes, hasScript: dataTypes.has('external') };
        declarationsByTree.set(tree, declarations);
    }
    return declarations;
}
/** The managed instances that an evaluation certainly has, by type. With `types`, only those are expanded. */
function managedInstances(evaluation, types) {
    const byType = new Map();
    for (const scope of evaluation.scopes()) {
        for (const resource of scope.module.resources.values()) {
            if (resource.mode !== 'managed' || (types && !types.has(resource.type)))
                continue;
            const instances = byType.get(resource.type) ?? [];
            for (const instance of scope.instances(resource) ?? [])
                instances.push(instance);
            byType.set(resource.type, instances);
        }
    }
    return byType;
}

;// CONCATENATED MODULE: ./lib/simulate/oscillation.js

function oscillationsOf({ rounds, steady, reachedBound }) {
    const addresses = new Set(steady.flatMap(({ guards }) => [...guards.keys()]));
    return [...addresses].flatMap((address) => {
        // Rounds without the block's module say nothing about the block: its call is reported instead.
        const keySets = steady.flatMap(({ guards }) => guards.get(address) ?? []).map(({ keys }) => keys && new Set(keys));
        if (!keySets.every((keys) => !!keys))
            return [];
        const history = reachedBound ? keySets : [...keySets, ...keySets];
        const keys = [...new Set(keySets.flatMap((set) => [...set]))];
        const at = keys.findIndex((key) => returns(history, key));
        const guard = rounds.find(({ guards }) => guards.has(address))?.guards.get(address)?.cell;
        if (at < 0 || !guard)
            return [];
        const presence = rounds.map(({ guards }) => guards.get(address)?.keys?.includes(keys[at]) === true);
        return [{ guard, presence, sightings: rounds.flatMap((round) => sightingsBehind(round, address)) }];
    });
}
/** Whether it is there, then gone, then there again. */
function returns(history, key) {
    return /10+1/.test(history.map((keys) => Number(keys.has(key))).join(''));
}
function sightingsBehind({ guards, world }, address) {
    const guard = guards.get(address);
    return guard ? sightingsOf((0,eval_cell/* reachableFrom */.im)(guard.cell), world.sightings) : [];
}
/** Those of the sightings that these cells made. */
function sightingsOf(cells, sightings) {
    return sightings.filter(({ by }) => cells.some(({ block, scope, fileReads }) => 'block' in by ? block === by.block && scope.address === by.scope.address : fileReads.includes(by)));
}

// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/rules/trail.js



const LONGEST_TRAIL = 6;
const DEFERRED_BY = {
    argument: 'this argument is not known until apply, so the read waits',
    depends_on: 'this is still to be created, so the read waits',
    reference: 'a direct reference to something that is still to be created makes the read wait',
};
function holds(value, origin) {
    if ((0,eval_value/* isUnknown */.t8)(value))
        return value.origin.range === origin.range;
    return (0,eval_value/* firstUnknown */.Ny)(value) !== undefined && (0,eval_value/* certainParts */.rF)(value).some((part) => holds(part, origin));
}
function stepLabel({ cell }) {
    if (!cell.attribute)
        return [];
    const { name, value } = cell.attribute;
    if (cell.kind === 'local')
        return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
    if (cell.kind === 'output')
        return [{ range: value, text: `\`${cell.scope.configAddress}\` returns it here` }];
    if (cell.block?.mode === 'module')
        return [{ range: value, text: `passed to \`${cell.address}\` as \`${name}\`` }];
    return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
}
/** The locals, inputs and outputs on a chain of reads. A long one keeps its two ends. */
function chainLabels(chain) {
    const labels = chain.flatMap(stepLabel);
    return labels.length <= LONGEST_TRAIL ? labels : [...labels.slice(0, 3), ...labels.slice(-3)];
}
/** The reads that lead from a cell back to where its unknown value comes from. */
function chainToOrigin(start, origin) {
    const isOrigin = ({ range, kind }) => origin.kind === 'volatile' ? kind !== 'attribute' && (0,model_range/* encloses */.t$)(range, origin.range) : range === origin.range;
    return (0,eval_cell/* chainTo */.pB)(start, isOrigin, (cell) => holds(cell.value, origin)) ?? [];
}
/** From a failing line back to the attribute that is unknown. */
function trailOf(start, origin) {
    const ends = [{ range: origin.range, text: describeOrigin(origin) }];
    if (origin.cause)
        ends.push({ range: origin.cause.range, text: DEFERRED_BY[origin.cause.kind] });
    return [...chainLabels(chainToOrigin(start, origin)), ...ends];
}
function describeOrigin({ kind, name }) {
    if (kind === 'computed')
        return `\`${name}\` is not known until this is created`;
    return kind === 'deferred' ? `\`${name}\` is not read until apply` : `\`${name}\` has a new value at every apply`;
}
/** The remedy, where the origin alone decides it. */
function adviceForOrigin({ kind, name, cause }) {
    if (kind === 'volatile')
        return `take the value from a variable in place of \`${name}\``;
    if (cause?.kind === 'depends_on') {
        return `remove \`${(0,model_range/* textOf */.b6)(cause.range)}\` from \`depends_on\`, so that the data source is read during the plan`;
    }
    if (cause?.kind === 'reference') {
        return `pass \`${(0,model_range/* textOf */.b6)(cause.range)}\` through a local value: only a direct reference puts off the read`;
    }
    return cause && 'give the data source only values that are known during the plan, or use the resource directly';
}
function firstApplyNote(address) {
    return `for a first apply, \`tofu apply -exclude=${address}\` creates the rest; then apply again`;
}

;// CONCATENATED MODULE: ./lib/rules/flip-flop.js








const MOST_APPLIES_SHOWN = 5;
function isWithin(address, outer) {
    return address === outer || address.startsWith(`${outer}.`);
}
function lookupOf({ by }) {
    return 'block' in by && by.block.mode === 'data' ? by.block : undefined;
}
/** A module that only reads has nothing to destroy. */
function managesSomething({ scope }, block) {
    const child = block.mode === 'module' ? scope.tree.children.get(block.name) : undefined;
    return block.mode === 'managed' || (!!child && declarationsOf(child).managedTypes.size > 0);
}
function appliesOf(presence) {
    const steps = presence.map((exists, at) => exists === (presence[at - 1] ?? false) ? 'no change' : exists ? '+ create' : '- DESTROY');
    return steps.slice(0, MOST_APPLIES_SHOWN);
}
function storyOf(guard, sighting, address) {
    const { by, asks, matched, object } = sighting;
    const lookup = lookupOf(sighting);
    const isOwn = isWithin(object.configAddress, address);
    const isSource = (cell) => ('block' in by ? cell.block === lookup : cell.fileReads.includes(by));
    const sought = lookup?.type === 'external' ? 'is asked about this' : `looks for ${isOwn ? 'this' : `\`${object.configAddress}\``}`;
    const question = lookup ? `\`${lookup.address}\` ${sought}` : sought;
    const found = isOwn ? 'and is what that finds' : 'and this is what that finds';
    const places = (ranges, instance) => ranges.length > 0 || !instance ? ranges : [instance.block.block.header];
    return [
        ...places(asks, 'block' in by ? by : undefined).map((range) => ({ range, text: question })),
        ...chainLabels((0,eval_cell/* chainTo */.pB)(guard, isSource, eval_cell/* dependsOnWorld */.XQ) ?? []).reverse(),
        ...places(matched, object).map((range) => ({ range, text: found })),
    ].filter(({ range }) => range.source !== guard.range.source || range.start < guard.range.start || range.end > guard.range.end);
}
function preventsDestroy(block) {
    const setting = block.mode === 'managed' ? block.lifecycle?.attributes.get('prevent_destroy') : undefined;
    return !!setting && (0,model_range/* textOf */.b6)(setting.value) === 'true';
}
/** `selfSeen` holds the blocks whose own guard sees them. An import can cure those, and blocks that follow them. */
function describe({ guard, presence, sightings: all }, selfSeen, unstable) {
    const { block, scope } = guard;
    const address = addressOf(guard);
    // A lookup may also see objects that are always there, which play no part.
    const sightings = all.filter(({ object }) => unstable.some((one) => isWithin(object.configAddress, one)));
    const sighting = sightings.find(({ object }) => isWithin(object.configAddress, address)) ?? sightings[0];
    if (!block || !sighting || !managesSomething(guard, block))
        return [];
    const lookups = [...new Set(sightings.flatMap((one) => lookupOf(one) ?? []))];
    const byScript = lookups.some(({ type }) => type === 'external');
    const curable = sightings.every(({ object }) => selfSeen.some((seen) => isWithin(object.configAddress, seen)));
    const applies = appliesOf(presence);
    const rhythm = applies.slice(1).includes('no change') ? 'again and again' : 'on alternate applies';
    const notes = [
        ...(byScript ? ['the script was not run: this holds if it reports whether that object exists'] : []),
        ...(preventsDestroy(block) ? ['with `prevent_destroy`, every plan after the first apply fails instead'] : []),
    ];
    const cure = lookups.length > 0 && !byScript ? 'and import it where it exists' : 'as the state remembers that it was made';
    const suspect = suspectAt(guard, {
        rule: 'flip-flop',
        severity: byScript ? 'warning' : 'error',
        message: `\`${address}\` is created, then destroyed, ${rhythm}`,
        at: { range: guard.range, text: presence[0] ? 'exists only while that finds nothing' : 'follows what that finds' },
        related: storyOf(guard, sighting, address),
        applies,
        notes,
        help: curable
            ? `always manage it, ${cure}`
            : 'decide it from a variable, not from a lookup of what this configuration manages',
        fix: curable ? adoptionFix({ scope, block, lookups, unstable }) : undefined,
    });
    return [suspect];
}
function flipFlop(simulation) {
    const oscillations = oscillationsOf(simulation);
    const selfSeen = oscillations
        .filter(({ guard, sightings }) => sightings.some(({ object }) => isWithin(object.configAddress, addressOf(guard))))
        .map(({ guard }) => addressOf(guard));
    // The instances of one module share a finding, and a fix is too costly to write for each.
    const distinct = new Map(oscillations.toReversed().map((oscillation) => [addressOf(oscillation.guard), oscillation]));
    return [...distinct.values()].flatMap((oscillation) => describe(oscillation, selfSeen, [...distinct.keys()]));
}
/** Puts it first where this very plan is the one that destroys. */
function withPlannedDestruction(finding, plan) {
    const doomed = plan.changes.filter(({ action, address }) => action === 'delete' && isWithin((0,model_address/* withoutKeys */.Pe)(address), finding.address));
    if (finding.rule !== 'flip-flop' || doomed.length === 0)
        return finding;
    return {
        ...finding,
        message: `THIS PLAN DESTROYS \`${finding.address}\`, and a later one creates it again, for ever`,
        applies: finding.applies?.[0] === '+ create' ? [...finding.applies.slice(1), '- DESTROY'].slice(0, 3) : finding.applies,
        evidence: 'plan',
    };
}

;// CONCATENATED MODULE: ./lib/rules/placement.js




const MOST_MODULE_PATHS = 20_000;
function reachedModules(root) {
    const found = [{ tree: root, address: '', installedBy: undefined }];
    for (const { tree, address, installedBy } of found) {
        for (const [name, child] of found.length < MOST_MODULE_PATHS ? tree.children : []) {
            const call = child.installed ? tree.module.calls.get(name) : undefined;
            found.push({ tree: child, address: (0,model_address/* inModule */.ge)(address, `module.${name}`), installedBy: installedBy ?? call });
        }
    }
    return found;
}
function offsetOf(source, line, column) {
    const start = (0,model_range/* lineStarts */._$)(source)[line - 1] ?? source.text.length;
    return start + [...source.text.slice(start, start + 2 * column)].slice(0, column - 1).join('').length;
}
function rangeOf(place, source) {
    const start = offsetOf(source, place.line, place.column);
    return { source, start, end: Math.max(start, offsetOf(source, place.endLine, place.endColumn)) };
}
function declarationsIn(module) {
    const of = (address, block) => ({ address, block, attributes: (0,walk/* allAttributes */.dQ)(block) });
    const target = ({ attributes }) => {
        const to = attributes.get('to');
        return to ? (0,model_range/* textOf */.b6)(to.value).replace(/\[.*?\]+|"/g, '') : '';
    };
    return [
        ...(0,language_module/* repeatableBlocks */.W0)(module).map((one) => ({
            ...of(one.address, one.block),
            repeatable: one,
        })),
        ...[...module.locals].map(([name, attribute]) => ({ address: `local.${name}`, attributes: [attribute] })),
        ...[...module.outputs].map(([name, block]) => of(`output.${name}`, block)),
        ...[...module.variables].map(([name, block]) => of(`var.${name}`, block)),
        ...[...module.providers].map(([name, block]) => of(`provider.${(0,language_module/* withoutAlias */.t2)(name)}`, block)),
        ...module.imports.map((block) => of(target(block), block)),
    ];
}
/** Finds the places of one root's diagnostics. */
class Placer {
    modules;
    scopes;
    constructor(evaluation) {
        this.modules = reachedModules(evaluation.root.tree);
        this.scopes = evaluation.scopes();
    }
    /** Undefined where it names neither a place nor a block that we have read. */
    place({ place, address }) {
        const named = (0,model_address/* withoutKeys */.Pe)(address ?? '');
        const candidates = this.modules.flatMap((reached) => {
            const { module } = reached.tree;
            const source = place && module.files.find(({ path }) => path === place.file);
            const own = place
                ? undefined
                : module.resources.get(named.slice(reached.address ? reached.address.length + 1 : 0));
            const range = source ? rangeOf(place, source) : named.startsWith(reached.address) ? own?.block.header : undefined;
            return range ? [this.within(reached, range)] : [];
        });
        // tofu does not say which call of a module failed. One whose instances the source decided is the least likely.
        const isOpen = ({ scope, repeatable }) => !!scope && !!repeatable && !scope.instances(repeatable);
        return (candidates.find((candidate) => candidate.address === named) ??
            candidates.find(isOpen) ??
            candidates.find(({ scope }) => scope) ??
            candidates[0]);
    }
    within(reached, range) {
        const { module } = reached.tree;
        const point = { ...range, end: range.start };
        const inside = (outer) => !!outer && (0,model_range/* encloses */.t$)(outer, point);
        const found = declarationsIn(module).find(({ block, attributes }) => attributes.some(inside) || inside(block));
        return {
            range,
            address: found ? (0,model_address/* inModule */.ge)(reached.address, found.address) : reached.address,
            reached,
            module,
            block: found?.block,
            repeatable: found?.repeatable,
            attribute: found?.attributes.find(inside),
            scope: this.scopes.find(({ configAddress }) => configAddress === reached.address),
        };
    }
}

// EXTERNAL MODULE: ./lib/eval/traversal.js
var eval_traversal = __webpack_require__(3544);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
;// CONCATENATED MODULE: ./lib/fixes/splat.js






// These rearrange the user's own text, so they need no escaping, even in JSON.
function slice(range, start, end = range.end) {
    return range.source.text.slice(start, end);
}
/** Code that fails today has no infrastructure to change; code that plans gets another value. */
function rewrite(title, range, text, fails) {
    const notes = fails ? [] : ['this changes the value, so check the plan'];
    return { safety: fails ? 'safe' : 'unsafe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text)], notes };
}
function splatValues(traversal, splat, fails) {
    const text = `values(${slice(traversal, traversal.start, splat.start)})${slice(traversal, splat.start)}`;
    return rewrite('splat the values of the map', traversal, text, fails);
}
/** Undefined where the argument takes a single value, as the result is a list. */
function useFullSplat(cell, traversal, splat, fails) {
    const { attribute, block, scope, kind } = cell;
    const schema = block && (0,schema_of/* schemaOf */.pP)(scope, block);
    const takesOne = schema && attribute && (0,model_type/* isPrimitive */.sO)((0,schema_of/* memberType */.tD)(schema, attribute.name));
    const isResult = attribute && yields(attribute.value, traversal);
    if (isResult ? takesOne : kind !== 'local' && kind !== 'output')
        return undefined;
    return rewrite('use the full splat', splat, '[*]', fails);
}
function indexFirst(traversal, splat, index, splatted) {
    const { kind } = (0,eval_value/* typeOf */.QP)(splatted);
    if (index.kind !== 'index' || (kind !== 'tuple' && kind !== 'list'))
        return undefined;
    const before = slice(traversal, traversal.start, splat.start);
    const text = `${before}[${(0,model_range/* textOf */.b6)(index.key)}]${slice(traversal, splat.end, index.start)}${slice(traversal, index.end)}`;
    return rewrite('pick the instance first', traversal, text, true);
}
function useOnlyMember(traversal, index, set) {
    const isFirst = index.kind === 'index' && index.key.kind === 'literal' && index.key.value === 0;
    const inSplat = traversal.steps.some(({ kind }) => kind === 'splat');
    if (!isFirst || inSplat || !(0,eval_value/* isSequence */.wZ)(set) || set.items.length !== 1)
        return undefined;
    const text = `one(${slice(traversal, traversal.start, index.start)})${slice(traversal, index.end)}`;
    return rewrite('take the only member with `one()`', traversal, text, true);
}
/** Whether `part` becomes the expression's value, or a member of it, with nothing done to it that null would break. */
function yields(expression, part) {
    const node = (0,walk/* ungroup */.bz)(expression);
    if (node === part)
        return true;
    if (node.kind === 'conditional')
        return yields(node.whenTrue, part) || yields(node.whenFalse, part);
    return node.kind === 'object' && node.items.some(({ value }) => yields(value, part));
}
function isAtMostOne(count) {
    const node = (0,walk/* ungroup */.bz)(count);
    if (node.kind === 'conditional')
        return isAtMostOne(node.whenTrue) && isAtMostOne(node.whenFalse);
    return node.kind === 'literal' && (node.value === 0 || node.value === 1);
}
function isZero(expression) {
    return expression?.kind === 'literal' && expression.value === 0;
}
/** `x[0].a` and `element(x[*].a, 0)` become `one(x[*].a)`, in an output or a local value. */
function useOne(cell, fault, block) {
    const read = fault.kind === 'step' ? fault.traversal : fault.call;
    const count = block.repetition?.attribute.value;
    const mayBeNull = (cell.kind === 'output' || cell.kind === 'local') && cell.attribute && yields(cell.attribute.value, read);
    if (!mayBeNull || !count || !isAtMostOne(count))
        return undefined;
    const title = 'read it with `one()`, which gives null when there is no instance';
    if (fault.kind === 'call') {
        const [list, position] = fault.call.args;
        return list && isZero(position) ? rewrite(title, read, `one(${(0,model_range/* textOf */.b6)(list)})`, true) : undefined;
    }
    const { step } = fault;
    if (step.kind !== 'index' || !isZero(step.key) || slice(read, read.start, step.start) !== block.address)
        return undefined;
    return rewrite(title, read, `one(${block.address}[*]${slice(read, step.end)})`, true);
}

;// CONCATENATED MODULE: ./lib/rules/empty-index.js








const SUMMARIES = ['Invalid index', 'Error in function call'];
function emptyBlock(value) {
    return value !== undefined && (0,eval_value/* isSequence */.wZ)(value) && value.items.length === 0 ? value.instancesOf : undefined;
}
function emptyRead(fault) {
    if (fault.kind === 'step') {
        return fault.step.kind === 'index' ? { range: fault.traversal, of: emptyBlock(fault.subject) } : undefined;
    }
    return fault.kind === 'call' && fault.call.name === 'element'
        ? { range: fault.call, of: emptyBlock(fault.args[0]) }
        : undefined;
}
function empty_index_describe(address, argument, { block, address: indexed }) {
    return {
        rule: 'empty-index',
        message: `\`${address}\` reads an instance of \`${indexed}\`, which has none`,
        at: { range: argument, text: 'fails when there are no instances' },
        related: block.repetition ? [{ range: block.repetition.attribute, text: 'gives no instances' }] : [],
        help: `put the read behind the same condition as the \`count\`, or use \`one(${block.address}[*].ATTRIBUTE)\`, which gives null`,
        cause: indexed,
    };
}
function emptyIndex(cell) {
    return cell.failures.flatMap(({ attribute, failure: { fault } }) => {
        const read = emptyRead(fault);
        if (!read?.of)
            return [];
        const fix = fault.kind === 'other' ? undefined : useOne(cell, fault, read.of.block);
        return [failureAt(cell, attribute, SUMMARIES, { ...empty_index_describe(addressOf(cell), attribute, read.of), fix })];
    });
}
/** An index further along is into a lookup's result or a nested block, which is not this rule's business. */
function picksInstance({ steps, range: written }, failed, isCall) {
    const indexAt = steps.findIndex(({ kind }) => kind === 'index');
    const [first] = steps;
    if (isCall)
        return written.start >= failed.start && (!first || (first.kind === 'splat' && indexAt < 0));
    const index = steps[indexAt];
    return !!index && (0,model_range/* encloses */.t$)(index, failed) && (index === first || (0,eval_traversal/* splatEnd */.U$)(steps, 0) === indexAt);
}
function emptyIndexInPlan({ summary, detail }, placed) {
    const { attribute, module, range, reached } = placed;
    const isEmpty = SUMMARIES.includes(summary) && /collection has no elements|with an empty list/.test(detail);
    if (!attribute || !isEmpty)
        return undefined;
    for (const reference of (0,language_references/* referencesIn */.i)(attribute.value)) {
        const block = (0,language_module/* blockAt */.Vb)(module, reference.address);
        if (block?.repetition?.kind !== 'count' || !picksInstance(reference, range, summary !== 'Invalid index'))
            continue;
        return empty_index_describe(placed.address, attribute, { block, address: (0,model_address/* inModule */.ge)(reached.address, block.address) });
    }
    return undefined;
}

// EXTERNAL MODULE: ./lib/eval/expansion.js
var expansion = __webpack_require__(7323);
;// CONCATENATED MODULE: ./lib/fixes/for-each.js







// Each takes the cell of a `for_each` that tofu refuses, and gives a fix only where the new text evaluates to instances.
const KEY_ATTRIBUTES = ['name', 'key', 'id'];
function withoutConversions(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    const [argument] = node.kind === 'call' && (node.name === 'toset' || node.name === 'tolist') ? node.args : [];
    return argument ? withoutConversions(argument) : node;
}
function usesOfEachKey({ block }) {
    const references = block ? (0,walk/* allAttributes */.dQ)(block.block).flatMap(({ value }) => (0,language_references/* referencesIn */.i)(value)) : [];
    return references
        .filter(({ address }) => address === 'each.key')
        .map(({ range }) => ({ ...range, end: range.start + 8 }));
}
function replaceWith(cell, title, text, more = []) {
    const written = cell.attribute?.value;
    // In JSON the text would hold escapes, and an array or object is not an expression at all.
    if (!written || ((0,fixes_edits/* isJson */.Fh)(written.source) && (written.kind !== 'group' || text.includes('\\'))))
        return undefined;
    const value = cell.scope.evaluate((0,parse/* parseExpression */.YK)({ path: written.source.path, text: `(${text})` })).value;
    const works = (0,expansion/* expand */.f)('for_each', value).kind === 'decided' ||
        (cell.value !== value && (0,eval_value/* typeOf */.QP)(value).kind === 'set' && !(0,eval_value/* firstUnknown */.Ny)(value));
    if (!works)
        return undefined;
    const range = (0,fixes_edits/* isJson */.Fh)(written.source) ? (0,walk/* ungroup */.bz)(written) : written;
    return { safety: 'safe', title, edits: [(0,fixes_edits/* edit */.hc)(range, text), ...more], snippet: `for_each = ${text}`, notes: [] };
}
function sourceOf(cell) {
    const expression = cell.attribute && withoutConversions(cell.attribute.value);
    return expression && { expression, value: cell.scope.evaluate(expression).value };
}
/** Another caller of a module may pass a map, unless the type says otherwise. */
function isAlwaysSequence(cell, value) {
    return ((0,eval_value/* typeOf */.QP)(value).kind !== 'tuple' || !cell.scope.caller || cell.reads.every((read) => read.cell.kind !== 'variable'));
}
function wrapInToset(cell) {
    const source = sourceOf(cell);
    const type = source && (0,eval_value/* typeOf */.QP)(source.value);
    const members = type?.kind === 'tuple' ? type.elements : type?.kind === 'list' ? [type.element] : undefined;
    if (!source || !members?.every(({ kind }) => kind === 'string') || !isAlwaysSequence(cell, source.value))
        return;
    return replaceWith(cell, 'make it a set with `toset()`', `toset(${(0,model_range/* textOf */.b6)(source.expression)})`);
}
function keyByAttribute(cell) {
    const source = sourceOf(cell);
    const items = source && (0,eval_value/* isSequence */.wZ)(source.value) ? source.value.items : [];
    const [first] = items;
    if (!source || first === undefined || !(0,eval_value/* isMapping */.pi)(first) || usesOfEachKey(cell).length > 0)
        return undefined;
    const isKey = (name) => {
        const keys = items.map((item) => ((0,eval_value/* isMapping */.pi)(item) ? item.entries.get(name) : undefined));
        return (/^[a-z_]\w*$/i.test(name) && keys.every((key) => typeof key === 'string') && new Set(keys).size === keys.length);
    };
    const name = [...KEY_ATTRIBUTES, ...first.entries.keys()].find(isKey);
    if (!name || !isAlwaysSequence(cell, source.value))
        return undefined;
    return replaceWith(cell, `key each object by \`${name}\``, `{ for item in ${(0,model_range/* textOf */.b6)(source.expression)} : item.${name} => item }`);
}
function keyByPosition(cell) {
    const source = sourceOf(cell);
    if (!source || !(0,eval_value/* isSequence */.wZ)(source.value) || source.value.kind === 'set')
        return undefined;
    // In a set, `each.key` is the member itself.
    const wasSet = (0,eval_value/* typeOf */.QP)(cell.value).kind === 'set';
    const renames = wasSet ? usesOfEachKey(cell).map((range) => (0,fixes_edits/* edit */.hc)(range, 'each.value')) : [];
    const text = `{ for index, item in ${(0,model_range/* textOf */.b6)(source.expression)} : index => item }`;
    const fix = replaceWith(cell, 'key the instances by position', text, renames);
    return fix && { ...fix, notes: ['removing an element from the middle of the list will replace the ones after it'] };
}
function isValidationOptions(expression) {
    const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
    return last?.kind === 'attribute' && last.name === 'domain_validation_options';
}
/** Of an ACM certificate's validation options, a plan knows only `domain_name`. */
function keyByDomainName(cell) {
    const written = cell.attribute && withoutConversions(cell.attribute.value);
    const title = 'key the validation records by `domain_name`';
    if (written?.kind !== 'for') {
        if (!written || !isValidationOptions(written) || usesOfEachKey(cell).length > 0)
            return undefined;
        return replaceWith(cell, title, `{ for option in ${(0,model_range/* textOf */.b6)(written)} : option.domain_name => option }`);
    }
    const { key, collection, valueName } = written;
    const options = withoutConversions(collection);
    const newKey = `${valueName}.domain_name`;
    if (!key || written.keyName || !isValidationOptions(options))
        return undefined;
    if ((0,model_range/* textOf */.b6)(key) !== newKey && usesOfEachKey(cell).length > 0)
        return undefined;
    const { text } = written.source;
    const [head, middle] = [text.slice(written.start, collection.start), text.slice(collection.end, key.start)];
    return replaceWith(cell, title, head + (0,model_range/* textOf */.b6)(options) + middle + newKey + text.slice(key.end, written.end));
}

;// CONCATENATED MODULE: ./lib/rules/unknown-for-each.js



const FOR_EACH_SUMMARIES = ['Invalid for_each argument', 'Invalid for_each set argument'];
const ADVICE = 'use a map whose keys are written in the configuration, and keep the unknown parts in its values';
/** Instances that exist under the old keys would be destroyed and created again under the new ones. */
function withoutRekeying(fix, hasState) {
    if (!fix || !hasState)
        return fix;
    const note = 'where instances exist under the old keys, add a `moved` block for each, or they will be replaced';
    return { safety: 'advice', title: fix.title, edits: [], snippet: fix.snippet, notes: [note] };
}
function unknownForEach(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute)
        return [];
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'unknown')
        return [];
    const { origin } = expansion.cause;
    const address = addressOf(cell);
    const suspect = failureAt(cell, attribute, FOR_EACH_SUMMARIES, {
        rule: 'unknown-for-each',
        message: `the keys of \`${address}\` depend on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'its keys must be known during the plan' },
        related: trailOf(cell, origin),
        notes: origin.kind === 'volatile' ? [] : [firstApplyNote(address)],
        help: adviceForOrigin(origin) ?? ADVICE,
        fix: withoutRekeying(keyByDomainName(cell) ?? keyByPosition(cell), scope.evaluation.root.hasState),
    });
    return [hiddenByState(suspect, origin)];
}
function unknownForEachInPlan({ summary, detail }, placed) {
    if (!FOR_EACH_SUMMARIES.includes(summary) || !/until apply|only after apply/.test(detail))
        return undefined;
    return {
        rule: 'unknown-for-each',
        message: `the keys of \`${placed.address}\` are not known until apply`,
        at: { range: placed.attribute ?? placed.range, text: 'its keys must be known during the plan' },
        notes: [firstApplyNote(placed.address)],
        help: ADVICE,
    };
}

;// CONCATENATED MODULE: ./lib/rules/for-each-type.js




function for_each_type_describe(address, range, given) {
    const help = given.includes('null')
        ? 'use an empty map or set where there is nothing to create'
        : 'use `toset()` on strings, and a `for` expression that gives each object a key of its own';
    return {
        rule: 'for-each-type',
        message: `the \`for_each\` of \`${address}\` is ${given === 'null' ? given : `a ${given}`}, not a map or a set of strings`,
        at: { range, text: 'tofu cannot name instances after this' },
        help,
    };
}
/** `toset(tolist(x))` is unknown while `x` is partly unknown, which hides that its members are objects. */
function hidesObjects({ attribute, scope }) {
    if (!attribute)
        return false;
    const converted = withoutConversions(attribute.value);
    const { value, reads } = scope.evaluate(converted);
    if ((0,eval_value/* isSequence */.wZ)(value))
        return value.items.length > 0 && value.items.every(eval_value/* isMapping */.pi);
    const [read] = converted.kind === 'traversal' && converted.steps.length === 1 ? reads : [];
    return read?.cell.kind === 'local' && hidesObjects(read.cell);
}
function unsuitableType(cell) {
    const { kind, block, scope } = cell;
    if (kind !== 'repetition' || block?.repetition?.kind !== 'for_each')
        return undefined;
    const expansion = scope.expansion(block);
    if (expansion.kind === 'unsuitable')
        return expansion.given;
    return expansion.kind === 'unknown' && hidesObjects(cell) ? 'set of object' : undefined;
}
function forEachType(cell) {
    const { attribute } = cell;
    const given = unsuitableType(cell);
    if (given === undefined || !attribute)
        return [];
    const fix = keyByDomainName(cell) ?? wrapInToset(cell) ?? keyByAttribute(cell) ?? keyByPosition(cell);
    const description = { ...for_each_type_describe(addressOf(cell), attribute, given), fix };
    return [failureAt(cell, attribute, FOR_EACH_SUMMARIES, description)];
}
function forEachTypeInPlan({ summary, detail }, placed) {
    if (!FOR_EACH_SUMMARIES.includes(summary) || !detail.includes('is unsuitable'))
        return undefined;
    const [, container, type] = /provided a (?:value of|(set) containing) type ([\w ]+)/.exec(detail) ?? [];
    const given = type
        ? `${container ? 'set of ' : ''}${type}`
        : detail.includes('sets must')
            ? 'set that holds null'
            : 'null';
    return for_each_type_describe(placed.address, placed.attribute ?? placed.range, given);
}

;// CONCATENATED MODULE: ./lib/rules/plan-error.js
/** Any error from tofu that no other rule explains, in tofu's own words. */
function planError({ summary, detail, place }, range, isPlaced) {
    const paragraphs = detail.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
    const elsewhere = place && !isPlaced ? [`reported at ${place.file}:${place.line}`] : [];
    return {
        rule: 'plan-error',
        message: `the plan fails: ${summary}`,
        at: { range, text: '' },
        notes: [...elsewhere, ...paragraphs.filter(Boolean)],
        // A provider names the object in its summary, which differs from one instance to the next.
        cause: isPlaced ? summary.replace(/\(.*\)/, '') : `${summary} ${detail}`,
    };
}

// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/eval/attributes.js + 5 modules
var attributes = __webpack_require__(8391);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var eval_symbol = __webpack_require__(8776);
;// CONCATENATED MODULE: ./lib/simulate/facts.js







/** Maps to which the provider's configuration adds entries, and where it keeps them. */
const PROVIDER_DEFAULTS = new Map([
    ['tags', ['default_tags', 'tags']],
    ['labels', ['default_labels']],
]);
/** Follows attribute names into a value. It looks through the one nested block of a type, and across several. */
function descend(value, path) {
    const [name, ...rest] = path;
    if (name === undefined || (0,eval_value/* isNull */.kZ)(value))
        return value;
    if ((0,eval_value/* isSequence */.wZ)(value)) {
        const parts = value.items.map((item) => descend(item, path));
        return parts.length <= 1 ? (parts[0] ?? eval_value/* NULL */.Cq) : (0,eval_value/* tuple */.PV)(parts);
    }
    const part = (0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value) ? value.entries?.get(name) : undefined;
    if (part !== undefined)
        return descend(part, rest);
    return (0,eval_value/* isMapping */.pi)(value) && !value.open ? eval_value/* NULL */.Cq : (0,eval_symbol/* opaque */.OZ)();
}
function factOf(instance, path, key) {
    const [name = '', ...inner] = path.split('.');
    const rest = key === undefined ? inner : [...inner, key];
    const cell = instance.argument(name);
    const written = cell && !(0,eval_value/* isNull */.kZ)(cell.value) ? cell : undefined;
    const whole = written?.value ?? defaultVpc(instance, path) ?? (rest.length === 0 ? (0,attributes/* attributeValue */.CW)(instance, name) : eval_value/* NULL */.Cq);
    const value = descend(whole, rest);
    if (!(0,eval_value/* isNull */.kZ)(value))
        return factFrom(written, value, key);
    const derived = key === undefined ? (0,attributes/* derivedText */.nZ)(instance, path) : undefined;
    return providerDefault(instance, name, rest) ?? { value: derived ?? value, from: undefined };
}
/** A security group that names no VPC is in the default one, which its module may look up. */
function defaultVpc({ block, scope }, path) {
    if (path !== 'vpc_id' || block.mode !== 'managed' || block.type !== 'aws_security_group')
        return undefined;
    const lookup = [...scope.module.resources.values()]
        .filter(({ mode, type, provider }) => mode === 'data' && type === 'aws_vpc' && provider === block.provider)
        .flatMap((resource) => scope.instances(resource) ?? [])
        .find((one) => one.argument('default')?.value === true);
    return lookup && (0,attributes/* attributeValue */.CW)(lookup, 'id');
}
function factFrom(cell, value, key) {
    return { value, from: cell && ((key === undefined ? undefined : entryIn(cell, key)) ?? cell.range) };
}
/** Where an argument writes out the entry with this key or, without one, its first entry. */
function entryIn({ attribute }, key) {
    let entry;
    if (!attribute)
        return undefined;
    (0,walk/* walk */.GG)(attribute.value, (node) => {
        const items = node.kind === 'object' ? node.items : [];
        const item = items.find((one) => key === undefined || (one.key.kind === 'literal' && one.key.value === key));
        entry ??= item && (0,model_range/* between */.Tq)(item.key, item.value);
    });
    return entry;
}
function providerDefault(instance, name, rest) {
    const [argument, ...path] = PROVIDER_DEFAULTS.get(name) ?? [];
    const cell = argument === undefined ? undefined : (0,provider_config/* providerArgument */.J)((0,provider_config/* providerConfigOf */.T)(instance), argument);
    return cell && factFrom(cell, descend(cell.value, [...path, ...rest]), rest.at(-1));
}
/** The strings in a primitive or in a collection of them. Undefined where we cannot list them. */
function textsOf(value) {
    if ((0,eval_value/* isNull */.kZ)(value))
        return [];
    const texts = ((0,eval_value/* isSequence */.wZ)(value) ? value.items : [value]).map(eval_symbol/* symbolicText */.SF);
    return texts.every((text) => text !== undefined) ? texts : undefined;
}
/** One spelling for each path to a file. */
function filePath(value) {
    const text = (0,eval_symbol/* symbolicText */.SF)(value);
    return text === undefined ? undefined : external_node_path_.posix.normalize(text.replace((0,eval_symbol/* WORKING_DIRECTORY */.kL)(), '.'));
}
/** A file's path relative to a directory, if it lies below it. */
function pathBelow(directory, path) {
    const folder = external_node_path_.posix.join(directory, '/').replace(/^\.\/$/, '');
    const rest = path.startsWith(folder) ? path.slice(folder.length) : undefined;
    return rest === undefined || /^(\.\.)?\//.test(rest) ? undefined : rest;
}

;// CONCATENATED MODULE: ./lib/rules/provider-unknown-value.js







/** `kubernetes[0].exec` gives `kubernetes`, 0, `exec`. */
function stepsOf(path) {
    const steps = [...path.replace(/\[Value\(.*\)\]/, '').matchAll(/\[(\d+)\]|\["([^"]*)"\]|([\w-]+)/g)];
    return steps.map(([, position, key, name]) => (position === undefined ? (key ?? name ?? '') : Number(position)));
}
/** The innermost argument or object key that is written out along the path. */
function innermostInBody(body, [name, ...rest]) {
    const source = typeof name === 'string' ? (0,eval_arguments/* argumentSource */.z0)(body, name) : undefined;
    if (!source)
        return undefined;
    if ('value' in source)
        return innermostInValue(source.value, rest) ?? source;
    const [position] = rest;
    const sibling = typeof position === 'number' ? body.blocks.filter(({ type }) => type === name)[position] : undefined;
    const inner = sibling ?? source.blocks.find(({ type }) => source.type === 'dynamic' && type === 'content') ?? source;
    return innermostInBody(inner, typeof position === 'number' ? rest.slice(1) : rest) ?? source.header;
}
function innermostInValue(expression, [step, ...rest]) {
    const node = (0,walk/* ungroup */.bz)(expression);
    if (node.kind === 'tuple' && typeof step === 'number') {
        const item = node.items[step];
        return item && innermostInValue(item, rest);
    }
    const item = node.kind === 'object' && node.items.find(({ key }) => key.kind === 'literal' && key.value === step);
    return item ? (innermostInValue(item.value, rest) ?? (0,model_range/* between */.Tq)(item.key, item.value)) : undefined;
}
function argumentCell({ scope, repeatable, block, module }, name) {
    if (!scope)
        return undefined;
    if (repeatable)
        return scope.instances(repeatable)?.[0]?.argument(name);
    const [provider] = [...module.providers].find(([, declared]) => declared === block) ?? [];
    return provider === undefined ? undefined : (0,provider_config/* providerArgument */.J)({ scope, name: provider, block }, name);
}
function originOf(cell, steps) {
    const names = steps.slice(1).filter((step) => typeof step === 'string');
    return cell && ((0,eval_value/* firstUnknown */.Ny)(descend(cell.value, names)) ?? (0,eval_value/* firstUnknown */.Ny)(cell.value))?.origin;
}
function providerUnknownValue({ summary, detail }, placed) {
    if (summary !== 'Value Conversion Error' || !detail.includes('Received unknown value'))
        return undefined;
    const path = /^Path: *(\S.*)$/m.exec(detail)?.[1]?.trim() ?? '';
    const steps = stepsOf(path);
    const range = (placed.block && innermostInBody(placed.block, steps)) ?? placed.range;
    const cell = argumentCell(placed, String(steps[0]));
    const origin = originOf(cell, steps);
    const argument = path ? `\`${path}\`` : 'an argument';
    const why = origin ? `it depends on \`${origin.name}\`` : 'it depends on something that is known only after apply';
    return {
        rule: 'provider-unknown-value',
        message: `the provider fails because ${argument} of \`${placed.address}\` is wholly unknown during the plan`,
        at: { range, text: `wholly unknown: ${why}` },
        related: cell && origin ? trailOf(cell, origin) : [],
        notes: [
            'this is a bug in the provider: your configuration is valid',
            `its author has to decode ${argument} into \`types.Set\`, \`types.List\` or \`types.Object\` in place of a Go slice or struct`,
            ...(placed.repeatable ? [firstApplyNote(placed.address)] : []),
        ],
        help: 'write the object or list out, with no unknown condition or `for_each` round it; unknown strings inside it are fine',
        cause: path,
    };
}

;// CONCATENATED MODULE: ./lib/rules/splat-misuse.js










const CALL_FAILED = 'Error in function call';
const splat_misuse_SUMMARIES = ['Invalid index', 'Unsupported attribute'];
const OVER_MAP = {
    problem: 'splats a block that has `for_each`',
    label: 'a splat wraps a map in a list; it does not visit its elements',
    help: 'splat `values()` of the block',
};
const INDEX_OUTSIDE = {
    problem: 'has an index after `.*`, which picks one instance and not an element of each',
    label: 'the index applies to the list of instances',
    help: 'write `[*]` in place of `.*` to index each instance, or put the index straight after the block to pick one',
};
const INDEX_INSIDE = {
    problem: 'has an index inside a splat, which indexes the value of each instance',
    label: 'the index applies to each value, and those have no elements',
    help: 'put the index straight after the block, in place of the splat',
};
const INDEX_MISSING = {
    problem: 'reads an attribute of a list inside a splat',
    label: 'a splat visits only the outer list',
    help: 'add an index or a second `[*]` after the inner list',
};
const INDEX_INTO_SET = {
    problem: 'indexes a set',
    label: 'the members of a set have no order',
    help: 'use `one()` where it has one member, or a `for` expression that picks the member by an attribute',
};
function splat_misuse_describe(address, attribute, misuse, cause) {
    const { problem, label, help, fix } = misuse;
    const at = { range: attribute, text: label };
    return { rule: 'splat-misuse', message: `\`${address}\` ${problem}`, at, help, fix, cause };
}
/** What is traversed, without any index or splat: two spellings of one mistake are one cause. */
function causeOf(traversal) {
    const end = traversal.steps.findIndex(({ kind }) => kind !== 'attribute');
    return (0,model_range/* textOf */.b6)((0,model_range/* between */.Tq)(traversal, traversal.steps[end - 1] ?? traversal.target));
}
/** The type that the steps inside a legacy splat reach in each instance. */
function typeInside(cell, { source, traversal, step }, inside) {
    const block = (0,eval_value/* instancesOf */.sG)(source)?.block;
    const direct = block && traversal.source.text.slice(traversal.start, step.start) === block.address;
    const schema = direct ? (0,schema_of/* schemaOf */.pP)(cell.scope, block) : undefined;
    const [sample] = (0,eval_value/* isSequence */.wZ)(source) ? source.items : [];
    let type = schema ? (0,schema_of/* objectTypeOf */.Ft)(schema) : sample === undefined ? undefined : (0,eval_value/* typeOf */.QP)(sample);
    for (const next of inside) {
        if (next.kind === 'attribute' && type?.kind === 'object')
            type = type.attributes.get(next.name);
        else
            type = type && 'element' in type ? type.element : undefined;
    }
    return type;
}
function overMap({ source, traversal, step }, caught) {
    const next = traversal.steps[traversal.steps.indexOf(step) + 1];
    if (next?.kind !== 'attribute' || ((0,eval_value/* isMapping */.pi)(source) && source.entries.has(next.name)))
        return undefined;
    return { ...OVER_MAP, plans: caught, fix: splatValues(traversal, step, !caught) };
}
function indexAfterLegacySplat(cell, use, caught) {
    const { source, traversal, step } = use;
    const at = traversal.steps.indexOf(step);
    const end = (0,eval_traversal/* splatEnd */.U$)(traversal.steps, at);
    const [index, after] = traversal.steps.slice(end);
    if (index?.kind !== 'index' || end === at + 1)
        return undefined;
    const { kind } = typeInside(cell, use, traversal.steps.slice(at + 1, end)) ?? {};
    const meansEach = kind === 'list' && index.key.kind === 'literal';
    if (after ? after.kind !== 'attribute' || (kind !== 'list' && kind !== 'set') : !meansEach)
        return undefined;
    const plans = caught || (!after && !((0,eval_value/* isSequence */.wZ)(source) && source.items.length === 0));
    return { ...INDEX_OUTSIDE, plans, fix: meansEach ? useFullSplat(cell, traversal, step, !plans) : undefined };
}
function elementsHave(map, name) {
    const elements = (0,eval_value/* isMapping */.pi)(map) ? [...map.entries.values()] : [];
    return elements.length > 0 && elements.every((element) => (0,eval_value/* isMapping */.pi)(element) && element.entries.has(name));
}
function isElementOfSet(fault) {
    const [subject] = fault.kind === 'call' && fault.call.name === 'element' ? fault.args : [];
    return subject !== undefined && (0,eval_value/* typeOf */.QP)(subject).kind === 'set';
}
function misuseOfStep(cell, { traversal, step, subject, splatted }) {
    if ((0,eval_value/* isNull */.kZ)(subject))
        return undefined;
    const type = (0,eval_value/* typeOf */.QP)(subject);
    if (step.kind === 'index' && type.kind === 'set')
        return { ...INDEX_INTO_SET, fix: useOnlyMember(traversal, step, subject) };
    const at = traversal.steps.indexOf(step);
    const splatAt = traversal.steps.findLastIndex((other, position) => position < at && other.kind === 'splat');
    const splat = traversal.steps[splatAt];
    if (splatted === undefined || !splat)
        return undefined;
    if (step.kind === 'attribute' && at === splatAt + 1 && elementsHave(splatted, step.name))
        return {
            ...OVER_MAP,
            problem: 'splats a map',
            help: 'splat `values()` of the map',
            fix: splatValues(traversal, splat, true),
        };
    const end = (0,eval_traversal/* splatEnd */.U$)(traversal.steps, splatAt);
    if (step.kind === 'index' && at < end && (0,model_type/* isPrimitive */.sO)(type))
        return { ...INDEX_INSIDE, fix: indexFirst(traversal, splat, step, splatted) };
    const onList = step.kind === 'attribute' && ['list', 'set', 'tuple'].includes(type.kind);
    if (onList && at < end)
        return INDEX_MISSING;
    return onList && at === end + 1 ? { ...INDEX_OUTSIDE, fix: useFullSplat(cell, traversal, splat, true) } : undefined;
}
function splatMisuse(cell) {
    const suspects = new Map();
    const report = (attribute, traversal, misuse, notes = []) => {
        if (!misuse || suspects.has(traversal))
            return;
        const description = splat_misuse_describe(addressOf(cell), attribute, misuse, causeOf(traversal));
        const warning = suspectAt(cell, { ...description, severity: 'warning', notes });
        suspects.set(traversal, misuse.plans ? warning : failureAt(cell, attribute, splat_misuse_SUMMARIES, description));
    };
    for (const use of cell.splats) {
        const { attribute, traversal, source } = use;
        const isTry = (node) => node.kind === 'call' && node.name === 'try' && (0,model_range/* encloses */.t$)(node, traversal);
        const caught = (0,walk/* someNode */.Ng)(attribute.value, isTry);
        const isKeyed = (0,eval_value/* instancesOf */.sG)(source)?.block.repetition?.kind === 'for_each' && !(0,eval_value/* isSequence */.wZ)(source);
        const misuse = isKeyed ? overMap(use, caught) : indexAfterLegacySplat(cell, use, caught);
        report(attribute, traversal, misuse, caught ? ['`try()` hides any error, and gives its fallback instead'] : []);
    }
    for (const { attribute, failure: { fault }, } of cell.failures) {
        if (fault.kind === 'step')
            report(attribute, fault.traversal, misuseOfStep(cell, fault));
    }
    const elements = cell.failures
        .filter(({ failure }) => isElementOfSet(failure.fault))
        .map(({ attribute }) => failureAt(cell, attribute, [CALL_FAILED], splat_misuse_describe(addressOf(cell), attribute, INDEX_INTO_SET)));
    return [...suspects.values(), ...elements];
}
function splatMisuseInPlan({ summary, detail }, placed) {
    const { attribute, range, address, module } = placed;
    if (attribute && summary === CALL_FAILED && detail.includes('cannot read elements from set'))
        return splat_misuse_describe(address, attribute, INDEX_INTO_SET);
    if (!attribute || !splat_misuse_SUMMARIES.includes(summary))
        return undefined;
    if (detail.includes('Elements of a set'))
        return splat_misuse_describe(address, attribute, INDEX_INTO_SET);
    const reference = (0,language_references/* referencesIn */.i)(attribute.value).findLast((one) => (0,model_range/* encloses */.t$)(one.range, range));
    const splat = reference?.steps.findLast(({ kind, start }) => kind === 'splat' && start < range.start);
    if (!reference || splat?.kind !== 'splat')
        return undefined;
    if (detail.includes('does not have any indices'))
        return splat_misuse_describe(address, attribute, INDEX_INSIDE);
    if (/attributes on a (list|set)/.test(detail)) {
        const isIndexed = reference.steps.some(({ kind, start }) => kind === 'index' && start > splat.start && start < range.start);
        return splat_misuse_describe(address, attribute, splat.legacy && isIndexed ? INDEX_OUTSIDE : INDEX_MISSING);
    }
    const isOverMap = splat === reference.steps[0] && (0,language_module/* blockAt */.Vb)(module, reference.address)?.repetition?.kind === 'for_each';
    return isOverMap ? splat_misuse_describe(address, attribute, OVER_MAP) : undefined;
}

;// CONCATENATED MODULE: ./lib/rules/unknown-count.js



const unknown_count_SUMMARIES = ['Invalid count argument', 'Invalid enabled argument'];
const GENERAL_ADVICE = 'decide it from variables, or from the `length()` of a block that has `count` or `for_each`';
function isPresenceTest(node) {
    if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!='))
        return false;
    return [node.left, node.right].some((side) => side.kind === 'literal' && (side.value === null || side.value === ''));
}
function isTry(node) {
    return node.kind === 'call' && (node.name === 'try' || node.name === 'can');
}
function unknown_count_advice(cell, origin) {
    const cells = [cell, ...chainToOrigin(cell, origin).map((read) => read.cell)];
    const uses = (test) => cells.some(({ attribute }) => attribute && (0,walk/* someNode */.Ng)(attribute.value, test));
    if (uses(isTry)) {
        return '`try()` and `can()` are unknown if any part of their argument is: test the `length()` of the block instead';
    }
    if (!uses(isPresenceTest))
        return GENERAL_ADVICE;
    return cells.some(({ kind }) => kind === 'variable')
        ? 'give the module a boolean input in place of the test: tofu cannot tell whether an unknown value is null or empty'
        : 'test the setting that produces the value: tofu cannot tell whether an unknown value is null or empty';
}
function unknownCount(cell) {
    const { block, attribute, scope } = cell;
    if (cell.kind !== 'repetition' || !block || !attribute || block.repetition?.kind === 'for_each')
        return [];
    const expansion = scope.expansion(block);
    if (expansion.kind !== 'unknown')
        return [];
    const { origin } = expansion.cause;
    const address = addressOf(cell);
    const suspect = failureAt(cell, attribute, unknown_count_SUMMARIES, {
        rule: 'unknown-count',
        message: `the \`${attribute.name}\` of \`${address}\` depends on \`${origin.name}\`, which is not known until apply`,
        at: { range: attribute, text: 'must be known during the plan' },
        related: trailOf(cell, origin),
        notes: origin.kind === 'volatile' ? [] : [firstApplyNote(address)],
        help: adviceForOrigin(origin) ?? unknown_count_advice(cell, origin),
    });
    return [hiddenByState(suspect, origin)];
}
function unknownCountInPlan({ summary, detail }, placed) {
    if (!unknown_count_SUMMARIES.includes(summary) || !/until apply|apply phase|only after apply/.test(detail))
        return undefined;
    return {
        rule: 'unknown-count',
        message: `the \`${placed.attribute?.name ?? 'count'}\` of \`${placed.address}\` is not known until apply`,
        at: { range: placed.attribute ?? placed.range, text: 'must be known during the plan' },
        notes: [firstApplyNote(placed.address)],
        help: GENERAL_ADVICE,
    };
}

;// CONCATENATED MODULE: ./lib/rules/plan-evidence.js










const RECOGNISERS = [
    providerUnknownValue,
    unknownCountInPlan,
    forEachTypeInPlan,
    unknownForEachInPlan,
    splatMisuseInPlan,
    emptyIndexInPlan,
];
function predicts({ failure }, diagnostic, { range }) {
    const point = { ...range, end: range.start };
    return !!failure && failure.isReportedAs(diagnostic) && failure.places.some((place) => (0,model_range/* encloses */.t$)(place, point));
}
function plan_evidence_describe(diagnostic, placed) {
    for (const recognise of RECOGNISERS) {
        const description = recognise(diagnostic, placed);
        if (description)
            return description;
    }
    return planError(diagnostic, placed.range, true);
}
/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses(evaluation, errors) {
    if (errors.length === 0)
        return [];
    const placer = new Placer(evaluation);
    const all = errors.map((diagnostic) => ({ diagnostic, placed: placer.place(diagnostic) }));
    const isOfValue = ({ summary }) => /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
    const failed = new Set(all.flatMap(({ diagnostic, placed }) => (!isOfValue(diagnostic) && placed?.attribute) || []));
    return all.filter(({ diagnostic, placed }) => !(isOfValue(diagnostic) && placed?.attribute && failed.has(placed.attribute)));
}
/** Gives each of the plan's errors to the suspect that predicted it, or else makes a finding of it. */
function weighPlan(evaluation, suspects, plan) {
    const confirmed = new Set();
    const findings = new Map();
    const { module } = evaluation.root.tree;
    const [source = { path: module.directory, text: '' }] = module.files;
    for (const { diagnostic, placed } of firstCauses(evaluation, plan.errors)) {
        const predicted = placed ? suspects.filter((suspect) => predicts(suspect, diagnostic, placed)) : [];
        // Several calls of a module share its lines: one that fails as things are goes before one that only could.
        const current = predicted.filter(({ finding }) => finding.witness === undefined);
        for (const suspect of current.length > 0 ? current : predicted)
            confirmed.add(suspect);
        if (predicted.length > 0)
            continue;
        const description = placed
            ? plan_evidence_describe(diagnostic, placed)
            : planError(diagnostic, { source, start: 0, end: 0 }, false);
        const finding = findingOf(placed?.address ?? '', { ...description, evidence: 'plan' });
        const identity = identityOf(finding);
        if (!findings.has(identity))
            findings.set(identity, { finding, moduleAddress: placed?.reached.address ?? '' });
    }
    // tofu reports an unknown list twice: as unknown, and as the wrong type, which is the cause.
    const mistyped = [...findings.values()].filter(({ finding }) => finding.rule === 'for-each-type');
    for (const { finding } of mistyped)
        findings.delete(identityOf({ ...finding, rule: 'unknown-for-each' }));
    return { confirmed, findings: [...findings.values()] };
}

;// CONCATENATED MODULE: ./lib/rules/severity.js
/** The variables left at their defaults in a root whose real values evidently come from somewhere that we cannot see. */
function doubtfulDefaults(evaluation) {
    const { root, rootScope } = evaluation;
    const assigned = new Set(root.assignments.map(({ name }) => name));
    const unassigned = [...rootScope.module.variables].filter(([name]) => !assigned.has(name));
    const defaulted = unassigned.filter(([, { attributes }]) => attributes.has('default'));
    const valuesComeFromElsewhere = root.hasUnusedVarFiles || defaulted.length < unassigned.length;
    return valuesComeFromElsewhere ? defaulted.reduce((bits, [name]) => bits | evaluation.bitOf(name), 0n) : 0n;
}
/** A suspect that no plan has failed on: as it is, as a latent warning, or not at all where the plan disproves it. */
function unconfirmed(suspect, plan, doubtful) {
    const { finding, failure, scope, switches = 0n } = suspect;
    if (finding.severity === 'warning')
        return finding;
    const unlessDoubtful = (inputs) => (inputs & doubtful) === 0n ? finding : { ...finding, severity: 'warning', witness: "the variables' defaults" };
    if (!failure)
        return plan ? finding : unlessDoubtful(switches);
    const hidden = failure.hiddenByState && (plan ? !plan.emptyState : scope.evaluation.root.hasState);
    if (hidden)
        return { ...finding, severity: 'warning', witness: 'a new environment' };
    if (plan && !plan.failed)
        return undefined;
    if (failure.needsNewerProvider)
        return { ...finding, severity: 'warning', witness: 'a newer provider' };
    return unlessDoubtful(failure.inputs);
}
function confirmed({ finding }) {
    return { ...finding, severity: 'error', evidence: 'plan', witness: undefined };
}

// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/functions/libraries.cjs
var libraries = __webpack_require__(9821);
;// CONCATENATED MODULE: ./lib/simulate/text-match.js


const SYMBOL = new RegExp(`${eval_symbol/* SYMBOL_OPEN */.ES}[^${eval_symbol/* SYMBOL_CLOSE */.ow}]*${eval_symbol/* SYMBOL_CLOSE */.ow}`, 'g');
const FIRST_STAND_IN = 0xe100;
function text_match_all(answers) {
    return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}
function any(answers) {
    return answers.includes(true) ? true : answers.includes(undefined) ? undefined : false;
}
function isPlain(text) {
    return !text.includes(eval_symbol/* SYMBOL_OPEN */.ES);
}
function head(text) {
    return isPlain(text) ? text : text.slice(0, text.indexOf(eval_symbol/* SYMBOL_OPEN */.ES));
}
function tail(text) {
    return text.slice(text.lastIndexOf(eval_symbol/* SYMBOL_CLOSE */.ow) + 1);
}
/** Whether nothing tells them apart before one has a symbol that the other does not share. */
function startAlike(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === eval_symbol/* SYMBOL_CLOSE */.ow)
            shared = at + 1;
    const [left, right] = [head(a.slice(shared)), head(b.slice(shared))];
    return left.startsWith(right) || right.startsWith(left);
}
function isEqual(text, other) {
    if (text === other || (isPlain(text) && isPlain(other)))
        return text === other;
    const endAlike = tail(text).endsWith(tail(other)) || tail(other).endsWith(tail(text));
    return startAlike(text, other) && endAlike ? undefined : false;
}
function hasPrefix(text, prefix) {
    if (text.startsWith(prefix))
        return true;
    return (isPlain(text) && isPlain(prefix)) || !startAlike(text, prefix) ? false : undefined;
}
function contains(text, part) {
    return text.includes(part) || (isPlain(text) && isPlain(part) ? false : undefined);
}
/** Each symbol becomes one character of its own, so that a symbol in the pattern matches itself in the text. */
function withStandIns(...texts) {
    const symbols = [...new Set(texts.join().match(SYMBOL))];
    const standIn = (symbol) => String.fromCharCode(FIRST_STAND_IN + symbols.indexOf(symbol));
    return texts.map((text) => text.replace(SYMBOL, standIn));
}
function matchesRegex(text, pattern) {
    const [subject = '', source = ''] = withStandIns(text, pattern);
    try {
        if ((0,libraries/* re2 */.wI)().RE2JS.compile(source).matcher(subject).find())
            return true;
    }
    catch {
        return undefined;
    }
    return isPlain(text) && isPlain(pattern) ? false : undefined;
}
function matchesWildcard(text, pattern) {
    if (!/[*?]/.test(pattern.replace(SYMBOL, '')))
        return isEqual(text, pattern);
    const translate = (piece) => piece.length > 1 ? piece : piece === '*' ? '.*' : piece === '?' ? '.' : `\\${piece}`;
    const source = pattern.replace(new RegExp(`${SYMBOL.source}|[*?.+^$|\\\\()[\\]{}]`, 'g'), translate);
    return matchesRegex(text, `(?s)^${source}$`);
}
/** Whether `text` names something in the folder `parent`, directly or, if `recursive`, at any depth. */
function liesUnder(text, parent, recursive) {
    const folder = parent.endsWith('/') ? parent : `${parent}/`;
    const path = folder === '/' && !text.includes('/') ? `/${text}` : text;
    const below = hasPrefix(path, folder);
    return below && !recursive ? !path.slice(folder.length).replace(SYMBOL, '').includes('/') : below;
}

;// CONCATENATED MODULE: ./lib/simulate/criteria.js




const COMPARISONS = { equals: isEqual, prefix: hasPrefix, contains: contains, regex: matchesRegex, wildcard: matchesWildcard };
/** One of our objects, put to one lookup's criteria. */
class Candidate {
    /** The object's arguments that some criterion matched. */
    matched = [];
    lookup;
    object;
    constructor(lookup, object) {
        this.lookup = lookup;
        this.object = object;
    }
    meets(criterion, given) {
        switch (criterion.kind) {
            case 'ignored':
                return true;
            case 'tags':
                return this.hasEntries(criterion.attribute, given, criterion.wildcards ? matchesWildcard : isEqual);
            case 'filters':
                return eachBlock(given, (filter) => this.passesFilter(criterion, filter));
            case 'tag-filters':
                return eachBlock(given, (filter) => this.passesTagFilter(filter));
            case 'parent-path': {
                const recursive = this.lookup.argument(criterion.recursive)?.value ?? false;
                const under = (text, parent) => liesUnder(text, parent, recursive === true || recursive === 'true');
                const answer = this.has(this.fact(criterion.attribute), given, under);
                return (0,eval_value/* isSymbolic */.pE)(recursive) ? answer || undefined : answer;
            }
            case 'query':
                return eachTerm(given, /\s+AND\s+|(?<=\))\s+(?=\()/, (term) => this.passesTerm(criterion.fields, term));
            case 'label-selector':
                return eachTerm(given, /,/, (term) => this.passesTerm({ labels: criterion.attribute }, `labels.${term}`));
            default:
                if (criterion.attribute !== 'filename') {
                    return this.has(this.fact(criterion.attribute), given, COMPARISONS[criterion.kind]);
                }
                return this.has(this.fact('filename'), given, (text, wanted) => isEqual(filePath(text) ?? '', filePath(wanted) ?? ''));
        }
    }
    fact(path, key) {
        return factOf(this.object, path, key);
    }
    /** Whether any of the fact's values compares with any of the wanted ones. */
    has(fact, wanted, compare) {
        const [texts, patterns] = [textsOf(fact.value), textsOf(wanted)];
        if (!texts || !patterns)
            return undefined;
        const answer = any(texts.flatMap((text) => patterns.map((pattern) => compare(text, pattern))));
        if (answer && fact.from)
            this.matched.push(fact.from);
        return answer;
    }
    hasEntries(attribute, wanted, compare) {
        if (!(0,eval_value/* isMapping */.pi)(wanted)) {
            const same = (0,eval_value/* isOpaque */.qp)(wanted) && symbolOfMap(this.fact(attribute).value) === wanted.symbol();
            return same || undefined;
        }
        return text_match_all([...wanted.entries].map(([key, value]) => this.has(this.fact(attribute, key), value, compare)));
    }
    passesFilter({ names, compare }, filter) {
        const name = descend(filter, ['name']);
        const values = descend(filter, ['values']);
        if (typeof name !== 'string')
            return undefined;
        if (name.startsWith('tag:'))
            return this.has(this.fact('tags', name.slice(4)), values, COMPARISONS[compare]);
        if (name === 'tag-key')
            return any((textsOf(values) ?? [undefined]).map((key) => this.hasTag(key)));
        if (name === 'tag-value') {
            const { value, from } = this.fact('tags');
            const tags = (0,eval_value/* isMapping */.pi)(value) ? [...value.entries.values()] : [];
            return any(tags.map((tag) => this.has({ value: tag, from }, values, COMPARISONS[compare]))) || undefined;
        }
        const path = Object.hasOwn(names, name) ? names[name] : undefined;
        return path === undefined ? undefined : this.has(this.fact(path), values, COMPARISONS[compare]);
    }
    hasTag(key) {
        if (key === undefined || /[*?]/.test(key))
            return undefined;
        const fact = this.fact('tags', key);
        return (0,eval_value/* isOpaque */.qp)(fact.value) && !fact.value.notNull ? undefined : this.has(fact, '', () => true);
    }
    passesTagFilter(filter) {
        const key = descend(filter, ['key']);
        const values = descend(filter, ['values']);
        if (typeof key !== 'string')
            return undefined;
        return textsOf(values)?.length === 0 ? this.hasTag(key) : this.has(this.fact('tags', key), values, isEqual);
    }
    passesTerm(fields, term) {
        const [, field = '', wanted = ''] = /^\(?\s*([\w./-]+)\s*(?:==?|:)\s*"?([^"()\s]+)"?\s*\)?$/.exec(term) ?? [];
        const name = Object.keys(fields).find((known) => field === known || field.startsWith(`${known}.`));
        const path = name === undefined ? undefined : fields[name];
        if (name === undefined || path === undefined)
            return undefined;
        return this.has(this.fact(path, field.slice(name.length + 1) || undefined), wanted, matchesWildcard);
    }
}
function symbolOfMap(value) {
    return (0,eval_value/* isOpaque */.qp)(value) ? value.symbol() : undefined;
}
/** In JSON syntax, a single block may be written as an object. */
function eachBlock(blocks, test) {
    return (0,eval_value/* isSequence */.wZ)(blocks) ? text_match_all(blocks.items.map(test)) : (0,eval_value/* isMapping */.pi)(blocks) ? test(blocks) : undefined;
}
function eachTerm(query, separator, test) {
    const terms = (0,eval_symbol/* symbolicText */.SF)(query)?.split(separator);
    return terms && text_match_all(terms.filter((term) => term.trim()).map((term) => test(term.trim())));
}

;// CONCATENATED MODULE: ./lib/simulate/location.js




/** Provider arguments that cannot point a provider at another account. */
const SAME_ACCOUNT = /^(alias|version|region|zone|project|features|default_\w+|ignore_tags|max_retries|skip_\w+)$/;
function placeOf(instance) {
    const { block, scope } = instance;
    const key = block.mode !== 'module' && block.providerKey ? scope.evaluate(block.providerKey, instance).value : '';
    return { instance, config: (0,provider_config/* providerConfigOf */.T)(instance), key: (0,eval_symbol/* fingerprint */.Rj)(key) };
}
function accountOf({ config, key }) {
    const names = config.block ? (0,eval_arguments/* argumentNames */.aj)(config.block).filter((name) => !SAME_ACCOUNT.test(name)) : [];
    const settings = names.sort().map((name) => `${name}=${(0,eval_symbol/* fingerprint */.Rj)((0,provider_config/* providerArgument */.J)(config, name)?.value ?? '')}`);
    // An alias that is not configured here is the caller's to point anywhere.
    const unconfigured = !config.block && config.name.includes('.') ? config.name : '';
    return [key, unconfigured, ...settings].join();
}
/** Whether two blocks work in one account, and agree on each of `settings`: `region`, `project`. */
function inSamePlace(first, second, settings) {
    const [a, b] = [placeOf(first), placeOf(second)];
    // One configuration agrees with itself, however little of it we can evaluate.
    const shared = a.config.name === b.config.name && a.config.scope.address === b.config.scope.address && a.key === b.key;
    const agreeOn = (name) => {
        const [left, right] = [a, b].map(({ instance }) => (0,eval_symbol/* symbolicText */.SF)(instance.argument(name)?.value));
        const inherited = ({ config }) => (0,eval_symbol/* symbolicText */.SF)((0,provider_config/* providerArgument */.J)(config, name)?.value) ?? (0,eval_symbol/* named */.KT)(`ambient ${name}`)();
        return (shared && left === right) || isEqual(left ?? inherited(a), right ?? inherited(b));
    };
    return text_match_all([shared || accountOf(a) === accountOf(b) || undefined, ...settings.map(agreeOn)]);
}
/** What, besides the account, sets apart the objects of this type. */
function placeSettings(type, global) {
    if (type.startsWith('google_'))
        return ['project'];
    return type.startsWith('aws_') && !global ? ['region'] : [];
}

;// CONCATENATED MODULE: ./lib/simulate/match.js






const PLACE_ARGUMENTS = ['region', 'project'];
/** The lines that say what is wanted, and not just the one that opens the map or the filter. */
function questionsIn({ block }, name, cell) {
    const filters = block.arguments.blocks.filter(({ type }) => type === name);
    if (filters.length === 0)
        return [entryIn(cell) ?? cell.range];
    return filters.map(({ attributes, header }) => attributes.get('values') ?? header);
}
/** Whether a data source would return one of our objects. */
function matchLookup(lookup, row, object) {
    const candidate = new Candidate(lookup, object);
    const settings = new Set(placeSettings(row.type, row.global === true));
    const schema = (0,schema_of/* schemaOf */.pP)(lookup.scope, lookup.block);
    // Where these are not given, a Google lookup takes its provider's.
    for (const name of row.type.startsWith('google_') && !row.global ? ['region', 'zone'] : []) {
        if (schema?.attributes.get(name)?.optional && !lookup.argument(name))
            settings.add(name);
    }
    const answers = [];
    const asks = [];
    for (const [name, cell] of lookup.arguments()) {
        const { value } = cell;
        if ((0,eval_value/* isNull */.kZ)(value) || name === 'timeouts')
            continue;
        const criterion = Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
        if (!criterion && PLACE_ARGUMENTS.includes(name))
            settings.add(name);
        else
            answers.push(criterion && candidate.meets(criterion, value));
        if (criterion && criterion.kind !== 'ignored')
            asks.push(...questionsIn(lookup, name, cell));
    }
    const answer = text_match_all(answers);
    return {
        answer: answer === false ? false : text_match_all([answer, inSamePlace(lookup, object, [...settings])]),
        asks,
        matched: [...new Set(candidate.matched)],
    };
}

;// CONCATENATED MODULE: ./lib/providers/names.js
/** Arguments that name the object itself, whatever its type. */
const NAMES = ['name', 'identifier', 'display_name'];
/** Where a type's own name hides behind an argument that, on other types, names a parent. */
const OWN_NAMES = {
    aws_acm_certificate: ['domain_name'],
    aws_cloudfront_distribution: ['aliases'],
    aws_cloudwatch_composite_alarm: ['alarm_name'],
    aws_cognito_user_pool_domain: ['domain'],
    aws_ecs_task_definition: ['family'],
    aws_iam_openid_connect_provider: ['url'],
    aws_iam_service_linked_role: ['aws_service_name'],
    aws_key_pair: ['key_name'],
    aws_lambda_layer_version: ['layer_name'],
    aws_organizations_account: ['email'],
    aws_s3_bucket_object: ['key'],
    aws_s3_object: ['key'],
    aws_ses_domain_identity: ['domain'],
    aws_ses_email_identity: ['email'],
    google_project_iam_custom_role: ['role_id'],
    google_organization_iam_custom_role: ['role_id'],
    local_file: ['filename'],
    local_sensitive_file: ['filename'],
};
/** `aws_lambda_function` gives `lambda_function`, `function`: the words that its naming argument may start with. */
function endingsOf(type) {
    const words = type.replace(/_v\d+$/, '').split('_');
    return words.slice(1).map((_, at) => words.slice(at + 1).join('_'));
}
/** The arguments that name an object of this type. Without a schema, those that usually do. */
function identityArguments(type, schema) {
    const byConvention = endingsOf(type).flatMap((noun) => [noun, `${noun}_name`, `${noun}_id`, `${noun}_identifier`]);
    const isArgument = (name) => {
        // A `policy` is a document, even on a type that is called one.
        if (name === 'policy')
            return false;
        const attribute = schema?.attributes.get(name);
        return !schema || (attribute?.type.kind === 'string' && (attribute.required || attribute.optional));
    };
    return [
        ...((Object.hasOwn(OWN_NAMES, type) && OWN_NAMES[type]) || []),
        ...[...NAMES, ...byConvention].filter(isArgument),
        ...(!schema || schema.attributes.has('tags') ? ['tags.Name'] : []),
        ...(!schema || schema.blocks.has('metadata') ? ['metadata.name'] : []),
    ];
}

;// CONCATENATED MODULE: ./lib/simulate/scripts.js











// We cannot run a script. If it is given the name of one of our objects, we take it to say whether that exists.
const YES = /^(true|yes|y|1|exists?|found|present|skip|keep|reuse)$/i;
const NO = /^(false|no|n|0|null|none|missing|absent|create|not[ _-]?(found|exists?)|)$/i;
const ASKS_FOR_ABSENCE = /missing|absent|create|need|(^|_)not?(_|$)/i;
const HOLDS_A_NAME = /(^|_)(id|arn|name|url|path)$/i;
const ENVIRONMENT = /^(test|stag|prod|devel|default)/i;
/** A folder by its name, and not by a shell variable. */
const ENDS_IN_FOLDER = /(^|[\s"'=/])[\w-]+\/$/;
const WORD_CHARACTER = /[\w.-]/;
function stringsIn(value) {
    return [(0,eval_symbol/* symbolicText */.SF)(value) ?? '', ...(0,eval_value/* certainParts */.rF)(value).flatMap(stringsIn)];
}
function mentions(text, name, isFile) {
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
        const isElsewhere = isFile && ENDS_IN_FOLDER.test(text.slice(Math.max(0, at - 100), at));
        if (!isElsewhere && !WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + name.length)))
            return true;
    }
    return false;
}
/** A script may put the folder and the extension on a file's name by itself. */
function shortNamesOf(path) {
    const { base, name } = external_node_path_.posix.parse(path);
    return [base, name].filter((short) => short.length >= 4 && !ENVIRONMENT.test(short));
}
/** The script's argument and the object's that share a value, if there are such. */
function sharedName(script, object) {
    const { block, scope } = object;
    if (block.mode !== 'managed')
        return undefined;
    const { files } = script.scope.evaluation.root;
    for (const path of identityArguments(block.type, (0,schema_of/* schemaOf */.pP)(scope, block))) {
        const { value, from } = factOf(object, path);
        const isFile = path === 'filename';
        const name = isFile ? filePath(value) : (0,eval_symbol/* symbolicText */.SF)(value);
        if (!from || !name || name.length < 3)
            continue;
        // A short plain word is too likely to stand in a script by chance.
        const distinctive = isPlain(name) && (name.length >= 12 || /[^a-z]/i.test(name));
        const inFile = (word) => distinctive && mentions(new TextDecoder().decode(files.read(word)), name, isFile);
        const shortNames = isFile ? shortNamesOf(name) : [];
        const found = script
            .arguments()
            .find(([, cell]) => stringsIn(cell.value).some((word) => mentions(word, name, isFile) || shortNames.includes(word) || inFile(word)));
        if (found)
            return { asks: [found[1].range], matched: [from] };
    }
    return undefined;
}
/** Each key that the configuration reads from some `result`, with the strings that it compares that key with. */
function vocabulary(modules) {
    const comparisons = [];
    const keys = new Set(['exists']);
    const bodies = modules.flatMap((module) => [
        { attributes: module.locals, blocks: [...module.outputs.values()] },
        ...(0,language_module/* repeatableBlocks */.W0)(module).map(({ block }) => block),
    ]);
    const aliases = modules.flatMap(({ locals }) => [...locals].filter(([, { value }]) => (0,model_range/* textOf */.b6)(value).endsWith('.result')));
    const results = ['\\.result', ...aliases.map(([name]) => `local\\.${name}`)].join('|');
    const keyPattern = new RegExp(`(?:${results})(?:\\.|\\[\\\\?"|,\\s*\\\\?")([\\w-]+)`, 'g');
    for (const { value } of bodies.flatMap(walk/* allAttributes */.dQ)) {
        for (const [, key = ''] of (0,model_range/* textOf */.b6)(value).matchAll(keyPattern))
            keys.add(key);
        (0,walk/* walk */.GG)(value, (node) => {
            if (node.kind === 'call' && node.name === 'jsondecode')
                comparisons.push(...['true', 'false'].map((literal) => ({ subject: (0,model_range/* textOf */.b6)(node), literal })));
            if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!='))
                return;
            const [literal, subject] = (0,walk/* ungroup */.bz)(node.left).kind === 'literal' ? [node.left, node.right] : [node.right, node.left];
            const constant = (0,walk/* ungroup */.bz)(literal);
            if (constant.kind === 'literal' && typeof constant.value === 'string') {
                comparisons.push({ subject: (0,model_range/* textOf */.b6)(subject), literal: constant.value });
            }
        });
    }
    const literalsFor = (key) => {
        const direct = comparisons.filter(({ subject }) => subject.includes('.result') && subject.includes(key));
        const indirect = comparisons.filter(({ subject, literal }) => /^(local|module)\./.test(subject) && literal !== '');
        return (direct.length > 0 ? direct : indirect).map(({ literal }) => literal);
    };
    return new Map([...keys].map((key) => [key, literalsFor(key)]));
}
/** The script's `result`, in the words that the configuration expects of it. */
function scriptResult(modules, exists) {
    const entries = new Map();
    for (const [key, literals] of vocabulary(modules)) {
        const [yes, no] = [YES, NO].map((words) => literals.find((literal) => words.test(literal)));
        if (literals.length > 0 && yes === undefined && no === undefined)
            continue;
        // "1" and "0" also convert to a bool and to a number.
        const answer = exists === ASKS_FOR_ABSENCE.test(key) ? (no ?? (HOLDS_A_NAME.test(key) ? '' : '0')) : (yes ?? '1');
        entries.set(key, answer);
    }
    return { kind: 'map', element: model_type/* STRING */.An, entries, open: true };
}

;// CONCATENATED MODULE: ./lib/simulate/model-world.js













const FIRST_PLAN = Date.UTC(2030, 5, 15, 12, 10);
const BETWEEN_PLANS_MS = 61_000;
const STRANGER = 'not-managed-here';
const ZONE_LISTS = ['aws_availability_zones.names', 'aws_availability_zones.zone_ids', 'google_compute_zones.names'];
/** A cloud and a disk that hold the objects of the last apply, and nothing else. */
class ModelWorld {
    time;
    files;
    sightings = [];
    /** Some lookup may or may not see one of our objects. */
    undecided = false;
    /** An inhabited world would have answered some lookup differently. */
    assumedEmpty = false;
    root;
    premises;
    objects;
    found = new Map();
    constructor(root, premises, objects, round) {
        this.root = root;
        this.premises = premises;
        this.objects = objects;
        this.time = new Date(FIRST_PLAN + round * BETWEEN_PLANS_MS).toISOString().replace('.000', '');
        this.files = {
            exists: (path, at) => this.fileAt(path, at) !== undefined || this.onDisk(path),
            read: (path, at) => this.readFile(path, at),
            list: (directory, at) => this.listFiles(directory, at),
        };
    }
    read(lookup, attribute) {
        const { block, scope } = lookup;
        if (block.mode !== 'data')
            return undefined;
        if (block.type === 'external')
            return attribute === 'result' ? this.runScript(lookup) : undefined;
        if (ZONE_LISTS.includes(`${block.type}.${attribute}`))
            return zones(`${lookup.address}.${attribute}`);
        const schema = (0,schema_of/* schemaOf */.pP)(scope, block);
        const type = schema ? (0,schema_of/* memberType */.tD)(schema, attribute) : model_type/* DYNAMIC */.u5;
        const plural = (0,providers_lookups/* pluralLookup */.RG)(block.type);
        if (plural)
            return this.readPlural(lookup, plural, attribute, type.kind === 'dynamic' ? (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5) : type);
        const singular = (0,providers_lookups/* singularLookup */.sG)(block.type);
        const [only, second] = (singular && this.find(lookup, singular, singular.reads)) ?? [];
        return only && !second ? stored(only, attribute, type) : undefined;
    }
    ofTypes(types) {
        return types.flatMap((type) => this.objects.get(type) ?? []);
    }
    find(lookup, row, types) {
        if (this.found.has(lookup))
            return this.found.get(lookup);
        const objects = [];
        let certain = true;
        for (const candidate of this.ofTypes(types)) {
            lookup.scope.evaluation.recorder.spend(20);
            const { answer, asks, matched } = matchLookup(lookup, row, candidate);
            if (answer)
                this.sightings.push({ by: lookup, asks, object: candidate, matched });
            if (answer)
                objects.push(candidate);
            // An object that is always there is no different from one of the rest of the cloud, which we take as unseen.
            else if (answer === undefined && mayComeAndGo(candidate))
                certain = false;
        }
        this.undecided ||= !certain;
        this.found.set(lookup, certain ? objects : undefined);
        return this.found.get(lookup);
    }
    readPlural(lookup, row, attribute, type) {
        const element = Object.hasOwn(row.results, attribute) ? row.results[attribute] : undefined;
        const objects = element === undefined ? undefined : this.find(lookup, row, row.lists);
        if (!objects || element === undefined)
            return undefined;
        const foreign = !row.lists.some((listed) => declarationsOf(this.root.tree).managedTypes.has(listed));
        const items = objects.map((found) => resultElement(element, (path) => stored(found, path, model_type/* DYNAMIC */.u5)));
        if (items.length === 0 && (foreign || row.nullWhenEmpty)) {
            this.assumedEmpty = true;
            if (!this.premises.inhabited && row.nullWhenEmpty)
                return (0,eval_value/* nullOf */.lE)(type);
            if (this.premises.inhabited && foreign)
                items.push(resultElement(element, () => STRANGER));
        }
        const result = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)((0,eval_value/* tuple */.PV)(items), type));
        return result instanceof failure/* Failure */.HR ? undefined : result;
    }
    runScript(script) {
        const before = this.sightings.length;
        for (const candidate of [...this.objects.values()].flat()) {
            script.scope.evaluation.recorder.spend(20);
            const shared = sharedName(script, candidate);
            if (shared)
                this.sightings.push({ by: script, object: candidate, ...shared });
        }
        return scriptResult(declarationsOf(this.root.tree).modules, this.sightings.length > before);
    }
    sight(file, at) {
        const { from } = factOf(file, 'filename');
        this.sightings.push({ by: at, asks: [at], object: file, matched: from ? [from] : [] });
    }
    fileAt(path, at) {
        const wanted = filePath(path);
        const file = this.ofTypes(FILE_TYPES).find((other) => filePath(factOf(other, 'filename').value) === wanted);
        if (file)
            this.sight(file, at);
        return file;
    }
    onDisk(path) {
        const name = filePath(path);
        return !!name && isPlain(name) && !this.premises.withoutOwnFiles && this.root.files.kind(name) === 'file';
    }
    readFile(path, at) {
        const file = this.fileAt(path, at);
        if (file)
            return stored(file, 'content', model_type/* STRING */.An);
        const content = typeof path === 'string' ? this.root.files.read(path) : undefined;
        return content ?? (this.onDisk(path) ? undefined : 'missing');
    }
    listFiles(directory, at) {
        const names = new Set(this.premises.withoutOwnFiles ? [] : this.root.files.list(directory));
        for (const file of this.ofTypes(FILE_TYPES)) {
            const name = pathBelow(directory, filePath(factOf(file, 'filename').value) ?? '');
            if (!name)
                continue;
            names.add(name);
            this.sight(file, at);
        }
        return [...names];
    }
}
/** Even an empty cloud has zones, and a guard often makes one object in each. */
function zones(symbol) {
    return (0,eval_value/* list */.p_)([0, 1, 2].map((at) => (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,eval_symbol/* named */.KT)(`${symbol}[${at}]`), { notNull: true })), model_type/* STRING */.An);
}
/** An attribute as a lookup reads it back, after the apply that made it known. */
function stored(instance, path, type) {
    const { value } = factOf(instance, path);
    const text = (0,eval_value/* isSymbolic */.pE)(value) ? (0,eval_symbol/* symbolicText */.SF)(value) : undefined;
    if (text !== undefined && isPlain(text))
        return text;
    const known = (0,eval_value/* isUnknown */.t8)(value) ? (0,eval_symbol/* opaque */.OZ)(value.type, value.symbol) : value;
    const converted = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)(known, type));
    if (converted instanceof failure/* Failure */.HR)
        return (0,eval_symbol/* opaque */.OZ)(type);
    return (0,eval_value/* isSymbolic */.pE)(converted) && text !== undefined ? { ...converted, notNull: true } : converted;
}
function resultElement(element, valueOf) {
    if (typeof element === 'string')
        return valueOf(element);
    return { ...(0,eval_value/* object */.Ik)(new Map(Object.entries(element).map(([name, path]) => [name, valueOf(path)]))), open: true };
}
function mayComeAndGo(instance) {
    if (!instance)
        return false;
    const guard = instance.scope.repetition(instance.block);
    return (guard !== undefined && (0,eval_cell/* dependsOnWorld */.XQ)(guard)) || mayComeAndGo(instance.scope.caller);
}

;// CONCATENATED MODULE: ./lib/simulate/rounds.js







/** Twice the period of a cycle through four resources. */
const MOST_ROUNDS = 16;
/** The clock is no part of the world's state, so it takes a few more rounds to see what follows it. */
const LEAST_ROUNDS_WITH_CLOCK = 4;
function guardsOf(evaluation) {
    const guards = new Map();
    for (const scope of evaluation.scopes()) {
        for (const block of (0,language_module/* repeatableBlocks */.W0)(scope.module)) {
            const cell = block.mode === 'managed' || block.mode === 'module' ? scope.repetition(block) : undefined;
            if (!cell || !(0,eval_cell/* dependsOnWorld */.XQ)(cell))
                continue;
            guards.set((0,model_address/* inModule */.ge)(scope.address, block.address), { cell, keys: scope.instances(block)?.map(({ key }) => key) });
        }
    }
    return guards;
}
function worldlyArguments(instances) {
    const cells = [...instances].flat().flatMap((instance) => instance.arguments().map(([, cell]) => cell));
    return cells.filter(eval_cell/* dependsOnWorld */.XQ);
}
/** Destroying it only takes it out of the state. */
function survivesDestroy(instance) {
    return instance.argument('skip_destroy')?.value === true || instance.argument('deletion_policy')?.value === 'ABANDON';
}
function withSurvivors(planned, before) {
    const objects = new Map(planned);
    for (const [type, earlier] of before) {
        const now = planned.get(type) ?? [];
        const addresses = new Set(now.map(({ address }) => address));
        const survivors = earlier.filter((one) => !addresses.has(one.address) && survivesDestroy(one));
        if (survivors.length > 0)
            objects.set(type, [...now, ...survivors]);
    }
    return objects;
}
/** Applies to an empty world again and again, until the world is as it was before. */
function simulate(start, premises, planValues) {
    const { observedTypes, modules } = declarationsOf(start.root.tree);
    const leastRounds = modules.some(({ files }) => files.some(({ text }) => text.includes('plantimestamp')))
        ? LEAST_ROUNDS_WITH_CLOCK
        : 0;
    const rounds = [];
    const states = [];
    let objects = new Map();
    while (rounds.length < MOST_ROUNDS) {
        const world = new ModelWorld(start.root, premises, objects, rounds.length);
        const evaluation = (rounds[0]?.evaluation ?? start).inWorld(world, planValues);
        const guards = guardsOf(evaluation);
        objects = withSurvivors(managedInstances(evaluation), objects);
        const observed = worldlyArguments([...observedTypes].map((type) => objects.get(type) ?? []));
        const state = JSON.stringify([
            [...guards].map(([address, { keys }]) => [address, keys]),
            observed.map(({ value }) => ((0,eval_value/* isWhollyKnown */.nH)(value) ? (0,eval_symbol/* fingerprint */.Rj)(value) : '')),
        ]);
        rounds.push({ evaluation, world, guards });
        const earlier = states.indexOf(state);
        if (earlier >= 0 && rounds.length >= leastRounds)
            return { rounds, steady: rounds.slice(earlier + 1), reachedBound: false };
        states.push(state);
    }
    return { rounds, steady: rounds.slice(MOST_ROUNDS / 2), reachedBound: true };
}

;// CONCATENATED MODULE: ./lib/simulate/feedback.js





// Simulating costs several evaluations, and in most roots nothing can see what an apply makes.
function seesOwnFile(evaluation, files) {
    const paths = files.flatMap((file) => filePath(factOf(file, 'filename').value) ?? []);
    const { paths: asked, directories } = evaluation.fileQuestions;
    const named = new Set(paths.length > 0 ? [...asked].map((path) => filePath(path)) : []);
    return paths.some((path) => named.has(path) || [...directories].some((folder) => pathBelow(folder, path)));
}
function seesOwnObject(evaluation, objects) {
    const { managedTypes } = declarationsOf(evaluation.root.tree);
    return evaluation.scopes().some((scope) => [...scope.module.resources.values()].some((lookup) => {
        if (lookup.mode !== 'data' || scope.instances(lookup)?.length === 0)
            return false;
        if (lookup.type === 'external' || (0,providers_lookups/* pluralLookup */.RG)(lookup.type)?.lists.some((type) => managedTypes.has(type)))
            return true;
        const row = (0,providers_lookups/* singularLookup */.sG)(lookup.type);
        const candidates = row?.reads.flatMap((type) => objects.get(type) ?? []) ?? [];
        return scope
            .instances(lookup)
            ?.some((reader) => row && candidates.some((one) => matchLookup(reader, row, one).answer));
    }));
}
function mayWriteFiles({ block, scope }) {
    if (block?.mode !== 'module')
        return block !== undefined && FILE_TYPES.includes(block.type);
    const child = scope.tree.children.get(block.name);
    return child !== undefined && FILE_TYPES.some((type) => declarationsOf(child).managedTypes.has(type));
}
/** Whether what an apply does could change what the next plan does. */
function mayFeedBack(evaluation) {
    const { observedTypes, hasScript } = declarationsOf(evaluation.root.tree);
    if (observedTypes.size === 0 && !hasScript)
        return false;
    const guards = [...guardsOf(evaluation).values()];
    const objects = managedInstances(evaluation, observedTypes);
    const files = FILE_TYPES.flatMap((type) => objects.get(type) ?? []);
    // Outside a simulation a missing file is opaque, so a guard on our own file hides the file's instances.
    if (guards.some(({ cell, keys }) => !keys && mayWriteFiles(cell)))
        return true;
    if (worldlyArguments([files]).length + guards.length > 0 && seesOwnFile(evaluation, files))
        return true;
    return seesOwnObject(evaluation, objects) && (guards.length > 0 || worldlyArguments(objects.values()).length > 0);
}

;// CONCATENATED MODULE: ./lib/simulate/ignored-tags.js



/** Whether the `ignore_tags` of the object's provider may cover this key. Without a key, whether there is one. */
function mayIgnoreTag(instance, key) {
    const setting = (0,provider_config/* providerArgument */.J)((0,provider_config/* providerConfigOf */.T)(instance), 'ignore_tags');
    if (!setting || key === undefined)
        return setting !== undefined;
    const covers = (list, compare) => textsOf(descend(setting.value, [list]))?.some((entry) => compare(key, entry) !== false) ?? true;
    return covers('keys', isEqual) || covers('key_prefixes', hasPrefix);
}

;// CONCATENATED MODULE: ./lib/rules/ignored-changes.js

function pathOf(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    if (node.kind === 'name')
        return [node.name];
    if (node.kind !== 'traversal')
        return [];
    const steps = node.steps.map((step) => {
        if (step.kind === 'attribute')
            return step.name;
        return step.kind === 'index' && step.key.kind === 'literal' ? String(step.key.value) : '';
    });
    return [...pathOf(node.target), ...steps];
}
/** Whether `ignore_changes` names this path, something around it, or something inside it. */
function isIgnored(block, path) {
    const written = block.mode === 'module' ? undefined : block.lifecycle?.attributes.get('ignore_changes')?.value;
    if (!written)
        return false;
    const list = (0,walk/* ungroup */.bz)(written);
    const ignored = list.kind === 'tuple' ? list.items.map(pathOf) : [[]];
    return ignored.some((entry) => entry.slice(0, path.length).every((name, at) => name === path[at]));
}

;// CONCATENATED MODULE: ./lib/rules/perpetual-diff.js















const CHANGING_CALL = /\b(timestamp|plantimestamp|uuid|bcrypt)\s*\(/;
const TEMPLATE_PATH = /templatefile\(\s*"(\$\{path\.module\}\/)?(?:\$\{path\.root\}\/)?([^"$]+)"/g;
/** Their purpose is to force a change, or they are never compared. */
const DELIBERATE_ARGUMENT = /^triggers(_replace)?$|_wo$/;
const ACTIONS = ['aws_lambda_invocation', 'null_resource'];
const CHANGE_EVERY_TIME = ['+ create', '~ change', '~ change'];
const scansByModule = new WeakMap();
/** In the module's own files, or in a template that they name. */
function callsChangingFunction(module, { files, tree }) {
    const scan = scansByModule.get(module) ?? {
        calls: module.files.some(({ text }) => CHANGING_CALL.test(text)),
        templates: module.files.flatMap(({ text }) => [...text.matchAll(TEMPLATE_PATH)]),
    };
    scansByModule.set(module, scan);
    const inTemplate = ([, inModule, path = '']) => {
        const folder = inModule ? external_node_path_.posix.relative(tree.module.directory, module.directory) : '';
        return CHANGING_CALL.test(new TextDecoder().decode(files.read(external_node_path_.posix.join(folder, path))));
    };
    return scan.calls || scan.templates.some(inTemplate);
}
/** A resource that stands for an action, and is meant to run at every apply. */
function runsEveryTime({ type, block, address }, module) {
    if (type !== 'terraform_data')
        return ACTIONS.includes(type);
    const triggers = [...module.resources.values()].flatMap(({ lifecycle }) => lifecycle?.attributes.get('replace_triggered_by') ?? []);
    const isTrigger = triggers.some(({ value }) => (0,language_references/* referencesIn */.i)(value).some((reference) => reference.address === address));
    return isTrigger || block.blocks.some((nested) => nested.type === 'provisioner');
}
/** Every part of a value that has no parts of its own, with its path. */
function leavesOf(value, path) {
    const entries = (0,eval_value/* isSequence */.wZ)(value)
        ? [...value.items.entries()]
        : (0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)
            ? [...(value.entries ?? [])]
            : [];
    return entries.length > 0
        ? entries.flatMap(([key, part]) => leavesOf(part, [...path, String(key)]))
        : [[path, value]];
}
/** The argument that a path leads to, through nested blocks. */
function argumentAt(body, [name = '', position, ...rest]) {
    const blocks = body.blocks.filter((block) => (0,eval_arguments/* generatedType */.Yo)(block) === name);
    const block = blocks[Math.min(Number(position) || 0, blocks.length - 1)];
    const content = block?.type === 'dynamic' ? block.blocks[0] : block;
    return body.attributes.get(name) ?? (content && argumentAt(content, rest)) ?? block?.header;
}
function perpetual_diff_describe(cell, range, cause, details) {
    return suspectAt(cell, {
        rule: 'perpetual-diff',
        severity: 'warning',
        message: `\`${addressOf(cell)}\` changes at every apply, because of ${cause}`,
        at: { range, text: 'differs at every plan' },
        applies: CHANGE_EVERY_TIME,
        cause,
        ...details,
    });
}
function fromChangingCall(cell, range, value) {
    if (!(0,eval_value/* isUnknown */.t8)(value))
        return [];
    const { origin } = value;
    const keeper = /uuid/.test(origin.name)
        ? 'random_uuid'
        : /bcrypt/.test(origin.name)
            ? 'random_password'
            : 'time_static';
    const help = `take the value from a \`${keeper}\` resource, which keeps it in state, or name this argument in \`ignore_changes\``;
    return [perpetual_diff_describe(cell, range, `\`${origin.name}\``, { related: trailOf(cell, origin), help })];
}
/** Silent for a value that only follows another resource, or an object that comes and goes: those have the finding. */
function fromWorld(cell, range, history) {
    const sources = (0,eval_cell/* reachableFrom */.im)(cell, ({ block }) => block?.mode !== 'managed');
    const sightings = sightingsOf(sources, history.sightings).filter(({ object }) => !history.unstable(object));
    if (sightings.length > 0) {
        const asks = [...new Set(sightings.flatMap((sighting) => sighting.asks))];
        const related = asks.map((ask) => ({ range: ask, text: 'reads back what the last apply wrote' }));
        const help = 'pass the value in as a variable, in place of reading it back';
        return [perpetual_diff_describe(cell, range, 'what the last apply wrote', { related, help })];
    }
    const help = 'take the time from a `time_static` resource';
    const hasClock = sources.some(({ kind, range }) => kind !== 'attribute' && (0,model_range/* textOf */.b6)(range).includes('plantimestamp'));
    return hasClock ? [perpetual_diff_describe(cell, range, '`plantimestamp()`', { help })] : [];
}
/** What stands for a part that a value lacks. Undefined where it may only be hidden from us. */
function absentFrom(whole) {
    return whole !== undefined && (0,eval_value/* isWhollyKnown */.nH)(whole) ? eval_value/* NULL */.Cq : undefined;
}
function keepsChanging(values) {
    const texts = values.map((value) => (value !== undefined && (0,eval_value/* isWhollyKnown */.nH)(value) ? (0,eval_symbol/* fingerprint */.Rj)(value) : undefined));
    return texts.every((text, at) => text !== undefined && text !== texts[at - 1]);
}
function ofInstance(instance, history) {
    const { block, scope } = instance;
    if (block.mode !== 'managed' || runsEveryTime(block, scope.module))
        return [];
    return instance.arguments().flatMap(([name, cell]) => {
        if (DELIBERATE_ARGUMENT.test(name))
            return [];
        const earlier = (0,eval_cell/* dependsOnWorld */.XQ)(cell) && history.rounds.length > 1
            ? history.rounds.map((all) => all.get(instance.address)?.argument(name)?.value)
            : [];
        const byPath = earlier.map((value) => new Map(value === undefined ? [] : leavesOf(value, [name]).map(([path, leaf]) => [path.join(), leaf])));
        return leavesOf(cell.value, [name]).flatMap(([path, leaf]) => {
            const changes = byPath.length > 0 &&
                keepsChanging(byPath.map((leaves, at) => leaves.get(path.join()) ?? absentFrom(earlier[at])));
            if ((!changes && !(0,eval_value/* isUnknown */.t8)(leaf)) || isIgnored(block, path))
                return [];
            if (name === 'tags' && mayIgnoreTag(instance, path[1]))
                return [];
            const range = argumentAt(block.arguments, path) ?? cell.range;
            return changes ? fromWorld(cell, range, history) : fromChangingCall(cell, range, leaf);
        });
    });
}
/** Tags that a provider adds to every resource. */
function ofProviders(instances) {
    const configs = new Map(instances.map(provider_config/* providerConfigOf */.T).map((config) => [config.block, config]));
    return [...configs.values()].flatMap((config) => {
        const cell = (0,provider_config/* providerArgument */.J)(config, 'default_tags') ?? (0,provider_config/* providerArgument */.J)(config, 'default_labels');
        if (!cell || !config.block || (0,provider_config/* providerArgument */.J)(config, 'ignore_tags'))
            return [];
        const range = (0,walk/* allAttributes */.dQ)(config.block).find(({ start, end }) => start >= cell.range.start && end <= cell.range.end);
        return leavesOf(cell.value, []).flatMap(([, leaf]) => fromChangingCall(cell, range ?? cell.range, leaf));
    });
}
/** A `count` or `for_each` that gains instances at every apply. */
function ofGrowth({ steady }, history) {
    return [...history.last.guards].flatMap(([address, { cell }]) => {
        const sizes = steady.map(({ guards }) => guards.get(address)?.keys?.length ?? NaN);
        return sizes.length > 2 && sizes.every((size, at) => at === 0 || size > (sizes[at - 1] ?? NaN))
            ? fromWorld(cell, cell.range, history)
            : [];
    });
}
function perpetualDiff(simulation) {
    const instancesByRound = simulation.steady.map(({ evaluation }) => [...managedInstances(evaluation).values()].flat());
    const [last, instances = []] = [simulation.steady.at(-1), instancesByRound.at(-1)];
    if (!last)
        return [];
    const rounds = instancesByRound.map((all) => new Map(all.map((instance) => [instance.address, instance])));
    const unstable = ({ address }) => !simulation.reachedBound && rounds.some((all) => !all.has(address));
    const history = { last, rounds, unstable, sightings: simulation.steady.flatMap(({ world }) => world.sightings) };
    return [
        ...instances.flatMap((instance) => ofInstance(instance, history)),
        ...ofProviders(instances),
        ...ofGrowth(simulation, history),
    ];
}

;// CONCATENATED MODULE: ./lib/rules/convergence.js





function isUndecided({ rounds }) {
    return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}
/** What successive applies do. Nothing is simulated where no apply can change the next plan. */
function convergenceOf(evaluation, plan) {
    const withoutOwnFiles = plan?.changes.some(({ action, type }) => action === 'delete' && FILE_TYPES.includes(type)) === true;
    const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
    const { root } = evaluation;
    const hasClock = declarationsOf(root.tree).modules.some((module) => callsChangingFunction(module, root));
    if (!feedsBack && !hasClock)
        return { suspects: [], undecided: false };
    const simulation = simulate(evaluation, { inhabited: false, withoutOwnFiles }, plan?.values);
    const suspects = [...flipFlop(simulation), ...perpetualDiff(simulation)];
    if (feedsBack && simulation.rounds.some(({ world }) => world.assumedEmpty)) {
        suspects.push(...flipFlop(simulate(evaluation, { inhabited: true, withoutOwnFiles }, plan?.values)));
    }
    return { suspects, undecided: feedsBack && isUndecided(simulation) };
}

;// CONCATENATED MODULE: ./lib/rules/escape-block.js


/** The names that `_` exists to escape. */
const RESERVED = new Set([
    ...['count', 'for_each', 'provider', 'depends_on'],
    ...['lifecycle', 'connection', 'provisioner', 'locals', '_'],
]);
function escapeBlock(scope) {
    return [...scope.module.resources.values()].flatMap(({ block, mode, address }) => {
        const escape = block.blocks.find(({ type }) => type === '_');
        if (!escape)
            return [];
        const outside = (0,eval_arguments/* argumentNames */.aj)(block).filter((name) => !RESERVED.has(name) && name !== '//');
        const inside = (0,eval_arguments/* argumentNames */.aj)(escape).filter((name) => !RESERVED.has(name));
        const isFallback = mode === 'data' ? inside.length > 0 && outside.length > 0 : inside.some((name) => outside.includes(name));
        if (!isFallback)
            return [];
        const site = { scope, address };
        const repeated = [...escape.attributes].filter(([name]) => inside.includes(name) && block.attributes.has(name));
        const suspect = suspectAt(site, {
            rule: 'escape-block',
            severity: repeated.length > 0 ? 'error' : 'warning',
            notes: repeated.map(([name]) => `tofu refuses \`${name}\` as a duplicate argument`),
            message: `the \`_\` block of \`${addressOf(site)}\` is not a fallback: its content is added to the block around it`,
            at: { range: escape.header, text: 'applies together with what is outside it' },
            help: mode === 'data'
                ? 'use two plural lookups, and choose between their results with `coalescelist()`'
                : 'choose between the two with a conditional or a `dynamic` block',
        });
        const isReportedAs = ({ summary }) => summary === 'Duplicate argument';
        return repeated.length > 0 ? { ...suspect, failure: { places: [block], isReportedAs, inputs: 0n } } : suspect;
    });
}

// EXTERNAL MODULE: ./lib/eval/block-instance.js
var block_instance = __webpack_require__(9823);
;// CONCATENATED MODULE: ./lib/rules/optional-tests.js





const ALWAYS_SET = [
    'id',
    'arn',
    'self_link',
    'owner_id',
    'creation_time',
    'created_at',
    'create_date',
    'fingerprint',
    'invoke_arn',
    'bucket_domain_name',
];
/** Functions that cannot fail on a string, so that a `try()` round them is about their argument. */
const WRAPPERS = ['chomp', 'lower', 'nonsensitive', 'sensitive', 'split', 'tostring', 'trimspace', 'upper'];
const LONGEST_ALIAS_CHAIN = 8;
/** One that names our own resource always finds it. */
function isFallible(resource, module) {
    if (resource.mode !== 'data' || resource.repetition?.kind === 'enabled' || !(0,providers_lookups/* singularLookup */.sG)(resource.type))
        return false;
    const references = (0,walk/* allAttributes */.dQ)(resource.arguments).flatMap(({ value }) => (0,language_references/* referencesIn */.i)(value));
    const awaited = resource.dependsOn.flatMap(language_references/* referencesIn */.i).map(({ address }) => module.resources.get(address));
    const awaitsOwn = awaited.some((one) => one?.mode === 'managed' && (0,providers_lookups/* singularLookup */.sG)(resource.type)?.reads.includes(one.type));
    return !awaitsOwn && !references.some(({ address }) => module.resources.get(address)?.mode === 'managed');
}
function collectionText(collection) {
    const node = (0,walk/* ungroup */.bz)(collection);
    return (0,model_range/* textOf */.b6)(node.kind === 'call' && node.name === 'toset' ? (node.args[0] ?? node) : node);
}
/** The steps into one instance of the lookup. Undefined where the test may be of whether it has that instance. */
function stepsInInstance({ repetition }, steps, { absent }, { keys }) {
    const [first, ...rest] = steps;
    if (!repetition)
        return first?.kind === 'splat' ? rest : steps;
    if (first?.kind !== 'index')
        return undefined;
    const hasInstance = keys.get((0,model_range/* textOf */.b6)(first.key)) === collectionText(repetition.attribute.value);
    return absent !== 'error' || hasInstance ? rest : undefined;
}
function isAlwaysSet(lookup, name, absent) {
    // Reading an attribute never fails, even if it is null. Tags are wrapped in `try()` in the hope that it would.
    if (absent === 'error')
        return !['tags', 'labels'].includes(name);
    const { criteria = {}, alwaysSet = [], neverNull = [] } = (0,providers_lookups/* singularLookup */.sG)(lookup.type) ?? {};
    const echoed = criteria[name]?.kind === 'equals' && (lookup.arguments.attributes.has(name) || name === 'name');
    const isOwnIdentifier = /_(id|arn)$/.test(name) && lookup.type.endsWith(`_${name.replace(/_[a-z]+$/, '')}`);
    return (echoed || isOwnIdentifier || [...ALWAYS_SET, ...alwaysSet, ...(absent === 'empty' ? [] : neverNull)].includes(name));
}
function isPresent(lookup, [step, further], { absent }) {
    return !step || (!further && step.kind === 'attribute' && isAlwaysSet(lookup, step.name, absent));
}
function unwrapped(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    const inner = node.kind === 'call' && WRAPPERS.includes(node.name) ? node.args.at(-1) : undefined;
    return inner ? unwrapped(inner) : node;
}
/** The lookup, if the operand is that lookup or an attribute of it that is always set, perhaps through locals. */
function lookupIn(tested, module, lookups, loops, depth = 0) {
    const node = tested.absent === 'error' ? unwrapped(tested.operand) : (0,walk/* ungroup */.bz)(tested.operand);
    if (node.kind === 'traversal' && loops.elements.has((0,model_range/* textOf */.b6)(node.target))) {
        const visited = lookups.find(({ address, repetition }) => repetition && address === loops.elements.get((0,model_range/* textOf */.b6)(node.target)));
        return visited && isPresent(visited, node.steps, tested) ? visited : undefined;
    }
    const [reference] = node.kind === 'traversal' && node.target.kind === 'name' ? (0,language_references/* referencesIn */.i)(node) : [];
    const written = [...(reference?.steps ?? []), ...(tested.steps ?? [])];
    if (!reference)
        return undefined;
    const alias = reference.address.startsWith('local.') ? module.locals.get(reference.address.slice(6)) : undefined;
    if (alias) {
        const onward = { ...tested, operand: alias.value, steps: written.filter(({ kind }) => kind !== 'splat') };
        return depth < LONGEST_ALIAS_CHAIN ? lookupIn(onward, module, lookups, loops, depth + 1) : undefined;
    }
    const lookup = lookups.find(({ address }) => address === reference.address);
    const steps = lookup && stepsInInstance(lookup, written, tested, loops);
    return steps && isPresent(lookup, steps, tested) ? lookup : undefined;
}
function isLiteral(expression, values) {
    const node = (0,walk/* ungroup */.bz)(expression);
    return node.kind === 'literal' && values.includes(node.value);
}
function lengthTest(expression) {
    const node = (0,walk/* ungroup */.bz)(expression);
    return node.kind === 'call' && node.name === 'length'
        ? node.args.map((operand) => ({ operand, absent: 'empty' }))
        : [];
}
function testedBy(node) {
    if (node.kind === 'call' && node.name === 'lookup') {
        const [operand, key, fallback] = node.args;
        return operand && key && fallback && isLiteral(key, ALWAYS_SET) ? [{ operand, absent: 'error' }] : [];
    }
    if (node.kind === 'call') {
        const operands = node.name === 'can' ? node.args : ['try', 'coalesce'].includes(node.name) ? node.args.slice(0, -1) : [];
        if (node.name === 'coalesce')
            return operands.map((operand) => ({ operand, absent: 'empty' }));
        return operands.flatMap((operand) => [{ operand, absent: 'error' }, ...lengthTest(operand)]);
    }
    if (node.kind !== 'binary' || !['==', '!=', '<', '<=', '>', '>='].includes(node.operator))
        return [];
    return [[node.left, node.right], [node.right, node.left]].flatMap(([operand, constant]) => {
        if (isLiteral(constant, [null, '']))
            return [{ operand, absent: isLiteral(constant, ['']) ? 'empty' : 'null' }];
        return isLiteral(constant, [0, 1]) ? lengthTest(operand) : [];
    });
}
function attributesByBlock(module) {
    const blocks = (0,language_module/* repeatableBlocks */.W0)(module);
    return [
        ...blocks.map(({ address, arguments: body, repetition }) => [
            address,
            [...(repetition ? [repetition.attribute] : []), ...(0,walk/* allAttributes */.dQ)(body)],
        ]),
        ...[...module.locals].map(([name, attribute]) => [`local.${name}`, [attribute]]),
        ...[...module.outputs].map(([name, block]) => [
            `output.${name}`,
            [...block.attributes.values()],
        ]),
        ...[...module.providers].map(([name, block]) => [
            `provider.${(0,language_module/* withoutAlias */.t2)(name)}`,
            (0,walk/* allAttributes */.dQ)(block),
        ]),
    ];
}
function loopsIn(attribute, block) {
    const [keys, elements] = [new Map(), new Map()];
    const own = block?.repetition && collectionText(block.repetition.attribute.value);
    if (own)
        keys.set('each.key', own).set('each.value', own);
    (0,walk/* walk */.GG)(attribute.value, (node) => {
        if (node.kind !== 'for')
            return;
        keys.set(node.keyName ?? node.valueName, collectionText(node.collection));
        elements.set(node.valueName, collectionText(node.collection));
    });
    return { keys, elements };
}
function caughtIn(attribute) {
    const calls = [];
    (0,walk/* walk */.GG)(attribute.value, (node) => {
        if (node.kind === 'call' && ['try', 'can'].includes(node.name))
            calls.push(node);
    });
    return calls;
}
function findTests(module) {
    const lookups = [...module.resources.values()].filter((resource) => isFallible(resource, module));
    const tests = [];
    for (const [address, attributes] of lookups.length > 0 ? attributesByBlock(module) : []) {
        for (const attribute of attributes) {
            let lookup;
            const loops = loopsIn(attribute, (0,language_module/* blockAt */.Vb)(module, address));
            const caught = caughtIn(attribute);
            (0,walk/* walk */.GG)(attribute.value, (node) => {
                for (const tested of testedBy(node)) {
                    const found = lookupIn(tested, module, lookups, loops);
                    // Inside a `try()`, a test of an instance that may not exist gives the fallback.
                    const mayFallBack = found?.repetition && tested.absent !== 'error' && caught.some((call) => (0,model_range/* encloses */.t$)(call, node));
                    if (!mayFallBack)
                        lookup ??= found;
                }
            });
            if (!lookup)
                continue;
            const mentioned = new Set((0,language_references/* referencesIn */.i)(attribute.value).map((reference) => reference.address));
            tests.push({
                address,
                attribute,
                lookup,
                others: lookups.filter((one) => one !== lookup && mentioned.has(one.address)),
            });
        }
    }
    return tests;
}
const testsByModule = new WeakMap();
function optionalTestsIn(module) {
    const tests = testsByModule.get(module) ?? findTests(module);
    testsByModule.set(module, tests);
    return tests;
}

;// CONCATENATED MODULE: ./lib/rules/fallible-lookup.js








/** The lookup can fail for reasons that no change to the test would cure. */
const OTHER_CAUSES = /denied|unauthori[sz]ed|forbidden|credential|multiple|time[ -]?out|throttl|unsupported|missing required/i;
function isNothingFound({ summary, detail }) {
    return !OTHER_CAUSES.test(`${summary} ${detail}`) && !/^Invalid /.test(summary);
}
/** The resource that is created only if the lookup does not find it. */
function guardedOwnObject(scope, lookup) {
    const row = (0,providers_lookups/* singularLookup */.sG)(lookup.type);
    const [reader] = scope.instances(lookup) ?? [];
    return [...scope.module.resources.values()].find((resource) => {
        const guard = resource.mode === 'managed' && row?.reads.includes(resource.type) && scope.repetition(resource);
        if (!row || !reader || !guard || !(0,eval_cell/* reachableFrom */.im)(guard).some(({ block }) => block === lookup))
            return false;
        const supposed = new block_instance/* BlockInstance */.J(scope, resource, { key: resource.repetition?.kind === 'count' ? 0 : undefined }, undefined);
        return matchLookup(reader, row, supposed).answer === true;
    });
}
function fallible_lookup_describe(scope, { address, attribute, lookup, others }) {
    const own = guardedOwnObject(scope, lookup);
    const name = (0,model_address/* inModule */.ge)(scope.configAddress, lookup.address);
    const dependencyHelp = lookup.type.startsWith('local_')
        ? 'give the data source `count = fileexists(PATH) ? 1 : 0`, and read its element `[0]` inside the `try()`'
        : 'list the candidates with a plural data source, which may return nothing, and let its result drive the `count` or `for_each` of this one';
    const suspect = suspectAt({ scope, address }, {
        rule: 'fallible-lookup',
        severity: 'warning',
        message: `\`${name}\` is tested as if it were optional, but it fails the plan when nothing matches`,
        at: { range: attribute, text: 'is never reached when nothing matches' },
        related: [lookup, ...others].map(({ block }) => ({
            range: block.header,
            text: 'raises an error when it finds nothing',
        })),
        notes: [
            '`try()` and `can()` catch errors in their own expression, and the read fails before that is evaluated',
            '`depends_on` only moves the failure to the apply',
        ],
        help: own ? `always manage \`${own.address}\`, and import it where it exists` : dependencyHelp,
        cause: name,
        fix: own && adoptionFix({ scope, block: own, lookups: [lookup], unstable: [] }),
    });
    const places = [lookup, ...others].map(({ block }) => block);
    return { ...suspect, failure: { places, isReportedAs: isNothingFound, inputs: 0n } };
}
function fallibleLookup(scope) {
    const isRead = ({ lookup }) => scope.instances(lookup)?.length !== 0;
    return optionalTestsIn(scope.module)
        .filter(isRead)
        .map((test) => fallible_lookup_describe(scope, test));
}

;// CONCATENATED MODULE: ./lib/rules/old-providers.js


/** Before these major versions, too many of today's sets were lists, and lists sets, to go by our schemas. */
const OLDEST_MAJORS = new Map([
    ['aws', 4],
    ['azurerm', 3],
    ['google', 4],
    ['helm', 3],
    ['kubernetes', 2],
]);
/** Whether a version constraint rules out this major version and all later ones. */
function endsBefore(constraint, major) {
    return constraint.split(',').some((part) => {
        const [, operator = '', first, rest = ''] = /^\s*(~>|<=?|=)?\s*v?(\d+)(\S*)\s*$/.exec(part) ?? [];
        return Number(first) < major || (Number(first) === major && operator === '<' && /^[.0]*$/.test(rest));
    });
}
/** The constraints of a module's callers bind it too. */
function isPinnedOld(scope, provider) {
    const major = OLDEST_MAJORS.get(provider);
    if (!scope || major === undefined)
        return false;
    return (endsBefore(scope.module.providerVersions.get(provider) ?? '', major) || isPinnedOld(scope.caller?.scope, provider));
}
/** Marks a failure that follows from an attribute's type, where an old provider may give it another. */
function doubtingOldTypes(cell, suspect) {
    const isOld = ({ block, scope }) => !!block && block.mode !== 'module' && isPinnedOld(scope, (0,language_module/* withoutAlias */.t2)(block.provider));
    const { failure } = suspect;
    return failure && (0,eval_cell/* reachableFrom */.im)(cell).some((read) => read.kind === 'attribute' && isOld(read))
        ? { ...suspect, failure: { ...failure, needsNewerProvider: true } }
        : suspect;
}

;// CONCATENATED MODULE: ./lib/providers/conflicts/rows.js
/** `key` is a list of words, and `a|b` gives alternatives. */
function claim(type, key, more = {}) {
    return { type, key: key.split(' ').map((part) => (part.includes('|') ? part.split('|') : part)), ...more };
}
function conflict(owner, rival, subject, help, more = {}) {
    return { owner, rival, subject, help, evidence: 'documentation', ...more };
}
/** The owner's argument `through` is a complete list or setting, and the rival is a resource for one part of it. */
function inline(owner, through, rival, subject, more = {}) {
    const help = `remove \`${through}\` from the \`${owner.type}\`, and declare all of it with \`${rival.type}\``;
    return conflict({ ...owner, through }, rival, subject, help, more);
}
/** The same, where leaving `argument` out means "none", so that the owner undoes the rival even then. */
function resets(owner, argument, rival, subject) {
    const help = `add \`${argument}\` to \`ignore_changes\` of the \`${owner.type}\``;
    return { ...conflict(owner, rival, subject, help), unlessIgnored: argument };
}
/** The owner removes whatever its list `list` lacks, and the rival adds its `item`. */
function exclusive(owner, list, rival, item, subject) {
    const help = `add this \`${item}\` to \`${list}\` of the \`${owner.type}\``;
    return conflict(owner, rival, subject, help, { listedIn: { owner: list, rival: item } });
}
/** A parent has one such setting, so a second resource overwrites the first. `settings` is a list of words. */
function onePerParent(type, key, settings, subject, more = {}) {
    const side = claim(type, key);
    return conflict(side, side, subject, `merge them into one \`${type}\``, { agreeOn: settings.split(' '), ...more });
}
/** The same, for a type that fails on an object that exists, unless its argument `flag` is true. */
function overwrites(type, key, flag, settings, subject, more = {}) {
    return { ...onePerParent(type, key, settings, subject, more), rival: claim(type, key, { when: { [flag]: true } }) };
}
function listedIn(owner, rival) {
    return { listedIn: { owner, rival } };
}

;// CONCATENATED MODULE: ./lib/providers/conflicts/aws-iam.js

const EVERY_HOLDER = claim('aws_iam_policy_attachment', 'policy_arn');
const HOLDERS = 'the users, groups and roles that hold one policy';
const ROLE = claim('aws_iam_role', 'name|id');
function policiesOf(holder) {
    const type = `aws_iam_${holder}`;
    const name = `${holder}_name`;
    const attached = `the policies attached to one ${holder}`;
    const embedded = `the inline policies of one ${holder}`;
    const attachment = `${type}_policy_attachment`;
    return [
        conflict(EVERY_HOLDER, claim(attachment, 'policy_arn'), HOLDERS, `replace the \`${EVERY_HOLDER.type}\` with one \`${attachment}\` for each ${holder}`, listedIn(`${holder}s`, holder)),
        exclusive(claim(`${attachment}s_exclusive`, name), 'policy_arns', claim(attachment, holder), 'policy_arn', attached),
        exclusive(claim(`${type}_policies_exclusive`, name), 'policy_names', claim(`${type}_policy`, holder), 'name', embedded),
        onePerParent(`${attachment}s_exclusive`, name, 'policy_arns', attached),
        onePerParent(`${type}_policies_exclusive`, name, 'policy_names', embedded),
        onePerParent(`${type}_policy`, `name ${holder}`, 'policy', `one inline policy of one ${holder}`, {
            help: 'give each policy its own `name`',
        }),
    ];
}
const AWS_IAM = [
    onePerParent(EVERY_HOLDER.type, 'policy_arn', 'roles users groups', HOLDERS, {
        help: 'use one `aws_iam_role_policy_attachment` for each role, and the like for users and groups',
    }),
    ...['role', 'user', 'group'].flatMap(policiesOf),
    inline(ROLE, 'managed_policy_arns', claim('aws_iam_role_policy_attachment', 'role'), 'the policies attached to one role', listedIn('managed_policy_arns', 'policy_arn')),
    inline(ROLE, 'inline_policy', claim('aws_iam_role_policy', 'role'), 'the inline policies of one role'),
    onePerParent('aws_iam_group_membership', 'group', 'users', 'the members of one group', {
        help: 'merge them, or use one `aws_iam_user_group_membership` for each user',
    }),
    exclusive(claim('aws_ssoadmin_managed_policy_attachments_exclusive', 'permission_set_arn'), 'managed_policy_arns', claim('aws_ssoadmin_managed_policy_attachment', 'permission_set_arn'), 'managed_policy_arn', 'the policies of one permission set'),
    onePerParent('aws_ssoadmin_permission_set_inline_policy', 'permission_set_arn', 'inline_policy', 'the inline policy of one permission set'),
];

;// CONCATENATED MODULE: ./lib/providers/conflicts/aws-network.js

const DIRECTIONS = ['ingress', 'egress'];
function securityGroupRules(direction) {
    const subject = `the ${direction} rules of one security group`;
    const rule = claim(`aws_vpc_security_group_${direction}_rule`, 'security_group_id');
    const olderRule = claim('aws_security_group_rule', 'security_group_id', { when: { type: direction } });
    const everyRule = claim('aws_vpc_security_group_rules_exclusive', 'security_group_id');
    return [
        ...['aws_security_group', 'aws_default_security_group'].flatMap((group) => [
            inline(claim(group, 'id'), direction, olderRule, subject),
            inline(claim(group, 'id'), direction, rule, subject),
        ]),
        exclusive(everyRule, `${direction}_rule_ids`, rule, 'id', subject),
    ];
}
function networkAclRules(direction) {
    const subject = `the ${direction} rules of one network ACL`;
    const rule = claim('aws_network_acl_rule', 'network_acl_id', { when: { egress: direction === 'egress' } });
    return [
        inline(claim('aws_network_acl', 'id'), direction, rule, subject),
        resets(claim('aws_default_network_acl', 'default_network_acl_id|id'), direction, rule, subject),
    ];
}
function endpointLinks(noun) {
    const link = claim(`aws_vpc_endpoint_${noun}_association`, 'vpc_endpoint_id');
    const subject = `the ${noun.replace('_', ' ')}s of one VPC endpoint`;
    return inline(claim('aws_vpc_endpoint', 'id'), `${noun}_ids`, link, subject, listedIn(`${noun}_ids`, `${noun}_id`));
}
function scalingGroupLinks(list, item, subject) {
    const attachment = claim('aws_autoscaling_attachment', 'autoscaling_group_name', { through: item });
    return inline(claim('aws_autoscaling_group', 'name|id'), list, attachment, subject, listedIn(list, item));
}
const ROUTE = claim('aws_route', 'route_table_id');
const ROUTES = 'the routes of one route table';
const AWS_NETWORK = [
    ...DIRECTIONS.flatMap(securityGroupRules),
    ...DIRECTIONS.flatMap(networkAclRules),
    ...['route_table', 'subnet', 'security_group'].map(endpointLinks),
    inline(claim('aws_route_table', 'id'), 'route', ROUTE, ROUTES),
    inline(claim('aws_default_route_table', 'default_route_table_id|id'), 'route', ROUTE, ROUTES),
    inline(claim('aws_route_table', 'id'), 'propagating_vgws', claim('aws_vpn_gateway_route_propagation', 'route_table_id'), 'the gateways that propagate to one route table', listedIn('propagating_vgws', 'vpn_gateway_id')),
    inline(claim('aws_network_acl', 'id'), 'subnet_ids', claim('aws_network_acl_association', 'network_acl_id'), 'the subnets of one network ACL', listedIn('subnet_ids', 'subnet_id')),
    inline(claim('aws_ec2_managed_prefix_list', 'id'), 'entry', claim('aws_ec2_managed_prefix_list_entry', 'prefix_list_id'), 'the entries of one prefix list'),
    inline(claim('aws_vpc_endpoint_service', 'id'), 'allowed_principals', claim('aws_vpc_endpoint_service_allowed_principal', 'vpc_endpoint_service_id'), 'the allowed principals of one endpoint service', listedIn('allowed_principals', 'principal_arn')),
    inline(claim('aws_instance', 'id'), 'ebs_block_device', claim('aws_volume_attachment', 'instance_id'), 'the volumes of one instance'),
    inline(claim('aws_instance', 'primary_network_interface_id'), 'vpc_security_group_ids', claim('aws_network_interface_sg_attachment', 'network_interface_id'), 'the security groups of one instance', listedIn('vpc_security_group_ids', 'security_group_id')),
    inline(claim('aws_network_interface', 'id'), 'security_groups', claim('aws_network_interface_sg_attachment', 'network_interface_id'), 'the security groups of one network interface', listedIn('security_groups', 'security_group_id')),
    inline(claim('aws_elb', 'name|id'), 'instances', claim('aws_elb_attachment', 'elb'), 'the instances of one load balancer', listedIn('instances', 'instance')),
    scalingGroupLinks('target_group_arns', 'lb_target_group_arn', 'the target groups of one Auto Scaling group'),
    scalingGroupLinks('load_balancers', 'elb', 'the load balancers of one Auto Scaling group'),
    resets(claim('aws_route53_zone', 'zone_id|id'), 'vpc', claim('aws_route53_zone_association', 'zone_id'), 'the VPCs of one private zone'),
    resets(claim('aws_wafv2_web_acl', 'arn'), 'rule', claim('aws_wafv2_web_acl_rule_group_association', 'web_acl_arn'), 'the rules of one web ACL'),
    onePerParent('aws_wafv2_web_acl_association', 'resource_arn', 'web_acl_arn', 'the web ACL of one resource'),
    onePerParent('aws_main_route_table_association', 'vpc_id', 'route_table_id', 'the main route table of one VPC'),
    onePerParent('aws_vpc_dhcp_options_association', 'vpc_id', 'dhcp_options_id', 'the DHCP options of one VPC'),
    ...['aws_instance', 'aws_route_table', 'aws_security_group', 'aws_subnet', 'aws_vpc'].map((type) => conflict(claim(type, 'id'), claim('aws_ec2_tag', 'resource_id'), 'the tags of one resource', `move the tag into \`tags\` of the \`${type}\``, { tagKey: 'key' })),
    overwrites('aws_route53_record', 'name zone_id type', 'allow_overwrite', 'records ttl alias', 'one DNS record', {
        scopedBy: ['set_identifier'],
    }),
    onePerParent('aws_ec2_tag', 'resource_id key', 'value', 'one tag of one resource'),
];

;// CONCATENATED MODULE: ./lib/providers/conflicts/aws-settings.js

/** A setting that its parent has one of. The parent, if given, can hold it too, in an argument of the same name. */
function setting(type, key, argument, subject, parent, parentKey = '') {
    const twice = onePerParent(type, key, argument, subject);
    if (!parent)
        return [twice];
    return [twice, inline(claim(parent, parentKey), argument, claim(type, key), subject, { agreeOn: [argument] })];
}
/** A bucket's setting, and the bucket's own older block for it. */
function bucketSetting(name, settings, noun, older) {
    const type = `aws_s3_bucket_${name}`;
    const subject = `the ${noun} of one bucket`;
    const twice = onePerParent(type, 'bucket', settings, subject);
    return older ? [twice, inline(claim('aws_s3_bucket', 'bucket|id'), older, claim(type, 'bucket'), subject)] : [twice];
}
const AWS_SETTINGS = [
    ...setting('aws_s3_bucket_policy', 'bucket', 'policy', 'the policy of one bucket', 'aws_s3_bucket', 'bucket|id'),
    ...bucketSetting('cors_configuration', 'cors_rule', 'CORS rules', 'cors_rule'),
    ...bucketSetting('lifecycle_configuration', 'rule', 'lifecycle rules', 'lifecycle_rule'),
    ...bucketSetting('replication_configuration', 'role rule', 'replication rules', 'replication_configuration'),
    ...bucketSetting('logging', 'target_bucket target_prefix', 'access logging'),
    ...bucketSetting('notification', 'eventbridge lambda_function queue topic', 'notifications'),
    ...bucketSetting('ownership_controls', 'rule', 'ownership controls'),
    ...bucketSetting('public_access_block', 'block_public_acls block_public_policy ignore_public_acls restrict_public_buckets', 'public access block'),
    ...bucketSetting('server_side_encryption_configuration', 'rule', 'encryption'),
    ...bucketSetting('versioning', 'versioning_configuration', 'versioning'),
    ...bucketSetting('website_configuration', 'index_document error_document redirect_all_requests_to routing_rule', 'website'),
    ...setting('aws_api_gateway_rest_api_policy', 'rest_api_id', 'policy', 'the policy of one API', 'aws_api_gateway_rest_api', 'id'),
    ...setting('aws_backup_vault_policy', 'backup_vault_name', 'policy', 'the policy of one backup vault'),
    ...setting('aws_cloudwatch_event_bus_policy', 'event_bus_name', 'policy', 'the policy of one event bus'),
    ...setting('aws_cloudwatch_log_resource_policy', 'policy_name', 'policy_document', 'one log resource policy'),
    ...setting('aws_dynamodb_resource_policy', 'resource_arn', 'policy', 'the policy of one table'),
    ...setting('aws_ecr_lifecycle_policy', 'repository', 'policy', 'the lifecycle policy of one repository'),
    ...setting('aws_ecr_repository_policy', 'repository', 'policy', 'the policy of one repository'),
    ...setting('aws_ecs_cluster_capacity_providers', 'cluster_name', 'capacity_providers', 'the capacity providers of one cluster'),
    ...setting('aws_efs_file_system_policy', 'file_system_id', 'policy', 'the policy of one file system'),
    ...setting('aws_elasticsearch_domain_policy', 'domain_name', 'access_policies', 'the policy of one domain', 'aws_elasticsearch_domain', 'domain_name'),
    ...setting('aws_kms_key_policy', 'key_id', 'policy', 'the policy of one key', 'aws_kms_key', 'id|key_id|arn'),
    ...setting('aws_opensearch_domain_policy', 'domain_name', 'access_policies', 'the policy of one domain', 'aws_opensearch_domain', 'domain_name'),
    ...setting('aws_secretsmanager_secret_policy', 'secret_arn', 'policy', 'the policy of one secret', 'aws_secretsmanager_secret', 'arn|id'),
    ...setting('aws_sns_topic_policy', 'arn', 'policy', 'the policy of one topic', 'aws_sns_topic', 'arn|id'),
    ...setting('aws_sqs_queue_policy', 'queue_url', 'policy', 'the policy of one queue', 'aws_sqs_queue', 'url|id'),
    ...setting('aws_sqs_queue_redrive_policy', 'queue_url', 'redrive_policy', 'the redrive policy of one queue', 'aws_sqs_queue', 'url|id'),
    ...setting('aws_vpc_endpoint_policy', 'vpc_endpoint_id', 'policy', 'the policy of one VPC endpoint', 'aws_vpc_endpoint', 'id'),
    conflict(claim('aws_cloudwatch_event_bus_policy', 'event_bus_name'), claim('aws_cloudwatch_event_permission', 'event_bus_name'), 'the policy of one event bus', 'move the permission into the `aws_cloudwatch_event_bus_policy`'),
    overwrites('aws_ssm_parameter', 'name', 'overwrite', 'value insecure_value', 'one parameter'),
    resets(claim('aws_dynamodb_table', 'arn'), 'replica', claim('aws_dynamodb_table_replica', 'global_table_arn'), 'the replicas of one table'),
];

;// CONCATENATED MODULE: ./lib/providers/conflicts/azure.js

/** The separate resource names its parent in `PARENT_name`, beside the resource group. */
function inGroup(parent, through, rival, subject) {
    const owner = claim(`azurerm_${parent}`, 'name resource_group_name');
    return inline(owner, through, claim(`azurerm_${rival}`, `${parent}_name resource_group_name`), subject);
}
/** The separate resource names its parent in `PARENT_id`. */
function byId(parent, through, rival, subject) {
    return inline(claim(`azurerm_${parent}`, 'id'), through, claim(`azurerm_${rival}`, `${parent}_id`), subject);
}
const AZURE = [
    inGroup('virtual_network', 'subnet', 'subnet', 'the subnets of one virtual network'),
    inGroup('network_security_group', 'security_rule', 'network_security_rule', 'the rules of one security group'),
    inGroup('route_table', 'route', 'route', 'the routes of one route table'),
    inGroup('iothub', 'route', 'iothub_route', 'the routes of one IoT hub'),
    byId('key_vault', 'access_policy', 'key_vault_access_policy', 'the access policies of one key vault'),
    byId('storage_account', 'network_rules', 'storage_account_network_rules', 'the network rules of one storage account'),
    {
        ...byId('virtual_network', 'dns_servers', 'virtual_network_dns_servers', 'the DNS servers of one virtual network'),
        agreeOn: ['dns_servers'],
    },
    resets(claim('azurerm_storage_account', 'id'), 'customer_managed_key', claim('azurerm_storage_account_customer_managed_key', 'storage_account_id'), 'the encryption key of one storage account'),
    resets(claim('azurerm_ip_group', 'id'), 'cidrs', claim('azurerm_ip_group_cidr', 'ip_group_id'), 'the addresses of one IP group'),
];

;// CONCATENATED MODULE: ./lib/providers/conflicts/google.js

/** What has an IAM policy, the argument that names it, and those that say where it is. */
const IAM_TARGETS = [
    ['artifact_registry_repository', 'repository', 'project', 'location'],
    ['bigquery_dataset', 'dataset_id', 'project'],
    ['bigquery_table', 'table_id', 'dataset_id', 'project'],
    ['billing_account', 'billing_account_id'],
    ['cloud_run_service', 'service', 'project', 'location'],
    ['cloud_run_v2_job', 'name', 'project', 'location'],
    ['cloud_run_v2_service', 'name', 'project', 'location'],
    ['cloudfunctions2_function', 'cloud_function', 'project', 'location'],
    ['cloudfunctions_function', 'cloud_function', 'project', 'region'],
    ['compute_subnetwork', 'subnetwork', 'project', 'region'],
    ['folder', 'folder'],
    ['kms_crypto_key', 'crypto_key_id'],
    ['kms_key_ring', 'key_ring_id'],
    ['organization', 'org_id'],
    ['project', 'project'],
    ['pubsub_subscription', 'subscription', 'project'],
    ['pubsub_topic', 'topic', 'project'],
    ['secret_manager_secret', 'secret_id', 'project'],
    ['service_account', 'service_account_id'],
    ['spanner_database', 'database', 'instance', 'project'],
    ['storage_bucket', 'bucket'],
];
function iam([noun, key, ...scopedBy]) {
    const type = `google_${noun}_iam`;
    const policy = `the IAM policy of one \`google_${noun}\``;
    const role = `the members of one role on one \`google_${noun}\``;
    const help = `use \`${type}_member\` for every grant: it leaves the others alone`;
    // A role has one binding for each condition.
    const byRole = { scopedBy: [...scopedBy, 'condition'] };
    return [
        onePerParent(`${type}_policy`, key, 'policy_data', policy, { scopedBy, help }),
        conflict(claim(`${type}_policy`, key), claim(`${type}_binding`, key), policy, help, { scopedBy }),
        conflict(claim(`${type}_policy`, key), claim(`${type}_member`, key), policy, help, { scopedBy }),
        onePerParent(`${type}_binding`, `${key} role`, 'members', role, { ...byRole, help }),
        conflict(claim(`${type}_binding`, `${key} role`), claim(`${type}_member`, `${key} role`), role, help, {
            ...byRole,
            ...listedIn('members', 'member'),
        }),
    ];
}
const IN_PROJECT = { scopedBy: ['project'] };
const GOOGLE = [
    ...IAM_TARGETS.flatMap(iam),
    ...['access', 'iam_binding', 'iam_member'].map((rival) => inline(claim('google_bigquery_dataset', 'dataset_id'), 'access', claim(`google_bigquery_dataset_${rival}`, 'dataset_id'), 'the access list of one dataset', IN_PROJECT)),
    inline(claim('google_container_cluster', 'name|id'), 'node_pool', claim('google_container_node_pool', 'cluster'), 'the node pools of one cluster', { scopedBy: ['project', 'location'] }),
    inline(claim('google_compute_security_policy', 'name'), 'rule', claim('google_compute_security_policy_rule', 'security_policy'), 'the rules of one security policy', IN_PROJECT),
    resets(claim('google_compute_instance', 'name|id|self_link'), 'attached_disk', claim('google_compute_attached_disk', 'instance'), 'the disks of one instance'),
    onePerParent('google_compute_project_metadata', 'project', 'metadata', 'the metadata of one project'),
];

;// CONCATENATED MODULE: ./lib/providers/conflicts/measured.js
/** Pairs that were seen not to settle, in scripts/sweep-conflicts.ts or in the test cases. */
const MEASURED = new Set([
    'aws_ecr_repository_policy aws_ecr_repository_policy',
    'aws_iam_group_membership aws_iam_group_membership',
    'aws_iam_group_policies_exclusive aws_iam_group_policy',
    'aws_iam_group_policy aws_iam_group_policy',
    'aws_iam_group_policy_attachments_exclusive aws_iam_group_policy_attachment',
    'aws_iam_policy_attachment aws_iam_policy_attachment',
    'aws_iam_role.inline_policy aws_iam_role_policy',
    'aws_iam_role.managed_policy_arns aws_iam_role_policy_attachment',
    'aws_iam_role_policies_exclusive aws_iam_role_policy',
    'aws_iam_role_policy aws_iam_role_policy',
    'aws_iam_role_policy_attachments_exclusive aws_iam_role_policy_attachment',
    'aws_iam_user_policies_exclusive aws_iam_user_policy',
    'aws_iam_user_policy aws_iam_user_policy',
    'aws_iam_user_policy_attachments_exclusive aws_iam_user_policy_attachment',
    'aws_kms_key.policy aws_kms_key_policy',
    'aws_kms_key_policy aws_kms_key_policy',
    'aws_network_acl.egress aws_network_acl_rule',
    'aws_network_acl.ingress aws_network_acl_rule',
    'aws_route_table.route aws_route',
    'aws_s3_bucket.cors_rule aws_s3_bucket_cors_configuration',
    'aws_s3_bucket.policy aws_s3_bucket_policy',
    'aws_s3_bucket_cors_configuration aws_s3_bucket_cors_configuration',
    'aws_s3_bucket_policy aws_s3_bucket_policy',
    'aws_s3_bucket_public_access_block aws_s3_bucket_public_access_block',
    'aws_s3_bucket_versioning aws_s3_bucket_versioning',
    'aws_secretsmanager_secret.policy aws_secretsmanager_secret_policy',
    'aws_secretsmanager_secret_policy aws_secretsmanager_secret_policy',
    'aws_security_group.egress aws_security_group_rule',
    'aws_security_group.egress aws_vpc_security_group_egress_rule',
    'aws_security_group.ingress aws_security_group_rule',
    'aws_security_group.ingress aws_vpc_security_group_ingress_rule',
    'aws_sns_topic.policy aws_sns_topic_policy',
    'aws_sns_topic_policy aws_sns_topic_policy',
    'local_file local_file',
]);

;// CONCATENATED MODULE: ./lib/providers/conflicts/index.js







function samePath(owner, rival) {
    const help = 'give each resource its own `filename`';
    return conflict(claim(owner, 'filename'), claim(rival, 'filename'), 'the content of one file', help, {
        agreeOn: ['content', 'content_base64', 'source'],
        agreeOnAny: true,
    });
}
const LOCAL = [
    samePath('local_file', 'local_file'),
    samePath('local_file', 'local_sensitive_file'),
    samePath('local_sensitive_file', 'local_sensitive_file'),
];
const CONFLICTS = [AWS_NETWORK, AWS_IAM, AWS_SETTINGS, GOOGLE, AZURE, LOCAL]
    .flat()
    .map((row) => (MEASURED.has(pairName(row)) ? { ...row, evidence: 'emulator' } : row));
/** Tells the rows apart: `aws_route_table.route aws_route`. */
function pairName({ owner, rival, unlessIgnored }) {
    const part = owner.through ?? unlessIgnored;
    return `${owner.type}${part ? `.${part}` : ''} ${rival.type}`;
}

;// CONCATENATED MODULE: ./lib/rules/ownership-conflict.js












function written(instance, name) {
    return instance.argument(name)?.value ?? eval_value/* NULL */.Cq;
}
/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance, name) {
    const value = written(instance, name);
    if ((0,eval_value/* isNull */.kZ)(value) ||
        isIgnored(instance.block, [name]) ||
        ((0,eval_value/* isSymbolic */.pE)(value) && value.kind === 'opaque' && !value.notNull))
        return false;
    return !(0,eval_value/* isSequence */.wZ)(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}
function claims(instance, { through, when = {} }) {
    const applies = Object.entries(when).every(([name, value]) => (0,eval_symbol/* symbolicText */.SF)(factOf(instance, name).value) === String(value));
    return applies && (through === undefined || isClaimedThrough(instance, through));
}
/** Every spelling of the shared object's name. */
function namesOf(instance, { key }, scopedBy) {
    const parts = key.map((alternatives) => [alternatives].flat().flatMap((name) => {
        const { value } = factOf(instance, name);
        // An empty name is a default that the caller is meant to replace.
        return (value !== '' && (name === 'filename' ? filePath(value) : (0,eval_symbol/* symbolicText */.SF)(value))) || [];
    }));
    const scope = scopedBy.map((name) => (0,eval_symbol/* fingerprint */.Rj)(written(instance, name))).join();
    return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [scope]);
}
/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value) {
    if (typeof value !== 'string')
        return (0,eval_symbol/* fingerprint */.Rj)(value);
    try {
        const sorted = (_, part) => part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
        return value.startsWith('{') ? JSON.stringify(JSON.parse(value), sorted) : value;
    }
    catch {
        return value;
    }
}
function disagree(a, b, name) {
    const [left, right] = [a.argument(name), b.argument(name)];
    const [first, second] = [written(a, name), written(b, name)];
    if (meaningOf(first) === meaningOf(second) || isIgnored(a.block, [name]) || isIgnored(b.block, [name]))
        return false;
    if (!left || !right || ((0,eval_value/* isWhollyKnown */.nH)(first) && (0,eval_value/* isWhollyKnown */.nH)(second)))
        return true;
    // Two variables that we cannot see may be equal, and so may one text evaluated twice.
    const isBareInput = (value) => (0,eval_symbol/* symbolicText */.SF)(value)?.slice(1).startsWith('var.') === true;
    return (!isBareInput(first) && !isBareInput(second) && ((0,model_range/* textOf */.b6)(left.range) !== (0,model_range/* textOf */.b6)(right.range) || (0,eval_value/* isSequence */.wZ)(first)));
}
/** One object has many spellings, so only a plain mismatch, or the same attribute of another object, is a difference. */
function namesAnother(a, b) {
    const attributeOf = (value) => (0,eval_value/* isUnknown */.t8)(value) ? value.origin.name.split('.').at(-1) : undefined;
    // The account and region in a derived ARN are placeholders.
    const [left, right] = [a, b].map((value) => (0,eval_symbol/* symbolicText */.SF)(value)?.replace(/^arn:([^:]*:){4}/, ''));
    if (left === undefined || right === undefined || left === right)
        return false;
    return isEqual(left, right) === false || (attributeOf(a) !== undefined && attributeOf(a) === attributeOf(b));
}
function mayBeListed(owner, rival, listedIn) {
    const listed = written(owner, listedIn.owner);
    const own = factOf(rival, listedIn.rival).value;
    return !(0,eval_value/* isNull */.kZ)(listed) && !((0,eval_value/* isSequence */.wZ)(listed) && listed.items.every((item) => namesAnother(item, own)));
}
function mayKeepTag(owner, key) {
    if (typeof key !== 'string' || isIgnored(owner.block, ['tags', key]) || isIgnored(owner.block, ['tags_all', key]))
        return true;
    return mayIgnoreTag(owner, key) || !(0,eval_value/* isNull */.kZ)(factOf(owner, 'tags', key).value);
}
function fight(conflict, owner, rival) {
    const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
    if (tagKey && mayKeepTag(owner, written(rival, tagKey)))
        return false;
    if (owner === rival || (unlessIgnored && isIgnored(owner.block, [unlessIgnored])))
        return false;
    const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
    if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name)))
        return false;
    if (listedIn && (mayBeListed(owner, rival, listedIn) || isIgnored(owner.block, [listedIn.owner])))
        return false;
    return (inSamePlace(owner, rival, placeSettings(conflict.owner.type, conflict.owner.type.startsWith('aws_iam_'))) === true);
}
function keyArgument({ block }, { key }) {
    return key.flat().flatMap((name) => (0,eval_arguments/* argumentSource */.z0)(block.arguments, name) ?? [])[0] ?? block.block.header;
}
function ownership_conflict_describe(conflict, owner, rival) {
    const { through } = conflict.owner;
    const source = through === undefined ? undefined : (0,eval_arguments/* argumentSource */.z0)(owner.block.arguments, through);
    const claim = source && 'header' in source ? source.header : (source ?? keyArgument(owner, conflict.owner));
    const parties = owner.configAddress === rival.configAddress
        ? `two instances of \`${rival.configAddress}\``
        : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
    return suspectAt({ scope: rival.scope, address: rival.block.address }, {
        rule: 'ownership-conflict',
        message: `${parties} undo each other: both manage ${conflict.subject}`,
        at: { range: keyArgument(rival, conflict.rival), text: 'names the same object' },
        related: owner.block === rival.block ? [] : [{ range: claim, text: 'removes or overwrites what it does not declare' }],
        help: conflict.help,
        cause: conflict.subject,
    });
}
/** The inputs that could take its claim away. */
function switchesOf(instance, claim) {
    if (!instance)
        return 0n;
    const cells = [
        instance.scope.repetition(instance.block),
        claim?.through ? instance.argument(claim.through) : undefined,
    ];
    return cells.reduce((bits, cell) => bits | (cell?.inputs ?? 0n), switchesOf(instance.scope.caller));
}
function comesFirst(a, b) {
    const [left, right] = [a.block.block, b.block.block];
    return a.scope === b.scope && left.source === right.source ? left.start - right.start : 0;
}
function conflictsOf(conflict, instances) {
    const { scopedBy = [] } = conflict;
    const claimants = (claim) => (instances.get(claim.type) ?? []).filter((one) => claims(one, claim));
    const symmetric = conflict.owner.type === conflict.rival.type;
    const rivals = claimants(symmetric ? conflict.owner : conflict.rival).sort(comesFirst);
    if (rivals.length < (symmetric ? 2 : 1))
        return [];
    const ownersByName = new Map();
    const register = (owner) => {
        for (const name of namesOf(owner, conflict.owner, scopedBy))
            ownersByName.set(name, [...(ownersByName.get(name) ?? []).slice(0, 8), owner]);
    };
    if (!symmetric)
        claimants(conflict.owner).forEach(register);
    return rivals.flatMap((rival) => {
        const owners = ownersByName.size > 0
            ? namesOf(rival, conflict.rival, scopedBy).flatMap((name) => ownersByName.get(name) ?? [])
            : [];
        const owner = claims(rival, conflict.rival) ? owners.find((one) => fight(conflict, one, rival)) : undefined;
        // Of two of one type, the later is reported.
        if (symmetric)
            register(rival);
        return owner
            ? [
                {
                    ...ownership_conflict_describe(conflict, owner, rival),
                    switches: switchesOf(owner, conflict.owner) | switchesOf(rival, conflict.rival),
                },
            ]
            : [];
    });
}
function ownershipConflict(evaluation) {
    const { managedTypes } = declarationsOf(evaluation.root.tree);
    const possible = CONFLICTS.filter(({ owner, rival }) => managedTypes.has(owner.type) && managedTypes.has(rival.type));
    if (possible.length === 0)
        return [];
    const instances = managedInstances(evaluation, new Set(possible.flatMap(({ owner, rival }) => [owner.type, rival.type])));
    return possible.flatMap((conflict) => conflictsOf(conflict, instances));
}

;// CONCATENATED MODULE: ./lib/rules/sites.js





/** Where errors are `caught`, only a splat can still be wrong. */
function mayMisfire(node, caught) {
    if (node.kind === 'traversal' && node.steps.some(({ kind }) => kind === 'splat' || (kind === 'index' && !caught)))
        return true;
    if (node.kind !== 'call')
        return (0,walk/* childrenOf */.LU)(node).some((child) => mayMisfire(child, caught));
    const { name, args } = node;
    const catches = (at) => name === 'can' || (name === 'try' && at < args.length - 1);
    return (name === 'element' && !caught) || args.some((argument, at) => mayMisfire(argument, caught || catches(at)));
}
function isRisky(attribute) {
    return attribute !== undefined && mayMisfire(attribute.value, false);
}
function riskyArguments(body) {
    const nested = new Set(body.blocks.filter((block) => (0,walk/* allAttributes */.dQ)(block).some(isRisky)).map(eval_arguments/* generatedType */.Yo));
    return (0,eval_arguments/* argumentNames */.aj)(body).filter((name) => nested.has(name) || isRisky(body.attributes.get(name)));
}
const riskyPartsByModule = new WeakMap();
function riskyPartsOf(module) {
    let parts = riskyPartsByModule.get(module);
    if (!parts) {
        parts = {
            locals: [...module.locals].filter(([, attribute]) => isRisky(attribute)).map(([name]) => name),
            outputs: [...module.outputs].filter(([, block]) => isRisky(block.attributes.get('value'))).map(([name]) => name),
            blocks: (0,language_module/* repeatableBlocks */.W0)(module).map((block) => [block, riskyArguments(block.arguments)]),
        };
        riskyPartsByModule.set(module, parts);
    }
    return parts;
}
/** tofu does not evaluate the configuration of a provider that nothing uses. */
function providerSites(scope) {
    const { modules } = declarationsOf(scope.tree);
    return [...scope.module.providers].flatMap(([name, block]) => {
        const names = riskyArguments(block);
        const isUsed = (module) => [...module.resources.values()].some(({ provider }) => provider === name);
        return names.length > 0 && modules.some(isUsed)
            ? names.map((one) => (0,provider_config/* providerArgument */.J)({ scope, name, block }, one))
            : [];
    });
}
/** Every `count`, `for_each` and `enabled` that a plan evaluates, and every value with an index or a splat. */
function sitesOf(evaluation) {
    const sites = [];
    for (const scope of evaluation.scopes()) {
        const { locals, outputs, blocks } = riskyPartsOf(scope.module);
        for (const name of locals)
            sites.push(scope.local(name));
        for (const name of outputs)
            sites.push(scope.output(name));
        if (scope.module.providers.size > 0)
            sites.push(...providerSites(scope));
        for (const [block, names] of blocks) {
            sites.push(scope.repetition(block));
            if (names.length === 0 || evaluation.budget.exhausted)
                continue;
            for (const instance of scope.instances(block) ?? [])
                for (const name of names)
                    sites.push(instance.argument(name));
        }
    }
    return sites.filter((cell) => !!cell);
}

// EXTERNAL MODULE: ./lib/eval/variables.js + 1 modules
var variables = __webpack_require__(8182);
;// CONCATENATED MODULE: ./lib/rules/variations.js


/** For a variable without a value. */
function sampleValues(type) {
    if (type.kind === 'bool')
        return [true, false].map((one) => [one, String(one)]);
    if (!('element' in type) || type.element.kind !== 'string')
        return [];
    return type.kind === 'map' ? [[(0,eval_value/* object */.Ik)(new Map()), '{}']] : [[(0,eval_value/* tuple */.PV)(['example']), '["example"]']];
}
function otherValues(value, declared) {
    if (typeof value === 'boolean')
        return [[!value, String(!value)]];
    if (typeof value === 'number')
        return value === 0 ? [] : [[0, '0']];
    if (value === 'true' || value === 'false')
        return [[String(value !== 'true'), `"${value !== 'true'}"`]];
    if ((0,eval_value/* isOpaque */.qp)(value))
        return sampleValues(declared);
    // These have a fixed shape, so tofu would refuse an empty one.
    if (declared.kind === 'object' || declared.kind === 'tuple' || (0,eval_value/* certainParts */.rF)(value).length === 0)
        return [];
    return (0,eval_value/* isSequence */.wZ)(value) ? [[(0,eval_value/* tuple */.PV)([]), '[]']] : [[(0,eval_value/* object */.Ik)(new Map()), '{}']];
}
function conditionsOf(scope, variable) {
    const conditions = variable.blocks.flatMap(({ type, attributes }) => (type === 'validation' && attributes.get('condition')) || []);
    return conditions.map((condition) => scope.cellOf('expression', 'validation', condition).value);
}
/** A rule that we cannot evaluate might refuse it. */
function passesOwnValidation({ rootScope }, variable) {
    return conditionsOf(rootScope, variable).every((result) => result === true);
}
function failsPrecondition(scope) {
    const fails = (holder, instance) => (holder?.blocks ?? []).some(({ type, attributes }) => {
        const condition = type === 'precondition' ? attributes.get('condition') : undefined;
        return !!condition && scope.evaluate(condition.value, instance).value === false;
    });
    const { outputs, resources } = scope.module;
    return ([...outputs.values()].some((output) => fails(output)) ||
        [...resources.values()].some((block) => scope.instances(block)?.some((one) => fails(block.lifecycle, one))));
}
/** Whether no `validation` or `precondition` block of any module refuses the change. */
function isAllowed({ evaluation }) {
    const accepts = (scope) => [...scope.module.variables.values()].every((variable) => !conditionsOf(scope, variable).includes(false)) &&
        !failsPrecondition(scope);
    return evaluation.scopes().every(accepts);
}
/** Flips a bool, empties a collection or zeroes a number: one at a time, among `inputs`, and never one that is set. */
function* witnessesOf(base, inputs) {
    const assigned = new Set(base.root.assignments.map(({ name }) => name));
    for (const [name, variable] of base.rootScope.module.variables) {
        const current = (base.bitOf(name) & inputs) === 0n || assigned.has(name) ? undefined : base.rootScope.variable(name);
        if (!current || base.budget.exhausted)
            continue;
        for (const [value, text] of otherValues(current.value, (0,variables/* constraintOf */.v)(variable).type)) {
            const evaluation = base.varying({ name, value });
            if (passesOwnValidation(evaluation, variable))
                yield { evaluation, text: `${name} = ${text}`, wasUnset: (0,eval_value/* isOpaque */.qp)(current.value) };
        }
    }
}

;// CONCATENATED MODULE: ./lib/rules/source.js















function source_inspect(cell) {
    if (cell.kind !== 'repetition' && cell.failures.length === 0 && cell.splats.length === 0)
        return [];
    const misuses = splatMisuse(cell).map((suspect) => doubtingOldTypes(cell, suspect));
    // An index on the wrong side of a splat also fails when there are no instances, but that is not its cause.
    const isExplained = ({ finding }) => misuses.some((misuse) => misuse.failure && misuse.finding.at.range === finding.at.range);
    const empties = emptyIndex(cell).filter((suspect) => !isExplained(suspect));
    const mistyped = forEachType(cell).map((suspect) => doubtingOldTypes(cell, suspect));
    return [...unknownCount(cell), ...(mistyped.length > 0 ? mistyped : unknownForEach(cell)), ...misuses, ...empties];
}
function latent(suspect, { text }) {
    return { ...suspect, finding: { ...suspect.finding, severity: 'warning', witness: text } };
}
/** What would go wrong with another value of one root variable. */
function latentSuspects(base, sites, known) {
    const found = [];
    const keep = (suspects, witness) => {
        const fresh = mergeSuspects(suspects).filter(({ finding }) => !known.has(identityOf(finding)));
        if (fresh.length === 0 || !isAllowed(witness))
            return;
        for (const suspect of fresh)
            known.add(identityOf(suspect.finding));
        found.push(...fresh.map((suspect) => latent(suspect, witness)));
    };
    const inputs = sites.reduce((bits, cell) => bits | cell.inputs, 0n);
    const unchanged = new Set(sites);
    const isChanged = (cell) => !unchanged.has(cell);
    const isFlipFlop = ({ finding }) => finding.rule === 'flip-flop';
    const { observedTypes, hasScript } = declarationsOf(base.root.tree);
    const canFlip = observedTypes.size > 0 || hasScript;
    for (const witness of witnessesOf(base, inputs)) {
        const { evaluation, wasUnset } = witness;
        // What an unset variable will be is not ours to guess, but a flip-flop behind it is wrong for any user.
        if (!wasUnset)
            keep(sitesOf(evaluation).filter(isChanged).flatMap(source_inspect), witness);
        if (!canFlip || ![...guardsOf(evaluation).values()].some(({ cell }) => isChanged(cell)))
            continue;
        keep(convergenceOf(evaluation, undefined).suspects.filter(isFlipFlop), witness);
    }
    return found;
}
/** Everything that the source alone suggests. */
function examineSource(evaluation, plan) {
    const sites = sitesOf(evaluation);
    const scopes = [
        ...new Map(evaluation
            .scopes()
            .toReversed()
            .map((scope) => [scope.configAddress, scope])).values(),
    ];
    const convergence = convergenceOf(evaluation, plan);
    const current = mergeSuspects([
        ...sites.flatMap(source_inspect),
        ...scopes.flatMap((scope) => [...fallibleLookup(scope), ...escapeBlock(scope)]),
        ...convergence.suspects,
        ...ownershipConflict(evaluation),
    ]);
    const known = new Set(current.map(({ finding }) => identityOf(finding)));
    const suspects = [...current, ...latentSuspects(evaluation, sites, known)];
    return { suspects, sites, simulationUndecided: convergence.undecided };
}

;// CONCATENATED MODULE: ./lib/rules/analyse.js









/** A guard that cannot be planned in a new environment, and that flip-flops once it can, has one cause: the lookup. */
function withoutDoubledGuards(findings) {
    const isUnknownGuard = ({ rule }) => rule === 'unknown-count' || rule === 'unknown-for-each';
    const rival = (finding, test) => findings.find((other) => other.address === finding.address && test(other));
    return findings.flatMap((finding) => {
        if (finding.rule === 'fallible-lookup') {
            // The test is of a read that is put off: tofu stops at the unknown guard, before the lookup can fail.
            const guard = rival(finding, (other) => isUnknownGuard(other) && (0,model_range/* encloses */.t$)(other.at.range, finding.at.range));
            return guard?.severity === 'error' && finding.severity === 'warning' ? [] : [finding];
        }
        if (finding.rule === 'flip-flop')
            return rival(finding, isUnknownGuard)?.severity === 'error' ? [] : [finding];
        const flipFlop = isUnknownGuard(finding) ? rival(finding, ({ rule }) => rule === 'flip-flop') : undefined;
        if (!flipFlop)
            return [finding];
        const note = 'once it can be planned, it will be created and destroyed on alternate applies: its lookup finds it';
        return finding.severity === 'error' ? [{ ...finding, notes: [note], help: flipFlop.help, fix: flipFlop.fix }] : [];
    });
}
/** Runs every rule that needs no further plan on one root in one environment. */
function analyse(root, plan) {
    const evaluation = new eval_evaluation/* Evaluation */.J(root);
    const { suspects, sites, simulationUndecided } = examineSource(evaluation, plan);
    const evidence = plan && weighPlan(evaluation, suspects, plan);
    const doubtful = suspects.length > 0 ? doubtfulDefaults(evaluation) : 0n;
    const judged = suspects.flatMap((suspect) => {
        const finding = evidence?.confirmed.has(suspect) ? confirmed(suspect) : unconfirmed(suspect, plan, doubtful);
        if (!finding)
            return [];
        return [
            { finding: plan ? withPlannedDestruction(finding, plan) : finding, moduleAddress: suspect.scope.configAddress },
        ];
    });
    const all = [...judged, ...(evidence?.findings ?? [])];
    const modules = all.length > 0 ? reachedModules(root.tree) : [];
    const findings = withoutDoubledGuards(all.map(({ finding, moduleAddress }) => anchored(finding, moduleAddress, modules)));
    const reported = new Set(findings.map(({ address }) => address));
    return {
        findings,
        wantsPlanValues: simulationUndecided && plan !== undefined && plan.values === undefined,
        ...coverageOf(evaluation, sites, (address) => plan?.failed === false || reported.has(address)),
    };
}

;// CONCATENATED MODULE: ./lib/check/adoption-hazards.js
const LONGEST_VALUE = 60;
const MOST_SETTINGS = 12;
function destroys({ action }) {
    return action === 'delete' || action === 'replace';
}
/** Whether judging these imports takes `show -json`, which costs as much as the plan. */
function needsValues(changes) {
    const imports = changes.filter(({ importId }) => importId !== undefined);
    const mayCollide = (one, other) => other !== one && other.type === one.type && (destroys(other) || other.importId === one.importId);
    return imports.some((one) => one.action !== 'no-op' || changes.some((other) => mayCollide(one, other)));
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function adoption_hazards_member(value, key) {
    return typeof value === 'object' && value !== null ? value[key] : undefined;
}
/** Whether a mask marks the value at `path`, something around it, or something in it. */
function isMarked(mask, [step, ...rest]) {
    if (typeof mask !== 'object' || mask === null)
        return mask === true;
    return step === undefined
        ? Object.values(mask).some((part) => isMarked(part, []))
        : isMarked(adoption_hazards_member(mask, step), rest);
}
function isSensitive(values, path) {
    return isMarked(values.beforeSensitive, path) || isMarked(values.afterSensitive, path);
}
/** An argument's name, with its live value where that is short and not sensitive. */
function adoption_hazards_describe(values, path) {
    const live = path.reduce(adoption_hazards_member, values.before);
    const text = live === undefined || typeof live === 'object' ? '' : JSON.stringify(live);
    const isShown = text !== '' && text.length <= LONGEST_VALUE && !text.includes('`') && !isSensitive(values, path);
    return `\`${path.join('.').replaceAll('`', "'")}\`${isShown ? ` (now \`${text}\`)` : ''}`;
}
/** Why one import must not be offered. */
function hazardOf(imported, changes, plan) {
    const { address, type, importId = '' } = imported;
    const values = plan?.changes.get(address);
    if (destroys(imported)) {
        const causes = values?.replacePaths.map((path) => adoption_hazards_describe(values, path)) ?? [];
        const cause = causes.length > 0 ? `, as the code differs from it in ${causes.join(', ')}` : '';
        return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
    }
    const idAt = (at) => adoption_hazards_member(plan?.changes.get(at)?.before, 'id');
    const isSameObject = (at) => idAt(at) !== undefined && [importId, idAt(address)].includes(idAt(at));
    const others = changes.filter((other) => other !== imported && other.type === type);
    const deleted = others.find((other) => destroys(other) && (!plan || isSameObject(other.address)));
    if (deleted) {
        return `the object that \`${address}\` imports ${plan ? 'would' : 'may'} be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
    }
    // In another region, the same name is another object.
    const arnAt = (at) => adoption_hazards_member(plan?.changes.get(at)?.before, 'arn');
    const twin = others.find((other) => other.importId === importId && plan && arnAt(other.address) === arnAt(address));
    if (twin)
        return `\`${address}\` and \`${twin.address}\` would import the same object`;
    // Terraform accepts a sensitive ID, and prints it.
    const isInId = ([name, value]) => typeof value === 'string' &&
        value.length > 3 &&
        importId.includes(value) &&
        !!values &&
        isSensitive(values, [name]);
    const secret = isObject(values?.after) ? Object.entries(values.after).find(isInId) : undefined;
    return secret && `the import ID of \`${address}\` would show its sensitive \`${secret[0]}\``;
}
function isEmpty(value) {
    return (value === undefined ||
        value === null ||
        value === '' ||
        (typeof value === 'object' && Object.keys(value).length === 0));
}
/** The live settings that the first apply after an import resets. */
function overwritten(values) {
    const differs = (path) => {
        const live = path.reduce(adoption_hazards_member, values.before);
        const isDecided = path.reduce(adoption_hazards_member, values.afterUnknown) !== true;
        return isDecided && !isEmpty(live) && JSON.stringify(live) !== JSON.stringify(path.reduce(adoption_hazards_member, values.after));
    };
    const paths = Object.entries(isObject(values.before) ? values.before : {})
        // These repeat `tags` and `labels`, with the provider's defaults added.
        .filter(([name]) => !['tags_all', 'effective_labels', 'terraform_labels'].includes(name) && differs([name]))
        .flatMap(([name, live]) => isObject(live) && !isSensitive(values, [name]) ? Object.keys(live).map((key) => [name, key]) : [[name]])
        .filter(differs);
    const more = paths.length > MOST_SETTINGS ? [`${paths.length - MOST_SETTINGS} more`] : [];
    return [...paths.slice(0, MOST_SETTINGS).map((path) => adoption_hazards_describe(values, path)), ...more];
}

;// CONCATENATED MODULE: ./lib/check/confirm.js




/** Every plan reruns the configuration's scripts. A further one is needed only after a fix was withdrawn. */
const MOST_PLANS = 3;
/** Plans the fixed text. Each fix comes back with what the plan said of it, or as advice where it would do harm. */
async function confirmFixes(findings, { planner, plan }) {
    const fixable = findings.filter((finding) => !!finding.fix?.edits.length);
    const verdicts = new Map();
    let waiting = fixable.filter(({ fix, severity }) => fix.safety === 'unsafe' || (plan?.failed && severity === 'error'));
    for (let plans = 0; planner && plan && waiting.length > 0 && plans < MOST_PLANS; plans++) {
        const trial = await attempt(compatible(waiting), plan, planner);
        const refusals = refusalsIn(trial);
        for (const [finding, reason] of refusals)
            verdicts.set(finding, (0,advice/* withdrawn */.VJ)(finding.fix, reason));
        if (refusals.size === 0)
            for (const finding of trial.batch)
                verdicts.set(finding, confirm_confirmed(finding, trial));
        waiting = waiting.filter((finding) => !verdicts.has(finding));
    }
    return findings.map((finding) => {
        const fix = verdicts.get(finding) ?? (finding.fix?.imports?.length ? confirm_unconfirmed(finding.fix) : undefined);
        return fix ? { ...finding, fix } : finding;
    });
}
function compatible(findings) {
    const batch = [];
    for (const next of findings) {
        if (!batch.some(({ fix }) => (0,fixes_edits/* clash */.Gn)(fix, next.fix)))
            batch.push(next);
    }
    return batch;
}
async function attempt(batch, before, planner) {
    const replan = await planner.replan({ files: (0,fixes_edits/* applyEdits */.ct)(batch.flatMap(({ fix }) => fix.edits)) });
    const values = needsValues(replan.facts.changes) ? await replan.values() : undefined;
    return { batch, before, after: replan.facts, values, environment: planner.environment };
}
/** Whether an instance belongs to the finding's block, or to one that its fix imports. */
function concerns({ address, fix }, instance) {
    const block = (0,model_address/* withoutKeys */.Pe)(instance);
    return [address, ...(fix.imports ?? [])].some((own) => block === own || block.startsWith(`${own}.`));
}
function importsOf(finding, { after }) {
    return after.changes.filter(({ address, importId }) => importId !== undefined && concerns(finding, address));
}
function isCausedBy(error, finding, { batch }) {
    const { place, detail } = error;
    const all = batch.flatMap(({ fix }) => fix.edits);
    const isInEdit = finding.fix.edits.some((edit) => {
        if (edit.range.source.path !== place?.file)
            return false;
        const { first, last } = (0,fixes_edits/* linesAfter */.EU)(edit, all);
        return place.line <= last && first <= place.endLine;
    });
    // A failed import has no place. Its address is only in the text.
    const named = (0,model_address/* withoutKeys */.Pe)(`${error.address ?? ''} ${detail}`.replaceAll('\\"', '"')).split(/[^\w.-]+/);
    return isInEdit || named.some((word) => finding.fix.imports?.includes(word));
}
function explain({ summary, detail }, { fix }) {
    if (fix.imports?.length && /zero or one element/.test(detail)) {
        return 'more than one object matches the lookup, so it is not clear which to import';
    }
    if (fix.imports?.length && /sensitive/i.test(detail) && /import|for_each/.test(summary)) {
        return 'the import ID would be a sensitive value';
    }
    return `the fixed code fails to plan (${summary})`;
}
function refusalsIn(trial) {
    const { batch, before, after, values, environment } = trial;
    const isOld = (error) => before.errors.some((old) => old.summary === error.summary && old.detail === error.detail && old.place?.file === error.place?.file);
    const newErrors = after.errors.filter((error) => !isOld(error));
    const refusals = new Map();
    const refuse = (finding, reason) => {
        if (reason)
            refusals.set(finding, `in ${environment}, ${reason}`);
    };
    for (const finding of batch) {
        const error = newErrors.find((one) => isCausedBy(one, finding, trial));
        const hazard = importsOf(finding, trial)
            .map((one) => hazardOf(one, after.changes, values))
            .find(Boolean);
        refuse(finding, hazard ?? (error && explain(error, finding)));
    }
    // A plan that failed before may have hidden what appears now.
    if (refusals.size > 0 || before.failed)
        return refusals;
    const [error] = newErrors;
    const wasDestroyed = new Set(before.changes.filter(destroys).map(({ address }) => address));
    const lost = after.changes.find((change) => destroys(change) && !wasDestroyed.has(change.address));
    const suspect = error ? error.address : lost?.address;
    const suspects = batch.filter((finding) => suspect !== undefined && concerns(finding, suspect));
    for (const finding of suspects.length > 0 ? suspects : batch) {
        refuse(finding, error ? explain(error, finding) : lost && `the fixed code would destroy \`${lost.address}\``);
    }
    return refusals;
}
function confirm_unconfirmed(fix) {
    return fix.notes.includes(advice/* UNCONFIRMED */.PG) ? fix : { ...fix, notes: [advice/* UNCONFIRMED */.PG, ...fix.notes] };
}
function confirm_confirmed(finding, trial) {
    const { fix } = finding;
    const { batch, before, after, values, environment } = trial;
    const kept = fix.notes.filter((note) => note !== advice/* UNCONFIRMED */.PG);
    if (after.failed) {
        const cause = after.errors[0] ? ` (${after.errors[0].summary})` : '';
        return {
            ...fix,
            notes: [`no plan has confirmed this fix: with it, the plan in ${environment} still fails${cause}`, ...kept],
        };
    }
    const others = new Set(batch.map((one) => one.fix.edits)).size - 1;
    const company = others > 0 ? `, with ${others === 1 ? 'one other fix' : `${others} other fixes`}` : '';
    const imports = importsOf(finding, trial);
    const destroyed = `${after.changes.filter(destroys).length} to destroy`;
    const counts = fix.imports?.length ? `${imports.length} to import, ${destroyed}` : `no errors, ${destroyed}`;
    const notes = [`confirmed by a plan in ${environment}${company}: ${counts}`];
    for (const { address } of imports) {
        const change = values?.changes.get(address);
        const settings = change ? overwritten(change) : [];
        if (settings.length > 0)
            notes.push(`adopting \`${address}\` overwrites its live ${settings.join(', ')}`);
    }
    const isNew = ({ address, action }) => action === 'create' && concerns(finding, address) && !before.changes.some((old) => old.address === address);
    const created = before.failed || !fix.imports?.length ? undefined : after.changes.find(isNew);
    if (created)
        notes.push(`\`${created.address}\` would be created there, although the old guard found something`);
    return { ...fix, notes: [...notes, ...kept] };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/check/fingerprint.js

/** Names a finding within its root. It holds no line, and no file where a block is at fault, so it survives moved code. */
function fingerprint_identityOf({ rule, address, cause, message, at }) {
    const distinction = cause ?? (rule === 'plan-error' ? message : '');
    return JSON.stringify([rule, address || at.range.source.path, distinction]);
}
/** As `identityOf`, with a number added where two findings would share one. */
function identitiesOf(findings) {
    const seen = new Map();
    return findings.map(fingerprint_identityOf).map((identity) => {
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        return identity + earlier;
    });
}
function fingerprintOf(root, identity) {
    return (0,external_node_crypto_.createHash)('sha256').update(`${root}\0${identity}`).digest('hex').slice(0, 32);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/config/paths.js
var paths = __webpack_require__(6446);
// EXTERNAL MODULE: ./lib/check/jobs.js
var jobs = __webpack_require__(6478);
;// CONCATENATED MODULE: ./lib/check/load-job.js


function loadJob(job, { repository, options }) {
    try {
        const loaded = repository.loadRoot(job.directory, rootOptionsOf(job, options));
        const modules = localModulesOf(loaded.root.tree);
        return { ...loaded, job, modules, whyNotPlanned: whyNotPlanned(job, loaded.root, options) };
    }
    catch (error) {
        return { job, error };
    }
}
function rootOptionsOf({ varFiles, workspace }, { vars, env }) {
    return { vars, env, varFiles, workspace };
}
function whyNotPlanned(job, root, options) {
    if (options.planJson)
        return undefined;
    if (options.plan === 'off')
        return 'planning is off';
    if (options.cannotPlan)
        return options.cannotPlan;
    // Such a plan would upload the code and queue a run, and it gives no JSON.
    const backend = (0,jobs/* backendTypeOf */.Gf)(root.tree.module);
    if ((backend === 'cloud' || backend === 'remote') && !options.env['TF_FORCE_LOCAL_BACKEND']) {
        return 'its plans may run remotely (set `TF_FORCE_LOCAL_BACKEND=1` to plan it here)';
    }
    const isLive = root.hasState || job.named;
    return isLive || options.plan === 'required' ? undefined : 'it has no backend or state, like an example or a module';
}

// EXTERNAL MODULE: ./lib/check/roots.js + 4 modules
var roots = __webpack_require__(4538);
;// CONCATENATED MODULE: ./lib/check/old-findings.js













const repositories = new WeakMap();
/** Those of the findings that the base can be shown to have too, in their order. */
async function findOld(findings, head, run, evidence) {
    const former = run.base && findings.length > 0 ? await loadFormer(head, run, run.base, evidence) : undefined;
    if (!former)
        return new Set();
    const old = matched(findings, [...former.problems, ...analyse(former.root).findings]);
    // A `plan-error` is never old: one such as a missing credential would let every change pass unchecked.
    const open = findings.filter((one) => !old.has(one) && one.evidence === 'plan' && one.rule !== 'plan-error');
    const shown = await shownByPlan(open, head, former, run, evidence).catch((error) => {
        // A plan that gives no answer shows nothing, and these stay new.
        if (error instanceof user_error/* UserError */.y && !run.options.signal?.aborted)
            return new Set();
        throw error;
    });
    return new Set(findings.filter((finding) => old.has(finding) || shown.has(finding)));
}
/** Each former finding excuses one finding, and a warning does not excuse an error. */
function matched(findings, former) {
    const unused = new Map();
    for (const finding of former)
        unused.set(fingerprint_identityOf(finding), [...(unused.get(fingerprint_identityOf(finding)) ?? []), finding]);
    const old = new Set();
    for (const needsSameText of [true, false]) {
        for (const finding of findings.filter((one) => !old.has(one))) {
            const twins = unused.get(fingerprint_identityOf(finding)) ?? [];
            const at = twins.findIndex((twin) => (twin.severity === 'error' || finding.severity === 'warning') &&
                (!needsSameText || (0,model_range/* textOf */.b6)(twin.at.range) === (0,model_range/* textOf */.b6)(finding.at.range)));
            if (at < 0)
                continue;
            twins.splice(at, 1);
            old.add(finding);
        }
    }
    return old;
}
/** Undefined for a root that is new. */
async function loadFormer(head, run, base, evidence) {
    const { options, repository, jobs } = run;
    const cwd = await base.export(() => {
        const modules = jobs.flatMap(({ directory }) => localModulesOf(repository.tree(directory)));
        return [...new Set(modules.map(({ directory }) => directory))];
    });
    if (!cwd)
        throw new user_error/* UserError */.y('git could not export the base');
    const hasRoot = (path) => (0,paths/* fileNamesIn */.Cx)((0,external_node_path_.resolve)(cwd, path)).some(file_names/* isConfigurationFile */.lJ);
    const directory = hasRoot(head.job.directory) ? head.job.directory : await base.formerPlaceOf(head.job.directory);
    if (!directory || !hasRoot(directory))
        return undefined;
    const former = repositories.get(base) ?? (0,roots/* repositoryAt */.uw)(cwd, options);
    repositories.set(base, former);
    const varFiles = head.job.varFiles.flatMap((file) => {
        const absolute = (0,external_node_path_.resolve)(options.cwd, file);
        const path = (0,paths/* relativePath */.iZ)(options.cwd, absolute);
        if (!base.changedFiles.includes(path))
            return [absolute];
        return (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, path)) ? [path] : [];
    });
    // The downloads at hand stand for the base's only if it asks for the same ones.
    const sameCalls = (0,external_node_util_.isDeepStrictEqual)(callsOf(localModulesOf(former.tree(directory))), callsOf(head.modules));
    const downloads = evidence.installedModules ?? (0,external_node_path_.resolve)(options.cwd, head.job.directory, '.terraform', 'modules');
    const installedModules = sameCalls && (0,external_node_fs_.existsSync)(downloads) ? downloads : undefined;
    return former.loadRoot(directory, { ...rootOptionsOf(head.job, options), varFiles, installedModules });
}
function callsOf(modules) {
    const calls = modules
        .flatMap((module) => [...module.calls.values()])
        .filter(({ source }) => !source?.startsWith('.'));
    return new Set(calls.map(({ name, source, block }) => {
        const version = block.attributes.get('version');
        return JSON.stringify([name, source, version && (0,model_range/* textOf */.b6)(version.value)]);
    }));
}
/** Plans the base's text against the same state. That can stand for the base only where nothing else differs. */
async function shownByPlan(findings, head, former, { base, repository }, { plan, planner }) {
    if (findings.length === 0 || !plan || !planner)
        return new Set();
    const { directory, varFiles } = head.job;
    const others = base?.changedFiles.filter((path) => !(0,file_names/* isConfigurationFile */.lJ)((0,external_node_path_.basename)(path))) ?? [];
    const isComparable = former.root.tree.module.directory === directory && !repository.isAffected(directory, others, varFiles);
    if (!isComparable)
        return new Set();
    const filesOf = (modules) => modules.flatMap(({ files }) => files.map(({ path, text }) => [path, text]));
    const emptied = filesOf(head.modules).map(([path]) => [path, (0,file_names/* isJsonFile */.Hz)(path) ? '{}' : '']);
    const replan = await planner.replan({ files: new Map([...emptied, ...filesOf(localModulesOf(former.root.tree))]) });
    const old = matched(findings, analyse(former.root, replan.facts).findings);
    // An object that exists for this plan also exists for one that creates just the same.
    for (const finding of findings.filter(({ rule }) => rule === 'import-existing')) {
        const now = creations(finding.address, plan, await planner.values());
        const then = creations(finding.address, replan.facts, await replan.values());
        if (now.size > 0 && (0,external_node_util_.isDeepStrictEqual)(now, then))
            old.add(finding);
    }
    return old;
}
function creations(block, { changes }, values) {
    const created = changes.filter(({ action, address }) => action === 'create' && (0,model_address/* withoutKeys */.Pe)(address) === block);
    return new Map(values && created.map(({ address }) => [address, values.changes.get(address)?.after]));
}

;// CONCATENATED MODULE: ./lib/check/examine.js






/** From a loaded root to its findings: the rules, the probes, the user's settings, the base, and the fixes' plans. */
async function examine(loaded, run, evidence) {
    const { root } = loaded;
    const { plan, planner } = evidence;
    const { options, settings } = run;
    const notes = [...loaded.notes];
    /** A step that only adds to what is known must not lose it. */
    async function attempt(lost, step) {
        try {
            return await step();
        }
        catch (error) {
            options.signal?.throwIfAborted();
            notes.push(`${lost}: ${error instanceof user_error/* UserError */.y ? error.message : String(error)}`);
            return undefined;
        }
    }
    let analysis = analyse(root, plan);
    if (analysis.wantsPlanValues && plan && planner) {
        const values = await attempt("the plan's values were not used", () => planner.values());
        if (values)
            analysis = analyse(root, { ...plan, values });
    }
    notes.push(...analysis.notes);
    const all = [...loaded.problems, ...analysis.findings];
    if (plan?.changes.some(({ action }) => action === 'create') && settings.severities['import-existing'] !== 'off') {
        const lost = 'what the plan creates was not checked for existing already';
        if (planner && options.probe) {
            const probed = await attempt(lost, () => probe(root, planner, plan, analysis.findings));
            all.push(...(probed?.findings ?? []));
            notes.push(...(probed?.notes ?? []));
        }
        else
            notes.push(`${lost}: ${planner ? 'probing is off' : 'a ready-made plan cannot be asked'}`);
    }
    const ignores = applyIgnores(all, root.tree);
    notes.push(...ignores.notes);
    const kept = ignores.findings.filter(({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path));
    const old = await attempt('every finding counts as new', () => findOld(kept, loaded, run, evidence));
    const fresh = kept.filter((finding) => !old?.has(finding));
    const confirmed = (await attempt('no plan has confirmed the fixes', () => confirmFixes(fresh, { plan, planner }))) ??
        (await confirmFixes(fresh, {}));
    const unconfirmed = await confirmFixes([...(old ?? [])], {});
    const identities = identitiesOf(kept);
    const findings = kept.map((original, at) => {
        const isOld = old?.has(original) ?? false;
        const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
        const configured = settings.severities[finding.rule];
        const severity = configured && configured !== 'off' ? configured : finding.severity;
        return { finding: { ...finding, severity }, identity: identities[at] ?? '', old: isOld };
    });
    const foundErrors = all.some(({ severity }) => severity === 'error');
    return { findings, foundErrors, notes, repetitions: analysis.repetitions };
}
async function probe(root, planner, plan, findings) {
    const { probeExisting } = await __webpack_require__.e(/* import() */ 110).then(__webpack_require__.bind(__webpack_require__, 3110));
    return probeExisting({ root, planner, plan, findings });
}

;// CONCATENATED MODULE: ./lib/check/reported.js



/** The last line of defence: tofu's own text was redacted when it was read. */
function redacted(finding, redact) {
    const { at, related, message, notes, help, witness, fix } = finding;
    const label = ({ range, text }) => ({ range, text: redact(text) });
    return {
        ...finding,
        at: label(at),
        related: related.map(label),
        message: redact(message),
        notes: notes.map(redact),
        help: help && redact(help),
        witness: witness && redact(witness),
        fix: fix && {
            ...fix,
            title: redact(fix.title),
            notes: fix.notes.map(redact),
            snippet: fix.snippet && redact(fix.snippet),
        },
    };
}
function toReported(finding, facts, redact) {
    const { rule, severity, address, message, evidence, at, related, applies, notes, help, witness, fix } = finding;
    // What a var file that does not parse holds is not known, so all of its strings are hidden.
    const hide = rule === 'syntax' && (0,file_names/* isVarFile */.EV)(at.range.source.path) ? withoutStrings : redact;
    return {
        rule,
        severity,
        address,
        ...locationOf(at.range),
        message,
        evidence,
        ...facts,
        labels: at.range.source.text ? [at, ...related].map((label) => toLabel(label, hide)) : [],
        applies,
        notes,
        help,
        witness,
        fix: fix && toFix(fix, redact),
    };
}
function locationOf({ source, start, end }) {
    const last = (0,model_range/* positionAt */.Mw)(source, end);
    return { file: source.path, ...(0,model_range/* positionAt */.Mw)(source, start), endLine: last.line, endColumn: last.column };
}
function withoutStrings(line) {
    return line.replace(/("(?:[^"\\]|\\.)*)("?)/g, (_, text, end) => '"'.padEnd(text.length, '*') + end);
}
function toLabel({ range, text }, hide) {
    const location = locationOf(range);
    const starts = (0,model_range/* lineStarts */._$)(range.source);
    const line = range.source.text.slice(starts[location.line - 1], starts[location.line]);
    return { ...location, text, source: hide(line.replace(/\r?\n$/, '')) };
}
function toFix(fix, redact) {
    const { safety, title, notes, snippet, edits } = fix;
    if (edits.length === 0)
        return { safety, title, notes, snippet };
    // Masking inside an edit would corrupt it.
    if (edits.some(({ text, range }) => addsSecret(text, range.source.text, redact))) {
        return { safety, title, notes: [...notes, "the edit is not shown, as it holds a variable's value"] };
    }
    return { safety, title, notes, snippet, diff: (0,fixes_edits/* unifiedDiff */.WH)(edits), suggestion: (0,fixes_edits/* asLineChange */.lj)(fix) };
}
function addsSecret(text, source, redact) {
    const strings = text.match(/"(?:[^"\\\n]|\\.)*"/g) ?? [];
    return strings.some((string) => redact(string) !== string && !source.includes(string));
}
function summaryOf({ failed, changes }, redact) {
    const addresses = (selected) => selected.map(({ address }) => redact(address)).sort();
    const doing = (...actions) => addresses(changes.filter(({ action }) => actions.includes(action)));
    return {
        failed,
        add: doing('create', 'replace'),
        change: doing('update'),
        destroy: doing('delete', 'replace'),
        import: addresses(changes.filter(({ importId }) => importId !== undefined)),
    };
}
/** One finding for all the environments that have it, in a stable order. */
function mergeEnvironments(findings) {
    const merged = new Map();
    for (const finding of findings) {
        const earlier = merged.get(finding.fingerprint);
        merged.set(finding.fingerprint, earlier ? mergePair(earlier, finding) : finding);
    }
    return [...merged.values()].sort((a, b) => reported_compare(a.root, b.root) ||
        reported_compare(a.file, b.file) ||
        a.line - b.line ||
        a.column - b.column ||
        reported_compare(a.rule, b.rule) ||
        reported_compare(a.address, b.address));
}
function mergePair(a, b) {
    const weight = ({ old, severity, evidence }) => (old ? 0 : 4) + (severity === 'error' ? 2 : 0) + (evidence === 'plan' ? 1 : 0);
    const [main, other] = weight(b) > weight(a) ? [b, a] : [a, b];
    return {
        ...main,
        environments: [...(a.environments ?? []), ...(b.environments ?? [])],
        fix: mergeFixes(main.fix, other.fix),
    };
}
/** One text serves every environment, so a refusal in one holds for all. */
function mergeFixes(main, other) {
    if (!main || !other || main.safety === 'advice')
        return main;
    if (other.safety === 'advice')
        return other;
    if (main.diff !== other.diff)
        return { ...main, suggestion: undefined };
    const notes = [...new Set([...main.notes, ...other.notes])];
    return { ...main, notes, suggestion: other.suggestion && main.suggestion };
}
/** Unlike `localeCompare`, the same on every machine. */
function reported_compare(a, b) {
    return a < b ? -1 : Number(a > b);
}

;// CONCATENATED MODULE: ./lib/check/redact.js
const MASK = '***';
/** Masking `1`, `true` or `dev` would mangle the text, and hide nothing. */
const SHORTEST = 4;
const KEYWORDS = /^(true|false|null)$/;
/** A shorter value may be part of an ordinary word by chance, so it counts only where it stands alone. */
const DISTINCTIVE = 8;
/** The pieces of a longer value are looked for, but not the whole: a regular expression has a size limit. */
const LONGEST = 2000;
const URL_PASSWORD = /(\b[a-z][a-z0-9+]{1,15}:\/\/)[^\s/@]{1,500}@/gi;
function redactor({ secret, plain, isPublic }) {
    const hidden = [
        ...secret.flatMap(partsOf),
        ...plain.flatMap(partsOf).filter((value) => value.length >= DISTINCTIVE || !isPublic?.(value)),
    ];
    const patterns = [...new Set(hidden.flatMap(spellingsOf))].sort((a, b) => b.length - a.length).map(patternOf);
    return (text) => patterns.reduce((result, pattern) => result.replace(pattern, MASK), text).replace(URL_PASSWORD, `$1${MASK}@`);
}
/** tofu may print one line of a key, or one element of a list or map. */
function partsOf(value) {
    const isCollection = /^\s*[[{]/.test(value);
    const strings = isCollection ? [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)] : [];
    const elements = strings.flatMap(([, text = '', afterKey]) => (afterKey && text.length < DISTINCTIVE ? [] : [text]));
    const lines = value.split('\n').filter((line) => line.trim().length >= DISTINCTIVE);
    return [value, ...elements, ...lines]
        .flatMap((part) => part.trim().match(new RegExp(`[^]{1,${LONGEST}}`, 'g')) ?? [])
        .filter((part) => part.length >= SHORTEST && !KEYWORDS.test(part));
}
function spellingsOf(value) {
    const quoted = JSON.stringify(value).slice(1, -1);
    if (value.length < DISTINCTIVE)
        return [value, quoted];
    const bytes = Buffer.from(value);
    return [value, quoted, encodeURIComponent(bytes.toString()), bytes.toString('base64').replace(/=+$/, '')];
}
/** tofu wraps long lines, so any white space matches any other. */
function patternOf(value) {
    const body = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
    return new RegExp(value.length < DISTINCTIVE ? `(?<![A-Za-z0-9])${body}(?![A-Za-z0-9])` : body, 'g');
}

;// CONCATENATED MODULE: ./lib/check/secrets.js


const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;
/** For text that concerns no single root. */
function runRedactor(options) {
    return redactor({ secret: credentialsOf(options), plain: [] });
}
/** Hides what reaches a root from outside its source, and the values of its sensitive variables. */
function rootRedactor(options, { job, root, modules }) {
    const secret = credentialsOf(options);
    const plain = [...options.vars, ...job.backendConfig].flatMap((setting) => /=([^]*)/.exec(setting)?.slice(1) ?? []);
    for (const [name, value] of Object.entries(options.env))
        if (name.startsWith('TF_VAR_') && value)
            plain.push(value);
    for (const { name, value } of root.assignments) {
        if (secrets_isSensitive(root.tree.module, name))
            secret.push(...(typeof value === 'string' ? [value] : literalsIn(value)));
    }
    for (const module of modules) {
        for (const [name, { attributes }] of module.variables) {
            const fallback = attributes.get('default');
            if (fallback && secrets_isSensitive(module, name))
                secret.push(...literalsIn(fallback.value));
        }
    }
    const names = [job.directory, job.environment, job.workspace].join(' ');
    const isPublic = (word) => names.includes(word) || modules.some(({ files }) => files.some(({ text }) => text.includes(word)));
    return redactor({ secret, plain, isPublic });
}
function credentialsOf({ secrets, env }) {
    const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) => CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : []);
    return [...secrets, ...fromEnvironment];
}
function secrets_isSensitive(module, variable) {
    return ['sensitive', 'ephemeral'].some((name) => {
        const flag = module.variables.get(variable)?.attributes.get(name);
        const value = flag && (0,walk/* ungroup */.bz)(flag.value);
        return value?.kind === 'literal' && String(value.value) === 'true';
    });
}
function literalsIn(expression) {
    if (expression.kind === 'literal')
        return [String(expression.value)];
    const parts = expression.kind === 'object' ? expression.items.map(({ value }) => value) : (0,walk/* childrenOf */.LU)(expression);
    return parts.flatMap(literalsIn);
}

;// CONCATENATED MODULE: ./lib/check/check-job.js







/** Never throws: whatever goes wrong in one root is that root's result. */
async function checkJob(loaded, run, sources) {
    const { directory, environment } = loaded.job;
    const redact = 'root' in loaded ? rootRedactor(run.options, loaded) : runRedactor(run.options);
    try {
        if ('error' in loaded)
            throw loaded.error;
        return resultOf(await outcomeOf(loaded, run, sources, redact), loaded, redact);
    }
    catch (error) {
        const root = { path: directory, environment, planned: false, error: redact(messageOf(error)), notes: [] };
        return { root, reported: [], findings: [] };
    }
}
async function outcomeOf(given, run, sources, redact) {
    const { options, repository } = run;
    const loaded = await withSyntaxReviewed(given, run);
    const { job, problems } = loaded;
    const { planning, readyPlan } = sources;
    if (readyPlan)
        return withPlan(await examine(loaded, run, { plan: readyPlan }), readyPlan, []);
    const missing = options.binary
        ? `\`${options.binary}\` was not found`
        : 'neither `tofu` nor `terraform` is on `PATH`';
    const reason = problems.length > 0 ? 'a file does not parse' : (loaded.whyNotPlanned ?? (planning ? undefined : missing));
    if (reason !== undefined || !planning) {
        const examination = await examine(loaded, run, {});
        const failsOnSyntax = examination.findings.some(({ finding, old }) => finding.rule === 'syntax' && !old);
        return options.plan === 'required' && !failsOnSyntax
            ? { ...examination, planned: false, error: `a plan is required, but ${reason}` }
            : { ...examination, planned: false, notes: [`not planned: ${reason}`, ...examination.notes] };
    }
    let planned = false;
    try {
        const request = { ...loaded, top: repository.topOf(job.directory), redact };
        return await planning.withPlan(request, () => (planned = true), async ({ facts, planner, installedModules, workspace, notes }) => {
            const { root, notes: unread } = repository.loadRoot(job.directory, {
                ...rootOptionsOf(job, options),
                installedModules,
                // A plan in the default workspace does not show that there is no other.
                workspace: workspace === 'default' ? job.workspace : workspace,
            });
            const examination = await examine({ ...loaded, root, notes: unread }, run, {
                plan: facts,
                planner,
                installedModules,
            });
            return withPlan(examination, facts, notes);
        });
    }
    catch (error) {
        options.signal?.throwIfAborted();
        return { ...(await examine(loaded, run, {})), planned, error: messageOf(error) };
    }
}
/** HashiCorp's parser words our syntax errors, and checks the changed files. */
async function withSyntaxReviewed(loaded, { changedFiles }) {
    const changed = new Set(changedFiles);
    const files = loaded.modules.flatMap((module) => module.files).filter(({ path }) => changed.has(path));
    const { findings, notes } = await (0,hcl2json/* reviewSyntax */.w)(loaded.problems, files);
    return { ...loaded, problems: findings, notes: [...loaded.notes, ...notes] };
}
function withPlan(examination, plan, notes) {
    const outcome = { ...examination, planned: true, plan, notes: [...notes, ...examination.notes] };
    if (!plan.failed)
        return outcome;
    if (!examination.foundErrors)
        return { ...outcome, error: `the plan failed: ${plan.errors[0]?.summary ?? 'it does not say why'}` };
    return { ...outcome, notes: ['the plan failed, so it did not reach all of the configuration', ...outcome.notes] };
}
function resultOf(outcome, { job }, redact) {
    const { directory, environment } = job;
    const { planned, error, plan, repetitions } = outcome;
    const findings = outcome.findings.map((one) => ({ ...one, finding: redacted(one.finding, redact) }));
    const environments = environment === undefined ? undefined : [environment];
    return {
        root: {
            path: directory,
            environment,
            planned,
            error: error && redact(error),
            notes: [...new Set(outcome.notes)].map(redact),
            plan: plan && summaryOf(plan, redact),
            repetitions,
        },
        reported: findings.map(({ finding, old, identity }) => toReported(finding, { root: directory, environments, old, fingerprint: fingerprintOf(directory, identity) }, redact)),
        findings: findings.filter(({ old }) => !old).map(({ finding }) => finding),
    };
}
function messageOf(error) {
    return error instanceof user_error/* UserError */.y ? error.message : `unexpected error: ${String(error)}`;
}

;// CONCATENATED MODULE: ./lib/check/run-jobs.js




async function runJobs(run) {
    const { options, jobs, base } = run;
    const loaded = jobs.map((job) => loadJob(job, run));
    const plans = loaded.filter((job) => 'root' in job && job.whyNotPlanned === undefined).length;
    const tofu = plans > 0 ? await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(500), __webpack_require__.e(81)]).then(__webpack_require__.bind(__webpack_require__, 2081)) : undefined;
    const planning = options.planJson ? undefined : tofu?.startPlanning(options, plans);
    const readyPlan = options.planJson ? tofu?.readPlanFile(options.cwd, options.planJson) : undefined;
    const pending = [];
    try {
        for (const job of loaded) {
            if (options.signal?.aborted)
                break;
            pending.push(checkJob(job, run, { planning, readyPlan }));
            // Analysis is synchronous. This lets signals and tofu's output in between roots.
            await (0,promises_.setImmediate)();
        }
        const results = await Promise.all(pending);
        options.signal?.throwIfAborted();
        return {
            roots: results.map(({ root }) => root),
            reported: mergeEnvironments(results.flatMap(({ reported }) => reported)),
            findings: results.flatMap(({ findings }) => findings),
        };
    }
    finally {
        await Promise.allSettled(pending);
        await Promise.all([planning?.close(), base?.close()]);
    }
}


/***/ }),

/***/ 4629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ checkSyntax),
  w: () => (/* binding */ reviewSyntax)
});

// EXTERNAL MODULE: ./lib/hcl/limits.js
var limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
// EXTERNAL MODULE: ./lib/language/file-names.js
var file_names = __webpack_require__(8523);
// EXTERNAL MODULE: ./lib/language/parse-file.js + 3 modules
var parse_file = __webpack_require__(5958);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(5919);
// EXTERNAL MODULE: ./lib/config/assets.js
var assets = __webpack_require__(3853);
;// CONCATENATED MODULE: ./lib/config/reference-parser.js



/** It takes seconds and a gigabyte on a file ten times this size. */
const MAX_LENGTH = 512 * 1024;
const START_TIMEOUT_MS = 30_000;
const FILE_TIMEOUT_MS = 5_000;
/** After this many crashes or time-outs, no more files are tried. */
const MAX_FAILURES = 3;
/** Each diagnostic starts with the file's name, so this one marks where the second begins. */
const NAME = '\u0001';
const FIRST_DIAGNOSTIC = /^parse config: \[.:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^;]*); (.*)/s;
/** hcl2json in a worker thread, which starts on first use and never keeps the process alive. */
class ReferenceParser {
    timeoutMs;
    worker;
    queue = Promise.resolve();
    failures = 0;
    constructor(timeoutMs = FILE_TIMEOUT_MS) {
        this.timeoutMs = timeoutMs;
    }
    /** Never rejects. */
    judge(text) {
        const verdict = this.queue.then(() => this.ask(text));
        this.queue = verdict;
        return verdict;
    }
    async ask(text) {
        if (text.length > MAX_LENGTH || this.failures >= MAX_FAILURES)
            return 'no answer';
        try {
            if (!this.worker)
                await nextReply((this.worker = startWorker()), START_TIMEOUT_MS);
            this.worker.postMessage({ name: NAME, text });
            return toVerdict(await nextReply(this.worker, this.timeoutMs));
        }
        catch {
            this.failures++;
            void this.worker?.terminate();
            this.worker = undefined;
            return 'no answer';
        }
    }
}
function startWorker() {
    const here = (0,external_node_url_.fileURLToPath)(import.meta.url);
    const runsSource = here.endsWith('.ts') && Boolean(process.features.typescript);
    const script = runsSource ? here.replace(/[\w-]+\.ts$/, 'hcl2json-worker.ts') : (0,assets/* assetPath */.Q)('hcl2json', 'index.js');
    // Its output is captured and never read, as ours may be JSON.
    const worker = new external_node_worker_threads_.Worker(script, { stdout: true, stderr: true, execArgv: [], env: {} });
    // An error between two requests would otherwise end the process.
    worker.on('error', () => undefined).unref();
    return worker;
}
function nextReply(worker, timeoutMs) {
    let timer;
    return new Promise((resolve, reject) => {
        // If our own thread was busy meanwhile, the reply is waiting: let it in first.
        timer = setTimeout(() => setImmediate(reject, new Error('hcl2json timed out')), timeoutMs);
        worker.once('message', resolve).once('exit', reject);
    }).finally(() => {
        clearTimeout(timer);
        worker.removeAllListeners('message').removeAllListeners('exit').unref();
    });
}
function toVerdict(reply) {
    // These come after parsing, from valid code that has no JSON form.
    if (reply === null || reply.startsWith('convert to HCL:'))
        return 'valid';
    const match = FIRST_DIAGNOSTIC.exec(reply);
    if (!match)
        throw new Error(reply);
    const [, line, column, endLine = line, endColumn, summary = '', rest = ''] = match;
    const [detail = ''] = rest.slice(0, -1).split(new RegExp(` ${NAME}:\\d+,\\d+-[\\d,]+: `));
    return {
        line: Number(line),
        column: Number(column),
        endLine: Number(endLine),
        endColumn: Number(endColumn),
        summary,
        detail: detail.replace(new RegExp(`${NAME}:(\\d+)[\\d,-]*\\d`, 'g'), 'line $1'),
    };
}

// EXTERNAL MODULE: ./lib/config/source-files.js
var source_files = __webpack_require__(1459);
;// CONCATENATED MODULE: ./lib/config/hcl2json.js







const parser = new ReferenceParser();
const verdicts = new WeakMap();
/**
 * One finding for each file that does not parse. HashiCorp's parser decides and words it; ours stands in for JSON,
 * and where that one gives no answer. `unchecked` has the paths of the files that pass without its word.
 */
async function checkSyntax(files) {
    const findings = [];
    const unchecked = [];
    for (const source of files) {
        const ours = ownVerdict(source);
        const verdict = ours === 'too deep' ? 'no answer' : await verdictOn(source);
        if (typeof verdict === 'object')
            findings.push(toFinding(source, verdict));
        else if (verdict === 'valid')
            continue;
        else if (typeof ours === 'object')
            findings.push(ours);
        else if (ours === 'too deep' || !(0,file_names/* isJsonFile */.Hz)(source.path))
            unchecked.push(source.path);
    }
    return { findings, unchecked };
}
/** Gives HashiCorp's parser the last word on the files that ours rejected, and has it check the changed ones too. */
async function reviewSyntax(problems, changed) {
    const findings = [];
    const notes = [];
    for (const problem of problems) {
        const { source } = problem.at.range;
        // A binary file has no text, and its finding names the cause already.
        const verdict = source.text === '' ? 'no answer' : await verdictOn(source);
        if (verdict === 'valid')
            notes.push((0,source_files/* notCheckedNote */.Pu)(source.path, 'it is valid, but tofu-converge cannot parse it'));
        else
            findings.push(verdict === 'no answer' ? problem : toFinding(source, verdict));
    }
    const rejected = new Set(problems.map(({ at }) => at.range.source.path));
    const others = await checkSyntax(changed.filter(({ path, text }) => text !== '' && !rejected.has(path)));
    const secondOpinion = (path) => `hcl2json gave no second opinion on the syntax of \`${path}\``;
    return { findings: [...findings, ...others.findings], notes: [...notes, ...others.unchecked.map(secondOpinion)] };
}
function ownVerdict(source) {
    try {
        (0,parse_file/* parseFile */.C)(source);
        return 'valid';
    }
    catch (error) {
        if (error instanceof limits/* HclLimitError */.NF)
            return 'too deep';
        if (error instanceof syntax_error/* HclSyntaxError */.j)
            return (0,source_files/* syntaxFinding */.pR)(error.range, error.message);
        throw error;
    }
}
function verdictOn(source) {
    if ((0,file_names/* isJsonFile */.Hz)(source.path))
        return Promise.resolve('no answer');
    let verdict = verdicts.get(source);
    if (!verdict)
        verdicts.set(source, (verdict = parser.judge(source.text)));
    return verdict;
}
function toFinding(source, { line, column, endLine, endColumn, summary, detail }) {
    const start = offsetAt(source, line, column);
    const range = { source, start, end: Math.max(start, offsetAt(source, endLine, endColumn)) };
    const finding = (0,source_files/* syntaxFinding */.pR)(range, summary.charAt(0).toLowerCase() + summary.slice(1));
    return { ...finding, notes: [detail.replace(/\s+/g, ' ')] };
}
function offsetAt(source, line, column) {
    const starts = (0,range/* lineStarts */._$)(source);
    const start = starts[line - 1] ?? source.text.length;
    const text = source.text.slice(start, starts[line]).replace(/\r?\n$/, '');
    // Splitting into characters is slow on a long line, and most lines are ASCII.
    if (!/[^\t -~]/.test(text))
        return start + Math.min(column - 1, text.length);
    let passed = 0;
    for (const { index } of new Intl.Segmenter().segment(text))
        if (++passed === column)
            return start + index;
    return start + text.length;
}


/***/ }),

/***/ 5362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XT: () => (/* binding */ evaluateArgument),
/* harmony export */   Yo: () => (/* binding */ generatedType),
/* harmony export */   aj: () => (/* binding */ argumentNames),
/* harmony export */   z0: () => (/* binding */ argumentSource)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9983);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8085);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9420);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);







/** The type of the blocks that a nested block, static or dynamic, stands for. */
function generatedType(block) {
    return block.type === 'dynamic' ? (block.labels[0] ?? block.type) : block.type;
}
function argumentNames(body) {
    return [...new Set([...body.attributes.keys(), ...body.blocks.map(generatedType)])];
}
/** The attribute of this name, or the first nested block of this type. */
function argumentSource(body, name) {
    return body.attributes.get(name) ?? body.blocks.find((block) => generatedType(block) === name);
}
function evaluateArgument(body, name, scope, recorder) {
    const attribute = body.attributes.get(name);
    if (attribute)
        return recorder.guard(attribute, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(attribute.value, scope));
    const groups = body.blocks
        .filter((block) => generatedType(block) === name)
        .map((block) => block.type === 'dynamic' ? expandDynamic(block, scope, recorder) : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)([evaluateBody(block, scope, recorder)]));
    if (groups.every(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)(groups.flatMap((group) => group.items));
    return groups.find(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8) ?? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5));
}
function evaluateBody(body, scope, recorder) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(new Map(argumentNames(body).map((name) => [name, evaluateArgument(body, name, scope, recorder)])));
}
function iteratorName(block) {
    const iterator = block.attributes.get('iterator');
    const name = iterator && (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .ungroup */ .bz)(iterator.value);
    if (name?.kind === 'name')
        return name.name;
    return name?.kind === 'literal' ? String(name.value) : generatedType(block);
}
/** Unlike a resource's `for_each`, a dynamic block's accepts lists and unknown values. */
function expandDynamic(block, scope, recorder) {
    const collection = block.attributes.has('for_each') ? evaluateArgument(block, 'for_each', scope, recorder) : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)();
    const content = block.blocks.find(({ type }) => type === 'content');
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(collection))
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5), collection.origin, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)());
    if (!content || !((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(collection) || ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(collection) && !collection.open)))
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)();
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PV)((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(collection).map(([key, value]) => {
        const iterator = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(new Map(Object.entries({ key, value })));
        return evaluateBody(content, (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .bind */ .o)(scope, iteratorName(block), iterator), recorder);
    }));
}


/***/ }),

/***/ 8391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CW: () => (/* binding */ attributeValue),
  tw: () => (/* binding */ configured),
  nZ: () => (/* binding */ derivedText)
});

// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
;// CONCATENATED MODULE: ./lib/providers/derived-templates.js
// Stand-ins for what only the credentials tell. They keep the shape, so that code can split an ARN or test its end.
const ACCOUNT = '123456789012';
const REGION = 'us-east-1';
const AVAILABLE = { state: 'available' };
const OWN_IMAGE = { ...AVAILABLE, owner: 'self' };
const OWN_RECIPE = { owner_kind: 'Self' };
const arn = (service, resource) => ({
    arn: `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`,
});
const named = (service, resource, name = 'name') => ({
    id: `{${name}}`,
    ...arn(service, `${resource}{${name}}`),
});
const iam = (kind) => ({ path: '/', arn: `arn:aws:iam::${ACCOUNT}:${kind}{path}{name}` });
const idIsArn = (templates) => ({ ...templates, id: '{arn}' });
const google = (attribute, path) => ({ [attribute]: `projects/project/${path}` });
const TEMPLATES = {
    aws_ami: OWN_IMAGE,
    aws_ami_copy: OWN_IMAGE,
    aws_ami_from_instance: OWN_IMAGE,
    aws_autoscaling_group: { id: '{name}' },
    aws_bedrock_inference_profile: { type: 'APPLICATION' },
    aws_cloudwatch_event_bus: named('events', 'event-bus/'),
    aws_cloudwatch_log_group: named('logs', 'log-group:'),
    aws_customer_gateway: AVAILABLE,
    aws_db_instance: arn('rds', 'db:{identifier}'),
    aws_db_subnet_group: named('rds', 'subgrp:'),
    aws_dynamodb_table: named('dynamodb', 'table/'),
    aws_ebs_snapshot: { owner: 'self', status: 'completed' },
    aws_ec2_host: AVAILABLE,
    aws_ec2_transit_gateway: AVAILABLE,
    aws_ec2_transit_gateway_connect: AVAILABLE,
    aws_ec2_transit_gateway_route: { type: 'static' },
    aws_ec2_transit_gateway_route_table: AVAILABLE,
    aws_ec2_transit_gateway_vpc_attachment: { ...AVAILABLE, attachment_type: 'vpc' },
    aws_ecr_repository: named('ecr', 'repository/'),
    aws_ecs_cluster: idIsArn(arn('ecs', 'cluster/{name}')),
    aws_eip: { domain: 'vpc' },
    aws_eks_cluster: named('eks', 'cluster/'),
    aws_iam_group: { ...iam('group'), id: '{name}' },
    aws_iam_instance_profile: { ...iam('instance-profile'), id: '{name}' },
    aws_iam_policy: idIsArn(iam('policy')),
    aws_iam_role: { ...iam('role'), id: '{name}' },
    aws_iam_server_certificate: iam('server-certificate'),
    aws_iam_service_linked_role: idIsArn({ ...iam('role'), path: '/aws-service-role/{aws_service_name}/' }),
    aws_iam_user: { ...iam('user'), id: '{name}' },
    aws_imagebuilder_component: OWN_RECIPE,
    aws_imagebuilder_container_recipe: OWN_RECIPE,
    aws_imagebuilder_image_recipe: OWN_RECIPE,
    aws_instance: { instance_state: 'running' },
    aws_key_pair: named('ec2', 'key-pair/', 'key_name'),
    aws_kinesis_stream: idIsArn(arn('kinesis', 'stream/{name}')),
    aws_kms_alias: named('kms', ''),
    aws_lambda_function: named('lambda', 'function:', 'function_name'),
    aws_nat_gateway: AVAILABLE,
    aws_network_acl: { default: 'false' },
    aws_network_acl_rule: { egress: 'false' },
    aws_organizations_policy: { type: 'SERVICE_CONTROL_POLICY' },
    aws_ram_resource_share: { resource_owner: 'SELF' },
    aws_rds_cluster: named('rds', 'cluster:', 'cluster_identifier'),
    aws_route53_record: { absolute_name: '{name}.' },
    aws_s3_bucket: { id: '{bucket}', arn: 'arn:aws:s3:::{bucket}' },
    aws_secretsmanager_secret: idIsArn(arn('secretsmanager', 'secret:{name}-AbCdEf')),
    aws_security_group: { description: 'Managed by Terraform' },
    aws_sfn_state_machine: idIsArn(arn('states', 'stateMachine:{name}')),
    aws_sns_topic: idIsArn(arn('sns', '{name}')),
    aws_sqs_queue: { ...arn('sqs', '{name}'), url: `https://sqs.${REGION}.amazonaws.com/${ACCOUNT}/{name}`, id: '{url}' },
    aws_ssm_parameter: named('ssm', 'parameter'),
    aws_subnet: { ...AVAILABLE, default_for_az: 'false', map_public_ip_on_launch: 'false' },
    aws_vpc: { ...AVAILABLE, default: 'false' },
    aws_vpc_endpoint: { ...AVAILABLE, vpc_endpoint_type: 'Gateway' },
    aws_vpn_connection: AVAILABLE,
    aws_vpn_gateway: AVAILABLE,
    google_kms_crypto_key: { id: '{key_ring}/cryptoKeys/{name}' },
    google_kms_key_ring: google('id', 'locations/{location}/keyRings/{name}'),
    google_organization_iam_custom_role: { id: 'organizations/{org_id}/roles/{role_id}', name: '{id}' },
    google_parameter_manager_parameter: google('name', 'locations/global/parameters/{parameter_id}'),
    google_parameter_manager_regional_parameter: google('name', 'locations/{location}/parameters/{parameter_id}'),
    google_project: { id: 'projects/{project_id}', lifecycle_state: 'ACTIVE' },
    google_project_iam_custom_role: { ...google('id', 'roles/{role_id}'), name: '{id}' },
    google_secret_manager_regional_secret: google('name', 'locations/{location}/secrets/{secret_id}'),
    google_secret_manager_secret: google('name', 'secrets/{secret_id}'),
    google_service_account: { email: '{account_id}@{project}.iam.gserviceaccount.com' },
    google_sql_database_instance: { state: 'RUNNABLE' },
    google_storage_bucket: { id: '{name}' },
};

// EXTERNAL MODULE: ./lib/providers/lookups/kubernetes.js
var lookups_kubernetes = __webpack_require__(4316);
// EXTERNAL MODULE: ./lib/providers/lookups/resource-manager.js
var resource_manager = __webpack_require__(5142);
// EXTERNAL MODULE: ./lib/providers/lookups/tagging-api.js
var tagging_api = __webpack_require__(56);
;// CONCATENATED MODULE: ./lib/providers/service-linked-roles.js
/** By service, without `.amazonaws.com`: what follows `AWSServiceRoleFor` in the name that IAM gives its role. */
const ROLES = new Map(Object.entries({
    'access-analyzer': 'AccessAnalyzer',
    acm: 'CertificateManager',
    appmesh: 'AppMesh',
    apprunner: 'AppRunner',
    autoscaling: 'AutoScaling',
    backup: 'Backup',
    batch: 'Batch',
    cloud9: 'AWSCloud9',
    cloudtrail: 'CloudTrail',
    config: 'Config',
    dax: 'DAX',
    'dynamodb.application-autoscaling': 'ApplicationAutoScaling_DynamoDBTable',
    ec2fleet: 'EC2Fleet',
    ecs: 'ECS',
    'ecs.application-autoscaling': 'ApplicationAutoScaling_ECSService',
    eks: 'AmazonEKS',
    'eks-fargate': 'AmazonEKSForFargate',
    'eks-nodegroup': 'AmazonEKSNodegroup',
    elasticache: 'ElastiCache',
    elasticbeanstalk: 'ElasticBeanstalk',
    elasticfilesystem: 'AmazonElasticFileSystem',
    elasticloadbalancing: 'ElasticLoadBalancing',
    elasticmapreduce: 'EMRCleanup',
    'emr-containers': 'AmazonEMRContainers',
    es: 'AmazonElasticsearchService',
    fsx: 'AmazonFSx',
    globalaccelerator: 'GlobalAccelerator',
    guardduty: 'AmazonGuardDuty',
    imagebuilder: 'ImageBuilder',
    inspector2: 'AmazonInspector2',
    kafka: 'Kafka',
    lakeformation: 'LakeFormationDataAccess',
    macie: 'AmazonMacie',
    mq: 'AmazonMQ',
    'network-firewall': 'NetworkFirewall',
    opensearchservice: 'AmazonOpenSearchService',
    'ops.apigateway': 'APIGateway',
    organizations: 'Organizations',
    ram: 'ResourceAccessManager',
    rds: 'RDS',
    redshift: 'Redshift',
    'replicator.lambda': 'LambdaReplicator',
    securityhub: 'SecurityHub',
    spot: 'EC2Spot',
    spotfleet: 'EC2SpotFleet',
    ssm: 'AmazonSSM',
    sso: 'SSO',
    transitgateway: 'VPCTransitGateway',
    wafv2: 'WAFV2Logging',
}).map(([service, role]) => [`${service}.amazonaws.com`, role]));
function serviceLinkedRoleName(argument) {
    const role = ROLES.get(argument('aws_service_name') ?? '');
    const suffix = argument('custom_suffix');
    return role && `AWSServiceRoleFor${role}${suffix ? `_${suffix}` : ''}`;
}

;// CONCATENATED MODULE: ./lib/providers/derived.js





function computed(type, attribute, argument) {
    const kubernetes = lookups_kubernetes/* KUBERNETES_KINDS */.t4[type.replace(/_v1$/, '')];
    switch (attribute) {
        case 'tagging_api_type':
            return tagging_api/* TAGGING_API_TYPES */.t[type];
        case 'resource_manager_type':
            return resource_manager/* RESOURCE_MANAGER_TYPES */.J[type];
        case 'api_version':
            return kubernetes?.[0];
        case 'kind':
            return kubernetes?.[1];
        case 'metadata.namespace':
            // A kind that belongs to no namespace is listed whichever one is asked for, and usually none is.
            return kubernetes && 'default';
        case 'name':
            return type === 'aws_iam_service_linked_role' ? serviceLinkedRoleName(argument) : undefined;
        case 'accept_status':
            return argument('auto_accept') === 'true' ? 'active' : undefined;
        default:
            return undefined;
    }
}
/**
 * An attribute that the resource does not set, where the cloud defaults it or derives it from arguments. A few are in
 * no schema, and exist for lookups to compare. Arguments may hold markers for unknown text, so they are only joined.
 */
function derivedAttribute(type, attribute, argument) {
    const templates = TEMPLATES[type];
    if (!templates || !Object.hasOwn(templates, attribute))
        return computed(type, attribute, argument);
    const parts = (templates[attribute] ?? '').split(/[{}]/).map((part, at) => {
        return at % 2 === 0 ? part : (argument(part) ?? derivedAttribute(type, part, argument));
    });
    return parts.includes(undefined) ? undefined : parts.join('');
}

// EXTERNAL MODULE: ./lib/providers/lookups/index.js + 11 modules
var lookups = __webpack_require__(2656);
;// CONCATENATED MODULE: ./lib/providers/plan-time.js
/** By provider: what it fills in from its own settings, on every type that has the attribute. */
const FROM_PROVIDER = {
    aws: ['region', 'tags_all'],
    google: [
        'project',
        'region',
        'zone',
        'deletion_policy',
        'terraform_labels',
        'effective_labels',
        'effective_annotations',
    ],
};
/** By type: what the provider works out while it plans, always or for some arguments. */
const FROM_ARGUMENTS = {
    aws_acm_certificate: ['subject_alternative_names'],
    aws_chime_voice_connector: ['aws_region'],
    aws_cloudcontrolapi_resource: ['schema'],
    azurerm_cdn_frontdoor_firewall_policy: [
        'js_challenge_cookie_expiration_in_minutes',
        'captcha_cookie_expiration_in_minutes',
    ],
    azurerm_kusto_cluster: ['language_extension', 'language_extensions'],
    azurerm_log_analytics_workspace: ['local_authentication_enabled'],
    azurerm_postgresql_flexible_server: ['storage_tier'],
    google_bigquery_dataset: ['default_collation'],
    google_compute_subnetwork: ['secondary_ip_range'],
    google_container_cluster: ['enable_intranode_visibility', 'networking_mode', 'autopilot_privileged_admission'],
    google_endpoints_service: ['config_id'],
    google_service_account: ['email', 'member'],
    google_sql_database_instance: ['node_count'],
    helm_release: ['status', 'manifest', 'resources'],
    tls_locally_signed_cert: ['ready_for_renewal'],
    tls_self_signed_cert: ['ready_for_renewal'],
};
/** The times that these start from. Once one is given, the provider may work out all the rest. */
const BASE_TIMES = {
    time_offset: ['base_rfc3339'],
    time_rotating: ['rfc3339', 'rotation_rfc3339'],
    time_static: ['rfc3339'],
};
/** The older SDK adds an optional `id` to every resource, and forbids a default on a computed attribute. */
function hasNoDefaults(schema) {
    return schema.attributes.get('id')?.optional === true;
}
/**
 * Whether a computed attribute that the configuration leaves out is certainly unknown in the plan that creates the
 * object. False only means that we cannot be sure.
 */
function isUnknownOnCreate(type, schema, attribute, isSet) {
    const provider = type.slice(0, type.indexOf('_'));
    if (FROM_PROVIDER[provider]?.includes(attribute) || FROM_ARGUMENTS[type]?.includes(attribute))
        return false;
    const baseTimes = BASE_TIMES[type];
    if (baseTimes)
        return !baseTimes.some(isSet);
    if (!schema.attributes.get(attribute)?.optional || hasNoDefaults(schema))
        return true;
    // Any other may have a default, which no schema shows. A generated name has none.
    return schema.attributes.has(`${attribute}_prefix`);
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/eval/planned-values.js
var planned_values = __webpack_require__(2899);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var eval_symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/eval/predictions.js




/** The computed attributes of which a plan knows a part. Undefined for any other. */
function predictedAttribute(instance, name, type, origin) {
    const { block } = instance;
    const attribute = block.mode === 'managed' ? `${block.type}.${name}` : undefined;
    if (attribute === 'terraform_data.id')
        return (0,eval_symbol/* unknown */.L5)(type, origin, (0,eval_symbol/* named */.KT)(`${instance.address}.id`), { notNull: true });
    if (attribute === 'terraform_data.output')
        return dataOutput(instance, origin);
    return attribute === 'aws_acm_certificate.domain_validation_options'
        ? validationOptions(instance, type, origin)
        : undefined;
}
/** It is unknown, but has the type of `input`, and so a tuple's length. */
function dataOutput(instance, origin) {
    const input = configured(instance, 'input');
    if ((0,eval_value/* isNull */.kZ)(input))
        return input;
    if ((0,eval_value/* isOpaque */.qp)(input) && !input.notNull)
        return (0,eval_symbol/* opaque */.OZ)();
    const type = (0,eval_value/* typeOf */.QP)(input);
    return { ...(0,eval_symbol/* unknown */.L5)(type, origin, (0,eval_symbol/* named */.KT)(`${instance.address}.output`)), vague: (0,eval_value/* hasOpaque */.m_)(input) && (0,model_type/* hasDynamic */.kn)(type) };
}
/** The provider plans one option for each known name, with only `domain_name` filled in. */
function validationOptions(instance, type, origin) {
    const domain = configured(instance, 'domain_name');
    const alternatives = configured(instance, 'subject_alternative_names');
    const symbol = (0,eval_symbol/* named */.KT)(`${instance.address}.domain_validation_options`);
    if (configured(instance, 'validation_method') !== 'DNS' || type.kind !== 'set')
        return (0,eval_symbol/* opaque */.OZ)(type, symbol);
    if ((0,eval_value/* isUnknown */.t8)(domain))
        return undefined;
    if (!(0,eval_value/* isNull */.kZ)(alternatives) && !(0,eval_value/* isSequence */.wZ)(alternatives))
        return (0,eval_symbol/* opaque */.OZ)(type, symbol, { notNull: true });
    const names = [domain, ...((0,eval_value/* isSequence */.wZ)(alternatives) ? alternatives.items : [])].filter((name) => !(0,eval_value/* isUnknown */.t8)(name));
    const items = [...new Map(names.map((name) => [(0,eval_symbol/* fingerprint */.Rj)(name), name])).values()].map((name, at) => {
        const entries = new Map([['domain_name', name]]);
        for (const field of ['resource_record_name', 'resource_record_type', 'resource_record_value']) {
            const part = { ...origin, name: `${origin.name}[*].${field}` };
            entries.set(field, (0,eval_symbol/* unknown */.L5)(model_type/* STRING */.An, part, (0,eval_symbol/* named */.KT)(`${instance.address}.${field}[${at}]`)));
        }
        return (0,eval_value/* object */.Ik)(entries);
    });
    return { kind: 'set', element: type.element, items };
}

// EXTERNAL MODULE: ./lib/eval/provider-config.js
var provider_config = __webpack_require__(4404);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
;// CONCATENATED MODULE: ./lib/eval/attributes.js














/** What is written for an argument, as a read of the cell being computed. Null where it is not written. */
function configured(instance, name) {
    const cell = instance.argument(name);
    return cell ? instance.scope.evaluation.recorder.read(cell, cell.range) : eval_value/* NULL */.Cq;
}
/** An attribute of a resource or data source instance, as the rest of the configuration sees it. */
function attributeValue(instance, name) {
    const { block, scope } = instance;
    if (block.mode === 'module')
        return (0,eval_symbol/* opaque */.OZ)();
    const { world } = scope.evaluation.conditions;
    const schema = (0,schema_of/* schemaOf */.pP)(scope, block);
    const type = schema ? (0,schema_of/* memberType */.tD)(schema, name) : model_type/* DYNAMIC */.u5;
    const symbol = () => symbolOf(instance, block, name);
    const given = configured(instance, name);
    // Once the object exists, an argument's last value is in state. That keeps a perpetual diff from spreading.
    const stored = world && block.mode === 'managed' && (0,eval_value/* firstUnknown */.Ny)(given);
    if (!(0,eval_value/* isNull */.kZ)(given) && !stored)
        return echoed(instance, schema, name, given) ?? (0,eval_symbol/* opaque */.OZ)(type, symbol);
    if (isLookup(block))
        scope.evaluation.recorder.dependOn(cell/* WORLD */.Py);
    const computed = schema?.attributes.get(name)?.computed === true;
    const origin = computed && !stored ? pendingOrigin(instance, block, name) : undefined;
    if (schema && origin) {
        const predicted = predictedAttribute(instance, name, type, origin);
        if (predicted !== undefined)
            return predicted;
        const isSet = (argument) => !(0,eval_value/* isNull */.kZ)(configured(instance, argument));
        if (block.mode === 'data' || isUnknownOnCreate(block.type, schema, name, isSet))
            return (0,eval_symbol/* unknown */.L5)(type, origin, symbol);
    }
    const answer = block.mode === 'data' ? world?.read(instance, name) : undefined;
    const assigned = world && name === 'id' && block.mode === 'managed' ? assignedId(instance, symbol()) : undefined;
    return answer ?? (0,planned_values/* plannedAttribute */.T)(instance, name, type) ?? assigned ?? (0,eval_symbol/* opaque */.OZ)(type, symbol);
}
/** A resource that names no `project` is in its provider's. */
function argumentText(instance, name) {
    const inherited = name === 'project' ? (0,provider_config/* providerArgument */.J)((0,provider_config/* providerConfigOf */.T)(instance), name) : undefined;
    return (0,eval_symbol/* symbolicText */.SF)(instance.argument(name)?.value) ?? (0,eval_symbol/* symbolicText */.SF)(inherited?.value);
}
/** What the cloud derives for an attribute of a managed object from its arguments. */
function derivedText(instance, path) {
    const { block } = instance;
    return block.mode === 'managed'
        ? derivedAttribute(block.type, path, (name) => argumentText(instance, name))
        : undefined;
}
/** Where the cloud derives an attribute from arguments, so does its symbol: a role's `id` is its `name`. */
function symbolOf(instance, block, name) {
    const own = (0,eval_symbol/* named */.KT)(`${instance.address}.${name}`)();
    if (block.mode !== 'managed')
        return own;
    const prefix = instance.argument(name) ? undefined : argumentText(instance, `${name}_prefix`);
    return prefix === undefined ? (derivedText(instance, name) ?? own) : prefix + own;
}
function pendingOrigin(instance, block, attribute) {
    const [name, range] = [`${instance.configAddress}.${attribute}`, block.block.header];
    if (block.mode === 'managed')
        return (0,pending/* isCreated */.H)(instance) ? { kind: 'computed', name, range } : undefined;
    const cause = (0,pending/* deferralOf */.Xw)(instance);
    return cause && { kind: 'deferred', name, range, cause };
}
function isLookup({ mode, type }) {
    return mode === 'data' && (type === 'external' || !!(0,lookups/* pluralLookup */.RG)(type) || !!(0,lookups/* singularLookup */.sG)(type));
}
/** The ID of an object that a simulated apply made. It is like no other, which lets guards count and compare it. */
function assignedId({ address, configAddress, scope }, symbol) {
    const isDerived = symbol !== (0,eval_symbol/* named */.KT)(`${address}.id`)();
    if (isDerived || (0,pending/* isImported */.PX)(scope.evaluation.rootScope.module, configAddress))
        return undefined;
    return `id-${Buffer.from(address).toString('hex')}`;
}
/** A provider plans an argument as it is written, converted to its type. */
function echoed(instance, schema, name, given) {
    const nested = schema?.blocks.get(name);
    if (nested) {
        const blocks = (0,eval_value/* isMapping */.pi)(given) ? [given] : (0,eval_value/* isSequence */.wZ)(given) ? given.items : [];
        if (blocks.length === 0 || (nested.nesting !== 'list' && nested.nesting !== 'single'))
            return undefined;
        const values = blocks.map((written, at) => nestedValue(instance, nested.schema, `${name}[${at}]`, written));
        return nested.nesting === 'single' ? values[0] : (0,eval_value/* list */.p_)(values, (0,schema_of/* objectTypeOf */.Ft)(nested.schema));
    }
    const attribute = schema?.attributes.get(name);
    if (!attribute)
        return (0,eval_value/* typeOf */.QP)(given).kind === 'string' ? given : undefined;
    // The provider may add to a collection that it also computes, as ACM does to a certificate's names.
    if (attribute.computed && ((0,eval_value/* isSequence */.wZ)(given) || (0,eval_value/* isMapping */.pi)(given)))
        return undefined;
    return convertedOrUndefined(given, attribute.type);
}
function convertedOrUndefined(value, type) {
    const converted = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)(value, type));
    return converted instanceof failure/* Failure */.HR ? undefined : converted;
}
function nestedValue(instance, schema, path, written) {
    if (!(0,eval_value/* isMapping */.pi)(written))
        return (0,eval_value/* isOpaque */.qp)(written) ? (0,eval_symbol/* opaque */.OZ)((0,schema_of/* objectTypeOf */.Ft)(schema)) : written;
    const entries = new Map();
    for (const name of [...schema.attributes.keys(), ...schema.blocks.keys()]) {
        const given = written.entries.get(name) ?? eval_value/* NULL */.Cq;
        const attribute = schema.attributes.get(name);
        const symbol = () => (0,eval_symbol/* named */.KT)(`${instance.address}.${path}.${name}`)();
        const type = (0,schema_of/* memberType */.tD)(schema, name);
        let value = attribute && !(0,eval_value/* isNull */.kZ)(given) ? convertedOrUndefined(given, type) : undefined;
        if (attribute?.computed && !attribute.optional && instance.block.mode === 'managed' && (0,pending/* isCreated */.H)(instance)) {
            const range = instance.block.block.header;
            value = (0,eval_symbol/* unknown */.L5)(type, { kind: 'computed', name: `${instance.configAddress}.${path}.${name}`, range }, symbol);
        }
        entries.set(name, value ?? (0,eval_symbol/* opaque */.OZ)(type, symbol));
    }
    return { kind: 'object', entries, open: true };
}


/***/ }),

/***/ 9823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ BlockInstance)
/* harmony export */ });
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3313);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _cell_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8283);
/* harmony import */ var _module_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2757);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9051);





/** One instance of a resource, a data source or a module call. */
class BlockInstance {
    scope;
    block;
    member;
    base;
    // Most instances are only counted, so these are made on first use.
    cache;
    ownScope;
    childScope;
    constructor(scope, block, member, base) {
        this.scope = scope;
        this.block = block;
        this.member = member;
        this.base = base;
    }
    get key() {
        return this.member.key;
    }
    /** With the module's path and all instance keys. */
    get address() {
        return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .withKey */ .iC)((0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .inModule */ .ge)(this.scope.address, this.block.address), this.key);
    }
    get configAddress() {
        return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_4__/* .inModule */ .ge)(this.scope.configAddress, this.block.address);
    }
    get cells() {
        return (this.cache ??= new _cell_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .CellCache */ .v(this.scope.evaluation, this.base?.cache));
    }
    get expressionScope() {
        return (this.ownScope ??= { context: new _resolver_js__WEBPACK_IMPORTED_MODULE_3__/* .Resolver */ .x(this.scope, this) });
    }
    /** The module that it calls. Undefined for a resource, and for a module that could not be read. */
    get child() {
        const tree = this.block.mode === 'module' ? this.scope.tree.children.get(this.block.name) : undefined;
        return tree && (this.childScope ??= new _module_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .ModuleScope */ .J(this.scope.evaluation, tree, this, this.base?.childScope));
    }
    /** An argument, or the nested blocks of one type as a tuple of objects. Undefined where it is not written. */
    argument(name) {
        const { scope, block } = this;
        const range = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentSource */ .z0)(block.arguments, name);
        if (!range)
            return undefined;
        const attribute = block.arguments.attributes.get(name);
        return this.cells.get(range, () => ({ kind: 'argument', scope, address: block.address, range, block, instance: this, attribute }), () => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArgument */ .XT)(block.arguments, name, this.expressionScope, scope.evaluation.recorder));
    }
    arguments() {
        return (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentNames */ .aj)(this.block.arguments).flatMap((name) => {
            const cell = this.argument(name);
            return cell ? [[name, cell]] : [];
        });
    }
}


/***/ }),

/***/ 8283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ CellCache)
/* harmony export */ });
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8776);

/** The cells of one module or block instance. One that the evaluation's change cannot reach is taken from its base. */
class CellCache {
    cells = new Map();
    evaluation;
    base;
    constructor(evaluation, base) {
        this.evaluation = evaluation;
        this.base = base;
    }
    get(key, origin, valueOf) {
        const { recorder, changed } = this.evaluation;
        const known = this.cells.get(key);
        // tofu refuses a cycle with an error of its own.
        if (known === 'computing')
            return recorder.compute(origin(), () => (0,_symbol_js__WEBPACK_IMPORTED_MODULE_0__/* .opaque */ .OZ)());
        if (known)
            return known;
        const inherited = this.base?.cells.get(key);
        if (typeof inherited === 'object' && (inherited.inputs & changed) === 0n)
            return inherited;
        this.cells.set(key, 'computing');
        const cell = recorder.compute(origin(), valueOf);
        this.cells.set(key, cell);
        return cell;
    }
}


/***/ }),

/***/ 348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Py: () => (/* binding */ WORLD),
/* harmony export */   XQ: () => (/* binding */ dependsOnWorld),
/* harmony export */   im: () => (/* binding */ reachableFrom),
/* harmony export */   pB: () => (/* binding */ chainTo)
/* harmony export */ });
/** A lookup, a file or the clock: what an apply can change. */
const WORLD = 1n;
function dependsOnWorld(cell) {
    return (cell.inputs & WORLD) !== 0n;
}
/** The shortest chain of reads from `start` to a cell that passes `isGoal`, through cells that pass `mayCross`. */
function chainTo(start, isGoal, mayCross) {
    const chains = new Map([[start, []]]);
    for (const [cell, chain] of chains) {
        if (isGoal(cell))
            return chain;
        for (const read of cell.reads) {
            if (!chains.has(read.cell) && mayCross(read.cell))
                chains.set(read.cell, [...chain, read]);
        }
    }
    return undefined;
}
/** `start` and all that it reads, directly or not, through cells that pass `mayCross`. */
function reachableFrom(start, mayCross = () => true) {
    const found = new Set([start]);
    for (const cell of found)
        for (const read of cell.reads)
            if (mayCross(read.cell))
                found.add(read.cell);
    return [...found];
}


/***/ }),

/***/ 5503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UQ: () => (/* binding */ hasUncertainType),
/* harmony export */   WD: () => (/* binding */ heldAmong),
/* harmony export */   _S: () => (/* binding */ certainTypeOf),
/* harmony export */   aC: () => (/* binding */ certainElements),
/* harmony export */   pg: () => (/* binding */ isLoose)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);


const uncertainties = new WeakMap();
/** tofu may give the value, or a part of it, another type than `typeOf` does. */
function hasUncertainType(value) {
    if (typeof value !== 'object' || value.kind === 'null')
        return false;
    if (value.kind === 'opaque')
        return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(value.type);
    if (value.kind === 'unknown')
        return value.vague === true && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(value.type);
    if (value.loose || ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value) && value.open))
        return true;
    let uncertain = uncertainties.get(value);
    if (uncertain === undefined) {
        uncertain = ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? value.items : [...value.entries.values()]).some(hasUncertainType);
        uncertainties.set(value, uncertain);
    }
    return uncertain;
}
function isLoose(value) {
    return ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value)) && value.loose === true;
}
/** The type as far as its kind is certain: a loose collection may be of another. */
function certainTypeOf(value) {
    return isLoose(value) ? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5 : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(value);
}
/** The elements that an opaque sequence made of these would be sure to have, as `Opaque.holds` lists them. */
function heldAmong(elements) {
    // Its other elements may bring these to another type.
    const blurred = (held) => (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(held) && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(held.type) ? { ...held, vague: true } : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .loosen */ .Rs)(held);
    return elements.filter((element) => (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .firstUnknown */ .Ny)(element)).map(blurred);
}
/** The elements of a sequence, or those that an opaque one is known to have. */
function certainElements(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSequence */ .wZ)(value) ? value.items : (((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpaque */ .qp)(value) ? value.holds : undefined) ?? []);
}


/***/ }),

/***/ 9983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kt: () => (/* binding */ compareStrings),
/* harmony export */   Mf: () => (/* binding */ sortedKeys),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   hZ: () => (/* binding */ set)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8776);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);



/** tofu sorts by UTF-8 bytes, which is code point order; JavaScript's `<` compares UTF-16 units. */
function compareStrings(a, b) {
    for (let at = 0; at < a.length && at < b.length; at++) {
        if (a.charCodeAt(at) !== b.charCodeAt(at))
            return (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
    }
    return a.length - b.length;
}
function compareMembers(a, b) {
    if (typeof a === 'string' && typeof b === 'string')
        return compareStrings(a, b);
    if (typeof a !== 'object' && typeof b !== 'object')
        return Number(a) - Number(b);
    if (typeof a !== 'object')
        return -1;
    return typeof b !== 'object' ? 1 : compareStrings((0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(a), (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(b));
}
/** Items that hold an unknown are all kept, as tofu cannot tell yet whether they are equal. */
function set(items, element) {
    const distinct = new Map();
    const undecided = [];
    for (const item of items) {
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnknown */ .Ny)(item))
            undecided.push(item);
        else
            distinct.set((0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(item), item);
    }
    return { kind: 'set', element, items: [...[...distinct.values()].sort(compareMembers), ...undecided] };
}
function sortedKeys(mapping) {
    return [...mapping.entries.keys()].sort(compareStrings);
}
/** The keys and elements in the order in which `for` visits them. */
function elementsOf(collection) {
    const inherit = (element) => (collection.loose ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .loosen */ .Rs)(element) : element);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(collection)) {
        return [...collection.entries].sort(([a], [b]) => compareStrings(a, b)).map(([key, part]) => [key, inherit(part)]);
    }
    return collection.items.map((item, index) => [collection.kind === 'set' ? item : index, inherit(item)]);
}
function lengthOf(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSymbolic */ .pE)(value))
        return symbolicLength(value);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value)) {
        return value.open ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)('length', [value]), { notNull: true, min: 1 }) : value.entries.size;
    }
    const size = value.items.length;
    if (value.kind !== 'set' || size <= 1)
        return size;
    const bounds = { notNull: true, min: 1, max: size };
    const pending = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnknown */ .Ny)(value);
    if (pending) {
        const length = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, pending.origin, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)('length', [value]), bounds);
        return value.items.some((item) => (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOpaque */ .m_)(item) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnknown */ .Ny)(item)) ? { ...length, vague: true } : length;
    }
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOpaque */ .m_)(value) ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)('length', [value]), bounds) : size;
}
function symbolicLength(value) {
    const { type } = value;
    const symbol = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)('length', [value]);
    const bounds = { notNull: true, min: value.min ?? 0, max: value.max };
    if (value.kind === 'opaque' || value.vague)
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, symbol, bounds);
    if (type.kind === 'tuple')
        return type.elements.length;
    if (type.kind === 'object')
        return type.attributes.size;
    if (type.kind === 'dynamic')
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, value.origin, symbol, { notNull: true });
    return bounds.min === bounds.max ? bounds.min : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, value.origin, symbol, bounds);
}
/** An unknown whose refinements leave one number, or one length, becomes known as far as that goes. */
function narrowed(value) {
    const { type, min, max, origin } = value;
    if (!value.notNull || max === undefined || (min ?? (type.kind === 'number' ? undefined : 0)) !== max)
        return value;
    if (type.kind === 'number')
        return max;
    if (type.kind === 'map' && max === 0)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)(new Map(), type.element);
    if (type.kind !== 'list' && (type.kind !== 'set' || max > 1))
        return value;
    const items = Array.from({ length: max }, (_, at) => ({
        ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(type.element, origin, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_1__/* .derived */ .un)('get', [value, at])),
        vague: value.vague,
    }));
    return { kind: type.kind, element: type.element, items };
}


/***/ }),

/***/ 8085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ bind)
/* harmony export */ });
function bind(scope, name, value) {
    return { ...scope, bindings: { name, value, outer: scope.bindings } };
}


/***/ }),

/***/ 2353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ convert),
/* harmony export */   Q: () => (/* reexport safe */ _unify_js__WEBPACK_IMPORTED_MODULE_4__.QF)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _certainty_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5503);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9983);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7784);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3281);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2351);








const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;
/** Converts as tofu does for a variable's type or a function's parameter. Throws a Failure where tofu would. */
function convert(value, type) {
    if (type.kind === 'dynamic')
        return value;
    if (typeof value !== 'object')
        return convertPrimitive(value, type);
    if (value.kind === 'null')
        return (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .isConvertible */ .K2)(value.type, type) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .nullOf */ .lE)(filledIn(type, value.type)) : mismatch(type);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(value))
        return convertSymbolic(value, type);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value))
        return convertSequence(value, type);
    if (type.kind === 'object')
        return convertToObject(value, type);
    return type.kind === 'map' ? convertToMap(value, type.element) : mismatch(type);
}
function mismatch(type) {
    return (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(`${(0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)(type)} required`);
}
function convertPrimitive(value, type) {
    if (type.kind === 'string')
        return typeof value === 'number' ? numberToString(value) : String(value);
    if (type.kind === 'number') {
        if (typeof value === 'number')
            return value;
        if (typeof value !== 'string' || !DECIMAL.test(value))
            return mismatch(type);
        return Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER ? Number(value) : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(type, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('n', [value]));
    }
    if (type.kind === 'bool') {
        if (value === true || value === 'true' || value === '1')
            return true;
        if (value === false || value === 'false' || value === '0')
            return false;
    }
    return mismatch(type);
}
/** tofu's numbers have far more digits than ours, so only a short one is certain to print the same. */
function numberToString(value) {
    const text = Object.is(value, -0) ? '-0' : String(value);
    const exact = Number.isSafeInteger(value) || (text.length < 15 && !/[eIN]/.test(text));
    return exact ? text : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .STRING */ .An, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('tostring', [value]), { notNull: true });
}
/** `wanted`, with each `any` in it filled in from `given`. */
function filledIn(wanted, given) {
    if (wanted.kind === 'dynamic')
        return given;
    if (given.kind === 'dynamic' || !(0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(wanted))
        return wanted;
    if ('element' in wanted)
        return { ...wanted, element: filledIn(wanted.element, (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .unify */ .QF)((0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .memberTypes */ .IH)(given)) ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5) };
    if (wanted.kind === 'tuple') {
        return {
            ...wanted,
            elements: wanted.elements.map((type, at) => filledIn(type, (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .memberTypes */ .IH)(given)[at] ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5)),
        };
    }
    if (wanted.kind !== 'object')
        return wanted;
    const member = (name) => (given.kind === 'object' ? given.attributes.get(name) : (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .memberTypes */ .IH)(given)[0]) ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5;
    return {
        ...wanted,
        attributes: new Map([...wanted.attributes].map(([name, type]) => [name, filledIn(type, member(name))])),
    };
}
/** The bounds on its length that a value keeps when it becomes a collection. */
function lengthAfter({ type: from, min, max }, type) {
    if (!('element' in type))
        return {};
    const length = from.kind === 'tuple' || from.kind === 'object' ? (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .memberTypes */ .IH)(from).length : undefined;
    const least = length ?? min;
    return { min: type.kind === 'set' && least ? 1 : least, max: length ?? max };
}
function convertSymbolic(value, type) {
    const from = value.type;
    if ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(from, type))
        return value;
    // Our types for objects may lack attributes, so only the family is certain.
    if (from.kind !== 'dynamic' && (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .familyOf */ .Ap)(from) !== (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .familyOf */ .Ap)(type))
        return mismatch(type);
    if ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(type) && !(0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .isConvertible */ .K2)(from, type))
        return mismatch(type);
    const target = filledIn(type, from);
    const refinements = { notNull: value.notNull, ...lengthAfter(value, type) };
    const symbol = type.kind === 'set' && from.kind !== 'set' ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('toset', [value]) : value.symbol;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(value)) {
        const bounds = from.kind === 'object' ? { min: undefined, max: undefined } : {};
        return {
            ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(target, symbol, { ...refinements, ...bounds }),
            entries: entriesAfter(value, type),
            holds: 'element' in type ? value.holds?.map((held) => convert(held, type.element)) : undefined,
            instancesOf: value.instancesOf,
        };
    }
    // tofu may hold it as a tuple, which would become a list of known length.
    if (value.vague && from.kind === 'dynamic' && type.kind === 'list')
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(target, symbol);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .narrowed */ .fQ)({ ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(target, value.origin, symbol, refinements), vague: value.vague });
}
function entriesAfter({ entries }, type) {
    if (!entries || type.kind !== 'map')
        return type.kind === 'object' ? undefined : entries;
    return new Map([...entries].map(([key, part]) => [key, convert(part, type.element)]));
}
/** A part that tofu brings into line with others whose types we cannot see. */
function besideUncertain(part) {
    const mayBecomeString = typeof part === 'number' || typeof part === 'boolean';
    return mayBecomeString ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('unified', [part]), { notNull: true }) : (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .loosen */ .Rs)(part);
}
function convertElements(parts, wanted, source) {
    const converted = parts.map((part) => convert(part, wanted));
    if (!(0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(wanted))
        return [converted, wanted];
    if (source.element && wanted.kind === 'dynamic')
        return [converted, source.element];
    const types = converted.map(_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP);
    const [first = wanted] = types;
    if (types.every((type) => (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(type, first)))
        return [converted, first];
    if (converted.some(_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ) && !types.some(({ kind }) => kind === 'string')) {
        return [converted.map(besideUncertain), _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5];
    }
    let element = (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .unify */ .QF)(types);
    // A map takes its type from the parts that have one.
    if (element?.kind === 'dynamic' && (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(source))
        element = (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .unify */ .QF)(types.filter(({ kind }) => kind !== 'dynamic'));
    if (!element || element.kind === 'dynamic')
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('all elements must have the same type');
    const unified = converted.map((part) => convert(part, element));
    return [unified, filledIn(element, (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(unified[0] ?? _value_js__WEBPACK_IMPORTED_MODULE_5__/* .NULL */ .Cq))];
}
function convertSequence(value, type) {
    if (type.kind === 'tuple') {
        if (value.kind !== 'tuple' && !value.loose)
            return mismatch(type);
        if (value.items.length !== type.elements.length)
            return mismatch(type);
        return { kind: 'tuple', items: value.items.map((item, at) => convert(item, type.elements[at] ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5)) };
    }
    if (type.kind !== 'list' && type.kind !== 'set')
        return mismatch(type);
    const [items, element] = convertElements(value.items, type.element, value);
    if (type.kind === 'set')
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .set */ .hZ)(items, element);
    const length = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(value);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(length))
        return { ...(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(items, element), instancesOf: value.instancesOf };
    // Until a set's members are known, neither its length nor its order is.
    const [listType, symbol] = [{ kind: 'list', element }, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('tolist', [value])];
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(length))
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(listType, length.origin, symbol);
    return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(listType, symbol, { notNull: true, min: 1, max: items.length });
}
function convertToMap(value, wanted) {
    if (value.open)
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)({ kind: 'map', element: wanted }, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('tomap', [value]), { notNull: true });
    const [parts, element] = convertElements([...value.entries.values()], wanted, value);
    const entries = new Map([...value.entries.keys()].map((key, at) => [key, parts[at] ?? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)()]));
    return { kind: 'map', entries, element, instancesOf: value.instancesOf };
}
function convertToObject(value, type) {
    const entries = new Map();
    for (const [name, wanted] of type.attributes) {
        const part = value.entries.get(name);
        if (part !== undefined)
            entries.set(name, convert(part, wanted));
        else if (value.open)
            entries.set(name, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(wanted));
        else if (type.optional?.has(name))
            entries.set(name, (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .nullOf */ .lE)(wanted));
        else
            (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(`attribute "${name}" is required`);
    }
    return { kind: 'object', entries };
}


/***/ }),

/***/ 4644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isRefined),
/* harmony export */   a: () => (/* binding */ equals)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _certainty_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5503);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9983);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3281);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2351);







function isRefined(value) {
    return !!(value.vague || value.notNull || value.prefix) || value.min !== undefined || value.max !== undefined;
}
function cannotTell(a, b) {
    return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('==', [a, b]), { notNull: true });
}
function notYet(cause, a, b) {
    return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX, cause.origin, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)('==', [a, b]), { notNull: true });
}
function equals(a, b) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(a))
        return equalsUnknown(a, b);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(b))
        return equalsUnknown(b, a);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(a))
        return equalsOpaque(a, b);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(b))
        return equalsOpaque(b, a);
    if (typeof a !== 'object' || typeof b !== 'object')
        return a === b;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(a) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(b))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(a) && (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(b);
    return equalsCollection(a, b);
}
/** Whether `type` is `constraint` with something in place of each `any`. */
function conforms(type, constraint) {
    if (constraint.kind === 'dynamic')
        return true;
    if (type.kind !== constraint.kind)
        return false;
    if ('element' in type && 'element' in constraint)
        return conforms(type.element, constraint.element);
    if (type.kind === 'tuple' && constraint.kind === 'tuple') {
        const { elements } = constraint;
        return (type.elements.length === elements.length && type.elements.every((t, at) => conforms(t, elements[at] ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5)));
    }
    if (type.kind !== 'object' || constraint.kind !== 'object')
        return true;
    const fits = ([name, member]) => constraint.attributes.has(name) && conforms(member, constraint.attributes.get(name) ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5);
    return type.attributes.size === constraint.attributes.size && [...type.attributes].every(fits);
}
/** Whether the refinements of `range` rule out a value that is not symbolic. */
function isOutside(range, value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(value))
        return range.notNull === true;
    if (typeof value === 'string')
        return !value.startsWith(range.prefix ?? '');
    const size = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(value) ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(value) : value;
    return typeof size === 'number' && (size < (range.min ?? -Infinity) || size > (range.max ?? Infinity));
}
function equalsUnknown(a, b) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(b))
        return notYet(a, a, b);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(b)) {
        // Whatever the opaque side turns out to be, only a refinement or another type could settle it.
        const isSameType = a.type.kind === 'dynamic' || ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(a.type) && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(a.type, b.type));
        return isSameType && !isRefined(a) ? notYet(a, a, b) : cannotTell(a, b);
    }
    if (isOutside(a, b))
        return false;
    if (a.vague)
        return cannotTell(a, b);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(b) || a.type.kind === 'dynamic')
        return notYet(a, a, b);
    if ((0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ)(b) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(b) ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(b) : b))
        return cannotTell(a, b);
    if (!conforms((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(b), a.type))
        return false;
    // tofu may have a type for the elements where we have none.
    return 'element' in a.type && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(a.type) ? cannotTell(a, b) : notYet(a, a, b);
}
function equalsOpaque(a, b) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(b))
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(a) === (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(b) || cannotTell(a, b);
    const type = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(b);
    const isOtherType = (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(a.type) ? a.type.kind !== type.kind : (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .familyOf */ .Ap)(a.type) !== (0,_unify_js__WEBPACK_IMPORTED_MODULE_4__/* .familyOf */ .Ap)(type);
    return isOutside(a, b) || (isOtherType && !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(b) && a.type.kind !== 'dynamic') ? false : cannotTell(a, b);
}
function equalsCollection(a, b) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(a) !== (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(b))
        return false;
    const pending = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .firstUnknown */ .Ny)(a) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .firstUnknown */ .Ny)(b);
    const [sizeA, sizeB] = [(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(a), (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(b)];
    const [typeA, typeB] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(a), (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(b)];
    const isOtherSize = typeof sizeA === 'number' && typeof sizeB === 'number' && sizeA !== sizeB;
    if ((0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoose */ .pg)(a) || (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoose */ .pg)(b) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .hasOpaque */ .m_)(a) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .hasOpaque */ .m_)(b) || (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ)(a) || (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ)(b)) {
        if (isOtherSize && !(pending && ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(typeA) || (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(typeB))))
            return false;
        const isSame = !pending && ![a, b].some(_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ) && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(typeA, typeB) && (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(a) === (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(b);
        return isSame || cannotTell(a, b);
    }
    if (!pending)
        return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(typeA, typeB) && (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(a) === (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(b);
    if (holdsUntyped(a) || holdsUntyped(b))
        return (conforms(typeA, typeB) || conforms(typeB, typeA)) && notYet(pending, a, b);
    if (!(0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(typeA, typeB))
        return false;
    if (a.kind === 'set')
        return typeA.kind === 'set' && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(typeA.element) ? notYet(pending, a, b) : cannotTell(a, b);
    return !isOtherSize && equalsMemberwise(a, b);
}
function holdsUntyped(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(value))
        return (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(value.type);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .firstUnknown */ .Ny)(value))
        return false;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(value)
        ? value.items.some(holdsUntyped)
        : (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(value) && [...value.entries.values()].some(holdsUntyped);
}
/** tofu stops at the first pair that is not certainly equal. It visits a mapping's members in no fixed order. */
function equalsMemberwise(a, b) {
    const pairs = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(a)
        ? a.items.map((item, at) => [item, (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(b) ? b.items[at] : undefined])
        : [...a.entries].map(([key, part]) => [part, (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(b) ? b.entries.get(key) : undefined]);
    const results = pairs
        .map(([left, right]) => right !== undefined && equals(left, right))
        .filter((result) => result !== true);
    const deciding = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(a) ? results.slice(0, 1) : results;
    const [first = true] = deciding;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(first) && deciding.every(_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8))
        return notYet(first, a, b);
    return deciding.some(_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE) ? cannotTell(a, b) : first;
}


/***/ }),

/***/ 5979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Evaluation)
});

// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
;// CONCATENATED MODULE: ./lib/eval/checkout-files.js
/** Only a file that is there counts: an earlier step or another machine may supply one that is missing here. */
function checkoutFiles(reader) {
    return {
        exists: (path) => (typeof path === 'string' && reader.kind(path) === 'file' ? true : undefined),
        read: (path) => (typeof path === 'string' ? reader.read(path) : undefined),
        list: (directory) => reader.list(directory),
    };
}

// EXTERNAL MODULE: ./lib/eval/limits.js
var limits = __webpack_require__(3908);
// EXTERNAL MODULE: ./lib/eval/module-scope.js
var module_scope = __webpack_require__(2757);
// EXTERNAL MODULE: ./lib/model/range.js
var model_range = __webpack_require__(5696);
// EXTERNAL MODULE: ./lib/eval/failure.js
var eval_failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/eval/recorder.js






/** Shared by all the evaluations of one root. */
class Budget {
    steps = 0;
    /** What was left unchecked because it passed a limit. */
    refusals = new Set();
    get exhausted() {
        return this.steps > limits/* LIMITS */.b.stepsPerRoot;
    }
    refuse(address, range, reason) {
        const { line } = (0,model_range/* positionAt */.Mw)(range.source, range.start);
        const where = `\`${address}\` (${range.source.path}:${line})`;
        if (!this.exhausted)
            this.refusals.add(`${where} was not checked: ${reason}`);
    }
}
const NONE = [];
/** Computes cells, noting what each one reads while it is being computed. */
class Recorder {
    budget;
    draft;
    depth = 0;
    constructor(budget) {
        this.budget = budget;
    }
    compute(origin, valueOf) {
        const outer = this.draft;
        const draft = newDraft(origin);
        this.draft = draft;
        this.depth++;
        try {
            if (this.depth > limits/* LIMITS */.b.referenceDepth)
                throw new eval_failure/* LimitExceeded */.nP('its references nest too deeply');
            const value = valueOf();
            if ((0,eval_value/* sizeOf */.$d)(value) > limits/* LIMITS */.b.valueSize)
                throw new eval_failure/* LimitExceeded */.nP('its value is too large');
            draft.value = value;
        }
        catch (error) {
            if (!(error instanceof eval_failure/* LimitExceeded */.nP || error instanceof RangeError || error instanceof eval_failure/* Failure */.HR))
                throw error;
            if (!(error instanceof eval_failure/* Failure */.HR))
                this.budget.refuse(origin.address, origin.range, error.message);
            draft.value = (0,symbol/* opaque */.OZ)();
        }
        finally {
            this.depth--;
            this.draft = outer;
        }
        return draft;
    }
    /** Evaluates one argument of the current cell. Its failure is noted, and spoils no other argument. */
    guard(attribute, valueOf) {
        const { draft } = this;
        if (draft)
            draft.current = attribute;
        try {
            return valueOf();
        }
        catch (failure) {
            if (!(failure instanceof eval_failure/* Failure */.HR))
                throw failure;
            if (draft)
                draft.failures = [...draft.failures, { attribute, failure }];
            return (0,symbol/* opaque */.OZ)();
        }
    }
    read(cell, at) {
        const { draft } = this;
        if (draft && draft.reads.at(-1)?.cell !== cell) {
            draft.reads.push({ cell, at });
            if (cell.inputs !== 0n)
                draft.inputs |= cell.inputs;
        }
        return cell.value;
    }
    dependOn(inputs) {
        if (this.draft)
            this.draft.inputs |= inputs;
    }
    noteFileRead(at) {
        this.dependOn(cell/* WORLD */.Py);
        if (this.draft && !this.draft.fileReads.includes(at))
            this.draft.fileReads = [...this.draft.fileReads, at];
    }
    noteSplat(traversal, step, source) {
        const { draft } = this;
        if (!draft?.current || draft.splats.some((use) => use.step === step))
            return;
        draft.splats = [...draft.splats, { attribute: draft.current, traversal, step, source }];
    }
    spend(steps) {
        const { budget, draft } = this;
        if (draft && (draft.steps += steps) > limits/* LIMITS */.b.stepsPerValue) {
            throw new eval_failure/* LimitExceeded */.nP('it takes too many steps to evaluate');
        }
        budget.steps += steps;
        if (draft && budget.exhausted)
            throw new eval_failure/* LimitExceeded */.nP('the root takes too many steps to evaluate');
    }
}
function newDraft({ kind, scope, address, range, block, instance, attribute }) {
    return {
        kind,
        scope,
        address,
        range,
        block,
        instance,
        attribute,
        value: eval_value/* NULL */.Cq,
        inputs: 0n,
        reads: [],
        failures: NONE,
        splats: NONE,
        fileReads: NONE,
        steps: 0,
        current: undefined,
    };
}

;// CONCATENATED MODULE: ./lib/eval/evaluation.js






/** A root module evaluated under one set of conditions. Nothing is computed until it is asked for. */
class Evaluation {
    root;
    conditions;
    budget;
    recorder;
    files;
    fileQuestions;
    /** The inputs that differ from the base evaluation's. */
    changed;
    rootScope;
    allScopes;
    variableBits;
    constructor(root, conditions = {}, base) {
        this.root = root;
        this.conditions = conditions;
        this.budget = conditions.budget ?? new Budget();
        this.recorder = new Recorder(this.budget);
        this.changed = base?.changed ?? 0n;
        this.variableBits =
            base?.evaluation.variableBits ??
                new Map([...root.tree.module.variables.keys()].map((name, at) => [name, cell/* WORLD */.Py << BigInt(at + 1)]));
        this.fileQuestions = base?.evaluation.fileQuestions ?? { paths: new Set(), directories: new Set() };
        this.files = recording(conditions.world?.files ?? checkoutFiles(root.files), this.recorder, this.fileQuestions);
        this.rootScope = new module_scope/* ModuleScope */.J(this, root.tree, undefined, base?.evaluation.rootScope);
    }
    bitOf(variable) {
        return this.variableBits.get(variable) ?? 0n;
    }
    varying(variation) {
        const conditions = { ...this.conditions, budget: this.budget, variation };
        return new Evaluation(this.root, conditions, { evaluation: this, changed: this.bitOf(variation.name) });
    }
    inWorld(world, planValues = this.conditions.planValues) {
        const conditions = { ...this.conditions, budget: this.budget, world, planValues };
        const comparable = this.conditions.world && planValues === this.conditions.planValues;
        return new Evaluation(this.root, conditions, comparable ? { evaluation: this, changed: cell/* WORLD */.Py } : undefined);
    }
    /** The module instances that certainly exist, callers first. */
    scopes() {
        return (this.allScopes ??= this.findScopes());
    }
    findScopes() {
        const scopes = [this.rootScope];
        for (const scope of scopes) {
            for (const call of scope.module.calls.values()) {
                for (const instance of scope.instances(call) ?? []) {
                    if (scopes.length >= limits/* LIMITS */.b.moduleInstances) {
                        this.budget.refuse(instance.configAddress, call.block, 'the root has more than 20,000 module instances');
                        return scopes;
                    }
                    if (instance.child)
                        scopes.push(instance.child);
                }
            }
        }
        return scopes;
    }
}
function recording(files, recorder, { paths, directories }) {
    const note = (questions, path, at) => {
        recorder.noteFileRead(at);
        questions.add((0,symbol/* symbolicText */.SF)(path) ?? '');
    };
    return {
        exists(path, at) {
            note(paths, path, at);
            return files.exists(path, at);
        },
        read(path, at) {
            note(paths, path, at);
            return files.read(path, at);
        },
        list(directory, at) {
            note(directories, directory, at);
            return files.list(directory, at);
        },
    };
}


/***/ }),

/***/ 7323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ expand),
/* harmony export */   z: () => (/* binding */ SINGLE)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9983);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7784);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3908);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3743);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);






const SINGLE = { kind: 'decided', members: [{ key: undefined }] };
const UNDECIDED = { kind: 'opaque' };
function expand(kind, value) {
    if (kind === 'for_each')
        return expandForEach(value);
    const amount = (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(() => (kind === 'count' ? (0,_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .asNumber */ .i)(value) : (0,_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .asBool */ .XL)(value)));
    if (amount instanceof _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp)(amount))
        return UNDECIDED;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(amount))
        return { kind: 'unknown', cause: amount };
    if (typeof amount === 'boolean')
        return amount ? SINGLE : { kind: 'decided', members: [] };
    if (!Number.isInteger(amount) || amount < 0)
        return UNDECIDED;
    if (amount > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.instancesPerBlock)
        return { kind: 'too-many' };
    return { kind: 'decided', members: Array.from({ length: amount }, (_, key) => ({ key })) };
}
function unsuitable(value) {
    return { kind: 'unsuitable', given: (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ)(value) ? 'null' : (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .describeType */ .MF)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(value)) };
}
function expandForEach(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSymbolic */ .pE)(value))
        return expandSymbolic(value);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value)) {
        if (value.kind === 'set')
            return value.loose && value.element?.kind !== 'string' ? UNDECIDED : expandSet(value);
        return value.loose ? UNDECIDED : unsuitable(value);
    }
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return unsuitable(value);
    if (value.open)
        return UNDECIDED;
    if (value.entries.size > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.instancesPerBlock)
        return { kind: 'too-many' };
    const members = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)(value).map(([eachKey, eachValue]) => ({ key: keyOf(eachKey), eachKey, eachValue }));
    return { kind: 'decided', members };
}
function keyOf(eachKey) {
    return typeof eachKey === 'string' ? eachKey : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp)(eachKey) ? eachKey.symbol() : undefined;
}
function isSetOfOthers(type) {
    return type.kind === 'set' && type.element.kind !== 'string' && type.element.kind !== 'dynamic';
}
function expandSymbolic(value) {
    const { type } = value;
    if (type.kind === 'list' || type.kind === 'tuple' || (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(type) || isSetOfOthers(type))
        return unsuitable(value);
    const cause = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value) || type.kind === 'set' ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .firstUnknown */ .Ny)(value) : undefined;
    return cause ? { kind: 'unknown', cause } : UNDECIDED;
}
function expandSet(value) {
    const { items } = value;
    const mayBeString = (item) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSymbolic */ .pE)(item) ? ['string', 'dynamic'].includes(item.type.kind) : typeof item === 'string';
    if (isSetOfOthers((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .QP)(value)))
        return unsuitable(value);
    if (items.some(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .kZ))
        return { kind: 'unsuitable', given: 'set that holds null' };
    if (!items.every(mayBeString)) {
        // Beside an opaque item, a number may yet be converted to a string.
        const convertible = items.some(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp) && !items.some((item) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(item) || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(item));
        return convertible && value.element?.kind === 'dynamic' ? UNDECIDED : unsuitable(value);
    }
    const cause = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .firstUnknown */ .Ny)(value);
    if (cause)
        return { kind: 'unknown', cause };
    if (items.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.instancesPerBlock)
        return { kind: 'too-many' };
    const members = items.map((item) => ({ key: keyOf(item), eachKey: item, eachValue: item }));
    return { kind: 'decided', members, symbolic: items.some(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp) };
}


/***/ }),

/***/ 9420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/eval/certainty.js
var certainty = __webpack_require__(5503);
// EXTERNAL MODULE: ./lib/eval/collections.js
var collections = __webpack_require__(9983);
// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/equality.js
var equality = __webpack_require__(4644);
// EXTERNAL MODULE: ./lib/eval/failure.js
var eval_failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/operators.js
var operators = __webpack_require__(3743);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var eval_symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/eval/branches.js










/** The type of a conditional's result. Undefined where we cannot be sure of it. */
function resultType(a, b) {
    const [typeA, typeB] = [(0,eval_value/* typeOf */.QP)(a), (0,eval_value/* typeOf */.QP)(b)];
    if ((0,certainty/* isLoose */.pg)(a) || (0,certainty/* isLoose */.pg)(b))
        return undefined;
    for (const [side, other] of [[a, typeB], [b, typeA]]) {
        if ((0,eval_value/* isSymbolic */.pE)(side) && side.type.kind === 'dynamic' && (0,certainty/* hasUncertainType */.UQ)(side))
            return undefined;
        // What we type as a list may be a tuple, which would give way to a set.
        if ((0,eval_value/* isOpaque */.qp)(side) && side.type.kind === 'list' && other.kind === 'set')
            return undefined;
    }
    if ((0,eval_value/* isNull */.kZ)(a) && typeA.kind === 'dynamic')
        return typeB;
    if ((0,eval_value/* isNull */.kZ)(b) && typeB.kind === 'dynamic')
        return typeA;
    return typeA.kind === 'dynamic' || typeB.kind === 'dynamic' ? model_type/* DYNAMIC */.u5 : (0,convert/* unify */.Q)([typeA, typeB]);
}
function untyped(value) {
    if (!(0,eval_value/* isSymbolic */.pE)(value) || (0,model_type/* isPrimitive */.sO)(value.type))
        return (0,eval_value/* loosen */.Rs)(value);
    // As a list or map, it would have a known length, and might be known outright.
    if (value.type.kind === 'tuple' || value.type.kind === 'object')
        return (0,eval_symbol/* opaque */.OZ)(model_type/* DYNAMIC */.u5, value.symbol);
    return (0,eval_value/* isUnknown */.t8)(value) ? { ...value, type: model_type/* DYNAMIC */.u5, vague: true } : { ...value, type: model_type/* DYNAMIC */.u5 };
}
/** The branch that was taken, converted to the type that it shares with the other. */
function takenBranch(taken, other) {
    if (other instanceof eval_failure/* Failure */.HR)
        return untyped(taken);
    const type = resultType(taken, other);
    const converted = type && (0,eval_failure/* attempt */.CD)(() => ((0,model_type/* sameType */.n6)((0,eval_value/* typeOf */.QP)(taken), type) ? taken : (0,convert/* convert */.C)(taken, type)));
    if (converted === undefined || converted instanceof eval_failure/* Failure */.HR)
        return untyped(taken);
    if (!(0,certainty/* hasUncertainType */.UQ)(other))
        return converted;
    if ((0,eval_value/* isUnknown */.t8)(converted))
        return { ...converted, vague: true };
    return (0,eval_value/* isSequence */.wZ)(converted) ? { ...converted, items: converted.items.map(eval_value/* loosen */.Rs) } : (0,eval_value/* loosen */.Rs)(converted);
}
function boundsOf(value) {
    const measure = (0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value) ? (0,collections/* lengthOf */.Y5)(value) : value;
    if (typeof measure === 'number')
        return { min: measure, max: measure };
    return (0,eval_value/* isSymbolic */.pE)(value) ? { min: value.min ?? ('element' in value.type ? 0 : undefined), max: value.max } : {};
}
function isNotNull(value) {
    return (0,eval_value/* isSymbolic */.pE)(value) ? value.notNull === true : !(0,eval_value/* isNull */.kZ)(value);
}
function eitherOf(a, b) {
    const [first, second] = [boundsOf(a), boundsOf(b)];
    const both = (pick, x, y) => x === undefined || y === undefined ? undefined : pick(x, y);
    return {
        notNull: isNotNull(a) && isNotNull(b),
        min: both(Math.min, first.min, second.min),
        max: both(Math.max, first.max, second.max),
    };
}
/** tofu picks a branch, and we cannot tell which. */
function opaqueChoice(a, b, symbol) {
    const type = resultType(a, b);
    if ((0,eval_value/* isWhollyKnown */.nH)(a) && (0,eval_value/* isWhollyKnown */.nH)(b) && (0,eval_symbol/* fingerprint */.Rj)(a) === (0,eval_symbol/* fingerprint */.Rj)(b))
        return takenBranch(a, b);
    if ((0,eval_value/* isUnknown */.t8)(a) && (0,eval_value/* isUnknown */.t8)(b) && type && (0,model_type/* sameType */.n6)(a.type, b.type)) {
        return { ...(0,eval_symbol/* unknown */.L5)(type, a.origin, symbol), vague: (0,equality/* isRefined */.C)(a) || (0,equality/* isRefined */.C)(b) };
    }
    const { notNull, min, max } = eitherOf(a, b);
    if (!type || type.kind === 'string')
        return (0,eval_symbol/* opaque */.OZ)(type, symbol, { notNull });
    return (0,eval_symbol/* opaque */.OZ)(type, symbol, { notNull, min: type.kind === 'set' && min ? 1 : min, max });
}
/** Under an unknown condition, tofu keeps bounds only for two numbers, or two collections of one type. */
function mayBeMeasured(value) {
    if ((0,certainty/* isLoose */.pg)(value) || (0,eval_value/* isNull */.kZ)(value))
        return true;
    const type = (0,eval_value/* typeOf */.QP)(value);
    if ((0,eval_value/* isUnknown */.t8)(value) && !value.vague && value.max === undefined)
        return false;
    return type.kind === 'dynamic' || type.kind === 'number' || 'element' in type;
}
function unknownChoice({ origin }, a, b, symbol) {
    const type = resultType(a, b);
    const { notNull, ...bounds } = eitherOf(a, b);
    const isExact = (side) => !(0,eval_value/* isOpaque */.qp)(side) && !((0,eval_value/* isUnknown */.t8)(side) && side.vague) && !(0,certainty/* hasUncertainType */.UQ)(side);
    if (type && isExact(a) && isExact(b)) {
        const isMeasured = (0,model_type/* sameType */.n6)((0,eval_value/* typeOf */.QP)(a), (0,eval_value/* typeOf */.QP)(b)) && (type.kind === 'number' || 'element' in type);
        const result = (0,eval_symbol/* unknown */.L5)(type, origin, symbol, {
            notNull: notNull && type.kind !== 'dynamic',
            ...(isMeasured && bounds),
        });
        return (0,collections/* narrowed */.fQ)(result);
    }
    const mayBeNull = (side) => (0,eval_value/* isNull */.kZ)(side) || ((0,eval_value/* isOpaque */.qp)(side) && !side.notNull);
    if ([a, b].every(mayBeMeasured) || [a, b].every(mayBeNull))
        return (0,eval_symbol/* opaque */.OZ)(type, symbol, { notNull });
    // An opaque list may be a tuple, so the result may be one too.
    const isShaped = type && !(0,model_type/* isPrimitive */.sO)(type) && [a, b].some((side) => (0,eval_value/* isOpaque */.qp)(side) && (0,model_type/* hasDynamic */.kn)(side.type));
    return { ...(0,eval_symbol/* unknown */.L5)(isShaped ? model_type/* DYNAMIC */.u5 : (type ?? model_type/* DYNAMIC */.u5), origin, symbol, { notNull }), vague: true };
}
/** A conditional whose condition has no value. Neither branch's errors count. */
function eitherBranch(condition, a, b) {
    if (a instanceof eval_failure/* Failure */.HR || b instanceof eval_failure/* Failure */.HR) {
        const result = (0,eval_symbol/* opaque */.OZ)();
        return (0,eval_value/* isOpaque */.qp)(condition) ? result : { ...(0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, condition.origin, result.symbol), vague: true };
    }
    if ((0,eval_value/* isNull */.kZ)(a) && (0,eval_value/* isNull */.kZ)(b))
        return (0,eval_value/* nullOf */.lE)(resultType(a, b) ?? model_type/* DYNAMIC */.u5);
    const symbol = (0,eval_symbol/* derived */.un)('?', [condition, a, b]);
    return (0,eval_value/* isOpaque */.qp)(condition) ? opaqueChoice(a, b, symbol) : unknownChoice(condition, a, b, symbol);
}
/** `decisive` is false for `&&` and true for `||`. Such an operand, on either side, hides the other's errors. */
function logical(decisive, left, right) {
    const decides = (side) => side === decisive || (!decisive && !(side instanceof eval_failure/* Failure */.HR) && (0,eval_value/* isNull */.kZ)(side));
    if (decides(left) || decides(right))
        return decisive;
    const operation = decisive ? '||' : '&&';
    if (left instanceof eval_failure/* Failure */.HR) {
        if (right instanceof eval_failure/* Failure */.HR || !(0,eval_value/* isOpaque */.qp)(right))
            throw left;
        return (0,eval_symbol/* opaque */.OZ)(model_type/* BOOL */.HX);
    }
    if (right instanceof eval_failure/* Failure */.HR) {
        if (!(0,eval_value/* isSymbolic */.pE)(left))
            throw right;
        return (0,eval_value/* isUnknown */.t8)(left) ? (0,operators/* undecided */.oo)(operation, [left], model_type/* BOOL */.HX) : (0,eval_symbol/* opaque */.OZ)(model_type/* BOOL */.HX);
    }
    if ((0,eval_value/* isOpaque */.qp)(left) || (0,eval_value/* isOpaque */.qp)(right))
        return (0,eval_symbol/* opaque */.OZ)(model_type/* BOOL */.HX, (0,eval_symbol/* derived */.un)(operation, [left, right]), { notNull: true });
    if ((0,eval_value/* isUnknown */.t8)(left) || (0,eval_value/* isUnknown */.t8)(right))
        return (0,operators/* undecided */.oo)(operation, [left, right], model_type/* BOOL */.HX);
    return (0,eval_value/* isNull */.kZ)(left) || (0,eval_value/* isNull */.kZ)(right) ? (0,eval_failure/* fail */.fJ)('a bool is required, not null') : !decisive;
}

;// CONCATENATED MODULE: ./lib/eval/functions/definition.js


const TEXT = { type: model_type/* STRING */.An };
const DECIMAL = { type: model_type/* NUMBER */.uk };
const INTEGER = { type: model_type/* NUMBER */.uk, isInteger: true };
const PRESENT = { type: model_type/* DYNAMIC */.u5 };
const LIST = { type: (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5) };
const TEXT_LIST = { type: (0,model_type/* listOf */.c3)(model_type/* STRING */.An) };
const ANYTHING = {
    type: model_type/* DYNAMIC */.u5,
    takesNull: true,
    takesUnknown: true,
    takesOpaque: true,
    takesDynamic: true,
};
function orOpaque(parameter) {
    return { ...parameter, takesOpaque: true };
}
function orSymbolic(parameter) {
    return { ...parameter, takesOpaque: true, takesUnknown: true };
}
function definition_define(signature, run) {
    // `callFunction` lets through only what the parameters allow.
    return { ...signature, run: run };
}
/** A function from one string to another. */
function onText(run) {
    return definition_define({ parameters: [TEXT], returns: model_type/* STRING */.An }, ([text], site) => run(text, site));
}
/** Fails unless the type is of one of these kinds, or is not known. */
function requireKind(type, ...kinds) {
    if (!type || type.kind === 'dynamic')
        return model_type/* DYNAMIC */.u5;
    return kinds.includes(type.kind) ? type : (0,eval_failure/* fail */.fJ)(`${kinds.join(' or ')} required, not ${(0,model_type/* describeType */.MF)(type)}`);
}

;// CONCATENATED MODULE: ./lib/eval/functions/conversions.js




function to(type) {
    const signature = {
        parameters: [ANYTHING],
        returns: type,
        nullable: true,
        keepsInstances: type.kind === 'list',
    };
    return definition_define(signature, ([value], site) => {
        const converted = (0,convert/* convert */.C)(value, type);
        if (!(0,eval_value/* isUnknown */.t8)(value))
            return converted;
        // tofu forgets an unknown's refinements and its element type here.
        const result = site.unknown(value);
        return (0,eval_value/* typeOf */.QP)(value).kind === type.kind ? { ...result, symbol: value.symbol } : result;
    });
}
// We carry no marks.
const identity = definition_define({ parameters: [ANYTHING], returns: model_type/* DYNAMIC */.u5 }, ([value]) => value);
const CONVERSIONS = {
    tostring: to(model_type/* STRING */.An),
    tonumber: to(model_type/* NUMBER */.uk),
    tobool: to(model_type/* BOOL */.HX),
    tolist: to((0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5)),
    toset: to((0,model_type/* setOf */.s4)(model_type/* DYNAMIC */.u5)),
    tomap: to((0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5)),
    sensitive: identity,
    nonsensitive: identity,
};

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./lib/eval/functions/text.js

let segmenter;
/** What tofu counts as the characters of a string: grapheme clusters. */
function characters(text) {
    if (/^[ -~\n\t]*$/.test(text))
        return text.split('');
    segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
    return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
const texts = new WeakMap();
/** Undefined unless the bytes are valid UTF-8. A byte order mark is kept. */
function decodeUtf8(bytes) {
    if (!texts.has(bytes))
        texts.set(bytes, (0,external_node_buffer_.isUtf8)(bytes) ? Buffer.from(bytes).toString() : undefined);
    return texts.get(bytes);
}
const CHARACTERS_PER_STEP = 16;
/** Counts the work of building a string of this length. */
function spendOnText(site, length) {
    site.context.spend(Math.ceil(length / CHARACTERS_PER_STEP));
}

;// CONCATENATED MODULE: ./lib/eval/functions/json.js





/** Go also escapes what is special in HTML. */
function quote(text) {
    return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** Undefined where we cannot be sure of the text. */
function encodeJson(value, site) {
    spendOnText(site, typeof value === 'string' ? value.length + 1 : 1);
    if (typeof value === 'string')
        return quote(value);
    if ((0,eval_value/* isNull */.kZ)(value))
        return 'null';
    if (!(0,eval_value/* isSequence */.wZ)(value) && !(0,eval_value/* isMapping */.pi)(value)) {
        const text = typeof value === 'object' ? value : (0,convert/* convert */.C)(value, model_type/* STRING */.An);
        return typeof text === 'string' ? text : undefined;
    }
    // Unifying types may have turned numbers into strings, and we do not order sets of collections as tofu does.
    if (value.loose || (value.kind === 'set' && value.items.filter((item) => typeof item === 'object').length > 1))
        return;
    const parts = [];
    for (const [key, part] of (0,collections/* elementsOf */.ZE)(value)) {
        const text = encodeJson(part, site);
        if (text === undefined)
            return undefined;
        parts.push((0,eval_value/* isMapping */.pi)(value) && typeof key === 'string' ? `${quote(key)}:${text}` : text);
    }
    return (0,eval_value/* isMapping */.pi)(value) ? `{${parts.join()}}` : `[${parts.join()}]`;
}
/** The value of what `JSON.parse` returned. */
function fromJson(data, site) {
    site.context.spend(1);
    if (typeof data === 'string')
        return data.normalize();
    if (typeof data === 'boolean')
        return data;
    if (typeof data === 'number')
        return (0,convert/* convert */.C)(String(data), { kind: 'number' });
    if (Array.isArray(data))
        return (0,eval_value/* tuple */.PV)(data.map((item) => fromJson(item, site)));
    if (typeof data !== 'object' || data === null)
        return eval_value/* NULL */.Cq;
    return (0,eval_value/* object */.Ik)(new Map(Object.entries(data).map(([key, part]) => [key.normalize(), fromJson(part, site)])));
}

;// CONCATENATED MODULE: ./lib/eval/functions/encodings.js






const JSON_OPENERS = {
    string: '"',
    object: '{',
    map: '{',
    tuple: '[',
    list: '[',
    set: '[',
};
const CSV_FIELD = /(?:"((?:[^"]|"")*)"|([^",\n]*))(,|\n+|$)/y;
function jsonencode(value, site) {
    const cause = (0,eval_value/* firstUnknown */.Ny)(value);
    const prefix = (0,eval_value/* isNull */.kZ)(value) || ((0,eval_value/* isSymbolic */.pE)(value) && !value.notNull) ? '' : JSON_OPENERS[(0,eval_value/* typeOf */.QP)(value).kind];
    if (cause)
        return { ...site.unknown(cause, { prefix }), vague: (0,eval_value/* isOpaque */.qp)(value) || ((0,eval_value/* isUnknown */.t8)(value) && value.vague) };
    return ((0,eval_value/* hasOpaque */.m_)(value) ? undefined : encodeJson(value, site)) ?? site.opaque({ prefix });
}
/** An unknown document's first character may give its type away. */
function decodedType({ args: [text] }) {
    const start = text !== undefined && (0,eval_value/* isUnknown */.t8)(text) ? (text.prefix?.trim()[0] ?? 'n') : 'n';
    if (start === '"')
        return model_type/* STRING */.An;
    if ('tf'.includes(start))
        return model_type/* BOOL */.HX;
    if (/[-\d.]/.test(start))
        return model_type/* NUMBER */.uk;
    return '{[n'.includes(start) ? model_type/* DYNAMIC */.u5 : (0,eval_failure/* fail */.fJ)('a JSON document cannot begin with that character');
}
function jsondecode(text, site) {
    spendOnText(site, text.length);
    try {
        return fromJson(JSON.parse(text), site);
    }
    catch (error) {
        if (error instanceof RangeError)
            return site.opaque();
        if (!(error instanceof SyntaxError))
            throw error;
        // Go lets a stray closing bracket follow the document.
        return /[\]}]\s*$/.test(text) && /after JSON/.test(error.message) ? site.opaque() : (0,eval_failure/* fail */.fJ)('invalid JSON');
    }
}
function parseCsv(source) {
    const text = source.replaceAll('\r\n', '\n').replace(/^\n+|\r$/g, '');
    const rows = [];
    CSV_FIELD.lastIndex = 0;
    for (let row = []; CSV_FIELD.lastIndex < text.length || row.length > 0;) {
        const [, quoted, plain = '', end] = CSV_FIELD.exec(text) ?? (0,eval_failure/* fail */.fJ)('invalid CSV: a quote is out of place');
        row.push(quoted?.replaceAll('""', '"') ?? plain);
        if (end === ',')
            continue;
        rows.push(row);
        row = [];
    }
    return rows;
}
function csvdecode(text, site) {
    spendOnText(site, text.length);
    const [names = (0,eval_failure/* fail */.fJ)('missing header line'), ...rows] = parseCsv(text.normalize());
    if (new Set(names).size < names.length)
        (0,eval_failure/* fail */.fJ)('duplicate column name');
    if (rows.some((row) => row.length !== names.length))
        (0,eval_failure/* fail */.fJ)('wrong number of fields');
    return (0,eval_value/* list */.p_)(rows.map((row) => (0,eval_value/* object */.Ik)(new Map(names.map((name, at) => [name, row[at] ?? ''])))), { kind: 'object', attributes: new Map(names.map((name) => [name, model_type/* STRING */.An])) });
}
function uncomputed(...parameters) {
    return definition_define({ parameters, returns: model_type/* STRING */.An }, (_, site) => site.opaque());
}
const ENCODINGS = {
    jsonencode: definition_define({ parameters: [ANYTHING], returns: model_type/* STRING */.An }, ([value], site) => jsonencode(value, site)),
    jsondecode: definition_define({ parameters: [TEXT], returns: (_, site) => decodedType(site), nullable: true }, ([text], site) => jsondecode(text, site)),
    csvdecode: definition_define({ parameters: [TEXT], returns: (_, { args }) => (args.some(eval_value/* isUnknown */.t8) ? model_type/* DYNAMIC */.u5 : (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5)) }, ([text], site) => csvdecode(text, site)),
    base64encode: onText((text, site) => {
        spendOnText(site, text.length);
        return Buffer.from(text).toString('base64');
    }),
    base64decode: onText((text) => {
        const digits = text.replace(/[\r\n]/g, '');
        if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(digits))
            (0,eval_failure/* fail */.fJ)('failed to decode base64 data');
        return decodeUtf8(Buffer.from(digits, 'base64')) ?? (0,eval_failure/* fail */.fJ)('the decoded data is not valid UTF-8');
    }),
    // These decide no count and name nothing, but they pass an unknown on.
    base64gzip: uncomputed(TEXT),
    base64gunzip: uncomputed(TEXT),
    textencodebase64: uncomputed(TEXT, TEXT),
    textdecodebase64: uncomputed(TEXT, TEXT),
    rsadecrypt: uncomputed(TEXT, TEXT),
    urldecode: onText((text, site) => {
        if (/%(?![\da-f]{2})/i.test(text))
            (0,eval_failure/* fail */.fJ)('invalid URL escape');
        const escaped = Buffer.from(text.replaceAll('+', ' ')).toString('latin1');
        const bytes = escaped.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
        return decodeUtf8(Buffer.from(bytes, 'latin1')) ?? site.opaque();
    }),
    urlencode: onText((text, site) => {
        spendOnText(site, text.length);
        const escape = (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
        return text.replace(/[^\w.~ -]+/g, escape).replaceAll(' ', '+');
    }),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/eval/functions/hashes.js



function digest(algorithm, encoding) {
    return (data) => (0,external_node_crypto_.createHash)(algorithm).update(data).digest(encoding);
}
/** Each is a function of a string, and with `file` before its name, of a file. */
const DIGESTS = {
    md5: digest('md5', 'hex'),
    sha1: digest('sha1', 'hex'),
    sha256: digest('sha256', 'hex'),
    sha512: digest('sha512', 'hex'),
    base64sha256: digest('sha256', 'base64'),
    base64sha512: digest('sha512', 'base64'),
};
const UUID_NAMESPACES = new Map([
    ['dns', '6ba7b810-9dad-11d1-80b4-00c04fd430c8'],
    ['url', '6ba7b811-9dad-11d1-80b4-00c04fd430c8'],
    ['oid', '6ba7b812-9dad-11d1-80b4-00c04fd430c8'],
    ['x500', '6ba7b814-9dad-11d1-80b4-00c04fd430c8'],
]);
const HASHES = {
    ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, onText(hash)])),
    uuidv5: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* STRING */.An }, ([namespace, name], site) => {
        const id = UUID_NAMESPACES.get(namespace) ?? namespace;
        if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id))
            return site.opaque();
        const bytes = (0,external_node_crypto_.createHash)('sha1').update(id.replaceAll('-', ''), 'hex').update(name).digest();
        bytes[6] = (bytes.readUInt8(6) & 0x0f) | 0x50;
        bytes[8] = (bytes.readUInt8(8) & 0x3f) | 0x80;
        return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    }),
};

// EXTERNAL MODULE: ./lib/eval/functions/libraries.cjs
var libraries = __webpack_require__(9821);
;// CONCATENATED MODULE: ./lib/eval/functions/memo.js
const MOST_CHARACTERS = 32_000_000;
/** Remembers results by their text, which each variation and simulated apply asks about again. */
function memoised(compute) {
    const results = new Map();
    let characters = 0;
    return (text) => {
        let entry = results.get(text);
        if (!entry) {
            entry = { result: compute(text) };
            characters += text.length;
            if (characters > MOST_CHARACTERS) {
                results.clear();
                characters = text.length;
            }
            results.set(text, entry);
        }
        return entry.result;
    };
}

;// CONCATENATED MODULE: ./lib/eval/functions/files.js











function readFile(path, site) {
    const content = site.context.files.read(path, site.call);
    if (content === 'missing')
        (0,eval_failure/* fail */.fJ)('no file exists at that path');
    return typeof content === 'string' ? Buffer.from(content) : content;
}
/** `ofText` names the function that gives the same result for the file's text, so that their symbols are equal. */
function onFile(compute, ofText) {
    return definition_define({ parameters: [orOpaque(TEXT)], returns: model_type/* STRING */.An }, ([path], site) => {
        const content = readFile(path, site);
        if (content instanceof Uint8Array) {
            spendOnText(site, content.length / 64);
            return compute(content);
        }
        if (content === undefined || !(0,eval_value/* isSymbolic */.pE)(content))
            return site.opaque();
        return { ...site.opaque(), symbol: ofText ? (0,eval_symbol/* derived */.un)(ofText, [content]) : content.symbol };
    });
}
function clean(path) {
    return external_node_path_.posix.normalize(path).replace(/(?<=.)\/$/, '');
}
/** A path with a backslash means something else on Windows. */
function onPath(compute) {
    return onText((path, site) => (path.includes('\\') ? site.opaque() : compute(path)));
}
const matcherFor = memoised((pattern) => (0,libraries/* picomatch */.Pf)()(pattern, { dot: true, windows: false }));
const FILES = {
    basename: onPath((path) => external_node_path_.posix.basename(path) || (path === '' ? '.' : '/')),
    dirname: onPath((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
    abspath: onText((path, site) => {
        if (path.startsWith('/'))
            return clean(path);
        // Windows has other ways to start an absolute path.
        if (/[\\:]|\.\./.test(path))
            return site.opaque();
        const below = clean(path) === '.' ? '' : `/${clean(path)}`;
        return { ...site.opaque(), symbol: () => (0,eval_symbol/* WORKING_DIRECTORY */.kL)() + below };
    }),
    pathexpand: onText((path, site) => (path.startsWith('~') ? site.opaque() : path)),
    file: onFile((bytes) => decodeUtf8(bytes) ?? (0,eval_failure/* fail */.fJ)('the contents of the file are not valid UTF-8')),
    filebase64: onFile((bytes) => Buffer.from(bytes).toString('base64'), 'base64encode'),
    ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [`file${name}`, onFile(hash, name)])),
    fileexists: definition_define({ parameters: [orOpaque(TEXT)], returns: model_type/* BOOL */.HX }, ([path], site) => site.context.files.exists(path, site.call) ?? site.opaque()),
    fileset: definition_define({ parameters: [TEXT, TEXT], returns: (0,model_type/* setOf */.s4)(model_type/* STRING */.An) }, ([directory, written], site) => {
        const pattern = clean(written);
        // Beyond wildcards and alternatives, picomatch and tofu read a pattern differently.
        const isPlain = !/^\/|\.\.|[\\()[\]|!+"]|[^/]\*\*|\*\*[^/]|\{[^,]*\}/.test(pattern);
        const files = isPlain ? site.context.files.list(directory, site.call) : undefined;
        if (!files)
            return site.opaque();
        site.context.spend(files.length);
        const isMatch = matcherFor(pattern);
        return (0,collections/* set */.hZ)(files.filter((file) => isMatch(file)), model_type/* STRING */.An);
    }),
};

// EXTERNAL MODULE: ./lib/eval/limits.js
var limits = __webpack_require__(3908);
;// CONCATENATED MODULE: ./lib/eval/strings.js






const ENDS_IN_DELIMITER = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;
/** tofu drops a prefix's last character if what follows could combine with it. */
function safePrefix(prefix) {
    return ENDS_IN_DELIMITER.test(prefix) ? prefix : [...prefix].slice(0, -1).join('');
}
function asPart(value) {
    if ((0,eval_value/* isNull */.kZ)(value))
        (0,eval_failure/* fail */.fJ)('a template cannot include null');
    const part = (0,convert/* convert */.C)(value, model_type/* STRING */.An);
    return typeof part === 'string' || (0,eval_value/* isSymbolic */.pE)(part) ? part : (0,eval_failure/* fail */.fJ)('string required');
}
/** Joins values as a template does. */
function concatenate(values) {
    const parts = values.map(asPart);
    let prefix = '';
    let firstSymbolic;
    for (const part of parts) {
        if (typeof part !== 'string')
            firstSymbolic ??= part;
        else if (!firstSymbolic)
            prefix += part;
        if (prefix.length > limits/* LIMITS */.b.stringLength)
            throw new eval_failure/* LimitExceeded */.nP('a string is longer than 5,000,000 characters');
    }
    if (!firstSymbolic)
        return prefix;
    const pending = parts.find(eval_value/* isUnknown */.t8);
    if (!pending)
        return (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,eval_symbol/* joined */.oR)(parts), { notNull: true, prefix });
    const result = (0,eval_symbol/* unknown */.L5)(model_type/* STRING */.An, pending.origin, (0,eval_symbol/* joined */.oR)(parts), { notNull: true, prefix: safePrefix(prefix) });
    return pending === firstSymbolic ? result : { ...result, vague: true };
}

;// CONCATENATED MODULE: ./lib/eval/functions/format.js










const PIECE = /[^%]+|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])|%/g;
const RADIXES = { b: 2, o: 8, d: 10, x: 16, X: 16 };
function pad(text, { flags, width }) {
    const padding = (flags.includes('0') ? '0' : ' ').repeat(width && Math.max(width - characters(text).length, 0));
    return flags.includes('-') ? text + padding : padding + text;
}
function formatNumber(value, { flags, width, precision, letter }) {
    const radix = RADIXES[letter];
    if (radix && !Number.isInteger(value))
        (0,eval_failure/* fail */.fJ)('an integer is required');
    // Rounding would need the digits that we do not have.
    const isPlain = radix ? precision === undefined : letter === 'f' && Number.isInteger(value) && (precision ?? 0) < 99;
    if (!isPlain || flags.includes('#') || (flags.includes('-') && flags.includes('0')))
        return undefined;
    const digits = radix ? Math.abs(value).toString(radix) : Math.abs(value).toFixed(precision ?? 6);
    const sign = value < 0 ? '-' : (['+', ' '].find((flag) => flags.includes(flag)) ?? '');
    const text = sign + (flags.includes('0') ? digits.padStart(width - sign.length, '0') : digits);
    return pad(letter === 'X' ? text.toUpperCase() : text, { flags, width, precision, letter });
}
/** Undefined where we are not sure of the text. */
function formatKnown(value, verb, site) {
    const { letter, precision } = verb;
    if (letter === 'v') {
        // Go writes large and small numbers with an exponent.
        if (typeof value === 'number' && value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4))
            return undefined;
        const text = typeof value === 'string' && !verb.flags.includes('#') ? value : encodeJson(value, site);
        return text === undefined ? undefined : pad(text, verb);
    }
    if ((0,eval_value/* isNull */.kZ)(value))
        (0,eval_failure/* fail */.fJ)('null value cannot be formatted');
    if (letter === 't')
        return String((0,convert/* convert */.C)(value, model_type/* BOOL */.HX) === true);
    if (letter === 's' || letter === 'q') {
        const whole = (0,convert/* convert */.C)(value, model_type/* STRING */.An);
        if (typeof whole !== 'string')
            return undefined;
        const text = precision ? characters(whole).slice(0, precision).join('') : whole;
        return pad(letter === 'q' ? (encodeJson(text, site) ?? '') : text, verb);
    }
    if (!'bdoxXeEfgG'.includes(letter))
        (0,eval_failure/* fail */.fJ)(`unsupported format verb "${letter}"`);
    const number = (0,convert/* convert */.C)(value, model_type/* NUMBER */.uk);
    return typeof number === 'number' ? formatNumber(number, verb) : undefined;
}
/** The parts of the template that the format stands for. */
function partsOf(format, values, site) {
    let next = 0;
    let used = 0;
    const parts = Array.from(format.matchAll(PIECE), ([piece, flags = '', width, precision, position, letter]) => {
        if (piece === '%')
            (0,eval_failure/* fail */.fJ)('invalid format string');
        if (letter === undefined)
            return piece === '%%' ? '%' : piece;
        next = position === undefined ? next + 1 : Number(position);
        used = Math.max(used, next);
        const value = values[next - 1] ?? (0,eval_failure/* fail */.fJ)('not enough arguments');
        const verb = {
            flags,
            width: Number(width ?? 0),
            precision: precision === undefined ? precision : +precision,
            letter,
        };
        spendOnText(site, verb.width + (typeof value === 'string' ? value.length : 0));
        if ((0,eval_value/* isSymbolic */.pE)(value) && /^%(\[\d+\])?[sdv]$/.test(piece) && (letter !== 'v' || value.type.kind === 'string')) {
            return value;
        }
        return (((0,eval_value/* isWhollyKnown */.nH)(value) ? formatKnown(value, verb, site) : undefined) ?? (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,eval_symbol/* derived */.un)(piece, [value])));
    });
    return used < values.length ? (0,eval_failure/* fail */.fJ)('too many arguments') : parts;
}
/** tofu does not look at the format once a value is unknown, so the format's errors do not count. */
function unknownText(format, values, cause, site) {
    const result = site.unknown(cause, {}, model_type/* STRING */.An);
    const template = (0,eval_failure/* attempt */.CD)(() => concatenate(partsOf(format, values, site)));
    if (!(template instanceof eval_failure/* Failure */.HR) && (0,eval_value/* isSymbolic */.pE)(template))
        return { ...result, symbol: template.symbol };
    return { ...result, symbol: (0,eval_symbol/* derived */.un)('format', [format, ...values]) };
}
function unknownAmong(values) {
    return values.map(eval_value/* firstUnknown */.Ny).find((found) => found !== undefined);
}
function formatList(format, sources, site) {
    const sizes = sources.flatMap((source) => {
        if ((0,eval_value/* isSequence */.wZ)(source))
            return [(0,collections/* lengthOf */.Y5)(source)];
        if (!(0,eval_value/* isSymbolic */.pE)(source) || !['dynamic', 'list', 'set', 'tuple'].includes(source.type.kind))
            return [];
        return [(0,eval_value/* isUnknown */.t8)(source) && source.vague && source.type.kind === 'dynamic' ? site.opaque() : source];
    });
    const lengths = new Set(sizes.filter((size) => typeof size === 'number'));
    if (lengths.size > 1)
        (0,eval_failure/* fail */.fJ)('the lists have inconsistent lengths');
    const pending = sizes.find(eval_value/* isUnknown */.t8) ?? sizes.find(eval_value/* isOpaque */.qp);
    if (pending)
        return site.like(pending);
    const [length = 1] = lengths;
    site.context.spend(length);
    const texts = Array.from({ length }, (_, at) => {
        const values = sources.map((source) => ((0,eval_value/* isSequence */.wZ)(source) ? (source.items[at] ?? source) : source));
        const cause = unknownAmong(values);
        return cause ? unknownText(format, values, cause, site) : concatenate(partsOf(format, values, site));
    });
    return (0,eval_value/* list */.p_)(texts, model_type/* STRING */.An);
}
const FORMATS = {
    format: definition_define({ parameters: [orOpaque(TEXT)], rest: ANYTHING, returns: model_type/* STRING */.An }, ([format, ...values], site) => {
        const cause = unknownAmong(values);
        if ((0,eval_value/* isOpaque */.qp)(format))
            return cause ? { ...site.unknown(cause), vague: true } : site.opaque();
        if (!cause)
            return concatenate(partsOf(format, values, site));
        const prefix = safePrefix(format.slice(0, Math.max(format.indexOf('%'), 0)));
        return { ...unknownText(format, values, cause, site), prefix };
    }),
    formatlist: definition_define({ parameters: [TEXT], rest: ANYTHING, returns: (0,model_type/* listOf */.c3)(model_type/* STRING */.An) }, ([format, ...sources], site) => formatList(format, sources, site)),
};

// EXTERNAL MODULE: ./lib/eval/traversal.js
var eval_traversal = __webpack_require__(3544);
;// CONCATENATED MODULE: ./lib/eval/functions/sequences.js










function asSequence(value) {
    return (0,eval_value/* isSequence */.wZ)(value) ? value : (0,eval_failure/* fail */.fJ)('a list, set or tuple is required');
}
function elementOf(type) {
    return 'element' in type ? type.element : model_type/* DYNAMIC */.u5;
}
/** The same kind of sequence with other items. */
function withItems({ kind, element, loose }, items) {
    return { kind: kind === 'set' ? 'list' : kind, element, loose, items };
}
function itemOf(sequence, position) {
    const item = sequence.items[position];
    return item !== undefined && sequence.loose ? (0,eval_value/* loosen */.Rs)(item) : item;
}
function elementType([type], { args: [, position] }) {
    const source = requireKind(type, 'list', 'tuple');
    if (source.kind !== 'tuple' || typeof position !== 'number')
        return elementOf(source);
    return source.elements.at(position % source.elements.length) ?? (0,eval_failure/* fail */.fJ)(EMPTY_ELEMENT);
}
const EMPTY_ELEMENT = 'cannot use element function with an empty list';
const NOT_ONE = 'must be a list, set, or tuple value with either zero or one elements';
function oneType([type]) {
    const source = requireKind(type, 'list', 'set', 'tuple');
    if (source.kind !== 'tuple')
        return elementOf(source);
    return source.elements.length > 1 ? (0,eval_failure/* fail */.fJ)(NOT_ONE) : (source.elements[0] ?? model_type/* DYNAMIC */.u5);
}
function sliceType([type], site) {
    const source = requireKind(type, 'list', 'tuple');
    const [sequence = 0, start, end] = site.args;
    const bounds = [0, start, end, (0,eval_value/* isSequence */.wZ)(sequence) ? sequence.items.length : undefined];
    const known = bounds.filter((bound) => typeof bound === 'number').map((bound) => site.integer(bound));
    if (known.some((bound, at) => bound < (known[at - 1] ?? 0)))
        (0,eval_failure/* fail */.fJ)('the indexes are outside the list');
    if (source.kind !== 'tuple')
        return source;
    const isKnown = typeof start === 'number' && typeof end === 'number';
    return isKnown ? { kind: 'tuple', elements: source.elements.slice(start, end) } : model_type/* DYNAMIC */.u5;
}
function concatType(types, { args }) {
    if (types.length === 0)
        (0,eval_failure/* fail */.fJ)('at least one argument is required');
    const common = types.every((type) => type.kind === 'list') ? (0,convert/* unify */.Q)(types) : undefined;
    if (common)
        return common;
    const elements = [];
    for (const [at, value] of args.entries()) {
        const type = requireKind(types[at], 'list', 'tuple');
        if (type.kind === 'tuple')
            elements.push(...type.elements);
        else if ((0,eval_value/* isSequence */.wZ)(value) && !value.loose)
            value.items.forEach(() => elements.push(elementOf(type)));
        else
            return model_type/* DYNAMIC */.u5;
    }
    return { kind: 'tuple', elements };
}
/** Adds the leaves to `flat`, and what may hide more leaves to `hidden`. */
function flattenInto(sequence, flat, hidden, site) {
    site.context.spend(sequence.items.length);
    const length = (0,collections/* lengthOf */.Y5)(sequence);
    if ((0,eval_value/* isSymbolic */.pE)(length))
        hidden.push(length);
    for (const item of (0,eval_value/* isSymbolic */.pE)(length) ? [] : sequence.items) {
        if ((0,eval_value/* isSequence */.wZ)(item))
            flattenInto(item, flat, hidden, site);
        else if (!(0,eval_value/* isSymbolic */.pE)(item) || !['dynamic', 'list', 'set', 'tuple'].includes(item.type.kind)) {
            flat.push(sequence.loose ? (0,eval_value/* loosen */.Rs)(item) : item);
        }
        else {
            // If tofu has a type for it, that may be a string's, which does not stand in the way.
            hidden.push(item.type.kind === 'dynamic' && (0,certainty/* hasUncertainType */.UQ)(item) ? site.opaque() : item);
            if (item.type.kind !== 'set')
                flattenInto((0,eval_value/* tuple */.PV)((0,certainty/* certainElements */.aC)(item)), flat, hidden, site);
        }
    }
}
function isFilled(item) {
    return (0,eval_value/* isSymbolic */.pE)(item) ? item.notNull === true && !!item.prefix : !(0,eval_value/* isNull */.kZ)(item) && item !== '';
}
/** What we do not know to be a list may be a tuple: see `Opaque`. */
const SOME_LIST = (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5);
const SEQUENCES = {
    element: definition_define({ parameters: [PRESENT, orOpaque(INTEGER)], returns: elementType, nullable: true }, ([source, position], site) => {
        const sequence = asSequence(source);
        const { length } = sequence.items;
        if (length === 0)
            (0,eval_failure/* fail */.fJ)(EMPTY_ELEMENT);
        if (sequence.kind === 'set' || ((0,eval_value/* isOpaque */.qp)(position) && length > 1))
            return site.opaque();
        return itemOf(sequence, (0,eval_value/* isOpaque */.qp)(position) ? 0 : ((position % length) + length) % length) ?? site.opaque();
    }),
    one: definition_define({ parameters: [PRESENT], returns: oneType, nullable: true }, ([source], site) => {
        const sequence = asSequence(source);
        const length = (0,collections/* lengthOf */.Y5)(sequence);
        if ((0,eval_value/* isSymbolic */.pE)(length))
            return site.like(length);
        if (length === 0 && (0,certainty/* hasUncertainType */.UQ)(sequence))
            return (0,eval_value/* nullOf */.lE)(model_type/* DYNAMIC */.u5);
        return sequence.items.length > 1 ? (0,eval_failure/* fail */.fJ)(NOT_ONE) : (itemOf(sequence, 0) ?? (0,eval_value/* nullOf */.lE)(site.type));
    }),
    slice: definition_define({ parameters: [PRESENT, INTEGER, INTEGER], returns: sliceType }, ([source, start, end]) => {
        const sequence = asSequence(source);
        return withItems(sequence, sequence.items.slice(start, end));
    }),
    reverse: definition_define({
        parameters: [PRESENT],
        returns([type]) {
            const source = requireKind(type, 'list', 'set', 'tuple');
            if (source.kind === 'tuple')
                return { kind: 'tuple', elements: source.elements.toReversed() };
            return (0,model_type/* listOf */.c3)(elementOf(source));
        },
    }, ([source], site) => {
        const sequence = asSequence(source);
        return (0,eval_value/* isOpaque */.qp)((0,collections/* lengthOf */.Y5)(sequence)) ? site.opaque() : withItems(sequence, sequence.items.toReversed());
    }),
    concat: definition_define({ parameters: [], rest: orOpaque(PRESENT), returns: concatType, keepsInstances: true }, (sources, site) => {
        const known = sources.filter((source) => !(0,eval_value/* isOpaque */.qp)(source)).map(asSequence);
        const length = known.reduce((total, { items }) => total + items.length, 0);
        site.context.spend(length);
        if (known.length < sources.length) {
            const type = site.type.kind === 'list' && !sources.some(certainty/* hasUncertainType */.UQ) ? site.type : SOME_LIST;
            return site.holding(sources.flatMap(certainty/* certainElements */.aC), { min: length }, type);
        }
        const { type } = site;
        const items = known.flatMap((sequence) => asSequence(type.kind === 'list' ? (0,convert/* convert */.C)(sequence, type) : sequence).items);
        const [first] = items;
        const result = type.kind === 'list'
            ? (0,eval_value/* list */.p_)(items, first === undefined || sources.some(certainty/* hasUncertainType */.UQ) ? type.element : (0,eval_value/* typeOf */.QP)(first))
            : (0,eval_value/* tuple */.PV)(items);
        return known.some(certainty/* isLoose */.pg) ? (0,eval_value/* loosen */.Rs)(result) : result;
    }),
    flatten: definition_define({ parameters: [orOpaque(PRESENT)], returns: model_type/* DYNAMIC */.u5, keepsInstances: true }, ([source], site) => {
        if (!(0,eval_value/* isSequence */.wZ)(source) && !(0,eval_value/* isOpaque */.qp)(source))
            return site.unlessWhollyKnown(source) ? site.opaque() : asSequence(source);
        const flat = [];
        const hidden = [];
        flattenInto((0,eval_value/* isOpaque */.qp)(source) ? (0,eval_value/* tuple */.PV)([source]) : source, flat, hidden, site);
        const cause = hidden.find(eval_value/* isUnknown */.t8);
        if (cause)
            return site.unknown(cause);
        return hidden.length > 0 ? site.holding(flat, { min: flat.length }, SOME_LIST) : (0,eval_value/* tuple */.PV)(flat);
    }),
    coalescelist: definition_define({ parameters: [], rest: ANYTHING, returns: model_type/* DYNAMIC */.u5 }, (sources, site) => {
        for (const source of sources) {
            if ((0,eval_value/* isSymbolic */.pE)(source))
                break;
            if (!(0,certainty/* isLoose */.pg)(source))
                requireKind((0,eval_value/* typeOf */.QP)(source), 'list', 'tuple');
        }
        const chosen = sources.find((source) => (0,eval_value/* isSymbolic */.pE)(source) || ((0,eval_value/* isSequence */.wZ)(source) && source.items.length > 0));
        if (chosen === undefined)
            (0,eval_failure/* fail */.fJ)('no non-null arguments');
        if ((0,eval_value/* isUnknown */.t8)(chosen))
            return site.unknown(chosen);
        return (0,eval_value/* isOpaque */.qp)(chosen) ? site.opaque({ min: 1 }, SOME_LIST) : chosen;
    }),
    compact: definition_define({ parameters: [orOpaque(TEXT_LIST)], returns: (0,model_type/* listOf */.c3)(model_type/* STRING */.An), keepsInstances: true }, ([source], site) => {
        if ((0,eval_value/* isOpaque */.qp)(source))
            return site.ifAnyUnknown(source) ?? site.opaque({ max: source.max });
        const filled = source.items.filter(isFilled);
        const doubtful = source.items.filter((item) => (0,eval_value/* isOpaque */.qp)(item) && !isFilled(item));
        const bounds = { min: filled.length, max: filled.length + doubtful.length };
        return site.ifAnyUnknown(source) ?? (doubtful.length > 0 ? site.opaque(bounds) : (0,eval_value/* list */.p_)(filled, model_type/* STRING */.An));
    }),
    distinct: definition_define({ parameters: [orOpaque(LIST)], returns: ([type = model_type/* DYNAMIC */.u5]) => type, keepsInstances: true }, ([source], site) => {
        const unknown = site.ifAnyUnknown(source);
        if (unknown || (0,eval_value/* isOpaque */.qp)(source))
            return unknown ?? site.opaque();
        const items = [...new Map(source.items.map((item) => [(0,eval_symbol/* fingerprint */.Rj)(item), item])).values()];
        return items.length > 1 && (0,eval_value/* hasOpaque */.m_)(source)
            ? site.opaque({ min: 1, max: items.length })
            : withItems(source, items);
    }),
    sort: definition_define({ parameters: [orSymbolic(TEXT_LIST)], returns: (0,model_type/* listOf */.c3)(model_type/* STRING */.An), keepsInstances: true }, ([source], site) => {
        const { min, max } = (0,eval_value/* isSymbolic */.pE)(source) ? source : { min: source.items.length, max: source.items.length };
        const unknown = site.ifAnyUnknown(source);
        if ((0,eval_value/* isOpaque */.qp)(source))
            return site.holding(unknown ? [site.unknown(unknown, { notNull: false }, model_type/* STRING */.An)] : [], { min, max });
        if (unknown)
            return (0,collections/* narrowed */.fQ)({ ...unknown, min, max, vague: (0,eval_value/* isUnknown */.t8)(source) && source.vague });
        const { items } = asSequence(source);
        if (items.some(eval_value/* isNull */.kZ))
            (0,eval_failure/* fail */.fJ)('a null string cannot be sorted');
        if ((0,eval_value/* hasOpaque */.m_)(source))
            return max === 1 ? source : site.opaque({ min, max });
        return (0,eval_value/* list */.p_)(items.map(String).sort(collections/* compareStrings */.Kt), model_type/* STRING */.An);
    }),
    chunklist: definition_define({ parameters: [LIST, INTEGER], returns: ([type = model_type/* DYNAMIC */.u5]) => (0,model_type/* listOf */.c3)(type) }, ([source, wanted]) => {
        if (wanted < 0)
            (0,eval_failure/* fail */.fJ)('the size argument must be positive');
        const size = wanted || source.items.length || 1;
        const chunks = Array.from({ length: Math.ceil(source.items.length / size) }, (_, at) => withItems(source, source.items.slice(at * size, (at + 1) * size)));
        return (0,eval_value/* list */.p_)(chunks, (0,eval_value/* typeOf */.QP)(source));
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/mappings.js










const LISTS_BY_KEY = { type: (0,model_type/* mapOf */.A7)((0,model_type/* listOf */.c3)(model_type/* STRING */.An)) };
function asMapping(value) {
    return (0,eval_value/* isMapping */.pi)(value) ? value : (0,eval_failure/* fail */.fJ)('a map or object is required');
}
/** The type of `keys` or `values`: a tuple for an object, and a list for a map. */
function listingType(pick) {
    return ([type], { args: [value] }) => {
        const source = requireKind(type, 'map', 'object');
        if (source.kind === 'map')
            return (0,model_type/* listOf */.c3)(pick(source.element));
        const isOpen = value !== undefined && ((0,eval_value/* isOpaque */.qp)(value) || ((0,eval_value/* isMapping */.pi)(value) && value.open));
        if (source.kind !== 'object' || isOpen)
            return (0,model_type/* listOf */.c3)(pick(model_type/* DYNAMIC */.u5));
        const members = [...source.attributes].sort(([a], [b]) => (0,collections/* compareStrings */.Kt)(a, b));
        return { kind: 'tuple', elements: members.map(([, member]) => pick(member)) };
    };
}
function listing(source, items, element, site) {
    if (source.open)
        return site.opaque({ min: items.length });
    site.context.spend(items.length);
    const result = source.kind === 'map' ? (0,eval_value/* list */.p_)(items, element ?? model_type/* DYNAMIC */.u5) : (0,eval_value/* tuple */.PV)(items);
    return source.loose ? (0,eval_value/* loosen */.Rs)(result) : result;
}
function lookupType([type, , fallback], { args: [, key, ...defaults] }) {
    if (defaults.length > 1)
        (0,eval_failure/* fail */.fJ)('lookup() takes two or three arguments');
    const source = requireKind(type, 'map', 'object');
    if (source.kind === 'map')
        return source.element;
    if (source.kind !== 'object' || typeof key !== 'string')
        return model_type/* DYNAMIC */.u5;
    return source.attributes.get(key) ?? fallback ?? model_type/* DYNAMIC */.u5;
}
function mergeType(types, { args }) {
    const attributes = new Map();
    for (const [at, value] of args.entries()) {
        const type = requireKind(types[at], 'map', 'object');
        if (type.kind === 'dynamic')
            return model_type/* DYNAMIC */.u5;
        if (type.kind === 'object' && !(0,eval_value/* isNull */.kZ)(value))
            type.attributes.forEach((member, name) => attributes.set(name, member));
        if (type.kind === 'map' && (0,eval_value/* isMapping */.pi)(value))
            value.entries.forEach((_, key) => attributes.set(key, type.element));
    }
    const [first] = types;
    if (first && types.every((type) => (0,model_type/* sameType */.n6)(type, first)))
        return first;
    return args.some((value) => (0,eval_value/* isSymbolic */.pE)(value) && value.type.kind === 'map')
        ? model_type/* DYNAMIC */.u5
        : { kind: 'object', attributes };
}
function merge(sources, site) {
    const entries = new Map();
    for (const source of sources) {
        // tofu checks no types after an untyped null, so an empty list can get this far.
        if ((0,eval_value/* isNull */.kZ)(source) || ((0,eval_value/* isSequence */.wZ)(source) && source.items.length === 0))
            continue;
        const isPartial = (0,eval_value/* isOpaque */.qp)(source) || asMapping(source).open;
        if (isPartial)
            entries.clear();
        const added = ((0,eval_value/* isOpaque */.qp)(source) ? source.entries : asMapping(source).entries) ?? new Map();
        site.context.spend(added.size);
        added.forEach((value, key) => entries.set(key, (0,certainty/* isLoose */.pg)(source) ? (0,eval_value/* loosen */.Rs)(value) : value));
    }
    if (sources.some((source) => (0,eval_value/* isOpaque */.qp)(source) || ((0,eval_value/* isMapping */.pi)(source) && source.open))) {
        const min = Math.max(...sources.map((source) => ((0,eval_value/* isMapping */.pi)(source) ? source.entries.size : 0)), entries.size);
        return { ...site.opaque({ min }, site.type.kind === 'map' ? site.type : (0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5)), entries };
    }
    const result = site.type.kind === 'map' ? (0,eval_value/* map */.Tj)(entries, site.type.element) : (0,eval_value/* object */.Ik)(entries);
    return sources.some(certainty/* isLoose */.pg) ? (0,eval_value/* loosen */.Rs)(result) : result;
}
function zipmapType([, type], { args: [keys] }) {
    const values = requireKind(type, 'list', 'tuple');
    if (values.kind === 'list')
        return (0,model_type/* mapOf */.A7)(values.element);
    if (values.kind !== 'tuple' || keys === undefined || !(0,eval_value/* isSequence */.wZ)(keys))
        return model_type/* DYNAMIC */.u5;
    const names = keys.items.filter((key) => typeof key === 'string');
    if (names.length < keys.items.length)
        return model_type/* DYNAMIC */.u5;
    return { kind: 'object', attributes: new Map(names.map((name, at) => [name, values.elements[at] ?? model_type/* DYNAMIC */.u5])) };
}
const MAPPINGS = {
    keys: definition_define({ parameters: [orSymbolic(PRESENT)], returns: listingType(() => model_type/* STRING */.An) }, ([source], site) => {
        if ((0,eval_value/* isOpaque */.qp)(source))
            return site.opaque({ min: source.min, max: source.max });
        if (!(0,eval_value/* isUnknown */.t8)(source))
            return listing(asMapping(source), (0,collections/* sortedKeys */.Mf)(asMapping(source)), model_type/* STRING */.An, site);
        if (source.type.kind !== 'object')
            return site.unknown(source);
        return source.vague
            ? site.opaque({}, (0,model_type/* listOf */.c3)(model_type/* STRING */.An))
            : (0,eval_value/* tuple */.PV)([...source.type.attributes.keys()].sort(collections/* compareStrings */.Kt));
    }),
    values: definition_define({ parameters: [orOpaque(PRESENT)], returns: listingType((member) => member) }, ([given], site) => {
        if ((0,eval_value/* isOpaque */.qp)(given))
            return site.holding([...(given.entries?.values() ?? [])], { min: given.min, max: given.max });
        const source = asMapping(given);
        const values = (0,collections/* elementsOf */.ZE)(source).map(([, value]) => value);
        return listing(source, values, source.element, site);
    }),
    lookup: definition_define({ parameters: [orOpaque(PRESENT), orOpaque(TEXT)], rest: ANYTHING, returns: lookupType, nullable: true }, ([source, key, fallback], site) => {
        if ((0,eval_value/* isOpaque */.qp)(source))
            return ((0,eval_value/* isOpaque */.qp)(key) ? undefined : source.entries?.get(key)) ?? site.opaque({}, model_type/* DYNAMIC */.u5);
        const { kind, element = model_type/* DYNAMIC */.u5, entries, loose, open } = asMapping(source);
        const otherwise = fallback !== undefined && kind === 'map' && !loose ? (0,convert/* convert */.C)(fallback, element) : fallback;
        if ((0,eval_value/* isOpaque */.qp)(key) && (entries.size > 0 || open))
            return site.opaque();
        const found = (0,eval_value/* isOpaque */.qp)(key) ? undefined : (0,eval_traversal/* attribute */.lt)(source, key);
        if (found !== undefined)
            return found;
        if (otherwise === undefined)
            (0,eval_failure/* fail */.fJ)('lookup failed to find the key');
        // A map converts the default to the type of its elements.
        const mayBeConverted = loose || (kind === 'map' && (0,certainty/* hasUncertainType */.UQ)(source));
        if (!mayBeConverted || (0,eval_value/* isNull */.kZ)(otherwise))
            return otherwise;
        return (0,eval_value/* isSequence */.wZ)(otherwise) || (0,eval_value/* isMapping */.pi)(otherwise) ? (0,eval_value/* loosen */.Rs)(otherwise) : site.opaque({}, model_type/* DYNAMIC */.u5);
    }),
    merge: definition_define({ parameters: [], rest: { ...ANYTHING, takesUnknown: false }, returns: mergeType }, merge),
    zipmap: definition_define({ parameters: [orOpaque(TEXT_LIST), orOpaque(PRESENT)], returns: zipmapType }, ([keys, given], site) => {
        const unknown = site.ifAnyUnknown(keys);
        if (unknown)
            return unknown;
        if ((0,eval_value/* isOpaque */.qp)(given) || (0,eval_value/* isOpaque */.qp)(keys) || keys.items.some(eval_value/* isOpaque */.qp))
            return site.opaque({}, (0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5));
        const values = asSequence(given);
        if (keys.items.length !== values.items.length)
            (0,eval_failure/* fail */.fJ)('the number of keys does not match the number of values');
        if (keys.items.some(eval_value/* isNull */.kZ))
            (0,eval_failure/* fail */.fJ)('a key cannot be null');
        const entries = new Map(values.items.map((value, at) => [String(keys.items[at]), value]));
        const result = values.kind === 'list' ? (0,eval_value/* map */.Tj)(entries, values.element ?? model_type/* DYNAMIC */.u5) : (0,eval_value/* object */.Ik)(entries);
        return values.loose ? (0,eval_value/* loosen */.Rs)(result) : result;
    }),
    transpose: definition_define({ parameters: [LISTS_BY_KEY], returns: LISTS_BY_KEY.type }, ([source], site) => {
        const pending = site.unlessWhollyKnown(source);
        if (pending)
            return pending;
        const keysByItem = new Map();
        for (const [key, items] of (0,collections/* elementsOf */.ZE)(source)) {
            for (const item of asSequence(items).items) {
                if (typeof item !== 'string')
                    return (0,eval_failure/* fail */.fJ)('cannot use a null string');
                const keys = keysByItem.get(item) ?? [];
                keysByItem.set(item, keys);
                keys.push(key);
            }
        }
        return (0,eval_value/* map */.Tj)(new Map([...keysByItem].map(([item, keys]) => [item, (0,eval_value/* list */.p_)(keys, model_type/* STRING */.An)])), (0,model_type/* listOf */.c3)(model_type/* STRING */.An));
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/networks.js





function sizeOf({ bits, prefixLength }) {
    return 1n << BigInt(bits - prefixLength);
}
function bytesOf(address) {
    // tofu reads an octet with leading zeros as decimal.
    if (/^\d+(\.\d+){3}$/.test(address)) {
        const octets = address.split('.').map(Number);
        return octets.every((octet) => octet < 256) ? octets : undefined;
    }
    const { IPv6 } = (0,libraries/* ipaddr */.VD)();
    return IPv6.isValid(address) ? IPv6.parse(address).toByteArray() : undefined;
}
/** Undefined for an IPv6 address with an IPv4 part or a zone, which tofu treats in ways of its own. */
function parseNetwork(text) {
    if (/:.*[.%]|::ffff:/i.test(text))
        return undefined;
    const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
    const bytes = bytesOf(address);
    if (!bytes || Number(length) > bytes.length * 8)
        return (0,eval_failure/* fail */.fJ)('invalid CIDR expression');
    const value = BigInt(`0x${Buffer.from(bytes).toString('hex')}`);
    const network = { first: value, prefixLength: Number(length), bits: bytes.length === 4 ? 32 : 128 };
    return { ...network, first: value - (value % sizeOf(network)) };
}
function formatAddress(value, bits) {
    const bytes = [...Buffer.from(value.toString(16).padStart(bits / 4, '0'), 'hex')];
    return bits === 32 ? bytes.join('.') : new ((0,libraries/* ipaddr */.VD)().IPv6)(bytes).toRFC5952String();
}
function formatNetwork({ first, bits, prefixLength }) {
    return `${formatAddress(first, bits)}/${prefixLength}`;
}
function narrowed(network, newBits) {
    const prefixLength = network.prefixLength + newBits;
    return prefixLength > network.bits ? (0,eval_failure/* fail */.fJ)('insufficient address space') : { ...network, prefixLength };
}
/** A function of a network and some whole numbers. It gives undefined where it is not sure. */
function onNetwork(signature, run) {
    return definition_define({ ...signature, parameters: [TEXT, ...signature.parameters] }, ([text, ...numbers], site) => {
        const network = parseNetwork(text);
        return (network && numbers.every(Number.isSafeInteger) ? run(network, numbers) : undefined) ?? site.opaque();
    });
}
const NETWORKS = {
    cidrhost: onNetwork({ parameters: [INTEGER], returns: model_type/* STRING */.An }, (network, [host = 0]) => {
        const offset = BigInt(host) + (host < 0 ? sizeOf(network) : 0n);
        if (offset < 0n || offset >= sizeOf(network))
            (0,eval_failure/* fail */.fJ)('the prefix does not accommodate that host');
        return formatAddress(network.first + offset, network.bits);
    }),
    cidrnetmask: onNetwork({ parameters: [], returns: model_type/* STRING */.An }, (network) => network.bits === 32 ? formatAddress((1n << 32n) - sizeOf(network), 32) : (0,eval_failure/* fail */.fJ)('IPv6 addresses have no netmask')),
    cidrsubnet: onNetwork({ parameters: [INTEGER, INTEGER], returns: model_type/* STRING */.An }, (network, [newBits = 0, index = 0]) => {
        if (newBits < 0 || index < 0)
            return undefined;
        const subnet = narrowed(network, newBits);
        if (index >= 2 ** newBits)
            (0,eval_failure/* fail */.fJ)('the prefix extension does not accommodate that subnet');
        return formatNetwork({ ...subnet, first: network.first + BigInt(index) * sizeOf(subnet) });
    }),
    cidrsubnets: onNetwork({ parameters: [], rest: INTEGER, returns: (0,model_type/* listOf */.c3)(model_type/* STRING */.An) }, (network, extensions) => {
        if (extensions.some((newBits) => newBits > 32))
            return undefined;
        let next = network.first;
        const subnets = extensions.map((newBits) => {
            if (newBits < 1)
                (0,eval_failure/* fail */.fJ)('must extend prefix by at least one bit');
            const subnet = narrowed(network, newBits);
            const size = sizeOf(subnet);
            const first = ((next + size - 1n) / size) * size;
            next = first + size;
            if (next > network.first + sizeOf(network))
                (0,eval_failure/* fail */.fJ)('not enough remaining address space');
            return formatNetwork({ ...subnet, first });
        });
        return (0,eval_value/* list */.p_)(subnets, model_type/* STRING */.An);
    }),
    cidrcontains: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* BOOL */.HX, nullable: true }, ([outerText, innerText], site) => {
        const outer = parseNetwork(outerText);
        const inner = parseNetwork(innerText.includes('/') ? innerText : `${innerText}/${innerText.includes(':') ? 128 : 32}`);
        if (!outer || !inner)
            return site.opaque();
        if (outer.bits !== inner.bits)
            (0,eval_failure/* fail */.fJ)('address family mismatch');
        return inner.first >= outer.first && inner.first + sizeOf(inner) <= outer.first + sizeOf(outer);
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/numbers.js






const LONGEST_RANGE = 1024;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
function unary(compute, parameter = DECIMAL) {
    // Adding zero turns -0 into 0.
    return definition_define({ parameters: [parameter], returns: model_type/* NUMBER */.uk }, ([value]) => compute(value) + 0);
}
function extreme(pick) {
    return definition_define({ parameters: [], rest: DECIMAL, returns: model_type/* NUMBER */.uk }, (values) => values.length > 0 ? values.reduce((a, b) => pick(a, b)) : (0,eval_failure/* fail */.fJ)('must pass at least one number'));
}
const NUMBERS = {
    abs: unary(Math.abs),
    ceil: unary(Math.ceil),
    floor: unary(Math.floor),
    signum: unary(Math.sign, INTEGER),
    max: extreme(Math.max),
    min: extreme(Math.min),
    // tofu computes these two in doubles as well, but the last digit may differ.
    pow: definition_define({ parameters: [DECIMAL, DECIMAL], returns: model_type/* NUMBER */.uk }, ([base, power], site) => site.number(base ** power)),
    log: definition_define({ parameters: [DECIMAL, DECIMAL], returns: model_type/* NUMBER */.uk }, ([value, base], site) => {
        const result = Math.log(value) / Math.log(base);
        return (0,operators/* isFarFromWhole */.xs)(result) || (base === 2 && Number.isInteger(result)) ? result : site.opaque();
    }),
    parseint: definition_define({ parameters: [PRESENT, INTEGER], returns: model_type/* NUMBER */.uk }, ([text, base], site) => {
        if (typeof text !== 'string')
            return (0,eval_failure/* fail */.fJ)('first argument must be a string');
        if (base < 2 || base > DIGITS.length)
            (0,eval_failure/* fail */.fJ)('base must be a whole number between 2 and 62 inclusive');
        const digits = Array.from((base <= 36 ? text.toLowerCase() : text).replace(/^[+-]/, ''), (c) => DIGITS.indexOf(c));
        if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base))
            (0,eval_failure/* fail */.fJ)('cannot parse the integer');
        return site.number(digits.reduce((total, digit) => total * base + digit) * (text.startsWith('-') ? -1 : 1));
    }),
    sum: definition_define({ parameters: [PRESENT], returns: model_type/* NUMBER */.uk }, ([values], site) => {
        if (!(0,eval_value/* isSequence */.wZ)(values) || values.items.length === 0)
            return (0,eval_failure/* fail */.fJ)('argument must be a list that is not empty');
        const pending = site.unlessWhollyKnown(values);
        if (pending)
            return pending;
        const terms = values.items.map((item) => ((0,eval_value/* isNull */.kZ)(item) ? (0,eval_failure/* fail */.fJ)('cannot sum null') : Number((0,convert/* convert */.C)(item, model_type/* NUMBER */.uk))));
        const isExact = terms.every((term) => site.number(term) === term);
        return isExact ? site.number(terms.reduce((a, b) => a + b)) : site.opaque();
    }),
    range: definition_define({ parameters: [DECIMAL], rest: DECIMAL, returns: (0,model_type/* listOf */.c3)(model_type/* NUMBER */.uk) }, (args, site) => {
        if (args.length > 3)
            (0,eval_failure/* fail */.fJ)('must have one, two, or three arguments');
        const [start, end = 0, step = end < start ? -1 : 1] = args.length === 1 ? [0, args[0]] : args;
        if (args.some((value) => site.number(value) !== value) || (step === 0 && start === end))
            return site.opaque();
        const length = Math.ceil((end - start) / step);
        if ((end - start) / step < 0)
            (0,eval_failure/* fail */.fJ)('the step leads away from the end');
        if (length > LONGEST_RANGE)
            (0,eval_failure/* fail */.fJ)(`more than ${LONGEST_RANGE} values were generated`);
        site.context.spend(length);
        return (0,eval_value/* list */.p_)(Array.from({ length }, (_, at) => start + at * step), model_type/* NUMBER */.uk);
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/patterns.js







const compile = memoised((source) => {
    const { RE2JS, RE2JSException } = (0,libraries/* re2 */.wI)();
    try {
        return RE2JS.compile(source);
    }
    catch (error) {
        if (error instanceof RE2JSException)
            return (0,eval_failure/* fail */.fJ)(`invalid regexp pattern: ${error.message}`);
        throw error;
    }
});
/** Go skips an empty match that directly follows another match. */
function* matches(pattern, text, site) {
    spendOnText(site, text.length);
    const matcher = pattern.matcher(text);
    for (let end = -1; matcher.find(); end = matcher.end()) {
        site.context.spend(1);
        if (matcher.end() !== end)
            yield matcher;
    }
}
/** A match is a string, a tuple of its groups, or an object of its named groups. */
function matchType({ args: [source] }) {
    if (typeof source !== 'string')
        return model_type/* DYNAMIC */.u5;
    const pattern = compile(source);
    const names = Object.keys(pattern.namedGroups());
    if (pattern.groupCount() === 0)
        return model_type/* STRING */.An;
    if (names.length === 0)
        return { kind: 'tuple', elements: Array(pattern.groupCount()).fill(model_type/* STRING */.An) };
    if (names.length < pattern.groupCount())
        (0,eval_failure/* fail */.fJ)('cannot mix both named and unnamed capture groups');
    return { kind: 'object', attributes: new Map(names.map((name) => [name, model_type/* STRING */.An])) };
}
function matchValue(matcher, type) {
    const group = (key) => matcher.group(key) ?? (0,eval_value/* nullOf */.lE)(model_type/* STRING */.An);
    if (type.kind === 'tuple')
        return (0,eval_value/* tuple */.PV)(type.elements.map((_, at) => group(at + 1)));
    if (type.kind === 'object')
        return (0,eval_value/* object */.Ik)(new Map([...type.attributes.keys()].map((name) => [name, group(name)])));
    return group(0);
}
/** Fills in `$1`, `${name}` and `$$` as Go does: a group that does not exist is empty. */
function expand(template, pattern, matcher) {
    return template.replace(/\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu, (_, braced, bare) => {
        const name = braced ?? bare;
        if (name === undefined)
            return '$';
        if (/^(0|[1-9]\d*)$/.test(name))
            return Number(name) > pattern.groupCount() ? '' : (matcher.group(+name) ?? '');
        return Object.hasOwn(pattern.namedGroups(), name) ? (matcher.group(name) ?? '') : '';
    });
}
function replacePattern(text, pattern, template, site) {
    let result = '';
    let end = 0;
    for (const matcher of matches(pattern, text, site)) {
        spendOnText(site, template.length * (1 + matcher.end() - matcher.start()));
        result += text.slice(end, matcher.start()) + expand(template, pattern, matcher);
        end = matcher.end();
    }
    return result + text.slice(end);
}
const PATTERNS = {
    regex: definition_define({ parameters: [TEXT, TEXT], returns: (_, site) => matchType(site) }, ([source, text], site) => {
        for (const matcher of matches(compile(source), text, site))
            return matchValue(matcher, site.type);
        return (0,eval_failure/* fail */.fJ)('pattern did not match any part of the given string');
    }),
    regexall: definition_define({ parameters: [TEXT, TEXT], returns: (_, site) => (0,model_type/* listOf */.c3)(matchType(site)) }, ([source, text], site) => {
        const type = matchType(site);
        return (0,eval_value/* list */.p_)(Array.from(matches(compile(source), text, site), (matcher) => matchValue(matcher, type)), type);
    }),
    replace: definition_define({ parameters: [TEXT, TEXT, TEXT], returns: model_type/* STRING */.An }, ([text, search, replacement], site) => {
        if (search.length > 1 && search.startsWith('/') && search.endsWith('/')) {
            return replacePattern(text, compile(search.slice(1, -1)), replacement, site);
        }
        const parts = search === '' ? ['', ...Array.from(text), ''] : text.split(search);
        spendOnText(site, text.length + parts.length * replacement.length);
        return parts.join(replacement);
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/searches.js











const BOOL_LIST = { type: (0,model_type/* listOf */.c3)(model_type/* BOOL */.HX) };
function compareWithEach(sequence, wanted, site) {
    site.context.spend(Math.ceil(sequence.items.length / 8));
    return sequence.items.map((item) => (0,equality/* equals */.a)(wanted, sequence.loose ? (0,eval_value/* loosen */.Rs)(item) : item));
}
/** Whether any is true. An opaque one may be, which would make the unknown ones irrelevant. */
function anyOf(truths, site) {
    if (truths.includes(true))
        return true;
    const pending = truths.find(eval_value/* isOpaque */.qp) ?? truths.find(eval_value/* isUnknown */.t8);
    return pending ? site.like(pending) : false;
}
function coalesceType(types, { args }) {
    if (types.length === 0)
        (0,eval_failure/* fail */.fJ)('at least one argument is required');
    if (!args.some(certainty/* hasUncertainType */.UQ))
        return (0,convert/* unify */.Q)(types) ?? (0,eval_failure/* fail */.fJ)('all arguments must have the same type');
    return types.some((type) => type.kind === 'string') && !args.some(eval_value/* isNull */.kZ) ? model_type/* STRING */.An : model_type/* DYNAMIC */.u5;
}
function coalesce(candidates, site) {
    const isUncertain = site.type.kind === 'dynamic' && candidates.some(certainty/* hasUncertainType */.UQ);
    for (const given of candidates) {
        const candidate = (0,eval_failure/* attempt */.CD)(() => (0,convert/* convert */.C)(given, site.type));
        if (candidate instanceof eval_failure/* Failure */.HR)
            return site.opaque();
        if ((0,eval_value/* isNull */.kZ)(candidate) || candidate === '')
            continue;
        if ((0,eval_value/* isUnknown */.t8)(candidate))
            return site.unknown(candidate);
        if ((0,eval_value/* isOpaque */.qp)(candidate))
            return candidate.notNull && candidate.prefix ? candidate : site.opaque();
        // Beside a string that we cannot see, a number or a bool would become one.
        if (isUncertain && typeof candidate !== 'string')
            return typeof candidate === 'object' ? (0,eval_value/* loosen */.Rs)(candidate) : site.opaque();
        return candidate;
    }
    return (0,eval_failure/* fail */.fJ)('no non-null, non-empty-string arguments');
}
const SEARCHES = {
    length: definition_define({
        parameters: [{ ...orSymbolic(PRESENT), takesDynamic: true }],
        returns: ([type]) => requireKind(type, 'string', 'list', 'set', 'tuple', 'map', 'object') && model_type/* NUMBER */.uk,
    }, ([value], site) => {
        if ((0,eval_value/* isSequence */.wZ)(value) || (0,eval_value/* isMapping */.pi)(value))
            return (0,collections/* lengthOf */.Y5)(value);
        if (!(0,eval_value/* isSymbolic */.pE)(value))
            return characters(String(value)).length;
        if (value.type.kind !== 'string')
            return (0,collections/* lengthOf */.Y5)(value);
        const min = characters(value.prefix ?? '').length;
        return (0,eval_value/* isUnknown */.t8)(value) && !value.vague ? site.unknown(value, { min }) : site.opaque({ min });
    }),
    coalesce: definition_define({ parameters: [], rest: ANYTHING, returns: coalesceType }, coalesce),
    anytrue: definition_define({ parameters: [BOOL_LIST], returns: model_type/* BOOL */.HX }, ([{ items }], site) => anyOf(items, site)),
    alltrue: definition_define({ parameters: [BOOL_LIST], returns: model_type/* BOOL */.HX }, ([{ items }], site) => {
        // tofu stops at the first that is false or unknown, so what follows an unknown does not count.
        const stop = items.find((item) => item !== true && !(0,eval_value/* isOpaque */.qp)(item));
        if (stop !== undefined && !(0,eval_value/* isUnknown */.t8)(stop))
            return false;
        const pending = items.find(eval_value/* isSymbolic */.pE);
        return pending ? site.like(pending) : true;
    }),
    contains: definition_define({ parameters: [orSymbolic(PRESENT), { ...orSymbolic(PRESENT), takesNull: true }], returns: model_type/* BOOL */.HX }, ([source, wanted], site) => {
        // Only newer versions of tofu can look for null.
        if ((0,eval_value/* isNull */.kZ)(wanted))
            return site.opaque();
        const pending = [source, wanted].find(eval_value/* isUnknown */.t8) ?? ((0,eval_value/* isOpaque */.qp)(source) ? source : undefined);
        return pending ? site.like(pending) : anyOf(compareWithEach(asSequence(source), wanted, site), site);
    }),
    index: definition_define({ parameters: [PRESENT, orOpaque(PRESENT)], returns: model_type/* NUMBER */.uk }, ([source, wanted], site) => {
        const sequence = asSequence(source);
        if (sequence.kind === 'set')
            return sequence.loose ? site.opaque() : (0,eval_failure/* fail */.fJ)('argument must be a list or tuple');
        const results = compareWithEach(sequence, wanted, site);
        const position = results.findIndex((result) => result !== false);
        const result = results[position] ?? (0,eval_failure/* fail */.fJ)('item not found');
        return (0,eval_value/* isSymbolic */.pE)(result) ? site.like(result) : position;
    }),
    matchkeys: definition_define({ parameters: [LIST, LIST, LIST], returns: ([type = model_type/* DYNAMIC */.u5]) => type }, ([values, keys, wanted], site) => {
        if (values.items.length !== keys.items.length)
            (0,eval_failure/* fail */.fJ)('length of keys and values should be equal');
        const element = values.element ?? model_type/* DYNAMIC */.u5;
        if (wanted.items.length === 0)
            return (0,eval_value/* list */.p_)([], element);
        const unknown = site.ifAnyUnknown(values, keys);
        const type = (0,convert/* unify */.Q)([(0,eval_value/* typeOf */.QP)(keys), (0,eval_value/* typeOf */.QP)(wanted)]);
        if (unknown || !type || (0,eval_value/* hasOpaque */.m_)(keys) || site.unlessWhollyKnown(wanted))
            return unknown ?? site.opaque();
        const searched = asSequence((0,convert/* convert */.C)(wanted, type));
        const found = asSequence((0,convert/* convert */.C)(keys, type)).items.map((key) => compareWithEach(searched, key, site).includes(true));
        return (0,eval_value/* list */.p_)(values.items.filter((_, at) => found[at]), element);
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/sets.js










const SET = orOpaque({ type: (0,model_type/* setOf */.s4)(model_type/* DYNAMIC */.u5) });
/** Past these, tofu does not bound the length of an unknown product. */
const BOUNDED = { factor: 1024, product: 2048 };
function commonType(types, { args }) {
    const elements = args.flatMap((value, at) => {
        const type = types[at];
        const element = type?.kind === 'set' ? type.element : model_type/* DYNAMIC */.u5;
        return (0,eval_value/* isSequence */.wZ)(value) && value.items.length === 0 && element.kind === 'dynamic' ? [] : [element];
    });
    if (args.some(certainty/* hasUncertainType */.UQ))
        return (0,model_type/* setOf */.s4)(elements.find((type) => type.kind === 'string') ?? model_type/* DYNAMIC */.u5);
    return (0,model_type/* setOf */.s4)((0,convert/* unify */.Q)(elements) ?? (0,eval_failure/* fail */.fJ)('given sets must all have compatible element types'));
}
/** The members of each set, in the type that they share. Undefined if one is opaque. */
function membersOf(sets, site) {
    if (sets.some(eval_value/* isOpaque */.qp))
        return undefined;
    const members = sets.map((each) => asSequence((0,convert/* convert */.C)(each, site.type)).items);
    site.context.spend(members.reduce((total, { length }) => total + length, 0));
    return members;
}
function result(items, { type }) {
    return (0,collections/* set */.hZ)(items, 'element' in type ? type.element : model_type/* DYNAMIC */.u5);
}
/** The members of the first set that all the others have, or that they all lack. */
function filter(keepsShared) {
    return (sets, site) => {
        const unknown = site.ifAnyUnknown(...sets);
        if (unknown)
            return unknown;
        const [first, ...others] = membersOf(sets, site) ?? [];
        if (!first)
            return site.opaque();
        let kept = first;
        for (const other of others) {
            const present = new Set(other.map(eval_symbol/* fingerprint */.Rj));
            const doubtful = other.filter(eval_value/* hasOpaque */.m_);
            const missing = kept.filter((item) => !present.has((0,eval_symbol/* fingerprint */.Rj)(item)));
            const differs = (item) => {
                const rivals = (0,eval_value/* hasOpaque */.m_)(item) ? other : doubtful;
                site.context.spend(rivals.length);
                return rivals.every((rival) => (0,equality/* equals */.a)(item, rival) === false);
            };
            if (!missing.every(differs))
                return site.opaque({ max: kept.length });
            kept = keepsShared ? kept.filter((item) => present.has((0,eval_symbol/* fingerprint */.Rj)(item))) : missing;
        }
        return result(kept, site);
    };
}
function factorType(given, isUncertain) {
    const type = requireKind(given, 'list', 'set', 'tuple');
    if (type.kind !== 'tuple')
        return 'element' in type ? type.element : model_type/* DYNAMIC */.u5;
    return (0,convert/* unify */.Q)(type.elements) ?? (isUncertain ? model_type/* DYNAMIC */.u5 : (0,eval_failure/* fail */.fJ)('all elements must be of the same type'));
}
function productType(types, { args }) {
    if (types.length < 2)
        (0,eval_failure/* fail */.fJ)('at least two arguments are required');
    const row = { kind: 'tuple', elements: types.map((type) => factorType(type, args.some(certainty/* hasUncertainType */.UQ))) };
    if (types.some((type) => type.kind === 'set'))
        return (0,model_type/* setOf */.s4)(row);
    return types.some((type) => type.kind === 'dynamic') ? model_type/* DYNAMIC */.u5 : (0,model_type/* listOf */.c3)(row);
}
function unknownProduct(factors, cause, site) {
    const bounds = factors.map((factor) => {
        if ((0,eval_value/* isUnknown */.t8)(factor))
            return factor.type.kind === 'tuple' ? factor.type.elements.length : (factor.max ?? Infinity);
        return (0,eval_value/* isSequence */.wZ)(factor) && typeof (0,collections/* lengthOf */.Y5)(factor) === 'number' ? factor.items.length : Infinity;
    });
    const max = bounds.reduce((a, b) => a * b);
    const isBounded = max <= BOUNDED.product && bounds.every((bound) => bound <= BOUNDED.factor);
    // With a bound that we cannot see, tofu may know the length.
    const mayBeBounded = factors.some((factor) => (0,eval_value/* isUnknown */.t8)(factor) && factor.vague);
    if (mayBeBounded ||
        (factors.some(eval_value/* hasOpaque */.m_) && !factors.some((each, at) => (0,eval_value/* isUnknown */.t8)(each) && bounds[at] === Infinity))) {
        return site.opaque();
    }
    return (0,collections/* narrowed */.fQ)(site.unknown(cause, isBounded ? { min: Math.min(max, 1), max } : {}));
}
function product(factors, site) {
    const lengths = factors.map((factor) => ((0,eval_value/* isSequence */.wZ)(factor) ? (0,collections/* lengthOf */.Y5)(factor) : factor));
    const cause = lengths.find(eval_value/* isUnknown */.t8);
    if (cause)
        return unknownProduct(factors, cause, site);
    if (lengths.some(eval_value/* isSymbolic */.pE))
        return site.opaque();
    site.context.spend(lengths.reduce((total, length) => total * Number(length), factors.length));
    const row = 'element' in site.type ? site.type.element : model_type/* DYNAMIC */.u5;
    let rows = lengths.includes(0) ? [] : [[]];
    for (const factor of factors)
        rows = rows.flatMap((start) => asSequence(factor).items.map((item) => [...start, item]));
    const items = rows.map((values) => (0,convert/* convert */.C)((0,eval_value/* tuple */.PV)(values), row));
    const whole = site.type.kind === 'set' ? (0,collections/* set */.hZ)(items, row) : (0,eval_value/* list */.p_)(items, row);
    return factors.some(certainty/* isLoose */.pg) ? (0,eval_value/* loosen */.Rs)(whole) : whole;
}
const SETS_IN = {
    parameters: [SET],
    rest: SET,
    returns: commonType,
};
const SETS = {
    setunion: definition_define(SETS_IN, (sets, site) => {
        const members = membersOf(sets, site);
        return members ? result(members.flat(), site) : site.holding(sets.flatMap(certainty/* certainElements */.aC));
    }),
    setintersection: definition_define(SETS_IN, filter(true)),
    setsubtract: definition_define({ parameters: [SET, SET], returns: commonType }, filter(false)),
    setproduct: definition_define({ parameters: [], rest: orSymbolic(PRESENT), returns: productType }, product),
};

;// CONCATENATED MODULE: ./lib/eval/functions/site.js






/** One call of a function, and the results that it can give besides a known value. */
class Site {
    call;
    context;
    evaluate;
    /** After conversion to the parameters' types. */
    args;
    /** The function's result type for these arguments. */
    type = model_type/* DYNAMIC */.u5;
    nullable;
    constructor({ call, context, evaluate }, args, nullable) {
        this.call = call;
        this.context = context;
        this.evaluate = evaluate;
        this.args = args;
        this.nullable = nullable;
    }
    opaque(refinements, type = this.type) {
        return (0,eval_symbol/* opaque */.OZ)(type, (0,eval_symbol/* derived */.un)(this.call.name, this.args), { notNull: !this.nullable, ...refinements });
    }
    /** An opaque sequence that certainly has these elements, among others. */
    holding(elements, refinements, type) {
        return { ...this.opaque(refinements, type), holds: (0,certainty/* heldAmong */.WD)(elements) };
    }
    /** The result is unknown because `cause` is. */
    unknown(cause, refinements, type = this.type) {
        const notNull = !this.nullable && type.kind !== 'dynamic';
        const result = (0,eval_symbol/* unknown */.L5)(type, cause.origin, (0,eval_symbol/* derived */.un)(this.call.name, this.args), { notNull, ...refinements });
        return !('element' in type) && (0,model_type/* hasDynamic */.kn)(type) && this.args.some(certainty/* hasUncertainType */.UQ)
            ? { ...result, vague: true }
            : result;
    }
    /** The result of a function that needs every part of these values, unless they are wholly known. */
    unlessWhollyKnown(...values) {
        return this.ifAnyUnknown(...values) ?? (values.some(eval_value/* hasOpaque */.m_) ? this.opaque() : undefined);
    }
    ifAnyUnknown(...values) {
        const cause = values.map(eval_value/* firstUnknown */.Ny).find((found) => found !== undefined);
        return cause && this.unknown(cause);
    }
    /** The result of a function that needs something, such as a length, which is symbolic. */
    like(needed) {
        return (0,eval_value/* isUnknown */.t8)(needed) ? this.unknown(needed) : this.opaque();
    }
    /** A computed number, unless it has lost digits that tofu keeps. */
    number(value) {
        return (0,operators/* isExact */.u0)(value) ? value + 0 : this.opaque();
    }
    integer(value) {
        return Number.isInteger(value) ? value : (0,eval_failure/* fail */.fJ)('value must be a whole number');
    }
}

;// CONCATENATED MODULE: ./lib/eval/functions/strings.js







/** Go maps case one code point at a time, so `ß` does not become `SS`. */
function mapCase(text, change) {
    return text.replace(/[a-z]+|[^]/giu, (run) => (change(run).length === run.length ? change(run) : run));
}
const upper = (text) => mapCase(text, (run) => run.toUpperCase());
function trim(text, isCut) {
    const points = Array.from(text);
    const isKept = (point) => !isCut(point);
    return points.slice(Math.max(points.findIndex(isKept), 0), points.findLastIndex(isKept) + 1).join('');
}
function onTwoTexts(run) {
    return definition_define({ parameters: [TEXT, TEXT], returns: model_type/* STRING */.An }, ([text, other]) => run(text, other));
}
const STRINGS = {
    upper: onText(upper),
    lower: onText((text) => mapCase(text, (run) => run.toLowerCase())),
    title: onText((text) => text.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})[^]/gu, upper)),
    strrev: onText((text) => characters(text).reverse().join('')),
    chomp: onText((text) => text.slice(0, text.split('').findLastIndex((unit) => !'\r\n'.includes(unit)) + 1)),
    trimspace: onText((text) => trim(text, (point) => /\p{White_Space}/u.test(point))),
    trim: onTwoTexts((text, cut) => trim(text, (point) => cut.includes(point))),
    trimprefix: onTwoTexts((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
    trimsuffix: onTwoTexts((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
    endswith: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* BOOL */.HX }, ([text, suffix]) => text.endsWith(suffix)),
    strcontains: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* BOOL */.HX, nullable: true }, ([text, part]) => text.includes(part)),
    startswith: definition_define({ parameters: [orSymbolic(TEXT), TEXT], returns: model_type/* BOOL */.HX }, ([text, wanted], site) => {
        if (typeof text === 'string')
            return text.startsWith(wanted);
        const prefix = text.prefix ?? '';
        if (Buffer.byteLength(prefix) >= Buffer.byteLength(wanted))
            return prefix.startsWith(wanted);
        return text.kind === 'unknown' && text.vague ? site.opaque() : site.like(text);
    }),
    indent: definition_define({ parameters: [INTEGER, TEXT], returns: model_type/* STRING */.An }, ([width, text], site) => {
        if (width < 0)
            (0,eval_failure/* fail */.fJ)('the width must not be negative');
        const lines = text.split('\n');
        spendOnText(site, text.length + lines.length * width);
        return lines.join(`\n${' '.repeat(width)}`);
    }),
    substr: definition_define({ parameters: [TEXT, INTEGER, INTEGER], returns: model_type/* STRING */.An }, ([text, offset, length]) => {
        // With an offset from the end, tofu takes a length of zero to mean all the rest.
        const takesRest = length < 0 || (length === 0 && offset < 0);
        const rest = characters(text).slice(offset);
        return (takesRest ? rest : rest.slice(0, length)).join('');
    }),
    split: definition_define({ parameters: [TEXT, TEXT], returns: (0,model_type/* listOf */.c3)(model_type/* STRING */.An) }, ([separator, text], site) => {
        const parts = separator === '' ? Array.from(text) : text.split(separator);
        site.context.spend(parts.length);
        return (0,eval_value/* list */.p_)(parts, model_type/* STRING */.An);
    }),
    join: definition_define({ parameters: [orOpaque(TEXT)], rest: orOpaque(TEXT_LIST), returns: model_type/* STRING */.An }, ([separator, ...lists], site) => {
        if (lists.length === 0)
            (0,eval_failure/* fail */.fJ)('at least one list is required');
        const unknown = site.ifAnyUnknown(...lists);
        if (lists.some(eval_value/* isSymbolic */.pE))
            return unknown ?? site.opaque();
        const items = lists.flatMap((each) => ((0,eval_value/* isSymbolic */.pE)(each) ? [] : each.items));
        if (items.some(eval_value/* isNull */.kZ))
            return unknown ?? (0,eval_failure/* fail */.fJ)('cannot concatenate null values');
        const texts = items.filter((item) => typeof item === 'string' || (0,eval_value/* isSymbolic */.pE)(item));
        const parts = texts.flatMap((text, at) => (at === 0 ? [text] : [separator, text]));
        spendOnText(site, parts.reduce((total, part) => total + (typeof part === 'string' ? part.length : 0) + 1, 0));
        return unknown ? { ...unknown, symbol: (0,eval_symbol/* joined */.oR)(parts) } : concatenate(parts);
    }),
};

// EXTERNAL MODULE: ./lib/hcl/limits.js
var hcl_limits = __webpack_require__(6839);
// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/hcl/syntax-error.js
var syntax_error = __webpack_require__(675);
;// CONCATENATED MODULE: ./lib/eval/functions/templates.js











/** A template sees no files, which also keeps one from including itself. */
const NO_FILES = { exists: () => undefined, read: () => undefined, list: () => undefined };
const templates_parse = memoised((text) => {
    try {
        return (0,parse/* parseTemplate */.QC)({ path: '', text });
    }
    catch (error) {
        if (error instanceof syntax_error/* HclSyntaxError */.j || error instanceof hcl_limits/* HclLimitError */.NF)
            return undefined;
        throw error;
    }
});
function render(template, variables, site) {
    const { call, context: outer } = site;
    const context = {
        resolve: (name) => ({
            value: (0,eval_traversal/* attribute */.lt)(variables, name) ?? (0,eval_failure/* fail */.fJ)(`vars map does not contain key "${name}"`),
            used: 0,
        }),
        files: NO_FILES,
        planTimestamp: () => outer.planTimestamp(call),
        spend: (steps) => outer.spend(steps),
    };
    const result = site.evaluate(template, { context });
    const origin = (0,eval_value/* firstUnknown */.Ny)(result)?.origin;
    if (origin?.range.source !== template.source)
        return result;
    // A finding points at the configuration, so `timestamp()` in the template is placed at the call.
    return (0,eval_value/* isUnknown */.t8)(result) ? { ...result, origin: { ...origin, range: call } } : site.opaque();
}
const SIGNATURE = { parameters: [TEXT, PRESENT], returns: model_type/* DYNAMIC */.u5, nullable: true };
const TEMPLATES = {
    templatefile: definition_define(SIGNATURE, ([path, variables], site) => {
        if (!(0,eval_value/* isMapping */.pi)(variables))
            (0,eval_failure/* fail */.fJ)('invalid vars value: must be a map');
        const bytes = readFile(path, site);
        const text = bytes instanceof Uint8Array ? decodeUtf8(bytes) : undefined;
        spendOnText(site, (text?.length ?? 0) / 64);
        const template = text === undefined ? undefined : templates_parse(text);
        return template ? render(template, variables, site) : site.opaque();
    }),
    templatestring: definition_define(SIGNATURE, (_, site) => site.opaque()),
};

;// CONCATENATED MODULE: ./lib/eval/functions/times.js




const MINUTE = 60_000;
const UNITS = { h: 60 * MINUTE, m: MINUTE, s: 1000 };
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
/** Undefined for the rare forms, such as fractions of a second. */
function parseTime(text) {
    if (!/^\d{4}-\d\d-\d\dT/.test(text))
        (0,eval_failure/* fail */.fJ)('not a valid RFC3339 timestamp');
    const [, reading, zone] = /^(.{10}T\d\d:\d\d:\d\d)(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
    const clock = new Date(`${reading}Z`);
    const offsetMinutes = (clock.getTime() - Date.parse(`${reading}${zone}`)) / MINUTE;
    const isValid = !Number.isNaN(offsetMinutes) && clock.toISOString() === `${reading}.000Z`;
    return isValid ? { clock, offsetMinutes } : undefined;
}
/** In milliseconds. Undefined unless it is made of whole hours, minutes and seconds. */
function parseDuration(text) {
    if (!/^[+-]?(\d{1,6}[hms])+$/.test(text))
        return undefined;
    const parts = Array.from(text.matchAll(/(\d+)(.)/g), ([, count, unit = '']) => Number(count) * (UNITS[unit] ?? 0));
    return parts.reduce((a, b) => a + b) * (text.startsWith('-') ? -1 : 1);
}
function fieldsOf({ clock, offsetMinutes }) {
    const padded = (value, width = 2) => String(value).padStart(width, '0');
    const numeric = (letter, value) => [
        [letter, String(value)],
        [letter + letter, padded(value)],
    ];
    const named = (letter, name = '') => [
        [letter.repeat(3), name.slice(0, 3)],
        [letter.repeat(4), name],
    ];
    const minutes = Math.abs(offsetMinutes);
    const zone = `${offsetMinutes < 0 ? '-' : '+'}${padded(Math.floor(minutes / 60))}:${padded(minutes % 60)}`;
    const half = clock.getUTCHours() < 12 ? 'AM' : 'PM';
    return new Map([
        ['YY', padded(clock.getUTCFullYear() % 100)],
        ['YYYY', padded(clock.getUTCFullYear(), 4)],
        ...numeric('M', clock.getUTCMonth() + 1),
        ...named('M', MONTHS[clock.getUTCMonth()]),
        ...numeric('D', clock.getUTCDate()),
        ...named('E', DAYS[clock.getUTCDay()]),
        ...numeric('h', clock.getUTCHours()),
        ...numeric('H', clock.getUTCHours() % 12 || 12),
        ...numeric('m', clock.getUTCMinutes()),
        ...numeric('s', clock.getUTCSeconds()),
        ['AA', half],
        ['aa', half.toLowerCase()],
        ['Z', offsetMinutes === 0 ? 'Z' : zone],
        ['ZZZ', offsetMinutes === 0 ? 'UTC' : zone.replace(':', '')],
        ['ZZZZ', zone.replace(':', '')],
        ['ZZZZZ', zone],
    ]);
}
function formatTime(format, time) {
    const fields = fieldsOf(time);
    return format.replace(/''|'((?:[^']|'')+)'|'|([a-zA-Z])\2*/g, (token, quoted) => {
        if (token === "''")
            return "'";
        return quoted?.replaceAll("''", "'") ?? fields.get(token) ?? (0,eval_failure/* fail */.fJ)(`invalid date format verb "${token}"`);
    });
}
/** tofu leaves these until apply, as they give something else at each call. */
function times_volatile(parameters, rest) {
    return definition_define({ parameters, rest, returns: model_type/* STRING */.An }, (_, { call }) => (0,eval_symbol/* unknown */.L5)(model_type/* STRING */.An, { kind: 'volatile', name: `${call.name}()`, range: call }, (0,eval_symbol/* unique */.Am)(), { notNull: true }));
}
const TIMES = {
    timestamp: times_volatile([]),
    uuid: times_volatile([]),
    bcrypt: times_volatile([orSymbolic(TEXT)], orSymbolic(DECIMAL)),
    plantimestamp: definition_define({ parameters: [], returns: model_type/* STRING */.An }, (_, { call, context }) => context.planTimestamp(call)),
    formatdate: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* STRING */.An }, ([format, text], site) => {
        const time = parseTime(text);
        return time ? formatTime(format, time) : site.opaque();
    }),
    timeadd: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* STRING */.An, nullable: true }, ([text, durationText], site) => {
        const time = parseTime(text);
        const duration = parseDuration(durationText);
        if (!time || duration === undefined)
            return site.opaque();
        return formatTime("YYYY-MM-DD'T'hh:mm:ssZ", { ...time, clock: new Date(time.clock.getTime() + duration) });
    }),
    timecmp: definition_define({ parameters: [TEXT, TEXT], returns: model_type/* NUMBER */.uk }, (texts, site) => {
        const [a, b] = texts.map(parseTime).map((time) => time && time.clock.getTime() - time.offsetMinutes * MINUTE);
        return a === undefined || b === undefined ? site.opaque() : Math.sign(a - b);
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/yaml.js








const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NOTHING = /^(|~|null|Null|NULL)$/;
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
/** Dates, octal, hexadecimal, infinity and the like, which tofu reads in ways of its own. */
const ODD_NUMBER = /^([-+]?(0[xob][\da-f_]+|[\d_]*\.?[\d_]*(e[-+]?\d+)?|\.inf|\.nan)|\d{4}-\d\d?-\d\d?([t ].*)?)$/i;
const DEEPEST = 200;
function scalarValue({ value, type }) {
    const text = typeof value === 'string' ? value.normalize() : '';
    if (type !== 'PLAIN')
        return text;
    if (NOTHING.test(text))
        return eval_value/* NULL */.Cq;
    if (TRUE.test(text) || FALSE.test(text))
        return TRUE.test(text);
    if (PLAIN_NUMBER.test(text))
        return (0,convert/* convert */.C)(text, model_type/* NUMBER */.uk);
    return /^[-+.\d]/.test(text) && ODD_NUMBER.test(text) ? (0,eval_symbol/* opaque */.OZ)() : text;
}
function mappingValue(pairs) {
    const entries = new Map();
    for (const [key, value] of pairs) {
        if (typeof key === 'object' || (key === '<<' && !(0,eval_value/* isMapping */.pi)(value)))
            return (0,eval_symbol/* opaque */.OZ)();
        if (key === '<<' && (0,eval_value/* isMapping */.pi)(value))
            value.entries.forEach((part, name) => entries.set(name, part));
        else
            entries.set(String(key), value);
    }
    return (0,eval_value/* object */.Ik)(entries);
}
function documentValue(contents) {
    const { isAlias, isMap, isNode, isScalar } = (0,libraries/* yaml */.oQ)();
    // An alias costs as much as what it repeats, or a short document could stand for a huge value.
    const anchors = new Map();
    let total = 0;
    function read(node, depth) {
        if (!isNode(node))
            return eval_value/* NULL */.Cq;
        const repeated = isAlias(node) ? anchors.get(node.source) : undefined;
        const before = total;
        total += repeated?.size ?? 1;
        if (isAlias(node))
            return repeated?.value ?? (0,eval_symbol/* opaque */.OZ)();
        let value;
        if (node.tag !== undefined || depth > DEEPEST)
            value = (0,eval_symbol/* opaque */.OZ)();
        else if (isScalar(node))
            value = scalarValue(node);
        else if (isMap(node))
            value = mappingValue(node.items.map((pair) => [read(pair.key, depth + 1), read(pair.value, depth + 1)]));
        else
            value = (0,eval_value/* tuple */.PV)(node.items.map((item) => read(item, depth + 1)));
        if (node.anchor)
            anchors.set(node.anchor, { value, size: total - before });
        return value;
    }
    return { value: read(contents, 0), size: total };
}
const decode = memoised((text) => {
    // Scalars are left as text, because tofu resolves them by neither version of the standard.
    const { errors, contents } = (0,libraries/* yaml */.oQ)().parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
    // The two parsers do not reject the same documents.
    return errors.length === 0 && contents ? documentValue(contents) : undefined;
});
const YAML = {
    yamldecode: definition_define({ parameters: [TEXT], returns: model_type/* DYNAMIC */.u5, nullable: true }, ([text], site) => {
        spendOnText(site, text.length);
        const decoded = decode(text);
        site.context.spend(decoded?.size ?? 0);
        return decoded?.value ?? site.opaque();
    }),
    // The text itself decides no count and names nothing.
    yamlencode: definition_define({ parameters: [ANYTHING], returns: model_type/* STRING */.An, nullable: true }, ([value], site) => {
        const cause = (0,eval_value/* firstUnknown */.Ny)(value);
        return cause ? site.unknown(cause) : site.opaque({ notNull: true });
    }),
};

;// CONCATENATED MODULE: ./lib/eval/functions/index.js























const DEFINITIONS = new Map([
    CONVERSIONS,
    ENCODINGS,
    FILES,
    FORMATS,
    HASHES,
    MAPPINGS,
    NETWORKS,
    NUMBERS,
    PATTERNS,
    SEARCHES,
    SEQUENCES,
    SETS,
    STRINGS,
    TEMPLATES,
    TIMES,
    YAML,
].flatMap((group) => Object.entries(group)));
/** Calls a built-in function. One that we do not have, such as a provider's, gives an opaque value. */
function callFunction(caller, args) {
    const { call } = caller;
    const definition = DEFINITIONS.get(call.name.replace(/^core::/, ''));
    if (!definition)
        return (0,eval_symbol/* opaque */.OZ)(model_type/* DYNAMIC */.u5, (0,eval_symbol/* derived */.un)(call.name, args));
    const result = (0,eval_failure/* attempt */.CD)(() => invoke(definition, caller, args));
    if (result instanceof eval_failure/* Failure */.HR)
        return (0,eval_failure/* fail */.fJ)(result.message, { kind: 'call', call, args });
    if (typeof result === 'string')
        return result.normalize();
    return definition.keepsInstances ? withInstancesOf(args, result) : result;
}
function invoke(definition, caller, given) {
    if (given.length < definition.parameters.length)
        (0,eval_failure/* fail */.fJ)('not enough function arguments');
    const parameterAt = (at) => definition.parameters[at] ?? definition.rest ?? (0,eval_failure/* fail */.fJ)('too many function arguments');
    const args = given.map((value, at) => (0,convert/* convert */.C)(value, parameterAt(at).type));
    const site = new Site(caller, args, definition.nullable === true);
    let pending;
    for (const [at, value] of args.entries()) {
        if (!(0,eval_value/* isNull */.kZ)(value) && !(0,eval_value/* isSymbolic */.pE)(value))
            continue;
        const { takesNull, takesOpaque, takesUnknown, takesDynamic } = parameterAt(at);
        if ((0,eval_value/* isNull */.kZ)(value)) {
            if (!takesNull)
                (0,eval_failure/* fail */.fJ)('argument must not be null');
        }
        else if ((0,eval_value/* isOpaque */.qp)(value)) {
            if (!takesOpaque)
                pending ??= value;
        }
        else if (value.type.kind === 'dynamic' && !takesDynamic) {
            // If tofu does have a type for it, a function that takes unknowns may answer from that.
            return value.vague && takesUnknown ? site.opaque() : site.unknown(value);
        }
        else if (!takesUnknown && pending?.kind !== 'unknown')
            pending = value;
    }
    const { returns } = definition;
    site.type = typeof returns === 'function' ? returns(args.map(certainty/* certainTypeOf */._S), site) : returns;
    if (pending)
        return site.like(pending);
    args.forEach((value, at) => typeof value === 'number' && parameterAt(at).isInteger && site.integer(value));
    return definition.run(args, site);
}
/** Of several arguments, or a list of lists, only an empty result still says something of one block. */
function withInstancesOf(args, result) {
    if (!(0,eval_value/* isSequence */.wZ)(result) && !(0,eval_value/* isOpaque */.qp)(result))
        return result;
    const isEmpty = (0,eval_value/* isSequence */.wZ)(result) && result.items.length === 0;
    const sources = isEmpty ? [...args, ...args.flatMap(certainty/* certainElements */.aC)] : args.length === 1 ? args : [];
    const mark = sources.map((source) => ((0,eval_value/* isMapping */.pi)(source) ? undefined : (0,eval_value/* instancesOf */.sG)(source))).find((found) => found);
    return mark ? { ...result, instancesOf: mark } : result;
}

// EXTERNAL MODULE: ./lib/eval/context.js
var context = __webpack_require__(8085);
;// CONCATENATED MODULE: ./lib/eval/loops.js









function scopeOf({ syntax, scope }, key, element) {
    return (0,context/* bind */.o)(syntax.keyName ? (0,context/* bind */.o)(scope, syntax.keyName, key) : scope, syntax.valueName, element);
}
function visit(loop, elements) {
    const { syntax, evaluate } = loop;
    const results = [];
    let pending;
    let complete = true;
    for (const [key, element] of elements) {
        const inner = scopeOf(loop, key, element);
        const included = syntax.condition ? (0,operators/* asBool */.XL)(evaluate(syntax.condition, inner)) : true;
        if (included === false)
            continue;
        const name = included === true ? (syntax.key ? (0,convert/* convert */.C)(evaluate(syntax.key, inner), model_type/* STRING */.An) : '') : included;
        if (typeof name === 'string')
            results.push([name, evaluate(syntax.value, inner)]);
        else if ((0,eval_value/* isUnknown */.t8)(name))
            pending ??= name;
        else if ((0,eval_value/* isOpaque */.qp)(name))
            complete = false;
        else if (!pending)
            (0,eval_failure/* fail */.fJ)('a key cannot be null');
    }
    return { results, pending, complete };
}
/** tofu checks the condition once even where there is nothing to filter. */
function checkCondition(loop) {
    const { condition } = loop.syntax;
    if (condition)
        loop.evaluate(condition, { ...scopeOf(loop, (0,eval_symbol/* opaque */.OZ)(), (0,eval_symbol/* opaque */.OZ)()), speculative: true, doubt: undefined });
}
/** The result where it may have more elements than these. */
function partial({ key, groups }, { results, pending }) {
    if (pending)
        return (0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, pending.origin, (0,eval_symbol/* unique */.Am)());
    const whole = (0,eval_symbol/* opaque */.OZ)(key ? (0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5) : (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5), (0,eval_symbol/* unique */.Am)(), { notNull: true });
    if (!key)
        return { ...whole, holds: (0,certainty/* heldAmong */.WD)(results.map(([, value]) => value)) };
    return groups ? whole : { ...whole, entries: new Map(results) };
}
function evaluateFor(syntax, scope, evaluate) {
    const loop = { syntax, scope, evaluate };
    const collection = evaluate(syntax.collection, scope);
    if ((0,eval_value/* isUnknown */.t8)(collection)) {
        if (collection.type.kind !== 'dynamic')
            checkCondition(loop);
        return (0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, collection.origin, (0,eval_symbol/* unique */.Am)());
    }
    if ((0,eval_value/* isOpaque */.qp)(collection)) {
        const certain = [
            ...(collection.entries ?? []),
            ...(collection.holds ?? []).map((held) => [(0,eval_symbol/* opaque */.OZ)(), held]),
        ];
        const visited = (0,eval_failure/* attempt */.CD)(() => visit({ ...loop, scope: { ...scope, speculative: true } }, certain));
        return partial(syntax, visited instanceof eval_failure/* Failure */.HR ? visit(loop, []) : visited);
    }
    if (!(0,eval_value/* isSequence */.wZ)(collection) && !(0,eval_value/* isMapping */.pi)(collection))
        return (0,eval_failure/* fail */.fJ)('a for expression needs a collection');
    if ((0,eval_value/* isMapping */.pi)(collection) && collection.open)
        return partial(syntax, visit(loop, []));
    const elements = (0,collections/* elementsOf */.ZE)(collection);
    if (elements.length === 0)
        checkCondition(loop);
    const visited = visit(loop, elements);
    // Opaque members of a set may be equal, and their order is not ours to know.
    if ((0,eval_value/* isOpaque */.qp)((0,collections/* lengthOf */.Y5)(collection)))
        return partial(syntax, visited);
    const { results, pending, complete } = visited;
    const whole = syntax.key ? byKey(results, syntax.groups) : (0,eval_value/* tuple */.PV)(results.map(([, value]) => value));
    return complete && !pending ? whole : partial(syntax, visited);
}
function byKey(results, groups) {
    if (!groups) {
        const entries = new Map(results);
        return entries.size === results.length ? (0,eval_value/* object */.Ik)(entries) : (0,eval_failure/* fail */.fJ)('duplicate object key');
    }
    const grouped = new Map();
    for (const [key, value] of results) {
        const group = grouped.get(key);
        if (group)
            group.push(value);
        else
            grouped.set(key, [value]);
    }
    return (0,eval_value/* object */.Ik)(new Map([...grouped].map(([key, values]) => [key, (0,eval_value/* tuple */.PV)(values)])));
}

;// CONCATENATED MODULE: ./lib/eval/expression.js













/** Throws a Failure where tofu certainly reports an error. */
function evaluate(expression, scope) {
    scope.context.spend(1);
    const value = compute(expression, scope);
    if (scope.doubt && ((0,eval_value/* isOpaque */.qp)(value) || ((0,eval_value/* isUnknown */.t8)(value) && value.vague)))
        scope.doubt.raised = true;
    return value;
}
function compute(expression, scope) {
    switch (expression.kind) {
        case 'literal': {
            const { value } = expression;
            const inexact = typeof value === 'number' && value > Number.MAX_SAFE_INTEGER;
            return inexact ? (0,eval_symbol/* opaque */.OZ)(model_type/* NUMBER */.uk, (0,eval_symbol/* named */.KT)((0,range/* textOf */.b6)(expression)), { notNull: true }) : (value ?? eval_value/* NULL */.Cq);
        }
        case 'group':
            return evaluate(expression.inner, scope);
        case 'template':
            return concatenate(expression.parts.map((part) => evaluate(part, scope)));
        case 'template-for': {
            const parts = evaluate(expression.loop, scope);
            if ((0,eval_value/* isSequence */.wZ)(parts))
                return concatenate(parts.items);
            return (0,eval_value/* isUnknown */.t8)(parts) ? (0,eval_symbol/* unknown */.L5)(model_type/* STRING */.An, parts.origin, (0,eval_symbol/* unique */.Am)()) : (0,eval_symbol/* opaque */.OZ)(model_type/* STRING */.An);
        }
        case 'name':
            return boundValue(expression.name, scope) ?? scope.context.resolve(expression.name, [], expression, scope).value;
        case 'traversal':
            return evaluateTraversal(expression, scope);
        case 'call':
            return evaluateCall(expression, scope);
        case 'unary': {
            const operand = evaluate(expression.operand, scope);
            return expression.operator === '!' ? (0,operators/* not */.AU)(operand) : (0,operators/* applyOperator */.R5)('*', -1, operand);
        }
        case 'binary':
            return evaluateBinary(expression, scope);
        case 'conditional':
            return evaluateConditional(expression, scope);
        case 'tuple':
            return (0,eval_value/* tuple */.PV)(expression.items.map((item) => evaluate(item, scope)));
        case 'object':
            return evaluateObject(expression, scope);
        case 'for':
            return evaluateFor(expression, scope, evaluate);
    }
}
function boundValue(name, scope) {
    let binding = scope.bindings;
    while (binding && binding.name !== name)
        binding = binding.outer;
    return binding?.value;
}
function speculate(scope) {
    return scope.speculative ? scope : { ...scope, speculative: true };
}
function evaluateTraversal(traversal, scope) {
    const { target, steps } = traversal;
    const { value, used } = target.kind === 'name' && boundValue(target.name, scope) === undefined
        ? scope.context.resolve(target.name, steps, traversal, scope)
        : { value: evaluate(target, scope), used: 0 };
    if (used === steps.length)
        return value;
    const walk = { traversal, scope, keyOf: (step) => evaluate(step.key, scope) };
    return (0,eval_traversal/* applySteps */.GF)(walk, value, used, steps.length);
}
function evaluateBinary({ operator, left, right }, scope) {
    if (operator !== '&&' && operator !== '||') {
        return (0,operators/* applyOperator */.R5)(operator, evaluate(left, scope), evaluate(right, scope));
    }
    const decisive = operator === '||';
    const first = (0,eval_failure/* attempt */.CD)(() => asTruth(evaluate(left, scope)));
    if (first === decisive)
        return decisive;
    const second = (0,eval_failure/* attempt */.CD)(() => asTruth(evaluate(right, typeof first === 'boolean' ? scope : speculate(scope))));
    return logical(decisive, first, second);
}
function asTruth(value) {
    return (0,eval_value/* isNull */.kZ)(value) ? value : (0,operators/* asBool */.XL)(value);
}
function evaluateConditional({ condition, whenTrue, whenFalse }, scope) {
    const choice = (0,operators/* asBool */.XL)(evaluate(condition, scope));
    const maybe = (branch) => (0,eval_failure/* attempt */.CD)(() => evaluate(branch, speculate(scope)));
    if (typeof choice !== 'boolean')
        return eitherBranch(choice, maybe(whenTrue), maybe(whenFalse));
    const taken = evaluate(choice ? whenTrue : whenFalse, scope);
    // No other branch can change the type of a string, which saves evaluating it.
    const isString = typeof taken === 'string' || ((0,eval_value/* isSymbolic */.pE)(taken) && taken.type.kind === 'string');
    return isString ? taken : takenBranch(taken, maybe(choice ? whenFalse : whenTrue));
}
function evaluateObject({ items }, scope) {
    const entries = new Map();
    let pending;
    let complete = true;
    for (const item of items) {
        const key = (0,convert/* convert */.C)(evaluate(item.key, scope), model_type/* STRING */.An);
        const value = evaluate(item.value, scope);
        if (typeof key === 'string')
            entries.set(key, value);
        else if ((0,eval_value/* isUnknown */.t8)(key))
            pending ??= key;
        else if ((0,eval_value/* isOpaque */.qp)(key))
            complete = false;
        else
            (0,eval_failure/* fail */.fJ)('a key cannot be null');
    }
    if (pending)
        return (0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, pending.origin, (0,eval_symbol/* unique */.Am)());
    return complete ? (0,eval_value/* object */.Ik)(entries) : { ...(0,eval_symbol/* opaque */.OZ)((0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5), (0,eval_symbol/* unique */.Am)(), { notNull: true }), entries };
}
function evaluateCall(call, scope) {
    if (call.name === 'try')
        return evaluateTry(call, scope);
    if (call.name === 'can')
        return evaluateCan(call, scope);
    const args = call.args.map((argument) => evaluate(argument, scope));
    const expanded = call.expandsLast ? args.pop() : undefined;
    const caller = { call, context: scope.context, evaluate };
    if (expanded === undefined)
        return callFunction(caller, args);
    // The number and order of the arguments are not ours to know.
    if ((0,eval_value/* isSequence */.wZ)(expanded) && (0,eval_value/* isOpaque */.qp)((0,collections/* lengthOf */.Y5)(expanded)))
        return (0,eval_symbol/* opaque */.OZ)();
    if ((0,eval_value/* isSequence */.wZ)(expanded))
        return callFunction(caller, args.concat(expanded.items));
    if ((0,eval_value/* isUnknown */.t8)(expanded))
        return (0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, expanded.origin, (0,eval_symbol/* unique */.Am)());
    return (0,eval_value/* isOpaque */.qp)(expanded) ? (0,eval_symbol/* opaque */.OZ)() : (0,eval_failure/* fail */.fJ)('only a list, set or tuple can be expanded');
}
/** `mayFail` says that something opaque was used on the way, and tofu may fail on what that really is. */
function tryOut(expression, scope) {
    const doubt = { raised: false };
    const value = (0,eval_failure/* attempt */.CD)(() => evaluate(expression, { ...scope, doubt }));
    return value instanceof eval_failure/* Failure */.HR ? value : { value, mayFail: doubt.raised };
}
function evaluateTry(call, scope) {
    if (call.expandsLast)
        return (0,eval_symbol/* opaque */.OZ)();
    let failure;
    for (const argument of call.args) {
        const outcome = tryOut(argument, scope);
        if (outcome instanceof eval_failure/* Failure */.HR) {
            failure ??= outcome;
            continue;
        }
        const { value, mayFail } = outcome;
        if ((0,eval_value/* isOpaque */.qp)(value)) {
            // If it fails after all, its unknown entries are gone with it.
            const entries = value.entries && new Map([...value.entries].filter(([, part]) => !(0,eval_value/* firstUnknown */.Ny)(part)));
            return { ...(0,eval_symbol/* opaque */.OZ)(model_type/* DYNAMIC */.u5, value.symbol), entries };
        }
        if (mayFail)
            return (0,eval_symbol/* opaque */.OZ)();
        // The unknown part might still fail at apply, so tofu gives up on the whole value.
        const pending = (0,eval_value/* firstUnknown */.Ny)(value);
        return pending ? (0,eval_symbol/* unknown */.L5)(model_type/* DYNAMIC */.u5, pending.origin, (0,eval_value/* isUnknown */.t8)(value) ? value.symbol : (0,eval_symbol/* unique */.Am)()) : value;
    }
    throw failure ?? new eval_failure/* Failure */.HR('try needs an argument');
}
function evaluateCan(call, scope) {
    const [argument] = call.args;
    if (!argument)
        return (0,eval_failure/* fail */.fJ)('can needs an argument');
    const outcome = tryOut(argument, speculate(scope));
    if (outcome instanceof eval_failure/* Failure */.HR)
        return false;
    if (outcome.mayFail)
        return (0,eval_symbol/* opaque */.OZ)(model_type/* BOOL */.HX, (0,eval_symbol/* unique */.Am)(), { notNull: true });
    const pending = (0,eval_value/* firstUnknown */.Ny)(outcome.value);
    return pending ? (0,eval_symbol/* unknown */.L5)(model_type/* BOOL */.HX, pending.origin, (0,eval_symbol/* unique */.Am)()) : true;
}


/***/ }),

/***/ 7784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   nP: () => (/* binding */ LimitExceeded)
/* harmony export */ });
/**
 * An error that tofu would certainly raise, and that `try` and `can` catch. Where we cannot be sure, the result is
 * opaque instead. It is thrown often, so it does not extend Error, which would capture a stack.
 */
class Failure {
    message;
    fault;
    constructor(message, fault = { kind: 'other' }) {
        this.message = message;
        this.fault = fault;
    }
}
function fail(message, fault) {
    throw new Failure(message, fault);
}
/** The result of `compute`, or the failure that it threw. */
function attempt(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof Failure)
            return error;
        throw error;
    }
}
/** One of our own limits was passed. `try` does not catch it; the block is refused, with a note. */
class LimitExceeded extends Error {
}


/***/ }),

/***/ 3908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Each is far above what real repositories hold. Past one, the block is left unchecked, with a note. */
const LIMITS = {
    instancesPerBlock: 10_000,
    moduleInstances: 20_000,
    /** References followed one from another: a local that reads a local that reads a module's output... */
    referenceDepth: 250,
    /** For one argument or local value. */
    stepsPerValue: 2_000_000,
    /** For one root, over all its variations and simulated applies. */
    stepsPerRoot: 20_000_000,
    valueSize: 1_000_000,
    stringLength: 5_000_000,
};


/***/ }),

/***/ 2757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ModuleScope)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3313);
/* harmony import */ var _block_instance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9823);
/* harmony import */ var _cell_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8283);
/* harmony import */ var _expansion_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7323);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9420);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3908);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9051);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8776);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8182);










/** In steps. An instance takes little time but much memory. */
const INSTANCE_COST = 40;
/** One instance of a module. */
class ModuleScope {
    evaluation;
    tree;
    module;
    /** The instance of the module block that calls it. */
    caller;
    /** With instance keys: `module.net["a"]`. Empty for the root. */
    address;
    /** Without them. */
    configAddress;
    cells;
    base;
    expressionScope;
    expanded = new Map();
    constructor(evaluation, tree, caller, base) {
        this.evaluation = evaluation;
        this.tree = tree;
        this.module = tree.module;
        this.caller = caller;
        this.address = caller?.address ?? '';
        this.configAddress = caller ? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_9__/* .inModule */ .ge)(caller.scope.configAddress, caller.block.address) : '';
        this.base = base;
        this.cells = new _cell_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .CellCache */ .v(evaluation, base?.cells);
        this.expressionScope = { context: new _resolver_js__WEBPACK_IMPORTED_MODULE_6__/* .Resolver */ .x(this, undefined) };
    }
    /** `path.module` */
    get path() {
        const [root, own] = [this.evaluation.root.tree.module.directory, this.module.directory];
        // Rooted at a deep stand-in, so that the process's own directory plays no part.
        const below = '/_'.repeat(root.split('/').length + own.split('/').length);
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`${below}/${root}`, `${below}/${own}`) || '.';
    }
    variable(name) {
        const range = this.module.variables.get(name);
        if (!range)
            return undefined;
        const origin = () => ({ kind: 'variable', scope: this, address: `var.${name}`, range });
        return this.cells.get(range, origin, () => (0,_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .variableValue */ .e)(this, name, range));
    }
    local(name) {
        const attribute = this.module.locals.get(name);
        return attribute && this.cellOf('local', `local.${name}`, attribute);
    }
    output(name) {
        const attribute = this.module.outputs.get(name)?.attributes.get('value');
        return attribute && this.cellOf('output', `output.${name}`, attribute);
    }
    /** Undefined for a block without `count`, `for_each` or `enabled`. */
    repetition(block) {
        return block.repetition && this.cellOf('repetition', block.address, block.repetition.attribute, block);
    }
    /** An argument that is evaluated once for the module, such as a provider's. */
    cellOf(kind, address, attribute, block) {
        return this.cells.get(attribute, () => ({ kind, scope: this, address, range: attribute, attribute, block }), () => this.evaluation.recorder.guard(attribute, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._)(attribute.value, this.expressionScope)));
    }
    /** Any expression, as if it stood in this module, or in `instance`. */
    evaluate(expression, instance) {
        const { recorder } = this.evaluation;
        const origin = { kind: 'expression', scope: this, address: this.address, range: expression, instance };
        return recorder.compute(origin, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._)(expression, instance?.expressionScope ?? this.expressionScope));
    }
    expansion(block) {
        return this.expand(block).expansion;
    }
    /** Undefined where they are not decided. */
    instances(block) {
        return this.expand(block).instances;
    }
    expand(block) {
        const known = this.expanded.get(block);
        if (known)
            return known;
        const { budget } = this.evaluation;
        const cell = this.repetition(block);
        const value = cell && (budget.exhausted ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_7__/* .opaque */ .OZ)() : cell.value);
        const expansion = value !== undefined && block.repetition ? (0,_expansion_js__WEBPACK_IMPORTED_MODULE_3__/* .expand */ .f)(block.repetition.kind, value) : _expansion_js__WEBPACK_IMPORTED_MODULE_3__/* .SINGLE */ .z;
        if (cell && expansion.kind === 'too-many') {
            const reason = `it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.instancesPerBlock.toLocaleString('en')} instances`;
            budget.refuse(block.address, cell.range, reason);
        }
        const inherited = this.base?.expanded.get(block)?.byKey;
        const instances = expansion.kind === 'decided'
            ? expansion.members.map((member) => new _block_instance_js__WEBPACK_IMPORTED_MODULE_1__/* .BlockInstance */ .J(this, block, member, inherited?.get(member.key)))
            : undefined;
        budget.steps += INSTANCE_COST * (instances?.length ?? 0);
        const result = { expansion, instances, byKey: new Map(instances?.map((instance) => [instance.key, instance])) };
        this.expanded.set(block, result);
        return result;
    }
}


/***/ }),

/***/ 3743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   R5: () => (/* binding */ applyOperator),
/* harmony export */   XL: () => (/* binding */ asBool),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   oo: () => (/* binding */ undecided),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   xs: () => (/* binding */ isFarFromWhole)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2353);
/* harmony import */ var _equality_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4644);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7784);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);






function asBool(value) {
    const result = (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C)(value, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX);
    return typeof result === 'boolean' || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSymbolic */ .pE)(result) ? result : (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .fail */ .fJ)('a bool is required, not null');
}
function asNumber(value) {
    const result = (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .convert */ .C)(value, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk);
    return typeof result === 'number' || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSymbolic */ .pE)(result) ? result : (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .fail */ .fJ)('a number is required, not null');
}
/** The result of an operation that has no value while any operand has none. */
function undecided(operation, operands, type) {
    const pending = operands.find(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8);
    const symbol = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)(operation, operands);
    return pending ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(type, pending.origin, symbol, { notNull: true }) : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(type, symbol, { notNull: true });
}
function not(value) {
    const operand = asBool(value);
    return typeof operand === 'boolean' ? !operand : undecided('!', [operand], _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX);
}
/** Whether `a < b`, or `a <= b`, from their bounds where they are not known. */
function less(a, b, orEqual) {
    if (typeof a === 'number' && typeof b === 'number')
        return orEqual ? a <= b : a < b;
    const low = (side) => (typeof side === 'number' ? side : (side.min ?? -Infinity));
    const high = (side) => (typeof side === 'number' ? side : (side.max ?? Infinity));
    if (high(a) < low(b))
        return true;
    const operation = orEqual ? '<=' : '<';
    const pending = [a, b].find(_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8);
    const cannotTell = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)(operation, [a, b]), { notNull: true });
    if (!pending)
        return orEqual && high(a) === low(b)
            ? true
            : low(a) > high(b) || (!orEqual && low(a) === high(b))
                ? false
                : cannotTell;
    // tofu draws nothing from bounds that only touch, and cannot rule out that two unknowns are equal.
    if (low(a) > high(b) && !(orEqual && (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(a) && (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(b)))
        return false;
    const isBounded = (side) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(side) || !!side.vague || side.min !== undefined || side.max !== undefined;
    const isInexact = (side) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpaque */ .qp)(side) || ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(side) && !!side.vague);
    return [a, b].every(isBounded) && [a, b].some(isInexact) ? cannotTell : undecided(operation, [a, b], _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX);
}
/** A whole number, or a short binary fraction, that has lost no digits. */
function isExact(value) {
    return Number.isSafeInteger(value) || Number.isSafeInteger(value * 1024);
}
/** No difference in the last digits could change how it is rounded. */
function isFarFromWhole(value) {
    return Math.abs(value - Math.round(value)) > 1e-6;
}
function arithmetic(operator, a, b) {
    if (typeof a !== 'number' || typeof b !== 'number')
        return undecided(operator, [a, b], _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk);
    const results = {
        '+': a + b,
        '-': a - b,
        '*': a * b,
        '/': a / b,
        '%': (a % b) + 0,
    };
    const result = results[operator] ?? NaN;
    // tofu rounds far later than we do, so its 0.1 * 30 need not be ours.
    const isSure = isExact(result) ? isExact(a) && isExact(b) : isFarFromWhole(result);
    return isSure ? result : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .derived */ .un)(operator, [a, b]), { notNull: true });
}
/** All but `&&` and `||`, which also decide whether an operand's errors count. */
function applyOperator(operator, left, right) {
    switch (operator) {
        case '==':
            return (0,_equality_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .a)(left, right);
        case '!=':
            return not((0,_equality_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .a)(left, right));
        case '<':
        case '<=':
            return less(asNumber(left), asNumber(right), operator === '<=');
        case '>':
        case '>=':
            return less(asNumber(right), asNumber(left), operator === '>=');
        default:
            return arithmetic(operator, asNumber(left), asNumber(right));
    }
}


/***/ }),

/***/ 2893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isCreated),
/* harmony export */   PX: () => (/* binding */ isImported),
/* harmony export */   Xw: () => (/* binding */ deferralOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5578);
/* harmony import */ var _language_module_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2584);
/* harmony import */ var _language_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8294);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5721);
/* harmony import */ var _cell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(348);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8776);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2351);








const importTargets = new WeakMap();
/** Whether an import block of the root names this block, which has no instance keys in its address. */
function isImported(root, address) {
    let targets = importTargets.get(root);
    if (!targets) {
        const written = root.imports.flatMap(({ attributes }) => attributes.get('to')?.value ?? []);
        targets = new Set(written.map((to) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(to).replace(/\[(?:[^[\]]|\[[^\]]*\])*\]|["\s]/g, '')));
        importTargets.set(root, targets);
    }
    return targets.has(address);
}
/** Whether the plan certainly creates this managed instance. */
function isCreated({ scope, configAddress }) {
    const { conditions, rootScope } = scope.evaluation;
    return !conditions.world && !isImported(rootScope.module, configAddress);
}
/** What puts off the reading of a data source until apply, if anything certainly does. */
function deferralOf(instance) {
    const { scope, block } = instance;
    const range = block.block.header;
    const origin = () => ({ kind: 'attribute', scope, address: block.address, range, block, instance });
    // A cell holds a value, so the cause travels as the origin of one.
    const cell = instance.cells.get('deferral', origin, () => {
        const cause = unknownArgument(instance) ?? pendingDependency(instance);
        return cause ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_2__/* .DYNAMIC */ .u5, { kind: 'deferred', name: block.address, range, cause }, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)()) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .NULL */ .Cq;
    });
    const value = scope.evaluation.recorder.read(cell, range);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(value) ? value.origin.cause : undefined;
}
function unknownArgument(instance) {
    const { recorder } = instance.scope.evaluation;
    const found = instance.arguments().find(([, cell]) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .firstUnknown */ .Ny)(recorder.read(cell, cell.range)));
    return found && { kind: 'argument', range: found[1].range };
}
function pendingDependency(instance) {
    const { scope, block } = instance;
    if (scope.evaluation.conditions.world)
        return undefined;
    for (let waiting = instance; waiting; waiting = waiting.scope.caller) {
        const [where, inherited] = [waiting.scope, waiting !== instance];
        const range = waiting.block.dependsOn.find((entry) => waitsForCreation(where, entry, inherited));
        if (range)
            return { kind: 'depends_on', range };
    }
    const written = [...(0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_5__/* .allAttributes */ .dQ)(block.arguments), ...(block.repetition ? [block.repetition.attribute] : [])];
    const reference = written
        .flatMap(({ value }) => (0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(value))
        .find(({ address }) => isPendingResource(scope, (0,_language_module_js__WEBPACK_IMPORTED_MODULE_6__/* .blockAt */ .Vb)(scope.module, address)));
    return reference && { kind: 'reference', range: reference.range };
}
function isPendingResource(scope, block) {
    return block?.mode === 'managed' && createsSomething(scope, block);
}
/** `inherited` is for the `depends_on` of a module that the data source is in. */
function waitsForCreation(scope, entry, inherited) {
    const [reference] = (0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(entry);
    if (!reference)
        return false;
    const block = (0,_language_module_js__WEBPACK_IMPORTED_MODULE_6__/* .blockAt */ .Vb)(scope.module, reference.address);
    // Terraform waits for these too, but OpenTofu does not.
    if (reference.steps.some(({ kind }) => kind === 'index') && (inherited || block?.mode === 'module'))
        return false;
    if (block && (block.mode !== 'module' || reference.steps.length === 0))
        return createsSomething(scope, block);
    // An output or a local value stands for the resources that it reads.
    const cell = scope.evaluate(entry);
    scope.evaluation.recorder.read(cell, entry);
    return (0,_cell_js__WEBPACK_IMPORTED_MODULE_7__/* .reachableFrom */ .im)(cell).some((read) => isPendingResource(read.scope, read.block));
}
function createsSomething(scope, block) {
    if (block.mode !== 'managed' && block.mode !== 'module')
        return false;
    const repetition = scope.repetition(block);
    if (repetition)
        scope.evaluation.recorder.read(repetition, repetition.range);
    return (scope.instances(block) ?? []).some((instance) => {
        const { child } = instance;
        if (!child)
            return block.mode === 'managed' && isCreated(instance);
        return (0,_language_module_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatableBlocks */ .W0)(child.module).some((member) => createsSomething(child, member));
    });
}


/***/ }),

/***/ 2899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ fromPlan),
/* harmony export */   T: () => (/* binding */ plannedAttribute)
/* harmony export */ });
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2353);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7784);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);



function isList(json) {
    return Array.isArray(json);
}
function untyped(json) {
    if (json === null)
        return _value_js__WEBPACK_IMPORTED_MODULE_1__/* .NULL */ .Cq;
    if (typeof json !== 'object')
        return json;
    if (isList(json))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .loosen */ .Rs)((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PV)(json.map(untyped)));
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(new Map(Object.entries(json).map(([key, part]) => [key, untyped(part)])));
}
function fromPlan(json, type) {
    const value = json === undefined ? undefined : (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,_convert_js__WEBPACK_IMPORTED_MODULE_0__/* .convert */ .C)(untyped(json), type));
    return value instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR ? undefined : value;
}
function member(json, name) {
    return json && typeof json === 'object' && !isList(json) ? json[name] : undefined;
}
function hasUnknown(mask) {
    return mask === true || (!!mask && typeof mask === 'object' && Object.values(mask).some(hasUnknown));
}
/** An attribute as the real plan has it, if we have that plan's values and it knows this one. */
function plannedAttribute(instance, name, type) {
    const values = instance.scope.evaluation.conditions.planValues;
    if (!values)
        return undefined;
    if (instance.block.mode === 'data')
        return fromPlan(member(values.data.get(instance.address), name), type);
    const change = values.changes.get(instance.address);
    if (!change || hasUnknown(member(change.afterUnknown, name)))
        return undefined;
    return fromPlan(member(change.after ?? change.before, name), type);
}


/***/ }),

/***/ 4404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ providerArgument),
/* harmony export */   T: () => (/* binding */ providerConfigOf)
/* harmony export */ });
/* harmony import */ var _language_module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2584);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5362);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9051);



/** A block with nothing but an alias stands in for a configuration that the caller passes. */
function isProxy(block) {
    return (block.blocks.length === 0 && [...block.attributes.keys()].every((name) => name === 'alias' || name === 'version'));
}
function providerConfigOf(instance) {
    let { scope } = instance;
    let name = instance.block.mode === 'module' ? '' : instance.block.provider;
    for (;;) {
        const block = scope.module.providers.get(name);
        const { caller } = scope;
        if (!caller || (block && !isProxy(block)))
            return { scope, name, block };
        name = (caller.block.mode === 'module' ? caller.block.providers?.get(name) : undefined) ?? name;
        scope = caller.scope;
    }
}
/** An argument or nested block of a provider configuration. Undefined where it is not written. */
function providerArgument({ scope, name, block }, argument) {
    const range = block && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentSource */ .z0)(block, argument);
    if (!range)
        return undefined;
    const [address, attribute] = [`provider.${(0,_language_module_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutAlias */ .t2)(name)}`, block.attributes.get(argument)];
    return scope.cells.get(range, () => ({ kind: 'argument', scope, address, range, attribute }), () => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateArgument */ .XT)(block, argument, { context: new _resolver_js__WEBPACK_IMPORTED_MODULE_1__/* .Resolver */ .x(scope, undefined) }, scope.evaluation.recorder));
}


/***/ }),

/***/ 9051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ Resolver)
});

// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/eval/attributes.js + 5 modules
var attributes = __webpack_require__(8391);
// EXTERNAL MODULE: ./lib/eval/arguments.js
var eval_arguments = __webpack_require__(5362);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/eval/block-value.js







/** What a reference to a block yields. With `only`, each instance has just that attribute or output. */
function blockValue(scope, block, only) {
    const { address } = block;
    const origin = () => ({ kind: 'attribute', scope, address, range: block.block.header, block });
    return scope.cells.get(`${address}.${only ?? ''}`, origin, () => {
        const repetition = scope.repetition(block);
        if (repetition)
            scope.evaluation.recorder.read(repetition, repetition.range);
        const expansion = scope.expansion(block);
        const instances = scope.instances(block);
        const instancesOf = { block, address: (0,model_address/* inModule */.ge)(scope.configAddress, address) };
        const kind = block.repetition?.kind;
        if (!instances) {
            const schema = (0,schema_of/* schemaOf */.pP)(scope, block);
            const element = schema ? (0,schema_of/* objectTypeOf */.Ft)(schema) : model_type/* DYNAMIC */.u5;
            const type = kind === 'count' ? (0,model_type/* listOf */.c3)(element) : kind === 'for_each' ? (0,model_type/* mapOf */.A7)(element) : element;
            return { ...(0,symbol/* opaque */.OZ)(type, (0,symbol/* named */.KT)((0,model_address/* inModule */.ge)(scope.address, address))), instancesOf };
        }
        const values = instances.map((instance) => instanceValue(instance, only));
        if (kind === 'count')
            return { kind: 'tuple', items: values, instancesOf };
        if (kind !== 'for_each')
            return values[0] ?? value/* NULL */.Cq;
        const entries = new Map(instances.map(({ key }, at) => [String(key), values[at] ?? value/* NULL */.Cq]));
        if (expansion.kind !== 'decided' || !expansion.symbolic)
            return { kind: 'object', entries, instancesOf };
        return { ...(0,symbol/* opaque */.OZ)((0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5), (0,symbol/* named */.KT)((0,model_address/* inModule */.ge)(scope.address, address)), { min: 1 }), instancesOf };
    });
}
function instanceValue(instance, only) {
    const { block, scope } = instance;
    if (block.mode === 'module')
        return outputsOf(instance, only);
    const schema = (0,schema_of/* schemaOf */.pP)(scope, block);
    const names = schema ? [...schema.attributes.keys(), ...schema.blocks.keys()] : (0,eval_arguments/* argumentNames */.aj)(block.arguments);
    const wanted = only === undefined ? names : [only];
    scope.evaluation.recorder.spend(wanted.length);
    return { kind: 'object', open: true, entries: new Map(wanted.map((name) => [name, (0,attributes/* attributeValue */.CW)(instance, name)])) };
}
function outputsOf(call, only) {
    const { child } = call;
    if (!child)
        return (0,symbol/* opaque */.OZ)(model_type/* DYNAMIC */.u5, (0,symbol/* named */.KT)(call.address), { notNull: true });
    const entries = new Map();
    for (const name of only === undefined ? child.module.outputs.keys() : [only]) {
        const output = child.output(name);
        entries.set(name, output ? call.scope.evaluation.recorder.read(output, call.block.block.header) : (0,symbol/* opaque */.OZ)());
    }
    return child.module.incomplete ? { kind: 'object', entries, open: true } : (0,value/* object */.Ik)(entries);
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var cell = __webpack_require__(348);
;// CONCATENATED MODULE: ./lib/eval/resolver.js





function nameAt(steps, at) {
    const step = steps[at];
    if (step?.kind === 'attribute')
        return step.name;
    const key = step?.kind === 'index' && step.key.kind === 'literal' ? step.key.value : undefined;
    return typeof key === 'string' ? key : undefined;
}
function setting(name) {
    return (0,symbol/* opaque */.OZ)(model_type/* STRING */.An, (0,symbol/* named */.KT)(name), { notNull: true });
}
/** Gives references their values in one module, or in one block instance. What is not declared is opaque. */
class Resolver {
    files;
    scope;
    instance;
    recorder;
    constructor(scope, instance) {
        this.scope = scope;
        this.instance = instance;
        this.recorder = scope.evaluation.recorder;
        this.files = scope.evaluation.files;
    }
    spend(steps) {
        this.recorder.spend(steps);
    }
    planTimestamp() {
        this.recorder.dependOn(cell/* WORLD */.Py);
        return this.scope.evaluation.conditions.world?.time ?? setting('plantimestamp()');
    }
    onSplat(traversal, step, source) {
        if ((0,value/* instancesOf */.sG)(source))
            this.recorder.noteSplat(traversal, step, source);
    }
    resolve(head, steps, at) {
        const { module } = this.scope;
        const name = nameAt(steps, 0);
        const used = head === 'data' || head === 'ephemeral' || head === 'resource' ? 2 : 1;
        if (name === undefined || steps.length < used)
            return { value: (0,symbol/* opaque */.OZ)(), used: steps.length };
        switch (head) {
            case 'var':
                return { value: this.read(this.scope.variable(name), at), used };
            case 'local':
                return { value: this.read(this.scope.local(name), at), used };
            case 'count':
            case 'each':
                return { value: this.ofInstance(`${head}.${name}`, at) ?? (0,symbol/* opaque */.OZ)(), used };
            case 'path':
            case 'terraform':
            case 'tofu':
                return { value: this.ofRun(name), used };
            case 'module':
                return { value: this.ofBlock(module.calls.get(name), steps, used, at), used };
            default: {
                const address = used === 1 ? `${head}.${name}` : `${head}.${name}.${nameAt(steps, 1) ?? ''}`;
                const resource = module.resources.get(head === 'resource' ? address.slice(head.length + 1) : address);
                return { value: this.ofBlock(resource, steps, used, at), used };
            }
        }
    }
    read(cell, at) {
        return cell ? this.recorder.read(cell, at) : (0,symbol/* opaque */.OZ)();
    }
    ofInstance(name, at) {
        if (!this.instance)
            return undefined;
        const { block, member } = this.instance;
        if (name === 'count.index')
            return typeof member.key === 'number' ? member.key : undefined;
        if (name === 'each.key')
            return member.eachKey;
        this.read(this.scope.repetition(block), at);
        return name === 'each.value' ? member.eachValue : undefined;
    }
    ofRun(name) {
        const { root } = this.scope.evaluation;
        if (name === 'workspace')
            return root.workspace ?? setting('terraform.workspace');
        if (name === 'root')
            return '.';
        if (name === 'module')
            return this.scope.path;
        return name === 'cwd' ? setting('path.cwd') : (0,symbol/* opaque */.OZ)();
    }
    /** Where the steps go on to pick one attribute, only that one is evaluated. */
    ofBlock(block, steps, used, at) {
        if (!block)
            return (0,symbol/* opaque */.OZ)();
        const repeated = block.repetition && block.repetition.kind !== 'enabled';
        const picksInstance = steps[used] && (steps[used].kind !== 'attribute' || block.repetition?.kind === 'for_each');
        const wanted = repeated ? (picksInstance ? nameAt(steps, used + 1) : undefined) : nameAt(steps, used);
        return this.read(blockValue(this.scope, block, wanted), at);
    }
}


/***/ }),

/***/ 9969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ objectTypeOf),
/* harmony export */   pP: () => (/* binding */ schemaOf),
/* harmony export */   tD: () => (/* binding */ memberType)
/* harmony export */ });
/* harmony import */ var _language_module_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2584);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);


function schemaOf(scope, block) {
    if (block.mode !== 'managed' && block.mode !== 'data')
        return undefined;
    const name = (0,_language_module_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutAlias */ .t2)(block.provider);
    const implied = name === 'terraform' ? 'terraform.io/builtin/terraform' : `hashicorp/${name}`;
    return scope.evaluation.root.schemas.find(scope.module.providerSources.get(name) ?? implied, block.mode, block.type);
}
/** The type of an attribute or of the nested blocks of one name. */
function memberType(schema, name) {
    const nested = schema.blocks.get(name);
    if (!nested)
        return schema.attributes.get(name)?.type ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5;
    const element = objectTypeOf(nested.schema);
    return nested.nesting === 'single' ? element : { kind: nested.nesting, element };
}
const objectTypes = new WeakMap();
function objectTypeOf(schema) {
    let type = objectTypes.get(schema);
    if (!type) {
        const names = [...schema.attributes.keys(), ...schema.blocks.keys()];
        type = { kind: 'object', attributes: new Map(names.map((name) => [name, memberType(schema, name)])) };
        objectTypes.set(schema, type);
    }
    return type;
}


/***/ }),

/***/ 8776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   ES: () => (/* binding */ SYMBOL_OPEN),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   SF: () => (/* binding */ symbolicText),
/* harmony export */   kL: () => (/* binding */ WORKING_DIRECTORY),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   ow: () => (/* binding */ SYMBOL_CLOSE),
/* harmony export */   un: () => (/* binding */ derived)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5721);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2351);



// A symbol is text in which each part that is not known stands between these two marks. A template's symbol is its
// parts' symbols joined, so two spellings of one name give one symbol, and a known prefix stays readable.
const SYMBOL_OPEN = '\uE000';
const SYMBOL_CLOSE = '\uE001';
const LONGEST_SYMBOL = 400;
function lazy(compute) {
    let text;
    return () => (text ??= compute());
}
function atom(name) {
    const plain = name.length <= LONGEST_SYMBOL && !name.includes(SYMBOL_OPEN);
    return SYMBOL_OPEN + (plain ? name : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(name).digest('hex')) + SYMBOL_CLOSE;
}
function named(name) {
    return () => atom(name);
}
/** The symbol of `path.cwd`, from which relative paths start. */
const WORKING_DIRECTORY = named('path.cwd');
/** The symbol of an operation's result: the same operation on equal operands gives the same symbol. */
function derived(operation, operands) {
    return lazy(() => atom(`${operation}(${operands.map(fingerprint).join(',')})`));
}
/** The symbol of strings joined end to end. */
function joined(parts) {
    return lazy(() => {
        const text = parts.map((part) => (typeof part === 'string' ? part : part.symbol())).join('');
        return text.length > 10 * LONGEST_SYMBOL ? atom(text) : text;
    });
}
let strangers = 0;
/** A symbol that is equal to no other. */
function unique() {
    return named(`#${strangers++}`);
}
/** A primitive as text, with symbols for the parts that are not known. Undefined for any other value. */
function symbolicText(value) {
    if (typeof value !== 'object')
        return value?.toString();
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSymbolic */ .pE)(value) && ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .isPrimitive */ .sO)(value.type) || value.type.kind === 'dynamic') ? value.symbol() : undefined;
}
const fingerprints = new WeakMap();
/** Equal fingerprints are equal values. Different ones prove a difference only between wholly known values. */
function fingerprint(value) {
    if (typeof value !== 'object')
        return JSON.stringify(value);
    if (value.kind === 'null')
        return 'null';
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSymbolic */ .pE)(value))
        return JSON.stringify(value.symbol());
    let text = fingerprints.get(value);
    if (text === undefined) {
        text = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSequence */ .wZ)(value)
            ? `[${value.items.map(fingerprint).join()}]`
            : `{${[...value.entries]
                .map(([key, part]) => `${JSON.stringify(key)}:${fingerprint(part)}`)
                .sort()
                .join()}}`;
        if (text.length > LONGEST_SYMBOL)
            text = atom(text);
        fingerprints.set(value, text);
    }
    return text;
}
function opaque(type = _model_type_js__WEBPACK_IMPORTED_MODULE_1__/* .DYNAMIC */ .u5, symbol = unique(), refinements) {
    return { kind: 'opaque', type, symbol, ...refinements };
}
function unknown(type, origin, symbol, refinements) {
    return { kind: 'unknown', type, origin, symbol, ...refinements };
}


/***/ }),

/***/ 3544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ applySteps),
/* harmony export */   U$: () => (/* binding */ splatEnd),
/* harmony export */   lt: () => (/* binding */ attribute)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);
/* harmony import */ var _certainty_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5503);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9983);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2353);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7784);
/* harmony import */ var _symbol_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8776);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2351);







/** Where the steps that the splat at `at` applies to each element end. */
function splatEnd(steps, at, limit = steps.length) {
    const splat = steps[at];
    if (splat?.kind !== 'splat' || !splat.legacy)
        return limit;
    let end = at + 1;
    for (; end < limit; end++) {
        const step = steps[end];
        if (step?.kind !== 'attribute' && !(step?.kind === 'index' && step.legacy))
            break;
    }
    return end;
}
function applySteps(walk, start, from, to, outerSplatted) {
    const { traversal } = walk;
    let value = start;
    let splatted = outerSplatted;
    for (let at = from; at < to;) {
        const step = traversal.steps[at];
        if (!step)
            break;
        if (step.kind === 'splat') {
            const source = value;
            const [first, end] = [at + 1, splatEnd(traversal.steps, at, to)];
            if (!walk.scope.speculative)
                walk.scope.context.onSplat?.(traversal, step, source);
            value = splat(source, step, (element) => applySteps(walk, element, first, end, source));
            splatted = source;
            at = end;
        }
        else {
            const key = step.kind === 'index' ? walk.keyOf(step) : undefined;
            const next = step.kind === 'index' ? index(value, key ?? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)()) : attribute(value, step.name);
            if (next === undefined) {
                (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(`invalid ${step.kind}`, { kind: 'step', traversal, step, subject: value, key, splatted });
            }
            value = next;
            at++;
        }
    }
    return value;
}
function partOf(whole, key, type) {
    const symbol = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('get', [whole, key]);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(whole))
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(type, symbol);
    // tofu may have a type for the elements of a collection where we have none.
    return {
        ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(type, whole.origin, symbol),
        vague: whole.vague || ('element' in whole.type && (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDynamic */ .kn)(type)),
    };
}
function entry(mapping, name) {
    const part = mapping.entries.get(name);
    if (part === undefined)
        return mapping.open ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('get', [mapping, name])) : undefined;
    return mapping.loose ? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .loosen */ .Rs)(part) : part;
}
/** Undefined where tofu fails. */
function attribute(subject, name) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(subject))
        return entry(subject, name);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(subject))
        return undefined;
    const { type } = subject;
    const certain = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(subject) ? subject.entries?.get(name) : undefined;
    if (certain !== undefined)
        return certain;
    if (type.kind === 'dynamic')
        return partOf(subject, name, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5);
    if (type.kind === 'map')
        return partOf(subject, name, type.element);
    if (type.kind !== 'object')
        return undefined;
    const member = type.attributes.get(name);
    // The type may come from a provider that is older than the user's.
    return member ? partOf(subject, name, member) : (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('get', [subject, name]));
}
/** Undefined where tofu fails. */
function index(subject, key) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(subject) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(key))
        return undefined;
    // tofu does not look at the collection until the key has a type.
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(key) && key.type.kind === 'dynamic')
        return { ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, key.origin, (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('get', [subject, key])), vague: key.vague };
    if (typeof subject !== 'object')
        return undefined;
    const kind = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(subject) ? subject.type.kind : subject.kind;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(subject) && (kind === 'dynamic' || (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(subject.type))) {
        if (kind !== 'dynamic')
            return undefined;
        return typeof key === 'string' ? attribute(subject, key) : partOf(subject, key, _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5);
    }
    if (kind === 'set')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(subject) && subject.loose ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)() : undefined;
    const converted = (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => (0,_convert_js__WEBPACK_IMPORTED_MODULE_3__/* .convert */ .C)(key, kind === 'list' || kind === 'tuple' ? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk : _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .STRING */ .An));
    if (converted instanceof _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR)
        return undefined;
    if (typeof converted === 'string')
        return attribute(subject, converted);
    if (typeof converted === 'number')
        return item(subject, converted);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(key) && (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(subject) && subject.items.length === 0)
        return undefined;
    const type = ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(subject) ? elementType(subject.type) : subject.element) ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5;
    const symbol = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('get', [subject, key]);
    const pending = [subject, key].find(_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8);
    if (!pending)
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(type, symbol);
    return {
        ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(type, pending.origin, symbol),
        vague: (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ)(subject) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(subject) || ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)(key) && type.kind === 'dynamic'),
    };
}
function elementType(type) {
    return 'element' in type ? type.element : undefined;
}
function item(subject, position) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(subject))
        return undefined;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(subject)) {
        const part = subject.items[position];
        return part !== undefined && subject.loose ? (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .loosen */ .Rs)(part) : part;
    }
    const type = subject.type.kind === 'tuple' ? subject.type.elements[position] : elementType(subject.type);
    return type && partOf(subject, position, type);
}
function splat(source, step, each) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSequence */ .wZ)(source)) {
        const items = source.items.map(each);
        const { instancesOf, loose } = source;
        if (source.kind === 'tuple')
            return { kind: 'tuple', items, instancesOf, loose };
        const element = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(items[0] ?? sampleOf(source.element ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, each));
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpaque */ .qp)((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(source)))
            return { kind: 'list', items, element, instancesOf, loose };
        // Opaque members of a set may be equal, and their order is not ours to know.
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(element), (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)('splat', items), { notNull: true, min: 1, max: items.length });
    }
    const kind = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(source) || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(source) ? source.type.kind : undefined;
    const ofSequence = kind === 'list' || kind === 'set' || kind === 'tuple';
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isNull */ .kZ)(source))
        return ofSequence ? (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('splat of null value') : (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)([]);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isSymbolic */ .pE)(source) || (source.notNull && !ofSequence && kind !== 'dynamic'))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PV)([each(source)]);
    return splatSymbolic(source, step, each);
}
/** What the steps give for an element that may not exist, so that nothing fails. */
function sampleOf(type, each) {
    if (type.kind === 'dynamic')
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)();
    const sample = (0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => each((0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(type)));
    return sample instanceof _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR ? (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)() : sample;
}
function splatSymbolic(source, step, each) {
    const symbol = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .derived */ .un)(`splat${step.source.path}:${step.start}`, [source]);
    const { type, min, max } = source;
    const element = type.kind === 'list' || type.kind === 'set' ? type.element : undefined;
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(source)) {
        const holds = (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .heldAmong */ .WD)((source.holds ?? []).map(each));
        if (!element)
            return { ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5), symbol, { notNull: true }), holds };
        const result = (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(sampleOf(element, each)));
        return { ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(result, symbol, { notNull: true, min, max }), holds, instancesOf: source.instancesOf };
    }
    const { origin, vague } = source;
    const typeAfter = (member) => (0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(each(partOf(source, '*', member)));
    if (element) {
        const sample = each(partOf(source, '*', element));
        const result = (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(sample)), origin, symbol, { notNull: true, min, max });
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .narrowed */ .fQ)({ ...result, vague: vague || (0,_certainty_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUncertainType */ .UQ)(sample) });
    }
    if (type.kind === 'tuple') {
        return {
            ...(0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)({ kind: 'tuple', elements: type.elements.map(typeAfter) }, origin, symbol, { notNull: true }),
            vague,
        };
    }
    // A single value that tofu knows not to be null gives a tuple of one.
    if (vague)
        return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .opaque */ .OZ)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, symbol);
    if (type.kind !== 'dynamic')
        typeAfter(type);
    return (0,_symbol_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5, origin, symbol);
}


/***/ }),

/***/ 3281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   IH: () => (/* binding */ memberTypes),
/* harmony export */   K2: () => (/* binding */ isConvertible),
/* harmony export */   QF: () => (/* binding */ unify)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);

function memberTypes(type) {
    if (type.kind === 'tuple')
        return type.elements;
    if (type.kind === 'object')
        return [...type.attributes.values()];
    return 'element' in type ? [type.element] : [];
}
function familyOf(type) {
    if ((0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(type))
        return 'primitive';
    return type.kind === 'map' || type.kind === 'object' ? 'mapping' : 'sequence';
}
/** Whether some value of one type converts to the other. */
function isConvertible(from, to) {
    if (from.kind === 'dynamic' || to.kind === 'dynamic')
        return true;
    if (familyOf(from) !== familyOf(to))
        return false;
    if ('element' in to)
        return memberTypes(from).every((member) => isConvertible(member, to.element));
    if (to.kind === 'tuple') {
        if (from.kind !== 'tuple' || from.elements.length !== to.elements.length)
            return false;
        return from.elements.every((member, at) => isConvertible(member, to.elements[at] ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5));
    }
    if (to.kind !== 'object')
        return from.kind === to.kind || from.kind === 'string' || to.kind === 'string';
    return [...to.attributes].every(([name, wanted]) => {
        const member = from.kind === 'object' ? from.attributes.get(name) : memberTypes(from)[0];
        return to.optional?.has(name) === true || (member !== undefined && isConvertible(member, wanted));
    });
}
/** The one type that values of all these types convert to, as for the branches of a conditional. */
function unify(types) {
    const concrete = types.filter((type) => type.kind !== 'dynamic');
    const [first] = concrete;
    if (!first)
        return _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5;
    const hasDynamic = concrete.length < types.length;
    const kinds = new Set(concrete.map((type) => type.kind));
    if (kinds.has('object') && kinds.has('tuple'))
        return undefined;
    if (kinds.size === 1 && !(0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrimitive */ .sO)(first)) {
        if (hasDynamic)
            return _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5;
        if (types.every((type) => (0,_model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .sameType */ .n6)(type, first)))
            return first;
        return 'element' in first ? unifyElements(types, first.kind) : unifyStructures(types, first);
    }
    const structural = kinds.has('map') ? 'object' : 'tuple';
    if (!hasDynamic && kinds.size === 2 && kinds.has(structural) && (kinds.has('map') || kinds.has('list'))) {
        const kind = kinds.has('map') ? 'map' : 'list';
        const structures = types.filter((type) => type.kind === structural);
        const isEmpty = structures.every((type) => memberTypes(type).length === 0);
        const joined = isEmpty ? undefined : unifyElements(structures, kind);
        const unified = joined && unify([joined, ...types.filter((type) => type.kind === kind)]);
        if (unified)
            return unified;
    }
    // Failing all that, tofu takes the most general of the given types that will do.
    const candidates = types.toSorted((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
    return candidates.find((candidate) => types.every((type) => isConvertible(type, candidate)));
}
const PREFERENCE = [
    'string',
    'number',
    'bool',
    'list',
    'tuple',
    'set',
    'map',
    'object',
    'dynamic',
];
function unifyElements(types, kind) {
    const element = unify(types.flatMap(memberTypes));
    return element && { kind, element };
}
/** Objects with the same attributes, and tuples of the same length, keep their shape. */
function unifyStructures(types, first) {
    const size = memberTypes(first).length;
    const sameSize = types.every((type) => memberTypes(type).length === size);
    if (first.kind !== 'object') {
        if (!sameSize)
            return unifyElements(types, 'list');
        const elements = memberTypes(first).map((_, at) => unify(types.map((type) => memberTypes(type)[at] ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5)));
        return elements.every((type) => !!type) ? { kind: 'tuple', elements } : undefined;
    }
    const columns = [...first.attributes.keys()].map((name) => [
        name,
        types.flatMap((type) => (type.kind === 'object' ? (type.attributes.get(name) ?? []) : [])),
    ]);
    if (!sameSize || columns.some(([, column]) => column.length < types.length))
        return unifyElements(types, 'map');
    const attributes = new Map();
    for (const [name, column] of columns) {
        const unified = unify(column);
        if (!unified)
            return undefined;
        attributes.set(name, unified);
    }
    return { kind: 'object', attributes };
}


/***/ }),

/***/ 2351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Cq: () => (/* binding */ NULL),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Ny: () => (/* binding */ firstUnknown),
/* harmony export */   PV: () => (/* binding */ tuple),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   Rs: () => (/* binding */ loosen),
/* harmony export */   Tj: () => (/* binding */ map),
/* harmony export */   kZ: () => (/* binding */ isNull),
/* harmony export */   lE: () => (/* binding */ nullOf),
/* harmony export */   m_: () => (/* binding */ hasOpaque),
/* harmony export */   nH: () => (/* binding */ isWhollyKnown),
/* harmony export */   pE: () => (/* binding */ isSymbolic),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qp: () => (/* binding */ isOpaque),
/* harmony export */   rF: () => (/* binding */ certainParts),
/* harmony export */   sG: () => (/* binding */ instancesOf),
/* harmony export */   t8: () => (/* binding */ isUnknown),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _model_type_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5721);

const NULL = { kind: 'null', type: _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5 };
function nullOf(type) {
    return { kind: 'null', type };
}
function tuple(items) {
    return { kind: 'tuple', items };
}
function list(items, element) {
    return { kind: 'list', items, element };
}
function object(entries) {
    return { kind: 'object', entries };
}
function map(entries, element) {
    return { kind: 'map', entries, element };
}
function isNull(value) {
    return typeof value === 'object' && value.kind === 'null';
}
function isUnknown(value) {
    return typeof value === 'object' && value.kind === 'unknown';
}
function isOpaque(value) {
    return typeof value === 'object' && value.kind === 'opaque';
}
function isSymbolic(value) {
    return typeof value === 'object' && (value.kind === 'unknown' || value.kind === 'opaque');
}
function isSequence(value) {
    return typeof value === 'object' && (value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set');
}
function isMapping(value) {
    return typeof value === 'object' && (value.kind === 'object' || value.kind === 'map');
}
const structuralTypes = new WeakMap();
function structuralTypeOf(value) {
    let type = structuralTypes.get(value);
    if (type)
        return type;
    if (isSequence(value))
        type = { kind: 'tuple', elements: value.items.map(typeOf) };
    else {
        const attributes = new Map();
        for (const [name, part] of value.entries)
            attributes.set(name, typeOf(part));
        type = { kind: 'object', attributes };
    }
    structuralTypes.set(value, type);
    return type;
}
function typeOf(value) {
    if (typeof value === 'string')
        return _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .STRING */ .An;
    if (typeof value === 'number')
        return _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .NUMBER */ .uk;
    if (typeof value === 'boolean')
        return _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOL */ .HX;
    switch (value.kind) {
        case 'tuple':
        case 'object':
            return structuralTypeOf(value);
        case 'list':
        case 'set':
        case 'map':
            return { kind: value.kind, element: value.element ?? _model_type_js__WEBPACK_IMPORTED_MODULE_0__/* .DYNAMIC */ .u5 };
        default:
            return value.type;
    }
}
// Collections share parts, so an unremembered search could take exponential time.
const contentsByCollection = new WeakMap();
function contentsOf(collection) {
    let contents = contentsByCollection.get(collection);
    if (!contents) {
        let unknown;
        let opaque = isMapping(collection) && collection.open === true;
        let size = 1;
        for (const part of isSequence(collection) ? collection.items : collection.entries.values()) {
            unknown ??= firstUnknown(part);
            opaque ||= hasOpaque(part);
            size += sizeOf(part);
        }
        contents = { unknown, opaque, size };
        contentsByCollection.set(collection, contents);
    }
    return contents;
}
/** The parts that it is sure to have. */
function certainParts(value) {
    if (isOpaque(value))
        return [...(value.holds ?? []), ...(value.entries?.values() ?? [])];
    return isSequence(value) ? value.items : isMapping(value) ? [...value.entries.values()] : [];
}
/** The value itself if it is unknown, else the first unknown at any depth in it. */
function firstUnknown(value) {
    if (isUnknown(value))
        return value;
    if (isOpaque(value))
        return certainParts(value)
            .map(firstUnknown)
            .find((found) => found);
    return isSequence(value) || isMapping(value) ? contentsOf(value).unknown : undefined;
}
function hasOpaque(value) {
    return isSequence(value) || isMapping(value) ? contentsOf(value).opaque : isOpaque(value);
}
function isWhollyKnown(value) {
    return !firstUnknown(value) && !hasOpaque(value);
}
/** How many values it holds at all depths, counting a shared part each time. */
function sizeOf(value) {
    return isSequence(value) || isMapping(value) ? contentsOf(value).size : 1;
}
/** Marks a collection as one whose kind tofu may have changed. */
function loosen(value) {
    return (isSequence(value) || isMapping(value)) && !value.loose ? { ...value, loose: true } : value;
}
function instancesOf(value) {
    return isSequence(value) || isMapping(value) || isOpaque(value) ? value.instancesOf : undefined;
}


/***/ }),

/***/ 8182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ constraintOf),
  e: () => (/* binding */ variableValue)
});

// EXTERNAL MODULE: ./lib/hcl/parse.js + 5 modules
var parse = __webpack_require__(7343);
// EXTERNAL MODULE: ./lib/model/address.js
var address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/model/type.js
var model_type = __webpack_require__(5721);
// EXTERNAL MODULE: ./lib/eval/convert.js
var convert = __webpack_require__(2353);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/planned-values.js
var planned_values = __webpack_require__(2899);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/eval/type-constraint.js



const KEYWORDS = new Map([
    ['string', model_type/* STRING */.An],
    ['number', model_type/* NUMBER */.uk],
    ['bool', model_type/* BOOL */.HX],
    ['list', (0,model_type/* listOf */.c3)(model_type/* DYNAMIC */.u5)],
    ['map', (0,model_type/* mapOf */.A7)(model_type/* DYNAMIC */.u5)],
]);
function parseConstraint(written) {
    const expression = written && (0,walk/* ungroup */.bz)(written);
    if (expression?.kind === 'name')
        return { type: KEYWORDS.get(expression.name) ?? model_type/* DYNAMIC */.u5 };
    if (expression?.kind === 'literal')
        return { type: KEYWORDS.get(expression.value) ?? model_type/* DYNAMIC */.u5 };
    if (expression?.kind !== 'call')
        return { type: model_type/* DYNAMIC */.u5 };
    const { name, args } = expression;
    const [first, second] = args;
    if (name === 'optional')
        return { ...parseConstraint(first), fallback: second };
    if (name === 'list' || name === 'set' || name === 'map') {
        const members = parseConstraint(first);
        return { type: { kind: name, element: members.type }, members, hasDefaults: members.hasDefaults };
    }
    if (name === 'tuple' && first?.kind === 'tuple') {
        const elements = first.items.map(parseConstraint);
        return structure({ kind: 'tuple', elements: elements.map(({ type }) => type) }, new Map(elements.entries()));
    }
    if (name !== 'object' || first?.kind !== 'object')
        return { type: model_type/* DYNAMIC */.u5 };
    const members = new Map();
    const optional = new Set();
    for (const { key, value } of first.items) {
        const attribute = key.kind === 'literal' ? String(key.value) : '';
        members.set(attribute, parseConstraint(value));
        if (value.kind === 'call' && value.name === 'optional')
            optional.add(attribute);
    }
    const attributes = new Map([...members].map(([attribute, { type }]) => [attribute, type]));
    return structure({ kind: 'object', attributes, optional }, members);
}
function structure(type, members) {
    return { type, members, hasDefaults: [...members.values()].some((member) => member.hasDefaults || member.fallback) };
}
/** Fills in the defaults of optional attributes that are missing or null, outermost first. */
function withDefaults(value, constraint, valueOf) {
    const { members } = constraint;
    if (!members || !constraint.hasDefaults)
        return value;
    const fill = (part, key) => {
        const member = 'type' in members ? members : members.get(key);
        return member ? withDefaults(part, member, valueOf) : part;
    };
    if ((0,eval_value/* isSequence */.wZ)(value))
        return (0,eval_value/* tuple */.PV)(value.items.map(fill));
    if (!(0,eval_value/* isMapping */.pi)(value))
        return value;
    const entries = new Map(value.entries);
    for (const [name, { fallback }] of 'type' in members ? [] : members) {
        const given = entries.get(String(name));
        if (fallback && (given === undefined ? !value.open : (0,eval_value/* isNull */.kZ)(given)))
            entries.set(String(name), valueOf(fallback));
    }
    for (const [name, part] of entries)
        entries.set(name, fill(part, name));
    return { ...(0,eval_value/* object */.Ik)(entries), open: value.open };
}

;// CONCATENATED MODULE: ./lib/eval/variables.js









const constraints = new WeakMap();
function constraintOf(variable) {
    let constraint = constraints.get(variable);
    if (!constraint)
        constraints.set(variable, (constraint = parseConstraint(variable.attributes.get('type')?.value)));
    return constraint;
}
/** A variable that has no value, or one that tofu would refuse, is opaque. */
function variableValue(scope, name, variable) {
    const constraint = constraintOf(variable);
    const setting = (argument) => {
        const attribute = variable.attributes.get(argument);
        return attribute && scope.evaluate(attribute.value).value;
    };
    const given = scope.caller ? passedValue(scope.caller, name) : rootValue(scope, name, variable);
    const value = given === undefined || ((0,eval_value/* isNull */.kZ)(given) && setting('nullable') === false) ? setting('default') : given;
    const unset = () => (0,symbol/* opaque */.OZ)(constraint.type, (0,symbol/* named */.KT)((0,address/* inModule */.ge)(scope.address, `var.${name}`)));
    if (value === undefined)
        return unset();
    const filled = withDefaults(value, constraint, (fallback) => scope.evaluate(fallback).value);
    const converted = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)(filled, constraint.type));
    return converted instanceof failure/* Failure */.HR ? unset() : converted;
}
function passedValue(call, name) {
    const argument = call.argument(name);
    return argument && call.scope.evaluation.recorder.read(argument, argument.range);
}
function rootValue(scope, name, variable) {
    const { evaluation } = scope;
    const { variation, planValues } = evaluation.conditions;
    const { type } = constraintOf(variable);
    evaluation.recorder.dependOn(evaluation.bitOf(name));
    if (variation?.name === name)
        return variation.value;
    const assigned = evaluation.root.assignments.findLast((assignment) => assignment.name === name)?.value;
    if (assigned === undefined)
        return (0,planned_values/* fromPlan */.C)(planValues?.variables.get(name), type);
    if (typeof assigned !== 'string')
        return scope.evaluate(assigned).value;
    if ((0,model_type/* isPrimitive */.sO)(type) || !variable.attributes.has('type'))
        return assigned;
    try {
        return scope.evaluate((0,parse/* parseExpression */.YK)({ path: `<value for var.${name}>`, text: assigned })).value;
    }
    catch {
        return (0,symbol/* opaque */.OZ)(type);
    }
}


/***/ }),

/***/ 4239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Absence),
/* harmony export */   u: () => (/* binding */ fileAskedBy)
/* harmony export */ });
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8356);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(258);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5678);



const FILE_ANSWERS = new Map([
    ['fileexists', (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(false)],
    ['fileset', (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .call */ .T1)('toset', _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY */ .wg)],
    ...['file', 'filebase64', 'filemd5', 'filesha1', 'filesha256', 'filesha512'].map((name) => [name, _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILED */ .Wk]),
]);
/** Identifies the file that a call asks about. Undefined for other calls. */
function fileAskedBy(site, node) {
    return FILE_ANSWERS.has(node.name)
        ? `${site.module.directory} ${node.args.map((path) => (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(site.definitionOf(path))).join()}`
        : undefined;
}
/** What the tests in a guard say when the object is not there. */
class Absence {
    lookups;
    files;
    /** What any result of a lookup is. */
    answer;
    /** A lookup with `count` or `for_each` is taken to lack the instance that is asked for. */
    lacksInstances;
    constructor(lookups, files = [], answer = _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY */ .wg, lacksInstances = false) {
        this.lookups = new Set(lookups);
        this.files = new Set(files);
        this.answer = answer;
        this.lacksInstances = lacksInstances;
    }
    answering(answer, lacksInstances = false) {
        return new Absence(this.lookups, this.files, answer, lacksInstances);
    }
    including(lookups) {
        return new Absence([...this.lookups, ...lookups], this.files, this.answer);
    }
    withoutInstances() {
        return this.answering(this.answer, true);
    }
    get listsNothing() {
        return this.answer === _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY */ .wg;
    }
    /** The lookups, at every site that has them. */
    lookupsIn(root) {
        return root
            .everyBlock()
            .flatMap(({ site, block }) => (block.mode === 'data' && this.lookups.has(block) ? { site, block } : []));
    }
    concerns(source) {
        if (source.kind === 'call')
            return this.ofCall(source.site, source.call) !== undefined;
        return source.kind === 'block' && this.lookups.has(source.block);
    }
    affects(site, expression) {
        return (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u)(site, expression).some((source) => this.concerns(source));
    }
    ofCall(site, node) {
        return this.files.size > 0 && this.files.has(fileAskedBy(site, node) ?? '')
            ? FILE_ANSWERS.get(node.name)
            : undefined;
    }
    /** The answer, and the steps that are still to be applied to it. `steps` start at an instance of the lookup. */
    ofResult(steps) {
        return [this.answer, this.listsNothing ? steps.slice(1) : []];
    }
}


/***/ }),

/***/ 3799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ Finder)
});

// EXTERNAL MODULE: ./lib/providers/identities/index.js + 4 modules
var identities = __webpack_require__(8594);
// EXTERNAL MODULE: ./lib/providers/identities/text.js
var identities_text = __webpack_require__(1726);
// EXTERNAL MODULE: ./lib/providers/identities/write.js
var write = __webpack_require__(1530);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
// EXTERNAL MODULE: ./lib/fixes/adoption/instances.js
var adoption_instances = __webpack_require__(1736);
// EXTERNAL MODULE: ./lib/fixes/adoption/site.js
var site = __webpack_require__(2241);
;// CONCATENATED MODULE: ./lib/fixes/adoption/names.js

function plainName(placed) {
    return (0,site/* pathTo */.vs)(placed)
        .map(({ block }) => block.name)
        .join('_');
}
function typedName(placed) {
    return `${placed.block.address.replace(/^[^_]*_|\..*/g, '')}_${plainName(placed)}`;
}
/**
 * Names for what a fix declares in the root. They are free there, and differ from those of any other fix, as several
 * may be applied together.
 */
class Names {
    root;
    adopted;
    resourcesByName = new Map();
    given = new Set();
    constructor(root, adopted) {
        this.root = root;
        this.adopted = adopted;
        for (const placed of root.everyBlock().filter(({ block }) => block.mode === 'managed')) {
            this.resourcesByName.set(plainName(placed), [...(this.resourcesByName.get(plainName(placed)) ?? []), placed]);
        }
    }
    isAdopted(placed) {
        return this.adopted.some((one) => (0,site/* addressOf */.ci)(one) === (0,site/* addressOf */.ci)(placed));
    }
    /** The resource's name after those of its modules, with its type where another resource would get the same. */
    stemOf(placed) {
        const namesakes = this.resourcesByName.get(plainName(placed)) ?? [];
        if (namesakes.length <= 1)
            return plainName(placed);
        const twins = namesakes
            .filter((other) => typedName(other) === typedName(placed))
            .map(site/* addressOf */.ci)
            .sort();
        return twins.length > 1 ? `${typedName(placed)}_${twins.indexOf((0,site/* addressOf */.ci)(placed)) + 1}` : typedName(placed);
    }
    ofLookup(type, placed) {
        return this.isAdopted(placed)
            ? this.free(`data.${type}.`, `existing_${this.stemOf(placed)}`)
            : this.ofHelper(type, this.stemOf(placed));
    }
    ofHelper(type, name) {
        return this.free(`data.${type}.`, this.owned(name));
    }
    ofInstances(placed) {
        const name = `${this.stemOf(placed)}_instances`;
        return this.free('local.', this.isAdopted(placed) ? name : this.owned(name));
    }
    ofVariable(placed) {
        return this.free('var.', `import_${this.stemOf(placed)}`);
    }
    owned(name) {
        const [first] = this.adopted;
        return first ? `${name}_for_${this.stemOf(first)}` : name;
    }
    free(prefix, wanted) {
        const { resources, locals, variables } = this.root.module;
        const isTaken = (name) => this.given.has(prefix + name) ||
            (prefix === 'local.' ? locals.has(name) : prefix === 'var.' ? variables.has(name) : resources.has(prefix + name));
        let name = wanted;
        for (let suffix = 2; isTaken(name); suffix++)
            name = `${wanted}_${suffix}`;
        this.given.add(prefix + name);
        return name;
    }
}

// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/language/module.js
var language_module = __webpack_require__(2584);
// EXTERNAL MODULE: ./lib/fixes/adoption/sources.js
var sources = __webpack_require__(258);
// EXTERNAL MODULE: ./lib/fixes/adoption/translate.js + 2 modules
var translate = __webpack_require__(8676);
;// CONCATENATED MODULE: ./lib/fixes/adoption/root-terms.js








const LONGEST_TEXT = 1000;
const VOLATILE = ['timestamp', 'uuid', 'bcrypt'];
/** Rewrites expressions for lookups in the root, which must be read while planning: no managed object may feed them. */
class RootTerms extends translate/* Translator */.r {
    /** The texts that hold a sensitive value. */
    secrets = new Set();
    /** The resources that rewriting has gone through, in order. */
    followed = [];
    scope;
    declarations;
    constructor(root, absence, scope, declarations) {
        super(root, absence);
        this.scope = scope;
        this.declarations = declarations;
    }
    /** With `key`, only that entry of the map. */
    rewrite(written, frame, key) {
        // Picking the entry first leaves out the others, which may not be known.
        const picked = key === undefined ? written : this.simplified((0,nodes/* withSteps */.uQ)(written, [(0,nodes/* index */.Pe)((0,nodes/* literal */.eu)(key))]));
        const expression = (0,walk/* ungroup */.bz)(picked);
        const result = this.translate(expression, frame);
        const mayBeAbsent = (key) => this.optionalAttributes.has(key ?? '');
        if ((0,nodes/* mayFail */.YO)(result) && this.optionalAttributes.size === 0)
            (0,advice/* refuse */.TR)('its name has no value while nothing is found');
        if ((0,nodes/* mayFail */.YO)(result) ||
            (0,walk/* someNode */.Ng)(result, (node) => node.kind === 'traversal' &&
                !(0,site/* referenceAt */.DO)(node)?.address.startsWith('var.') &&
                node.steps.some((step) => mayBeAbsent((0,nodes/* selects */.ko)(step))))) {
            (0,advice/* refuse */.TR)('its name depends on a default that a module fills in');
        }
        if ((0,walk/* someNode */.Ng)(result, (node) => node.kind === 'call' && VOLATILE.includes(node.name)))
            (0,advice/* refuse */.TR)('its name differs at every plan');
        if ((0,print/* print */.yy)(result).length > LONGEST_TEXT)
            (0,advice/* refuse */.TR)('its name is too involved to repeat in the root');
        if ((0,sources/* sourcesOf */.u)(frame.site, expression).some((source) => this.isSecret(source)))
            this.secrets.add((0,print/* print */.yy)(result));
        return result;
    }
    isSecret(source) {
        if (source.kind !== 'block')
            return source.kind === 'secret';
        const { block, site, attribute = '' } = source;
        const provider = (0,language_module/* withoutAlias */.t2)(block.provider);
        const from = site.module.providerSources.get(provider) ?? `hashicorp/${provider}`;
        return (block.mode === 'ephemeral' ||
            !!this.scope.evaluation.root.schemas.find(from, block.mode, block.type)?.attributes.get(attribute)?.sensitive);
    }
    takesArgumentsAsGiven() {
        return true;
    }
    mustInline(site, expression) {
        return super.mustInline(site, expression) || (0,sources/* sourcesOf */.u)(site, expression).some((source) => !isKnownEarly(source));
    }
    resource(block, steps, frame) {
        const placed = { site: frame.site, block };
        if (block.mode === 'managed')
            return this.managed(placed, steps, frame);
        if (!isReadEarly(placed))
            (0,advice/* refuse */.TR)(`\`${(0,site/* addressOf */.ci)(placed)}\` may not be read until apply`);
        if (!frame.caller)
            return undefined;
        const { repetition } = block;
        const body = this.body(block.arguments, { ...frame, instance: undefined, bound: undefined });
        const repeated = repetition ? { [repetition.kind]: (0,print/* print */.yy)(this.definition(repetition.attribute.value, frame)) } : {};
        if (repetition?.kind === 'enabled')
            (0,advice/* refuse */.TR)(`\`${(0,site/* addressOf */.ci)(placed)}\` cannot be repeated in the root`);
        return (0,nodes/* withSteps */.uQ)((0,nodes/* name */.UU)(this.declarations.copy(placed, { ...body, attributes: { ...repeated, ...body.attributes } })), steps);
    }
    body({ attributes, blocks }, frame) {
        if (blocks.some(({ type }) => type === 'dynamic'))
            (0,advice/* refuse */.TR)('it depends on a data source with a `dynamic` block');
        const written = [...attributes].filter(([key]) => key !== '//');
        return {
            attributes: Object.fromEntries(written.map(([key, { value }]) => [key, (0,print/* print */.yy)(this.rewrite(value, frame))])),
            blocks: blocks.map((block) => ({ type: block.type, ...this.body(block, frame) })),
        };
    }
    managed(parent, steps, frame) {
        const { block } = parent;
        const unknown = () => (0,advice/* refuse */.TR)(`it depends on \`${(0,site/* addressOf */.ci)(parent)}\`, which is not known before apply`);
        const repetition = block.repetition?.kind === 'enabled' ? undefined : block.repetition;
        const [first, ...rest] = steps;
        if (repetition && first?.kind !== 'index') {
            const count = repetition.kind === 'count' ? this.definition(repetition.attribute.value, frame) : unknown();
            if (!first)
                return (0,nodes/* call */.T1)('range', count);
            if (first.kind !== 'splat' || !(0,nodes/* isLiteral */.c$)(count, 1))
                unknown();
            // `.*.id[0]` indexes the list, and `[*].id[0]` each element.
            const inner = first.kind === 'splat' && first.legacy ? rest.slice(0, 1) : rest;
            const only = this.managed(parent, [{ ...first, kind: 'index', key: (0,nodes/* literal */.eu)(0), legacy: false }, ...inner], frame);
            return (0,nodes/* withSteps */.uQ)((0,nodes/* tupleOf */.cF)(only), rest.slice(inner.length));
        }
        const key = repetition && first?.kind === 'index' ? first.key : undefined;
        const [step, ...after] = key ? rest : steps;
        const keys = new Map(key ? [[block, key]] : []);
        for (let at = frame; at.caller; at = at.caller) {
            if (at.site.caller && at.caller.instance)
                keys.set(at.site.caller.call, at.caller.instance.key);
        }
        this.followed.push({ parent, keys });
        const argument = block.arguments.attributes.get((0,nodes/* selects */.ko)(step) ?? '');
        if (argument)
            return (0,nodes/* withSteps */.uQ)(this.definition(argument.value, { ...frame, instance: key && this.instanceOf(block, key, frame) }), after);
        return (0,nodes/* selects */.ko)(step) === 'id' ? (0,nodes/* name */.UU)(this.declarations.existingId({ parent, keys })) : unknown();
    }
}
function isKnownEarly(source, depth = 0) {
    if (source.kind === 'call')
        return !VOLATILE.includes(source.call.name);
    return source.kind === 'block' ? isReadEarly(source, depth) : source.kind !== 'unreadable';
}
function isReadEarly({ site, block }, depth = 0) {
    const isFedEarly = ({ value }) => (0,sources/* sourcesOf */.u)(site, value).every((source) => isKnownEarly(source, depth + 1));
    return (depth < 8 &&
        block.mode === 'data' &&
        block.dependsOn.length === 0 &&
        (0,walk/* allAttributes */.dQ)(block.arguments).every(isFedEarly));
}

// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/fixes/adoption/tags.js






function keysIn(value) {
    const entries = value !== undefined && ((0,eval_value/* isMapping */.pi)(value) || (0,eval_value/* isOpaque */.qp)(value)) ? value.entries : undefined;
    return [...(entries ?? [])].filter(([, part]) => !(0,eval_value/* isNull */.kZ)(part)).map(([key]) => key);
}
/** The first instance of a module. */
function scopeAt(root, { caller }) {
    return caller ? scopeAt(root, caller.site)?.instances(caller.call)?.[0]?.child : root;
}
/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root, site, { value }, block) {
    const scope = scopeAt(root, site);
    const evaluated = keysIn(scope?.evaluate(value, block && scope.instances(block)?.[0]).value);
    return evaluated.length > 0 ? evaluated : spelledOut(site, value);
}
function spelledOut(site, expression) {
    const node = site.definitionOf(expression);
    if (node.kind === 'call' && ['merge', 'tomap'].includes(node.name))
        return node.args.flatMap((part) => spelledOut(site, part));
    return node.kind === 'object'
        ? node.items.flatMap(({ key }) => (key.kind === 'literal' ? String(key.value) : []))
        : [];
}
/** The tags that a guard's lookup asks for: in a map, as `tag:KEY` in a filter, or as the `key` of a tag filter. */
function tagsAskedBy(root, { site, block }) {
    const inFilter = (filter) => {
        const [name, key] = ['name', 'key'].map((part) => ((0,eval_value/* isMapping */.pi)(filter) ? filter.entries.get(part) : undefined));
        if (typeof key === 'string')
            return [key];
        return typeof name === 'string' && name.startsWith('tag:') ? [name.slice(4)] : [];
    };
    const filters = scopeAt(root, site)?.instances(block)?.[0]?.arguments() ?? [];
    return [
        ...[...block.arguments.attributes.values()].flatMap((one) => one.name.endsWith('tags') ? tagKeys(root, site, one, block) : []),
        ...filters.flatMap(([, { value }]) => ((0,eval_value/* isSequence */.wZ)(value) ? value.items.flatMap(inFilter) : [])),
        ...(0,walk/* allAttributes */.dQ)(block.arguments).flatMap(({ value }) => (value.kind === 'literal' && /^tag:(.+)/.exec(String(value.value))?.[1]) || []),
    ];
}
function defaultTags(placed) {
    const provider = placed.site.root.module.providers.get((0,site/* providerInRoot */.pT)(placed));
    const written = provider?.blocks.find(({ type }) => type === 'default_tags')?.attributes.get('tags');
    if (written)
        return written;
    // In JSON, a provider's nested block reads as an object.
    const json = provider?.attributes.get('default_tags');
    const object = json?.value.kind === 'tuple' ? json.value.items[0] : json?.value;
    const value = object?.kind === 'object' ? object.items.find(({ key }) => (0,nodes/* isLiteral */.c$)(key, 'tags'))?.value : undefined;
    return json && value && { ...json, value };
}
/**
 * The tags by which to find a resource's object: its `Name`, or without one all of its own, and those that the old
 * guard asked for. An object made by hand may well lack the others.
 */
function identifyingTags(placed, frame, asked, terms, root) {
    const { site, block } = placed;
    const [own, defaults] = [block.arguments.attributes.get('tags'), defaultTags(placed)];
    const ownKeys = own ? tagKeys(root, site, own, block) : [];
    const defaultKeys = defaults ? tagKeys(root, site.root, defaults) : [];
    if (own && ownKeys.length + asked.length === 0 && !(0,nodes/* isEmptyCollection */.KL)(own.value))
        (0,advice/* refuse */.TR)('its tags are not known from the source');
    const wanted = new Set([...(ownKeys.includes('Name') ? ['Name'] : ownKeys), ...asked]);
    const tags = new Map();
    for (const key of wanted) {
        const [attribute, where] = ownKeys.includes(key)
            ? [own, frame]
            : [defaultKeys.includes(key) ? defaults : undefined, { site: site.root }];
        const value = attribute && (0,advice/* unlessRefused */.J0)(() => terms.rewrite(attribute.value, where, key));
        if (value instanceof advice/* Refusal */.P_) {
            if (key === 'Name' || asked.includes(key))
                throw value;
        }
        else if (value) {
            tags.set(key, (0,print/* printOperand */.Js)(value));
        }
    }
    return tags;
}

;// CONCATENATED MODULE: ./lib/fixes/adoption/finder.js











/** Writes lookups into the root that find the objects of resources anywhere below it. */
class Finder {
    terms;
    names;
    /** By address. Not all of them end up being used. */
    declared = new Map();
    /** Resources that are not adopted, but whose lookups the others' go through. By the address of that lookup. */
    parents = new Map();
    root;
    scope;
    oldLookups;
    searches = new Map();
    constructor(adopted, root, absence, scope) {
        this.root = root;
        this.scope = scope.evaluation.rootScope;
        this.terms = new RootTerms(root, absence, scope, this);
        this.names = new Names(root, adopted);
        this.oldLookups = absence.lookupsIn(root);
    }
    describe(placed, condition) {
        const { block } = placed;
        const instances = (0,adoption_instances/* instancesOf */.sG)(placed, this.terms, condition);
        const obstacles = [];
        const argument = (path) => {
            const written = argumentAt(block.arguments, path.split('.'));
            const value = written && (0,advice/* unlessRefused */.J0)(() => this.terms.rewrite(written, instances.frame));
            if (value instanceof advice/* Refusal */.P_)
                obstacles.push(value.message);
            return value instanceof advice/* Refusal */.P_ ? null : value && !(0,nodes/* isLiteral */.c$)(value, null) ? (0,print/* printOperand */.Js)(value) : undefined;
        };
        const key = block.providerKey && `[${(0,print/* print */.yy)(this.terms.rewrite(block.providerKey, instances.frame))}]`;
        const region = block.type.startsWith('aws_') ? argument('region') : undefined;
        if (region === null)
            (0,advice/* refuse */.TR)(obstacles[0] ?? '');
        const provider = providerSetting(block.type, (0,site/* providerInRoot */.pT)(placed) + (key ?? ''));
        const asked = this.oldLookups.flatMap((lookup) => tagsAskedBy(this.scope, lookup));
        const found = (0,advice/* unlessRefused */.J0)(() => identifyingTags(placed, instances.frame, asked, this.terms, this.scope));
        if (found instanceof advice/* Refusal */.P_)
            obstacles.push(found.message);
        const tags = found instanceof advice/* Refusal */.P_ ? new Map() : found;
        const settings = { ...provider, ...(region ? { region } : {}) };
        const declare = (type, name, body) => {
            const isRegional = !['aws_caller_identity', 'aws_partition'].includes(type);
            return this.helper(type, name, {
                ...body,
                attributes: { ...(isRegional ? settings : provider), ...body.attributes },
            });
        };
        const hold = (text) => {
            const known = [...this.declared].find(([, other]) => other.type === 'locals' && Object.values(other.attributes)[0] === text);
            if (known)
                return known[0];
            const local = this.names.ofInstances(placed);
            this.declared.set(`local.${local}`, { type: 'locals', attributes: { [local]: text } });
            return `local.${local}`;
        };
        const sharesTags = !block.arguments.attributes.has('tags') ||
            instances.loops.some((_, loop) => !(0,adoption_instances/* varies */.n9)([...tags.values()].join(), loop));
        return {
            placed,
            instances,
            repeated: (0,adoption_instances/* repeatedOver */.Vc)(instances.loops, hold),
            subject: { argument, tags, sharesTags, declare },
            settings,
            obstacles,
        };
    }
    /** Undefined where the type has no lookup, or the resource sets too little. */
    find(described) {
        const address = (0,site/* addressOf */.ci)(described.placed);
        if (!this.searches.has(address)) {
            this.searches.set(address, undefined);
            const search = identities/* IDENTITIES */.x.get(described.placed.block.type)?.(described.subject);
            const searched = search && this.whereSafe(search, described);
            if (searched)
                this.searches.set(address, { described: searched, search, lookupAt: this.addLookup(search, searched) });
        }
        return this.searches.get(address);
    }
    copy(original, body) {
        const { type, name } = original.block;
        return this.helper(type, name, {
            ...body,
            attributes: { ...providerSetting(type, (0,site/* providerInRoot */.pT)(original)), ...body.attributes },
        });
    }
    existingId(instance) {
        const { found, text } = this.read(instance, 'id');
        if (!this.names.isAdopted(instance.parent) && !found.described.repeated)
            this.parents.set(found.lookupAt(''), found);
        // `coalesce` fails on null, and an empty filter would match everything.
        return found.search.match.kind === 'name' ? text : `try(coalesce(${text}), ${(0,identities_text/* quoted */.TL)('none')})`;
    }
    read({ parent, keys }, part) {
        const unfindable = () => (0,advice/* refuse */.TR)(`it depends on \`${(0,site/* addressOf */.ci)(parent)}\`, which no lookup can find`);
        const found = this.find(this.describe(parent));
        if (!found || (found.search.weak && !this.names.isAdopted(parent)))
            return unfindable();
        const { instances, repeated } = found.described;
        const own = instances.loops.map(({ block }) => (0,print/* print */.yy)(keys.get(block) ?? unfindable()));
        const text = (0,write/* readMatch */.iV)(found.search.match, found.lookupAt(repeated?.keyFor(own) ?? ''))[part];
        return { found, text: (0,adoption_instances/* filledIn */.AE)(text, (mark, loop) => (mark === 'key' ? own[loop] : undefined) ?? unfindable()) };
    }
    /** A lookup that fails without the parent runs where the guard ran it before, or else where the parent is found. */
    whereSafe({ needsParent, lookup }, described) {
        if (!needsParent || this.oldLookups.some(({ block }) => block.type === lookup))
            return described;
        const before = this.terms.followed.length;
        described.subject.argument(needsParent);
        const instance = this.terms.followed[before];
        if (!instance || !this.names.isAdopted(instance.parent))
            return undefined;
        return this.describe(described.placed, (0,nodes/* name */.UU)(`try(${this.read(instance, 'found').text}, false)`));
    }
    helper(type, wanted, body) {
        const draft = (name) => ({ type: 'data', labels: [type, name], ...body });
        if ((0,adoption_instances/* varies */.n9)((0,write/* writeBlocks */.m3)([draft('')])))
            (0,advice/* refuse */.TR)(`it needs a \`${type}\` for each of its instances`);
        const twin = [...this.declared].find(([, other]) => (0,write/* writeBlocks */.m3)([draft(other.labels?.[1] ?? '')]) === (0,write/* writeBlocks */.m3)([other]));
        if (twin)
            return twin[0];
        const name = this.names.ofHelper(type, wanted);
        this.declared.set(`data.${type}.${name}`, draft(name));
        return `data.${type}.${name}`;
    }
    addLookup(search, { placed, instances, repeated, settings }) {
        const plain = (0,write/* lookupBlock */.ee)(search, '', settings);
        const isShared = !(0,adoption_instances/* varies */.n9)((0,write/* writeBlocks */.m3)([plain]));
        const old = isShared ? this.oldLookups.find((lookup) => this.isSame(lookup, plain)) : undefined;
        if (old)
            return () => old.block.address;
        const name = this.names.ofLookup(search.lookup, placed);
        const address = `data.${search.lookup}.${name}`;
        // With its feature off, a resource's arguments may be null, and its provider may have no rights.
        const flag = instances.flags.length > 0 ? { count: `${(0,adoption_instances/* conjunction */.Du)(instances.flags)} ? 1 : 0` } : undefined;
        const isRepeated = repeated && (!isShared || search.needsParent);
        const block = (0,write/* lookupBlock */.ee)(search, name, {
            ...(isRepeated ? { [repeated.kind]: repeated.collection } : flag),
            ...settings,
        });
        const names = repeated?.names(repeated.kind === 'count' ? 'count.index' : 'each.key', 'each.value');
        this.declared.set(address, names ? filledInBlock(block, (text) => (0,adoption_instances/* filledIn */.AE)(text, names)) : block);
        return (key) => (isRepeated ? `${address}[${key}]` : flag ? `${address}[0]` : address);
    }
    isSame({ site, block }, wanted) {
        if (site !== this.root ||
            block.repetition ||
            block.dependsOn.length > 0 ||
            block.providerKey ||
            block.type !== wanted.labels?.[0])
            return false;
        const draft = ({ attributes, blocks }) => ({
            attributes: Object.fromEntries([...attributes].map(([key, { value }]) => [key, (0,print/* printOperand */.Js)(value)])),
            blocks: blocks.map((inner) => ({ type: inner.type, ...draft(inner) })),
        });
        const own = draft(block.arguments);
        const written = {
            ...wanted,
            ...own,
            attributes: { ...providerSetting(block.type, block.provider), ...own.attributes },
        };
        return (0,write/* writeBlocks */.m3)([written]) === (0,write/* writeBlocks */.m3)([wanted]);
    }
}
function providerSetting(type, provider) {
    return provider === type.split('_')[0] ? {} : { provider };
}
/** Dots go through nested blocks. */
function argumentAt(body, [first = '', ...rest]) {
    if (rest.length === 0)
        return body.attributes.get(first)?.value;
    const nested = body.blocks.find(({ type }) => type === first);
    return nested && argumentAt(nested, rest);
}
function filledInBlock(block, fill) {
    return {
        ...block,
        attributes: Object.fromEntries(Object.entries(block.attributes).map(([key, text]) => [key, fill(text)])),
        blocks: block.blocks?.map((inner) => filledInBlock(inner, fill)),
    };
}


/***/ }),

/***/ 6982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HL: () => (/* binding */ listedImport),
/* harmony export */   Hd: () => (/* binding */ knownId),
/* harmony export */   JE: () => (/* binding */ searchedImport),
/* harmony export */   Vo: () => (/* binding */ testedImport),
/* harmony export */   _C: () => (/* binding */ importByOldLookup),
/* harmony export */   mO: () => (/* binding */ withDeclarations)
/* harmony export */ });
/* harmony import */ var _providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1726);
/* harmony import */ var _providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1530);
/* harmony import */ var _providers_import_ids_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2302);
/* harmony import */ var _providers_lookups_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2656);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5983);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8356);
/* harmony import */ var _instances_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1736);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2241);








/** Imports each instance whose object the search finds. */
function searchedImport(finder, { described, search, lookupAt }) {
    const where = (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBlocks */ .m3)([
        { type: '', ...search.body, attributes: { ...described.settings, ...search.body.attributes } },
    ]);
    return importWhere(finder, described, search.match, lookupAt, where);
}
/** The import ID, where it follows from the resource's arguments. */
function knownId({ placed, subject }) {
    const row = (0,_providers_import_ids_index_js__WEBPACK_IMPORTED_MODULE_2__/* .importIdOf */ .IB)(placed.block.type);
    const parts = row && (0,_providers_import_ids_index_js__WEBPACK_IMPORTED_MODULE_2__/* .idPartsFor */ .Ln)(row, (path) => !!subject.argument(path.join('.')));
    const texts = parts?.map((part) => {
        if (part.kind === 'text')
            return (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(part.text);
        if (part.kind === 'attribute')
            return subject.argument(part.path.join('.')) ?? '';
        const { type, attribute } = _providers_import_ids_index_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_SOURCES */ .YC[part.setting];
        return `${subject.declare(type, part.setting, { attributes: {} })}.${attribute}`;
    });
    return texts && (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedText */ .tZ)(...texts);
}
/** For a type that no lookup lists: imports the IDs in a new variable, which is set only where the object exists. */
function listedImport(finder, described) {
    const variable = finder.names.ofVariable(described.placed);
    const description = (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(`The import IDs of existing objects that ${(0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOf */ .ci)(described.placed)} adopts in this environment.`);
    finder.declared.set(`var.${variable}`, {
        type: 'variable',
        labels: [variable],
        attributes: { description, type: 'set(string)', default: '[]' },
    });
    const id = knownId(described);
    const listed = () => `var.${variable}`;
    const match = id ? { kind: 'name', listed, name: id, id } : { kind: 'ids', ids: listed };
    return {
        block: importWhere(finder, described, match, () => '', Object.values(described.settings).join()),
        variable,
        id,
    };
}
/** For a type without a lookup of its own: the guard's lookup will do if it lists an argument that is in the ID. */
function importByOldLookup(finder, described) {
    const { placed, subject } = described;
    const [old, another] = finder.oldLookups;
    const row = old && (0,_providers_lookups_index_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralLookup */ .RG)(old.block.type);
    if (!row || another || old.site.caller || old.block.repetition)
        return undefined;
    const template = (0,_providers_import_ids_index_js__WEBPACK_IMPORTED_MODULE_2__/* .importIdOf */ .IB)(placed.block.type)?.id ?? '';
    for (const [result, element] of Object.entries(row.results)) {
        const all = (lookup) => `coalesce(${lookup}.${result}, [])`;
        for (const [field, attribute] of typeof element === 'string' ? [['', element]] : Object.entries(element)) {
            const name = template.includes(`{${attribute}}`) ? subject.argument(attribute) : undefined;
            const id = name && knownId(described);
            if (!name || !id)
                continue;
            const listed = field ? (lookup) => `[for found in ${all(lookup)} : found.${field}]` : all;
            return importWhere(finder, described, { kind: 'name', listed, name, id }, () => old.block.address, '');
        }
    }
    return undefined;
}
/** Imports `id` where `found` holds. */
function testedImport(finder, described, id, found) {
    const { instances, settings } = described;
    const when = instances.flags.length > 0 ? `(${(0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .conjunction */ .Du)(instances.flags)}) && ${found}` : found;
    const attributes = {
        for_each: `toset(${when} ? [${id}] : [])`,
        to: instances.target,
        id: (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .inRegion */ .Qg)('each.value', settings.region),
    };
    return withoutSecrets(finder, { type: 'import', attributes });
}
/** `where` is all else that says which object is meant. */
function importWhere(finder, described, match, lookupAt, where) {
    const { placed, instances, repeated, settings } = described;
    const { region } = settings;
    if (!repeated) {
        const when = instances.flags.length > 0 ? (0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .conjunction */ .Du)(instances.flags) : undefined;
        return withoutSecrets(finder, (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .importBlock */ .Lt)(match, lookupAt(''), { to: instances.target, when, region }));
    }
    const sample = (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .readMatch */ .iV)(match, '');
    if (instances.loops.some((_, loop) => !(0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .varies */ .n9)(where + sample.found, loop))) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`the instances of \`${(0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .addressOf */ .ci)(placed)}\` have the same name or tags, so it is not clear which is which`);
    }
    const { kind, collection } = repeated;
    const taken = [collection, sample.found];
    const [key, value] = kind === 'count' ? [(0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('index', ...taken), ''] : [(0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('key', ...taken), (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('value', ...taken)];
    const found = (0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .filledIn */ .AE)((0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .readMatch */ .iV)(match, lookupAt(key)).found, repeated.names(key, value));
    // The keys of a map are strings, so a count's index travels as the value.
    const ownKey = kind === 'count' ? 'each.value' : 'each.key';
    const own = repeated.names(ownKey, 'each.value');
    const head = kind === 'count'
        ? `${key} in range(${collection}) : ${key} => ${key}`
        : `${key}, ${value} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .afterKeyword */ ._s)('in', collection)} : ${key} => ${value}`;
    const attributes = {
        for_each: `{\n  for ${head}\n  ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_5__/* .afterKeyword */ ._s)('if', found)}\n}`,
        to: (0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .filledIn */ .AE)(instances.target, own),
        id: (0,_instances_js__WEBPACK_IMPORTED_MODULE_6__/* .filledIn */ .AE)((0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .inRegion */ .Qg)((0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .readMatch */ .iV)(match, lookupAt(ownKey)).id, region), own),
    };
    withoutSecrets(finder, { type: 'import', attributes: { found: sample.found, id: sample.id } });
    return withoutSecrets(finder, { type: 'import', attributes });
}
/** OpenTofu rejects a sensitive import ID, and Terraform prints it. */
function withoutSecrets(finder, block) {
    const text = Object.values(block.attributes).join();
    // A template may have been joined into a longer one.
    const isShown = [...finder.terms.secrets].some((secret) => text.includes(secret.replace(/^"|"$/g, '')));
    return isShown ? (0,_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('the import ID would be a sensitive value') : block;
}
/** `blocks`, each after the declarations that it is the first to need. */
function withDeclarations(finder, blocks) {
    const ordered = new Set();
    const add = (block) => {
        const words = (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBlocks */ .m3)([block]).match(/\b(?:data\.[\w-]+|local|var)\.[\p{L}\p{N}_-]+/gu) ?? [];
        for (const needed of words.flatMap((word) => finder.declared.get(word) ?? [])) {
            if (needed !== block && !ordered.has(needed))
                add(needed);
        }
        ordered.add(block);
    };
    blocks.forEach(add);
    return [...ordered];
}


/***/ }),

/***/ 1736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ filledIn),
/* harmony export */   Du: () => (/* binding */ conjunction),
/* harmony export */   Vc: () => (/* binding */ repeatedOver),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   sG: () => (/* binding */ instancesOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1726);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5678);
/* harmony import */ var _syntax_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8356);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2241);





// Texts hold these marks for the key and value of a loop, as each place that the text goes to names them differently.
const MARK = /\uE010(key|value)(\d+)\uE011/g;
function markOf(part, loop) {
    return `\uE010${part}${loop}\uE011`;
}
function varies(text, loop) {
    return [...text.matchAll(MARK)].some((found) => loop === undefined || Number(found[2]) === loop);
}
function filledIn(text, names) {
    return text.replace(MARK, (_, part, loop) => names(part, Number(loop)));
}
function isAtMostOne(site, expression) {
    const node = site.definitionOf(expression);
    if (node.kind === 'conditional')
        return isAtMostOne(site, node.whenTrue) && isAtMostOne(site, node.whenFalse);
    if (node.kind === 'binary' && node.operator === '*')
        return isAtMostOne(site, node.left) && isAtMostOne(site, node.right);
    return ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node, 0) || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node, 1) || ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(node, 'min') && node.args.some((part) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(part, 1))));
}
/** When a `count` of at most 1 is 1. */
function flagOf(count) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ungroup */ .bz)(count);
    if (node.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node.whenTrue, 1) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node.whenFalse, 0))
        return node.condition;
    if (node.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node.whenTrue, 0) && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node.whenFalse, 1)) {
        return { ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .NOWHERE */ .JW, kind: 'unary', operator: '!', operand: node.condition };
    }
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(node, 1)
        ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(true)
        : { ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .NOWHERE */ .JW, kind: 'binary', operator: '>', left: node, right: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(0) };
}
/** The one instance of a `for_each` that serves as a switch. */
function onlyMember(site, expression) {
    const node = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .unconverted */ .yC)(site.definitionOf(expression));
    if (node.kind === 'conditional' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isEmptyCollection */ .KL)(node.whenFalse)) {
        const only = onlyMember(site, node.whenTrue);
        return only && !only.flag ? { ...only, flag: node.condition } : undefined;
    }
    const members = node.kind === 'tuple' ? node.items.map((key) => ({ key, value: key })) : node.kind === 'object' ? node.items : [];
    const [only, second] = members;
    return only?.key.kind === 'literal' && typeof only.key.value === 'string' && !second ? only : undefined;
}
/** With `condition`, only those for which it holds. */
function instancesOf(placed, terms, condition) {
    const loops = [];
    const flags = [];
    const steps = [];
    let frame;
    for (const { site, block } of (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTo */ .vs)(placed)) {
        frame = { site, caller: frame };
        const { repetition, address } = block;
        const value = repetition && terms.rewrite(repetition.attribute.value, frame);
        const only = value && repetition.kind === 'for_each' ? onlyMember(site.root, value) : undefined;
        if (!repetition || !value) {
            steps.push(address);
        }
        else if (only) {
            if (only.flag)
                (loops.at(-1)?.flags ?? flags).push(only.flag);
            frame = { ...frame, instance: only };
            steps.push(`${address}[${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(only.key)}]`);
        }
        else if (repetition.kind === 'enabled' || (repetition.kind === 'count' && isAtMostOne(site.root, value))) {
            const isCount = repetition.kind === 'count';
            const flag = isCount ? flagOf(value) : value;
            if (!(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(flag, true))
                (loops.at(-1)?.flags ?? flags).push(flag);
            frame = { ...frame, instance: isCount ? { key: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(0), value: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(0) } : undefined };
            steps.push(isCount ? `${address}[0]` : address);
        }
        else {
            const key = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(markOf('key', loops.length));
            const isOwnKey = repetition.kind === 'count' || site.root.kindOf(value) === 'set';
            frame = { ...frame, instance: { key, value: isOwnKey ? key : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .name */ .UU)(markOf('value', loops.length)) } };
            steps.push(`${address}[${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(key)}]`);
            loops.push({ block, kind: repetition.kind, collection: value, flags: flags.splice(0) });
        }
    }
    if (condition)
        (loops.at(-1)?.flags ?? flags).push(condition);
    return { frame: frame ?? { site: placed.site }, loops, flags, target: steps.join('.') };
}
function conjunction(flags) {
    const [first, ...rest] = flags;
    return (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printCondition */ .XH)(rest.reduce((left, right) => ({ ..._syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .NOWHERE */ .JW, kind: 'binary', operator: '&&', left, right }), first ?? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(true)));
}
function filterOf({ flags }) {
    return flags.length > 0 ? ` ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .afterKeyword */ ._s)('if', conjunction(flags))}` : '';
}
function namesUsedBy(loops) {
    return loops.flatMap(({ collection, flags }) => [collection, ...flags].map(_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy));
}
/** `hold` puts a long collection in a local value, and returns the reference to it. */
function repeatedOver(loops, hold) {
    const [first, second] = loops;
    if (!first)
        return undefined;
    // A `count` cannot skip some of its indexes.
    const hasGaps = first.kind === 'count' && varies(conjunction(first.flags));
    return second || hasGaps ? overNested(loops, hold) : overOne(first, hold);
}
function overOne(loop, hold) {
    const { kind, collection, flags } = loop;
    const names = (key, value) => (part) => (part === 'key' ? key : value);
    const over = (text) => ({ kind, collection: text, names, keyFor: ([only = '']) => only });
    if (flags.length === 0)
        return over((0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(collection));
    if (kind === 'count')
        return over(`${conjunction(flags)} ? ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printOperand */ .Js)(collection)} : 0`);
    const [key, value] = [(0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('key', ...namesUsedBy([loop])), (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)('value', ...namesUsedBy([loop]))];
    const kept = `{ for ${key}, ${value} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .afterKeyword */ ._s)('in', (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(collection))} : ${key} => ${value}${filterOf(loop)} }`;
    return over(hold(filledIn(kept, names(key, value))));
}
/** One map, whose values hold the key and value of each loop. */
function overNested(loops, hold) {
    const taken = namesUsedBy(loops);
    const field = (part, loop) => (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_0__/* .freeName */ .IL)(`${part}${loop + 1}`, ...taken);
    const fields = loops.flatMap(({ kind }, at) => kind === 'count' ? [field('key', at)] : [field('key', at), field('value', at)]);
    const nested = loops.reduceRight((inner, loop, at) => {
        const source = loop.kind === 'count'
            ? `${field('key', at)} in range(${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(loop.collection)})`
            : `${field('key', at)}, ${field('value', at)} ${(0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .afterKeyword */ ._s)('in', (0,_syntax_print_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(loop.collection))}`;
        return `[for ${source} : ${inner}${filterOf(loop)}]`;
    }, `{ ${fields.map((one) => `${one} = ${one}`).join(', ')} }`);
    const keyFor = (keys) => `jsonencode([${keys.join(', ')}])`;
    const own = keyFor(loops.map((_, at) => `instance.${field('key', at)}`));
    return {
        kind: 'for_each',
        collection: hold(`{ for instance in flatten(${filledIn(nested, field)}) : ${own} => instance }`),
        names: (_, value) => (part, loop) => `${value}.${field(part, loop)}`,
        keyFor,
    };
}


/***/ }),

/***/ 9583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ addToRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _language_file_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8523);
/* harmony import */ var _providers_identities_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1530);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5983);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9146);
/* harmony import */ var _syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3593);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2241);








/**
 * Adds blocks to the root beside `placed`, or beside the module call that leads to it: above it if `near` is in its
 * upper half, else below. A block in JSON gets a new file, as imports are easier to read, and to delete, there.
 */
function addToRoot(placed, blocks, near) {
    const { site, block: { block }, } = (0,_site_js__WEBPACK_IMPORTED_MODULE_6__/* .pathTo */ .vs)(placed)[0] ?? placed;
    const { source } = block;
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isGenerated */ .UK)(source))
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`${source.path} is generated: change what generates it`);
    const text = (0,_providers_identities_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBlocks */ .m3)(blocks);
    if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isJson */ .Fh)(source) || (0,_language_file_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isOverrideFile */ .LA)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source.path))) {
        const stem = `import_${(0,_site_js__WEBPACK_IMPORTED_MODULE_6__/* .addressOf */ .ci)(placed)
            .replace(/[^\p{L}\p{N}_-]/gu, '_')
            .replace(/override$/, '$&_')}`;
        const isTaken = (name) => site.module.files.some(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase().startsWith(`${name.toLowerCase()}.`));
        let name = stem;
        for (let suffix = 2; isTaken(name); suffix++)
            name = `${stem}_${suffix}`;
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(site.module.directory, `${name}.${/\.tofu(\.json)?$/.test(source.path) ? 'tofu' : 'tf'}`);
        // Takes its line endings from the file beside it.
        return { range: { source: { path, text: '' }, start: 0, end: 0 }, text: (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .edit */ .hc)(block, `${text}\n`).text };
    }
    const lineOf = (offset) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .Mw)(source, offset).line;
    const isHigh = near?.source === source && lineOf(near.start) - lineOf(block.start) <= lineOf(block.end) - lineOf(near.end);
    return isHigh ? (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .insertBefore */ .nc)(block, text) : (0,_syntax_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .insertAfter */ .WH)(block, text);
}


/***/ }),

/***/ 2241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ referenceAt),
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   pT: () => (/* binding */ providerInRoot),
/* harmony export */   vs: () => (/* binding */ pathTo),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* unused harmony export Site */
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5578);
/* harmony import */ var _language_module_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2584);
/* harmony import */ var _language_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8294);
/* harmony import */ var _model_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3313);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5983);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5678);






const MOST_SITES = 2000;
/** A module as one call reaches it. A fix must hold for all instances and all values, so these have neither. */
class Site {
    tree;
    module;
    caller;
    /** Without instance keys. */
    address;
    children = new Map();
    constructor(tree, caller) {
        this.tree = tree;
        this.module = tree.module;
        this.caller = caller;
        this.address = caller ? (0,_model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .inModule */ .ge)(caller.site.address, caller.call.address) : '';
    }
    get root() {
        return this.caller?.site.root ?? this;
    }
    /** Undefined for a module that could not be read. */
    child(name) {
        const [tree, call] = [this.tree.children.get(name), this.module.calls.get(name)];
        if (tree && call && !this.children.has(name))
            this.children.set(name, new Site(tree, { site: this, call }));
        return this.children.get(name);
    }
    /** Itself and every module below it. */
    all() {
        const sites = [this];
        for (const site of sites) {
            for (const name of site.module.calls.keys())
                sites.push(...[site.child(name) ?? []].flat());
            if (sites.length > MOST_SITES)
                (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('the root calls too many modules to follow');
        }
        return sites;
    }
    blocks() {
        return [...this.module.resources.values(), ...this.module.calls.values()];
    }
    /** Its own blocks, and those of every module below it. */
    everyBlock() {
        return this.all().flatMap((site) => site.blocks().map((block) => ({ site, block })));
    }
    block(address) {
        return address.startsWith('module.') ? this.module.calls.get(address.slice(7)) : this.module.resources.get(address);
    }
    /** Every attribute of the module that may refer to something. */
    attributes() {
        const { locals, outputs, providers, imports } = this.module;
        const bodies = [
            ...this.blocks().map(({ block }) => block),
            ...outputs.values(),
            ...providers.values(),
            ...imports,
        ];
        return [...locals.values(), ...bodies.flatMap(_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .allAttributes */ .dQ)];
    }
    /** The definition of a local value, and any other expression itself. */
    definitionOf(expression) {
        let node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ungroup */ .bz)(expression);
        // The limit ends a cycle of locals.
        for (let depth = 0; depth < 50; depth++) {
            const reference = referenceAt(node);
            const local = reference?.steps.length === 0 && reference.address.startsWith('local.')
                ? this.module.locals.get(reference.address.slice(6))
                : undefined;
            if (!local)
                break;
            node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .ungroup */ .bz)(local.value);
        }
        return node;
    }
    kindOf = (expression) => {
        const node = this.definitionOf(expression);
        if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .isCall */ .nT)(node, 'toset', 'setunion', 'setsubtract', 'setintersection'))
            return 'set';
        if (node.kind === 'tuple' ||
            (node.kind === 'for' && !node.key) ||
            (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .isCall */ .nT)(node, 'tolist', 'keys', 'sort', 'concat', 'range'))
            return 'list';
        if (node.kind === 'object' || node.kind === 'for' || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .isCall */ .nT)(node, 'tomap', 'merge', 'zipmap'))
            return 'map';
        const reference = referenceAt(node);
        return reference?.steps.length === 0 && reference.address.startsWith('var.')
            ? this.declaredKind(reference.address.slice(4))
            : undefined;
    };
    declaredKind(variable) {
        const type = this.module.variables.get(variable)?.attributes.get('type')?.value;
        return type?.kind === 'call' && (type.name === 'set' || type.name === 'list' || type.name === 'map')
            ? type.name
            : undefined;
    }
}
function addressOf({ site, block }) {
    return (0,_model_address_js__WEBPACK_IMPORTED_MODULE_3__/* .inModule */ .ge)(site.address, block.address);
}
function siteOf(scope) {
    const { caller } = scope;
    return (caller && siteOf(caller.scope).child(caller.block.name)) ?? new Site(scope.tree);
}
/** The module calls that lead to a block, from the root's down, and then the block. */
function pathTo({ site, block }) {
    return [...(site.caller ? pathTo({ site: site.caller.site, block: site.caller.call }) : []), { site, block }];
}
/** The managed resources that a block is, or that it holds at any depth. */
function resourcesOf({ site, block }) {
    if (block.mode !== 'module')
        return block.mode === 'managed' ? [{ site, block }] : [];
    const child = site.child(block.name) ?? (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`the source of \`${addressOf({ site, block })}\` could not be read`);
    return child.blocks().flatMap((inner) => resourcesOf({ site: child, block: inner }));
}
/** The reference that a node is, as opposed to those that it holds. */
function referenceAt(node) {
    if (node.kind !== 'traversal' || node.target.kind !== 'name')
        return undefined;
    const [first] = (0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(node);
    return first?.range.start === node.target.start ? first : undefined;
}
/** The name by which the root knows a resource's provider configuration. */
function providerInRoot({ site, block }) {
    let name = block.provider;
    for (let at = site; at.caller; at = at.caller.site) {
        const own = at.module.providers.get(name);
        if (own &&
            (own.blocks.length > 0 || [...own.attributes.keys()].some((key) => key !== 'alias' && key !== 'version'))) {
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`\`${at.address}\` configures its own provider, which a lookup in the root cannot use`);
        }
        const passed = at.caller.call.block.attributes.get('providers')?.value;
        const isKeyed = passed && (0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(passed).some(({ steps }) => steps.length > 0);
        if (isKeyed || block.providerKey)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`\`${at.address}\` takes its provider by an instance key`);
        name = at.caller.call.providers?.get(name) ?? name;
    }
    const [local = ''] = name.split('.');
    const sourceIn = ({ module }, provider) => module.providerSources.get(provider) ?? `hashicorp/${provider}`;
    if (sourceIn(site.root, local) !== sourceIn(site, (0,_language_module_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutAlias */ .t2)(block.provider))) {
        (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`the root does not declare the provider of \`${addressOf({ site, block })}\``);
    }
    return name;
}


/***/ }),

/***/ 258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _language_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8294);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5678);



const SECRET = { kind: 'secret' };
const UNREADABLE = { kind: 'unreadable' };
const known = new WeakMap();
/** A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments. */
function sourcesOf(site, expression) {
    const cache = known.get(site) ?? new Map();
    known.set(site, cache);
    let sources = cache.get(expression);
    if (!sources) {
        // Ends a cycle of references.
        cache.set(expression, []);
        const found = new Set((0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(expression).flatMap((reference) => behind(site, reference)));
        (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .GG)(expression, (call) => {
            if (call.kind === 'call')
                found.add(call.name === 'sensitive' ? SECRET : { kind: 'call', site, call });
        });
        if (expression.kind === 'call' && expression.name === 'nonsensitive')
            found.delete(SECRET);
        cache.set(expression, (sources = [...found]));
    }
    return sources;
}
function secrecyOf(declaration) {
    const sensitive = declaration?.attributes.get('sensitive');
    return sensitive && !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(sensitive.value, false) ? [SECRET] : [];
}
function behind(site, { address, steps }) {
    const [head, name = ''] = address.split('.');
    const within = (at, attribute) => attribute ? sourcesOf(at, attribute.value) : [];
    if (head === 'local')
        return within(site, site.module.locals.get(name));
    if (head === 'var') {
        const own = secrecyOf(site.module.variables.get(name));
        const attribute = site.caller?.call.arguments.attributes.get(name);
        if (!site.caller || !attribute)
            return own;
        const { site: at, call } = site.caller;
        const usesElement = (0,_language_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .i)(attribute.value).some((reference) => reference.address === 'each.value');
        const inputs = usesElement && call.repetition ? [attribute, call.repetition.attribute] : [attribute];
        return [
            ...own,
            ...inputs.flatMap((input) => [{ kind: 'input', site: at, attribute: input }, ...within(at, input)]),
        ];
    }
    const block = site.block(address);
    if (!block)
        return [];
    const member = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .selects */ .ko)(steps[block.repetition && block.repetition.kind !== 'enabled' ? 1 : 0]);
    const repetition = within(site, block.repetition?.attribute);
    if (block.mode !== 'module')
        return [{ kind: 'block', site, block, attribute: member }, ...repetition];
    const child = site.child(name);
    if (!child)
        return [UNREADABLE, ...repetition];
    const outputs = [...child.module.outputs].filter(([output]) => member === undefined || output === member);
    return [
        ...repetition,
        ...outputs.flatMap(([, output]) => [...secrecyOf(output), ...within(child, output.attributes.get('value'))]),
    ];
}


/***/ }),

/***/ 8676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ Translator)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
// EXTERNAL MODULE: ./lib/fixes/syntax/nodes.js
var nodes = __webpack_require__(5678);
// EXTERNAL MODULE: ./lib/eval/expression.js + 25 modules
var expression = __webpack_require__(9420);
// EXTERNAL MODULE: ./lib/eval/failure.js
var failure = __webpack_require__(7784);
// EXTERNAL MODULE: ./lib/eval/symbol.js
var symbol = __webpack_require__(8776);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/fixes/syntax/constant.js






const MOST_STEPS = 10_000;
function isClosed(node, bound) {
    if (node.kind === 'name')
        return bound.includes(node.name);
    const inLoop = node.kind === 'for' ? [...bound, node.valueName, node.keyName ?? node.valueName] : bound;
    return (0,walk/* childrenOf */.LU)(node).every((child) => isClosed(child, node.kind === 'for' && child === node.collection ? bound : inLoop));
}
function toExpression(value) {
    if (typeof value !== 'object')
        return (0,nodes/* literal */.eu)(value);
    if ((0,eval_value/* isSequence */.wZ)(value)) {
        const items = (0,nodes/* tupleOf */.cF)(...value.items.map(toExpression));
        return value.kind === 'set' ? (0,nodes/* call */.T1)('toset', items) : items;
    }
    if (!(0,eval_value/* isMapping */.pi)(value))
        return (0,nodes/* literal */.eu)(null);
    const items = [...value.entries].map(([key, part]) => ({ key: (0,nodes/* literal */.eu)(key), value: toExpression(part) }));
    return { ...nodes/* NOWHERE */.JW, kind: 'object', items };
}
/** The plainest spelling of an expression that refers to nothing, or `FAILED`. Undefined for any other. */
function constantOf(node) {
    if (!isClosed(node, []))
        return undefined;
    let steps = 0;
    const context = {
        resolve: () => ({ value: (0,symbol/* opaque */.OZ)(), used: 0 }),
        files: { exists: () => undefined, read: () => undefined, list: () => undefined },
        planTimestamp: () => (0,symbol/* opaque */.OZ)(),
        spend(more) {
            if ((steps += more) > MOST_STEPS)
                throw new failure/* LimitExceeded */.nP();
        },
    };
    try {
        const value = (0,failure/* attempt */.CD)(() => (0,expression/* evaluate */._)(node, { context }));
        if (value instanceof failure/* Failure */.HR)
            return nodes/* FAILED */.Wk;
        return (0,eval_value/* isWhollyKnown */.nH)(value) ? toExpression(value) : undefined;
    }
    catch (error) {
        if (error instanceof failure/* LimitExceeded */.nP)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./lib/fixes/syntax/print.js
var print = __webpack_require__(8356);
;// CONCATENATED MODULE: ./lib/fixes/syntax/simplify.js




/** An equivalent of a node whose children are simple already. It holds for every value of what it refers to. */
function simplify(node, kindOf) {
    const simpler = byAlgebra(node, kindOf);
    if (simpler)
        return simpler;
    const mayDiscardErrors = node.kind === 'conditional' ||
        node.kind === 'for' ||
        (node.kind === 'binary' && ['&&', '||'].includes(node.operator));
    if (!mayDiscardErrors && (0,walk/* childrenOf */.LU)(node).includes(nodes/* FAILED */.Wk))
        return nodes/* FAILED */.Wk;
    return constantOf(node) ?? node;
}
function byAlgebra(node, kindOf) {
    switch (node.kind) {
        case 'conditional':
            return ofConditional(node);
        case 'binary':
            return ofBinary(node);
        case 'unary':
            return node.operator === '!' && node.operand.kind === 'unary' && node.operand.operator === '!'
                ? node.operand.operand
                : undefined;
        case 'call':
            return node.expandsLast ? undefined : ofCall(node, kindOf);
        case 'for':
            return ofLoop(node, kindOf);
        case 'traversal':
            return ofTraversal(node, kindOf);
        case 'template':
            return constantOf(node) ?? ofTemplate(node.parts);
        default:
            return undefined;
    }
}
function flattened(parts) {
    return parts.flatMap((part) => (part.kind === 'template' ? flattened(part.parts) : [part]));
}
function ofTemplate(parts) {
    if (parts.includes(nodes/* FAILED */.Wk))
        return nodes/* FAILED */.Wk;
    return { ...nodes/* NOWHERE */.JW, kind: 'template', parts: flattened(parts).filter((part) => !(0,nodes/* isLiteral */.c$)(part, '')) };
}
function ofConditional({ condition, whenTrue, whenFalse }) {
    if (condition === nodes/* FAILED */.Wk)
        return nodes/* FAILED */.Wk;
    const test = constantOf((0,nodes/* call */.T1)('tobool', condition));
    if (test)
        return (0,nodes/* isLiteral */.c$)(test, true) ? (0,walk/* ungroup */.bz)(whenTrue) : (0,nodes/* isLiteral */.c$)(test, false) ? (0,walk/* ungroup */.bz)(whenFalse) : nodes/* FAILED */.Wk;
    if ((0,print/* print */.yy)(whenTrue) === (0,print/* print */.yy)(whenFalse) || ((0,nodes/* isEmptyCollection */.KL)(whenTrue) && (0,nodes/* isEmptyCollection */.KL)(whenFalse)))
        return whenTrue;
    return (0,nodes/* isLiteral */.c$)(whenTrue, true) && (0,nodes/* isLiteral */.c$)(whenFalse, false) ? condition : undefined;
}
function ofBinary({ operator, left, right }) {
    const without = (neutral) => (0,nodes/* isLiteral */.c$)(left, neutral) ? (0,walk/* ungroup */.bz)(right) : (0,nodes/* isLiteral */.c$)(right, neutral) ? (0,walk/* ungroup */.bz)(left) : undefined;
    const absorbed = (value) => (0,nodes/* isLiteral */.c$)(left, value) || (0,nodes/* isLiteral */.c$)(right, value) ? (0,nodes/* literal */.eu)(value) : undefined;
    if (operator === '&&')
        return absorbed(false) ?? without(true);
    if (operator === '||')
        return absorbed(true) ?? without(false);
    if (operator === '*')
        return absorbed(0) ?? without(1);
    if (operator === '+')
        return without(0);
    return operator === '-' && (0,nodes/* isLiteral */.c$)(right, 0) ? (0,walk/* ungroup */.bz)(left) : undefined;
}
function ofCall(node, kindOf) {
    const [first, second, third] = node.args;
    if (!first)
        return undefined;
    const asSet = (part) => (kindOf(part) === 'set' ? (0,walk/* ungroup */.bz)(part) : (0,nodes/* call */.T1)('toset', part));
    const rest = node.args.slice(1);
    const others = node.args.filter((argument) => !(0,nodes/* isEmptyCollection */.KL)(argument));
    switch (node.name) {
        case 'try':
            if (first === nodes/* FAILED */.Wk)
                return rest.length === 0 ? nodes/* FAILED */.Wk : rest.length === 1 ? second : ofCall({ ...node, args: rest }, kindOf);
            return constantOf(first) ? first : node;
        case 'can':
            return first === nodes/* FAILED */.Wk ? (0,nodes/* literal */.eu)(false) : undefined;
        case 'coalesce':
            if (!(0,nodes/* isLiteral */.c$)(first, null) && !(0,nodes/* isLiteral */.c$)(first, ''))
                return first.kind === 'literal' ? first : undefined;
            return rest.length === 1 ? second : simplify({ ...node, args: rest }, kindOf);
        case 'coalescelist':
            return others.length === 1 ? others[0] : undefined;
        case 'concat':
        case 'merge':
            if (others.length === 0 || others.length === node.args.length)
                return undefined;
            return others.length === 1 ? others[0] : simplify({ ...node, args: others }, kindOf);
        case 'contains':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? (0,nodes/* literal */.eu)(false) : undefined;
        case 'index':
        case 'element':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? nodes/* FAILED */.Wk : undefined;
        case 'lookup':
            return (0,nodes/* isEmptyCollection */.KL)(first) ? (third ?? nodes/* FAILED */.Wk) : undefined;
        case 'setsubtract':
            return second && (0,nodes/* isEmptyCollection */.KL)(second) ? asSet(first) : undefined;
        case 'setunion':
            return others.length === 1 && others[0] ? asSet(others[0]) : undefined;
        case 'setintersection':
            return others.length < node.args.length ? (0,nodes/* call */.T1)('toset', nodes/* EMPTY */.wg) : undefined;
        case 'alltrue':
        case 'anytrue':
            return first.kind === 'tuple' && first.items.some((item) => item.kind === 'literal')
                ? first.items.reduce((left, right) => simplify({ ...nodes/* NOWHERE */.JW, kind: 'binary', operator: node.name === 'alltrue' ? '&&' : '||', left, right }, kindOf))
                : undefined;
        case 'one':
            return first.kind === 'tuple' && first.items.length === 1 ? first.items[0] : undefined;
        case 'length':
            return (0,nodes/* isCall */.nT)(first, 'range') && first.args.length === 1 ? first.args[0] : undefined;
        case 'flatten':
            return first.kind === 'for' && (0,nodes/* isEmptyCollection */.KL)(first.value) ? nodes/* EMPTY */.wg : undefined;
        case 'toset':
            if (first.kind === 'for' && copiesValues(first) && !first.keyName && kindOf(first.collection) === 'set')
                return first.collection;
            return kindOf(first) === 'set' ? (0,walk/* ungroup */.bz)(first) : undefined;
        default:
            return undefined;
    }
}
function copiesValues({ key, value, valueName, condition }) {
    return !key && !condition && value.kind === 'name' && value.name === valueName;
}
function ofLoop(node, kindOf) {
    const { collection, key, condition } = node;
    if (collection === nodes/* FAILED */.Wk)
        return nodes/* FAILED */.Wk;
    if ((0,nodes/* isEmptyCollection */.KL)(collection) || (condition && (0,nodes/* isLiteral */.c$)(condition, false)))
        return key ? nodes/* EMPTY_OBJECT */.Ml : nodes/* EMPTY */.wg;
    if (condition && !(0,nodes/* isLiteral */.c$)(condition, true))
        return undefined;
    const loop = { ...node, condition: undefined };
    if (copiesValues(loop) && kindOf(collection) === 'list')
        return collection;
    const isOwnValue = copiesValues({ ...loop, key: undefined }) || (0,print/* print */.yy)(node.value) === `${(0,print/* print */.yy)(collection)}[${node.keyName}]`;
    const copiesEntries = key?.kind === 'name' && key.name === node.keyName && !node.groups && isOwnValue;
    if (copiesEntries && kindOf(collection) === 'map')
        return collection;
    return constantOf(loop) ?? loop;
}
function ofTraversal(node, kindOf) {
    const [step, ...rest] = node.steps;
    if (!step || (0,nodes/* mayFail */.YO)(node))
        return undefined;
    if ((0,nodes/* isEmptyCollection */.KL)(node.target) && step.kind === 'index')
        return nodes/* FAILED */.Wk;
    const key = (0,nodes/* selects */.ko)(step);
    const found = key === undefined ? undefined : entryOf(node.target, key);
    if (!found)
        return undefined;
    return rest.length === 0 ? found : simplify((0,nodes/* withSteps */.uQ)(found, rest), kindOf);
}
/** The value at `key`, where the way in which the object is written settles it. */
function entryOf(expression, key) {
    const node = (0,nodes/* unconverted */.yC)(expression);
    if (node.kind === 'object') {
        if (!node.items.every((item) => item.key.kind === 'literal'))
            return undefined;
        return node.items.findLast((item) => (0,nodes/* isLiteral */.c$)(item.key, key))?.value ?? nodes/* FAILED */.Wk;
    }
    if (!(0,nodes/* isCall */.nT)(node, 'merge'))
        return undefined;
    for (const argument of node.args.toReversed()) {
        const found = (0,nodes/* isLiteral */.c$)(argument, null) ? nodes/* FAILED */.Wk : entryOf(argument, key);
        if (found !== nodes/* FAILED */.Wk)
            return found;
    }
    return nodes/* FAILED */.Wk;
}

// EXTERNAL MODULE: ./lib/fixes/adoption/site.js
var site = __webpack_require__(2241);
;// CONCATENATED MODULE: ./lib/fixes/adoption/translate.js






const translate_MOST_STEPS = 50_000;
const MOST_DEPTH = 60;
/**
 * Rewrites an expression in the terms of a module further up, or of its own, as it is when the lookups find nothing.
 * What does not have to change comes back as the same node.
 */
class Translator {
    /** Attributes with a default in a variable's type, which the caller's value may lack. */
    optionalAttributes = new Set();
    absence;
    target;
    loopNames = [];
    steps = 0;
    depth = 0;
    constructor(target, absence) {
        this.target = target;
        this.absence = absence;
    }
    translate(node, frame) {
        if (++this.steps > translate_MOST_STEPS)
            (0,advice/* refuse */.TR)('the expressions behind it are too large to rewrite');
        if (node.kind === 'for')
            return this.loop(node, frame);
        if (node.kind === 'name') {
            const renamed = frame.bound?.get(node.name)?.name ?? node.name;
            return renamed === node.name ? node : (0,nodes/* name */.UU)(renamed);
        }
        const next = this.replacement(node, frame) ?? (0,nodes/* mapChildren */.iZ)(node, (child) => this.translate(child, frame));
        return next === node ? node : this.simplified(next);
    }
    /** The instance of a repeated block that has this key. */
    instanceOf(block, key, frame) {
        if (block.repetition?.kind !== 'for_each')
            return { key, value: key };
        const all = this.definition(block.repetition.attribute.value, frame);
        return { key, value: this.target.kindOf(all) === 'set' ? key : this.simplified((0,nodes/* withSteps */.uQ)(all, [(0,nodes/* index */.Pe)(key)])) };
    }
    /** Whether a local value or module output of the target must give way to its definition. */
    mustInline(site, expression) {
        return this.absence.affects(site, expression);
    }
    /** A reference to a resource or to a data source other than the lookups. Undefined keeps it. */
    resource(block, _steps, frame) {
        return frame.caller && (0,advice/* refuse */.TR)(`it depends on \`${block.address}\` in \`${frame.site.address}\``);
    }
    /** A guard may test an argument of a failing lookup, such as its `name`, to learn whether it was read. */
    takesArgumentsAsGiven() {
        return this.absence.listsNothing;
    }
    simplified(node) {
        return simplify(node, this.target.kindOf);
    }
    /** An expression that stands outside any loop of `frame`. */
    definition(node, { site, caller, instance }) {
        if (++this.depth > MOST_DEPTH)
            (0,advice/* refuse */.TR)('its references go round in a circle');
        try {
            return this.translate(node, { site, caller, instance });
        }
        finally {
            this.depth--;
        }
    }
    replacement(node, frame) {
        if (node.kind === 'call') {
            // Looking a key up in a script's result is one more way to spell an attribute of it.
            const [first] = node.args;
            const block = first && node.name === 'lookup' ? frame.site.block((0,site/* referenceAt */.DO)(first)?.address ?? '') : undefined;
            const isResult = block?.mode === 'data' && this.absence.lookups.has(block) && !this.absence.listsNothing;
            return first && isResult ? this.translate(first, frame) : this.absence.ofCall(frame.site, node);
        }
        if (node.kind !== 'traversal' || node.target.kind !== 'name')
            return undefined;
        const bound = frame.bound?.get(node.target.name);
        if (bound)
            return bound.lookup && this.result(bound.lookup, this.keys(node.steps, frame), frame);
        const reference = (0,site/* referenceAt */.DO)(node);
        return reference && this.reference({ ...reference, steps: this.keys(reference.steps, frame) }, node, frame);
    }
    keys(steps, frame) {
        return (0,nodes/* mapSteps */.IH)(steps, (key) => this.translate(key, frame));
    }
    reference({ address, steps }, node, frame) {
        const { site, caller, instance } = frame;
        const [head, member = ''] = address.split('.');
        const followed = (value) => value && (0,nodes/* withSteps */.uQ)(value, steps);
        if (head === 'each' || head === 'count')
            return followed(member === 'value' ? instance?.value : instance?.key);
        if (head === 'var')
            return caller && followed(this.input(member, site, caller));
        if (address === 'path.module')
            return caller && this.pathTo(site);
        if (head === 'local') {
            const value = site.module.locals.get(member)?.value;
            if (!value || (!caller && !this.mustInline(site, value)))
                return undefined;
            const inlined = this.definition(value, frame);
            return inlined === value && !caller ? undefined : followed(inlined);
        }
        const block = site.block(address);
        if (!block)
            return undefined;
        if (block.mode === 'data' && this.absence.lookups.has(block))
            return this.lookup(block, steps, frame);
        const repetition = block.repetition?.attribute.value;
        if (repetition && this.absence.affects(site, repetition) && (0,nodes/* givesNoInstances */.sc)(this.definition(repetition, frame))) {
            return followed(block.repetition?.kind === 'enabled'
                ? (0,nodes/* literal */.eu)(null)
                : block.repetition?.kind === 'count'
                    ? nodes/* EMPTY */.wg
                    : nodes/* EMPTY_OBJECT */.Ml);
        }
        if (block.mode !== 'module')
            return this.resource(block, steps, frame);
        return caller || this.mustInline(site, node) ? this.output(block, steps, frame) : undefined;
    }
    pathTo({ module }) {
        const path = external_node_path_.posix.relative(`/${this.target.module.directory}`, `/${module.directory}`);
        return { ...nodes/* NOWHERE */.JW, kind: 'template', parts: [(0,nodes/* referenceTo */.Po)('path.module'), (0,nodes/* literal */.eu)(`/${path}`)] };
    }
    input(variable, site, caller) {
        const declared = site.module.variables.get(variable)?.attributes;
        const [type, nullable] = [declared?.get('type')?.value, declared?.get('nullable')?.value];
        const argument = site.caller?.call.arguments.attributes.get(variable)?.value;
        const given = argument && this.definition(argument, caller);
        const fallback = declared?.get('default')?.value;
        const takesDefault = !given || ((0,nodes/* isLiteral */.c$)(given, null) && nullable && (0,nodes/* isLiteral */.c$)(nullable, false));
        const value = (takesDefault ? fallback : given) ?? (0,advice/* refuse */.TR)(`\`${site.address}\` is not given \`${variable}\``);
        if (type)
            this.noteOptionalAttributes(type);
        const kind = site.declaredKind(variable);
        return kind && kind !== 'map' && kind !== this.target.kindOf(value) && !(0,nodes/* isLiteral */.c$)(value, null)
            ? this.simplified((0,nodes/* call */.T1)(`to${kind}`, value))
            : value;
    }
    noteOptionalAttributes(type) {
        (0,walk/* walk */.GG)(type, (node) => {
            if (node.kind !== 'object')
                return;
            for (const { key, value } of node.items) {
                if (key.kind === 'literal' && (0,nodes/* isCall */.nT)(value, 'optional'))
                    this.optionalAttributes.add(String(key.value));
            }
        });
    }
    output(block, steps, frame) {
        const child = frame.site.child(block.name);
        const isIndexed = block.repetition && block.repetition.kind !== 'enabled';
        const [first] = steps;
        const [step, ...rest] = isIndexed ? steps.slice(1) : steps;
        const value = child?.module.outputs.get((0,nodes/* selects */.ko)(step) ?? '')?.attributes.get('value')?.value;
        const instance = isIndexed && first?.kind === 'index' ? this.instanceOf(block, first.key, frame) : undefined;
        if (!child || !value || (isIndexed && !instance))
            (0,advice/* refuse */.TR)(`what it reads of \`${block.address}\` cannot be followed`);
        if (instance && this.absence.lacksInstances)
            return nodes/* FAILED */.Wk;
        return (0,nodes/* withSteps */.uQ)(this.definition(value, { site: child, caller: { ...frame, instance } }), rest);
    }
    lookup(block, steps, frame) {
        const [first, ...rest] = steps;
        if (block.repetition && this.absence.lacksInstances && first)
            return nodes/* FAILED */.Wk;
        if (!block.repetition || block.repetition.kind === 'enabled')
            return this.result(block, steps, frame);
        if (!first)
            return this.resource(block, steps, frame);
        if (first.kind !== 'splat')
            return this.result(block, rest, frame);
        const all = this.definition(block.repetition.attribute.value, frame);
        const value = this.simplified(this.result(block, rest, frame));
        return {
            ...nodes/* NOWHERE */.JW,
            kind: 'for',
            keyName: undefined,
            valueName: '_',
            collection: this.simplified((0,nodes/* call */.T1)('range', all)),
            key: undefined,
            value,
            groups: false,
            condition: undefined,
        };
    }
    result(block, steps, frame) {
        const argument = block.arguments.attributes.get((0,nodes/* selects */.ko)(steps[0]) ?? '');
        if (argument && !block.repetition && this.takesArgumentsAsGiven())
            return (0,nodes/* withSteps */.uQ)(this.definition(argument.value, frame), steps.slice(1));
        return (0,nodes/* withSteps */.uQ)(...this.absence.ofResult(steps));
    }
    loop(node, frame) {
        const reference = (0,site/* referenceAt */.DO)(node.collection);
        const block = reference?.steps.length === 0 ? frame.site.block(reference.address) : undefined;
        const lookup = block?.mode === 'data' && block.repetition && this.absence.lookups.has(block) ? block : undefined;
        const collection = this.translate(node.collection, frame);
        // An inlined definition must not hide a name of the loops around it.
        const free = (wanted) => this.loopNames.includes(wanted) && !frame.bound?.has(wanted) ? free(`${wanted}_`) : wanted;
        const [keyName, valueName] = [node.keyName && free(node.keyName), free(node.valueName)];
        const bound = new Map(frame.bound).set(node.valueName, { name: valueName, lookup });
        if (node.keyName && keyName)
            bound.set(node.keyName, { name: keyName });
        this.loopNames.push(valueName, keyName ?? valueName);
        try {
            const next = (0,nodes/* mapChildren */.iZ)(node, (child) => child === node.collection ? collection : this.translate(child, { ...frame, bound }));
            if (next.kind !== 'for' || (next === node && keyName === node.keyName && valueName === node.valueName))
                return next;
            const usesValue = [next.key, next.value, next.condition].some((part) => part && (0,walk/* someNode */.Ng)(part, (inner) => inner.kind === 'name' && inner.name === valueName));
            const keys = lookup?.repetition?.kind === 'for_each' && !usesValue
                ? this.definition(lookup.repetition.attribute.value, frame)
                : collection;
            return this.simplified({ ...next, keyName, valueName, collection: keys });
        }
        finally {
            this.loopNames.length -= 2;
        }
    }
}


/***/ }),

/***/ 5983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J0: () => (/* binding */ unlessRefused),
/* harmony export */   PG: () => (/* binding */ UNCONFIRMED),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   VJ: () => (/* binding */ withdrawn),
/* harmony export */   jy: () => (/* binding */ NO_EDIT)
/* harmony export */ });
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9146);

/** On every import fix until a plan has something better to say. */
const UNCONFIRMED = 'no plan has confirmed this fix: check that the next one destroys nothing';
/** Starts the note that says why a fix is only advice. */
const NO_EDIT = 'no edit is offered: ';
/** Why an edit cannot be written with certainty. Thrown while a fix is built, and shown with the advice. */
class Refusal extends Error {
}
function refuse(reason) {
    throw new Refusal(reason);
}
/** The result of `build`, or the refusal that it threw. */
function unlessRefused(build) {
    try {
        return build();
    }
    catch (error) {
        if (error instanceof Refusal)
            return error;
        throw error;
    }
}
/** The fix as advice. The blocks that it would have added stay as a snippet. */
function withdrawn(fix, reason) {
    const added = fix.edits.filter(_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .addsImport */ .uu).map(({ text }) => text.replaceAll('\r\n', '\n').trim());
    return {
        safety: 'advice',
        title: fix.title,
        edits: [],
        snippet: fix.snippet ?? (added.join('\n\n') || undefined),
        notes: [NO_EDIT + reason, ...fix.notes.filter((note) => note !== UNCONFIRMED)],
    };
}


/***/ }),

/***/ 9146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ linesAfter),
/* harmony export */   Fh: () => (/* binding */ isJson),
/* harmony export */   Gn: () => (/* binding */ clash),
/* harmony export */   H9: () => (/* binding */ replaceExpression),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   WH: () => (/* binding */ unifiedDiff),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   hc: () => (/* binding */ edit),
/* harmony export */   hj: () => (/* binding */ conflict),
/* harmony export */   lj: () => (/* binding */ asLineChange),
/* harmony export */   uu: () => (/* binding */ addsImport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6563);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);



/** The most unchanged lines that a suggestion repeats between two edits. */
const LONGEST_GAP = 30;
function isJson(source) {
    return source.path.endsWith('.json');
}
/** Written by a program, which would undo any edit. */
function isGenerated(source) {
    if (/(^|\/)(cdk\.tf\.json|cdktf\.out\/.*)$/.test(source.path))
        return true;
    if (isJson(source) && /"\/\/"\s*:\s*\{\s*"metadata"\s*:/.test(source.text))
        return true;
    const header = isJson(source)
        ? /^\s*\{\s*"\/\/"\s*:\s*"(?:[^"\\]|\\.)*"/.exec(source.text)
        : /^(?:\s*(?:(?:#|\/\/).*|\/\*[^]*?\*\/))+/.exec(source.text);
    return /do not (edit|modify)|@generated|auto-?generated|automatically generated|generated (automatically|by terra)/i.test(header?.[0] ?? '');
}
/** Gives `text` the line endings of the file that it goes into. */
function edit(range, text) {
    const { source, start, end } = range;
    const ending = /\r?\n/.exec(source.text)?.[0] ?? '\n';
    return { range: { source, start, end }, text: text.replace(/\r?\n/g, ending) };
}
/** Replaces a whole expression, or a part of one, with native syntax. In JSON it is quoted and escaped as needed. */
function replaceExpression(range, hclText) {
    if (!isJson(range.source))
        return edit(range, hclText);
    if (isInsideJsonString(range))
        return edit(range, JSON.stringify(hclText).slice(1, -1));
    return edit(range, asJsonValue(hclText));
}
/** A native expression as a value in JSON syntax. */
function asJsonValue(hclText) {
    const sameInBoth = /^(true|false|null|-?\d+(\.\d+)?|"[^"\\$%]*")$/.test(hclText);
    return sameInBoth ? hclText : JSON.stringify(`\${${hclText}}`);
}
function isInsideJsonString({ source, start }) {
    let inside = false;
    for (let at = source.text.lastIndexOf('\n', start - 1) + 1; at < start; at++) {
        if (source.text[at] === '\\')
            at++;
        else if (source.text[at] === '"')
            inside = !inside;
    }
    return inside;
}
function sameEdit(a, b) {
    const [left, right] = [a.range, b.range];
    return (left.source.path === right.source.path && left.start === right.start && left.end === right.end && a.text === b.text);
}
/** Different edits that cannot both be made. Insertions at one place do not conflict: they go in one after the other. */
function conflict(a, b) {
    const [left, right] = [a.range, b.range];
    return left.source.path === right.source.path && left.start < right.end && right.start < left.end && !sameEdit(a, b);
}
/** Fixes that cannot both be applied: their edits overlap, or they give one address in one root different imports. */
function clash(a, b) {
    if (a.edits === b.edits)
        return false;
    const importsClash = a.imports?.some((address) => b.imports?.includes(address));
    const isSecondImport = (one, other) => addsImport(one) &&
        addsImport(other) &&
        !sameEdit(one, other) &&
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(one.range.source.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(other.range.source.path);
    return a.edits.some((one) => b.edits.some((other) => conflict(one, other) || (importsClash && isSecondImport(one, other))));
}
function addsImport({ text }) {
    return /^import \{\r?$/m.test(text);
}
/** Each file's edits from first to last, with repeats left out. */
function byFile(edits) {
    const files = new Map();
    for (const next of new Set(edits)) {
        const { source } = next.range;
        const file = files.get(source.path) ?? { source, edits: [] };
        files.set(source.path, file);
        if (!file.edits.some((earlier) => sameEdit(earlier, next)))
            file.edits.push(next);
    }
    for (const file of files.values()) {
        file.edits.sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end);
    }
    return [...files.values()].sort((a, b) => (a.source.path < b.source.path ? -1 : 1));
}
/** The text from `start` to `end`, with sorted edits made. */
function edited({ source, start, end }, edits) {
    let text = '';
    let at = start;
    for (const { range, text: replacement } of edits) {
        if (range.start < at)
            throw new Error(`two edits overlap in ${source.path}`);
        text += source.text.slice(at, range.start) + replacement;
        at = range.end;
    }
    return text + source.text.slice(at, end);
}
function whole(source) {
    return { source, start: 0, end: source.text.length };
}
/** From each path to its new text. An edit of an empty source makes a new file. */
function applyEdits(edits) {
    return new Map(byFile(edits).map((file) => [file.source.path, edited(whole(file.source), file.edits)]));
}
/** The first and last line that `one` takes up once all of `edits` are made. */
function linesAfter(one, edits) {
    const { source, start } = one.range;
    const own = byFile(edits).find((file) => file.source.path === source.path)?.edits ?? [];
    const earlier = own.slice(0, own.findIndex((other) => sameEdit(other, one)));
    const first = edited({ source, start: 0, end: start }, earlier).split('\n').length;
    return { first, last: first + one.text.trimEnd().split('\n').length - 1 };
}
// The findings of one guard share their edits, and there may be hundreds of both.
const diffs = new WeakMap();
/** In the form that `git apply` takes. */
function unifiedDiff(edits) {
    const known = diffs.get(edits);
    if (known !== undefined)
        return known;
    const lines = byFile(edits).flatMap(({ source, edits: own }) => {
        const { hunks } = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .structuredPatch */ .YB)('', '', source.text, edited(whole(source), own), '', '', { context: 3 });
        if (hunks.length === 0)
            return [];
        const span = (start, length) => `${length === 0 ? start - 1 : start},${length}`;
        return [
            source.text === '' ? '--- /dev/null' : `--- a/${source.path}`,
            `+++ b/${source.path}`,
            ...hunks.flatMap((hunk) => [
                `@@ -${span(hunk.oldStart, hunk.oldLines)} +${span(hunk.newStart, hunk.newLines)} @@`,
                ...hunk.lines,
            ]),
        ];
    });
    const diff = lines.map((line) => `${line}\n`).join('');
    diffs.set(edits, diff);
    return diff;
}
/** The whole fix as one range of lines, unless it spans files, its edits lie far apart, or it asks not to be one. */
function asLineChange(fix) {
    const [file, another] = byFile(fix.edits);
    if (!file || another || fix.withholdOneClick || file.source.text === '')
        return undefined;
    const { source, edits } = file;
    // The end of a file's last line ending is on no line of its own.
    const lineAt = (offset) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .Mw)(source, Math.min(offset, source.text.length - 1)).line;
    const line = lineAt(edits[0]?.range.start ?? 0);
    let endLine = line;
    for (const { range } of edits) {
        if (lineAt(range.start) - endLine > LONGEST_GAP)
            return undefined;
        endLine = lineAt(range.end);
    }
    const starts = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStarts */ ._$)(source);
    const text = edited({ source, start: starts[line - 1] ?? 0, end: starts[endLine] ?? source.text.length }, edits);
    return { file: source.path, line, endLine, lines: text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/) };
}


/***/ }),

/***/ 1073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hI: () => (/* binding */ blocksBeside),
/* harmony export */   lF: () => (/* binding */ REMOVAL),
/* harmony export */   sK: () => (/* binding */ OWNERSHIP),
/* harmony export */   w$: () => (/* binding */ importsFor)
/* harmony export */ });
/* harmony import */ var _adoption_absence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4239);
/* harmony import */ var _adoption_finder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3799);
/* harmony import */ var _adoption_import_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6982);
/* harmony import */ var _adoption_placement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9583);
/* harmony import */ var _adoption_site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2241);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5983);






const OWNERSHIP = 'this state will own what it imports, and can destroy it: do not apply this if another state manages the object';
const REMOVAL = 'the `import` block and its lookup can go once every environment has applied it';
function addition(build) {
    const result = (0,_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessRefused */ .J0)(build);
    return result instanceof _advice_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_ ? { refusal: result.message } : result;
}
/** Adds blocks to the root, after a resource or the module call that leads to it. */
function blocksBeside({ scope, block }, blocks) {
    return addition(() => ({ edits: [(0,_adoption_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .addToRoot */ .j)({ site: (0,_adoption_site_js__WEBPACK_IMPORTED_MODULE_4__/* .siteOf */ .zU)(scope), block }, blocks)], notes: [] }));
}
/** Imports every instance of a resource whose object exists, with one text for all environments. */
function importsFor({ scope, block }) {
    return addition(() => {
        const placed = { site: (0,_adoption_site_js__WEBPACK_IMPORTED_MODULE_4__/* .siteOf */ .zU)(scope), block };
        const finder = new _adoption_finder_js__WEBPACK_IMPORTED_MODULE_1__/* .Finder */ .v([placed], placed.site.root, new _adoption_absence_js__WEBPACK_IMPORTED_MODULE_0__/* .Absence */ .K([]), scope);
        const described = finder.describe(placed);
        const found = finder.find(described);
        if (!found || found.search.weak)
            (0,_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(described.obstacles[0] ?? 'no lookup finds it by its name');
        const blocks = (0,_adoption_import_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeclarations */ .mO)(finder, [(0,_adoption_import_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .searchedImport */ .JE)(finder, found)]);
        return { edits: [(0,_adoption_placement_js__WEBPACK_IMPORTED_MODULE_3__/* .addToRoot */ .j)(placed, blocks)], notes: [found.search.caveat ?? [], OWNERSHIP, REMOVAL].flat() };
    });
}


/***/ }),

/***/ 3593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ removeJsonMember),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   WH: () => (/* binding */ insertAfter),
/* harmony export */   aY: () => (/* binding */ removeLines),
/* harmony export */   eJ: () => (/* binding */ rewriteAttributes),
/* harmony export */   nc: () => (/* binding */ insertBefore)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9146);



const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\//g;
function span(source, start, end) {
    return { source, start, end };
}
function lineStart({ source, start }) {
    return Math.max(start === 0 ? 0 : source.text.lastIndexOf('\n', start - 1) + 1, source.text.startsWith('\uFEFF') ? 1 : 0);
}
/** The start of the line after the range. */
function nextLine({ source, end }) {
    return source.text.indexOf('\n', end - 1) + 1 || source.text.length;
}
function indentOf(range) {
    return /^[ \t]*/.exec(range.source.text.slice(lineStart(range), range.start))?.[0] ?? '';
}
function startsLine(range) {
    return lineStart(range) + indentOf(range).length === range.start;
}
/** The comments in a range that holds `values`, whose strings may look like comments. */
function commentsIn(range, values) {
    let text = (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range);
    const blank = (node) => {
        const isString = /^(?:"|<<)/.test((0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) && !['binary', 'conditional', 'traversal'].includes(node.kind);
        if (!isString)
            return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(node).forEach(blank);
        text =
            text.slice(0, node.start - range.start) + ' '.repeat(node.end - node.start) + text.slice(node.end - range.start);
    };
    values.forEach(blank);
    return text.match(COMMENT) ?? [];
}
/** Removes whole lines, and one of the blank lines around them. Comments stay. */
function removeLines(range, values) {
    const { source } = range;
    const [start, end] = [lineStart(range), nextLine(range)];
    const comments = commentsIn(span(source, start, end), values);
    if (comments.length > 0)
        return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end), comments.map((text) => `${indentOf(range)}${text}\n`).join(''));
    const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
    const blankBefore = /\n([ \t]*\r?\n)$/.exec(before)?.[1] ?? '';
    const blankAfter = /^[ \t]*\r?\n/.exec(after)?.[0] ?? '';
    if (blankAfter && (blankBefore || /(^\uFEFF?|\{\r?\n)$/.test(before)))
        return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end + blankAfter.length), '');
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, /^\s*(\}|$)/.test(after) ? start - blankBefore.length : start, end), '');
}
/** Removes a member of a JSON object with its comma, and every object that this leaves empty. */
function removeJsonMember({ source, start, end }) {
    const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
    const opening = /"[^"]*"\s*:\s*\{\s*$/.exec(before);
    const closing = /^\s*\}/.exec(after);
    if (opening && closing)
        return removeJsonMember(span(source, opening.index, end + closing[0].length));
    const comma = /^\s*,\s*/.exec(after)?.[0];
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(comma ? span(source, start, end + comma.length) : span(source, /,\s*$/.exec(before)?.index ?? start, end), '');
}
function runs(items, continues) {
    const groups = [];
    for (const item of items) {
        const group = groups.at(-1);
        if (group && continues(item, group.at(-1)))
            group.push(item);
        else
            groups.push([item]);
    }
    return groups;
}
/** Rewrites some of `siblings`, and aligns their neighbours' `=` and comments as `tofu fmt` would. */
function rewriteAttributes(siblings, rewrites) {
    const files = new Set([...rewrites.keys()].filter((one) => siblings.includes(one)).map(({ source }) => source));
    return [...files].flatMap((source) => {
        const own = siblings.filter((one) => one.source === source).sort((a, b) => a.start - b.start);
        if ((0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .isJson */ .Fh)(source)) {
            return own.flatMap((one) => {
                const text = rewrites.get(one);
                return text === undefined
                    ? rewrites.has(one)
                        ? [removeJsonMember(one)]
                        : []
                    : [(0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .replaceExpression */ .H9)(one.value, text)];
            });
        }
        const paragraphs = runs(own, (next, previous) => nextLine(previous) === lineStart(next) && startsLine(next) && startsLine(previous));
        return paragraphs
            .filter((run) => run.some((one) => rewrites.has(one)))
            .flatMap((run) => rewriteParagraph(run, rewrites));
    });
}
function rewriteParagraph(attributes, rewrites) {
    const isRemoved = (one) => rewrites.has(one) && rewrites.get(one) === undefined;
    const edits = [];
    const lines = [];
    let follows = true;
    for (const run of runs(attributes, (next, previous) => isRemoved(next) && isRemoved(previous))) {
        const [attribute] = run;
        if (isRemoved(attribute)) {
            const removal = removeAttributes(run);
            edits.push(removal);
            follows = removal.text === '';
            continue;
        }
        const value = rewrites.get(attribute) ?? (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(attribute.value);
        const hoisted = rewrites.has(attribute)
            ? commentsIn(attribute, [attribute.value]).filter((text) => !value.includes(text))
            : [];
        lines.push({ attribute, value, hoisted, follows: follows && hoisted.length === 0 });
        follows = true;
    }
    const isAligned = ({ value }) => !value.includes('\n') || value.startsWith('<<');
    const chains = runs(lines, (next, previous) => next.follows && isAligned(next) && isAligned(previous));
    return [...edits, ...chains.flatMap(alignChain)].filter(({ range, text }) => (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(range) !== text);
}
/** A `locals` or `lifecycle` block goes with its last attribute. */
function removeAttributes(run) {
    const { source, start } = run[0];
    const end = run.at(-1)?.end ?? start;
    const opening = /(?<=^|\s)(?:locals|lifecycle)\s*\{\s*$/.exec(source.text.slice(0, start));
    const closing = /^\s*\}/.exec(source.text.slice(end));
    const range = opening && closing ? span(source, opening.index, end + closing[0].length) : span(source, start, end);
    return removeLines(range, run.map(({ value }) => value));
}
function alignChain(chain) {
    const width = Math.max(...chain.map(({ attribute }) => attribute.name.length));
    const laidOut = chain.map(({ attribute, value, hoisted }) => {
        const { source, end } = attribute;
        const gap = value.includes('\n')
            ? undefined
            : /^[ \t]*(?=#|\/\/)/.exec(source.text.slice(end, nextLine(attribute)))?.[0];
        const above = hoisted.map((comment) => `${comment}\n${indentOf(attribute)}`).join('');
        return { attribute, above, gap, text: `${attribute.name.padEnd(width)} = ${value}` };
    });
    return runs(laidOut, (next, previous) => next.gap !== undefined && previous.gap !== undefined).flatMap((run) => {
        const column = Math.max(...run.map(({ text }) => [...text].length)) + 1;
        return run.map(({ attribute: { source, start, end }, above, gap, text }) => {
            const padding = gap === undefined ? '' : ' '.repeat(column - [...text].length);
            return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, start, end + (gap?.length ?? 0)), above + text + padding);
        });
    });
}
/** Puts top-level blocks above `block` and the comments that introduce it. */
function insertBefore(block, text) {
    const { source } = block;
    let at = lineStart(block);
    at -=
        /(?<=^\uFEFF?|\n)(?:[ \t]*(?:(?:#|\/\/).*|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*)\r?\n)+$/.exec(source.text.slice(0, at))?.[0].length ?? 0;
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, at, at), `${text}\n\n`);
}
function insertAfter(block, text) {
    const { source } = block;
    const at = nextLine(block);
    return (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .edit */ .hc)(span(source, at, at), `${source.text[at - 1] === '\n' ? '' : '\n'}\n${text}\n`);
}


/***/ }),

/***/ 5678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IH: () => (/* binding */ mapSteps),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   KL: () => (/* binding */ isEmptyCollection),
/* harmony export */   Ml: () => (/* binding */ EMPTY_OBJECT),
/* harmony export */   Pe: () => (/* binding */ index),
/* harmony export */   Po: () => (/* binding */ referenceTo),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Wk: () => (/* binding */ FAILED),
/* harmony export */   YO: () => (/* binding */ mayFail),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   iZ: () => (/* binding */ mapChildren),
/* harmony export */   ko: () => (/* binding */ selects),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   sc: () => (/* binding */ givesNoInstances),
/* harmony export */   uQ: () => (/* binding */ withSteps),
/* harmony export */   wg: () => (/* binding */ EMPTY),
/* harmony export */   yC: () => (/* binding */ unconverted)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5578);

/** The place of nodes that nobody wrote. */
const NOWHERE = { source: { path: '', text: '' }, start: 0, end: 0 };
function literal(value) {
    return { ...NOWHERE, kind: 'literal', value };
}
function name(text) {
    return { ...NOWHERE, kind: 'name', name: text };
}
function call(function_, ...args) {
    return { ...NOWHERE, kind: 'call', name: function_, args, expandsLast: false };
}
function tupleOf(...items) {
    return { ...NOWHERE, kind: 'tuple', items };
}
function index(key) {
    return { ...NOWHERE, kind: 'index', key, legacy: false };
}
function attribute(text) {
    return { ...NOWHERE, kind: 'attribute', name: text };
}
function withSteps(target, steps) {
    if (steps.length === 0)
        return target;
    const inner = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(target);
    const isFlat = inner.kind === 'traversal' && !inner.steps.some((step) => step.kind === 'splat');
    return isFlat
        ? { ...inner, steps: [...inner.steps, ...steps] }
        : { ...NOWHERE, kind: 'traversal', target: inner, steps };
}
/** `var.name`, from its address. */
function referenceTo(address) {
    const [first = '', ...rest] = address.split('.');
    return withSteps(name(first), rest.map(attribute));
}
const EMPTY = tupleOf();
const EMPTY_OBJECT = { ...NOWHERE, kind: 'object', items: [] };
/** Stands for an expression that raises an error. */
const FAILED = name('<failed>');
function mayFail(node) {
    return (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .someNode */ .Ng)(node, (part) => part === FAILED);
}
function isLiteral(expression, value) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    return node.kind === 'literal' && node.value === value;
}
function isCall(node, ...names) {
    return node.kind === 'call' && !node.expandsLast && names.includes(node.name);
}
/** Without the conversions around it. */
function unconverted(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(expression);
    return isCall(node, 'toset', 'tolist', 'tomap') && node.args[0] ? unconverted(node.args[0]) : node;
}
function isEmptyCollection(expression) {
    const node = unconverted(expression);
    return (node.kind === 'tuple' || node.kind === 'object') && node.items.length === 0;
}
/** As the value of `count`, `for_each` or `enabled`. */
function givesNoInstances(node) {
    return isLiteral(node, 0) || isLiteral(node, false) || isEmptyCollection(node);
}
/** The name that a step selects, in either spelling. */
function selects(step) {
    if (step?.kind === 'attribute')
        return step.name;
    const key = step?.kind === 'index' ? (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_0__/* .ungroup */ .bz)(step.key) : undefined;
    return key?.kind === 'literal' && typeof key.value === 'string' ? key.value : undefined;
}
function mapSteps(steps, change) {
    const next = steps.map((step) => {
        const key = step.kind === 'index' ? change(step.key) : undefined;
        return step.kind !== 'index' || !key || key === step.key ? step : { ...step, key };
    });
    return next.every((step, at) => step === steps[at]) ? steps : next;
}
/** A copy with its children changed, or the node itself if none of them is. */
function mapChildren(node, change) {
    let isChanged = false;
    const visit = (child) => {
        const next = change(child);
        isChanged ||= next !== child;
        return next;
    };
    const next = copied(node, visit);
    return isChanged ? next : node;
}
function copied(node, visit) {
    switch (node.kind) {
        case 'literal':
        case 'name':
            return node;
        case 'group':
            return visit(node.inner);
        case 'template':
            return { ...node, parts: node.parts.map(visit) };
        case 'template-for':
            return call('join', literal(''), visit(node.loop));
        case 'traversal':
            return withSteps(visit(node.target), mapSteps(node.steps, visit));
        case 'call':
            return { ...node, args: node.args.map(visit) };
        case 'unary':
            return { ...node, operand: visit(node.operand) };
        case 'binary':
            return { ...node, left: visit(node.left), right: visit(node.right) };
        case 'conditional':
            return {
                ...node,
                condition: visit(node.condition),
                whenTrue: visit(node.whenTrue),
                whenFalse: visit(node.whenFalse),
            };
        case 'tuple':
            return { ...node, items: node.items.map(visit) };
        case 'object':
            return { ...node, items: node.items.map(({ key, value }) => ({ key: visit(key), value: visit(value) })) };
        case 'for':
            return {
                ...node,
                collection: visit(node.collection),
                key: node.key && visit(node.key),
                value: visit(node.value),
                condition: node.condition && visit(node.condition),
            };
    }
}


/***/ }),

/***/ 8356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ printOperand),
/* harmony export */   XH: () => (/* binding */ printCondition),
/* harmony export */   _s: () => (/* binding */ afterKeyword),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);
/* harmony import */ var _providers_identities_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1726);



const CONDITIONAL = 0;
const UNARY = 7;
const TERM = 8;
// prettier-ignore
const BINARY = {
    '||': 1, '&&': 2, '==': 3, '!=': 3, '<': 4, '<=': 4, '>': 4, '>=': 4, '+': 5, '-': 5, '*': 6, '/': 6, '%': 6,
};
function precedence(expression) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(expression);
    if (node.kind === 'binary')
        return BINARY[node.operator];
    return node.kind === 'conditional' ? CONDITIONAL : node.kind === 'unary' ? UNARY : TERM;
}
function atLeast(level, node) {
    return precedence(node) < level ? `(${print(node)})` : print(node);
}
/** A text that can stand on either side of any operator. */
function printOperand(node) {
    return atLeast(UNARY, node);
}
/** A text that can stand before the `?` of a conditional. */
function printCondition(node) {
    return atLeast(CONDITIONAL + 1, node);
}
/** `tofu fmt` takes a keyword before a bracket for a call or an index, except in `in [`. */
function afterKeyword(keyword, text) {
    return text.startsWith('(') || (keyword === 'if' && text.startsWith('[')) ? keyword + text : `${keyword} ${text}`;
}
/** One line of native syntax, spaced as `tofu fmt` would. */
function print(node) {
    switch (node.kind) {
        case 'literal':
            return printLiteral(node);
        case 'name':
            return node.name;
        case 'group':
            return print(node.inner);
        case 'template':
            return printTemplate(node.parts);
        case 'template-for':
            return `join("", ${print(node.loop)})`;
        case 'traversal':
            return printTarget(node.target) + node.steps.map(printStep).join('');
        case 'call':
            return `${node.name}(${node.args.map(print).join(', ')}${node.expandsLast ? '...' : ''})`;
        case 'unary':
            return node.operator + atLeast(TERM, node.operand);
        case 'binary':
            return `${atLeast(BINARY[node.operator], node.left)} ${node.operator} ${atLeast(BINARY[node.operator] + 1, node.right)}`;
        case 'conditional':
            return `${printCondition(node.condition)} ? ${printCondition(node.whenTrue)} : ${printCondition(node.whenFalse)}`;
        case 'tuple':
            return `[${node.items.map(print).join(', ')}]`;
        case 'object':
            return node.items.length === 0
                ? '{}'
                : `{ ${node.items.map(({ key, value }) => `${printKey(key)} = ${print(value)}`).join(', ')} }`;
        case 'for':
            return printFor(node);
    }
}
function printLiteral(node) {
    const { value } = node;
    if (typeof value === 'string')
        return (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value);
    // A long number has more digits than JavaScript kept.
    return typeof value === 'number' && /^\d+$/.test((0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) && Number((0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) === value
        ? (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)
        : String(value);
}
function printTemplate(parts) {
    const [only, second] = parts;
    if (only && !second)
        return only.kind === 'literal' ? (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(String(only.value)) : `tostring(${print(only)})`;
    const texts = parts.map((part) => {
        // A `$` at the end would escape the interpolation after it.
        const isText = part.kind === 'literal' && typeof part.value === 'string' && (part === parts.at(-1) || !/[$%]$/.test(part.value));
        return isText ? (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk)(String(part.value)) : `\${${print(part)}}`;
    });
    return `"${texts.join('')}"`;
}
function printTarget(target) {
    const node = (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .ungroup */ .bz)(target);
    const hasSplat = node.kind === 'traversal' && node.steps.some((step) => step.kind === 'splat');
    return hasSplat ? `(${print(node)})` : atLeast(TERM, node);
}
function printStep(step) {
    if (step.kind === 'attribute')
        return `.${step.name}`;
    if (step.kind === 'splat')
        return step.legacy ? '.*' : '[*]';
    return step.legacy ? `.${print(step.key)}` : `[${print(step.key)}]`;
}
function printKey(key) {
    if (key.kind === 'literal')
        return (0,_providers_identities_text_js__WEBPACK_IMPORTED_MODULE_1__/* .objectKey */ .T5)(String(key.value));
    return key.kind === 'template' && key.parts.length > 1 ? print(key) : `(${print(key)})`;
}
function printFor({ keyName, valueName, collection, key, value, groups, condition }) {
    const head = `for ${keyName ? `${keyName}, ` : ''}${valueName} ${afterKeyword('in', print(collection))} :`;
    const tail = `${print(value)}${groups ? '...' : ''}${condition ? ` ${afterKeyword('if', print(condition))}` : ''}`;
    return key ? `{ ${head} ${print(key)} => ${tail} }` : `[${head} ${tail}]`;
}


/***/ }),

/***/ 2584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ blockAt),
/* harmony export */   W0: () => (/* binding */ repeatableBlocks),
/* harmony export */   t2: () => (/* binding */ withoutAlias)
/* harmony export */ });
/** The resource, data source or module call with this address in the module. */
function blockAt({ resources, calls }, address) {
    return address.startsWith('module.') ? calls.get(address.slice('module.'.length)) : resources.get(address);
}
function repeatableBlocks({ resources, calls }) {
    return [...resources.values(), ...calls.values()];
}
/** `aws.europe` gives `aws`. */
function withoutAlias(provider) {
    return provider.split('.')[0] ?? provider;
}


/***/ }),

/***/ 8294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5578);
/* harmony import */ var _model_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5696);


/** How many steps after the first name belong to the address, where that is not one. */
const ADDRESS_STEPS = new Map([
    ['data', 2],
    ['ephemeral', 2],
    ['resource', 2],
    ['self', 0],
]);
/** In source order, without the names that a `for` binds. The iterator of a `dynamic` block looks like `t.n`. */
function referencesIn(expression) {
    const found = [];
    collect(expression, [], found);
    return found;
}
function collect(node, bound, found) {
    if (node.kind === 'traversal' && node.target.kind === 'name' && !bound.includes(node.target.name)) {
        const reference = toReference(node.target, node.steps);
        if (reference)
            found.push(reference);
    }
    if (node.kind !== 'for') {
        for (const child of (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(node))
            collect(child, bound, found);
        return;
    }
    const inLoop = [...bound, node.valueName, node.keyName ?? node.valueName];
    for (const child of (0,_hcl_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(node))
        collect(child, child === node.collection ? bound : inLoop, found);
}
function toReference(target, steps) {
    const length = ADDRESS_STEPS.get(target.name) ?? 1;
    // `resource.t.n` is a longer spelling of `t.n`.
    const names = target.name === 'resource' ? [] : [target.name];
    for (let index = 0; index < length; index++) {
        const name = nameOfStep(steps[index]);
        if (name === undefined)
            return undefined;
        names.push(name);
    }
    return { address: names.join('.'), range: (0,_model_range_js__WEBPACK_IMPORTED_MODULE_0__/* .between */ .Tq)(target, steps.at(-1) ?? target), steps: steps.slice(length) };
}
function nameOfStep(step) {
    if (step?.kind === 'attribute')
        return step.name;
    const key = step?.kind === 'index' ? step.key : undefined;
    return key?.kind === 'literal' && typeof key.value === 'string' ? key.value : undefined;
}


/***/ }),

/***/ 720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listed)
/* harmony export */ });
/** Names in backticks, with commas. Those past `most` are only counted. */
function listed(names, most) {
    const shown = names.slice(0, most).map((name) => `\`${name}\``);
    return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}


/***/ }),

/***/ 5721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   An: () => (/* binding */ STRING),
/* harmony export */   HX: () => (/* binding */ BOOL),
/* harmony export */   MF: () => (/* binding */ describeType),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   kn: () => (/* binding */ hasDynamic),
/* harmony export */   n6: () => (/* binding */ sameType),
/* harmony export */   s4: () => (/* binding */ setOf),
/* harmony export */   sO: () => (/* binding */ isPrimitive),
/* harmony export */   u5: () => (/* binding */ DYNAMIC),
/* harmony export */   uk: () => (/* binding */ NUMBER)
/* harmony export */ });
const STRING = { kind: 'string' };
const NUMBER = { kind: 'number' };
const BOOL = { kind: 'bool' };
const DYNAMIC = { kind: 'dynamic' };
function listOf(element) {
    return { kind: 'list', element };
}
function setOf(element) {
    return { kind: 'set', element };
}
function mapOf(element) {
    return { kind: 'map', element };
}
function isPrimitive(type) {
    return type.kind === 'string' || type.kind === 'number' || type.kind === 'bool';
}
function sameType(a, b) {
    if (a === b)
        return true;
    if (a.kind !== b.kind)
        return false;
    if ('element' in a && 'element' in b)
        return sameType(a.element, b.element);
    if (a.kind === 'tuple' && b.kind === 'tuple') {
        return (a.elements.length === b.elements.length && a.elements.every((type, at) => sameIfPresent(type, b.elements[at])));
    }
    if (a.kind === 'object' && b.kind === 'object') {
        if (a.attributes.size !== b.attributes.size)
            return false;
        for (const [name, type] of a.attributes)
            if (!sameIfPresent(type, b.attributes.get(name)))
                return false;
    }
    return true;
}
function sameIfPresent(a, b) {
    return b !== undefined && sameType(a, b);
}
function hasDynamic(type) {
    if ('element' in type)
        return hasDynamic(type.element);
    if (type.kind === 'tuple')
        return type.elements.some(hasDynamic);
    if (type.kind === 'object')
        return [...type.attributes.values()].some(hasDynamic);
    return type.kind === 'dynamic';
}
/** As tofu words it: `list of string`, `set of object`, `tuple`. */
function describeType(type) {
    return 'element' in type ? `${type.kind} of ${describeType(type.element)}` : type.kind;
}


/***/ }),

/***/ 8594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ IDENTITIES)
});

// EXTERNAL MODULE: ./lib/providers/identities/text.js
var identities_text = __webpack_require__(1726);
;// CONCATENATED MODULE: ./lib/providers/identities/kinds.js

function result(attribute) {
    return (lookup) => `${lookup}.${attribute}`;
}
/** For results that are null when there are none. */
function orEmpty(attribute) {
    return (lookup) => `coalesce(${lookup}.${attribute}, [])`;
}
/** The results that pass a test, each mapped to its import ID. */
function selected(listed, wanted, test, id = (item) => item) {
    const item = (0,identities_text/* freeName */.IL)('found', ...wanted);
    return (lookup) => `[for ${item} in ${listed(lookup)} : ${id(item)} if ${test(item)}]`;
}
/** EC2 filters take `*` and `?` as wildcards. */
function literally(text) {
    const value = (0,identities_text/* plainString */.Sx)(text);
    return value === undefined ? text : (0,identities_text/* quoted */.TL)(value.replace(/[*?]/g, '\\$&'));
}
function filter(name, ...values) {
    return { type: 'filter', attributes: { name: (0,identities_text/* quoted */.TL)(name), values: `[${values.map(literally).join(', ')}]` } };
}
/** Builds a search from the arguments `names`, if the resource sets them all. It is found by the first. */
function from(names, build) {
    return (subject) => {
        const values = names.flatMap((name) => subject.argument(name) ?? []);
        const search = values.length === names.length ? build(subject, ...values) : undefined;
        return search && { ...search, by: names[0] };
    };
}
function either(...identities) {
    return (subject) => identities.reduce((found, next) => found ?? next(subject), undefined);
}
/** The lookup lists names, and the name is the import ID. */
function byName(lookup, listed, narrow = () => ({}), argument = 'name') {
    return from([argument], (_, name) => ({
        lookup,
        body: { attributes: narrow(name) },
        match: { kind: 'name', listed, name, id: name },
    }));
}
/** The lookup lists the names within one parent, and the import ID is `PARENT:NAME` or the like. */
function inParent(lookup, listed, [name, parent, as], separator) {
    return from([name, parent], (_, own, owner) => ({
        lookup,
        body: { attributes: { [as]: owner } },
        match: { kind: 'name', listed, name: own, id: (0,identities_text/* joinedText */.tZ)(owner, (0,identities_text/* quoted */.TL)(separator), own) },
        needsParent: parent,
    }));
}
/** For a name that the provider makes up from `name_prefix`, a time and a counter. `argument` narrows the lookup. */
function byGeneratedName(lookup, listed, argument) {
    return from(['name_prefix'], (_, prefix) => {
        const test = (item) => `startswith(${item}, ${prefix}) && can(regex("^[0-9]{18}[0-9a-f]{8}$", trimprefix(${item}, ${prefix})))`;
        return {
            lookup,
            body: { attributes: argument ? { [argument]: prefix } : {} },
            match: { kind: 'ids', ids: selected(listed, [prefix], test) },
            weak: true,
        };
    });
}
function filtersFor(subject, names = {}) {
    return Object.entries(names).flatMap(([name, argument]) => {
        const value = subject.argument(argument);
        return value ? [filter(name, value)] : [];
    });
}
/** For EC2 and its like, where the cloud assigns the ID and only tags name an object. */
function byTags(lookup, options = {}) {
    return (subject) => {
        // A namesake in another VPC or zone would be imported, and then replaced to move it.
        if (Object.values(options.within ?? {}).some((name) => subject.argument(name) === null))
            return undefined;
        const tags = [...subject.tags];
        const weak = !subject.tags.has('Name');
        const traits = weak || subject.sharesTags ? filtersFor(subject, options.traits) : [];
        if (tags.length + traits.length === 0)
            return undefined;
        const { tags: argument = 'tags', alive } = options;
        const asFilters = argument === 'filter';
        const map = `{ ${tags.map(([key, value]) => `${(0,identities_text/* objectKey */.T5)(key)} = ${options.exact ? value : literally(value)}`).join(', ')} }`;
        return {
            lookup,
            body: {
                attributes: { ...(asFilters || tags.length === 0 ? {} : { [argument]: map }), ...options.attributes },
                blocks: [
                    ...(asFilters ? tags.map(([key, value]) => filter(`tag:${key}`, value)) : []),
                    ...filtersFor(subject, options.within),
                    ...traits,
                    ...(alive ? [filter(alive[0], ...alive.slice(1).map(identities_text/* quoted */.TL))] : []),
                ],
            },
            match: { kind: 'ids', ids: result(options.result ?? 'ids') },
            by: tags.length > 0
                ? 'tags'
                : (Object.values(options.traits ?? {}).find((name) => subject.argument(name)) ?? 'tags'),
            weak,
        };
    };
}
/** For types that only the tagging API lists. `id` maps an ARN to the import ID; a name must end the ARN. */
function byTaggingApi(type, id, named) {
    return (subject) => {
        const name = named && subject.argument(named.argument);
        if (subject.tags.size === 0 || (named && !name))
            return undefined;
        const item = (0,identities_text/* freeName */.IL)('found', name ?? '');
        const arn = `${item}.resource_arn`;
        const test = named && name ? ` if endswith(${arn}, ${(0,identities_text/* joinedText */.tZ)((0,identities_text/* quoted */.TL)(named.after), name)})` : '';
        const blocks = [...subject.tags].map(([key, value]) => ({
            type: 'tag_filter',
            attributes: { key: (0,identities_text/* quoted */.TL)(key), values: `[${value}]` },
        }));
        return {
            lookup: 'aws_resourcegroupstaggingapi_resources',
            body: { attributes: { resource_type_filters: `[${(0,identities_text/* quoted */.TL)(type)}]` }, blocks: named ? [] : blocks },
            match: {
                kind: 'ids',
                ids: (lookup) => `[for ${item} in ${lookup}.resource_tag_mapping_list : ${id(arn)}${test}]`,
            },
            by: named?.argument ?? 'tags',
            weak: !named && !subject.tags.has('Name'),
            caveat: 'the tagging API lists only objects that have tags',
        };
    };
}

;// CONCATENATED MODULE: ./lib/providers/identities/aws.js


const IN_VPC = { 'vpc-id': 'vpc_id' };
const wholeArn = (arn) => arn;
const lastPart = (arn) => `regex("[^:/]+$", ${arn})`;
/** Keeps other users and roles out of the state. A name that we cannot escape is picked from the whole list. */
function exactRegex(name) {
    const value = (0,identities_text/* plainString */.Sx)(name);
    return value === undefined ? {} : { name_regex: (0,identities_text/* quoted */.TL)(`^${value.replace(/[^\w=,@-]/g, '\\$&')}$`) };
}
/** Decryption is off, or the neighbouring secrets would be read into the plan. */
function parentPath(name) {
    const value = (0,identities_text/* plainString */.Sx)(name);
    // `dirname` would give backslashes on Windows.
    const path = value === undefined ? `try(regex("^(/.+)/", ${name})[0], "/")` : (0,identities_text/* quoted */.TL)(/^(\/.+)\//.exec(value)?.[1] ?? '/');
    return { path, with_decryption: 'false' };
}
/** `name` gives the value of the `group-name` filter. */
function securityGroup(argument, name) {
    return from([argument], (subject, text) => {
        let vpc = subject.argument('vpc_id');
        if (vpc === undefined && subject.declare) {
            const lookup = subject.declare('aws_vpcs', 'default', {
                attributes: {},
                blocks: [filter('is-default', '"true"')],
            });
            vpc = `coalesce(one(${lookup}.ids), "none")`;
        }
        const named = { type: 'filter', attributes: { name: '"group-name"', values: `[${name(literally(text))}]` } };
        return {
            lookup: 'aws_security_groups',
            body: { attributes: {}, blocks: [named, ...(vpc ? [filter('vpc-id', vpc)] : [])] },
            match: { kind: 'ids', ids: result('ids') },
            weak: !vpc || argument !== 'name',
        };
    });
}
const subnet = from(['cidr_block', 'vpc_id'], (_, cidr, vpc) => ({
    lookup: 'aws_subnets',
    body: { attributes: {}, blocks: [filter('vpc-id', vpc), filter('cidr-block', cidr)] },
    match: { kind: 'ids', ids: result('ids') },
}));
// The filter matches prefixes, and an ARN ends in the name, a dash and six random characters.
const secret = from(['name'], (_, name) => ({
    lookup: 'aws_secretsmanager_secrets',
    body: { attributes: {}, blocks: [filter('name', name)] },
    match: {
        kind: 'ids',
        ids: selected(result('arns'), [name], (arn) => `endswith(substr(${arn}, 0, length(${arn}) - 7), ${(0,identities_text/* joinedText */.tZ)('":secret:"', name)})`),
    },
    caveat: 'a secret that awaits deletion is not listed',
}));
// The provider imports only a URL on AWS's own host, and behind a custom endpoint the listed ones have another.
const queue = from(['name'], (subject, name) => {
    const service = subject.declare?.('aws_service', 'sqs', { attributes: { service_id: '"sqs"' } });
    const id = (url) => service ? `"https://\${${service}.dns_name}\${regex("/[^/]+/[^/]+$", ${url})}"` : url;
    return {
        lookup: 'aws_sqs_queues',
        body: { attributes: { queue_name_prefix: name } },
        match: {
            kind: 'ids',
            ids: selected(result('queue_urls'), [name], (url) => `endswith(${url}, ${(0,identities_text/* joinedText */.tZ)('"/"', name)})`, id),
        },
    };
});
// AWS derives the role's name from the service, but its path holds the service as written.
const serviceLinkedRole = from(['aws_service_name'], (subject, service) => {
    const suffix = subject.argument('custom_suffix');
    if (suffix === null)
        return undefined;
    // A suffix follows an underscore, which only services such as `ecs.application-autoscaling` have in the name itself.
    const test = (arn) => suffix ? `endswith(${arn}, ${(0,identities_text/* joinedText */.tZ)('"_"', suffix)})` : `!can(regex("_[^/]*$", ${arn}))`;
    const takesAny = !suffix && !/^"[\w-]+\.amazonaws\.com"$/.test(service);
    return {
        lookup: 'aws_iam_roles',
        body: { attributes: { path_prefix: (0,identities_text/* joinedText */.tZ)('"/aws-service-role/"', service, '"/"') } },
        match: { kind: 'ids', ids: takesAny ? result('arns') : selected(result('arns'), [suffix ?? ''], test) },
    };
});
function loadBalancer() {
    const named = from(['name'], (_, name) => ({
        lookup: 'aws_lbs',
        body: { attributes: {} },
        match: { kind: 'ids', ids: selected(orEmpty('arns'), [name], (arn) => `split("/", ${arn})[2] == ${name}`) },
    }));
    return either(named, byTags('aws_lbs', { result: 'arns', exact: true }));
}
/** The lookup takes the exact name, which several objects may share. */
function byExactName(lookup) {
    return from(['name'], (_, name) => ({
        lookup,
        body: { attributes: { name } },
        match: { kind: 'ids', ids: orEmpty('ids') },
    }));
}
function byFilter(lookup, name, argument) {
    return from([argument], (_, value) => ({
        lookup,
        body: { attributes: {}, blocks: [filter(name, value)] },
        match: { kind: 'ids', ids: result('ids') },
    }));
}
const ecsCluster = byName('aws_ecs_clusters', (lookup) => `[for arn in coalesce(${lookup}.cluster_arns, []) : ${lastPart('arn')}]`);
const AWS = {
    aws_vpc: byTags('aws_vpcs', { traits: { cidr: 'cidr_block' } }),
    aws_subnet: either(subnet, byTags('aws_subnets', {
        within: { ...IN_VPC, 'cidr-block': 'cidr_block' },
        traits: { 'cidr-block': 'cidr_block' },
    })),
    aws_security_group: either(securityGroup('name', (name) => name), byTags('aws_security_groups', { within: IN_VPC }), securityGroup('name_prefix', (prefix) => (0,identities_text/* joinedText */.tZ)(prefix, '"*"'))),
    aws_route_table: byTags('aws_route_tables', { within: IN_VPC }),
    aws_network_acl: byTags('aws_network_acls', { within: IN_VPC }),
    aws_network_interface: byTags('aws_network_interfaces', {
        within: { 'subnet-id': 'subnet_id' },
        traits: { description: 'description' },
    }),
    aws_nat_gateway: byTags('aws_nat_gateways', {
        within: { 'subnet-id': 'subnet_id' },
        traits: { 'subnet-id': 'subnet_id' },
        alive: ['state', 'pending', 'available'],
    }),
    aws_instance: byTags('aws_instances', {
        tags: 'instance_tags',
        attributes: { instance_state_names: '["pending", "running", "stopping", "stopped"]' },
    }),
    aws_eip: byTags('aws_eips', { result: 'allocation_ids' }),
    aws_ebs_volume: byTags('aws_ebs_volumes', {
        within: { 'availability-zone': 'availability_zone' },
        alive: ['status', 'creating', 'available', 'in-use'],
    }),
    aws_ebs_snapshot: byTags('aws_ebs_snapshot_ids', { tags: 'filter', attributes: { owners: '["self"]' } }),
    aws_vpc_peering_connection: byTags('aws_vpc_peering_connections', {
        within: { 'requester-vpc-info.vpc-id': 'vpc_id' },
        traits: { 'accepter-vpc-info.vpc-id': 'peer_vpc_id' },
        alive: ['status-code', 'pending-acceptance', 'provisioning', 'active'],
    }),
    aws_ec2_managed_prefix_list: byFilter('aws_ec2_managed_prefix_lists', 'prefix-list-name', 'name'),
    aws_ec2_transit_gateway_route_table: byTags('aws_ec2_transit_gateway_route_tables', {
        within: { 'transit-gateway-id': 'transit_gateway_id' },
        alive: ['state', 'pending', 'available'],
    }),
    aws_ec2_transit_gateway_vpc_attachment: byTags('aws_ec2_transit_gateway_vpc_attachments', {
        tags: 'filter',
        within: { 'transit-gateway-id': 'transit_gateway_id', ...IN_VPC },
        traits: IN_VPC,
        alive: ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'],
    }),
    aws_ec2_transit_gateway_peering_attachment: byTags('aws_ec2_transit_gateway_peering_attachments', {
        tags: 'filter',
        within: { 'transit-gateway-id': 'transit_gateway_id' },
        alive: ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'],
    }),
    aws_lb: loadBalancer(),
    aws_alb: loadBalancer(),
    aws_autoscaling_group: byName('aws_autoscaling_groups', orEmpty('names'), (name) => ({ names: `[${name}]` })),
    aws_iam_role: either(byName('aws_iam_roles', result('names'), exactRegex), byGeneratedName('aws_iam_roles', result('names'))),
    aws_iam_user: byName('aws_iam_users', result('names'), exactRegex),
    aws_iam_service_linked_role: serviceLinkedRole,
    aws_iam_role_policy: inParent('aws_iam_role_policies', orEmpty('policy_names'), ['name', 'role', 'role_name'], ':'),
    aws_iam_role_policy_attachment: inParent('aws_iam_role_policy_attachments', (lookup) => `[for policy in coalesce(${lookup}.attached_policies, []) : policy.policy_arn]`, ['policy_arn', 'role', 'role_name'], '/'),
    aws_iam_instance_profile: from(['name', 'role'], (_, name, role) => ({
        lookup: 'aws_iam_instance_profiles',
        body: { attributes: { role_name: role } },
        match: { kind: 'name', listed: orEmpty('names'), name, id: name },
        needsParent: 'role',
    })),
    aws_cloudwatch_log_group: either(byName('aws_cloudwatch_log_groups', result('log_group_names'), (name) => ({
        log_group_name_prefix: name,
    })), byGeneratedName('aws_cloudwatch_log_groups', result('log_group_names'), 'log_group_name_prefix')),
    aws_cloudwatch_event_bus: byName('aws_cloudwatch_event_buses', (lookup) => `[for bus in coalesce(${lookup}.event_buses, []) : bus.name]`, (name) => ({ name_prefix: name })),
    aws_ssm_parameter: byName('aws_ssm_parameters_by_path', result('names'), parentPath),
    aws_ssm_maintenance_window: byFilter('aws_ssm_maintenance_windows', 'Name', 'name'),
    aws_secretsmanager_secret: secret,
    aws_sqs_queue: queue,
    aws_ecr_repository: byName('aws_ecr_repositories', orEmpty('names')),
    aws_dynamodb_table: byName('aws_dynamodb_tables', orEmpty('names')),
    aws_lambda_function: byName('aws_lambda_functions', orEmpty('function_names'), undefined, 'function_name'),
    aws_ecs_cluster: ecsCluster,
    aws_eks_cluster: byName('aws_eks_clusters', orEmpty('names')),
    aws_eks_node_group: inParent('aws_eks_node_groups', orEmpty('names'), ['node_group_name', 'cluster_name', 'cluster_name'], ':'),
    aws_db_instance: byName('aws_db_instances', orEmpty('instance_identifiers'), undefined, 'identifier'),
    aws_rds_cluster: byName('aws_rds_clusters', orEmpty('cluster_identifiers'), undefined, 'cluster_identifier'),
    aws_cognito_user_pool: byExactName('aws_cognito_user_pools'),
    aws_apigatewayv2_api: byExactName('aws_apigatewayv2_apis'),
    aws_s3_directory_bucket: byName('aws_s3_directory_buckets', orEmpty('buckets'), undefined, 'bucket'),
    aws_s3_object: from(['key', 'bucket'], (_, key, bucket) => ({
        lookup: 'aws_s3_objects',
        body: { attributes: { bucket, prefix: key } },
        match: { kind: 'name', listed: orEmpty('keys'), name: key, id: (0,identities_text/* joinedText */.tZ)(bucket, '"/"', key) },
        needsParent: 'bucket',
    })),
    aws_s3_bucket: byTaggingApi('s3', lastPart, { argument: 'bucket', after: ':::' }),
    aws_sns_topic: byTaggingApi('sns', wholeArn, { argument: 'name', after: ':' }),
    aws_kinesis_stream: byTaggingApi('kinesis:stream', lastPart, { argument: 'name', after: '/' }),
    aws_sfn_state_machine: byTaggingApi('states:stateMachine', wholeArn, { argument: 'name', after: ':' }),
    aws_internet_gateway: byTaggingApi('ec2:internet-gateway', lastPart),
    aws_kms_key: byTaggingApi('kms:key', lastPart),
    aws_acm_certificate: byTaggingApi('acm:certificate', wholeArn),
    aws_efs_file_system: byTaggingApi('elasticfilesystem:file-system', lastPart),
    aws_lb_target_group: byTaggingApi('elasticloadbalancing:targetgroup', wholeArn),
};

// EXTERNAL MODULE: ./lib/providers/lookups/resource-manager.js
var resource_manager = __webpack_require__(5142);
;// CONCATENATED MODULE: ./lib/providers/identities/azurerm.js



/** Types whose ID `azurerm_resources` gives in the spelling that the provider's importer takes. */
const IMPORTABLE = `
  application_gateway application_insights container_registry cosmosdb_account eventhub_namespace key_vault
  kubernetes_cluster lb linux_virtual_machine linux_web_app log_analytics_workspace managed_disk mssql_server
  nat_gateway network_interface network_security_group network_watcher postgresql_flexible_server private_dns_zone
  public_ip route_table servicebus_namespace storage_account user_assigned_identity virtual_network
  windows_virtual_machine
`
    .trim()
    .split(/\s+/)
    .map((name) => `azurerm_${name}`);
/** The group is compared afterwards, in case it does not exist yet. Azure ignores the case of its name. */
function inGroup(type) {
    return from(['name', 'resource_group_name'], (_, name, group) => {
        const isInGroup = (item) => `lower(split("/", ${item}.id)[4]) == lower(${group})`;
        return {
            lookup: 'azurerm_resources',
            body: { attributes: { type: (0,identities_text/* quoted */.TL)(type), name } },
            match: { kind: 'ids', ids: selected(result('resources'), [group], isInGroup, (item) => `${item}.id`) },
        };
    });
}
const AZURERM = Object.fromEntries(Object.entries(resource_manager/* RESOURCE_MANAGER_TYPES */.J)
    .filter(([type]) => IMPORTABLE.includes(type))
    .map(([type, armType]) => [type, inGroup(armType)]));

;// CONCATENATED MODULE: ./lib/providers/identities/google.js


function listed(lookup, { result: [list, key, id], argument = 'name', shared = [], path }) {
    return from([argument], (subject, name) => {
        const attributes = {};
        for (const setting of ['project', ...shared]) {
            const value = subject.argument(setting);
            if (value === null)
                return undefined;
            if (value !== undefined)
                attributes[setting] = value;
        }
        const test = (item) => path ? `endswith(${item}.${key}, ${(0,identities_text/* joinedText */.tZ)('"/"', name)})` : `${item}.${key} == ${name}`;
        const ids = selected((data) => `coalesce(${data}.${list}, [])`, [name], test, (item) => `${item}.${id}`);
        return { lookup, body: { attributes }, match: { kind: 'ids', ids } };
    });
}
/** The lookup would search every region, so the resource must name its own. */
function regional(identity, setting = 'region') {
    return (subject) => (subject.argument(setting) ? identity(subject) : undefined);
}
function google_inParent(parent, identity) {
    return (subject) => {
        const search = identity(subject);
        return search && { ...search, needsParent: parent };
    };
}
/** The lookup lists bare names, and the import ID is `PROJECT/NAME`, or the name in the provider's project. */
function named(lookup, names, argument = 'name') {
    return from([argument], (subject, name) => {
        const project = subject.argument('project');
        if (project === null)
            return undefined;
        const attributes = project ? { project } : {};
        return {
            lookup,
            body: { attributes },
            match: { kind: 'name', listed: names, name, id: project ? (0,identities_text/* joinedText */.tZ)(project, '"/"', name) : name },
        };
    });
}
function each(list, attribute) {
    return (data) => `[for found in coalesce(${data}.${list}, []) : found.${attribute}]`;
}
const GOOGLE = {
    google_compute_network: named('google_compute_networks', (data) => `coalesce(${data}.networks, [])`),
    google_storage_bucket: named('google_storage_buckets', each('buckets', 'name')),
    google_bigquery_dataset: named('google_bigquery_datasets', each('datasets', 'dataset_id'), 'dataset_id'),
    google_dns_managed_zone: named('google_dns_managed_zones', each('managed_zones', 'name')),
    google_sql_database_instance: named('google_sql_database_instances', each('instances', 'name')),
    google_compute_subnetwork: listed('google_compute_subnetworks', {
        result: ['subnetworks', 'name', 'self_link'],
        shared: ['region'],
    }),
    google_compute_router: listed('google_compute_routers', {
        result: ['routers', 'name', 'self_link'],
        shared: ['region'],
    }),
    google_compute_forwarding_rule: listed('google_compute_forwarding_rules', {
        result: ['rules', 'name', 'self_link'],
        shared: ['region'],
    }),
    google_compute_address: regional(listed('google_compute_addresses', { result: ['addresses', 'name', 'self_link'], shared: ['region'] })),
    google_compute_image: listed('google_compute_images', { result: ['images', 'name', 'self_link'] }),
    google_service_account: listed('google_service_accounts', {
        result: ['accounts', 'account_id', 'name'],
        argument: 'account_id',
    }),
    google_secret_manager_secret: listed('google_secret_manager_secrets', {
        result: ['secrets', 'secret_id', 'name'],
        argument: 'secret_id',
    }),
    google_project_iam_custom_role: listed('google_project_iam_custom_roles', {
        result: ['roles', 'role_id', 'name'],
        argument: 'role_id',
    }),
    google_kms_key_ring: listed('google_kms_key_rings', {
        result: ['key_rings', 'id', 'id'],
        shared: ['location'],
        path: true,
    }),
    google_artifact_registry_repository: regional(listed('google_artifact_registry_repositories', {
        result: ['repositories', 'repository_id', 'id'],
        argument: 'repository_id',
        shared: ['location'],
    }), 'location'),
    google_kms_crypto_key: google_inParent('key_ring', listed('google_kms_crypto_keys', { result: ['keys', 'id', 'id'], shared: ['key_ring'], path: true })),
    google_project: from(['project_id'], (_, name) => ({
        lookup: 'google_projects',
        body: { attributes: { filter: (0,identities_text/* joinedText */.tZ)('"lifecycleState:ACTIVE id:"', name) } },
        match: { kind: 'name', listed: each('projects', 'project_id'), name, id: name },
    })),
};

;// CONCATENATED MODULE: ./lib/providers/identities/index.js



const kubernetesNamespace = (subject) => {
    const name = subject.argument('metadata.name');
    if (!name)
        return undefined;
    return {
        lookup: 'kubernetes_all_namespaces',
        body: { attributes: {} },
        match: { kind: 'name', listed: (lookup) => `${lookup}.namespaces`, name, id: name },
        by: 'metadata.name',
    };
};
/** By resource type: the lookup that finds an object by the resource's own name or tags. */
const IDENTITIES = new Map(Object.entries({
    ...AWS,
    ...GOOGLE,
    ...AZURERM,
    kubernetes_namespace: kubernetesNamespace,
    kubernetes_namespace_v1: kubernetesNamespace,
}));


/***/ }),

/***/ 1726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ freeName),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   Sx: () => (/* binding */ plainString),
/* harmony export */   T5: () => (/* binding */ objectKey),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   tZ: () => (/* binding */ joinedText)
/* harmony export */ });
const ESCAPES = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** A string as it is written between HCL's quotes. */
function escaped(value) {
    return value
        .replace(/["\\\p{Cc}]/gu, (found) => ESCAPES[found] ?? `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(/([$%])\{/g, '$1$1{');
}
function quoted(value) {
    return `"${escaped(value)}"`;
}
/** The value of a text that is one quoted string with no escape or interpolation. */
function plainString(text) {
    return /[$%]\{/.test(text) ? undefined : /^"([^"\\]*)"$/.exec(text)?.[1];
}
/** One template that joins the values of several expressions. */
function joinedText(...texts) {
    const [only, second] = texts;
    if (only !== undefined && second === undefined)
        return only;
    // A `$` or `%` at the end of one part could run into a brace at the start of the next.
    const parts = texts.map((text) => /^"([^"]*[^"$%])"$/.exec(text)?.[1] ?? `\${${text}}`);
    return `"${parts.join('')}"`;
}
function objectKey(key) {
    return /^[A-Za-z_][\w-]*$/.test(key) && !['for', 'null', 'true', 'false'].includes(key) ? key : quoted(key);
}
/** A `for` variable that hides no name in `texts`. */
function freeName(wanted, ...texts) {
    const used = texts.some((text) => new RegExp(`(?<![\\w."-])${wanted}(?![\\w"-])`).test(text));
    return used ? freeName(`${wanted}_`, ...texts) : wanted;
}


/***/ }),

/***/ 1530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ importBlock),
/* harmony export */   Qg: () => (/* binding */ inRegion),
/* harmony export */   ee: () => (/* binding */ lookupBlock),
/* harmony export */   iV: () => (/* binding */ readMatch),
/* harmony export */   m3: () => (/* binding */ writeBlocks)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1726);

/** Blocks laid out as `tofu fmt` would, with a blank line between them and none at the end. */
function writeBlocks(blocks) {
    return blocks.map((block) => linesOf(block).join('\n')).join('\n\n');
}
const META_ARGUMENTS = ['count', 'for_each', 'provider'];
function linesOf({ type, labels = [], attributes, blocks = [] }) {
    const header = [type, ...labels.map(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)].join(' ');
    const entries = Object.entries(attributes);
    const isMeta = ([name]) => type === 'data' && META_ARGUMENTS.includes(name);
    const paragraphs = [
        aligned(entries.filter(isMeta)),
        aligned(entries.filter((entry) => !isMeta(entry))),
        ...blocks.map(linesOf),
    ];
    const lines = paragraphs
        .filter((part) => part.length > 0)
        .flatMap((part) => ['', ...part])
        .slice(1);
    return lines.length === 0 ? [`${header} {}`] : [`${header} {`, ...lines.map((line) => line && `  ${line}`), '}'];
}
/** Only the first value may take several lines, which leaves it out of the alignment. */
function aligned(entries) {
    const isLong = (value) => value.includes('\n');
    const width = Math.max(...entries.map(([name, value]) => (isLong(value) ? 0 : name.length)));
    return entries.flatMap(([name, value]) => `${isLong(value) ? name : name.padEnd(width)} = ${value}`.split('\n'));
}
/** `settings` are the resource's `provider` and `region`, and any `count` or `for_each` of the lookup. */
function lookupBlock(search, name, settings = {}) {
    return {
        type: 'data',
        labels: [search.lookup, name],
        attributes: { ...settings, ...search.body.attributes },
        blocks: search.body.blocks,
    };
}
/** Whether the lookup at `address` found the object, and its import ID if so. */
function readMatch(match, address) {
    return match.kind === 'name'
        ? { found: `contains(${match.listed(address)}, ${match.name})`, id: match.id }
        : { found: `length(${match.ids(address)}) > 0`, id: `one(${match.ids(address)})` };
}
/** The AWS provider looks in its own region unless the ID names another. */
function inRegion(id, region) {
    return region === undefined ? id : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .joinedText */ .tZ)(id, '"@"', region);
}
/**
 * Imports one instance where the lookup at `address` finds its object, and does nothing elsewhere. `one` stops the
 * plan at two matches, of which Terraform would silently import either. `when` is the resource's feature flag.
 */
function importBlock(match, address, { to, when, region }) {
    const found = match.kind === 'name'
        ? `setintersection(${match.listed(address)}, [${match.name}])`
        : `toset(${match.ids(address)})`;
    const id = match.kind === 'name' && match.id === match.name ? 'each.value' : readMatch(match, address).id;
    const forEach = when === undefined ? found : `${when} ? ${found} : toset([])`;
    return { type: 'import', attributes: { for_each: forEach, to, id: inRegion(id, region) } };
}


/***/ }),

/***/ 2302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YC: () => (/* reexport */ SETTING_SOURCES),
  Vz: () => (/* binding */ cannotBeImported),
  Ln: () => (/* reexport */ idPartsFor),
  IB: () => (/* binding */ importIdOf),
  Fg: () => (/* reexport */ parseId)
});

// UNUSED EXPORTS: importIds

;// CONCATENATED MODULE: ./lib/providers/import-ids/arguments.js
/** By type, the argument that asks the provider to take an existing object over instead of failing. */
const OVERWRITE_ARGUMENTS = {
    aws_route53_record: 'allow_overwrite',
    aws_ssm_parameter: 'overwrite',
    google_service_account: 'create_ignore_already_exists',
    helm_release: 'upgrade_install',
};
/** By type, an argument that the cloud does not give back, and whose change replaces the object. */
const UNREAD_ARGUMENTS = { aws_key_pair: 'public_key' };

;// CONCATENATED MODULE: ./lib/providers/import-ids/aws-arn.js
/** The template of an ARN in the provider's account and region. */
function arn(service, resource) {
    return `arn:{$partition}:${service}:{$region}:{$account}:${resource}`;
}

;// CONCATENATED MODULE: ./lib/providers/import-ids/aws-unique.js

/** AWS refuses to make a second one. */
const AWS_UNIQUE = {
    onDuplicate: 'fails',
    ids: {
        aws_accessanalyzer_analyzer: '{analyzer_name}',
        aws_api_gateway_domain_name: '{domain_name}',
        aws_api_gateway_method: '{rest_api_id}/{resource_id}/{http_method}',
        aws_api_gateway_stage: '{rest_api_id}/{stage_name}',
        aws_apigatewayv2_domain_name: '{domain_name}',
        aws_apigatewayv2_stage: '{api_id}/{name}',
        aws_athena_data_catalog: '{name}',
        aws_athena_database: '{name}',
        aws_athena_workgroup: '{name}',
        aws_autoscaling_group: '{name}',
        aws_backup_framework: '{name}',
        aws_backup_plan: '{id}',
        aws_backup_report_plan: '{name}',
        aws_backup_vault: '{name}',
        aws_budgets_budget: '{$account}:{name}',
        aws_cloudformation_stack_set: '{name}',
        aws_cloudfront_cache_policy: '{id}',
        aws_cloudfront_function: '{name}',
        aws_cloudfront_origin_access_control: '{id}',
        aws_cloudtrail: arn('cloudtrail', 'trail/{name}'),
        aws_cloudwatch_event_api_destination: '{name}',
        aws_cloudwatch_event_archive: '{name}',
        aws_cloudwatch_event_bus: '{name}',
        aws_cloudwatch_event_connection: '{name}',
        aws_cloudwatch_log_group: '{name}',
        aws_cloudwatch_log_stream: '{log_group_name}:{name}',
        aws_codebuild_project: '{name}',
        aws_codecommit_repository: '{repository_name}',
        aws_codedeploy_deployment_group: '{app_name}:{deployment_group_name}',
        aws_codepipeline: '{name}',
        aws_cognito_user: '{user_pool_id}/{username}',
        aws_cognito_user_group: '{user_pool_id}/{name}',
        aws_cognito_user_pool_domain: '{domain}',
        aws_dax_cluster: '{cluster_name}',
        aws_dax_parameter_group: '{name}',
        aws_dax_subnet_group: '{name}',
        aws_db_event_subscription: '{name}',
        aws_db_instance: '{identifier}',
        aws_db_option_group: '{name}',
        aws_db_parameter_group: '{name}',
        aws_db_proxy: '{name}',
        aws_db_subnet_group: '{name}',
        aws_dms_endpoint: '{endpoint_id}',
        aws_dms_replication_instance: '{replication_instance_id}',
        aws_dms_replication_subnet_group: '{replication_subnet_group_id}',
        aws_docdb_cluster: '{cluster_identifier}',
        aws_docdb_cluster_instance: '{identifier}',
        aws_docdb_cluster_parameter_group: '{name}',
        aws_docdb_subnet_group: '{name}',
        aws_dynamodb_table: '{name}',
        aws_ecr_pull_through_cache_rule: '{ecr_repository_prefix}',
        aws_ecr_repository: '{name}',
        aws_ecrpublic_repository: '{repository_name}',
        aws_efs_mount_target: '{id}',
        aws_eks_access_entry: '{cluster_name}:{principal_arn}',
        aws_eks_addon: '{cluster_name}:{addon_name}',
        aws_eks_cluster: '{name}',
        aws_eks_fargate_profile: '{cluster_name}:{fargate_profile_name}',
        aws_eks_node_group: '{cluster_name}:{node_group_name}',
        aws_elastic_beanstalk_application: '{name}',
        aws_elasticache_cluster: '{cluster_id}',
        aws_elasticache_parameter_group: '{name}',
        aws_elasticache_replication_group: '{replication_group_id}',
        aws_elasticache_serverless_cache: '{name}',
        aws_elasticache_subnet_group: '{name}',
        aws_elasticache_user: '{user_id}',
        aws_elasticache_user_group: '{user_group_id}',
        aws_elasticsearch_domain: '{domain_name}',
        aws_elb: '{name}',
        aws_emr_security_configuration: '{name}',
        aws_glue_catalog_database: ['{catalog_id}:{name}', '{$account}:{name}'],
        aws_glue_catalog_table: ['{catalog_id}:{database_name}:{name}', '{$account}:{database_name}:{name}'],
        aws_glue_classifier: '{name}',
        aws_glue_connection: ['{catalog_id}:{name}', '{$account}:{name}'],
        aws_glue_crawler: '{name}',
        aws_glue_job: '{name}',
        aws_glue_security_configuration: '{name}',
        aws_glue_trigger: '{name}',
        aws_glue_workflow: '{name}',
        aws_iam_group: '{name}',
        aws_iam_instance_profile: '{name}',
        aws_iam_openid_connect_provider: '{arn}',
        aws_iam_policy: [
            'arn:{$partition}:iam::{$account}:policy{path}{name}',
            'arn:{$partition}:iam::{$account}:policy/{name}',
        ],
        aws_iam_role: '{name}',
        aws_iam_saml_provider: 'arn:{$partition}:iam::{$account}:saml-provider/{name}',
        aws_iam_server_certificate: '{name}',
        aws_iam_service_linked_role: '{arn}',
        aws_iam_user: '{name}',
        aws_iot_policy: '{name}',
        aws_iot_topic_rule: '{name}',
        aws_key_pair: '{key_name}',
        aws_kinesis_firehose_delivery_stream: arn('firehose', 'deliverystream/{name}'),
        aws_kinesis_stream: '{name}',
        aws_kms_alias: '{name}',
        aws_lambda_alias: '{function_name}/{name}',
        aws_lambda_function: '{function_name}',
        aws_lambda_function_url: ['{function_name}/{qualifier}', '{function_name}'],
        aws_lambda_permission: ['{function_name}:{qualifier}/{statement_id}', '{function_name}/{statement_id}'],
        aws_launch_configuration: '{name}',
        aws_launch_template: '{id}',
        aws_lb: '{arn}',
        aws_lb_listener: '{arn}',
        aws_lb_listener_rule: '{arn}',
        aws_lb_target_group: '{arn}',
        aws_memorydb_acl: '{name}',
        aws_memorydb_cluster: '{name}',
        aws_memorydb_parameter_group: '{name}',
        aws_memorydb_subnet_group: '{name}',
        aws_mwaa_environment: '{name}',
        aws_neptune_cluster: '{cluster_identifier}',
        aws_neptune_cluster_instance: '{identifier}',
        aws_neptune_cluster_parameter_group: '{name}',
        aws_neptune_parameter_group: '{name}',
        aws_neptune_subnet_group: '{name}',
        aws_opensearch_domain: '{domain_name}',
        aws_pipes_pipe: '{name}',
        aws_placement_group: '{name}',
        aws_rds_cluster: '{cluster_identifier}',
        aws_rds_cluster_instance: '{identifier}',
        aws_rds_cluster_parameter_group: '{name}',
        aws_rds_global_cluster: '{global_cluster_identifier}',
        aws_redshift_cluster: '{cluster_identifier}',
        aws_redshift_parameter_group: '{name}',
        aws_redshift_subnet_group: '{name}',
        aws_resourcegroups_group: '{name}',
        aws_route: [
            '{route_table_id}_{destination_cidr_block}',
            '{route_table_id}_{destination_ipv6_cidr_block}',
            '{route_table_id}_{destination_prefix_list_id}',
        ],
        aws_route53_record: ['{zone_id}_{name}_{type}_{set_identifier}', '{zone_id}_{name}_{type}'],
        aws_route_table_association: ['{subnet_id}/{route_table_id}', '{gateway_id}/{route_table_id}'],
        aws_s3_bucket: '{bucket}',
        aws_s3_directory_bucket: '{bucket}',
        aws_sagemaker_endpoint: '{name}',
        aws_sagemaker_endpoint_configuration: '{name}',
        aws_sagemaker_model: '{name}',
        aws_sagemaker_notebook_instance: '{name}',
        aws_scheduler_schedule: ['{group_name}/{name}', 'default/{name}'],
        aws_scheduler_schedule_group: '{name}',
        aws_secretsmanager_secret: '{arn}',
        aws_security_group: '{id}',
        aws_ses_configuration_set: '{name}',
        aws_ses_receipt_rule_set: '{rule_set_name}',
        aws_ses_template: '{name}',
        aws_sesv2_configuration_set: '{configuration_set_name}',
        aws_sesv2_email_identity: '{email_identity}',
        aws_sfn_state_machine: arn('states', 'stateMachine:{name}'),
        aws_ssm_document: '{name}',
        aws_ssm_parameter: '{name}',
        aws_subnet: '{id}',
        aws_vpc_security_group_egress_rule: '{id}',
        aws_vpc_security_group_ingress_rule: '{id}',
        aws_wafv2_ip_set: '{id}/{name}/{scope}',
        aws_wafv2_rule_group: '{id}/{name}/{scope}',
        aws_wafv2_web_acl: '{id}/{name}/{scope}',
        aws_xray_sampling_rule: '{rule_name}',
    },
};

;// CONCATENATED MODULE: ./lib/providers/import-ids/aws.js


const AWS = [
    AWS_UNIQUE,
    {
        onDuplicate: 'duplicates',
        ids: {
            aws_acm_certificate: '{arn}',
            aws_api_gateway_rest_api: '{id}',
            aws_apigatewayv2_api: '{id}',
            aws_cloudfront_distribution: '{id}',
            aws_cognito_user_pool: '{id}',
            aws_ebs_volume: '{id}',
            aws_ec2_managed_prefix_list: '{id}',
            aws_ec2_transit_gateway: '{id}',
            aws_efs_access_point: '{id}',
            aws_efs_file_system: '{id}',
            aws_egress_only_internet_gateway: '{id}',
            aws_eip: '{id}',
            aws_instance: '{id}',
            aws_internet_gateway: '{id}',
            aws_kms_key: '{id}',
            aws_nat_gateway: '{id}',
            aws_network_acl: '{id}',
            aws_network_interface: '{id}',
            aws_route53_health_check: '{id}',
            aws_route53_zone: '{id}',
            aws_route_table: '{id}',
            aws_ssm_maintenance_window: '{id}',
            aws_vpc: '{id}',
            aws_vpc_dhcp_options: '{id}',
            aws_vpc_endpoint: '{id}',
            aws_vpc_peering_connection: '{id}',
            aws_vpn_gateway: '{id}',
        },
    },
    {
        onDuplicate: 'takes-over',
        ids: {
            aws_cloudwatch_composite_alarm: '{alarm_name}',
            aws_cloudwatch_dashboard: '{dashboard_name}',
            aws_cloudwatch_event_rule: ['{event_bus_name}/{name}', 'default/{name}'],
            aws_cloudwatch_log_resource_policy: '{policy_name}',
            aws_cloudwatch_metric_alarm: '{alarm_name}',
            aws_config_config_rule: '{name}',
            aws_ecs_cluster: '{name}',
            aws_glacier_vault: '{name}',
            aws_iot_thing: '{name}',
            aws_ses_domain_identity: '{domain}',
            aws_ses_email_identity: '{email}',
            aws_sfn_activity: arn('states', 'activity:{name}'),
            aws_sns_topic: arn('sns', '{name}'),
            aws_sqs_queue: 'https://sqs.{$region}.amazonaws.com/{$account}/{name}',
        },
    },
    {
        onDuplicate: 'takes-over',
        isSetting: true,
        ids: {
            aws_appautoscaling_policy: '{service_namespace}/{resource_id}/{scalable_dimension}/{name}',
            aws_appautoscaling_target: '{service_namespace}/{resource_id}/{scalable_dimension}',
            aws_autoscaling_lifecycle_hook: '{autoscaling_group_name}/{name}',
            aws_autoscaling_policy: '{autoscaling_group_name}/{name}',
            aws_cloudwatch_event_target: ['{event_bus_name}/{rule}/{target_id}', 'default/{rule}/{target_id}'],
            aws_cloudwatch_log_metric_filter: '{log_group_name}:{name}',
            aws_cloudwatch_log_subscription_filter: '{log_group_name}|{name}',
            aws_ec2_tag: '{resource_id},{key}',
            aws_ecr_lifecycle_policy: '{repository}',
            aws_ecr_repository_policy: '{repository}',
            aws_eks_access_policy_association: '{cluster_name}#{principal_arn}#{policy_arn}',
            aws_iam_group_policy: '{group}:{name}',
            aws_iam_group_policy_attachment: '{group}/{policy_arn}',
            aws_iam_role_policy: '{role}:{name}',
            aws_iam_role_policy_attachment: '{role}/{policy_arn}',
            aws_iam_user_policy: '{user}:{name}',
            aws_iam_user_policy_attachment: '{user}/{policy_arn}',
            aws_s3_bucket_cors_configuration: '{bucket}',
            aws_s3_bucket_lifecycle_configuration: '{bucket}',
            aws_s3_bucket_logging: '{bucket}',
            aws_s3_bucket_ownership_controls: '{bucket}',
            aws_s3_bucket_policy: '{bucket}',
            aws_s3_bucket_replication_configuration: '{bucket}',
            aws_s3_bucket_website_configuration: '{bucket}',
            aws_s3_object: '{bucket}/{key}',
            aws_secretsmanager_secret_policy: '{secret_arn}',
            aws_sqs_queue_policy: '{queue_url}',
            aws_sqs_queue_redrive_policy: '{queue_url}',
        },
    },
    {
        onDuplicate: 'takes-over',
        isSetting: true,
        alwaysImports: true,
        ids: {
            aws_ecs_cluster_capacity_providers: '{cluster_name}',
            aws_s3_bucket_notification: '{bucket}',
            aws_s3_bucket_public_access_block: '{bucket}',
            aws_s3_bucket_server_side_encryption_configuration: '{bucket}',
            aws_s3_bucket_versioning: '{bucket}',
            aws_sns_topic_policy: '{arn}',
        },
    },
];

;// CONCATENATED MODULE: ./lib/providers/import-ids/azure.js
function inGroup(collection) {
    return `/subscriptions/{$subscription}/resourceGroups/{resource_group_name}/providers/${collection}/{name}`;
}
/** The provider looks before it creates, and refuses where the object exists. */
const AZURE = [
    {
        onDuplicate: 'fails',
        ids: {
            azurerm_api_management: inGroup('Microsoft.ApiManagement/service'),
            azurerm_app_configuration: inGroup('Microsoft.AppConfiguration/configurationStores'),
            azurerm_application_gateway: inGroup('Microsoft.Network/applicationGateways'),
            azurerm_application_insights: inGroup('Microsoft.Insights/components'),
            azurerm_application_security_group: inGroup('Microsoft.Network/applicationSecurityGroups'),
            azurerm_automation_account: inGroup('Microsoft.Automation/automationAccounts'),
            azurerm_availability_set: inGroup('Microsoft.Compute/availabilitySets'),
            azurerm_bastion_host: inGroup('Microsoft.Network/bastionHosts'),
            azurerm_cdn_frontdoor_profile: inGroup('Microsoft.Cdn/profiles'),
            azurerm_cognitive_account: inGroup('Microsoft.CognitiveServices/accounts'),
            azurerm_container_app: inGroup('Microsoft.App/containerApps'),
            azurerm_container_app_environment: inGroup('Microsoft.App/managedEnvironments'),
            azurerm_container_group: inGroup('Microsoft.ContainerInstance/containerGroups'),
            azurerm_container_registry: inGroup('Microsoft.ContainerRegistry/registries'),
            azurerm_cosmosdb_account: inGroup('Microsoft.DocumentDB/databaseAccounts'),
            azurerm_cosmosdb_sql_database: inGroup('Microsoft.DocumentDB/databaseAccounts/{account_name}/sqlDatabases'),
            azurerm_data_factory: inGroup('Microsoft.DataFactory/factories'),
            azurerm_databricks_workspace: inGroup('Microsoft.Databricks/workspaces'),
            azurerm_disk_encryption_set: inGroup('Microsoft.Compute/diskEncryptionSets'),
            azurerm_dns_a_record: inGroup('Microsoft.Network/dnsZones/{zone_name}/A'),
            azurerm_dns_cname_record: inGroup('Microsoft.Network/dnsZones/{zone_name}/CNAME'),
            azurerm_dns_txt_record: inGroup('Microsoft.Network/dnsZones/{zone_name}/TXT'),
            azurerm_dns_zone: inGroup('Microsoft.Network/dnsZones'),
            azurerm_eventgrid_topic: inGroup('Microsoft.EventGrid/topics'),
            azurerm_eventhub_namespace: inGroup('Microsoft.EventHub/namespaces'),
            azurerm_firewall: inGroup('Microsoft.Network/azureFirewalls'),
            azurerm_firewall_policy: inGroup('Microsoft.Network/firewallPolicies'),
            azurerm_key_vault: inGroup('Microsoft.KeyVault/vaults'),
            azurerm_kubernetes_cluster: inGroup('Microsoft.ContainerService/managedClusters'),
            azurerm_kubernetes_cluster_node_pool: '{kubernetes_cluster_id}/agentPools/{name}',
            azurerm_lb: inGroup('Microsoft.Network/loadBalancers'),
            azurerm_lb_backend_address_pool: '{loadbalancer_id}/backendAddressPools/{name}',
            azurerm_lb_probe: '{loadbalancer_id}/probes/{name}',
            azurerm_lb_rule: '{loadbalancer_id}/loadBalancingRules/{name}',
            azurerm_linux_function_app: inGroup('Microsoft.Web/sites'),
            azurerm_linux_virtual_machine: inGroup('Microsoft.Compute/virtualMachines'),
            azurerm_linux_virtual_machine_scale_set: inGroup('Microsoft.Compute/virtualMachineScaleSets'),
            azurerm_linux_web_app: inGroup('Microsoft.Web/sites'),
            azurerm_local_network_gateway: inGroup('Microsoft.Network/localNetworkGateways'),
            azurerm_log_analytics_workspace: inGroup('Microsoft.OperationalInsights/workspaces'),
            azurerm_logic_app_workflow: inGroup('Microsoft.Logic/workflows'),
            azurerm_managed_disk: inGroup('Microsoft.Compute/disks'),
            azurerm_management_group: '/providers/Microsoft.Management/managementGroups/{name}',
            azurerm_monitor_action_group: inGroup('Microsoft.Insights/actionGroups'),
            azurerm_monitor_metric_alert: inGroup('Microsoft.Insights/metricAlerts'),
            azurerm_mssql_database: '{server_id}/databases/{name}',
            azurerm_mssql_server: inGroup('Microsoft.Sql/servers'),
            azurerm_mysql_flexible_server: inGroup('Microsoft.DBforMySQL/flexibleServers'),
            azurerm_nat_gateway: inGroup('Microsoft.Network/natGateways'),
            azurerm_network_interface: inGroup('Microsoft.Network/networkInterfaces'),
            azurerm_network_security_group: inGroup('Microsoft.Network/networkSecurityGroups'),
            azurerm_network_security_rule: inGroup('Microsoft.Network/networkSecurityGroups/{network_security_group_name}/securityRules'),
            azurerm_network_watcher: inGroup('Microsoft.Network/networkWatchers'),
            azurerm_postgresql_flexible_server: inGroup('Microsoft.DBforPostgreSQL/flexibleServers'),
            azurerm_postgresql_flexible_server_database: '{server_id}/databases/{name}',
            azurerm_private_dns_a_record: inGroup('Microsoft.Network/privateDnsZones/{zone_name}/A'),
            azurerm_private_dns_zone: inGroup('Microsoft.Network/privateDnsZones'),
            azurerm_private_dns_zone_virtual_network_link: inGroup('Microsoft.Network/privateDnsZones/{private_dns_zone_name}/virtualNetworkLinks'),
            azurerm_private_endpoint: inGroup('Microsoft.Network/privateEndpoints'),
            azurerm_public_ip: inGroup('Microsoft.Network/publicIPAddresses'),
            azurerm_public_ip_prefix: inGroup('Microsoft.Network/publicIPPrefixes'),
            azurerm_recovery_services_vault: inGroup('Microsoft.RecoveryServices/vaults'),
            azurerm_redis_cache: inGroup('Microsoft.Cache/redis'),
            azurerm_resource_group: '/subscriptions/{$subscription}/resourceGroups/{name}',
            azurerm_route: inGroup('Microsoft.Network/routeTables/{route_table_name}/routes'),
            azurerm_route_table: inGroup('Microsoft.Network/routeTables'),
            azurerm_search_service: inGroup('Microsoft.Search/searchServices'),
            azurerm_service_plan: inGroup('Microsoft.Web/serverFarms'),
            azurerm_servicebus_namespace: inGroup('Microsoft.ServiceBus/namespaces'),
            azurerm_servicebus_queue: '{namespace_id}/queues/{name}',
            azurerm_servicebus_topic: '{namespace_id}/topics/{name}',
            azurerm_shared_image_gallery: inGroup('Microsoft.Compute/galleries'),
            azurerm_ssh_public_key: inGroup('Microsoft.Compute/sshPublicKeys'),
            azurerm_static_web_app: inGroup('Microsoft.Web/staticSites'),
            azurerm_storage_account: inGroup('Microsoft.Storage/storageAccounts'),
            azurerm_storage_container: '{storage_account_id}/blobServices/default/containers/{name}',
            azurerm_subnet: inGroup('Microsoft.Network/virtualNetworks/{virtual_network_name}/subnets'),
            azurerm_user_assigned_identity: inGroup('Microsoft.ManagedIdentity/userAssignedIdentities'),
            azurerm_virtual_hub: inGroup('Microsoft.Network/virtualHubs'),
            azurerm_virtual_network: inGroup('Microsoft.Network/virtualNetworks'),
            azurerm_virtual_network_gateway: inGroup('Microsoft.Network/virtualNetworkGateways'),
            azurerm_virtual_network_peering: inGroup('Microsoft.Network/virtualNetworks/{virtual_network_name}/virtualNetworkPeerings'),
            azurerm_virtual_wan: inGroup('Microsoft.Network/virtualWans'),
            azurerm_web_application_firewall_policy: inGroup('Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies'),
            azurerm_windows_function_app: inGroup('Microsoft.Web/sites'),
            azurerm_windows_virtual_machine: inGroup('Microsoft.Compute/virtualMachines'),
            azurerm_windows_web_app: inGroup('Microsoft.Web/sites'),
        },
    },
];

;// CONCATENATED MODULE: ./lib/providers/import-ids/google.js
/** An ID without the project means the provider's. */
function inProject(id) {
    return [`{project}/${id}`, id];
}
/** Likewise, one without a region or zone means the provider's. */
function inRegion(id) {
    return [`{project}/{region}/${id}`, `{region}/${id}`, id];
}
function inZone(id) {
    return [`{project}/{zone}/${id}`, `{zone}/${id}`, id];
}
const GOOGLE = [
    {
        onDuplicate: 'fails',
        ids: {
            google_access_context_manager_access_level: '{name}',
            google_alloydb_cluster: inProject('{location}/{cluster_id}'),
            google_artifact_registry_repository: inProject('{location}/{repository_id}'),
            google_bigquery_dataset: inProject('{dataset_id}'),
            google_bigquery_table: inProject('{dataset_id}/{table_id}'),
            google_bigquery_routine: inProject('{dataset_id}/{routine_id}'),
            google_bigquery_reservation: inProject('{location}/{name}'),
            google_bigtable_instance: inProject('{name}'),
            google_binary_authorization_attestor: inProject('{name}'),
            google_certificate_manager_certificate_map: inProject('{name}'),
            google_cloud_run_service: ['{location}/{project}/{name}', '{location}/{name}'],
            google_cloud_run_v2_service: inProject('{location}/{name}'),
            google_cloud_run_v2_job: inProject('{location}/{name}'),
            google_cloud_scheduler_job: inRegion('{name}'),
            google_cloud_tasks_queue: inProject('{location}/{name}'),
            google_cloudbuild_worker_pool: inProject('{location}/{name}'),
            google_cloudbuildv2_connection: inProject('{location}/{name}'),
            google_clouddeploy_target: inProject('{location}/{name}'),
            google_clouddeploy_delivery_pipeline: inProject('{location}/{name}'),
            google_cloudfunctions_function: '{project}/{region}/{name}',
            google_cloudfunctions2_function: inProject('{location}/{name}'),
            google_composer_environment: '{project}/{region}/{name}',
            google_compute_address: inRegion('{name}'),
            google_compute_autoscaler: inZone('{name}'),
            google_compute_backend_bucket: inProject('{name}'),
            google_compute_backend_service: inProject('{name}'),
            google_compute_disk: inZone('{name}'),
            google_compute_external_vpn_gateway: inProject('{name}'),
            google_compute_firewall: inProject('{name}'),
            google_compute_forwarding_rule: inRegion('{name}'),
            google_compute_global_address: inProject('{name}'),
            google_compute_global_forwarding_rule: inProject('{name}'),
            google_compute_ha_vpn_gateway: inRegion('{name}'),
            google_compute_health_check: inProject('{name}'),
            google_compute_http_health_check: inProject('{name}'),
            google_compute_https_health_check: inProject('{name}'),
            google_compute_image: inProject('{name}'),
            google_compute_instance: '{project}/{zone}/{name}',
            google_compute_instance_group: inProject('{zone}/{name}'),
            google_compute_instance_group_manager: '{project}/{zone}/{name}',
            google_compute_instance_template: inProject('{name}'),
            google_compute_interconnect_attachment: inRegion('{name}'),
            google_compute_managed_ssl_certificate: inProject('{name}'),
            google_compute_network: inProject('{name}'),
            google_compute_network_endpoint_group: inZone('{name}'),
            google_compute_network_firewall_policy: inProject('{name}'),
            google_compute_region_autoscaler: inRegion('{name}'),
            google_compute_region_backend_service: inRegion('{name}'),
            google_compute_region_disk: inRegion('{name}'),
            google_compute_region_health_check: inRegion('{name}'),
            google_compute_region_network_endpoint_group: inRegion('{name}'),
            google_compute_region_target_http_proxy: inRegion('{name}'),
            google_compute_region_target_https_proxy: inRegion('{name}'),
            google_compute_region_url_map: inRegion('{name}'),
            google_compute_reservation: inZone('{name}'),
            google_compute_resource_policy: inRegion('{name}'),
            google_compute_route: inProject('{name}'),
            google_compute_router: inRegion('{name}'),
            google_compute_router_nat: inRegion('{router}/{name}'),
            google_compute_security_policy: inProject('{name}'),
            google_compute_service_attachment: inRegion('{name}'),
            google_compute_snapshot: inProject('{name}'),
            google_compute_ssl_certificate: inProject('{name}'),
            google_compute_ssl_policy: inProject('{name}'),
            google_compute_subnetwork: inRegion('{name}'),
            google_compute_target_http_proxy: inProject('{name}'),
            google_compute_target_https_proxy: inProject('{name}'),
            google_compute_target_instance: inZone('{name}'),
            google_compute_target_pool: inRegion('{name}'),
            google_compute_target_ssl_proxy: inProject('{name}'),
            google_compute_target_tcp_proxy: inProject('{name}'),
            google_compute_url_map: inProject('{name}'),
            google_compute_vpn_gateway: inRegion('{name}'),
            google_compute_vpn_tunnel: inRegion('{name}'),
            google_container_cluster: inProject('{location}/{name}'),
            google_dataplex_lake: inProject('{location}/{name}'),
            google_dataproc_autoscaling_policy: inProject('{location}/{policy_id}'),
            google_dns_managed_zone: inProject('{name}'),
            google_dns_policy: inProject('{name}'),
            google_dns_response_policy: inProject('{response_policy_name}'),
            google_eventarc_trigger: inProject('{location}/{name}'),
            google_filestore_instance: inProject('{location}/{name}'),
            google_firestore_database: inProject('{name}'),
            google_iam_workload_identity_pool: inProject('{workload_identity_pool_id}'),
            google_iam_workload_identity_pool_provider: inProject('{workload_identity_pool_id}/{workload_identity_pool_provider_id}'),
            google_kms_key_ring: inProject('{location}/{name}'),
            google_kms_crypto_key: '{key_ring}/cryptoKeys/{name}',
            google_logging_metric: ['{project} {name}', '{name}'],
            google_logging_project_sink: 'projects/{project}/sinks/{name}',
            google_logging_project_exclusion: 'projects/{project}/exclusions/{name}',
            google_memcache_instance: inRegion('{name}'),
            google_network_connectivity_hub: inProject('{name}'),
            google_organization_iam_custom_role: 'organizations/{org_id}/roles/{role_id}',
            google_privateca_ca_pool: inProject('{location}/{name}'),
            google_project: '{project_id}',
            google_project_iam_custom_role: inProject('{role_id}'),
            google_pubsub_schema: inProject('{name}'),
            google_pubsub_subscription: inProject('{name}'),
            google_pubsub_topic: inProject('{name}'),
            google_redis_instance: inRegion('{name}'),
            google_redis_cluster: inRegion('{name}'),
            google_secret_manager_secret: inProject('{secret_id}'),
            google_secret_manager_regional_secret: inProject('{location}/{secret_id}'),
            google_service_account: 'projects/{project}/serviceAccounts/{account_id}@{project}.iam.gserviceaccount.com',
            google_service_directory_namespace: inProject('{location}/{namespace_id}'),
            google_sourcerepo_repository: ['projects/{project}/repos/{name}', '{name}'],
            google_spanner_database: inProject('{instance}/{name}'),
            google_spanner_instance: inProject('{name}'),
            google_sql_database: inProject('{instance}/{name}'),
            google_sql_database_instance: inProject('{name}'),
            google_sql_user: ['{project}/{instance}/{host}/{name}', '{project}/{instance}/{name}'],
            google_storage_bucket: inProject('{name}'),
            google_vpc_access_connector: inRegion('{name}'),
            google_workbench_instance: inProject('{location}/{name}'),
        },
    },
    { onDuplicate: 'takes-over', ids: { google_dns_record_set: inProject('{managed_zone}/{name}/{type}') } },
    { onDuplicate: 'takes-over', isSetting: true, ids: { google_project_service: '{project}/{service}' } },
];

;// CONCATENATED MODULE: ./lib/providers/import-ids/kubernetes.js
const NAMESPACED = ['{metadata.namespace}/{metadata.name}', 'default/{metadata.name}'];
const CLUSTER_WIDE = '{metadata.name}';
const KUBERNETES = [
    {
        onDuplicate: 'fails',
        ids: {
            // No fallback: without a namespace, the provider takes one from the environment.
            helm_release: '{namespace}/{name}',
            kubernetes_cluster_role: CLUSTER_WIDE,
            kubernetes_cluster_role_binding: CLUSTER_WIDE,
            kubernetes_cluster_role_binding_v1: CLUSTER_WIDE,
            kubernetes_cluster_role_v1: CLUSTER_WIDE,
            kubernetes_config_map: NAMESPACED,
            kubernetes_config_map_v1: NAMESPACED,
            kubernetes_cron_job_v1: NAMESPACED,
            kubernetes_daemon_set_v1: NAMESPACED,
            kubernetes_daemonset: NAMESPACED,
            kubernetes_deployment: NAMESPACED,
            kubernetes_deployment_v1: NAMESPACED,
            kubernetes_horizontal_pod_autoscaler: NAMESPACED,
            kubernetes_horizontal_pod_autoscaler_v1: NAMESPACED,
            kubernetes_horizontal_pod_autoscaler_v2: NAMESPACED,
            kubernetes_ingress: NAMESPACED,
            kubernetes_ingress_class: CLUSTER_WIDE,
            kubernetes_ingress_class_v1: CLUSTER_WIDE,
            kubernetes_ingress_v1: NAMESPACED,
            kubernetes_limit_range: NAMESPACED,
            kubernetes_limit_range_v1: NAMESPACED,
            kubernetes_mutating_webhook_configuration: CLUSTER_WIDE,
            kubernetes_mutating_webhook_configuration_v1: CLUSTER_WIDE,
            kubernetes_namespace: CLUSTER_WIDE,
            kubernetes_namespace_v1: CLUSTER_WIDE,
            kubernetes_network_policy: NAMESPACED,
            kubernetes_network_policy_v1: NAMESPACED,
            kubernetes_persistent_volume: CLUSTER_WIDE,
            kubernetes_persistent_volume_claim: NAMESPACED,
            kubernetes_persistent_volume_claim_v1: NAMESPACED,
            kubernetes_persistent_volume_v1: CLUSTER_WIDE,
            kubernetes_pod: NAMESPACED,
            kubernetes_pod_v1: NAMESPACED,
            kubernetes_priority_class: CLUSTER_WIDE,
            kubernetes_priority_class_v1: CLUSTER_WIDE,
            kubernetes_resource_quota: NAMESPACED,
            kubernetes_resource_quota_v1: NAMESPACED,
            kubernetes_role: NAMESPACED,
            kubernetes_role_binding: NAMESPACED,
            kubernetes_role_binding_v1: NAMESPACED,
            kubernetes_role_v1: NAMESPACED,
            kubernetes_secret: NAMESPACED,
            kubernetes_secret_v1: NAMESPACED,
            kubernetes_service: NAMESPACED,
            kubernetes_service_account: NAMESPACED,
            kubernetes_service_account_v1: NAMESPACED,
            kubernetes_service_v1: NAMESPACED,
            kubernetes_stateful_set: NAMESPACED,
            kubernetes_stateful_set_v1: NAMESPACED,
            kubernetes_storage_class: CLUSTER_WIDE,
            kubernetes_storage_class_v1: CLUSTER_WIDE,
            kubernetes_validating_webhook_configuration: CLUSTER_WIDE,
            kubernetes_validating_webhook_configuration_v1: CLUSTER_WIDE,
        },
    },
];

;// CONCATENATED MODULE: ./lib/providers/import-ids/not-importable.js
const REPEATABLE = 'create it unconditionally: where it exists already, creating it again changes nothing';
const OVERWRITES = 'create it unconditionally, knowing that the first apply overwrites what exists';
const RECREATE = 'manage it unconditionally, and delete or rename the existing object before the first apply';
const NEW_SECRET = 'manage a new one unconditionally, and retire the existing one once nothing uses it';
const NO_OBJECT = 'it lives only in the state, so there is nothing to adopt: keep it unconditional';
/** Types without an importer, and what to do instead. */
const NOT_IMPORTABLE = new Map(Object.entries({
    aws_acm_certificate_validation: REPEATABLE,
    aws_ami_copy: RECREATE,
    aws_ami_from_instance: RECREATE,
    aws_autoscaling_attachment: REPEATABLE,
    aws_autoscaling_notification: OVERWRITES,
    aws_elb_attachment: REPEATABLE,
    aws_iam_group_membership: 'use `aws_iam_user_group_membership`, which can be imported',
    aws_iam_policy_attachment: 'use `aws_iam_role_policy_attachment`, or its user or group form, which can be imported',
    aws_s3_object_copy: OVERWRITES,
    aws_vpn_gateway_route_propagation: REPEATABLE,
    google_bigquery_dataset_access: 'use `google_bigquery_dataset_iam_member`, which can be imported',
    google_compute_instance_from_template: 'use `google_compute_instance`, which can be imported',
    google_dataproc_cluster: RECREATE,
    google_service_account_key: NEW_SECRET,
    google_storage_bucket_acl: OVERWRITES,
    google_storage_bucket_object: OVERWRITES,
    google_workflows_workflow: RECREATE,
    local_file: OVERWRITES,
    local_sensitive_file: OVERWRITES,
    null_resource: NO_OBJECT,
    tls_private_key: NEW_SECRET,
}));

;// CONCATENATED MODULE: ./lib/providers/import-ids/swept.js
/** The types that pass `scripts/sweep-import-ids.ts`, which fails where this list differs from what it sees. */
const SWEPT = [
    'aws_api_gateway_method',
    'aws_api_gateway_rest_api',
    'aws_apigatewayv2_api',
    'aws_apigatewayv2_stage',
    'aws_backup_vault',
    'aws_cloudwatch_event_bus',
    'aws_cloudwatch_event_rule',
    'aws_cloudwatch_event_target',
    'aws_cloudwatch_log_group',
    'aws_cloudwatch_log_metric_filter',
    'aws_cloudwatch_log_resource_policy',
    'aws_cloudwatch_log_stream',
    'aws_cognito_user',
    'aws_cognito_user_group',
    'aws_cognito_user_pool',
    'aws_db_parameter_group',
    'aws_db_subnet_group',
    'aws_dynamodb_table',
    'aws_ebs_volume',
    'aws_ec2_managed_prefix_list',
    'aws_ec2_tag',
    'aws_ecr_lifecycle_policy',
    'aws_ecr_repository',
    'aws_ecr_repository_policy',
    'aws_ecs_cluster',
    'aws_efs_file_system',
    'aws_eip',
    'aws_elasticache_subnet_group',
    'aws_glue_catalog_database',
    'aws_glue_catalog_table',
    'aws_glue_job',
    'aws_iam_group',
    'aws_iam_group_policy',
    'aws_iam_instance_profile',
    'aws_iam_openid_connect_provider',
    'aws_iam_policy',
    'aws_iam_role',
    'aws_iam_role_policy',
    'aws_iam_role_policy_attachment',
    'aws_iam_user',
    'aws_iam_user_policy',
    'aws_iam_user_policy_attachment',
    'aws_internet_gateway',
    'aws_key_pair',
    'aws_kinesis_stream',
    'aws_kms_alias',
    'aws_kms_key',
    'aws_lambda_alias',
    'aws_lambda_function',
    'aws_lambda_permission',
    'aws_launch_template',
    'aws_lb_target_group',
    'aws_network_acl',
    'aws_network_interface',
    'aws_rds_cluster_parameter_group',
    'aws_redshift_subnet_group',
    'aws_route',
    'aws_route53_health_check',
    'aws_route53_record',
    'aws_route53_zone',
    'aws_route_table',
    'aws_route_table_association',
    'aws_s3_bucket',
    'aws_s3_bucket_cors_configuration',
    'aws_s3_bucket_ownership_controls',
    'aws_s3_bucket_public_access_block',
    'aws_s3_bucket_versioning',
    'aws_s3_object',
    'aws_scheduler_schedule',
    'aws_scheduler_schedule_group',
    'aws_secretsmanager_secret',
    'aws_security_group',
    'aws_ses_domain_identity',
    'aws_ses_template',
    'aws_sfn_activity',
    'aws_sns_topic',
    'aws_sns_topic_policy',
    'aws_sqs_queue',
    'aws_ssm_maintenance_window',
    'aws_ssm_parameter',
    'aws_subnet',
    'aws_vpc',
    'aws_vpc_dhcp_options',
    'aws_vpc_security_group_egress_rule',
    'aws_vpc_security_group_ingress_rule',
    'aws_wafv2_ip_set',
];

;// CONCATENATED MODULE: ./lib/providers/import-ids/template.js
/** The data source that tells each setting. It takes no arguments, and must use the resource's provider. */
const SETTING_SOURCES = {
    account: { type: 'aws_caller_identity', attribute: 'account_id' },
    partition: { type: 'aws_partition', attribute: 'partition' },
    // `name` is deprecated in version 6 of the provider, and `region` is missing from version 5.
    region: { type: 'aws_region', attribute: 'id' },
    subscription: { type: 'azurerm_client_config', attribute: 'subscription_id' },
};
function isSetting(name) {
    return name in SETTING_SOURCES;
}
function parseId(template) {
    return template.split(/\{([^}]+)\}/).flatMap((piece, at) => {
        if (at % 2 === 0)
            return piece ? [{ kind: 'text', text: piece }] : [];
        const setting = piece.slice(1);
        if (piece.startsWith('$') && isSetting(setting))
            return [{ kind: 'setting', setting }];
        return [{ kind: 'attribute', path: piece.split('.') }];
    });
}
function attributesIn(parts) {
    return parts.flatMap((part) => (part.kind === 'attribute' ? [part.path.join('.')] : []));
}
/**
 * The form of the ID that names just the attributes that the resource sets: a shorter one that dropped, say, its
 * project would name another object. Undefined where only a lookup can tell.
 */
function idPartsFor(row, isSet) {
    const forms = [row.id, ...(row.fallbacks ?? [])].map(parseId);
    const set = new Set(forms.flatMap(attributesIn).filter((name) => isSet(name.split('.'))));
    return forms.find((parts) => {
        const names = attributesIn(parts);
        return names.length === set.size && names.every((name) => set.has(name));
    });
}

;// CONCATENATED MODULE: ./lib/providers/import-ids/index.js








let rowsByType;
function importIds() {
    const swept = new Set(SWEPT);
    return [...AWS, ...GOOGLE, ...AZURE, ...KUBERNETES].flatMap(({ ids, ...facts }) => Object.entries(ids).map(([type, forms]) => {
        const [id, ...fallbacks] = typeof forms === 'string' ? [forms] : forms;
        const evidence = swept.has(type) ? 'emulator' : 'documentation';
        const special = { overwriteArgument: OVERWRITE_ARGUMENTS[type], unreadArgument: UNREAD_ARGUMENTS[type] };
        return { type, id, fallbacks, ...facts, ...special, evidence };
    }));
}
function importIdOf(type) {
    rowsByType ??= new Map(importIds().map((row) => [row.type, row]));
    return rowsByType.get(type);
}
/** What to do instead, for a type that is known to have no importer. */
function cannotBeImported(type) {
    return NOT_IMPORTABLE.get(type);
}


/***/ }),

/***/ 6265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ pairs),
/* harmony export */   O_: () => (/* binding */ ignoring),
/* harmony export */   Pl: () => (/* binding */ prefix),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   gp: () => (/* binding */ TAGS),
/* harmony export */   iz: () => (/* binding */ equalTo),
/* harmony export */   uW: () => (/* binding */ filters),
/* harmony export */   yG: () => (/* binding */ regex)
/* harmony export */ });
const IGNORED = { kind: 'ignored' };
const TAGS = { kind: 'tags', attribute: 'tags' };
const equals = (attribute) => ({ kind: 'equals', attribute });
const prefix = (attribute) => ({ kind: 'prefix', attribute });
const contains = (attribute) => ({ kind: 'contains', attribute });
const regex = (attribute) => ({ kind: 'regex', attribute });
/** Reads `'name vpc-id=vpc_id'`: each word is a key and the attribute it stands for, or one name for both. */
function pairs(words) {
    const entries = words.split(' ').flatMap((word) => {
        const [key, attribute = key] = word.split('=');
        return key && attribute ? [[key, attribute]] : [];
    });
    return Object.fromEntries(entries);
}
/** Arguments that must equal an attribute of the object, spelt as for `pairs`. */
function equalTo(words) {
    return Object.fromEntries(Object.entries(pairs(words)).map(([argument, attribute]) => [argument, equals(attribute)]));
}
function ignoring(words) {
    return Object.fromEntries(words.split(' ').map((argument) => [argument, IGNORED]));
}
/** `filter { name, values }` blocks, with the names spelt as for `pairs`. */
function filters(words, compare = 'equals') {
    return { kind: 'filters', names: pairs(words), compare };
}


/***/ }),

/***/ 2656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RG: () => (/* binding */ pluralLookup),
  sG: () => (/* binding */ singularLookup)
});

// UNUSED EXPORTS: PLURAL_TABLES, SINGULAR_TABLES

// EXTERNAL MODULE: ./lib/providers/lookups/criteria.js
var lookups_criteria = __webpack_require__(6265);
// EXTERNAL MODULE: ./lib/providers/lookups/tagging-api.js
var tagging_api = __webpack_require__(56);
// EXTERNAL MODULE: ./lib/providers/lookups/rows.js
var rows = __webpack_require__(5089);
;// CONCATENATED MODULE: ./lib/providers/lookups/aws-compute-lists.js



function imageBuilder(noun, more = {}) {
    const type = `aws_imagebuilder_${noun}`;
    return (0,rows/* plural */.LS)(`${type}s`, type, rows/* NAMES_AND_ARNS */.c6, { filter: (0,lookups_criteria/* filters */.uW)('name'), ...more });
}
function computeLists() {
    const owned = (0,lookups_criteria/* equalTo */.iz)('owner=owner_kind');
    return [
        (0,rows/* plural */.LS)('aws_autoscaling_groups', 'aws_autoscaling_group', rows/* NAMES_AND_ARNS */.c6, (0,lookups_criteria/* equalTo */.iz)('names=name')),
        (0,rows/* plural */.LS)('aws_bedrock_custom_models', 'aws_bedrock_custom_model', (0,rows/* objects */.JD)('model_summaries', 'model_name=custom_model_name model_arn=custom_model_arn')),
        (0,rows/* plural */.LS)('aws_bedrock_inference_profiles', 'aws_bedrock_inference_profile', (0,rows/* objects */.JD)('inference_profile_summaries', 'inference_profile_name=name inference_profile_arn=arn inference_profile_id=id'), (0,lookups_criteria/* equalTo */.iz)('type')),
        (0,rows/* plural */.LS)('aws_ecs_clusters', 'aws_ecs_cluster', 'cluster_arns=arn', {}, rows/* NULL_WHEN_EMPTY */.no),
        (0,rows/* plural */.LS)('aws_eks_clusters', 'aws_eks_cluster', 'names=name'),
        (0,rows/* plural */.LS)('aws_eks_node_groups', 'aws_eks_node_group', 'names=node_group_name', (0,lookups_criteria/* equalTo */.iz)('cluster_name')),
        imageBuilder('component', owned),
        imageBuilder('container_recipe', owned),
        imageBuilder('distribution_configuration'),
        imageBuilder('image_pipeline'),
        imageBuilder('image_recipe', owned),
        imageBuilder('infrastructure_configuration'),
        (0,rows/* plural */.LS)('aws_lambda_functions', 'aws_lambda_function', 'function_names=function_name function_arns=arn'),
        (0,rows/* plural */.LS)('aws_sqs_queues', 'aws_sqs_queue', 'queue_urls=url', { queue_name_prefix: (0,lookups_criteria/* prefix */.Pl)('name') }),
    ];
}
function managementLists() {
    const catalog = 'aws_servicecatalog';
    const language = (0,lookups_criteria/* ignoring */.O_)('accept_language');
    return [
        (0,rows/* plural */.LS)('aws_appconfig_configuration_profiles', 'aws_appconfig_configuration_profile', 'configuration_profile_ids=configuration_profile_id', (0,lookups_criteria/* equalTo */.iz)('application_id')),
        (0,rows/* plural */.LS)('aws_appconfig_environments', 'aws_appconfig_environment', 'environment_ids=environment_id', (0,lookups_criteria/* equalTo */.iz)('application_id')),
        (0,rows/* plural */.LS)('aws_billing_views', 'aws_billing_view', (0,rows/* objects */.JD)('billing_view', 'arn name'), {}, rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_cloudwatch_event_buses', 'aws_cloudwatch_event_bus', (0,rows/* objects */.JD)('event_buses', 'arn name'), {
            name_prefix: (0,lookups_criteria/* prefix */.Pl)('name'),
        }, rows/* NULL_WHEN_EMPTY */.no),
        (0,rows/* plural */.LS)('aws_cloudwatch_log_groups', 'aws_cloudwatch_log_group', 'log_group_names=name arns=arn', {
            log_group_name_prefix: (0,lookups_criteria/* prefix */.Pl)('name'),
        }),
        (0,rows/* plural */.LS)('aws_controltower_controls', 'aws_controltower_control', 'enabled_controls=control_identifier', (0,lookups_criteria/* equalTo */.iz)('target_identifier')),
        (0,rows/* plural */.LS)('aws_fis_experiment_templates', 'aws_fis_experiment_template', 'ids=id', { tags: lookups_criteria/* TAGS */.gp }),
        (0,rows/* plural */.LS)('aws_licensemanager_grants', 'aws_licensemanager_grant', 'arns=arn', {
            filter: (0,lookups_criteria/* filters */.uW)('LicenseArn=license_arn'),
        }),
        (0,rows/* plural */.LS)('aws_location_tracker_associations', 'aws_location_tracker_association', 'consumer_arns=consumer_arn', (0,lookups_criteria/* equalTo */.iz)('tracker_name')),
        (0,rows/* plural */.LS)('aws_oam_links', 'aws_oam_link', 'arns=arn'),
        (0,rows/* plural */.LS)('aws_oam_sinks', 'aws_oam_sink', 'arns=arn'),
        (0,rows/* plural */.LS)('aws_prometheus_workspaces', 'aws_prometheus_workspace', 'aliases=alias arns=arn workspace_ids=id', {
            alias_prefix: (0,lookups_criteria/* prefix */.Pl)('alias'),
        }),
        (0,rows/* plural */.LS)('aws_resourcegroupstaggingapi_resources', Object.keys(tagging_api/* TAGGING_API_TYPES */.t).join(' '), (0,rows/* objects */.JD)('resource_tag_mapping_list', 'resource_arn=arn tags'), {
            tag_filter: { kind: 'tag-filters' },
            resource_type_filters: (0,lookups_criteria/* prefix */.Pl)('tagging_api_type'),
            ...(0,lookups_criteria/* equalTo */.iz)('resource_arn_list=arn'),
            ...(0,lookups_criteria/* ignoring */.O_)('include_compliance_details'),
        }),
        (0,rows/* plural */.LS)('aws_securityhub_enabled_standards', 'aws_securityhub_standards_subscription', (0,rows/* objects */.JD)('standards_subscriptions', 'standards_arn')),
        (0,rows/* plural */.LS)(`${catalog}_portfolio_constraints`, `${catalog}_constraint`, (0,rows/* objects */.JD)('details', 'constraint_id=id portfolio_id product_id type'), { ...(0,lookups_criteria/* equalTo */.iz)('portfolio_id product_id'), ...language }),
        (0,rows/* plural */.LS)(`${catalog}_provisioning_artifacts`, `${catalog}_provisioning_artifact`, (0,rows/* objects */.JD)('provisioning_artifact_details', 'name'), { ...(0,lookups_criteria/* equalTo */.iz)('product_id'), ...language }),
        (0,rows/* plural */.LS)(`${catalog}appregistry_attribute_group_associations`, `${catalog}appregistry_attribute_group_association`, 'attribute_group_ids=attribute_group_id', (0,lookups_criteria/* equalTo */.iz)('id=application_id')),
        (0,rows/* plural */.LS)('aws_servicequotas_templates', 'aws_servicequotas_template', (0,rows/* objects */.JD)('templates', 'quota_code service_code'), (0,lookups_criteria/* equalTo */.iz)('aws_region'), rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_ssm_maintenance_windows', 'aws_ssm_maintenance_window', 'ids=id', { filter: (0,lookups_criteria/* filters */.uW)('Name=name') }),
        (0,rows/* plural */.LS)('aws_ssm_patch_baselines', 'aws_ssm_patch_baseline', (0,rows/* objects */.JD)('baseline_identities', 'baseline_id=id baseline_name=name')),
    ];
}

;// CONCATENATED MODULE: ./lib/providers/lookups/ec2-filters.js

const ATTACHMENT = 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state';
/** By managed type: the filter names of its Describe call, and the attributes that they compare. */
const FILTER_NAMES = {
    aws_customer_gateway: 'customer-gateway-id=id ip-address=ip_address bgp-asn=bgp_asn type state',
    aws_ebs_snapshot: 'snapshot-id=id volume-id=volume_id description status',
    aws_ebs_volume: 'volume-id=id availability-zone=availability_zone volume-type=type size snapshot-id=snapshot_id encrypted',
    aws_ec2_client_vpn_endpoint: 'endpoint-id=id transport-protocol=transport_protocol',
    aws_ec2_host: 'availability-zone=availability_zone instance-type=instance_type state',
    aws_ec2_managed_prefix_list: 'prefix-list-id=id prefix-list-name=name',
    aws_ec2_transit_gateway: 'transit-gateway-id=id options.amazon-side-asn=amazon_side_asn state',
    aws_ec2_transit_gateway_connect: ATTACHMENT,
    aws_ec2_transit_gateway_peering_attachment: ATTACHMENT,
    aws_ec2_transit_gateway_route_table: 'transit-gateway-route-table-id=id transit-gateway-id=transit_gateway_id state',
    aws_ec2_transit_gateway_vpc_attachment: `${ATTACHMENT} vpc-id=vpc_id resource-id=vpc_id resource-type=attachment_type`,
    aws_eip: 'allocation-id=id public-ip=public_ip instance-id=instance network-interface-id=network_interface domain',
    aws_instance: 'instance-id=id image-id=ami instance-type=instance_type instance-state-name=instance_state key-name=key_name ' +
        'subnet-id=subnet_id availability-zone=availability_zone private-ip-address=private_ip ip-address=public_ip',
    aws_internet_gateway: 'internet-gateway-id=id attachment.vpc-id=vpc_id',
    aws_key_pair: 'key-name=key_name key-pair-id=key_pair_id',
    aws_launch_template: 'launch-template-name=name',
    aws_nat_gateway: 'nat-gateway-id=id subnet-id=subnet_id vpc-id=vpc_id state',
    aws_network_acl: 'network-acl-id=id vpc-id=vpc_id default',
    aws_network_interface: 'network-interface-id=id subnet-id=subnet_id description private-ip-address=private_ip',
    aws_route_table: 'route-table-id=id vpc-id=vpc_id',
    aws_security_group: 'group-id=id group-name=name vpc-id=vpc_id description',
    aws_subnet: 'subnet-id=id subnet-arn=arn vpc-id=vpc_id cidr=cidr_block cidr-block=cidr_block cidrBlock=cidr_block state ' +
        'availability-zone=availability_zone availabilityZone=availability_zone default-for-az=default_for_az ' +
        'availability-zone-id=availability_zone_id map-public-ip-on-launch=map_public_ip_on_launch',
    aws_vpc: 'vpc-id=id cidr=cidr_block cidr-block=cidr_block cidrBlock=cidr_block state is-default=default isDefault=default ' +
        'cidr-block-association.cidr-block=cidr_block',
    aws_vpc_dhcp_options: 'dhcp-options-id=id',
    aws_vpc_endpoint: 'vpc-endpoint-id=id vpc-id=vpc_id service-name=service_name vpc-endpoint-type=vpc_endpoint_type ' +
        'vpc-endpoint-state=state',
    aws_vpc_endpoint_service: 'service-name=service_name',
    aws_vpc_ipam: 'ipam-id=id description',
    aws_vpc_ipam_pool: 'ipam-pool-id=id ipam-scope-id=ipam_scope_id address-family=address_family description locale',
    aws_vpc_peering_connection: 'vpc-peering-connection-id=id requester-vpc-info.vpc-id=vpc_id accepter-vpc-info.vpc-id=peer_vpc_id ' +
        'accepter-vpc-info.owner-id=peer_owner_id status-code=accept_status',
    aws_vpc_security_group_ingress_rule: 'security-group-rule-id=id group-id=security_group_id',
    aws_vpn_connection: 'vpn-connection-id=id customer-gateway-id=customer_gateway_id vpn-gateway-id=vpn_gateway_id state ' +
        'transit-gateway-id=transit_gateway_id',
    aws_vpn_gateway: 'vpn-gateway-id=id attachment.vpc-id=vpc_id amazon-side-asn=amazon_side_asn state',
};
/** A `tags` argument is sent as `tag:KEY` filters, so `*` and `?` are wildcards in it too. */
const EC2_TAGS = { kind: 'tags', attribute: 'tags', wildcards: true };
function ec2Filter(type) {
    return { filter: (0,lookups_criteria/* filters */.uW)(FILTER_NAMES[type] ?? '', 'wildcard') };
}
function ec2TagsAndFilter(type) {
    return { tags: EC2_TAGS, ...ec2Filter(type) };
}

;// CONCATENATED MODULE: ./lib/providers/lookups/aws-ec2.js



const IMAGES = 'aws_ami aws_ami_copy aws_ami_from_instance';
const RULES = 'aws_vpc_security_group_ingress_rule aws_vpc_security_group_egress_rule';
const GATEWAY = 'aws_ec2_transit_gateway';
const IMAGE_FILTER = { filter: (0,lookups_criteria/* filters */.uW)('name image-id=id description state', 'wildcard') };
/** A list that takes `tags` and `filter`. */
function tagged(type, lists, results = 'ids=id', more = {}) {
    return (0,rows/* plural */.LS)(type, lists, results, { ...ec2TagsAndFilter(lists.split(' ')[0] ?? ''), ...more });
}
/** The attachments that one transit gateway route table has, in one of two ways. */
function ofRouteTable(link) {
    return (0,rows/* plural */.LS)(`${GATEWAY}_route_table_${link}s`, `${GATEWAY}_route_table_${link}`, 'ids=transit_gateway_attachment_id', {
        ...(0,lookups_criteria/* equalTo */.iz)('transit_gateway_route_table_id'),
        filter: (0,lookups_criteria/* filters */.uW)('transit-gateway-attachment-id=transit_gateway_attachment_id', 'wildcard'),
    });
}
function ec2Lists() {
    return [
        (0,rows/* plural */.LS)('aws_ami_ids', IMAGES, 'ids=id', {
            ...IMAGE_FILTER,
            ...(0,lookups_criteria/* equalTo */.iz)('owners=owner'),
            ...(0,lookups_criteria/* ignoring */.O_)('include_deprecated sort_ascending'),
            name_regex: (0,lookups_criteria/* regex */.yG)('name'),
        }),
        (0,rows/* plural */.LS)('aws_ebs_snapshot_ids', 'aws_ebs_snapshot', 'ids=id', {
            ...ec2Filter('aws_ebs_snapshot'),
            ...(0,lookups_criteria/* equalTo */.iz)('owners=owner'),
        }),
        tagged('aws_ebs_volumes', 'aws_ebs_volume'),
        tagged('aws_ec2_managed_prefix_lists', 'aws_ec2_managed_prefix_list'),
        tagged(`${GATEWAY}_attachments`, `${GATEWAY}_vpc_attachment`),
        (0,rows/* plural */.LS)(`${GATEWAY}_peering_attachments`, `${GATEWAY}_peering_attachment`, 'ids=id', ec2Filter(`${GATEWAY}_peering_attachment`)),
        ofRouteTable('association'),
        ofRouteTable('propagation'),
        (0,rows/* plural */.LS)(`${GATEWAY}_route_table_routes`, `${GATEWAY}_route`, { routes: { destination_cidr_block: 'destination_cidr_block' } }, {
            ...(0,lookups_criteria/* equalTo */.iz)('transit_gateway_route_table_id'),
            filter: (0,lookups_criteria/* filters */.uW)('route-search.exact-match=destination_cidr_block type ' +
                'attachment.transit-gateway-attachment-id=transit_gateway_attachment_id'),
        }),
        tagged(`${GATEWAY}_route_tables`, `${GATEWAY}_route_table`),
        (0,rows/* plural */.LS)(`${GATEWAY}_vpc_attachments`, `${GATEWAY}_vpc_attachment`, 'ids=id', ec2Filter(`${GATEWAY}_vpc_attachment`)),
        tagged('aws_eips', 'aws_eip', 'allocation_ids=id public_ips=public_ip'),
        (0,rows/* plural */.LS)('aws_instances', 'aws_instance', 'ids=id private_ips=private_ip', {
            ...ec2Filter('aws_instance'),
            ...(0,lookups_criteria/* equalTo */.iz)('instance_state_names=instance_state'),
            instance_tags: EC2_TAGS,
        }),
        tagged('aws_nat_gateways', 'aws_nat_gateway', 'ids=id', (0,lookups_criteria/* equalTo */.iz)('vpc_id')),
        tagged('aws_network_acls', 'aws_network_acl', 'ids=id', (0,lookups_criteria/* equalTo */.iz)('vpc_id')),
        tagged('aws_network_interfaces', 'aws_network_interface'),
        tagged('aws_route_tables', 'aws_route_table', 'ids=id', (0,lookups_criteria/* equalTo */.iz)('vpc_id')),
        tagged('aws_security_groups', 'aws_security_group', 'ids=id arns=arn vpc_ids=vpc_id'),
        tagged('aws_subnets', 'aws_subnet'),
        (0,rows/* plural */.LS)('aws_vpc_ipam_pool_cidrs', 'aws_vpc_ipam_pool_cidr', { ipam_pool_cidrs: { cidr: 'cidr' } }, { ...(0,lookups_criteria/* equalTo */.iz)('ipam_pool_id'), filter: (0,lookups_criteria/* filters */.uW)('cidr', 'wildcard') }),
        (0,rows/* plural */.LS)('aws_vpc_ipam_pools', 'aws_vpc_ipam_pool', { ipam_pools: { id: 'id', arn: 'arn', description: 'description', locale: 'locale', tags: 'tags' } }, ec2Filter('aws_vpc_ipam_pool')),
        (0,rows/* plural */.LS)('aws_vpc_ipams', 'aws_vpc_ipam', { ipams: { id: 'id', arn: 'arn', description: 'description' } }, { ...ec2Filter('aws_vpc_ipam'), ...(0,lookups_criteria/* equalTo */.iz)('ipam_ids=id') }),
        tagged('aws_vpc_peering_connections', 'aws_vpc_peering_connection'),
        { ...tagged('aws_vpc_security_group_rules', RULES), ...rows/* NULL_WHEN_EMPTY */.no },
        tagged('aws_vpcs', 'aws_vpc'),
    ];
}
/** A lookup that takes `tags`, `filter` and these arguments. */
function one(type, words, alwaysSet = '', more = {}) {
    const criteria = { ...ec2TagsAndFilter(type), ...(0,lookups_criteria/* equalTo */.iz)(words), ...more };
    return (0,rows/* singular */.cL)(type, criteria, { alwaysSet: alwaysSet.split(' ').filter(Boolean) });
}
function ec2Reads() {
    return [
        (0,rows/* singular */.cL)('aws_ami', {
            ...IMAGE_FILTER,
            ...(0,lookups_criteria/* equalTo */.iz)('owners=owner'),
            ...(0,lookups_criteria/* ignoring */.O_)('most_recent include_deprecated allow_unsafe_filter'),
            name_regex: (0,lookups_criteria/* regex */.yG)('name'),
        }, { reads: IMAGES.split(' '), alwaysSet: ['image_id', 'name'] }),
        one('aws_customer_gateway', 'id'),
        one('aws_ebs_snapshot', 'snapshot_ids=id owners=owner', 'snapshot_id', (0,lookups_criteria/* ignoring */.O_)('most_recent')),
        one('aws_ebs_volume', '', 'volume_id availability_zone', (0,lookups_criteria/* ignoring */.O_)('most_recent')),
        one('aws_ec2_client_vpn_endpoint', 'client_vpn_endpoint_id=id'),
        one('aws_ec2_host', 'host_id=id'),
        one('aws_ec2_managed_prefix_list', 'id name', 'name'),
        one(GATEWAY, 'id', 'owner_id'),
        {
            ...one(`${GATEWAY}_attachment`, 'transit_gateway_attachment_id=id', 'state'),
            reads: [`${GATEWAY}_vpc_attachment`],
        },
        one(`${GATEWAY}_connect`, 'transit_gateway_connect_id=id'),
        one(`${GATEWAY}_peering_attachment`, 'id', 'state transit_gateway_id peer_transit_gateway_id'),
        one(`${GATEWAY}_route_table`, 'id', 'transit_gateway_id'),
        one(`${GATEWAY}_vpc_attachment`, 'id', 'transit_gateway_id vpc_id'),
        (0,rows/* singular */.cL)(`${GATEWAY}_dx_gateway_attachment`, '', { reads: [] }),
        (0,rows/* singular */.cL)(`${GATEWAY}_vpn_attachment`, '', { reads: [] }),
        one('aws_eip', 'id public_ip', 'public_ip'),
        one('aws_instance', 'instance_id=id', 'ami instance_state instance_type', {
            instance_tags: EC2_TAGS,
            ...(0,lookups_criteria/* ignoring */.O_)('get_password_data get_user_data'),
        }),
        one('aws_internet_gateway', 'internet_gateway_id=id', 'internet_gateway_id'),
        one('aws_key_pair', 'key_name key_pair_id', 'key_name key_pair_id fingerprint', (0,lookups_criteria/* ignoring */.O_)('include_public_key')),
        one('aws_launch_template', 'id name', 'name latest_version'),
        one('aws_nat_gateway', 'id state subnet_id vpc_id', 'state vpc_id'),
        one('aws_network_interface', 'id', 'subnet_id vpc_id'),
        (0,rows/* singular */.cL)('aws_route', 'route_table_id destination_cidr_block gateway_id nat_gateway_id transit_gateway_id'),
        one('aws_route_table', 'route_table_id=id vpc_id', 'route_table_id vpc_id'),
        one('aws_security_group', 'id name vpc_id', 'name vpc_id'),
        one('aws_subnet', 'id vpc_id cidr_block ipv6_cidr_block availability_zone availability_zone_id default_for_az state', 'vpc_id cidr_block availability_zone state'),
        one('aws_vpc', 'id cidr_block default state', 'cidr_block owner_id main_route_table_id'),
        one('aws_vpc_dhcp_options', 'dhcp_options_id=id'),
        one('aws_vpc_endpoint', 'id vpc_id service_name vpc_endpoint_type state', 'vpc_id service_name state'),
        one('aws_vpc_endpoint_service', 'service_name', 'service_name'),
        one('aws_vpc_ipam_pool', 'ipam_pool_id=id'),
        one('aws_vpc_peering_connection', 'id vpc_id peer_vpc_id status=accept_status', 'status vpc_id peer_vpc_id'),
        (0,rows/* singular */.cL)('aws_vpc_security_group_rule', { ...ec2Filter('aws_vpc_security_group_ingress_rule'), ...(0,lookups_criteria/* equalTo */.iz)('security_group_rule_id=id') }, { reads: RULES.split(' ') }),
        (0,rows/* singular */.cL)('aws_vpn_connection', { ...ec2Filter('aws_vpn_connection'), ...(0,lookups_criteria/* equalTo */.iz)('vpn_connection_id=id') }),
        one('aws_vpn_gateway', 'id attached_vpc_id=vpc_id amazon_side_asn state', 'state'),
    ];
}

;// CONCATENATED MODULE: ./lib/providers/lookups/aws-identity-lists.js


const IAM_NAME = { name_regex: (0,lookups_criteria/* regex */.yG)('name'), path_prefix: (0,lookups_criteria/* prefix */.Pl)('path') };
const ACCOUNTS = (0,rows/* objects */.JD)('accounts', 'id arn name email');
const UNITS = (0,rows/* objects */.JD)('children', 'id arn name');
function identityLists() {
    const attachments = (0,rows/* objects */.JD)('attached_policies', 'policy_arn');
    const administrators = 'aws_organizations_delegated_administrator';
    return [
        (0,rows/* plural */.LS)('aws_iam_access_keys', 'aws_iam_access_key', (0,rows/* objects */.JD)('access_keys', 'access_key_id=id'), (0,lookups_criteria/* equalTo */.iz)('user')),
        (0,rows/* plural */.LS)('aws_iam_instance_profiles', 'aws_iam_instance_profile', `${rows/* NAMES_AND_ARNS */.c6} paths=path`, (0,lookups_criteria/* equalTo */.iz)('role_name=role')),
        (0,rows/* plural */.LS)('aws_iam_role_policies', 'aws_iam_role_policy', 'policy_names=name', (0,lookups_criteria/* equalTo */.iz)('role_name=role')),
        (0,rows/* plural */.LS)('aws_iam_role_policy_attachments', 'aws_iam_role_policy_attachment', attachments, (0,lookups_criteria/* equalTo */.iz)('role_name=role')),
        (0,rows/* plural */.LS)('aws_iam_roles', 'aws_iam_role aws_iam_service_linked_role', rows/* NAMES_AND_ARNS */.c6, IAM_NAME),
        (0,rows/* plural */.LS)('aws_iam_users', 'aws_iam_user', rows/* NAMES_AND_ARNS */.c6, IAM_NAME),
        (0,rows/* plural */.LS)(`${administrators}s`, administrators, (0,rows/* objects */.JD)('delegated_administrators', 'id=account_id'), (0,lookups_criteria/* equalTo */.iz)('service_principal')),
        (0,rows/* plural */.LS)('aws_organizations_delegated_services', administrators, (0,rows/* objects */.JD)('delegated_services', 'service_principal'), (0,lookups_criteria/* equalTo */.iz)('account_id')),
        (0,rows/* plural */.LS)('aws_organizations_organizational_unit_child_accounts', 'aws_organizations_account', ACCOUNTS, (0,lookups_criteria/* equalTo */.iz)('parent_id')),
        (0,rows/* plural */.LS)('aws_organizations_organizational_unit_descendant_accounts', 'aws_organizations_account', ACCOUNTS, (0,lookups_criteria/* equalTo */.iz)('parent_id')),
        (0,rows/* plural */.LS)('aws_organizations_organizational_unit_descendant_organizational_units', 'aws_organizations_organizational_unit', UNITS, (0,lookups_criteria/* equalTo */.iz)('parent_id')),
        (0,rows/* plural */.LS)('aws_organizations_organizational_units', 'aws_organizations_organizational_unit', UNITS, (0,lookups_criteria/* equalTo */.iz)('parent_id')),
        (0,rows/* plural */.LS)('aws_organizations_policies', 'aws_organizations_policy', 'ids=id', (0,lookups_criteria/* equalTo */.iz)('filter=type')),
        (0,rows/* plural */.LS)('aws_organizations_policies_for_target', 'aws_organizations_policy_attachment', 'ids=policy_id', (0,lookups_criteria/* equalTo */.iz)('target_id')),
    ].map((row) => ({ ...row, ...rows/* GLOBAL */.M_ }));
}
function signInLists() {
    const assignment = 'aws_ssoadmin_application_assignment';
    const assignments = (0,rows/* objects */.JD)('application_assignments', 'application_arn principal_id principal_type');
    return [
        (0,rows/* plural */.LS)('aws_cognito_user_groups', 'aws_cognito_user_group', (0,rows/* objects */.JD)('groups', 'group_name=name'), (0,lookups_criteria/* equalTo */.iz)('user_pool_id')),
        (0,rows/* plural */.LS)('aws_cognito_user_pool_clients', 'aws_cognito_user_pool_client', 'client_ids=id client_names=name', (0,lookups_criteria/* equalTo */.iz)('user_pool_id')),
        (0,rows/* plural */.LS)('aws_cognito_user_pools', 'aws_cognito_user_pool', 'ids=id arns=arn', (0,lookups_criteria/* equalTo */.iz)('name')),
        (0,rows/* plural */.LS)('aws_identitystore_group_memberships', 'aws_identitystore_group_membership', (0,rows/* objects */.JD)('group_memberships', 'group_id membership_id'), (0,lookups_criteria/* equalTo */.iz)('identity_store_id group_id')),
        (0,rows/* plural */.LS)('aws_identitystore_groups', 'aws_identitystore_group', (0,rows/* objects */.JD)('groups', 'group_id display_name'), (0,lookups_criteria/* equalTo */.iz)('identity_store_id')),
        (0,rows/* plural */.LS)('aws_identitystore_users', 'aws_identitystore_user', (0,rows/* objects */.JD)('users', 'user_id user_name display_name'), (0,lookups_criteria/* equalTo */.iz)('identity_store_id')),
        (0,rows/* plural */.LS)(`${assignment}s`, assignment, assignments, (0,lookups_criteria/* equalTo */.iz)('application_arn')),
        (0,rows/* plural */.LS)('aws_ssoadmin_permission_sets', 'aws_ssoadmin_permission_set', 'arns=arn', (0,lookups_criteria/* equalTo */.iz)('instance_arn')),
        (0,rows/* plural */.LS)('aws_ssoadmin_principal_application_assignments', assignment, assignments, {
            ...(0,lookups_criteria/* equalTo */.iz)('principal_id principal_type'),
            ...(0,lookups_criteria/* ignoring */.O_)('instance_arn'),
        }),
    ];
}

;// CONCATENATED MODULE: ./lib/providers/lookups/aws-network-lists.js


function networkManager(noun, words) {
    const type = `aws_networkmanager_${noun}`;
    return (0,rows/* plural */.LS)(`${type}s`, type, 'ids=id', { tags: lookups_criteria/* TAGS */.gp, ...(0,lookups_criteria/* equalTo */.iz)(words) }, rows/* GLOBAL */.M_);
}
function networkLists() {
    const identities = 'ids=id iam_arns=iam_arn s3_canonical_user_ids=s3_canonical_user_id';
    return [
        (0,rows/* plural */.LS)('aws_api_gateway_api_keys', 'aws_api_gateway_api_key', (0,rows/* objects */.JD)('items', 'id name tags'), (0,lookups_criteria/* ignoring */.O_)('include_values'), rows/* NULL_WHEN_EMPTY */.no),
        (0,rows/* plural */.LS)('aws_api_gateway_authorizers', 'aws_api_gateway_authorizer', 'ids=id', (0,lookups_criteria/* equalTo */.iz)('rest_api_id')),
        (0,rows/* plural */.LS)('aws_apigatewayv2_apis', 'aws_apigatewayv2_api', 'ids=id', { ...(0,lookups_criteria/* equalTo */.iz)('name protocol_type'), tags: lookups_criteria/* TAGS */.gp }),
        (0,rows/* plural */.LS)('aws_cloudfront_origin_access_identities', 'aws_cloudfront_origin_access_identity', identities, (0,lookups_criteria/* equalTo */.iz)('comments=comment'), rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_lbs', 'aws_lb aws_alb', 'arns=arn', { tags: lookups_criteria/* TAGS */.gp }),
        networkManager('connection', 'global_network_id device_id'),
        networkManager('device', 'global_network_id site_id'),
        networkManager('global_network', ''),
        networkManager('link', 'global_network_id site_id provider_name type'),
        networkManager('site', 'global_network_id'),
        (0,rows/* plural */.LS)('aws_route53_records', 'aws_route53_record', (0,rows/* objects */.JD)('resource_record_sets', 'name=absolute_name type'), { ...(0,lookups_criteria/* equalTo */.iz)('zone_id'), name_regex: (0,lookups_criteria/* regex */.yG)('absolute_name') }, rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_route53_resolver_firewall_rules', 'aws_route53_resolver_firewall_rule', (0,rows/* objects */.JD)('firewall_rules', 'name action priority'), (0,lookups_criteria/* equalTo */.iz)('firewall_rule_group_id action priority')),
        (0,rows/* plural */.LS)('aws_route53_resolver_rules', 'aws_route53_resolver_rule', 'resolver_rule_ids=id', {
            ...(0,lookups_criteria/* equalTo */.iz)('resolver_endpoint_id rule_type'),
            name_regex: (0,lookups_criteria/* regex */.yG)('name'),
        }),
        (0,rows/* plural */.LS)('aws_route53_zones', 'aws_route53_zone', 'ids=zone_id', {}, { ...rows/* GLOBAL */.M_, ...rows/* NULL_WHEN_EMPTY */.no }),
        (0,rows/* plural */.LS)('aws_route53profiles_profiles', 'aws_route53profiles_profile', (0,rows/* objects */.JD)('profiles', 'id arn name')),
    ];
}

;// CONCATENATED MODULE: ./lib/providers/lookups/aws-reads.js


/** By the arguments that find them, spelt as for `equalTo`. */
const REGIONAL = {
    name: `api_gateway_rest_api api_gateway_vpc_link appintegrations_event_integration appmesh_mesh auditmanager_framework
    autoscaling_group backup_framework backup_report_plan backup_vault batch_compute_environment batch_job_queue
    cloudformation_stack cloudwatch_event_bus cloudwatch_event_connection cloudwatch_log_group codebuild_fleet
    codecommit_approval_rule_template codeguruprofiler_profiling_group db_parameter_group db_proxy db_subnet_group
    dx_connection dynamodb_table elastic_beanstalk_application elasticache_serverless_cache
    elasticache_subnet_group elb kinesis_firehose_delivery_stream kinesis_stream launch_configuration
    memorydb_acl memorydb_cluster memorydb_parameter_group memorydb_snapshot memorydb_subnet_group msk_configuration
    mskconnect_connector mskconnect_custom_plugin mskconnect_worker_configuration qldb_ledger
    rds_cluster_parameter_group redshift_subnet_group s3_access_point service_discovery_http_namespace
    sfn_state_machine signer_signing_profile sns_topic wafregional_ipset wafregional_rule wafregional_web_acl`,
    'arn name': `codestarconnections_connection lb_trust_store networkfirewall_firewall networkfirewall_firewall_policy
    secretsmanager_secret sfn_activity batch_job_definition`,
    'id name': 'appconfig_application opensearchserverless_collection',
    'name type': 'opensearchserverless_access_policy opensearchserverless_lifecycle_policy opensearchserverless_security_policy',
    'name scope': 'wafv2_ip_set wafv2_regex_pattern_set wafv2_rule_group wafv2_web_acl',
    'name mesh_name': 'appmesh_virtual_gateway appmesh_virtual_node appmesh_virtual_router appmesh_virtual_service',
    arn: `acmpca_certificate_authority batch_scheduling_policy imagebuilder_component imagebuilder_image_pipeline
    imagebuilder_image_recipe lakeformation_resource lambda_code_signing_config`,
    id: 'api_gateway_api_key fsx_ontap_file_system fsx_windows_file_system kendra_index vpc_ipam',
    domain_name: 'api_gateway_domain_name elasticsearch_domain opensearch_domain',
    cluster_identifier: 'rds_cluster redshift_cluster',
    'api_id=id': 'apigatewayv2_api',
    'vpc_link_id=id': 'apigatewayv2_vpc_link',
    'rest_api_id path': 'api_gateway_resource',
    'name workgroup': 'athena_named_query',
    'plan_id=id': 'backup_plan',
    repository_name: 'codecommit_repository',
    identity_pool_name: 'cognito_identity_pool',
    'user_pool_id name': 'cognito_user_group',
    'user_pool_id=id': 'cognito_user_pool',
    'user_pool_id client_id=id': 'cognito_user_pool_client',
    'instance_id=id instance_alias': 'connect_instance',
    'instance_id name': 'connect_contact_flow connect_hours_of_operation connect_queue connect_routing_profile',
    'directory_id=id': 'directory_service_directory',
    endpoint_id: 'dms_endpoint',
    replication_instance_id: 'dms_replication_instance',
    replication_subnet_group_id: 'dms_replication_subnet_group',
    ecr_repository_prefix: 'ecr_pull_through_cache_rule',
    'cluster_name=name': 'ecs_cluster',
    'service_name=name cluster_arn=cluster': 'ecs_service',
    'task_definition=family': 'ecs_task_definition',
    'access_point_id=id': 'efs_access_point',
    'file_system_id mount_target_id=id': 'efs_mount_target',
    'cluster_name principal_arn': 'eks_access_entry',
    'cluster_name addon_name': 'eks_addon',
    'cluster_name node_group_name': 'eks_node_group',
    cluster_id: 'elasticache_cluster',
    replication_group_id: 'elasticache_replication_group',
    user_id: 'elasticache_user',
    'name=registry_name': 'glue_registry',
    'database_name name': 'glue_catalog_table',
    'workspace_id=id': 'grafana_workspace prometheus_workspace',
    '': 'guardduty_detector ses_active_receipt_rule_set',
    'identity_store_id group_id': 'identitystore_group',
    'identity_store_id user_id': 'identitystore_user',
    'key_id=id': 'kms_key',
    'function_name name': 'lambda_alias',
    function_name: 'lambda_function lambda_function_url',
    layer_name: 'lambda_layer_version',
    'arn load_balancer_arn port': 'lb_listener alb_listener',
    'arn listener_arn priority': 'lb_listener_rule',
    user_name: 'memorydb_user',
    'broker_id=id broker_name': 'mq_broker',
    cluster_name: 'msk_cluster',
    group_name: 'quicksight_group',
    namespace_name: 'redshiftserverless_namespace',
    workgroup_name: 'redshiftserverless_workgroup',
    'resolver_endpoint_id=id': 'route53_resolver_endpoint',
    'name domain_name rule_type resolver_rule_id=id': 'route53_resolver_rule',
    secret_id: 'secretsmanager_secret_rotation',
    'name namespace_id': 'service_discovery_service',
    domain: 'ses_domain_identity',
    email: 'ses_email_identity',
    configuration_set_name: 'sesv2_configuration_set',
    email_identity: 'sesv2_email_identity',
    'instance_arn arn name': 'ssoadmin_permission_set',
    'name=database_name': 'timestreamwrite_database',
    'server_id=id': 'transfer_server',
};
const WORLDWIDE = {
    name: `budgets_budget cloudfront_realtime_log_config dx_gateway iam_instance_profile waf_ipset waf_rule waf_web_acl`,
    'id name': 'cloudfront_cache_policy cloudfront_origin_request_policy cloudfront_response_headers_policy',
    id: 'cloudfront_distribution cloudfront_origin_access_control cloudfront_origin_access_identity route53_delegation_set',
    'arn name': 'globalaccelerator_accelerator',
    arn: 'iam_saml_provider',
    '': 'iam_account_alias organizations_organization',
    'group_name=name': 'iam_group',
    'user_name=name': 'iam_user',
    'arn url': 'iam_openid_connect_provider',
    'account_id=id': 'organizations_account',
    'name parent_id': 'organizations_organizational_unit',
    'policy_id=id': 'organizations_policy',
    bucket: 's3_bucket s3_bucket_policy s3_bucket_object_lock_configuration s3_bucket_replication_configuration',
};
function withTags(words) {
    return { ...(0,lookups_criteria/* equalTo */.iz)(words), tags: lookups_criteria/* TAGS */.gp };
}
function special() {
    const objects = { reads: ['aws_s3_object', 'aws_s3_bucket_object'], ...rows/* GLOBAL */.M_ };
    const namespaces = ['aws_service_discovery_private_dns_namespace', 'aws_service_discovery_public_dns_namespace'];
    const latest = (0,lookups_criteria/* ignoring */.O_)('most_recent');
    return [
        (0,rows/* singular */.cL)('aws_acm_certificate', { ...withTags('domain=domain_name'), ...latest }, { alwaysSet: ['status'] }),
        (0,rows/* singular */.cL)('aws_cloudformation_export', '', { reads: [], alwaysSet: ['value'] }),
        (0,rows/* singular */.cL)('aws_cloudfront_function', { ...(0,lookups_criteria/* equalTo */.iz)('name'), ...(0,lookups_criteria/* ignoring */.O_)('stage') }, rows/* GLOBAL */.M_),
        (0,rows/* singular */.cL)('aws_db_cluster_snapshot', {
            ...withTags('db_cluster_identifier db_cluster_snapshot_identifier'),
            ...latest,
        }),
        (0,rows/* singular */.cL)('aws_db_instance', withTags('db_instance_identifier=identifier'), {
            alwaysSet: ['db_instance_arn', 'engine'],
        }),
        (0,rows/* singular */.cL)('aws_db_snapshot', { ...withTags('db_instance_identifier db_snapshot_identifier'), ...latest }, { alwaysSet: ['db_snapshot_arn'] }),
        (0,rows/* singular */.cL)('aws_dynamodb_table_item', '', { reads: [], alwaysSet: ['item'] }),
        (0,rows/* singular */.cL)('aws_ecr_image', '', { reads: [], alwaysSet: ['image_digest', 'image_uri'] }),
        (0,rows/* singular */.cL)('aws_ecr_repository', 'name', { alwaysSet: ['repository_url', 'registry_id'] }),
        (0,rows/* singular */.cL)('aws_efs_file_system', withTags('creation_token file_system_id=id'), {
            alwaysSet: ['file_system_id', 'dns_name'],
        }),
        (0,rows/* singular */.cL)('aws_iam_policy', { ...(0,lookups_criteria/* equalTo */.iz)('arn name'), path_prefix: (0,lookups_criteria/* prefix */.Pl)('path') }, { ...rows/* GLOBAL */.M_, alwaysSet: ['policy', 'policy_id'] }),
        (0,rows/* singular */.cL)('aws_iam_role', 'name', {
            ...rows/* GLOBAL */.M_,
            reads: ['aws_iam_role', 'aws_iam_service_linked_role'],
            alwaysSet: ['unique_id', 'path', 'assume_role_policy'],
        }),
        (0,rows/* singular */.cL)('aws_iam_server_certificate', { ...(0,lookups_criteria/* equalTo */.iz)('name'), name_prefix: (0,lookups_criteria/* prefix */.Pl)('name'), path_prefix: (0,lookups_criteria/* prefix */.Pl)('path'), ...(0,lookups_criteria/* ignoring */.O_)('latest') }, rows/* GLOBAL */.M_),
        (0,rows/* singular */.cL)('aws_eks_cluster', 'name', { alwaysSet: ['endpoint', 'status', 'version', 'role_arn'] }),
        (0,rows/* singular */.cL)('aws_kms_alias', 'name', { alwaysSet: ['target_key_id', 'target_key_arn'] }),
        ...(0,rows/* singulars */.nv)('aws_', withTags('arn name'), 'lb alb', { reads: ['aws_lb', 'aws_alb'], alwaysSet: ['dns_name'] }),
        ...(0,rows/* singulars */.nv)('aws_', withTags('arn name'), 'lb_target_group alb_target_group', {
            reads: ['aws_lb_target_group', 'aws_alb_target_group'],
        }),
        (0,rows/* singular */.cL)('aws_ram_resource_share', withTags('name resource_owner')),
        (0,rows/* singular */.cL)('aws_route53_zone', { ...withTags('name zone_id'), ...(0,lookups_criteria/* ignoring */.O_)('private_zone') }, { ...rows/* GLOBAL */.M_, alwaysSet: ['zone_id', 'name'] }),
        ...(0,rows/* singulars */.nv)('aws_', 'bucket key', 's3_object s3_bucket_object', {
            ...objects,
            alwaysSet: ['etag'],
            neverNull: ['body'],
        }),
        (0,rows/* singular */.cL)('aws_secretsmanager_secret_version', 'secret_id', {
            alwaysSet: ['version_id'],
            neverNull: ['secret_string'],
        }),
        (0,rows/* singular */.cL)('aws_service_discovery_dns_namespace', { ...(0,lookups_criteria/* equalTo */.iz)('name'), ...(0,lookups_criteria/* ignoring */.O_)('type') }, { reads: namespaces }),
        (0,rows/* singular */.cL)('aws_sqs_queue', 'name', { alwaysSet: ['url'] }),
        (0,rows/* singular */.cL)('aws_ssm_document', { ...(0,lookups_criteria/* equalTo */.iz)('name'), ...(0,lookups_criteria/* ignoring */.O_)('document_format') }, { alwaysSet: ['content'] }),
        (0,rows/* singular */.cL)('aws_ssm_parameter', { ...(0,lookups_criteria/* equalTo */.iz)('name'), ...(0,lookups_criteria/* ignoring */.O_)('with_decryption') }, { alwaysSet: ['value', 'type', 'version'] }),
    ];
}
function awsReads() {
    return [...(0,rows/* singularTable */.s$)('aws_', REGIONAL), ...(0,rows/* singularTable */.s$)('aws_', WORLDWIDE, rows/* GLOBAL */.M_), ...special()];
}

;// CONCATENATED MODULE: ./lib/providers/lookups/aws-storage-lists.js


const OBJECT_KEYS = { ...(0,lookups_criteria/* equalTo */.iz)('bucket'), prefix: (0,lookups_criteria/* prefix */.Pl)('key'), ...(0,lookups_criteria/* ignoring */.O_)('fetch_owner') };
function oracle(noun, result = `${noun}s`) {
    return (0,rows/* plural */.LS)(`aws_odb_${noun}s`, `aws_odb_${noun}`, (0,rows/* objects */.JD)(result, 'id arn display_name'));
}
function storageLists() {
    return [
        (0,rows/* plural */.LS)('aws_db_instances', 'aws_db_instance', 'instance_identifiers=identifier instance_arns=arn', {
            tags: lookups_criteria/* TAGS */.gp,
            filter: (0,lookups_criteria/* filters */.uW)('db-instance-id=identifier dbi-resource-id=resource_id engine'),
        }),
        (0,rows/* plural */.LS)('aws_dynamodb_tables', 'aws_dynamodb_table', 'names=name', {}, rows/* NULL_WHEN_EMPTY */.no),
        (0,rows/* plural */.LS)('aws_ecr_repositories', 'aws_ecr_repository', 'names=name', {}, rows/* NULL_WHEN_EMPTY */.no),
        (0,rows/* plural */.LS)('aws_efs_access_points', 'aws_efs_access_point', 'ids=id arns=arn', (0,lookups_criteria/* equalTo */.iz)('file_system_id')),
        (0,rows/* plural */.LS)('aws_fsx_ontap_storage_virtual_machines', 'aws_fsx_ontap_storage_virtual_machine', 'ids=id', {
            filter: (0,lookups_criteria/* filters */.uW)('file-system-id=file_system_id'),
        }),
        oracle('cloud_autonomous_vm_cluster'),
        oracle('cloud_exadata_infrastructure'),
        oracle('cloud_vm_cluster'),
        oracle('network', 'odb_networks'),
        oracle('network_peering_connection', 'odb_peering_connections'),
        (0,rows/* plural */.LS)('aws_opensearchserverless_collection_groups', 'aws_opensearchserverless_collection_group', (0,rows/* objects */.JD)('collection_group_summaries', 'id arn name')),
        (0,rows/* plural */.LS)('aws_rds_clusters', 'aws_rds_cluster', 'cluster_identifiers=cluster_identifier cluster_arns=arn', {
            filter: (0,lookups_criteria/* filters */.uW)('db-cluster-id=cluster_identifier db-cluster-resource-id=cluster_resource_id engine'),
        }),
        (0,rows/* plural */.LS)('aws_s3_bucket_objects', 'aws_s3_object aws_s3_bucket_object', 'keys=key', OBJECT_KEYS, rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_s3_directory_buckets', 'aws_s3_directory_bucket', 'buckets=bucket arns=arn'),
        (0,rows/* plural */.LS)('aws_s3_objects', 'aws_s3_object aws_s3_bucket_object', 'keys=key', OBJECT_KEYS, rows/* GLOBAL */.M_),
        (0,rows/* plural */.LS)('aws_s3control_access_points', 'aws_s3_access_point', (0,rows/* objects */.JD)('access_points', 'name bucket access_point_arn=arn'), (0,lookups_criteria/* equalTo */.iz)('bucket')),
        (0,rows/* plural */.LS)('aws_s3control_multi_region_access_points', 'aws_s3control_multi_region_access_point', (0,rows/* objects */.JD)('access_points', 'name=details.name')),
        (0,rows/* plural */.LS)('aws_s3files_file_systems', 'aws_s3files_file_system', (0,rows/* objects */.JD)('file_systems', 'id arn bucket')),
        (0,rows/* plural */.LS)('aws_secretsmanager_secret_versions', 'aws_secretsmanager_secret_version', (0,rows/* objects */.JD)('versions', 'version_id'), { ...(0,lookups_criteria/* equalTo */.iz)('secret_id'), ...(0,lookups_criteria/* ignoring */.O_)('include_deprecated') }),
        (0,rows/* plural */.LS)('aws_secretsmanager_secrets', 'aws_secretsmanager_secret', rows/* NAMES_AND_ARNS */.c6, {
            filter: (0,lookups_criteria/* filters */.uW)('name description', 'prefix'),
        }),
        (0,rows/* plural */.LS)('aws_ssm_parameters_by_path', 'aws_ssm_parameter', `${rows/* NAMES_AND_ARNS */.c6} types=type values=value`, {
            path: { kind: 'parent-path', attribute: 'name', recursive: 'recursive' },
            ...(0,lookups_criteria/* ignoring */.O_)('recursive with_decryption'),
        }),
    ];
}

// EXTERNAL MODULE: ./lib/providers/lookups/resource-manager.js
var resource_manager = __webpack_require__(5142);
;// CONCATENATED MODULE: ./lib/providers/lookups/azure-lists.js



function azureLists() {
    const group = (0,lookups_criteria/* equalTo */.iz)('resource_group_name');
    const vault = (0,lookups_criteria/* equalTo */.iz)('key_vault_id');
    const assignments = 'principal_id role_definition_id role_assignment_id=id role_assignment_scope=scope';
    return [
        (0,rows/* plural */.LS)('azurerm_app_configuration_keys', 'azurerm_app_configuration_key', (0,rows/* objects */.JD)('items', 'key label value'), (0,lookups_criteria/* equalTo */.iz)('configuration_store_id key label')),
        (0,rows/* plural */.LS)('azurerm_data_factory_trigger_schedules', 'azurerm_data_factory_trigger_schedule', 'items=name', (0,lookups_criteria/* equalTo */.iz)('data_factory_id')),
        (0,rows/* plural */.LS)('azurerm_ip_groups', 'azurerm_ip_group', 'ids=id names=name', { ...group, name: (0,lookups_criteria/* contains */.gR)('name') }),
        (0,rows/* plural */.LS)('azurerm_key_vault_certificates', 'azurerm_key_vault_certificate', { names: 'name', ...(0,rows/* objects */.JD)('certificates', 'name tags') }, { ...vault, ...(0,lookups_criteria/* ignoring */.O_)('include_pending') }),
        (0,rows/* plural */.LS)('azurerm_key_vault_secrets', 'azurerm_key_vault_secret', { names: 'name', ...(0,rows/* objects */.JD)('secrets', 'name tags') }, vault),
        (0,rows/* plural */.LS)('azurerm_managed_disks', 'azurerm_managed_disk', (0,rows/* objects */.JD)('disk', 'id name tags'), group),
        (0,rows/* plural */.LS)('azurerm_public_ips', 'azurerm_public_ip', (0,rows/* objects */.JD)('public_ips', 'id name ip_address'), {
            ...group,
            ...(0,lookups_criteria/* equalTo */.iz)('allocation_type=allocation_method'),
            name_prefix: (0,lookups_criteria/* prefix */.Pl)('name'),
        }),
        (0,rows/* plural */.LS)('azurerm_resources', Object.keys(resource_manager/* RESOURCE_MANAGER_TYPES */.J).join(' '), (0,rows/* objects */.JD)('resources', 'id name resource_group_name location tags type=resource_manager_type'), { ...(0,lookups_criteria/* equalTo */.iz)('name resource_group_name type=resource_manager_type'), required_tags: lookups_criteria/* TAGS */.gp }),
        (0,rows/* plural */.LS)('azurerm_role_assignments', 'azurerm_role_assignment', (0,rows/* objects */.JD)('role_assignments', assignments), {
            ...(0,lookups_criteria/* equalTo */.iz)('scope principal_id'),
            ...(0,lookups_criteria/* ignoring */.O_)('limit_at_scope'),
        }),
        (0,rows/* plural */.LS)('azurerm_storage_containers', 'azurerm_storage_container', (0,rows/* objects */.JD)('containers', 'name'), {
            ...(0,lookups_criteria/* equalTo */.iz)('storage_account_id'),
            name_prefix: (0,lookups_criteria/* prefix */.Pl)('name'),
        }),
        (0,rows/* plural */.LS)('azurerm_subscriptions', 'azurerm_subscription', (0,rows/* objects */.JD)('subscriptions', 'subscription_id display_name=subscription_name tags'), { display_name_prefix: (0,lookups_criteria/* prefix */.Pl)('subscription_name'), display_name_contains: (0,lookups_criteria/* contains */.gR)('subscription_name') }),
    ].map((row) => ({ ...row, ...rows/* GLOBAL */.M_ }));
}

;// CONCATENATED MODULE: ./lib/providers/lookups/azure-reads.js

/** By the arguments that find them. Each one's source returns an error when the object is not found. */
const FOUND_BY = {
    'account_name resource_group_name role_definition_id': 'cosmosdb_sql_role_definition',
    'api_management_name product_id resource_group_name': 'api_management_product',
    'api_management_name resource_group_name user_id': 'api_management_user',
    'configuration_store_id key label': 'app_configuration_key',
    'domain_name resource_group_name': 'aadb2c_directory',
    'express_route_circuit_name peering_type resource_group_name': 'express_route_circuit_peering',
    name: `cdn_frontdoor_custom_domain cdn_frontdoor_endpoint
    cdn_frontdoor_origin_group cdn_frontdoor_rule_set cdn_frontdoor_secret cdn_frontdoor_security_policy
    cognitive_account_project dedicated_host kubernetes_cluster_node_pool resource_group
    subscription_template_deployment tenant_template_deployment virtual_hub_connection virtual_hub_route_table
    virtual_network_peering`,
    'name account_id': 'data_share',
    'name account_name pool_name resource_group_name': 'netapp_volume',
    'name account_name pool_name resource_group_name volume_name': 'netapp_snapshot',
    'name account_name resource_group_name': `batch_application batch_certificate batch_pool cosmosdb_mongo_database
    cosmosdb_sql_database netapp_backup_policy netapp_backup_vault netapp_pool netapp_snapshot_policy
    netapp_volume_group_oracle netapp_volume_group_sap_hana`,
    'name alias_authorization_rule_id': 'servicebus_namespace_disaster_recovery_config',
    'name api_management_id': 'api_management_gateway api_management_workspace',
    'name api_management_id gateway_name': 'api_management_gateway_host_name_configuration',
    'name api_management_name resource_group_name': 'api_management_api_version_set api_management_group',
    'name api_management_name resource_group_name revision': 'api_management_api',
    'name automation_account_name resource_group_name': 'automation_runbook',
    'name cluster_id': 'redis_enterprise_database',
    'name cluster_name resource_group_name': 'kusto_database',
    'name container_app_environment_id': 'container_app_environment_certificate container_app_environment_storage',
    'name container_registry_id': 'container_registry_cache_rule',
    'name container_registry_name resource_group_name': 'container_registry_scope_map container_registry_token',
    'name data_factory_id': 'data_factory_trigger_schedule',
    'name dev_center_id': `dev_center_attached_network dev_center_catalog
    dev_center_dev_box_definition dev_center_environment_type dev_center_gallery`,
    'name dev_center_project_id': 'dev_center_project_environment_type dev_center_project_pool',
    'name display_name': 'management_group policy_definition policy_set_definition',
    'name dns_forwarding_ruleset_id': `private_dns_resolver_forwarding_rule
    private_dns_resolver_virtual_network_link`,
    'name domain_name resource_group_name': 'eventgrid_domain_topic',
    'name elastic_san_id': 'elastic_san_volume_group',
    'name eventhub_name namespace_name resource_group_name': 'eventhub_authorization_rule eventhub_consumer_group',
    'name gallery_name resource_group_name': 'shared_image',
    'name iothub_dps_name resource_group_name': 'iothub_dps_shared_access_policy',
    'name iothub_name resource_group_name': 'iothub_shared_access_policy',
    'name key_vault_id': `key_vault_certificate key_vault_certificate_issuer key_vault_key
    key_vault_secret`,
    'name lab_name resource_group_name': 'dev_test_virtual_network',
    'name loadbalancer_id': 'lb_backend_address_pool lb_outbound_rule lb_rule',
    'name location resource_group_name': 'healthcare_service',
    'name managed_hsm_id': `key_vault_managed_hardware_security_module_key
    key_vault_managed_hardware_security_module_role_definition`,
    'name managed_instance_id': 'mssql_managed_database',
    'name management_group_id': 'management_group_template_deployment',
    'name namespace_id': `servicebus_namespace_authorization_rule servicebus_queue
    servicebus_topic`,
    'name namespace_name resource_group_name': 'eventhub eventhub_namespace_authorization_rule notification_hub',
    'name network_manager_id': `network_manager_connectivity_configuration network_manager_ipam_pool
    network_manager_network_group`,
    'name network_security_perimeter_id': 'network_security_perimeter_profile',
    'name nginx_deployment_id': 'nginx_api_key nginx_certificate',
    'name private_dns_resolver_id': `private_dns_resolver_inbound_endpoint
    private_dns_resolver_outbound_endpoint`,
    'name private_dns_zone_name resource_group_name': 'private_dns_zone_virtual_network_link',
    'name queue_id': 'servicebus_queue_authorization_rule',
    'name recovery_fabric_name recovery_vault_name resource_group_name': 'site_recovery_protection_container',
    'name recovery_vault_id': 'site_recovery_replication_recovery_plan',
    'name recovery_vault_name resource_group_name': `backup_policy_file_share backup_policy_vm site_recovery_fabric
    site_recovery_replication_policy`,
    'name resource_group_id': 'consumption_budget_resource_group',
    'name resource_group_name': `api_connection api_management app_configuration app_service
    app_service_certificate app_service_certificate_order app_service_environment_v3 app_service_plan
    application_gateway application_insights application_security_group arc_machine arc_resource_bridge_appliance
    attestation_provider automation_account availability_set bastion_host batch_account cdn_frontdoor_firewall_policy
    cdn_frontdoor_profile cdn_profile cognitive_account communication_service confidential_ledger container_app
    container_app_environment container_group container_registry cosmosdb_account dashboard_grafana data_factory
    data_protection_backup_vault data_share_account database_migration_service databox_edge_device
    databricks_access_connector databricks_workspace dedicated_host_group dev_center dev_center_network_connection
    dev_center_project dev_test_lab digital_twins_instance disk_access disk_encryption_set dns_zone dynatrace_monitor
    elastic_cloud_elasticsearch elastic_san eventgrid_domain eventgrid_partner_namespace
    eventgrid_partner_registration eventgrid_system_topic eventgrid_topic eventhub_cluster eventhub_namespace
    express_route_circuit extended_location_custom_location firewall firewall_policy function_app
    graph_services_account healthcare_workspace image iothub iothub_dps ip_group key_vault
    key_vault_managed_hardware_security_module kubernetes_cluster kubernetes_fleet_manager kusto_cluster lb
    linux_function_app linux_web_app load_test local_network_gateway log_analytics_workspace
    logic_app_integration_account logic_app_standard logic_app_workflow machine_learning_workspace
    maintenance_configuration managed_application_definition managed_devops_pool managed_disk managed_redis
    maps_account monitor_action_group monitor_data_collection_endpoint monitor_data_collection_rule
    monitor_scheduled_query_rules_alert monitor_scheduled_query_rules_log monitor_workspace mssql_managed_instance
    mssql_server mysql_flexible_server nat_gateway netapp_account network_ddos_protection_plan network_interface
    network_manager network_security_group network_security_perimeter network_watcher nginx_deployment
    notification_hub_namespace orchestrated_virtual_machine_scale_set palo_alto_local_rulestack portal_dashboard
    postgresql_flexible_server postgresql_server private_dns_resolver private_dns_resolver_dns_forwarding_ruleset
    private_dns_zone private_link_service proximity_placement_group public_ip public_ip_prefix
    recovery_services_vault redis_cache resource_group_template_deployment route_filter route_table search_service
    service_plan servicebus_namespace shared_image_gallery signalr_service snapshot spring_cloud_service
    ssh_public_key stack_hci_cluster stack_hci_storage_path static_web_app storage_account storage_sync
    stream_analytics_job synapse_workspace traffic_manager_profile trusted_signing_account user_assigned_identity
    virtual_desktop_application_group virtual_desktop_host_pool virtual_desktop_workspace virtual_hub virtual_machine
    virtual_machine_scale_set virtual_network virtual_network_gateway virtual_network_gateway_connection virtual_wan
    vmware_private_cloud vpn_gateway vpn_server_configuration web_application_firewall_policy web_pubsub
    windows_function_app windows_web_app`,
    'name resource_group_name server_name': 'mssql_elasticpool',
    'name resource_group_name service_name': 'database_migration_project spring_cloud_app',
    'name resource_group_name virtual_network_name': 'subnet',
    'name resource_group_name zone_name': `dns_a_record dns_aaaa_record dns_caa_record dns_cname_record
    dns_mx_record dns_ns_record dns_ptr_record dns_srv_record dns_txt_record private_dns_a_record
    private_dns_aaaa_record private_dns_cname_record private_dns_mx_record private_dns_ptr_record
    private_dns_srv_record private_dns_txt_record`,
    'name role_definition_id scope': 'role_definition',
    'name server_id': 'mssql_database mssql_failover_group',
    'name storage_account_id': 'storage_encryption_scope',
    'name storage_account_id storage_account_name': 'storage_container storage_queue storage_share',
    'name storage_account_name': 'storage_table',
    'name storage_account_name storage_container_name': 'storage_blob',
    'name storage_sync_id': 'storage_sync_group',
    'name subscription_id': 'consumption_budget_subscription',
    'name topic_id': 'servicebus_subscription servicebus_topic_authorization_rule',
    'name volume_id': 'netapp_volume_quota_rule',
    'name workspace_id': `healthcare_dicom_service healthcare_fhir_service
    healthcare_medtech_service log_analytics_workspace_table`,
    netapp_account_id: 'netapp_account_encryption',
    nginx_deployment_id: 'nginx_configuration',
    object_id: 'managed_redis_access_policy_assignment',
    'partition_key row_key storage_table_id': 'storage_table_entity',
    storage_account_id: 'storage_management_policy',
    subscription_id: 'api_management_subscription',
};
function azureReads() {
    return (0,rows/* singularTable */.s$)('azurerm_', FOUND_BY, rows/* GLOBAL */.M_);
}

;// CONCATENATED MODULE: ./lib/providers/lookups/measured.js
/** Lookups that were run, the AWS ones against moto: see scripts/sweep-lookups.ts. */
const MEASURED = new Set(`aws_alb_target_group aws_api_gateway_api_key aws_api_gateway_api_keys aws_api_gateway_rest_api
  aws_apigatewayv2_api aws_apigatewayv2_apis aws_backup_vault aws_cloudwatch_event_bus aws_cloudwatch_event_buses
  aws_cloudwatch_log_group aws_cloudwatch_log_groups aws_cognito_user_group aws_cognito_user_pool
  aws_cognito_user_pool_client aws_cognito_user_pools aws_db_subnet_group aws_dynamodb_table aws_dynamodb_tables
  aws_ebs_snapshot aws_ebs_snapshot_ids aws_ebs_volume aws_ebs_volumes aws_ec2_managed_prefix_list
  aws_ec2_managed_prefix_lists aws_ec2_transit_gateway aws_ec2_transit_gateway_attachment
  aws_ec2_transit_gateway_attachments aws_ec2_transit_gateway_route_table aws_ec2_transit_gateway_route_tables
  aws_ec2_transit_gateway_vpc_attachment aws_ec2_transit_gateway_vpc_attachments aws_ecr_repositories
  aws_ecr_repository aws_ecs_cluster aws_ecs_clusters aws_efs_access_point aws_efs_access_points
  aws_efs_file_system aws_eip aws_eips aws_eks_cluster aws_eks_clusters aws_iam_group aws_iam_instance_profile
  aws_iam_instance_profiles aws_iam_openid_connect_provider aws_iam_policy aws_iam_role aws_iam_roles aws_iam_user
  aws_iam_users aws_instance aws_instances aws_internet_gateway aws_key_pair aws_kms_alias aws_kms_key
  aws_launch_template aws_lb_target_group aws_nat_gateway aws_nat_gateways aws_network_acls aws_network_interface
  aws_network_interfaces aws_prometheus_workspace aws_prometheus_workspaces aws_resourcegroupstaggingapi_resources
  aws_route53_zone aws_route53_zones aws_route_table aws_route_tables aws_s3_bucket aws_s3_bucket_object
  aws_s3_object aws_secretsmanager_secret aws_secretsmanager_secret_version aws_secretsmanager_secrets
  aws_security_group aws_security_groups aws_sns_topic aws_sqs_queue aws_sqs_queues aws_ssm_maintenance_windows
  aws_ssm_parameter aws_ssm_parameters_by_path aws_subnet aws_subnets aws_vpc aws_vpc_peering_connection
  aws_vpc_peering_connections aws_vpc_security_group_rule aws_vpc_security_group_rules aws_vpcs local_file`.split(/\s+/));

;// CONCATENATED MODULE: ./lib/providers/lookups/google.js


function query(words) {
    return { filter: { kind: 'query', fields: (0,lookups_criteria/* pairs */.AS)(words) } };
}
/** `google_NOUNs` lists `google_NOUN` in `result`. */
function list(noun, result, words, criteria = {}) {
    return (0,rows/* plural */.LS)(`google_${noun}s`, `google_${noun}`, (0,rows/* objects */.JD)(result, words), criteria, rows/* GLOBAL */.M_);
}
/** The same, within one region. */
function regional(noun, result, words, criteria = {}) {
    return { ...list(noun, result, words, criteria), global: false };
}
function googleLists() {
    const location = (0,lookups_criteria/* equalTo */.iz)('location');
    const roles = (0,lookups_criteria/* ignoring */.O_)('view show_deleted');
    const secrets = 'secret_id name labels';
    const parameters = 'parameter_id name labels';
    const inBucket = { ...(0,lookups_criteria/* equalTo */.iz)('bucket'), prefix: (0,lookups_criteria/* prefix */.Pl)('name') };
    return [
        (0,rows/* plural */.LS)('google_artifact_registry_repositories', 'google_artifact_registry_repository', (0,rows/* objects */.JD)('repositories', 'id repository_id format'), { ...location, name_filter: { kind: 'wildcard', attribute: 'repository_id' } }, rows/* GLOBAL */.M_),
        list('backup_dr_backup_plan_association', 'associations', 'name resource', (0,lookups_criteria/* equalTo */.iz)('location resource_type')),
        list('bigquery_dataset', 'datasets', 'dataset_id friendly_name labels'),
        list('bigquery_table', 'tables', 'table_id labels', (0,lookups_criteria/* equalTo */.iz)('dataset_id')),
        list('certificate_manager_certificate', 'certificates', 'name labels', query('labels')),
        list('cloud_identity_group', 'groups', 'name display_name', (0,lookups_criteria/* equalTo */.iz)('parent')),
        list('cloud_identity_group_membership', 'memberships', 'name preferred_member_key', (0,lookups_criteria/* equalTo */.iz)('group')),
        (0,rows/* plural */.LS)('google_compute_addresses', 'google_compute_address', (0,rows/* objects */.JD)('addresses', 'name address self_link'), query('name labels address description')),
        regional('compute_forwarding_rule', 'rules', 'name labels self_link'),
        list('compute_image', 'images', 'name family labels self_link', query('name family labels')),
        list('compute_network_endpoint_group', 'network_endpoint_groups', 'name self_link', {
            ...query('name'),
            ...(0,lookups_criteria/* equalTo */.iz)('zone'),
        }),
        (0,rows/* plural */.LS)('google_compute_networks', 'google_compute_network', 'networks=name', {}, rows/* GLOBAL */.M_),
        regional('compute_router', 'routers', 'name network self_link'),
        regional('compute_subnetwork', 'subnetworks', 'name ip_cidr_range self_link', query('name description ipCidrRange=ip_cidr_range')),
        list('discovery_engine_data_store', 'data_stores', 'data_store_id display_name name', location),
        list('dns_managed_zone', 'managed_zones', 'id name dns_name'),
        list('dns_record_set', 'rrsets', 'name type', (0,lookups_criteria/* equalTo */.iz)('managed_zone name type')),
        list('folder', 'folders', 'name display_name parent', (0,lookups_criteria/* equalTo */.iz)('parent_id=parent')),
        list('kms_crypto_key', 'keys', 'id name labels', { ...(0,lookups_criteria/* equalTo */.iz)('key_ring'), ...query('name labels') }),
        list('kms_key_handle', 'key_handles', 'name kms_key', (0,lookups_criteria/* equalTo */.iz)('location resource_type_selector')),
        list('kms_key_ring', 'key_rings', 'id name', { ...location, ...query('name') }),
        list('network_management_connectivity_test', 'connectivity_tests', 'name labels', query('labels')),
        list('network_security_address_group', 'address_groups', 'name', (0,lookups_criteria/* equalTo */.iz)('location parent')),
        list('organization_iam_custom_role', 'roles', 'id name role_id title', { ...(0,lookups_criteria/* equalTo */.iz)('org_id'), ...roles }),
        list('parameter_manager_parameter', 'parameters', parameters, query('name=parameter_id labels')),
        list('parameter_manager_regional_parameter', 'parameters', parameters, {
            ...location,
            ...query('name=parameter_id labels'),
        }),
        list('project', 'projects', 'project_id name number labels', query('id=project_id projectId=project_id name labels lifecycleState=lifecycle_state')),
        list('project_iam_custom_role', 'roles', 'id name role_id title', roles),
        list('secret_manager_regional_secret', 'secrets', secrets, { ...location, ...query('name=secret_id labels') }),
        list('secret_manager_secret', 'secrets', secrets, query('name=secret_id labels')),
        list('service_account', 'accounts', 'account_id email display_name name', {
            prefix: (0,lookups_criteria/* prefix */.Pl)('account_id'),
            regex: (0,lookups_criteria/* regex */.yG)('email'),
        }),
        list('sql_database', 'databases', 'name self_link', (0,lookups_criteria/* equalTo */.iz)('instance')),
        list('sql_database_instance', 'instances', 'name connection_name self_link', (0,lookups_criteria/* equalTo */.iz)('database_version tier=settings.tier state')),
        list('storage_bucket', 'buckets', 'name labels self_link', { prefix: (0,lookups_criteria/* prefix */.Pl)('name') }),
        list('storage_bucket_object', 'bucket_objects', 'name self_link', inBucket),
        (0,rows/* plural */.LS)('google_storage_bucket_object_contents', 'google_storage_bucket_object', (0,rows/* objects */.JD)('bucket_objects', 'name content'), inBucket, rows/* GLOBAL */.M_),
        list('tags_tag_key', 'keys', 'name short_name namespaced_name', (0,lookups_criteria/* equalTo */.iz)('parent')),
        list('tags_tag_value', 'values', 'name short_name namespaced_name', (0,lookups_criteria/* equalTo */.iz)('parent')),
    ];
}
// Left out because they succeed with nulls: project_service, dns_record_set, gke_hub_membership, compute_reservation.
const PROJECT_WIDE = {
    name: `certificate_manager_certificate_map compute_backend_bucket compute_backend_service compute_global_address
    compute_global_forwarding_rule compute_health_check compute_network compute_security_policy compute_ssl_certificate
    compute_ssl_policy dns_managed_zone pubsub_subscription pubsub_topic sourcerepo_repository spanner_instance
    sql_database_instance storage_bucket vmwareengine_network_peering`,
    'name location': `certificate_manager_dns_authorization cloud_run_service cloud_run_v2_job cloud_run_v2_service
    cloud_run_v2_worker_pool cloudfunctions2_function container_cluster filestore_instance gke_hub_feature
    kms_key_handle kms_key_ring vmwareengine_network vmwareengine_network_policy vmwareengine_private_cloud`,
    'name zone': `compute_disk compute_instance compute_instance_group compute_instance_group_manager
    compute_network_endpoint_group`,
    'name instance': 'spanner_database sql_database',
    'name network': 'compute_network_peering',
    'name key_ring': 'kms_crypto_key',
    'name bucket': 'storage_bucket_object',
    'parent short_name': 'tags_tag_key tags_tag_value',
    parent: 'access_context_manager_access_policy',
    'cluster_id location': 'alloydb_cluster',
    instance_id: 'alloydb_instance',
    'application_id location': 'apphub_application',
    'repository_id location': 'artifact_registry_repository',
    'backup_plan_id location': 'backup_dr_backup_plan',
    'backup_vault_id location': 'backup_dr_backup_vault',
    dataset_id: 'bigquery_dataset',
    'dataset_id table_id': 'bigquery_table',
    'trigger_id location': 'cloudbuild_trigger',
    'service_id location': 'dataproc_metastore_service',
    'database collection document_id': 'firestore_document',
    'folder=name': 'folder',
    workload_identity_pool_id: 'iam_workload_identity_pool',
    'workload_identity_pool_id workload_identity_pool_provider_id': 'iam_workload_identity_pool_provider',
    'brand client_id': 'iap_client',
    crypto_key: 'kms_crypto_key_version',
    'instance_id location': 'memorystore_instance',
    'org_id role_id': 'organization_iam_custom_role',
    parameter_id: 'parameter_manager_parameter',
    'parameter_id location': 'parameter_manager_regional_parameter',
    'certificate_authority_id location pool': 'privateca_certificate_authority',
    role_id: 'project_iam_custom_role',
    'secret_id location': 'secret_manager_regional_secret',
    secret_id: 'secret_manager_secret',
    secret: 'secret_manager_regional_secret_version secret_manager_secret_version',
};
const google_REGIONAL = {
    name: `beyondcorp_app_connection beyondcorp_app_connector beyondcorp_app_gateway cloudfunctions_function
    composer_environment compute_address compute_forwarding_rule compute_ha_vpn_gateway compute_network_attachment
    compute_region_backend_service compute_region_disk compute_region_instance_group_manager
    compute_region_network_endpoint_group compute_region_security_policy compute_region_ssl_certificate
    compute_region_ssl_policy compute_resource_policy compute_subnetwork compute_vpn_gateway memcache_instance
    redis_cluster redis_instance vpc_access_connector`,
    'name environment': 'composer_user_workloads_config_map composer_user_workloads_secret',
    'name router': 'compute_router_nat',
};
function googleReads() {
    return [
        ...(0,rows/* singularTable */.s$)('google_', PROJECT_WIDE, rows/* GLOBAL */.M_),
        ...(0,rows/* singularTable */.s$)('google_', google_REGIONAL),
        (0,rows/* singular */.cL)('google_active_folder', { ...(0,lookups_criteria/* equalTo */.iz)('display_name parent'), ...(0,lookups_criteria/* ignoring */.O_)('api_method') }, { ...rows/* GLOBAL */.M_, reads: ['google_folder'], alwaysSet: ['name'] }),
        (0,rows/* singular */.cL)('google_compute_image', { ...(0,lookups_criteria/* equalTo */.iz)('name family'), ...query('name family labels'), ...(0,lookups_criteria/* ignoring */.O_)('most_recent') }, rows/* GLOBAL */.M_),
        (0,rows/* singular */.cL)('google_compute_router', { ...(0,lookups_criteria/* equalTo */.iz)('name'), ...(0,lookups_criteria/* ignoring */.O_)('network') }),
        (0,rows/* singular */.cL)('google_project', 'project_id', { ...rows/* GLOBAL */.M_, alwaysSet: ['number', 'name'] }),
        (0,rows/* singular */.cL)('google_secret_manager_secret_version_access', 'secret', {
            ...rows/* GLOBAL */.M_,
            reads: ['google_secret_manager_secret_version'],
        }),
        (0,rows/* singular */.cL)('google_service_account', 'account_id', {
            ...rows/* GLOBAL */.M_,
            alwaysSet: ['email', 'member', 'name', 'unique_id'],
        }),
    ];
}

// EXTERNAL MODULE: ./lib/providers/lookups/kubernetes.js
var kubernetes = __webpack_require__(4316);
;// CONCATENATED MODULE: ./lib/providers/lookups/index.js












function localReads() {
    return (0,rows/* singulars */.nv)('local_', 'filename', 'file sensitive_file', {
        ...rows/* GLOBAL */.M_,
        reads: ['local_file', 'local_sensitive_file'],
        alwaysSet: ['content_md5', 'content_sha1', 'content_sha256', 'content_sha512'],
        neverNull: ['content', 'content_base64'],
    });
}
const PLURAL_TABLES = {
    aws: [ec2Lists, identityLists, signInLists, networkLists, storageLists, computeLists, managementLists],
    azurerm: [azureLists],
    google: [googleLists],
    kubernetes: [kubernetes/* kubernetesLists */.CL],
};
const SINGULAR_TABLES = {
    aws: [ec2Reads, awsReads],
    azurerm: [azureReads],
    google: [googleReads],
    kubernetes: [kubernetes/* kubernetesReads */.md],
    local: [localReads],
};
function finder(tables) {
    const waiting = new Map(Object.entries(tables));
    const rows = new Map();
    return (type) => {
        const provider = type.slice(0, type.indexOf('_'));
        for (const row of waiting.get(provider)?.flatMap((table) => table()) ?? []) {
            rows.set(row.type, MEASURED.has(row.type) ? { ...row, evidence: 'emulator' } : row);
        }
        waiting.delete(provider);
        return rows.get(type);
    };
}
const pluralLookup = finder(PLURAL_TABLES);
const singularLookup = finder(SINGULAR_TABLES);


/***/ }),

/***/ 4316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ kubernetesLists),
/* harmony export */   md: () => (/* binding */ kubernetesReads),
/* harmony export */   t4: () => (/* binding */ KUBERNETES_KINDS)
/* harmony export */ });
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6265);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5089);


/** The API version and kind of each managed type, whose name may also end in `_v1`. */
const KUBERNETES_KINDS = {
    kubernetes_cluster_role: ['rbac.authorization.k8s.io/v1', 'ClusterRole'],
    kubernetes_cluster_role_binding: ['rbac.authorization.k8s.io/v1', 'ClusterRoleBinding'],
    kubernetes_config_map: ['v1', 'ConfigMap'],
    kubernetes_deployment: ['apps/v1', 'Deployment'],
    kubernetes_namespace: ['v1', 'Namespace'],
    kubernetes_network_policy: ['networking.k8s.io/v1', 'NetworkPolicy'],
    kubernetes_persistent_volume: ['v1', 'PersistentVolume'],
    kubernetes_persistent_volume_claim: ['v1', 'PersistentVolumeClaim'],
    kubernetes_priority_class: ['scheduling.k8s.io/v1', 'PriorityClass'],
    kubernetes_role: ['rbac.authorization.k8s.io/v1', 'Role'],
    kubernetes_role_binding: ['rbac.authorization.k8s.io/v1', 'RoleBinding'],
    kubernetes_secret: ['v1', 'Secret'],
    kubernetes_service: ['v1', 'Service'],
    kubernetes_service_account: ['v1', 'ServiceAccount'],
    kubernetes_stateful_set: ['apps/v1', 'StatefulSet'],
    kubernetes_storage_class: ['storage.k8s.io/v1', 'StorageClass'],
};
const withV1 = (type) => `${type} ${type}_v1`;
function kubernetesLists() {
    return [
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)('kubernetes_all_namespaces', withV1('kubernetes_namespace'), 'namespaces=metadata.name', {}, _rows_js__WEBPACK_IMPORTED_MODULE_1__/* .GLOBAL */ .M_),
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)('kubernetes_resources', Object.keys(KUBERNETES_KINDS).map(withV1).join(' '), (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)('objects', 'kind apiVersion=api_version'), {
            ...(0,_criteria_js__WEBPACK_IMPORTED_MODULE_0__/* .equalTo */ .iz)('api_version kind namespace=metadata.namespace'),
            label_selector: { kind: 'label-selector', attribute: 'metadata.labels' },
            field_selector: {
                kind: 'query',
                fields: { 'metadata.name': 'metadata.name', 'metadata.namespace': 'metadata.namespace' },
            },
        }, _rows_js__WEBPACK_IMPORTED_MODULE_1__/* .GLOBAL */ .M_),
    ];
}
/** The provider's other lookups succeed when the object is absent. */
function kubernetesReads() {
    const reads = withV1('kubernetes_persistent_volume').split(' ');
    return [(0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .singular */ .cL)('kubernetes_persistent_volume_v1', 'metadata.name', { ..._rows_js__WEBPACK_IMPORTED_MODULE_1__/* .GLOBAL */ .M_, reads })];
}


/***/ }),

/***/ 5142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ RESOURCE_MANAGER_TYPES)
/* harmony export */ });
/** What Azure Resource Manager calls each managed type. It lists no child objects, and no resource groups. */
const RESOURCE_MANAGER_TYPES = {
    azurerm_api_management: 'Microsoft.ApiManagement/service',
    azurerm_application_gateway: 'Microsoft.Network/applicationGateways',
    azurerm_application_insights: 'Microsoft.Insights/components',
    azurerm_automation_account: 'Microsoft.Automation/automationAccounts',
    azurerm_bastion_host: 'Microsoft.Network/bastionHosts',
    azurerm_cognitive_account: 'Microsoft.CognitiveServices/accounts',
    azurerm_container_app: 'Microsoft.App/containerApps',
    azurerm_container_app_environment: 'Microsoft.App/managedEnvironments',
    azurerm_container_registry: 'Microsoft.ContainerRegistry/registries',
    azurerm_cosmosdb_account: 'Microsoft.DocumentDB/databaseAccounts',
    azurerm_data_factory: 'Microsoft.DataFactory/factories',
    azurerm_databricks_workspace: 'Microsoft.Databricks/workspaces',
    azurerm_dns_zone: 'Microsoft.Network/dnszones',
    azurerm_eventhub_namespace: 'Microsoft.EventHub/namespaces',
    azurerm_firewall: 'Microsoft.Network/azureFirewalls',
    azurerm_key_vault: 'Microsoft.KeyVault/vaults',
    azurerm_kubernetes_cluster: 'Microsoft.ContainerService/managedClusters',
    azurerm_lb: 'Microsoft.Network/loadBalancers',
    azurerm_linux_function_app: 'Microsoft.Web/sites',
    azurerm_linux_virtual_machine: 'Microsoft.Compute/virtualMachines',
    azurerm_linux_web_app: 'Microsoft.Web/sites',
    azurerm_log_analytics_workspace: 'Microsoft.OperationalInsights/workspaces',
    azurerm_managed_disk: 'Microsoft.Compute/disks',
    azurerm_monitor_action_group: 'Microsoft.Insights/actionGroups',
    azurerm_mssql_server: 'Microsoft.Sql/servers',
    azurerm_mysql_flexible_server: 'Microsoft.DBforMySQL/flexibleServers',
    azurerm_nat_gateway: 'Microsoft.Network/natGateways',
    azurerm_network_interface: 'Microsoft.Network/networkInterfaces',
    azurerm_network_security_group: 'Microsoft.Network/networkSecurityGroups',
    azurerm_network_watcher: 'Microsoft.Network/networkWatchers',
    azurerm_postgresql_flexible_server: 'Microsoft.DBforPostgreSQL/flexibleServers',
    azurerm_private_dns_zone: 'Microsoft.Network/privateDnsZones',
    azurerm_private_endpoint: 'Microsoft.Network/privateEndpoints',
    azurerm_public_ip: 'Microsoft.Network/publicIPAddresses',
    azurerm_recovery_services_vault: 'Microsoft.RecoveryServices/vaults',
    azurerm_redis_cache: 'Microsoft.Cache/Redis',
    azurerm_route_table: 'Microsoft.Network/routeTables',
    azurerm_search_service: 'Microsoft.Search/searchServices',
    azurerm_service_plan: 'Microsoft.Web/serverFarms',
    azurerm_servicebus_namespace: 'Microsoft.ServiceBus/namespaces',
    azurerm_storage_account: 'Microsoft.Storage/storageAccounts',
    azurerm_user_assigned_identity: 'Microsoft.ManagedIdentity/userAssignedIdentities',
    azurerm_virtual_machine: 'Microsoft.Compute/virtualMachines',
    azurerm_virtual_network: 'Microsoft.Network/virtualNetworks',
    azurerm_virtual_network_gateway: 'Microsoft.Network/virtualNetworkGateways',
    azurerm_windows_function_app: 'Microsoft.Web/sites',
    azurerm_windows_virtual_machine: 'Microsoft.Compute/virtualMachines',
    azurerm_windows_web_app: 'Microsoft.Web/sites',
};


/***/ }),

/***/ 5089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ objects),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   M_: () => (/* binding */ GLOBAL),
/* harmony export */   c6: () => (/* binding */ NAMES_AND_ARNS),
/* harmony export */   cL: () => (/* binding */ singular),
/* harmony export */   no: () => (/* binding */ NULL_WHEN_EMPTY),
/* harmony export */   nv: () => (/* binding */ singulars),
/* harmony export */   s$: () => (/* binding */ singularTable)
/* harmony export */ });
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6265);

const GLOBAL = { global: true };
const NULL_WHEN_EMPTY = { nullWhenEmpty: true };
const NAMES_AND_ARNS = 'names=name arns=arn';
/** A result whose elements are objects, with their attributes spelt as for `pairs`. */
function objects(result, words) {
    return { [result]: (0,_criteria_js__WEBPACK_IMPORTED_MODULE_0__/* .pairs */ .AS)(words) };
}
/** `lists` is a list of words, and `results` is spelt as for `pairs` unless its elements are objects. */
function plural(type, lists, results, criteria = {}, more = {}) {
    return {
        type,
        lists: lists.split(' '),
        criteria,
        results: typeof results === 'string' ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_0__/* .pairs */ .AS)(results) : results,
        evidence: 'documentation',
        ...more,
    };
}
/** It reads the managed type of the same name, unless `more` says otherwise. A string is spelt as for `equalTo`. */
function singular(type, criteria, more = {}) {
    return {
        type,
        reads: [type],
        criteria: typeof criteria === 'string' ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_0__/* .equalTo */ .iz)(criteria) : criteria,
        evidence: 'documentation',
        ...more,
    };
}
/** Lookups that find their object by the same arguments. `types` is a list of words, each without the prefix. */
function singulars(prefix, criteria, types, more = {}) {
    const names = types.trim().split(/\s+/);
    return names.map((name) => singular(prefix + name, criteria, more));
}
/** Types, as for `singulars`, by the arguments that find them, as for `equalTo`. */
function singularTable(prefix, table, more = {}) {
    return Object.entries(table).flatMap(([criteria, types]) => singulars(prefix, criteria, types, more));
}


/***/ }),

/***/ 56:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ TAGGING_API_TYPES)
/* harmony export */ });
/** What the Resource Groups Tagging API calls each managed type. Its filters give this, or the part before the colon. */
const TAGGING_API_TYPES = {
    aws_acm_certificate: 'acm:certificate',
    aws_cloudwatch_log_group: 'logs:log-group',
    aws_db_instance: 'rds:db',
    aws_dynamodb_table: 'dynamodb:table',
    aws_ebs_volume: 'ec2:volume',
    aws_ecr_repository: 'ecr:repository',
    aws_ecs_cluster: 'ecs:cluster',
    aws_efs_file_system: 'elasticfilesystem:file-system',
    aws_eks_cluster: 'eks:cluster',
    aws_instance: 'ec2:instance',
    aws_internet_gateway: 'ec2:internet-gateway',
    aws_kinesis_stream: 'kinesis:stream',
    aws_kms_key: 'kms:key',
    aws_lambda_function: 'lambda:function',
    aws_lb: 'elasticloadbalancing:loadbalancer',
    aws_lb_target_group: 'elasticloadbalancing:targetgroup',
    aws_rds_cluster: 'rds:cluster',
    aws_route_table: 'ec2:route-table',
    aws_s3_bucket: 's3:bucket',
    aws_secretsmanager_secret: 'secretsmanager:secret',
    aws_security_group: 'ec2:security-group',
    aws_sfn_state_machine: 'states:stateMachine',
    aws_sns_topic: 'sns:topic',
    aws_sqs_queue: 'sqs:queue',
    aws_ssm_parameter: 'ssm:parameter',
    aws_subnet: 'ec2:subnet',
    aws_vpc: 'ec2:vpc',
};


/***/ })

};
