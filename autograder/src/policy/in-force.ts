import { readStages } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Kit } from '@tilework/engine/kit/stages';
import type { Locate } from '@tilework/engine/kit/yaml';
import { findAssignment } from './assignment.ts';
import type { PolicyFile } from './file.ts';

export type Term = {
  /** The one that is being graded. */
  readonly assignment: string;
  /** All of them, in order. */
  readonly assignments: readonly {
    readonly name: string;
    readonly stages: readonly string[];
    readonly chargesLateness: boolean;
  }[];
  /** How many days each student may be late in the whole term, at no cost. */
  readonly slipDays: number;
};

type InForce = Pick<PolicyFile, 'settings' | 'locate'> & {
  readonly term?: Term;
  readonly listsExtensions: boolean;
};

/** Where being late costs nothing, nobody needs a time, and no slip day is spent. */
export function chargesLateness({
  due,
  late,
}: {
  readonly due?: unknown;
  readonly late?: PolicyFile['settings']['late'];
}): boolean {
  return due !== undefined && late !== undefined && late.percentPerDay * late.maxPercent > 0;
}

/** Settings that can be right for only one assignment, and so are refused for the whole term. */
const OF_ONE_ASSIGNMENT = ['due', 'overrides', 'void', 'times'] as const;

/** An assignment's settings take the place of the term's. Only extensions add up, student by student. */
export function settingsInForce(kit: Kit, file: PolicyFile, typed?: string): InForce {
  const { settings: term, locate } = file;
  if (term.assignments === undefined && typed === undefined) {
    if (term.slipDays === undefined) return { ...file, listsExtensions: term.extensions !== undefined };
    throw new InputError(
      `${locate(['slipDays'])}: this has no effect without "assignments". Add those, or remove this.`,
    );
  }
  const { name, settings: own, solutionsThrough, solutions } = findAssignment(kit, file, typed);
  const misplaced = [
    ...OF_ONE_ASSIGNMENT.filter((key) => term[key] !== undefined).map((key) => [key]),
    ...(term.extensions ?? []).flatMap(({ due }, index) =>
      due === undefined ? [] : [['extensions', index, 'due']],
    ),
  ].at(0);
  if (misplaced)
    throw new InputError(
      `${locate(misplaced)}: "${misplaced.at(-1)}" is about one assignment. Move it under that one.`,
    );

  const ownExtensions = own.extensions ?? [];
  const standing = (term.extensions ?? []).filter(
    ({ student }) => own.due !== undefined && !ownExtensions.some((each) => each.student === student),
  );
  const locateOwn: Locate = (keys) => {
    const inherited = keys[0] === 'extensions' && standing[Number(keys[1]) - ownExtensions.length];
    if (inherited) return locate(['extensions', term.extensions!.indexOf(inherited)]);
    return locate(Object.hasOwn(own, keys[0]) ? ['assignments', name, ...keys] : keys);
  };
  const assignments = Object.entries(term.assignments!).map(([each, settings]) => ({
    name: each,
    stages: readStages(kit, locate(['assignments', each, 'stages']), settings.stages).map(({ id }) => id),
    chargesLateness: chargesLateness({ ...term, ...settings }),
  }));
  return {
    listsExtensions: own.extensions !== undefined,
    settings: {
      ...term,
      ...(own.due === undefined && { late: undefined }),
      ...own,
      solutionsThrough,
      solutions: [...solutions],
      extensions: [...ownExtensions, ...standing],
    },
    locate: locateOwn,
    term: { assignment: name, assignments, slipDays: term.slipDays ?? 0 },
  };
}
