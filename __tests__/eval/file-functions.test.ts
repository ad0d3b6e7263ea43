import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';
import { named, opaque } from '../../src/eval/symbol.ts';
import { STRING } from '../../src/model/type.ts';
import { workspace } from '../support/workspace.ts';
import { disagreements, isDecided } from './support/compare.ts';
import { askConsole } from './support/console.ts';
import { valueOf } from './support/evaluate.ts';
import { rows } from './support/grammar.ts';

const FILES = {
  'd/a.txt': '\uFEFFé\r\n',
  'd/.hidden.txt': '',
  'd/b c.json': '{"a": 1}',
  'd/sub/c.txt': 'c',
  'd/sub/deep/e.yml': 'e',
  binary: Buffer.from([0xff, 0x00]),
  'names.tpl': '%{ for name in names ~}\n- ${upper(name)}\\n\n%{ endfor ~}\n$${kept}',
  'whole.tpl': '${names}',
  'clock.tpl': 'at ${timestamp()}',
  'loop.tpl': '${templatefile("loop.tpl", {})}',
  'reads.tpl': '${file(name)} ${fileexists("absent")} ${length(fileset("d", "*"))}',
  'broken.tpl': '${',
};

function filesIn(directory) {
  const at = (path) => join(directory, path);
  const below = (path) =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? below(join(path, entry.name)) : [join(path, entry.name)],
    );
  return {
    exists: (path) => existsSync(at(path)),
    read: (path) => (existsSync(at(path)) ? readFileSync(at(path)) : 'missing'),
    list: (path) => below(at(path)).map((file) => relative(at(path), file).replaceAll(sep, '/')),
  };
}

it('reads files as tofu does', async () => {
  const texts = rows(`
    file("d/a.txt") ; file("binary") ; file("absent") ; filebase64("binary") ; filemd5("binary") ; filebase64sha256("d/a.txt")
    fileexists("d/a.txt") ; fileexists("absent") ; jsondecode(file("d/b c.json"))
    fileset("d", "*") ; fileset("d", "**") ; fileset("d", "**/*.txt") ; fileset("d", "./sub/*") ; fileset("d", "*/*/?.yml")
    fileset(".", "d/*.{txt,json}") ; fileset("d", "sub/**") ; fileset("d", "b c.json") ; fileset("d", "*.none")
    templatefile("names.tpl", { names = ["a", "b"] }) ; templatefile("names.tpl", {}) ; templatefile("absent", {})
    templatefile("names.tpl", { names = [var.unknown_text] }) ; templatefile("names.tpl", { names = [], unused = var.unknown_text })
    templatefile("reads.tpl", { name = "d/sub/c.txt" }) ; templatefile("reads.tpl", { name = "absent" })
    templatefile("whole.tpl", { names = [1] }) ; templatefile("whole.tpl", var.unknown_map) ; templatefile("whole.tpl", [])`);
  const directory = workspace(FILES);
  const files = filesIn(directory);
  expect(disagreements(texts, await askConsole(directory, texts), { files })).toEqual([]);
  expect(texts.filter((text) => !isDecided(valueOf(text, { files })))).toEqual([]);
});

it.each([
  'templatefile("loop.tpl", {})',
  'templatefile("broken.tpl", {})',
  'fileset("d", "[!a]*")',
  'fileset("d", "../*")',
])('leaves %s opaque', (text) => {
  expect(valueOf(text, { files: filesIn(workspace(FILES)) }).kind).toBe('opaque');
});

it('places a volatile value from a template at the call', () => {
  const { origin } = valueOf('templatefile("clock.tpl", {})', { files: filesIn(workspace(FILES)) });
  expect(origin).toMatchObject({ kind: 'volatile', name: 'timestamp()', range: { source: { path: 'test.tf' } } });
});

it('knows that the hash of a file is the hash of the symbolic text in it', () => {
  const files = { read: () => opaque(STRING, named('given_text')) };
  expect(valueOf('filemd5("x") == md5(var.given_text)', { files, given: 'type' })).toBe(true);
});
