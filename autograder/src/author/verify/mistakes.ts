import type { Edit, Mistake } from '../../core/checks/declare/checks.ts';
import type { Failure } from '../../core/checks/failure.ts';
import { isUnfinished } from '../../core/failures/behaviour.ts';
import { checksOf, MOST_OF_A_WRONG_FUNCTION, scoreStage, sumPoints } from '../../core/score.ts';
import { counted } from '../../core/words.ts';
import { edited, knownMistakes, unlistedAnswers } from '../../course/wrong-answers.ts';
import { ALTERNATIVE, probeAnswer, type Proof, type Remark, rightAnswers, type Subject } from './subject.ts';
import { verdictOf } from './wrong-answer.ts';

const MIN_MISTAKES = 6;
/** Failures whose own message says all that there is to say. */
const SELF_EXPLAINED = ['endless-loop', 'endless-recursion', 'out-of-memory', 'math-random', 'keeps-state'];

type Answer = { readonly path: string; readonly source: string };
type Caught = { problem: Remark } | { failures: Failure[]; isVisible: boolean };

/** Edits that no longer fit cost only a hint or a proof, so a changed reference need not wait for them. */
function leftOut(what: string, { path }: Answer, misfit: string): Caught {
  return {
    problem: {
      warning: `${what} does not fit ${path}, so it is left out: ${misfit.replace(/\.$/, '')}. Change it or delete it.`,
    },
  };
}

/** It gives nothing for edits that fit a right answer which fails its checks, since that must be fixed first. */
async function caught(
  subject: Subject,
  what: string,
  base: Answer,
  edits: readonly Edit[],
): Promise<Caught | undefined> {
  const made = await edited(subject.stage, base.source, edits);
  if ('misfit' in made) return leftOut(what, base, made.misfit);
  const verdict = await verdictOf(subject, made.source);
  const { failures } = verdict;
  const broken = Object.values(failures).find(
    ({ kind, detail }) =>
      kind === 'missing-export' || (kind === 'threw' && isUnfinished({ kind, message: detail })),
  );
  if (broken) return leftOut(what, base, broken.detail?.split('\n')[0] ?? broken.summary);
  if ((await probeAnswer(subject, base.source)).failed.length > 0) return undefined;
  const failed = subject.grader.pack.info.checks.filter(({ id }) => id in failures);
  if (!failed.some(({ hidden }) => hidden)) {
    return {
      problem: `${what} passes every hidden check. Add a case that shows it to tests/hidden.ts, or delete it if it is now a right answer.`,
    };
  }
  const { info } = subject.pack;
  const { checks } = scoreStage(info, verdict);
  // Lab 3 and its like earn by what they catch, and have no credit.
  const cheap = Object.keys(verdict.credit ?? {}).find((fn) => {
    const total = (field: 'score' | 'max'): number =>
      sumPoints(checksOf(info, checks, fn).map((check) => check[field]));
    return total('score') > MOST_OF_A_WRONG_FUNCTION * total('max') + 1e-9;
  });
  if (cheap !== undefined) return { problem: `${what} loses less than a tenth of the points of ${cheap}.` };
  return { failures: Object.values(failures), isVisible: failed.some(({ hidden }) => !hidden) };
}

function causesIn(failures: readonly Failure[]): string[] {
  return [...new Set(failures.flatMap(({ cause }) => (cause ? [cause.id] : [])))];
}

function problemWith(mistake: Mistake, found: Extract<Caught, { failures: unknown }>): string | undefined {
  if (!found.isVisible)
    return 'passes every visible check, so no student would see its hint. Add a visible case.';
  const own = found.failures.filter((failure) => mistake.in.includes(failure.function));
  if (own.length === 0)
    return `fails no check of ${mistake.in.join(' or ')}. Name the right functions under "in".`;
  const causes = causesIn(found.failures);
  const other = causes.find((id) => id !== mistake.id);
  if (other !== undefined)
    return `is taken for the mistake ${other}. Add a visible case that tells them apart.`;
  const needsNoHint =
    own.some(({ kind }) => SELF_EXPLAINED.includes(kind)) || own.every(({ kind }) => kind === 'threw');
  if (causes.length > 0 || needsNoHint) return undefined;
  return 'is not recognised. It must behave as its edits of the reference do, and unlike the reference and the other mistakes, on the visible cases and the inputs.';
}

export const mistakesAreMany: Proof = async ({ kit, stage }) => {
  const { length } = await knownMistakes(kit, stage);
  return length < MIN_MISTAKES && stage.points > 0
    ? [
        `mistakes/known.ts has ${counted(length, 'mistake')}. With ${MIN_MISTAKES} or more, more failures get a likely cause.`,
      ]
    : [];
};

/** Hidden checks catch each known mistake, and the diagnosis names it however it is written. */
export const knownMistakesAreCaught: Proof = async (subject) => {
  const mistakes = await knownMistakes(subject.kit, subject.stage);
  const [reference, ...others] = rightAnswers(subject.stage);
  const alternative = others.find(({ path }) => path === ALTERNATIVE);
  const remarks: Remark[] = [];
  for (const mistake of mistakes) {
    const versions = [
      { what: `mistakes/known.ts: ${mistake.id}`, base: reference, edits: mistake.edits },
      { what: `mistakes/known.ts: the twin of ${mistake.id}`, base: alternative, edits: mistake.twin },
    ];
    let isSound = true;
    for (const { what, base, edits } of versions) {
      const found = base && (await caught(subject, what, base, edits));
      // A twin is recognised by how the mistake itself behaves, so that must be put right first.
      const problem: string | false | undefined =
        found && 'failures' in found && isSound && problemWith(mistake, found);
      if (problem) remarks.push(`${what} ${problem}`);
      if (found && 'problem' in found) remarks.push(found.problem);
      isSound = !problem && found !== undefined && 'failures' in found;
    }
  }
  return remarks;
};

/** Hidden checks catch wrong answers that are in no list, and the diagnosis keeps quiet about them. */
export const unlistedAnswersAreCaught: Proof = async (subject) => {
  const [reference] = rightAnswers(subject.stage);
  const remarks: Remark[] = [];
  for (const { id, edits } of await unlistedAnswers(subject.kit, subject.stage)) {
    const what = `mistakes/unlisted.ts: ${id}`;
    const found = await caught(subject, what, reference, edits);
    if (found === undefined) continue;
    const [cause] = 'problem' in found ? [] : causesIn(found.failures);
    if ('problem' in found) remarks.push(found.problem);
    if (cause)
      remarks.push(`${what} is taken for the mistake ${cause}. Add a visible case that tells them apart.`);
  }
  return remarks;
};
