import { PIECES, readBoard } from '@tilework/engine';
import { findGroup } from '@tilework/engine/labs/groups';
import { expect, test } from 'vitest';

// TODO: rules L3.1 to L3.4. Remove `.skip` to switch this test on, and then write more.
test.skip('a piece with no neighbour of its colour is a group of one', () => {
  const pieces = readBoard('G B', PIECES);
  expect(findGroup(pieces, { row: 0, col: 0 })).toEqual([{ row: 0, col: 0 }]);
});
