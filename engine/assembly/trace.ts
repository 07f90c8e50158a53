import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { type Module, type Place, type Program, scriptName } from './program.ts';

const FRAME = /(tilework:\w+\/[^\s:]+):(\d+)(?::(\d+))?/g;

/** Finds the place in a module's source that became a line (from 1) and column (from 0) of its code. */
export function placeFinder(module: Module): (line: number, column: number) => Place | undefined {
  const map = new TraceMap({ version: 3, names: [], sources: [module.file], mappings: module.mappings });
  return (line, column) => {
    const before = originalPositionFor(map, { line, column }).line;
    const found = before ?? originalPositionFor(map, { line, column, bias: -1 }).line;
    return found === null ? undefined : { file: module.file, line: found };
  };
}

/** The innermost place in the student's own files that a stack trace passes through. */
export function placeInStack(program: Program, stack: string): Place | undefined {
  const modules = Object.values(program.modules).filter((module) => module.origin === 'yours');
  for (const [, script, line, column] of stack.matchAll(FRAME)) {
    const module = modules.find((candidate) => scriptName(candidate) === script);
    const place =
      module && placeFinder(module)(Math.max(1, Number(line)), Math.max(0, Number(column ?? 1) - 1));
    if (place !== undefined) return place;
  }
  return undefined;
}
