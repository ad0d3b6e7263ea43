/** As in package.json, which the bundles do not have beside them. */
export const VERSION = '1.1.0';
