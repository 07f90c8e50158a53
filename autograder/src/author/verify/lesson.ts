import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stagesBefore } from '@tilework/engine/assembly/course';
import { pathText } from '@tilework/engine/assembly/values';
import { readSources, readText } from '@tilework/engine/kit/files';
import { readStageText } from '@tilework/engine/kit/stage-text';
import { type Kit } from '@tilework/engine/kit/stages';
import MagicString from 'magic-string';
import { THROWS_RANGE_ERROR } from '../../core/checks/declare/expected.ts';
import { differences } from '../../core/checks/differences.ts';
import { evaluate } from '../../core/evaluate.ts';
import { is, Tree } from '../../core/tree.ts';
import { stageName } from '../../core/words.ts';
import { bundle } from '../../course/bundle.ts';
import type { Proof } from './subject.ts';

/** After a statement: `// =>` and its value, which may go on in further comment lines. */
const CLAIM = /^\s*\/\/ => (.*(?:\n *\/\/(?! =>).*)*)/;

export function codeBlocks(markdown: string, tag: string): string[] {
  return [...markdown.matchAll(new RegExp(`^\`\`\`ts ${tag}\n([^]*?)^\`\`\``, 'gm'))].map(
    (match) => match[1],
  );
}

/** An example with its imports left out, and a call of `claim` for each statement whose value it gives. */
function withClaims(tree: Tree): string {
  const code = new MagicString(tree.source);
  for (const node of tree.nodes) {
    if (is(node, 'ImportDeclaration')) code.remove(node.start, node.end);
    if (!is(node, 'ExpressionStatement')) continue;
    const wanted = CLAIM.exec(tree.source.slice(node.end))?.[1]
      .replace(/^ *\/\//gm, '')
      .trim();
    if (wanted === undefined) continue;
    const { expression } = node;
    const isLogged = is(expression, 'CallExpression') && tree.text(expression.callee) === 'console.log';
    const statement = tree.text(isLogged ? expression.arguments[0] : expression);
    const expected = wanted === 'throws RangeError' ? 'THROWS' : `(${wanted}\n)`;
    code.overwrite(
      node.start,
      node.end,
      `claim(${JSON.stringify(statement)}, () => (${statement}), ${expected});`,
    );
  }
  return code.toString();
}

/** An example may leave its imports out, and may put `console.log` around a statement whose value it gives. */
async function problemsInExample(kit: Kit, code: string): Promise<string[]> {
  const tree = Tree.of(code);
  const claims = tree ? withClaims(tree) : code;
  if (tree && claims.split('claim("').length < code.split('// =>').length)
    return [`the example that starts with ${code.split('\n')[0]} has a "// =>" that follows no expression.`];
  const modules = ['', ...kit.stages.map(({ name }) => `/${name}`)];
  const entry = [
    ...modules.map((path, index) => `import * as module${index} from '@tilework/engine${path}';`),
    `export const scope = Object.assign({}, ${modules.map((_, index) => `module${index}`).join()});`,
  ];
  const problems: string[] = [];
  const claim = (statement: string, run: () => unknown, expected: unknown): void => {
    let actual: unknown;
    try {
      actual = run();
    } catch (error) {
      if (!(error instanceof RangeError && expected === THROWS_RANGE_ERROR)) throw error;
      return;
    }
    const [first] = differences(expected, actual);
    if (first) problems.push(`in the example ${statement}, ${pathText('result', first.path)} ${first.text}.`);
  };
  try {
    const { scope } = evaluate<{ scope: object }>((await bundle(kit, kit.root, entry.join('\n'))).script);
    const names = [...Object.keys(scope), 'claim', 'THROWS'].join();
    const example = await bundle(kit, kit.root, `export function run({ ${names} }) {{\n${claims}\n}}`);
    evaluate<{ run: (scope: object) => void }>(example.script).run({
      ...scope,
      claim,
      THROWS: THROWS_RANGE_ERROR,
    });
  } catch (error) {
    problems.push(
      `the example that starts with ${code.split('\n')[0]} does not run: ${(error as Error).message}`,
    );
  }
  return problems;
}

/** A page's links lead somewhere, its worked examples are true, and the given lines that it quotes are real. */
export async function problemsInPage(kit: Kit, path: string): Promise<string[]> {
  const markdown = readStageText(path);
  const given = Object.values(readSources(join(kit.root, 'engine', 'src'))).join('\n');
  const quoted = codeBlocks(markdown, 'given').flatMap((block) =>
    block.split('\n').map((line) => line.trim()),
  );
  const links = [...markdown.replace(/```[^]*?```|`.*?`/g, '').matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)].map(
    (match) => match[1],
  );
  const problems = [
    ...links
      .filter((link) => !existsSync(join(dirname(path), link)))
      .map((link) => `it links to ${link}, which is missing.`),
    ...quoted
      .filter((line) => line !== '// ...' && !given.includes(line))
      .map((line) => `it quotes "${line}", which is not in engine/src.`),
  ];
  for (const code of codeBlocks(markdown, 'example')) problems.push(...(await problemsInExample(kit, code)));
  return problems.map((problem) => `README.md: ${problem}`);
}

export const lessonIsTrue: Proof = async ({ kit, stage, grader }) => {
  const path = join(stage.dir, 'README.md');
  if (!existsSync(path)) return ['README.md is missing. It is the lesson.'];
  const markdown = readStageText(path);
  const examples = codeBlocks(markdown, 'example')
    .filter((code) => code.includes('// =>'))
    .join();
  // What a driver runs is no function that an example could call.
  const callable = stage.tasks.filter((task) => !(task.function in grader.suite.drivers));
  const soFar = { ...kit, stages: [...stagesBefore(kit, stage), ...(callable.length > 0 ? [stage] : [])] };
  const numbers = markdown.matchAll(
    /^# (?:Stage|Lab) (\d+)|^- \*\*L?(\d+)\.\d+\*\*|^npx tilework check (?:lab)?(\d+)/gm,
  );
  const misnumbered = [...numbers].find(
    (match) => Number(match.slice(1).join('')) !== Number(stage.number.replace('lab', '')),
  );
  return [
    ...(misnumbered
      ? [
          `README.md says "${misnumbered[0]}", but this folder is ${stageName(stage.id)}. Renumber its title, rules and commands.`,
        ]
      : []),
    ...callable
      .filter((task) => !examples.includes(`${task.function}(`))
      .map(
        (task) =>
          `README.md has no worked example of ${task.function}. Add a "ts example" block with "// =>".`,
      ),
    ...(await problemsInPage(soFar, path)),
  ];
};

export const lessonHasPicture: Proof = ({ stage }) => {
  const path = join(stage.dir, 'README.md');
  const isBare = existsSync(path) && !/!\[[^\]]+\]\(/.test(readText(path));
  return isBare ? ['README.md has no picture. Show what the stage leads to.'] : [];
};

/** Whatever still has to be written says so. */
export const nothingIsLeftToDo: Proof = ({ stage }) => {
  const sources = Object.entries(readSources(stage.dir)).filter(([path]) => !/^starter\/|\.json$/.test(path));
  const others = ['README.md', 'interview.json', 'stage.json', 'picture.svg'].filter((name) =>
    existsSync(join(stage.dir, name)),
  );
  return [...others.map((name) => [name, readStageText(join(stage.dir, name))]), ...sources].flatMap(
    ([path, text]) =>
      [...text.matchAll(/\bTODO\(author\): *(.*?)(?:",?|-->|\*\/)?$/gm)].map(
        ([, task]) => `${path}: ${task.trim()}`,
      ),
  );
};
