// A lesson, a hint, a question or a picture quotes a setting as `{{SHINY_ROWS}}` or `{{4 * RUN_POINTS}}`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Context, createContext, runInContext } from 'node:vm';
import type * as z from 'zod/mini';
import { InputError, parseJson } from '../assembly/input.ts';
import * as constants from '../src/constants.ts';
import { readText } from './files.ts';

/** After `=` or `$`, or with a colon or a quote inside, double braces are JSX or other code. */
const BRACES = /(?<![=$])\{\{([^{}:'"\n]+)\}\}/g;
/** Braces that hold none of these words are the lesson's own text. A misspelt name nearly always keeps one. */
const WORDS = new Set(Object.keys(constants).flatMap((name) => name.split('_')));

/** Making a context takes longer than all else here, so every placeholder uses one. */
let context: Context | undefined;

function filledIn(path: string, text: string): string {
  return text.replace(BRACES, (written, expression: string) => {
    const isMeant = expression.split(/[^a-z]+/i).some((word) => WORDS.has(word));
    if (!isMeant && !(expression.trim().toUpperCase() in constants)) return written;
    let cause = 'its value is not a number';
    try {
      context ??= createContext(Object.freeze({ ...constants }));
      const value: unknown = runInContext(expression, context);
      if (Number.isFinite(value)) return String(Number((value as number).toPrecision(12)));
    } catch (error) {
      cause = (error as Error).message;
    }
    throw new InputError(
      `${path} has ${written}, which cannot be filled in: ${cause}. Use the names in engine/src/constants.ts, numbers and + - * /.`,
    );
  });
}

/** A lesson or a picture of a stage, as students read it. */
export function readStageText(path: string): string {
  return filledIn(path, readText(path));
}

/** A JSON file of a stage, checked against its schema. */
export function readStageJson<T>(path: string, schema: z.ZodMiniType<T>): T {
  const text = readStageText(path);
  return parseJson(path, () => text, schema);
}

/** Any file as students get it, by its path from the kit's root. */
export function readAsGiven(root: string, path: string): Buffer {
  const isStageText = /^stages\/.*(\.md|\.svg|\/(stage|interview)\.json)$/i.test(path);
  return isStageText ? Buffer.from(readStageText(join(root, path))) : readFileSync(join(root, path));
}
