import { basename, join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import { hasWorkspaces, type Kit, referencePath, starterPath } from '@tilework/engine/kit/stages';
import { readAssignment } from '../policy/assignment.ts';
import type { Intake } from '../submission/submission.ts';
import { chooseStages } from '../support/options.ts';
import { typedPath } from '../support/paths.ts';
import { readIntake } from './downloads/intake.ts';

/** The flags of `tilework grade`, as they were typed. */
export type Flags = {
  readonly out?: string;
  readonly stage?: readonly string[];
  readonly through?: string;
  readonly reference?: boolean;
  readonly starter?: boolean;
  readonly one?: boolean;
  readonly class?: boolean;
  readonly roster?: string;
  readonly column?: string;
  /** `false` drops the policy of the last run. */
  readonly policy?: string | false;
  readonly assignment?: string;
  readonly marks?: readonly string[];
  readonly add?: readonly string[];
  readonly similarity?: boolean;
  readonly past?: readonly string[];
  readonly interviews?: boolean;
  readonly round?: number;
  readonly showHidden?: boolean;
  readonly explain?: boolean;
  readonly newSeed?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
  readonly student?: string;
};

/** What to grade and where to put it, with every path absolute. */
export type GradingRequest = Pick<
  Flags,
  | 'roster'
  | 'column'
  | 'policy'
  | 'assignment'
  | 'marks'
  | 'add'
  | 'similarity'
  | 'past'
  | 'interviews'
  | 'round'
  | 'showHidden'
  | 'explain'
  | 'newSeed'
  | 'workers'
> & {
  readonly kit: Kit;
  readonly stages: readonly Stage[];
  /** False if the stages are simply all of them. */
  readonly namesStages: boolean;
  readonly source: { readonly path: string; readonly as?: 'one' | 'class' } | 'reference' | 'starter';
  readonly outDir: string;
};

function chooseSource(kit: Kit, path: string | undefined, flags: Flags): GradingRequest['source'] {
  const own = flags.reference ? 'reference' : flags.starter ? 'starter' : undefined;
  if (own !== undefined && path !== undefined) {
    throw new InputError(`--${own} grades the kit's own files. Leave out either it or ${path}.`);
  }
  if (path !== undefined)
    return { path: typedPath(path), as: flags.one ? 'one' : flags.class ? 'class' : undefined };
  if (flags.class)
    throw new InputError('--class needs a folder or a download, as in: tilework grade submissions --class');
  if (own === undefined && !hasWorkspaces(kit)) {
    throw new InputError(
      'Name what to grade, as in: tilework grade submissions. For work of your own, run tilework init DIR first.',
    );
  }
  return own ?? { path: kit.work, as: 'one' };
}

export function readRequest(kit: Kit, path: string | undefined, flags: Flags): GradingRequest {
  const { out, roster, column, policy, marks = [], add = [], past = [] } = flags;
  if ([path, out, roster, policy, ...marks, ...add, ...past].includes(''))
    throw new InputError('One of the paths is empty. Type it, or leave it out.');
  if (column !== undefined && roster === undefined) {
    throw new InputError('--column names a column of the gradebook. Add --roster FILE.');
  }
  const source = chooseSource(kit, path, flags);
  if (path === undefined && marks.length + add.length > 0) {
    throw new InputError(
      "--marks and --add go with the class's own command, as in: tilework grade submissions.zip --marks marks.json",
    );
  }
  const assignment = readAssignment(kit, flags);
  const name =
    typeof source === 'string'
      ? source
      : ((path && assignment?.name) ?? basename(source.path).replace(/(?<=.)\.(zip|tgz|tar(\.gz)?)$/i, ''));
  return {
    kit,
    stages: assignment?.stages ?? chooseStages(kit, flags),
    namesStages: (assignment ?? flags.stage ?? flags.through) !== undefined,
    source,
    outDir: typedPath(out ?? join('grades', name)),
    roster: roster && typedPath(roster),
    policy: assignment?.path ?? (policy && typedPath(policy)),
    assignment: assignment?.name,
    column: column ?? assignment?.settings.column,
    marks: marks.map(typedPath),
    add: add.map(typedPath),
    similarity: flags.similarity === true || past.length > 0,
    past: past.map(typedPath),
    interviews: flags.interviews === true || flags.round !== undefined,
    round: flags.round,
    showHidden: flags.showHidden,
    explain: flags.explain,
    newSeed: flags.newSeed,
    workers: flags.workers,
  };
}

/** `skip` lists what may lie among the submissions and is not one: the output folder, the roster, the policy. */
export async function readSubmissions(
  { kit, stages, source }: GradingRequest,
  skip: readonly string[],
  knownIds?: ReadonlySet<string>,
): Promise<Intake> {
  if (typeof source !== 'string')
    return readIntake(source.path, kit, { as: source.as, skip, stages, knownIds });
  const pathOf = source === 'reference' ? referencePath : starterPath;
  const files: Files = Object.fromEntries(
    allStages(kit).map((stage) => [stage.file, readText(pathOf(stage))]),
  );
  return {
    platform: 'single',
    submissions: [{ id: source, aliases: [], status: 'received', files, notes: [] }],
    unmatched: [],
  };
}
