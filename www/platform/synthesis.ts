// Bone on wood, made from noise: each knock is a short burst, rung through a filter. A game ends on plucked strings.

import type { Sound } from "../generated/app.js";

type Knock = [delay: number, pitch: number, loudness: number];

type Ending = "ending" | "win" | "mars" | "match" | "call";

const KNOCKS: Record<Exclude<Sound, Ending>, Knock[]> = {
  dice: [
    [0, 2600, 0.5],
    [0.07, 3300, 0.35],
    [0.15, 2300, 0.45],
    [0.22, 3600, 0.25],
    [0.28, 2900, 0.2],
    [0.32, 3200, 0.1],
  ],
  checker: [
    [0, 520, 1.3],
    [0, 1500, 0.5],
  ],
  hit: [
    [0, 380, 2],
    [0, 2100, 0.9],
    [0.07, 1700, 0.5],
  ],
  refusal: [[0, 240, 1.2]],
};
/** Semitones above D, a beat each, in the maqam Hijaz. A rest is `null`. */
const TUNES: Record<Ending, (number | null)[]> = {
  ending: [4, null, 1, null, 0],
  call: [7, null, 12],
  win: [0, 4, 7, 12],
  mars: [7, 7, 8, 7, 12, null, 13, 12, 16, null, 12],
  match: [0, 1, 4, 5, 7, null, 7, 8, 10, 12, null, 12, 13, 16, 13, 12, null, 19, null, 24],
};
const D_HERTZ = 293.7;
const BEAT_SECONDS = 0.11;
const RINGING_SECONDS = 0.9;
const KNOCK_SECONDS = 0.07;

/** Returns a function that gives any sound's samples. */
export function prepareSounds(
  sampleRate: number,
): (sound: Sound | "call") => AudioBuffer | Promise<AudioBuffer> | undefined {
  // Each knock is rendered once, since its many nodes take too long to join up within a frame.
  const recordings = new Map(Object.entries(KNOCKS).map(([sound, knocks]) => [sound, record(knocks, sampleRate)]));
  return (sound) => (sound in TUNES ? pluck(TUNES[sound as Ending], sampleRate) : recordings.get(sound));
}

function record(knocks: Knock[], sampleRate: number): Promise<AudioBuffer> {
  const seconds = Math.max(...knocks.map(([delay]) => delay)) + 2 * KNOCK_SECONDS;
  const context = new OfflineAudioContext(1, Math.round(seconds * sampleRate), sampleRate);
  const noise = context.createBuffer(1, Math.round(KNOCK_SECONDS * sampleRate), sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = (2 * Math.random() - 1) * Math.exp((-9 * index) / samples.length);
  });
  for (const [delay, frequency, gain] of knocks) {
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const wood = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 6 });
    source.connect(wood).connect(new GainNode(context, { gain })).connect(context.destination);
    source.start(delay);
  }
  return context.startRendering();
}

/** Each string is a loop of noise that is smoothed a little each time round. */
function pluck(tune: (number | null)[], sampleRate: number): AudioBuffer {
  const [beat, ringing] = [Math.round(BEAT_SECONDS * sampleRate), Math.round(RINGING_SECONDS * sampleRate)];
  const buffer = new AudioBuffer({ length: tune.length * beat + ringing, sampleRate });
  const samples = buffer.getChannelData(0);
  tune.forEach((note, index) => {
    if (note === null) return;
    const string = Array.from(
      { length: Math.round(sampleRate / D_HERTZ / 2 ** (note / 12)) },
      () => Math.random() - 0.5,
    );
    for (let time = 0, last = 0; time < ringing; time++) {
      const [place, now] = [time % string.length, index * beat + time];
      last = string[place] = 0.5 * ((string[place] ?? 0) + last);
      samples[now] = (samples[now] ?? 0) + 0.7 * last * (1 - time / ringing);
    }
  });
  return buffer;
}
