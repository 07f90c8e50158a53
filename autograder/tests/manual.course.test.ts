import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { rootsOf } from '../src/author/handout/allow-list.ts';
import { type Ran, tempDir, tempKit, userEnv } from './kits.ts';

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

describe("the README's commands", () => {
  const kit = tempKit();
  // Offline, npx can run only this kit's own command.
  const env = { ...userEnv(), BROWSER: 'none', npm_config_offline: 'true', npm_config_cache: tempDir() };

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
      expect(readdirSync(join(kit, 'engine', 'work'))).toEqual([loadKit().stages[0].file]);
    },
    'npx tilework check': async (line) => {
      expect(await outputOf(line, 1)).toMatch(/to do +createBoard/);
    },
    'npm run grade': async (line) => {
      expect(await outputOf(line)).toMatch(/^s01 .* 120\/\d+ /m);
      const [report] = found(read('README.md'), /`(\S+report\.html)`/g);
      expect(read(report, kit)).toMatch(/<html/i);
    },
    'npx tilework handout': async (line) => {
      await outputOf(line);
      expect(existsSync(join(kit, found(line, /--out (\S+)/g)[0]))).toBe(true);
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
  const pages = ['README.md', 'engine/README.md', ...docs.map((name) => `docs/${name}`)];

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
    const shipped = rootsOf(kit, { stages: kit.stages.slice(0, 1), solutions: [] });
    // A page's pictures ship with it.
    const linked = linksIn('docs/students.md').filter(({ path }) => !path.startsWith('docs/images/'));
    expect(shipped).toEqual(expect.arrayContaining(['docs/students.md', ...linked.map(({ path }) => path)]));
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
    const program = new Command();
    for (const file of readdirSync(join(import.meta.dirname, 'commands'))) {
      if (file.endsWith('.test.ts')) continue;
      const { register } = (await import(`./commands/${file.replace(/\.ts$/, '')}.ts`)) as {
        register: (program: Command) => void;
      };
      register(program);
    }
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
