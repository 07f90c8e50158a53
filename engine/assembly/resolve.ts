/** The module name of the given code, `@tilework/engine`. No file can have it. */
export const GIVEN = '/given';

export const SOURCE_EXTENSION = /\.([cm]?[jt]s|[jt]sx)$/i;
/** A file that source can import. Its extension is part of its module's name. */
export const DATA_EXTENSION = /\.json$/i;

/** Whether a file in `engine/work` is run and handed in: source, or data. */
export function isWorkFile(path: string): boolean {
  return SOURCE_EXTENSION.test(path) || DATA_EXTENSION.test(path);
}

/** Whether a file or folder of this name is hidden, or was made by a tool. Nothing in it is a student's work. */
export function isSkipped(name: string): boolean {
  // Moodle starts a student's folder with their name, and one with no first name is given a dot.
  if (/^\.[^_].*_assignsubmission_/s.test(name)) return false;
  return name !== '..' && /^(\..*|node_modules|__macosx|thumbs\.db|desktop\.ini)$/is.test(name);
}

/**
 * The name of the module in a file: `grid` for `grid.ts`, `Grid.ts` and `grid/index.ts`. Letter case and the
 * form of accents do not count, so that an import that works on Windows or macOS works in the grader too.
 */
export function moduleName(path: string): string {
  return path
    .normalize()
    .toLowerCase()
    .replace(SOURCE_EXTENSION, '')
    .replace(/\/index$/, '');
}

function follow(importerPath: string, specifier: string): string {
  const parts = importerPath.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/**
 * The module that an import in a stage file or helper file names, or `null` if it is nothing that a student
 * may import. `importerPath` is relative to the folder of the stage files.
 */
export function resolveImport(specifier: string, importerPath: string): string | null {
  if (specifier === '@tilework/engine' || specifier === '@tilework/engine/labs/groups') return GIVEN;
  const subpath = /^@tilework\/engine\/([^/]+)$/.exec(specifier)?.[1];
  if (subpath === undefined && !/^\.\.?(\/|$)/.test(specifier)) return null;

  const name = moduleName(subpath ?? follow(importerPath, specifier)).replace(/^\.\.\/work\//, '');
  // An editor's automatic import reaches the given code by its path.
  if (/^\.\.\/src(\/|$)/.test(name)) return GIVEN;
  if (name.startsWith('../')) return null;
  return name || 'index';
}

/** The stage whose file was saved under a name such as `processTable`, if any. */
export function stageSpelledAs(name: string, stageNames: readonly string[]): string | undefined {
  const letters = (text: string): string => text.replace(/[-_ ]/g, '').toLowerCase();
  return stageNames.find((stageName) => letters(stageName) === letters(name));
}
