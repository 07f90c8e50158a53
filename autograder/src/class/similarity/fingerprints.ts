// A fingerprint stands for one statement, without the statements inside it. It is made from the syntax tree, so
// layout, comments, types and the order of statements leave no trace. A variable is known by how it was declared.
import { parse } from '@babel/parser';

export type Fingerprint = {
  readonly hash: number;
  /** The same with every variable alike, for comparing with a lesson's fragment, which declares none. */
  readonly shape: number;
  /** Its share of the statement's nodes. */
  readonly size: number;
  readonly lines: readonly [first: number, last: number];
};

type Child =
  | 'id'
  | 'init'
  | 'key'
  | 'value'
  | 'left'
  | 'right'
  | 'argument'
  | 'expression'
  | 'body'
  | 'declaration'
  | 'property'
  | 'parameter'
  | 'source'
  | 'local'
  | 'imported'
  | 'exported';
type Children = 'params' | 'properties' | 'elements' | 'declarations' | 'specifiers';

/** The fields of Babel's nodes that are read by name. */
type Syntax = {
  readonly type: string;
  readonly loc: Record<'start' | 'end', { line: number }>;
  readonly name?: string;
  readonly operator?: string;
  readonly computed?: boolean;
} & { readonly [Field in Child]?: Syntax } & { readonly [Field in Children]?: Syntax[] };

type Summary = Omit<Fingerprint, 'lines'>;
/** `within` is the hash of the loop or the branch that the scope is the body of. */
type Scope = { readonly names: Map<string, number>; readonly outer?: Scope; readonly within?: number };

const NOT_CODE = /^(loc|extra|id|label|type(Annotation|Parameters|Arguments)|returnType|implements)$/;
const DOES_NOTHING = /^(TS(TypeAlias|Interface|Declare|Module)|EmptyStatement)/;
const TRANSPARENT = /^(TS(As|NonNull|Satisfies)Expression|TSTypeAssertion)$/;
const FUNCTION = /Function(Declaration|Expression)$|Method$/;
const HAS_MEMBERS = /^(Class|TSEnum)Declaration$/;
const UNORDERED = ['ObjectExpression', 'ClassBody'];
const SYMMETRIC = ['+', '*', '==', '!=', '&&', '||'];
const SPELLINGS: Record<string, string> = { '===': '==', '!==': '!=', '>': '<', '>=': '<=' };

function mix(a: number, b: number): number {
  const mixed = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b ^ (b >>> 13), 0x297a2d39);
  return (mixed ^ (mixed >>> 16)) | 0;
}

function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

const [PARAMETER, OWN_FUNCTION, VARIABLE] = ['parameter', 'function', 'variable'].map(hashText);

function summary(kind: string, parts: readonly Summary[] = []): Summary {
  let [hash, size] = [hashText(kind), 1];
  let shape = hash;
  for (const part of parts) {
    hash = mix(hash, part.hash);
    shape = mix(shape, part.shape);
    size += part.size;
  }
  return { hash, shape, size };
}

function inAnyOrder(parts: readonly Summary[]): Summary[] {
  return parts.toSorted((a, b) => a.shape - b.shape || a.hash - b.hash);
}

/** The text of a string literal. A property's `value` is a node. */
function textOf(literal?: Syntax): string {
  return typeof literal?.value === 'string' ? literal.value : '';
}

function childrenOf(node: Syntax): Syntax[] {
  const children: Syntax[] = [];
  for (const [field, value] of Object.entries(node)) {
    if (typeof value !== 'object' || value === null || NOT_CODE.test(field)) continue;
    for (const child of (Array.isArray(value) ? value : [value]) as (Syntax | null)[]) {
      if (child?.type !== undefined) children.push(child);
    }
  }
  return children;
}

