import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { stageList } from '../assembly/course.ts';
import { onlyKeysOf, UNKNOWN_FORMAT } from '../assembly/input.ts';
import { readJson, readText } from './files.ts';
import { parseYaml, type YamlFile } from './yaml.ts';

export const COURSE_FILE = 'course.yaml';
/** What a copy that is made from a kit, such as a handout, has in its place. */
export const ABOUT_FILE = 'stages/about.json';

const MAX_NAME = 80;

const courseShape = {
  format: z.optional(z.literal('1', UNKNOWN_FORMAT)),
  name: z.optional(
    z
      .string('must be text in quotes')
      .check(
        z.trim(),
        z.maxLength(MAX_NAME, `must have at most ${MAX_NAME} characters`),
        z.regex(/^[^\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]*$/u, 'must be one line of plain text'),
      ),
  ),
  leaveOut: z.optional(stageList),
};
const courseSchema = z.strictObject(courseShape, onlyKeysOf(courseShape));

const aboutSchema = z.object({ format: z.literal(1), name: z.string(), later: z.array(z.string()) });
export type About = z.infer<typeof aboutSchema>;

export function readCourseFile(root: string): YamlFile<z.infer<typeof courseSchema>> {
  const path = join(root, COURSE_FILE);
  // The kit's own tests need every stage, whatever its course leaves out.
  if (!existsSync(path) || process.env.TILEWORK_TESTED_KIT === root)
    return { path, settings: {}, locate: () => path };
  return parseYaml(path, readText(path), courseSchema);
}

export function readAbout(root: string): About | undefined {
  const path = join(root, ABOUT_FILE);
  return existsSync(path) ? readJson(path, aboutSchema) : undefined;
}
