import { describe, expect, test } from 'vitest';
import {
  download,
  gradescopeEntry,
  LAYOUTS,
  MESSES,
  saveZipped,
  under,
  zipOf,
} from '../../../tests/downloads.ts';
import { FLIP, FORMS, GRID, read, summary, WORK } from '../../../tests/intake.ts';

const students = [
  ...Object.keys(MESSES).map((_, index) => ({
    id: `10${index}`,
    files: { 'grid.ts': `${GRID}// ${index}\n`, 'flip.ts': FLIP },
  })),
  { id: '200', files: {} },
];
const byId = ({ submissions }) => Object.fromEntries(submissions.map((each) => [each.id, each]));
const readZipped = async (entries) => byId(await read(saveZipped(entries)));

describe.each(LAYOUTS)('%s', (layout) => {
  describe.each(FORMS)('%s', (_, save) => {
    test.each([
      ['clean', false, ''],
      ['messy', true, ''],
      ['messy and wrapped', true, 'Downloads/hw 1/'],
    ])("%s gives each student's own files", async (_, messy, wrapper) => {
      const intake = await read(save(under(wrapper, download(layout, students, { messy }))));
      expect([intake.platform, intake.unmatched]).toEqual([layout, []]);
      expect(intake.submissions.map(({ id, files }) => ({ id, files }))).toEqual(students);
      expect(intake.submissions.at(-1).status).toBe('missing');
    });
  });
});

test.each(LAYOUTS.slice(1))('a %s download of one student is a class', async (layout) => {
  const intake = await read(saveZipped(download(layout, [students[0]])));
  expect(summary(intake)).toEqual({ platform: layout, 100: 'received' });
});

describe('Canvas', () => {
  test('names give the id, the name and lateness', async () => {
    const intake = await read(
      saveZipped({
        'de_l_élève_LATE_007_900_08_process_table.ts': GRID,
        'studentb_12_901_hw_2_3_final.zip': zipOf(WORK),
        'studentc_13_link.html': '',
        'LATE_anon_a1B2c_902_grid.ts': GRID,
        'anon_12345_903_grid.ts': GRID,
        'readme.txt': '',
      }),
    );
    expect(intake.unmatched).toEqual(['readme.txt']);
    expect(intake.submissions).toMatchObject([
      { id: '007', name: 'de_l_élève', markedLate: true, files: { 'process-table.ts': GRID } },
      { id: '12', name: 'studentb', markedLate: false, files: WORK },
      { id: '12345', markedLate: false },
      { id: '13', status: 'missing', notes: ['It holds no stage file, only link.html.'] },
      { id: 'a1B2c', markedLate: true, status: 'received' },
    ]);
    expect(intake.submissions[2].name).toBeUndefined();
  });

  test('the latest upload of a file wins, by attachment id', async () => {
    const { 1: first, 2: second } = await readZipped({
      'a_1_99_grid.ts': 'old',
      'a_1_100_grid-1.ts': 'old too',
      'a_LATE_1_101_grid-0f8fad5b-d9cb-469f-a165-70867728950e.ts': GRID,
      'a_1_98_flip.ts': FLIP,
      'b_2_200_hw.zip': zipOf({ 'grid.ts': 'old', 'pairs.ts': 'old' }),
      'b_2_201_hw-1.zip': zipOf(WORK),
    });
    expect(first).toMatchObject({ files: WORK, markedLate: true });
    expect([second.files, second.notes]).toEqual([
      WORK,
      ['hw.zip was replaced by a later upload, hw-1.zip.'],
    ]);
  });

  test('helpers whose own names end in numbers are all kept', async () => {
    const work = { 'grid.ts': "import './part-1';import './part-2';", 'part-1.ts': '1', 'part-2.ts': '2' };
    expect((await readZipped(download('canvas', [{ id: '1', files: work }])))[1].files).toEqual(work);
  });

  test('dated names are not taken for it', async () => {
    const found = await readZipped({ 's01_2025_03_hw.zip': zipOf(WORK), 's02_2025_03_hw.zip': zipOf(WORK) });
    expect(Object.keys(found)).toEqual(['s01_2025_03_hw', 's02_2025_03_hw']);
  });
});

