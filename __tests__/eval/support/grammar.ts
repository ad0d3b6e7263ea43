import fc from 'fast-check';

export const rows = (text) => text.trim().split(/\s*(?:\n| ; )\s*/);

// `§` and a letter stand for any expression of that sort: String, Number, Bool, List of strings (or tuple),
// sEt of strings, Map of strings (or object), list of Records, or Anything.
const LEAVES = {
  S: rows(`"" ; "a" ; "b" ; "ab-" ; "a,b" ; "1" ; "é😀" ; tostring(null) ; var.given_text ; var.given_any
    var.unknown_text ; var.unknown_any ; "a-\${var.unknown_text}"`),
  N: rows('0 ; 1 ; 2 ; 3 ; -1 ; 1.5 ; var.given_number ; var.unknown_number'),
  B: rows('true ; false ; var.given_flag ; var.unknown_flag'),
  L: rows('[] ; ["a"] ; ["a", "b"] ; tolist(["b", ""]) ; var.given_list ; var.unknown_list ; [var.unknown_text, "a"]'),
  E: rows('toset([]) ; toset(["a", "b"]) ; var.given_set ; var.unknown_set ; toset([var.unknown_text, "a"])'),
  M: rows('{} ; { a = "1" } ; tomap({ b = "2" }) ; var.given_map ; var.unknown_map ; { a = var.unknown_text }'),
  R: rows('[] ; [{ id = "r", tags = ["t"] }] ; var.given_records ; var.unknown_records'),
  A: rows('null ; var.unknown_any'),
};

