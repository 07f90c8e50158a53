import { runInThisContext } from 'node:vm';
import * as given from '@tilework/engine';
import { type Factory, link, LinkError, wrap } from '@tilework/engine/assembly/link';
import { type Program, scriptName } from '@tilework/engine/assembly/program';
import { moduleName } from '@tilework/engine/assembly/resolve';
import { placeInStack } from '@tilework/engine/assembly/trace';
import { assemble, namedAssembly } from '@tilework/engine/kit/assemble';
import { type Files, InputError } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { someOf } from '../core/words.ts';
import { withOwn } from './checker.ts';

/** The file that was meant, whether it was typed as `scratch`, `scratch.ts` or a path through `engine/work`. */
function findFile(files: Files, typed: string): string {
  const wanted = typed.replaceAll('\\', '/').replace(/^(.*\/)?engine\/work\/|^\.\//, '');
  const paths = Object.keys(files).sort();
  const found = paths.find((path) => moduleName(path) === moduleName(wanted));
  if (found !== undefined) return found;
  const others = paths.length > 0 ? `, or name one that is there: ${someOf(paths)}` : '';
  throw new InputError(`engine/work has no file "${typed}". Make it there and try again${others}.`);
}

function errorLines(program: Program, error: unknown): string[] {
  if (!(error instanceof Error)) return [`Your code threw ${String(error)}`];
  const isLink = error instanceof LinkError;
  const place = (isLink ? error.place : undefined) ?? placeInStack(program, error.stack ?? '');
  const what = isLink ? `Your code cannot run: ${error.message}` : `${error.name}: ${error.message}`;
  return [what, ...(place ? [`  at ${place.file}, line ${place.line}`] : [])];
}

/**
 * Runs one of the student's files, with its imports joined as they are in the checks and the games. Nothing limits
 * the code. Returns the lines that say what it threw, or none.
 */
export async function runFile(kit: Kit, typed: string): Promise<string[]> {
  const assembly = namedAssembly(kit, 'yours');
  const name = moduleName(findFile(assembly.files, typed));
  const program = withOwn(await assemble(kit, assembly), { name });
  const load = link(program, given, (module) => {
    return runInThisContext(wrap(module.code), { filename: scriptName(module) }) as Factory;
  });
  try {
    load(name);
    return [];
  } catch (error) {
    return errorLines(program, error);
  }
}
