import type { View } from '../../src/games/loop.ts';
import type { Skin, Stat } from '../skins/skin.ts';
import { recall, remember } from './storage.ts';

/** The best result of one game on one engine, kept in this browser. */
export class Best {
  /** Says whether the game in play has beaten it. */
  isNew = false;
  /** Only a whole game, from a fresh deal, against the clock and without a look at its secrets, can beat it. */
  isRanked = false;
  private readonly key: string;
  private readonly rule: Skin<View>['best'];

  constructor(skin: Skin<View>, key: string) {
    this.key = `best:${key}`;
    this.rule = skin.best;
  }

  offer(view: View): void {
    const result = this.rule.of(view);
    const known = recall(this.key);
    if (result === undefined || !this.isRanked) return;
    if (known !== undefined && (this.rule.wins === 'lowest' ? result >= known : result <= known)) return;
    remember(this.key, result);
    this.isNew = true;
  }

  stats(): Stat[] {
    return this.isRanked ? [[this.rule.label, recall(this.key) ?? '–']] : [];
  }
}
