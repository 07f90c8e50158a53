import { dirname, resolve } from 'node:path';
import { findStage, readStages, stagesBefore } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { type Kit } from '@tilework/engine/kit/stages';
import type { Locate } from '@tilework/engine/kit/yaml';
import { DateTime } from 'luxon';
import { parsePolicyFile } from './file.ts';
import type { PolicySettings } from './schema.ts';
import { settingsInForce, type Term } from './in-force.ts';

/** One line of a rubric. */
export type Criterion = { readonly name: string; readonly max: number; readonly about?: string };

/** An entry about one student. `where` names its file and line, for messages. */
export type About = { readonly student: string; readonly where: string };
export type Extension = About & { readonly due: DateTime };
/** `stage` is a stage's full id. */
export type Override = About & NonNullable<PolicySettings['overrides']>[number];

/** A check that everyone passes. `stage` is a stage's full id. */
type Voided = { readonly where: string } & NonNullable<PolicySettings['void']>[number];

export type Policy = {
  readonly term?: Term;
  /** By stage id. A stage that is not here has the weight 1. */
  readonly weights: Readonly<Record<string, number>>;
  /** The last moment that is on time. */
  readonly due?: DateTime;
  readonly late?: PolicySettings['late'];
  readonly extensions: readonly Extension[];
  /** Whether it has a list of extensions for this assignment, even an empty one. */
  readonly listsExtensions?: boolean;
  readonly overrides: readonly Override[];
  /** Whether students who handed nothing in get a final 0. */
  readonly zeroesMissing?: boolean;
  readonly showHidden: boolean;
  readonly rubric: readonly Criterion[];
  readonly voided: readonly Voided[];
  readonly interview?: Omit<NonNullable<PolicySettings['interview']>, 'students'> & {
    readonly students: readonly About[];
  };
  /** The paths of the tables of groups and of submission times. */
  readonly groups?: string;
  readonly times?: string;
  /** The roster's id for an id of the download. */
  readonly ids?: ReadonlyMap<string, string>;
  /** The stages whose references students have. */
  readonly released?: readonly Stage[];
};

export const NO_POLICY: Policy = {
  weights: {},
  extensions: [],
  overrides: [],
  showHidden: false,
  rubric: [],
  voided: [],
};

const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d?:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[-+]\d\d(?::?\d\d)?)?)?$/;

/** A deadline lasts as long as what was written: a date to the end of the day, 23:59 to the end of that minute. */
function parseDeadline(where: string, text: string, zone: string | undefined): DateTime {
  const [, date, minute, second = '', offset = ''] = TIME.exec(text) ?? [];
  const iso = minute === undefined ? date : `${date}T${minute.padStart(5, '0')}${second}${offset}`;
  const time = DateTime.fromISO(iso ?? '', zone === undefined ? { setZone: true } : { zone });
  if (!time.isValid) {
    throw new InputError(`${where}: "${text}" is not a date. Write it as 2027-03-01 or 2027-03-01 23:59.`);
  }
  if (zone === undefined && offset === '') {
    throw new InputError(
      `${where}: "${text}" has no time zone. Add a line such as "timeZone: Europe/Berlin".`,
    );
  }
  return time.endOf(minute === undefined ? 'day' : second === '' ? 'minute' : 'second');
}

/** A time as a policy writes it. */
export function minuteOf(time: DateTime): string {
  return time.toISO()!.slice(0, 16).replace('T', ' ');
}

function readWeights(kit: Kit, typed: PolicySettings['weights'], locate: Locate): Policy['weights'] {
  const weights: Record<string, number> = {};
  for (const [stage, weight] of Object.entries(typed ?? {})) {
    const where = locate(['weights', stage]);
    const id = findStage(kit, stage, where).id;
    if (id in weights) throw new InputError(`${where}: ${id} has two weights. Remove one.`);
    weights[id] = weight;
  }
  return weights;
}

function readReleased(kit: Kit, { solutionsThrough, solutions }: PolicySettings, locate: Locate): Stage[] {
  const last = solutionsThrough && findStage(kit, solutionsThrough, locate(['solutionsThrough']));
  return [
    ...(last ? [...stagesBefore(kit, last), last] : []),
    ...readStages(kit, locate(['solutions']), solutions),
  ];
}

/** `path` is for messages, and is where the paths in the policy count from. */
export function parsePolicy(path: string, text: string, kit: Kit, assignment?: string): Policy {
  const { settings, locate, term, listsExtensions } = settingsInForce(
    kit,
    parsePolicyFile(path, text),
    assignment,
  );
  const { timeZone, late, showHidden = false } = settings;
  const due = settings.due === undefined ? undefined : parseDeadline(locate(['due']), settings.due, timeZone);
  const needs = (where: string, setting: string): InputError =>
    new InputError(`${where}: this has no effect without "${setting}". Add that, or remove this.`);
  if (late && !due) throw needs(locate(['late']), 'due');

  const extensions = (settings.extensions ?? []).map(({ student, days, due: own }, index): Extension => {
    const where = locate(['extensions', index]);
    if (!due) throw needs(where, 'due');
    const extended = own === undefined ? due.plus({ days }) : parseDeadline(where, own, timeZone);
    if (extended < due)
      throw new InputError(`${where}: this extension ends before the due date. Check both.`);
    return { student, where, due: extended };
  });
  const overrides = (settings.overrides ?? []).map((override, index): Override => {
    const where = locate(['overrides', index]);
    if (override.daysLate !== undefined && !late) throw needs(where, 'late');
    return { ...override, where, stage: override.stage && findStage(kit, override.stage, where).id };
  });
  const voided = (settings.void ?? []).map((entry, index): Voided => {
    const where = locate(['void', index]);
    return { ...entry, where, stage: findStage(kit, entry.stage, where).id };
  });
  const beside = (file?: string): string | undefined =>
    file && resolve(dirname(path), file.replaceAll('\\', '/'));
  const { rubric = [], ids = {}, interview } = settings;
  const named = (interview?.students ?? []).map((student, index) => ({
    student,
    where: locate(['interview', 'students', index]),
  }));
  return {
    term,
    rubric: rubric.map(({ points, ...criterion }) => ({ ...criterion, max: points })),
    voided,
    interview: interview && { ...interview, students: named },
    groups: beside(settings.groups),
    times: beside(settings.times),
    ids: new Map(Object.entries(ids)),
    released: readReleased(kit, settings, locate),
    weights: readWeights(kit, settings.weights, locate),
    due,
    late,
    extensions,
    listsExtensions,
    overrides,
    zeroesMissing: settings.missing === 'zero',
    showHidden,
  };
}
