import { expect, it } from 'vitest';
import { workspace } from '../support/workspace.ts';
import { disagreements, isDecided } from './support/compare.ts';
import { askConsole } from './support/console.ts';
import { valueOf } from './support/evaluate.ts';
import { rows } from './support/grammar.ts';

const each = (names, form) => rows(names).map((name) => form.replaceAll('§', name));
const TIME = '"2024-02-29T23:05:09-07:30"';
const yaml = (text) => `yamldecode(${JSON.stringify(text)})`;

// The corners that generated expressions do not reach. tofu supplies the expected results.
const CALLS = {
  strings: rows(String.raw`
    upper("straße ǆ é") ; lower("ΟΔΟΣ É") ; title("a_b c-d é.e 1f") ; strrev("aé👨‍👩‍👧") ; length("👨‍👩‍👧\r\n")
    substr("héllo", -3, 0) ; substr("héllo", -9, 2) ; substr("héllo", 9, 1) ; substr("héllo", 1, -1) ; chomp("a\r\n\n")
    trimspace("\u00a0 a\u0085\t") ; trim("?!a?b!", "!?") ; indent(2, "a\nb\n") ; split("", "a😀") ; split(",", "")
    join("-", ["a"], [], ["b", 1]) ; join("-") ; join("-", [null]) ; sort(["😀", "ｚ", "B", "a", "10", "9"])
    replace("abc", "", "-") ; replace("a.b", ".", "$0") ; replace("a/b", "/", "-") ; core::upper("a") ; upper("a", "b")`),
  formats: rows(String.raw`
    format("%5s|%-5s|%05s|%.2s", "é", "b", "c", "def") ; format("%q %v %#v %v", "a\"<", 1.5, "s", { b = [1], a = null })
    format("%[2]s %[1]s %s", "a", "b") ; format("%d %+d %04d %-4d| % d", 1, 2, -3, 4, 5) ; format("%x %X %o %b", 255, 255, 8, 5)
    format("%.2f %f", 3, 1) ; format("%t %%", true) ; format("%d", "12") ; format("%d", 1.5) ; format("%s") ; format("a", 1)
    format("%s", null) ; format("%v", null) ; format("%z", 1) ; format("100%") ; format("%s", ["a"]) ; formatlist("a")
    formatlist("%s%s", ["a"], ["b", "c"]) ; formatlist("%s", []) ; format("%v", 999999) ; formatlist("%s-%d", "a", [1, 2])`),
  patterns: rows(String.raw`
    regex("(?i)(a)(x)?", "bA") ; regex("(?P<n>\\d+)-(?P<m>.)", "a12-😀") ; regex("(?<n>a)", "a") ; regex("(a)(?P<n>b)", "ab")
    regex("(", "") ; regex("(?=a)", "a") ; regex("x", "a") ; regexall("a*", "baac😀") ; regexall("(\\w)=(\\w)", "a=1 b=2")
    regexall("^a$", "a\n") ; regexall("[[:alpha:]]+|\\pL", "ab é") ; replace("baac", "/a*/", "-") ; replace("a", "/(/", "")
    replace("ab", "/(a)(?P<n>b)/", "$2$1x$n $$ $9 $") ; replace("é😀", "//", ".") ; regexall("(a+)+$", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!")`),
  numbers: rows(`
    parseint("-fF", 16) ; parseint("zZ", 62) ; parseint("8", 8) ; parseint("", 10) ; parseint(1, 10) ; parseint("1", 63)
    pow(2, 10) ; pow(4, 0.5) ; log(16, 2) ; ceil(log(5, 2)) ;  range(1, 2, 0.25) ; range(5, 1, -2) ; range(1, 5, -1) ; range(1025)
    length(range(1024)) ; range(1, 2, 0) ; range() ; sum([]) ; sum(["1", 2.5]) ; sum(toset([1, 1])) ; max() ; -7 % 3 ; 7.5 % 2
    tonumber("1e3") ; tonumber(" 1") ; tonumber("0x1") ; tobool("True") ; tobool("1") ; tobool(1) ; tostring(1.25) ; ceil(10 / 3)`),
  encodings: [
    ...rows(String.raw`
      jsonencode({ b = "<&>\u2028\t\u0001", a = [1.5, true, null], "😀" = toset([2, 1]) }) ; jsondecode("{\"a\":[1,null],\"__proto__\":1e2}")
      jsondecode("{a}") ; jsondecode("") ; jsondecode("1 2") ; jsondecode("x${'${'}var.unknown_text}-") ; base64decode("w6k=\n") ; base64decode("w6k")
      base64decode("/w==") ; urlencode("a b+é~*/") ; csvdecode("a,b\r\n1,\"x,\"\"y\n\"\r\n\r\n2,\n") ; csvdecode("a,b") ; csvdecode("")
      csvdecode("a,a\n1,2") ; csvdecode("a\n1,2") ; csvdecode("a\nx\"y") ; csvdecode("a,b\n1,") ; urldecode("a+b%C3%A9") ; urldecode("%z")
      uuidv5("dns", "example.com") ; uuidv5("6ba7b811-9dad-11d1-80b4-00c04fd430c8", "é")`),
    ...each('md5 ; sha1 ; sha256 ; sha512 ; base64sha256 ; base64sha512', '§("é")'),
  ],
  yaml: [
    'a: [1, -2.5, "3", yes, No, ~, off, y, null, 10.0.0.0/16, 1.2.3, 12:30, v1, tRue]\nb:\nc: |\n  x\n  y\n',
    'base: &base { a: 1, b: 2 }\nother:\n  <<: *base\n  b: 3\nagain: *base\n',
    '---\n- 1: a\n  true: b\n- >-\n  folded\n  text\n- {}\n',
    'a: 1\r\na: 2\r\n',
    'plain',
  ].map(yaml),
  networks: rows(`
    cidrsubnet("10.1.2.3/16", 8, 255) ; cidrsubnet("10.0.0.0/16", 8, 256) ; cidrsubnet("10.0.0.0/30", 3, 0) ; cidrsubnet("010.0.0.0/8", 0, 0)
    cidrsubnet("fd00:fd12:3456:7890::/56", 16, 162) ; cidrsubnet("10.0.0.0", 1, 0) ; cidrsubnet("10.0.0.256/8", 1, 0) ; cidrsubnet("", 1, 0)
    cidrhost("10.0.0.0/24", -1) ; cidrhost("10.0.0.0/24", -256) ; cidrhost("10.0.0.0/24", 256) ; cidrhost("2001:db8:0:1::/64", 65536)
    cidrnetmask("172.16.0.0/12") ; cidrnetmask("0.0.0.0/0") ; cidrnetmask("::/0") ; cidrnetmask("1.2.3.4/33") ; cidrsubnets("10.1.0.0/16", 4, 4, 8, 4)
    cidrsubnets("10.0.0.0/16") ; cidrsubnets("10.0.0.0/16", 1, 2, 1) ; cidrsubnets("10.0.0.0/16", 0) ; cidrsubnets("fd00::/56", 8, 16, 8)
    cidrcontains("10.0.0.0/8", "10.1.0.0/16") ; cidrcontains("10.0.0.0/8", "11.0.0.1") ; cidrcontains("10.0.0.0/8", "::1")`),
  paths: [
    ...each('"" ; "/" ; "a/b/" ; "/a" ; "a/../b/c.tf" ; "a//b"', '[basename(§), dirname(§)]'),
    'pathexpand("a/~")',
    'abspath("/a/../b/")',
  ],
  times: [
    ...each(
      `"YYYY YY M MM MMM MMMM D DD EEE EEEE" ; "h hh H HH AA aa m mm s ss" ; "Z ZZZ ZZZZ ZZZZZ" ; "'at' h'o''clock' ''" ; "YYY" ; "'a"`,
      `[formatdate(§, ${TIME}), formatdate(§, "0999-01-01T00:00:00Z")]`,
    ),
    ...each('"1h" ; "-8760h30m" ; "+90s"', `timeadd(${TIME}, §)`),
    ...rows(
      `timecmp(${TIME}, "2024-03-01T06:35:09Z") ; timecmp(${TIME}, "2024-03-01T00:00:00Z") ; timecmp("today", ${TIME})`,
    ),
  ],
  collections: rows(`
    element(["a", "b"], -1) ; element(toset(["a"]), 0) ; one(toset([1, 1])) ; one({}) ; chunklist([1, 2, 3], 0) ; chunklist([], 2)
    merge() ; merge(tomap({ a = 1 }), tomap({ b = 2 })) ; merge(tomap({ a = 1 }), tomap({ b = "2" })) ; merge({}, [])
    lookup(tomap({ a = "1" }), "b", 2) ; lookup(tomap({ a = "1" }), "a", []) ; lookup({ a = 1 }, "b") ; concat(tolist([1]), tolist(["a"]))
    concat(toset([1])) ; flatten([[null, [{ a = [1] }]]]) ; coalesce(1, "a") ; coalesce("", null) ; coalesce([], "a") ; setunion([1], ["a"])
    toset([1, "1", true]) ; toset([1, true]) ; tolist([{ a = 1 }, { b = "2" }]) ; tomap({ a = [1], b = null }) ; tolist([[1], null])
    zipmap(["a", "a"], [1, "b"]) ; setproduct([1, "a"], toset([true])) ; setproduct([1]) ; matchkeys(["a", "b"], [1, 2], ["2"])
    true && null ; null || false ; var.unknown_flag && [][0] ; [for v in [] : v if [][0]] ; "%{ for k, v in { b = 1, a = 2 } }\${k}%{ endfor }"`),
  'unknown arguments': rows(
    `base64gzip(§) ; base64gunzip(§) ; yamlencode(§) ; yamldecode(§) ; csvdecode(§) ; jsondecode(§) ; urldecode(§) ; sha256(§) ; file(§) ; fileexists(§)
    filemd5(§) ; fileset(§, "*") ; abspath(§) ; pathexpand(§) ; uuidv5("dns", §) ; timeadd(§, "1h") ; timecmp(§, §) ; formatdate("YY", §)
    cidrnetmask(§) ; cidrsubnets(§, 1) ; cidrcontains(§, §) ; regex("(a)", §) ; regex(§, "a") ; regexall(§, "a") ; pow(§, 2) ; log(§, 2)
    textencodebase64(§, "UTF-8") ; textdecodebase64(§, "UTF-8") ; rsadecrypt(§, §) ; templatefile(§, {}) ; templatestring(§, {})`,
  ).flatMap((form) => [form, `${form} != null`].map((text) => text.replaceAll('§', 'var.unknown_text'))),
};

it.each(Object.entries(CALLS))('gives the results of tofu for %s', async (_, texts) => {
  expect(disagreements(texts, await askConsole(workspace(), texts))).toEqual([]);
  expect(texts.filter((text) => !isDecided(valueOf(text)))).toEqual([]);
});
