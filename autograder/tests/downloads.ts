import { join } from 'node:path';
import type { Files } from '@tilework/engine/assembly/program';
import { tempDir } from '@tilework/engine/testing/folders';
import { zipSync } from 'fflate';

/** The entries of a download by path. A path that ends in `/` is an empty folder. */
export type Entries = Record<string, string | Uint8Array>;

/** An invented student. Canvas and Moodle need an `id` made of digits. */
export type InventedStudent = {
  readonly id: string;
  readonly files: Files;
  readonly name?: string;
  readonly email?: string;
  /** For Canvas. */
  readonly late?: boolean;
  /** For Gradescope, in ISO 8601. */
  readonly submittedAt?: string;
};

export type DownloadLayout = 'folders' | 'canvas' | 'moodle' | 'gradescope';
export const LAYOUTS: readonly DownloadLayout[] = ['folders', 'canvas', 'moodle', 'gradescope'];

export function zipOf(entries: Entries, level: 0 | 1 = 1): Buffer {
  const bytes = Object.entries(entries).map(([path, content]) => [path, Buffer.from(content)] as const);
  return Buffer.from(zipSync(Object.fromEntries(bytes), { level, mtime: '2025-03-01T12:00:00' }));
}

/** The same entries, with `prefix` in front of each path. */
export function under(prefix: string, entries: Entries): Entries {
  return Object.fromEntries(Object.entries(entries).map(([path, content]) => [prefix + path, content]));
}

function merged(parts: readonly Entries[]): Entries {
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

function mapFiles(
  files: Files,
  change: (path: string, text: string) => [string, string | Uint8Array],
): Entries {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => change(path, text)));
}

const DECOY = 'throw new Error("This file must not be graded.");\n';

/** A copy of the kit with these files as its work, among files of the same names that must not be graded. */
export function kitCopy(files: Files): Entries {
  const decoys = [
    'stages/01-stage/starter/',
    'stages/01-stage/solution/',
    'autograder/examples/class/s01/',
    'engine/src/',
    'node_modules/some-package/',
    '.turbo/cache/',
  ];
  return {
    ...merged(decoys.map((folder) => mapFiles(files, (path) => [folder + path, DECOY]))),
    ...under('engine/work/', { ...files, 'README.md': 'Your work' }),
    'stages/01-stage/stage.json': '{}',
    '.git/HEAD': 'ref: refs/heads/main',
    'package.json': '{}',
  };
}

/** Ways in which students hand in the same files. Each must be graded as if clean. */
export const MESSES: Record<string, (files: Files) => Entries> = {
  'the whole kit': (files) => ({ 'tilework.zip': zipOf(under('tilework/', kitCopy(files))) }),
  'a zip from macOS': (files) => ({
    'hw.zip': zipOf({
      ...under('hw/hw/', files),
      ...mapFiles(files, (path) => [`__MACOSX/hw/._${path}`, DECOY]),
    }),
  }),
  'a zip in a zip, with backslashes': (files) => ({
    'outer.zip': zipOf({ 'inner.zip': zipOf(under('hw\\src\\', files)) }),
  }),
  'UTF-16 from Notepad': (files) =>
    mapFiles(files, (path, text) => [
      `${path}.txt`,
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    ]),
  'second copies': (files) => mapFiles(files, (path, text) => [path.replace(/\.ts$/, ' (1).ts'), text]),
  'edited tests and config': (files) => ({
    ...files,
    'all.test.ts': DECOY,
    'vitest.config.ts': DECOY,
    'package.json': '{}',
  }),
};

function rubyTime(iso: string): string {
  return new Date(iso).toISOString().replace('T', ' ').replace('Z', '000000 Z');
}

/** One entry of Gradescope's `submission_metadata.yml`. */
export function gradescopeEntry(folder: string, group: readonly Omit<InventedStudent, 'files'>[]): string {
  const submitters = group.map(
    ({ id, name = `Student ${id}`, email = `${id}@example.edu` }) =>
      `  - :name: ${JSON.stringify(name)}\n    :sid: '${id}'\n    :email: ${email}\n`,
  );
  const time = rubyTime(group[0].submittedAt ?? '2025-03-01T12:00:00Z');
  return `${folder}:\n  :submitters:\n${submitters.join('')}  :created_at: ${time}\n  :score: 0.0\n`;
}

function placeUpload(
  layout: DownloadLayout,
  student: InventedStudent,
  index: number,
  upload: Entries,
): Entries {
  const { id, name = `Student ${id}`, late } = student;
  const isEmpty = Object.keys(upload).length === 0;
  if (layout === 'folders') return under(`${id}/`, isEmpty ? { '': '' } : upload);
  if (layout === 'gradescope') return under(`assignment_7_export/submission_${index + 100}/`, upload);
  if (layout === 'moodle') {
    if (isEmpty) return { [`${name}_${id}_assignsubmission_onlinetext/onlinetext.html`]: '<p>Sorry</p>' };
    return under(`${name}_${id}_assignsubmission_file/`, upload);
  }
  const start = `${name.toLowerCase().replace(/[^\p{L}]/gu, '')}${late ? '_LATE' : ''}_${id}`;
  if (isEmpty) return { [`${start}_text.html`]: '<p>Sorry</p>' };
  const attachments = Object.entries(upload).map(([path, content], file) => ({
    [`${start}_${9000 + index * 100 + file}_${path.split('/').at(-1)}`]: content,
  }));
  return merged(attachments);
}

/** An invented download in a platform's layout. In a messy one, each student in turn makes one of `MESSES`. */
export function download(
  layout: DownloadLayout,
  students: readonly InventedStudent[],
  { messy = false } = {},
): Entries {
  const messes = Object.values(MESSES);
  const uploads = students.map((student, index) => {
    const upload = messy ? messes[index % messes.length](student.files) : student.files;
    return placeUpload(layout, student, index, upload);
  });
  if (layout === 'gradescope') {
    const entries = students.map((student, index) => gradescopeEntry(`submission_${index + 100}`, [student]));
    uploads.push({
      'assignment_7_export/submission_metadata.yml': `---\n${entries.join(messy ? '...\n' : '')}`,
    });
  }
  return merged(messy ? [...uploads, { '.DS_Store': 'junk', '__MACOSX/._junk': 'junk' }] : uploads);
}

/** Writes the entries as a zip in a temporary folder, and gives its path. */
export function saveZipped(entries: Entries, name = 'submissions.zip'): string {
  return join(tempDir({ [name]: zipOf(entries) }), name);
}

/** Writes the entries as a temporary folder, and gives its path. */
export function saveUnpacked(entries: Entries, name = 'submissions'): string {
  const placed = Object.entries(under(`${name}/`, { '': '', ...entries }));
  // A hidden file holds an empty folder open, as in git.
  const files = placed.map(
    ([path, content]) => [path.endsWith('/') ? `${path}.keep` : path, content] as const,
  );
  return join(tempDir(Object.fromEntries(files)), name);
}
