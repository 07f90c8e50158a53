import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pageNames } from './page-names.ts';

it('names a page after an ordinary id', () => {
  const ids = ['s01', 'JDoe', '00123', 'j.doe@example.edu'];
  expect(pageNames(ids)).toEqual(ids.map((id) => `${id}.html`));
});

it('keeps what it can of any other id', () => {
  expect(pageNames(['Zoë Müller'])[0]).toMatch(/^zoe-muller~[0-9a-f]{12}\.html$/);
});

it('gives names that are safe and distinct on every file system', () => {
  const awkward = ['CON', 'nul.x', 'Ann', 'ann', 'é', 'e\u0301', '..', '../x', 'a:b', '', '\ud800', '\ud801'];
  const id = fc.oneof(
    fc.constantFrom(...awkward, 'x'.repeat(300)),
    fc.string({ unit: 'binary' }),
    fc.string(),
  );
  const property = fc.property(fc.uniqueArray(id, { maxLength: 30, size: 'max' }), (ids) => {
    const names = pageNames(ids).map((name) => name.toLowerCase());
    expect(new Set(names).size).toBe(ids.length);
    expect(names.filter((name) => !/^(?!(con|nul)\.)[a-z0-9][\w.@~-]{0,63}\.html$/.test(name))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
