import { parse } from '@babel/parser';
import type { AnyNode, Identifier } from 'acorn';

export type { AnyNode };
export type NodeOf<Type extends AnyNode['type']> = Extract<AnyNode, { type: Type }>;

/** Types say nothing about what the code does, and the other fields hold no code. */
const SKIPPED_FIELDS = /^(loc|extra|type(Annotation|Parameters|Arguments)|returnType|implements)$/;
const TYPE_DECLARATIONS = /^TS(TypeAlias|Interface|Declare|Enum|Module)/;
const TRANSPARENT = /^(TS(As|NonNull|Satisfies)Expression|TSTypeAssertion|ChainExpression)$/;

const LOOPS = [
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'WhileStatement',
  'DoWhileStatement',
] as const;
const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'] as const;
export const ORDERINGS = ['<', '<=', '>', '>='];
export const EQUALITIES = ['===', '!==', '==', '!='];

export function is<Type extends AnyNode['type']>(
  node: AnyNode | null | undefined,
  ...types: Type[]
): node is NodeOf<Type> {
  return types.includes(node?.type as Type);
}

export function isIdentifier(node: AnyNode | null | undefined, name: string | undefined): boolean {
  return is(node, 'Identifier') && node.name === name;
}

export function isLoop(node: AnyNode | null | undefined): node is NodeOf<(typeof LOOPS)[number]> {
  return is(node, ...LOOPS);
}

export function isFunction(node: AnyNode | null | undefined): node is NodeOf<(typeof FUNCTIONS)[number]> {
  return is(node, ...FUNCTIONS);
}

export function isStatement({ type }: AnyNode): boolean {
  return type.endsWith('Statement') && type !== 'BlockStatement';
}

export function isComparison(node: AnyNode | undefined): node is NodeOf<'BinaryExpression'> {
  return is(node, 'BinaryExpression') && [...ORDERINGS, ...EQUALITIES].includes(node.operator);
}

/** Where an expression starts, with the round brackets that are around it. */
export function startWithBrackets(node: AnyNode): number {
  return (node as { extra?: { parenStart?: number } }).extra?.parenStart ?? node.start;
}

export function isBracketed(node: AnyNode): boolean {
  return startWithBrackets(node) !== node.start;
}

/** An expression without what only TypeScript sees, such as `!` and `as`. */
export function bare(node: AnyNode): AnyNode {
  return TRANSPARENT.test(node.type) ? bare((node as NodeOf<'ChainExpression'>).expression) : node;
}

/** The name after the dot in `a.b`, or in the call `a.b()`. */
export function fieldOf(node: AnyNode | undefined): string | undefined {
  if (is(node, 'CallExpression'))
    return is(node.callee, 'MemberExpression') ? fieldOf(node.callee) : undefined;
  return is(node, 'MemberExpression') && !node.computed && is(node.property, 'Identifier')
    ? node.property.name
    : undefined;
}

export function lineOf(node: AnyNode): number {
  return node.loc!.start.line;
}

/** The statements of a block, of a `case`, or of a body that has no braces. */
export function statementsOf(node: AnyNode): AnyNode[] {
  if (is(node, 'BlockStatement', 'Program')) return node.body;
  return is(node, 'SwitchCase') ? node.consequent : [node];
}

/** The variables that a declaration or a pattern brings in. */
export function declaredBy(node: AnyNode | null | undefined): Identifier[] {
  if (is(node, 'Identifier')) return [node];
  if (is(node, 'VariableDeclaration')) return node.declarations.flatMap(({ id }) => declaredBy(id));
  if (is(node, 'ExportNamedDeclaration')) return declaredBy(node.declaration);
  if (is(node, 'ArrayPattern')) return node.elements.flatMap(declaredBy);
  if (is(node, 'ObjectPattern')) return node.properties.flatMap(declaredBy);
  if (is(node, 'Property')) return declaredBy(node.value);
  if (is(node, 'AssignmentPattern')) return declaredBy(node.left);
  return is(node, 'RestElement') ? declaredBy(node.argument) : [];
}

/** The syntax tree of one file, in TypeScript or compiled. */
export class Tree {
  readonly source: string;
  /** Every node, each before those inside it. */
  readonly nodes: AnyNode[] = [];
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();

  /** Gives nothing for a file that cannot be parsed. */
  static of(source: string): Tree | undefined {
    try {
      const { program } = parse(source, {
        sourceType: 'module',
        plugins: [['estree', { classFeatures: true }], 'typescript'],
        errorRecovery: true,
        attachComment: false,
      });
      return new Tree(source, program as unknown as AnyNode);
    } catch {
      return undefined;
    }
  }

