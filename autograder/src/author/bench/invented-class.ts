import { type Random, seededRandom } from '@tilework/engine';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import { type Kit, starterPath } from '@tilework/engine/kit/stages';
import { is, isFunction, Tree } from '../../core/tree.ts';
import { edited, knownMistakes, unlistedAnswers } from '../../course/wrong-answers.ts';
import { ALTERNATIVE, rightAnswers } from '../verify/subject.ts';

export type Invented = {
  readonly id: string;
  readonly kind: 'right' | 'wrong' | 'unfinished' | 'looping';
  readonly files: Files;
};

type StageAnswers = { stage: Stage; right: string[]; wrong: string[]; starter: string };

async function answersOf(kit: Kit, stage: Stage): Promise<StageAnswers> {
  const answers = rightAnswers(stage);
  const right = [answers[0], ...answers.filter(({ path }) => path === ALTERNATIVE)].map(
    ({ source }) => source,
  );
  const made = await Promise.all([
    ...(await knownMistakes(kit, stage)).flatMap(({ edits, twin }) => [
      edited(stage, right[0], edits),
      edited(stage, right[1], twin),
    ]),
    ...(await unlistedAnswers(kit, stage)).map(({ edits }) => edited(stage, right[0], edits)),
  ]);
  const wrong = made.flatMap((each) => ('misfit' in each ? [] : [each.source]));
  const starter = readText(starterPath(stage));
  return { stage, right, wrong: wrong.length > 0 ? wrong : [starter], starter };
}

/** One student in fifty loops. Of the rest, half are right, three in ten are wrong and two in ten are unfinished. */
function kindOf(index: number): Invented['kind'] {
  if (index % 50 === 49) return 'looping';
  return index % 10 < 5 ? 'right' : index % 10 < 8 ? 'wrong' : 'unfinished';
}

function withEndlessLoop(source: string): string {
  const tree = Tree.of(source)!;
  const bodies = [...tree.functions().values()]
    .filter((node) => tree.around(node).some((each) => is(each, 'ExportNamedDeclaration')))
    .flatMap((node) => (isFunction(node) && is(node.body, 'BlockStatement') ? [node.body.start + 1] : []));
  const at = bodies.at(0) ?? source.length;
  return `${source.slice(0, at)}\n  for (let turn = 0; turn < 9; ) turn = 0;${source.slice(at)}`;
}

function invent(course: readonly StageAnswers[], index: number, random: Random): Invented {
  const kind = kindOf(index);
  const id = `s${String(index + 1).padStart(4, '0')}`;
  const pick = <T>(options: readonly T[]): T => options[random(options.length)];
  const faulty = Array.from({ length: kind === 'wrong' ? 1 + random(3) : 1 }, () => random(course.length));
  const sourceOf = ({ right, wrong, starter }: StageAnswers, position: number): string => {
    if (kind === 'unfinished' && position >= faulty[0]) return starter;
    if (kind === 'right' || !faulty.includes(position)) return pick(right);
    return kind === 'wrong' ? pick(wrong) : withEndlessLoop(pick(right));
  };
  // A line of code of their own in every file, so that no two students share a compiled file or a verdict.
  const signed = (source: string): string => `${source}\nexport const author = '${id}-${random(1e9)}';\n`;
  return {
    id,
    kind,
    files: Object.fromEntries(
      course.map((answers, at) => [answers.stage.file, signed(sourceOf(answers, at))]),
    ),
  };
}

/** The same invented class every time, made from the course's own right and wrong answers. */
export async function inventClass(kit: Kit, size: number): Promise<Invented[]> {
  const course = await Promise.all(kit.stages.map((stage) => answersOf(kit, stage)));
  const random = seededRandom('bench');
  return Array.from({ length: size }, (_, index) => invent(course, index, random));
}
