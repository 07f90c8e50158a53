import type { Module, Place } from '@tilework/engine/assembly/program';
import { placeFinder } from '@tilework/engine/assembly/trace';
import { groupBy } from '../../groups.ts';
import type { OwnCode } from '../own-code.ts';
import { type AnyNode, is, isFunction, isStatement, Tree } from '../tree.ts';
import { type EditKind, replacing, type Splice, type Vocabulary } from './edit.ts';
import { LIKELY_EDITS, OTHER_EDITS } from './expression-edits.ts';
import { STATEMENT_EDITS } from './statement-edits.ts';

/** One edit of the compiled code of the module `name`, and the line of source that it stands for. */
export type Candidate = Place & {
  readonly name: string;
  readonly look: string;
  readonly splices: readonly Splice[];
};

type Editable = { name: string; tree: Tree; nodes: { node: AnyNode; place: Place }[] };

const KINDS = [...LIKELY_EDITS, ...STATEMENT_EDITS, ...OTHER_EDITS];

/** The nodes that came from the student's source, in statements that ran. No other edit could change the call. */
function editable(name: string, module: Module, hasRun: (place: Place) => boolean): Editable[] {
  const tree = Tree.of(module.code);
  if (tree === undefined) return [];
  const find = placeFinder(module);
  const placeOf = ({ loc }: AnyNode): Place | undefined => find(loc!.start.line, loc!.start.column);
  const nodes = tree.nodes.flatMap((node) => {
    const [place, statement] = [placeOf(node), tree.statementOf(node)];
    if (!place || !statement || /^(var (__|import_|stdin_)|__export|module\.)/.test(tree.text(statement)))
      return [];
    const isConstant = !tree.around(statement).some(isFunction);
    return isConstant || hasRun(placeOf(statement) ?? place) ? [{ node, place }] : [];
  });
  return [{ name, tree, nodes }];
}

/** An expression is put in brackets, and a name that stood for a whole field keeps that field. */
function spliceFor(tree: Tree, { start, end, text }: Splice): Splice {
  const isShorthand = tree.nodes.some(
    (node) => is(node, 'Property') && node.shorthand && node.start === start && node.end === end,
  );
  return {
    start,
    end,
    text: isShorthand && !/^(\w+:|\.\.\.)/.test(text) ? `${tree.source.slice(start, end)}: ${text}` : text,
  };
}

function candidatesOf(
  { look, edits }: EditKind,
  { name, tree, nodes }: Editable,
  words: Vocabulary,
): Candidate[] {
  const singles = nodes.flatMap(({ node, place }) =>
    (edits(node, tree, words) || []).map((edit) => {
      const splices =
        typeof edit === 'string' ? [replacing(node, isStatement(node) ? edit : `(${edit})`)] : edit;
      return { ...place, name, look, splices: splices.map((splice) => spliceFor(tree, splice)) };
    }),
  );
  // A slip is often copied, as from the rows to the columns, so the same edit is also made everywhere at once.
  const describe = ({ splices }: Candidate): string =>
    JSON.stringify(splices.map(({ start, end, text }) => [tree.source.slice(start, end), text]));
  const repeated = groupBy(singles, describe).filter((group) => group.length > 1 && group.length < 5);
  return [
    ...singles,
    ...repeated.map((group) => ({ ...group[0], splices: group.flatMap(({ splices }) => splices) })),
  ];
}

/** Every edit worth trying, the likeliest kinds first. Those on a line that `isLikely` come before all others. */
export function* candidatesIn(
  code: OwnCode,
  words: Vocabulary,
  hasRun: (place: Place) => boolean,
  isLikely: (place: Place) => boolean,
): Generator<Candidate> {
  const files = code.files.flatMap(({ name, module }) => editable(name, module, hasRun));
  for (const wanted of [true, false]) {
    const part = files.map((file) => ({
      ...file,
      nodes: file.nodes.filter(({ place }) => isLikely(place) === wanted),
    }));
    for (const kind of KINDS) for (const file of part) yield* candidatesOf(kind, file, words);
  }
}
