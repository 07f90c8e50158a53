import { readText } from '@tilework/engine/kit/files';
import { starterPath } from '@tilework/engine/kit/stages';
import { openGrader } from '../../course/open-grader.ts';
import { failureText } from '../../views/failure-text.ts';
import {
  ALTERNATIVE,
  probeAnswer,
  examineAnswer,
  type Proof,
  rightAnswers,
  type Subject,
} from './subject.ts';

const MAX_FUEL_SHARE = 0.1;
const MAX_TOTAL_SHARE = 0.5;

/** Every right answer gets full marks, with fuel to spare. */
export async function rightAnswersPass(subject: Subject): Promise<string[]> {
  const { stage, grader } = subject;
  const answers = rightAnswers(stage);
  const problems = answers.some(({ path }) => path === ALTERNATIVE)
    ? []
    : [
        `${ALTERNATIVE} is missing. Write a second right answer that is built differently from the reference.`,
      ];
  for (const { path, source } of answers) {
    const { failed, peakFuel, totalFuel } = await probeAnswer(subject, source);
    if (failed.length > 0) {
      const { failures } = await examineAnswer(subject, source);
      const first = Object.values(failures).map((failure) => failureText(grader.pack.info, failure))[0];
      problems.push(`${path} should get full marks, but fails ${failed.join(', ')}.\n\n${first}`);
    } else if (peakFuel > MAX_FUEL_SHARE) {
      const share = Math.round(100 * peakFuel);
      problems.push(
        `${path} uses ${share}% of the fuel for one case, and may use 10%. Make that case smaller.`,
      );
    } else if (totalFuel > MAX_TOTAL_SHARE) {
      problems.push(
        `${path} uses ${Math.round(100 * totalFuel)}% of the fuel for all calls of one function, and may use 50%. Call it less often.`,
      );
    }
  }
  return problems;
}

/** The same, under other course seeds. */
export async function rightAnswersPassUnder(subject: Subject, seeds: number): Promise<string[]> {
  for (let index = 1; index <= seeds; index++) {
    const seed = `seed-${index}`;
    const grader = await openGrader({ ...subject.pack, seed });
    const problems = await rightAnswersPass({ ...subject, grader });
    if (problems.length > 0) return problems.map((problem) => `With TILEWORK_SEED=${seed}: ${problem}`);
  }
  return [];
}

export const starterScoresNothing: Proof = async (subject) => {
  const { stage, grader } = subject;
  const { failures } = await examineAnswer(subject, readText(starterPath(stage)));
  const functions = grader.pack.info.checks
    .filter(({ id }) => failures[id]?.kind !== 'todo')
    .map((check) => check.function);
  return [...new Set(functions)].map(
    (fn) => `starter/${stage.file}: ${fn} must only throw new Todo('${fn}').`,
  );
};
