import { join } from 'node:path';
import { seededRandom } from '@tilework/engine';
import { assemble, givenAssembly } from '@tilework/engine/assembly/assemble';
import { allStages, findStage } from '@tilework/engine/assembly/course';
import { isLab } from '@tilework/engine/assembly/stage';
import { readSources } from '@tilework/engine/kit/files';
import { loadKit } from '@tilework/engine/kit/stages';
import { expect, test } from 'vitest';
import { askBug } from '../src/core/questions/bug.ts';
import { Subject } from '../src/core/questions/subject.ts';
import { askTrace } from '../src/core/questions/trace.ts';
import { changesOf } from '../src/course/changes.ts';
import { openGrader } from '../src/course/open-grader.ts';
import { privatePack } from '../src/course/packs.ts';
import { readPrograms } from './learners/programs.ts';
import { expectKeyToHold } from './question-keys.ts';

const kit = loadKit();
const stages = allStages(kit);
const named = (some) => some.map((stage) => [stage.id, stage]);

async function questionsOn(stage, works) {
  const grader = await openGrader(await privatePack(kit, stage, { hidden: false }));
  const asked = [];
  for (const files of works) {
    const program = await assemble(kit, { ...givenAssembly('reference'), files });
    for (const { function: fn } of stage.tasks) {
      for (const ask of [askTrace, askBug]) {
        const made = await ask(new Subject(grader, fn, program, files), seededRandom(fn));
        if (made) asked.push({ files, ...made.posed });
      }
    }
  }
  return asked;
}

test.each(named(stages))('%s has four change questions or more, and one for each task', (_, stage) => {
  const changes = changesOf(stage);
  expect(changes.length).toBeGreaterThanOrEqual(4);
  expect(new Set(changes.map((each) => each.function))).toEqual(
    new Set(stage.tasks.map((each) => each.function)),
  );
});

test.each(named(stages.filter((stage) => !isLab(stage))))(
  'the keys hold on every right answer of %s',
  async (_, stage) => {
    const sources = [
      kit.referenceOf(stage),
      ...Object.values(readSources(join(stage.dir, 'tests', 'answers'))),
    ];
    const asked = await questionsOn(
      stage,
      sources.map((source) => ({ [stage.file]: source })),
    );
    expect(asked.length).toBeGreaterThanOrEqual(sources.length);
    for (const { files, question } of asked) await expectKeyToHold({ kit, stage, files }, question);
  },
);

test("the keys hold on beginners' programs that partly work", async () => {
  const programs = readPrograms('partly-working.txt');
  let count = 0;
  for (const stage of new Set(programs.map((each) => findStage(kit, each.stage)))) {
    const works = programs
      .filter((each) => findStage(kit, each.stage) === stage)
      .map(({ source }) => ({ [stage.file]: source }));
    const asked = await questionsOn(stage, works);
    for (const { files, question } of asked) await expectKeyToHold({ kit, stage, files }, question);
    count += asked.length;
  }
  expect(count).toBeGreaterThan(2 * programs.length);
});

test('a helper file is asked about, and what ran while it was loaded is no visit', async () => {
  const stage = stages.find(({ name }) => name === 'process-table');
  const files = {
    [stage.file]: `import { marksOf } from './line.ts';
export function processTable(pieces) {
  return pieces.map((row, r) => row.map((_, c) => marksOf(row)[c] || marksOf(pieces.map((each) => each[c]))[r]));
}
export const findRuns = () => [];`,
    'line.ts': `export function marksOf(line) {
  const marks = line.map(() => false);
  let count = 0;
  for (let at = 0; at < line.length; at++) {
    count = line[at] === line[at - 1] ? count + 1 : 1;
    if (count >= 3) marks.fill(true, at - 2, at + 1);
  }
  return marks;
}
marksOf([5, 5, 5, 5, 5, 5]);`,
  };
  const asked = await questionsOn(stage, [files]);
  expect(asked.map(({ question }) => [question.kind, question.file])).toEqual([
    ['trace', 'line.ts'],
    ['bug', 'line.ts'],
  ]);
  for (const { question } of asked) await expectKeyToHold({ kit, stage, files }, question);
});

test('draws that are made in code that is not shown are not traced, whatever random is called', async () => {
  const stage = findStage(kit, 'scoring');
  const source = (deal) => `import { dealPieces } from './swap.ts';
import { processTable } from './process-table.ts';
const deal = (rows, cols, dice) => ${deal};
export function newShiny(rows, cols, luck) {
  const pieces = deal(rows, cols, luck);
  let count = 7;
  for (const row of pieces) count += row[0] + 1;
  count *= 2;
  return { pieces, selected: null, selectionTable: processTable(pieces), score: count - count };
}`;
  const shown = 'Array.from({ length: rows }, () => Array.from({ length: cols }, () => dice(7)))';
  const works = [shown, 'dealPieces(rows, cols, dice)'].map((deal) => ({ [stage.file]: source(deal) }));
  const traces = (await questionsOn(stage, works)).filter(({ question }) => question.kind === 'trace');
  expect(traces.map(({ files }) => files)).toEqual([works[0]]);
});

test('a lab gets a bug with the story of what goes wrong', async () => {
  const stage = stages.find(isLab);
  const asked = await questionsOn(stage, [{ [stage.file]: kit.referenceOf(stage) }]);
  expect(asked.map(({ question }) => question.asks)).toEqual(['line', 'line']);
  expect(asked[1].call.example.story.moments.length).toBeGreaterThan(0);
});
