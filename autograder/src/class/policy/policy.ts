import { decodeText, InputError } from '@tilework/engine/kit/files';
import { findStage, type Kit } from '@tilework/engine/kit/stages';
import { DateTime } from 'luxon';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { readInput } from '../input.ts';
import { policySchema, type PolicySettings } from './schema.ts';

const MAX_POLICY_MEGABYTES = 1;

/** An entry about one student. `where` names its file and line, for messages. */
type About = { readonly student: string; readonly where: string };
export type Extension = About & { readonly due: DateTime };
/** `stage` is a stage's full id. */
export type Override = About & NonNullable<PolicySettings['overrides']>[number];

export type Policy = {
  /** By stage id. A stage that is not here has the weight 1. */
  readonly weights: Readonly<Record<string, number>>;
  /** The last moment that is on time. */
  readonly due?: DateTime;
  readonly late?: PolicySettings['late'];
  readonly extensions: readonly Extension[];
  readonly overrides: readonly Override[];
  readonly showHidden: boolean;
};

export const NO_POLICY: Policy = { weights: {}, extensions: [], overrides: [], showHidden: false };

/** Names the line of the setting at a path such as `['overrides', 2, 'score']`. */
type Locate = (keys: readonly PropertyKey[]) => string;

function parseSettings(path: string, text: string): { settings: PolicySettings; locate: Locate } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): string => `${path}, line ${lineCounter.linePos(offset).line}`;
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [fault] = document.errors;
  if (fault)
    throw new InputError(
      `${lineAt(fault.pos[0])} is not valid YAML: ${fault.message}. Fix it and try again.`,
    );

  const locate: Locate = (keys) => {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return keys.length === 0 ? path : locate(keys.slice(0, -1));
  };
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new InputError(`${path} is not valid YAML: ${(error as Error).message}. Fix it and try again.`);
  }
  const parsed = policySchema.safeParse(data ?? {});
  if (parsed.success) return { settings: parsed.data, locate };

  const problems = parsed.error.issues.flatMap((issue) => {
    const paths =
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
    return paths.map((keys) => {
      const name = keys.at(-1);
      const subject = typeof name === 'string' ? `"${name}"` : name === undefined ? 'the file' : 'this entry';
      return `${locate(keys)}: ${subject} ${issue.message}.`;
    });
  });
  throw new InputError([...problems.slice(0, 10), 'Fix the policy and try again.'].join('\n'));
}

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

function stageId(kit: Kit, where: string, typed: string): string {
  try {
    return findStage(kit, typed).id;
  } catch (error) {
    throw new InputError(`${where}: ${(error as Error).message}`);
  }
}

function readWeights(kit: Kit, typed: PolicySettings['weights'], locate: Locate): Policy['weights'] {
  const weights: Record<string, number> = {};
  for (const [stage, weight] of Object.entries(typed ?? {})) {
    const where = locate(['weights', stage]);
    const id = stageId(kit, where, stage);
    if (id in weights) throw new InputError(`${where}: ${id} has two weights. Remove one.`);
    weights[id] = weight;
  }
  return weights;
}

/** `path` is only for messages. */
export function parsePolicy(path: string, text: string, kit: Kit): Policy {
  const { settings, locate } = parseSettings(path, text);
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
    return { ...override, where, stage: override.stage && stageId(kit, where, override.stage) };
  });
  return {
    weights: readWeights(kit, settings.weights, locate),
    due,
    late,
    extensions,
    overrides,
    showHidden,
  };
}

export function readPolicyText(path: string): string {
  const text = decodeText(readInput(path, '--policy', MAX_POLICY_MEGABYTES));
  // A failed save leaves an empty file, and that must not drop every override.
  if (text.trim() === '') throw new InputError(`${path} is empty. Restore it, or grade with --no-policy.`);
  return text;
}
