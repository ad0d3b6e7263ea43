export const id = 110;
export const ids = [110];
export const modules = {

/***/ 3110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeExisting: () => (/* binding */ probeExisting)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/eval/pending.js
var pending = __webpack_require__(2893);
// EXTERNAL MODULE: ./lib/fixes/imports.js
var imports = __webpack_require__(1073);
// EXTERNAL MODULE: ./lib/providers/identities/text.js
var identities_text = __webpack_require__(1726);
// EXTERNAL MODULE: ./lib/providers/identities/write.js
var write = __webpack_require__(1530);
// EXTERNAL MODULE: ./lib/eval/evaluation.js + 2 modules
var evaluation = __webpack_require__(5979);
// EXTERNAL MODULE: ./lib/eval/schema-of.js
var schema_of = __webpack_require__(9969);
// EXTERNAL MODULE: ./lib/model/address.js
var model_address = __webpack_require__(3313);
// EXTERNAL MODULE: ./lib/providers/identities/index.js + 4 modules
var identities = __webpack_require__(8594);
// EXTERNAL MODULE: ./lib/providers/import-ids/index.js + 10 modules
var import_ids = __webpack_require__(2302);
// EXTERNAL MODULE: ./lib/eval/block-instance.js
var block_instance = __webpack_require__(9823);
// EXTERNAL MODULE: ./lib/hcl/walk.js
var walk = __webpack_require__(5578);
// EXTERNAL MODULE: ./lib/model/range.js
var range = __webpack_require__(5696);
;// CONCATENATED MODULE: ./lib/rules/import-existing/addresses.js





/**
 * The resource block at an address from a plan, in its module. Where the source does not decide a call's instances, one without a key
 * stands in. Undefined in a module that could not be read.
 */
function declarationOf(root, address) {
    const within = (scope, block) => scope.instances(block)?.find((instance) => `${address}.`.startsWith(`${instance.address}.`)) ??
        new block_instance/* BlockInstance */.J(scope, block, { key: undefined }, undefined);
    const names = (0,model_address/* withoutKeys */.Pe)(address).split('.');
    let scope = root;
    for (let at = 1; scope && at < names.length - 2; at += 2) {
        const call = scope.module.calls.get(names[at] ?? '');
        scope = call && within(scope, call).child;
    }
    const block = scope?.module.resources.get(names.slice(-2).join('.'));
    return scope && block && { scope, block };
}
/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
function withoutLastKey(instance) {
    return instance.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, '');
}
function typeOf(instance) {
    return (0,model_address/* withoutKeys */.Pe)(instance).split('.').at(-2) ?? '';
}
/** An import block's target, with no quotes around it. JSON syntax gives it as a string. */
function targetOf({ attributes }) {
    const to = attributes.get('to')?.value;
    return to?.kind === 'literal' ? String(to.value) : to ? (0,range/* textOf */.b6)((0,walk/* ungroup */.bz)(to)) : '';
}
/** False where the resource's import blocks all name other instances by constant keys. */
function mayBeImported(root, instance) {
    const address = (0,model_address/* withoutKeys */.Pe)(instance);
    const isAnother = (to) => to !== instance && (0,model_address/* withoutKeys */.Pe)(to) === address && !to.includes('${');
    return (0,pending/* isImported */.PX)({ ...root, imports: root.imports.filter((block) => !isAnother(targetOf(block))) }, address);
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/values.js
function isList(value) {
    return Array.isArray(value);
}
/** Nested blocks are lists of one. In a mask, `true` covers everything below it. */
function descend(value, [name, ...rest]) {
    if (name === undefined || value === true)
        return value;
    const object = isList(value) ? value[0] : value;
    if (object === true)
        return true;
    if (!object || typeof object !== 'object' || isList(object) || !Object.hasOwn(object, name))
        return undefined;
    return descend(object[name], rest);
}
/** Undefined unless there is a string, and it is not empty. */
function textAt(object, path) {
    const value = descend(object, path);
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function keysAt(object, path) {
    const value = descend(object, path);
    return value && typeof value === 'object' ? Object.keys(value) : [];
}
function isTrueAt(object, path) {
    return descend(object, path) === true;
}
/** The argument that sets a path, or the outermost one that holds it. */
function argumentAt(body, [name, ...rest]) {
    const block = body.blocks.find(({ type }) => type === name);
    return block ? argumentAt(block, rest) : body.attributes.get(name ?? '');
}
function isWritten(body, path) {
    const isDynamic = body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
    return isDynamic || argumentAt(body, path) !== undefined;
}
/** Reads one instance's planned arguments, and remembers whether any that was asked for could not be used. */
class PlannedArguments {
    obstacle;
    #values;
    #body;
    constructor(values, body) {
        this.#values = values;
        this.#body = body;
    }
    /** Undefined where it is not set; null where it is, but cannot be used. */
    read(path) {
        const { after, afterUnknown, afterSensitive } = this.#values;
        // An argument that is left out is unknown too, where the provider would choose its value.
        if (isTrueAt(afterUnknown, path)) {
            if (!isWritten(this.#body, path))
                return undefined;
            this.obstacle ??= 'unknown';
            return null;
        }
        const text = textAt(after, path);
        if (text === undefined || !isTrueAt(afterSensitive, path))
            return text;
        this.obstacle = 'sensitive';
        return null;
    }
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/candidates.js







/** Their resources live only in the state or on the runner. */
const LOCAL_TYPES = /^(terraform|null|random|tls|time|local|archive|cloudinit)_/;
/** Decided without the plan's values, which are slow to get. */
function candidatesIn(root, plan, findings, gaps) {
    const explained = findings
        .filter(({ rule }) => rule === 'flip-flop' || rule === 'fallible-lookup')
        .flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
    const { rootScope } = new evaluation/* Evaluation */.J(root);
    return plan.changes.flatMap(({ address: instance, type, action }, serial) => {
        if (action !== 'create' || LOCAL_TYPES.test(type))
            return [];
        const address = (0,model_address/* withoutKeys */.Pe)(instance);
        const row = (0,import_ids/* importIdOf */.IB)(type);
        if (row?.isSetting || row?.alwaysImports || mayBeImported(root.tree.module, instance))
            return [];
        if (explained.some((other) => `${address}.`.startsWith(`${other}.`)))
            return [];
        const declared = declarationOf(rootScope, instance);
        if (!declared)
            gaps.add('unreadable', { instance });
        // Another publisher's provider may use the same type names for anything.
        else if (!row || !(0,schema_of/* schemaOf */.pP)(declared.scope, declared.block))
            gaps.add('unlisted', { instance });
        else if (needsLookup(row) && !identities/* IDENTITIES */.x.has(type))
            gaps.add('no-lookup', { instance });
        else if (needsLookup(row) && !mayHaveIdentity(type, declared.block.arguments))
            gaps.add('nameless', { instance });
        else
            return [{ ...declared, instance, address, row, serial }];
        return [];
    });
}
/** The cloud assigns the ID. */
function needsLookup(row) {
    return (0,import_ids/* parseId */.Fg)(row.id).some((part) => part.kind === 'attribute' && ['id', 'arn'].includes(part.path.join('.')));
}
/** Whether a lookup could tell the object from a stranger's, if every argument that is written has a value. */
function mayHaveIdentity(type, body) {
    const anything = '"x"';
    const search = identities/* IDENTITIES */.x.get(type)?.({
        argument: (name) => argumentAt(body, name.split('.')) && anything,
        tags: new Map(body.attributes.has('tags') ? [['Name', anything]] : []),
        declare: () => 'data.x.x',
    });
    return search !== undefined && !search.weak;
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/environment.js


const ENVIRONMENT_NAME = /^(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
/** A shorter value may be part of an ID by chance. */
const SHORTEST = 3;
function isHidden({ attributes }) {
    return ['sensitive', 'ephemeral'].some((name) => {
        const flag = attributes.get(name);
        return flag !== undefined && (0,range/* textOf */.b6)(flag.value) !== 'false';
    });
}
/**
 * A condition that holds in the planned environment: on its workspace, on variables that name an environment, and on
 * those that the IDs are made of. Undefined where the root has none of these.
 */
function environmentTest(root, { variables }, ids) {
    const tests = [...root.tree.module.variables].flatMap(([name, block]) => {
        const value = variables.get(name);
        if (typeof value !== 'string' || isHidden(block))
            return [];
        const isInId = value.length >= SHORTEST && ids.some((id) => id.includes(value));
        return isInId || ENVIRONMENT_NAME.test(name) ? [`var.${name} == ${(0,identities_text/* quoted */.TL)(value)}`] : [];
    });
    if (root.workspace !== undefined)
        tests.unshift(`terraform.workspace == ${(0,identities_text/* quoted */.TL)(root.workspace)}`);
    return tests.join(' && ') || undefined;
}

// EXTERNAL MODULE: ./lib/fixes/edits.js
var edits = __webpack_require__(9146);
// EXTERNAL MODULE: ./lib/fixes/syntax/layout.js
var layout = __webpack_require__(3593);
;// CONCATENATED MODULE: ./lib/rules/import-existing/unread.js


/** Keeps an argument that the importer cannot read back from replacing the object straight after its import. */
function ignoringUnread({ scope, block: resource, row }) {
    const { unreadArgument: name } = row;
    if (!name)
        return { edits: [], notes: [] };
    const { source, end } = resource.block;
    const brace = { source, start: end - 1, end };
    const at = (0,layout/* lineStart */.PT)(brace);
    const isEditable = !scope.tree.installed && !(0,edits/* isJson */.Fh)(source) && !(0,edits/* isGenerated */.UK)(source) && at === brace.start;
    const reason = `an import cannot read \`${name}\` back, so it must be in \`ignore_changes\`: check that the live one is the same`;
    if (resource.lifecycle || !isEditable)
        return { edits: [], notes: [reason] };
    const text = `\n  lifecycle {\n    ignore_changes = [${name}]\n  }\n`;
    return { edits: [(0,edits/* edit */.hc)({ source, start: at, end: at }, text)], notes: [reason] };
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/fix.js








const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';
const TOGETHER = 'it refers to other resources that the plan creates: apply their `import-existing` fixes with this one';
/** `hasCompany`: other blocks of the root exist already too. */
function fixFor(group, hasCompany, context) {
    const [{ probe }] = group;
    const holders = group.flatMap(({ holder }) => holder ?? []);
    if (holders.some(({ isDeleted }) => !isDeleted)) {
        return {
            safety: 'advice',
            title: 'give it another name, or keep only one of the two resources',
            edits: [],
            notes: [],
        };
    }
    const moves = group.flatMap(({ probe: { instance }, holder }) => holder ? [{ type: 'moved', attributes: { from: holder.address, to: instance } }] : []);
    if (moves.length === group.length) {
        const title = 'add a `moved` block, so that the object is kept';
        return completed({ safety: 'safe', title, edits: [], notes: [] }, (0,imports/* blocksBeside */.hI)(probe, moves), moves);
    }
    // An import whose parent is made anew replaces the object that it has just adopted.
    const isTied = hasCompany && group.some((one) => waitsForOthers(one, context));
    const { emptyState } = context.plan;
    const unread = ignoringUnread(probe);
    const draft = (title, ...notes) => ({
        safety: 'unsafe',
        title,
        edits: unread.edits,
        notes: [...(emptyState ? [EMPTY_STATE] : []), ...(isTied ? [TOGETHER] : []), ...unread.notes, ...notes],
        imports: [probe.address],
        withholdOneClick: emptyState || isTied,
    });
    const conditional = moves.length === 0 ? conditionalImport(group, context) : undefined;
    if (conditional)
        return completed(draft('import it where it exists, and create it elsewhere'), conditional, []);
    const unmanaged = group.filter(({ holder }) => !holder);
    const when = environmentTest(context.root, context.values, unmanaged.map(({ id }) => id));
    const blocks = [...moves, ...unmanaged.map((one) => literalImport(one, when))];
    const reach = when
        ? `the ID is the one found in ${context.environment}, so the import applies only where \`${when}\``
        : `the ID is the one found in ${context.environment}: a plan fails in any environment that lacks the object and does not have it in state`;
    const removal = 'the `import` block can go once it has been applied';
    return completed(draft('import it by its ID', reach, imports/* OWNERSHIP */.sK, removal), (0,imports/* blocksBeside */.hI)(probe, blocks), blocks);
}
function waitsForOthers({ probe }, { values }) {
    const unknown = values.changes.get(probe.instance)?.afterUnknown;
    return [...probe.block.arguments.attributes.keys()].some((name) => isTrueAt(unknown, [name]));
}
/** Undefined where no lookup is sure to find what the probe found. */
function conditionalImport([{ probe }], { root }) {
    if ((0,pending/* isImported */.PX)(root.tree.module, probe.address))
        return undefined;
    const addition = (0,imports/* importsFor */.w$)(probe);
    if ('refusal' in addition)
        return undefined;
    const mayMiss = addition.notes.some((note) => note !== imports/* OWNERSHIP */.sK && note !== imports/* REMOVAL */.lF);
    return mayMiss && !needsLookup(probe.row) ? undefined : addition;
}
function literalImport({ probe: { instance: to }, id }, when) {
    return {
        type: 'import',
        attributes: when
            ? { for_each: `toset(${when} ? [${(0,identities_text/* quoted */.TL)(id)}] : [])`, to, id: 'each.value' }
            : { to, id: (0,identities_text/* quoted */.TL)(id) },
    };
}
function completed(draft, addition, blocks) {
    if ('edits' in addition)
        return { ...draft, edits: [...draft.edits, ...addition.edits], notes: [...draft.notes, ...addition.notes] };
    const notes = [`no edit is offered: ${addition.refusal}`, ...draft.notes];
    return { safety: 'advice', title: draft.title, edits: [], snippet: (0,write/* writeBlocks */.m3)(blocks), notes };
}

// EXTERNAL MODULE: ./lib/model/listed.js
var listed = __webpack_require__(720);
;// CONCATENATED MODULE: ./lib/rules/import-existing/gaps.js


const REASONS = {
    unlisted: 'the type is not in the table of import IDs',
    unreadable: 'the module could not be read',
    'no-lookup': 'the cloud assigns the ID, and no lookup lists the type',
    nameless: 'no name or `Name` tag tells the object from others',
    sensitive: 'the ID would hold a sensitive value',
    unknown: 'what identifies the object is not known until apply',
    provider: 'the root module cannot name the provider configuration',
    'no-values': 'the plan gave no values',
    failed: 'the provider gave an error when asked',
    shared: 'several instances have the same name',
    unanswered: 'the extra plans gave no answer',
};
const MOST_NAMED = 5;
/** The planned creates of which nobody can say whether they exist, by reason. */
class Gaps {
    #addresses = new Map();
    add(gap, ...creates) {
        for (const { instance } of creates) {
            this.#addresses.set(gap, (this.#addresses.get(gap) ?? new Set()).add((0,model_address/* withoutKeys */.Pe)(instance)));
        }
    }
    notes() {
        return [...this.#addresses]
            .map(([gap, addresses]) => `not checked for an existing object, as ${REASONS[gap]}: ${firstFew([...addresses])}`)
            .sort();
    }
}
function firstFew(addresses) {
    return (0,listed/* listed */.K)(addresses.toSorted(), MOST_NAMED);
}

;// CONCATENATED MODULE: ./lib/rules/import-existing.js



/** One finding for each resource block that would create objects which exist already. */
function importExisting(existing, context) {
    const byBlock = new Map();
    for (const one of existing.toSorted((a, b) => a.probe.instance.localeCompare(b.probe.instance, 'en'))) {
        const group = byBlock.get(one.probe.address);
        if (group)
            group.push(one);
        else
            byBlock.set(one.probe.address, [one]);
    }
    return [...byBlock.values()].map((group) => findingFor(group, fixFor(group, byBlock.size > 1, context), context));
}
function findingFor(group, fix, context) {
    const [{ probe }] = group;
    const { address, block } = probe;
    const isMoved = group.every(({ holder }) => holder?.isDeleted);
    const at = {
        range: argumentAt(block.arguments, probe.by) ?? block.block.header,
        text: `${probe.by[0] === 'tags' ? 'an object with this `Name` tag' : 'this object'} exists in ${context.environment}`,
    };
    return {
        rule: 'import-existing',
        severity: group.every((one) => one.probe.mayRepeat) ? 'warning' : 'error',
        address,
        at,
        message: isMoved
            ? `\`${address}\` would be created while the same object is destroyed at its old address`
            : `\`${address}\` exists already, so ${consequence(probe)}`,
        related: [],
        notes: notesOn(address, group),
        help: fix.title,
        evidence: 'plan',
        fix,
    };
}
function consequence({ mayRepeat, row }) {
    if (mayRepeat)
        return 'the apply would make a second one';
    return row.onDuplicate === 'fails' ? 'the apply would fail' : 'the apply would fail or silently take it over';
}
function notesOn(address, group) {
    const unmanaged = group.flatMap(({ probe, holder }) => holder || probe.instance === address ? [] : [probe.instance]);
    const held = group.flatMap(({ probe, holder }) => {
        if (!holder)
            return [];
        const fate = holder.isDeleted ? 'the plan destroys' : 'this state manages';
        return [`the object of \`${probe.instance}\` is the one that ${fate} as \`${holder.address}\``];
    });
    return [...(unmanaged.length > 0 ? [`found for ${firstFew(unmanaged)}`] : []), ...held];
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/answers.js

const ABSENT = 'Cannot import non-existent remote object';
const REDACTED = '***';
/** That error has no address of its own, only one in its text, where the value of a variable may be masked. */
function isAbout({ detail }, instance) {
    const named = /"(?:[^"\\]|\\.)*"/.exec(detail)?.[0] ?? '';
    if (!named.includes(REDACTED))
        return named === JSON.stringify(instance);
    const pieces = named.split(REDACTED).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return new RegExp(`^${pieces.join('.+')}$`).test(JSON.stringify(instance));
}
/** A provider's error seldom has an address, but often quotes the ID. */
function blames({ summary, detail, address }, { instance, blocks }) {
    if (address === undefined) {
        const id = (0,identities_text/* plainString */.Sx)(blocks.at(-1)?.attributes.id ?? '');
        return id !== undefined && `${summary} ${detail}`.split(/[\s"'(),]+/).includes(id);
    }
    return address === instance || blocks.some(({ labels = [] }) => address === ['data', ...labels].join('.'));
}
function answersIn({ changes, errors }) {
    const planned = new Map(changes.map((change) => [change.address, change]));
    const absences = errors.filter(({ summary }) => summary === ABSENT);
    const failures = errors.filter(({ summary }) => summary !== ABSENT);
    return (probe) => {
        const change = planned.get(probe.instance);
        if (change?.importId)
            return change;
        if (change?.action === 'create' || absences.some((error) => isAbout(error, probe.instance)))
            return 'absent';
        return failures.some((error) => blames(error, probe)) ? 'failed' : 'silent';
    };
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/ownership.js


/** Tags that say which of several alike deployments an object belongs to. */
const DEPLOYMENT_TAG = /env|stage|workspace|tenant|cluster|project|stack/i;
function deploymentTags({ after }) {
    return ['tags', 'tags_all'].flatMap((name) => keysAt(after, [name]).flatMap((key) => (DEPLOYMENT_TAG.test(key) ? [[name, key]] : [])));
}
function isOfAnotherDeployment({ planned }, live) {
    return deploymentTags(planned).some((path) => {
        const [ours, theirs] = [planned.after, live].map((object) => textAt(object, path)?.toLowerCase());
        return ours !== undefined && theirs !== undefined && ours !== theirs;
    });
}
/** The objects that this root's state holds, as the first plan saw them. */
class Holdings {
    #byType = new Map();
    #actions;
    constructor(plan, values) {
        this.#actions = new Map(plan.changes.map(({ address, action }) => [address, action]));
        for (const [address, { before }] of values?.changes ?? []) {
            if (before === null || this.#actions.get(address) === 'forget')
                continue;
            const held = this.#byType.get(typeOf(address)) ?? [];
            held.push([address, before]);
            this.#byType.set(typeOf(address), held);
        }
    }
    /** Those with the same ID or name. In another account or region, that is still another object. */
    #namesakes({ row, by, planned, mayRepeat }, { importId }) {
        const isAlike = (object) => mayRepeat
            ? ['id', 'arn'].some((name) => textAt(object, [name]) === importId?.replace(/@[a-z\d-]+$/, ''))
            : textAt(object, by) === textAt(planned.after, by);
        return (this.#byType.get(row.type) ?? []).filter(([, object]) => isAlike(object));
    }
    /** Whether `judge` needs the values of the object that was found. They cost a `show -json`. */
    needsLive(probe, change) {
        const mayDiffer = probe.mayRepeat && change.action === 'update' && deploymentTags(probe.planned).length > 0;
        return mayDiffer || this.#namesakes(probe, change).length > 0;
    }
    /** Undefined where what was found only looks like the resource's object, or is on its way out. */
    judge(probe, change, live) {
        if (probe.mayRepeat && (change.action === 'replace' || isOfAnotherDeployment(probe, live)))
            return undefined;
        const id = change.importId ?? '';
        const [address] = this.#namesakes(probe, change).find(([, object]) => isSameObject(object, live)) ?? [];
        if (address === undefined)
            return { probe, id };
        const action = this.#actions.get(address);
        if (action === 'delete')
            return { probe, id, holder: { address, isDeleted: true } };
        return probe.mayRepeat || action === 'replace' ? undefined : { probe, id, holder: { address, isDeleted: false } };
    }
}
function isSameObject(a, b) {
    const agree = (path) => textAt(a, path.split('.')) === textAt(b, path.split('.'));
    return textAt(a, ['id']) !== undefined && ['id', 'arn', 'region', 'project', 'metadata.uid'].every(agree);
}

// EXTERNAL MODULE: ./lib/fixes/adoption/site.js
var site = __webpack_require__(2241);
// EXTERNAL MODULE: ./lib/fixes/advice.js
var advice = __webpack_require__(5983);
;// CONCATENATED MODULE: ./lib/rules/import-existing/id-text.js





/** The arguments that make a data source in the root use the resource's provider. Undefined where none can. */
function providerArguments({ scope, block }) {
    const name = (0,advice/* unlessRefused */.J0)(() => (0,site/* providerInRoot */.pT)({ site: (0,site/* siteOf */.zU)(scope), block }));
    if (name instanceof advice/* Refusal */.P_ || block.providerKey)
        return undefined;
    return block.type.split('_')[0] === name ? {} : { provider: name };
}
/** The text of the resource's own `region` argument. Only AWS takes it as a suffix of the ID. */
function ownRegion({ block }, planned) {
    const isWritten = block.type.startsWith('aws_') && block.arguments.attributes.has('region');
    const region = isWritten ? planned.read(['region']) : undefined;
    return region ? (0,identities_text/* quoted */.TL)(region) : undefined;
}
/** An ID as an expression, with the data sources that it reads. Undefined where the root cannot declare them. */
function idText(parts, resource, planned) {
    const region = ownRegion(resource, planned);
    const attributes = providerArguments(resource);
    const name = `tofu_converge_${attributes?.provider?.replace('.', '__') ?? 'default'}`;
    const blocks = [];
    const texts = parts.map((part) => {
        if (part.kind === 'text')
            return (0,identities_text/* quoted */.TL)(part.text);
        if (part.kind === 'attribute')
            return (0,identities_text/* quoted */.TL)(planned.read(part.path) ?? '');
        if (part.setting === 'region' && region)
            return region;
        const { type, attribute } = import_ids/* SETTING_SOURCES */.YC[part.setting];
        blocks.push({ type: 'data', labels: [type, name], attributes: attributes ?? {} });
        return `data.${type}.${name}.${attribute}`;
    });
    return attributes || blocks.length === 0 ? { id: (0,write/* inRegion */.Qg)((0,identities_text/* joinedText */.tZ)(...texts), region), blocks } : undefined;
}

;// CONCATENATED MODULE: ./lib/rules/import-existing/probes.js







/** `waiting` are those that another object's attributes identify, which are not known yet. */
function probesFor(candidates, values, gaps) {
    const waiting = [];
    const byIdentity = new Map();
    for (const candidate of candidates) {
        const planned = values.changes.get(candidate.instance);
        const { overwriteArgument } = candidate.row;
        if (overwriteArgument && isTrueAt(planned?.after, [overwriteArgument]))
            continue;
        const probe = planned ? probeFor(candidate, planned) : 'unknown';
        if (probe === 'unknown')
            waiting.push(candidate);
        else if (typeof probe === 'string')
            gaps.add(probe, candidate);
        else
            byIdentity.set(probe.identity, [...(byIdentity.get(probe.identity) ?? []), probe]);
    }
    const groups = [...byIdentity.values()];
    for (const group of groups)
        if (group.length > 1)
            gaps.add('shared', ...group);
    return { probes: groups.filter((group) => group.length === 1).flat(), waiting };
}
function probeFor(candidate, planned) {
    const { block, row } = candidate;
    const values = new PlannedArguments(planned, block.arguments);
    const question = needsLookup(row) ? byLookup(candidate, values) : byId(candidate, values);
    // A search that had to leave an argument out would match more than the resource's own object.
    if (values.obstacle)
        return values.obstacle;
    if (typeof question === 'string')
        return question;
    const mayRepeat = row.onDuplicate === 'duplicates' || question.by[0] === 'tags';
    return { ...candidate, ...question, planned, mayRepeat };
}
function byId(candidate, values) {
    const { instance, row } = candidate;
    const parts = (0,import_ids/* idPartsFor */.Ln)(row, (path) => values.read(path) !== undefined);
    if (!parts)
        return 'nameless';
    const text = idText(parts, candidate, values);
    if (!text)
        return 'provider';
    const paths = parts.flatMap((part) => (part.kind === 'attribute' ? [part.path] : []));
    const by = paths.find((path) => path.at(-1) === 'name') ?? paths.findLast(([name]) => name !== 'project') ?? [];
    return {
        blocks: [...text.blocks, { type: 'import', attributes: { to: instance, id: text.id } }],
        by,
        identity: instance,
    };
}
function byLookup(candidate, values) {
    const { instance, row, serial } = candidate;
    const label = `tofu_converge_probe_${serial}`;
    const provider = providerArguments(candidate);
    if (!provider)
        return 'provider';
    const region = ownRegion(candidate, values);
    const settings = region ? { ...provider, region } : provider;
    const helpers = [];
    const declare = (type, name, { attributes, blocks }) => {
        helpers.push({
            type: 'data',
            labels: [type, `${label}_${name}`],
            attributes: { ...settings, ...attributes },
            blocks,
        });
        return `data.${type}.${label}_${name}`;
    };
    const search = searchFor(row.type, values, declare);
    if (!search)
        return 'nameless';
    const address = `data.${search.lookup}.${label}`;
    const { found, id } = (0,write/* readMatch */.iV)(search.match, address);
    // One of several matches is proof enough. The fix insists on exactly one.
    const ids = search.match.kind === 'ids' ? `slice(sort(${search.match.ids(address)}), 0, 1)` : `[${id}]`;
    const attributes = { for_each: `toset(${found} ? ${ids} : [])`, to: instance, id: (0,write/* inRegion */.Qg)('each.value', region) };
    const lookup = (0,write/* lookupBlock */.ee)(search, label, settings);
    return {
        blocks: [...helpers, lookup, { type: 'import', attributes }],
        by: search.by.split('.'),
        identity: (0,write/* writeBlocks */.m3)([lookup]).concat(id).replaceAll(label, ''),
    };
}
function searchFor(type, values, declare) {
    const argument = (name) => {
        const value = values.read(name.split('.'));
        return value && (0,identities_text/* quoted */.TL)(value);
    };
    const identity = identities/* IDENTITIES */.x.get(type);
    const untagged = identity?.({ argument, tags: new Map(), declare });
    if (untagged && !untagged.weak)
        return untagged;
    const name = argument('tags.Name');
    // What is too weak alone, such as a VPC's address range, still tells namesakes apart.
    const tagged = name
        ? identity?.({ argument, tags: new Map([['Name', name]]), sharesTags: true, declare })
        : undefined;
    return tagged?.weak ? undefined : tagged;
}
function probeText(probes) {
    const distinct = new Set(probes.flatMap(({ blocks }) => blocks.map((block) => (0,write/* writeBlocks */.m3)([block]))));
    return `${[...distinct].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./lib/eval/cell.js
var eval_cell = __webpack_require__(348);
// EXTERNAL MODULE: ./lib/eval/value.js
var eval_value = __webpack_require__(2351);
;// CONCATENATED MODULE: ./lib/rules/import-existing/source-values.js




/** The evaluator does not follow sensitivity, nor merge a provider's tags into a resource's. */
const NEEDS_PLAN = /sensitive|ephemeral|default_tags/;
/**
 * Stands in for the plan's values where the source alone identifies every candidate, which saves a `show -json`.
 * Whatever comes from another resource counts as unknown.
 */
function sourceValues(candidates) {
    const root = candidates[0]?.scope.evaluation.rootScope;
    if (!root || needsPlan(root.tree))
        return undefined;
    const changes = candidates.flatMap((candidate) => {
        const change = changeOf(candidate);
        return change ? [[candidate.instance, change]] : [];
    });
    const values = { variables: variablesOf(root), changes: new Map(changes), data: new Map() };
    return probesFor(candidates, values, new Gaps()).probes.length === candidates.length ? values : undefined;
}
function needsPlan({ module, children }) {
    return module.files.some(({ text }) => NEEDS_PLAN.test(text)) || [...children.values()].some(needsPlan);
}
function variablesOf(root) {
    const values = [...root.module.variables.keys()].map((name) => [name, root.variable(name)?.value]);
    return new Map(values.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
}
function changeOf({ scope, block, instance: address, row }) {
    const instance = scope.instances(block)?.find((one) => one.address === address);
    if (!instance || block.arguments.attributes.has(row.overwriteArgument ?? ''))
        return undefined;
    const cells = instance.arguments();
    const after = cells.flatMap(([name, cell]) => (isSettled(cell) ? [[name, toJson(cell.value)]] : []));
    const afterUnknown = cells.map(([name, cell]) => [name, !isSettled(cell)]);
    return {
        before: null,
        after: Object.fromEntries(after),
        afterUnknown: Object.fromEntries(afterUnknown),
        beforeSensitive: false,
        afterSensitive: false,
        replacePaths: [],
    };
}
function isSettled(cell) {
    const isOfResource = ({ kind, block }) => kind === 'attribute' && block?.mode !== 'module';
    return cell.attribute !== undefined && (0,eval_value/* isWhollyKnown */.nH)(cell.value) && !(0,eval_cell/* reachableFrom */.im)(cell).some(isOfResource);
}
/** IDs and tags are made of strings, so those are all that is kept. */
function toJson(value) {
    if (typeof value !== 'object')
        return String(value);
    return (0,eval_value/* isMapping */.pi)(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}

;// CONCATENATED MODULE: ./lib/check/probe.js









const MOST_PLANS = 3;
/** Windows limits a command line to 32,767 characters. */
const LONGEST_TARGETS = 16_000;
const PROBE_FILE = 'tofu-converge-probe.tf';
/** The `import-existing` findings of a planned root, and notes on what could not be looked for. */
async function probeExisting(request) {
    const { root, planner, plan, findings } = request;
    const gaps = new Gaps();
    const candidates = candidatesIn(root, plan, findings, gaps);
    const values = candidates.length > 0 ? (sourceValues(candidates) ?? (await planner.values())) : undefined;
    if (!values) {
        gaps.add('no-values', ...candidates);
        return { findings: [], notes: gaps.notes() };
    }
    const existing = await findExisting(candidates, values, request, gaps);
    const context = { root, plan, values, environment: planner.environment };
    return { findings: importExisting(existing, context), notes: gaps.notes() };
}
/**
 * A failed import hides all that depends on it, and a subnet cannot be looked for until its VPC is found. So each
 * further plan drops the imports that failed, keeps those that worked, and asks again about the rest.
 */
async function findExisting(candidates, values, request, gaps) {
    const existing = [];
    let { probes, waiting } = probesFor(candidates, values, gaps);
    for (let plans = 1; probes.length > 0 && plans <= MOST_PLANS; plans++) {
        const replan = await planWith([...existing.map(({ probe }) => probe), ...probes], waiting, request);
        const { found, silent, isMisled } = await readRound(probes, replan, request, gaps);
        existing.push(...found);
        const isStuck = silent.length === probes.length;
        probes = silent;
        if (isStuck)
            break;
        // Values that follow from importing a stranger's object would lead to more of its objects.
        const mayKnowMore = waiting.length > 0 && existing.length > 0 && !isMisled && plans < MOST_PLANS;
        const later = mayKnowMore ? await replan.values() : undefined;
        if (!later)
            continue;
        const next = probesFor(waiting, later, gaps);
        probes = [...probes, ...next.probes];
        waiting = next.waiting;
    }
    gaps.add('unanswered', ...probes);
    gaps.add('unknown', ...waiting);
    return existing;
}
function planWith(probes, waiting, request) {
    const { root, planner, plan } = request;
    // A targeted plan fails unless it includes both ends of every move.
    const moves = plan.changes.flatMap(({ address, previousAddress }) => previousAddress ? [address, previousAddress] : []);
    const instances = [...probes, ...waiting].map(({ instance }) => instance);
    const targets = [...new Set([...instances, ...moves].map(withoutLastKey))];
    return planner.replan({
        files: new Map([[external_node_path_.posix.join(root.tree.module.directory, PROBE_FILE), probeText(probes)]]),
        targets: targets.join(' -target=').length > LONGEST_TARGETS ? undefined : targets,
        refresh: false,
    });
}
async function readRound(probes, replan, { plan, planner }, gaps) {
    const answerTo = answersIn(replan.facts);
    const round = { found: [], silent: [], isMisled: false };
    let holdings;
    for (const probe of probes) {
        const answer = answerTo(probe);
        if (answer === 'silent')
            round.silent.push(probe);
        else if (answer === 'failed')
            gaps.add('failed', probe);
        else if (answer !== 'absent') {
            holdings ??= new Holdings(plan, plan.emptyState ? undefined : await planner.values());
            const live = holdings.needsLive(probe, answer)
                ? (await replan.values())?.changes.get(probe.instance)?.before
                : null;
            const one = live === undefined ? undefined : holdings.judge(probe, answer, live);
            if (live === undefined)
                gaps.add('no-values', probe);
            if (one)
                round.found.push(one);
            else
                round.isMisled = true;
        }
    }
    return round;
}


/***/ })

};
