import { onlyKeysOf, UNKNOWN_FORMAT } from '@tilework/engine/assembly/input';
import { IANAZone } from 'luxon';
import * as z from 'zod';

const text = z
  .string({ error: ({ input }) => (input === undefined ? 'is needed' : 'must be one value') })
  .trim()
  .min(1, 'must not be empty');

function number(min: number, max: number, unit = ''): z.ZodType<number, string> {
  const range = `must be from ${min} to ${max}`;
  return text
    .regex(new RegExp(`^[-+]?(\\d+\\.?\\d*|\\.\\d+)${unit}$`), 'must be a number such as 2 or 7.5')
    .transform(parseFloat)
    .pipe(z.number(range).min(min, range).max(max, range));
}

const percent = number(0, 100, '( ?%)?');
const days = number(0, 1000);
const wholeDays = days.refine(Number.isInteger, 'must be a whole number');

/** An object that refuses a misspelt key, and says which ones it knows. */
function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, onlyKeysOf(shape));
}

/** A section whose entries are all commented out is empty. */
function section<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return z
    .preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())
    .optional();
}

const oneOf = (...values: unknown[]): boolean => values.filter((value) => value !== undefined).length === 1;
const areDistinct = (names: string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase())).size === names.length;

const extension = settings({
  student: text,
  due: text.optional(),
  days: days.optional(),
  reason: text.optional(),
}).refine((entry) => oneOf(entry.due, entry.days), 'needs either due or days');

const override = settings({
  student: text,
  stage: text.optional(),
  score: number(0, 1e6).optional(),
  add: number(-1e6, 1e6).optional(),
  daysLate: wholeDays.optional(),
  reason: text,
})
  .refine(
    (entry) => oneOf(entry.score, entry.add, entry.daysLate),
    'needs just one of score, add and daysLate',
  )
  .refine(
    (entry) => entry.stage === undefined || entry.score !== undefined,
    'can have a stage only with a score',
  );

const criterion = settings({ name: text, points: number(0.01, 1e6), about: text.optional() });
const voided = settings({ stage: text, check: text, reason: text });
const interview = settings({
  shares: settings({ explained: percent.default(100), partly: percent, 'not-yet': percent }),
  sample: percent.optional(),
  students: section(z.array(text, 'must be a list of ids, as in "[ann, bob]"')),
  round: number(1, 1000).refine(Number.isInteger, 'must be a whole number').optional(),
});
const NAME_STAGES = 'must name the stages, as in "1-3, lab1"';
const stageList = z.union(
  [text.regex(/\w/, NAME_STAGES), z.array(text.regex(/\w/, NAME_STAGES)).min(1)],
  NAME_STAGES,
);
const listOf = (key: string): string => `must be a list, whose entries each start with "- ${key}:"`;

/** What may be set for a whole term, and again for one assignment. */
const shared = {
  weights: section(z.record(z.string(), number(0, 1000), 'must give a number for each stage, as in "08: 2"')),
  due: text.optional(),
  late: section(
    settings({
      percentPerDay: percent,
      of: z.enum(['score', 'max'], 'must be score or max').default('score'),
      maxPercent: percent.default(100),
      graceMinutes: number(0, 1e6).default(0),
    }),
  ),
  extensions: section(z.array(extension, listOf('student'))),
  overrides: section(z.array(override, listOf('student'))),
  missing: z.enum(['zero', 'blank'], 'must be zero or blank').optional(),
  showHidden: z.stringbool({ error: 'must be true or false' }).optional(),
  rubric: section(
    z
      .array(criterion, listOf('name'))
      .refine((all) => areDistinct(all.map(({ name }) => name)), 'has two criteria with one name'),
  ),
  interview: section(interview),
  void: section(z.array(voided, listOf('stage'))),
  groups: text.optional(),
  times: text.optional(),
  ids: section(z.record(z.string(), text, 'must give an id of the roster for each id of the download')),
  solutionsThrough: text.optional(),
  solutions: stageList.optional(),
};

const assignment = settings({
  stages: stageList,
  column: text.optional(),
  ...shared,
});

export const policySchema = settings({
  format: z.literal('1', UNKNOWN_FORMAT).optional(),
  timeZone: text
    .refine(
      (zone) => IANAZone.isValidZone(zone) && /\/|^(UTC|GMT)$/i.test(zone),
      'must be a name such as Europe/Berlin or UTC',
    )
    .optional(),
  ...shared,
  slipDays: wholeDays.optional(),
  // A name is a folder's name too.
  assignments: section(
    z
      .record(z.string().regex(/^[a-z][\w-]*$/i), assignment, {
        error: ({ code }) =>
          code === 'invalid_key'
            ? 'must be a name such as hw1: a letter, then letters, digits, - or _'
            : 'must give each assignment under its name, as in "hw1:"',
      })
      .refine((all) => areDistinct(Object.keys(all)), 'has two names that differ only in case'),
  ),
});

export type PolicySettings = z.infer<typeof policySchema>;
export type AssignmentSettings = z.infer<typeof assignment>;
