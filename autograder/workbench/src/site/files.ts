import type { SiteFiles } from '@tilework/autograder/core/workspace/site-files';
import type { Course } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';

/** The site's address, whatever folder of its host it is in. Every script is one folder below it. */
export const ROOT = new URL(/* @vite-ignore */ '..', import.meta.url).href;

export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError(`${url} could not be loaded. Check your connection, and reload the page.`);
}

export async function fetchFile<Name extends keyof SiteFiles>(name: Name): Promise<SiteFiles[Name]> {
  return JSON.parse(await fetchText(ROOT + name)) as SiteFiles[Name];
}

export function fetchInStage({ dir }: Stage, path: string): Promise<string> {
  return fetchText(`${ROOT}${dir.split('/').map(encodeURIComponent).join('/')}/${path}`);
}

export async function fetchCourse(): Promise<Course & Pick<SiteFiles['stages.json'], 'rules'>> {
  const { starters, released, ...course } = await fetchFile('stages.json');
  const fetching = [...course.stages, ...course.optional]
    .filter(({ id }) => released.includes(id))
    .map(async (stage) => [stage.id, await fetchInStage(stage, `solution/${stage.file}`)] as const);
  const references = new Map(await Promise.all(fetching));
  return {
    ...course,
    starterOf: ({ id }) => starters[id],
    referenceOf: ({ id }) => references.get(id),
  };
}
