import { join } from 'node:path';
import type { GradingPlan } from '../plan.ts';
import { fillRoster } from '../roster/fill.ts';
import { gradebookName } from './folder.ts';
import { compareRuns } from './regrade.ts';
import { readEarlier, RESULTS_FILE } from './results-file.ts';
import type { Grade, Results } from './results.ts';
import { type Saved, saveGrades } from './save.ts';
import { scoreStudents, type Verdicts } from './students.ts';

export type Recorded = Saved & { readonly results: Results };

/** Turns what the grader found into scores, compares them with the last run's, and saves them. */
export async function recordGrades(
  outDir: string,
  { intake, people, roster, chosen: { policy }, terms, inputs, warnings }: GradingPlan,
  found: Verdicts & { readonly ran: number; readonly reused: number },
): Promise<Recorded> {
  const { stages, ran, reused } = found;
  const { students, late } = scoreStudents(people, found, policy, terms);
  const earlier = await readEarlier(join(outDir, RESULTS_FILE));
  const changes = compareRuns(
    earlier,
    stages.map(({ id }) => id),
    students,
  );

  const grades = new Map<string, Grade>([...students, ...changes.kept].map((grade) => [grade.id, grade]));
  const gradebook = roster && {
    ...fillRoster(roster, people, grades),
    ...roster.matches,
    file: gradebookName(outDir, roster.path, inputs),
  };
  const results: Results = {
    format: 1,
    gradedAt: new Date().toISOString(),
    work: { ran, reused },
    warnings: [...warnings, ...changes.warnings, ...(gradebook?.warnings ?? [])],
    moved: changes.moved,
    kept: changes.kept,
    late,
    unmatched: intake.unmatched,
    roster: gradebook && {
      file: gradebook.file,
      column: gradebook.column,
      filled: gradebook.filled,
      unlisted: gradebook.unlisted,
      ambiguous: gradebook.ambiguous,
      untouched: gradebook.untouched,
    },
    weights: policy.weights,
    stages,
    students,
  };
  const saved = saveGrades(outDir, results, {
    earlier: earlier === 'damaged' ? undefined : earlier,
    gradebook,
    inputs,
  });
  return { ...saved, results };
}
