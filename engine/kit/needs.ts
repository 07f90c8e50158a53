// What a stage cannot be handed out without. To come earlier is not enough.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../assembly/input.ts';
import { isNumbered, type Stage } from '../assembly/stage.ts';
import { GAMES, isGameId } from '../src/games/index.ts';
import { COURSE_FILE } from './course-file.ts';
import { readJson, readText } from './files.ts';

/** There is no `stage` if what is `named` is not in `stages/`. */
type Need = { readonly named: string; readonly stage?: Stage; readonly why: string };

const packageSchema = z.object({
  dependencies: z.optional(z.record(z.string(), z.string())),
});

/** The stages that a page names by a link, by a number or by their game. */
export function namedIn(page: string, all: readonly Stage[]): Need[] {
  const prose = existsSync(page) ? readText(page).replace(/```[^]*?```/g, '') : '';
  const linked = [...prose.matchAll(/\]\(\.\.\/(?:stages\/)?((?:lab)?\d+-[^/)]+)/g)].map(([, id]) => ({
    named: id,
    stage: all.find((each) => each.id === id),
    why: 'its lesson links to it',
  }));
  const numbers = [...prose.matchAll(/\b(?:stage|(lab))s?\s?(\d+)(?:\s(?:to|and)\s(\d+))?/gi)].flatMap(
    ([, lab, ...ends]) => ends.filter(Boolean).map((end) => (lab ? `lab${end}` : end)),
  );
  const isNamed = (stage: Stage): boolean =>
    numbers.some((number) => Number(number) !== 0 && isNumbered(stage, number)) ||
    Object.values(GAMES).some(({ title, modules }) => modules[0] === stage.name && prose.includes(title));
  return [
    // A link may lead to a folder that is no stage, such as the primer.
    ...linked.filter(({ named, stage }) => stage ?? !existsSync(join(all[0].dir, '..', named))),
    ...all.filter(isNamed).map((stage) => ({ named: stage.id, stage, why: 'its lesson names it' })),
  ];
}

/** `all` is every stage in `stages/`. `verify` holds a stage's package to what its code and its examples import. */
export function needsOf(stage: Stage, all: readonly Stage[]): Need[] {
  const { dir, game, name, after = '0' } = stage;
  const byName = (named: string, why: string): Need => ({
    named,
    stage: all.find((each) => each.name === named),
    why,
  });
  const path = join(dir, 'package.json');
  const packages = Object.keys((existsSync(path) && readJson(path, packageSchema).dependencies) || {});
  const { modules = [], uses = [] } = isGameId(game) ? GAMES[game] : {};
  const played = modules.includes(name) ? [...uses, ...modules.slice(0, modules.indexOf(name))] : [];
  const followed = { named: after, stage: all.find((each) => isNumbered(each, after)) };
  return [
    ...(Number(after) === 0 ? [] : [{ ...followed, why: '"after" in its stage.json names it' }]),
    ...packages
      .flatMap((each) => /(?<=^@tilework\/stage-).*/.exec(each) ?? [])
      .map((each) => byName(each, 'its package.json depends on it')),
    ...played.map((each) => byName(each, 'its game calls it')),
    ...namedIn(join(dir, 'README.md'), all),
  ].filter((need) => need.stage !== stage);
}

/** Refuses a course that keeps a stage, and leaves out or has lost something that it needs. */
export function requireNeeds(all: readonly Stage[], leftOut: readonly Stage[]): void {
  const kept = all.filter((stage) => !leftOut.includes(stage));
  const needs = new Map(kept.map((stage) => [stage, needsOf(stage, all)]));
  const gone = new Set(leftOut);
  const lines: string[] = [];
  for (let count = -1; count < lines.length;) {
    count = lines.length;
    for (const stage of kept.filter((each) => !gone.has(each))) {
      const need = needs.get(stage)!.find((each) => each.stage === undefined || gone.has(each.stage));
      if (need === undefined) continue;
      gone.add(stage);
      const what = need.stage?.id ?? `"${need.named}", which is not in stages/`;
      lines.push(`  ${stage.id} needs ${what}: ${need.why}.`);
    }
  }
  if (lines.length === 0) return;
  const numbers = all.filter((stage) => gone.has(stage)).map(({ number }) => number.replace(/^0+(?=\d)/, ''));
  throw new InputError(
    [
      'The course needs something that is left out or missing:',
      ...lines,
      `Put it back, or change the file that names it. To leave out what needs it too, write this in ${COURSE_FILE}:`,
      `  leaveOut: [${numbers.join(', ')}]`,
    ].join('\n'),
  );
}
