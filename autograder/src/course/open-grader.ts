import { type CatalogueStore, StageGrader } from '../core/stage-grader.ts';
import { type Pack, type PrivatePack, suiteOf } from '../core/pack.ts';
import { cacheEntry } from '../support/build-cache.ts';
import { NODE_CLOCK } from '../support/watchdog.ts';
import { plainTestsOf } from './plain-tests/run.ts';

/** The known mistakes behave the same under every seed and wording. */
function storeFor({ info, ...pack }: PrivatePack): CatalogueStore {
  const hasHidden = info.checks.some(({ hidden }) => hidden);
  return (fn) => cacheEntry(`catalogue ${info.id} ${hasHidden} ${fn}`, { ...pack, seed: undefined });
}

/** A grader that runs in Node. */
export function openGrader(pack: Pack): Promise<StageGrader> {
  return StageGrader.open(
    pack,
    suiteOf(pack, plainTestsOf(pack.tests)),
    NODE_CLOCK,
    pack.audience === 'instructors' ? storeFor(pack) : undefined,
  );
}
