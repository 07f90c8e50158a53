import { isDeepStrictEqual } from 'node:util';
import type { Files } from '@tilework/engine/assembly/program';
import { type Failure, withoutInputs } from '../../core/checks/failure.ts';
import type { CheckInfo, StageInfo } from '../../core/checks/verdict.ts';
import { SIZE_RULE } from '../../core/credit/odd-sizes.ts';
import { groupBy } from '../../core/groups.ts';
import { type CheckResult, type StageResult, sumPoints } from '../../core/score.ts';
import { stageName } from '../../core/words.ts';
import { type Audience, notesFor, textsOf } from '../../submission/note.ts';
import { type QuotedLines, quotedLines } from '../../views/explanation.ts';
import type { Adjustment, Results, StudentResult } from '../results/results.ts';
import type { WithheldKind } from '../scores/withheld.ts';
import { functionPoints } from './credit-words.ts';
import { compareRules, points } from './words.ts';

type RulePoints = { rule: string; score: number; max: number };
/** A rule for every stage has no checks of its own. Breaking it fails those of other rules. */
type RuleCost = { rule: string; lost: number };

/** One failure, with every check that it explains. */
export type FailureGroup = {
  readonly failure: Failure;
  readonly lines: QuotedLines;
  readonly checks: Pick<CheckInfo, 'title' | 'hidden' | 'function'>[];
  lost: number;
};

/** Its `score` is the one that counts: an override's, if there is one. */
export type StageFeedback = Pick<StageResult, 'id' | 'score' | 'max'> & {
  /** What the failures do not say, such as which functions are not written. Code is between backticks. */
  readonly notices: readonly string[];
  /** Why each wrong function has its points. */
  readonly reasons: readonly string[];
  readonly rules: readonly RulePoints[];
  readonly otherRules: readonly RuleCost[];
  readonly problems: readonly FailureGroup[];
  readonly lacksFile: boolean;
};

/** All that one reader may see of one student. Pages are drawn from this alone, so what it omits cannot leak. */
export type Feedback = Pick<StudentResult, 'id' | 'name' | 'status' | 'score' | 'max' | 'comments'> & {
  readonly course: string;
  readonly withheld?: WithheldKind;
  /** Whatever the stages' points do not explain: a missing score, weights, penalties, overrides and notes. */
  readonly remarks: readonly string[];
  readonly stages: readonly StageFeedback[];
  readonly rubric?: readonly (NonNullable<StudentResult['rubric']>[number] & { readonly about?: string })[];
  /** The student's files that have comments on them. */
  readonly commented?: Files;
};

/** `everyone` is the reader of a page that a whole group gets. */
export type Reader = Exclude<Audience, 'instructor'>;

const WHY_NO_SCORE: Partial<Record<StudentResult['status'], string>> = {
  missing: 'No work was found, so there is no score.',
  unreadable: 'The submission could not be read, so there is no score.',
  'grader-error':
    'The grader failed, so there is no score yet. This is no fault in the work, and it is not a zero.',
};

/** Whether a failure stops a whole file, and so is one fault however many functions it costs. */
export function breaksFile({ kind }: Failure): boolean {
  return kind === 'syntax' || kind === 'missing-file';
}

/** Whether showing `shown` says all that `next` would. A hidden check without its input often adds nothing. */
function explains(shown: Failure, next: Failure): boolean {
  // One cause or one line is one fault, even where it breaks several rules.
  const cause = ({ function: fn, suspect, cause }: Failure): unknown[] => [fn, suspect, cause];
  if ((next.suspect ?? next.cause) && isDeepStrictEqual(cause(shown), cause(next))) return true;
  // A loop or a throw on one line is one fault, whichever rule's check met it and on whatever input.
  const isAboutRule = next.kind === 'wrong-result' || next.kind === 'unfair';
  const gist = (failure: Failure): unknown[] => [
    failure.kind,
    failure.place,
    failure.cause?.id,
    !breaksFile(next) && failure.summary,
    isAboutRule && failure.rule,
    next.detail !== undefined && failure.detail,
    isAboutRule && next.example !== undefined && failure.example,
  ];
  return isDeepStrictEqual(gist(shown), gist(next));
}

function pointsByRule(checks: readonly CheckResult[]): RulePoints[] {
  return groupBy(checks, ({ rule }) => rule)
    .map((own) => ({
      rule: own[0].rule,
      score: sumPoints(own.map(({ score }) => score)),
      max: sumPoints(own.map(({ max }) => max)),
    }))
    .sort((a, b) => compareRules(a.rule, b.rule));
}

function costOfOtherRules({ checks, credit }: StageResult, info: StageInfo): RuleCost[] {
  const own = new Set(info.checks.map(({ rule }) => rule));
  const ruleOf = ({ failure }: CheckResult): string =>
    credit?.[failure!.function]?.onlyOn === undefined ? failure!.rule : SIZE_RULE;
  const broken = checks.filter((check) => check.failure !== undefined && !own.has(ruleOf(check)));
  return groupBy(broken, ruleOf).map((group) => ({
    rule: ruleOf(group[0]),
    lost: sumPoints(group.map(({ score, max }) => max - score)),
  }));
}

