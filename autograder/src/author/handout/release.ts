// What `handout` and `site` have in common: the flags that say what students get.
import { allStages, findStage, stagesBefore } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import { isLab, isRequired, type Stage } from '@tilework/engine/assembly/stage';
import { needsOf } from '@tilework/engine/kit/needs';
import { type Kit, stagesOnDisk } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { type Assignment, findAssignment, readAssignment } from '../../policy/assignment.ts';
import { parsePolicyFile, readPolicyText } from '../../policy/file.ts';
import { minuteOf, parsePolicy } from '../../policy/policy.ts';
import { type AssignmentFlags, assignmentOption, chooseStages, repeatable } from '../../support/options.ts';

/** What an instructor hands out: stages and labs, and some of their references. */
export type Release = {
  readonly stages: readonly Stage[];
  readonly solutions: readonly Stage[];
  /** The numbers of the stages and labs that are still to come. */
  readonly later?: readonly string[];
  readonly withoutShare?: boolean;
};

export type ReleaseFlags = AssignmentFlags & {
  through?: string;
  solutionsThrough?: string;
  solution?: string[];
  share: boolean;
};

export function withReleaseOptions(command: Command): Command {
  return command
    .option('--through <stage>', 'the last stage to hand out; the labs up to there come too (default: all)')
    .option('--solutions-through <stage>', 'the last stage whose reference is released (default: none)')
    .option('--solution <lab>', "release a lab's reference too; can be repeated", repeatable)
    .addOption(assignmentOption())
    .option('--policy <file>', 'the file that has the assignment (default: term.yaml)')
    .option('--no-share', 'leave out sharing, whose files hold the answers of the student who makes them');
}

type Named = Assignment & { readonly path: string };

/** Every assignment of the term, in order. */
function termOf(kit: Kit, { path }: Named): Assignment[] {
  const file = parsePolicyFile(path, readPolicyText(path));
  const last = findAssignment(kit, file, Object.keys(file.settings.assignments!).at(-1));
  return [...last.earlier, last];
}

/** Refuses an assignment's release if it has the reference of a stage that a student can still hand in on time. */
function requireNoOpenStage(
  kit: Kit,
  assignment: Named,
  term: readonly Assignment[],
  solutions: readonly Stage[],
): void {
  const { path } = assignment;
  const text = readPolicyText(path);
  const refusal = (stage: Stage, cause: string, otherwise: string): InputError =>
    new InputError(
      `Nothing was written: --assignment ${assignment.name} would give students the reference of ${stage.id}, ${cause}. ` +
        `Release fewer references, with "solutionsThrough" and "solutions" in ${path} or with the flags, or ${otherwise}.`,
    );

  for (const { name, stages } of term.slice(assignment.earlier.length)) {
    const graded = stages.find((stage) => solutions.includes(stage));
    if (graded) throw refusal(graded, `which ${name} grades`, `move them to an assignment after ${name}`);
  }

  const earlier = assignment.earlier.map((each) => ({ ...parsePolicy(path, text, kit, each.name), ...each }));
  // A release may be written early. Students get it no sooner than the assignment before it is due.
  const ownDue = parsePolicy(path, text, kit, assignment.name).due?.toMillis() ?? Infinity;
  const dues = earlier.flatMap(({ due }) => (due && due.toMillis() < ownDue ? [due.toMillis()] : []));
  const handedOut = Math.max(Date.now(), ...dues);
  for (const { name, stages, due, extensions } of earlier) {
    const graded = stages.find((stage) => solutions.includes(stage));
    const last = [...(due ? [{ due, student: undefined }] : []), ...extensions]
      .sort((a, b) => a.due.toMillis() - b.due.toMillis())
      .at(-1);
    if (!graded || !last || last.due.toMillis() <= handedOut) continue;
    const who =
      last.student === undefined ? `${name} is open` : `student ${last.student} has an extension on ${name}`;
    throw refusal(graded, `while ${who} until ${minuteOf(last.due)}`, 'run this again after that time');
  }
}