/** Declares each name in a pattern such as `{ row, col }`, with a label that tells where its value comes from. */
function declare(pattern: Syntax | undefined, label: number, scope: Scope): void {
  if (pattern?.type === 'Identifier') scope.names.set(pattern.name!, label);
  else if (pattern) {
    for (const { key, value, argument } of pattern.properties ?? [])
      declare(value ?? argument, mix(label, hashText(key?.name ?? '')), scope);
    for (const part of [...(pattern.elements ?? []), pattern.left, pattern.argument, pattern.parameter])
      declare(part, label, scope);
  }
}

/** The names of a class's fields and methods, or of an enum's members. */
function memberNames(node: Syntax): string[] {
  if (!HAS_MEMBERS.test(node.type)) return [];
  return childrenOf(node)
    .flatMap((child) => (child.type.endsWith('Body') ? childrenOf(child) : [child]))
    .flatMap(({ key, id, params = [] }) => [key ?? id, ...params.map(({ parameter }) => parameter)])
    .flatMap((each) => each?.name ?? []);
}

class Reader {
  readonly prints: Fingerprint[] = [];
  /** A student chose these, so they say as little as a variable's name. */
  readonly #ownMembers = new Set<string>();
  readonly #courseNames: ReadonlySet<string>;

  constructor(courseNames: ReadonlySet<string>) {
    this.#courseNames = courseNames;
  }

