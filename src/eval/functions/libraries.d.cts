export function re2(): typeof import('re2js', { with: { 'resolution-mode': 'import' } });
export function yaml(): typeof import('yaml');
export function ipaddr(): typeof import('ipaddr.js');
export function picomatch(): typeof import('picomatch');
