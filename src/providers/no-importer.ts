// What to do with an existing object of a type that has no importer.
export const REPEATABLE = 'create it unconditionally: where it exists already, creating it again changes nothing';
export const OVERWRITES = 'create it unconditionally, knowing that the first apply overwrites what exists';
export const RECREATE = 'manage it unconditionally, and delete or rename the existing object before the first apply';
export const NEW_SECRET = 'manage a new one unconditionally, and retire the existing one once nothing uses it';
export const NO_OBJECT = 'it lives only in the state, so there is nothing to adopt: keep it unconditional';
