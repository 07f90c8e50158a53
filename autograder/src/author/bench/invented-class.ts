import { type Random, seededRandom } from '@tilework/engine';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import { type Kit, starterPath } from '@tilework/engine/kit/stages';
import { applyEdits, knownMistakes, unlistedAnswers } from '../../course/wrong-answers.ts';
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
  const mistakes = (await knownMistakes(kit, stage)).flatMap(({ id, edits, twin }) => [
    applyEdits(right[0], edits, id),
    applyEdits(right[1], twin, id),
  ]);
  const unlisted = (await unlistedAnswers(kit, stage)).map(({ id, edits }) =>
    applyEdits(right[0], edits, id),
  );
  return { stage, right, wrong: [...mistakes, ...unlisted], starter: readText(starterPath(stage)) };
}

/** One student in fifty loops. Of the rest, half are right, three in ten are wrong and two in ten are unfinished. */
function kindOf(index: number): Invented['kind'] {
  if (index % 50 === 49) return 'looping';
  return index % 10 < 5 ? 'right' : index % 10 < 8 ? 'wrong' : 'unfinished';
}

function withEndlessLoop(source: string): string {
  return source.replace(
    /^export function [^]*?\{\n(?= {2}\S)/m,
    '$&  for (let turn = 0; turn < 9; ) turn = 0;\n',
  );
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