function stageFeedback(
  result: StageResult,
  { stages, voided = [] }: Results,
  files: Files,
  showHidden: boolean,
): StageFeedback {
  const info = stages.find(({ id }) => id === result.id)!;
  const titleOf = (check: string): string => info.checks.find(({ id }) => id === check)?.title ?? check;
  const problems: FailureGroup[] = [];
  const unwritten = new Set<string>();
  let lacksFile = false;
  for (const { id, hidden, score, max, failure: whole } of result.checks) {
    if (whole === undefined) continue;
    // A `todo` with a detail is a written function that calls an unwritten one, which the detail names.
    if (whole.kind === 'todo' && whole.detail === undefined) unwritten.add(whole.function);
    else if (whole.kind === 'missing-file' && !Object.hasOwn(files, info.file)) lacksFile = true;
    else {
      const failure = hidden && !showHidden ? withoutInputs(whole) : whole;
      const known = problems.find((problem) => explains(problem.failure, failure));
      const problem = known ?? { failure, lines: quotedLines(failure, files), checks: [], lost: 0 };
      problem.checks.push({ title: titleOf(id), hidden, function: failure.function });
      problem.lost += max - score;
      if (known === undefined) problems.push(problem);
    }
  }
  const { id, score, max, blockedBy = [] } = result;
  const notices = [
    ...voided
      .filter(({ stage }) => stage === id)
      .map(({ check, reason }) => `Everyone has the points for "${titleOf(check)}": ${reason}`),
    blockedBy.length > 0 &&
      `A fault in ${blockedBy.map(stageName).join(' and ')} also shows here. It costs no points in this stage.`,
    lacksFile && `\`${info.file}\` was not handed in.`,
    unwritten.size > 0 && `Not written yet: \`${[...unwritten].join(', ')}\``,
  ].filter((notice) => typeof notice === 'string');
  const rules = pointsByRule(result.checks);
  const reasons = functionPoints(info, result).map(({ text }) => text);
  return {
    id,
    score,
    max,
    notices,
    reasons,
    rules,
    otherRules: costOfOtherRules(result, info),
    problems,
    lacksFile,
  };
}

/** Whether what is said of a result depends on the student's files too. */
function involvesFiles({ checks }: StageResult): boolean {
  return checks.some(
    ({ failure }) =>
      (failure?.place ?? failure?.suspect ?? failure?.findings) !== undefined ||
      failure?.kind === 'missing-file',
  );
}

function withOverride(stage: StageFeedback, { adjustments }: StudentResult): StageFeedback {
  const score = adjustments?.find((each) => each.stage?.id === stage.id)?.stage?.score ?? stage.score;
  if (score === stage.score) return stage;
  const notice = `The instructor set this stage to ${points(score)}. The checks gave ${points(stage.score)}.`;
  return { ...stage, score, notices: [notice, ...stage.notices] };
}

/** A reason may be private, such as an illness, so only the student reads it. */
function adjustmentInWords({ kind, points: change, reason }: Adjustment, reader: Reader): string {
  if (kind === 'missing') return reason;
  const amount = `${change < 0 ? '−' : '+'}${points(Math.abs(change))}`;
  const what = `${{ late: 'Late penalty', interview: 'Interview', override: 'Set by the instructor' }[kind]} (${amount})`;
  return reader === 'student' ? `${what}: ${reason}` : `${what}.`;
}

function remarksOn(
  student: StudentResult,
  stages: readonly StageFeedback[],
  { weights = {}, kept }: Results,
  reader: Reader,
): string[] {
  const { id, status, withheld, adjustments = [], notes } = student;
  const last = kept?.find((grade) => grade.id === id);
  const weighted = stages
    .filter((stage) => (weights[stage.id] ?? 1) !== 1)
    .map(
      ({ id, score }) =>
        `${stageName(id)} counts ${points(score)} × ${weights[id]} = ${points(score * weights[id])}`,
    );
  return [
    WHY_NO_SCORE[status] ?? (withheld && `This is not final, so there is no total yet. ${withheld.reason}`),
    typeof last?.score === 'number' &&
      `The last good grade was ${points(last.score)} of ${points(last.max)}.`,
    weighted.length > 0 && `The course weights its stages: ${weighted.join('; ')}.`,
    ...adjustments.map((each) => adjustmentInWords(each, reader)),
    ...textsOf(notesFor(reader, notes)),
  ].filter((remark) => typeof remark === 'string');
}

export type FeedbackMaker = (student: StudentResult, files: Files, reader: Reader) => Feedback;

/** Most of a class shares each stage's result with others, so each is described once. */
export function feedbackMaker(results: Results, showHidden: boolean): FeedbackMaker {
  const shared = new Map<StageResult, StageFeedback>();
  return (student, files, reader) => {
    const { id, name, status, score, max, comments } = student;
    const stages = student.stages.map((result) => {
      const described = shared.get(result) ?? stageFeedback(result, results, files, showHidden);
      if (!involvesFiles(result)) shared.set(result, described);
      return withOverride(described, student);
    });
    const remarks = remarksOn(student, stages, results, reader);
    const feedback = {
      course: results.course,
      id,
      name,
      status,
      score,
      max,
      withheld: student.withheld?.kind,
      remarks,
      stages,
    };
    // The report has the marks themselves, which a marker's drafts may have changed.
    if (reader === 'marker') return feedback;
    const rubric = student.rubric?.map((each) => ({
      ...each,
      about: results.rubric?.find((criterion) => criterion.name === each.name)?.about,
    }));
    const commented = Object.entries(files).filter(([path]) => comments?.some(({ file }) => file === path));
    return { ...feedback, rubric, comments, commented: Object.fromEntries(commented) };
  };
}
