import { relative } from 'node:path';
import type { Stage } from '@tilework/engine/assembly/stage';
import { typescriptReferences } from '@tilework/engine/kit/plugins';
import { type Kit, referencePath, starterPath } from '@tilework/engine/kit/stages';
import ts = require('typescript');
import { lint, typeCheck } from '../../course/type-check.ts';

function signatures(program: ts.Program, path: string): string[] {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(path);
  const module = file && checker.getSymbolAtLocation(file);
  const write = (symbol: ts.Symbol): string =>
    `${symbol.name}: ${checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, ts.TypeFormatFlags.NoTruncation)}`;
  return (module === undefined ? [] : checker.getExportsOfModule(module)).map(write);
}

function typeProblems(program: ts.Program, stage: Stage): string[] {
  const [starter, reference] = [starterPath(stage), referencePath(stage)];
  const errors = [starter, reference].flatMap((path) => {
    const file = program.getSourceFile(path);
    const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    return found.map(
      ({ messageText }) =>
        `${relative(stage.dir, path)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  const [offered, wanted] = [signatures(program, starter), signatures(program, reference)];
  return [
    ...errors,
    ...wanted
      .filter((each) => !offered.includes(each))
      .map((each) => `starter/${stage.file} must export ${each}`),
    ...offered
      .filter((each) => !wanted.includes(each))
      .map((each) => `solution/${stage.file} must export ${each}`),
  ];
}

/** By stage id: each starter compiles, lints, and has the reference's signatures. One program serves them all. */
export async function typeAndLintProblems(
  kit: Kit,
  stages: readonly Stage[],
): Promise<Record<string, string[]>> {
  const wanted = stages.flatMap((stage) => [starterPath(stage), referencePath(stage)]);
  const program = typeCheck(kit.root, { wanted, paths: typescriptReferences(kit) });
  const problems: Record<string, string[]> = {};
  for (const stage of stages) {
    const messages = await lint(kit.root, program, program.getSourceFile(starterPath(stage))!);
    const findings = messages.map(({ line, message }) => `starter/${stage.file}, line ${line}: ${message}`);
    problems[stage.id] = [...typeProblems(program, stage), ...findings];
  }
  return problems;
}
