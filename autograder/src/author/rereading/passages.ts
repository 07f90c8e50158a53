// All that a stage says in words and pictures, which no check can prove. It is read as written, so no setting changes it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Stage, stageSchema } from '@tilework/engine/assembly/stage';
import { filesUnder, readJson, readText } from '@tilework/engine/kit/files';
import { type Kit, starterPath } from '@tilework/engine/kit/stages';
import * as z from 'zod/mini';
import type { CheckInfo } from '../../core/checks/verdict.ts';
import { declaredBy, is, statementsOf, Tree } from '../../core/tree.ts';
import { privatePack } from '../../course/packs.ts';
import { RULE } from '../../course/rules.ts';
import { knownMistakes } from '../../course/wrong-answers.ts';

/** One thing to reread. `file` and `kind` say where to look, and `name` tells it from the others there. */
export type Passage = {
  readonly file: string;
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  /** The functions that it is about. It may be about any of them if it names none. */
  readonly about: readonly string[];
};

const LESSON = 'README.md';
const questionsSchema = z.object({
  changes: z.array(z.object({ function: z.string(), text: z.string(), answer: z.string() })),
});

function passagesIn(
  file: string,
  kind: string,
  items: readonly (readonly [name: string, text: string, about?: readonly string[]])[],
): Passage[] {
  return items.map(([name, text, about = []]) => ({ file, kind, name, text, about }));
}

/** `verify` runs the examples, and correcting one is not yet rereading the words around it. So code plays no part. */
function inLesson({ tasks }: Stage, markdown: string, checks: readonly CheckInfo[]): Passage[] {
  const prose = markdown.replace(/^```[^]*?^```/gm, '');
  const rules = [...prose.matchAll(RULE)].map(
    ([, rule, text]) =>
      [rule, text, checks.filter((check) => check.rule === rule).map((check) => check.function)] as const,
  );
  const sections = prose
    .replace(RULE, '')
    .split(/^##? /m)
    .map((text) => [text.split('\n')[0].trim(), text] as const)
    .filter(([heading]) => heading !== '' && heading !== 'Commands')
    .map(([heading, text]) => {
      const task = tasks.find(({ title }) => /^Task\b/.test(heading) && heading.endsWith(title));
      return [`"${heading}"`, text, task && [task.function]] as const;
    });
  return [...passagesIn(LESSON, 'rules', rules), ...passagesIn(LESSON, 'sections', sections)];
}

/** Each of the starter's exports, with the comments above it and in it. */
function inStarter(stage: Stage): Passage[] {
  const source = readText(starterPath(stage));
  const statements = Tree.of(source)?.nodes.slice(0, 1).flatMap(statementsOf) ?? [];
  const items = statements.flatMap((node, index) => {
    if (!is(node, 'ExportNamedDeclaration') || !node.declaration) return [];
    const [id] = declaredBy('id' in node.declaration ? node.declaration.id : node.declaration);
    const about = stage.tasks.map((task) => task.function).filter((fn) => fn === id.name);
    return [[id.name, source.slice(statements[index - 1]?.end, node.end), about] as const];
  });
  return passagesIn(`starter/${stage.file}`, 'comments on', items);
}

export async function passagesOf(kit: Kit, stage: Stage): Promise<Passage[]> {
  const read = (file: string): string | undefined =>
    existsSync(join(stage.dir, file)) ? readText(join(stage.dir, file)) : undefined;
  // Checks that do not load are a problem of their own, and must not keep the rest from being listed.
  const pack = await privatePack(kit, stage, { hidden: true }).catch(() => undefined);
  const checks = pack?.info.checks ?? [];
  const { tasks } = readJson(join(stage.dir, 'stage.json'), z.object({ tasks: stageSchema.shape.tasks }));
  const questions = join(stage.dir, 'interview.json');
  const changes = existsSync(questions) ? readJson(questions, questionsSchema).changes : [];
  const pictures = filesUnder(stage.dir).filter((path) => /\.(svg|png|jpe?g|gif|webp)$/i.test(path));
  const mistakes = pack ? await knownMistakes(kit, stage) : [];
  return [
    ...inLesson(stage, read(LESSON) ?? '', checks),
    ...pictures.flatMap((file) => {
      const text = file.endsWith('.svg') ? read(file)! : readFileSync(join(stage.dir, file), 'base64');
      return passagesIn(file, 'the picture', [['', text]]);
    }),
    ...tasks.flatMap(({ function: fn, hints }) =>
      passagesIn(
        'stage.json',
        `${fn}, hints`,
        hints.map((hint, index) => [`${index + 1}`, hint, [fn]]),
      ),
    ),
    ...inStarter(stage),
    ...passagesIn(
      'tests',
      'titles of the checks of',
      tasks.map(({ function: fn }) => [
        fn,
        checks.flatMap((check) => (check.function === fn ? [check.title] : [])).join(),
        [fn],
      ]),
    ),
    ...passagesIn(
      'mistakes/known.ts',
      'hints of',
      mistakes.map((mistake) => [mistake.id, mistake.hint, mistake.in]),
    ),
    ...passagesIn(
      'interview.json',
      'questions',
      changes.map((each, index) => [`${index + 1}`, each.text + each.answer, [each.function]]),
    ),
  ];
}
