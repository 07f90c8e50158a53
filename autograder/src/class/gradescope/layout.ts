/** The names in the autograder's zip. Beside them lie the two scripts, and each stage's manifest and starter. */
export const GRADER_FILE = 'grader.mjs';
export const SETTINGS_FILE = 'settings.json';
export const COMPILER_FILE = 'esbuild.wasm';
/** QuickJS looks for this name beside the script that loads it. */
export const SANDBOX_FILE = 'emscripten-module.wasm';

export function packFile(stageId: string): string {
  return `stages/${stageId}/pack.json`;
}

/** What the instructor chose. */
export type AutograderSettings = {
  readonly format: 1;
  /** The ids of the stages to grade. */
  readonly stages: readonly string[];
  /** Whether hidden checks show their inputs once grades are published. */
  readonly showHidden: boolean;
  /** The text of the policy file. */
  readonly policy?: string;
  readonly assignment?: string;
};
