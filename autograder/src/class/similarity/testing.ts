import { transformSync } from 'esbuild';
import ts from 'typescript';

/**
 * The same code with other names, no comments, no types, another layout, and its functions in the opposite order.
 * Enums and parameter properties are compiled, and so become other code.
 */
export function disguised(source: string): string {
  const { statements } = ts.createSourceFile('copy.ts', source, ts.ScriptTarget.Latest);
  const texts = (nodes: readonly ts.Statement[]): string[] =>
    nodes.map(({ pos, end }) => source.slice(pos, end));
  const [functions, rest] = [true, false].map((is) =>
    statements.filter((node) => ts.isFunctionDeclaration(node) === is),
  );
  const reordered = [...texts(rest), ...texts(functions).reverse()].join('\n');
  const { code } = transformSync(reordered, { loader: 'ts', format: 'esm', minifyIdentifiers: true });
  return `// All my own work.\n${code.replaceAll('const ', 'let ')}`;
}
