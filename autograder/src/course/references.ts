import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { programOf } from '../core/assemblies.ts';
import type { PrivatePack } from '../core/pack.ts';
import { cached } from '../support/build-cache.ts';
import { openGrader } from './open-grader.ts';
import { privatePack } from './packs.ts';
import { courseSeed } from './seed.ts';

/** A stage's checks, once its reference has passed them. Otherwise right answers would lose points. */
export async function provenPack(kit: Kit, stage: Stage): Promise<PrivatePack> {
  const refuse = (problem: string): never => {
    throw new InputError(
      `Nothing was written. ${problem}\nSee why with: npx tilework verify --stage ${stage.number}`,
    );
  };
  const doNotLoad = ({ message }: Error): never =>
    refuse(`The checks of ${stage.id} do not load: ${message}`);
  // A bad seed is no fault of the stage.
  courseSeed(kit);
  const pack = await privatePack(kit, stage, { hidden: true }).catch(doNotLoad);
  await cached(`proven ${stage.id}`, pack, async () => {
    const { failures } = await openGrader(pack)
      .then((grader) => grader.grade(programOf(pack, pack.reference!)))
      .catch(doNotLoad);
    const [first] = Object.values(failures);
    return (
      !first ||
      refuse(`The reference of ${stage.id} fails its own checks, so right answers will too. ${first.summary}`)
    );
  });
  return pack;
}

/** Refuses to send out a course that no student could pass. */
export async function requireRightReferences(kit: Kit, stages: readonly Stage[]): Promise<void> {
  for (const stage of stages) await provenPack(kit, stage);
}
