// Every sound of the games, made of a few tones that die away. There are no sound files.
import { clamp } from './frame.ts';

type Tone = {
  readonly hertz: number;
  readonly volume: number;
  readonly seconds: number;
  /** How many seconds after the start of its sound it begins. */
  readonly after?: number;
  /** What its pitch is multiplied by, from its start to its end. */
  readonly slide?: number;
  readonly wave?: OscillatorType;
};

export type Sound = readonly Tone[];

/** Half steps above the first note. Any notes of this five-note scale sound well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/** Notes that follow each other, `apart` seconds apart. */
function tune(pitches: readonly number[], after: number, apart: number, seconds: number): Sound {
  return pitches.map((hertz, index) => ({
    hertz,
    volume: 0.16,
    seconds,
    after: after + index * apart,
    wave: 'triangle',
  }));
}

export const SOUNDS = {
  // A block of wood rings at a few unrelated pitches, and the high ones die first.
  knock: [
    { hertz: 210, volume: 0.25, seconds: 0.09 },
    { hertz: 540, volume: 0.28, seconds: 0.07 },
    { hertz: 1230, volume: 0.14, seconds: 0.035 },
    { hertz: 2650, volume: 0.07, seconds: 0.015 },
  ],
  flip: [{ hertz: 520, volume: 0.18, seconds: 0.06, slide: 1.4, wave: 'triangle' }],
  swap: [{ hertz: 300, volume: 0.22, seconds: 0.14, slide: 2 }],
  land: [{ hertz: 220, volume: 0.4, seconds: 0.16, slide: 0.3, wave: 'triangle' }],
  tick: [{ hertz: 990, volume: 0.14, seconds: 0.06 }],
  match: tune([392, 587], 0.1, 0.08, 0.3),
  miss: tune([247, 196], 0.1, 0.11, 0.2),
  pop: [{ hertz: 392, volume: 0.25, seconds: 0.08, slide: 2 }, ...tune([523, 659, 784], 0.04, 0.05, 0.25)],
  won: tune([523, 659, 784, 1047, 784, 1047], 0.4, 0.11, 0.5),
  over: tune([392, 330, 262, 196], 0.2, 0.2, 0.5),
} as const satisfies Record<string, Sound>;

/** The same sound some notes up the scale, so that a chain or a run of matches is heard to climb. */
export function raised(sound: Sound, notes: number): Sound {
  const halfSteps = SCALE[clamp(Math.floor(notes), 0, SCALE.length - 1)];
  return sound.map((tone) => ({ ...tone, hertz: tone.hertz * 2 ** (halfSteps / 12) }));
}

export function synthesise(audio: BaseAudioContext, sound: Sound): void {
  for (const { hertz, volume, seconds, after = 0, slide = 1, wave = 'sine' } of sound) {
    const start = audio.currentTime + after;
    const end = start + seconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency: hertz });
    const loudness = new GainNode(audio, { gain: volume });
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, end);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
