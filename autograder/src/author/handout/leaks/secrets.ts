import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, readJson, readText } from '@tilework/engine/kit/files';
import { allStages, type Kit } from '@tilework/engine/kit/stages';
import { transform } from 'esbuild';
import ts from 'typescript';
import * as z from 'zod/mini';
import { PACK_FILE } from '../../../course/packs.ts';
import { courseSeed, DEFAULT_SEED } from '../../../course/seed.ts';
import { isSecret, type Release } from '../allow-list.ts';

/** A piece of a secret file that gives something away by itself. */
export type Piece = {
  /** The path of its file. */
  readonly source: string;
  readonly text: string;
  /** Whether it is the body of a function that students must write. */
  readonly isTask: boolean;
  /** Files that may hold the same: a released reference has much in common with its stage's other answers. */
  readonly sharedWith: readonly string[];
};

export type Secrets = { readonly pieces: readonly Piece[]; readonly seeds: readonly string[] };

/** The fields of a check or a mistake that are secret. Its title or its hint is not. */
const SECRET_FIELDS = ['cases', 'edits', 'twin'];

type CodePart = Pick<Piece, 'text' | 'isTask'>;

/** The bodies of a file's functions, since a starter has the same signatures, and its secret fields. */
function partsOf(source: string, isReference: boolean): CodePart[] {
  const file = ts.createSourceFile('secret.ts', source, ts.ScriptTarget.Latest);
  const parts: CodePart[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionLike(node) && 'body' in node && node.body) {
      const isTask = isReference && node.getText(file).startsWith('export ');
      parts.push({ text: node.body.getText(file), isTask });
    } else if (ts.isPropertyAssignment(node) && SECRET_FIELDS.includes(node.name.getText(file))) {
      parts.push({ text: node.initializer.getText(file), isTask: false });
    } else node.forEachChild(visit);
  };
  visit(file);
  return parts;
}

/** A file as it is, without comments, without types, and minified: the forms that tools give it. */
async function formsOf(source: string): Promise<string[]> {
  const file = ts.createSourceFile('secret.ts', source, ts.ScriptTarget.Latest);
  const compiled = await Promise.allSettled(
    [false, true].map((minify) => transform(source, { loader: 'ts', minify, logLevel: 'silent' })),
  );
  return [
    source,
    ts.createPrinter({ removeComments: true }).printFile(file),
    // A later stage may be half written, and is then known by its text alone.
    ...compiled.flatMap((each) => (each.status === 'fulfilled' ? [each.value.code] : [])),
  ];
}

async function piecesOf(kit: Kit, source: string, sharedWith: readonly string[]): Promise<Piece[]> {
  const text = readText(join(kit.root, source));
  const isReference = source.includes('/solution/');
  const forms = /\.[jt]s$/.test(source) ? await formsOf(text) : [];
  // A reference as a whole has too much in common with its starter: the signatures, and their comments.
  const wholes = isReference && forms.length > 0 ? [] : [...new Set([text, ...forms])];
  const parts = forms.flatMap((form) => partsOf(form, isReference));
  return [...wholes.map((whole) => ({ text: whole, isTask: false })), ...parts].map((part) => ({
    ...part,
    source,
    sharedWith,
  }));
}

/** The seed in use, and the one in `course.json` if the environment overrides it. */
function seedsOf(kit: Kit): string[] {
  const path = join(kit.root, 'course.json');
  const stored = existsSync(path) ? [readJson(path, z.object({ seed: z.string() })).seed] : [];
  return [courseSeed(kit), ...stored].filter((seed) => seed !== DEFAULT_SEED && seed !== '');
}

/** All that a handout must not hold, from every stage of the course, handed out or not. */
export async function secretsOf(kit: Kit, { solutions }: Release): Promise<Secrets> {
  const references = solutions.map(({ id, file }) => `stages/${id}/solution/${file}`);
  const packs = solutions.length === 0 ? [] : allStages(kit).map(({ id }) => `stages/${id}/${PACK_FILE}`);
  const inStages = allStages(kit).flatMap((stage) => {
    const folder = `stages/${stage.id}/`;
    const own = solutions.includes(stage) ? [`${folder}solution/${stage.file}`, ...packs] : [];
    return filesUnder(stage.dir)
      .filter((path) => isSecret(path, solutions.includes(stage)))
      .map((path) => piecesOf(kit, folder + path, path.startsWith('tests/hidden') ? [] : own));
  });
  // The example class has right answers to every stage.
  const inExamples = filesUnder(join(kit.root, 'autograder', 'examples'))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => piecesOf(kit, `autograder/examples/${path}`, [...references, ...packs]));
  return { pieces: (await Promise.all([...inStages, ...inExamples])).flat(), seeds: seedsOf(kit) };
}
