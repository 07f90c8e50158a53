import { isRequired, type Stage } from '@tilework/engine/assembly/stage';
import { InputError, withFileAdvice } from '@tilework/engine/kit/files';
import { allStages, type Kit, loadKit, stagesBefore } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import type { Release } from '../author/handout/allow-list.ts';
import { checkTarget, writeHandout } from '../author/handout/write.ts';
import { counted } from '../core/words.ts';
import { releaseFlags } from '../course/assignment.ts';
import type { HandoutFiles } from '../course/handout-manifest.ts';
import { courseSeed, DEFAULT_SEED } from '../course/seed.ts';
import { type AssignmentFlags, assignmentOption, chooseStages } from '../support/options.ts';
import { typedPath } from '../support/paths.ts';
import { printJson } from '../support/terminal.ts';
import { printable } from '../views/printable.ts';

type HandoutFlags = AssignmentFlags & {
  out: string;
  through?: string;
  solutionsThrough?: string;
  json?: boolean;
};

const EXAMPLES = `
Examples:
  tilework handout --out week1.zip --through 3
  tilework handout --out week4.zip --through 6 --solutions-through 3

Students take a later handout with: npx tilework update week4.zip`;

const NO_SEED =
  'This course has no secret seed, so the public kit shows its hidden inputs. ' +
  'To set one, save this as course.json, with your own words: { "format": 1, "seed": "some long secret phrase" }';

export function releaseOf(kit: Kit, flags: HandoutFlags): Release {
  const { through, solutionsThrough } = releaseFlags(kit, flags);
  const stages = chooseStages(kit, { through });
  const solutions = solutionsThrough === undefined ? [] : chooseStages(kit, { through: solutionsThrough });
  const optional = kit.optional.filter((each) =>
    stagesBefore(kit, each).every((needed) => stages.includes(needed)),
  );
  if (solutions.every((each) => [...stages, ...optional].includes(each)))
    return { stages: allStages(kit).filter((each) => [...stages, ...optional].includes(each)), solutions };
  throw new InputError(
    `--solutions-through ${solutionsThrough} goes past --through ${through}. Release references only of stages that you hand out.`,
  );
}

export function span(stages: readonly Stage[]): string {
  return stages.length < 2 ? (stages[0]?.id ?? 'none') : `${stages[0].id} to ${stages[stages.length - 1].id}`;
}

function unfinishedNotes({ stages }: Release, contents: HandoutFiles): string[] {
  return stages
    .filter(({ id }) =>
      [...contents].some(
        ([path, bytes]) => path.startsWith(`stages/${id}/`) && bytes.includes('TODO(author)'),
      ),
    )
    .map(
      ({ id, number }) =>
        `${id} is not finished. See what is left with: npx tilework verify --stage ${number}`,
    );
}

async function handOut(options: HandoutFlags): Promise<void> {
  const kit = loadKit();
  const release = releaseOf(kit, options);
  const out = typedPath(options.out);
  const advice = 'Fix that, or choose another place with --out.';
  await withFileAdvice(advice, () => checkTarget(kit, out, release));
  const { makeHandout } = await import('../author/handout/make.ts');
  const contents = await makeHandout(kit, release);
  await withFileAdvice(advice, () => writeHandout(kit, out, release, contents));

  const notes = [
    ...unfinishedNotes(release, contents),
    ...(courseSeed(kit) === DEFAULT_SEED ? [NO_SEED] : []),
  ];
  const [stages, solutions] = [release.stages.filter(isRequired), release.solutions].map((list) =>
    list.map(({ id }) => id),
  );
  if (options.json) return printJson({ path: out, stages, solutions, files: contents.size, notes });
  const lines = [
    `Wrote ${out} (${counted(contents.size, 'file')}).`,
    `  Stages:      ${span(release.stages.filter(isRequired))}`,
    `  References:  ${span(release.solutions)}`,
    'The scan found no hidden check, withheld answer, source of a mistake or secret seed in it.',
    ...notes.map((note) => `Note: ${note}`),
    'Students start with "npm start", or bring their copy up to date with "npx tilework update".',
  ];
  console.log(printable(lines.join('\n')));
}

export function register(program: Command): void {
  program
    .command('handout')
    .description("write the students' copy, without hidden checks or withheld references")
    .requiredOption('--out <path>', 'a folder, or a file whose name ends in .zip')
    .option('--through <stage>', 'the last stage to hand out (default: all)')
    .option('--solutions-through <stage>', 'the last stage whose reference is released (default: none)')
    .addOption(assignmentOption())
    .option('--policy <file>', 'the file that has the assignment (default: term.yaml)')
    .option('--json', 'print the outcome as JSON')
    .addHelpText('after', EXAMPLES)
    .action(handOut);
}
