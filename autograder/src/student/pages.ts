import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Kit } from '@tilework/engine/kit/stages';
import { SHARE_TEMPLATE } from '@tilework/engine/play/share/shared';
import { builtPages } from '../../bin/build.js';
import { HANDOUT_PAGES, isHandout } from '../course/handout-manifest.ts';

/** The folder of the built pages: a handout brings them, and a full kit builds them now. */
export async function pagesFolder(kit: Kit): Promise<string> {
  return isHandout(kit) ? join(kit.root, HANDOUT_PAGES) : builtPages(kit.root);
}

/** An instructor may leave sharing out of a handout. */
export function canShare(kit: Pick<Kit, 'root'>): boolean {
  return !isHandout(kit) || existsSync(join(kit.root, HANDOUT_PAGES, SHARE_TEMPLATE));
}