const FORMS = {
  S: rows(`"x\${§S}" ; "\${§S}-\${§N}" ; "%{ if §B }a%{ else }\${§S}%{ endif }" ; "%{ for v in §L }\${v},%{ endfor }"
    (§B ? §S : §S) ; (§B ? §S : null) ; try(§S, §S) ; §L[§N] ; §L[0] ; §M[§S] ; §M.a ; §R[0].id ; §R.*.id[0]
    lower(§S) ; upper(§S) ; title(§S) ; strrev(§S) ; trimspace(§S) ; chomp(§S) ; trim(§S, §S) ; trimprefix(§S, §S)
    trimsuffix(§S, §S) ; substr(§S, §N, §N) ; replace(§S, §S, §S) ; replace(§S, "/(a)|$/", "<$1>") ; regex("[a-z]+", §S)
    format("p-%s", §S) ; format("%s%03d", §S, §N) ; format("ab%v", §A) ; join(§S, §L) ; join(",", §E) ; tostring(§N)
    tostring(§S) ; coalesce(§S, §S) ; coalesce(null, §S, "z") ; element(§L, §N) ; one(§L) ; one(§E) ; lookup(§M, §S, §S)
    lookup(§M, "a") ; lookup(§M, "b", null) ; jsonencode(§A) ; md5(§S) ; base64encode(§S) ; urlencode(§S) ; basename(§S)
    cidrsubnet("10.0.0.0/16", 2, §N) ; cidrhost("10.0.0.0/30", §N) ; dirname(§S) ; indent(1, §S) ; base64decode(§S)`),
  N: rows(`length(§L) ; length(§E) ; length(§M) ; length(§S) ; length(§R) ; (§N + §N) ; (§N - §N) ; (§N * §N) ; (§N % 2)
    (§N / 2) ; (-§N) ; (§B ? §N : §N) ; (§B ? 1 : 0) ; min(§N, §N) ; max([§N, §N]...) ; abs(§N) ; ceil(§N) ; floor(§N)
    signum(§N) ; sum([§N, §N]) ; index(§L, §S) ; tonumber(§S) ; parseint(§S, 16) ; try(§N, 0) ; coalesce(§N, 1)`),
  B: rows(`(§S == §S) ; (§S != "") ; (§A != null) ; (§A == §A) ; (§L == []) ; (§L == §L) ; (§M != {}) ; (§E == §E)
    (§N == §N) ; (§N > 0) ; (§N < §N) ; (§N >= §N) ; (§N <= 1) ; (§B && §B) ; (§B || §B) ; (!§B) ; (§B ? §B : §B)
    can(§A) ; try(§B, false) ; contains(§L, §S) ; contains(§E, §S) ; alltrue([§B, §B]) ; anytrue([§B, §B])
    startswith(§S, §S) ; endswith(§S, §S) ; strcontains(§S, §S) ; tobool(§B)`),
  L: rows(`[§S] ; [§S, §S] ; (§B ? §L : §L) ; (§B ? §L : []) ; try(§L, []) ; [for v in §L : upper(v)] ; [for v in §E : v]
    [for v in §L : v if v != §S] ; [for k, v in §M : k if §B] ; §R[*].id ; §S[*] ; §L[*] ; §E[*] ; §R[0].tags
    tolist(§L) ; tolist(§E) ; concat(§L, §L) ; compact(§L) ; distinct(§L) ; sort(§L) ; sort(§E) ; reverse(§L)
    flatten([§L, §S, [§E]]) ; flatten(§R[*].tags) ; slice(§L, 0, §N) ; coalescelist(§L, §L) ; keys(§M) ; values(§M)
    split(",", §S) ; formatlist("%s-%s", §L, §S) ; formatlist("%s", §E) ; regexall("[ab]", §S) ; chunklist(§L, 1)[0]
    matchkeys(§L, §L, §L) ; [for p in setproduct(§L, §E) : join("-", p)] ; [for i in range(§N) : "n\${i}"]
    concat(var.given_list, §L) ; values(merge(var.given_map, §M)) ; coalesce(§L, §L) ; concat([§L, §L]...)`),
  E: rows(`toset(§L) ; toset(§E) ; setunion(§E, §L) ; setintersection(§E, §L) ; setsubtract(§L, §E) ; (§B ? §E : §E)
    (§B ? §E : []) ; try(§E, toset([]))`),
  M: rows(`{ a = §S, b = §S } ; { (§S) = §S } ; (§B ? §M : §M) ; (§B ? §M : {}) ; try(§M, {}) ; merge(§M, §M)
    merge(§M, null) ; merge([§M, §M]...) ; tomap(§M) ; zipmap(§L, §L) ; { for v in §L : v => v } ; coalesce(§M, {})
    { for i, v in §L : i => v } ; { for k, v in §M : k => v if v != null } ; { for r in §R : r.id => r.id }`),
  R: rows(`[{ id = §S, tags = §L }] ; [for v in §L : { id = v, tags = [v] }] ; concat(§R, §R) ; tolist(§R)
    (§B ? §R : []) ; flatten([§R]) ; values({ for r in §R : r.id => r })`),
  A: rows(`§S ; §N ; §B ; §L ; §E ; §M ; §R ; setproduct(§L, §L) ; setproduct(§E, §L) ; transpose({ a = §L, b = §L })
    { for v in §L : v => 1... } ; jsondecode(jsonencode(§L)) ; chunklist(§L, §N) ; range(§N, §N) ; toset(§R)`),
};

function filled(form, partOf) {
  const [first, ...rest] = form.split('§');
  return fc
    .tuple(...rest.map((piece) => partOf(piece[0])))
    .map((parts) => first + parts.map((part, at) => part + rest[at].slice(1)).join(''));
}

/** By sort, the expressions that nest at most this deep. */
function upTo(depth) {
  const inner = depth > 0 ? upTo(depth - 1) : undefined;
  const ofSort = (sort) => {
    const leaf = fc.constantFrom(...LEAVES[sort]);
    if (!inner) return sort === 'A' ? fc.constantFrom(...Object.values(LEAVES).flat()) : leaf;
    const nested = fc.oneof(...FORMS[sort].map((form) => filled(form, (part) => inner[part])));
    return fc.oneof({ arbitrary: leaf, weight: 1 }, { arbitrary: nested, weight: 3 });
  };
  return Object.fromEntries(Object.keys(LEAVES).map((sort) => [sort, ofSort(sort)]));
}

/** Expressions whose operands are of the sorts that their operators expect. */
export const wellSorted = fc.oneof(...[1, 2, 3].flatMap((depth) => Object.values(upTo(depth))));

/** One call or step with operands of any sort. */
export const illSorted = fc.oneof(
  ...Object.values(FORMS)
    .flat()
    .filter((form) => /^(\w+\(|§\w[[.])/.test(form))
    .map((form) => filled(form, () => fc.constantFrom(...Object.values(LEAVES).flat()).map((leaf) => `(${leaf})`))),
);