test('Moodle: old, flat, anonymous and typed entries', async () => {
  const intake = await read(
    saveZipped({
      ...under('Élève Un_71_assignsubmission_file_/', WORK),
      ...under('Student_2 B_72_assignsubmission_file_', WORK),
      'Participant_73_assignsubmission_file/hw_1_2_x.zip': zipOf(WORK),
      'Participant_73_assignsubmission_onlinetext/onlinetext.html': '',
      'Student D_74_assignsubmission_onlinetext_onlinetext.html': '',
      'stray.pdf': '',
    }),
  );
  expect(intake).toMatchObject({ platform: 'moodle', unmatched: ['stray.pdf'] });
  expect(intake.submissions.map(({ id, name, files }) => [id, name, files])).toEqual([
    ['71', 'Élève Un', WORK],
    ['72', 'Student_2 B', WORK],
    ['73', undefined, WORK],
    ['74', 'Student D', {}],
  ]);
  expect(intake.submissions[3].notes).toContain('Text typed into Moodle is not graded.');
});

describe('Gradescope', () => {
  const exported = (...entries) => ({
    'submission_metadata.yml': entries.join(''),
    ...under('submission_1/', WORK),
    'submission_2/grid.ts': 'other',
  });

  test('every member of a group is credited, with the latest attempt by time', async () => {
    const { '007': first, 8: second } = await readZipped(
      exported(
        gradescopeEntry('submission_1', [{ id: '007', submittedAt: '2025-03-02T00:00:00Z' }, { id: '8' }]),
        gradescopeEntry('submission_2', [{ id: '007', submittedAt: '2025-03-01T00:00:00Z' }]),
      ),
    );
    expect(first).toMatchObject({
      files: WORK,
      aliases: ['007@example.edu'],
      submittedAt: '2025-03-02T00:00:00Z',
    });
    expect(first.notes).toEqual(['submission_1 is the latest attempt, after submission_2.']);
    expect(second).toMatchObject({ files: WORK, name: 'Student 8', notes: [] });
  });

  test('earlier attempts, output, offsets and blank or unquoted ids are understood', async () => {
    const yaml = `---
submission_1:
  :submitters:
  - :name: Student A
    :sid: 0012
    :email: a@example.edu
  - :name: Student B
    :sid:
    :email: B@example.edu
  :created_at: 2025-03-01 14:05:09.123456000 -08:00
  :results:
    output: 'two lines

'
  :history:
  - :submitters:
    - :sid: '99'
    :created_at: 2025-02-01 00:00:00.000000000 Z
...
`;
    const found = await readZipped(exported(yaml.replaceAll('\n', '\r\n')));
    expect(Object.keys(found)).toEqual(['0012', 'b@example.edu']);
    expect(found['0012'].submittedAt).toBe('2025-03-01T14:05:09.123-08:00');
  });

  test('two people with one id keep their own work', async () => {
    const found = await readZipped(
      exported(
        ...[1, 2].map((n) => gradescopeEntry(`submission_${n}`, [{ id: '5', email: `${n}@example.edu` }])),
      ),
    );
    expect(found).toMatchObject({
      '1@example.edu': { files: WORK },
      '2@example.edu': { files: { 'grid.ts': 'other' } },
    });
  });

  test('a damaged entry leaves its folder unmatched, and a file with no student is refused', async () => {
    const damaged = 'submission_2:\n  :submitters: [\n';
    const intake = await read(saveZipped(exported(damaged, gradescopeEntry('submission_1', [{ id: '1' }]))));
    expect(intake).toMatchObject({ submissions: [{ id: '1', files: WORK }], unmatched: ['submission_2'] });
    await expect(readZipped(exported(damaged))).rejects.toThrow(/submission_metadata.yml names no student/);
  });
});
