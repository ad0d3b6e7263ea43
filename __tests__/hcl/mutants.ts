import fc from 'fast-check';

const FRAGMENTS = [
  ...'"{}[]().,:?=*-+!<>~$%#/\\ \t\n_0e',
  ...[
    '\r\n',
    '${',
    '%{',
    '$${',
    '~}',
    '${~',
    '...',
    '::',
    '=>',
    '.*',
    '[*]',
    '.0',
    '//',
    '/*',
    '*/',
    '&&',
    '==',
    'é',
    '😀',
  ],
  ...['for ', ' in ', ' if ', 'null', '<<EOT\n', '<<-EOT\n', '\nEOT\n', '%{if a}', '%{else}', '%{endif}', '%{endfor}'],
];

const change = fc.record({
  at: fc.noBias(fc.nat()),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 5),
  inserted: fc.oneof(fc.constant(''), fc.constantFrom(...FRAGMENTS), fc.constantFrom(...FRAGMENTS)),
});

/** The same seed gives the same files: each is one of `texts` with one to three small changes. */
export function mutants(texts, { seed, count }) {
  const mutant = fc.tuple(fc.noBias(fc.nat(texts.length - 1)), fc.array(change, { minLength: 1, maxLength: 3 }));
  return fc.sample(fc.noBias(mutant), { seed, numRuns: count }).map(([index, changes]) => {
    const characters = [...texts[index]];
    for (const { at, removed, inserted } of changes) characters.splice(at % (characters.length + 1), removed, inserted);
    return characters.join('');
  });
}
