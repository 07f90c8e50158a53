import type { Module, StandIn } from '@tilework/engine/assembly/program';
import type { Check } from './checks/declare/checks.ts';
import { type PlainTest, type StageModules, Suite } from './checks/suite.ts';
import type { StageInfo } from './checks/verdict.ts';
import { evaluate } from './evaluate.ts';
import { labReference } from './labs/reference.ts';
import type { Catalogue, Cause } from './failures/diagnose.ts';

/** Where a handout or a site keeps a stage's public pack, from the stage's folder. */
export const PACK_FILE = 'tests/pack.json';

/** One of a stage's plain Vitest files, and what it did on the reference. */
export type TestFile = {
  readonly path: string;
  readonly script: string;
  /** The length of the longest result, which adds to each call's fuel. */
  readonly resultSize: number;
  readonly tests: readonly { key: string; check: Check; args: string; calls: number }[];
  /** The titles of the tests that do not run. */
  readonly skipped: readonly string[];
};

export type PackedTests = {
  /** A script whose value runs a file on Vitest's own runner. */
  readonly realm: string;
  readonly functions: readonly string[];
  readonly files: readonly TestFile[];
};

/** All that is needed to grade one stage. It is plain data, so it can be hashed, stored and sent. */
export type PackContents = {
  readonly info: StageInfo;
  /** The name of the stage's module. */
  readonly name: string;
  readonly parameters: Readonly<Record<string, readonly string[]>>;
  /** A script whose value is the stage's `StageModules`. */
  readonly checks: string;
  readonly harness: string;
  /** The earlier stages, each with its reference unless that is withheld. */
  readonly earlier: readonly {
    readonly id: string;
    readonly name: string;
    readonly functions: readonly string[];
    readonly standIn?: StandIn;
  }[];
  readonly reference?: Module;
  /** They are hidden checks, so a public pack never has them. */
  readonly tests?: PackedTests;
};

/** A pack that must stay in the instructor's kit: it holds references and mistakes, and may hold hidden checks. */
export type PrivatePack = PackContents & {
  readonly audience: 'instructors';
  readonly seed: string;
  readonly mistakes: readonly {
    readonly cause: Cause;
    readonly in: readonly string[];
    readonly module: Module;
  }[];
};

/** A pack that students may have: visible checks, released references, and how the known mistakes behave. */
export type PublicPack = PackContents & {
  readonly audience: 'students';
  /** The generated cases of the visible checks, by check, since a handout cannot make them. */
  readonly generated: string;
  /** By function. */
  readonly catalogues: Readonly<Record<string, Catalogue>>;
};

export type Pack = PrivatePack | PublicPack;

function modulesOf(pack: Pack): StageModules {
  const modules = evaluate<StageModules>(pack.checks);
  if (modules.driver === undefined) return modules;
  const standIns = pack.earlier.flatMap(({ name, standIn }) => (standIn ? [[name, standIn] as const] : []));
  // A lab's reference can run only on those of the stages.
  if (pack.reference === undefined || standIns.length < pack.earlier.length)
    return { ...modules, inputs: undefined };
  const program = { modules: { [pack.name]: pack.reference }, standIns: Object.fromEntries(standIns) };
  return { ...modules, reference: labReference(modules.driver.drivers, program, pack.name) };
}

/** A pack's checks, ready to run. Its plain tests need Node, so the caller readies those. */
export function suiteOf(pack: Pack, tests?: readonly PlainTest[]): Suite {
  const modules = { ...modulesOf(pack), tests };
  return pack.audience === 'instructors'
    ? new Suite(modules, pack.seed)
    : new Suite(modules, '', pack.generated);
}
