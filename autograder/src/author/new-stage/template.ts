// The worked example that a new stage starts from. Its files end in `.txt` so that no tool takes them for code.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isLab, type Stage } from '@tilework/engine/assembly/stage';
import { filesUnder, readText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';

/** Each is the name of a template. */
export type Kind = 'stage' | 'lab';

/** Marks words that are true only of the example. */
const OF_THE_EXAMPLE = /«(.*?)»/g;

function templateFiles(kit: Kit, kind: Kind): (readonly [path: string, text: string])[] {
  return ['both', kind].flatMap((part) => {
    const dir = join(kit.root, 'autograder', 'src', 'author', 'new-stage', 'template', part);
    return filesUnder(dir).map((path) => [path.replace(/\.txt$/, ''), readText(join(dir, path))] as const);
  });
}

/** The template's files by path, with the blanks filled in. */
export function filledTemplate(kit: Kit, kind: Kind, name: string, number: string): Map<string, string> {
  const blanks: Record<string, string> = {
    NAME: name,
    NUMBER: number,
    INDEX: number.replace(/^lab/, ''),
    RULE: number.replace(/^0/, '').replace('lab', 'L'),
    AFTER: kit.stages.at(-1)?.number ?? '00',
    TITLE: name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '),
  };
  const fill = (text: string): string =>
    text.replace(OF_THE_EXAMPLE, '$1').replace(/__([A-Z]+)__/g, (_, blank: string) => blanks[blank]);
  return new Map(templateFiles(kit, kind).map(([path, text]) => [fill(path), fill(text)]));
}

/** Where a stage still has the example's words. A file that has a note to its author is listed for that already. */
export function wordsOfTheExample(kit: Kit, stage: Stage): string[] {
  return templateFiles(kit, isLab(stage) ? 'lab' : 'stage').flatMap(([path, template]) => {
    const text = existsSync(join(stage.dir, path))
      ? readText(join(stage.dir, path)).replace(/\s+/g, ' ')
      : '';
    const left = [...template.matchAll(OF_THE_EXAMPLE)].filter(([, words]) => text.includes(words));
    return left.length === 0 || text.includes('TODO(author)')
      ? []
      : [
          `${path} has words of the example. Replace them with your own:${left.map(([, words]) => `\n  ${words}`).join('')}`,
        ];
  });
}
