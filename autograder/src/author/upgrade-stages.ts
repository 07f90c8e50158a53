import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@tilework/engine/kit/files';
import { type Kit, stagesOnDisk } from '@tilework/engine/kit/stages';
import { jsonFile, writeAtomically } from '../support/write.ts';
import { readPackageFile } from './package-file.ts';

/** Brings an instructor's own stages up to date, where an earlier Tilework wrote them. It says what it has changed. */
export function upgradeStages(kit: Kit): void {
  for (const { id, dir, number } of stagesOnDisk(kit)) {
    const change = (file: string, edit: (path: string) => string | Buffer | false): void => {
      const path = join(dir, file);
      const content = existsSync(path) && edit(path);
      if (content === false) return;
      writeAtomically(path, content);
      console.error(`Updated stages/${id}/${file} for this version of Tilework.`);
    };
    change('package.json', (path) => {
      const own = readPackageFile(path);
      const verify = `node ../../autograder/bin/tilework.js verify --stage ${number}`;
      return own.scripts?.verify === undefined && jsonFile({ ...own, scripts: { ...own.scripts, verify } });
    });
    change('tests/checks.test.ts', (path) => {
      const [text, old] = [readText(path), '@tilework/autograder/grading/vitest'];
      return text.includes(old) && text.replace(old, '@tilework/autograder/vitest');
    });
  }
}
