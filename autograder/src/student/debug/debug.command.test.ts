import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { tempDir } from '@tilework/engine/testing/folders';
import ts from 'typescript';
import { beforeEach, expect, test } from 'vitest';
import { tempKit, tilework } from '../../../tests/kits.ts';
import { Student } from '../../../tests/student.ts';

const student = new Student(await tempKit());
const launchText = student.read('.vscode/launch.json');
const [launch] = ts.parseConfigFileTextToJson('launch.json', launchText).config.configurations;

// A debugger on a thread of its own. It speaks the inspector protocol, notes each pause, and resumes.
const debuggerDir = tempDir({
  'attach.cjs': `
    const { Worker, isMainThread } = require('node:worker_threads');
    if (isMainThread) {
      require('node:inspector').open(0, '127.0.0.1');
      new Worker(require.resolve('./debugger.cjs'), { env: {}, execArgv: [] }).unref();
      require('node:inspector').waitForDebugger();
    }`,
  'debugger.cjs': `
    const session = new (require('node:inspector').Session)();
    const maps = {};
    session.connectToMainThread();
    session.on('Debugger.scriptParsed', ({ params }) => (maps[params.scriptId] = params.sourceMapURL));
    session.on('Debugger.paused', ({ params: { callFrames: [{ callFrameId, location }] } }) => {
      const expression = 'JSON.stringify(' + require('node:fs').readFileSync(__dirname + '/watch.txt') + ')';
      session.post('Debugger.evaluateOnCallFrame', { callFrameId, expression }, (_, { result }) => {
        const pause = { ...location, map: maps[location.scriptId], value: result.value };
        require('node:fs').appendFileSync(__dirname + '/pauses.txt', JSON.stringify(pause) + '\\n');
        session.post('Debugger.resume');
      });
    });
    session.post('Debugger.enable', () => session.post('Runtime.runIfWaitingForDebugger'));
    setInterval(() => {}, 1000);`,
});

/** Does what F5 does. Gives each pause as a place in the source, with the value of `watched` there. */
async function pressF5(watched) {
  writeFileSync(join(debuggerDir, 'watch.txt'), watched);
  writeFileSync(join(debuggerDir, 'pauses.txt'), '');
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(debuggerDir, 'attach.cjs'))}` };
  const { stdout } = await tilework(launch.args, { kit: student.root, env });
  const lines = readFileSync(join(debuggerDir, 'pauses.txt'), 'utf8').split('\n').filter(Boolean);
  const pauses = lines.map(JSON.parse).map(({ map, lineNumber, columnNumber, value }) => {
    const traced = new TraceMap(Buffer.from(map.split(',')[1], 'base64').toString());
    const { source, line } = originalPositionFor(traced, { line: lineNumber + 1, column: columnNumber });
    return { source, line, value: JSON.parse(value) };
  });
  return { stdout, pauses };
}

function placeOf(file, text) {
  const line =
    student
      .read(`engine/work/${file}`)
      .split('\n')
      .findIndex((each) => each.includes(text)) + 1;
  return { source: pathToFileURL(join(student.kit.work, file)).href, line };
}

beforeEach(() => student.startAgain());

test('F5 pauses once, in the failing function, on the input that check shows', async () => {
  expect(launch.program).toBe('${workspaceFolder}/autograder/bin/tilework.js');
  student.solve('1', 'contains', 'if (cell.row < 0) return contains(board, { row: 0, col: 0 });');
  const { stdout, pauses } = await pressF5('cell.row');
  expect(pauses).toEqual([{ ...placeOf('grid.ts', 'function contains'), value: -1 }]);
  expect(stdout).toMatch(/contains was given[^]*Stopping in contains\(.*"row":-1/);
});

test('it pauses in an arrow function of a helper file, with draws that go wrong', async () => {
  student.solve('1');
  student.write(
    'engine/work/pairs.ts',
    "export { mix as shuffle } from './mine';\nexport const dealPairs = 0;",
  );
  student.write(
    'engine/work/mine.ts',
    'const early = () => 1;\nearly();\n\nexport const mix = (items, random) => (random(50) === 0 ? [] : items.toReversed());',
  );
  const { pauses } = await pressF5('random(50)');
  expect(pauses).toEqual([{ ...placeOf('mine.ts', 'const mix'), value: 0 }]);
});

test('it says why when there is nowhere to stop, or no debugger', async () => {
  student.write('engine/work/grid.ts', 'export function createBoard( {');
  expect(await pressF5('0')).toEqual({
    pauses: [],
    stdout: expect.stringContaining('cannot stop in createBoard'),
  });
  expect(await student.type(...launch.args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('F5'),
  });
});