  private constructor(source: string, root: AnyNode) {
    this.source = source;
    this.#add(root, undefined);
  }

  #add(node: AnyNode, parent: AnyNode | undefined): void {
    if (TYPE_DECLARATIONS.test(node.type)) return;
    this.nodes.push(node);
    this.#parents.set(node, parent);
    const parts = Object.entries(node).flatMap(([field, part]): unknown =>
      SKIPPED_FIELDS.test(field) ? [] : part,
    );
    for (const part of parts as (AnyNode | null)[]) if (typeof part?.type === 'string') this.#add(part, node);
  }

  text(node: AnyNode): string {
    return this.source.slice(node.start, node.end);
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    const parent = this.#parents.get(node);
    return parent && TRANSPARENT.test(parent.type) ? this.parentOf(parent) : parent;
  }

  /** A node and all that holds it, from the inside out. */
  around(node: AnyNode): AnyNode[] {
    const parent = this.parentOf(node);
    return parent === undefined ? [node] : [node, ...this.around(parent)];
  }

  inside(outer: AnyNode): AnyNode[] {
    return this.nodes.filter(({ start, end }) => start >= outer.start && end <= outer.end);
  }

  /** Whether a node is a function, or lies in one. */
  isInFunction(node: AnyNode): boolean {
    return this.around(node).some(isFunction);
  }

  outermostFunctionOf(node: AnyNode): AnyNode | undefined {
    return this.around(node).findLast(isFunction);
  }

  /** The statement or declaration that a node is part of. */
  statementOf(node: AnyNode): AnyNode | undefined {
    const isDeclaration = (each: AnyNode): boolean => {
      const parent = this.parentOf(each);
      return is(each, 'VariableDeclaration') && !(isLoop(parent) && parent.body !== each);
    };
    return this.around(node).find((each) => isStatement(each) || isDeclaration(each));
  }

  /** The statement that follows this one in its block. */
  after(statement: AnyNode): AnyNode | undefined {
    const siblings = statementsOf(this.parentOf(statement)!);
    return siblings.includes(statement) ? siblings[siblings.indexOf(statement) + 1] : undefined;
  }

  /** Whether only the truth of an expression counts, as in an `if`. */
  isCondition(node: AnyNode): boolean {
    const parent = this.parentOf(node);
    if (is(parent, 'UnaryExpression')) return parent.operator === '!';
    if (is(parent, 'LogicalExpression')) return this.isCondition(parent);
    if (parent === undefined || is(parent, 'SwitchCase') || !('test' in parent)) return false;
    return !!parent.test && bare(parent.test) === node;
  }

  /** The variables that have a value where a node starts, the nearest first. */
  variablesAt(node: AnyNode): Identifier[] {
    const found = this.around(node)
      .slice(1)
      .flatMap((scope): (AnyNode | null | undefined)[] => {
        if (isFunction(scope)) return scope.params;
        if (is(scope, 'ForStatement')) return [scope.init];
        if (is(scope, 'ForOfStatement', 'ForInStatement'))
          return scope.body.start <= node.start ? [scope.left] : [];
        return is(scope, 'BlockStatement', 'Program', 'SwitchCase') ? statementsOf(scope).toReversed() : [];
      });
    const variables = found.filter((each) => each && each.end <= node.start).flatMap(declaredBy);
    return variables.filter(
      ({ name }, index) => variables.findIndex((other) => other.name === name) === index,
    );
  }

  variableAt(node: AnyNode, name: string): Identifier | undefined {
    return this.variablesAt(node).find((variable) => variable.name === name);
  }

  /** Whether one top-level function names another. */
  mentions(fn: string, other: string): boolean {
    const node = this.functions().get(fn);
    return node !== undefined && this.inside(node).some((each) => isIdentifier(each, other));
  }

  /** The functions that the file declares at its top level, by name. */
  functions(): Map<string, AnyNode> {
    const named = this.nodes.filter(isFunction).flatMap((node) => {
      const parent = this.parentOf(node);
      const id = is(parent, 'VariableDeclarator') ? parent.id : node.id;
      const isOutermost = this.outermostFunctionOf(node) === node;
      return isOutermost && is(id, 'Identifier') ? [[id.name, node] as const] : [];
    });
    return new Map(named);
  }
}
