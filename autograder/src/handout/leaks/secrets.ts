import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, readText } from '@tilework/engine/kit/assembly/files';
import type { Kit } from '@tilework/engine/kit/assembly/stages';
import { transform } from 'esbuild';
import ts from 'typescript';
import * as z from 'zod/mini';
import { courseSeed, DEFAULT_SEED } from '../../grading/course.ts';
import { isSecret, type Release } from '../allow-list.ts';
import { filesUnder } from '../walk.ts';

/** A piece of a secret file that gives something away by itself. */
export type Piece = {
  /** The path of its file. */
  readonly source: string;
  readonly text: string;
  /** Code is still the same code under other names. Cases are not the same with other values. */
  readonly isCode: boolean;
  /** Files that may hold the same: a released reference has much in common with its stage's other answers. */
  readonly sharedWith: readonly string[];
};

export type Secrets = { readonly pieces: readonly Piece[]; readonly seeds: readonly string[] };

/** The fields of a check or a mistake that are secret. Its title or its hint is not. */
const SECRET_FIELDS = ['cases', 'edits', 'twin'];

type Part = Pick<Piece, 'text' | 'isCode'>;

/** The bodies of a file's functions, since a starter has the same signatures, and its secret fields. */
function partsOf(source: string): Part[] {
  const file = ts.createSourceFile('secret.ts', source, ts.ScriptTarget.Latest);
  const parts: Part[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionLike(node) && 'body' in node && node.body) {
      parts.push({ text: node.body.getText(file), isCode: true });
    } else if (ts.isPropertyAssignment(node) && SECRET_FIELDS.includes(node.name.getText(file))) {
      parts.push({ text: node.initializer.getText(file), isCode: false });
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
  const parts = /\.[jt]s$/.test(source) ? (await formsOf(text)).flatMap(partsOf) : [];
  // A file with no such parts is one piece.
  return (parts.length > 0 ? parts : [{ text, isCode: false }]).map((part) => ({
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
  const pieces = kit.stages.flatMap((stage) => {
    const isReleased = solutions.includes(stage);
    const folder = `stages/${stage.id}`;
    const reference = isReleased ? [`${folder}/solution/${stage.file}`] : [];
    return filesUnder(stage.dir)
      .filter((path) => isSecret(path, isReleased))
      .map((path) => piecesOf(kit, `${folder}/${path}`, path.startsWith('tests/hidden') ? [] : reference));
  });
  return { pieces: (await Promise.all(pieces)).flat(), seeds: seedsOf(kit) };
}
