import { extname } from 'node:path';
import ts from 'typescript';

/** Something that a file names and cannot do without: a package, or a path that starts with a dot. */
export type Mention = { readonly specifier: string; readonly isTypeOnly?: boolean };

const LOADER = /^(import|require|import\.meta\.resolve|(require|createRequire\([^]*\))\.resolve)$/;
const STYLE_LINK = /(?:@import\s+['"]|url\(\s*['"]?)([^'")\s]+)/g;
const PAGE_LINK = /<(?:script|link|img)\b[^>]*?\b(?:src|href)="([^"]+)"/g;
const PICTURE_LINK = /(?:\]\(<?|\]: +|\b(?:src|srcset)=")([^"()<>#\s]+\.(?:svg|png|jpe?g|gif|webp))/gi;

function asPath(address: string): string[] {
  if (/^(\w+:|#|\/\/)/.test(address)) return [];
  // A page's root is its own folder.
  return [`./${address.replace(/%20/g, ' ')}`];
}

function textOf(node: ts.Node | undefined): string[] {
  return node !== undefined && ts.isStringLiteralLike(node) ? [node.text] : [];
}

function specifiersIn(node: ts.Node, file: ts.SourceFile): string[] {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return textOf(node.moduleSpecifier);
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return textOf(node.argument.literal);
  if (ts.isCallExpression(node) && LOADER.test(node.expression.getText(file)))
    return textOf(node.arguments[0]);
  const isAddress = ts.isNewExpression(node) && node.arguments?.[1]?.getText(file) === 'import.meta.url';
  // Of the addresses, only a file's counts, and not a folder's.
  return isAddress ? textOf(node.arguments[0]).filter(extname).flatMap(asPath) : [];
}

/** A bundler's list would lack the imports of types, without which an editor shows errors. */
function mentionsInCode(path: string, text: string): Mention[] {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const mentions: Mention[] = path.endsWith('.tsx') ? [{ specifier: 'preact' }] : [];
  const visit = (node: ts.Node): void => {
    for (const specifier of specifiersIn(node, file)) {
      mentions.push({
        specifier,
        isTypeOnly: ts.isImportTypeNode(node) || /^\w+ type\b/.test(node.getText(file)),
      });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return mentions;
}

/** What a file needs: a module's imports and workers, a page's scripts and styles, a document's pictures. */
export function mentionsIn(path: string, text: string): Mention[] {
  const linked = (pattern: RegExp, within = text): Mention[] =>
    [...within.matchAll(pattern)].flatMap((match) => asPath(match[1])).map((specifier) => ({ specifier }));
  if (/\.[jt]sx?$/.test(path)) return mentionsInCode(path, text);
  if (path.endsWith('.html')) return linked(PAGE_LINK);
  if (path.endsWith('.md')) return linked(PICTURE_LINK, text.replace(/```[^]*?```|`.*?`/g, ''));
  if (!path.endsWith('.css')) return [];
  // A style sheet may also import one from a package.
  const imported = [...text.matchAll(STYLE_LINK)].filter((match) => !/^(\w+:|#)/.test(match[1]));
  return imported.map((match) => ({ specifier: match[1] }));
}
