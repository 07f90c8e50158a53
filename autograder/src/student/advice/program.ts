import { join, resolve } from 'node:path';
import type * as TS from 'typescript';
import { ts } from './compiler.ts';
import type { Question } from './finding.ts';

/** The DOM's types are most of the compiler's work, and the sandbox has only these two of its globals. */
const SANDBOX_GLOBALS = `
  declare var console: Record<'log' | 'info' | 'warn' | 'error' | 'debug' | 'table' | 'dir', (...data: any[]) => void>;
  declare function structuredClone<T>(value: T): T;`;

/** The library and the given code are parsed once, however many saves follow. */
const parsed = new Map<string, TS.SourceFile>();

function readOptions(root: string): TS.CompilerOptions {
  const path = join(root, 'engine', 'tsconfig.json');
  const config = ts.getParsedCommandLineOfConfigFile(path, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  });
  if (config === undefined) throw new Error(`${path} cannot be read`);
  return config.options;
}

/** A program of the wanted files and what they import, under the student's own `engine/tsconfig.json`. */
export function createProgram({ root, work, sources, wanted }: Question, hasDom: boolean): TS.Program {
  const options = readOptions(root);
  const texts = new Map(Object.entries(sources).map(([file, text]) => [join(work, file), text]));
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, settings) => {
    const isLeftOut = !hasDom && name.endsWith('/lib.dom.d.ts');
    const text = isLeftOut ? SANDBOX_GLOBALS : (texts.get(resolve(name)) ?? host.readFile(name));
    if (text === undefined) return undefined;
    if (parsed.get(name)?.text !== text) parsed.set(name, ts.createSourceFile(name, text, settings));
    return parsed.get(name);
  };
  return ts.createProgram({ rootNames: wanted.map((file) => join(work, file)), options, host });
}