/** What these assignments name, with all that it builds on, and the warm-up. */
function neededFor(kit: Kit, assignments: readonly Assignment[]): Stage[] {
  const needed = new Set([
    ...kit.optional.filter((each) => !isLab(each) && Number(each.after) === 0),
    ...assignments.flatMap(({ stages, solutions }) => [
      ...stages,
      ...solutions.map((id) => findStage(kit, id)),
    ]),
  ]);
  for (const stage of needed) {
    // A lesson that names a later stage does not bring it forward.
    const mayNeed = [...stagesBefore(kit, stage), ...(isRequired(stage) ? [] : kit.optional)];
    for (const need of needsOf(stage, stagesOnDisk(kit)))
      if (mayNeed.includes(need.stage!)) needed.add(need.stage!);
  }
  return allStages(kit).filter((each) => needed.has(each));
}

/** The stages up to this one, and the labs that follow them. */
function stagesThrough(kit: Kit, through?: string): Stage[] {
  const required = chooseStages(kit, { through });
  return allStages(kit).filter((each) =>
    (isRequired(each) ? [each] : stagesBefore(kit, each)).every((needed) => required.includes(needed)),
  );
}

export function releaseOf(kit: Kit, flags: ReleaseFlags): Release {
  const assignment = readAssignment(kit, flags);
  if (assignment === undefined && flags.policy !== undefined)
    throw new InputError('--policy is read for an assignment. Add --assignment NAME.');
  const term = assignment ? termOf(kit, assignment) : [];
  const [stages, planned] = assignment
    ? [neededFor(kit, [...assignment.earlier, assignment]), neededFor(kit, term)]
    : [stagesThrough(kit, flags.through), allStages(kit)];

  const solutionsThrough = flags.solutionsThrough ?? assignment?.solutionsThrough;
  const first = solutionsThrough === undefined ? [] : chooseStages(kit, { through: solutionsThrough });
  const named = [...(assignment?.solutions ?? []), ...(flags.solution ?? [])].map((typed) =>
    findStage(kit, typed),
  );
  const reach = stagesThrough(kit, stages.findLast(isRequired)?.number);
  const early =
    first.findLast((each) => !reach.includes(each)) ?? named.find((each) => !stages.includes(each));
  if (early) {
    throw new InputError(
      `${early.id} is not handed out with ${assignment ? `--assignment ${assignment.name}` : `--through ${flags.through}`}. Release references only of stages that you hand out.`,
    );
  }
  for (const stage of named) {
    const last = isRequired(stage)
      ? stage
      : stagesBefore(kit, stage).findLast((each) => stages.includes(each));
    if (last === undefined || first.includes(last)) continue;
    throw new InputError(
      `The reference of ${stage.id} needs those of the stages up to ${last.number}. Add --solutions-through ${last.number}.`,
    );
  }
  const solutions = stages.filter((each) => [...first, ...named].includes(each));
  if (assignment && solutions.length > 0) requireNoOpenStage(kit, assignment, term, solutions);
  const later = planned.filter((each) => !stages.includes(each)).map(({ number }) => number);
  return { stages, solutions, later, withoutShare: !flags.share };
}

/** The ids of what was released, for `--json`. */
export function releasedIds({
  stages,
  solutions,
}: Release): Record<'stages' | 'labs' | 'solutions', string[]> {
  const ids = (list: readonly Stage[]): string[] => list.map(({ id }) => id);
  return {
    stages: ids(stages.filter(isRequired)),
    labs: ids(stages.filter(isLab)),
    solutions: ids(solutions),
  };
}

/** Stages in a row are given as "01-grid to 05-timer". */
function listed(stages: readonly Stage[]): string {
  const areInRow = (at: number): boolean => Number(stages[at + 1]?.number) === Number(stages[at]?.number) + 1;
  const parts = stages.map(({ id }, at) => (!areInRow(at) ? `${id}, ` : areInRow(at - 1) ? '' : `${id} to `));
  return parts.join('').slice(0, -2) || 'none';
}

/** The same for a terminal. */
export function releasedLines({ stages, solutions }: Release): string[] {
  const labs = stages.filter(isLab);
  return [
    `  Stages:      ${listed(stages.filter(isRequired))}`,
    ...(labs.length > 0 ? [`  Labs:        ${listed(labs)}`] : []),
    `  References:  ${listed(solutions)}`,
    'The scan found no hidden check, withheld answer, source of a mistake or secret seed in it.',
  ];
}
