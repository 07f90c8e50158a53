import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tilework/engine/testing/folders';
import { describe, expect, test } from 'vitest';
import { smallCourse } from '../../../tests/kits.ts';
import { workspaceOf } from '../../student/workspace.ts';
import { actionsOn } from './actions.ts';
import { deskOf } from './edit.ts';
import { memoryWorkspace } from './workspace.ts';

const course = smallCourse();
const STORAGES = {
  disk: (files) => workspaceOf({ ...course, root: tempDir(), work: tempDir(files) }),
  memory: (files) => memoryWorkspace(course, { work: new Map(Object.entries(files)), state: new Map() }),
};

describe.each(Object.entries(STORAGES))('in %s', (_, open) => {
  function deskWith(files) {
    const workspace = open(files);
    return { ...actionsOn(workspace), desk: () => deskOf(workspace) };
  }

  test('a save leaves a file alone that has changed or gone since the edit began', () => {
    const { save, desk } = deskWith({ 'grid.ts': 'outside' });
    expect(save({ file: 'grid.ts', base: 'old', text: 'typed' })).toEqual({
      isSaved: false,
      found: 'outside',
    });
    expect(save({ file: 'gone.ts', base: 'old', text: 'typed' })).toEqual({ isSaved: false, found: null });
    expect(desk().files).toEqual({ 'grid.ts': 'outside' });
    expect(save({ file: 'grid.ts', base: 'outside', text: '// é' })).toEqual({ isSaved: true });
    expect(desk().files).toEqual({ 'grid.ts': '// é' });
  });

  test.each([
    '../src/a.ts',
    '/a.ts',
    'C:/a.ts',
    '..\\a.ts',
    '.hidden.ts',
    'node_modules/a.ts',
    'nul.ts',
    'a.sh',
    '',
  ])('nothing is written to "%s"', (file) => {
    const { save, create, replace, desk } = deskWith({});
    expect(() => save({ file, text: 'a' })).toThrow('cannot be a file in engine/work');
    expect(() => create({ file })).toThrow('cannot be a file in engine/work');
    expect(() => replace({ files: { 'fine.ts': 'a', [file]: 'a' } })).toThrow('cannot be a file');
    expect(desk().files).toEqual({});
  });

  test('a new file takes the place of no other, and of no stage', () => {
    const { create } = deskWith({ 'cells.ts': 'mine' });
    expect(create({ file: ' lib/größe ' })).toBe('lib/größe.ts');
    expect(() => create({ file: 'Cells.ts' })).toThrow('cells.ts is there already');
    expect(() => create({ file: '01-grid' })).toThrow('taken for the file of stage 01');
  });

  test('what is replaced or deleted is kept, and can be put back', () => {
    const actions = deskWith({ 'grid.ts': 'here', 'flip.ts': 'only here', 'lib/a.ts': 'same' });
    const { replace, restore, desk } = actions;
    expect(replace({ files: { '01-grid.ts': 'there', 'lib/a.ts': 'same' } })).toEqual(['grid.1.ts']);
    actions.delete({ file: 'lib/a.ts' });
    expect(desk().files).toEqual({ '01-grid.ts': 'there', 'flip.ts': 'only here' });
    for (const name of ['grid.1.ts', 'lib/a.1.ts']) restore({ name });
    expect(desk().files).toEqual({ 'grid.ts': 'here', 'flip.ts': 'only here', 'lib/a.ts': 'same' });
    expect(desk().kept['01-grid.1.ts']).toBe('there');
  });

  test('two files that claim one stage can still be opened', () => {
    const files = { 'grid (1).ts': 'a', 'grid (2).ts': 'b' };
    expect(deskWith(files).desk().files).toEqual(files);
  });
});

test('a save does not follow a linked folder out of engine/work', () => {
  const [work, outside] = [tempDir(), tempDir()];
  symlinkSync(outside, join(work, 'lib'), 'junction');
  const { save } = actionsOn(workspaceOf({ ...course, work }));
  expect(() => save({ file: 'lib/a.ts', text: 'a' })).toThrow('leads out of');
  expect(existsSync(join(outside, 'a.ts'))).toBe(false);
});
