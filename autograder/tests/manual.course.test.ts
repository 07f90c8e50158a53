import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { filesUnder } from '@tilework/engine/kit/files';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { describe, expect, it } from 'vitest';
import { MAY_IMPORT } from '../import-rules.js';
import { sumPoints } from '../src/core/score.ts';
import { copiedFiles } from '../src/author/handout/allow-list.ts';
import { KIT_COMMANDS } from '../src/cli/kit-commands.ts';
import { programFor } from '../src/cli/program.ts';
import { releaseOf } from '../src/author/handout/release.ts';
import { DEFAULT_SEED } from '../src/course/seed.ts';
import { userEnv } from '../src/support/processes.ts';
import { namesInZip } from '../src/submission/zip.ts';
import { type Ran, tempKit } from './kits.ts';

const read = (path: string, root = kitRoot()): string => readFileSync(join(root, path), 'utf8');
const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);
const proseOf = (page: string): string => read(page).replace(/```[^]*?```/g, '');

/** The cells of each row of the tables under a heading, without the header's. */
function rowsUnder(page: string, heading: string): string[][] {
  const section = read(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = found(section, /^\|(.*)\|$/gm).slice(2);
  return rows.map((row) => row.split('|').map((cell) => cell.trim()));
}

describe("the README's commands", async () => {
  const kit = await tempKit('real');
  // Offline, npx can run only this kit's own command.
  const env = {
    ...userEnv(),
    TILEWORK_SEED: DEFAULT_SEED,
    TURBO_TELEMETRY_DISABLED: '1',
    BROWSER: 'none',
    npm_config_offline: 'true',
    npm_config_cache: tempDir(),
  };

  /** Types a line into a shell in the kit's folder. */
  function type(line: string, onOutput?: (stdout: string) => void): Promise<Ran> {
    const child = spawn(line, { cwd: kit, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    const output = { stdout: '', stderr: '' };
    child.stderr.on('data', (text) => (output.stderr += String(text)));
    child.stdout.on('data', (text) => {
      output.stdout += String(text);
      onOutput?.(output.stdout);
    });
    return new Promise((done) => child.on('close', (status) => done({ status, ...output })));
  }

  async function outputOf(line: string, status = 0): Promise<string> {
    const ran = await type(line);
    expect(ran.status, ran.stdout + ran.stderr).toBe(status);
    return ran.stdout;
  }

  /** How each line is covered, by the words that it starts with. A line that has no entry here fails. */
  const coverage: Record<string, (line: string) => Promise<void> | void> = {
    'npm start': async (line) => {
      let ended!: Promise<Ran>;
      const address = await new Promise<string>((serves, fails) => {
        ended = type(line, (stdout) => found(stdout, /running at (\S+)\s/g).forEach(serves));
        void ended.then(({ stdout, stderr }) => fails(new Error(stdout + stderr)));
      });
      const { running } = JSON.parse(read('.tilework/workbench.json', kit)) as { running: { pid: number } };
      try {
        expect(await (await fetch(address)).text()).toContain('<title>Tilework');
      } finally {
        process.kill(running.pid);
        await ended;
      }
    },
    'npx tilework next': async (line) => {
      await outputOf(line);
      expect(readdirSync(join(kit, 'engine', 'work'))).toEqual(['README.md', loadKit().stages[0].file]);
    },
    'npx tilework check': async (line) => {
      expect(await outputOf(line, 1)).toMatch(/to do +createBoard/);
    },
    'npx turbo run grade': async (line) => {
      const output = await outputOf(line);
      expect(output).toContain('lab1-memory is optional, and not started\n');
      const lines = found(output, /: (\d\d-[a-z-]+ [\d.]+\/\d+)$/gm).sort();
      const s01 = JSON.parse(read('autograder/tests/release-1/example-students.json'))[0];
      const scores = s01.stages.map(({ id, score, max }) => `${id} ${score}/${max}`);
      expect(lines.slice(0, scores.length)).toEqual(scores);
    },
    'npx tilework grade': async (line) => {
      // A course may add stages that the example class has not done.
      const named = loadKit().stages.length > 12 ? ' --through 12' : '';
      expect(await outputOf(line + named)).toMatch(/^s01 .* 120\/120 /m);
      // A wrong stage's points have changed since the release. Which checks fail, and how, has not.
      const stagesOf = ({ id, status, notes, stages }) => ({
        id,
        status,
        notes,
        stages: stages.slice(0, 12).map(({ score, checks, ...stage }) => ({
          ...stage,
          isFull: score === stage.max,
          checks: checks.map((check) => ({ ...check, score: undefined })),
        })),
      });
      const { students } = JSON.parse(read('grades/class/results.json', kit));
      // A mistake is known by its id, and its hint may be reworded.
      const released = JSON.parse(read('autograder/tests/release-1/example-students.json'), (key, value) =>
        key === 'cause' ? { id: value.id } : value,
      );
      // s07's table of prices ends at 8, and a visible case now asks for 9.
      released[6].stages[9].checks.find(({ id }) => id === 'run-prices').passed = false;
      expect(students.map(stagesOf)).toMatchObject(released.map(stagesOf));
      const total = (parts) => sumPoints(parts.map(({ score }) => score));
      for (const { score, stages } of students.filter((student) => student.stages.length > 0))
        expect([total(stages), total(stages.flatMap(({ checks }) => checks))]).toEqual([score, score]);
      const [report] = found(read('README.md'), /`(\S+report\.html)`/g);
      expect(read(report, kit)).toMatch(/<html/i);
    },
    'npx tilework handout': async (line) => {
      await outputOf(line);
      const names = await namesInZip(join(kit, found(line, /--out (\S+)/g)[0]));
      expect(names).toContain('stages/03-pairs/README.md');
      expect(names.length).toBeLessThanOrEqual(120);
    },
    // This file is part of `npm test`, so typing that here would never end. CI types it instead.
    'npm test': (line) => expect(read('.ci/run').split(/\r?\n/)).toContain(line),
  };

  const lines = found(read('README.md'), /^```sh\n([^]*?)\n```/gm)
    .flatMap((block) => block.split('\n'))
    .map((line) => line.replace(/ +#.*/, ''));
  const entryFor = (line: string): string =>
    Object.keys(coverage).find((start) => line.startsWith(start)) ?? line;

  it('are the ones that this test covers', () => {
    expect(new Set(lines.map(entryFor))).toEqual(new Set(Object.keys(coverage)));
  });

  it.each(lines)('%s', (line) => coverage[entryFor(line)](line));
});

describe('the pages', () => {
  const docs = readdirSync(join(kitRoot(), 'docs')).filter((name) => name.endsWith('.md'));
  const pages = ['README.md', 'CHANGELOG.md', 'engine/README.md', ...docs.map((name) => `docs/${name}`)];

  /** A page's relative links and pictures, with paths from the kit's root. */
  function linksIn(page: string): { path: string; anchor?: string }[] {
    return found(proseOf(page), /(?:\]\(|\bsrc=")(?!\w+:)([^)"\s]+)/g).map((link) => {
      const [path, anchor] = link.split('#');
      return { path: path === '' ? page : posix.join(posix.dirname(page), path), anchor };
    });
  }

  function anchorsIn(page: string): string[] {
    const headings = found(proseOf(page), /^#+ (.*)/gm);
    return headings.map((text) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  }

  it.each(pages)('%s links only to files and headings that exist', (page) => {
    const broken = linksIn(page).filter(
      ({ path, anchor }) =>
        !existsSync(join(kitRoot(), path)) || (anchor && !anchorsIn(path).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });

  it('are all listed in the README', () => {
    expect(linksIn('README.md').map(({ path }) => path)).toEqual(expect.arrayContaining(pages.slice(1)));
  });

  it("send a student only to what the first stage's handout has", () => {
    const kit = loadKit();
    const shipped = copiedFiles(kit, releaseOf(kit, { through: '1', share: true }));
    // A page's pictures ship with it.
    const linked = linksIn('docs/students.md').filter(({ path }) => !path.startsWith('docs/images/'));
    expect(shipped).toEqual(expect.arrayContaining(['docs/students.md', ...linked.map(({ path }) => path)]));
  });

  it('give the real imports between folders in docs/architecture.md', () => {
    const folderOf = (path) => Object.keys(MAY_IMPORT).find((folder) => path.startsWith(`${folder}/`));
    const nameOf = (folder) => folder.replace(/^autograder\/(src\/)?/, '');
    const real = Object.keys(MAY_IMPORT).map((folder) => {
      const files = filesUnder(join(kitRoot(), folder)).filter(
        (path) =>
          /\.(js|tsx?)$/.test(path) && !/\.test\.|\.config\.|(^|\/)(testing\.ts|tests\/|dist\/)/.test(path),
      );
      const imported = files.flatMap((path) =>
        found(
          read(`${folder}/${path}`),
          /(?:^(?:import|export|\}) [^'`]*?from |import\()'(\.[^']*|@tilework[^']*)'/gm,
        ).map((specifier) =>
          specifier.startsWith('.')
            ? posix.join(folder, path, '..', specifier)
            : specifier
                .replace(/^@tilework\/engine$/, 'engine/src/')
                .replace('@tilework/engine', 'engine')
                .replace('@tilework/autograder', 'autograder/src'),
        ),
      );
      const others = new Set(
        imported.map(folderOf).filter((other) => other !== undefined && other !== folder),
      );
      return [nameOf(folder), [...others].map(nameOf).sort()];
    });
    const drawn = rowsUnder('docs/architecture.md', 'Who imports whom').map(([folder, , imports]) => [
      found(folder, /`(.*?)`/g)[0],
      found(imports, /`(.*?)`/g).sort(),
    ]);
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(real));
  });

  it("give each stage's module and exports in engine/README.md", () => {
    const rows = loadKit().stages.map(({ id, number, name, tasks, playable }) => [
      `[${number}](../stages/${id}/README.md)`,
      `\`${name}\``,
      tasks.map((task) => `\`${task.function}\``).join(', '),
      playable,
    ]);
    expect(rowsUnder('engine/README.md', 'Stages and modules')).toEqual(rows);
  });

  it('give every command and flag of --help in docs/commands.md, and no other', async () => {
    const program = await programFor(KIT_COMMANDS);
    const help = program.helpCommand(false).createHelp();
    const offered = help.visibleCommands(program).flatMap((command) => {
      const flags = help
        .visibleOptions(command.helpOption(false))
        .flatMap(({ short, long }) => [short, long]);
      return [command.name(), ...flags.flatMap((flag) => (flag ? `${command.name()} ${flag}` : []))];
    });

    const rows = (heading: string): string[][] => rowsUnder('docs/commands.md', heading);
    const namesIn = (cell: string): string[] => found(cell, /`([\w-]+)[^`]*`/g);
    const documented = new Set(
      rows('JSON output').flatMap(([cell]) => namesIn(cell).map((name) => `${name} --json`)),
    );
    let command = '';
    for (const [first, flags] of [...rows("Students' commands"), ...rows("Instructors' commands")]) {
      command = namesIn(first)[0] ?? command;
      documented.add(command);
      for (const flag of namesIn(flags)) documented.add(`${command} ${flag}`);
    }
    expect([...documented].sort()).toEqual(offered.sort());
  });
});