  /** A name that the course chose cannot be changed, and so says something. Any other says nothing. */
  #labelOf(name: string, otherwise: number): number {
    return this.#courseNames.has(name) ? hashText(name) : otherwise;
  }

  /** A function may use what is declared below it, so a block's names are known before its statements are read. */
  block(statements: readonly Syntax[], outer?: Scope): void {
    const scope: Scope = { names: new Map(), outer, within: outer?.within };
    for (const statement of statements) {
      const { id, declarations = [], specifiers = [], source } = statement.declaration ?? statement;
      for (const name of memberNames(statement.declaration ?? statement)) this.#ownMembers.add(name);
      if (id?.name) declare(id, this.#labelOf(id.name, OWN_FUNCTION), scope);
      for (const { id: name, init } of declarations) {
        const isFunction = FUNCTION.test(init?.type ?? '');
        declare(name, isFunction ? this.#labelOf(name?.name ?? '', OWN_FUNCTION) : VARIABLE, scope);
      }
      const isGiven = textOf(source).startsWith('@tilework/');
      for (const { local, imported: { name = '' } = {} } of source ? specifiers : [])
        declare(local, isGiven ? hashText(name) : this.#labelOf(name, OWN_FUNCTION), scope);
    }
    for (const { local, exported } of statements.flatMap(({ specifiers = [] }) => specifiers)) {
      if (this.#courseNames.has(exported?.name ?? '')) declare(local, hashText(exported!.name!), scope);
    }
    for (const statement of statements) this.#statement(statement, scope);
  }

  /** A statement counts half for itself, and half for standing in that loop or branch. */
  #keep({ hash, shape, size }: Summary, { within = 0 }: Scope, node: Syntax, until?: Syntax): void {
    const lines = [node.loc.start.line, (until?.loc.start ?? node.loc.end).line] as const;
    for (const each of [hash, mix(hash, within)])
      this.prints.push({ hash: each, shape, size: size / 2, lines });
  }

  #statement(node: Syntax, scope: Scope): void {
    if (DOES_NOTHING.test(node.type) || (node.specifiers && !node.declaration)) return;
    if (node.type === 'BlockStatement') return this.block(childrenOf(node), scope);
    if (node.declaration) return this.#statement(node.declaration, scope);
    if (FUNCTION.test(node.type)) return void this.#expression(node, scope);
    for (const each of node.declarations ?? []) {
      const declared = this.#expression(each, scope);
      if (!FUNCTION.test(each.init?.type ?? '')) this.#keep(declared, scope, each);
    }
    if (node.declarations) return;

    const inner: Scope = { names: new Map(), outer: scope };
    const children = childrenOf(node);
    const isNested = ({ type }: Syntax): boolean =>
      /Statement$|Clause$|^SwitchCase$/.test(type) || (type === 'VariableDeclaration' && !node.body);
    const header = children
      .filter((child) => !isNested(child))
      .map((child) => this.#expression(child, inner));
    // The variable of `for (const line of board)` is known by what it goes through.
    if (node.right) declare(node.left?.declarations?.[0].id, header.at(-1)!.shape, inner);
    const nested = children.filter(isNested);
    const own = summary(node.type, header);
    this.#keep(own, scope, node, node.type === 'DoWhileStatement' ? undefined : nested[0]);
    for (const child of nested) this.#statement(child, { ...inner, within: own.hash });
  }

  #function({ params = [], body }: Syntax, outer: Scope): Summary {
    const scope: Scope = { names: new Map(), outer };
    for (const [place, each] of params.entries()) declare(each, mix(PARAMETER, place), scope);
    if (body?.type === 'BlockStatement') this.#statement(body, scope);
    else if (body) this.#keep(summary('ReturnStatement', [this.#expression(body, scope)]), scope, body);
    return summary('function');
  }

  #expression(node: Syntax, scope: Scope): Summary {
    const { type, operator = '' } = node;
    const read = (child: Syntax): Summary => this.#expression(child, scope);
    if (type === 'Identifier') {
      let holder: Scope | undefined = scope;
      while (holder && !holder.names.has(node.name!)) holder = holder.outer;
      return { hash: holder?.names.get(node.name!) ?? hashText(node.name!), shape: VARIABLE, size: 1 };
    }
    if (operator === 'void') return read({ ...node, type: 'Identifier', name: 'undefined' });
    if (TRANSPARENT.test(type)) return read(node.expression!);
    if (FUNCTION.test(type)) return this.#function(node, scope);
    if (type === 'VariableDeclarator') {
      const value = node.init ? read(node.init) : summary('nothing');
      if (!FUNCTION.test(node.init?.type ?? '')) declare(node.id, value.shape, scope);
      return summary(type, [value]);
    }
    // Students word their own messages, and a copier rewords them.
    if (type === 'TemplateLiteral' || (type === 'StringLiteral' && /\s/.test(textOf(node))))
      return summary('text');
    if (/^(String|Numeric|Boolean)Literal$/.test(type)) return summary(JSON.stringify(node.value));
    const field = node.computed ? undefined : (node.property ?? node.key);
    if (field)
      return summary(
        field.name === undefined || this.#ownMembers.has(field.name) ? 'member' : `.${field.name}`,
        childrenOf(node)
          .filter((child) => child !== field)
          .map(read),
      );

    const parts = childrenOf(node).map(read);
    const sign = SPELLINGS[operator] ?? operator;
    if (operator === '++' || operator === '--')
      return summary(`AssignmentExpression${operator[0]}=`, [...parts, summary('1')]);
    if (operator === '>' || operator === '>=') parts.reverse();
    return summary(
      type + sign,
      SYMMETRIC.includes(sign) || UNORDERED.includes(type) ? inAnyOrder(parts) : parts,
    );
  }
}

function readPiece(
  source: string,
  startLine: number,
  courseNames: ReadonlySet<string>,
): Fingerprint[] | undefined {
  try {
    const { program } = parse(source, {
      sourceType: 'module',
      plugins: ['typescript'],
      errorRecovery: true,
      attachComment: false,
      startLine,
    });
    const reader = new Reader(courseNames);
    reader.block(program.body as unknown as Syntax[]);
    return reader.prints;
  } catch (error) {
    // The stack runs out on code that is nested too deeply.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** `courseNames` are the functions that the course asks for. A syntax error hides only the declaration that it is in. */
export function fingerprintsOf(source: string, courseNames: ReadonlySet<string>): Fingerprint[] {
  let line = 1;
  return (
    readPiece(source, line, courseNames) ??
    source.split(/^(?=(?:export|function|const|class) )/m).flatMap((piece) => {
      const prints = readPiece(piece, line, courseNames) ?? [];
      line += piece.split('\n').length - 1;
      return prints;
    })
  );
}
