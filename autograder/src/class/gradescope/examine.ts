import { type Program, reachableFrom } from '@tilework/engine/assembly/program';
import type { StageVerdict } from '../../core/checks/verdict.ts';
import { Examiner } from '../../core/examiner.ts';
import type { Pack } from '../../course/packs.ts';
import type { Packs } from './layout.ts';

async function examine(pack: Pack, modules: Program['modules']): Promise<StageVerdict> {
  // Each sandbox has tens of megabytes that Node does not count, so it would not collect the last one by itself.
  globalThis.gc?.();
  const examiner = await Examiner.open(pack);
  return examiner.examine({ modules: reachableFrom(modules, pack.name), standIns: {} });
}

/**
 * The verdict that `grade` gives, fit to be shown in two instalments. Code that has met the hidden inputs could
 * remember them and put them in its results, so visible failures are explained in a sandbox that never held any.
 */
export async function examineStage(
  { all, visible }: Packs,
  modules: Program['modules'],
): Promise<StageVerdict> {
  const verdict = await examine(all, modules);
  const failsVisibly = visible.info.checks.some(({ id }) => Object.hasOwn(verdict.failures, id));
  if (!failsVisibly || !Object.hasOwn(modules, all.name)) return verdict;

  const isHidden = (id: string): boolean => all.info.checks.some((check) => check.id === id && check.hidden);
  const hiddenFailures = Object.entries(verdict.failures).filter(([id]) => isHidden(id));
  const { failures } = await examine(visible, modules);
  return { ...verdict, failures: { ...failures, ...Object.fromEntries(hiddenFailures) } };
}
