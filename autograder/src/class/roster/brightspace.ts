import { type Assignment, columnsLike, emailColumns, type RosterLayout, type RosterTable } from './layout.ts';

/** `Tiles Points Grade <Numeric MaxPoints:100 Weight:10>`. The part in brackets may be left out. */
const ITEM = /^(.+) Points Grade\s*(?:<(?:[^>]*?\bMax ?Points: ?([\d.,]+))?[^>]*>)?$/is;

/** Brightspace's grade export: `OrgDefinedId,Username,...`, a column an item, and `End-of-Line Indicator`. */
export function brightspaceLayout(table: RosterTable): RosterLayout | undefined {
  const ids = columnsLike(table, /^(orgdefinedid|username)$/);
  const assignments = table.header.cells.flatMap(({ value }, column): Assignment[] => {
    const [, title, points = ''] = ITEM.exec(value) ?? [];
    return title === undefined ? [] : [{ column, otherNames: [title], points: () => points }];
  });
  const isExport = assignments.length > 0 || columnsLike(table, /^endoflineindicator$/).length > 0;
  if (ids.length === 0 || !isExport) return undefined;
  return {
    kind: 'brightspace',
    students: table.body,
    idColumns: [...ids, ...emailColumns(table)],
    warnings: () => ["Brightspace's import publishes the grades at once."],
    assignments,
    likely: assignments,
  };
}
