/** Source text by path, with forward slashes, relative to the folder of the stage files. */
export type Files = Readonly<Record<string, string>>;

/** Which of a student's files holds each stage: a path by the name of the stage's module. */
export type StageFiles = Readonly<Record<string, string>>;

/** The choice of a source for each stage. */
export type Assembly = {
  /** Your files, or a known mistake. */
  readonly files: Files;
  /** Without this, a stage's file counts only under its own name, such as `grid.ts`. */
  readonly stageFiles?: StageFiles;
  /** Where a stage comes from when `files` lacks it. */
  readonly otherwise: 'starter' | 'reference';
  /** The ids of stages whose functions come from the reference, whatever `files` holds. */
  readonly borrowed: readonly string[];
};

export const ASSEMBLY_NAMES = ['yours', 'starter', 'reference'] as const;
export type AssemblyName = (typeof ASSEMBLY_NAMES)[number];

/** A place in a source file. */
export type Place = { readonly file: string; readonly line: number };

/** One source file, compiled to CommonJS. */
export type Module = {
  /** Its path, relative to the folder of the stage files. */
  readonly file: string;
  readonly origin: 'yours' | 'starter' | 'reference';
  readonly code: string;
  /** The `mappings` of its source map. */
  readonly mappings: string;
  /** The module that each import names; `null` for a forbidden one. */
  readonly imports: Readonly<Record<string, string | null>>;
  /** The imports that it passes on whole, with `export *`. */
  readonly stars?: readonly string[];
  /** Set if the file does not compile. It then has no code. */
  readonly syntaxError?: { readonly message: string; readonly line: number };
};

/** A reference that answers for a stage's own function names, in place of the student's file. */
export type StandIn = { readonly module: Module; readonly names: readonly string[] };

/** An engine's stages and helper files, by module name. It is plain data, so it can be sent anywhere. */
export type Program = {
  readonly modules: Readonly<Record<string, Module>>;
  readonly standIns: Readonly<Record<string, StandIn>>;
};

/** The name under which a module's code runs, and so its name in stack traces. */
export function scriptName(module: Pick<Module, 'origin' | 'file'>): string {
  // A colon would end the name in a stack trace, and a browser ignores a name with a quote in it.
  return `tilework:${module.origin}/${encodeURI(module.file).replaceAll(':', '%3A').replaceAll("'", '%27')}`;
}

/** A name, and all that it leads to, directly or not. */
export function reach(start: string, leadsTo: (name: string) => readonly string[]): string[] {
  const found = new Set([start]);
  // The loop also visits the names that it adds.
  for (const name of found) for (const next of leadsTo(name)) found.add(next);
  return [...found];
}

/** The modules that `name` imports, directly or not, and that module itself. */
export function reachableFrom(modules: Program['modules'], name: string): Program['modules'] {
  const isThere = (next: string | null): next is string => next !== null && Object.hasOwn(modules, next);
  const names = isThere(name)
    ? reach(name, (next) => Object.values(modules[next].imports).filter(isThere))
    : [];
  return Object.fromEntries(names.map((each) => [each, modules[each]]));
}

/** The program in which the student's own file answers for this stage, even if it is borrowed. */
export function withOwn(program: Program, stage: { readonly name: string }): Program {
  const standIns = Object.entries(program.standIns).filter(([name]) => name !== stage.name);
  return { ...program, standIns: Object.fromEntries(standIns) };
}
