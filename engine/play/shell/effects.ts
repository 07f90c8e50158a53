import confetti from 'canvas-confetti';
import { h } from './dom.ts';
import { recall, remember } from './storage.ts';

/** A block of wood rings at a few unrelated pitches, and the high ones die first: hertz, volume, seconds. */
const KNOCK = [
  [210, 0.35, 0.09],
  [540, 0.4, 0.07],
  [1230, 0.2, 0.035],
  [2650, 0.1, 0.015],
] as const;

/** The sound and the confetti of one game. */
export class Effects {
  readonly canvas = h('canvas', { class: 'tw-confetti', 'aria-hidden': 'true' });
  isMuted = recall('muted') === 1;
  private readonly cannon = confetti.create(this.canvas, { resize: true, disableForReducedMotion: true });
  private audio: AudioContext | undefined;

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    remember('muted', Number(isMuted));
  }

  knock(): void {
    if (this.isMuted) return;
    const audio = (this.audio ??= new AudioContext());
    for (const [frequency, gain, seconds] of KNOCK) {
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain });
      volume.gain
        .setValueAtTime(gain, audio.currentTime)
        .exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start();
      tone.stop(audio.currentTime + seconds);
    }
  }

  celebrate(): void {
    const burst = { particleCount: 80, spread: 55, startVelocity: 42 };
    void this.cannon({ ...burst, angle: 65, origin: { x: 0, y: 0.9 } });
    void this.cannon({ ...burst, angle: 115, origin: { x: 1, y: 0.9 } });
  }

  clear(): void {
    this.cannon.reset();
  }

  destroy(): void {
    this.clear();
    void this.audio?.close();
  }
}
