// One whole run of `grade`: lock, read, match, grade, score, write.
import { join } from 'node:path';
import type { Files } from '@tilework/engine/assembly/program';
import { withFileAdvice } from '@tilework/engine/kit/files';
import { courseSeed } from '../course/seed.ts';
import { writeAtomically } from '../support/write.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { chooseStudents } from './interviews/choose.ts';
import type { Interviews } from './interviews/interviews.ts';
import { type ReadMarks, readMarks } from './marks/files.ts';
import { applyMarks, markingReport, unusedMarks } from './marks/marking.ts';
import { type Matched, matchWork } from './match/match.ts';
import { personFinder } from './match/people.ts';
import { gradeClass } from './pool/grade-class.ts';
import { noFeedbackWarnings } from './reports/feedback-zip.ts';
import { writeReports } from './reports/write.ts';
import type { GradingRequest } from './request.ts';
import { CACHE_FOLDER, gradebookName, makePrivateFolder, withResultsFolder } from './results/folder.ts';
import { makeLedger, slipDaysLeft } from './results/ledger.ts';
import { rememberPolicy } from './results/policy-copy.ts';
import { protectClass, protectSeed, requireNamedStages, seedHash } from './results/protect.ts';
import { compareRuns } from './results/regrade.ts';
import type { Grade, Results } from './results/results.ts';
import { type Saved, saveGrades } from './results/save.ts';
import { termTotals } from './results/totals.ts';
import { fillRoster } from './roster/fill.ts';
import { assignExceptions, namedStudent, setsWholeScore } from './scores/exceptions.ts';
import { zeroDoubts } from './scores/missing.ts';
import { scoreStudents } from './scores/scores.ts';
import { findFitted } from './similarity/fitted.ts';

export type GradingRun = Saved & {
  readonly results: Results;
  /** The policy's file, which the folder remembers. */
  readonly policyPath?: string;
  /** What to do with the filled gradebook. */
  readonly nextStep?: string;
};

type RunOptions = {
  readonly onWait?: (holder: string) => void;
  readonly onProgress?: (done: number, total: number) => void;
  /** The two slow steps, which a test may replace. */
  readonly grade?: typeof gradeClass;
  readonly report?: typeof writeReports;
};

/** One student as the class's run would grade them. */
export type Look = {
  readonly results: Results;
  readonly files: Files;
  /** What the results folder has for them. */
  readonly earlier?: Grade;
};

type Assessed = {
  readonly inputs: Inputs;
  readonly matched: Matched;
  readonly classMarks: ReadMarks;
  readonly interviews?: Interviews;
  readonly results: Results;
};

/** Reads, grades and scores. It writes only the cache. With a `student`, it grades only them, and writes nothing. */
async function assess(
  request: GradingRequest,
  { onProgress, grade = gradeClass }: RunOptions,
  student?: string,
): Promise<Assessed> {
  const { kit, stages, outDir, workers, explain } = request;

  // Read, and decide whose work is whose. Any refusal comes before a grade is written.
  const inputs = await readInputs(request);
  const { intake, policy, scope, earlier, ledgers } = inputs;
  const { platform } = intake;
  const { term, rubric } = policy;
  const matched = matchWork(request, inputs);
  const { people } = matched;
  const graded =
    student === undefined
      ? people
      : [namedStudent({ student, where: '--student' }, personFinder(people), people, true)!];
  protectSeed(request, earlier);
  if (student === undefined) protectClass(outDir, inputs, people);
  requireNamedStages(request, inputs, people);
  // A class's policy is often used on one student, and then most of its entries are for someone else.
  const { exceptions, warnings } = assignExceptions(policy, people, stages, platform !== 'single');
  const round = request.round ?? policy.interview?.round ?? 1;
  const classMarks = readMarks(outDir, request.marks ?? [], scope, { people, rubric, round });
  const chosen =
    (request.interviews || policy.interview) &&
    chooseStudents(policy, people, `${courseSeed(kit)}/${scope.stages.join()}`, platform !== 'single');

  // Grade.
  const cacheDir = student === undefined ? join(outDir, CACHE_FOLDER) : undefined;
  const found = await grade(kit, stages, graded, {
    cacheDir,
    workers,
    explain: explain || intake.submissions.length === 1,
    onProgress,
  });
  const interviews = chosen
    ? await (
        await import('./interviews/interviews.ts')
      ).prepareInterviews(
        request,
        round,
        { people, chosen: chosen.filter((each) => graded.includes(each)), marks: classMarks },
        found,
        cacheDir,
      )
    : undefined;

  // Score.
  const marks = applyMarks(rubric, people, classMarks);
  const slipDaysOf = term && slipDaysLeft(term, ledgers, people, platform);
  const { students, late } = scoreStudents(graded, found, {
    policy,
    exceptions,
    marks,
    interviews: interviews?.of,
    slipDaysOf,
    zeroDoubt: zeroDoubts(inputs, matched.strays, classMarks.history),
    everyone: people,
  });
  const voided = policy.voided.filter(({ stage }) => scope.stages.includes(stage));
  const isSet = (id: string): boolean => exceptions.get(id)?.overrides.some(setsWholeScore) ?? false;
  const results: Results = {
    format: 1,
    course: kit.name,
    gradedAt: new Date().toISOString(),
    seedHash: seedHash(kit),
    work: { ran: found.ran, reused: found.reused },
    warnings: [
      ...[inputs, matched, classMarks].flatMap((step) => step?.warnings ?? []),
      ...warnings,
      ...unusedMarks(rubric, classMarks),
    ],
    late,
    unmatched: intake.unmatched,
    weights: policy.weights,
    assignment: scope.assignment,
    ...(rubric.length > 0 && { rubric }),
    ...(rubric.length + classMarks.marks.length > 0 && { marking: markingReport(marks, isSet) }),
    ...(voided.length > 0 && {
      voided: voided.map(({ stage, check, reason }) => ({ stage, check, reason })),
    }),
    stages: found.stages,
    students,
  };
  return { inputs, matched, classMarks, interviews, results };
}

