import { parse } from '@babel/parser';

export type Import = {
  readonly specifier: string;
  /** Where the specifier stands in the source, with its quotes. */
  readonly start: number;
  readonly end: number;
  /** `star` is `export * from`. A `type` import leaves nothing in the compiled code. */
  readonly kind: 'value' | 'star' | 'type';
};

/** The fields of Babel's nodes that are read here. */
type Syntax = {
  readonly type?: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly value?: unknown;
  readonly source?: Syntax;
  readonly expression?: Syntax;
  readonly callee?: Syntax;
  readonly arguments?: readonly Syntax[];
  readonly importKind?: string;
  readonly exportKind?: string;
};

const MAX_RETRIES = 3;

function importAt(node: Syntax): Import | undefined {
  const isRequire = node.type === 'CallExpression' && node.callee?.name === 'require';
  const other = node.type === 'TSExternalModuleReference' ? node.expression : undefined;
  const literal = node.source ?? (isRequire ? node.arguments?.[0] : other);
  if (literal?.type !== 'StringLiteral') return undefined;
  const isType = (node.importKind ?? node.exportKind) === 'type';
  const kind = isType ? 'type' : node.type === 'ExportAllDeclaration' ? 'star' : 'value';
  return { specifier: literal.value as string, start: literal.start, end: literal.end, kind };
}

function search(source: string, retries: number): readonly Import[] | undefined {
  let nodes: unknown[];
  try {
    nodes = parse(source, {
      sourceType: 'module',
      plugins: ['typescript', 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
      errorRecovery: true,
      attachComment: false,
      createImportExpressions: true,
    }).program.body;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    // The statements above a syntax error still say which helpers belong to the file.
    const above = /^[^]*\n(?=\w)/.exec(source.slice(0, (error as { pos?: number }).pos));
    return above && retries > 0 ? search(above[0], retries - 1) : [];
  }
  // Only these two ways to import can stand below the top level.
  if (/\brequire\b|\bimport\s*\(/.test(source)) {
    for (const node of nodes as object[]) {
      for (const part of Object.values(node)) if (typeof part === 'object' && part !== null) nodes.push(part);
    }
  }
  return nodes.flatMap((node) => importAt(node as Syntax) ?? []);
}

const known = new Map<string, readonly Import[] | undefined>();

/** The imports of a source file, or `undefined` if its code is nested too deeply to be parsed. */
export function importsIn(source: string): readonly Import[] | undefined {
  if (!known.has(source)) known.set(source, search(source, MAX_RETRIES));
  return known.get(source);
}
