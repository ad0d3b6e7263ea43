/* eslint-disable @typescript-eslint/no-require-imports -- see below */
// Functions are synchronous, and few configurations need these. `require` loads them on first use, and bundles.
exports.re2 = () => require('re2js');
exports.yaml = () => require('yaml');
exports.ipaddr = () => require('ipaddr.js');
exports.picomatch = () => require('picomatch');
