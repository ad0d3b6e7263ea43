import { describe, expect, test } from 'vitest';
import { derivedAttribute, PROVIDERS, resourceType, singularLookup } from '../../src/providers/index.ts';
import { CONFLICTS, DATA_SOURCES, pairName, PLURAL, RECORDS, SINGULAR } from './support/records.ts';
import { hasPath, schemaOf } from './support/schemas.ts';

/** The names among `paths` that the type lacks, or the type itself if there is none such. */
function lacking(mode, type, paths) {
  const schema = schemaOf(mode, type);
  if (!schema) return [`${mode} ${type}`];
  const isDerived = (path) => mode === 'managed' && derivedAttribute(type, path, () => undefined) !== undefined;
  const exists = (path) =>
    hasPath(schema, path) || isDerived(path) || (mode === 'managed' && path in (resourceType(type).derived ?? {}));
  return paths.filter((path) => !exists(path)).map((path) => `${mode} ${type}.${path}`);
}

function compared(criteria) {
  return Object.values(criteria).flatMap((criterion) => {
    if (criterion.kind === 'tag-filters') return ['tags'];
    return criterion.attribute ?? Object.values(criterion.names ?? criterion.fields ?? {});
  });
}

const repeated = (names) => names.filter((name, at) => names.indexOf(name) !== at);

describe('every name is in the real schemas', () => {
  test('plural lookups', () => {
    const wrong = PLURAL.flatMap(({ type, lists, criteria, results }) => {
      const elements = Object.entries(results).flatMap(([result, element]) =>
        typeof element === 'string'
          ? [[result, element]]
          : Object.entries(element).map(([key, from]) => [`${result}.${key}`, from]),
      );
      const switches = Object.values(criteria).flatMap((criterion) => criterion.recursive ?? []);
      // One lookup lists every Azure type, of which a few have no location.
      const taken = elements
        .map(([, from]) => from)
        .filter((from) => type !== 'azurerm_resources' || from !== 'location');
      return [
        ...lacking('data', type, [...Object.keys(criteria), ...switches, ...elements.map(([result]) => result)]),
        ...lists.flatMap((managed) => lacking('managed', managed, [...compared(criteria), ...taken])),
      ];
    });
    expect(wrong).toEqual([]);
  });

  test('singular lookups', () => {
    const wrong = SINGULAR.flatMap(({ type, reads, criteria, alwaysSet = [], neverNull = [] }) => [
      ...lacking('data', type, [...Object.keys(criteria), ...alwaysSet, ...neverNull]),
      ...reads.flatMap((managed) => lacking('managed', managed, compared(criteria))),
    ]);
    expect(wrong).toEqual([]);
  });

  test('the filter blocks of lookups have `name` and `values`', () => {
    const wrong = [...PLURAL, ...SINGULAR].flatMap(({ type, criteria }) =>
      criteria.filter?.kind === 'filters' ? lacking('data', type, ['filter.name', 'filter.values']) : [],
    );
    expect(wrong).toEqual([]);
  });

  test('conflicts', () => {
    const wrong = CONFLICTS.flatMap(({ owner, rival, agreeOn = [], scopedBy = [], listedIn, unlessIgnored }) => {
      const check = ({ type, key, through, when = {} }, ...more) =>
        lacking('managed', type, [key, through, Object.keys(when), agreeOn, scopedBy, more].flat(2).filter(Boolean));
      return [...check(owner, listedIn?.owner, unlessIgnored), ...check(rival, listedIn?.rival)];
    });
    expect(wrong).toEqual([]);
  });

  test('the type of a record, and the attributes that it has facts on', () => {
    const wrong = RECORDS.flatMap(([type, { attributes = {} }]) =>
      type.startsWith('shell_') ? [] : lacking('managed', type, Object.keys(attributes)),
    );
    expect(wrong).toEqual([]);
  });

  test('the facts on other data sources', () => {
    const wrong = DATA_SOURCES.flatMap(([type, { changesAtEveryRead = [], zoneLists = [], settings = {} }]) =>
      type.startsWith('shell_')
        ? []
        : lacking('data', type, [...changesAtEveryRead, ...zoneLists, ...Object.keys(settings)]),
    );
    expect(wrong).toEqual([]);
  });

  test('derived attributes', () => {
    const wrong = RECORDS.flatMap(([type, { derived }]) => {
      const texts = Object.values(derived ?? {}).filter((template) => typeof template === 'string');
      const used = texts.flatMap((template) => template.match(/(?<=\{)\w+/g) ?? []);
      return derived ? lacking('managed', type, used) : [];
    });
    expect(wrong).toEqual([]);
  });

  test('a derived attribute that no schema has is one that a lookup or a conflict compares', () => {
    const rows = [...PLURAL, ...SINGULAR];
    const stray = RECORDS.flatMap(([type, { derived = {} }]) => {
      const used = rows
        .filter((row) => (row.lists ?? row.reads).includes(type))
        .flatMap((row) => compared(row.criteria));
      return Object.keys(derived)
        .filter((name) => !hasPath(schemaOf('managed', type), name) && !used.includes(name))
        .map((name) => `${type}.${name}`);
    });
    expect(stray).toEqual([]);
  });
});

test('no lookup has two rows', () => {
  expect(repeated([...PLURAL, ...SINGULAR].map(({ type }) => type))).toEqual([]);
});

test('no conflict has two rows, and both sides name the object with as many attributes', () => {
  expect(repeated(CONFLICTS.map(pairName))).toEqual([]);
  expect(CONFLICTS.filter(({ owner, rival }) => owner.key.length !== rival.key.length)).toEqual([]);
});

test('no type has two records', () => {
  const types = PROVIDERS.flatMap(({ resourceTypes }) => resourceTypes.flatMap((records) => Object.keys(records())));
  expect(repeated(types)).toEqual([]);
});

test.each(['kubernetes_namespace_v1', 'kubernetes_secret', 'google_project_service', 'aws_region', 'constructor'])(
  '%s is not a lookup that fails on no match',
  (type) => expect(singularLookup(type)).toBeUndefined(),
);
