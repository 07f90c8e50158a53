// The names that failures, traces and questions give to a function's arguments.
import { reach } from '@tilework/engine/assembly/program';
import { type AnyNode, bare, is, isFunction, Tree } from '../core/tree.ts';

/** Babel's fields for `: Cell`. */
type Annotated = { typeAnnotation?: { typeAnnotation: { typeName?: { name?: string } } } };

/** The function that a name stands for, through `export { other as name }` and `const name = other`. */
function functionNamed(tree: Tree, name: string): AnyNode | undefined {
  const aliases = new Map<string, string>();
  for (const node of tree.nodes.filter((each) => !tree.isInFunction(each))) {
    if (is(node, 'ExportSpecifier')) aliases.set(tree.text(node.exported), tree.text(node.local));
    if (is(node, 'VariableDeclarator') && is(node.id, 'Identifier') && node.init)
      aliases.set(node.id.name, tree.text(bare(node.init)));
  }
  const names = reach(name, (each) => [aliases.get(each) ?? each]);
  return names.map((each) => tree.functions().get(each)).findLast(Boolean);
}

/** A parameter that is taken apart has no name of its own, so it is called after its type: `cell` for a `Cell`. */
function nameOf(parameter: AnyNode): string | undefined {
  if (is(parameter, 'AssignmentPattern')) return nameOf(parameter.left);
  if (is(parameter, 'Identifier')) return parameter.name;
  const type = (parameter as Annotated).typeAnnotation?.typeAnnotation.typeName?.name;
  return is(parameter, 'RestElement') ? undefined : type?.replace(/^./, (first) => first.toLowerCase());
}

/** A different name for each parameter of a function in a starter, and for at least `count` arguments. */
export function parametersOf(starter: string, fn: string, count: number): string[] {
  const tree = Tree.of(starter);
  const node = tree && functionNamed(tree, fn);
  const names = isFunction(node) ? node.params.map(nameOf) : [];
  return Array.from({ length: Math.max(count, names.length) }, (_, index) => {
    const name = names.at(index);
    return name && names.indexOf(name) === names.lastIndexOf(name) ? name : `argument ${index + 1}`;
  });
}
