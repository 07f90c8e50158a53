import { runInThisContext } from 'node:vm';
import * as given from '@tilework/engine';
import { wordFault } from '@tilework/engine/assembly/fault';
import { FileIndex } from '@tilework/engine/assembly/file-index';
import { guard } from '@tilework/engine/assembly/guard';
import { type Factory, link, wrap } from '@tilework/engine/assembly/link';
import { type Files, scriptName, withOwn } from '@tilework/engine/assembly/program';
import { moduleName } from '@tilework/engine/assembly/resolve';
import { placeInStack } from '@tilework/engine/assembly/trace';
import { assemble } from '@tilework/engine/kit/assemble';
import { InputError } from '@tilework/engine/kit/files';
import { allStages, type Kit } from '@tilework/engine/kit/stages';
import { someOf } from '../core/words.ts';
import { ownAssembly } from './work.ts';

/** The file that was meant, whether it was typed as `scratch`, `scratch.ts` or a path through `engine/work`. */
function findFile(files: Files, typed: string): string {
  const wanted = typed.replaceAll('\\', '/').replace(/^(.*\/)?engine\/work\/|^\.\//, '');
  const paths = Object.keys(files).sort();
  const found = paths.find((path) => moduleName(path) === moduleName(wanted));
  if (found !== undefined) return found;
  const others = paths.length > 0 ? `, or name one that is there: ${someOf(paths)}` : '';
  throw new InputError(`engine/work has no file "${typed}". Make it there and try again${others}.`);
}

/**
 * Runs one of the student's files, with its imports joined as they are in the checks and the games. Nothing limits
 * the code. Returns the lines that say what it threw, or none.
 */
export async function runFile(kit: Kit, typed: string): Promise<string[]> {
  const assembly = ownAssembly(kit);
  const stageNames = allStages(kit).map((stage) => stage.name);
  const file = findFile(assembly.files, typed);
  const name = new FileIndex(assembly.files, stageNames, assembly.stageFiles).nameOf(moduleName(file));
  const program = withOwn(await assemble(kit, assembly), { name });
  const load = link(program, given, (module) => {
    return runInThisContext(wrap(module.code), { filename: scriptName(module) }) as Factory;
  });
  return guard(
    () => (load(name), []),
    (fault) => {
      const place = fault.place ?? placeInStack(program, fault.stack ?? '');
      const { summary, detail } = wordFault(
        fault.kind === 'todo' ? (fault.message ?? file) : file,
        file,
        fault,
      );
      const what =
        fault.kind === 'threw' ? [detail ?? summary] : [[summary, detail].filter(Boolean).join(' ')];
      return [...what, ...(place ? [`  at ${place.file}, line ${place.line}`] : [])];
    },
  );
}
