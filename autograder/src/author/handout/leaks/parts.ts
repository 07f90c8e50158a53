import { transform } from 'esbuild';
import ts = require('typescript');

/** `isTask` says whether it is the body of a function that students must write. */
export type SourcePart = { readonly text: string; readonly isTask: boolean };

/** The fields of a check or a mistake that are secret. Its title or its hint is not. */
const SECRET_FIELDS = ['cases', 'edits', 'twin'];

/** The bodies of a file's functions, since a starter has the same signatures, and its secret fields. */
function partsOfCode(source: string, isReference: boolean): SourcePart[] {
  const file = ts.createSourceFile('secret.ts', source, ts.ScriptTarget.Latest);
  const parts: SourcePart[] = [];
  const visit = (node: ts.Node, isExported: boolean): void => {
    if (ts.isFunctionLike(node) && 'body' in node && node.body) {
      const isTask = isReference && isExported;
      parts.push({ text: node.body.getText(file), isTask });
    } else if (ts.isPropertyAssignment(node) && SECRET_FIELDS.includes(node.name.getText(file))) {
      parts.push({ text: node.initializer.getText(file), isTask: false });
    } else node.forEachChild((child) => visit(child, isExported));
  };
  for (const statement of file.statements)
    visit(statement, /^export (?!class)/.test(statement.getText(file)));
  return parts;
}

/** A file as it is, without comments, without types, and minified: the forms that tools give it. */
async function formsOf(source: string): Promise<string[]> {
  const file = ts.createSourceFile('secret.ts', source, ts.ScriptTarget.Latest);
  const compiled = await Promise.allSettled(
    [false, true].map((minify) => transform(source, { loader: 'ts', minify, logLevel: 'silent' })),
  );
  return [
    source,
    ts.createPrinter({ removeComments: true }).printFile(file),
    // A later stage may be half written, and is then known by its text alone.
    ...compiled.flatMap((each) => (each.status === 'fulfilled' ? [each.value.code] : [])),
  ];
}

/** The parts of a secret file that each give something away by themselves. */
export async function partsOf(path: string, text: string): Promise<SourcePart[]> {
  const isReference = path.includes('/solution/');
  const forms = isReference || /\.[jt]s$/.test(path) ? await formsOf(text) : [];
  // A reference as a whole has too much in common with its starter: the signatures, and their comments.
  const wholes = isReference ? [] : [...new Set([text, ...forms])];
  return [
    ...wholes.map((whole) => ({ text: whole, isTask: false })),
    ...forms.flatMap((form) => partsOfCode(form, isReference)),
  ];
}
