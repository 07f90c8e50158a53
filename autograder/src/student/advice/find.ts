import { join, relative } from 'node:path';
import { ESLint } from 'eslint';
import type * as TS from 'typescript';
import { keepCompiledCode, ts } from './compiler.ts';
import type { Finding, Question } from './finding.ts';
import { createProgram } from './program.ts';

type FindingInFile = Omit<Finding, 'file'>;

function typeErrors(source: TS.SourceFile, diagnostics: readonly TS.Diagnostic[]): FindingInFile[] {
  return diagnostics.map(({ start = 0, code, messageText }) => {
    const { line, character } = source.getLineAndCharacterOfPosition(start);
    const message = ts.flattenDiagnosticMessageText(messageText, '\n');
    return { line: line + 1, column: character + 1, code: `TS${code}`, message };
  });
}

/** Lints with the kit's own `eslint.config.js`, on the program that was type-checked and not on a second one. */
async function lint(root: string, program: TS.Program, source: TS.SourceFile): Promise<FindingInFile[]> {
  const parserOptions = { projectService: false, programs: [program] };
  const eslint = new ESLint({ cwd: root, overrideConfig: { languageOptions: { parserOptions } } });
  const results = await eslint.lintText(source.text, { filePath: source.fileName, warnIgnored: false });
  return results
    .flatMap(({ messages }) => messages)
    .map(({ line, column, ruleId, message }) => ({ line, column, code: ruleId ?? 'eslint', message }));
}

async function adviceOn(root: string, program: TS.Program, source: TS.SourceFile): Promise<FindingInFile[]> {
  // The checks report a syntax error, and whatever follows from it is noise.
  if (program.getSyntacticDiagnostics(source).length > 0) return [];
  const errors = typeErrors(source, program.getSemanticDiagnostics(source));
  const findings = await lint(root, program, source);
  // A type error draws lint findings that only repeat it: on its own line, and wherever its value goes.
  const isEcho = ({ line, code }: FindingInFile): boolean =>
    errors.some((error) => error.line === line || code.startsWith('@typescript-eslint/no-unsafe-'));
  return [...errors, ...findings.filter((found) => !isEcho(found))];
}

/** The type errors and lint findings of the wanted files. */
export async function findAdvice(question: Question): Promise<Finding[]> {
  const { root, work, wanted } = question;
  const paths = wanted.map((file) => join(work, file));
  const sourcesIn = (program: TS.Program): TS.SourceFile[] =>
    paths.flatMap((path) => program.getSourceFile(path) ?? []);

  // An error must be one that the editor shows too, so the whole library has the last word.
  const quick = createProgram(question, false);
  const isClean = sourcesIn(quick).every((source) => quick.getSemanticDiagnostics(source).length === 0);
  const program = isClean ? quick : createProgram(question, true);

  const findings: Finding[] = [];
  for (const source of sourcesIn(program)) {
    const file = relative(root, source.fileName).replaceAll('\\', '/');
    findings.push(...(await adviceOn(root, program, source)).map((found) => ({ file, ...found })));
  }
  keepCompiledCode();
  return findings;
}