async function gradeInFolder(request: GradingRequest, options: RunOptions): Promise<GradingRun> {
  const { kit, stages, outDir } = request;
  const { inputs, matched, classMarks, interviews, results: scored } = await assess(request, options);
  const { intake, roster, policy, scope, earlier, ledgers } = inputs;
  const { platform } = intake;
  const { term } = policy;
  const { people, matches } = matched;
  const { stages: infos, students, ...about } = scored;

  // Compare: with each other, with the last run, and with the rest of the term.
  const similar = request.similarity
    ? (await import('./similarity/compare.ts')).findSimilar(kit, {
        stages,
        released: policy.released ?? [],
        past: inputs.past,
        students: people.filter(({ status }) => status === 'received'),
      })
    : undefined;
  const { kept, moved, ...changes } = compareRuns(earlier, scope.stages, students);
  protectSeed(request, earlier, moved);
  const ledger = term && makeLedger(term.assignment, scored, people, platform);
  const totals = term && termTotals(term, [...ledgers, ledger!]);
  const gradebook = roster && {
    ...fillRoster(roster, people, students),
    file: gradebookName(outDir, roster.path, inputs.paths),
  };
  const results: Results = {
    ...about,
    warnings: [
      ...[scored, interviews, changes, gradebook, totals].flatMap((step) => step?.warnings ?? []),
      ...noFeedbackWarnings(intake),
    ],
    moved,
    kept,
    roster: gradebook && {
      ...gradebook.report,
      file: gradebook.file,
      byName: matches!.byName,
      unlisted: matches!.unlisted,
      ambiguous: matches!.ambiguous,
    },
    ...(similar && {
      similar: similar.map(({ ids, score }) => ({ ids, score })),
      fitted: findFitted(students),
    }),
    stages: infos,
    students,
  };

  // Write.
  makePrivateFolder(outDir);
  rememberPolicy(outDir, inputs.policyCopy);
  for (const [path, content] of [...matched.copies, ...classMarks.copies]) writeAtomically(path, content);
  const saved = saveGrades(outDir, results, {
    earlier,
    gradebook,
    ledger,
    totals: totals?.csv,
    inputs: inputs.paths,
  });
  const showHidden = request.showHidden ?? policy.showHidden;
  const pages = await (options.report ?? writeReports)({
    kit,
    results,
    submissions: people,
    marks: classMarks,
    similar,
    interviews,
    outDir,
    showHidden,
    platform,
  });
  return {
    ...saved,
    files: [...saved.files, ...pages],
    results,
    policyPath: inputs.policyCopy?.path,
    nextStep: roster?.nextStep,
  };
}

/** It takes no lock, because it only reads the results folder. */
export async function lookAtStudent(
  request: GradingRequest,
  id: string,
  options: RunOptions = {},
): Promise<Look> {
  const { inputs, matched, results } = await assess(request, options, id);
  const isThem = (each: { id: string }): boolean => each.id === results.students[0].id;
  return { results, files: matched.people.find(isThem)!.files, earlier: inputs.earlier?.grades.find(isThem) };
}

/** Everything is read and written under the folder's lock, so two runs never undo each other. */
export function runGrade(request: GradingRequest, options: RunOptions = {}): Promise<GradingRun> {
  return withFileAdvice('Close any program that has it open, or choose another --out.', () =>
    withResultsFolder(request.outDir, options.onWait ?? ((): void => {}), () =>
      gradeInFolder(request, options),
    ),
  );
}
